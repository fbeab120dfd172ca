// lanes: 1
// Generated from kernels/preprocess.slang. Do not edit it.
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

struct Raster_std140_0
{
    @align(16) values_1 : Values_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Foreground_std140_0
{
    @align(16) luma_0 : Plane_std140_0,
    @align(16) background_0 : Raster_std140_0,
    @align(16) level_0 : f32,
    @align(4) unused_2 : i32,
};

struct Values_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Mask_std140_0
{
    @align(16) bytes_0 : Values_std140_1,
    @align(16) width_2 : i32,
    @align(4) unused_3 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_4 : u32,
};

struct RWPlane_std140_0
{
    @align(16) values_2 : RWValues_std140_0,
    @align(16) shape_1 : PlaneShape_std140_0,
};

struct EntryPointParams_std140_0
{
    @align(16) from_0 : Foreground_std140_0,
    @align(16) mask_0 : Mask_std140_0,
    @align(16) means_0 : Raster_std140_0,
    @align(16) left_0 : i32,
    @align(4) top_0 : i32,
    @align(8) steps_per_luma_0 : f32,
    @align(4) full_scale_0 : f32,
    @align(16) luma_per_step_0 : f32,
    @align(16) to_0 : RWPlane_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_from_luma_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_from_background_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_mask_bytes_values_0 : array<u32>;

@binding(4) @group(0) var<storage, read> entryPointParams_means_values_values_0 : array<f32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<f32>;

var<private> EDGE_TAPS_0 : array<f32, i32(9)> = array<f32, i32(9)>( 0.02999999932944775f, 0.13500000536441803f, 0.40999999642372131f, 0.80000001192092896f, 1.0f, 0.80000001192092896f, 0.40999999642372131f, 0.13500000536441803f, 0.02999999932944775f );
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

fn blend_0( from_1 : f32,  to_1 : f32,  share_0 : f32) -> f32
{
    return from_1 + (to_1 - from_1) * share_0;
}

fn Values_operatorx5Bx5D_get_0( _S9 : Values_std140_0,  _S10 : i32) -> f32
{
    return entryPointParams_from_luma_values_values_0[_S10];
}

fn Plane_at_0( _S11 : Plane_std140_0,  _S12 : i32,  _S13 : i32) -> f32
{
    var _S14 : PlaneShape_std140_0 = _S11.shape_0;
    var _S15 : i32 = PlaneShape_index_0((_S14), _S12, _S13);
    var _S16 : Values_std140_0 = _S11.values_0;
    var _S17 : f32 = Values_operatorx5Bx5D_get_0((_S16), _S15);
    return _S17;
}

fn Raster_is_there_0( _S18 : Raster_std140_0) -> bool
{
    return (_S18.width_1) > i32(0);
}

fn Raster_index_0( _S19 : Raster_std140_0,  _S20 : i32,  _S21 : i32) -> i32
{
    return _S19.first_0 + _S21 * _S19.width_1 + _S20;
}

fn Values_operatorx5Bx5D_get_1( _S22 : Values_std140_0,  _S23 : i32) -> f32
{
    return entryPointParams_from_background_values_values_0[_S23];
}

fn Raster_at_0( _S24 : Raster_std140_0,  _S25 : i32,  _S26 : i32) -> f32
{
    var _S27 : i32 = Raster_index_0((_S24), _S25, _S26);
    var _S28 : Values_std140_0 = _S24.values_1;
    var _S29 : f32 = Values_operatorx5Bx5D_get_1((_S28), _S27);
    return _S29;
}

fn Values_operatorx5Bx5D_get_2( _S30 : Values_std140_1,  _S31 : i32) -> u32
{
    return entryPointParams_mask_bytes_values_0[_S31];
}

fn Raster_index_1( _S32 : Raster_std140_0,  _S33 : i32,  _S34 : i32) -> i32
{
    return _S32.first_0 + _S34 * _S32.width_1 + _S33;
}

fn Values_operatorx5Bx5D_get_3( _S35 : Values_std140_0,  _S36 : i32) -> f32
{
    return entryPointParams_means_values_values_0[_S36];
}

fn Raster_at_1( _S37 : Raster_std140_0,  _S38 : i32,  _S39 : i32) -> f32
{
    var _S40 : i32 = Raster_index_1((_S37), _S38, _S39);
    var _S41 : Values_std140_0 = _S37.values_1;
    var _S42 : f32 = Values_operatorx5Bx5D_get_3((_S41), _S40);
    return _S42;
}

fn Raster_nearest_0( _S43 : Raster_std140_0,  _S44 : i32,  _S45 : i32) -> f32
{
    var _S46 : f32 = Raster_at_1((_S43), clamp(_S44, i32(0), _S43.width_1 - i32(1)), clamp(_S45, i32(0), _S43.height_1 - i32(1)));
    return _S46;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S47 : i32 = thread_x_0();
    var _S48 : i32 = _S47 - i32(16);
    var _S49 : i32 = thread_y_0();
    var _S50 : i32 = _S49 - i32(16);
    if((any((vec2<i32>(_S48, _S50) >= (vec2<i32>(entryPointParams_0.to_0.shape_1.width_0, entryPointParams_0.to_0.shape_1.height_0) + vec2<i32>(i32(16)))))))
    {
        return;
    }
    var _S51 : i32 = entryPointParams_0.left_0 + clamp(_S48, i32(0), entryPointParams_0.to_0.shape_1.width_0 - i32(1));
    var _S52 : i32 = entryPointParams_0.top_0 + clamp(_S50, i32(0), entryPointParams_0.to_0.shape_1.height_0 - i32(1));
    var _S53 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S54 : f32 = Plane_at_0((_S53.luma_0), _S51, _S52);
    var _S55 : bool = Raster_is_there_0((_S53.background_0));
    var value_0 : f32;
    if(_S55)
    {
        var _S56 : f32 = Raster_at_0((_S53.background_0), _S51, _S52);
        value_0 = _S54 - _S56 + _S53.level_0;
    }
    else
    {
        value_0 = _S54;
    }
    var luma_1 : f32;
    if((entryPointParams_0.mask_0.width_2) > i32(0))
    {
        var _S57 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S58 : i32 = _S52 * _S57.width_2 + _S51;
        var _S59 : u32 = Values_operatorx5Bx5D_get_2((_S57.bytes_0), (_S58 >> (u32(2))));
        if(i32((((_S59 >> (u32(i32(8) * ((_S58 & (i32(3)))))))) & (u32(255)))) != i32(0))
        {
            var _S60 : Foreground_std140_0 = entryPointParams_0.from_0;
            var _S61 : Mask_std140_0 = entryPointParams_0.mask_0;
            var _S62 : Raster_std140_0 = entryPointParams_0.means_0;
            for(;;)
            {
                var _S63 : vec2<f32> = vec2<f32>(0.5f);
                var _S64 : vec2<f32> = max((vec2<f32>(f32(_S51), f32(_S52)) + _S63) * vec2<f32>(0.125f) - _S63, vec2<f32>(0.0f));
                var _S65 : vec2<i32> = vec2<i32>(_S64);
                var _S66 : vec2<f32> = _S64 - vec2<f32>(_S65);
                var _S67 : i32 = _S65.x;
                var _S68 : i32 = _S65.y;
                var _S69 : f32 = Raster_nearest_0((_S62), _S67, _S68);
                var _S70 : i32 = _S67 + i32(1);
                var _S71 : f32 = Raster_nearest_0((_S62), _S70, _S68);
                var _S72 : f32 = _S66.x;
                var _S73 : f32 = blend_0(_S69, _S71, _S72);
                var _S74 : i32 = _S68 + i32(1);
                var _S75 : f32 = Raster_nearest_0((_S62), _S67, _S74);
                var _S76 : f32 = Raster_nearest_0((_S62), _S70, _S74);
                var _S77 : f32 = blend_0(_S73, blend_0(_S75, _S76, _S72), _S66.y);
                var _S78 : i32 = _S61.width_2;
                var _S79 : i32 = _S52 * _S61.width_2 + _S51;
                var _S80 : u32 = Values_operatorx5Bx5D_get_2((_S61.bytes_0), (_S79 >> (u32(2))));
                if(i32((((_S80 >> (u32(i32(8) * ((_S79 & (i32(3)))))))) & (u32(255)))) != i32(1))
                {
                    value_0 = _S77;
                    break;
                }
                var _S81 : vec2<f32> = vec2<f32>(0.2800000011920929f) * vec2<f32>(_S77, 1.0f);
                var j_0 : i32 = i32(0);
                var sum_0 : vec2<f32> = _S81;
                for(;;)
                {
                    if(j_0 <= i32(8))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var i_0 : i32 = i32(0);
                    var sum_1 : vec2<f32> = sum_0;
                    for(;;)
                    {
                        if(i_0 <= i32(8))
                        {
                        }
                        else
                        {
                            break;
                        }
                        var _S82 : vec2<i32> = vec2<i32>(_S51 + i_0, _S52 + j_0) - vec2<i32>(i32(4));
                        var _S83 : i32 = _S82.x;
                        var _S84 : i32 = _S82.y;
                        if(!(all((vec2<u32>(u32(_S83), u32(_S84)) < vec2<u32>(u32(_S60.luma_0.shape_0.width_0), u32(_S60.luma_0.shape_0.height_0))))))
                        {
                            i_0 = i_0 + i32(1);
                            continue;
                        }
                        var _S85 : i32 = _S84 * _S78 + _S83;
                        var _S86 : u32 = Values_operatorx5Bx5D_get_2((_S61.bytes_0), (_S85 >> (u32(2))));
                        if(i32((((_S86 >> (u32(i32(8) * ((_S85 & (i32(3)))))))) & (u32(255)))) != i32(0))
                        {
                            i_0 = i_0 + i32(1);
                            continue;
                        }
                        var _S87 : f32 = EDGE_TAPS_0[j_0] * EDGE_TAPS_0[i_0];
                        var _S88 : f32 = Plane_at_0((_S60.luma_0), _S83, _S84);
                        var _S89 : bool = Raster_is_there_0((_S60.background_0));
                        if(_S89)
                        {
                            var _S90 : f32 = Raster_at_0((_S60.background_0), _S83, _S84);
                            value_0 = _S88 - _S90 + _S60.level_0;
                        }
                        else
                        {
                            value_0 = _S88;
                        }
                        sum_1 = sum_1 + vec2<f32>(_S87) * vec2<f32>(value_0, 1.0f);
                        i_0 = i_0 + i32(1);
                    }
                    j_0 = j_0 + i32(1);
                    sum_0 = sum_1;
                }
                value_0 = sum_0.x / sum_0.y;
                break;
            }
            luma_1 = value_0;
        }
        else
        {
            luma_1 = value_0;
        }
    }
    else
    {
        luma_1 = value_0;
    }
    var _S91 : f32 = floor(clamp(luma_1 * entryPointParams_0.steps_per_luma_0 + 0.5f, 0.0f, entryPointParams_0.full_scale_0));
    var _S92 : RWPlane_std140_0 = entryPointParams_0.to_0;
    var _S93 : i32 = PlaneShape_index_0((_S92.shape_1), _S48, _S50);
    entryPointParams_to_values_values_0[_S93] = _S91 * entryPointParams_0.luma_per_step_0;
    return;
}
