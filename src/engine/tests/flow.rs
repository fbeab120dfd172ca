//! Known motion is found.

use super::scene::{bayer, capture, grey, moved, padded, texture};
use super::{PRESETS, engine, on_each_back_end};
use crate::data::{BayerPattern, Channels, FlowField, Layout, Size};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Choice, Preset, Settings};

on_each_back_end![
    finds_a_fraction_of_a_pixel,
    finds_a_large_shift,
    finds_the_shift_of_an_odd_mosaic_with_padded_rows_in_every_pattern,
    tiny_frames_give_finite_flow_in_every_pattern,
    identical_frames_give_zero_flow,
    flat_frames_give_finite_flow_of_no_confidence,
    ten_bits_in_sixteen_need_no_flag,
    a_change_of_exposure_is_no_motion,
    any_settings_on_any_size_give_finite_flow,
];

/// The mean endpoint error over all pixels.
pub fn error_px(flow: FlowField, truth: impl Fn(f32, f32) -> [f32; 2]) -> f32 {
    let width = flow.size().width;
    let errors = flow.vectors_px().iter().enumerate().map(|(at, [u, v])| {
        let [true_u, true_v] = truth((at % width) as f32, (at / width) as f32);
        f64::from((u - true_u).hypot(v - true_v))
    });
    (errors.sum::<f64>() / flow.size().pixels() as f64) as f32
}

fn shift_error_px(engine: &mut Engine, layout: Layout, shift_px: [f32; 2]) -> f32 {
    let flow = engine.pair(&moved(layout, [0.0; 2]), &moved(layout, shift_px)).unwrap();
    error_px(flow, |_, _| shift_px)
}

pub fn assert_sound(engine: &mut Engine, case: impl std::fmt::Debug) {
    assert!(
        engine.flow().unwrap().vectors_px().as_flattened().iter().all(|px| px.is_finite()),
        "{case:?}"
    );
    assert!(engine.confidence().unwrap().iter().all(|c| (0.0..=1.0).contains(c)), "{case:?}");
}

fn finds_a_fraction_of_a_pixel(backend: Backend) {
    for (preset, max_px) in PRESETS.into_iter().zip([0.16, 0.08, 0.04]) {
        let error_px = shift_error_px(&mut engine(backend, preset), grey(256, 192), [0.3, -0.6]);
        assert!(error_px < max_px, "{preset}: {error_px}");
    }
}

fn finds_a_large_shift(backend: Backend) {
    for (preset, max_px) in PRESETS.into_iter().zip([0.3, 0.15, 0.05]) {
        let error_px = shift_error_px(&mut engine(backend, preset), grey(480, 360), [-57.0, 23.0]);
        assert!(error_px < max_px, "{preset}: {error_px}");
    }
}

fn finds_the_shift_of_an_odd_mosaic_with_padded_rows_in_every_pattern(backend: Backend) {
    let mut engine = engine(backend, Preset::Balanced);
    for &pattern in BayerPattern::ALL {
        let layout = bayer(627, 437, pattern);
        let error_px = shift_error_px(&mut engine, padded(layout), [3.0, -1.5]);
        assert!(error_px < 0.08, "{pattern}: {error_px}");
        assert_eq!(error_px, shift_error_px(&mut engine, layout, [3.0, -1.5]));
    }
}

fn tiny_frames_give_finite_flow_in_every_pattern(backend: Backend) {
    for preset in PRESETS {
        let mut engine = engine(backend, preset);
        for (width, height) in [(17, 9), (2, 2), (1, 1), (1, 40), (70, 3)] {
            for &pattern in BayerPattern::ALL {
                let layout = padded(bayer(width, height, pattern));
                let flow =
                    engine.pair(&moved(layout, [0.0; 2]), &moved(layout, [1.0, 0.0])).unwrap();
                assert_eq!(flow.size(), layout.size);
                assert_sound(&mut engine, layout);
            }
        }
    }
}

fn identical_frames_give_zero_flow(backend: Backend) {
    let layout = grey(203, 151);
    let stripes = capture(layout, |x, _| [0.9 + 0.05 * (x * std::f32::consts::FRAC_PI_8).sin(); 3]);
    let ramp = capture(layout, |x, _| [x / 255.0; 3]);
    for preset in PRESETS {
        let mut engine = engine(backend, preset);
        for frame in [&moved(layout, [0.0; 2]), &stripes, &ramp] {
            let flow = engine.pair(frame, frame).unwrap();
            assert!(flow.vectors_px().iter().all(|&vector| vector == [0.0; 2]), "{preset}");
        }
    }
}

fn flat_frames_give_finite_flow_of_no_confidence(backend: Backend) {
    for preset in PRESETS {
        let mut engine = engine(backend, preset);
        for values in [[0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, 0.4]] {
            let [earlier, later] = values.map(|value| capture(grey(96, 64), |_, _| [value; 3]));
            let error_px = error_px(engine.pair(&earlier, &later).unwrap(), |_, _| [0.0; 2]);
            assert!(error_px < 0.01, "{preset}, {values:?}: {error_px}");
            assert!(engine.confidence().unwrap().iter().all(|&confidence| confidence < 0.01));
        }
    }
}

fn ten_bits_in_sixteen_need_no_flag(backend: Backend) {
    let mut engine = engine(backend, Preset::Balanced);
    let [flagged, unflagged] = [10, 16].map(|bits| {
        let layout = Layout::new(Size::new(200, 150), Channels::Grey, bits);
        let gain = 1023.0 / f32::from(layout.full_scale());
        let frame = |u: f32| capture(layout, |x, y| [texture(x - u, y, 1) * gain; 3]);
        engine.pair(&frame(0.0), &frame(2.4)).unwrap().vectors_px().to_vec()
    });
    let flow = FlowField::new(Size::new(200, 150), &unflagged);
    let difference_px = error_px(flow, |x, y| flagged[y as usize * 200 + x as usize]);
    assert!(difference_px < 0.002, "{difference_px}");
}

fn a_change_of_exposure_is_no_motion(backend: Backend) {
    let frame =
        |u: f32, gain: f32| capture(grey(256, 192), |x, y| [texture(x - u, y, 1) * gain; 3]);
    let mut engine = engine(backend, Preset::Balanced);
    let error_px =
        error_px(engine.pair(&frame(0.0, 1.0), &frame(2.5, 0.7)).unwrap(), |_, _| [2.5, 0.0]);
    assert!(error_px < 0.1, "{error_px}");
}

fn any_settings_on_any_size_give_finite_flow(backend: Backend) {
    let mut engine = engine(backend, Preset::Balanced);
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..40 {
        let settings = Settings {
            smoothing_px: [0.0, 0.2, 8.0][rng.usize(..3)],
            finest_level: rng.u32(0..=4),
            levels: rng.u32(0..=4),
            search_radius_px: rng.u32(0..=32),
            iterations: rng.u32(1..=16),
            refinement: rng.u32(0..=3),
            ..Settings::default()
        };
        let layout = grey(rng.usize(1..140), rng.usize(1..100));
        let [earlier, later] = [(); 2].map(|()| {
            let bytes = std::iter::repeat_with(|| rng.u8(..)).take(layout.frame_bytes());
            crate::data::frame::Frame::new(layout, bytes.collect()).unwrap()
        });
        engine.set_settings(settings).unwrap();
        engine.pair(&earlier, &later).unwrap();
        assert_sound(&mut engine, (layout, settings));
    }
}
