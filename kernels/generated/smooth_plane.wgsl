// lanes: 1
// Generated from kernels/smooth.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_0 : i32,
    @align(8) height_0 : i32,
    @align(4) pitch_0 : i32,
};

struct Plane_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) shape_0 : PlaneShape_std140_0,
};

struct Taps_std140_0
{
    @align(16) padded_0 : Values_std140_0,
    @align(16) radius_0 : i32,
    @align(4) unused_1 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWPlane_std140_0
{
    @align(16) values_1 : RWValues_std140_0,
    @align(16) shape_1 : PlaneShape_std140_0,
};

struct EntryPointParams_std140_0
{
    @align(16) from_0 : Plane_std140_0,
    @align(16) taps_0 : Taps_std140_0,
    @align(16) right_0 : i32,
    @align(4) down_0 : i32,
    @align(16) to_0 : RWPlane_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_from_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_taps_padded_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<f32>;

fn thread_x_0() -> i32
{
    var _S1 : i32 = (i32(block_place.x));
    var _S2 : i32 = (i32(BLOCK_WIDTH));
    var _S3 : i32 = _S1 * _S2;
    var _S4 : i32 = (i32(local_place.x));
    return _S3 + _S4;
}

fn thread_y_0() -> i32
{
    var _S5 : i32 = (i32(block_place.y));
    var _S6 : i32 = (i32(BLOCK_HEIGHT));
    var _S7 : i32 = _S5 * _S6;
    var _S8 : i32 = (i32(local_place.y));
    return _S7 + _S8;
}

fn PlaneShape_index_0( this_0 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn Values_operatorx5Bx5D_get_0( _S9 : Values_std140_0,  _S10 : i32) -> f32
{
    return entryPointParams_from_values_values_0[_S10];
}

fn Plane_at_0( _S11 : Plane_std140_0,  _S12 : i32,  _S13 : i32) -> f32
{
    var _S14 : PlaneShape_std140_0 = _S11.shape_0;
    var _S15 : i32 = PlaneShape_index_0((_S14), _S12, _S13);
    var _S16 : Values_std140_0 = _S11.values_0;
    var _S17 : f32 = Values_operatorx5Bx5D_get_0((_S16), _S15);
    return _S17;
}

fn Values_operatorx5Bx5D_get_1( _S18 : Values_std140_0,  _S19 : i32) -> f32
{
    return entryPointParams_taps_padded_values_0[_S19];
}

fn Taps_at_0( _S20 : Taps_std140_0,  _S21 : i32) -> f32
{
    var _S22 : i32 = i32(8) + _S20.radius_0 + _S21;
    var _S23 : Values_std140_0 = _S20.padded_0;
    var _S24 : f32 = Values_operatorx5Bx5D_get_1((_S23), _S22);
    return _S24;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S25 : RWPlane_std140_0 = entryPointParams_0.to_0;
    var _S26 : RWPlane_std140_0 = entryPointParams_0.to_0;
    var _S27 : i32 = thread_x_0();
    var _S28 : i32 = _S27 - i32(16);
    var _S29 : i32 = thread_y_0();
    var _S30 : i32 = _S29 - i32(16);
    var _S31 : bool;
    if(_S28 >= (_S25.shape_1.width_0 + i32(16)))
    {
        _S31 = true;
    }
    else
    {
        _S31 = _S30 >= (_S26.shape_1.height_0 + i32(16));
    }
    if(_S31)
    {
        return;
    }
    var _S32 : i32 = _S25.shape_1.width_0 - i32(1);
    var _S33 : i32 = clamp(_S28, i32(0), _S32);
    var _S34 : i32 = _S26.shape_1.height_0 - i32(1);
    var _S35 : i32 = clamp(_S30, i32(0), _S34);
    var _S36 : Plane_std140_0 = entryPointParams_0.from_0;
    var _S37 : f32 = Plane_at_0((_S36), _S33, _S35);
    var _S38 : Taps_std140_0 = entryPointParams_0.taps_0;
    var _S39 : f32 = Taps_at_0((_S38), i32(0));
    var sum_0 : f32 = _S37 * _S39;
    var step_0 : i32 = i32(1);
    for(;;)
    {
        if(step_0 <= (entryPointParams_0.taps_0.radius_0))
        {
        }
        else
        {
            break;
        }
        var _S40 : i32 = max(_S33 - step_0 * entryPointParams_0.right_0, i32(0));
        var _S41 : i32 = max(_S35 - step_0 * entryPointParams_0.down_0, i32(0));
        var _S42 : Plane_std140_0 = entryPointParams_0.from_0;
        var _S43 : f32 = Plane_at_0((_S42), _S40, _S41);
        var _S44 : i32 = min(_S33 + step_0 * entryPointParams_0.right_0, _S32);
        var _S45 : i32 = min(_S35 + step_0 * entryPointParams_0.down_0, _S34);
        var _S46 : Plane_std140_0 = entryPointParams_0.from_0;
        var _S47 : f32 = Plane_at_0((_S46), _S44, _S45);
        var _S48 : f32 = _S43 + _S47;
        var _S49 : Taps_std140_0 = entryPointParams_0.taps_0;
        var _S50 : f32 = Taps_at_0((_S49), step_0);
        var _S51 : f32 = fma(_S48, _S50, sum_0);
        var step_1 : i32 = step_0 + i32(1);
        sum_0 = _S51;
        step_0 = step_1;
    }
    var _S52 : RWPlane_std140_0 = entryPointParams_0.to_0;
    var _S53 : i32 = PlaneShape_index_0((_S52.shape_1), _S28, _S30);
    entryPointParams_to_values_values_0[_S53] = sum_0;
    return;
}
