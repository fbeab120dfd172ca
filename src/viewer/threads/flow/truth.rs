//! How far a flow is from the true one, for a source that knows its own motion.

use crate::data::FlowGrid;
use crate::settings::Orientation;
use crate::viewer::threads::messages::Truth;

/// About how many vectors are compared with the truth.
const ERROR_SAMPLES: usize = 2000;

/// The mean end-point error of the flow from frame `index` to the next, whatever its confidence.
pub(crate) fn error_px(truth: Truth, grid: &FlowGrid, index: u64, orientation: Orientation) -> f32 {
    let size = grid.frame_size;
    mean_error_px(grid, |pixel| {
        let [x, y] = orientation.source_pixel(size, pixel).map(|at| at as f32);
        orientation.vector(truth(orientation.size(size), index, x, y))
    })
}

/// The mean end-point error over an even spread of the grid's cells.
fn mean_error_px(grid: &FlowGrid, true_flow_px: impl Fn([usize; 2]) -> [f32; 2]) -> f32 {
    let FlowGrid { frame_size, step_px, .. } = *grid;
    let cells = FlowGrid::cells(frame_size, step_px);
    let stride = (cells.pixels() / ERROR_SAMPLES).isqrt().max(1);
    let (mut sum_px, mut count) = (0.0, 0.0);
    for row in (0..cells.height).step_by(stride) {
        for column in (0..cells.width).step_by(stride) {
            let x = FlowGrid::pixel_of(column, step_px, frame_size.width);
            let y = FlowGrid::pixel_of(row, step_px, frame_size.height);
            let [true_u, true_v] = true_flow_px([x, y]);
            let [u, v, _] = grid.samples[row * cells.width + column];
            sum_px += (u - true_u).hypot(v - true_v);
            count += 1.0;
        }
    }
    sum_px / count
}
