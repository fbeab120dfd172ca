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

struct Values_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Mask_std140_0
{
    @align(16) bytes_0 : Values_std140_1,
    @align(16) width_2 : i32,
    @align(4) unused_3 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_4 : u32,
};

struct RWRaster_std140_0
{
    @align(16) values_2 : RWValues_std140_0,
    @align(16) width_3 : i32,
    @align(4) height_2 : i32,
    @align(8) first_1 : i32,
    @align(4) unused_5 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) from_0 : Foreground_std140_0,
    @align(16) mask_0 : Mask_std140_0,
    @align(16) sums_0 : RWRaster_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_from_luma_values_values_0 : array<f32>;

@binding(2) @group(0) var<storage, read> entryPointParams_from_background_values_values_0 : array<f32>;

@binding(3) @group(0) var<storage, read> entryPointParams_mask_bytes_values_0 : array<u32>;

@binding(4) @group(0) var<storage, read_write> entryPointParams_sums_values_values_0 : array<vec2<f32>>;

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

fn PlaneShape_index_0( this_0 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn RWRaster_holds_0( _S9 : RWRaster_std140_0,  _S10 : i32,  _S11 : i32) -> bool
{
    return (all((vec2<u32>(u32(_S10), u32(_S11)) < vec2<u32>(u32(_S9.width_3), u32(_S9.height_2)))));
}

fn Values_operatorx5Bx5D_get_0( _S12 : Values_std140_1,  _S13 : i32) -> u32
{
    return entryPointParams_mask_bytes_values_0[_S13];
}

fn Values_operatorx5Bx5D_get_1( _S14 : Values_std140_0,  _S15 : i32) -> f32
{
    return entryPointParams_from_luma_values_values_0[_S15];
}

fn Plane_at_0( _S16 : Plane_std140_0,  _S17 : i32,  _S18 : i32) -> f32
{
    var _S19 : PlaneShape_std140_0 = _S16.shape_0;
    var _S20 : i32 = PlaneShape_index_0((_S19), _S17, _S18);
    var _S21 : Values_std140_0 = _S16.values_0;
    var _S22 : f32 = Values_operatorx5Bx5D_get_1((_S21), _S20);
    return _S22;
}

fn Raster_is_there_0( _S23 : Raster_std140_0) -> bool
{
    return (_S23.width_1) > i32(0);
}

fn Raster_index_0( _S24 : Raster_std140_0,  _S25 : i32,  _S26 : i32) -> i32
{
    return _S24.first_0 + _S26 * _S24.width_1 + _S25;
}

fn Values_operatorx5Bx5D_get_2( _S27 : Values_std140_0,  _S28 : i32) -> f32
{
    return entryPointParams_from_background_values_values_0[_S28];
}

fn Raster_at_0( _S29 : Raster_std140_0,  _S30 : i32,  _S31 : i32) -> f32
{
    var _S32 : i32 = Raster_index_0((_S29), _S30, _S31);
    var _S33 : Values_std140_0 = _S29.values_1;
    var _S34 : f32 = Values_operatorx5Bx5D_get_2((_S33), _S32);
    return _S34;
}

fn RWRaster_index_0( _S35 : RWRaster_std140_0,  _S36 : i32,  _S37 : i32) -> i32
{
    return _S35.first_1 + _S37 * _S35.width_3 + _S36;
}

fn RWRaster_put_0( _S38 : RWRaster_std140_0,  _S39 : i32,  _S40 : i32,  _S41 : vec2<f32>)
{
    var _S42 : i32 = RWRaster_index_0((_S38), _S39, _S40);
    entryPointParams_sums_values_values_0[_S42] = _S41;
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S43 : i32 = thread_x_0();
    var _S44 : i32 = thread_y_0();
    var _S45 : RWRaster_std140_0 = entryPointParams_0.sums_0;
    var _S46 : bool = RWRaster_holds_0((_S45), _S43, _S44);
    if(!_S46)
    {
        return;
    }
    var _S47 : i32 = thread_x_0();
    var _S48 : i32 = _S47 * i32(8);
    var _S49 : i32 = thread_y_0();
    var _S50 : i32 = _S49 * i32(8);
    var _S51 : vec2<f32> = vec2<f32>(0.0f);
    var y_1 : i32 = _S50;
    var sum_0 : vec2<f32> = _S51;
    for(;;)
    {
        if(y_1 < (min(_S50 + i32(8), entryPointParams_0.from_0.luma_0.shape_0.height_0)))
        {
        }
        else
        {
            break;
        }
        var _S52 : i32 = min(_S48, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S53 : bool = _S52 == _S48;
        var _S54 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S55 : i32 = y_1 * _S54.width_2 + _S52;
        var _S56 : u32 = Values_operatorx5Bx5D_get_0((_S54.bytes_0), (_S55 >> (u32(2))));
        var _S57 : bool = (all((vec2<bool>(_S53, i32((((_S56 >> (u32(i32(8) * ((_S55 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S58 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S59 : f32 = Plane_at_0((_S58.luma_0), _S52, y_1);
        var _S60 : bool = Raster_is_there_0((_S58.background_0));
        var value_0 : f32;
        if(_S60)
        {
            var _S61 : f32 = Raster_at_0((_S58.background_0), _S52, y_1);
            value_0 = _S59 - _S61 + _S58.level_0;
        }
        else
        {
            value_0 = _S59;
        }
        var sum_1 : vec2<f32> = sum_0 + select(_S51, vec2<f32>(value_0, 1.0f), _S57);
        var _S62 : i32 = _S48 + i32(1);
        var _S63 : i32 = min(_S62, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S64 : bool = _S63 == _S62;
        var _S65 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S66 : i32 = y_1 * _S65.width_2 + _S63;
        var _S67 : u32 = Values_operatorx5Bx5D_get_0((_S65.bytes_0), (_S66 >> (u32(2))));
        var _S68 : bool = (all((vec2<bool>(_S64, i32((((_S67 >> (u32(i32(8) * ((_S66 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S69 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S70 : f32 = Plane_at_0((_S69.luma_0), _S63, y_1);
        var _S71 : bool = Raster_is_there_0((_S69.background_0));
        var value_1 : f32;
        if(_S71)
        {
            var _S72 : f32 = Raster_at_0((_S69.background_0), _S63, y_1);
            value_1 = _S70 - _S72 + _S69.level_0;
        }
        else
        {
            value_1 = _S70;
        }
        var sum_2 : vec2<f32> = sum_1 + select(_S51, vec2<f32>(value_1, 1.0f), _S68);
        var _S73 : i32 = _S48 + i32(2);
        var _S74 : i32 = min(_S73, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S75 : bool = _S74 == _S73;
        var _S76 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S77 : i32 = y_1 * _S76.width_2 + _S74;
        var _S78 : u32 = Values_operatorx5Bx5D_get_0((_S76.bytes_0), (_S77 >> (u32(2))));
        var _S79 : bool = (all((vec2<bool>(_S75, i32((((_S78 >> (u32(i32(8) * ((_S77 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S80 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S81 : f32 = Plane_at_0((_S80.luma_0), _S74, y_1);
        var _S82 : bool = Raster_is_there_0((_S80.background_0));
        var value_2 : f32;
        if(_S82)
        {
            var _S83 : f32 = Raster_at_0((_S80.background_0), _S74, y_1);
            value_2 = _S81 - _S83 + _S80.level_0;
        }
        else
        {
            value_2 = _S81;
        }
        var sum_3 : vec2<f32> = sum_2 + select(_S51, vec2<f32>(value_2, 1.0f), _S79);
        var _S84 : i32 = _S48 + i32(3);
        var _S85 : i32 = min(_S84, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S86 : bool = _S85 == _S84;
        var _S87 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S88 : i32 = y_1 * _S87.width_2 + _S85;
        var _S89 : u32 = Values_operatorx5Bx5D_get_0((_S87.bytes_0), (_S88 >> (u32(2))));
        var _S90 : bool = (all((vec2<bool>(_S86, i32((((_S89 >> (u32(i32(8) * ((_S88 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S91 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S92 : f32 = Plane_at_0((_S91.luma_0), _S85, y_1);
        var _S93 : bool = Raster_is_there_0((_S91.background_0));
        var value_3 : f32;
        if(_S93)
        {
            var _S94 : f32 = Raster_at_0((_S91.background_0), _S85, y_1);
            value_3 = _S92 - _S94 + _S91.level_0;
        }
        else
        {
            value_3 = _S92;
        }
        var sum_4 : vec2<f32> = sum_3 + select(_S51, vec2<f32>(value_3, 1.0f), _S90);
        var _S95 : i32 = _S48 + i32(4);
        var _S96 : i32 = min(_S95, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S97 : bool = _S96 == _S95;
        var _S98 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S99 : i32 = y_1 * _S98.width_2 + _S96;
        var _S100 : u32 = Values_operatorx5Bx5D_get_0((_S98.bytes_0), (_S99 >> (u32(2))));
        var _S101 : bool = (all((vec2<bool>(_S97, i32((((_S100 >> (u32(i32(8) * ((_S99 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S102 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S103 : f32 = Plane_at_0((_S102.luma_0), _S96, y_1);
        var _S104 : bool = Raster_is_there_0((_S102.background_0));
        var value_4 : f32;
        if(_S104)
        {
            var _S105 : f32 = Raster_at_0((_S102.background_0), _S96, y_1);
            value_4 = _S103 - _S105 + _S102.level_0;
        }
        else
        {
            value_4 = _S103;
        }
        var sum_5 : vec2<f32> = sum_4 + select(_S51, vec2<f32>(value_4, 1.0f), _S101);
        var _S106 : i32 = _S48 + i32(5);
        var _S107 : i32 = min(_S106, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S108 : bool = _S107 == _S106;
        var _S109 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S110 : i32 = y_1 * _S109.width_2 + _S107;
        var _S111 : u32 = Values_operatorx5Bx5D_get_0((_S109.bytes_0), (_S110 >> (u32(2))));
        var _S112 : bool = (all((vec2<bool>(_S108, i32((((_S111 >> (u32(i32(8) * ((_S110 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S113 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S114 : f32 = Plane_at_0((_S113.luma_0), _S107, y_1);
        var _S115 : bool = Raster_is_there_0((_S113.background_0));
        var value_5 : f32;
        if(_S115)
        {
            var _S116 : f32 = Raster_at_0((_S113.background_0), _S107, y_1);
            value_5 = _S114 - _S116 + _S113.level_0;
        }
        else
        {
            value_5 = _S114;
        }
        var sum_6 : vec2<f32> = sum_5 + select(_S51, vec2<f32>(value_5, 1.0f), _S112);
        var _S117 : i32 = _S48 + i32(6);
        var _S118 : i32 = min(_S117, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S119 : bool = _S118 == _S117;
        var _S120 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S121 : i32 = y_1 * _S120.width_2 + _S118;
        var _S122 : u32 = Values_operatorx5Bx5D_get_0((_S120.bytes_0), (_S121 >> (u32(2))));
        var _S123 : bool = (all((vec2<bool>(_S119, i32((((_S122 >> (u32(i32(8) * ((_S121 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S124 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S125 : f32 = Plane_at_0((_S124.luma_0), _S118, y_1);
        var _S126 : bool = Raster_is_there_0((_S124.background_0));
        var value_6 : f32;
        if(_S126)
        {
            var _S127 : f32 = Raster_at_0((_S124.background_0), _S118, y_1);
            value_6 = _S125 - _S127 + _S124.level_0;
        }
        else
        {
            value_6 = _S125;
        }
        var sum_7 : vec2<f32> = sum_6 + select(_S51, vec2<f32>(value_6, 1.0f), _S123);
        var _S128 : i32 = _S48 + i32(7);
        var _S129 : i32 = min(_S128, entryPointParams_0.from_0.luma_0.shape_0.width_0 - i32(1));
        var _S130 : bool = _S129 == _S128;
        var _S131 : Mask_std140_0 = entryPointParams_0.mask_0;
        var _S132 : i32 = y_1 * _S131.width_2 + _S129;
        var _S133 : u32 = Values_operatorx5Bx5D_get_0((_S131.bytes_0), (_S132 >> (u32(2))));
        var _S134 : bool = (all((vec2<bool>(_S130, i32((((_S133 >> (u32(i32(8) * ((_S132 & (i32(3)))))))) & (u32(255)))) == i32(0)))));
        var _S135 : Foreground_std140_0 = entryPointParams_0.from_0;
        var _S136 : f32 = Plane_at_0((_S135.luma_0), _S129, y_1);
        var _S137 : bool = Raster_is_there_0((_S135.background_0));
        var value_7 : f32;
        if(_S137)
        {
            var _S138 : f32 = Raster_at_0((_S135.background_0), _S129, y_1);
            value_7 = _S136 - _S138 + _S135.level_0;
        }
        else
        {
            value_7 = _S136;
        }
        var sum_8 : vec2<f32> = sum_7 + select(_S51, vec2<f32>(value_7, 1.0f), _S134);
        y_1 = y_1 + i32(1);
        sum_0 = sum_8;
    }
    var _S139 : i32 = thread_x_0();
    var _S140 : i32 = thread_y_0();
    var _S141 : RWRaster_std140_0 = entryPointParams_0.sums_0;
    RWRaster_put_0((_S141), _S139, _S140, sum_0);
    return;
}
