// lanes: 1
// Generated from kernels/preprocess.slang. Do not edit it.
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
    @align(16) fine_0 : Raster_std140_0,
    @align(16) wide_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_fine_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_wide_values_values_0 : array<vec2<f32>>;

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

fn Raster_index_0( _S12 : Raster_std140_0,  _S13 : i32,  _S14 : i32) -> i32
{
    return _S12.first_0 + _S14 * _S12.width_0 + _S13;
}

fn Values_operatorx5Bx5D_get_0( _S15 : Values_std140_0,  _S16 : i32) -> vec2<f32>
{
    return entryPointParams_fine_values_values_0[_S16];
}

fn Raster_at_0( _S17 : Raster_std140_0,  _S18 : i32,  _S19 : i32) -> vec2<f32>
{
    var _S20 : i32 = Raster_index_0((_S17), _S18, _S19);
    var _S21 : Values_std140_0 = _S17.values_0;
    var _S22 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S21), _S20);
    return _S22;
}

fn Raster_nearest_0( _S23 : Raster_std140_0,  _S24 : i32,  _S25 : i32) -> vec2<f32>
{
    var _S26 : vec2<f32> = Raster_at_0((_S23), clamp(_S24, i32(0), _S23.width_0 - i32(1)), clamp(_S25, i32(0), _S23.height_0 - i32(1)));
    return _S26;
}

fn RWRaster_index_0( _S27 : RWRaster_std140_0,  _S28 : i32,  _S29 : i32) -> i32
{
    return _S27.first_1 + _S29 * _S27.width_1 + _S28;
}

fn RWRaster_put_0( _S30 : RWRaster_std140_0,  _S31 : i32,  _S32 : i32,  _S33 : vec2<f32>)
{
    var _S34 : i32 = RWRaster_index_0((_S30), _S31, _S32);
    entryPointParams_wide_values_values_0[_S34] = _S33;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S35 : i32 = thread_x_0();
    var _S36 : i32 = thread_y_0();
    var _S37 : RWRaster_std140_0 = entryPointParams_0.wide_0;
    var _S38 : bool = RWRaster_holds_0((_S37), _S35, _S36);
    if(!_S38)
    {
        return;
    }
    var _S39 : i32 = thread_x_0();
    var _S40 : i32 = i32(2) * _S39;
    var _S41 : i32 = thread_y_0();
    var _S42 : i32 = i32(2) * _S41;
    var _S43 : Raster_std140_0 = entryPointParams_0.fine_0;
    var _S44 : vec2<f32> = Raster_nearest_0((_S43), _S40, _S42);
    var _S45 : i32 = thread_x_0();
    var _S46 : i32 = i32(2) * _S45 + i32(1);
    var _S47 : i32 = thread_y_0();
    var _S48 : i32 = i32(2) * _S47;
    var _S49 : Raster_std140_0 = entryPointParams_0.fine_0;
    var _S50 : vec2<f32> = Raster_nearest_0((_S49), _S46, _S48);
    var sum_0 : vec2<f32> = _S44 + _S50;
    var _S51 : i32 = thread_x_0();
    var _S52 : i32 = i32(2) * _S51;
    var _S53 : i32 = thread_y_0();
    var _S54 : i32 = i32(2) * _S53 + i32(1);
    var _S55 : Raster_std140_0 = entryPointParams_0.fine_0;
    var _S56 : vec2<f32> = Raster_nearest_0((_S55), _S52, _S54);
    var sum_1 : vec2<f32> = sum_0 + _S56;
    var _S57 : i32 = thread_x_0();
    var _S58 : i32 = i32(2) * _S57 + i32(1);
    var _S59 : i32 = thread_y_0();
    var _S60 : i32 = i32(2) * _S59 + i32(1);
    var _S61 : Raster_std140_0 = entryPointParams_0.fine_0;
    var _S62 : vec2<f32> = Raster_nearest_0((_S61), _S58, _S60);
    var sum_2 : vec2<f32> = sum_1 + _S62;
    var _S63 : i32 = thread_x_0();
    var _S64 : i32 = thread_y_0();
    var _S65 : RWRaster_std140_0 = entryPointParams_0.wide_0;
    RWRaster_put_0((_S65), _S63, _S64, sum_2);
    return;
}
