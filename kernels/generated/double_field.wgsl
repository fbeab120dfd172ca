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
    @align(16) from_0 : Raster_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_from_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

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

fn quarter_way_0( behind_0 : vec2<f32>,  near_0 : vec2<f32>,  far_0 : vec2<f32>,  beyond_0 : vec2<f32>) -> vec2<f32>
{
    return near_0 + ((far_0 - near_0) * vec2<f32>(29.0f) - (behind_0 - near_0) * vec2<f32>(9.0f) - (beyond_0 - near_0) * vec2<f32>(3.0f)) * vec2<f32>(0.0078125f);
}

fn Raster_holds_0( _S9 : Raster_std140_0,  _S10 : i32,  _S11 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S10), u32(_S11)) < vec2<u32>(u32(_S9.width_0), u32(_S9.height_0)))));
}

fn Raster_index_0( _S12 : Raster_std140_0,  _S13 : i32,  _S14 : i32) -> i32
{
    return _S12.first_0 + _S14 * _S12.width_0 + _S13;
}

fn Values_operatorx5Bx5D_get_0( _S15 : Values_std140_0,  _S16 : i32) -> vec2<f32>
{
    return entryPointParams_from_values_values_0[_S16];
}

fn Raster_at_0( _S17 : Raster_std140_0,  _S18 : i32,  _S19 : i32) -> vec2<f32>
{
    var _S20 : i32 = Raster_index_0((_S17), _S18, _S19);
    var _S21 : Values_std140_0 = _S17.values_0;
    var _S22 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S21), _S20);
    return _S22;
}

fn Raster_nearest_0( _S23 : Raster_std140_0,  _S24 : i32,  _S25 : i32) -> vec2<f32>
{
    var _S26 : vec2<f32> = Raster_at_0((_S23), clamp(_S24, i32(0), _S23.width_0 - i32(1)), clamp(_S25, i32(0), _S23.height_0 - i32(1)));
    return _S26;
}

fn RWRaster_holds_0( _S27 : RWRaster_std140_0,  _S28 : i32,  _S29 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S28), u32(_S29)) < vec2<u32>(u32(_S27.width_1), u32(_S27.height_1)))));
}

fn RWRaster_index_0( _S30 : RWRaster_std140_0,  _S31 : i32,  _S32 : i32) -> i32
{
    return _S30.first_1 + _S32 * _S30.width_1 + _S31;
}

fn RWRaster_put_0( _S33 : RWRaster_std140_0,  _S34 : i32,  _S35 : i32,  _S36 : vec2<f32>)
{
    var _S37 : i32 = RWRaster_index_0((_S33), _S34, _S35);
    entryPointParams_to_values_values_0[_S37] = _S36;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S38 : i32 = thread_x_0();
    var _S39 : i32 = thread_y_0();
    var _S40 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S41 : bool = Raster_holds_0((_S40), _S38, _S39);
    if(!_S41)
    {
        return;
    }
    var lines_0 : array<array<vec2<f32>, i32(5)>, i32(2)>;
    var column_0 : array<vec2<f32>, i32(5)>;
    var _S42 : i32 = _S38 - i32(2);
    var _S43 : i32 = _S39 - i32(2);
    var _S44 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S45 : vec2<f32> = Raster_nearest_0((_S44), _S42, _S43);
    column_0[i32(0)] = _S45;
    var _S46 : i32 = _S39 + i32(1) - i32(2);
    var _S47 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S48 : vec2<f32> = Raster_nearest_0((_S47), _S42, _S46);
    column_0[i32(1)] = _S48;
    var _S49 : i32 = _S39 + i32(2) - i32(2);
    var _S50 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S51 : vec2<f32> = Raster_nearest_0((_S50), _S42, _S49);
    column_0[i32(2)] = _S51;
    var _S52 : i32 = _S39 + i32(3) - i32(2);
    var _S53 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S54 : vec2<f32> = Raster_nearest_0((_S53), _S42, _S52);
    column_0[i32(3)] = _S54;
    var _S55 : i32 = _S39 + i32(4) - i32(2);
    var _S56 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S57 : vec2<f32> = Raster_nearest_0((_S56), _S42, _S55);
    column_0[i32(4)] = _S57;
    lines_0[i32(0)][i32(0)] = quarter_way_0(_S54, _S51, _S48, _S45);
    lines_0[i32(1)][i32(0)] = quarter_way_0(_S48, _S51, _S54, _S57);
    var column_1 : array<vec2<f32>, i32(5)>;
    var _S58 : i32 = _S38 + i32(1) - i32(2);
    var _S59 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S60 : vec2<f32> = Raster_nearest_0((_S59), _S58, _S43);
    column_1[i32(0)] = _S60;
    var _S61 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S62 : vec2<f32> = Raster_nearest_0((_S61), _S58, _S46);
    column_1[i32(1)] = _S62;
    var _S63 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S64 : vec2<f32> = Raster_nearest_0((_S63), _S58, _S49);
    column_1[i32(2)] = _S64;
    var _S65 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S66 : vec2<f32> = Raster_nearest_0((_S65), _S58, _S52);
    column_1[i32(3)] = _S66;
    var _S67 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S68 : vec2<f32> = Raster_nearest_0((_S67), _S58, _S55);
    column_1[i32(4)] = _S68;
    lines_0[i32(0)][i32(1)] = quarter_way_0(_S66, _S64, _S62, _S60);
    lines_0[i32(1)][i32(1)] = quarter_way_0(_S62, _S64, _S66, _S68);
    var column_2 : array<vec2<f32>, i32(5)>;
    var _S69 : i32 = _S38 + i32(2) - i32(2);
    var _S70 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S71 : vec2<f32> = Raster_nearest_0((_S70), _S69, _S43);
    column_2[i32(0)] = _S71;
    var _S72 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S73 : vec2<f32> = Raster_nearest_0((_S72), _S69, _S46);
    column_2[i32(1)] = _S73;
    var _S74 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S75 : vec2<f32> = Raster_nearest_0((_S74), _S69, _S49);
    column_2[i32(2)] = _S75;
    var _S76 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S77 : vec2<f32> = Raster_nearest_0((_S76), _S69, _S52);
    column_2[i32(3)] = _S77;
    var _S78 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S79 : vec2<f32> = Raster_nearest_0((_S78), _S69, _S55);
    column_2[i32(4)] = _S79;
    lines_0[i32(0)][i32(2)] = quarter_way_0(_S77, _S75, _S73, _S71);
    lines_0[i32(1)][i32(2)] = quarter_way_0(_S73, _S75, _S77, _S79);
    var column_3 : array<vec2<f32>, i32(5)>;
    var _S80 : i32 = _S38 + i32(3) - i32(2);
    var _S81 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S82 : vec2<f32> = Raster_nearest_0((_S81), _S80, _S43);
    column_3[i32(0)] = _S82;
    var _S83 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S84 : vec2<f32> = Raster_nearest_0((_S83), _S80, _S46);
    column_3[i32(1)] = _S84;
    var _S85 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S86 : vec2<f32> = Raster_nearest_0((_S85), _S80, _S49);
    column_3[i32(2)] = _S86;
    var _S87 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S88 : vec2<f32> = Raster_nearest_0((_S87), _S80, _S52);
    column_3[i32(3)] = _S88;
    var _S89 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S90 : vec2<f32> = Raster_nearest_0((_S89), _S80, _S55);
    column_3[i32(4)] = _S90;
    lines_0[i32(0)][i32(3)] = quarter_way_0(_S88, _S86, _S84, _S82);
    lines_0[i32(1)][i32(3)] = quarter_way_0(_S84, _S86, _S88, _S90);
    var column_4 : array<vec2<f32>, i32(5)>;
    var _S91 : i32 = _S38 + i32(4) - i32(2);
    var _S92 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S93 : vec2<f32> = Raster_nearest_0((_S92), _S91, _S43);
    column_4[i32(0)] = _S93;
    var _S94 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S95 : vec2<f32> = Raster_nearest_0((_S94), _S91, _S46);
    column_4[i32(1)] = _S95;
    var _S96 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S97 : vec2<f32> = Raster_nearest_0((_S96), _S91, _S49);
    column_4[i32(2)] = _S97;
    var _S98 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S99 : vec2<f32> = Raster_nearest_0((_S98), _S91, _S52);
    column_4[i32(3)] = _S99;
    var _S100 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S101 : vec2<f32> = Raster_nearest_0((_S100), _S91, _S55);
    column_4[i32(4)] = _S101;
    lines_0[i32(0)][i32(4)] = quarter_way_0(_S99, _S97, _S95, _S93);
    lines_0[i32(1)][i32(4)] = quarter_way_0(_S95, _S97, _S99, _S101);
    var _S102 : i32 = i32(2) * _S38;
    var _S103 : i32 = i32(2) * _S39;
    var _S104 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S105 : bool = RWRaster_holds_0((_S104), _S102, _S103);
    if(_S105)
    {
        var _S106 : vec2<f32> = quarter_way_0(lines_0[i32(0)][i32(3)], lines_0[i32(0)][i32(2)], lines_0[i32(0)][i32(1)], lines_0[i32(0)][i32(0)]);
        var _S107 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S107), _S102, _S103, _S106);
    }
    var _S108 : i32 = _S102 + i32(1);
    var _S109 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S110 : bool = RWRaster_holds_0((_S109), _S108, _S103);
    if(_S110)
    {
        var _S111 : vec2<f32> = quarter_way_0(lines_0[i32(0)][i32(1)], lines_0[i32(0)][i32(2)], lines_0[i32(0)][i32(3)], lines_0[i32(0)][i32(4)]);
        var _S112 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S112), _S108, _S103, _S111);
    }
    var _S113 : i32 = _S103 + i32(1);
    var _S114 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S115 : bool = RWRaster_holds_0((_S114), _S102, _S113);
    if(_S115)
    {
        var _S116 : vec2<f32> = quarter_way_0(lines_0[i32(1)][i32(3)], lines_0[i32(1)][i32(2)], lines_0[i32(1)][i32(1)], lines_0[i32(1)][i32(0)]);
        var _S117 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S117), _S102, _S113, _S116);
    }
    var _S118 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S119 : bool = RWRaster_holds_0((_S118), _S108, _S113);
    if(_S119)
    {
        var _S120 : vec2<f32> = quarter_way_0(lines_0[i32(1)][i32(1)], lines_0[i32(1)][i32(2)], lines_0[i32(1)][i32(3)], lines_0[i32(1)][i32(4)]);
        var _S121 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S121), _S108, _S113, _S120);
    }
    return;
}
