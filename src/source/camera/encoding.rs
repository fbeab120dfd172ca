//! The pixel formats of cameras, and how a buffer of each becomes a frame.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder};

use crate::data::yuv::{Matrix, YuvLayout};
use crate::data::{BayerPattern, Channels, Layout, Packing, Size, StoredLayout};

/// The depth and packing of each column of [`SAMPLE_CODES`].
const DEPTHS: [(u8, Packing); 8] = [
    (8, Packing::None),
    (10, Packing::None),
    (12, Packing::None),
    (14, Packing::None),
    (16, Packing::None),
    (10, Packing::Mipi),
    (12, Packing::Mipi),
    (14, Packing::Mipi),
];
const SAMPLE_CODES: [(Channels, &str); 5] = [
    (Channels::Bayer(BayerPattern::Rggb), "RGGB RG10 RG12 RG14 RG16 pRAA pRCC pREE"),
    (Channels::Bayer(BayerPattern::Grbg), "GRBG BA10 BA12 GR14 GR16 pgAA pgCC pgEE"),
    (Channels::Bayer(BayerPattern::Gbrg), "GBRG GB10 GB12 GB14 GB16 pGAA pGCC pGEE"),
    (Channels::Bayer(BayerPattern::Bggr), "BA81 BG10 BG12 BG14 BYR2 pBAA pBCC pBEE"),
    (Channels::Grey, "GREY Y10 Y12 Y14 Y16 Y10P Y12P Y14P"),
];

/// A pixel format that flowvane can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    /// The sensor's own samples, of this many bits. The engine takes them as they are.
    Samples(Channels, u8, Packing),
    /// Grey, in big-endian words.
    SwappedGrey,
    /// Two pixels in four bytes: Y, Cb, Y, Cr.
    Yuyv,
    /// Two pixels in four bytes: Cb, Y, Cr, Y.
    Uyvy,
    /// A plane of Y, then one of Cb and Cr for each 2x2 pixels.
    Nv12,
    Jpeg,
}

impl Encoding {
    /// The encoding of a V4L2 code, which is given without trailing spaces.
    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "YUYV" => Some(Self::Yuyv),
            "UYVY" => Some(Self::Uyvy),
            "NV12" | "NM12" => Some(Self::Nv12),
            "MJPG" | "JPEG" => Some(Self::Jpeg),
            "Y16-BE" => Some(Self::SwappedGrey),
            // Some vendors' kernels spell GR14 this way.
            "BA14" => Self::from_code("GR14"),
            _ => SAMPLE_CODES.iter().find_map(|&(channels, codes)| {
                let (bits, packing) = DEPTHS[codes.split(' ').position(|own| own == code)?];
                Some(Self::Samples(channels, bits, packing))
            }),
        }
    }
}

/// What a camera's buffers hold.
#[derive(Clone, Copy, Debug)]
pub(super) struct BufferFormat {
    pub encoding: Encoding,
    pub size: Size,
    /// The strides of the first plane and of the second. `None` where the driver does not say, and the
    /// buffer's length must tell.
    pub strides_bytes: [Option<usize>; 2],
    pub matrix: Matrix,
}

impl BufferFormat {
    /// The format with the size and the stride that one buffer states for itself.
    pub fn shaped(self, (size, stride_bytes): (Size, usize)) -> Self {
        Self { size, strides_bytes: [Some(stride_bytes); 2], ..self }
    }

    /// The layout of a frame of the bytes that [`Self::extract`] gives.
    pub fn layout(&self) -> Layout {
        match self.encoding {
            Encoding::Samples(channels, bits, packing) => Layout {
                packing,
                stride_bytes: self.strides_bytes[0],
                ..Layout::new(self.size, channels, bits)
            },
            Encoding::SwappedGrey => Layout::new(self.size, Channels::Grey, 16),
            _ => Layout::new(self.size, Channels::Rgb, 8),
        }
    }

    /// The layout of the extracted bytes, if they are luma and chroma. The size must be within the limits.
    pub fn yuv_layout(&self) -> Option<StoredLayout> {
        let yuv = match self.encoding {
            Encoding::Yuyv | Encoding::Uyvy => {
                YuvLayout::packed(self.size, self.encoding == Encoding::Yuyv, self.matrix)
            }
            Encoding::Nv12 => YuvLayout::nv12(self.size, self.matrix),
            _ => return None,
        };
        Some(StoredLayout::of_yuv(self.size, yuv))
    }

    /// The frame's bytes, or `None` if the buffer is short or damaged. Without a `second_plane`,
    /// one that the format has follows the first.
    pub fn extract(&self, buffer: &[u8], second_plane: Option<&[u8]>) -> Option<Vec<u8>> {
        let Size { width, height } = self.size;
        let [stride, second_stride] = self.strides_bytes;
        let row = |y, length| row_of(buffer, stride, y, length);
        match self.encoding {
            Encoding::Samples(..) => {
                let layout = self.layout();
                row(height - 1, layout.row_bytes())?;
                Some(buffer[..buffer.len().min(layout.frame_bytes())].to_vec())
            }
            Encoding::SwappedGrey => {
                let mut bytes = Vec::with_capacity(2 * self.size.pixels());
                for y in 0..height {
                    let words = row(y, 2 * width)?.as_chunks().0.iter();
                    bytes.extend(words.flat_map(|&[high, low]| [low, high]));
                }
                Some(bytes)
            }
            Encoding::Yuyv | Encoding::Uyvy => {
                let row_bytes = 4 * width.div_ceil(2);
                let stride = stride
                    .unwrap_or_else(|| padding(buffer.len(), row_bytes, height, |rows| rows).0);
                unpadded(&[(buffer, stride, height)], row_bytes)
            }
            Encoding::Nv12 => {
                let (guessed, luma_rows) = match stride {
                    Some(stride) => (stride, height),
                    None => padding(buffer.len(), width.next_multiple_of(2), height, |rows| {
                        rows + rows.div_ceil(2)
                    }),
                };
                let [stride, second_stride] =
                    [stride, second_stride].map(|stride| stride.unwrap_or(guessed));
                let (chroma, chroma_stride) = match second_plane {
                    Some(plane) => (plane, second_stride),
                    None => (buffer.get(luma_rows.checked_mul(stride)?..)?, stride),
                };
                let planes =
                    [(buffer, stride, height), (chroma, chroma_stride, height.div_ceil(2))];
                unpadded(&planes, width.next_multiple_of(2))
            }
            Encoding::Jpeg => {
                has_end(buffer).then_some(())?;
                let decoder = JpegDecoder::new(Cursor::new(buffer)).ok()?;
                (decoder.dimensions() == (width as u32, height as u32)).then_some(())?;
                Some(DynamicImage::from_decoder(decoder).ok()?.into_rgb8().into_raw())
            }
        }
    }
}

/// The stride and the rows of a buffer's first plane, as its length tells them. Drivers round either
/// up to a power of two. `all_rows` gives the rows of all planes from those of the first.
fn padding(
    length: usize,
    row_bytes: usize,
    height: usize,
    all_rows: fn(usize) -> usize,
) -> (usize, usize) {
    let rounded =
        |side: usize, most: u32| (0..=most).map(move |power| side.next_multiple_of(1 << power));
    let mut shapes =
        rounded(row_bytes, 9).flat_map(|stride| rounded(height, 6).map(move |rows| (stride, rows)));
    shapes.find(|&(stride, rows)| stride * all_rows(rows) == length).unwrap_or((row_bytes, height))
}

/// The rows of planes, each of which comes with its stride and its height. `None` if one is short.
fn unpadded(planes: &[(&[u8], usize, usize)], row_bytes: usize) -> Option<Vec<u8>> {
    let rows = planes.iter().flat_map(|&(plane, stride_bytes, height)| {
        (0..height).map(move |y| row_of(plane, Some(stride_bytes), y, row_bytes))
    });
    Some(rows.collect::<Option<Vec<_>>>()?.concat())
}

fn row_of(plane: &[u8], stride_bytes: Option<usize>, y: usize, length: usize) -> Option<&[u8]> {
    plane.get(y.checked_mul(stride_bytes.unwrap_or(length))?..)?.get(..length)
}

/// Whether a JPEG's last scan is closed. The decoder would fill in one that breaks off.
fn has_end(jpeg: &[u8]) -> bool {
    let marker = |pair: &[u8]| matches!(pair, [0xFF, 0xD9 | 0xDA]).then(|| pair[1]);
    jpeg.windows(2).rev().find_map(marker) == Some(0xD9)
}

#[cfg(test)]
impl BufferFormat {
    /// The bytes of a buffer's frame, as its readers see them.
    pub fn decode(&self, buffer: &[u8], second_plane: Option<&[u8]>) -> Option<Vec<u8>> {
        let stored = self.yuv_layout().unwrap_or(self.layout().into());
        Some(
            crate::data::Frame::from_stored(stored, self.extract(buffer, second_plane)?)
                .unwrap()
                .bytes()
                .to_vec(),
        )
    }
}

#[cfg(test)]
mod tests;
