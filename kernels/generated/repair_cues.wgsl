// lanes: 1
// Generated from kernels/repair_cues.slang. Do not edit it.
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

struct Values_std140_2
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_1
{
    @align(16) values_1 : Values_std140_2,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_1 : i32,
};

struct Raster_std140_2
{
    @align(16) values_1 : Values_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_1 : i32,
};

struct Evidence_std140_0
{
    @align(16) pair_0 : LevelPair_std140_0,
    @align(16) flow_0 : Raster_std140_0,
    @align(16) warped_0 : Raster_std140_0,
    @align(16) matches_0 : Raster_std140_1,
    @align(16) coarser_0 : Raster_std140_0,
    @align(16) coarser_confidence_0 : Raster_std140_2,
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

struct RWBlocks_std140_0
{
    @align(16) groups_0 : RWRaster_std140_0,
    @align(16) own_groups_0 : i32,
    @align(4) message_groups_0 : i32,
    @align(8) groups_per_direction_0 : i32,
    @align(4) scale_0 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) evidence_0 : Evidence_std140_0,
    @align(16) level_0 : i32,
    @align(16) to_0 : RWBlocks_std140_0,
    @align(16) quadrants_0 : RWBlocks_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_evidence_pair_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_evidence_flow_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_evidence_warped_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_evidence_matches_values_values_0 : array<vec4<f32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_evidence_coarser_values_values_0 : array<vec2<f32>>;

@binding(6) @group(0) var<storage, read> entryPointParams_evidence_coarser_confidence_values_values_0 : array<f32>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_to_groups_values_values_0 : array<vec4<f32>>;

@binding(8) @group(0) var<storage, read_write> entryPointParams_quadrants_groups_values_values_0 : array<vec4<f32>>;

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

fn PlaneShape_index_0( this_0 : PlaneShape_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

struct Pixels_0
{
     at_0 : array<f32, i32(16)>,
};

fn Pixels_quadrants_0( this_1 : Pixels_0) -> vec4<f32>
{
    var means_0 : vec4<f32>;
    means_0[i32(0)] = (this_1.at_0[i32(0)] + this_1.at_0[i32(1)] + (this_1.at_0[i32(4)] + this_1.at_0[i32(5)])) * 0.25f;
    means_0[i32(1)] = (this_1.at_0[i32(2)] + this_1.at_0[i32(3)] + (this_1.at_0[i32(6)] + this_1.at_0[i32(7)])) * 0.25f;
    means_0[i32(2)] = (this_1.at_0[i32(8)] + this_1.at_0[i32(9)] + (this_1.at_0[i32(12)] + this_1.at_0[i32(13)])) * 0.25f;
    means_0[i32(3)] = (this_1.at_0[i32(10)] + this_1.at_0[i32(11)] + (this_1.at_0[i32(14)] + this_1.at_0[i32(15)])) * 0.25f;
    return means_0;
}

fn Pixels_mean_0( this_2 : Pixels_0) -> f32
{
    var _S9 : vec4<f32> = Pixels_quadrants_0(this_2);
    return (_S9.x + _S9.y + (_S9.z + _S9.w)) * 0.25f;
}

fn Pixels_texture_0( this_3 : Pixels_0) -> vec3<f32>
{
    var _S10 : f32 = this_3.at_0[i32(5)] - this_3.at_0[i32(0)];
    var _S11 : f32 = this_3.at_0[i32(1)] - this_3.at_0[i32(4)];
    var _S12 : f32 = _S10 + _S11;
    var _S13 : f32 = _S10 - _S11;
    var _S14 : f32 = this_3.at_0[i32(6)] - this_3.at_0[i32(1)];
    var _S15 : f32 = this_3.at_0[i32(2)] - this_3.at_0[i32(5)];
    var _S16 : f32 = _S14 + _S15;
    var _S17 : f32 = _S14 - _S15;
    var _S18 : f32 = this_3.at_0[i32(7)] - this_3.at_0[i32(2)];
    var _S19 : f32 = this_3.at_0[i32(3)] - this_3.at_0[i32(6)];
    var _S20 : f32 = _S18 + _S19;
    var _S21 : f32 = _S18 - _S19;
    var _S22 : f32 = this_3.at_0[i32(9)] - this_3.at_0[i32(4)];
    var _S23 : f32 = this_3.at_0[i32(5)] - this_3.at_0[i32(8)];
    var _S24 : f32 = _S22 + _S23;
    var _S25 : f32 = _S22 - _S23;
    var _S26 : f32 = this_3.at_0[i32(10)] - this_3.at_0[i32(5)];
    var _S27 : f32 = this_3.at_0[i32(6)] - this_3.at_0[i32(9)];
    var _S28 : f32 = _S26 + _S27;
    var _S29 : f32 = _S26 - _S27;
    var _S30 : f32 = this_3.at_0[i32(11)] - this_3.at_0[i32(6)];
    var _S31 : f32 = this_3.at_0[i32(7)] - this_3.at_0[i32(10)];
    var _S32 : f32 = _S30 + _S31;
    var _S33 : f32 = _S30 - _S31;
    var _S34 : f32 = this_3.at_0[i32(13)] - this_3.at_0[i32(8)];
    var _S35 : f32 = this_3.at_0[i32(9)] - this_3.at_0[i32(12)];
    var _S36 : f32 = _S34 + _S35;
    var _S37 : f32 = _S34 - _S35;
    var _S38 : f32 = this_3.at_0[i32(14)] - this_3.at_0[i32(9)];
    var _S39 : f32 = this_3.at_0[i32(10)] - this_3.at_0[i32(13)];
    var _S40 : f32 = _S38 + _S39;
    var _S41 : f32 = _S38 - _S39;
    var _S42 : f32 = this_3.at_0[i32(15)] - this_3.at_0[i32(10)];
    var _S43 : f32 = this_3.at_0[i32(11)] - this_3.at_0[i32(14)];
    var _S44 : f32 = _S42 + _S43;
    var _S45 : f32 = _S42 - _S43;
    return (vec3<f32>(_S12, _S12, _S13) * vec3<f32>(_S12, _S13, _S13) + vec3<f32>(_S16, _S16, _S17) * vec3<f32>(_S16, _S17, _S17) + vec3<f32>(_S20, _S20, _S21) * vec3<f32>(_S20, _S21, _S21) + vec3<f32>(_S24, _S24, _S25) * vec3<f32>(_S24, _S25, _S25) + vec3<f32>(_S28, _S28, _S29) * vec3<f32>(_S28, _S29, _S29) + vec3<f32>(_S32, _S32, _S33) * vec3<f32>(_S32, _S33, _S33) + vec3<f32>(_S36, _S36, _S37) * vec3<f32>(_S36, _S37, _S37) + vec3<f32>(_S40, _S40, _S41) * vec3<f32>(_S40, _S41, _S41) + vec3<f32>(_S44, _S44, _S45) * vec3<f32>(_S44, _S45, _S45)) / vec3<f32>(36.0f);
}

fn weakest_texture_0( xx_0 : f32,  xy_0 : f32,  yy_0 : f32) -> f32
{
    var _S46 : f32 = xx_0 - yy_0;
    return max(0.5f * (xx_0 + yy_0) - sqrt(0.25f * _S46 * _S46 + xy_0 * xy_0), 0.0f);
}

fn Pixels_magnitudes_0( this_4 : Pixels_0) -> Pixels_0
{
    var other_0 : Pixels_0 = this_4;
    other_0.at_0[i32(0)] = abs(this_4.at_0[i32(0)]);
    other_0.at_0[i32(1)] = abs(this_4.at_0[i32(1)]);
    other_0.at_0[i32(2)] = abs(this_4.at_0[i32(2)]);
    other_0.at_0[i32(3)] = abs(this_4.at_0[i32(3)]);
    other_0.at_0[i32(4)] = abs(this_4.at_0[i32(4)]);
    other_0.at_0[i32(5)] = abs(this_4.at_0[i32(5)]);
    other_0.at_0[i32(6)] = abs(this_4.at_0[i32(6)]);
    other_0.at_0[i32(7)] = abs(this_4.at_0[i32(7)]);
    other_0.at_0[i32(8)] = abs(this_4.at_0[i32(8)]);
    other_0.at_0[i32(9)] = abs(this_4.at_0[i32(9)]);
    other_0.at_0[i32(10)] = abs(this_4.at_0[i32(10)]);
    other_0.at_0[i32(11)] = abs(this_4.at_0[i32(11)]);
    other_0.at_0[i32(12)] = abs(this_4.at_0[i32(12)]);
    other_0.at_0[i32(13)] = abs(this_4.at_0[i32(13)]);
    other_0.at_0[i32(14)] = abs(this_4.at_0[i32(14)]);
    other_0.at_0[i32(15)] = abs(this_4.at_0[i32(15)]);
    return other_0;
}

fn Pixels_variance_0( this_5 : Pixels_0) -> f32
{
    var _S47 : f32 = Pixels_mean_0(this_5);
    var _S48 : f32 = this_5.at_0[i32(0)] - _S47;
    var _S49 : f32 = this_5.at_0[i32(1)] - _S47;
    var _S50 : f32 = this_5.at_0[i32(2)] - _S47;
    var _S51 : f32 = this_5.at_0[i32(3)] - _S47;
    var _S52 : f32 = this_5.at_0[i32(4)] - _S47;
    var _S53 : f32 = this_5.at_0[i32(5)] - _S47;
    var _S54 : f32 = this_5.at_0[i32(6)] - _S47;
    var _S55 : f32 = this_5.at_0[i32(7)] - _S47;
    var _S56 : f32 = this_5.at_0[i32(8)] - _S47;
    var _S57 : f32 = this_5.at_0[i32(9)] - _S47;
    var _S58 : f32 = this_5.at_0[i32(10)] - _S47;
    var _S59 : f32 = this_5.at_0[i32(11)] - _S47;
    var _S60 : f32 = this_5.at_0[i32(12)] - _S47;
    var _S61 : f32 = this_5.at_0[i32(13)] - _S47;
    var _S62 : f32 = this_5.at_0[i32(14)] - _S47;
    var _S63 : f32 = this_5.at_0[i32(15)] - _S47;
    return (_S48 * _S48 + _S49 * _S49 + _S50 * _S50 + _S51 * _S51 + _S52 * _S52 + _S53 * _S53 + _S54 * _S54 + _S55 * _S55 + _S56 * _S56 + _S57 * _S57 + _S58 * _S58 + _S59 * _S59 + _S60 * _S60 + _S61 * _S61 + _S62 * _S62 + _S63 * _S63) / 16.0f;
}

fn flow_px_get_0( this_6 : vec4<f32>) -> vec2<f32>
{
    return this_6.xy;
}

fn apart_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return abs(a_0.x - b_0.x) + abs(a_0.y - b_0.y);
}

fn misfit_get_0( this_7 : vec4<f32>) -> f32
{
    return this_7.z;
}

fn grey_get_0( this_8 : vec4<f32>) -> f32
{
    return this_8.w;
}

fn squashed_0( value_0 : f32) -> f32
{
    var _S64 : f32 = f32((bitcast<i32>((abs(value_0) + 1.0f))) - i32(1065353216)) * 2.98023223876953125e-08f;
    var _S65 : f32;
    if(value_0 < 0.0f)
    {
        _S65 = - _S64;
    }
    else
    {
        _S65 = _S64;
    }
    return _S65;
}

fn squashed_1( values_3 : vec4<f32>) -> vec4<f32>
{
    return vec4<f32>(squashed_0(values_3.x), squashed_0(values_3.y), squashed_0(values_3.z), squashed_0(values_3.w));
}

fn RWRaster_holds_0( _S66 : RWRaster_std140_0,  _S67 : i32,  _S68 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S67), u32(_S68)) < vec2<u32>(u32(_S66.width_2), u32(_S66.height_2)))));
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

fn LevelPair_x24init_0( _S69 : Pyramids_0,  _S70 : PlaneShape_std140_0) -> LevelPair_0
{
    var _S71 : LevelPair_0;
    _S71.pyramids_0 = _S69;
    _S71.shape_0.origin_0 = _S70.origin_0;
    _S71.shape_0.width_0 = _S70.width_0;
    _S71.shape_0.height_0 = _S70.height_0;
    _S71.shape_0.pitch_0 = _S70.pitch_0;
    return _S71;
}

fn Values_operatorx5Bx5D_get_0( _S72 : Values_0,  _S73 : i32) -> f32
{
    return entryPointParams_evidence_pair_pyramids_values_values_0[_S73];
}

fn Pyramids_white_0( _S74 : Pyramids_0) -> f32
{
    return max(Values_operatorx5Bx5D_get_0(_S74.values_0, _S74.first_0 + i32(1)), Values_operatorx5Bx5D_get_0(_S74.values_0, _S74.second_0 + i32(1)));
}

fn LevelPair_gain_0( _S75 : LevelPair_0) -> f32
{
    return 255.0f / Pyramids_white_0(_S75.pyramids_0);
}

fn LevelPair_offset_0( _S76 : LevelPair_0) -> f32
{
    return Values_operatorx5Bx5D_get_0(_S76.pyramids_0.values_0, _S76.pyramids_0.first_0) - Values_operatorx5Bx5D_get_0(_S76.pyramids_0.values_0, _S76.pyramids_0.second_0);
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

fn Raster_index_0( _S77 : Raster_0,  _S78 : i32,  _S79 : i32) -> i32
{
    return _S77.first_1 + _S79 * _S77.width_1 + _S78;
}

fn Values_operatorx5Bx5D_get_1( _S80 : Values_1,  _S81 : i32) -> vec2<f32>
{
    return entryPointParams_evidence_warped_values_values_0[_S81];
}

fn Raster_at_0( _S82 : Raster_0,  _S83 : i32,  _S84 : i32) -> vec2<f32>
{
    return Values_operatorx5Bx5D_get_1(_S82.values_1, Raster_index_0(_S82, _S83, _S84));
}

fn Raster_index_1( _S85 : Raster_0,  _S86 : i32,  _S87 : i32) -> i32
{
    return _S85.first_1 + _S87 * _S85.width_1 + _S86;
}

fn Values_operatorx5Bx5D_get_2( _S88 : Values_1,  _S89 : i32) -> vec2<f32>
{
    return entryPointParams_evidence_flow_values_values_0[_S89];
}

fn Raster_at_1( _S90 : Raster_0,  _S91 : i32,  _S92 : i32) -> vec2<f32>
{
    return Values_operatorx5Bx5D_get_2(_S90.values_1, Raster_index_1(_S90, _S91, _S92));
}

struct Plane_0
{
     values_4 : Values_0,
     shape_1 : PlaneShape_0,
};

fn Plane_x24init_0( _S93 : Values_0,  _S94 : PlaneShape_0) -> Plane_0
{
    var _S95 : Plane_0;
    _S95.values_4 = _S93;
    _S95.shape_1 = _S94;
    return _S95;
}

fn Values_operatorx5Bx5D_get_3( _S96 : Values_0,  _S97 : i32) -> f32
{
    return entryPointParams_evidence_pair_pyramids_values_values_0[_S97];
}

fn Plane_at_0( _S98 : Plane_0,  _S99 : i32,  _S100 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_3(_S98.values_4, PlaneShape_index_0(_S98.shape_1, _S99, _S100));
}

fn RWRaster_holds_1( _S101 : RWRaster_std140_0,  _S102 : i32,  _S103 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S102), u32(_S103)) < vec2<u32>(u32(_S101.width_2), u32(_S101.height_2)))));
}

fn RWBlocks_place_0( _S104 : RWBlocks_std140_0,  _S105 : i32,  _S106 : i32) -> i32
{
    return clamp(_S106, i32(0), _S104.groups_0.height_2 - i32(1)) * _S104.groups_0.width_2 + clamp(_S105, i32(0), _S104.groups_0.width_2 - i32(1));
}

fn RWBlocks_count_0( _S107 : RWBlocks_std140_0) -> i32
{
    return _S107.groups_0.width_2 * _S107.groups_0.height_2;
}

fn RWBlocks_index_0( _S108 : RWBlocks_std140_0,  _S109 : i32,  _S110 : i32) -> i32
{
    var _S111 : i32 = (i32(block_place.z));
    var _S112 : i32 = _S111 * _S108.groups_per_direction_0 + _S110;
    var _S113 : i32 = RWBlocks_count_0((_S108));
    return _S112 * _S113 + _S109;
}

fn RWBlocks_put_0( _S114 : RWBlocks_std140_0,  _S115 : i32,  _S116 : i32,  _S117 : vec4<f32>)
{
    var _S118 : i32 = RWBlocks_index_0((_S114), _S115, _S116);
    entryPointParams_quadrants_groups_values_values_0[_S118] = _S117;
    return;
}

struct Values_2
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Raster_1
{
     values_1 : Values_2,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_1 : i32,
};

fn Raster_index_2( _S119 : Raster_1,  _S120 : i32,  _S121 : i32) -> i32
{
    return _S119.first_1 + _S121 * _S119.width_1 + _S120;
}

fn Values_operatorx5Bx5D_get_4( _S122 : Values_2,  _S123 : i32) -> vec4<f32>
{
    return entryPointParams_evidence_matches_values_values_0[_S123];
}

fn Raster_at_2( _S124 : Raster_1,  _S125 : i32,  _S126 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_4(_S124.values_1, Raster_index_2(_S124, _S125, _S126));
}

fn Raster_is_there_0( _S127 : Raster_std140_0) -> bool
{
    return (_S127.width_1) > i32(0);
}

fn Raster_index_3( _S128 : Raster_0,  _S129 : i32,  _S130 : i32) -> i32
{
    return _S128.first_1 + _S130 * _S128.width_1 + _S129;
}

fn Values_operatorx5Bx5D_get_5( _S131 : Values_1,  _S132 : i32) -> vec2<f32>
{
    return entryPointParams_evidence_coarser_values_values_0[_S132];
}

fn inherited_0( _S133 : Raster_0,  _S134 : i32,  _S135 : i32) -> vec2<f32>
{
    var _S136 : i32 = i32(2) * _S134;
    var _S137 : i32;
    if((_S136 + i32(1)) < (_S133.width_1))
    {
        _S137 = i32(1);
    }
    else
    {
        _S137 = i32(0);
    }
    var _S138 : i32 = i32(2) * _S135;
    var _S139 : i32;
    if((_S138 + i32(1)) < (_S133.height_1))
    {
        _S139 = _S133.width_1;
    }
    else
    {
        _S139 = i32(0);
    }
    var _S140 : i32 = Raster_index_3(_S133, _S136, _S138);
    var _S141 : i32 = _S140 + _S139;
    return (Values_operatorx5Bx5D_get_5(_S133.values_1, _S140) + Values_operatorx5Bx5D_get_5(_S133.values_1, _S140 + _S137) + (Values_operatorx5Bx5D_get_5(_S133.values_1, _S141) + Values_operatorx5Bx5D_get_5(_S133.values_1, _S141 + _S137))) * vec2<f32>(0.5f);
}

fn Raster_is_there_1( _S142 : Raster_std140_2) -> bool
{
    return (_S142.width_1) > i32(0);
}

struct Raster_2
{
     values_1 : Values_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_1 : i32,
};

fn Raster_index_4( _S143 : Raster_2,  _S144 : i32,  _S145 : i32) -> i32
{
    return _S143.first_1 + _S145 * _S143.width_1 + _S144;
}

fn Values_operatorx5Bx5D_get_6( _S146 : Values_0,  _S147 : i32) -> f32
{
    return entryPointParams_evidence_coarser_confidence_values_values_0[_S147];
}

fn Raster_at_3( _S148 : Raster_2,  _S149 : i32,  _S150 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_6(_S148.values_1, Raster_index_4(_S148, _S149, _S150));
}

fn way_back_0( _S151 : Raster_1,  _S152 : vec2<f32>,  _S153 : vec2<f32>) -> vec4<f32>
{
    var _S154 : vec2<f32> = _S152 + _S153 * vec2<f32>(0.25f);
    var _S155 : vec2<f32> = floor(_S154);
    var _S156 : vec2<f32> = vec2<f32>(f32(_S151.width_1 - i32(1)), f32(_S151.height_1 - i32(1)));
    var _S157 : vec2<f32> = vec2<f32>(0.0f);
    var _S158 : vec2<i32> = vec2<i32>(clamp(_S155, _S157, _S156));
    var _S159 : vec4<f32> = Raster_at_2(_S151, _S158.x, _S158.y);
    var _S160 : vec2<f32> = _S154 - _S155;
    var _S161 : vec2<f32> = vec2<f32>(1.0f);
    var _S162 : vec2<f32> = _S161 - abs(_S160);
    const _S163 : vec2<f32> = vec2<f32>(1.0f, 0.0f);
    var _S164 : vec2<i32> = vec2<i32>(clamp(_S155 + _S163, _S157, _S156));
    var _S165 : vec4<f32> = Raster_at_2(_S151, _S164.x, _S164.y);
    var _S166 : vec2<f32> = _S161 - abs(_S160 - _S163);
    const _S167 : vec2<f32> = vec2<f32>(0.0f, 1.0f);
    var _S168 : vec2<i32> = vec2<i32>(clamp(_S155 + _S167, _S157, _S156));
    var _S169 : vec4<f32> = Raster_at_2(_S151, _S168.x, _S168.y);
    var _S170 : vec2<f32> = _S161 - abs(_S160 - _S167);
    const _S171 : vec2<f32> = vec2<f32>(1.0f, 1.0f);
    var _S172 : vec2<i32> = vec2<i32>(clamp(_S155 + _S171, _S157, _S156));
    var _S173 : vec4<f32> = Raster_at_2(_S151, _S172.x, _S172.y);
    var _S174 : vec2<f32> = _S161 - abs(_S160 - _S171);
    var sums_0 : vec4<f32> = vec4<f32>(_S159.xyz, 1.0f / (apart_0(_S153, (vec2<f32>(0) - flow_px_get_0(_S159))) + 0.25f)) * vec4<f32>((_S162.x * _S162.y)) + vec4<f32>(_S165.xyz, 1.0f / (apart_0(_S153, (vec2<f32>(0) - flow_px_get_0(_S165))) + 0.25f)) * vec4<f32>((_S166.x * _S166.y)) + vec4<f32>(_S169.xyz, 1.0f / (apart_0(_S153, (vec2<f32>(0) - flow_px_get_0(_S169))) + 0.25f)) * vec4<f32>((_S170.x * _S170.y)) + vec4<f32>(_S173.xyz, 1.0f / (apart_0(_S153, (vec2<f32>(0) - flow_px_get_0(_S173))) + 0.25f)) * vec4<f32>((_S174.x * _S174.y));
    return vec4<f32>(sums_0.xyz, 1.0f / sums_0.w - 0.25f);
}

fn inset_cells_0( _S175 : Raster_1,  _S176 : vec2<f32>,  _S177 : vec2<f32>) -> f32
{
    var _S178 : vec2<f32> = _S176 + _S177 * vec2<f32>(0.25f);
    var _S179 : vec2<f32> = min(_S178, vec2<f32>(f32(_S175.width_1 - i32(1)), f32(_S175.height_1 - i32(1))) - _S178);
    return min(min(_S179.x, _S179.y), 4.0f);
}

fn Raster_nearest_0( _S180 : Raster_1,  _S181 : i32,  _S182 : i32) -> vec4<f32>
{
    return Raster_at_2(_S180, clamp(_S181, i32(0), _S180.width_1 - i32(1)), clamp(_S182, i32(0), _S180.height_1 - i32(1)));
}

fn RWBlocks_place_1( _S183 : RWBlocks_std140_0,  _S184 : i32,  _S185 : i32) -> i32
{
    return clamp(_S185, i32(0), _S183.groups_0.height_2 - i32(1)) * _S183.groups_0.width_2 + clamp(_S184, i32(0), _S183.groups_0.width_2 - i32(1));
}

fn RWBlocks_count_1( _S186 : RWBlocks_std140_0) -> i32
{
    return _S186.groups_0.width_2 * _S186.groups_0.height_2;
}

fn RWBlocks_index_1( _S187 : RWBlocks_std140_0,  _S188 : i32,  _S189 : i32) -> i32
{
    var _S190 : i32 = (i32(block_place.z));
    var _S191 : i32 = _S190 * _S187.groups_per_direction_0 + _S189;
    var _S192 : i32 = RWBlocks_count_1((_S187));
    return _S191 * _S192 + _S188;
}

fn RWBlocks_put_1( _S193 : RWBlocks_std140_0,  _S194 : i32,  _S195 : i32,  _S196 : vec4<f32>)
{
    var _S197 : i32 = RWBlocks_index_1((_S193), _S194, _S195);
    entryPointParams_to_groups_values_values_0[_S197] = _S196;
    return;
}

fn RWBlocks_more_0( _S198 : RWBlocks_std140_0) -> i32
{
    return _S198.own_groups_0 + _S198.message_groups_0;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S199 : i32 = thread_x_0();
    var _S200 : i32 = thread_y_0();
    var _S201 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S202 : bool = RWRaster_holds_0((_S201.groups_0), _S199, _S200);
    if(!_S202)
    {
        return;
    }
    var _S203 : LevelPair_std140_0 = entryPointParams_0.evidence_0.pair_0;
    var _S204 : i32 = (i32(block_place.z));
    var _S205 : Values_0 = Values_0( _S203.pyramids_0.values_0.buffer_number_0, _S203.pyramids_0.values_0.unused_0 );
    var pyramids_1 : Pyramids_0;
    pyramids_1.values_0 = _S205;
    pyramids_1.first_0 = _S203.pyramids_0.first_0;
    pyramids_1.second_0 = _S203.pyramids_0.second_0;
    var _S206 : bool = _S204 == i32(0);
    var _S207 : i32;
    if(_S206)
    {
        _S207 = _S203.pyramids_0.first_0;
    }
    else
    {
        _S207 = _S203.pyramids_0.second_0;
    }
    pyramids_1.first_0 = _S207;
    if(_S206)
    {
        _S207 = _S203.pyramids_0.second_0;
    }
    else
    {
        _S207 = _S203.pyramids_0.first_0;
    }
    pyramids_1.second_0 = _S207;
    var _S208 : Pyramids_0 = pyramids_1;
    var _S209 : LevelPair_0 = LevelPair_x24init_0(_S208, (_S203.shape_0));
    var _S210 : f32 = LevelPair_gain_0(_S209);
    var _S211 : f32 = LevelPair_offset_0(_S209);
    var _S212 : i32 = i32(4) * _S199;
    var _S213 : i32 = min(_S212, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S214 : i32 = i32(4) * _S200;
    var _S215 : i32 = min(_S214, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S216 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S217 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S218 : i32 = (i32(block_place.z));
    var other_1 : Raster_0;
    other_1.values_1 = _S217;
    other_1.width_1 = _S216.width_1;
    other_1.height_1 = _S216.height_1;
    other_1.first_1 = _S216.first_1;
    other_1.unused_1 = _S216.unused_1;
    other_1.first_1 = other_1.first_1 + _S218 * _S216.width_1 * _S216.height_1;
    var _S219 : vec2<f32> = Raster_at_0(other_1, _S213, _S215);
    var _S220 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S221 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S222 : i32 = (i32(block_place.z));
    var other_2 : Raster_0;
    other_2.values_1 = _S221;
    other_2.width_1 = _S220.width_1;
    other_2.height_1 = _S220.height_1;
    other_2.first_1 = _S220.first_1;
    other_2.unused_1 = _S220.unused_1;
    other_2.first_1 = other_2.first_1 + _S222 * _S220.width_1 * _S220.height_1;
    var _S223 : vec2<f32> = Raster_at_1(other_2, _S213, _S215);
    var earlier_0 : Pixels_0;
    var _S224 : PlaneShape_0 = _S209.shape_0;
    _S224.origin_0 = _S224.origin_0 + _S209.pyramids_0.first_0;
    var _S225 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S224), _S213, _S215) + _S211) * _S210;
    earlier_0.at_0[i32(0)] = _S225;
    var later_0 : Pixels_0;
    var _S226 : PlaneShape_0 = _S209.shape_0;
    _S226.origin_0 = _S226.origin_0 + _S209.pyramids_0.second_0;
    var _S227 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S226), _S213, _S215) * _S210;
    later_0.at_0[i32(0)] = _S227;
    var at_rest_0 : Pixels_0;
    at_rest_0.at_0[i32(0)] = _S227 - _S225;
    var warped_1 : Pixels_0;
    warped_1.at_0[i32(0)] = _S219.x;
    var moved_0 : Pixels_0;
    moved_0.at_0[i32(0)] = _S219.y;
    var us_0 : Pixels_0;
    us_0.at_0[i32(0)] = _S223.x;
    var vs_0 : Pixels_0;
    vs_0.at_0[i32(0)] = _S223.y;
    var _S228 : i32 = _S212 + i32(1);
    var _S229 : i32 = min(_S228, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S230 : i32 = min(_S214, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S231 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S232 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S233 : i32 = (i32(block_place.z));
    var other_3 : Raster_0;
    other_3.values_1 = _S232;
    other_3.width_1 = _S231.width_1;
    other_3.height_1 = _S231.height_1;
    other_3.first_1 = _S231.first_1;
    other_3.unused_1 = _S231.unused_1;
    other_3.first_1 = other_3.first_1 + _S233 * _S231.width_1 * _S231.height_1;
    var _S234 : vec2<f32> = Raster_at_0(other_3, _S229, _S230);
    var _S235 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S236 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S237 : i32 = (i32(block_place.z));
    var other_4 : Raster_0;
    other_4.values_1 = _S236;
    other_4.width_1 = _S235.width_1;
    other_4.height_1 = _S235.height_1;
    other_4.first_1 = _S235.first_1;
    other_4.unused_1 = _S235.unused_1;
    other_4.first_1 = other_4.first_1 + _S237 * _S235.width_1 * _S235.height_1;
    var _S238 : vec2<f32> = Raster_at_1(other_4, _S229, _S230);
    var _S239 : PlaneShape_0 = _S209.shape_0;
    _S239.origin_0 = _S239.origin_0 + _S209.pyramids_0.first_0;
    var _S240 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S239), _S229, _S230) + _S211) * _S210;
    earlier_0.at_0[i32(1)] = _S240;
    var _S241 : PlaneShape_0 = _S209.shape_0;
    _S241.origin_0 = _S241.origin_0 + _S209.pyramids_0.second_0;
    var _S242 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S241), _S229, _S230) * _S210;
    later_0.at_0[i32(1)] = _S242;
    at_rest_0.at_0[i32(1)] = _S242 - _S240;
    warped_1.at_0[i32(1)] = _S234.x;
    moved_0.at_0[i32(1)] = _S234.y;
    us_0.at_0[i32(1)] = _S238.x;
    vs_0.at_0[i32(1)] = _S238.y;
    var _S243 : i32 = _S212 + i32(2);
    var _S244 : i32 = min(_S243, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S245 : i32 = min(_S214, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S246 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S247 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S248 : i32 = (i32(block_place.z));
    var other_5 : Raster_0;
    other_5.values_1 = _S247;
    other_5.width_1 = _S246.width_1;
    other_5.height_1 = _S246.height_1;
    other_5.first_1 = _S246.first_1;
    other_5.unused_1 = _S246.unused_1;
    other_5.first_1 = other_5.first_1 + _S248 * _S246.width_1 * _S246.height_1;
    var _S249 : vec2<f32> = Raster_at_0(other_5, _S244, _S245);
    var _S250 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S251 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S252 : i32 = (i32(block_place.z));
    var other_6 : Raster_0;
    other_6.values_1 = _S251;
    other_6.width_1 = _S250.width_1;
    other_6.height_1 = _S250.height_1;
    other_6.first_1 = _S250.first_1;
    other_6.unused_1 = _S250.unused_1;
    other_6.first_1 = other_6.first_1 + _S252 * _S250.width_1 * _S250.height_1;
    var _S253 : vec2<f32> = Raster_at_1(other_6, _S244, _S245);
    var _S254 : PlaneShape_0 = _S209.shape_0;
    _S254.origin_0 = _S254.origin_0 + _S209.pyramids_0.first_0;
    var _S255 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S254), _S244, _S245) + _S211) * _S210;
    earlier_0.at_0[i32(2)] = _S255;
    var _S256 : PlaneShape_0 = _S209.shape_0;
    _S256.origin_0 = _S256.origin_0 + _S209.pyramids_0.second_0;
    var _S257 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S256), _S244, _S245) * _S210;
    later_0.at_0[i32(2)] = _S257;
    at_rest_0.at_0[i32(2)] = _S257 - _S255;
    warped_1.at_0[i32(2)] = _S249.x;
    moved_0.at_0[i32(2)] = _S249.y;
    us_0.at_0[i32(2)] = _S253.x;
    vs_0.at_0[i32(2)] = _S253.y;
    var _S258 : i32 = _S212 + i32(3);
    var _S259 : i32 = min(_S258, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S260 : i32 = min(_S214, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S261 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S262 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S263 : i32 = (i32(block_place.z));
    var other_7 : Raster_0;
    other_7.values_1 = _S262;
    other_7.width_1 = _S261.width_1;
    other_7.height_1 = _S261.height_1;
    other_7.first_1 = _S261.first_1;
    other_7.unused_1 = _S261.unused_1;
    other_7.first_1 = other_7.first_1 + _S263 * _S261.width_1 * _S261.height_1;
    var _S264 : vec2<f32> = Raster_at_0(other_7, _S259, _S260);
    var _S265 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S266 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S267 : i32 = (i32(block_place.z));
    var other_8 : Raster_0;
    other_8.values_1 = _S266;
    other_8.width_1 = _S265.width_1;
    other_8.height_1 = _S265.height_1;
    other_8.first_1 = _S265.first_1;
    other_8.unused_1 = _S265.unused_1;
    other_8.first_1 = other_8.first_1 + _S267 * _S265.width_1 * _S265.height_1;
    var _S268 : vec2<f32> = Raster_at_1(other_8, _S259, _S260);
    var _S269 : PlaneShape_0 = _S209.shape_0;
    _S269.origin_0 = _S269.origin_0 + _S209.pyramids_0.first_0;
    var _S270 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S269), _S259, _S260) + _S211) * _S210;
    earlier_0.at_0[i32(3)] = _S270;
    var _S271 : PlaneShape_0 = _S209.shape_0;
    _S271.origin_0 = _S271.origin_0 + _S209.pyramids_0.second_0;
    var _S272 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S271), _S259, _S260) * _S210;
    later_0.at_0[i32(3)] = _S272;
    at_rest_0.at_0[i32(3)] = _S272 - _S270;
    warped_1.at_0[i32(3)] = _S264.x;
    moved_0.at_0[i32(3)] = _S264.y;
    us_0.at_0[i32(3)] = _S268.x;
    vs_0.at_0[i32(3)] = _S268.y;
    var _S273 : i32 = min(_S212, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S274 : i32 = _S214 + i32(1);
    var _S275 : i32 = min(_S274, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S276 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S277 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S278 : i32 = (i32(block_place.z));
    var other_9 : Raster_0;
    other_9.values_1 = _S277;
    other_9.width_1 = _S276.width_1;
    other_9.height_1 = _S276.height_1;
    other_9.first_1 = _S276.first_1;
    other_9.unused_1 = _S276.unused_1;
    other_9.first_1 = other_9.first_1 + _S278 * _S276.width_1 * _S276.height_1;
    var _S279 : vec2<f32> = Raster_at_0(other_9, _S273, _S275);
    var _S280 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S281 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S282 : i32 = (i32(block_place.z));
    var other_10 : Raster_0;
    other_10.values_1 = _S281;
    other_10.width_1 = _S280.width_1;
    other_10.height_1 = _S280.height_1;
    other_10.first_1 = _S280.first_1;
    other_10.unused_1 = _S280.unused_1;
    other_10.first_1 = other_10.first_1 + _S282 * _S280.width_1 * _S280.height_1;
    var _S283 : vec2<f32> = Raster_at_1(other_10, _S273, _S275);
    var _S284 : PlaneShape_0 = _S209.shape_0;
    _S284.origin_0 = _S284.origin_0 + _S209.pyramids_0.first_0;
    var _S285 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S284), _S273, _S275) + _S211) * _S210;
    earlier_0.at_0[i32(4)] = _S285;
    var _S286 : PlaneShape_0 = _S209.shape_0;
    _S286.origin_0 = _S286.origin_0 + _S209.pyramids_0.second_0;
    var _S287 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S286), _S273, _S275) * _S210;
    later_0.at_0[i32(4)] = _S287;
    at_rest_0.at_0[i32(4)] = _S287 - _S285;
    warped_1.at_0[i32(4)] = _S279.x;
    moved_0.at_0[i32(4)] = _S279.y;
    us_0.at_0[i32(4)] = _S283.x;
    vs_0.at_0[i32(4)] = _S283.y;
    var _S288 : i32 = min(_S228, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S289 : i32 = min(_S274, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S290 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S291 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S292 : i32 = (i32(block_place.z));
    var other_11 : Raster_0;
    other_11.values_1 = _S291;
    other_11.width_1 = _S290.width_1;
    other_11.height_1 = _S290.height_1;
    other_11.first_1 = _S290.first_1;
    other_11.unused_1 = _S290.unused_1;
    other_11.first_1 = other_11.first_1 + _S292 * _S290.width_1 * _S290.height_1;
    var _S293 : vec2<f32> = Raster_at_0(other_11, _S288, _S289);
    var _S294 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S295 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S296 : i32 = (i32(block_place.z));
    var other_12 : Raster_0;
    other_12.values_1 = _S295;
    other_12.width_1 = _S294.width_1;
    other_12.height_1 = _S294.height_1;
    other_12.first_1 = _S294.first_1;
    other_12.unused_1 = _S294.unused_1;
    other_12.first_1 = other_12.first_1 + _S296 * _S294.width_1 * _S294.height_1;
    var _S297 : vec2<f32> = Raster_at_1(other_12, _S288, _S289);
    var _S298 : PlaneShape_0 = _S209.shape_0;
    _S298.origin_0 = _S298.origin_0 + _S209.pyramids_0.first_0;
    var _S299 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S298), _S288, _S289) + _S211) * _S210;
    earlier_0.at_0[i32(5)] = _S299;
    var _S300 : PlaneShape_0 = _S209.shape_0;
    _S300.origin_0 = _S300.origin_0 + _S209.pyramids_0.second_0;
    var _S301 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S300), _S288, _S289) * _S210;
    later_0.at_0[i32(5)] = _S301;
    at_rest_0.at_0[i32(5)] = _S301 - _S299;
    warped_1.at_0[i32(5)] = _S293.x;
    moved_0.at_0[i32(5)] = _S293.y;
    us_0.at_0[i32(5)] = _S297.x;
    vs_0.at_0[i32(5)] = _S297.y;
    var _S302 : i32 = min(_S243, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S303 : i32 = min(_S274, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S304 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S305 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S306 : i32 = (i32(block_place.z));
    var other_13 : Raster_0;
    other_13.values_1 = _S305;
    other_13.width_1 = _S304.width_1;
    other_13.height_1 = _S304.height_1;
    other_13.first_1 = _S304.first_1;
    other_13.unused_1 = _S304.unused_1;
    other_13.first_1 = other_13.first_1 + _S306 * _S304.width_1 * _S304.height_1;
    var _S307 : vec2<f32> = Raster_at_0(other_13, _S302, _S303);
    var _S308 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S309 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S310 : i32 = (i32(block_place.z));
    var other_14 : Raster_0;
    other_14.values_1 = _S309;
    other_14.width_1 = _S308.width_1;
    other_14.height_1 = _S308.height_1;
    other_14.first_1 = _S308.first_1;
    other_14.unused_1 = _S308.unused_1;
    other_14.first_1 = other_14.first_1 + _S310 * _S308.width_1 * _S308.height_1;
    var _S311 : vec2<f32> = Raster_at_1(other_14, _S302, _S303);
    var _S312 : PlaneShape_0 = _S209.shape_0;
    _S312.origin_0 = _S312.origin_0 + _S209.pyramids_0.first_0;
    var _S313 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S312), _S302, _S303) + _S211) * _S210;
    earlier_0.at_0[i32(6)] = _S313;
    var _S314 : PlaneShape_0 = _S209.shape_0;
    _S314.origin_0 = _S314.origin_0 + _S209.pyramids_0.second_0;
    var _S315 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S314), _S302, _S303) * _S210;
    later_0.at_0[i32(6)] = _S315;
    at_rest_0.at_0[i32(6)] = _S315 - _S313;
    warped_1.at_0[i32(6)] = _S307.x;
    moved_0.at_0[i32(6)] = _S307.y;
    us_0.at_0[i32(6)] = _S311.x;
    vs_0.at_0[i32(6)] = _S311.y;
    var _S316 : i32 = min(_S258, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S317 : i32 = min(_S274, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S318 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S319 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S320 : i32 = (i32(block_place.z));
    var other_15 : Raster_0;
    other_15.values_1 = _S319;
    other_15.width_1 = _S318.width_1;
    other_15.height_1 = _S318.height_1;
    other_15.first_1 = _S318.first_1;
    other_15.unused_1 = _S318.unused_1;
    other_15.first_1 = other_15.first_1 + _S320 * _S318.width_1 * _S318.height_1;
    var _S321 : vec2<f32> = Raster_at_0(other_15, _S316, _S317);
    var _S322 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S323 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S324 : i32 = (i32(block_place.z));
    var other_16 : Raster_0;
    other_16.values_1 = _S323;
    other_16.width_1 = _S322.width_1;
    other_16.height_1 = _S322.height_1;
    other_16.first_1 = _S322.first_1;
    other_16.unused_1 = _S322.unused_1;
    other_16.first_1 = other_16.first_1 + _S324 * _S322.width_1 * _S322.height_1;
    var _S325 : vec2<f32> = Raster_at_1(other_16, _S316, _S317);
    var _S326 : PlaneShape_0 = _S209.shape_0;
    _S326.origin_0 = _S326.origin_0 + _S209.pyramids_0.first_0;
    var _S327 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S326), _S316, _S317) + _S211) * _S210;
    earlier_0.at_0[i32(7)] = _S327;
    var _S328 : PlaneShape_0 = _S209.shape_0;
    _S328.origin_0 = _S328.origin_0 + _S209.pyramids_0.second_0;
    var _S329 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S328), _S316, _S317) * _S210;
    later_0.at_0[i32(7)] = _S329;
    at_rest_0.at_0[i32(7)] = _S329 - _S327;
    warped_1.at_0[i32(7)] = _S321.x;
    moved_0.at_0[i32(7)] = _S321.y;
    us_0.at_0[i32(7)] = _S325.x;
    vs_0.at_0[i32(7)] = _S325.y;
    var _S330 : i32 = min(_S212, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S331 : i32 = _S214 + i32(2);
    var _S332 : i32 = min(_S331, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S333 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S334 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S335 : i32 = (i32(block_place.z));
    var other_17 : Raster_0;
    other_17.values_1 = _S334;
    other_17.width_1 = _S333.width_1;
    other_17.height_1 = _S333.height_1;
    other_17.first_1 = _S333.first_1;
    other_17.unused_1 = _S333.unused_1;
    other_17.first_1 = other_17.first_1 + _S335 * _S333.width_1 * _S333.height_1;
    var _S336 : vec2<f32> = Raster_at_0(other_17, _S330, _S332);
    var _S337 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S338 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S339 : i32 = (i32(block_place.z));
    var other_18 : Raster_0;
    other_18.values_1 = _S338;
    other_18.width_1 = _S337.width_1;
    other_18.height_1 = _S337.height_1;
    other_18.first_1 = _S337.first_1;
    other_18.unused_1 = _S337.unused_1;
    other_18.first_1 = other_18.first_1 + _S339 * _S337.width_1 * _S337.height_1;
    var _S340 : vec2<f32> = Raster_at_1(other_18, _S330, _S332);
    var _S341 : PlaneShape_0 = _S209.shape_0;
    _S341.origin_0 = _S341.origin_0 + _S209.pyramids_0.first_0;
    var _S342 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S341), _S330, _S332) + _S211) * _S210;
    earlier_0.at_0[i32(8)] = _S342;
    var _S343 : PlaneShape_0 = _S209.shape_0;
    _S343.origin_0 = _S343.origin_0 + _S209.pyramids_0.second_0;
    var _S344 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S343), _S330, _S332) * _S210;
    later_0.at_0[i32(8)] = _S344;
    at_rest_0.at_0[i32(8)] = _S344 - _S342;
    warped_1.at_0[i32(8)] = _S336.x;
    moved_0.at_0[i32(8)] = _S336.y;
    us_0.at_0[i32(8)] = _S340.x;
    vs_0.at_0[i32(8)] = _S340.y;
    var _S345 : i32 = min(_S228, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S346 : i32 = min(_S331, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S347 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S348 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S349 : i32 = (i32(block_place.z));
    var other_19 : Raster_0;
    other_19.values_1 = _S348;
    other_19.width_1 = _S347.width_1;
    other_19.height_1 = _S347.height_1;
    other_19.first_1 = _S347.first_1;
    other_19.unused_1 = _S347.unused_1;
    other_19.first_1 = other_19.first_1 + _S349 * _S347.width_1 * _S347.height_1;
    var _S350 : vec2<f32> = Raster_at_0(other_19, _S345, _S346);
    var _S351 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S352 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S353 : i32 = (i32(block_place.z));
    var other_20 : Raster_0;
    other_20.values_1 = _S352;
    other_20.width_1 = _S351.width_1;
    other_20.height_1 = _S351.height_1;
    other_20.first_1 = _S351.first_1;
    other_20.unused_1 = _S351.unused_1;
    other_20.first_1 = other_20.first_1 + _S353 * _S351.width_1 * _S351.height_1;
    var _S354 : vec2<f32> = Raster_at_1(other_20, _S345, _S346);
    var _S355 : PlaneShape_0 = _S209.shape_0;
    _S355.origin_0 = _S355.origin_0 + _S209.pyramids_0.first_0;
    var _S356 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S355), _S345, _S346) + _S211) * _S210;
    earlier_0.at_0[i32(9)] = _S356;
    var _S357 : PlaneShape_0 = _S209.shape_0;
    _S357.origin_0 = _S357.origin_0 + _S209.pyramids_0.second_0;
    var _S358 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S357), _S345, _S346) * _S210;
    later_0.at_0[i32(9)] = _S358;
    at_rest_0.at_0[i32(9)] = _S358 - _S356;
    warped_1.at_0[i32(9)] = _S350.x;
    moved_0.at_0[i32(9)] = _S350.y;
    us_0.at_0[i32(9)] = _S354.x;
    vs_0.at_0[i32(9)] = _S354.y;
    var _S359 : i32 = min(_S243, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S360 : i32 = min(_S331, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S361 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S362 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S363 : i32 = (i32(block_place.z));
    var other_21 : Raster_0;
    other_21.values_1 = _S362;
    other_21.width_1 = _S361.width_1;
    other_21.height_1 = _S361.height_1;
    other_21.first_1 = _S361.first_1;
    other_21.unused_1 = _S361.unused_1;
    other_21.first_1 = other_21.first_1 + _S363 * _S361.width_1 * _S361.height_1;
    var _S364 : vec2<f32> = Raster_at_0(other_21, _S359, _S360);
    var _S365 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S366 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S367 : i32 = (i32(block_place.z));
    var other_22 : Raster_0;
    other_22.values_1 = _S366;
    other_22.width_1 = _S365.width_1;
    other_22.height_1 = _S365.height_1;
    other_22.first_1 = _S365.first_1;
    other_22.unused_1 = _S365.unused_1;
    other_22.first_1 = other_22.first_1 + _S367 * _S365.width_1 * _S365.height_1;
    var _S368 : vec2<f32> = Raster_at_1(other_22, _S359, _S360);
    var _S369 : PlaneShape_0 = _S209.shape_0;
    _S369.origin_0 = _S369.origin_0 + _S209.pyramids_0.first_0;
    var _S370 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S369), _S359, _S360) + _S211) * _S210;
    earlier_0.at_0[i32(10)] = _S370;
    var _S371 : PlaneShape_0 = _S209.shape_0;
    _S371.origin_0 = _S371.origin_0 + _S209.pyramids_0.second_0;
    var _S372 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S371), _S359, _S360) * _S210;
    later_0.at_0[i32(10)] = _S372;
    at_rest_0.at_0[i32(10)] = _S372 - _S370;
    warped_1.at_0[i32(10)] = _S364.x;
    moved_0.at_0[i32(10)] = _S364.y;
    us_0.at_0[i32(10)] = _S368.x;
    vs_0.at_0[i32(10)] = _S368.y;
    var _S373 : i32 = min(_S258, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S374 : i32 = min(_S331, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S375 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S376 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S377 : i32 = (i32(block_place.z));
    var other_23 : Raster_0;
    other_23.values_1 = _S376;
    other_23.width_1 = _S375.width_1;
    other_23.height_1 = _S375.height_1;
    other_23.first_1 = _S375.first_1;
    other_23.unused_1 = _S375.unused_1;
    other_23.first_1 = other_23.first_1 + _S377 * _S375.width_1 * _S375.height_1;
    var _S378 : vec2<f32> = Raster_at_0(other_23, _S373, _S374);
    var _S379 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S380 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S381 : i32 = (i32(block_place.z));
    var other_24 : Raster_0;
    other_24.values_1 = _S380;
    other_24.width_1 = _S379.width_1;
    other_24.height_1 = _S379.height_1;
    other_24.first_1 = _S379.first_1;
    other_24.unused_1 = _S379.unused_1;
    other_24.first_1 = other_24.first_1 + _S381 * _S379.width_1 * _S379.height_1;
    var _S382 : vec2<f32> = Raster_at_1(other_24, _S373, _S374);
    var _S383 : PlaneShape_0 = _S209.shape_0;
    _S383.origin_0 = _S383.origin_0 + _S209.pyramids_0.first_0;
    var _S384 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S383), _S373, _S374) + _S211) * _S210;
    earlier_0.at_0[i32(11)] = _S384;
    var _S385 : PlaneShape_0 = _S209.shape_0;
    _S385.origin_0 = _S385.origin_0 + _S209.pyramids_0.second_0;
    var _S386 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S385), _S373, _S374) * _S210;
    later_0.at_0[i32(11)] = _S386;
    at_rest_0.at_0[i32(11)] = _S386 - _S384;
    warped_1.at_0[i32(11)] = _S378.x;
    moved_0.at_0[i32(11)] = _S378.y;
    us_0.at_0[i32(11)] = _S382.x;
    vs_0.at_0[i32(11)] = _S382.y;
    var _S387 : i32 = min(_S212, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S388 : i32 = _S214 + i32(3);
    var _S389 : i32 = min(_S388, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S390 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S391 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S392 : i32 = (i32(block_place.z));
    var other_25 : Raster_0;
    other_25.values_1 = _S391;
    other_25.width_1 = _S390.width_1;
    other_25.height_1 = _S390.height_1;
    other_25.first_1 = _S390.first_1;
    other_25.unused_1 = _S390.unused_1;
    other_25.first_1 = other_25.first_1 + _S392 * _S390.width_1 * _S390.height_1;
    var _S393 : vec2<f32> = Raster_at_0(other_25, _S387, _S389);
    var _S394 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S395 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S396 : i32 = (i32(block_place.z));
    var other_26 : Raster_0;
    other_26.values_1 = _S395;
    other_26.width_1 = _S394.width_1;
    other_26.height_1 = _S394.height_1;
    other_26.first_1 = _S394.first_1;
    other_26.unused_1 = _S394.unused_1;
    other_26.first_1 = other_26.first_1 + _S396 * _S394.width_1 * _S394.height_1;
    var _S397 : vec2<f32> = Raster_at_1(other_26, _S387, _S389);
    var _S398 : PlaneShape_0 = _S209.shape_0;
    _S398.origin_0 = _S398.origin_0 + _S209.pyramids_0.first_0;
    var _S399 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S398), _S387, _S389) + _S211) * _S210;
    earlier_0.at_0[i32(12)] = _S399;
    var _S400 : PlaneShape_0 = _S209.shape_0;
    _S400.origin_0 = _S400.origin_0 + _S209.pyramids_0.second_0;
    var _S401 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S400), _S387, _S389) * _S210;
    later_0.at_0[i32(12)] = _S401;
    at_rest_0.at_0[i32(12)] = _S401 - _S399;
    warped_1.at_0[i32(12)] = _S393.x;
    moved_0.at_0[i32(12)] = _S393.y;
    us_0.at_0[i32(12)] = _S397.x;
    vs_0.at_0[i32(12)] = _S397.y;
    var _S402 : i32 = min(_S228, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S403 : i32 = min(_S388, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S404 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S405 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S406 : i32 = (i32(block_place.z));
    var other_27 : Raster_0;
    other_27.values_1 = _S405;
    other_27.width_1 = _S404.width_1;
    other_27.height_1 = _S404.height_1;
    other_27.first_1 = _S404.first_1;
    other_27.unused_1 = _S404.unused_1;
    other_27.first_1 = other_27.first_1 + _S406 * _S404.width_1 * _S404.height_1;
    var _S407 : vec2<f32> = Raster_at_0(other_27, _S402, _S403);
    var _S408 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S409 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S410 : i32 = (i32(block_place.z));
    var other_28 : Raster_0;
    other_28.values_1 = _S409;
    other_28.width_1 = _S408.width_1;
    other_28.height_1 = _S408.height_1;
    other_28.first_1 = _S408.first_1;
    other_28.unused_1 = _S408.unused_1;
    other_28.first_1 = other_28.first_1 + _S410 * _S408.width_1 * _S408.height_1;
    var _S411 : vec2<f32> = Raster_at_1(other_28, _S402, _S403);
    var _S412 : PlaneShape_0 = _S209.shape_0;
    _S412.origin_0 = _S412.origin_0 + _S209.pyramids_0.first_0;
    var _S413 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S412), _S402, _S403) + _S211) * _S210;
    earlier_0.at_0[i32(13)] = _S413;
    var _S414 : PlaneShape_0 = _S209.shape_0;
    _S414.origin_0 = _S414.origin_0 + _S209.pyramids_0.second_0;
    var _S415 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S414), _S402, _S403) * _S210;
    later_0.at_0[i32(13)] = _S415;
    at_rest_0.at_0[i32(13)] = _S415 - _S413;
    warped_1.at_0[i32(13)] = _S407.x;
    moved_0.at_0[i32(13)] = _S407.y;
    us_0.at_0[i32(13)] = _S411.x;
    vs_0.at_0[i32(13)] = _S411.y;
    var _S416 : i32 = min(_S243, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S417 : i32 = min(_S388, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S418 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S419 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S420 : i32 = (i32(block_place.z));
    var other_29 : Raster_0;
    other_29.values_1 = _S419;
    other_29.width_1 = _S418.width_1;
    other_29.height_1 = _S418.height_1;
    other_29.first_1 = _S418.first_1;
    other_29.unused_1 = _S418.unused_1;
    other_29.first_1 = other_29.first_1 + _S420 * _S418.width_1 * _S418.height_1;
    var _S421 : vec2<f32> = Raster_at_0(other_29, _S416, _S417);
    var _S422 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S423 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S424 : i32 = (i32(block_place.z));
    var other_30 : Raster_0;
    other_30.values_1 = _S423;
    other_30.width_1 = _S422.width_1;
    other_30.height_1 = _S422.height_1;
    other_30.first_1 = _S422.first_1;
    other_30.unused_1 = _S422.unused_1;
    other_30.first_1 = other_30.first_1 + _S424 * _S422.width_1 * _S422.height_1;
    var _S425 : vec2<f32> = Raster_at_1(other_30, _S416, _S417);
    var _S426 : PlaneShape_0 = _S209.shape_0;
    _S426.origin_0 = _S426.origin_0 + _S209.pyramids_0.first_0;
    var _S427 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S426), _S416, _S417) + _S211) * _S210;
    earlier_0.at_0[i32(14)] = _S427;
    var _S428 : PlaneShape_0 = _S209.shape_0;
    _S428.origin_0 = _S428.origin_0 + _S209.pyramids_0.second_0;
    var _S429 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S428), _S416, _S417) * _S210;
    later_0.at_0[i32(14)] = _S429;
    at_rest_0.at_0[i32(14)] = _S429 - _S427;
    warped_1.at_0[i32(14)] = _S421.x;
    moved_0.at_0[i32(14)] = _S421.y;
    us_0.at_0[i32(14)] = _S425.x;
    vs_0.at_0[i32(14)] = _S425.y;
    var _S430 : i32 = min(_S258, entryPointParams_0.evidence_0.flow_0.width_1 - i32(1));
    var _S431 : i32 = min(_S388, entryPointParams_0.evidence_0.flow_0.height_1 - i32(1));
    var _S432 : Raster_std140_0 = entryPointParams_0.evidence_0.warped_0;
    var _S433 : Values_1 = Values_1( entryPointParams_0.evidence_0.warped_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.warped_0.values_1.unused_0 );
    var _S434 : i32 = (i32(block_place.z));
    var other_31 : Raster_0;
    other_31.values_1 = _S433;
    other_31.width_1 = _S432.width_1;
    other_31.height_1 = _S432.height_1;
    other_31.first_1 = _S432.first_1;
    other_31.unused_1 = _S432.unused_1;
    other_31.first_1 = other_31.first_1 + _S434 * _S432.width_1 * _S432.height_1;
    var _S435 : vec2<f32> = Raster_at_0(other_31, _S430, _S431);
    var _S436 : Raster_std140_0 = entryPointParams_0.evidence_0.flow_0;
    var _S437 : Values_1 = Values_1( entryPointParams_0.evidence_0.flow_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.flow_0.values_1.unused_0 );
    var _S438 : i32 = (i32(block_place.z));
    var other_32 : Raster_0;
    other_32.values_1 = _S437;
    other_32.width_1 = _S436.width_1;
    other_32.height_1 = _S436.height_1;
    other_32.first_1 = _S436.first_1;
    other_32.unused_1 = _S436.unused_1;
    other_32.first_1 = other_32.first_1 + _S438 * _S436.width_1 * _S436.height_1;
    var _S439 : vec2<f32> = Raster_at_1(other_32, _S430, _S431);
    var _S440 : PlaneShape_0 = _S209.shape_0;
    _S440.origin_0 = _S440.origin_0 + _S209.pyramids_0.first_0;
    var _S441 : f32 = (Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S440), _S430, _S431) + _S211) * _S210;
    earlier_0.at_0[i32(15)] = _S441;
    var _S442 : PlaneShape_0 = _S209.shape_0;
    _S442.origin_0 = _S442.origin_0 + _S209.pyramids_0.second_0;
    var _S443 : f32 = Plane_at_0(Plane_x24init_0(_S209.pyramids_0.values_0, _S442), _S430, _S431) * _S210;
    later_0.at_0[i32(15)] = _S443;
    at_rest_0.at_0[i32(15)] = _S443 - _S441;
    warped_1.at_0[i32(15)] = _S435.x;
    moved_0.at_0[i32(15)] = _S435.y;
    us_0.at_0[i32(15)] = _S439.x;
    vs_0.at_0[i32(15)] = _S439.y;
    var _S444 : f32 = Pixels_mean_0(earlier_0);
    var _S445 : vec3<f32> = Pixels_texture_0(earlier_0);
    var _S446 : f32 = _S445.x;
    var _S447 : f32 = _S445.z;
    var _S448 : f32 = weakest_texture_0(_S446, _S445.y, _S447);
    var _S449 : f32 = Pixels_mean_0(us_0);
    var _S450 : f32 = Pixels_mean_0(vs_0);
    var _S451 : vec2<f32> = vec2<f32>(_S449, _S450);
    var cues_0 : array<vec4<f32>, i32(14)>;
    cues_0[i32(0)] = Pixels_quadrants_0(earlier_0) - vec4<f32>(_S444);
    var _S452 : vec4<f32> = vec4<f32>(2.0f);
    cues_0[i32(1)] = Pixels_quadrants_0(Pixels_magnitudes_0(moved_0)) * _S452;
    cues_0[i32(2)] = Pixels_quadrants_0(Pixels_magnitudes_0(at_rest_0)) * _S452;
    var _S453 : vec4<f32> = vec4<f32>(4.0f);
    cues_0[i32(3)] = vec4<f32>(Pixels_variance_0(earlier_0), Pixels_variance_0(warped_1), Pixels_variance_0(moved_0), Pixels_variance_0(at_rest_0)) * _S453;
    cues_0[i32(4)] = vec4<f32>(_S445, _S448) * _S453;
    cues_0[i32(5)] = vec4<f32>(_S444 / 32.0f, Pixels_mean_0(moved_0), Pixels_mean_0(at_rest_0), Pixels_variance_0(later_0) * 4.0f);
    cues_0[i32(6)] = (Pixels_quadrants_0(us_0) - vec4<f32>(_S449)) * _S453;
    cues_0[i32(7)] = (Pixels_quadrants_0(vs_0) - vec4<f32>(_S450)) * _S453;
    var _S454 : f32 = max(_S448 - (_S446 + _S447) * 9.99999997475242708e-07f, 0.0f);
    var _S455 : vec4<f32> = vec4<f32>(Pixels_quadrants_0(us_0)[i32(0)], Pixels_quadrants_0(vs_0)[i32(0)], Pixels_quadrants_0(earlier_0)[i32(0)], _S454);
    var _S456 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S457 : i32 = i32(2) * _S199;
    var _S458 : i32 = i32(2) * _S200;
    var _S459 : bool = RWRaster_holds_1((_S456.groups_0), _S457, _S458);
    if(_S459)
    {
        var _S460 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        var _S461 : i32 = RWBlocks_place_0((_S460), _S457, _S458);
        var _S462 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        RWBlocks_put_0((_S462), _S461, i32(0), _S455);
    }
    var _S463 : vec4<f32> = vec4<f32>(Pixels_quadrants_0(us_0)[i32(1)], Pixels_quadrants_0(vs_0)[i32(1)], Pixels_quadrants_0(earlier_0)[i32(1)], _S454);
    var _S464 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S465 : i32 = _S457 + i32(1);
    var _S466 : bool = RWRaster_holds_1((_S464.groups_0), _S465, _S458);
    if(_S466)
    {
        var _S467 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        var _S468 : i32 = RWBlocks_place_0((_S467), _S465, _S458);
        var _S469 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        RWBlocks_put_0((_S469), _S468, i32(0), _S463);
    }
    var _S470 : vec4<f32> = vec4<f32>(Pixels_quadrants_0(us_0)[i32(2)], Pixels_quadrants_0(vs_0)[i32(2)], Pixels_quadrants_0(earlier_0)[i32(2)], _S454);
    var _S471 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S472 : i32 = _S458 + i32(1);
    var _S473 : bool = RWRaster_holds_1((_S471.groups_0), _S457, _S472);
    if(_S473)
    {
        var _S474 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        var _S475 : i32 = RWBlocks_place_0((_S474), _S457, _S472);
        var _S476 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        RWBlocks_put_0((_S476), _S475, i32(0), _S470);
    }
    var _S477 : vec4<f32> = vec4<f32>(Pixels_quadrants_0(us_0)[i32(3)], Pixels_quadrants_0(vs_0)[i32(3)], Pixels_quadrants_0(earlier_0)[i32(3)], _S454);
    var _S478 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
    var _S479 : bool = RWRaster_holds_1((_S478.groups_0), _S465, _S472);
    if(_S479)
    {
        var _S480 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        var _S481 : i32 = RWBlocks_place_0((_S480), _S465, _S472);
        var _S482 : RWBlocks_std140_0 = entryPointParams_0.quadrants_0;
        RWBlocks_put_0((_S482), _S481, i32(0), _S477);
    }
    var _S483 : Raster_std140_1 = entryPointParams_0.evidence_0.matches_0;
    var _S484 : Values_2 = Values_2( entryPointParams_0.evidence_0.matches_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.matches_0.values_1.unused_0 );
    var _S485 : i32 = (i32(block_place.z));
    var other_33 : Raster_1;
    other_33.values_1 = _S484;
    other_33.width_1 = _S483.width_1;
    other_33.height_1 = _S483.height_1;
    other_33.first_1 = _S483.first_1;
    other_33.unused_1 = _S483.unused_1;
    other_33.first_1 = other_33.first_1 + _S485 * _S483.width_1 * _S483.height_1;
    var _S486 : Raster_1 = other_33;
    var _S487 : Raster_std140_1 = entryPointParams_0.evidence_0.matches_0;
    var _S488 : Values_2 = Values_2( entryPointParams_0.evidence_0.matches_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.matches_0.values_1.unused_0 );
    var _S489 : i32 = (i32(block_place.z));
    var _S490 : i32 = i32(1) - _S489;
    var other_34 : Raster_1;
    other_34.values_1 = _S488;
    other_34.width_1 = _S487.width_1;
    other_34.height_1 = _S487.height_1;
    other_34.first_1 = _S487.first_1;
    other_34.unused_1 = _S487.unused_1;
    other_34.first_1 = other_34.first_1 + _S490 * _S487.width_1 * _S487.height_1;
    var _S491 : Raster_1 = other_34;
    var _S492 : vec2<f32> = vec2<f32>(f32(_S199), f32(_S200));
    var _S493 : vec4<f32> = Raster_at_2(other_33, _S199, _S200);
    var _S494 : vec4<f32> = Raster_at_2(other_34, _S199, _S200);
    var _S495 : Raster_std140_0 = entryPointParams_0.evidence_0.coarser_0;
    var _S496 : bool = Raster_is_there_0((_S495));
    var coarser_px_0 : vec2<f32>;
    if(_S496)
    {
        var _S497 : Raster_std140_0 = entryPointParams_0.evidence_0.coarser_0;
        var _S498 : Values_1 = Values_1( entryPointParams_0.evidence_0.coarser_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.coarser_0.values_1.unused_0 );
        var _S499 : i32 = (i32(block_place.z));
        var other_35 : Raster_0;
        other_35.values_1 = _S498;
        other_35.width_1 = _S497.width_1;
        other_35.height_1 = _S497.height_1;
        other_35.first_1 = _S497.first_1;
        other_35.unused_1 = _S497.unused_1;
        other_35.first_1 = other_35.first_1 + _S499 * _S497.width_1 * _S497.height_1;
        coarser_px_0 = inherited_0(other_35, _S199, _S200);
    }
    else
    {
        coarser_px_0 = _S451;
    }
    var _S500 : Raster_std140_2 = entryPointParams_0.evidence_0.coarser_confidence_0;
    var _S501 : bool = Raster_is_there_1((_S500));
    var confidence_0 : f32;
    if(_S501)
    {
        var _S502 : Raster_std140_2 = entryPointParams_0.evidence_0.coarser_confidence_0;
        var _S503 : Values_0 = Values_0( entryPointParams_0.evidence_0.coarser_confidence_0.values_1.buffer_number_0, entryPointParams_0.evidence_0.coarser_confidence_0.values_1.unused_0 );
        var _S504 : i32 = (i32(block_place.z));
        var other_36 : Raster_2;
        other_36.values_1 = _S503;
        other_36.width_1 = _S502.width_1;
        other_36.height_1 = _S502.height_1;
        other_36.first_1 = _S502.first_1;
        other_36.unused_1 = _S502.unused_1;
        other_36.first_1 = other_36.first_1 + _S504 * _S502.width_1 * _S502.height_1;
        confidence_0 = Raster_at_3(other_36, _S199, _S200);
    }
    else
    {
        confidence_0 = 0.0f;
    }
    var _S505 : vec4<f32> = way_back_0(_S491, _S492, _S451);
    var _S506 : vec2<f32> = flow_px_get_0(_S493);
    cues_0[i32(8)] = (vec4<f32>(_S506, coarser_px_0) - vec4<f32>(_S449, _S450, _S449, _S450)) * _S453;
    var _S507 : vec2<f32> = _S505.xy;
    cues_0[i32(9)] = vec4<f32>(_S451 + _S507, apart_0(_S451, (vec2<f32>(0) - _S507)), _S505.w) * _S453;
    cues_0[i32(10)] = vec4<f32>(flow_px_get_0(_S494) + _S451, _S451 * vec2<f32>(0.5f)) * _S453;
    cues_0[i32(11)] = vec4<f32>(vec3<f32>(misfit_get_0(_S493), _S505.z, misfit_get_0(_S494)) * vec3<f32>(16.0f), way_back_0(_S491, _S492, _S506).w * 4.0f);
    cues_0[i32(12)] = vec4<f32>(inset_cells_0(_S486, _S492, _S451), inset_cells_0(_S486, _S492, coarser_px_0), confidence_0 * 5.0f / (1.0010000467300415f - confidence_0), 2.0f * f32(min(entryPointParams_0.level_0, i32(3))));
    cues_0[i32(13)] = vec4<f32>(grey_get_0(Raster_nearest_0(_S486, _S199 - i32(1), _S200)), grey_get_0(Raster_nearest_0(_S486, _S199 + i32(1), _S200)), grey_get_0(Raster_nearest_0(_S486, _S199, _S200 - i32(1))), grey_get_0(Raster_nearest_0(_S486, _S199, _S200 + i32(1)))) - vec4<f32>(grey_get_0(_S493));
    var _S508 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S509 : i32 = RWBlocks_place_1((_S508), _S199, _S200);
    var _S510 : vec4<f32> = squashed_1(cues_0[i32(0)]);
    var _S511 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S511), _S509, i32(0), _S510);
    var _S512 : vec4<f32> = squashed_1(cues_0[i32(1)]);
    var _S513 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S513), _S509, i32(1), _S512);
    var _S514 : vec4<f32> = squashed_1(cues_0[i32(2)]);
    var _S515 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S515), _S509, i32(2), _S514);
    var _S516 : vec4<f32> = squashed_1(cues_0[i32(3)]);
    var _S517 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S517), _S509, i32(3), _S516);
    var _S518 : vec4<f32> = squashed_1(cues_0[i32(4)]);
    var _S519 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S519), _S509, i32(4), _S518);
    var _S520 : vec4<f32> = squashed_1(cues_0[i32(5)]);
    var _S521 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S521), _S509, i32(5), _S520);
    var _S522 : vec4<f32> = squashed_1(cues_0[i32(6)]);
    var _S523 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S523), _S509, i32(6), _S522);
    var _S524 : vec4<f32> = squashed_1(cues_0[i32(7)]);
    var _S525 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S525), _S509, i32(7), _S524);
    var _S526 : vec4<f32> = squashed_1(cues_0[i32(8)]);
    var _S527 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S527), _S509, i32(8), _S526);
    var _S528 : vec4<f32> = squashed_1(cues_0[i32(9)]);
    var _S529 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S529), _S509, i32(9), _S528);
    var _S530 : vec4<f32> = squashed_1(cues_0[i32(10)]);
    var _S531 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S531), _S509, i32(10), _S530);
    var _S532 : vec4<f32> = squashed_1(cues_0[i32(11)]);
    var _S533 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S533), _S509, i32(11), _S532);
    var _S534 : vec4<f32> = squashed_1(cues_0[i32(12)]);
    var _S535 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S535), _S509, i32(12), _S534);
    var _S536 : vec4<f32> = squashed_1(cues_0[i32(13)]);
    var _S537 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S537), _S509, i32(13), _S536);
    var _S538 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S539 : i32 = RWBlocks_more_0((_S538));
    var _S540 : vec4<f32> = vec4<f32>(_S451, coarser_px_0);
    var _S541 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S541), _S509, _S539, _S540);
    var _S542 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S543 : i32 = RWBlocks_more_0((_S542));
    var _S544 : i32 = _S543 + i32(1);
    var _S545 : vec4<f32> = vec4<f32>(_S506, _S444, 0.0f);
    var _S546 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_1((_S546), _S509, _S544, _S545);
    return;
}
