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

var<workgroup> flows_px_0 : array<array<array<vec2<f32>, i32(16)>, i32(2)>, i32(32)>;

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
    var _S57 : Raster_std140_0 = entryPointParams_0.derivatives_0;
    var _S58 : f32 = entryPointParams_0.smoothness_0;
    var _S59 : Raster_std140_1 = entryPointParams_0.start_0;
    var _S60 : Raster_std140_1 = entryPointParams_0.current_0;
    var _S61 : RWRaster_std140_0 = entryPointParams_0.to_0;
    for(;;)
    {
        var _S62 : i32 = (i32(local_place.x));
        var _S63 : i32 = (i32(local_place.y));
        var _S64 : i32 = i32(2) * _S63;
        var _S65 : i32 = (i32(block_place.x));
        var _S66 : i32 = i32(2) * _S62;
        var _S67 : i32 = _S65 * i32(16) - i32(8) + _S66;
        var _S68 : i32 = (i32(block_place.y));
        var _S69 : i32 = _S68 * i32(16) - i32(8) + _S64;
        var flow_px_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
        var slopes_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
        var offsets_0 : array<array<f32, i32(2)>, i32(2)>;
        var _S70 : vec4<f32> = Raster_nearest_0((_S57), _S67, _S69);
        var _S71 : f32 = _S70.z;
        var _S72 : vec2<f32> = _S70.xy;
        var _S73 : f32 = squared_0(_S72);
        var _S74 : f32 = _S58 * _S58;
        var _S75 : f32 = (inverseSqrt((fma(fma(_S71, _S71, _S73 + 0.30000001192092896f), _S74, _S73))));
        var _S76 : vec2<f32> = Raster_nearest_1((_S60), _S67, _S69);
        flow_px_0[i32(0)][i32(0)] = _S76;
        flows_px_0[_S64][i32(0)][_S62] = _S76;
        slopes_0[i32(0)][i32(0)] = _S72 * vec2<f32>(_S75);
        var _S77 : vec2<f32> = Raster_nearest_2((_S59), _S67, _S69);
        offsets_0[i32(0)][i32(0)] = (_S71 - inner_0(_S72, _S77)) * _S75;
        var _S78 : i32 = _S67 + i32(1);
        var _S79 : vec4<f32> = Raster_nearest_0((_S57), _S78, _S69);
        var _S80 : f32 = _S79.z;
        var _S81 : vec2<f32> = _S79.xy;
        var _S82 : f32 = squared_0(_S81);
        var _S83 : f32 = (inverseSqrt((fma(fma(_S80, _S80, _S82 + 0.30000001192092896f), _S74, _S82))));
        var _S84 : vec2<f32> = Raster_nearest_1((_S60), _S78, _S69);
        flow_px_0[i32(0)][i32(1)] = _S84;
        flows_px_0[_S64][i32(1)][_S62] = _S84;
        slopes_0[i32(0)][i32(1)] = _S81 * vec2<f32>(_S83);
        var _S85 : vec2<f32> = Raster_nearest_2((_S59), _S78, _S69);
        offsets_0[i32(0)][i32(1)] = (_S80 - inner_0(_S81, _S85)) * _S83;
        var _S86 : i32 = _S69 + i32(1);
        var _S87 : vec4<f32> = Raster_nearest_0((_S57), _S67, _S86);
        var _S88 : f32 = _S87.z;
        var _S89 : vec2<f32> = _S87.xy;
        var _S90 : f32 = squared_0(_S89);
        var _S91 : f32 = (inverseSqrt((fma(fma(_S88, _S88, _S90 + 0.30000001192092896f), _S74, _S90))));
        var _S92 : vec2<f32> = Raster_nearest_1((_S60), _S67, _S86);
        flow_px_0[i32(1)][i32(0)] = _S92;
        flows_px_0[_S64 + i32(1)][i32(0)][_S62] = _S92;
        slopes_0[i32(1)][i32(0)] = _S89 * vec2<f32>(_S91);
        var _S93 : vec2<f32> = Raster_nearest_2((_S59), _S67, _S86);
        offsets_0[i32(1)][i32(0)] = (_S88 - inner_0(_S89, _S93)) * _S91;
        var _S94 : vec4<f32> = Raster_nearest_0((_S57), _S78, _S86);
        var _S95 : f32 = _S94.z;
        var _S96 : vec2<f32> = _S94.xy;
        var _S97 : f32 = squared_0(_S96);
        var _S98 : f32 = (inverseSqrt((fma(fma(_S95, _S95, _S97 + 0.30000001192092896f), _S74, _S97))));
        var _S99 : vec2<f32> = Raster_nearest_1((_S60), _S78, _S86);
        flow_px_0[i32(1)][i32(1)] = _S99;
        flows_px_0[_S64 + i32(1)][i32(1)][_S62] = _S99;
        slopes_0[i32(1)][i32(1)] = _S96 * vec2<f32>(_S98);
        var _S100 : vec2<f32> = Raster_nearest_2((_S59), _S78, _S86);
        offsets_0[i32(1)][i32(1)] = (_S95 - inner_0(_S96, _S100)) * _S98;
        var _S101 : bool;
        if(_S67 > i32(0))
        {
            _S101 = _S62 > i32(0);
        }
        else
        {
            _S101 = false;
        }
        var _S102 : i32 = _S61.width_1;
        var _S103 : bool;
        if((_S67 + i32(2)) < (_S61.width_1))
        {
            _S103 = _S62 < i32(15);
        }
        else
        {
            _S103 = false;
        }
        var _S104 : bool;
        if(_S69 > i32(0))
        {
            _S104 = _S64 > i32(0);
        }
        else
        {
            _S104 = false;
        }
        var _S105 : i32 = _S61.height_1;
        var _S106 : bool;
        if((_S69 + i32(2)) < (_S61.height_1))
        {
            _S106 = _S64 < i32(30);
        }
        else
        {
            _S106 = false;
        }
        workgroupBarrier();
        var _S107 : bool = RWRaster_holds_0((_S61), _S67, _S69);
        var _S108 : vec2<f32>;
        if(_S107)
        {
            var _S109 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S110 : bool = _S78 < _S102;
            var _S111 : bool = _S86 < _S105;
            var _S112 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S110) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S111);
            if(_S101)
            {
                _S108 = flows_px_0[_S64][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S109;
            }
            var _S113 : vec2<f32> = _S112 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S109;
            }
            var _S114 : vec2<f32> = vec2<f32>(0.25f);
            var _S115 : vec2<f32> = (_S113 + _S108) * _S114;
            var _S116 : vec2<f32> = blend_0(_S109, _S115 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S115) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S116;
            flows_px_0[_S64][i32(0)][_S62] = _S116;
            var _S117 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S118 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S110) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S111);
            if(_S103)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S117;
            }
            var _S119 : vec2<f32> = _S118 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S117;
            }
            var _S120 : vec2<f32> = (_S119 + _S108) * _S114;
            var _S121 : vec2<f32> = blend_0(_S117, _S120 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S120) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S121;
            flows_px_0[_S64 + i32(1)][i32(1)][_S62] = _S121;
        }
        workgroupBarrier();
        if(_S107)
        {
            var _S122 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S123 : bool = _S78 < _S102;
            var _S124 : bool = _S86 < _S105;
            var _S125 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S123) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S124);
            if(_S103)
            {
                _S108 = flows_px_0[_S64][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S122;
            }
            var _S126 : vec2<f32> = _S125 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S122;
            }
            var _S127 : vec2<f32> = vec2<f32>(0.25f);
            var _S128 : vec2<f32> = (_S126 + _S108) * _S127;
            var _S129 : vec2<f32> = blend_0(_S122, _S128 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S128) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S129;
            flows_px_0[_S64][i32(1)][_S62] = _S129;
            var _S130 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S131 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S123) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S124);
            if(_S101)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S130;
            }
            var _S132 : vec2<f32> = _S131 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S130;
            }
            var _S133 : vec2<f32> = (_S132 + _S108) * _S127;
            var _S134 : vec2<f32> = blend_0(_S130, _S133 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S133) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S134;
            flows_px_0[_S64 + i32(1)][i32(0)][_S62] = _S134;
        }
        workgroupBarrier();
        if(_S107)
        {
            var _S135 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S136 : bool = _S78 < _S102;
            var _S137 : bool = _S86 < _S105;
            var _S138 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S136) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S137);
            if(_S101)
            {
                _S108 = flows_px_0[_S64][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S135;
            }
            var _S139 : vec2<f32> = _S138 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S135;
            }
            var _S140 : vec2<f32> = vec2<f32>(0.25f);
            var _S141 : vec2<f32> = (_S139 + _S108) * _S140;
            var _S142 : vec2<f32> = blend_0(_S135, _S141 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S141) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S142;
            flows_px_0[_S64][i32(0)][_S62] = _S142;
            var _S143 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S144 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S136) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S137);
            if(_S103)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S143;
            }
            var _S145 : vec2<f32> = _S144 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S143;
            }
            var _S146 : vec2<f32> = (_S145 + _S108) * _S140;
            var _S147 : vec2<f32> = blend_0(_S143, _S146 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S146) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S147;
            flows_px_0[_S64 + i32(1)][i32(1)][_S62] = _S147;
        }
        workgroupBarrier();
        if(_S107)
        {
            var _S148 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S149 : bool = _S78 < _S102;
            var _S150 : bool = _S86 < _S105;
            var _S151 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S149) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S150);
            if(_S103)
            {
                _S108 = flows_px_0[_S64][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S148;
            }
            var _S152 : vec2<f32> = _S151 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S148;
            }
            var _S153 : vec2<f32> = vec2<f32>(0.25f);
            var _S154 : vec2<f32> = (_S152 + _S108) * _S153;
            var _S155 : vec2<f32> = blend_0(_S148, _S154 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S154) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S155;
            flows_px_0[_S64][i32(1)][_S62] = _S155;
            var _S156 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S157 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S149) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S150);
            if(_S101)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S156;
            }
            var _S158 : vec2<f32> = _S157 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S156;
            }
            var _S159 : vec2<f32> = (_S158 + _S108) * _S153;
            var _S160 : vec2<f32> = blend_0(_S156, _S159 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S159) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S160;
            flows_px_0[_S64 + i32(1)][i32(0)][_S62] = _S160;
        }
        workgroupBarrier();
        if(_S107)
        {
            var _S161 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S162 : bool = _S78 < _S102;
            var _S163 : bool = _S86 < _S105;
            var _S164 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S162) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S163);
            if(_S101)
            {
                _S108 = flows_px_0[_S64][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S161;
            }
            var _S165 : vec2<f32> = _S164 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S161;
            }
            var _S166 : vec2<f32> = vec2<f32>(0.25f);
            var _S167 : vec2<f32> = (_S165 + _S108) * _S166;
            var _S168 : vec2<f32> = blend_0(_S161, _S167 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S167) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S168;
            flows_px_0[_S64][i32(0)][_S62] = _S168;
            var _S169 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S170 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S162) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S163);
            if(_S103)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S169;
            }
            var _S171 : vec2<f32> = _S170 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S169;
            }
            var _S172 : vec2<f32> = (_S171 + _S108) * _S166;
            var _S173 : vec2<f32> = blend_0(_S169, _S172 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S172) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S173;
            flows_px_0[_S64 + i32(1)][i32(1)][_S62] = _S173;
        }
        workgroupBarrier();
        if(_S107)
        {
            var _S174 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S175 : bool = _S78 < _S102;
            var _S176 : bool = _S86 < _S105;
            var _S177 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S175) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S176);
            if(_S103)
            {
                _S108 = flows_px_0[_S64][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S174;
            }
            var _S178 : vec2<f32> = _S177 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S174;
            }
            var _S179 : vec2<f32> = vec2<f32>(0.25f);
            var _S180 : vec2<f32> = (_S178 + _S108) * _S179;
            var _S181 : vec2<f32> = blend_0(_S174, _S180 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S180) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S181;
            flows_px_0[_S64][i32(1)][_S62] = _S181;
            var _S182 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S183 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S175) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S176);
            if(_S101)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S182;
            }
            var _S184 : vec2<f32> = _S183 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S182;
            }
            var _S185 : vec2<f32> = (_S184 + _S108) * _S179;
            var _S186 : vec2<f32> = blend_0(_S182, _S185 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S185) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S186;
            flows_px_0[_S64 + i32(1)][i32(0)][_S62] = _S186;
        }
        workgroupBarrier();
        if(_S107)
        {
            var _S187 : vec2<f32> = flow_px_0[i32(0)][i32(0)];
            var _S188 : bool = _S78 < _S102;
            var _S189 : bool = _S86 < _S105;
            var _S190 : vec2<f32> = select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(0)][i32(1)], _S188) + select(flow_px_0[i32(0)][i32(0)], flow_px_0[i32(1)][i32(0)], _S189);
            if(_S101)
            {
                _S108 = flows_px_0[_S64][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S187;
            }
            var _S191 : vec2<f32> = _S190 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S187;
            }
            var _S192 : vec2<f32> = vec2<f32>(0.25f);
            var _S193 : vec2<f32> = (_S191 + _S108) * _S192;
            var _S194 : vec2<f32> = blend_0(_S187, _S193 - slopes_0[i32(0)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(0)], _S193) + offsets_0[i32(0)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(0)] = _S194;
            flows_px_0[_S64][i32(0)][_S62] = _S194;
            var _S195 : vec2<f32> = flow_px_0[i32(1)][i32(1)];
            var _S196 : vec2<f32> = select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(1)][i32(0)], _S188) + select(flow_px_0[i32(1)][i32(1)], flow_px_0[i32(0)][i32(1)], _S189);
            if(_S103)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S195;
            }
            var _S197 : vec2<f32> = _S196 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S195;
            }
            var _S198 : vec2<f32> = (_S197 + _S108) * _S192;
            var _S199 : vec2<f32> = blend_0(_S195, _S198 - slopes_0[i32(1)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(1)], _S198) + offsets_0[i32(1)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(1)] = _S199;
            flows_px_0[_S64 + i32(1)][i32(1)][_S62] = _S199;
        }
        workgroupBarrier();
        if(_S107)
        {
            var _S200 : vec2<f32> = flow_px_0[i32(0)][i32(1)];
            var _S201 : bool = _S78 < _S102;
            var _S202 : bool = _S86 < _S105;
            var _S203 : vec2<f32> = select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(0)][i32(0)], _S201) + select(flow_px_0[i32(0)][i32(1)], flow_px_0[i32(1)][i32(1)], _S202);
            if(_S103)
            {
                _S108 = flows_px_0[_S64][i32(0)][_S62 + i32(2) - i32(1)];
            }
            else
            {
                _S108 = _S200;
            }
            var _S204 : vec2<f32> = _S203 + _S108;
            if(_S104)
            {
                _S108 = flows_px_0[_S64 - i32(1)][i32(1)][_S62];
            }
            else
            {
                _S108 = _S200;
            }
            var _S205 : vec2<f32> = vec2<f32>(0.25f);
            var _S206 : vec2<f32> = (_S204 + _S108) * _S205;
            var _S207 : vec2<f32> = blend_0(_S200, _S206 - slopes_0[i32(0)][i32(1)] * vec2<f32>((inner_0(slopes_0[i32(0)][i32(1)], _S206) + offsets_0[i32(0)][i32(1)])), 1.79999995231628418f);
            flow_px_0[i32(0)][i32(1)] = _S207;
            flows_px_0[_S64][i32(1)][_S62] = _S207;
            var _S208 : vec2<f32> = flow_px_0[i32(1)][i32(0)];
            var _S209 : vec2<f32> = select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(1)][i32(1)], _S201) + select(flow_px_0[i32(1)][i32(0)], flow_px_0[i32(0)][i32(0)], _S202);
            if(_S101)
            {
                _S108 = flows_px_0[_S64 + i32(1)][i32(1)][_S62 - i32(1)];
            }
            else
            {
                _S108 = _S208;
            }
            var _S210 : vec2<f32> = _S209 + _S108;
            if(_S106)
            {
                _S108 = flows_px_0[_S64 + i32(3) - i32(1)][i32(0)][_S62];
            }
            else
            {
                _S108 = _S208;
            }
            var _S211 : vec2<f32> = (_S210 + _S108) * _S205;
            var _S212 : vec2<f32> = blend_0(_S208, _S211 - slopes_0[i32(1)][i32(0)] * vec2<f32>((inner_0(slopes_0[i32(1)][i32(0)], _S211) + offsets_0[i32(1)][i32(0)])), 1.79999995231628418f);
            flow_px_0[i32(1)][i32(0)] = _S212;
            flows_px_0[_S64 + i32(1)][i32(0)][_S62] = _S212;
        }
        if((min(_S66, _S64)) < i32(8))
        {
            _S101 = true;
        }
        else
        {
            _S101 = (max(_S66, _S64)) >= i32(24);
        }
        if(_S101)
        {
            break;
        }
        if(_S107)
        {
            RWRaster_put_0((_S61), _S67, _S69, flow_px_0[i32(0)][i32(0)]);
        }
        var _S213 : bool = RWRaster_holds_0((_S61), _S78, _S69);
        if(_S213)
        {
            RWRaster_put_0((_S61), _S78, _S69, flow_px_0[i32(0)][i32(1)]);
        }
        var _S214 : bool = RWRaster_holds_0((_S61), _S67, _S86);
        if(_S214)
        {
            RWRaster_put_0((_S61), _S67, _S86, flow_px_0[i32(1)][i32(0)]);
        }
        var _S215 : bool = RWRaster_holds_0((_S61), _S78, _S86);
        if(_S215)
        {
            RWRaster_put_0((_S61), _S78, _S86, flow_px_0[i32(1)][i32(1)]);
        }
        break;
    }
    return;
}
