// Gives the patches that matched wrongly the vectors of those around. CPU twin:
// src/engine/cpu/patches/reject_outliers.rs, which explains the constants. The median that follows
// is in densify.slang.
#define LANES 8
#include "patch.slangh"
#include "trend.slangh"

static const int STOPS_CELLS[] = RAY_STOPS_CELLS;
static const int STOPS_AT_ONCE = 8;

// The first accepted patch along a ray: the length of the way, and how many cells away it is.
struct Hit {
    float way;
    int stop;
};

// Casts this lane's ray, if `wanted`, until no ray of the patch can find a nearer hit.
Hit cast_ray(Grid grid, int column, int row, int right, int down, float grey, bool wanted) {
    let step_length = GREYS_PER_CELL * (right * down == 0 ? 1.0f : 1.41421356f);
    var hit = Hit(HUGE_COST, 0);
    float climb = 0.0f;
    UNROLLED_FOR (int first = 0; first < STOPS_CELLS.getCount(); first += STOPS_AT_ONCE) {
        if (!any_lane(wanted)) break;
        // Several stops are read at once, so that the reads do not wait for each other.
        Cell cells[STOPS_AT_ONCE];
        UNROLLED_FOR (int index = 0; index < STOPS_AT_ONCE; ++index) {
            let stop = STOPS_CELLS[first + index];
            let x = column + stop * right;
            let y = row + stop * down;
            cells[index] = Cell(0.0f, 0.0f, MAX_UNCERTAINTY_PX, HUGE_COST);
            if (wanted && grid.holds(x, y)) cells[index] = grid.at(x, y);
        }
        float way = 0.0f;
        UNROLLED_FOR (int index = 0; index < STOPS_AT_ONCE; ++index) {
            climb += abs(cells[index].grey - grey);
            grey = cells[index].grey;
            way = climb + step_length * STOPS_CELLS[first + index];
            if (wanted && cells[index].misfit <= ACCEPTED_UNCERTAINTY_PX) {
                hit = Hit(way, STOPS_CELLS[first + index]);
                wanted = false;
            }
        }
        let nearest = min_lanes<8>(hit.way);
        wanted = wanted && way < nearest;
    }
    return hit;
}

// fill: gives the uncertain patches of one direction new vectors.
// Lanes: eight for each patch, one for each ray.
KERNEL(PATCH_THREADS)
void fill(uniform Grid both, uniform Trend trends, uniform RWGrid to) {
    let checked = both.layer(direction());
    let place = PatchPlace(to.width, to.height);
    var cell = checked.at(place.column, place.row);
    let rejected = cell.misfit > ACCEPTED_UNCERTAINTY_PX;
    let uncertain = cell.misfit > SURE_UNCERTAINTY_PX;
    if (any_lane(uncertain)) {
        let trend = trends.directed(direction());
        let here = trend.at(place.column, place.row);
        let trusted = here.support > MIN_SUPPORT;
        let gone = uncertain && trusted && leaves(checked, place.column, place.row, here.flow_px);
        let ray = patch_column();
        let side = 2 * (ray & 1) - 1;
        let right = ray >> 1 == 1 ? 0 : side;
        let down = ray < 4 ? (ray >> 1) * side : (ray & 2) - 1;
        let hit =
            cast_ray(checked, place.column, place.row, right, down, cell.grey, rejected && !gone);
        let winner = int(firstbitlow(lane_bits(hit.way == min_lanes<8>(hit.way))));
        let column = place.column + from_lane(hit.stop * right, winner, 8);
        let row = place.row + from_lane(hit.stop * down, winner, 8);
        var offered_px = checked.at(column, row).flow_px;
        let there_px = trend.at(column, row).flow_px;
        if (trusted && apart(offered_px, there_px) < FOLLOWS_TREND_PX)
            offered_px += here.flow_px - there_px;
        if (gone || rejected) cell.xy = gone ? here.flow_px : offered_px;
    }
    if (place.writer) to.layer(direction()).put(place.column, place.row, cell);
}
