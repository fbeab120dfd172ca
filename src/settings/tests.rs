//! Lenses and planes, found from generated marks.

use super::lens::LensMap;
use super::{Config, ControlPoint, Lens, Setup};
use crate::data::Size;
use crate::data::homography::{Homography, Point};

/// Four markers on each bank of a river that is 16 m wide.
const MARKERS: [Point; 8] = [
    [-9.0, 0.0],
    [-3.0, 0.0],
    [3.5, 0.0],
    [9.0, 0.0],
    [-15.0, 16.0],
    [-5.0, 16.0],
    [4.0, 16.0],
    [15.0, 16.0],
];

/// A camera on the near bank, with frames of 1280x720.
struct Camera {
    lens: Lens,
    random: fastrand::Rng,
}

impl Camera {
    fn new(k1: f32) -> Self {
        let distortion = [k1, 0.0, 0.0, 0.0, 0.0];
        let lens = Lens { focal_px: [1000.0; 2], centre_px: [639.5, 359.5], distortion };
        Self { lens, random: fastrand::Rng::with_seed(29) }
    }

    fn pixel_of(&self, world: Point) -> [f32; 2] {
        let corners = [
            [MARKERS[0], [20.0, 690.0]],
            [MARKERS[3], [1270.0, 670.0]],
            [MARKERS[7], [1220.0, 60.0]],
            [MARKERS[4], [50.0, 80.0]],
        ];
        let ideal_px = Homography::fit(&corners).unwrap().map(world);
        LensMap::new(&self.lens).map_or(ideal_px, |it| it.image_px(ideal_px)).map(|at| at as f32)
    }

    fn click(&mut self, world: Point, noise_px: f32) -> [f32; 2] {
        let pixel = self.pixel_of(world);
        pixel.map(|at| at + noise_px * ((0..12).map(|_| self.random.f32()).sum::<f32>() - 6.0))
    }

    fn marked(&mut self, markers: &[Point], noise_px: f32) -> Config {
        let mut config = Config::default();
        config.set_source_size(Size::new(1280, 720));
        config.setup.control_points = markers
            .iter()
            .map(|&world| ControlPoint { pixel: self.click(world, noise_px), world })
            .collect();
        config
    }

    /// The four corners, and both banks and a bridge as straight lines.
    fn with_lines(&mut self, noise_px: f32) -> Config {
        let mut config = self.marked(&[0, 3, 4, 7].map(|at| MARKERS[at]), noise_px);
        for [from, to] in [[0, 3], [4, 7], [0, 4]].map(|ends| ends.map(|at| MARKERS[at])) {
            let along =
                |share: f64| [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            let line = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| self.click(along(share), noise_px));
            config.setup.straight_lines_px.push(line.into());
        }
        config
    }

    /// The error of a step downstream at places all over the river, and its stated uncertainty, both as shares.
    fn errors(&self, config: &Config) -> Vec<[f32; 2]> {
        let calibration = config.calibration();
        let per_px = calibration.scale().unwrap().length_per_px / 0.1;
        let places =
            (0..=8).flat_map(|y| (-4..=4).map(move |x| [2.0 * f64::from(x), 2.0 * f64::from(y)]));
        let error = |[x, y]: Point| {
            let [from, to] = [[x, y], [x + 0.1, y]].map(|world| self.pixel_of(world));
            let [u, v] = calibration.between_px(from, to).map(|it| it * per_px);
            let stated = calibration.uncertainty_px(from, [to[0] - from[0], to[1] - from[1]], 0.0);
            [(u - 1.0).hypot(v), stated * per_px]
        };
        places.map(error).collect()
    }

    fn worst_error(&self, config: &Config) -> f32 {
        self.errors(config).into_iter().map(|[error, _]| error).max_by(f32::total_cmp).unwrap()
    }
}

#[test]
fn too_few_control_points_and_swapped_ones_are_refused_through_any_lens() {
    for k1 in [0.0, -0.25] {
        let problem = |change: fn(&mut Setup)| {
            let mut setup = Camera::new(k1).marked(&MARKERS, 0.5).setup;
            change(&mut setup);
            setup.problem().unwrap_or_default()
        };
        assert_eq!(problem(|_| {}), "");
        assert!(problem(|it| it.control_points.truncate(3)).contains("from 4"));
        let swap = |it: &mut Setup| {
            (it.control_points[4].world, it.control_points[7].world) = (MARKERS[7], MARKERS[4])
        };
        assert!(problem(swap).contains("swapped"));
    }
}

#[test]
fn a_lens_is_given_or_found_from_markers_or_from_lines() {
    let mut camera = Camera::new(-0.25);
    let mut four = camera.marked(&[0, 3, 4, 7].map(|at| MARKERS[at]), 0.0);
    assert!(camera.worst_error(&four) > 0.1 && four.setup.projection().notices() == [None, None]);
    four.setup.lens = Some(camera.lens);
    for config in [four, camera.marked(&MARKERS, 0.0), camera.with_lines(0.0)] {
        assert!(camera.worst_error(&config) < 1e-3, "{}", camera.worst_error(&config));
        assert_eq!(config.setup.projection().misfit_warning(), None);
    }
    for _ in 0..50 {
        for config in [camera.marked(&MARKERS, 0.5), camera.with_lines(0.5)] {
            assert!(camera.worst_error(&config) < 0.02, "{}", camera.worst_error(&config));
        }
    }
}

#[test]
fn a_lens_off_the_middle_with_a_second_coefficient_is_found() {
    let mut camera = Camera::new(-0.3);
    (camera.lens.centre_px, camera.lens.distortion[1]) = ([690.0, 320.0], 0.1);
    let inner = [[-7.0, 7.0], [0.0, 8.0], [11.0, 9.0], [4.0, 3.0]];
    let config = camera.marked(&[&MARKERS[..], &inner].concat(), 0.1);
    assert!(camera.worst_error(&config) < 0.005, "{:?}", config.setup.projection().fitted_lens);
}

#[test]
fn the_uncertainty_holds_far_beyond_the_markers_too() {
    let near_the_middle = MARKERS.map(|[x, y]| [0.2 * x, 6.0 + 0.2 * y]);
    let inside_the_edges = MARKERS.map(|[x, y]| [0.7 * x, 1.0 + 0.6 * y]);
    for (k1, markers) in [(0.0, near_the_middle), (-0.25, inside_the_edges)] {
        let mut camera = Camera::new(k1);
        let trials = Vec::from_iter((0..200).map(|_| {
            let config = camera.marked(&markers, 0.5);
            camera.errors(&config)
        }));
        // These places are the corners of the river.
        let coverages = [0, 8, 72, 80].map(|place| {
            trials.iter().filter(|it| it[place][0] <= it[place][1]).count() as f32 / 200.0
        });
        assert!(coverages.iter().all(|it| (0.55..0.8).contains(it)), "{k1}: {coverages:?}");
    }
}

#[test]
fn neither_noisy_clicks_nor_one_wrong_marker_invent_a_lens() {
    let mut camera = Camera::new(0.0);
    let mut invented = [0; 3];
    for trial in 0..1000 {
        let noise_px = [0.3, 1.0, 3.0][trial % 3];
        let mut slipped = camera.marked(&MARKERS, 0.3);
        slipped.setup.control_points[trial % 8].pixel[trial / 8 % 2] += 15.0;
        let noisy = camera.marked(&MARKERS[trial % 4..], noise_px);
        for (count, config) in
            invented.iter_mut().zip([noisy, slipped, camera.with_lines(noise_px)])
        {
            *count += u32::from(config.setup.projection().lens.is_some());
        }
    }
    assert!(invented[0] <= 2 && invented[1] == 0 && invented[2] <= 5, "{invented:?}");
}

#[test]
fn a_misfit_is_reported_and_its_uncertainty_holds_most_errors() {
    let perfect = Camera::new(0.0).lens;
    for (k1, noise_px, given) in
        [(0.0, 2.0, None), (-0.25, 2.0, None), (-0.02, 1.0, None), (-0.25, 0.5, Some(perfect))]
    {
        let mut camera = Camera::new(k1);
        let errors = Vec::from_iter((0..100).flat_map(|_| {
            let mut config = camera.marked(&MARKERS, noise_px);
            config.setup.lens = given;
            assert!(given.is_none() || config.setup.projection().misfit_warning().is_some());
            camera.errors(&config)
        }));
        let ratio =
            crate::data::fit::quantile(errors.iter().map(|[error, stated]| error / stated), 0.67);
        println!("{k1} {noise_px}: {ratio}");
        assert!((0.25..1.3).contains(&ratio), "{k1} {noise_px}: {ratio}");
    }
}

#[test]
fn a_ruler_keeps_its_length_and_an_origin_its_place_through_a_lens() {
    let mut config = Config::default();
    let ends_px @ [from, to] = [[60.0, 650.0], [260.0, 650.0]];
    (config.setup.lens, config.setup.ruler_px) = (Some(Camera::new(-0.25).lens), Some(ends_px));
    config.measure.pixel_length = 0.5;
    [config.measure.origin_x_px, config.measure.origin_y_px] = from;
    let calibration = config.calibration();
    let [x, y] = calibration.place_px(to);
    let length = x.hypot(y) as f32 * calibration.scale().unwrap().length_per_px;
    assert!((length - 100.0).abs() < 1e-3, "{length}");
}

#[test]
fn any_marks_give_a_calibration_or_a_refusal() {
    let mut random = fastrand::Rng::with_seed(30);
    for _ in 0..300 {
        let (size_px, counts) =
            (10_f32.powi(random.i32(0..4)), [9, 3, 6].map(|most| random.usize(..most)));
        let mut place = || [(); 2].map(|()| (size_px * random.f32()).round());
        let mut config = Config::default();
        config.setup.control_points = (0..counts[0])
            .map(|_| ControlPoint { pixel: place(), world: place().map(f64::from) })
            .collect();
        config.setup.straight_lines_px =
            (0..counts[1]).map(|_| (0..counts[2]).map(|_| place()).collect()).collect();
        // A calibration with a NaN in it differs from itself.
        let [calibration, again] = [config.calibration(); 2];
        assert!(config.check().is_err() || calibration == again, "{:?}", config.setup);
    }
}
