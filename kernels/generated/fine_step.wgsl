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
    var _S76 : vec2<f32> = vec2<f32>(2.0f);
    var _S77 : vec2<f32> = vec2<f32>(0.5f);
    var _S78 : vec2<f32> = _S76 * vec2<f32>(f32(_S74), f32(_S75)) + _S77;
    var _S79 : f32 = inset_px_0((_S73), _S78);
    if(_S79 >= 24.0f)
    {
        return vec2<f32>(0.0f);
    }
    var _S80 : vec2<f32> = flow_between_0((_S73), _S78);
    var _S81 : vec2<f32> = min(abs(_S80), vec2<f32>(3.0f)) * vec2<f32>(2.66666674613952637f);
    var _S82 : vec2<f32> = vec2<f32>(0.0f);
    var _S83 : vec2<f32> = min(max(_S78, _S81 - min(_S80, _S82)), vec2<f32>(f32(_S73.width_0 - i32(1)), f32(_S73.height_0 - i32(1))) - _S81 - max(_S80, _S82));
    var _S84 : vec2<f32> = flow_between_0((_S73), _S83);
    var _S85 : vec2<f32> = _S84 - _S80;
    var _S86 : f32 = _S78[i32(0)] - _S83[i32(0)];
    const _S87 : vec2<f32> = vec2<f32>(1.0f, 0.0f);
    var _S88 : f32;
    if(_S86 > 0.0f)
    {
        _S88 = -16.0f;
    }
    else
    {
        _S88 = 16.0f;
    }
    var _S89 : vec2<f32> = _S87 * vec2<f32>(_S88);
    var _S90 : vec2<f32> = flow_between_0((_S73), _S83 + _S89);
    var _S91 : vec2<f32> = flow_between_0((_S73), _S83 + _S77 * _S89);
    var _S92 : f32 = abs(_S86);
    var change_px_0 : vec2<f32> = _S85 + (_S84 - _S90) * vec2<f32>((_S92 / 16.0f));
    var _S93 : vec2<f32> = (_S84 - _S76 * _S91 + _S90) * vec2<f32>(min(_S92, 1.0f));
    var _S94 : f32 = _S78[i32(1)] - _S83[i32(1)];
    const _S95 : vec2<f32> = vec2<f32>(0.0f, 1.0f);
    if(_S94 > 0.0f)
    {
        _S88 = -16.0f;
    }
    else
    {
        _S88 = 16.0f;
    }
    var _S96 : vec2<f32> = _S95 * vec2<f32>(_S88);
    var _S97 : vec2<f32> = flow_between_0((_S73), _S83 + _S96);
    var _S98 : vec2<f32> = flow_between_0((_S73), _S83 + _S77 * _S96);
    var _S99 : f32 = abs(_S94);
    var change_px_1 : vec2<f32> = change_px_0 + (_S84 - _S97) * vec2<f32>((_S99 / 16.0f));
    var bend_px_0 : vec2<f32> = _S93 + (_S84 - _S76 * _S98 + _S97) * vec2<f32>(min(_S99, 1.0f));
    return change_px_1 * vec2<f32>(saturate(2.0f - max(sqrt(squared_0(change_px_1)) / 0.5f, sqrt(squared_0(bend_px_0)) / 0.10000000149011612f)));
}

fn RWRaster_index_0( _S100 : RWRaster_std140_0,  _S101 : i32,  _S102 : i32) -> i32
{
    return _S100.first_1 + _S102 * _S100.width_1 + _S101;
}

fn RWRaster_put_0( _S103 : RWRaster_std140_0,  _S104 : i32,  _S105 : i32,  _S106 : vec2<f32>)
{
    var _S107 : i32 = RWRaster_index_0((_S103), _S104, _S105);
    entryPointParams_to_values_values_0[_S107] = _S106;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S108 : i32 = thread_x_0();
    var _S109 : i32 = thread_y_0();
    var _S110 : i32 = (i32(block_place.x));
    var _S111 : i32 = i32(2) * _S110 * i32(32) - i32(3);
    var _S112 : i32 = (i32(local_place.x));
    var column_0 : i32 = _S112;
    for(;;)
    {
        if(column_0 < i32(70))
        {
        }
        else
        {
            break;
        }
        var _S113 : i32 = clamp(_S111 + column_0, i32(0), entryPointParams_0.flow_0.width_0 - i32(1));
        var sums_1 : array<f32, i32(5)>;
        sums_1[i32(0)] = 0.0f;
        sums_1[i32(1)] = 0.0f;
        sums_1[i32(2)] = 0.0f;
        sums_1[i32(3)] = 0.0f;
        sums_1[i32(4)] = 0.0f;
        var _S114 : i32 = i32(2) * _S109 - i32(3);
        var _S115 : i32 = clamp(_S114, i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S116 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S117 : vec4<f32> = Raster_at_0((_S116), _S113, _S115);
        var _S118 : i32 = (_S113 >> (u32(2)));
        var _S119 : i32 = (_S115 >> (u32(2)));
        var _S120 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S121 : vec2<f32> = Raster_at_1((_S120), _S118, _S119);
        var _S122 : f32 = _S117.x;
        var _S123 : f32 = _S117.y;
        var _S124 : f32 = fma(fma(_S122, _S122, _S123 * _S123), 0.34999999403953552f, fma(_S121.x, 3.0f, 9.99999997475242708e-07f));
        var _S125 : f32 = _S117.z;
        var _S126 : f32 = ((_S124) / (fma(_S125, _S125, _S124)));
        var _S127 : f32 = 0.01759999990463257f * _S126;
        var _S128 : f32 = _S122 * _S127;
        var _S129 : f32 = _S123 * _S127;
        var _S130 : f32 = sums_1[i32(0)] + _S128 * _S122;
        var _S131 : f32 = sums_1[i32(1)] + _S128 * _S123;
        var _S132 : f32 = sums_1[i32(2)] + _S129 * _S123;
        var _S133 : f32 = sums_1[i32(3)] + _S128 * _S125;
        var _S134 : f32 = sums_1[i32(4)] + _S129 * _S125;
        var _S135 : i32 = clamp(_S114 + i32(1), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S136 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S137 : vec4<f32> = Raster_at_0((_S136), _S113, _S135);
        var _S138 : i32 = (_S135 >> (u32(2)));
        var _S139 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S140 : vec2<f32> = Raster_at_1((_S139), _S118, _S138);
        var _S141 : f32 = _S137.x;
        var _S142 : f32 = _S137.y;
        var _S143 : f32 = fma(fma(_S141, _S141, _S142 * _S142), 0.34999999403953552f, fma(_S140.x, 3.0f, 9.99999997475242708e-07f));
        var _S144 : f32 = _S137.z;
        var _S145 : f32 = ((_S143) / (fma(_S144, _S144, _S143)));
        var _S146 : f32 = 0.06679999828338623f * _S145;
        var _S147 : f32 = _S141 * _S146;
        var _S148 : f32 = _S142 * _S146;
        var _S149 : f32 = _S130 + _S147 * _S141;
        var _S150 : f32 = _S131 + _S147 * _S142;
        var _S151 : f32 = _S132 + _S148 * _S142;
        var _S152 : f32 = _S133 + _S147 * _S144;
        var _S153 : f32 = _S134 + _S148 * _S144;
        var _S154 : i32 = clamp(_S114 + i32(2), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S155 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S156 : vec4<f32> = Raster_at_0((_S155), _S113, _S154);
        var _S157 : i32 = (_S154 >> (u32(2)));
        var _S158 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S159 : vec2<f32> = Raster_at_1((_S158), _S118, _S157);
        var _S160 : f32 = _S156.x;
        var _S161 : f32 = _S156.y;
        var _S162 : f32 = fma(fma(_S160, _S160, _S161 * _S161), 0.34999999403953552f, fma(_S159.x, 3.0f, 9.99999997475242708e-07f));
        var _S163 : f32 = _S156.z;
        var _S164 : f32 = ((_S162) / (fma(_S163, _S163, _S162)));
        var _S165 : f32 = 0.1624000072479248f * _S164;
        var _S166 : f32 = _S160 * _S165;
        var _S167 : f32 = _S161 * _S165;
        var _S168 : f32 = _S149 + _S166 * _S160;
        var _S169 : f32 = _S150 + _S166 * _S161;
        var _S170 : f32 = _S151 + _S167 * _S161;
        var _S171 : f32 = _S152 + _S166 * _S163;
        var _S172 : f32 = _S153 + _S167 * _S163;
        var _S173 : i32 = clamp(_S114 + i32(3), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S174 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S175 : vec4<f32> = Raster_at_0((_S174), _S113, _S173);
        var _S176 : i32 = (_S173 >> (u32(2)));
        var _S177 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S178 : vec2<f32> = Raster_at_1((_S177), _S118, _S176);
        var _S179 : f32 = _S175.x;
        var _S180 : f32 = _S175.y;
        var _S181 : f32 = fma(fma(_S179, _S179, _S180 * _S180), 0.34999999403953552f, fma(_S178.x, 3.0f, 9.99999997475242708e-07f));
        var _S182 : f32 = _S175.z;
        var _S183 : f32 = ((_S181) / (fma(_S182, _S182, _S181)));
        var _S184 : f32 = 0.2531999945640564f * _S183;
        var _S185 : f32 = _S179 * _S184;
        var _S186 : f32 = _S180 * _S184;
        var _S187 : f32 = _S168 + _S185 * _S179;
        var _S188 : f32 = _S169 + _S185 * _S180;
        var _S189 : f32 = _S170 + _S186 * _S180;
        var _S190 : f32 = _S171 + _S185 * _S182;
        var _S191 : f32 = _S172 + _S186 * _S182;
        var _S192 : i32 = clamp(_S114 + i32(4), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S193 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S194 : vec4<f32> = Raster_at_0((_S193), _S113, _S192);
        var _S195 : i32 = (_S192 >> (u32(2)));
        var _S196 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S197 : vec2<f32> = Raster_at_1((_S196), _S118, _S195);
        var _S198 : f32 = _S194.x;
        var _S199 : f32 = _S194.y;
        var _S200 : f32 = fma(fma(_S198, _S198, _S199 * _S199), 0.34999999403953552f, fma(_S197.x, 3.0f, 9.99999997475242708e-07f));
        var _S201 : f32 = _S194.z;
        var _S202 : f32 = ((_S200) / (fma(_S201, _S201, _S200)));
        var _S203 : f32 = 0.2531999945640564f * _S202;
        var _S204 : f32 = _S198 * _S203;
        var _S205 : f32 = _S199 * _S203;
        var _S206 : f32 = _S187 + _S204 * _S198;
        var _S207 : f32 = _S188 + _S204 * _S199;
        var _S208 : f32 = _S189 + _S205 * _S199;
        var _S209 : f32 = _S190 + _S204 * _S201;
        var _S210 : f32 = _S191 + _S205 * _S201;
        var _S211 : i32 = clamp(_S114 + i32(5), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S212 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S213 : vec4<f32> = Raster_at_0((_S212), _S113, _S211);
        var _S214 : i32 = (_S211 >> (u32(2)));
        var _S215 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S216 : vec2<f32> = Raster_at_1((_S215), _S118, _S214);
        var _S217 : f32 = _S213.x;
        var _S218 : f32 = _S213.y;
        var _S219 : f32 = fma(fma(_S217, _S217, _S218 * _S218), 0.34999999403953552f, fma(_S216.x, 3.0f, 9.99999997475242708e-07f));
        var _S220 : f32 = _S213.z;
        var _S221 : f32 = ((_S219) / (fma(_S220, _S220, _S219)));
        var _S222 : f32 = 0.1624000072479248f * _S221;
        var _S223 : f32 = _S217 * _S222;
        var _S224 : f32 = _S218 * _S222;
        var _S225 : f32 = _S206 + _S223 * _S217;
        var _S226 : f32 = _S207 + _S223 * _S218;
        var _S227 : f32 = _S208 + _S224 * _S218;
        var _S228 : f32 = _S209 + _S223 * _S220;
        var _S229 : f32 = _S210 + _S224 * _S220;
        var _S230 : i32 = clamp(_S114 + i32(6), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S231 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S232 : vec4<f32> = Raster_at_0((_S231), _S113, _S230);
        var _S233 : i32 = (_S230 >> (u32(2)));
        var _S234 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S235 : vec2<f32> = Raster_at_1((_S234), _S118, _S233);
        var _S236 : f32 = _S232.x;
        var _S237 : f32 = _S232.y;
        var _S238 : f32 = fma(fma(_S236, _S236, _S237 * _S237), 0.34999999403953552f, fma(_S235.x, 3.0f, 9.99999997475242708e-07f));
        var _S239 : f32 = _S232.z;
        var _S240 : f32 = ((_S238) / (fma(_S239, _S239, _S238)));
        var _S241 : f32 = 0.06679999828338623f * _S240;
        var _S242 : f32 = _S236 * _S241;
        var _S243 : f32 = _S237 * _S241;
        var _S244 : f32 = _S225 + _S242 * _S236;
        var _S245 : f32 = _S226 + _S242 * _S237;
        var _S246 : f32 = _S227 + _S243 * _S237;
        var _S247 : f32 = _S228 + _S242 * _S239;
        var _S248 : f32 = _S229 + _S243 * _S239;
        var _S249 : i32 = clamp(_S114 + i32(7), i32(0), entryPointParams_0.flow_0.height_0 - i32(1));
        var _S250 : Raster_std140_0 = entryPointParams_0.derivatives_0;
        var _S251 : vec4<f32> = Raster_at_0((_S250), _S113, _S249);
        var _S252 : i32 = (_S249 >> (u32(2)));
        var _S253 : Raster_std140_1 = entryPointParams_0.means_0;
        var _S254 : vec2<f32> = Raster_at_1((_S253), _S118, _S252);
        var _S255 : f32 = _S251.x;
        var _S256 : f32 = _S251.y;
        var _S257 : f32 = fma(fma(_S255, _S255, _S256 * _S256), 0.34999999403953552f, fma(_S254.x, 3.0f, 9.99999997475242708e-07f));
        var _S258 : f32 = _S251.z;
        var _S259 : f32 = ((_S257) / (fma(_S258, _S258, _S257)));
        var _S260 : f32 = 0.01759999990463257f * _S259;
        var _S261 : f32 = _S255 * _S260;
        var _S262 : f32 = _S256 * _S260;
        var _S263 : f32 = _S261 * _S256;
        var _S264 : f32 = _S262 * _S256;
        var _S265 : f32 = _S261 * _S258;
        var _S266 : f32 = _S262 * _S258;
        var _S267 : f32 = _S244 + _S261 * _S255;
        sums_1[i32(0)] = _S267;
        var _S268 : f32 = _S245 + _S263;
        sums_1[i32(1)] = _S268;
        var _S269 : f32 = _S246 + _S264;
        sums_1[i32(2)] = _S269;
        var _S270 : f32 = _S247 + _S265;
        sums_1[i32(3)] = _S270;
        var _S271 : f32 = _S248 + _S266;
        sums_1[i32(4)] = _S271;
        var _S272 : i32 = (i32(local_place.y));
        var _S273 : i32 = (column_0 & (i32(1)));
        var _S274 : i32 = (column_0 >> (u32(1)));
        halfway_0[i32(0)][_S272][_S273][_S274] = _S267;
        var _S275 : i32 = (i32(local_place.y));
        halfway_0[i32(1)][_S275][_S273][_S274] = _S268;
        var _S276 : i32 = (i32(local_place.y));
        halfway_0[i32(2)][_S276][_S273][_S274] = _S269;
        var _S277 : i32 = (i32(local_place.y));
        halfway_0[i32(3)][_S277][_S273][_S274] = _S270;
        var _S278 : i32 = (i32(local_place.y));
        halfway_0[i32(4)][_S278][_S273][_S274] = _S271;
        column_0 = column_0 + i32(32);
    }
    workgroupBarrier();
    var _S279 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S280 : bool = RWRaster_holds_0((_S279), _S108, _S109);
    if(!_S280)
    {
        return;
    }
    var sums_2 : array<f32, i32(5)>;
    sums_2[i32(0)] = 0.0f;
    sums_2[i32(1)] = 0.0f;
    sums_2[i32(2)] = 0.0f;
    sums_2[i32(3)] = 0.0f;
    sums_2[i32(4)] = 0.0f;
    var _S281 : i32 = (i32(local_place.y));
    var _S282 : i32 = (i32(local_place.x));
    var _S283 : f32 = sums_2[i32(0)] + 0.01759999990463257f * halfway_0[i32(0)][_S281][i32(0)][_S282];
    var _S284 : i32 = (i32(local_place.y));
    var _S285 : i32 = (i32(local_place.x));
    var _S286 : f32 = _S283 + 0.06679999828338623f * halfway_0[i32(0)][_S284][i32(1)][_S285];
    var _S287 : i32 = (i32(local_place.y));
    var _S288 : i32 = (i32(local_place.x));
    var _S289 : f32 = _S286 + 0.1624000072479248f * halfway_0[i32(0)][_S287][i32(0)][_S288 + i32(1)];
    var _S290 : i32 = (i32(local_place.y));
    var _S291 : i32 = (i32(local_place.x));
    var _S292 : f32 = _S289 + 0.2531999945640564f * halfway_0[i32(0)][_S290][i32(1)][_S291 + i32(1)];
    var _S293 : i32 = (i32(local_place.y));
    var _S294 : i32 = (i32(local_place.x));
    var _S295 : f32 = _S292 + 0.2531999945640564f * halfway_0[i32(0)][_S293][i32(0)][_S294 + i32(2)];
    var _S296 : i32 = (i32(local_place.y));
    var _S297 : i32 = (i32(local_place.x));
    var _S298 : f32 = _S295 + 0.1624000072479248f * halfway_0[i32(0)][_S296][i32(1)][_S297 + i32(2)];
    var _S299 : i32 = (i32(local_place.y));
    var _S300 : i32 = (i32(local_place.x));
    var _S301 : f32 = _S298 + 0.06679999828338623f * halfway_0[i32(0)][_S299][i32(0)][_S300 + i32(3)];
    var _S302 : i32 = (i32(local_place.y));
    var _S303 : i32 = (i32(local_place.x));
    sums_2[i32(0)] = _S301 + 0.01759999990463257f * halfway_0[i32(0)][_S302][i32(1)][_S303 + i32(3)];
    var _S304 : i32 = (i32(local_place.y));
    var _S305 : i32 = (i32(local_place.x));
    var _S306 : f32 = sums_2[i32(1)] + 0.01759999990463257f * halfway_0[i32(1)][_S304][i32(0)][_S305];
    var _S307 : i32 = (i32(local_place.y));
    var _S308 : i32 = (i32(local_place.x));
    var _S309 : f32 = _S306 + 0.06679999828338623f * halfway_0[i32(1)][_S307][i32(1)][_S308];
    var _S310 : i32 = (i32(local_place.y));
    var _S311 : i32 = (i32(local_place.x));
    var _S312 : f32 = _S309 + 0.1624000072479248f * halfway_0[i32(1)][_S310][i32(0)][_S311 + i32(1)];
    var _S313 : i32 = (i32(local_place.y));
    var _S314 : i32 = (i32(local_place.x));
    var _S315 : f32 = _S312 + 0.2531999945640564f * halfway_0[i32(1)][_S313][i32(1)][_S314 + i32(1)];
    var _S316 : i32 = (i32(local_place.y));
    var _S317 : i32 = (i32(local_place.x));
    var _S318 : f32 = _S315 + 0.2531999945640564f * halfway_0[i32(1)][_S316][i32(0)][_S317 + i32(2)];
    var _S319 : i32 = (i32(local_place.y));
    var _S320 : i32 = (i32(local_place.x));
    var _S321 : f32 = _S318 + 0.1624000072479248f * halfway_0[i32(1)][_S319][i32(1)][_S320 + i32(2)];
    var _S322 : i32 = (i32(local_place.y));
    var _S323 : i32 = (i32(local_place.x));
    var _S324 : f32 = _S321 + 0.06679999828338623f * halfway_0[i32(1)][_S322][i32(0)][_S323 + i32(3)];
    var _S325 : i32 = (i32(local_place.y));
    var _S326 : i32 = (i32(local_place.x));
    sums_2[i32(1)] = _S324 + 0.01759999990463257f * halfway_0[i32(1)][_S325][i32(1)][_S326 + i32(3)];
    var _S327 : i32 = (i32(local_place.y));
    var _S328 : i32 = (i32(local_place.x));
    var _S329 : f32 = sums_2[i32(2)] + 0.01759999990463257f * halfway_0[i32(2)][_S327][i32(0)][_S328];
    var _S330 : i32 = (i32(local_place.y));
    var _S331 : i32 = (i32(local_place.x));
    var _S332 : f32 = _S329 + 0.06679999828338623f * halfway_0[i32(2)][_S330][i32(1)][_S331];
    var _S333 : i32 = (i32(local_place.y));
    var _S334 : i32 = (i32(local_place.x));
    var _S335 : f32 = _S332 + 0.1624000072479248f * halfway_0[i32(2)][_S333][i32(0)][_S334 + i32(1)];
    var _S336 : i32 = (i32(local_place.y));
    var _S337 : i32 = (i32(local_place.x));
    var _S338 : f32 = _S335 + 0.2531999945640564f * halfway_0[i32(2)][_S336][i32(1)][_S337 + i32(1)];
    var _S339 : i32 = (i32(local_place.y));
    var _S340 : i32 = (i32(local_place.x));
    var _S341 : f32 = _S338 + 0.2531999945640564f * halfway_0[i32(2)][_S339][i32(0)][_S340 + i32(2)];
    var _S342 : i32 = (i32(local_place.y));
    var _S343 : i32 = (i32(local_place.x));
    var _S344 : f32 = _S341 + 0.1624000072479248f * halfway_0[i32(2)][_S342][i32(1)][_S343 + i32(2)];
    var _S345 : i32 = (i32(local_place.y));
    var _S346 : i32 = (i32(local_place.x));
    var _S347 : f32 = _S344 + 0.06679999828338623f * halfway_0[i32(2)][_S345][i32(0)][_S346 + i32(3)];
    var _S348 : i32 = (i32(local_place.y));
    var _S349 : i32 = (i32(local_place.x));
    sums_2[i32(2)] = _S347 + 0.01759999990463257f * halfway_0[i32(2)][_S348][i32(1)][_S349 + i32(3)];
    var _S350 : i32 = (i32(local_place.y));
    var _S351 : i32 = (i32(local_place.x));
    var _S352 : f32 = sums_2[i32(3)] + 0.01759999990463257f * halfway_0[i32(3)][_S350][i32(0)][_S351];
    var _S353 : i32 = (i32(local_place.y));
    var _S354 : i32 = (i32(local_place.x));
    var _S355 : f32 = _S352 + 0.06679999828338623f * halfway_0[i32(3)][_S353][i32(1)][_S354];
    var _S356 : i32 = (i32(local_place.y));
    var _S357 : i32 = (i32(local_place.x));
    var _S358 : f32 = _S355 + 0.1624000072479248f * halfway_0[i32(3)][_S356][i32(0)][_S357 + i32(1)];
    var _S359 : i32 = (i32(local_place.y));
    var _S360 : i32 = (i32(local_place.x));
    var _S361 : f32 = _S358 + 0.2531999945640564f * halfway_0[i32(3)][_S359][i32(1)][_S360 + i32(1)];
    var _S362 : i32 = (i32(local_place.y));
    var _S363 : i32 = (i32(local_place.x));
    var _S364 : f32 = _S361 + 0.2531999945640564f * halfway_0[i32(3)][_S362][i32(0)][_S363 + i32(2)];
    var _S365 : i32 = (i32(local_place.y));
    var _S366 : i32 = (i32(local_place.x));
    var _S367 : f32 = _S364 + 0.1624000072479248f * halfway_0[i32(3)][_S365][i32(1)][_S366 + i32(2)];
    var _S368 : i32 = (i32(local_place.y));
    var _S369 : i32 = (i32(local_place.x));
    var _S370 : f32 = _S367 + 0.06679999828338623f * halfway_0[i32(3)][_S368][i32(0)][_S369 + i32(3)];
    var _S371 : i32 = (i32(local_place.y));
    var _S372 : i32 = (i32(local_place.x));
    sums_2[i32(3)] = _S370 + 0.01759999990463257f * halfway_0[i32(3)][_S371][i32(1)][_S372 + i32(3)];
    var _S373 : i32 = (i32(local_place.y));
    var _S374 : i32 = (i32(local_place.x));
    var _S375 : f32 = sums_2[i32(4)] + 0.01759999990463257f * halfway_0[i32(4)][_S373][i32(0)][_S374];
    var _S376 : i32 = (i32(local_place.y));
    var _S377 : i32 = (i32(local_place.x));
    var _S378 : f32 = _S375 + 0.06679999828338623f * halfway_0[i32(4)][_S376][i32(1)][_S377];
    var _S379 : i32 = (i32(local_place.y));
    var _S380 : i32 = (i32(local_place.x));
    var _S381 : f32 = _S378 + 0.1624000072479248f * halfway_0[i32(4)][_S379][i32(0)][_S380 + i32(1)];
    var _S382 : i32 = (i32(local_place.y));
    var _S383 : i32 = (i32(local_place.x));
    var _S384 : f32 = _S381 + 0.2531999945640564f * halfway_0[i32(4)][_S382][i32(1)][_S383 + i32(1)];
    var _S385 : i32 = (i32(local_place.y));
    var _S386 : i32 = (i32(local_place.x));
    var _S387 : f32 = _S384 + 0.2531999945640564f * halfway_0[i32(4)][_S385][i32(0)][_S386 + i32(2)];
    var _S388 : i32 = (i32(local_place.y));
    var _S389 : i32 = (i32(local_place.x));
    var _S390 : f32 = _S387 + 0.1624000072479248f * halfway_0[i32(4)][_S388][i32(1)][_S389 + i32(2)];
    var _S391 : i32 = (i32(local_place.y));
    var _S392 : i32 = (i32(local_place.x));
    var _S393 : f32 = _S390 + 0.06679999828338623f * halfway_0[i32(4)][_S391][i32(0)][_S392 + i32(3)];
    var _S394 : i32 = (i32(local_place.y));
    var _S395 : i32 = (i32(local_place.x));
    sums_2[i32(4)] = _S393 + 0.01759999990463257f * halfway_0[i32(4)][_S394][i32(1)][_S395 + i32(3)];
    var _S396 : i32 = (_S108 >> (u32(1)));
    var _S397 : i32 = (_S109 >> (u32(1)));
    var _S398 : Raster_std140_1 = entryPointParams_0.means_0;
    var _S399 : vec2<f32> = Raster_at_1((_S398), _S396, _S397);
    var _S400 : vec2<f32> = solve_0(sums_2, fma(_S399.y, 0.05000000074505806f, 0.00009999999747379f));
    var _S401 : i32 = i32(2) * _S109;
    var _S402 : i32 = _S401 - i32(1);
    var lines_0 : array<vec2<f32>, i32(4)>;
    var _S403 : i32 = i32(2) * _S108;
    var _S404 : i32 = _S403 - i32(1);
    var _S405 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S406 : vec2<f32> = Raster_nearest_0((_S405), _S404, _S402);
    var _S407 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S408 : vec2<f32> = Raster_nearest_0((_S407), _S403, _S402);
    var _S409 : i32 = _S403 + i32(1);
    var _S410 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S411 : vec2<f32> = Raster_nearest_0((_S410), _S409, _S402);
    var _S412 : i32 = _S403 + i32(2);
    var _S413 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S414 : vec2<f32> = Raster_nearest_0((_S413), _S412, _S402);
    lines_0[i32(0)] = middle_0(_S406, _S408, _S411, _S414);
    var _S415 : i32 = _S401 + i32(1) - i32(1);
    var _S416 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S417 : vec2<f32> = Raster_nearest_0((_S416), _S404, _S415);
    var _S418 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S419 : vec2<f32> = Raster_nearest_0((_S418), _S403, _S415);
    var _S420 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S421 : vec2<f32> = Raster_nearest_0((_S420), _S409, _S415);
    var _S422 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S423 : vec2<f32> = Raster_nearest_0((_S422), _S412, _S415);
    lines_0[i32(1)] = middle_0(_S417, _S419, _S421, _S423);
    var _S424 : i32 = _S401 + i32(2) - i32(1);
    var _S425 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S426 : vec2<f32> = Raster_nearest_0((_S425), _S404, _S424);
    var _S427 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S428 : vec2<f32> = Raster_nearest_0((_S427), _S403, _S424);
    var _S429 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S430 : vec2<f32> = Raster_nearest_0((_S429), _S409, _S424);
    var _S431 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S432 : vec2<f32> = Raster_nearest_0((_S431), _S412, _S424);
    lines_0[i32(2)] = middle_0(_S426, _S428, _S430, _S432);
    var _S433 : i32 = _S401 + i32(3) - i32(1);
    var _S434 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S435 : vec2<f32> = Raster_nearest_0((_S434), _S404, _S433);
    var _S436 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S437 : vec2<f32> = Raster_nearest_0((_S436), _S403, _S433);
    var _S438 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S439 : vec2<f32> = Raster_nearest_0((_S438), _S409, _S433);
    var _S440 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S441 : vec2<f32> = Raster_nearest_0((_S440), _S412, _S433);
    lines_0[i32(3)] = middle_0(_S435, _S437, _S439, _S441);
    var _S442 : i32 = _S108 - i32(1);
    var _S443 : i32 = _S109 - i32(1);
    var _S444 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S445 : bool = RWRaster_holds_0((_S444), _S442, _S443);
    var _S446 : bool;
    if(!_S445)
    {
        _S446 = true;
    }
    else
    {
        var _S447 : i32 = _S108 + i32(1);
        var _S448 : i32 = _S109 + i32(1);
        var _S449 : RWRaster_std140_0 = entryPointParams_0.to_0;
        var _S450 : bool = RWRaster_holds_0((_S449), _S447, _S448);
        _S446 = !_S450;
    }
    var _S451 : vec2<f32> = middle_0(lines_0[i32(0)], lines_0[i32(1)], lines_0[i32(2)], lines_0[i32(3)]);
    var _S452 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S453 : vec2<f32> = continuation_px_0((_S452), _S108, _S109);
    var _S454 : vec2<f32> = _S451 + _S453;
    var _S455 : f32;
    if(_S446)
    {
        _S455 = 0.64999997615814209f;
    }
    else
    {
        _S455 = 1.0f;
    }
    var _S456 : vec2<f32> = _S454 + _S400 * vec2<f32>(_S455);
    var _S457 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S457), _S108, _S109, _S456);
    return;
}
