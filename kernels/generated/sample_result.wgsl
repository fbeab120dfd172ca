// lanes: 1
// Generated from kernels/sample.slang. Do not edit it.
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

struct Values_std140_2
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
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
    @align(16) flow_0 : Raster_std140_0,
    @align(16) confidence_0 : Raster_std140_1,
    @align(16) places_0 : Values_std140_2,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_confidence_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_places_values_0 : array<i32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<f32>;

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

fn RWRaster_holds_0( _S9 : RWRaster_std140_0,  _S10 : i32,  _S11 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S10), u32(_S11)) < vec2<u32>(u32(_S9.width_1), u32(_S9.height_1)))));
}

fn Values_operatorx5Bx5D_get_0( _S12 : Values_std140_2,  _S13 : i32) -> i32
{
    return entryPointParams_places_values_0[_S13];
}

fn Raster_index_0( _S14 : Raster_std140_0,  _S15 : i32,  _S16 : i32) -> i32
{
    return _S14.first_0 + _S16 * _S14.width_0 + _S15;
}

fn Values_operatorx5Bx5D_get_1( _S17 : Values_std140_0,  _S18 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S18];
}

fn Raster_at_0( _S19 : Raster_std140_0,  _S20 : i32,  _S21 : i32) -> vec2<f32>
{
    var _S22 : i32 = Raster_index_0((_S19), _S20, _S21);
    var _S23 : Values_std140_0 = _S19.values_0;
    var _S24 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S23), _S22);
    return _S24;
}

fn Raster_nearest_0( _S25 : Raster_std140_0,  _S26 : i32,  _S27 : i32) -> vec2<f32>
{
    var _S28 : vec2<f32> = Raster_at_0((_S25), clamp(_S26, i32(0), _S25.width_0 - i32(1)), clamp(_S27, i32(0), _S25.height_0 - i32(1)));
    return _S28;
}

fn Raster_index_1( _S29 : Raster_std140_1,  _S30 : i32,  _S31 : i32) -> i32
{
    return _S29.first_0 + _S31 * _S29.width_0 + _S30;
}

fn Values_operatorx5Bx5D_get_2( _S32 : Values_std140_1,  _S33 : i32) -> f32
{
    return entryPointParams_confidence_values_values_0[_S33];
}

fn Raster_at_1( _S34 : Raster_std140_1,  _S35 : i32,  _S36 : i32) -> f32
{
    var _S37 : i32 = Raster_index_1((_S34), _S35, _S36);
    var _S38 : Values_std140_1 = _S34.values_0;
    var _S39 : f32 = Values_operatorx5Bx5D_get_2((_S38), _S37);
    return _S39;
}

fn Raster_nearest_1( _S40 : Raster_std140_1,  _S41 : i32,  _S42 : i32) -> f32
{
    var _S43 : f32 = Raster_at_1((_S40), clamp(_S41, i32(0), _S40.width_0 - i32(1)), clamp(_S42, i32(0), _S40.height_0 - i32(1)));
    return _S43;
}

fn RWRaster_index_0( _S44 : RWRaster_std140_0,  _S45 : i32,  _S46 : i32) -> i32
{
    return _S44.first_1 + _S46 * _S44.width_1 + _S45;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S47 : i32 = thread_x_0();
    var _S48 : i32 = thread_y_0();
    var _S49 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S50 : bool = RWRaster_holds_0((_S49), _S47, _S48);
    if(!_S50)
    {
        return;
    }
    var _S51 : Values_std140_2 = entryPointParams_0.places_0;
    var _S52 : i32 = Values_operatorx5Bx5D_get_0((_S51), _S47);
    var _S53 : i32 = entryPointParams_0.to_0.width_1 + _S48;
    var _S54 : Values_std140_2 = entryPointParams_0.places_0;
    var _S55 : i32 = Values_operatorx5Bx5D_get_0((_S54), _S53);
    var _S56 : Raster_std140_0 = entryPointParams_0.flow_0;
    var _S57 : vec2<f32> = Raster_nearest_0((_S56), _S52, _S55);
    var _S58 : Raster_std140_1 = entryPointParams_0.confidence_0;
    var _S59 : f32 = Raster_nearest_1((_S58), _S52, _S55);
    var _S60 : vec3<f32> = select(vec3<f32>(_S57, _S59), vec3<f32>(0.0f), (min(_S52, _S55)) < i32(0));
    var _S61 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S62 : i32 = RWRaster_index_0((_S61), _S47, _S48);
    entryPointParams_to_values_values_0[i32(3) * _S62] = _S60[i32(0)];
    var _S63 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S64 : i32 = RWRaster_index_0((_S63), _S47, _S48);
    entryPointParams_to_values_values_0[i32(3) * _S64 + i32(1)] = _S60[i32(1)];
    var _S65 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S66 : i32 = RWRaster_index_0((_S65), _S47, _S48);
    entryPointParams_to_values_values_0[i32(3) * _S66 + i32(2)] = _S60[i32(2)];
    return;
}
