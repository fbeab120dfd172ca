//! The arrows that known fields get, one by one and in a sequence.

use super::*;
use crate::data::uncertainty::confidence_of;
use crate::render::tests::scene;
use crate::render::{Arrow, Continuity, placed_anew};
use crate::settings::Layer;

/// Ten by six cells of 24 px.
const SIZE: Size = Size::new(240, 144);
const SAMPLE_STEP_PX: usize = 8;

fn still() -> [f32; 3] {
    [0.05, -0.03, confidence_of(0.05)]
}

/// A disc with a vector, before a still background.
fn disc(middle_px: [f32; 2], radius_px: f32, sample: [f32; 3]) -> impl Fn(f32, f32) -> [f32; 3] {
    move |x, y| match (x - middle_px[0]).hypot(y - middle_px[1]) <= radius_px {
        true => sample,
        false => still(),
    }
}

fn field(frame: u64, samples: impl Fn(f32, f32) -> [f32; 3]) -> Scene {
    let mut scene = scene(SIZE, SAMPLE_STEP_PX, Layer::Arrows, samples);
    scene.span.frame = frame;
    scene
}

pub(super) fn drawn(continuity: &mut Continuity, mut scene: Scene, paused: bool) -> Vec<Arrow> {
    continuity.carry(&mut scene, paused);
    scene.carried.arrows.unwrap().to_vec()
}

fn alone(scene: Scene) -> Vec<Arrow> {
    drawn(&mut Continuity::default(), scene, true)
}

/// How much of the arrows' opacity lasts for a single field, or is missing for a single one. For arrows that
/// are either on or off, this is the share that goes on-off-on or off-on-off.
pub(super) fn flicker(fields: &[Vec<Arrow>]) -> f32 {
    let mut places = std::collections::BTreeMap::new();
    for (index, arrows) in fields.iter().enumerate() {
        for arrow in arrows {
            let opacities = places.entry(arrow.tail_px.map(f32::to_bits));
            opacities.or_insert_with(|| vec![0.0; fields.len()])[index] = arrow.opacity;
        }
    }
    let (mut blinking, mut all) = (0.0, 0.0);
    for &[before, own, after] in places.values().flat_map(|it: &Vec<f32>| it.array_windows()) {
        blinking += (own - own.clamp(before.min(after), before.max(after))).abs();
        all += own;
    }
    blinking / all
}

#[test]
fn an_uncertain_hand_gets_arrows_that_fade_as_its_direction_comes_into_doubt() {
    let opacity = |uncertainty_px| {
        let hand = disc([108.0, 60.0], 40.0, [12.0, -16.0, confidence_of(uncertainty_px)]);
        let arrows = alone(field(0, hand));
        arrows.iter().find(|it| it.tail_px == [108.0, 60.0]).map_or(0.0, |it| it.opacity)
    };
    let opacities = [5.0, 11.0, 13.0, 14.0].map(opacity);
    assert!(opacities[0] > 0.99 && opacities[3] == 0.0, "{opacities:?}");
    assert!((0.4..0.7).contains(&opacities[1]) && (0.01..0.15).contains(&opacities[2]));
}

#[test]
fn a_small_ball_gets_an_arrow_of_its_own_speed_wherever_it_is_and_leaves_no_trail() {
    let (mut continuity, mut random) = (Continuity::default(), fastrand::Rng::with_seed(6));
    for frame in 0..200 {
        // Each throw crosses the frame in five fields.
        let middle_px = [20.0 + 44.0 * (frame % 5) as f32, 20.0].map(|at| at + 24.0 * random.f32());
        let mut scene = field(frame, disc(middle_px, 9.0, [28.0, 0.0, confidence_of(4.0)]));
        continuity.carry(&mut scene, false);
        assert_eq!(scene.range(Layer::Arrows), 30.0);
        let arrows = scene.carried.arrows.unwrap();
        let (near, far): (Vec<&Arrow>, Vec<_>) = (arrows.iter())
            .partition(|it| (0..2).all(|axis| (it.tail_px[axis] - middle_px[axis]).abs() < 21.0));
        assert!(near.iter().any(|it| it.opacity > 0.5), "{middle_px:?}: {arrows:?}");
        assert!(far.iter().all(|it| it.opacity < 0.4), "{middle_px:?}: {arrows:?}");
        assert!(near.iter().all(|it| (it.reach_pt[0] - 36.0 * 28.0 / 30.0).abs() < 1e-3));
    }
}

#[test]
fn a_slow_jet_that_is_measured_well_has_a_full_field_of_true_arrows_on_any_grid() {
    let speed_px = |y: f32| 0.9 + y / 100.0;
    for step_px in [1, 2, 5, 7, 8] {
        let jet = |_, y| [speed_px(y), 0.0, confidence_of(0.05)];
        let mut scene = scene(SIZE, step_px, Layer::Arrows, jet);
        scene.view.arrow_range = 3.0;
        let arrows = alone(scene);
        assert_eq!(arrows.len(), 60);
        for Arrow { tail_px: [_, y], reach_pt: [right_pt, _], opacity } in arrows {
            let error_px = right_pt / 12.0 - speed_px(y);
            assert!(opacity > 0.99 && error_px.abs() < 0.012, "{step_px} {y}: {error_px}");
        }
    }
}

/// A vector whose error lies within its uncertainty two times in three.
fn noisy([u, v]: [f32; 2], uncertainty_px: f32, seed: u64) -> [f32; 3] {
    let mut random = fastrand::Rng::with_seed(seed);
    let error_px = uncertainty_px * (-(1.0 - random.f32()).log(3.0)).sqrt();
    let (down, right) = (std::f32::consts::TAU * random.f32()).sin_cos();
    [u + error_px * right, v + error_px * down, confidence_of(uncertainty_px)]
}

fn seed(frame: u64, x: f32, y: f32) -> u64 {
    frame << 32 | (x as u64) << 16 | y as u64
}

#[test]
fn the_noise_of_a_still_scene_gets_no_arrows() {
    let mut continuity = Continuity::default();
    for frame in 0..60 {
        let wall = |x: f32, y| noisy([0.0; 2], 0.02 + 0.28 * x / 240.0, seed(frame, x, y));
        assert_eq!(drawn(&mut continuity, field(frame, wall), false), []);
    }
}

#[test]
fn arrows_do_not_flicker_on_a_hand_whose_sureness_comes_and_goes() {
    let waving = |frame: u64| {
        let (place, speed) = (0.15 * frame as f32).sin_cos();
        field(frame, move |x, y| {
            // Patches of the hand are in doubt, and now and then all of it.
            let patch = seed(frame, x / 32.0, y / 32.0);
            let doubt = if frame % 9 == 4 { 1.0 } else { fastrand::Rng::with_seed(patch).f32() };
            let hand = noisy([9.0 * speed, 0.0], 0.3 + 9.0 * doubt.powi(3), patch + 1000);
            disc([120.0 + 60.0 * place, 72.0], 50.0, hand)(x, y)
        })
    };
    let [unsteady, steady] = [true, false].map(|paused| {
        let mut continuity = Continuity::default();
        flicker(&Vec::from_iter((0..120).map(|at| drawn(&mut continuity, waving(at), paused))))
    });
    assert!(unsteady > 0.2 && steady < 0.06, "{unsteady} {steady}");
}

#[test]
fn arrows_outlast_a_stop_by_two_fields_and_a_pause_or_a_jump_by_none() {
    let moving = |frame| field(frame, |_, _| [3.0, 0.0, 0.9]);
    let opacities = |fields: &[(u64, bool)]| {
        let mut continuity = Continuity::default();
        assert!(drawn(&mut continuity, moving(10), false).iter().all(|it| it.opacity > 0.99));
        Vec::from_iter(fields.iter().map(|&(frame, paused)| {
            let arrows = drawn(&mut continuity, field(frame, |_, _| still()), paused);
            arrows.first().map_or(0.0, |it| it.opacity)
        }))
    };
    let fading = opacities(&[(11, false), (11, false), (13, false), (14, false)]);
    assert!(fading[0] > 0.99 && fading[0] == fading[1], "the same field again: {fading:?}");
    assert!((0.01..0.35).contains(&fading[2]) && fading[3] == 0.0, "{fading:?}");
    assert_eq!(opacities(&[(11, false), (11, true)])[1], 0.0);
    assert_eq!([opacities(&[(40, false)]), opacities(&[(9, false)])], [[0.0]; 2]);
}

#[test]
fn the_arrows_range_glides_to_a_faster_motion() {
    let mut continuity = Continuity::default();
    let ranges = Vec::from_iter((0..20).map(|frame| {
        let mut scene = field(frame, |_, _| [if frame < 5 { 2.0 } else { 8.0 }, 0.0, 0.9]);
        continuity.carry(&mut scene, false);
        scene.range(Layer::Arrows)
    }));
    assert_eq!([ranges[0], ranges[19]], [2.0, 8.0]);
    assert!(ranges.array_windows().all(|[last, next]| next / last < 1.36), "{ranges:?}");
}

#[test]
fn a_snapshot_of_a_zoomed_scene_has_the_arrows_of_the_whole_frame() {
    let mut scene = field(0, |_, _| [3.0, 0.0, 0.9]);
    let (whole, wanted) = (scene.placement, alone(scene.clone()));
    scene.placement = whole.looking_at([30.0, 30.0], 6.0);
    Continuity::default().carry(&mut scene, true);
    assert_ne!(**scene.carried.arrows.as_ref().unwrap(), wanted);
    assert_eq!(*placed_anew(scene, whole).carried.arrows.unwrap(), wanted);
}

#[test]
fn in_a_lossy_video_a_doubtful_motion_needs_two_fields_and_a_sure_one_does_not() {
    let has_arrows = |is_lossy, uncertainty_px, moving: std::ops::Range<u64>| {
        let mut continuity = Continuity::default();
        [0, 1, 2, 3].map(|frame| {
            let sample = [50.0, 0.0, confidence_of(uncertainty_px)];
            let sample = if moving.contains(&frame) { sample } else { still() };
            let scene = field(frame, disc([30.0 + 50.0 * frame as f32, 60.0], 14.0, sample));
            !drawn(&mut continuity, Scene { is_lossy, ..scene }, false).is_empty()
        })
    };
    assert_eq!(has_arrows(true, 4.0, 1..2), [false; 4]);
    assert_eq!(has_arrows(true, 4.0, 1..4), [false, false, true, true]);
    assert!(has_arrows(true, 0.05, 1..2)[1] && has_arrows(false, 4.0, 1..2)[1]);
}
