//! A flow's curvature, which is zero where the flow is affine. Twin of `kernels/curvature.slangh`.

use crate::data::Size;

/// The summed second differences along x and y between vectors `reach_px` apart, which are zero for a
/// rotation or a stretch. Near the border they are taken further in.
#[inline(always)]
pub(crate) fn curvature_px(
    flow_px: impl Fn(usize, usize) -> [f32; 2],
    size: Size,
    [x, y]: [usize; 2],
    reach_px: usize,
) -> f32 {
    let (right, down) = (reach_px.min((size.width - 1) / 2), reach_px.min((size.height - 1) / 2));
    let (column, row) =
        (x.clamp(right, size.width - 1 - right), y.clamp(down, size.height - 1 - down));
    let curvature = |a: [f32; 2], b: [f32; 2], c: [f32; 2]| {
        (a[0] + c[0] - 2.0 * b[0]).abs() + (a[1] + c[1] - 2.0 * b[1]).abs()
    };
    curvature(flow_px(column - right, y), flow_px(column, y), flow_px(column + right, y))
        + curvature(flow_px(x, row - down), flow_px(x, row), flow_px(x, row + down))
}
