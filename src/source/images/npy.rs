//! A NumPy array of one image or of a stack of them.

use std::fs::File;
use std::io::{BufReader, Seek};
use std::path::Path;

use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};

use super::pages::{Depth, FileFacts, ImageForm, NumberKind, Pages, Samples};
use crate::data::{Channels, Size};
use crate::error::{Error, Result};
use crate::source::byte_order::whole_number;
use crate::source::raw::Storage;

/// An array in Fortran's order has its pages interleaved, and so is held whole, up to this size.
const MAX_INTERLEAVED_BYTES: u64 = 1 << 30;

pub(super) struct NumpyStack {
    storage: Storage,
    data_offset: u64,
    form: ImageForm,
    kind: NumberKind,
    sample_bytes: usize,
    is_big_endian: bool,
    /// The numbers of pages, rows, columns and stored channels.
    shape: [usize; 4],
    /// The whole array, if it is in Fortran's order.
    interleaved: Option<Vec<u8>>,
    is_truncated: bool,
}

impl NumpyStack {
    pub fn open(path: &Path) -> Result<Self> {
        let mut reader =
            BufReader::new(File::open(path).map_err(|error| Error::file(path, error))?);
        let header = NpyHeader::from_reader(&mut reader).map_err(|_| {
            Error::Invalid("this is no NumPy array, or its header is damaged".into())
        })?;
        let data_offset = reader.stream_position().map_err(|error| Error::file(path, error))?;
        let refusal =
            || Error::Invalid("the array holds no plain numbers; save integers or floats".into());
        let DType::Plain(number) = header.dtype() else { return Err(refusal()) };
        let kind = match number.type_char() {
            TypeChar::Uint | TypeChar::Bool => NumberKind::Unsigned,
            TypeChar::Int => NumberKind::Signed,
            TypeChar::Float => NumberKind::Float,
            _ => return Err(refusal()),
        };
        let sample_bytes = number.size_field().min(16) as usize;
        let depth = kind.depth(8 * sample_bytes as u8).ok_or_else(refusal)?;
        let depth = if number.type_char() == TypeChar::Bool { Depth::Real } else { depth };
        let mut shape @ [pages, height, width, channels] = shape_of(header.shape())?;
        let size = Size::new(width, height);
        size.check()?;

        let mut storage = Storage::open(path)?;
        let page_bytes = (size.pixels() * channels * sample_bytes) as u64;
        shape[0] = pages.min(((storage.length_bytes - data_offset) / page_bytes) as usize);
        let (is_truncated, is_fortran) = (shape[0] < pages, header.order() == Order::Fortran);
        if shape[0] == 0 || is_truncated && is_fortran {
            return Err(Error::Invalid("the array is empty or cut short".into()));
        }
        if is_fortran && storage.length_bytes > MAX_INTERLEAVED_BYTES {
            let problem = "an array in Fortran's order is read up to 1 GiB; save numpy.ascontiguousarray of it";
            return Err(Error::Invalid(problem.into()));
        }
        let interleaved = is_fortran
            .then(|| storage.read(data_offset, page_bytes as usize * pages))
            .transpose()?;
        let form = ImageForm {
            size,
            channels: if channels > 1 { Channels::Rgb } else { Channels::Grey },
            depth,
        };
        let is_big_endian = number.endianness() == Endianness::Big;
        Ok(Self {
            storage,
            data_offset,
            form,
            kind,
            sample_bytes,
            is_big_endian,
            shape,
            interleaved,
            is_truncated,
        })
    }

    /// A page's samples without any alpha, each from its raw bits.
    fn gather<T>(&mut self, page: usize, convert: impl Fn(u64) -> T) -> Result<Vec<T>> {
        let ([pages, height, width, channels], length) = (self.shape, self.sample_bytes);
        let page_bytes = height * width * channels * length;
        let own;
        let (bytes, first, [row_step, column_step, channel_step]) = match &self.interleaved {
            Some(all) => (all, page, [pages, pages * height, pages * height * width]),
            None => {
                own = self
                    .storage
                    .read(self.data_offset + page as u64 * page_bytes as u64, page_bytes)?;
                (&own, 0, [width * channels, channels, 1])
            }
        };
        let mut samples = Vec::with_capacity(height * width * channels.min(3));
        for y in 0..height {
            for x in 0..width {
                samples.extend((0..channels.min(3)).map(|channel| {
                    let at = first + y * row_step + x * column_step + channel * channel_step;
                    convert(whole_number(&bytes[at * length..][..length], self.is_big_endian))
                }));
            }
        }
        Ok(samples)
    }
}

/// An array's pages, rows, columns and channels. A last axis of 1, 3 or 4 holds the channels.
fn shape_of(axes: &[u64]) -> Result<[usize; 4]> {
    let shape = match *axes {
        [height, width] => [1, height, width, 1],
        [height, width, channels @ (1 | 3 | 4)] => [1, height, width, channels],
        [pages, height, width] if width != 2 => [pages, height, width, 1],
        [pages, height, width, channels @ (1 | 3 | 4)] => [pages, height, width, channels],
        [pages, 1, height, width] => [pages, height, width, 1],
        _ => {
            return Err(Error::Invalid(format!(
                "an array of the shape {axes:?} holds no images; save one of (frames, rows, columns), \
                 with a last axis of 3 for colour"
            )));
        }
    };
    Ok(shape.map(|length| length as usize))
}

impl Pages for NumpyStack {
    fn count(&self) -> u64 {
        self.shape[0] as u64
    }

    fn form(&mut self, _: u64) -> Result<ImageForm> {
        Ok(self.form)
    }

    fn read(&mut self, page: u64) -> Result<Samples> {
        let (page, size, kind, bits) =
            (page as usize, self.form.size, self.kind, 8 * self.sample_bytes as u8);
        Ok(match self.form.depth {
            Depth::Bits(8) => Samples::of_bytes(size, self.gather(page, |raw| raw as u8)?),
            Depth::Bits(_) => Samples::of_words(size, self.gather(page, |raw| raw as u16)?),
            _ => Samples::Wide(size, self.gather(page, |raw| kind.value(bits, raw))?),
        })
    }

    fn facts(&self) -> FileFacts {
        let warning = || format!("the array is cut short after {} frames", self.shape[0]).into();
        FileFacts {
            warnings: self.is_truncated.then(warning).into_iter().collect(),
            ..FileFacts::default()
        }
    }
}
