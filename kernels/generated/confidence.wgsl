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

fn min_lanes_0( value_1 : f32) -> f32
{
    var _S2 : f32 = swap_lanes_0(value_1, i32(1));
    var _S3 : f32 = min(value_1, _S2);
    var _S4 : f32 = swap_lanes_0(_S3, i32(2));
    return min(_S3, _S4);
}

fn sum_lanes_0( value_2 : f32) -> f32
{
    var _S5 : f32 = swap_lanes_0(value_2, i32(1));
    var _S6 : f32 = value_2 + _S5;
    var _S7 : f32 = swap_lanes_0(_S6, i32(2));
    var _S8 : f32 = _S6 + _S7;
    var _S9 : f32 = swap_lanes_0(_S8, i32(4));
    return _S8 + _S9;
}

fn patch_column_0() -> i32
{
    var _S10 : i32 = (i32(local_place.x));
    return (_S10 & (i32(7)));
}

struct PatchPlace_0
{
     column_0 : i32,
     row_0 : i32,
     writer_0 : bool,
};

fn PatchPlace_x24init_0( columns_0 : i32,  rows_0 : i32) -> PatchPlace_0
{
    var _S11 : i32 = (i32(block_place.x));
    var _S12 : i32 = i32(4) * _S11;
    var _S13 : i32 = (i32(local_place.x));
    var _S14 : i32 = _S12 + ((((_S13 >> (u32(3)))) & (i32(3))));
    var _S15 : i32 = (i32(block_place.y));
    var _S16 : i32 = i32(4) * _S15;
    var _S17 : i32 = (i32(local_place.x));
    var _S18 : i32 = _S16 + ((_S17 >> (u32(5))));
    var _S19 : PatchPlace_0;
    _S19.column_0 = min(_S14, columns_0 - i32(1));
    _S19.row_0 = min(_S18, rows_0 - i32(1));
    var _S20 : bool;
    if(_S14 < columns_0)
    {
        _S20 = _S18 < rows_0;
    }
    else
    {
        _S20 = false;
    }
    if(_S20)
    {
        var _S21 : i32 = patch_column_0();
        _S20 = _S21 == i32(0);
    }
    else
    {
        _S20 = false;
    }
    _S19.writer_0 = _S20;
    return _S19;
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
    var _S22 : f32 = sum_lanes_0(patch_0.rows_1[i32(0)] + patch_0.rows_1[i32(1)] + (patch_0.rows_1[i32(2)] + patch_0.rows_1[i32(3)]) + (patch_0.rows_1[i32(4)] + patch_0.rows_1[i32(5)] + (patch_0.rows_1[i32(6)] + patch_0.rows_1[i32(7)])));
    return _S22 * 0.015625f;
}

struct Contrast_0
{
     mean_1 : f32,
     scale_0 : f32,
};

fn Contrast_x24init_0( mean_2 : f32,  scale_1 : f32) -> Contrast_0
{
    var _S23 : Contrast_0;
    _S23.mean_1 = mean_2;
    _S23.scale_0 = scale_1;
    return _S23;
}

fn normalised_0( patch_1 : Patch_0,  contrast_0 : Contrast_0) -> Patch_0
{
    var _S24 : Patch_0 = patch_1;
    var _S25 : f32 = - contrast_0.mean_1 * contrast_0.scale_0;
    _S24.rows_1[i32(0)] = fma(_S24.rows_1[i32(0)], contrast_0.scale_0, _S25);
    _S24.rows_1[i32(1)] = fma(_S24.rows_1[i32(1)], contrast_0.scale_0, _S25);
    _S24.rows_1[i32(2)] = fma(_S24.rows_1[i32(2)], contrast_0.scale_0, _S25);
    _S24.rows_1[i32(3)] = fma(_S24.rows_1[i32(3)], contrast_0.scale_0, _S25);
    _S24.rows_1[i32(4)] = fma(_S24.rows_1[i32(4)], contrast_0.scale_0, _S25);
    _S24.rows_1[i32(5)] = fma(_S24.rows_1[i32(5)], contrast_0.scale_0, _S25);
    _S24.rows_1[i32(6)] = fma(_S24.rows_1[i32(6)], contrast_0.scale_0, _S25);
    _S24.rows_1[i32(7)] = fma(_S24.rows_1[i32(7)], contrast_0.scale_0, _S25);
    return _S24;
}

fn centred_0( patch_2 : Patch_0,  gain_0 : f32) -> Patch_0
{
    var _S26 : f32 = mean_0(patch_2);
    return normalised_0(patch_2, Contrast_x24init_0(_S26, gain_0));
}

struct Gradients_0
{
     along_x_0 : Patch_0,
     along_y_0 : Patch_0,
};

fn Gradients_x24init_0( along_x_1 : Patch_0,  along_y_1 : Patch_0) -> Gradients_0
{
    var _S27 : Gradients_0;
    _S27.along_x_0 = along_x_1;
    _S27.along_y_0 = along_y_1;
    return _S27;
}

fn inner_0( a_0 : Patch_0,  b_0 : Patch_0) -> f32
{
    var _S28 : f32 = sum_lanes_0(fma(a_0.rows_1[i32(7)], b_0.rows_1[i32(7)], fma(a_0.rows_1[i32(6)], b_0.rows_1[i32(6)], fma(a_0.rows_1[i32(5)], b_0.rows_1[i32(5)], fma(a_0.rows_1[i32(4)], b_0.rows_1[i32(4)], fma(a_0.rows_1[i32(3)], b_0.rows_1[i32(3)], fma(a_0.rows_1[i32(2)], b_0.rows_1[i32(2)], fma(a_0.rows_1[i32(1)], b_0.rows_1[i32(1)], fma(a_0.rows_1[i32(0)], b_0.rows_1[i32(0)], 0.0f)))))))));
    return _S28;
}

fn weakest_texture_0( xx_0 : f32,  xy_0 : f32,  yy_0 : f32) -> f32
{
    var _S29 : f32 = xx_0 - yy_0;
    return max(0.5f * (xx_0 + yy_0) - sqrt(0.25f * _S29 * _S29 + xy_0 * xy_0), 0.0f);
}

struct Texture_0
{
     xx_1 : f32,
     xy_1 : f32,
     yy_1 : f32,
     weakest_0 : f32,
};

fn Texture_x24init_0( slopes_0 : Gradients_0) -> Texture_0
{
    var _S30 : Texture_0;
    var _S31 : Patch_0 = slopes_0.along_x_0;
    var _S32 : f32 = inner_0(_S31, _S31);
    _S30.xx_1 = _S32;
    var _S33 : f32 = inner_0(slopes_0.along_x_0, slopes_0.along_y_0);
    _S30.xy_1 = _S33;
    var _S34 : f32 = inner_0(slopes_0.along_y_0, slopes_0.along_y_0);
    _S30.yy_1 = _S34;
    _S30.weakest_0 = weakest_texture_0(_S32, _S33, _S34);
    return _S30;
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

fn fourth_power_0( value_3 : f32) -> f32
{
    var _S35 : f32 = value_3 * value_3;
    return _S35 * _S35;
}

fn fade_0( ratio_0 : f32) -> f32
{
    return 1.0f / (1.0f + fourth_power_0(ratio_0));
}

struct Sampled_0
{
     patch_3 : Patch_0,
     weight_0 : f32,
};

fn Sampled_x24init_0( patch_4 : Patch_0,  weight_1 : f32) -> Sampled_0
{
    var _S36 : Sampled_0;
    _S36.patch_3 = patch_4;
    _S36.weight_0 = weight_1;
    return _S36;
}

fn Texture_faintness_0( this_3 : Texture_0) -> f32
{
    return fade_0((this_3.xx_1 + this_3.yy_1) / 460.0f + this_3.weakest_0 / 2300.0f);
}

fn inner_1( a_2 : vec2<f32>,  b_2 : vec2<f32>) -> f32
{
    return a_2.x * b_2.x + a_2.y * b_2.y;
}

fn squared_0( a_3 : vec2<f32>) -> f32
{
    return inner_1(a_3, a_3);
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
    var _S37 : Model_0;
    _S37.value_px_0 = value_px_1;
    _S37.along_x_px_0 = along_x_px_1;
    _S37.along_y_px_0 = along_y_px_1;
    _S37.support_0 = support_1;
    return _S37;
}

fn Model_at_0( this_4 : Model_0,  x_1 : f32,  y_1 : f32) -> vec2<f32>
{
    return this_4.value_px_0 + this_4.along_x_px_0 * vec2<f32>(x_1) + this_4.along_y_px_0 * vec2<f32>(y_1);
}

struct Expectation_0
{
     flow_px_0 : vec2<f32>,
     support_2 : f32,
};

fn Expectation_x24init_0( flow_px_1 : vec2<f32>,  support_3 : f32) -> Expectation_0
{
    var _S38 : Expectation_0;
    _S38.flow_px_0 = flow_px_1;
    _S38.support_2 = support_3;
    return _S38;
}

fn of_codec_noise_0( texture_0 : Texture_0,  expected_0 : Expectation_0,  max_speed_px2_0 : f32,  flow_px_2 : vec2<f32>,  to_frame_px2_0 : f32) -> f32
{
    var _S39 : vec2<f32> = flow_px_2 - expected_0.flow_px_0;
    var _S40 : f32 = squared_0(_S39);
    var _S41 : f32 = 0.20000000298023224f * (_S40 + 0.75999999046325684f * fourth_power_0(1.0f - expected_0.support_2) * squared_0(flow_px_2)) * to_frame_px2_0;
    var _S42 : f32 = _S39.x;
    var _S43 : f32 = _S39.y;
    return (min(_S41, 19.0f) * Texture_faintness_0(texture_0) + min(_S41, 0.5f) * fade_0((texture_0.xx_1 * _S42 * _S42 + 2.0f * texture_0.xy_1 * _S42 * _S43 + texture_0.yy_1 * _S43 * _S43) / (_S40 + 9.99999971718068537e-10f) / 150.0f)) / (1.0f + min(expected_0.support_2 * squared_0(expected_0.flow_px_0), max_speed_px2_0) * to_frame_px2_0 / 26.00999832153320312f);
}

fn Raster_index_0( _S44 : Raster_std140_0,  _S45 : i32,  _S46 : i32) -> i32
{
    return _S44.first_1 + _S46 * _S44.width_1 + _S45;
}

fn Values_operatorx5Bx5D_get_0( _S47 : Values_std140_1,  _S48 : i32) -> vec4<f32>
{
    return entryPointParams_checked_values_values_0[_S48];
}

fn Raster_at_0( _S49 : Raster_std140_0,  _S50 : i32,  _S51 : i32) -> vec4<f32>
{
    var _S52 : i32 = Raster_index_0((_S49), _S50, _S51);
    var _S53 : Values_std140_1 = _S49.values_1;
    var _S54 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S53), _S52);
    return _S54;
}

fn Raster_nearest_0( _S55 : Raster_std140_0,  _S56 : i32,  _S57 : i32) -> vec4<f32>
{
    var _S58 : vec4<f32> = Raster_at_0((_S55), clamp(_S56, i32(0), _S55.width_1 - i32(1)), clamp(_S57, i32(0), _S55.height_1 - i32(1)));
    return _S58;
}

fn Raster_index_1( _S59 : Raster_std140_1,  _S60 : i32,  _S61 : i32) -> i32
{
    return _S59.first_1 + _S61 * _S59.width_1 + _S60;
}

fn Values_operatorx5Bx5D_get_1( _S62 : Values_std140_2,  _S63 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S63];
}

fn Raster_at_1( _S64 : Raster_std140_1,  _S65 : i32,  _S66 : i32) -> vec2<f32>
{
    var _S67 : i32 = Raster_index_1((_S64), _S65, _S66);
    var _S68 : Values_std140_2 = _S64.values_1;
    var _S69 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S68), _S67);
    return _S69;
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

fn Plane_x24init_0( _S70 : Values_std140_0,  _S71 : PlaneShape_0) -> Plane_0
{
    var _S72 : Plane_0;
    _S72.values_3.buffer_number_0 = _S70.buffer_number_0;
    _S72.values_3.unused_0 = _S70.unused_0;
    _S72.shape_1 = _S71;
    return _S72;
}

fn Values_operatorx5Bx5D_get_2( _S73 : Values_std140_0,  _S74 : i32) -> f32
{
    return entryPointParams_pair_pyramids_values_values_0[_S74];
}

fn Pyramids_white_0( _S75 : Pyramids_std140_0) -> f32
{
    var _S76 : i32 = _S75.first_0 + i32(1);
    var _S77 : Values_std140_0 = _S75.values_0;
    var _S78 : f32 = Values_operatorx5Bx5D_get_2((_S77), _S76);
    var _S79 : f32 = Values_operatorx5Bx5D_get_2((_S77), _S75.second_0 + i32(1));
    return max(_S78, _S79);
}

fn LevelPair_gain_0( _S80 : LevelPair_std140_0) -> f32
{
    var _S81 : Pyramids_std140_0 = _S80.pyramids_0;
    var _S82 : f32 = Pyramids_white_0((_S81));
    return 255.0f / _S82;
}

fn Values_operatorx5Bx5D_get_3( _S83 : Values_0,  _S84 : i32) -> f32
{
    return entryPointParams_pair_pyramids_values_values_0[_S84];
}

fn gradients_0( _S85 : Plane_0,  _S86 : i32,  _S87 : i32,  _S88 : f32) -> Gradients_0
{
    var _S89 : i32 = patch_column_0();
    var _S90 : i32 = PlaneShape_index_0(_S85.shape_1, _S86 + _S89, _S87);
    var middles_0 : array<f32, i32(10)>;
    var _S91 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S90 + i32(-1) * _S85.shape_1.pitch_0);
    middles_0[i32(0)] = _S91;
    var _S92 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S90);
    middles_0[i32(1)] = _S92;
    var _S93 : i32 = _S90 + _S85.shape_1.pitch_0;
    var _S94 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S93);
    middles_0[i32(2)] = _S94;
    var _S95 : i32 = _S90 + i32(2) * _S85.shape_1.pitch_0;
    var _S96 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S95);
    middles_0[i32(3)] = _S96;
    var _S97 : i32 = _S90 + i32(3) * _S85.shape_1.pitch_0;
    var _S98 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S97);
    middles_0[i32(4)] = _S98;
    var _S99 : i32 = _S90 + i32(4) * _S85.shape_1.pitch_0;
    var _S100 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S99);
    middles_0[i32(5)] = _S100;
    var _S101 : i32 = _S90 + i32(5) * _S85.shape_1.pitch_0;
    var _S102 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S101);
    middles_0[i32(6)] = _S102;
    var _S103 : i32 = _S90 + i32(6) * _S85.shape_1.pitch_0;
    var _S104 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S103);
    middles_0[i32(7)] = _S104;
    var _S105 : i32 = _S90 + i32(7) * _S85.shape_1.pitch_0;
    var _S106 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S105);
    middles_0[i32(8)] = _S106;
    var _S107 : f32 = Values_operatorx5Bx5D_get_3(_S85.values_3, _S90 + i32(8) * _S85.shape_1.pitch_0);
    middles_0[i32(9)] = _S107;
    var along_x_2 : Patch_0;
    along_x_2.rows_1[i32(0)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S90 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S90 - i32(1));
    var along_y_2 : Patch_0;
    along_y_2.rows_1[i32(0)] = _S94 - _S91;
    along_x_2.rows_1[i32(1)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S93 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S93 - i32(1));
    along_y_2.rows_1[i32(1)] = _S96 - _S92;
    along_x_2.rows_1[i32(2)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S95 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S95 - i32(1));
    along_y_2.rows_1[i32(2)] = _S98 - _S94;
    along_x_2.rows_1[i32(3)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S97 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S97 - i32(1));
    along_y_2.rows_1[i32(3)] = _S100 - _S96;
    along_x_2.rows_1[i32(4)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S99 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S99 - i32(1));
    along_y_2.rows_1[i32(4)] = _S102 - _S98;
    along_x_2.rows_1[i32(5)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S101 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S101 - i32(1));
    along_y_2.rows_1[i32(5)] = _S104 - _S100;
    along_x_2.rows_1[i32(6)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S103 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S103 - i32(1));
    along_y_2.rows_1[i32(6)] = _S106 - _S102;
    along_x_2.rows_1[i32(7)] = Values_operatorx5Bx5D_get_3(_S85.values_3, _S105 + i32(1)) - Values_operatorx5Bx5D_get_3(_S85.values_3, _S105 - i32(1));
    along_y_2.rows_1[i32(7)] = _S107 - _S104;
    var _S108 : f32 = 0.5f * _S88;
    var _S109 : Patch_0 = centred_0(along_x_2, _S108);
    var _S110 : Patch_0 = centred_0(along_y_2, _S108);
    return Gradients_x24init_0(_S109, _S110);
}

fn curvature_px_0( _S111 : Raster_std140_1,  _S112 : i32,  _S113 : i32,  _S114 : i32) -> f32
{
    var _S115 : i32 = _S111.width_1 - i32(1);
    var _S116 : i32 = min(_S114, (_S115 >> (u32(1))));
    var _S117 : i32 = _S111.height_1 - i32(1);
    var _S118 : i32 = min(_S114, (_S117 >> (u32(1))));
    var _S119 : i32 = clamp(_S112, _S116, _S115 - _S116);
    var _S120 : i32 = clamp(_S113, _S118, _S117 - _S118);
    var _S121 : vec2<f32> = Raster_at_1((_S111), _S119 - _S116, _S113);
    var _S122 : vec2<f32> = Raster_at_1((_S111), _S119 + _S116, _S113);
    var _S123 : vec2<f32> = _S121 + _S122;
    var _S124 : vec2<f32> = Raster_at_1((_S111), _S119, _S113);
    var _S125 : vec2<f32> = vec2<f32>(2.0f);
    var _S126 : f32 = apart_0(_S123, _S124 * _S125);
    var _S127 : vec2<f32> = Raster_at_1((_S111), _S112, _S120 - _S118);
    var _S128 : vec2<f32> = Raster_at_1((_S111), _S112, _S120 + _S118);
    var _S129 : vec2<f32> = _S127 + _S128;
    var _S130 : vec2<f32> = Raster_at_1((_S111), _S112, _S120);
    return _S126 + apart_0(_S129, _S130 * _S125);
}

fn Raster_nearest_1( _S131 : Raster_std140_1,  _S132 : i32,  _S133 : i32) -> vec2<f32>
{
    var _S134 : vec2<f32> = Raster_at_1((_S131), clamp(_S132, i32(0), _S131.width_1 - i32(1)), clamp(_S133, i32(0), _S131.height_1 - i32(1)));
    return _S134;
}

fn clamp_corner_0( _S135 : Plane_0,  _S136 : vec2<f32>) -> vec2<f32>
{
    return vec2<f32>(clamp(_S136.x, -9.0f, f32(_S135.shape_1.width_0)), clamp(_S136.y, -9.0f, f32(_S135.shape_1.height_0)));
}

fn sample_patch_0( _S137 : Plane_0,  _S138 : vec2<f32>) -> Sampled_0
{
    var _S139 : vec2<f32> = clamp_corner_0(_S137, _S138);
    var _S140 : f32 = _S139.x;
    var _S141 : f32 = floor(_S140);
    var _S142 : f32 = _S139.y;
    var _S143 : f32 = floor(_S142);
    var _S144 : f32 = max(_S141 + 1.0f - _S140, 0.00000999999974738f);
    var _S145 : f32 = max(_S143 + 1.0f - _S142, 0.00000999999974738f);
    var _S146 : f32 = ((_S140 - _S141) / (_S144));
    var _S147 : f32 = ((_S142 - _S143) / (_S145));
    var _S148 : i32 = i32(_S141);
    var _S149 : i32 = patch_column_0();
    var _S150 : i32 = PlaneShape_index_0(_S137.shape_1, _S148 + _S149, i32(_S143));
    var lines_0 : array<f32, i32(9)>;
    var _S151 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S150 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S150));
    lines_0[i32(0)] = _S151;
    var _S152 : i32 = _S150 + _S137.shape_1.pitch_0;
    var _S153 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S152 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S152));
    lines_0[i32(1)] = _S153;
    var _S154 : i32 = _S150 + i32(2) * _S137.shape_1.pitch_0;
    var _S155 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S154 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S154));
    lines_0[i32(2)] = _S155;
    var _S156 : i32 = _S150 + i32(3) * _S137.shape_1.pitch_0;
    var _S157 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S156 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S156));
    lines_0[i32(3)] = _S157;
    var _S158 : i32 = _S150 + i32(4) * _S137.shape_1.pitch_0;
    var _S159 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S158 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S158));
    lines_0[i32(4)] = _S159;
    var _S160 : i32 = _S150 + i32(5) * _S137.shape_1.pitch_0;
    var _S161 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S160 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S160));
    lines_0[i32(5)] = _S161;
    var _S162 : i32 = _S150 + i32(6) * _S137.shape_1.pitch_0;
    var _S163 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S162 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S162));
    lines_0[i32(6)] = _S163;
    var _S164 : i32 = _S150 + i32(7) * _S137.shape_1.pitch_0;
    var _S165 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S164 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S164));
    lines_0[i32(7)] = _S165;
    var _S166 : i32 = _S150 + i32(8) * _S137.shape_1.pitch_0;
    var _S167 : f32 = fma(Values_operatorx5Bx5D_get_3(_S137.values_3, _S166 + i32(1)), _S146, Values_operatorx5Bx5D_get_3(_S137.values_3, _S166));
    lines_0[i32(8)] = _S167;
    var patch_5 : Patch_0;
    patch_5.rows_1[i32(0)] = fma(_S153, _S147, _S151);
    patch_5.rows_1[i32(1)] = fma(_S155, _S147, _S153);
    patch_5.rows_1[i32(2)] = fma(_S157, _S147, _S155);
    patch_5.rows_1[i32(3)] = fma(_S159, _S147, _S157);
    patch_5.rows_1[i32(4)] = fma(_S161, _S147, _S159);
    patch_5.rows_1[i32(5)] = fma(_S163, _S147, _S161);
    patch_5.rows_1[i32(6)] = fma(_S165, _S147, _S163);
    patch_5.rows_1[i32(7)] = fma(_S167, _S147, _S165);
    return Sampled_x24init_0(patch_5, _S144 * _S145);
}

fn read_patch_0( _S168 : Plane_0,  _S169 : i32,  _S170 : i32) -> Patch_0
{
    var _S171 : i32 = patch_column_0();
    var _S172 : i32 = PlaneShape_index_0(_S168.shape_1, _S169 + _S171, _S170);
    var patch_6 : Patch_0;
    patch_6.rows_1[i32(0)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172);
    patch_6.rows_1[i32(1)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172 + _S168.shape_1.pitch_0);
    patch_6.rows_1[i32(2)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172 + i32(2) * _S168.shape_1.pitch_0);
    patch_6.rows_1[i32(3)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172 + i32(3) * _S168.shape_1.pitch_0);
    patch_6.rows_1[i32(4)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172 + i32(4) * _S168.shape_1.pitch_0);
    patch_6.rows_1[i32(5)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172 + i32(5) * _S168.shape_1.pitch_0);
    patch_6.rows_1[i32(6)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172 + i32(6) * _S168.shape_1.pitch_0);
    patch_6.rows_1[i32(7)] = Values_operatorx5Bx5D_get_3(_S168.values_3, _S172 + i32(7) * _S168.shape_1.pitch_0);
    return patch_6;
}

fn unshared_variance_0( _S173 : LevelPair_std140_0,  _S174 : i32,  _S175 : i32,  _S176 : vec2<f32>) -> f32
{
    var _S177 : Pyramids_std140_0 = _S173.pyramids_0;
    var _S178 : PlaneShape_0;
    _S178.origin_0 = _S173.shape_0.origin_0;
    _S178.width_0 = _S173.shape_0.width_0;
    _S178.height_0 = _S173.shape_0.height_0;
    _S178.pitch_0 = _S173.shape_0.pitch_0;
    _S178.origin_0 = _S178.origin_0 + _S177.second_0;
    var _S179 : Plane_0 = Plane_x24init_0((_S177.values_0), _S178);
    var _S180 : Sampled_0 = sample_patch_0(_S179, vec2<f32>(f32(_S174), f32(_S175)) + _S176);
    var _S181 : PlaneShape_0;
    _S181.origin_0 = _S173.shape_0.origin_0;
    _S181.width_0 = _S173.shape_0.width_0;
    _S181.height_0 = _S173.shape_0.height_0;
    _S181.pitch_0 = _S173.shape_0.pitch_0;
    _S181.origin_0 = _S181.origin_0 + _S177.first_0;
    var _S182 : Plane_0 = Plane_x24init_0((_S177.values_0), _S181);
    var _S183 : Patch_0 = read_patch_0(_S182, _S174, _S175);
    var _S184 : f32 = LevelPair_gain_0((_S173));
    var _S185 : Patch_0 = centred_0(_S183, _S184);
    var _S186 : f32 = LevelPair_gain_0((_S173));
    var _S187 : Patch_0 = centred_0(_S180.patch_3, _S186 * _S180.weight_0);
    var _S188 : f32 = inner_0(_S185, _S187);
    var _S189 : f32 = 2.0f * max(_S188, 0.0f);
    var _S190 : f32 = inner_0(_S185, _S185);
    var _S191 : f32 = inner_0(_S187, _S187);
    return 1.0f - _S189 / (_S190 + _S191 + 0.70399999618530273f);
}

fn Values_operatorx5Bx5D_get_4( _S192 : Values_std140_1,  _S193 : i32) -> vec4<f32>
{
    return entryPointParams_trend_models_values_values_0[_S193];
}

fn mean_squared_speed_px2_0( _S194 : Trend_std140_0) -> f32
{
    var _S195 : Raster_std140_0 = _S194.models_0;
    var _S196 : i32 = _S195.width_1 * _S195.height_1;
    var _S197 : i32 = patch_column_0();
    var node_0 : i32 = _S197;
    var sum_px2_0 : f32 = 0.0f;
    var total_0 : f32 = 0.0f;
    for(;;)
    {
        if(node_0 < _S196)
        {
        }
        else
        {
            break;
        }
        var _S198 : i32 = _S195.first_1 + node_0;
        var _S199 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S195.values_1), _S198 + _S196);
        var _S200 : f32 = _S199.z;
        var _S201 : f32 = fourth_power_0(_S200);
        var _S202 : f32 = _S201 * _S200;
        var _S203 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S195.values_1), _S198);
        var sum_px2_1 : f32 = sum_px2_0 + _S202 * squared_0(_S203.xy);
        var total_1 : f32 = total_0 + _S201;
        node_0 = node_0 + i32(8);
        sum_px2_0 = sum_px2_1;
        total_0 = total_1;
    }
    var _S204 : f32 = sum_lanes_0(sum_px2_0);
    var _S205 : f32 = sum_lanes_0(total_0);
    return _S204 / (_S205 + 9.999999960041972e-13f);
}

struct Values_1
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

fn Raster_index_2( _S206 : Raster_std140_0,  _S207 : i32,  _S208 : i32) -> i32
{
    return _S206.first_1 + _S208 * _S206.width_1 + _S207;
}

fn Raster_at_2( _S209 : Raster_std140_0,  _S210 : i32,  _S211 : i32) -> vec4<f32>
{
    var _S212 : i32 = Raster_index_2((_S209), _S210, _S211);
    var _S213 : Values_std140_1 = _S209.values_1;
    var _S214 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S213), _S212);
    return _S214;
}

struct Raster_0
{
     values_1 : Values_1,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_1 : i32,
};

fn Raster_index_3( _S215 : Raster_0,  _S216 : i32,  _S217 : i32) -> i32
{
    return _S215.first_1 + _S217 * _S215.width_1 + _S216;
}

fn Values_operatorx5Bx5D_get_5( _S218 : Values_1,  _S219 : i32) -> vec4<f32>
{
    return entryPointParams_trend_models_values_values_0[_S219];
}

fn Raster_at_3( _S220 : Raster_0,  _S221 : i32,  _S222 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_5(_S220.values_1, Raster_index_3(_S220, _S221, _S222));
}

fn Trend_at_0( _S223 : Trend_std140_0,  _S224 : i32,  _S225 : i32) -> Expectation_0
{
    var _S226 : f32 = (f32(_S224) + 0.5f) * _S223.per_column_0;
    var _S227 : f32 = (f32(_S225) + 0.5f) * _S223.per_row_0;
    var _S228 : i32 = i32(_S226);
    var _S229 : i32 = i32(_S227);
    var _S230 : Raster_std140_0 = _S223.models_0;
    var _S231 : Values_1 = Values_1( _S230.values_1.buffer_number_0, _S230.values_1.unused_0 );
    var _S232 : i32 = _S230.width_1;
    var _S233 : i32 = _S230.height_1;
    var _S234 : i32 = _S230.first_1;
    var _S235 : i32 = _S230.unused_1;
    var _S236 : vec4<f32> = Raster_at_2((_S230), _S228, _S229);
    var other_0 : Raster_0;
    other_0.values_1 = _S231;
    other_0.width_1 = _S232;
    other_0.height_1 = _S233;
    other_0.first_1 = _S234;
    other_0.unused_1 = _S235;
    var _S237 : i32 = _S230.width_1 * _S230.height_1;
    other_0.first_1 = other_0.first_1 + _S237;
    var _S238 : vec4<f32> = Raster_at_3(other_0, _S228, _S229);
    var _S239 : Model_0 = Model_x24init_0(_S236.xy, _S236.zw, _S238.xy, _S238.z);
    var _S240 : f32 = _S226 - f32(_S228);
    var _S241 : f32 = _S227 - f32(_S229);
    var _S242 : f32 = _S239.support_0;
    var _S243 : f32 = _S242 * _S242;
    var _S244 : f32 = 1.0f - abs(_S240);
    var _S245 : f32 = 1.0f - abs(_S241);
    var _S246 : f32 = _S244 * _S245 * _S243 * _S243;
    var _S247 : vec2<f32> = Model_at_0(_S239, _S240, _S241) * vec2<f32>(_S246);
    var _S248 : f32 = _S239.support_0 * _S246;
    var total_2 : f32 = 9.999999960041972e-13f + _S246;
    var _S249 : i32 = _S228 + i32(1);
    var _S250 : vec4<f32> = Raster_at_2((_S230), _S249, _S229);
    var other_1 : Raster_0;
    other_1.values_1 = _S231;
    other_1.width_1 = _S232;
    other_1.height_1 = _S233;
    other_1.first_1 = _S234;
    other_1.unused_1 = _S235;
    other_1.first_1 = other_1.first_1 + _S237;
    var _S251 : vec4<f32> = Raster_at_3(other_1, _S249, _S229);
    var _S252 : Model_0 = Model_x24init_0(_S250.xy, _S250.zw, _S251.xy, _S251.z);
    var _S253 : f32 = _S226 - f32(_S249);
    var _S254 : f32 = _S252.support_0;
    var _S255 : f32 = _S254 * _S254;
    var _S256 : f32 = 1.0f - abs(_S253);
    var _S257 : f32 = _S256 * _S245 * _S255 * _S255;
    var sum_px_0 : vec2<f32> = _S247 + Model_at_0(_S252, _S253, _S241) * vec2<f32>(_S257);
    var support_4 : f32 = _S248 + _S252.support_0 * _S257;
    var total_3 : f32 = total_2 + _S257;
    var _S258 : i32 = _S229 + i32(1);
    var _S259 : vec4<f32> = Raster_at_2((_S230), _S228, _S258);
    var other_2 : Raster_0;
    other_2.values_1 = _S231;
    other_2.width_1 = _S232;
    other_2.height_1 = _S233;
    other_2.first_1 = _S234;
    other_2.unused_1 = _S235;
    other_2.first_1 = other_2.first_1 + _S237;
    var _S260 : vec4<f32> = Raster_at_3(other_2, _S228, _S258);
    var _S261 : Model_0 = Model_x24init_0(_S259.xy, _S259.zw, _S260.xy, _S260.z);
    var _S262 : f32 = _S227 - f32(_S258);
    var _S263 : f32 = _S261.support_0;
    var _S264 : f32 = _S263 * _S263;
    var _S265 : f32 = 1.0f - abs(_S262);
    var _S266 : f32 = _S244 * _S265 * _S264 * _S264;
    var sum_px_1 : vec2<f32> = sum_px_0 + Model_at_0(_S261, _S240, _S262) * vec2<f32>(_S266);
    var support_5 : f32 = support_4 + _S261.support_0 * _S266;
    var total_4 : f32 = total_3 + _S266;
    var _S267 : vec4<f32> = Raster_at_2((_S230), _S249, _S258);
    var other_3 : Raster_0;
    other_3.values_1 = _S231;
    other_3.width_1 = _S232;
    other_3.height_1 = _S233;
    other_3.first_1 = _S234;
    other_3.unused_1 = _S235;
    other_3.first_1 = other_3.first_1 + _S237;
    var _S268 : vec4<f32> = Raster_at_3(other_3, _S249, _S258);
    var _S269 : Model_0 = Model_x24init_0(_S267.xy, _S267.zw, _S268.xy, _S268.z);
    var _S270 : f32 = _S269.support_0;
    var _S271 : f32 = _S270 * _S270;
    var _S272 : f32 = _S256 * _S265 * _S271 * _S271;
    var total_5 : f32 = total_4 + _S272;
    return Expectation_x24init_0((sum_px_1 + Model_at_0(_S269, _S253, _S262) * vec2<f32>(_S272)) * vec2<f32>((1.0f / total_5)), (support_5 + _S269.support_0 * _S272) / total_5);
}

fn RWRaster_index_0( _S273 : RWRaster_std140_0,  _S274 : i32,  _S275 : i32) -> i32
{
    return _S273.first_2 + _S275 * _S273.width_2 + _S274;
}

fn RWRaster_put_0( _S276 : RWRaster_std140_0,  _S277 : i32,  _S278 : i32,  _S279 : f32)
{
    var _S280 : i32 = RWRaster_index_0((_S276), _S277, _S278);
    entryPointParams_to_values_values_0[_S280] = _S279;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S281 : PatchPlace_0 = PatchPlace_x24init_0(entryPointParams_0.to_0.width_2, entryPointParams_0.to_0.height_2);
    var _S282 : Raster_std140_0 = entryPointParams_0.checked_0;
    var _S283 : vec4<f32> = Raster_at_0((_S282), _S281.column_0, _S281.row_0);
    var _S284 : i32 = patch_column_0();
    var _S285 : i32 = patch_column_0();
    var _S286 : i32 = _S284 + ((_S285 >> (u32(2))));
    var _S287 : i32 = _S281.column_0 + _S286 % i32(3) - i32(1);
    var _S288 : i32 = _S281.row_0 + _S286 / i32(3) - i32(1);
    var _S289 : Raster_std140_0 = entryPointParams_0.checked_0;
    var _S290 : vec4<f32> = Raster_nearest_0((_S289), _S287, _S288);
    var _S291 : i32 = entryPointParams_0.level_0 - entryPointParams_0.flow_level_0;
    var _S292 : u32 = u32(_S291);
    var _S293 : i32 = min(((i32(4) * _S281.column_0 + i32(2)) << (_S292)), entryPointParams_0.flow_0.width_1 - i32(1));
    var _S294 : i32 = min(((i32(4) * _S281.row_0 + i32(2)) << (_S292)), entryPointParams_0.flow_0.height_1 - i32(1));
    var _S295 : f32 = 1.0f / f32((i32(1) << (_S292)));
    var _S296 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S297 : vec2<f32> = Raster_at_1((_S296), _S293, _S294);
    var _S298 : vec2<f32> = vec2<f32>(_S295);
    var _S299 : vec2<f32> = _S297 * _S298;
    var _S300 : i32 = corner_px_0(_S281.column_0);
    var _S301 : i32 = corner_px_0(_S281.row_0);
    var _S302 : LevelPair_std140_0 = entryPointParams_0.pair_0;
    var _S303 : PlaneShape_0;
    _S303.origin_0 = _S302.shape_0.origin_0;
    _S303.width_0 = _S302.shape_0.width_0;
    _S303.height_0 = _S302.shape_0.height_0;
    _S303.pitch_0 = _S302.shape_0.pitch_0;
    _S303.origin_0 = _S303.origin_0 + _S302.pyramids_0.first_0;
    var _S304 : Plane_0 = Plane_x24init_0((_S302.pyramids_0.values_0), _S303);
    var _S305 : LevelPair_std140_0 = entryPointParams_0.pair_0;
    var _S306 : f32 = LevelPair_gain_0((_S305));
    var _S307 : Gradients_0 = gradients_0(_S304, _S300, _S301, _S306);
    var _S308 : Texture_0 = Texture_x24init_0(_S307);
    var _S309 : f32 = misfit_get_0(_S283);
    var _S310 : f32 = sum_lanes_0(misfit_get_0(_S290));
    var _S311 : f32 = (_S309 + _S310) / 9.0f;
    var _S312 : i32 = (i32(16) >> (u32(entryPointParams_0.flow_level_0)));
    var _S313 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S314 : f32 = curvature_px_0((_S313), _S293, _S294, _S312);
    var _S315 : f32 = _S314 * _S295;
    var _S316 : i32 = (i32(48) >> (u32(entryPointParams_0.flow_level_0)));
    var _S317 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S318 : f32 = curvature_px_0((_S317), _S293, _S294, _S316);
    var _S319 : f32 = _S318 * _S295;
    var _S320 : vec2<f32> = flow_px_get_0(_S283);
    var _S321 : f32 = apart_0(_S299, _S320);
    var _S322 : f32 = (log2((_S311 + 0.20000000298023224f)));
    var _S323 : f32 = 1.05999994277954102f * _S322;
    var _S324 : f32 = (log2((_S315 + 0.01999999955296516f)));
    var logarithm_0 : f32 = _S323 + 0.25999999046325684f * _S324;
    var _S325 : f32 = (log2((_S319 + 0.03999999910593033f)));
    var logarithm_1 : f32 = logarithm_0 + 0.2800000011920929f * _S325;
    var _S326 : f32 = (log2((_S321 + 0.02999999932944775f)));
    var logarithm_2 : f32 = logarithm_1 + 0.34000000357627869f * _S326;
    var _S327 : f32 = (log2((_S308.weakest_0 + 0.30000001192092896f)));
    var logarithm_3 : f32 = logarithm_2 + -0.20999999344348907f * _S327;
    var excess_0 : f32;
    if(_S291 > i32(0))
    {
        excess_0 = 2.03999996185302734f;
    }
    else
    {
        excess_0 = 2.55999994277954102f;
    }
    var _S328 : f32;
    if((entryPointParams_0.level_0) > i32(1))
    {
        _S328 = 5.0f;
    }
    else
    {
        _S328 = 1.0f;
    }
    var _S329 : f32 = _S328 * (excess_0 * exp2(logarithm_3) + 0.30000001192092896f / (_S308.weakest_0 + 0.00100000004749745f));
    var _S330 : i32 = (i32(2) << (_S292));
    var _S331 : i32 = (i32(local_place.x));
    var _S332 : i32 = _S293 + (i32(2) * ((_S331 & (i32(1)))) - i32(1)) * _S330;
    var _S333 : i32 = (i32(local_place.x));
    var _S334 : i32 = _S294 + (((_S333 & (i32(2)))) - i32(1)) * _S330;
    var _S335 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S336 : vec2<f32> = Raster_nearest_1((_S335), _S332, _S334);
    var _S337 : f32 = min_lanes_0(- apart_0(_S336 * _S298, _S320));
    var _S338 : f32 = max(_S321, - _S337);
    var _S339 : f32 = f32((i32(1) << (u32(i32(2) * entryPointParams_0.level_0))));
    var _S340 : f32 = min(0.07500000298023224f * _S338 * _S338 * _S339, 3.0f) * fade_0(_S309 / 0.40000000596046448f);
    var _S341 : LevelPair_std140_0 = entryPointParams_0.pair_0;
    var _S342 : f32 = unshared_variance_0((_S341), _S300, _S301, _S299);
    var _S343 : bool = _S342 > 0.10000000149011612f;
    var _S344 : bool = (any_lane((_S343)));
    if(_S344)
    {
        var _S345 : vec2<f32> = vec2<f32>(0.0f);
        var _S346 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S347 : f32 = unshared_variance_0((_S346), _S300, _S301, _S345);
        if(_S343)
        {
            excess_0 = max(_S342 - _S347, 0.0f);
        }
        else
        {
            excess_0 = 0.0f;
        }
    }
    else
    {
        excess_0 = 0.0f;
    }
    var _S348 : f32 = 18.0f * (fourth_power_0(_S342) * Texture_faintness_0(_S308) + fourth_power_0(excess_0));
    var _S349 : Trend_std140_0 = entryPointParams_0.trend_0;
    var _S350 : f32 = mean_squared_speed_px2_0((_S349));
    var _S351 : f32 = 4.0f * _S350;
    var _S352 : f32 = _S329 + _S340 + _S348;
    var _S353 : Trend_std140_0 = entryPointParams_0.trend_0;
    var _S354 : Expectation_0 = Trend_at_0((_S353), _S281.column_0, _S281.row_0);
    var _S355 : f32 = _S352 + of_codec_noise_0(_S308, _S354, _S351, _S299, _S339);
    if(_S281.writer_0)
    {
        var _S356 : f32 = 1.0f / (1.0f + _S355);
        var _S357 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S357), _S281.column_0, _S281.row_0, _S356);
    }
    return;
}
