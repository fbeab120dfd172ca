//! The part of a field that is needed to read it at some positions. Only that part is downloaded from a GPU.

use std::ops::Range;

use super::deformation::Gauge;
use super::rule::Sample;
use super::sampler::{Sampler, Vectors, pixel_back, pixels_read};
use super::stencil::SHIFT_REACH_PX;
use super::values::Field;
use crate::engine::PixelGrid;
use crate::error::Result;

pub(crate) struct PartialField {
    pixel_grid: PixelGrid,
    /// The index of each frame column within a row of `samples`, and the index at which each frame row
    /// starts.
    columns: Vec<u32>,
    row_starts: Vec<u32>,
    samples: Vec<[f32; 3]>,
}

impl PartialField {
    /// The pixels needed to read a field at every x of `xs_px` in every y of `ys_px`, with fits across
    /// `gauges`. Neither list of positions may be empty.
    pub fn pixel_grid(field: &Field, xs_px: &[f32], ys_px: &[f32], gauges: &[Gauge]) -> PixelGrid {
        let along = |positions_px: &[f32], side: &Range<usize>| {
            let mut is_read = vec![false; side.end];
            positions_px
                .iter()
                .flat_map(|&at| pixels_read(at, side, gauges))
                .for_each(|at| is_read[at] = true);
            side.clone().filter(|&at| is_read[at]).collect()
        };
        PixelGrid {
            columns: along(xs_px, &field.rule.region.columns),
            rows: along(ys_px, &field.rule.region.rows),
        }
    }

    pub fn fetch(field: &Field, pixel_grid: PixelGrid) -> Result<Self> {
        Ok(Self::fetch_each(field, vec![pixel_grid])?.remove(0))
    }

    /// Fetches several parts of a field in one wait.
    pub fn fetch_each(field: &Field, pixel_grids: Vec<PixelGrid>) -> Result<Vec<Self>> {
        let samples = field.stored.samples_of_each(&pixel_grids)?;
        Ok(pixel_grids
            .into_iter()
            .zip(samples)
            .map(|(grid, samples)| Self::new(grid, samples))
            .collect())
    }

    fn new(pixel_grid: PixelGrid, samples: Vec<[f32; 3]>) -> Self {
        let places = |pixels: &[usize], step: usize| {
            let mut places = vec![u32::MAX; pixels.last().map_or(0, |last| last + 1)];
            pixels.iter().enumerate().for_each(|(place, &at)| places[at] = (place * step) as u32);
            places
        };
        Self {
            columns: places(&pixel_grid.columns, 1),
            row_starts: places(&pixel_grid.rows, pixel_grid.columns.len()),
            samples,
            pixel_grid,
        }
    }

    /// The pixels that reading the motion at those of a grid needs at least.
    pub fn pixels_around(field: &Field, grid: &PixelGrid, gauges: &[Gauge]) -> PixelGrid {
        let [xs_px, ys_px] = [&grid.columns, &grid.rows]
            .map(|side| Vec::from_iter(side.iter().map(|&at| at as f32)));
        Self::pixel_grid(field, &xs_px, &ys_px, gauges)
    }

    /// Fetches what it takes to read the motion at the pixels of a grid, with gradients across `gauges`.
    pub fn around(field: &Field, grid: &PixelGrid, gauges: &[Gauge]) -> Result<Self> {
        let near = Self::fetch(field, Self::pixels_around(field, grid, gauges))?;
        let places_px = grid.pixels().map(|pixel| pixel.map(|at| at as f32));
        near.wider_grid(field, places_px, gauges).map_or(Ok(near), |it| Self::fetch(field, it))
    }

    /// The motion at a place also takes vectors from half a shift back, so only the place's own vector tells
    /// which. Gives the held pixels together with those, unless all are held. With no `gauges`, it leaves out
    /// what only gradients need.
    pub fn wider_grid(
        &self,
        field: &Field,
        places_px: impl Iterator<Item = [f32; 2]>,
        gauges: &[Gauge],
    ) -> Option<PixelGrid> {
        let (sampler, region) = (Sampler { rule: &field.rule, vectors: self }, &field.rule.region);
        let sides = [&region.columns, &region.rows];
        // The least and the greatest u in each column of places, and v in each row.
        let held = [&self.pixel_grid.columns, &self.pixel_grid.rows];
        let mut extremes_px = held.map(|held| {
            vec![[f32::INFINITY, f32::NEG_INFINITY]; held[held.len() - 1] - held[0] + 1]
        });
        places_px.for_each(|place_px| {
            let pixel = sampler.nearest_pixel(place_px);
            let stored = self.at(pixel);
            for axis in (0..2).filter(|_| field.rule.reads_at_middle(stored[2])) {
                let [least, greatest] = &mut extremes_px[axis][pixel[axis] - held[axis][0]];
                (*least, *greatest) = (least.min(stored[axis]), greatest.max(stored[axis]));
            }
        });
        // Whether each column and row may hold the centre of a shift's stencil, and whether its start.
        let is_back = [0, 1].map(|axis| {
            let mut is_back = vec![[false; 2]; sides[axis].end];
            for (at, &[least, greatest]) in
                (held[axis][0]..).zip(&extremes_px[axis]).filter(|(_, it)| it[0] <= it[1])
            {
                for (kind, step_px) in [SHIFT_REACH_PX, 1].into_iter().enumerate() {
                    let [first, last] =
                        [greatest, least].map(|it| pixel_back(at, it, sides[axis], step_px));
                    let between = (first..last).filter(|back| back.abs_diff(at) % step_px == 0);
                    between.chain([first, last]).for_each(|back| is_back[back][kind] = true);
                }
            }
            is_back
        });
        let [columns, rows] =
            [(0, &self.pixel_grid.columns), (1, &self.pixel_grid.rows)].map(|(axis, held)| {
                let mut is_read = vec![false; sides[axis].end];
                held.iter().for_each(|&at| is_read[at] = true);
                for (at, &[is_centre, is_start]) in is_back[axis].iter().enumerate() {
                    let gauges = if is_start { gauges } else { &[] };
                    if is_centre || !gauges.is_empty() {
                        pixels_read(at as f32, sides[axis], gauges)
                            .for_each(|at| is_read[at] = true);
                    }
                }
                sides[axis].clone().filter(|&at| is_read[at]).collect()
            });
        Some(PixelGrid { columns, rows }).filter(|wider| *wider != self.pixel_grid)
    }
}

impl Field {
    /// The [motion](Sampler::motion_at) at the pixels of a grid, row by row, as a field's table has it.
    pub(crate) fn motions(&self, grid: &PixelGrid) -> Result<impl Iterator<Item = Sample>> {
        let vectors = PartialField::around(self, grid, &[])?;
        Ok(grid.pixels().map(move |pixel| {
            Sampler { rule: &self.rule, vectors: &vectors }.motion_at(pixel.map(|at| at as f32)).0
        }))
    }
}

impl Vectors for PartialField {
    #[inline(always)]
    fn at(&self, [x, y]: [usize; 2]) -> [f32; 3] {
        self.samples[self.row_starts[y] as usize + self.columns[x] as usize]
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::analysis::field::region::Region;
    use crate::analysis::field::rule::ReadingRule;
    use crate::data::Size;
    use crate::engine::HostField;
    use crate::settings::Config;

    fn field_of(size: Size, flow: impl Fn([f32; 2]) -> [f32; 2]) -> Field {
        let flow_px = Region::whole(size)
            .pixel_grid()
            .pixels()
            .map(|it| flow(it.map(|at| at as f32)))
            .collect();
        let stored =
            HostField { size, flow_px, confidence: vec![0.8; size.pixels()], compute_ms: 0.0 };
        Field { stored: Arc::new(stored), rule: ReadingRule::new(&Config::default(), size) }
    }

    #[test]
    fn the_pixels_around_any_grid_give_what_the_whole_field_gives() {
        let mut random = fastrand::Rng::with_seed(23);
        for _ in 0..200 {
            let size = Size::new(random.usize(1..120), random.usize(1..120));
            let [u, v, wave] = [60.0, 60.0, 0.3].map(|range| range * (random.f32() - 0.5));
            let mut field =
                field_of(size, |[x, y]| [u + 3.0 * (wave * y).sin(), v * (0.2 * wave * x).cos()]);
            field.rule.gauge_px = random.choice([0, 2, 17]).unwrap();
            let (grid, rule) = (field.rule.region.grid(random.usize(1..40)), &field.rule);
            let part = PartialField::around(&field, &grid, &[rule.gradient_gauge()]).unwrap();
            let (part, whole) = (Sampler { rule, vectors: &part }, field.values().unwrap());
            for (pixel @ [x, y], motion) in grid.pixels().zip(field.motions(&grid).unwrap()) {
                let place_px = pixel.map(|at| at as f32);
                let (sample, start) = part.motion_at(place_px);
                assert_eq!(
                    [sample, motion],
                    [Sampler { rule, vectors: &whole }.motion_at(place_px).0; 2]
                );
                assert_eq!(
                    part.gradients(start).map(f32::to_bits),
                    whole.gradients_at(x, y).map(f32::to_bits)
                );
            }
        }
    }

    #[test]
    fn a_small_fast_thing_keeps_its_vectors_and_its_place() {
        let flow =
            |[x, y]: [f32; 2]| [if (x - 30.0).hypot(y - 20.0) < 6.0 { 30.0 } else { 0.0 }, 0.0];
        let field = field_of(Size::new(80, 40), flow);
        let grid = field.rule.region.pixel_grid();
        for (pixel, sample) in grid.pixels().zip(field.motions(&grid).unwrap()) {
            assert_eq!(sample.shift_px, flow(pixel.map(|at| at as f32)));
        }
    }
}
