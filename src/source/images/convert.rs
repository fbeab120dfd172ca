//! From a page's samples to a frame in the form that all frames of its source share.

use super::pages::{Depth, ImageForm, Samples};
use crate::data::{Channels, Frame, Layout};
use crate::error::{Error, Result};
use crate::source::spec::SourceOptions;

/// How the pages of one source become frames.
#[derive(Clone, Copy)]
pub(super) struct Conversion {
    pub form: ImageForm,
    /// The least and the greatest of all wide samples in the source.
    pub range: Option<[f64; 2]>,
}

/// The least and the greatest of the numbers among `values`, and of the `range` so far.
pub(super) fn widen(
    range: Option<[f64; 2]>,
    values: impl IntoIterator<Item = f64>,
) -> Option<[f64; 2]> {
    values.into_iter().filter(|value| value.is_finite()).fold(range, |range, value| {
        let [low, high] = range.unwrap_or([value; 2]);
        Some([low.min(value), high.max(value)])
    })
}

impl Conversion {
    /// In its own form a page keeps its samples, less any alpha.
    pub fn frame(
        &self,
        samples: Samples,
        is_stretched: bool,
        options: &SourceOptions,
    ) -> Result<Frame> {
        let ImageForm { size, mut channels, depth } = self.form;
        let image = match samples {
            Samples::Raw(frame) => return Ok(frame),
            Samples::Unsigned(_) if self.range.is_some() => {
                return Err(Error::Invalid(
                    "its samples are of another kind than the others'".into(),
                ));
            }
            Samples::Unsigned(image) => image,
            Samples::Wide(size, values) => {
                let mapped = Samples::of_words(size, self.map(&values)?);
                return Self { range: None, ..*self }.frame(mapped, true, options);
            }
        };
        let bits = if let Depth::Bits(bits) = depth { bits } else { 16 };
        let words = |samples: Vec<u16>| samples.into_iter().flat_map(u16::to_le_bytes).collect();
        let mut bytes = match (channels, bits) {
            (Channels::Rgb, 8) => image.into_rgb8().into_raw(),
            (Channels::Rgb, _) => words(image.into_rgb16().into_raw()),
            (_, 8) => image.into_luma8().into_raw(),
            (_, _) => words(image.into_luma16().into_raw()),
        };
        // Many programs save a grey mosaic with a palette, or as three equal channels.
        if channels == Channels::Rgb && options.bayer.is_some() {
            let sample_bytes = usize::from(bits.div_ceil(8));
            let pixels = || bytes.chunks_exact(3 * sample_bytes);
            if pixels().all(|pixel| pixel[sample_bytes..] == pixel[..2 * sample_bytes]) {
                bytes = pixels().flat_map(|pixel| &pixel[..sample_bytes]).copied().collect();
                channels = Channels::Grey;
            }
        }
        let stated = Layout::new(size, channels, bits);
        let layout = match is_stretched {
            true => {
                SourceOptions { bits: None, shift: None, ..options.clone() }.reinterpret(stated)
            }
            false => options.reinterpret(stated),
        };
        Frame::new(layout?, bytes)
    }

    /// Whole numbers that fit are only moved, so that a count stays a count. All else is stretched.
    /// What is no number becomes 0.
    fn map(&self, values: &[f32]) -> Result<Vec<u16>> {
        let unlike = || Error::Invalid("its samples are of another kind than the others'".into());
        let ([low, high], full) = (self.range.ok_or_else(unlike)?, f64::from(u16::MAX));
        let (origin, gain) = match self.form.depth {
            Depth::WideWhole if low >= 0.0 && high <= full => (0.0, 1.0),
            Depth::WideWhole if high - low <= full => (low, 1.0),
            _ => (low, full / (high - low).max(f64::MIN_POSITIVE)),
        };
        Ok(values
            .iter()
            .map(|&value| ((f64::from(value) - origin) * gain).round() as u16)
            .collect())
    }
}
