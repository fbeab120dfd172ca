// lanes: 1
// Generated from kernels/derivatives.slang. Do not edit it.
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
    @align(16) details_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_transposed_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_taps_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_details_values_values_0 : array<f32>;

var<workgroup> tile_0 : array<array<array<f32, i32(33)>, i32(32)>, i32(2)>;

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
     of_0 : array<f32, i32(2)>,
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

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_3 : u32,
};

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
    var other_0 : Raster_0 = _S28.raster_0;
    other_0.first_0 = other_0.first_0 + _S28.raster_0.width_0 * _S28.raster_0.height_0;
    pixel_0.of_0[i32(1)] = Raster_at_0(other_0, _S29, _S30);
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

fn RWRaster_put_0( _S37 : RWRaster_std140_0,  _S38 : i32,  _S39 : i32,  _S40 : f32)
{
    var _S41 : i32 = RWRaster_index_0((_S37), _S38, _S39);
    entryPointParams_details_values_values_0[_S41] = _S40;
    return;
}

struct RWRaster_0
{
     values_1 : RWValues_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_4 : i32,
};

fn RWRaster_index_1( _S42 : RWRaster_0,  _S43 : i32,  _S44 : i32) -> i32
{
    return _S42.first_1 + _S44 * _S42.width_1 + _S43;
}

fn RWRaster_put_1( _S45 : RWRaster_0,  _S46 : i32,  _S47 : i32,  _S48 : f32)
{
    entryPointParams_details_values_values_0[RWRaster_index_1(_S45, _S46, _S47)] = _S48;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S49 : array<Channels_0, i32(8)>;
    var _S50 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S51 : Layers_0 = Layers_x24init_0((_S50));
    var _S52 : Taps_std140_0 = entryPointParams_0.taps_0;
    var _S53 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S54 : RWValues_0 = RWValues_0( _S53.values_1.buffer_number_1, _S53.values_1.unused_3 );
    var _S55 : i32 = _S53.width_1;
    var _S56 : i32 = _S53.height_1;
    var _S57 : i32 = _S53.first_1;
    var _S58 : i32 = _S53.unused_4;
    for(;;)
    {
        var _S59 : i32 = _S53.height_1;
        var _S60 : i32 = _S53.width_1;
        for(;;)
        {
            var _S61 : i32 = thread_x_0();
            var _S62 : i32 = min(_S61, _S59 - i32(1));
            var _S63 : i32 = thread_y_0();
            var _S64 : i32 = _S52.radius_0;
            var _S65 : i32 = _S63 * i32(8) - _S52.radius_0;
            var _S66 : array<f32, i32(2)> = array<f32, i32(2)>(0.0f, 0.0f);
            var _S67 : Channels_0 = Channels_0( _S66 );
            var sums_0 : array<Channels_0, i32(8)>;
            sums_0[i32(0)] = _S67;
            sums_0[i32(1)] = _S67;
            sums_0[i32(2)] = _S67;
            sums_0[i32(3)] = _S67;
            sums_0[i32(4)] = _S67;
            sums_0[i32(5)] = _S67;
            sums_0[i32(6)] = _S67;
            sums_0[i32(7)] = _S67;
            var done_0 : i32 = i32(0);
            for(;;)
            {
                if(done_0 < (i32(2) * _S64 + i32(8)))
                {
                }
                else
                {
                    break;
                }
                var near_0 : array<vec4<f32>, i32(4)>;
                var _S68 : i32 = (done_0 >> (u32(2)));
                var _S69 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S52.padded_0), _S68);
                near_0[i32(0)] = _S69;
                var _S70 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S52.padded_0), _S68 + i32(1));
                near_0[i32(1)] = _S70;
                var _S71 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S52.padded_0), _S68 + i32(2));
                near_0[i32(2)] = _S71;
                var _S72 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S52.padded_0), _S68 + i32(3));
                near_0[i32(3)] = _S72;
                var _S73 : i32 = _S65 + done_0;
                var _S74 : i32 = _S60 - i32(1);
                var _S75 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73, i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S75.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S75.of_0[i32(1)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                var _S76 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73 + i32(1), i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S76.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S76.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                var _S77 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73 + i32(2), i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S77.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S77.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                var _S78 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73 + i32(3), i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                var _S79 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73 + i32(4), i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                var _S80 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73 + i32(5), i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                var _S81 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73 + i32(6), i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                var _S82 : Channels_0 = Layers_read_0(_S51, _S62, clamp(_S73 + i32(7), i32(0), _S74));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                done_0 = done_0 + i32(8);
            }
            _S49 = sums_0;
            break;
        }
        var _S83 : array<Channels_0, i32(8)> = _S49;
        var _S84 : i32 = (i32(local_place.y));
        var _S85 : i32 = _S84 * i32(8);
        var _S86 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S86][_S85] = _S83[i32(0)].of_0[i32(0)];
        var _S87 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S87][_S85] = _S83[i32(0)].of_0[i32(1)];
        var _S88 : i32 = (i32(local_place.x));
        var _S89 : i32 = _S85 + i32(1);
        tile_0[i32(0)][_S88][_S89] = _S83[i32(1)].of_0[i32(0)];
        var _S90 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S90][_S89] = _S83[i32(1)].of_0[i32(1)];
        var _S91 : i32 = (i32(local_place.x));
        var _S92 : i32 = _S85 + i32(2);
        tile_0[i32(0)][_S91][_S92] = _S83[i32(2)].of_0[i32(0)];
        var _S93 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S93][_S92] = _S83[i32(2)].of_0[i32(1)];
        var _S94 : i32 = (i32(local_place.x));
        var _S95 : i32 = _S85 + i32(3);
        tile_0[i32(0)][_S94][_S95] = _S83[i32(3)].of_0[i32(0)];
        var _S96 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S96][_S95] = _S83[i32(3)].of_0[i32(1)];
        var _S97 : i32 = (i32(local_place.x));
        var _S98 : i32 = _S85 + i32(4);
        tile_0[i32(0)][_S97][_S98] = _S83[i32(4)].of_0[i32(0)];
        var _S99 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S99][_S98] = _S83[i32(4)].of_0[i32(1)];
        var _S100 : i32 = (i32(local_place.x));
        var _S101 : i32 = _S85 + i32(5);
        tile_0[i32(0)][_S100][_S101] = _S83[i32(5)].of_0[i32(0)];
        var _S102 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S102][_S101] = _S83[i32(5)].of_0[i32(1)];
        var _S103 : i32 = (i32(local_place.x));
        var _S104 : i32 = _S85 + i32(6);
        tile_0[i32(0)][_S103][_S104] = _S83[i32(6)].of_0[i32(0)];
        var _S105 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S105][_S104] = _S83[i32(6)].of_0[i32(1)];
        var _S106 : i32 = (i32(local_place.x));
        var _S107 : i32 = _S85 + i32(7);
        tile_0[i32(0)][_S106][_S107] = _S83[i32(7)].of_0[i32(0)];
        var _S108 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S108][_S107] = _S83[i32(7)].of_0[i32(1)];
        workgroupBarrier();
        var _S109 : i32 = (i32(local_place.x));
        _S83[i32(0)].of_0[i32(0)] = tile_0[i32(0)][_S85][_S109];
        var _S110 : i32 = (i32(local_place.x));
        _S83[i32(0)].of_0[i32(1)] = tile_0[i32(1)][_S85][_S110];
        var _S111 : i32 = (i32(local_place.x));
        _S83[i32(1)].of_0[i32(0)] = tile_0[i32(0)][_S89][_S111];
        var _S112 : i32 = (i32(local_place.x));
        _S83[i32(1)].of_0[i32(1)] = tile_0[i32(1)][_S89][_S112];
        var _S113 : i32 = (i32(local_place.x));
        _S83[i32(2)].of_0[i32(0)] = tile_0[i32(0)][_S92][_S113];
        var _S114 : i32 = (i32(local_place.x));
        _S83[i32(2)].of_0[i32(1)] = tile_0[i32(1)][_S92][_S114];
        var _S115 : i32 = (i32(local_place.x));
        _S83[i32(3)].of_0[i32(0)] = tile_0[i32(0)][_S95][_S115];
        var _S116 : i32 = (i32(local_place.x));
        _S83[i32(3)].of_0[i32(1)] = tile_0[i32(1)][_S95][_S116];
        var _S117 : i32 = (i32(local_place.x));
        _S83[i32(4)].of_0[i32(0)] = tile_0[i32(0)][_S98][_S117];
        var _S118 : i32 = (i32(local_place.x));
        _S83[i32(4)].of_0[i32(1)] = tile_0[i32(1)][_S98][_S118];
        var _S119 : i32 = (i32(local_place.x));
        _S83[i32(5)].of_0[i32(0)] = tile_0[i32(0)][_S101][_S119];
        var _S120 : i32 = (i32(local_place.x));
        _S83[i32(5)].of_0[i32(1)] = tile_0[i32(1)][_S101][_S120];
        var _S121 : i32 = (i32(local_place.x));
        _S83[i32(6)].of_0[i32(0)] = tile_0[i32(0)][_S104][_S121];
        var _S122 : i32 = (i32(local_place.x));
        _S83[i32(6)].of_0[i32(1)] = tile_0[i32(1)][_S104][_S122];
        var _S123 : i32 = (i32(local_place.x));
        _S83[i32(7)].of_0[i32(0)] = tile_0[i32(0)][_S107][_S123];
        var _S124 : i32 = (i32(local_place.x));
        _S83[i32(7)].of_0[i32(1)] = tile_0[i32(1)][_S107][_S124];
        var _S125 : array<Channels_0, i32(8)> = _S83;
        var _S126 : i32 = transposed_x_0();
        var _S127 : i32 = transposed_y_0(i32(0));
        var _S128 : bool = RWRaster_holds_0((_S53), _S126, _S127);
        if(_S128)
        {
            RWRaster_put_0((_S53), _S126, _S127, _S125[i32(0)].of_0[i32(0)]);
            var other_1 : RWRaster_0;
            other_1.values_1 = _S54;
            other_1.width_1 = _S55;
            other_1.height_1 = _S56;
            other_1.first_1 = _S57;
            other_1.unused_4 = _S58;
            other_1.first_1 = other_1.first_1 + _S60 * _S59;
            RWRaster_put_1(other_1, _S126, _S127, _S125[i32(0)].of_0[i32(1)]);
        }
        var y_0 : i32 = _S127 + i32(1);
        var _S129 : bool = RWRaster_holds_0((_S53), _S126, y_0);
        if(_S129)
        {
            RWRaster_put_0((_S53), _S126, y_0, _S125[i32(1)].of_0[i32(0)]);
            var other_2 : RWRaster_0;
            other_2.values_1 = _S54;
            other_2.width_1 = _S55;
            other_2.height_1 = _S56;
            other_2.first_1 = _S57;
            other_2.unused_4 = _S58;
            other_2.first_1 = other_2.first_1 + _S60 * _S59;
            RWRaster_put_1(other_2, _S126, y_0, _S125[i32(1)].of_0[i32(1)]);
        }
        var y_1 : i32 = y_0 + i32(1);
        var _S130 : bool = RWRaster_holds_0((_S53), _S126, y_1);
        if(_S130)
        {
            RWRaster_put_0((_S53), _S126, y_1, _S125[i32(2)].of_0[i32(0)]);
            var other_3 : RWRaster_0;
            other_3.values_1 = _S54;
            other_3.width_1 = _S55;
            other_3.height_1 = _S56;
            other_3.first_1 = _S57;
            other_3.unused_4 = _S58;
            other_3.first_1 = other_3.first_1 + _S60 * _S59;
            RWRaster_put_1(other_3, _S126, y_1, _S125[i32(2)].of_0[i32(1)]);
        }
        var y_2 : i32 = y_1 + i32(1);
        var _S131 : bool = RWRaster_holds_0((_S53), _S126, y_2);
        if(_S131)
        {
            RWRaster_put_0((_S53), _S126, y_2, _S125[i32(3)].of_0[i32(0)]);
            var other_4 : RWRaster_0;
            other_4.values_1 = _S54;
            other_4.width_1 = _S55;
            other_4.height_1 = _S56;
            other_4.first_1 = _S57;
            other_4.unused_4 = _S58;
            other_4.first_1 = other_4.first_1 + _S60 * _S59;
            RWRaster_put_1(other_4, _S126, y_2, _S125[i32(3)].of_0[i32(1)]);
        }
        var y_3 : i32 = y_2 + i32(1);
        var _S132 : bool = RWRaster_holds_0((_S53), _S126, y_3);
        if(_S132)
        {
            RWRaster_put_0((_S53), _S126, y_3, _S125[i32(4)].of_0[i32(0)]);
            var other_5 : RWRaster_0;
            other_5.values_1 = _S54;
            other_5.width_1 = _S55;
            other_5.height_1 = _S56;
            other_5.first_1 = _S57;
            other_5.unused_4 = _S58;
            other_5.first_1 = other_5.first_1 + _S60 * _S59;
            RWRaster_put_1(other_5, _S126, y_3, _S125[i32(4)].of_0[i32(1)]);
        }
        var y_4 : i32 = y_3 + i32(1);
        var _S133 : bool = RWRaster_holds_0((_S53), _S126, y_4);
        if(_S133)
        {
            RWRaster_put_0((_S53), _S126, y_4, _S125[i32(5)].of_0[i32(0)]);
            var other_6 : RWRaster_0;
            other_6.values_1 = _S54;
            other_6.width_1 = _S55;
            other_6.height_1 = _S56;
            other_6.first_1 = _S57;
            other_6.unused_4 = _S58;
            other_6.first_1 = other_6.first_1 + _S60 * _S59;
            RWRaster_put_1(other_6, _S126, y_4, _S125[i32(5)].of_0[i32(1)]);
        }
        var y_5 : i32 = y_4 + i32(1);
        var _S134 : bool = RWRaster_holds_0((_S53), _S126, y_5);
        if(_S134)
        {
            RWRaster_put_0((_S53), _S126, y_5, _S125[i32(6)].of_0[i32(0)]);
            var other_7 : RWRaster_0;
            other_7.values_1 = _S54;
            other_7.width_1 = _S55;
            other_7.height_1 = _S56;
            other_7.first_1 = _S57;
            other_7.unused_4 = _S58;
            other_7.first_1 = other_7.first_1 + _S60 * _S59;
            RWRaster_put_1(other_7, _S126, y_5, _S125[i32(6)].of_0[i32(1)]);
        }
        var y_6 : i32 = y_5 + i32(1);
        var _S135 : bool = RWRaster_holds_0((_S53), _S126, y_6);
        if(_S135)
        {
            RWRaster_put_0((_S53), _S126, y_6, _S125[i32(7)].of_0[i32(0)]);
            var other_8 : RWRaster_0;
            other_8.values_1 = _S54;
            other_8.width_1 = _S55;
            other_8.height_1 = _S56;
            other_8.first_1 = _S57;
            other_8.unused_4 = _S58;
            other_8.first_1 = other_8.first_1 + _S60 * _S59;
            RWRaster_put_1(other_8, _S126, y_6, _S125[i32(7)].of_0[i32(1)]);
        }
        break;
    }
    return;
}
