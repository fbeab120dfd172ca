//! The mean and the scatter of the valid vectors at each place of a grid, over a run.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::accumulator::Accumulator;
use crate::analysis::field::rule::{MIN_VALID_SHARE, Sample};
use crate::analysis::field::units::{Span, Units};
use crate::analysis::run::measurement::Measurement;
use crate::analysis::solve::settings::FieldSettings;
use crate::data::Size;
use crate::data::memory::check_memory;
use crate::engine::PixelGrid;
use crate::error::Result;

const SHOWN_PLACES: usize = 30_000;

pub(crate) struct Statistics {
    pixel_grid: PixelGrid,
    /// The units of the first field.
    pub units: Units,
    /// The numbers of the fields, each of which counts once.
    fields: BTreeSet<u64>,
    /// The sums at each place of the grid, row by row.
    cells: Vec<Cell>,
}

/// Gathers the [`Statistics`] of a run, and starts anew when the settings or the units change.
pub(crate) struct StatisticsAccumulator {
    /// The step of the grid; `None` takes the step that a layer shows.
    step_px: Option<usize>,
    /// The numbers of the fields that count.
    pub numbers: Range<u64>,
    settings: Arc<FieldSettings>,
    statistics: Option<Statistics>,
}

/// What the statistics take of one field.
pub(crate) struct GridVectors {
    settings: Arc<FieldSettings>,
    span: Span,
    units: Units,
    pixel_grid: PixelGrid,
    /// Each valid vector, in image pixels and in the user's units. A field that does not count has none.
    vectors: Vec<Option<[[f32; 2]; 2]>>,
}

impl StatisticsAccumulator {
    pub fn new(step_px: Option<usize>, numbers: Range<u64>) -> Self {
        Self { step_px, numbers, settings: Arc::default(), statistics: None }
    }

    /// The statistics so far; `None` until a field has counted.
    pub fn statistics(&self) -> Option<&Statistics> {
        self.statistics.as_ref()
    }
}

impl Accumulator for StatisticsAccumulator {
    type Part = GridVectors;

    fn reader(
        &mut self,
        measurement: Measurement,
    ) -> impl FnOnce() -> Result<GridVectors> + Send + 'static {
        let (step_px, numbers) = (self.step_px, self.numbers.clone());
        let Measurement { span, units, field, settings, .. } = measurement.without_average();
        move || {
            let step_px = step_px.unwrap_or(Statistics::shown_step_px(field.rule.frame_size));
            let pixel_grid = field.rule.region.grid(step_px);
            let valid =
                |sample: Sample| Some([sample.image_shift_px, sample.valid_motion(&units)?]);
            let vectors = match numbers.contains(&span.frame) {
                true => field.motions(&pixel_grid)?.map(valid).collect(),
                false => Vec::new(),
            };
            Ok(GridVectors { settings, span, units, pixel_grid, vectors })
        }
    }

    fn add(&mut self, part: GridVectors) -> Result<()> {
        let old_settings = std::mem::replace(&mut self.settings, part.settings.clone());
        self.statistics.take_if(|it| {
            old_settings != part.settings
                || it.pixel_grid != part.pixel_grid
                || !it.units.is_like(&part.units)
        });
        match &mut self.statistics {
            _ if part.vectors.is_empty() => {}
            Some(statistics) => statistics.add(&part),
            absent => absent.insert(Statistics::new(&part)?).add(&part),
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    count: u64,
    /// The sum of the vectors' weights, which are their fields' durations.
    weight: f64,
    /// The weighted sums of u, v, uu, vv and uv: in the image's pixels per frame, and in the user's units.
    sums: [[f64; 5]; 2],
}

/// The first and second moments of the vectors at one place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moments {
    pub mean: [f32; 2],
    /// The means of u'u', v'v' and u'v', where a prime is the difference from the mean.
    pub stresses: [f32; 3],
}

impl Moments {
    pub fn rms(&self) -> [f32; 2] {
        [self.stresses[0].sqrt(), self.stresses[1].sqrt()]
    }
}

/// The statistics of one place. The moments are not numbers if too few of its vectors were valid.
pub(crate) struct PlaceStatistics {
    pub pixel: [usize; 2],
    pub count: u64,
    pub in_px: Moments,
    pub in_units: Moments,
}

impl Statistics {
    fn new(GridVectors { pixel_grid, units, .. }: &GridVectors) -> Result<Self> {
        check_memory(pixel_grid.size().pixels() * size_of::<Cell>(), "the statistics")?;
        let cells = vec![Cell::default(); pixel_grid.size().pixels()];
        Ok(Self { pixel_grid: pixel_grid.clone(), units: *units, fields: BTreeSet::new(), cells })
    }

    fn add(&mut self, GridVectors { span, units, vectors, .. }: &GridVectors) {
        if !self.fields.insert(span.frame) {
            return;
        }
        let frames = if units.is_displacement() { 1.0 } else { span.frames as f32 };
        let weight = span.weight();
        let places = self.cells.par_iter_mut().zip(vectors).with_min_len(4096);
        places.for_each(|(cell, vectors)| {
            let Some([shift_px, motion]) = *vectors else { return };
            (cell.count, cell.weight) = (cell.count + 1, cell.weight + weight);
            for (sums, vector) in cell.sums.iter_mut().zip([shift_px.map(|it| it / frames), motion])
            {
                let [u, v] = vector.map(f64::from);
                sums.iter_mut()
                    .zip([u, v, u * u, v * v, u * v])
                    .for_each(|(sum, part)| *sum += weight * part);
            }
        });
    }

    /// The step of a grid that is fine enough to be drawn, and quick enough for each frame.
    pub fn shown_step_px(frame_size: Size) -> usize {
        (frame_size.pixels() / SHOWN_PLACES).isqrt().max(2)
    }

    pub fn field_count(&self) -> usize {
        self.fields.len()
    }

    /// The statistics of each place of the grid, row by row.
    pub fn places(&self) -> impl Iterator<Item = PlaceStatistics> {
        let min_count = f64::from(MIN_VALID_SHARE) * self.field_count() as f64;
        self.pixel_grid.pixels().zip(&self.cells).map(
            move |(pixel, &Cell { count, weight, sums })| {
                let [in_px, in_units] = sums.map(|sums| {
                    let [u, v, uu, vv, uv] = sums
                        .map(|sum| if count as f64 > min_count { sum / weight } else { f64::NAN });
                    let stresses = [(uu - u * u).abs(), (vv - v * v).abs(), uv - u * v];
                    Moments { mean: [u as f32, v as f32], stresses: stresses.map(|it| it as f32) }
                });
                PlaceStatistics { pixel, count, in_px, in_units }
            },
        )
    }
}
