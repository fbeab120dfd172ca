// lanes: 1
// Generated from kernels/correct.slang. Do not edit it.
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

struct Result_std140_0
{
    @align(16) flow_0 : Raster_std140_0,
    @align(16) confidence_0 : Raster_std140_1,
};

struct Term_std140_0
{
    @align(16) result_0 : Result_std140_0,
    @align(16) low_ticks_0 : u32,
    @align(4) high_ticks_0 : u32,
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

struct RWValues_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_1
{
    @align(16) values_1 : RWValues_std140_1,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct RWValues_std140_2
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_2
{
    @align(16) values_1 : RWValues_std140_2,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct RWResult_std140_0
{
    @align(16) flow_1 : RWRaster_std140_1,
    @align(16) confidence_1 : RWRaster_std140_2,
};

struct EntryPointParams_std140_0
{
    @align(16) entering_0 : Term_std140_0,
    @align(16) leaving_0 : Term_std140_0,
    @align(16) sums_0 : RWRaster_std140_0,
    @align(16) to_0 : RWResult_std140_0,
    @align(16) min_confidence_0 : f32,
    @align(4) mean_ticks_0 : f32,
    @align(8) min_count_0 : f32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_entering_result_flow_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_entering_result_confidence_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_leaving_result_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_leaving_result_confidence_values_values_0 : array<f32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_sums_values_values_0 : array<vec2<u32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_to_flow_values_values_0 : array<vec2<f32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_to_confidence_values_values_0 : array<f32>;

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

fn plus_0( a_0 : vec2<u32>,  b_0 : vec2<u32>) -> vec2<u32>
{
    var _S9 : u32 = a_0.x;
    var _S10 : u32 = _S9 + b_0.x;
    return vec2<u32>(_S10, a_0.y + b_0.y + u32(_S10 < _S9));
}

fn negated_if_0( is_negated_0 : bool,  a_1 : vec2<u32>) -> vec2<u32>
{
    return select(a_1, plus_0(~a_1, vec2<u32>(u32(1), u32(0))), is_negated_0);
}

fn to_wide_0( value_0 : f32) -> vec2<u32>
{
    var _S11 : f32 = abs(value_0);
    var _S12 : f32 = floor(_S11 * 2.32830643653869629e-10f);
    return negated_if_0(value_0 < 0.0f, vec2<u32>(u32(_S11 - _S12 * 4.294967296e+09f), u32(_S12)));
}

fn uncertainty_px_of_0( confidence_2 : f32) -> f32
{
    return (1.0f - confidence_2) / (confidence_2 * 2.0f);
}

fn to_float_0( value_1 : vec2<u32>) -> f32
{
    var _S13 : bool = i32(value_1.y) < i32(0);
    var _S14 : vec2<u32> = negated_if_0(_S13, value_1);
    return select(1.0f, -1.0f, _S13) * (f32(_S14.y) * 4.294967296e+09f + f32(_S14.x));
}

fn confidence_of_0( uncertainty_px_0 : f32) -> f32
{
    return 1.0f / (1.0f + 2.0f * uncertainty_px_0);
}

fn RWRaster_holds_0( _S15 : RWRaster_std140_0,  _S16 : i32,  _S17 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S16), u32(_S17)) < vec2<u32>(u32(_S15.width_1), u32(_S15.height_1)))));
}

fn Raster_index_0( _S18 : Raster_std140_0,  _S19 : i32,  _S20 : i32) -> i32
{
    return _S18.first_0 + _S20 * _S18.width_0 + _S19;
}

fn Values_operatorx5Bx5D_get_0( _S21 : Values_std140_0,  _S22 : i32) -> vec2<f32>
{
    return entryPointParams_entering_result_flow_values_values_0[_S22];
}

fn Raster_at_0( _S23 : Raster_std140_0,  _S24 : i32,  _S25 : i32) -> vec2<f32>
{
    var _S26 : i32 = Raster_index_0((_S23), _S24, _S25);
    var _S27 : Values_std140_0 = _S23.values_0;
    var _S28 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S27), _S26);
    return _S28;
}

fn Raster_index_1( _S29 : Raster_std140_1,  _S30 : i32,  _S31 : i32) -> i32
{
    return _S29.first_0 + _S31 * _S29.width_0 + _S30;
}

fn Values_operatorx5Bx5D_get_1( _S32 : Values_std140_1,  _S33 : i32) -> f32
{
    return entryPointParams_entering_result_confidence_values_values_0[_S33];
}

fn Raster_at_1( _S34 : Raster_std140_1,  _S35 : i32,  _S36 : i32) -> f32
{
    var _S37 : i32 = Raster_index_1((_S34), _S35, _S36);
    var _S38 : Values_std140_1 = _S34.values_0;
    var _S39 : f32 = Values_operatorx5Bx5D_get_1((_S38), _S37);
    return _S39;
}

fn Raster_is_there_0( _S40 : Raster_std140_0) -> bool
{
    return (_S40.width_0) > i32(0);
}

fn Raster_index_2( _S41 : Raster_std140_0,  _S42 : i32,  _S43 : i32) -> i32
{
    return _S41.first_0 + _S43 * _S41.width_0 + _S42;
}

fn Values_operatorx5Bx5D_get_2( _S44 : Values_std140_0,  _S45 : i32) -> vec2<f32>
{
    return entryPointParams_leaving_result_flow_values_values_0[_S45];
}

fn Raster_at_2( _S46 : Raster_std140_0,  _S47 : i32,  _S48 : i32) -> vec2<f32>
{
    var _S49 : i32 = Raster_index_2((_S46), _S47, _S48);
    var _S50 : Values_std140_0 = _S46.values_0;
    var _S51 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S50), _S49);
    return _S51;
}

fn Raster_index_3( _S52 : Raster_std140_1,  _S53 : i32,  _S54 : i32) -> i32
{
    return _S52.first_0 + _S54 * _S52.width_0 + _S53;
}

fn Values_operatorx5Bx5D_get_3( _S55 : Values_std140_1,  _S56 : i32) -> f32
{
    return entryPointParams_leaving_result_confidence_values_values_0[_S56];
}

fn Raster_at_3( _S57 : Raster_std140_1,  _S58 : i32,  _S59 : i32) -> f32
{
    var _S60 : i32 = Raster_index_3((_S57), _S58, _S59);
    var _S61 : Values_std140_1 = _S57.values_0;
    var _S62 : f32 = Values_operatorx5Bx5D_get_3((_S61), _S60);
    return _S62;
}

fn RWRaster_index_0( _S63 : RWRaster_std140_0,  _S64 : i32,  _S65 : i32) -> i32
{
    return _S63.first_1 + _S65 * _S63.width_1 + _S64;
}

fn RWValues_operatorx5Bx5D_get_0( _S66 : RWValues_std140_0,  _S67 : i32) -> vec2<u32>
{
    return entryPointParams_sums_values_values_0[_S67];
}

fn RWRaster_at_0( _S68 : RWRaster_std140_0,  _S69 : i32,  _S70 : i32) -> vec2<u32>
{
    var _S71 : i32 = RWRaster_index_0((_S68), _S69, _S70);
    var _S72 : RWValues_std140_0 = _S68.values_1;
    var _S73 : vec2<u32> = RWValues_operatorx5Bx5D_get_0((_S72), _S71);
    return _S73;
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

fn RWRaster_index_1( _S74 : RWRaster_0,  _S75 : i32,  _S76 : i32) -> i32
{
    return _S74.first_1 + _S76 * _S74.width_1 + _S75;
}

fn RWValues_operatorx5Bx5D_get_1( _S77 : RWValues_0,  _S78 : i32) -> vec2<u32>
{
    return entryPointParams_sums_values_values_0[_S78];
}

fn RWRaster_at_1( _S79 : RWRaster_0,  _S80 : i32,  _S81 : i32) -> vec2<u32>
{
    return RWValues_operatorx5Bx5D_get_1(_S79.values_1, RWRaster_index_1(_S79, _S80, _S81));
}

fn RWRaster_put_0( _S82 : RWRaster_std140_0,  _S83 : i32,  _S84 : i32,  _S85 : vec2<u32>)
{
    var _S86 : i32 = RWRaster_index_0((_S82), _S83, _S84);
    entryPointParams_sums_values_values_0[_S86] = _S85;
    return;
}

fn RWRaster_put_1( _S87 : RWRaster_0,  _S88 : i32,  _S89 : i32,  _S90 : vec2<u32>)
{
    entryPointParams_sums_values_values_0[RWRaster_index_1(_S87, _S88, _S89)] = _S90;
    return;
}

fn RWRaster_index_2( _S91 : RWRaster_std140_1,  _S92 : i32,  _S93 : i32) -> i32
{
    return _S91.first_1 + _S93 * _S91.width_1 + _S92;
}

fn RWRaster_put_2( _S94 : RWRaster_std140_1,  _S95 : i32,  _S96 : i32,  _S97 : vec2<f32>)
{
    var _S98 : i32 = RWRaster_index_2((_S94), _S95, _S96);
    entryPointParams_to_flow_values_values_0[_S98] = _S97;
    return;
}

fn RWRaster_index_3( _S99 : RWRaster_std140_2,  _S100 : i32,  _S101 : i32) -> i32
{
    return _S99.first_1 + _S101 * _S99.width_1 + _S100;
}

fn RWRaster_put_3( _S102 : RWRaster_std140_2,  _S103 : i32,  _S104 : i32,  _S105 : f32)
{
    var _S106 : i32 = RWRaster_index_3((_S102), _S103, _S104);
    entryPointParams_to_confidence_values_values_0[_S106] = _S105;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S107 : i32 = thread_x_0();
    var _S108 : i32 = thread_y_0();
    var _S109 : RWRaster_std140_0 = entryPointParams_0.sums_0;
    var _S110 : bool = RWRaster_holds_0((_S109), _S107, _S108);
    if(!_S110)
    {
        return;
    }
    var _S111 : Term_std140_0 = entryPointParams_0.entering_0;
    var _S112 : vec2<f32> = Raster_at_0((_S111.result_0.flow_0), _S107, _S108);
    var _S113 : f32 = Raster_at_1((_S111.result_0.confidence_0), _S107, _S108);
    var mean_0 : vec3<f32> = vec3<f32>(_S112, _S113);
    var _S114 : vec3<f32> = vec3<f32>(-1.0f);
    var _S115 : Term_std140_0 = entryPointParams_0.leaving_0;
    var _S116 : bool = Raster_is_there_0((_S115.result_0.flow_0));
    var oldest_0 : vec3<f32>;
    if(_S116)
    {
        var _S117 : Term_std140_0 = entryPointParams_0.leaving_0;
        var _S118 : vec2<f32> = Raster_at_2((_S117.result_0.flow_0), _S107, _S108);
        var _S119 : f32 = Raster_at_3((_S117.result_0.confidence_0), _S107, _S108);
        oldest_0 = vec3<f32>(_S118, _S119);
    }
    else
    {
        oldest_0 = _S114;
    }
    var held_0 : array<vec2<u32>, i32(5)>;
    var _S120 : RWRaster_std140_0 = entryPointParams_0.sums_0;
    var _S121 : vec2<u32> = RWRaster_at_0((_S120), _S107, _S108);
    held_0[i32(0)] = _S121;
    var _S122 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
    var other_0 : RWRaster_0;
    other_0.values_1 = _S122;
    other_0.width_1 = entryPointParams_0.sums_0.width_1;
    other_0.height_1 = entryPointParams_0.sums_0.height_1;
    other_0.first_1 = entryPointParams_0.sums_0.first_1;
    other_0.unused_3 = entryPointParams_0.sums_0.unused_3;
    other_0.first_1 = other_0.first_1 + entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
    held_0[i32(1)] = RWRaster_at_1(other_0, _S107, _S108);
    var _S123 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
    var other_1 : RWRaster_0;
    other_1.values_1 = _S123;
    other_1.width_1 = entryPointParams_0.sums_0.width_1;
    other_1.height_1 = entryPointParams_0.sums_0.height_1;
    other_1.first_1 = entryPointParams_0.sums_0.first_1;
    other_1.unused_3 = entryPointParams_0.sums_0.unused_3;
    other_1.first_1 = other_1.first_1 + i32(2) * entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
    held_0[i32(2)] = RWRaster_at_1(other_1, _S107, _S108);
    var _S124 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
    var other_2 : RWRaster_0;
    other_2.values_1 = _S124;
    other_2.width_1 = entryPointParams_0.sums_0.width_1;
    other_2.height_1 = entryPointParams_0.sums_0.height_1;
    other_2.first_1 = entryPointParams_0.sums_0.first_1;
    other_2.unused_3 = entryPointParams_0.sums_0.unused_3;
    other_2.first_1 = other_2.first_1 + i32(3) * entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
    held_0[i32(3)] = RWRaster_at_1(other_2, _S107, _S108);
    var _S125 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
    var other_3 : RWRaster_0;
    other_3.values_1 = _S125;
    other_3.width_1 = entryPointParams_0.sums_0.width_1;
    other_3.height_1 = entryPointParams_0.sums_0.height_1;
    other_3.first_1 = entryPointParams_0.sums_0.first_1;
    other_3.unused_3 = entryPointParams_0.sums_0.unused_3;
    other_3.first_1 = other_3.first_1 + i32(4) * entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
    held_0[i32(4)] = RWRaster_at_1(other_3, _S107, _S108);
    var totals_0 : array<f32, i32(5)>;
    var sum_0 : vec2<u32>;
    if((mean_0.z) >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(_S121, to_wide_0(mean_0[i32(0)] * 1.6777216e+07f));
    }
    else
    {
        sum_0 = _S121;
    }
    var _S126 : f32 = oldest_0.z;
    if(_S126 >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_0, negated_if_0(true, to_wide_0(oldest_0[i32(0)] * 1.6777216e+07f)));
    }
    if((any((sum_0 != (held_0[i32(0)])))))
    {
        var _S127 : RWRaster_std140_0 = entryPointParams_0.sums_0;
        RWRaster_put_0((_S127), _S107, _S108, sum_0);
    }
    totals_0[i32(0)] = to_float_0(sum_0);
    var sum_1 : vec2<u32> = held_0[i32(1)];
    if((mean_0.z) >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_1, to_wide_0(mean_0[i32(1)] * 1.6777216e+07f));
    }
    else
    {
        sum_0 = sum_1;
    }
    if(_S126 >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_0, negated_if_0(true, to_wide_0(oldest_0[i32(1)] * 1.6777216e+07f)));
    }
    if((any((sum_0 != (held_0[i32(1)])))))
    {
        var _S128 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
        var other_4 : RWRaster_0;
        other_4.values_1 = _S128;
        other_4.width_1 = entryPointParams_0.sums_0.width_1;
        other_4.height_1 = entryPointParams_0.sums_0.height_1;
        other_4.first_1 = entryPointParams_0.sums_0.first_1;
        other_4.unused_3 = entryPointParams_0.sums_0.unused_3;
        other_4.first_1 = other_4.first_1 + entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
        RWRaster_put_1(other_4, _S107, _S108, sum_0);
    }
    totals_0[i32(1)] = to_float_0(sum_0);
    var sum_2 : vec2<u32> = held_0[i32(2)];
    if((mean_0.z) >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_2, to_wide_0(uncertainty_px_of_0(max(mean_0.z, 0.00009999999747379f)) * 1.6777216e+07f));
    }
    else
    {
        sum_0 = sum_2;
    }
    if(_S126 >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_0, negated_if_0(true, to_wide_0(uncertainty_px_of_0(max(_S126, 0.00009999999747379f)) * 1.6777216e+07f)));
    }
    if((any((sum_0 != (held_0[i32(2)])))))
    {
        var _S129 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
        var other_5 : RWRaster_0;
        other_5.values_1 = _S129;
        other_5.width_1 = entryPointParams_0.sums_0.width_1;
        other_5.height_1 = entryPointParams_0.sums_0.height_1;
        other_5.first_1 = entryPointParams_0.sums_0.first_1;
        other_5.unused_3 = entryPointParams_0.sums_0.unused_3;
        other_5.first_1 = other_5.first_1 + i32(2) * entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
        RWRaster_put_1(other_5, _S107, _S108, sum_0);
    }
    totals_0[i32(2)] = to_float_0(sum_0);
    var sum_3 : vec2<u32> = held_0[i32(3)];
    if((mean_0.z) >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_3, vec2<u32>(entryPointParams_0.entering_0.low_ticks_0, entryPointParams_0.entering_0.high_ticks_0));
    }
    else
    {
        sum_0 = sum_3;
    }
    if(_S126 >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_0, negated_if_0(true, vec2<u32>(entryPointParams_0.leaving_0.low_ticks_0, entryPointParams_0.leaving_0.high_ticks_0)));
    }
    if((any((sum_0 != (held_0[i32(3)])))))
    {
        var _S130 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
        var other_6 : RWRaster_0;
        other_6.values_1 = _S130;
        other_6.width_1 = entryPointParams_0.sums_0.width_1;
        other_6.height_1 = entryPointParams_0.sums_0.height_1;
        other_6.first_1 = entryPointParams_0.sums_0.first_1;
        other_6.unused_3 = entryPointParams_0.sums_0.unused_3;
        other_6.first_1 = other_6.first_1 + i32(3) * entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
        RWRaster_put_1(other_6, _S107, _S108, sum_0);
    }
    totals_0[i32(3)] = to_float_0(sum_0);
    var sum_4 : vec2<u32> = held_0[i32(4)];
    if((mean_0.z) >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_4, vec2<u32>(u32(1), u32(0)));
    }
    else
    {
        sum_0 = sum_4;
    }
    if(_S126 >= (entryPointParams_0.min_confidence_0))
    {
        sum_0 = plus_0(sum_0, negated_if_0(true, vec2<u32>(u32(1), u32(0))));
    }
    if((any((sum_0 != (held_0[i32(4)])))))
    {
        var _S131 : RWValues_0 = RWValues_0( entryPointParams_0.sums_0.values_1.buffer_number_1, entryPointParams_0.sums_0.values_1.unused_2 );
        var other_7 : RWRaster_0;
        other_7.values_1 = _S131;
        other_7.width_1 = entryPointParams_0.sums_0.width_1;
        other_7.height_1 = entryPointParams_0.sums_0.height_1;
        other_7.first_1 = entryPointParams_0.sums_0.first_1;
        other_7.unused_3 = entryPointParams_0.sums_0.unused_3;
        other_7.first_1 = other_7.first_1 + i32(4) * entryPointParams_0.sums_0.width_1 * entryPointParams_0.sums_0.height_1;
        RWRaster_put_1(other_7, _S107, _S108, sum_0);
    }
    totals_0[i32(4)] = to_float_0(sum_0);
    if((totals_0[i32(4)]) > 0.0f)
    {
        var _S132 : vec3<f32> = vec3<f32>(totals_0[i32(0)], totals_0[i32(1)], totals_0[i32(2)]) * vec3<f32>((entryPointParams_0.mean_ticks_0 / totals_0[i32(3)])) * vec3<f32>(5.9604644775390625e-08f);
        mean_0 = _S132;
        mean_0[i32(2)] = clamp(confidence_of_0(_S132.z), entryPointParams_0.min_confidence_0, 1.0f);
    }
    if((totals_0[i32(4)]) < (entryPointParams_0.min_count_0))
    {
        mean_0[i32(2)] = 0.0f;
    }
    var _S133 : RWResult_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_2((_S133.flow_1), _S107, _S108, mean_0.xy);
    RWRaster_put_3((_S133.confidence_1), _S107, _S108, mean_0.z);
    return;
}
