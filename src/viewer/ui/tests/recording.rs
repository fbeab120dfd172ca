//! The Record button.

use super::*;
use crate::engine::handle::StoredField;
use crate::engine::{Backend, Engine, HostField};
use crate::settings::{ControlPoint, Orientation, Probe, Rotation, Settings, Shape};
use crate::source::{self, SourceOptions, SourceSpec, TimedFrame};

fn frames(path: &Path) -> Vec<TimedFrame> {
    let spec = SourceSpec::Path(path.into());
    let mut replay = source::open(&spec, &SourceOptions::default()).unwrap();
    std::iter::from_fn(|| replay.read().unwrap()).collect()
}

#[test]
fn a_replay_with_the_saved_settings_gives_the_flow_that_was_on_show() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("recording-001.ser"), "old").unwrap();
    let mut viewer = Viewer::demo(true);
    let app = viewer.0.state_mut();
    app.recording.folder = folder.path().into();
    app.request.config.flow.smoothing_px = 0.7;
    app.request.config.orientation =
        Orientation { rotation: Rotation::Quarter, ..Default::default() };
    viewer.click("Record");
    assert!(!viewer.app().request.adapt_quality);
    viewer.until(|app| app.player.shown.as_ref().unwrap().place.index > 30);
    viewer.click("Pause");
    viewer.0.state_mut().player.command(Command::Seek(25));
    // Going back ends the recording, and the quality is automatic again.
    viewer.until(|app| !app.recording.is_busy());
    assert!(viewer.app().request.adapt_quality);
    viewer.0.get_by_label_contains("recording-002.ser");

    let recording = folder.path().join("recording-002.ser");
    let (frames, config) =
        (frames(&recording), Config::load(recording.with_added_extension("toml")));
    assert!(frames.windows(2).all(|pair| pair[1].time_s > pair[0].time_s));
    let settings = config.unwrap().flow;
    viewer.until(|app| {
        let motion = app.player.motion.as_ref().unwrap();
        let in_force = motion.quality.map(|quality| quality.apply(app.request.config.flow));
        motion.place.index == 25 && in_force == Some(settings)
    });
    let live = viewer.app().player.motion.clone().unwrap().flow.grid;
    let mut engine = Engine::new(Backend::Cpu, settings).unwrap();
    engine.pair(&frames[5].frame, &frames[6].frame).unwrap();
    let (size, flow_px) = (live.frame_size, engine.flow().unwrap().vectors_px().to_vec());
    let replayed = HostField {
        size,
        flow_px,
        confidence: engine.confidence().unwrap().to_vec(),
        compute_ms: 0.0,
    };
    assert!(replayed.grid(live.step_px).unwrap() == *live);
    assert_eq!(std::fs::read(folder.path().join("recording-001.ser")).unwrap(), b"old");
}

#[test]
fn a_hidden_window_records_on_and_closing_it_completes_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut viewer = Viewer::demo(false);
    viewer.0.state_mut().recording.folder = folder.path().into();
    viewer.0.state_mut().request.config.measure.reference_frame = 23;
    viewer.click("Record");
    viewer.0.state_mut().set_hidden(true);
    viewer.until(|app| app.player.shown.as_ref().unwrap().place.index > 30);
    let report = viewer.0.into_state().close().unwrap();
    let count = frames(&folder.path().join("recording-001.ser")).len();
    assert!(count > 10 && report.starts_with(&format!("Recorded {count} frames")), "{report}");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
    let config = Config::load(folder.path().join("recording-001.ser.toml")).unwrap();
    assert_eq!(config.measure.reference_frame, 3, "it counts from the demo's frame 20");
}

#[test]
fn a_folder_that_cannot_be_written_is_told_and_the_video_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut viewer = Viewer::demo(false);
    viewer.0.state_mut().recording.folder = folder.path().join("absent");
    viewer.0.key_press(Key::R);
    viewer.until(|app| !app.player.notices.is_empty());
    viewer.0.get_by_label_contains("its folder does not exist");
    assert!(viewer.app().player.playing && !viewer.app().player.is_recording());
}

#[test]
fn an_opened_recording_measures_as_its_source_did_and_leaves_the_users_flow_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (mask, recording) =
        (folder.path().join("mask.pgm"), folder.path().join("recording-001.ser"));
    let left_part = (0..320 * 180).map(|at| u8::from(at % 320 < 100));
    std::fs::write(&mask, Vec::from_iter(b"P5 320 180 255\n".iter().copied().chain(left_part)))
        .unwrap();
    let mut viewer = Viewer::demo(false);
    let app = viewer.0.state_mut();
    app.recording.folder = folder.path().into();
    let config = &mut app.request.config;
    for (name, text) in [("preset", "fast"), ("mirror", "true"), ("reference-frame", "18")] {
        config.set(name, text).unwrap();
    }
    config.set("exclude", &mask).unwrap();
    config.setup.excluded.polygons_px.push(vec![[0.0, 0.0], [60.0, 0.0], [0.0, 60.0]]);
    let point = |[x, y]: [f32; 2]| ControlPoint {
        pixel: [x, y],
        world: [f64::from(x * 0.5), f64::from(y)],
    };
    config.setup.control_points =
        [[9.0, 9.0], [99.0, 9.0], [99.0, 99.0], [9.0, 99.0]].map(point).into();
    config.probes.push(Probe::new("all", Shape::Rectangle([[0.0; 2], [319.0, 179.0]])));
    let reading_at = |viewer: &Viewer, frame| {
        let (display, config) = (&viewer.app().measure_tools.display, &viewer.app().request.config);
        let entry = display.history.series(config.probes[0].id()).unwrap().at(frame).unwrap();
        (entry.reading.shift_px, entry.reading.valid_share, config.calibration())
    };
    viewer.until(|app| app.player.motion.as_ref().is_some_and(|it| it.reference.is_some()));
    viewer.click("Record");
    viewer.until(|app| app.player.shown_index() > 23);
    viewer.click("Stop");
    viewer.until(|app| !app.recording.is_busy());
    let measured = reading_at(&viewer, 22);

    viewer.0.state_mut().request.config.flow = Settings::default();
    viewer.drop_file(&recording);
    viewer.until(|app| {
        app.player.notices.iter().any(|it| it.starts_with("Loaded the recording's settings"))
    });
    viewer.until(|app| app.player.name() == "recording-001.ser" && app.player.motion.is_some());
    viewer.0.state_mut().player.command(Command::Pause);
    // The reference has been stored first, and then the frames from 20 on.
    viewer.0.state_mut().player.command(Command::Seek(3));
    viewer.rests_on(3);
    assert_eq!(reading_at(&viewer, 3), measured);
    viewer.drop_file(&mask);
    viewer.until(|app| app.player.name() == "mask.pgm" && app.player.shown.is_some());
    assert_eq!(viewer.app().config(), Config::default());
}
