//! Tools that are used together, and the place that a velocity or a gradient refers to.

use std::f32::consts::TAU;

use super::{analysis_of, speckle};
use crate::analysis::field::region::Region;
use crate::analysis::series::statistics::StatisticsAccumulator;
use crate::analysis::{Accumulator, Analysis, Measurement, ProbeHistory, Summary};
use crate::data::homography::Homography;
use crate::data::{Frame, Size};
use crate::engine::Backend;
use crate::settings::{
    Background, CameraMotion, Compare, Config, ControlPoint, Preset, Probe, Settings, Shape,
};

const SIZE: Size = Size::new(200, 160);
const AREA: Shape = Shape::Rectangle([[70.0, 50.0], [130.0, 110.0]]);

fn precise(shapes: &[Shape]) -> Config {
    let probes = shapes.iter().map(|&shape| Probe::new(format!("{shape:?}"), shape)).collect();
    Config { flow: Settings::from_preset(Preset::Measure), probes, ..Config::default() }
}

fn open(clip: impl IntoIterator<Item = Frame>, config: &Config) -> Analysis {
    analysis_of(clip.into_iter().map(Some).collect(), Backend::Cpu, config.clone())
}

fn last(analysis: Analysis) -> Measurement {
    analysis.last().unwrap().unwrap()
}

fn history_of(analysis: Analysis) -> ProbeHistory {
    let mut history = ProbeHistory::new(usize::MAX);
    analysis.for_each(|it| history.take_in(&mut it.unwrap()).unwrap());
    history
}

/// Speckle that is mapped about the frame's middle.
fn mapped(index: u64, map: &Homography) -> Frame {
    let map =
        Homography::shifting([-100.0, -80.0]).then(map).then(&Homography::shifting([100.0, 80.0]));
    speckle::frame(SIZE, index, |place| map.map(place.map(f64::from)).map(|at| at as f32))
}

/// The frame with the middle of another in it.
fn with_middle_of(outer: &Frame, inner: &Frame) -> Frame {
    let is_inner = |at: usize| {
        (66..134).contains(&(at % SIZE.width)) && (46..114).contains(&(at / SIZE.width))
    };
    let bytes = (0..SIZE.pixels()).map(|at| if is_inner(at) { inner } else { outer }.bytes()[at]);
    Frame::new(*outer.layout(), bytes.collect()).unwrap()
}

fn road(config: &mut Config) -> Homography {
    let corners = [
        ([70.0, 10.0], [0.0, 0.0]),
        ([130.0, 10.0], [200.0, 0.0]),
        ([190.0, 150.0], [200.0, 300.0]),
        ([10.0, 150.0], [0.0, 300.0]),
    ];
    config.setup.control_points = corners
        .map(|(pixel, world)| ControlPoint { pixel: pixel.map(|it| it as f32), world })
        .into();
    Homography::fit(&corners.map(|(pixel, world)| [pixel, world])).unwrap()
}

#[test]
fn the_camera_is_fitted_outside_a_restricting_rectangle_or_not_at_all() {
    let shifted =
        |index: u64, u: f64| mapped(index, &Homography::shifting([u * index as f64, 0.0]));
    let mut config = precise(&[AREA]);
    config.probes[0].restricts = true;
    for (camera_motion, pairs) in [(CameraMotion::Shift, 1), (CameraMotion::Perspective, 2)] {
        (config.measure.camera_motion, config.measure.average_pairs) = (camera_motion, pairs);
        let clip = (0..3).map(|index| with_middle_of(&shifted(index, 1.5), &shifted(index, 2.0)));
        let measurement = last(open(clip, &config));
        let [u, v] = measurement.reading(config.probes[0].id()).unwrap().shift_px;
        assert!((u - 0.5).hypot(v) < 0.04, "{camera_motion}: {u} {v}");
        assert!(!measurement.field.values().unwrap().is_valid(20, 20));
    }
    let bare = Frame::new(*shifted(0, 0.0).layout(), vec![30; SIZE.pixels()]).unwrap();
    let clip = || (0..2).map(|index| with_middle_of(&bare, &shifted(index, 2.0)));
    assert_eq!(last(open(clip(), &config)).reading(config.probes[0].id()), None);
    config.probes[0].shape = Shape::Rectangle([[5.0; 2], [195.0, 155.0]]);
    assert!(
        open(clip(), &config).read().unwrap_err().to_string().contains("nearly all of the frame")
    );
}

#[test]
fn no_motion_of_the_camera_takes_a_strain_away() {
    let mut config = precise(&[AREA, Shape::Line([[60.0, 80.0], [140.0, 80.0]])]);
    config.measure.compare = Compare::Reference;
    for camera_motion in [CameraMotion::Shift, CameraMotion::Turn, CameraMotion::Perspective] {
        for (pairs, angle_rad) in [(1, 0.0), (1, 0.5), (2, 0.0)] {
            (config.measure.camera_motion, config.measure.average_pairs) = (camera_motion, pairs);
            let stretches = if pairs == 1 { [1.0, 1.0, 1.01] } else { [1.0, 1.005, 1.015] };
            let clip = (0..).zip(stretches).map(|(index, stretch)| {
                let moved = Homography::turning(angle_rad * f64::from(index == 2))
                    .then(&Homography::shifting([index as f64, 0.0]));
                mapped(index, &Homography::scaling([stretch, 1.0]).then(&moved))
            });
            let measurement = last(open(clip, &config));
            let [area, line] =
                [0, 1].map(|at| measurement.reading(config.probes[at].id()).unwrap());
            let ([exx, eyy, exy], [_, along]) = (area.strain.unwrap(), line.extension.unwrap());
            let [at_pixel, ..] = measurement.field.values().unwrap().strain_at(100, 80).unwrap();
            let errors = [exx - 0.01005, eyy, exy, along - 0.01, 0.3 * (at_pixel - 0.01005)];
            assert!(
                errors.iter().all(|it| it.abs() < 2e-4),
                "{camera_motion} {pairs} {angle_rad}: {errors:?}"
            );
        }
    }
}

#[test]
fn statistics_are_the_same_under_any_average() {
    let places = |pairs: u32| {
        let mut config = precise(&[]);
        config.measure.average_pairs = pairs;
        let clip = (0..5).map(|index| {
            mapped(index, &Homography::shifting([(index / 2 * 3 + index % 2) as f64, 0.0]))
        });
        let mut sums = StatisticsAccumulator::new(Some(32), 0..u64::MAX);
        open(clip, &config).for_each(|it| sums.take_in(&mut it.unwrap()).unwrap());
        Vec::from_iter(sums.statistics().unwrap().places().map(|it| it.in_px))
    };
    let [single, of_all, of_three] = [1, 0, 3].map(places);
    assert!((single[14].rms()[0] - 0.5).abs() < 0.02, "{:?}", single[14]);
    assert!(single == of_all && single == of_three);
}

#[test]
fn a_line_and_a_rectangle_on_an_oblique_plane_are_averaged_over_their_real_size() {
    let shapes = [
        Shape::Line([[100.0, 10.0], [100.0, 150.0]]),
        Shape::Rectangle([[80.0, 10.0], [120.0, 150.0]]),
    ];
    let mut config = precise(&shapes);
    let world = road(&mut config);
    // The shift grows evenly from 0 at the far end to 3 at the near one.
    let clip = [0, 1].map(|index| {
        speckle::frame(SIZE, index, |place| {
            let [x, y] = world.map(place.map(f64::from));
            world.inverse().map([x + 0.01 * y * index as f64, y]).map(|at| at as f32)
        })
    });
    let measurement = last(open(clip, &config));
    // On the plane the rectangle is a trapezium, three times as wide at its far end.
    for (probe, wanted) in config.probes.iter().zip([1.5, 1.25]) {
        let [u, _] = measurement.reading(probe.id()).unwrap().motion(&measurement.units);
        assert!((u / 60.0 / wanted - 1.0).abs() < 0.03, "{}: {u}", probe.name);
    }
}

#[test]
fn an_amplitude_in_pixels_is_that_of_the_image_on_an_oblique_plane() {
    let mut config = precise(&[Shape::Point([100.0, 25.0])]);
    let world = road(&mut config);
    let swing_px = |index: u64| 0.5 * (TAU * 7.0 * index as f32 / 60.0).sin();
    let clip = (0..25).map(|index| speckle::frame(SIZE, index, |[x, y]| [x + swing_px(index), y]));
    let history = history_of(open(clip, &config));
    let [_, image_px, amplitude, ..] =
        Summary::of_all(&config, &history).next().unwrap().peaks().next().unwrap();
    assert!((image_px - 0.5).abs() < 0.02, "{image_px}");
    assert!((amplitude / (world.map([100.5, 25.0])[0] - 100.0) - 1.0).abs() < 0.04, "{amplitude}");
}

#[test]
fn a_rigid_turn_has_no_divergence_and_no_outward_velocity() {
    let clip = || [0, 1].map(|index| mapped(index, &Homography::turning(0.1 * index as f64)));
    let masked = vec![vec![[90.0, 70.0], [110.0, 70.0], [100.0, 90.0]]];
    for (gauge_px, compare, polygons_px) in [
        (0, Compare::Previous, vec![]),
        (24, Compare::Previous, vec![]),
        (0, Compare::Previous, masked),
        (0, Compare::Reference, vec![]),
    ] {
        let mut config = precise(&[AREA, Shape::Point([150.0, 80.0])]);
        (config.measure.gauge_px, config.measure.compare) = (gauge_px, compare);
        config.setup.excluded.polygons_px = polygons_px;
        let measurement = last(open(clip(), &config));
        let [area, point] = [0, 1].map(|at| measurement.reading(config.probes[at].id()).unwrap());
        assert!(area.divergence.abs() < 1.5e-3 && (area.vorticity - 0.2).abs() < 6e-3, "{area:?}");
        // A displacement stays at its start.
        let outward_px =
            if compare == Compare::Reference { 50.0 * (0.1_f32.cos() - 1.0) } else { 0.0 };
        assert!((point.shift_px[0] - outward_px).abs() < 0.05, "{compare}: {point:?}");
    }
    let (mut measurement, mut sums) =
        (last(open(clip(), &precise(&[]))), StatisticsAccumulator::new(Some(16), 0..1));
    sums.take_in(&mut measurement).unwrap();
    let grid = Region::whole(SIZE).grid(16);
    for (place, sample) in
        sums.statistics().unwrap().places().zip(measurement.field.motions(&grid).unwrap())
    {
        let ([right, down], [u, v]) =
            ([place.pixel[0] as f32 - 100.0, place.pixel[1] as f32 - 80.0], place.in_px.mean);
        if right.hypot(down) < 60.0 {
            assert!((u + 0.1 * down).hypot(v - 0.1 * right) < 0.07, "{right} {down}: {u} {v}");
            assert_eq!([u, v], sample.shift_px);
        }
    }
}

#[test]
fn a_last_strain_names_its_frame_and_says_if_the_readings_ended_early() {
    let mut config = precise(&[Shape::Line([[60.0, 80.0], [140.0, 80.0]])]);
    config.measure.compare = Compare::Reference;
    let plate = |index: u64| mapped(index, &Homography::scaling([1.0 + 0.005 * index as f64, 1.0]));
    let dark = Frame::new(*plate(0).layout(), vec![0; SIZE.pixels()]).unwrap();
    for dark_frames in [0, 1] {
        let history =
            history_of(open((0..3).map(plate).chain(vec![dark.clone(); dark_frames]), &config));
        let summary = Summary::of_all(&config, &history).next().unwrap();
        let text = summary.to_string();
        assert_eq!(text.matches("in frame 2").count(), 2, "{text}");
        assert_eq!(
            text.contains("ended early: the fields go on to frame 3"),
            dark_frames > 0,
            "{text}"
        );
        assert_eq!(summary.has_ended_early(), Some(dark_frames > 0));
    }
}

#[test]
fn a_background_that_holds_a_vibration_is_warned_of_and_one_behind_a_flow_is_not() {
    for background in [Background::Min, Background::Mean] {
        for (swing_px, drift_px) in [(0.2, 0.0), (1.0, 0.0), (0.0, 0.0), (0.0, 0.6), (0.0, 3.0)] {
            let clip = (0..24).map(|index| {
                let by_px = swing_px * (0.8 * index as f32).sin() + drift_px * index as f32;
                speckle::frame(Size::new(96, 80), index, |[x, y]| {
                    [(x + 16.0 + by_px).rem_euclid(128.0) - 16.0, y]
                })
            });
            let mut config = Config::default();
            config.setup.background = background.clone();
            let mut analysis = open(clip, &config);
            analysis.read().unwrap();
            let warnings = analysis.take_warnings().join("\n");
            assert_eq!(
                warnings.contains("only sways"),
                swing_px > 0.0,
                "{swing_px} {drift_px}: {warnings}"
            );
        }
    }
}
