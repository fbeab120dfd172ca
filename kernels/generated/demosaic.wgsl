// lanes: 1
// Generated from kernels/demosaic.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raw_std140_0
{
    @align(16) bytes_0 : Values_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) pitch_bytes_0 : i32,
    @align(4) coding_0 : i32,
    @align(16) shift_0 : i32,
    @align(4) full_scale_0 : i32,
    @align(8) channels_0 : i32,
    @align(4) red_x_0 : i32,
    @align(16) red_y_0 : i32,
    @align(4) unused_1 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct Picture_std140_0
{
    @align(16) words_0 : RWValues_std140_0,
    @align(16) gain_0 : f32,
    @align(4) pitch_px_0 : i32,
    @align(8) is_for_texture_0 : i32,
    @align(4) unused_3 : i32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct PlaneShape_std140_0
{
    @align(16) origin_0 : i32,
    @align(4) width_1 : i32,
    @align(8) height_1 : i32,
    @align(4) pitch_0 : i32,
};

struct RWPlane_std140_0
{
    @align(16) values_0 : RWValues_std140_1,
    @align(16) shape_0 : PlaneShape_std140_0,
};

struct Component_std140_0
{
    @align(16) start_0 : i32,
    @align(4) step_0 : i32,
    @align(8) pitch_1 : i32,
};

struct Yuv_std140_0
{
    @align(16) luma_0 : Component_std140_0,
    @align(16) cb_0 : Component_std140_0,
    @align(16) cr_0 : Component_std140_0,
    @align(16) shift_x_0 : i32,
    @align(4) shift_y_0 : i32,
    @align(8) max_sample_0 : i32,
    @align(4) white_0 : i32,
    @align(16) black_luma_0 : i32,
    @align(4) luma_gain_0 : i32,
    @align(8) red_cr_0 : i32,
    @align(4) green_cb_0 : i32,
    @align(16) green_cr_0 : i32,
    @align(4) blue_cb_0 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) raw_0 : Raw_std140_0,
    @align(16) malvar_0 : i32,
    @align(4) luma_gain_1 : f32,
    @align(16) picture_0 : Picture_std140_0,
    @align(16) luma_1 : RWPlane_std140_0,
    @align(16) yuv_0 : Yuv_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_raw_bytes_values_0 : array<u32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_picture_words_values_0 : array<u32>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_luma_values_values_0 : array<f32>;

fn mirror_0( index_0 : i32,  len_0 : i32) -> i32
{
    var _S1 : i32 = abs(index_0);
    return min(abs(min(_S1, i32(2) * len_0 - i32(2) - _S1)), len_0 - i32(1));
}

var<workgroup> tile_0 : array<array<f32, i32(68)>, i32(36)>;

fn PlaneShape_index_0( this_0 : PlaneShape_std140_0,  x_0 : i32,  y_0 : i32) -> i32
{
    return this_0.origin_0 + y_0 * this_0.pitch_0 + x_0;
}

fn to_half_0( level_0 : u32) -> u32
{
    var _S2 : f32 = f32(level_0) * 0.00001525902189314f;
    var _S3 : u32;
    if(level_0 < u32(4))
    {
        _S3 = (level_0 << (u32(8)));
    }
    else
    {
        _S3 = (((bitcast<u32>((_S2))) - u32(939524096) + u32(4096)) >> (u32(13)));
    }
    return _S3;
}

fn Values_operatorx5Bx5D_get_0( _S4 : Values_std140_0,  _S5 : i32) -> u32
{
    return entryPointParams_raw_bytes_values_0[_S5];
}

fn Raw_byte_0( _S6 : Raw_std140_0,  _S7 : i32) -> i32
{
    var _S8 : Values_std140_0 = _S6.bytes_0;
    var _S9 : u32 = Values_operatorx5Bx5D_get_0((_S8), (_S7 >> (u32(2))));
    return i32((((_S9 >> (u32(i32(8) * ((_S7 & (i32(3)))))))) & (u32(255))));
}

fn Raw_byte_1( _S10 : Raw_std140_0,  _S11 : i32) -> i32
{
    var _S12 : Values_std140_0 = _S10.bytes_0;
    var _S13 : u32 = Values_operatorx5Bx5D_get_0((_S12), (_S11 >> (u32(2))));
    return i32((((_S13 >> (u32(i32(8) * ((_S11 & (i32(3)))))))) & (u32(255))));
}

fn Raw_word_0( _S14 : Raw_std140_0,  _S15 : i32) -> i32
{
    var _S16 : i32 = Raw_byte_1((_S14), _S15);
    var _S17 : i32 = Raw_byte_1((_S14), _S15 + i32(1));
    return (_S16 | (((_S17 << (u32(8))))));
}

fn Raw_whole_0( _S18 : Raw_std140_0,  _S19 : i32,  _S20 : i32) -> i32
{
    var _S21 : i32 = _S20 * _S18.pitch_bytes_0;
    var _S22 : i32;
    if((_S18.coding_0) == i32(0))
    {
        var _S23 : i32 = Raw_byte_0((_S18), _S21 + _S19);
        _S22 = _S23;
    }
    else
    {
        var _S24 : i32 = Raw_word_0((_S18), _S21 + i32(2) * _S19);
        _S22 = (((_S24 >> (u32(_S18.shift_0)))) & ((_S18.full_scale_0)));
    }
    return _S22;
}

fn Raw_unpack_0( _S25 : Raw_std140_0,  _S26 : i32,  _S27 : i32) -> i32
{
    var _S28 : i32 = _S27 * _S25.pitch_bytes_0;
    var _S29 : i32 = (_S26 & (i32(1)));
    var _S30 : i32 = (_S26 & (i32(3)));
    var _S31 : i32 = _S28 + ((_S26 >> (u32(1)))) * i32(3);
    var _S32 : i32 = (_S26 >> (u32(2)));
    var _S33 : i32 = _S28 + _S32 * i32(5);
    var _S34 : i32 = _S28 + _S32 * i32(7);
    switch(_S25.coding_0)
    {
    case i32(2):
        {
            var _S35 : i32 = Raw_byte_0((_S25), _S33 + _S30);
            var _S36 : i32 = (_S35 << (u32(2)));
            var _S37 : i32 = Raw_byte_0((_S25), _S33 + i32(4));
            return (_S36 | (((((_S37 >> (u32(i32(2) * _S30)))) & (i32(3))))));
        }
    case i32(3):
        {
            var _S38 : i32 = Raw_byte_0((_S25), _S31 + _S29);
            var _S39 : i32 = (_S38 << (u32(4)));
            var _S40 : i32 = Raw_byte_0((_S25), _S31 + i32(2));
            return (_S39 | (((((_S40 >> (u32(i32(4) * _S29)))) & (i32(15))))));
        }
    case i32(4):
        {
            var _S41 : i32 = Raw_byte_0((_S25), _S34 + _S30);
            var _S42 : i32 = (_S41 << (u32(6)));
            var _S43 : i32 = Raw_word_0((_S25), _S34 + i32(4));
            var _S44 : i32 = Raw_byte_0((_S25), _S34 + i32(6));
            return (_S42 | (((((((_S43 | (((_S44 << (u32(16))))))) >> (u32(i32(6) * _S30)))) & (i32(63))))));
        }
    case i32(5):
        {
            var _S45 : i32 = Raw_word_0((_S25), _S33 + _S30);
            return (((_S45 >> (u32(i32(2) * _S30)))) & (i32(1023)));
        }
    case i32(6):
        {
            var _S46 : i32 = Raw_word_0((_S25), _S31 + _S29);
            return (((_S46 >> (u32(i32(4) * _S29)))) & (i32(4095)));
        }
    case i32(7):
        {
            var _S47 : i32 = Raw_byte_0((_S25), _S31 + i32(2) * _S29);
            var _S48 : i32 = (_S47 << (u32(2)));
            var _S49 : i32 = Raw_byte_0((_S25), _S31 + i32(1));
            return (_S48 | (((((_S49 >> (u32(i32(4) * _S29)))) & (i32(3))))));
        }
    case i32(8):
        {
            var _S50 : i32 = Raw_byte_0((_S25), _S31 + i32(2) * _S29);
            var _S51 : i32 = (_S50 << (u32(4)));
            var _S52 : i32 = Raw_byte_0((_S25), _S31 + i32(1));
            return (_S51 | (((((_S52 >> (u32(i32(4) * _S29)))) & (i32(15))))));
        }
    default :
        {
            var _S53 : i32 = Raw_whole_0((_S25), _S26, _S27);
            return _S53;
        }
    }
}

fn interpolate_0( _S54 : Raw_std140_0,  _S55 : i32,  _S56 : i32,  _S57 : i32,  _S58 : i32,  _S59 : bool) -> vec4<f32>
{
    var _S60 : bool = ((_S56 & (i32(1)))) == (_S54.red_y_0);
    var _S61 : bool = (((((_S55 ^ ((_S54.red_x_0)))) & (i32(1)))) == i32(1)) == _S60;
    var _S62 : f32 = tile_0[_S58][_S57];
    var _S63 : i32 = _S57 - i32(1);
    var _S64 : i32 = _S57 + i32(1);
    var _S65 : f32 = tile_0[_S58][_S63] + tile_0[_S58][_S64];
    var _S66 : f32 = tile_0[_S58 - i32(1)][_S57] + tile_0[_S58 + i32(1)][_S57];
    var _S67 : f32 = tile_0[_S58 - i32(1)][_S63] + tile_0[_S58 - i32(1)][_S64] + (tile_0[_S58 + i32(1)][_S63] + tile_0[_S58 + i32(1)][_S64]);
    var of_cross_0 : f32 = (_S65 + _S66) * 0.25f;
    var of_row_0 : f32 = _S65 * 0.5f;
    var of_column_0 : f32 = _S66 * 0.5f;
    var of_corners_0 : f32 = _S67 * 0.25f;
    var _S68 : f32 = select(0.11400000005960464f, 0.29899999499320984f, _S60) * select(tile_0[_S58][_S57], of_row_0, _S61) + select(0.29899999499320984f, 0.11400000005960464f, _S60) * select(of_corners_0, of_column_0, _S61) + 0.58700001239776611f * select(of_cross_0, 0.5f * (tile_0[_S58][_S57] + of_corners_0), _S61);
    var of_row_1 : f32;
    var of_column_1 : f32;
    var of_corners_1 : f32;
    var of_cross_1 : f32;
    if(_S59)
    {
        var _S69 : f32 = tile_0[_S58][_S57 - i32(2)] + tile_0[_S58][_S57 + i32(2)];
        var _S70 : f32 = tile_0[_S58 - i32(2)][_S57] + tile_0[_S58 + i32(2)][_S57];
        var _S71 : f32 = 4.0f * _S62 - (_S69 + _S70);
        var _S72 : f32 = 5.0f * _S62 - _S67;
        var of_cross_2 : f32 = of_cross_0 + _S71 * 0.125f;
        var of_column_2 : f32 = of_column_0 + (_S72 + (0.5f * _S69 - _S70)) * 0.125f;
        var of_corners_2 : f32 = of_corners_0 + _S71 * 0.1875f;
        of_row_1 = of_row_0 + (_S72 + (0.5f * _S70 - _S69)) * 0.125f;
        of_column_1 = of_column_2;
        of_corners_1 = of_corners_2;
        of_cross_1 = of_cross_2;
    }
    else
    {
        of_row_1 = of_row_0;
        of_column_1 = of_column_0;
        of_corners_1 = of_corners_0;
        of_cross_1 = of_cross_0;
    }
    var _S73 : f32 = select(_S62, of_row_1, _S61);
    var _S74 : f32 = select(of_corners_1, of_column_1, _S61);
    return vec4<f32>(select(_S74, _S73, _S60), select(of_cross_1, _S62, _S61), select(_S73, _S74, _S60), _S68);
}

fn Picture_put_0( _S75 : Picture_std140_0,  _S76 : i32,  _S77 : i32,  _S78 : vec4<f32>,  _S79 : bool)
{
    var _S80 : i32 = _S77 * _S75.pitch_px_0 + _S76;
    var levels_0 : array<u32, i32(4)>;
    levels_0[i32(0)] = u32(0);
    levels_0[i32(1)] = u32(0);
    levels_0[i32(2)] = u32(0);
    levels_0[i32(3)] = u32(65535);
    levels_0[i32(0)] = min(u32(max(fma(_S78[i32(0)], _S75.gain_0, 0.5f), 0.0f)), select(u32(255), u32(65535), _S79));
    levels_0[i32(1)] = min(u32(max(fma(_S78[i32(1)], _S75.gain_0, 0.5f), 0.0f)), select(u32(255), u32(65535), _S79));
    levels_0[i32(2)] = min(u32(max(fma(_S78[i32(2)], _S75.gain_0, 0.5f), 0.0f)), select(u32(255), u32(65535), _S79));
    if(_S79)
    {
        if((_S75.is_for_texture_0) != i32(0))
        {
            levels_0[i32(0)] = to_half_0(levels_0[i32(0)]);
            levels_0[i32(1)] = to_half_0(levels_0[i32(1)]);
            levels_0[i32(2)] = to_half_0(levels_0[i32(2)]);
            levels_0[i32(3)] = to_half_0(levels_0[i32(3)]);
        }
        var _S81 : i32 = i32(2) * _S80;
        entryPointParams_picture_words_values_0[_S81] = ((levels_0[i32(0)]) | ((((levels_0[i32(1)]) << (u32(16))))));
        entryPointParams_picture_words_values_0[_S81 + i32(1)] = ((levels_0[i32(2)]) | ((((levels_0[i32(3)]) << (u32(16))))));
    }
    else
    {
        entryPointParams_picture_words_values_0[_S80] = ((((((levels_0[i32(0)]) | ((((levels_0[i32(1)]) << (u32(8))))))) | ((((levels_0[i32(2)]) << (u32(16))))))) | (u32(4278190080)));
    }
    return;
}

fn read_colour_0( _S82 : Raw_std140_0,  _S83 : Yuv_std140_0,  _S84 : i32,  _S85 : i32) -> vec4<f32>
{
    if((_S82.channels_0) == i32(0))
    {
        var _S86 : i32 = Raw_unpack_0((_S82), _S84, _S85);
        return vec4<f32>(vec4<i32>(_S86));
    }
    var _S87 : i32 = _S83.white_0;
    var levels_1 : vec3<i32>;
    if((_S83.white_0) > i32(0))
    {
        var _S88 : i32 = _S83.max_sample_0;
        var _S89 : i32 = (_S83.max_sample_0 + i32(1)) / i32(2);
        var _S90 : i32 = (_S84 >> (u32(_S83.shift_x_0)));
        var _S91 : i32 = (_S85 >> (u32(_S83.shift_y_0)));
        var _S92 : i32 = _S83.cb_0.start_0 + _S91 * _S83.cb_0.pitch_1 + _S90 * _S83.cb_0.step_0;
        var _S93 : bool = (_S83.max_sample_0) > i32(255);
        var _S94 : i32;
        if(_S93)
        {
            var _S95 : i32 = Raw_word_0((_S82), _S92);
            _S94 = (_S95 & (_S88));
        }
        else
        {
            var _S96 : i32 = Raw_byte_0((_S82), _S92);
            _S94 = _S96;
        }
        var _S97 : i32 = _S94 - _S89;
        var _S98 : i32 = _S83.cr_0.start_0 + _S91 * _S83.cr_0.pitch_1 + _S90 * _S83.cr_0.step_0;
        if(_S93)
        {
            var _S99 : i32 = Raw_word_0((_S82), _S98);
            _S94 = (_S99 & (_S88));
        }
        else
        {
            var _S100 : i32 = Raw_byte_0((_S82), _S98);
            _S94 = _S100;
        }
        var _S101 : i32 = _S94 - _S89;
        var _S102 : i32 = _S83.luma_0.start_0 + _S85 * _S83.luma_0.pitch_1 + _S84 * _S83.luma_0.step_0;
        if(_S93)
        {
            var _S103 : i32 = Raw_word_0((_S82), _S102);
            _S94 = (_S103 & (_S88));
        }
        else
        {
            var _S104 : i32 = Raw_byte_0((_S82), _S102);
            _S94 = _S104;
        }
        levels_1 = clamp(((vec3<i32>(((_S94 - _S83.black_luma_0) * _S83.luma_gain_0 + i32(4096))) + vec3<i32>(_S101 * _S83.red_cr_0, _S97 * _S83.green_cb_0 + _S101 * _S83.green_cr_0, _S97 * _S83.blue_cb_0)) >> (vec3<u32>(u32(13)))), vec3<i32>(i32(0)), vec3<i32>(_S87));
    }
    else
    {
        var _S105 : i32 = i32(3) * _S84;
        var _S106 : i32 = Raw_whole_0((_S82), _S105, _S85);
        var _S107 : i32 = Raw_whole_0((_S82), _S105 + i32(1), _S85);
        var _S108 : i32 = Raw_whole_0((_S82), _S105 + i32(2), _S85);
        levels_1 = vec3<i32>(_S106, _S107, _S108);
    }
    var _S109 : vec3<f32> = vec3<f32>(levels_1);
    var _S110 : f32 = _S109.y;
    return vec4<f32>(_S109, fma(_S109.x - _S110, 0.29899999499320984f, fma(_S109.z - _S110, 0.11400000005960464f, _S110)));
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S111 : i32 = (i32(block_place.x));
    var _S112 : i32 = _S111 * i32(64) - i32(16);
    var _S113 : i32 = (i32(block_place.y));
    var _S114 : i32 = _S113 * i32(32) - i32(16);
    var _S115 : i32 = min(_S112, entryPointParams_0.raw_0.width_0 - i32(1));
    var _S116 : i32 = min(_S114, entryPointParams_0.raw_0.height_0 - i32(1));
    var _S117 : bool = (entryPointParams_0.raw_0.channels_0) == i32(1);
    if(_S117)
    {
        if((entryPointParams_0.raw_0.coding_0) == i32(0))
        {
            var _S118 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S119 : i32 = (i32(local_place.y));
            var _S120 : i32 = (i32(local_place.x));
            var _S121 : i32 = (i32(local_place.x));
            var _S122 : i32 = _S118.width_0;
            var _S123 : i32 = _S118.height_0;
            var _S124 : i32 = _S118.pitch_bytes_0;
            var _S125 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S119 - i32(2), _S118.height_0) * _S118.pitch_bytes_0 + mirror_0(_S115 + _S121 - i32(2), _S118.width_0));
            tile_0[_S119][_S120] = f32(_S125);
            var _S126 : i32 = (i32(local_place.y));
            var _S127 : i32 = i32(4) + _S126;
            var _S128 : i32 = (i32(local_place.x));
            var _S129 : i32 = (i32(local_place.x));
            var _S130 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S127 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S129 - i32(2), _S122));
            tile_0[_S127][_S128] = f32(_S130);
            var _S131 : i32 = (i32(local_place.y));
            var _S132 : i32 = i32(8) + _S131;
            var _S133 : i32 = (i32(local_place.x));
            var _S134 : i32 = (i32(local_place.x));
            var _S135 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S132 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S134 - i32(2), _S122));
            tile_0[_S132][_S133] = f32(_S135);
            var _S136 : i32 = (i32(local_place.y));
            var _S137 : i32 = i32(12) + _S136;
            var _S138 : i32 = (i32(local_place.x));
            var _S139 : i32 = (i32(local_place.x));
            var _S140 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S137 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S139 - i32(2), _S122));
            tile_0[_S137][_S138] = f32(_S140);
            var _S141 : i32 = (i32(local_place.y));
            var _S142 : i32 = i32(16) + _S141;
            var _S143 : i32 = (i32(local_place.x));
            var _S144 : i32 = (i32(local_place.x));
            var _S145 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S142 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S144 - i32(2), _S122));
            tile_0[_S142][_S143] = f32(_S145);
            var _S146 : i32 = (i32(local_place.y));
            var _S147 : i32 = i32(20) + _S146;
            var _S148 : i32 = (i32(local_place.x));
            var _S149 : i32 = (i32(local_place.x));
            var _S150 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S147 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S149 - i32(2), _S122));
            tile_0[_S147][_S148] = f32(_S150);
            var _S151 : i32 = (i32(local_place.y));
            var _S152 : i32 = i32(24) + _S151;
            var _S153 : i32 = (i32(local_place.x));
            var _S154 : i32 = (i32(local_place.x));
            var _S155 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S152 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S154 - i32(2), _S122));
            tile_0[_S152][_S153] = f32(_S155);
            var _S156 : i32 = (i32(local_place.y));
            var _S157 : i32 = i32(28) + _S156;
            var _S158 : i32 = (i32(local_place.x));
            var _S159 : i32 = (i32(local_place.x));
            var _S160 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S157 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S159 - i32(2), _S122));
            tile_0[_S157][_S158] = f32(_S160);
            var _S161 : i32 = (i32(local_place.y));
            var _S162 : i32 = i32(32) + _S161;
            var _S163 : i32 = (i32(local_place.x));
            var _S164 : i32 = (i32(local_place.x));
            var _S165 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S162 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S164 - i32(2), _S122));
            tile_0[_S162][_S163] = f32(_S165);
            var _S166 : i32 = (i32(local_place.y));
            var _S167 : i32 = _S166 * i32(64);
            var _S168 : i32 = (i32(local_place.x));
            var _S169 : i32 = _S167 + _S168;
            var _S170 : i32 = _S169 / i32(4);
            var _S171 : i32 = i32(64) + _S169 % i32(4);
            if(_S170 < i32(36))
            {
                var _S172 : i32 = Raw_byte_0((_S118), mirror_0(_S116 + _S170 - i32(2), _S123) * _S124 + mirror_0(_S115 + _S171 - i32(2), _S122));
                tile_0[_S170][_S171] = f32(_S172);
            }
        }
        else
        {
            var _S173 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S174 : i32 = (i32(local_place.y));
            var _S175 : i32 = (i32(local_place.x));
            var _S176 : i32 = (i32(local_place.x));
            var _S177 : i32 = _S173.width_0;
            var _S178 : i32 = _S173.height_0;
            var _S179 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S176 - i32(2), _S173.width_0), mirror_0(_S116 + _S174 - i32(2), _S173.height_0));
            tile_0[_S174][_S175] = f32(_S179);
            var _S180 : i32 = (i32(local_place.y));
            var _S181 : i32 = i32(4) + _S180;
            var _S182 : i32 = (i32(local_place.x));
            var _S183 : i32 = (i32(local_place.x));
            var _S184 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S183 - i32(2), _S177), mirror_0(_S116 + _S181 - i32(2), _S178));
            tile_0[_S181][_S182] = f32(_S184);
            var _S185 : i32 = (i32(local_place.y));
            var _S186 : i32 = i32(8) + _S185;
            var _S187 : i32 = (i32(local_place.x));
            var _S188 : i32 = (i32(local_place.x));
            var _S189 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S188 - i32(2), _S177), mirror_0(_S116 + _S186 - i32(2), _S178));
            tile_0[_S186][_S187] = f32(_S189);
            var _S190 : i32 = (i32(local_place.y));
            var _S191 : i32 = i32(12) + _S190;
            var _S192 : i32 = (i32(local_place.x));
            var _S193 : i32 = (i32(local_place.x));
            var _S194 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S193 - i32(2), _S177), mirror_0(_S116 + _S191 - i32(2), _S178));
            tile_0[_S191][_S192] = f32(_S194);
            var _S195 : i32 = (i32(local_place.y));
            var _S196 : i32 = i32(16) + _S195;
            var _S197 : i32 = (i32(local_place.x));
            var _S198 : i32 = (i32(local_place.x));
            var _S199 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S198 - i32(2), _S177), mirror_0(_S116 + _S196 - i32(2), _S178));
            tile_0[_S196][_S197] = f32(_S199);
            var _S200 : i32 = (i32(local_place.y));
            var _S201 : i32 = i32(20) + _S200;
            var _S202 : i32 = (i32(local_place.x));
            var _S203 : i32 = (i32(local_place.x));
            var _S204 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S203 - i32(2), _S177), mirror_0(_S116 + _S201 - i32(2), _S178));
            tile_0[_S201][_S202] = f32(_S204);
            var _S205 : i32 = (i32(local_place.y));
            var _S206 : i32 = i32(24) + _S205;
            var _S207 : i32 = (i32(local_place.x));
            var _S208 : i32 = (i32(local_place.x));
            var _S209 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S208 - i32(2), _S177), mirror_0(_S116 + _S206 - i32(2), _S178));
            tile_0[_S206][_S207] = f32(_S209);
            var _S210 : i32 = (i32(local_place.y));
            var _S211 : i32 = i32(28) + _S210;
            var _S212 : i32 = (i32(local_place.x));
            var _S213 : i32 = (i32(local_place.x));
            var _S214 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S213 - i32(2), _S177), mirror_0(_S116 + _S211 - i32(2), _S178));
            tile_0[_S211][_S212] = f32(_S214);
            var _S215 : i32 = (i32(local_place.y));
            var _S216 : i32 = i32(32) + _S215;
            var _S217 : i32 = (i32(local_place.x));
            var _S218 : i32 = (i32(local_place.x));
            var _S219 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S218 - i32(2), _S177), mirror_0(_S116 + _S216 - i32(2), _S178));
            tile_0[_S216][_S217] = f32(_S219);
            var _S220 : i32 = (i32(local_place.y));
            var _S221 : i32 = _S220 * i32(64);
            var _S222 : i32 = (i32(local_place.x));
            var _S223 : i32 = _S221 + _S222;
            var _S224 : i32 = _S223 / i32(4);
            var _S225 : i32 = i32(64) + _S223 % i32(4);
            if(_S224 < i32(36))
            {
                var _S226 : i32 = Raw_unpack_0((_S173), mirror_0(_S115 + _S225 - i32(2), _S177), mirror_0(_S116 + _S224 - i32(2), _S178));
                tile_0[_S224][_S225] = f32(_S226);
            }
        }
        workgroupBarrier();
    }
    var _S227 : i32 = (i32(local_place.x));
    var _S228 : i32 = _S112 + _S227;
    var _S229 : i32 = (i32(local_place.y));
    var _S230 : i32 = _S114 + _S229 * i32(8);
    if(_S228 >= (entryPointParams_0.raw_0.width_0 + i32(16)))
    {
        return;
    }
    var _S231 : i32 = clamp(_S228, i32(0), entryPointParams_0.raw_0.width_0 - i32(1));
    var _S232 : i32 = _S231 - _S115 + i32(2);
    var _S233 : bool = (entryPointParams_0.raw_0.full_scale_0) > i32(255);
    var _S234 : bool = (entryPointParams_0.luma_1.shape_0.width_1) > i32(0);
    var _S235 : bool;
    if((entryPointParams_0.picture_0.pitch_px_0) > i32(0))
    {
        _S235 = _S231 == _S228;
    }
    else
    {
        _S235 = false;
    }
    var _S236 : bool;
    if(_S117)
    {
        _S236 = (entryPointParams_0.malvar_0) != i32(0);
    }
    else
    {
        _S236 = false;
    }
    if(_S236)
    {
        _S236 = _S230 >= i32(0);
    }
    else
    {
        _S236 = false;
    }
    if(_S236)
    {
        _S236 = (_S230 + i32(8)) <= (entryPointParams_0.raw_0.height_0);
    }
    else
    {
        _S236 = false;
    }
    if(_S236)
    {
        var colours_0 : array<vec4<f32>, i32(8)>;
        var _S237 : i32 = (i32(local_place.y));
        var _S238 : i32 = _S237 * i32(8) + i32(2);
        var _S239 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S240 : vec4<f32> = interpolate_0((_S239), _S231, i32(0), _S232, _S238, true);
        colours_0[i32(0)] = _S240;
        var _S241 : i32 = (i32(local_place.y));
        var _S242 : i32 = _S241 * i32(8) + i32(1) + i32(2);
        var _S243 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S244 : vec4<f32> = interpolate_0((_S243), _S231, i32(1), _S232, _S242, true);
        colours_0[i32(1)] = _S244;
        var _S245 : i32 = (i32(local_place.y));
        var _S246 : i32 = _S245 * i32(8) + i32(2) + i32(2);
        var _S247 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S248 : vec4<f32> = interpolate_0((_S247), _S231, i32(2), _S232, _S246, true);
        colours_0[i32(2)] = _S248;
        var _S249 : i32 = (i32(local_place.y));
        var _S250 : i32 = _S249 * i32(8) + i32(3) + i32(2);
        var _S251 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S252 : vec4<f32> = interpolate_0((_S251), _S231, i32(3), _S232, _S250, true);
        colours_0[i32(3)] = _S252;
        var _S253 : i32 = (i32(local_place.y));
        var _S254 : i32 = _S253 * i32(8) + i32(4) + i32(2);
        var _S255 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S256 : vec4<f32> = interpolate_0((_S255), _S231, i32(4), _S232, _S254, true);
        colours_0[i32(4)] = _S256;
        var _S257 : i32 = (i32(local_place.y));
        var _S258 : i32 = _S257 * i32(8) + i32(5) + i32(2);
        var _S259 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S260 : vec4<f32> = interpolate_0((_S259), _S231, i32(5), _S232, _S258, true);
        colours_0[i32(5)] = _S260;
        var _S261 : i32 = (i32(local_place.y));
        var _S262 : i32 = _S261 * i32(8) + i32(6) + i32(2);
        var _S263 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S264 : vec4<f32> = interpolate_0((_S263), _S231, i32(6), _S232, _S262, true);
        colours_0[i32(6)] = _S264;
        var _S265 : i32 = (i32(local_place.y));
        var _S266 : i32 = _S265 * i32(8) + i32(7) + i32(2);
        var _S267 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S268 : vec4<f32> = interpolate_0((_S267), _S231, i32(7), _S232, _S266, true);
        colours_0[i32(7)] = _S268;
        if(_S234)
        {
            var _S269 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S270 : i32 = PlaneShape_index_0((_S269.shape_0), _S228, _S230);
            entryPointParams_luma_values_values_0[_S270] = colours_0[i32(0)].w * entryPointParams_0.luma_gain_1;
            var _S271 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S272 : i32 = PlaneShape_index_0((_S271.shape_0), _S228, _S230 + i32(1));
            entryPointParams_luma_values_values_0[_S272] = colours_0[i32(1)].w * entryPointParams_0.luma_gain_1;
            var _S273 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S274 : i32 = PlaneShape_index_0((_S273.shape_0), _S228, _S230 + i32(2));
            entryPointParams_luma_values_values_0[_S274] = colours_0[i32(2)].w * entryPointParams_0.luma_gain_1;
            var _S275 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S276 : i32 = PlaneShape_index_0((_S275.shape_0), _S228, _S230 + i32(3));
            entryPointParams_luma_values_values_0[_S276] = colours_0[i32(3)].w * entryPointParams_0.luma_gain_1;
            var _S277 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S278 : i32 = PlaneShape_index_0((_S277.shape_0), _S228, _S230 + i32(4));
            entryPointParams_luma_values_values_0[_S278] = colours_0[i32(4)].w * entryPointParams_0.luma_gain_1;
            var _S279 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S280 : i32 = PlaneShape_index_0((_S279.shape_0), _S228, _S230 + i32(5));
            entryPointParams_luma_values_values_0[_S280] = colours_0[i32(5)].w * entryPointParams_0.luma_gain_1;
            var _S281 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S282 : i32 = PlaneShape_index_0((_S281.shape_0), _S228, _S230 + i32(6));
            entryPointParams_luma_values_values_0[_S282] = colours_0[i32(6)].w * entryPointParams_0.luma_gain_1;
            var _S283 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S284 : i32 = PlaneShape_index_0((_S283.shape_0), _S228, _S230 + i32(7));
            entryPointParams_luma_values_values_0[_S284] = colours_0[i32(7)].w * entryPointParams_0.luma_gain_1;
        }
        if(!_S235)
        {
            return;
        }
        if(_S233)
        {
            var _S285 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S285), _S231, _S230, colours_0[i32(0)], true);
            var _S286 : i32 = _S230 + i32(1);
            var _S287 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S287), _S231, _S286, colours_0[i32(1)], true);
            var _S288 : i32 = _S230 + i32(2);
            var _S289 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S289), _S231, _S288, colours_0[i32(2)], true);
            var _S290 : i32 = _S230 + i32(3);
            var _S291 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S291), _S231, _S290, colours_0[i32(3)], true);
            var _S292 : i32 = _S230 + i32(4);
            var _S293 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S293), _S231, _S292, colours_0[i32(4)], true);
            var _S294 : i32 = _S230 + i32(5);
            var _S295 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S295), _S231, _S294, colours_0[i32(5)], true);
            var _S296 : i32 = _S230 + i32(6);
            var _S297 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S297), _S231, _S296, colours_0[i32(6)], true);
            var _S298 : i32 = _S230 + i32(7);
            var _S299 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S299), _S231, _S298, colours_0[i32(7)], true);
        }
        else
        {
            var _S300 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S300), _S231, _S230, colours_0[i32(0)], false);
            var _S301 : i32 = _S230 + i32(1);
            var _S302 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S302), _S231, _S301, colours_0[i32(1)], false);
            var _S303 : i32 = _S230 + i32(2);
            var _S304 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S304), _S231, _S303, colours_0[i32(2)], false);
            var _S305 : i32 = _S230 + i32(3);
            var _S306 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S306), _S231, _S305, colours_0[i32(3)], false);
            var _S307 : i32 = _S230 + i32(4);
            var _S308 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S308), _S231, _S307, colours_0[i32(4)], false);
            var _S309 : i32 = _S230 + i32(5);
            var _S310 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S310), _S231, _S309, colours_0[i32(5)], false);
            var _S311 : i32 = _S230 + i32(6);
            var _S312 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S312), _S231, _S311, colours_0[i32(6)], false);
            var _S313 : i32 = _S230 + i32(7);
            var _S314 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S314), _S231, _S313, colours_0[i32(7)], false);
        }
        return;
    }
    var out_y_0 : i32 = _S230;
    for(;;)
    {
        if(out_y_0 < (min(_S230 + i32(8), entryPointParams_0.raw_0.height_0 + i32(16))))
        {
        }
        else
        {
            break;
        }
        var _S315 : i32 = clamp(out_y_0, i32(0), entryPointParams_0.raw_0.height_0 - i32(1));
        var _S316 : vec4<f32>;
        if(_S117)
        {
            var _S317 : i32 = _S315 - _S116 + i32(2);
            var _S318 : bool = (entryPointParams_0.malvar_0) != i32(0);
            var _S319 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S320 : vec4<f32> = interpolate_0((_S319), _S231, _S315, _S232, _S317, _S318);
            _S316 = _S320;
        }
        else
        {
            var _S321 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S322 : Yuv_std140_0 = entryPointParams_0.yuv_0;
            var _S323 : vec4<f32> = read_colour_0((_S321), (_S322), _S231, _S315);
            _S316 = _S323;
        }
        if(_S234)
        {
            var _S324 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S325 : i32 = PlaneShape_index_0((_S324.shape_0), _S228, out_y_0);
            entryPointParams_luma_values_values_0[_S325] = _S316.w * entryPointParams_0.luma_gain_1;
        }
        if(_S235)
        {
            _S236 = _S315 == out_y_0;
        }
        else
        {
            _S236 = false;
        }
        if(_S236)
        {
            var _S326 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S326), _S231, _S315, _S316, _S233);
        }
        out_y_0 = out_y_0 + i32(1);
    }
    return;
}
