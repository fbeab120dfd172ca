//! Bytes to samples, a row at a time. Twin of `kernels/unpack.slangh`.

use std::borrow::Cow;

use super::frame::Frame;
use super::layout::{Layout, Packing};

/// The most samples in a group.
const GROUP_SAMPLES: usize = 4;

/// The layout of [`plain_bytes`].
pub(crate) fn plain_layout(layout: &Layout) -> Layout {
    Layout::new(layout.size, layout.channels, layout.bits)
}

/// A frame's samples as the engine reads them, with no packing, shift, padding or stray bits.
pub(crate) fn plain_bytes(frame: &Frame) -> Cow<'_, [u8]> {
    let (layout, plain) = (frame.layout(), plain_layout(frame.layout()));
    if *layout == plain && matches!(layout.bits, 8 | 16) {
        return frame.rows(0..layout.size.height);
    }
    let (mut bytes, mut samples) = (Vec::with_capacity(plain.frame_bytes()), Vec::new());
    for y in 0..layout.size.height {
        row_samples(layout, &frame.row(y), &mut samples);
        match layout.bits {
            8 => bytes.extend(samples.iter().map(|&sample| sample as u8)),
            _ => bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes())),
        }
    }
    bytes.into()
}

/// Unpacks one row into `samples`, which is resized to fit.
pub(crate) fn row_samples(layout: &Layout, bytes: &[u8], samples: &mut Vec<u16>) {
    let count = layout.size.width * layout.channels.samples_per_pixel();
    samples.resize(count.next_multiple_of(GROUP_SAMPLES), 0);
    unpack_row(layout, bytes, samples);
    samples.truncate(count);
}

impl Frame {
    /// Fills `row` with the quickest measure of each pixel's brightness, on no particular scale.
    pub(crate) fn brightness_row(&self, y: usize, row: &mut Vec<i32>) {
        let (width, per_pixel) =
            (self.layout().size.width, self.layout().channels.samples_per_pixel());
        if let Some(yuv) = self.stored().yuv {
            row.resize(width, 0);
            return yuv.luma_row(self.stored_bytes(), y, row);
        }
        row.resize((width * per_pixel).next_multiple_of(GROUP_SAMPLES), 0);
        unpack_row(self.layout(), &self.row(y), row);
        for x in (0..width).filter(|_| per_pixel > 1) {
            row[x] = row[per_pixel * x..][..per_pixel].iter().sum();
        }
        row.truncate(width);
    }
}

/// Unpacks one row of a frame. `samples` must have room for a whole last group.
#[inline(always)]
pub(crate) fn unpack_row<T: From<u16>>(layout: &Layout, bytes: &[u8], samples: &mut [T]) {
    let (shift, mask) = (layout.shift, layout.full_scale());
    match (layout.packing, layout.group()) {
        (_, (1, 1)) => groups(bytes, samples, |[byte]| [byte]),
        (_, (1, _)) => groups(bytes, samples, |[low, high]| [(high << 8 | low) >> shift & mask]),
        (Packing::Mipi, (4, 5)) => groups(bytes, samples, |[a, b, c, d, low]| {
            [a << 2 | low & 3, b << 2 | low >> 2 & 3, c << 2 | low >> 4 & 3, d << 2 | low >> 6]
        }),
        (Packing::Mipi, (2, _)) => {
            groups(bytes, samples, |[a, b, low]| [a << 4 | low & 15, b << 4 | low >> 4]);
        }
        (Packing::Mipi, _) => groups(bytes, samples, |[a, b, c, d, x, y, z]| {
            let low = [x & 63, x >> 6 | (y & 15) << 2, y >> 4 | (z & 3) << 4, z >> 2];
            [a << 6 | low[0], b << 6 | low[1], c << 6 | low[2], d << 6 | low[3]]
        }),
        (Packing::Pfnc, (4, _)) => groups(bytes, samples, |[a, b, c, d, e]| {
            [a | (b & 3) << 8, b >> 2 | (c & 15) << 6, c >> 4 | (d & 63) << 4, d >> 6 | e << 2]
        }),
        (Packing::Pfnc, _) => {
            groups(bytes, samples, |[a, b, c]| [a | (b & 15) << 8, b >> 4 | c << 4]);
        }
        _ if layout.bits == 10 => {
            groups(bytes, samples, |[a, low, b]| [a << 2 | low & 3, b << 2 | low >> 4 & 3])
        }
        _ => groups(bytes, samples, |[a, low, b]| [a << 4 | low & 15, b << 4 | low >> 4]),
    }
}

#[inline(always)]
fn groups<T: From<u16>, const BYTES: usize, const SAMPLES: usize>(
    bytes: &[u8],
    samples: &mut [T],
    rule: impl Fn([u16; BYTES]) -> [u16; SAMPLES],
) {
    for (group, out) in bytes.as_chunks().0.iter().zip(samples.as_chunks_mut::<SAMPLES>().0) {
        *out = rule(group.map(u16::from)).map(T::from);
    }
}
