//! Images that a caller holds as arrays of numbers. They become the frames that their `.npy` files would.

use std::fmt;

use super::convert::{Conversion, joined, range_of};
use super::pages::{Depth, ImageForm};
use crate::data::frame::{HeldBytes, held_numbers};
use crate::data::{Channels, Frame, Layout, Size};
use crate::error::{Error, Result};
use crate::source::metadata::Mapping;
use crate::source::spec::SourceOptions;

/// One image, row by row, with one number or three for each pixel.
#[derive(Clone)]
pub struct Array {
    /// The image's columns and rows.
    pub size: Size,
    /// Whether each pixel has three numbers rather than one.
    pub is_colour: bool,
    /// The type of the numbers in `bytes`.
    pub numbers: Numbers,
    /// The numbers' bytes, aligned for their type. Unsigned numbers become the frame's without a copy.
    pub bytes: HeldBytes,
}

/// The kind of an [`Array`]'s numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// Unsigned 8-bit numbers, as `u8`.
    Bytes,
    /// Unsigned 16-bit numbers, as `u16`.
    Words,
    /// Whole numbers that are signed or wider than 16 bits, as `f32`.
    Whole,
    /// Real numbers, as `f32`.
    Real,
}

impl Array {
    /// The array's numbers, if they must be mapped onto 16 bits.
    fn wide_values(&self) -> Option<&[f32]> {
        matches!(self.numbers, Numbers::Whole | Numbers::Real)
            .then(|| bytemuck::cast_slice((*self.bytes).as_ref()))
    }

    /// The least and the greatest of the array's numbers, less any that mark missing data.
    pub fn range(&self) -> Option<[f64; 2]> {
        range_of(self.as_real().wide_values()?)
    }

    /// Whether the two arrays' frames are the same in a pair as they are alone.
    pub(crate) fn needs_no_mapping_beside(&self, other: &Self) -> bool {
        self.numbers == other.numbers && self.wide_values().is_none()
    }

    /// The array as a frame, not yet oriented.
    pub(crate) fn to_frame(&self, options: &SourceOptions) -> Result<Frame> {
        self.mapped_frame(Self::shared_range(&[self], options), options)
    }

    /// Two arrays as the frames of a pair. Numbers of one type are mapped alike. Those of two types may be
    /// on any two scales, such as 0 to 1 and 0 to 255, so each array is stretched by itself.
    pub(crate) fn to_frames(pair: [&Self; 2], options: &SourceOptions) -> Result<[Frame; 2]> {
        let [earlier, later] = if pair[0].numbers == pair[1].numbers {
            let range = Self::shared_range(&pair, options);
            pair.map(|array| array.mapped_frame(range, options))
        } else {
            pair.map(|array| array.as_real().to_frame(options))
        };
        Ok([earlier?, later?])
    }

    /// The mapping that arrays of one type get together, if they need one.
    pub(crate) fn mapping_of(arrays: &[&Self], options: &SourceOptions) -> Option<Mapping> {
        arrays[0].conversion(Self::shared_range(arrays, options)).mapping()
    }

    /// The array as the background of frames that have a `layout`, and were made by a `mapping`. Its numbers are
    /// on the scale that theirs had, whatever their type.
    pub(crate) fn to_background(&self, layout: &Layout, mapping: Option<Mapping>) -> Result<Frame> {
        let bayer = match layout.channels {
            Channels::Bayer(pattern) if !self.is_colour => Some(pattern),
            _ => None,
        };
        let options = SourceOptions { bayer, ..SourceOptions::default() };
        if self.numbers == Numbers::Bytes && layout.bits == 8 {
            return self.to_frame(&options);
        }
        let full = f64::from(((1_u32 << layout.bits) - 1) << layout.shift);
        let limit = f64::from(1_u32 << (layout.bits + layout.shift));
        let is_outside = |&[low, high]: &[f64; 2]| mapping.is_none() && (low < 0.0 || high > limit);
        if let Some([low, high]) = self.range().filter(is_outside) {
            return Err(Error::Invalid(format!(
                "the background runs from {low} to {high}, and the frames from 0 to {full}; give it on their scale"
            )));
        }
        let Mapping { origin, gain } =
            mapping.unwrap_or(Mapping { origin: 0.0, gain: f64::from(u16::MAX) / full });
        let real = self.as_real();
        let words = real.wide_values().unwrap_or_default().iter();
        let words = words.map(|&value| ((f64::from(value) - origin) * gain + 0.5) as u16);
        let bytes = held_numbers(words.collect());
        Self { numbers: Numbers::Words, bytes, ..*self }.to_frame(&options)
    }

    fn as_real(&self) -> Self {
        fn real<T: bytemuck::Pod + Into<f32>>(bytes: &[u8]) -> HeldBytes {
            held_numbers::<f32>(
                bytemuck::cast_slice::<_, T>(bytes).iter().map(|&it| it.into()).collect(),
            )
        }
        let bytes = match self.numbers {
            Numbers::Bytes => real::<u8>((*self.bytes).as_ref()),
            Numbers::Words => real::<u16>((*self.bytes).as_ref()),
            Numbers::Whole | Numbers::Real => self.bytes.clone(),
        };
        Self { numbers: Numbers::Real, bytes, ..*self }
    }

    /// The range that holds the options' own, and the numbers of all the `arrays` that must be mapped.
    fn shared_range(arrays: &[&Self], options: &SourceOptions) -> [f64; 2] {
        let ranges = arrays.iter().filter_map(|it| range_of(it.wide_values()?));
        ranges.chain(options.shared_range).reduce(joined).unwrap_or([0.0, 1.0])
    }

    pub(super) fn conversion(&self, range: [f64; 2]) -> Conversion {
        let depth = match self.numbers {
            Numbers::Bytes => Depth::Bits(8),
            Numbers::Words => Depth::Bits(16),
            Numbers::Whole => Depth::WideWhole,
            Numbers::Real => Depth::Real,
        };
        let channels = if self.is_colour { Channels::Rgb } else { Channels::Grey };
        Conversion { form: ImageForm { size: self.size, channels, depth }, range: Some(range) }
    }

    /// The array as a frame. Wide numbers are mapped from `range` onto 16 bits.
    pub(super) fn mapped_frame(&self, range: [f64; 2], options: &SourceOptions) -> Result<Frame> {
        self.size.check()?;
        match self.wide_values() {
            Some(values) => self.conversion(range).frame_of_wide(self.size, values, options),
            None => self.conversion(range).frame_of_bytes(self.bytes.clone(), options),
        }
    }
}

impl fmt::Debug for Array {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Array").field("size", &self.size).finish_non_exhaustive()
    }
}
