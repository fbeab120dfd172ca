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
    @align(16) start_0 : Raster_std140_1,
    @align(16) current_0 : Raster_std140_1,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_derivatives_values_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_start_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_current_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

fn blend_0( from_0 : vec2<f32>,  to_1 : vec2<f32>,  share_0 : f32) -> vec2<f32>
{
    return from_0 + (to_1 - from_0) * vec2<f32>(share_0);
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

var<workgroup> tile_px_0 : array<array<array<vec2<f32>, i32(16)>, i32(2)>, i32(32)>;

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
    return entryPointParams_current_values_values_0[_S20];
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

fn Raster_index_2( _S31 : Raster_std140_1,  _S32 : i32,  _S33 : i32) -> i32
{
    return _S31.first_0 + _S33 * _S31.width_0 + _S32;
}

fn Values_operatorx5Bx5D_get_2( _S34 : Values_std140_1,  _S35 : i32) -> vec2<f32>
{
    return entryPointParams_start_values_values_0[_S35];
}

fn Raster_at_2( _S36 : Raster_std140_1,  _S37 : i32,  _S38 : i32) -> vec2<f32>
{
    var _S39 : i32 = Raster_index_2((_S36), _S37, _S38);
    var _S40 : Values_std140_1 = _S36.values_0;
    var _S41 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S40), _S39);
    return _S41;
}

fn Raster_nearest_2( _S42 : Raster_std140_1,  _S43 : i32,  _S44 : i32) -> vec2<f32>
{
    var _S45 : vec2<f32> = Raster_at_2((_S42), clamp(_S43, i32(0), _S42.width_0 - i32(1)), clamp(_S44, i32(0), _S42.height_0 - i32(1)));
    return _S45;
}

fn RWRaster_holds_0( _S46 : RWRaster_std140_0,  _S47 : i32,  _S48 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S47), u32(_S48)) < vec2<u32>(u32(_S46.width_1), u32(_S46.height_1)))));
}

fn RWRaster_index_0( _S49 : RWRaster_std140_0,  _S50 : i32,  _S51 : i32) -> i32
{
    return _S49.first_1 + _S51 * _S49.width_1 + _S50;
}

fn RWRaster_put_0( _S52 : RWRaster_std140_0,  _S53 : i32,  _S54 : i32,  _S55 : vec2<f32>)
{
    var _S56 : i32 = RWRaster_index_0((_S52), _S53, _S54);
    entryPointParams_to_values_values_0[_S56] = _S55;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S57 : i32 = (i32(local_place.x));
    var _S58 : i32 = (i32(local_place.y));
    var _S59 : i32 = i32(2) * _S58;
    var _S60 : i32 = (i32(block_place.x));
    var _S61 : i32 = i32(2) * _S57;
    var _S62 : i32 = _S60 * i32(16) - i32(8) + _S61;
    var _S63 : i32 = (i32(block_place.y));
    var _S64 : i32 = _S63 * i32(16) - i32(8) + _S59;
    var _S65 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S66 : vec4<f32> = Raster_nearest_0((_S65), _S62, _S64);
    var _S67 : f32 = _S66.z;
    var _S68 : vec2<f32> = _S66.xy;
    var _S69 : f32 = squared_0(_S68);
    var _S70 : f32 = (inverseSqrt((fma(fma(_S67, _S67, _S69 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S69))));
    var flow_px_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
    var _S71 : Raster_std140_1 = entryPointParams_0.current_0;
    var _S72 : vec2<f32> = Raster_nearest_1((_S71), _S62, _S64);
    flow_px_0[i32(0)][i32(0)] = _S72;
    tile_px_0[_S59][i32(0)][_S57] = _S72;
    var slopes_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
    slopes_0[i32(0)][i32(0)] = _S68 * vec2<f32>(_S70);
    var offsets_0 : array<array<f32, i32(2)>, i32(2)>;
    var _S73 : Raster_std140_1 = entryPointParams_0.start_0;
    var _S74 : vec2<f32> = Raster_nearest_2((_S73), _S62, _S64);
    offsets_0[i32(0)][i32(0)] = (_S67 - inner_0(_S68, _S74)) * _S70;
    var _S75 : i32 = _S62 + i32(1);
    var _S76 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S77 : vec4<f32> = Raster_nearest_0((_S76), _S75, _S64);
    var _S78 : f32 = _S77.z;
    var _S79 : vec2<f32> = _S77.xy;
    var _S80 : f32 = squared_0(_S79);
    var _S81 : f32 = (inverseSqrt((fma(fma(_S78, _S78, _S80 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S80))));
    var _S82 : Raster_std140_1 = entryPointParams_0.current_0;
    var _S83 : vec2<f32> = Raster_nearest_1((_S82), _S75, _S64);
    flow_px_0[i32(0)][i32(1)] = _S83;
    tile_px_0[_S59][i32(1)][_S57] = _S83;
    slopes_0[i32(0)][i32(1)] = _S79 * vec2<f32>(_S81);
    var _S84 : Raster_std140_1 = entryPointParams_0.start_0;
    var _S85 : vec2<f32> = Raster_nearest_2((_S84), _S75, _S64);
    offsets_0[i32(0)][i32(1)] = (_S78 - inner_0(_S79, _S85)) * _S81;
    var _S86 : i32 = _S64 + i32(1);
    var _S87 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S88 : vec4<f32> = Raster_nearest_0((_S87), _S62, _S86);
    var _S89 : f32 = _S88.z;
    var _S90 : vec2<f32> = _S88.xy;
    var _S91 : f32 = squared_0(_S90);
    var _S92 : f32 = (inverseSqrt((fma(fma(_S89, _S89, _S91 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S91))));
    var _S93 : Raster_std140_1 = entryPointParams_0.current_0;
    var _S94 : vec2<f32> = Raster_nearest_1((_S93), _S62, _S86);
    flow_px_0[i32(1)][i32(0)] = _S94;
    tile_px_0[_S59 + i32(1)][i32(0)][_S57] = _S94;
    slopes_0[i32(1)][i32(0)] = _S90 * vec2<f32>(_S92);
    var _S95 : Raster_std140_1 = entryPointParams_0.start_0;
    var _S96 : vec2<f32> = Raster_nearest_2((_S95), _S62, _S86);
    offsets_0[i32(1)][i32(0)] = (_S89 - inner_0(_S90, _S96)) * _S92;
    var _S97 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S98 : vec4<f32> = Raster_nearest_0((_S97), _S75, _S86);
    var _S99 : f32 = _S98.z;
    var _S100 : vec2<f32> = _S98.xy;
    var _S101 : f32 = squared_0(_S100);
    var _S102 : f32 = (inverseSqrt((fma(fma(_S99, _S99, _S101 + 0.30000001192092896f), entryPointParams_0.smoothness_0 * entryPointParams_0.smoothness_0, _S101))));
    var _S103 : Raster_std140_1 = entryPointParams_0.current_0;
    var _S104 : vec2<f32> = Raster_nearest_1((_S103), _S75, _S86);
    flow_px_0[i32(1)][i32(1)] = _S104;
    tile_px_0[_S59 + i32(1)][i32(1)][_S57] = _S104;
    slopes_0[i32(1)][i32(1)] = _S100 * vec2<f32>(_S102);
    var _S105 : Raster_std140_1 = entryPointParams_0.start_0;
    var _S106 : vec2<f32> = Raster_nearest_2((_S105), _S75, _S86);
    offsets_0[i32(1)][i32(1)] = (_S99 - inner_0(_S100, _S106)) * _S102;
    var _S107 : bool;
    if(_S62 > i32(0))
    {
        _S107 = _S57 > i32(0);
    }
    else
    {
        _S107 = false;
    }
    var _S108 : bool;
    if((_S62 + i32(2)) < (entryPointParams_0.to_0.width_1))
    {
        _S108 = _S57 < i32(15);
    }
    else
    {
        _S108 = false;
    }
    var _S109 : bool;
    if(_S64 > i32(0))
    {
        _S109 = _S59 > i32(0);
    }
    else
    {
        _S109 = false;
    }
    var _S110 : bool;
    if((_S64 + i32(2)) < (entryPointParams_0.to_0.height_1))
    {
        _S110 = _S59 < i32(30);
    }
    else
    {
        _S110 = false;
    }
    workgroupBarrier();
    var _S111 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S112 : bool = RWRaster_holds_0((_S111), _S62, _S64);
    var _S113 : vec2<f32>;
    if(_S112)
    {
        var _S114 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S115 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S114;
        }
        var _S116 : vec2<f32> = _S115 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S114;
        }
        var _S117 : vec2<f32> = vec2<f32>(0.25f);
        var _S118 : vec2<f32> = (_S116 + _S113) * _S117;
        var _S119 : vec2<f32> = blend_0(_S114, _S118 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S118) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S119;
        tile_px_0[_S59][i32(0)][_S57] = _S119;
        var _S120 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S121 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S120;
        }
        var _S122 : vec2<f32> = _S121 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S120;
        }
        var _S123 : vec2<f32> = (_S122 + _S113) * _S117;
        var _S124 : vec2<f32> = blend_0(_S120, _S123 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S123) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S124;
        tile_px_0[_S59 + i32(1)][i32(1)][_S57] = _S124;
    }
    workgroupBarrier();
    var _S125 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S126 : bool = RWRaster_holds_0((_S125), _S62, _S64);
    if(_S126)
    {
        var _S127 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S128 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S127;
        }
        var _S129 : vec2<f32> = _S128 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S127;
        }
        var _S130 : vec2<f32> = vec2<f32>(0.25f);
        var _S131 : vec2<f32> = (_S129 + _S113) * _S130;
        var _S132 : vec2<f32> = blend_0(_S127, _S131 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S131) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S132;
        tile_px_0[_S59][i32(1)][_S57] = _S132;
        var _S133 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S134 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S133;
        }
        var _S135 : vec2<f32> = _S134 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S133;
        }
        var _S136 : vec2<f32> = (_S135 + _S113) * _S130;
        var _S137 : vec2<f32> = blend_0(_S133, _S136 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S136) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S137;
        tile_px_0[_S59 + i32(1)][i32(0)][_S57] = _S137;
    }
    workgroupBarrier();
    var _S138 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S139 : bool = RWRaster_holds_0((_S138), _S62, _S64);
    if(_S139)
    {
        var _S140 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S141 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S140;
        }
        var _S142 : vec2<f32> = _S141 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S140;
        }
        var _S143 : vec2<f32> = vec2<f32>(0.25f);
        var _S144 : vec2<f32> = (_S142 + _S113) * _S143;
        var _S145 : vec2<f32> = blend_0(_S140, _S144 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S144) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S145;
        tile_px_0[_S59][i32(0)][_S57] = _S145;
        var _S146 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S147 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S146;
        }
        var _S148 : vec2<f32> = _S147 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S146;
        }
        var _S149 : vec2<f32> = (_S148 + _S113) * _S143;
        var _S150 : vec2<f32> = blend_0(_S146, _S149 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S149) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S150;
        tile_px_0[_S59 + i32(1)][i32(1)][_S57] = _S150;
    }
    workgroupBarrier();
    var _S151 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S152 : bool = RWRaster_holds_0((_S151), _S62, _S64);
    if(_S152)
    {
        var _S153 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S154 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S153;
        }
        var _S155 : vec2<f32> = _S154 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S153;
        }
        var _S156 : vec2<f32> = vec2<f32>(0.25f);
        var _S157 : vec2<f32> = (_S155 + _S113) * _S156;
        var _S158 : vec2<f32> = blend_0(_S153, _S157 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S157) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S158;
        tile_px_0[_S59][i32(1)][_S57] = _S158;
        var _S159 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S160 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S159;
        }
        var _S161 : vec2<f32> = _S160 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S159;
        }
        var _S162 : vec2<f32> = (_S161 + _S113) * _S156;
        var _S163 : vec2<f32> = blend_0(_S159, _S162 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S162) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S163;
        tile_px_0[_S59 + i32(1)][i32(0)][_S57] = _S163;
    }
    workgroupBarrier();
    var _S164 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S165 : bool = RWRaster_holds_0((_S164), _S62, _S64);
    if(_S165)
    {
        var _S166 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S167 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S166;
        }
        var _S168 : vec2<f32> = _S167 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S166;
        }
        var _S169 : vec2<f32> = vec2<f32>(0.25f);
        var _S170 : vec2<f32> = (_S168 + _S113) * _S169;
        var _S171 : vec2<f32> = blend_0(_S166, _S170 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S170) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S171;
        tile_px_0[_S59][i32(0)][_S57] = _S171;
        var _S172 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S173 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S172;
        }
        var _S174 : vec2<f32> = _S173 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S172;
        }
        var _S175 : vec2<f32> = (_S174 + _S113) * _S169;
        var _S176 : vec2<f32> = blend_0(_S172, _S175 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S175) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S176;
        tile_px_0[_S59 + i32(1)][i32(1)][_S57] = _S176;
    }
    workgroupBarrier();
    var _S177 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S178 : bool = RWRaster_holds_0((_S177), _S62, _S64);
    if(_S178)
    {
        var _S179 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S180 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S179;
        }
        var _S181 : vec2<f32> = _S180 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S179;
        }
        var _S182 : vec2<f32> = vec2<f32>(0.25f);
        var _S183 : vec2<f32> = (_S181 + _S113) * _S182;
        var _S184 : vec2<f32> = blend_0(_S179, _S183 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S183) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S184;
        tile_px_0[_S59][i32(1)][_S57] = _S184;
        var _S185 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S186 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S185;
        }
        var _S187 : vec2<f32> = _S186 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S185;
        }
        var _S188 : vec2<f32> = (_S187 + _S113) * _S182;
        var _S189 : vec2<f32> = blend_0(_S185, _S188 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S188) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S189;
        tile_px_0[_S59 + i32(1)][i32(0)][_S57] = _S189;
    }
    workgroupBarrier();
    var _S190 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S191 : bool = RWRaster_holds_0((_S190), _S62, _S64);
    if(_S191)
    {
        var _S192 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
        var _S193 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S192;
        }
        var _S194 : vec2<f32> = _S193 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S192;
        }
        var _S195 : vec2<f32> = vec2<f32>(0.25f);
        var _S196 : vec2<f32> = (_S194 + _S113) * _S195;
        var _S197 : vec2<f32> = blend_0(_S192, _S196 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S196) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(0)] = _S197;
        tile_px_0[_S59][i32(0)][_S57] = _S197;
        var _S198 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
        var _S199 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S198;
        }
        var _S200 : vec2<f32> = _S199 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S198;
        }
        var _S201 : vec2<f32> = (_S200 + _S113) * _S195;
        var _S202 : vec2<f32> = blend_0(_S198, _S201 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S201) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(1)] = _S202;
        tile_px_0[_S59 + i32(1)][i32(1)][_S57] = _S202;
    }
    workgroupBarrier();
    var _S203 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S204 : bool = RWRaster_holds_0((_S203), _S62, _S64);
    if(_S204)
    {
        var _S205 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
        var _S206 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S108)
        {
            _S113 = tile_px_0[_S59][i32(0)][_S57 + i32(2) - i32(1)];
        }
        else
        {
            _S113 = _S205;
        }
        var _S207 : vec2<f32> = _S206 + _S113;
        if(_S109)
        {
            _S113 = tile_px_0[_S59 - i32(1)][i32(1)][_S57];
        }
        else
        {
            _S113 = _S205;
        }
        var _S208 : vec2<f32> = vec2<f32>(0.25f);
        var _S209 : vec2<f32> = (_S207 + _S113) * _S208;
        var _S210 : vec2<f32> = blend_0(_S205, _S209 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S209) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
        flow_px_0[i32(0)][i32(1)] = _S210;
        tile_px_0[_S59][i32(1)][_S57] = _S210;
        var _S211 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
        var _S212 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S75 < (entryPointParams_0.to_0.width_1)) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S86 < (entryPointParams_0.to_0.height_1));
        if(_S107)
        {
            _S113 = tile_px_0[_S59 + i32(1)][i32(1)][_S57 - i32(1)];
        }
        else
        {
            _S113 = _S211;
        }
        var _S213 : vec2<f32> = _S212 + _S113;
        if(_S110)
        {
            _S113 = tile_px_0[_S59 + i32(3) - i32(1)][i32(0)][_S57];
        }
        else
        {
            _S113 = _S211;
        }
        var _S214 : vec2<f32> = (_S213 + _S113) * _S208;
        var _S215 : vec2<f32> = blend_0(_S211, _S214 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S214) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
        flow_px_0[i32(1)][i32(0)] = _S215;
        tile_px_0[_S59 + i32(1)][i32(0)][_S57] = _S215;
    }
    if((min(_S61, _S59)) < i32(8))
    {
        _S107 = true;
    }
    else
    {
        _S107 = (max(_S61, _S59)) >= i32(24);
    }
    if(_S107)
    {
        return;
    }
    var _S216 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S217 : bool = RWRaster_holds_0((_S216), _S62, _S64);
    if(_S217)
    {
        var _S218 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S218), _S62, _S64, flow_px_0[i32(0)][i32(0)]);
    }
    var _S219 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S220 : bool = RWRaster_holds_0((_S219), _S75, _S64);
    if(_S220)
    {
        var _S221 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S221), _S75, _S64, flow_px_0[i32(0)][i32(1)]);
    }
    var _S222 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S223 : bool = RWRaster_holds_0((_S222), _S62, _S86);
    if(_S223)
    {
        var _S224 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S224), _S62, _S86, flow_px_0[i32(1)][i32(0)]);
    }
    var _S225 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S226 : bool = RWRaster_holds_0((_S225), _S75, _S86);
    if(_S226)
    {
        var _S227 : RWRaster_std140_0 = entryPointParams_0.to_0;
        RWRaster_put_0((_S227), _S75, _S86, flow_px_0[i32(1)][i32(1)]);
    }
    return;
}
