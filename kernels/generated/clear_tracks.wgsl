// lanes: 1
// Generated from kernels/tracker.slang. Do not edit it.
struct RWValues_std140_0
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Counters_std140_0
{
    @align(16) of_0 : RWValues_std140_0,
};

struct OccupancyGrid_std140_0
{
    @align(16) occupants_0 : Counters_std140_0,
    @align(16) width_0 : i32,
    @align(4) height_0 : i32,
    @align(8) side_px_0 : i32,
    @align(4) unused_1 : i32,
};

struct RWValues_std140_1
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct RWValues_std140_2
{
    @align(16) buffer_number_0 : u32,
    @align(4) unused_0 : u32,
};

struct Candidates_std140_0
{
    @align(16) ranks_0 : RWValues_std140_1,
    @align(16) histogram_0 : Counters_std140_0,
    @align(16) tallies_0 : RWValues_std140_2,
    @align(16) len_0 : i32,
    @align(4) places_0 : i32,
    @align(8) per_block_0 : i32,
    @align(4) unused_2 : i32,
};

struct EntryPointParams_std140_0
{
    @align(16) occupancy_0 : OccupancyGrid_std140_0,
    @align(16) candidates_0 : Candidates_std140_0,
};

@binding(0) @group(0) var<uniform> entryPointParams_0 : EntryPointParams_std140_0;
@binding(1) @group(0) var<storage, read_write> entryPointParams_occupancy_occupants_of_values_0 : array<atomic<u32>>;

@binding(3) @group(0) var<storage, read_write> entryPointParams_candidates_histogram_of_values_0 : array<atomic<u32>>;

fn thread_x_0() -> i32
{
    var _S1 : i32 = (i32(block_place.x));
    var _S2 : i32 = (i32(BLOCK_WIDTH));
    var _S3 : i32 = _S1 * _S2;
    var _S4 : i32 = (i32(local_place.x));
    return _S3 + _S4;
}

fn Counters_store_0( _S5 : Counters_std140_0,  _S6 : i32,  _S7 : u32)
{
    atomicStore(&(entryPointParams_occupancy_occupants_of_values_0[_S6]), _S7);
    return;
}

fn Counters_store_1( _S8 : Counters_std140_0,  _S9 : i32,  _S10 : u32)
{
    atomicStore(&(entryPointParams_candidates_histogram_of_values_0[_S9]), _S10);
    return;
}

@compute
@workgroup_size(BLOCK_WIDTH, BLOCK_HEIGHT)
fn main(@builtin(workgroup_id) block: vec3u, @builtin(local_invocation_id) local: vec3u)
{
    begin(block, local);
    var _S11 : i32 = thread_x_0();
    if(_S11 < (entryPointParams_0.occupancy_0.width_0 * entryPointParams_0.occupancy_0.height_0))
    {
        var _S12 : OccupancyGrid_std140_0 = entryPointParams_0.occupancy_0;
        Counters_store_0((_S12.occupants_0), _S11, u32(4294967295));
    }
    if(_S11 <= i32(255))
    {
        var _S13 : Candidates_std140_0 = entryPointParams_0.candidates_0;
        Counters_store_1((_S13.histogram_0), _S11, u32(0));
    }
    return;
}
