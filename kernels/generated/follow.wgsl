// lanes: 32
// Generated from kernels/follow.slang. Do not edit it.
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

struct _Array_std140_PlaneShape5_0
{
    @align(16) data_0 : array<PlaneShape_std140_0, i32(5)>,
};

struct Levels_std140_0
{
    @align(16) shapes_0 : _Array_std140_PlaneShape5_0,
    @align(16) len_0 : i32,
};

struct Values_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_1 : u32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_1 : u32,
};

struct Counters_std140_0
{
    @align(16) of_0 : RWValues_std140_1,
};

struct OccupancyGrid_std140_0
{
    @align(16) occupants_0 : Counters_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) side_px_0 : i32,
    @align(4) unused_2 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) pyramids_0 : Pyramids_std140_0,
    @align(16) levels_0 : Levels_std140_0,
    @align(16) window_px_0 : f32,
    @align(4) check_px_0 : f32,
    @align(8) places_0 : i32,
    @align(16) earlier_0 : Values_std140_1,
    @align(16) destinations_0 : RWValues_std140_0,
    @align(16) occupancy_0 : OccupancyGrid_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_earlier_values_0 : array<vec4<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_destinations_values_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_occupancy_occupants_of_values_0 : array<atomic<u32>>;

fn swap_lanes_0( value_0 : f32,  mask_0 : i32) -> f32
{
    var _S1 : u32 = (swap_lanes(((bitcast<u32>((value_0)))), u32((mask_0))));
    return (bitcast<f32>((_S1)));
}

fn sum_lanes_0( value_1 : f32) -> f32
{
    var _S2 : f32 = swap_lanes_0(value_1, i32(1));
    var _S3 : f32 = value_1 + _S2;
    var _S4 : f32 = swap_lanes_0(_S3, i32(2));
    var _S5 : f32 = _S3 + _S4;
    var _S6 : f32 = swap_lanes_0(_S5, i32(4));
    var _S7 : f32 = _S5 + _S6;
    var _S8 : f32 = swap_lanes_0(_S7, i32(8));
    var _S9 : f32 = _S7 + _S8;
    var _S10 : f32 = swap_lanes_0(_S9, i32(16));
    return _S9 + _S10;
}

fn sum_lanes_1( value_2 : f32) -> f32
{
    var _S11 : f32 = swap_lanes_0(value_2, i32(1));
    var _S12 : f32 = value_2 + _S11;
    var _S13 : f32 = swap_lanes_0(_S12, i32(2));
    var _S14 : f32 = _S12 + _S13;
    var _S15 : f32 = swap_lanes_0(_S14, i32(4));
    var _S16 : f32 = _S14 + _S15;
    var _S17 : f32 = swap_lanes_0(_S16, i32(8));
    return _S16 + _S17;
}

fn thread_x_0() -> i32
{
    var _S18 : i32 = (i32(block_place.x));
    var _S19 : i32 = (i32(BLOCK_WIDTH));
    var _S20 : i32 = _S18 * _S19;
    var _S21 : i32 = (i32(local_place.x));
    return _S20 + _S21;
}

fn floor_int_0( value_3 : f32) -> i32
{
    return i32(floor(value_3));
}

fn lane_column_0() -> i32
{
    var _S22 : i32 = (i32(local_place.x));
    return (_S22 & (i32(15)));
}

fn lane_top_0() -> i32
{
    var _S23 : i32 = (i32(local_place.x));
    return ((((_S23 >> (u32(4)))) & (i32(1)))) * i32(8);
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

struct Place_0
{
     pixel_0 : i32,
     right_0 : f32,
     lower_0 : f32,
};

fn Place_x24init_0( shape_0 : PlaneShape_0,  centre_px_0 : vec2<f32>) -> Place_0
{
    var _S24 : f32 = clamp(centre_px_0.x, -4.0f, f32(shape_0.width_0) - 1.0f + 4.0f);
    var _S25 : f32 = clamp(centre_px_0.y, -4.0f, f32(shape_0.height_0) - 1.0f + 4.0f);
    var _S26 : Place_0;
    var _S27 : i32 = floor_int_0(_S24) - i32(7);
    var _S28 : i32 = lane_column_0();
    var _S29 : i32 = _S27 + _S28;
    var _S30 : i32 = floor_int_0(_S25) - i32(7);
    var _S31 : i32 = lane_top_0();
    _S26.pixel_0 = PlaneShape_index_0(shape_0, _S29, _S30 + _S31);
    _S26.right_0 = _S24 - floor(_S24);
    _S26.lower_0 = _S25 - floor(_S25);
    return _S26;
}

fn from_lane_0( value_4 : f32,  lane_0 : i32,  width_2 : i32) -> f32
{
    var _S32 : u32 = (from_lane(((bitcast<u32>((value_4)))), u32((lane_0)), u32((width_2))));
    return (bitcast<f32>((_S32)));
}

fn from_right_0( value_5 : f32,  steps_0 : i32) -> f32
{
    var _S33 : i32 = (i32(local_place.x));
    var _S34 : f32 = from_lane_0(value_5, ((_S33 + steps_0) & (i32(31))), i32(32));
    return _S34;
}

fn blend_0( from_0 : f32,  to_0 : f32,  share_0 : f32) -> f32
{
    return from_0 + (to_0 - from_0) * share_0;
}

fn weight_0( index_0 : i32,  centre_px_1 : f32,  shift_px_0 : f32,  side_px_1 : i32,  window_px_1 : f32) -> f32
{
    var _S35 : f32 = f32(index_0 - i32(7));
    var _S36 : f32 = _S35 * (2.0f / (window_px_1 + 1.0f));
    return select(0.0f, max(fma(- _S36, _S36, 1.0f), 0.0f), ((_S35 >= (- centre_px_1 - min(shift_px_0, 0.0f))) & ((_S35 <= (f32(side_px_1) - 1.0f - centre_px_1 - max(shift_px_0, 0.0f))))));
}

fn sum_window_0( value_6 : vec2<f32>) -> vec2<f32>
{
    var _S37 : i32 = (i32(local_place.x));
    var _S38 : bool = ((_S37 & (i32(16)))) != i32(0);
    var _S39 : f32 = value_6.y;
    var _S40 : f32 = value_6.x;
    var _S41 : f32 = select(_S40, _S39, _S38);
    var _S42 : f32 = swap_lanes_0(select(_S39, _S40, _S38), i32(16));
    var _S43 : f32 = sum_lanes_1(_S41 + _S42);
    var _S44 : f32 = swap_lanes_0(_S43, i32(16));
    return vec2<f32>(select(_S43, _S44, _S38), select(_S44, _S43, _S38));
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

fn Values_operatorx5Bx5D_get_0( _S45 : Values_std140_1,  _S46 : i32) -> vec4<u32>
{
    return entryPointParams_earlier_values_0[_S46];
}

fn Values_operatorx5Bx5D_get_1( _S47 : Values_std140_0,  _S48 : i32) -> f32
{
    return entryPointParams_pyramids_values_values_0[_S48];
}

fn Pyramids_white_0( _S49 : Pyramids_std140_0) -> f32
{
    var _S50 : i32 = _S49.first_0 + i32(1);
    var _S51 : Values_std140_0 = _S49.values_0;
    var _S52 : f32 = Values_operatorx5Bx5D_get_1((_S51), _S50);
    var _S53 : f32 = Values_operatorx5Bx5D_get_1((_S51), _S49.second_0 + i32(1));
    return max(_S52, _S53);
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
     pyramids_1 : Pyramids_0,
     shape_1 : PlaneShape_0,
};

fn LevelPair_x24init_0( _S54 : Pyramids_0,  _S55 : PlaneShape_0) -> LevelPair_0
{
    var _S56 : LevelPair_0;
    _S56.pyramids_1 = _S54;
    _S56.shape_1 = _S55;
    return _S56;
}

struct Plane_0
{
     values_1 : Values_0,
     shape_2 : PlaneShape_0,
};

fn Plane_x24init_0( _S57 : Values_0,  _S58 : PlaneShape_0) -> Plane_0
{
    var _S59 : Plane_0;
    _S59.values_1 = _S57;
    _S59.shape_2 = _S58;
    return _S59;
}

struct Window_0
{
     luma_0 : array<f32, i32(8)>,
     gradients_0 : array<vec2<f32>, i32(8)>,
     inverse_hessian_0 : vec3<f32>,
};

fn Values_operatorx5Bx5D_get_2( _S60 : Values_0,  _S61 : i32) -> f32
{
    return entryPointParams_pyramids_values_values_0[_S61];
}

fn read_window_0( _S62 : Plane_0,  _S63 : vec2<f32>,  _S64 : vec2<f32>,  _S65 : f32,  _S66 : f32) -> Window_0
{
    var _S67 : Place_0 = Place_x24init_0(_S62.shape_2, _S63);
    var _S68 : i32 = _S67.pixel_0 + i32(-1) * _S62.shape_2.pitch_0;
    var _S69 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S68 + i32(1));
    var lines_0 : array<f32, i32(11)>;
    var _S70 : f32 = from_right_0(Values_operatorx5Bx5D_get_2(_S62.values_1, _S68 - i32(1)), i32(1));
    var _S71 : f32 = blend_0(_S70, _S69, _S67.right_0);
    lines_0[i32(0)] = _S71;
    var slopes_0 : array<f32, i32(11)>;
    slopes_0[i32(0)] = 0.0f;
    var _S72 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S67.pixel_0 - i32(1));
    var _S73 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S67.pixel_0 + i32(1));
    var _S74 : f32 = _S73 - _S72;
    var _S75 : f32 = from_right_0(_S72, i32(1));
    var _S76 : f32 = blend_0(_S75, _S73, _S67.right_0);
    lines_0[i32(1)] = _S76;
    var _S77 : f32 = from_right_0(_S74, i32(1));
    var _S78 : f32 = blend_0(_S74, _S77, _S67.right_0);
    slopes_0[i32(1)] = _S78;
    var _S79 : i32 = _S67.pixel_0 + _S62.shape_2.pitch_0;
    var _S80 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S79 - i32(1));
    var _S81 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S79 + i32(1));
    var _S82 : f32 = _S81 - _S80;
    var _S83 : f32 = from_right_0(_S80, i32(1));
    var _S84 : f32 = blend_0(_S83, _S81, _S67.right_0);
    lines_0[i32(2)] = _S84;
    var _S85 : f32 = from_right_0(_S82, i32(1));
    var _S86 : f32 = blend_0(_S82, _S85, _S67.right_0);
    slopes_0[i32(2)] = _S86;
    var _S87 : i32 = _S67.pixel_0 + i32(2) * _S62.shape_2.pitch_0;
    var _S88 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S87 - i32(1));
    var _S89 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S87 + i32(1));
    var _S90 : f32 = _S89 - _S88;
    var _S91 : f32 = from_right_0(_S88, i32(1));
    var _S92 : f32 = blend_0(_S91, _S89, _S67.right_0);
    lines_0[i32(3)] = _S92;
    var _S93 : f32 = from_right_0(_S90, i32(1));
    var _S94 : f32 = blend_0(_S90, _S93, _S67.right_0);
    slopes_0[i32(3)] = _S94;
    var _S95 : i32 = _S67.pixel_0 + i32(3) * _S62.shape_2.pitch_0;
    var _S96 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S95 - i32(1));
    var _S97 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S95 + i32(1));
    var _S98 : f32 = _S97 - _S96;
    var _S99 : f32 = from_right_0(_S96, i32(1));
    var _S100 : f32 = blend_0(_S99, _S97, _S67.right_0);
    lines_0[i32(4)] = _S100;
    var _S101 : f32 = from_right_0(_S98, i32(1));
    var _S102 : f32 = blend_0(_S98, _S101, _S67.right_0);
    slopes_0[i32(4)] = _S102;
    var _S103 : i32 = _S67.pixel_0 + i32(4) * _S62.shape_2.pitch_0;
    var _S104 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S103 - i32(1));
    var _S105 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S103 + i32(1));
    var _S106 : f32 = _S105 - _S104;
    var _S107 : f32 = from_right_0(_S104, i32(1));
    var _S108 : f32 = blend_0(_S107, _S105, _S67.right_0);
    lines_0[i32(5)] = _S108;
    var _S109 : f32 = from_right_0(_S106, i32(1));
    var _S110 : f32 = blend_0(_S106, _S109, _S67.right_0);
    slopes_0[i32(5)] = _S110;
    var _S111 : i32 = _S67.pixel_0 + i32(5) * _S62.shape_2.pitch_0;
    var _S112 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S111 - i32(1));
    var _S113 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S111 + i32(1));
    var _S114 : f32 = _S113 - _S112;
    var _S115 : f32 = from_right_0(_S112, i32(1));
    var _S116 : f32 = blend_0(_S115, _S113, _S67.right_0);
    lines_0[i32(6)] = _S116;
    var _S117 : f32 = from_right_0(_S114, i32(1));
    var _S118 : f32 = blend_0(_S114, _S117, _S67.right_0);
    slopes_0[i32(6)] = _S118;
    var _S119 : i32 = _S67.pixel_0 + i32(6) * _S62.shape_2.pitch_0;
    var _S120 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S119 - i32(1));
    var _S121 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S119 + i32(1));
    var _S122 : f32 = _S121 - _S120;
    var _S123 : f32 = from_right_0(_S120, i32(1));
    var _S124 : f32 = blend_0(_S123, _S121, _S67.right_0);
    lines_0[i32(7)] = _S124;
    var _S125 : f32 = from_right_0(_S122, i32(1));
    var _S126 : f32 = blend_0(_S122, _S125, _S67.right_0);
    slopes_0[i32(7)] = _S126;
    var _S127 : i32 = _S67.pixel_0 + i32(7) * _S62.shape_2.pitch_0;
    var _S128 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S127 - i32(1));
    var _S129 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S127 + i32(1));
    var _S130 : f32 = _S129 - _S128;
    var _S131 : f32 = from_right_0(_S128, i32(1));
    var _S132 : f32 = blend_0(_S131, _S129, _S67.right_0);
    lines_0[i32(8)] = _S132;
    var _S133 : f32 = from_right_0(_S130, i32(1));
    var _S134 : f32 = blend_0(_S130, _S133, _S67.right_0);
    slopes_0[i32(8)] = _S134;
    var _S135 : i32 = _S67.pixel_0 + i32(8) * _S62.shape_2.pitch_0;
    var _S136 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S135 - i32(1));
    var _S137 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S135 + i32(1));
    var _S138 : f32 = _S137 - _S136;
    var _S139 : f32 = from_right_0(_S136, i32(1));
    var _S140 : f32 = blend_0(_S139, _S137, _S67.right_0);
    lines_0[i32(9)] = _S140;
    var _S141 : f32 = from_right_0(_S138, i32(1));
    var _S142 : f32 = blend_0(_S138, _S141, _S67.right_0);
    slopes_0[i32(9)] = _S142;
    var _S143 : i32 = _S67.pixel_0 + i32(9) * _S62.shape_2.pitch_0;
    var _S144 : f32 = Values_operatorx5Bx5D_get_2(_S62.values_1, _S143 + i32(1));
    var _S145 : f32 = from_right_0(Values_operatorx5Bx5D_get_2(_S62.values_1, _S143 - i32(1)), i32(1));
    var _S146 : f32 = blend_0(_S145, _S144, _S67.right_0);
    lines_0[i32(10)] = _S146;
    slopes_0[i32(10)] = 0.0f;
    var lumas_0 : array<f32, i32(10)>;
    var _S147 : f32 = blend_0(_S71, _S76, _S67.lower_0);
    lumas_0[i32(0)] = _S147;
    var _S148 : f32 = blend_0(_S76, _S84, _S67.lower_0);
    lumas_0[i32(1)] = _S148;
    var _S149 : f32 = blend_0(_S84, _S92, _S67.lower_0);
    lumas_0[i32(2)] = _S149;
    var _S150 : f32 = blend_0(_S92, _S100, _S67.lower_0);
    lumas_0[i32(3)] = _S150;
    var _S151 : f32 = blend_0(_S100, _S108, _S67.lower_0);
    lumas_0[i32(4)] = _S151;
    var _S152 : f32 = blend_0(_S108, _S116, _S67.lower_0);
    lumas_0[i32(5)] = _S152;
    var _S153 : f32 = blend_0(_S116, _S124, _S67.lower_0);
    lumas_0[i32(6)] = _S153;
    var _S154 : f32 = blend_0(_S124, _S132, _S67.lower_0);
    lumas_0[i32(7)] = _S154;
    var _S155 : f32 = blend_0(_S132, _S140, _S67.lower_0);
    lumas_0[i32(8)] = _S155;
    var _S156 : f32 = blend_0(_S140, _S146, _S67.lower_0);
    lumas_0[i32(9)] = _S156;
    var _S157 : i32 = lane_column_0();
    var _S158 : f32 = weight_0(_S157, _S63.x, _S64.x, _S62.shape_2.width_0, _S65);
    var weights_0 : array<f32, i32(8)>;
    var _S159 : i32 = lane_top_0();
    var _S160 : f32 = _S63.y;
    var _S161 : f32 = _S64.y;
    var _S162 : f32 = _S158 * weight_0(_S159, _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(0)] = _S162;
    var window_0 : Window_0;
    window_0.luma_0[i32(0)] = _S148;
    var _S163 : vec2<f32> = vec2<f32>(blend_0(_S78, _S86, _S67.lower_0), _S149 - _S147);
    var _S164 : vec2<f32> = vec2<f32>(_S162);
    var _S165 : vec2<f32> = _S163 * _S164;
    var _S166 : i32 = lane_top_0();
    var _S167 : f32 = _S158 * weight_0(_S166 + i32(1), _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(1)] = _S167;
    window_0.luma_0[i32(1)] = _S149;
    var _S168 : vec2<f32> = vec2<f32>(blend_0(_S86, _S94, _S67.lower_0), _S150 - _S148);
    var _S169 : vec2<f32> = vec2<f32>(_S167);
    var sum_0 : vec2<f32> = _S165 + _S168 * _S169;
    var all_weights_0 : f32 = _S162 + _S167;
    var _S170 : i32 = lane_top_0();
    var _S171 : f32 = _S158 * weight_0(_S170 + i32(2), _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(2)] = _S171;
    window_0.luma_0[i32(2)] = _S150;
    var _S172 : vec2<f32> = vec2<f32>(blend_0(_S94, _S102, _S67.lower_0), _S151 - _S149);
    var _S173 : vec2<f32> = vec2<f32>(_S171);
    var sum_1 : vec2<f32> = sum_0 + _S172 * _S173;
    var all_weights_1 : f32 = all_weights_0 + _S171;
    var _S174 : i32 = lane_top_0();
    var _S175 : f32 = _S158 * weight_0(_S174 + i32(3), _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(3)] = _S175;
    window_0.luma_0[i32(3)] = _S151;
    var _S176 : vec2<f32> = vec2<f32>(blend_0(_S102, _S110, _S67.lower_0), _S152 - _S150);
    var _S177 : vec2<f32> = vec2<f32>(_S175);
    var sum_2 : vec2<f32> = sum_1 + _S176 * _S177;
    var all_weights_2 : f32 = all_weights_1 + _S175;
    var _S178 : i32 = lane_top_0();
    var _S179 : f32 = _S158 * weight_0(_S178 + i32(4), _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(4)] = _S179;
    window_0.luma_0[i32(4)] = _S152;
    var _S180 : vec2<f32> = vec2<f32>(blend_0(_S110, _S118, _S67.lower_0), _S153 - _S151);
    var _S181 : vec2<f32> = vec2<f32>(_S179);
    var sum_3 : vec2<f32> = sum_2 + _S180 * _S181;
    var all_weights_3 : f32 = all_weights_2 + _S179;
    var _S182 : i32 = lane_top_0();
    var _S183 : f32 = _S158 * weight_0(_S182 + i32(5), _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(5)] = _S183;
    window_0.luma_0[i32(5)] = _S153;
    var _S184 : vec2<f32> = vec2<f32>(blend_0(_S118, _S126, _S67.lower_0), _S154 - _S152);
    var _S185 : vec2<f32> = vec2<f32>(_S183);
    var sum_4 : vec2<f32> = sum_3 + _S184 * _S185;
    var all_weights_4 : f32 = all_weights_3 + _S183;
    var _S186 : i32 = lane_top_0();
    var _S187 : f32 = _S158 * weight_0(_S186 + i32(6), _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(6)] = _S187;
    window_0.luma_0[i32(6)] = _S154;
    var _S188 : vec2<f32> = vec2<f32>(blend_0(_S126, _S134, _S67.lower_0), _S155 - _S153);
    var _S189 : vec2<f32> = vec2<f32>(_S187);
    var sum_5 : vec2<f32> = sum_4 + _S188 * _S189;
    var all_weights_5 : f32 = all_weights_4 + _S187;
    var _S190 : i32 = lane_top_0();
    var _S191 : f32 = _S158 * weight_0(_S190 + i32(7), _S160, _S161, _S62.shape_2.height_0, _S65);
    weights_0[i32(7)] = _S191;
    window_0.luma_0[i32(7)] = _S155;
    var _S192 : vec2<f32> = vec2<f32>(blend_0(_S134, _S142, _S67.lower_0), _S156 - _S154);
    var _S193 : vec2<f32> = vec2<f32>(_S191);
    var all_weights_6 : f32 = all_weights_5 + _S191;
    var _S194 : vec2<f32> = sum_window_0(sum_5 + _S192 * _S193);
    var _S195 : f32 = sum_lanes_0(all_weights_6);
    var _S196 : vec2<f32> = _S194 * vec2<f32>((1.0f / max(_S195, 9.99999997475242708e-07f)));
    var _S197 : vec2<f32> = _S163 - _S196;
    var _S198 : vec2<f32> = _S197 * _S164;
    window_0.gradients_0[i32(0)] = _S198;
    var _S199 : vec2<f32> = _S198 * _S197;
    var _S200 : f32 = fma(_S198.x, _S197.y, 0.0f);
    var _S201 : vec2<f32> = _S168 - _S196;
    var _S202 : vec2<f32> = _S201 * _S169;
    window_0.gradients_0[i32(1)] = _S202;
    var squares_0 : vec2<f32> = _S199 + _S202 * _S201;
    var _S203 : f32 = fma(_S202.x, _S201.y, _S200);
    var _S204 : vec2<f32> = _S172 - _S196;
    var _S205 : vec2<f32> = _S204 * _S173;
    window_0.gradients_0[i32(2)] = _S205;
    var squares_1 : vec2<f32> = squares_0 + _S205 * _S204;
    var _S206 : f32 = fma(_S205.x, _S204.y, _S203);
    var _S207 : vec2<f32> = _S176 - _S196;
    var _S208 : vec2<f32> = _S207 * _S177;
    window_0.gradients_0[i32(3)] = _S208;
    var squares_2 : vec2<f32> = squares_1 + _S208 * _S207;
    var _S209 : f32 = fma(_S208.x, _S207.y, _S206);
    var _S210 : vec2<f32> = _S180 - _S196;
    var _S211 : vec2<f32> = _S210 * _S181;
    window_0.gradients_0[i32(4)] = _S211;
    var squares_3 : vec2<f32> = squares_2 + _S211 * _S210;
    var _S212 : f32 = fma(_S211.x, _S210.y, _S209);
    var _S213 : vec2<f32> = _S184 - _S196;
    var _S214 : vec2<f32> = _S213 * _S185;
    window_0.gradients_0[i32(5)] = _S214;
    var squares_4 : vec2<f32> = squares_3 + _S214 * _S213;
    var _S215 : f32 = fma(_S214.x, _S213.y, _S212);
    var _S216 : vec2<f32> = _S188 - _S196;
    var _S217 : vec2<f32> = _S216 * _S189;
    window_0.gradients_0[i32(6)] = _S217;
    var squares_5 : vec2<f32> = squares_4 + _S217 * _S216;
    var _S218 : f32 = fma(_S217.x, _S216.y, _S215);
    var _S219 : vec2<f32> = _S192 - _S196;
    var _S220 : vec2<f32> = _S219 * _S193;
    window_0.gradients_0[i32(7)] = _S220;
    var xy_0 : f32 = fma(_S220.x, _S219.y, _S218);
    var _S221 : vec2<f32> = sum_window_0(squares_5 + _S220 * _S219);
    var squares_6 : vec2<f32> = _S221 * vec2<f32>(0.5f);
    var _S222 : f32 = sum_lanes_0(xy_0);
    var xy_1 : f32 = _S222 * 0.5f;
    var _S223 : f32 = squares_6.x;
    var _S224 : f32 = squares_6.y;
    var _S225 : f32 = 2.0f * _S66 + 0.00000999999974738f * (_S223 + _S224);
    var _S226 : f32 = _S223 + _S225;
    var _S227 : f32 = _S224 + _S225;
    window_0.inverse_hessian_0 = vec3<f32>(_S227, - xy_1, _S226) * vec3<f32>((1.0f / (_S226 * _S227 - xy_1 * xy_1)));
    return window_0;
}

fn step_towards_0( _S228 : Window_0,  _S229 : Plane_0,  _S230 : vec2<f32>) -> vec2<f32>
{
    var _S231 : Place_0 = Place_x24init_0(_S229.shape_2, _S230);
    var _S232 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0);
    var lines_1 : array<f32, i32(9)>;
    var _S233 : f32 = from_right_0(_S232, i32(1));
    var _S234 : f32 = blend_0(_S232, _S233, _S231.right_0);
    lines_1[i32(0)] = _S234;
    var _S235 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + _S229.shape_2.pitch_0);
    var _S236 : f32 = from_right_0(_S235, i32(1));
    var _S237 : f32 = blend_0(_S235, _S236, _S231.right_0);
    lines_1[i32(1)] = _S237;
    var _S238 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + i32(2) * _S229.shape_2.pitch_0);
    var _S239 : f32 = from_right_0(_S238, i32(1));
    var _S240 : f32 = blend_0(_S238, _S239, _S231.right_0);
    lines_1[i32(2)] = _S240;
    var _S241 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + i32(3) * _S229.shape_2.pitch_0);
    var _S242 : f32 = from_right_0(_S241, i32(1));
    var _S243 : f32 = blend_0(_S241, _S242, _S231.right_0);
    lines_1[i32(3)] = _S243;
    var _S244 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + i32(4) * _S229.shape_2.pitch_0);
    var _S245 : f32 = from_right_0(_S244, i32(1));
    var _S246 : f32 = blend_0(_S244, _S245, _S231.right_0);
    lines_1[i32(4)] = _S246;
    var _S247 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + i32(5) * _S229.shape_2.pitch_0);
    var _S248 : f32 = from_right_0(_S247, i32(1));
    var _S249 : f32 = blend_0(_S247, _S248, _S231.right_0);
    lines_1[i32(5)] = _S249;
    var _S250 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + i32(6) * _S229.shape_2.pitch_0);
    var _S251 : f32 = from_right_0(_S250, i32(1));
    var _S252 : f32 = blend_0(_S250, _S251, _S231.right_0);
    lines_1[i32(6)] = _S252;
    var _S253 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + i32(7) * _S229.shape_2.pitch_0);
    var _S254 : f32 = from_right_0(_S253, i32(1));
    var _S255 : f32 = blend_0(_S253, _S254, _S231.right_0);
    lines_1[i32(7)] = _S255;
    var _S256 : f32 = Values_operatorx5Bx5D_get_2(_S229.values_1, _S231.pixel_0 + i32(8) * _S229.shape_2.pitch_0);
    var _S257 : f32 = from_right_0(_S256, i32(1));
    var _S258 : f32 = blend_0(_S256, _S257, _S231.right_0);
    lines_1[i32(8)] = _S258;
    var sum_6 : vec2<f32> = sum_window_0(_S228.gradients_0[i32(0)] * vec2<f32>((_S228.luma_0[i32(0)] - blend_0(_S234, _S237, _S231.lower_0))) + _S228.gradients_0[i32(1)] * vec2<f32>((_S228.luma_0[i32(1)] - blend_0(_S237, _S240, _S231.lower_0))) + _S228.gradients_0[i32(2)] * vec2<f32>((_S228.luma_0[i32(2)] - blend_0(_S240, _S243, _S231.lower_0))) + _S228.gradients_0[i32(3)] * vec2<f32>((_S228.luma_0[i32(3)] - blend_0(_S243, _S246, _S231.lower_0))) + _S228.gradients_0[i32(4)] * vec2<f32>((_S228.luma_0[i32(4)] - blend_0(_S246, _S249, _S231.lower_0))) + _S228.gradients_0[i32(5)] * vec2<f32>((_S228.luma_0[i32(5)] - blend_0(_S249, _S252, _S231.lower_0))) + _S228.gradients_0[i32(6)] * vec2<f32>((_S228.luma_0[i32(6)] - blend_0(_S252, _S255, _S231.lower_0))) + _S228.gradients_0[i32(7)] * vec2<f32>((_S228.luma_0[i32(7)] - blend_0(_S255, _S258, _S231.lower_0))));
    return vec2<f32>(inner_0(_S228.inverse_hessian_0.xy, sum_6), inner_0(_S228.inverse_hessian_0.yz, sum_6));
}

fn OccupancyGrid_index_0( _S259 : OccupancyGrid_std140_0,  _S260 : vec2<f32>) -> i32
{
    var _S261 : i32 = _S259.side_px_0;
    var _S262 : i32 = i32(_S260.y) / _S259.side_px_0;
    var _S263 : i32 = _S262 * _S259.width_1;
    var _S264 : i32 = i32(_S260.x) / _S261;
    return _S263 + _S264;
}

fn Counters_lower_0( _S265 : Counters_std140_0,  _S266 : i32,  _S267 : u32)
{
    var _S268 : u32 = atomicMin(&(entryPointParams_occupancy_occupants_of_values_0[_S266]), _S267);
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var goes_on_0 : bool;
    var _S269 : vec2<f32>;
    var _S270 : i32 = thread_x_0();
    var _S271 : i32 = (_S270 >> (u32(5)));
    var _S272 : Values_std140_1 = entryPointParams_0.earlier_0;
    var _S273 : vec4<u32> = Values_operatorx5Bx5D_get_0((_S272), i32(0));
    var _S274 : i32 = i32(_S273.z);
    var is_found_0 : bool = _S271 < _S274;
    var _S275 : vec2<f32>;
    if(is_found_0)
    {
        var _S276 : i32 = i32(1) + _S271;
        var _S277 : Values_std140_1 = entryPointParams_0.earlier_0;
        var _S278 : vec4<u32> = Values_operatorx5Bx5D_get_0((_S277), _S276);
        _S275 = (bitcast<vec2<f32>>((_S278.zw)));
    }
    else
    {
        _S275 = vec2<f32>(0.0f);
    }
    var _S279 : i32 = (i32(block_place.x));
    var _S280 : i32;
    if((_S279 * i32(2)) >= _S274)
    {
        _S280 = i32(0);
    }
    else
    {
        if((entryPointParams_0.check_px_0) == 0.0f)
        {
            _S280 = i32(1);
        }
        else
        {
            _S280 = i32(2);
        }
    }
    var _S281 : Pyramids_std140_0 = entryPointParams_0.pyramids_0;
    var _S282 : f32 = Pyramids_white_0((_S281));
    var _S283 : f32 = _S282 / 255.0f;
    var back_0 : i32 = i32(0);
    var is_found_1 : bool = is_found_0;
    var at_px_0 : vec2<f32> = _S275;
    var end_px_0 : vec2<f32> = _S275;
    for(;;)
    {
        if(back_0 < _S280)
        {
        }
        else
        {
            break;
        }
        var _S284 : bool = (any_lane((is_found_1)));
        if(!_S284)
        {
            break;
        }
        var _S285 : Pyramids_std140_0 = entryPointParams_0.pyramids_0;
        var _S286 : Values_0 = Values_0( entryPointParams_0.pyramids_0.values_0.buffer_number_0, entryPointParams_0.pyramids_0.values_0.unused_0 );
        var pyramids_2 : Pyramids_0;
        pyramids_2.values_0 = _S286;
        pyramids_2.first_0 = _S285.first_0;
        pyramids_2.second_0 = _S285.second_0;
        var _S287 : bool = back_0 == i32(0);
        var _S288 : i32;
        if(_S287)
        {
            _S288 = _S285.first_0;
        }
        else
        {
            _S288 = _S285.second_0;
        }
        pyramids_2.first_0 = _S288;
        var _S289 : i32;
        if(_S287)
        {
            _S289 = _S285.second_0;
        }
        else
        {
            _S289 = _S285.first_0;
        }
        pyramids_2.second_0 = _S289;
        var _S290 : Pyramids_0 = pyramids_2;
        var _S291 : f32 = 10.0f * _S283 * _S283;
        var _S292 : f32 = entryPointParams_0.window_px_0;
        for(;;)
        {
            var _S293 : vec2<f32> = vec2<f32>(0.0f);
            var level_0 : i32 = entryPointParams_0.levels_0.len_0 - i32(1);
            var shift_px_1 : vec2<f32> = _S293;
            for(;;)
            {
                if(level_0 >= i32(0))
                {
                }
                else
                {
                    break;
                }
                var _S294 : PlaneShape_std140_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(0)];
                var shape_3 : PlaneShape_0;
                if(i32(1) == level_0)
                {
                    shape_3.origin_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(1)].origin_0;
                    shape_3.width_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(1)].width_0;
                    shape_3.height_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(1)].height_0;
                    shape_3.pitch_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(1)].pitch_0;
                }
                else
                {
                    shape_3.origin_0 = _S294.origin_0;
                    shape_3.width_0 = _S294.width_0;
                    shape_3.height_0 = _S294.height_0;
                    shape_3.pitch_0 = _S294.pitch_0;
                }
                var shape_4 : PlaneShape_0;
                if(i32(2) == level_0)
                {
                    shape_4.origin_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(2)].origin_0;
                    shape_4.width_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(2)].width_0;
                    shape_4.height_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(2)].height_0;
                    shape_4.pitch_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(2)].pitch_0;
                }
                else
                {
                    shape_4 = shape_3;
                }
                var shape_5 : PlaneShape_0;
                if(i32(3) == level_0)
                {
                    shape_5.origin_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(3)].origin_0;
                    shape_5.width_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(3)].width_0;
                    shape_5.height_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(3)].height_0;
                    shape_5.pitch_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(3)].pitch_0;
                }
                else
                {
                    shape_5 = shape_4;
                }
                var shape_6 : PlaneShape_0;
                if(i32(4) == level_0)
                {
                    shape_6.origin_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(4)].origin_0;
                    shape_6.width_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(4)].width_0;
                    shape_6.height_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(4)].height_0;
                    shape_6.pitch_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(4)].pitch_0;
                }
                else
                {
                    shape_6 = shape_5;
                }
                var _S295 : LevelPair_0 = LevelPair_x24init_0(_S290, shape_6);
                var _S296 : vec2<f32> = vec2<f32>(0.5f);
                var _S297 : vec2<f32> = (at_px_0 + _S296) * vec2<f32>((1.0f / f32((i32(1) << (u32(level_0)))))) - _S296;
                var _S298 : bool = level_0 > i32(0);
                var _S299 : f32;
                if(_S298)
                {
                    _S299 = 0.15000000596046448f;
                }
                else
                {
                    _S299 = 0.01999999955296516f;
                }
                var shift_px_2 : vec2<f32> = shift_px_1 * vec2<f32>(2.0f);
                var _S300 : PlaneShape_0 = _S295.shape_1;
                _S300.origin_0 = _S300.origin_0 + _S295.pyramids_1.first_0;
                var _S301 : Plane_0 = Plane_x24init_0(_S295.pyramids_1.values_0, _S300);
                var _S302 : f32;
                if(_S298)
                {
                    _S302 = 15.0f;
                }
                else
                {
                    _S302 = _S292;
                }
                var _S303 : Window_0 = read_window_0(_S301, _S297, shift_px_2, _S302, _S291);
                var step_0 : i32 = i32(0);
                var shift_px_3 : vec2<f32> = shift_px_2;
                var step_px_0 : vec2<f32> = _S293;
                goes_on_0 = true;
                for(;;)
                {
                    if(step_0 < i32(10))
                    {
                    }
                    else
                    {
                        shift_px_1 = shift_px_3;
                        break;
                    }
                    var _S304 : PlaneShape_0 = _S295.shape_1;
                    _S304.origin_0 = _S304.origin_0 + _S295.pyramids_1.second_0;
                    var _S305 : vec2<f32> = step_towards_0(_S303, Plane_x24init_0(_S295.pyramids_1.values_0, _S304), _S297 + shift_px_3);
                    if((inner_0(_S305, step_px_0)) < 0.0f)
                    {
                        step_px_0 = _S305 * _S296;
                    }
                    else
                    {
                        step_px_0 = _S305;
                    }
                    var shift_px_4 : vec2<f32>;
                    if(goes_on_0)
                    {
                        shift_px_4 = shift_px_3 + step_px_0;
                    }
                    else
                    {
                        shift_px_4 = shift_px_3;
                    }
                    var _S306 : bool = (goes_on_0 & (((squared_0(step_px_0)) >= (_S299 * _S299))));
                    var _S307 : bool = (any_lane((_S306)));
                    if(!_S307)
                    {
                        shift_px_1 = shift_px_4;
                        break;
                    }
                    step_0 = step_0 + i32(1);
                    shift_px_3 = shift_px_4;
                    goes_on_0 = _S306;
                }
                level_0 = level_0 - i32(1);
            }
            _S269 = at_px_0 + shift_px_1;
            break;
        }
        if(_S287)
        {
            var _S308 : PlaneShape_std140_0 = entryPointParams_0.levels_0.shapes_0.data_0[i32(0)];
            if(is_found_1)
            {
                goes_on_0 = (min(_S269.x, _S269.y)) >= 0.0f;
            }
            else
            {
                goes_on_0 = false;
            }
            var _S309 : bool;
            if(goes_on_0)
            {
                _S309 = (_S269.x) <= (f32(_S308.width_0) - 1.0f);
            }
            else
            {
                _S309 = false;
            }
            var _S310 : bool;
            if(_S309)
            {
                _S310 = (_S269.y) <= (f32(_S308.height_0) - 1.0f);
            }
            else
            {
                _S310 = false;
            }
            is_found_1 = _S310;
            end_px_0 = _S269;
        }
        else
        {
            if(is_found_1)
            {
                goes_on_0 = (squared_0(_S269 - _S275)) <= (entryPointParams_0.check_px_0 * entryPointParams_0.check_px_0);
            }
            else
            {
                goes_on_0 = false;
            }
            is_found_1 = goes_on_0;
        }
        back_0 = back_0 + i32(1);
        at_px_0 = _S269;
    }
    var _S311 : i32 = (i32(local_place.x));
    if(((_S311 & (i32(31)))) == i32(0))
    {
        goes_on_0 = _S271 < (entryPointParams_0.places_0);
    }
    else
    {
        goes_on_0 = false;
    }
    if(goes_on_0)
    {
        entryPointParams_destinations_values_0[_S271] = vec4<f32>(end_px_0, f32(is_found_1), 0.0f);
        if(is_found_1)
        {
            var _S312 : OccupancyGrid_std140_0 = entryPointParams_0.occupancy_0;
            var _S313 : OccupancyGrid_std140_0 = entryPointParams_0.occupancy_0;
            var _S314 : i32 = OccupancyGrid_index_0((_S313), end_px_0);
            Counters_lower_0((_S312.occupants_0), _S314, u32(_S271));
        }
    }
    return;
}
