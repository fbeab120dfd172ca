// lanes: 1
// Generated from kernels/zero_flow_test.slang. Do not edit it.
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
    @align(16) gains_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_details_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_spline_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_gains_values_values_0 : array<f32>;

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

fn SplinePlace_x24init_0( width_2 : i32,  height_2 : i32,  x_0 : i32,  y_0 : i32,  flow_px_0 : vec2<f32>) -> SplinePlace_0
{
    var _S10 : f32 = clamp(flow_px_0.x, f32(- x_0), f32(width_2 - i32(1) - x_0));
    var _S11 : f32 = clamp(flow_px_0.y, f32(- y_0), f32(height_2 - i32(1) - y_0));
    var _S12 : SplinePlace_0;
    _S12.left_0 = x_0 + floor_int_0(_S10);
    _S12.top_0 = y_0 + floor_int_0(_S11);
    _S12.across_0 = spline_weights_0(_S10 - floor(_S10));
    _S12.down_0 = spline_weights_0(_S11 - floor(_S11));
    return _S12;
}

fn weigh_0( weights_0 : vec4<f32>,  a_0 : f32,  b_0 : f32,  c_0 : f32,  d_0 : f32) -> f32
{
    return fma(d_0, weights_0.w, fma(c_0, weights_0.z, fma(b_0, weights_0.y, a_0 * weights_0.x)));
}

fn Raster_holds_0( _S13 : Raster_std140_1,  _S14 : i32,  _S15 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S14), u32(_S15)) < vec2<u32>(u32(_S13.width_0), u32(_S13.height_0)))));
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

fn Values_operatorx5Bx5D_get_1( _S30 : Values_std140_0,  _S31 : i32) -> f32
{
    return entryPointParams_details_values_values_0[_S31];
}

fn Raster_at_1( _S32 : Raster_std140_0,  _S33 : i32,  _S34 : i32) -> f32
{
    var _S35 : i32 = Raster_index_1((_S32), _S33, _S34);
    var _S36 : Values_std140_0 = _S32.values_0;
    var _S37 : f32 = Values_operatorx5Bx5D_get_1((_S36), _S35);
    return _S37;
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

fn Raster_index_2( _S38 : Raster_0,  _S39 : i32,  _S40 : i32) -> i32
{
    return _S38.first_0 + _S40 * _S38.width_0 + _S39;
}

fn Values_operatorx5Bx5D_get_2( _S41 : Values_0,  _S42 : i32) -> f32
{
    return entryPointParams_details_values_values_0[_S42];
}

fn Raster_at_2( _S43 : Raster_0,  _S44 : i32,  _S45 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_2(_S43.values_0, Raster_index_2(_S43, _S44, _S45));
}

fn Raster_index_3( _S46 : Raster_std140_0,  _S47 : i32,  _S48 : i32) -> i32
{
    return _S46.first_0 + _S48 * _S46.width_0 + _S47;
}

fn Values_operatorx5Bx5D_get_3( _S49 : Values_std140_0,  _S50 : i32) -> f32
{
    return entryPointParams_spline_values_values_0[_S50];
}

fn Raster_at_3( _S51 : Raster_std140_0,  _S52 : i32,  _S53 : i32) -> f32
{
    var _S54 : i32 = Raster_index_3((_S51), _S52, _S53);
    var _S55 : Values_std140_0 = _S51.values_0;
    var _S56 : f32 = Values_operatorx5Bx5D_get_3((_S55), _S54);
    return _S56;
}

fn sample_spline_0( _S57 : Raster_std140_0,  _S58 : i32,  _S59 : i32,  _S60 : vec2<f32>) -> f32
{
    var _S61 : SplinePlace_0 = SplinePlace_x24init_0(_S57.width_0, _S57.height_0, _S58, _S59, _S60);
    var _S62 : i32 = max(_S61.left_0 - i32(1), i32(0));
    var _S63 : i32 = _S57.width_0 - i32(1);
    var _S64 : i32 = min(_S61.left_0 + i32(1), _S63);
    var _S65 : i32 = min(_S61.left_0 + i32(2), _S63);
    var _S66 : i32 = _S57.height_0 - i32(1);
    var _S67 : i32 = clamp(_S61.top_0 - i32(1), i32(0), _S66);
    var lines_0 : array<f32, i32(4)>;
    var _S68 : f32 = Raster_at_3((_S57), _S62, _S67);
    var _S69 : f32 = Raster_at_3((_S57), _S61.left_0, _S67);
    var _S70 : f32 = Raster_at_3((_S57), _S64, _S67);
    var _S71 : f32 = Raster_at_3((_S57), _S65, _S67);
    var _S72 : f32 = weigh_0(_S61.across_0, _S68, _S69, _S70, _S71);
    lines_0[i32(0)] = _S72;
    var _S73 : i32 = clamp(_S61.top_0 + i32(1) - i32(1), i32(0), _S66);
    var _S74 : f32 = Raster_at_3((_S57), _S62, _S73);
    var _S75 : f32 = Raster_at_3((_S57), _S61.left_0, _S73);
    var _S76 : f32 = Raster_at_3((_S57), _S64, _S73);
    var _S77 : f32 = Raster_at_3((_S57), _S65, _S73);
    var _S78 : f32 = weigh_0(_S61.across_0, _S74, _S75, _S76, _S77);
    lines_0[i32(1)] = _S78;
    var _S79 : i32 = clamp(_S61.top_0 + i32(2) - i32(1), i32(0), _S66);
    var _S80 : f32 = Raster_at_3((_S57), _S62, _S79);
    var _S81 : f32 = Raster_at_3((_S57), _S61.left_0, _S79);
    var _S82 : f32 = Raster_at_3((_S57), _S64, _S79);
    var _S83 : f32 = Raster_at_3((_S57), _S65, _S79);
    var _S84 : f32 = weigh_0(_S61.across_0, _S80, _S81, _S82, _S83);
    lines_0[i32(2)] = _S84;
    var _S85 : i32 = clamp(_S61.top_0 + i32(3) - i32(1), i32(0), _S66);
    var _S86 : f32 = Raster_at_3((_S57), _S62, _S85);
    var _S87 : f32 = Raster_at_3((_S57), _S61.left_0, _S85);
    var _S88 : f32 = Raster_at_3((_S57), _S64, _S85);
    var _S89 : f32 = Raster_at_3((_S57), _S65, _S85);
    var _S90 : f32 = weigh_0(_S61.across_0, _S86, _S87, _S88, _S89);
    lines_0[i32(3)] = _S90;
    return weigh_0(_S61.down_0, _S72, _S78, _S84, _S90);
}

fn inset_px_0( _S91 : Raster_std140_1,  _S92 : vec2<f32>) -> f32
{
    var _S93 : f32 = _S92.x;
    var _S94 : f32 = _S92.y;
    return min(min(_S93, f32(_S91.width_0 - i32(1)) - _S93), min(_S94, f32(_S91.height_0 - i32(1)) - _S94));
}

fn RWRaster_index_0( _S95 : RWRaster_std140_0,  _S96 : i32,  _S97 : i32) -> i32
{
    return _S95.first_1 + _S97 * _S95.width_1 + _S96;
}

fn RWRaster_put_0( _S98 : RWRaster_std140_0,  _S99 : i32,  _S100 : i32,  _S101 : f32)
{
    var _S102 : i32 = RWRaster_index_0((_S98), _S99, _S100);
    entryPointParams_gains_values_values_0[_S102] = _S101;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S103 : i32 = thread_x_0();
    var _S104 : i32 = thread_y_0();
    var _S105 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S106 : bool = Raster_holds_0((_S105), _S103, _S104);
    if(!_S106)
    {
        return;
    }
    var _S107 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S108 : vec2<f32> = Raster_at_0((_S107), _S103, _S104);
    var _S109 : Raster_std140_0 = entryPointParams_0.details_0;
    var _S110 : f32 = Raster_at_1((_S109), _S103, _S104);
    var _S111 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
    var other_0 : Raster_0;
    other_0.values_0 = _S111;
    other_0.width_0 = entryPointParams_0.details_0.width_0;
    other_0.height_0 = entryPointParams_0.details_0.height_0;
    other_0.first_0 = entryPointParams_0.details_0.first_0;
    other_0.unused_1 = entryPointParams_0.details_0.unused_1;
    other_0.first_0 = other_0.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
    var _S112 : f32 = Raster_at_2(other_0, _S103, _S104);
    var _S113 : f32 = _S112 - _S110;
    var _S114 : Raster_std140_0 = entryPointParams_0.spline_0;
    var _S115 : f32 = sample_spline_0((_S114), _S103, _S104, _S108);
    var _S116 : f32 = _S115 - _S110;
    var _S117 : vec2<f32> = vec2<f32>(f32(_S103), f32(_S104)) + _S108;
    var _S118 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S119 : f32 = inset_px_0((_S118), _S117);
    var _S120 : f32;
    if(_S119 >= 0.0f)
    {
        _S120 = _S116 * _S116;
    }
    else
    {
        _S120 = _S110 * _S110 + _S112 * _S112;
    }
    var _S121 : f32 = _S120 - _S113 * _S113 * 1.29999995231628418f;
    var _S122 : RWRaster_std140_0 = entryPointParams_0.gains_0;
    RWRaster_put_0((_S122), _S103, _S104, _S121);
    return;
}
