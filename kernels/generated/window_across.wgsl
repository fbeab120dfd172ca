// lanes: 1
// Generated from kernels/window.slang. Do not edit it.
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
    @align(16) window_0 : Taps_std140_0,
    @align(16) from_0 : RWRaster_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_transposed_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_window_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_from_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

var<workgroup> tile_0 : array<array<array<f32, i32(33)>, i32(32)>, i32(2)>;

struct Channels_0
{
     of_0 : array<f32, i32(2)>,
};

fn Channels_x24init_0( of_1 : array<f32, i32(2)>) -> Channels_0
{
    var _S1 : Channels_0;
    _S1.of_0 = of_1;
    return _S1;
}

fn thread_x_0() -> i32
{
    var _S2 : i32 = (i32(block_place.x));
    var _S3 : i32 = (i32(BLOCK_WIDTH));
    var _S4 : i32 = _S2 * _S3;
    var _S5 : i32 = (i32(local_place.x));
    return _S4 + _S5;
}

fn thread_y_0() -> i32
{
    var _S6 : i32 = (i32(block_place.y));
    var _S7 : i32 = (i32(BLOCK_HEIGHT));
    var _S8 : i32 = _S6 * _S7;
    var _S9 : i32 = (i32(local_place.y));
    return _S8 + _S9;
}

fn solve_0( sums_0 : array<f32, i32(5)>,  damping_0 : f32) -> vec2<f32>
{
    var _S10 : f32 = 1.0f / fma(sums_0[i32(0)] + sums_0[i32(2)] + damping_0, damping_0, max(sums_0[i32(0)] * sums_0[i32(2)] - sums_0[i32(1)] * sums_0[i32(1)], 0.0f));
    return vec2<f32>(clamp((sums_0[i32(1)] * sums_0[i32(4)] - (sums_0[i32(2)] + damping_0) * sums_0[i32(3)]) * _S10, -1.0f, 1.0f), clamp((sums_0[i32(1)] * sums_0[i32(3)] - (sums_0[i32(0)] + damping_0) * sums_0[i32(4)]) * _S10, -1.0f, 1.0f));
}

fn transposed_x_0() -> i32
{
    var _S11 : i32 = (i32(block_place.y));
    var _S12 : i32 = _S11 * i32(32);
    var _S13 : i32 = (i32(local_place.x));
    return _S12 + _S13;
}

fn transposed_y_0( row_0 : i32) -> i32
{
    var _S14 : i32 = (i32(block_place.x));
    var _S15 : i32 = _S14 * i32(32);
    var _S16 : i32 = (i32(local_place.y));
    return _S15 + _S16 * i32(8) + row_0;
}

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

fn Layers_x24init_0( _S17 : Raster_std140_0) -> Layers_0
{
    var _S18 : Values_0 = Values_0( _S17.values_0.buffer_number_0, _S17.values_0.unused_0 );
    var _S19 : Layers_0;
    _S19.raster_0.values_0 = _S18;
    _S19.raster_0.width_0 = _S17.width_0;
    _S19.raster_0.height_0 = _S17.height_0;
    _S19.raster_0.first_0 = _S17.first_0;
    _S19.raster_0.unused_1 = _S17.unused_1;
    return _S19;
}

struct Channels_1
{
     of_0 : array<f32, i32(5)>,
};

fn Values_operatorx5Bx5D_get_0( _S20 : Values_std140_1,  _S21 : i32) -> vec4<f32>
{
    return entryPointParams_window_padded_values_0[_S21];
}

fn Raster_index_0( _S22 : Raster_0,  _S23 : i32,  _S24 : i32) -> i32
{
    return _S22.first_0 + _S24 * _S22.width_0 + _S23;
}

fn Values_operatorx5Bx5D_get_1( _S25 : Values_0,  _S26 : i32) -> f32
{
    return entryPointParams_transposed_values_values_0[_S26];
}

fn Raster_at_0( _S27 : Raster_0,  _S28 : i32,  _S29 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_1(_S27.values_0, Raster_index_0(_S27, _S28, _S29));
}

fn Layers_read_0( _S30 : Layers_0,  _S31 : i32,  _S32 : i32) -> Channels_1
{
    var pixel_0 : Channels_1;
    pixel_0.of_0[i32(0)] = Raster_at_0(_S30.raster_0, _S31, _S32);
    var other_0 : Raster_0 = _S30.raster_0;
    other_0.first_0 = other_0.first_0 + _S30.raster_0.width_0 * _S30.raster_0.height_0;
    pixel_0.of_0[i32(1)] = Raster_at_0(other_0, _S31, _S32);
    var other_1 : Raster_0 = _S30.raster_0;
    other_1.first_0 = other_1.first_0 + i32(2) * _S30.raster_0.width_0 * _S30.raster_0.height_0;
    pixel_0.of_0[i32(2)] = Raster_at_0(other_1, _S31, _S32);
    var other_2 : Raster_0 = _S30.raster_0;
    other_2.first_0 = other_2.first_0 + i32(3) * _S30.raster_0.width_0 * _S30.raster_0.height_0;
    pixel_0.of_0[i32(3)] = Raster_at_0(other_2, _S31, _S32);
    var other_3 : Raster_0 = _S30.raster_0;
    other_3.first_0 = other_3.first_0 + i32(4) * _S30.raster_0.width_0 * _S30.raster_0.height_0;
    pixel_0.of_0[i32(4)] = Raster_at_0(other_3, _S31, _S32);
    return pixel_0;
}

fn RWRaster_index_0( _S33 : RWRaster_std140_0,  _S34 : i32,  _S35 : i32) -> i32
{
    return _S33.first_1 + _S35 * _S33.width_1 + _S34;
}

fn RWValues_operatorx5Bx5D_get_0( _S36 : RWValues_std140_0,  _S37 : i32) -> vec2<f32>
{
    return entryPointParams_from_values_values_0[_S37];
}

fn RWRaster_at_0( _S38 : RWRaster_std140_0,  _S39 : i32,  _S40 : i32) -> vec2<f32>
{
    var _S41 : i32 = RWRaster_index_0((_S38), _S39, _S40);
    var _S42 : RWValues_std140_0 = _S38.values_1;
    var _S43 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S42), _S41);
    return _S43;
}

fn RWRaster_nearest_0( _S44 : RWRaster_std140_0,  _S45 : i32,  _S46 : i32) -> vec2<f32>
{
    var _S47 : vec2<f32> = RWRaster_at_0((_S44), clamp(_S45, i32(0), _S44.width_1 - i32(1)), clamp(_S46, i32(0), _S44.height_1 - i32(1)));
    return _S47;
}

fn RWRaster_holds_0( _S48 : RWRaster_std140_0,  _S49 : i32,  _S50 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S49), u32(_S50)) < vec2<u32>(u32(_S48.width_1), u32(_S48.height_1)))));
}

fn RWRaster_index_1( _S51 : RWRaster_std140_0,  _S52 : i32,  _S53 : i32) -> i32
{
    return _S51.first_1 + _S53 * _S51.width_1 + _S52;
}

fn RWRaster_put_0( _S54 : RWRaster_std140_0,  _S55 : i32,  _S56 : i32,  _S57 : vec2<f32>)
{
    var _S58 : i32 = RWRaster_index_1((_S54), _S55, _S56);
    entryPointParams_to_values_values_0[_S58] = _S57;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S59 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S60 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S61 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S62 : Layers_0 = Layers_x24init_0((_S61));
    var _S63 : Taps_std140_0 = entryPointParams_0.window_0;
    var sums_1 : array<Channels_1, i32(8)>;
    for(;;)
    {
        var _S64 : i32 = thread_x_0();
        var _S65 : i32 = min(_S64, _S59.width_0 - i32(1));
        var _S66 : i32 = thread_y_0();
        var _S67 : i32 = _S63.radius_0;
        var _S68 : i32 = _S66 * i32(8) - _S63.radius_0;
        var _S69 : array<f32, i32(5)> = array<f32, i32(5)>(0.0f, 0.0f, 0.0f, 0.0f, 0.0f);
        var _S70 : Channels_1 = Channels_1( _S69 );
        sums_1[i32(0)] = _S70;
        sums_1[i32(1)] = _S70;
        sums_1[i32(2)] = _S70;
        sums_1[i32(3)] = _S70;
        sums_1[i32(4)] = _S70;
        sums_1[i32(5)] = _S70;
        sums_1[i32(6)] = _S70;
        sums_1[i32(7)] = _S70;
        var done_0 : i32 = i32(0);
        for(;;)
        {
            if(done_0 < (i32(2) * _S67 + i32(8)))
            {
            }
            else
            {
                break;
            }
            var near_0 : array<vec4<f32>, i32(4)>;
            var _S71 : i32 = (done_0 >> (u32(2)));
            var _S72 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S63.padded_0), _S71);
            near_0[i32(0)] = _S72;
            var _S73 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S63.padded_0), _S71 + i32(1));
            near_0[i32(1)] = _S73;
            var _S74 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S63.padded_0), _S71 + i32(2));
            near_0[i32(2)] = _S74;
            var _S75 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S63.padded_0), _S71 + i32(3));
            near_0[i32(3)] = _S75;
            var _S76 : i32 = _S68 + done_0;
            var _S77 : i32 = _S60.height_0 - i32(1);
            var _S78 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76, i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(0)][i32(3)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(0)][i32(3)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(0)][i32(3)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(0)][i32(2)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(0)][i32(2)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(0)][i32(2)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S78.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S78.of_0[i32(1)], near_0[i32(0)][i32(1)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S78.of_0[i32(2)], near_0[i32(0)][i32(1)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S78.of_0[i32(3)], near_0[i32(0)][i32(1)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S78.of_0[i32(4)], near_0[i32(0)][i32(1)], sums_1[i32(7)].of_0[i32(4)]);
            var _S79 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76 + i32(1), i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(0)][i32(3)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(0)][i32(3)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(0)][i32(3)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S79.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S79.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S79.of_0[i32(2)], near_0[i32(0)][i32(2)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S79.of_0[i32(3)], near_0[i32(0)][i32(2)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S79.of_0[i32(4)], near_0[i32(0)][i32(2)], sums_1[i32(7)].of_0[i32(4)]);
            var _S80 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76 + i32(2), i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S80.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S80.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S80.of_0[i32(2)], near_0[i32(0)][i32(3)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S80.of_0[i32(3)], near_0[i32(0)][i32(3)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S80.of_0[i32(4)], near_0[i32(0)][i32(3)], sums_1[i32(7)].of_0[i32(4)]);
            var _S81 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76 + i32(3), i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S81.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S81.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S81.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S81.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S81.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_1[i32(7)].of_0[i32(4)]);
            var _S82 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76 + i32(4), i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S82.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S82.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S82.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_1[i32(7)].of_0[i32(4)]);
            var _S83 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76 + i32(5), i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(3)][i32(1)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(3)][i32(1)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(3)][i32(1)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S83.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S83.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S83.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_1[i32(7)].of_0[i32(4)]);
            var _S84 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76 + i32(6), i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(3)][i32(2)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(3)][i32(2)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(3)][i32(2)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(3)][i32(1)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(3)][i32(1)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(3)][i32(1)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S84.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S84.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S84.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_1[i32(7)].of_0[i32(4)]);
            var _S85 : Channels_1 = Layers_read_0(_S62, _S65, clamp(_S76 + i32(7), i32(0), _S77));
            sums_1[i32(0)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(3)][i32(3)], sums_1[i32(0)].of_0[i32(0)]);
            sums_1[i32(0)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(3)][i32(3)], sums_1[i32(0)].of_0[i32(1)]);
            sums_1[i32(0)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(3)][i32(3)], sums_1[i32(0)].of_0[i32(2)]);
            sums_1[i32(0)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(3)][i32(3)], sums_1[i32(0)].of_0[i32(3)]);
            sums_1[i32(0)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(3)][i32(3)], sums_1[i32(0)].of_0[i32(4)]);
            sums_1[i32(1)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_1[i32(1)].of_0[i32(0)]);
            sums_1[i32(1)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_1[i32(1)].of_0[i32(1)]);
            sums_1[i32(1)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(3)][i32(2)], sums_1[i32(1)].of_0[i32(2)]);
            sums_1[i32(1)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(3)][i32(2)], sums_1[i32(1)].of_0[i32(3)]);
            sums_1[i32(1)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(3)][i32(2)], sums_1[i32(1)].of_0[i32(4)]);
            sums_1[i32(2)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_1[i32(2)].of_0[i32(0)]);
            sums_1[i32(2)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_1[i32(2)].of_0[i32(1)]);
            sums_1[i32(2)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(3)][i32(1)], sums_1[i32(2)].of_0[i32(2)]);
            sums_1[i32(2)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(3)][i32(1)], sums_1[i32(2)].of_0[i32(3)]);
            sums_1[i32(2)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(3)][i32(1)], sums_1[i32(2)].of_0[i32(4)]);
            sums_1[i32(3)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_1[i32(3)].of_0[i32(0)]);
            sums_1[i32(3)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_1[i32(3)].of_0[i32(1)]);
            sums_1[i32(3)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_1[i32(3)].of_0[i32(2)]);
            sums_1[i32(3)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_1[i32(3)].of_0[i32(3)]);
            sums_1[i32(3)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_1[i32(3)].of_0[i32(4)]);
            sums_1[i32(4)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_1[i32(4)].of_0[i32(0)]);
            sums_1[i32(4)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_1[i32(4)].of_0[i32(1)]);
            sums_1[i32(4)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_1[i32(4)].of_0[i32(2)]);
            sums_1[i32(4)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_1[i32(4)].of_0[i32(3)]);
            sums_1[i32(4)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_1[i32(4)].of_0[i32(4)]);
            sums_1[i32(5)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_1[i32(5)].of_0[i32(0)]);
            sums_1[i32(5)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_1[i32(5)].of_0[i32(1)]);
            sums_1[i32(5)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_1[i32(5)].of_0[i32(2)]);
            sums_1[i32(5)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_1[i32(5)].of_0[i32(3)]);
            sums_1[i32(5)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_1[i32(5)].of_0[i32(4)]);
            sums_1[i32(6)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_1[i32(6)].of_0[i32(0)]);
            sums_1[i32(6)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_1[i32(6)].of_0[i32(1)]);
            sums_1[i32(6)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_1[i32(6)].of_0[i32(2)]);
            sums_1[i32(6)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_1[i32(6)].of_0[i32(3)]);
            sums_1[i32(6)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_1[i32(6)].of_0[i32(4)]);
            sums_1[i32(7)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_1[i32(7)].of_0[i32(0)]);
            sums_1[i32(7)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_1[i32(7)].of_0[i32(1)]);
            sums_1[i32(7)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_1[i32(7)].of_0[i32(2)]);
            sums_1[i32(7)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_1[i32(7)].of_0[i32(3)]);
            sums_1[i32(7)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_1[i32(7)].of_0[i32(4)]);
            done_0 = done_0 + i32(8);
        }
        break;
    }
    var steps_px_0 : array<Channels_0, i32(8)>;
    var _S86 : vec2<f32> = solve_0(sums_1[i32(0)].of_0, 0.10000000149011612f);
    var _S87 : array<f32, i32(2)> = array<f32, i32(2)>( _S86.x, _S86.y );
    steps_px_0[i32(0)] = Channels_x24init_0(_S87);
    var _S88 : vec2<f32> = solve_0(sums_1[i32(1)].of_0, 0.10000000149011612f);
    var _S89 : array<f32, i32(2)> = array<f32, i32(2)>( _S88.x, _S88.y );
    steps_px_0[i32(1)] = Channels_x24init_0(_S89);
    var _S90 : vec2<f32> = solve_0(sums_1[i32(2)].of_0, 0.10000000149011612f);
    var _S91 : array<f32, i32(2)> = array<f32, i32(2)>( _S90.x, _S90.y );
    steps_px_0[i32(2)] = Channels_x24init_0(_S91);
    var _S92 : vec2<f32> = solve_0(sums_1[i32(3)].of_0, 0.10000000149011612f);
    var _S93 : array<f32, i32(2)> = array<f32, i32(2)>( _S92.x, _S92.y );
    steps_px_0[i32(3)] = Channels_x24init_0(_S93);
    var _S94 : vec2<f32> = solve_0(sums_1[i32(4)].of_0, 0.10000000149011612f);
    var _S95 : array<f32, i32(2)> = array<f32, i32(2)>( _S94.x, _S94.y );
    steps_px_0[i32(4)] = Channels_x24init_0(_S95);
    var _S96 : vec2<f32> = solve_0(sums_1[i32(5)].of_0, 0.10000000149011612f);
    var _S97 : array<f32, i32(2)> = array<f32, i32(2)>( _S96.x, _S96.y );
    steps_px_0[i32(5)] = Channels_x24init_0(_S97);
    var _S98 : vec2<f32> = solve_0(sums_1[i32(6)].of_0, 0.10000000149011612f);
    var _S99 : array<f32, i32(2)> = array<f32, i32(2)>( _S98.x, _S98.y );
    steps_px_0[i32(6)] = Channels_x24init_0(_S99);
    var _S100 : vec2<f32> = solve_0(sums_1[i32(7)].of_0, 0.10000000149011612f);
    var _S101 : array<f32, i32(2)> = array<f32, i32(2)>( _S100.x, _S100.y );
    steps_px_0[i32(7)] = Channels_x24init_0(_S101);
    var _S102 : array<Channels_0, i32(8)> = steps_px_0;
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
    steps_px_0 = _S102;
    var flows_px_0 : array<vec2<f32>, i32(8)>;
    var _S144 : i32 = transposed_x_0();
    var _S145 : i32 = transposed_y_0(i32(0));
    var _S146 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S147 : vec2<f32> = RWRaster_nearest_0((_S146), _S144, _S145);
    flows_px_0[i32(0)] = _S147;
    var _S148 : i32 = transposed_x_0();
    var _S149 : i32 = transposed_y_0(i32(1));
    var _S150 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S151 : vec2<f32> = RWRaster_nearest_0((_S150), _S148, _S149);
    flows_px_0[i32(1)] = _S151;
    var _S152 : i32 = transposed_x_0();
    var _S153 : i32 = transposed_y_0(i32(2));
    var _S154 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S155 : vec2<f32> = RWRaster_nearest_0((_S154), _S152, _S153);
    flows_px_0[i32(2)] = _S155;
    var _S156 : i32 = transposed_x_0();
    var _S157 : i32 = transposed_y_0(i32(3));
    var _S158 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S159 : vec2<f32> = RWRaster_nearest_0((_S158), _S156, _S157);
    flows_px_0[i32(3)] = _S159;
    var _S160 : i32 = transposed_x_0();
    var _S161 : i32 = transposed_y_0(i32(4));
    var _S162 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S163 : vec2<f32> = RWRaster_nearest_0((_S162), _S160, _S161);
    flows_px_0[i32(4)] = _S163;
    var _S164 : i32 = transposed_x_0();
    var _S165 : i32 = transposed_y_0(i32(5));
    var _S166 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S167 : vec2<f32> = RWRaster_nearest_0((_S166), _S164, _S165);
    flows_px_0[i32(5)] = _S167;
    var _S168 : i32 = transposed_x_0();
    var _S169 : i32 = transposed_y_0(i32(6));
    var _S170 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S171 : vec2<f32> = RWRaster_nearest_0((_S170), _S168, _S169);
    flows_px_0[i32(6)] = _S171;
    var _S172 : i32 = transposed_x_0();
    var _S173 : i32 = transposed_y_0(i32(7));
    var _S174 : RWRaster_std140_0 = entryPointParams_0.from_0;
    var _S175 : vec2<f32> = RWRaster_nearest_0((_S174), _S172, _S173);
    flows_px_0[i32(7)] = _S175;
    var _S176 : i32 = transposed_x_0();
    var _S177 : i32 = transposed_y_0(i32(0));
    var _S178 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S179 : bool = RWRaster_holds_0((_S178), _S176, _S177);
    if(_S179)
    {
        var _S180 : vec2<f32> = flows_px_0[i32(0)] + vec2<f32>(steps_px_0[i32(0)].of_0[i32(0)], steps_px_0[i32(0)].of_0[i32(1)]);
        var _S181 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S181), _S176, _S177, _S180);
    }
    var y_0 : i32 = _S177 + i32(1);
    var _S182 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S183 : bool = RWRaster_holds_0((_S182), _S176, y_0);
    if(_S183)
    {
        var _S184 : vec2<f32> = flows_px_0[i32(1)] + vec2<f32>(steps_px_0[i32(1)].of_0[i32(0)], steps_px_0[i32(1)].of_0[i32(1)]);
        var _S185 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S185), _S176, y_0, _S184);
    }
    var y_1 : i32 = y_0 + i32(1);
    var _S186 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S187 : bool = RWRaster_holds_0((_S186), _S176, y_1);
    if(_S187)
    {
        var _S188 : vec2<f32> = flows_px_0[i32(2)] + vec2<f32>(steps_px_0[i32(2)].of_0[i32(0)], steps_px_0[i32(2)].of_0[i32(1)]);
        var _S189 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S189), _S176, y_1, _S188);
    }
    var y_2 : i32 = y_1 + i32(1);
    var _S190 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S191 : bool = RWRaster_holds_0((_S190), _S176, y_2);
    if(_S191)
    {
        var _S192 : vec2<f32> = flows_px_0[i32(3)] + vec2<f32>(steps_px_0[i32(3)].of_0[i32(0)], steps_px_0[i32(3)].of_0[i32(1)]);
        var _S193 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S193), _S176, y_2, _S192);
    }
    var y_3 : i32 = y_2 + i32(1);
    var _S194 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S195 : bool = RWRaster_holds_0((_S194), _S176, y_3);
    if(_S195)
    {
        var _S196 : vec2<f32> = flows_px_0[i32(4)] + vec2<f32>(steps_px_0[i32(4)].of_0[i32(0)], steps_px_0[i32(4)].of_0[i32(1)]);
        var _S197 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S197), _S176, y_3, _S196);
    }
    var y_4 : i32 = y_3 + i32(1);
    var _S198 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S199 : bool = RWRaster_holds_0((_S198), _S176, y_4);
    if(_S199)
    {
        var _S200 : vec2<f32> = flows_px_0[i32(5)] + vec2<f32>(steps_px_0[i32(5)].of_0[i32(0)], steps_px_0[i32(5)].of_0[i32(1)]);
        var _S201 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S201), _S176, y_4, _S200);
    }
    var y_5 : i32 = y_4 + i32(1);
    var _S202 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S203 : bool = RWRaster_holds_0((_S202), _S176, y_5);
    if(_S203)
    {
        var _S204 : vec2<f32> = flows_px_0[i32(6)] + vec2<f32>(steps_px_0[i32(6)].of_0[i32(0)], steps_px_0[i32(6)].of_0[i32(1)]);
        var _S205 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S205), _S176, y_5, _S204);
    }
    var y_6 : i32 = y_5 + i32(1);
    var _S206 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S207 : bool = RWRaster_holds_0((_S206), _S176, y_6);
    if(_S207)
    {
        var _S208 : vec2<f32> = flows_px_0[i32(7)] + vec2<f32>(steps_px_0[i32(7)].of_0[i32(0)], steps_px_0[i32(7)].of_0[i32(1)]);
        var _S209 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S209), _S176, y_6, _S208);
    }
    return;
}
