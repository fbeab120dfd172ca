//! The mean of fields on the host. Twin of `mix_mean` in `kernels/correct.slang`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::common::simd::*;
use crate::data::uncertainty::{confidence_of, uncertainty_px_of};
use crate::data::{FlowField, Size};
use crate::engine::constants::{MIN_SUMMED_CONFIDENCE, SUM_PARTS};
use crate::engine::handle::{FieldHandle, HostField, MeanRule, SavedSums, StoredField, Term};
use crate::engine::pixel_grid::PixelGrid;
use crate::engine::pool::Pool;
use crate::error::Result;

/// The sums of this many pixels stay in a core's cache while the terms are added.
const BAND_PIXELS: usize = 1 << 12;

/// One pixel's sums over the terms in which it is valid. All are whole numbers.
#[derive(Clone, Copy, Default)]
struct PixelSums {
    /// The sums of u, v and the uncertainty in fixed point, and of the ticks.
    values: [f64; 4],
    count: f64,
}

/// Adds a term to the sums of a pixel grid's pixels, or with a `sign` of -1 takes it out. Gives its samples.
fn add(
    sums: &mut [PixelSums],
    term: &Term,
    pixel_grid: &PixelGrid,
    sign: f64,
    rule: MeanRule,
) -> Result<Vec<[f32; 3]>> {
    let (samples, ticks) = (term.field.samples(pixel_grid)?, term.ticks as f64);
    vectorized!(simd => for (sums, &[u, v, confidence]) in sums.iter_mut().zip(&samples) {
        if confidence >= rule.min_confidence {
            let uncertainty_px = uncertainty_px_of(confidence.max(MIN_SUMMED_CONFIDENCE));
            let parts = f32x4::simd_from(simd, [u, v, uncertainty_px, 0.0]) * SUM_PARTS;
            let [u, v, uncertainty, _] = <[f32; 4]>::from(parts.trunc()).map(f64::from);
            for (sum, part) in sums.values.iter_mut().zip([u, v, uncertainty, ticks]) {
                *sum += sign * part;
            }
            sums.count += sign;
        }
    });
    Ok(samples)
}

/// Replaces the newest term's samples by the means.
fn divide(sums: &[PixelSums], newest: &mut [[f32; 3]], rule: MeanRule) {
    for (&PixelSums { values: [u, v, uncertainty, ticks], count }, mean) in sums.iter().zip(newest)
    {
        if count > 0.0 {
            let lengthening = rule.mean_ticks / ticks;
            *mean = [u, v, uncertainty].map(|parts| (parts * lengthening) as f32 / SUM_PARTS);
            mean[2] = confidence_of(mean[2]).max(rule.min_confidence);
        }
        if count < rule.min_count as f64 {
            mean[2] = 0.0;
        }
    }
}

/// The rows in each band of a field or a pixel grid.
fn band_rows(width: usize) -> usize {
    BAND_PIXELS.div_ceil(width)
}

/// Running sums for every pixel.
pub(crate) struct HostSums {
    size: Size,
    sums: Vec<PixelSums>,
    means: Pool<HostField>,
}

impl HostSums {
    /// The bytes that the sums and two means take for each pixel.
    pub const PIXEL_BYTES: usize = size_of::<PixelSums>() + 2 * size_of::<[f32; 3]>();

    /// Adds `entering` to the sums, subtracts `leaving`, and gives the mean.
    pub fn mix(
        &mut self,
        entering: &Term,
        leaving: Option<&Term>,
        rule: MeanRule,
    ) -> Result<FieldHandle> {
        let Self { size, sums, means } = self;
        let (width, rows) = (size.width, band_rows(size.width));
        let fill = |mean: &mut HostField| {
            let bands = (
                sums.par_chunks_mut(rows * width),
                mean.flow_px.par_chunks_mut(rows * width),
                mean.confidence.par_chunks_mut(rows * width),
            );
            bands.into_par_iter().enumerate().try_for_each(|(band, (sums, flow_px, confidence))| {
                let pixel_grid =
                    PixelGrid::of_rows(width, band * rows..band * rows + sums.len() / width);
                leaving.map(|term| add(sums, term, &pixel_grid, -1.0, rule)).transpose()?;
                let mut means = add(sums, entering, &pixel_grid, 1.0, rule)?;
                divide(sums, &mut means, rule);
                for ((vector_px, confidence), [u, v, mean]) in
                    flow_px.iter_mut().zip(confidence).zip(means)
                {
                    (*vector_px, *confidence) = ([u, v], mean);
                }
                Ok(())
            })
        };
        force_compute(entering)?;
        Ok(means.fill(|| Ok(HostField::new(*size)), fill)?)
    }
}

/// Computes a term that is a CPU fallback now, before many threads ask for it at once.
fn force_compute(term: &Term) -> Result<()> {
    term.field.confidence().map(drop)
}

/// A mean that is added up from its terms wherever it is read.
pub(crate) struct LazyMean {
    /// The sums of any fields before the terms.
    saved: Option<Arc<dyn SavedSums>>,
    /// The fields of the mean. There is at least one, and the newest comes last.
    terms: Vec<Term>,
    rule: MeanRule,
    /// This flag is set when running sums would have been less work.
    is_read_widely: Arc<AtomicBool>,
    whole: OnceLock<FieldHandle>,
}

impl LazyMean {
    pub fn new(
        saved: Option<Arc<dyn SavedSums>>,
        terms: Vec<Term>,
        rule: MeanRule,
        is_read_widely: Arc<AtomicBool>,
    ) -> Self {
        Self { saved, terms, rule, is_read_widely, whole: OnceLock::new() }
    }

    pub fn sums_before_newest(&self) -> Result<HostSums> {
        self.terms.iter().try_for_each(force_compute)?;
        let (size, rows) = (self.size(), band_rows(self.size().width));
        let mut sums = vec![PixelSums::default(); size.pixels()];
        sums.par_chunks_mut(rows * size.width).enumerate().try_for_each(|(band, sums)| {
            let rows = band * rows..band * rows + sums.len() / size.width;
            self.add_before_newest(sums, &PixelGrid::of_rows(size.width, rows))
        })?;
        Ok(HostSums { size, sums, means: Pool::default() })
    }

    fn add_before_newest(&self, sums: &mut [PixelSums], pixel_grid: &PixelGrid) -> Result<()> {
        if let Some(saved) = &self.saved {
            let (layers, size) = (saved.layers(), self.size());
            for (sums, [x, y]) in sums.iter_mut().zip(pixel_grid.pixels()) {
                let sum = |layer| layers[layer * size.pixels() + y * size.width + x] as f64;
                *sums = PixelSums { values: std::array::from_fn(sum), count: sum(4) };
            }
        }
        let mut earlier = self.terms.iter().rev().skip(1);
        earlier.try_for_each(|term| add(sums, term, pixel_grid, 1.0, self.rule).map(drop))
    }

    fn newest(&self) -> &Term {
        self.terms.last().expect("a mean has a term")
    }

    fn whole(&self) -> Result<&FieldHandle> {
        if let Some(whole) = self.whole.get() {
            return Ok(whole);
        }
        self.is_read_widely.store(true, Ordering::Relaxed);
        let whole = self.sums_before_newest()?.mix(self.newest(), None, self.rule)?;
        Ok(self.whole.get_or_init(|| whole))
    }
}

impl StoredField for LazyMean {
    fn size(&self) -> Size {
        self.newest().field.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.whole()?.flow()
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.whole()?.confidence()
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        if pixel_grid.size().pixels() * self.terms.len() > 2 * self.size().pixels() {
            self.is_read_widely.store(true, Ordering::Relaxed);
        }
        self.terms.iter().try_for_each(force_compute)?;
        let of_band = |rows: &[usize]| {
            let band = PixelGrid { columns: pixel_grid.columns.clone(), rows: rows.to_vec() };
            let mut sums = vec![PixelSums::default(); band.size().pixels()];
            self.add_before_newest(&mut sums, &band)?;
            let mut means = add(&mut sums, self.newest(), &band, 1.0, self.rule)?;
            divide(&sums, &mut means, self.rule);
            Ok(means)
        };
        let bands = pixel_grid.rows.par_chunks(band_rows(pixel_grid.columns.len()));
        Ok(bands.map(of_band).collect::<Result<Vec<_>>>()?.concat())
    }
}
