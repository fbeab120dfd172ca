// lanes: 1
// Generated from kernels/repair_push.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Layer_std140_0
{
    @align(16) weights_0 : Values_std140_0,
    @align(16) first_0 : i32,
    @align(4) second_0 : i32,
    @align(8) hidden_groups_0 : i32,
    @align(4) output_groups_0 : i32,
    @align(16) slot_bits_0 : i32,
    @align(4) unused_1 : i32,
};

struct Raster_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_2 : i32,
};

struct Blocks_std140_0
{
    @align(16) groups_0 : Raster_std140_0,
    @align(16) own_groups_0 : i32,
    @align(4) message_groups_0 : i32,
    @align(8) groups_per_direction_0 : i32,
    @align(4) scale_0 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_3 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_1 : RWValues_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_2 : i32,
    @align(4) unused_4 : i32,
};

struct RWBlocks_std140_0
{
    @align(16) groups_1 : RWRaster_std140_0,
    @align(16) own_groups_1 : i32,
    @align(4) message_groups_1 : i32,
    @align(8) groups_per_direction_1 : i32,
    @align(4) scale_1 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) layer_0 : Layer_std140_0,
    @align(16) blocks_0 : Blocks_std140_0,
    @align(16) above_0 : Raster_std140_0,
    @align(16) motions_0 : RWRaster_std140_0,
    @align(16) below_0 : RWBlocks_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_layer_weights_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_blocks_groups_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_above_values_values_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_motions_values_values_0 : array<vec4<f32>>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_below_groups_values_values_0 : array<vec4<f32>>;

fn blend_0( from_0 : vec2<f32>,  to_0 : vec2<f32>,  share_0 : f32) -> vec2<f32>
{
    return from_0 + (to_0 - from_0) * vec2<f32>(share_0);
}

fn quotient_0( value_0 : i32,  divisor_0 : i32) -> i32
{
    var _S1 : f32 = ((f32(value_0) + 0.5f) / (f32(divisor_0)));
    return i32(_S1);
}

var<workgroup> units_0 : array<vec4<f32>, i32(1024)>;

fn squashed_0( value_1 : f32) -> f32
{
    var _S2 : f32 = f32((bitcast<i32>((abs(value_1) + 1.0f))) - i32(1065353216)) * 2.98023223876953125e-08f;
    var _S3 : f32;
    if(value_1 < 0.0f)
    {
        _S3 = - _S2;
    }
    else
    {
        _S3 = _S2;
    }
    return _S3;
}

fn squashed_1( values_2 : vec4<f32>) -> vec4<f32>
{
    return vec4<f32>(squashed_0(values_2.x), squashed_0(values_2.y), squashed_0(values_2.z), squashed_0(values_2.w));
}

struct Motion_0
{
     at_origin_px_0 : vec2<f32>,
     by_x_px_0 : vec2<f32>,
     by_y_px_0 : vec2<f32>,
     grey_0 : f32,
     quality_0 : f32,
};

fn Motion_x24init_0( at_origin_px_1 : vec2<f32>,  by_x_px_1 : vec2<f32>,  by_y_px_1 : vec2<f32>,  grey_1 : f32,  quality_1 : f32) -> Motion_0
{
    var _S4 : Motion_0;
    _S4.at_origin_px_0 = at_origin_px_1;
    _S4.by_x_px_0 = by_x_px_1;
    _S4.by_y_px_0 = by_y_px_1;
    _S4.grey_0 = grey_1;
    _S4.quality_0 = quality_1;
    return _S4;
}

fn Motion_vector_px_0( this_0 : Motion_0,  place_0 : vec2<f32>) -> vec2<f32>
{
    return this_0.at_origin_px_0 + this_0.by_x_px_0 * vec2<f32>(place_0.x) + this_0.by_y_px_0 * vec2<f32>(place_0.y);
}

fn apart_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return abs(a_0.x - b_0.x) + abs(a_0.y - b_0.y);
}

fn contrast_0( grey_2 : f32,  other_0 : f32) -> f32
{
    return squashed_0(abs(grey_2 - other_0) * 0.25f);
}

fn power_of_0( output_0 : f32) -> f32
{
    return exp2(clamp(output_0 * 3.0f, -20.0f, 20.0f));
}

fn blend_1( from_1 : f32,  to_1 : f32,  share_1 : f32) -> f32
{
    return from_1 + (to_1 - from_1) * share_1;
}

fn Blocks_more_0( _S5 : Blocks_std140_0) -> i32
{
    return _S5.own_groups_0 + _S5.message_groups_0;
}

fn Blocks_count_0( _S6 : Blocks_std140_0) -> i32
{
    return _S6.groups_0.width_0 * _S6.groups_0.height_0;
}

fn Layer_slots_0( _S7 : Layer_std140_0) -> i32
{
    return (i32(1) << (u32(_S7.slot_bits_0)));
}

fn Layer_place_of_0( _S8 : Layer_std140_0,  _S9 : i32) -> i32
{
    var _S10 : i32 = (i32(block_place.x));
    return ((_S10 << (u32(_S8.slot_bits_0)))) + _S9;
}

struct Fetched_0
{
     values_3 : array<vec4<f32>, i32(4)>,
     groups_2 : array<i32, i32(4)>,
};

fn Blocks_place_0( _S11 : Blocks_std140_0,  _S12 : i32,  _S13 : i32) -> i32
{
    return clamp(_S13, i32(0), _S11.groups_0.height_0 - i32(1)) * _S11.groups_0.width_0 + clamp(_S12, i32(0), _S11.groups_0.width_0 - i32(1));
}

fn Blocks_index_0( _S14 : Blocks_std140_0,  _S15 : i32,  _S16 : i32) -> i32
{
    var _S17 : i32 = (i32(block_place.z));
    var _S18 : i32 = _S17 * _S14.groups_per_direction_0 + _S16;
    var _S19 : i32 = Blocks_count_0((_S14));
    return _S18 * _S19 + _S15;
}

fn Values_operatorx5Bx5D_get_0( _S20 : Values_std140_0,  _S21 : i32) -> vec4<f32>
{
    return entryPointParams_blocks_groups_values_values_0[_S21];
}

fn Blocks_at_0( _S22 : Blocks_std140_0,  _S23 : i32,  _S24 : i32) -> vec4<f32>
{
    var _S25 : i32 = Blocks_index_0((_S22), _S23, _S24);
    var _S26 : Raster_std140_0 = _S22.groups_0;
    var _S27 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S26.values_0), _S25);
    return _S27;
}

struct Product_0
{
     runs_0 : i32,
     groups_3 : i32,
     run_0 : i32,
     split_0 : i32,
     splits_0 : i32,
     matrix_0 : i32,
     sums_0 : array<vec4<f32>, i32(4)>,
};

fn Values_operatorx5Bx5D_get_1( _S28 : Values_std140_0,  _S29 : i32) -> vec4<f32>
{
    return entryPointParams_layer_weights_values_0[_S29];
}

fn Layer_touch_weights_0( _S30 : Layer_std140_0) -> f32
{
    var _S31 : i32 = _S30.second_0 + (i32(4) * _S30.hidden_groups_0 + i32(1)) * _S30.output_groups_0 - i32(1);
    var _S32 : i32 = (i32(local_place.x));
    var at_0 : i32 = _S30.first_0 + i32(2) * _S32;
    var sum_0 : f32 = 0.0f;
    for(;;)
    {
        if(at_0 <= _S31)
        {
        }
        else
        {
            break;
        }
        var _S33 : i32 = min(at_0, _S31);
        var _S34 : Values_std140_0 = _S30.weights_0;
        var _S35 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S34), _S33);
        var sum_1 : f32 = sum_0 + _S35.x;
        var _S36 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S34), min(at_0 + i32(512), _S31));
        var sum_2 : f32 = sum_1 + _S36.x;
        var _S37 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S34), min(at_0 + i32(1024), _S31));
        var sum_3 : f32 = sum_2 + _S37.x;
        var _S38 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S34), min(at_0 + i32(1536), _S31));
        var sum_4 : f32 = sum_3 + _S38.x;
        var _S39 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S34), min(at_0 + i32(2048), _S31));
        var sum_5 : f32 = sum_4 + _S39.x;
        var _S40 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S34), min(at_0 + i32(2560), _S31));
        var sum_6 : f32 = sum_5 + _S40.x;
        at_0 = at_0 + i32(3072);
        sum_0 = sum_6;
    }
    return sum_0;
}

fn Layer_outputs_0( _S41 : Layer_std140_0,  _S42 : i32,  _S43 : i32) -> vec4<f32>
{
    return units_0[_S42 * _S41.output_groups_0 + _S43];
}

fn Raster_is_there_0( _S44 : Raster_std140_0) -> bool
{
    return (_S44.width_0) > i32(0);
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
     first_1 : i32,
     unused_2 : i32,
};

fn Raster_index_0( _S45 : Raster_0,  _S46 : i32,  _S47 : i32) -> i32
{
    return _S45.first_1 + _S47 * _S45.width_0 + _S46;
}

fn Values_operatorx5Bx5D_get_2( _S48 : Values_0,  _S49 : i32) -> vec4<f32>
{
    return entryPointParams_above_values_values_0[_S49];
}

fn Raster_at_0( _S50 : Raster_0,  _S51 : i32,  _S52 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_2(_S50.values_0, Raster_index_0(_S50, _S51, _S52));
}

fn Raster_nearest_0( _S53 : Raster_0,  _S54 : i32,  _S55 : i32) -> vec4<f32>
{
    return Raster_at_0(_S53, clamp(_S54, i32(0), _S53.width_0 - i32(1)), clamp(_S55, i32(0), _S53.height_0 - i32(1)));
}

fn motion_at_0( _S56 : Raster_std140_0,  _S57 : i32,  _S58 : i32) -> Motion_0
{
    var _S59 : Values_0 = Values_0( _S56.values_0.buffer_number_0, _S56.values_0.unused_0 );
    var _S60 : i32 = (i32(block_place.z));
    var _S61 : i32 = i32(2) * _S60;
    var other_1 : Raster_0;
    other_1.values_0 = _S59;
    other_1.width_0 = _S56.width_0;
    other_1.height_0 = _S56.height_0;
    other_1.first_1 = _S56.first_1;
    other_1.unused_2 = _S56.unused_2;
    other_1.first_1 = other_1.first_1 + _S61 * _S56.width_0 * _S56.height_0;
    var _S62 : vec4<f32> = Raster_nearest_0(other_1, _S57, _S58);
    var _S63 : i32 = (i32(block_place.z));
    var _S64 : i32 = i32(2) * _S63 + i32(1);
    var other_2 : Raster_0;
    other_2.values_0 = _S59;
    other_2.width_0 = _S56.width_0;
    other_2.height_0 = _S56.height_0;
    other_2.first_1 = _S56.first_1;
    other_2.unused_2 = _S56.unused_2;
    other_2.first_1 = other_2.first_1 + _S64 * _S56.width_0 * _S56.height_0;
    var _S65 : vec4<f32> = Raster_nearest_0(other_2, _S57, _S58);
    return Motion_x24init_0(_S62.xy, _S62.zw, _S65.xy, _S65.z, _S65.w);
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_3 : u32,
};

struct RWRaster_0
{
     values_1 : RWValues_0,
     width_1 : i32,
     height_1 : i32,
     first_2 : i32,
     unused_4 : i32,
};

fn RWRaster_index_0( _S66 : RWRaster_0,  _S67 : i32,  _S68 : i32) -> i32
{
    return _S66.first_2 + _S68 * _S66.width_1 + _S67;
}

fn RWRaster_put_0( _S69 : RWRaster_0,  _S70 : i32,  _S71 : i32,  _S72 : vec4<f32>)
{
    entryPointParams_motions_values_values_0[RWRaster_index_0(_S69, _S70, _S71)] = _S72;
    return;
}

fn RWBlocks_place_0( _S73 : RWBlocks_std140_0,  _S74 : i32,  _S75 : i32) -> i32
{
    return clamp(_S75, i32(0), _S73.groups_1.height_1 - i32(1)) * _S73.groups_1.width_1 + clamp(_S74, i32(0), _S73.groups_1.width_1 - i32(1));
}

fn RWBlocks_count_0( _S76 : RWBlocks_std140_0) -> i32
{
    return _S76.groups_1.width_1 * _S76.groups_1.height_1;
}

fn RWBlocks_index_0( _S77 : RWBlocks_std140_0,  _S78 : i32,  _S79 : i32) -> i32
{
    var _S80 : i32 = (i32(block_place.z));
    var _S81 : i32 = _S80 * _S77.groups_per_direction_1 + _S79;
    var _S82 : i32 = RWBlocks_count_0((_S77));
    return _S81 * _S82 + _S78;
}

fn RWValues_operatorx5Bx5D_get_0( _S83 : RWValues_std140_0,  _S84 : i32) -> vec4<f32>
{
    return entryPointParams_below_groups_values_values_0[_S84];
}

fn RWBlocks_at_0( _S85 : RWBlocks_std140_0,  _S86 : i32,  _S87 : i32) -> vec4<f32>
{
    var _S88 : i32 = RWBlocks_index_0((_S85), _S86, _S87);
    var _S89 : RWRaster_std140_0 = _S85.groups_1;
    var _S90 : vec4<f32> = RWValues_operatorx5Bx5D_get_0((_S89.values_1), _S88);
    return _S90;
}

fn RWRaster_holds_0( _S91 : RWRaster_std140_0,  _S92 : i32,  _S93 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S92), u32(_S93)) < vec2<u32>(u32(_S91.width_1), u32(_S91.height_1)))));
}

fn RWBlocks_put_0( _S94 : RWBlocks_std140_0,  _S95 : i32,  _S96 : i32,  _S97 : vec4<f32>)
{
    var _S98 : i32 = RWBlocks_index_0((_S94), _S95, _S96);
    entryPointParams_below_groups_values_values_0[_S98] = _S97;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var slopes_px_0 : vec4<f32>;
    var step_0 : i32;
    var step_1 : i32;
    var _S99 : Blocks_std140_0 = entryPointParams_0.blocks_0;
    var _S100 : i32 = Blocks_more_0((_S99));
    var _S101 : Blocks_std140_0 = entryPointParams_0.blocks_0;
    var _S102 : Blocks_std140_0 = entryPointParams_0.blocks_0;
    var _S103 : i32 = Blocks_count_0((_S102));
    var _S104 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S105 : Blocks_std140_0 = entryPointParams_0.blocks_0;
    for(;;)
    {
        var _S106 : i32 = i32(9) * _S100;
        var _S107 : i32 = _S104.slot_bits_0;
        var _S108 : u32 = u32(_S104.slot_bits_0);
        var _S109 : i32 = (i32(1024) >> (_S108));
        var _S110 : i32 = (i32(local_place.x));
        var _S111 : i32 = Layer_slots_0((_S104));
        var _S112 : i32 = Layer_place_of_0((_S104), (_S110 & ((_S111 - i32(1)))));
        var _S113 : u32 = u32(min(_S112, _S103 - i32(1)));
        var _S114 : u32 = u32(_S101.groups_0.width_0);
        var _S115 : u32 = _S113 % _S114;
        var _S116 : i32 = i32(_S115);
        var _S117 : u32 = _S113 / _S114;
        var _S118 : i32 = i32(_S117);
        var _S119 : vec2<i32> = vec2<i32>(_S116, _S118);
        var _S120 : i32 = (i32(local_place.x));
        var _S121 : i32 = _S106 - i32(1);
        var _S122 : i32 = min((_S120 >> (_S108)), _S121);
        var _S123 : i32 = quotient_0(_S122, _S100);
        var _S124 : u32 = u32(_S123);
        var _S125 : vec2<i32> = vec2<i32>(min(i32(2), i32(1)));
        var _S126 : vec2<i32> = _S119 + vec2<i32>(i32(_S124 % u32(3)), i32(_S124 / u32(3))) - _S125;
        var fetched_0 : Fetched_0;
        var _S127 : i32 = _S122 - i32(_S124) * _S100;
        fetched_0.groups_2[i32(0)] = _S127;
        var _S128 : i32 = Blocks_place_0((_S105), _S126.x, _S126.y);
        var _S129 : vec4<f32> = Blocks_at_0((_S105), _S128, _S127);
        fetched_0.values_3[i32(0)] = _S129;
        var _S130 : i32 = (i32(local_place.x));
        var _S131 : i32 = min(((i32(256) + _S130) >> (_S108)), _S121);
        var _S132 : i32 = quotient_0(_S131, _S100);
        var _S133 : u32 = u32(_S132);
        var _S134 : vec2<i32> = _S119 + vec2<i32>(i32(_S133 % u32(3)), i32(_S133 / u32(3))) - _S125;
        var _S135 : i32 = _S131 - i32(_S133) * _S100;
        fetched_0.groups_2[i32(1)] = _S135;
        var _S136 : i32 = Blocks_place_0((_S105), _S134.x, _S134.y);
        var _S137 : vec4<f32> = Blocks_at_0((_S105), _S136, _S135);
        fetched_0.values_3[i32(1)] = _S137;
        var _S138 : i32 = (i32(local_place.x));
        var _S139 : i32 = min(((i32(512) + _S138) >> (_S108)), _S121);
        var _S140 : i32 = quotient_0(_S139, _S100);
        var _S141 : u32 = u32(_S140);
        var _S142 : vec2<i32> = _S119 + vec2<i32>(i32(_S141 % u32(3)), i32(_S141 / u32(3))) - _S125;
        var _S143 : i32 = _S139 - i32(_S141) * _S100;
        fetched_0.groups_2[i32(2)] = _S143;
        var _S144 : i32 = Blocks_place_0((_S105), _S142.x, _S142.y);
        var _S145 : vec4<f32> = Blocks_at_0((_S105), _S144, _S143);
        fetched_0.values_3[i32(2)] = _S145;
        var _S146 : i32 = (i32(local_place.x));
        var _S147 : i32 = min(((i32(768) + _S146) >> (_S108)), _S121);
        var _S148 : i32 = quotient_0(_S147, _S100);
        var _S149 : u32 = u32(_S148);
        var _S150 : vec2<i32> = _S119 + vec2<i32>(i32(_S149 % u32(3)), i32(_S149 / u32(3))) - _S125;
        var _S151 : i32 = _S147 - i32(_S149) * _S100;
        fetched_0.groups_2[i32(3)] = _S151;
        var _S152 : i32 = Blocks_place_0((_S105), _S150.x, _S150.y);
        var _S153 : vec4<f32> = Blocks_at_0((_S105), _S152, _S151);
        fetched_0.values_3[i32(3)] = _S153;
        var _S154 : Fetched_0 = fetched_0;
        var _S155 : i32 = Blocks_place_0((_S105), _S116, _S118);
        var _S156 : vec4<f32> = Blocks_at_0((_S105), _S155, i32(0));
        var _S157 : vec4<f32> = Blocks_at_0((_S105), _S155, i32(1));
        var _S158 : f32 = _S157.x;
        var _S159 : vec4<f32> = vec4<f32>(vec2<f32>(4.0f), vec2<f32>((1.0f / f32((i32(1) << (u32(_S105.scale_0)))))));
        var hidden_0 : Product_0;
        var _S160 : i32 = _S104.hidden_groups_0;
        var _S161 : Product_0;
        _S161.groups_3 = _S104.hidden_groups_0;
        var _S162 : i32 = (i32(local_place.x));
        var _S163 : i32 = quotient_0(_S162, _S104.hidden_groups_0);
        var _S164 : u32 = u32(_S107 - i32(2));
        var _S165 : i32 = (i32(1) << (_S164));
        _S161.runs_0 = _S165;
        var _S166 : i32 = _S165 - i32(1);
        _S161.run_0 = (_S163 & (_S166));
        var _S167 : i32 = (_S163 >> (_S164));
        _S161.split_0 = _S167;
        var _S168 : i32 = quotient_0(_S109, _S104.hidden_groups_0);
        _S161.splits_0 = min(_S168, _S106);
        var _S169 : i32 = (i32(local_place.x));
        var _S170 : i32 = _S104.first_0 + _S169 - _S163 * _S104.hidden_groups_0;
        _S161.matrix_0 = _S170;
        var _S171 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), _S170 + i32(4) * _S106 * _S104.hidden_groups_0);
        if(_S167 == i32(0))
        {
            slopes_px_0 = _S171;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S161.sums_0[i32(0)] = slopes_px_0;
        if((_S161.split_0) == i32(0))
        {
            slopes_px_0 = _S171;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S161.sums_0[i32(1)] = slopes_px_0;
        if((_S161.split_0) == i32(0))
        {
            slopes_px_0 = _S171;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S161.sums_0[i32(2)] = slopes_px_0;
        if((_S161.split_0) == i32(0))
        {
            slopes_px_0 = _S171;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S161.sums_0[i32(3)] = slopes_px_0;
        hidden_0 = _S161;
        var _S172 : f32 = Layer_touch_weights_0((_S104));
        if(_S172 == 1.00000001504746622e+30f)
        {
            units_0[i32(0)] = vec4<f32>(0.0f);
        }
        var done_0 : i32 = i32(0);
        var fetched_1 : Fetched_0 = _S154;
        for(;;)
        {
            if(done_0 < _S106)
            {
            }
            else
            {
                break;
            }
            if(done_0 > i32(0))
            {
                workgroupBarrier();
            }
            var _S173 : Fetched_0 = fetched_1;
            var values_4 : vec4<f32> = fetched_1.values_3[i32(0)];
            var _S174 : Fetched_0 = fetched_1;
            if((fetched_1.groups_2[i32(0)]) == i32(0))
            {
                values_4 = squashed_1((values_4 - _S156) * _S159);
            }
            if((_S174.groups_2[i32(0)]) == i32(1))
            {
                values_4[i32(0)] = squashed_0((values_4.x - _S158) * 0.25f);
            }
            var _S175 : i32 = (i32(local_place.x));
            units_0[_S175] = values_4;
            var values_5 : vec4<f32> = _S173.values_3[i32(1)];
            if((_S174.groups_2[i32(1)]) == i32(0))
            {
                values_5 = squashed_1((values_5 - _S156) * _S159);
            }
            if((_S174.groups_2[i32(1)]) == i32(1))
            {
                values_5[i32(0)] = squashed_0((values_5.x - _S158) * 0.25f);
            }
            var _S176 : i32 = (i32(local_place.x));
            units_0[i32(256) + _S176] = values_5;
            var values_6 : vec4<f32> = _S173.values_3[i32(2)];
            if((_S174.groups_2[i32(2)]) == i32(0))
            {
                values_6 = squashed_1((values_6 - _S156) * _S159);
            }
            if((_S174.groups_2[i32(2)]) == i32(1))
            {
                values_6[i32(0)] = squashed_0((values_6.x - _S158) * 0.25f);
            }
            var _S177 : i32 = (i32(local_place.x));
            units_0[i32(512) + _S177] = values_6;
            var values_7 : vec4<f32> = _S173.values_3[i32(3)];
            if((_S174.groups_2[i32(3)]) == i32(0))
            {
                values_7 = squashed_1((values_7 - _S156) * _S159);
            }
            if((_S174.groups_2[i32(3)]) == i32(1))
            {
                values_7[i32(0)] = squashed_0((values_7.x - _S158) * 0.25f);
            }
            var _S178 : i32 = (i32(local_place.x));
            units_0[i32(768) + _S178] = values_7;
            workgroupBarrier();
            var _S179 : i32 = done_0 + _S109;
            if(_S179 < _S106)
            {
                var _S180 : i32 = (i32(local_place.x));
                var _S181 : i32 = min(_S179 + ((_S180 >> (_S108))), _S121);
                var _S182 : i32 = quotient_0(_S181, _S100);
                var _S183 : u32 = u32(_S182);
                var _S184 : vec2<i32> = _S119 + vec2<i32>(i32(_S183 % u32(3)), i32(_S183 / u32(3))) - _S125;
                var fetched_2 : Fetched_0;
                var _S185 : i32 = _S181 - i32(_S183) * _S100;
                fetched_2.groups_2[i32(0)] = _S185;
                var _S186 : i32 = Blocks_place_0((_S105), _S184.x, _S184.y);
                var _S187 : vec4<f32> = Blocks_at_0((_S105), _S186, _S185);
                fetched_2.values_3[i32(0)] = _S187;
                var _S188 : i32 = (i32(local_place.x));
                var _S189 : i32 = min(_S179 + (((i32(256) + _S188) >> (_S108))), _S121);
                var _S190 : i32 = quotient_0(_S189, _S100);
                var _S191 : u32 = u32(_S190);
                var _S192 : vec2<i32> = _S119 + vec2<i32>(i32(_S191 % u32(3)), i32(_S191 / u32(3))) - _S125;
                var _S193 : i32 = _S189 - i32(_S191) * _S100;
                fetched_2.groups_2[i32(1)] = _S193;
                var _S194 : i32 = Blocks_place_0((_S105), _S192.x, _S192.y);
                var _S195 : vec4<f32> = Blocks_at_0((_S105), _S194, _S193);
                fetched_2.values_3[i32(1)] = _S195;
                var _S196 : i32 = (i32(local_place.x));
                var _S197 : i32 = min(_S179 + (((i32(512) + _S196) >> (_S108))), _S121);
                var _S198 : i32 = quotient_0(_S197, _S100);
                var _S199 : u32 = u32(_S198);
                var _S200 : vec2<i32> = _S119 + vec2<i32>(i32(_S199 % u32(3)), i32(_S199 / u32(3))) - _S125;
                var _S201 : i32 = _S197 - i32(_S199) * _S100;
                fetched_2.groups_2[i32(2)] = _S201;
                var _S202 : i32 = Blocks_place_0((_S105), _S200.x, _S200.y);
                var _S203 : vec4<f32> = Blocks_at_0((_S105), _S202, _S201);
                fetched_2.values_3[i32(2)] = _S203;
                var _S204 : i32 = (i32(local_place.x));
                var _S205 : i32 = min(_S179 + (((i32(768) + _S204) >> (_S108))), _S121);
                var _S206 : i32 = quotient_0(_S205, _S100);
                var _S207 : u32 = u32(_S206);
                var _S208 : vec2<i32> = _S119 + vec2<i32>(i32(_S207 % u32(3)), i32(_S207 / u32(3))) - _S125;
                var _S209 : i32 = _S205 - i32(_S207) * _S100;
                fetched_2.groups_2[i32(3)] = _S209;
                var _S210 : i32 = Blocks_place_0((_S105), _S208.x, _S208.y);
                var _S211 : vec4<f32> = Blocks_at_0((_S105), _S210, _S209);
                fetched_2.values_3[i32(3)] = _S211;
                fetched_1 = fetched_2;
            }
            var _S212 : i32 = min(_S106 - done_0, _S109);
            for(;;)
            {
                if((hidden_0.split_0) < (hidden_0.splits_0))
                {
                    step_0 = hidden_0.split_0;
                }
                else
                {
                    step_0 = _S212;
                }
                step_1 = step_0;
                for(;;)
                {
                    if(step_1 < _S212)
                    {
                    }
                    else
                    {
                        break;
                    }
                    var square_0 : array<vec4<f32>, i32(4)>;
                    var _S213 : i32 = i32(4) * (done_0 + step_1);
                    var _S214 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), hidden_0.matrix_0 + _S213 * hidden_0.groups_3);
                    square_0[i32(0)] = _S214;
                    var _S215 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), hidden_0.matrix_0 + (_S213 + i32(1)) * hidden_0.groups_3);
                    square_0[i32(1)] = _S215;
                    var _S216 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), hidden_0.matrix_0 + (_S213 + i32(2)) * hidden_0.groups_3);
                    square_0[i32(2)] = _S216;
                    var _S217 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), hidden_0.matrix_0 + (_S213 + i32(3)) * hidden_0.groups_3);
                    square_0[i32(3)] = _S217;
                    var _S218 : i32 = step_1 * _S111;
                    hidden_0.sums_0[i32(0)] = hidden_0.sums_0[i32(0)] + _S214 * vec4<f32>(units_0[_S218 + hidden_0.run_0][i32(0)]) + _S215 * vec4<f32>(units_0[_S218 + hidden_0.run_0][i32(1)]) + _S216 * vec4<f32>(units_0[_S218 + hidden_0.run_0][i32(2)]) + _S217 * vec4<f32>(units_0[_S218 + hidden_0.run_0][i32(3)]);
                    hidden_0.sums_0[i32(1)] = hidden_0.sums_0[i32(1)] + _S214 * vec4<f32>(units_0[_S218 + (hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S215 * vec4<f32>(units_0[_S218 + (hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S216 * vec4<f32>(units_0[_S218 + (hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S217 * vec4<f32>(units_0[_S218 + (hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    hidden_0.sums_0[i32(2)] = hidden_0.sums_0[i32(2)] + _S214 * vec4<f32>(units_0[_S218 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S215 * vec4<f32>(units_0[_S218 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S216 * vec4<f32>(units_0[_S218 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S217 * vec4<f32>(units_0[_S218 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    hidden_0.sums_0[i32(3)] = hidden_0.sums_0[i32(3)] + _S214 * vec4<f32>(units_0[_S218 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S215 * vec4<f32>(units_0[_S218 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S216 * vec4<f32>(units_0[_S218 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S217 * vec4<f32>(units_0[_S218 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    step_1 = step_1 + hidden_0.splits_0;
                }
                break;
            }
            done_0 = _S179;
        }
        var _S219 : Product_0 = hidden_0;
        for(;;)
        {
            var _S220 : i32 = _S219.groups_3 * _S219.runs_0;
            var _S221 : i32 = i32(4) * _S220;
            var _S222 : i32 = (i32(local_place.x));
            var _S223 : i32 = _S222 + _S219.split_0 * (_S221 - _S220);
            workgroupBarrier();
            if((_S219.split_0) < (_S219.splits_0))
            {
                var _S224 : bool = (_S219.splits_0) == i32(1);
                if(_S224)
                {
                    slopes_px_0 = max(_S219.sums_0[i32(0)], _S219.sums_0[i32(0)] * vec4<f32>(0.125f));
                }
                else
                {
                    slopes_px_0 = _S219.sums_0[i32(0)];
                }
                units_0[_S223] = slopes_px_0;
                if(_S224)
                {
                    slopes_px_0 = max(_S219.sums_0[i32(1)], _S219.sums_0[i32(1)] * vec4<f32>(0.125f));
                }
                else
                {
                    slopes_px_0 = _S219.sums_0[i32(1)];
                }
                units_0[_S223 + _S220] = slopes_px_0;
                if(_S224)
                {
                    slopes_px_0 = max(_S219.sums_0[i32(2)], _S219.sums_0[i32(2)] * vec4<f32>(0.125f));
                }
                else
                {
                    slopes_px_0 = _S219.sums_0[i32(2)];
                }
                units_0[_S223 + i32(2) * _S220] = slopes_px_0;
                if(_S224)
                {
                    slopes_px_0 = max(_S219.sums_0[i32(3)], _S219.sums_0[i32(3)] * vec4<f32>(0.125f));
                }
                else
                {
                    slopes_px_0 = _S219.sums_0[i32(3)];
                }
                units_0[_S223 + i32(3) * _S220] = slopes_px_0;
            }
            workgroupBarrier();
            if((_S219.splits_0) == i32(1))
            {
                break;
            }
            var _S225 : i32 = (i32(local_place.x));
            step_0 = _S225;
            for(;;)
            {
                if(step_0 < _S221)
                {
                }
                else
                {
                    break;
                }
                step_1 = i32(1);
                slopes_px_0 = units_0[step_0];
                for(;;)
                {
                    if(step_1 < (_S219.splits_0))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var sum_7 : vec4<f32> = slopes_px_0 + units_0[step_1 * _S221 + step_0];
                    step_1 = step_1 + i32(1);
                    slopes_px_0 = sum_7;
                }
                units_0[step_0] = max(slopes_px_0, slopes_px_0 * vec4<f32>(0.125f));
                step_0 = step_0 + i32(256);
            }
            workgroupBarrier();
            break;
        }
        var last_0 : Product_0;
        var _S226 : i32 = _S104.second_0;
        var _S227 : i32 = _S104.output_groups_0;
        var _S228 : Product_0;
        _S228.groups_3 = _S227;
        var _S229 : i32 = (i32(local_place.x));
        var _S230 : i32 = quotient_0(_S229, _S227);
        _S228.runs_0 = _S165;
        _S228.run_0 = (_S230 & (_S166));
        var _S231 : i32 = (_S230 >> (_S164));
        _S228.split_0 = _S231;
        var _S232 : i32 = quotient_0(_S109, _S227);
        _S228.splits_0 = min(_S232, _S160);
        var _S233 : i32 = (i32(local_place.x));
        var _S234 : i32 = _S226 + _S233 - _S230 * _S227;
        _S228.matrix_0 = _S234;
        var _S235 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), _S234 + i32(4) * _S160 * _S227);
        if(_S231 == i32(0))
        {
            slopes_px_0 = _S235;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S228.sums_0[i32(0)] = slopes_px_0;
        if((_S228.split_0) == i32(0))
        {
            slopes_px_0 = _S235;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S228.sums_0[i32(1)] = slopes_px_0;
        if((_S228.split_0) == i32(0))
        {
            slopes_px_0 = _S235;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S228.sums_0[i32(2)] = slopes_px_0;
        if((_S228.split_0) == i32(0))
        {
            slopes_px_0 = _S235;
        }
        else
        {
            slopes_px_0 = vec4<f32>(0.0f);
        }
        _S228.sums_0[i32(3)] = slopes_px_0;
        last_0 = _S228;
        for(;;)
        {
            if((last_0.split_0) < (last_0.splits_0))
            {
                done_0 = last_0.split_0;
            }
            else
            {
                done_0 = _S160;
            }
            step_0 = done_0;
            for(;;)
            {
                if(step_0 < _S160)
                {
                }
                else
                {
                    break;
                }
                var square_1 : array<vec4<f32>, i32(4)>;
                var _S236 : i32 = i32(4) * step_0;
                var _S237 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), last_0.matrix_0 + _S236 * last_0.groups_3);
                square_1[i32(0)] = _S237;
                var _S238 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), last_0.matrix_0 + (_S236 + i32(1)) * last_0.groups_3);
                square_1[i32(1)] = _S238;
                var _S239 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), last_0.matrix_0 + (_S236 + i32(2)) * last_0.groups_3);
                square_1[i32(2)] = _S239;
                var _S240 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S104.weights_0), last_0.matrix_0 + (_S236 + i32(3)) * last_0.groups_3);
                square_1[i32(3)] = _S240;
                last_0.sums_0[i32(0)] = last_0.sums_0[i32(0)] + _S237 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S160][i32(0)]) + _S238 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S160][i32(1)]) + _S239 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S160][i32(2)]) + _S240 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S160][i32(3)]);
                last_0.sums_0[i32(1)] = last_0.sums_0[i32(1)] + _S237 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S160][i32(0)]) + _S238 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S160][i32(1)]) + _S239 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S160][i32(2)]) + _S240 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S160][i32(3)]);
                last_0.sums_0[i32(2)] = last_0.sums_0[i32(2)] + _S237 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S160][i32(0)]) + _S238 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S160][i32(1)]) + _S239 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S160][i32(2)]) + _S240 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S160][i32(3)]);
                last_0.sums_0[i32(3)] = last_0.sums_0[i32(3)] + _S237 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S160][i32(0)]) + _S238 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S160][i32(1)]) + _S239 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S160][i32(2)]) + _S240 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S160][i32(3)]);
                step_0 = step_0 + last_0.splits_0;
            }
            break;
        }
        var _S241 : Product_0 = last_0;
        for(;;)
        {
            var _S242 : i32 = _S241.groups_3 * _S241.runs_0;
            var _S243 : i32 = i32(4) * _S242;
            var _S244 : i32 = (i32(local_place.x));
            var _S245 : i32 = _S244 + _S241.split_0 * (_S243 - _S242);
            workgroupBarrier();
            if((_S241.split_0) < (_S241.splits_0))
            {
                var _S246 : bool = (_S241.splits_0) == i32(1);
                if(_S246)
                {
                    slopes_px_0 = max(_S241.sums_0[i32(0)], _S241.sums_0[i32(0)]);
                }
                else
                {
                    slopes_px_0 = _S241.sums_0[i32(0)];
                }
                units_0[_S245] = slopes_px_0;
                if(_S246)
                {
                    slopes_px_0 = max(_S241.sums_0[i32(1)], _S241.sums_0[i32(1)]);
                }
                else
                {
                    slopes_px_0 = _S241.sums_0[i32(1)];
                }
                units_0[_S245 + _S242] = slopes_px_0;
                if(_S246)
                {
                    slopes_px_0 = max(_S241.sums_0[i32(2)], _S241.sums_0[i32(2)]);
                }
                else
                {
                    slopes_px_0 = _S241.sums_0[i32(2)];
                }
                units_0[_S245 + i32(2) * _S242] = slopes_px_0;
                if(_S246)
                {
                    slopes_px_0 = max(_S241.sums_0[i32(3)], _S241.sums_0[i32(3)]);
                }
                else
                {
                    slopes_px_0 = _S241.sums_0[i32(3)];
                }
                units_0[_S245 + i32(3) * _S242] = slopes_px_0;
            }
            workgroupBarrier();
            if((_S241.splits_0) == i32(1))
            {
                break;
            }
            var _S247 : i32 = (i32(local_place.x));
            step_1 = _S247;
            for(;;)
            {
                if(step_1 < _S243)
                {
                }
                else
                {
                    break;
                }
                var part_0 : i32 = i32(1);
                slopes_px_0 = units_0[step_1];
                for(;;)
                {
                    if(part_0 < (_S241.splits_0))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var sum_8 : vec4<f32> = slopes_px_0 + units_0[part_0 * _S243 + step_1];
                    part_0 = part_0 + i32(1);
                    slopes_px_0 = sum_8;
                }
                units_0[step_1] = max(slopes_px_0, slopes_px_0);
                step_1 = step_1 + i32(256);
            }
            workgroupBarrier();
            break;
        }
        break;
    }
    var _S248 : i32 = (i32(local_place.x));
    var _S249 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S250 : i32 = Layer_place_of_0((_S249), _S248);
    var _S251 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S252 : i32 = Layer_slots_0((_S251));
    var _S253 : bool;
    if(_S248 >= _S252)
    {
        _S253 = true;
    }
    else
    {
        var _S254 : Blocks_std140_0 = entryPointParams_0.blocks_0;
        var _S255 : i32 = Blocks_count_0((_S254));
        _S253 = _S250 >= _S255;
    }
    if(_S253)
    {
        return;
    }
    var _S256 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S257 : Blocks_std140_0 = entryPointParams_0.blocks_0;
    var _S258 : Raster_std140_0 = entryPointParams_0.above_0;
    var _S259 : i32 = Layer_place_of_0((_S256), _S248);
    var _S260 : vec4<f32> = Blocks_at_0((_S257), _S259, i32(0));
    var outputs_0 : array<f32, i32(16)>;
    var _S261 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(0));
    outputs_0[i32(0)] = _S261[i32(0)];
    var _S262 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(0));
    outputs_0[i32(1)] = _S262[i32(1)];
    var _S263 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(0));
    outputs_0[i32(2)] = _S263[i32(2)];
    var _S264 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(0));
    outputs_0[i32(3)] = _S264[i32(3)];
    var _S265 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(1));
    outputs_0[i32(4)] = _S265[i32(0)];
    var _S266 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(1));
    outputs_0[i32(5)] = _S266[i32(1)];
    var _S267 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(1));
    outputs_0[i32(6)] = _S267[i32(2)];
    var _S268 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(1));
    outputs_0[i32(7)] = _S268[i32(3)];
    var _S269 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(2));
    outputs_0[i32(8)] = _S269[i32(0)];
    var _S270 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(2));
    outputs_0[i32(9)] = _S270[i32(1)];
    var _S271 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(2));
    outputs_0[i32(10)] = _S271[i32(2)];
    var _S272 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(2));
    outputs_0[i32(11)] = _S272[i32(3)];
    var _S273 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(3));
    outputs_0[i32(12)] = _S273[i32(0)];
    var _S274 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(3));
    outputs_0[i32(13)] = _S274[i32(1)];
    var _S275 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(3));
    outputs_0[i32(14)] = _S275[i32(2)];
    var _S276 : vec4<f32> = Layer_outputs_0((_S256), _S248, i32(3));
    outputs_0[i32(15)] = _S276[i32(3)];
    var vector_px_0 : vec2<f32> = _S260.xy;
    var _S277 : vec4<f32> = Blocks_at_0((_S257), _S259, i32(1));
    var grey_3 : f32 = _S277.x;
    var _S278 : vec4<f32> = vec4<f32>(0.0f);
    var _S279 : bool = Raster_is_there_0((_S258));
    var grey_4 : f32;
    var vector_px_1 : vec2<f32>;
    if(_S279)
    {
        var _S280 : i32 = _S257.groups_0.width_0;
        var _S281 : i32 = _S259 % _S257.groups_0.width_0;
        var _S282 : i32 = _S281 / i32(2) - i32(1);
        var _S283 : i32 = _S259 / _S280;
        var _S284 : i32 = _S283 / i32(2) - i32(1);
        var _S285 : Motion_0 = motion_at_0((_S258), _S282, _S284);
        var _S286 : vec2<f32> = _S260.zw;
        var _S287 : vec2<f32> = Motion_vector_px_0(_S285, _S286);
        var _S288 : f32 = outputs_0[i32(0)] + _S285.quality_0 - contrast_0(_S285.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S287, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S289 : f32 = power_of_0(- abs(_S288 - -1.00000001504746622e+30f));
        var _S290 : bool = _S288 > -1.00000001504746622e+30f;
        if(_S290)
        {
            grey_4 = _S289;
        }
        else
        {
            grey_4 = 1.0f;
        }
        var _S291 : f32;
        if(_S290)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S289;
        }
        var _S292 : vec4<f32> = _S278 * vec4<f32>(grey_4);
        var _S293 : vec4<f32> = _S292 + vec4<f32>(_S287, _S285.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S294 : vec4<f32> = _S292 + vec4<f32>(_S285.by_x_px_0, _S285.by_y_px_0) * vec4<f32>(_S291);
        var _S295 : f32 = max(-1.00000001504746622e+30f, _S288);
        var _S296 : i32 = _S282 + i32(1);
        var _S297 : Motion_0 = motion_at_0((_S258), _S296, _S284);
        var _S298 : vec2<f32> = Motion_vector_px_0(_S297, _S286);
        var _S299 : f32 = outputs_0[i32(1)] + _S297.quality_0 - contrast_0(_S297.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S298, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S300 : f32 = power_of_0(- abs(_S299 - _S295));
        var _S301 : bool = _S299 > _S295;
        if(_S301)
        {
            grey_4 = _S300;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S301)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S300;
        }
        var _S302 : vec4<f32> = _S293 * vec4<f32>(grey_4) + vec4<f32>(_S298, _S297.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S303 : vec4<f32> = _S294 * vec4<f32>(grey_4) + vec4<f32>(_S297.by_x_px_0, _S297.by_y_px_0) * vec4<f32>(_S291);
        var _S304 : f32 = max(_S295, _S299);
        var _S305 : i32 = _S282 + i32(2);
        var _S306 : Motion_0 = motion_at_0((_S258), _S305, _S284);
        var _S307 : vec2<f32> = Motion_vector_px_0(_S306, _S286);
        var _S308 : f32 = outputs_0[i32(2)] + _S306.quality_0 - contrast_0(_S306.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S307, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S309 : f32 = power_of_0(- abs(_S308 - _S304));
        var _S310 : bool = _S308 > _S304;
        if(_S310)
        {
            grey_4 = _S309;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S310)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S309;
        }
        var _S311 : vec4<f32> = _S302 * vec4<f32>(grey_4) + vec4<f32>(_S307, _S306.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S312 : vec4<f32> = _S303 * vec4<f32>(grey_4) + vec4<f32>(_S306.by_x_px_0, _S306.by_y_px_0) * vec4<f32>(_S291);
        var _S313 : f32 = max(_S304, _S308);
        var _S314 : i32 = _S284 + i32(1);
        var _S315 : Motion_0 = motion_at_0((_S258), _S282, _S314);
        var _S316 : vec2<f32> = Motion_vector_px_0(_S315, _S286);
        var _S317 : f32 = outputs_0[i32(3)] + _S315.quality_0 - contrast_0(_S315.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S316, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S318 : f32 = power_of_0(- abs(_S317 - _S313));
        var _S319 : bool = _S317 > _S313;
        if(_S319)
        {
            grey_4 = _S318;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S319)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S318;
        }
        var _S320 : vec4<f32> = _S311 * vec4<f32>(grey_4) + vec4<f32>(_S316, _S315.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S321 : vec4<f32> = _S312 * vec4<f32>(grey_4) + vec4<f32>(_S315.by_x_px_0, _S315.by_y_px_0) * vec4<f32>(_S291);
        var _S322 : f32 = max(_S313, _S317);
        var _S323 : Motion_0 = motion_at_0((_S258), _S296, _S314);
        var _S324 : vec2<f32> = Motion_vector_px_0(_S323, _S286);
        var _S325 : f32 = outputs_0[i32(4)] + _S323.quality_0 - contrast_0(_S323.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S324, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S326 : f32 = power_of_0(- abs(_S325 - _S322));
        var _S327 : bool = _S325 > _S322;
        if(_S327)
        {
            grey_4 = _S326;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S327)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S326;
        }
        var _S328 : vec4<f32> = _S320 * vec4<f32>(grey_4) + vec4<f32>(_S324, _S323.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S329 : vec4<f32> = _S321 * vec4<f32>(grey_4) + vec4<f32>(_S323.by_x_px_0, _S323.by_y_px_0) * vec4<f32>(_S291);
        var _S330 : f32 = max(_S322, _S325);
        var _S331 : Motion_0 = motion_at_0((_S258), _S305, _S314);
        var _S332 : vec2<f32> = Motion_vector_px_0(_S331, _S286);
        var _S333 : f32 = outputs_0[i32(5)] + _S331.quality_0 - contrast_0(_S331.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S332, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S334 : f32 = power_of_0(- abs(_S333 - _S330));
        var _S335 : bool = _S333 > _S330;
        if(_S335)
        {
            grey_4 = _S334;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S335)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S334;
        }
        var _S336 : vec4<f32> = _S328 * vec4<f32>(grey_4) + vec4<f32>(_S332, _S331.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S337 : vec4<f32> = _S329 * vec4<f32>(grey_4) + vec4<f32>(_S331.by_x_px_0, _S331.by_y_px_0) * vec4<f32>(_S291);
        var _S338 : f32 = max(_S330, _S333);
        var _S339 : i32 = _S284 + i32(2);
        var _S340 : Motion_0 = motion_at_0((_S258), _S282, _S339);
        var _S341 : vec2<f32> = Motion_vector_px_0(_S340, _S286);
        var _S342 : f32 = outputs_0[i32(6)] + _S340.quality_0 - contrast_0(_S340.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S341, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S343 : f32 = power_of_0(- abs(_S342 - _S338));
        var _S344 : bool = _S342 > _S338;
        if(_S344)
        {
            grey_4 = _S343;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S344)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S343;
        }
        var _S345 : vec4<f32> = _S336 * vec4<f32>(grey_4) + vec4<f32>(_S341, _S340.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S346 : vec4<f32> = _S337 * vec4<f32>(grey_4) + vec4<f32>(_S340.by_x_px_0, _S340.by_y_px_0) * vec4<f32>(_S291);
        var _S347 : f32 = max(_S338, _S342);
        var _S348 : Motion_0 = motion_at_0((_S258), _S296, _S339);
        var _S349 : vec2<f32> = Motion_vector_px_0(_S348, _S286);
        var _S350 : f32 = outputs_0[i32(7)] + _S348.quality_0 - contrast_0(_S348.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S349, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S351 : f32 = power_of_0(- abs(_S350 - _S347));
        var _S352 : bool = _S350 > _S347;
        if(_S352)
        {
            grey_4 = _S351;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S352)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S351;
        }
        var _S353 : vec4<f32> = _S345 * vec4<f32>(grey_4) + vec4<f32>(_S349, _S348.grey_0, 1.0f) * vec4<f32>(_S291);
        var _S354 : vec4<f32> = _S346 * vec4<f32>(grey_4) + vec4<f32>(_S348.by_x_px_0, _S348.by_y_px_0) * vec4<f32>(_S291);
        var _S355 : f32 = max(_S347, _S350);
        var _S356 : Motion_0 = motion_at_0((_S258), _S305, _S339);
        var _S357 : vec2<f32> = Motion_vector_px_0(_S356, _S286);
        var _S358 : f32 = outputs_0[i32(8)] + _S356.quality_0 - contrast_0(_S356.grey_0, grey_3) * outputs_0[i32(12)] - squashed_0(apart_0(_S357, vector_px_0) * 4.0f) * outputs_0[i32(13)];
        var _S359 : f32 = power_of_0(- abs(_S358 - _S355));
        var _S360 : bool = _S358 > _S355;
        if(_S360)
        {
            grey_4 = _S359;
        }
        else
        {
            grey_4 = 1.0f;
        }
        if(_S360)
        {
            _S291 = 1.0f;
        }
        else
        {
            _S291 = _S359;
        }
        var offered_0 : vec4<f32> = _S353 * vec4<f32>(grey_4) + vec4<f32>(_S357, _S356.grey_0, 1.0f) * vec4<f32>(_S291);
        var slopes_px_1 : vec4<f32> = _S354 * vec4<f32>(grey_4) + vec4<f32>(_S356.by_x_px_0, _S356.by_y_px_0) * vec4<f32>(_S291);
        var _S361 : f32 = 1.0f / (power_of_0(outputs_0[i32(9)]) + 1.0f);
        var _S362 : f32 = offered_0.w;
        var _S363 : vec2<f32> = blend_0(vector_px_0, offered_0.xy / vec2<f32>(_S362), _S361);
        var _S364 : f32 = blend_1(grey_3, offered_0.z / _S362, _S361);
        slopes_px_0 = slopes_px_1 / vec4<f32>(_S362);
        vector_px_1 = _S363;
        grey_4 = _S364;
    }
    else
    {
        slopes_px_0 = _S278;
        vector_px_1 = vector_px_0;
        grey_4 = grey_3;
    }
    var _S365 : f32 = (power_of_0(outputs_0[i32(10)]) + 0.00999999977648258f) * f32((i32(1) << (u32(i32(2) * _S257.scale_0))));
    var _S366 : i32 = Blocks_more_0((_S257));
    var _S367 : vec4<f32> = Blocks_at_0((_S257), _S259, _S366);
    var _S368 : vec3<f32> = _S367.xyz + vec3<f32>(_S365, 0.0f, _S365);
    var _S369 : vec4<f32> = Blocks_at_0((_S257), _S259, _S366 + i32(1));
    var _S370 : vec4<f32> = _S369 + slopes_px_0 * vec4<f32>(_S365);
    var _S371 : f32 = _S368.x;
    var _S372 : f32 = _S368.z;
    var _S373 : f32 = _S368.y;
    var _S374 : vec2<f32> = _S370.xy;
    var _S375 : vec2<f32> = _S370.zw;
    var _S376 : vec2<f32> = vec2<f32>(_S373);
    var _S377 : vec2<f32> = vec2<f32>((1.0f / (_S371 * _S372 - _S373 * _S373)));
    var _S378 : vec2<f32> = (_S374 * vec2<f32>(_S372) - _S375 * _S376) * _S377;
    var _S379 : vec2<f32> = (_S375 * vec2<f32>(_S371) - _S374 * _S376) * _S377;
    var _S380 : Motion_0 = Motion_x24init_0(vector_px_1 - _S378 * vec2<f32>(_S260.z) - _S379 * vec2<f32>(_S260.w), _S378, _S379, grey_4, outputs_0[i32(11)]);
    var _S381 : i32 = _S250 % entryPointParams_0.blocks_0.groups_0.width_0;
    var _S382 : i32 = _S250 / entryPointParams_0.blocks_0.groups_0.width_0;
    var _S383 : i32 = (i32(block_place.z));
    var _S384 : i32 = i32(2) * _S383;
    var _S385 : RWValues_0 = RWValues_0( entryPointParams_0.motions_0.values_1.buffer_number_1, entryPointParams_0.motions_0.values_1.unused_3 );
    var other_3 : RWRaster_0;
    other_3.values_1 = _S385;
    other_3.width_1 = entryPointParams_0.motions_0.width_1;
    other_3.height_1 = entryPointParams_0.motions_0.height_1;
    other_3.first_2 = entryPointParams_0.motions_0.first_2;
    other_3.unused_4 = entryPointParams_0.motions_0.unused_4;
    other_3.first_2 = other_3.first_2 + _S384 * entryPointParams_0.motions_0.width_1 * entryPointParams_0.motions_0.height_1;
    RWRaster_put_0(other_3, _S381, _S382, vec4<f32>(_S380.at_origin_px_0, _S380.by_x_px_0));
    var _S386 : i32 = (i32(block_place.z));
    var _S387 : i32 = i32(2) * _S386 + i32(1);
    var _S388 : RWValues_0 = RWValues_0( entryPointParams_0.motions_0.values_1.buffer_number_1, entryPointParams_0.motions_0.values_1.unused_3 );
    var other_4 : RWRaster_0;
    other_4.values_1 = _S388;
    other_4.width_1 = entryPointParams_0.motions_0.width_1;
    other_4.height_1 = entryPointParams_0.motions_0.height_1;
    other_4.first_2 = entryPointParams_0.motions_0.first_2;
    other_4.unused_4 = entryPointParams_0.motions_0.unused_4;
    other_4.first_2 = other_4.first_2 + _S387 * entryPointParams_0.motions_0.width_1 * entryPointParams_0.motions_0.height_1;
    RWRaster_put_0(other_4, _S381, _S382, vec4<f32>(_S380.by_y_px_0, _S380.grey_0, _S380.quality_0));
    var channels_0 : array<vec4<f32>, i32(4)>;
    var _S389 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S390 : vec4<f32> = Layer_outputs_0((_S389), _S248, i32(3));
    var _S391 : vec4<f32> = vec4<f32>(_S390[i32(2)]);
    channels_0[i32(0)] = _S391;
    channels_0[i32(1)] = _S391;
    if((entryPointParams_0.blocks_0.scale_0) > i32(0))
    {
        var _S392 : i32 = i32(2) * _S381;
        var _S393 : i32 = i32(2) * _S382;
        var _S394 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S395 : i32 = RWBlocks_place_0((_S394), _S392, _S393);
        var _S396 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S397 : vec4<f32> = RWBlocks_at_0((_S396), _S395, i32(0));
        var _S398 : vec2<f32> = vec2<f32>(4.0f);
        var _S399 : vec2<f32> = (Motion_vector_px_0(_S380, _S397.zw) - _S397.xy) * _S398;
        channels_0[i32(0)][i32(0)] = squashed_0(_S399.x);
        channels_0[i32(1)][i32(0)] = squashed_0(_S399.y);
        var _S400 : i32 = _S392 + i32(1);
        var _S401 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S402 : i32 = RWBlocks_place_0((_S401), _S400, _S393);
        var _S403 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S404 : vec4<f32> = RWBlocks_at_0((_S403), _S402, i32(0));
        var _S405 : vec2<f32> = (Motion_vector_px_0(_S380, _S404.zw) - _S404.xy) * _S398;
        channels_0[i32(0)][i32(1)] = squashed_0(_S405.x);
        channels_0[i32(1)][i32(1)] = squashed_0(_S405.y);
        var _S406 : i32 = _S393 + i32(1);
        var _S407 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S408 : i32 = RWBlocks_place_0((_S407), _S392, _S406);
        var _S409 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S410 : vec4<f32> = RWBlocks_at_0((_S409), _S408, i32(0));
        var _S411 : vec2<f32> = (Motion_vector_px_0(_S380, _S410.zw) - _S410.xy) * _S398;
        channels_0[i32(0)][i32(2)] = squashed_0(_S411.x);
        channels_0[i32(1)][i32(2)] = squashed_0(_S411.y);
        var _S412 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S413 : i32 = RWBlocks_place_0((_S412), _S400, _S406);
        var _S414 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S415 : vec4<f32> = RWBlocks_at_0((_S414), _S413, i32(0));
        var _S416 : vec2<f32> = (Motion_vector_px_0(_S380, _S415.zw) - _S415.xy) * _S398;
        channels_0[i32(0)][i32(3)] = squashed_0(_S416.x);
        channels_0[i32(1)][i32(3)] = squashed_0(_S416.y);
    }
    step_1 = i32(0);
    for(;;)
    {
        if(step_1 < (entryPointParams_0.below_0.message_groups_1))
        {
        }
        else
        {
            break;
        }
        var _S417 : i32 = i32(4) * step_1;
        var _S418 : i32 = _S417 - i32(2);
        if(_S418 >= i32(0))
        {
            var _S419 : i32 = i32(4) + _S418;
            var _S420 : Layer_std140_0 = entryPointParams_0.layer_0;
            var _S421 : vec4<f32> = Layer_outputs_0((_S420), _S248, _S419);
            channels_0[i32(0)] = _S421;
        }
        var _S422 : i32 = _S417 + i32(1) - i32(2);
        if(_S422 >= i32(0))
        {
            var _S423 : i32 = i32(4) + _S422;
            var _S424 : Layer_std140_0 = entryPointParams_0.layer_0;
            var _S425 : vec4<f32> = Layer_outputs_0((_S424), _S248, _S423);
            channels_0[i32(1)] = _S425;
        }
        var _S426 : i32 = _S417 + i32(2) - i32(2);
        if(_S426 >= i32(0))
        {
            var _S427 : i32 = i32(4) + _S426;
            var _S428 : Layer_std140_0 = entryPointParams_0.layer_0;
            var _S429 : vec4<f32> = Layer_outputs_0((_S428), _S248, _S427);
            channels_0[i32(2)] = _S429;
        }
        var _S430 : i32 = _S417 + i32(3) - i32(2);
        if(_S430 >= i32(0))
        {
            var _S431 : i32 = i32(4) + _S430;
            var _S432 : Layer_std140_0 = entryPointParams_0.layer_0;
            var _S433 : vec4<f32> = Layer_outputs_0((_S432), _S248, _S431);
            channels_0[i32(3)] = _S433;
        }
        var _S434 : vec4<f32> = vec4<f32>(channels_0[i32(0)][i32(0)], channels_0[i32(1)][i32(0)], channels_0[i32(2)][i32(0)], channels_0[i32(3)][i32(0)]);
        var _S435 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S436 : i32 = i32(2) * _S381;
        var _S437 : i32 = i32(2) * _S382;
        var _S438 : bool = RWRaster_holds_0((_S435.groups_1), _S436, _S437);
        if(_S438)
        {
            var _S439 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            var _S440 : i32 = RWBlocks_place_0((_S439), _S436, _S437);
            var _S441 : i32 = entryPointParams_0.below_0.own_groups_1 + step_1;
            var _S442 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            RWBlocks_put_0((_S442), _S440, _S441, _S434);
        }
        var _S443 : vec4<f32> = vec4<f32>(channels_0[i32(0)][i32(1)], channels_0[i32(1)][i32(1)], channels_0[i32(2)][i32(1)], channels_0[i32(3)][i32(1)]);
        var _S444 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S445 : i32 = _S436 + i32(1);
        var _S446 : bool = RWRaster_holds_0((_S444.groups_1), _S445, _S437);
        if(_S446)
        {
            var _S447 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            var _S448 : i32 = RWBlocks_place_0((_S447), _S445, _S437);
            var _S449 : i32 = entryPointParams_0.below_0.own_groups_1 + step_1;
            var _S450 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            RWBlocks_put_0((_S450), _S448, _S449, _S443);
        }
        var _S451 : vec4<f32> = vec4<f32>(channels_0[i32(0)][i32(2)], channels_0[i32(1)][i32(2)], channels_0[i32(2)][i32(2)], channels_0[i32(3)][i32(2)]);
        var _S452 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S453 : i32 = _S437 + i32(1);
        var _S454 : bool = RWRaster_holds_0((_S452.groups_1), _S436, _S453);
        if(_S454)
        {
            var _S455 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            var _S456 : i32 = RWBlocks_place_0((_S455), _S436, _S453);
            var _S457 : i32 = entryPointParams_0.below_0.own_groups_1 + step_1;
            var _S458 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            RWBlocks_put_0((_S458), _S456, _S457, _S451);
        }
        var _S459 : vec4<f32> = vec4<f32>(channels_0[i32(0)][i32(3)], channels_0[i32(1)][i32(3)], channels_0[i32(2)][i32(3)], channels_0[i32(3)][i32(3)]);
        var _S460 : RWBlocks_std140_0 = entryPointParams_0.below_0;
        var _S461 : bool = RWRaster_holds_0((_S460.groups_1), _S445, _S453);
        if(_S461)
        {
            var _S462 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            var _S463 : i32 = RWBlocks_place_0((_S462), _S445, _S453);
            var _S464 : i32 = entryPointParams_0.below_0.own_groups_1 + step_1;
            var _S465 : RWBlocks_std140_0 = entryPointParams_0.below_0;
            RWBlocks_put_0((_S465), _S463, _S464, _S459);
        }
        step_1 = step_1 + i32(1);
    }
    return;
}
