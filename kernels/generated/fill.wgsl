// lanes: 8
// Generated from kernels/fill.slang. Do not edit it.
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

struct Trend_std140_0
{
    @align(16) models_0 : Raster_std140_0,
    @align(16) per_column_0 : f32,
    @align(4) per_row_0 : f32,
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
    @align(16) both_0 : Raster_std140_0,
    @align(16) trends_0 : Trend_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_both_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_trends_models_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec4<f32>>;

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

fn min_lanes_0( value_2 : f32) -> f32
{
    var _S3 : f32 = swap_lanes_0(value_2, i32(1));
    var _S4 : f32 = min(value_2, _S3);
    var _S5 : f32 = swap_lanes_0(_S4, i32(2));
    var _S6 : f32 = min(_S4, _S5);
    var _S7 : f32 = swap_lanes_0(_S6, i32(4));
    return min(_S6, _S7);
}

fn patch_column_0() -> i32
{
    var _S8 : i32 = (i32(local_place.x));
    return (_S8 & (i32(7)));
}

struct PatchPlace_0
{
     column_0 : i32,
     row_0 : i32,
     writer_0 : bool,
};

fn PatchPlace_x24init_0( columns_0 : i32,  rows_0 : i32) -> PatchPlace_0
{
    var _S9 : i32 = (i32(block_place.x));
    var _S10 : i32 = i32(4) * _S9;
    var _S11 : i32 = (i32(local_place.x));
    var _S12 : i32 = _S10 + ((((_S11 >> (u32(3)))) & (i32(3))));
    var _S13 : i32 = (i32(block_place.y));
    var _S14 : i32 = i32(4) * _S13;
    var _S15 : i32 = (i32(local_place.x));
    var _S16 : i32 = _S14 + ((_S15 >> (u32(5))));
    var _S17 : PatchPlace_0;
    _S17.column_0 = min(_S12, columns_0 - i32(1));
    _S17.row_0 = min(_S16, rows_0 - i32(1));
    var _S18 : bool;
    if(_S12 < columns_0)
    {
        _S18 = _S16 < rows_0;
    }
    else
    {
        _S18 = false;
    }
    if(_S18)
    {
        var _S19 : i32 = patch_column_0();
        _S18 = _S19 == i32(0);
    }
    else
    {
        _S18 = false;
    }
    _S17.writer_0 = _S18;
    return _S17;
}

fn misfit_get_0( this_0 : vec4<f32>) -> f32
{
    return this_0.z;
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
    var _S20 : Model_0;
    _S20.value_px_0 = value_px_1;
    _S20.along_x_px_0 = along_x_px_1;
    _S20.along_y_px_0 = along_y_px_1;
    _S20.support_0 = support_1;
    return _S20;
}

fn Model_at_0( this_1 : Model_0,  x_0 : f32,  y_0 : f32) -> vec2<f32>
{
    return this_1.value_px_0 + this_1.along_x_px_0 * vec2<f32>(x_0) + this_1.along_y_px_0 * vec2<f32>(y_0);
}

struct Expectation_0
{
     flow_px_0 : vec2<f32>,
     support_2 : f32,
};

fn Expectation_x24init_0( flow_px_1 : vec2<f32>,  support_3 : f32) -> Expectation_0
{
    var _S21 : Expectation_0;
    _S21.flow_px_0 = flow_px_1;
    _S21.support_2 = support_3;
    return _S21;
}

fn grey_get_0( this_2 : vec4<f32>) -> f32
{
    return this_2.w;
}

struct Hit_0
{
     way_0 : f32,
     stop_0 : i32,
};

fn Hit_x24init_0( way_1 : f32,  stop_1 : i32) -> Hit_0
{
    var _S22 : Hit_0;
    _S22.way_0 = way_1;
    _S22.stop_0 = stop_1;
    return _S22;
}

fn from_lane_0( value_3 : i32,  lane_0 : i32,  width_2 : i32) -> i32
{
    var _S23 : u32 = (from_lane((u32(value_3)), u32((lane_0)), u32((width_2))));
    return i32(_S23);
}

fn flow_px_get_0( this_3 : vec4<f32>) -> vec2<f32>
{
    return this_3.xy;
}

fn apart_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return abs(a_0.x - b_0.x) + abs(a_0.y - b_0.y);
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

fn Raster_index_0( _S24 : Raster_0,  _S25 : i32,  _S26 : i32) -> i32
{
    return _S24.first_0 + _S26 * _S24.width_0 + _S25;
}

fn Values_operatorx5Bx5D_get_0( _S27 : Values_0,  _S28 : i32) -> vec4<f32>
{
    return entryPointParams_both_values_values_0[_S28];
}

fn Raster_at_0( _S29 : Raster_0,  _S30 : i32,  _S31 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_0(_S29.values_0, Raster_index_0(_S29, _S30, _S31));
}

struct Trend_0
{
     models_0 : Raster_0,
     per_column_0 : f32,
     per_row_0 : f32,
};

fn Trend_x24init_0( _S32 : Raster_0,  _S33 : f32,  _S34 : f32) -> Trend_0
{
    var _S35 : Trend_0;
    _S35.models_0 = _S32;
    _S35.per_column_0 = _S33;
    _S35.per_row_0 = _S34;
    return _S35;
}

fn Raster_index_1( _S36 : Raster_0,  _S37 : i32,  _S38 : i32) -> i32
{
    return _S36.first_0 + _S38 * _S36.width_0 + _S37;
}

fn Values_operatorx5Bx5D_get_1( _S39 : Values_0,  _S40 : i32) -> vec4<f32>
{
    return entryPointParams_trends_models_values_values_0[_S40];
}

fn Raster_at_1( _S41 : Raster_0,  _S42 : i32,  _S43 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_1(_S41.values_0, Raster_index_1(_S41, _S42, _S43));
}

fn Trend_at_0( _S44 : Trend_0,  _S45 : i32,  _S46 : i32) -> Expectation_0
{
    var _S47 : f32 = (f32(_S45) + 0.5f) * _S44.per_column_0;
    var _S48 : f32 = (f32(_S46) + 0.5f) * _S44.per_row_0;
    var _S49 : i32 = i32(_S47);
    var _S50 : i32 = i32(_S48);
    var _S51 : vec4<f32> = Raster_at_1(_S44.models_0, _S49, _S50);
    var other_0 : Raster_0 = _S44.models_0;
    var _S52 : i32 = _S44.models_0.width_0 * _S44.models_0.height_0;
    other_0.first_0 = other_0.first_0 + _S52;
    var _S53 : vec4<f32> = Raster_at_1(other_0, _S49, _S50);
    var _S54 : Model_0 = Model_x24init_0(_S51.xy, _S51.zw, _S53.xy, _S53.z);
    var _S55 : f32 = _S47 - f32(_S49);
    var _S56 : f32 = _S48 - f32(_S50);
    var _S57 : f32 = _S54.support_0;
    var _S58 : f32 = _S57 * _S57;
    var _S59 : f32 = 1.0f - abs(_S55);
    var _S60 : f32 = 1.0f - abs(_S56);
    var _S61 : f32 = _S59 * _S60 * _S58 * _S58;
    var _S62 : vec2<f32> = Model_at_0(_S54, _S55, _S56) * vec2<f32>(_S61);
    var _S63 : f32 = _S54.support_0 * _S61;
    var total_0 : f32 = 9.999999960041972e-13f + _S61;
    var _S64 : i32 = _S49 + i32(1);
    var _S65 : vec4<f32> = Raster_at_1(_S44.models_0, _S64, _S50);
    var other_1 : Raster_0 = _S44.models_0;
    other_1.first_0 = other_1.first_0 + _S52;
    var _S66 : vec4<f32> = Raster_at_1(other_1, _S64, _S50);
    var _S67 : Model_0 = Model_x24init_0(_S65.xy, _S65.zw, _S66.xy, _S66.z);
    var _S68 : f32 = _S47 - f32(_S64);
    var _S69 : f32 = _S67.support_0;
    var _S70 : f32 = _S69 * _S69;
    var _S71 : f32 = 1.0f - abs(_S68);
    var _S72 : f32 = _S71 * _S60 * _S70 * _S70;
    var sum_px_0 : vec2<f32> = _S62 + Model_at_0(_S67, _S68, _S56) * vec2<f32>(_S72);
    var support_4 : f32 = _S63 + _S67.support_0 * _S72;
    var total_1 : f32 = total_0 + _S72;
    var _S73 : i32 = _S50 + i32(1);
    var _S74 : vec4<f32> = Raster_at_1(_S44.models_0, _S49, _S73);
    var other_2 : Raster_0 = _S44.models_0;
    other_2.first_0 = other_2.first_0 + _S52;
    var _S75 : vec4<f32> = Raster_at_1(other_2, _S49, _S73);
    var _S76 : Model_0 = Model_x24init_0(_S74.xy, _S74.zw, _S75.xy, _S75.z);
    var _S77 : f32 = _S48 - f32(_S73);
    var _S78 : f32 = _S76.support_0;
    var _S79 : f32 = _S78 * _S78;
    var _S80 : f32 = 1.0f - abs(_S77);
    var _S81 : f32 = _S59 * _S80 * _S79 * _S79;
    var sum_px_1 : vec2<f32> = sum_px_0 + Model_at_0(_S76, _S55, _S77) * vec2<f32>(_S81);
    var support_5 : f32 = support_4 + _S76.support_0 * _S81;
    var total_2 : f32 = total_1 + _S81;
    var _S82 : vec4<f32> = Raster_at_1(_S44.models_0, _S64, _S73);
    var other_3 : Raster_0 = _S44.models_0;
    other_3.first_0 = other_3.first_0 + _S52;
    var _S83 : vec4<f32> = Raster_at_1(other_3, _S64, _S73);
    var _S84 : Model_0 = Model_x24init_0(_S82.xy, _S82.zw, _S83.xy, _S83.z);
    var _S85 : f32 = _S84.support_0;
    var _S86 : f32 = _S85 * _S85;
    var _S87 : f32 = _S71 * _S80 * _S86 * _S86;
    var total_3 : f32 = total_2 + _S87;
    return Expectation_x24init_0((sum_px_1 + Model_at_0(_S84, _S68, _S77) * vec2<f32>(_S87)) * vec2<f32>((1.0f / total_3)), (support_5 + _S84.support_0 * _S87) / total_3);
}

fn leaves_0( _S88 : Raster_0,  _S89 : i32,  _S90 : i32,  _S91 : vec2<f32>) -> bool
{
    var _S92 : f32 = f32(_S89 * i32(4)) + _S91.x;
    var _S93 : f32 = f32(_S90 * i32(4)) + _S91.y;
    var _S94 : bool;
    if((min(_S92, _S93)) >= -1.5f)
    {
        _S94 = _S92 <= (f32((_S88.width_0 - i32(1)) * i32(4)) + 1.5f);
    }
    else
    {
        _S94 = false;
    }
    if(_S94)
    {
        _S94 = _S93 <= (f32((_S88.height_0 - i32(1)) * i32(4)) + 1.5f);
    }
    else
    {
        _S94 = false;
    }
    return !_S94;
}

fn Raster_holds_0( _S95 : Raster_0,  _S96 : i32,  _S97 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S96), u32(_S97)) < vec2<u32>(u32(_S95.width_0), u32(_S95.height_0)))));
}

fn cast_ray_0( _S98 : Raster_0,  _S99 : i32,  _S100 : i32,  _S101 : i32,  _S102 : i32,  _S103 : f32,  _S104 : bool) -> Hit_0
{
    var _S105 : f32;
    var _S106 : bool;
    var _S107 : bool;
    var hit_0 : Hit_0;
    var _S108 : i32;
    var _S109 : vec4<f32>;
    var hit_1 : Hit_0;
    var _S110 : f32;
    if((_S101 * _S102) == i32(0))
    {
        _S110 = 1.0f;
    }
    else
    {
        _S110 = 1.41421353816986084f;
    }
    var _S111 : f32 = 1.5f * _S110;
    var _S112 : Hit_0 = Hit_x24init_0(1.00000001504746622e+30f, i32(0));
    for(;;)
    {
        for(;;)
        {
            for(;;)
            {
                var _S113 : bool = (any_lane((_S104)));
                if(!_S113)
                {
                    _S108 = i32(0);
                    break;
                }
                var cells_0 : array<vec4<f32>, i32(8)>;
                var _S114 : i32 = _S99 + _S101;
                var _S115 : i32 = _S100 + _S102;
                const _S116 : vec4<f32> = vec4<f32>(0.0f, 0.0f, 8.0f, 1.00000001504746622e+30f);
                cells_0[i32(0)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S114, _S115);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(0)] = Raster_at_0(_S98, _S114, _S115);
                }
                var _S117 : i32 = _S99 + i32(2) * _S101;
                var _S118 : i32 = _S100 + i32(2) * _S102;
                cells_0[i32(1)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S117, _S118);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(1)] = Raster_at_0(_S98, _S117, _S118);
                }
                var _S119 : i32 = _S99 + i32(3) * _S101;
                var _S120 : i32 = _S100 + i32(3) * _S102;
                cells_0[i32(2)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S119, _S120);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(2)] = Raster_at_0(_S98, _S119, _S120);
                }
                var _S121 : i32 = _S99 + i32(4) * _S101;
                var _S122 : i32 = _S100 + i32(4) * _S102;
                cells_0[i32(3)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S121, _S122);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(3)] = Raster_at_0(_S98, _S121, _S122);
                }
                var _S123 : i32 = _S99 + i32(5) * _S101;
                var _S124 : i32 = _S100 + i32(5) * _S102;
                cells_0[i32(4)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S123, _S124);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(4)] = Raster_at_0(_S98, _S123, _S124);
                }
                var _S125 : i32 = _S99 + i32(6) * _S101;
                var _S126 : i32 = _S100 + i32(6) * _S102;
                cells_0[i32(5)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S125, _S126);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(5)] = Raster_at_0(_S98, _S125, _S126);
                }
                var _S127 : i32 = _S99 + i32(7) * _S101;
                var _S128 : i32 = _S100 + i32(7) * _S102;
                cells_0[i32(6)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S127, _S128);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(6)] = Raster_at_0(_S98, _S127, _S128);
                }
                var _S129 : i32 = _S99 + i32(8) * _S101;
                var _S130 : i32 = _S100 + i32(8) * _S102;
                cells_0[i32(7)] = _S116;
                if(_S104)
                {
                    _S106 = Raster_holds_0(_S98, _S129, _S130);
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    cells_0[i32(7)] = Raster_at_0(_S98, _S129, _S130);
                }
                var _S131 : f32 = abs(grey_get_0(cells_0[i32(0)]) - _S103);
                var _S132 : f32 = grey_get_0(cells_0[i32(0)]);
                var way_2 : f32 = _S131 + _S111;
                if(_S104)
                {
                    _S106 = (misfit_get_0(cells_0[i32(0)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    var _S133 : Hit_0 = Hit_x24init_0(way_2, i32(1));
                    _S106 = false;
                    hit_0 = _S133;
                }
                else
                {
                    _S106 = _S104;
                    hit_0 = _S112;
                }
                var climb_0 : f32 = _S131 + abs(grey_get_0(cells_0[i32(1)]) - _S132);
                var _S134 : f32 = grey_get_0(cells_0[i32(1)]);
                var way_3 : f32 = climb_0 + _S111 * 2.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_0[i32(1)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S135 : Hit_0 = Hit_x24init_0(way_3, i32(2));
                    _S106 = false;
                    hit_0 = _S135;
                }
                var climb_1 : f32 = climb_0 + abs(grey_get_0(cells_0[i32(2)]) - _S134);
                var _S136 : f32 = grey_get_0(cells_0[i32(2)]);
                var way_4 : f32 = climb_1 + _S111 * 3.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_0[i32(2)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S137 : Hit_0 = Hit_x24init_0(way_4, i32(3));
                    _S106 = false;
                    hit_0 = _S137;
                }
                var climb_2 : f32 = climb_1 + abs(grey_get_0(cells_0[i32(3)]) - _S136);
                var _S138 : f32 = grey_get_0(cells_0[i32(3)]);
                var way_5 : f32 = climb_2 + _S111 * 4.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_0[i32(3)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S139 : Hit_0 = Hit_x24init_0(way_5, i32(4));
                    _S106 = false;
                    hit_0 = _S139;
                }
                var climb_3 : f32 = climb_2 + abs(grey_get_0(cells_0[i32(4)]) - _S138);
                var _S140 : f32 = grey_get_0(cells_0[i32(4)]);
                var way_6 : f32 = climb_3 + _S111 * 5.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_0[i32(4)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S141 : Hit_0 = Hit_x24init_0(way_6, i32(5));
                    _S106 = false;
                    hit_0 = _S141;
                }
                var climb_4 : f32 = climb_3 + abs(grey_get_0(cells_0[i32(5)]) - _S140);
                var _S142 : f32 = grey_get_0(cells_0[i32(5)]);
                var way_7 : f32 = climb_4 + _S111 * 6.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_0[i32(5)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S143 : Hit_0 = Hit_x24init_0(way_7, i32(6));
                    _S106 = false;
                    hit_0 = _S143;
                }
                var climb_5 : f32 = climb_4 + abs(grey_get_0(cells_0[i32(6)]) - _S142);
                var _S144 : f32 = grey_get_0(cells_0[i32(6)]);
                var way_8 : f32 = climb_5 + _S111 * 7.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_0[i32(6)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S145 : Hit_0 = Hit_x24init_0(way_8, i32(7));
                    _S106 = false;
                    hit_0 = _S145;
                }
                var climb_6 : f32 = climb_5 + abs(grey_get_0(cells_0[i32(7)]) - _S144);
                var _S146 : f32 = grey_get_0(cells_0[i32(7)]);
                var way_9 : f32 = climb_6 + _S111 * 8.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_0[i32(7)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    hit_0 = Hit_x24init_0(way_9, i32(8));
                    _S106 = false;
                }
                var _S147 : f32 = min_lanes_0(hit_0.way_0);
                if(_S106)
                {
                    _S106 = way_9 < _S147;
                }
                else
                {
                    _S106 = false;
                }
                _S108 = i32(2);
                _S109 = _S116;
                _S110 = _S146;
                _S105 = climb_6;
                break;
            }
            if(_S108 != i32(2))
            {
                break;
            }
            _S108 = i32(1);
            break;
        }
        if(_S108 != i32(1))
        {
            hit_0 = _S112;
            break;
        }
        for(;;)
        {
            for(;;)
            {
                var _S148 : bool = (any_lane((_S106)));
                if(!_S148)
                {
                    _S108 = i32(0);
                    hit_1 = hit_0;
                    break;
                }
                var cells_1 : array<vec4<f32>, i32(8)>;
                var _S149 : i32 = _S99 + i32(10) * _S101;
                var _S150 : i32 = _S100 + i32(10) * _S102;
                cells_1[i32(0)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S149, _S150);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(0)] = Raster_at_0(_S98, _S149, _S150);
                }
                var _S151 : i32 = _S99 + i32(12) * _S101;
                var _S152 : i32 = _S100 + i32(12) * _S102;
                cells_1[i32(1)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S151, _S152);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(1)] = Raster_at_0(_S98, _S151, _S152);
                }
                var _S153 : i32 = _S99 + i32(14) * _S101;
                var _S154 : i32 = _S100 + i32(14) * _S102;
                cells_1[i32(2)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S153, _S154);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(2)] = Raster_at_0(_S98, _S153, _S154);
                }
                var _S155 : i32 = _S99 + i32(16) * _S101;
                var _S156 : i32 = _S100 + i32(16) * _S102;
                cells_1[i32(3)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S155, _S156);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(3)] = Raster_at_0(_S98, _S155, _S156);
                }
                var _S157 : i32 = _S99 + i32(19) * _S101;
                var _S158 : i32 = _S100 + i32(19) * _S102;
                cells_1[i32(4)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S157, _S158);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(4)] = Raster_at_0(_S98, _S157, _S158);
                }
                var _S159 : i32 = _S99 + i32(22) * _S101;
                var _S160 : i32 = _S100 + i32(22) * _S102;
                cells_1[i32(5)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S159, _S160);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(5)] = Raster_at_0(_S98, _S159, _S160);
                }
                var _S161 : i32 = _S99 + i32(26) * _S101;
                var _S162 : i32 = _S100 + i32(26) * _S102;
                cells_1[i32(6)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S161, _S162);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(6)] = Raster_at_0(_S98, _S161, _S162);
                }
                var _S163 : i32 = _S99 + i32(30) * _S101;
                var _S164 : i32 = _S100 + i32(30) * _S102;
                cells_1[i32(7)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S163, _S164);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_1[i32(7)] = Raster_at_0(_S98, _S163, _S164);
                }
                var climb_7 : f32 = _S105 + abs(grey_get_0(cells_1[i32(0)]) - _S110);
                var _S165 : f32 = grey_get_0(cells_1[i32(0)]);
                var way_10 : f32 = climb_7 + _S111 * 10.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(0)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S166 : Hit_0 = Hit_x24init_0(way_10, i32(10));
                    _S106 = false;
                    hit_0 = _S166;
                }
                var climb_8 : f32 = climb_7 + abs(grey_get_0(cells_1[i32(1)]) - _S165);
                var _S167 : f32 = grey_get_0(cells_1[i32(1)]);
                var way_11 : f32 = climb_8 + _S111 * 12.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(1)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S168 : Hit_0 = Hit_x24init_0(way_11, i32(12));
                    _S106 = false;
                    hit_0 = _S168;
                }
                var climb_9 : f32 = climb_8 + abs(grey_get_0(cells_1[i32(2)]) - _S167);
                var _S169 : f32 = grey_get_0(cells_1[i32(2)]);
                var way_12 : f32 = climb_9 + _S111 * 14.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(2)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S170 : Hit_0 = Hit_x24init_0(way_12, i32(14));
                    _S106 = false;
                    hit_0 = _S170;
                }
                var climb_10 : f32 = climb_9 + abs(grey_get_0(cells_1[i32(3)]) - _S169);
                var _S171 : f32 = grey_get_0(cells_1[i32(3)]);
                var way_13 : f32 = climb_10 + _S111 * 16.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(3)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S172 : Hit_0 = Hit_x24init_0(way_13, i32(16));
                    _S106 = false;
                    hit_0 = _S172;
                }
                var climb_11 : f32 = climb_10 + abs(grey_get_0(cells_1[i32(4)]) - _S171);
                var _S173 : f32 = grey_get_0(cells_1[i32(4)]);
                var way_14 : f32 = climb_11 + _S111 * 19.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(4)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S174 : Hit_0 = Hit_x24init_0(way_14, i32(19));
                    _S106 = false;
                    hit_0 = _S174;
                }
                var climb_12 : f32 = climb_11 + abs(grey_get_0(cells_1[i32(5)]) - _S173);
                var _S175 : f32 = grey_get_0(cells_1[i32(5)]);
                var way_15 : f32 = climb_12 + _S111 * 22.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(5)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S176 : Hit_0 = Hit_x24init_0(way_15, i32(22));
                    _S106 = false;
                    hit_0 = _S176;
                }
                var climb_13 : f32 = climb_12 + abs(grey_get_0(cells_1[i32(6)]) - _S175);
                var _S177 : f32 = grey_get_0(cells_1[i32(6)]);
                var way_16 : f32 = climb_13 + _S111 * 26.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(6)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S178 : Hit_0 = Hit_x24init_0(way_16, i32(26));
                    _S106 = false;
                    hit_0 = _S178;
                }
                var climb_14 : f32 = climb_13 + abs(grey_get_0(cells_1[i32(7)]) - _S177);
                var _S179 : f32 = grey_get_0(cells_1[i32(7)]);
                var way_17 : f32 = climb_14 + _S111 * 30.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_1[i32(7)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    hit_0 = Hit_x24init_0(way_17, i32(30));
                    _S106 = false;
                }
                var _S180 : f32 = min_lanes_0(hit_0.way_0);
                if(_S106)
                {
                    _S106 = way_17 < _S180;
                }
                else
                {
                    _S106 = false;
                }
                _S108 = i32(2);
                _S110 = _S179;
                _S105 = climb_14;
                hit_1 = _S112;
                break;
            }
            if(_S108 != i32(2))
            {
                break;
            }
            _S108 = i32(1);
            break;
        }
        if(_S108 != i32(1))
        {
            hit_0 = hit_1;
            break;
        }
        for(;;)
        {
            for(;;)
            {
                var _S181 : bool = (any_lane((_S106)));
                if(!_S181)
                {
                    _S108 = i32(0);
                    hit_1 = hit_0;
                    break;
                }
                var cells_2 : array<vec4<f32>, i32(8)>;
                var _S182 : i32 = _S99 + i32(35) * _S101;
                var _S183 : i32 = _S100 + i32(35) * _S102;
                cells_2[i32(0)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S182, _S183);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(0)] = Raster_at_0(_S98, _S182, _S183);
                }
                var _S184 : i32 = _S99 + i32(41) * _S101;
                var _S185 : i32 = _S100 + i32(41) * _S102;
                cells_2[i32(1)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S184, _S185);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(1)] = Raster_at_0(_S98, _S184, _S185);
                }
                var _S186 : i32 = _S99 + i32(48) * _S101;
                var _S187 : i32 = _S100 + i32(48) * _S102;
                cells_2[i32(2)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S186, _S187);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(2)] = Raster_at_0(_S98, _S186, _S187);
                }
                var _S188 : i32 = _S99 + i32(56) * _S101;
                var _S189 : i32 = _S100 + i32(56) * _S102;
                cells_2[i32(3)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S188, _S189);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(3)] = Raster_at_0(_S98, _S188, _S189);
                }
                var _S190 : i32 = _S99 + i32(66) * _S101;
                var _S191 : i32 = _S100 + i32(66) * _S102;
                cells_2[i32(4)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S190, _S191);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(4)] = Raster_at_0(_S98, _S190, _S191);
                }
                var _S192 : i32 = _S99 + i32(80) * _S101;
                var _S193 : i32 = _S100 + i32(80) * _S102;
                cells_2[i32(5)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S192, _S193);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(5)] = Raster_at_0(_S98, _S192, _S193);
                }
                var _S194 : i32 = _S99 + i32(100) * _S101;
                var _S195 : i32 = _S100 + i32(100) * _S102;
                cells_2[i32(6)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S194, _S195);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(6)] = Raster_at_0(_S98, _S194, _S195);
                }
                var _S196 : i32 = _S99 + i32(128) * _S101;
                var _S197 : i32 = _S100 + i32(128) * _S102;
                cells_2[i32(7)] = _S109;
                if(_S106)
                {
                    _S107 = Raster_holds_0(_S98, _S196, _S197);
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    cells_2[i32(7)] = Raster_at_0(_S98, _S196, _S197);
                }
                var climb_15 : f32 = _S105 + abs(grey_get_0(cells_2[i32(0)]) - _S110);
                var _S198 : f32 = grey_get_0(cells_2[i32(0)]);
                var way_18 : f32 = climb_15 + _S111 * 35.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_2[i32(0)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S199 : Hit_0 = Hit_x24init_0(way_18, i32(35));
                    _S106 = false;
                    hit_0 = _S199;
                }
                var climb_16 : f32 = climb_15 + abs(grey_get_0(cells_2[i32(1)]) - _S198);
                var _S200 : f32 = grey_get_0(cells_2[i32(1)]);
                var way_19 : f32 = climb_16 + _S111 * 41.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_2[i32(1)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S201 : Hit_0 = Hit_x24init_0(way_19, i32(41));
                    _S106 = false;
                    hit_0 = _S201;
                }
                var climb_17 : f32 = climb_16 + abs(grey_get_0(cells_2[i32(2)]) - _S200);
                var _S202 : f32 = grey_get_0(cells_2[i32(2)]);
                var way_20 : f32 = climb_17 + _S111 * 48.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_2[i32(2)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S203 : Hit_0 = Hit_x24init_0(way_20, i32(48));
                    _S106 = false;
                    hit_0 = _S203;
                }
                var climb_18 : f32 = climb_17 + abs(grey_get_0(cells_2[i32(3)]) - _S202);
                var _S204 : f32 = grey_get_0(cells_2[i32(3)]);
                var way_21 : f32 = climb_18 + _S111 * 56.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_2[i32(3)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S205 : Hit_0 = Hit_x24init_0(way_21, i32(56));
                    _S106 = false;
                    hit_0 = _S205;
                }
                var climb_19 : f32 = climb_18 + abs(grey_get_0(cells_2[i32(4)]) - _S204);
                var _S206 : f32 = grey_get_0(cells_2[i32(4)]);
                var way_22 : f32 = climb_19 + _S111 * 66.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_2[i32(4)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S207 : Hit_0 = Hit_x24init_0(way_22, i32(66));
                    _S106 = false;
                    hit_0 = _S207;
                }
                var climb_20 : f32 = climb_19 + abs(grey_get_0(cells_2[i32(5)]) - _S206);
                var _S208 : f32 = grey_get_0(cells_2[i32(5)]);
                var way_23 : f32 = climb_20 + _S111 * 80.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_2[i32(5)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S209 : Hit_0 = Hit_x24init_0(way_23, i32(80));
                    _S106 = false;
                    hit_0 = _S209;
                }
                var climb_21 : f32 = climb_20 + abs(grey_get_0(cells_2[i32(6)]) - _S208);
                var _S210 : f32 = grey_get_0(cells_2[i32(6)]);
                var way_24 : f32 = climb_21 + _S111 * 100.0f;
                if(_S106)
                {
                    _S107 = (misfit_get_0(cells_2[i32(6)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S107 = false;
                }
                if(_S107)
                {
                    var _S211 : Hit_0 = Hit_x24init_0(way_24, i32(100));
                    _S106 = false;
                    hit_0 = _S211;
                }
                var way_25 : f32 = climb_21 + abs(grey_get_0(cells_2[i32(7)]) - _S210) + _S111 * 128.0f;
                if(_S106)
                {
                    _S106 = (misfit_get_0(cells_2[i32(7)])) <= 1.70000004768371582f;
                }
                else
                {
                    _S106 = false;
                }
                if(_S106)
                {
                    hit_0 = Hit_x24init_0(way_25, i32(128));
                }
                var _S212 : f32 = min_lanes_0(hit_0.way_0);
                _S108 = i32(2);
                break;
            }
            if(_S108 != i32(2))
            {
                break;
            }
            _S108 = i32(1);
            break;
        }
        if(_S108 != i32(1))
        {
            hit_0 = hit_1;
            break;
        }
        break;
    }
    return hit_0;
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_2 : u32,
};

struct RWRaster_0
{
     values_1 : RWValues_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_3 : i32,
};

fn RWRaster_index_0( _S213 : RWRaster_0,  _S214 : i32,  _S215 : i32) -> i32
{
    return _S213.first_1 + _S215 * _S213.width_1 + _S214;
}

fn RWRaster_put_0( _S216 : RWRaster_0,  _S217 : i32,  _S218 : i32,  _S219 : vec4<f32>)
{
    entryPointParams_to_values_values_0[RWRaster_index_0(_S216, _S217, _S218)] = _S219;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S220 : i32 = (i32(block_place.z));
    var _S221 : Values_0 = Values_0( entryPointParams_0.both_0.values_0.buffer_number_0, entryPointParams_0.both_0.values_0.unused_0 );
    var other_4 : Raster_0;
    other_4.values_0 = _S221;
    other_4.width_0 = entryPointParams_0.both_0.width_0;
    other_4.height_0 = entryPointParams_0.both_0.height_0;
    other_4.first_0 = entryPointParams_0.both_0.first_0;
    other_4.unused_1 = entryPointParams_0.both_0.unused_1;
    other_4.first_0 = other_4.first_0 + _S220 * entryPointParams_0.both_0.width_0 * entryPointParams_0.both_0.height_0;
    var _S222 : Raster_0 = other_4;
    var _S223 : PatchPlace_0 = PatchPlace_x24init_0(entryPointParams_0.to_0.width_1, entryPointParams_0.to_0.height_1);
    var _S224 : vec4<f32> = Raster_at_0(other_4, _S223.column_0, _S223.row_0);
    var cell_0 : vec4<f32> = _S224;
    var _S225 : f32 = misfit_get_0(_S224);
    var _S226 : bool = _S225 > 1.70000004768371582f;
    var _S227 : bool = _S225 > 0.80000001192092896f;
    var _S228 : bool = (any_lane((_S227)));
    if(_S228)
    {
        var _S229 : i32 = (i32(block_place.z));
        var _S230 : Values_0 = Values_0( entryPointParams_0.trends_0.models_0.values_0.buffer_number_0, entryPointParams_0.trends_0.models_0.values_0.unused_0 );
        var _S231 : i32 = i32(2) * _S229;
        var other_5 : Raster_0;
        other_5.values_0 = _S230;
        other_5.width_0 = entryPointParams_0.trends_0.models_0.width_0;
        other_5.height_0 = entryPointParams_0.trends_0.models_0.height_0;
        other_5.first_0 = entryPointParams_0.trends_0.models_0.first_0;
        other_5.unused_1 = entryPointParams_0.trends_0.models_0.unused_1;
        other_5.first_0 = other_5.first_0 + _S231 * entryPointParams_0.trends_0.models_0.width_0 * entryPointParams_0.trends_0.models_0.height_0;
        var _S232 : Trend_0 = Trend_x24init_0(other_5, entryPointParams_0.trends_0.per_column_0, entryPointParams_0.trends_0.per_row_0);
        var _S233 : Expectation_0 = Trend_at_0(_S232, _S223.column_0, _S223.row_0);
        var _S234 : bool = (_S233.support_2) > 0.40000000596046448f;
        var _S235 : bool;
        if(_S227)
        {
            _S235 = _S234;
        }
        else
        {
            _S235 = false;
        }
        if(_S235)
        {
            _S235 = leaves_0(_S222, _S223.column_0, _S223.row_0, _S233.flow_px_0);
        }
        else
        {
            _S235 = false;
        }
        var _S236 : i32 = patch_column_0();
        var _S237 : i32 = i32(2) * ((_S236 & (i32(1)))) - i32(1);
        var _S238 : i32 = (_S236 >> (u32(1)));
        var _S239 : i32;
        if(_S238 == i32(1))
        {
            _S239 = i32(0);
        }
        else
        {
            _S239 = _S237;
        }
        var _S240 : i32;
        if(_S236 < i32(4))
        {
            _S240 = _S238 * _S237;
        }
        else
        {
            _S240 = ((_S236 & (i32(2)))) - i32(1);
        }
        var _S241 : f32 = grey_get_0(cell_0);
        var _S242 : bool;
        if(_S226)
        {
            _S242 = !_S235;
        }
        else
        {
            _S242 = false;
        }
        var _S243 : Hit_0 = cast_ray_0(_S222, _S223.column_0, _S223.row_0, _S239, _S240, _S241, _S242);
        var _S244 : f32 = min_lanes_0(_S243.way_0);
        var _S245 : u32 = (lane_bits(((_S243.way_0) == _S244)));
        var _S246 : i32 = i32(firstbitlow_0(_S245));
        var _S247 : i32 = from_lane_0(_S243.stop_0 * _S239, _S246, i32(8));
        var _S248 : i32 = _S223.column_0 + _S247;
        var _S249 : i32 = from_lane_0(_S243.stop_0 * _S240, _S246, i32(8));
        var _S250 : i32 = _S223.row_0 + _S249;
        var offered_px_0 : vec2<f32> = flow_px_get_0(Raster_at_0(_S222, _S248, _S250));
        var _S251 : Expectation_0 = Trend_at_0(_S232, _S248, _S250);
        if(_S234)
        {
            _S242 = (apart_0(offered_px_0, _S251.flow_px_0)) < 3.0f;
        }
        else
        {
            _S242 = false;
        }
        var offered_px_1 : vec2<f32>;
        if(_S242)
        {
            offered_px_1 = offered_px_0 + (_S233.flow_px_0 - _S251.flow_px_0);
        }
        else
        {
            offered_px_1 = offered_px_0;
        }
        if(_S235)
        {
            _S242 = true;
        }
        else
        {
            _S242 = _S226;
        }
        if(_S242)
        {
            if(_S235)
            {
                offered_px_1 = _S233.flow_px_0;
            }
            var _S252 : vec2<f32> = offered_px_1;
            cell_0.x = _S252.x;
            cell_0.y = _S252.y;
        }
    }
    if(_S223.writer_0)
    {
        var _S253 : i32 = (i32(block_place.z));
        var _S254 : RWValues_0 = RWValues_0( entryPointParams_0.to_0.values_1.buffer_number_1, entryPointParams_0.to_0.values_1.unused_2 );
        var other_6 : RWRaster_0;
        other_6.values_1 = _S254;
        other_6.width_1 = entryPointParams_0.to_0.width_1;
        other_6.height_1 = entryPointParams_0.to_0.height_1;
        other_6.first_1 = entryPointParams_0.to_0.first_1;
        other_6.unused_3 = entryPointParams_0.to_0.unused_3;
        other_6.first_1 = other_6.first_1 + _S253 * entryPointParams_0.to_0.width_1 * entryPointParams_0.to_0.height_1;
        RWRaster_put_0(other_6, _S223.column_0, _S223.row_0, cell_0);
    }
    return;
}
