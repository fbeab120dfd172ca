//! Measurements on generated footage whose motion is known.

use super::speckle;
use crate::analysis::Accumulator;
use crate::analysis::field::sampler::Vectors;
use crate::analysis::probes::reading::Reading;
use crate::analysis::run::analysis::Analysis;
use crate::analysis::run::measurement::Measurement;
use crate::analysis::series::history::ProbeHistory;
use crate::data::{Frame, Size};
use crate::engine::Backend;
use crate::settings::{CameraMotion, Compare, Config, Measure, Preset, Probe, Settings, Shape};

const SIZE: Size = Size::new(160, 120);

fn analysis_of(clip: &[Frame], backend: Backend, measure: Measure, probes: &[Probe]) -> Analysis {
    let config = Config {
        flow: Settings::from_preset(Preset::Measure),
        measure,
        probes: probes.to_vec(),
        ..Config::default()
    };
    super::analysis_of(clip.iter().cloned().map(Some).collect(), backend, config)
}

fn readings(measurement: &Measurement, probes: &[Probe]) -> Vec<Reading> {
    probes.iter().filter_map(|probe| measurement.reading(probe.id()).cloned()).collect()
}

fn probe(shape: Shape) -> Probe {
    Probe::new(format!("{shape:?}"), shape)
}

fn vibration_is_measured(backend: Backend) {
    let clip: Vec<_> = (0..91).map(|index| speckle::vibrating(Size::new(96, 80), index)).collect();
    let shapes = [Shape::Point([48.0, 40.0]), Shape::Rectangle([[20.0, 20.0], [70.0, 60.0]])];
    for compare in [Compare::Previous, Compare::Reference] {
        let measure = Measure { compare, ..Measure::default() };
        let probes = shapes.map(probe);
        let mut history = ProbeHistory::new(usize::MAX);
        analysis_of(&clip, backend, measure, &probes)
            .for_each(|it| history.take_in(&mut it.unwrap()).unwrap());
        for probe in &probes {
            let peak = history.spectrum(probe.id(), &measure.into()).unwrap().peaks[0];
            println!("{compare}: {peak:?}");
            assert!((peak.frequency - 7.0).abs() < 0.1, "{compare}: {peak:?}");
            assert!((peak.amplitude_px / 0.2 - 1.0).abs() < 0.03, "{compare}: {peak:?}");
        }
    }
}

/// A Lamb-Oseen vortex that turns clockwise on the screen, by 0.03 radians a frame at its centre.
fn vorticity_is_measured(backend: Backend) {
    let (size, core_px, turn) = (Size::new(256, 256), 80.0, 0.03);
    let clip = [0, 1].map(|index| {
        speckle::frame(size, index, |spot| {
            let [x, y] = spot.map(|at| at - 128.0);
            let radii = (x * x + y * y) / (core_px * core_px);
            let (sin, cos) = (index as f32 * turn * -(-radii).exp_m1() / radii).sin_cos();
            [128.0 + cos * x - sin * y, 128.0 + sin * x + cos * y]
        })
    });
    let measure = Measure { pixel_length: 0.1, ..Measure::default() };
    let places = [[128.0, 128.0], [168.0, 128.0], [128.0, 98.0]];
    let probes = places.map(|place| probe(Shape::Point(place)));
    let measurement = analysis_of(&clip, backend, measure, &probes).read().unwrap().unwrap();
    let readings = readings(&measurement, &probes);
    assert!(readings[1].shift_px[1] > 1.0, "right of the centre, it moves down");
    for (reading, [x, y]) in readings.iter().zip(places) {
        let true_per_s =
            60.0 * 2.0 * turn * (-((x - 128.0).hypot(y - 128.0) / core_px).powi(2)).exp();
        let [found_per_s, _] = reading.gradients(&measurement.units);
        println!("{found_per_s} for {true_per_s}");
        assert!((found_per_s / true_per_s - 1.0).abs() < 0.03, "{found_per_s} for {true_per_s}");
        assert!(reading.divergence.abs() < 0.05 * reading.vorticity, "{reading:?}");
    }
}

fn a_rectangle_restricts(backend: Backend) {
    let clip = [0, 1, 2].map(|n| speckle::frame(SIZE, n, |[x, y]| [x + 2.5 * n as f32, y]));
    let rectangle = Shape::Rectangle([[101.0, 77.5], [61.0, 50.0]]);
    let probes = [probe(rectangle).restricting(true), probe(Shape::Point([9.0; 2]))];
    let mut analysis = analysis_of(&clip, backend, Measure::default(), &probes);
    for _ in 0..2 {
        let measurement = analysis.read().unwrap().unwrap();
        assert_eq!(readings(&measurement, &probes).len(), 1, "the point is outside");
        let field = measurement.field.values().unwrap();
        assert!(field.is_valid(80, 60) && !field.is_valid(60, 60) && !field.is_valid(999, 60));
        for (x, y) in (0..SIZE.height).flat_map(|y| (0..SIZE.width).map(move |x| (x, y))) {
            let [u, v, confidence] = field.at([x, y]);
            if (61..=101).contains(&x) && (50..=78).contains(&y) && confidence > 0.0 {
                assert!((u - 2.5).hypot(v) < 0.05, "{u} {v} at {x} {y}");
            } else {
                assert_eq!([u, v, confidence], [0.0; 3]);
                assert!(!(61..=101).contains(&x) || !(50..=77).contains(&y));
            }
        }
    }
    let computed = analysis.solution().unwrap().flow.frames[0].cropped.layout().size;
    assert!(computed.pixels() < SIZE.pixels() * 2 / 3);
    let mut config = analysis.config().clone();
    config.probes[0].shape = Shape::Rectangle([[500.0; 2], [600.0; 2]]);
    analysis.set_config(config).unwrap();
    analysis.seek(0);
    let refusal = analysis.read().unwrap_err();
    assert!(refusal.to_string().contains("outside the frame of 160x120"));
}

#[test]
fn a_vibration_of_a_fifth_of_a_pixel_gives_its_frequency_and_amplitude() {
    vibration_is_measured(Backend::Cpu);
}

#[test]
fn a_clockwise_vortex_gives_its_vorticity_as_positive() {
    vorticity_is_measured(Backend::Cpu);
}

#[test]
fn a_rectangle_restricts_the_computation() {
    a_rectangle_restricts(Backend::Cpu);
}

#[test]
fn a_strain_is_true_up_to_the_edges_over_which_the_specimen_comes_and_goes() {
    let (size, stretch) = (Size::new(240, 200), 0.01);
    let clip = [0, 1].map(|index| {
        speckle::frame(size, index, |[x, y]| [x, y + index as f32 * (4.0 + stretch * y)])
    });
    let measure = Measure { compare: Compare::Reference, ..Measure::default() };
    let measurement = analysis_of(&clip, Backend::Cpu, measure, &[]).nth(1).unwrap().unwrap();
    let field = measurement.field.values().unwrap();
    for y in 0..size.height {
        let strains = (40..200).filter_map(|x| field.strain_at(x, y));
        let eyys = Vec::from_iter(strains.map(|[_, eyy, _]| eyy / stretch));
        let mean = eyys.iter().sum::<f32>() / eyys.len() as f32;
        assert!(eyys.is_empty() != (10..=183).contains(&y), "row {y}");
        assert!(eyys.is_empty() || (mean - 1.0).abs() < 0.1, "row {y} reads {mean} of it");
    }
}

#[test]
fn a_shaking_camera_is_subtracted_and_the_rest_averaged() {
    let clip: Vec<_> = [(0.0, 0.0), (3.0, 1.0), (-1.0, 3.0), (2.0, 6.0)]
        .into_iter()
        .zip(0..)
        .map(|((shake_px, own_px), index)| {
            speckle::frame(SIZE, index, |[x, y]| {
                [
                    x + shake_px * (1.0 + y / 200.0),
                    y - shake_px * x / 200.0 + if x < 45.0 { own_px } else { 0.0 },
                ]
            })
        })
        .collect();
    let measure =
        Measure { camera_motion: CameraMotion::Turn, average_pairs: 2, ..Measure::default() };
    let probes = [20.0, 120.0].map(|x| probe(Shape::Point([x, 60.0])));
    let mut analysis = analysis_of(&clip, Backend::Cpu, measure, &probes);
    for (from, own_px) in [(0, 1.0), (1, 1.5), (2, 2.5), (2, 2.5)] {
        analysis.seek(from);
        let readings = readings(&analysis.read().unwrap().unwrap(), &probes);
        let ([u, v], [still_u, still_v]) = (readings[0].shift_px, readings[1].shift_px);
        assert!(u.hypot(v - own_px) < 0.1 && still_u.hypot(still_v) < 0.05, "{readings:?}");
    }
}

mod gpu {
    use super::*;

    #[test]
    #[ignore = "needs an NVIDIA GPU"]
    fn vibration_vorticity_and_a_restriction_are_measured() {
        vibration_is_measured(Backend::Cuda);
        vorticity_is_measured(Backend::Cuda);
        a_rectangle_restricts(Backend::Cuda);
    }
}
