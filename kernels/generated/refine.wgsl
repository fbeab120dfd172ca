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

var<workgroup> shared_px_0 : array<array<array<vec2<f32>, i32(864)>, i32(2)>, i32(2)>;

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
    var _S40 : i32 = (i32(local_place.x));
    var _S41 : i32 = (i32(local_place.y));
    var _S42 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S43 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S44 : i32 = (i32(BLOCK_WIDTH));
    var _S45 : i32 = (i32(BLOCK_HEIGHT));
    var _S46 : i32 = _S44 + i32(1);
    var _S47 : i32 = _S41 * _S46 + _S40;
    var _S48 : i32 = (_S41 + i32(1)) * _S46 + _S40;
    var _S49 : i32 = (i32(block_place.x));
    var _S50 : i32 = i32(2) * (_S49 * (_S44 - i32(6)) + _S40) - i32(6);
    var _S51 : i32 = (i32(block_place.y));
    var _S52 : i32 = i32(2) * (_S51 * (_S45 - i32(6)) + _S41) - i32(6);
    var columns_0 : array<i32, i32(6)>;
    var _S53 : i32 = _S42.width_1 - i32(1);
    columns_0[i32(0)] = clamp(_S50 - i32(2), i32(0), _S53);
    var rows_0 : array<i32, i32(6)>;
    var _S54 : i32 = _S43.height_1 - i32(1);
    var _S55 : i32 = clamp(_S52 - i32(2), i32(0), _S54);
    var _S56 : i32 = (i32(block_place.z));
    rows_0[i32(0)] = (_S55 + _S56 * _S43.height_1) * _S42.width_1;
    var _S57 : i32 = _S50 + i32(1);
    var _S58 : i32 = clamp(_S57 - i32(2), i32(0), _S53);
    columns_0[i32(1)] = _S58;
    var _S59 : i32 = _S52 + i32(1);
    var _S60 : i32 = clamp(_S59 - i32(2), i32(0), _S54);
    var _S61 : i32 = (i32(block_place.z));
    var _S62 : i32 = (_S60 + _S61 * _S43.height_1) * _S42.width_1;
    rows_0[i32(1)] = _S62;
    var _S63 : i32 = clamp(_S50 + i32(2) - i32(2), i32(0), _S53);
    columns_0[i32(2)] = _S63;
    var _S64 : i32 = clamp(_S52 + i32(2) - i32(2), i32(0), _S54);
    var _S65 : i32 = (i32(block_place.z));
    var _S66 : i32 = (_S64 + _S65 * _S43.height_1) * _S42.width_1;
    rows_0[i32(2)] = _S66;
    var _S67 : i32 = clamp(_S50 + i32(3) - i32(2), i32(0), _S53);
    columns_0[i32(3)] = _S67;
    var _S68 : i32 = clamp(_S52 + i32(3) - i32(2), i32(0), _S54);
    var _S69 : i32 = (i32(block_place.z));
    var _S70 : i32 = (_S68 + _S69 * _S43.height_1) * _S42.width_1;
    rows_0[i32(3)] = _S70;
    var _S71 : i32 = clamp(_S50 + i32(4) - i32(2), i32(0), _S53);
    columns_0[i32(4)] = _S71;
    var _S72 : i32 = clamp(_S52 + i32(4) - i32(2), i32(0), _S54);
    var _S73 : i32 = (i32(block_place.z));
    var _S74 : i32 = (_S72 + _S73 * _S43.height_1) * _S42.width_1;
    rows_0[i32(4)] = _S74;
    columns_0[i32(5)] = clamp(_S50 + i32(5) - i32(2), i32(0), _S53);
    var _S75 : i32 = clamp(_S52 + i32(5) - i32(2), i32(0), _S54);
    var _S76 : i32 = (i32(block_place.z));
    rows_0[i32(5)] = (_S75 + _S76 * _S43.height_1) * _S42.width_1;
    var currents_px_0 : array<array<vec2<f32>, i32(4)>, i32(4)>;
    var _S77 : i32 = _S62 + _S58;
    var _S78 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S79 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S78.values_0), _S77);
    currents_px_0[i32(0)][i32(0)] = _S79;
    var _S80 : i32 = _S62 + _S63;
    var _S81 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S82 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S81.values_0), _S80);
    currents_px_0[i32(0)][i32(1)] = _S82;
    var _S83 : i32 = _S62 + _S67;
    var _S84 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S85 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S84.values_0), _S83);
    currents_px_0[i32(0)][i32(2)] = _S85;
    var _S86 : i32 = _S62 + _S71;
    var _S87 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S88 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S87.values_0), _S86);
    currents_px_0[i32(0)][i32(3)] = _S88;
    var _S89 : i32 = _S66 + _S58;
    var _S90 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S91 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S90.values_0), _S89);
    currents_px_0[i32(1)][i32(0)] = _S91;
    var _S92 : i32 = _S66 + _S63;
    var _S93 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S94 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S93.values_0), _S92);
    currents_px_0[i32(1)][i32(1)] = _S94;
    var _S95 : i32 = _S66 + _S67;
    var _S96 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S97 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S96.values_0), _S95);
    currents_px_0[i32(1)][i32(2)] = _S97;
    var _S98 : i32 = _S66 + _S71;
    var _S99 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S100 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S99.values_0), _S98);
    currents_px_0[i32(1)][i32(3)] = _S100;
    var _S101 : i32 = _S70 + _S58;
    var _S102 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S103 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S102.values_0), _S101);
    currents_px_0[i32(2)][i32(0)] = _S103;
    var _S104 : i32 = _S70 + _S63;
    var _S105 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S106 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S105.values_0), _S104);
    currents_px_0[i32(2)][i32(1)] = _S106;
    var _S107 : i32 = _S70 + _S67;
    var _S108 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S109 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S108.values_0), _S107);
    currents_px_0[i32(2)][i32(2)] = _S109;
    var _S110 : i32 = _S70 + _S71;
    var _S111 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S112 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S111.values_0), _S110);
    currents_px_0[i32(2)][i32(3)] = _S112;
    var _S113 : i32 = _S74 + _S58;
    var _S114 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S115 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S114.values_0), _S113);
    currents_px_0[i32(3)][i32(0)] = _S115;
    var _S116 : i32 = _S74 + _S63;
    var _S117 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S118 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S117.values_0), _S116);
    currents_px_0[i32(3)][i32(1)] = _S118;
    var _S119 : i32 = _S74 + _S67;
    var _S120 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S121 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S120.values_0), _S119);
    currents_px_0[i32(3)][i32(2)] = _S121;
    var _S122 : i32 = _S74 + _S71;
    var _S123 : Raster_std140_0 = entryPointParams_0.current_0;
    var _S124 : vec2<f32> = Values_operatorx5Bx5D_get_0((_S123.values_0), _S122);
    currents_px_0[i32(3)][i32(3)] = _S124;
    var _S125 : i32 = max(i32(2), i32(0));
    var _S126 : i32 = max(i32(-3), i32(0));
    var _S127 : i32 = _S125 + _S126;
    var warps_0 : array<array<vec2<f32>, i32(6)>, i32(6)>;
    var _S128 : vec2<f32>;
    if((_S127 + _S125 + _S126) <= i32(2))
    {
        var _S129 : i32 = rows_0[i32(0)] + columns_0[i32(0)];
        var _S130 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S131 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S130.values_0), _S129);
        _S128 = _S131;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(0)][i32(0)] = _S128;
    var _S132 : i32 = max(i32(1), i32(0));
    var _S133 : i32 = max(i32(-2), i32(0));
    var _S134 : i32 = _S132 + _S133;
    if((_S134 + _S125 + _S126) <= i32(2))
    {
        var _S135 : i32 = rows_0[i32(0)] + columns_0[i32(1)];
        var _S136 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S137 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S136.values_0), _S135);
        _S128 = _S137;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(0)][i32(1)] = _S128;
    var _S138 : i32 = max(i32(0), i32(0));
    var _S139 : i32 = max(i32(-1), i32(0));
    var _S140 : i32 = _S138 + _S139;
    if((_S140 + _S125 + _S126) <= i32(2))
    {
        var _S141 : i32 = rows_0[i32(0)] + columns_0[i32(2)];
        var _S142 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S143 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S142.values_0), _S141);
        _S128 = _S143;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(0)][i32(2)] = _S128;
    var _S144 : i32 = _S139 + _S138;
    if((_S144 + _S125 + _S126) <= i32(2))
    {
        var _S145 : i32 = rows_0[i32(0)] + columns_0[i32(3)];
        var _S146 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S147 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S146.values_0), _S145);
        _S128 = _S147;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(0)][i32(3)] = _S128;
    var _S148 : i32 = _S133 + _S132;
    if((_S148 + _S125 + _S126) <= i32(2))
    {
        var _S149 : i32 = rows_0[i32(0)] + columns_0[i32(4)];
        var _S150 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S151 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S150.values_0), _S149);
        _S128 = _S151;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(0)][i32(4)] = _S128;
    var _S152 : i32 = _S126 + _S125;
    if((_S152 + _S125 + _S126) <= i32(2))
    {
        var _S153 : i32 = rows_0[i32(0)] + columns_0[i32(5)];
        var _S154 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S155 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S154.values_0), _S153);
        _S128 = _S155;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(0)][i32(5)] = _S128;
    if((_S127 + _S132 + _S133) <= i32(2))
    {
        var _S156 : i32 = rows_0[i32(1)] + columns_0[i32(0)];
        var _S157 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S158 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S157.values_0), _S156);
        _S128 = _S158;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(1)][i32(0)] = _S128;
    if((_S134 + _S132 + _S133) <= i32(2))
    {
        var _S159 : i32 = rows_0[i32(1)] + columns_0[i32(1)];
        var _S160 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S161 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S160.values_0), _S159);
        _S128 = _S161;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(1)][i32(1)] = _S128;
    if((_S140 + _S132 + _S133) <= i32(2))
    {
        var _S162 : i32 = rows_0[i32(1)] + columns_0[i32(2)];
        var _S163 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S164 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S163.values_0), _S162);
        _S128 = _S164;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(1)][i32(2)] = _S128;
    if((_S144 + _S132 + _S133) <= i32(2))
    {
        var _S165 : i32 = rows_0[i32(1)] + columns_0[i32(3)];
        var _S166 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S167 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S166.values_0), _S165);
        _S128 = _S167;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(1)][i32(3)] = _S128;
    if((_S148 + _S132 + _S133) <= i32(2))
    {
        var _S168 : i32 = rows_0[i32(1)] + columns_0[i32(4)];
        var _S169 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S170 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S169.values_0), _S168);
        _S128 = _S170;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(1)][i32(4)] = _S128;
    if((_S152 + _S132 + _S133) <= i32(2))
    {
        var _S171 : i32 = rows_0[i32(1)] + columns_0[i32(5)];
        var _S172 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S173 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S172.values_0), _S171);
        _S128 = _S173;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(1)][i32(5)] = _S128;
    if((_S127 + _S138 + _S139) <= i32(2))
    {
        var _S174 : i32 = rows_0[i32(2)] + columns_0[i32(0)];
        var _S175 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S176 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S175.values_0), _S174);
        _S128 = _S176;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(2)][i32(0)] = _S128;
    if((_S134 + _S138 + _S139) <= i32(2))
    {
        var _S177 : i32 = rows_0[i32(2)] + columns_0[i32(1)];
        var _S178 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S179 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S178.values_0), _S177);
        _S128 = _S179;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(2)][i32(1)] = _S128;
    if((_S140 + _S138 + _S139) <= i32(2))
    {
        var _S180 : i32 = rows_0[i32(2)] + columns_0[i32(2)];
        var _S181 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S182 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S181.values_0), _S180);
        _S128 = _S182;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(2)][i32(2)] = _S128;
    if((_S144 + _S138 + _S139) <= i32(2))
    {
        var _S183 : i32 = rows_0[i32(2)] + columns_0[i32(3)];
        var _S184 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S185 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S184.values_0), _S183);
        _S128 = _S185;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(2)][i32(3)] = _S128;
    if((_S148 + _S138 + _S139) <= i32(2))
    {
        var _S186 : i32 = rows_0[i32(2)] + columns_0[i32(4)];
        var _S187 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S188 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S187.values_0), _S186);
        _S128 = _S188;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(2)][i32(4)] = _S128;
    if((_S152 + _S138 + _S139) <= i32(2))
    {
        var _S189 : i32 = rows_0[i32(2)] + columns_0[i32(5)];
        var _S190 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S191 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S190.values_0), _S189);
        _S128 = _S191;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(2)][i32(5)] = _S128;
    if((_S127 + _S139 + _S138) <= i32(2))
    {
        var _S192 : i32 = rows_0[i32(3)] + columns_0[i32(0)];
        var _S193 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S194 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S193.values_0), _S192);
        _S128 = _S194;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(3)][i32(0)] = _S128;
    if((_S134 + _S139 + _S138) <= i32(2))
    {
        var _S195 : i32 = rows_0[i32(3)] + columns_0[i32(1)];
        var _S196 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S197 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S196.values_0), _S195);
        _S128 = _S197;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(3)][i32(1)] = _S128;
    if((_S140 + _S139 + _S138) <= i32(2))
    {
        var _S198 : i32 = rows_0[i32(3)] + columns_0[i32(2)];
        var _S199 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S200 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S199.values_0), _S198);
        _S128 = _S200;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(3)][i32(2)] = _S128;
    if((_S144 + _S139 + _S138) <= i32(2))
    {
        var _S201 : i32 = rows_0[i32(3)] + columns_0[i32(3)];
        var _S202 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S203 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S202.values_0), _S201);
        _S128 = _S203;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(3)][i32(3)] = _S128;
    if((_S148 + _S139 + _S138) <= i32(2))
    {
        var _S204 : i32 = rows_0[i32(3)] + columns_0[i32(4)];
        var _S205 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S206 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S205.values_0), _S204);
        _S128 = _S206;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(3)][i32(4)] = _S128;
    if((_S152 + _S139 + _S138) <= i32(2))
    {
        var _S207 : i32 = rows_0[i32(3)] + columns_0[i32(5)];
        var _S208 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S209 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S208.values_0), _S207);
        _S128 = _S209;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(3)][i32(5)] = _S128;
    if((_S127 + _S133 + _S132) <= i32(2))
    {
        var _S210 : i32 = rows_0[i32(4)] + columns_0[i32(0)];
        var _S211 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S212 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S211.values_0), _S210);
        _S128 = _S212;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(4)][i32(0)] = _S128;
    if((_S134 + _S133 + _S132) <= i32(2))
    {
        var _S213 : i32 = rows_0[i32(4)] + columns_0[i32(1)];
        var _S214 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S215 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S214.values_0), _S213);
        _S128 = _S215;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(4)][i32(1)] = _S128;
    if((_S140 + _S133 + _S132) <= i32(2))
    {
        var _S216 : i32 = rows_0[i32(4)] + columns_0[i32(2)];
        var _S217 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S218 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S217.values_0), _S216);
        _S128 = _S218;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(4)][i32(2)] = _S128;
    if((_S144 + _S133 + _S132) <= i32(2))
    {
        var _S219 : i32 = rows_0[i32(4)] + columns_0[i32(3)];
        var _S220 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S221 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S220.values_0), _S219);
        _S128 = _S221;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(4)][i32(3)] = _S128;
    if((_S148 + _S133 + _S132) <= i32(2))
    {
        var _S222 : i32 = rows_0[i32(4)] + columns_0[i32(4)];
        var _S223 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S224 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S223.values_0), _S222);
        _S128 = _S224;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(4)][i32(4)] = _S128;
    if((_S152 + _S133 + _S132) <= i32(2))
    {
        var _S225 : i32 = rows_0[i32(4)] + columns_0[i32(5)];
        var _S226 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S227 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S226.values_0), _S225);
        _S128 = _S227;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(4)][i32(5)] = _S128;
    if((_S127 + _S126 + _S125) <= i32(2))
    {
        var _S228 : i32 = rows_0[i32(5)] + columns_0[i32(0)];
        var _S229 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S230 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S229.values_0), _S228);
        _S128 = _S230;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(5)][i32(0)] = _S128;
    if((_S134 + _S126 + _S125) <= i32(2))
    {
        var _S231 : i32 = rows_0[i32(5)] + columns_0[i32(1)];
        var _S232 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S233 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S232.values_0), _S231);
        _S128 = _S233;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(5)][i32(1)] = _S128;
    if((_S140 + _S126 + _S125) <= i32(2))
    {
        var _S234 : i32 = rows_0[i32(5)] + columns_0[i32(2)];
        var _S235 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S236 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S235.values_0), _S234);
        _S128 = _S236;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(5)][i32(2)] = _S128;
    if((_S144 + _S126 + _S125) <= i32(2))
    {
        var _S237 : i32 = rows_0[i32(5)] + columns_0[i32(3)];
        var _S238 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S239 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S238.values_0), _S237);
        _S128 = _S239;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(5)][i32(3)] = _S128;
    if((_S148 + _S126 + _S125) <= i32(2))
    {
        var _S240 : i32 = rows_0[i32(5)] + columns_0[i32(4)];
        var _S241 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S242 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S241.values_0), _S240);
        _S128 = _S242;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(5)][i32(4)] = _S128;
    if((_S152 + _S126 + _S125) <= i32(2))
    {
        var _S243 : i32 = rows_0[i32(5)] + columns_0[i32(5)];
        var _S244 : Raster_std140_0 = entryPointParams_0.warped_0;
        var _S245 : vec2<f32> = Values_operatorx5Bx5D_get_1((_S244.values_0), _S243);
        _S128 = _S245;
    }
    else
    {
        _S128 = vec2<f32>(0.0f);
    }
    warps_0[i32(5)][i32(5)] = _S128;
    var leftward_0 : array<array<f32, i32(3)>, i32(2)>;
    var _S246 : f32 = coupling_0(currents_px_0[i32(1)][i32(0)], currents_px_0[i32(1)][i32(1)], currents_px_0[i32(2)][i32(0)]);
    leftward_0[i32(0)][i32(0)] = _S246 * f32((columns_0[i32(1)]) != (columns_0[i32(2)]));
    var upward_0 : array<array<f32, i32(2)>, i32(3)>;
    var _S247 : f32 = coupling_0(currents_px_0[i32(0)][i32(1)], currents_px_0[i32(0)][i32(2)], currents_px_0[i32(1)][i32(1)]);
    upward_0[i32(0)][i32(0)] = _S247 * f32((rows_0[i32(1)]) != (rows_0[i32(2)]));
    var _S248 : f32 = coupling_0(currents_px_0[i32(1)][i32(1)], currents_px_0[i32(1)][i32(2)], currents_px_0[i32(2)][i32(1)]);
    leftward_0[i32(0)][i32(1)] = _S248 * f32((columns_0[i32(2)]) != (columns_0[i32(3)]));
    var _S249 : f32 = coupling_0(currents_px_0[i32(1)][i32(1)], currents_px_0[i32(1)][i32(2)], currents_px_0[i32(2)][i32(1)]);
    upward_0[i32(1)][i32(0)] = _S249 * f32((rows_0[i32(2)]) != (rows_0[i32(3)]));
    var _S250 : f32 = coupling_0(currents_px_0[i32(1)][i32(2)], currents_px_0[i32(1)][i32(3)], currents_px_0[i32(2)][i32(2)]);
    leftward_0[i32(0)][i32(2)] = _S250 * f32((columns_0[i32(3)]) != (columns_0[i32(4)]));
    var _S251 : f32 = coupling_0(currents_px_0[i32(2)][i32(1)], currents_px_0[i32(2)][i32(2)], currents_px_0[i32(3)][i32(1)]);
    upward_0[i32(2)][i32(0)] = _S251 * f32((rows_0[i32(3)]) != (rows_0[i32(4)]));
    var _S252 : f32 = coupling_0(currents_px_0[i32(2)][i32(0)], currents_px_0[i32(2)][i32(1)], currents_px_0[i32(3)][i32(0)]);
    leftward_0[i32(1)][i32(0)] = _S252 * f32((columns_0[i32(1)]) != (columns_0[i32(2)]));
    var _S253 : f32 = coupling_0(currents_px_0[i32(0)][i32(2)], currents_px_0[i32(0)][i32(3)], currents_px_0[i32(1)][i32(2)]);
    upward_0[i32(0)][i32(1)] = _S253 * f32((rows_0[i32(1)]) != (rows_0[i32(2)]));
    var _S254 : f32 = coupling_0(currents_px_0[i32(2)][i32(1)], currents_px_0[i32(2)][i32(2)], currents_px_0[i32(3)][i32(1)]);
    leftward_0[i32(1)][i32(1)] = _S254 * f32((columns_0[i32(2)]) != (columns_0[i32(3)]));
    var _S255 : f32 = coupling_0(currents_px_0[i32(1)][i32(2)], currents_px_0[i32(1)][i32(3)], currents_px_0[i32(2)][i32(2)]);
    upward_0[i32(1)][i32(1)] = _S255 * f32((rows_0[i32(2)]) != (rows_0[i32(3)]));
    var _S256 : f32 = coupling_0(currents_px_0[i32(2)][i32(2)], currents_px_0[i32(2)][i32(3)], currents_px_0[i32(3)][i32(2)]);
    leftward_0[i32(1)][i32(2)] = _S256 * f32((columns_0[i32(3)]) != (columns_0[i32(4)]));
    var _S257 : f32 = coupling_0(currents_px_0[i32(2)][i32(2)], currents_px_0[i32(2)][i32(3)], currents_px_0[i32(3)][i32(2)]);
    upward_0[i32(2)][i32(1)] = _S257 * f32((rows_0[i32(3)]) != (rows_0[i32(4)]));
    var _S258 : i32 = rows_0[i32(2)] + columns_0[i32(2)];
    var _S259 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S260 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S259.values_0), _S258);
    var _S261 : vec2<f32> = currents_px_0[i32(1)][i32(1)];
    var _S262 : f32 = f32(_S50);
    var _S263 : f32 = _S262 + _S260.x;
    var _S264 : f32 = f32(_S52);
    var _S265 : f32 = _S264 + _S260.y;
    var _S266 : f32 = f32(_S53);
    var _S267 : f32 = f32(_S54);
    var _S268 : bool = (min(min(_S263, _S265), min(_S266 - _S263, _S267 - _S265))) >= -0.5f;
    var _S269 : vec2<f32> = vec2<f32>(0.5f);
    var _S270 : vec2<f32> = (warps_0[i32(2)][i32(3)] - warps_0[i32(2)][i32(1)]) * _S269;
    var _S271 : vec2<f32> = (warps_0[i32(3)][i32(2)] - warps_0[i32(1)][i32(2)]) * _S269;
    var _S272 : Slopes_0;
    _S272.x_0 = _S270.x;
    _S272.y_0 = _S271.x;
    _S272.t_0 = warps_0[i32(2)][i32(2)].y;
    _S272.xt_0 = _S270.y;
    _S272.yt_0 = _S271.y;
    var _S273 : f32 = 2.0f * warps_0[i32(2)][i32(2)].x;
    _S272.xx_2 = (warps_0[i32(2)][i32(0)].x + warps_0[i32(2)][i32(4)].x - _S273) * 0.25f;
    _S272.yy_2 = (warps_0[i32(0)][i32(2)].x + warps_0[i32(4)][i32(2)].x - _S273) * 0.25f;
    _S272.xy_2 = (warps_0[i32(3)][i32(3)].x - warps_0[i32(3)][i32(1)].x - (warps_0[i32(1)][i32(3)].x - warps_0[i32(1)][i32(1)].x)) * 0.25f;
    var _S274 : System_0 = data_terms_0(_S272, _S260, currents_px_0[i32(1)][i32(1)], _S268);
    var _S275 : f32 = leftward_0[i32(0)][i32(0)] + leftward_0[i32(0)][i32(1)] + (upward_0[i32(0)][i32(0)] + upward_0[i32(1)][i32(0)]) + 0.00999999977648258f;
    var _S276 : f32 = _S274.xy_0;
    var _S277 : f32 = ((1.79999995231628418f) / (_S275 * (_S274.xx_0 + _S274.yy_0 + _S275) + max(_S274.xx_0 * _S274.yy_0 - _S276 * _S276, 0.0f)));
    var _S278 : f32 = (_S274.yy_0 + _S275) * _S277;
    var _S279 : f32 = - _S274.xy_0 * _S277;
    var _S280 : f32 = (_S274.xx_0 + _S275) * _S277;
    var _S281 : vec2<f32> = vec2<f32>(0.00999999977648258f);
    var _S282 : vec2<f32> = _S274.pull_0 + currents_px_0[i32(1)][i32(1)] * _S281;
    var steps_0 : array<array<System_0, i32(2)>, i32(2)>;
    var _S283 : f32 = _S282.x;
    var _S284 : f32 = _S282.y;
    steps_0[i32(0)][i32(0)] = System_x24init_0(_S278, _S279, _S280, vec2<f32>(_S278 * _S283 + _S279 * _S284, _S279 * _S283 + _S280 * _S284));
    var flow_px_0 : array<array<vec2<f32>, i32(2)>, i32(2)>;
    flow_px_0[i32(0)][i32(0)] = currents_px_0[i32(1)][i32(1)];
    shared_px_0[i32(0)][i32(0)][_S47] = currents_px_0[i32(1)][i32(1)];
    var _S285 : bool = _S40 == (_S44 - i32(1));
    if(_S285)
    {
        shared_px_0[i32(0)][i32(0)][_S47 + i32(1)] = _S261;
    }
    var _S286 : bool = _S41 == (_S45 - i32(1));
    if(_S286)
    {
        shared_px_0[i32(0)][i32(0)][_S48] = _S261;
    }
    var _S287 : i32 = rows_0[i32(2)] + columns_0[i32(3)];
    var _S288 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S289 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S288.values_0), _S287);
    var _S290 : vec2<f32> = currents_px_0[i32(1)][i32(2)];
    var _S291 : f32 = f32(_S57);
    var _S292 : f32 = _S291 + _S289.x;
    var _S293 : f32 = _S264 + _S289.y;
    var _S294 : bool = (min(min(_S292, _S293), min(_S266 - _S292, _S267 - _S293))) >= -0.5f;
    var _S295 : vec2<f32> = (warps_0[i32(2)][i32(4)] - warps_0[i32(2)][i32(2)]) * _S269;
    var _S296 : vec2<f32> = (warps_0[i32(3)][i32(3)] - warps_0[i32(1)][i32(3)]) * _S269;
    var _S297 : Slopes_0;
    _S297.x_0 = _S295.x;
    _S297.y_0 = _S296.x;
    _S297.t_0 = warps_0[i32(2)][i32(3)].y;
    _S297.xt_0 = _S295.y;
    _S297.yt_0 = _S296.y;
    var _S298 : f32 = 2.0f * warps_0[i32(2)][i32(3)].x;
    _S297.xx_2 = (warps_0[i32(2)][i32(1)].x + warps_0[i32(2)][i32(5)].x - _S298) * 0.25f;
    _S297.yy_2 = (warps_0[i32(0)][i32(3)].x + warps_0[i32(4)][i32(3)].x - _S298) * 0.25f;
    _S297.xy_2 = (warps_0[i32(3)][i32(4)].x - warps_0[i32(3)][i32(2)].x - (warps_0[i32(1)][i32(4)].x - warps_0[i32(1)][i32(2)].x)) * 0.25f;
    var _S299 : System_0 = data_terms_0(_S297, _S289, currents_px_0[i32(1)][i32(2)], _S294);
    var _S300 : f32 = leftward_0[i32(0)][i32(1)] + leftward_0[i32(0)][i32(2)] + (upward_0[i32(0)][i32(1)] + upward_0[i32(1)][i32(1)]) + 0.00999999977648258f;
    var _S301 : f32 = _S299.xy_0;
    var _S302 : f32 = ((1.79999995231628418f) / (_S300 * (_S299.xx_0 + _S299.yy_0 + _S300) + max(_S299.xx_0 * _S299.yy_0 - _S301 * _S301, 0.0f)));
    var _S303 : f32 = (_S299.yy_0 + _S300) * _S302;
    var _S304 : f32 = - _S299.xy_0 * _S302;
    var _S305 : f32 = (_S299.xx_0 + _S300) * _S302;
    var _S306 : vec2<f32> = _S299.pull_0 + currents_px_0[i32(1)][i32(2)] * _S281;
    var _S307 : f32 = _S306.x;
    var _S308 : f32 = _S306.y;
    steps_0[i32(0)][i32(1)] = System_x24init_0(_S303, _S304, _S305, vec2<f32>(_S303 * _S307 + _S304 * _S308, _S304 * _S307 + _S305 * _S308));
    flow_px_0[i32(0)][i32(1)] = currents_px_0[i32(1)][i32(2)];
    var _S309 : i32 = _S47 + i32(1);
    shared_px_0[i32(0)][i32(1)][_S309] = currents_px_0[i32(1)][i32(2)];
    var _S310 : bool = _S40 == i32(0);
    if(_S310)
    {
        shared_px_0[i32(0)][i32(1)][_S309 - i32(1)] = _S290;
    }
    if(_S286)
    {
        shared_px_0[i32(0)][i32(1)][_S48 + i32(1)] = _S290;
    }
    var _S311 : i32 = rows_0[i32(3)] + columns_0[i32(2)];
    var _S312 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S313 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S312.values_0), _S311);
    var _S314 : vec2<f32> = currents_px_0[i32(2)][i32(1)];
    var _S315 : f32 = _S262 + _S313.x;
    var _S316 : f32 = f32(_S59);
    var _S317 : f32 = _S316 + _S313.y;
    var _S318 : bool = (min(min(_S315, _S317), min(_S266 - _S315, _S267 - _S317))) >= -0.5f;
    var _S319 : vec2<f32> = (warps_0[i32(3)][i32(3)] - warps_0[i32(3)][i32(1)]) * _S269;
    var _S320 : vec2<f32> = (warps_0[i32(4)][i32(2)] - warps_0[i32(2)][i32(2)]) * _S269;
    var _S321 : Slopes_0;
    _S321.x_0 = _S319.x;
    _S321.y_0 = _S320.x;
    _S321.t_0 = warps_0[i32(3)][i32(2)].y;
    _S321.xt_0 = _S319.y;
    _S321.yt_0 = _S320.y;
    var _S322 : f32 = 2.0f * warps_0[i32(3)][i32(2)].x;
    _S321.xx_2 = (warps_0[i32(3)][i32(0)].x + warps_0[i32(3)][i32(4)].x - _S322) * 0.25f;
    _S321.yy_2 = (warps_0[i32(1)][i32(2)].x + warps_0[i32(5)][i32(2)].x - _S322) * 0.25f;
    _S321.xy_2 = (warps_0[i32(4)][i32(3)].x - warps_0[i32(4)][i32(1)].x - (warps_0[i32(2)][i32(3)].x - warps_0[i32(2)][i32(1)].x)) * 0.25f;
    var _S323 : System_0 = data_terms_0(_S321, _S313, currents_px_0[i32(2)][i32(1)], _S318);
    var _S324 : f32 = leftward_0[i32(1)][i32(0)] + leftward_0[i32(1)][i32(1)] + (upward_0[i32(1)][i32(0)] + upward_0[i32(2)][i32(0)]) + 0.00999999977648258f;
    var _S325 : f32 = _S323.xy_0;
    var _S326 : f32 = ((1.79999995231628418f) / (_S324 * (_S323.xx_0 + _S323.yy_0 + _S324) + max(_S323.xx_0 * _S323.yy_0 - _S325 * _S325, 0.0f)));
    var _S327 : f32 = (_S323.yy_0 + _S324) * _S326;
    var _S328 : f32 = - _S323.xy_0 * _S326;
    var _S329 : f32 = (_S323.xx_0 + _S324) * _S326;
    var _S330 : vec2<f32> = _S323.pull_0 + currents_px_0[i32(2)][i32(1)] * _S281;
    var _S331 : f32 = _S330.x;
    var _S332 : f32 = _S330.y;
    steps_0[i32(1)][i32(0)] = System_x24init_0(_S327, _S328, _S329, vec2<f32>(_S327 * _S331 + _S328 * _S332, _S328 * _S331 + _S329 * _S332));
    flow_px_0[i32(1)][i32(0)] = currents_px_0[i32(2)][i32(1)];
    shared_px_0[i32(1)][i32(0)][_S48] = currents_px_0[i32(2)][i32(1)];
    if(_S285)
    {
        shared_px_0[i32(1)][i32(0)][_S48 + i32(1)] = _S314;
    }
    var _S333 : bool = _S41 == i32(0);
    if(_S333)
    {
        shared_px_0[i32(1)][i32(0)][_S47] = _S314;
    }
    var _S334 : i32 = rows_0[i32(3)] + columns_0[i32(3)];
    var _S335 : Raster_std140_0 = entryPointParams_0.start_0;
    var _S336 : vec2<f32> = Values_operatorx5Bx5D_get_2((_S335.values_0), _S334);
    var _S337 : vec2<f32> = currents_px_0[i32(2)][i32(2)];
    var _S338 : f32 = _S291 + _S336.x;
    var _S339 : f32 = _S316 + _S336.y;
    var _S340 : bool = (min(min(_S338, _S339), min(_S266 - _S338, _S267 - _S339))) >= -0.5f;
    var _S341 : vec2<f32> = (warps_0[i32(3)][i32(4)] - warps_0[i32(3)][i32(2)]) * _S269;
    var _S342 : vec2<f32> = (warps_0[i32(4)][i32(3)] - warps_0[i32(2)][i32(3)]) * _S269;
    var _S343 : Slopes_0;
    _S343.x_0 = _S341.x;
    _S343.y_0 = _S342.x;
    _S343.t_0 = warps_0[i32(3)][i32(3)].y;
    _S343.xt_0 = _S341.y;
    _S343.yt_0 = _S342.y;
    var _S344 : f32 = 2.0f * warps_0[i32(3)][i32(3)].x;
    _S343.xx_2 = (warps_0[i32(3)][i32(1)].x + warps_0[i32(3)][i32(5)].x - _S344) * 0.25f;
    _S343.yy_2 = (warps_0[i32(1)][i32(3)].x + warps_0[i32(5)][i32(3)].x - _S344) * 0.25f;
    _S343.xy_2 = (warps_0[i32(4)][i32(4)].x - warps_0[i32(4)][i32(2)].x - (warps_0[i32(2)][i32(4)].x - warps_0[i32(2)][i32(2)].x)) * 0.25f;
    var _S345 : System_0 = data_terms_0(_S343, _S336, currents_px_0[i32(2)][i32(2)], _S340);
    var _S346 : f32 = leftward_0[i32(1)][i32(1)] + leftward_0[i32(1)][i32(2)] + (upward_0[i32(1)][i32(1)] + upward_0[i32(2)][i32(1)]) + 0.00999999977648258f;
    var _S347 : f32 = _S345.xy_0;
    var _S348 : f32 = ((1.79999995231628418f) / (_S346 * (_S345.xx_0 + _S345.yy_0 + _S346) + max(_S345.xx_0 * _S345.yy_0 - _S347 * _S347, 0.0f)));
    var _S349 : f32 = (_S345.yy_0 + _S346) * _S348;
    var _S350 : f32 = - _S345.xy_0 * _S348;
    var _S351 : f32 = (_S345.xx_0 + _S346) * _S348;
    var _S352 : vec2<f32> = _S345.pull_0 + currents_px_0[i32(2)][i32(2)] * _S281;
    var _S353 : f32 = _S352.x;
    var _S354 : f32 = _S352.y;
    steps_0[i32(1)][i32(1)] = System_x24init_0(_S349, _S350, _S351, vec2<f32>(_S349 * _S353 + _S350 * _S354, _S350 * _S353 + _S351 * _S354));
    flow_px_0[i32(1)][i32(1)] = currents_px_0[i32(2)][i32(2)];
    var _S355 : i32 = _S48 + i32(1);
    shared_px_0[i32(1)][i32(1)][_S355] = currents_px_0[i32(2)][i32(2)];
    if(_S310)
    {
        shared_px_0[i32(1)][i32(1)][_S355 - i32(1)] = _S337;
    }
    if(_S333)
    {
        shared_px_0[i32(1)][i32(1)][_S309] = _S337;
    }
    workgroupBarrier();
    var _S356 : vec2<f32> = flow_px_0[i32(0)][i32(1)] * vec2<f32>(leftward_0[i32(0)][i32(1)]) + flow_px_0[i32(1)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + shared_px_0[i32(0)][i32(1)][_S47] * vec2<f32>(leftward_0[i32(0)][i32(0)]) + shared_px_0[i32(1)][i32(0)][_S47] * vec2<f32>(upward_0[i32(0)][i32(0)]);
    var _S357 : vec2<f32> = vec2<f32>(-0.79999995231628418f);
    var _S358 : vec2<f32> = steps_0[i32(0)][i32(0)].pull_0 + flow_px_0[i32(0)][i32(0)] * _S357;
    var _S359 : f32 = _S356.x;
    var _S360 : f32 = _S356.y;
    var _S361 : vec2<f32> = vec2<f32>(_S358.x + steps_0[i32(0)][i32(0)].xx_0 * _S359 + steps_0[i32(0)][i32(0)].xy_0 * _S360, _S358.y + steps_0[i32(0)][i32(0)].xy_0 * _S359 + steps_0[i32(0)][i32(0)].yy_0 * _S360);
    flow_px_0[i32(0)][i32(0)] = _S361;
    shared_px_0[i32(0)][i32(0)][_S47] = _S361;
    var _S362 : vec2<f32> = flow_px_0[i32(1)][i32(0)] * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(1)] * vec2<f32>(upward_0[i32(1)][i32(1)]) + shared_px_0[i32(1)][i32(0)][_S355] * vec2<f32>(leftward_0[i32(1)][i32(2)]) + shared_px_0[i32(0)][i32(1)][_S355] * vec2<f32>(upward_0[i32(2)][i32(1)]);
    var _S363 : vec2<f32> = steps_0[i32(1)][i32(1)].pull_0 + flow_px_0[i32(1)][i32(1)] * _S357;
    var _S364 : f32 = _S362.x;
    var _S365 : f32 = _S362.y;
    var _S366 : vec2<f32> = vec2<f32>(_S363.x + steps_0[i32(1)][i32(1)].xx_0 * _S364 + steps_0[i32(1)][i32(1)].xy_0 * _S365, _S363.y + steps_0[i32(1)][i32(1)].xy_0 * _S364 + steps_0[i32(1)][i32(1)].yy_0 * _S365);
    flow_px_0[i32(1)][i32(1)] = _S366;
    shared_px_0[i32(1)][i32(1)][_S355] = _S366;
    workgroupBarrier();
    var _S367 : vec2<f32> = _S361 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S366 * vec2<f32>(upward_0[i32(1)][i32(1)]) + shared_px_0[i32(0)][i32(0)][_S309] * vec2<f32>(leftward_0[i32(0)][i32(2)]) + shared_px_0[i32(1)][i32(1)][_S309] * vec2<f32>(upward_0[i32(0)][i32(1)]);
    var _S368 : vec2<f32> = steps_0[i32(0)][i32(1)].pull_0 + flow_px_0[i32(0)][i32(1)] * _S357;
    var _S369 : f32 = _S367.x;
    var _S370 : f32 = _S367.y;
    var _S371 : vec2<f32> = vec2<f32>(_S368.x + steps_0[i32(0)][i32(1)].xx_0 * _S369 + steps_0[i32(0)][i32(1)].xy_0 * _S370, _S368.y + steps_0[i32(0)][i32(1)].xy_0 * _S369 + steps_0[i32(0)][i32(1)].yy_0 * _S370);
    flow_px_0[i32(0)][i32(1)] = _S371;
    shared_px_0[i32(0)][i32(1)][_S309] = _S371;
    var _S372 : vec2<f32> = _S366 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + shared_px_0[i32(1)][i32(1)][_S48] * vec2<f32>(leftward_0[i32(1)][i32(0)]) + shared_px_0[i32(0)][i32(0)][_S48] * vec2<f32>(upward_0[i32(2)][i32(0)]);
    var _S373 : vec2<f32> = steps_0[i32(1)][i32(0)].pull_0 + flow_px_0[i32(1)][i32(0)] * _S357;
    var _S374 : f32 = _S372.x;
    var _S375 : f32 = _S372.y;
    var _S376 : vec2<f32> = vec2<f32>(_S373.x + steps_0[i32(1)][i32(0)].xx_0 * _S374 + steps_0[i32(1)][i32(0)].xy_0 * _S375, _S373.y + steps_0[i32(1)][i32(0)].xy_0 * _S374 + steps_0[i32(1)][i32(0)].yy_0 * _S375);
    flow_px_0[i32(1)][i32(0)] = _S376;
    shared_px_0[i32(1)][i32(0)][_S48] = _S376;
    workgroupBarrier();
    var _S377 : vec2<f32> = _S371 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S376 * vec2<f32>(upward_0[i32(1)][i32(0)]) + shared_px_0[i32(0)][i32(1)][_S47] * vec2<f32>(leftward_0[i32(0)][i32(0)]) + shared_px_0[i32(1)][i32(0)][_S47] * vec2<f32>(upward_0[i32(0)][i32(0)]);
    var _S378 : vec2<f32> = steps_0[i32(0)][i32(0)].pull_0 + flow_px_0[i32(0)][i32(0)] * _S357;
    var _S379 : f32 = _S377.x;
    var _S380 : f32 = _S377.y;
    var _S381 : vec2<f32> = vec2<f32>(_S378.x + steps_0[i32(0)][i32(0)].xx_0 * _S379 + steps_0[i32(0)][i32(0)].xy_0 * _S380, _S378.y + steps_0[i32(0)][i32(0)].xy_0 * _S379 + steps_0[i32(0)][i32(0)].yy_0 * _S380);
    flow_px_0[i32(0)][i32(0)] = _S381;
    shared_px_0[i32(0)][i32(0)][_S47] = _S381;
    var _S382 : vec2<f32> = _S376 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(1)] * vec2<f32>(upward_0[i32(1)][i32(1)]) + shared_px_0[i32(1)][i32(0)][_S355] * vec2<f32>(leftward_0[i32(1)][i32(2)]) + shared_px_0[i32(0)][i32(1)][_S355] * vec2<f32>(upward_0[i32(2)][i32(1)]);
    var _S383 : vec2<f32> = steps_0[i32(1)][i32(1)].pull_0 + flow_px_0[i32(1)][i32(1)] * _S357;
    var _S384 : f32 = _S382.x;
    var _S385 : f32 = _S382.y;
    var _S386 : vec2<f32> = vec2<f32>(_S383.x + steps_0[i32(1)][i32(1)].xx_0 * _S384 + steps_0[i32(1)][i32(1)].xy_0 * _S385, _S383.y + steps_0[i32(1)][i32(1)].xy_0 * _S384 + steps_0[i32(1)][i32(1)].yy_0 * _S385);
    flow_px_0[i32(1)][i32(1)] = _S386;
    shared_px_0[i32(1)][i32(1)][_S355] = _S386;
    workgroupBarrier();
    var _S387 : vec2<f32> = _S381 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S386 * vec2<f32>(upward_0[i32(1)][i32(1)]) + shared_px_0[i32(0)][i32(0)][_S309] * vec2<f32>(leftward_0[i32(0)][i32(2)]) + shared_px_0[i32(1)][i32(1)][_S309] * vec2<f32>(upward_0[i32(0)][i32(1)]);
    var _S388 : vec2<f32> = steps_0[i32(0)][i32(1)].pull_0 + flow_px_0[i32(0)][i32(1)] * _S357;
    var _S389 : f32 = _S387.x;
    var _S390 : f32 = _S387.y;
    var _S391 : vec2<f32> = vec2<f32>(_S388.x + steps_0[i32(0)][i32(1)].xx_0 * _S389 + steps_0[i32(0)][i32(1)].xy_0 * _S390, _S388.y + steps_0[i32(0)][i32(1)].xy_0 * _S389 + steps_0[i32(0)][i32(1)].yy_0 * _S390);
    flow_px_0[i32(0)][i32(1)] = _S391;
    shared_px_0[i32(0)][i32(1)][_S309] = _S391;
    var _S392 : vec2<f32> = _S386 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + shared_px_0[i32(1)][i32(1)][_S48] * vec2<f32>(leftward_0[i32(1)][i32(0)]) + shared_px_0[i32(0)][i32(0)][_S48] * vec2<f32>(upward_0[i32(2)][i32(0)]);
    var _S393 : vec2<f32> = steps_0[i32(1)][i32(0)].pull_0 + flow_px_0[i32(1)][i32(0)] * _S357;
    var _S394 : f32 = _S392.x;
    var _S395 : f32 = _S392.y;
    var _S396 : vec2<f32> = vec2<f32>(_S393.x + steps_0[i32(1)][i32(0)].xx_0 * _S394 + steps_0[i32(1)][i32(0)].xy_0 * _S395, _S393.y + steps_0[i32(1)][i32(0)].xy_0 * _S394 + steps_0[i32(1)][i32(0)].yy_0 * _S395);
    flow_px_0[i32(1)][i32(0)] = _S396;
    shared_px_0[i32(1)][i32(0)][_S48] = _S396;
    workgroupBarrier();
    var _S397 : vec2<f32> = _S391 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S396 * vec2<f32>(upward_0[i32(1)][i32(0)]) + shared_px_0[i32(0)][i32(1)][_S47] * vec2<f32>(leftward_0[i32(0)][i32(0)]) + shared_px_0[i32(1)][i32(0)][_S47] * vec2<f32>(upward_0[i32(0)][i32(0)]);
    var _S398 : vec2<f32> = steps_0[i32(0)][i32(0)].pull_0 + flow_px_0[i32(0)][i32(0)] * _S357;
    var _S399 : f32 = _S397.x;
    var _S400 : f32 = _S397.y;
    var _S401 : vec2<f32> = vec2<f32>(_S398.x + steps_0[i32(0)][i32(0)].xx_0 * _S399 + steps_0[i32(0)][i32(0)].xy_0 * _S400, _S398.y + steps_0[i32(0)][i32(0)].xy_0 * _S399 + steps_0[i32(0)][i32(0)].yy_0 * _S400);
    flow_px_0[i32(0)][i32(0)] = _S401;
    shared_px_0[i32(0)][i32(0)][_S47] = _S401;
    var _S402 : vec2<f32> = _S396 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(1)] * vec2<f32>(upward_0[i32(1)][i32(1)]) + shared_px_0[i32(1)][i32(0)][_S355] * vec2<f32>(leftward_0[i32(1)][i32(2)]) + shared_px_0[i32(0)][i32(1)][_S355] * vec2<f32>(upward_0[i32(2)][i32(1)]);
    var _S403 : vec2<f32> = steps_0[i32(1)][i32(1)].pull_0 + flow_px_0[i32(1)][i32(1)] * _S357;
    var _S404 : f32 = _S402.x;
    var _S405 : f32 = _S402.y;
    var _S406 : vec2<f32> = vec2<f32>(_S403.x + steps_0[i32(1)][i32(1)].xx_0 * _S404 + steps_0[i32(1)][i32(1)].xy_0 * _S405, _S403.y + steps_0[i32(1)][i32(1)].xy_0 * _S404 + steps_0[i32(1)][i32(1)].yy_0 * _S405);
    flow_px_0[i32(1)][i32(1)] = _S406;
    shared_px_0[i32(1)][i32(1)][_S355] = _S406;
    workgroupBarrier();
    var _S407 : vec2<f32> = _S401 * vec2<f32>(leftward_0[i32(0)][i32(1)]) + _S406 * vec2<f32>(upward_0[i32(1)][i32(1)]) + shared_px_0[i32(0)][i32(0)][_S309] * vec2<f32>(leftward_0[i32(0)][i32(2)]) + shared_px_0[i32(1)][i32(1)][_S309] * vec2<f32>(upward_0[i32(0)][i32(1)]);
    var _S408 : vec2<f32> = steps_0[i32(0)][i32(1)].pull_0 + flow_px_0[i32(0)][i32(1)] * _S357;
    var _S409 : f32 = _S407.x;
    var _S410 : f32 = _S407.y;
    var _S411 : vec2<f32> = vec2<f32>(_S408.x + steps_0[i32(0)][i32(1)].xx_0 * _S409 + steps_0[i32(0)][i32(1)].xy_0 * _S410, _S408.y + steps_0[i32(0)][i32(1)].xy_0 * _S409 + steps_0[i32(0)][i32(1)].yy_0 * _S410);
    flow_px_0[i32(0)][i32(1)] = _S411;
    shared_px_0[i32(0)][i32(1)][_S309] = _S411;
    var _S412 : vec2<f32> = _S406 * vec2<f32>(leftward_0[i32(1)][i32(1)]) + flow_px_0[i32(0)][i32(0)] * vec2<f32>(upward_0[i32(1)][i32(0)]) + shared_px_0[i32(1)][i32(1)][_S48] * vec2<f32>(leftward_0[i32(1)][i32(0)]) + shared_px_0[i32(0)][i32(0)][_S48] * vec2<f32>(upward_0[i32(2)][i32(0)]);
    var _S413 : vec2<f32> = steps_0[i32(1)][i32(0)].pull_0 + flow_px_0[i32(1)][i32(0)] * _S357;
    var _S414 : f32 = _S412.x;
    var _S415 : f32 = _S412.y;
    var _S416 : vec2<f32> = vec2<f32>(_S413.x + steps_0[i32(1)][i32(0)].xx_0 * _S414 + steps_0[i32(1)][i32(0)].xy_0 * _S415, _S413.y + steps_0[i32(1)][i32(0)].xy_0 * _S414 + steps_0[i32(1)][i32(0)].yy_0 * _S415);
    flow_px_0[i32(1)][i32(0)] = _S416;
    shared_px_0[i32(1)][i32(0)][_S48] = _S416;
    var _S417 : bool;
    if((min(_S40, _S41)) < i32(3))
    {
        _S417 = true;
    }
    else
    {
        _S417 = _S40 >= (_S44 - i32(3));
    }
    if(_S417)
    {
        _S417 = true;
    }
    else
    {
        _S417 = _S41 >= (_S45 - i32(3));
    }
    if(_S417)
    {
        return;
    }
    var _S418 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S419 : bool = RWRaster_holds_0((_S418), _S50, _S52);
    if(_S419)
    {
        entryPointParams_to_values_values_0[rows_0[i32(2)] + columns_0[i32(2)]] = flow_px_0[i32(0)][i32(0)];
    }
    var _S420 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S421 : bool = RWRaster_holds_0((_S420), _S57, _S52);
    if(_S421)
    {
        entryPointParams_to_values_values_0[rows_0[i32(2)] + columns_0[i32(3)]] = flow_px_0[i32(0)][i32(1)];
    }
    var _S422 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S423 : bool = RWRaster_holds_0((_S422), _S50, _S59);
    if(_S423)
    {
        entryPointParams_to_values_values_0[rows_0[i32(3)] + columns_0[i32(2)]] = flow_px_0[i32(1)][i32(0)];
    }
    var _S424 : RWRaster_std140_0 = entryPointParams_0.to_0;
    var _S425 : bool = RWRaster_holds_0((_S424), _S57, _S59);
    if(_S425)
    {
        entryPointParams_to_values_values_0[rows_0[i32(3)] + columns_0[i32(3)]] = flow_px_0[i32(1)][i32(1)];
    }
    return;
}
