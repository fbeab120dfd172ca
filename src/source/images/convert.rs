//! Converts a page's samples to a frame in the form that all frames of its source share.

use std::sync::Arc;

use rayon::prelude::*;

use super::pages::{Depth, ImageForm, Samples};
use crate::data::frame::{HeldBytes, held_numbers};
use crate::data::{Channels, Frame, Layout, Size};
use crate::error::{Error, Result};
use crate::source::metadata::Mapping;
use crate::source::spec::SourceOptions;

/// How the pages of one source become frames.
#[derive(Clone, Copy)]
pub(super) struct Conversion {
    pub form: ImageForm,
    /// The least and the greatest of all wide samples in the source.
    pub range: Option<[f64; 2]>,
}

/// The least number of samples in one thread's job.
const JOB_SAMPLES: usize = 1 << 16;

/// Programs mark a pixel without data by a number at the end of the floats, or by one such as -9999.
const HUGE_MARK: f32 = 1e30;
const MIN_MARK: f64 = 999.0;
/// A number is such a mark if it would leave all others less than this share of the range.
const MAX_SHARE_BESIDE_MARK: f64 = 1.0 / 256.0;

/// The least and the greatest of the `values`, less those that are not finite or that mark missing data.
pub(super) fn range_of(values: &[f32]) -> Option<[f64; 2]> {
    let [low, high] = range_between(values, [-HUGE_MARK, HUGE_MARK])?;
    if low == high {
        return (low > -MIN_MARK).then_some([low, high]);
    }
    let may_have_mark = low.abs().max(high.abs()) >= MIN_MARK;
    let inner = may_have_mark.then(|| range_between(values, [low as f32, high as f32])).flatten();
    let Some([inner_low, inner_high]) = inner.filter(|[low, high]| low < high) else {
        return Some([low, high]);
    };
    let unless_mark = |end: f64, inner: f64| {
        let is_far = (end - inner).abs() * MAX_SHARE_BESIDE_MARK > inner_high - inner_low;
        if is_far && end.abs() >= MIN_MARK { inner } else { end }
    };
    Some([unless_mark(low, inner_low), unless_mark(high, inner_high)])
}

/// The least and the greatest of the `values` that lie strictly between two bounds.
fn range_between(values: &[f32], [above, below]: [f32; 2]) -> Option<[f64; 2]> {
    /// Each lane has a range of its own, so that vector units can do the work.
    const LANES: usize = 16;
    let of_job = |values: &[f32]| {
        let (mut lows, mut highs) = ([f32::INFINITY; LANES], [f32::NEG_INFINITY; LANES]);
        let mut take = |values: &[f32]| {
            for ((low, high), &value) in lows.iter_mut().zip(&mut highs).zip(values) {
                let value = if (value > above) & (value < below) { value } else { f32::NAN };
                *low = if value < *low { value } else { *low };
                *high = if value > *high { value } else { *high };
            }
        };
        let (groups, rest) = values.as_chunks::<LANES>();
        groups.iter().for_each(|group| take(group));
        take(rest);
        let ranges = lows.into_iter().zip(highs).filter(|(low, high)| low <= high);
        ranges.map(|(low, high)| [low.into(), high.into()]).reduce(joined)
    };
    values.par_chunks(JOB_SAMPLES).filter_map(of_job).reduce_with(joined)
}

/// The smallest range that holds both `a` and `b`.
pub(super) fn joined(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}

impl Conversion {
    /// A page as a frame. A page that has the common form already keeps its samples, less any alpha.
    pub fn frame(&self, samples: Samples, options: &SourceOptions) -> Result<Frame> {
        let image = match samples {
            Samples::Raw(frame) => return Ok(frame),
            Samples::Unsigned(_) if self.range.is_some() => return Err(unlike_samples()),
            Samples::Unsigned(image) => image,
            Samples::Wide(size, values) => return self.frame_of_wide(size, &values, options),
        };
        let bytes: HeldBytes = match (self.form.channels, self.bits()) {
            (Channels::Rgb, 8) => Arc::new(image.into_rgb8().into_raw()),
            (Channels::Rgb, _) => held_numbers(image.into_rgb16().into_raw()),
            (_, 8) => Arc::new(image.into_luma8().into_raw()),
            (_, _) => held_numbers(image.into_luma16().into_raw()),
        };
        self.frame_of_bytes(bytes, options)
    }

    /// A frame of unsigned samples that have the common form already.
    pub fn frame_of_bytes(&self, mut bytes: HeldBytes, options: &SourceOptions) -> Result<Frame> {
        let ImageForm { size, mut channels, .. } = self.form;
        // Many programs save a grey mosaic with a palette, or as three equal channels.
        if channels == Channels::Rgb && options.bayer.is_some() {
            let sample_bytes = usize::from(self.bits().div_ceil(8));
            let pixels = (*bytes).as_ref().chunks_exact(3 * sample_bytes);
            if pixels.clone().all(|pixel| pixel[sample_bytes..] == pixel[..2 * sample_bytes]) {
                let greys = pixels.flat_map(|pixel| &pixel[..sample_bytes]).copied();
                (bytes, channels) = (Arc::new(Vec::from_iter(greys)), Channels::Grey);
            }
        }
        let layout = options.reinterpret(Layout::new(size, channels, self.bits()))?;
        Frame::holding(layout.into(), bytes)
    }

    /// The map of wide samples onto 16 bits. Whole numbers that fit are only offset, so that a count stays a
    /// count. All others are stretched.
    pub fn mapping(&self) -> Option<Mapping> {
        let ([low, high], full) = (self.range?, f64::from(u16::MAX));
        let (origin, gain) = match self.form.depth {
            Depth::Bits(_) => return None,
            Depth::WideWhole if low >= 0.0 && high <= full => (0.0, 1.0),
            Depth::WideWhole if high - low <= full => (low, 1.0),
            _ => (low, full / (high - low).max(f64::MIN_POSITIVE)),
        };
        Some(Mapping { origin, gain })
    }

    /// Maps wide samples onto 16 bits. Pixels that are not finite or lie outside the range are marked as missing.
    pub fn frame_of_wide(
        &self,
        size: Size,
        values: &[f32],
        options: &SourceOptions,
    ) -> Result<Frame> {
        let ([low, high], Mapping { origin, gain }) =
            self.range.zip(self.mapping()).ok_or_else(unlike_samples)?;
        let words = values.par_iter().with_min_len(JOB_SAMPLES);
        let words = words.map(|&value| ((f64::from(value) - origin) * gain + 0.5) as u16);
        let frame = Self { range: None, ..*self }
            .frame(Samples::of_words(size, words.collect()), &options.for_stretched_samples())?;
        Ok(frame.with_missing(missing_pixels(size, values, [low as f32, high as f32])?))
    }

    fn bits(&self) -> u8 {
        if let Depth::Bits(bits) = self.form.depth { bits } else { 16 }
    }
}

/// The pixels that have a sample outside a range, as [`Frame::missing`] gives them.
fn missing_pixels(size: Size, values: &[f32], [low, high]: [f32; 2]) -> Result<Option<Frame>> {
    // Without an early exit, vector units can do the work.
    let has_gap =
        |values: &[f32]| values.iter().fold(false, |has, &it| has | !((it >= low) & (it <= high)));
    if !values.par_chunks(JOB_SAMPLES).any(has_gap) {
        return Ok(None);
    }
    let pixels = values.chunks(values.len() / size.pixels()).map(has_gap).map(u8::from);
    Frame::new(Layout::new(size, Channels::Grey, 8), pixels.collect()).map(Some)
}

fn unlike_samples() -> Error {
    Error::Invalid("its samples are of another kind than the others'".into())
}
