//! What the learned repair mends, what it leaves alone, and what it knows that it cannot tell.

use std::f32::consts::TAU;

use super::scene::{capture, grey, texture};
use super::{PRESETS, on_each_back_end};
use crate::data::Frame;
use crate::data::uncertainty::{SHOWN_LENGTH_PER_UNCERTAINTY, uncertainty_px_of};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Preset, Settings};

on_each_back_end![
    a_plain_blurred_hand_is_shown_and_the_wall_behind_it_stays,
    what_leaves_the_frame_is_filled_in_and_the_raw_flow_admits_its_error_there,
    a_small_part_that_moves_by_a_twentieth_of_a_pixel_is_not_flattened,
    rolling_bands_and_a_fine_chequer_give_the_right_motion_or_none,
    stripes_that_travel_with_their_texture_are_valid,
    a_faint_patch_that_moves_is_not_taken_for_still,
];

const WIDTH: usize = 320;

/// A vector, with its place and its confidence.
#[derive(Clone, Copy)]
struct Vector {
    place_px: [f32; 2],
    flow_px: [f32; 2],
    confidence: f32,
}

impl Vector {
    fn error_px(&self, [u, v]: [f32; 2]) -> f32 {
        (self.flow_px[0] - u).hypot(self.flow_px[1] - v)
    }

    fn is_valid(&self) -> bool {
        self.confidence >= 0.25
    }

    fn is_shown(&self) -> bool {
        let sure_px = SHOWN_LENGTH_PER_UNCERTAINTY * uncertainty_px_of(self.confidence);
        self.is_valid() || self.error_px([0.0; 2]) > sure_px
    }
}

/// Two frames of a scene, which gives the brightness for a time of 0 or 1, x and y. They have a little noise.
fn filmed(scene: impl Fn(f32, f32, f32) -> f32) -> [Frame; 2] {
    [0.0, 1.0].map(|time| {
        let noise = |x: f32, y: f32| texture(40.0 * x, 40.0 * y, 20 + time as u32) - 0.5;
        capture(grey(WIDTH, 240), |x, y| [scene(time, x, y) + 0.02 * noise(x, y); 3])
    })
}

fn solved(
    backend: Backend,
    preset: Preset,
    repair: bool,
    [earlier, later]: &[Frame; 2],
) -> Vec<Vector> {
    let mut engine =
        Engine::new(backend, Settings { repair, ..Settings::from_preset(preset) }).unwrap();
    let flow_px = engine.pair(earlier, later).unwrap().vectors_px().to_vec();
    let vectors = flow_px.into_iter().zip(engine.confidence().unwrap()).enumerate();
    let place_px = |at: usize| [(at % WIDTH) as f32, (at / WIDTH) as f32];
    vectors
        .map(|(at, (flow_px, &confidence))| Vector { place_px: place_px(at), flow_px, confidence })
        .collect()
}

fn mean_within(
    vectors: &[Vector],
    holds: impl Fn([f32; 2]) -> bool,
    value: impl Fn(&Vector) -> f32,
) -> f32 {
    let values = Vec::from_iter(vectors.iter().filter(|it| holds(it.place_px)).map(value));
    values.iter().sum::<f32>() / values.len() as f32
}

fn a_plain_blurred_hand_is_shown_and_the_wall_behind_it_stays(backend: Backend) {
    const SHIFT_PX: [f32; 2] = [18.0, -8.0];
    let radii = |[x, y]: [f32; 2]| ((x - 140.0) / 24.0).hypot((y - 130.0) / 40.0);
    let frames = filmed(|time, x, y| {
        let exposed = (-4..=4).map(|step| {
            let [x, y] =
                [0, 1].map(|axis| [x, y][axis] - (time + step as f32 / 12.0) * SHIFT_PX[axis]);
            (radii([x, y]) < 1.0).then(|| 0.65 + 0.08 * texture(x / 2.0, y / 2.0, 2))
        });
        exposed.map(|hand| hand.unwrap_or(0.25 + 0.1 * texture(x, y, 1))).sum::<f32>() / 9.0
    });
    for preset in PRESETS {
        let vectors = solved(backend, preset, true, &frames);
        let shown = mean_within(
            &vectors,
            |at| radii(at) < 1.0,
            |it| f32::from(it.is_shown() && it.error_px(SHIFT_PX) < 7.0),
        );
        let astray = mean_within(
            &vectors,
            |at| radii(at) > 2.5,
            |it| f32::from(it.is_shown() && it.error_px([0.0; 2]) > 1.25),
        );
        assert!(shown > 0.85 && astray < 0.002, "{preset}: {shown}, {astray}");
    }
}

fn what_leaves_the_frame_is_filled_in_and_the_raw_flow_admits_its_error_there(backend: Backend) {
    let (frames, leaves) =
        (filmed(|time, x, y| texture(x - 40.0 * time, y, 1)), |[x, _]: [f32; 2]| x > 290.0);
    for preset in PRESETS {
        let [raw, repaired] = [false, true].map(|repair| solved(backend, preset, repair, &frames));
        let [raw_px, repaired_px] =
            [&raw, &repaired].map(|it| mean_within(it, leaves, |it| it.error_px([40.0, 0.0])));
        assert!(raw_px > 10.0 && repaired_px < 1.0, "{preset}: {raw_px}, {repaired_px}");
        let trusted = mean_within(&raw, leaves, |it| {
            f32::from(it.is_valid() && it.error_px([40.0, 0.0]) > 3.0)
        });
        assert!(trusted < 0.02, "{preset}: {trusted}");
    }
}

fn a_small_part_that_moves_by_a_twentieth_of_a_pixel_is_not_flattened(backend: Backend) {
    let from_middle_px = |[x, y]: [f32; 2]| (x - 160.0).abs().max((y - 120.0).abs());
    let frames = filmed(|time, x, y| {
        texture(x - if from_middle_px([x, y]) < 40.0 { 0.05 * time } else { 0.0 }, y, 1)
    });
    for preset in PRESETS {
        let [raw_px, repaired_px] = [false, true].map(|repair| {
            let vectors = solved(backend, preset, repair, &frames);
            mean_within(&vectors, |at| from_middle_px(at) < 24.0, |it| it.flow_px[0])
        });
        assert!(
            raw_px > 0.035 && (repaired_px - raw_px).abs() < 0.003,
            "{preset}: {raw_px}, {repaired_px}"
        );
    }
}

fn rolling_bands_and_a_fine_chequer_give_the_right_motion_or_none(backend: Backend) {
    let bands = filmed(|time, x, y| {
        texture(x, y, 1) * (0.85 + 0.15 * (TAU * (y / 30.0 - time / 5.0)).sin())
    });
    let chequer = filmed(|time, x, y| {
        0.5 + 0.35 * (2.0 * (TAU * (x - 0.7 * time) / 8.0).sin() * (TAU * y / 8.0).sin()).tanh()
    });
    for (frames, shift_px) in [(bands, [0.0; 2]), (chequer, [0.7, 0.0])] {
        for preset in [Preset::Balanced, Preset::Accurate] {
            let vectors = solved(backend, preset, true, &frames);
            let wrong = mean_within(
                &vectors,
                |_| true,
                |it| f32::from(it.is_valid() && it.error_px(shift_px) > 0.3),
            );
            assert!(wrong < 0.05, "{preset}, {shift_px:?}: {wrong}");
        }
    }
}

fn stripes_that_travel_with_their_texture_are_valid(backend: Backend) {
    let frames = filmed(|time, x, y| {
        let y = y - 3.0 * time;
        0.4 + 0.2 * (TAU * y / 30.0).sin() + 0.2 * texture(x, y, 1)
    });
    for preset in PRESETS {
        let right = mean_within(
            &solved(backend, preset, true, &frames),
            |[_, y]| (20.0..220.0).contains(&y),
            |it| f32::from(it.is_valid() && it.error_px([0.0, 3.0]) < 0.3),
        );
        assert!(right > 0.9, "{preset}: {right}");
    }
}

fn a_faint_patch_that_moves_is_not_taken_for_still(backend: Backend) {
    let from_middle_px = |[x, y]: [f32; 2]| (x - 160.0).abs().max((y - 120.0).abs());
    let frames = filmed(|time, x, y| {
        let is_inside = from_middle_px([x, y]) < 60.0;
        let from_speck_px = (x % 48.0 - 24.0).hypot(y % 48.0 - 24.0);
        let speck = if is_inside { 0.0 } else { (-from_speck_px.powi(2) / 4.0).exp() };
        let shift_px = if is_inside { 10.0 * time } else { 0.0 };
        0.3 + 0.4 * speck + 0.06 * texture(x, y - shift_px, 1)
    });
    for preset in PRESETS {
        let wrong = mean_within(
            &solved(backend, preset, true, &frames),
            |at| from_middle_px(at) < 35.0,
            |it| f32::from(it.is_valid() && it.error_px([0.0, 10.0]) > 3.0),
        );
        assert!(wrong < 0.05, "{preset}: {wrong}");
    }
}
