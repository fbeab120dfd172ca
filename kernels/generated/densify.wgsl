// lanes: 1
// Generated from kernels/densify.slang. Do not edit it.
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
    @align(16) matches_0 : Raster_std140_0,
    @align(16) dense_0 : RWRaster_std140_0,
    @align(16) warped_0 : RWRaster_std140_0,
    @align(16) standing_cost_0 : f32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_both_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_matches_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_dense_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_warped_values_values_0 : array<vec2<f32>>;

var<workgroup> vectors_0 : array<array<vec2<f32>, i32(10)>, i32(4)>;

fn misfit_get_0( this_0 : vec4<f32>) -> f32
{
    return this_0.z;
}

fn flow_px_get_0( this_1 : vec4<f32>) -> vec2<f32>
{
    return this_1.xy;
}

fn middle_0( a_0 : vec2<f32>,  b_0 : vec2<f32>,  c_0 : vec2<f32>) -> vec2<f32>
{
    return max(min(a_0, b_0), min(max(a_0, b_0), c_0));
}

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

struct PlaneShape_0
{
     origin_0 : i32,
     width_0 : i32,
     height_0 : i32,
     pitch_0 : i32,
};

fn PlaneShape_index_0( this_2 : PlaneShape_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_2.origin_0 + y_0 * this_2.pitch_0 + x_0;
}

fn blend_0( from_0 : f32,  to_0 : f32,  share_0 : f32) -> f32
{
    return from_0 + (to_0 - from_0) * share_0;
}

fn floor_int_0( value_0 : f32) -> i32
{
    return i32(floor(value_0));
}

fn outer_weight_0( t_0 : f32) -> f32
{
    return fma(t_0 * t_0, 0.1666666716337204f, 0.01190476212650537f) * t_0;
}

fn inner_weight_0( t_1 : f32) -> f32
{
    return fma(fma(fma(t_1, 0.5f, -1.0f), t_1, 0.0357142873108387f), t_1, 0.6428571343421936f);
}

fn spline_weights_0( t_2 : f32) -> vec4<f32>
{
    var _S9 : f32 = 1.0f - t_2;
    return vec4<f32>(outer_weight_0(_S9), inner_weight_0(t_2), inner_weight_0(_S9), outer_weight_0(t_2));
}

struct SplinePlace_0
{
     left_0 : i32,
     top_0 : i32,
     across_0 : vec4<f32>,
     down_0 : vec4<f32>,
};

fn SplinePlace_x24init_0( width_3 : i32,  height_3 : i32,  x_1 : i32,  y_1 : i32,  flow_px_0 : vec2<f32>) -> SplinePlace_0
{
    var _S10 : f32 = clamp(flow_px_0.x, f32(- x_1), f32(width_3 - i32(1) - x_1));
    var _S11 : f32 = clamp(flow_px_0.y, f32(- y_1), f32(height_3 - i32(1) - y_1));
    var _S12 : SplinePlace_0;
    _S12.left_0 = x_1 + floor_int_0(_S10);
    _S12.top_0 = y_1 + floor_int_0(_S11);
    _S12.across_0 = spline_weights_0(_S10 - floor(_S10));
    _S12.down_0 = spline_weights_0(_S11 - floor(_S11));
    return _S12;
}

fn weigh_0( weights_0 : vec4<f32>,  a_1 : f32,  b_1 : f32,  c_1 : f32,  d_0 : f32) -> f32
{
    return fma(d_0, weights_0.w, fma(c_1, weights_0.z, fma(b_1, weights_0.y, a_1 * weights_0.x)));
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

fn LevelPair_x24init_0( _S13 : Pyramids_0,  _S14 : PlaneShape_std140_0) -> LevelPair_0
{
    var _S15 : LevelPair_0;
    _S15.pyramids_0 = _S13;
    _S15.shape_0.origin_0 = _S14.origin_0;
    _S15.shape_0.width_0 = _S14.width_0;
    _S15.shape_0.height_0 = _S14.height_0;
    _S15.shape_0.pitch_0 = _S14.pitch_0;
    return _S15;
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

fn Raster_index_0( _S16 : Raster_0,  _S17 : i32,  _S18 : i32) -> i32
{
    return _S16.first_1 + _S18 * _S16.width_1 + _S17;
}

fn Values_operatorx5Bx5D_get_0( _S19 : Values_1,  _S20 : i32) -> vec4<f32>
{
    return entryPointParams_matches_values_values_0[_S20];
}

fn Raster_at_0( _S21 : Raster_0,  _S22 : i32,  _S23 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_0(_S21.values_1, Raster_index_0(_S21, _S22, _S23));
}

fn Raster_nearest_0( _S24 : Raster_0,  _S25 : i32,  _S26 : i32) -> vec4<f32>
{
    return Raster_at_0(_S24, clamp(_S25, i32(0), _S24.width_1 - i32(1)), clamp(_S26, i32(0), _S24.height_1 - i32(1)));
}

fn median_0( _S27 : Raster_0,  _S28 : i32,  _S29 : i32) -> vec2<f32>
{
    var _S30 : i32 = _S29 - i32(1);
    var _S31 : i32 = _S28 - i32(1);
    var _S32 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S31, _S30));
    var _S33 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S28, _S30));
    var _S34 : i32 = _S28 + i32(1);
    var _S35 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S34, _S30));
    var _S36 : vec2<f32> = max(vec2<f32>(-1.00000001504746622e+30f), min(min(_S32, _S33), _S35));
    var _S37 : vec2<f32> = min(vec2<f32>(1.00000001504746622e+30f), max(max(_S32, _S33), _S35));
    var middles_0 : array<vec2<f32>, i32(3)>;
    var _S38 : vec2<f32> = middle_0(_S32, _S33, _S35);
    middles_0[i32(0)] = _S38;
    var _S39 : i32 = _S29 + i32(1) - i32(1);
    var _S40 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S31, _S39));
    var _S41 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S28, _S39));
    var _S42 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S34, _S39));
    var _S43 : vec2<f32> = max(_S36, min(min(_S40, _S41), _S42));
    var _S44 : vec2<f32> = min(_S37, max(max(_S40, _S41), _S42));
    var _S45 : vec2<f32> = middle_0(_S40, _S41, _S42);
    middles_0[i32(1)] = _S45;
    var _S46 : i32 = _S29 + i32(2) - i32(1);
    var _S47 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S31, _S46));
    var _S48 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S28, _S46));
    var _S49 : vec2<f32> = flow_px_get_0(Raster_nearest_0(_S27, _S34, _S46));
    var low_0 : vec2<f32> = max(_S43, min(min(_S47, _S48), _S49));
    var high_0 : vec2<f32> = min(_S44, max(max(_S47, _S48), _S49));
    var _S50 : vec2<f32> = middle_0(_S47, _S48, _S49);
    middles_0[i32(2)] = _S50;
    return middle_0(low_0, middle_0(_S38, _S45, _S50), high_0);
}

fn Values_operatorx5Bx5D_get_1( _S51 : Values_0,  _S52 : i32) -> f32
{
    return entryPointParams_both_pyramids_values_values_0[_S52];
}

fn Pyramids_white_0( _S53 : Pyramids_0) -> f32
{
    return max(Values_operatorx5Bx5D_get_1(_S53.values_0, _S53.first_0 + i32(1)), Values_operatorx5Bx5D_get_1(_S53.values_0, _S53.second_0 + i32(1)));
}

fn LevelPair_gain_0( _S54 : LevelPair_0) -> f32
{
    return 255.0f / Pyramids_white_0(_S54.pyramids_0);
}

fn LevelPair_offset_0( _S55 : LevelPair_0) -> f32
{
    return Values_operatorx5Bx5D_get_1(_S55.pyramids_0.values_0, _S55.pyramids_0.first_0) - Values_operatorx5Bx5D_get_1(_S55.pyramids_0.values_0, _S55.pyramids_0.second_0);
}

struct Plane_0
{
     values_3 : Values_0,
     shape_1 : PlaneShape_0,
};

fn Plane_x24init_0( _S56 : Values_0,  _S57 : PlaneShape_0) -> Plane_0
{
    var _S58 : Plane_0;
    _S58.values_3 = _S56;
    _S58.shape_1 = _S57;
    return _S58;
}

fn Values_operatorx5Bx5D_get_2( _S59 : Values_0,  _S60 : i32) -> f32
{
    return entryPointParams_both_pyramids_values_values_0[_S60];
}

fn Plane_at_0( _S61 : Plane_0,  _S62 : i32,  _S63 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_2(_S61.values_3, PlaneShape_index_0(_S61.shape_1, _S62, _S63));
}

fn RWRaster_holds_0( _S64 : RWRaster_std140_0,  _S65 : i32,  _S66 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S65), u32(_S66)) < vec2<u32>(u32(_S64.width_2), u32(_S64.height_2)))));
}

fn Plane_sample_0( _S67 : Plane_0,  _S68 : f32,  _S69 : f32) -> f32
{
    var _S70 : f32 = clamp(_S68, 0.0f, f32(_S67.shape_1.width_0) - 1.0f);
    var _S71 : f32 = clamp(_S69, 0.0f, f32(_S67.shape_1.height_0) - 1.0f);
    var _S72 : f32 = floor(_S70);
    var _S73 : f32 = floor(_S71);
    var _S74 : i32 = PlaneShape_index_0(_S67.shape_1, i32(_S72), i32(_S73));
    var _S75 : i32 = _S74 + _S67.shape_1.pitch_0;
    var _S76 : f32 = _S70 - _S72;
    return blend_0(blend_0(Values_operatorx5Bx5D_get_2(_S67.values_3, _S74), Values_operatorx5Bx5D_get_2(_S67.values_3, _S74 + i32(1)), _S76), blend_0(Values_operatorx5Bx5D_get_2(_S67.values_3, _S75), Values_operatorx5Bx5D_get_2(_S67.values_3, _S75 + i32(1)), _S76), _S71 - _S73);
}

fn Raster_holds_0( _S77 : Raster_std140_0,  _S78 : i32,  _S79 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S78), u32(_S79)) < vec2<u32>(u32(_S77.width_1), u32(_S77.height_1)))));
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

fn RWRaster_index_0( _S80 : RWRaster_0,  _S81 : i32,  _S82 : i32) -> i32
{
    return _S80.first_2 + _S82 * _S80.width_2 + _S81;
}

fn RWRaster_put_0( _S83 : RWRaster_0,  _S84 : i32,  _S85 : i32,  _S86 : vec2<f32>)
{
    entryPointParams_dense_values_values_0[RWRaster_index_0(_S83, _S84, _S85)] = _S86;
    return;
}

fn RWRaster_is_there_0( _S87 : RWRaster_std140_0) -> bool
{
    return (_S87.width_2) > i32(0);
}

fn spline_sum_0( _S88 : Plane_0,  _S89 : i32,  _S90 : i32) -> f32
{
    var _S91 : i32 = PlaneShape_index_0(_S88.shape_1, _S89, _S90 - i32(1));
    var lines_0 : array<f32, i32(3)>;
    var _S92 : f32 = fma(Values_operatorx5Bx5D_get_2(_S88.values_3, _S91), 3.59999990463256836f, Values_operatorx5Bx5D_get_2(_S88.values_3, _S91 - i32(1)) + Values_operatorx5Bx5D_get_2(_S88.values_3, _S91 + i32(1)));
    lines_0[i32(0)] = _S92;
    var _S93 : i32 = PlaneShape_index_0(_S88.shape_1, _S89, _S90 + i32(1) - i32(1));
    var _S94 : f32 = fma(Values_operatorx5Bx5D_get_2(_S88.values_3, _S93), 3.59999990463256836f, Values_operatorx5Bx5D_get_2(_S88.values_3, _S93 - i32(1)) + Values_operatorx5Bx5D_get_2(_S88.values_3, _S93 + i32(1)));
    lines_0[i32(1)] = _S94;
    var _S95 : i32 = PlaneShape_index_0(_S88.shape_1, _S89, _S90 + i32(2) - i32(1));
    var _S96 : f32 = fma(Values_operatorx5Bx5D_get_2(_S88.values_3, _S95), 3.59999990463256836f, Values_operatorx5Bx5D_get_2(_S88.values_3, _S95 - i32(1)) + Values_operatorx5Bx5D_get_2(_S88.values_3, _S95 + i32(1)));
    lines_0[i32(2)] = _S96;
    return fma(_S94, 3.59999990463256836f, _S92 + _S96);
}

fn weigh_line_0( _S97 : vec4<f32>,  _S98 : Plane_0,  _S99 : i32) -> f32
{
    return weigh_0(_S97, Values_operatorx5Bx5D_get_2(_S98.values_3, _S99), Values_operatorx5Bx5D_get_2(_S98.values_3, _S99 + i32(1)), Values_operatorx5Bx5D_get_2(_S98.values_3, _S99 + i32(2)), Values_operatorx5Bx5D_get_2(_S98.values_3, _S99 + i32(3)));
}

fn sample_spline_0( _S100 : Plane_0,  _S101 : i32,  _S102 : i32,  _S103 : vec2<f32>) -> f32
{
    var _S104 : SplinePlace_0 = SplinePlace_x24init_0(_S100.shape_1.width_0, _S100.shape_1.height_0, _S101, _S102, _S103);
    var _S105 : i32 = PlaneShape_index_0(_S100.shape_1, _S104.left_0 - i32(1), _S104.top_0 - i32(1));
    var lines_1 : array<f32, i32(4)>;
    var _S106 : f32 = weigh_line_0(_S104.across_0, _S100, _S105);
    lines_1[i32(0)] = _S106;
    var _S107 : f32 = weigh_line_0(_S104.across_0, _S100, _S105 + _S100.shape_1.pitch_0);
    lines_1[i32(1)] = _S107;
    var _S108 : f32 = weigh_line_0(_S104.across_0, _S100, _S105 + i32(2) * _S100.shape_1.pitch_0);
    lines_1[i32(2)] = _S108;
    var _S109 : f32 = weigh_line_0(_S104.across_0, _S100, _S105 + i32(3) * _S100.shape_1.pitch_0);
    lines_1[i32(3)] = _S109;
    return weigh_0(_S104.down_0, _S106, _S107, _S108, _S109);
}

fn RWRaster_index_1( _S110 : RWRaster_0,  _S111 : i32,  _S112 : i32) -> i32
{
    return _S110.first_2 + _S112 * _S110.width_2 + _S111;
}

fn RWRaster_put_1( _S113 : RWRaster_0,  _S114 : i32,  _S115 : i32,  _S116 : vec2<f32>)
{
    entryPointParams_warped_values_values_0[RWRaster_index_1(_S113, _S114, _S115)] = _S116;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S117 : i32 = (i32(block_place.z));
    var _S118 : LevelPair_std140_0 = entryPointParams_0.both_0;
    var _S119 : Values_0 = Values_0( _S118.pyramids_0.values_0.buffer_number_0, _S118.pyramids_0.values_0.unused_0 );
    var pyramids_1 : Pyramids_0;
    pyramids_1.values_0 = _S119;
    pyramids_1.first_0 = _S118.pyramids_0.first_0;
    pyramids_1.second_0 = _S118.pyramids_0.second_0;
    var _S120 : bool = _S117 == i32(0);
    var _S121 : i32;
    if(_S120)
    {
        _S121 = _S118.pyramids_0.first_0;
    }
    else
    {
        _S121 = _S118.pyramids_0.second_0;
    }
    pyramids_1.first_0 = _S121;
    if(_S120)
    {
        _S121 = _S118.pyramids_0.second_0;
    }
    else
    {
        _S121 = _S118.pyramids_0.first_0;
    }
    pyramids_1.second_0 = _S121;
    var _S122 : Pyramids_0 = pyramids_1;
    var _S123 : LevelPair_0 = LevelPair_x24init_0(_S122, (_S118.shape_0));
    var _S124 : i32 = (i32(block_place.x));
    var _S125 : i32 = _S124 * i32(8) - i32(1);
    var _S126 : i32 = (i32(block_place.y));
    var _S127 : i32 = _S126 * i32(2) - i32(1);
    var _S128 : i32 = (i32(local_place.y));
    var _S129 : i32 = _S128 * i32(32);
    var _S130 : i32 = (i32(local_place.x));
    var _S131 : i32 = _S129 + _S130;
    if(_S131 < i32(40))
    {
        var _S132 : i32 = _S131 % i32(10);
        var _S133 : i32 = _S131 / i32(10);
        var _S134 : i32 = (i32(block_place.z));
        var _S135 : Values_1 = Values_1( entryPointParams_0.matches_0.values_1.buffer_number_0, entryPointParams_0.matches_0.values_1.unused_0 );
        var other_0 : Raster_0;
        other_0.values_1 = _S135;
        other_0.width_1 = entryPointParams_0.matches_0.width_1;
        other_0.height_1 = entryPointParams_0.matches_0.height_1;
        other_0.first_1 = entryPointParams_0.matches_0.first_1;
        other_0.unused_1 = entryPointParams_0.matches_0.unused_1;
        other_0.first_1 = other_0.first_1 + _S134 * entryPointParams_0.matches_0.width_1 * entryPointParams_0.matches_0.height_1;
        var _S136 : i32 = _S125 + _S132;
        var _S137 : i32 = _S127 + _S133;
        var _S138 : vec4<f32> = Raster_nearest_0(other_0, _S136, _S137);
        vectors_0[_S133][_S132] = select(median_0(other_0, _S136, _S137), flow_px_get_0(_S138), (misfit_get_0(_S138)) < (entryPointParams_0.standing_cost_0));
    }
    var _S139 : i32 = thread_x_0();
    var _S140 : i32 = thread_y_0();
    var _S141 : f32 = LevelPair_gain_0(_S123);
    var _S142 : f32 = LevelPair_offset_0(_S123);
    var _S143 : PlaneShape_0 = _S123.shape_0;
    _S143.origin_0 = _S143.origin_0 + _S123.pyramids_0.first_0;
    var _S144 : f32 = Plane_at_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S143), min(_S139, entryPointParams_0.dense_0.width_2), min(_S140, entryPointParams_0.dense_0.height_2)) + _S142;
    workgroupBarrier();
    var _S145 : RWRaster_std140_0 = entryPointParams_0.dense_0;
    var _S146 : bool = RWRaster_holds_0((_S145), _S139, _S140);
    if(!_S146)
    {
        return;
    }
    var _S147 : i32 = (i32(local_place.x));
    var _S148 : i32 = (_S147 + i32(2)) / i32(4);
    var _S149 : i32 = (i32(local_place.y));
    var _S150 : i32 = (_S149 + i32(2)) / i32(4);
    var _S151 : PlaneShape_0 = _S123.shape_0;
    _S151.origin_0 = _S151.origin_0 + _S123.pyramids_0.second_0;
    var _S152 : f32 = f32(_S139);
    var _S153 : f32 = f32(_S140);
    var _S154 : f32 = Plane_sample_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S151), _S152 + vectors_0[_S150][_S148].x, _S153 + vectors_0[_S150][_S148].y) - _S144;
    var _S155 : i32 = _S125 + _S148;
    var _S156 : i32 = _S127 + _S150;
    var _S157 : Raster_std140_0 = entryPointParams_0.matches_0;
    var _S158 : bool = Raster_holds_0((_S157), _S155, _S156);
    var _S159 : f32 = select(0.0f, 1.0f / max(abs(_S154) * _S141, 1.0f), _S158);
    var _S160 : vec2<f32> = vectors_0[_S150][_S148] * vec2<f32>(_S159);
    var _S161 : i32 = (i32(local_place.x));
    var _S162 : i32 = (_S161 + i32(2)) / i32(4) + i32(1);
    var _S163 : i32 = (i32(local_place.y));
    var _S164 : i32 = (_S163 + i32(2)) / i32(4);
    var _S165 : PlaneShape_0 = _S123.shape_0;
    _S165.origin_0 = _S165.origin_0 + _S123.pyramids_0.second_0;
    var _S166 : f32 = Plane_sample_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S165), _S152 + vectors_0[_S164][_S162].x, _S153 + vectors_0[_S164][_S162].y) - _S144;
    var _S167 : i32 = _S125 + _S162;
    var _S168 : i32 = _S127 + _S164;
    var _S169 : Raster_std140_0 = entryPointParams_0.matches_0;
    var _S170 : bool = Raster_holds_0((_S169), _S167, _S168);
    var _S171 : f32 = select(0.0f, 1.0f / max(abs(_S166) * _S141, 1.0f), _S170);
    var sum_0 : vec2<f32> = _S160 + vectors_0[_S164][_S162] * vec2<f32>(_S171);
    var total_0 : f32 = _S159 + _S171;
    var _S172 : i32 = (i32(local_place.x));
    var _S173 : i32 = (_S172 + i32(2)) / i32(4);
    var _S174 : i32 = (i32(local_place.y));
    var _S175 : i32 = (_S174 + i32(2)) / i32(4) + i32(1);
    var _S176 : PlaneShape_0 = _S123.shape_0;
    _S176.origin_0 = _S176.origin_0 + _S123.pyramids_0.second_0;
    var _S177 : f32 = Plane_sample_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S176), _S152 + vectors_0[_S175][_S173].x, _S153 + vectors_0[_S175][_S173].y) - _S144;
    var _S178 : i32 = _S125 + _S173;
    var _S179 : i32 = _S127 + _S175;
    var _S180 : Raster_std140_0 = entryPointParams_0.matches_0;
    var _S181 : bool = Raster_holds_0((_S180), _S178, _S179);
    var _S182 : f32 = select(0.0f, 1.0f / max(abs(_S177) * _S141, 1.0f), _S181);
    var sum_1 : vec2<f32> = sum_0 + vectors_0[_S175][_S173] * vec2<f32>(_S182);
    var total_1 : f32 = total_0 + _S182;
    var _S183 : i32 = (i32(local_place.x));
    var _S184 : i32 = (_S183 + i32(2)) / i32(4) + i32(1);
    var _S185 : i32 = (i32(local_place.y));
    var _S186 : i32 = (_S185 + i32(2)) / i32(4) + i32(1);
    var _S187 : PlaneShape_0 = _S123.shape_0;
    _S187.origin_0 = _S187.origin_0 + _S123.pyramids_0.second_0;
    var _S188 : f32 = Plane_sample_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S187), _S152 + vectors_0[_S186][_S184].x, _S153 + vectors_0[_S186][_S184].y) - _S144;
    var _S189 : i32 = _S125 + _S184;
    var _S190 : i32 = _S127 + _S186;
    var _S191 : Raster_std140_0 = entryPointParams_0.matches_0;
    var _S192 : bool = Raster_holds_0((_S191), _S189, _S190);
    var _S193 : f32 = select(0.0f, 1.0f / max(abs(_S188) * _S141, 1.0f), _S192);
    var _S194 : vec2<f32> = (sum_1 + vectors_0[_S186][_S184] * vec2<f32>(_S193)) * vec2<f32>((1.0f / (total_1 + _S193)));
    var _S195 : i32 = (i32(block_place.z));
    var _S196 : RWValues_0 = RWValues_0( entryPointParams_0.dense_0.values_2.buffer_number_1, entryPointParams_0.dense_0.values_2.unused_2 );
    var other_1 : RWRaster_0;
    other_1.values_2 = _S196;
    other_1.width_2 = entryPointParams_0.dense_0.width_2;
    other_1.height_2 = entryPointParams_0.dense_0.height_2;
    other_1.first_2 = entryPointParams_0.dense_0.first_2;
    other_1.unused_3 = entryPointParams_0.dense_0.unused_3;
    other_1.first_2 = other_1.first_2 + _S195 * entryPointParams_0.dense_0.width_2 * entryPointParams_0.dense_0.height_2;
    RWRaster_put_0(other_1, _S139, _S140, _S194);
    var _S197 : RWRaster_std140_0 = entryPointParams_0.warped_0;
    var _S198 : bool = RWRaster_is_there_0((_S197));
    if(!_S198)
    {
        return;
    }
    var _S199 : PlaneShape_0 = _S123.shape_0;
    _S199.origin_0 = _S199.origin_0 + _S123.pyramids_0.first_0;
    var _S200 : f32 = spline_sum_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S199), _S139, _S140);
    var _S201 : f32 = _S200 * 0.03188775479793549f + _S142;
    var _S202 : bool;
    if((_S194.x) == 0.0f)
    {
        _S202 = (_S194.y) == 0.0f;
    }
    else
    {
        _S202 = false;
    }
    var _S203 : f32;
    if(_S202)
    {
        var _S204 : PlaneShape_0 = _S123.shape_0;
        _S204.origin_0 = _S204.origin_0 + _S123.pyramids_0.second_0;
        _S203 = (spline_sum_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S204), _S139, _S140) - _S200) * 0.03188775479793549f - _S142;
    }
    else
    {
        var _S205 : PlaneShape_0 = _S123.shape_0;
        _S205.origin_0 = _S205.origin_0 + _S123.pyramids_0.second_0;
        _S203 = sample_spline_0(Plane_x24init_0(_S123.pyramids_0.values_0, _S205), _S139, _S140, _S194) - _S201;
    }
    var _S206 : i32 = (i32(block_place.z));
    var _S207 : RWValues_0 = RWValues_0( entryPointParams_0.warped_0.values_2.buffer_number_1, entryPointParams_0.warped_0.values_2.unused_2 );
    var other_2 : RWRaster_0;
    other_2.values_2 = _S207;
    other_2.width_2 = entryPointParams_0.warped_0.width_2;
    other_2.height_2 = entryPointParams_0.warped_0.height_2;
    other_2.first_2 = entryPointParams_0.warped_0.first_2;
    other_2.unused_3 = entryPointParams_0.warped_0.unused_3;
    other_2.first_2 = other_2.first_2 + _S206 * entryPointParams_0.warped_0.width_2 * entryPointParams_0.warped_0.height_2;
    RWRaster_put_1(other_2, _S139, _S140, vec2<f32>(fma(_S203, 0.5f, _S201), _S203) * vec2<f32>(_S141));
    return;
}
