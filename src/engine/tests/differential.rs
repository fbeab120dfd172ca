//! The `window` and `horn-schunck` methods, and the polish.

use super::flow::{assert_sound, error_px};
use super::scene::{capture, grey, layered, moved, padded, texture};
use super::seeded::{PARTICLES, SIZE, SPECKLE};
use super::{engine, on_each_back_end};
use crate::data::{FlowField, Frame};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Choice, Config, Method, Preset, Range, SettingKey, Settings, Value};

on_each_back_end![
    speckle_and_particles_are_measured_precisely,
    a_large_shift_is_found_under_each_preset_whatever_the_exposure,
    the_polish_keeps_the_edges_of_a_motion,
    hidden_and_blown_out_areas_have_little_confidence,
    identical_frames_give_zero_flow,
    flat_frames_give_zero_flow_of_no_confidence,
    any_settings_on_any_size_give_finite_flow,
    a_stream_gives_the_bits_that_each_pair_gives_alone,
    a_setting_is_used_if_and_only_if_it_says_so,
];

/// The settings of `window`, `horn-schunck` and `measure`.
pub fn cases() -> [Settings; 3] {
    let with = |method| Settings { method, ..Settings::default() };
    [with(Method::Window), with(Method::HornSchunck), Settings::from_preset(Preset::Measure)]
}

/// The mean of `value` over those pixels that are `chosen`.
fn mean_where(width: usize, values: &[f32], chosen: impl Fn(f32, f32) -> bool) -> f32 {
    let is_chosen = |at: &usize| chosen((at % width) as f32, (at / width) as f32);
    let picked: Vec<_> = (0..values.len()).filter(is_chosen).map(|at| values[at]).collect();
    picked.iter().sum::<f32>() / picked.len() as f32
}

fn errors_px(flow: FlowField, truth: impl Fn(f32, f32) -> [f32; 2]) -> Vec<f32> {
    let width = flow.size().width;
    let error_px = |(at, [u, v]): (usize, &[f32; 2])| {
        let [true_u, true_v] = truth((at % width) as f32, (at / width) as f32);
        (u - true_u).hypot(v - true_v)
    };
    flow.vectors_px().iter().enumerate().map(error_px).collect()
}

fn speckle_and_particles_are_measured_precisely(backend: Backend) {
    // Each case has a limit on the error inside, and one on the error within 16 px of the border.
    let floors = [
        (SPECKLE, [[0.018, 0.03], [0.04, 0.06], [0.006, 0.012]]),
        (PARTICLES, [[0.08, 0.15], [0.25, 0.3], [0.035, 0.1]]),
    ];
    let is_inside = |x: f32, y: f32| {
        x.min(y).min(SIZE.width as f32 - 1.0 - x).min(SIZE.height as f32 - 1.0 - y) >= 16.0
    };
    for (scene, floors_px) in floors {
        for [earlier, later] in [1, 2].map(|seed| scene.pair(seed)) {
            for (settings, [inside_px, border_px]) in cases().into_iter().zip(floors_px) {
                let mut engine = Engine::new(backend, settings).unwrap();
                let errors_px = errors_px(engine.pair(&earlier, &later).unwrap(), scene.motion_px);
                let [inside, border] = [true, false].map(|inside| {
                    mean_where(SIZE.width, &errors_px, |x, y| is_inside(x, y) == inside)
                });
                println!("{inside} {border}");
                assert!(
                    inside < inside_px && border < border_px,
                    "{inside}, {border}: {settings:?}"
                );
            }
        }
    }
}

fn a_large_shift_is_found_under_each_preset_whatever_the_exposure(backend: Backend) {
    let frame = |[u, v]: [f32; 2], gain: f32| {
        capture(padded(grey(331, 247)), |x, y| [texture(x - u, y - v, 1) * gain; 3])
    };
    let (shift_px, earlier) = ([-17.3, 8.6], frame([0.0; 2], 1.0));
    for later in [1.0, 0.7].map(|gain| frame(shift_px, gain)) {
        for method in [Method::Window, Method::HornSchunck] {
            for (&preset, max_px) in Preset::ALL.iter().zip([0.4, 0.2, 0.1, 0.04]) {
                let settings = Settings { method, ..Settings::default() }.with_preset(preset);
                assert_eq!((settings.method, settings.preset()), (method, Some(preset)));
                let mut engine = Engine::new(backend, settings).unwrap();
                let error_px = error_px(engine.pair(&earlier, &later).unwrap(), |_, _| shift_px);
                println!("{method}, {preset}: {error_px}");
                assert!(error_px < max_px, "{method}, {preset}: {error_px}");
            }
        }
    }
}

/// A pair in which a sheet left of x = 120 moves right by 6 px, over a still background whose right end is
/// white.
fn sheet_pair() -> [Frame; 2] {
    [0.0, 6.0].map(|u| {
        capture(grey(320, 160), |x, y| match x {
            240.0.. => [1.0; 3],
            _ if x - u < 120.0 => [texture(x - u, y, 2); 3],
            _ => [texture(x, y, 3); 3],
        })
    })
}

fn the_polish_keeps_the_edges_of_a_motion(backend: Backend) {
    let [earlier, later] = sheet_pair();
    let [plain_px, polished_px] = [Preset::Balanced, Preset::Measure].map(|preset| {
        let truth = |x, _| [if x < 120.0 { 6.0 } else { 0.0 }, 0.0];
        let errors_px = errors_px(engine(backend, preset).pair(&earlier, &later).unwrap(), truth);
        mean_where(320, &errors_px, |x, _| (x - 120.0).abs() < 24.0)
    });
    println!("{polished_px} against {plain_px}");
    assert!(polished_px < plain_px + 0.07, "{polished_px} against {plain_px}");
}

fn hidden_and_blown_out_areas_have_little_confidence(backend: Backend) {
    let [earlier, later] = sheet_pair();
    for settings in cases() {
        let mut engine = Engine::new(backend, settings).unwrap();
        engine.pair(&earlier, &later).unwrap();
        let confidence = engine.confidence().unwrap();
        let [plain, hidden, white] = [20.0..70.0, 120.0..126.0, 280.0..320.0]
            .map(|columns| mean_where(320, confidence, |x, _| columns.contains(&x)));
        let shown = format!("{plain}, {hidden}, {white}: {settings:?}");
        println!("{shown}");
        assert!(plain > 0.6 && hidden < 0.5 * plain && white < 0.02, "{shown}");
    }
}

fn identical_frames_give_zero_flow(backend: Backend) {
    let layout = grey(203, 151);
    for frame in [moved(layout, [0.0; 2]), capture(layout, |x, _| [x / 255.0; 3])] {
        for settings in cases() {
            let mut engine = Engine::new(backend, settings).unwrap();
            let flow = engine.pair(&frame, &frame).unwrap();
            assert!(flow.vectors_px().iter().all(|&vector| vector == [0.0; 2]), "{settings:?}");
        }
    }
}

fn flat_frames_give_zero_flow_of_no_confidence(backend: Backend) {
    for settings in cases() {
        let mut engine = Engine::new(backend, settings).unwrap();
        for values in [[0.0, 0.0], [1.0, 1.0], [0.0, 1.0], [0.5, 0.4]] {
            let [earlier, later] = values.map(|value| capture(grey(96, 64), |_, _| [value; 3]));
            let error_px = error_px(engine.pair(&earlier, &later).unwrap(), |_, _| [0.0; 2]);
            assert!(error_px < 0.01, "{values:?}, {settings:?}: {error_px}");
            assert!(engine.confidence().unwrap().iter().all(|&confidence| confidence < 0.01));
        }
    }
}

fn any_settings_on_any_size_give_finite_flow(backend: Backend) {
    let mut engine = engine(backend, Preset::Balanced);
    let mut rng = fastrand::Rng::with_seed(11);
    let mut sizes = vec![(1, 1), (2, 2), (17, 9), (1, 40), (70, 3), (32, 32), (33, 65), (129, 28)];
    sizes.extend((0..8).map(|_| (rng.usize(1..140), rng.usize(1..100))));
    for (width, height) in sizes {
        for &method in Method::ALL {
            let settings = Settings {
                method,
                finest_level: rng.u32(0..=4),
                levels: rng.u32(0..=10),
                iterations: rng.u32(1..=16),
                window_px: [1.0, 2.7, 16.0][rng.usize(..3)],
                smoothness: [0.5, 30.0][rng.usize(..2)],
                polish: rng.u32(0..=8),
                polish_window_px: [0.0, 0.0, 0.1, 5.2, 16.0][rng.usize(..5)],
                ..Settings::default()
            };
            let layout = grey(width, height);
            let [earlier, later] = [(); 2].map(|()| {
                let bytes = std::iter::repeat_with(|| rng.u8(..)).take(layout.frame_bytes());
                Frame::new(layout, bytes.collect()).unwrap()
            });
            engine.set_settings(settings).unwrap();
            engine.pair(&earlier, &later).unwrap();
            assert_sound(&mut engine, (layout, settings));
        }
    }
}

fn results(engine: &mut Engine) -> (Vec<[f32; 2]>, Vec<f32>) {
    (engine.flow().unwrap().vectors_px().to_vec(), engine.confidence().unwrap().to_vec())
}

fn results_of(
    backend: Backend,
    settings: Settings,
    pair: &[Frame; 2],
) -> (Vec<[f32; 2]>, Vec<f32>) {
    let mut engine = Engine::new(backend, settings).unwrap();
    engine.pair(&pair[0], &pair[1]).unwrap();
    results(&mut engine)
}

fn a_stream_gives_the_bits_that_each_pair_gives_alone(backend: Backend) {
    let layout = grey(211, 157);
    let frames = [
        moved(layout, [0.0; 2]),
        layered(layout, false),
        layered(layout, true),
        layered(layout, false),
    ];
    for settings in cases() {
        let mut stream = Engine::new(backend, settings).unwrap();
        stream.push(&frames[0]).unwrap();
        for pair in frames.array_windows() {
            let alone = results_of(backend, settings, pair);
            stream.push(&pair[1]).unwrap();
            stream.time_stages().unwrap();
            assert!(alone == results(&mut stream), "{settings:?}");
        }
    }
}

#[test]
fn the_number_of_threads_changes_no_bit() {
    let pair = [false, true].map(|later| layered(grey(627, 437), later));
    for settings in cases() {
        let [one, many] = [1, 7].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| results_of(Backend::Cpu, settings, &pair))
        });
        assert!(one == many, "{settings:?}");
    }
}

fn a_setting_is_used_if_and_only_if_it_says_so(backend: Backend) {
    let pair = [false, true].map(|later| layered(grey(160, 120), later));
    for settings in cases() {
        let before = results_of(backend, settings, &pair);
        for setting in Settings::TABLE {
            let other = match (setting.range, (setting.get)(&settings)) {
                (Range::Whole { min, .. }, Value::Whole(old)) if old > min => Value::Whole(min),
                (Range::Whole { min, .. }, _) => Value::Whole(min + 2),
                (Range::Real { max, .. }, _) => Value::Real(max),
                _ => continue,
            };
            let mut changed = settings;
            setting.set(&mut changed, other).unwrap();
            let has_effect = results_of(backend, changed, &pair) != before;
            let need = SettingKey::named(setting.name)
                .unwrap()
                .unmet_need(&Config { flow: settings, ..Config::default() });
            assert_eq!(has_effect, need.is_none(), "{}: {settings:?}", setting.name);
        }
    }
}
