//! The mean of the camera's motions that the displacements in an average have lost.

use std::collections::VecDeque;

use crate::engine::{CameraFlow, CameraModel};

/// The sums count in whole parts of a pixel, so that they do not depend on where a run began.
const PARTS_PER_PX: f64 = (1 << 24) as f64;

#[derive(Default)]
pub(crate) struct MeanCamera {
    /// The motions that will have to leave the mean again; none for a mean of all.
    kept: VecDeque<Option<CameraModel>>,
    sums: [i64; 8],
    count: i64,
    /// The number of the newest field.
    newest: Option<u64>,
}

impl MeanCamera {
    /// Takes in the motion of a field, unless a later field came before, and gives the mean of the last `pairs`.
    /// With 0 pairs it is the mean of all.
    pub fn mix(
        &mut self,
        number: u64,
        camera: Option<CameraFlow>,
        pairs: u32,
    ) -> Option<CameraFlow> {
        if self.newest < Some(number) {
            self.newest = Some(number);
            let (entering, is_full) =
                (camera.map(|it| it.model), self.kept.len() == pairs as usize);
            let leaving = self.kept.pop_front_if(|_| is_full).flatten();
            self.kept.extend((pairs > 0).then_some(entering));
            for (model, sign) in [(entering, 1), (leaving, -1)] {
                self.count += sign * i64::from(model.is_some());
                for (sum, part) in self.sums.iter_mut().zip(model.unwrap_or_default()) {
                    *sum += sign * (f64::from(part) * PARTS_PER_PX).round() as i64;
                }
            }
        }
        let model = self.sums.map(|sum| (sum as f64 / (PARTS_PER_PX * self.count as f64)) as f32);
        camera.filter(|_| self.count > 0).map(|camera| CameraFlow { model, ..camera })
    }
}
