//! A change to each vector of a field by itself. Twin of `kernels/correct.slang`.

use super::camera_flow::CameraFlow;
use crate::data::Size;
use crate::data::homography::Homography;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Correction {
    LessCamera(CameraFlow),
    /// Turns the flow to a frame that was rotated back into the flow to that frame itself. The field covers the
    /// frames from `origin_px` on.
    AddRotation {
        frame_from_reference: Homography,
        origin_px: [usize; 2],
        frame_size: Size,
    },
}

impl Correction {
    /// Corrects u, v and the confidence at a pixel of the field.
    #[inline(always)]
    pub(super) fn apply(&self, [u, v, confidence]: [f32; 3], x: usize, y: usize) -> [f32; 3] {
        match self {
            Self::LessCamera(camera) => {
                let [u, v] = camera.subtract_from([u, v], x, y);
                [u, v, confidence]
            }
            Self::AddRotation { frame_from_reference, origin_px: [left, top], frame_size } => {
                let [x, y] = [left + x, top + y].map(|at| at as f64);
                let [end_x, end_y] = frame_from_reference.map([x + f64::from(u), y + f64::from(v)]);
                let holds =
                    |at: f64, side: usize| (-0.5..=side as f32 - 0.5).contains(&(at as f32));
                let is_within = holds(end_x, frame_size.width) && holds(end_y, frame_size.height);
                [(end_x - x) as f32, (end_y - y) as f32, confidence * f32::from(is_within)]
            }
        }
    }
}
