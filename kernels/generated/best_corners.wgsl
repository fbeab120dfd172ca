// lanes: 32
// Generated from kernels/corners.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_1 : RWValues_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) strengths_0 : Raster_std140_0,
    @align(16) spacing_px_0 : i32,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_strengths_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec4<f32>>;

fn thread_x_0() -> i32
{
    var _S1 : i32 = (i32(block_place.x));
    var _S2 : i32 = (i32(BLOCK_WIDTH));
    var _S3 : i32 = _S1 * _S2;
    var _S4 : i32 = (i32(local_place.x));
    return _S3 + _S4;
}

fn swap_lanes_0( value_0 : f32,  mask_0 : i32) -> f32
{
    var _S5 : u32 = (swap_lanes(((bitcast<u32>((value_0)))), u32((mask_0))));
    return (bitcast<f32>((_S5)));
}

fn is_better_0( corner_0 : vec4<f32>,  other_0 : vec4<f32>) -> bool
{
    var _S6 : f32 = corner_0.x;
    var _S7 : f32 = other_0.x;
    if(_S6 != _S7)
    {
        return _S6 > _S7;
    }
    var _S8 : f32 = corner_0.y;
    var _S9 : f32 = other_0.y;
    var _S10 : bool;
    if(_S8 != _S9)
    {
        _S10 = _S8 < _S9;
    }
    else
    {
        _S10 = (corner_0.z) < (other_0.z);
    }
    return _S10;
}

fn Raster_index_0( _S11 : Raster_std140_0,  _S12 : i32,  _S13 : i32) -> i32
{
    return _S11.first_0 + _S13 * _S11.width_0 + _S12;
}

fn Values_operatorx5Bx5D_get_0( _S14 : Values_std140_0,  _S15 : i32) -> f32
{
    return entryPointParams_strengths_values_values_0[_S15];
}

fn Raster_at_0( _S16 : Raster_std140_0,  _S17 : i32,  _S18 : i32) -> f32
{
    var _S19 : i32 = Raster_index_0((_S16), _S17, _S18);
    var _S20 : Values_std140_0 = _S16.values_0;
    var _S21 : f32 = Values_operatorx5Bx5D_get_0((_S20), _S19);
    return _S21;
}

fn RWRaster_index_0( _S22 : RWRaster_std140_0,  _S23 : i32,  _S24 : i32) -> i32
{
    return _S22.first_1 + _S24 * _S22.width_1 + _S23;
}

fn RWRaster_put_0( _S25 : RWRaster_std140_0,  _S26 : i32,  _S27 : i32,  _S28 : vec4<f32>)
{
    var _S29 : i32 = RWRaster_index_0((_S25), _S26, _S27);
    entryPointParams_to_values_values_0[_S29] = _S28;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S30 : i32 = thread_x_0();
    var _S31 : i32 = (_S30 >> (u32(3)));
    var _S32 : i32 = (i32(block_place.y));
    var _S33 : i32 = max(_S31 * entryPointParams_0.spacing_px_0, i32(4));
    var _S34 : i32 = max(_S32 * entryPointParams_0.spacing_px_0, i32(4));
    var _S35 : i32 = min((_S31 + i32(1)) * entryPointParams_0.spacing_px_0, entryPointParams_0.strengths_0.width_0 - i32(4));
    var _S36 : i32 = min((_S32 + i32(1)) * entryPointParams_0.spacing_px_0, entryPointParams_0.strengths_0.height_0 - i32(4));
    var _S37 : vec4<f32> = vec4<f32>(0.0f);
    var _S38 : i32 = (i32(local_place.x));
    var x_0 : i32 = _S33 + ((_S38 & (i32(7))));
    var best_0 : vec4<f32> = _S37;
    for(;;)
    {
        if(x_0 < _S35)
        {
        }
        else
        {
            break;
        }
        var y_0 : i32 = _S34;
        var best_1 : vec4<f32> = best_0;
        for(;;)
        {
            if(y_0 < _S36)
            {
            }
            else
            {
                break;
            }
            var _S39 : Raster_std140_0 = entryPointParams_0.strengths_0;
            var _S40 : f32 = Raster_at_0((_S39), x_0, y_0);
            if(_S40 > (best_1.x))
            {
                best_1 = vec4<f32>(_S40, f32(x_0), f32(y_0), 0.0f);
            }
            y_0 = y_0 + i32(1);
        }
        x_0 = x_0 + i32(8);
        best_0 = best_1;
    }
    var _S41 : f32 = swap_lanes_0(best_0.x, i32(1));
    var _S42 : f32 = swap_lanes_0(best_0.y, i32(1));
    var _S43 : f32 = swap_lanes_0(best_0.z, i32(1));
    var _S44 : vec4<f32> = vec4<f32>(_S41, _S42, _S43, 0.0f);
    if(is_better_0(_S44, best_0))
    {
        best_0 = _S44;
    }
    var _S45 : f32 = swap_lanes_0(best_0.x, i32(2));
    var _S46 : f32 = swap_lanes_0(best_0.y, i32(2));
    var _S47 : f32 = swap_lanes_0(best_0.z, i32(2));
    var _S48 : vec4<f32> = vec4<f32>(_S45, _S46, _S47, 0.0f);
    if(is_better_0(_S48, best_0))
    {
        best_0 = _S48;
    }
    var _S49 : f32 = swap_lanes_0(best_0.x, i32(4));
    var _S50 : f32 = swap_lanes_0(best_0.y, i32(4));
    var _S51 : f32 = swap_lanes_0(best_0.z, i32(4));
    var _S52 : vec4<f32> = vec4<f32>(_S49, _S50, _S51, 0.0f);
    if(is_better_0(_S52, best_0))
    {
        best_0 = _S52;
    }
    var _S53 : i32 = (i32(local_place.x));
    var _S54 : bool;
    if(((_S53 & (i32(7)))) == i32(0))
    {
        _S54 = _S31 < (entryPointParams_0.to_0.width_1);
    }
    else
    {
        _S54 = false;
    }
    if(_S54)
    {
        var _S55 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S55), _S31, _S32, best_0);
    }
    return;
}
