// lanes: 1
// Generated from kernels/preprocess.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_0 : i32,
    @align(8) height_0 : i32,
    @align(4) pitch_0 : i32,
};

struct Plane_std140_0
{
    @align(16) values_0 : Values_std140_0,
    @align(16) shape_0 : PlaneShape_std140_0,
};

struct Raster_std140_0
{
    @align(16) values_1 : Values_std140_0,
    @align(16) width_1 : i32,
    @align(4) height_1 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Foreground_std140_0
{
    @align(16) luma_0 : Plane_std140_0,
    @align(16) background_0 : Raster_std140_0,
    @align(16) level_0 : f32,
    @align(4) unused_2 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_3 : u32,
};

struct RWPlane_std140_0
{
    @align(16) values_2 : RWValues_std140_0,
    @align(16) shape_1 : PlaneShape_std140_0,
};

struct EntryPointParams_std140_0
{
    @align(16) from_0 : Foreground_std140_0,
    @align(16) rotation_0 : Values_std140_0,
    @align(16) to_0 : RWPlane_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_from_luma_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_from_background_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_rotation_values_0 : array<f32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_to_values_values_0 : array<f32>;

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

struct Rotation_0
{
     middle_x_px_0 : f32,
     middle_y_px_0 : f32,
     xx_0 : f32,
     xy_0 : f32,
     yx_0 : f32,
     yy_0 : f32,
     right_px_0 : f32,
     down_px_0 : f32,
};

fn Rotation_x24init_0( middle_x_px_1 : f32,  middle_y_px_1 : f32,  xx_1 : f32,  xy_1 : f32,  yx_1 : f32,  yy_1 : f32,  right_px_1 : f32,  down_px_1 : f32) -> Rotation_0
{
    var _S9 : Rotation_0;
    _S9.middle_x_px_0 = middle_x_px_1;
    _S9.middle_y_px_0 = middle_y_px_1;
    _S9.xx_0 = xx_1;
    _S9.xy_0 = xy_1;
    _S9.yx_0 = yx_1;
    _S9.yy_0 = yy_1;
    _S9.right_px_0 = right_px_1;
    _S9.down_px_0 = down_px_1;
    return _S9;
}

fn Rotation_middle_px_0( this_0 : Rotation_0) -> vec2<f32>
{
    return vec2<f32>(this_0.middle_x_px_0, this_0.middle_y_px_0);
}

fn inner_0( a_0 : vec2<f32>,  b_0 : vec2<f32>) -> f32
{
    return a_0.x * b_0.x + a_0.y * b_0.y;
}

fn Rotation_map_0( this_1 : Rotation_0,  from_middle_px_0 : vec2<f32>) -> vec2<f32>
{
    return vec2<f32>(inner_0(vec2<f32>(this_1.xx_0, this_1.xy_0), from_middle_px_0) + this_1.right_px_0, inner_0(vec2<f32>(this_1.yx_0, this_1.yy_0), from_middle_px_0) + this_1.down_px_0);
}

fn PlaneShape_index_0( this_2 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_2.origin_0 + y_0 * this_2.pitch_0 + x_0;
}

fn Values_operatorx5Bx5D_get_0( _S10 : Values_std140_0,  _S11 : i32) -> f32
{
    return entryPointParams_rotation_values_0[_S11];
}

fn Values_operatorx5Bx5D_get_1( _S12 : Values_std140_0,  _S13 : i32) -> f32
{
    return entryPointParams_from_luma_values_values_0[_S13];
}

fn Plane_at_0( _S14 : Plane_std140_0,  _S15 : i32,  _S16 : i32) -> f32
{
    var _S17 : PlaneShape_std140_0 = _S14.shape_0;
    var _S18 : i32 = PlaneShape_index_0((_S17), _S15, _S16);
    var _S19 : Values_std140_0 = _S14.values_0;
    var _S20 : f32 = Values_operatorx5Bx5D_get_1((_S19), _S18);
    return _S20;
}

fn Raster_is_there_0( _S21 : Raster_std140_0) -> bool
{
    return (_S21.width_1) > i32(0);
}

fn Raster_index_0( _S22 : Raster_std140_0,  _S23 : i32,  _S24 : i32) -> i32
{
    return _S22.first_0 + _S24 * _S22.width_1 + _S23;
}

fn Values_operatorx5Bx5D_get_2( _S25 : Values_std140_0,  _S26 : i32) -> f32
{
    return entryPointParams_from_background_values_values_0[_S26];
}

fn Raster_at_0( _S27 : Raster_std140_0,  _S28 : i32,  _S29 : i32) -> f32
{
    var _S30 : i32 = Raster_index_0((_S27), _S28, _S29);
    var _S31 : Values_std140_0 = _S27.values_1;
    var _S32 : f32 = Values_operatorx5Bx5D_get_2((_S31), _S30);
    return _S32;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S33 : i32 = thread_x_0();
    var _S34 : i32 = thread_y_0();
    if(!(all((vec2<u32>(u32(_S33), u32(_S34)) < vec2<u32>(u32(entryPointParams_0.from_0.luma_0.shape_0.width_0), u32(entryPointParams_0.from_0.luma_0.shape_0.height_0))))))
    {
        return;
    }
    var _S35 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S36 : f32 = Values_operatorx5Bx5D_get_0((_S35), i32(0));
    var _S37 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S38 : f32 = Values_operatorx5Bx5D_get_0((_S37), i32(1));
    var _S39 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S40 : f32 = Values_operatorx5Bx5D_get_0((_S39), i32(2));
    var _S41 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S42 : f32 = Values_operatorx5Bx5D_get_0((_S41), i32(3));
    var _S43 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S44 : f32 = Values_operatorx5Bx5D_get_0((_S43), i32(4));
    var _S45 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S46 : f32 = Values_operatorx5Bx5D_get_0((_S45), i32(5));
    var _S47 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S48 : f32 = Values_operatorx5Bx5D_get_0((_S47), i32(6));
    var _S49 : Values_std140_0 = entryPointParams_0.rotation_0;
    var _S50 : f32 = Values_operatorx5Bx5D_get_0((_S49), i32(7));
    var _S51 : Rotation_0 = Rotation_x24init_0(_S36, _S38, _S40, _S42, _S44, _S46, _S48, _S50);
    var _S52 : vec2<f32> = Rotation_middle_px_0(_S51);
    var _S53 : vec2<f32> = Rotation_map_0(_S51, vec2<f32>(f32(_S33), f32(_S34)) - _S52) + _S52;
    var _S54 : vec2<f32> = floor(_S53);
    var _S55 : vec2<i32> = vec2<i32>(_S54) - vec2<i32>(i32(2));
    var _S56 : vec2<f32> = _S53 - _S54;
    var across_0 : array<f32, i32(6)>;
    var _S57 : f32 = _S56.x;
    var _S58 : f32 = _S57 + 1.0f;
    var _S59 : f32 = _S57 + -1.0f;
    var _S60 : f32 = _S57 + -2.0f;
    var _S61 : f32 = _S57 + -3.0f;
    var weight_0 : f32 = _S58 * -1.0f * (_S57 * -0.5f) * (_S59 * -0.3333333432674408f) * (_S60 * -0.25f) * (_S61 * -0.20000000298023224f);
    across_0[i32(0)] = weight_0;
    var _S62 : f32 = _S57 + 2.0f;
    across_0[i32(1)] = _S62 * (_S57 * -1.0f) * (_S59 * -0.5f) * (_S60 * -0.3333333432674408f) * (_S61 * -0.25f);
    across_0[i32(2)] = _S62 * 0.5f * _S58 * (_S59 * -1.0f) * (_S60 * -0.5f) * (_S61 * -0.3333333432674408f);
    across_0[i32(3)] = _S62 * 0.3333333432674408f * (_S58 * 0.5f) * _S57 * (_S60 * -1.0f) * (_S61 * -0.5f);
    across_0[i32(4)] = _S62 * 0.25f * (_S58 * 0.3333333432674408f) * (_S57 * 0.5f) * _S59 * (_S61 * -1.0f);
    across_0[i32(5)] = _S62 * 0.20000000298023224f * (_S58 * 0.25f) * (_S57 * 0.3333333432674408f) * (_S59 * 0.5f) * _S60;
    var _S63 : i32 = _S55.x;
    var _S64 : i32 = _S55.y;
    var _S65 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S66 : i32 = clamp(_S63, i32(0), _S65.luma_0.shape_0.width_0 - i32(1));
    var _S67 : i32 = clamp(_S64, i32(0), _S65.luma_0.shape_0.height_0 - i32(1));
    var _S68 : f32 = Plane_at_0((_S65.luma_0), _S66, _S67);
    var _S69 : bool = Raster_is_there_0((_S65.background_0));
    var value_0 : f32;
    if(_S69)
    {
        var _S70 : f32 = Raster_at_0((_S65.background_0), _S66, _S67);
        value_0 = _S68 - _S70 + _S65.level_0;
    }
    else
    {
        value_0 = _S68;
    }
    var _S71 : f32 = weight_0 * value_0;
    var _S72 : f32 = across_0[i32(1)];
    var _S73 : i32 = _S63 + i32(1);
    var _S74 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S75 : i32 = clamp(_S73, i32(0), _S74.luma_0.shape_0.width_0 - i32(1));
    var _S76 : i32 = clamp(_S64, i32(0), _S74.luma_0.shape_0.height_0 - i32(1));
    var _S77 : f32 = Plane_at_0((_S74.luma_0), _S75, _S76);
    var _S78 : bool = Raster_is_there_0((_S74.background_0));
    if(_S78)
    {
        var _S79 : f32 = Raster_at_0((_S74.background_0), _S75, _S76);
        value_0 = _S77 - _S79 + _S74.level_0;
    }
    else
    {
        value_0 = _S77;
    }
    var in_row_0 : f32 = _S71 + _S72 * value_0;
    var _S80 : f32 = across_0[i32(2)];
    var _S81 : i32 = _S63 + i32(2);
    var _S82 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S83 : i32 = clamp(_S81, i32(0), _S82.luma_0.shape_0.width_0 - i32(1));
    var _S84 : i32 = clamp(_S64, i32(0), _S82.luma_0.shape_0.height_0 - i32(1));
    var _S85 : f32 = Plane_at_0((_S82.luma_0), _S83, _S84);
    var _S86 : bool = Raster_is_there_0((_S82.background_0));
    if(_S86)
    {
        var _S87 : f32 = Raster_at_0((_S82.background_0), _S83, _S84);
        value_0 = _S85 - _S87 + _S82.level_0;
    }
    else
    {
        value_0 = _S85;
    }
    var in_row_1 : f32 = in_row_0 + _S80 * value_0;
    var _S88 : f32 = across_0[i32(3)];
    var _S89 : i32 = _S63 + i32(3);
    var _S90 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S91 : i32 = clamp(_S89, i32(0), _S90.luma_0.shape_0.width_0 - i32(1));
    var _S92 : i32 = clamp(_S64, i32(0), _S90.luma_0.shape_0.height_0 - i32(1));
    var _S93 : f32 = Plane_at_0((_S90.luma_0), _S91, _S92);
    var _S94 : bool = Raster_is_there_0((_S90.background_0));
    if(_S94)
    {
        var _S95 : f32 = Raster_at_0((_S90.background_0), _S91, _S92);
        value_0 = _S93 - _S95 + _S90.level_0;
    }
    else
    {
        value_0 = _S93;
    }
    var in_row_2 : f32 = in_row_1 + _S88 * value_0;
    var _S96 : f32 = across_0[i32(4)];
    var _S97 : i32 = _S63 + i32(4);
    var _S98 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S99 : i32 = clamp(_S97, i32(0), _S98.luma_0.shape_0.width_0 - i32(1));
    var _S100 : i32 = clamp(_S64, i32(0), _S98.luma_0.shape_0.height_0 - i32(1));
    var _S101 : f32 = Plane_at_0((_S98.luma_0), _S99, _S100);
    var _S102 : bool = Raster_is_there_0((_S98.background_0));
    if(_S102)
    {
        var _S103 : f32 = Raster_at_0((_S98.background_0), _S99, _S100);
        value_0 = _S101 - _S103 + _S98.level_0;
    }
    else
    {
        value_0 = _S101;
    }
    var in_row_3 : f32 = in_row_2 + _S96 * value_0;
    var _S104 : f32 = across_0[i32(5)];
    var _S105 : i32 = _S63 + i32(5);
    var _S106 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S107 : i32 = clamp(_S105, i32(0), _S106.luma_0.shape_0.width_0 - i32(1));
    var _S108 : i32 = clamp(_S64, i32(0), _S106.luma_0.shape_0.height_0 - i32(1));
    var _S109 : f32 = Plane_at_0((_S106.luma_0), _S107, _S108);
    var _S110 : bool = Raster_is_there_0((_S106.background_0));
    if(_S110)
    {
        var _S111 : f32 = Raster_at_0((_S106.background_0), _S107, _S108);
        value_0 = _S109 - _S111 + _S106.level_0;
    }
    else
    {
        value_0 = _S109;
    }
    var _S112 : f32 = _S56.y;
    var _S113 : f32 = _S112 + 1.0f;
    var _S114 : f32 = _S112 + -1.0f;
    var _S115 : f32 = _S112 + -2.0f;
    var _S116 : f32 = _S112 + -3.0f;
    var _S117 : f32 = _S113 * -1.0f * (_S112 * -0.5f) * (_S114 * -0.3333333432674408f) * (_S115 * -0.25f) * (_S116 * -0.20000000298023224f) * (in_row_3 + _S104 * value_0);
    var _S118 : f32 = across_0[i32(0)];
    var _S119 : i32 = _S64 + i32(1);
    var _S120 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S121 : i32 = clamp(_S63, i32(0), _S120.luma_0.shape_0.width_0 - i32(1));
    var _S122 : i32 = clamp(_S119, i32(0), _S120.luma_0.shape_0.height_0 - i32(1));
    var _S123 : f32 = Plane_at_0((_S120.luma_0), _S121, _S122);
    var _S124 : bool = Raster_is_there_0((_S120.background_0));
    if(_S124)
    {
        var _S125 : f32 = Raster_at_0((_S120.background_0), _S121, _S122);
        value_0 = _S123 - _S125 + _S120.level_0;
    }
    else
    {
        value_0 = _S123;
    }
    var _S126 : f32 = _S118 * value_0;
    var _S127 : f32 = across_0[i32(1)];
    var _S128 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S129 : i32 = clamp(_S73, i32(0), _S128.luma_0.shape_0.width_0 - i32(1));
    var _S130 : i32 = clamp(_S119, i32(0), _S128.luma_0.shape_0.height_0 - i32(1));
    var _S131 : f32 = Plane_at_0((_S128.luma_0), _S129, _S130);
    var _S132 : bool = Raster_is_there_0((_S128.background_0));
    if(_S132)
    {
        var _S133 : f32 = Raster_at_0((_S128.background_0), _S129, _S130);
        value_0 = _S131 - _S133 + _S128.level_0;
    }
    else
    {
        value_0 = _S131;
    }
    var in_row_4 : f32 = _S126 + _S127 * value_0;
    var _S134 : f32 = across_0[i32(2)];
    var _S135 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S136 : i32 = clamp(_S81, i32(0), _S135.luma_0.shape_0.width_0 - i32(1));
    var _S137 : i32 = clamp(_S119, i32(0), _S135.luma_0.shape_0.height_0 - i32(1));
    var _S138 : f32 = Plane_at_0((_S135.luma_0), _S136, _S137);
    var _S139 : bool = Raster_is_there_0((_S135.background_0));
    if(_S139)
    {
        var _S140 : f32 = Raster_at_0((_S135.background_0), _S136, _S137);
        value_0 = _S138 - _S140 + _S135.level_0;
    }
    else
    {
        value_0 = _S138;
    }
    var in_row_5 : f32 = in_row_4 + _S134 * value_0;
    var _S141 : f32 = across_0[i32(3)];
    var _S142 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S143 : i32 = clamp(_S89, i32(0), _S142.luma_0.shape_0.width_0 - i32(1));
    var _S144 : i32 = clamp(_S119, i32(0), _S142.luma_0.shape_0.height_0 - i32(1));
    var _S145 : f32 = Plane_at_0((_S142.luma_0), _S143, _S144);
    var _S146 : bool = Raster_is_there_0((_S142.background_0));
    if(_S146)
    {
        var _S147 : f32 = Raster_at_0((_S142.background_0), _S143, _S144);
        value_0 = _S145 - _S147 + _S142.level_0;
    }
    else
    {
        value_0 = _S145;
    }
    var in_row_6 : f32 = in_row_5 + _S141 * value_0;
    var _S148 : f32 = across_0[i32(4)];
    var _S149 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S150 : i32 = clamp(_S97, i32(0), _S149.luma_0.shape_0.width_0 - i32(1));
    var _S151 : i32 = clamp(_S119, i32(0), _S149.luma_0.shape_0.height_0 - i32(1));
    var _S152 : f32 = Plane_at_0((_S149.luma_0), _S150, _S151);
    var _S153 : bool = Raster_is_there_0((_S149.background_0));
    if(_S153)
    {
        var _S154 : f32 = Raster_at_0((_S149.background_0), _S150, _S151);
        value_0 = _S152 - _S154 + _S149.level_0;
    }
    else
    {
        value_0 = _S152;
    }
    var in_row_7 : f32 = in_row_6 + _S148 * value_0;
    var _S155 : f32 = across_0[i32(5)];
    var _S156 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S157 : i32 = clamp(_S105, i32(0), _S156.luma_0.shape_0.width_0 - i32(1));
    var _S158 : i32 = clamp(_S119, i32(0), _S156.luma_0.shape_0.height_0 - i32(1));
    var _S159 : f32 = Plane_at_0((_S156.luma_0), _S157, _S158);
    var _S160 : bool = Raster_is_there_0((_S156.background_0));
    if(_S160)
    {
        var _S161 : f32 = Raster_at_0((_S156.background_0), _S157, _S158);
        value_0 = _S159 - _S161 + _S156.level_0;
    }
    else
    {
        value_0 = _S159;
    }
    var _S162 : f32 = _S112 + 2.0f;
    var sum_0 : f32 = _S117 + _S162 * (_S112 * -1.0f) * (_S114 * -0.5f) * (_S115 * -0.3333333432674408f) * (_S116 * -0.25f) * (in_row_7 + _S155 * value_0);
    var _S163 : f32 = across_0[i32(0)];
    var _S164 : i32 = _S64 + i32(2);
    var _S165 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S166 : i32 = clamp(_S63, i32(0), _S165.luma_0.shape_0.width_0 - i32(1));
    var _S167 : i32 = clamp(_S164, i32(0), _S165.luma_0.shape_0.height_0 - i32(1));
    var _S168 : f32 = Plane_at_0((_S165.luma_0), _S166, _S167);
    var _S169 : bool = Raster_is_there_0((_S165.background_0));
    if(_S169)
    {
        var _S170 : f32 = Raster_at_0((_S165.background_0), _S166, _S167);
        value_0 = _S168 - _S170 + _S165.level_0;
    }
    else
    {
        value_0 = _S168;
    }
    var _S171 : f32 = _S163 * value_0;
    var _S172 : f32 = across_0[i32(1)];
    var _S173 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S174 : i32 = clamp(_S73, i32(0), _S173.luma_0.shape_0.width_0 - i32(1));
    var _S175 : i32 = clamp(_S164, i32(0), _S173.luma_0.shape_0.height_0 - i32(1));
    var _S176 : f32 = Plane_at_0((_S173.luma_0), _S174, _S175);
    var _S177 : bool = Raster_is_there_0((_S173.background_0));
    if(_S177)
    {
        var _S178 : f32 = Raster_at_0((_S173.background_0), _S174, _S175);
        value_0 = _S176 - _S178 + _S173.level_0;
    }
    else
    {
        value_0 = _S176;
    }
    var in_row_8 : f32 = _S171 + _S172 * value_0;
    var _S179 : f32 = across_0[i32(2)];
    var _S180 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S181 : i32 = clamp(_S81, i32(0), _S180.luma_0.shape_0.width_0 - i32(1));
    var _S182 : i32 = clamp(_S164, i32(0), _S180.luma_0.shape_0.height_0 - i32(1));
    var _S183 : f32 = Plane_at_0((_S180.luma_0), _S181, _S182);
    var _S184 : bool = Raster_is_there_0((_S180.background_0));
    if(_S184)
    {
        var _S185 : f32 = Raster_at_0((_S180.background_0), _S181, _S182);
        value_0 = _S183 - _S185 + _S180.level_0;
    }
    else
    {
        value_0 = _S183;
    }
    var in_row_9 : f32 = in_row_8 + _S179 * value_0;
    var _S186 : f32 = across_0[i32(3)];
    var _S187 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S188 : i32 = clamp(_S89, i32(0), _S187.luma_0.shape_0.width_0 - i32(1));
    var _S189 : i32 = clamp(_S164, i32(0), _S187.luma_0.shape_0.height_0 - i32(1));
    var _S190 : f32 = Plane_at_0((_S187.luma_0), _S188, _S189);
    var _S191 : bool = Raster_is_there_0((_S187.background_0));
    if(_S191)
    {
        var _S192 : f32 = Raster_at_0((_S187.background_0), _S188, _S189);
        value_0 = _S190 - _S192 + _S187.level_0;
    }
    else
    {
        value_0 = _S190;
    }
    var in_row_10 : f32 = in_row_9 + _S186 * value_0;
    var _S193 : f32 = across_0[i32(4)];
    var _S194 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S195 : i32 = clamp(_S97, i32(0), _S194.luma_0.shape_0.width_0 - i32(1));
    var _S196 : i32 = clamp(_S164, i32(0), _S194.luma_0.shape_0.height_0 - i32(1));
    var _S197 : f32 = Plane_at_0((_S194.luma_0), _S195, _S196);
    var _S198 : bool = Raster_is_there_0((_S194.background_0));
    if(_S198)
    {
        var _S199 : f32 = Raster_at_0((_S194.background_0), _S195, _S196);
        value_0 = _S197 - _S199 + _S194.level_0;
    }
    else
    {
        value_0 = _S197;
    }
    var in_row_11 : f32 = in_row_10 + _S193 * value_0;
    var _S200 : f32 = across_0[i32(5)];
    var _S201 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S202 : i32 = clamp(_S105, i32(0), _S201.luma_0.shape_0.width_0 - i32(1));
    var _S203 : i32 = clamp(_S164, i32(0), _S201.luma_0.shape_0.height_0 - i32(1));
    var _S204 : f32 = Plane_at_0((_S201.luma_0), _S202, _S203);
    var _S205 : bool = Raster_is_there_0((_S201.background_0));
    if(_S205)
    {
        var _S206 : f32 = Raster_at_0((_S201.background_0), _S202, _S203);
        value_0 = _S204 - _S206 + _S201.level_0;
    }
    else
    {
        value_0 = _S204;
    }
    var sum_1 : f32 = sum_0 + _S162 * 0.5f * _S113 * (_S114 * -1.0f) * (_S115 * -0.5f) * (_S116 * -0.3333333432674408f) * (in_row_11 + _S200 * value_0);
    var _S207 : f32 = across_0[i32(0)];
    var _S208 : i32 = _S64 + i32(3);
    var _S209 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S210 : i32 = clamp(_S63, i32(0), _S209.luma_0.shape_0.width_0 - i32(1));
    var _S211 : i32 = clamp(_S208, i32(0), _S209.luma_0.shape_0.height_0 - i32(1));
    var _S212 : f32 = Plane_at_0((_S209.luma_0), _S210, _S211);
    var _S213 : bool = Raster_is_there_0((_S209.background_0));
    if(_S213)
    {
        var _S214 : f32 = Raster_at_0((_S209.background_0), _S210, _S211);
        value_0 = _S212 - _S214 + _S209.level_0;
    }
    else
    {
        value_0 = _S212;
    }
    var _S215 : f32 = _S207 * value_0;
    var _S216 : f32 = across_0[i32(1)];
    var _S217 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S218 : i32 = clamp(_S73, i32(0), _S217.luma_0.shape_0.width_0 - i32(1));
    var _S219 : i32 = clamp(_S208, i32(0), _S217.luma_0.shape_0.height_0 - i32(1));
    var _S220 : f32 = Plane_at_0((_S217.luma_0), _S218, _S219);
    var _S221 : bool = Raster_is_there_0((_S217.background_0));
    if(_S221)
    {
        var _S222 : f32 = Raster_at_0((_S217.background_0), _S218, _S219);
        value_0 = _S220 - _S222 + _S217.level_0;
    }
    else
    {
        value_0 = _S220;
    }
    var in_row_12 : f32 = _S215 + _S216 * value_0;
    var _S223 : f32 = across_0[i32(2)];
    var _S224 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S225 : i32 = clamp(_S81, i32(0), _S224.luma_0.shape_0.width_0 - i32(1));
    var _S226 : i32 = clamp(_S208, i32(0), _S224.luma_0.shape_0.height_0 - i32(1));
    var _S227 : f32 = Plane_at_0((_S224.luma_0), _S225, _S226);
    var _S228 : bool = Raster_is_there_0((_S224.background_0));
    if(_S228)
    {
        var _S229 : f32 = Raster_at_0((_S224.background_0), _S225, _S226);
        value_0 = _S227 - _S229 + _S224.level_0;
    }
    else
    {
        value_0 = _S227;
    }
    var in_row_13 : f32 = in_row_12 + _S223 * value_0;
    var _S230 : f32 = across_0[i32(3)];
    var _S231 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S232 : i32 = clamp(_S89, i32(0), _S231.luma_0.shape_0.width_0 - i32(1));
    var _S233 : i32 = clamp(_S208, i32(0), _S231.luma_0.shape_0.height_0 - i32(1));
    var _S234 : f32 = Plane_at_0((_S231.luma_0), _S232, _S233);
    var _S235 : bool = Raster_is_there_0((_S231.background_0));
    if(_S235)
    {
        var _S236 : f32 = Raster_at_0((_S231.background_0), _S232, _S233);
        value_0 = _S234 - _S236 + _S231.level_0;
    }
    else
    {
        value_0 = _S234;
    }
    var in_row_14 : f32 = in_row_13 + _S230 * value_0;
    var _S237 : f32 = across_0[i32(4)];
    var _S238 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S239 : i32 = clamp(_S97, i32(0), _S238.luma_0.shape_0.width_0 - i32(1));
    var _S240 : i32 = clamp(_S208, i32(0), _S238.luma_0.shape_0.height_0 - i32(1));
    var _S241 : f32 = Plane_at_0((_S238.luma_0), _S239, _S240);
    var _S242 : bool = Raster_is_there_0((_S238.background_0));
    if(_S242)
    {
        var _S243 : f32 = Raster_at_0((_S238.background_0), _S239, _S240);
        value_0 = _S241 - _S243 + _S238.level_0;
    }
    else
    {
        value_0 = _S241;
    }
    var in_row_15 : f32 = in_row_14 + _S237 * value_0;
    var _S244 : f32 = across_0[i32(5)];
    var _S245 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S246 : i32 = clamp(_S105, i32(0), _S245.luma_0.shape_0.width_0 - i32(1));
    var _S247 : i32 = clamp(_S208, i32(0), _S245.luma_0.shape_0.height_0 - i32(1));
    var _S248 : f32 = Plane_at_0((_S245.luma_0), _S246, _S247);
    var _S249 : bool = Raster_is_there_0((_S245.background_0));
    if(_S249)
    {
        var _S250 : f32 = Raster_at_0((_S245.background_0), _S246, _S247);
        value_0 = _S248 - _S250 + _S245.level_0;
    }
    else
    {
        value_0 = _S248;
    }
    var sum_2 : f32 = sum_1 + _S162 * 0.3333333432674408f * (_S113 * 0.5f) * _S112 * (_S115 * -1.0f) * (_S116 * -0.5f) * (in_row_15 + _S244 * value_0);
    var _S251 : f32 = across_0[i32(0)];
    var _S252 : i32 = _S64 + i32(4);
    var _S253 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S254 : i32 = clamp(_S63, i32(0), _S253.luma_0.shape_0.width_0 - i32(1));
    var _S255 : i32 = clamp(_S252, i32(0), _S253.luma_0.shape_0.height_0 - i32(1));
    var _S256 : f32 = Plane_at_0((_S253.luma_0), _S254, _S255);
    var _S257 : bool = Raster_is_there_0((_S253.background_0));
    if(_S257)
    {
        var _S258 : f32 = Raster_at_0((_S253.background_0), _S254, _S255);
        value_0 = _S256 - _S258 + _S253.level_0;
    }
    else
    {
        value_0 = _S256;
    }
    var _S259 : f32 = _S251 * value_0;
    var _S260 : f32 = across_0[i32(1)];
    var _S261 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S262 : i32 = clamp(_S73, i32(0), _S261.luma_0.shape_0.width_0 - i32(1));
    var _S263 : i32 = clamp(_S252, i32(0), _S261.luma_0.shape_0.height_0 - i32(1));
    var _S264 : f32 = Plane_at_0((_S261.luma_0), _S262, _S263);
    var _S265 : bool = Raster_is_there_0((_S261.background_0));
    if(_S265)
    {
        var _S266 : f32 = Raster_at_0((_S261.background_0), _S262, _S263);
        value_0 = _S264 - _S266 + _S261.level_0;
    }
    else
    {
        value_0 = _S264;
    }
    var in_row_16 : f32 = _S259 + _S260 * value_0;
    var _S267 : f32 = across_0[i32(2)];
    var _S268 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S269 : i32 = clamp(_S81, i32(0), _S268.luma_0.shape_0.width_0 - i32(1));
    var _S270 : i32 = clamp(_S252, i32(0), _S268.luma_0.shape_0.height_0 - i32(1));
    var _S271 : f32 = Plane_at_0((_S268.luma_0), _S269, _S270);
    var _S272 : bool = Raster_is_there_0((_S268.background_0));
    if(_S272)
    {
        var _S273 : f32 = Raster_at_0((_S268.background_0), _S269, _S270);
        value_0 = _S271 - _S273 + _S268.level_0;
    }
    else
    {
        value_0 = _S271;
    }
    var in_row_17 : f32 = in_row_16 + _S267 * value_0;
    var _S274 : f32 = across_0[i32(3)];
    var _S275 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S276 : i32 = clamp(_S89, i32(0), _S275.luma_0.shape_0.width_0 - i32(1));
    var _S277 : i32 = clamp(_S252, i32(0), _S275.luma_0.shape_0.height_0 - i32(1));
    var _S278 : f32 = Plane_at_0((_S275.luma_0), _S276, _S277);
    var _S279 : bool = Raster_is_there_0((_S275.background_0));
    if(_S279)
    {
        var _S280 : f32 = Raster_at_0((_S275.background_0), _S276, _S277);
        value_0 = _S278 - _S280 + _S275.level_0;
    }
    else
    {
        value_0 = _S278;
    }
    var in_row_18 : f32 = in_row_17 + _S274 * value_0;
    var _S281 : f32 = across_0[i32(4)];
    var _S282 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S283 : i32 = clamp(_S97, i32(0), _S282.luma_0.shape_0.width_0 - i32(1));
    var _S284 : i32 = clamp(_S252, i32(0), _S282.luma_0.shape_0.height_0 - i32(1));
    var _S285 : f32 = Plane_at_0((_S282.luma_0), _S283, _S284);
    var _S286 : bool = Raster_is_there_0((_S282.background_0));
    if(_S286)
    {
        var _S287 : f32 = Raster_at_0((_S282.background_0), _S283, _S284);
        value_0 = _S285 - _S287 + _S282.level_0;
    }
    else
    {
        value_0 = _S285;
    }
    var in_row_19 : f32 = in_row_18 + _S281 * value_0;
    var _S288 : f32 = across_0[i32(5)];
    var _S289 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S290 : i32 = clamp(_S105, i32(0), _S289.luma_0.shape_0.width_0 - i32(1));
    var _S291 : i32 = clamp(_S252, i32(0), _S289.luma_0.shape_0.height_0 - i32(1));
    var _S292 : f32 = Plane_at_0((_S289.luma_0), _S290, _S291);
    var _S293 : bool = Raster_is_there_0((_S289.background_0));
    if(_S293)
    {
        var _S294 : f32 = Raster_at_0((_S289.background_0), _S290, _S291);
        value_0 = _S292 - _S294 + _S289.level_0;
    }
    else
    {
        value_0 = _S292;
    }
    var sum_3 : f32 = sum_2 + _S162 * 0.25f * (_S113 * 0.3333333432674408f) * (_S112 * 0.5f) * _S114 * (_S116 * -1.0f) * (in_row_19 + _S288 * value_0);
    var _S295 : f32 = across_0[i32(0)];
    var _S296 : i32 = _S64 + i32(5);
    var _S297 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S298 : i32 = clamp(_S63, i32(0), _S297.luma_0.shape_0.width_0 - i32(1));
    var _S299 : i32 = clamp(_S296, i32(0), _S297.luma_0.shape_0.height_0 - i32(1));
    var _S300 : f32 = Plane_at_0((_S297.luma_0), _S298, _S299);
    var _S301 : bool = Raster_is_there_0((_S297.background_0));
    if(_S301)
    {
        var _S302 : f32 = Raster_at_0((_S297.background_0), _S298, _S299);
        value_0 = _S300 - _S302 + _S297.level_0;
    }
    else
    {
        value_0 = _S300;
    }
    var _S303 : f32 = _S295 * value_0;
    var _S304 : f32 = across_0[i32(1)];
    var _S305 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S306 : i32 = clamp(_S73, i32(0), _S305.luma_0.shape_0.width_0 - i32(1));
    var _S307 : i32 = clamp(_S296, i32(0), _S305.luma_0.shape_0.height_0 - i32(1));
    var _S308 : f32 = Plane_at_0((_S305.luma_0), _S306, _S307);
    var _S309 : bool = Raster_is_there_0((_S305.background_0));
    if(_S309)
    {
        var _S310 : f32 = Raster_at_0((_S305.background_0), _S306, _S307);
        value_0 = _S308 - _S310 + _S305.level_0;
    }
    else
    {
        value_0 = _S308;
    }
    var in_row_20 : f32 = _S303 + _S304 * value_0;
    var _S311 : f32 = across_0[i32(2)];
    var _S312 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S313 : i32 = clamp(_S81, i32(0), _S312.luma_0.shape_0.width_0 - i32(1));
    var _S314 : i32 = clamp(_S296, i32(0), _S312.luma_0.shape_0.height_0 - i32(1));
    var _S315 : f32 = Plane_at_0((_S312.luma_0), _S313, _S314);
    var _S316 : bool = Raster_is_there_0((_S312.background_0));
    if(_S316)
    {
        var _S317 : f32 = Raster_at_0((_S312.background_0), _S313, _S314);
        value_0 = _S315 - _S317 + _S312.level_0;
    }
    else
    {
        value_0 = _S315;
    }
    var in_row_21 : f32 = in_row_20 + _S311 * value_0;
    var _S318 : f32 = across_0[i32(3)];
    var _S319 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S320 : i32 = clamp(_S89, i32(0), _S319.luma_0.shape_0.width_0 - i32(1));
    var _S321 : i32 = clamp(_S296, i32(0), _S319.luma_0.shape_0.height_0 - i32(1));
    var _S322 : f32 = Plane_at_0((_S319.luma_0), _S320, _S321);
    var _S323 : bool = Raster_is_there_0((_S319.background_0));
    if(_S323)
    {
        var _S324 : f32 = Raster_at_0((_S319.background_0), _S320, _S321);
        value_0 = _S322 - _S324 + _S319.level_0;
    }
    else
    {
        value_0 = _S322;
    }
    var in_row_22 : f32 = in_row_21 + _S318 * value_0;
    var _S325 : f32 = across_0[i32(4)];
    var _S326 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S327 : i32 = clamp(_S97, i32(0), _S326.luma_0.shape_0.width_0 - i32(1));
    var _S328 : i32 = clamp(_S296, i32(0), _S326.luma_0.shape_0.height_0 - i32(1));
    var _S329 : f32 = Plane_at_0((_S326.luma_0), _S327, _S328);
    var _S330 : bool = Raster_is_there_0((_S326.background_0));
    if(_S330)
    {
        var _S331 : f32 = Raster_at_0((_S326.background_0), _S327, _S328);
        value_0 = _S329 - _S331 + _S326.level_0;
    }
    else
    {
        value_0 = _S329;
    }
    var in_row_23 : f32 = in_row_22 + _S325 * value_0;
    var _S332 : f32 = across_0[i32(5)];
    var _S333 : Foreground_std140_0 = entryPointParams_0.from_0;
    var _S334 : i32 = clamp(_S105, i32(0), _S333.luma_0.shape_0.width_0 - i32(1));
    var _S335 : i32 = clamp(_S296, i32(0), _S333.luma_0.shape_0.height_0 - i32(1));
    var _S336 : f32 = Plane_at_0((_S333.luma_0), _S334, _S335);
    var _S337 : bool = Raster_is_there_0((_S333.background_0));
    if(_S337)
    {
        var _S338 : f32 = Raster_at_0((_S333.background_0), _S334, _S335);
        value_0 = _S336 - _S338 + _S333.level_0;
    }
    else
    {
        value_0 = _S336;
    }
    var sum_4 : f32 = sum_3 + _S162 * 0.20000000298023224f * (_S113 * 0.25f) * (_S112 * 0.3333333432674408f) * (_S114 * 0.5f) * _S115 * (in_row_23 + _S332 * value_0);
    var _S339 : RWPlane_std140_0 = entryPointParams_0.to_0;
    var _S340 : i32 = PlaneShape_index_0((_S339.shape_1), _S33, _S34);
    entryPointParams_to_values_values_0[_S340] = sum_4;
    return;
}
