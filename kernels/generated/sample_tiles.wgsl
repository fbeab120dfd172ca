// lanes: 8
// Generated from kernels/intensity_range.slang. Do not edit it.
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

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_1 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) luma_0 : Plane_std140_0,
    @align(16) tiles_0 : RWValues_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_luma_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_tiles_values_0 : array<vec2<f32>>;

fn swap_lanes_0( value_0 : f32,  mask_0 : i32) -> f32
{
    var _S1 : u32 = (swap_lanes(((bitcast<u32>((value_0)))), u32((mask_0))));
    return (bitcast<f32>((_S1)));
}

fn min_lanes_0( value_1 : f32) -> f32
{
    var _S2 : f32 = swap_lanes_0(value_1, i32(1));
    var _S3 : f32 = min(value_1, _S2);
    var _S4 : f32 = swap_lanes_0(_S3, i32(2));
    var _S5 : f32 = min(_S3, _S4);
    var _S6 : f32 = swap_lanes_0(_S5, i32(4));
    return min(_S5, _S6);
}

fn thread_x_0() -> i32
{
    var _S7 : i32 = (i32(block_place.x));
    var _S8 : i32 = (i32(BLOCK_WIDTH));
    var _S9 : i32 = _S7 * _S8;
    var _S10 : i32 = (i32(local_place.x));
    return _S9 + _S10;
}

fn sample_place_0( tile_0 : i32,  sample_0 : i32,  samples_0 : i32,  side_px_0 : i32) -> i32
{
    var _S11 : i32 = (i32(2) * (tile_0 * samples_0 + sample_0) + i32(1)) * side_px_0 / (i32(32) * samples_0);
    return _S11;
}

fn PlaneShape_index_0( this_0 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn Values_operatorx5Bx5D_get_0( _S12 : Values_std140_0,  _S13 : i32) -> f32
{
    return entryPointParams_luma_values_values_0[_S13];
}

fn Plane_at_0( _S14 : Plane_std140_0,  _S15 : i32,  _S16 : i32) -> f32
{
    var _S17 : PlaneShape_std140_0 = _S14.shape_0;
    var _S18 : i32 = PlaneShape_index_0((_S17), _S15, _S16);
    var _S19 : Values_std140_0 = _S14.values_0;
    var _S20 : f32 = Values_operatorx5Bx5D_get_0((_S19), _S18);
    return _S20;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S21 : i32 = thread_x_0();
    var _S22 : i32 = _S21 / i32(8);
    var _S23 : i32 = thread_x_0();
    var _S24 : i32 = _S23 % i32(8);
    var _S25 : i32 = sample_place_0(_S22 % i32(16), _S24, i32(8), entryPointParams_0.luma_0.shape_0.width_0);
    var _S26 : i32 = sample_place_0(_S22 / i32(16), i32(0), i32(4), entryPointParams_0.luma_0.shape_0.height_0);
    var _S27 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S28 : f32 = Plane_at_0((_S27), _S25, _S26);
    var _S29 : f32 = max(0.0f, _S28);
    var _S30 : f32 = min(1.00000001504746622e+30f, _S28);
    var _S31 : i32 = sample_place_0(_S22 / i32(16), i32(1), i32(4), entryPointParams_0.luma_0.shape_0.height_0);
    var _S32 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S33 : f32 = Plane_at_0((_S32), _S25, _S31);
    var _S34 : f32 = max(_S29, _S33);
    var _S35 : f32 = min(_S30, _S33);
    var _S36 : i32 = sample_place_0(_S22 / i32(16), i32(2), i32(4), entryPointParams_0.luma_0.shape_0.height_0);
    var _S37 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S38 : f32 = Plane_at_0((_S37), _S25, _S36);
    var _S39 : f32 = max(_S34, _S38);
    var _S40 : f32 = min(_S35, _S38);
    var _S41 : i32 = sample_place_0(_S22 / i32(16), i32(3), i32(4), entryPointParams_0.luma_0.shape_0.height_0);
    var _S42 : Plane_std140_0 = entryPointParams_0.luma_0;
    var _S43 : f32 = Plane_at_0((_S42), _S25, _S41);
    var _S44 : f32 = min(_S40, _S43);
    var _S45 : f32 = min_lanes_0(- max(_S39, _S43));
    var high_0 : f32 = - _S45;
    var low_0 : f32 = min_lanes_0(_S44);
    if(_S24 == i32(0))
    {
        entryPointParams_tiles_values_0[_S22] = vec2<f32>(high_0, high_0 - low_0);
    }
    return;
}
