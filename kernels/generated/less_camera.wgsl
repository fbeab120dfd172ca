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

struct Camera_std140_0
{
    @align(16) right_0 : f32,
    @align(4) down_0 : f32,
    @align(8) zoom_0 : f32,
    @align(4) rotation_0 : f32,
    @align(16) stretch_0 : f32,
    @align(4) shear_0 : f32,
    @align(8) tilt_x_0 : f32,
    @align(4) tilt_y_0 : f32,
    @align(16) middle_x_px_0 : f32,
    @align(4) middle_y_px_0 : f32,
    @align(8) per_px_0 : f32,
};

struct EntryPointParams_std140_0
{
    @align(16) from_0 : Result_std140_0,
    @align(16) to_0 : RWResult_std140_0,
    @align(16) camera_0 : Camera_std140_0,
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

fn Camera_at_0( this_0 : Camera_std140_0,  column_0 : i32,  row_0 : i32) -> vec2<f32>
{
    var _S9 : f32 = (f32(column_0) - this_0.middle_x_px_0) * this_0.per_px_0;
    var _S10 : f32 = (f32(row_0) - this_0.middle_y_px_0) * this_0.per_px_0;
    var _S11 : f32 = this_0.zoom_0 + this_0.tilt_x_0 * _S9 + this_0.tilt_y_0 * _S10;
    return vec2<f32>(this_0.right_0 + (_S11 + this_0.stretch_0) * _S9 + (this_0.shear_0 - this_0.rotation_0) * _S10, this_0.down_0 + (_S11 - this_0.stretch_0) * _S10 + (this_0.shear_0 + this_0.rotation_0) * _S9);
}

fn RWRaster_holds_0( _S12 : RWRaster_std140_0,  _S13 : i32,  _S14 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S13), u32(_S14)) < vec2<u32>(u32(_S12.width_1), u32(_S12.height_1)))));
}

fn Raster_index_0( _S15 : Raster_std140_0,  _S16 : i32,  _S17 : i32) -> i32
{
    return _S15.first_0 + _S17 * _S15.width_0 + _S16;
}

fn Values_operatorx5Bx5D_get_0( _S18 : Values_std140_0,  _S19 : i32) -> vec2<f32>
{
    return entryPointParams_from_flow_values_values_0[_S19];
}

fn Raster_at_0( _S20 : Raster_std140_0,  _S21 : i32,  _S22 : i32) -> vec2<f32>
{
    var _S23 : i32 = Raster_index_0((_S20), _S21, _S22);
    var _S24 : Values_std140_0 = _S20.values_0;
    var _S25 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S24), _S23);
    return _S25;
}

fn Raster_index_1( _S26 : Raster_std140_1,  _S27 : i32,  _S28 : i32) -> i32
{
    return _S26.first_0 + _S28 * _S26.width_0 + _S27;
}

fn Values_operatorx5Bx5D_get_1( _S29 : Values_std140_1,  _S30 : i32) -> f32
{
    return entryPointParams_from_confidence_values_values_0[_S30];
}

fn Raster_at_1( _S31 : Raster_std140_1,  _S32 : i32,  _S33 : i32) -> f32
{
    var _S34 : i32 = Raster_index_1((_S31), _S32, _S33);
    var _S35 : Values_std140_1 = _S31.values_0;
    var _S36 : f32 = Values_operatorx5Bx5D_get_1((_S35), _S34);
    return _S36;
}

fn RWRaster_index_0( _S37 : RWRaster_std140_0,  _S38 : i32,  _S39 : i32) -> i32
{
    return _S37.first_1 + _S39 * _S37.width_1 + _S38;
}

fn RWRaster_put_0( _S40 : RWRaster_std140_0,  _S41 : i32,  _S42 : i32,  _S43 : vec2<f32>)
{
    var _S44 : i32 = RWRaster_index_0((_S40), _S41, _S42);
    entryPointParams_to_flow_values_values_0[_S44] = _S43;
    return;
}

fn RWRaster_index_1( _S45 : RWRaster_std140_1,  _S46 : i32,  _S47 : i32) -> i32
{
    return _S45.first_1 + _S47 * _S45.width_1 + _S46;
}

fn RWRaster_put_1( _S48 : RWRaster_std140_1,  _S49 : i32,  _S50 : i32,  _S51 : f32)
{
    var _S52 : i32 = RWRaster_index_1((_S48), _S49, _S50);
    entryPointParams_to_confidence_values_values_0[_S52] = _S51;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S53 : i32 = thread_x_0();
    var _S54 : i32 = thread_y_0();
    var _S55 : RWResult_std140_0 = entryPointParams_0.to_0;
    var _S56 : bool = RWRaster_holds_0((_S55.flow_1), _S53, _S54);
    if(_S56)
    {
        var _S57 : Result_std140_0 = entryPointParams_0.from_0;
        var _S58 : vec2<f32> = Raster_at_0((_S57.flow_0), _S53, _S54);
        var _S59 : f32 = Raster_at_1((_S57.confidence_0), _S53, _S54);
        var _S60 : vec3<f32> = vec3<f32>(_S58, _S59);
        var _S61 : Camera_std140_0 = entryPointParams_0.camera_0;
        var _S62 : vec2<f32> = Camera_at_0((_S61), _S53, _S54);
        var _S63 : vec3<f32> = _S60 - vec3<f32>(_S62, 0.0f);
        var _S64 : RWResult_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S64.flow_1), _S53, _S54, _S63.xy);
        RWRaster_put_1((_S64.confidence_1), _S53, _S54, _S63.z);
    }
    return;
}
