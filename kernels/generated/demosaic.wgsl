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
    @align(4) turn_0 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_1 : u32,
};

struct Picture_std140_0
{
    @align(16) words_0 : RWValues_std140_0,
    @align(16) gain_0 : f32,
    @align(4) pitch_px_0 : i32,
    @align(8) is_for_texture_0 : i32,
    @align(4) unused_2 : i32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_1 : u32,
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

fn read_colour_0( _S82 : Raw_std140_0,  _S83 : Yuv_std140_0,  _S84 : vec2<i32>) -> vec4<f32>
{
    var _S85 : i32 = _S84.x;
    var _S86 : i32 = _S84.y;
    if((_S82.channels_0) == i32(0))
    {
        var _S87 : i32 = Raw_unpack_0((_S82), _S85, _S86);
        return vec4<f32>(vec4<i32>(_S87));
    }
    var _S88 : i32 = _S83.white_0;
    var levels_1 : vec3<i32>;
    if((_S83.white_0) > i32(0))
    {
        var _S89 : i32 = _S83.max_sample_0;
        var _S90 : i32 = (_S83.max_sample_0 + i32(1)) / i32(2);
        var _S91 : i32 = (_S85 >> (u32(_S83.shift_x_0)));
        var _S92 : i32 = (_S86 >> (u32(_S83.shift_y_0)));
        var _S93 : i32 = _S83.cb_0.start_0 + _S92 * _S83.cb_0.pitch_1 + _S91 * _S83.cb_0.step_0;
        var _S94 : bool = (_S83.max_sample_0) > i32(255);
        var _S95 : i32;
        if(_S94)
        {
            var _S96 : i32 = Raw_word_0((_S82), _S93);
            _S95 = (_S96 & (_S89));
        }
        else
        {
            var _S97 : i32 = Raw_byte_0((_S82), _S93);
            _S95 = _S97;
        }
        var _S98 : i32 = _S95 - _S90;
        var _S99 : i32 = _S83.cr_0.start_0 + _S92 * _S83.cr_0.pitch_1 + _S91 * _S83.cr_0.step_0;
        if(_S94)
        {
            var _S100 : i32 = Raw_word_0((_S82), _S99);
            _S95 = (_S100 & (_S89));
        }
        else
        {
            var _S101 : i32 = Raw_byte_0((_S82), _S99);
            _S95 = _S101;
        }
        var _S102 : i32 = _S95 - _S90;
        var _S103 : i32 = _S83.luma_0.start_0 + _S86 * _S83.luma_0.pitch_1 + _S85 * _S83.luma_0.step_0;
        if(_S94)
        {
            var _S104 : i32 = Raw_word_0((_S82), _S103);
            _S95 = (_S104 & (_S89));
        }
        else
        {
            var _S105 : i32 = Raw_byte_0((_S82), _S103);
            _S95 = _S105;
        }
        levels_1 = clamp(((vec3<i32>(((_S95 - _S83.black_luma_0) * _S83.luma_gain_0 + i32(4096))) + vec3<i32>(_S102 * _S83.red_cr_0, _S98 * _S83.green_cb_0 + _S102 * _S83.green_cr_0, _S98 * _S83.blue_cb_0)) >> (vec3<u32>(u32(13)))), vec3<i32>(i32(0)), vec3<i32>(_S88));
    }
    else
    {
        var _S106 : i32 = i32(3) * _S85;
        var _S107 : i32 = Raw_whole_0((_S82), _S106, _S86);
        var _S108 : i32 = Raw_whole_0((_S82), _S106 + i32(1), _S86);
        var _S109 : i32 = Raw_whole_0((_S82), _S106 + i32(2), _S86);
        levels_1 = vec3<i32>(_S107, _S108, _S109);
    }
    var _S110 : vec3<f32> = vec3<f32>(levels_1);
    var _S111 : f32 = _S110.y;
    return vec4<f32>(_S110, fma(_S110.x - _S111, 0.29899999499320984f, fma(_S110.z - _S111, 0.11400000005960464f, _S111)));
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S112 : i32 = (i32(block_place.x));
    var _S113 : i32 = _S112 * i32(64) - i32(16);
    var _S114 : i32 = (i32(block_place.y));
    var _S115 : i32 = _S114 * i32(32) - i32(16);
    var _S116 : i32 = min(_S113, entryPointParams_0.raw_0.width_0 - i32(1));
    var _S117 : i32 = min(_S115, entryPointParams_0.raw_0.height_0 - i32(1));
    var _S118 : bool = (entryPointParams_0.raw_0.channels_0) == i32(1);
    if(_S118)
    {
        if((entryPointParams_0.raw_0.coding_0) == i32(0))
        {
            var _S119 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S120 : i32 = (i32(local_place.y));
            var _S121 : i32 = (i32(local_place.x));
            var _S122 : i32 = (i32(local_place.x));
            var _S123 : i32 = _S119.width_0;
            var _S124 : i32 = mirror_0(_S116 + _S122 - i32(2), _S119.width_0);
            var _S125 : i32 = _S119.height_0;
            var _S126 : i32 = mirror_0(_S117 + _S120 - i32(2), _S119.height_0);
            var _S127 : bool = (((_S119.turn_0) & (i32(1)))) != i32(0);
            var _S128 : i32 = _S119.width_0 - i32(1);
            var _S129 : i32 = select(_S124, _S128 - _S124, _S127);
            var _S130 : bool = (((_S119.turn_0) & (i32(2)))) != i32(0);
            var _S131 : i32 = _S119.height_0 - i32(1);
            var _S132 : i32 = select(_S126, _S131 - _S126, _S130);
            var _S133 : bool = (((_S119.turn_0) & (i32(4)))) != i32(0);
            var _S134 : vec2<i32> = select(vec2<i32>(_S129, _S132), vec2<i32>(_S132, _S129), _S133);
            var _S135 : i32 = _S119.pitch_bytes_0;
            var _S136 : i32 = Raw_byte_0((_S119), _S134.y * _S119.pitch_bytes_0 + _S134.x);
            tile_0[_S120][_S121] = f32(_S136);
            var _S137 : i32 = (i32(local_place.y));
            var _S138 : i32 = i32(4) + _S137;
            var _S139 : i32 = (i32(local_place.x));
            var _S140 : i32 = (i32(local_place.x));
            var _S141 : i32 = mirror_0(_S116 + _S140 - i32(2), _S123);
            var _S142 : i32 = mirror_0(_S117 + _S138 - i32(2), _S125);
            var _S143 : i32 = select(_S141, _S128 - _S141, _S127);
            var _S144 : i32 = select(_S142, _S131 - _S142, _S130);
            var _S145 : vec2<i32> = select(vec2<i32>(_S143, _S144), vec2<i32>(_S144, _S143), _S133);
            var _S146 : i32 = Raw_byte_0((_S119), _S145.y * _S135 + _S145.x);
            tile_0[_S138][_S139] = f32(_S146);
            var _S147 : i32 = (i32(local_place.y));
            var _S148 : i32 = i32(8) + _S147;
            var _S149 : i32 = (i32(local_place.x));
            var _S150 : i32 = (i32(local_place.x));
            var _S151 : i32 = mirror_0(_S116 + _S150 - i32(2), _S123);
            var _S152 : i32 = mirror_0(_S117 + _S148 - i32(2), _S125);
            var _S153 : i32 = select(_S151, _S128 - _S151, _S127);
            var _S154 : i32 = select(_S152, _S131 - _S152, _S130);
            var _S155 : vec2<i32> = select(vec2<i32>(_S153, _S154), vec2<i32>(_S154, _S153), _S133);
            var _S156 : i32 = Raw_byte_0((_S119), _S155.y * _S135 + _S155.x);
            tile_0[_S148][_S149] = f32(_S156);
            var _S157 : i32 = (i32(local_place.y));
            var _S158 : i32 = i32(12) + _S157;
            var _S159 : i32 = (i32(local_place.x));
            var _S160 : i32 = (i32(local_place.x));
            var _S161 : i32 = mirror_0(_S116 + _S160 - i32(2), _S123);
            var _S162 : i32 = mirror_0(_S117 + _S158 - i32(2), _S125);
            var _S163 : i32 = select(_S161, _S128 - _S161, _S127);
            var _S164 : i32 = select(_S162, _S131 - _S162, _S130);
            var _S165 : vec2<i32> = select(vec2<i32>(_S163, _S164), vec2<i32>(_S164, _S163), _S133);
            var _S166 : i32 = Raw_byte_0((_S119), _S165.y * _S135 + _S165.x);
            tile_0[_S158][_S159] = f32(_S166);
            var _S167 : i32 = (i32(local_place.y));
            var _S168 : i32 = i32(16) + _S167;
            var _S169 : i32 = (i32(local_place.x));
            var _S170 : i32 = (i32(local_place.x));
            var _S171 : i32 = mirror_0(_S116 + _S170 - i32(2), _S123);
            var _S172 : i32 = mirror_0(_S117 + _S168 - i32(2), _S125);
            var _S173 : i32 = select(_S171, _S128 - _S171, _S127);
            var _S174 : i32 = select(_S172, _S131 - _S172, _S130);
            var _S175 : vec2<i32> = select(vec2<i32>(_S173, _S174), vec2<i32>(_S174, _S173), _S133);
            var _S176 : i32 = Raw_byte_0((_S119), _S175.y * _S135 + _S175.x);
            tile_0[_S168][_S169] = f32(_S176);
            var _S177 : i32 = (i32(local_place.y));
            var _S178 : i32 = i32(20) + _S177;
            var _S179 : i32 = (i32(local_place.x));
            var _S180 : i32 = (i32(local_place.x));
            var _S181 : i32 = mirror_0(_S116 + _S180 - i32(2), _S123);
            var _S182 : i32 = mirror_0(_S117 + _S178 - i32(2), _S125);
            var _S183 : i32 = select(_S181, _S128 - _S181, _S127);
            var _S184 : i32 = select(_S182, _S131 - _S182, _S130);
            var _S185 : vec2<i32> = select(vec2<i32>(_S183, _S184), vec2<i32>(_S184, _S183), _S133);
            var _S186 : i32 = Raw_byte_0((_S119), _S185.y * _S135 + _S185.x);
            tile_0[_S178][_S179] = f32(_S186);
            var _S187 : i32 = (i32(local_place.y));
            var _S188 : i32 = i32(24) + _S187;
            var _S189 : i32 = (i32(local_place.x));
            var _S190 : i32 = (i32(local_place.x));
            var _S191 : i32 = mirror_0(_S116 + _S190 - i32(2), _S123);
            var _S192 : i32 = mirror_0(_S117 + _S188 - i32(2), _S125);
            var _S193 : i32 = select(_S191, _S128 - _S191, _S127);
            var _S194 : i32 = select(_S192, _S131 - _S192, _S130);
            var _S195 : vec2<i32> = select(vec2<i32>(_S193, _S194), vec2<i32>(_S194, _S193), _S133);
            var _S196 : i32 = Raw_byte_0((_S119), _S195.y * _S135 + _S195.x);
            tile_0[_S188][_S189] = f32(_S196);
            var _S197 : i32 = (i32(local_place.y));
            var _S198 : i32 = i32(28) + _S197;
            var _S199 : i32 = (i32(local_place.x));
            var _S200 : i32 = (i32(local_place.x));
            var _S201 : i32 = mirror_0(_S116 + _S200 - i32(2), _S123);
            var _S202 : i32 = mirror_0(_S117 + _S198 - i32(2), _S125);
            var _S203 : i32 = select(_S201, _S128 - _S201, _S127);
            var _S204 : i32 = select(_S202, _S131 - _S202, _S130);
            var _S205 : vec2<i32> = select(vec2<i32>(_S203, _S204), vec2<i32>(_S204, _S203), _S133);
            var _S206 : i32 = Raw_byte_0((_S119), _S205.y * _S135 + _S205.x);
            tile_0[_S198][_S199] = f32(_S206);
            var _S207 : i32 = (i32(local_place.y));
            var _S208 : i32 = i32(32) + _S207;
            var _S209 : i32 = (i32(local_place.x));
            var _S210 : i32 = (i32(local_place.x));
            var _S211 : i32 = mirror_0(_S116 + _S210 - i32(2), _S123);
            var _S212 : i32 = mirror_0(_S117 + _S208 - i32(2), _S125);
            var _S213 : i32 = select(_S211, _S128 - _S211, _S127);
            var _S214 : i32 = select(_S212, _S131 - _S212, _S130);
            var _S215 : vec2<i32> = select(vec2<i32>(_S213, _S214), vec2<i32>(_S214, _S213), _S133);
            var _S216 : i32 = Raw_byte_0((_S119), _S215.y * _S135 + _S215.x);
            tile_0[_S208][_S209] = f32(_S216);
            var _S217 : i32 = (i32(local_place.y));
            var _S218 : i32 = _S217 * i32(64);
            var _S219 : i32 = (i32(local_place.x));
            var _S220 : i32 = _S218 + _S219;
            var _S221 : i32 = _S220 / i32(4);
            var _S222 : i32 = i32(64) + _S220 % i32(4);
            if(_S221 < i32(36))
            {
                var _S223 : i32 = mirror_0(_S116 + _S222 - i32(2), _S123);
                var _S224 : i32 = mirror_0(_S117 + _S221 - i32(2), _S125);
                var _S225 : i32 = select(_S223, _S128 - _S223, _S127);
                var _S226 : i32 = select(_S224, _S131 - _S224, _S130);
                var _S227 : vec2<i32> = select(vec2<i32>(_S225, _S226), vec2<i32>(_S226, _S225), _S133);
                var _S228 : i32 = Raw_byte_0((_S119), _S227.y * _S135 + _S227.x);
                tile_0[_S221][_S222] = f32(_S228);
            }
        }
        else
        {
            var _S229 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S230 : i32 = (i32(local_place.y));
            var _S231 : i32 = (i32(local_place.x));
            var _S232 : i32 = (i32(local_place.x));
            var _S233 : i32 = _S229.width_0;
            var _S234 : i32 = mirror_0(_S116 + _S232 - i32(2), _S229.width_0);
            var _S235 : i32 = _S229.height_0;
            var _S236 : i32 = mirror_0(_S117 + _S230 - i32(2), _S229.height_0);
            var _S237 : bool = (((_S229.turn_0) & (i32(1)))) != i32(0);
            var _S238 : i32 = _S229.width_0 - i32(1);
            var _S239 : i32 = select(_S234, _S238 - _S234, _S237);
            var _S240 : bool = (((_S229.turn_0) & (i32(2)))) != i32(0);
            var _S241 : i32 = _S229.height_0 - i32(1);
            var _S242 : i32 = select(_S236, _S241 - _S236, _S240);
            var _S243 : bool = (((_S229.turn_0) & (i32(4)))) != i32(0);
            var _S244 : vec2<i32> = select(vec2<i32>(_S239, _S242), vec2<i32>(_S242, _S239), _S243);
            var _S245 : i32 = Raw_unpack_0((_S229), _S244.x, _S244.y);
            tile_0[_S230][_S231] = f32(_S245);
            var _S246 : i32 = (i32(local_place.y));
            var _S247 : i32 = i32(4) + _S246;
            var _S248 : i32 = (i32(local_place.x));
            var _S249 : i32 = (i32(local_place.x));
            var _S250 : i32 = mirror_0(_S116 + _S249 - i32(2), _S233);
            var _S251 : i32 = mirror_0(_S117 + _S247 - i32(2), _S235);
            var _S252 : i32 = select(_S250, _S238 - _S250, _S237);
            var _S253 : i32 = select(_S251, _S241 - _S251, _S240);
            var _S254 : vec2<i32> = select(vec2<i32>(_S252, _S253), vec2<i32>(_S253, _S252), _S243);
            var _S255 : i32 = Raw_unpack_0((_S229), _S254.x, _S254.y);
            tile_0[_S247][_S248] = f32(_S255);
            var _S256 : i32 = (i32(local_place.y));
            var _S257 : i32 = i32(8) + _S256;
            var _S258 : i32 = (i32(local_place.x));
            var _S259 : i32 = (i32(local_place.x));
            var _S260 : i32 = mirror_0(_S116 + _S259 - i32(2), _S233);
            var _S261 : i32 = mirror_0(_S117 + _S257 - i32(2), _S235);
            var _S262 : i32 = select(_S260, _S238 - _S260, _S237);
            var _S263 : i32 = select(_S261, _S241 - _S261, _S240);
            var _S264 : vec2<i32> = select(vec2<i32>(_S262, _S263), vec2<i32>(_S263, _S262), _S243);
            var _S265 : i32 = Raw_unpack_0((_S229), _S264.x, _S264.y);
            tile_0[_S257][_S258] = f32(_S265);
            var _S266 : i32 = (i32(local_place.y));
            var _S267 : i32 = i32(12) + _S266;
            var _S268 : i32 = (i32(local_place.x));
            var _S269 : i32 = (i32(local_place.x));
            var _S270 : i32 = mirror_0(_S116 + _S269 - i32(2), _S233);
            var _S271 : i32 = mirror_0(_S117 + _S267 - i32(2), _S235);
            var _S272 : i32 = select(_S270, _S238 - _S270, _S237);
            var _S273 : i32 = select(_S271, _S241 - _S271, _S240);
            var _S274 : vec2<i32> = select(vec2<i32>(_S272, _S273), vec2<i32>(_S273, _S272), _S243);
            var _S275 : i32 = Raw_unpack_0((_S229), _S274.x, _S274.y);
            tile_0[_S267][_S268] = f32(_S275);
            var _S276 : i32 = (i32(local_place.y));
            var _S277 : i32 = i32(16) + _S276;
            var _S278 : i32 = (i32(local_place.x));
            var _S279 : i32 = (i32(local_place.x));
            var _S280 : i32 = mirror_0(_S116 + _S279 - i32(2), _S233);
            var _S281 : i32 = mirror_0(_S117 + _S277 - i32(2), _S235);
            var _S282 : i32 = select(_S280, _S238 - _S280, _S237);
            var _S283 : i32 = select(_S281, _S241 - _S281, _S240);
            var _S284 : vec2<i32> = select(vec2<i32>(_S282, _S283), vec2<i32>(_S283, _S282), _S243);
            var _S285 : i32 = Raw_unpack_0((_S229), _S284.x, _S284.y);
            tile_0[_S277][_S278] = f32(_S285);
            var _S286 : i32 = (i32(local_place.y));
            var _S287 : i32 = i32(20) + _S286;
            var _S288 : i32 = (i32(local_place.x));
            var _S289 : i32 = (i32(local_place.x));
            var _S290 : i32 = mirror_0(_S116 + _S289 - i32(2), _S233);
            var _S291 : i32 = mirror_0(_S117 + _S287 - i32(2), _S235);
            var _S292 : i32 = select(_S290, _S238 - _S290, _S237);
            var _S293 : i32 = select(_S291, _S241 - _S291, _S240);
            var _S294 : vec2<i32> = select(vec2<i32>(_S292, _S293), vec2<i32>(_S293, _S292), _S243);
            var _S295 : i32 = Raw_unpack_0((_S229), _S294.x, _S294.y);
            tile_0[_S287][_S288] = f32(_S295);
            var _S296 : i32 = (i32(local_place.y));
            var _S297 : i32 = i32(24) + _S296;
            var _S298 : i32 = (i32(local_place.x));
            var _S299 : i32 = (i32(local_place.x));
            var _S300 : i32 = mirror_0(_S116 + _S299 - i32(2), _S233);
            var _S301 : i32 = mirror_0(_S117 + _S297 - i32(2), _S235);
            var _S302 : i32 = select(_S300, _S238 - _S300, _S237);
            var _S303 : i32 = select(_S301, _S241 - _S301, _S240);
            var _S304 : vec2<i32> = select(vec2<i32>(_S302, _S303), vec2<i32>(_S303, _S302), _S243);
            var _S305 : i32 = Raw_unpack_0((_S229), _S304.x, _S304.y);
            tile_0[_S297][_S298] = f32(_S305);
            var _S306 : i32 = (i32(local_place.y));
            var _S307 : i32 = i32(28) + _S306;
            var _S308 : i32 = (i32(local_place.x));
            var _S309 : i32 = (i32(local_place.x));
            var _S310 : i32 = mirror_0(_S116 + _S309 - i32(2), _S233);
            var _S311 : i32 = mirror_0(_S117 + _S307 - i32(2), _S235);
            var _S312 : i32 = select(_S310, _S238 - _S310, _S237);
            var _S313 : i32 = select(_S311, _S241 - _S311, _S240);
            var _S314 : vec2<i32> = select(vec2<i32>(_S312, _S313), vec2<i32>(_S313, _S312), _S243);
            var _S315 : i32 = Raw_unpack_0((_S229), _S314.x, _S314.y);
            tile_0[_S307][_S308] = f32(_S315);
            var _S316 : i32 = (i32(local_place.y));
            var _S317 : i32 = i32(32) + _S316;
            var _S318 : i32 = (i32(local_place.x));
            var _S319 : i32 = (i32(local_place.x));
            var _S320 : i32 = mirror_0(_S116 + _S319 - i32(2), _S233);
            var _S321 : i32 = mirror_0(_S117 + _S317 - i32(2), _S235);
            var _S322 : i32 = select(_S320, _S238 - _S320, _S237);
            var _S323 : i32 = select(_S321, _S241 - _S321, _S240);
            var _S324 : vec2<i32> = select(vec2<i32>(_S322, _S323), vec2<i32>(_S323, _S322), _S243);
            var _S325 : i32 = Raw_unpack_0((_S229), _S324.x, _S324.y);
            tile_0[_S317][_S318] = f32(_S325);
            var _S326 : i32 = (i32(local_place.y));
            var _S327 : i32 = _S326 * i32(64);
            var _S328 : i32 = (i32(local_place.x));
            var _S329 : i32 = _S327 + _S328;
            var _S330 : i32 = _S329 / i32(4);
            var _S331 : i32 = i32(64) + _S329 % i32(4);
            if(_S330 < i32(36))
            {
                var _S332 : i32 = mirror_0(_S116 + _S331 - i32(2), _S233);
                var _S333 : i32 = mirror_0(_S117 + _S330 - i32(2), _S235);
                var _S334 : i32 = select(_S332, _S238 - _S332, _S237);
                var _S335 : i32 = select(_S333, _S241 - _S333, _S240);
                var _S336 : vec2<i32> = select(vec2<i32>(_S334, _S335), vec2<i32>(_S335, _S334), _S243);
                var _S337 : i32 = Raw_unpack_0((_S229), _S336.x, _S336.y);
                tile_0[_S330][_S331] = f32(_S337);
            }
        }
        workgroupBarrier();
    }
    var _S338 : i32 = (i32(local_place.x));
    var _S339 : i32 = _S113 + _S338;
    var _S340 : i32 = (i32(local_place.y));
    var _S341 : i32 = _S115 + _S340 * i32(8);
    if(_S339 >= (entryPointParams_0.raw_0.width_0 + i32(16)))
    {
        return;
    }
    var _S342 : i32 = clamp(_S339, i32(0), entryPointParams_0.raw_0.width_0 - i32(1));
    var _S343 : i32 = _S342 - _S116 + i32(2);
    var _S344 : bool = (entryPointParams_0.raw_0.full_scale_0) > i32(255);
    var _S345 : bool = (entryPointParams_0.luma_1.shape_0.width_1) > i32(0);
    var _S346 : bool;
    if((entryPointParams_0.picture_0.pitch_px_0) > i32(0))
    {
        _S346 = _S342 == _S339;
    }
    else
    {
        _S346 = false;
    }
    var _S347 : bool;
    if(_S118)
    {
        _S347 = (entryPointParams_0.malvar_0) != i32(0);
    }
    else
    {
        _S347 = false;
    }
    if(_S347)
    {
        _S347 = _S341 >= i32(0);
    }
    else
    {
        _S347 = false;
    }
    if(_S347)
    {
        _S347 = (_S341 + i32(8)) <= (entryPointParams_0.raw_0.height_0);
    }
    else
    {
        _S347 = false;
    }
    if(_S347)
    {
        var colours_0 : array<vec4<f32>, i32(8)>;
        var _S348 : i32 = (i32(local_place.y));
        var _S349 : i32 = _S348 * i32(8) + i32(2);
        var _S350 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S351 : vec4<f32> = interpolate_0((_S350), _S342, i32(0), _S343, _S349, true);
        colours_0[i32(0)] = _S351;
        var _S352 : i32 = (i32(local_place.y));
        var _S353 : i32 = _S352 * i32(8) + i32(1) + i32(2);
        var _S354 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S355 : vec4<f32> = interpolate_0((_S354), _S342, i32(1), _S343, _S353, true);
        colours_0[i32(1)] = _S355;
        var _S356 : i32 = (i32(local_place.y));
        var _S357 : i32 = _S356 * i32(8) + i32(2) + i32(2);
        var _S358 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S359 : vec4<f32> = interpolate_0((_S358), _S342, i32(2), _S343, _S357, true);
        colours_0[i32(2)] = _S359;
        var _S360 : i32 = (i32(local_place.y));
        var _S361 : i32 = _S360 * i32(8) + i32(3) + i32(2);
        var _S362 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S363 : vec4<f32> = interpolate_0((_S362), _S342, i32(3), _S343, _S361, true);
        colours_0[i32(3)] = _S363;
        var _S364 : i32 = (i32(local_place.y));
        var _S365 : i32 = _S364 * i32(8) + i32(4) + i32(2);
        var _S366 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S367 : vec4<f32> = interpolate_0((_S366), _S342, i32(4), _S343, _S365, true);
        colours_0[i32(4)] = _S367;
        var _S368 : i32 = (i32(local_place.y));
        var _S369 : i32 = _S368 * i32(8) + i32(5) + i32(2);
        var _S370 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S371 : vec4<f32> = interpolate_0((_S370), _S342, i32(5), _S343, _S369, true);
        colours_0[i32(5)] = _S371;
        var _S372 : i32 = (i32(local_place.y));
        var _S373 : i32 = _S372 * i32(8) + i32(6) + i32(2);
        var _S374 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S375 : vec4<f32> = interpolate_0((_S374), _S342, i32(6), _S343, _S373, true);
        colours_0[i32(6)] = _S375;
        var _S376 : i32 = (i32(local_place.y));
        var _S377 : i32 = _S376 * i32(8) + i32(7) + i32(2);
        var _S378 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S379 : vec4<f32> = interpolate_0((_S378), _S342, i32(7), _S343, _S377, true);
        colours_0[i32(7)] = _S379;
        if(_S345)
        {
            var _S380 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S381 : i32 = PlaneShape_index_0((_S380.shape_0), _S339, _S341);
            entryPointParams_luma_values_values_0[_S381] = colours_0[i32(0)].w * entryPointParams_0.luma_gain_1;
            var _S382 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S383 : i32 = PlaneShape_index_0((_S382.shape_0), _S339, _S341 + i32(1));
            entryPointParams_luma_values_values_0[_S383] = colours_0[i32(1)].w * entryPointParams_0.luma_gain_1;
            var _S384 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S385 : i32 = PlaneShape_index_0((_S384.shape_0), _S339, _S341 + i32(2));
            entryPointParams_luma_values_values_0[_S385] = colours_0[i32(2)].w * entryPointParams_0.luma_gain_1;
            var _S386 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S387 : i32 = PlaneShape_index_0((_S386.shape_0), _S339, _S341 + i32(3));
            entryPointParams_luma_values_values_0[_S387] = colours_0[i32(3)].w * entryPointParams_0.luma_gain_1;
            var _S388 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S389 : i32 = PlaneShape_index_0((_S388.shape_0), _S339, _S341 + i32(4));
            entryPointParams_luma_values_values_0[_S389] = colours_0[i32(4)].w * entryPointParams_0.luma_gain_1;
            var _S390 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S391 : i32 = PlaneShape_index_0((_S390.shape_0), _S339, _S341 + i32(5));
            entryPointParams_luma_values_values_0[_S391] = colours_0[i32(5)].w * entryPointParams_0.luma_gain_1;
            var _S392 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S393 : i32 = PlaneShape_index_0((_S392.shape_0), _S339, _S341 + i32(6));
            entryPointParams_luma_values_values_0[_S393] = colours_0[i32(6)].w * entryPointParams_0.luma_gain_1;
            var _S394 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S395 : i32 = PlaneShape_index_0((_S394.shape_0), _S339, _S341 + i32(7));
            entryPointParams_luma_values_values_0[_S395] = colours_0[i32(7)].w * entryPointParams_0.luma_gain_1;
        }
        if(!_S346)
        {
            return;
        }
        if(_S344)
        {
            var _S396 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S396), _S342, _S341, colours_0[i32(0)], true);
            var _S397 : i32 = _S341 + i32(1);
            var _S398 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S398), _S342, _S397, colours_0[i32(1)], true);
            var _S399 : i32 = _S341 + i32(2);
            var _S400 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S400), _S342, _S399, colours_0[i32(2)], true);
            var _S401 : i32 = _S341 + i32(3);
            var _S402 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S402), _S342, _S401, colours_0[i32(3)], true);
            var _S403 : i32 = _S341 + i32(4);
            var _S404 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S404), _S342, _S403, colours_0[i32(4)], true);
            var _S405 : i32 = _S341 + i32(5);
            var _S406 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S406), _S342, _S405, colours_0[i32(5)], true);
            var _S407 : i32 = _S341 + i32(6);
            var _S408 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S408), _S342, _S407, colours_0[i32(6)], true);
            var _S409 : i32 = _S341 + i32(7);
            var _S410 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S410), _S342, _S409, colours_0[i32(7)], true);
        }
        else
        {
            var _S411 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S411), _S342, _S341, colours_0[i32(0)], false);
            var _S412 : i32 = _S341 + i32(1);
            var _S413 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S413), _S342, _S412, colours_0[i32(1)], false);
            var _S414 : i32 = _S341 + i32(2);
            var _S415 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S415), _S342, _S414, colours_0[i32(2)], false);
            var _S416 : i32 = _S341 + i32(3);
            var _S417 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S417), _S342, _S416, colours_0[i32(3)], false);
            var _S418 : i32 = _S341 + i32(4);
            var _S419 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S419), _S342, _S418, colours_0[i32(4)], false);
            var _S420 : i32 = _S341 + i32(5);
            var _S421 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S421), _S342, _S420, colours_0[i32(5)], false);
            var _S422 : i32 = _S341 + i32(6);
            var _S423 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S423), _S342, _S422, colours_0[i32(6)], false);
            var _S424 : i32 = _S341 + i32(7);
            var _S425 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S425), _S342, _S424, colours_0[i32(7)], false);
        }
        return;
    }
    var out_y_0 : i32 = _S341;
    for(;;)
    {
        if(out_y_0 < (min(_S341 + i32(8), entryPointParams_0.raw_0.height_0 + i32(16))))
        {
        }
        else
        {
            break;
        }
        var _S426 : i32 = clamp(out_y_0, i32(0), entryPointParams_0.raw_0.height_0 - i32(1));
        var _S427 : vec4<f32>;
        if(_S118)
        {
            var _S428 : i32 = _S426 - _S117 + i32(2);
            var _S429 : bool = (entryPointParams_0.malvar_0) != i32(0);
            var _S430 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S431 : vec4<f32> = interpolate_0((_S430), _S342, _S426, _S343, _S428, _S429);
            _S427 = _S431;
        }
        else
        {
            var _S432 : i32 = select(_S342, entryPointParams_0.raw_0.width_0 - i32(1) - _S342, (((entryPointParams_0.raw_0.turn_0) & (i32(1)))) != i32(0));
            var _S433 : i32 = select(_S426, entryPointParams_0.raw_0.height_0 - i32(1) - _S426, (((entryPointParams_0.raw_0.turn_0) & (i32(2)))) != i32(0));
            var _S434 : vec2<i32> = select(vec2<i32>(_S432, _S433), vec2<i32>(_S433, _S432), (((entryPointParams_0.raw_0.turn_0) & (i32(4)))) != i32(0));
            var _S435 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S436 : Yuv_std140_0 = entryPointParams_0.yuv_0;
            var _S437 : vec4<f32> = read_colour_0((_S435), (_S436), _S434);
            _S427 = _S437;
        }
        if(_S345)
        {
            var _S438 : RWPlane_std140_0 = entryPointParams_0.luma_1;
            var _S439 : i32 = PlaneShape_index_0((_S438.shape_0), _S339, out_y_0);
            entryPointParams_luma_values_values_0[_S439] = _S427.w * entryPointParams_0.luma_gain_1;
        }
        if(_S346)
        {
            _S347 = _S426 == out_y_0;
        }
        else
        {
            _S347 = false;
        }
        if(_S347)
        {
            var _S440 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S440), _S342, _S426, _S427, _S344);
        }
        out_y_0 = out_y_0 + i32(1);
    }
    return;
}
