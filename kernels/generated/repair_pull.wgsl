// lanes: 1
// Generated from kernels/repair_pull.slang. Do not edit it.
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
    @align(16) below_0 : Blocks_std140_0,
    @align(16) to_0 : RWBlocks_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_layer_weights_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_below_groups_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_groups_values_values_0 : array<vec4<f32>>;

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

fn power_of_0( output_0 : f32) -> f32
{
    return exp2(clamp(output_0 * 3.0f, -20.0f, 20.0f));
}

fn rectified_0( values_3 : vec4<f32>) -> vec4<f32>
{
    return max(values_3, values_3 * vec4<f32>(0.125f));
}

fn RWBlocks_count_0( _S4 : RWBlocks_std140_0) -> i32
{
    return _S4.groups_1.width_1 * _S4.groups_1.height_1;
}

fn Layer_slots_0( _S5 : Layer_std140_0) -> i32
{
    return (i32(1) << (u32(_S5.slot_bits_0)));
}

fn Layer_place_of_0( _S6 : Layer_std140_0,  _S7 : i32) -> i32
{
    var _S8 : i32 = (i32(block_place.x));
    return ((_S8 << (u32(_S6.slot_bits_0)))) + _S7;
}

struct Fetched_0
{
     values_4 : array<vec4<f32>, i32(4)>,
     groups_2 : array<i32, i32(4)>,
};

fn Blocks_place_0( _S9 : Blocks_std140_0,  _S10 : i32,  _S11 : i32) -> i32
{
    return clamp(_S11, i32(0), _S9.groups_0.height_0 - i32(1)) * _S9.groups_0.width_0 + clamp(_S10, i32(0), _S9.groups_0.width_0 - i32(1));
}

fn Blocks_count_0( _S12 : Blocks_std140_0) -> i32
{
    return _S12.groups_0.width_0 * _S12.groups_0.height_0;
}

fn Blocks_index_0( _S13 : Blocks_std140_0,  _S14 : i32,  _S15 : i32) -> i32
{
    var _S16 : i32 = (i32(block_place.z));
    var _S17 : i32 = _S16 * _S13.groups_per_direction_0 + _S15;
    var _S18 : i32 = Blocks_count_0((_S13));
    return _S17 * _S18 + _S14;
}

fn Values_operatorx5Bx5D_get_0( _S19 : Values_std140_0,  _S20 : i32) -> vec4<f32>
{
    return entryPointParams_below_groups_values_values_0[_S20];
}

fn Blocks_at_0( _S21 : Blocks_std140_0,  _S22 : i32,  _S23 : i32) -> vec4<f32>
{
    var _S24 : i32 = Blocks_index_0((_S21), _S22, _S23);
    var _S25 : Raster_std140_0 = _S21.groups_0;
    var _S26 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S25.values_0), _S24);
    return _S26;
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

fn Values_operatorx5Bx5D_get_1( _S27 : Values_std140_0,  _S28 : i32) -> vec4<f32>
{
    return entryPointParams_layer_weights_values_0[_S28];
}

fn Layer_touch_weights_0( _S29 : Layer_std140_0) -> f32
{
    var _S30 : i32 = _S29.second_0 + (i32(4) * _S29.hidden_groups_0 + i32(1)) * _S29.output_groups_0 - i32(1);
    var _S31 : i32 = (i32(local_place.x));
    var at_0 : i32 = _S29.first_0 + i32(2) * _S31;
    var sum_0 : f32 = 0.0f;
    for(;;)
    {
        if(at_0 <= _S30)
        {
        }
        else
        {
            break;
        }
        var _S32 : i32 = min(at_0, _S30);
        var _S33 : Values_std140_0 = _S29.weights_0;
        var _S34 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S33), _S32);
        var sum_1 : f32 = sum_0 + _S34.x;
        var _S35 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S33), min(at_0 + i32(512), _S30));
        var sum_2 : f32 = sum_1 + _S35.x;
        var _S36 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S33), min(at_0 + i32(1024), _S30));
        var sum_3 : f32 = sum_2 + _S36.x;
        var _S37 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S33), min(at_0 + i32(1536), _S30));
        var sum_4 : f32 = sum_3 + _S37.x;
        var _S38 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S33), min(at_0 + i32(2048), _S30));
        var sum_5 : f32 = sum_4 + _S38.x;
        var _S39 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S33), min(at_0 + i32(2560), _S30));
        var sum_6 : f32 = sum_5 + _S39.x;
        at_0 = at_0 + i32(3072);
        sum_0 = sum_6;
    }
    return sum_0;
}

fn Layer_outputs_0( _S40 : Layer_std140_0,  _S41 : i32,  _S42 : i32) -> vec4<f32>
{
    return units_0[_S41 * _S40.output_groups_0 + _S42];
}

fn Blocks_more_0( _S43 : Blocks_std140_0) -> i32
{
    return _S43.own_groups_0 + _S43.message_groups_0;
}

fn RWBlocks_index_0( _S44 : RWBlocks_std140_0,  _S45 : i32,  _S46 : i32) -> i32
{
    var _S47 : i32 = (i32(block_place.z));
    var _S48 : i32 = _S47 * _S44.groups_per_direction_1 + _S46;
    var _S49 : i32 = RWBlocks_count_0((_S44));
    return _S48 * _S49 + _S45;
}

fn RWBlocks_put_0( _S50 : RWBlocks_std140_0,  _S51 : i32,  _S52 : i32,  _S53 : vec4<f32>)
{
    var _S54 : i32 = RWBlocks_index_0((_S50), _S51, _S52);
    entryPointParams_to_groups_values_values_0[_S54] = _S53;
    return;
}

fn RWBlocks_more_0( _S55 : RWBlocks_std140_0) -> i32
{
    return _S55.own_groups_1 + _S55.message_groups_1;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var step_0 : i32;
    var step_1 : i32;
    var _S56 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S57 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S58 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S59 : i32 = RWBlocks_count_0((_S58));
    var _S60 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S61 : Blocks_std140_0 = entryPointParams_0.below_0;
    for(;;)
    {
        var _S62 : i32 = i32(16) * _S56.own_groups_0;
        var _S63 : i32 = _S60.slot_bits_0;
        var _S64 : u32 = u32(_S60.slot_bits_0);
        var _S65 : i32 = (i32(1024) >> (_S64));
        var _S66 : i32 = (i32(local_place.x));
        var _S67 : i32 = Layer_slots_0((_S60));
        var _S68 : i32 = Layer_place_of_0((_S60), (_S66 & ((_S67 - i32(1)))));
        var _S69 : u32 = u32(min(_S68, _S59 - i32(1)));
        var _S70 : u32 = u32(_S57.groups_1.width_1);
        var _S71 : u32 = _S69 % _S70;
        var _S72 : i32 = i32(_S71);
        var _S73 : u32 = _S69 / _S70;
        var _S74 : vec2<i32> = vec2<i32>(i32(2)) * vec2<i32>(_S72, i32(_S73));
        var _S75 : i32 = (i32(local_place.x));
        var _S76 : i32 = _S62 - i32(1);
        var _S77 : i32 = min((_S75 >> (_S64)), _S76);
        var _S78 : i32 = quotient_0(_S77, _S56.own_groups_0);
        var _S79 : u32 = u32(_S78);
        var _S80 : vec2<i32> = vec2<i32>(min(i32(3), i32(1)));
        var _S81 : vec2<i32> = _S74 + vec2<i32>(i32(_S79 % u32(4)), i32(_S79 / u32(4))) - _S80;
        var fetched_0 : Fetched_0;
        var _S82 : i32 = _S77 - i32(_S79) * _S56.own_groups_0;
        fetched_0.groups_2[i32(0)] = _S82;
        var _S83 : i32 = Blocks_place_0((_S61), _S81.x, _S81.y);
        var _S84 : vec4<f32> = Blocks_at_0((_S61), _S83, _S82);
        fetched_0.values_4[i32(0)] = _S84;
        var _S85 : i32 = (i32(local_place.x));
        var _S86 : i32 = min(((i32(256) + _S85) >> (_S64)), _S76);
        var _S87 : i32 = quotient_0(_S86, _S56.own_groups_0);
        var _S88 : u32 = u32(_S87);
        var _S89 : vec2<i32> = _S74 + vec2<i32>(i32(_S88 % u32(4)), i32(_S88 / u32(4))) - _S80;
        var _S90 : i32 = _S86 - i32(_S88) * _S56.own_groups_0;
        fetched_0.groups_2[i32(1)] = _S90;
        var _S91 : i32 = Blocks_place_0((_S61), _S89.x, _S89.y);
        var _S92 : vec4<f32> = Blocks_at_0((_S61), _S91, _S90);
        fetched_0.values_4[i32(1)] = _S92;
        var _S93 : i32 = (i32(local_place.x));
        var _S94 : i32 = min(((i32(512) + _S93) >> (_S64)), _S76);
        var _S95 : i32 = quotient_0(_S94, _S56.own_groups_0);
        var _S96 : u32 = u32(_S95);
        var _S97 : vec2<i32> = _S74 + vec2<i32>(i32(_S96 % u32(4)), i32(_S96 / u32(4))) - _S80;
        var _S98 : i32 = _S94 - i32(_S96) * _S56.own_groups_0;
        fetched_0.groups_2[i32(2)] = _S98;
        var _S99 : i32 = Blocks_place_0((_S61), _S97.x, _S97.y);
        var _S100 : vec4<f32> = Blocks_at_0((_S61), _S99, _S98);
        fetched_0.values_4[i32(2)] = _S100;
        var _S101 : i32 = (i32(local_place.x));
        var _S102 : i32 = min(((i32(768) + _S101) >> (_S64)), _S76);
        var _S103 : i32 = quotient_0(_S102, _S56.own_groups_0);
        var _S104 : u32 = u32(_S103);
        var _S105 : vec2<i32> = _S74 + vec2<i32>(i32(_S104 % u32(4)), i32(_S104 / u32(4))) - _S80;
        var _S106 : i32 = _S102 - i32(_S104) * _S56.own_groups_0;
        fetched_0.groups_2[i32(3)] = _S106;
        var _S107 : i32 = Blocks_place_0((_S61), _S105.x, _S105.y);
        var _S108 : vec4<f32> = Blocks_at_0((_S61), _S107, _S106);
        fetched_0.values_4[i32(3)] = _S108;
        var _S109 : Fetched_0 = fetched_0;
        var _S110 : i32 = Blocks_place_0((_S61), _S74.x, _S74.y);
        var _S111 : vec4<f32> = Blocks_at_0((_S61), _S110, i32(0));
        var _S112 : vec4<f32> = Blocks_at_0((_S61), _S110, i32(1));
        var _S113 : f32 = _S112.x;
        var _S114 : vec4<f32> = vec4<f32>(vec2<f32>(4.0f), vec2<f32>((1.0f / f32((i32(1) << (u32(_S61.scale_0)))))));
        var hidden_0 : Product_0;
        var _S115 : i32 = _S60.hidden_groups_0;
        var _S116 : Product_0;
        _S116.groups_3 = _S60.hidden_groups_0;
        var _S117 : i32 = (i32(local_place.x));
        var _S118 : i32 = quotient_0(_S117, _S60.hidden_groups_0);
        var _S119 : u32 = u32(_S63 - i32(2));
        var _S120 : i32 = (i32(1) << (_S119));
        _S116.runs_0 = _S120;
        var _S121 : i32 = _S120 - i32(1);
        _S116.run_0 = (_S118 & (_S121));
        var _S122 : i32 = (_S118 >> (_S119));
        _S116.split_0 = _S122;
        var _S123 : i32 = quotient_0(_S65, _S60.hidden_groups_0);
        _S116.splits_0 = min(_S123, _S62);
        var _S124 : i32 = (i32(local_place.x));
        var _S125 : i32 = _S60.first_0 + _S124 - _S118 * _S60.hidden_groups_0;
        _S116.matrix_0 = _S125;
        var _S126 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), _S125 + i32(4) * _S62 * _S60.hidden_groups_0);
        var sum_7 : vec4<f32>;
        if(_S122 == i32(0))
        {
            sum_7 = _S126;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S116.sums_0[i32(0)] = sum_7;
        if((_S116.split_0) == i32(0))
        {
            sum_7 = _S126;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S116.sums_0[i32(1)] = sum_7;
        if((_S116.split_0) == i32(0))
        {
            sum_7 = _S126;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S116.sums_0[i32(2)] = sum_7;
        if((_S116.split_0) == i32(0))
        {
            sum_7 = _S126;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S116.sums_0[i32(3)] = sum_7;
        hidden_0 = _S116;
        var _S127 : f32 = Layer_touch_weights_0((_S60));
        if(_S127 == 1.00000001504746622e+30f)
        {
            units_0[i32(0)] = vec4<f32>(0.0f);
        }
        var done_0 : i32 = i32(0);
        var fetched_1 : Fetched_0 = _S109;
        for(;;)
        {
            if(done_0 < _S62)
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
            var _S128 : Fetched_0 = fetched_1;
            var values_5 : vec4<f32> = fetched_1.values_4[i32(0)];
            var _S129 : Fetched_0 = fetched_1;
            if((fetched_1.groups_2[i32(0)]) == i32(0))
            {
                values_5 = squashed_1((values_5 - _S111) * _S114);
            }
            if((_S129.groups_2[i32(0)]) == i32(1))
            {
                values_5[i32(0)] = squashed_0((values_5.x - _S113) * 0.25f);
            }
            var _S130 : i32 = (i32(local_place.x));
            units_0[_S130] = values_5;
            var values_6 : vec4<f32> = _S128.values_4[i32(1)];
            if((_S129.groups_2[i32(1)]) == i32(0))
            {
                values_6 = squashed_1((values_6 - _S111) * _S114);
            }
            if((_S129.groups_2[i32(1)]) == i32(1))
            {
                values_6[i32(0)] = squashed_0((values_6.x - _S113) * 0.25f);
            }
            var _S131 : i32 = (i32(local_place.x));
            units_0[i32(256) + _S131] = values_6;
            var values_7 : vec4<f32> = _S128.values_4[i32(2)];
            if((_S129.groups_2[i32(2)]) == i32(0))
            {
                values_7 = squashed_1((values_7 - _S111) * _S114);
            }
            if((_S129.groups_2[i32(2)]) == i32(1))
            {
                values_7[i32(0)] = squashed_0((values_7.x - _S113) * 0.25f);
            }
            var _S132 : i32 = (i32(local_place.x));
            units_0[i32(512) + _S132] = values_7;
            var values_8 : vec4<f32> = _S128.values_4[i32(3)];
            if((_S129.groups_2[i32(3)]) == i32(0))
            {
                values_8 = squashed_1((values_8 - _S111) * _S114);
            }
            if((_S129.groups_2[i32(3)]) == i32(1))
            {
                values_8[i32(0)] = squashed_0((values_8.x - _S113) * 0.25f);
            }
            var _S133 : i32 = (i32(local_place.x));
            units_0[i32(768) + _S133] = values_8;
            workgroupBarrier();
            var _S134 : i32 = done_0 + _S65;
            if(_S134 < _S62)
            {
                var _S135 : i32 = (i32(local_place.x));
                var _S136 : i32 = min(_S134 + ((_S135 >> (_S64))), _S76);
                var _S137 : i32 = quotient_0(_S136, _S56.own_groups_0);
                var _S138 : u32 = u32(_S137);
                var _S139 : vec2<i32> = _S74 + vec2<i32>(i32(_S138 % u32(4)), i32(_S138 / u32(4))) - _S80;
                var fetched_2 : Fetched_0;
                var _S140 : i32 = _S136 - i32(_S138) * _S56.own_groups_0;
                fetched_2.groups_2[i32(0)] = _S140;
                var _S141 : i32 = Blocks_place_0((_S61), _S139.x, _S139.y);
                var _S142 : vec4<f32> = Blocks_at_0((_S61), _S141, _S140);
                fetched_2.values_4[i32(0)] = _S142;
                var _S143 : i32 = (i32(local_place.x));
                var _S144 : i32 = min(_S134 + (((i32(256) + _S143) >> (_S64))), _S76);
                var _S145 : i32 = quotient_0(_S144, _S56.own_groups_0);
                var _S146 : u32 = u32(_S145);
                var _S147 : vec2<i32> = _S74 + vec2<i32>(i32(_S146 % u32(4)), i32(_S146 / u32(4))) - _S80;
                var _S148 : i32 = _S144 - i32(_S146) * _S56.own_groups_0;
                fetched_2.groups_2[i32(1)] = _S148;
                var _S149 : i32 = Blocks_place_0((_S61), _S147.x, _S147.y);
                var _S150 : vec4<f32> = Blocks_at_0((_S61), _S149, _S148);
                fetched_2.values_4[i32(1)] = _S150;
                var _S151 : i32 = (i32(local_place.x));
                var _S152 : i32 = min(_S134 + (((i32(512) + _S151) >> (_S64))), _S76);
                var _S153 : i32 = quotient_0(_S152, _S56.own_groups_0);
                var _S154 : u32 = u32(_S153);
                var _S155 : vec2<i32> = _S74 + vec2<i32>(i32(_S154 % u32(4)), i32(_S154 / u32(4))) - _S80;
                var _S156 : i32 = _S152 - i32(_S154) * _S56.own_groups_0;
                fetched_2.groups_2[i32(2)] = _S156;
                var _S157 : i32 = Blocks_place_0((_S61), _S155.x, _S155.y);
                var _S158 : vec4<f32> = Blocks_at_0((_S61), _S157, _S156);
                fetched_2.values_4[i32(2)] = _S158;
                var _S159 : i32 = (i32(local_place.x));
                var _S160 : i32 = min(_S134 + (((i32(768) + _S159) >> (_S64))), _S76);
                var _S161 : i32 = quotient_0(_S160, _S56.own_groups_0);
                var _S162 : u32 = u32(_S161);
                var _S163 : vec2<i32> = _S74 + vec2<i32>(i32(_S162 % u32(4)), i32(_S162 / u32(4))) - _S80;
                var _S164 : i32 = _S160 - i32(_S162) * _S56.own_groups_0;
                fetched_2.groups_2[i32(3)] = _S164;
                var _S165 : i32 = Blocks_place_0((_S61), _S163.x, _S163.y);
                var _S166 : vec4<f32> = Blocks_at_0((_S61), _S165, _S164);
                fetched_2.values_4[i32(3)] = _S166;
                fetched_1 = fetched_2;
            }
            var _S167 : i32 = min(_S62 - done_0, _S65);
            for(;;)
            {
                if((hidden_0.split_0) < (hidden_0.splits_0))
                {
                    step_0 = hidden_0.split_0;
                }
                else
                {
                    step_0 = _S167;
                }
                step_1 = step_0;
                for(;;)
                {
                    if(step_1 < _S167)
                    {
                    }
                    else
                    {
                        break;
                    }
                    var square_0 : array<vec4<f32>, i32(4)>;
                    var _S168 : i32 = i32(4) * (done_0 + step_1);
                    var _S169 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), hidden_0.matrix_0 + _S168 * hidden_0.groups_3);
                    square_0[i32(0)] = _S169;
                    var _S170 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), hidden_0.matrix_0 + (_S168 + i32(1)) * hidden_0.groups_3);
                    square_0[i32(1)] = _S170;
                    var _S171 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), hidden_0.matrix_0 + (_S168 + i32(2)) * hidden_0.groups_3);
                    square_0[i32(2)] = _S171;
                    var _S172 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), hidden_0.matrix_0 + (_S168 + i32(3)) * hidden_0.groups_3);
                    square_0[i32(3)] = _S172;
                    var _S173 : i32 = step_1 * _S67;
                    hidden_0.sums_0[i32(0)] = hidden_0.sums_0[i32(0)] + _S169 * vec4<f32>(units_0[_S173 + hidden_0.run_0][i32(0)]) + _S170 * vec4<f32>(units_0[_S173 + hidden_0.run_0][i32(1)]) + _S171 * vec4<f32>(units_0[_S173 + hidden_0.run_0][i32(2)]) + _S172 * vec4<f32>(units_0[_S173 + hidden_0.run_0][i32(3)]);
                    hidden_0.sums_0[i32(1)] = hidden_0.sums_0[i32(1)] + _S169 * vec4<f32>(units_0[_S173 + (hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S170 * vec4<f32>(units_0[_S173 + (hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S171 * vec4<f32>(units_0[_S173 + (hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S172 * vec4<f32>(units_0[_S173 + (hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    hidden_0.sums_0[i32(2)] = hidden_0.sums_0[i32(2)] + _S169 * vec4<f32>(units_0[_S173 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S170 * vec4<f32>(units_0[_S173 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S171 * vec4<f32>(units_0[_S173 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S172 * vec4<f32>(units_0[_S173 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    hidden_0.sums_0[i32(3)] = hidden_0.sums_0[i32(3)] + _S169 * vec4<f32>(units_0[_S173 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S170 * vec4<f32>(units_0[_S173 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S171 * vec4<f32>(units_0[_S173 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S172 * vec4<f32>(units_0[_S173 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    step_1 = step_1 + hidden_0.splits_0;
                }
                break;
            }
            done_0 = _S134;
        }
        var _S174 : Product_0 = hidden_0;
        for(;;)
        {
            var _S175 : i32 = _S174.groups_3 * _S174.runs_0;
            var _S176 : i32 = i32(4) * _S175;
            var _S177 : i32 = (i32(local_place.x));
            var _S178 : i32 = _S177 + _S174.split_0 * (_S176 - _S175);
            workgroupBarrier();
            if((_S174.split_0) < (_S174.splits_0))
            {
                var _S179 : bool = (_S174.splits_0) == i32(1);
                if(_S179)
                {
                    sum_7 = max(_S174.sums_0[i32(0)], _S174.sums_0[i32(0)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S174.sums_0[i32(0)];
                }
                units_0[_S178] = sum_7;
                if(_S179)
                {
                    sum_7 = max(_S174.sums_0[i32(1)], _S174.sums_0[i32(1)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S174.sums_0[i32(1)];
                }
                units_0[_S178 + _S175] = sum_7;
                if(_S179)
                {
                    sum_7 = max(_S174.sums_0[i32(2)], _S174.sums_0[i32(2)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S174.sums_0[i32(2)];
                }
                units_0[_S178 + i32(2) * _S175] = sum_7;
                if(_S179)
                {
                    sum_7 = max(_S174.sums_0[i32(3)], _S174.sums_0[i32(3)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S174.sums_0[i32(3)];
                }
                units_0[_S178 + i32(3) * _S175] = sum_7;
            }
            workgroupBarrier();
            if((_S174.splits_0) == i32(1))
            {
                break;
            }
            var _S180 : i32 = (i32(local_place.x));
            step_0 = _S180;
            for(;;)
            {
                if(step_0 < _S176)
                {
                }
                else
                {
                    break;
                }
                step_1 = i32(1);
                sum_7 = units_0[step_0];
                for(;;)
                {
                    if(step_1 < (_S174.splits_0))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var sum_8 : vec4<f32> = sum_7 + units_0[step_1 * _S176 + step_0];
                    step_1 = step_1 + i32(1);
                    sum_7 = sum_8;
                }
                units_0[step_0] = max(sum_7, sum_7 * vec4<f32>(0.125f));
                step_0 = step_0 + i32(256);
            }
            workgroupBarrier();
            break;
        }
        var last_0 : Product_0;
        var _S181 : i32 = _S60.second_0;
        var _S182 : i32 = _S60.output_groups_0;
        var _S183 : Product_0;
        _S183.groups_3 = _S182;
        var _S184 : i32 = (i32(local_place.x));
        var _S185 : i32 = quotient_0(_S184, _S182);
        _S183.runs_0 = _S120;
        _S183.run_0 = (_S185 & (_S121));
        var _S186 : i32 = (_S185 >> (_S119));
        _S183.split_0 = _S186;
        var _S187 : i32 = quotient_0(_S65, _S182);
        _S183.splits_0 = min(_S187, _S115);
        var _S188 : i32 = (i32(local_place.x));
        var _S189 : i32 = _S181 + _S188 - _S185 * _S182;
        _S183.matrix_0 = _S189;
        var _S190 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), _S189 + i32(4) * _S115 * _S182);
        if(_S186 == i32(0))
        {
            sum_7 = _S190;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S183.sums_0[i32(0)] = sum_7;
        if((_S183.split_0) == i32(0))
        {
            sum_7 = _S190;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S183.sums_0[i32(1)] = sum_7;
        if((_S183.split_0) == i32(0))
        {
            sum_7 = _S190;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S183.sums_0[i32(2)] = sum_7;
        if((_S183.split_0) == i32(0))
        {
            sum_7 = _S190;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S183.sums_0[i32(3)] = sum_7;
        last_0 = _S183;
        for(;;)
        {
            if((last_0.split_0) < (last_0.splits_0))
            {
                done_0 = last_0.split_0;
            }
            else
            {
                done_0 = _S115;
            }
            step_0 = done_0;
            for(;;)
            {
                if(step_0 < _S115)
                {
                }
                else
                {
                    break;
                }
                var square_1 : array<vec4<f32>, i32(4)>;
                var _S191 : i32 = i32(4) * step_0;
                var _S192 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), last_0.matrix_0 + _S191 * last_0.groups_3);
                square_1[i32(0)] = _S192;
                var _S193 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), last_0.matrix_0 + (_S191 + i32(1)) * last_0.groups_3);
                square_1[i32(1)] = _S193;
                var _S194 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), last_0.matrix_0 + (_S191 + i32(2)) * last_0.groups_3);
                square_1[i32(2)] = _S194;
                var _S195 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S60.weights_0), last_0.matrix_0 + (_S191 + i32(3)) * last_0.groups_3);
                square_1[i32(3)] = _S195;
                last_0.sums_0[i32(0)] = last_0.sums_0[i32(0)] + _S192 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S115][i32(0)]) + _S193 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S115][i32(1)]) + _S194 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S115][i32(2)]) + _S195 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S115][i32(3)]);
                last_0.sums_0[i32(1)] = last_0.sums_0[i32(1)] + _S192 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S115][i32(0)]) + _S193 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S115][i32(1)]) + _S194 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S115][i32(2)]) + _S195 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S115][i32(3)]);
                last_0.sums_0[i32(2)] = last_0.sums_0[i32(2)] + _S192 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S115][i32(0)]) + _S193 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S115][i32(1)]) + _S194 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S115][i32(2)]) + _S195 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S115][i32(3)]);
                last_0.sums_0[i32(3)] = last_0.sums_0[i32(3)] + _S192 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S115][i32(0)]) + _S193 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S115][i32(1)]) + _S194 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S115][i32(2)]) + _S195 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S115][i32(3)]);
                step_0 = step_0 + last_0.splits_0;
            }
            break;
        }
        var _S196 : Product_0 = last_0;
        for(;;)
        {
            var _S197 : i32 = _S196.groups_3 * _S196.runs_0;
            var _S198 : i32 = i32(4) * _S197;
            var _S199 : i32 = (i32(local_place.x));
            var _S200 : i32 = _S199 + _S196.split_0 * (_S198 - _S197);
            workgroupBarrier();
            if((_S196.split_0) < (_S196.splits_0))
            {
                var _S201 : bool = (_S196.splits_0) == i32(1);
                if(_S201)
                {
                    sum_7 = max(_S196.sums_0[i32(0)], _S196.sums_0[i32(0)]);
                }
                else
                {
                    sum_7 = _S196.sums_0[i32(0)];
                }
                units_0[_S200] = sum_7;
                if(_S201)
                {
                    sum_7 = max(_S196.sums_0[i32(1)], _S196.sums_0[i32(1)]);
                }
                else
                {
                    sum_7 = _S196.sums_0[i32(1)];
                }
                units_0[_S200 + _S197] = sum_7;
                if(_S201)
                {
                    sum_7 = max(_S196.sums_0[i32(2)], _S196.sums_0[i32(2)]);
                }
                else
                {
                    sum_7 = _S196.sums_0[i32(2)];
                }
                units_0[_S200 + i32(2) * _S197] = sum_7;
                if(_S201)
                {
                    sum_7 = max(_S196.sums_0[i32(3)], _S196.sums_0[i32(3)]);
                }
                else
                {
                    sum_7 = _S196.sums_0[i32(3)];
                }
                units_0[_S200 + i32(3) * _S197] = sum_7;
            }
            workgroupBarrier();
            if((_S196.splits_0) == i32(1))
            {
                break;
            }
            var _S202 : i32 = (i32(local_place.x));
            step_1 = _S202;
            for(;;)
            {
                if(step_1 < _S198)
                {
                }
                else
                {
                    break;
                }
                var part_0 : i32 = i32(1);
                sum_7 = units_0[step_1];
                for(;;)
                {
                    if(part_0 < (_S196.splits_0))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var sum_9 : vec4<f32> = sum_7 + units_0[part_0 * _S198 + step_1];
                    part_0 = part_0 + i32(1);
                    sum_7 = sum_9;
                }
                units_0[step_1] = max(sum_7, sum_7);
                step_1 = step_1 + i32(256);
            }
            workgroupBarrier();
            break;
        }
        break;
    }
    var _S203 : i32 = (i32(local_place.x));
    var _S204 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S205 : i32 = Layer_place_of_0((_S204), _S203);
    var _S206 : i32 = (i32(local_place.x));
    var _S207 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S208 : i32 = Layer_slots_0((_S207));
    var _S209 : bool;
    if(_S206 >= _S208)
    {
        _S209 = true;
    }
    else
    {
        var _S210 : RWBlocks_std140_0 = entryPointParams_0.to_0;
        var _S211 : i32 = RWBlocks_count_0((_S210));
        _S209 = _S205 >= _S211;
    }
    if(_S209)
    {
        return;
    }
    var _S212 : i32 = _S205 % entryPointParams_0.to_0.groups_1.width_1;
    var _S213 : i32 = i32(2) * _S212 - i32(1);
    var _S214 : i32 = _S205 / entryPointParams_0.to_0.groups_1.width_1;
    var _S215 : i32 = i32(2) * _S214 - i32(1);
    var weights_1 : array<f32, i32(16)>;
    var _S216 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S217 : i32 = Blocks_place_0((_S216), _S213, _S215);
    var _S218 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S219 : vec4<f32> = Blocks_at_0((_S218), _S217, i32(1));
    var _S220 : f32 = _S219.y;
    var _S221 : i32 = (i32(local_place.x));
    var _S222 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S223 : vec4<f32> = Layer_outputs_0((_S222), _S221, i32(0));
    var _S224 : f32 = _S223[i32(0)] + _S220;
    weights_1[i32(0)] = _S224;
    var _S225 : f32 = max(-1.00000001504746622e+30f, _S224);
    var _S226 : i32 = _S213 + i32(1);
    var _S227 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S228 : i32 = Blocks_place_0((_S227), _S226, _S215);
    var _S229 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S230 : vec4<f32> = Blocks_at_0((_S229), _S228, i32(1));
    var _S231 : f32 = _S230.y;
    var _S232 : i32 = (i32(local_place.x));
    var _S233 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S234 : vec4<f32> = Layer_outputs_0((_S233), _S232, i32(0));
    var _S235 : f32 = _S234[i32(1)] + _S231;
    weights_1[i32(1)] = _S235;
    var _S236 : f32 = max(_S225, _S235);
    var _S237 : i32 = _S213 + i32(2);
    var _S238 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S239 : i32 = Blocks_place_0((_S238), _S237, _S215);
    var _S240 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S241 : vec4<f32> = Blocks_at_0((_S240), _S239, i32(1));
    var _S242 : f32 = _S241.y;
    var _S243 : i32 = (i32(local_place.x));
    var _S244 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S245 : vec4<f32> = Layer_outputs_0((_S244), _S243, i32(0));
    var _S246 : f32 = _S245[i32(2)] + _S242;
    weights_1[i32(2)] = _S246;
    var _S247 : f32 = max(_S236, _S246);
    var _S248 : i32 = _S213 + i32(3);
    var _S249 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S250 : i32 = Blocks_place_0((_S249), _S248, _S215);
    var _S251 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S252 : vec4<f32> = Blocks_at_0((_S251), _S250, i32(1));
    var _S253 : f32 = _S252.y;
    var _S254 : i32 = (i32(local_place.x));
    var _S255 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S256 : vec4<f32> = Layer_outputs_0((_S255), _S254, i32(0));
    var _S257 : f32 = _S256[i32(3)] + _S253;
    weights_1[i32(3)] = _S257;
    var _S258 : f32 = max(_S247, _S257);
    var _S259 : i32 = _S215 + i32(1);
    var _S260 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S261 : i32 = Blocks_place_0((_S260), _S213, _S259);
    var _S262 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S263 : vec4<f32> = Blocks_at_0((_S262), _S261, i32(1));
    var _S264 : f32 = _S263.y;
    var _S265 : i32 = (i32(local_place.x));
    var _S266 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S267 : vec4<f32> = Layer_outputs_0((_S266), _S265, i32(1));
    var _S268 : f32 = _S267[i32(0)] + _S264;
    weights_1[i32(4)] = _S268;
    var _S269 : f32 = max(_S258, _S268);
    var _S270 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S271 : i32 = Blocks_place_0((_S270), _S226, _S259);
    var _S272 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S273 : vec4<f32> = Blocks_at_0((_S272), _S271, i32(1));
    var _S274 : f32 = _S273.y;
    var _S275 : i32 = (i32(local_place.x));
    var _S276 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S277 : vec4<f32> = Layer_outputs_0((_S276), _S275, i32(1));
    var _S278 : f32 = _S277[i32(1)] + _S274;
    weights_1[i32(5)] = _S278;
    var _S279 : f32 = max(_S269, _S278);
    var _S280 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S281 : i32 = Blocks_place_0((_S280), _S237, _S259);
    var _S282 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S283 : vec4<f32> = Blocks_at_0((_S282), _S281, i32(1));
    var _S284 : f32 = _S283.y;
    var _S285 : i32 = (i32(local_place.x));
    var _S286 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S287 : vec4<f32> = Layer_outputs_0((_S286), _S285, i32(1));
    var _S288 : f32 = _S287[i32(2)] + _S284;
    weights_1[i32(6)] = _S288;
    var _S289 : f32 = max(_S279, _S288);
    var _S290 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S291 : i32 = Blocks_place_0((_S290), _S248, _S259);
    var _S292 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S293 : vec4<f32> = Blocks_at_0((_S292), _S291, i32(1));
    var _S294 : f32 = _S293.y;
    var _S295 : i32 = (i32(local_place.x));
    var _S296 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S297 : vec4<f32> = Layer_outputs_0((_S296), _S295, i32(1));
    var _S298 : f32 = _S297[i32(3)] + _S294;
    weights_1[i32(7)] = _S298;
    var _S299 : f32 = max(_S289, _S298);
    var _S300 : i32 = _S215 + i32(2);
    var _S301 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S302 : i32 = Blocks_place_0((_S301), _S213, _S300);
    var _S303 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S304 : vec4<f32> = Blocks_at_0((_S303), _S302, i32(1));
    var _S305 : f32 = _S304.y;
    var _S306 : i32 = (i32(local_place.x));
    var _S307 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S308 : vec4<f32> = Layer_outputs_0((_S307), _S306, i32(2));
    var _S309 : f32 = _S308[i32(0)] + _S305;
    weights_1[i32(8)] = _S309;
    var _S310 : f32 = max(_S299, _S309);
    var _S311 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S312 : i32 = Blocks_place_0((_S311), _S226, _S300);
    var _S313 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S314 : vec4<f32> = Blocks_at_0((_S313), _S312, i32(1));
    var _S315 : f32 = _S314.y;
    var _S316 : i32 = (i32(local_place.x));
    var _S317 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S318 : vec4<f32> = Layer_outputs_0((_S317), _S316, i32(2));
    var _S319 : f32 = _S318[i32(1)] + _S315;
    weights_1[i32(9)] = _S319;
    var _S320 : f32 = max(_S310, _S319);
    var _S321 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S322 : i32 = Blocks_place_0((_S321), _S237, _S300);
    var _S323 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S324 : vec4<f32> = Blocks_at_0((_S323), _S322, i32(1));
    var _S325 : f32 = _S324.y;
    var _S326 : i32 = (i32(local_place.x));
    var _S327 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S328 : vec4<f32> = Layer_outputs_0((_S327), _S326, i32(2));
    var _S329 : f32 = _S328[i32(2)] + _S325;
    weights_1[i32(10)] = _S329;
    var _S330 : f32 = max(_S320, _S329);
    var _S331 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S332 : i32 = Blocks_place_0((_S331), _S248, _S300);
    var _S333 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S334 : vec4<f32> = Blocks_at_0((_S333), _S332, i32(1));
    var _S335 : f32 = _S334.y;
    var _S336 : i32 = (i32(local_place.x));
    var _S337 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S338 : vec4<f32> = Layer_outputs_0((_S337), _S336, i32(2));
    var _S339 : f32 = _S338[i32(3)] + _S335;
    weights_1[i32(11)] = _S339;
    var _S340 : f32 = max(_S330, _S339);
    var _S341 : i32 = _S215 + i32(3);
    var _S342 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S343 : i32 = Blocks_place_0((_S342), _S213, _S341);
    var _S344 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S345 : vec4<f32> = Blocks_at_0((_S344), _S343, i32(1));
    var _S346 : f32 = _S345.y;
    var _S347 : i32 = (i32(local_place.x));
    var _S348 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S349 : vec4<f32> = Layer_outputs_0((_S348), _S347, i32(3));
    var _S350 : f32 = _S349[i32(0)] + _S346;
    weights_1[i32(12)] = _S350;
    var _S351 : f32 = max(_S340, _S350);
    var _S352 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S353 : i32 = Blocks_place_0((_S352), _S226, _S341);
    var _S354 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S355 : vec4<f32> = Blocks_at_0((_S354), _S353, i32(1));
    var _S356 : f32 = _S355.y;
    var _S357 : i32 = (i32(local_place.x));
    var _S358 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S359 : vec4<f32> = Layer_outputs_0((_S358), _S357, i32(3));
    var _S360 : f32 = _S359[i32(1)] + _S356;
    weights_1[i32(13)] = _S360;
    var _S361 : f32 = max(_S351, _S360);
    var _S362 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S363 : i32 = Blocks_place_0((_S362), _S237, _S341);
    var _S364 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S365 : vec4<f32> = Blocks_at_0((_S364), _S363, i32(1));
    var _S366 : f32 = _S365.y;
    var _S367 : i32 = (i32(local_place.x));
    var _S368 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S369 : vec4<f32> = Layer_outputs_0((_S368), _S367, i32(3));
    var _S370 : f32 = _S369[i32(2)] + _S366;
    weights_1[i32(14)] = _S370;
    var _S371 : f32 = max(_S361, _S370);
    var _S372 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S373 : i32 = Blocks_place_0((_S372), _S248, _S341);
    var _S374 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S375 : vec4<f32> = Blocks_at_0((_S374), _S373, i32(1));
    var _S376 : f32 = _S375.y;
    var _S377 : i32 = (i32(local_place.x));
    var _S378 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S379 : vec4<f32> = Layer_outputs_0((_S378), _S377, i32(3));
    var _S380 : f32 = _S379[i32(3)] + _S376;
    weights_1[i32(15)] = _S380;
    var _S381 : f32 = max(_S371, _S380);
    var _S382 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S383 : i32 = Blocks_place_0((_S382), _S226, _S259);
    var _S384 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S385 : vec4<f32> = Blocks_at_0((_S384), _S383, i32(0));
    var _S386 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S387 : i32 = Blocks_place_0((_S386), _S213, _S215);
    var _S388 : f32 = power_of_0(_S224 - _S381);
    var _S389 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S390 : vec4<f32> = Blocks_at_0((_S389), _S387, i32(0));
    var _S391 : vec4<f32> = _S390 - _S385;
    var _S392 : vec4<f32> = vec4<f32>(_S388);
    var _S393 : vec4<f32> = _S391 * _S392;
    var _S394 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S395 : vec4<f32> = Blocks_at_0((_S394), _S387, i32(1));
    var _S396 : f32 = _S395.x * _S388;
    var _S397 : vec4<f32> = _S391.zzww;
    var _S398 : vec4<f32> = _S397 * _S391.zwww;
    var _S399 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S400 : i32 = Blocks_more_0((_S399));
    var _S401 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S402 : vec4<f32> = Blocks_at_0((_S401), _S387, _S400);
    var _S403 : vec4<f32> = (_S398 + _S402) * _S392;
    var _S404 : vec4<f32> = _S397 * _S391.xyxy;
    var _S405 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S406 : i32 = Blocks_more_0((_S405));
    var _S407 : i32 = _S406 + i32(1);
    var _S408 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S409 : vec4<f32> = Blocks_at_0((_S408), _S387, _S407);
    var _S410 : vec4<f32> = (_S404 + _S409) * _S392;
    var _S411 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S412 : i32 = Blocks_place_0((_S411), _S226, _S215);
    var _S413 : f32 = power_of_0(_S235 - _S381);
    var _S414 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S415 : vec4<f32> = Blocks_at_0((_S414), _S412, i32(0));
    var _S416 : vec4<f32> = _S415 - _S385;
    var total_0 : f32 = _S388 + _S413;
    var _S417 : vec4<f32> = vec4<f32>(_S413);
    var means_0 : vec4<f32> = _S393 + _S416 * _S417;
    var _S418 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S419 : vec4<f32> = Blocks_at_0((_S418), _S412, i32(1));
    var grey_0 : f32 = _S396 + _S419.x * _S413;
    var _S420 : vec4<f32> = _S416.zzww;
    var _S421 : vec4<f32> = _S420 * _S416.zwww;
    var _S422 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S423 : i32 = Blocks_more_0((_S422));
    var _S424 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S425 : vec4<f32> = Blocks_at_0((_S424), _S412, _S423);
    var of_places_0 : vec4<f32> = _S403 + (_S421 + _S425) * _S417;
    var _S426 : vec4<f32> = _S420 * _S416.xyxy;
    var _S427 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S428 : i32 = Blocks_more_0((_S427));
    var _S429 : i32 = _S428 + i32(1);
    var _S430 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S431 : vec4<f32> = Blocks_at_0((_S430), _S412, _S429);
    var with_flow_0 : vec4<f32> = _S410 + (_S426 + _S431) * _S417;
    var _S432 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S433 : i32 = Blocks_place_0((_S432), _S237, _S215);
    var _S434 : f32 = power_of_0(_S246 - _S381);
    var _S435 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S436 : vec4<f32> = Blocks_at_0((_S435), _S433, i32(0));
    var _S437 : vec4<f32> = _S436 - _S385;
    var total_1 : f32 = total_0 + _S434;
    var _S438 : vec4<f32> = vec4<f32>(_S434);
    var means_1 : vec4<f32> = means_0 + _S437 * _S438;
    var _S439 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S440 : vec4<f32> = Blocks_at_0((_S439), _S433, i32(1));
    var grey_1 : f32 = grey_0 + _S440.x * _S434;
    var _S441 : vec4<f32> = _S437.zzww;
    var _S442 : vec4<f32> = _S441 * _S437.zwww;
    var _S443 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S444 : i32 = Blocks_more_0((_S443));
    var _S445 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S446 : vec4<f32> = Blocks_at_0((_S445), _S433, _S444);
    var of_places_1 : vec4<f32> = of_places_0 + (_S442 + _S446) * _S438;
    var _S447 : vec4<f32> = _S441 * _S437.xyxy;
    var _S448 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S449 : i32 = Blocks_more_0((_S448));
    var _S450 : i32 = _S449 + i32(1);
    var _S451 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S452 : vec4<f32> = Blocks_at_0((_S451), _S433, _S450);
    var with_flow_1 : vec4<f32> = with_flow_0 + (_S447 + _S452) * _S438;
    var _S453 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S454 : i32 = Blocks_place_0((_S453), _S248, _S215);
    var _S455 : f32 = power_of_0(_S257 - _S381);
    var _S456 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S457 : vec4<f32> = Blocks_at_0((_S456), _S454, i32(0));
    var _S458 : vec4<f32> = _S457 - _S385;
    var total_2 : f32 = total_1 + _S455;
    var _S459 : vec4<f32> = vec4<f32>(_S455);
    var means_2 : vec4<f32> = means_1 + _S458 * _S459;
    var _S460 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S461 : vec4<f32> = Blocks_at_0((_S460), _S454, i32(1));
    var grey_2 : f32 = grey_1 + _S461.x * _S455;
    var _S462 : vec4<f32> = _S458.zzww;
    var _S463 : vec4<f32> = _S462 * _S458.zwww;
    var _S464 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S465 : i32 = Blocks_more_0((_S464));
    var _S466 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S467 : vec4<f32> = Blocks_at_0((_S466), _S454, _S465);
    var of_places_2 : vec4<f32> = of_places_1 + (_S463 + _S467) * _S459;
    var _S468 : vec4<f32> = _S462 * _S458.xyxy;
    var _S469 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S470 : i32 = Blocks_more_0((_S469));
    var _S471 : i32 = _S470 + i32(1);
    var _S472 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S473 : vec4<f32> = Blocks_at_0((_S472), _S454, _S471);
    var with_flow_2 : vec4<f32> = with_flow_1 + (_S468 + _S473) * _S459;
    var _S474 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S475 : i32 = Blocks_place_0((_S474), _S213, _S259);
    var _S476 : f32 = power_of_0(_S268 - _S381);
    var _S477 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S478 : vec4<f32> = Blocks_at_0((_S477), _S475, i32(0));
    var _S479 : vec4<f32> = _S478 - _S385;
    var total_3 : f32 = total_2 + _S476;
    var _S480 : vec4<f32> = vec4<f32>(_S476);
    var means_3 : vec4<f32> = means_2 + _S479 * _S480;
    var _S481 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S482 : vec4<f32> = Blocks_at_0((_S481), _S475, i32(1));
    var grey_3 : f32 = grey_2 + _S482.x * _S476;
    var _S483 : vec4<f32> = _S479.zzww;
    var _S484 : vec4<f32> = _S483 * _S479.zwww;
    var _S485 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S486 : i32 = Blocks_more_0((_S485));
    var _S487 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S488 : vec4<f32> = Blocks_at_0((_S487), _S475, _S486);
    var of_places_3 : vec4<f32> = of_places_2 + (_S484 + _S488) * _S480;
    var _S489 : vec4<f32> = _S483 * _S479.xyxy;
    var _S490 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S491 : i32 = Blocks_more_0((_S490));
    var _S492 : i32 = _S491 + i32(1);
    var _S493 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S494 : vec4<f32> = Blocks_at_0((_S493), _S475, _S492);
    var with_flow_3 : vec4<f32> = with_flow_2 + (_S489 + _S494) * _S480;
    var _S495 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S496 : i32 = Blocks_place_0((_S495), _S226, _S259);
    var _S497 : f32 = power_of_0(_S278 - _S381);
    var _S498 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S499 : vec4<f32> = Blocks_at_0((_S498), _S496, i32(0));
    var _S500 : vec4<f32> = _S499 - _S385;
    var total_4 : f32 = total_3 + _S497;
    var _S501 : vec4<f32> = vec4<f32>(_S497);
    var means_4 : vec4<f32> = means_3 + _S500 * _S501;
    var _S502 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S503 : vec4<f32> = Blocks_at_0((_S502), _S496, i32(1));
    var grey_4 : f32 = grey_3 + _S503.x * _S497;
    var _S504 : vec4<f32> = _S500.zzww;
    var _S505 : vec4<f32> = _S504 * _S500.zwww;
    var _S506 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S507 : i32 = Blocks_more_0((_S506));
    var _S508 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S509 : vec4<f32> = Blocks_at_0((_S508), _S496, _S507);
    var of_places_4 : vec4<f32> = of_places_3 + (_S505 + _S509) * _S501;
    var _S510 : vec4<f32> = _S504 * _S500.xyxy;
    var _S511 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S512 : i32 = Blocks_more_0((_S511));
    var _S513 : i32 = _S512 + i32(1);
    var _S514 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S515 : vec4<f32> = Blocks_at_0((_S514), _S496, _S513);
    var with_flow_4 : vec4<f32> = with_flow_3 + (_S510 + _S515) * _S501;
    var _S516 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S517 : i32 = Blocks_place_0((_S516), _S237, _S259);
    var _S518 : f32 = power_of_0(_S288 - _S381);
    var _S519 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S520 : vec4<f32> = Blocks_at_0((_S519), _S517, i32(0));
    var _S521 : vec4<f32> = _S520 - _S385;
    var total_5 : f32 = total_4 + _S518;
    var _S522 : vec4<f32> = vec4<f32>(_S518);
    var means_5 : vec4<f32> = means_4 + _S521 * _S522;
    var _S523 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S524 : vec4<f32> = Blocks_at_0((_S523), _S517, i32(1));
    var grey_5 : f32 = grey_4 + _S524.x * _S518;
    var _S525 : vec4<f32> = _S521.zzww;
    var _S526 : vec4<f32> = _S525 * _S521.zwww;
    var _S527 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S528 : i32 = Blocks_more_0((_S527));
    var _S529 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S530 : vec4<f32> = Blocks_at_0((_S529), _S517, _S528);
    var of_places_5 : vec4<f32> = of_places_4 + (_S526 + _S530) * _S522;
    var _S531 : vec4<f32> = _S525 * _S521.xyxy;
    var _S532 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S533 : i32 = Blocks_more_0((_S532));
    var _S534 : i32 = _S533 + i32(1);
    var _S535 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S536 : vec4<f32> = Blocks_at_0((_S535), _S517, _S534);
    var with_flow_5 : vec4<f32> = with_flow_4 + (_S531 + _S536) * _S522;
    var _S537 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S538 : i32 = Blocks_place_0((_S537), _S248, _S259);
    var _S539 : f32 = power_of_0(_S298 - _S381);
    var _S540 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S541 : vec4<f32> = Blocks_at_0((_S540), _S538, i32(0));
    var _S542 : vec4<f32> = _S541 - _S385;
    var total_6 : f32 = total_5 + _S539;
    var _S543 : vec4<f32> = vec4<f32>(_S539);
    var means_6 : vec4<f32> = means_5 + _S542 * _S543;
    var _S544 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S545 : vec4<f32> = Blocks_at_0((_S544), _S538, i32(1));
    var grey_6 : f32 = grey_5 + _S545.x * _S539;
    var _S546 : vec4<f32> = _S542.zzww;
    var _S547 : vec4<f32> = _S546 * _S542.zwww;
    var _S548 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S549 : i32 = Blocks_more_0((_S548));
    var _S550 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S551 : vec4<f32> = Blocks_at_0((_S550), _S538, _S549);
    var of_places_6 : vec4<f32> = of_places_5 + (_S547 + _S551) * _S543;
    var _S552 : vec4<f32> = _S546 * _S542.xyxy;
    var _S553 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S554 : i32 = Blocks_more_0((_S553));
    var _S555 : i32 = _S554 + i32(1);
    var _S556 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S557 : vec4<f32> = Blocks_at_0((_S556), _S538, _S555);
    var with_flow_6 : vec4<f32> = with_flow_5 + (_S552 + _S557) * _S543;
    var _S558 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S559 : i32 = Blocks_place_0((_S558), _S213, _S300);
    var _S560 : f32 = power_of_0(_S309 - _S381);
    var _S561 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S562 : vec4<f32> = Blocks_at_0((_S561), _S559, i32(0));
    var _S563 : vec4<f32> = _S562 - _S385;
    var total_7 : f32 = total_6 + _S560;
    var _S564 : vec4<f32> = vec4<f32>(_S560);
    var means_7 : vec4<f32> = means_6 + _S563 * _S564;
    var _S565 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S566 : vec4<f32> = Blocks_at_0((_S565), _S559, i32(1));
    var grey_7 : f32 = grey_6 + _S566.x * _S560;
    var _S567 : vec4<f32> = _S563.zzww;
    var _S568 : vec4<f32> = _S567 * _S563.zwww;
    var _S569 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S570 : i32 = Blocks_more_0((_S569));
    var _S571 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S572 : vec4<f32> = Blocks_at_0((_S571), _S559, _S570);
    var of_places_7 : vec4<f32> = of_places_6 + (_S568 + _S572) * _S564;
    var _S573 : vec4<f32> = _S567 * _S563.xyxy;
    var _S574 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S575 : i32 = Blocks_more_0((_S574));
    var _S576 : i32 = _S575 + i32(1);
    var _S577 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S578 : vec4<f32> = Blocks_at_0((_S577), _S559, _S576);
    var with_flow_7 : vec4<f32> = with_flow_6 + (_S573 + _S578) * _S564;
    var _S579 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S580 : i32 = Blocks_place_0((_S579), _S226, _S300);
    var _S581 : f32 = power_of_0(_S319 - _S381);
    var _S582 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S583 : vec4<f32> = Blocks_at_0((_S582), _S580, i32(0));
    var _S584 : vec4<f32> = _S583 - _S385;
    var total_8 : f32 = total_7 + _S581;
    var _S585 : vec4<f32> = vec4<f32>(_S581);
    var means_8 : vec4<f32> = means_7 + _S584 * _S585;
    var _S586 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S587 : vec4<f32> = Blocks_at_0((_S586), _S580, i32(1));
    var grey_8 : f32 = grey_7 + _S587.x * _S581;
    var _S588 : vec4<f32> = _S584.zzww;
    var _S589 : vec4<f32> = _S588 * _S584.zwww;
    var _S590 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S591 : i32 = Blocks_more_0((_S590));
    var _S592 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S593 : vec4<f32> = Blocks_at_0((_S592), _S580, _S591);
    var of_places_8 : vec4<f32> = of_places_7 + (_S589 + _S593) * _S585;
    var _S594 : vec4<f32> = _S588 * _S584.xyxy;
    var _S595 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S596 : i32 = Blocks_more_0((_S595));
    var _S597 : i32 = _S596 + i32(1);
    var _S598 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S599 : vec4<f32> = Blocks_at_0((_S598), _S580, _S597);
    var with_flow_8 : vec4<f32> = with_flow_7 + (_S594 + _S599) * _S585;
    var _S600 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S601 : i32 = Blocks_place_0((_S600), _S237, _S300);
    var _S602 : f32 = power_of_0(_S329 - _S381);
    var _S603 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S604 : vec4<f32> = Blocks_at_0((_S603), _S601, i32(0));
    var _S605 : vec4<f32> = _S604 - _S385;
    var total_9 : f32 = total_8 + _S602;
    var _S606 : vec4<f32> = vec4<f32>(_S602);
    var means_9 : vec4<f32> = means_8 + _S605 * _S606;
    var _S607 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S608 : vec4<f32> = Blocks_at_0((_S607), _S601, i32(1));
    var grey_9 : f32 = grey_8 + _S608.x * _S602;
    var _S609 : vec4<f32> = _S605.zzww;
    var _S610 : vec4<f32> = _S609 * _S605.zwww;
    var _S611 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S612 : i32 = Blocks_more_0((_S611));
    var _S613 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S614 : vec4<f32> = Blocks_at_0((_S613), _S601, _S612);
    var of_places_9 : vec4<f32> = of_places_8 + (_S610 + _S614) * _S606;
    var _S615 : vec4<f32> = _S609 * _S605.xyxy;
    var _S616 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S617 : i32 = Blocks_more_0((_S616));
    var _S618 : i32 = _S617 + i32(1);
    var _S619 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S620 : vec4<f32> = Blocks_at_0((_S619), _S601, _S618);
    var with_flow_9 : vec4<f32> = with_flow_8 + (_S615 + _S620) * _S606;
    var _S621 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S622 : i32 = Blocks_place_0((_S621), _S248, _S300);
    var _S623 : f32 = power_of_0(_S339 - _S381);
    var _S624 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S625 : vec4<f32> = Blocks_at_0((_S624), _S622, i32(0));
    var _S626 : vec4<f32> = _S625 - _S385;
    var total_10 : f32 = total_9 + _S623;
    var _S627 : vec4<f32> = vec4<f32>(_S623);
    var means_10 : vec4<f32> = means_9 + _S626 * _S627;
    var _S628 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S629 : vec4<f32> = Blocks_at_0((_S628), _S622, i32(1));
    var grey_10 : f32 = grey_9 + _S629.x * _S623;
    var _S630 : vec4<f32> = _S626.zzww;
    var _S631 : vec4<f32> = _S630 * _S626.zwww;
    var _S632 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S633 : i32 = Blocks_more_0((_S632));
    var _S634 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S635 : vec4<f32> = Blocks_at_0((_S634), _S622, _S633);
    var of_places_10 : vec4<f32> = of_places_9 + (_S631 + _S635) * _S627;
    var _S636 : vec4<f32> = _S630 * _S626.xyxy;
    var _S637 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S638 : i32 = Blocks_more_0((_S637));
    var _S639 : i32 = _S638 + i32(1);
    var _S640 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S641 : vec4<f32> = Blocks_at_0((_S640), _S622, _S639);
    var with_flow_10 : vec4<f32> = with_flow_9 + (_S636 + _S641) * _S627;
    var _S642 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S643 : i32 = Blocks_place_0((_S642), _S213, _S341);
    var _S644 : f32 = power_of_0(_S350 - _S381);
    var _S645 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S646 : vec4<f32> = Blocks_at_0((_S645), _S643, i32(0));
    var _S647 : vec4<f32> = _S646 - _S385;
    var total_11 : f32 = total_10 + _S644;
    var _S648 : vec4<f32> = vec4<f32>(_S644);
    var means_11 : vec4<f32> = means_10 + _S647 * _S648;
    var _S649 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S650 : vec4<f32> = Blocks_at_0((_S649), _S643, i32(1));
    var grey_11 : f32 = grey_10 + _S650.x * _S644;
    var _S651 : vec4<f32> = _S647.zzww;
    var _S652 : vec4<f32> = _S651 * _S647.zwww;
    var _S653 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S654 : i32 = Blocks_more_0((_S653));
    var _S655 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S656 : vec4<f32> = Blocks_at_0((_S655), _S643, _S654);
    var of_places_11 : vec4<f32> = of_places_10 + (_S652 + _S656) * _S648;
    var _S657 : vec4<f32> = _S651 * _S647.xyxy;
    var _S658 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S659 : i32 = Blocks_more_0((_S658));
    var _S660 : i32 = _S659 + i32(1);
    var _S661 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S662 : vec4<f32> = Blocks_at_0((_S661), _S643, _S660);
    var with_flow_11 : vec4<f32> = with_flow_10 + (_S657 + _S662) * _S648;
    var _S663 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S664 : i32 = Blocks_place_0((_S663), _S226, _S341);
    var _S665 : f32 = power_of_0(_S360 - _S381);
    var _S666 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S667 : vec4<f32> = Blocks_at_0((_S666), _S664, i32(0));
    var _S668 : vec4<f32> = _S667 - _S385;
    var total_12 : f32 = total_11 + _S665;
    var _S669 : vec4<f32> = vec4<f32>(_S665);
    var means_12 : vec4<f32> = means_11 + _S668 * _S669;
    var _S670 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S671 : vec4<f32> = Blocks_at_0((_S670), _S664, i32(1));
    var grey_12 : f32 = grey_11 + _S671.x * _S665;
    var _S672 : vec4<f32> = _S668.zzww;
    var _S673 : vec4<f32> = _S672 * _S668.zwww;
    var _S674 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S675 : i32 = Blocks_more_0((_S674));
    var _S676 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S677 : vec4<f32> = Blocks_at_0((_S676), _S664, _S675);
    var of_places_12 : vec4<f32> = of_places_11 + (_S673 + _S677) * _S669;
    var _S678 : vec4<f32> = _S672 * _S668.xyxy;
    var _S679 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S680 : i32 = Blocks_more_0((_S679));
    var _S681 : i32 = _S680 + i32(1);
    var _S682 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S683 : vec4<f32> = Blocks_at_0((_S682), _S664, _S681);
    var with_flow_12 : vec4<f32> = with_flow_11 + (_S678 + _S683) * _S669;
    var _S684 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S685 : i32 = Blocks_place_0((_S684), _S237, _S341);
    var _S686 : f32 = power_of_0(_S370 - _S381);
    var _S687 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S688 : vec4<f32> = Blocks_at_0((_S687), _S685, i32(0));
    var _S689 : vec4<f32> = _S688 - _S385;
    var total_13 : f32 = total_12 + _S686;
    var _S690 : vec4<f32> = vec4<f32>(_S686);
    var means_13 : vec4<f32> = means_12 + _S689 * _S690;
    var _S691 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S692 : vec4<f32> = Blocks_at_0((_S691), _S685, i32(1));
    var grey_13 : f32 = grey_12 + _S692.x * _S686;
    var _S693 : vec4<f32> = _S689.zzww;
    var _S694 : vec4<f32> = _S693 * _S689.zwww;
    var _S695 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S696 : i32 = Blocks_more_0((_S695));
    var _S697 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S698 : vec4<f32> = Blocks_at_0((_S697), _S685, _S696);
    var of_places_13 : vec4<f32> = of_places_12 + (_S694 + _S698) * _S690;
    var _S699 : vec4<f32> = _S693 * _S689.xyxy;
    var _S700 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S701 : i32 = Blocks_more_0((_S700));
    var _S702 : i32 = _S701 + i32(1);
    var _S703 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S704 : vec4<f32> = Blocks_at_0((_S703), _S685, _S702);
    var with_flow_13 : vec4<f32> = with_flow_12 + (_S699 + _S704) * _S690;
    var _S705 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S706 : i32 = Blocks_place_0((_S705), _S248, _S341);
    var _S707 : f32 = power_of_0(_S380 - _S381);
    var _S708 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S709 : vec4<f32> = Blocks_at_0((_S708), _S706, i32(0));
    var _S710 : vec4<f32> = _S709 - _S385;
    var total_14 : f32 = total_13 + _S707;
    var _S711 : vec4<f32> = vec4<f32>(_S707);
    var means_14 : vec4<f32> = means_13 + _S710 * _S711;
    var _S712 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S713 : vec4<f32> = Blocks_at_0((_S712), _S706, i32(1));
    var grey_14 : f32 = grey_13 + _S713.x * _S707;
    var _S714 : vec4<f32> = _S710.zzww;
    var _S715 : vec4<f32> = _S714 * _S710.zwww;
    var _S716 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S717 : i32 = Blocks_more_0((_S716));
    var _S718 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S719 : vec4<f32> = Blocks_at_0((_S718), _S706, _S717);
    var of_places_14 : vec4<f32> = of_places_13 + (_S715 + _S719) * _S711;
    var _S720 : vec4<f32> = _S714 * _S710.xyxy;
    var _S721 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S722 : i32 = Blocks_more_0((_S721));
    var _S723 : i32 = _S722 + i32(1);
    var _S724 : Blocks_std140_0 = entryPointParams_0.below_0;
    var _S725 : vec4<f32> = Blocks_at_0((_S724), _S706, _S723);
    var with_flow_14 : vec4<f32> = with_flow_13 + (_S720 + _S725) * _S711;
    var _S726 : vec4<f32> = vec4<f32>(total_14);
    var means_15 : vec4<f32> = means_14 / _S726;
    var _S727 : i32 = (i32(local_place.x));
    var _S728 : vec4<f32> = _S385 + means_15;
    var _S729 : f32 = grey_14 / total_14;
    var _S730 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S731 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    for(;;)
    {
        var _S732 : i32 = Layer_place_of_0((_S730), _S727);
        RWBlocks_put_0((_S731), _S732, i32(0), _S728);
        var _S733 : vec4<f32> = Layer_outputs_0((_S730), _S727, i32(4));
        RWBlocks_put_0((_S731), _S732, i32(1), vec4<f32>(_S729, rectified_0(_S733).yzw));
        step_1 = i32(2);
        for(;;)
        {
            if(step_1 < (_S731.own_groups_1))
            {
            }
            else
            {
                break;
            }
            var _S734 : vec4<f32> = Layer_outputs_0((_S730), _S727, i32(4) + step_1 - i32(1));
            RWBlocks_put_0((_S731), _S732, step_1, rectified_0(_S734));
            step_1 = step_1 + i32(1);
        }
        break;
    }
    var _S735 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S736 : i32 = RWBlocks_more_0((_S735));
    var _S737 : vec4<f32> = means_15.zzww;
    var _S738 : vec4<f32> = of_places_14 / _S726 - _S737 * means_15.zwww;
    var _S739 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_0((_S739), _S205, _S736, _S738);
    var _S740 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S741 : i32 = RWBlocks_more_0((_S740));
    var _S742 : i32 = _S741 + i32(1);
    var _S743 : vec4<f32> = with_flow_14 / _S726 - _S737 * means_15.xyxy;
    var _S744 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    RWBlocks_put_0((_S744), _S205, _S742, _S743);
    return;
}
