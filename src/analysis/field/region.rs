//! A rectangle of whole pixels, and the part of a frame that it covers.

use std::ops::Range;

use rayon::prelude::*;

use crate::data::{FlowField, Frame, Size};
use crate::engine::{HostField, PixelGrid};

/// A crop starts on a multiple of this many pixels, which keeps the Bayer pattern and every packing's groups.
const ALIGNMENT_PX: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Region {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        Self { columns: 0..size.width, rows: 0..size.height }
    }

    /// The part of the region between two opposite corners, if there is any. A rectangle too thin to hold a
    /// pixel's centre gets the nearest pixels.
    pub fn between(&self, [a, b]: [[f32; 2]; 2]) -> Option<Self> {
        let side = |axis: usize, own: &Range<usize>| {
            let (low, high) = (a[axis].min(b[axis]), a[axis].max(b[axis]));
            let middle = low.midpoint(high).round();
            let (start, end) = (low.ceil().min(middle), high.floor().max(middle) + 1.0);
            let pixels = own.start.max(start as usize)..own.end.min(end as usize);
            (!pixels.is_empty()).then_some(pixels)
        };
        Some(Self { columns: side(0, &self.columns)?, rows: side(1, &self.rows)? })
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    /// A grid of all the region's pixels.
    pub fn pixel_grid(&self) -> PixelGrid {
        PixelGrid { columns: self.columns.clone().collect(), rows: self.rows.clone().collect() }
    }

    /// A grid of `counts` columns and rows, each in the middle of an equal share of the region.
    pub fn spread(&self, counts: Size) -> PixelGrid {
        let [columns, rows] =
            [(&self.columns, counts.width), (&self.rows, counts.height)].map(|(side, count)| {
                (0..count).map(|at| side.start + (2 * at + 1) * side.len() / (2 * count)).collect()
            });
        PixelGrid { columns, rows }
    }

    /// The region's pixels in the middles of the frame's `step_px` cells. A side with none gets its middle.
    pub fn grid(&self, step_px: usize) -> PixelGrid {
        let [columns, rows] = [&self.columns, &self.rows].map(|side| {
            let first = (step_px / 2..side.end).step_by(step_px).find(|at| side.contains(at));
            (first.unwrap_or(side.start.midpoint(side.end))..side.end).step_by(step_px).collect()
        });
        PixelGrid { columns, rows }
    }

    #[inline]
    pub fn has_pixel(&self, x: usize, y: usize) -> bool {
        self.columns.contains(&x) && self.rows.contains(&y)
    }

    /// Copies u, v and the confidence of the region's pixels to their places in a field.
    pub fn lay_into(&self, samples: &[[f32; 3]], field: &mut HostField) {
        let width = field.size.width;
        let lines = field.flow_px.par_chunks_mut(width).zip(field.confidence.par_chunks_mut(width));
        let lines = lines.skip(self.rows.start).zip(samples.par_chunks(self.columns.len()));
        lines.with_min_len(16).for_each(|((vectors_px, confidence), samples)| {
            let pixels = vectors_px.iter_mut().zip(confidence).skip(self.columns.start);
            for ((vector_px, confidence), &[u, v, trust]) in pixels.zip(samples) {
                (*vector_px, *confidence) = ([u, v], trust);
            }
        });
    }

    /// The frame's pixel that is nearest to the end of a pixel's vector, in a flow that covers the region.
    #[inline]
    pub fn end_pixel(
        &self,
        flow: FlowField<'_>,
        frame: Size,
        [x, y]: [usize; 2],
    ) -> Option<[usize; 2]> {
        let [u, v] =
            flow.get(x.checked_sub(self.columns.start)?, y.checked_sub(self.rows.start)?)?;
        let nearest = |at: f32, side: usize| ((at + 0.5) as usize).min(side - 1);
        Some([nearest(x as f32 + u, frame.width), nearest(y as f32 + v, frame.height)])
    }

    /// Whether a position is on one of the region's pixels.
    pub fn contains(&self, [x, y]: [f32; 2]) -> bool {
        let holds = |side: &Range<usize>, at: f32| {
            (side.start as f32 - 0.5..=side.end as f32 - 0.5).contains(&at)
        };
        holds(&self.columns, x) && holds(&self.rows, y)
    }

    /// The region with at least `margin_px` around it, as far as the frame allows, fit for
    /// [`Self::crop`].
    pub fn with_margin(&self, margin_px: usize, frame: Size) -> Self {
        let grow = |side: &Range<usize>, limit: usize| {
            let start = side.start.saturating_sub(margin_px) / ALIGNMENT_PX * ALIGNMENT_PX;
            start..limit.min(side.end + margin_px)
        };
        Self { columns: grow(&self.columns, frame.width), rows: grow(&self.rows, frame.height) }
    }

    pub fn sides(&self) -> [Range<usize>; 2] {
        [self.columns.clone(), self.rows.clone()]
    }

    pub fn crop(&self, frame: &Frame) -> Frame {
        frame.part(&self.sides())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::unpack::plain_bytes;
    use crate::data::{BayerPattern, Channels, Layout, Packing};

    #[test]
    fn any_grid_is_even_within_its_side_and_never_empty() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..2000 {
            let (start, step_px) = (random.usize(..50), random.usize(1..70));
            let side = start..start + random.usize(1..50);
            let places = Region { columns: side.clone(), rows: 0..1 }.grid(step_px).columns;
            assert!(places[0] < start + step_px && places.iter().all(|at| side.contains(at)));
            assert!(places.len() == 1 || places.iter().all(|at| at % step_px == step_px / 2));
        }
    }

    #[test]
    fn any_crop_of_any_layout_holds_the_frames_own_samples() {
        let mut random = fastrand::Rng::with_seed(4);
        let bayer = Channels::Bayer(BayerPattern::Gbrg);
        let kinds = [
            (Channels::Rgb, 8, Packing::None),
            (Channels::Grey, 12, Packing::None),
            (bayer, 10, Packing::Mipi),
            (bayer, 10, Packing::Pfnc),
            (bayer, 12, Packing::Gige),
        ];
        for _ in 0..500 {
            let size = Size::new(random.usize(1..40), random.usize(1..20));
            let (channels, bits, packing) = random.choice(kinds).unwrap();
            let layout = Layout { packing, ..Layout::new(size, channels, bits) };
            let layout = Layout { stride_bytes: Some(layout.row_bytes() + 3), ..layout };
            let bytes = (0..layout.frame_bytes()).map(|_| random.u8(..)).collect();
            let frame = Frame::new(layout, bytes).unwrap();
            let corners = [(); 2].map(|()| [(); 2].map(|()| random.f32() * 50.0 - 10.0));
            let Some(inner) = Region::whole(size).between(corners) else {
                assert!(!corners.iter().any(|&corner| {
                    Region::whole(size).contains(corner.map(|at| at - 1.0))
                        && Region::whole(size).contains(corner.map(|at| at + 1.0))
                }));
                continue;
            };
            let region = inner.with_margin(random.usize(..3), size);
            let (whole, crop) = (plain_bytes(&frame), region.crop(&frame));
            let pixel_bytes = whole.len() / size.pixels();
            let expected = region.rows.clone().flat_map(|y| {
                let start = (y * size.width + region.columns.start) * pixel_bytes;
                whole[start..][..region.columns.len() * pixel_bytes].to_vec()
            });
            assert_eq!(plain_bytes(&crop)[..], expected.collect::<Vec<_>>());
            assert!(region.columns.start % 2 == 0 && region.rows.start % 2 == 0);
        }
    }
}
