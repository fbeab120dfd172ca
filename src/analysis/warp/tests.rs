//! The warps that an analysis gives, on speckle at 60 frames/s.

use std::f32::consts::TAU;

use super::filters::Warp;
use crate::analysis::Analysis;
use crate::analysis::tests::speckle;
use crate::data::{Frame, Size};
use crate::engine::{Backend, Processor};
use crate::settings::Config;
use crate::source::TimedFrame;
use crate::source::in_memory::InMemory;

const SIZE: Size = Size::new(160, 96);

fn analysis(settings: &[(&str, &str)], frame: impl Fn(u64) -> Frame + Send + 'static) -> Analysis {
    let mut config = Config::default();
    let all = [("capture-rate", "60")].iter().chain(settings);
    all.for_each(|(name, text)| config.set(name, text).unwrap());
    let source = InMemory::boxed(*frame(0).layout(), move |index| {
        Some(TimedFrame { frame: frame(index), index, time_s: None })
    });
    let processor = Processor::new(Backend::Cpu).unwrap();
    let mut analysis = Analysis::of_source(source, "speckle".into(), processor, config).unwrap();
    analysis.warp_pictures();
    analysis
}

/// The warps of the next shown frames.
fn warps(analysis: &mut Analysis, count: usize) -> Vec<Warp> {
    let next = |_| {
        let measurement = analysis.read().unwrap().unwrap();
        analysis.warp_of(measurement.shown_frame()).unwrap().unwrap()
    };
    (0..count).map(next).collect()
}

fn displacement_px(Warp { displacements: grid, .. }: &Warp, [x, y]: [usize; 2]) -> [f32; 2] {
    grid.shifts_px[y / grid.step_px * grid.size.width + x / grid.step_px]
}

/// The amplitude of the sine that has the same rms as the downward displacements at a pixel.
fn amplitude_px(warps: &[Warp], pixel: [usize; 2]) -> f32 {
    let squares: f32 = warps.iter().map(|warp| displacement_px(warp, pixel)[1].powi(2)).sum();
    (2.0 * squares / warps.len() as f32).sqrt()
}

fn swing_px(index: u64, hz: f32) -> f32 {
    0.1 * (TAU * hz * index as f32 / 60.0).sin()
}

const MAGNIFIED: [(&str, &str); 2] = [("magnify", "20"), ("band", "4..8")];

#[test]
fn a_swing_in_the_band_is_found_whole_and_on_time_and_a_faster_one_is_not() {
    for (name, text) in [("compare", "previous"), ("compare", "reference"), ("average", "3")] {
        let mut analysis = analysis(&[MAGNIFIED[0], MAGNIFIED[1], (name, text)], |index| {
            let hz = |x: f32| if x < 80.0 { 5.7 } else { 17.1 };
            speckle::frame(SIZE, index, |[x, y]| [x, y + swing_px(index, hz(x))])
        });
        let warps = warps(&mut analysis, 100);
        let [within_px, above_px] = [36, 124].map(|x| amplitude_px(&warps[47..], [x, 44]));
        assert!(
            (within_px / 0.1 - 1.0).abs() < 0.1 && above_px < 0.015,
            "{text}: {within_px} {above_px}"
        );
        for (index, warp) in (0..).zip(&warps).skip(47) {
            let off_px = displacement_px(warp, [36, 44])[1] - swing_px(index, 5.7);
            assert!(off_px.abs() < 0.025, "{text}: {off_px} px in frame {index}");
        }
    }
}

#[test]
fn noise_and_a_bare_wall_do_not_wobble() {
    // The spots are moved out of the right half.
    let frame = |index| speckle::frame(SIZE, index, |[x, y]| [if x < 70.0 { x } else { -99.0 }, y]);
    let warps = warps(&mut analysis(&MAGNIFIED, frame), 60);
    let [speckle_px, wall_px] = [36, 132].map(|x| amplitude_px(&warps, [x, 44]));
    assert!(speckle_px < 0.008 && wall_px < 0.002, "{speckle_px} {wall_px}");
}

#[test]
fn a_large_motion_is_not_magnified_and_leaves_nothing_ringing() {
    let travel_px = |index: u64| 6.0 * index.clamp(20, 30) as f32 - 120.0;
    let frame = move |index| {
        speckle::frame(SIZE, index, |[x, y]| [(x + travel_px(index) + 16.0) % 192.0 - 16.0, y])
    };
    for (index, warp) in warps(&mut analysis(&MAGNIFIED, frame), 60).iter().enumerate() {
        let largest_px =
            warp.displacements.shifts_px.iter().map(|[u, v]| u.hypot(*v)).fold(0.0, f32::max);
        assert!(largest_px < 0.05, "{largest_px} px in frame {index}");
    }
}

#[test]
fn a_swing_before_a_shaken_camera_is_steadied_and_magnified() {
    let shake_px = |index: u64| [7.3, 5.1].map(|hz| 30.0 * swing_px(index, hz));
    let frame = move |index| {
        let ([right, down], own_px) = (shake_px(index), swing_px(index, 5.7));
        let swings = |x: f32, y: f32| (x - 110.0).abs().max((y - 80.0).abs()) < 42.0;
        speckle::frame(Size::new(288, 160), index, |[x, y]| {
            [x + right, y + down + if swings(x, y) { own_px } else { 0.0 }]
        })
    };
    for camera_motion in ["keep", "shift"] {
        let settings =
            [MAGNIFIED[0], MAGNIFIED[1], ("stabilise", "true"), ("camera-motion", camera_motion)];
        let played = warps(&mut analysis(&settings, frame), 170);
        let left_px = |index: usize| {
            let (found_px, true_px) =
                (played[index].shake.shift_at_px([80.0, 48.0]), shake_px(index as u64));
            [0, 1].map(|axis| true_px[axis] - found_px[axis])
        };
        for ([x, y], [first_x, first_y]) in (140..170).map(|index| (left_px(index), left_px(140))) {
            assert!((x - first_x).hypot(y - first_y) < 0.3, "{camera_motion}: {x} {y}");
        }
        let [own_px, still_px] = [108, 236].map(|x| amplitude_px(&played[107..], [x, 84]));
        assert!(
            (own_px / 0.1 - 1.0).abs() < 0.15 && still_px < 0.025,
            "{camera_motion}: {own_px} {still_px}"
        );
    }
}

#[test]
fn a_seek_gives_the_warp_that_playing_does_also_after_the_band_has_changed() {
    let frame = |index| speckle::frame(SIZE, index, |[x, y]| [x, y + swing_px(index, 5.7)]);
    let played = warps(&mut analysis(&MAGNIFIED, frame), 100);
    let mut sought = analysis(&[MAGNIFIED[0], ("band", "10..20")], frame);
    warps(&mut sought, 97);
    let mut config = sought.config().clone();
    config.set("band", "4..8").unwrap();
    sought.set_config(config).unwrap();
    for index in [98, 70, 3] {
        sought.seek(index as u64);
        let [found, wanted] =
            [&warps(&mut sought, 1)[0], &played[index]].map(|it| displacement_px(it, [84, 44]));
        assert!((found[1] - wanted[1]).abs() < 0.003, "{index}: {found:?}, not {wanted:?}");
    }
}

#[cfg(feature = "viewer")]
#[test]
fn a_change_of_the_flow_does_not_hold_up_the_playback_and_a_pause_makes_up_for_that() {
    use crate::analysis::Arrival;

    let frame = |index| speckle::frame(SIZE, index, |[x, y]| [x, y + swing_px(index, 5.7)]);
    let mut playing = analysis(&MAGNIFIED, frame);
    warps(&mut playing, 70);
    // The change comes with the next frame, and then with the frame on show.
    for preset in ["fast", "balanced"] {
        let mut config = playing.config().clone();
        config.set("preset", preset).unwrap();
        playing.set_config(config).unwrap();
        playing.go_to_frame(70, Arrival::EveryFrame).unwrap();
        let next = playing.next_field(&mut |_| panic!("it prepares")).unwrap().ready().unwrap();
        assert!(next.span.frame == 70 && playing.has_unsettled_warps());
    }

    playing.go_to_frame(70, Arrival::Jump).unwrap();
    let [_, down_px] = displacement_px(&warps(&mut playing, 1)[0], [84, 44]);
    assert!((down_px - swing_px(70, 5.7)).abs() < 0.025, "{down_px}");
}

#[cfg(feature = "viewer")]
#[test]
fn the_warps_of_a_live_source_follow_a_turn_of_its_frames() {
    let mut live = analysis(&MAGNIFIED, |index| speckle::vibrating(SIZE, index));
    let wide = warps(&mut live, 3)[2].displacements.size;
    let mut config = live.config().clone();
    config.set("rotate", "90").unwrap();
    live.set_config(config).unwrap();
    live.go_to_frame(3, crate::analysis::Arrival::Live).unwrap();
    assert_eq!(warps(&mut live, 1)[0].displacements.size, Size::new(wide.height, wide.width));
}

#[test]
fn a_band_above_half_the_rate_is_refused_with_the_limit() {
    let mut analysis =
        analysis(&[MAGNIFIED[0], ("band", "20..31")], |index| speckle::vibrating(SIZE, index));
    let refusal = analysis.read().unwrap_err().to_string();
    assert!(refusal.contains("31 Hz") && refusal.contains("no more than 30 Hz"), "{refusal}");
}
