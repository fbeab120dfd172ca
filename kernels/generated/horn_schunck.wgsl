// lanes: 1
// Generated from kernels/horn_schunck.slang. Do not edit it.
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
    @align(16) derivatives_0 : Raster_std140_0,
    @align(16) smoothness_0 : f32,
    @align(16) from_0 : Raster_std140_1,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_derivatives_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_from_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

fn blend_0( from_1 : vec2<f32>,  to_1 : vec2<f32>,  share_0 : f32) -> vec2<f32>
{
    return from_1 + (to_1 - from_1) * vec2<f32>(share_0);
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

var<workgroup> tile_px_0 : array<array<array<vec2<f32>, i32(32)>, i32(2)>, i32(64)>;

fn Raster_index_0( _S1 : Raster_std140_0,  _S2 : i32,  _S3 : i32) -> i32
{
    return _S1.first_0 + _S3 * _S1.width_0 + _S2;
}

fn Values_operatorx5Bx5D_get_0( _S4 : Values_std140_0,  _S5 : i32) -> vec4<f32>
{
    return entryPointParams_derivatives_values_values_0[_S5];
}

fn Raster_at_0( _S6 : Raster_std140_0,  _S7 : i32,  _S8 : i32) -> vec4<f32>
{
    var _S9 : i32 = Raster_index_0((_S6), _S7, _S8);
    var _S10 : Values_std140_0 = _S6.values_0;
    var _S11 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S10), _S9);
    return _S11;
}

fn Raster_nearest_0( _S12 : Raster_std140_0,  _S13 : i32,  _S14 : i32) -> vec4<f32>
{
    var _S15 : vec4<f32> = Raster_at_0((_S12), clamp(_S13, i32(0), _S12.width_0 - i32(1)), clamp(_S14, i32(0), _S12.height_0 - i32(1)));
    return _S15;
}

fn Raster_index_1( _S16 : Raster_std140_1,  _S17 : i32,  _S18 : i32) -> i32
{
    return _S16.first_0 + _S18 * _S16.width_0 + _S17;
}

fn Values_operatorx5Bx5D_get_1( _S19 : Values_std140_1,  _S20 : i32) -> vec2<f32>
{
    return entryPointParams_from_values_values_0[_S20];
}

fn Raster_at_1( _S21 : Raster_std140_1,  _S22 : i32,  _S23 : i32) -> vec2<f32>
{
    var _S24 : i32 = Raster_index_1((_S21), _S22, _S23);
    var _S25 : Values_std140_1 = _S21.values_0;
    var _S26 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S25), _S24);
    return _S26;
}

fn Raster_nearest_1( _S27 : Raster_std140_1,  _S28 : i32,  _S29 : i32) -> vec2<f32>
{
    var _S30 : vec2<f32> = Raster_at_1((_S27), clamp(_S28, i32(0), _S27.width_0 - i32(1)), clamp(_S29, i32(0), _S27.height_0 - i32(1)));
    return _S30;
}

fn RWRaster_holds_0( _S31 : RWRaster_std140_0,  _S32 : i32,  _S33 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S32), u32(_S33)) < vec2<u32>(u32(_S31.width_1), u32(_S31.height_1)))));
}

fn RWRaster_index_0( _S34 : RWRaster_std140_0,  _S35 : i32,  _S36 : i32) -> i32
{
    return _S34.first_1 + _S36 * _S34.width_1 + _S35;
}

fn RWRaster_put_0( _S37 : RWRaster_std140_0,  _S38 : i32,  _S39 : i32,  _S40 : vec2<f32>)
{
    var _S41 : i32 = RWRaster_index_0((_S37), _S38, _S39);
    entryPointParams_to_values_values_0[_S41] = _S40;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S42 : i32 = (i32(local_place.x));
    var _S43 : i32 = (i32(local_place.y));
    var _S44 : i32 = i32(2) * _S43;
    var _S45 : i32 = (i32(block_place.x));
    var _S46 : i32 = i32(2) * _S42;
    var _S47 : i32 = _S45 * i32(32) - i32(16) + _S46;
    var _S48 : i32 = (i32(block_place.y));
    var _S49 : i32 = _S48 * i32(32) - i32(16) + _S44;
    var _S50 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S51 : vec4<f32> = Raster_nearest_0((_S50), _S47, _S49);
    var _S52 : f32 = _S51.z;
    var _S53 : vec2<f32> = _S51.xy;
    var _S54 : f32 = squared_0(_S53);
    var _S55 : f32 = (inverseSqrt((fma(fma(_S52, _S52, _S54 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S54))));
    var flow_px_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
    var _S56 : Raster_std140_1 = entryPointParams_0.from_0;
    var _S57 : vec2<f32> = Raster_nearest_1((_S56), _S47, _S49);
    flow_px_0[i32(0)][i32(0)] = _S57;
    tile_px_0[_S44][i32(0)][_S42] = _S57;
    var slopes_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
    slopes_0[i32(0)][i32(0)] = _S53 * vec2<f32>(_S55);
    var offsets_0 : array<array<f32, i32(2)>, i32(2)>;
    offsets_0[i32(0)][i32(0)] = (_S52 - inner_0(_S53, _S57)) * _S55;
    var _S58 : i32 = _S47 + i32(1);
    var _S59 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S60 : vec4<f32> = Raster_nearest_0((_S59), _S58, _S49);
    var _S61 : f32 = _S60.z;
    var _S62 : vec2<f32> = _S60.xy;
    var _S63 : f32 = squared_0(_S62);
    var _S64 : f32 = (inverseSqrt((fma(fma(_S61, _S61, _S63 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S63))));
    var _S65 : Raster_std140_1 = entryPointParams_0.from_0;
    var _S66 : vec2<f32> = Raster_nearest_1((_S65), _S58, _S49);
    flow_px_0[i32(0)][i32(1)] = _S66;
    tile_px_0[_S44][i32(1)][_S42] = _S66;
    slopes_0[i32(0)][i32(1)] = _S62 * vec2<f32>(_S64);
    offsets_0[i32(0)][i32(1)] = (_S61 - inner_0(_S62, _S66)) * _S64;
    var _S67 : i32 = _S49 + i32(1);
    var _S68 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S69 : vec4<f32> = Raster_nearest_0((_S68), _S47, _S67);
    var _S70 : f32 = _S69.z;
    var _S71 : vec2<f32> = _S69.xy;
    var _S72 : f32 = squared_0(_S71);
    var _S73 : f32 = (inverseSqrt((fma(fma(_S70, _S70, _S72 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S72))));
    var _S74 : Raster_std140_1 = entryPointParams_0.from_0;
    var _S75 : vec2<f32> = Raster_nearest_1((_S74), _S47, _S67);
    flow_px_0[i32(1)][i32(0)] = _S75;
    tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S75;
    slopes_0[i32(1)][i32(0)] = _S71 * vec2<f32>(_S73);
    offsets_0[i32(1)][i32(0)] = (_S70 - inner_0(_S71, _S75)) * _S73;
    var _S76 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S77 : vec4<f32> = Raster_nearest_0((_S76), _S58, _S67);
    var _S78 : f32 = _S77.z;
    var _S79 : vec2<f32> = _S77.xy;
    var _S80 : f32 = squared_0(_S79);
    var _S81 : f32 = (inverseSqrt((fma(fma(_S78, _S78, _S80 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S80))));
    var _S82 : Raster_std140_1 = entryPointParams_0.from_0;
    var _S83 : vec2<f32> = Raster_nearest_1((_S82), _S58, _S67);
    flow_px_0[i32(1)][i32(1)] = _S83;
    tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S83;
    slopes_0[i32(1)][i32(1)] = _S79 * vec2<f32>(_S81);
    offsets_0[i32(1)][i32(1)] = (_S78 - inner_0(_S79, _S83)) * _S81;
    var _S84 : bool;
    if(_S47 > i32(0))
    {
        _S84 = _S42 > i32(0);
    }
    else
    {
        _S84 = false;
    }
    var _S85 : bool;
    if((_S47 + i32(2)) < (entryPointParams_0.to_0.width_1))
    {
        _S85 = _S42 < i32(31);
    }
    else
    {
        _S85 = false;
    }
    var _S86 : bool;
    if(_S49 > i32(0))
    {
        _S86 = _S44 > i32(0);
    }
    else
    {
        _S86 = false;
    }
    var _S87 : bool;
    if((_S49 + i32(2)) < (entryPointParams_0.to_0.height_1))
    {
        _S87 = _S44 < i32(62);
    }
    else
    {
        _S87 = false;
    }
    workgroupBarrier();
    var _S88 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S89 : bool = RWRaster_holds_0((_S88), _S47, _S49);
    var _S90 : vec2<f32>;
    if(_S89)
    {
        var _S91 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S92 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S91;
        }
        var _S93 : vec2<f32> = _S92 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S91;
        }
        var _S94 : vec2<f32> = vec2<f32>(0.25f);
        var _S95 : vec2<f32> = (_S93 + _S90) * _S94;
        var _S96 : vec2<f32> = blend_0(_S91, _S95 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S95) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S96;
        tile_px_0[_S44][i32(0)][_S42] = _S96;
        var _S97 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S98 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S97;
        }
        var _S99 : vec2<f32> = _S98 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S97;
        }
        var _S100 : vec2<f32> = (_S99 + _S90) * _S94;
        var _S101 : vec2<f32> = blend_0(_S97, _S100 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S100) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S101;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S101;
    }
    workgroupBarrier();
    var _S102 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S103 : bool = RWRaster_holds_0((_S102), _S47, _S49);
    if(_S103)
    {
        var _S104 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S105 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S104;
        }
        var _S106 : vec2<f32> = _S105 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S104;
        }
        var _S107 : vec2<f32> = vec2<f32>(0.25f);
        var _S108 : vec2<f32> = (_S106 + _S90) * _S107;
        var _S109 : vec2<f32> = blend_0(_S104, _S108 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S108) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S109;
        tile_px_0[_S44][i32(1)][_S42] = _S109;
        var _S110 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S111 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S110;
        }
        var _S112 : vec2<f32> = _S111 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S110;
        }
        var _S113 : vec2<f32> = (_S112 + _S90) * _S107;
        var _S114 : vec2<f32> = blend_0(_S110, _S113 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S113) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S114;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S114;
    }
    workgroupBarrier();
    var _S115 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S116 : bool = RWRaster_holds_0((_S115), _S47, _S49);
    if(_S116)
    {
        var _S117 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S118 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S117;
        }
        var _S119 : vec2<f32> = _S118 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S117;
        }
        var _S120 : vec2<f32> = vec2<f32>(0.25f);
        var _S121 : vec2<f32> = (_S119 + _S90) * _S120;
        var _S122 : vec2<f32> = blend_0(_S117, _S121 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S121) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S122;
        tile_px_0[_S44][i32(0)][_S42] = _S122;
        var _S123 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S124 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S123;
        }
        var _S125 : vec2<f32> = _S124 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S123;
        }
        var _S126 : vec2<f32> = (_S125 + _S90) * _S120;
        var _S127 : vec2<f32> = blend_0(_S123, _S126 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S126) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S127;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S127;
    }
    workgroupBarrier();
    var _S128 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S129 : bool = RWRaster_holds_0((_S128), _S47, _S49);
    if(_S129)
    {
        var _S130 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S131 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S130;
        }
        var _S132 : vec2<f32> = _S131 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S130;
        }
        var _S133 : vec2<f32> = vec2<f32>(0.25f);
        var _S134 : vec2<f32> = (_S132 + _S90) * _S133;
        var _S135 : vec2<f32> = blend_0(_S130, _S134 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S134) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S135;
        tile_px_0[_S44][i32(1)][_S42] = _S135;
        var _S136 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S137 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S136;
        }
        var _S138 : vec2<f32> = _S137 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S136;
        }
        var _S139 : vec2<f32> = (_S138 + _S90) * _S133;
        var _S140 : vec2<f32> = blend_0(_S136, _S139 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S139) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S140;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S140;
    }
    workgroupBarrier();
    var _S141 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S142 : bool = RWRaster_holds_0((_S141), _S47, _S49);
    if(_S142)
    {
        var _S143 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S144 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S143;
        }
        var _S145 : vec2<f32> = _S144 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S143;
        }
        var _S146 : vec2<f32> = vec2<f32>(0.25f);
        var _S147 : vec2<f32> = (_S145 + _S90) * _S146;
        var _S148 : vec2<f32> = blend_0(_S143, _S147 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S147) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S148;
        tile_px_0[_S44][i32(0)][_S42] = _S148;
        var _S149 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S150 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S149;
        }
        var _S151 : vec2<f32> = _S150 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S149;
        }
        var _S152 : vec2<f32> = (_S151 + _S90) * _S146;
        var _S153 : vec2<f32> = blend_0(_S149, _S152 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S152) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S153;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S153;
    }
    workgroupBarrier();
    var _S154 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S155 : bool = RWRaster_holds_0((_S154), _S47, _S49);
    if(_S155)
    {
        var _S156 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S157 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S156;
        }
        var _S158 : vec2<f32> = _S157 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S156;
        }
        var _S159 : vec2<f32> = vec2<f32>(0.25f);
        var _S160 : vec2<f32> = (_S158 + _S90) * _S159;
        var _S161 : vec2<f32> = blend_0(_S156, _S160 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S160) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S161;
        tile_px_0[_S44][i32(1)][_S42] = _S161;
        var _S162 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S163 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S162;
        }
        var _S164 : vec2<f32> = _S163 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S162;
        }
        var _S165 : vec2<f32> = (_S164 + _S90) * _S159;
        var _S166 : vec2<f32> = blend_0(_S162, _S165 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S165) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S166;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S166;
    }
    workgroupBarrier();
    var _S167 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S168 : bool = RWRaster_holds_0((_S167), _S47, _S49);
    if(_S168)
    {
        var _S169 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S170 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S169;
        }
        var _S171 : vec2<f32> = _S170 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S169;
        }
        var _S172 : vec2<f32> = vec2<f32>(0.25f);
        var _S173 : vec2<f32> = (_S171 + _S90) * _S172;
        var _S174 : vec2<f32> = blend_0(_S169, _S173 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S173) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S174;
        tile_px_0[_S44][i32(0)][_S42] = _S174;
        var _S175 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S176 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S175;
        }
        var _S177 : vec2<f32> = _S176 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S175;
        }
        var _S178 : vec2<f32> = (_S177 + _S90) * _S172;
        var _S179 : vec2<f32> = blend_0(_S175, _S178 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S178) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S179;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S179;
    }
    workgroupBarrier();
    var _S180 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S181 : bool = RWRaster_holds_0((_S180), _S47, _S49);
    if(_S181)
    {
        var _S182 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S183 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S182;
        }
        var _S184 : vec2<f32> = _S183 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S182;
        }
        var _S185 : vec2<f32> = vec2<f32>(0.25f);
        var _S186 : vec2<f32> = (_S184 + _S90) * _S185;
        var _S187 : vec2<f32> = blend_0(_S182, _S186 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S186) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S187;
        tile_px_0[_S44][i32(1)][_S42] = _S187;
        var _S188 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S189 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S188;
        }
        var _S190 : vec2<f32> = _S189 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S188;
        }
        var _S191 : vec2<f32> = (_S190 + _S90) * _S185;
        var _S192 : vec2<f32> = blend_0(_S188, _S191 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S191) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S192;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S192;
    }
    workgroupBarrier();
    var _S193 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S194 : bool = RWRaster_holds_0((_S193), _S47, _S49);
    if(_S194)
    {
        var _S195 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S196 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S195;
        }
        var _S197 : vec2<f32> = _S196 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S195;
        }
        var _S198 : vec2<f32> = vec2<f32>(0.25f);
        var _S199 : vec2<f32> = (_S197 + _S90) * _S198;
        var _S200 : vec2<f32> = blend_0(_S195, _S199 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S199) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S200;
        tile_px_0[_S44][i32(0)][_S42] = _S200;
        var _S201 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S202 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S201;
        }
        var _S203 : vec2<f32> = _S202 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S201;
        }
        var _S204 : vec2<f32> = (_S203 + _S90) * _S198;
        var _S205 : vec2<f32> = blend_0(_S201, _S204 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S204) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S205;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S205;
    }
    workgroupBarrier();
    var _S206 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S207 : bool = RWRaster_holds_0((_S206), _S47, _S49);
    if(_S207)
    {
        var _S208 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S209 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S208;
        }
        var _S210 : vec2<f32> = _S209 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S208;
        }
        var _S211 : vec2<f32> = vec2<f32>(0.25f);
        var _S212 : vec2<f32> = (_S210 + _S90) * _S211;
        var _S213 : vec2<f32> = blend_0(_S208, _S212 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S212) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S213;
        tile_px_0[_S44][i32(1)][_S42] = _S213;
        var _S214 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S215 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S214;
        }
        var _S216 : vec2<f32> = _S215 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S214;
        }
        var _S217 : vec2<f32> = (_S216 + _S90) * _S211;
        var _S218 : vec2<f32> = blend_0(_S214, _S217 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S217) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S218;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S218;
    }
    workgroupBarrier();
    var _S219 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S220 : bool = RWRaster_holds_0((_S219), _S47, _S49);
    if(_S220)
    {
        var _S221 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S222 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S221;
        }
        var _S223 : vec2<f32> = _S222 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S221;
        }
        var _S224 : vec2<f32> = vec2<f32>(0.25f);
        var _S225 : vec2<f32> = (_S223 + _S90) * _S224;
        var _S226 : vec2<f32> = blend_0(_S221, _S225 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S225) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S226;
        tile_px_0[_S44][i32(0)][_S42] = _S226;
        var _S227 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S228 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S227;
        }
        var _S229 : vec2<f32> = _S228 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S227;
        }
        var _S230 : vec2<f32> = (_S229 + _S90) * _S224;
        var _S231 : vec2<f32> = blend_0(_S227, _S230 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S230) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S231;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S231;
    }
    workgroupBarrier();
    var _S232 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S233 : bool = RWRaster_holds_0((_S232), _S47, _S49);
    if(_S233)
    {
        var _S234 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S235 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S234;
        }
        var _S236 : vec2<f32> = _S235 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S234;
        }
        var _S237 : vec2<f32> = vec2<f32>(0.25f);
        var _S238 : vec2<f32> = (_S236 + _S90) * _S237;
        var _S239 : vec2<f32> = blend_0(_S234, _S238 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S238) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S239;
        tile_px_0[_S44][i32(1)][_S42] = _S239;
        var _S240 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S241 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S240;
        }
        var _S242 : vec2<f32> = _S241 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S240;
        }
        var _S243 : vec2<f32> = (_S242 + _S90) * _S237;
        var _S244 : vec2<f32> = blend_0(_S240, _S243 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S243) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S244;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S244;
    }
    workgroupBarrier();
    var _S245 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S246 : bool = RWRaster_holds_0((_S245), _S47, _S49);
    if(_S246)
    {
        var _S247 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S248 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S247;
        }
        var _S249 : vec2<f32> = _S248 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S247;
        }
        var _S250 : vec2<f32> = vec2<f32>(0.25f);
        var _S251 : vec2<f32> = (_S249 + _S90) * _S250;
        var _S252 : vec2<f32> = blend_0(_S247, _S251 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S251) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S252;
        tile_px_0[_S44][i32(0)][_S42] = _S252;
        var _S253 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S254 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S253;
        }
        var _S255 : vec2<f32> = _S254 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S253;
        }
        var _S256 : vec2<f32> = (_S255 + _S90) * _S250;
        var _S257 : vec2<f32> = blend_0(_S253, _S256 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S256) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S257;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S257;
    }
    workgroupBarrier();
    var _S258 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S259 : bool = RWRaster_holds_0((_S258), _S47, _S49);
    if(_S259)
    {
        var _S260 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S261 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S260;
        }
        var _S262 : vec2<f32> = _S261 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S260;
        }
        var _S263 : vec2<f32> = vec2<f32>(0.25f);
        var _S264 : vec2<f32> = (_S262 + _S90) * _S263;
        var _S265 : vec2<f32> = blend_0(_S260, _S264 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S264) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S265;
        tile_px_0[_S44][i32(1)][_S42] = _S265;
        var _S266 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S267 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S266;
        }
        var _S268 : vec2<f32> = _S267 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S266;
        }
        var _S269 : vec2<f32> = (_S268 + _S90) * _S263;
        var _S270 : vec2<f32> = blend_0(_S266, _S269 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S269) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S270;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S270;
    }
    workgroupBarrier();
    var _S271 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S272 : bool = RWRaster_holds_0((_S271), _S47, _S49);
    if(_S272)
    {
        var _S273 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S274 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S273;
        }
        var _S275 : vec2<f32> = _S274 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S273;
        }
        var _S276 : vec2<f32> = vec2<f32>(0.25f);
        var _S277 : vec2<f32> = (_S275 + _S90) * _S276;
        var _S278 : vec2<f32> = blend_0(_S273, _S277 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S277) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S278;
        tile_px_0[_S44][i32(0)][_S42] = _S278;
        var _S279 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S280 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S279;
        }
        var _S281 : vec2<f32> = _S280 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S279;
        }
        var _S282 : vec2<f32> = (_S281 + _S90) * _S276;
        var _S283 : vec2<f32> = blend_0(_S279, _S282 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S282) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S283;
        tile_px_0[_S44 + i32(1)][i32(1)][_S42] = _S283;
    }
    workgroupBarrier();
    var _S284 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S285 : bool = RWRaster_holds_0((_S284), _S47, _S49);
    if(_S285)
    {
        var _S286 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S287 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S85)
        {
            _S90 = tile_px_0[_S44][i32(0)][_S42 + i32(2) - i32(1)];
        }
        else
        {
            _S90 = _S286;
        }
        var _S288 : vec2<f32> = _S287 + _S90;
        if(_S86)
        {
            _S90 = tile_px_0[_S44 - i32(1)][i32(1)][_S42];
        }
        else
        {
            _S90 = _S286;
        }
        var _S289 : vec2<f32> = vec2<f32>(0.25f);
        var _S290 : vec2<f32> = (_S288 + _S90) * _S289;
        var _S291 : vec2<f32> = blend_0(_S286, _S290 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S290) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S291;
        tile_px_0[_S44][i32(1)][_S42] = _S291;
        var _S292 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S293 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S58 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S67 < (entryPointParams_0.to_0.height_1));
        if(_S84)
        {
            _S90 = tile_px_0[_S44 + i32(1)][i32(1)][_S42 - i32(1)];
        }
        else
        {
            _S90 = _S292;
        }
        var _S294 : vec2<f32> = _S293 + _S90;
        if(_S87)
        {
            _S90 = tile_px_0[_S44 + i32(3) - i32(1)][i32(0)][_S42];
        }
        else
        {
            _S90 = _S292;
        }
        var _S295 : vec2<f32> = (_S294 + _S90) * _S289;
        var _S296 : vec2<f32> = blend_0(_S292, _S295 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S295) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S296;
        tile_px_0[_S44 + i32(1)][i32(0)][_S42] = _S296;
    }
    if((min(_S46, _S44)) < i32(16))
    {
        _S84 = true;
    }
    else
    {
        _S84 = (max(_S46, _S44)) >= i32(48);
    }
    if(_S84)
    {
        return;
    }
    var _S297 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S298 : bool = RWRaster_holds_0((_S297), _S47, _S49);
    if(_S298)
    {
        var _S299 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S299), _S47, _S49, flow_px_0[i32(0)][i32(0)]);
    }
    var _S300 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S301 : bool = RWRaster_holds_0((_S300), _S58, _S49);
    if(_S301)
    {
        var _S302 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S302), _S58, _S49, flow_px_0[i32(0)][i32(1)]);
    }
    var _S303 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S304 : bool = RWRaster_holds_0((_S303), _S47, _S67);
    if(_S304)
    {
        var _S305 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S305), _S47, _S67, flow_px_0[i32(1)][i32(0)]);
    }
    var _S306 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S307 : bool = RWRaster_holds_0((_S306), _S58, _S67);
    if(_S307)
    {
        var _S308 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S308), _S58, _S67, flow_px_0[i32(1)][i32(1)]);
    }
    return;
}
