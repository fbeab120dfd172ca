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
    @align(16) details_0 : Raster_std140_0,
    @align(16) taps_0 : Taps_std140_0,
    @align(16) transposed_0 : RWRaster_std140_0,
    @align(16) spline_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_details_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_taps_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_transposed_values_values_0 : array<f32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_spline_values_values_0 : array<f32>;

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
    return entryPointParams_details_values_values_0[_S24];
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
    entryPointParams_transposed_values_values_0[_S41] = _S40;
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
    entryPointParams_transposed_values_values_0[RWRaster_index_1(_S45, _S46, _S47)] = _S48;
    return;
}

fn RWRaster_holds_1( _S49 : RWRaster_std140_0,  _S50 : i32,  _S51 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S50), u32(_S51)) < vec2<u32>(u32(_S49.width_1), u32(_S49.height_1)))));
}

fn Raster_index_1( _S52 : Raster_0,  _S53 : i32,  _S54 : i32) -> i32
{
    return _S52.first_0 + _S54 * _S52.width_0 + _S53;
}

fn Values_operatorx5Bx5D_get_2( _S55 : Values_0,  _S56 : i32) -> f32
{
    return entryPointParams_details_values_values_0[_S56];
}

fn Raster_at_1( _S57 : Raster_0,  _S58 : i32,  _S59 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_2(_S57.values_0, Raster_index_1(_S57, _S58, _S59));
}

fn RWRaster_index_2( _S60 : RWRaster_std140_0,  _S61 : i32,  _S62 : i32) -> i32
{
    return _S60.first_1 + _S62 * _S60.width_1 + _S61;
}

fn RWRaster_put_2( _S63 : RWRaster_std140_0,  _S64 : i32,  _S65 : i32,  _S66 : f32)
{
    var _S67 : i32 = RWRaster_index_2((_S63), _S64, _S65);
    entryPointParams_spline_values_values_0[_S67] = _S66;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S68 : array<Channels_0, i32(8)>;
    var _S69 : Raster_std140_0 = entryPointParams_0.details_0;
    var _S70 : Layers_0 = Layers_x24init_0((_S69));
    var _S71 : Taps_std140_0 = entryPointParams_0.taps_0;
    var _S72 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S73 : RWValues_0 = RWValues_0( _S72.values_1.buffer_number_1, _S72.values_1.unused_3 );
    var _S74 : i32 = _S72.width_1;
    var _S75 : i32 = _S72.height_1;
    var _S76 : i32 = _S72.first_1;
    var _S77 : i32 = _S72.unused_4;
    for(;;)
    {
        var _S78 : i32 = _S72.height_1;
        var _S79 : i32 = _S72.width_1;
        for(;;)
        {
            var _S80 : i32 = thread_x_0();
            var _S81 : i32 = min(_S80, _S78 - i32(1));
            var _S82 : i32 = thread_y_0();
            var _S83 : i32 = _S71.radius_0;
            var _S84 : i32 = _S82 * i32(8) - _S71.radius_0;
            var _S85 : array<f32, i32(2)> = array<f32, i32(2)>(0.0f, 0.0f);
            var _S86 : Channels_0 = Channels_0( _S85 );
            var sums_0 : array<Channels_0, i32(8)>;
            sums_0[i32(0)] = _S86;
            sums_0[i32(1)] = _S86;
            sums_0[i32(2)] = _S86;
            sums_0[i32(3)] = _S86;
            sums_0[i32(4)] = _S86;
            sums_0[i32(5)] = _S86;
            sums_0[i32(6)] = _S86;
            sums_0[i32(7)] = _S86;
            var done_0 : i32 = i32(0);
            for(;;)
            {
                if(done_0 < (i32(2) * _S83 + i32(8)))
                {
                }
                else
                {
                    break;
                }
                var near_0 : array<vec4<f32>, i32(4)>;
                var _S87 : i32 = (done_0 >> (u32(2)));
                var _S88 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S71.padded_0), _S87);
                near_0[i32(0)] = _S88;
                var _S89 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S71.padded_0), _S87 + i32(1));
                near_0[i32(1)] = _S89;
                var _S90 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S71.padded_0), _S87 + i32(2));
                near_0[i32(2)] = _S90;
                var _S91 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S71.padded_0), _S87 + i32(3));
                near_0[i32(3)] = _S91;
                var _S92 : i32 = _S84 + done_0;
                var _S93 : i32 = _S79 - i32(1);
                var _S94 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92, i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S94.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S94.of_0[i32(1)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                var _S95 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92 + i32(1), i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S95.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S95.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                var _S96 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92 + i32(2), i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S96.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S96.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                var _S97 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92 + i32(3), i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S97.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S97.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                var _S98 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92 + i32(4), i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S98.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S98.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                var _S99 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92 + i32(5), i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S99.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S99.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                var _S100 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92 + i32(6), i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                var _S101 : Channels_0 = Layers_read_0(_S70, _S81, clamp(_S92 + i32(7), i32(0), _S93));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                done_0 = done_0 + i32(8);
            }
            _S68 = sums_0;
            break;
        }
        var _S102 : array<Channels_0, i32(8)> = _S68;
        var _S103 : i32 = (i32(local_place.y));
        var _S104 : i32 = _S103 * i32(8);
        var _S105 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S105][_S104] = _S102[i32(0)].of_0[i32(0)];
        var _S106 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S106][_S104] = _S102[i32(0)].of_0[i32(1)];
        var _S107 : i32 = (i32(local_place.x));
        var _S108 : i32 = _S104 + i32(1);
        tile_0[i32(0)][_S107][_S108] = _S102[i32(1)].of_0[i32(0)];
        var _S109 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S109][_S108] = _S102[i32(1)].of_0[i32(1)];
        var _S110 : i32 = (i32(local_place.x));
        var _S111 : i32 = _S104 + i32(2);
        tile_0[i32(0)][_S110][_S111] = _S102[i32(2)].of_0[i32(0)];
        var _S112 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S112][_S111] = _S102[i32(2)].of_0[i32(1)];
        var _S113 : i32 = (i32(local_place.x));
        var _S114 : i32 = _S104 + i32(3);
        tile_0[i32(0)][_S113][_S114] = _S102[i32(3)].of_0[i32(0)];
        var _S115 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S115][_S114] = _S102[i32(3)].of_0[i32(1)];
        var _S116 : i32 = (i32(local_place.x));
        var _S117 : i32 = _S104 + i32(4);
        tile_0[i32(0)][_S116][_S117] = _S102[i32(4)].of_0[i32(0)];
        var _S118 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S118][_S117] = _S102[i32(4)].of_0[i32(1)];
        var _S119 : i32 = (i32(local_place.x));
        var _S120 : i32 = _S104 + i32(5);
        tile_0[i32(0)][_S119][_S120] = _S102[i32(5)].of_0[i32(0)];
        var _S121 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S121][_S120] = _S102[i32(5)].of_0[i32(1)];
        var _S122 : i32 = (i32(local_place.x));
        var _S123 : i32 = _S104 + i32(6);
        tile_0[i32(0)][_S122][_S123] = _S102[i32(6)].of_0[i32(0)];
        var _S124 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S124][_S123] = _S102[i32(6)].of_0[i32(1)];
        var _S125 : i32 = (i32(local_place.x));
        var _S126 : i32 = _S104 + i32(7);
        tile_0[i32(0)][_S125][_S126] = _S102[i32(7)].of_0[i32(0)];
        var _S127 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S127][_S126] = _S102[i32(7)].of_0[i32(1)];
        workgroupBarrier();
        var _S128 : i32 = (i32(local_place.x));
        _S102[i32(0)].of_0[i32(0)] = tile_0[i32(0)][_S104][_S128];
        var _S129 : i32 = (i32(local_place.x));
        _S102[i32(0)].of_0[i32(1)] = tile_0[i32(1)][_S104][_S129];
        var _S130 : i32 = (i32(local_place.x));
        _S102[i32(1)].of_0[i32(0)] = tile_0[i32(0)][_S108][_S130];
        var _S131 : i32 = (i32(local_place.x));
        _S102[i32(1)].of_0[i32(1)] = tile_0[i32(1)][_S108][_S131];
        var _S132 : i32 = (i32(local_place.x));
        _S102[i32(2)].of_0[i32(0)] = tile_0[i32(0)][_S111][_S132];
        var _S133 : i32 = (i32(local_place.x));
        _S102[i32(2)].of_0[i32(1)] = tile_0[i32(1)][_S111][_S133];
        var _S134 : i32 = (i32(local_place.x));
        _S102[i32(3)].of_0[i32(0)] = tile_0[i32(0)][_S114][_S134];
        var _S135 : i32 = (i32(local_place.x));
        _S102[i32(3)].of_0[i32(1)] = tile_0[i32(1)][_S114][_S135];
        var _S136 : i32 = (i32(local_place.x));
        _S102[i32(4)].of_0[i32(0)] = tile_0[i32(0)][_S117][_S136];
        var _S137 : i32 = (i32(local_place.x));
        _S102[i32(4)].of_0[i32(1)] = tile_0[i32(1)][_S117][_S137];
        var _S138 : i32 = (i32(local_place.x));
        _S102[i32(5)].of_0[i32(0)] = tile_0[i32(0)][_S120][_S138];
        var _S139 : i32 = (i32(local_place.x));
        _S102[i32(5)].of_0[i32(1)] = tile_0[i32(1)][_S120][_S139];
        var _S140 : i32 = (i32(local_place.x));
        _S102[i32(6)].of_0[i32(0)] = tile_0[i32(0)][_S123][_S140];
        var _S141 : i32 = (i32(local_place.x));
        _S102[i32(6)].of_0[i32(1)] = tile_0[i32(1)][_S123][_S141];
        var _S142 : i32 = (i32(local_place.x));
        _S102[i32(7)].of_0[i32(0)] = tile_0[i32(0)][_S126][_S142];
        var _S143 : i32 = (i32(local_place.x));
        _S102[i32(7)].of_0[i32(1)] = tile_0[i32(1)][_S126][_S143];
        var _S144 : array<Channels_0, i32(8)> = _S102;
        var _S145 : i32 = transposed_x_0();
        var _S146 : i32 = transposed_y_0(i32(0));
        var _S147 : bool = RWRaster_holds_0((_S72), _S145, _S146);
        if(_S147)
        {
            RWRaster_put_0((_S72), _S145, _S146, _S144[i32(0)].of_0[i32(0)]);
            var other_1 : RWRaster_0;
            other_1.values_1 = _S73;
            other_1.width_1 = _S74;
            other_1.height_1 = _S75;
            other_1.first_1 = _S76;
            other_1.unused_4 = _S77;
            other_1.first_1 = other_1.first_1 + _S79 * _S78;
            RWRaster_put_1(other_1, _S145, _S146, _S144[i32(0)].of_0[i32(1)]);
        }
        var y_0 : i32 = _S146 + i32(1);
        var _S148 : bool = RWRaster_holds_0((_S72), _S145, y_0);
        if(_S148)
        {
            RWRaster_put_0((_S72), _S145, y_0, _S144[i32(1)].of_0[i32(0)]);
            var other_2 : RWRaster_0;
            other_2.values_1 = _S73;
            other_2.width_1 = _S74;
            other_2.height_1 = _S75;
            other_2.first_1 = _S76;
            other_2.unused_4 = _S77;
            other_2.first_1 = other_2.first_1 + _S79 * _S78;
            RWRaster_put_1(other_2, _S145, y_0, _S144[i32(1)].of_0[i32(1)]);
        }
        var y_1 : i32 = y_0 + i32(1);
        var _S149 : bool = RWRaster_holds_0((_S72), _S145, y_1);
        if(_S149)
        {
            RWRaster_put_0((_S72), _S145, y_1, _S144[i32(2)].of_0[i32(0)]);
            var other_3 : RWRaster_0;
            other_3.values_1 = _S73;
            other_3.width_1 = _S74;
            other_3.height_1 = _S75;
            other_3.first_1 = _S76;
            other_3.unused_4 = _S77;
            other_3.first_1 = other_3.first_1 + _S79 * _S78;
            RWRaster_put_1(other_3, _S145, y_1, _S144[i32(2)].of_0[i32(1)]);
        }
        var y_2 : i32 = y_1 + i32(1);
        var _S150 : bool = RWRaster_holds_0((_S72), _S145, y_2);
        if(_S150)
        {
            RWRaster_put_0((_S72), _S145, y_2, _S144[i32(3)].of_0[i32(0)]);
            var other_4 : RWRaster_0;
            other_4.values_1 = _S73;
            other_4.width_1 = _S74;
            other_4.height_1 = _S75;
            other_4.first_1 = _S76;
            other_4.unused_4 = _S77;
            other_4.first_1 = other_4.first_1 + _S79 * _S78;
            RWRaster_put_1(other_4, _S145, y_2, _S144[i32(3)].of_0[i32(1)]);
        }
        var y_3 : i32 = y_2 + i32(1);
        var _S151 : bool = RWRaster_holds_0((_S72), _S145, y_3);
        if(_S151)
        {
            RWRaster_put_0((_S72), _S145, y_3, _S144[i32(4)].of_0[i32(0)]);
            var other_5 : RWRaster_0;
            other_5.values_1 = _S73;
            other_5.width_1 = _S74;
            other_5.height_1 = _S75;
            other_5.first_1 = _S76;
            other_5.unused_4 = _S77;
            other_5.first_1 = other_5.first_1 + _S79 * _S78;
            RWRaster_put_1(other_5, _S145, y_3, _S144[i32(4)].of_0[i32(1)]);
        }
        var y_4 : i32 = y_3 + i32(1);
        var _S152 : bool = RWRaster_holds_0((_S72), _S145, y_4);
        if(_S152)
        {
            RWRaster_put_0((_S72), _S145, y_4, _S144[i32(5)].of_0[i32(0)]);
            var other_6 : RWRaster_0;
            other_6.values_1 = _S73;
            other_6.width_1 = _S74;
            other_6.height_1 = _S75;
            other_6.first_1 = _S76;
            other_6.unused_4 = _S77;
            other_6.first_1 = other_6.first_1 + _S79 * _S78;
            RWRaster_put_1(other_6, _S145, y_4, _S144[i32(5)].of_0[i32(1)]);
        }
        var y_5 : i32 = y_4 + i32(1);
        var _S153 : bool = RWRaster_holds_0((_S72), _S145, y_5);
        if(_S153)
        {
            RWRaster_put_0((_S72), _S145, y_5, _S144[i32(6)].of_0[i32(0)]);
            var other_7 : RWRaster_0;
            other_7.values_1 = _S73;
            other_7.width_1 = _S74;
            other_7.height_1 = _S75;
            other_7.first_1 = _S76;
            other_7.unused_4 = _S77;
            other_7.first_1 = other_7.first_1 + _S79 * _S78;
            RWRaster_put_1(other_7, _S145, y_5, _S144[i32(6)].of_0[i32(1)]);
        }
        var y_6 : i32 = y_5 + i32(1);
        var _S154 : bool = RWRaster_holds_0((_S72), _S145, y_6);
        if(_S154)
        {
            RWRaster_put_0((_S72), _S145, y_6, _S144[i32(7)].of_0[i32(0)]);
            var other_8 : RWRaster_0;
            other_8.values_1 = _S73;
            other_8.width_1 = _S74;
            other_8.height_1 = _S75;
            other_8.first_1 = _S76;
            other_8.unused_4 = _S77;
            other_8.first_1 = other_8.first_1 + _S79 * _S78;
            RWRaster_put_1(other_8, _S145, y_6, _S144[i32(7)].of_0[i32(1)]);
        }
        break;
    }
    var _S155 : i32 = thread_x_0();
    var _S156 : i32 = thread_y_0();
    var _S157 : i32 = _S156 * i32(8);
    var _S158 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S159 : bool = RWRaster_holds_1((_S158), _S155, _S157);
    if(_S159)
    {
        var _S160 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_9 : Raster_0;
        other_9.values_0 = _S160;
        other_9.width_0 = entryPointParams_0.details_0.width_0;
        other_9.height_0 = entryPointParams_0.details_0.height_0;
        other_9.first_0 = entryPointParams_0.details_0.first_0;
        other_9.unused_1 = entryPointParams_0.details_0.unused_1;
        other_9.first_0 = other_9.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S161 : f32 = Raster_at_1(other_9, _S155, _S157);
        var _S162 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S162), _S155, _S157, _S161);
    }
    var _S163 : i32 = thread_x_0();
    var _S164 : i32 = thread_y_0();
    var _S165 : i32 = _S164 * i32(8) + i32(1);
    var _S166 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S167 : bool = RWRaster_holds_1((_S166), _S163, _S165);
    if(_S167)
    {
        var _S168 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_10 : Raster_0;
        other_10.values_0 = _S168;
        other_10.width_0 = entryPointParams_0.details_0.width_0;
        other_10.height_0 = entryPointParams_0.details_0.height_0;
        other_10.first_0 = entryPointParams_0.details_0.first_0;
        other_10.unused_1 = entryPointParams_0.details_0.unused_1;
        other_10.first_0 = other_10.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S169 : f32 = Raster_at_1(other_10, _S163, _S165);
        var _S170 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S170), _S163, _S165, _S169);
    }
    var _S171 : i32 = thread_x_0();
    var _S172 : i32 = thread_y_0();
    var _S173 : i32 = _S172 * i32(8) + i32(2);
    var _S174 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S175 : bool = RWRaster_holds_1((_S174), _S171, _S173);
    if(_S175)
    {
        var _S176 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_11 : Raster_0;
        other_11.values_0 = _S176;
        other_11.width_0 = entryPointParams_0.details_0.width_0;
        other_11.height_0 = entryPointParams_0.details_0.height_0;
        other_11.first_0 = entryPointParams_0.details_0.first_0;
        other_11.unused_1 = entryPointParams_0.details_0.unused_1;
        other_11.first_0 = other_11.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S177 : f32 = Raster_at_1(other_11, _S171, _S173);
        var _S178 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S178), _S171, _S173, _S177);
    }
    var _S179 : i32 = thread_x_0();
    var _S180 : i32 = thread_y_0();
    var _S181 : i32 = _S180 * i32(8) + i32(3);
    var _S182 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S183 : bool = RWRaster_holds_1((_S182), _S179, _S181);
    if(_S183)
    {
        var _S184 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_12 : Raster_0;
        other_12.values_0 = _S184;
        other_12.width_0 = entryPointParams_0.details_0.width_0;
        other_12.height_0 = entryPointParams_0.details_0.height_0;
        other_12.first_0 = entryPointParams_0.details_0.first_0;
        other_12.unused_1 = entryPointParams_0.details_0.unused_1;
        other_12.first_0 = other_12.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S185 : f32 = Raster_at_1(other_12, _S179, _S181);
        var _S186 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S186), _S179, _S181, _S185);
    }
    var _S187 : i32 = thread_x_0();
    var _S188 : i32 = thread_y_0();
    var _S189 : i32 = _S188 * i32(8) + i32(4);
    var _S190 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S191 : bool = RWRaster_holds_1((_S190), _S187, _S189);
    if(_S191)
    {
        var _S192 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_13 : Raster_0;
        other_13.values_0 = _S192;
        other_13.width_0 = entryPointParams_0.details_0.width_0;
        other_13.height_0 = entryPointParams_0.details_0.height_0;
        other_13.first_0 = entryPointParams_0.details_0.first_0;
        other_13.unused_1 = entryPointParams_0.details_0.unused_1;
        other_13.first_0 = other_13.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S193 : f32 = Raster_at_1(other_13, _S187, _S189);
        var _S194 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S194), _S187, _S189, _S193);
    }
    var _S195 : i32 = thread_x_0();
    var _S196 : i32 = thread_y_0();
    var _S197 : i32 = _S196 * i32(8) + i32(5);
    var _S198 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S199 : bool = RWRaster_holds_1((_S198), _S195, _S197);
    if(_S199)
    {
        var _S200 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_14 : Raster_0;
        other_14.values_0 = _S200;
        other_14.width_0 = entryPointParams_0.details_0.width_0;
        other_14.height_0 = entryPointParams_0.details_0.height_0;
        other_14.first_0 = entryPointParams_0.details_0.first_0;
        other_14.unused_1 = entryPointParams_0.details_0.unused_1;
        other_14.first_0 = other_14.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S201 : f32 = Raster_at_1(other_14, _S195, _S197);
        var _S202 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S202), _S195, _S197, _S201);
    }
    var _S203 : i32 = thread_x_0();
    var _S204 : i32 = thread_y_0();
    var _S205 : i32 = _S204 * i32(8) + i32(6);
    var _S206 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S207 : bool = RWRaster_holds_1((_S206), _S203, _S205);
    if(_S207)
    {
        var _S208 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_15 : Raster_0;
        other_15.values_0 = _S208;
        other_15.width_0 = entryPointParams_0.details_0.width_0;
        other_15.height_0 = entryPointParams_0.details_0.height_0;
        other_15.first_0 = entryPointParams_0.details_0.first_0;
        other_15.unused_1 = entryPointParams_0.details_0.unused_1;
        other_15.first_0 = other_15.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S209 : f32 = Raster_at_1(other_15, _S203, _S205);
        var _S210 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S210), _S203, _S205, _S209);
    }
    var _S211 : i32 = thread_x_0();
    var _S212 : i32 = thread_y_0();
    var _S213 : i32 = _S212 * i32(8) + i32(7);
    var _S214 : RWRaster_std140_0 = entryPointParams_0.spline_0;
    var _S215 : bool = RWRaster_holds_1((_S214), _S211, _S213);
    if(_S215)
    {
        var _S216 : Values_0 = Values_0( entryPointParams_0.details_0.values_0.buffer_number_0, entryPointParams_0.details_0.values_0.unused_0 );
        var other_16 : Raster_0;
        other_16.values_0 = _S216;
        other_16.width_0 = entryPointParams_0.details_0.width_0;
        other_16.height_0 = entryPointParams_0.details_0.height_0;
        other_16.first_0 = entryPointParams_0.details_0.first_0;
        other_16.unused_1 = entryPointParams_0.details_0.unused_1;
        other_16.first_0 = other_16.first_0 + entryPointParams_0.details_0.width_0 * entryPointParams_0.details_0.height_0;
        var _S217 : f32 = Raster_at_1(other_16, _S211, _S213);
        var _S218 : RWRaster_std140_0 = entryPointParams_0.spline_0;
        RWRaster_put_2((_S218), _S211, _S213, _S217);
    }
    return;
}
