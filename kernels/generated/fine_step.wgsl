// lanes: 1
// Generated from kernels/polish.slang. Do not edit it.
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
    @align(16) derivatives_0 : Raster_std140_0,
    @align(16) means_0 : Raster_std140_1,
    @align(16) flow_0 : Raster_std140_1,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_derivatives_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_means_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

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

var<workgroup> halfway_0 : array<array<array<array<f32, i32(35)>, i32(2)>, i32(8)>, i32(5)>;

fn solve_0( sums_0 : array<f32, i32(5)>,  damping_0 : f32) -> vec2<f32>
{
    var _S9 : f32 = 1.0f / fma(sums_0[i32(0)] + sums_0[i32(2)] + damping_0, damping_0, max(sums_0[i32(0)] * sums_0[i32(2)] - sums_0[i32(1)] * sums_0[i32(1)], 0.0f));
    return vec2<f32>(clamp((sums_0[i32(1)] * sums_0[i32(4)] - (sums_0[i32(2)] + damping_0) * sums_0[i32(3)]) * _S9, -1.0f, 1.0f), clamp((sums_0[i32(1)] * sums_0[i32(3)] - (sums_0[i32(0)] + damping_0) * sums_0[i32(4)]) * _S9, -1.0f, 1.0f));
}

fn middle_0( a_0 : vec2<f32>,  b_0 : vec2<f32>,  c_0 : vec2<f32>,  d_0 : vec2<f32>) -> vec2<f32>
{
    return (b_0 + c_0) * vec2<f32>(0.5625f) - (a_0 + d_0) * vec2<f32>(0.0625f);
}

fn Raster_index_0( _S10 : Raster_std140_0,  _S11 : i32,  _S12 : i32) -> i32
{
    return _S10.first_0 + _S12 * _S10.width_0 + _S11;
}

fn Values_operatorx5Bx5D_get_0( _S13 : Values_std140_0,  _S14 : i32) -> vec4<f32>
{
    return entryPointParams_derivatives_values_values_0[_S14];
}

fn Raster_at_0( _S15 : Raster_std140_0,  _S16 : i32,  _S17 : i32) -> vec4<f32>
{
    var _S18 : i32 = Raster_index_0((_S15), _S16, _S17);
    var _S19 : Values_std140_0 = _S15.values_0;
    var _S20 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S19), _S18);
    return _S20;
}

fn Raster_index_1( _S21 : Raster_std140_1,  _S22 : i32,  _S23 : i32) -> i32
{
    return _S21.first_0 + _S23 * _S21.width_0 + _S22;
}

fn Values_operatorx5Bx5D_get_1( _S24 : Values_std140_1,  _S25 : i32) -> vec2<f32>
{
    return entryPointParams_means_values_values_0[_S25];
}

fn Raster_at_1( _S26 : Raster_std140_1,  _S27 : i32,  _S28 : i32) -> vec2<f32>
{
    var _S29 : i32 = Raster_index_1((_S26), _S27, _S28);
    var _S30 : Values_std140_1 = _S26.values_0;
    var _S31 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S30), _S29);
    return _S31;
}

fn RWRaster_holds_0( _S32 : RWRaster_std140_0,  _S33 : i32,  _S34 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S33), u32(_S34)) < vec2<u32>(u32(_S32.width_1), u32(_S32.height_1)))));
}

fn Raster_index_2( _S35 : Raster_std140_1,  _S36 : i32,  _S37 : i32) -> i32
{
    return _S35.first_0 + _S37 * _S35.width_0 + _S36;
}

fn Values_operatorx5Bx5D_get_2( _S38 : Values_std140_1,  _S39 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S39];
}

fn Raster_at_2( _S40 : Raster_std140_1,  _S41 : i32,  _S42 : i32) -> vec2<f32>
{
    var _S43 : i32 = Raster_index_2((_S40), _S41, _S42);
    var _S44 : Values_std140_1 = _S40.values_0;
    var _S45 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S44), _S43);
    return _S45;
}

fn Raster_nearest_0( _S46 : Raster_std140_1,  _S47 : i32,  _S48 : i32) -> vec2<f32>
{
    var _S49 : vec2<f32> = Raster_at_2((_S46), clamp(_S47, i32(0), _S46.width_0 - i32(1)), clamp(_S48, i32(0), _S46.height_0 - i32(1)));
    return _S49;
}

fn RWRaster_index_0( _S50 : RWRaster_std140_0,  _S51 : i32,  _S52 : i32) -> i32
{
    return _S50.first_1 + _S52 * _S50.width_1 + _S51;
}

fn RWRaster_put_0( _S53 : RWRaster_std140_0,  _S54 : i32,  _S55 : i32,  _S56 : vec2<f32>)
{
    var _S57 : i32 = RWRaster_index_0((_S53), _S54, _S55);
    entryPointParams_to_values_values_0[_S57] = _S56;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S58 : i32 = thread_x_0();
    var _S59 : i32 = thread_y_0();
    var _S60 : i32 = (i32(block_place.x));
    var _S61 : i32 = i32(2) * _S60 * i32(32) - i32(3);
    var _S62 : i32 = (i32(local_place.x));
    var column_0 : i32 = _S62;
    for(;;)
    {
        if(column_0 < i32(70))
        {
        }
        else
        {
            break;
        }
        var _S63 : i32 = clamp(_S61 + column_0, i32(0), entryPointParams_0.flow_0.width_0 - i32(1));
        var sums_1 : array<f32, i32(5)>;
        sums_1[i32(0)] = 0.0f;
        sums_1[i32(1)] = 0.0f;
        sums_1[i32(2)] = 0.0f;
        sums_1[i32(3)] = 0.0f;
        sums_1[i32(4)] = 0.0f;
        var _S64 : i32 = i32(2) * _S59 - i32(3);
        var _S65 : i32 = clamp(_S64, i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S66 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S67 : vec4<f32> = Raster_at_0((_S66), _S63, _S65);
        var _S68 : i32 = (_S63 >> (u32(2)));
        var _S69 : i32 = (_S65 >> (u32(2)));
        var _S70 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S71 : vec2<f32> = Raster_at_1((_S70), _S68, _S69);
        var _S72 : f32 = _S67.x;
        var _S73 : f32 = _S67.y;
        var _S74 : f32 = fma(fma(_S72, _S72, _S73 * _S73), 0.34999999403953552f, fma(_S71.x, 3.0f, 9.99999997475242708e-07f));
        var _S75 : f32 = _S67.z;
        var _S76 : f32 = ((_S74) / (fma(_S75, _S75, _S74)));
        var _S77 : f32 = 0.01759999990463257f * _S76;
        var _S78 : f32 = _S72 * _S77;
        var _S79 : f32 = _S73 * _S77;
        var _S80 : f32 = sums_1[i32(0)] + _S78 * _S72;
        var _S81 : f32 = sums_1[i32(1)] + _S78 * _S73;
        var _S82 : f32 = sums_1[i32(2)] + _S79 * _S73;
        var _S83 : f32 = sums_1[i32(3)] + _S78 * _S75;
        var _S84 : f32 = sums_1[i32(4)] + _S79 * _S75;
        var _S85 : i32 = clamp(_S64 + i32(1), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S86 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S87 : vec4<f32> = Raster_at_0((_S86), _S63, _S85);
        var _S88 : i32 = (_S85 >> (u32(2)));
        var _S89 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S90 : vec2<f32> = Raster_at_1((_S89), _S68, _S88);
        var _S91 : f32 = _S87.x;
        var _S92 : f32 = _S87.y;
        var _S93 : f32 = fma(fma(_S91, _S91, _S92 * _S92), 0.34999999403953552f, fma(_S90.x, 3.0f, 9.99999997475242708e-07f));
        var _S94 : f32 = _S87.z;
        var _S95 : f32 = ((_S93) / (fma(_S94, _S94, _S93)));
        var _S96 : f32 = 0.06679999828338623f * _S95;
        var _S97 : f32 = _S91 * _S96;
        var _S98 : f32 = _S92 * _S96;
        var _S99 : f32 = _S80 + _S97 * _S91;
        var _S100 : f32 = _S81 + _S97 * _S92;
        var _S101 : f32 = _S82 + _S98 * _S92;
        var _S102 : f32 = _S83 + _S97 * _S94;
        var _S103 : f32 = _S84 + _S98 * _S94;
        var _S104 : i32 = clamp(_S64 + i32(2), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S105 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S106 : vec4<f32> = Raster_at_0((_S105), _S63, _S104);
        var _S107 : i32 = (_S104 >> (u32(2)));
        var _S108 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S109 : vec2<f32> = Raster_at_1((_S108), _S68, _S107);
        var _S110 : f32 = _S106.x;
        var _S111 : f32 = _S106.y;
        var _S112 : f32 = fma(fma(_S110, _S110, _S111 * _S111), 0.34999999403953552f, fma(_S109.x, 3.0f, 9.99999997475242708e-07f));
        var _S113 : f32 = _S106.z;
        var _S114 : f32 = ((_S112) / (fma(_S113, _S113, _S112)));
        var _S115 : f32 = 0.1624000072479248f * _S114;
        var _S116 : f32 = _S110 * _S115;
        var _S117 : f32 = _S111 * _S115;
        var _S118 : f32 = _S99 + _S116 * _S110;
        var _S119 : f32 = _S100 + _S116 * _S111;
        var _S120 : f32 = _S101 + _S117 * _S111;
        var _S121 : f32 = _S102 + _S116 * _S113;
        var _S122 : f32 = _S103 + _S117 * _S113;
        var _S123 : i32 = clamp(_S64 + i32(3), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S124 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S125 : vec4<f32> = Raster_at_0((_S124), _S63, _S123);
        var _S126 : i32 = (_S123 >> (u32(2)));
        var _S127 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S128 : vec2<f32> = Raster_at_1((_S127), _S68, _S126);
        var _S129 : f32 = _S125.x;
        var _S130 : f32 = _S125.y;
        var _S131 : f32 = fma(fma(_S129, _S129, _S130 * _S130), 0.34999999403953552f, fma(_S128.x, 3.0f, 9.99999997475242708e-07f));
        var _S132 : f32 = _S125.z;
        var _S133 : f32 = ((_S131) / (fma(_S132, _S132, _S131)));
        var _S134 : f32 = 0.2531999945640564f * _S133;
        var _S135 : f32 = _S129 * _S134;
        var _S136 : f32 = _S130 * _S134;
        var _S137 : f32 = _S118 + _S135 * _S129;
        var _S138 : f32 = _S119 + _S135 * _S130;
        var _S139 : f32 = _S120 + _S136 * _S130;
        var _S140 : f32 = _S121 + _S135 * _S132;
        var _S141 : f32 = _S122 + _S136 * _S132;
        var _S142 : i32 = clamp(_S64 + i32(4), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S143 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S144 : vec4<f32> = Raster_at_0((_S143), _S63, _S142);
        var _S145 : i32 = (_S142 >> (u32(2)));
        var _S146 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S147 : vec2<f32> = Raster_at_1((_S146), _S68, _S145);
        var _S148 : f32 = _S144.x;
        var _S149 : f32 = _S144.y;
        var _S150 : f32 = fma(fma(_S148, _S148, _S149 * _S149), 0.34999999403953552f, fma(_S147.x, 3.0f, 9.99999997475242708e-07f));
        var _S151 : f32 = _S144.z;
        var _S152 : f32 = ((_S150) / (fma(_S151, _S151, _S150)));
        var _S153 : f32 = 0.2531999945640564f * _S152;
        var _S154 : f32 = _S148 * _S153;
        var _S155 : f32 = _S149 * _S153;
        var _S156 : f32 = _S137 + _S154 * _S148;
        var _S157 : f32 = _S138 + _S154 * _S149;
        var _S158 : f32 = _S139 + _S155 * _S149;
        var _S159 : f32 = _S140 + _S154 * _S151;
        var _S160 : f32 = _S141 + _S155 * _S151;
        var _S161 : i32 = clamp(_S64 + i32(5), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S162 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S163 : vec4<f32> = Raster_at_0((_S162), _S63, _S161);
        var _S164 : i32 = (_S161 >> (u32(2)));
        var _S165 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S166 : vec2<f32> = Raster_at_1((_S165), _S68, _S164);
        var _S167 : f32 = _S163.x;
        var _S168 : f32 = _S163.y;
        var _S169 : f32 = fma(fma(_S167, _S167, _S168 * _S168), 0.34999999403953552f, fma(_S166.x, 3.0f, 9.99999997475242708e-07f));
        var _S170 : f32 = _S163.z;
        var _S171 : f32 = ((_S169) / (fma(_S170, _S170, _S169)));
        var _S172 : f32 = 0.1624000072479248f * _S171;
        var _S173 : f32 = _S167 * _S172;
        var _S174 : f32 = _S168 * _S172;
        var _S175 : f32 = _S156 + _S173 * _S167;
        var _S176 : f32 = _S157 + _S173 * _S168;
        var _S177 : f32 = _S158 + _S174 * _S168;
        var _S178 : f32 = _S159 + _S173 * _S170;
        var _S179 : f32 = _S160 + _S174 * _S170;
        var _S180 : i32 = clamp(_S64 + i32(6), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S181 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S182 : vec4<f32> = Raster_at_0((_S181), _S63, _S180);
        var _S183 : i32 = (_S180 >> (u32(2)));
        var _S184 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S185 : vec2<f32> = Raster_at_1((_S184), _S68, _S183);
        var _S186 : f32 = _S182.x;
        var _S187 : f32 = _S182.y;
        var _S188 : f32 = fma(fma(_S186, _S186, _S187 * _S187), 0.34999999403953552f, fma(_S185.x, 3.0f, 9.99999997475242708e-07f));
        var _S189 : f32 = _S182.z;
        var _S190 : f32 = ((_S188) / (fma(_S189, _S189, _S188)));
        var _S191 : f32 = 0.06679999828338623f * _S190;
        var _S192 : f32 = _S186 * _S191;
        var _S193 : f32 = _S187 * _S191;
        var _S194 : f32 = _S175 + _S192 * _S186;
        var _S195 : f32 = _S176 + _S192 * _S187;
        var _S196 : f32 = _S177 + _S193 * _S187;
        var _S197 : f32 = _S178 + _S192 * _S189;
        var _S198 : f32 = _S179 + _S193 * _S189;
        var _S199 : i32 = clamp(_S64 + i32(7), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S200 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S201 : vec4<f32> = Raster_at_0((_S200), _S63, _S199);
        var _S202 : i32 = (_S199 >> (u32(2)));
        var _S203 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S204 : vec2<f32> = Raster_at_1((_S203), _S68, _S202);
        var _S205 : f32 = _S201.x;
        var _S206 : f32 = _S201.y;
        var _S207 : f32 = fma(fma(_S205, _S205, _S206 * _S206), 0.34999999403953552f, fma(_S204.x, 3.0f, 9.99999997475242708e-07f));
        var _S208 : f32 = _S201.z;
        var _S209 : f32 = ((_S207) / (fma(_S208, _S208, _S207)));
        var _S210 : f32 = 0.01759999990463257f * _S209;
        var _S211 : f32 = _S205 * _S210;
        var _S212 : f32 = _S206 * _S210;
        var _S213 : f32 = _S211 * _S206;
        var _S214 : f32 = _S212 * _S206;
        var _S215 : f32 = _S211 * _S208;
        var _S216 : f32 = _S212 * _S208;
        var _S217 : f32 = _S194 + _S211 * _S205;
        sums_1[i32(0)] = _S217;
        var _S218 : f32 = _S195 + _S213;
        sums_1[i32(1)] = _S218;
        var _S219 : f32 = _S196 + _S214;
        sums_1[i32(2)] = _S219;
        var _S220 : f32 = _S197 + _S215;
        sums_1[i32(3)] = _S220;
        var _S221 : f32 = _S198 + _S216;
        sums_1[i32(4)] = _S221;
        var _S222 : i32 = (i32(local_place.y));
        var _S223 : i32 = (column_0 & (i32(1)));
        var _S224 : i32 = (column_0 >> (u32(1)));
        halfway_0[i32(0)][_S222][_S223][_S224] = _S217;
        var _S225 : i32 = (i32(local_place.y));
        halfway_0[i32(1)][_S225][_S223][_S224] = _S218;
        var _S226 : i32 = (i32(local_place.y));
        halfway_0[i32(2)][_S226][_S223][_S224] = _S219;
        var _S227 : i32 = (i32(local_place.y));
        halfway_0[i32(3)][_S227][_S223][_S224] = _S220;
        var _S228 : i32 = (i32(local_place.y));
        halfway_0[i32(4)][_S228][_S223][_S224] = _S221;
        column_0 = column_0 + i32(32);
    }
    workgroupBarrier();
    var _S229 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S230 : bool = RWRaster_holds_0((_S229), _S58, _S59);
    if(!_S230)
    {
        return;
    }
    var sums_2 : array<f32, i32(5)>;
    sums_2[i32(0)] = 0.0f;
    sums_2[i32(1)] = 0.0f;
    sums_2[i32(2)] = 0.0f;
    sums_2[i32(3)] = 0.0f;
    sums_2[i32(4)] = 0.0f;
    var _S231 : i32 = (i32(local_place.y));
    var _S232 : i32 = (i32(local_place.x));
    var _S233 : f32 = sums_2[i32(0)] + 0.01759999990463257f * halfway_0[i32(0)][_S231][i32(0)][_S232];
    var _S234 : i32 = (i32(local_place.y));
    var _S235 : i32 = (i32(local_place.x));
    var _S236 : f32 = _S233 + 0.06679999828338623f * halfway_0[i32(0)][_S234][i32(1)][_S235];
    var _S237 : i32 = (i32(local_place.y));
    var _S238 : i32 = (i32(local_place.x));
    var _S239 : f32 = _S236 + 0.1624000072479248f * halfway_0[i32(0)][_S237][i32(0)][_S238 + i32(1)];
    var _S240 : i32 = (i32(local_place.y));
    var _S241 : i32 = (i32(local_place.x));
    var _S242 : f32 = _S239 + 0.2531999945640564f * halfway_0[i32(0)][_S240][i32(1)][_S241 + i32(1)];
    var _S243 : i32 = (i32(local_place.y));
    var _S244 : i32 = (i32(local_place.x));
    var _S245 : f32 = _S242 + 0.2531999945640564f * halfway_0[i32(0)][_S243][i32(0)][_S244 + i32(2)];
    var _S246 : i32 = (i32(local_place.y));
    var _S247 : i32 = (i32(local_place.x));
    var _S248 : f32 = _S245 + 0.1624000072479248f * halfway_0[i32(0)][_S246][i32(1)][_S247 + i32(2)];
    var _S249 : i32 = (i32(local_place.y));
    var _S250 : i32 = (i32(local_place.x));
    var _S251 : f32 = _S248 + 0.06679999828338623f * halfway_0[i32(0)][_S249][i32(0)][_S250 + i32(3)];
    var _S252 : i32 = (i32(local_place.y));
    var _S253 : i32 = (i32(local_place.x));
    sums_2[i32(0)] = _S251 + 0.01759999990463257f * halfway_0[i32(0)][_S252][i32(1)][_S253 + i32(3)];
    var _S254 : i32 = (i32(local_place.y));
    var _S255 : i32 = (i32(local_place.x));
    var _S256 : f32 = sums_2[i32(1)] + 0.01759999990463257f * halfway_0[i32(1)][_S254][i32(0)][_S255];
    var _S257 : i32 = (i32(local_place.y));
    var _S258 : i32 = (i32(local_place.x));
    var _S259 : f32 = _S256 + 0.06679999828338623f * halfway_0[i32(1)][_S257][i32(1)][_S258];
    var _S260 : i32 = (i32(local_place.y));
    var _S261 : i32 = (i32(local_place.x));
    var _S262 : f32 = _S259 + 0.1624000072479248f * halfway_0[i32(1)][_S260][i32(0)][_S261 + i32(1)];
    var _S263 : i32 = (i32(local_place.y));
    var _S264 : i32 = (i32(local_place.x));
    var _S265 : f32 = _S262 + 0.2531999945640564f * halfway_0[i32(1)][_S263][i32(1)][_S264 + i32(1)];
    var _S266 : i32 = (i32(local_place.y));
    var _S267 : i32 = (i32(local_place.x));
    var _S268 : f32 = _S265 + 0.2531999945640564f * halfway_0[i32(1)][_S266][i32(0)][_S267 + i32(2)];
    var _S269 : i32 = (i32(local_place.y));
    var _S270 : i32 = (i32(local_place.x));
    var _S271 : f32 = _S268 + 0.1624000072479248f * halfway_0[i32(1)][_S269][i32(1)][_S270 + i32(2)];
    var _S272 : i32 = (i32(local_place.y));
    var _S273 : i32 = (i32(local_place.x));
    var _S274 : f32 = _S271 + 0.06679999828338623f * halfway_0[i32(1)][_S272][i32(0)][_S273 + i32(3)];
    var _S275 : i32 = (i32(local_place.y));
    var _S276 : i32 = (i32(local_place.x));
    sums_2[i32(1)] = _S274 + 0.01759999990463257f * halfway_0[i32(1)][_S275][i32(1)][_S276 + i32(3)];
    var _S277 : i32 = (i32(local_place.y));
    var _S278 : i32 = (i32(local_place.x));
    var _S279 : f32 = sums_2[i32(2)] + 0.01759999990463257f * halfway_0[i32(2)][_S277][i32(0)][_S278];
    var _S280 : i32 = (i32(local_place.y));
    var _S281 : i32 = (i32(local_place.x));
    var _S282 : f32 = _S279 + 0.06679999828338623f * halfway_0[i32(2)][_S280][i32(1)][_S281];
    var _S283 : i32 = (i32(local_place.y));
    var _S284 : i32 = (i32(local_place.x));
    var _S285 : f32 = _S282 + 0.1624000072479248f * halfway_0[i32(2)][_S283][i32(0)][_S284 + i32(1)];
    var _S286 : i32 = (i32(local_place.y));
    var _S287 : i32 = (i32(local_place.x));
    var _S288 : f32 = _S285 + 0.2531999945640564f * halfway_0[i32(2)][_S286][i32(1)][_S287 + i32(1)];
    var _S289 : i32 = (i32(local_place.y));
    var _S290 : i32 = (i32(local_place.x));
    var _S291 : f32 = _S288 + 0.2531999945640564f * halfway_0[i32(2)][_S289][i32(0)][_S290 + i32(2)];
    var _S292 : i32 = (i32(local_place.y));
    var _S293 : i32 = (i32(local_place.x));
    var _S294 : f32 = _S291 + 0.1624000072479248f * halfway_0[i32(2)][_S292][i32(1)][_S293 + i32(2)];
    var _S295 : i32 = (i32(local_place.y));
    var _S296 : i32 = (i32(local_place.x));
    var _S297 : f32 = _S294 + 0.06679999828338623f * halfway_0[i32(2)][_S295][i32(0)][_S296 + i32(3)];
    var _S298 : i32 = (i32(local_place.y));
    var _S299 : i32 = (i32(local_place.x));
    sums_2[i32(2)] = _S297 + 0.01759999990463257f * halfway_0[i32(2)][_S298][i32(1)][_S299 + i32(3)];
    var _S300 : i32 = (i32(local_place.y));
    var _S301 : i32 = (i32(local_place.x));
    var _S302 : f32 = sums_2[i32(3)] + 0.01759999990463257f * halfway_0[i32(3)][_S300][i32(0)][_S301];
    var _S303 : i32 = (i32(local_place.y));
    var _S304 : i32 = (i32(local_place.x));
    var _S305 : f32 = _S302 + 0.06679999828338623f * halfway_0[i32(3)][_S303][i32(1)][_S304];
    var _S306 : i32 = (i32(local_place.y));
    var _S307 : i32 = (i32(local_place.x));
    var _S308 : f32 = _S305 + 0.1624000072479248f * halfway_0[i32(3)][_S306][i32(0)][_S307 + i32(1)];
    var _S309 : i32 = (i32(local_place.y));
    var _S310 : i32 = (i32(local_place.x));
    var _S311 : f32 = _S308 + 0.2531999945640564f * halfway_0[i32(3)][_S309][i32(1)][_S310 + i32(1)];
    var _S312 : i32 = (i32(local_place.y));
    var _S313 : i32 = (i32(local_place.x));
    var _S314 : f32 = _S311 + 0.2531999945640564f * halfway_0[i32(3)][_S312][i32(0)][_S313 + i32(2)];
    var _S315 : i32 = (i32(local_place.y));
    var _S316 : i32 = (i32(local_place.x));
    var _S317 : f32 = _S314 + 0.1624000072479248f * halfway_0[i32(3)][_S315][i32(1)][_S316 + i32(2)];
    var _S318 : i32 = (i32(local_place.y));
    var _S319 : i32 = (i32(local_place.x));
    var _S320 : f32 = _S317 + 0.06679999828338623f * halfway_0[i32(3)][_S318][i32(0)][_S319 + i32(3)];
    var _S321 : i32 = (i32(local_place.y));
    var _S322 : i32 = (i32(local_place.x));
    sums_2[i32(3)] = _S320 + 0.01759999990463257f * halfway_0[i32(3)][_S321][i32(1)][_S322 + i32(3)];
    var _S323 : i32 = (i32(local_place.y));
    var _S324 : i32 = (i32(local_place.x));
    var _S325 : f32 = sums_2[i32(4)] + 0.01759999990463257f * halfway_0[i32(4)][_S323][i32(0)][_S324];
    var _S326 : i32 = (i32(local_place.y));
    var _S327 : i32 = (i32(local_place.x));
    var _S328 : f32 = _S325 + 0.06679999828338623f * halfway_0[i32(4)][_S326][i32(1)][_S327];
    var _S329 : i32 = (i32(local_place.y));
    var _S330 : i32 = (i32(local_place.x));
    var _S331 : f32 = _S328 + 0.1624000072479248f * halfway_0[i32(4)][_S329][i32(0)][_S330 + i32(1)];
    var _S332 : i32 = (i32(local_place.y));
    var _S333 : i32 = (i32(local_place.x));
    var _S334 : f32 = _S331 + 0.2531999945640564f * halfway_0[i32(4)][_S332][i32(1)][_S333 + i32(1)];
    var _S335 : i32 = (i32(local_place.y));
    var _S336 : i32 = (i32(local_place.x));
    var _S337 : f32 = _S334 + 0.2531999945640564f * halfway_0[i32(4)][_S335][i32(0)][_S336 + i32(2)];
    var _S338 : i32 = (i32(local_place.y));
    var _S339 : i32 = (i32(local_place.x));
    var _S340 : f32 = _S337 + 0.1624000072479248f * halfway_0[i32(4)][_S338][i32(1)][_S339 + i32(2)];
    var _S341 : i32 = (i32(local_place.y));
    var _S342 : i32 = (i32(local_place.x));
    var _S343 : f32 = _S340 + 0.06679999828338623f * halfway_0[i32(4)][_S341][i32(0)][_S342 + i32(3)];
    var _S344 : i32 = (i32(local_place.y));
    var _S345 : i32 = (i32(local_place.x));
    sums_2[i32(4)] = _S343 + 0.01759999990463257f * halfway_0[i32(4)][_S344][i32(1)][_S345 + i32(3)];
    var _S346 : i32 = (_S58 >> (u32(1)));
    var _S347 : i32 = (_S59 >> (u32(1)));
    var _S348 : Raster_std140_1 = entryPointParams_0.means_0;
    var _S349 : vec2<f32> = Raster_at_1((_S348), _S346, _S347);
    var _S350 : vec2<f32> = solve_0(sums_2, fma(_S349.y, 0.05000000074505806f, 0.00009999999747379f));
    var _S351 : i32 = i32(2) * _S59;
    var _S352 : i32 = _S351 - i32(1);
    var lines_0 : array<vec2<f32>, i32(4)>;
    var _S353 : i32 = i32(2) * _S58;
    var _S354 : i32 = _S353 - i32(1);
    var _S355 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S356 : vec2<f32> = Raster_nearest_0((_S355), _S354, _S352);
    var _S357 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S358 : vec2<f32> = Raster_nearest_0((_S357), _S353, _S352);
    var _S359 : i32 = _S353 + i32(1);
    var _S360 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S361 : vec2<f32> = Raster_nearest_0((_S360), _S359, _S352);
    var _S362 : i32 = _S353 + i32(2);
    var _S363 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S364 : vec2<f32> = Raster_nearest_0((_S363), _S362, _S352);
    lines_0[i32(0)] = middle_0(_S356, _S358, _S361, _S364);
    var _S365 : i32 = _S351 + i32(1) - i32(1);
    var _S366 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S367 : vec2<f32> = Raster_nearest_0((_S366), _S354, _S365);
    var _S368 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S369 : vec2<f32> = Raster_nearest_0((_S368), _S353, _S365);
    var _S370 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S371 : vec2<f32> = Raster_nearest_0((_S370), _S359, _S365);
    var _S372 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S373 : vec2<f32> = Raster_nearest_0((_S372), _S362, _S365);
    lines_0[i32(1)] = middle_0(_S367, _S369, _S371, _S373);
    var _S374 : i32 = _S351 + i32(2) - i32(1);
    var _S375 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S376 : vec2<f32> = Raster_nearest_0((_S375), _S354, _S374);
    var _S377 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S378 : vec2<f32> = Raster_nearest_0((_S377), _S353, _S374);
    var _S379 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S380 : vec2<f32> = Raster_nearest_0((_S379), _S359, _S374);
    var _S381 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S382 : vec2<f32> = Raster_nearest_0((_S381), _S362, _S374);
    lines_0[i32(2)] = middle_0(_S376, _S378, _S380, _S382);
    var _S383 : i32 = _S351 + i32(3) - i32(1);
    var _S384 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S385 : vec2<f32> = Raster_nearest_0((_S384), _S354, _S383);
    var _S386 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S387 : vec2<f32> = Raster_nearest_0((_S386), _S353, _S383);
    var _S388 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S389 : vec2<f32> = Raster_nearest_0((_S388), _S359, _S383);
    var _S390 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S391 : vec2<f32> = Raster_nearest_0((_S390), _S362, _S383);
    lines_0[i32(3)] = middle_0(_S385, _S387, _S389, _S391);
    var _S392 : i32 = _S58 - i32(1);
    var _S393 : i32 = _S59 - i32(1);
    var _S394 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S395 : bool = RWRaster_holds_0((_S394), _S392, _S393);
    var _S396 : bool;
    if(!_S395)
    {
        _S396 = true;
    }
    else
    {
        var _S397 : i32 = _S58 + i32(1);
        var _S398 : i32 = _S59 + i32(1);
        var _S399 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S400 : bool = RWRaster_holds_0((_S399), _S397, _S398);
        _S396 = !_S400;
    }
    var _S401 : vec2<f32> = middle_0(lines_0[i32(0)], lines_0[i32(1)], lines_0[i32(2)], lines_0[i32(3)]);
    var _S402 : f32;
    if(_S396)
    {
        _S402 = 0.64999997615814209f;
    }
    else
    {
        _S402 = 1.0f;
    }
    var _S403 : vec2<f32> = _S401 + _S350 * vec2<f32>(_S402);
    var _S404 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S404), _S58, _S59, _S403);
    return;
}
