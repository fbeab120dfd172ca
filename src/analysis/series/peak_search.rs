//! Finds the frequencies at which anything in the frame swings, with no probe.
//!
//! The frame is cut into tiles, and each tile's mean motion gets a spectrum as a probe's does. A long run is
//! searched stretch by stretch, so that the memory stays the same.

use rayon::prelude::*;

use super::accumulator::Accumulator;
use super::entry::SeriesEntry;
use super::modes::{GridShifts, check_is_timed};
use super::signal::Peak;
use super::spectrum::{MAX_PEAKS, MIN_PEAK_DISTANCE, Spectrum};
use crate::analysis::field::units::Span;
use crate::analysis::probes::reading::Reading;
use crate::analysis::run::measurement::Measurement;
use crate::data::fit::quantile;
use crate::data::uncertainty::uncertainty_px_of;
use crate::error::Result;
use crate::settings::Calibration;

const TILES_PER_SIDE: usize = 10;
const TILES: usize = TILES_PER_SIDE * TILES_PER_SIDE;
/// About how many vectors of a field are read.
const PLACES: usize = 10_000;
const STRETCH_FIELDS: usize = 2048;
/// No vector counts more in its tile's mean than one with this uncertainty.
const LEAST_UNCERTAINTY_PX: f32 = 0.05;
/// A peak with less than this share of the highest one's amplitude may be that one's overtone in the flow's error.
const MIN_AMPLITUDE_SHARE: f64 = 0.01;

#[derive(Default)]
pub(crate) struct PeakSearch {
    /// The fields of the present stretch, each with its tiles' mean shifts. A tile without a valid vector has NaN.
    stretch: Vec<(Span, [[f32; 2]; TILES])>,
    /// The highest peaks of the stretches before, the highest first.
    peaks: Vec<Peak>,
    /// The least distance of two peaks that the longest stretch can tell apart.
    resolution_hz: Option<f64>,
}

impl PeakSearch {
    /// The frequencies of the highest peaks, the lowest frequency first.
    pub fn frequencies_hz(mut self) -> Vec<f64> {
        self.search_stretch();
        let least_px = self.peaks.first().map_or(0.0, |it| MIN_AMPLITUDE_SHARE * it.amplitude_px);
        self.peaks.retain(|peak| peak.amplitude_px >= least_px);
        self.peaks.sort_by(|a, b| a.frequency.total_cmp(&b.frequency));
        self.peaks.iter().map(|peak| peak.frequency).collect()
    }

    fn search_stretch(&mut self) {
        let peaks_of = |tile: usize| {
            let entry = |(span, tiles): &(Span, [[f32; 2]; TILES])| SeriesEntry {
                span: *span,
                reading: Reading {
                    shift_px: tiles[tile],
                    image_shift_px: tiles[tile],
                    ..Reading::default()
                },
                ..SeriesEntry::default()
            };
            let valid = self.stretch.iter().filter(|(_, tiles)| tiles[tile][0].is_finite());
            let spectrum = Spectrum::of(&Vec::from_iter(valid.map(entry)), &Calibration::default());
            spectrum.map(|it| it.peaks).unwrap_or_default()
        };
        let mut all: Vec<_> = (0..TILES).into_par_iter().flat_map_iter(peaks_of).collect();
        all.append(&mut self.peaks);
        all.sort_by(|a, b| b.amplitude_px.total_cmp(&a.amplitude_px));
        let [first_s, last_s] = [self.stretch.first(), self.stretch.last()]
            .map(|field| field.and_then(|(span, _)| span.time_s).unwrap_or(0.0));
        let resolution_hz =
            *self.resolution_hz.get_or_insert(MIN_PEAK_DISTANCE / (last_s - first_s));
        for &peak in &all {
            let is_near = |other: &&Peak| (other.frequency - peak.frequency).abs() <= resolution_hz;
            if self.peaks.len() < MAX_PEAKS && !self.peaks.iter().any(|it| is_near(&it)) {
                // The tile with the highest peak may be a noisy one, so all that have the peak decide its frequency.
                let frequency = quantile(all.iter().filter(is_near).map(|it| it.frequency), 0.5);
                self.peaks.push(Peak { frequency, ..peak });
            }
        }
    }
}

impl Accumulator for PeakSearch {
    type Part = (Span, [[f32; 2]; TILES]);

    fn reader(
        &mut self,
        measurement: Measurement,
    ) -> impl FnOnce() -> Result<Self::Part> + Send + 'static {
        let step_px = (measurement.field.rule.region.size().pixels() / PLACES).isqrt().max(1);
        let read = GridShifts::reader(measurement, step_px);
        move || read().map(|shifts| (shifts.span, tile_means_px(&shifts)))
    }

    fn add(&mut self, part: Self::Part) -> Result<()> {
        check_is_timed(&part.0)?;
        // The stretches overlap by half, since a spectrum's window hides their ends.
        if self.stretch.len() == STRETCH_FIELDS {
            self.search_stretch();
            self.stretch.drain(..STRETCH_FIELDS / 2);
        }
        self.stretch.push(part);
        Ok(())
    }
}

fn tile_means_px(GridShifts { pixel_grid, samples, .. }: &GridShifts) -> [[f32; 2]; TILES] {
    let (size, mut sums) = (pixel_grid.size(), [[0.0; 3]; TILES]);
    for (row, samples) in samples.chunks(size.width).enumerate() {
        let sums = &mut sums[row * TILES_PER_SIDE / size.height * TILES_PER_SIDE..];
        for (column, &[u, v, confidence]) in samples.iter().enumerate() {
            let weight = uncertainty_px_of(confidence).max(LEAST_UNCERTAINTY_PX).powi(-2);
            let [of_u, of_v, weights] = &mut sums[column * TILES_PER_SIDE / size.width];
            (*of_u, *of_v, *weights) = (*of_u + weight * u, *of_v + weight * v, *weights + weight);
        }
    }
    sums.map(|[u, v, weights]| [u / weights, v / weights])
}
