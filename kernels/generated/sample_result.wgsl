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

struct EntryPointParams_std140_0
{
    @align(16) flow_0 : Raster_std140_0,
    @align(16) confidence_0 : Raster_std140_1,
    @align(16) places_0 : Values_std140_2,
    @align(16) to_0 : RWValues_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_confidence_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_places_values_0 : array<i32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_0 : array<f32>;

fn thread_x_0() -> i32
{
    var _S1 : i32 = (i32(block_place.x));
    var _S2 : i32 = (i32(BLOCK_WIDTH));
    var _S3 : i32 = _S1 * _S2;
    var _S4 : i32 = (i32(local_place.x));
    return _S3 + _S4;
}

fn Values_operatorx5Bx5D_get_0( _S5 : Values_std140_2,  _S6 : i32) -> i32
{
    return entryPointParams_places_values_0[_S6];
}

fn Raster_index_0( _S7 : Raster_std140_0,  _S8 : i32,  _S9 : i32) -> i32
{
    return _S7.first_0 + _S9 * _S7.width_0 + _S8;
}

fn Values_operatorx5Bx5D_get_1( _S10 : Values_std140_0,  _S11 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S11];
}

fn Raster_at_0( _S12 : Raster_std140_0,  _S13 : i32,  _S14 : i32) -> vec2<f32>
{
    var _S15 : i32 = Raster_index_0((_S12), _S13, _S14);
    var _S16 : Values_std140_0 = _S12.values_0;
    var _S17 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S16), _S15);
    return _S17;
}

fn Raster_nearest_0( _S18 : Raster_std140_0,  _S19 : i32,  _S20 : i32) -> vec2<f32>
{
    var _S21 : vec2<f32> = Raster_at_0((_S18), clamp(_S19, i32(0), _S18.width_0 - i32(1)), clamp(_S20, i32(0), _S18.height_0 - i32(1)));
    return _S21;
}

fn Raster_index_1( _S22 : Raster_std140_1,  _S23 : i32,  _S24 : i32) -> i32
{
    return _S22.first_0 + _S24 * _S22.width_0 + _S23;
}

fn Values_operatorx5Bx5D_get_2( _S25 : Values_std140_1,  _S26 : i32) -> f32
{
    return entryPointParams_confidence_values_values_0[_S26];
}

fn Raster_at_1( _S27 : Raster_std140_1,  _S28 : i32,  _S29 : i32) -> f32
{
    var _S30 : i32 = Raster_index_1((_S27), _S28, _S29);
    var _S31 : Values_std140_1 = _S27.values_0;
    var _S32 : f32 = Values_operatorx5Bx5D_get_2((_S31), _S30);
    return _S32;
}

fn Raster_nearest_1( _S33 : Raster_std140_1,  _S34 : i32,  _S35 : i32) -> f32
{
    var _S36 : f32 = Raster_at_1((_S33), clamp(_S34, i32(0), _S33.width_0 - i32(1)), clamp(_S35, i32(0), _S33.height_0 - i32(1)));
    return _S36;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S37 : i32 = thread_x_0();
    var _S38 : Values_std140_2 = entryPointParams_0.places_0;
    var _S39 : i32 = Values_operatorx5Bx5D_get_0((_S38), i32(1));
    if(_S37 >= _S39)
    {
        return;
    }
    var _S40 : Values_std140_2 = entryPointParams_0.places_0;
    var _S41 : i32 = Values_operatorx5Bx5D_get_0((_S40), i32(0));
    var past_0 : i32 = _S41;
    var grid_0 : i32 = i32(0);
    for(;;)
    {
        if((past_0 - grid_0) > i32(1))
        {
        }
        else
        {
            break;
        }
        var _S42 : i32 = ((grid_0 + past_0) >> (u32(1)));
        var _S43 : i32 = i32(2) + i32(3) * _S42;
        var _S44 : Values_std140_2 = entryPointParams_0.places_0;
        var _S45 : i32 = Values_operatorx5Bx5D_get_0((_S44), _S43);
        var _S46 : bool = _S45 <= _S37;
        var _S47 : i32 = select(grid_0, _S42, _S46);
        var _S48 : i32 = select(_S42, past_0, _S46);
        past_0 = _S48;
        grid_0 = _S47;
    }
    var _S49 : i32 = i32(3) * grid_0;
    var _S50 : i32 = i32(2) + _S49;
    var _S51 : Values_std140_2 = entryPointParams_0.places_0;
    var _S52 : i32 = Values_operatorx5Bx5D_get_0((_S51), _S50);
    var _S53 : i32 = _S37 - _S52;
    var _S54 : i32 = i32(3) + _S49;
    var _S55 : Values_std140_2 = entryPointParams_0.places_0;
    var _S56 : i32 = Values_operatorx5Bx5D_get_0((_S55), _S54);
    var _S57 : i32 = i32(4) + _S49;
    var _S58 : Values_std140_2 = entryPointParams_0.places_0;
    var _S59 : i32 = Values_operatorx5Bx5D_get_0((_S58), _S57);
    var _S60 : i32 = _S53 % _S56;
    var _S61 : i32 = _S59 + _S60;
    var _S62 : Values_std140_2 = entryPointParams_0.places_0;
    var _S63 : i32 = Values_operatorx5Bx5D_get_0((_S62), _S61);
    var _S64 : i32 = _S59 + _S56;
    var _S65 : i32 = _S53 / _S56;
    var _S66 : i32 = _S64 + _S65;
    var _S67 : Values_std140_2 = entryPointParams_0.places_0;
    var _S68 : i32 = Values_operatorx5Bx5D_get_0((_S67), _S66);
    var _S69 : Raster_std140_0 = entryPointParams_0.flow_0;
    var _S70 : vec2<f32> = Raster_nearest_0((_S69), _S63, _S68);
    var _S71 : Raster_std140_1 = entryPointParams_0.confidence_0;
    var _S72 : f32 = Raster_nearest_1((_S71), _S63, _S68);
    var _S73 : vec3<f32> = select(vec3<f32>(_S70, _S72), vec3<f32>(0.0f), (min(_S63, _S68)) < i32(0));
    var _S74 : i32 = i32(3) * _S37;
    entryPointParams_to_values_0[_S74] = _S73[i32(0)];
    entryPointParams_to_values_0[_S74 + i32(1)] = _S73[i32(1)];
    entryPointParams_to_values_0[_S74 + i32(2)] = _S73[i32(2)];
    return;
}
