//! Tracks are accurate, keep their identities, and are replaced where they are lost.

use super::scene::{bayer, capture, grey, layered, moved, padded, texture};
use super::{PRESETS, engine, on_each_back_end};
use crate::data::track::followed;
use crate::data::{BayerPattern, Frame, Layout, Track};
use crate::engine::api::Engine;
use crate::engine::processor::Backend;
use crate::settings::{Preset, Settings, TrackSettings};

on_each_back_end![
    known_shifts_are_found_whatever_the_exposure,
    identities_last_and_positions_do_not_drift,
    covered_points_are_lost_and_replaced,
    new_corners_are_the_strongest_and_keep_their_distance,
    points_that_run_together_are_thinned_out,
    tiny_flat_and_odd_frames_give_valid_tracks,
    tracks_and_flow_leave_each_other_alone,
];

fn points(count: u32) -> TrackSettings {
    TrackSettings { count, ..TrackSettings::default() }
}

fn tracker(backend: Backend, settings: TrackSettings) -> Engine {
    let mut engine = engine(backend, Preset::Fast);
    engine.set_tracking(Some(settings)).unwrap();
    engine.work.has_flow = false;
    engine
}

/// The tracks in the next frame, which must be within it and in order.
fn next(engine: &mut Engine, frame: &Frame) -> Vec<Track> {
    engine.push(frame).unwrap();
    let (tracks, size) = (engine.tracks().unwrap().to_vec(), frame.layout().size);
    assert!(tracks.is_sorted_by(|a, b| a.id < b.id));
    for Track { position_px: [x, y], .. } in &tracks {
        assert!((0.0..=size.width as f32 - 1.0).contains(x), "{x} in {size}");
        assert!((0.0..=size.height as f32 - 1.0).contains(y), "{y} in {size}");
    }
    tracks
}

/// The distance of each followed point from where a shift has taken it.
fn errors_px(earlier: &[Track], later: &[Track], [u, v]: [f32; 2]) -> Vec<f32> {
    let pairs = followed(earlier, later).map(|pair| pair.map(|track| track.position_px));
    pairs.map(|[then, now]| (now[0] - then[0] - u).hypot(now[1] - then[1] - v)).collect()
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The distance between two tracks along x or y, whichever is more.
fn distance_px(a: &Track, b: &Track) -> f32 {
    (a.position_px[0] - b.position_px[0]).abs().max((a.position_px[1] - b.position_px[1]).abs())
}

fn known_shifts_are_found_whatever_the_exposure(backend: Backend) {
    let mosaic = padded(Layout { bits: 12, ..bayer(627, 437, BayerPattern::Gbrg) });
    for layout in [grey(627, 437), mosaic] {
        let (mut engine, still) = (tracker(backend, points(500)), moved(layout, [0.0; 2]));
        for ([u, v], lift, min_followed, max_error_px) in [
            ([0.0, 0.0], 0.0, 500, 1e-4),
            ([0.3, -0.6], 0.0, 495, 0.05),
            ([2.5, 1.25], 0.1, 490, 0.05),
            ([-23.4, 14.7], 0.0, 420, 0.05),
        ] {
            engine.reset();
            let earlier = next(&mut engine, &still);
            assert_eq!(earlier.len(), 500);
            let scene = |x, y| [0.9, 1.0, 0.7].map(|tint| tint * texture(x - u, y - v, 1) + lift);
            let errors = errors_px(&earlier, &next(&mut engine, &capture(layout, scene)), [u, v]);
            let (count, error_px) = (errors.len(), mean(&errors));
            println!("{u}, {v}: {count} followed, {error_px} px");
            assert!(count >= min_followed && error_px <= max_error_px);
        }
    }
}

fn identities_last_and_positions_do_not_drift(backend: Backend) {
    let (layout, mut engine) = (grey(211, 160), tracker(backend, points(150)));
    let first = next(&mut engine, &moved(layout, [0.0; 2]));
    let (mut last, mut next_id) = (first.clone(), 150);
    for step in 1..=30 {
        let now = next(&mut engine, &moved(layout, [0.9 * step as f32, -0.13 * step as f32]));
        assert_eq!(now.len(), 150);
        for newcomer in &now[followed(&last, &now).count()..] {
            assert_eq!(newcomer.id, next_id, "no identity is used twice");
            next_id += 1;
        }
        last = now;
    }
    let shift_px = [27.0, -3.9];
    let stays = |track: &&Track| track.position_px[0] < 178.0 && track.position_px[1] > 9.0;
    let stayers: Vec<_> = first.iter().filter(stays).copied().collect();
    let errors = errors_px(&stayers, &last, shift_px);
    assert_eq!(errors.len(), stayers.len());
    assert!(mean(&errors) < 0.12, "{} px", mean(&errors));
    assert!(next_id > 155, "those that left the frame were replaced");
    engine.reset();
    assert_eq!(engine.tracks().unwrap(), []);
    assert_eq!(next(&mut engine, &moved(layout, [0.0; 2])), first);
}

fn covered_points_are_lost_and_replaced(backend: Backend) {
    let scene = |cover| {
        capture(grey(400, 150), |x, y| [texture(x, y, if x < 150.0 { cover } else { 1 }); 3])
    };
    let [checked, unchecked] = [0.5, 0.0].map(|check_px| {
        let mut engine = tracker(backend, TrackSettings { check_px, ..points(300) });
        let (earlier, later) = (next(&mut engine, &scene(1)), next(&mut engine, &scene(2)));
        assert_eq!(later.len(), 300);
        [0.0..140.0, 240.0..390.0].map(|columns| {
            let is_there = |track: &&Track| columns.contains(&track.position_px[0]);
            let there: Vec<_> = earlier.iter().filter(is_there).copied().collect();
            followed(&there, &later).count() as f32 / there.len() as f32
        })
    });
    println!("{checked:?} live on with the check, {unchecked:?} without");
    assert!(checked[0] < 0.3 && unchecked[0] > 0.6 && checked[1] > 0.98);
}

fn new_corners_are_the_strongest_and_keep_their_distance(backend: Backend) {
    let scene = |shift: f32| {
        let contrast = |x| if x < 100.0 { 0.2 } else { 1.0 };
        capture(grey(300, 131), |x, y| [contrast(x) * texture(x - shift, y, 4); 3])
    };
    let few = next(&mut tracker(backend, points(40)), &scene(0.0));
    assert!(few.len() == 40 && few.iter().all(|track| track.position_px[0] > 95.0));
    let choosy = TrackSettings { quality: 4.0, ..points(5000) };
    let good = next(&mut tracker(backend, choosy), &scene(0.0));
    assert!(
        good.len() > 100 && good.iter().all(|track| track.position_px[0] > 95.0),
        "{} corners",
        good.len()
    );
    for spacing_px in [3, 7, 20] {
        let settings = TrackSettings { spacing_px, quality: 0.05, ..points(5000) };
        let (mut engine, mut last) = (tracker(backend, settings), Vec::new());
        for shift in [0.0, 2.6, 5.2] {
            let now = next(&mut engine, &scene(shift));
            assert!(now.iter().any(|track| track.position_px[0] < 90.0));
            for (index, newcomer) in now.iter().enumerate().skip(followed(&last, &now).count()) {
                let is_apart = |other| distance_px(newcomer, other) >= spacing_px as f32;
                assert!(now[..index].iter().all(is_apart));
            }
            last = now;
        }
    }
}

fn points_that_run_together_are_thinned_out(backend: Backend) {
    let mut engine = tracker(backend, TrackSettings { spacing_px: 12, ..points(200) });
    for step in 0..30 {
        let shrink = 0.25 * 1.06_f32.powi(step);
        let scene = |x, y| [texture((x - 80.0) * shrink, (y - 60.0) * shrink, 5); 3];
        let tracks = next(&mut engine, &capture(grey(160, 120), scene));
        let occupancy: std::collections::HashSet<_> =
            tracks.iter().map(|track| track.position_px.map(|px| px as u32 / 6)).collect();
        assert!(occupancy.len() == tracks.len() && tracks.len() > 10);
    }
}

fn tiny_flat_and_odd_frames_give_valid_tracks(backend: Backend) {
    let mut random = fastrand::Rng::with_seed(5);
    for (width, height) in [(1, 1), (2, 2), (17, 9), (9, 9), (3, 70), (300, 5), (41, 39), (97, 64)]
    {
        for spacing_px in [3, 100] {
            let layout = padded(grey(width, height));
            let settings = TrackSettings { spacing_px, window_px: 5, check_px: 0.0, ..points(60) };
            let mut engine = tracker(backend, settings);
            for level in [0.0, 1.0] {
                assert_eq!(next(&mut engine, &capture(layout, |_, _| [level; 3])), []);
            }
            for _ in 0..3 {
                let bytes = std::iter::repeat_with(|| random.u8(..)).take(layout.frame_bytes());
                let tracks = next(&mut engine, &Frame::new(layout, bytes.collect()).unwrap());
                assert_eq!(tracks.is_empty(), width.min(height) < 9, "{width}x{height}");
            }
            next(&mut engine, &capture(layout, |_, _| [0.0; 3]));
        }
    }
}

fn tracks_and_flow_leave_each_other_alone(backend: Backend) {
    let frames = [false, true, false, true].map(|later| layered(grey(333, 250), later));
    let mut alone = tracker(backend, points(400));
    let expected = frames.each_ref().map(|frame| next(&mut alone, frame));
    assert!(alone.flow().is_err());
    let one_level = Settings { levels: 1, ..Settings::default() };
    for settings in PRESETS.map(Settings::from_preset).into_iter().chain([one_level]) {
        let mut engine = Engine::new(backend, settings).unwrap();
        let flow = engine.pair(&frames[2], &frames[3]).unwrap().vectors_px().to_vec();
        let times_tracks = |engine: &mut Engine| {
            engine.time_stages().unwrap().iter().any(|timing| timing.stage == "tracks")
        };
        assert!(engine.tracks().is_err() && !times_tracks(&mut engine));
        assert!(engine.set_tracking(Some(points(0))).is_err());
        engine.set_tracking(Some(points(400))).unwrap();
        for (frame, expected) in frames.iter().zip(&expected) {
            assert!(!engine.push(frame).unwrap() || times_tracks(&mut engine));
            assert!(engine.tracks().unwrap() == expected, "{settings:?}");
        }
        assert!(engine.flow().unwrap().vectors_px() == flow, "{settings:?}");
    }
}

fn tracks_of_a_layered_scene(backend: Backend, settings: TrackSettings) -> [Vec<Track>; 3] {
    let mut engine = tracker(backend, settings);
    [false, true, false].map(|later| next(&mut engine, &layered(grey(627, 437), later)))
}

#[test]
fn the_number_of_threads_changes_no_track() {
    let [one, many] = [1, 7].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| tracks_of_a_layered_scene(Backend::Cpu, points(2000)))
    });
    assert!(one == many);
}

mod twins {
    use super::*;
    use crate::engine::tests::on_each_gpu;

    on_each_gpu![tracks_agree_and_repeat_to_the_bit, the_corners_of_a_large_frame_agree];

    /// Rounding can tip a choice between corners, or end the steps one sooner. So this share of the CPU's
    /// points has one of the GPU's within `TOLERANCE_PX`.
    const AGREEING_SHARE: f32 = 0.99;
    const TOLERANCE_PX: f32 = 0.01;

    fn tracks_agree_and_repeat_to_the_bit(gpu: Backend) {
        for settings in
            [points(2000), TrackSettings { spacing_px: 11, window_px: 8, ..points(300) }]
        {
            let [cpu, on_gpu, again] = [Backend::Cpu, gpu, gpu]
                .map(|backend| tracks_of_a_layered_scene(backend, settings));
            assert!(on_gpu == again);
            for (cpu, on_gpu) in cpu.iter().zip(&on_gpu) {
                let has_twin =
                    |a: &&Track| on_gpu.iter().any(|b| distance_px(a, b) <= TOLERANCE_PX);
                let share = cpu.iter().filter(has_twin).count() as f32 / cpu.len() as f32;
                println!("{share} agree");
                assert!(cpu.len() == on_gpu.len() && share >= AGREEING_SHARE);
            }
        }
    }

    fn the_corners_of_a_large_frame_agree(gpu: Backend) {
        let settings = TrackSettings { spacing_px: 3, ..points(100_000) };
        let (layout, mut random) = (grey(2500, 1400), fastrand::Rng::with_seed(2));
        let bytes = std::iter::repeat_with(|| random.u8(..)).take(layout.frame_bytes());
        let frame = Frame::new(layout, bytes.collect()).unwrap();
        let [cpu, on_gpu] = [Backend::Cpu, gpu].map(|backend| {
            let tracks = next(&mut tracker(backend, settings), &frame);
            let pixels = tracks.iter().map(|track| track.position_px.map(|px| px as u32));
            pixels.collect::<std::collections::HashSet<_>>()
        });
        assert_eq!([cpu.len(), on_gpu.len()], [100_000; 2]);
        assert!(cpu.intersection(&on_gpu).count() >= 99_900);
    }
}
