//! Followed objects that have a twin, are smeared, swing fast, or are filmed by a camera that moves.

use std::f32::consts::TAU;

use super::{analysis_of, speckle};
use crate::analysis::{Accumulator, Analysis, ProbeHistory, Reading, Summary};
use crate::data::{Channels, Frame, Layout, Size};
use crate::engine::Backend;
use crate::settings::{CameraMotion, Compare, Config, Preset, Probe, Settings, Shape};

const SIZE: Size = Size::new(240, 200);

/// A place for each time, in frames.
type Course<'a> = &'a dyn Fn(f32) -> [f32; 2];

/// Bright balls before faint speckle.
struct Scene<'a> {
    balls: &'a [Course<'a>],
    /// The share of a frame's time that the shutter is open.
    exposure_share: f32,
    is_hidden: &'a dyn Fn([f32; 2]) -> bool,
    /// The contrast of the speckle, and how far the camera has moved the picture.
    ground: f32,
    camera_px: Course<'a>,
}

const PLAIN: Scene<'_> = Scene {
    balls: &[],
    exposure_share: 0.0,
    is_hidden: &|_| false,
    ground: 0.2,
    camera_px: &|_| [0.0; 2],
};

impl Scene<'_> {
    fn seen_px(&self, ball: usize, time: f32) -> [f32; 2] {
        [0, 1].map(|axis| self.balls[ball](time)[axis] + (self.camera_px)(time)[axis])
    }

    fn frame(&self, index: u64) -> Frame {
        let [right, down] = (self.camera_px)(index as f32);
        let ground = speckle::frame(SIZE, index, |[x, y]| {
            [
                (x + right + 16.0).rem_euclid(272.0) - 16.0,
                (y + down + 16.0).rem_euclid(232.0) - 16.0,
            ]
        });
        let times = (-7..=7).map(|lag| index as f32 + self.exposure_share * lag as f32 / 15.0);
        let places_px = Vec::from_iter(
            times.flat_map(|time| (0..self.balls.len()).map(move |ball| self.seen_px(ball, time))),
        );
        let pixel = |(at, &ground): (usize, &u8)| {
            let [x, y] = [at % SIZE.width, at / SIZE.width].map(|it| it as f32);
            let disc = |place: &[f32; 2]| {
                (6.5 - ((x - place[0]).powi(2) + (y - place[1]).powi(2)).sqrt()).clamp(0.0, 1.0)
            };
            let cover = (places_px.iter().map(disc).sum::<f32>() / 15.0).min(1.0);
            let ground = 40.0 + self.ground * f32::from(ground);
            if (self.is_hidden)([x, y]) { 20 } else { (ground + cover * (240.0 - ground)) as u8 }
        };
        let bytes = ground.bytes().iter().enumerate().map(pixel).collect();
        Frame::new(Layout::new(SIZE, Channels::Grey, 8), bytes).unwrap()
    }

    /// An analysis that follows the first ball from a frame.
    fn analysis(&self, frames: u64, start: u64, mut config: Config) -> Analysis {
        config.probes = vec![
            Probe::new("ball", Shape::Point(self.seen_px(0, start as f32))).following_from(start),
        ];
        analysis_of(
            (0..frames).map(|index| Some(self.frame(index))).collect(),
            Backend::Cpu,
            config,
        )
    }

    /// How far off the first ball is placed in each frame but the last, unless it is lost there.
    fn errors_px(&self, frames: u64, start: u64) -> Vec<Option<f32>> {
        let (analysis, mut errors_px) =
            (self.analysis(frames, start, fast()), vec![None; frames as usize - 1]);
        let probe = analysis.config().probes[0].id();
        for measurement in analysis.map(Result::unwrap) {
            let number = measurement.span.frame as usize;
            let ([true_x, true_y], reading) =
                (self.seen_px(0, number as f32), measurement.reading(probe));
            let place_px = reading.and_then(|it| Some(it.object?.position_px));
            errors_px[number] = place_px.map(|[x, y]| (x - true_x).hypot(y - true_y));
        }
        errors_px
    }
}

fn fast() -> Config {
    Config { flow: Settings::from_preset(Preset::Fast), ..Config::default() }
}

fn readings(analysis: &mut Analysis) -> Vec<Option<Reading>> {
    let probe = analysis.config().probes[0].id();
    analysis.map(|measurement| measurement.unwrap().reading(probe).cloned()).collect()
}

fn summary_text(analysis: Analysis) -> (String, Option<[f64; 3]>) {
    let (config, mut history) = (analysis.config().clone(), ProbeHistory::new(usize::MAX));
    analysis.for_each(|it| history.take_in(&mut it.unwrap()).unwrap());
    let summary = Summary::of_all(&config, &history).next().unwrap();
    (summary.to_string(), summary.peaks().next().map(|[hz, px, length, ..]| [hz, px, length]))
}

#[test]
fn a_hidden_ball_is_found_again_and_never_taken_for_a_twin_that_rests_or_moves() {
    let ball = |time: f32| [30.0 + 7.0 * time, 90.0];
    let twins: [Course<'_>; 4] =
        [&|_| [150.0, 115.0], &|_| [70.0, 68.0], &|time| [150.0, 165.0 - 2.5 * time], &|time| {
            [30.0 + 7.0 * time, 122.0]
        }];
    for (twin, start) in twins.into_iter().zip([0, 22, 0, 0]) {
        let is_hidden = |[x, y]: [f32; 2]| (90.0..135.0).contains(&x) && y < 104.0;
        let errors_px =
            Scene { balls: &[&ball, twin], is_hidden: &is_hidden, ..PLAIN }.errors_px(25, start);
        assert!(errors_px.iter().flatten().all(|&it| it < 3.0), "{errors_px:?}");
        assert!(
            errors_px[..7].iter().chain(&errors_px[18..]).all(Option::is_some),
            "{errors_px:?}"
        );
    }
}

#[test]
fn a_ball_that_swings_between_two_twins_stays_itself() {
    let balls: [Course<'_>; 3] =
        [&|time| [120.0 + 12.0 * (2.0 * time).sin(), 90.0], &|_| [152.0, 90.0], &|_| [88.0, 90.0]];
    let errors_px = Scene { balls: &balls, ..PLAIN }.errors_px(12, 0);
    assert!(errors_px.iter().all(|it| it.is_some_and(|it| it < 1.0)), "{errors_px:?}");
}

#[test]
fn a_smeared_ball_is_held_by_the_middle_of_its_streak_wherever_it_was_placed() {
    let fall = |time: f32| [100.0, 15.0 + 0.9 * time * time];
    let throw = |time: f32| [20.0 + 12.0 * time, 180.0 - 36.0 * time + 2.2 * time * time];
    let struck = |time: f32| [30.0 + 24.0 * (time - 7.5).max(0.0), 100.0];
    let clips: [(Course<'_>, _, _); 5] =
        [(&fall, 1.0, 0), (&fall, 0.5, 11), (&throw, 0.7, 8), (&throw, 0.7, 2), (&struck, 0.8, 0)];
    for (ball, exposure_share, start) in clips {
        let errors_px = Scene { balls: &[ball], exposure_share, ..PLAIN }.errors_px(15, start);
        assert!(errors_px.iter().all(|it| it.is_some_and(|it| it < 1.5)), "{start}: {errors_px:?}");
    }
}

#[test]
fn a_faint_streak_is_followed_and_not_the_backdrop_that_shows_through_it() {
    let ball = |time: f32| [100.0 + 2.0 * time, 20.0 + 26.0 * time];
    let errors_px =
        Scene { balls: &[&ball], exposure_share: 1.0, ground: 0.7, ..PLAIN }.errors_px(7, 3);
    assert!(errors_px.iter().all(|it| it.is_some_and(|it| it < 4.0)), "{errors_px:?}");
}

#[test]
fn a_thing_that_is_partly_out_of_the_frame_is_placed_by_the_part_in_view() {
    let shift_px = |index: u64| [1.3 * index as f32, 0.4 * index as f32];
    let frame = |index: u64| {
        let [right, down] = shift_px(index);
        Some(speckle::frame(SIZE, index, |[x, y]| [x + right, y + down]))
    };
    let place_px = |index: u64| [220.0 + shift_px(index)[0], 100.0 + shift_px(index)[1]];
    for start in [0, 10] {
        let [x, y] = place_px(start);
        let shape = Shape::Rectangle([[x - 18.0, y - 18.0], [x + 18.0, y + 18.0]]);
        let probes = vec![Probe::new("patch", shape).following_from(start)];
        let frames = (0..12).map(frame).collect();
        let mut analysis = analysis_of(frames, Backend::Cpu, Config { probes, ..fast() });
        for (index, reading) in (0..).zip(readings(&mut analysis)) {
            let Reading { object, confidence, .. } = reading.unwrap();
            let ([x, y], [true_x, true_y]) = (object.unwrap().position_px, place_px(index));
            let error_px = (x - true_x).hypot(y - true_y);
            assert!(
                error_px < 0.15 && confidence > 0.99,
                "{start}, {index}: {error_px} px, {confidence}"
            );
        }
    }
}

#[test]
fn a_long_thin_box_along_the_frames_edge_follows_what_is_in_it() {
    let frame = |index: u64| {
        let right = 2.0 * index as f32;
        Some(speckle::frame(SIZE, index, |[x, y]| [if y < 16.0 { x + right } else { x }, y]))
    };
    let shape = Shape::Rectangle([[20.0, 0.0], [212.0, 14.0]]);
    let probes = vec![Probe::new("strip", shape).following_from(0)];
    let mut analysis =
        analysis_of((0..4).map(frame).collect(), Backend::Cpu, Config { probes, ..fast() });
    for reading in readings(&mut analysis) {
        let [u, _] = reading.unwrap().shift_px;
        assert!((u - 2.0).abs() < 1.0, "{u}");
    }
}

#[test]
fn a_fast_swing_keeps_its_amplitude() {
    for hertz in [7.0, 13.0, 22.0] {
        let ball = |time: f32| [100.0 + 2.0 * (TAU * hertz * time / 60.0).sin(), 90.0];
        let (_, peak) = summary_text(Scene { balls: &[&ball], ..PLAIN }.analysis(31, 0, fast()));
        let [frequency, image_px, amplitude_px] = peak.unwrap().map(|it| it as f32);
        assert!((frequency - hertz).abs() < 0.1 && image_px == amplitude_px, "{peak:?}");
        assert!((amplitude_px - 2.0).abs() < 0.06, "{hertz} Hz: {amplitude_px}");
    }
}

#[test]
fn a_pan_and_a_shake_are_subtracted_in_each_way_of_comparing_and_after_a_seek() {
    let ball = |time: f32| [60.0 + 6.0 * time, 60.0 + 0.25 * time * time];
    let camera_px = |time: f32| [-4.0 * time, 3.0 * (2.0 * time).sin()];
    let scene = Scene { balls: &[&ball], ground: 0.5, camera_px: &camera_px, ..PLAIN };
    for compare in [Compare::Previous, Compare::Back, Compare::Reference, Compare::Double] {
        let mut config = Config::default();
        (config.measure.camera_motion, config.measure.compare, config.measure.frames_back) =
            (CameraMotion::Turn, compare, 2);
        let mut analysis = scene.analysis(10, 3, config);
        let (all, stride) =
            (readings(&mut analysis), if compare == Compare::Double { 2 } else { 1 });
        for (reading, number) in all.iter().zip((0..).step_by(stride)) {
            let (reading, time) = (reading.as_ref().unwrap(), number as f32);
            let between = |from: f32, to: f32| [0, 1].map(|axis| ball(to)[axis] - ball(from)[axis]);
            let [true_u, true_v] = match compare {
                Compare::Previous => [6.0, 0.5 * time],
                Compare::Back => [12.0, time],
                Compare::Reference => between(3.0, time),
                Compare::Double => between(time, time + 1.0),
            };
            let [u, v] = reading.shift_px;
            assert!((u - true_u).hypot(v - true_v) < 0.7, "{compare} {number}: {reading:?}");
            let object = reading.object.unwrap();
            assert!((object.position_px[0] - scene.seen_px(0, time)[0]).abs() < 0.5);
            assert!(
                compare != Compare::Previous || (object.acceleration_px[1] - 0.5).abs() < 0.15,
                "{object:?}"
            );
        }
        let mut jumping = scene.analysis(10, 3, analysis.config().clone());
        jumping.seek(6);
        assert_eq!(format!("{:?}", readings(&mut jumping)), format!("{:?}", &all[6 / stride..]));
    }
}

#[test]
fn a_ball_before_a_bare_wall_is_not_taken_for_the_camera() {
    let mut config = Config::default();
    config.measure.camera_motion = CameraMotion::Shift;
    let scene = Scene { balls: &[&|time| [60.0 + 3.0 * time, 60.0]], ground: 0.0, ..PLAIN };
    let (text, _) = summary_text(scene.analysis(6, 0, config));
    assert!(text.contains("too little of the scene"), "{text}");
}
