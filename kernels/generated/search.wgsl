// lanes: 8
// Generated from kernels/search.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Pyramids_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) first_0 : i32,
    @align(4) second_0 : i32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_0 : i32,
    @align(8) height_0 : i32,
    @align(4) pitch_0 : i32,
};

struct LevelPair_std140_0
{
    @align(16) pyramids_0 : Pyramids_std140_0,
    @align(16) shape_0 : PlaneShape_std140_0,
};

struct Values_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_0
{
    @align(16) values_1 : Values_std140_1,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_1 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_2 : RWValues_std140_0,
    @align(16) width_2 : i32,
    @align(4) height_2 : i32,
    @align(8) first_2 : i32,
    @align(4) unused_3 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) both_0 : LevelPair_std140_0,
    @align(16) radius_px_0 : i32,
    @align(16) coarser_0 : Raster_std140_0,
    @align(16) grids_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_both_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_coarser_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_grids_values_values_0 : array<vec4<f32>>;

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

fn sum_lanes_0( value_2 : f32) -> f32
{
    var _S7 : f32 = swap_lanes_0(value_2, i32(1));
    var _S8 : f32 = value_2 + _S7;
    var _S9 : f32 = swap_lanes_0(_S8, i32(2));
    var _S10 : f32 = _S8 + _S9;
    var _S11 : f32 = swap_lanes_0(_S10, i32(4));
    return _S10 + _S11;
}

fn corner_px_0( cell_0 : i32) -> i32
{
    return i32(4) * cell_0 - i32(2);
}

fn patch_column_0() -> i32
{
    var _S12 : i32 = (i32(local_place.x));
    return (_S12 & (i32(7)));
}

struct PlaneShape_0
{
     origin_0 : i32,
     width_0 : i32,
     height_0 : i32,
     pitch_0 : i32,
};

fn PlaneShape_index_0( this_0 : PlaneShape_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

struct Patch_0
{
     rows_0 : array<f32, i32(8)>,
};

fn mean_0( patch_0 : Patch_0) -> f32
{
    var _S13 : f32 = sum_lanes_0(patch_0.rows_0[i32(0)] + patch_0.rows_0[i32(1)] + (patch_0.rows_0[i32(2)] + patch_0.rows_0[i32(3)]) + (patch_0.rows_0[i32(4)] + patch_0.rows_0[i32(5)] + (patch_0.rows_0[i32(6)] + patch_0.rows_0[i32(7)])));
    return _S13 * 0.015625f;
}

fn inner_0( a_0 : Patch_0,  b_0 : Patch_0) -> f32
{
    var _S14 : f32 = sum_lanes_0(fma(a_0.rows_0[i32(7)], b_0.rows_0[i32(7)], fma(a_0.rows_0[i32(6)], b_0.rows_0[i32(6)], fma(a_0.rows_0[i32(5)], b_0.rows_0[i32(5)], fma(a_0.rows_0[i32(4)], b_0.rows_0[i32(4)], fma(a_0.rows_0[i32(3)], b_0.rows_0[i32(3)], fma(a_0.rows_0[i32(2)], b_0.rows_0[i32(2)], fma(a_0.rows_0[i32(1)], b_0.rows_0[i32(1)], fma(a_0.rows_0[i32(0)], b_0.rows_0[i32(0)], 0.0f)))))))));
    return _S14;
}

fn contrast_scale_0( mean_1 : f32,  mean_square_0 : f32,  gain_0 : f32) -> f32
{
    var _S15 : f32 = (inverseSqrt((fma(max(fma(- mean_1, mean_1, mean_square_0), 0.0f), gain_0 * gain_0, 4.0f))));
    return gain_0 * _S15;
}

struct Contrast_0
{
     mean_2 : f32,
     scale_0 : f32,
};

fn Contrast_x24init_0( mean_3 : f32,  scale_1 : f32) -> Contrast_0
{
    var _S16 : Contrast_0;
    _S16.mean_2 = mean_3;
    _S16.scale_0 = scale_1;
    return _S16;
}

fn contrast_0( patch_1 : Patch_0,  gain_1 : f32) -> Contrast_0
{
    var _S17 : f32 = mean_0(patch_1);
    var _S18 : f32 = inner_0(patch_1, patch_1);
    var _S19 : f32 = contrast_scale_0(_S17, _S18 * 0.015625f, gain_1);
    return Contrast_x24init_0(_S17, _S19);
}

fn normalised_0( patch_2 : Patch_0,  contrast_1 : Contrast_0) -> Patch_0
{
    var _S20 : Patch_0 = patch_2;
    var _S21 : f32 = - contrast_1.mean_2 * contrast_1.scale_0;
    _S20.rows_0[i32(0)] = fma(_S20.rows_0[i32(0)], contrast_1.scale_0, _S21);
    _S20.rows_0[i32(1)] = fma(_S20.rows_0[i32(1)], contrast_1.scale_0, _S21);
    _S20.rows_0[i32(2)] = fma(_S20.rows_0[i32(2)], contrast_1.scale_0, _S21);
    _S20.rows_0[i32(3)] = fma(_S20.rows_0[i32(3)], contrast_1.scale_0, _S21);
    _S20.rows_0[i32(4)] = fma(_S20.rows_0[i32(4)], contrast_1.scale_0, _S21);
    _S20.rows_0[i32(5)] = fma(_S20.rows_0[i32(5)], contrast_1.scale_0, _S21);
    _S20.rows_0[i32(6)] = fma(_S20.rows_0[i32(6)], contrast_1.scale_0, _S21);
    _S20.rows_0[i32(7)] = fma(_S20.rows_0[i32(7)], contrast_1.scale_0, _S21);
    return _S20;
}

var<workgroup> weights_0 : array<array<vec4<f32>, i32(2)>, i32(8)>;

var<workgroup> best_0 : array<atomic<u32>, i32(2)>;

var<workgroup> area_0 : array<array<f32, i32(72)>, i32(47)>;

fn apart_0( a_1 : vec2<f32>,  b_1 : vec2<f32>) -> f32
{
    return abs(a_1.x - b_1.x) + abs(a_1.y - b_1.y);
}

struct Values_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Pyramids_0
{
     values_0 : Values_0,
     first_0 : i32,
     second_0 : i32,
};

struct LevelPair_0
{
     pyramids_0 : Pyramids_0,
     shape_0 : PlaneShape_0,
};

fn LevelPair_x24init_0( _S22 : Pyramids_0,  _S23 : PlaneShape_std140_0) -> LevelPair_0
{
    var _S24 : LevelPair_0;
    _S24.pyramids_0 = _S22;
    _S24.shape_0.origin_0 = _S23.origin_0;
    _S24.shape_0.width_0 = _S23.width_0;
    _S24.shape_0.height_0 = _S23.height_0;
    _S24.shape_0.pitch_0 = _S23.pitch_0;
    return _S24;
}

fn Raster_is_there_0( _S25 : Raster_std140_0) -> bool
{
    return (_S25.width_1) > i32(0);
}

struct Values_1
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Raster_0
{
     values_1 : Values_1,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_1 : i32,
};

fn Raster_index_0( _S26 : Raster_0,  _S27 : i32,  _S28 : i32) -> i32
{
    return _S26.first_1 + _S28 * _S26.width_1 + _S27;
}

fn Values_operatorx5Bx5D_get_0( _S29 : Values_1,  _S30 : i32) -> vec2<f32>
{
    return entryPointParams_coarser_values_values_0[_S30];
}

fn inherited_0( _S31 : Raster_0,  _S32 : i32,  _S33 : i32) -> vec2<f32>
{
    var _S34 : i32 = i32(2) * _S32;
    var _S35 : i32;
    if((_S34 + i32(1)) < (_S31.width_1))
    {
        _S35 = i32(1);
    }
    else
    {
        _S35 = i32(0);
    }
    var _S36 : i32 = i32(2) * _S33;
    var _S37 : i32;
    if((_S36 + i32(1)) < (_S31.height_1))
    {
        _S37 = _S31.width_1;
    }
    else
    {
        _S37 = i32(0);
    }
    var _S38 : i32 = Raster_index_0(_S31, _S34, _S36);
    var _S39 : i32 = _S38 + _S37;
    return (Values_operatorx5Bx5D_get_0(_S31.values_1, _S38) + Values_operatorx5Bx5D_get_0(_S31.values_1, _S38 + _S35) + (Values_operatorx5Bx5D_get_0(_S31.values_1, _S39) + Values_operatorx5Bx5D_get_0(_S31.values_1, _S39 + _S35))) * vec2<f32>(0.5f);
}

fn Values_operatorx5Bx5D_get_1( _S40 : Values_0,  _S41 : i32) -> f32
{
    return entryPointParams_both_pyramids_values_values_0[_S41];
}

fn Pyramids_white_0( _S42 : Pyramids_0) -> f32
{
    return max(Values_operatorx5Bx5D_get_1(_S42.values_0, _S42.first_0 + i32(1)), Values_operatorx5Bx5D_get_1(_S42.values_0, _S42.second_0 + i32(1)));
}

fn LevelPair_gain_0( _S43 : LevelPair_0) -> f32
{
    return 255.0f / Pyramids_white_0(_S43.pyramids_0);
}

struct Plane_0
{
     values_3 : Values_0,
     shape_1 : PlaneShape_0,
};

fn Plane_x24init_0( _S44 : Values_0,  _S45 : PlaneShape_0) -> Plane_0
{
    var _S46 : Plane_0;
    _S46.values_3 = _S44;
    _S46.shape_1 = _S45;
    return _S46;
}

fn Values_operatorx5Bx5D_get_2( _S47 : Values_0,  _S48 : i32) -> f32
{
    return entryPointParams_both_pyramids_values_values_0[_S48];
}

fn read_patch_0( _S49 : Plane_0,  _S50 : i32,  _S51 : i32) -> Patch_0
{
    var _S52 : i32 = patch_column_0();
    var _S53 : i32 = PlaneShape_index_0(_S49.shape_1, _S50 + _S52, _S51);
    var patch_3 : Patch_0;
    patch_3.rows_0[i32(0)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53);
    patch_3.rows_0[i32(1)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53 + _S49.shape_1.pitch_0);
    patch_3.rows_0[i32(2)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53 + i32(2) * _S49.shape_1.pitch_0);
    patch_3.rows_0[i32(3)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53 + i32(3) * _S49.shape_1.pitch_0);
    patch_3.rows_0[i32(4)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53 + i32(4) * _S49.shape_1.pitch_0);
    patch_3.rows_0[i32(5)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53 + i32(5) * _S49.shape_1.pitch_0);
    patch_3.rows_0[i32(6)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53 + i32(6) * _S49.shape_1.pitch_0);
    patch_3.rows_0[i32(7)] = Values_operatorx5Bx5D_get_2(_S49.values_3, _S53 + i32(7) * _S49.shape_1.pitch_0);
    return patch_3;
}

fn Plane_at_0( _S54 : Plane_0,  _S55 : i32,  _S56 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_2(_S54.values_3, PlaneShape_index_0(_S54.shape_1, _S55, _S56));
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_2 : u32,
};

struct RWRaster_0
{
     values_2 : RWValues_0,
     width_2 : i32,
     height_2 : i32,
     first_2 : i32,
     unused_3 : i32,
};

fn RWRaster_index_0( _S57 : RWRaster_0,  _S58 : i32,  _S59 : i32) -> i32
{
    return _S57.first_2 + _S59 * _S57.width_2 + _S58;
}

fn RWRaster_put_0( _S60 : RWRaster_0,  _S61 : i32,  _S62 : i32,  _S63 : vec4<f32>)
{
    entryPointParams_grids_values_values_0[RWRaster_index_0(_S60, _S61, _S62)] = _S63;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S64 : bool;
    var _S65 : i32 = (i32(block_place.z));
    var _S66 : LevelPair_std140_0 = entryPointParams_0.both_0;
    var _S67 : Values_0 = Values_0( _S66.pyramids_0.values_0.buffer_number_0, _S66.pyramids_0.values_0.unused_0 );
    var pyramids_1 : Pyramids_0;
    pyramids_1.values_0 = _S67;
    pyramids_1.first_0 = _S66.pyramids_0.first_0;
    pyramids_1.second_0 = _S66.pyramids_0.second_0;
    var _S68 : bool = _S65 == i32(0);
    var _S69 : i32;
    if(_S68)
    {
        _S69 = _S66.pyramids_0.first_0;
    }
    else
    {
        _S69 = _S66.pyramids_0.second_0;
    }
    pyramids_1.first_0 = _S69;
    if(_S68)
    {
        _S69 = _S66.pyramids_0.second_0;
    }
    else
    {
        _S69 = _S66.pyramids_0.first_0;
    }
    pyramids_1.second_0 = _S69;
    var _S70 : Pyramids_0 = pyramids_1;
    var _S71 : LevelPair_0 = LevelPair_x24init_0(_S70, (_S66.shape_0));
    var _S72 : i32 = (i32(block_place.x));
    var _S73 : i32 = corner_px_0(_S72);
    var _S74 : i32 = (i32(block_place.y));
    var _S75 : i32 = corner_px_0(_S74);
    var _S76 : i32 = max(- entryPointParams_0.radius_px_0, - _S73 - i32(4));
    var _S77 : i32 = max(- entryPointParams_0.radius_px_0, - _S75 - i32(4));
    var _S78 : i32 = clamp(_S71.shape_0.width_0 - i32(1) - _S73 - i32(4), i32(0), entryPointParams_0.radius_px_0) - _S76 + i32(1);
    var _S79 : i32 = clamp(_S71.shape_0.height_0 - i32(1) - _S75 - i32(4), i32(0), entryPointParams_0.radius_px_0) - _S77 + i32(1);
    var _S80 : Raster_std140_0 = entryPointParams_0.coarser_0;
    var _S81 : bool = Raster_is_there_0((_S80));
    var _S82 : vec2<f32>;
    if(_S81)
    {
        var _S83 : i32 = (i32(block_place.z));
        var _S84 : Values_1 = Values_1( entryPointParams_0.coarser_0.values_1.buffer_number_0, entryPointParams_0.coarser_0.values_1.unused_0 );
        var other_0 : Raster_0;
        other_0.values_1 = _S84;
        other_0.width_1 = entryPointParams_0.coarser_0.width_1;
        other_0.height_1 = entryPointParams_0.coarser_0.height_1;
        other_0.first_1 = entryPointParams_0.coarser_0.first_1;
        other_0.unused_1 = entryPointParams_0.coarser_0.unused_1;
        other_0.first_1 = other_0.first_1 + _S83 * entryPointParams_0.coarser_0.width_1 * entryPointParams_0.coarser_0.height_1;
        var _S85 : i32 = (i32(block_place.x));
        var _S86 : i32 = (i32(block_place.y));
        _S82 = inherited_0(other_0, _S85, _S86);
    }
    else
    {
        _S82 = vec2<f32>(0.0f);
    }
    var _S87 : f32 = (round((_S82.x)));
    var _S88 : f32 = (round((_S82.y)));
    var _S89 : vec2<f32> = vec2<f32>(_S87, _S88);
    var _S90 : i32 = (_S79 + i32(8) - i32(1)) / i32(8);
    var _S91 : f32 = LevelPair_gain_0(_S71);
    var _S92 : PlaneShape_0 = _S71.shape_0;
    _S92.origin_0 = _S92.origin_0 + _S71.pyramids_0.first_0;
    var _S93 : Patch_0 = read_patch_0(Plane_x24init_0(_S71.pyramids_0.values_0, _S92), _S73, _S75);
    var _S94 : Contrast_0 = contrast_0(_S93, _S91);
    var patch_4 : Patch_0 = normalised_0(_S93, _S94);
    var _S95 : f32 = inner_0(patch_4, patch_4);
    var _S96 : f32 = _S95 * 0.015625f;
    var _S97 : f32 = -4.0f / (_S91 * _S91);
    var _S98 : i32 = (i32(local_place.x));
    if(_S98 < i32(8))
    {
        var _S99 : i32 = (i32(local_place.x));
        weights_0[_S99][i32(0)] = vec4<f32>(patch_4.rows_0[i32(0)], patch_4.rows_0[i32(1)], patch_4.rows_0[i32(2)], patch_4.rows_0[i32(3)]);
        var _S100 : i32 = (i32(local_place.x));
        weights_0[_S100][i32(1)] = vec4<f32>(patch_4.rows_0[i32(4)], patch_4.rows_0[i32(5)], patch_4.rows_0[i32(6)], patch_4.rows_0[i32(7)]);
    }
    var _S101 : i32 = (i32(local_place.x));
    if(_S101 < i32(2))
    {
        var _S102 : i32 = (i32(local_place.x));
        atomicStore(&(best_0[_S102]), u32(4294967295));
    }
    if(_S90 == i32(8))
    {
        _S69 = i32(4);
    }
    else
    {
        _S69 = i32(5);
    }
    var first_run_0 : i32 = i32(0);
    var least_0 : f32 = 1.00000001504746622e+30f;
    var least_place_0 : u32 = u32(4294967295);
    for(;;)
    {
        if(first_run_0 < _S90)
        {
        }
        else
        {
            break;
        }
        var _S103 : i32 = min(_S90 - first_run_0, _S69);
        if(first_run_0 > i32(0))
        {
            workgroupBarrier();
        }
        var _S104 : i32 = _S78 + i32(7);
        var _S105 : i32 = (_S103 * i32(8) + i32(7)) * _S104;
        var _S106 : f32 = 1.0f / f32(_S104);
        var _S107 : i32 = (i32(local_place.x));
        var first_3 : i32 = _S107;
        for(;;)
        {
            var _S108 : bool = first_3 < _S105;
            if(_S108)
            {
            }
            else
            {
                break;
            }
            var _S109 : i32 = _S105 - i32(1);
            var _S110 : i32 = min(first_3, _S109);
            var _S111 : i32 = i32((f32(_S110) + 0.5f) * _S106);
            var _S112 : i32 = _S110 - _S111 * _S104;
            var _S113 : PlaneShape_0 = _S71.shape_0;
            _S113.origin_0 = _S113.origin_0 + _S71.pyramids_0.second_0;
            var _S114 : i32 = _S73 + _S76;
            var _S115 : i32 = _S75 + _S77 + first_run_0 * i32(8);
            var _S116 : f32 = Plane_at_0(Plane_x24init_0(_S71.pyramids_0.values_0, _S113), _S114 + _S112, _S115 + _S111);
            if(_S108)
            {
                area_0[_S111][_S112] = _S116;
            }
            var _S117 : i32 = first_3 + i32(128);
            var _S118 : i32 = min(_S117, _S109);
            var _S119 : i32 = i32((f32(_S118) + 0.5f) * _S106);
            var _S120 : i32 = _S118 - _S119 * _S104;
            var _S121 : PlaneShape_0 = _S71.shape_0;
            _S121.origin_0 = _S121.origin_0 + _S71.pyramids_0.second_0;
            var _S122 : f32 = Plane_at_0(Plane_x24init_0(_S71.pyramids_0.values_0, _S121), _S114 + _S120, _S115 + _S119);
            if(_S117 < _S105)
            {
                area_0[_S119][_S120] = _S122;
            }
            var _S123 : i32 = first_3 + i32(256);
            var _S124 : i32 = min(_S123, _S109);
            var _S125 : i32 = i32((f32(_S124) + 0.5f) * _S106);
            var _S126 : i32 = _S124 - _S125 * _S104;
            var _S127 : PlaneShape_0 = _S71.shape_0;
            _S127.origin_0 = _S127.origin_0 + _S71.pyramids_0.second_0;
            var _S128 : f32 = Plane_at_0(Plane_x24init_0(_S71.pyramids_0.values_0, _S127), _S114 + _S126, _S115 + _S125);
            if(_S123 < _S105)
            {
                area_0[_S125][_S126] = _S128;
            }
            var _S129 : i32 = first_3 + i32(384);
            var _S130 : i32 = min(_S129, _S109);
            var _S131 : i32 = i32((f32(_S130) + 0.5f) * _S106);
            var _S132 : i32 = _S130 - _S131 * _S104;
            var _S133 : PlaneShape_0 = _S71.shape_0;
            _S133.origin_0 = _S133.origin_0 + _S71.pyramids_0.second_0;
            var _S134 : f32 = Plane_at_0(Plane_x24init_0(_S71.pyramids_0.values_0, _S133), _S114 + _S132, _S115 + _S131);
            if(_S129 < _S105)
            {
                area_0[_S131][_S132] = _S134;
            }
            first_3 = first_3 + i32(512);
        }
        workgroupBarrier();
        var _S135 : i32 = (i32(local_place.x));
        var task_0 : i32 = _S135;
        var least_1 : f32 = least_0;
        var least_place_1 : u32 = least_place_0;
        for(;;)
        {
            if(task_0 < (_S78 * _S103))
            {
            }
            else
            {
                break;
            }
            var _S136 : i32 = task_0 % _S78;
            var _S137 : i32 = task_0 / _S78;
            var _S138 : i32 = _S137 * i32(8);
            var _S139 : i32 = first_run_0 * i32(8) + _S138;
            var _S140 : i32 = _S76 + _S136;
            var products_0 : array<f32, i32(8)>;
            products_0[i32(0)] = 0.0f;
            products_0[i32(1)] = 0.0f;
            products_0[i32(2)] = 0.0f;
            products_0[i32(3)] = 0.0f;
            products_0[i32(4)] = 0.0f;
            products_0[i32(5)] = 0.0f;
            products_0[i32(6)] = 0.0f;
            products_0[i32(7)] = 0.0f;
            var _S141 : vec2<f32> = vec2<f32>(0.0f);
            var lines_0 : array<vec2<f32>, i32(15)>;
            lines_0[i32(0)] = _S141;
            lines_0[i32(1)] = _S141;
            lines_0[i32(2)] = _S141;
            lines_0[i32(3)] = _S141;
            lines_0[i32(4)] = _S141;
            lines_0[i32(5)] = _S141;
            lines_0[i32(6)] = _S141;
            lines_0[i32(7)] = _S141;
            lines_0[i32(8)] = _S141;
            lines_0[i32(9)] = _S141;
            lines_0[i32(10)] = _S141;
            lines_0[i32(11)] = _S141;
            lines_0[i32(12)] = _S141;
            lines_0[i32(13)] = _S141;
            lines_0[i32(14)] = _S141;
            var step_0 : i32 = i32(0);
            for(;;)
            {
                if(step_0 < i32(8))
                {
                }
                else
                {
                    break;
                }
                var _S142 : vec4<f32> = weights_0[step_0][i32(0)];
                var _S143 : vec4<f32> = weights_0[step_0][i32(1)];
                var _S144 : i32 = _S136 + step_0;
                lines_0[i32(0)] = vec2<f32>(lines_0[i32(0)].x + area_0[_S138][_S144], fma(area_0[_S138][_S144], area_0[_S138][_S144], lines_0[i32(0)].y));
                var _S145 : f32 = fma(area_0[_S138][_S144], _S142[i32(0)], products_0[i32(0)]);
                lines_0[i32(1)] = vec2<f32>(lines_0[i32(1)].x + area_0[_S138 + i32(1)][_S144], fma(area_0[_S138 + i32(1)][_S144], area_0[_S138 + i32(1)][_S144], lines_0[i32(1)].y));
                var _S146 : f32 = fma(area_0[_S138 + i32(1)][_S144], _S142[i32(1)], _S145);
                var _S147 : f32 = fma(area_0[_S138 + i32(1)][_S144], _S142[i32(0)], products_0[i32(1)]);
                lines_0[i32(2)] = vec2<f32>(lines_0[i32(2)].x + area_0[_S138 + i32(2)][_S144], fma(area_0[_S138 + i32(2)][_S144], area_0[_S138 + i32(2)][_S144], lines_0[i32(2)].y));
                var _S148 : f32 = fma(area_0[_S138 + i32(2)][_S144], _S142[i32(2)], _S146);
                var _S149 : f32 = fma(area_0[_S138 + i32(2)][_S144], _S142[i32(1)], _S147);
                var _S150 : f32 = fma(area_0[_S138 + i32(2)][_S144], _S142[i32(0)], products_0[i32(2)]);
                lines_0[i32(3)] = vec2<f32>(lines_0[i32(3)].x + area_0[_S138 + i32(3)][_S144], fma(area_0[_S138 + i32(3)][_S144], area_0[_S138 + i32(3)][_S144], lines_0[i32(3)].y));
                var _S151 : f32 = fma(area_0[_S138 + i32(3)][_S144], _S142[i32(3)], _S148);
                var _S152 : f32 = fma(area_0[_S138 + i32(3)][_S144], _S142[i32(2)], _S149);
                var _S153 : f32 = fma(area_0[_S138 + i32(3)][_S144], _S142[i32(1)], _S150);
                var _S154 : f32 = fma(area_0[_S138 + i32(3)][_S144], _S142[i32(0)], products_0[i32(3)]);
                lines_0[i32(4)] = vec2<f32>(lines_0[i32(4)].x + area_0[_S138 + i32(4)][_S144], fma(area_0[_S138 + i32(4)][_S144], area_0[_S138 + i32(4)][_S144], lines_0[i32(4)].y));
                var _S155 : f32 = fma(area_0[_S138 + i32(4)][_S144], _S143[i32(0)], _S151);
                var _S156 : f32 = fma(area_0[_S138 + i32(4)][_S144], _S142[i32(3)], _S152);
                var _S157 : f32 = fma(area_0[_S138 + i32(4)][_S144], _S142[i32(2)], _S153);
                var _S158 : f32 = fma(area_0[_S138 + i32(4)][_S144], _S142[i32(1)], _S154);
                var _S159 : f32 = fma(area_0[_S138 + i32(4)][_S144], _S142[i32(0)], products_0[i32(4)]);
                lines_0[i32(5)] = vec2<f32>(lines_0[i32(5)].x + area_0[_S138 + i32(5)][_S144], fma(area_0[_S138 + i32(5)][_S144], area_0[_S138 + i32(5)][_S144], lines_0[i32(5)].y));
                var _S160 : f32 = fma(area_0[_S138 + i32(5)][_S144], _S143[i32(1)], _S155);
                var _S161 : f32 = fma(area_0[_S138 + i32(5)][_S144], _S143[i32(0)], _S156);
                var _S162 : f32 = fma(area_0[_S138 + i32(5)][_S144], _S142[i32(3)], _S157);
                var _S163 : f32 = fma(area_0[_S138 + i32(5)][_S144], _S142[i32(2)], _S158);
                var _S164 : f32 = fma(area_0[_S138 + i32(5)][_S144], _S142[i32(1)], _S159);
                var _S165 : f32 = fma(area_0[_S138 + i32(5)][_S144], _S142[i32(0)], products_0[i32(5)]);
                lines_0[i32(6)] = vec2<f32>(lines_0[i32(6)].x + area_0[_S138 + i32(6)][_S144], fma(area_0[_S138 + i32(6)][_S144], area_0[_S138 + i32(6)][_S144], lines_0[i32(6)].y));
                var _S166 : f32 = fma(area_0[_S138 + i32(6)][_S144], _S143[i32(2)], _S160);
                var _S167 : f32 = fma(area_0[_S138 + i32(6)][_S144], _S143[i32(1)], _S161);
                var _S168 : f32 = fma(area_0[_S138 + i32(6)][_S144], _S143[i32(0)], _S162);
                var _S169 : f32 = fma(area_0[_S138 + i32(6)][_S144], _S142[i32(3)], _S163);
                var _S170 : f32 = fma(area_0[_S138 + i32(6)][_S144], _S142[i32(2)], _S164);
                var _S171 : f32 = fma(area_0[_S138 + i32(6)][_S144], _S142[i32(1)], _S165);
                var _S172 : f32 = fma(area_0[_S138 + i32(6)][_S144], _S142[i32(0)], products_0[i32(6)]);
                lines_0[i32(7)] = vec2<f32>(lines_0[i32(7)].x + area_0[_S138 + i32(7)][_S144], fma(area_0[_S138 + i32(7)][_S144], area_0[_S138 + i32(7)][_S144], lines_0[i32(7)].y));
                products_0[i32(0)] = fma(area_0[_S138 + i32(7)][_S144], _S143[i32(3)], _S166);
                var _S173 : f32 = fma(area_0[_S138 + i32(7)][_S144], _S143[i32(2)], _S167);
                var _S174 : f32 = fma(area_0[_S138 + i32(7)][_S144], _S143[i32(1)], _S168);
                var _S175 : f32 = fma(area_0[_S138 + i32(7)][_S144], _S143[i32(0)], _S169);
                var _S176 : f32 = fma(area_0[_S138 + i32(7)][_S144], _S142[i32(3)], _S170);
                var _S177 : f32 = fma(area_0[_S138 + i32(7)][_S144], _S142[i32(2)], _S171);
                var _S178 : f32 = fma(area_0[_S138 + i32(7)][_S144], _S142[i32(1)], _S172);
                var _S179 : f32 = fma(area_0[_S138 + i32(7)][_S144], _S142[i32(0)], products_0[i32(7)]);
                lines_0[i32(8)] = vec2<f32>(lines_0[i32(8)].x + area_0[_S138 + i32(8)][_S144], fma(area_0[_S138 + i32(8)][_S144], area_0[_S138 + i32(8)][_S144], lines_0[i32(8)].y));
                products_0[i32(1)] = fma(area_0[_S138 + i32(8)][_S144], _S143[i32(3)], _S173);
                var _S180 : f32 = fma(area_0[_S138 + i32(8)][_S144], _S143[i32(2)], _S174);
                var _S181 : f32 = fma(area_0[_S138 + i32(8)][_S144], _S143[i32(1)], _S175);
                var _S182 : f32 = fma(area_0[_S138 + i32(8)][_S144], _S143[i32(0)], _S176);
                var _S183 : f32 = fma(area_0[_S138 + i32(8)][_S144], _S142[i32(3)], _S177);
                var _S184 : f32 = fma(area_0[_S138 + i32(8)][_S144], _S142[i32(2)], _S178);
                var _S185 : f32 = fma(area_0[_S138 + i32(8)][_S144], _S142[i32(1)], _S179);
                lines_0[i32(9)] = vec2<f32>(lines_0[i32(9)].x + area_0[_S138 + i32(9)][_S144], fma(area_0[_S138 + i32(9)][_S144], area_0[_S138 + i32(9)][_S144], lines_0[i32(9)].y));
                products_0[i32(2)] = fma(area_0[_S138 + i32(9)][_S144], _S143[i32(3)], _S180);
                var _S186 : f32 = fma(area_0[_S138 + i32(9)][_S144], _S143[i32(2)], _S181);
                var _S187 : f32 = fma(area_0[_S138 + i32(9)][_S144], _S143[i32(1)], _S182);
                var _S188 : f32 = fma(area_0[_S138 + i32(9)][_S144], _S143[i32(0)], _S183);
                var _S189 : f32 = fma(area_0[_S138 + i32(9)][_S144], _S142[i32(3)], _S184);
                var _S190 : f32 = fma(area_0[_S138 + i32(9)][_S144], _S142[i32(2)], _S185);
                lines_0[i32(10)] = vec2<f32>(lines_0[i32(10)].x + area_0[_S138 + i32(10)][_S144], fma(area_0[_S138 + i32(10)][_S144], area_0[_S138 + i32(10)][_S144], lines_0[i32(10)].y));
                products_0[i32(3)] = fma(area_0[_S138 + i32(10)][_S144], _S143[i32(3)], _S186);
                var _S191 : f32 = fma(area_0[_S138 + i32(10)][_S144], _S143[i32(2)], _S187);
                var _S192 : f32 = fma(area_0[_S138 + i32(10)][_S144], _S143[i32(1)], _S188);
                var _S193 : f32 = fma(area_0[_S138 + i32(10)][_S144], _S143[i32(0)], _S189);
                var _S194 : f32 = fma(area_0[_S138 + i32(10)][_S144], _S142[i32(3)], _S190);
                lines_0[i32(11)] = vec2<f32>(lines_0[i32(11)].x + area_0[_S138 + i32(11)][_S144], fma(area_0[_S138 + i32(11)][_S144], area_0[_S138 + i32(11)][_S144], lines_0[i32(11)].y));
                products_0[i32(4)] = fma(area_0[_S138 + i32(11)][_S144], _S143[i32(3)], _S191);
                var _S195 : f32 = fma(area_0[_S138 + i32(11)][_S144], _S143[i32(2)], _S192);
                var _S196 : f32 = fma(area_0[_S138 + i32(11)][_S144], _S143[i32(1)], _S193);
                var _S197 : f32 = fma(area_0[_S138 + i32(11)][_S144], _S143[i32(0)], _S194);
                lines_0[i32(12)] = vec2<f32>(lines_0[i32(12)].x + area_0[_S138 + i32(12)][_S144], fma(area_0[_S138 + i32(12)][_S144], area_0[_S138 + i32(12)][_S144], lines_0[i32(12)].y));
                products_0[i32(5)] = fma(area_0[_S138 + i32(12)][_S144], _S143[i32(3)], _S195);
                var _S198 : f32 = fma(area_0[_S138 + i32(12)][_S144], _S143[i32(2)], _S196);
                var _S199 : f32 = fma(area_0[_S138 + i32(12)][_S144], _S143[i32(1)], _S197);
                lines_0[i32(13)] = vec2<f32>(lines_0[i32(13)].x + area_0[_S138 + i32(13)][_S144], fma(area_0[_S138 + i32(13)][_S144], area_0[_S138 + i32(13)][_S144], lines_0[i32(13)].y));
                products_0[i32(6)] = fma(area_0[_S138 + i32(13)][_S144], _S143[i32(3)], _S198);
                var _S200 : f32 = fma(area_0[_S138 + i32(13)][_S144], _S143[i32(2)], _S199);
                lines_0[i32(14)] = vec2<f32>(lines_0[i32(14)].x + area_0[_S138 + i32(14)][_S144], fma(area_0[_S138 + i32(14)][_S144], area_0[_S138 + i32(14)][_S144], lines_0[i32(14)].y));
                products_0[i32(7)] = fma(area_0[_S138 + i32(14)][_S144], _S143[i32(3)], _S200);
                step_0 = step_0 + i32(1);
            }
            var _S201 : vec2<f32> = lines_0[i32(6)] + lines_0[i32(7)];
            lines_0[i32(6)] = _S201;
            var _S202 : vec2<f32> = lines_0[i32(5)] + _S201;
            lines_0[i32(5)] = _S202;
            var _S203 : vec2<f32> = lines_0[i32(4)] + _S202;
            lines_0[i32(4)] = _S203;
            var _S204 : vec2<f32> = lines_0[i32(3)] + _S203;
            lines_0[i32(3)] = _S204;
            var _S205 : vec2<f32> = lines_0[i32(2)] + _S204;
            lines_0[i32(2)] = _S205;
            var _S206 : vec2<f32> = lines_0[i32(1)] + _S205;
            lines_0[i32(1)] = _S206;
            var _S207 : vec2<f32> = lines_0[i32(0)] + _S206;
            lines_0[i32(0)] = _S207;
            var _S208 : vec2<f32> = lines_0[i32(9)] + lines_0[i32(8)];
            lines_0[i32(9)] = _S208;
            var _S209 : vec2<f32> = lines_0[i32(10)] + _S208;
            lines_0[i32(10)] = _S209;
            var _S210 : vec2<f32> = lines_0[i32(11)] + _S209;
            lines_0[i32(11)] = _S210;
            var _S211 : vec2<f32> = lines_0[i32(12)] + _S210;
            lines_0[i32(12)] = _S211;
            var _S212 : vec2<f32> = lines_0[i32(13)] + _S211;
            lines_0[i32(13)] = _S212;
            lines_0[i32(14)] = lines_0[i32(14)] + _S212;
            var _S213 : vec2<f32> = vec2<f32>(0.015625f);
            var _S214 : vec2<f32> = _S207 * _S213;
            var _S215 : f32 = contrast_scale_0(_S214.x, _S214.y, _S91);
            var _S216 : f32 = 1.0f + _S96;
            var cost_0 : f32 = 0.75f * sqrt(max(_S216 + _S215 * (_S215 * _S97 - products_0[i32(0)] * 0.03125f), 0.00999999977648258f));
            var _S217 : f32 = f32(_S140);
            var _S218 : i32 = _S77 + _S139;
            var _S219 : f32 = apart_0(vec2<f32>(_S217, f32(_S218)), _S89);
            var cost_1 : f32;
            if(_S219 > 0.0f)
            {
                cost_1 = 1.10000002384185791f * cost_0 + 0.07000000029802322f + 0.00300000002607703f * _S219;
            }
            else
            {
                cost_1 = cost_0;
            }
            if(_S139 < _S79)
            {
                _S64 = cost_1 < 1.00000001504746622e+30f;
            }
            else
            {
                _S64 = false;
            }
            var run_cost_0 : f32;
            if(_S64)
            {
                run_cost_0 = cost_1;
            }
            else
            {
                run_cost_0 = 1.00000001504746622e+30f;
            }
            var _S220 : vec2<f32> = (lines_0[i32(1)] + lines_0[i32(8)]) * _S213;
            var _S221 : f32 = contrast_scale_0(_S220.x, _S220.y, _S91);
            var cost_2 : f32 = 0.75f * sqrt(max(_S216 + _S221 * (_S221 * _S97 - products_0[i32(1)] * 0.03125f), 0.00999999977648258f));
            var _S222 : f32 = apart_0(vec2<f32>(_S217, f32(_S218 + i32(1))), _S89);
            var cost_3 : f32;
            if(_S222 > 0.0f)
            {
                cost_3 = 1.10000002384185791f * cost_2 + 0.07000000029802322f + 0.00300000002607703f * _S222;
            }
            else
            {
                cost_3 = cost_2;
            }
            var _S223 : bool;
            if((_S139 + i32(1)) < _S79)
            {
                _S223 = cost_3 < run_cost_0;
            }
            else
            {
                _S223 = false;
            }
            var run_shift_0 : i32;
            var run_cost_1 : f32;
            if(_S223)
            {
                run_cost_1 = cost_3;
                run_shift_0 = i32(1);
            }
            else
            {
                run_cost_1 = run_cost_0;
                run_shift_0 = i32(0);
            }
            var _S224 : vec2<f32> = (lines_0[i32(2)] + lines_0[i32(9)]) * _S213;
            var _S225 : f32 = contrast_scale_0(_S224.x, _S224.y, _S91);
            var cost_4 : f32 = 0.75f * sqrt(max(_S216 + _S225 * (_S225 * _S97 - products_0[i32(2)] * 0.03125f), 0.00999999977648258f));
            var _S226 : f32 = apart_0(vec2<f32>(_S217, f32(_S218 + i32(2))), _S89);
            var cost_5 : f32;
            if(_S226 > 0.0f)
            {
                cost_5 = 1.10000002384185791f * cost_4 + 0.07000000029802322f + 0.00300000002607703f * _S226;
            }
            else
            {
                cost_5 = cost_4;
            }
            var _S227 : bool;
            if((_S139 + i32(2)) < _S79)
            {
                _S227 = cost_5 < run_cost_1;
            }
            else
            {
                _S227 = false;
            }
            var run_shift_1 : i32;
            var run_cost_2 : f32;
            if(_S227)
            {
                run_cost_2 = cost_5;
                run_shift_1 = i32(2);
            }
            else
            {
                run_cost_2 = run_cost_1;
                run_shift_1 = run_shift_0;
            }
            var _S228 : vec2<f32> = (lines_0[i32(3)] + lines_0[i32(10)]) * _S213;
            var _S229 : f32 = contrast_scale_0(_S228.x, _S228.y, _S91);
            var cost_6 : f32 = 0.75f * sqrt(max(_S216 + _S229 * (_S229 * _S97 - products_0[i32(3)] * 0.03125f), 0.00999999977648258f));
            var _S230 : f32 = apart_0(vec2<f32>(_S217, f32(_S218 + i32(3))), _S89);
            var cost_7 : f32;
            if(_S230 > 0.0f)
            {
                cost_7 = 1.10000002384185791f * cost_6 + 0.07000000029802322f + 0.00300000002607703f * _S230;
            }
            else
            {
                cost_7 = cost_6;
            }
            var _S231 : bool;
            if((_S139 + i32(3)) < _S79)
            {
                _S231 = cost_7 < run_cost_2;
            }
            else
            {
                _S231 = false;
            }
            var run_shift_2 : i32;
            var run_cost_3 : f32;
            if(_S231)
            {
                run_cost_3 = cost_7;
                run_shift_2 = i32(3);
            }
            else
            {
                run_cost_3 = run_cost_2;
                run_shift_2 = run_shift_1;
            }
            var _S232 : vec2<f32> = (lines_0[i32(4)] + lines_0[i32(11)]) * _S213;
            var _S233 : f32 = contrast_scale_0(_S232.x, _S232.y, _S91);
            var cost_8 : f32 = 0.75f * sqrt(max(_S216 + _S233 * (_S233 * _S97 - products_0[i32(4)] * 0.03125f), 0.00999999977648258f));
            var _S234 : f32 = apart_0(vec2<f32>(_S217, f32(_S218 + i32(4))), _S89);
            var cost_9 : f32;
            if(_S234 > 0.0f)
            {
                cost_9 = 1.10000002384185791f * cost_8 + 0.07000000029802322f + 0.00300000002607703f * _S234;
            }
            else
            {
                cost_9 = cost_8;
            }
            var _S235 : bool;
            if((_S139 + i32(4)) < _S79)
            {
                _S235 = cost_9 < run_cost_3;
            }
            else
            {
                _S235 = false;
            }
            var run_shift_3 : i32;
            var run_cost_4 : f32;
            if(_S235)
            {
                run_cost_4 = cost_9;
                run_shift_3 = i32(4);
            }
            else
            {
                run_cost_4 = run_cost_3;
                run_shift_3 = run_shift_2;
            }
            var _S236 : vec2<f32> = (lines_0[i32(5)] + lines_0[i32(12)]) * _S213;
            var _S237 : f32 = contrast_scale_0(_S236.x, _S236.y, _S91);
            var cost_10 : f32 = 0.75f * sqrt(max(_S216 + _S237 * (_S237 * _S97 - products_0[i32(5)] * 0.03125f), 0.00999999977648258f));
            var _S238 : f32 = apart_0(vec2<f32>(_S217, f32(_S218 + i32(5))), _S89);
            var cost_11 : f32;
            if(_S238 > 0.0f)
            {
                cost_11 = 1.10000002384185791f * cost_10 + 0.07000000029802322f + 0.00300000002607703f * _S238;
            }
            else
            {
                cost_11 = cost_10;
            }
            var _S239 : bool;
            if((_S139 + i32(5)) < _S79)
            {
                _S239 = cost_11 < run_cost_4;
            }
            else
            {
                _S239 = false;
            }
            var run_shift_4 : i32;
            var run_cost_5 : f32;
            if(_S239)
            {
                run_cost_5 = cost_11;
                run_shift_4 = i32(5);
            }
            else
            {
                run_cost_5 = run_cost_4;
                run_shift_4 = run_shift_3;
            }
            var _S240 : vec2<f32> = (lines_0[i32(6)] + lines_0[i32(13)]) * _S213;
            var _S241 : f32 = contrast_scale_0(_S240.x, _S240.y, _S91);
            var cost_12 : f32 = 0.75f * sqrt(max(_S216 + _S241 * (_S241 * _S97 - products_0[i32(6)] * 0.03125f), 0.00999999977648258f));
            var _S242 : f32 = apart_0(vec2<f32>(_S217, f32(_S218 + i32(6))), _S89);
            var cost_13 : f32;
            if(_S242 > 0.0f)
            {
                cost_13 = 1.10000002384185791f * cost_12 + 0.07000000029802322f + 0.00300000002607703f * _S242;
            }
            else
            {
                cost_13 = cost_12;
            }
            var _S243 : bool;
            if((_S139 + i32(6)) < _S79)
            {
                _S243 = cost_13 < run_cost_5;
            }
            else
            {
                _S243 = false;
            }
            var run_shift_5 : i32;
            var run_cost_6 : f32;
            if(_S243)
            {
                run_cost_6 = cost_13;
                run_shift_5 = i32(6);
            }
            else
            {
                run_cost_6 = run_cost_5;
                run_shift_5 = run_shift_4;
            }
            var _S244 : vec2<f32> = (lines_0[i32(7)] + lines_0[i32(14)]) * _S213;
            var _S245 : f32 = contrast_scale_0(_S244.x, _S244.y, _S91);
            var cost_14 : f32 = 0.75f * sqrt(max(_S216 + _S245 * (_S245 * _S97 - products_0[i32(7)] * 0.03125f), 0.00999999977648258f));
            var _S246 : f32 = apart_0(vec2<f32>(_S217, f32(_S218 + i32(7))), _S89);
            var cost_15 : f32;
            if(_S246 > 0.0f)
            {
                cost_15 = 1.10000002384185791f * cost_14 + 0.07000000029802322f + 0.00300000002607703f * _S246;
            }
            else
            {
                cost_15 = cost_14;
            }
            var _S247 : bool;
            if((_S139 + i32(7)) < _S79)
            {
                _S247 = cost_15 < run_cost_6;
            }
            else
            {
                _S247 = false;
            }
            var run_shift_6 : i32;
            var run_cost_7 : f32;
            if(_S247)
            {
                run_shift_6 = i32(7);
                run_cost_7 = cost_15;
            }
            else
            {
                run_shift_6 = run_shift_5;
                run_cost_7 = run_cost_6;
            }
            var _S248 : u32 = u32(((((_S139 + run_shift_6) << (u32(8)))) | (_S136)));
            var _S249 : bool;
            if(run_cost_7 < least_1)
            {
                _S249 = true;
            }
            else
            {
                if(run_cost_7 == least_1)
                {
                    _S249 = _S248 < least_place_1;
                }
                else
                {
                    _S249 = false;
                }
            }
            if(_S249)
            {
                least_1 = run_cost_7;
                least_place_1 = _S248;
            }
            task_0 = task_0 + i32(128);
        }
        first_run_0 = first_run_0 + _S69;
        least_0 = least_1;
        least_place_0 = least_place_1;
    }
    var _S250 : f32 = min_lanes_0(least_0);
    var _S251 : i32 = patch_column_0();
    if(_S251 == i32(0))
    {
        var _S252 : u32 = atomicMin(&(best_0[i32(0)]), (bitcast<u32>((_S250))));
    }
    workgroupBarrier();
    var _S253 : u32 = atomicLoad(&(best_0[i32(0)]));
    var _S254 : f32 = (bitcast<f32>((_S253)));
    if(least_0 == _S254)
    {
        var _S255 : u32 = atomicMin(&(best_0[i32(1)]), least_place_0);
    }
    workgroupBarrier();
    var _S256 : i32 = (i32(local_place.x));
    if(_S256 == i32(0))
    {
        var _S257 : u32 = atomicLoad(&(best_0[i32(1)]));
        var _S258 : i32 = i32(_S257);
        var _S259 : vec2<f32> = vec2<f32>(f32(_S76 + ((_S258 & (i32(255))))), f32(_S77 + ((((_S258 >> (u32(8)))) & (i32(255))))));
        if(_S87 >= f32(_S76))
        {
            _S64 = _S87 < f32(_S76 + _S78);
        }
        else
        {
            _S64 = false;
        }
        if(_S64)
        {
            _S64 = _S88 >= f32(_S77);
        }
        else
        {
            _S64 = false;
        }
        if(_S64)
        {
            _S64 = _S88 < f32(_S77 + _S79);
        }
        else
        {
            _S64 = false;
        }
        if(!_S64)
        {
            _S64 = _S254 > 0.34999999403953552f;
        }
        else
        {
            _S64 = false;
        }
        var _S260 : i32 = (i32(block_place.z));
        var _S261 : RWValues_0 = RWValues_0( entryPointParams_0.grids_0.values_2.buffer_number_1, entryPointParams_0.grids_0.values_2.unused_2 );
        var other_1 : RWRaster_0;
        other_1.values_2 = _S261;
        other_1.width_2 = entryPointParams_0.grids_0.width_2;
        other_1.height_2 = entryPointParams_0.grids_0.height_2;
        other_1.first_2 = entryPointParams_0.grids_0.first_2;
        other_1.unused_3 = entryPointParams_0.grids_0.unused_3;
        other_1.first_2 = other_1.first_2 + _S260 * entryPointParams_0.grids_0.width_2 * entryPointParams_0.grids_0.height_2;
        var _S262 : RWRaster_0 = other_1;
        var _S263 : i32 = (i32(block_place.x));
        var _S264 : i32 = (i32(block_place.y));
        if(_S64)
        {
            _S82 = _S89;
        }
        else
        {
            _S82 = _S259;
        }
        RWRaster_put_0(_S262, _S263, _S264, vec4<f32>(_S82, 0.0f, 0.0f));
    }
    return;
}
