// lanes: 1
// Generated from kernels/preserve_edges.slang. Do not edit it.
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
    @align(16) start_0 : Raster_std140_0,
    @align(16) polished_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_start_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_polished_values_values_0 : array<vec2<f32>>;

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

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

fn apart_0( a_2 : vec2<f32>,  b_1 : vec2<f32>) -> f32
{
    return abs(a_2.x - b_1.x) + abs(a_2.y - b_1.y);
}

fn Raster_holds_0( _S9 : Raster_std140_0,  _S10 : i32,  _S11 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S10), u32(_S11)) < vec2<u32>(u32(_S9.width_0), u32(_S9.height_0)))));
}

fn RWRaster_index_0( _S12 : RWRaster_std140_0,  _S13 : i32,  _S14 : i32) -> i32
{
    return _S12.first_1 + _S14 * _S12.width_1 + _S13;
}

fn RWValues_operatorx5Bx5D_get_0( _S15 : RWValues_std140_0,  _S16 : i32) -> vec2<f32>
{
    return entryPointParams_polished_values_values_0[_S16];
}

fn RWRaster_at_0( _S17 : RWRaster_std140_0,  _S18 : i32,  _S19 : i32) -> vec2<f32>
{
    var _S20 : i32 = RWRaster_index_0((_S17), _S18, _S19);
    var _S21 : RWValues_std140_0 = _S17.values_1;
    var _S22 : vec2<f32> = RWValues_operatorx5Bx5D_get_0((_S21), _S20);
    return _S22;
}

fn Raster_index_0( _S23 : Raster_std140_0,  _S24 : i32,  _S25 : i32) -> i32
{
    return _S23.first_0 + _S25 * _S23.width_0 + _S24;
}

fn Values_operatorx5Bx5D_get_0( _S26 : Values_std140_0,  _S27 : i32) -> vec2<f32>
{
    return entryPointParams_start_values_values_0[_S27];
}

fn Raster_at_0( _S28 : Raster_std140_0,  _S29 : i32,  _S30 : i32) -> vec2<f32>
{
    var _S31 : i32 = Raster_index_0((_S28), _S29, _S30);
    var _S32 : Values_std140_0 = _S28.values_0;
    var _S33 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S32), _S31);
    return _S33;
}

fn curvature_px_0( _S34 : Raster_std140_0,  _S35 : i32,  _S36 : i32,  _S37 : i32) -> f32
{
    var _S38 : i32 = _S34.width_0 - i32(1);
    var _S39 : i32 = min(_S37, (_S38 >> (u32(1))));
    var _S40 : i32 = _S34.height_0 - i32(1);
    var _S41 : i32 = min(_S37, (_S40 >> (u32(1))));
    var _S42 : i32 = clamp(_S35, _S39, _S38 - _S39);
    var _S43 : i32 = clamp(_S36, _S41, _S40 - _S41);
    var _S44 : vec2<f32> = Raster_at_0((_S34), _S42 - _S39, _S36);
    var _S45 : vec2<f32> = Raster_at_0((_S34), _S42 + _S39, _S36);
    var _S46 : vec2<f32> = _S44 + _S45;
    var _S47 : vec2<f32> = Raster_at_0((_S34), _S42, _S36);
    var _S48 : vec2<f32> = vec2<f32>(2.0f);
    var _S49 : f32 = apart_0(_S46, _S47 * _S48);
    var _S50 : vec2<f32> = Raster_at_0((_S34), _S35, _S43 - _S41);
    var _S51 : vec2<f32> = Raster_at_0((_S34), _S35, _S43 + _S41);
    var _S52 : vec2<f32> = _S50 + _S51;
    var _S53 : vec2<f32> = Raster_at_0((_S34), _S35, _S43);
    return _S49 + apart_0(_S52, _S53 * _S48);
}

fn RWRaster_put_0( _S54 : RWRaster_std140_0,  _S55 : i32,  _S56 : i32,  _S57 : vec2<f32>)
{
    var _S58 : i32 = RWRaster_index_0((_S54), _S55, _S56);
    entryPointParams_polished_values_values_0[_S58] = _S57;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S59 : i32 = thread_x_0();
    var _S60 : i32 = thread_y_0();
    var _S61 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S62 : bool = Raster_holds_0((_S61), _S59, _S60);
    if(!_S62)
    {
        return;
    }
    var _S63 : RWRaster_std140_0 = entryPointParams_0.polished_0;
    var _S64 : vec2<f32> = RWRaster_at_0((_S63), _S59, _S60);
    var _S65 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S66 : vec2<f32> = Raster_at_0((_S65), _S59, _S60);
    var _S67 : vec2<f32> = _S64 - _S66;
    var _S68 : f32 = sqrt(squared_0(_S67)) / 0.30000001192092896f;
    if(_S68 <= 1.0f)
    {
        return;
    }
    var _S69 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S70 : f32 = curvature_px_0((_S69), _S59, _S60, i32(5));
    var _S71 : f32 = min(_S68, _S70 / 1.65999996662139893f);
    var _S72 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S73 : vec2<f32> = Raster_at_0((_S72), _S59, _S60);
    var _S74 : vec2<f32> = _S73 + _S67 * vec2<f32>(saturate(2.0f - _S71));
    var _S75 : RWRaster_std140_0 = entryPointParams_0.polished_0;
    RWRaster_put_0((_S75), _S59, _S60, _S74);
    return;
}
