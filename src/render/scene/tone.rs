//! Levels, white balance and gamma that make linear sensor data look right.

use crate::data::fit::quantile;
use crate::data::unpack::row_samples;
use crate::data::{Channels, Frame, Size};
use crate::settings::{Levels, LevelsMode};

/// Blocks sampled along each side, and the side of each.
const SAMPLES_PER_SIDE: usize = 64;
const MAX_BLOCK_PX: usize = 6;
const DISPLAY_GAMMA: f32 = 2.2;
/// A sample above this may be clipped, and so says nothing of the light's colour.
const CLIPPED: f32 = 0.98;
/// A sample within this share of white from black is mostly noise, and says nothing of the colour.
const MIN_LIT: f32 = 0.04;
/// Black is at most this share of white, so that a scene of low contrast stays so.
const MAX_BLACK: f32 = 0.25;
/// No channel is balanced by more than this factor against green.
const MAX_BALANCE: f32 = 3.0;
/// White stays at least this share of the full scale above black.
const MIN_SPAN: f32 = 1.0 / 4096.0;

/// How far the tone moves towards each new picture's while playing, so that it does not flicker.
const FOLLOWED_SHARE: f32 = 0.1;

/// Each channel, from 0 to 1, is shown as `((value - black) * gain) ^ exponent`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tone {
    pub black: [f32; 3],
    pub gain: [f32; 3],
    pub exponent: f32,
}

impl Tone {
    /// The tone that shows the samples as they are.
    pub const PLAIN: Self = Self { black: [0.0; 3], gain: [1.0; 3], exponent: 1.0 };

    /// The tone that takes a picture's darkest part to black, its brightest to white and its mean
    /// colour to grey.
    pub fn measure(frame: &Frame) -> Self {
        let samples = sample(frame);
        let brightest = |rgb: [f32; 3]| rgb.into_iter().fold(0.0, f32::max);
        let raw_white = quantile(samples.iter().copied().map(brightest), 0.995);
        // A camera that balances its raw data scales each channel's pedestal with it.
        let darkest = |c: usize| quantile(samples.iter().map(|rgb| rgb[c]), 0.002);
        let black = [0, 1, 2].map(|c| darkest(c).min(MAX_BLACK * raw_white) * 0.95);

        let is_lit = |rgb: &&[f32; 3]| (0..3).any(|c| rgb[c] - black[c] > MIN_LIT * raw_white);
        let lit = || samples.iter().filter(is_lit).filter(|&&rgb| brightest(rgb) < CLIPPED);
        // A whole scene is grey on average, but a lone object in the dark, such as a planet, is not.
        let lit_share = samples.iter().filter(is_lit).count() as f32 / samples.len() as f32;
        let trust = (2.0 * lit_share).min(1.0).sqrt();
        let sums = [0, 1, 2].map(|c| lit().map(|rgb| rgb[c] - black[c]).sum::<f32>().max(1e-6));
        let balance =
            sums.map(|sum| (sums[1] / sum).powf(trust).clamp(MAX_BALANCE.recip(), MAX_BALANCE));

        let balanced = |rgb: &[f32; 3]| [0, 1, 2].map(|c| (rgb[c] - black[c]) * balance[c]);
        // White stays within reach of every channel, or clipped highlights would be tinted.
        let reach = (0..3).map(|c| (1.0 - black[c]) * balance[c]).fold(1.0, f32::min);
        let white = quantile(samples.iter().map(balanced).map(brightest), 0.995) * 1.1;
        let white = white.clamp(1.0 / 1024.0, reach);
        Self { black, gain: balance.map(|gain| gain / white), exponent: DISPLAY_GAMMA.recip() }
    }

    /// The automatic tone of a picture that follows one with an `earlier` tone.
    pub fn follow(earlier: Option<Self>, frame: &Frame) -> Self {
        let measured = Self::measure(frame);
        earlier.map_or(measured, |tone| tone.towards(measured, FOLLOWED_SHARE))
    }

    /// The tone that `levels` ask for, given the `automatic` one of a source that needs it.
    pub fn chosen(levels: &Levels, automatic: Option<Self>) -> Self {
        match levels.mode {
            LevelsMode::Auto => automatic.unwrap_or(Self::PLAIN),
            LevelsMode::Manual => Self::by_hand(levels),
            LevelsMode::Off => Self::PLAIN,
        }
    }

    /// The tone that the user has set by hand.
    pub fn by_hand(levels: &Levels) -> Self {
        let black = levels.black_percent / 100.0;
        let span = (levels.white_percent / 100.0 - black).max(MIN_SPAN);
        let gain = [levels.red_gain, 1.0, levels.blue_gain].map(|gain| gain / span);
        Self { black: [black; 3], gain, exponent: levels.gamma.recip() }
    }

    /// The slider values that come closest to this tone. Their one black level is green's.
    pub fn levels(self, mode: LevelsMode) -> Levels {
        let [red, green, blue] = self.gain;
        let rounded = |value: f32| (100.0 * value).round() / 100.0;
        Levels {
            mode,
            black_percent: rounded(100.0 * self.black[1]),
            white_percent: rounded(100.0 * (self.black[1] + green.recip()).min(1.0)),
            red_gain: rounded(red / green),
            blue_gain: rounded(blue / green),
            gamma: rounded(self.exponent.recip()),
        }
    }

    /// Maps a colour to the one that is shown. Twin of `shaders/picture.wgsl`.
    pub fn apply(self, rgb: [f32; 3]) -> [f32; 3] {
        let linear = |c: usize| ((rgb[c] - self.black[c]) * self.gain[c]).clamp(0.0, 1.0);
        [0, 1, 2].map(|c| linear(c).powf(self.exponent))
    }

    /// This tone, moved a `share` of the way to another.
    fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + share * (to - from);
        Self {
            black: [0, 1, 2].map(|c| mix(self.black[c], other.black[c])),
            // White levels are mixed, not gains: one black frame must not blow out the next ones.
            gain: [0, 1, 2].map(|c| mix(self.gain[c].recip(), other.gain[c].recip()).recip()),
            exponent: other.exponent,
        }
    }
}

/// The mean colours of small blocks all over the picture. Single pixels would put black below a
/// dark sky's noise.
fn sample(frame: &Frame) -> Vec<[f32; 3]> {
    let (layout, Size { width, height }) = (frame.layout(), frame.layout().size);
    let spread = |side_px: usize| (0..side_px).step_by(side_px.div_ceil(SAMPLES_PER_SIDE));
    let cell_px = if matches!(layout.channels, Channels::Bayer(_)) { 2 } else { 1 };
    let block_px =
        (width.min(height) / SAMPLES_PER_SIDE).clamp(1, MAX_BLOCK_PX).next_multiple_of(cell_px);
    let block = |first: usize, side_px: usize| {
        first.min(side_px.saturating_sub(block_px))..side_px.min(first + block_px)
    };
    let (per_pixel, mut row, mut means) =
        (layout.channels.samples_per_pixel(), Vec::new(), Vec::new());
    for rows in spread(height).map(|top| block(top, height)) {
        // The sums down each column, of the even rows and of the odd ones, and how many those are.
        let mut columns = [(); 2].map(|()| (vec![0_u32; per_pixel * width], 0));
        for y in rows {
            row_samples(layout, &frame.row(y), &mut row);
            let (sums, count) = &mut columns[y % 2];
            sums.iter_mut().zip(&row).for_each(|(sum, &sample)| *sum += u32::from(sample));
            *count += 1;
        }
        means.extend(spread(width).map(|left| {
            let mut totals = [[0; 2]; 3];
            for (y, (sums, count)) in columns.iter().enumerate() {
                for x in block(left, width) {
                    let mut add =
                        |c: usize, sum| totals[c] = [totals[c][0] + sum, totals[c][1] + count];
                    match layout.channels {
                        Channels::Bayer(pattern) => add(pattern.channel_at(x, y), sums[x]),
                        _ => {
                            (0..3).for_each(|c| add(c, sums[per_pixel * x + c.min(per_pixel - 1)]))
                        }
                    }
                }
            }
            totals.map(|[sum, count]| {
                sum as f32 / count.max(1) as f32 / f32::from(layout.full_scale())
            })
        }));
    }
    means
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::{BayerPattern, Layout};

    fn picture(pixel: impl Fn(u16) -> [u16; 4]) -> Frame {
        let bytes = (0..64).flat_map(|x| pixel(x).into_iter().take(3)).flat_map(u16::to_le_bytes);
        Frame::new(Layout::new(Size::new(64, 1), Channels::Rgb, 16), bytes.collect()).unwrap()
    }

    #[test]
    fn every_block_of_a_mosaic_has_all_three_colours() {
        for size in [Size::new(2, 2), Size::new(67, 33), Size::new(400, 330)] {
            let pattern = BayerPattern::Gbrg;
            let sample_at =
                |at| [51, 102, 204][pattern.channel_at(at % size.width, at / size.width)];
            let layout = Layout::new(size, Channels::Bayer(pattern), 8);
            let frame = Frame::new(layout, (0..size.pixels()).map(sample_at).collect()).unwrap();
            assert!(sample(&frame).iter().all(|&rgb| rgb == [0.2, 0.4, 0.8]), "{size}");
        }
    }

    #[test]
    fn a_dim_green_ramp_on_a_pedestal_becomes_grey_from_black_to_white() {
        let ramp = |x| [500 + 50 * x, 500 + 100 * x, 500 + 70 * x, 65535];
        let tone = Tone::measure(&picture(ramp));
        let linear =
            |x| [0, 1, 2].map(|c| (f32::from(ramp(x)[c]) / 65535.0 - tone.black[c]) * tone.gain[c]);
        assert!(linear(0).iter().all(|value| (0.0..0.01).contains(value)), "{:?}", linear(0));
        assert!(linear(63).iter().all(|value| (0.89..0.92).contains(value)), "{:?}", linear(63));
    }

    #[test]
    fn levels_by_hand_do_what_they_say_and_read_back() {
        let (mode, red_gain, blue_gain) = (LevelsMode::Manual, 2.0, 0.5);
        let (black_percent, white_percent) = (10.0, 50.0);
        let levels = Levels { mode, black_percent, white_percent, red_gain, blue_gain, gamma: 2.0 };
        let tone = Tone::by_hand(&levels);
        assert!(tone.apply([0.15, 0.2, 0.3]).iter().all(|shown| (shown - 0.5).abs() < 1e-6));
        assert_eq!(tone.levels(mode), levels);
        assert_eq!(Tone::by_hand(&Levels::default()), Tone::PLAIN);
        let crossed = Tone::by_hand(&Levels { white_percent: 5.0, ..levels });
        assert_eq!(crossed.apply([0.05, 0.1, 0.2]), [0.0, 0.0, 1.0]);
    }

    #[test]
    fn flat_pictures_get_a_finite_tone() {
        for rgba in [[0; 4], [65535; 4], [65535, 0, 0, 0], [0, 9, 0, 0], [30000; 4]] {
            let tone = Tone::measure(&picture(|_| rgba));
            assert!(tone.gain.iter().all(|gain| gain.is_finite() && *gain > 0.0), "{tone:?}");
        }
    }
}
