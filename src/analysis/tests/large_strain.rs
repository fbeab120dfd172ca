//! A speckled strip that is stretched to twice its length, and necks.

use std::sync::LazyLock;

use super::analysis_of;
use crate::analysis::{Analysis, Measurement, PairRun};
use crate::data::raster::Raster;
use crate::data::{Channels, Frame, Layout, Size, uncertainty_px_of};
use crate::engine::{Backend, Processor};
use crate::settings::{CameraMotion, Compare, Config, Preset, Probe, Settings, Shape, StrainType};

const SIZE: Size = Size::new(720, 200);
/// The gauge length's two ends and the strip's two edges, in the reference. The strip goes on into the grips.
const ENDS_PX: [f32; 2] = [40.0, 340.0];
const EDGES_PX: [f32; 2] = [25.0, 175.0];
const GRIP_PX: f32 = 25.0;
const NECK_SIGMA_PX: f32 = 50.0;
const STEPS: usize = 40;

/// The strip at an engineering strain of its gauge length. From 30% on, part of the strain gathers in a neck.
struct Strip(f32);

impl Strip {
    /// The share of the neck that lies before a place, and its slope.
    fn neck(x: f32) -> [f32; 2] {
        let rise = ((x - ENDS_PX[0].midpoint(ENDS_PX[1])) / (1.25 * NECK_SIGMA_PX)).tanh();
        let whole = (0.5 * (ENDS_PX[1] - ENDS_PX[0]) / (1.25 * NECK_SIGMA_PX)).tanh();
        [0.5 + 0.5 * rise / whole, 0.5 * (1.0 - rise * rise) / (whole * 1.25 * NECK_SIGMA_PX)]
    }

    /// Where a column of the reference has gone, and its stretch.
    fn column(&self, x: f32) -> [f32; 2] {
        let (in_neck, [share, slope]) = (0.4 * (self.0 - 0.3).max(0.0), Self::neck(x));
        let (even, neck_px) = (self.0 - in_neck, in_neck * (ENDS_PX[1] - ENDS_PX[0]));
        [x + even * (x - ENDS_PX[0]) + neck_px * share, 1.0 + even + neck_px * slope]
    }

    /// The strip keeps its volume.
    fn shift_px(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        let [moved_x, stretch] = self.column(x);
        [moved_x - x, (y - 100.0) * (stretch.powf(-0.5) - 1.0)]
    }

    /// The strip before a dark wall. Each pixel is the mean of four samples, under the noise that `seed` gives.
    fn frame(&self, seed: u64) -> Frame {
        static SPECKLE: LazyLock<Raster> = LazyLock::new(|| {
            let (mut paint, mut random) =
                (Raster::filled(Size::new(1600, 800), 0.0), fastrand::Rng::with_seed(29));
            for _ in 0..4500 {
                let [spot_x, spot_y] = [1600, 800].map(|side| random.usize(..side));
                let near = |at: usize, side: usize| at.saturating_sub(18)..side.min(at + 18);
                for (x, y) in
                    near(spot_y, 800).flat_map(|y| near(spot_x, 1600).map(move |x| (x, y)))
                {
                    let squared = (x.abs_diff(spot_x).pow(2) + y.abs_diff(spot_y).pow(2)) as f32;
                    paint.values[y * 1600 + x] += 1.5 * (-squared / 50.0).exp();
                }
            }
            paint.values.iter_mut().for_each(|it| *it = 30.0 + 200.0 * (-*it).exp());
            paint
        });
        let columns = Vec::from_iter((0..2 * SIZE.width).map(|half| {
            let step = |x: f32, _| {
                x - (self.column(x)[0] - (0.5 * half as f32 - 0.25)) / self.column(x)[1]
            };
            let x = (0..12).fold(190.0, step);
            [x, self.column(x)[1].sqrt()]
        }));
        let light = |half_x: usize, half_y: usize| {
            let [x, widening] = columns[half_x];
            let y = 100.0 + (0.5 * half_y as f32 - 100.25) * widening;
            let is_on_strip = (ENDS_PX[0] - GRIP_PX..ENDS_PX[1] + GRIP_PX).contains(&x)
                && (EDGES_PX[0]..EDGES_PX[1]).contains(&y);
            if is_on_strip { SPECKLE.bilinear([4.0 * x, 4.0 * y]) } else { 20.0 }
        };
        let mut noise = fastrand::Rng::with_seed(seed);
        let pixel = |at: usize| {
            let samples = (0..4)
                .map(|part| light(at % SIZE.width * 2 + part % 2, at / SIZE.width * 2 + part / 2));
            (0.25 * samples.sum::<f32>() + 6.0 * noise.f32()) as u8
        };
        Frame::new(Layout::new(SIZE, Channels::Grey, 8), (0..SIZE.pixels()).map(pixel).collect())
            .unwrap()
    }
}

fn clip(strains: impl IntoIterator<Item = f32>) -> Vec<Option<Frame>> {
    (0..).zip(strains).map(|(seed, strain)| Some(Strip(strain).frame(seed))).collect()
}

fn config(preset: Preset) -> Config {
    let mut config = Config { flow: Settings::from_preset(preset), ..Config::default() };
    config.measure.compare = Compare::Reference;
    config.probes.push(Probe::new("gauge", Shape::Line(ENDS_PX.map(|x| [x, 100.0]))));
    config
}

fn specimen() -> impl Iterator<Item = [usize; 2]> {
    let [columns, rows] =
        [ENDS_PX, EDGES_PX].map(|[first, last]| (first as usize + 1..last as usize).step_by(3));
    rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
}

fn line_strain(measurement: &Measurement) -> f32 {
    let reading = measurement.reading(measurement.config.probes[0].id());
    reading.and_then(|it| it.extension).map_or(f32::NAN, |it| it[1])
}

fn field(analysis: &mut Analysis, number: u64) -> Measurement {
    analysis.seek(number);
    analysis.read().unwrap().unwrap()
}

fn is_same(a: &Measurement, b: &Measurement) -> bool {
    let [a, b] = [a, b].map(|it| it.field.values().unwrap());
    a.flow.vectors_px() == b.flow.vectors_px() && a.confidence == b.confidence
}

/// The field of two frames alone.
fn matched_directly(frames: [&Option<Frame>; 2], backend: Backend, config: &Config) -> Measurement {
    let mut run = PairRun::new(Processor::new(backend).unwrap(), config.clone(), None).unwrap();
    run.lone_pair(frames.map(|it| it.clone().unwrap())).unwrap()
}

fn a_strip_is_followed_to_twice_its_length(backend: Backend) {
    let strains = Vec::from_iter((0..=STEPS).map(|step| step as f32 / STEPS as f32));
    let mut config = config(Preset::Measure);
    config.measure.strain_type = StrainType::Logarithmic;
    let mut usual_px = Vec::new();
    for (measurement, &strain) in analysis_of(clip(strains.clone()), backend, config).zip(&strains)
    {
        let (measurement, strip) = (measurement.unwrap(), Strip(strain));
        let error = line_strain(&measurement).exp_m1() - strain;
        assert!(error.abs() < 0.002, "the extensometer at {strain}: {error}");
        if measurement.span.frame % 10 != 0 || strain == 0.0 {
            continue;
        }
        let values = measurement.field.values().unwrap();
        let share = |holds: &dyn Fn(usize, usize) -> bool| {
            specimen().filter(|&[x, y]| holds(x, y)).count() as f32 / specimen().count() as f32
        };
        let right = share(&|x, y| {
            let stretch = strip.column(x as f32)[1];
            values.strain_at(x, y).is_some_and(|[exx, ..]| (exx.exp() / stretch - 1.0).abs() < 0.01)
        });
        let stated_px =
            |x: usize, y: usize| uncertainty_px_of(values.confidence[y * SIZE.width + x]);
        let covered = share(&|x, y| {
            let ([u, v], [true_u, true_v]) =
                (values.flow.at(x, y), strip.shift_px([x as f32, y as f32]));
            (u - true_u).hypot(v - true_v) < stated_px(x, y)
        });
        usual_px.push(crate::data::fit::quantile(specimen().map(|[x, y]| stated_px(x, y)), 0.5));
        assert!(right > 0.9 && (0.55..0.95).contains(&covered), "{strain}: {right} {covered}");
    }
    assert!(usual_px.len() == 4 && usual_px.is_sorted(), "{usual_px:?}");
}

fn a_field_is_the_same_however_it_is_reached(backend: Backend) {
    // The reference is frame 3. The strip is stretched before it, and twice after it, and frame 8 is damaged.
    let mut frames =
        clip([15, 10, 5, 0, 1, 2, 7, 12, 15, 18, 12, 6, 1, 6, 12].map(|it| 0.01 * it as f32));
    frames[8] = None;
    let mut config = config(Preset::Balanced);
    config.measure.reference_frame = 3;
    let open = || analysis_of(frames.clone(), backend, config.clone());
    let played = Vec::from_iter(open().map(Result::unwrap));
    let played = |number| played.iter().find(|it| it.span.frame == number).unwrap();
    for (number, strain) in [(0, 0.15), (9, 0.18), (14, 0.12)] {
        assert!((line_strain(played(number)) - strain).abs() < 0.002, "{number}");
    }
    for (number, is_direct) in [(4, true), (5, true), (9, false), (12, true), (13, true)] {
        let direct = matched_directly([&frames[3], &frames[number]], backend, &config);
        assert_eq!(is_same(played(number as u64), &direct), is_direct, "{number}");
    }
    // A caller that takes all fields has the coming frame matched ahead on a GPU.
    let mut exporting = open();
    exporting.select(0..u64::MAX);
    for field in exporting.map(Result::unwrap) {
        assert!(is_same(&field, played(field.span.frame)), "{}", field.span.frame);
    }
    for numbers in [[14, 7, 0, 10, 5, 9, 9], [12, 13, 14, 1, 11, 3, 7]] {
        let mut jumping = open();
        for number in numbers {
            assert!(
                is_same(&field(&mut jumping, number), played(number)),
                "{number} of {numbers:?}"
            );
        }
    }
}

#[test]
fn frames_that_are_handed_in_one_by_one_give_what_a_source_gives() {
    let (frames, config) = (clip([0.0, 0.05, 0.1, 0.15, 0.2]), config(Preset::Fast));
    let mut run =
        PairRun::new(Processor::new(Backend::Cpu).unwrap(), config.clone(), None).unwrap();
    for read in analysis_of(frames.clone(), Backend::Cpu, config).skip(1).map(Result::unwrap) {
        let pair =
            [0, read.span.frame].map(|index| (index, frames[index as usize].clone().unwrap()));
        assert!(is_same(&run.next_pair(pair).unwrap(), &read));
    }
}

#[test]
fn a_hand_before_the_strip_costs_only_the_frames_that_it_is_in() {
    let mut frames = clip((0..12).map(|step| 0.02 * step as f32));
    for frame in frames[5..7].iter_mut().flatten() {
        let hidden = |(at, &byte)| if (100..260).contains(&(at % SIZE.width)) { 90 } else { byte };
        *frame =
            Frame::new(*frame.layout(), frame.bytes().iter().enumerate().map(hidden).collect())
                .unwrap();
    }
    let last = field(&mut analysis_of(frames, Backend::Cpu, config(Preset::Balanced)), 11);
    let values = last.field.values().unwrap();
    assert!(
        10 * specimen().filter(|&[x, y]| values.is_valid(x, y)).count() > 9 * specimen().count()
    );
}

#[test]
fn a_renewed_reference_works_beside_the_other_tools() {
    let frames = clip((0..9).map(|step| 0.04 * step as f32));
    let read = |change: fn(&mut Config)| {
        let mut config = config(Preset::Balanced);
        change(&mut config);
        field(&mut analysis_of(frames.clone(), Backend::Cpu, config), 8)
    };
    let less_camera = read(|it| it.measure.camera_motion = CameraMotion::Shift);
    let averaged = read(|it| it.measure.average_pairs = 3);
    let restricted = read(|it| {
        it.probes.push(Probe::new("part", Shape::Rectangle([[30.0, 50.0], [500.0, 150.0]])));
        it.probes[1].restricts = true;
    });
    let masked = read(|it| {
        it.setup.excluded.polygons_px =
            vec![vec![[200.0, 30.0], [230.0, 30.0], [230.0, 70.0], [200.0, 70.0]]];
    });
    let strains = [&less_camera, &averaged, &restricted, &masked].map(line_strain);
    assert!(
        strains.iter().zip([0.32, 0.28, 0.32, 0.32]).all(|(a, b)| (a - b).abs() < 0.003),
        "{strains:?}"
    );
    // The first of these points has passed under the excluded area.
    let values = masked.field.values().unwrap();
    assert!(!values.is_valid(185, 50) && values.is_valid(185, 120));
}

crate::engine::tests::on_each_back_end![
    a_strip_is_followed_to_twice_its_length,
    a_field_is_the_same_however_it_is_reached
];
