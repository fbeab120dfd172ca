// lanes: 1
// Generated from kernels/enlarge.slang. Do not edit it.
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

struct EntryPointParams_std140_0
{
    @align(16) flow_0 : Raster_std140_0,
    @align(16) confidence_0 : Raster_std140_1,
    @align(16) level_0 : i32,
    @align(4) confidence_level_0 : i32,
    @align(16) to_flow_0 : RWRaster_std140_0,
    @align(16) to_confidence_0 : RWRaster_std140_1,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_confidence_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_confidence_values_values_0 : array<f32>;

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

fn RWRaster_holds_0( _S9 : RWRaster_std140_0,  _S10 : i32,  _S11 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S10), u32(_S11)) < vec2<u32>(u32(_S9.width_1), u32(_S9.height_1)))));
}

fn Raster_index_0( _S12 : Raster_std140_0,  _S13 : i32,  _S14 : i32) -> i32
{
    return _S12.first_0 + _S14 * _S12.width_0 + _S13;
}

fn Values_operatorx5Bx5D_get_0( _S15 : Values_std140_0,  _S16 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S16];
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

fn line_at_0( _S27 : Raster_std140_0,  _S28 : i32,  _S29 : f32,  _S30 : i32) -> vec2<f32>
{
    var _S31 : vec2<f32> = Raster_nearest_0((_S27), _S28, _S30);
    var _S32 : vec2<f32> = Raster_nearest_0((_S27), _S28 + i32(1), _S30);
    return _S31 + (_S32 - _S31) * vec2<f32>(_S29);
}

fn RWRaster_index_0( _S33 : RWRaster_std140_0,  _S34 : i32,  _S35 : i32) -> i32
{
    return _S33.first_1 + _S35 * _S33.width_1 + _S34;
}

fn RWRaster_put_0( _S36 : RWRaster_std140_0,  _S37 : i32,  _S38 : i32,  _S39 : vec2<f32>)
{
    var _S40 : i32 = RWRaster_index_0((_S36), _S37, _S38);
    entryPointParams_to_flow_values_values_0[_S40] = _S39;
    return;
}

fn Raster_index_1( _S41 : Raster_std140_1,  _S42 : i32,  _S43 : i32) -> i32
{
    return _S41.first_0 + _S43 * _S41.width_0 + _S42;
}

fn Values_operatorx5Bx5D_get_1( _S44 : Values_std140_1,  _S45 : i32) -> f32
{
    return entryPointParams_confidence_values_values_0[_S45];
}

fn Raster_at_1( _S46 : Raster_std140_1,  _S47 : i32,  _S48 : i32) -> f32
{
    var _S49 : i32 = Raster_index_1((_S46), _S47, _S48);
    var _S50 : Values_std140_1 = _S46.values_0;
    var _S51 : f32 = Values_operatorx5Bx5D_get_1((_S50), _S49);
    return _S51;
}

fn Raster_nearest_1( _S52 : Raster_std140_1,  _S53 : i32,  _S54 : i32) -> f32
{
    var _S55 : f32 = Raster_at_1((_S52), clamp(_S53, i32(0), _S52.width_0 - i32(1)), clamp(_S54, i32(0), _S52.height_0 - i32(1)));
    return _S55;
}

fn line_at_1( _S56 : Raster_std140_1,  _S57 : i32,  _S58 : f32,  _S59 : i32) -> f32
{
    var _S60 : f32 = Raster_nearest_1((_S56), _S57, _S59);
    var _S61 : f32 = Raster_nearest_1((_S56), _S57 + i32(1), _S59);
    return _S60 + (_S61 - _S60) * _S58;
}

fn RWRaster_index_1( _S62 : RWRaster_std140_1,  _S63 : i32,  _S64 : i32) -> i32
{
    return _S62.first_1 + _S64 * _S62.width_1 + _S63;
}

fn RWRaster_put_1( _S65 : RWRaster_std140_1,  _S66 : i32,  _S67 : i32,  _S68 : f32)
{
    var _S69 : i32 = RWRaster_index_1((_S65), _S66, _S67);
    entryPointParams_to_confidence_values_values_0[_S69] = _S68;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S70 : i32 = thread_x_0();
    var _S71 : i32 = thread_y_0();
    var _S72 : i32 = _S71 * i32(8);
    var _S73 : RWRaster_std140_0 = entryPointParams_0.to_flow_0;
    var _S74 : bool = RWRaster_holds_0((_S73), _S70, _S72);
    if(!_S74)
    {
        return;
    }
    var _S75 : f32 = f32((i32(1) << (u32(entryPointParams_0.level_0))));
    var _S76 : Raster_std140_0 = entryPointParams_0.flow_0;
    var _S77 : i32 = entryPointParams_0.level_0;
    var _S78 : RWRaster_std140_0 = entryPointParams_0.to_flow_0;
    var _S79 : f32 = 1.0f / f32((i32(1) << (u32(_S77))));
    var _S80 : f32 = f32(_S70) + 0.5f;
    var _S81 : f32 = _S80 * _S79 - 0.5f;
    var _S82 : i32 = floor_int_0(_S81);
    var _S83 : f32 = f32(_S72) + 0.5f;
    var from_y_0 : f32 = _S83 * _S79 - 0.5f;
    var above_0 : i32 = floor_int_0(from_y_0);
    var _S84 : f32 = _S81 - f32(_S82);
    var _S85 : vec2<f32> = line_at_0((_S76), _S82, _S84, above_0);
    var _S86 : vec2<f32> = vec2<f32>(_S75);
    var _S87 : vec2<f32> = _S85 * _S86;
    var _S88 : i32 = above_0 + i32(1);
    var _S89 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S88);
    var _S90 : vec2<f32> = _S89 * _S86;
    var values_2 : array<vec2<f32>, i32(8)>;
    var upper_0 : vec2<f32>;
    var lower_0 : vec2<f32>;
    var above_1 : i32;
    if(from_y_0 >= f32(_S88))
    {
        var _S91 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S88 + i32(1));
        var _S92 : vec2<f32> = _S91 * _S86;
        upper_0 = _S90;
        lower_0 = _S92;
        above_1 = _S88;
    }
    else
    {
        upper_0 = _S87;
        lower_0 = _S90;
        above_1 = above_0;
    }
    values_2[i32(0)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_0 - f32(above_1)));
    var from_y_1 : f32 = from_y_0 + _S79;
    var _S93 : i32 = above_1 + i32(1);
    if(from_y_1 >= f32(_S93))
    {
        var _S94 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S93 + i32(1));
        var _S95 : vec2<f32> = _S94 * _S86;
        upper_0 = lower_0;
        lower_0 = _S95;
        above_1 = _S93;
    }
    else
    {
    }
    values_2[i32(1)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_1 - f32(above_1)));
    var from_y_2 : f32 = from_y_1 + _S79;
    var _S96 : i32 = above_1 + i32(1);
    if(from_y_2 >= f32(_S96))
    {
        var _S97 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S96 + i32(1));
        var _S98 : vec2<f32> = _S97 * _S86;
        upper_0 = lower_0;
        lower_0 = _S98;
        above_1 = _S96;
    }
    else
    {
    }
    values_2[i32(2)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_2 - f32(above_1)));
    var from_y_3 : f32 = from_y_2 + _S79;
    var _S99 : i32 = above_1 + i32(1);
    if(from_y_3 >= f32(_S99))
    {
        var _S100 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S99 + i32(1));
        var _S101 : vec2<f32> = _S100 * _S86;
        upper_0 = lower_0;
        lower_0 = _S101;
        above_1 = _S99;
    }
    else
    {
    }
    values_2[i32(3)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_3 - f32(above_1)));
    var from_y_4 : f32 = from_y_3 + _S79;
    var _S102 : i32 = above_1 + i32(1);
    if(from_y_4 >= f32(_S102))
    {
        var _S103 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S102 + i32(1));
        var _S104 : vec2<f32> = _S103 * _S86;
        upper_0 = lower_0;
        lower_0 = _S104;
        above_1 = _S102;
    }
    else
    {
    }
    values_2[i32(4)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_4 - f32(above_1)));
    var from_y_5 : f32 = from_y_4 + _S79;
    var _S105 : i32 = above_1 + i32(1);
    if(from_y_5 >= f32(_S105))
    {
        var _S106 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S105 + i32(1));
        var _S107 : vec2<f32> = _S106 * _S86;
        upper_0 = lower_0;
        lower_0 = _S107;
        above_1 = _S105;
    }
    else
    {
    }
    values_2[i32(5)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_5 - f32(above_1)));
    var from_y_6 : f32 = from_y_5 + _S79;
    var _S108 : i32 = above_1 + i32(1);
    if(from_y_6 >= f32(_S108))
    {
        var _S109 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S108 + i32(1));
        var _S110 : vec2<f32> = _S109 * _S86;
        upper_0 = lower_0;
        lower_0 = _S110;
        above_1 = _S108;
    }
    else
    {
    }
    values_2[i32(6)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_6 - f32(above_1)));
    var from_y_7 : f32 = from_y_6 + _S79;
    var _S111 : i32 = above_1 + i32(1);
    if(from_y_7 >= f32(_S111))
    {
        var _S112 : vec2<f32> = line_at_0((_S76), _S82, _S84, _S111 + i32(1));
        var _S113 : vec2<f32> = _S112 * _S86;
        upper_0 = lower_0;
        lower_0 = _S113;
        above_1 = _S111;
    }
    else
    {
    }
    values_2[i32(7)] = upper_0 + (lower_0 - upper_0) * vec2<f32>((from_y_7 - f32(above_1)));
    var _S114 : i32 = _S78.height_1;
    if(_S72 < (_S78.height_1))
    {
        RWRaster_put_0((_S78), _S70, _S72, values_2[i32(0)]);
    }
    var _S115 : i32 = _S72 + i32(1);
    if(_S115 < _S114)
    {
        RWRaster_put_0((_S78), _S70, _S115, values_2[i32(1)]);
    }
    var _S116 : i32 = _S72 + i32(2);
    if(_S116 < _S114)
    {
        RWRaster_put_0((_S78), _S70, _S116, values_2[i32(2)]);
    }
    var _S117 : i32 = _S72 + i32(3);
    if(_S117 < _S114)
    {
        RWRaster_put_0((_S78), _S70, _S117, values_2[i32(3)]);
    }
    var _S118 : i32 = _S72 + i32(4);
    if(_S118 < _S114)
    {
        RWRaster_put_0((_S78), _S70, _S118, values_2[i32(4)]);
    }
    var _S119 : i32 = _S72 + i32(5);
    if(_S119 < _S114)
    {
        RWRaster_put_0((_S78), _S70, _S119, values_2[i32(5)]);
    }
    var _S120 : i32 = _S72 + i32(6);
    if(_S120 < _S114)
    {
        RWRaster_put_0((_S78), _S70, _S120, values_2[i32(6)]);
    }
    var _S121 : i32 = _S72 + i32(7);
    if(_S121 < _S114)
    {
        RWRaster_put_0((_S78), _S70, _S121, values_2[i32(7)]);
    }
    var _S122 : Raster_std140_1 = entryPointParams_0.confidence_0;
    var _S123 : RWRaster_std140_1 = entryPointParams_0.to_confidence_0;
    var _S124 : f32 = 1.0f / f32((i32(1) << (u32(entryPointParams_0.confidence_level_0))));
    var _S125 : f32 = _S80 * _S124 - 0.5f;
    var _S126 : i32 = floor_int_0(_S125);
    var from_y_8 : f32 = _S83 * _S124 - 0.5f;
    var above_2 : i32 = floor_int_0(from_y_8);
    var _S127 : f32 = _S125 - f32(_S126);
    var _S128 : f32 = line_at_1((_S122), _S126, _S127, above_2);
    var _S129 : i32 = above_2 + i32(1);
    var _S130 : f32 = line_at_1((_S122), _S126, _S127, _S129);
    var values_3 : array<f32, i32(8)>;
    var upper_1 : f32;
    var lower_1 : f32;
    if(from_y_8 >= f32(_S129))
    {
        var _S131 : f32 = line_at_1((_S122), _S126, _S127, _S129 + i32(1));
        upper_1 = _S130;
        lower_1 = _S131;
        above_1 = _S129;
    }
    else
    {
        upper_1 = _S128;
        lower_1 = _S130;
        above_1 = above_2;
    }
    values_3[i32(0)] = upper_1 + (lower_1 - upper_1) * (from_y_8 - f32(above_1));
    var from_y_9 : f32 = from_y_8 + _S124;
    var _S132 : i32 = above_1 + i32(1);
    if(from_y_9 >= f32(_S132))
    {
        var _S133 : f32 = line_at_1((_S122), _S126, _S127, _S132 + i32(1));
        upper_1 = lower_1;
        lower_1 = _S133;
        above_1 = _S132;
    }
    else
    {
    }
    values_3[i32(1)] = upper_1 + (lower_1 - upper_1) * (from_y_9 - f32(above_1));
    var from_y_10 : f32 = from_y_9 + _S124;
    var _S134 : i32 = above_1 + i32(1);
    if(from_y_10 >= f32(_S134))
    {
        var _S135 : f32 = line_at_1((_S122), _S126, _S127, _S134 + i32(1));
        upper_1 = lower_1;
        lower_1 = _S135;
        above_1 = _S134;
    }
    else
    {
    }
    values_3[i32(2)] = upper_1 + (lower_1 - upper_1) * (from_y_10 - f32(above_1));
    var from_y_11 : f32 = from_y_10 + _S124;
    var _S136 : i32 = above_1 + i32(1);
    if(from_y_11 >= f32(_S136))
    {
        var _S137 : f32 = line_at_1((_S122), _S126, _S127, _S136 + i32(1));
        upper_1 = lower_1;
        lower_1 = _S137;
        above_1 = _S136;
    }
    else
    {
    }
    values_3[i32(3)] = upper_1 + (lower_1 - upper_1) * (from_y_11 - f32(above_1));
    var from_y_12 : f32 = from_y_11 + _S124;
    var _S138 : i32 = above_1 + i32(1);
    if(from_y_12 >= f32(_S138))
    {
        var _S139 : f32 = line_at_1((_S122), _S126, _S127, _S138 + i32(1));
        upper_1 = lower_1;
        lower_1 = _S139;
        above_1 = _S138;
    }
    else
    {
    }
    values_3[i32(4)] = upper_1 + (lower_1 - upper_1) * (from_y_12 - f32(above_1));
    var from_y_13 : f32 = from_y_12 + _S124;
    var _S140 : i32 = above_1 + i32(1);
    if(from_y_13 >= f32(_S140))
    {
        var _S141 : f32 = line_at_1((_S122), _S126, _S127, _S140 + i32(1));
        upper_1 = lower_1;
        lower_1 = _S141;
        above_1 = _S140;
    }
    else
    {
    }
    values_3[i32(5)] = upper_1 + (lower_1 - upper_1) * (from_y_13 - f32(above_1));
    var from_y_14 : f32 = from_y_13 + _S124;
    var _S142 : i32 = above_1 + i32(1);
    if(from_y_14 >= f32(_S142))
    {
        var _S143 : f32 = line_at_1((_S122), _S126, _S127, _S142 + i32(1));
        upper_1 = lower_1;
        lower_1 = _S143;
        above_1 = _S142;
    }
    else
    {
    }
    values_3[i32(6)] = upper_1 + (lower_1 - upper_1) * (from_y_14 - f32(above_1));
    var from_y_15 : f32 = from_y_14 + _S124;
    var _S144 : i32 = above_1 + i32(1);
    if(from_y_15 >= f32(_S144))
    {
        var _S145 : f32 = line_at_1((_S122), _S126, _S127, _S144 + i32(1));
        upper_1 = lower_1;
        lower_1 = _S145;
        above_1 = _S144;
    }
    else
    {
    }
    values_3[i32(7)] = upper_1 + (lower_1 - upper_1) * (from_y_15 - f32(above_1));
    var _S146 : i32 = _S123.height_1;
    if(_S72 < (_S123.height_1))
    {
        RWRaster_put_1((_S123), _S70, _S72, values_3[i32(0)]);
    }
    if(_S115 < _S146)
    {
        RWRaster_put_1((_S123), _S70, _S115, values_3[i32(1)]);
    }
    if(_S116 < _S146)
    {
        RWRaster_put_1((_S123), _S70, _S116, values_3[i32(2)]);
    }
    if(_S117 < _S146)
    {
        RWRaster_put_1((_S123), _S70, _S117, values_3[i32(3)]);
    }
    if(_S118 < _S146)
    {
        RWRaster_put_1((_S123), _S70, _S118, values_3[i32(4)]);
    }
    if(_S119 < _S146)
    {
        RWRaster_put_1((_S123), _S70, _S119, values_3[i32(5)]);
    }
    if(_S120 < _S146)
    {
        RWRaster_put_1((_S123), _S70, _S120, values_3[i32(6)]);
    }
    if(_S121 < _S146)
    {
        RWRaster_put_1((_S123), _S70, _S121, values_3[i32(7)]);
    }
    return;
}
