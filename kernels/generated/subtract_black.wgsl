// lanes: 1
// Generated from kernels/intensity_range.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_1 : u32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_0 : i32,
    @align(8) height_0 : i32,
    @align(4) pitch_0 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) tiles_0 : Values_std140_0,
    @align(16) luma_per_sample_0 : f32,
    @align(4) start_0 : i32,
    @align(16) fours_0 : RWValues_std140_0,
    @align(16) luma_0 : PlaneShape_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_tiles_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_fours_values_0 : array<vec4<f32>>;

var<workgroup> all_tiles_0 : array<vec4<f32>, i32(128)>;

var<workgroup> chosen_0 : array<atomic<u32>, i32(2)>;

fn thread_x_0() -> i32
{
    var _S1 : i32 = (i32(block_place.x));
    var _S2 : i32 = (i32(BLOCK_WIDTH));
    var _S3 : i32 = _S1 * _S2;
    var _S4 : i32 = (i32(local_place.x));
    return _S3 + _S4;
}

fn PlaneShape_index_0( this_0 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn Values_operatorx5Bx5D_get_0( _S5 : Values_std140_0,  _S6 : i32) -> vec2<f32>
{
    return entryPointParams_tiles_values_0[_S6];
}

fn RWValues_operatorx5Bx5D_get_0( _S7 : RWValues_std140_0,  _S8 : i32) -> vec4<f32>
{
    return entryPointParams_fours_values_0[_S8];
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S9 : i32 = (i32(local_place.x));
    var _S10 : Values_std140_0 = entryPointParams_0.tiles_0;
    var _S11 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S10), _S9);
    if(_S9 < i32(128))
    {
        var _S12 : i32 = i32(2) * _S9;
        var _S13 : Values_std140_0 = entryPointParams_0.tiles_0;
        var _S14 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S13), _S12);
        var _S15 : i32 = _S12 + i32(1);
        var _S16 : Values_std140_0 = entryPointParams_0.tiles_0;
        var _S17 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S16), _S15);
        all_tiles_0[_S9] = vec4<f32>(_S14, _S17);
    }
    if(_S9 < i32(2))
    {
        atomicStore(&(chosen_0[_S9]), (bitcast<u32>((1.00000001504746622e+30f))));
    }
    workgroupBarrier();
    var first_0 : i32 = i32(0);
    var brighter_0 : i32 = i32(0);
    var stronger_0 : i32 = i32(0);
    for(;;)
    {
        if(first_0 < i32(128))
        {
        }
        else
        {
            break;
        }
        var _S18 : f32 = _S11.x;
        var _S19 : f32 = _S11.y;
        var brighter_1 : i32 = brighter_0 + (i32((all_tiles_0[first_0].x) > _S18) + i32((all_tiles_0[first_0].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(1)].x) > _S18) + i32((all_tiles_0[first_0 + i32(1)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(2)].x) > _S18) + i32((all_tiles_0[first_0 + i32(2)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(3)].x) > _S18) + i32((all_tiles_0[first_0 + i32(3)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(4)].x) > _S18) + i32((all_tiles_0[first_0 + i32(4)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(5)].x) > _S18) + i32((all_tiles_0[first_0 + i32(5)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(6)].x) > _S18) + i32((all_tiles_0[first_0 + i32(6)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(7)].x) > _S18) + i32((all_tiles_0[first_0 + i32(7)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(8)].x) > _S18) + i32((all_tiles_0[first_0 + i32(8)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(9)].x) > _S18) + i32((all_tiles_0[first_0 + i32(9)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(10)].x) > _S18) + i32((all_tiles_0[first_0 + i32(10)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(11)].x) > _S18) + i32((all_tiles_0[first_0 + i32(11)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(12)].x) > _S18) + i32((all_tiles_0[first_0 + i32(12)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(13)].x) > _S18) + i32((all_tiles_0[first_0 + i32(13)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(14)].x) > _S18) + i32((all_tiles_0[first_0 + i32(14)].z) > _S18)) + (i32((all_tiles_0[first_0 + i32(15)].x) > _S18) + i32((all_tiles_0[first_0 + i32(15)].z) > _S18));
        var stronger_1 : i32 = stronger_0 + (i32((all_tiles_0[first_0].y) > _S19) + i32((all_tiles_0[first_0].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(1)].y) > _S19) + i32((all_tiles_0[first_0 + i32(1)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(2)].y) > _S19) + i32((all_tiles_0[first_0 + i32(2)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(3)].y) > _S19) + i32((all_tiles_0[first_0 + i32(3)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(4)].y) > _S19) + i32((all_tiles_0[first_0 + i32(4)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(5)].y) > _S19) + i32((all_tiles_0[first_0 + i32(5)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(6)].y) > _S19) + i32((all_tiles_0[first_0 + i32(6)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(7)].y) > _S19) + i32((all_tiles_0[first_0 + i32(7)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(8)].y) > _S19) + i32((all_tiles_0[first_0 + i32(8)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(9)].y) > _S19) + i32((all_tiles_0[first_0 + i32(9)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(10)].y) > _S19) + i32((all_tiles_0[first_0 + i32(10)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(11)].y) > _S19) + i32((all_tiles_0[first_0 + i32(11)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(12)].y) > _S19) + i32((all_tiles_0[first_0 + i32(12)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(13)].y) > _S19) + i32((all_tiles_0[first_0 + i32(13)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(14)].y) > _S19) + i32((all_tiles_0[first_0 + i32(14)].w) > _S19)) + (i32((all_tiles_0[first_0 + i32(15)].y) > _S19) + i32((all_tiles_0[first_0 + i32(15)].w) > _S19));
        first_0 = first_0 + i32(16);
        brighter_0 = brighter_1;
        stronger_0 = stronger_1;
    }
    if(brighter_0 <= i32(32))
    {
        var _S20 : u32 = atomicMin(&(chosen_0[i32(0)]), (bitcast<u32>((_S11.x))));
    }
    if(stronger_0 <= i32(32))
    {
        var _S21 : u32 = atomicMin(&(chosen_0[i32(1)]), (bitcast<u32>((_S11.y))));
    }
    workgroupBarrier();
    var _S22 : u32 = atomicLoad(&(chosen_0[i32(0)]));
    var _S23 : f32 = (bitcast<f32>((_S22)));
    var _S24 : u32 = atomicLoad(&(chosen_0[i32(1)]));
    var _S25 : f32 = min(max(3.0f * (bitcast<f32>((_S24))), 255.0f * entryPointParams_0.luma_per_sample_0), _S23);
    var _S26 : f32 = _S23 - _S25;
    var _S27 : f32 = max(_S25, 4.0f * entryPointParams_0.luma_per_sample_0);
    var _S28 : f32 = 1.10000002384185791f * sqrt(_S27 * max(_S27, 255.0f * entryPointParams_0.luma_per_sample_0));
    var _S29 : i32 = thread_x_0();
    if(_S29 == i32(0))
    {
        entryPointParams_fours_values_0[((entryPointParams_0.start_0) >> (u32(2)))] = vec4<f32>(_S26, _S28, 0.0f, 0.0f);
    }
    if(_S26 <= 0.0f)
    {
        return;
    }
    var _S30 : PlaneShape_std140_0 = entryPointParams_0.luma_0;
    var _S31 : i32 = PlaneShape_index_0((_S30), i32(-16), i32(-16));
    var _S32 : i32 = (_S31 >> (u32(2)));
    var _S33 : i32 = entryPointParams_0.luma_0.height_0 + i32(16);
    var _S34 : PlaneShape_std140_0 = entryPointParams_0.luma_0;
    var _S35 : i32 = PlaneShape_index_0((_S34), i32(-16), _S33);
    var _S36 : i32 = (_S35 >> (u32(2)));
    var _S37 : i32 = thread_x_0();
    var at_0 : i32 = _S32 + _S37;
    for(;;)
    {
        if(at_0 < _S36)
        {
        }
        else
        {
            break;
        }
        var _S38 : RWValues_std140_0 = entryPointParams_0.fours_0;
        var _S39 : vec4<f32> = RWValues_operatorx5Bx5D_get_0((_S38), at_0);
        entryPointParams_fours_values_0[at_0] = _S39 - vec4<f32>(_S26);
        at_0 = at_0 + i32(32768);
    }
    return;
}
