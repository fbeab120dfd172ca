//! From luma and chroma to red, green and blue.

use std::borrow::Cow;

use yuv::{
    YuvBiPlanarImage, YuvChromaSubsampling, YuvConversionMode, YuvPackedImage, YuvPlanarImageMut,
    YuvRange, YuvStandardMatrix,
};

use crate::data::Size;

/// A standard's conversion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Matrix {
    pub standard: YuvStandardMatrix,
    pub range: YuvRange,
}

/// By the shares of red and of blue in its luma.
#[cfg(any(test, target_os = "linux"))]
pub(super) const SMPTE_240M: YuvStandardMatrix = YuvStandardMatrix::Custom(0.212, 0.087);

/// Rows of bytes, and the distance from the start of one to the next.
pub(super) type Rows<'a> = (&'a [u8], usize);

impl Matrix {
    /// What a camera means unless it says otherwise.
    #[cfg(any(test, not(target_os = "linux")))]
    pub const WEBCAM: Self = Self::new(YuvStandardMatrix::Bt601, false);

    /// Without `full_range`, luma runs from 16 to 235 and chroma from 16 to 240.
    pub const fn new(standard: YuvStandardMatrix, full_range: bool) -> Self {
        Self { standard, range: if full_range { YuvRange::Full } else { YuvRange::Limited } }
    }

    /// From two pixels in four bytes, which start with Y or else with Cb. `None` if there are too few.
    pub fn packed_to_rgb(
        self,
        rows: Rows<'_>,
        size: Size,
        starts_with_luma: bool,
    ) -> Option<Vec<u8>> {
        let row_bytes = 4 * size.width.div_ceil(2);
        let (yuy, mut rgb) = (&unpadded(rows, row_bytes, size.height)?, vec![0; 3 * size.pixels()]);
        let (width, height) = (size.width as u32, size.height as u32);
        let image = YuvPackedImage { yuy, yuy_stride: row_bytes as u32, width, height };
        // Straight to RGB, the library works with 6 bits and is up to 3 levels off. From planes it is not.
        let mut planes = YuvPlanarImageMut::alloc(width, height, YuvChromaSubsampling::Yuv422);
        let split = if starts_with_luma { yuv::yuyv422_to_yuv422 } else { yuv::uyvy422_to_yuv422 };
        split(&mut planes, &image).ok()?;
        yuv::yuv422_to_rgb(&planes.to_fixed(), &mut rgb, 3 * width, self.range, self.standard)
            .ok()
            .map(|()| rgb)
    }

    /// From a plane of Y, and one of Cb and Cr for each 2x2 pixels. `None` if either is short.
    pub fn nv12_to_rgb(self, luma: Rows<'_>, chroma: Rows<'_>, size: Size) -> Option<Vec<u8>> {
        let (row_bytes, mut rgb) = (size.width.next_multiple_of(2), vec![0; 3 * size.pixels()]);
        let image = YuvBiPlanarImage {
            y_plane: &unpadded(luma, row_bytes, size.height)?,
            y_stride: row_bytes as u32,
            uv_plane: &unpadded(chroma, row_bytes, size.height.div_ceil(2))?,
            uv_stride: row_bytes as u32,
            width: size.width as u32,
            height: size.height as u32,
        };
        let (pitch, mode) = (3 * image.width, YuvConversionMode::Balanced);
        yuv::yuv_nv12_to_rgb(&image, &mut rgb, pitch, self.range, self.standard, mode)
            .ok()
            .map(|()| rgb)
    }
}

/// The converters want exactly the image's bytes, and drivers pad rows and buffers as they like.
fn unpadded((bytes, stride): Rows<'_>, row_bytes: usize, count: usize) -> Option<Cow<'_, [u8]>> {
    if stride == row_bytes {
        return bytes.get(..count * row_bytes).map(Cow::Borrowed);
    }
    let rows = (0..count).map(|y| bytes.get(y.checked_mul(stride)?..)?.get(..row_bytes));
    Some(rows.collect::<Option<Vec<_>>>()?.concat().into())
}

#[cfg(test)]
impl Matrix {
    /// Two pixels that share their chroma, from Y, Cb, Y, Cr.
    pub fn rgb_pair(self, pair: [u8; 4]) -> Vec<u8> {
        self.packed_to_rgb((&pair, 4), Size::new(2, 1), true).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_standard_and_range_gives_its_own_colours() {
        let red = [0x51, 0x5A, 0x51, 0xF0];
        assert_eq!(Matrix::WEBCAM.rgb_pair(red)[..3], [255, 0, 0]);
        assert_eq!(Matrix::new(YuvStandardMatrix::Bt709, false).rgb_pair(red)[3..], [255, 24, 0]);
        let greys = [16, 128, 235, 128];
        assert_eq!(Matrix::WEBCAM.rgb_pair(greys), [0, 0, 0, 255, 255, 255]);
        assert_eq!(
            Matrix::new(YuvStandardMatrix::Bt601, true).rgb_pair(greys),
            [16, 16, 16, 235, 235, 235]
        );
    }

    #[test]
    fn any_colour_comes_back_from_its_encoding() {
        let mut random = fastrand::Rng::with_seed(4);
        let standards = [
            (YuvStandardMatrix::Bt601, [0.299, 0.114]),
            (YuvStandardMatrix::Bt709, [0.2126, 0.0722]),
            (YuvStandardMatrix::Bt2020, [0.2627, 0.0593]),
            (SMPTE_240M, [0.212, 0.087]),
        ];
        for _ in 0..20_000 {
            let ((standard, shares), is_full) = (random.choice(standards).unwrap(), random.bool());
            let colour = [(); 3].map(|()| random.u8(..));
            let [r, g, b] = colour.map(|level| f64::from(level) / 255.0);
            let y = shares[0] * r + (1.0 - shares[0] - shares[1]) * g + shares[1] * b;
            let (luma, span) = if is_full { (255.0 * y, 255.0) } else { (16.0 + 219.0 * y, 224.0) };
            let chroma = |own: f64, share: f64| 128.0 + span * (own - y) / (2.0 - 2.0 * share);
            let pair = [luma, chroma(b, shares[1]), luma, chroma(r, shares[0])];
            let found = Matrix::new(standard, is_full).rgb_pair(pair.map(|it| it.round() as u8));
            let is_close = (0..6).all(|at| found[at].abs_diff(colour[at % 3]) <= 2);
            assert!(is_close, "{colour:?} gave {found:?} by {shares:?}, {is_full}");
        }
    }
}
