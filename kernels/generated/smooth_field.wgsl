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
    @align(16) from_0 : Raster_std140_0,
    @align(16) taps_0 : Taps_std140_0,
    @align(16) transposed_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_from_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_taps_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_transposed_values_values_0 : array<vec2<f32>>;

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

struct Vectors_0
{
     field_0 : Raster_0,
};

fn Vectors_x24init_0( _S16 : Raster_std140_0) -> Vectors_0
{
    var _S17 : Values_0 = Values_0( _S16.values_0.buffer_number_0, _S16.values_0.unused_0 );
    var _S18 : Vectors_0;
    _S18.field_0.values_0 = _S17;
    _S18.field_0.width_0 = _S16.width_0;
    _S18.field_0.height_0 = _S16.height_0;
    _S18.field_0.first_0 = _S16.first_0;
    _S18.field_0.unused_1 = _S16.unused_1;
    return _S18;
}

fn Values_operatorx5Bx5D_get_0( _S19 : Values_std140_1,  _S20 : i32) -> vec4<f32>
{
    return entryPointParams_taps_padded_values_0[_S20];
}

fn Raster_index_0( _S21 : Raster_0,  _S22 : i32,  _S23 : i32) -> i32
{
    return _S21.first_0 + _S23 * _S21.width_0 + _S22;
}

fn Values_operatorx5Bx5D_get_1( _S24 : Values_0,  _S25 : i32) -> vec2<f32>
{
    return entryPointParams_from_values_values_0[_S25];
}

fn Raster_at_0( _S26 : Raster_0,  _S27 : i32,  _S28 : i32) -> vec2<f32>
{
    return Values_operatorx5Bx5D_get_1(_S26.values_0, Raster_index_0(_S26, _S27, _S28));
}

fn Vectors_read_0( _S29 : Vectors_0,  _S30 : i32,  _S31 : i32) -> Channels_0
{
    var _S32 : vec2<f32> = Raster_at_0(_S29.field_0, _S30, _S31);
    var _S33 : array<f32, i32(2)> = array<f32, i32(2)>( _S32.x, _S32.y );
    return Channels_x24init_0(_S33);
}

fn RWRaster_holds_0( _S34 : RWRaster_std140_0,  _S35 : i32,  _S36 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S35), u32(_S36)) < vec2<u32>(u32(_S34.width_1), u32(_S34.height_1)))));
}

fn RWRaster_index_0( _S37 : RWRaster_std140_0,  _S38 : i32,  _S39 : i32) -> i32
{
    return _S37.first_1 + _S39 * _S37.width_1 + _S38;
}

fn RWRaster_put_0( _S40 : RWRaster_std140_0,  _S41 : i32,  _S42 : i32,  _S43 : vec2<f32>)
{
    var _S44 : i32 = RWRaster_index_0((_S40), _S41, _S42);
    entryPointParams_transposed_values_values_0[_S44] = _S43;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S45 : array<Channels_0, i32(8)>;
    var _S46 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S47 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S48 : Raster_std140_0 = entryPointParams_0.from_0;
    var _S49 : Vectors_0 = Vectors_x24init_0((_S48));
    var _S50 : Taps_std140_0 = entryPointParams_0.taps_0;
    for(;;)
    {
        var _S51 : i32 = thread_x_0();
        var _S52 : i32 = min(_S51, _S46.width_0 - i32(1));
        var _S53 : i32 = thread_y_0();
        var _S54 : i32 = _S50.radius_0;
        var _S55 : i32 = _S53 * i32(8) - _S50.radius_0;
        var _S56 : array<f32, i32(2)> = array<f32, i32(2)>(0.0f, 0.0f);
        var _S57 : Channels_0 = Channels_0( _S56 );
        var sums_0 : array<Channels_0, i32(8)>;
        sums_0[i32(0)] = _S57;
        sums_0[i32(1)] = _S57;
        sums_0[i32(2)] = _S57;
        sums_0[i32(3)] = _S57;
        sums_0[i32(4)] = _S57;
        sums_0[i32(5)] = _S57;
        sums_0[i32(6)] = _S57;
        sums_0[i32(7)] = _S57;
        var done_0 : i32 = i32(0);
        for(;;)
        {
            if(done_0 < (i32(2) * _S54 + i32(8)))
            {
            }
            else
            {
                break;
            }
            var near_0 : array<vec4<f32>, i32(4)>;
            var _S58 : i32 = (done_0 >> (u32(2)));
            var _S59 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S50.padded_0), _S58);
            near_0[i32(0)] = _S59;
            var _S60 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S50.padded_0), _S58 + i32(1));
            near_0[i32(1)] = _S60;
            var _S61 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S50.padded_0), _S58 + i32(2));
            near_0[i32(2)] = _S61;
            var _S62 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S50.padded_0), _S58 + i32(3));
            near_0[i32(3)] = _S62;
            var _S63 : i32 = _S55 + done_0;
            var _S64 : i32 = _S47.height_0 - i32(1);
            var _S65 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63, i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S65.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S65.of_0[i32(1)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
            var _S66 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63 + i32(1), i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S66.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S66.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
            var _S67 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63 + i32(2), i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S67.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S67.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
            var _S68 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63 + i32(3), i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S68.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S68.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
            var _S69 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63 + i32(4), i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S69.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S69.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
            var _S70 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63 + i32(5), i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S70.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S70.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
            var _S71 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63 + i32(6), i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S71.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S71.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
            var _S72 : Channels_0 = Vectors_read_0(_S49, _S52, clamp(_S63 + i32(7), i32(0), _S64));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S72.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S72.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
            done_0 = done_0 + i32(8);
        }
        _S45 = sums_0;
        break;
    }
    var _S73 : array<Channels_0, i32(8)> = _S45;
    var _S74 : i32 = (i32(local_place.y));
    var _S75 : i32 = _S74 * i32(8);
    var _S76 : i32 = (i32(local_place.x));
    tile_0[i32(0)][_S76][_S75] = _S73[i32(0)].of_0[i32(0)];
    var _S77 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S77][_S75] = _S73[i32(0)].of_0[i32(1)];
    var _S78 : i32 = (i32(local_place.x));
    var _S79 : i32 = _S75 + i32(1);
    tile_0[i32(0)][_S78][_S79] = _S73[i32(1)].of_0[i32(0)];
    var _S80 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S80][_S79] = _S73[i32(1)].of_0[i32(1)];
    var _S81 : i32 = (i32(local_place.x));
    var _S82 : i32 = _S75 + i32(2);
    tile_0[i32(0)][_S81][_S82] = _S73[i32(2)].of_0[i32(0)];
    var _S83 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S83][_S82] = _S73[i32(2)].of_0[i32(1)];
    var _S84 : i32 = (i32(local_place.x));
    var _S85 : i32 = _S75 + i32(3);
    tile_0[i32(0)][_S84][_S85] = _S73[i32(3)].of_0[i32(0)];
    var _S86 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S86][_S85] = _S73[i32(3)].of_0[i32(1)];
    var _S87 : i32 = (i32(local_place.x));
    var _S88 : i32 = _S75 + i32(4);
    tile_0[i32(0)][_S87][_S88] = _S73[i32(4)].of_0[i32(0)];
    var _S89 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S89][_S88] = _S73[i32(4)].of_0[i32(1)];
    var _S90 : i32 = (i32(local_place.x));
    var _S91 : i32 = _S75 + i32(5);
    tile_0[i32(0)][_S90][_S91] = _S73[i32(5)].of_0[i32(0)];
    var _S92 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S92][_S91] = _S73[i32(5)].of_0[i32(1)];
    var _S93 : i32 = (i32(local_place.x));
    var _S94 : i32 = _S75 + i32(6);
    tile_0[i32(0)][_S93][_S94] = _S73[i32(6)].of_0[i32(0)];
    var _S95 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S95][_S94] = _S73[i32(6)].of_0[i32(1)];
    var _S96 : i32 = (i32(local_place.x));
    var _S97 : i32 = _S75 + i32(7);
    tile_0[i32(0)][_S96][_S97] = _S73[i32(7)].of_0[i32(0)];
    var _S98 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S98][_S97] = _S73[i32(7)].of_0[i32(1)];
    workgroupBarrier();
    var _S99 : i32 = (i32(local_place.x));
    _S73[i32(0)].of_0[i32(0)] = tile_0[i32(0)][_S75][_S99];
    var _S100 : i32 = (i32(local_place.x));
    _S73[i32(0)].of_0[i32(1)] = tile_0[i32(1)][_S75][_S100];
    var _S101 : i32 = (i32(local_place.x));
    _S73[i32(1)].of_0[i32(0)] = tile_0[i32(0)][_S79][_S101];
    var _S102 : i32 = (i32(local_place.x));
    _S73[i32(1)].of_0[i32(1)] = tile_0[i32(1)][_S79][_S102];
    var _S103 : i32 = (i32(local_place.x));
    _S73[i32(2)].of_0[i32(0)] = tile_0[i32(0)][_S82][_S103];
    var _S104 : i32 = (i32(local_place.x));
    _S73[i32(2)].of_0[i32(1)] = tile_0[i32(1)][_S82][_S104];
    var _S105 : i32 = (i32(local_place.x));
    _S73[i32(3)].of_0[i32(0)] = tile_0[i32(0)][_S85][_S105];
    var _S106 : i32 = (i32(local_place.x));
    _S73[i32(3)].of_0[i32(1)] = tile_0[i32(1)][_S85][_S106];
    var _S107 : i32 = (i32(local_place.x));
    _S73[i32(4)].of_0[i32(0)] = tile_0[i32(0)][_S88][_S107];
    var _S108 : i32 = (i32(local_place.x));
    _S73[i32(4)].of_0[i32(1)] = tile_0[i32(1)][_S88][_S108];
    var _S109 : i32 = (i32(local_place.x));
    _S73[i32(5)].of_0[i32(0)] = tile_0[i32(0)][_S91][_S109];
    var _S110 : i32 = (i32(local_place.x));
    _S73[i32(5)].of_0[i32(1)] = tile_0[i32(1)][_S91][_S110];
    var _S111 : i32 = (i32(local_place.x));
    _S73[i32(6)].of_0[i32(0)] = tile_0[i32(0)][_S94][_S111];
    var _S112 : i32 = (i32(local_place.x));
    _S73[i32(6)].of_0[i32(1)] = tile_0[i32(1)][_S94][_S112];
    var _S113 : i32 = (i32(local_place.x));
    _S73[i32(7)].of_0[i32(0)] = tile_0[i32(0)][_S97][_S113];
    var _S114 : i32 = (i32(local_place.x));
    _S73[i32(7)].of_0[i32(1)] = tile_0[i32(1)][_S97][_S114];
    var _S115 : array<Channels_0, i32(8)> = _S73;
    var _S116 : i32 = transposed_x_0();
    var _S117 : i32 = transposed_y_0(i32(0));
    var _S118 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S119 : bool = RWRaster_holds_0((_S118), _S116, _S117);
    if(_S119)
    {
        var _S120 : vec2<f32> = vec2<f32>(_S115[i32(0)].of_0[i32(0)], _S115[i32(0)].of_0[i32(1)]);
        var _S121 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S121), _S116, _S117, _S120);
    }
    var y_0 : i32 = _S117 + i32(1);
    var _S122 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S123 : bool = RWRaster_holds_0((_S122), _S116, y_0);
    if(_S123)
    {
        var _S124 : vec2<f32> = vec2<f32>(_S115[i32(1)].of_0[i32(0)], _S115[i32(1)].of_0[i32(1)]);
        var _S125 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S125), _S116, y_0, _S124);
    }
    var y_1 : i32 = y_0 + i32(1);
    var _S126 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S127 : bool = RWRaster_holds_0((_S126), _S116, y_1);
    if(_S127)
    {
        var _S128 : vec2<f32> = vec2<f32>(_S115[i32(2)].of_0[i32(0)], _S115[i32(2)].of_0[i32(1)]);
        var _S129 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S129), _S116, y_1, _S128);
    }
    var y_2 : i32 = y_1 + i32(1);
    var _S130 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S131 : bool = RWRaster_holds_0((_S130), _S116, y_2);
    if(_S131)
    {
        var _S132 : vec2<f32> = vec2<f32>(_S115[i32(3)].of_0[i32(0)], _S115[i32(3)].of_0[i32(1)]);
        var _S133 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S133), _S116, y_2, _S132);
    }
    var y_3 : i32 = y_2 + i32(1);
    var _S134 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S135 : bool = RWRaster_holds_0((_S134), _S116, y_3);
    if(_S135)
    {
        var _S136 : vec2<f32> = vec2<f32>(_S115[i32(4)].of_0[i32(0)], _S115[i32(4)].of_0[i32(1)]);
        var _S137 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S137), _S116, y_3, _S136);
    }
    var y_4 : i32 = y_3 + i32(1);
    var _S138 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S139 : bool = RWRaster_holds_0((_S138), _S116, y_4);
    if(_S139)
    {
        var _S140 : vec2<f32> = vec2<f32>(_S115[i32(5)].of_0[i32(0)], _S115[i32(5)].of_0[i32(1)]);
        var _S141 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S141), _S116, y_4, _S140);
    }
    var y_5 : i32 = y_4 + i32(1);
    var _S142 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S143 : bool = RWRaster_holds_0((_S142), _S116, y_5);
    if(_S143)
    {
        var _S144 : vec2<f32> = vec2<f32>(_S115[i32(6)].of_0[i32(0)], _S115[i32(6)].of_0[i32(1)]);
        var _S145 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S145), _S116, y_5, _S144);
    }
    var y_6 : i32 = y_5 + i32(1);
    var _S146 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S147 : bool = RWRaster_holds_0((_S146), _S116, y_6);
    if(_S147)
    {
        var _S148 : vec2<f32> = vec2<f32>(_S115[i32(7)].of_0[i32(0)], _S115[i32(7)].of_0[i32(1)]);
        var _S149 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
        RWRaster_put_0((_S149), _S116, y_6, _S148);
    }
    return;
}
