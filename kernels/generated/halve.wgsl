// lanes: 1
// Generated from kernels/pyramid.slang. Do not edit it.
struct RWValues_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_0 : i32,
    @align(8) height_0 : i32,
    @align(4) pitch_0 : i32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct RWPlane_std140_0
{
    @align(16) values_0 : RWValues_std140_1,
    @align(16) shape_0 : PlaneShape_std140_0,
};

struct EntryPointParams_std140_0
{
    @align(16) pairs_0 : RWValues_std140_0,
    @align(16) fine_0 : PlaneShape_std140_0,
    @align(16) coarse_0 : RWPlane_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_pairs_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_coarse_values_values_0 : array<f32>;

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

fn PlaneShape_index_0( this_0 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn RWValues_operatorx5Bx5D_get_0( _S9 : RWValues_std140_0,  _S10 : i32) -> vec2<f32>
{
    return entryPointParams_pairs_values_0[_S10];
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S11 : RWPlane_std140_0 = entryPointParams_0.coarse_0;
    var _S12 : RWPlane_std140_0 = entryPointParams_0.coarse_0;
    var _S13 : i32 = thread_x_0();
    var _S14 : i32 = _S13 - i32(16);
    var _S15 : i32 = thread_y_0();
    var _S16 : i32 = _S15 * i32(2) - i32(16);
    var _S17 : i32 = _S12.shape_0.height_0 - i32(1);
    var _S18 : i32 = i32(2) * clamp(_S14, i32(0), _S11.shape_0.width_0 - i32(1));
    var _S19 : i32 = i32(2) * clamp(_S16, i32(0), _S17);
    var _S20 : i32 = _S19 - i32(1);
    var _S21 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S22 : i32 = PlaneShape_index_0((_S21), _S18, _S20);
    var _S23 : i32 = (_S22 >> (u32(1)));
    var lines_0 : array<f32, i32(4)>;
    var _S24 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S25 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S24), _S23);
    var _S26 : f32 = _S25.x;
    var _S27 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S28 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S27), _S23);
    var _S29 : f32 = _S26 + _S28.y;
    var _S30 : i32 = _S23 - i32(1);
    var _S31 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S32 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S31), _S30);
    var _S33 : f32 = _S32.y;
    var _S34 : i32 = _S23 + i32(1);
    var _S35 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S36 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S35), _S34);
    var _S37 : f32 = fma(_S29, 3.0f, _S33 + _S36.x);
    lines_0[i32(0)] = _S37;
    var _S38 : i32 = _S19 + i32(1) - i32(1);
    var _S39 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S40 : i32 = PlaneShape_index_0((_S39), _S18, _S38);
    var _S41 : i32 = (_S40 >> (u32(1)));
    var _S42 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S43 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S42), _S41);
    var _S44 : f32 = _S43.x;
    var _S45 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S46 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S45), _S41);
    var _S47 : f32 = _S44 + _S46.y;
    var _S48 : i32 = _S41 - i32(1);
    var _S49 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S50 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S49), _S48);
    var _S51 : f32 = _S50.y;
    var _S52 : i32 = _S41 + i32(1);
    var _S53 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S54 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S53), _S52);
    var _S55 : f32 = fma(_S47, 3.0f, _S51 + _S54.x);
    lines_0[i32(1)] = _S55;
    var _S56 : i32 = _S19 + i32(2) - i32(1);
    var _S57 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S58 : i32 = PlaneShape_index_0((_S57), _S18, _S56);
    var _S59 : i32 = (_S58 >> (u32(1)));
    var _S60 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S61 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S60), _S59);
    var _S62 : f32 = _S61.x;
    var _S63 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S64 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S63), _S59);
    var _S65 : f32 = _S62 + _S64.y;
    var _S66 : i32 = _S59 - i32(1);
    var _S67 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S68 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S67), _S66);
    var _S69 : f32 = _S68.y;
    var _S70 : i32 = _S59 + i32(1);
    var _S71 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S72 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S71), _S70);
    var _S73 : f32 = fma(_S65, 3.0f, _S69 + _S72.x);
    lines_0[i32(2)] = _S73;
    var _S74 : i32 = _S19 + i32(3) - i32(1);
    var _S75 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S76 : i32 = PlaneShape_index_0((_S75), _S18, _S74);
    var _S77 : i32 = (_S76 >> (u32(1)));
    var _S78 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S79 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S78), _S77);
    var _S80 : f32 = _S79.x;
    var _S81 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S82 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S81), _S77);
    var _S83 : f32 = _S80 + _S82.y;
    var _S84 : i32 = _S77 - i32(1);
    var _S85 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S86 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S85), _S84);
    var _S87 : f32 = _S86.y;
    var _S88 : i32 = _S77 + i32(1);
    var _S89 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S90 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S89), _S88);
    var _S91 : f32 = fma(_S83, 3.0f, _S87 + _S90.x);
    lines_0[i32(3)] = _S91;
    var values_1 : array<f32, i32(2)>;
    values_1[i32(0)] = fma(_S55 + _S73, 3.0f, _S37 + _S91) * 0.015625f;
    var _S92 : i32 = _S16 + i32(1);
    var _S93 : i32 = i32(2) * clamp(_S92, i32(0), _S17);
    var _S94 : i32 = _S93 - i32(1);
    var _S95 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S96 : i32 = PlaneShape_index_0((_S95), _S18, _S94);
    var _S97 : i32 = (_S96 >> (u32(1)));
    var lines_1 : array<f32, i32(4)>;
    var _S98 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S99 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S98), _S97);
    var _S100 : f32 = _S99.x;
    var _S101 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S102 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S101), _S97);
    var _S103 : f32 = _S100 + _S102.y;
    var _S104 : i32 = _S97 - i32(1);
    var _S105 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S106 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S105), _S104);
    var _S107 : f32 = _S106.y;
    var _S108 : i32 = _S97 + i32(1);
    var _S109 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S110 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S109), _S108);
    var _S111 : f32 = fma(_S103, 3.0f, _S107 + _S110.x);
    lines_1[i32(0)] = _S111;
    var _S112 : i32 = _S93 + i32(1) - i32(1);
    var _S113 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S114 : i32 = PlaneShape_index_0((_S113), _S18, _S112);
    var _S115 : i32 = (_S114 >> (u32(1)));
    var _S116 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S117 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S116), _S115);
    var _S118 : f32 = _S117.x;
    var _S119 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S120 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S119), _S115);
    var _S121 : f32 = _S118 + _S120.y;
    var _S122 : i32 = _S115 - i32(1);
    var _S123 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S124 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S123), _S122);
    var _S125 : f32 = _S124.y;
    var _S126 : i32 = _S115 + i32(1);
    var _S127 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S128 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S127), _S126);
    var _S129 : f32 = fma(_S121, 3.0f, _S125 + _S128.x);
    lines_1[i32(1)] = _S129;
    var _S130 : i32 = _S93 + i32(2) - i32(1);
    var _S131 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S132 : i32 = PlaneShape_index_0((_S131), _S18, _S130);
    var _S133 : i32 = (_S132 >> (u32(1)));
    var _S134 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S135 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S134), _S133);
    var _S136 : f32 = _S135.x;
    var _S137 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S138 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S137), _S133);
    var _S139 : f32 = _S136 + _S138.y;
    var _S140 : i32 = _S133 - i32(1);
    var _S141 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S142 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S141), _S140);
    var _S143 : f32 = _S142.y;
    var _S144 : i32 = _S133 + i32(1);
    var _S145 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S146 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S145), _S144);
    var _S147 : f32 = fma(_S139, 3.0f, _S143 + _S146.x);
    lines_1[i32(2)] = _S147;
    var _S148 : i32 = _S93 + i32(3) - i32(1);
    var _S149 : PlaneShape_std140_0 = entryPointParams_0.fine_0;
    var _S150 : i32 = PlaneShape_index_0((_S149), _S18, _S148);
    var _S151 : i32 = (_S150 >> (u32(1)));
    var _S152 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S153 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S152), _S151);
    var _S154 : f32 = _S153.x;
    var _S155 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S156 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S155), _S151);
    var _S157 : f32 = _S154 + _S156.y;
    var _S158 : i32 = _S151 - i32(1);
    var _S159 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S160 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S159), _S158);
    var _S161 : f32 = _S160.y;
    var _S162 : i32 = _S151 + i32(1);
    var _S163 : RWValues_std140_0 = entryPointParams_0.pairs_0;
    var _S164 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S163), _S162);
    var _S165 : f32 = fma(_S157, 3.0f, _S161 + _S164.x);
    lines_1[i32(3)] = _S165;
    values_1[i32(1)] = fma(_S129 + _S147, 3.0f, _S111 + _S165) * 0.015625f;
    var _S166 : bool = _S14 < (_S11.shape_0.width_0 + i32(16));
    var _S167 : bool;
    if(_S166)
    {
        _S167 = _S16 < (_S12.shape_0.height_0 + i32(16));
    }
    else
    {
        _S167 = false;
    }
    if(_S167)
    {
        var _S168 : RWPlane_std140_0 = entryPointParams_0.coarse_0;
        var _S169 : i32 = PlaneShape_index_0((_S168.shape_0), _S14, _S16);
        entryPointParams_coarse_values_values_0[_S169] = values_1[i32(0)];
    }
    if(_S166)
    {
        _S167 = _S92 < (_S12.shape_0.height_0 + i32(16));
    }
    else
    {
        _S167 = false;
    }
    if(_S167)
    {
        var _S170 : RWPlane_std140_0 = entryPointParams_0.coarse_0;
        var _S171 : i32 = PlaneShape_index_0((_S170.shape_0), _S14, _S92);
        entryPointParams_coarse_values_values_0[_S171] = values_1[i32(1)];
    }
    return;
}
