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

struct EntryPointParams_std140_0
{
    @align(16) candidates_0 : Candidates_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_candidates_ranks_values_0 : array<i32>;

@binding(2) @group(0) var<storage, read_write> entryPointParams_candidates_histogram_of_values_0 : array<atomic<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_candidates_tallies_values_0 : array<vec2<i32>>;

fn from_lane_0( value_0 : i32,  lane_0 : i32,  width_0 : i32) -> i32
{
    var _S1 : u32 = (from_lane((u32(value_0)), u32((lane_0)), u32((width_0))));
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

fn Counters_load_0( _S13 : Counters_std140_0,  _S14 : i32) -> u32
{
    var _S15 : u32 = atomicLoad(&(entryPointParams_candidates_histogram_of_values_0[_S14]));
    return _S15;
}

fn find_cutoff_0( _S16 : Candidates_std140_0) -> Cutoff_0
{
    var _S17 : i32 = (i32(local_place.x));
    var _S18 : i32 = i32(255) - _S17;
    var _S19 : Counters_std140_0 = _S16.histogram_0;
    var _S20 : u32 = Counters_load_0((_S19), _S18);
    var _S21 : i32 = i32(_S20);
    var _S22 : Sums_0 = sum_block_0(_S21);
    var _S23 : i32 = _S16.places_0;
    var _S24 : i32 = _S16.places_0 - _S22.before_0;
    var _S25 : bool;
    if(_S18 > i32(0))
    {
        _S25 = _S24 > i32(0);
    }
    else
    {
        _S25 = false;
    }
    if(_S25)
    {
        if(_S21 >= _S24)
        {
            _S25 = true;
        }
        else
        {
            _S25 = _S18 == i32(1);
        }
    }
    else
    {
        _S25 = false;
    }
    if(_S25)
    {
        found_cutoff_0 = Cutoff_x24init_0(_S18, _S24, min(_S22.all_0, _S23));
    }
    workgroupBarrier();
    return found_cutoff_0;
}

fn RWValues_operatorx5Bx5D_get_0( _S26 : RWValues_std140_0,  _S27 : i32) -> i32
{
    return entryPointParams_candidates_ranks_values_0[_S27];
}

fn Candidates_rank_at_0( _S28 : Candidates_std140_0,  _S29 : i32) -> i32
{
    var _S30 : i32;
    if(_S29 < (_S28.len_0))
    {
        var _S31 : RWValues_std140_0 = _S28.ranks_0;
        var _S32 : i32 = RWValues_operatorx5Bx5D_get_0((_S31), _S29);
        _S30 = _S32;
    }
    else
    {
        _S30 = i32(0);
    }
    return _S30;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    join_lanes();
    var _S33 : Candidates_std140_0 = entryPointParams_0.candidates_0;
    var _S34 : Cutoff_0 = find_cutoff_0((_S33));
    var _S35 : i32 = (i32(local_place.x));
    var step_0 : i32 = _S35;
    var above_0 : i32 = i32(0);
    var equal_0 : i32 = i32(0);
    for(;;)
    {
        if(step_0 < (entryPointParams_0.candidates_0.per_block_0))
        {
        }
        else
        {
            break;
        }
        var _S36 : i32 = (i32(block_place.x));
        var _S37 : i32 = _S36 * entryPointParams_0.candidates_0.per_block_0 + step_0;
        var _S38 : Candidates_std140_0 = entryPointParams_0.candidates_0;
        var _S39 : i32 = Candidates_rank_at_0((_S38), _S37);
        var above_1 : i32 = above_0 + i32(_S39 > (_S34.rank_0));
        var equal_1 : i32 = equal_0 + i32(_S39 == (_S34.rank_0));
        step_0 = step_0 + i32(256);
        above_0 = above_1;
        equal_0 = equal_1;
    }
    var _S40 : Sums_0 = sum_block_0(above_0);
    var _S41 : Sums_0 = sum_block_0(equal_0);
    var _S42 : vec2<i32> = vec2<i32>(_S40.all_0, _S41.all_0);
    var _S43 : i32 = (i32(local_place.x));
    if(_S43 == i32(0))
    {
        var _S44 : i32 = (i32(block_place.x));
        entryPointParams_candidates_tallies_values_0[_S44] = _S42;
    }
    return;
}
