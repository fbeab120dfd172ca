//! The camera's motion among the frames that a followed object's reading takes its places from.

use std::collections::BTreeMap;

use crate::analysis::frames::window::NumberedFrame;
use crate::engine::CameraFlow;

/// The most steps that are kept for a live source.
const MAX_LIVE_STEPS: usize = 512;
const NEWTON_STEPS: usize = 4;

/// A motion of the camera is `None` where nothing shows it.
#[derive(Default)]
pub(crate) struct CameraPath {
    /// For a frame's number: the number of the next frame, and the motion that leads there.
    steps: BTreeMap<u64, (u64, Option<CameraFlow>)>,
    /// For a frame's number: the motion that leads there from the reference.
    pub from_reference: BTreeMap<u64, Option<CameraFlow>>,
    /// The last frame of a source that cannot go back.
    pub newest: Option<NumberedFrame>,
}

impl CameraPath {
    pub fn add_step(&mut self, [from, to]: [u64; 2], motion: Option<CameraFlow>) {
        self.steps.insert(from, (to, motion));
        if self.newest.is_some() && self.steps.len() > MAX_LIVE_STEPS {
            self.steps.pop_first();
        }
    }

    /// The number of the frame that a known step leads to, from this number or across it.
    pub fn next_after(&self, number: u64) -> Option<u64> {
        let (_, &(to, _)) = self.steps.range(..=number).next_back()?;
        (to > number).then_some(to)
    }

    /// Where a place of the scene that is seen in one frame lies in another.
    pub fn carry(&self, mut place_px: [f32; 2], [mut at, to]: [u64; 2]) -> Option<[f32; 2]> {
        while at < to {
            let &(next, motion) = self.steps.get(&at).filter(|(next, _)| *next <= to)?;
            (place_px, at) = (end_px(&motion?, place_px), next);
        }
        while at > to {
            let step = self.steps.range(to..at).next_back();
            let (&before, &(_, motion)) = step.filter(|(_, (next, _))| *next == at)?;
            (place_px, at) = (start_px(&motion?, place_px), before);
        }
        Some(place_px)
    }

    /// Where a place of the scene that is seen in a frame lies in the reference.
    pub fn in_reference(&self, place_px: [f32; 2], number: u64) -> Option<[f32; 2]> {
        Some(start_px(self.from_reference.get(&number)?.as_ref()?, place_px))
    }
}

fn end_px(motion: &CameraFlow, start_px @ [x, y]: [f32; 2]) -> [f32; 2] {
    let [u, v] = motion.shift_at_px(start_px);
    [x + u, y + v]
}

/// The inverse of [`end_px`], by Newton's method.
fn start_px(motion: &CameraFlow, wanted_px: [f32; 2]) -> [f32; 2] {
    const STEP_PX: f32 = 8.0;
    (0..NEWTON_STEPS).fold(wanted_px, |[x, y], _| {
        let own_px = end_px(motion, [x, y]);
        let from_own = |to_px: [f32; 2]| [to_px[0] - own_px[0], to_px[1] - own_px[1]];
        let [[a, c], [b, d]] =
            [[x + STEP_PX, y], [x, y + STEP_PX]].map(|it| from_own(end_px(motion, it)));
        let ([right, down], gain) = (from_own(wanted_px), STEP_PX / (a * d - b * c));
        [x + gain * (d * right - b * down), y + gain * (a * down - c * right)]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_place_comes_back_from_any_later_frame_and_crosses_no_unknown_step() {
        let mut random = fastrand::Rng::with_seed(21);
        for _ in 0..200 {
            let mut path = CameraPath::default();
            for numbers in [[3, 4], [4, 6], [6, 7]] {
                let model = [40.0, 40.0, 20.0, 200.0, 9.0, 9.0, 4.0, 4.0]
                    .map(|it| it * (random.f32() - 0.5));
                path.add_step(
                    numbers,
                    Some(CameraFlow { model, middle_px: [200.0; 2], per_px: 0.005 }),
                );
            }
            path.add_step([7, 8], None);
            let place_px @ [x, y] = [(); 2].map(|()| 400.0 * random.f32());
            let [back_x, back_y] =
                path.carry(path.carry(place_px, [3, 7]).unwrap(), [7, 3]).unwrap();
            assert!((back_x - x).hypot(back_y - y) < 1e-3, "{back_x} {back_y}, not {x} {y}");
            let unknown = [[3, 8], [8, 6], [3, 5], [7, 5], [2, 4]];
            assert_eq!(unknown.map(|numbers| path.carry(place_px, numbers)), [None; 5]);
        }
    }
}
