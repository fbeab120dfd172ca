//! Continues a flow from inside to where it crosses the frame's edge. Twin of `continuation_px` in
//! `kernels/polish.slang`.
//!
//! Such pixels have no derivatives, so no step would ever mend them, and the polish's blurs would spread their error.

use crate::engine::constants::{
    CONTINUED_BORDER_PX, CONTINUED_INSET_PX, CONTINUED_SLOPE_PX, CROSSING_PX, MARGIN_PX,
    MAX_CONTINUED_BEND_PX, MAX_CONTINUED_CHANGE_PX,
};
use crate::engine::cpu::common::plane::{Band, FlowPlanes};

/// Adds what it gains to one row of the flow at half size.
pub(super) fn continue_row(flow: &FlowPlanes, row: usize, [us, vs]: &mut [Band; 2]) {
    let last_px = [flow.u.size.width, flow.u.size.height].map(|side| (side - 1) as f32);
    let at_px = |half: usize| 2.0 * half as f32 + 0.5;
    let is_near = |axis: usize, half: usize| {
        at_px(half).min(last_px[axis] - at_px(half)) < CONTINUED_BORDER_PX as f32
    };
    let (width, us, vs) = (us.width, us.row(row), vs.row(row));
    let left = (0..width).take_while(|&x| is_near(1, row) || is_near(0, x)).count();
    for x in (0..left).chain((left..width).rev().take_while(|&x| is_near(0, x))) {
        let [u, v] = continuation_px(flow, [x, row].map(at_px), last_px);
        us[MARGIN_PX + x] += u;
        vs[MARGIN_PX + x] += v;
    }
}

fn continuation_px(flow: &FlowPlanes, at_px: [f32; 2], last_px: [f32; 2]) -> [f32; 2] {
    let own_px = flow_between(flow, at_px, last_px);
    let from_px = [0, 1].map(|axis| {
        let shift_px = own_px[axis];
        let margin_px = shift_px.abs().min(CROSSING_PX) * (CONTINUED_INSET_PX / CROSSING_PX);
        at_px[axis]
            .max(margin_px - shift_px.min(0.0))
            .min(last_px[axis] - margin_px - shift_px.max(0.0))
    });
    if from_px == at_px {
        return [0.0; 2];
    }
    let inner_px = flow_between(flow, from_px, last_px);
    let mut change_px = [0, 1].map(|part| inner_px[part] - own_px[part]);
    let mut bend_px = [0.0; 2];
    for axis in (0..2).filter(|&axis| at_px[axis] != from_px[axis]) {
        let way_px = at_px[axis] - from_px[axis];
        let [halfway_px, behind_px] = [0.5, 1.0].map(|share| {
            let mut place_px = from_px;
            place_px[axis] -= share * CONTINUED_SLOPE_PX.copysign(way_px);
            flow_between(flow, place_px, last_px)
        });
        for part in 0..2 {
            change_px[part] +=
                (inner_px[part] - behind_px[part]) * way_px.abs() / CONTINUED_SLOPE_PX;
            bend_px[part] +=
                (inner_px[part] - 2.0 * halfway_px[part] + behind_px[part]) * way_px.abs().min(1.0);
        }
    }
    let length = |[u, v]: [f32; 2]| (u * u + v * v).sqrt();
    let excess =
        (length(change_px) / MAX_CONTINUED_CHANGE_PX).max(length(bend_px) / MAX_CONTINUED_BEND_PX);
    change_px.map(|px| px * (2.0 - excess).clamp(0.0, 1.0))
}

/// A flow between its pixels. Samples clamp at the border.
#[inline]
fn flow_between(flow: &FlowPlanes, at_px: [f32; 2], last_px: [f32; 2]) -> [f32; 2] {
    let [x, y] = [0, 1].map(|axis| at_px[axis].max(0.0).min(last_px[axis]));
    let [left, top] = [x, y].map(|px| px as usize);
    let (right, bottom) = ((last_px[0] as usize).min(left + 1), (last_px[1] as usize).min(top + 1));
    let between = |a: f32, b: f32, share: f32| a + (b - a) * share;
    [&flow.u, &flow.v].map(|plane| {
        let in_row = |row| between(plane.at(left, row), plane.at(right, row), x - left as f32);
        between(in_row(top), in_row(bottom), y - top as f32)
    })
}
