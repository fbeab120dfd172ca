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
    @align(16) cells_0 : Raster_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_cells_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec4<f32>>;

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

fn weakest_texture_0( xx_0 : f32,  xy_0 : f32,  yy_0 : f32) -> f32
{
    var _S9 : f32 = xx_0 - yy_0;
    return max(0.5f * (xx_0 + yy_0) - sqrt(0.25f * _S9 * _S9 + xy_0 * xy_0), 0.0f);
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

fn RWRaster_holds_0( _S10 : RWRaster_std140_0,  _S11 : i32,  _S12 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S11), u32(_S12)) < vec2<u32>(u32(_S10.width_1), u32(_S10.height_1)))));
}

fn Raster_index_0( _S13 : Raster_std140_0,  _S14 : i32,  _S15 : i32) -> i32
{
    return _S13.first_0 + _S15 * _S13.width_0 + _S14;
}

fn Values_operatorx5Bx5D_get_0( _S16 : Values_std140_0,  _S17 : i32) -> vec4<f32>
{
    return entryPointParams_cells_values_values_0[_S17];
}

fn Raster_at_0( _S18 : Raster_std140_0,  _S19 : i32,  _S20 : i32) -> vec4<f32>
{
    var _S21 : i32 = Raster_index_0((_S18), _S19, _S20);
    var _S22 : Values_std140_0 = _S18.values_0;
    var _S23 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S22), _S21);
    return _S23;
}

fn Raster_nearest_0( _S24 : Raster_std140_0,  _S25 : i32,  _S26 : i32) -> vec4<f32>
{
    var _S27 : vec4<f32> = Raster_at_0((_S24), clamp(_S25, i32(0), _S24.width_0 - i32(1)), clamp(_S26, i32(0), _S24.height_0 - i32(1)));
    return _S27;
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

fn Raster_index_1( _S28 : Raster_0,  _S29 : i32,  _S30 : i32) -> i32
{
    return _S28.first_0 + _S30 * _S28.width_0 + _S29;
}

fn Values_operatorx5Bx5D_get_1( _S31 : Values_0,  _S32 : i32) -> vec4<f32>
{
    return entryPointParams_cells_values_values_0[_S32];
}

fn Raster_at_1( _S33 : Raster_0,  _S34 : i32,  _S35 : i32) -> vec4<f32>
{
    return Values_operatorx5Bx5D_get_1(_S33.values_0, Raster_index_1(_S33, _S34, _S35));
}

fn Raster_nearest_1( _S36 : Raster_0,  _S37 : i32,  _S38 : i32) -> vec4<f32>
{
    return Raster_at_1(_S36, clamp(_S37, i32(0), _S36.width_0 - i32(1)), clamp(_S38, i32(0), _S36.height_0 - i32(1)));
}

fn roughness_px_0( _S39 : Raster_0,  _S40 : i32,  _S41 : i32) -> f32
{
    var _S42 : i32 = max(min(_S40, _S39.width_0 - i32(3)), i32(2));
    var _S43 : i32 = max(min(_S41, _S39.height_0 - i32(3)), i32(2));
    var _S44 : vec4<f32> = vec4<f32>(-4.0f);
    var sums_0 : vec4<f32> = vec4<f32>(Raster_nearest_1(_S39, _S42 - i32(2), _S43).zw, Raster_nearest_1(_S39, _S42, _S43 - i32(2)).zw) + vec4<f32>(Raster_nearest_1(_S39, _S42 + i32(1) - i32(2), _S43).zw, Raster_nearest_1(_S39, _S42, _S43 + i32(1) - i32(2)).zw) * _S44 + vec4<f32>(Raster_nearest_1(_S39, _S42 + i32(2) - i32(2), _S43).zw, Raster_nearest_1(_S39, _S42, _S43 + i32(2) - i32(2)).zw) * vec4<f32>(6.0f) + vec4<f32>(Raster_nearest_1(_S39, _S42 + i32(3) - i32(2), _S43).zw, Raster_nearest_1(_S39, _S42, _S43 + i32(3) - i32(2)).zw) * _S44 + vec4<f32>(Raster_nearest_1(_S39, _S42 + i32(4) - i32(2), _S43).zw, Raster_nearest_1(_S39, _S42, _S43 + i32(4) - i32(2)).zw);
    return abs(sums_0.x) + abs(sums_0.y) + abs(sums_0.z) + abs(sums_0.w);
}

fn RWRaster_index_0( _S45 : RWRaster_std140_0,  _S46 : i32,  _S47 : i32) -> i32
{
    return _S45.first_1 + _S47 * _S45.width_1 + _S46;
}

fn RWRaster_put_0( _S48 : RWRaster_std140_0,  _S49 : i32,  _S50 : i32,  _S51 : vec4<f32>)
{
    var _S52 : i32 = RWRaster_index_0((_S48), _S49, _S50);
    entryPointParams_to_values_values_0[_S52] = _S51;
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

fn RWRaster_index_1( _S53 : RWRaster_0,  _S54 : i32,  _S55 : i32) -> i32
{
    return _S53.first_1 + _S55 * _S53.width_1 + _S54;
}

fn RWRaster_put_1( _S56 : RWRaster_0,  _S57 : i32,  _S58 : i32,  _S59 : vec4<f32>)
{
    entryPointParams_to_values_values_0[RWRaster_index_1(_S56, _S57, _S58)] = _S59;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S60 : i32 = thread_x_0();
    var _S61 : i32 = thread_y_0();
    var _S62 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S63 : bool = RWRaster_holds_0((_S62), _S60, _S61);
    if(!_S63)
    {
        return;
    }
    var _S64 : i32 = _S60 - i32(2);
    var _S65 : i32 = _S61 - i32(2);
    var _S66 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S67 : vec4<f32> = Raster_nearest_0((_S66), _S64, _S65);
    var _S68 : vec4<f32> = vec4<f32>(0.00390625f);
    var _S69 : vec4<f32> = _S67 * _S68;
    var _S70 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_0 : Raster_0;
    other_0.values_0 = _S70;
    other_0.width_0 = entryPointParams_0.cells_0.width_0;
    other_0.height_0 = entryPointParams_0.cells_0.height_0;
    other_0.first_0 = entryPointParams_0.cells_0.first_0;
    other_0.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_0.first_0 = other_0.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var _S71 : vec2<f32> = vec2<f32>(0.00390625f);
    var _S72 : vec2<f32> = Raster_nearest_1(other_0, _S64, _S65).xy * _S71;
    var _S73 : i32 = _S60 + i32(1) - i32(2);
    var _S74 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S75 : vec4<f32> = Raster_nearest_0((_S74), _S73, _S65);
    var _S76 : vec4<f32> = vec4<f32>(0.015625f);
    var squares_0 : vec4<f32> = _S69 + _S75 * _S76;
    var _S77 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_1 : Raster_0;
    other_1.values_0 = _S77;
    other_1.width_0 = entryPointParams_0.cells_0.width_0;
    other_1.height_0 = entryPointParams_0.cells_0.height_0;
    other_1.first_0 = entryPointParams_0.cells_0.first_0;
    other_1.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_1.first_0 = other_1.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var _S78 : vec2<f32> = vec2<f32>(0.015625f);
    var changes_0 : vec2<f32> = _S72 + Raster_nearest_1(other_1, _S73, _S65).xy * _S78;
    var _S79 : i32 = _S60 + i32(2) - i32(2);
    var _S80 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S81 : vec4<f32> = Raster_nearest_0((_S80), _S79, _S65);
    var _S82 : vec4<f32> = vec4<f32>(0.0234375f);
    var squares_1 : vec4<f32> = squares_0 + _S81 * _S82;
    var _S83 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_2 : Raster_0;
    other_2.values_0 = _S83;
    other_2.width_0 = entryPointParams_0.cells_0.width_0;
    other_2.height_0 = entryPointParams_0.cells_0.height_0;
    other_2.first_0 = entryPointParams_0.cells_0.first_0;
    other_2.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_2.first_0 = other_2.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var _S84 : vec2<f32> = vec2<f32>(0.0234375f);
    var changes_1 : vec2<f32> = changes_0 + Raster_nearest_1(other_2, _S79, _S65).xy * _S84;
    var _S85 : i32 = _S60 + i32(3) - i32(2);
    var _S86 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S87 : vec4<f32> = Raster_nearest_0((_S86), _S85, _S65);
    var squares_2 : vec4<f32> = squares_1 + _S87 * _S76;
    var _S88 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_3 : Raster_0;
    other_3.values_0 = _S88;
    other_3.width_0 = entryPointParams_0.cells_0.width_0;
    other_3.height_0 = entryPointParams_0.cells_0.height_0;
    other_3.first_0 = entryPointParams_0.cells_0.first_0;
    other_3.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_3.first_0 = other_3.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_2 : vec2<f32> = changes_1 + Raster_nearest_1(other_3, _S85, _S65).xy * _S78;
    var _S89 : i32 = _S60 + i32(4) - i32(2);
    var _S90 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S91 : vec4<f32> = Raster_nearest_0((_S90), _S89, _S65);
    var squares_3 : vec4<f32> = squares_2 + _S91 * _S68;
    var _S92 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_4 : Raster_0;
    other_4.values_0 = _S92;
    other_4.width_0 = entryPointParams_0.cells_0.width_0;
    other_4.height_0 = entryPointParams_0.cells_0.height_0;
    other_4.first_0 = entryPointParams_0.cells_0.first_0;
    other_4.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_4.first_0 = other_4.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_3 : vec2<f32> = changes_2 + Raster_nearest_1(other_4, _S89, _S65).xy * _S71;
    var _S93 : i32 = _S61 + i32(1) - i32(2);
    var _S94 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S95 : vec4<f32> = Raster_nearest_0((_S94), _S64, _S93);
    var squares_4 : vec4<f32> = squares_3 + _S95 * _S76;
    var _S96 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_5 : Raster_0;
    other_5.values_0 = _S96;
    other_5.width_0 = entryPointParams_0.cells_0.width_0;
    other_5.height_0 = entryPointParams_0.cells_0.height_0;
    other_5.first_0 = entryPointParams_0.cells_0.first_0;
    other_5.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_5.first_0 = other_5.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_4 : vec2<f32> = changes_3 + Raster_nearest_1(other_5, _S64, _S93).xy * _S78;
    var _S97 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S98 : vec4<f32> = Raster_nearest_0((_S97), _S73, _S93);
    var _S99 : vec4<f32> = vec4<f32>(0.0625f);
    var squares_5 : vec4<f32> = squares_4 + _S98 * _S99;
    var _S100 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_6 : Raster_0;
    other_6.values_0 = _S100;
    other_6.width_0 = entryPointParams_0.cells_0.width_0;
    other_6.height_0 = entryPointParams_0.cells_0.height_0;
    other_6.first_0 = entryPointParams_0.cells_0.first_0;
    other_6.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_6.first_0 = other_6.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var _S101 : vec2<f32> = vec2<f32>(0.0625f);
    var changes_5 : vec2<f32> = changes_4 + Raster_nearest_1(other_6, _S73, _S93).xy * _S101;
    var _S102 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S103 : vec4<f32> = Raster_nearest_0((_S102), _S79, _S93);
    var _S104 : vec4<f32> = vec4<f32>(0.09375f);
    var squares_6 : vec4<f32> = squares_5 + _S103 * _S104;
    var _S105 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_7 : Raster_0;
    other_7.values_0 = _S105;
    other_7.width_0 = entryPointParams_0.cells_0.width_0;
    other_7.height_0 = entryPointParams_0.cells_0.height_0;
    other_7.first_0 = entryPointParams_0.cells_0.first_0;
    other_7.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_7.first_0 = other_7.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var _S106 : vec2<f32> = vec2<f32>(0.09375f);
    var changes_6 : vec2<f32> = changes_5 + Raster_nearest_1(other_7, _S79, _S93).xy * _S106;
    var _S107 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S108 : vec4<f32> = Raster_nearest_0((_S107), _S85, _S93);
    var squares_7 : vec4<f32> = squares_6 + _S108 * _S99;
    var _S109 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_8 : Raster_0;
    other_8.values_0 = _S109;
    other_8.width_0 = entryPointParams_0.cells_0.width_0;
    other_8.height_0 = entryPointParams_0.cells_0.height_0;
    other_8.first_0 = entryPointParams_0.cells_0.first_0;
    other_8.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_8.first_0 = other_8.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_7 : vec2<f32> = changes_6 + Raster_nearest_1(other_8, _S85, _S93).xy * _S101;
    var _S110 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S111 : vec4<f32> = Raster_nearest_0((_S110), _S89, _S93);
    var squares_8 : vec4<f32> = squares_7 + _S111 * _S76;
    var _S112 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_9 : Raster_0;
    other_9.values_0 = _S112;
    other_9.width_0 = entryPointParams_0.cells_0.width_0;
    other_9.height_0 = entryPointParams_0.cells_0.height_0;
    other_9.first_0 = entryPointParams_0.cells_0.first_0;
    other_9.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_9.first_0 = other_9.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_8 : vec2<f32> = changes_7 + Raster_nearest_1(other_9, _S89, _S93).xy * _S78;
    var _S113 : i32 = _S61 + i32(2) - i32(2);
    var _S114 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S115 : vec4<f32> = Raster_nearest_0((_S114), _S64, _S113);
    var squares_9 : vec4<f32> = squares_8 + _S115 * _S82;
    var _S116 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_10 : Raster_0;
    other_10.values_0 = _S116;
    other_10.width_0 = entryPointParams_0.cells_0.width_0;
    other_10.height_0 = entryPointParams_0.cells_0.height_0;
    other_10.first_0 = entryPointParams_0.cells_0.first_0;
    other_10.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_10.first_0 = other_10.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_9 : vec2<f32> = changes_8 + Raster_nearest_1(other_10, _S64, _S113).xy * _S84;
    var _S117 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S118 : vec4<f32> = Raster_nearest_0((_S117), _S73, _S113);
    var squares_10 : vec4<f32> = squares_9 + _S118 * _S104;
    var _S119 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_11 : Raster_0;
    other_11.values_0 = _S119;
    other_11.width_0 = entryPointParams_0.cells_0.width_0;
    other_11.height_0 = entryPointParams_0.cells_0.height_0;
    other_11.first_0 = entryPointParams_0.cells_0.first_0;
    other_11.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_11.first_0 = other_11.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_10 : vec2<f32> = changes_9 + Raster_nearest_1(other_11, _S73, _S113).xy * _S106;
    var _S120 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S121 : vec4<f32> = Raster_nearest_0((_S120), _S79, _S113);
    var squares_11 : vec4<f32> = squares_10 + _S121 * vec4<f32>(0.140625f);
    var _S122 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_12 : Raster_0;
    other_12.values_0 = _S122;
    other_12.width_0 = entryPointParams_0.cells_0.width_0;
    other_12.height_0 = entryPointParams_0.cells_0.height_0;
    other_12.first_0 = entryPointParams_0.cells_0.first_0;
    other_12.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_12.first_0 = other_12.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_11 : vec2<f32> = changes_10 + Raster_nearest_1(other_12, _S79, _S113).xy * vec2<f32>(0.140625f);
    var _S123 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S124 : vec4<f32> = Raster_nearest_0((_S123), _S85, _S113);
    var squares_12 : vec4<f32> = squares_11 + _S124 * _S104;
    var _S125 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_13 : Raster_0;
    other_13.values_0 = _S125;
    other_13.width_0 = entryPointParams_0.cells_0.width_0;
    other_13.height_0 = entryPointParams_0.cells_0.height_0;
    other_13.first_0 = entryPointParams_0.cells_0.first_0;
    other_13.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_13.first_0 = other_13.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_12 : vec2<f32> = changes_11 + Raster_nearest_1(other_13, _S85, _S113).xy * _S106;
    var _S126 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S127 : vec4<f32> = Raster_nearest_0((_S126), _S89, _S113);
    var squares_13 : vec4<f32> = squares_12 + _S127 * _S82;
    var _S128 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_14 : Raster_0;
    other_14.values_0 = _S128;
    other_14.width_0 = entryPointParams_0.cells_0.width_0;
    other_14.height_0 = entryPointParams_0.cells_0.height_0;
    other_14.first_0 = entryPointParams_0.cells_0.first_0;
    other_14.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_14.first_0 = other_14.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_13 : vec2<f32> = changes_12 + Raster_nearest_1(other_14, _S89, _S113).xy * _S84;
    var _S129 : i32 = _S61 + i32(3) - i32(2);
    var _S130 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S131 : vec4<f32> = Raster_nearest_0((_S130), _S64, _S129);
    var squares_14 : vec4<f32> = squares_13 + _S131 * _S76;
    var _S132 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_15 : Raster_0;
    other_15.values_0 = _S132;
    other_15.width_0 = entryPointParams_0.cells_0.width_0;
    other_15.height_0 = entryPointParams_0.cells_0.height_0;
    other_15.first_0 = entryPointParams_0.cells_0.first_0;
    other_15.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_15.first_0 = other_15.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_14 : vec2<f32> = changes_13 + Raster_nearest_1(other_15, _S64, _S129).xy * _S78;
    var _S133 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S134 : vec4<f32> = Raster_nearest_0((_S133), _S73, _S129);
    var squares_15 : vec4<f32> = squares_14 + _S134 * _S99;
    var _S135 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_16 : Raster_0;
    other_16.values_0 = _S135;
    other_16.width_0 = entryPointParams_0.cells_0.width_0;
    other_16.height_0 = entryPointParams_0.cells_0.height_0;
    other_16.first_0 = entryPointParams_0.cells_0.first_0;
    other_16.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_16.first_0 = other_16.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_15 : vec2<f32> = changes_14 + Raster_nearest_1(other_16, _S73, _S129).xy * _S101;
    var _S136 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S137 : vec4<f32> = Raster_nearest_0((_S136), _S79, _S129);
    var squares_16 : vec4<f32> = squares_15 + _S137 * _S104;
    var _S138 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_17 : Raster_0;
    other_17.values_0 = _S138;
    other_17.width_0 = entryPointParams_0.cells_0.width_0;
    other_17.height_0 = entryPointParams_0.cells_0.height_0;
    other_17.first_0 = entryPointParams_0.cells_0.first_0;
    other_17.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_17.first_0 = other_17.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_16 : vec2<f32> = changes_15 + Raster_nearest_1(other_17, _S79, _S129).xy * _S106;
    var _S139 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S140 : vec4<f32> = Raster_nearest_0((_S139), _S85, _S129);
    var squares_17 : vec4<f32> = squares_16 + _S140 * _S99;
    var _S141 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_18 : Raster_0;
    other_18.values_0 = _S141;
    other_18.width_0 = entryPointParams_0.cells_0.width_0;
    other_18.height_0 = entryPointParams_0.cells_0.height_0;
    other_18.first_0 = entryPointParams_0.cells_0.first_0;
    other_18.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_18.first_0 = other_18.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_17 : vec2<f32> = changes_16 + Raster_nearest_1(other_18, _S85, _S129).xy * _S101;
    var _S142 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S143 : vec4<f32> = Raster_nearest_0((_S142), _S89, _S129);
    var squares_18 : vec4<f32> = squares_17 + _S143 * _S76;
    var _S144 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_19 : Raster_0;
    other_19.values_0 = _S144;
    other_19.width_0 = entryPointParams_0.cells_0.width_0;
    other_19.height_0 = entryPointParams_0.cells_0.height_0;
    other_19.first_0 = entryPointParams_0.cells_0.first_0;
    other_19.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_19.first_0 = other_19.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_18 : vec2<f32> = changes_17 + Raster_nearest_1(other_19, _S89, _S129).xy * _S78;
    var _S145 : i32 = _S61 + i32(4) - i32(2);
    var _S146 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S147 : vec4<f32> = Raster_nearest_0((_S146), _S64, _S145);
    var squares_19 : vec4<f32> = squares_18 + _S147 * _S68;
    var _S148 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_20 : Raster_0;
    other_20.values_0 = _S148;
    other_20.width_0 = entryPointParams_0.cells_0.width_0;
    other_20.height_0 = entryPointParams_0.cells_0.height_0;
    other_20.first_0 = entryPointParams_0.cells_0.first_0;
    other_20.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_20.first_0 = other_20.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_19 : vec2<f32> = changes_18 + Raster_nearest_1(other_20, _S64, _S145).xy * _S71;
    var _S149 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S150 : vec4<f32> = Raster_nearest_0((_S149), _S73, _S145);
    var squares_20 : vec4<f32> = squares_19 + _S150 * _S76;
    var _S151 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_21 : Raster_0;
    other_21.values_0 = _S151;
    other_21.width_0 = entryPointParams_0.cells_0.width_0;
    other_21.height_0 = entryPointParams_0.cells_0.height_0;
    other_21.first_0 = entryPointParams_0.cells_0.first_0;
    other_21.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_21.first_0 = other_21.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_20 : vec2<f32> = changes_19 + Raster_nearest_1(other_21, _S73, _S145).xy * _S78;
    var _S152 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S153 : vec4<f32> = Raster_nearest_0((_S152), _S79, _S145);
    var squares_21 : vec4<f32> = squares_20 + _S153 * _S82;
    var _S154 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_22 : Raster_0;
    other_22.values_0 = _S154;
    other_22.width_0 = entryPointParams_0.cells_0.width_0;
    other_22.height_0 = entryPointParams_0.cells_0.height_0;
    other_22.first_0 = entryPointParams_0.cells_0.first_0;
    other_22.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_22.first_0 = other_22.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_21 : vec2<f32> = changes_20 + Raster_nearest_1(other_22, _S79, _S145).xy * _S84;
    var _S155 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S156 : vec4<f32> = Raster_nearest_0((_S155), _S85, _S145);
    var squares_22 : vec4<f32> = squares_21 + _S156 * _S76;
    var _S157 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_23 : Raster_0;
    other_23.values_0 = _S157;
    other_23.width_0 = entryPointParams_0.cells_0.width_0;
    other_23.height_0 = entryPointParams_0.cells_0.height_0;
    other_23.first_0 = entryPointParams_0.cells_0.first_0;
    other_23.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_23.first_0 = other_23.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_22 : vec2<f32> = changes_21 + Raster_nearest_1(other_23, _S85, _S145).xy * _S78;
    var _S158 : Raster_std140_0 = entryPointParams_0.cells_0;
    var _S159 : vec4<f32> = Raster_nearest_0((_S158), _S89, _S145);
    var squares_23 : vec4<f32> = squares_22 + _S159 * _S68;
    var _S160 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_24 : Raster_0;
    other_24.values_0 = _S160;
    other_24.width_0 = entryPointParams_0.cells_0.width_0;
    other_24.height_0 = entryPointParams_0.cells_0.height_0;
    other_24.first_0 = entryPointParams_0.cells_0.first_0;
    other_24.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_24.first_0 = other_24.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var changes_23 : vec2<f32> = changes_22 + Raster_nearest_1(other_24, _S89, _S145).xy * _S71;
    var _S161 : f32 = squares_23.x;
    var _S162 : f32 = squares_23.z;
    var _S163 : f32 = _S161 + _S162;
    var _S164 : f32 = _S163 + 0.00009999999747379f;
    var _S165 : f32 = weakest_texture_0(_S161, squares_23.y, _S162) + 0.00009999999747379f;
    var _S166 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_25 : Raster_0;
    other_25.values_0 = _S166;
    other_25.width_0 = entryPointParams_0.cells_0.width_0;
    other_25.height_0 = entryPointParams_0.cells_0.height_0;
    other_25.first_0 = entryPointParams_0.cells_0.first_0;
    other_25.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_25.first_0 = other_25.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var _S167 : vec2<f32> = Raster_at_1(other_25, _S60, _S61).zw;
    var _S168 : vec2<f32> = vec2<f32>(f32(_S60), f32(_S61)) + vec2<f32>(0.5f);
    var _S169 : vec2<f32> = vec2<f32>(4.0f);
    var _S170 : vec2<f32> = _S168 + _S167 / _S169;
    var _S171 : f32 = _S170.x;
    var _S172 : f32 = _S170.y;
    var _S173 : f32;
    if((min(min(_S171, f32(entryPointParams_0.cells_0.width_0) - _S171), min(_S172, f32(entryPointParams_0.cells_0.height_0) - _S172))) < 0.0f)
    {
        _S173 = 1.0f;
    }
    else
    {
        var _S174 : f32 = squares_23.w;
        _S173 = (_S174 + 0.00009999999747379f) / (_S174 + _S164);
    }
    var _S175 : f32 = sqrt(squared_0(changes_23)) / _S164;
    var _S176 : f32 = sqrt(squared_0(_S167));
    var _S177 : vec2<f32> = clamp(vec2<f32>(10.0f) - min(min(_S168, _S170), vec2<f32>(f32(entryPointParams_0.cells_0.width_0), f32(entryPointParams_0.cells_0.height_0)) - max(_S168, _S170)) * _S169, vec2<f32>(0.0f), vec2<f32>(12.0f));
    var _S178 : vec2<f32> = _S177 * _S177 * saturate(abs(_S167));
    var _S179 : Values_0 = Values_0( entryPointParams_0.cells_0.values_0.buffer_number_0, entryPointParams_0.cells_0.values_0.unused_0 );
    var other_26 : Raster_0;
    other_26.values_0 = _S179;
    other_26.width_0 = entryPointParams_0.cells_0.width_0;
    other_26.height_0 = entryPointParams_0.cells_0.height_0;
    other_26.first_0 = entryPointParams_0.cells_0.first_0;
    other_26.unused_1 = entryPointParams_0.cells_0.unused_1;
    other_26.first_0 = other_26.first_0 + entryPointParams_0.cells_0.width_0 * entryPointParams_0.cells_0.height_0;
    var _S180 : vec4<f32> = vec4<f32>(_S175, roughness_px_0(other_26, _S60, _S61), _S173, 0.0f);
    var _S181 : RWRaster_std140_0 = entryPointParams_0.to_0;
    RWRaster_put_0((_S181), _S60, _S61, _S180);
    var _S182 : RWValues_0 = RWValues_0( entryPointParams_0.to_0.values_1.buffer_number_1, entryPointParams_0.to_0.values_1.unused_2 );
    var other_27 : RWRaster_0;
    other_27.values_1 = _S182;
    other_27.width_1 = entryPointParams_0.to_0.width_1;
    other_27.height_1 = entryPointParams_0.to_0.height_1;
    other_27.first_1 = entryPointParams_0.to_0.first_1;
    other_27.unused_3 = entryPointParams_0.to_0.unused_3;
    other_27.first_1 = other_27.first_1 + entryPointParams_0.to_0.width_1 * entryPointParams_0.to_0.height_1;
    RWRaster_put_1(other_27, _S60, _S61, vec4<f32>(_S165, _S164 / (_S165 + _S163 / 100.0f), _S176, max(_S178.x, _S178.y)));
    return;
}
