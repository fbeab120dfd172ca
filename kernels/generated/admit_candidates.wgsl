// lanes: 32
// Generated from kernels/tracker.slang. Do not edit it.
struct RWValues_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Counters_std140_0
{
    @align(16) of_0 : RWValues_std140_1,
};

struct RWValues_std140_2
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Candidates_std140_0
{
    @align(16) ranks_0 : RWValues_std140_0,
    @align(16) histogram_0 : Counters_std140_0,
    @align(16) tallies_0 : RWValues_std140_2,
    @align(16) len_0 : i32,
    @align(4) places_0 : i32,
    @align(8) per_block_0 : i32,
    @align(4) unused_1 : i32,
};

struct Values_std140_0
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct Values_std140_1
{
    @align(16) buffer_number_1 : u32,
    @align(4) unused_2 : u32,
};

struct Raster_std140_0
{
    @align(16) values_0 : Values_std140_1,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) first_0 : i32,
    @align(4) unused_3 : i32,
};

struct RWValues_std140_3
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct EntryPointParams_std140_0
{
    @align(16) candidates_0 : Candidates_std140_0,
    @align(16) earlier_0 : Values_std140_0,
    @align(16) destinations_0 : Values_std140_1,
    @align(16) corners_0 : Raster_std140_0,
    @align(16) later_0 : RWValues_std140_3,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_candidates_ranks_values_0 : array<i32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_candidates_histogram_of_values_0 : array<atomic<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_candidates_tallies_values_0 : array<vec2<i32>>;

@binding(4) @group(0) var<storage, read> entryPointParams_earlier_values_0 : array<vec4<u32>>;

@binding(5) @group(0) var<storage, read> entryPointParams_destinations_values_0 : array<vec4<f32>>;

@binding(6) @group(0) var<storage, read> entryPointParams_corners_values_values_0 : array<vec4<f32>>;

@binding(7) @group(0) var<storage, read_write> entryPointParams_later_values_0 : array<vec4<u32>>;

fn from_lane_0( value_0 : i32,  lane_0 : i32,  width_1 : i32) -> i32
{
    var _S1 : u32 = (from_lane((u32(value_0)), u32((lane_0)), u32((width_1))));
    return i32(_S1);
}

var<workgroup> of_groups_0 : array<i32, i32(8)>;

struct Sums_0
{
     before_0 : i32,
     all_0 : i32,
};

fn Sums_x24init_0( before_1 : i32,  all_1 : i32) -> Sums_0
{
    var _S2 : Sums_0;
    _S2.before_0 = before_1;
    _S2.all_0 = all_1;
    return _S2;
}

fn sum_block_0( value_1 : i32) -> Sums_0
{
    var _S3 : i32 = (i32(local_place.x));
    var _S4 : i32 = (_S3 & (i32(31)));
    var _S5 : i32 = (i32(local_place.x));
    var _S6 : i32 = (_S5 >> (u32(5)));
    var _S7 : i32 = from_lane_0(value_1, ((_S4 - i32(1)) & (i32(31))), i32(32));
    var running_0 : i32;
    if(_S4 >= i32(1))
    {
        running_0 = value_1 + _S7;
    }
    else
    {
        running_0 = value_1;
    }
    var _S8 : i32 = from_lane_0(running_0, ((_S4 - i32(2)) & (i32(31))), i32(32));
    if(_S4 >= i32(2))
    {
        running_0 = running_0 + _S8;
    }
    else
    {
    }
    var _S9 : i32 = from_lane_0(running_0, ((_S4 - i32(4)) & (i32(31))), i32(32));
    if(_S4 >= i32(4))
    {
        running_0 = running_0 + _S9;
    }
    else
    {
    }
    var _S10 : i32 = from_lane_0(running_0, ((_S4 - i32(8)) & (i32(31))), i32(32));
    if(_S4 >= i32(8))
    {
        running_0 = running_0 + _S10;
    }
    else
    {
    }
    var _S11 : i32 = from_lane_0(running_0, ((_S4 - i32(16)) & (i32(31))), i32(32));
    if(_S4 >= i32(16))
    {
        running_0 = running_0 + _S11;
    }
    else
    {
    }
    workgroupBarrier();
    if(_S4 == i32(31))
    {
        of_groups_0[_S6] = running_0;
    }
    workgroupBarrier();
    var sums_0 : Sums_0 = Sums_x24init_0(running_0 - value_1, i32(0));
    if(i32(0) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(0)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(0)];
    if(i32(1) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(1)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(1)];
    if(i32(2) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(2)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(2)];
    if(i32(3) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(3)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(3)];
    if(i32(4) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(4)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(4)];
    if(i32(5) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(5)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(5)];
    if(i32(6) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(6)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(6)];
    if(i32(7) < _S6)
    {
        sums_0.before_0 = sums_0.before_0 + of_groups_0[i32(7)];
    }
    sums_0.all_0 = sums_0.all_0 + of_groups_0[i32(7)];
    return sums_0;
}

struct Cutoff_0
{
     rank_0 : i32,
     room_0 : i32,
     len_1 : i32,
};

fn Cutoff_x24init_0( rank_1 : i32,  room_1 : i32,  len_2 : i32) -> Cutoff_0
{
    var _S12 : Cutoff_0;
    _S12.rank_0 = rank_1;
    _S12.room_0 = room_1;
    _S12.len_1 = len_2;
    return _S12;
}

var<workgroup> found_cutoff_0 : Cutoff_0;

fn thread_x_0() -> i32
{
    var _S13 : i32 = (i32(block_place.x));
    var _S14 : i32 = (i32(BLOCK_WIDTH));
    var _S15 : i32 = _S13 * _S14;
    var _S16 : i32 = (i32(local_place.x));
    return _S15 + _S16;
}

fn later_identity_0( identity_0 : vec2<u32>,  steps_0 : i32) -> vec2<u32>
{
    var _S17 : u32 = identity_0.x;
    var _S18 : u32 = _S17 + u32(steps_0);
    return vec2<u32>(_S18, identity_0.y + u32(_S18 < _S17));
}

fn Counters_load_0( _S19 : Counters_std140_0,  _S20 : i32) -> u32
{
    var _S21 : u32 = atomicLoad(&(entryPointParams_candidates_histogram_of_values_0[_S20]));
    return _S21;
}

fn find_cutoff_0( _S22 : Candidates_std140_0) -> Cutoff_0
{
    var _S23 : i32 = (i32(local_place.x));
    var _S24 : i32 = i32(255) - _S23;
    var _S25 : Counters_std140_0 = _S22.histogram_0;
    var _S26 : u32 = Counters_load_0((_S25), _S24);
    var _S27 : i32 = i32(_S26);
    var _S28 : Sums_0 = sum_block_0(_S27);
    var _S29 : i32 = _S22.places_0;
    var _S30 : i32 = _S22.places_0 - _S28.before_0;
    var _S31 : bool;
    if(_S24 > i32(0))
    {
        _S31 = _S30 > i32(0);
    }
    else
    {
        _S31 = false;
    }
    if(_S31)
    {
        if(_S27 >= _S30)
        {
            _S31 = true;
        }
        else
        {
            _S31 = _S24 == i32(1);
        }
    }
    else
    {
        _S31 = false;
    }
    if(_S31)
    {
        found_cutoff_0 = Cutoff_x24init_0(_S24, _S30, min(_S28.all_0, _S29));
    }
    workgroupBarrier();
    return found_cutoff_0;
}

fn Values_operatorx5Bx5D_get_0( _S32 : Values_std140_0,  _S33 : i32) -> vec4<u32>
{
    return entryPointParams_earlier_values_0[_S33];
}

fn RWValues_operatorx5Bx5D_get_0( _S34 : RWValues_std140_2,  _S35 : i32) -> vec2<i32>
{
    return entryPointParams_candidates_tallies_values_0[_S35];
}

fn RWValues_operatorx5Bx5D_get_1( _S36 : RWValues_std140_0,  _S37 : i32) -> i32
{
    return entryPointParams_candidates_ranks_values_0[_S37];
}

fn Candidates_rank_at_0( _S38 : Candidates_std140_0,  _S39 : i32) -> i32
{
    var _S40 : i32;
    if(_S39 < (_S38.len_0))
    {
        var _S41 : RWValues_std140_0 = _S38.ranks_0;
        var _S42 : i32 = RWValues_operatorx5Bx5D_get_1((_S41), _S39);
        _S40 = _S42;
    }
    else
    {
        _S40 = i32(0);
    }
    return _S40;
}

fn Values_operatorx5Bx5D_get_1( _S43 : Values_std140_1,  _S44 : i32) -> vec4<f32>
{
    return entryPointParams_destinations_values_0[_S44];
}

fn Values_operatorx5Bx5D_get_2( _S45 : Values_std140_1,  _S46 : i32) -> vec4<f32>
{
    return entryPointParams_corners_values_values_0[_S46];
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S47 : Candidates_std140_0 = entryPointParams_0.candidates_0;
    var _S48 : Cutoff_0 = find_cutoff_0((_S47));
    var _S49 : Candidates_std140_0 = entryPointParams_0.candidates_0;
    var _S50 : u32 = Counters_load_0((_S49.histogram_0), i32(255));
    var _S51 : i32 = i32(_S50);
    var _S52 : Values_std140_0 = entryPointParams_0.earlier_0;
    var _S53 : vec4<u32> = Values_operatorx5Bx5D_get_0((_S52), i32(0));
    var _S54 : vec2<u32> = _S53.xy;
    var _S55 : i32 = thread_x_0();
    if(_S55 == i32(0))
    {
        entryPointParams_later_values_0[i32(0)] = vec4<u32>(later_identity_0(_S54, _S48.len_1 - _S51), u32(_S48.len_1), u32(0));
    }
    var _S56 : vec2<i32> = vec2<i32>(i32(0));
    var _S57 : i32 = (i32(local_place.x));
    var block_0 : i32 = _S57;
    var before_2 : vec2<i32> = _S56;
    for(;;)
    {
        var _S58 : i32 = (i32(block_place.x));
        if(block_0 < _S58)
        {
        }
        else
        {
            break;
        }
        var _S59 : Candidates_std140_0 = entryPointParams_0.candidates_0;
        var _S60 : vec2<i32> = RWValues_operatorx5Bx5D_get_0((_S59.tallies_0), block_0);
        var before_3 : vec2<i32> = before_2 + _S60;
        block_0 = block_0 + i32(256);
        before_2 = before_3;
    }
    var _S61 : Sums_0 = sum_block_0(before_2.x);
    var _S62 : Sums_0 = sum_block_0(before_2.y);
    var first_1 : i32 = i32(0);
    var above_0 : i32 = _S61.all_0;
    var equal_0 : i32 = _S62.all_0;
    for(;;)
    {
        if(first_1 < (entryPointParams_0.candidates_0.per_block_0))
        {
        }
        else
        {
            break;
        }
        var _S63 : i32 = (i32(block_place.x));
        var _S64 : i32 = _S63 * entryPointParams_0.candidates_0.per_block_0 + first_1;
        var _S65 : i32 = (i32(local_place.x));
        var _S66 : i32 = _S64 + _S65;
        var _S67 : Candidates_std140_0 = entryPointParams_0.candidates_0;
        var _S68 : i32 = Candidates_rank_at_0((_S67), _S66);
        var _S69 : bool = _S68 > (_S48.rank_0);
        var _S70 : Sums_0 = sum_block_0(i32(_S69));
        var _S71 : bool = _S68 == (_S48.rank_0);
        var _S72 : Sums_0 = sum_block_0(i32(_S71));
        var _S73 : i32 = equal_0 + _S72.before_0;
        var _S74 : i32 = above_0 + _S70.before_0 + min(_S73, _S48.room_0);
        var _S75 : bool;
        if(_S69)
        {
            _S75 = true;
        }
        else
        {
            if(_S71)
            {
                _S75 = _S73 < (_S48.room_0);
            }
            else
            {
                _S75 = false;
            }
        }
        if(_S75)
        {
            var _S76 : i32 = i32(1) + _S74;
            var _S77 : vec4<u32>;
            if(_S66 < (entryPointParams_0.candidates_0.places_0))
            {
                var _S78 : i32 = i32(1) + _S66;
                var _S79 : Values_std140_0 = entryPointParams_0.earlier_0;
                var _S80 : vec4<u32> = Values_operatorx5Bx5D_get_0((_S79), _S78);
                var _S81 : vec2<u32> = _S80.xy;
                var _S82 : Values_std140_1 = entryPointParams_0.destinations_0;
                var _S83 : vec4<f32> = Values_operatorx5Bx5D_get_1((_S82), _S66);
                _S77 = vec4<u32>(_S81, (bitcast<vec2<u32>>((_S83.xy))));
            }
            else
            {
                var _S84 : vec2<u32> = later_identity_0(_S54, _S74 - _S51);
                var _S85 : i32 = _S66 - entryPointParams_0.candidates_0.places_0;
                var _S86 : Raster_std140_0 = entryPointParams_0.corners_0;
                var _S87 : vec4<f32> = Values_operatorx5Bx5D_get_2((_S86.values_0), _S85);
                _S77 = vec4<u32>(_S84, (bitcast<vec2<u32>>((_S87.yz))));
            }
            entryPointParams_later_values_0[_S76] = _S77;
        }
        var above_1 : i32 = above_0 + _S70.all_0;
        var equal_1 : i32 = equal_0 + _S72.all_0;
        first_1 = first_1 + i32(256);
        above_0 = above_1;
        equal_0 = equal_1;
    }
    return;
}
