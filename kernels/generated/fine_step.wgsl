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

fn inner_0( a_1 : vec2<f32>,  b_1 : vec2<f32>) -> f32
{
    return a_1.x * b_1.x + a_1.y * b_1.y;
}

fn squared_0( a_2 : vec2<f32>) -> f32
{
    return inner_0(a_2, a_2);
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

fn inset_px_0( _S50 : Raster_std140_1,  _S51 : vec2<f32>) -> f32
{
    var _S52 : f32 = _S51.x;
    var _S53 : f32 = _S51.y;
    return min(min(_S52, f32(_S50.width_0 - i32(1)) - _S52), min(_S53, f32(_S50.height_0 - i32(1)) - _S53));
}

fn Raster_nearest_1( _S54 : Raster_std140_1,  _S55 : i32,  _S56 : i32) -> vec2<f32>
{
    var _S57 : vec2<f32> = Raster_at_2((_S54), clamp(_S55, i32(0), _S54.width_0 - i32(1)), clamp(_S56, i32(0), _S54.height_0 - i32(1)));
    return _S57;
}

fn flow_between_0( _S58 : Raster_std140_1,  _S59 : vec2<f32>) -> vec2<f32>
{
    var _S60 : vec2<f32> = floor(_S59);
    var _S61 : vec2<i32> = vec2<i32>(_S60);
    var _S62 : vec2<f32> = _S59 - _S60;
    var _S63 : i32 = _S61.x;
    var _S64 : i32 = _S61.y;
    var _S65 : vec2<f32> = Raster_nearest_1((_S58), _S63, _S64);
    var _S66 : i32 = _S63 + i32(1);
    var _S67 : vec2<f32> = Raster_nearest_1((_S58), _S66, _S64);
    var _S68 : vec2<f32> = vec2<f32>(_S62.x);
    var _S69 : vec2<f32> = mix(_S65, _S67, _S68);
    var _S70 : i32 = _S64 + i32(1);
    var _S71 : vec2<f32> = Raster_nearest_1((_S58), _S63, _S70);
    var _S72 : vec2<f32> = Raster_nearest_1((_S58), _S66, _S70);
    return mix(_S69, mix(_S71, _S72, _S68), vec2<f32>(_S62.y));
}

fn continuation_px_0( _S73 : Raster_std140_1,  _S74 : i32,  _S75 : i32) -> vec2<f32>
{
    var _S76 : vec2<f32> = vec2<f32>(2.0f) * vec2<f32>(f32(_S74), f32(_S75)) + vec2<f32>(0.5f);
    var _S77 : f32 = inset_px_0((_S73), _S76);
    if(_S77 >= 24.0f)
    {
        return vec2<f32>(0.0f);
    }
    var _S78 : vec2<f32> = flow_between_0((_S73), _S76);
    var _S79 : vec2<f32> = min(abs(_S78), vec2<f32>(3.0f)) * vec2<f32>(2.66666674613952637f);
    var _S80 : vec2<f32> = vec2<f32>(0.0f);
    var _S81 : vec2<f32> = min(max(_S76, _S79 - min(_S78, _S80)), vec2<f32>(f32(_S73.width_0 - i32(1)), f32(_S73.height_0 - i32(1))) - _S79 - max(_S78, _S80));
    var _S82 : vec2<f32> = _S76 - _S81;
    var _S83 : vec2<f32> = select(vec2<f32>(16.0f), vec2<f32>(-16.0f), _S82 > vec2<f32>(0.0f));
    var _S84 : vec2<f32> = abs(_S82) * vec2<f32>(0.0625f);
    var _S85 : vec2<f32> = flow_between_0((_S73), _S81);
    var _S86 : vec2<f32> = _S85 - _S78;
    var _S87 : vec2<f32> = flow_between_0((_S73), _S81 + vec2<f32>(_S83.x, 0.0f));
    var _S88 : vec2<f32> = _S86 + (_S85 - _S87) * vec2<f32>(_S84.x);
    var _S89 : vec2<f32> = flow_between_0((_S73), _S81 + vec2<f32>(0.0f, _S83.y));
    var _S90 : vec2<f32> = _S88 + (_S85 - _S89) * vec2<f32>(_S84.y);
    return _S90 * vec2<f32>(saturate(2.0f - sqrt(squared_0(_S90)) * 2.0f));
}

fn RWRaster_index_0( _S91 : RWRaster_std140_0,  _S92 : i32,  _S93 : i32) -> i32
{
    return _S91.first_1 + _S93 * _S91.width_1 + _S92;
}

fn RWRaster_put_0( _S94 : RWRaster_std140_0,  _S95 : i32,  _S96 : i32,  _S97 : vec2<f32>)
{
    var _S98 : i32 = RWRaster_index_0((_S94), _S95, _S96);
    entryPointParams_to_values_values_0[_S98] = _S97;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S99 : i32 = thread_x_0();
    var _S100 : i32 = thread_y_0();
    var _S101 : i32 = (i32(block_place.x));
    var _S102 : i32 = i32(2) * _S101 * i32(32) - i32(3);
    var _S103 : i32 = (i32(local_place.x));
    var column_0 : i32 = _S103;
    for(;;)
    {
        if(column_0 < i32(70))
        {
        }
        else
        {
            break;
        }
        var _S104 : i32 = clamp(_S102 + column_0, i32(0), entryPointParams_0.flow_0.width_0 - i32(1));
        var sums_1 : array<f32, i32(5)>;
        sums_1[i32(0)] = 0.0f;
        sums_1[i32(1)] = 0.0f;
        sums_1[i32(2)] = 0.0f;
        sums_1[i32(3)] = 0.0f;
        sums_1[i32(4)] = 0.0f;
        var _S105 : i32 = i32(2) * _S100 - i32(3);
        var _S106 : i32 = clamp(_S105, i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S107 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S108 : vec4<f32> = Raster_at_0((_S107), _S104, _S106);
        var _S109 : i32 = (_S104 >> (u32(2)));
        var _S110 : i32 = (_S106 >> (u32(2)));
        var _S111 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S112 : vec2<f32> = Raster_at_1((_S111), _S109, _S110);
        var _S113 : f32 = _S108.x;
        var _S114 : f32 = _S108.y;
        var _S115 : f32 = fma(fma(_S113, _S113, _S114 * _S114), 0.34999999403953552f, fma(_S112.x, 3.0f, 9.99999997475242708e-07f));
        var _S116 : f32 = _S108.z;
        var _S117 : f32 = ((_S115) / (fma(_S116, _S116, _S115)));
        var _S118 : f32 = 0.01759999990463257f * _S117;
        var _S119 : f32 = _S113 * _S118;
        var _S120 : f32 = _S114 * _S118;
        var _S121 : f32 = sums_1[i32(0)] + _S119 * _S113;
        var _S122 : f32 = sums_1[i32(1)] + _S119 * _S114;
        var _S123 : f32 = sums_1[i32(2)] + _S120 * _S114;
        var _S124 : f32 = sums_1[i32(3)] + _S119 * _S116;
        var _S125 : f32 = sums_1[i32(4)] + _S120 * _S116;
        var _S126 : i32 = clamp(_S105 + i32(1), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S127 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S128 : vec4<f32> = Raster_at_0((_S127), _S104, _S126);
        var _S129 : i32 = (_S126 >> (u32(2)));
        var _S130 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S131 : vec2<f32> = Raster_at_1((_S130), _S109, _S129);
        var _S132 : f32 = _S128.x;
        var _S133 : f32 = _S128.y;
        var _S134 : f32 = fma(fma(_S132, _S132, _S133 * _S133), 0.34999999403953552f, fma(_S131.x, 3.0f, 9.99999997475242708e-07f));
        var _S135 : f32 = _S128.z;
        var _S136 : f32 = ((_S134) / (fma(_S135, _S135, _S134)));
        var _S137 : f32 = 0.06679999828338623f * _S136;
        var _S138 : f32 = _S132 * _S137;
        var _S139 : f32 = _S133 * _S137;
        var _S140 : f32 = _S121 + _S138 * _S132;
        var _S141 : f32 = _S122 + _S138 * _S133;
        var _S142 : f32 = _S123 + _S139 * _S133;
        var _S143 : f32 = _S124 + _S138 * _S135;
        var _S144 : f32 = _S125 + _S139 * _S135;
        var _S145 : i32 = clamp(_S105 + i32(2), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S146 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S147 : vec4<f32> = Raster_at_0((_S146), _S104, _S145);
        var _S148 : i32 = (_S145 >> (u32(2)));
        var _S149 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S150 : vec2<f32> = Raster_at_1((_S149), _S109, _S148);
        var _S151 : f32 = _S147.x;
        var _S152 : f32 = _S147.y;
        var _S153 : f32 = fma(fma(_S151, _S151, _S152 * _S152), 0.34999999403953552f, fma(_S150.x, 3.0f, 9.99999997475242708e-07f));
        var _S154 : f32 = _S147.z;
        var _S155 : f32 = ((_S153) / (fma(_S154, _S154, _S153)));
        var _S156 : f32 = 0.1624000072479248f * _S155;
        var _S157 : f32 = _S151 * _S156;
        var _S158 : f32 = _S152 * _S156;
        var _S159 : f32 = _S140 + _S157 * _S151;
        var _S160 : f32 = _S141 + _S157 * _S152;
        var _S161 : f32 = _S142 + _S158 * _S152;
        var _S162 : f32 = _S143 + _S157 * _S154;
        var _S163 : f32 = _S144 + _S158 * _S154;
        var _S164 : i32 = clamp(_S105 + i32(3), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S165 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S166 : vec4<f32> = Raster_at_0((_S165), _S104, _S164);
        var _S167 : i32 = (_S164 >> (u32(2)));
        var _S168 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S169 : vec2<f32> = Raster_at_1((_S168), _S109, _S167);
        var _S170 : f32 = _S166.x;
        var _S171 : f32 = _S166.y;
        var _S172 : f32 = fma(fma(_S170, _S170, _S171 * _S171), 0.34999999403953552f, fma(_S169.x, 3.0f, 9.99999997475242708e-07f));
        var _S173 : f32 = _S166.z;
        var _S174 : f32 = ((_S172) / (fma(_S173, _S173, _S172)));
        var _S175 : f32 = 0.2531999945640564f * _S174;
        var _S176 : f32 = _S170 * _S175;
        var _S177 : f32 = _S171 * _S175;
        var _S178 : f32 = _S159 + _S176 * _S170;
        var _S179 : f32 = _S160 + _S176 * _S171;
        var _S180 : f32 = _S161 + _S177 * _S171;
        var _S181 : f32 = _S162 + _S176 * _S173;
        var _S182 : f32 = _S163 + _S177 * _S173;
        var _S183 : i32 = clamp(_S105 + i32(4), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S184 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S185 : vec4<f32> = Raster_at_0((_S184), _S104, _S183);
        var _S186 : i32 = (_S183 >> (u32(2)));
        var _S187 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S188 : vec2<f32> = Raster_at_1((_S187), _S109, _S186);
        var _S189 : f32 = _S185.x;
        var _S190 : f32 = _S185.y;
        var _S191 : f32 = fma(fma(_S189, _S189, _S190 * _S190), 0.34999999403953552f, fma(_S188.x, 3.0f, 9.99999997475242708e-07f));
        var _S192 : f32 = _S185.z;
        var _S193 : f32 = ((_S191) / (fma(_S192, _S192, _S191)));
        var _S194 : f32 = 0.2531999945640564f * _S193;
        var _S195 : f32 = _S189 * _S194;
        var _S196 : f32 = _S190 * _S194;
        var _S197 : f32 = _S178 + _S195 * _S189;
        var _S198 : f32 = _S179 + _S195 * _S190;
        var _S199 : f32 = _S180 + _S196 * _S190;
        var _S200 : f32 = _S181 + _S195 * _S192;
        var _S201 : f32 = _S182 + _S196 * _S192;
        var _S202 : i32 = clamp(_S105 + i32(5), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S203 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S204 : vec4<f32> = Raster_at_0((_S203), _S104, _S202);
        var _S205 : i32 = (_S202 >> (u32(2)));
        var _S206 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S207 : vec2<f32> = Raster_at_1((_S206), _S109, _S205);
        var _S208 : f32 = _S204.x;
        var _S209 : f32 = _S204.y;
        var _S210 : f32 = fma(fma(_S208, _S208, _S209 * _S209), 0.34999999403953552f, fma(_S207.x, 3.0f, 9.99999997475242708e-07f));
        var _S211 : f32 = _S204.z;
        var _S212 : f32 = ((_S210) / (fma(_S211, _S211, _S210)));
        var _S213 : f32 = 0.1624000072479248f * _S212;
        var _S214 : f32 = _S208 * _S213;
        var _S215 : f32 = _S209 * _S213;
        var _S216 : f32 = _S197 + _S214 * _S208;
        var _S217 : f32 = _S198 + _S214 * _S209;
        var _S218 : f32 = _S199 + _S215 * _S209;
        var _S219 : f32 = _S200 + _S214 * _S211;
        var _S220 : f32 = _S201 + _S215 * _S211;
        var _S221 : i32 = clamp(_S105 + i32(6), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S222 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S223 : vec4<f32> = Raster_at_0((_S222), _S104, _S221);
        var _S224 : i32 = (_S221 >> (u32(2)));
        var _S225 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S226 : vec2<f32> = Raster_at_1((_S225), _S109, _S224);
        var _S227 : f32 = _S223.x;
        var _S228 : f32 = _S223.y;
        var _S229 : f32 = fma(fma(_S227, _S227, _S228 * _S228), 0.34999999403953552f, fma(_S226.x, 3.0f, 9.99999997475242708e-07f));
        var _S230 : f32 = _S223.z;
        var _S231 : f32 = ((_S229) / (fma(_S230, _S230, _S229)));
        var _S232 : f32 = 0.06679999828338623f * _S231;
        var _S233 : f32 = _S227 * _S232;
        var _S234 : f32 = _S228 * _S232;
        var _S235 : f32 = _S216 + _S233 * _S227;
        var _S236 : f32 = _S217 + _S233 * _S228;
        var _S237 : f32 = _S218 + _S234 * _S228;
        var _S238 : f32 = _S219 + _S233 * _S230;
        var _S239 : f32 = _S220 + _S234 * _S230;
        var _S240 : i32 = clamp(_S105 + i32(7), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S241 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S242 : vec4<f32> = Raster_at_0((_S241), _S104, _S240);
        var _S243 : i32 = (_S240 >> (u32(2)));
        var _S244 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S245 : vec2<f32> = Raster_at_1((_S244), _S109, _S243);
        var _S246 : f32 = _S242.x;
        var _S247 : f32 = _S242.y;
        var _S248 : f32 = fma(fma(_S246, _S246, _S247 * _S247), 0.34999999403953552f, fma(_S245.x, 3.0f, 9.99999997475242708e-07f));
        var _S249 : f32 = _S242.z;
        var _S250 : f32 = ((_S248) / (fma(_S249, _S249, _S248)));
        var _S251 : f32 = 0.01759999990463257f * _S250;
        var _S252 : f32 = _S246 * _S251;
        var _S253 : f32 = _S247 * _S251;
        var _S254 : f32 = _S252 * _S247;
        var _S255 : f32 = _S253 * _S247;
        var _S256 : f32 = _S252 * _S249;
        var _S257 : f32 = _S253 * _S249;
        var _S258 : f32 = _S235 + _S252 * _S246;
        sums_1[i32(0)] = _S258;
        var _S259 : f32 = _S236 + _S254;
        sums_1[i32(1)] = _S259;
        var _S260 : f32 = _S237 + _S255;
        sums_1[i32(2)] = _S260;
        var _S261 : f32 = _S238 + _S256;
        sums_1[i32(3)] = _S261;
        var _S262 : f32 = _S239 + _S257;
        sums_1[i32(4)] = _S262;
        var _S263 : i32 = (i32(local_place.y));
        var _S264 : i32 = (column_0 & (i32(1)));
        var _S265 : i32 = (column_0 >> (u32(1)));
        halfway_0[i32(0)][_S263][_S264][_S265] = _S258;
        var _S266 : i32 = (i32(local_place.y));
        halfway_0[i32(1)][_S266][_S264][_S265] = _S259;
        var _S267 : i32 = (i32(local_place.y));
        halfway_0[i32(2)][_S267][_S264][_S265] = _S260;
        var _S268 : i32 = (i32(local_place.y));
        halfway_0[i32(3)][_S268][_S264][_S265] = _S261;
        var _S269 : i32 = (i32(local_place.y));
        halfway_0[i32(4)][_S269][_S264][_S265] = _S262;
        column_0 = column_0 + i32(32);
    }
    workgroupBarrier();
    var _S270 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S271 : bool = RWRaster_holds_0((_S270), _S99, _S100);
    if(!_S271)
    {
        return;
    }
    var sums_2 : array<f32, i32(5)>;
    sums_2[i32(0)] = 0.0f;
    sums_2[i32(1)] = 0.0f;
    sums_2[i32(2)] = 0.0f;
    sums_2[i32(3)] = 0.0f;
    sums_2[i32(4)] = 0.0f;
    var _S272 : i32 = (i32(local_place.y));
    var _S273 : i32 = (i32(local_place.x));
    var _S274 : f32 = sums_2[i32(0)] + 0.01759999990463257f * halfway_0[i32(0)][_S272][i32(0)][_S273];
    var _S275 : i32 = (i32(local_place.y));
    var _S276 : i32 = (i32(local_place.x));
    var _S277 : f32 = _S274 + 0.06679999828338623f * halfway_0[i32(0)][_S275][i32(1)][_S276];
    var _S278 : i32 = (i32(local_place.y));
    var _S279 : i32 = (i32(local_place.x));
    var _S280 : f32 = _S277 + 0.1624000072479248f * halfway_0[i32(0)][_S278][i32(0)][_S279 + i32(1)];
    var _S281 : i32 = (i32(local_place.y));
    var _S282 : i32 = (i32(local_place.x));
    var _S283 : f32 = _S280 + 0.2531999945640564f * halfway_0[i32(0)][_S281][i32(1)][_S282 + i32(1)];
    var _S284 : i32 = (i32(local_place.y));
    var _S285 : i32 = (i32(local_place.x));
    var _S286 : f32 = _S283 + 0.2531999945640564f * halfway_0[i32(0)][_S284][i32(0)][_S285 + i32(2)];
    var _S287 : i32 = (i32(local_place.y));
    var _S288 : i32 = (i32(local_place.x));
    var _S289 : f32 = _S286 + 0.1624000072479248f * halfway_0[i32(0)][_S287][i32(1)][_S288 + i32(2)];
    var _S290 : i32 = (i32(local_place.y));
    var _S291 : i32 = (i32(local_place.x));
    var _S292 : f32 = _S289 + 0.06679999828338623f * halfway_0[i32(0)][_S290][i32(0)][_S291 + i32(3)];
    var _S293 : i32 = (i32(local_place.y));
    var _S294 : i32 = (i32(local_place.x));
    sums_2[i32(0)] = _S292 + 0.01759999990463257f * halfway_0[i32(0)][_S293][i32(1)][_S294 + i32(3)];
    var _S295 : i32 = (i32(local_place.y));
    var _S296 : i32 = (i32(local_place.x));
    var _S297 : f32 = sums_2[i32(1)] + 0.01759999990463257f * halfway_0[i32(1)][_S295][i32(0)][_S296];
    var _S298 : i32 = (i32(local_place.y));
    var _S299 : i32 = (i32(local_place.x));
    var _S300 : f32 = _S297 + 0.06679999828338623f * halfway_0[i32(1)][_S298][i32(1)][_S299];
    var _S301 : i32 = (i32(local_place.y));
    var _S302 : i32 = (i32(local_place.x));
    var _S303 : f32 = _S300 + 0.1624000072479248f * halfway_0[i32(1)][_S301][i32(0)][_S302 + i32(1)];
    var _S304 : i32 = (i32(local_place.y));
    var _S305 : i32 = (i32(local_place.x));
    var _S306 : f32 = _S303 + 0.2531999945640564f * halfway_0[i32(1)][_S304][i32(1)][_S305 + i32(1)];
    var _S307 : i32 = (i32(local_place.y));
    var _S308 : i32 = (i32(local_place.x));
    var _S309 : f32 = _S306 + 0.2531999945640564f * halfway_0[i32(1)][_S307][i32(0)][_S308 + i32(2)];
    var _S310 : i32 = (i32(local_place.y));
    var _S311 : i32 = (i32(local_place.x));
    var _S312 : f32 = _S309 + 0.1624000072479248f * halfway_0[i32(1)][_S310][i32(1)][_S311 + i32(2)];
    var _S313 : i32 = (i32(local_place.y));
    var _S314 : i32 = (i32(local_place.x));
    var _S315 : f32 = _S312 + 0.06679999828338623f * halfway_0[i32(1)][_S313][i32(0)][_S314 + i32(3)];
    var _S316 : i32 = (i32(local_place.y));
    var _S317 : i32 = (i32(local_place.x));
    sums_2[i32(1)] = _S315 + 0.01759999990463257f * halfway_0[i32(1)][_S316][i32(1)][_S317 + i32(3)];
    var _S318 : i32 = (i32(local_place.y));
    var _S319 : i32 = (i32(local_place.x));
    var _S320 : f32 = sums_2[i32(2)] + 0.01759999990463257f * halfway_0[i32(2)][_S318][i32(0)][_S319];
    var _S321 : i32 = (i32(local_place.y));
    var _S322 : i32 = (i32(local_place.x));
    var _S323 : f32 = _S320 + 0.06679999828338623f * halfway_0[i32(2)][_S321][i32(1)][_S322];
    var _S324 : i32 = (i32(local_place.y));
    var _S325 : i32 = (i32(local_place.x));
    var _S326 : f32 = _S323 + 0.1624000072479248f * halfway_0[i32(2)][_S324][i32(0)][_S325 + i32(1)];
    var _S327 : i32 = (i32(local_place.y));
    var _S328 : i32 = (i32(local_place.x));
    var _S329 : f32 = _S326 + 0.2531999945640564f * halfway_0[i32(2)][_S327][i32(1)][_S328 + i32(1)];
    var _S330 : i32 = (i32(local_place.y));
    var _S331 : i32 = (i32(local_place.x));
    var _S332 : f32 = _S329 + 0.2531999945640564f * halfway_0[i32(2)][_S330][i32(0)][_S331 + i32(2)];
    var _S333 : i32 = (i32(local_place.y));
    var _S334 : i32 = (i32(local_place.x));
    var _S335 : f32 = _S332 + 0.1624000072479248f * halfway_0[i32(2)][_S333][i32(1)][_S334 + i32(2)];
    var _S336 : i32 = (i32(local_place.y));
    var _S337 : i32 = (i32(local_place.x));
    var _S338 : f32 = _S335 + 0.06679999828338623f * halfway_0[i32(2)][_S336][i32(0)][_S337 + i32(3)];
    var _S339 : i32 = (i32(local_place.y));
    var _S340 : i32 = (i32(local_place.x));
    sums_2[i32(2)] = _S338 + 0.01759999990463257f * halfway_0[i32(2)][_S339][i32(1)][_S340 + i32(3)];
    var _S341 : i32 = (i32(local_place.y));
    var _S342 : i32 = (i32(local_place.x));
    var _S343 : f32 = sums_2[i32(3)] + 0.01759999990463257f * halfway_0[i32(3)][_S341][i32(0)][_S342];
    var _S344 : i32 = (i32(local_place.y));
    var _S345 : i32 = (i32(local_place.x));
    var _S346 : f32 = _S343 + 0.06679999828338623f * halfway_0[i32(3)][_S344][i32(1)][_S345];
    var _S347 : i32 = (i32(local_place.y));
    var _S348 : i32 = (i32(local_place.x));
    var _S349 : f32 = _S346 + 0.1624000072479248f * halfway_0[i32(3)][_S347][i32(0)][_S348 + i32(1)];
    var _S350 : i32 = (i32(local_place.y));
    var _S351 : i32 = (i32(local_place.x));
    var _S352 : f32 = _S349 + 0.2531999945640564f * halfway_0[i32(3)][_S350][i32(1)][_S351 + i32(1)];
    var _S353 : i32 = (i32(local_place.y));
    var _S354 : i32 = (i32(local_place.x));
    var _S355 : f32 = _S352 + 0.2531999945640564f * halfway_0[i32(3)][_S353][i32(0)][_S354 + i32(2)];
    var _S356 : i32 = (i32(local_place.y));
    var _S357 : i32 = (i32(local_place.x));
    var _S358 : f32 = _S355 + 0.1624000072479248f * halfway_0[i32(3)][_S356][i32(1)][_S357 + i32(2)];
    var _S359 : i32 = (i32(local_place.y));
    var _S360 : i32 = (i32(local_place.x));
    var _S361 : f32 = _S358 + 0.06679999828338623f * halfway_0[i32(3)][_S359][i32(0)][_S360 + i32(3)];
    var _S362 : i32 = (i32(local_place.y));
    var _S363 : i32 = (i32(local_place.x));
    sums_2[i32(3)] = _S361 + 0.01759999990463257f * halfway_0[i32(3)][_S362][i32(1)][_S363 + i32(3)];
    var _S364 : i32 = (i32(local_place.y));
    var _S365 : i32 = (i32(local_place.x));
    var _S366 : f32 = sums_2[i32(4)] + 0.01759999990463257f * halfway_0[i32(4)][_S364][i32(0)][_S365];
    var _S367 : i32 = (i32(local_place.y));
    var _S368 : i32 = (i32(local_place.x));
    var _S369 : f32 = _S366 + 0.06679999828338623f * halfway_0[i32(4)][_S367][i32(1)][_S368];
    var _S370 : i32 = (i32(local_place.y));
    var _S371 : i32 = (i32(local_place.x));
    var _S372 : f32 = _S369 + 0.1624000072479248f * halfway_0[i32(4)][_S370][i32(0)][_S371 + i32(1)];
    var _S373 : i32 = (i32(local_place.y));
    var _S374 : i32 = (i32(local_place.x));
    var _S375 : f32 = _S372 + 0.2531999945640564f * halfway_0[i32(4)][_S373][i32(1)][_S374 + i32(1)];
    var _S376 : i32 = (i32(local_place.y));
    var _S377 : i32 = (i32(local_place.x));
    var _S378 : f32 = _S375 + 0.2531999945640564f * halfway_0[i32(4)][_S376][i32(0)][_S377 + i32(2)];
    var _S379 : i32 = (i32(local_place.y));
    var _S380 : i32 = (i32(local_place.x));
    var _S381 : f32 = _S378 + 0.1624000072479248f * halfway_0[i32(4)][_S379][i32(1)][_S380 + i32(2)];
    var _S382 : i32 = (i32(local_place.y));
    var _S383 : i32 = (i32(local_place.x));
    var _S384 : f32 = _S381 + 0.06679999828338623f * halfway_0[i32(4)][_S382][i32(0)][_S383 + i32(3)];
    var _S385 : i32 = (i32(local_place.y));
    var _S386 : i32 = (i32(local_place.x));
    sums_2[i32(4)] = _S384 + 0.01759999990463257f * halfway_0[i32(4)][_S385][i32(1)][_S386 + i32(3)];
    var _S387 : i32 = (_S99 >> (u32(1)));
    var _S388 : i32 = (_S100 >> (u32(1)));
    var _S389 : Raster_std140_1 = entryPointParams_0.means_0;
    var _S390 : vec2<f32> = Raster_at_1((_S389), _S387, _S388);
    var _S391 : vec2<f32> = solve_0(sums_2, fma(_S390.y, 0.05000000074505806f, 0.00009999999747379f));
    var _S392 : i32 = i32(2) * _S100;
    var _S393 : i32 = _S392 - i32(1);
    var lines_0 : array<vec2<f32>, i32(4)>;
    var _S394 : i32 = i32(2) * _S99;
    var _S395 : i32 = _S394 - i32(1);
    var _S396 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S397 : vec2<f32> = Raster_nearest_0((_S396), _S395, _S393);
    var _S398 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S399 : vec2<f32> = Raster_nearest_0((_S398), _S394, _S393);
    var _S400 : i32 = _S394 + i32(1);
    var _S401 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S402 : vec2<f32> = Raster_nearest_0((_S401), _S400, _S393);
    var _S403 : i32 = _S394 + i32(2);
    var _S404 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S405 : vec2<f32> = Raster_nearest_0((_S404), _S403, _S393);
    lines_0[i32(0)] = middle_0(_S397, _S399, _S402, _S405);
    var _S406 : i32 = _S392 + i32(1) - i32(1);
    var _S407 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S408 : vec2<f32> = Raster_nearest_0((_S407), _S395, _S406);
    var _S409 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S410 : vec2<f32> = Raster_nearest_0((_S409), _S394, _S406);
    var _S411 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S412 : vec2<f32> = Raster_nearest_0((_S411), _S400, _S406);
    var _S413 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S414 : vec2<f32> = Raster_nearest_0((_S413), _S403, _S406);
    lines_0[i32(1)] = middle_0(_S408, _S410, _S412, _S414);
    var _S415 : i32 = _S392 + i32(2) - i32(1);
    var _S416 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S417 : vec2<f32> = Raster_nearest_0((_S416), _S395, _S415);
    var _S418 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S419 : vec2<f32> = Raster_nearest_0((_S418), _S394, _S415);
    var _S420 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S421 : vec2<f32> = Raster_nearest_0((_S420), _S400, _S415);
    var _S422 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S423 : vec2<f32> = Raster_nearest_0((_S422), _S403, _S415);
    lines_0[i32(2)] = middle_0(_S417, _S419, _S421, _S423);
    var _S424 : i32 = _S392 + i32(3) - i32(1);
    var _S425 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S426 : vec2<f32> = Raster_nearest_0((_S425), _S395, _S424);
    var _S427 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S428 : vec2<f32> = Raster_nearest_0((_S427), _S394, _S424);
    var _S429 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S430 : vec2<f32> = Raster_nearest_0((_S429), _S400, _S424);
    var _S431 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S432 : vec2<f32> = Raster_nearest_0((_S431), _S403, _S424);
    lines_0[i32(3)] = middle_0(_S426, _S428, _S430, _S432);
    var _S433 : i32 = _S99 - i32(1);
    var _S434 : i32 = _S100 - i32(1);
    var _S435 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S436 : bool = RWRaster_holds_0((_S435), _S433, _S434);
    var _S437 : bool;
    if(!_S436)
    {
        _S437 = true;
    }
    else
    {
        var _S438 : i32 = _S99 + i32(1);
        var _S439 : i32 = _S100 + i32(1);
        var _S440 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S441 : bool = RWRaster_holds_0((_S440), _S438, _S439);
        _S437 = !_S441;
    }
    var _S442 : vec2<f32> = middle_0(lines_0[i32(0)], lines_0[i32(1)], lines_0[i32(2)], lines_0[i32(3)]);
    var _S443 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S444 : vec2<f32> = continuation_px_0((_S443), _S99, _S100);
    var _S445 : vec2<f32> = _S442 + _S444;
    var _S446 : f32;
    if(_S437)
    {
        _S446 = 0.64999997615814209f;
    }
    else
    {
        _S446 = 1.0f;
    }
    var _S447 : vec2<f32> = _S445 + _S391 * vec2<f32>(_S446);
    var _S448 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S448), _S99, _S100, _S447);
    return;
}
