//! The pixel formats of cameras, and how a buffer of each becomes a frame.

use std::io::Cursor;

use image::codecs::jpeg::JpegDecoder;
use image::{DynamicImage, ImageDecoder};

use super::ycbcr::Matrix;
use crate::frame::{BayerPattern, Channels, Layout, Packing, Size};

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
    /// The sensor's own samples, of this many bits. The worker takes them as they are.
    Samples(Channels, u8, Packing),
    /// Two pixels in four bytes: Y, Cb, Y, Cr.
    Yuyv,
    /// A plane of Y, then one of Cb and Cr for each 2x2 pixels.
    Nv12,
    Jpeg,
}

impl Encoding {
    /// By its V4L2 code, without trailing spaces.
    pub fn from_code(code: &str) -> Option<Self> {
        match code {
            "YUYV" => Some(Self::Yuyv),
            "NV12" => Some(Self::Nv12),
            "MJPG" => Some(Self::Jpeg),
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
    /// `None` where the driver does not say, and rows are taken to have no padding.
    pub stride_bytes: Option<usize>,
    pub matrix: Matrix,
}

impl BufferFormat {
    /// The layout of what [`Self::decode`] gives.
    pub fn layout(&self) -> Layout {
        match self.encoding {
            Encoding::Samples(channels, bits, packing) => Layout {
                packing,
                stride_bytes: self.stride_bytes,
                ..Layout::new(self.size, channels, bits)
            },
            _ => Layout::new(self.size, Channels::Rgb, 8),
        }
    }

    /// The frame's bytes, or `None` if the buffer is short or damaged.
    pub fn decode(&self, buffer: &[u8]) -> Option<Vec<u8>> {
        let Size { width, height } = self.size;
        let row = |y: usize, length: usize| {
            buffer.get(y * self.stride_bytes.unwrap_or(length)..)?.get(..length)
        };
        match self.encoding {
            Encoding::Samples(..) => {
                let layout = self.layout();
                row(height - 1, layout.row_bytes())?;
                Some(buffer[..buffer.len().min(layout.frame_bytes())].to_vec())
            }
            Encoding::Yuyv => self
                .rgb_from(|y| Some(row(y, 4 * width.div_ceil(2))?.as_chunks().0.iter().copied())),
            Encoding::Nv12 => self.rgb_from(|y| {
                let [luma, chroma] = [y, height + y / 2].map(|y| row(y, width.next_multiple_of(2)));
                let pairs = luma?.as_chunks().0.iter().zip(chroma?.as_chunks().0);
                Some(pairs.map(|(&[left, right], &[cb, cr])| [left, cb, right, cr]))
            }),
            Encoding::Jpeg => {
                let decoder = JpegDecoder::new(Cursor::new(buffer)).ok()?;
                (decoder.dimensions() == (width as u32, height as u32)).then_some(())?;
                Some(DynamicImage::from_decoder(decoder).ok()?.into_rgb8().into_raw())
            }
        }
    }

    /// Converts rows that come as Y, Cb, Y, Cr for each two pixels.
    fn rgb_from<Row: Iterator<Item = [u8; 4]>>(
        &self,
        row: impl Fn(usize) -> Option<Row>,
    ) -> Option<Vec<u8>> {
        let mut rgb = vec![0; 3 * self.size.pixels()];
        for (y, out) in rgb.chunks_exact_mut(3 * self.size.width).enumerate() {
            let (pairs, odd_pixel) = out.as_chunks_mut();
            let mut colours = row(y)?.map(|pair| self.matrix.rgb_pair(pair));
            pairs.iter_mut().zip(&mut colours).for_each(|(out, colours)| *out = colours);
            if let Some(colours) = colours.next() {
                odd_pixel.copy_from_slice(&colours[..3]);
            }
        }
        Some(rgb)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frame::Frame;

    fn format(code: &str, size: Size, stride_bytes: Option<usize>) -> BufferFormat {
        let encoding = Encoding::from_code(code).unwrap();
        BufferFormat { encoding, size, stride_bytes, matrix: Matrix::WEBCAM }
    }

    #[test]
    fn codes_name_pattern_depth_and_packing() {
        let bayer =
            |pattern, bits, packing| Encoding::Samples(Channels::Bayer(pattern), bits, packing);
        assert_eq!(Encoding::from_code("BA81"), Some(bayer(BayerPattern::Bggr, 8, Packing::None)));
        assert_eq!(Encoding::from_code("BA12"), Some(bayer(BayerPattern::Grbg, 12, Packing::None)));
        assert_eq!(Encoding::from_code("pGAA"), Some(bayer(BayerPattern::Gbrg, 10, Packing::Mipi)));
        assert_eq!(Encoding::from_code("H264"), None);
    }

    #[test]
    fn padded_rows_of_odd_width_keep_their_pixels_in_place() {
        let (white, black, red) = ([255; 3], [0; 3], [254, 0, 0]);
        let expected = [white, black, red, black, white, red].concat();
        let yuyv =
            [[235, 128, 16, 128, 81, 90, 0, 240, 7, 7], [16, 128, 235, 128, 81, 90, 0, 240, 7, 7]];
        let nv12 = [[235, 16, 81, 0, 7], [16, 235, 81, 0, 7], [128, 128, 90, 240, 7]];
        let size = Size::new(3, 2);
        assert_eq!(format("YUYV", size, Some(10)).decode(yuyv.as_flattened()).unwrap(), expected);
        assert_eq!(format("NV12", size, Some(5)).decode(nv12.as_flattened()).unwrap(), expected);
    }

    #[test]
    fn any_buffer_gives_a_whole_frame_or_none() {
        let mut random = fastrand::Rng::with_seed(2);
        let mut whole_frames = 0;
        for _ in 0..3000 {
            let code = random.choice(["YUYV", "NV12", "MJPG", "GRBG", "RG12", "pRAA"]).unwrap();
            let size = Size::new(random.usize(1..9), random.usize(1..9));
            let format = format(code, size, random.bool().then(|| random.usize(16..24)));
            let buffer: Vec<_> = (0..random.usize(..200)).map(|_| random.u8(..)).collect();
            if let Some(bytes) = format.decode(&buffer) {
                Frame::new(format.layout(), bytes).unwrap();
                whole_frames += 1;
            }
        }
        assert!((1000..2500).contains(&whole_frames), "{whole_frames}");
    }

    mod shared_data {
        use super::*;

        #[test]
        #[ignore = "needs ../shared/data"]
        fn a_webcam_jpeg_without_huffman_tables_decodes_as_ffmpeg_decodes_it() {
            let path = "../shared/data/video/webcam-frame-no-huffman.jpg";
            let jpeg = std::fs::read(path).unwrap();
            assert_eq!(format("MJPG", Size::new(640, 480), None).decode(&jpeg), None);
            let ours = format("MJPG", Size::new(960, 720), None).decode(&jpeg).unwrap();
            let mut ffmpeg = std::process::Command::new("ffmpeg");
            ffmpeg.args(["-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]);
            let theirs = ffmpeg.output().unwrap().stdout;
            assert_eq!(ours.len(), theirs.len());
            let gaps = ours.iter().zip(&theirs).map(|(a, b)| usize::from(a.abs_diff(*b)));
            assert!(gaps.sum::<usize>() < 2 * ours.len());
        }
    }
}
