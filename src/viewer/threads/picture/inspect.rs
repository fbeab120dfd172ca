//! What a stage of the computation makes, as a picture and as numbers.

use std::sync::Arc;

use rayon::prelude::*;

use crate::data::{Channels, FlowField, Frame, Layout, Picture, Pixels, Size, unpack};
use crate::engine::cpu::inspect::Along;
use crate::engine::inspect;
use crate::settings::Settings;

/// A stage to look at. The derivatives are shown from minus to plus the given grey levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum InspectedStage {
    Raw {
        coloured: bool,
    },
    Demosaiced,
    Level(usize),
    Derivative(Derivative, f32),
    /// The percentage of Lucas-Kanade's vector that the repair has kept.
    Repair,
}

impl InspectedStage {
    /// Whether the stage needs a pair of frames.
    pub fn is_of_pair(self) -> bool {
        matches!(self, Self::Derivative(..) | Self::Repair)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Derivative {
    Ix,
    Iy,
    /// The change between the frames as they are.
    It,
    /// The change that is left once the later frame is warped back along the flow.
    Residual,
}

/// One stage's outcome for one frame or pair.
#[derive(Debug)]
pub(crate) struct Inspection {
    pub stage: InspectedStage,
    /// The stage as a picture of the frame's size, to be shown with no tone.
    pub picture: Arc<Picture>,
    /// A mosaic's picture with its colours blended, since the mosaic would alias against the screen's own
    /// pixels unless it is enlarged.
    pub blended: Option<Arc<Picture>>,
    /// The values that are black and white in the picture.
    pub range: [f32; 2],
    /// What each of the stage's pixels holds.
    channels: Channels,
    /// The stage's own size, which is the frame's halved `halvings` times.
    pub size: Size,
    halvings: usize,
    values: Vec<f32>,
}

impl Inspection {
    /// Inspects a stage that needs only one frame. `demosaiced` is that frame's picture.
    pub(crate) fn of_frame(
        stage: InspectedStage,
        frame: &Frame,
        demosaiced: &Picture,
        settings: &Settings,
    ) -> Option<Self> {
        let layout = frame.layout();
        let (channels, size, values, white) = match stage {
            InspectedStage::Raw { .. } | InspectedStage::Demosaiced => {
                let (channels, values) = match stage {
                    InspectedStage::Demosaiced => {
                        (Channels::Rgb, picture_samples(demosaiced, layout))
                    }
                    _ => (layout.channels, raw_samples(frame)),
                };
                let brightest = values.iter().copied().fold(0.0, f32::max);
                (channels, layout.size, values, full_bits(brightest))
            }
            InspectedStage::Level(level) => {
                let (size, values) = inspect::level(frame, settings, level);
                let white = values.iter().copied().fold(0.0, f32::max);
                // Luma runs to 255 over the full scale, which the samples may use little of.
                let per_sample = crate::engine::luma_per_sample(layout);
                let white = (full_bits(white / per_sample) * per_sample).min(255.0);
                (Channels::Grey, size, values, white)
            }
            InspectedStage::Derivative(..) | InspectedStage::Repair => return None,
        };
        let halvings = if let InspectedStage::Level(level) = stage { level } else { 0 };
        Some(Self::new(stage, layout.size, (channels, size, halvings, values), [0.0, white]))
    }

    /// Inspects a derivative of a pair. `flow` leads from the first frame to the second.
    pub(crate) fn of_pair(
        (derivative, reach): (Derivative, f32),
        frames: [&Frame; 2],
        flow: FlowField,
        settings: &Settings,
    ) -> Self {
        let (flow, along) = match derivative {
            Derivative::Ix => (Some(flow), Along::X),
            Derivative::Iy => (Some(flow), Along::Y),
            Derivative::It => (None, Along::Time),
            Derivative::Residual => (Some(flow), Along::Time),
        };
        let size = frames[0].layout().size;
        let values = inspect::derivative(frames, settings, flow, along);
        let plane = (Channels::Grey, size, 0, values);
        Self::new(InspectedStage::Derivative(derivative, reach), size, plane, [-reach, reach])
    }

    /// Inspects the repair of a pair's flow.
    pub(crate) fn of_repair(frames: [&Frame; 2], settings: &Settings) -> Self {
        let (halvings, size, shares) = inspect::kept_shares(frames, settings);
        let plane =
            (Channels::Grey, size, halvings, shares.iter().map(|share| 100.0 * share).collect());
        Self::new(InspectedStage::Repair, frames[0].layout().size, plane, [0.0, 100.0])
    }

    fn new(
        stage: InspectedStage,
        frame_size: Size,
        (channels, size, halvings, values): (Channels, Size, usize, Vec<f32>),
        range @ [black, white]: [f32; 2],
    ) -> Self {
        let shade = |value: f32| ((value - black) * (255.0 / (white - black)) + 0.5) as u8;
        let mut pixels = Vec::with_capacity(frame_size.pixels());
        for y in 0..frame_size.height {
            let row = &values[(y >> halvings) * size.width * channels.samples_per_pixel()..];
            pixels.extend((0..frame_size.width).map(|x| match (channels, stage) {
                (Channels::Rgb, _) => {
                    [shade(row[3 * x]), shade(row[3 * x + 1]), shade(row[3 * x + 2]), u8::MAX]
                }
                (Channels::Bayer(pattern), InspectedStage::Raw { coloured: true }) => {
                    let mut pixel = [0, 0, 0, u8::MAX];
                    pixel[pattern.channel_at(x, y)] = shade(row[x]);
                    pixel
                }
                _ => {
                    let grey = shade(row[x >> halvings]);
                    [grey, grey, grey, u8::MAX]
                }
            }));
        }
        let as_picture =
            |pixels| Arc::new(Picture { size: frame_size, pixels: Pixels::Rgba8(pixels) });
        let is_coloured = stage == InspectedStage::Raw { coloured: true };
        let blended = matches!(channels, Channels::Bayer(_))
            .then(|| as_picture(blend(&pixels, frame_size, is_coloured)));
        Self {
            stage,
            picture: as_picture(pixels),
            blended,
            range,
            channels,
            size,
            halvings,
            values,
        }
    }

    /// The stage's own values under a pixel of the frame: three for colour, else one.
    pub fn values_at(&self, [x, y]: [usize; 2]) -> Option<&[f32]> {
        let Size { width, height } = self.picture.size;
        let count = self.channels.samples_per_pixel();
        let at = (y >> self.halvings) * self.size.width + (x >> self.halvings);
        (x < width && y < height).then(|| &self.values[at * count..][..count])
    }
}

/// Blurs a mosaic with [1 2 1] both ways, which weighs each place of the pattern equally. If the mosaic
/// `is_coloured`, each colour is then as bright as its own samples are.
fn blend(pixels: &[[u8; 4]], Size { width, height }: Size, is_coloured: bool) -> Vec<[u8; 4]> {
    let around = |at: usize, side: usize| {
        [
            (at.abs_diff(1).min(side - 1), 1),
            (at, 2),
            (if at + 1 < side { at + 1 } else { at.saturating_sub(1) }, 1),
        ]
    };
    let blended = |at: usize| {
        let mut sums = [0_u32; 3];
        for (y, row_weight) in around(at / width, height) {
            for (x, weight) in around(at % width, width) {
                (0..3).for_each(|colour| {
                    sums[colour] += row_weight * weight * u32::from(pixels[y * width + x][colour])
                });
            }
        }
        let [red, green, blue] = [0, 1, 2]
            .map(|colour| (sums[colour] / if is_coloured { [4, 8, 4][colour] } else { 16 }) as u8);
        [red, green, blue, u8::MAX]
    };
    (0..pixels.len()).into_par_iter().with_min_len(4096).map(blended).collect()
}

/// The full scale of as many bits as `brightest` needs, and at least 8, so that it seldom changes.
fn full_bits(brightest: f32) -> f32 {
    ((brightest.round() as u32 + 1).next_power_of_two().max(256) - 1) as f32
}

fn raw_samples(frame: &Frame) -> Vec<f32> {
    let (layout, mut row, mut values) = (frame.layout(), Vec::new(), Vec::new());
    for y in 0..layout.size.height {
        unpack::row_samples(layout, &frame.row(y), &mut row);
        values.extend(row.iter().copied().map(f32::from));
    }
    values
}

/// A picture's red, green and blue values, in steps of the source's own samples.
fn picture_samples(picture: &Picture, layout: &Layout) -> Vec<f32> {
    let scale = f32::from(layout.full_scale()) / f32::from(u16::MAX);
    match &picture.pixels {
        Pixels::Rgba8(pixels) => {
            pixels.iter().flat_map(|&[r, g, b, _]| [r, g, b].map(f32::from)).collect()
        }
        Pixels::Rgba16(pixels) => (pixels.iter())
            .flat_map(|&[r, g, b, _]| [r, g, b].map(|value| (f32::from(value) * scale).round()))
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::BayerPattern;
    use crate::engine::tests::scene::texture;
    use crate::engine::{Backend, Engine};

    fn of_frame(stage: InspectedStage, frame: &Frame) -> Inspection {
        let settings = Settings { smoothing_px: 0.0, ..Settings::default() };
        let demosaiced = Engine::new(Backend::Cpu, settings).unwrap().picture(frame).unwrap();
        Inspection::of_frame(stage, frame, &demosaiced, &settings).unwrap()
    }

    fn pixel(inspection: &Inspection, [x, y]: [usize; 2]) -> [u8; 4] {
        let Picture { size, pixels: Pixels::Rgba8(pixels) } = &*inspection.picture else {
            panic!("a stage is shown in 8 bits")
        };
        pixels[y * size.width + x]
    }

    fn grey(size: Size, level: impl Fn(f32, f32) -> f32) -> Frame {
        let at = |i: usize| level((i % size.width) as f32, (i / size.width) as f32).round() as u8;
        let layout = Layout::new(size, Channels::Grey, 8);
        Frame::new(layout, (0..size.pixels()).map(at).collect()).unwrap()
    }

    #[test]
    fn a_mosaic_shows_its_own_samples_in_their_filters_colours_at_the_depth_that_they_use() {
        let (size, pattern) = (Size::new(9, 7), BayerPattern::Grbg);
        let sample = |i: usize| [1023u16, 512, 100][pattern.channel_at(i % 9, i / 9)].to_le_bytes();
        let layout = Layout::new(size, Channels::Bayer(pattern), 12);
        let frame = Frame::new(layout, (0..size.pixels()).flat_map(sample).collect()).unwrap();
        let raw = of_frame(InspectedStage::Raw { coloured: true }, &frame);
        assert_eq!((raw.range, raw.values_at([0, 1])), ([0.0, 1023.0], Some(&[100.0][..])));
        assert_eq!(
            [[1, 0], [0, 0]].map(|at| pixel(&raw, at)),
            [[255, 0, 0, 255], [0, 128, 0, 255]]
        );
        assert_eq!(
            pixel(&of_frame(InspectedStage::Raw { coloured: false }, &frame), [0, 1]),
            [25, 25, 25, 255]
        );
        let Pixels::Rgba8(blended) = &raw.blended.as_ref().unwrap().pixels else { panic!() };
        assert!(
            blended.iter().all(|&it| it == [255, 128, 25, 255]),
            "a flat colour has no pattern left"
        );
        let demosaiced = of_frame(InspectedStage::Demosaiced, &frame);
        assert_eq!(demosaiced.values_at([4, 3]), Some(&[1023.0, 512.0, 100.0][..]));
        assert_eq!(demosaiced.values_at([9, 0]), None);
    }

    #[test]
    fn a_level_of_an_odd_frame_lies_exactly_over_the_pixels_that_it_stands_for() {
        let level = of_frame(InspectedStage::Level(2), &grey(Size::new(61, 35), |x, _| 4.0 * x));
        assert_eq!((level.size, level.picture.size), (Size::new(16, 9), Size::new(61, 35)));
        for x in 20..24 {
            assert!((level.values_at([x, 34]).unwrap()[0] - 4.0 * 21.5).abs() < 1e-3);
            assert_eq!(pixel(&level, [x, 34]), [86, 86, 86, 255]);
        }
    }

    #[test]
    fn the_repair_has_filled_what_leaves_the_frame_and_kept_the_rest() {
        let size = Size::new(321, 241);
        let frames = [0.0, 30.0].map(|u| grey(size, |x, y| 255.0 * texture(x - u, y, 1)));
        let kept = |repair: bool, x: usize| {
            let inspection = Inspection::of_repair(
                frames.each_ref(),
                &Settings { repair, ..Settings::default() },
            );
            (0..size.height).map(|y| inspection.values_at([x, y]).unwrap()[0]).sum::<f32>()
                / size.height as f32
        };
        assert!(kept(true, 120) > 95.0 && kept(true, 320) < 20.0, "{}", kept(true, 320));
        assert_eq!(kept(false, 320), 100.0);
    }

    #[test]
    fn the_derivatives_obey_the_flow_equation_and_the_true_flow_leaves_no_residual() {
        let (size, [u, v]) = (Size::new(64, 48), [0.4, -0.3]);
        let waves = |x: f32, y: f32| 128.0 + 50.0 * (0.7 * x).sin() + 50.0 * (0.6 * y).sin();
        let frames = [grey(size, waves), grey(size, |x, y| waves(x - u, y - v))];
        let vectors_px = vec![[u, v]; size.pixels()];
        let [ix, iy, it, residual] =
            [Derivative::Ix, Derivative::Iy, Derivative::It, Derivative::Residual].map(|which| {
                let flow = FlowField::new(size, &vectors_px);
                let pair = frames.each_ref();
                Inspection::of_pair((which, 32.0), pair, flow, &Settings::default())
            });
        let mean = |value: &dyn Fn([usize; 2]) -> f32| {
            (0..400).map(|i| value([20 + i % 20, 14 + i / 20]).abs()).sum::<f32>() / 400.0
        };
        let at = |stage: &Inspection, pixel| stage.values_at(pixel).unwrap()[0];
        let change = mean(&|p| at(&it, p));
        assert!(change > 4.0, "{change}");
        assert!(mean(&|p| at(&ix, p) * u + at(&iy, p) * v + at(&it, p)) < 0.25 * change);
        assert!(mean(&|p| at(&residual, p)) < 0.1 * change);
        assert_eq!(pixel(&it, [0, 0]), [128, 128, 128, 255], "zero is mid grey");
    }
}
