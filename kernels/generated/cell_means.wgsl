// lanes: 1
// Generated from kernels/polish.slang. Do not edit it.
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
    @align(16) derivatives_0 : Raster_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_derivatives_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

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

fn RWRaster_put_0( _S30 : RWRaster_std140_0,  _S31 : i32,  _S32 : i32,  _S33 : vec2<f32>)
{
    var _S34 : i32 = RWRaster_index_0((_S30), _S31, _S32);
    entryPointParams_to_values_values_0[_S34] = _S33;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S35 : i32 = thread_x_0();
    var _S36 : i32 = thread_y_0();
    var _S37 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S38 : bool = RWRaster_holds_0((_S37), _S35, _S36);
    if(!_S38)
    {
        return;
    }
    var _S39 : i32 = _S35 * i32(4);
    var _S40 : i32 = _S36 * i32(4);
    var _S41 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S42 : vec4<f32> = Raster_nearest_0((_S41), _S39, _S40);
    var _S43 : f32 = _S42.z;
    var _S44 : f32 = _S42.x;
    var _S45 : f32 = _S42.y;
    var _S46 : vec2<f32> = vec2<f32>(_S43 * _S43, _S44 * _S44 + _S45 * _S45);
    var _S47 : i32 = _S39 + i32(1);
    var _S48 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S49 : vec4<f32> = Raster_nearest_0((_S48), _S47, _S40);
    var _S50 : f32 = _S49.z;
    var _S51 : f32 = _S49.x;
    var _S52 : f32 = _S49.y;
    var sums_0 : vec2<f32> = _S46 + vec2<f32>(_S50 * _S50, _S51 * _S51 + _S52 * _S52);
    var _S53 : i32 = _S39 + i32(2);
    var _S54 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S55 : vec4<f32> = Raster_nearest_0((_S54), _S53, _S40);
    var _S56 : f32 = _S55.z;
    var _S57 : f32 = _S55.x;
    var _S58 : f32 = _S55.y;
    var sums_1 : vec2<f32> = sums_0 + vec2<f32>(_S56 * _S56, _S57 * _S57 + _S58 * _S58);
    var _S59 : i32 = _S39 + i32(3);
    var _S60 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S61 : vec4<f32> = Raster_nearest_0((_S60), _S59, _S40);
    var _S62 : f32 = _S61.z;
    var _S63 : f32 = _S61.x;
    var _S64 : f32 = _S61.y;
    var sums_2 : vec2<f32> = sums_1 + vec2<f32>(_S62 * _S62, _S63 * _S63 + _S64 * _S64);
    var _S65 : i32 = _S40 + i32(1);
    var _S66 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S67 : vec4<f32> = Raster_nearest_0((_S66), _S39, _S65);
    var _S68 : f32 = _S67.z;
    var _S69 : f32 = _S67.x;
    var _S70 : f32 = _S67.y;
    var sums_3 : vec2<f32> = sums_2 + vec2<f32>(_S68 * _S68, _S69 * _S69 + _S70 * _S70);
    var _S71 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S72 : vec4<f32> = Raster_nearest_0((_S71), _S47, _S65);
    var _S73 : f32 = _S72.z;
    var _S74 : f32 = _S72.x;
    var _S75 : f32 = _S72.y;
    var sums_4 : vec2<f32> = sums_3 + vec2<f32>(_S73 * _S73, _S74 * _S74 + _S75 * _S75);
    var _S76 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S77 : vec4<f32> = Raster_nearest_0((_S76), _S53, _S65);
    var _S78 : f32 = _S77.z;
    var _S79 : f32 = _S77.x;
    var _S80 : f32 = _S77.y;
    var sums_5 : vec2<f32> = sums_4 + vec2<f32>(_S78 * _S78, _S79 * _S79 + _S80 * _S80);
    var _S81 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S82 : vec4<f32> = Raster_nearest_0((_S81), _S59, _S65);
    var _S83 : f32 = _S82.z;
    var _S84 : f32 = _S82.x;
    var _S85 : f32 = _S82.y;
    var sums_6 : vec2<f32> = sums_5 + vec2<f32>(_S83 * _S83, _S84 * _S84 + _S85 * _S85);
    var _S86 : i32 = _S40 + i32(2);
    var _S87 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S88 : vec4<f32> = Raster_nearest_0((_S87), _S39, _S86);
    var _S89 : f32 = _S88.z;
    var _S90 : f32 = _S88.x;
    var _S91 : f32 = _S88.y;
    var sums_7 : vec2<f32> = sums_6 + vec2<f32>(_S89 * _S89, _S90 * _S90 + _S91 * _S91);
    var _S92 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S93 : vec4<f32> = Raster_nearest_0((_S92), _S47, _S86);
    var _S94 : f32 = _S93.z;
    var _S95 : f32 = _S93.x;
    var _S96 : f32 = _S93.y;
    var sums_8 : vec2<f32> = sums_7 + vec2<f32>(_S94 * _S94, _S95 * _S95 + _S96 * _S96);
    var _S97 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S98 : vec4<f32> = Raster_nearest_0((_S97), _S53, _S86);
    var _S99 : f32 = _S98.z;
    var _S100 : f32 = _S98.x;
    var _S101 : f32 = _S98.y;
    var sums_9 : vec2<f32> = sums_8 + vec2<f32>(_S99 * _S99, _S100 * _S100 + _S101 * _S101);
    var _S102 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S103 : vec4<f32> = Raster_nearest_0((_S102), _S59, _S86);
    var _S104 : f32 = _S103.z;
    var _S105 : f32 = _S103.x;
    var _S106 : f32 = _S103.y;
    var sums_10 : vec2<f32> = sums_9 + vec2<f32>(_S104 * _S104, _S105 * _S105 + _S106 * _S106);
    var _S107 : i32 = _S40 + i32(3);
    var _S108 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S109 : vec4<f32> = Raster_nearest_0((_S108), _S39, _S107);
    var _S110 : f32 = _S109.z;
    var _S111 : f32 = _S109.x;
    var _S112 : f32 = _S109.y;
    var sums_11 : vec2<f32> = sums_10 + vec2<f32>(_S110 * _S110, _S111 * _S111 + _S112 * _S112);
    var _S113 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S114 : vec4<f32> = Raster_nearest_0((_S113), _S47, _S107);
    var _S115 : f32 = _S114.z;
    var _S116 : f32 = _S114.x;
    var _S117 : f32 = _S114.y;
    var sums_12 : vec2<f32> = sums_11 + vec2<f32>(_S115 * _S115, _S116 * _S116 + _S117 * _S117);
    var _S118 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S119 : vec4<f32> = Raster_nearest_0((_S118), _S53, _S107);
    var _S120 : f32 = _S119.z;
    var _S121 : f32 = _S119.x;
    var _S122 : f32 = _S119.y;
    var sums_13 : vec2<f32> = sums_12 + vec2<f32>(_S120 * _S120, _S121 * _S121 + _S122 * _S122);
    var _S123 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S124 : vec4<f32> = Raster_nearest_0((_S123), _S59, _S107);
    var _S125 : f32 = _S124.z;
    var _S126 : f32 = _S124.x;
    var _S127 : f32 = _S124.y;
    var _S128 : vec2<f32> = (sums_13 + vec2<f32>(_S125 * _S125, _S126 * _S126 + _S127 * _S127)) * vec2<f32>(0.0625f);
    var _S129 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S129), _S35, _S36, _S128);
    return;
}
