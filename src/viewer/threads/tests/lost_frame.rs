//! The window and an export give the same fields, on a clip that lacks a frame.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::*;
use crate::engine::Backend;
use crate::output::files::{Existing, Format};
use crate::output::job::{Job, StopCheck, UnopenedSource};
use crate::render::annotations::marks::Moment;
use crate::settings::{Compare, Config, Measure, Probe, Shape};
use crate::source::SourceSpec;

const FRAMES: u64 = 16;
const LOST: u64 = 7;

fn clip() -> Numbered {
    Numbered { lost: Some(LOST), ..Numbered::new(FRAMES, FRAMES) }
}

/// The vectors of each `.flo` file that an export writes, by the file's number.
fn exported(measure: Measure) -> BTreeMap<u64, Vec<[f32; 2]>> {
    let folder = tempfile::tempdir().unwrap();
    let config = Config { measure, ..Config::default() };

    let job = Job {
        source: SourceSpec::Demo,
        fingerprint: None,
        backend: Backend::Cpu,
        config,
        settings_file: None,
        format: Format::Flo,
        output: folder.path().into(),
        frames: 0..u64::MAX,
        step_px: 1,
        frequencies_hz: Vec::new(),
        slowdown: 1,
        existing: Existing::Keep,
    };
    let source = UnopenedSource { name: "clip".into(), open: Box::new(|| Ok(Box::new(clip()))) };
    job.run(source, None, &(Arc::new(|| false) as StopCheck), &mut |_| ()).unwrap();
    let read = |number: u64| {
        let bytes = std::fs::read(folder.path().join(format!("{number:06}.flo"))).ok()?;
        Some((number, bytemuck::pod_collect_to_vec(&bytes[12..])))
    };
    (0..FRAMES).filter_map(read).collect()
}

#[test]
fn playing_seeking_stepping_and_exporting_give_the_same_fields() {
    for compare in [Compare::Previous, Compare::Back, Compare::Reference] {
        for average_pairs in [1, 3, 0] {
            let measure = Measure {
                min_confidence: 0.0,
                compare,
                average_pairs,
                frames_back: 3,
                reference_frame: 9,
                ..Measure::default()
            };
            the_window_shows(&exported(measure), measure);
        }
    }
}

fn the_window_shows(fields: &BTreeMap<u64, Vec<[f32; 2]>>, measure: Measure) {
    let lag = measure.lag_frames().unwrap_or(0);
    assert!(fields.keys().copied().eq((0..FRAMES - lag).filter(|&number| number != LOST)));
    let frames = || (0..FRAMES).filter(|&index| index != LOST);
    // Frames before the first pair's end have no field when comparing back.
    let first = if measure.compare == Compare::Back { lag } else { 0 };
    let check = |watcher: &Watcher, way: &str| {
        let Some(Motion {
            flow: crate::render::ShownFlow { grid, .. },
            moment: Moment { span, .. },
            place,
            ..
        }) = &watcher.motion
        else {
            return;
        };
        let newest = fields.range(..=place.index - first).next_back().unwrap();
        assert_eq!(span.frame, *newest.0, "{way} to {}: {measure:?}", place.index);
        let shown = grid.samples.iter().map(|&[u, v, _]| [u, v]);
        assert!(shown.eq(newest.1.iter().copied()), "{way} to {}: {measure:?}", place.index);
    };

    let probe = Probe::new("a", Shape::Point([16.0, 12.0]));
    let request = Request {
        grid_step_px: 1,
        config: Config { measure, probes: vec![probe.clone()], ..Config::default() },
        ..Request::default()
    };
    let mut watcher = Watcher::start(clip(), None);
    watcher.pipeline.command(Command::Loop(false));
    watcher.pipeline.command(Command::Pause);
    watcher.until(Watcher::has_stopped);
    watcher.lands_on(Command::Seek(first + 1), first + 1);
    watcher.lands_on(Command::Seek(first), first);
    watcher.pipeline.request(request, Extras::default());
    watcher.until(|now| now.motion.as_ref().is_some_and(|it| it.flow.grid.step_px == 1));

    watcher.pipeline.command(Command::Play);
    watcher.until(|now| {
        check(now, "playing");
        now.flowed.is_some_and(|at| at.index == FRAMES - 1)
    });
    // A picture may have been passed over, and then the probe still has its field.
    let samples = watcher.motion.as_ref().unwrap().history.series(probe.id()).unwrap().entries();
    assert!(samples.iter().map(|sample| sample.span.frame).eq(fields.keys().copied()));
    // The probe reads the shift that has its middle at the pixel, and the file has the one that starts there.
    for (sample, vectors) in samples.iter().zip(fields.values()) {
        let ([u, v], [stored_u, stored_v]) =
            (sample.reading.shift_px, vectors[12 * SIZE.width + 16]);
        assert!((u - stored_u).hypot(v - stored_v) < 0.05, "{sample:?}");
    }

    watcher.pipeline.command(Command::Pause);
    for index in frames().rev().skip(1).filter(|&index| index >= first) {
        watcher.lands_on(Command::Step(-1), index);
        check(&watcher, "stepping back");
    }
    for index in frames().filter(|&index| index > first) {
        watcher.lands_on(Command::Step(1), index);
        check(&watcher, "stepping on");
    }
    for index in [10, 4, 13, 8, 15, 6, 11] {
        watcher.lands_on(Command::Seek(index), index);
        check(&watcher, "seeking");
    }
}
