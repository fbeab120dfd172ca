//! From luma and chroma to red, green and blue.

const FRACTION_BITS: u32 = 16;

/// A standard's conversion, in fixed point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Matrix {
    black: i32,
    luma_gain: i32,
    /// What Cb and Cr add to red, to green and to blue.
    chroma_gains: [[i32; 2]; 3],
}

impl Matrix {
    /// The shares of red and of blue in the luma of standard definition.
    pub const BT601: [f64; 2] = [0.299, 0.114];
    #[cfg(any(test, target_os = "linux"))]
    pub const BT709: [f64; 2] = [0.2126, 0.0722];
    #[cfg(any(test, target_os = "linux"))]
    pub const BT2020: [f64; 2] = [0.2627, 0.0593];
    #[cfg(any(test, target_os = "linux"))]
    pub const SMPTE240M: [f64; 2] = [0.212, 0.087];
    /// What a camera means unless it says otherwise.
    #[cfg(any(test, not(target_os = "linux")))]
    pub const WEBCAM: Self = Self::new(Self::BT601, false);

    /// Without `full_range`, luma runs from 16 to 235 and chroma from 16 to 240.
    pub const fn new([red, blue]: [f64; 2], full_range: bool) -> Self {
        let (black, luma_span, chroma_span) =
            if full_range { (0, 255.0, 255.0) } else { (16, 219.0, 224.0) };
        let white = (255 << FRACTION_BITS) as f64;
        let to_red = 2.0 * (1.0 - red) * white / chroma_span;
        let to_blue = 2.0 * (1.0 - blue) * white / chroma_span;
        let green = 1.0 - red - blue;
        let to_green = [(-to_blue * blue / green) as i32, (-to_red * red / green) as i32];
        Self {
            black,
            luma_gain: (white / luma_span) as i32,
            chroma_gains: [[0, to_red as i32], to_green, [to_blue as i32, 0]],
        }
    }

    /// Two pixels that share their chroma.
    #[inline]
    pub fn rgb_pair(&self, pair: [u8; 4]) -> [u8; 6] {
        let [left, cb, right, cr] = pair.map(i32::from);
        let half = 1 << (FRACTION_BITS - 1);
        let lumas = [left, right].map(|luma| (luma - self.black) * self.luma_gain + half);
        let chromas = self.chroma_gains.map(|[b, r]| b * (cb - 128) + r * (cr - 128));
        std::array::from_fn(|at| {
            ((lumas[at / 3] + chromas[at % 3]) >> FRACTION_BITS).clamp(0, 255) as u8
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_standard_and_range_gives_its_own_colours() {
        let red = [0x51, 0x5A, 0x51, 0xF0];
        assert_eq!(Matrix::WEBCAM.rgb_pair(red)[..3], [254, 0, 0]);
        assert_eq!(Matrix::new(Matrix::BT709, false).rgb_pair(red)[3..], [255, 24, 0]);
        let greys = [16, 128, 235, 128];
        assert_eq!(Matrix::WEBCAM.rgb_pair(greys), [0, 0, 0, 255, 255, 255]);
        assert_eq!(Matrix::new(Matrix::BT601, true).rgb_pair(greys), [16, 16, 16, 235, 235, 235]);
    }

    #[test]
    fn any_colour_comes_back_from_its_encoding() {
        let mut random = fastrand::Rng::with_seed(4);
        let standards = [Matrix::BT601, Matrix::BT709, Matrix::BT2020, Matrix::SMPTE240M];
        for _ in 0..20_000 {
            let (shares, is_full) = (random.choice(standards).unwrap(), random.bool());
            let colour = [(); 3].map(|()| random.u8(..));
            let [r, g, b] = colour.map(|level| f64::from(level) / 255.0);
            let y = shares[0] * r + (1.0 - shares[0] - shares[1]) * g + shares[1] * b;
            let (luma, span) = if is_full { (255.0 * y, 255.0) } else { (16.0 + 219.0 * y, 224.0) };
            let chroma = |own: f64, share: f64| 128.0 + span * (own - y) / (2.0 - 2.0 * share);
            let pair = [luma, chroma(b, shares[1]), luma, chroma(r, shares[0])];
            let found = Matrix::new(shares, is_full).rgb_pair(pair.map(|it| it.round() as u8));
            let is_close = (0..6).all(|at| found[at].abs_diff(colour[at % 3]) <= 2);
            assert!(is_close, "{colour:?} gave {found:?} by {shares:?}, {is_full}");
        }
    }
}
