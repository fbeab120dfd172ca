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

struct Taps_std140_0
{
    @align(16) padded_0 : Values_std140_0,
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
    @align(16) derivatives_0 : Raster_std140_0,
    @align(16) window_0 : Taps_std140_0,
    @align(16) transposed_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_derivatives_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_window_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_transposed_values_values_0 : array<f32>;

var<workgroup> tile_0 : array<array<array<f32, i32(33)>, i32(32)>, i32(3)>;

struct Channels_0
{
     of_0 : array<f32, i32(5)>,
};

fn Channels_x24init_0( of_1 : array<f32, i32(5)>) -> Channels_0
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

fn transposed_x_0() -> i32
{
    var _S10 : i32 = (i32(block_place.y));
    var _S11 : i32 = _S10 * i32(32);
    var _S12 : i32 = (i32(local_place.x));
    return _S11 + _S12;
}

fn transposed_y_0( row_0 : i32) -> i32
{
    var _S13 : i32 = (i32(block_place.x));
    var _S14 : i32 = _S13 * i32(32);
    var _S15 : i32 = (i32(local_place.y));
    return _S14 + _S15 * i32(8) + row_0;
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

struct WeightedProducts_0
{
     derivatives_1 : Raster_0,
};

fn WeightedProducts_x24init_0( _S16 : Raster_std140_0) -> WeightedProducts_0
{
    var _S17 : Values_0 = Values_0( _S16.values_0.buffer_number_0, _S16.values_0.unused_0 );
    var _S18 : WeightedProducts_0;
    _S18.derivatives_1.values_0 = _S17;
    _S18.derivatives_1.width_0 = _S16.width_0;
    _S18.derivatives_1.height_0 = _S16.height_0;
    _S18.derivatives_1.first_0 = _S16.first_0;
    _S18.derivatives_1.unused_1 = _S16.unused_1;
    return _S18;
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_3 : u32,
};

fn Values_operatorx5Bx5D_get_0( _S19 : Values_std140_0,  _S20 : i32) -> vec4<f32>
{
    return entryPointParams_window_padded_values_0[_S20];
}

fn Raster_index_0( _S21 : Raster_0,  _S22 : i32,  _S23 : i32) -> i32
{
    return _S21.first_0 + _S23 * _S21.width_0 + _S22;
}

fn Values_operatorx5Bx5D_get_1( _S24 : Values_0,  _S25 : i32) -> vec4<f32>
{
    return entryPointParams_derivatives_values_values_0[_S25];
}

fn Raster_at_0( _S26 : Raster_0,  _S27 : i32,  _S28 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_1(_S26.values_0, Raster_index_0(_S26, _S27, _S28));
}

fn WeightedProducts_read_0( _S29 : WeightedProducts_0,  _S30 : i32,  _S31 : i32) -> Channels_0
{
    var _S32 : vec4<f32> = Raster_at_0(_S29.derivatives_1, _S30, _S31);
    var _S33 : f32 = _S32.x;
    var _S34 : f32 = _S32.y;
    var _S35 : f32 = fma(fma(_S33, _S33, _S34 * _S34), 0.25f, 100.0f);
    var _S36 : f32 = _S32.z;
    var _S37 : f32 = ((_S35) / (fma(_S36, _S36, _S35)));
    var _S38 : f32 = _S33 * _S37;
    var _S39 : f32 = _S34 * _S37;
    var _S40 : array<f32, i32(5)> = array<f32, i32(5)>( _S38 * _S33, _S38 * _S34, _S39 * _S34, _S38 * _S36, _S39 * _S36 );
    return Channels_x24init_0(_S40);
}

fn RWRaster_holds_0( _S41 : RWRaster_std140_0,  _S42 : i32,  _S43 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S42), u32(_S43)) < vec2<u32>(u32(_S41.width_1), u32(_S41.height_1)))));
}

fn RWRaster_index_0( _S44 : RWRaster_std140_0,  _S45 : i32,  _S46 : i32) -> i32
{
    return _S44.first_1 + _S46 * _S44.width_1 + _S45;
}

fn RWRaster_put_0( _S47 : RWRaster_std140_0,  _S48 : i32,  _S49 : i32,  _S50 : f32)
{
    var _S51 : i32 = RWRaster_index_0((_S47), _S48, _S49);
    entryPointParams_transposed_values_values_0[_S51] = _S50;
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

fn RWRaster_index_1( _S52 : RWRaster_0,  _S53 : i32,  _S54 : i32) -> i32
{
    return _S52.first_1 + _S54 * _S52.width_1 + _S53;
}

fn RWRaster_put_1( _S55 : RWRaster_0,  _S56 : i32,  _S57 : i32,  _S58 : f32)
{
    entryPointParams_transposed_values_values_0[RWRaster_index_1(_S55, _S56, _S57)] = _S58;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S59 : array<Channels_0, i32(8)>;
    var _S60 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S61 : WeightedProducts_0 = WeightedProducts_x24init_0((_S60));
    var _S62 : Taps_std140_0 = entryPointParams_0.window_0;
    var _S63 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S64 : RWValues_0 = RWValues_0( _S63.values_1.buffer_number_1, _S63.values_1.unused_3 );
    var _S65 : i32 = _S63.width_1;
    var _S66 : i32 = _S63.height_1;
    var _S67 : i32 = _S63.first_1;
    var _S68 : i32 = _S63.unused_4;
    for(;;)
    {
        var _S69 : i32 = _S63.height_1;
        var _S70 : i32 = _S63.width_1;
        for(;;)
        {
            var _S71 : i32 = thread_x_0();
            var _S72 : i32 = min(_S71, _S69 - i32(1));
            var _S73 : i32 = thread_y_0();
            var _S74 : i32 = _S62.radius_0;
            var _S75 : i32 = _S73 * i32(8) - _S62.radius_0;
            var _S76 : array<f32, i32(5)> = array<f32, i32(5)>(0.0f, 0.0f, 0.0f, 0.0f, 0.0f);
            var _S77 : Channels_0 = Channels_0( _S76 );
            var sums_0 : array<Channels_0, i32(8)>;
            sums_0[i32(0)] = _S77;
            sums_0[i32(1)] = _S77;
            sums_0[i32(2)] = _S77;
            sums_0[i32(3)] = _S77;
            sums_0[i32(4)] = _S77;
            sums_0[i32(5)] = _S77;
            sums_0[i32(6)] = _S77;
            sums_0[i32(7)] = _S77;
            var done_0 : i32 = i32(0);
            for(;;)
            {
                if(done_0 < (i32(2) * _S74 + i32(8)))
                {
                }
                else
                {
                    break;
                }
                var near_0 : array<vec4<f32>, i32(4)>;
                var _S78 : i32 = (done_0 >> (u32(2)));
                var _S79 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S62.padded_0), _S78);
                near_0[i32(0)] = _S79;
                var _S80 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S62.padded_0), _S78 + i32(1));
                near_0[i32(1)] = _S80;
                var _S81 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S62.padded_0), _S78 + i32(2));
                near_0[i32(2)] = _S81;
                var _S82 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S62.padded_0), _S78 + i32(3));
                near_0[i32(3)] = _S82;
                var _S83 : i32 = _S75 + done_0;
                var _S84 : i32 = _S70 - i32(1);
                var _S85 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83, i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S85.of_0[i32(2)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S85.of_0[i32(3)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S85.of_0[i32(4)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(4)]);
                var _S86 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83 + i32(1), i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S86.of_0[i32(2)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S86.of_0[i32(3)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S86.of_0[i32(4)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(4)]);
                var _S87 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83 + i32(2), i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S87.of_0[i32(2)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S87.of_0[i32(3)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S87.of_0[i32(4)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(4)]);
                var _S88 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83 + i32(3), i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S88.of_0[i32(2)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S88.of_0[i32(3)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S88.of_0[i32(4)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(4)]);
                var _S89 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83 + i32(4), i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S89.of_0[i32(2)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S89.of_0[i32(3)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S89.of_0[i32(4)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(4)]);
                var _S90 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83 + i32(5), i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S90.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S90.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S90.of_0[i32(2)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S90.of_0[i32(3)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S90.of_0[i32(4)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(4)]);
                var _S91 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83 + i32(6), i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S91.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S91.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S91.of_0[i32(2)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S91.of_0[i32(3)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S91.of_0[i32(4)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(4)]);
                var _S92 : Channels_0 = WeightedProducts_read_0(_S61, _S72, clamp(_S83 + i32(7), i32(0), _S84));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(0)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(2)]);
                sums_0[i32(0)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(3)]);
                sums_0[i32(0)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(4)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(2)]);
                sums_0[i32(1)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(3)]);
                sums_0[i32(1)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(4)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(2)]);
                sums_0[i32(2)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(3)]);
                sums_0[i32(2)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(4)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(2)]);
                sums_0[i32(3)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(3)]);
                sums_0[i32(3)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(4)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(2)]);
                sums_0[i32(4)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(3)]);
                sums_0[i32(4)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(4)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(2)]);
                sums_0[i32(5)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(3)]);
                sums_0[i32(5)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(4)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(2)]);
                sums_0[i32(6)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(3)]);
                sums_0[i32(6)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(4)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S92.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S92.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(2)] = fma(_S92.of_0[i32(2)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(2)]);
                sums_0[i32(7)].of_0[i32(3)] = fma(_S92.of_0[i32(3)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(3)]);
                sums_0[i32(7)].of_0[i32(4)] = fma(_S92.of_0[i32(4)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(4)]);
                done_0 = done_0 + i32(8);
            }
            _S59 = sums_0;
            break;
        }
        var _S93 : array<Channels_0, i32(8)> = _S59;
        var _S94 : i32 = (i32(local_place.y));
        var _S95 : i32 = _S94 * i32(8);
        var _S96 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S96][_S95] = _S93[i32(0)].of_0[i32(0)];
        var _S97 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S97][_S95] = _S93[i32(0)].of_0[i32(1)];
        var _S98 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S98][_S95] = _S93[i32(0)].of_0[i32(2)];
        var _S99 : i32 = (i32(local_place.x));
        var _S100 : i32 = _S95 + i32(1);
        tile_0[i32(0)][_S99][_S100] = _S93[i32(1)].of_0[i32(0)];
        var _S101 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S101][_S100] = _S93[i32(1)].of_0[i32(1)];
        var _S102 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S102][_S100] = _S93[i32(1)].of_0[i32(2)];
        var _S103 : i32 = (i32(local_place.x));
        var _S104 : i32 = _S95 + i32(2);
        tile_0[i32(0)][_S103][_S104] = _S93[i32(2)].of_0[i32(0)];
        var _S105 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S105][_S104] = _S93[i32(2)].of_0[i32(1)];
        var _S106 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S106][_S104] = _S93[i32(2)].of_0[i32(2)];
        var _S107 : i32 = (i32(local_place.x));
        var _S108 : i32 = _S95 + i32(3);
        tile_0[i32(0)][_S107][_S108] = _S93[i32(3)].of_0[i32(0)];
        var _S109 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S109][_S108] = _S93[i32(3)].of_0[i32(1)];
        var _S110 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S110][_S108] = _S93[i32(3)].of_0[i32(2)];
        var _S111 : i32 = (i32(local_place.x));
        var _S112 : i32 = _S95 + i32(4);
        tile_0[i32(0)][_S111][_S112] = _S93[i32(4)].of_0[i32(0)];
        var _S113 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S113][_S112] = _S93[i32(4)].of_0[i32(1)];
        var _S114 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S114][_S112] = _S93[i32(4)].of_0[i32(2)];
        var _S115 : i32 = (i32(local_place.x));
        var _S116 : i32 = _S95 + i32(5);
        tile_0[i32(0)][_S115][_S116] = _S93[i32(5)].of_0[i32(0)];
        var _S117 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S117][_S116] = _S93[i32(5)].of_0[i32(1)];
        var _S118 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S118][_S116] = _S93[i32(5)].of_0[i32(2)];
        var _S119 : i32 = (i32(local_place.x));
        var _S120 : i32 = _S95 + i32(6);
        tile_0[i32(0)][_S119][_S120] = _S93[i32(6)].of_0[i32(0)];
        var _S121 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S121][_S120] = _S93[i32(6)].of_0[i32(1)];
        var _S122 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S122][_S120] = _S93[i32(6)].of_0[i32(2)];
        var _S123 : i32 = (i32(local_place.x));
        var _S124 : i32 = _S95 + i32(7);
        tile_0[i32(0)][_S123][_S124] = _S93[i32(7)].of_0[i32(0)];
        var _S125 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S125][_S124] = _S93[i32(7)].of_0[i32(1)];
        var _S126 : i32 = (i32(local_place.x));
        tile_0[i32(2)][_S126][_S124] = _S93[i32(7)].of_0[i32(2)];
        workgroupBarrier();
        var _S127 : i32 = (i32(local_place.x));
        _S93[i32(0)].of_0[i32(0)] = tile_0[i32(0)][_S95][_S127];
        var _S128 : i32 = (i32(local_place.x));
        _S93[i32(0)].of_0[i32(1)] = tile_0[i32(1)][_S95][_S128];
        var _S129 : i32 = (i32(local_place.x));
        _S93[i32(0)].of_0[i32(2)] = tile_0[i32(2)][_S95][_S129];
        var _S130 : i32 = (i32(local_place.x));
        _S93[i32(1)].of_0[i32(0)] = tile_0[i32(0)][_S100][_S130];
        var _S131 : i32 = (i32(local_place.x));
        _S93[i32(1)].of_0[i32(1)] = tile_0[i32(1)][_S100][_S131];
        var _S132 : i32 = (i32(local_place.x));
        _S93[i32(1)].of_0[i32(2)] = tile_0[i32(2)][_S100][_S132];
        var _S133 : i32 = (i32(local_place.x));
        _S93[i32(2)].of_0[i32(0)] = tile_0[i32(0)][_S104][_S133];
        var _S134 : i32 = (i32(local_place.x));
        _S93[i32(2)].of_0[i32(1)] = tile_0[i32(1)][_S104][_S134];
        var _S135 : i32 = (i32(local_place.x));
        _S93[i32(2)].of_0[i32(2)] = tile_0[i32(2)][_S104][_S135];
        var _S136 : i32 = (i32(local_place.x));
        _S93[i32(3)].of_0[i32(0)] = tile_0[i32(0)][_S108][_S136];
        var _S137 : i32 = (i32(local_place.x));
        _S93[i32(3)].of_0[i32(1)] = tile_0[i32(1)][_S108][_S137];
        var _S138 : i32 = (i32(local_place.x));
        _S93[i32(3)].of_0[i32(2)] = tile_0[i32(2)][_S108][_S138];
        var _S139 : i32 = (i32(local_place.x));
        _S93[i32(4)].of_0[i32(0)] = tile_0[i32(0)][_S112][_S139];
        var _S140 : i32 = (i32(local_place.x));
        _S93[i32(4)].of_0[i32(1)] = tile_0[i32(1)][_S112][_S140];
        var _S141 : i32 = (i32(local_place.x));
        _S93[i32(4)].of_0[i32(2)] = tile_0[i32(2)][_S112][_S141];
        var _S142 : i32 = (i32(local_place.x));
        _S93[i32(5)].of_0[i32(0)] = tile_0[i32(0)][_S116][_S142];
        var _S143 : i32 = (i32(local_place.x));
        _S93[i32(5)].of_0[i32(1)] = tile_0[i32(1)][_S116][_S143];
        var _S144 : i32 = (i32(local_place.x));
        _S93[i32(5)].of_0[i32(2)] = tile_0[i32(2)][_S116][_S144];
        var _S145 : i32 = (i32(local_place.x));
        _S93[i32(6)].of_0[i32(0)] = tile_0[i32(0)][_S120][_S145];
        var _S146 : i32 = (i32(local_place.x));
        _S93[i32(6)].of_0[i32(1)] = tile_0[i32(1)][_S120][_S146];
        var _S147 : i32 = (i32(local_place.x));
        _S93[i32(6)].of_0[i32(2)] = tile_0[i32(2)][_S120][_S147];
        var _S148 : i32 = (i32(local_place.x));
        _S93[i32(7)].of_0[i32(0)] = tile_0[i32(0)][_S124][_S148];
        var _S149 : i32 = (i32(local_place.x));
        _S93[i32(7)].of_0[i32(1)] = tile_0[i32(1)][_S124][_S149];
        var _S150 : i32 = (i32(local_place.x));
        _S93[i32(7)].of_0[i32(2)] = tile_0[i32(2)][_S124][_S150];
        workgroupBarrier();
        var _S151 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S151][_S95] = _S93[i32(0)].of_0[i32(3)];
        var _S152 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S152][_S95] = _S93[i32(0)].of_0[i32(4)];
        var _S153 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S153][_S100] = _S93[i32(1)].of_0[i32(3)];
        var _S154 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S154][_S100] = _S93[i32(1)].of_0[i32(4)];
        var _S155 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S155][_S104] = _S93[i32(2)].of_0[i32(3)];
        var _S156 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S156][_S104] = _S93[i32(2)].of_0[i32(4)];
        var _S157 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S157][_S108] = _S93[i32(3)].of_0[i32(3)];
        var _S158 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S158][_S108] = _S93[i32(3)].of_0[i32(4)];
        var _S159 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S159][_S112] = _S93[i32(4)].of_0[i32(3)];
        var _S160 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S160][_S112] = _S93[i32(4)].of_0[i32(4)];
        var _S161 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S161][_S116] = _S93[i32(5)].of_0[i32(3)];
        var _S162 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S162][_S116] = _S93[i32(5)].of_0[i32(4)];
        var _S163 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S163][_S120] = _S93[i32(6)].of_0[i32(3)];
        var _S164 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S164][_S120] = _S93[i32(6)].of_0[i32(4)];
        var _S165 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S165][_S124] = _S93[i32(7)].of_0[i32(3)];
        var _S166 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S166][_S124] = _S93[i32(7)].of_0[i32(4)];
        workgroupBarrier();
        var _S167 : i32 = (i32(local_place.x));
        _S93[i32(0)].of_0[i32(3)] = tile_0[i32(0)][_S95][_S167];
        var _S168 : i32 = (i32(local_place.x));
        _S93[i32(0)].of_0[i32(4)] = tile_0[i32(1)][_S95][_S168];
        var _S169 : i32 = (i32(local_place.x));
        _S93[i32(1)].of_0[i32(3)] = tile_0[i32(0)][_S100][_S169];
        var _S170 : i32 = (i32(local_place.x));
        _S93[i32(1)].of_0[i32(4)] = tile_0[i32(1)][_S100][_S170];
        var _S171 : i32 = (i32(local_place.x));
        _S93[i32(2)].of_0[i32(3)] = tile_0[i32(0)][_S104][_S171];
        var _S172 : i32 = (i32(local_place.x));
        _S93[i32(2)].of_0[i32(4)] = tile_0[i32(1)][_S104][_S172];
        var _S173 : i32 = (i32(local_place.x));
        _S93[i32(3)].of_0[i32(3)] = tile_0[i32(0)][_S108][_S173];
        var _S174 : i32 = (i32(local_place.x));
        _S93[i32(3)].of_0[i32(4)] = tile_0[i32(1)][_S108][_S174];
        var _S175 : i32 = (i32(local_place.x));
        _S93[i32(4)].of_0[i32(3)] = tile_0[i32(0)][_S112][_S175];
        var _S176 : i32 = (i32(local_place.x));
        _S93[i32(4)].of_0[i32(4)] = tile_0[i32(1)][_S112][_S176];
        var _S177 : i32 = (i32(local_place.x));
        _S93[i32(5)].of_0[i32(3)] = tile_0[i32(0)][_S116][_S177];
        var _S178 : i32 = (i32(local_place.x));
        _S93[i32(5)].of_0[i32(4)] = tile_0[i32(1)][_S116][_S178];
        var _S179 : i32 = (i32(local_place.x));
        _S93[i32(6)].of_0[i32(3)] = tile_0[i32(0)][_S120][_S179];
        var _S180 : i32 = (i32(local_place.x));
        _S93[i32(6)].of_0[i32(4)] = tile_0[i32(1)][_S120][_S180];
        var _S181 : i32 = (i32(local_place.x));
        _S93[i32(7)].of_0[i32(3)] = tile_0[i32(0)][_S124][_S181];
        var _S182 : i32 = (i32(local_place.x));
        _S93[i32(7)].of_0[i32(4)] = tile_0[i32(1)][_S124][_S182];
        var _S183 : array<Channels_0, i32(8)> = _S93;
        var _S184 : i32 = transposed_x_0();
        var _S185 : i32 = transposed_y_0(i32(0));
        var _S186 : bool = RWRaster_holds_0((_S63), _S184, _S185);
        if(_S186)
        {
            RWRaster_put_0((_S63), _S184, _S185, _S183[i32(0)].of_0[i32(0)]);
            var other_0 : RWRaster_0;
            other_0.values_1 = _S64;
            other_0.width_1 = _S65;
            other_0.height_1 = _S66;
            other_0.first_1 = _S67;
            other_0.unused_4 = _S68;
            other_0.first_1 = other_0.first_1 + _S70 * _S69;
            RWRaster_put_1(other_0, _S184, _S185, _S183[i32(0)].of_0[i32(1)]);
            var other_1 : RWRaster_0;
            other_1.values_1 = _S64;
            other_1.width_1 = _S65;
            other_1.height_1 = _S66;
            other_1.first_1 = _S67;
            other_1.unused_4 = _S68;
            other_1.first_1 = other_1.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_1, _S184, _S185, _S183[i32(0)].of_0[i32(2)]);
            var other_2 : RWRaster_0;
            other_2.values_1 = _S64;
            other_2.width_1 = _S65;
            other_2.height_1 = _S66;
            other_2.first_1 = _S67;
            other_2.unused_4 = _S68;
            other_2.first_1 = other_2.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_2, _S184, _S185, _S183[i32(0)].of_0[i32(3)]);
            var other_3 : RWRaster_0;
            other_3.values_1 = _S64;
            other_3.width_1 = _S65;
            other_3.height_1 = _S66;
            other_3.first_1 = _S67;
            other_3.unused_4 = _S68;
            other_3.first_1 = other_3.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_3, _S184, _S185, _S183[i32(0)].of_0[i32(4)]);
        }
        var y_0 : i32 = _S185 + i32(1);
        var _S187 : bool = RWRaster_holds_0((_S63), _S184, y_0);
        if(_S187)
        {
            RWRaster_put_0((_S63), _S184, y_0, _S183[i32(1)].of_0[i32(0)]);
            var other_4 : RWRaster_0;
            other_4.values_1 = _S64;
            other_4.width_1 = _S65;
            other_4.height_1 = _S66;
            other_4.first_1 = _S67;
            other_4.unused_4 = _S68;
            other_4.first_1 = other_4.first_1 + _S70 * _S69;
            RWRaster_put_1(other_4, _S184, y_0, _S183[i32(1)].of_0[i32(1)]);
            var other_5 : RWRaster_0;
            other_5.values_1 = _S64;
            other_5.width_1 = _S65;
            other_5.height_1 = _S66;
            other_5.first_1 = _S67;
            other_5.unused_4 = _S68;
            other_5.first_1 = other_5.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_5, _S184, y_0, _S183[i32(1)].of_0[i32(2)]);
            var other_6 : RWRaster_0;
            other_6.values_1 = _S64;
            other_6.width_1 = _S65;
            other_6.height_1 = _S66;
            other_6.first_1 = _S67;
            other_6.unused_4 = _S68;
            other_6.first_1 = other_6.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_6, _S184, y_0, _S183[i32(1)].of_0[i32(3)]);
            var other_7 : RWRaster_0;
            other_7.values_1 = _S64;
            other_7.width_1 = _S65;
            other_7.height_1 = _S66;
            other_7.first_1 = _S67;
            other_7.unused_4 = _S68;
            other_7.first_1 = other_7.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_7, _S184, y_0, _S183[i32(1)].of_0[i32(4)]);
        }
        var y_1 : i32 = y_0 + i32(1);
        var _S188 : bool = RWRaster_holds_0((_S63), _S184, y_1);
        if(_S188)
        {
            RWRaster_put_0((_S63), _S184, y_1, _S183[i32(2)].of_0[i32(0)]);
            var other_8 : RWRaster_0;
            other_8.values_1 = _S64;
            other_8.width_1 = _S65;
            other_8.height_1 = _S66;
            other_8.first_1 = _S67;
            other_8.unused_4 = _S68;
            other_8.first_1 = other_8.first_1 + _S70 * _S69;
            RWRaster_put_1(other_8, _S184, y_1, _S183[i32(2)].of_0[i32(1)]);
            var other_9 : RWRaster_0;
            other_9.values_1 = _S64;
            other_9.width_1 = _S65;
            other_9.height_1 = _S66;
            other_9.first_1 = _S67;
            other_9.unused_4 = _S68;
            other_9.first_1 = other_9.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_9, _S184, y_1, _S183[i32(2)].of_0[i32(2)]);
            var other_10 : RWRaster_0;
            other_10.values_1 = _S64;
            other_10.width_1 = _S65;
            other_10.height_1 = _S66;
            other_10.first_1 = _S67;
            other_10.unused_4 = _S68;
            other_10.first_1 = other_10.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_10, _S184, y_1, _S183[i32(2)].of_0[i32(3)]);
            var other_11 : RWRaster_0;
            other_11.values_1 = _S64;
            other_11.width_1 = _S65;
            other_11.height_1 = _S66;
            other_11.first_1 = _S67;
            other_11.unused_4 = _S68;
            other_11.first_1 = other_11.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_11, _S184, y_1, _S183[i32(2)].of_0[i32(4)]);
        }
        var y_2 : i32 = y_1 + i32(1);
        var _S189 : bool = RWRaster_holds_0((_S63), _S184, y_2);
        if(_S189)
        {
            RWRaster_put_0((_S63), _S184, y_2, _S183[i32(3)].of_0[i32(0)]);
            var other_12 : RWRaster_0;
            other_12.values_1 = _S64;
            other_12.width_1 = _S65;
            other_12.height_1 = _S66;
            other_12.first_1 = _S67;
            other_12.unused_4 = _S68;
            other_12.first_1 = other_12.first_1 + _S70 * _S69;
            RWRaster_put_1(other_12, _S184, y_2, _S183[i32(3)].of_0[i32(1)]);
            var other_13 : RWRaster_0;
            other_13.values_1 = _S64;
            other_13.width_1 = _S65;
            other_13.height_1 = _S66;
            other_13.first_1 = _S67;
            other_13.unused_4 = _S68;
            other_13.first_1 = other_13.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_13, _S184, y_2, _S183[i32(3)].of_0[i32(2)]);
            var other_14 : RWRaster_0;
            other_14.values_1 = _S64;
            other_14.width_1 = _S65;
            other_14.height_1 = _S66;
            other_14.first_1 = _S67;
            other_14.unused_4 = _S68;
            other_14.first_1 = other_14.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_14, _S184, y_2, _S183[i32(3)].of_0[i32(3)]);
            var other_15 : RWRaster_0;
            other_15.values_1 = _S64;
            other_15.width_1 = _S65;
            other_15.height_1 = _S66;
            other_15.first_1 = _S67;
            other_15.unused_4 = _S68;
            other_15.first_1 = other_15.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_15, _S184, y_2, _S183[i32(3)].of_0[i32(4)]);
        }
        var y_3 : i32 = y_2 + i32(1);
        var _S190 : bool = RWRaster_holds_0((_S63), _S184, y_3);
        if(_S190)
        {
            RWRaster_put_0((_S63), _S184, y_3, _S183[i32(4)].of_0[i32(0)]);
            var other_16 : RWRaster_0;
            other_16.values_1 = _S64;
            other_16.width_1 = _S65;
            other_16.height_1 = _S66;
            other_16.first_1 = _S67;
            other_16.unused_4 = _S68;
            other_16.first_1 = other_16.first_1 + _S70 * _S69;
            RWRaster_put_1(other_16, _S184, y_3, _S183[i32(4)].of_0[i32(1)]);
            var other_17 : RWRaster_0;
            other_17.values_1 = _S64;
            other_17.width_1 = _S65;
            other_17.height_1 = _S66;
            other_17.first_1 = _S67;
            other_17.unused_4 = _S68;
            other_17.first_1 = other_17.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_17, _S184, y_3, _S183[i32(4)].of_0[i32(2)]);
            var other_18 : RWRaster_0;
            other_18.values_1 = _S64;
            other_18.width_1 = _S65;
            other_18.height_1 = _S66;
            other_18.first_1 = _S67;
            other_18.unused_4 = _S68;
            other_18.first_1 = other_18.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_18, _S184, y_3, _S183[i32(4)].of_0[i32(3)]);
            var other_19 : RWRaster_0;
            other_19.values_1 = _S64;
            other_19.width_1 = _S65;
            other_19.height_1 = _S66;
            other_19.first_1 = _S67;
            other_19.unused_4 = _S68;
            other_19.first_1 = other_19.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_19, _S184, y_3, _S183[i32(4)].of_0[i32(4)]);
        }
        var y_4 : i32 = y_3 + i32(1);
        var _S191 : bool = RWRaster_holds_0((_S63), _S184, y_4);
        if(_S191)
        {
            RWRaster_put_0((_S63), _S184, y_4, _S183[i32(5)].of_0[i32(0)]);
            var other_20 : RWRaster_0;
            other_20.values_1 = _S64;
            other_20.width_1 = _S65;
            other_20.height_1 = _S66;
            other_20.first_1 = _S67;
            other_20.unused_4 = _S68;
            other_20.first_1 = other_20.first_1 + _S70 * _S69;
            RWRaster_put_1(other_20, _S184, y_4, _S183[i32(5)].of_0[i32(1)]);
            var other_21 : RWRaster_0;
            other_21.values_1 = _S64;
            other_21.width_1 = _S65;
            other_21.height_1 = _S66;
            other_21.first_1 = _S67;
            other_21.unused_4 = _S68;
            other_21.first_1 = other_21.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_21, _S184, y_4, _S183[i32(5)].of_0[i32(2)]);
            var other_22 : RWRaster_0;
            other_22.values_1 = _S64;
            other_22.width_1 = _S65;
            other_22.height_1 = _S66;
            other_22.first_1 = _S67;
            other_22.unused_4 = _S68;
            other_22.first_1 = other_22.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_22, _S184, y_4, _S183[i32(5)].of_0[i32(3)]);
            var other_23 : RWRaster_0;
            other_23.values_1 = _S64;
            other_23.width_1 = _S65;
            other_23.height_1 = _S66;
            other_23.first_1 = _S67;
            other_23.unused_4 = _S68;
            other_23.first_1 = other_23.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_23, _S184, y_4, _S183[i32(5)].of_0[i32(4)]);
        }
        var y_5 : i32 = y_4 + i32(1);
        var _S192 : bool = RWRaster_holds_0((_S63), _S184, y_5);
        if(_S192)
        {
            RWRaster_put_0((_S63), _S184, y_5, _S183[i32(6)].of_0[i32(0)]);
            var other_24 : RWRaster_0;
            other_24.values_1 = _S64;
            other_24.width_1 = _S65;
            other_24.height_1 = _S66;
            other_24.first_1 = _S67;
            other_24.unused_4 = _S68;
            other_24.first_1 = other_24.first_1 + _S70 * _S69;
            RWRaster_put_1(other_24, _S184, y_5, _S183[i32(6)].of_0[i32(1)]);
            var other_25 : RWRaster_0;
            other_25.values_1 = _S64;
            other_25.width_1 = _S65;
            other_25.height_1 = _S66;
            other_25.first_1 = _S67;
            other_25.unused_4 = _S68;
            other_25.first_1 = other_25.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_25, _S184, y_5, _S183[i32(6)].of_0[i32(2)]);
            var other_26 : RWRaster_0;
            other_26.values_1 = _S64;
            other_26.width_1 = _S65;
            other_26.height_1 = _S66;
            other_26.first_1 = _S67;
            other_26.unused_4 = _S68;
            other_26.first_1 = other_26.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_26, _S184, y_5, _S183[i32(6)].of_0[i32(3)]);
            var other_27 : RWRaster_0;
            other_27.values_1 = _S64;
            other_27.width_1 = _S65;
            other_27.height_1 = _S66;
            other_27.first_1 = _S67;
            other_27.unused_4 = _S68;
            other_27.first_1 = other_27.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_27, _S184, y_5, _S183[i32(6)].of_0[i32(4)]);
        }
        var y_6 : i32 = y_5 + i32(1);
        var _S193 : bool = RWRaster_holds_0((_S63), _S184, y_6);
        if(_S193)
        {
            RWRaster_put_0((_S63), _S184, y_6, _S183[i32(7)].of_0[i32(0)]);
            var other_28 : RWRaster_0;
            other_28.values_1 = _S64;
            other_28.width_1 = _S65;
            other_28.height_1 = _S66;
            other_28.first_1 = _S67;
            other_28.unused_4 = _S68;
            other_28.first_1 = other_28.first_1 + _S70 * _S69;
            RWRaster_put_1(other_28, _S184, y_6, _S183[i32(7)].of_0[i32(1)]);
            var other_29 : RWRaster_0;
            other_29.values_1 = _S64;
            other_29.width_1 = _S65;
            other_29.height_1 = _S66;
            other_29.first_1 = _S67;
            other_29.unused_4 = _S68;
            other_29.first_1 = other_29.first_1 + i32(2) * _S70 * _S69;
            RWRaster_put_1(other_29, _S184, y_6, _S183[i32(7)].of_0[i32(2)]);
            var other_30 : RWRaster_0;
            other_30.values_1 = _S64;
            other_30.width_1 = _S65;
            other_30.height_1 = _S66;
            other_30.first_1 = _S67;
            other_30.unused_4 = _S68;
            other_30.first_1 = other_30.first_1 + i32(3) * _S70 * _S69;
            RWRaster_put_1(other_30, _S184, y_6, _S183[i32(7)].of_0[i32(3)]);
            var other_31 : RWRaster_0;
            other_31.values_1 = _S64;
            other_31.width_1 = _S65;
            other_31.height_1 = _S66;
            other_31.first_1 = _S67;
            other_31.unused_4 = _S68;
            other_31.first_1 = other_31.first_1 + i32(4) * _S70 * _S69;
            RWRaster_put_1(other_31, _S184, y_6, _S183[i32(7)].of_0[i32(4)]);
        }
        break;
    }
    return;
}
