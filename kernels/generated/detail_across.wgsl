// lanes: 1
// Generated from kernels/derivatives.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Pyramids_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) first_0 : i32,
    @align(4) second_0 : i32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_0 : i32,
    @align(8) height_0 : i32,
    @align(4) pitch_0 : i32,
};

struct LevelPair_std140_0
{
    @align(16) pyramids_0 : Pyramids_std140_0,
    @align(16) shape_0 : PlaneShape_std140_0,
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
    @align(4) unused_1 : i32,
};

struct Raster_std140_0
{
    @align(16) values_1 : Values_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_2 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_3 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_2 : RWValues_std140_0,
    @align(16) width_2 : i32,
    @align(4) height_2 : i32,
    @align(8) first_2 : i32,
    @align(4) unused_4 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) pair_0 : LevelPair_std140_0,
    @align(16) taps_0 : Taps_std140_0,
    @align(16) transposed_0 : Raster_std140_0,
    @align(16) details_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_pair_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_taps_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_transposed_values_values_0 : array<f32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_details_values_values_0 : array<f32>;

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

struct PlaneShape_0
{
     origin_0 : i32,
     width_0 : i32,
     height_0 : i32,
     pitch_0 : i32,
};

fn PlaneShape_index_0( this_0 : PlaneShape_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

struct Values_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Raster_0
{
     values_1 : Values_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_2 : i32,
};

struct Layers_0
{
     raster_0 : Raster_0,
};

fn Layers_x24init_0( _S16 : Raster_std140_0) -> Layers_0
{
    var _S17 : Values_0 = Values_0( _S16.values_1.buffer_number_0, _S16.values_1.unused_0 );
    var _S18 : Layers_0;
    _S18.raster_0.values_1 = _S17;
    _S18.raster_0.width_1 = _S16.width_1;
    _S18.raster_0.height_1 = _S16.height_1;
    _S18.raster_0.first_1 = _S16.first_1;
    _S18.raster_0.unused_2 = _S16.unused_2;
    return _S18;
}

fn Values_operatorx5Bx5D_get_0( _S19 : Values_std140_1,  _S20 : i32) -> vec4<f32>
{
    return entryPointParams_taps_padded_values_0[_S20];
}

fn Raster_index_0( _S21 : Raster_0,  _S22 : i32,  _S23 : i32) -> i32
{
    return _S21.first_1 + _S23 * _S21.width_1 + _S22;
}

fn Values_operatorx5Bx5D_get_1( _S24 : Values_0,  _S25 : i32) -> f32
{
    return entryPointParams_transposed_values_values_0[_S25];
}

fn Raster_at_0( _S26 : Raster_0,  _S27 : i32,  _S28 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_1(_S26.values_1, Raster_index_0(_S26, _S27, _S28));
}

fn Layers_read_0( _S29 : Layers_0,  _S30 : i32,  _S31 : i32) -> Channels_0
{
    var pixel_0 : Channels_0;
    pixel_0.of_0[i32(0)] = Raster_at_0(_S29.raster_0, _S30, _S31);
    var other_0 : Raster_0 = _S29.raster_0;
    other_0.first_1 = other_0.first_1 + _S29.raster_0.width_1 * _S29.raster_0.height_1;
    pixel_0.of_0[i32(1)] = Raster_at_0(other_0, _S30, _S31);
    return pixel_0;
}

fn Values_operatorx5Bx5D_get_2( _S32 : Values_std140_0,  _S33 : i32) -> f32
{
    return entryPointParams_pair_pyramids_values_values_0[_S33];
}

fn Pyramids_white_0( _S34 : Pyramids_std140_0) -> f32
{
    var _S35 : i32 = _S34.first_0 + i32(1);
    var _S36 : Values_std140_0 = _S34.values_0;
    var _S37 : f32 = Values_operatorx5Bx5D_get_2((_S36), _S35);
    var _S38 : f32 = Values_operatorx5Bx5D_get_2((_S36), _S34.second_0 + i32(1));
    return max(_S37, _S38);
}

fn LevelPair_gain_0( _S39 : LevelPair_std140_0) -> f32
{
    var _S40 : Pyramids_std140_0 = _S39.pyramids_0;
    var _S41 : f32 = Pyramids_white_0((_S40));
    return 255.0f / _S41;
}

fn RWRaster_holds_0( _S42 : RWRaster_std140_0,  _S43 : i32,  _S44 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S43), u32(_S44)) < vec2<u32>(u32(_S42.width_2), u32(_S42.height_2)))));
}

struct Pyramids_0
{
     values_0 : Values_0,
     first_0 : i32,
     second_0 : i32,
};

struct LevelPair_0
{
     pyramids_0 : Pyramids_0,
     shape_0 : PlaneShape_0,
};

struct BothFrames_0
{
     pair_1 : LevelPair_0,
};

fn BothFrames_x24init_0( _S45 : LevelPair_std140_0) -> BothFrames_0
{
    var _S46 : Values_0 = Values_0( _S45.pyramids_0.values_0.buffer_number_0, _S45.pyramids_0.values_0.unused_0 );
    var _S47 : Pyramids_0 = Pyramids_0( _S46, _S45.pyramids_0.first_0, _S45.pyramids_0.second_0 );
    var _S48 : PlaneShape_0 = PlaneShape_0( _S45.shape_0.origin_0, _S45.shape_0.width_0, _S45.shape_0.height_0, _S45.shape_0.pitch_0 );
    var _S49 : BothFrames_0;
    _S49.pair_1.pyramids_0 = _S47;
    _S49.pair_1.shape_0 = _S48;
    return _S49;
}

struct Plane_0
{
     values_3 : Values_0,
     shape_1 : PlaneShape_0,
};

fn Plane_x24init_0( _S50 : Values_0,  _S51 : PlaneShape_0) -> Plane_0
{
    var _S52 : Plane_0;
    _S52.values_3 = _S50;
    _S52.shape_1 = _S51;
    return _S52;
}

fn Values_operatorx5Bx5D_get_3( _S53 : Values_0,  _S54 : i32) -> f32
{
    return entryPointParams_pair_pyramids_values_values_0[_S54];
}

fn Plane_at_0( _S55 : Plane_0,  _S56 : i32,  _S57 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_3(_S55.values_3, PlaneShape_index_0(_S55.shape_1, _S56, _S57));
}

fn BothFrames_read_0( _S58 : BothFrames_0,  _S59 : i32,  _S60 : i32) -> Channels_0
{
    var _S61 : PlaneShape_0 = _S58.pair_1.shape_0;
    _S61.origin_0 = _S61.origin_0 + _S58.pair_1.pyramids_0.first_0;
    var _S62 : f32 = Plane_at_0(Plane_x24init_0(_S58.pair_1.pyramids_0.values_0, _S61), _S59, _S60);
    var _S63 : PlaneShape_0 = _S58.pair_1.shape_0;
    _S63.origin_0 = _S63.origin_0 + _S58.pair_1.pyramids_0.second_0;
    var _S64 : array<f32, i32(2)> = array<f32, i32(2)>( _S62, Plane_at_0(Plane_x24init_0(_S58.pair_1.pyramids_0.values_0, _S63), _S59, _S60) );
    return Channels_x24init_0(_S64);
}

fn RWRaster_index_0( _S65 : RWRaster_std140_0,  _S66 : i32,  _S67 : i32) -> i32
{
    return _S65.first_2 + _S67 * _S65.width_2 + _S66;
}

fn RWRaster_put_0( _S68 : RWRaster_std140_0,  _S69 : i32,  _S70 : i32,  _S71 : f32)
{
    var _S72 : i32 = RWRaster_index_0((_S68), _S69, _S70);
    entryPointParams_details_values_values_0[_S72] = _S71;
    return;
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_3 : u32,
};

struct RWRaster_0
{
     values_2 : RWValues_0,
     width_2 : i32,
     height_2 : i32,
     first_2 : i32,
     unused_4 : i32,
};

fn RWRaster_index_1( _S73 : RWRaster_0,  _S74 : i32,  _S75 : i32) -> i32
{
    return _S73.first_2 + _S75 * _S73.width_2 + _S74;
}

fn RWRaster_put_1( _S76 : RWRaster_0,  _S77 : i32,  _S78 : i32,  _S79 : f32)
{
    entryPointParams_details_values_values_0[RWRaster_index_1(_S76, _S77, _S78)] = _S79;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S80 : array<Channels_0, i32(8)>;
    var _S81 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S82 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S83 : Raster_std140_0 = entryPointParams_0.transposed_0;
    var _S84 : Layers_0 = Layers_x24init_0((_S83));
    var _S85 : Taps_std140_0 = entryPointParams_0.taps_0;
    for(;;)
    {
        var _S86 : i32 = thread_x_0();
        var _S87 : i32 = min(_S86, _S81.width_1 - i32(1));
        var _S88 : i32 = thread_y_0();
        var _S89 : i32 = _S85.radius_0;
        var _S90 : i32 = _S88 * i32(8) - _S85.radius_0;
        var _S91 : array<f32, i32(2)> = array<f32, i32(2)>(0.0f, 0.0f);
        var _S92 : Channels_0 = Channels_0( _S91 );
        var sums_0 : array<Channels_0, i32(8)>;
        sums_0[i32(0)] = _S92;
        sums_0[i32(1)] = _S92;
        sums_0[i32(2)] = _S92;
        sums_0[i32(3)] = _S92;
        sums_0[i32(4)] = _S92;
        sums_0[i32(5)] = _S92;
        sums_0[i32(6)] = _S92;
        sums_0[i32(7)] = _S92;
        var done_0 : i32 = i32(0);
        for(;;)
        {
            if(done_0 < (i32(2) * _S89 + i32(8)))
            {
            }
            else
            {
                break;
            }
            var near_0 : array<vec4<f32>, i32(4)>;
            var _S93 : i32 = (done_0 >> (u32(2)));
            var _S94 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S85.padded_0), _S93);
            near_0[i32(0)] = _S94;
            var _S95 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S85.padded_0), _S93 + i32(1));
            near_0[i32(1)] = _S95;
            var _S96 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S85.padded_0), _S93 + i32(2));
            near_0[i32(2)] = _S96;
            var _S97 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S85.padded_0), _S93 + i32(3));
            near_0[i32(3)] = _S97;
            var _S98 : i32 = _S90 + done_0;
            var _S99 : i32 = _S82.height_1 - i32(1);
            var _S100 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98, i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S100.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S100.of_0[i32(1)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
            var _S101 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98 + i32(1), i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S101.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S101.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
            var _S102 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98 + i32(2), i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S102.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S102.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
            var _S103 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98 + i32(3), i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S103.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S103.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
            var _S104 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98 + i32(4), i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S104.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S104.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
            var _S105 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98 + i32(5), i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S105.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S105.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
            var _S106 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98 + i32(6), i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S106.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S106.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
            var _S107 : Channels_0 = Layers_read_0(_S84, _S87, clamp(_S98 + i32(7), i32(0), _S99));
            sums_0[i32(0)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
            sums_0[i32(0)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
            sums_0[i32(1)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
            sums_0[i32(1)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
            sums_0[i32(2)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
            sums_0[i32(2)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
            sums_0[i32(3)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
            sums_0[i32(3)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
            sums_0[i32(4)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
            sums_0[i32(4)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
            sums_0[i32(5)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
            sums_0[i32(5)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
            sums_0[i32(6)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
            sums_0[i32(6)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
            sums_0[i32(7)].of_0[i32(0)] = fma(_S107.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
            sums_0[i32(7)].of_0[i32(1)] = fma(_S107.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
            done_0 = done_0 + i32(8);
        }
        _S80 = sums_0;
        break;
    }
    var _S108 : array<Channels_0, i32(8)> = _S80;
    var _S109 : i32 = (i32(local_place.y));
    var _S110 : i32 = _S109 * i32(8);
    var _S111 : i32 = (i32(local_place.x));
    tile_0[i32(0)][_S111][_S110] = _S108[i32(0)].of_0[i32(0)];
    var _S112 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S112][_S110] = _S108[i32(0)].of_0[i32(1)];
    var _S113 : i32 = (i32(local_place.x));
    var _S114 : i32 = _S110 + i32(1);
    tile_0[i32(0)][_S113][_S114] = _S108[i32(1)].of_0[i32(0)];
    var _S115 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S115][_S114] = _S108[i32(1)].of_0[i32(1)];
    var _S116 : i32 = (i32(local_place.x));
    var _S117 : i32 = _S110 + i32(2);
    tile_0[i32(0)][_S116][_S117] = _S108[i32(2)].of_0[i32(0)];
    var _S118 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S118][_S117] = _S108[i32(2)].of_0[i32(1)];
    var _S119 : i32 = (i32(local_place.x));
    var _S120 : i32 = _S110 + i32(3);
    tile_0[i32(0)][_S119][_S120] = _S108[i32(3)].of_0[i32(0)];
    var _S121 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S121][_S120] = _S108[i32(3)].of_0[i32(1)];
    var _S122 : i32 = (i32(local_place.x));
    var _S123 : i32 = _S110 + i32(4);
    tile_0[i32(0)][_S122][_S123] = _S108[i32(4)].of_0[i32(0)];
    var _S124 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S124][_S123] = _S108[i32(4)].of_0[i32(1)];
    var _S125 : i32 = (i32(local_place.x));
    var _S126 : i32 = _S110 + i32(5);
    tile_0[i32(0)][_S125][_S126] = _S108[i32(5)].of_0[i32(0)];
    var _S127 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S127][_S126] = _S108[i32(5)].of_0[i32(1)];
    var _S128 : i32 = (i32(local_place.x));
    var _S129 : i32 = _S110 + i32(6);
    tile_0[i32(0)][_S128][_S129] = _S108[i32(6)].of_0[i32(0)];
    var _S130 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S130][_S129] = _S108[i32(6)].of_0[i32(1)];
    var _S131 : i32 = (i32(local_place.x));
    var _S132 : i32 = _S110 + i32(7);
    tile_0[i32(0)][_S131][_S132] = _S108[i32(7)].of_0[i32(0)];
    var _S133 : i32 = (i32(local_place.x));
    tile_0[i32(1)][_S133][_S132] = _S108[i32(7)].of_0[i32(1)];
    workgroupBarrier();
    var _S134 : i32 = (i32(local_place.x));
    _S108[i32(0)].of_0[i32(0)] = tile_0[i32(0)][_S110][_S134];
    var _S135 : i32 = (i32(local_place.x));
    _S108[i32(0)].of_0[i32(1)] = tile_0[i32(1)][_S110][_S135];
    var _S136 : i32 = (i32(local_place.x));
    _S108[i32(1)].of_0[i32(0)] = tile_0[i32(0)][_S114][_S136];
    var _S137 : i32 = (i32(local_place.x));
    _S108[i32(1)].of_0[i32(1)] = tile_0[i32(1)][_S114][_S137];
    var _S138 : i32 = (i32(local_place.x));
    _S108[i32(2)].of_0[i32(0)] = tile_0[i32(0)][_S117][_S138];
    var _S139 : i32 = (i32(local_place.x));
    _S108[i32(2)].of_0[i32(1)] = tile_0[i32(1)][_S117][_S139];
    var _S140 : i32 = (i32(local_place.x));
    _S108[i32(3)].of_0[i32(0)] = tile_0[i32(0)][_S120][_S140];
    var _S141 : i32 = (i32(local_place.x));
    _S108[i32(3)].of_0[i32(1)] = tile_0[i32(1)][_S120][_S141];
    var _S142 : i32 = (i32(local_place.x));
    _S108[i32(4)].of_0[i32(0)] = tile_0[i32(0)][_S123][_S142];
    var _S143 : i32 = (i32(local_place.x));
    _S108[i32(4)].of_0[i32(1)] = tile_0[i32(1)][_S123][_S143];
    var _S144 : i32 = (i32(local_place.x));
    _S108[i32(5)].of_0[i32(0)] = tile_0[i32(0)][_S126][_S144];
    var _S145 : i32 = (i32(local_place.x));
    _S108[i32(5)].of_0[i32(1)] = tile_0[i32(1)][_S126][_S145];
    var _S146 : i32 = (i32(local_place.x));
    _S108[i32(6)].of_0[i32(0)] = tile_0[i32(0)][_S129][_S146];
    var _S147 : i32 = (i32(local_place.x));
    _S108[i32(6)].of_0[i32(1)] = tile_0[i32(1)][_S129][_S147];
    var _S148 : i32 = (i32(local_place.x));
    _S108[i32(7)].of_0[i32(0)] = tile_0[i32(0)][_S132][_S148];
    var _S149 : i32 = (i32(local_place.x));
    _S108[i32(7)].of_0[i32(1)] = tile_0[i32(1)][_S132][_S149];
    var _S150 : array<Channels_0, i32(8)> = _S108;
    var _S151 : LevelPair_std140_0 = entryPointParams_0.pair_0;
    var _S152 : f32 = LevelPair_gain_0((_S151));
    var _S153 : i32 = transposed_x_0();
    var _S154 : i32 = transposed_y_0(i32(0));
    var _S155 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S156 : bool = RWRaster_holds_0((_S155), _S153, _S154);
    if(_S156)
    {
        var _S157 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S158 : BothFrames_0 = BothFrames_x24init_0((_S157));
        var _S159 : Channels_0 = BothFrames_read_0(_S158, _S153, _S154);
        var _S160 : f32 = 128.0f * _S152;
        var _S161 : f32 = _S160 / fma(max(_S150[i32(0)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S162 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S162), _S153, _S154, (_S159.of_0[i32(0)] - _S150[i32(0)].of_0[i32(0)]) * _S161);
        var _S163 : f32 = _S160 / fma(max(_S150[i32(0)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S164 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_1 : RWRaster_0;
        other_1.values_2 = _S164;
        other_1.width_2 = entryPointParams_0.details_0.width_2;
        other_1.height_2 = entryPointParams_0.details_0.height_2;
        other_1.first_2 = entryPointParams_0.details_0.first_2;
        other_1.unused_4 = entryPointParams_0.details_0.unused_4;
        other_1.first_2 = other_1.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_1, _S153, _S154, (_S159.of_0[i32(1)] - _S150[i32(0)].of_0[i32(1)]) * _S163);
    }
    var y_1 : i32 = _S154 + i32(1);
    var _S165 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S166 : bool = RWRaster_holds_0((_S165), _S153, y_1);
    if(_S166)
    {
        var _S167 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S168 : BothFrames_0 = BothFrames_x24init_0((_S167));
        var _S169 : Channels_0 = BothFrames_read_0(_S168, _S153, y_1);
        var _S170 : f32 = 128.0f * _S152;
        var _S171 : f32 = _S170 / fma(max(_S150[i32(1)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S172 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S172), _S153, y_1, (_S169.of_0[i32(0)] - _S150[i32(1)].of_0[i32(0)]) * _S171);
        var _S173 : f32 = _S170 / fma(max(_S150[i32(1)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S174 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_2 : RWRaster_0;
        other_2.values_2 = _S174;
        other_2.width_2 = entryPointParams_0.details_0.width_2;
        other_2.height_2 = entryPointParams_0.details_0.height_2;
        other_2.first_2 = entryPointParams_0.details_0.first_2;
        other_2.unused_4 = entryPointParams_0.details_0.unused_4;
        other_2.first_2 = other_2.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_2, _S153, y_1, (_S169.of_0[i32(1)] - _S150[i32(1)].of_0[i32(1)]) * _S173);
    }
    var y_2 : i32 = y_1 + i32(1);
    var _S175 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S176 : bool = RWRaster_holds_0((_S175), _S153, y_2);
    if(_S176)
    {
        var _S177 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S178 : BothFrames_0 = BothFrames_x24init_0((_S177));
        var _S179 : Channels_0 = BothFrames_read_0(_S178, _S153, y_2);
        var _S180 : f32 = 128.0f * _S152;
        var _S181 : f32 = _S180 / fma(max(_S150[i32(2)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S182 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S182), _S153, y_2, (_S179.of_0[i32(0)] - _S150[i32(2)].of_0[i32(0)]) * _S181);
        var _S183 : f32 = _S180 / fma(max(_S150[i32(2)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S184 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_3 : RWRaster_0;
        other_3.values_2 = _S184;
        other_3.width_2 = entryPointParams_0.details_0.width_2;
        other_3.height_2 = entryPointParams_0.details_0.height_2;
        other_3.first_2 = entryPointParams_0.details_0.first_2;
        other_3.unused_4 = entryPointParams_0.details_0.unused_4;
        other_3.first_2 = other_3.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_3, _S153, y_2, (_S179.of_0[i32(1)] - _S150[i32(2)].of_0[i32(1)]) * _S183);
    }
    var y_3 : i32 = y_2 + i32(1);
    var _S185 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S186 : bool = RWRaster_holds_0((_S185), _S153, y_3);
    if(_S186)
    {
        var _S187 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S188 : BothFrames_0 = BothFrames_x24init_0((_S187));
        var _S189 : Channels_0 = BothFrames_read_0(_S188, _S153, y_3);
        var _S190 : f32 = 128.0f * _S152;
        var _S191 : f32 = _S190 / fma(max(_S150[i32(3)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S192 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S192), _S153, y_3, (_S189.of_0[i32(0)] - _S150[i32(3)].of_0[i32(0)]) * _S191);
        var _S193 : f32 = _S190 / fma(max(_S150[i32(3)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S194 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_4 : RWRaster_0;
        other_4.values_2 = _S194;
        other_4.width_2 = entryPointParams_0.details_0.width_2;
        other_4.height_2 = entryPointParams_0.details_0.height_2;
        other_4.first_2 = entryPointParams_0.details_0.first_2;
        other_4.unused_4 = entryPointParams_0.details_0.unused_4;
        other_4.first_2 = other_4.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_4, _S153, y_3, (_S189.of_0[i32(1)] - _S150[i32(3)].of_0[i32(1)]) * _S193);
    }
    var y_4 : i32 = y_3 + i32(1);
    var _S195 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S196 : bool = RWRaster_holds_0((_S195), _S153, y_4);
    if(_S196)
    {
        var _S197 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S198 : BothFrames_0 = BothFrames_x24init_0((_S197));
        var _S199 : Channels_0 = BothFrames_read_0(_S198, _S153, y_4);
        var _S200 : f32 = 128.0f * _S152;
        var _S201 : f32 = _S200 / fma(max(_S150[i32(4)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S202 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S202), _S153, y_4, (_S199.of_0[i32(0)] - _S150[i32(4)].of_0[i32(0)]) * _S201);
        var _S203 : f32 = _S200 / fma(max(_S150[i32(4)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S204 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_5 : RWRaster_0;
        other_5.values_2 = _S204;
        other_5.width_2 = entryPointParams_0.details_0.width_2;
        other_5.height_2 = entryPointParams_0.details_0.height_2;
        other_5.first_2 = entryPointParams_0.details_0.first_2;
        other_5.unused_4 = entryPointParams_0.details_0.unused_4;
        other_5.first_2 = other_5.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_5, _S153, y_4, (_S199.of_0[i32(1)] - _S150[i32(4)].of_0[i32(1)]) * _S203);
    }
    var y_5 : i32 = y_4 + i32(1);
    var _S205 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S206 : bool = RWRaster_holds_0((_S205), _S153, y_5);
    if(_S206)
    {
        var _S207 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S208 : BothFrames_0 = BothFrames_x24init_0((_S207));
        var _S209 : Channels_0 = BothFrames_read_0(_S208, _S153, y_5);
        var _S210 : f32 = 128.0f * _S152;
        var _S211 : f32 = _S210 / fma(max(_S150[i32(5)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S212 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S212), _S153, y_5, (_S209.of_0[i32(0)] - _S150[i32(5)].of_0[i32(0)]) * _S211);
        var _S213 : f32 = _S210 / fma(max(_S150[i32(5)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S214 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_6 : RWRaster_0;
        other_6.values_2 = _S214;
        other_6.width_2 = entryPointParams_0.details_0.width_2;
        other_6.height_2 = entryPointParams_0.details_0.height_2;
        other_6.first_2 = entryPointParams_0.details_0.first_2;
        other_6.unused_4 = entryPointParams_0.details_0.unused_4;
        other_6.first_2 = other_6.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_6, _S153, y_5, (_S209.of_0[i32(1)] - _S150[i32(5)].of_0[i32(1)]) * _S213);
    }
    var y_6 : i32 = y_5 + i32(1);
    var _S215 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S216 : bool = RWRaster_holds_0((_S215), _S153, y_6);
    if(_S216)
    {
        var _S217 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S218 : BothFrames_0 = BothFrames_x24init_0((_S217));
        var _S219 : Channels_0 = BothFrames_read_0(_S218, _S153, y_6);
        var _S220 : f32 = 128.0f * _S152;
        var _S221 : f32 = _S220 / fma(max(_S150[i32(6)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S222 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S222), _S153, y_6, (_S219.of_0[i32(0)] - _S150[i32(6)].of_0[i32(0)]) * _S221);
        var _S223 : f32 = _S220 / fma(max(_S150[i32(6)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S224 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_7 : RWRaster_0;
        other_7.values_2 = _S224;
        other_7.width_2 = entryPointParams_0.details_0.width_2;
        other_7.height_2 = entryPointParams_0.details_0.height_2;
        other_7.first_2 = entryPointParams_0.details_0.first_2;
        other_7.unused_4 = entryPointParams_0.details_0.unused_4;
        other_7.first_2 = other_7.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_7, _S153, y_6, (_S219.of_0[i32(1)] - _S150[i32(6)].of_0[i32(1)]) * _S223);
    }
    var y_7 : i32 = y_6 + i32(1);
    var _S225 : RWRaster_std140_0 = entryPointParams_0.details_0;
    var _S226 : bool = RWRaster_holds_0((_S225), _S153, y_7);
    if(_S226)
    {
        var _S227 : LevelPair_std140_0 = entryPointParams_0.pair_0;
        var _S228 : BothFrames_0 = BothFrames_x24init_0((_S227));
        var _S229 : Channels_0 = BothFrames_read_0(_S228, _S153, y_7);
        var _S230 : f32 = 128.0f * _S152;
        var _S231 : f32 = _S230 / fma(max(_S150[i32(7)].of_0[i32(0)], 0.0f), _S152, 64.0f);
        var _S232 : RWRaster_std140_0 = entryPointParams_0.details_0;
        RWRaster_put_0((_S232), _S153, y_7, (_S229.of_0[i32(0)] - _S150[i32(7)].of_0[i32(0)]) * _S231);
        var _S233 : f32 = _S230 / fma(max(_S150[i32(7)].of_0[i32(1)], 0.0f), _S152, 64.0f);
        var _S234 : RWValues_0 = RWValues_0( entryPointParams_0.details_0.values_2.buffer_number_1, entryPointParams_0.details_0.values_2.unused_3 );
        var other_8 : RWRaster_0;
        other_8.values_2 = _S234;
        other_8.width_2 = entryPointParams_0.details_0.width_2;
        other_8.height_2 = entryPointParams_0.details_0.height_2;
        other_8.first_2 = entryPointParams_0.details_0.first_2;
        other_8.unused_4 = entryPointParams_0.details_0.unused_4;
        other_8.first_2 = other_8.first_2 + entryPointParams_0.details_0.width_2 * entryPointParams_0.details_0.height_2;
        RWRaster_put_1(other_8, _S153, y_7, (_S229.of_0[i32(1)] - _S150[i32(7)].of_0[i32(1)]) * _S233);
    }
    return;
}
