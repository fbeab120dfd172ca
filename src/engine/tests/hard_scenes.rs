//! Limits on the error in scenes that are known to be hard, and tests that the confidence is low where the
//! error is high.

use super::flow::error_px;
use super::scene::{bayer, capture, grey, layered, texture};
use super::{PRESETS, engine, on_each_back_end};
use crate::data::BayerPattern;
use crate::engine::processor::Backend;
use crate::settings::Preset;

on_each_back_end![
    a_zoom_of_100_px_is_followed_out_of_the_frame,
    what_stays_at_the_edge_of_a_zoom_stays,
    saturated_colours_show_no_bayer_grid,
    confidence_is_low_where_the_scene_is_flat_blown_out_or_hidden,
    the_confident_vectors_are_the_better_ones,
    still_specks_lend_no_confidence_to_the_codec_noise_around_them,
];

/// The growth, about the centre of 640x480, that moves the corners by 100 px.
const GROWTH: f32 = 0.25;

fn zoom_px(x: f32, y: f32) -> [f32; 2] {
    [GROWTH * (x - 319.5), GROWTH * (y - 239.5)]
}

fn zoomed(x: f32, y: f32, scale: f32) -> f32 {
    texture(0.6 * (x - 319.5) / scale, 0.6 * (y - 239.5) / scale, 4)
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) =
        values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    (sum / count) as f32
}

fn a_zoom_of_100_px_is_followed_out_of_the_frame(backend: Backend) {
    let [earlier, later] =
        [1.0, 1.0 + GROWTH].map(|scale| capture(grey(640, 480), |x, y| [zoomed(x, y, scale); 3]));
    for preset in PRESETS {
        let error_px = error_px(engine(backend, preset).pair(&earlier, &later).unwrap(), zoom_px);
        assert!(error_px < 1.0, "{preset}: {error_px}");
    }
}

fn what_stays_at_the_edge_of_a_zoom_stays(backend: Backend) {
    let with_bonnet = |x, y, scale| if y > 430.0 { texture(x, y, 5) } else { zoomed(x, y, scale) };
    let [earlier, later] =
        [1.0, 1.1].map(|scale| capture(grey(640, 480), |x, y| [with_bonnet(x, y, scale); 3]));
    let mut engine = engine(backend, Preset::Balanced);
    let bonnet = &engine.pair(&earlier, &later).unwrap().vectors_px()[445 * 640..];
    let speed_px = mean(bonnet.iter().map(|[u, v]| u.hypot(*v)));
    assert!(speed_px < 0.1, "{speed_px}");
}

fn saturated_colours_show_no_bayer_grid(backend: Backend) {
    let colours = |x: f32, y: f32| {
        [6, 7, 8].map(|seed| (40.0 * (texture(x, y, seed) - 0.5) + 0.5).clamp(0.0, 1.0))
    };
    let layout = bayer(256, 192, BayerPattern::Rggb);
    for preset in [Preset::Fast, Preset::Balanced, Preset::Accurate, Preset::Measure] {
        let mut engine = engine(backend, preset);
        for [u, v] in [[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]] {
            let later = capture(layout, |x, y| colours(x - u, y - v));
            let flow = engine.pair(&capture(layout, colours), &later).unwrap();
            let error_px = error_px(flow, |_, _| [u, v]);
            // The ripple is the part of the flow that alternates from pixel to pixel, along x, y or both, in
            // each square of 4x4.
            let squares = (0..48).flat_map(|row| (0..64).map(move |column| (4 * column, 4 * row)));
            let ripple_px = mean(squares.flat_map(|(left, top)| {
                const SMOOTH: [f32; 4] = [0.125, 0.375, 0.375, 0.125];
                const ALTERNATING: [f32; 4] = [0.125, -0.375, 0.375, -0.125];
                [[ALTERNATING, SMOOTH], [SMOOTH, ALTERNATING], [ALTERNATING, ALTERNATING]].map(
                    |[across, down]| {
                        let part = |axis: usize| {
                            let terms = (0..16).map(|at| {
                                across[at % 4]
                                    * down[at / 4]
                                    * flow.at(left + at % 4, top + at / 4)[axis]
                            });
                            terms.sum::<f32>()
                        };
                        part(0).hypot(part(1))
                    },
                )
            }));
            assert!(error_px < 0.25 && ripple_px < 0.01, "{preset}: {error_px}, {ripple_px}");
        }
    }
}

fn confidence_is_low_where_the_scene_is_flat_blown_out_or_hidden(backend: Backend) {
    // A flat square, a blown-out one, and a wall that moves left over 20 px of the background.
    let scene = |x: f32, y: f32, wall_px: f32| match (x, y) {
        (20.0..80.0, 20.0..80.0) => 0.4,
        (20.0..80.0, 110.0..170.0) => 1.0,
        _ if x > wall_px => texture(x - wall_px, y, 2),
        _ => texture(x, y, 1),
    };
    let [earlier, later] =
        [220.0, 200.0].map(|wall_px| capture(grey(320, 192), |x, y| [scene(x, y, wall_px); 3]));
    for preset in PRESETS {
        let mut engine = engine(backend, preset);
        engine.pair(&earlier, &later).unwrap();
        let confidence = engine.confidence().unwrap();
        let around = |x: usize, y: usize| {
            mean((0..64).map(|at| confidence[(y + at / 8 - 4) * 320 + x + at % 8 - 4]))
        };
        let [flat, blown_out, hidden, clear] =
            [around(50, 50), around(50, 140), around(210, 96), around(130, 96)];
        assert!(
            flat.max(blown_out).max(hidden) < 0.25 && clear > 0.7,
            "{preset}: {flat}, {blown_out}, {hidden}, {clear}"
        );
    }
}

fn the_confident_vectors_are_the_better_ones(backend: Backend) {
    let (layout, mut engine) = (grey(400, 300), engine(backend, Preset::Balanced));
    let flow = engine.pair(&layered(layout, false), &layered(layout, true)).unwrap();
    let errors_px = flow.vectors_px().iter().enumerate().map(|(at, [u, v])| {
        let (x, y) = ((at % 400) as f32 - 200.0, (at / 400) as f32 - 150.0);
        let [true_u, true_v] = if x.hypot(y) < 75.0 {
            [9.5, 4.0]
        } else {
            [0.0203 * x + 0.0104 * y, 0.0203 * y - 0.0104 * x]
        };
        (u - true_u).hypot(v - true_v)
    });
    let errors_px: Vec<_> = errors_px.collect();
    let mut ranked: Vec<_> = engine.confidence().unwrap().iter().zip(errors_px).collect();
    ranked.sort_by(|a, b| b.0.total_cmp(a.0));
    let [best_px, all_px] = [ranked.len() * 4 / 5, ranked.len()]
        .map(|count| mean(ranked[..count].iter().map(|pixel| pixel.1)));
    assert!(all_px < 0.35 && best_px < 0.4 * all_px, "{best_px} of {all_px}");
}

fn still_specks_lend_no_confidence_to_the_codec_noise_around_them(backend: Backend) {
    // A still road with bright specks. In one square, a codec has copied its faint blotches from 22 px away.
    let [earlier, later] = [0.0, 22.0].map(|shift_px| {
        capture(grey(384, 288), |x, y| {
            let is_copied = (x - 120.0).abs().max((y - 170.0).abs()) < 96.0;
            let blotch = texture(x, if is_copied { y - shift_px } else { y }, 9);
            let speck = (-((x % 48.0 - 24.0).powi(2) + (y % 48.0 - 24.0).powi(2)) / 4.0).exp();
            [0.3 + 0.03 * blotch + 0.4 * speck; 3]
        })
    });
    for preset in PRESETS {
        let mut engine = engine(backend, preset);
        let vectors_px = engine.pair(&earlier, &later).unwrap().vectors_px().to_vec();
        let trusted = vectors_px
            .iter()
            .zip(engine.confidence().unwrap())
            .filter(|(_, confidence)| **confidence >= 0.25);
        let strays = trusted.filter(|([u, v], _)| u.hypot(*v) > 5.0).count();
        assert!(strays < 50, "{preset}: {strays}");
    }
}
