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
    @align(16) sums_0 : Raster_std140_0,
    @align(16) wide_means_0 : Raster_std140_1,
    @align(16) means_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_sums_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_wide_means_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_means_values_values_0 : array<f32>;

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

fn blend_0( from_0 : f32,  to_0 : f32,  share_0 : f32) -> f32
{
    return from_0 + (to_0 - from_0) * share_0;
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
    return entryPointParams_sums_values_values_0[_S16];
}

fn Raster_at_0( _S17 : Raster_std140_0,  _S18 : i32,  _S19 : i32) -> vec2<f32>
{
    var _S20 : i32 = Raster_index_0((_S17), _S18, _S19);
    var _S21 : Values_std140_0 = _S17.values_0;
    var _S22 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S21), _S20);
    return _S22;
}

fn Raster_is_there_0( _S23 : Raster_std140_1) -> bool
{
    return (_S23.width_0) > i32(0);
}

fn Raster_index_1( _S24 : Raster_std140_1,  _S25 : i32,  _S26 : i32) -> i32
{
    return _S24.first_0 + _S26 * _S24.width_0 + _S25;
}

fn Values_operatorx5Bx5D_get_1( _S27 : Values_std140_1,  _S28 : i32) -> f32
{
    return entryPointParams_wide_means_values_values_0[_S28];
}

fn Raster_at_1( _S29 : Raster_std140_1,  _S30 : i32,  _S31 : i32) -> f32
{
    var _S32 : i32 = Raster_index_1((_S29), _S30, _S31);
    var _S33 : Values_std140_1 = _S29.values_0;
    var _S34 : f32 = Values_operatorx5Bx5D_get_1((_S33), _S32);
    return _S34;
}

fn Raster_nearest_0( _S35 : Raster_std140_1,  _S36 : i32,  _S37 : i32) -> f32
{
    var _S38 : f32 = Raster_at_1((_S35), clamp(_S36, i32(0), _S35.width_0 - i32(1)), clamp(_S37, i32(0), _S35.height_0 - i32(1)));
    return _S38;
}

fn RWRaster_index_0( _S39 : RWRaster_std140_0,  _S40 : i32,  _S41 : i32) -> i32
{
    return _S39.first_1 + _S41 * _S39.width_1 + _S40;
}

fn RWRaster_put_0( _S42 : RWRaster_std140_0,  _S43 : i32,  _S44 : i32,  _S45 : f32)
{
    var _S46 : i32 = RWRaster_index_0((_S42), _S43, _S44);
    entryPointParams_means_values_values_0[_S46] = _S45;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S47 : i32 = thread_x_0();
    var _S48 : i32 = thread_y_0();
    var _S49 : RWRaster_std140_0 = entryPointParams_0.means_0;
    var _S50 : bool = RWRaster_holds_0((_S49), _S47, _S48);
    if(!_S50)
    {
        return;
    }
    var _S51 : Raster_std140_0 = entryPointParams_0.sums_0;
    var _S52 : vec2<f32> = Raster_at_0((_S51), _S47, _S48);
    var _S53 : Raster_std140_1 = entryPointParams_0.wide_means_0;
    var _S54 : bool = Raster_is_there_0((_S53));
    var sum_0 : vec2<f32>;
    if(_S54)
    {
        var _S55 : f32 = max(256.0f - _S52.y, 0.0f);
        var _S56 : vec2<f32> = vec2<f32>(0.5f) * vec2<f32>(f32(_S47), f32(_S48)) - vec2<f32>(0.25f);
        var _S57 : Raster_std140_1 = entryPointParams_0.wide_means_0;
        var _S58 : vec2<f32> = max(_S56, vec2<f32>(0.0f));
        var _S59 : vec2<i32> = vec2<i32>(_S58);
        var _S60 : vec2<f32> = _S58 - vec2<f32>(_S59);
        var _S61 : i32 = _S59.x;
        var _S62 : i32 = _S59.y;
        var _S63 : f32 = Raster_nearest_0((_S57), _S61, _S62);
        var _S64 : i32 = _S61 + i32(1);
        var _S65 : f32 = Raster_nearest_0((_S57), _S64, _S62);
        var _S66 : f32 = _S60.x;
        var _S67 : f32 = blend_0(_S63, _S65, _S66);
        var _S68 : i32 = _S62 + i32(1);
        var _S69 : f32 = Raster_nearest_0((_S57), _S61, _S68);
        var _S70 : f32 = Raster_nearest_0((_S57), _S64, _S68);
        sum_0 = _S52 + vec2<f32>(_S55) * vec2<f32>(blend_0(_S67, blend_0(_S69, _S70, _S66), _S60.y), 1.0f);
    }
    else
    {
        sum_0 = _S52;
    }
    var _S71 : f32 = sum_0.x / max(sum_0.y, 9.99999997475242708e-07f);
    var _S72 : RWRaster_std140_0 = entryPointParams_0.means_0;
    RWRaster_put_0((_S72), _S47, _S48, _S71);
    return;
}
