// lanes: 1
// Generated from kernels/correct.slang. Do not edit it.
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

struct Result_std140_0
{
    @align(16) flow_0 : Raster_std140_0,
    @align(16) confidence_0 : Raster_std140_1,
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

struct RWValues_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWRaster_std140_1
{
    @align(16) values_1 : RWValues_std140_1,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_3 : i32,
};

struct RWResult_std140_0
{
    @align(16) flow_1 : RWRaster_std140_0,
    @align(16) confidence_1 : RWRaster_std140_1,
};

struct Rotation_std140_0
{
    @align(16) middle_x_px_0 : f32,
    @align(4) middle_y_px_0 : f32,
    @align(8) xx_0 : f32,
    @align(4) xy_0 : f32,
    @align(16) yx_0 : f32,
    @align(4) yy_0 : f32,
    @align(8) right_px_0 : f32,
    @align(4) down_px_0 : f32,
};

struct EntryPointParams_std140_0
{
    @align(16) from_0 : Result_std140_0,
    @align(16) to_0 : RWResult_std140_0,
    @align(16) rotation_0 : Rotation_std140_0,
    @align(16) left_0 : i32,
    @align(4) top_0 : i32,
    @align(8) frame_width_0 : i32,
    @align(4) frame_height_0 : i32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_from_flow_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_from_confidence_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_confidence_values_values_0 : array<f32>;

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

fn Rotation_middle_px_0( this_0 : Rotation_std140_0) -> vec2<f32>
{
    return vec2<f32>(this_0.middle_x_px_0, this_0.middle_y_px_0);
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn Rotation_map_0( this_1 : Rotation_std140_0,  from_middle_px_0 : vec2<f32>) -> vec2<f32>
{
    return vec2<f32>(inner_0(vec2<f32>(this_1.xx_0, this_1.xy_0), from_middle_px_0) + this_1.right_px_0, inner_0(vec2<f32>(this_1.yx_0, this_1.yy_0), from_middle_px_0) + this_1.down_px_0);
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
    return entryPointParams_from_flow_values_values_0[_S16];
}

fn Raster_at_0( _S17 : Raster_std140_0,  _S18 : i32,  _S19 : i32) -> vec2<f32>
{
    var _S20 : i32 = Raster_index_0((_S17), _S18, _S19);
    var _S21 : Values_std140_0 = _S17.values_0;
    var _S22 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S21), _S20);
    return _S22;
}

fn Raster_index_1( _S23 : Raster_std140_1,  _S24 : i32,  _S25 : i32) -> i32
{
    return _S23.first_0 + _S25 * _S23.width_0 + _S24;
}

fn Values_operatorx5Bx5D_get_1( _S26 : Values_std140_1,  _S27 : i32) -> f32
{
    return entryPointParams_from_confidence_values_values_0[_S27];
}

fn Raster_at_1( _S28 : Raster_std140_1,  _S29 : i32,  _S30 : i32) -> f32
{
    var _S31 : i32 = Raster_index_1((_S28), _S29, _S30);
    var _S32 : Values_std140_1 = _S28.values_0;
    var _S33 : f32 = Values_operatorx5Bx5D_get_1((_S32), _S31);
    return _S33;
}

fn RWRaster_index_0( _S34 : RWRaster_std140_0,  _S35 : i32,  _S36 : i32) -> i32
{
    return _S34.first_1 + _S36 * _S34.width_1 + _S35;
}

fn RWRaster_put_0( _S37 : RWRaster_std140_0,  _S38 : i32,  _S39 : i32,  _S40 : vec2<f32>)
{
    var _S41 : i32 = RWRaster_index_0((_S37), _S38, _S39);
    entryPointParams_to_flow_values_values_0[_S41] = _S40;
    return;
}

fn RWRaster_index_1( _S42 : RWRaster_std140_1,  _S43 : i32,  _S44 : i32) -> i32
{
    return _S42.first_1 + _S44 * _S42.width_1 + _S43;
}

fn RWRaster_put_1( _S45 : RWRaster_std140_1,  _S46 : i32,  _S47 : i32,  _S48 : f32)
{
    var _S49 : i32 = RWRaster_index_1((_S45), _S46, _S47);
    entryPointParams_to_confidence_values_values_0[_S49] = _S48;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S50 : i32 = thread_x_0();
    var _S51 : i32 = thread_y_0();
    var _S52 : RWResult_std140_0 = entryPointParams_0.to_0;
    var _S53 : bool = RWRaster_holds_0((_S52.flow_1), _S50, _S51);
    if(!_S53)
    {
        return;
    }
    var _S54 : Result_std140_0 = entryPointParams_0.from_0;
    var _S55 : vec2<f32> = Raster_at_0((_S54.flow_0), _S50, _S51);
    var _S56 : f32 = Raster_at_1((_S54.confidence_0), _S50, _S51);
    var _S57 : vec3<f32> = vec3<f32>(_S55, _S56);
    var _S58 : vec2<f32> = vec2<f32>(f32(entryPointParams_0.left_0 + _S50), f32(entryPointParams_0.top_0 + _S51));
    var _S59 : Rotation_std140_0 = entryPointParams_0.rotation_0;
    var _S60 : vec2<f32> = Rotation_middle_px_0((_S59));
    var _S61 : vec2<f32> = _S58 - _S60;
    var _S62 : vec2<f32> = _S61 + _S57.xy;
    var _S63 : Rotation_std140_0 = entryPointParams_0.rotation_0;
    var _S64 : vec2<f32> = Rotation_map_0((_S63), _S62);
    var _S65 : Rotation_std140_0 = entryPointParams_0.rotation_0;
    var _S66 : vec2<f32> = Rotation_middle_px_0((_S65));
    var _S67 : vec2<f32> = _S64 + _S66 + vec2<f32>(0.5f);
    var _S68 : vec3<f32> = vec3<f32>(_S64 - _S61, select(0.0f, _S57.z, (all(((min(_S67, vec2<f32>(f32(entryPointParams_0.frame_width_0), f32(entryPointParams_0.frame_height_0)) - _S67)) >= vec2<f32>(0.0f))))));
    var _S69 : RWResult_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S69.flow_1), _S50, _S51, _S68.xy);
    RWRaster_put_1((_S69.confidence_1), _S50, _S51, _S68.z);
    return;
}
