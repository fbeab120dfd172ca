// lanes: 8
// Generated from kernels/confidence.slang. Do not edit it.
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

struct Trend_std140_0
{
    @align(16) models_0 : Raster_std140_0,
    @align(16) per_column_0 : f32,
    @align(4) per_row_0 : f32,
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
    @align(16) pair_0 : LevelPair_std140_0,
    @align(16) level_0 : i32,
    @align(4) flow_level_0 : i32,
    @align(16) checked_0 : Raster_std140_0,
    @align(16) trend_0 : Trend_std140_0,
    @align(16) flow_0 : Raster_std140_1,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_pair_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_checked_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_trend_models_values_values_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<f32>;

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
    return _S5 + _S6;
}

fn patch_column_0() -> i32
{
    var _S7 : i32 = (i32(local_place.x));
    return (_S7 & (i32(7)));
}

struct PatchPlace_0
{
     column_0 : i32,
     row_0 : i32,
     writer_0 : bool,
};

fn PatchPlace_x24init_0( columns_0 : i32,  rows_0 : i32) -> PatchPlace_0
{
    var _S8 : i32 = (i32(block_place.x));
    var _S9 : i32 = i32(4) * _S8;
    var _S10 : i32 = (i32(local_place.x));
    var _S11 : i32 = _S9 + ((((_S10 >> (u32(3)))) & (i32(3))));
    var _S12 : i32 = (i32(block_place.y));
    var _S13 : i32 = i32(4) * _S12;
    var _S14 : i32 = (i32(local_place.x));
    var _S15 : i32 = _S13 + ((_S14 >> (u32(5))));
    var _S16 : PatchPlace_0;
    _S16.column_0 = min(_S11, columns_0 - i32(1));
    _S16.row_0 = min(_S15, rows_0 - i32(1));
    var _S17 : bool;
    if(_S11 < columns_0)
    {
        _S17 = _S15 < rows_0;
    }
    else
    {
        _S17 = false;
    }
    if(_S17)
    {
        var _S18 : i32 = patch_column_0();
        _S17 = _S18 == i32(0);
    }
    else
    {
        _S17 = false;
    }
    _S16.writer_0 = _S17;
    return _S16;
}

fn corner_px_0( cell_0 : i32) -> i32
{
    return i32(4) * cell_0 - i32(2);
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
     rows_1 : array<f32, i32(8)>,
};

fn mean_0( patch_0 : Patch_0) -> f32
{
    var _S19 : f32 = sum_lanes_0(patch_0.rows_1[i32(0)] + patch_0.rows_1[i32(1)] + (patch_0.rows_1[i32(2)] + patch_0.rows_1[i32(3)]) + (patch_0.rows_1[i32(4)] + patch_0.rows_1[i32(5)] + (patch_0.rows_1[i32(6)] + patch_0.rows_1[i32(7)])));
    return _S19 * 0.015625f;
}

struct Contrast_0
{
     mean_1 : f32,
     scale_0 : f32,
};

fn Contrast_x24init_0( mean_2 : f32,  scale_1 : f32) -> Contrast_0
{
    var _S20 : Contrast_0;
    _S20.mean_1 = mean_2;
    _S20.scale_0 = scale_1;
    return _S20;
}

fn normalised_0( patch_1 : Patch_0,  contrast_0 : Contrast_0) -> Patch_0
{
    var _S21 : Patch_0 = patch_1;
    var _S22 : f32 = - contrast_0.mean_1 * contrast_0.scale_0;
    _S21.rows_1[i32(0)] = fma(_S21.rows_1[i32(0)], contrast_0.scale_0, _S22);
    _S21.rows_1[i32(1)] = fma(_S21.rows_1[i32(1)], contrast_0.scale_0, _S22);
    _S21.rows_1[i32(2)] = fma(_S21.rows_1[i32(2)], contrast_0.scale_0, _S22);
    _S21.rows_1[i32(3)] = fma(_S21.rows_1[i32(3)], contrast_0.scale_0, _S22);
    _S21.rows_1[i32(4)] = fma(_S21.rows_1[i32(4)], contrast_0.scale_0, _S22);
    _S21.rows_1[i32(5)] = fma(_S21.rows_1[i32(5)], contrast_0.scale_0, _S22);
    _S21.rows_1[i32(6)] = fma(_S21.rows_1[i32(6)], contrast_0.scale_0, _S22);
    _S21.rows_1[i32(7)] = fma(_S21.rows_1[i32(7)], contrast_0.scale_0, _S22);
    return _S21;
}

fn centred_0( patch_2 : Patch_0,  gain_0 : f32) -> Patch_0
{
    var _S23 : f32 = mean_0(patch_2);
    return normalised_0(patch_2, Contrast_x24init_0(_S23, gain_0));
}

struct Gradients_0
{
     along_x_0 : Patch_0,
     along_y_0 : Patch_0,
};

fn Gradients_x24init_0( along_x_1 : Patch_0,  along_y_1 : Patch_0) -> Gradients_0
{
    var _S24 : Gradients_0;
    _S24.along_x_0 = along_x_1;
    _S24.along_y_0 = along_y_1;
    return _S24;
}

fn inner_0( a_0 : Patch_0,  b_0 : Patch_0) -> f32
{
    var _S25 : f32 = sum_lanes_0(fma(a_0.rows_1[i32(7)], b_0.rows_1[i32(7)], fma(a_0.rows_1[i32(6)], b_0.rows_1[i32(6)], fma(a_0.rows_1[i32(5)], b_0.rows_1[i32(5)], fma(a_0.rows_1[i32(4)], b_0.rows_1[i32(4)], fma(a_0.rows_1[i32(3)], b_0.rows_1[i32(3)], fma(a_0.rows_1[i32(2)], b_0.rows_1[i32(2)], fma(a_0.rows_1[i32(1)], b_0.rows_1[i32(1)], fma(a_0.rows_1[i32(0)], b_0.rows_1[i32(0)], 0.0f)))))))));
    return _S25;
}

fn weakest_texture_0( xx_0 : f32,  xy_0 : f32,  yy_0 : f32) -> f32
{
    var _S26 : f32 = xx_0 - yy_0;
    return max(0.5f * (xx_0 + yy_0) - sqrt(0.25f * _S26 * _S26 + xy_0 * xy_0), 0.0f);
}

fn misfit_get_0( this_1 : vec4<f32>) -> f32
{
    return this_1.z;
}

fn apart_0( a_1 : vec2<f32>,  b_1 : vec2<f32>) -> f32
{
    return abs(a_1.x - b_1.x) + abs(a_1.y - b_1.y);
}

fn flow_px_get_0( this_2 : vec4<f32>) -> vec2<f32>
{
    return this_2.xy;
}

struct Sampled_0
{
     patch_3 : Patch_0,
     weight_0 : f32,
};

fn Sampled_x24init_0( patch_4 : Patch_0,  weight_1 : f32) -> Sampled_0
{
    var _S27 : Sampled_0;
    _S27.patch_3 = patch_4;
    _S27.weight_0 = weight_1;
    return _S27;
}

fn fourth_power_0( value_2 : f32) -> f32
{
    var _S28 : f32 = value_2 * value_2;
    return _S28 * _S28;
}

struct Model_0
{
     value_px_0 : vec2<f32>,
     along_x_px_0 : vec2<f32>,
     along_y_px_0 : vec2<f32>,
     support_0 : f32,
};

fn Model_x24init_0( value_px_1 : vec2<f32>,  along_x_px_1 : vec2<f32>,  along_y_px_1 : vec2<f32>,  support_1 : f32) -> Model_0
{
    var _S29 : Model_0;
    _S29.value_px_0 = value_px_1;
    _S29.along_x_px_0 = along_x_px_1;
    _S29.along_y_px_0 = along_y_px_1;
    _S29.support_0 = support_1;
    return _S29;
}

fn Model_at_0( this_3 : Model_0,  x_1 : f32,  y_1 : f32) -> vec2<f32>
{
    return this_3.value_px_0 + this_3.along_x_px_0 * vec2<f32>(x_1) + this_3.along_y_px_0 * vec2<f32>(y_1);
}

struct Expectation_0
{
     flow_px_0 : vec2<f32>,
     support_2 : f32,
};

fn Expectation_x24init_0( flow_px_1 : vec2<f32>,  support_3 : f32) -> Expectation_0
{
    var _S30 : Expectation_0;
    _S30.flow_px_0 = flow_px_1;
    _S30.support_2 = support_3;
    return _S30;
}

fn inner_1( a_2 : vec2<f32>,  b_2 : vec2<f32>) -> f32
{
    return a_2.x * b_2.x + a_2.y * b_2.y;
}

fn squared_0( a_3 : vec2<f32>) -> f32
{
    return inner_1(a_3, a_3);
}

fn of_codec_noise_0( expected_0 : Expectation_0,  flow_px_2 : vec2<f32>,  level_1 : i32) -> f32
{
    var _S31 : f32 = f32((i32(1) << (u32(i32(2) * level_1))));
    return min(0.20000000298023224f * ((squared_0(flow_px_2 - expected_0.flow_px_0) + 0.75999999046325684f * fourth_power_0(1.0f - expected_0.support_2) * squared_0(flow_px_2)) * _S31), 19.0f) / (1.0f + expected_0.support_2 * squared_0(expected_0.flow_px_0) * _S31 / 26.00999832153320312f);
}

fn Raster_index_0( _S32 : Raster_std140_0,  _S33 : i32,  _S34 : i32) -> i32
{
    return _S32.first_1 + _S34 * _S32.width_1 + _S33;
}

fn Values_operatorx5Bx5D_get_0( _S35 : Values_std140_1,  _S36 : i32) -> vec4<f32>
{
    return entryPointParams_checked_values_values_0[_S36];
}

fn Raster_at_0( _S37 : Raster_std140_0,  _S38 : i32,  _S39 : i32) -> vec4<f32>
{
    var _S40 : i32 = Raster_index_0((_S37), _S38, _S39);
    var _S41 : Values_std140_1 = _S37.values_1;
    var _S42 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S41), _S40);
    return _S42;
}

fn Raster_nearest_0( _S43 : Raster_std140_0,  _S44 : i32,  _S45 : i32) -> vec4<f32>
{
    var _S46 : vec4<f32> = Raster_at_0((_S43), clamp(_S44, i32(0), _S43.width_1 - i32(1)), clamp(_S45, i32(0), _S43.height_1 - i32(1)));
    return _S46;
}

fn Raster_index_1( _S47 : Raster_std140_1,  _S48 : i32,  _S49 : i32) -> i32
{
    return _S47.first_1 + _S49 * _S47.width_1 + _S48;
}

fn Values_operatorx5Bx5D_get_1( _S50 : Values_std140_2,  _S51 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S51];
}

fn Raster_at_1( _S52 : Raster_std140_1,  _S53 : i32,  _S54 : i32) -> vec2<f32>
{
    var _S55 : i32 = Raster_index_1((_S52), _S53, _S54);
    var _S56 : Values_std140_2 = _S52.values_1;
    var _S57 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S56), _S55);
    return _S57;
}

struct Values_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Plane_0
{
     values_3 : Values_0,
     shape_1 : PlaneShape_0,
};

fn Plane_x24init_0( _S58 : Values_std140_0,  _S59 : PlaneShape_0) -> Plane_0
{
    var _S60 : Plane_0;
    _S60.values_3.buffer_number_0 = _S58.buffer_number_0;
    _S60.values_3.unused_0 = _S58.unused_0;
    _S60.shape_1 = _S59;
    return _S60;
}

fn Values_operatorx5Bx5D_get_2( _S61 : Values_std140_0,  _S62 : i32) -> f32
{
    return entryPointParams_pair_pyramids_values_values_0[_S62];
}

fn Pyramids_white_0( _S63 : Pyramids_std140_0) -> f32
{
    var _S64 : i32 = _S63.first_0 + i32(1);
    var _S65 : Values_std140_0 = _S63.values_0;
    var _S66 : f32 = Values_operatorx5Bx5D_get_2((_S65), _S64);
    var _S67 : f32 = Values_operatorx5Bx5D_get_2((_S65), _S63.second_0 + i32(1));
    return max(_S66, _S67);
}

fn LevelPair_gain_0( _S68 : LevelPair_std140_0) -> f32
{
    var _S69 : Pyramids_std140_0 = _S68.pyramids_0;
    var _S70 : f32 = Pyramids_white_0((_S69));
    return 255.0f / _S70;
}

fn Values_operatorx5Bx5D_get_3( _S71 : Values_0,  _S72 : i32) -> f32
{
    return entryPointParams_pair_pyramids_values_values_0[_S72];
}

fn gradients_0( _S73 : Plane_0,  _S74 : i32,  _S75 : i32,  _S76 : f32) -> Gradients_0
{
    var _S77 : i32 = patch_column_0();
    var _S78 : i32 = PlaneShape_index_0(_S73.shape_1, _S74 + _S77, _S75);
    var middles_0 : array<f32, i32(10)>;
    var _S79 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S78 + i32(-1) * _S73.shape_1.pitch_0);
    middles_0[i32(0)] = _S79;
    var _S80 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S78);
    middles_0[i32(1)] = _S80;
    var _S81 : i32 = _S78 + _S73.shape_1.pitch_0;
    var _S82 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S81);
    middles_0[i32(2)] = _S82;
    var _S83 : i32 = _S78 + i32(2) * _S73.shape_1.pitch_0;
    var _S84 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S83);
    middles_0[i32(3)] = _S84;
    var _S85 : i32 = _S78 + i32(3) * _S73.shape_1.pitch_0;
    var _S86 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S85);
    middles_0[i32(4)] = _S86;
    var _S87 : i32 = _S78 + i32(4) * _S73.shape_1.pitch_0;
    var _S88 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S87);
    middles_0[i32(5)] = _S88;
    var _S89 : i32 = _S78 + i32(5) * _S73.shape_1.pitch_0;
    var _S90 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S89);
    middles_0[i32(6)] = _S90;
    var _S91 : i32 = _S78 + i32(6) * _S73.shape_1.pitch_0;
    var _S92 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S91);
    middles_0[i32(7)] = _S92;
    var _S93 : i32 = _S78 + i32(7) * _S73.shape_1.pitch_0;
    var _S94 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S93);
    middles_0[i32(8)] = _S94;
    var _S95 : f32 = Values_operatorx5Bx5D_get_3(_S73.values_3, _S78 + i32(8) * _S73.shape_1.pitch_0);
    middles_0[i32(9)] = _S95;
    var along_x_2 : Patch_0;
    along_x_2.rows_1[i32(0)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S78 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S78 - i32(1));
    var along_y_2 : Patch_0;
    along_y_2.rows_1[i32(0)] = _S82 - _S79;
    along_x_2.rows_1[i32(1)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S81 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S81 - i32(1));
    along_y_2.rows_1[i32(1)] = _S84 - _S80;
    along_x_2.rows_1[i32(2)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S83 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S83 - i32(1));
    along_y_2.rows_1[i32(2)] = _S86 - _S82;
    along_x_2.rows_1[i32(3)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S85 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S85 - i32(1));
    along_y_2.rows_1[i32(3)] = _S88 - _S84;
    along_x_2.rows_1[i32(4)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S87 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S87 - i32(1));
    along_y_2.rows_1[i32(4)] = _S90 - _S86;
    along_x_2.rows_1[i32(5)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S89 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S89 - i32(1));
    along_y_2.rows_1[i32(5)] = _S92 - _S88;
    along_x_2.rows_1[i32(6)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S91 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S91 - i32(1));
    along_y_2.rows_1[i32(6)] = _S94 - _S90;
    along_x_2.rows_1[i32(7)] = Values_operatorx5Bx5D_get_3(_S73.values_3, _S93 + i32(1)) - Values_operatorx5Bx5D_get_3(_S73.values_3, _S93 - i32(1));
    along_y_2.rows_1[i32(7)] = _S95 - _S92;
    var _S96 : f32 = 0.5f * _S76;
    var _S97 : Patch_0 = centred_0(along_x_2, _S96);
    var _S98 : Patch_0 = centred_0(along_y_2, _S96);
    return Gradients_x24init_0(_S97, _S98);
}

fn curvature_px_0( _S99 : Raster_std140_1,  _S100 : i32,  _S101 : i32,  _S102 : i32) -> f32
{
    var _S103 : i32 = _S99.width_1 - i32(1);
    var _S104 : i32 = min(_S102, (_S103 >> (u32(1))));
    var _S105 : i32 = _S99.height_1 - i32(1);
    var _S106 : i32 = min(_S102, (_S105 >> (u32(1))));
    var _S107 : i32 = clamp(_S100, _S104, _S103 - _S104);
    var _S108 : i32 = clamp(_S101, _S106, _S105 - _S106);
    var _S109 : vec2<f32> = Raster_at_1((_S99), _S107 - _S104, _S101);
    var _S110 : vec2<f32> = Raster_at_1((_S99), _S107 + _S104, _S101);
    var _S111 : vec2<f32> = _S109 + _S110;
    var _S112 : vec2<f32> = Raster_at_1((_S99), _S107, _S101);
    var _S113 : vec2<f32> = vec2<f32>(2.0f);
    var _S114 : f32 = apart_0(_S111, _S112 * _S113);
    var _S115 : vec2<f32> = Raster_at_1((_S99), _S100, _S108 - _S106);
    var _S116 : vec2<f32> = Raster_at_1((_S99), _S100, _S108 + _S106);
    var _S117 : vec2<f32> = _S115 + _S116;
    var _S118 : vec2<f32> = Raster_at_1((_S99), _S100, _S108);
    return _S114 + apart_0(_S117, _S118 * _S113);
}

fn clamp_corner_0( _S119 : Plane_0,  _S120 : vec2<f32>) -> vec2<f32>
{
    return vec2<f32>(clamp(_S120.x, -9.0f, f32(_S119.shape_1.width_0)), clamp(_S120.y, -9.0f, f32(_S119.shape_1.height_0)));
}

fn sample_patch_0( _S121 : Plane_0,  _S122 : vec2<f32>) -> Sampled_0
{
    var _S123 : vec2<f32> = clamp_corner_0(_S121, _S122);
    var _S124 : f32 = _S123.x;
    var _S125 : f32 = floor(_S124);
    var _S126 : f32 = _S123.y;
    var _S127 : f32 = floor(_S126);
    var _S128 : f32 = max(_S125 + 1.0f - _S124, 0.00000999999974738f);
    var _S129 : f32 = max(_S127 + 1.0f - _S126, 0.00000999999974738f);
    var _S130 : f32 = ((_S124 - _S125) / (_S128));
    var _S131 : f32 = ((_S126 - _S127) / (_S129));
    var _S132 : i32 = i32(_S125);
    var _S133 : i32 = patch_column_0();
    var _S134 : i32 = PlaneShape_index_0(_S121.shape_1, _S132 + _S133, i32(_S127));
    var lines_0 : array<f32, i32(9)>;
    var _S135 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S134 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S134));
    lines_0[i32(0)] = _S135;
    var _S136 : i32 = _S134 + _S121.shape_1.pitch_0;
    var _S137 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S136 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S136));
    lines_0[i32(1)] = _S137;
    var _S138 : i32 = _S134 + i32(2) * _S121.shape_1.pitch_0;
    var _S139 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S138 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S138));
    lines_0[i32(2)] = _S139;
    var _S140 : i32 = _S134 + i32(3) * _S121.shape_1.pitch_0;
    var _S141 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S140 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S140));
    lines_0[i32(3)] = _S141;
    var _S142 : i32 = _S134 + i32(4) * _S121.shape_1.pitch_0;
    var _S143 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S142 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S142));
    lines_0[i32(4)] = _S143;
    var _S144 : i32 = _S134 + i32(5) * _S121.shape_1.pitch_0;
    var _S145 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S144 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S144));
    lines_0[i32(5)] = _S145;
    var _S146 : i32 = _S134 + i32(6) * _S121.shape_1.pitch_0;
    var _S147 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S146 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S146));
    lines_0[i32(6)] = _S147;
    var _S148 : i32 = _S134 + i32(7) * _S121.shape_1.pitch_0;
    var _S149 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S148 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S148));
    lines_0[i32(7)] = _S149;
    var _S150 : i32 = _S134 + i32(8) * _S121.shape_1.pitch_0;
    var _S151 : f32 = fma(Values_operatorx5Bx5D_get_3(_S121.values_3, _S150 + i32(1)), _S130, Values_operatorx5Bx5D_get_3(_S121.values_3, _S150));
    lines_0[i32(8)] = _S151;
    var patch_5 : Patch_0;
    patch_5.rows_1[i32(0)] = fma(_S137, _S131, _S135);
    patch_5.rows_1[i32(1)] = fma(_S139, _S131, _S137);
    patch_5.rows_1[i32(2)] = fma(_S141, _S131, _S139);
    patch_5.rows_1[i32(3)] = fma(_S143, _S131, _S141);
    patch_5.rows_1[i32(4)] = fma(_S145, _S131, _S143);
    patch_5.rows_1[i32(5)] = fma(_S147, _S131, _S145);
    patch_5.rows_1[i32(6)] = fma(_S149, _S131, _S147);
    patch_5.rows_1[i32(7)] = fma(_S151, _S131, _S149);
    return Sampled_x24init_0(patch_5, _S128 * _S129);
}

fn read_patch_0( _S152 : Plane_0,  _S153 : i32,  _S154 : i32) -> Patch_0
{
    var _S155 : i32 = patch_column_0();
    var _S156 : i32 = PlaneShape_index_0(_S152.shape_1, _S153 + _S155, _S154);
    var patch_6 : Patch_0;
    patch_6.rows_1[i32(0)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156);
    patch_6.rows_1[i32(1)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156 + _S152.shape_1.pitch_0);
    patch_6.rows_1[i32(2)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156 + i32(2) * _S152.shape_1.pitch_0);
    patch_6.rows_1[i32(3)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156 + i32(3) * _S152.shape_1.pitch_0);
    patch_6.rows_1[i32(4)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156 + i32(4) * _S152.shape_1.pitch_0);
    patch_6.rows_1[i32(5)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156 + i32(5) * _S152.shape_1.pitch_0);
    patch_6.rows_1[i32(6)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156 + i32(6) * _S152.shape_1.pitch_0);
    patch_6.rows_1[i32(7)] = Values_operatorx5Bx5D_get_3(_S152.values_3, _S156 + i32(7) * _S152.shape_1.pitch_0);
    return patch_6;
}

fn unshared_variance_0( _S157 : LevelPair_std140_0,  _S158 : i32,  _S159 : i32,  _S160 : vec2<f32>) -> f32
{
    var _S161 : Pyramids_std140_0 = _S157.pyramids_0;
    var _S162 : PlaneShape_0;
    _S162.origin_0 = _S157.shape_0.origin_0;
    _S162.width_0 = _S157.shape_0.width_0;
    _S162.height_0 = _S157.shape_0.height_0;
    _S162.pitch_0 = _S157.shape_0.pitch_0;
    _S162.origin_0 = _S162.origin_0 + _S161.second_0;
    var _S163 : Plane_0 = Plane_x24init_0((_S161.values_0), _S162);
    var _S164 : Sampled_0 = sample_patch_0(_S163, vec2<f32>(f32(_S158), f32(_S159)) + _S160);
    var _S165 : PlaneShape_0;
    _S165.origin_0 = _S157.shape_0.origin_0;
    _S165.width_0 = _S157.shape_0.width_0;
    _S165.height_0 = _S157.shape_0.height_0;
    _S165.pitch_0 = _S157.shape_0.pitch_0;
    _S165.origin_0 = _S165.origin_0 + _S161.first_0;
    var _S166 : Plane_0 = Plane_x24init_0((_S161.values_0), _S165);
    var _S167 : Patch_0 = read_patch_0(_S166, _S158, _S159);
    var _S168 : f32 = LevelPair_gain_0((_S157));
    var _S169 : Patch_0 = centred_0(_S167, _S168);
    var _S170 : f32 = LevelPair_gain_0((_S157));
    var _S171 : Patch_0 = centred_0(_S164.patch_3, _S170 * _S164.weight_0);
    var _S172 : f32 = inner_0(_S169, _S171);
    var _S173 : f32 = 2.0f * max(_S172, 0.0f);
    var _S174 : f32 = inner_0(_S169, _S169);
    var _S175 : f32 = inner_0(_S171, _S171);
    return 1.0f - _S173 / (_S174 + _S175 + 0.70399999618530273f);
}

struct Values_1
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

fn Raster_index_2( _S176 : Raster_std140_0,  _S177 : i32,  _S178 : i32) -> i32
{
    return _S176.first_1 + _S178 * _S176.width_1 + _S177;
}

fn Values_operatorx5Bx5D_get_4( _S179 : Values_std140_1,  _S180 : i32) -> vec4<f32>
{
    return entryPointParams_trend_models_values_values_0[_S180];
}

fn Raster_at_2( _S181 : Raster_std140_0,  _S182 : i32,  _S183 : i32) -> vec4<f32>
{
    var _S184 : i32 = Raster_index_2((_S181), _S182, _S183);
    var _S185 : Values_std140_1 = _S181.values_1;
    var _S186 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S185), _S184);
    return _S186;
}

struct Raster_0
{
     values_1 : Values_1,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_1 : i32,
};

fn Raster_index_3( _S187 : Raster_0,  _S188 : i32,  _S189 : i32) -> i32
{
    return _S187.first_1 + _S189 * _S187.width_1 + _S188;
}

fn Values_operatorx5Bx5D_get_5( _S190 : Values_1,  _S191 : i32) -> vec4<f32>
{
    return entryPointParams_trend_models_values_values_0[_S191];
}

fn Raster_at_3( _S192 : Raster_0,  _S193 : i32,  _S194 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_5(_S192.values_1, Raster_index_3(_S192, _S193, _S194));
}

fn Trend_at_0( _S195 : Trend_std140_0,  _S196 : i32,  _S197 : i32) -> Expectation_0
{
    var _S198 : f32 = (f32(_S196) + 0.5f) * _S195.per_column_0;
    var _S199 : f32 = (f32(_S197) + 0.5f) * _S195.per_row_0;
    var _S200 : i32 = i32(_S198);
    var _S201 : i32 = i32(_S199);
    var _S202 : Raster_std140_0 = _S195.models_0;
    var _S203 : Values_1 = Values_1( _S202.values_1.buffer_number_0, _S202.values_1.unused_0 );
    var _S204 : i32 = _S202.width_1;
    var _S205 : i32 = _S202.height_1;
    var _S206 : i32 = _S202.first_1;
    var _S207 : i32 = _S202.unused_1;
    var _S208 : vec4<f32> = Raster_at_2((_S202), _S200, _S201);
    var other_0 : Raster_0;
    other_0.values_1 = _S203;
    other_0.width_1 = _S204;
    other_0.height_1 = _S205;
    other_0.first_1 = _S206;
    other_0.unused_1 = _S207;
    var _S209 : i32 = _S202.width_1 * _S202.height_1;
    other_0.first_1 = other_0.first_1 + _S209;
    var _S210 : vec4<f32> = Raster_at_3(other_0, _S200, _S201);
    var _S211 : Model_0 = Model_x24init_0(_S208.xy, _S208.zw, _S210.xy, _S210.z);
    var _S212 : f32 = _S198 - f32(_S200);
    var _S213 : f32 = _S199 - f32(_S201);
    var _S214 : f32 = _S211.support_0;
    var _S215 : f32 = _S214 * _S214;
    var _S216 : f32 = 1.0f - abs(_S212);
    var _S217 : f32 = 1.0f - abs(_S213);
    var _S218 : f32 = _S216 * _S217 * _S215 * _S215;
    var _S219 : vec2<f32> = Model_at_0(_S211, _S212, _S213) * vec2<f32>(_S218);
    var _S220 : f32 = _S211.support_0 * _S218;
    var total_0 : f32 = 9.999999960041972e-13f + _S218;
    var _S221 : i32 = _S200 + i32(1);
    var _S222 : vec4<f32> = Raster_at_2((_S202), _S221, _S201);
    var other_1 : Raster_0;
    other_1.values_1 = _S203;
    other_1.width_1 = _S204;
    other_1.height_1 = _S205;
    other_1.first_1 = _S206;
    other_1.unused_1 = _S207;
    other_1.first_1 = other_1.first_1 + _S209;
    var _S223 : vec4<f32> = Raster_at_3(other_1, _S221, _S201);
    var _S224 : Model_0 = Model_x24init_0(_S222.xy, _S222.zw, _S223.xy, _S223.z);
    var _S225 : f32 = _S198 - f32(_S221);
    var _S226 : f32 = _S224.support_0;
    var _S227 : f32 = _S226 * _S226;
    var _S228 : f32 = 1.0f - abs(_S225);
    var _S229 : f32 = _S228 * _S217 * _S227 * _S227;
    var sum_px_0 : vec2<f32> = _S219 + Model_at_0(_S224, _S225, _S213) * vec2<f32>(_S229);
    var support_4 : f32 = _S220 + _S224.support_0 * _S229;
    var total_1 : f32 = total_0 + _S229;
    var _S230 : i32 = _S201 + i32(1);
    var _S231 : vec4<f32> = Raster_at_2((_S202), _S200, _S230);
    var other_2 : Raster_0;
    other_2.values_1 = _S203;
    other_2.width_1 = _S204;
    other_2.height_1 = _S205;
    other_2.first_1 = _S206;
    other_2.unused_1 = _S207;
    other_2.first_1 = other_2.first_1 + _S209;
    var _S232 : vec4<f32> = Raster_at_3(other_2, _S200, _S230);
    var _S233 : Model_0 = Model_x24init_0(_S231.xy, _S231.zw, _S232.xy, _S232.z);
    var _S234 : f32 = _S199 - f32(_S230);
    var _S235 : f32 = _S233.support_0;
    var _S236 : f32 = _S235 * _S235;
    var _S237 : f32 = 1.0f - abs(_S234);
    var _S238 : f32 = _S216 * _S237 * _S236 * _S236;
    var sum_px_1 : vec2<f32> = sum_px_0 + Model_at_0(_S233, _S212, _S234) * vec2<f32>(_S238);
    var support_5 : f32 = support_4 + _S233.support_0 * _S238;
    var total_2 : f32 = total_1 + _S238;
    var _S239 : vec4<f32> = Raster_at_2((_S202), _S221, _S230);
    var other_3 : Raster_0;
    other_3.values_1 = _S203;
    other_3.width_1 = _S204;
    other_3.height_1 = _S205;
    other_3.first_1 = _S206;
    other_3.unused_1 = _S207;
    other_3.first_1 = other_3.first_1 + _S209;
    var _S240 : vec4<f32> = Raster_at_3(other_3, _S221, _S230);
    var _S241 : Model_0 = Model_x24init_0(_S239.xy, _S239.zw, _S240.xy, _S240.z);
    var _S242 : f32 = _S241.support_0;
    var _S243 : f32 = _S242 * _S242;
    var _S244 : f32 = _S228 * _S237 * _S243 * _S243;
    var total_3 : f32 = total_2 + _S244;
    return Expectation_x24init_0((sum_px_1 + Model_at_0(_S241, _S225, _S234) * vec2<f32>(_S244)) * vec2<f32>((1.0f / total_3)), (support_5 + _S241.support_0 * _S244) / total_3);
}

fn RWRaster_index_0( _S245 : RWRaster_std140_0,  _S246 : i32,  _S247 : i32) -> i32
{
    return _S245.first_2 + _S247 * _S245.width_2 + _S246;
}

fn RWRaster_put_0( _S248 : RWRaster_std140_0,  _S249 : i32,  _S250 : i32,  _S251 : f32)
{
    var _S252 : i32 = RWRaster_index_0((_S248), _S249, _S250);
    entryPointParams_to_values_values_0[_S252] = _S251;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S253 : PatchPlace_0 = PatchPlace_x24init_0(entryPointParams_0.to_0.width_2, entryPointParams_0.to_0.height_2);
    var _S254 : Raster_std140_0 = entryPointParams_0.checked_0;
    var _S255 : vec4<f32> = Raster_at_0((_S254), _S253.column_0, _S253.row_0);
    var _S256 : i32 = patch_column_0();
    var _S257 : i32 = patch_column_0();
    var _S258 : i32 = _S256 + ((_S257 >> (u32(2))));
    var _S259 : i32 = _S253.column_0 + _S258 % i32(3) - i32(1);
    var _S260 : i32 = _S253.row_0 + _S258 / i32(3) - i32(1);
    var _S261 : Raster_std140_0 = entryPointParams_0.checked_0;
    var _S262 : vec4<f32> = Raster_nearest_0((_S261), _S259, _S260);
    var _S263 : i32 = entryPointParams_0.level_0 - entryPointParams_0.flow_level_0;
    var _S264 : u32 = u32(_S263);
    var _S265 : i32 = min(((i32(4) * _S253.column_0 + i32(2)) << (_S264)), entryPointParams_0.flow_0.width_1 - i32(1));
    var _S266 : i32 = min(((i32(4) * _S253.row_0 + i32(2)) << (_S264)), entryPointParams_0.flow_0.height_1 - i32(1));
    var _S267 : f32 = 1.0f / f32((i32(1) << (_S264)));
    var _S268 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S269 : vec2<f32> = Raster_at_1((_S268), _S265, _S266);
    var _S270 : vec2<f32> = _S269 * vec2<f32>(_S267);
    var _S271 : i32 = corner_px_0(_S253.column_0);
    var _S272 : i32 = corner_px_0(_S253.row_0);
    var _S273 : LevelPair_std140_0 = entryPointParams_0.pair_0;
    var _S274 : PlaneShape_0;
    _S274.origin_0 = _S273.shape_0.origin_0;
    _S274.width_0 = _S273.shape_0.width_0;
    _S274.height_0 = _S273.shape_0.height_0;
    _S274.pitch_0 = _S273.shape_0.pitch_0;
    _S274.origin_0 = _S274.origin_0 + _S273.pyramids_0.first_0;
    var _S275 : Plane_0 = Plane_x24init_0((_S273.pyramids_0.values_0), _S274);
    var _S276 : LevelPair_std140_0 = entryPointParams_0.pair_0;
    var _S277 : f32 = LevelPair_gain_0((_S276));
    var _S278 : Gradients_0 = gradients_0(_S275, _S271, _S272, _S277);
    var _S279 : Patch_0 = _S278.along_x_0;
    var _S280 : f32 = inner_0(_S279, _S279);
    var _S281 : Patch_0 = _S278.along_y_0;
    var _S282 : f32 = inner_0(_S281, _S281);
    var _S283 : f32 = inner_0(_S278.along_x_0, _S278.along_y_0);
    var _S284 : f32 = weakest_texture_0(_S280, _S283, _S282);
    var _S285 : f32 = misfit_get_0(_S255);
    var _S286 : f32 = sum_lanes_0(misfit_get_0(_S262));
    var _S287 : f32 = (_S285 + _S286) / 9.0f;
    var _S288 : i32 = (i32(16) >> (u32(entryPointParams_0.flow_level_0)));
    var _S289 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S290 : f32 = curvature_px_0((_S289), _S265, _S266, _S288);
    var _S291 : f32 = _S290 * _S267;
    var _S292 : i32 = (i32(48) >> (u32(entryPointParams_0.flow_level_0)));
    var _S293 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S294 : f32 = curvature_px_0((_S293), _S265, _S266, _S292);
    var _S295 : f32 = _S294 * _S267;
    var _S296 : f32 = apart_0(_S270, flow_px_get_0(_S255));
    var _S297 : f32 = (log2((_S287 + 0.20000000298023224f)));
    var _S298 : f32 = 1.05999994277954102f * _S297;
    var _S299 : f32 = (log2((_S291 + 0.01999999955296516f)));
    var logarithm_0 : f32 = _S298 + 0.25999999046325684f * _S299;
    var _S300 : f32 = (log2((_S295 + 0.03999999910593033f)));
    var logarithm_1 : f32 = logarithm_0 + 0.2800000011920929f * _S300;
    var _S301 : f32 = (log2((_S296 + 0.02999999932944775f)));
    var logarithm_2 : f32 = logarithm_1 + 0.34000000357627869f * _S301;
    var _S302 : f32 = (log2((_S284 + 0.30000001192092896f)));
    var logarithm_3 : f32 = logarithm_2 + -0.20999999344348907f * _S302;
    var uncertainty_0 : f32;
    if(_S263 > i32(0))
    {
        uncertainty_0 = 2.15000009536743164f;
    }
    else
    {
        uncertainty_0 = 2.70000004768371582f;
    }
    var _S303 : f32;
    if((entryPointParams_0.level_0) > i32(1))
    {
        _S303 = 5.0f;
    }
    else
    {
        _S303 = 1.0f;
    }
    var uncertainty_1 : f32 = _S303 * (uncertainty_0 * exp2(logarithm_3) + 0.30000001192092896f / (_S284 + 0.00100000004749745f));
    var _S304 : f32 = (_S280 + _S282) / 460.0f + _S284 / 2300.0f;
    var _S305 : bool = _S304 < 8.0f;
    var _S306 : bool = (any_lane((_S305)));
    if(_S306)
    {
        var _S307 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S308 : f32 = unshared_variance_0((_S307), _S271, _S272, _S270);
        var _S309 : f32 = 18.0f * fourth_power_0(_S308);
        var _S310 : Trend_std140_0 = entryPointParams_0.trend_0;
        var _S311 : Expectation_0 = Trend_at_0((_S310), _S253.column_0, _S253.row_0);
        var _S312 : f32 = of_codec_noise_0(_S311, _S270, entryPointParams_0.level_0) + _S309;
        if(_S305)
        {
            uncertainty_0 = uncertainty_1 + _S312 / (1.0f + fourth_power_0(_S304));
        }
        else
        {
            uncertainty_0 = uncertainty_1;
        }
    }
    else
    {
        uncertainty_0 = uncertainty_1;
    }
    if(_S253.writer_0)
    {
        var _S313 : f32 = 1.0f / (1.0f + uncertainty_0);
        var _S314 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S314), _S253.column_0, _S253.row_0, _S313);
    }
    return;
}
