//! Oblique planes, excluded areas, backgrounds, strain, statistics and followed objects, on generated clips.

use super::analysis_of;
use super::speckle;
use crate::analysis::Accumulator;
use crate::analysis::series::statistics::StatisticsAccumulator;
use crate::analysis::{Analysis, Measurement};
use crate::data::homography::Homography;
use crate::data::{Channels, Frame, Layout, Size};
use crate::engine::Backend;
use crate::settings::{
    Background, Compare, Config, ControlPoint, LengthUnit, Preset, Probe, Settings, Shape,
    SpeedUnit,
};

const SIZE: Size = Size::new(200, 160);

fn precise() -> Config {
    Config { flow: Settings::from_preset(Preset::Measure), ..Config::default() }
}

fn open(clip: impl IntoIterator<Item = Frame>, backend: Backend, config: &Config) -> Analysis {
    analysis_of(clip.into_iter().map(Some).collect(), backend, config.clone())
}

fn field(analysis: &mut Analysis, number: u64) -> Measurement {
    analysis.seek(number);
    analysis.read().unwrap().unwrap()
}

fn mapped(index: u64, map: Homography) -> Frame {
    speckle::frame(SIZE, index, |place| map.map(place.map(f64::from)).map(|at| at as f32))
}

fn painted(level: impl Fn([f32; 2], usize) -> f32) -> Frame {
    let pixel =
        |at: usize| (level([at % SIZE.width, at / SIZE.width].map(|it| it as f32), at) + 0.5) as u8;
    Frame::new(Layout::new(SIZE, Channels::Grey, 8), (0..SIZE.pixels()).map(pixel).collect())
        .unwrap()
}

/// The mean error over the pixels that are chosen.
fn error_px(
    measurement: &Measurement,
    truth_px: [f32; 2],
    is_chosen: impl Fn(usize, usize) -> bool,
) -> f32 {
    let flow = measurement.field.flow().unwrap();
    let pixels = (16..SIZE.height - 16).flat_map(|y| (16..SIZE.width - 16).map(move |x| (x, y)));
    let errors = pixels.filter(|&(x, y)| is_chosen(x, y)).map(|(x, y)| flow.at(x, y));
    let errors: Vec<_> = errors.map(|[u, v]| (u - truth_px[0]).hypot(v - truth_px[1])).collect();
    errors.iter().sum::<f32>() / errors.len() as f32
}

fn a_road_reads_the_same_speed_near_and_far(backend: Backend) {
    let corners = [
        ([20.0, 150.0], [0.0, 0.0]),
        ([180.0, 150.0], [8.0, 0.0]),
        ([140.0, 10.0], [8.0, 20.0]),
        ([60.0, 10.0], [0.0, 20.0]),
    ];
    let world = Homography::fit(&corners.map(|(pixel, world)| [pixel, world])).unwrap();
    // 6 m/s across and 24 m/s along, at 60 frames/s.
    let moved = world.then(&Homography::shifting([0.1, 0.4])).then(&world.inverse());
    let mut config = precise();
    config.setup.control_points = corners
        .map(|(pixel, world)| ControlPoint { pixel: pixel.map(|it| it as f32), world })
        .into();
    (config.measure.length_unit, config.measure.speed_unit) =
        (LengthUnit::Metre, SpeedUnit::KilometresPerHour);
    let shapes = [
        Shape::Point([100.0, 135.0]),
        Shape::Point([100.0, 25.0]),
        Shape::Rectangle([[40.0, 20.0], [160.0, 140.0]]),
    ];
    config.probes = shapes.map(|shape| Probe::new(format!("{shape:?}"), shape)).into();
    let measurement =
        field(&mut open([mapped(0, Homography::IDENTITY), mapped(1, moved)], backend, &config), 0);
    for probe in &config.probes {
        let reading = measurement.reading(probe.id()).unwrap();
        let [u, v] = reading.motion(&measurement.units);
        assert!((u - 21.6).hypot(v - 86.4) < 0.02 * 89.1, "{}: {u} {v}", probe.name);
    }
    let whole = measurement.reading(config.probes[2].id()).unwrap();
    assert!(whole.divergence.abs() < 1e-3, "the road spreads only in the picture: {whole:?}");
    let [x, y] = measurement.units.position([140.0, 10.0]);
    assert!((x - 8.0).hypot(y - 20.0) < 1e-4);
}

fn what_is_excluded_is_not_valid_and_pulls_on_nothing(backend: Backend) {
    let within = |x: usize, y: usize, by: usize| {
        (70 - by..130 + by).contains(&x) && (50 - by..110 + by).contains(&y)
    };
    let clip = [0, 1].map(|index| {
        let [flow, thing] = [[1.5, 0.5], [-5.0, 3.0]]
            .map(|it| mapped(index, Homography::shifting(it.map(|it| it * index as f64))));
        painted(|[x, y], at| {
            if within(x as usize, y as usize, 0) {
                1.5 * f32::from(thing.bytes()[at])
            } else {
                0.6 * f32::from(flow.bytes()[at])
            }
        })
    });
    let mut config = Config::default();
    config.probes.push(Probe::new("half", Shape::Rectangle([[100.0, 60.0], [159.0, 100.0]])));
    let beside = |x, y| within(x, y, 8) && !within(x, y, 3);
    let pulled_px =
        error_px(&field(&mut open(clip.clone(), backend, &config), 0), [1.5, 0.5], beside);
    config.setup.excluded.polygons_px =
        vec![vec![[69.5, 49.5], [129.5, 49.5], [129.5, 109.5], [69.5, 109.5]]];
    config.set_min_confidence(0.0);
    let measurement = field(&mut open(clip, backend, &config), 0);
    let (free_px, values) =
        (error_px(&measurement, [1.5, 0.5], beside), measurement.field.values().unwrap());
    assert!(free_px < 0.05 && pulled_px > 4.0 * free_px, "{free_px} against {pulled_px}");
    assert!(
        !values.is_valid(70, 50) && values.is_valid(69, 50) && values.flow.at(100, 80) == [0.0; 2]
    );
    let reading = measurement.reading(config.probes[0].id()).unwrap();
    assert!(
        reading.valid_share == 0.5
            && (reading.shift_px[0] - 1.5).abs() < 0.05
            && reading.vorticity.abs() < 0.01,
        "{reading:?}"
    );
}

fn particles_read_true_before_a_wall_of_twice_their_contrast(backend: Backend) {
    let wall = speckle::frame(SIZE, 99, |[x, y]| [SIZE.width as f32 - x, y]);
    let clip = Vec::from_iter((0..24).map(|index| {
        let particles = speckle::frame(SIZE, index, |[x, y]| {
            [
                (x + 16.0 + 2.6 * index as f32) % 232.0 - 16.0,
                (y + 16.0 + 1.1 * index as f32) % 192.0 - 16.0,
            ]
        });
        painted(|_, at| {
            0.66 * f32::from(wall.bytes()[at]) + 0.33 * f32::from(particles.bytes()[at])
        })
    }));
    for (background, is_right) in
        [(Background::Keep, false), (Background::Min, true), (Background::Mean, true)]
    {
        let mut config = precise();
        config.setup.background = background.clone();
        let error_px =
            error_px(&field(&mut open(clip.clone(), backend, &config), 7), [2.6, 1.1], |_, _| true);
        assert_eq!(error_px < 0.05, is_right, "{background}: {error_px}");
    }
}

fn a_stretched_plate_keeps_its_reference_and_its_strain_while_it_turns(backend: Backend) {
    let pose = |stretch: f64, angle_deg: f64| {
        let turned =
            Homography::scaling([stretch, 1.0]).then(&Homography::turning(angle_deg.to_radians()));
        Homography::shifting([-100.0, -80.0])
            .then(&turned)
            .then(&Homography::shifting([100.0, 80.0]))
    };
    let poses = [(1.0, 0.0), (1.0, 1.0), (1.0, 20.0), (1.0, 60.0), (1.01, 0.0), (1.01, 60.0)];
    let mut config = precise();
    config.measure.compare = Compare::Reference;
    config.probes = vec![
        Probe::new("area", Shape::Rectangle([[70.0, 50.0], [130.0, 110.0]])),
        Probe::new("extensometer", Shape::Line([[60.0, 80.0], [140.0, 80.0]])),
    ];
    let mut analysis = open(
        (0..).zip(poses).map(|(index, (stretch, angle))| mapped(index, pose(stretch, angle))),
        backend,
        &config,
    );
    for (number, (stretch, _)) in poses.into_iter().enumerate().rev() {
        let measurement = field(&mut analysis, number as u64);
        let [area, line] = [0, 1].map(|at| measurement.reading(config.probes[at].id()).unwrap());
        let ([exx, eyy, exy], [by_px, strain]) = (area.strain.unwrap(), line.extension.unwrap());
        let errors = [
            exx - (0.5 * (stretch * stretch - 1.0)) as f32,
            eyy,
            exy,
            strain - (stretch - 1.0) as f32,
        ];
        assert!(errors.iter().all(|error| error.abs() < 1e-4), "{number}: {errors:?}");
        assert!((by_px - 80.0 * strain).abs() < 1e-4);
    }
}

fn statistics_count_each_field_once_and_know_the_scatter(backend: Backend) {
    // u is 1 and 2 in turn, and v is 0.5 and -0.5 in step with it.
    let clip = (0..9).map(|index| {
        mapped(
            index,
            Homography::shifting([(index / 2 * 3 + index % 2) as f64, 0.5 * (index % 2) as f64]),
        )
    });
    let mut config = precise();
    (config.measure.pixel_length, config.measure.y_up) = (0.1, true);
    let mut analysis = open(clip, backend, &config);
    let mut sums = StatisticsAccumulator::new(Some(16), 0..u64::MAX);
    (0..8).chain(0..3).for_each(|number| sums.take_in(&mut field(&mut analysis, number)).unwrap());
    let place = sums.statistics().unwrap().places().find(|it| it.pixel == [104, 72]).unwrap();
    let found = [place.in_px, place.in_units]
        .map(|it| [it.mean[0], it.mean[1], it.stresses[0], it.stresses[1], it.stresses[2]]);
    let wanted = [([1.5, 0.0, 0.25, 0.25, -0.25], 0.02), ([9.0, 0.0, 9.0, 9.0, 9.0], 0.5)];
    assert_eq!(place.count, 8);
    for (found, (wanted, tolerance)) in found.iter().zip(wanted) {
        assert!((0..5).all(|at| (found[at] - wanted[at]).abs() < tolerance), "{found:?}");
    }
}

/// The place of a thrown ball. A post hides it in frames 12 to 15, and half of it in frames 11 and 16.
fn ball_px(index: u64) -> [f32; 2] {
    [20.0 + 6.0 * index as f32, 140.0 - 12.0 * index as f32 + 0.45 * (index * index) as f32]
}

fn throw() -> impl Iterator<Item = Frame> {
    (0..26).map(|index| {
        let (ground, [ball_x, ball_y]) = (mapped(index, Homography::IDENTITY), ball_px(index));
        painted(|[x, y], at| {
            let (cover, ground) = (
                (5.5 - (x - ball_x).hypot(y - ball_y)).clamp(0.0, 1.0),
                0.1 * f32::from(ground.bytes()[at]),
            );
            let noise = 4.0 * fastrand::Rng::with_seed(index << 32 | at as u64).f32();
            if (87.0..=115.0).contains(&x) {
                30.0 + noise
            } else {
                ground + cover * (230.0 - ground) + noise
            }
        })
    })
}

fn a_ball_is_followed_both_ways_and_found_again_behind_a_post(backend: Backend) {
    let mut config = Config { flow: Settings::from_preset(Preset::Fast), ..Config::default() };
    config.probes.push(Probe::new("ball", Shape::Point(ball_px(6))).following_from(6));
    let read = |analysis: &mut Analysis, number| {
        field(analysis, number).reading(config.probes[0].id()).cloned()
    };
    let (mut whole, mut jumping) =
        (open(throw(), backend, &config), open(throw(), backend, &config));
    let readings = Vec::from_iter((0..25).map(|number| read(&mut whole, number)));
    for (number, reading) in (0..).zip(&readings).filter(|(number, _)| ![11, 16].contains(number)) {
        assert_eq!(reading.is_none(), (12..=15).contains(&number), "{number}");
        let Some((reading, object)) = reading.as_ref().and_then(|it| Some((it, it.object?))) else {
            continue;
        };
        let ([x, y], [true_x, true_y]) = (object.position_px, ball_px(number));
        assert!((x - true_x).hypot(y - true_y) < 0.3, "{number}: {object:?}");
        assert!(
            (reading.shift_px[1] + 12.0 - 0.9 * number as f32).abs() < 0.4,
            "{number}: {reading:?}"
        );
        assert!((object.acceleration_px[1] - 0.9).abs() < 0.15, "{number}: {object:?}");
    }
    for number in [20, 2, 9] {
        // The vorticity of an object is NaN, and so not equal to itself.
        assert_eq!(
            format!("{:?}", read(&mut jumping, number)),
            format!("{:?}", readings[number as usize])
        );
    }
}

#[test]
fn a_correction_holds_from_its_frame_on_and_a_missing_start_is_refused() {
    let mut config = Config { flow: Settings::from_preset(Preset::Fast), ..Config::default() };
    config.probes.push(Probe::new("ball", Shape::Point(ball_px(2))).following_from(2));
    let [x, y] = ball_px(5);
    config.probes[0].follow.as_mut().unwrap().corrections_px.insert(5, [x + 2.0, y]);
    let mut analysis = open(throw(), Backend::Cpu, &config);
    for (number, offset_px) in [(9, 2.0), (4, 0.0), (5, 2.0)] {
        let object =
            field(&mut analysis, number).reading(config.probes[0].id()).unwrap().object.unwrap();
        assert!(
            (object.position_px[0] - ball_px(number)[0] - offset_px).abs() < 0.3,
            "{number}: {object:?}"
        );
    }
    config.probes[0] = config.probes[0].clone().following_from(40);
    assert!(
        open(throw(), Backend::Cpu, &config).read().unwrap_err().to_string().contains("frame 40")
    );
}

#[test]
fn a_thing_that_turns_and_grows_is_followed_without_drift() {
    let pose = |index: u64| {
        let grown = Homography::scaling([1.0 + 0.008 * index as f64; 2])
            .then(&Homography::turning(0.03 * index as f64));
        Homography::shifting([-100.0, -80.0])
            .then(&grown)
            .then(&Homography::shifting([100.0, 80.0]))
    };
    let mut config = Config { flow: Settings::from_preset(Preset::Fast), ..Config::default() };
    config.probes.push(Probe::new("spot", Shape::Point([125.0, 70.0])).following_from(0));
    let mut analysis = open((0..62).map(|index| mapped(index, pose(index))), Backend::Cpu, &config);
    let [x, y] = field(&mut analysis, 60)
        .reading(config.probes[0].id())
        .unwrap()
        .object
        .unwrap()
        .position_px
        .map(f64::from);
    let [true_x, true_y] = pose(60).map([125.0, 70.0]);
    assert!((x - true_x).hypot(y - true_y) < 0.5, "{x} {y}, not {true_x} {true_y}");
}

crate::engine::tests::on_each_back_end![
    a_road_reads_the_same_speed_near_and_far,
    what_is_excluded_is_not_valid_and_pulls_on_nothing,
    particles_read_true_before_a_wall_of_twice_their_contrast,
    a_stretched_plate_keeps_its_reference_and_its_strain_while_it_turns,
    statistics_count_each_field_once_and_know_the_scatter,
    a_ball_is_followed_both_ways_and_found_again_behind_a_post
];
