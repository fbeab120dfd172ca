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

var<workgroup> flows_px_0 : array<array<array<vec2<f32>, i32(32)>, i32(2)>, i32(64)>;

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
    var _S42 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S43 : f32 = entryPointParams_0.smoothness_0;
    var _S44 : Raster_std140_1 = entryPointParams_0.from_0;
    var _S45 : Raster_std140_1 = entryPointParams_0.from_0;
    var _S46 : RWRaster_std140_0 = entryPointParams_0.to_0;
    for(;;)
    {
        var _S47 : i32 = (i32(local_place.x));
        var _S48 : i32 = (i32(local_place.y));
        var _S49 : i32 = i32(2) * _S48;
        var _S50 : i32 = (i32(block_place.x));
        var _S51 : i32 = i32(2) * _S47;
        var _S52 : i32 = _S50 * i32(32) - i32(16) + _S51;
        var _S53 : i32 = (i32(block_place.y));
        var _S54 : i32 = _S53 * i32(32) - i32(16) + _S49;
        var flow_px_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
        var slopes_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
        var offsets_0 : array<array<f32, i32(2)>, i32(2)>;
        var _S55 : vec4<f32> = Raster_nearest_0((_S42), _S52, _S54);
        var _S56 : f32 = _S55.z;
        var _S57 : vec2<f32> = _S55.xy;
        var _S58 : f32 = squared_0(_S57);
        var _S59 : f32 = _S43 * _S43;
        var _S60 : f32 = (inverseSqrt((fma(fma(_S56, _S56, _S58 + 0.30000001192092896f), _S59, _S58))));
        var _S61 : vec2<f32> = Raster_nearest_1((_S44), _S52, _S54);
        flow_px_0[i32(0)][i32(0)] = _S61;
        flows_px_0[_S49][i32(0)][_S47] = _S61;
        slopes_0[i32(0)][i32(0)] = _S57 * vec2<f32>(_S60);
        var _S62 : vec2<f32> = Raster_nearest_1((_S45), _S52, _S54);
        offsets_0[i32(0)][i32(0)] = (_S56 - inner_0(_S57, _S62)) * _S60;
        var _S63 : i32 = _S52 + i32(1);
        var _S64 : vec4<f32> = Raster_nearest_0((_S42), _S63, _S54);
        var _S65 : f32 = _S64.z;
        var _S66 : vec2<f32> = _S64.xy;
        var _S67 : f32 = squared_0(_S66);
        var _S68 : f32 = (inverseSqrt((fma(fma(_S65, _S65, _S67 + 0.30000001192092896f), _S59, _S67))));
        var _S69 : vec2<f32> = Raster_nearest_1((_S44), _S63, _S54);
        flow_px_0[i32(0)][i32(1)] = _S69;
        flows_px_0[_S49][i32(1)][_S47] = _S69;
        slopes_0[i32(0)][i32(1)] = _S66 * vec2<f32>(_S68);
        var _S70 : vec2<f32> = Raster_nearest_1((_S45), _S63, _S54);
        offsets_0[i32(0)][i32(1)] = (_S65 - inner_0(_S66, _S70)) * _S68;
        var _S71 : i32 = _S54 + i32(1);
        var _S72 : vec4<f32> = Raster_nearest_0((_S42), _S52, _S71);
        var _S73 : f32 = _S72.z;
        var _S74 : vec2<f32> = _S72.xy;
        var _S75 : f32 = squared_0(_S74);
        var _S76 : f32 = (inverseSqrt((fma(fma(_S73, _S73, _S75 + 0.30000001192092896f), _S59, _S75))));
        var _S77 : vec2<f32> = Raster_nearest_1((_S44), _S52, _S71);
        flow_px_0[i32(1)][i32(0)] = _S77;
        flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S77;
        slopes_0[i32(1)][i32(0)] = _S74 * vec2<f32>(_S76);
        var _S78 : vec2<f32> = Raster_nearest_1((_S45), _S52, _S71);
        offsets_0[i32(1)][i32(0)] = (_S73 - inner_0(_S74, _S78)) * _S76;
        var _S79 : vec4<f32> = Raster_nearest_0((_S42), _S63, _S71);
        var _S80 : f32 = _S79.z;
        var _S81 : vec2<f32> = _S79.xy;
        var _S82 : f32 = squared_0(_S81);
        var _S83 : f32 = (inverseSqrt((fma(fma(_S80, _S80, _S82 + 0.30000001192092896f), _S59, _S82))));
        var _S84 : vec2<f32> = Raster_nearest_1((_S44), _S63, _S71);
        flow_px_0[i32(1)][i32(1)] = _S84;
        flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S84;
        slopes_0[i32(1)][i32(1)] = _S81 * vec2<f32>(_S83);
        var _S85 : vec2<f32> = Raster_nearest_1((_S45), _S63, _S71);
        offsets_0[i32(1)][i32(1)] = (_S80 - inner_0(_S81, _S85)) * _S83;
        var _S86 : bool;
        if(_S52 > i32(0))
        {
            _S86 = _S47 > i32(0);
        }
        else
        {
            _S86 = false;
        }
        var _S87 : i32 = _S46.width_1;
        var _S88 : bool;
        if((_S52 + i32(2)) < (_S46.width_1))
        {
            _S88 = _S47 < i32(31);
        }
        else
        {
            _S88 = false;
        }
        var _S89 : bool;
        if(_S54 > i32(0))
        {
            _S89 = _S49 > i32(0);
        }
        else
        {
            _S89 = false;
        }
        var _S90 : i32 = _S46.height_1;
        var _S91 : bool;
        if((_S54 + i32(2)) < (_S46.height_1))
        {
            _S91 = _S49 < i32(62);
        }
        else
        {
            _S91 = false;
        }
        workgroupBarrier();
        var _S92 : bool = RWRaster_holds_0((_S46), _S52, _S54);
        var _S93 : vec2<f32>;
        if(_S92)
        {
            var _S94 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S95 : bool = _S63 < _S87;
            var _S96 : bool = _S71 < _S90;
            var _S97 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S95) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S96);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S94;
            }
            var _S98 : vec2<f32> = _S97 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S94;
            }
            var _S99 : vec2<f32> = vec2<f32>(0.25f);
            var _S100 : vec2<f32> = (_S98 + _S93) * _S99;
            var _S101 : vec2<f32> = blend_0(_S94, _S100 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S100) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S101;
            flows_px_0[_S49][i32(0)][_S47] = _S101;
            var _S102 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S103 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S95) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S96);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S102;
            }
            var _S104 : vec2<f32> = _S103 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S102;
            }
            var _S105 : vec2<f32> = (_S104 + _S93) * _S99;
            var _S106 : vec2<f32> = blend_0(_S102, _S105 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S105) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S106;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S106;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S107 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S108 : bool = _S63 < _S87;
            var _S109 : bool = _S71 < _S90;
            var _S110 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S108) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S109);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S107;
            }
            var _S111 : vec2<f32> = _S110 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S107;
            }
            var _S112 : vec2<f32> = vec2<f32>(0.25f);
            var _S113 : vec2<f32> = (_S111 + _S93) * _S112;
            var _S114 : vec2<f32> = blend_0(_S107, _S113 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S113) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S114;
            flows_px_0[_S49][i32(1)][_S47] = _S114;
            var _S115 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S116 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S108) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S109);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S115;
            }
            var _S117 : vec2<f32> = _S116 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S115;
            }
            var _S118 : vec2<f32> = (_S117 + _S93) * _S112;
            var _S119 : vec2<f32> = blend_0(_S115, _S118 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S118) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S119;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S119;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S120 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S121 : bool = _S63 < _S87;
            var _S122 : bool = _S71 < _S90;
            var _S123 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S121) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S122);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S120;
            }
            var _S124 : vec2<f32> = _S123 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S120;
            }
            var _S125 : vec2<f32> = vec2<f32>(0.25f);
            var _S126 : vec2<f32> = (_S124 + _S93) * _S125;
            var _S127 : vec2<f32> = blend_0(_S120, _S126 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S126) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S127;
            flows_px_0[_S49][i32(0)][_S47] = _S127;
            var _S128 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S129 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S121) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S122);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S128;
            }
            var _S130 : vec2<f32> = _S129 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S128;
            }
            var _S131 : vec2<f32> = (_S130 + _S93) * _S125;
            var _S132 : vec2<f32> = blend_0(_S128, _S131 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S131) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S132;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S132;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S133 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S134 : bool = _S63 < _S87;
            var _S135 : bool = _S71 < _S90;
            var _S136 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S134) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S135);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S133;
            }
            var _S137 : vec2<f32> = _S136 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S133;
            }
            var _S138 : vec2<f32> = vec2<f32>(0.25f);
            var _S139 : vec2<f32> = (_S137 + _S93) * _S138;
            var _S140 : vec2<f32> = blend_0(_S133, _S139 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S139) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S140;
            flows_px_0[_S49][i32(1)][_S47] = _S140;
            var _S141 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S142 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S134) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S135);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S141;
            }
            var _S143 : vec2<f32> = _S142 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S141;
            }
            var _S144 : vec2<f32> = (_S143 + _S93) * _S138;
            var _S145 : vec2<f32> = blend_0(_S141, _S144 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S144) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S145;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S145;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S146 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S147 : bool = _S63 < _S87;
            var _S148 : bool = _S71 < _S90;
            var _S149 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S147) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S148);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S146;
            }
            var _S150 : vec2<f32> = _S149 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S146;
            }
            var _S151 : vec2<f32> = vec2<f32>(0.25f);
            var _S152 : vec2<f32> = (_S150 + _S93) * _S151;
            var _S153 : vec2<f32> = blend_0(_S146, _S152 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S152) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S153;
            flows_px_0[_S49][i32(0)][_S47] = _S153;
            var _S154 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S155 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S147) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S148);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S154;
            }
            var _S156 : vec2<f32> = _S155 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S154;
            }
            var _S157 : vec2<f32> = (_S156 + _S93) * _S151;
            var _S158 : vec2<f32> = blend_0(_S154, _S157 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S157) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S158;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S158;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S159 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S160 : bool = _S63 < _S87;
            var _S161 : bool = _S71 < _S90;
            var _S162 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S160) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S161);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S159;
            }
            var _S163 : vec2<f32> = _S162 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S159;
            }
            var _S164 : vec2<f32> = vec2<f32>(0.25f);
            var _S165 : vec2<f32> = (_S163 + _S93) * _S164;
            var _S166 : vec2<f32> = blend_0(_S159, _S165 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S165) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S166;
            flows_px_0[_S49][i32(1)][_S47] = _S166;
            var _S167 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S168 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S160) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S161);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S167;
            }
            var _S169 : vec2<f32> = _S168 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S167;
            }
            var _S170 : vec2<f32> = (_S169 + _S93) * _S164;
            var _S171 : vec2<f32> = blend_0(_S167, _S170 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S170) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S171;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S171;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S172 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S173 : bool = _S63 < _S87;
            var _S174 : bool = _S71 < _S90;
            var _S175 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S173) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S174);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S172;
            }
            var _S176 : vec2<f32> = _S175 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S172;
            }
            var _S177 : vec2<f32> = vec2<f32>(0.25f);
            var _S178 : vec2<f32> = (_S176 + _S93) * _S177;
            var _S179 : vec2<f32> = blend_0(_S172, _S178 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S178) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S179;
            flows_px_0[_S49][i32(0)][_S47] = _S179;
            var _S180 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S181 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S173) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S174);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S180;
            }
            var _S182 : vec2<f32> = _S181 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S180;
            }
            var _S183 : vec2<f32> = (_S182 + _S93) * _S177;
            var _S184 : vec2<f32> = blend_0(_S180, _S183 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S183) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S184;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S184;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S185 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S186 : bool = _S63 < _S87;
            var _S187 : bool = _S71 < _S90;
            var _S188 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S186) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S187);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S185;
            }
            var _S189 : vec2<f32> = _S188 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S185;
            }
            var _S190 : vec2<f32> = vec2<f32>(0.25f);
            var _S191 : vec2<f32> = (_S189 + _S93) * _S190;
            var _S192 : vec2<f32> = blend_0(_S185, _S191 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S191) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S192;
            flows_px_0[_S49][i32(1)][_S47] = _S192;
            var _S193 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S194 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S186) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S187);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S193;
            }
            var _S195 : vec2<f32> = _S194 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S193;
            }
            var _S196 : vec2<f32> = (_S195 + _S93) * _S190;
            var _S197 : vec2<f32> = blend_0(_S193, _S196 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S196) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S197;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S197;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S198 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S199 : bool = _S63 < _S87;
            var _S200 : bool = _S71 < _S90;
            var _S201 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S199) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S200);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S198;
            }
            var _S202 : vec2<f32> = _S201 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S198;
            }
            var _S203 : vec2<f32> = vec2<f32>(0.25f);
            var _S204 : vec2<f32> = (_S202 + _S93) * _S203;
            var _S205 : vec2<f32> = blend_0(_S198, _S204 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S204) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S205;
            flows_px_0[_S49][i32(0)][_S47] = _S205;
            var _S206 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S207 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S199) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S200);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S206;
            }
            var _S208 : vec2<f32> = _S207 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S206;
            }
            var _S209 : vec2<f32> = (_S208 + _S93) * _S203;
            var _S210 : vec2<f32> = blend_0(_S206, _S209 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S209) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S210;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S210;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S211 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S212 : bool = _S63 < _S87;
            var _S213 : bool = _S71 < _S90;
            var _S214 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S212) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S213);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S211;
            }
            var _S215 : vec2<f32> = _S214 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S211;
            }
            var _S216 : vec2<f32> = vec2<f32>(0.25f);
            var _S217 : vec2<f32> = (_S215 + _S93) * _S216;
            var _S218 : vec2<f32> = blend_0(_S211, _S217 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S217) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S218;
            flows_px_0[_S49][i32(1)][_S47] = _S218;
            var _S219 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S220 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S212) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S213);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S219;
            }
            var _S221 : vec2<f32> = _S220 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S219;
            }
            var _S222 : vec2<f32> = (_S221 + _S93) * _S216;
            var _S223 : vec2<f32> = blend_0(_S219, _S222 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S222) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S223;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S223;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S224 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S225 : bool = _S63 < _S87;
            var _S226 : bool = _S71 < _S90;
            var _S227 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S225) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S226);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S224;
            }
            var _S228 : vec2<f32> = _S227 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S224;
            }
            var _S229 : vec2<f32> = vec2<f32>(0.25f);
            var _S230 : vec2<f32> = (_S228 + _S93) * _S229;
            var _S231 : vec2<f32> = blend_0(_S224, _S230 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S230) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S231;
            flows_px_0[_S49][i32(0)][_S47] = _S231;
            var _S232 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S233 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S225) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S226);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S232;
            }
            var _S234 : vec2<f32> = _S233 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S232;
            }
            var _S235 : vec2<f32> = (_S234 + _S93) * _S229;
            var _S236 : vec2<f32> = blend_0(_S232, _S235 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S235) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S236;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S236;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S237 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S238 : bool = _S63 < _S87;
            var _S239 : bool = _S71 < _S90;
            var _S240 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S238) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S239);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S237;
            }
            var _S241 : vec2<f32> = _S240 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S237;
            }
            var _S242 : vec2<f32> = vec2<f32>(0.25f);
            var _S243 : vec2<f32> = (_S241 + _S93) * _S242;
            var _S244 : vec2<f32> = blend_0(_S237, _S243 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S243) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S244;
            flows_px_0[_S49][i32(1)][_S47] = _S244;
            var _S245 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S246 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S238) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S239);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S245;
            }
            var _S247 : vec2<f32> = _S246 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S245;
            }
            var _S248 : vec2<f32> = (_S247 + _S93) * _S242;
            var _S249 : vec2<f32> = blend_0(_S245, _S248 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S248) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S249;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S249;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S250 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S251 : bool = _S63 < _S87;
            var _S252 : bool = _S71 < _S90;
            var _S253 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S251) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S252);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S250;
            }
            var _S254 : vec2<f32> = _S253 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S250;
            }
            var _S255 : vec2<f32> = vec2<f32>(0.25f);
            var _S256 : vec2<f32> = (_S254 + _S93) * _S255;
            var _S257 : vec2<f32> = blend_0(_S250, _S256 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S256) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S257;
            flows_px_0[_S49][i32(0)][_S47] = _S257;
            var _S258 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S259 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S251) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S252);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S258;
            }
            var _S260 : vec2<f32> = _S259 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S258;
            }
            var _S261 : vec2<f32> = (_S260 + _S93) * _S255;
            var _S262 : vec2<f32> = blend_0(_S258, _S261 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S261) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S262;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S262;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S263 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S264 : bool = _S63 < _S87;
            var _S265 : bool = _S71 < _S90;
            var _S266 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S264) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S265);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S263;
            }
            var _S267 : vec2<f32> = _S266 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S263;
            }
            var _S268 : vec2<f32> = vec2<f32>(0.25f);
            var _S269 : vec2<f32> = (_S267 + _S93) * _S268;
            var _S270 : vec2<f32> = blend_0(_S263, _S269 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S269) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S270;
            flows_px_0[_S49][i32(1)][_S47] = _S270;
            var _S271 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S272 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S264) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S265);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S271;
            }
            var _S273 : vec2<f32> = _S272 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S271;
            }
            var _S274 : vec2<f32> = (_S273 + _S93) * _S268;
            var _S275 : vec2<f32> = blend_0(_S271, _S274 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S274) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S275;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S275;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S276 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S277 : bool = _S63 < _S87;
            var _S278 : bool = _S71 < _S90;
            var _S279 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S277) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S278);
            if(_S86)
            {
                _S93 = flows_px_0[_S49][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S276;
            }
            var _S280 : vec2<f32> = _S279 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S276;
            }
            var _S281 : vec2<f32> = vec2<f32>(0.25f);
            var _S282 : vec2<f32> = (_S280 + _S93) * _S281;
            var _S283 : vec2<f32> = blend_0(_S276, _S282 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S282) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S283;
            flows_px_0[_S49][i32(0)][_S47] = _S283;
            var _S284 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S285 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S277) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S278);
            if(_S88)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S284;
            }
            var _S286 : vec2<f32> = _S285 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S284;
            }
            var _S287 : vec2<f32> = (_S286 + _S93) * _S281;
            var _S288 : vec2<f32> = blend_0(_S284, _S287 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S287) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S288;
            flows_px_0[_S49 + i32(1)][i32(1)][_S47] = _S288;
        }
        workgroupBarrier();
        if(_S92)
        {
            var _S289 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S290 : bool = _S63 < _S87;
            var _S291 : bool = _S71 < _S90;
            var _S292 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S290) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S291);
            if(_S88)
            {
                _S93 = flows_px_0[_S49][i32(0)][_S47 + i32(2) - i32(1)];
            }
            else
            {
                _S93 = _S289;
            }
            var _S293 : vec2<f32> = _S292 + _S93;
            if(_S89)
            {
                _S93 = flows_px_0[_S49 - i32(1)][i32(1)][_S47];
            }
            else
            {
                _S93 = _S289;
            }
            var _S294 : vec2<f32> = vec2<f32>(0.25f);
            var _S295 : vec2<f32> = (_S293 + _S93) * _S294;
            var _S296 : vec2<f32> = blend_0(_S289, _S295 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S295) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S296;
            flows_px_0[_S49][i32(1)][_S47] = _S296;
            var _S297 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S298 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S290) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S291);
            if(_S86)
            {
                _S93 = flows_px_0[_S49 + i32(1)][i32(1)][_S47 - i32(1)];
            }
            else
            {
                _S93 = _S297;
            }
            var _S299 : vec2<f32> = _S298 + _S93;
            if(_S91)
            {
                _S93 = flows_px_0[_S49 + i32(3) - i32(1)][i32(0)][_S47];
            }
            else
            {
                _S93 = _S297;
            }
            var _S300 : vec2<f32> = (_S299 + _S93) * _S294;
            var _S301 : vec2<f32> = blend_0(_S297, _S300 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S300) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S301;
            flows_px_0[_S49 + i32(1)][i32(0)][_S47] = _S301;
        }
        if((min(_S51, _S49)) < i32(16))
        {
            _S86 = true;
        }
        else
        {
            _S86 = (max(_S51, _S49)) >= i32(48);
        }
        if(_S86)
        {
            break;
        }
        if(_S92)
        {
            RWRaster_put_0((_S46), _S52, _S54, flow_px_0[i32(0)][i32(0)]);
        }
        var _S302 : bool = RWRaster_holds_0((_S46), _S63, _S54);
        if(_S302)
        {
            RWRaster_put_0((_S46), _S63, _S54, flow_px_0[i32(0)][i32(1)]);
        }
        var _S303 : bool = RWRaster_holds_0((_S46), _S52, _S71);
        if(_S303)
        {
            RWRaster_put_0((_S46), _S52, _S71, flow_px_0[i32(1)][i32(0)]);
        }
        var _S304 : bool = RWRaster_holds_0((_S46), _S63, _S71);
        if(_S304)
        {
            RWRaster_put_0((_S46), _S63, _S71, flow_px_0[i32(1)][i32(1)]);
        }
        break;
    }
    return;
}
