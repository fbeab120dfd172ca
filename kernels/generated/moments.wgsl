// lanes: 1
// Generated from kernels/uncertainty.slang. Do not edit it.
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

struct Weights_std140_0
{
    @align(16) noise_0 : f32,
    @align(4) lost_detail_0 : f32,
    @align(8) edge_0 : f32,
    @align(4) aperture_0 : f32,
    @align(16) growth_per_unseen_px2_0 : f32,
    @align(4) outlier_discount_0 : f32,
    @align(8) misfit_of_noise_0 : f32,
    @align(4) pixel_size_px_0 : f32,
};

struct EntryPointParams_std140_0
{
    @align(16) derivatives_0 : Raster_std140_0,
    @align(16) flow_0 : Raster_std140_1,
    @align(16) to_0 : RWRaster_std140_0,
    @align(16) weights_0 : Weights_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_derivatives_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_flow_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec4<f32>>;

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

fn Values_operatorx5Bx5D_get_0( _S15 : Values_std140_0,  _S16 : i32) -> vec4<f32>
{
    return entryPointParams_derivatives_values_values_0[_S16];
}

fn Raster_at_0( _S17 : Raster_std140_0,  _S18 : i32,  _S19 : i32) -> vec4<f32>
{
    var _S20 : i32 = Raster_index_0((_S17), _S18, _S19);
    var _S21 : Values_std140_0 = _S17.values_0;
    var _S22 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S21), _S20);
    return _S22;
}

fn Raster_nearest_0( _S23 : Raster_std140_0,  _S24 : i32,  _S25 : i32) -> vec4<f32>
{
    var _S26 : vec4<f32> = Raster_at_0((_S23), clamp(_S24, i32(0), _S23.width_0 - i32(1)), clamp(_S25, i32(0), _S23.height_0 - i32(1)));
    return _S26;
}

fn RWRaster_index_0( _S27 : RWRaster_std140_0,  _S28 : i32,  _S29 : i32) -> i32
{
    return _S27.first_1 + _S29 * _S27.width_1 + _S28;
}

fn RWRaster_put_0( _S30 : RWRaster_std140_0,  _S31 : i32,  _S32 : i32,  _S33 : vec4<f32>)
{
    var _S34 : i32 = RWRaster_index_0((_S30), _S31, _S32);
    entryPointParams_to_values_values_0[_S34] = _S33;
    return;
}

struct RWValues_0
{
     buffer_number_1 : u32,
     unused_2 : u32,
};

struct RWRaster_0
{
     values_1 : RWValues_0,
     width_1 : i32,
     height_1 : i32,
     first_1 : i32,
     unused_3 : i32,
};

fn Raster_index_1( _S35 : Raster_std140_1,  _S36 : i32,  _S37 : i32) -> i32
{
    return _S35.first_0 + _S37 * _S35.width_0 + _S36;
}

fn Values_operatorx5Bx5D_get_1( _S38 : Values_std140_1,  _S39 : i32) -> vec2<f32>
{
    return entryPointParams_flow_values_values_0[_S39];
}

fn Raster_at_1( _S40 : Raster_std140_1,  _S41 : i32,  _S42 : i32) -> vec2<f32>
{
    var _S43 : i32 = Raster_index_1((_S40), _S41, _S42);
    var _S44 : Values_std140_1 = _S40.values_0;
    var _S45 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S44), _S43);
    return _S45;
}

fn Raster_nearest_1( _S46 : Raster_std140_1,  _S47 : i32,  _S48 : i32) -> vec2<f32>
{
    var _S49 : vec2<f32> = Raster_at_1((_S46), clamp(_S47, i32(0), _S46.width_0 - i32(1)), clamp(_S48, i32(0), _S46.height_0 - i32(1)));
    return _S49;
}

fn RWRaster_index_1( _S50 : RWRaster_0,  _S51 : i32,  _S52 : i32) -> i32
{
    return _S50.first_1 + _S52 * _S50.width_1 + _S51;
}

fn RWRaster_put_1( _S53 : RWRaster_0,  _S54 : i32,  _S55 : i32,  _S56 : vec4<f32>)
{
    entryPointParams_to_values_values_0[RWRaster_index_1(_S53, _S54, _S55)] = _S56;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S57 : i32 = thread_x_0();
    var _S58 : i32 = thread_y_0();
    var _S59 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S60 : bool = RWRaster_holds_0((_S59), _S57, _S58);
    if(!_S60)
    {
        return;
    }
    var _S61 : i32 = _S57 * i32(4);
    var _S62 : i32 = _S58 * i32(4);
    var _S63 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S64 : vec4<f32> = Raster_nearest_0((_S63), _S61, _S62);
    var _S65 : vec4<f32> = _S64.xxyz * _S64.xyyz;
    var _S66 : vec2<f32> = _S64.xy * vec2<f32>(_S64.z);
    var _S67 : i32 = _S61 + i32(1);
    var _S68 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S69 : vec4<f32> = Raster_nearest_0((_S68), _S67, _S62);
    var squares_0 : vec4<f32> = _S65 + _S69.xxyz * _S69.xyyz;
    var changes_0 : vec2<f32> = _S66 + _S69.xy * vec2<f32>(_S69.z);
    var _S70 : i32 = _S61 + i32(2);
    var _S71 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S72 : vec4<f32> = Raster_nearest_0((_S71), _S70, _S62);
    var squares_1 : vec4<f32> = squares_0 + _S72.xxyz * _S72.xyyz;
    var changes_1 : vec2<f32> = changes_0 + _S72.xy * vec2<f32>(_S72.z);
    var _S73 : i32 = _S61 + i32(3);
    var _S74 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S75 : vec4<f32> = Raster_nearest_0((_S74), _S73, _S62);
    var squares_2 : vec4<f32> = squares_1 + _S75.xxyz * _S75.xyyz;
    var changes_2 : vec2<f32> = changes_1 + _S75.xy * vec2<f32>(_S75.z);
    var _S76 : i32 = _S62 + i32(1);
    var _S77 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S78 : vec4<f32> = Raster_nearest_0((_S77), _S61, _S76);
    var squares_3 : vec4<f32> = squares_2 + _S78.xxyz * _S78.xyyz;
    var changes_3 : vec2<f32> = changes_2 + _S78.xy * vec2<f32>(_S78.z);
    var _S79 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S80 : vec4<f32> = Raster_nearest_0((_S79), _S67, _S76);
    var squares_4 : vec4<f32> = squares_3 + _S80.xxyz * _S80.xyyz;
    var changes_4 : vec2<f32> = changes_3 + _S80.xy * vec2<f32>(_S80.z);
    var _S81 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S82 : vec4<f32> = Raster_nearest_0((_S81), _S70, _S76);
    var squares_5 : vec4<f32> = squares_4 + _S82.xxyz * _S82.xyyz;
    var changes_5 : vec2<f32> = changes_4 + _S82.xy * vec2<f32>(_S82.z);
    var _S83 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S84 : vec4<f32> = Raster_nearest_0((_S83), _S73, _S76);
    var squares_6 : vec4<f32> = squares_5 + _S84.xxyz * _S84.xyyz;
    var changes_6 : vec2<f32> = changes_5 + _S84.xy * vec2<f32>(_S84.z);
    var _S85 : i32 = _S62 + i32(2);
    var _S86 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S87 : vec4<f32> = Raster_nearest_0((_S86), _S61, _S85);
    var squares_7 : vec4<f32> = squares_6 + _S87.xxyz * _S87.xyyz;
    var changes_7 : vec2<f32> = changes_6 + _S87.xy * vec2<f32>(_S87.z);
    var _S88 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S89 : vec4<f32> = Raster_nearest_0((_S88), _S67, _S85);
    var squares_8 : vec4<f32> = squares_7 + _S89.xxyz * _S89.xyyz;
    var changes_8 : vec2<f32> = changes_7 + _S89.xy * vec2<f32>(_S89.z);
    var _S90 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S91 : vec4<f32> = Raster_nearest_0((_S90), _S70, _S85);
    var squares_9 : vec4<f32> = squares_8 + _S91.xxyz * _S91.xyyz;
    var changes_9 : vec2<f32> = changes_8 + _S91.xy * vec2<f32>(_S91.z);
    var _S92 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S93 : vec4<f32> = Raster_nearest_0((_S92), _S73, _S85);
    var squares_10 : vec4<f32> = squares_9 + _S93.xxyz * _S93.xyyz;
    var changes_10 : vec2<f32> = changes_9 + _S93.xy * vec2<f32>(_S93.z);
    var _S94 : i32 = _S62 + i32(3);
    var _S95 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S96 : vec4<f32> = Raster_nearest_0((_S95), _S61, _S94);
    var squares_11 : vec4<f32> = squares_10 + _S96.xxyz * _S96.xyyz;
    var changes_11 : vec2<f32> = changes_10 + _S96.xy * vec2<f32>(_S96.z);
    var _S97 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S98 : vec4<f32> = Raster_nearest_0((_S97), _S67, _S94);
    var squares_12 : vec4<f32> = squares_11 + _S98.xxyz * _S98.xyyz;
    var changes_12 : vec2<f32> = changes_11 + _S98.xy * vec2<f32>(_S98.z);
    var _S99 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S100 : vec4<f32> = Raster_nearest_0((_S99), _S70, _S94);
    var squares_13 : vec4<f32> = squares_12 + _S100.xxyz * _S100.xyyz;
    var changes_13 : vec2<f32> = changes_12 + _S100.xy * vec2<f32>(_S100.z);
    var _S101 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S102 : vec4<f32> = Raster_nearest_0((_S101), _S73, _S94);
    var squares_14 : vec4<f32> = squares_13 + _S102.xxyz * _S102.xyyz;
    var changes_14 : vec2<f32> = changes_13 + _S102.xy * vec2<f32>(_S102.z);
    var _S103 : f32 = squares_14.x + squares_14.z + 0.0015999999595806f;
    var _S104 : f32 = _S103 / (_S103 + entryPointParams_0.weights_0.outlier_discount_0 * squares_14.w) / 16.0f;
    var _S105 : vec4<f32> = squares_14 * vec4<f32>(_S104);
    var _S106 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S106), _S57, _S58, _S105);
    var _S107 : RWValues_0 = RWValues_0( entryPointParams_0.to_0.values_1.buffer_number_1, entryPointParams_0.to_0.values_1.unused_2 );
    var other_0 : RWRaster_0;
    other_0.values_1 = _S107;
    other_0.width_1 = entryPointParams_0.to_0.width_1;
    other_0.height_1 = entryPointParams_0.to_0.height_1;
    other_0.first_1 = entryPointParams_0.to_0.first_1;
    other_0.unused_3 = entryPointParams_0.to_0.unused_3;
    other_0.first_1 = other_0.first_1 + entryPointParams_0.to_0.width_1 * entryPointParams_0.to_0.height_1;
    var _S108 : vec2<f32> = changes_14 * vec2<f32>(_S104);
    var _S109 : Raster_std140_1 = entryPointParams_0.flow_0;
    var _S110 : vec2<f32> = Raster_nearest_1((_S109), _S70, _S85);
    RWRaster_put_1(other_0, _S57, _S58, vec4<f32>(_S108, _S110));
    return;
}
