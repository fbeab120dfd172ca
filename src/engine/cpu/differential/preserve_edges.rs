//! Undoes a polish where its window has reached over an edge of the motion, which is sharper in the flow that
//! it started from. Twin of `kernels/preserve_edges.slang`.

use rayon::prelude::*;

use crate::engine::cpu::common::curvature::curvature_px;
use crate::engine::cpu::common::plane::{FlowPlanes, rows_per_band};

use crate::engine::constants::{
    CURVATURE_REACH_PX, MARGIN_PX, TRUSTED_CHANGE_PX, TRUSTED_CURVATURE_PX,
};

/// Takes `polished` back to `start_px`, which is row by row, where the polish has rounded off an edge.
pub(crate) fn preserve_edges(start_px: &[[f32; 2]], polished: &mut FlowPlanes) {
    let size = polished.u.size;
    polished.bands(rows_per_band(size, 4)).for_each(|[mut us, mut vs]| {
        for y in us.rows.clone() {
            let starts = &start_px[y * size.width..][..size.width];
            let vectors = us.row(y)[MARGIN_PX..].iter_mut().zip(&mut vs.row(y)[MARGIN_PX..]);
            for (x, ((u, v), [start_u, start_v])) in vectors.zip(starts).enumerate() {
                let (right, down) = (*u - start_u, *v - start_v);
                let change = (right * right + down * down) * TRUSTED_CHANGE_PX.powi(-2);
                if change > 1.0 {
                    let excess = change.sqrt().min(
                        curvature_px(
                            |x, y| start_px[y * size.width + x],
                            size,
                            [x, y],
                            CURVATURE_REACH_PX,
                        ) / TRUSTED_CURVATURE_PX,
                    );
                    let kept = (2.0 - excess).clamp(0.0, 1.0);
                    (*u, *v) = (start_u + right * kept, start_v + down * kept);
                }
            }
            us.repeat_edges(y);
            vs.repeat_edges(y);
        }
    });
}
