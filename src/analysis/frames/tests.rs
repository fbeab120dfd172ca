//! Which frames of a drawn clip make pairs, and how long those are.

use std::f32::consts::TAU;

use super::clock::Clock;
use super::pairing::{Pairing, Pairs};
use crate::analysis::field::units::Span;
use crate::analysis::tests::speckle;
use crate::data::{Channels, Frame, Layout, Size};
use crate::error::Result;
use crate::settings::{Measure, Timing};
use crate::source::interface::SourceTiming;
use crate::source::{Source, SourceInfo, TimedFrame};

const SIZE: Size = Size::new(160, 112);

#[derive(Clone)]
struct Clip {
    info: SourceInfo,
    frames: Vec<Frame>,
    next_index: u64,
}

impl Source for Clip {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let (index, rate_hz) = (self.next_index, self.info.frames_per_s);
        let Some(frame) = self.frames.get(index as usize).cloned() else { return Ok(None) };
        self.next_index += 1;
        Ok(Some(TimedFrame { frame, index, time_s: rate_hz.map(|it| index as f64 / it) }))
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }
}

impl Clip {
    /// A lossy video at 30 frames/s, in which speckle is at these places. Its codec has taken the noise out.
    fn without_noise(places_px: impl IntoIterator<Item = f32>) -> Self {
        Self::of(places_px.into_iter().map(|at_px| shot(0, at_px)).collect())
    }

    /// The same with the noise of each frame's own shot.
    fn noisy(places_px: impl IntoIterator<Item = f32>) -> Self {
        Self::of((0..).zip(places_px).map(|(seed, at_px)| shot(seed, at_px)).collect())
    }

    fn of(frames: Vec<Frame>) -> Self {
        let (name, format) = Default::default();
        let info = SourceInfo {
            name,
            format,
            layout: *frames[0].layout(),
            frame_count: Some(frames.len() as u64),
            frames_per_s: Some(30.0),
            live: false,
            metadata: Default::default(),
            timing: SourceTiming { is_lossy: true, ..SourceTiming::default() },
        };
        Self { info, frames, next_index: 0 }
    }

    fn lossless(mut self) -> Self {
        self.info.timing.is_lossy = false;
        self
    }

    /// Paints the pixels white that `is_white` names, by the frame's index and their column and row.
    fn painted(mut self, is_white: impl Fn(usize, [usize; 2]) -> bool) -> Self {
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let pixels = frame.bytes().iter().enumerate();
            let paint = |(at, &own)| {
                if is_white(index, [at % SIZE.width, at / SIZE.width]) { 255 } else { own }
            };
            *frame = Frame::new(*frame.layout(), pixels.map(paint).collect()).unwrap();
        }
        self
    }

    fn spans_from(&self, mut next: u64, pairing: Pairing, timing: Timing) -> Vec<Span> {
        let mut pairs = Pairs::new(Box::new(self.clone()), String::new(), timing);
        let mut clock = Clock::new(&self.info);
        let spans = std::iter::from_fn(|| {
            let pair = pairs.first_in(pairing, next..u64::MAX).unwrap().ok()?;
            let [from, to] = pair.frames.each_ref().map(|frame| frame.timed.stamp());
            let span = Span { frame: pair.number, ..clock.span(&Measure::default(), from, to) };
            next = pair.number + 1;
            Some(pairs.window.repeat_filter.cadences.retime(span, [from.index, to.index]))
        });
        spans.collect()
    }

    /// The spans of all pairs, which must be the same wherever the reading starts.
    #[track_caller]
    fn spans(&self) -> Vec<Span> {
        let all = self.spans_from(0, Pairing::Neighbours, Timing::Auto);
        for start in [3, self.frames.len() as u64 - 9] {
            let rest = Vec::from_iter(all.iter().copied().filter(|span| span.frame >= start));
            assert_eq!(self.spans_from(start, Pairing::Neighbours, Timing::Auto), rest);
        }
        all
    }

    #[track_caller]
    fn has_fields(&self, numbers: impl IntoIterator<Item = u64>) {
        assert_eq!(Vec::from_iter(self.spans().iter().map(|it| it.frame)), Vec::from_iter(numbers));
    }

    #[track_caller]
    fn is_untouched(&self) {
        assert_eq!(self.spans(), self.spans_from(0, Pairing::Neighbours, Timing::Stamps));
    }
}

/// Speckle that has moved to the right, and comes in again at the left.
fn shot(noise_seed: u64, at_px: f32) -> Frame {
    let width_px = SIZE.width as f32 + 32.0;
    speckle::frame(SIZE, noise_seed, |[x, y]| [(x + 16.0 + at_px).rem_euclid(width_px) - 16.0, y])
}

/// The places of 36 frames, between which these steps come in turn.
fn stepping(steps_px: &[f32]) -> Vec<f32> {
    (0..36).map(|count| steps_px.iter().cycle().take(count).sum()).collect()
}

/// The glyphs of a counter in the top left corner, each a pattern of its own.
fn caption(number: usize, [x, y]: [usize; 2]) -> bool {
    let seed = (number * 1000 + y / 2 * 20 + x / 2) as u64;
    (4..24).contains(&x) && (2..14).contains(&y) && fastrand::Rng::with_seed(seed).bool()
}

#[test]
fn shots_that_are_shown_again_get_no_field_also_under_a_caption_or_a_lamp() {
    for (steps_px, every) in [(&[0.0, 2.0][..], 2), (&[0.0, 0.0, 0.0, 3.0], 4)] {
        let clip = Clip::without_noise(stepping(steps_px));
        let variants = [
            clip.clone().lossless(),
            clip.clone().painted(caption),
            clip.clone().painted(caption).lossless(),
            clip.clone().painted(|index, pixel| caption(index / 5, pixel)),
            clip.clone().painted(|index, [x, y]| index / 3 % 2 == 1 && x.max(y) < 20),
            clip,
        ];
        variants.iter().for_each(|clip| clip.has_fields((0..36 - every).step_by(every as usize)));
    }
}

#[test]
fn repeats_are_found_in_dim_samples_of_16_bits() {
    let deep = |frame: &Frame| {
        let bytes = frame.bytes().iter().flat_map(|&sample| (2 * u16::from(sample)).to_le_bytes());
        Frame::new(Layout::new(SIZE, Channels::Grey, 16), bytes.collect()).unwrap()
    };
    let frames = Clip::without_noise(stepping(&[0.0, 2.0])).frames;
    Clip::of(frames.iter().map(deep).collect()).lossless().has_fields((0..34).step_by(2));
}

#[test]
fn a_lone_standstill_is_a_repeat_only_if_the_motion_catches_up() {
    for length in 1..=4 {
        let stop = [vec![2.0; 15], vec![0.0; length], vec![2.0; 20]].concat();
        Clip::without_noise(stepping(&stop)).is_untouched();
        Clip::without_noise(stepping(&stop)).lossless().is_untouched();
        let mut stall = stop;
        stall[15 + length] *= 1.0 + length as f32;
        Clip::without_noise(stepping(&stall)).has_fields((0..16).chain(16 + length as u64..35));
    }
}

#[test]
fn a_part_that_stops_for_a_moment_in_a_still_picture_keeps_its_frames() {
    let places_px = stepping(&[vec![1.0; 15], vec![0.0], vec![1.0; 20]].concat());
    for height_px in [30.0, 50.0, 70.0] {
        let frame = |at_px: &f32| {
            speckle::frame(SIZE, 0, |[x, y]| {
                [x + if y < height_px { at_px - 16.0 } else { 0.0 }, y]
            })
        };
        Clip::of(places_px.iter().map(frame).collect()).is_untouched();
    }
}

#[test]
fn a_lone_copy_among_noisy_shots_is_a_repeat() {
    let shots = (0..36_u64).map(|index| index - u64::from(index > 15));
    let hand = |[x, y]: [f32; 2], shot: u64| {
        [x + if (37.0..59.0).contains(&y) { 0.9 * shot as f32 - 16.0 } else { 0.0 }, y]
    };
    let frames = shots.map(|shot| speckle::frame(SIZE, shot, |place| hand(place, shot)));
    Clip::of(frames.collect()).has_fields((0..16).chain(17..35));
}

#[test]
fn true_motion_that_sticks_creeps_or_swings_keeps_its_frames_and_times() {
    Clip::noisy(stepping(&[0.0, 0.0, 0.0, 4.0])).is_untouched();
    let steps_px: [&[f32]; 6] = [
        &[0.3, 0.3, 0.3, 3.0],
        &[2.0, 2.0, 2.0, 0.0, 0.0],
        &[1.0, 0.0, -1.0, -1.0, 0.0, 1.0],
        &[0.0, 1.0, 2.0, 1.0],
        &[3.0, 2.0, 2.0],
        &[2.0, 2.0, 2.0, 3.4],
    ];
    steps_px.iter().for_each(|steps_px| Clip::without_noise(stepping(steps_px)).is_untouched());
}

#[test]
fn a_vibration_at_a_third_of_the_rate_on_a_drift_is_no_cadence() {
    for (swing_px, phase) in
        [(0.2, 0.0), (0.3, 0.0), (0.5, 0.0), (0.25, TAU / 2.0), (0.6, TAU / 2.0), (0.45, 1.0)]
    {
        let place_px =
            |at: u8| 2.0 * f32::from(at) + swing_px * (TAU * f32::from(at) / 3.0 + phase).sin();
        Clip::noisy((0..24).map(place_px)).is_untouched();
    }
}

#[test]
fn a_clock_or_a_lamp_makes_no_repeats_of_a_slow_scene() {
    for step_px in [0.0, 0.1, 0.5] {
        let clip = Clip::without_noise(stepping(&[step_px]));
        clip.clone().painted(|index, pixel| caption(index / 4, pixel)).is_untouched();
        clip.painted(|index, [x, y]| index / 2 % 2 == 1 && x.max(y) < 20).is_untouched();
    }
}

#[test]
fn a_small_ball_that_moves_on_shows_that_no_frame_is_a_copy() {
    for (steps_px, speed_px) in [(&[0.0][..], 3), (&[0.0, 0.0, 3.0], 1), (&[0.0, 0.0, 3.0], 4)] {
        let ball = |index: usize, [x, y]: [usize; 2]| {
            x.abs_diff(8 + speed_px * index).max(y.abs_diff(53)) < 3
        };
        Clip::without_noise(stepping(steps_px)).painted(ball).is_untouched();
    }
}

#[test]
fn against_a_reference_and_by_the_stamps_every_frame_has_a_field() {
    let clip = Clip::without_noise(stepping(&[0.0, 2.0]));
    assert_eq!(clip.spans_from(0, Pairing::Reference(0), Timing::Auto).len(), 36);
    assert_eq!(clip.spans_from(0, Pairing::Neighbours, Timing::Stamps).len(), 35);
}

#[test]
fn the_pairs_of_a_converted_clip_get_the_cameras_times() {
    let rates_hz = [
        (30.0, 25.0),
        (30.0, 24.0),
        (30.0, 12.5),
        (60.0, 24.0),
        (50.0, 30.0),
        (24.0, 30.0),
        (25.0, 30.0),
        (24.0, 60.0),
    ];
    for (camera_hz, clip_hz) in rates_hz {
        let shot_s = |index: u64| (index as f64 * camera_hz / clip_hz + 0.01).floor() / camera_hz;
        let place_px = |time_s: f64| (1.5 * camera_hz * time_s * (1.0 + 0.1 * time_s)) as f32;
        let mut clip = Clip::without_noise((0..36).map(|index| place_px(shot_s(index))));
        clip.info.frames_per_s = Some(clip_hz);
        let spans = clip.spans();
        for [span, next] in spans.array_windows() {
            let errors_s = [
                span.time_s.unwrap() - shot_s(span.frame),
                span.dt_s.unwrap() - (shot_s(next.frame) - shot_s(span.frame)),
            ];
            assert!(
                errors_s.iter().all(|it| it.abs() < 1e-9),
                "{camera_hz} to {clip_hz}: {span:?}"
            );
        }
        assert!(clip.lossless().spans().iter().all(|span| span.cadence_pairs == 1));
    }
}

#[test]
fn a_cadence_may_slip() {
    let shot = |index: u64| (index as f64 * 1.2 + if index < 22 { 0.01 } else { -0.19 }).floor();
    let mut clip = Clip::without_noise((0..48).map(|index| 1.5 * shot(index) as f32));
    clip.info.frames_per_s = Some(25.0);
    for span in clip.spans() {
        let intervals = shot(span.frame + 1) - shot(span.frame);
        assert!((30.0 * span.dt_s.unwrap() - intervals).abs() < 1e-9, "{span:?}");
    }
}
