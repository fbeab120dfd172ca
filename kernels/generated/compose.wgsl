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

struct EntryPointParams_std140_0
{
    @align(16) first_2 : Result_std140_0,
    @align(16) second_0 : Result_std140_0,
    @align(16) to_0 : RWResult_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_first_flow_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_first_confidence_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_second_flow_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_second_confidence_values_values_0 : array<f32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_to_flow_values_values_0 : array<vec2<f32>>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_to_confidence_values_values_0 : array<f32>;

fn blend_0( from_0 : vec3<f32>,  to_1 : vec3<f32>,  share_0 : f32) -> vec3<f32>
{
    return from_0 + (to_1 - from_0) * vec3<f32>(share_0);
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

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

fn uncertainty_px_of_0( confidence_2 : f32) -> f32
{
    return (1.0f - confidence_2) / (confidence_2 * 2.0f);
}

fn confidence_of_0( uncertainty_px_0 : f32) -> f32
{
    return 1.0f / (1.0f + 2.0f * uncertainty_px_0);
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
    return entryPointParams_first_flow_values_values_0[_S16];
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
    return entryPointParams_first_confidence_values_values_0[_S27];
}

fn Raster_at_1( _S28 : Raster_std140_1,  _S29 : i32,  _S30 : i32) -> f32
{
    var _S31 : i32 = Raster_index_1((_S28), _S29, _S30);
    var _S32 : Values_std140_1 = _S28.values_0;
    var _S33 : f32 = Values_operatorx5Bx5D_get_1((_S32), _S31);
    return _S33;
}

fn Raster_index_2( _S34 : Raster_std140_0,  _S35 : i32,  _S36 : i32) -> i32
{
    return _S34.first_0 + _S36 * _S34.width_0 + _S35;
}

fn Values_operatorx5Bx5D_get_2( _S37 : Values_std140_0,  _S38 : i32) -> vec2<f32>
{
    return entryPointParams_second_flow_values_values_0[_S38];
}

fn Raster_at_2( _S39 : Raster_std140_0,  _S40 : i32,  _S41 : i32) -> vec2<f32>
{
    var _S42 : i32 = Raster_index_2((_S39), _S40, _S41);
    var _S43 : Values_std140_0 = _S39.values_0;
    var _S44 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S43), _S42);
    return _S44;
}

fn Raster_index_3( _S45 : Raster_std140_1,  _S46 : i32,  _S47 : i32) -> i32
{
    return _S45.first_0 + _S47 * _S45.width_0 + _S46;
}

fn Values_operatorx5Bx5D_get_3( _S48 : Values_std140_1,  _S49 : i32) -> f32
{
    return entryPointParams_second_confidence_values_values_0[_S49];
}

fn Raster_at_3( _S50 : Raster_std140_1,  _S51 : i32,  _S52 : i32) -> f32
{
    var _S53 : i32 = Raster_index_3((_S50), _S51, _S52);
    var _S54 : Values_std140_1 = _S50.values_0;
    var _S55 : f32 = Values_operatorx5Bx5D_get_3((_S54), _S53);
    return _S55;
}

fn RWRaster_index_0( _S56 : RWRaster_std140_0,  _S57 : i32,  _S58 : i32) -> i32
{
    return _S56.first_1 + _S58 * _S56.width_1 + _S57;
}

fn RWRaster_put_0( _S59 : RWRaster_std140_0,  _S60 : i32,  _S61 : i32,  _S62 : vec2<f32>)
{
    var _S63 : i32 = RWRaster_index_0((_S59), _S60, _S61);
    entryPointParams_to_flow_values_values_0[_S63] = _S62;
    return;
}

fn RWRaster_index_1( _S64 : RWRaster_std140_1,  _S65 : i32,  _S66 : i32) -> i32
{
    return _S64.first_1 + _S66 * _S64.width_1 + _S65;
}

fn RWRaster_put_1( _S67 : RWRaster_std140_1,  _S68 : i32,  _S69 : i32,  _S70 : f32)
{
    var _S71 : i32 = RWRaster_index_1((_S67), _S68, _S69);
    entryPointParams_to_confidence_values_values_0[_S71] = _S70;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S72 : i32 = thread_x_0();
    var _S73 : i32 = thread_y_0();
    var _S74 : RWResult_std140_0 = entryPointParams_0.to_0;
    var _S75 : bool = RWRaster_holds_0((_S74.flow_1), _S72, _S73);
    if(!_S75)
    {
        return;
    }
    var _S76 : Result_std140_0 = entryPointParams_0.first_2;
    var _S77 : vec2<f32> = Raster_at_0((_S76.flow_0), _S72, _S73);
    var _S78 : f32 = Raster_at_1((_S76.confidence_0), _S72, _S73);
    var _S79 : vec3<f32> = vec3<f32>(_S77, _S78);
    var _S80 : vec2<i32> = vec2<i32>(i32(1));
    var _S81 : vec2<i32> = vec2<i32>(entryPointParams_0.second_0.flow_0.width_0, entryPointParams_0.second_0.flow_0.height_0) - _S80;
    var _S82 : vec2<f32> = _S79.xy;
    var _S83 : vec2<f32> = vec2<f32>(f32(_S72), f32(_S73)) + _S82;
    var _S84 : vec2<f32> = clamp(_S83, vec2<f32>(0.0f), vec2<f32>(_S81));
    var _S85 : vec2<i32> = min(vec2<i32>(_S84), max(_S81 - _S80, vec2<i32>(i32(0))));
    var _S86 : vec2<i32> = min(_S85 + _S80, _S81);
    var _S87 : vec2<f32> = _S84 - vec2<f32>(_S85);
    var _S88 : i32 = _S85.x;
    var _S89 : i32 = _S85.y;
    var _S90 : Result_std140_0 = entryPointParams_0.second_0;
    var _S91 : vec2<f32> = Raster_at_2((_S90.flow_0), _S88, _S89);
    var _S92 : f32 = Raster_at_3((_S90.confidence_0), _S88, _S89);
    var _S93 : vec3<f32> = vec3<f32>(_S91, _S92);
    var _S94 : i32 = _S86.x;
    var _S95 : Result_std140_0 = entryPointParams_0.second_0;
    var _S96 : vec2<f32> = Raster_at_2((_S95.flow_0), _S94, _S89);
    var _S97 : f32 = Raster_at_3((_S95.confidence_0), _S94, _S89);
    var _S98 : vec3<f32> = vec3<f32>(_S96, _S97);
    var _S99 : i32 = _S86.y;
    var _S100 : Result_std140_0 = entryPointParams_0.second_0;
    var _S101 : vec2<f32> = Raster_at_2((_S100.flow_0), _S88, _S99);
    var _S102 : f32 = Raster_at_3((_S100.confidence_0), _S88, _S99);
    var _S103 : vec3<f32> = vec3<f32>(_S101, _S102);
    var _S104 : Result_std140_0 = entryPointParams_0.second_0;
    var _S105 : vec2<f32> = Raster_at_2((_S104.flow_0), _S94, _S99);
    var _S106 : f32 = Raster_at_3((_S104.confidence_0), _S94, _S99);
    var _S107 : vec3<f32> = vec3<f32>(_S105, _S106);
    var _S108 : f32 = _S87.x;
    var _S109 : vec3<f32> = blend_0(_S93, _S98, _S108);
    var _S110 : vec3<f32> = blend_0(_S103, _S107, _S108);
    var _S111 : f32 = _S87.y;
    var _S112 : vec3<f32> = blend_0(_S109, _S110, _S111);
    var _S113 : f32 = _S79.z;
    var _S114 : f32 = sqrt(0.5f * (squared_0(blend_0(_S98 - _S93, _S107 - _S103, _S111).xy + vec2<f32>(1.0f, 0.0f)) + squared_0((_S110 - _S109).xy + vec2<f32>(0.0f, 1.0f)))) * uncertainty_px_of_0(max(_S113, 0.00009999999747379f));
    var _S115 : f32 = _S112.z;
    var _S116 : f32 = uncertainty_px_of_0(max(_S115, 0.00009999999747379f));
    var _S117 : f32 = sqrt(_S114 * _S114 + _S116 * _S116 + 0.25f * _S114 * _S116);
    var _S118 : bool;
    if((all(((abs(_S83 - _S84)) <= vec2<f32>(0.5f)))))
    {
        _S118 = (min(_S113, _S115)) > 0.0f;
    }
    else
    {
        _S118 = false;
    }
    var _S119 : vec3<f32> = vec3<f32>(_S82 + _S112.xy, select(0.0f, confidence_of_0(_S117), _S118));
    var _S120 : RWResult_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S120.flow_1), _S72, _S73, _S119.xy);
    RWRaster_put_1((_S120.confidence_1), _S72, _S73, _S119.z);
    return;
}
