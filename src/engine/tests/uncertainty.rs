//! The differential methods and the polish state an uncertainty that holds two in three errors.

use std::ops::{Range, RangeInclusive};

use super::scene::{capture, grey, texture};
use super::seeded::{PARTICLES, SIZE, SPECKLE, Seeded};
use super::{PRESETS, on_each_back_end};
use crate::data::Frame;
use crate::data::uncertainty::uncertainty_px_of;
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Method, Preset, Settings};

on_each_back_end![
    the_polish_covers_two_in_three_errors_whatever_their_size,
    the_polish_covers_most_errors_where_eddies_cross_the_frames_edge,
    a_fixed_window_covers_most_errors,
    each_method_covers_most_errors_on_each_level,
    the_polish_does_not_inherit_what_it_has_repaired,
    the_polish_inherits_what_it_cannot_repair,
    a_noisy_wall_shows_no_motion,
];

const HONEST_COVERAGE: RangeInclusive<f32> = 0.55..=0.8;
/// `window` and `horn-schunck` serve ordinary footage with the same weights, and so are cautious on speckle
/// and particles.
const CAUTIOUS_COVERAGE: RangeInclusive<f32> = 0.6..=0.88;
const METHODS: [Method; 2] = [Method::Window, Method::HornSchunck];

/// Dense particles in eddies of several sizes.
const EDDIES: Seeded = Seeded {
    motion_px: |x, y| {
        let wave = |along: f32, across: f32| {
            (along / 19.0).sin()
                + 0.4 * (along / 7.0 + across / 23.0).sin()
                + 0.1 * (along / 3.3).cos()
        };
        [wave(y, x), wave(x, -y)]
    },
    spots_per_pixel: 0.08,
    peak: 140.0,
    lost: 0.02,
    ..PARTICLES
};

/// Each pixel's error and its stated uncertainty.
fn errors_and_uncertainties_px(
    backend: Backend,
    settings: Settings,
    [earlier, later]: &[Frame; 2],
    motion_px: fn(f32, f32) -> [f32; 2],
) -> Vec<[f32; 2]> {
    let mut engine = Engine::new(backend, settings).unwrap();
    let vectors_px = engine.pair(earlier, later).unwrap().vectors_px().to_vec();
    let pixels = vectors_px.iter().zip(engine.confidence().unwrap()).enumerate();
    pixels
        .map(|(at, ([u, v], &confidence))| {
            let [true_u, true_v] = motion_px((at % SIZE.width) as f32, (at / SIZE.width) as f32);
            [(u - true_u).hypot(v - true_v), uncertainty_px_of(confidence)]
        })
        .collect()
}

/// The share of the pixels whose error and uncertainty meet a condition.
fn share(pixels: &[[f32; 2]], holds: impl Fn(f32, f32) -> bool) -> f32 {
    let count = pixels.iter().filter(|[error_px, stated_px]| holds(*error_px, *stated_px)).count();
    count as f32 / pixels.len() as f32
}

/// The share of a set of scenes' errors that lie within their uncertainty.
fn coverage(backend: Backend, settings: Settings, scenes: &[Seeded]) -> f32 {
    let pixels_of = |scene: &Seeded| {
        errors_and_uncertainties_px(backend, settings, &scene.pair(8), scene.motion_px)
    };
    let pixels: Vec<_> = scenes.iter().flat_map(pixels_of).collect();
    share(&pixels, |error_px, stated_px| error_px <= stated_px)
}

fn assert_within(range: RangeInclusive<f32>, coverages: &[f32]) {
    println!("{coverages:?}");
    assert!(coverages.iter().all(|share| range.contains(share)), "{coverages:?}");
}

fn the_polish_covers_two_in_three_errors_whatever_their_size(backend: Backend) {
    let sets = [
        [SPECKLE, Seeded { noise: 6.0, ..SPECKLE }],
        [PARTICLES, Seeded { lost: 0.2, ..PARTICLES }],
        [EDDIES, Seeded { spots_per_pixel: 0.03, noise: 5.0, ..EDDIES }],
    ];
    let settings = Settings::from_preset(Preset::Measure);
    assert_within(HONEST_COVERAGE, &sets.map(|scenes| coverage(backend, settings, &scenes)));
}

fn the_polish_covers_most_errors_where_eddies_cross_the_frames_edge(backend: Backend) {
    let stream = Seeded {
        motion_px: |x, y| {
            let wave = |along: f32, across: f32| {
                0.5 * (along / 21.0 + across / 17.0).sin()
                    + 0.2 * (along / 9.0 - across / 11.0).cos()
            };
            [3.0 + wave(y, x), wave(x, -y)]
        },
        ..SPECKLE
    };
    let settings = Settings::from_preset(Preset::Measure);
    let pixels = errors_and_uncertainties_px(backend, settings, &stream.pair(8), stream.motion_px);
    let coverage = |columns: Range<usize>| {
        let rows = pixels.chunks(SIZE.width);
        let band = Vec::from_iter(rows.flat_map(|row| &row[columns.clone()]).copied());
        share(&band, |error_px, stated_px| error_px <= stated_px)
    };
    // The stream enters on the left, and leaves on the right.
    let bands = [0..4, 0..8, SIZE.width - 8..SIZE.width, SIZE.width - 4..SIZE.width];
    assert_within(CAUTIOUS_COVERAGE, &bands.map(coverage));
}

fn a_fixed_window_covers_most_errors(backend: Backend) {
    let coverages = [2.0, 6.0].map(|polish_window_px| {
        let settings = Settings { polish_window_px, ..Settings::from_preset(Preset::Measure) };
        coverage(backend, settings, &[SPECKLE, PARTICLES, EDDIES])
    });
    assert_within(CAUTIOUS_COVERAGE, &coverages);
}

fn each_method_covers_most_errors_on_each_level(backend: Backend) {
    let coverages = METHODS.map(|method| {
        PRESETS.map(|preset| {
            let settings = Settings { method, ..Settings::from_preset(preset) };
            coverage(backend, settings, &[SPECKLE, PARTICLES, EDDIES])
        })
    });
    assert_within(CAUTIOUS_COVERAGE, coverages.as_flattened());
}

fn the_polish_does_not_inherit_what_it_has_repaired(backend: Backend) {
    let (pair, coarse) = (SPECKLE.pair(9), Settings::from_preset(Preset::Fast));
    let [plain, polished] = [0, 5].map(|polish| {
        let settings = Settings { method: Method::HornSchunck, polish, ..coarse };
        let pixels = errors_and_uncertainties_px(backend, settings, &pair, SPECKLE.motion_px);
        share(&pixels, |_, stated_px| stated_px < 0.015)
    });
    assert!(plain < 0.1 && polished > 0.8, "{plain}, {polished}");
}

fn the_polish_inherits_what_it_cannot_repair(backend: Backend) {
    // The frames have nothing in common, so every vector is wrong.
    let pair = [1, 2].map(|seed| {
        capture(grey(SIZE.width, SIZE.height), |x, y| [texture(3.0 * x, 3.0 * y, seed); 3])
    });
    let [plain, polished] = [Preset::Balanced, Preset::Measure].map(|preset| {
        let settings = Settings { method: Method::Window, ..Settings::from_preset(preset) };
        let pixels = errors_and_uncertainties_px(backend, settings, &pair, |_, _| [0.0; 2]);
        share(&pixels, |_, stated_px| stated_px > 2.0)
    });
    assert!(plain > 0.9 && polished > plain - 0.01, "{plain}, {polished}");
}

fn a_noisy_wall_shows_no_motion(backend: Backend) {
    for noise in [0.5, 3.0] {
        let pair = Seeded { spots_per_pixel: 0.0, noise, ..SPECKLE }.pair(10);
        for (method, preset) in
            METHODS.into_iter().flat_map(|it| PRESETS.map(|preset| (it, preset)))
        {
            let settings = Settings { method, ..Settings::from_preset(preset) };
            // The wall is still, so a vector's error is its length.
            let pixels = errors_and_uncertainties_px(backend, settings, &pair, |_, _| [0.0; 2]);
            let shown = share(&pixels, |length_px, stated_px| {
                length_px > 1.25 && (stated_px <= 1.0 || length_px > 1.5 * stated_px)
            });
            assert!(shown == 0.0, "{method}, {preset}, noise {noise}: {shown}");
        }
    }
}
