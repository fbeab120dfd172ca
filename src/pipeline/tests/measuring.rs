//! What the probes get from the threads, against the same pairs fed to an analyser by hand.

use super::*;
use crate::analyser::Analyser;
use crate::engine::Engine;
use crate::measure::Span;
use crate::pipeline::inspect::{Derivative, Stage};
use crate::settings::{Compare, Measure, Probe, Shape};

const FRAMES: u64 = 60;

fn probed(measure: Measure, x_px: f32) -> Request {
    let probe = Probe { name: "a".into(), shape: Shape::Point([x_px, 12.0]), restricts: false };
    Request { grid_step_px: 32, measure, probes: [probe].into(), ..Request::default() }
}

fn comparing(compare: Compare, average_pairs: u32) -> Request {
    let measure = Measure { frames_back: 35, reference_frame: 50, ..Measure::default() };
    probed(Measure { compare, average_pairs, ..measure }, 16.0)
}

fn by_hand(request: &Request, pairs: impl IntoIterator<Item = [u64; 2]>) -> Vec<Readings> {
    let mut analyser = Analyser::new(Engine::new(Backend::Cpu, request.settings).unwrap());
    analyser.set(request.settings, &request.measure, &request.probes).unwrap();
    let read = |pair: [u64; 2]| {
        let [from, to] = pair.map(numbered);
        let span = Span::new(&request.measure, from.stamp(), to.stamp());
        analyser.feed(&from.frame, &to.frame, span).unwrap();
        analyser.readings(&request.probes).unwrap()
    };
    pairs.into_iter().map(read).collect()
}

impl Watcher {
    /// At rest on frame `index` with no probes, and then given `request`.
    fn paused_on(index: u64, request: &Request) -> Self {
        let mut watcher = Self::start(Numbered::new(FRAMES, 2 * FRAMES), None);
        watcher.pipeline.command(Command::Loop(false));
        watcher.pipeline.command(Command::Pause);
        watcher.until(Self::has_stopped);
        watcher.lands_on(Command::Seek(index + 1), index + 1);
        watcher.lands_on(Command::Seek(index), index);
        watcher.events.clear();
        watcher.pipeline.request(request.clone(), Extras::default());
        watcher
    }

    fn refusal(&self) -> Option<&str> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Refusal(refusal) => Some(refusal.as_deref()),
            _ => None,
        })?
    }
}

#[test]
fn at_any_speed_and_through_pauses_each_pair_is_read_once_as_a_batch_reads_it() {
    for (compare, pairs) in [
        (Compare::Previous, Vec::from_iter((1..FRAMES).map(|to| [to - 1, to]))),
        (Compare::Back, Vec::from_iter((35..FRAMES).map(|to| [to - 35, to]))),
        (Compare::Reference, Vec::from_iter((0..FRAMES).map(|to| [50, to]))),
    ] {
        let request = comparing(compare, 3);
        let mut watcher = Watcher::paused_on(0, &request);
        watcher.pipeline.command(Command::Speed(8.0));
        watcher.pipeline.command(Command::Range(Some([0, 40])));
        watcher.pipeline.command(Command::Play);
        watcher.until(|now| now.shown.unwrap().index > 3);
        watcher.pipeline.command(Command::Range(None));
        watcher.pipeline.command(Command::Pause);
        watcher.pipeline.command(Command::Play);
        watcher.until(|now| now.flowed.unwrap().index == FRAMES - 1);
        assert_eq!(watcher.readings, by_hand(&request, pairs), "{compare}");
        assert_eq!(watcher.motion.unwrap().span, watcher.readings.last().unwrap().span);
    }
}

#[test]
fn a_step_goes_on_with_the_average_and_a_jump_restarts_it() {
    let request = comparing(Compare::Back, 0);
    let mut watcher = Watcher::paused_on(40, &request);
    watcher.until(|now| !now.readings.is_empty());
    watcher.lands_on(Command::Step(1), 41);
    watcher.lands_on(Command::Step(-1), 40);
    watcher.lands_on(Command::Seek(110), FRAMES - 1);
    let runs = [&[[5, 40], [6, 41]][..], &[[5, 40]], &[[24, 59]]];
    assert_eq!(watcher.readings, runs.map(|pairs| by_hand(&request, pairs.to_vec())).concat());
    watcher.pipeline.command(Command::Seek(34));
    watcher.until(|now| now.shown.unwrap().index == 34);
    assert!(!watcher.paired);
}

#[test]
fn a_paused_frame_is_read_again_only_for_other_probes_and_a_last_frame_never() {
    let [first, moved] = [10.0, 20.0].map(|x_px| probed(Measure::default(), x_px));
    let mut watcher = Watcher::paused_on(20, &first);
    watcher.until(|now| now.readings.len() == 1);
    watcher.pipeline.request(Request { grid_step_px: 4, ..first.clone() }, Extras::default());
    watcher.until(|now| now.motion.as_ref().unwrap().grid.step_px == 4);
    watcher.pipeline.request(moved.clone(), Extras::default());
    watcher.until(|now| now.readings.len() == 2);
    watcher.lands_on(Command::Seek(FRAMES - 1), FRAMES - 1);
    assert_eq!(watcher.readings, [first, moved].map(|it| by_hand(&it, [[20, 21]])).concat());
}

#[test]
fn the_change_on_a_last_frame_is_still_the_later_frame_less_the_earlier() {
    let change = |index: u64, average_pairs: u32| {
        let request = comparing(Compare::Previous, average_pairs);
        let mut watcher = Watcher::paused_on(20, &request);
        let stage = Some(Stage::Derivative(Derivative::It, 16.0));
        watcher.pipeline.request(request, Extras { stage, ..Extras::default() });
        watcher.lands_on(Command::Seek(index), index);
        watcher.until(|now| now.motion.as_ref().unwrap().inspection.is_some());
        let inspection = watcher.motion.unwrap().inspection.unwrap();
        Vec::from_iter((8..24).map(|x| inspection.values_at([x, 12]).unwrap()[0]))
    };
    let expected = change(FRAMES - 2, 1);
    assert!(expected.iter().any(|change| change.abs() > 5.0), "{expected:?}");
    for average_pairs in [1, 3] {
        let last = change(FRAMES - 1, average_pairs);
        let agrees = last.iter().zip(&expected).all(|(last, it)| (last - it).abs() < 0.01);
        assert!(agrees, "{average_pairs}: {last:?} for {expected:?}");
    }
}

#[test]
fn a_reference_past_the_end_is_refused_until_another_is_chosen() {
    let request = comparing(Compare::Reference, 1);
    let measure = Measure { reference_frame: 70, ..request.measure };
    let mut watcher = Watcher::paused_on(5, &Request { measure, ..request.clone() });
    watcher.until(|now| now.refusal().is_some() && !now.paired);
    assert!(watcher.refusal().unwrap().contains("frame 70 is past the end"));
    watcher.pipeline.request(request.clone(), Extras::default());
    watcher.until(|now| now.refusal().is_none() && now.paired && !now.readings.is_empty());
    assert_eq!(watcher.readings, by_hand(&request, [[50, 5]]));
}

#[test]
fn a_camera_compares_with_its_first_frame_then_the_one_on_show_or_with_those_before() {
    let mut source = Numbered::new(u64::MAX, 0);
    (source.info.live, source.info.frame_count) = (true, None);
    let request = comparing(Compare::Reference, 1);
    let mut watcher = Watcher::with(source, None, request.clone());
    watcher.until(|now| now.readings.len() > 3);
    assert!(watcher.readings.iter().all(|it| it.span.frames == it.span.frame as f64));

    let back = Measure { compare: Compare::Back, frames_back: 9, ..request.measure };
    let back = Request { measure: back, ..request.clone() };
    watcher.pipeline.request(back.clone(), Extras::default());
    watcher.until(|now| {
        now.motion
            .as_ref()
            .is_some_and(|it| it.span.frame + 9 == it.place.index && it.span.frames == 9.0)
    });
    let last = watcher.readings.pop().unwrap();
    assert_eq!(by_hand(&back, [[last.span.frame, last.span.frame + 9]]), [last]);

    watcher.pipeline.command(Command::Pause);
    watcher.pipeline.request(request, Extras::default());
    watcher.until(|now| now.flowed == now.shown && now.motion.as_ref().unwrap().span.frames == 0.0);
    let reference = watcher.shown.unwrap().index as f64;
    watcher.pipeline.command(Command::Play);
    watcher.until(|now| now.motion.as_ref().unwrap().span.frames > 0.0);
    let span = watcher.motion.unwrap().span;
    assert_eq!(span.frame as f64 - span.frames, reference);
}

#[test]
fn the_error_is_given_only_for_a_plain_flow_to_the_next_frame() {
    let mut watcher = Watcher::start(Numbered::new(FRAMES, FRAMES), Some(|_, _, _, _| [0.0; 2]));
    watcher.pipeline.command(Command::Pause);
    watcher.lands_on(Command::Seek(40), 40);
    let modes = [
        (Compare::Back, 1),
        (Compare::Previous, 1),
        (Compare::Previous, 2),
        (Compare::Reference, 1),
    ];
    for (grid_step_px, (compare, average_pairs)) in (1..).zip(modes) {
        let request = Request { grid_step_px, ..comparing(compare, average_pairs) };
        watcher.pipeline.request(request, Extras::default());
        watcher.until(|now| now.motion.as_ref().unwrap().grid.step_px == grid_step_px);
        assert_eq!(watcher.motion.as_ref().unwrap().error_px.is_some(), grid_step_px == 2);
    }
}

#[test]
fn the_quality_is_held_while_there_are_probes() {
    let slow: Truth = |_, _, _, _| {
        thread::sleep(Duration::from_millis(340));
        [0.0; 2]
    };
    let probed = Request { adapt_quality: true, ..comparing(Compare::Previous, 1) };
    let bare = Request { probes: [].into(), ..probed.clone() };
    let [mut probed, mut bare] =
        [probed, bare].map(|it| Watcher::with(Numbered::new(FRAMES, FRAMES), Some(slow), it));
    let first = Some(Quality::default());
    bare.until(|now| now.motion.as_ref().is_some_and(|motion| motion.quality != first));
    probed.until(|now| now.flowed.is_some_and(|at| at.index >= 4));
    assert_eq!(probed.motion.map(|it| (it.quality, it.pairs_missed)), Some((first, 0)));
}
