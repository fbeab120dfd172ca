//! What the probes get from the threads, against a whole run of an analysis.

use std::ops::RangeBounds;
use std::time::Duration;

use super::*;
use crate::analysis::Analysis;
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::{Accumulator, ProbeHistory};
use crate::engine::{Backend, Processor};
use crate::render::annotations::marks::Moment;
use crate::settings::{Compare, Config, Measure, Probe, Shape};
use crate::viewer::threads::picture::inspect::{Derivative, InspectedStage};

const FRAMES: u64 = 60;

fn probed(measure: Measure, x_px: f32) -> Request {
    let probe = Probe::new("a", Shape::Point([x_px, 12.0]));
    Request {
        grid_step_px: 32,
        config: Config { measure, probes: vec![probe], ..Config::default() },
        ..Request::default()
    }
}

fn comparing(compare: Compare, average_pairs: u32) -> Request {
    let measure =
        Measure { min_confidence: 0.0, frames_back: 35, reference_frame: 50, ..Measure::default() };
    probed(Measure { compare, average_pairs, ..measure }, 16.0)
}

fn with_measure(request: &Request, measure: Measure) -> Request {
    Request { config: Config { measure, ..request.config.clone() }, ..request.clone() }
}

fn endless(config: Config) -> Analysis {
    let processor = Processor::new(Backend::Cpu).unwrap();
    Analysis::of_source(Box::new(Numbered::new(u64::MAX, 0)), "clip".into(), processor, config)
        .unwrap()
}

/// What the probe reads in a run from the start, on the fields with these numbers.
fn in_whole_run(request: &Request, numbers: impl RangeBounds<u64>) -> Vec<SeriesEntry> {
    let config = request.config.clone();

    let mut history = ProbeHistory::new(usize::MAX);
    let fields = endless(config).take(FRAMES as usize + 1);
    fields.for_each(|it| history.take_in(&mut it.unwrap()).unwrap());
    let samples = history.series(request.config.probes[0].id()).unwrap().entries();
    samples.iter().filter(|sample| numbers.contains(&sample.span.frame)).cloned().collect()
}

impl Watcher {
    /// A watcher that was paused on frame `index` with no probes, and then given `request`.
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

    /// What the plots would show of the request's probe.
    fn samples(&self, request: &Request) -> &[SeriesEntry] {
        let series =
            self.motion.as_ref().and_then(|it| it.history.series(request.config.probes[0].id()));
        series.map_or(&[], |series| series.entries())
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
    for (compare, count) in [
        (Compare::Previous, FRAMES - 1),
        (Compare::Back, FRAMES - 35),
        (Compare::Reference, FRAMES),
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
        watcher.until(|now| now.flowed.is_some_and(|at| at.index == FRAMES - 1));
        assert_eq!(watcher.samples(&request), in_whole_run(&request, ..count), "{compare}");
    }
}

#[test]
fn after_a_step_or_a_jump_the_average_is_that_of_a_whole_run() {
    let request = comparing(Compare::Back, 0);
    let mut watcher = Watcher::paused_on(40, &request);
    watcher.until(|now| !now.samples(&request).is_empty());
    watcher.lands_on(Command::Step(1), 41);
    watcher.lands_on(Command::Step(-1), 40);
    watcher.lands_on(Command::Seek(110), FRAMES - 1);
    assert_eq!(
        watcher.samples(&request),
        [5..7, 24..25].map(|it| in_whole_run(&request, it)).concat()
    );
    watcher.pipeline.command(Command::Seek(34));
    watcher.until(|now| now.shown.unwrap().index == 34 && !now.paired);
}

#[test]
fn a_paused_frame_is_read_for_a_new_probe_and_a_last_frame_shows_the_last_field() {
    let [first, moved] = [10.0, 20.0].map(|x_px| probed(Measure::default(), x_px));
    let mut watcher = Watcher::paused_on(20, &first);
    watcher.until(|now| now.samples(&first) == in_whole_run(&first, 20..21));
    watcher.pipeline.request(moved.clone(), Extras::default());
    watcher.until(|now| now.samples(&first).is_empty() && now.samples(&moved).len() == 1);
    watcher.lands_on(Command::Seek(FRAMES - 1), FRAMES - 1);
    let wanted = [20..21, FRAMES - 2..FRAMES - 1].map(|it| in_whole_run(&moved, it));
    assert_eq!(watcher.samples(&moved), wanted.concat());
    watcher.pipeline.request(Request { history_clears: 1, ..moved.clone() }, Extras::default());
    watcher.until(|now| now.samples(&moved) == wanted[1]);
}

#[test]
fn the_change_on_a_last_frame_is_still_the_later_frame_less_the_earlier() {
    let change = |index: u64, average_pairs: u32| {
        let request = comparing(Compare::Previous, average_pairs);
        let mut watcher = Watcher::paused_on(20, &request);
        let stage = Some(InspectedStage::Derivative(Derivative::It, 16.0));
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
    let measure = Measure { reference_frame: 70, ..request.config.measure };
    let mut watcher = Watcher::paused_on(5, &with_measure(&request, measure));
    watcher.until(|now| now.refusal().is_some() && !now.paired);
    assert!(watcher.refusal().unwrap().contains("no frame 70 to be the reference"));
    watcher.pipeline.request(request.clone(), Extras::default());
    watcher.until(|now| now.refusal().is_none() && !now.samples(&request).is_empty());
    assert_eq!(watcher.samples(&request), in_whole_run(&request, 5..6));
}

#[test]
fn a_camera_compares_with_its_first_frame_then_the_one_on_show_or_with_those_before() {
    let mut source = Numbered::new(u64::MAX, 0);
    (source.info.live, source.info.frame_count) = (true, None);
    let request = comparing(Compare::Reference, 1);
    let mut watcher = Watcher::with(source, None, request.clone());
    watcher.until(|now| now.samples(&request).len() > 3);
    assert!(watcher.samples(&request).iter().all(|it| it.span.frames == it.span.frame as f64));

    let back = Measure { compare: Compare::Back, frames_back: 9, ..request.config.measure };
    let back = with_measure(&request, back);
    watcher.pipeline.request(back.clone(), Extras::default());
    watcher.until(|now| {
        now.motion.as_ref().is_some_and(|it| {
            it.moment.span.frame + 9 == it.place.index && it.moment.span.frames == 9.0
        })
    });
    let Moment { span, readings, .. } = &watcher.motion.as_ref().unwrap().moment;
    let config = back.config.clone();
    let mut analysis = endless(config);
    analysis.seek(span.frame);
    assert_eq!(analysis.read().unwrap().unwrap().readings, *readings);

    watcher.pipeline.command(Command::Pause);
    watcher.pipeline.request(request, Extras::default());
    watcher.until(|now| {
        now.flowed == now.shown
            && now.motion.as_ref().is_some_and(|it| it.moment.span.frames == 0.0)
    });
    let reference = watcher.shown.unwrap().index as f64;
    watcher.pipeline.command(Command::Play);
    watcher.until(|now| now.motion.as_ref().is_some_and(|it| it.moment.span.frames > 0.0));
    let span = watcher.motion.unwrap().moment.span;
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
        watcher.until(|now| now.motion.as_ref().unwrap().flow.grid.step_px == grid_step_px);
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
    let bare = Request { config: probed.config.without_readings(), ..probed.clone() };
    let [mut probed, mut bare] =
        [probed, bare].map(|it| Watcher::with(Numbered::new(FRAMES, FRAMES), Some(slow), it));
    let first = Some(Quality::default());
    bare.until(|now| now.motion.as_ref().is_some_and(|motion| motion.quality != first));
    probed.until(|now| now.flowed.is_some_and(|at| at.index >= 4));
    assert_eq!(probed.motion.map(|it| (it.quality, it.pairs_missed)), Some((first, 0)));
}
