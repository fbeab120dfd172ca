// lanes: 1
// Generated from kernels/uncertainty.slang. Do not edit it.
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

struct Values_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_1
{
    @align(16) values_0 : Values_std140_1,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Values_std140_2
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_2
{
    @align(16) values_0 : Values_std140_2,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Confidences_std140_0
{
    @align(16) raster_0 : Raster_std140_2,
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
    @align(16) cells_0 : Raster_std140_0,
    @align(16) flow_0 : Raster_std140_1,
    @align(16) coarser_0 : Confidences_std140_0,
    @align(16) polished_0 : Confidences_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_cells_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_coarser_raster_values_values_0 : array<f32>;

@binding(4) @group(0) var<storage, read> entryPointParams_polished_raster_values_values_0 : array<f32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<f32>;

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

fn apart_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return abs(a_0.x - b_0.x) + abs(a_0.y - b_0.y);
}

fn weakest_texture_0( xx_0 : f32,  xy_0 : f32,  yy_0 : f32) -> f32
{
    var _S9 : f32 = xx_0 - yy_0;
    return max(0.5f * (xx_0 + yy_0) - sqrt(0.25f * _S9 * _S9 + xy_0 * xy_0), 0.0f);
}

struct Doubling_0
{
     near_x_0 : i32,
     near_y_0 : i32,
     far_x_0 : i32,
     far_y_0 : i32,
};

fn Doubling_x24init_0( x_0 : i32,  y_0 : i32) -> Doubling_0
{
    var _S10 : Doubling_0;
    var _S11 : i32 = (x_0 >> (u32(1)));
    _S10.near_x_0 = _S11;
    var _S12 : i32 = (y_0 >> (u32(1)));
    _S10.near_y_0 = _S12;
    _S10.far_x_0 = _S11 + i32(2) * ((x_0 & (i32(1)))) - i32(1);
    _S10.far_y_0 = _S12 + i32(2) * ((y_0 & (i32(1)))) - i32(1);
    return _S10;
}

fn blend_0( from_0 : f32,  to_1 : f32,  share_0 : f32) -> f32
{
    return from_0 + (to_1 - from_0) * share_0;
}

fn RWRaster_holds_0( _S13 : RWRaster_std140_0,  _S14 : i32,  _S15 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S14), u32(_S15)) < vec2<u32>(u32(_S13.width_1), u32(_S13.height_1)))));
}

fn Raster_index_0( _S16 : Raster_std140_1,  _S17 : i32,  _S18 : i32) -> i32
{
    return _S16.first_0 + _S18 * _S16.width_0 + _S17;
}

fn Values_operatorx5Bx5D_get_0( _S19 : Values_std140_1,  _S20 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S20];
}

fn Raster_at_0( _S21 : Raster_std140_1,  _S22 : i32,  _S23 : i32) -> vec2<f32>
{
    var _S24 : i32 = Raster_index_0((_S21), _S22, _S23);
    var _S25 : Values_std140_1 = _S21.values_0;
    var _S26 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S25), _S24);
    return _S26;
}

fn Raster_index_1( _S27 : Raster_std140_0,  _S28 : i32,  _S29 : i32) -> i32
{
    return _S27.first_0 + _S29 * _S27.width_0 + _S28;
}

fn Values_operatorx5Bx5D_get_1( _S30 : Values_std140_0,  _S31 : i32) -> vec4<f32>
{
    return entryPointParams_cells_values_values_0[_S31];
}

fn Raster_at_1( _S32 : Raster_std140_0,  _S33 : i32,  _S34 : i32) -> vec4<f32>
{
    var _S35 : i32 = Raster_index_1((_S32), _S33, _S34);
    var _S36 : Values_std140_0 = _S32.values_0;
    var _S37 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S36), _S35);
    return _S37;
}

fn Raster_nearest_0( _S38 : Raster_std140_0,  _S39 : i32,  _S40 : i32) -> vec4<f32>
{
    var _S41 : vec4<f32> = Raster_at_1((_S38), clamp(_S39, i32(0), _S38.width_0 - i32(1)), clamp(_S40, i32(0), _S38.height_0 - i32(1)));
    return _S41;
}

fn Raster_nearest_1( _S42 : Raster_std140_1,  _S43 : i32,  _S44 : i32) -> vec2<f32>
{
    var _S45 : vec2<f32> = Raster_at_0((_S42), clamp(_S43, i32(0), _S42.width_0 - i32(1)), clamp(_S44, i32(0), _S42.height_0 - i32(1)));
    return _S45;
}

fn Raster_is_there_0( _S46 : Raster_std140_2) -> bool
{
    return (_S46.width_0) > i32(0);
}

fn Raster_index_2( _S47 : Raster_std140_2,  _S48 : i32,  _S49 : i32) -> i32
{
    return _S47.first_0 + _S49 * _S47.width_0 + _S48;
}

fn Values_operatorx5Bx5D_get_2( _S50 : Values_std140_2,  _S51 : i32) -> f32
{
    return entryPointParams_coarser_raster_values_values_0[_S51];
}

fn Raster_at_2( _S52 : Raster_std140_2,  _S53 : i32,  _S54 : i32) -> f32
{
    var _S55 : i32 = Raster_index_2((_S52), _S53, _S54);
    var _S56 : Values_std140_2 = _S52.values_0;
    var _S57 : f32 = Values_operatorx5Bx5D_get_2((_S56), _S55);
    return _S57;
}

fn Raster_nearest_2( _S58 : Raster_std140_2,  _S59 : i32,  _S60 : i32) -> f32
{
    var _S61 : f32 = Raster_at_2((_S58), clamp(_S59, i32(0), _S58.width_0 - i32(1)), clamp(_S60, i32(0), _S58.height_0 - i32(1)));
    return _S61;
}

fn Confidences_uncertainty_px_0( _S62 : Confidences_std140_0,  _S63 : i32,  _S64 : i32) -> f32
{
    var _S65 : Raster_std140_2 = _S62.raster_0;
    var _S66 : f32 = Raster_nearest_2((_S65), _S63, _S64);
    return 1.0f / _S66 - 1.0f;
}

fn Raster_is_there_1( _S67 : Raster_std140_2) -> bool
{
    return (_S67.width_0) > i32(0);
}

fn Raster_index_3( _S68 : Raster_std140_2,  _S69 : i32,  _S70 : i32) -> i32
{
    return _S68.first_0 + _S70 * _S68.width_0 + _S69;
}

fn Values_operatorx5Bx5D_get_3( _S71 : Values_std140_2,  _S72 : i32) -> f32
{
    return entryPointParams_polished_raster_values_values_0[_S72];
}

fn Raster_at_3( _S73 : Raster_std140_2,  _S74 : i32,  _S75 : i32) -> f32
{
    var _S76 : i32 = Raster_index_3((_S73), _S74, _S75);
    var _S77 : Values_std140_2 = _S73.values_0;
    var _S78 : f32 = Values_operatorx5Bx5D_get_3((_S77), _S76);
    return _S78;
}

fn Raster_nearest_3( _S79 : Raster_std140_2,  _S80 : i32,  _S81 : i32) -> f32
{
    var _S82 : f32 = Raster_at_3((_S79), clamp(_S80, i32(0), _S79.width_0 - i32(1)), clamp(_S81, i32(0), _S79.height_0 - i32(1)));
    return _S82;
}

fn Confidences_uncertainty_px_1( _S83 : Confidences_std140_0,  _S84 : i32,  _S85 : i32) -> f32
{
    var _S86 : Raster_std140_2 = _S83.raster_0;
    var _S87 : f32 = Raster_nearest_3((_S86), _S84, _S85);
    return 1.0f / _S87 - 1.0f;
}

fn RWRaster_index_0( _S88 : RWRaster_std140_0,  _S89 : i32,  _S90 : i32) -> i32
{
    return _S88.first_1 + _S90 * _S88.width_1 + _S89;
}

fn RWRaster_put_0( _S91 : RWRaster_std140_0,  _S92 : i32,  _S93 : i32,  _S94 : f32)
{
    var _S95 : i32 = RWRaster_index_0((_S91), _S92, _S93);
    entryPointParams_to_values_values_0[_S95] = _S94;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S96 : i32 = thread_x_0();
    var _S97 : i32 = thread_y_0();
    var _S98 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S99 : bool = RWRaster_holds_0((_S98), _S96, _S97);
    if(!_S99)
    {
        return;
    }
    var _S100 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S101 : vec2<f32> = Raster_at_0((_S100), _S96, _S97);
    var _S102 : i32 = _S96 - i32(2);
    var _S103 : i32 = _S97 - i32(2);
    var _S104 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S105 : vec4<f32> = Raster_nearest_0((_S104), _S102, _S103);
    var _S106 : vec4<f32> = vec4<f32>(0.00390625f);
    var _S107 : vec4<f32> = _S105 * _S106;
    var _S108 : i32 = i32(2) * _S96;
    var _S109 : i32 = _S108 - _S102;
    var _S110 : i32 = i32(2) * _S97;
    var _S111 : i32 = _S110 - _S103;
    var _S112 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S113 : vec2<f32> = Raster_nearest_1((_S112), _S109, _S111);
    var _S114 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S115 : vec2<f32> = Raster_nearest_1((_S114), _S102, _S103);
    var _S116 : vec2<f32> = vec2<f32>(0.5f);
    var _S117 : f32 = apart_0((_S115 + _S113) * _S116, _S101) * 0.00390625f;
    var _S118 : i32 = _S96 + i32(1) - i32(2);
    var _S119 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S120 : vec4<f32> = Raster_nearest_0((_S119), _S118, _S103);
    var _S121 : vec4<f32> = vec4<f32>(0.015625f);
    var sums_0 : vec4<f32> = _S107 + _S120 * _S121;
    var _S122 : i32 = _S108 - _S118;
    var _S123 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S124 : vec2<f32> = Raster_nearest_1((_S123), _S122, _S111);
    var _S125 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S126 : vec2<f32> = Raster_nearest_1((_S125), _S118, _S103);
    var curvature_px_0 : f32 = _S117 + apart_0((_S126 + _S124) * _S116, _S101) * 0.015625f;
    var _S127 : i32 = _S96 + i32(2) - i32(2);
    var _S128 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S129 : vec4<f32> = Raster_nearest_0((_S128), _S127, _S103);
    var _S130 : vec4<f32> = vec4<f32>(0.0234375f);
    var sums_1 : vec4<f32> = sums_0 + _S129 * _S130;
    var _S131 : i32 = _S108 - _S127;
    var _S132 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S133 : vec2<f32> = Raster_nearest_1((_S132), _S131, _S111);
    var _S134 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S135 : vec2<f32> = Raster_nearest_1((_S134), _S127, _S103);
    var curvature_px_1 : f32 = curvature_px_0 + apart_0((_S135 + _S133) * _S116, _S101) * 0.0234375f;
    var _S136 : i32 = _S96 + i32(3) - i32(2);
    var _S137 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S138 : vec4<f32> = Raster_nearest_0((_S137), _S136, _S103);
    var sums_2 : vec4<f32> = sums_1 + _S138 * _S121;
    var _S139 : i32 = _S108 - _S136;
    var _S140 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S141 : vec2<f32> = Raster_nearest_1((_S140), _S139, _S111);
    var _S142 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S143 : vec2<f32> = Raster_nearest_1((_S142), _S136, _S103);
    var curvature_px_2 : f32 = curvature_px_1 + apart_0((_S143 + _S141) * _S116, _S101) * 0.015625f;
    var _S144 : i32 = _S96 + i32(4) - i32(2);
    var _S145 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S146 : vec4<f32> = Raster_nearest_0((_S145), _S144, _S103);
    var sums_3 : vec4<f32> = sums_2 + _S146 * _S106;
    var _S147 : i32 = _S108 - _S144;
    var _S148 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S149 : vec2<f32> = Raster_nearest_1((_S148), _S147, _S111);
    var _S150 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S151 : vec2<f32> = Raster_nearest_1((_S150), _S144, _S103);
    var curvature_px_3 : f32 = curvature_px_2 + apart_0((_S151 + _S149) * _S116, _S101) * 0.00390625f;
    var _S152 : i32 = _S97 + i32(1) - i32(2);
    var _S153 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S154 : vec4<f32> = Raster_nearest_0((_S153), _S102, _S152);
    var sums_4 : vec4<f32> = sums_3 + _S154 * _S121;
    var _S155 : i32 = _S110 - _S152;
    var _S156 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S157 : vec2<f32> = Raster_nearest_1((_S156), _S109, _S155);
    var _S158 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S159 : vec2<f32> = Raster_nearest_1((_S158), _S102, _S152);
    var curvature_px_4 : f32 = curvature_px_3 + apart_0((_S159 + _S157) * _S116, _S101) * 0.015625f;
    var _S160 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S161 : vec4<f32> = Raster_nearest_0((_S160), _S118, _S152);
    var _S162 : vec4<f32> = vec4<f32>(0.0625f);
    var sums_5 : vec4<f32> = sums_4 + _S161 * _S162;
    var _S163 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S164 : vec2<f32> = Raster_nearest_1((_S163), _S122, _S155);
    var _S165 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S166 : vec2<f32> = Raster_nearest_1((_S165), _S118, _S152);
    var curvature_px_5 : f32 = curvature_px_4 + apart_0((_S166 + _S164) * _S116, _S101) * 0.0625f;
    var _S167 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S168 : vec4<f32> = Raster_nearest_0((_S167), _S127, _S152);
    var _S169 : vec4<f32> = vec4<f32>(0.09375f);
    var sums_6 : vec4<f32> = sums_5 + _S168 * _S169;
    var _S170 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S171 : vec2<f32> = Raster_nearest_1((_S170), _S131, _S155);
    var _S172 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S173 : vec2<f32> = Raster_nearest_1((_S172), _S127, _S152);
    var curvature_px_6 : f32 = curvature_px_5 + apart_0((_S173 + _S171) * _S116, _S101) * 0.09375f;
    var _S174 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S175 : vec4<f32> = Raster_nearest_0((_S174), _S136, _S152);
    var sums_7 : vec4<f32> = sums_6 + _S175 * _S162;
    var _S176 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S177 : vec2<f32> = Raster_nearest_1((_S176), _S139, _S155);
    var _S178 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S179 : vec2<f32> = Raster_nearest_1((_S178), _S136, _S152);
    var curvature_px_7 : f32 = curvature_px_6 + apart_0((_S179 + _S177) * _S116, _S101) * 0.0625f;
    var _S180 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S181 : vec4<f32> = Raster_nearest_0((_S180), _S144, _S152);
    var sums_8 : vec4<f32> = sums_7 + _S181 * _S121;
    var _S182 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S183 : vec2<f32> = Raster_nearest_1((_S182), _S147, _S155);
    var _S184 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S185 : vec2<f32> = Raster_nearest_1((_S184), _S144, _S152);
    var curvature_px_8 : f32 = curvature_px_7 + apart_0((_S185 + _S183) * _S116, _S101) * 0.015625f;
    var _S186 : i32 = _S97 + i32(2) - i32(2);
    var _S187 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S188 : vec4<f32> = Raster_nearest_0((_S187), _S102, _S186);
    var sums_9 : vec4<f32> = sums_8 + _S188 * _S130;
    var _S189 : i32 = _S110 - _S186;
    var _S190 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S191 : vec2<f32> = Raster_nearest_1((_S190), _S109, _S189);
    var _S192 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S193 : vec2<f32> = Raster_nearest_1((_S192), _S102, _S186);
    var curvature_px_9 : f32 = curvature_px_8 + apart_0((_S193 + _S191) * _S116, _S101) * 0.0234375f;
    var _S194 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S195 : vec4<f32> = Raster_nearest_0((_S194), _S118, _S186);
    var sums_10 : vec4<f32> = sums_9 + _S195 * _S169;
    var _S196 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S197 : vec2<f32> = Raster_nearest_1((_S196), _S122, _S189);
    var _S198 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S199 : vec2<f32> = Raster_nearest_1((_S198), _S118, _S186);
    var curvature_px_10 : f32 = curvature_px_9 + apart_0((_S199 + _S197) * _S116, _S101) * 0.09375f;
    var _S200 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S201 : vec4<f32> = Raster_nearest_0((_S200), _S127, _S186);
    var sums_11 : vec4<f32> = sums_10 + _S201 * vec4<f32>(0.140625f);
    var _S202 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S203 : vec2<f32> = Raster_nearest_1((_S202), _S131, _S189);
    var _S204 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S205 : vec2<f32> = Raster_nearest_1((_S204), _S127, _S186);
    var curvature_px_11 : f32 = curvature_px_10 + apart_0((_S205 + _S203) * _S116, _S101) * 0.140625f;
    var _S206 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S207 : vec4<f32> = Raster_nearest_0((_S206), _S136, _S186);
    var sums_12 : vec4<f32> = sums_11 + _S207 * _S169;
    var _S208 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S209 : vec2<f32> = Raster_nearest_1((_S208), _S139, _S189);
    var _S210 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S211 : vec2<f32> = Raster_nearest_1((_S210), _S136, _S186);
    var curvature_px_12 : f32 = curvature_px_11 + apart_0((_S211 + _S209) * _S116, _S101) * 0.09375f;
    var _S212 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S213 : vec4<f32> = Raster_nearest_0((_S212), _S144, _S186);
    var sums_13 : vec4<f32> = sums_12 + _S213 * _S130;
    var _S214 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S215 : vec2<f32> = Raster_nearest_1((_S214), _S147, _S189);
    var _S216 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S217 : vec2<f32> = Raster_nearest_1((_S216), _S144, _S186);
    var curvature_px_13 : f32 = curvature_px_12 + apart_0((_S217 + _S215) * _S116, _S101) * 0.0234375f;
    var _S218 : i32 = _S97 + i32(3) - i32(2);
    var _S219 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S220 : vec4<f32> = Raster_nearest_0((_S219), _S102, _S218);
    var sums_14 : vec4<f32> = sums_13 + _S220 * _S121;
    var _S221 : i32 = _S110 - _S218;
    var _S222 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S223 : vec2<f32> = Raster_nearest_1((_S222), _S109, _S221);
    var _S224 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S225 : vec2<f32> = Raster_nearest_1((_S224), _S102, _S218);
    var curvature_px_14 : f32 = curvature_px_13 + apart_0((_S225 + _S223) * _S116, _S101) * 0.015625f;
    var _S226 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S227 : vec4<f32> = Raster_nearest_0((_S226), _S118, _S218);
    var sums_15 : vec4<f32> = sums_14 + _S227 * _S162;
    var _S228 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S229 : vec2<f32> = Raster_nearest_1((_S228), _S122, _S221);
    var _S230 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S231 : vec2<f32> = Raster_nearest_1((_S230), _S118, _S218);
    var curvature_px_15 : f32 = curvature_px_14 + apart_0((_S231 + _S229) * _S116, _S101) * 0.0625f;
    var _S232 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S233 : vec4<f32> = Raster_nearest_0((_S232), _S127, _S218);
    var sums_16 : vec4<f32> = sums_15 + _S233 * _S169;
    var _S234 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S235 : vec2<f32> = Raster_nearest_1((_S234), _S131, _S221);
    var _S236 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S237 : vec2<f32> = Raster_nearest_1((_S236), _S127, _S218);
    var curvature_px_16 : f32 = curvature_px_15 + apart_0((_S237 + _S235) * _S116, _S101) * 0.09375f;
    var _S238 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S239 : vec4<f32> = Raster_nearest_0((_S238), _S136, _S218);
    var sums_17 : vec4<f32> = sums_16 + _S239 * _S162;
    var _S240 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S241 : vec2<f32> = Raster_nearest_1((_S240), _S139, _S221);
    var _S242 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S243 : vec2<f32> = Raster_nearest_1((_S242), _S136, _S218);
    var curvature_px_17 : f32 = curvature_px_16 + apart_0((_S243 + _S241) * _S116, _S101) * 0.0625f;
    var _S244 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S245 : vec4<f32> = Raster_nearest_0((_S244), _S144, _S218);
    var sums_18 : vec4<f32> = sums_17 + _S245 * _S121;
    var _S246 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S247 : vec2<f32> = Raster_nearest_1((_S246), _S147, _S221);
    var _S248 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S249 : vec2<f32> = Raster_nearest_1((_S248), _S144, _S218);
    var curvature_px_18 : f32 = curvature_px_17 + apart_0((_S249 + _S247) * _S116, _S101) * 0.015625f;
    var _S250 : i32 = _S97 + i32(4) - i32(2);
    var _S251 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S252 : vec4<f32> = Raster_nearest_0((_S251), _S102, _S250);
    var sums_19 : vec4<f32> = sums_18 + _S252 * _S106;
    var _S253 : i32 = _S110 - _S250;
    var _S254 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S255 : vec2<f32> = Raster_nearest_1((_S254), _S109, _S253);
    var _S256 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S257 : vec2<f32> = Raster_nearest_1((_S256), _S102, _S250);
    var curvature_px_19 : f32 = curvature_px_18 + apart_0((_S257 + _S255) * _S116, _S101) * 0.00390625f;
    var _S258 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S259 : vec4<f32> = Raster_nearest_0((_S258), _S118, _S250);
    var sums_20 : vec4<f32> = sums_19 + _S259 * _S121;
    var _S260 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S261 : vec2<f32> = Raster_nearest_1((_S260), _S122, _S253);
    var _S262 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S263 : vec2<f32> = Raster_nearest_1((_S262), _S118, _S250);
    var curvature_px_20 : f32 = curvature_px_19 + apart_0((_S263 + _S261) * _S116, _S101) * 0.015625f;
    var _S264 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S265 : vec4<f32> = Raster_nearest_0((_S264), _S127, _S250);
    var sums_21 : vec4<f32> = sums_20 + _S265 * _S130;
    var _S266 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S267 : vec2<f32> = Raster_nearest_1((_S266), _S131, _S253);
    var _S268 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S269 : vec2<f32> = Raster_nearest_1((_S268), _S127, _S250);
    var curvature_px_21 : f32 = curvature_px_20 + apart_0((_S269 + _S267) * _S116, _S101) * 0.0234375f;
    var _S270 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S271 : vec4<f32> = Raster_nearest_0((_S270), _S136, _S250);
    var sums_22 : vec4<f32> = sums_21 + _S271 * _S121;
    var _S272 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S273 : vec2<f32> = Raster_nearest_1((_S272), _S139, _S253);
    var _S274 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S275 : vec2<f32> = Raster_nearest_1((_S274), _S136, _S250);
    var curvature_px_22 : f32 = curvature_px_21 + apart_0((_S275 + _S273) * _S116, _S101) * 0.015625f;
    var _S276 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S277 : vec4<f32> = Raster_nearest_0((_S276), _S144, _S250);
    var sums_23 : vec4<f32> = sums_22 + _S277 * _S106;
    var _S278 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S279 : vec2<f32> = Raster_nearest_1((_S278), _S147, _S253);
    var _S280 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S281 : vec2<f32> = Raster_nearest_1((_S280), _S144, _S250);
    var _S282 : f32 = sums_23.x;
    var _S283 : f32 = sums_23.z;
    var _S284 : f32 = sums_23.w;
    var uncertainty_px_0 : f32 = curvature_px_22 + apart_0((_S281 + _S279) * _S116, _S101) * 0.00390625f + 2.0f * _S284 / (_S282 + _S283 + _S284 + 0.00009999999747379f) + 0.10000000149011612f / (weakest_texture_0(_S282, sums_23.y, _S283) + 0.00009999999747379f);
    var _S285 : Confidences_std140_0 = entryPointParams_0.coarser_0;
    var _S286 : bool = Raster_is_there_0((_S285.raster_0));
    var uncertainty_px_1 : f32;
    if(_S286)
    {
        var _S287 : Doubling_0 = Doubling_x24init_0(_S96, _S97);
        var _S288 : Confidences_std140_0 = entryPointParams_0.coarser_0;
        var _S289 : f32 = Confidences_uncertainty_px_0((_S288), _S287.near_x_0, _S287.near_y_0);
        var _S290 : Confidences_std140_0 = entryPointParams_0.coarser_0;
        var _S291 : f32 = Confidences_uncertainty_px_0((_S290), _S287.near_x_0, _S287.far_y_0);
        var _S292 : f32 = blend_0(_S289, _S291, 0.25f);
        var _S293 : Confidences_std140_0 = entryPointParams_0.coarser_0;
        var _S294 : f32 = Confidences_uncertainty_px_0((_S293), _S287.far_x_0, _S287.near_y_0);
        var _S295 : Confidences_std140_0 = entryPointParams_0.coarser_0;
        var _S296 : f32 = Confidences_uncertainty_px_0((_S295), _S287.far_x_0, _S287.far_y_0);
        uncertainty_px_1 = uncertainty_px_0 + 0.60000002384185791f * blend_0(_S292, blend_0(_S294, _S296, 0.25f), 0.25f);
    }
    else
    {
        uncertainty_px_1 = uncertainty_px_0;
    }
    var _S297 : Confidences_std140_0 = entryPointParams_0.polished_0;
    var _S298 : bool = Raster_is_there_1((_S297.raster_0));
    if(_S298)
    {
        var _S299 : i32 = i32(4) * _S96 + i32(2);
        var _S300 : i32 = i32(4) * _S97 + i32(2);
        var _S301 : Confidences_std140_0 = entryPointParams_0.polished_0;
        var _S302 : f32 = Confidences_uncertainty_px_1((_S301), _S299, _S300);
        uncertainty_px_1 = uncertainty_px_1 + 0.60000002384185791f * _S302;
    }
    var _S303 : f32 = 1.0f / (1.0f + uncertainty_px_1);
    var _S304 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S304), _S96, _S97, _S303);
    return;
}
