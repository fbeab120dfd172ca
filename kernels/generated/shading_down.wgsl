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
    @align(16) pair_0 : LevelPair_std140_0,
    @align(16) taps_0 : Taps_std140_0,
    @align(16) transposed_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_pair_pyramids_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_taps_padded_values_0 : array<vec4<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_transposed_values_values_0 : array<f32>;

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

struct Pyramids_0
{
     values_0 : Values_0,
     first_0 : i32,
     second_0 : i32,
};

struct PlaneShape_0
{
     origin_0 : i32,
     width_0 : i32,
     height_0 : i32,
     pitch_0 : i32,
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

fn BothFrames_x24init_0( _S16 : LevelPair_std140_0) -> BothFrames_0
{
    var _S17 : Values_0 = Values_0( _S16.pyramids_0.values_0.buffer_number_0, _S16.pyramids_0.values_0.unused_0 );
    var _S18 : Pyramids_0 = Pyramids_0( _S17, _S16.pyramids_0.first_0, _S16.pyramids_0.second_0 );
    var _S19 : PlaneShape_0 = PlaneShape_0( _S16.shape_0.origin_0, _S16.shape_0.width_0, _S16.shape_0.height_0, _S16.shape_0.pitch_0 );
    var _S20 : BothFrames_0;
    _S20.pair_1.pyramids_0 = _S18;
    _S20.pair_1.shape_0 = _S19;
    return _S20;
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_2 : u32,
};

fn Values_operatorx5Bx5D_get_0( _S21 : Values_std140_1,  _S22 : i32) -> vec4<f32>
{
    return entryPointParams_taps_padded_values_0[_S22];
}

struct Plane_0
{
     values_2 : Values_0,
     shape_1 : PlaneShape_0,
};

fn Plane_x24init_0( _S23 : Values_0,  _S24 : PlaneShape_0) -> Plane_0
{
    var _S25 : Plane_0;
    _S25.values_2 = _S23;
    _S25.shape_1 = _S24;
    return _S25;
}

fn PlaneShape_index_0( this_0 : PlaneShape_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn Values_operatorx5Bx5D_get_1( _S26 : Values_0,  _S27 : i32) -> f32
{
    return entryPointParams_pair_pyramids_values_values_0[_S27];
}

fn Plane_at_0( _S28 : Plane_0,  _S29 : i32,  _S30 : i32) -> f32
{
    return Values_operatorx5Bx5D_get_1(_S28.values_2, PlaneShape_index_0(_S28.shape_1, _S29, _S30));
}

fn BothFrames_read_0( _S31 : BothFrames_0,  _S32 : i32,  _S33 : i32) -> Channels_0
{
    var _S34 : PlaneShape_0 = _S31.pair_1.shape_0;
    _S34.origin_0 = _S34.origin_0 + _S31.pair_1.pyramids_0.first_0;
    var _S35 : f32 = Plane_at_0(Plane_x24init_0(_S31.pair_1.pyramids_0.values_0, _S34), _S32, _S33);
    var _S36 : PlaneShape_0 = _S31.pair_1.shape_0;
    _S36.origin_0 = _S36.origin_0 + _S31.pair_1.pyramids_0.second_0;
    var _S37 : array<f32, i32(2)> = array<f32, i32(2)>( _S35, Plane_at_0(Plane_x24init_0(_S31.pair_1.pyramids_0.values_0, _S36), _S32, _S33) );
    return Channels_x24init_0(_S37);
}

fn RWRaster_holds_0( _S38 : RWRaster_std140_0,  _S39 : i32,  _S40 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S39), u32(_S40)) < vec2<u32>(u32(_S38.width_1), u32(_S38.height_1)))));
}

fn RWRaster_index_0( _S41 : RWRaster_std140_0,  _S42 : i32,  _S43 : i32) -> i32
{
    return _S41.first_1 + _S43 * _S41.width_1 + _S42;
}

fn RWRaster_put_0( _S44 : RWRaster_std140_0,  _S45 : i32,  _S46 : i32,  _S47 : f32)
{
    var _S48 : i32 = RWRaster_index_0((_S44), _S45, _S46);
    entryPointParams_transposed_values_values_0[_S48] = _S47;
    return;
}

struct RWRaster_0
{
     values_1 : RWValues_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_3 : i32,
};

fn RWRaster_index_1( _S49 : RWRaster_0,  _S50 : i32,  _S51 : i32) -> i32
{
    return _S49.first_1 + _S51 * _S49.width_1 + _S50;
}

fn RWRaster_put_1( _S52 : RWRaster_0,  _S53 : i32,  _S54 : i32,  _S55 : f32)
{
    entryPointParams_transposed_values_values_0[RWRaster_index_1(_S52, _S53, _S54)] = _S55;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S56 : array<Channels_0, i32(8)>;
    var _S57 : LevelPair_std140_0 = entryPointParams_0.pair_0;
    var _S58 : BothFrames_0 = BothFrames_x24init_0((_S57));
    var _S59 : Taps_std140_0 = entryPointParams_0.taps_0;
    var _S60 : RWRaster_std140_0 = entryPointParams_0.transposed_0;
    var _S61 : RWValues_0 = RWValues_0( _S60.values_1.buffer_number_1, _S60.values_1.unused_2 );
    var _S62 : i32 = _S60.width_1;
    var _S63 : i32 = _S60.height_1;
    var _S64 : i32 = _S60.first_1;
    var _S65 : i32 = _S60.unused_3;
    for(;;)
    {
        var _S66 : i32 = _S60.height_1;
        var _S67 : i32 = _S60.width_1;
        for(;;)
        {
            var _S68 : i32 = thread_x_0();
            var _S69 : i32 = min(_S68, _S66 - i32(1));
            var _S70 : i32 = thread_y_0();
            var _S71 : i32 = _S59.radius_0;
            var _S72 : i32 = _S70 * i32(8) - _S59.radius_0;
            var _S73 : array<f32, i32(2)> = array<f32, i32(2)>(0.0f, 0.0f);
            var _S74 : Channels_0 = Channels_0( _S73 );
            var sums_0 : array<Channels_0, i32(8)>;
            sums_0[i32(0)] = _S74;
            sums_0[i32(1)] = _S74;
            sums_0[i32(2)] = _S74;
            sums_0[i32(3)] = _S74;
            sums_0[i32(4)] = _S74;
            sums_0[i32(5)] = _S74;
            sums_0[i32(6)] = _S74;
            sums_0[i32(7)] = _S74;
            var done_0 : i32 = i32(0);
            for(;;)
            {
                if(done_0 < (i32(2) * _S71 + i32(8)))
                {
                }
                else
                {
                    break;
                }
                var near_0 : array<vec4<f32>, i32(4)>;
                var _S75 : i32 = (done_0 >> (u32(2)));
                var _S76 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S59.padded_0), _S75);
                near_0[i32(0)] = _S76;
                var _S77 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S59.padded_0), _S75 + i32(1));
                near_0[i32(1)] = _S77;
                var _S78 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S59.padded_0), _S75 + i32(2));
                near_0[i32(2)] = _S78;
                var _S79 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S59.padded_0), _S75 + i32(3));
                near_0[i32(3)] = _S79;
                var _S80 : i32 = _S72 + done_0;
                var _S81 : i32 = _S67 - i32(1);
                var _S82 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80, i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S82.of_0[i32(0)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S82.of_0[i32(1)], near_0[i32(0)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                var _S83 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80 + i32(1), i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S83.of_0[i32(0)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S83.of_0[i32(1)], near_0[i32(0)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                var _S84 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80 + i32(2), i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S84.of_0[i32(0)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S84.of_0[i32(1)], near_0[i32(0)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                var _S85 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80 + i32(3), i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S85.of_0[i32(0)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S85.of_0[i32(1)], near_0[i32(1)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                var _S86 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80 + i32(4), i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S86.of_0[i32(0)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S86.of_0[i32(1)], near_0[i32(1)][i32(1)], sums_0[i32(7)].of_0[i32(1)]);
                var _S87 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80 + i32(5), i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S87.of_0[i32(0)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S87.of_0[i32(1)], near_0[i32(1)][i32(2)], sums_0[i32(7)].of_0[i32(1)]);
                var _S88 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80 + i32(6), i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S88.of_0[i32(0)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S88.of_0[i32(1)], near_0[i32(1)][i32(3)], sums_0[i32(7)].of_0[i32(1)]);
                var _S89 : Channels_0 = BothFrames_read_0(_S58, _S69, clamp(_S80 + i32(7), i32(0), _S81));
                sums_0[i32(0)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(0)]);
                sums_0[i32(0)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(3)][i32(3)], sums_0[i32(0)].of_0[i32(1)]);
                sums_0[i32(1)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(0)]);
                sums_0[i32(1)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(3)][i32(2)], sums_0[i32(1)].of_0[i32(1)]);
                sums_0[i32(2)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(0)]);
                sums_0[i32(2)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(3)][i32(1)], sums_0[i32(2)].of_0[i32(1)]);
                sums_0[i32(3)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(0)]);
                sums_0[i32(3)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(3)][i32(0)], sums_0[i32(3)].of_0[i32(1)]);
                sums_0[i32(4)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(0)]);
                sums_0[i32(4)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(3)], sums_0[i32(4)].of_0[i32(1)]);
                sums_0[i32(5)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(0)]);
                sums_0[i32(5)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(2)], sums_0[i32(5)].of_0[i32(1)]);
                sums_0[i32(6)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(0)]);
                sums_0[i32(6)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(1)], sums_0[i32(6)].of_0[i32(1)]);
                sums_0[i32(7)].of_0[i32(0)] = fma(_S89.of_0[i32(0)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(0)]);
                sums_0[i32(7)].of_0[i32(1)] = fma(_S89.of_0[i32(1)], near_0[i32(2)][i32(0)], sums_0[i32(7)].of_0[i32(1)]);
                done_0 = done_0 + i32(8);
            }
            _S56 = sums_0;
            break;
        }
        var _S90 : array<Channels_0, i32(8)> = _S56;
        var _S91 : i32 = (i32(local_place.y));
        var _S92 : i32 = _S91 * i32(8);
        var _S93 : i32 = (i32(local_place.x));
        tile_0[i32(0)][_S93][_S92] = _S90[i32(0)].of_0[i32(0)];
        var _S94 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S94][_S92] = _S90[i32(0)].of_0[i32(1)];
        var _S95 : i32 = (i32(local_place.x));
        var _S96 : i32 = _S92 + i32(1);
        tile_0[i32(0)][_S95][_S96] = _S90[i32(1)].of_0[i32(0)];
        var _S97 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S97][_S96] = _S90[i32(1)].of_0[i32(1)];
        var _S98 : i32 = (i32(local_place.x));
        var _S99 : i32 = _S92 + i32(2);
        tile_0[i32(0)][_S98][_S99] = _S90[i32(2)].of_0[i32(0)];
        var _S100 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S100][_S99] = _S90[i32(2)].of_0[i32(1)];
        var _S101 : i32 = (i32(local_place.x));
        var _S102 : i32 = _S92 + i32(3);
        tile_0[i32(0)][_S101][_S102] = _S90[i32(3)].of_0[i32(0)];
        var _S103 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S103][_S102] = _S90[i32(3)].of_0[i32(1)];
        var _S104 : i32 = (i32(local_place.x));
        var _S105 : i32 = _S92 + i32(4);
        tile_0[i32(0)][_S104][_S105] = _S90[i32(4)].of_0[i32(0)];
        var _S106 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S106][_S105] = _S90[i32(4)].of_0[i32(1)];
        var _S107 : i32 = (i32(local_place.x));
        var _S108 : i32 = _S92 + i32(5);
        tile_0[i32(0)][_S107][_S108] = _S90[i32(5)].of_0[i32(0)];
        var _S109 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S109][_S108] = _S90[i32(5)].of_0[i32(1)];
        var _S110 : i32 = (i32(local_place.x));
        var _S111 : i32 = _S92 + i32(6);
        tile_0[i32(0)][_S110][_S111] = _S90[i32(6)].of_0[i32(0)];
        var _S112 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S112][_S111] = _S90[i32(6)].of_0[i32(1)];
        var _S113 : i32 = (i32(local_place.x));
        var _S114 : i32 = _S92 + i32(7);
        tile_0[i32(0)][_S113][_S114] = _S90[i32(7)].of_0[i32(0)];
        var _S115 : i32 = (i32(local_place.x));
        tile_0[i32(1)][_S115][_S114] = _S90[i32(7)].of_0[i32(1)];
        workgroupBarrier();
        var _S116 : i32 = (i32(local_place.x));
        _S90[i32(0)].of_0[i32(0)] = tile_0[i32(0)][_S92][_S116];
        var _S117 : i32 = (i32(local_place.x));
        _S90[i32(0)].of_0[i32(1)] = tile_0[i32(1)][_S92][_S117];
        var _S118 : i32 = (i32(local_place.x));
        _S90[i32(1)].of_0[i32(0)] = tile_0[i32(0)][_S96][_S118];
        var _S119 : i32 = (i32(local_place.x));
        _S90[i32(1)].of_0[i32(1)] = tile_0[i32(1)][_S96][_S119];
        var _S120 : i32 = (i32(local_place.x));
        _S90[i32(2)].of_0[i32(0)] = tile_0[i32(0)][_S99][_S120];
        var _S121 : i32 = (i32(local_place.x));
        _S90[i32(2)].of_0[i32(1)] = tile_0[i32(1)][_S99][_S121];
        var _S122 : i32 = (i32(local_place.x));
        _S90[i32(3)].of_0[i32(0)] = tile_0[i32(0)][_S102][_S122];
        var _S123 : i32 = (i32(local_place.x));
        _S90[i32(3)].of_0[i32(1)] = tile_0[i32(1)][_S102][_S123];
        var _S124 : i32 = (i32(local_place.x));
        _S90[i32(4)].of_0[i32(0)] = tile_0[i32(0)][_S105][_S124];
        var _S125 : i32 = (i32(local_place.x));
        _S90[i32(4)].of_0[i32(1)] = tile_0[i32(1)][_S105][_S125];
        var _S126 : i32 = (i32(local_place.x));
        _S90[i32(5)].of_0[i32(0)] = tile_0[i32(0)][_S108][_S126];
        var _S127 : i32 = (i32(local_place.x));
        _S90[i32(5)].of_0[i32(1)] = tile_0[i32(1)][_S108][_S127];
        var _S128 : i32 = (i32(local_place.x));
        _S90[i32(6)].of_0[i32(0)] = tile_0[i32(0)][_S111][_S128];
        var _S129 : i32 = (i32(local_place.x));
        _S90[i32(6)].of_0[i32(1)] = tile_0[i32(1)][_S111][_S129];
        var _S130 : i32 = (i32(local_place.x));
        _S90[i32(7)].of_0[i32(0)] = tile_0[i32(0)][_S114][_S130];
        var _S131 : i32 = (i32(local_place.x));
        _S90[i32(7)].of_0[i32(1)] = tile_0[i32(1)][_S114][_S131];
        var _S132 : array<Channels_0, i32(8)> = _S90;
        var _S133 : i32 = transposed_x_0();
        var _S134 : i32 = transposed_y_0(i32(0));
        var _S135 : bool = RWRaster_holds_0((_S60), _S133, _S134);
        if(_S135)
        {
            RWRaster_put_0((_S60), _S133, _S134, _S132[i32(0)].of_0[i32(0)]);
            var other_0 : RWRaster_0;
            other_0.values_1 = _S61;
            other_0.width_1 = _S62;
            other_0.height_1 = _S63;
            other_0.first_1 = _S64;
            other_0.unused_3 = _S65;
            other_0.first_1 = other_0.first_1 + _S67 * _S66;
            RWRaster_put_1(other_0, _S133, _S134, _S132[i32(0)].of_0[i32(1)]);
        }
        var y_1 : i32 = _S134 + i32(1);
        var _S136 : bool = RWRaster_holds_0((_S60), _S133, y_1);
        if(_S136)
        {
            RWRaster_put_0((_S60), _S133, y_1, _S132[i32(1)].of_0[i32(0)]);
            var other_1 : RWRaster_0;
            other_1.values_1 = _S61;
            other_1.width_1 = _S62;
            other_1.height_1 = _S63;
            other_1.first_1 = _S64;
            other_1.unused_3 = _S65;
            other_1.first_1 = other_1.first_1 + _S67 * _S66;
            RWRaster_put_1(other_1, _S133, y_1, _S132[i32(1)].of_0[i32(1)]);
        }
        var y_2 : i32 = y_1 + i32(1);
        var _S137 : bool = RWRaster_holds_0((_S60), _S133, y_2);
        if(_S137)
        {
            RWRaster_put_0((_S60), _S133, y_2, _S132[i32(2)].of_0[i32(0)]);
            var other_2 : RWRaster_0;
            other_2.values_1 = _S61;
            other_2.width_1 = _S62;
            other_2.height_1 = _S63;
            other_2.first_1 = _S64;
            other_2.unused_3 = _S65;
            other_2.first_1 = other_2.first_1 + _S67 * _S66;
            RWRaster_put_1(other_2, _S133, y_2, _S132[i32(2)].of_0[i32(1)]);
        }
        var y_3 : i32 = y_2 + i32(1);
        var _S138 : bool = RWRaster_holds_0((_S60), _S133, y_3);
        if(_S138)
        {
            RWRaster_put_0((_S60), _S133, y_3, _S132[i32(3)].of_0[i32(0)]);
            var other_3 : RWRaster_0;
            other_3.values_1 = _S61;
            other_3.width_1 = _S62;
            other_3.height_1 = _S63;
            other_3.first_1 = _S64;
            other_3.unused_3 = _S65;
            other_3.first_1 = other_3.first_1 + _S67 * _S66;
            RWRaster_put_1(other_3, _S133, y_3, _S132[i32(3)].of_0[i32(1)]);
        }
        var y_4 : i32 = y_3 + i32(1);
        var _S139 : bool = RWRaster_holds_0((_S60), _S133, y_4);
        if(_S139)
        {
            RWRaster_put_0((_S60), _S133, y_4, _S132[i32(4)].of_0[i32(0)]);
            var other_4 : RWRaster_0;
            other_4.values_1 = _S61;
            other_4.width_1 = _S62;
            other_4.height_1 = _S63;
            other_4.first_1 = _S64;
            other_4.unused_3 = _S65;
            other_4.first_1 = other_4.first_1 + _S67 * _S66;
            RWRaster_put_1(other_4, _S133, y_4, _S132[i32(4)].of_0[i32(1)]);
        }
        var y_5 : i32 = y_4 + i32(1);
        var _S140 : bool = RWRaster_holds_0((_S60), _S133, y_5);
        if(_S140)
        {
            RWRaster_put_0((_S60), _S133, y_5, _S132[i32(5)].of_0[i32(0)]);
            var other_5 : RWRaster_0;
            other_5.values_1 = _S61;
            other_5.width_1 = _S62;
            other_5.height_1 = _S63;
            other_5.first_1 = _S64;
            other_5.unused_3 = _S65;
            other_5.first_1 = other_5.first_1 + _S67 * _S66;
            RWRaster_put_1(other_5, _S133, y_5, _S132[i32(5)].of_0[i32(1)]);
        }
        var y_6 : i32 = y_5 + i32(1);
        var _S141 : bool = RWRaster_holds_0((_S60), _S133, y_6);
        if(_S141)
        {
            RWRaster_put_0((_S60), _S133, y_6, _S132[i32(6)].of_0[i32(0)]);
            var other_6 : RWRaster_0;
            other_6.values_1 = _S61;
            other_6.width_1 = _S62;
            other_6.height_1 = _S63;
            other_6.first_1 = _S64;
            other_6.unused_3 = _S65;
            other_6.first_1 = other_6.first_1 + _S67 * _S66;
            RWRaster_put_1(other_6, _S133, y_6, _S132[i32(6)].of_0[i32(1)]);
        }
        var y_7 : i32 = y_6 + i32(1);
        var _S142 : bool = RWRaster_holds_0((_S60), _S133, y_7);
        if(_S142)
        {
            RWRaster_put_0((_S60), _S133, y_7, _S132[i32(7)].of_0[i32(0)]);
            var other_7 : RWRaster_0;
            other_7.values_1 = _S61;
            other_7.width_1 = _S62;
            other_7.height_1 = _S63;
            other_7.first_1 = _S64;
            other_7.unused_3 = _S65;
            other_7.first_1 = other_7.first_1 + _S67 * _S66;
            RWRaster_put_1(other_7, _S133, y_7, _S132[i32(7)].of_0[i32(1)]);
        }
        break;
    }
    return;
}
