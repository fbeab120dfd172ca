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

struct Weights_std140_0
{
    @align(16) noise_0 : f32,
    @align(4) lost_detail_0 : f32,
    @align(8) edge_0 : f32,
    @align(4) aperture_0 : f32,
    @align(16) growth_per_unseen_px2_0 : f32,
    @align(4) outlier_discount_0 : f32,
    @align(8) misfit_of_noise_0 : f32,
    @align(4) pixel_size_px_0 : f32,
};

struct EntryPointParams_std140_0
{
    @align(16) cues_0 : Raster_std140_0,
    @align(16) start_0 : Raster_std140_1,
    @align(16) to_0 : RWRaster_std140_0,
    @align(16) weights_0 : Weights_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_cues_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_start_values_values_0 : array<f32>;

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

fn uncertainty_px_of_0( confidence_0 : f32) -> f32
{
    return (1.0f - confidence_0) / (confidence_0 * 2.0f);
}

fn confidence_of_0( uncertainty_px_0 : f32) -> f32
{
    return 1.0f / (1.0f + 2.0f * uncertainty_px_0);
}

fn RWRaster_holds_0( _S9 : RWRaster_std140_0,  _S10 : i32,  _S11 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S10), u32(_S11)) < vec2<u32>(u32(_S9.width_1), u32(_S9.height_1)))));
}

fn Raster_index_0( _S12 : Raster_std140_0,  _S13 : i32,  _S14 : i32) -> i32
{
    return _S12.first_0 + _S14 * _S12.width_0 + _S13;
}

fn Values_operatorx5Bx5D_get_0( _S15 : Values_std140_0,  _S16 : i32) -> vec4<f32>
{
    return entryPointParams_cues_values_values_0[_S16];
}

fn Raster_at_0( _S17 : Raster_std140_0,  _S18 : i32,  _S19 : i32) -> vec4<f32>
{
    var _S20 : i32 = Raster_index_0((_S17), _S18, _S19);
    var _S21 : Values_std140_0 = _S17.values_0;
    var _S22 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S21), _S20);
    return _S22;
}

fn Raster_nearest_0( _S23 : Raster_std140_0,  _S24 : i32,  _S25 : i32) -> vec4<f32>
{
    var _S26 : vec4<f32> = Raster_at_0((_S23), clamp(_S24, i32(0), _S23.width_0 - i32(1)), clamp(_S25, i32(0), _S23.height_0 - i32(1)));
    return _S26;
}

struct Values_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Raster_0
{
     values_0 : Values_0,
     width_0 : i32,
     height_0 : i32,
     first_0 : i32,
     unused_1 : i32,
};

fn Raster_index_1( _S27 : Raster_0,  _S28 : i32,  _S29 : i32) -> i32
{
    return _S27.first_0 + _S29 * _S27.width_0 + _S28;
}

fn Values_operatorx5Bx5D_get_1( _S30 : Values_0,  _S31 : i32) -> vec4<f32>
{
    return entryPointParams_cues_values_values_0[_S31];
}

fn Raster_at_1( _S32 : Raster_0,  _S33 : i32,  _S34 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_1(_S32.values_0, Raster_index_1(_S32, _S33, _S34));
}

fn Raster_is_there_0( _S35 : Raster_std140_1) -> bool
{
    return (_S35.width_0) > i32(0);
}

fn Raster_index_2( _S36 : Raster_std140_1,  _S37 : i32,  _S38 : i32) -> i32
{
    return _S36.first_0 + _S38 * _S36.width_0 + _S37;
}

fn Values_operatorx5Bx5D_get_2( _S39 : Values_std140_1,  _S40 : i32) -> f32
{
    return entryPointParams_start_values_values_0[_S40];
}

fn Raster_at_2( _S41 : Raster_std140_1,  _S42 : i32,  _S43 : i32) -> f32
{
    var _S44 : i32 = Raster_index_2((_S41), _S42, _S43);
    var _S45 : Values_std140_1 = _S41.values_0;
    var _S46 : f32 = Values_operatorx5Bx5D_get_2((_S45), _S44);
    return _S46;
}

fn Raster_nearest_1( _S47 : Raster_std140_1,  _S48 : i32,  _S49 : i32) -> f32
{
    var _S50 : f32 = Raster_at_2((_S47), clamp(_S48, i32(0), _S47.width_0 - i32(1)), clamp(_S49, i32(0), _S47.height_0 - i32(1)));
    return _S50;
}

fn RWRaster_index_0( _S51 : RWRaster_std140_0,  _S52 : i32,  _S53 : i32) -> i32
{
    return _S51.first_1 + _S53 * _S51.width_1 + _S52;
}

fn RWRaster_put_0( _S54 : RWRaster_std140_0,  _S55 : i32,  _S56 : i32,  _S57 : f32)
{
    var _S58 : i32 = RWRaster_index_0((_S54), _S55, _S56);
    entryPointParams_to_values_values_0[_S58] = _S57;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S59 : i32 = thread_x_0();
    var _S60 : i32 = thread_y_0();
    var _S61 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S62 : bool = RWRaster_holds_0((_S61), _S59, _S60);
    if(!_S62)
    {
        return;
    }
    var _S63 : i32 = _S59 - i32(4);
    var _S64 : i32 = _S60 - i32(4);
    var _S65 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S66 : vec4<f32> = Raster_nearest_0((_S65), _S63, _S64);
    var _S67 : vec4<f32> = vec4<f32>(0.00076175999129191f);
    var _S68 : vec4<f32> = _S66 * _S67;
    var _S69 : i32 = _S59 + i32(1) - i32(4);
    var _S70 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S71 : vec4<f32> = Raster_nearest_0((_S70), _S69, _S64);
    var _S72 : vec4<f32> = vec4<f32>(0.00182987994048744f);
    var means_0 : vec4<f32> = _S68 + _S71 * _S72;
    var _S73 : i32 = _S59 + i32(2) - i32(4);
    var _S74 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S75 : vec4<f32> = Raster_nearest_0((_S74), _S73, _S64);
    var _S76 : vec4<f32> = vec4<f32>(0.00341688003391027f);
    var means_1 : vec4<f32> = means_0 + _S75 * _S76;
    var _S77 : i32 = _S59 + i32(3) - i32(4);
    var _S78 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S79 : vec4<f32> = Raster_nearest_0((_S78), _S77, _S64);
    var _S80 : vec4<f32> = vec4<f32>(0.00497351959347725f);
    var means_2 : vec4<f32> = means_1 + _S79 * _S80;
    var _S81 : i32 = _S59 + i32(4) - i32(4);
    var _S82 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S83 : vec4<f32> = Raster_nearest_0((_S82), _S81, _S64);
    var _S84 : vec4<f32> = vec4<f32>(0.00563591998070478f);
    var means_3 : vec4<f32> = means_2 + _S83 * _S84;
    var _S85 : i32 = _S59 + i32(5) - i32(4);
    var _S86 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S87 : vec4<f32> = Raster_nearest_0((_S86), _S85, _S64);
    var means_4 : vec4<f32> = means_3 + _S87 * _S80;
    var _S88 : i32 = _S59 + i32(6) - i32(4);
    var _S89 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S90 : vec4<f32> = Raster_nearest_0((_S89), _S88, _S64);
    var means_5 : vec4<f32> = means_4 + _S90 * _S76;
    var _S91 : i32 = _S59 + i32(7) - i32(4);
    var _S92 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S93 : vec4<f32> = Raster_nearest_0((_S92), _S91, _S64);
    var means_6 : vec4<f32> = means_5 + _S93 * _S72;
    var _S94 : i32 = _S59 + i32(8) - i32(4);
    var _S95 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S96 : vec4<f32> = Raster_nearest_0((_S95), _S94, _S64);
    var means_7 : vec4<f32> = means_6 + _S96 * _S67;
    var _S97 : i32 = _S60 + i32(1) - i32(4);
    var _S98 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S99 : vec4<f32> = Raster_nearest_0((_S98), _S63, _S97);
    var means_8 : vec4<f32> = means_7 + _S99 * _S72;
    var _S100 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S101 : vec4<f32> = Raster_nearest_0((_S100), _S69, _S97);
    var _S102 : vec4<f32> = vec4<f32>(0.00439568981528282f);
    var means_9 : vec4<f32> = means_8 + _S101 * _S102;
    var _S103 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S104 : vec4<f32> = Raster_nearest_0((_S103), _S73, _S97);
    var _S105 : vec4<f32> = vec4<f32>(0.00820793956518173f);
    var means_10 : vec4<f32> = means_9 + _S104 * _S105;
    var _S106 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S107 : vec4<f32> = Raster_nearest_0((_S106), _S77, _S97);
    var _S108 : vec4<f32> = vec4<f32>(0.01194725930690765f);
    var means_11 : vec4<f32> = means_10 + _S107 * _S108;
    var _S109 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S110 : vec4<f32> = Raster_nearest_0((_S109), _S81, _S97);
    var _S111 : vec4<f32> = vec4<f32>(0.01353845931589603f);
    var means_12 : vec4<f32> = means_11 + _S110 * _S111;
    var _S112 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S113 : vec4<f32> = Raster_nearest_0((_S112), _S85, _S97);
    var means_13 : vec4<f32> = means_12 + _S113 * _S108;
    var _S114 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S115 : vec4<f32> = Raster_nearest_0((_S114), _S88, _S97);
    var means_14 : vec4<f32> = means_13 + _S115 * _S105;
    var _S116 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S117 : vec4<f32> = Raster_nearest_0((_S116), _S91, _S97);
    var means_15 : vec4<f32> = means_14 + _S117 * _S102;
    var _S118 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S119 : vec4<f32> = Raster_nearest_0((_S118), _S94, _S97);
    var means_16 : vec4<f32> = means_15 + _S119 * _S72;
    var _S120 : i32 = _S60 + i32(2) - i32(4);
    var _S121 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S122 : vec4<f32> = Raster_nearest_0((_S121), _S63, _S120);
    var means_17 : vec4<f32> = means_16 + _S122 * _S76;
    var _S123 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S124 : vec4<f32> = Raster_nearest_0((_S123), _S69, _S120);
    var means_18 : vec4<f32> = means_17 + _S124 * _S105;
    var _S125 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S126 : vec4<f32> = Raster_nearest_0((_S125), _S73, _S120);
    var _S127 : vec4<f32> = vec4<f32>(0.01532644033432007f);
    var means_19 : vec4<f32> = means_18 + _S126 * _S127;
    var _S128 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S129 : vec4<f32> = Raster_nearest_0((_S128), _S77, _S120);
    var _S130 : vec4<f32> = vec4<f32>(0.02230875939130783f);
    var means_20 : vec4<f32> = means_19 + _S129 * _S130;
    var _S131 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S132 : vec4<f32> = Raster_nearest_0((_S131), _S81, _S120);
    var _S133 : vec4<f32> = vec4<f32>(0.02527995966374874f);
    var means_21 : vec4<f32> = means_20 + _S132 * _S133;
    var _S134 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S135 : vec4<f32> = Raster_nearest_0((_S134), _S85, _S120);
    var means_22 : vec4<f32> = means_21 + _S135 * _S130;
    var _S136 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S137 : vec4<f32> = Raster_nearest_0((_S136), _S88, _S120);
    var means_23 : vec4<f32> = means_22 + _S137 * _S127;
    var _S138 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S139 : vec4<f32> = Raster_nearest_0((_S138), _S91, _S120);
    var means_24 : vec4<f32> = means_23 + _S139 * _S105;
    var _S140 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S141 : vec4<f32> = Raster_nearest_0((_S140), _S94, _S120);
    var means_25 : vec4<f32> = means_24 + _S141 * _S76;
    var _S142 : i32 = _S60 + i32(3) - i32(4);
    var _S143 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S144 : vec4<f32> = Raster_nearest_0((_S143), _S63, _S142);
    var means_26 : vec4<f32> = means_25 + _S144 * _S80;
    var _S145 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S146 : vec4<f32> = Raster_nearest_0((_S145), _S69, _S142);
    var means_27 : vec4<f32> = means_26 + _S146 * _S108;
    var _S147 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S148 : vec4<f32> = Raster_nearest_0((_S147), _S73, _S142);
    var means_28 : vec4<f32> = means_27 + _S148 * _S130;
    var _S149 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S150 : vec4<f32> = Raster_nearest_0((_S149), _S77, _S142);
    var _S151 : vec4<f32> = vec4<f32>(0.03247203677892685f);
    var means_29 : vec4<f32> = means_28 + _S150 * _S151;
    var _S152 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S153 : vec4<f32> = Raster_nearest_0((_S152), _S81, _S142);
    var _S154 : vec4<f32> = vec4<f32>(0.03679683804512024f);
    var means_30 : vec4<f32> = means_29 + _S153 * _S154;
    var _S155 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S156 : vec4<f32> = Raster_nearest_0((_S155), _S85, _S142);
    var means_31 : vec4<f32> = means_30 + _S156 * _S151;
    var _S157 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S158 : vec4<f32> = Raster_nearest_0((_S157), _S88, _S142);
    var means_32 : vec4<f32> = means_31 + _S158 * _S130;
    var _S159 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S160 : vec4<f32> = Raster_nearest_0((_S159), _S91, _S142);
    var means_33 : vec4<f32> = means_32 + _S160 * _S108;
    var _S161 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S162 : vec4<f32> = Raster_nearest_0((_S161), _S94, _S142);
    var means_34 : vec4<f32> = means_33 + _S162 * _S80;
    var _S163 : i32 = _S60 + i32(4) - i32(4);
    var _S164 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S165 : vec4<f32> = Raster_nearest_0((_S164), _S63, _S163);
    var means_35 : vec4<f32> = means_34 + _S165 * _S84;
    var _S166 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S167 : vec4<f32> = Raster_nearest_0((_S166), _S69, _S163);
    var means_36 : vec4<f32> = means_35 + _S167 * _S111;
    var _S168 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S169 : vec4<f32> = Raster_nearest_0((_S168), _S73, _S163);
    var means_37 : vec4<f32> = means_36 + _S169 * _S133;
    var _S170 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S171 : vec4<f32> = Raster_nearest_0((_S170), _S77, _S163);
    var means_38 : vec4<f32> = means_37 + _S171 * _S154;
    var _S172 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S173 : vec4<f32> = Raster_nearest_0((_S172), _S81, _S163);
    var means_39 : vec4<f32> = means_38 + _S173 * vec4<f32>(0.04169763997197151f);
    var _S174 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S175 : vec4<f32> = Raster_nearest_0((_S174), _S85, _S163);
    var means_40 : vec4<f32> = means_39 + _S175 * _S154;
    var _S176 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S177 : vec4<f32> = Raster_nearest_0((_S176), _S88, _S163);
    var means_41 : vec4<f32> = means_40 + _S177 * _S133;
    var _S178 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S179 : vec4<f32> = Raster_nearest_0((_S178), _S91, _S163);
    var means_42 : vec4<f32> = means_41 + _S179 * _S111;
    var _S180 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S181 : vec4<f32> = Raster_nearest_0((_S180), _S94, _S163);
    var means_43 : vec4<f32> = means_42 + _S181 * _S84;
    var _S182 : i32 = _S60 + i32(5) - i32(4);
    var _S183 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S184 : vec4<f32> = Raster_nearest_0((_S183), _S63, _S182);
    var means_44 : vec4<f32> = means_43 + _S184 * _S80;
    var _S185 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S186 : vec4<f32> = Raster_nearest_0((_S185), _S69, _S182);
    var means_45 : vec4<f32> = means_44 + _S186 * _S108;
    var _S187 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S188 : vec4<f32> = Raster_nearest_0((_S187), _S73, _S182);
    var means_46 : vec4<f32> = means_45 + _S188 * _S130;
    var _S189 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S190 : vec4<f32> = Raster_nearest_0((_S189), _S77, _S182);
    var means_47 : vec4<f32> = means_46 + _S190 * _S151;
    var _S191 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S192 : vec4<f32> = Raster_nearest_0((_S191), _S81, _S182);
    var means_48 : vec4<f32> = means_47 + _S192 * _S154;
    var _S193 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S194 : vec4<f32> = Raster_nearest_0((_S193), _S85, _S182);
    var means_49 : vec4<f32> = means_48 + _S194 * _S151;
    var _S195 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S196 : vec4<f32> = Raster_nearest_0((_S195), _S88, _S182);
    var means_50 : vec4<f32> = means_49 + _S196 * _S130;
    var _S197 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S198 : vec4<f32> = Raster_nearest_0((_S197), _S91, _S182);
    var means_51 : vec4<f32> = means_50 + _S198 * _S108;
    var _S199 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S200 : vec4<f32> = Raster_nearest_0((_S199), _S94, _S182);
    var means_52 : vec4<f32> = means_51 + _S200 * _S80;
    var _S201 : i32 = _S60 + i32(6) - i32(4);
    var _S202 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S203 : vec4<f32> = Raster_nearest_0((_S202), _S63, _S201);
    var means_53 : vec4<f32> = means_52 + _S203 * _S76;
    var _S204 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S205 : vec4<f32> = Raster_nearest_0((_S204), _S69, _S201);
    var means_54 : vec4<f32> = means_53 + _S205 * _S105;
    var _S206 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S207 : vec4<f32> = Raster_nearest_0((_S206), _S73, _S201);
    var means_55 : vec4<f32> = means_54 + _S207 * _S127;
    var _S208 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S209 : vec4<f32> = Raster_nearest_0((_S208), _S77, _S201);
    var means_56 : vec4<f32> = means_55 + _S209 * _S130;
    var _S210 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S211 : vec4<f32> = Raster_nearest_0((_S210), _S81, _S201);
    var means_57 : vec4<f32> = means_56 + _S211 * _S133;
    var _S212 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S213 : vec4<f32> = Raster_nearest_0((_S212), _S85, _S201);
    var means_58 : vec4<f32> = means_57 + _S213 * _S130;
    var _S214 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S215 : vec4<f32> = Raster_nearest_0((_S214), _S88, _S201);
    var means_59 : vec4<f32> = means_58 + _S215 * _S127;
    var _S216 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S217 : vec4<f32> = Raster_nearest_0((_S216), _S91, _S201);
    var means_60 : vec4<f32> = means_59 + _S217 * _S105;
    var _S218 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S219 : vec4<f32> = Raster_nearest_0((_S218), _S94, _S201);
    var means_61 : vec4<f32> = means_60 + _S219 * _S76;
    var _S220 : i32 = _S60 + i32(7) - i32(4);
    var _S221 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S222 : vec4<f32> = Raster_nearest_0((_S221), _S63, _S220);
    var means_62 : vec4<f32> = means_61 + _S222 * _S72;
    var _S223 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S224 : vec4<f32> = Raster_nearest_0((_S223), _S69, _S220);
    var means_63 : vec4<f32> = means_62 + _S224 * _S102;
    var _S225 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S226 : vec4<f32> = Raster_nearest_0((_S225), _S73, _S220);
    var means_64 : vec4<f32> = means_63 + _S226 * _S105;
    var _S227 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S228 : vec4<f32> = Raster_nearest_0((_S227), _S77, _S220);
    var means_65 : vec4<f32> = means_64 + _S228 * _S108;
    var _S229 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S230 : vec4<f32> = Raster_nearest_0((_S229), _S81, _S220);
    var means_66 : vec4<f32> = means_65 + _S230 * _S111;
    var _S231 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S232 : vec4<f32> = Raster_nearest_0((_S231), _S85, _S220);
    var means_67 : vec4<f32> = means_66 + _S232 * _S108;
    var _S233 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S234 : vec4<f32> = Raster_nearest_0((_S233), _S88, _S220);
    var means_68 : vec4<f32> = means_67 + _S234 * _S105;
    var _S235 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S236 : vec4<f32> = Raster_nearest_0((_S235), _S91, _S220);
    var means_69 : vec4<f32> = means_68 + _S236 * _S102;
    var _S237 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S238 : vec4<f32> = Raster_nearest_0((_S237), _S94, _S220);
    var means_70 : vec4<f32> = means_69 + _S238 * _S72;
    var _S239 : i32 = _S60 + i32(8) - i32(4);
    var _S240 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S241 : vec4<f32> = Raster_nearest_0((_S240), _S63, _S239);
    var means_71 : vec4<f32> = means_70 + _S241 * _S67;
    var _S242 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S243 : vec4<f32> = Raster_nearest_0((_S242), _S69, _S239);
    var means_72 : vec4<f32> = means_71 + _S243 * _S72;
    var _S244 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S245 : vec4<f32> = Raster_nearest_0((_S244), _S73, _S239);
    var means_73 : vec4<f32> = means_72 + _S245 * _S76;
    var _S246 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S247 : vec4<f32> = Raster_nearest_0((_S246), _S77, _S239);
    var means_74 : vec4<f32> = means_73 + _S247 * _S80;
    var _S248 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S249 : vec4<f32> = Raster_nearest_0((_S248), _S81, _S239);
    var means_75 : vec4<f32> = means_74 + _S249 * _S84;
    var _S250 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S251 : vec4<f32> = Raster_nearest_0((_S250), _S85, _S239);
    var means_76 : vec4<f32> = means_75 + _S251 * _S80;
    var _S252 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S253 : vec4<f32> = Raster_nearest_0((_S252), _S88, _S239);
    var means_77 : vec4<f32> = means_76 + _S253 * _S76;
    var _S254 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S255 : vec4<f32> = Raster_nearest_0((_S254), _S91, _S239);
    var means_78 : vec4<f32> = means_77 + _S255 * _S72;
    var _S256 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S257 : vec4<f32> = Raster_nearest_0((_S256), _S94, _S239);
    var means_79 : vec4<f32> = means_78 + _S257 * _S67;
    var _S258 : Values_0 = Values_0( entryPointParams_0.cues_0.values_0.buffer_number_0, entryPointParams_0.cues_0.values_0.unused_0 );
    var other_0 : Raster_0;
    other_0.values_0 = _S258;
    other_0.width_0 = entryPointParams_0.cues_0.width_0;
    other_0.height_0 = entryPointParams_0.cues_0.height_0;
    other_0.first_0 = entryPointParams_0.cues_0.first_0;
    other_0.unused_1 = entryPointParams_0.cues_0.unused_1;
    other_0.first_0 = other_0.first_0 + entryPointParams_0.cues_0.width_0 * entryPointParams_0.cues_0.height_0;
    var _S259 : vec4<f32> = Raster_at_1(other_0, _S59, _S60);
    var _S260 : f32 = _S259.x;
    var _S261 : f32 = _S259.y;
    var _S262 : f32 = _S259.z;
    var _S263 : f32 = means_79.x;
    var _S264 : f32 = sqrt(_S263 * means_79.y);
    var _S265 : f32 = (means_79.z - entryPointParams_0.weights_0.misfit_of_noise_0) / 0.05000000074505806f;
    var _S266 : f32 = sqrt(_S263 * _S264) * entryPointParams_0.weights_0.noise_0;
    var _S267 : f32 = _S264 * entryPointParams_0.weights_0.lost_detail_0;
    var _S268 : Raster_std140_0 = entryPointParams_0.cues_0;
    var _S269 : vec4<f32> = Raster_at_0((_S268), _S59, _S60);
    var _S270 : f32 = _S269.y * entryPointParams_0.weights_0.edge_0;
    var _S271 : f32 = _S263 * _S261 * entryPointParams_0.weights_0.aperture_0;
    var _S272 : f32 = 0.00999999977648258f / _S260;
    var _S273 : f32 = (_S262 + 1.0f) * saturate(_S265);
    var uncertainty_px_1 : f32 = sqrt(_S266 * _S266 + _S267 * _S267 + _S270 * _S270 + _S271 * _S271 + _S272 * _S272 + _S273 * _S273) * fma(_S259.w, entryPointParams_0.weights_0.growth_per_unseen_px2_0, 1.0f) * entryPointParams_0.weights_0.pixel_size_px_0;
    var _S274 : Raster_std140_1 = entryPointParams_0.start_0;
    var _S275 : bool = Raster_is_there_0((_S274));
    var uncertainty_px_2 : f32;
    if(_S275)
    {
        var _S276 : i32 = i32(4) * _S59 + i32(2);
        var _S277 : i32 = i32(4) * _S60 + i32(2);
        var _S278 : Raster_std140_1 = entryPointParams_0.start_0;
        var _S279 : f32 = Raster_nearest_1((_S278), _S276, _S277);
        var _S280 : f32 = uncertainty_px_of_0(max(_S279, 9.99999971718068537e-10f));
        var _S281 : f32 = saturate((_S280 + uncertainty_px_1 - 0.5f) / 1.5f);
        uncertainty_px_2 = max(uncertainty_px_1, _S280 * _S281 * _S281);
    }
    else
    {
        uncertainty_px_2 = uncertainty_px_1;
    }
    var _S282 : f32 = confidence_of_0(uncertainty_px_2);
    var _S283 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S283), _S59, _S60, _S282);
    return;
}
