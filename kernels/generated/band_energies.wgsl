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
    @align(16) flows_0 : Raster_std140_0,
    @align(16) narrow_0 : RWRaster_std140_0,
    @align(16) wide_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_flows_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_narrow_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_wide_values_values_0 : array<vec2<f32>>;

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
    return entryPointParams_flows_values_values_0[_S16];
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

struct Values_0
{
     buffer_number_0 : u32,
     unused_0 : u32,
};

struct Raster_0
{
     values_0 : Values_0,
     width_0 : i32,
     height_0 : i32,
     first_0 : i32,
     unused_1 : i32,
};

fn Raster_index_1( _S27 : Raster_0,  _S28 : i32,  _S29 : i32) -> i32
{
    return _S27.first_0 + _S29 * _S27.width_0 + _S28;
}

fn Values_operatorx5Bx5D_get_1( _S30 : Values_0,  _S31 : i32) -> vec2<f32>
{
    return entryPointParams_flows_values_values_0[_S31];
}

fn Raster_at_1( _S32 : Raster_0,  _S33 : i32,  _S34 : i32) -> vec2<f32>
{
    return Values_operatorx5Bx5D_get_1(_S32.values_0, Raster_index_1(_S32, _S33, _S34));
}

fn Raster_nearest_1( _S35 : Raster_0,  _S36 : i32,  _S37 : i32) -> vec2<f32>
{
    return Raster_at_1(_S35, clamp(_S36, i32(0), _S35.width_0 - i32(1)), clamp(_S37, i32(0), _S35.height_0 - i32(1)));
}

fn RWRaster_index_0( _S38 : RWRaster_std140_0,  _S39 : i32,  _S40 : i32) -> i32
{
    return _S38.first_1 + _S40 * _S38.width_1 + _S39;
}

fn RWRaster_put_0( _S41 : RWRaster_std140_0,  _S42 : i32,  _S43 : i32,  _S44 : vec2<f32>)
{
    var _S45 : i32 = RWRaster_index_0((_S41), _S42, _S43);
    entryPointParams_narrow_values_values_0[_S45] = _S44;
    return;
}

fn RWRaster_index_1( _S46 : RWRaster_std140_0,  _S47 : i32,  _S48 : i32) -> i32
{
    return _S46.first_1 + _S48 * _S46.width_1 + _S47;
}

fn RWRaster_put_1( _S49 : RWRaster_std140_0,  _S50 : i32,  _S51 : i32,  _S52 : vec2<f32>)
{
    var _S53 : i32 = RWRaster_index_1((_S49), _S50, _S51);
    entryPointParams_wide_values_values_0[_S53] = _S52;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S54 : i32 = thread_x_0();
    var _S55 : i32 = thread_y_0();
    var _S56 : RWRaster_std140_0 = entryPointParams_0.narrow_0;
    var _S57 : bool = RWRaster_holds_0((_S56), _S54, _S55);
    if(!_S57)
    {
        return;
    }
    var sums_0 : vec4<f32> = vec4<f32>(0.0f);
    var _S58 : i32 = i32(2) * _S54;
    var _S59 : i32 = i32(2) * _S55;
    var _S60 : Raster_std140_0 = entryPointParams_0.flows_0;
    var _S61 : vec2<f32> = Raster_nearest_0((_S60), _S58, _S59);
    var _S62 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_0 : Raster_0;
    other_0.values_0 = _S62;
    other_0.width_0 = entryPointParams_0.flows_0.width_0;
    other_0.height_0 = entryPointParams_0.flows_0.height_0;
    other_0.first_0 = entryPointParams_0.flows_0.first_0;
    other_0.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_0.first_0 = other_0.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S63 : f32 = sums_0[i32(0)] + 0.25f * squared_0(_S61 - Raster_nearest_1(other_0, _S58, _S59));
    var _S64 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_1 : Raster_0;
    other_1.values_0 = _S64;
    other_1.width_0 = entryPointParams_0.flows_0.width_0;
    other_1.height_0 = entryPointParams_0.flows_0.height_0;
    other_1.first_0 = entryPointParams_0.flows_0.first_0;
    other_1.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_1.first_0 = other_1.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S65 : vec2<f32> = Raster_nearest_1(other_1, _S58, _S59);
    var _S66 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_2 : Raster_0;
    other_2.values_0 = _S66;
    other_2.width_0 = entryPointParams_0.flows_0.width_0;
    other_2.height_0 = entryPointParams_0.flows_0.height_0;
    other_2.first_0 = entryPointParams_0.flows_0.first_0;
    other_2.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_2.first_0 = other_2.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S67 : f32 = sums_0[i32(1)] + 0.25f * squared_0(_S65 - Raster_nearest_1(other_2, _S58, _S59));
    var _S68 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_3 : Raster_0;
    other_3.values_0 = _S68;
    other_3.width_0 = entryPointParams_0.flows_0.width_0;
    other_3.height_0 = entryPointParams_0.flows_0.height_0;
    other_3.first_0 = entryPointParams_0.flows_0.first_0;
    other_3.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_3.first_0 = other_3.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S69 : vec2<f32> = Raster_nearest_1(other_3, _S58, _S59);
    var _S70 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_4 : Raster_0;
    other_4.values_0 = _S70;
    other_4.width_0 = entryPointParams_0.flows_0.width_0;
    other_4.height_0 = entryPointParams_0.flows_0.height_0;
    other_4.first_0 = entryPointParams_0.flows_0.first_0;
    other_4.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_4.first_0 = other_4.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S71 : f32 = sums_0[i32(2)] + 0.25f * squared_0(_S69 - Raster_nearest_1(other_4, _S58, _S59));
    var _S72 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_5 : Raster_0;
    other_5.values_0 = _S72;
    other_5.width_0 = entryPointParams_0.flows_0.width_0;
    other_5.height_0 = entryPointParams_0.flows_0.height_0;
    other_5.first_0 = entryPointParams_0.flows_0.first_0;
    other_5.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_5.first_0 = other_5.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S73 : vec2<f32> = Raster_nearest_1(other_5, _S58, _S59);
    var _S74 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_6 : Raster_0;
    other_6.values_0 = _S74;
    other_6.width_0 = entryPointParams_0.flows_0.width_0;
    other_6.height_0 = entryPointParams_0.flows_0.height_0;
    other_6.first_0 = entryPointParams_0.flows_0.first_0;
    other_6.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_6.first_0 = other_6.first_0 + i32(4) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S75 : f32 = sums_0[i32(3)] + 0.25f * squared_0(_S73 - Raster_nearest_1(other_6, _S58, _S59));
    var _S76 : i32 = _S58 + i32(1);
    var _S77 : Raster_std140_0 = entryPointParams_0.flows_0;
    var _S78 : vec2<f32> = Raster_nearest_0((_S77), _S76, _S59);
    var _S79 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_7 : Raster_0;
    other_7.values_0 = _S79;
    other_7.width_0 = entryPointParams_0.flows_0.width_0;
    other_7.height_0 = entryPointParams_0.flows_0.height_0;
    other_7.first_0 = entryPointParams_0.flows_0.first_0;
    other_7.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_7.first_0 = other_7.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S80 : f32 = _S63 + 0.25f * squared_0(_S78 - Raster_nearest_1(other_7, _S76, _S59));
    var _S81 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_8 : Raster_0;
    other_8.values_0 = _S81;
    other_8.width_0 = entryPointParams_0.flows_0.width_0;
    other_8.height_0 = entryPointParams_0.flows_0.height_0;
    other_8.first_0 = entryPointParams_0.flows_0.first_0;
    other_8.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_8.first_0 = other_8.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S82 : vec2<f32> = Raster_nearest_1(other_8, _S76, _S59);
    var _S83 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_9 : Raster_0;
    other_9.values_0 = _S83;
    other_9.width_0 = entryPointParams_0.flows_0.width_0;
    other_9.height_0 = entryPointParams_0.flows_0.height_0;
    other_9.first_0 = entryPointParams_0.flows_0.first_0;
    other_9.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_9.first_0 = other_9.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S84 : f32 = _S67 + 0.25f * squared_0(_S82 - Raster_nearest_1(other_9, _S76, _S59));
    var _S85 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_10 : Raster_0;
    other_10.values_0 = _S85;
    other_10.width_0 = entryPointParams_0.flows_0.width_0;
    other_10.height_0 = entryPointParams_0.flows_0.height_0;
    other_10.first_0 = entryPointParams_0.flows_0.first_0;
    other_10.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_10.first_0 = other_10.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S86 : vec2<f32> = Raster_nearest_1(other_10, _S76, _S59);
    var _S87 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_11 : Raster_0;
    other_11.values_0 = _S87;
    other_11.width_0 = entryPointParams_0.flows_0.width_0;
    other_11.height_0 = entryPointParams_0.flows_0.height_0;
    other_11.first_0 = entryPointParams_0.flows_0.first_0;
    other_11.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_11.first_0 = other_11.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S88 : f32 = _S71 + 0.25f * squared_0(_S86 - Raster_nearest_1(other_11, _S76, _S59));
    var _S89 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_12 : Raster_0;
    other_12.values_0 = _S89;
    other_12.width_0 = entryPointParams_0.flows_0.width_0;
    other_12.height_0 = entryPointParams_0.flows_0.height_0;
    other_12.first_0 = entryPointParams_0.flows_0.first_0;
    other_12.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_12.first_0 = other_12.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S90 : vec2<f32> = Raster_nearest_1(other_12, _S76, _S59);
    var _S91 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_13 : Raster_0;
    other_13.values_0 = _S91;
    other_13.width_0 = entryPointParams_0.flows_0.width_0;
    other_13.height_0 = entryPointParams_0.flows_0.height_0;
    other_13.first_0 = entryPointParams_0.flows_0.first_0;
    other_13.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_13.first_0 = other_13.first_0 + i32(4) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S92 : f32 = _S75 + 0.25f * squared_0(_S90 - Raster_nearest_1(other_13, _S76, _S59));
    var _S93 : i32 = _S59 + i32(1);
    var _S94 : Raster_std140_0 = entryPointParams_0.flows_0;
    var _S95 : vec2<f32> = Raster_nearest_0((_S94), _S58, _S93);
    var _S96 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_14 : Raster_0;
    other_14.values_0 = _S96;
    other_14.width_0 = entryPointParams_0.flows_0.width_0;
    other_14.height_0 = entryPointParams_0.flows_0.height_0;
    other_14.first_0 = entryPointParams_0.flows_0.first_0;
    other_14.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_14.first_0 = other_14.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S97 : f32 = _S80 + 0.25f * squared_0(_S95 - Raster_nearest_1(other_14, _S58, _S93));
    var _S98 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_15 : Raster_0;
    other_15.values_0 = _S98;
    other_15.width_0 = entryPointParams_0.flows_0.width_0;
    other_15.height_0 = entryPointParams_0.flows_0.height_0;
    other_15.first_0 = entryPointParams_0.flows_0.first_0;
    other_15.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_15.first_0 = other_15.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S99 : vec2<f32> = Raster_nearest_1(other_15, _S58, _S93);
    var _S100 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_16 : Raster_0;
    other_16.values_0 = _S100;
    other_16.width_0 = entryPointParams_0.flows_0.width_0;
    other_16.height_0 = entryPointParams_0.flows_0.height_0;
    other_16.first_0 = entryPointParams_0.flows_0.first_0;
    other_16.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_16.first_0 = other_16.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S101 : f32 = _S84 + 0.25f * squared_0(_S99 - Raster_nearest_1(other_16, _S58, _S93));
    var _S102 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_17 : Raster_0;
    other_17.values_0 = _S102;
    other_17.width_0 = entryPointParams_0.flows_0.width_0;
    other_17.height_0 = entryPointParams_0.flows_0.height_0;
    other_17.first_0 = entryPointParams_0.flows_0.first_0;
    other_17.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_17.first_0 = other_17.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S103 : vec2<f32> = Raster_nearest_1(other_17, _S58, _S93);
    var _S104 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_18 : Raster_0;
    other_18.values_0 = _S104;
    other_18.width_0 = entryPointParams_0.flows_0.width_0;
    other_18.height_0 = entryPointParams_0.flows_0.height_0;
    other_18.first_0 = entryPointParams_0.flows_0.first_0;
    other_18.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_18.first_0 = other_18.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S105 : f32 = _S88 + 0.25f * squared_0(_S103 - Raster_nearest_1(other_18, _S58, _S93));
    var _S106 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_19 : Raster_0;
    other_19.values_0 = _S106;
    other_19.width_0 = entryPointParams_0.flows_0.width_0;
    other_19.height_0 = entryPointParams_0.flows_0.height_0;
    other_19.first_0 = entryPointParams_0.flows_0.first_0;
    other_19.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_19.first_0 = other_19.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S107 : vec2<f32> = Raster_nearest_1(other_19, _S58, _S93);
    var _S108 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_20 : Raster_0;
    other_20.values_0 = _S108;
    other_20.width_0 = entryPointParams_0.flows_0.width_0;
    other_20.height_0 = entryPointParams_0.flows_0.height_0;
    other_20.first_0 = entryPointParams_0.flows_0.first_0;
    other_20.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_20.first_0 = other_20.first_0 + i32(4) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S109 : f32 = _S92 + 0.25f * squared_0(_S107 - Raster_nearest_1(other_20, _S58, _S93));
    var _S110 : Raster_std140_0 = entryPointParams_0.flows_0;
    var _S111 : vec2<f32> = Raster_nearest_0((_S110), _S76, _S93);
    var _S112 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_21 : Raster_0;
    other_21.values_0 = _S112;
    other_21.width_0 = entryPointParams_0.flows_0.width_0;
    other_21.height_0 = entryPointParams_0.flows_0.height_0;
    other_21.first_0 = entryPointParams_0.flows_0.first_0;
    other_21.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_21.first_0 = other_21.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    sums_0[i32(0)] = _S97 + 0.25f * squared_0(_S111 - Raster_nearest_1(other_21, _S76, _S93));
    var _S113 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_22 : Raster_0;
    other_22.values_0 = _S113;
    other_22.width_0 = entryPointParams_0.flows_0.width_0;
    other_22.height_0 = entryPointParams_0.flows_0.height_0;
    other_22.first_0 = entryPointParams_0.flows_0.first_0;
    other_22.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_22.first_0 = other_22.first_0 + entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S114 : vec2<f32> = Raster_nearest_1(other_22, _S76, _S93);
    var _S115 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_23 : Raster_0;
    other_23.values_0 = _S115;
    other_23.width_0 = entryPointParams_0.flows_0.width_0;
    other_23.height_0 = entryPointParams_0.flows_0.height_0;
    other_23.first_0 = entryPointParams_0.flows_0.first_0;
    other_23.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_23.first_0 = other_23.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    sums_0[i32(1)] = _S101 + 0.25f * squared_0(_S114 - Raster_nearest_1(other_23, _S76, _S93));
    var _S116 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_24 : Raster_0;
    other_24.values_0 = _S116;
    other_24.width_0 = entryPointParams_0.flows_0.width_0;
    other_24.height_0 = entryPointParams_0.flows_0.height_0;
    other_24.first_0 = entryPointParams_0.flows_0.first_0;
    other_24.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_24.first_0 = other_24.first_0 + i32(2) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S117 : vec2<f32> = Raster_nearest_1(other_24, _S76, _S93);
    var _S118 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_25 : Raster_0;
    other_25.values_0 = _S118;
    other_25.width_0 = entryPointParams_0.flows_0.width_0;
    other_25.height_0 = entryPointParams_0.flows_0.height_0;
    other_25.first_0 = entryPointParams_0.flows_0.first_0;
    other_25.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_25.first_0 = other_25.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    sums_0[i32(2)] = _S105 + 0.25f * squared_0(_S117 - Raster_nearest_1(other_25, _S76, _S93));
    var _S119 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_26 : Raster_0;
    other_26.values_0 = _S119;
    other_26.width_0 = entryPointParams_0.flows_0.width_0;
    other_26.height_0 = entryPointParams_0.flows_0.height_0;
    other_26.first_0 = entryPointParams_0.flows_0.first_0;
    other_26.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_26.first_0 = other_26.first_0 + i32(3) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    var _S120 : vec2<f32> = Raster_nearest_1(other_26, _S76, _S93);
    var _S121 : Values_0 = Values_0( entryPointParams_0.flows_0.values_0.buffer_number_0, entryPointParams_0.flows_0.values_0.unused_0 );
    var other_27 : Raster_0;
    other_27.values_0 = _S121;
    other_27.width_0 = entryPointParams_0.flows_0.width_0;
    other_27.height_0 = entryPointParams_0.flows_0.height_0;
    other_27.first_0 = entryPointParams_0.flows_0.first_0;
    other_27.unused_1 = entryPointParams_0.flows_0.unused_1;
    other_27.first_0 = other_27.first_0 + i32(4) * entryPointParams_0.flows_0.width_0 * entryPointParams_0.flows_0.height_0;
    sums_0[i32(3)] = _S109 + 0.25f * squared_0(_S120 - Raster_nearest_1(other_27, _S76, _S93));
    var _S122 : vec2<f32> = sums_0.xy;
    var _S123 : RWRaster_std140_0 = entryPointParams_0.narrow_0;
    RWRaster_put_0((_S123), _S54, _S55, _S122);
    var _S124 : vec2<f32> = sums_0.zw;
    var _S125 : RWRaster_std140_0 = entryPointParams_0.wide_0;
    RWRaster_put_1((_S125), _S54, _S55, _S124);
    return;
}
