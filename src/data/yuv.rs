//! Luma and chroma, as decoders and webcams deliver them, and the colours that they stand for. Twin of
//! `kernels/yuv.slangh`.
//!
//! The conversion is in whole numbers, and each pixel takes the chroma of its own block. So a frame has the
//! same colours wherever it is converted.

use bytemuck::{Pod, Zeroable};

use super::size::Size;

/// The fraction bits of the fixed-point gains, with which no sum leaves 31 bits.
pub(crate) const YUV_GAIN_BITS: i32 = 13;

/// A standard's conversion from luma and chroma to RGB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Matrix {
    /// The shares of red and of blue in the luma.
    pub shares: [f64; 2],
    /// Whether samples use the full range. If not, 8-bit luma runs from 16 to 235 and chroma from 16 to 240.
    pub is_full_range: bool,
}

impl Matrix {
    pub const BT601: [f64; 2] = [0.299, 0.114];
    pub const BT709: [f64; 2] = [0.2126, 0.0722];
    pub const BT2020: [f64; 2] = [0.2627, 0.0593];
    pub const SMPTE_240M: [f64; 2] = [0.212, 0.087];
    /// The matrix of a camera that states no other.
    #[cfg(all(feature = "camera", any(test, target_os = "macos")))]
    pub const WEBCAM: Self = Self::new(Self::BT601, false);

    pub const fn new(shares: [f64; 2], is_full_range: bool) -> Self {
        Self { shares, is_full_range }
    }
}

/// Where the samples of Y, of Cb or of Cr lie in a frame. All three fields count bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
struct Component {
    start: u32,
    step: u32,
    pitch: u32,
}

/// How to read a frame of luma and chroma. The default stands for a frame that is not YUV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct YuvLayout {
    components: [Component; 3],
    /// The chroma subsampling along x and y: 1 if two pixels share their chroma, and else 0.
    chroma_shifts: [u32; 2],
    /// The largest sample. Samples of more than 8 bits are little-endian words, and give colours of 16 bits.
    max_sample: i32,
    white: i32,
    black_luma: i32,
    luma_gain: i32,
    /// The gains of Cr in red, of Cb and of Cr in green, and of Cb in blue.
    chroma_gains: [i32; 4],
}

impl YuvLayout {
    /// A plane each of Y, Cb and Cr, without padding. The size must be within the limits.
    pub fn planar(size: Size, bits: u8, chroma_shifts: [u32; 2], matrix: Matrix) -> Self {
        let step = usize::from(bits.div_ceil(8));
        let [pitch, chroma_pitch] =
            [size.width, size.width.div_ceil(1 << chroma_shifts[0])].map(|len| step * len);
        let cb = pitch * size.height;
        let cr = cb + chroma_pitch * size.height.div_ceil(1 << chroma_shifts[1]);
        Self::new(
            [[0, step, pitch], [cb, step, chroma_pitch], [cr, step, chroma_pitch]],
            bits,
            chroma_shifts,
            matrix,
        )
    }

    /// Two pixels in four bytes: Y, Cb, Y, Cr or else Cb, Y, Cr, Y.
    pub fn packed(size: Size, starts_with_luma: bool, matrix: Matrix) -> Self {
        let (pitch, cb) = (4 * size.width.div_ceil(2), usize::from(starts_with_luma));
        Self::new([[1 - cb, 2, pitch], [cb, 4, pitch], [cb + 2, 4, pitch]], 8, [1, 0], matrix)
    }

    /// A plane of Y, then one of Cb and Cr for each 2x2 pixels. The rows of both have an even length.
    pub fn nv12(size: Size, matrix: Matrix) -> Self {
        let pitch = size.width.next_multiple_of(2);
        let cb = pitch * size.height;
        Self::new([[0, 1, pitch], [cb, 2, pitch], [cb + 1, 2, pitch]], 8, [1, 1], matrix)
    }

    fn new(components: [[usize; 3]; 3], bits: u8, chroma_shifts: [u32; 2], matrix: Matrix) -> Self {
        let (max_sample, white) = ((1 << bits) - 1, if bits > 8 { 65535 } else { 255 });
        let [black_luma, luma_span, chroma_span] = match matrix.is_full_range {
            true => [0, max_sample, max_sample],
            false => [16, 219, 224].map(|level| level << (bits - 8)),
        };
        let gain = |of: f64, span: i32| {
            (of * f64::from(white << YUV_GAIN_BITS) / f64::from(span)).round() as i32
        };
        let [red, blue] = matrix.shares;
        let [of_cr, of_cb, green] = [2.0 - 2.0 * red, 2.0 - 2.0 * blue, 1.0 - red - blue];
        Self {
            components: components.map(|bytes| bytemuck::must_cast(bytes.map(|it| it as u32))),
            chroma_shifts,
            max_sample,
            white,
            black_luma,
            luma_gain: gain(1.0, luma_span),
            chroma_gains: [of_cr, -of_cb * blue / green, -of_cr * red / green, of_cb]
                .map(|of| gain(of, chroma_span)),
        }
    }

    /// The same colours as three planes of another size and subsampling.
    pub fn as_planar(self, size: Size, chroma_shifts: [u32; 2]) -> Self {
        let (bits, matrix) = (self.bits(), Matrix::new(Matrix::BT601, true));
        Self {
            components: Self::planar(size, bits, chroma_shifts, matrix).components,
            chroma_shifts,
            ..self
        }
    }

    /// For Y, Cb and Cr: the byte of the first sample, the bytes from a sample to the next along x and y, and
    /// the subsampling along those.
    pub fn planes(&self) -> [(usize, [usize; 2], [u32; 2]); 3] {
        std::array::from_fn(|at| {
            let Component { start, step, pitch } = self.components[at];
            (
                start as usize,
                [step as usize, pitch as usize],
                if at == 0 { [0; 2] } else { self.chroma_shifts },
            )
        })
    }

    /// The bit depth of the converted colours.
    pub fn bits(&self) -> u8 {
        self.white.count_ones() as u8
    }

    /// The bytes of a frame of `height` rows.
    pub fn len_bytes(&self, height: usize) -> usize {
        let Component { start, step, pitch } = self.components[2];
        (start - start % step) as usize
            + pitch as usize * height.div_ceil(1 << self.chroma_shifts[1])
    }

    /// Fills three rows, which are as long as the frame is wide, with the red, green and blue of row `y`.
    #[inline(always)]
    pub fn convert_row(&self, bytes: &[u8], y: usize, [reds, greens, blues]: [&mut [i32]; 3]) {
        let [across, down] = self.chroma_shifts;
        self.gather(bytes, self.components[0], (y, false), reds);
        self.gather(bytes, self.components[1], (y >> down, across == 1), greens);
        self.gather(bytes, self.components[2], (y >> down, across == 1), blues);
        let Self { max_sample, white, black_luma, luma_gain, chroma_gains, .. } = *self;
        let ([red_cr, green_cb, green_cr, blue_cb], grey) = (chroma_gains, (max_sample + 1) / 2);
        for ((red, green), blue) in reds.iter_mut().zip(greens).zip(blues) {
            // The arithmetic wraps: nothing can overflow, and checks would prevent vectorisation.
            let luma = (*red & max_sample).wrapping_sub(black_luma).wrapping_mul(luma_gain);
            let [cb, cr] = [*green, *blue].map(|sample| (sample & max_sample).wrapping_sub(grey));
            let of_green = cb.wrapping_mul(green_cb).wrapping_add(cr.wrapping_mul(green_cr));
            [*red, *green, *blue] = [cr.wrapping_mul(red_cr), of_green, cb.wrapping_mul(blue_cb)]
                .map(|chroma| {
                    let parts = luma.wrapping_add(chroma).wrapping_add(1 << (YUV_GAIN_BITS - 1));
                    (parts >> YUV_GAIN_BITS).max(0).min(white)
                });
        }
    }

    /// Fills a row with a component's samples, each of them twice if it `is_shared`.
    #[inline(always)]
    fn gather(
        &self,
        bytes: &[u8],
        component: Component,
        (row, is_shared): (usize, bool),
        to: &mut [i32],
    ) {
        let Component { start, step, pitch } = component;
        // Each sample is taken from a whole group, so that the last one needs no care.
        let (within, first) = ((start % step) as usize, (start - start % step) as usize);
        let from = &bytes[first + row * pitch as usize..];
        match (self.bits(), step) {
            (8, 1) => spread(from, is_shared, to, |[byte]| byte.into()),
            (8, 2) => spread(from, is_shared, to, |group| {
                i32::from(u16::from_le_bytes(group) >> (8 * within) & 255)
            }),
            (8, _) => {
                spread(from, is_shared, to, |group| i32::from_le_bytes(group) >> (8 * within) & 255)
            }
            _ => spread(from, is_shared, to, |word| u16::from_le_bytes(word).into()),
        }
    }

    /// The length of a row of luma, if the frame starts with a plane of it in bytes.
    pub fn luma_pitch_bytes(&self) -> Option<usize> {
        let Component { start, step, pitch } = self.components[0];
        ((start, step) == (0, 1)).then_some(pitch as usize)
    }

    pub fn luma_row(&self, bytes: &[u8], y: usize, to: &mut [i32]) {
        self.gather(bytes, self.components[0], (y, false), to);
    }

    /// Adds row `y` to `rgb` as red, green and blue in turn. `room` has three numbers for each of its pixels.
    pub fn append_row(&self, bytes: &[u8], y: usize, room: &mut [i32], rgb: &mut Vec<u8>) {
        let (reds, rest) = room.split_at_mut(room.len() / 3);
        let (greens, blues) = rest.split_at_mut(reds.len());
        self.convert_row(bytes, y, [reds, greens, blues]);
        let colours =
            reds.iter().zip(greens).zip(blues).map(|((&red, green), blue)| [red, *green, *blue]);
        match self.bits() {
            8 => rgb.extend(colours.flat_map(|colour| colour.map(|level| level as u8))),
            _ => rgb.extend(colours.flatten().flat_map(|level| (level as u16).to_le_bytes())),
        }
    }
}

#[inline(always)]
fn spread<const BYTES: usize>(
    from: &[u8],
    is_shared: bool,
    to: &mut [i32],
    sample: impl Fn([u8; BYTES]) -> i32,
) {
    let groups = from.as_chunks().0;
    if !is_shared {
        return to.iter_mut().zip(groups).for_each(|(to, &group)| *to = sample(group));
    }
    let (pairs, last) = to.as_chunks_mut::<2>();
    pairs.iter_mut().zip(groups).for_each(|(to, &group)| *to = [sample(group); 2]);
    last.iter_mut().for_each(|to| *to = sample(groups[pairs.len()]));
}

#[cfg(test)]
impl Matrix {
    /// The RGB of two pixels that share their chroma, from Y, Cb, Y, Cr.
    pub fn rgb_pair(self, pair: [u8; 4]) -> Vec<u8> {
        let mut rgb = Vec::new();
        YuvLayout::packed(Size::new(2, 1), true, self).append_row(&pair, 0, &mut [0; 6], &mut rgb);
        rgb
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_standard_and_range_gives_its_own_colours() {
        let (red, greys) = ([0x51, 0x5A, 0x51, 0xF0], [16, 128, 235, 128]);
        let [limited, full] = [false, true].map(|is_full| Matrix::new(Matrix::BT601, is_full));
        assert_eq!(limited.rgb_pair(red)[..3], [254, 0, 0]);
        assert_eq!(Matrix::new(Matrix::BT709, false).rgb_pair(red)[3..], [255, 24, 0]);
        assert_eq!(limited.rgb_pair(greys), [0, 0, 0, 255, 255, 255]);
        assert_eq!(full.rgb_pair(greys), [16, 16, 16, 235, 235, 235]);
    }

    #[test]
    fn any_colour_comes_back_from_its_encoding() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..20_000 {
            let shares = random
                .choice([Matrix::BT601, Matrix::BT709, Matrix::BT2020, Matrix::SMPTE_240M])
                .unwrap();
            let (is_full, bits) = (random.bool(), random.choice([8, 10, 12]).unwrap());
            let colour @ [r, g, b] = [(); 3].map(|()| random.f64());
            let y = shares[0] * r + (1.0 - shares[0] - shares[1]) * g + shares[1] * b;
            let (scale, max) = (f64::from(1 << (bits - 8)), f64::from((1 << bits) - 1));
            let (luma, span) =
                if is_full { (max * y, max) } else { ((16.0 + 219.0 * y) * scale, 224.0 * scale) };
            let chroma =
                |own: f64, share: f64| 128.0 * scale + span * (own - y) / (2.0 - 2.0 * share);
            let samples = [luma, chroma(b, shares[1]), chroma(r, shares[0])]
                .map(|it| it.round().min(max) as u16);
            let bytes =
                samples.map(|it| it.to_le_bytes()[..usize::from(bits > 8) + 1].to_vec()).concat();
            let layout =
                YuvLayout::planar(Size::new(1, 1), bits, [1, 1], Matrix::new(shares, is_full));
            assert_eq!(layout.len_bytes(1), bytes.len());
            let mut found = [[0]; 3];
            layout.convert_row(&bytes, 0, found.each_mut().map(|row| &mut row[..]));
            let gap =
                |c: usize| (f64::from(found[c][0]) / f64::from(layout.white) - colour[c]).abs();
            assert!(
                (0..3).all(|c| gap(c) * max < 2.2),
                "{colour:?} gave {found:?} by {shares:?}, {is_full}"
            );
        }
    }
}
