//! Images that a caller holds as arrays of numbers. They become the frames that their `.npy` files would.

use super::convert::{Conversion, widen};
use super::pages::{Depth, ImageForm, Samples};
use crate::data::{Channels, Frame, Size};
use crate::error::{Error, Result};
use crate::source::spec::SourceOptions;

/// One image, row by row, with one number or three for each pixel.
#[derive(Clone, Debug)]
pub struct Array {
    /// Its columns and rows.
    pub size: Size,
    /// Its numbers.
    pub values: Values,
}

/// The numbers of an [`Array`].
#[derive(Clone, Debug)]
pub enum Values {
    /// Unsigned, of 8 bits.
    Bytes(Vec<u8>),
    /// Unsigned, of 16 bits.
    Words(Vec<u16>),
    /// Whole numbers that are signed, or wider.
    Whole(Vec<f32>),
    /// Floats.
    Real(Vec<f32>),
}

impl Array {
    /// Its numbers, if they must be mapped onto 16 bits.
    pub(crate) fn wide_values(&self) -> Option<&[f32]> {
        if let Values::Whole(values) | Values::Real(values) = &self.values {
            Some(values)
        } else {
            None
        }
    }

    /// The least and the greatest of those that must be mapped, in all of the `arrays`.
    pub(crate) fn shared_range(arrays: &[&Self]) -> [f64; 2] {
        widen(None, arrays.iter().filter_map(|it| it.wide_values()).flatten().map(|&it| it.into()))
            .unwrap_or([0.0, 1.0])
    }

    /// The frame is turned.
    pub(crate) fn into_frame(self, range: [f64; 2], options: &SourceOptions) -> Result<Frame> {
        let (size, range) = (self.size, self.wide_values().map(|_| range));
        size.check()?;
        let (count, depth) = match &self.values {
            Values::Bytes(values) => (values.len(), Depth::Bits(8)),
            Values::Words(values) => (values.len(), Depth::Bits(16)),
            Values::Whole(values) => (values.len(), Depth::WideWhole),
            Values::Real(values) => (values.len(), Depth::Real),
        };
        let channels = [Channels::Grey, Channels::Rgb]
            .into_iter()
            .find(|it| it.samples_per_pixel() * size.pixels() == count);
        let channels = channels
            .ok_or_else(|| Error::Invalid(format!("{count} numbers are no image of {size}")))?;
        let samples = match self.values {
            Values::Bytes(values) => Samples::of_bytes(size, values),
            Values::Words(values) => Samples::of_words(size, values),
            Values::Whole(values) | Values::Real(values) => Samples::Wide(size, values),
        };
        let frame = Conversion { form: ImageForm { size, channels, depth }, range }
            .frame(samples, false, options)?;
        Ok(options.orientation.frame(&frame))
    }
}
