//! The luma around one place in a frame, shrunk and smoothed.

use crate::analysis::field::region::Region;
use crate::data::raster::Raster;
use crate::data::{Frame, Size};
use crate::engine::Luma;

pub(super) struct Cutout {
    luma: Raster,
    /// The image pixel that the first value stands for, and the pixels from one value to the next.
    origin_px: [f32; 2],
    step_px: f32,
}

impl Cutout {
    /// Cuts out the luma around `middle_px`; `None` if nothing within reach of it is in the frame.
    pub fn of(frame: &Frame, middle_px: [f32; 2], reach_px: f32, step_px: usize) -> Option<Self> {
        let size = frame.layout().size;
        let corners_px = [-reach_px, reach_px].map(|by_px| middle_px.map(|at| at + by_px));
        let crop = Region::whole(size).between(corners_px)?.with_margin(3 * step_px, size);
        let luma = Luma::of(&crop.crop(frame), None);
        let step_px = step_px.min(luma.size().width).min(luma.size().height);
        let cells = Size::new(luma.size().width / step_px, luma.size().height / step_px);
        let mean = |x: usize, y: usize| {
            let rows = (y * step_px..(y + 1) * step_px)
                .map(|y| luma.row(y)[x * step_px..][..step_px].iter().sum::<f32>());
            rows.sum::<f32>() / step_px.pow(2) as f32
        };
        Some(Self {
            luma: Raster::from_fn(cells, mean).blurred(),
            origin_px: [crop.columns.start, crop.rows.start]
                .map(|start| start as f32 + (step_px - 1) as f32 / 2.0),
            step_px: step_px as f32,
        })
    }

    /// The cutout as it would look if it had moved along a streak during the exposure.
    pub fn smeared(self, streak_px: [f32; 2]) -> Self {
        let streak = streak_px.map(|it| it / self.step_px);
        let taps = streak[0].hypot(streak[1]).ceil() as usize;
        if taps < 2 {
            return self;
        }
        let mean = |x: usize, y: usize| {
            let shares = (0..taps).map(|tap| (tap as f32 + 0.5) / taps as f32 - 0.5);
            let along = shares.map(|it| {
                self.luma.bilinear([x as f32 + it * streak[0], y as f32 + it * streak[1]])
            });
            along.sum::<f32>() / taps as f32
        };
        Self { luma: Raster::from_fn(self.luma.size, mean), ..self }
    }

    #[inline(always)]
    pub fn at(&self, [x, y]: [f32; 2]) -> f32 {
        let ([left_px, top_px], step_px) = (self.origin_px, self.step_px);
        self.luma.bilinear([(x - left_px) / step_px, (y - top_px) / step_px])
    }

    /// The luma's slopes per image pixel, along x and along y.
    #[inline]
    pub fn slopes_at(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let half_px = 0.5 * self.step_px;
        let across = self.at([x + half_px, y]) - self.at([x - half_px, y]);
        let down = self.at([x, y + half_px]) - self.at([x, y - half_px]);
        [across / self.step_px, down / self.step_px]
    }
}
