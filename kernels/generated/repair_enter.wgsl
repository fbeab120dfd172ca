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
    @align(16) cues_0 : Blocks_std140_0,
    @align(16) to_0 : RWBlocks_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_layer_weights_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_cues_groups_values_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_groups_values_values_0 : array<vec4<f32>>;

fn quotient_0( value_0 : i32,  divisor_0 : i32) -> i32
{
    var _S1 : f32 = ((f32(value_0) + 0.5f) / (f32(divisor_0)));
    return i32(_S1);
}

var<workgroup> units_0 : array<vec4<f32>, i32(1024)>;

fn power_of_0( output_0 : f32) -> f32
{
    return exp2(clamp(output_0 * 3.0f, -20.0f, 20.0f));
}

fn rectified_0( values_2 : vec4<f32>) -> vec4<f32>
{
    return max(values_2, values_2 * vec4<f32>(0.125f));
}

fn RWBlocks_count_0( _S2 : RWBlocks_std140_0) -> i32
{
    return _S2.groups_1.width_1 * _S2.groups_1.height_1;
}

fn Layer_slots_0( _S3 : Layer_std140_0) -> i32
{
    return (i32(1) << (u32(_S3.slot_bits_0)));
}

fn Layer_place_of_0( _S4 : Layer_std140_0,  _S5 : i32) -> i32
{
    var _S6 : i32 = (i32(block_place.x));
    return ((_S6 << (u32(_S4.slot_bits_0)))) + _S5;
}

struct Fetched_0
{
     values_3 : array<vec4<f32>, i32(4)>,
     groups_2 : array<i32, i32(4)>,
};

fn Blocks_place_0( _S7 : Blocks_std140_0,  _S8 : i32,  _S9 : i32) -> i32
{
    return clamp(_S9, i32(0), _S7.groups_0.height_0 - i32(1)) * _S7.groups_0.width_0 + clamp(_S8, i32(0), _S7.groups_0.width_0 - i32(1));
}

fn Blocks_count_0( _S10 : Blocks_std140_0) -> i32
{
    return _S10.groups_0.width_0 * _S10.groups_0.height_0;
}

fn Blocks_index_0( _S11 : Blocks_std140_0,  _S12 : i32,  _S13 : i32) -> i32
{
    var _S14 : i32 = (i32(block_place.z));
    var _S15 : i32 = _S14 * _S11.groups_per_direction_0 + _S13;
    var _S16 : i32 = Blocks_count_0((_S11));
    return _S15 * _S16 + _S12;
}

fn Values_operatorx5Bx5D_get_0( _S17 : Values_std140_0,  _S18 : i32) -> vec4<f32>
{
    return entryPointParams_cues_groups_values_values_0[_S18];
}

fn Blocks_at_0( _S19 : Blocks_std140_0,  _S20 : i32,  _S21 : i32) -> vec4<f32>
{
    var _S22 : i32 = Blocks_index_0((_S19), _S20, _S21);
    var _S23 : Raster_std140_0 = _S19.groups_0;
    var _S24 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S23.values_0), _S22);
    return _S24;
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

fn Values_operatorx5Bx5D_get_1( _S25 : Values_std140_0,  _S26 : i32) -> vec4<f32>
{
    return entryPointParams_layer_weights_values_0[_S26];
}

fn Layer_touch_weights_0( _S27 : Layer_std140_0) -> f32
{
    var _S28 : i32 = _S27.second_0 + (i32(4) * _S27.hidden_groups_0 + i32(1)) * _S27.output_groups_0 - i32(1);
    var _S29 : i32 = (i32(local_place.x));
    var at_0 : i32 = _S27.first_0 + i32(2) * _S29;
    var sum_0 : f32 = 0.0f;
    for(;;)
    {
        if(at_0 <= _S28)
        {
        }
        else
        {
            break;
        }
        var _S30 : i32 = min(at_0, _S28);
        var _S31 : Values_std140_0 = _S27.weights_0;
        var _S32 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S31), _S30);
        var sum_1 : f32 = sum_0 + _S32.x;
        var _S33 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S31), min(at_0 + i32(512), _S28));
        var sum_2 : f32 = sum_1 + _S33.x;
        var _S34 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S31), min(at_0 + i32(1024), _S28));
        var sum_3 : f32 = sum_2 + _S34.x;
        var _S35 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S31), min(at_0 + i32(1536), _S28));
        var sum_4 : f32 = sum_3 + _S35.x;
        var _S36 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S31), min(at_0 + i32(2048), _S28));
        var sum_5 : f32 = sum_4 + _S36.x;
        var _S37 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S31), min(at_0 + i32(2560), _S28));
        var sum_6 : f32 = sum_5 + _S37.x;
        at_0 = at_0 + i32(3072);
        sum_0 = sum_6;
    }
    return sum_0;
}

fn Layer_outputs_0( _S38 : Layer_std140_0,  _S39 : i32,  _S40 : i32) -> vec4<f32>
{
    return units_0[_S39 * _S38.output_groups_0 + _S40];
}

fn Blocks_more_0( _S41 : Blocks_std140_0) -> i32
{
    return _S41.own_groups_0 + _S41.message_groups_0;
}

fn RWBlocks_index_0( _S42 : RWBlocks_std140_0,  _S43 : i32,  _S44 : i32) -> i32
{
    var _S45 : i32 = (i32(block_place.z));
    var _S46 : i32 = _S45 * _S42.groups_per_direction_1 + _S44;
    var _S47 : i32 = RWBlocks_count_0((_S42));
    return _S46 * _S47 + _S43;
}

fn RWBlocks_put_0( _S48 : RWBlocks_std140_0,  _S49 : i32,  _S50 : i32,  _S51 : vec4<f32>)
{
    var _S52 : i32 = RWBlocks_index_0((_S48), _S49, _S50);
    entryPointParams_to_groups_values_values_0[_S52] = _S51;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var step_0 : i32;
    var step_1 : i32;
    var _S53 : Blocks_std140_0 = entryPointParams_0.cues_0;
    var _S54 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S55 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    var _S56 : i32 = RWBlocks_count_0((_S55));
    var _S57 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S58 : Blocks_std140_0 = entryPointParams_0.cues_0;
    for(;;)
    {
        var _S59 : i32 = _S57.slot_bits_0;
        var _S60 : u32 = u32(_S57.slot_bits_0);
        var _S61 : i32 = (i32(1024) >> (_S60));
        var _S62 : i32 = (i32(local_place.x));
        var _S63 : i32 = Layer_slots_0((_S57));
        var _S64 : i32 = Layer_place_of_0((_S57), (_S62 & ((_S63 - i32(1)))));
        var _S65 : u32 = u32(min(_S64, _S56 - i32(1)));
        var _S66 : u32 = u32(_S54.groups_1.width_1);
        var _S67 : u32 = _S65 % _S66;
        var _S68 : i32 = i32(_S67);
        var _S69 : u32 = _S65 / _S66;
        var _S70 : i32 = i32(_S69);
        var _S71 : vec2<i32> = vec2<i32>(_S68, _S70);
        var _S72 : i32 = (i32(local_place.x));
        var _S73 : i32 = _S53.own_groups_0 - i32(1);
        var _S74 : i32 = min((_S72 >> (_S60)), _S73);
        var _S75 : i32 = quotient_0(_S74, _S53.own_groups_0);
        var _S76 : u32 = u32(_S75);
        var _S77 : i32 = i32(_S76);
        var _S78 : vec2<i32> = vec2<i32>(min(i32(0), i32(1)));
        var _S79 : vec2<i32> = _S71 + vec2<i32>(i32(_S76 % u32(1)), _S77) - _S78;
        var fetched_0 : Fetched_0;
        var _S80 : i32 = _S74 - _S77 * _S53.own_groups_0;
        fetched_0.groups_2[i32(0)] = _S80;
        var _S81 : i32 = Blocks_place_0((_S58), _S79.x, _S79.y);
        var _S82 : vec4<f32> = Blocks_at_0((_S58), _S81, _S80);
        fetched_0.values_3[i32(0)] = _S82;
        var _S83 : i32 = (i32(local_place.x));
        var _S84 : i32 = min(((i32(256) + _S83) >> (_S60)), _S73);
        var _S85 : i32 = quotient_0(_S84, _S53.own_groups_0);
        var _S86 : u32 = u32(_S85);
        var _S87 : i32 = i32(_S86);
        var _S88 : vec2<i32> = _S71 + vec2<i32>(i32(_S86 % u32(1)), _S87) - _S78;
        var _S89 : i32 = _S84 - _S87 * _S53.own_groups_0;
        fetched_0.groups_2[i32(1)] = _S89;
        var _S90 : i32 = Blocks_place_0((_S58), _S88.x, _S88.y);
        var _S91 : vec4<f32> = Blocks_at_0((_S58), _S90, _S89);
        fetched_0.values_3[i32(1)] = _S91;
        var _S92 : i32 = (i32(local_place.x));
        var _S93 : i32 = min(((i32(512) + _S92) >> (_S60)), _S73);
        var _S94 : i32 = quotient_0(_S93, _S53.own_groups_0);
        var _S95 : u32 = u32(_S94);
        var _S96 : i32 = i32(_S95);
        var _S97 : vec2<i32> = _S71 + vec2<i32>(i32(_S95 % u32(1)), _S96) - _S78;
        var _S98 : i32 = _S93 - _S96 * _S53.own_groups_0;
        fetched_0.groups_2[i32(2)] = _S98;
        var _S99 : i32 = Blocks_place_0((_S58), _S97.x, _S97.y);
        var _S100 : vec4<f32> = Blocks_at_0((_S58), _S99, _S98);
        fetched_0.values_3[i32(2)] = _S100;
        var _S101 : i32 = (i32(local_place.x));
        var _S102 : i32 = min(((i32(768) + _S101) >> (_S60)), _S73);
        var _S103 : i32 = quotient_0(_S102, _S53.own_groups_0);
        var _S104 : u32 = u32(_S103);
        var _S105 : i32 = i32(_S104);
        var _S106 : vec2<i32> = _S71 + vec2<i32>(i32(_S104 % u32(1)), _S105) - _S78;
        var _S107 : i32 = _S102 - _S105 * _S53.own_groups_0;
        fetched_0.groups_2[i32(3)] = _S107;
        var _S108 : i32 = Blocks_place_0((_S58), _S106.x, _S106.y);
        var _S109 : vec4<f32> = Blocks_at_0((_S58), _S108, _S107);
        fetched_0.values_3[i32(3)] = _S109;
        var _S110 : Fetched_0 = fetched_0;
        var _S111 : i32 = Blocks_place_0((_S58), _S68, _S70);
        var _S112 : vec4<f32> = Blocks_at_0((_S58), _S111, i32(0));
        var _S113 : vec4<f32> = Blocks_at_0((_S58), _S111, i32(1));
        var hidden_0 : Product_0;
        var _S114 : i32 = _S57.hidden_groups_0;
        var _S115 : Product_0;
        _S115.groups_3 = _S57.hidden_groups_0;
        var _S116 : i32 = (i32(local_place.x));
        var _S117 : i32 = quotient_0(_S116, _S57.hidden_groups_0);
        var _S118 : u32 = u32(_S59 - i32(2));
        var _S119 : i32 = (i32(1) << (_S118));
        _S115.runs_0 = _S119;
        var _S120 : i32 = _S119 - i32(1);
        _S115.run_0 = (_S117 & (_S120));
        var _S121 : i32 = (_S117 >> (_S118));
        _S115.split_0 = _S121;
        var _S122 : i32 = quotient_0(_S61, _S57.hidden_groups_0);
        _S115.splits_0 = min(_S122, _S53.own_groups_0);
        var _S123 : i32 = (i32(local_place.x));
        var _S124 : i32 = _S57.first_0 + _S123 - _S117 * _S57.hidden_groups_0;
        _S115.matrix_0 = _S124;
        var _S125 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), _S124 + i32(4) * _S53.own_groups_0 * _S57.hidden_groups_0);
        var sum_7 : vec4<f32>;
        if(_S121 == i32(0))
        {
            sum_7 = _S125;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S115.sums_0[i32(0)] = sum_7;
        if((_S115.split_0) == i32(0))
        {
            sum_7 = _S125;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S115.sums_0[i32(1)] = sum_7;
        if((_S115.split_0) == i32(0))
        {
            sum_7 = _S125;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S115.sums_0[i32(2)] = sum_7;
        if((_S115.split_0) == i32(0))
        {
            sum_7 = _S125;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S115.sums_0[i32(3)] = sum_7;
        hidden_0 = _S115;
        var _S126 : f32 = Layer_touch_weights_0((_S57));
        if(_S126 == 1.00000001504746622e+30f)
        {
            units_0[i32(0)] = vec4<f32>(0.0f);
        }
        var done_0 : i32 = i32(0);
        var fetched_1 : Fetched_0 = _S110;
        for(;;)
        {
            if(done_0 < (_S53.own_groups_0))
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
            var _S127 : i32 = (i32(local_place.x));
            units_0[_S127] = fetched_1.values_3[i32(0)];
            var _S128 : i32 = (i32(local_place.x));
            units_0[i32(256) + _S128] = fetched_1.values_3[i32(1)];
            var _S129 : i32 = (i32(local_place.x));
            units_0[i32(512) + _S129] = fetched_1.values_3[i32(2)];
            var _S130 : i32 = (i32(local_place.x));
            units_0[i32(768) + _S130] = fetched_1.values_3[i32(3)];
            workgroupBarrier();
            var _S131 : i32 = done_0 + _S61;
            if(_S131 < (_S53.own_groups_0))
            {
                var _S132 : i32 = (i32(local_place.x));
                var _S133 : i32 = min(_S131 + ((_S132 >> (_S60))), _S73);
                var _S134 : i32 = quotient_0(_S133, _S53.own_groups_0);
                var _S135 : u32 = u32(_S134);
                var _S136 : i32 = i32(_S135);
                var _S137 : vec2<i32> = _S71 + vec2<i32>(i32(_S135 % u32(1)), _S136) - _S78;
                var fetched_2 : Fetched_0;
                var _S138 : i32 = _S133 - _S136 * _S53.own_groups_0;
                fetched_2.groups_2[i32(0)] = _S138;
                var _S139 : i32 = Blocks_place_0((_S58), _S137.x, _S137.y);
                var _S140 : vec4<f32> = Blocks_at_0((_S58), _S139, _S138);
                fetched_2.values_3[i32(0)] = _S140;
                var _S141 : i32 = (i32(local_place.x));
                var _S142 : i32 = min(_S131 + (((i32(256) + _S141) >> (_S60))), _S73);
                var _S143 : i32 = quotient_0(_S142, _S53.own_groups_0);
                var _S144 : u32 = u32(_S143);
                var _S145 : i32 = i32(_S144);
                var _S146 : vec2<i32> = _S71 + vec2<i32>(i32(_S144 % u32(1)), _S145) - _S78;
                var _S147 : i32 = _S142 - _S145 * _S53.own_groups_0;
                fetched_2.groups_2[i32(1)] = _S147;
                var _S148 : i32 = Blocks_place_0((_S58), _S146.x, _S146.y);
                var _S149 : vec4<f32> = Blocks_at_0((_S58), _S148, _S147);
                fetched_2.values_3[i32(1)] = _S149;
                var _S150 : i32 = (i32(local_place.x));
                var _S151 : i32 = min(_S131 + (((i32(512) + _S150) >> (_S60))), _S73);
                var _S152 : i32 = quotient_0(_S151, _S53.own_groups_0);
                var _S153 : u32 = u32(_S152);
                var _S154 : i32 = i32(_S153);
                var _S155 : vec2<i32> = _S71 + vec2<i32>(i32(_S153 % u32(1)), _S154) - _S78;
                var _S156 : i32 = _S151 - _S154 * _S53.own_groups_0;
                fetched_2.groups_2[i32(2)] = _S156;
                var _S157 : i32 = Blocks_place_0((_S58), _S155.x, _S155.y);
                var _S158 : vec4<f32> = Blocks_at_0((_S58), _S157, _S156);
                fetched_2.values_3[i32(2)] = _S158;
                var _S159 : i32 = (i32(local_place.x));
                var _S160 : i32 = min(_S131 + (((i32(768) + _S159) >> (_S60))), _S73);
                var _S161 : i32 = quotient_0(_S160, _S53.own_groups_0);
                var _S162 : u32 = u32(_S161);
                var _S163 : i32 = i32(_S162);
                var _S164 : vec2<i32> = _S71 + vec2<i32>(i32(_S162 % u32(1)), _S163) - _S78;
                var _S165 : i32 = _S160 - _S163 * _S53.own_groups_0;
                fetched_2.groups_2[i32(3)] = _S165;
                var _S166 : i32 = Blocks_place_0((_S58), _S164.x, _S164.y);
                var _S167 : vec4<f32> = Blocks_at_0((_S58), _S166, _S165);
                fetched_2.values_3[i32(3)] = _S167;
                fetched_1 = fetched_2;
            }
            var _S168 : i32 = min(_S53.own_groups_0 - done_0, _S61);
            for(;;)
            {
                if((hidden_0.split_0) < (hidden_0.splits_0))
                {
                    step_0 = hidden_0.split_0;
                }
                else
                {
                    step_0 = _S168;
                }
                step_1 = step_0;
                for(;;)
                {
                    if(step_1 < _S168)
                    {
                    }
                    else
                    {
                        break;
                    }
                    var square_0 : array<vec4<f32>, i32(4)>;
                    var _S169 : i32 = i32(4) * (done_0 + step_1);
                    var _S170 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), hidden_0.matrix_0 + _S169 * hidden_0.groups_3);
                    square_0[i32(0)] = _S170;
                    var _S171 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), hidden_0.matrix_0 + (_S169 + i32(1)) * hidden_0.groups_3);
                    square_0[i32(1)] = _S171;
                    var _S172 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), hidden_0.matrix_0 + (_S169 + i32(2)) * hidden_0.groups_3);
                    square_0[i32(2)] = _S172;
                    var _S173 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), hidden_0.matrix_0 + (_S169 + i32(3)) * hidden_0.groups_3);
                    square_0[i32(3)] = _S173;
                    var _S174 : i32 = step_1 * _S63;
                    hidden_0.sums_0[i32(0)] = hidden_0.sums_0[i32(0)] + _S170 * vec4<f32>(units_0[_S174 + hidden_0.run_0][i32(0)]) + _S171 * vec4<f32>(units_0[_S174 + hidden_0.run_0][i32(1)]) + _S172 * vec4<f32>(units_0[_S174 + hidden_0.run_0][i32(2)]) + _S173 * vec4<f32>(units_0[_S174 + hidden_0.run_0][i32(3)]);
                    hidden_0.sums_0[i32(1)] = hidden_0.sums_0[i32(1)] + _S170 * vec4<f32>(units_0[_S174 + (hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S171 * vec4<f32>(units_0[_S174 + (hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S172 * vec4<f32>(units_0[_S174 + (hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S173 * vec4<f32>(units_0[_S174 + (hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    hidden_0.sums_0[i32(2)] = hidden_0.sums_0[i32(2)] + _S170 * vec4<f32>(units_0[_S174 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S171 * vec4<f32>(units_0[_S174 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S172 * vec4<f32>(units_0[_S174 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S173 * vec4<f32>(units_0[_S174 + (i32(2) * hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    hidden_0.sums_0[i32(3)] = hidden_0.sums_0[i32(3)] + _S170 * vec4<f32>(units_0[_S174 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(0)]) + _S171 * vec4<f32>(units_0[_S174 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(1)]) + _S172 * vec4<f32>(units_0[_S174 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(2)]) + _S173 * vec4<f32>(units_0[_S174 + (i32(3) * hidden_0.runs_0 + hidden_0.run_0)][i32(3)]);
                    step_1 = step_1 + hidden_0.splits_0;
                }
                break;
            }
            done_0 = _S131;
        }
        var _S175 : Product_0 = hidden_0;
        for(;;)
        {
            var _S176 : i32 = _S175.groups_3 * _S175.runs_0;
            var _S177 : i32 = i32(4) * _S176;
            var _S178 : i32 = (i32(local_place.x));
            var _S179 : i32 = _S178 + _S175.split_0 * (_S177 - _S176);
            workgroupBarrier();
            if((_S175.split_0) < (_S175.splits_0))
            {
                var _S180 : bool = (_S175.splits_0) == i32(1);
                if(_S180)
                {
                    sum_7 = max(_S175.sums_0[i32(0)], _S175.sums_0[i32(0)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S175.sums_0[i32(0)];
                }
                units_0[_S179] = sum_7;
                if(_S180)
                {
                    sum_7 = max(_S175.sums_0[i32(1)], _S175.sums_0[i32(1)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S175.sums_0[i32(1)];
                }
                units_0[_S179 + _S176] = sum_7;
                if(_S180)
                {
                    sum_7 = max(_S175.sums_0[i32(2)], _S175.sums_0[i32(2)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S175.sums_0[i32(2)];
                }
                units_0[_S179 + i32(2) * _S176] = sum_7;
                if(_S180)
                {
                    sum_7 = max(_S175.sums_0[i32(3)], _S175.sums_0[i32(3)] * vec4<f32>(0.125f));
                }
                else
                {
                    sum_7 = _S175.sums_0[i32(3)];
                }
                units_0[_S179 + i32(3) * _S176] = sum_7;
            }
            workgroupBarrier();
            if((_S175.splits_0) == i32(1))
            {
                break;
            }
            var _S181 : i32 = (i32(local_place.x));
            step_0 = _S181;
            for(;;)
            {
                if(step_0 < _S177)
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
                    if(step_1 < (_S175.splits_0))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var sum_8 : vec4<f32> = sum_7 + units_0[step_1 * _S177 + step_0];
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
        var _S182 : i32 = _S57.second_0;
        var _S183 : i32 = _S57.output_groups_0;
        var _S184 : Product_0;
        _S184.groups_3 = _S183;
        var _S185 : i32 = (i32(local_place.x));
        var _S186 : i32 = quotient_0(_S185, _S183);
        _S184.runs_0 = _S119;
        _S184.run_0 = (_S186 & (_S120));
        var _S187 : i32 = (_S186 >> (_S118));
        _S184.split_0 = _S187;
        var _S188 : i32 = quotient_0(_S61, _S183);
        _S184.splits_0 = min(_S188, _S114);
        var _S189 : i32 = (i32(local_place.x));
        var _S190 : i32 = _S182 + _S189 - _S186 * _S183;
        _S184.matrix_0 = _S190;
        var _S191 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), _S190 + i32(4) * _S114 * _S183);
        if(_S187 == i32(0))
        {
            sum_7 = _S191;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S184.sums_0[i32(0)] = sum_7;
        if((_S184.split_0) == i32(0))
        {
            sum_7 = _S191;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S184.sums_0[i32(1)] = sum_7;
        if((_S184.split_0) == i32(0))
        {
            sum_7 = _S191;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S184.sums_0[i32(2)] = sum_7;
        if((_S184.split_0) == i32(0))
        {
            sum_7 = _S191;
        }
        else
        {
            sum_7 = vec4<f32>(0.0f);
        }
        _S184.sums_0[i32(3)] = sum_7;
        last_0 = _S184;
        for(;;)
        {
            if((last_0.split_0) < (last_0.splits_0))
            {
                done_0 = last_0.split_0;
            }
            else
            {
                done_0 = _S114;
            }
            step_0 = done_0;
            for(;;)
            {
                if(step_0 < _S114)
                {
                }
                else
                {
                    break;
                }
                var square_1 : array<vec4<f32>, i32(4)>;
                var _S192 : i32 = i32(4) * step_0;
                var _S193 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), last_0.matrix_0 + _S192 * last_0.groups_3);
                square_1[i32(0)] = _S193;
                var _S194 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), last_0.matrix_0 + (_S192 + i32(1)) * last_0.groups_3);
                square_1[i32(1)] = _S194;
                var _S195 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), last_0.matrix_0 + (_S192 + i32(2)) * last_0.groups_3);
                square_1[i32(2)] = _S195;
                var _S196 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S57.weights_0), last_0.matrix_0 + (_S192 + i32(3)) * last_0.groups_3);
                square_1[i32(3)] = _S196;
                last_0.sums_0[i32(0)] = last_0.sums_0[i32(0)] + _S193 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S114][i32(0)]) + _S194 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S114][i32(1)]) + _S195 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S114][i32(2)]) + _S196 * vec4<f32>(units_0[step_0 + last_0.run_0 * _S114][i32(3)]);
                last_0.sums_0[i32(1)] = last_0.sums_0[i32(1)] + _S193 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S114][i32(0)]) + _S194 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S114][i32(1)]) + _S195 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S114][i32(2)]) + _S196 * vec4<f32>(units_0[step_0 + (last_0.runs_0 + last_0.run_0) * _S114][i32(3)]);
                last_0.sums_0[i32(2)] = last_0.sums_0[i32(2)] + _S193 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S114][i32(0)]) + _S194 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S114][i32(1)]) + _S195 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S114][i32(2)]) + _S196 * vec4<f32>(units_0[step_0 + (i32(2) * last_0.runs_0 + last_0.run_0) * _S114][i32(3)]);
                last_0.sums_0[i32(3)] = last_0.sums_0[i32(3)] + _S193 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S114][i32(0)]) + _S194 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S114][i32(1)]) + _S195 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S114][i32(2)]) + _S196 * vec4<f32>(units_0[step_0 + (i32(3) * last_0.runs_0 + last_0.run_0) * _S114][i32(3)]);
                step_0 = step_0 + last_0.splits_0;
            }
            break;
        }
        var _S197 : Product_0 = last_0;
        for(;;)
        {
            var _S198 : i32 = _S197.groups_3 * _S197.runs_0;
            var _S199 : i32 = i32(4) * _S198;
            var _S200 : i32 = (i32(local_place.x));
            var _S201 : i32 = _S200 + _S197.split_0 * (_S199 - _S198);
            workgroupBarrier();
            if((_S197.split_0) < (_S197.splits_0))
            {
                var _S202 : bool = (_S197.splits_0) == i32(1);
                if(_S202)
                {
                    sum_7 = max(_S197.sums_0[i32(0)], _S197.sums_0[i32(0)]);
                }
                else
                {
                    sum_7 = _S197.sums_0[i32(0)];
                }
                units_0[_S201] = sum_7;
                if(_S202)
                {
                    sum_7 = max(_S197.sums_0[i32(1)], _S197.sums_0[i32(1)]);
                }
                else
                {
                    sum_7 = _S197.sums_0[i32(1)];
                }
                units_0[_S201 + _S198] = sum_7;
                if(_S202)
                {
                    sum_7 = max(_S197.sums_0[i32(2)], _S197.sums_0[i32(2)]);
                }
                else
                {
                    sum_7 = _S197.sums_0[i32(2)];
                }
                units_0[_S201 + i32(2) * _S198] = sum_7;
                if(_S202)
                {
                    sum_7 = max(_S197.sums_0[i32(3)], _S197.sums_0[i32(3)]);
                }
                else
                {
                    sum_7 = _S197.sums_0[i32(3)];
                }
                units_0[_S201 + i32(3) * _S198] = sum_7;
            }
            workgroupBarrier();
            if((_S197.splits_0) == i32(1))
            {
                break;
            }
            var _S203 : i32 = (i32(local_place.x));
            step_1 = _S203;
            for(;;)
            {
                if(step_1 < _S199)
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
                    if(part_0 < (_S197.splits_0))
                    {
                    }
                    else
                    {
                        break;
                    }
                    var sum_9 : vec4<f32> = sum_7 + units_0[part_0 * _S199 + step_1];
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
    var _S204 : i32 = (i32(local_place.x));
    var _S205 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S206 : i32 = Layer_place_of_0((_S205), _S204);
    var _S207 : i32 = (i32(local_place.x));
    var _S208 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S209 : i32 = Layer_slots_0((_S208));
    var _S210 : bool;
    if(_S207 >= _S209)
    {
        _S210 = true;
    }
    else
    {
        var _S211 : RWBlocks_std140_0 = entryPointParams_0.to_0;
        var _S212 : i32 = RWBlocks_count_0((_S211));
        _S210 = _S206 >= _S212;
    }
    if(_S210)
    {
        return;
    }
    var _S213 : i32 = (i32(local_place.x));
    var _S214 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S215 : vec4<f32> = Layer_outputs_0((_S214), _S213, i32(0));
    var choices_0 : vec3<f32> = _S215.xyz;
    var choices_1 : vec3<f32> = choices_0 - vec3<f32>(max(max(choices_0.x, choices_0.y), choices_0.z));
    var _S216 : f32 = power_of_0(choices_1.x);
    var _S217 : f32 = power_of_0(choices_1.y);
    var _S218 : f32 = power_of_0(choices_1.z);
    var _S219 : Blocks_std140_0 = entryPointParams_0.cues_0;
    var _S220 : i32 = Blocks_more_0((_S219));
    var _S221 : Blocks_std140_0 = entryPointParams_0.cues_0;
    var _S222 : vec4<f32> = Blocks_at_0((_S221), _S206, _S220);
    var _S223 : Blocks_std140_0 = entryPointParams_0.cues_0;
    var _S224 : i32 = Blocks_more_0((_S223));
    var _S225 : i32 = _S224 + i32(1);
    var _S226 : Blocks_std140_0 = entryPointParams_0.cues_0;
    var _S227 : vec4<f32> = Blocks_at_0((_S226), _S206, _S225);
    var _S228 : vec2<f32> = _S222.xy;
    var _S229 : vec2<f32> = _S228 + ((_S222.zw - _S228) * vec2<f32>(_S217) + (_S227.xy - _S228) * vec2<f32>(_S218)) / vec2<f32>((_S216 + _S217 + _S218));
    var _S230 : i32 = _S206 % entryPointParams_0.to_0.groups_1.width_1;
    var _S231 : f32 = f32(_S230);
    var _S232 : i32 = _S206 / entryPointParams_0.to_0.groups_1.width_1;
    var _S233 : vec4<f32> = vec4<f32>(_S229, _S231, f32(_S232));
    var _S234 : i32 = (i32(local_place.x));
    var _S235 : f32 = _S227.z;
    var _S236 : Layer_std140_0 = entryPointParams_0.layer_0;
    var _S237 : RWBlocks_std140_0 = entryPointParams_0.to_0;
    for(;;)
    {
        var _S238 : i32 = Layer_place_of_0((_S236), _S234);
        RWBlocks_put_0((_S237), _S238, i32(0), _S233);
        var _S239 : vec4<f32> = Layer_outputs_0((_S236), _S234, i32(1));
        RWBlocks_put_0((_S237), _S238, i32(1), vec4<f32>(_S235, rectified_0(_S239).yzw));
        step_1 = i32(2);
        for(;;)
        {
            if(step_1 < (_S237.own_groups_1))
            {
            }
            else
            {
                break;
            }
            var _S240 : vec4<f32> = Layer_outputs_0((_S236), _S234, i32(1) + step_1 - i32(1));
            RWBlocks_put_0((_S237), _S238, step_1, rectified_0(_S240));
            step_1 = step_1 + i32(1);
        }
        break;
    }
    return;
}
