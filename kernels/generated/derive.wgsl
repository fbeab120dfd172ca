// lanes: 1
// Generated from kernels/derivatives.slang. Do not edit it.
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

struct EntryPointParams_std140_0
{
    @align(16) details_0 : Raster_std140_0,
    @align(16) spline_0 : Raster_std140_0,
    @align(16) flow_0 : Raster_std140_1,
    @align(16) clearance_px_0 : f32,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_details_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_spline_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec4<f32>>;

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
    var _S1 : f32 = 1.0f - t_2;
    return vec4<f32>(outer_weight_0(_S1), inner_weight_0(t_2), inner_weight_0(_S1), outer_weight_0(t_2));
}

struct SplinePlace_0
{
     left_0 : i32,
     top_0 : i32,
     across_0 : vec4<f32>,
     down_0 : vec4<f32>,
};

fn SplinePlace_x24init_0( width_2 : i32,  height_2 : i32,  x_0 : i32,  y_0 : i32,  flow_px_0 : vec2<f32>) -> SplinePlace_0
{
    var _S2 : f32 = clamp(flow_px_0.x, f32(- x_0), f32(width_2 - i32(1) - x_0));
    var _S3 : f32 = clamp(flow_px_0.y, f32(- y_0), f32(height_2 - i32(1) - y_0));
    var _S4 : SplinePlace_0;
    _S4.left_0 = x_0 + floor_int_0(_S2);
    _S4.top_0 = y_0 + floor_int_0(_S3);
    _S4.across_0 = spline_weights_0(_S2 - floor(_S2));
    _S4.down_0 = spline_weights_0(_S3 - floor(_S3));
    return _S4;
}

fn weigh_0( weights_0 : vec4<f32>,  a_0 : f32,  b_0 : f32,  c_0 : f32,  d_0 : f32) -> f32
{
    return fma(d_0, weights_0.w, fma(c_0, weights_0.z, fma(b_0, weights_0.y, a_0 * weights_0.x)));
}

var<workgroup> means_0 : array<f32, i32(1024)>;

fn Raster_index_0( _S5 : Raster_std140_1,  _S6 : i32,  _S7 : i32) -> i32
{
    return _S5.first_0 + _S7 * _S5.width_0 + _S6;
}

fn Values_operatorx5Bx5D_get_0( _S8 : Values_std140_1,  _S9 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S9];
}

fn Raster_at_0( _S10 : Raster_std140_1,  _S11 : i32,  _S12 : i32) -> vec2<f32>
{
    var _S13 : i32 = Raster_index_0((_S10), _S11, _S12);
    var _S14 : Values_std140_1 = _S10.values_0;
    var _S15 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S14), _S13);
    return _S15;
}

fn Raster_index_1( _S16 : Raster_std140_0,  _S17 : i32,  _S18 : i32) -> i32
{
    return _S16.first_0 + _S18 * _S16.width_0 + _S17;
}

fn Values_operatorx5Bx5D_get_1( _S19 : Values_std140_0,  _S20 : i32) -> f32
{
    return entryPointParams_details_values_values_0[_S20];
}

fn Raster_at_1( _S21 : Raster_std140_0,  _S22 : i32,  _S23 : i32) -> f32
{
    var _S24 : i32 = Raster_index_1((_S21), _S22, _S23);
    var _S25 : Values_std140_0 = _S21.values_0;
    var _S26 : f32 = Values_operatorx5Bx5D_get_1((_S25), _S24);
    return _S26;
}

fn Raster_index_2( _S27 : Raster_std140_0,  _S28 : i32,  _S29 : i32) -> i32
{
    return _S27.first_0 + _S29 * _S27.width_0 + _S28;
}

fn Values_operatorx5Bx5D_get_2( _S30 : Values_std140_0,  _S31 : i32) -> f32
{
    return entryPointParams_spline_values_values_0[_S31];
}

fn Raster_at_2( _S32 : Raster_std140_0,  _S33 : i32,  _S34 : i32) -> f32
{
    var _S35 : i32 = Raster_index_2((_S32), _S33, _S34);
    var _S36 : Values_std140_0 = _S32.values_0;
    var _S37 : f32 = Values_operatorx5Bx5D_get_2((_S36), _S35);
    return _S37;
}

fn sample_spline_0( _S38 : Raster_std140_0,  _S39 : i32,  _S40 : i32,  _S41 : vec2<f32>) -> f32
{
    var _S42 : SplinePlace_0 = SplinePlace_x24init_0(_S38.width_0, _S38.height_0, _S39, _S40, _S41);
    var _S43 : i32 = max(_S42.left_0 - i32(1), i32(0));
    var _S44 : i32 = _S38.width_0 - i32(1);
    var _S45 : i32 = min(_S42.left_0 + i32(1), _S44);
    var _S46 : i32 = min(_S42.left_0 + i32(2), _S44);
    var _S47 : i32 = _S38.height_0 - i32(1);
    var _S48 : i32 = clamp(_S42.top_0 - i32(1), i32(0), _S47);
    var lines_0 : array<f32, i32(4)>;
    var _S49 : f32 = Raster_at_2((_S38), _S43, _S48);
    var _S50 : f32 = Raster_at_2((_S38), _S42.left_0, _S48);
    var _S51 : f32 = Raster_at_2((_S38), _S45, _S48);
    var _S52 : f32 = Raster_at_2((_S38), _S46, _S48);
    var _S53 : f32 = weigh_0(_S42.across_0, _S49, _S50, _S51, _S52);
    lines_0[i32(0)] = _S53;
    var _S54 : i32 = clamp(_S42.top_0 + i32(1) - i32(1), i32(0), _S47);
    var _S55 : f32 = Raster_at_2((_S38), _S43, _S54);
    var _S56 : f32 = Raster_at_2((_S38), _S42.left_0, _S54);
    var _S57 : f32 = Raster_at_2((_S38), _S45, _S54);
    var _S58 : f32 = Raster_at_2((_S38), _S46, _S54);
    var _S59 : f32 = weigh_0(_S42.across_0, _S55, _S56, _S57, _S58);
    lines_0[i32(1)] = _S59;
    var _S60 : i32 = clamp(_S42.top_0 + i32(2) - i32(1), i32(0), _S47);
    var _S61 : f32 = Raster_at_2((_S38), _S43, _S60);
    var _S62 : f32 = Raster_at_2((_S38), _S42.left_0, _S60);
    var _S63 : f32 = Raster_at_2((_S38), _S45, _S60);
    var _S64 : f32 = Raster_at_2((_S38), _S46, _S60);
    var _S65 : f32 = weigh_0(_S42.across_0, _S61, _S62, _S63, _S64);
    lines_0[i32(2)] = _S65;
    var _S66 : i32 = clamp(_S42.top_0 + i32(3) - i32(1), i32(0), _S47);
    var _S67 : f32 = Raster_at_2((_S38), _S43, _S66);
    var _S68 : f32 = Raster_at_2((_S38), _S42.left_0, _S66);
    var _S69 : f32 = Raster_at_2((_S38), _S45, _S66);
    var _S70 : f32 = Raster_at_2((_S38), _S46, _S66);
    var _S71 : f32 = weigh_0(_S42.across_0, _S67, _S68, _S69, _S70);
    lines_0[i32(3)] = _S71;
    return weigh_0(_S42.down_0, _S53, _S59, _S65, _S71);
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

fn Raster_index_3( _S72 : Raster_0,  _S73 : i32,  _S74 : i32) -> i32
{
    return _S72.first_0 + _S74 * _S72.width_0 + _S73;
}

fn Values_operatorx5Bx5D_get_3( _S75 : Values_0,  _S76 : i32) -> f32
{
    return entryPointParams_details_values_values_0[_S76];
}

fn Raster_at_3( _S77 : Raster_0,  _S78 : i32,  _S79 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_3(_S77.values_0, Raster_index_3(_S77, _S78, _S79));
}

fn RWRaster_holds_0( _S80 : RWRaster_std140_0,  _S81 : i32,  _S82 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S81), u32(_S82)) < vec2<u32>(u32(_S80.width_1), u32(_S80.height_1)))));
}

fn RWRaster_index_0( _S83 : RWRaster_std140_0,  _S84 : i32,  _S85 : i32) -> i32
{
    return _S83.first_1 + _S85 * _S83.width_1 + _S84;
}

fn RWRaster_put_0( _S86 : RWRaster_std140_0,  _S87 : i32,  _S88 : i32,  _S89 : vec4<f32>)
{
    var _S90 : i32 = RWRaster_index_0((_S86), _S87, _S88);
    entryPointParams_to_values_values_0[_S90] = _S89;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S91 : i32 = (i32(local_place.x));
    var _S92 : i32 = (i32(block_place.x));
    var _S93 : i32 = _S92 * i32(28) - i32(2) + _S91;
    var _S94 : i32 = (i32(local_place.y));
    var _S95 : i32 = _S94 * i32(4);
    var _S96 : i32 = (i32(block_place.y));
    var _S97 : i32 = _S96 * i32(28) - i32(2) + _S95;
    var changes_0 : array<f32, i32(4)>;
    var shares_0 : array<f32, i32(4)>;
    var _S98 : i32 = clamp(_S93, i32(0), entryPointParams_0.to_0.width_1 - i32(1));
    var _S99 : i32 = clamp(_S97, i32(0), entryPointParams_0.to_0.height_1 - i32(1));
    var _S100 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S101 : vec2<f32> = Raster_at_0((_S100), _S98, _S99);
    var _S102 : vec2<f32> = vec2<f32>(f32(_S98), f32(_S99));
    var _S103 : Raster_std140_0 = entryPointParams_0.details_0;
    var _S104 : f32 = Raster_at_1((_S103), _S98, _S99);
    var _S105 : Raster_std140_0 = entryPointParams_0.spline_0;
    var _S106 : f32 = sample_spline_0((_S105), _S98, _S99, _S101);
    var _S107 : bool;
    if((_S101.x) == 0.0f)
    {
        _S107 = (_S101.y) == 0.0f;
    }
    else
    {
        _S107 = false;
    }
    var later_0 : f32;
    if(_S107)
    {
        var _S108 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_0 : Raster_0;
        other_0.values_0 = _S108;
        other_0.width_0 = entryPointParams_0.details_0.width_0;
        other_0.height_0 = entryPointParams_0.details_0.height_0;
        other_0.first_0 = entryPointParams_0.details_0.first_0;
        other_0.unused_1 = entryPointParams_0.details_0.unused_1;
        other_0.first_0 = other_0.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        later_0 = Raster_at_3(other_0, _S98, _S99);
    }
    else
    {
        later_0 = _S106;
    }
    var _S109 : i32 = _S95 * i32(32) + _S91;
    means_0[_S109] = (_S104 + later_0) * 0.5f;
    changes_0[i32(0)] = later_0 - _S104;
    var _S110 : vec2<f32> = _S102 + _S101;
    var _S111 : vec2<f32> = min(abs(_S101), vec2<f32>(entryPointParams_0.clearance_px_0));
    var _S112 : vec2<f32> = vec2<f32>(0.5f);
    var _S113 : vec2<f32> = vec2<f32>(1.0f);
    var _S114 : vec2<f32> = (min(min(_S102, _S110), vec2<f32>(f32(entryPointParams_0.flow_0.width_0 - i32(1)), f32(entryPointParams_0.flow_0.height_0 - i32(1))) - max(_S102, _S110)) - _S112 * _S111) / (_S111 + _S113);
    shares_0[i32(0)] = saturate(min(_S114.x, _S114.y));
    var _S115 : i32 = clamp(_S93, i32(0), entryPointParams_0.to_0.width_1 - i32(1));
    var _S116 : i32 = _S97 + i32(1);
    var _S117 : i32 = clamp(_S116, i32(0), entryPointParams_0.to_0.height_1 - i32(1));
    var _S118 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S119 : vec2<f32> = Raster_at_0((_S118), _S115, _S117);
    var _S120 : vec2<f32> = vec2<f32>(f32(_S115), f32(_S117));
    var _S121 : Raster_std140_0 = entryPointParams_0.details_0;
    var _S122 : f32 = Raster_at_1((_S121), _S115, _S117);
    var _S123 : Raster_std140_0 = entryPointParams_0.spline_0;
    var _S124 : f32 = sample_spline_0((_S123), _S115, _S117, _S119);
    if((_S119.x) == 0.0f)
    {
        _S107 = (_S119.y) == 0.0f;
    }
    else
    {
        _S107 = false;
    }
    if(_S107)
    {
        var _S125 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_1 : Raster_0;
        other_1.values_0 = _S125;
        other_1.width_0 = entryPointParams_0.details_0.width_0;
        other_1.height_0 = entryPointParams_0.details_0.height_0;
        other_1.first_0 = entryPointParams_0.details_0.first_0;
        other_1.unused_1 = entryPointParams_0.details_0.unused_1;
        other_1.first_0 = other_1.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        later_0 = Raster_at_3(other_1, _S115, _S117);
    }
    else
    {
        later_0 = _S124;
    }
    var _S126 : i32 = _S95 + i32(1);
    var _S127 : i32 = _S126 * i32(32) + _S91;
    means_0[_S127] = (_S122 + later_0) * 0.5f;
    changes_0[i32(1)] = later_0 - _S122;
    var _S128 : vec2<f32> = _S120 + _S119;
    var _S129 : vec2<f32> = min(abs(_S119), vec2<f32>(entryPointParams_0.clearance_px_0));
    var _S130 : vec2<f32> = (min(min(_S120, _S128), vec2<f32>(f32(entryPointParams_0.flow_0.width_0 - i32(1)), f32(entryPointParams_0.flow_0.height_0 - i32(1))) - max(_S120, _S128)) - _S112 * _S129) / (_S129 + _S113);
    shares_0[i32(1)] = saturate(min(_S130.x, _S130.y));
    var _S131 : i32 = clamp(_S93, i32(0), entryPointParams_0.to_0.width_1 - i32(1));
    var _S132 : i32 = _S97 + i32(2);
    var _S133 : i32 = clamp(_S132, i32(0), entryPointParams_0.to_0.height_1 - i32(1));
    var _S134 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S135 : vec2<f32> = Raster_at_0((_S134), _S131, _S133);
    var _S136 : vec2<f32> = vec2<f32>(f32(_S131), f32(_S133));
    var _S137 : Raster_std140_0 = entryPointParams_0.details_0;
    var _S138 : f32 = Raster_at_1((_S137), _S131, _S133);
    var _S139 : Raster_std140_0 = entryPointParams_0.spline_0;
    var _S140 : f32 = sample_spline_0((_S139), _S131, _S133, _S135);
    if((_S135.x) == 0.0f)
    {
        _S107 = (_S135.y) == 0.0f;
    }
    else
    {
        _S107 = false;
    }
    if(_S107)
    {
        var _S141 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_2 : Raster_0;
        other_2.values_0 = _S141;
        other_2.width_0 = entryPointParams_0.details_0.width_0;
        other_2.height_0 = entryPointParams_0.details_0.height_0;
        other_2.first_0 = entryPointParams_0.details_0.first_0;
        other_2.unused_1 = entryPointParams_0.details_0.unused_1;
        other_2.first_0 = other_2.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        later_0 = Raster_at_3(other_2, _S131, _S133);
    }
    else
    {
        later_0 = _S140;
    }
    var _S142 : i32 = _S95 + i32(2);
    var _S143 : i32 = _S142 * i32(32) + _S91;
    means_0[_S143] = (_S138 + later_0) * 0.5f;
    changes_0[i32(2)] = later_0 - _S138;
    var _S144 : vec2<f32> = _S136 + _S135;
    var _S145 : vec2<f32> = min(abs(_S135), vec2<f32>(entryPointParams_0.clearance_px_0));
    var _S146 : vec2<f32> = (min(min(_S136, _S144), vec2<f32>(f32(entryPointParams_0.flow_0.width_0 - i32(1)), f32(entryPointParams_0.flow_0.height_0 - i32(1))) - max(_S136, _S144)) - _S112 * _S145) / (_S145 + _S113);
    shares_0[i32(2)] = saturate(min(_S146.x, _S146.y));
    var _S147 : i32 = clamp(_S93, i32(0), entryPointParams_0.to_0.width_1 - i32(1));
    var _S148 : i32 = _S97 + i32(3);
    var _S149 : i32 = clamp(_S148, i32(0), entryPointParams_0.to_0.height_1 - i32(1));
    var _S150 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S151 : vec2<f32> = Raster_at_0((_S150), _S147, _S149);
    var _S152 : vec2<f32> = vec2<f32>(f32(_S147), f32(_S149));
    var _S153 : Raster_std140_0 = entryPointParams_0.details_0;
    var _S154 : f32 = Raster_at_1((_S153), _S147, _S149);
    var _S155 : Raster_std140_0 = entryPointParams_0.spline_0;
    var _S156 : f32 = sample_spline_0((_S155), _S147, _S149, _S151);
    if((_S151.x) == 0.0f)
    {
        _S107 = (_S151.y) == 0.0f;
    }
    else
    {
        _S107 = false;
    }
    if(_S107)
    {
        var _S157 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_3 : Raster_0;
        other_3.values_0 = _S157;
        other_3.width_0 = entryPointParams_0.details_0.width_0;
        other_3.height_0 = entryPointParams_0.details_0.height_0;
        other_3.first_0 = entryPointParams_0.details_0.first_0;
        other_3.unused_1 = entryPointParams_0.details_0.unused_1;
        other_3.first_0 = other_3.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        later_0 = Raster_at_3(other_3, _S147, _S149);
    }
    else
    {
        later_0 = _S156;
    }
    var _S158 : i32 = _S95 + i32(3);
    var _S159 : i32 = _S158 * i32(32) + _S91;
    means_0[_S159] = (_S154 + later_0) * 0.5f;
    changes_0[i32(3)] = later_0 - _S154;
    var _S160 : vec2<f32> = _S152 + _S151;
    var _S161 : vec2<f32> = min(abs(_S151), vec2<f32>(entryPointParams_0.clearance_px_0));
    var _S162 : vec2<f32> = (min(min(_S152, _S160), vec2<f32>(f32(entryPointParams_0.flow_0.width_0 - i32(1)), f32(entryPointParams_0.flow_0.height_0 - i32(1))) - max(_S152, _S160)) - _S112 * _S161) / (_S161 + _S113);
    shares_0[i32(3)] = saturate(min(_S162.x, _S162.y));
    workgroupBarrier();
    if(u32(_S91 - i32(2)) >= u32(28))
    {
        return;
    }
    if(u32(_S95 - i32(2)) < u32(28))
    {
        var _S163 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S164 : bool = RWRaster_holds_0((_S163), _S93, _S97);
        _S107 = _S164;
    }
    else
    {
        _S107 = false;
    }
    if(_S107)
    {
        var _S165 : f32 = shares_0[i32(0)] * 0.0833333358168602f;
        var _S166 : vec4<f32> = vec4<f32>(fma(means_0[_S109 + i32(1)] - means_0[_S109 - i32(1)], 8.0f, means_0[_S109 - i32(2)] - means_0[_S109 + i32(2)]) * _S165, fma(means_0[_S109 + i32(32)] - means_0[_S109 - i32(32)], 8.0f, means_0[_S109 - i32(64)] - means_0[_S109 + i32(64)]) * _S165, changes_0[i32(0)] * shares_0[i32(0)], 0.0f);
        var _S167 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S167), _S93, _S97, _S166);
    }
    if(u32(_S126 - i32(2)) < u32(28))
    {
        var _S168 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S169 : bool = RWRaster_holds_0((_S168), _S93, _S116);
        _S107 = _S169;
    }
    else
    {
        _S107 = false;
    }
    if(_S107)
    {
        var _S170 : f32 = shares_0[i32(1)] * 0.0833333358168602f;
        var _S171 : vec4<f32> = vec4<f32>(fma(means_0[_S127 + i32(1)] - means_0[_S127 - i32(1)], 8.0f, means_0[_S127 - i32(2)] - means_0[_S127 + i32(2)]) * _S170, fma(means_0[_S127 + i32(32)] - means_0[_S127 - i32(32)], 8.0f, means_0[_S127 - i32(64)] - means_0[_S127 + i32(64)]) * _S170, changes_0[i32(1)] * shares_0[i32(1)], 0.0f);
        var _S172 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S172), _S93, _S116, _S171);
    }
    if(u32(_S142 - i32(2)) < u32(28))
    {
        var _S173 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S174 : bool = RWRaster_holds_0((_S173), _S93, _S132);
        _S107 = _S174;
    }
    else
    {
        _S107 = false;
    }
    if(_S107)
    {
        var _S175 : f32 = shares_0[i32(2)] * 0.0833333358168602f;
        var _S176 : vec4<f32> = vec4<f32>(fma(means_0[_S143 + i32(1)] - means_0[_S143 - i32(1)], 8.0f, means_0[_S143 - i32(2)] - means_0[_S143 + i32(2)]) * _S175, fma(means_0[_S143 + i32(32)] - means_0[_S143 - i32(32)], 8.0f, means_0[_S143 - i32(64)] - means_0[_S143 + i32(64)]) * _S175, changes_0[i32(2)] * shares_0[i32(2)], 0.0f);
        var _S177 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S177), _S93, _S132, _S176);
    }
    if(u32(_S158 - i32(2)) < u32(28))
    {
        var _S178 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S179 : bool = RWRaster_holds_0((_S178), _S93, _S148);
        _S107 = _S179;
    }
    else
    {
        _S107 = false;
    }
    if(_S107)
    {
        var _S180 : f32 = shares_0[i32(3)] * 0.0833333358168602f;
        var _S181 : vec4<f32> = vec4<f32>(fma(means_0[_S159 + i32(1)] - means_0[_S159 - i32(1)], 8.0f, means_0[_S159 - i32(2)] - means_0[_S159 + i32(2)]) * _S180, fma(means_0[_S159 + i32(32)] - means_0[_S159 - i32(32)], 8.0f, means_0[_S159 - i32(64)] - means_0[_S159 + i32(64)]) * _S180, changes_0[i32(3)] * shares_0[i32(3)], 0.0f);
        var _S182 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S182), _S93, _S148, _S181);
    }
    return;
}
