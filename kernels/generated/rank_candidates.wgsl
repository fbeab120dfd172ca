// lanes: 1
// Generated from kernels/tracker.slang. Do not edit it.
struct Values_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Values_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Raster_std140_0
{
    @align(16) values_0 : Values_std140_1,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Raster_std140_1
{
    @align(16) values_0 : Values_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_1 : i32,
};

struct Values_std140_2
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Pyramids_std140_0
{
    @align(16) values_1 : Values_std140_2,
    @align(16) first_1 : i32,
    @align(4) second_0 : i32,
};

struct RWValues_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct Counters_std140_0
{
    @align(16) of_0 : RWValues_std140_1,
};

struct RWValues_std140_2
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct Candidates_std140_0
{
    @align(16) ranks_0 : RWValues_std140_0,
    @align(16) histogram_0 : Counters_std140_0,
    @align(16) tallies_0 : RWValues_std140_2,
    @align(16) len_0 : i32,
    @align(4) places_0 : i32,
    @align(8) per_block_0 : i32,
    @align(4) unused_3 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) destinations_0 : Values_std140_0,
    @align(16) occupants_0 : Raster_std140_0,
    @align(16) corners_0 : Raster_std140_1,
    @align(16) pyramids_0 : Pyramids_std140_0,
    @align(16) candidates_0 : Candidates_std140_0,
    @align(16) side_px_0 : i32,
    @align(4) quality_0 : f32,
    @align(8) spacing_px_0 : i32,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read> entryPointParams_destinations_values_0 : array<vec4<f32>>;

@binding(2) @group(0) var<storage, read> entryPointParams_occupants_values_values_0 : array<u32>;

@binding(3) @group(0) var<storage, read> entryPointParams_corners_values_values_0 : array<vec4<f32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_pyramids_values_values_0 : array<f32>;

@binding(5) @group(0) var<storage, read_write> entryPointParams_candidates_ranks_values_0 : array<i32>;

@binding(6) @group(0) var<storage, read_write> entryPointParams_candidates_histogram_of_values_0 : array<atomic<u32>>;

var<workgroup> histogram_1 : array<atomic<u32>, i32(256)>;

fn thread_x_0() -> i32
{
    var _S1 : i32 = (i32(block_place.x));
    var _S2 : i32 = (i32(BLOCK_WIDTH));
    var _S3 : i32 = _S1 * _S2;
    var _S4 : i32 = (i32(local_place.x));
    return _S3 + _S4;
}

fn is_better_0( corner_0 : vec4<f32>,  other_0 : vec4<f32>) -> bool
{
    var _S5 : f32 = corner_0.x;
    var _S6 : f32 = other_0.x;
    if(_S5 != _S6)
    {
        return _S5 > _S6;
    }
    var _S7 : f32 = corner_0.y;
    var _S8 : f32 = other_0.y;
    var _S9 : bool;
    if(_S7 != _S8)
    {
        _S9 = _S7 < _S8;
    }
    else
    {
        _S9 = (corner_0.z) < (other_0.z);
    }
    return _S9;
}

fn is_near_0( a_0 : vec2<f32>,  b_0 : vec2<f32>,  spacing_px_1 : i32) -> bool
{
    return (max(abs(a_0.x - b_0.x), abs(a_0.y - b_0.y))) < f32(spacing_px_1);
}

fn Values_operatorx5Bx5D_get_0( _S10 : Values_std140_0,  _S11 : i32) -> vec4<f32>
{
    return entryPointParams_destinations_values_0[_S11];
}

fn Raster_index_0( _S12 : Raster_std140_0,  _S13 : i32,  _S14 : i32) -> i32
{
    return _S12.first_0 + _S14 * _S12.width_0 + _S13;
}

fn Values_operatorx5Bx5D_get_1( _S15 : Values_std140_1,  _S16 : i32) -> u32
{
    return entryPointParams_occupants_values_values_0[_S16];
}

fn Raster_at_0( _S17 : Raster_std140_0,  _S18 : i32,  _S19 : i32) -> u32
{
    var _S20 : i32 = Raster_index_0((_S17), _S18, _S19);
    var _S21 : Values_std140_1 = _S17.values_0;
    var _S22 : u32 = Values_operatorx5Bx5D_get_1((_S21), _S20);
    return _S22;
}

fn Values_operatorx5Bx5D_get_2( _S23 : Values_std140_0,  _S24 : i32) -> vec4<f32>
{
    return entryPointParams_corners_values_values_0[_S24];
}

fn Values_operatorx5Bx5D_get_3( _S25 : Values_std140_2,  _S26 : i32) -> f32
{
    return entryPointParams_pyramids_values_values_0[_S26];
}

fn Raster_index_1( _S27 : Raster_std140_1,  _S28 : i32,  _S29 : i32) -> i32
{
    return _S27.first_0 + _S29 * _S27.width_0 + _S28;
}

fn Raster_at_1( _S30 : Raster_std140_1,  _S31 : i32,  _S32 : i32) -> vec4<f32>
{
    var _S33 : i32 = Raster_index_1((_S30), _S31, _S32);
    var _S34 : Values_std140_0 = _S30.values_0;
    var _S35 : vec4<f32> = Values_operatorx5Bx5D_get_2((_S34), _S33);
    return _S35;
}

fn Raster_nearest_0( _S36 : Raster_std140_1,  _S37 : i32,  _S38 : i32) -> vec4<f32>
{
    var _S39 : vec4<f32> = Raster_at_1((_S36), clamp(_S37, i32(0), _S36.width_0 - i32(1)), clamp(_S38, i32(0), _S36.height_0 - i32(1)));
    return _S39;
}

fn is_suppressed_0( _S40 : Raster_std140_1,  _S41 : i32,  _S42 : i32) -> bool
{
    var _S43 : Values_std140_0 = _S40.values_0;
    var _S44 : vec4<f32> = Values_operatorx5Bx5D_get_2((_S43), _S41);
    var _S45 : i32 = _S40.width_0;
    var _S46 : i32 = _S41 % _S40.width_0;
    var _S47 : i32 = _S41 / _S45;
    var _S48 : i32 = _S46 - i32(1);
    var _S49 : i32 = _S47 - i32(1);
    var _S50 : vec4<f32> = Raster_nearest_0((_S40), _S48, _S49);
    var suppressed_0 : bool;
    if(is_better_0(_S50, _S44))
    {
        suppressed_0 = is_near_0(_S44.yz, _S50.yz, _S42);
    }
    else
    {
        suppressed_0 = false;
    }
    var _S51 : i32 = _S46 + i32(1) - i32(1);
    var _S52 : vec4<f32> = Raster_nearest_0((_S40), _S51, _S49);
    var _S53 : bool;
    if(is_better_0(_S52, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S52.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    var _S54 : i32 = _S46 + i32(2) - i32(1);
    var _S55 : vec4<f32> = Raster_nearest_0((_S40), _S54, _S49);
    if(is_better_0(_S55, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S55.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    var _S56 : i32 = _S47 + i32(1) - i32(1);
    var _S57 : vec4<f32> = Raster_nearest_0((_S40), _S48, _S56);
    if(is_better_0(_S57, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S57.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    var _S58 : vec4<f32> = Raster_nearest_0((_S40), _S51, _S56);
    if(is_better_0(_S58, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S58.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    var _S59 : vec4<f32> = Raster_nearest_0((_S40), _S54, _S56);
    if(is_better_0(_S59, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S59.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    var _S60 : i32 = _S47 + i32(2) - i32(1);
    var _S61 : vec4<f32> = Raster_nearest_0((_S40), _S48, _S60);
    if(is_better_0(_S61, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S61.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    var _S62 : vec4<f32> = Raster_nearest_0((_S40), _S51, _S60);
    if(is_better_0(_S62, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S62.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    var _S63 : vec4<f32> = Raster_nearest_0((_S40), _S54, _S60);
    if(is_better_0(_S63, _S44))
    {
        _S53 = is_near_0(_S44.yz, _S63.yz, _S42);
    }
    else
    {
        _S53 = false;
    }
    if(_S53)
    {
        suppressed_0 = true;
    }
    else
    {
    }
    return suppressed_0;
}

fn Raster_nearest_1( _S64 : Raster_std140_0,  _S65 : i32,  _S66 : i32) -> u32
{
    var _S67 : u32 = Raster_at_0((_S64), clamp(_S65, i32(0), _S64.width_0 - i32(1)), clamp(_S66, i32(0), _S64.height_0 - i32(1)));
    return _S67;
}

fn Values_operatorx5Bx5D_get_4( _S68 : Values_std140_0,  _S69 : i32) -> vec4<f32>
{
    return entryPointParams_destinations_values_0[_S69];
}

fn is_taken_0( _S70 : Raster_std140_0,  _S71 : i32,  _S72 : Values_std140_0,  _S73 : vec2<f32>,  _S74 : i32) -> bool
{
    var _S75 : i32 = i32(_S73.x) / _S71;
    var _S76 : i32 = i32(_S73.y) / _S71;
    var _S77 : i32 = _S75 - i32(2);
    var _S78 : i32 = _S76 - i32(2);
    var _S79 : u32 = Raster_nearest_1((_S70), _S77, _S78);
    var taken_0 : bool;
    if(_S79 != u32(4294967295))
    {
        var _S80 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S79));
        taken_0 = is_near_0(_S73, _S80.xy, _S74);
    }
    else
    {
        taken_0 = false;
    }
    var _S81 : i32 = _S75 + i32(1) - i32(2);
    var _S82 : u32 = Raster_nearest_1((_S70), _S81, _S78);
    var _S83 : bool;
    if(_S82 != u32(4294967295))
    {
        var _S84 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S82));
        _S83 = is_near_0(_S73, _S84.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S85 : i32 = _S75 + i32(2) - i32(2);
    var _S86 : u32 = Raster_nearest_1((_S70), _S85, _S78);
    if(_S86 != u32(4294967295))
    {
        var _S87 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S86));
        _S83 = is_near_0(_S73, _S87.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S88 : i32 = _S75 + i32(3) - i32(2);
    var _S89 : u32 = Raster_nearest_1((_S70), _S88, _S78);
    if(_S89 != u32(4294967295))
    {
        var _S90 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S89));
        _S83 = is_near_0(_S73, _S90.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S91 : i32 = _S75 + i32(4) - i32(2);
    var _S92 : u32 = Raster_nearest_1((_S70), _S91, _S78);
    if(_S92 != u32(4294967295))
    {
        var _S93 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S92));
        _S83 = is_near_0(_S73, _S93.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S94 : i32 = _S76 + i32(1) - i32(2);
    var _S95 : u32 = Raster_nearest_1((_S70), _S77, _S94);
    if(_S95 != u32(4294967295))
    {
        var _S96 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S95));
        _S83 = is_near_0(_S73, _S96.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S97 : u32 = Raster_nearest_1((_S70), _S81, _S94);
    if(_S97 != u32(4294967295))
    {
        var _S98 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S97));
        _S83 = is_near_0(_S73, _S98.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S99 : u32 = Raster_nearest_1((_S70), _S85, _S94);
    if(_S99 != u32(4294967295))
    {
        var _S100 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S99));
        _S83 = is_near_0(_S73, _S100.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S101 : u32 = Raster_nearest_1((_S70), _S88, _S94);
    if(_S101 != u32(4294967295))
    {
        var _S102 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S101));
        _S83 = is_near_0(_S73, _S102.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S103 : u32 = Raster_nearest_1((_S70), _S91, _S94);
    if(_S103 != u32(4294967295))
    {
        var _S104 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S103));
        _S83 = is_near_0(_S73, _S104.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S105 : i32 = _S76 + i32(2) - i32(2);
    var _S106 : u32 = Raster_nearest_1((_S70), _S77, _S105);
    if(_S106 != u32(4294967295))
    {
        var _S107 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S106));
        _S83 = is_near_0(_S73, _S107.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S108 : u32 = Raster_nearest_1((_S70), _S81, _S105);
    if(_S108 != u32(4294967295))
    {
        var _S109 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S108));
        _S83 = is_near_0(_S73, _S109.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S110 : u32 = Raster_nearest_1((_S70), _S85, _S105);
    if(_S110 != u32(4294967295))
    {
        var _S111 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S110));
        _S83 = is_near_0(_S73, _S111.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S112 : u32 = Raster_nearest_1((_S70), _S88, _S105);
    if(_S112 != u32(4294967295))
    {
        var _S113 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S112));
        _S83 = is_near_0(_S73, _S113.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S114 : u32 = Raster_nearest_1((_S70), _S91, _S105);
    if(_S114 != u32(4294967295))
    {
        var _S115 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S114));
        _S83 = is_near_0(_S73, _S115.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S116 : i32 = _S76 + i32(3) - i32(2);
    var _S117 : u32 = Raster_nearest_1((_S70), _S77, _S116);
    if(_S117 != u32(4294967295))
    {
        var _S118 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S117));
        _S83 = is_near_0(_S73, _S118.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S119 : u32 = Raster_nearest_1((_S70), _S81, _S116);
    if(_S119 != u32(4294967295))
    {
        var _S120 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S119));
        _S83 = is_near_0(_S73, _S120.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S121 : u32 = Raster_nearest_1((_S70), _S85, _S116);
    if(_S121 != u32(4294967295))
    {
        var _S122 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S121));
        _S83 = is_near_0(_S73, _S122.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S123 : u32 = Raster_nearest_1((_S70), _S88, _S116);
    if(_S123 != u32(4294967295))
    {
        var _S124 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S123));
        _S83 = is_near_0(_S73, _S124.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S125 : u32 = Raster_nearest_1((_S70), _S91, _S116);
    if(_S125 != u32(4294967295))
    {
        var _S126 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S125));
        _S83 = is_near_0(_S73, _S126.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S127 : i32 = _S76 + i32(4) - i32(2);
    var _S128 : u32 = Raster_nearest_1((_S70), _S77, _S127);
    if(_S128 != u32(4294967295))
    {
        var _S129 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S128));
        _S83 = is_near_0(_S73, _S129.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S130 : u32 = Raster_nearest_1((_S70), _S81, _S127);
    if(_S130 != u32(4294967295))
    {
        var _S131 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S130));
        _S83 = is_near_0(_S73, _S131.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S132 : u32 = Raster_nearest_1((_S70), _S85, _S127);
    if(_S132 != u32(4294967295))
    {
        var _S133 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S132));
        _S83 = is_near_0(_S73, _S133.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S134 : u32 = Raster_nearest_1((_S70), _S88, _S127);
    if(_S134 != u32(4294967295))
    {
        var _S135 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S134));
        _S83 = is_near_0(_S73, _S135.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    var _S136 : u32 = Raster_nearest_1((_S70), _S91, _S127);
    if(_S136 != u32(4294967295))
    {
        var _S137 : vec4<f32> = Values_operatorx5Bx5D_get_4((_S72), i32(_S136));
        _S83 = is_near_0(_S73, _S137.xy, _S74);
    }
    else
    {
        _S83 = false;
    }
    if(_S83)
    {
        taken_0 = true;
    }
    else
    {
    }
    return taken_0;
}

fn Counters_add_0( _S138 : Counters_std140_0,  _S139 : i32,  _S140 : u32)
{
    var _S141 : u32 = atomicAdd(&(entryPointParams_candidates_histogram_of_values_0[_S139]), _S140);
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S142 : i32 = (i32(local_place.x));
    atomicStore(&(histogram_1[_S142]), u32(0));
    workgroupBarrier();
    var _S143 : i32 = thread_x_0();
    var _S144 : i32 = _S143 - entryPointParams_0.candidates_0.places_0;
    var _S145 : bool;
    var rank_0 : i32;
    if(_S144 < i32(0))
    {
        var _S146 : Values_std140_0 = entryPointParams_0.destinations_0;
        var _S147 : vec4<f32> = Values_operatorx5Bx5D_get_0((_S146), _S143);
        if((_S147.z) != 0.0f)
        {
            var _S148 : i32 = i32(_S147.x) / entryPointParams_0.side_px_0;
            var _S149 : i32 = i32(_S147.y) / entryPointParams_0.side_px_0;
            var _S150 : Raster_std140_0 = entryPointParams_0.occupants_0;
            var _S151 : u32 = Raster_at_0((_S150), _S148, _S149);
            _S145 = _S151 == u32(_S143);
        }
        else
        {
            _S145 = false;
        }
        if(_S145)
        {
            rank_0 = i32(255);
        }
        else
        {
            rank_0 = i32(0);
        }
    }
    else
    {
        if(_S143 < (entryPointParams_0.candidates_0.len_0))
        {
            var _S152 : Raster_std140_1 = entryPointParams_0.corners_0;
            var _S153 : vec4<f32> = Values_operatorx5Bx5D_get_2((_S152.values_0), _S144);
            var _S154 : i32 = entryPointParams_0.pyramids_0.second_0 + i32(1);
            var _S155 : Pyramids_std140_0 = entryPointParams_0.pyramids_0;
            var _S156 : f32 = Values_operatorx5Bx5D_get_3((_S155.values_1), _S154);
            var _S157 : f32 = 255.0f / _S156;
            var _S158 : f32 = _S153.x * (_S157 * _S157);
            if(_S158 >= (entryPointParams_0.quality_0 * entryPointParams_0.quality_0))
            {
                var _S159 : Raster_std140_1 = entryPointParams_0.corners_0;
                var _S160 : bool = is_suppressed_0((_S159), _S144, entryPointParams_0.spacing_px_0);
                _S145 = !_S160;
            }
            else
            {
                _S145 = false;
            }
            if(_S145)
            {
                var _S161 : vec2<f32> = _S153.yz;
                var _S162 : Values_std140_0 = entryPointParams_0.destinations_0;
                var _S163 : Raster_std140_0 = entryPointParams_0.occupants_0;
                var _S164 : bool = is_taken_0((_S163), entryPointParams_0.side_px_0, (_S162), _S161, entryPointParams_0.spacing_px_0);
                _S145 = !_S164;
            }
            else
            {
                _S145 = false;
            }
            if(_S145)
            {
                rank_0 = clamp((((bitcast<i32>((_S158))) >> (u32(20)))) - i32(904), i32(1), i32(254));
            }
            else
            {
                rank_0 = i32(0);
            }
        }
        else
        {
            rank_0 = i32(0);
        }
    }
    if(_S143 < (entryPointParams_0.candidates_0.len_0))
    {
        entryPointParams_candidates_ranks_values_0[_S143] = rank_0;
    }
    if(rank_0 != i32(0))
    {
        var _S165 : u32 = atomicAdd(&(histogram_1[rank_0]), u32(1));
    }
    workgroupBarrier();
    var _S166 : i32 = (i32(local_place.x));
    var _S167 : u32 = atomicLoad(&(histogram_1[_S166]));
    if(_S167 != u32(0))
    {
        var _S168 : Candidates_std140_0 = entryPointParams_0.candidates_0;
        var _S169 : i32 = (i32(local_place.x));
        Counters_add_0((_S168.histogram_0), _S169, _S167);
    }
    return;
}
