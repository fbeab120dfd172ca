// lanes: 1
// Generated from kernels/refine.slang. Do not edit it.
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
    @align(16) start_0 : Raster_std140_0,
    @align(16) warped_0 : Raster_std140_0,
    @align(16) current_0 : Raster_std140_0,
    @align(16) to_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_start_values_values_0 : array<vec2<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_warped_values_values_0 : array<vec2<f32>>;

@binding(3) @group(0) var<storage, read> entryPointParams_current_values_values_0 : array<vec2<f32>>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<vec2<f32>>;

var<workgroup> flows_px_0 : array<array<array<vec2<f32>, i32(864)>, i32(2)>, i32(2)>;

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn squared_0( a_1 : vec2<f32>) -> f32
{
    return inner_0(a_1, a_1);
}

fn coupling_0( own_0 : vec2<f32>,  right_0 : vec2<f32>,  below_0 : vec2<f32>) -> f32
{
    var _S1 : f32 = (inverseSqrt((0.00000900000031834f + squared_0(right_0 - own_0) + squared_0(below_0 - own_0))));
    return 16.0f * _S1;
}

struct System_0
{
     xx_0 : f32,
     xy_0 : f32,
     yy_0 : f32,
     pull_0 : vec2<f32>,
};

fn System_x24init_0( xx_1 : f32,  xy_1 : f32,  yy_1 : f32,  pull_1 : vec2<f32>) -> System_0
{
    var _S2 : System_0;
    _S2.xx_0 = xx_1;
    _S2.xy_0 = xy_1;
    _S2.yy_0 = yy_1;
    _S2.pull_0 = pull_1;
    return _S2;
}

struct Slopes_0
{
     x_0 : f32,
     y_0 : f32,
     t_0 : f32,
     xx_2 : f32,
     xy_2 : f32,
     yy_2 : f32,
     xt_0 : f32,
     yt_0 : f32,
};

fn data_terms_0( d_0 : Slopes_0,  start_px_0 : vec2<f32>,  current_px_0 : vec2<f32>,  stays_in_frame_0 : bool) -> System_0
{
    var _S3 : f32 = start_px_0.x;
    var _S4 : f32 = current_px_0.x - _S3;
    var _S5 : f32 = start_px_0.y;
    var _S6 : f32 = current_px_0.y - _S5;
    var _S7 : f32 = d_0.x_0;
    var _S8 : f32 = d_0.y_0;
    var _S9 : f32 = 0.00999999977648258f + _S7 * _S7 + _S8 * _S8;
    var _S10 : f32 = d_0.t_0 + d_0.x_0 * _S4 + d_0.y_0 * _S6;
    var _S11 : f32 = select(0.0f, 2.5f, stays_in_frame_0);
    var _S12 : f32 = (inverseSqrt(((_S10 * _S10 + _S9 * 0.00250000017695129f) * _S9)));
    var _S13 : f32 = _S11 * _S12;
    var _S14 : f32 = _S13 * d_0.x_0;
    var _S15 : f32 = _S13 * d_0.y_0;
    var _S16 : f32 = d_0.xx_2;
    var _S17 : f32 = d_0.xy_2;
    var _S18 : f32 = _S17 * _S17;
    var _S19 : f32 = _S16 * _S16 + _S18;
    var _S20 : f32 = d_0.yy_2;
    var _S21 : f32 = _S20 * _S20 + _S18;
    var _S22 : f32 = (_S19 + _S21) * 0.5f + 0.00999999977648258f;
    var _S23 : f32 = d_0.xt_0 + d_0.xx_2 * _S4 + d_0.xy_2 * _S6;
    var _S24 : f32 = d_0.yt_0 + d_0.xy_2 * _S4 + d_0.yy_2 * _S6;
    var _S25 : f32 = select(0.0f, 10.0f, stays_in_frame_0);
    var _S26 : f32 = (inverseSqrt(((_S22 * 0.00250000017695129f + _S23 * _S23 + _S24 * _S24) * _S22)));
    var _S27 : f32 = _S25 * _S26;
    var _S28 : f32 = _S14 * d_0.x_0 + _S27 * _S19;
    var _S29 : f32 = _S15 * d_0.y_0 + _S27 * _S21;
    var _S30 : f32 = _S14 * d_0.y_0 + _S27 * d_0.xy_2 * (d_0.xx_2 + d_0.yy_2);
    return System_x24init_0(_S28, _S30, _S29, vec2<f32>(_S28 * _S3 + _S30 * _S5, _S30 * _S3 + _S29 * _S5) - vec2<f32>(_S14 * d_0.t_0 + _S27 * (d_0.xx_2 * d_0.xt_0 + d_0.xy_2 * d_0.yt_0), _S15 * d_0.t_0 + _S27 * (d_0.xy_2 * d_0.xt_0 + d_0.yy_2 * d_0.yt_0)));
}

fn Values_operatorx5Bx5D_get_0( _S31 : Values_std140_0,  _S32 : i32) -> vec2<f32>
{
    return entryPointParams_current_values_values_0[_S32];
}

fn Values_operatorx5Bx5D_get_1( _S33 : Values_std140_0,  _S34 : i32) -> vec2<f32>
{
    return entryPointParams_warped_values_values_0[_S34];
}

fn Values_operatorx5Bx5D_get_2( _S35 : Values_std140_0,  _S36 : i32) -> vec2<f32>
{
    return entryPointParams_start_values_values_0[_S36];
}

fn RWRaster_holds_0( _S37 : RWRaster_std140_0,  _S38 : i32,  _S39 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S38), u32(_S39)) < vec2<u32>(u32(_S37.width_1), u32(_S37.height_1)))));
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S40 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S41 : Raster_std140_0 = entryPointParams_0.warped_0;
    var _S42 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S43 : RWRaster_std140_0 = entryPointParams_0.to_0;
    for(;;)
    {
        var _S44 : i32 = (i32(local_place.x));
        var _S45 : i32 = (i32(local_place.y));
        var _S46 : i32 = _S43.width_1;
        var _S47 : i32 = _S43.height_1;
        var _S48 : i32 = (i32(BLOCK_WIDTH));
        var _S49 : i32 = (i32(BLOCK_HEIGHT));
        var _S50 : i32 = _S48 + i32(1);
        var _S51 : i32 = _S45 * _S50 + _S44;
        var _S52 : i32 = (_S45 + i32(1)) * _S50 + _S44;
        var _S53 : i32 = (i32(block_place.x));
        var _S54 : i32 = i32(2) * (_S53 * (_S48 - i32(6)) + _S44) - i32(6);
        var _S55 : i32 = (i32(block_place.y));
        var _S56 : i32 = i32(2) * (_S55 * (_S49 - i32(6)) + _S45) - i32(6);
        var columns_0 : array<i32, i32(6)>;
        var rows_0 : array<i32, i32(6)>;
        var _S57 : i32 = _S46 - i32(1);
        columns_0[i32(0)] = clamp(_S54 - i32(2), i32(0), _S57);
        var _S58 : i32 = _S47 - i32(1);
        var _S59 : i32 = clamp(_S56 - i32(2), i32(0), _S58);
        var _S60 : i32 = (i32(block_place.z));
        rows_0[i32(0)] = (_S59 + _S60 * _S47) * _S46;
        var _S61 : i32 = _S54 + i32(1);
        var _S62 : i32 = clamp(_S61 - i32(2), i32(0), _S57);
        columns_0[i32(1)] = _S62;
        var _S63 : i32 = _S56 + i32(1);
        var _S64 : i32 = clamp(_S63 - i32(2), i32(0), _S58);
        var _S65 : i32 = (i32(block_place.z));
        var _S66 : i32 = (_S64 + _S65 * _S47) * _S46;
        rows_0[i32(1)] = _S66;
        var _S67 : i32 = clamp(_S54 + i32(2) - i32(2), i32(0), _S57);
        columns_0[i32(2)] = _S67;
        var _S68 : i32 = clamp(_S56 + i32(2) - i32(2), i32(0), _S58);
        var _S69 : i32 = (i32(block_place.z));
        var _S70 : i32 = (_S68 + _S69 * _S47) * _S46;
        rows_0[i32(2)] = _S70;
        var _S71 : i32 = clamp(_S54 + i32(3) - i32(2), i32(0), _S57);
        columns_0[i32(3)] = _S71;
        var _S72 : i32 = clamp(_S56 + i32(3) - i32(2), i32(0), _S58);
        var _S73 : i32 = (i32(block_place.z));
        var _S74 : i32 = (_S72 + _S73 * _S47) * _S46;
        rows_0[i32(3)] = _S74;
        var _S75 : i32 = clamp(_S54 + i32(4) - i32(2), i32(0), _S57);
        columns_0[i32(4)] = _S75;
        var _S76 : i32 = clamp(_S56 + i32(4) - i32(2), i32(0), _S58);
        var _S77 : i32 = (i32(block_place.z));
        var _S78 : i32 = (_S76 + _S77 * _S47) * _S46;
        rows_0[i32(4)] = _S78;
        columns_0[i32(5)] = clamp(_S54 + i32(5) - i32(2), i32(0), _S57);
        var _S79 : i32 = clamp(_S56 + i32(5) - i32(2), i32(0), _S58);
        var _S80 : i32 = (i32(block_place.z));
        rows_0[i32(5)] = (_S79 + _S80 * _S47) * _S46;
        var currents_px_0 : array<array<vec2<f32>, i32(4)>, i32(4)>;
        var _S81 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S66 + _S62);
        currents_px_0[i32(0)][i32(0)] = _S81;
        var _S82 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S66 + _S67);
        currents_px_0[i32(0)][i32(1)] = _S82;
        var _S83 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S66 + _S71);
        currents_px_0[i32(0)][i32(2)] = _S83;
        var _S84 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S66 + _S75);
        currents_px_0[i32(0)][i32(3)] = _S84;
        var _S85 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S70 + _S62);
        currents_px_0[i32(1)][i32(0)] = _S85;
        var _S86 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S70 + _S67);
        currents_px_0[i32(1)][i32(1)] = _S86;
        var _S87 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S70 + _S71);
        currents_px_0[i32(1)][i32(2)] = _S87;
        var _S88 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S70 + _S75);
        currents_px_0[i32(1)][i32(3)] = _S88;
        var _S89 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S74 + _S62);
        currents_px_0[i32(2)][i32(0)] = _S89;
        var _S90 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S74 + _S67);
        currents_px_0[i32(2)][i32(1)] = _S90;
        var _S91 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S74 + _S71);
        currents_px_0[i32(2)][i32(2)] = _S91;
        var _S92 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S74 + _S75);
        currents_px_0[i32(2)][i32(3)] = _S92;
        var _S93 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S78 + _S62);
        currents_px_0[i32(3)][i32(0)] = _S93;
        var _S94 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S78 + _S67);
        currents_px_0[i32(3)][i32(1)] = _S94;
        var _S95 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S78 + _S71);
        currents_px_0[i32(3)][i32(2)] = _S95;
        var _S96 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S42.values_0), _S78 + _S75);
        currents_px_0[i32(3)][i32(3)] = _S96;
        var _S97 : i32 = max(i32(2), i32(0));
        var _S98 : i32 = max(i32(-3), i32(0));
        var _S99 : i32 = _S97 + _S98;
        var warps_0 : array<array<vec2<f32>, i32(6)>, i32(6)>;
        var _S100 : vec2<f32>;
        if((_S99 + _S97 + _S98) <= i32(2))
        {
            var _S101 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(0)] + columns_0[i32(0)]);
            _S100 = _S101;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(0)][i32(0)] = _S100;
        var _S102 : i32 = max(i32(1), i32(0));
        var _S103 : i32 = max(i32(-2), i32(0));
        var _S104 : i32 = _S102 + _S103;
        if((_S104 + _S97 + _S98) <= i32(2))
        {
            var _S105 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(0)] + columns_0[i32(1)]);
            _S100 = _S105;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(0)][i32(1)] = _S100;
        var _S106 : i32 = max(i32(0), i32(0));
        var _S107 : i32 = max(i32(-1), i32(0));
        var _S108 : i32 = _S106 + _S107;
        if((_S108 + _S97 + _S98) <= i32(2))
        {
            var _S109 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(0)] + columns_0[i32(2)]);
            _S100 = _S109;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(0)][i32(2)] = _S100;
        var _S110 : i32 = _S107 + _S106;
        if((_S110 + _S97 + _S98) <= i32(2))
        {
            var _S111 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(0)] + columns_0[i32(3)]);
            _S100 = _S111;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(0)][i32(3)] = _S100;
        var _S112 : i32 = _S103 + _S102;
        if((_S112 + _S97 + _S98) <= i32(2))
        {
            var _S113 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(0)] + columns_0[i32(4)]);
            _S100 = _S113;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(0)][i32(4)] = _S100;
        var _S114 : i32 = _S98 + _S97;
        if((_S114 + _S97 + _S98) <= i32(2))
        {
            var _S115 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(0)] + columns_0[i32(5)]);
            _S100 = _S115;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(0)][i32(5)] = _S100;
        if((_S99 + _S102 + _S103) <= i32(2))
        {
            var _S116 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(1)] + columns_0[i32(0)]);
            _S100 = _S116;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(1)][i32(0)] = _S100;
        if((_S104 + _S102 + _S103) <= i32(2))
        {
            var _S117 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(1)] + columns_0[i32(1)]);
            _S100 = _S117;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(1)][i32(1)] = _S100;
        if((_S108 + _S102 + _S103) <= i32(2))
        {
            var _S118 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(1)] + columns_0[i32(2)]);
            _S100 = _S118;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(1)][i32(2)] = _S100;
        if((_S110 + _S102 + _S103) <= i32(2))
        {
            var _S119 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(1)] + columns_0[i32(3)]);
            _S100 = _S119;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(1)][i32(3)] = _S100;
        if((_S112 + _S102 + _S103) <= i32(2))
        {
            var _S120 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(1)] + columns_0[i32(4)]);
            _S100 = _S120;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(1)][i32(4)] = _S100;
        if((_S114 + _S102 + _S103) <= i32(2))
        {
            var _S121 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(1)] + columns_0[i32(5)]);
            _S100 = _S121;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(1)][i32(5)] = _S100;
        if((_S99 + _S106 + _S107) <= i32(2))
        {
            var _S122 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(2)] + columns_0[i32(0)]);
            _S100 = _S122;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(2)][i32(0)] = _S100;
        if((_S104 + _S106 + _S107) <= i32(2))
        {
            var _S123 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(2)] + columns_0[i32(1)]);
            _S100 = _S123;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(2)][i32(1)] = _S100;
        if((_S108 + _S106 + _S107) <= i32(2))
        {
            var _S124 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(2)] + columns_0[i32(2)]);
            _S100 = _S124;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(2)][i32(2)] = _S100;
        if((_S110 + _S106 + _S107) <= i32(2))
        {
            var _S125 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(2)] + columns_0[i32(3)]);
            _S100 = _S125;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(2)][i32(3)] = _S100;
        if((_S112 + _S106 + _S107) <= i32(2))
        {
            var _S126 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(2)] + columns_0[i32(4)]);
            _S100 = _S126;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(2)][i32(4)] = _S100;
        if((_S114 + _S106 + _S107) <= i32(2))
        {
            var _S127 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(2)] + columns_0[i32(5)]);
            _S100 = _S127;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(2)][i32(5)] = _S100;
        if((_S99 + _S107 + _S106) <= i32(2))
        {
            var _S128 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(3)] + columns_0[i32(0)]);
            _S100 = _S128;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(3)][i32(0)] = _S100;
        if((_S104 + _S107 + _S106) <= i32(2))
        {
            var _S129 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(3)] + columns_0[i32(1)]);
            _S100 = _S129;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(3)][i32(1)] = _S100;
        if((_S108 + _S107 + _S106) <= i32(2))
        {
            var _S130 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(3)] + columns_0[i32(2)]);
            _S100 = _S130;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(3)][i32(2)] = _S100;
        if((_S110 + _S107 + _S106) <= i32(2))
        {
            var _S131 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(3)] + columns_0[i32(3)]);
            _S100 = _S131;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(3)][i32(3)] = _S100;
        if((_S112 + _S107 + _S106) <= i32(2))
        {
            var _S132 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(3)] + columns_0[i32(4)]);
            _S100 = _S132;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(3)][i32(4)] = _S100;
        if((_S114 + _S107 + _S106) <= i32(2))
        {
            var _S133 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(3)] + columns_0[i32(5)]);
            _S100 = _S133;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(3)][i32(5)] = _S100;
        if((_S99 + _S103 + _S102) <= i32(2))
        {
            var _S134 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(4)] + columns_0[i32(0)]);
            _S100 = _S134;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(4)][i32(0)] = _S100;
        if((_S104 + _S103 + _S102) <= i32(2))
        {
            var _S135 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(4)] + columns_0[i32(1)]);
            _S100 = _S135;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(4)][i32(1)] = _S100;
        if((_S108 + _S103 + _S102) <= i32(2))
        {
            var _S136 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(4)] + columns_0[i32(2)]);
            _S100 = _S136;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(4)][i32(2)] = _S100;
        if((_S110 + _S103 + _S102) <= i32(2))
        {
            var _S137 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(4)] + columns_0[i32(3)]);
            _S100 = _S137;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(4)][i32(3)] = _S100;
        if((_S112 + _S103 + _S102) <= i32(2))
        {
            var _S138 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(4)] + columns_0[i32(4)]);
            _S100 = _S138;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(4)][i32(4)] = _S100;
        if((_S114 + _S103 + _S102) <= i32(2))
        {
            var _S139 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(4)] + columns_0[i32(5)]);
            _S100 = _S139;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(4)][i32(5)] = _S100;
        if((_S99 + _S98 + _S97) <= i32(2))
        {
            var _S140 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(5)] + columns_0[i32(0)]);
            _S100 = _S140;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(5)][i32(0)] = _S100;
        if((_S104 + _S98 + _S97) <= i32(2))
        {
            var _S141 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(5)] + columns_0[i32(1)]);
            _S100 = _S141;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(5)][i32(1)] = _S100;
        if((_S108 + _S98 + _S97) <= i32(2))
        {
            var _S142 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(5)] + columns_0[i32(2)]);
            _S100 = _S142;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(5)][i32(2)] = _S100;
        if((_S110 + _S98 + _S97) <= i32(2))
        {
            var _S143 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(5)] + columns_0[i32(3)]);
            _S100 = _S143;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(5)][i32(3)] = _S100;
        if((_S112 + _S98 + _S97) <= i32(2))
        {
            var _S144 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(5)] + columns_0[i32(4)]);
            _S100 = _S144;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(5)][i32(4)] = _S100;
        if((_S114 + _S98 + _S97) <= i32(2))
        {
            var _S145 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S41.values_0), rows_0[i32(5)] + columns_0[i32(5)]);
            _S100 = _S145;
        }
        else
        {
            _S100 = vec2<f32>(0.0f);
        }
        warps_0[i32(5)][i32(5)] = _S100;
        var leftward_0 : array<array<f32, i32(3)>, i32(2)>;
        var _S146 : f32 = coupling_0(currents_px_0[i32(1)][i32(0)], currents_px_0[i32(1)][i32(1)], currents_px_0[i32(2)][i32(0)]);
        leftward_0[i32(0)][i32(0)] = _S146 * f32((columns_0[i32(1)]) != (columns_0[i32(2)]));
        var upward_0 : array<array<f32, i32(2)>, i32(3)>;
        var _S147 : f32 = coupling_0(currents_px_0[i32(0)][i32(1)], currents_px_0[i32(0)][i32(2)], currents_px_0[i32(1)][i32(1)]);
        upward_0[i32(0)][i32(0)] = _S147 * f32((rows_0[i32(1)]) != (rows_0[i32(2)]));
        var _S148 : f32 = coupling_0(currents_px_0[i32(1)][i32(1)], currents_px_0[i32(1)][i32(2)], currents_px_0[i32(2)][i32(1)]);
        leftward_0[i32(0)][i32(1)] = _S148 * f32((columns_0[i32(2)]) != (columns_0[i32(3)]));
        var _S149 : f32 = coupling_0(currents_px_0[i32(1)][i32(1)], currents_px_0[i32(1)][i32(2)], currents_px_0[i32(2)][i32(1)]);
        upward_0[i32(1)][i32(0)] = _S149 * f32((rows_0[i32(2)]) != (rows_0[i32(3)]));
        var _S150 : f32 = coupling_0(currents_px_0[i32(1)][i32(2)], currents_px_0[i32(1)][i32(3)], currents_px_0[i32(2)][i32(2)]);
        leftward_0[i32(0)][i32(2)] = _S150 * f32((columns_0[i32(3)]) != (columns_0[i32(4)]));
        var _S151 : f32 = coupling_0(currents_px_0[i32(2)][i32(1)], currents_px_0[i32(2)][i32(2)], currents_px_0[i32(3)][i32(1)]);
        upward_0[i32(2)][i32(0)] = _S151 * f32((rows_0[i32(3)]) != (rows_0[i32(4)]));
        var _S152 : f32 = coupling_0(currents_px_0[i32(2)][i32(0)], currents_px_0[i32(2)][i32(1)], currents_px_0[i32(3)][i32(0)]);
        leftward_0[i32(1)][i32(0)] = _S152 * f32((columns_0[i32(1)]) != (columns_0[i32(2)]));
        var _S153 : f32 = coupling_0(currents_px_0[i32(0)][i32(2)], currents_px_0[i32(0)][i32(3)], currents_px_0[i32(1)][i32(2)]);
        upward_0[i32(0)][i32(1)] = _S153 * f32((rows_0[i32(1)]) != (rows_0[i32(2)]));
        var _S154 : f32 = coupling_0(currents_px_0[i32(2)][i32(1)], currents_px_0[i32(2)][i32(2)], currents_px_0[i32(3)][i32(1)]);
        leftward_0[i32(1)][i32(1)] = _S154 * f32((columns_0[i32(2)]) != (columns_0[i32(3)]));
        var _S155 : f32 = coupling_0(currents_px_0[i32(1)][i32(2)], currents_px_0[i32(1)][i32(3)], currents_px_0[i32(2)][i32(2)]);
        upward_0[i32(1)][i32(1)] = _S155 * f32((rows_0[i32(2)]) != (rows_0[i32(3)]));
        var _S156 : f32 = coupling_0(currents_px_0[i32(2)][i32(2)], currents_px_0[i32(2)][i32(3)], currents_px_0[i32(3)][i32(2)]);
        leftward_0[i32(1)][i32(2)] = _S156 * f32((columns_0[i32(3)]) != (columns_0[i32(4)]));
        var _S157 : f32 = coupling_0(currents_px_0[i32(2)][i32(2)], currents_px_0[i32(2)][i32(3)], currents_px_0[i32(3)][i32(2)]);
        upward_0[i32(2)][i32(1)] = _S157 * f32((rows_0[i32(3)]) != (rows_0[i32(4)]));
        var _S158 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S40.values_0), rows_0[i32(2)] + columns_0[i32(2)]);
        var _S159 : vec2<f32> = currents_px_0[i32(1)][i32(1)];
        var _S160 : f32 = f32(_S54);
        var _S161 : f32 = _S160 + _S158.x;
        var _S162 : f32 = f32(_S56);
        var _S163 : f32 = _S162 + _S158.y;
        var _S164 : f32 = f32(_S57);
        var _S165 : f32 = f32(_S58);
        var _S166 : bool = (min(min(_S161, _S163), min(_S164 - _S161, _S165 - _S163))) >= -0.5f;
        var _S167 : vec2<f32> = vec2<f32>(0.5f);
        var _S168 : vec2<f32> = (warps_0[i32(2)][i32(3)] - warps_0[i32(2)][i32(1)]) * _S167;
        var _S169 : vec2<f32> = (warps_0[i32(3)][i32(2)] - warps_0[i32(1)][i32(2)]) * _S167;
        var _S170 : Slopes_0;
        _S170.x_0 = _S168.x;
        _S170.y_0 = _S169.x;
        _S170.t_0 = warps_0[i32(2)][i32(2)].y;
        _S170.xt_0 = _S168.y;
        _S170.yt_0 = _S169.y;
        var _S171 : f32 = 2.0f * warps_0[i32(2)][i32(2)].x;
        _S170.xx_2 = (warps_0[i32(2)][i32(0)].x + warps_0[i32(2)][i32(4)].x - _S171) * 0.25f;
        _S170.yy_2 = (warps_0[i32(0)][i32(2)].x + warps_0[i32(4)][i32(2)].x - _S171) * 0.25f;
        _S170.xy_2 = (warps_0[i32(3)][i32(3)].x - warps_0[i32(3)][i32(1)].x - (warps_0[i32(1)][i32(3)].x - warps_0[i32(1)][i32(1)].x)) * 0.25f;
        var _S172 : System_0 = data_terms_0(_S170, _S158, currents_px_0[i32(1)][i32(1)], _S166);
        var _S173 : f32 = leftward_0[i32(0)][i32(0)] + leftward_0[i32(0)][i32(1)] + (upward_0[i32(0)][i32(0)] + upward_0[i32(1)][i32(0)]) + 0.00999999977648258f;
        var _S174 : f32 = _S172.xy_0;
        var _S175 : f32 = ((1.79999995231628418f) / (_S173 * (_S172.xx_0 + _S172.yy_0 + _S173) + max(_S172.xx_0 * _S172.yy_0 - _S174 * _S174, 0.0f)));
        var _S176 : f32 = (_S172.yy_0 + _S173) * _S175;
        var _S177 : f32 = - _S172.xy_0 * _S175;
        var _S178 : f32 = (_S172.xx_0 + _S173) * _S175;
        var _S179 : vec2<f32> = vec2<f32>(0.00999999977648258f);
        var _S180 : vec2<f32> = _S172.pull_0 + currents_px_0[i32(1)][i32(1)] * _S179;
        var steps_0 : array<array<System_0, i32(2)>, i32(2)>;
        var _S181 : f32 = _S180.x;
        var _S182 : f32 = _S180.y;
        steps_0[i32(0)][i32(0)] = System_x24init_0(_S176, _S177, _S178, vec2<f32>(_S176 * _S181 + _S177 * _S182, _S177 * _S181 + _S178 * _S182));
        var flow_px_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
        flow_px_0[i32(0)][i32(0)] = currents_px_0[i32(1)][i32(1)];
        flows_px_0[i32(0)][i32(0)][_S51] = currents_px_0[i32(1)][i32(1)];
        var _S183 : bool = _S44 == (_S48 - i32(1));
        if(_S183)
        {
            flows_px_0[i32(0)][i32(0)][_S51 + i32(1)] = _S159;
        }
        var _S184 : bool = _S45 == (_S49 - i32(1));
        if(_S184)
        {
            flows_px_0[i32(0)][i32(0)][_S52] = _S159;
        }
        var _S185 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S40.values_0), rows_0[i32(2)] + columns_0[i32(3)]);
        var _S186 : vec2<f32> = currents_px_0[i32(1)][i32(2)];
        var _S187 : f32 = f32(_S61);
        var _S188 : f32 = _S187 + _S185.x;
        var _S189 : f32 = _S162 + _S185.y;
        var _S190 : bool = (min(min(_S188, _S189), min(_S164 - _S188, _S165 - _S189))) >= -0.5f;
        var _S191 : vec2<f32> = (warps_0[i32(2)][i32(4)] - warps_0[i32(2)][i32(2)]) * _S167;
        var _S192 : vec2<f32> = (warps_0[i32(3)][i32(3)] - warps_0[i32(1)][i32(3)]) * _S167;
        var _S193 : Slopes_0;
        _S193.x_0 = _S191.x;
        _S193.y_0 = _S192.x;
        _S193.t_0 = warps_0[i32(2)][i32(3)].y;
        _S193.xt_0 = _S191.y;
        _S193.yt_0 = _S192.y;
        var _S194 : f32 = 2.0f * warps_0[i32(2)][i32(3)].x;
        _S193.xx_2 = (warps_0[i32(2)][i32(1)].x + warps_0[i32(2)][i32(5)].x - _S194) * 0.25f;
        _S193.yy_2 = (warps_0[i32(0)][i32(3)].x + warps_0[i32(4)][i32(3)].x - _S194) * 0.25f;
        _S193.xy_2 = (warps_0[i32(3)][i32(4)].x - warps_0[i32(3)][i32(2)].x - (warps_0[i32(1)][i32(4)].x - warps_0[i32(1)][i32(2)].x)) * 0.25f;
        var _S195 : System_0 = data_terms_0(_S193, _S185, currents_px_0[i32(1)][i32(2)], _S190);
        var _S196 : f32 = leftward_0[i32(0)][i32(1)] + leftward_0[i32(0)][i32(2)] + (upward_0[i32(0)][i32(1)] + upward_0[i32(1)][i32(1)]) + 0.00999999977648258f;
        var _S197 : f32 = _S195.xy_0;
        var _S198 : f32 = ((1.79999995231628418f) / (_S196 * (_S195.xx_0 + _S195.yy_0 + _S196) + max(_S195.xx_0 * _S195.yy_0 - _S197 * _S197, 0.0f)));
        var _S199 : f32 = (_S195.yy_0 + _S196) * _S198;
        var _S200 : f32 = - _S195.xy_0 * _S198;
        var _S201 : f32 = (_S195.xx_0 + _S196) * _S198;
        var _S202 : vec2<f32> = _S195.pull_0 + currents_px_0[i32(1)][i32(2)] * _S179;
        var _S203 : f32 = _S202.x;
        var _S204 : f32 = _S202.y;
        steps_0[i32(0)][i32(1)] = System_x24init_0(_S199, _S200, _S201, vec2<f32>(_S199 * _S203 + _S200 * _S204, _S200 * _S203 + _S201 * _S204));
        flow_px_0[i32(0)][i32(1)] = currents_px_0[i32(1)][i32(2)];
        var _S205 : i32 = _S51 + i32(1);
        flows_px_0[i32(0)][i32(1)][_S205] = currents_px_0[i32(1)][i32(2)];
        var _S206 : bool = _S44 == i32(0);
        if(_S206)
        {
            flows_px_0[i32(0)][i32(1)][_S205 - i32(1)] = _S186;
        }
        if(_S184)
        {
            flows_px_0[i32(0)][i32(1)][_S52 + i32(1)] = _S186;
        }
        var _S207 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S40.values_0), rows_0[i32(3)] + columns_0[i32(2)]);
        var _S208 : vec2<f32> = currents_px_0[i32(2)][i32(1)];
        var _S209 : f32 = _S160 + _S207.x;
        var _S210 : f32 = f32(_S63);
        var _S211 : f32 = _S210 + _S207.y;
        var _S212 : bool = (min(min(_S209, _S211), min(_S164 - _S209, _S165 - _S211))) >= -0.5f;
        var _S213 : vec2<f32> = (warps_0[i32(3)][i32(3)] - warps_0[i32(3)][i32(1)]) * _S167;
        var _S214 : vec2<f32> = (warps_0[i32(4)][i32(2)] - warps_0[i32(2)][i32(2)]) * _S167;
        var _S215 : Slopes_0;
        _S215.x_0 = _S213.x;
        _S215.y_0 = _S214.x;
        _S215.t_0 = warps_0[i32(3)][i32(2)].y;
        _S215.xt_0 = _S213.y;
        _S215.yt_0 = _S214.y;
        var _S216 : f32 = 2.0f * warps_0[i32(3)][i32(2)].x;
        _S215.xx_2 = (warps_0[i32(3)][i32(0)].x + warps_0[i32(3)][i32(4)].x - _S216) * 0.25f;
        _S215.yy_2 = (warps_0[i32(1)][i32(2)].x + warps_0[i32(5)][i32(2)].x - _S216) * 0.25f;
        _S215.xy_2 = (warps_0[i32(4)][i32(3)].x - warps_0[i32(4)][i32(1)].x - (warps_0[i32(2)][i32(3)].x - warps_0[i32(2)][i32(1)].x)) * 0.25f;
        var _S217 : System_0 = data_terms_0(_S215, _S207, currents_px_0[i32(2)][i32(1)], _S212);
        var _S218 : f32 = leftward_0[i32(1)][i32(0)] + leftward_0[i32(1)][i32(1)] + (upward_0[i32(1)][i32(0)] + upward_0[i32(2)][i32(0)]) + 0.00999999977648258f;
        var _S219 : f32 = _S217.xy_0;
        var _S220 : f32 = ((1.79999995231628418f) / (_S218 * (_S217.xx_0 + _S217.yy_0 + _S218) + max(_S217.xx_0 * _S217.yy_0 - _S219 * _S219, 0.0f)));
        var _S221 : f32 = (_S217.yy_0 + _S218) * _S220;
        var _S222 : f32 = - _S217.xy_0 * _S220;
        var _S223 : f32 = (_S217.xx_0 + _S218) * _S220;
        var _S224 : vec2<f32> = _S217.pull_0 + currents_px_0[i32(2)][i32(1)] * _S179;
        var _S225 : f32 = _S224.x;
        var _S226 : f32 = _S224.y;
        steps_0[i32(1)][i32(0)] = System_x24init_0(_S221, _S222, _S223, vec2<f32>(_S221 * _S225 + _S222 * _S226, _S222 * _S225 + _S223 * _S226));
        flow_px_0[i32(1)][i32(0)] = currents_px_0[i32(2)][i32(1)];
        flows_px_0[i32(1)][i32(0)][_S52] = currents_px_0[i32(2)][i32(1)];
        if(_S183)
        {
            flows_px_0[i32(1)][i32(0)][_S52 + i32(1)] = _S208;
        }
        var _S227 : bool = _S45 == i32(0);
        if(_S227)
        {
            flows_px_0[i32(1)][i32(0)][_S51] = _S208;
        }
        var _S228 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S40.values_0), rows_0[i32(3)] + columns_0[i32(3)]);
        var _S229 : vec2<f32> = currents_px_0[i32(2)][i32(2)];
        var _S230 : f32 = _S187 + _S228.x;
        var _S231 : f32 = _S210 + _S228.y;
        var _S232 : bool = (min(min(_S230, _S231), min(_S164 - _S230, _S165 - _S231))) >= -0.5f;
        var _S233 : vec2<f32> = (warps_0[i32(3)][i32(4)] - warps_0[i32(3)][i32(2)]) * _S167;
        var _S234 : vec2<f32> = (warps_0[i32(4)][i32(3)] - warps_0[i32(2)][i32(3)]) * _S167;
        var _S235 : Slopes_0;
        _S235.x_0 = _S233.x;
        _S235.y_0 = _S234.x;
        _S235.t_0 = warps_0[i32(3)][i32(3)].y;
        _S235.xt_0 = _S233.y;
        _S235.yt_0 = _S234.y;
        var _S236 : f32 = 2.0f * warps_0[i32(3)][i32(3)].x;
        _S235.xx_2 = (warps_0[i32(3)][i32(1)].x + warps_0[i32(3)][i32(5)].x - _S236) * 0.25f;
        _S235.yy_2 = (warps_0[i32(1)][i32(3)].x + warps_0[i32(5)][i32(3)].x - _S236) * 0.25f;
        _S235.xy_2 = (warps_0[i32(4)][i32(4)].x - warps_0[i32(4)][i32(2)].x - (warps_0[i32(2)][i32(4)].x - warps_0[i32(2)][i32(2)].x)) * 0.25f;
        var _S237 : System_0 = data_terms_0(_S235, _S228, currents_px_0[i32(2)][i32(2)], _S232);
        var _S238 : f32 = leftward_0[i32(1)][i32(1)] + leftward_0[i32(1)][i32(2)] + (upward_0[i32(1)][i32(1)] + upward_0[i32(2)][i32(1)]) + 0.00999999977648258f;
        var _S239 : f32 = _S237.xy_0;
        var _S240 : f32 = ((1.79999995231628418f) / (_S238 * (_S237.xx_0 + _S237.yy_0 + _S238) + max(_S237.xx_0 * _S237.yy_0 - _S239 * _S239, 0.0f)));
        var _S241 : f32 = (_S237.yy_0 + _S238) * _S240;
        var _S242 : f32 = - _S237.xy_0 * _S240;
        var _S243 : f32 = (_S237.xx_0 + _S238) * _S240;
        var _S244 : vec2<f32> = _S237.pull_0 + currents_px_0[i32(2)][i32(2)] * _S179;
        var _S245 : f32 = _S244.x;
        var _S246 : f32 = _S244.y;
        steps_0[i32(1)][i32(1)] = System_x24init_0(_S241, _S242, _S243, vec2<f32>(_S241 * _S245 + _S242 * _S246, _S242 * _S245 + _S243 * _S246));
        flow_px_0[i32(1)][i32(1)] = currents_px_0[i32(2)][i32(2)];
        var _S247 : i32 = _S52 + i32(1);
        flows_px_0[i32(1)][i32(1)][_S247] = currents_px_0[i32(2)][i32(2)];
        if(_S206)
        {
            flows_px_0[i32(1)][i32(1)][_S247 - i32(1)] = _S229;
        }
        if(_S227)
        {
            flows_px_0[i32(1)][i32(1)][_S205] = _S229;
        }
        workgroupBarrier();
        var _S248 : vec2<f32> = flow_px_0[i32(0)][i32(1)] * vec2<f32>(leftward_0[i32(0)][i32(1)]) + flow_px_0[i32(1)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + flows_px_0[i32(0)][i32(1)][_S51] * vec2<f32>(leftward_0[i32(0)][i32(0)]) + flows_px_0[i32(1)][i32(0)][_S51] * vec2<f32>(upward_0[i32(0)][i32(0)]);
        var _S249 : vec2<f32> = vec2<f32>(-0.79999995231628418f);
        var _S250 : vec2<f32> = steps_0[i32(0)][i32(0)].pull_0 + flow_px_0[i32(0)][i32(0)] * _S249;
        var _S251 : f32 = _S248.x;
        var _S252 : f32 = _S248.y;
        var _S253 : vec2<f32> = vec2<f32>(_S250.x + steps_0[i32(0)][i32(0)].xx_0 * _S251 + steps_0[i32(0)][i32(0)].xy_0 * _S252, _S250.y + steps_0[i32(0)][i32(0)].xy_0 * _S251 + steps_0[i32(0)][i32(0)].yy_0 * _S252);
        flow_px_0[i32(0)][i32(0)] = _S253;
        flows_px_0[i32(0)][i32(0)][_S51] = _S253;
        var _S254 : vec2<f32> = flow_px_0[i32(1)][i32(0)] * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(1)] * vec2<f32>(upward_0[i32(1)][i32(1)]) + flows_px_0[i32(1)][i32(0)][_S247] * vec2<f32>(leftward_0[i32(1)][i32(2)]) + flows_px_0[i32(0)][i32(1)][_S247] * vec2<f32>(upward_0[i32(2)][i32(1)]);
        var _S255 : vec2<f32> = steps_0[i32(1)][i32(1)].pull_0 + flow_px_0[i32(1)][i32(1)] * _S249;
        var _S256 : f32 = _S254.x;
        var _S257 : f32 = _S254.y;
        var _S258 : vec2<f32> = vec2<f32>(_S255.x + steps_0[i32(1)][i32(1)].xx_0 * _S256 + steps_0[i32(1)][i32(1)].xy_0 * _S257, _S255.y + steps_0[i32(1)][i32(1)].xy_0 * _S256 + steps_0[i32(1)][i32(1)].yy_0 * _S257);
        flow_px_0[i32(1)][i32(1)] = _S258;
        flows_px_0[i32(1)][i32(1)][_S247] = _S258;
        workgroupBarrier();
        var _S259 : vec2<f32> = _S253 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S258 * vec2<f32>(upward_0[i32(1)][i32(1)]) + flows_px_0[i32(0)][i32(0)][_S205] * vec2<f32>(leftward_0[i32(0)][i32(2)]) + flows_px_0[i32(1)][i32(1)][_S205] * vec2<f32>(upward_0[i32(0)][i32(1)]);
        var _S260 : vec2<f32> = steps_0[i32(0)][i32(1)].pull_0 + flow_px_0[i32(0)][i32(1)] * _S249;
        var _S261 : f32 = _S259.x;
        var _S262 : f32 = _S259.y;
        var _S263 : vec2<f32> = vec2<f32>(_S260.x + steps_0[i32(0)][i32(1)].xx_0 * _S261 + steps_0[i32(0)][i32(1)].xy_0 * _S262, _S260.y + steps_0[i32(0)][i32(1)].xy_0 * _S261 + steps_0[i32(0)][i32(1)].yy_0 * _S262);
        flow_px_0[i32(0)][i32(1)] = _S263;
        flows_px_0[i32(0)][i32(1)][_S205] = _S263;
        var _S264 : vec2<f32> = _S258 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + flows_px_0[i32(1)][i32(1)][_S52] * vec2<f32>(leftward_0[i32(1)][i32(0)]) + flows_px_0[i32(0)][i32(0)][_S52] * vec2<f32>(upward_0[i32(2)][i32(0)]);
        var _S265 : vec2<f32> = steps_0[i32(1)][i32(0)].pull_0 + flow_px_0[i32(1)][i32(0)] * _S249;
        var _S266 : f32 = _S264.x;
        var _S267 : f32 = _S264.y;
        var _S268 : vec2<f32> = vec2<f32>(_S265.x + steps_0[i32(1)][i32(0)].xx_0 * _S266 + steps_0[i32(1)][i32(0)].xy_0 * _S267, _S265.y + steps_0[i32(1)][i32(0)].xy_0 * _S266 + steps_0[i32(1)][i32(0)].yy_0 * _S267);
        flow_px_0[i32(1)][i32(0)] = _S268;
        flows_px_0[i32(1)][i32(0)][_S52] = _S268;
        workgroupBarrier();
        var _S269 : vec2<f32> = _S263 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S268 * vec2<f32>(upward_0[i32(1)][i32(0)]) + flows_px_0[i32(0)][i32(1)][_S51] * vec2<f32>(leftward_0[i32(0)][i32(0)]) + flows_px_0[i32(1)][i32(0)][_S51] * vec2<f32>(upward_0[i32(0)][i32(0)]);
        var _S270 : vec2<f32> = steps_0[i32(0)][i32(0)].pull_0 + flow_px_0[i32(0)][i32(0)] * _S249;
        var _S271 : f32 = _S269.x;
        var _S272 : f32 = _S269.y;
        var _S273 : vec2<f32> = vec2<f32>(_S270.x + steps_0[i32(0)][i32(0)].xx_0 * _S271 + steps_0[i32(0)][i32(0)].xy_0 * _S272, _S270.y + steps_0[i32(0)][i32(0)].xy_0 * _S271 + steps_0[i32(0)][i32(0)].yy_0 * _S272);
        flow_px_0[i32(0)][i32(0)] = _S273;
        flows_px_0[i32(0)][i32(0)][_S51] = _S273;
        var _S274 : vec2<f32> = _S268 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(1)] * vec2<f32>(upward_0[i32(1)][i32(1)]) + flows_px_0[i32(1)][i32(0)][_S247] * vec2<f32>(leftward_0[i32(1)][i32(2)]) + flows_px_0[i32(0)][i32(1)][_S247] * vec2<f32>(upward_0[i32(2)][i32(1)]);
        var _S275 : vec2<f32> = steps_0[i32(1)][i32(1)].pull_0 + flow_px_0[i32(1)][i32(1)] * _S249;
        var _S276 : f32 = _S274.x;
        var _S277 : f32 = _S274.y;
        var _S278 : vec2<f32> = vec2<f32>(_S275.x + steps_0[i32(1)][i32(1)].xx_0 * _S276 + steps_0[i32(1)][i32(1)].xy_0 * _S277, _S275.y + steps_0[i32(1)][i32(1)].xy_0 * _S276 + steps_0[i32(1)][i32(1)].yy_0 * _S277);
        flow_px_0[i32(1)][i32(1)] = _S278;
        flows_px_0[i32(1)][i32(1)][_S247] = _S278;
        workgroupBarrier();
        var _S279 : vec2<f32> = _S273 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S278 * vec2<f32>(upward_0[i32(1)][i32(1)]) + flows_px_0[i32(0)][i32(0)][_S205] * vec2<f32>(leftward_0[i32(0)][i32(2)]) + flows_px_0[i32(1)][i32(1)][_S205] * vec2<f32>(upward_0[i32(0)][i32(1)]);
        var _S280 : vec2<f32> = steps_0[i32(0)][i32(1)].pull_0 + flow_px_0[i32(0)][i32(1)] * _S249;
        var _S281 : f32 = _S279.x;
        var _S282 : f32 = _S279.y;
        var _S283 : vec2<f32> = vec2<f32>(_S280.x + steps_0[i32(0)][i32(1)].xx_0 * _S281 + steps_0[i32(0)][i32(1)].xy_0 * _S282, _S280.y + steps_0[i32(0)][i32(1)].xy_0 * _S281 + steps_0[i32(0)][i32(1)].yy_0 * _S282);
        flow_px_0[i32(0)][i32(1)] = _S283;
        flows_px_0[i32(0)][i32(1)][_S205] = _S283;
        var _S284 : vec2<f32> = _S278 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + flows_px_0[i32(1)][i32(1)][_S52] * vec2<f32>(leftward_0[i32(1)][i32(0)]) + flows_px_0[i32(0)][i32(0)][_S52] * vec2<f32>(upward_0[i32(2)][i32(0)]);
        var _S285 : vec2<f32> = steps_0[i32(1)][i32(0)].pull_0 + flow_px_0[i32(1)][i32(0)] * _S249;
        var _S286 : f32 = _S284.x;
        var _S287 : f32 = _S284.y;
        var _S288 : vec2<f32> = vec2<f32>(_S285.x + steps_0[i32(1)][i32(0)].xx_0 * _S286 + steps_0[i32(1)][i32(0)].xy_0 * _S287, _S285.y + steps_0[i32(1)][i32(0)].xy_0 * _S286 + steps_0[i32(1)][i32(0)].yy_0 * _S287);
        flow_px_0[i32(1)][i32(0)] = _S288;
        flows_px_0[i32(1)][i32(0)][_S52] = _S288;
        workgroupBarrier();
        var _S289 : vec2<f32> = _S283 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S288 * vec2<f32>(upward_0[i32(1)][i32(0)]) + flows_px_0[i32(0)][i32(1)][_S51] * vec2<f32>(leftward_0[i32(0)][i32(0)]) + flows_px_0[i32(1)][i32(0)][_S51] * vec2<f32>(upward_0[i32(0)][i32(0)]);
        var _S290 : vec2<f32> = steps_0[i32(0)][i32(0)].pull_0 + flow_px_0[i32(0)][i32(0)] * _S249;
        var _S291 : f32 = _S289.x;
        var _S292 : f32 = _S289.y;
        var _S293 : vec2<f32> = vec2<f32>(_S290.x + steps_0[i32(0)][i32(0)].xx_0 * _S291 + steps_0[i32(0)][i32(0)].xy_0 * _S292, _S290.y + steps_0[i32(0)][i32(0)].xy_0 * _S291 + steps_0[i32(0)][i32(0)].yy_0 * _S292);
        flow_px_0[i32(0)][i32(0)] = _S293;
        flows_px_0[i32(0)][i32(0)][_S51] = _S293;
        var _S294 : vec2<f32> = _S288 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(1)] * vec2<f32>(upward_0[i32(1)][i32(1)]) + flows_px_0[i32(1)][i32(0)][_S247] * vec2<f32>(leftward_0[i32(1)][i32(2)]) + flows_px_0[i32(0)][i32(1)][_S247] * vec2<f32>(upward_0[i32(2)][i32(1)]);
        var _S295 : vec2<f32> = steps_0[i32(1)][i32(1)].pull_0 + flow_px_0[i32(1)][i32(1)] * _S249;
        var _S296 : f32 = _S294.x;
        var _S297 : f32 = _S294.y;
        var _S298 : vec2<f32> = vec2<f32>(_S295.x + steps_0[i32(1)][i32(1)].xx_0 * _S296 + steps_0[i32(1)][i32(1)].xy_0 * _S297, _S295.y + steps_0[i32(1)][i32(1)].xy_0 * _S296 + steps_0[i32(1)][i32(1)].yy_0 * _S297);
        flow_px_0[i32(1)][i32(1)] = _S298;
        flows_px_0[i32(1)][i32(1)][_S247] = _S298;
        workgroupBarrier();
        var _S299 : vec2<f32> = _S293 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S298 * vec2<f32>(upward_0[i32(1)][i32(1)]) + flows_px_0[i32(0)][i32(0)][_S205] * vec2<f32>(leftward_0[i32(0)][i32(2)]) + flows_px_0[i32(1)][i32(1)][_S205] * vec2<f32>(upward_0[i32(0)][i32(1)]);
        var _S300 : vec2<f32> = steps_0[i32(0)][i32(1)].pull_0 + flow_px_0[i32(0)][i32(1)] * _S249;
        var _S301 : f32 = _S299.x;
        var _S302 : f32 = _S299.y;
        var _S303 : vec2<f32> = vec2<f32>(_S300.x + steps_0[i32(0)][i32(1)].xx_0 * _S301 + steps_0[i32(0)][i32(1)].xy_0 * _S302, _S300.y + steps_0[i32(0)][i32(1)].xy_0 * _S301 + steps_0[i32(0)][i32(1)].yy_0 * _S302);
        flow_px_0[i32(0)][i32(1)] = _S303;
        flows_px_0[i32(0)][i32(1)][_S205] = _S303;
        var _S304 : vec2<f32> = _S298 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + flows_px_0[i32(1)][i32(1)][_S52] * vec2<f32>(leftward_0[i32(1)][i32(0)]) + flows_px_0[i32(0)][i32(0)][_S52] * vec2<f32>(upward_0[i32(2)][i32(0)]);
        var _S305 : vec2<f32> = steps_0[i32(1)][i32(0)].pull_0 + flow_px_0[i32(1)][i32(0)] * _S249;
        var _S306 : f32 = _S304.x;
        var _S307 : f32 = _S304.y;
        var _S308 : vec2<f32> = vec2<f32>(_S305.x + steps_0[i32(1)][i32(0)].xx_0 * _S306 + steps_0[i32(1)][i32(0)].xy_0 * _S307, _S305.y + steps_0[i32(1)][i32(0)].xy_0 * _S306 + steps_0[i32(1)][i32(0)].yy_0 * _S307);
        flow_px_0[i32(1)][i32(0)] = _S308;
        flows_px_0[i32(1)][i32(0)][_S52] = _S308;
        var _S309 : bool;
        if((min(_S44, _S45)) < i32(3))
        {
            _S309 = true;
        }
        else
        {
            _S309 = _S44 >= (_S48 - i32(3));
        }
        if(_S309)
        {
            _S309 = true;
        }
        else
        {
            _S309 = _S45 >= (_S49 - i32(3));
        }
        if(_S309)
        {
            break;
        }
        var _S310 : bool = RWRaster_holds_0((_S43), _S54, _S56);
        if(_S310)
        {
            entryPointParams_to_values_values_0[rows_0[i32(2)] + columns_0[i32(2)]] = flow_px_0[i32(0)][i32(0)];
        }
        var _S311 : bool = RWRaster_holds_0((_S43), _S61, _S56);
        if(_S311)
        {
            entryPointParams_to_values_values_0[rows_0[i32(2)] + columns_0[i32(3)]] = flow_px_0[i32(0)][i32(1)];
        }
        var _S312 : bool = RWRaster_holds_0((_S43), _S54, _S63);
        if(_S312)
        {
            entryPointParams_to_values_values_0[rows_0[i32(3)] + columns_0[i32(2)]] = flow_px_0[i32(1)][i32(0)];
        }
        var _S313 : bool = RWRaster_holds_0((_S43), _S61, _S63);
        if(_S313)
        {
            entryPointParams_to_values_values_0[rows_0[i32(3)] + columns_0[i32(3)]] = flow_px_0[i32(1)][i32(1)];
        }
        break;
    }
    return;
}
