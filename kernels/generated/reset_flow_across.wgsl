// lanes: 1
// Generated from kernels/zero_flow_test.slang. Do not edit it.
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

struct Taps_std140_0
{
    @align(16) padded_0 : Values_std140_1,
    @align(16) radius_0 : i32,
    @align(4) unused_2 : i32,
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
    @align(8) first_1 : i32,
    @align(4) unused_4 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) transposed_0 : Raster_std140_0,
    @align(16) taps_0 : Taps_std140_0,
    @align(16) flow_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_transposed_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_taps_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

var<workgroup> tile_0 : array<array<array<f32, i32(33)>, i32(32)>, i32(1)>;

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

fn transposed_x_0() -> i32
{
    var _S9 : i32 = (i32(block_place.y));
    var _S10 : i32 = _S9 * i32(32);
    var _S11 : i32 = (i32(local_place.x));
    return _S10 + _S11;
}

fn transposed_y_0( row_0 : i32) -> i32
{
    var _S12 : i32 = (i32(block_place.x));
    var _S13 : i32 = _S12 * i32(32);
    var _S14 : i32 = (i32(local_place.y));
    return _S13 + _S14 * i32(8) + row_0;
}

struct Channels_0
{
     of_0 : array<f32, i32(1)>,
};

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
     first_0 : i32,
     unused_1 : i32,
};

struct Layers_0
{
     raster_0 : Raster_0,
};

fn Layers_x24init_0( _S15 : Raster_std140_0) -> Layers_0
{
    var _S16 : Values_0 = Values_0( _S15.values_0.buffer_number_0, _S15.values_0.unused_0 );
    var _S17 : Layers_0;
    _S17.raster_0.values_0 = _S16;
    _S17.raster_0.width_0 = _S15.width_0;
    _S17.raster_0.height_0 = _S15.height_0;
    _S17.raster_0.first_0 = _S15.first_0;
    _S17.raster_0.unused_1 = _S15.unused_1;
    return _S17;
}

fn Values_operatorx5Bx5D_get_0( _S18 : Values_std140_1,  _S19 : i32) -> vec4<f32>
{
    return entryPointParams_taps_padded_values_0[_S19];
}

fn Raster_index_0( _S20 : Raster_0,  _S21 : i32,  _S22 : i32) -> i32
{
    return _S20.first_0 + _S22 * _S20.width_0 + _S21;
}

fn Values_operatorx5Bx5D_get_1( _S23 : Values_0,  _S24 : i32) -> f32
{
    return entryPointParams_transposed_values_values_0[_S24];
}

fn Raster_at_0( _S25 : Raster_0,  _S26 : i32,  _S27 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_1(_S25.values_0, Raster_index_0(_S25, _S26, _S27));
}

fn Layers_read_0( _S28 : Layers_0,  _S29 : i32,  _S30 : i32) -> Channels_0
{
    var pixel_0 : Channels_0;
    pixel_0.of_0[i32(0)] = Raster_at_0(_S28.raster_0, _S29, _S30);
    return pixel_0;
}

fn RWRaster_holds_0( _S31 : RWRaster_std140_0,  _S32 : i32,  _S33 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S32), u32(_S33)) < vec2<u32>(u32(_S31.width_1), u32(_S31.height_1)))));
}

fn RWRaster_index_0( _S34 : RWRaster_std140_0,  _S35 : i32,  _S36 : i32) -> i32
{
    return _S34.first_1 + _S36 * _S34.width_1 + _S35;
}

fn RWRaster_put_0( _S37 : RWRaster_std140_0,  _S38 : i32,  _S39 : i32,  _S40 : vec2<f32>)
{
    var _S41 : i32 = RWRaster_index_0((_S37), _S38, _S39);
    entryPointParams_flow_values_values_0[_S41] = _S40;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S42 : array<Channels_0, i32(8)>;
    var _S43 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S44 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S45 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S46 : Layers_0 = Layers_x24init_0((_S45));
    var _S47 : Taps_std140_0 = entryPointParams_0.taps_0;
    for(;;)
    {
        var _S48 : i32 = thread_x_0();
        var _S49 : i32 = min(_S48, _S43.width_0 - i32(1));
        var _S50 : i32 = thread_y_0();
        var _S51 : i32 = _S47.radius_0;
        var _S52 : i32 = _S50 * i32(8) - _S47.radius_0;
        var _S53 : array<f32, i32(1)> = array<f32, i32(1)>(0.0f);
        var _S54 : Channels_0 = Channels_0( _S53 );
        var sums_0 : array<Channels_0, i32(8)>;
        sums_0[i32(0)] = _S54;
        sums_0[i32(1)] = _S54;
        sums_0[i32(2)] = _S54;
        sums_0[i32(3)] = _S54;
        sums_0[i32(4)] = _S54;
        sums_0[i32(5)] = _S54;
        sums_0[i32(6)] = _S54;
        sums_0[i32(7)] = _S54;
        var done_0 : i32 = i32(0);
        for(;;)
        {
            if(done_0 < (i32(2) * _S51 + i32(8)))
            {
            }
            else
            {
                break;
            }
            var near_0 : array<vec4<f32>, i32(4)>;
            var _S55 : i32 = (done_0 >> (u32(2)));
            var _S56 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S47.padded_0), _S55);
            near_0[i32(0)] = _S56;
            var _S57 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S47.padded_0), _S55 + i32(1));
            near_0[i32(1)] = _S57;
            var _S58 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S47.padded_0), _S55 + i32(2));
            near_0[i32(2)] = _S58;
            var _S59 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S47.padded_0), _S55 + i32(3));
            near_0[i32(3)] = _S59;
            var _S60 : i32 = _S52 + done_0;
            var _S61 : i32 = _S44.height_0 - i32(1);
            var _S62 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60, i32(0), _S61));
            var _S63 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60 + i32(1), i32(0), _S61));
            var _S64 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60 + i32(2), i32(0), _S61));
            var _S65 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60 + i32(3), i32(0), _S61));
            var _S66 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60 + i32(4), i32(0), _S61));
            var _S67 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60 + i32(5), i32(0), _S61));
            var _S68 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60 + i32(6), i32(0), _S61));
            var _S69 : f32 = fma(_S68.of_0[i32(0)], near_0[i32(3)][i32(1)], fma(_S67.of_0[i32(0)], near_0[i32(3)][i32(0)], fma(_S66.of_0[i32(0)], near_0[i32(2)][i32(3)], fma(_S65.of_0[i32(0)], near_0[i32(2)][i32(2)], fma(_S64.of_0[i32(0)], near_0[i32(2)][i32(1)], fma(_S63.of_0[i32(0)], near_0[i32(2)][i32(0)], fma(_S62.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(0)])))))));
            var _S70 : f32 = fma(_S68.of_0[i32(0)], near_0[i32(3)][i32(0)], fma(_S67.of_0[i32(0)], near_0[i32(2)][i32(3)], fma(_S66.of_0[i32(0)], near_0[i32(2)][i32(2)], fma(_S65.of_0[i32(0)], near_0[i32(2)][i32(1)], fma(_S64.of_0[i32(0)], near_0[i32(2)][i32(0)], fma(_S63.of_0[i32(0)], near_0[i32(1)][i32(3)], fma(_S62.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(0)])))))));
            var _S71 : f32 = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(3)], fma(_S67.of_0[i32(0)], near_0[i32(2)][i32(2)], fma(_S66.of_0[i32(0)], near_0[i32(2)][i32(1)], fma(_S65.of_0[i32(0)], near_0[i32(2)][i32(0)], fma(_S64.of_0[i32(0)], near_0[i32(1)][i32(3)], fma(_S63.of_0[i32(0)], near_0[i32(1)][i32(2)], fma(_S62.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(0)])))))));
            var _S72 : f32 = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(2)], fma(_S67.of_0[i32(0)], near_0[i32(2)][i32(1)], fma(_S66.of_0[i32(0)], near_0[i32(2)][i32(0)], fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(3)], fma(_S64.of_0[i32(0)], near_0[i32(1)][i32(2)], fma(_S63.of_0[i32(0)], near_0[i32(1)][i32(1)], fma(_S62.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(0)])))))));
            var _S73 : f32 = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(1)], fma(_S67.of_0[i32(0)], near_0[i32(2)][i32(0)], fma(_S66.of_0[i32(0)], near_0[i32(1)][i32(3)], fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(2)], fma(_S64.of_0[i32(0)], near_0[i32(1)][i32(1)], fma(_S63.of_0[i32(0)], near_0[i32(1)][i32(0)], fma(_S62.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(0)])))))));
            var _S74 : f32 = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(0)], fma(_S67.of_0[i32(0)], near_0[i32(1)][i32(3)], fma(_S66.of_0[i32(0)], near_0[i32(1)][i32(2)], fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(1)], fma(_S64.of_0[i32(0)], near_0[i32(1)][i32(0)], fma(_S63.of_0[i32(0)], near_0[i32(0)][i32(3)], fma(_S62.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(0)])))))));
            var _S75 : f32 = fma(_S68.of_0[i32(0)], near_0[i32(1)][i32(3)], fma(_S67.of_0[i32(0)], near_0[i32(1)][i32(2)], fma(_S66.of_0[i32(0)], near_0[i32(1)][i32(1)], fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(0)], fma(_S64.of_0[i32(0)], near_0[i32(0)][i32(3)], fma(_S63.of_0[i32(0)], near_0[i32(0)][i32(2)], fma(_S62.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(0)])))))));
            var _S76 : Channels_0 = Layers_read_0(_S46, _S49, clamp(_S60 + i32(7), i32(0), _S61));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(3)][i32(3)], fma(_S68.of_0[i32(0)], near_0[i32(3)][i32(2)], fma(_S67.of_0[i32(0)], near_0[i32(3)][i32(1)], fma(_S66.of_0[i32(0)], near_0[i32(3)][i32(0)], fma(_S65.of_0[i32(0)], near_0[i32(2)][i32(3)], fma(_S64.of_0[i32(0)], near_0[i32(2)][i32(2)], fma(_S63.of_0[i32(0)], near_0[i32(2)][i32(1)], fma(_S62.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(0)]))))))));
            sums_0[i32(1)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(3)][i32(2)], _S69);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(3)][i32(1)], _S70);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(3)][i32(0)], _S71);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(2)][i32(3)], _S72);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(2)][i32(2)], _S73);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(2)][i32(1)], _S74);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(2)][i32(0)], _S75);
            done_0 = done_0 + i32(8);
        }
        _S42 = sums_0;
        break;
    }
    var _S77 : array<Channels_0, i32(8)> = _S42;
    var _S78 : i32 = (i32(local_place.y));
    var _S79 : i32 = _S78 * i32(8);
    var _S80 : i32 = (i32(local_place.x));
    tile_0[i32(0)][_S80][_S79] = _S77[i32(0)].of_0[i32(0)];
    var _S81 : i32 = (i32(local_place.x));
    var _S82 : i32 = _S79 + i32(1);
    tile_0[i32(0)][_S81][_S82] = _S77[i32(1)].of_0[i32(0)];
    var _S83 : i32 = (i32(local_place.x));
    var _S84 : i32 = _S79 + i32(2);
    tile_0[i32(0)][_S83][_S84] = _S77[i32(2)].of_0[i32(0)];
    var _S85 : i32 = (i32(local_place.x));
    var _S86 : i32 = _S79 + i32(3);
    tile_0[i32(0)][_S85][_S86] = _S77[i32(3)].of_0[i32(0)];
    var _S87 : i32 = (i32(local_place.x));
    var _S88 : i32 = _S79 + i32(4);
    tile_0[i32(0)][_S87][_S88] = _S77[i32(4)].of_0[i32(0)];
    var _S89 : i32 = (i32(local_place.x));
    var _S90 : i32 = _S79 + i32(5);
    tile_0[i32(0)][_S89][_S90] = _S77[i32(5)].of_0[i32(0)];
    var _S91 : i32 = (i32(local_place.x));
    var _S92 : i32 = _S79 + i32(6);
    tile_0[i32(0)][_S91][_S92] = _S77[i32(6)].of_0[i32(0)];
    var _S93 : i32 = (i32(local_place.x));
    var _S94 : i32 = _S79 + i32(7);
    tile_0[i32(0)][_S93][_S94] = _S77[i32(7)].of_0[i32(0)];
    workgroupBarrier();
    var _S95 : i32 = (i32(local_place.x));
    _S77[i32(0)].of_0[i32(0)] = tile_0[i32(0)][_S79][_S95];
    var _S96 : i32 = (i32(local_place.x));
    _S77[i32(1)].of_0[i32(0)] = tile_0[i32(0)][_S82][_S96];
    var _S97 : i32 = (i32(local_place.x));
    _S77[i32(2)].of_0[i32(0)] = tile_0[i32(0)][_S84][_S97];
    var _S98 : i32 = (i32(local_place.x));
    _S77[i32(3)].of_0[i32(0)] = tile_0[i32(0)][_S86][_S98];
    var _S99 : i32 = (i32(local_place.x));
    _S77[i32(4)].of_0[i32(0)] = tile_0[i32(0)][_S88][_S99];
    var _S100 : i32 = (i32(local_place.x));
    _S77[i32(5)].of_0[i32(0)] = tile_0[i32(0)][_S90][_S100];
    var _S101 : i32 = (i32(local_place.x));
    _S77[i32(6)].of_0[i32(0)] = tile_0[i32(0)][_S92][_S101];
    var _S102 : i32 = (i32(local_place.x));
    _S77[i32(7)].of_0[i32(0)] = tile_0[i32(0)][_S94][_S102];
    var _S103 : array<Channels_0, i32(8)> = _S77;
    var _S104 : i32 = transposed_x_0();
    var _S105 : i32 = transposed_y_0(i32(0));
    var _S106 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S107 : bool = RWRaster_holds_0((_S106), _S104, _S105);
    if(_S107)
    {
        if((_S103[i32(0)].of_0[i32(0)]) > 0.0f)
        {
            var _S108 : vec2<f32> = vec2<f32>(0.0f);
            var _S109 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S109), _S104, _S105, _S108);
        }
    }
    var y_0 : i32 = _S105 + i32(1);
    var _S110 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S111 : bool = RWRaster_holds_0((_S110), _S104, y_0);
    if(_S111)
    {
        if((_S103[i32(1)].of_0[i32(0)]) > 0.0f)
        {
            var _S112 : vec2<f32> = vec2<f32>(0.0f);
            var _S113 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S113), _S104, y_0, _S112);
        }
    }
    var y_1 : i32 = y_0 + i32(1);
    var _S114 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S115 : bool = RWRaster_holds_0((_S114), _S104, y_1);
    if(_S115)
    {
        if((_S103[i32(2)].of_0[i32(0)]) > 0.0f)
        {
            var _S116 : vec2<f32> = vec2<f32>(0.0f);
            var _S117 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S117), _S104, y_1, _S116);
        }
    }
    var y_2 : i32 = y_1 + i32(1);
    var _S118 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S119 : bool = RWRaster_holds_0((_S118), _S104, y_2);
    if(_S119)
    {
        if((_S103[i32(3)].of_0[i32(0)]) > 0.0f)
        {
            var _S120 : vec2<f32> = vec2<f32>(0.0f);
            var _S121 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S121), _S104, y_2, _S120);
        }
    }
    var y_3 : i32 = y_2 + i32(1);
    var _S122 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S123 : bool = RWRaster_holds_0((_S122), _S104, y_3);
    if(_S123)
    {
        if((_S103[i32(4)].of_0[i32(0)]) > 0.0f)
        {
            var _S124 : vec2<f32> = vec2<f32>(0.0f);
            var _S125 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S125), _S104, y_3, _S124);
        }
    }
    var y_4 : i32 = y_3 + i32(1);
    var _S126 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S127 : bool = RWRaster_holds_0((_S126), _S104, y_4);
    if(_S127)
    {
        if((_S103[i32(5)].of_0[i32(0)]) > 0.0f)
        {
            var _S128 : vec2<f32> = vec2<f32>(0.0f);
            var _S129 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S129), _S104, y_4, _S128);
        }
    }
    var y_5 : i32 = y_4 + i32(1);
    var _S130 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S131 : bool = RWRaster_holds_0((_S130), _S104, y_5);
    if(_S131)
    {
        if((_S103[i32(6)].of_0[i32(0)]) > 0.0f)
        {
            var _S132 : vec2<f32> = vec2<f32>(0.0f);
            var _S133 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S133), _S104, y_5, _S132);
        }
    }
    var y_6 : i32 = y_5 + i32(1);
    var _S134 : RWRaster_std140_0 = entryPointParams_0.flow_0;
    var _S135 : bool = RWRaster_holds_0((_S134), _S104, y_6);
    if(_S135)
    {
        if((_S103[i32(7)].of_0[i32(0)]) > 0.0f)
        {
            var _S136 : vec2<f32> = vec2<f32>(0.0f);
            var _S137 : RWRaster_std140_0 = entryPointParams_0.flow_0;
            RWRaster_put_0((_S137), _S104, y_6, _S136);
        }
    }
    return;
}
