// lanes: 8
// Generated from kernels/matching.slang. Do not edit it.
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
    @align(16) reach_cells_0 : i32,
    @align(4) steps_0 : i32,
    @align(8) first_3 : i32,
    @align(4) precise_steps_0 : i32,
    @align(16) coarser_0 : Raster_std140_0,
    @align(16) from_0 : Raster_std140_1,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_both_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_coarser_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_from_values_values_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec4<f32>>;

fn firstbitlow_0( value_0 : u32) -> u32
{
    var _S1 : u32 = firstTrailingBit(value_0);
    return _S1;
}

fn swap_lanes_0( value_1 : f32,  mask_0 : i32) -> f32
{
    var _S2 : u32 = (swap_lanes(((bitcast<u32>((value_1)))), u32((mask_0))));
    return (bitcast<f32>((_S2)));
}

fn sum_lanes_0( value_2 : f32) -> f32
{
    var _S3 : f32 = swap_lanes_0(value_2, i32(1));
    var _S4 : f32 = value_2 + _S3;
    var _S5 : f32 = swap_lanes_0(_S4, i32(2));
    var _S6 : f32 = _S4 + _S5;
    var _S7 : f32 = swap_lanes_0(_S6, i32(4));
    return _S6 + _S7;
}

fn sum_lanes_1( value_3 : f32) -> f32
{
    var _S8 : f32 = swap_lanes_0(value_3, i32(1));
    var _S9 : f32 = value_3 + _S8;
    var _S10 : f32 = swap_lanes_0(_S9, i32(2));
    return _S9 + _S10;
}

fn patch_column_0() -> i32
{
    var _S11 : i32 = (i32(local_place.x));
    return (_S11 & (i32(7)));
}

struct PatchPlace_0
{
     column_0 : i32,
     row_0 : i32,
     writer_0 : bool,
};

fn PatchPlace_x24init_0( columns_0 : i32,  rows_0 : i32) -> PatchPlace_0
{
    var _S12 : i32 = (i32(block_place.x));
    var _S13 : i32 = i32(4) * _S12;
    var _S14 : i32 = (i32(local_place.x));
    var _S15 : i32 = _S13 + ((((_S14 >> (u32(3)))) & (i32(3))));
    var _S16 : i32 = (i32(block_place.y));
    var _S17 : i32 = i32(4) * _S16;
    var _S18 : i32 = (i32(local_place.x));
    var _S19 : i32 = _S17 + ((_S18 >> (u32(5))));
    var _S20 : PatchPlace_0;
    _S20.column_0 = min(_S15, columns_0 - i32(1));
    _S20.row_0 = min(_S19, rows_0 - i32(1));
    var _S21 : bool;
    if(_S15 < columns_0)
    {
        _S21 = _S19 < rows_0;
    }
    else
    {
        _S21 = false;
    }
    if(_S21)
    {
        var _S22 : i32 = patch_column_0();
        _S21 = _S22 == i32(0);
    }
    else
    {
        _S21 = false;
    }
    _S20.writer_0 = _S21;
    return _S20;
}

fn flow_px_get_0( this_0 : vec4<f32>) -> vec2<f32>
{
    return this_0.xy;
}

fn from_lane_0( value_4 : f32,  lane_0 : i32,  width_3 : i32) -> f32
{
    var _S23 : u32 = (from_lane(((bitcast<u32>((value_4)))), u32((lane_0)), u32((width_3))));
    return (bitcast<f32>((_S23)));
}

fn from_lane_1( flow_px_0 : vec2<f32>,  lane_1 : i32) -> vec2<f32>
{
    var _S24 : f32 = from_lane_0(flow_px_0.x, lane_1, i32(8));
    var _S25 : f32 = from_lane_0(flow_px_0.y, lane_1, i32(8));
    return vec2<f32>(_S24, _S25);
}

fn apart_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return abs(a_0.x - b_0.x) + abs(a_0.y - b_0.y);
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

fn PlaneShape_index_0( this_1 : PlaneShape_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_1.origin_0 + y_0 * this_1.pitch_0 + x_0;
}

struct Patch_0
{
     rows_1 : array<f32, i32(8)>,
};

fn mean_0( patch_0 : Patch_0) -> f32
{
    var _S26 : f32 = sum_lanes_0(patch_0.rows_1[i32(0)] + patch_0.rows_1[i32(1)] + (patch_0.rows_1[i32(2)] + patch_0.rows_1[i32(3)]) + (patch_0.rows_1[i32(4)] + patch_0.rows_1[i32(5)] + (patch_0.rows_1[i32(6)] + patch_0.rows_1[i32(7)])));
    return _S26 * 0.015625f;
}

fn inner_0( a_1 : Patch_0,  b_1 : Patch_0) -> f32
{
    var _S27 : f32 = sum_lanes_0(fma(a_1.rows_1[i32(7)], b_1.rows_1[i32(7)], fma(a_1.rows_1[i32(6)], b_1.rows_1[i32(6)], fma(a_1.rows_1[i32(5)], b_1.rows_1[i32(5)], fma(a_1.rows_1[i32(4)], b_1.rows_1[i32(4)], fma(a_1.rows_1[i32(3)], b_1.rows_1[i32(3)], fma(a_1.rows_1[i32(2)], b_1.rows_1[i32(2)], fma(a_1.rows_1[i32(1)], b_1.rows_1[i32(1)], fma(a_1.rows_1[i32(0)], b_1.rows_1[i32(0)], 0.0f)))))))));
    return _S27;
}

fn contrast_scale_0( mean_1 : f32,  mean_square_0 : f32,  gain_0 : f32) -> f32
{
    var _S28 : f32 = (inverseSqrt((fma(max(fma(- mean_1, mean_1, mean_square_0), 0.0f), gain_0 * gain_0, 4.0f))));
    return gain_0 * _S28;
}

struct Contrast_0
{
     mean_2 : f32,
     scale_0 : f32,
};

fn Contrast_x24init_0( mean_3 : f32,  scale_1 : f32) -> Contrast_0
{
    var _S29 : Contrast_0;
    _S29.mean_2 = mean_3;
    _S29.scale_0 = scale_1;
    return _S29;
}

fn contrast_0( patch_1 : Patch_0,  gain_1 : f32) -> Contrast_0
{
    var _S30 : f32 = mean_0(patch_1);
    var _S31 : f32 = inner_0(patch_1, patch_1);
    var _S32 : f32 = contrast_scale_0(_S30, _S31 * 0.015625f, gain_1);
    return Contrast_x24init_0(_S30, _S32);
}

fn normalised_0( patch_2 : Patch_0,  contrast_1 : Contrast_0) -> Patch_0
{
    var _S33 : Patch_0 = patch_2;
    var _S34 : f32 = - contrast_1.mean_2 * contrast_1.scale_0;
    _S33.rows_1[i32(0)] = fma(_S33.rows_1[i32(0)], contrast_1.scale_0, _S34);
    _S33.rows_1[i32(1)] = fma(_S33.rows_1[i32(1)], contrast_1.scale_0, _S34);
    _S33.rows_1[i32(2)] = fma(_S33.rows_1[i32(2)], contrast_1.scale_0, _S34);
    _S33.rows_1[i32(3)] = fma(_S33.rows_1[i32(3)], contrast_1.scale_0, _S34);
    _S33.rows_1[i32(4)] = fma(_S33.rows_1[i32(4)], contrast_1.scale_0, _S34);
    _S33.rows_1[i32(5)] = fma(_S33.rows_1[i32(5)], contrast_1.scale_0, _S34);
    _S33.rows_1[i32(6)] = fma(_S33.rows_1[i32(6)], contrast_1.scale_0, _S34);
    _S33.rows_1[i32(7)] = fma(_S33.rows_1[i32(7)], contrast_1.scale_0, _S34);
    return _S33;
}

struct Template_0
{
     x_1 : i32,
     y_1 : i32,
     gain_2 : f32,
     own_0 : Contrast_0,
     normal_0 : Patch_0,
};

fn Template_x24init_0( x_2 : i32,  y_2 : i32,  gain_3 : f32,  own_1 : Contrast_0,  normal_1 : Patch_0) -> Template_0
{
    var _S35 : Template_0;
    _S35.x_1 = x_2;
    _S35.y_1 = y_2;
    _S35.gain_2 = gain_3;
    _S35.own_0 = own_1;
    _S35.normal_0 = normal_1;
    return _S35;
}

fn Template_corner_0( this_2 : Template_0,  flow_px_1 : vec2<f32>) -> vec2<f32>
{
    return vec2<f32>(f32(this_2.x_1), f32(this_2.y_1)) + flow_px_1;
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

fn misfit_get_0( this_3 : vec4<f32>) -> f32
{
    return this_3.z;
}

fn roughness_0( flow_px_2 : vec2<f32>,  adjacent_px_0 : vec2<f32>) -> f32
{
    var _S37 : f32 = sum_lanes_1(min(apart_0(flow_px_2, adjacent_px_0), 2.0f));
    return _S37 * 0.00625000009313226f;
}

fn grey_get_0( this_4 : vec4<f32>) -> f32
{
    return this_4.w;
}

fn centred_0( patch_5 : Patch_0,  gain_4 : f32) -> Patch_0
{
    var _S38 : f32 = mean_0(patch_5);
    return normalised_0(patch_5, Contrast_x24init_0(_S38, gain_4));
}

struct Gradients_0
{
     along_x_0 : Patch_0,
     along_y_0 : Patch_0,
};

fn Gradients_x24init_0( along_x_1 : Patch_0,  along_y_1 : Patch_0) -> Gradients_0
{
    var _S39 : Gradients_0;
    _S39.along_x_0 = along_x_1;
    _S39.along_y_0 = along_y_1;
    return _S39;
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
    var _S40 : f32 = 1.0f - t_2;
    return vec4<f32>(outer_weight_0(_S40), inner_weight_0(t_2), inner_weight_0(_S40), outer_weight_0(t_2));
}

fn weigh_0( weights_0 : vec4<f32>,  a_2 : f32,  b_2 : f32,  c_0 : f32,  d_0 : f32) -> f32
{
    return fma(d_0, weights_0.w, fma(c_0, weights_0.z, fma(b_2, weights_0.y, a_2 * weights_0.x)));
}

struct Pull_0
{
     products_0 : vec2<f32>,
     scale_2 : f32,
};

fn Pull_x24init_0( slopes_0 : Gradients_0,  moved_0 : Sampled_0,  gain_5 : f32) -> Pull_0
{
    var _S41 : Pull_0;
    var _S42 : Contrast_0 = contrast_0(moved_0.patch_3, gain_5 * moved_0.weight_0);
    _S41.scale_2 = _S42.scale_0;
    var _S43 : f32 = inner_0(slopes_0.along_x_0, moved_0.patch_3);
    var _S44 : f32 = inner_0(slopes_0.along_y_0, moved_0.patch_3);
    _S41.products_0 = vec2<f32>(_S43, _S44);
    return _S41;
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

fn LevelPair_x24init_0( _S45 : Pyramids_0,  _S46 : PlaneShape_std140_0) -> LevelPair_0
{
    var _S47 : LevelPair_0;
    _S47.pyramids_0 = _S45;
    _S47.shape_0.origin_0 = _S46.origin_0;
    _S47.shape_0.width_0 = _S46.width_0;
    _S47.shape_0.height_0 = _S46.height_0;
    _S47.shape_0.pitch_0 = _S46.pitch_0;
    return _S47;
}

fn Raster_is_there_0( _S48 : Raster_std140_0) -> bool
{
    return (_S48.width_1) > i32(0);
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

fn Raster_index_0( _S49 : Raster_0,  _S50 : i32,  _S51 : i32) -> i32
{
    return _S49.first_1 + _S51 * _S49.width_1 + _S50;
}

fn Values_operatorx5Bx5D_get_0( _S52 : Values_1,  _S53 : i32) -> vec2<f32>
{
    return entryPointParams_coarser_values_values_0[_S53];
}

fn inherited_0( _S54 : Raster_0,  _S55 : i32,  _S56 : i32) -> vec2<f32>
{
    var _S57 : i32 = i32(2) * _S55;
    var _S58 : i32;
    if((_S57 + i32(1)) < (_S54.width_1))
    {
        _S58 = i32(1);
    }
    else
    {
        _S58 = i32(0);
    }
    var _S59 : i32 = i32(2) * _S56;
    var _S60 : i32;
    if((_S59 + i32(1)) < (_S54.height_1))
    {
        _S60 = _S54.width_1;
    }
    else
    {
        _S60 = i32(0);
    }
    var _S61 : i32 = Raster_index_0(_S54, _S57, _S59);
    var _S62 : i32 = _S61 + _S60;
    return (Values_operatorx5Bx5D_get_0(_S54.values_1, _S61) + Values_operatorx5Bx5D_get_0(_S54.values_1, _S61 + _S58) + (Values_operatorx5Bx5D_get_0(_S54.values_1, _S62) + Values_operatorx5Bx5D_get_0(_S54.values_1, _S62 + _S58))) * vec2<f32>(0.5f);
}

fn Raster_at_0( _S63 : Raster_0,  _S64 : i32,  _S65 : i32) -> vec2<f32>
{
    return Values_operatorx5Bx5D_get_0(_S63.values_1, Raster_index_0(_S63, _S64, _S65));
}

fn Raster_nearest_0( _S66 : Raster_0,  _S67 : i32,  _S68 : i32) -> vec2<f32>
{
    return Raster_at_0(_S66, clamp(_S67, i32(0), _S66.width_1 - i32(1)), clamp(_S68, i32(0), _S66.height_1 - i32(1)));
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

fn Raster_index_1( _S69 : Raster_1,  _S70 : i32,  _S71 : i32) -> i32
{
    return _S69.first_1 + _S71 * _S69.width_1 + _S70;
}

fn Values_operatorx5Bx5D_get_1( _S72 : Values_2,  _S73 : i32) -> vec4<f32>
{
    return entryPointParams_from_values_values_0[_S73];
}

fn Raster_at_1( _S74 : Raster_1,  _S75 : i32,  _S76 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_1(_S74.values_1, Raster_index_1(_S74, _S75, _S76));
}

struct Plane_0
{
     values_3 : Values_0,
     shape_1 : PlaneShape_0,
};

fn Plane_x24init_0( _S77 : Values_0,  _S78 : PlaneShape_0) -> Plane_0
{
    var _S79 : Plane_0;
    _S79.values_3 = _S77;
    _S79.shape_1 = _S78;
    return _S79;
}

fn Values_operatorx5Bx5D_get_2( _S80 : Values_0,  _S81 : i32) -> f32
{
    return entryPointParams_both_pyramids_values_values_0[_S81];
}

fn read_patch_0( _S82 : Plane_0,  _S83 : i32,  _S84 : i32) -> Patch_0
{
    var _S85 : i32 = patch_column_0();
    var _S86 : i32 = PlaneShape_index_0(_S82.shape_1, _S83 + _S85, _S84);
    var patch_6 : Patch_0;
    patch_6.rows_1[i32(0)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86);
    patch_6.rows_1[i32(1)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86 + _S82.shape_1.pitch_0);
    patch_6.rows_1[i32(2)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86 + i32(2) * _S82.shape_1.pitch_0);
    patch_6.rows_1[i32(3)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86 + i32(3) * _S82.shape_1.pitch_0);
    patch_6.rows_1[i32(4)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86 + i32(4) * _S82.shape_1.pitch_0);
    patch_6.rows_1[i32(5)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86 + i32(5) * _S82.shape_1.pitch_0);
    patch_6.rows_1[i32(6)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86 + i32(6) * _S82.shape_1.pitch_0);
    patch_6.rows_1[i32(7)] = Values_operatorx5Bx5D_get_2(_S82.values_3, _S86 + i32(7) * _S82.shape_1.pitch_0);
    return patch_6;
}

fn Values_operatorx5Bx5D_get_3( _S87 : Values_0,  _S88 : i32) -> f32
{
    return entryPointParams_both_pyramids_values_values_0[_S88];
}

fn Pyramids_white_0( _S89 : Pyramids_0) -> f32
{
    return max(Values_operatorx5Bx5D_get_3(_S89.values_0, _S89.first_0 + i32(1)), Values_operatorx5Bx5D_get_3(_S89.values_0, _S89.second_0 + i32(1)));
}

fn LevelPair_gain_0( _S90 : LevelPair_0) -> f32
{
    return 255.0f / Pyramids_white_0(_S90.pyramids_0);
}

fn read_template_0( _S91 : LevelPair_0,  _S92 : i32,  _S93 : i32) -> Template_0
{
    var _S94 : PlaneShape_0 = _S91.shape_0;
    _S94.origin_0 = _S94.origin_0 + _S91.pyramids_0.first_0;
    var _S95 : Patch_0 = read_patch_0(Plane_x24init_0(_S91.pyramids_0.values_0, _S94), _S92, _S93);
    var _S96 : f32 = LevelPair_gain_0(_S91);
    var _S97 : Contrast_0 = contrast_0(_S95, _S96);
    return Template_x24init_0(_S92, _S93, _S96, _S97, normalised_0(_S95, _S97));
}

fn clamp_corner_0( _S98 : Plane_0,  _S99 : vec2<f32>) -> vec2<f32>
{
    return vec2<f32>(clamp(_S99.x, -9.0f, f32(_S98.shape_1.width_0)), clamp(_S99.y, -9.0f, f32(_S98.shape_1.height_0)));
}

fn sample_patch_0( _S100 : Plane_0,  _S101 : vec2<f32>) -> Sampled_0
{
    var _S102 : vec2<f32> = clamp_corner_0(_S100, _S101);
    var _S103 : f32 = _S102.x;
    var _S104 : f32 = floor(_S103);
    var _S105 : f32 = _S102.y;
    var _S106 : f32 = floor(_S105);
    var _S107 : f32 = max(_S104 + 1.0f - _S103, 0.00000999999974738f);
    var _S108 : f32 = max(_S106 + 1.0f - _S105, 0.00000999999974738f);
    var _S109 : f32 = ((_S103 - _S104) / (_S107));
    var _S110 : f32 = ((_S105 - _S106) / (_S108));
    var _S111 : i32 = i32(_S104);
    var _S112 : i32 = patch_column_0();
    var _S113 : i32 = PlaneShape_index_0(_S100.shape_1, _S111 + _S112, i32(_S106));
    var lines_0 : array<f32, i32(9)>;
    var _S114 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S113 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S113));
    lines_0[i32(0)] = _S114;
    var _S115 : i32 = _S113 + _S100.shape_1.pitch_0;
    var _S116 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S115 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S115));
    lines_0[i32(1)] = _S116;
    var _S117 : i32 = _S113 + i32(2) * _S100.shape_1.pitch_0;
    var _S118 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S117 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S117));
    lines_0[i32(2)] = _S118;
    var _S119 : i32 = _S113 + i32(3) * _S100.shape_1.pitch_0;
    var _S120 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S119 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S119));
    lines_0[i32(3)] = _S120;
    var _S121 : i32 = _S113 + i32(4) * _S100.shape_1.pitch_0;
    var _S122 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S121 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S121));
    lines_0[i32(4)] = _S122;
    var _S123 : i32 = _S113 + i32(5) * _S100.shape_1.pitch_0;
    var _S124 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S123 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S123));
    lines_0[i32(5)] = _S124;
    var _S125 : i32 = _S113 + i32(6) * _S100.shape_1.pitch_0;
    var _S126 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S125 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S125));
    lines_0[i32(6)] = _S126;
    var _S127 : i32 = _S113 + i32(7) * _S100.shape_1.pitch_0;
    var _S128 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S127 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S127));
    lines_0[i32(7)] = _S128;
    var _S129 : i32 = _S113 + i32(8) * _S100.shape_1.pitch_0;
    var _S130 : f32 = fma(Values_operatorx5Bx5D_get_2(_S100.values_3, _S129 + i32(1)), _S109, Values_operatorx5Bx5D_get_2(_S100.values_3, _S129));
    lines_0[i32(8)] = _S130;
    var patch_7 : Patch_0;
    patch_7.rows_1[i32(0)] = fma(_S116, _S110, _S114);
    patch_7.rows_1[i32(1)] = fma(_S118, _S110, _S116);
    patch_7.rows_1[i32(2)] = fma(_S120, _S110, _S118);
    patch_7.rows_1[i32(3)] = fma(_S122, _S110, _S120);
    patch_7.rows_1[i32(4)] = fma(_S124, _S110, _S122);
    patch_7.rows_1[i32(5)] = fma(_S126, _S110, _S124);
    patch_7.rows_1[i32(6)] = fma(_S128, _S110, _S126);
    patch_7.rows_1[i32(7)] = fma(_S130, _S110, _S128);
    return Sampled_x24init_0(patch_7, _S107 * _S108);
}

fn cost_of_0( _S131 : Template_0,  _S132 : LevelPair_0,  _S133 : vec2<f32>) -> f32
{
    var _S134 : PlaneShape_0 = _S132.shape_0;
    _S134.origin_0 = _S134.origin_0 + _S132.pyramids_0.second_0;
    var _S135 : Sampled_0 = sample_patch_0(Plane_x24init_0(_S132.pyramids_0.values_0, _S134), Template_corner_0(_S131, _S133));
    var _S136 : Contrast_0 = contrast_0(_S135.patch_3, _S131.gain_2 * _S135.weight_0);
    var misfit_0 : Patch_0 = normalised_0(_S135.patch_3, _S136);
    misfit_0.rows_1[i32(0)] = abs(misfit_0.rows_1[i32(0)] - _S131.normal_0.rows_1[i32(0)]);
    misfit_0.rows_1[i32(1)] = abs(misfit_0.rows_1[i32(1)] - _S131.normal_0.rows_1[i32(1)]);
    misfit_0.rows_1[i32(2)] = abs(misfit_0.rows_1[i32(2)] - _S131.normal_0.rows_1[i32(2)]);
    misfit_0.rows_1[i32(3)] = abs(misfit_0.rows_1[i32(3)] - _S131.normal_0.rows_1[i32(3)]);
    misfit_0.rows_1[i32(4)] = abs(misfit_0.rows_1[i32(4)] - _S131.normal_0.rows_1[i32(4)]);
    misfit_0.rows_1[i32(5)] = abs(misfit_0.rows_1[i32(5)] - _S131.normal_0.rows_1[i32(5)]);
    misfit_0.rows_1[i32(6)] = abs(misfit_0.rows_1[i32(6)] - _S131.normal_0.rows_1[i32(6)]);
    misfit_0.rows_1[i32(7)] = abs(misfit_0.rows_1[i32(7)] - _S131.normal_0.rows_1[i32(7)]);
    var _S137 : f32 = mean_0(misfit_0);
    return _S137;
}

fn gradients_0( _S138 : Plane_0,  _S139 : i32,  _S140 : i32,  _S141 : f32) -> Gradients_0
{
    var _S142 : i32 = patch_column_0();
    var _S143 : i32 = PlaneShape_index_0(_S138.shape_1, _S139 + _S142, _S140);
    var middles_0 : array<f32, i32(10)>;
    var _S144 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S143 + i32(-1) * _S138.shape_1.pitch_0);
    middles_0[i32(0)] = _S144;
    var _S145 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S143);
    middles_0[i32(1)] = _S145;
    var _S146 : i32 = _S143 + _S138.shape_1.pitch_0;
    var _S147 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S146);
    middles_0[i32(2)] = _S147;
    var _S148 : i32 = _S143 + i32(2) * _S138.shape_1.pitch_0;
    var _S149 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S148);
    middles_0[i32(3)] = _S149;
    var _S150 : i32 = _S143 + i32(3) * _S138.shape_1.pitch_0;
    var _S151 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S150);
    middles_0[i32(4)] = _S151;
    var _S152 : i32 = _S143 + i32(4) * _S138.shape_1.pitch_0;
    var _S153 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S152);
    middles_0[i32(5)] = _S153;
    var _S154 : i32 = _S143 + i32(5) * _S138.shape_1.pitch_0;
    var _S155 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S154);
    middles_0[i32(6)] = _S155;
    var _S156 : i32 = _S143 + i32(6) * _S138.shape_1.pitch_0;
    var _S157 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S156);
    middles_0[i32(7)] = _S157;
    var _S158 : i32 = _S143 + i32(7) * _S138.shape_1.pitch_0;
    var _S159 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S158);
    middles_0[i32(8)] = _S159;
    var _S160 : f32 = Values_operatorx5Bx5D_get_2(_S138.values_3, _S143 + i32(8) * _S138.shape_1.pitch_0);
    middles_0[i32(9)] = _S160;
    var along_x_2 : Patch_0;
    along_x_2.rows_1[i32(0)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S143 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S143 - i32(1));
    var along_y_2 : Patch_0;
    along_y_2.rows_1[i32(0)] = _S147 - _S144;
    along_x_2.rows_1[i32(1)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S146 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S146 - i32(1));
    along_y_2.rows_1[i32(1)] = _S149 - _S145;
    along_x_2.rows_1[i32(2)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S148 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S148 - i32(1));
    along_y_2.rows_1[i32(2)] = _S151 - _S147;
    along_x_2.rows_1[i32(3)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S150 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S150 - i32(1));
    along_y_2.rows_1[i32(3)] = _S153 - _S149;
    along_x_2.rows_1[i32(4)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S152 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S152 - i32(1));
    along_y_2.rows_1[i32(4)] = _S155 - _S151;
    along_x_2.rows_1[i32(5)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S154 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S154 - i32(1));
    along_y_2.rows_1[i32(5)] = _S157 - _S153;
    along_x_2.rows_1[i32(6)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S156 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S156 - i32(1));
    along_y_2.rows_1[i32(6)] = _S159 - _S155;
    along_x_2.rows_1[i32(7)] = Values_operatorx5Bx5D_get_2(_S138.values_3, _S158 + i32(1)) - Values_operatorx5Bx5D_get_2(_S138.values_3, _S158 - i32(1));
    along_y_2.rows_1[i32(7)] = _S160 - _S157;
    var _S161 : f32 = 0.5f * _S141;
    var _S162 : Patch_0 = centred_0(along_x_2, _S161);
    var _S163 : Patch_0 = centred_0(along_y_2, _S161);
    return Gradients_x24init_0(_S162, _S163);
}

fn weigh_line_0( _S164 : vec4<f32>,  _S165 : Plane_0,  _S166 : i32) -> f32
{
    return weigh_0(_S164, Values_operatorx5Bx5D_get_2(_S165.values_3, _S166), Values_operatorx5Bx5D_get_2(_S165.values_3, _S166 + i32(1)), Values_operatorx5Bx5D_get_2(_S165.values_3, _S166 + i32(2)), Values_operatorx5Bx5D_get_2(_S165.values_3, _S166 + i32(3)));
}

fn sample_spline_patch_0( _S167 : Plane_0,  _S168 : vec2<f32>) -> Sampled_0
{
    var _S169 : vec2<f32> = clamp_corner_0(_S167, _S168);
    var _S170 : f32 = _S169.x;
    var _S171 : f32 = floor(_S170);
    var _S172 : f32 = _S169.y;
    var _S173 : f32 = floor(_S172);
    var _S174 : vec4<f32> = spline_weights_0(_S170 - _S171);
    var _S175 : vec4<f32> = spline_weights_0(_S172 - _S173);
    var _S176 : i32 = i32(_S171);
    var _S177 : i32 = patch_column_0();
    var _S178 : i32 = PlaneShape_index_0(_S167.shape_1, _S176 + _S177 - i32(1), i32(_S173) - i32(1));
    var lines_1 : array<f32, i32(11)>;
    var _S179 : f32 = weigh_line_0(_S174, _S167, _S178);
    lines_1[i32(0)] = _S179;
    var _S180 : f32 = weigh_line_0(_S174, _S167, _S178 + _S167.shape_1.pitch_0);
    lines_1[i32(1)] = _S180;
    var _S181 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(2) * _S167.shape_1.pitch_0);
    lines_1[i32(2)] = _S181;
    var _S182 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(3) * _S167.shape_1.pitch_0);
    lines_1[i32(3)] = _S182;
    var _S183 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(4) * _S167.shape_1.pitch_0);
    lines_1[i32(4)] = _S183;
    var _S184 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(5) * _S167.shape_1.pitch_0);
    lines_1[i32(5)] = _S184;
    var _S185 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(6) * _S167.shape_1.pitch_0);
    lines_1[i32(6)] = _S185;
    var _S186 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(7) * _S167.shape_1.pitch_0);
    lines_1[i32(7)] = _S186;
    var _S187 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(8) * _S167.shape_1.pitch_0);
    lines_1[i32(8)] = _S187;
    var _S188 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(9) * _S167.shape_1.pitch_0);
    lines_1[i32(9)] = _S188;
    var _S189 : f32 = weigh_line_0(_S174, _S167, _S178 + i32(10) * _S167.shape_1.pitch_0);
    lines_1[i32(10)] = _S189;
    var patch_8 : Patch_0;
    patch_8.rows_1[i32(0)] = weigh_0(_S175, _S179, _S180, _S181, _S182);
    patch_8.rows_1[i32(1)] = weigh_0(_S175, _S180, _S181, _S182, _S183);
    patch_8.rows_1[i32(2)] = weigh_0(_S175, _S181, _S182, _S183, _S184);
    patch_8.rows_1[i32(3)] = weigh_0(_S175, _S182, _S183, _S184, _S185);
    patch_8.rows_1[i32(4)] = weigh_0(_S175, _S183, _S184, _S185, _S186);
    patch_8.rows_1[i32(5)] = weigh_0(_S175, _S184, _S185, _S186, _S187);
    patch_8.rows_1[i32(6)] = weigh_0(_S175, _S185, _S186, _S187, _S188);
    patch_8.rows_1[i32(7)] = weigh_0(_S175, _S186, _S187, _S188, _S189);
    return Sampled_x24init_0(patch_8, 1.0f);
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

fn RWRaster_index_0( _S190 : RWRaster_0,  _S191 : i32,  _S192 : i32) -> i32
{
    return _S190.first_2 + _S192 * _S190.width_2 + _S191;
}

fn RWRaster_put_0( _S193 : RWRaster_0,  _S194 : i32,  _S195 : i32,  _S196 : vec4<f32>)
{
    entryPointParams_to_values_values_0[RWRaster_index_0(_S193, _S194, _S195)] = _S196;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S197 : i32 = (i32(block_place.z));
    var _S198 : LevelPair_std140_0 = entryPointParams_0.both_0;
    var _S199 : Values_0 = Values_0( _S198.pyramids_0.values_0.buffer_number_0, _S198.pyramids_0.values_0.unused_0 );
    var pyramids_1 : Pyramids_0;
    pyramids_1.values_0 = _S199;
    pyramids_1.first_0 = _S198.pyramids_0.first_0;
    pyramids_1.second_0 = _S198.pyramids_0.second_0;
    var _S200 : bool = _S197 == i32(0);
    var tried_0 : i32;
    if(_S200)
    {
        tried_0 = _S198.pyramids_0.first_0;
    }
    else
    {
        tried_0 = _S198.pyramids_0.second_0;
    }
    pyramids_1.first_0 = tried_0;
    if(_S200)
    {
        tried_0 = _S198.pyramids_0.second_0;
    }
    else
    {
        tried_0 = _S198.pyramids_0.first_0;
    }
    pyramids_1.second_0 = tried_0;
    var _S201 : Pyramids_0 = pyramids_1;
    var _S202 : LevelPair_0 = LevelPair_x24init_0(_S201, (_S198.shape_0));
    var _S203 : PatchPlace_0 = PatchPlace_x24init_0(entryPointParams_0.to_0.width_2, entryPointParams_0.to_0.height_2);
    var _S204 : i32 = (i32(local_place.x));
    var _S205 : i32 = (_S204 & (i32(3)));
    var _S206 : i32 = (i32(local_place.x));
    if(((_S206 & (i32(4)))) != i32(0))
    {
        tried_0 = entryPointParams_0.reach_cells_0;
    }
    else
    {
        tried_0 = i32(1);
    }
    var _S207 : i32 = (_S205 & (i32(1)));
    var _S208 : i32 = tried_0 * (i32(2) * _S207 - i32(1));
    var _S209 : bool = _S205 < i32(2);
    if(_S209)
    {
        tried_0 = _S208;
    }
    else
    {
        tried_0 = i32(0);
    }
    var _S210 : i32 = clamp(_S203.column_0 + tried_0, i32(0), entryPointParams_0.to_0.width_2 - i32(1));
    if(_S209)
    {
        tried_0 = i32(0);
    }
    else
    {
        tried_0 = _S208;
    }
    var _S211 : i32 = clamp(_S203.row_0 + tried_0, i32(0), entryPointParams_0.to_0.height_2 - i32(1));
    var _S212 : Raster_std140_0 = entryPointParams_0.coarser_0;
    var _S213 : bool = Raster_is_there_0((_S212));
    var seen_px_0 : vec2<f32>;
    var best_0 : vec4<f32>;
    if(_S213)
    {
        var _S214 : i32 = (i32(block_place.z));
        var _S215 : Values_1 = Values_1( entryPointParams_0.coarser_0.values_1.buffer_number_0, entryPointParams_0.coarser_0.values_1.unused_0 );
        var other_0 : Raster_0;
        other_0.values_1 = _S215;
        other_0.width_1 = entryPointParams_0.coarser_0.width_1;
        other_0.height_1 = entryPointParams_0.coarser_0.height_1;
        other_0.first_1 = entryPointParams_0.coarser_0.first_1;
        other_0.unused_1 = entryPointParams_0.coarser_0.unused_1;
        other_0.first_1 = other_0.first_1 + _S214 * entryPointParams_0.coarser_0.width_1 * entryPointParams_0.coarser_0.height_1;
        var _S216 : vec2<f32> = inherited_0(other_0, _S210, _S211);
        var _S217 : vec2<f32> = Raster_nearest_0(other_0, i32(2) * _S203.column_0 + _S207, i32(2) * _S203.row_0 + ((_S205 >> (u32(1)))));
        var _S218 : f32 = sum_lanes_1(_S217.x);
        var _S219 : f32 = _S218 * 0.5f;
        var _S220 : f32 = sum_lanes_1(_S217.y);
        var _S221 : vec4<f32> = vec4<f32>(_S219, _S220 * 0.5f, 0.0f, 0.0f);
        seen_px_0 = _S216;
        best_0 = _S221;
    }
    else
    {
        var _S222 : i32 = (i32(block_place.z));
        var _S223 : Values_2 = Values_2( entryPointParams_0.from_0.values_1.buffer_number_0, entryPointParams_0.from_0.values_1.unused_0 );
        var other_1 : Raster_1;
        other_1.values_1 = _S223;
        other_1.width_1 = entryPointParams_0.from_0.width_1;
        other_1.height_1 = entryPointParams_0.from_0.height_1;
        other_1.first_1 = entryPointParams_0.from_0.first_1;
        other_1.unused_1 = entryPointParams_0.from_0.unused_1;
        other_1.first_1 = other_1.first_1 + _S222 * entryPointParams_0.from_0.width_1 * entryPointParams_0.from_0.height_1;
        var _S224 : vec4<f32> = Raster_at_1(other_1, _S203.column_0, _S203.row_0);
        seen_px_0 = flow_px_get_0(Raster_at_1(other_1, _S210, _S211));
        best_0 = _S224;
    }
    var _S225 : vec2<f32> = from_lane_1(seen_px_0, _S205);
    var _S226 : vec2<f32> = flow_px_get_0(best_0);
    var _S227 : u32 = (lane_bits(((apart_0(seen_px_0, _S226)) > 0.34999999403953552f)));
    var untried_0 : u32 = (_S227 & (u32(240)));
    var _S228 : bool;
    if((entryPointParams_0.first_3) != i32(0))
    {
        _S228 = true;
    }
    else
    {
        _S228 = (entryPointParams_0.steps_0) > i32(0);
    }
    if(_S228)
    {
        _S228 = true;
    }
    else
    {
        _S228 = untried_0 != u32(0);
    }
    var _S229 : bool = (any_lane((_S228)));
    if(_S229)
    {
        var _S230 : Template_0 = read_template_0(_S202, corner_px_0(_S203.column_0), corner_px_0(_S203.row_0));
        if((entryPointParams_0.first_3) != i32(0))
        {
            var _S231 : f32 = cost_of_0(_S230, _S202, _S226);
            best_0 = vec4<f32>(_S226, _S231, _S230.own_0.mean_2 * _S230.gain_2);
        }
        var _S232 : f32 = misfit_get_0(best_0);
        var _S233 : f32 = roughness_0(flow_px_get_0(best_0), _S225);
        var least_0 : f32 = _S232 + _S233;
        tried_0 = i32(0);
        var untried_1 : u32 = untried_0;
        for(;;)
        {
            if(tried_0 < i32(4))
            {
            }
            else
            {
                break;
            }
            var _S234 : bool = untried_1 != u32(0);
            var _S235 : bool = (any_lane((_S234)));
            if(!_S235)
            {
                break;
            }
            var _S236 : vec2<f32> = from_lane_1(seen_px_0, i32(((firstbitlow_0((untried_1 | (u32(256))))) & (u32(7)))));
            var _S237 : f32 = cost_of_0(_S230, _S202, _S236);
            var _S238 : f32 = roughness_0(_S236, _S225);
            var _S239 : f32 = _S237 + _S238;
            if(_S234)
            {
                _S228 = _S239 < least_0;
            }
            else
            {
                _S228 = false;
            }
            if(_S228)
            {
                var _S240 : vec4<f32> = vec4<f32>(_S236, _S237, grey_get_0(best_0));
                least_0 = _S239;
                best_0 = _S240;
            }
            var untried_2 : u32 = (untried_1 & ((untried_1 - u32(1))));
            tried_0 = tried_0 + i32(1);
            untried_1 = untried_2;
        }
        if((entryPointParams_0.steps_0) > i32(0))
        {
            if((entryPointParams_0.precise_steps_0) != i32(0))
            {
                var _S241 : i32 = (i32(block_place.z));
                _S228 = _S241 == i32(0);
            }
            else
            {
                _S228 = false;
            }
            var step_0 : i32;
            if(_S228)
            {
                var _S242 : vec2<f32> = flow_px_get_0(best_0);
                var _S243 : i32 = entryPointParams_0.steps_0;
                for(;;)
                {
                    var _S244 : PlaneShape_0 = _S202.shape_0;
                    _S244.origin_0 = _S244.origin_0 + _S202.pyramids_0.first_0;
                    var _S245 : Plane_0 = Plane_x24init_0(_S202.pyramids_0.values_0, _S244);
                    var _S246 : Gradients_0 = gradients_0(_S245, _S230.x_1, _S230.y_1, _S230.gain_2);
                    var _S247 : Patch_0 = _S246.along_x_0;
                    var _S248 : f32 = inner_0(_S247, _S247);
                    var _S249 : f32 = _S248 + 10.0f;
                    var _S250 : Patch_0 = _S246.along_y_0;
                    var _S251 : f32 = inner_0(_S250, _S250);
                    var _S252 : f32 = _S251 + 10.0f;
                    var _S253 : f32 = inner_0(_S246.along_x_0, _S246.along_y_0);
                    var _S254 : Sampled_0 = sample_spline_patch_0(_S245, Template_corner_0(_S230, vec2<f32>(0.0f)));
                    var _S255 : Pull_0 = Pull_x24init_0(_S246, _S254, _S230.gain_2);
                    var _S256 : f32 = 1.20000004768371582f * _S230.gain_2 / (_S255.scale_2 * max(_S249 * _S252 - _S253 * _S253, 100.0f));
                    step_0 = i32(0);
                    seen_px_0 = _S242;
                    for(;;)
                    {
                        if(step_0 < _S243)
                        {
                        }
                        else
                        {
                            break;
                        }
                        var _S257 : PlaneShape_0 = _S202.shape_0;
                        _S257.origin_0 = _S257.origin_0 + _S202.pyramids_0.second_0;
                        var _S258 : Sampled_0 = sample_spline_patch_0(Plane_x24init_0(_S202.pyramids_0.values_0, _S257), Template_corner_0(_S230, seen_px_0));
                        var _S259 : Pull_0 = Pull_x24init_0(_S246, _S258, _S230.gain_2);
                        var _S260 : vec2<f32> = (_S259.products_0 - _S255.products_0) * vec2<f32>(_S259.scale_2) + _S255.products_0 * vec2<f32>((_S259.scale_2 - _S255.scale_2));
                        var _S261 : f32 = _S260.x;
                        var _S262 : f32 = _S260.y;
                        var _S263 : vec2<f32> = seen_px_0 - vec2<f32>(_S252 * _S261 - _S253 * _S262, _S249 * _S262 - _S253 * _S261) * vec2<f32>(_S256);
                        step_0 = step_0 + i32(1);
                        seen_px_0 = _S263;
                    }
                    break;
                }
            }
            else
            {
                var _S264 : vec2<f32> = flow_px_get_0(best_0);
                var _S265 : i32 = entryPointParams_0.steps_0;
                for(;;)
                {
                    var _S266 : PlaneShape_0 = _S202.shape_0;
                    _S266.origin_0 = _S266.origin_0 + _S202.pyramids_0.first_0;
                    var _S267 : Gradients_0 = gradients_0(Plane_x24init_0(_S202.pyramids_0.values_0, _S266), _S230.x_1, _S230.y_1, _S230.gain_2);
                    var _S268 : Patch_0 = _S267.along_x_0;
                    var _S269 : f32 = inner_0(_S268, _S268);
                    var _S270 : f32 = _S269 + 10.0f;
                    var _S271 : Patch_0 = _S267.along_y_0;
                    var _S272 : f32 = inner_0(_S271, _S271);
                    var _S273 : f32 = _S272 + 10.0f;
                    var _S274 : f32 = inner_0(_S267.along_x_0, _S267.along_y_0);
                    var _S275 : f32 = inner_0(_S267.along_x_0, _S230.normal_0);
                    var _S276 : f32 = inner_0(_S267.along_y_0, _S230.normal_0);
                    var _S277 : vec2<f32> = vec2<f32>(_S275, _S276);
                    var _S278 : f32 = _S230.gain_2 / (_S230.own_0.scale_0 * max(_S270 * _S273 - _S274 * _S274, 100.0f));
                    step_0 = i32(0);
                    seen_px_0 = _S264;
                    for(;;)
                    {
                        if(step_0 < _S265)
                        {
                        }
                        else
                        {
                            break;
                        }
                        var _S279 : PlaneShape_0 = _S202.shape_0;
                        _S279.origin_0 = _S279.origin_0 + _S202.pyramids_0.second_0;
                        var _S280 : Sampled_0 = sample_patch_0(Plane_x24init_0(_S202.pyramids_0.values_0, _S279), Template_corner_0(_S230, seen_px_0));
                        var _S281 : Pull_0 = Pull_x24init_0(_S267, _S280, _S230.gain_2);
                        var _S282 : vec2<f32> = _S281.products_0 * vec2<f32>(_S281.scale_2) - _S277;
                        var _S283 : f32 = _S282.x;
                        var _S284 : f32 = _S282.y;
                        var _S285 : vec2<f32> = seen_px_0 - vec2<f32>(_S273 * _S283 - _S274 * _S284, _S270 * _S284 - _S274 * _S283) * vec2<f32>(_S278);
                        step_0 = step_0 + i32(1);
                        seen_px_0 = _S285;
                    }
                    break;
                }
            }
            var _S286 : f32 = cost_of_0(_S230, _S202, seen_px_0);
            var _S287 : f32 = apart_0(seen_px_0, flow_px_get_0(best_0));
            var _S288 : f32 = roughness_0(seen_px_0, _S225);
            var _S289 : bool;
            if((_S286 + _S288) < (1.04999995231628418f * least_0))
            {
                _S289 = _S287 < 8.0f;
            }
            else
            {
                _S289 = false;
            }
            if(_S289)
            {
                _S228 = true;
            }
            else
            {
                if(_S228)
                {
                    _S228 = _S287 < 0.30000001192092896f;
                }
                else
                {
                    _S228 = false;
                }
            }
            if(_S228)
            {
                best_0 = vec4<f32>(seen_px_0, _S286, grey_get_0(best_0));
            }
        }
    }
    if(_S203.writer_0)
    {
        var _S290 : i32 = (i32(block_place.z));
        var _S291 : RWValues_0 = RWValues_0( entryPointParams_0.to_0.values_2.buffer_number_1, entryPointParams_0.to_0.values_2.unused_2 );
        var other_2 : RWRaster_0;
        other_2.values_2 = _S291;
        other_2.width_2 = entryPointParams_0.to_0.width_2;
        other_2.height_2 = entryPointParams_0.to_0.height_2;
        other_2.first_2 = entryPointParams_0.to_0.first_2;
        other_2.unused_3 = entryPointParams_0.to_0.unused_3;
        other_2.first_2 = other_2.first_2 + _S290 * entryPointParams_0.to_0.width_2 * entryPointParams_0.to_0.height_2;
        RWRaster_put_0(other_2, _S203.column_0, _S203.row_0, best_0);
    }
    return;
}
