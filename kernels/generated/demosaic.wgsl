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
    @align(4) is_there_0 : i32,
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

struct EntryPointParams_std140_0
{
    @align(16) raw_0 : Raw_std140_0,
    @align(16) malvar_0 : i32,
    @align(4) luma_gain_0 : f32,
    @align(16) picture_0 : Picture_std140_0,
    @align(16) luma_0 : RWPlane_std140_0,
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

fn Values_operatorx5Bx5D_get_0( _S2 : Values_std140_0,  _S3 : i32) -> u32
{
    return entryPointParams_raw_bytes_values_0[_S3];
}

fn Raw_byte_0( _S4 : Raw_std140_0,  _S5 : i32) -> i32
{
    var _S6 : Values_std140_0 = _S4.bytes_0;
    var _S7 : u32 = Values_operatorx5Bx5D_get_0((_S6), (_S5 >> (u32(2))));
    return i32((((_S7 >> (u32(i32(8) * ((_S5 & (i32(3)))))))) & (u32(255))));
}

fn Raw_byte_1( _S8 : Raw_std140_0,  _S9 : i32) -> i32
{
    var _S10 : Values_std140_0 = _S8.bytes_0;
    var _S11 : u32 = Values_operatorx5Bx5D_get_0((_S10), (_S9 >> (u32(2))));
    return i32((((_S11 >> (u32(i32(8) * ((_S9 & (i32(3)))))))) & (u32(255))));
}

fn Raw_word_0( _S12 : Raw_std140_0,  _S13 : i32) -> i32
{
    var _S14 : i32 = Raw_byte_1((_S12), _S13);
    var _S15 : i32 = Raw_byte_1((_S12), _S13 + i32(1));
    return (_S14 | (((_S15 << (u32(8))))));
}

fn Raw_whole_0( _S16 : Raw_std140_0,  _S17 : i32,  _S18 : i32) -> i32
{
    var _S19 : i32 = _S18 * _S16.pitch_bytes_0;
    var _S20 : i32;
    if((_S16.coding_0) == i32(0))
    {
        var _S21 : i32 = Raw_byte_0((_S16), _S19 + _S17);
        _S20 = _S21;
    }
    else
    {
        var _S22 : i32 = Raw_word_0((_S16), _S19 + i32(2) * _S17);
        _S20 = (((_S22 >> (u32(_S16.shift_0)))) & ((_S16.full_scale_0)));
    }
    return _S20;
}

fn Raw_unpack_0( _S23 : Raw_std140_0,  _S24 : i32,  _S25 : i32) -> i32
{
    var _S26 : i32 = _S25 * _S23.pitch_bytes_0;
    var _S27 : i32 = (_S24 & (i32(1)));
    var _S28 : i32 = (_S24 & (i32(3)));
    var _S29 : i32 = _S26 + ((_S24 >> (u32(1)))) * i32(3);
    var _S30 : i32 = (_S24 >> (u32(2)));
    var _S31 : i32 = _S26 + _S30 * i32(5);
    var _S32 : i32 = _S26 + _S30 * i32(7);
    switch(_S23.coding_0)
    {
    case i32(2):
        {
            var _S33 : i32 = Raw_byte_0((_S23), _S31 + _S28);
            var _S34 : i32 = (_S33 << (u32(2)));
            var _S35 : i32 = Raw_byte_0((_S23), _S31 + i32(4));
            return (_S34 | (((((_S35 >> (u32(i32(2) * _S28)))) & (i32(3))))));
        }
    case i32(3):
        {
            var _S36 : i32 = Raw_byte_0((_S23), _S29 + _S27);
            var _S37 : i32 = (_S36 << (u32(4)));
            var _S38 : i32 = Raw_byte_0((_S23), _S29 + i32(2));
            return (_S37 | (((((_S38 >> (u32(i32(4) * _S27)))) & (i32(15))))));
        }
    case i32(4):
        {
            var _S39 : i32 = Raw_byte_0((_S23), _S32 + _S28);
            var _S40 : i32 = (_S39 << (u32(6)));
            var _S41 : i32 = Raw_word_0((_S23), _S32 + i32(4));
            var _S42 : i32 = Raw_byte_0((_S23), _S32 + i32(6));
            return (_S40 | (((((((_S41 | (((_S42 << (u32(16))))))) >> (u32(i32(6) * _S28)))) & (i32(63))))));
        }
    case i32(5):
        {
            var _S43 : i32 = Raw_word_0((_S23), _S31 + _S28);
            return (((_S43 >> (u32(i32(2) * _S28)))) & (i32(1023)));
        }
    case i32(6):
        {
            var _S44 : i32 = Raw_word_0((_S23), _S29 + _S27);
            return (((_S44 >> (u32(i32(4) * _S27)))) & (i32(4095)));
        }
    case i32(7):
        {
            var _S45 : i32 = Raw_byte_0((_S23), _S29 + i32(2) * _S27);
            var _S46 : i32 = (_S45 << (u32(2)));
            var _S47 : i32 = Raw_byte_0((_S23), _S29 + i32(1));
            return (_S46 | (((((_S47 >> (u32(i32(4) * _S27)))) & (i32(3))))));
        }
    case i32(8):
        {
            var _S48 : i32 = Raw_byte_0((_S23), _S29 + i32(2) * _S27);
            var _S49 : i32 = (_S48 << (u32(4)));
            var _S50 : i32 = Raw_byte_0((_S23), _S29 + i32(1));
            return (_S49 | (((((_S50 >> (u32(i32(4) * _S27)))) & (i32(15))))));
        }
    default :
        {
            var _S51 : i32 = Raw_whole_0((_S23), _S24, _S25);
            return _S51;
        }
    }
}

fn interpolate_0( _S52 : Raw_std140_0,  _S53 : i32,  _S54 : i32,  _S55 : i32,  _S56 : i32,  _S57 : bool) -> vec4<f32>
{
    var _S58 : bool = ((_S54 & (i32(1)))) == (_S52.red_y_0);
    var _S59 : bool = (((((_S53 ^ ((_S52.red_x_0)))) & (i32(1)))) == i32(1)) == _S58;
    var _S60 : f32 = tile_0[_S56][_S55];
    var _S61 : i32 = _S55 - i32(1);
    var _S62 : i32 = _S55 + i32(1);
    var _S63 : f32 = tile_0[_S56][_S61] + tile_0[_S56][_S62];
    var _S64 : f32 = tile_0[_S56 - i32(1)][_S55] + tile_0[_S56 + i32(1)][_S55];
    var _S65 : f32 = tile_0[_S56 - i32(1)][_S61] + tile_0[_S56 - i32(1)][_S62] + (tile_0[_S56 + i32(1)][_S61] + tile_0[_S56 + i32(1)][_S62]);
    var of_cross_0 : f32 = (_S63 + _S64) * 0.25f;
    var of_row_0 : f32 = _S63 * 0.5f;
    var of_column_0 : f32 = _S64 * 0.5f;
    var of_corners_0 : f32 = _S65 * 0.25f;
    var _S66 : f32 = select(0.11400000005960464f, 0.29899999499320984f, _S58) * select(tile_0[_S56][_S55], of_row_0, _S59) + select(0.29899999499320984f, 0.11400000005960464f, _S58) * select(of_corners_0, of_column_0, _S59) + 0.58700001239776611f * select(of_cross_0, 0.5f * (tile_0[_S56][_S55] + of_corners_0), _S59);
    var of_row_1 : f32;
    var of_column_1 : f32;
    var of_corners_1 : f32;
    var of_cross_1 : f32;
    if(_S57)
    {
        var _S67 : f32 = tile_0[_S56][_S55 - i32(2)] + tile_0[_S56][_S55 + i32(2)];
        var _S68 : f32 = tile_0[_S56 - i32(2)][_S55] + tile_0[_S56 + i32(2)][_S55];
        var _S69 : f32 = 4.0f * _S60 - (_S67 + _S68);
        var _S70 : f32 = 5.0f * _S60 - _S65;
        var of_cross_2 : f32 = of_cross_0 + _S69 * 0.125f;
        var of_column_2 : f32 = of_column_0 + (_S70 + (0.5f * _S67 - _S68)) * 0.125f;
        var of_corners_2 : f32 = of_corners_0 + _S69 * 0.1875f;
        of_row_1 = of_row_0 + (_S70 + (0.5f * _S68 - _S67)) * 0.125f;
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
    var _S71 : f32 = select(_S60, of_row_1, _S59);
    var _S72 : f32 = select(of_corners_1, of_column_1, _S59);
    return vec4<f32>(select(_S72, _S71, _S58), select(of_cross_1, _S60, _S59), select(_S71, _S72, _S58), _S66);
}

fn Picture_put_0( _S73 : Picture_std140_0,  _S74 : i32,  _S75 : vec4<f32>,  _S76 : bool)
{
    var levels_0 : array<u32, i32(3)>;
    levels_0[i32(0)] = min(u32(max(fma(_S75[i32(0)], _S73.gain_0, 0.5f), 0.0f)), select(u32(255), u32(65535), _S76));
    levels_0[i32(1)] = min(u32(max(fma(_S75[i32(1)], _S73.gain_0, 0.5f), 0.0f)), select(u32(255), u32(65535), _S76));
    levels_0[i32(2)] = min(u32(max(fma(_S75[i32(2)], _S73.gain_0, 0.5f), 0.0f)), select(u32(255), u32(65535), _S76));
    if(_S76)
    {
        var _S77 : i32 = i32(2) * _S74;
        entryPointParams_picture_words_values_0[_S77] = ((levels_0[i32(0)]) | ((((levels_0[i32(1)]) << (u32(16))))));
        entryPointParams_picture_words_values_0[_S77 + i32(1)] = ((levels_0[i32(2)]) | (u32(4294901760)));
    }
    else
    {
        entryPointParams_picture_words_values_0[_S74] = ((((((levels_0[i32(0)]) | ((((levels_0[i32(1)]) << (u32(8))))))) | ((((levels_0[i32(2)]) << (u32(16))))))) | (u32(4278190080)));
    }
    return;
}

fn read_colour_0( _S78 : Raw_std140_0,  _S79 : i32,  _S80 : i32) -> vec4<f32>
{
    if((_S78.channels_0) == i32(0))
    {
        var _S81 : i32 = Raw_unpack_0((_S78), _S79, _S80);
        return vec4<f32>(vec4<i32>(_S81));
    }
    var _S82 : i32 = i32(3) * _S79;
    var _S83 : i32 = Raw_whole_0((_S78), _S82, _S80);
    var _S84 : f32 = f32(_S83);
    var _S85 : i32 = Raw_whole_0((_S78), _S82 + i32(1), _S80);
    var _S86 : f32 = f32(_S85);
    var _S87 : i32 = Raw_whole_0((_S78), _S82 + i32(2), _S80);
    var _S88 : f32 = f32(_S87);
    return vec4<f32>(_S84, _S86, _S88, fma(_S84 - _S86, 0.29899999499320984f, fma(_S88 - _S86, 0.11400000005960464f, _S86)));
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S89 : i32 = (i32(block_place.x));
    var _S90 : i32 = _S89 * i32(64) - i32(16);
    var _S91 : i32 = (i32(block_place.y));
    var _S92 : i32 = _S91 * i32(32) - i32(16);
    var _S93 : i32 = min(_S90, entryPointParams_0.raw_0.width_0 - i32(1));
    var _S94 : i32 = min(_S92, entryPointParams_0.raw_0.height_0 - i32(1));
    var _S95 : bool = (entryPointParams_0.raw_0.channels_0) == i32(1);
    if(_S95)
    {
        if((entryPointParams_0.raw_0.coding_0) == i32(0))
        {
            var _S96 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S97 : i32 = (i32(local_place.y));
            var _S98 : i32 = (i32(local_place.x));
            var _S99 : i32 = (i32(local_place.x));
            var _S100 : i32 = _S96.width_0;
            var _S101 : i32 = _S96.height_0;
            var _S102 : i32 = _S96.pitch_bytes_0;
            var _S103 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S97 - i32(2), _S96.height_0) * _S96.pitch_bytes_0 + mirror_0(_S93 + _S99 - i32(2), _S96.width_0));
            tile_0[_S97][_S98] = f32(_S103);
            var _S104 : i32 = (i32(local_place.y));
            var _S105 : i32 = i32(4) + _S104;
            var _S106 : i32 = (i32(local_place.x));
            var _S107 : i32 = (i32(local_place.x));
            var _S108 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S105 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S107 - i32(2), _S100));
            tile_0[_S105][_S106] = f32(_S108);
            var _S109 : i32 = (i32(local_place.y));
            var _S110 : i32 = i32(8) + _S109;
            var _S111 : i32 = (i32(local_place.x));
            var _S112 : i32 = (i32(local_place.x));
            var _S113 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S110 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S112 - i32(2), _S100));
            tile_0[_S110][_S111] = f32(_S113);
            var _S114 : i32 = (i32(local_place.y));
            var _S115 : i32 = i32(12) + _S114;
            var _S116 : i32 = (i32(local_place.x));
            var _S117 : i32 = (i32(local_place.x));
            var _S118 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S115 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S117 - i32(2), _S100));
            tile_0[_S115][_S116] = f32(_S118);
            var _S119 : i32 = (i32(local_place.y));
            var _S120 : i32 = i32(16) + _S119;
            var _S121 : i32 = (i32(local_place.x));
            var _S122 : i32 = (i32(local_place.x));
            var _S123 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S120 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S122 - i32(2), _S100));
            tile_0[_S120][_S121] = f32(_S123);
            var _S124 : i32 = (i32(local_place.y));
            var _S125 : i32 = i32(20) + _S124;
            var _S126 : i32 = (i32(local_place.x));
            var _S127 : i32 = (i32(local_place.x));
            var _S128 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S125 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S127 - i32(2), _S100));
            tile_0[_S125][_S126] = f32(_S128);
            var _S129 : i32 = (i32(local_place.y));
            var _S130 : i32 = i32(24) + _S129;
            var _S131 : i32 = (i32(local_place.x));
            var _S132 : i32 = (i32(local_place.x));
            var _S133 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S130 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S132 - i32(2), _S100));
            tile_0[_S130][_S131] = f32(_S133);
            var _S134 : i32 = (i32(local_place.y));
            var _S135 : i32 = i32(28) + _S134;
            var _S136 : i32 = (i32(local_place.x));
            var _S137 : i32 = (i32(local_place.x));
            var _S138 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S135 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S137 - i32(2), _S100));
            tile_0[_S135][_S136] = f32(_S138);
            var _S139 : i32 = (i32(local_place.y));
            var _S140 : i32 = i32(32) + _S139;
            var _S141 : i32 = (i32(local_place.x));
            var _S142 : i32 = (i32(local_place.x));
            var _S143 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S140 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S142 - i32(2), _S100));
            tile_0[_S140][_S141] = f32(_S143);
            var _S144 : i32 = (i32(local_place.y));
            var _S145 : i32 = _S144 * i32(64);
            var _S146 : i32 = (i32(local_place.x));
            var _S147 : i32 = _S145 + _S146;
            var _S148 : i32 = _S147 / i32(4);
            var _S149 : i32 = i32(64) + _S147 % i32(4);
            if(_S148 < i32(36))
            {
                var _S150 : i32 = Raw_byte_0((_S96), mirror_0(_S94 + _S148 - i32(2), _S101) * _S102 + mirror_0(_S93 + _S149 - i32(2), _S100));
                tile_0[_S148][_S149] = f32(_S150);
            }
        }
        else
        {
            var _S151 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S152 : i32 = (i32(local_place.y));
            var _S153 : i32 = (i32(local_place.x));
            var _S154 : i32 = (i32(local_place.x));
            var _S155 : i32 = _S151.width_0;
            var _S156 : i32 = _S151.height_0;
            var _S157 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S154 - i32(2), _S151.width_0), mirror_0(_S94 + _S152 - i32(2), _S151.height_0));
            tile_0[_S152][_S153] = f32(_S157);
            var _S158 : i32 = (i32(local_place.y));
            var _S159 : i32 = i32(4) + _S158;
            var _S160 : i32 = (i32(local_place.x));
            var _S161 : i32 = (i32(local_place.x));
            var _S162 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S161 - i32(2), _S155), mirror_0(_S94 + _S159 - i32(2), _S156));
            tile_0[_S159][_S160] = f32(_S162);
            var _S163 : i32 = (i32(local_place.y));
            var _S164 : i32 = i32(8) + _S163;
            var _S165 : i32 = (i32(local_place.x));
            var _S166 : i32 = (i32(local_place.x));
            var _S167 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S166 - i32(2), _S155), mirror_0(_S94 + _S164 - i32(2), _S156));
            tile_0[_S164][_S165] = f32(_S167);
            var _S168 : i32 = (i32(local_place.y));
            var _S169 : i32 = i32(12) + _S168;
            var _S170 : i32 = (i32(local_place.x));
            var _S171 : i32 = (i32(local_place.x));
            var _S172 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S171 - i32(2), _S155), mirror_0(_S94 + _S169 - i32(2), _S156));
            tile_0[_S169][_S170] = f32(_S172);
            var _S173 : i32 = (i32(local_place.y));
            var _S174 : i32 = i32(16) + _S173;
            var _S175 : i32 = (i32(local_place.x));
            var _S176 : i32 = (i32(local_place.x));
            var _S177 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S176 - i32(2), _S155), mirror_0(_S94 + _S174 - i32(2), _S156));
            tile_0[_S174][_S175] = f32(_S177);
            var _S178 : i32 = (i32(local_place.y));
            var _S179 : i32 = i32(20) + _S178;
            var _S180 : i32 = (i32(local_place.x));
            var _S181 : i32 = (i32(local_place.x));
            var _S182 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S181 - i32(2), _S155), mirror_0(_S94 + _S179 - i32(2), _S156));
            tile_0[_S179][_S180] = f32(_S182);
            var _S183 : i32 = (i32(local_place.y));
            var _S184 : i32 = i32(24) + _S183;
            var _S185 : i32 = (i32(local_place.x));
            var _S186 : i32 = (i32(local_place.x));
            var _S187 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S186 - i32(2), _S155), mirror_0(_S94 + _S184 - i32(2), _S156));
            tile_0[_S184][_S185] = f32(_S187);
            var _S188 : i32 = (i32(local_place.y));
            var _S189 : i32 = i32(28) + _S188;
            var _S190 : i32 = (i32(local_place.x));
            var _S191 : i32 = (i32(local_place.x));
            var _S192 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S191 - i32(2), _S155), mirror_0(_S94 + _S189 - i32(2), _S156));
            tile_0[_S189][_S190] = f32(_S192);
            var _S193 : i32 = (i32(local_place.y));
            var _S194 : i32 = i32(32) + _S193;
            var _S195 : i32 = (i32(local_place.x));
            var _S196 : i32 = (i32(local_place.x));
            var _S197 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S196 - i32(2), _S155), mirror_0(_S94 + _S194 - i32(2), _S156));
            tile_0[_S194][_S195] = f32(_S197);
            var _S198 : i32 = (i32(local_place.y));
            var _S199 : i32 = _S198 * i32(64);
            var _S200 : i32 = (i32(local_place.x));
            var _S201 : i32 = _S199 + _S200;
            var _S202 : i32 = _S201 / i32(4);
            var _S203 : i32 = i32(64) + _S201 % i32(4);
            if(_S202 < i32(36))
            {
                var _S204 : i32 = Raw_unpack_0((_S151), mirror_0(_S93 + _S203 - i32(2), _S155), mirror_0(_S94 + _S202 - i32(2), _S156));
                tile_0[_S202][_S203] = f32(_S204);
            }
        }
        workgroupBarrier();
    }
    var _S205 : i32 = (i32(local_place.x));
    var _S206 : i32 = _S90 + _S205;
    var _S207 : i32 = (i32(local_place.y));
    var _S208 : i32 = _S92 + _S207 * i32(8);
    if(_S206 >= (entryPointParams_0.raw_0.width_0 + i32(16)))
    {
        return;
    }
    var _S209 : i32 = clamp(_S206, i32(0), entryPointParams_0.raw_0.width_0 - i32(1));
    var _S210 : i32 = _S209 - _S93 + i32(2);
    var _S211 : bool = (entryPointParams_0.raw_0.full_scale_0) > i32(255);
    var _S212 : bool = (entryPointParams_0.luma_0.shape_0.width_1) > i32(0);
    var _S213 : bool;
    if((entryPointParams_0.picture_0.is_there_0) != i32(0))
    {
        _S213 = _S209 == _S206;
    }
    else
    {
        _S213 = false;
    }
    var _S214 : bool;
    if(_S95)
    {
        _S214 = (entryPointParams_0.malvar_0) != i32(0);
    }
    else
    {
        _S214 = false;
    }
    if(_S214)
    {
        _S214 = _S208 >= i32(0);
    }
    else
    {
        _S214 = false;
    }
    if(_S214)
    {
        _S214 = (_S208 + i32(8)) <= (entryPointParams_0.raw_0.height_0);
    }
    else
    {
        _S214 = false;
    }
    if(_S214)
    {
        var colours_0 : array<vec4<f32>, i32(8)>;
        var _S215 : i32 = (i32(local_place.y));
        var _S216 : i32 = _S215 * i32(8) + i32(2);
        var _S217 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S218 : vec4<f32> = interpolate_0((_S217), _S209, i32(0), _S210, _S216, true);
        colours_0[i32(0)] = _S218;
        var _S219 : i32 = (i32(local_place.y));
        var _S220 : i32 = _S219 * i32(8) + i32(1) + i32(2);
        var _S221 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S222 : vec4<f32> = interpolate_0((_S221), _S209, i32(1), _S210, _S220, true);
        colours_0[i32(1)] = _S222;
        var _S223 : i32 = (i32(local_place.y));
        var _S224 : i32 = _S223 * i32(8) + i32(2) + i32(2);
        var _S225 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S226 : vec4<f32> = interpolate_0((_S225), _S209, i32(2), _S210, _S224, true);
        colours_0[i32(2)] = _S226;
        var _S227 : i32 = (i32(local_place.y));
        var _S228 : i32 = _S227 * i32(8) + i32(3) + i32(2);
        var _S229 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S230 : vec4<f32> = interpolate_0((_S229), _S209, i32(3), _S210, _S228, true);
        colours_0[i32(3)] = _S230;
        var _S231 : i32 = (i32(local_place.y));
        var _S232 : i32 = _S231 * i32(8) + i32(4) + i32(2);
        var _S233 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S234 : vec4<f32> = interpolate_0((_S233), _S209, i32(4), _S210, _S232, true);
        colours_0[i32(4)] = _S234;
        var _S235 : i32 = (i32(local_place.y));
        var _S236 : i32 = _S235 * i32(8) + i32(5) + i32(2);
        var _S237 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S238 : vec4<f32> = interpolate_0((_S237), _S209, i32(5), _S210, _S236, true);
        colours_0[i32(5)] = _S238;
        var _S239 : i32 = (i32(local_place.y));
        var _S240 : i32 = _S239 * i32(8) + i32(6) + i32(2);
        var _S241 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S242 : vec4<f32> = interpolate_0((_S241), _S209, i32(6), _S210, _S240, true);
        colours_0[i32(6)] = _S242;
        var _S243 : i32 = (i32(local_place.y));
        var _S244 : i32 = _S243 * i32(8) + i32(7) + i32(2);
        var _S245 : Raw_std140_0 = entryPointParams_0.raw_0;
        var _S246 : vec4<f32> = interpolate_0((_S245), _S209, i32(7), _S210, _S244, true);
        colours_0[i32(7)] = _S246;
        if(_S212)
        {
            var _S247 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S248 : i32 = PlaneShape_index_0((_S247.shape_0), _S206, _S208);
            entryPointParams_luma_values_values_0[_S248] = colours_0[i32(0)].w * entryPointParams_0.luma_gain_0;
            var _S249 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S250 : i32 = PlaneShape_index_0((_S249.shape_0), _S206, _S208 + i32(1));
            entryPointParams_luma_values_values_0[_S250] = colours_0[i32(1)].w * entryPointParams_0.luma_gain_0;
            var _S251 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S252 : i32 = PlaneShape_index_0((_S251.shape_0), _S206, _S208 + i32(2));
            entryPointParams_luma_values_values_0[_S252] = colours_0[i32(2)].w * entryPointParams_0.luma_gain_0;
            var _S253 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S254 : i32 = PlaneShape_index_0((_S253.shape_0), _S206, _S208 + i32(3));
            entryPointParams_luma_values_values_0[_S254] = colours_0[i32(3)].w * entryPointParams_0.luma_gain_0;
            var _S255 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S256 : i32 = PlaneShape_index_0((_S255.shape_0), _S206, _S208 + i32(4));
            entryPointParams_luma_values_values_0[_S256] = colours_0[i32(4)].w * entryPointParams_0.luma_gain_0;
            var _S257 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S258 : i32 = PlaneShape_index_0((_S257.shape_0), _S206, _S208 + i32(5));
            entryPointParams_luma_values_values_0[_S258] = colours_0[i32(5)].w * entryPointParams_0.luma_gain_0;
            var _S259 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S260 : i32 = PlaneShape_index_0((_S259.shape_0), _S206, _S208 + i32(6));
            entryPointParams_luma_values_values_0[_S260] = colours_0[i32(6)].w * entryPointParams_0.luma_gain_0;
            var _S261 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S262 : i32 = PlaneShape_index_0((_S261.shape_0), _S206, _S208 + i32(7));
            entryPointParams_luma_values_values_0[_S262] = colours_0[i32(7)].w * entryPointParams_0.luma_gain_0;
        }
        if(!_S213)
        {
            return;
        }
        if(_S211)
        {
            var _S263 : i32 = _S208 * entryPointParams_0.raw_0.width_0 + _S209;
            var _S264 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S264), _S263, colours_0[i32(0)], true);
            var _S265 : i32 = (_S208 + i32(1)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S266 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S266), _S265, colours_0[i32(1)], true);
            var _S267 : i32 = (_S208 + i32(2)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S268 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S268), _S267, colours_0[i32(2)], true);
            var _S269 : i32 = (_S208 + i32(3)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S270 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S270), _S269, colours_0[i32(3)], true);
            var _S271 : i32 = (_S208 + i32(4)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S272 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S272), _S271, colours_0[i32(4)], true);
            var _S273 : i32 = (_S208 + i32(5)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S274 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S274), _S273, colours_0[i32(5)], true);
            var _S275 : i32 = (_S208 + i32(6)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S276 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S276), _S275, colours_0[i32(6)], true);
            var _S277 : i32 = (_S208 + i32(7)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S278 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S278), _S277, colours_0[i32(7)], true);
        }
        else
        {
            var _S279 : i32 = _S208 * entryPointParams_0.raw_0.width_0 + _S209;
            var _S280 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S280), _S279, colours_0[i32(0)], false);
            var _S281 : i32 = (_S208 + i32(1)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S282 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S282), _S281, colours_0[i32(1)], false);
            var _S283 : i32 = (_S208 + i32(2)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S284 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S284), _S283, colours_0[i32(2)], false);
            var _S285 : i32 = (_S208 + i32(3)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S286 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S286), _S285, colours_0[i32(3)], false);
            var _S287 : i32 = (_S208 + i32(4)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S288 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S288), _S287, colours_0[i32(4)], false);
            var _S289 : i32 = (_S208 + i32(5)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S290 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S290), _S289, colours_0[i32(5)], false);
            var _S291 : i32 = (_S208 + i32(6)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S292 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S292), _S291, colours_0[i32(6)], false);
            var _S293 : i32 = (_S208 + i32(7)) * entryPointParams_0.raw_0.width_0 + _S209;
            var _S294 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S294), _S293, colours_0[i32(7)], false);
        }
        return;
    }
    var out_y_0 : i32 = _S208;
    for(;;)
    {
        if(out_y_0 < (min(_S208 + i32(8), entryPointParams_0.raw_0.height_0 + i32(16))))
        {
        }
        else
        {
            break;
        }
        var _S295 : i32 = clamp(out_y_0, i32(0), entryPointParams_0.raw_0.height_0 - i32(1));
        var _S296 : vec4<f32>;
        if(_S95)
        {
            var _S297 : i32 = _S295 - _S94 + i32(2);
            var _S298 : bool = (entryPointParams_0.malvar_0) != i32(0);
            var _S299 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S300 : vec4<f32> = interpolate_0((_S299), _S209, _S295, _S210, _S297, _S298);
            _S296 = _S300;
        }
        else
        {
            var _S301 : Raw_std140_0 = entryPointParams_0.raw_0;
            var _S302 : vec4<f32> = read_colour_0((_S301), _S209, _S295);
            _S296 = _S302;
        }
        if(_S212)
        {
            var _S303 : RWPlane_std140_0 = entryPointParams_0.luma_0;
            var _S304 : i32 = PlaneShape_index_0((_S303.shape_0), _S206, out_y_0);
            entryPointParams_luma_values_values_0[_S304] = _S296.w * entryPointParams_0.luma_gain_0;
        }
        if(_S213)
        {
            _S214 = _S295 == out_y_0;
        }
        else
        {
            _S214 = false;
        }
        if(_S214)
        {
            var _S305 : i32 = _S295 * entryPointParams_0.raw_0.width_0 + _S209;
            var _S306 : Picture_std140_0 = entryPointParams_0.picture_0;
            Picture_put_0((_S306), _S305, _S296, _S211);
        }
        out_y_0 = out_y_0 + i32(1);
    }
    return;
}
