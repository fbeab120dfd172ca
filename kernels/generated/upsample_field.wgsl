// lanes: 1
// Generated from kernels/upsample.slang. Do not edit it.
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
    @align(16) coarser_0 : Raster_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_coarser_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

fn blend_0( from_0 : vec2<f32>,  to_1 : vec2<f32>,  share_0 : f32) -> vec2<f32>
{
    return from_0 + (to_1 - from_0) * vec2<f32>(share_0);
}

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

struct Doubling_0
{
     near_x_0 : i32,
     near_y_0 : i32,
     far_x_0 : i32,
     far_y_0 : i32,
};

fn Doubling_x24init_0( x_0 : i32,  y_0 : i32) -> Doubling_0
{
    var _S9 : Doubling_0;
    var _S10 : i32 = (x_0 >> (u32(1)));
    _S9.near_x_0 = _S10;
    var _S11 : i32 = (y_0 >> (u32(1)));
    _S9.near_y_0 = _S11;
    _S9.far_x_0 = _S10 + i32(2) * ((x_0 & (i32(1)))) - i32(1);
    _S9.far_y_0 = _S11 + i32(2) * ((y_0 & (i32(1)))) - i32(1);
    return _S9;
}

fn RWRaster_holds_0( _S12 : RWRaster_std140_0,  _S13 : i32,  _S14 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S13), u32(_S14)) < vec2<u32>(u32(_S12.width_1), u32(_S12.height_1)))));
}

fn Raster_is_there_0( _S15 : Raster_std140_0) -> bool
{
    return (_S15.width_0) > i32(0);
}

fn Raster_index_0( _S16 : Raster_std140_0,  _S17 : i32,  _S18 : i32) -> i32
{
    return _S16.first_0 + _S18 * _S16.width_0 + _S17;
}

fn Values_operatorx5Bx5D_get_0( _S19 : Values_std140_0,  _S20 : i32) -> vec2<f32>
{
    return entryPointParams_coarser_values_values_0[_S20];
}

fn Raster_at_0( _S21 : Raster_std140_0,  _S22 : i32,  _S23 : i32) -> vec2<f32>
{
    var _S24 : i32 = Raster_index_0((_S21), _S22, _S23);
    var _S25 : Values_std140_0 = _S21.values_0;
    var _S26 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S25), _S24);
    return _S26;
}

fn Raster_nearest_0( _S27 : Raster_std140_0,  _S28 : i32,  _S29 : i32) -> vec2<f32>
{
    var _S30 : vec2<f32> = Raster_at_0((_S27), clamp(_S28, i32(0), _S27.width_0 - i32(1)), clamp(_S29, i32(0), _S27.height_0 - i32(1)));
    return _S30;
}

fn RWRaster_index_0( _S31 : RWRaster_std140_0,  _S32 : i32,  _S33 : i32) -> i32
{
    return _S31.first_1 + _S33 * _S31.width_1 + _S32;
}

fn RWRaster_put_0( _S34 : RWRaster_std140_0,  _S35 : i32,  _S36 : i32,  _S37 : vec2<f32>)
{
    var _S38 : i32 = RWRaster_index_0((_S34), _S35, _S36);
    entryPointParams_to_values_values_0[_S38] = _S37;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S39 : i32 = thread_x_0();
    var _S40 : i32 = thread_y_0();
    var _S41 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S42 : bool = RWRaster_holds_0((_S41), _S39, _S40);
    if(!_S42)
    {
        return;
    }
    var _S43 : Doubling_0 = Doubling_x24init_0(_S39, _S40);
    var _S44 : Raster_std140_0 = entryPointParams_0.coarser_0;
    var _S45 : bool = Raster_is_there_0((_S44));
    var _S46 : vec2<f32>;
    if(_S45)
    {
        var _S47 : Raster_std140_0 = entryPointParams_0.coarser_0;
        var _S48 : vec2<f32> = Raster_nearest_0((_S47), _S43.near_x_0, _S43.near_y_0);
        var _S49 : Raster_std140_0 = entryPointParams_0.coarser_0;
        var _S50 : vec2<f32> = Raster_nearest_0((_S49), _S43.near_x_0, _S43.far_y_0);
        var _S51 : vec2<f32> = blend_0(_S48, _S50, 0.25f);
        var _S52 : Raster_std140_0 = entryPointParams_0.coarser_0;
        var _S53 : vec2<f32> = Raster_nearest_0((_S52), _S43.far_x_0, _S43.near_y_0);
        var _S54 : Raster_std140_0 = entryPointParams_0.coarser_0;
        var _S55 : vec2<f32> = Raster_nearest_0((_S54), _S43.far_x_0, _S43.far_y_0);
        _S46 = blend_0(_S51, blend_0(_S53, _S55, 0.25f), 0.25f) * vec2<f32>(2.0f);
    }
    else
    {
        _S46 = vec2<f32>(0.0f);
    }
    var _S56 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S56), _S39, _S40, _S46);
    return;
}
