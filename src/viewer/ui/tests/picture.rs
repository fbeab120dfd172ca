//! Levels, orientation, and the dialog for a raw file's layout.

use super::*;
use crate::data::{BayerPattern, Channels};
use crate::render::Tone;
use crate::settings::{LevelsMode, Probe, Shape};
use crate::source::{self, SourceOptions, SourceSpec};

#[test]
fn levels_by_hand_change_the_picture_and_never_the_flow() {
    let mut viewer = Viewer::demo(false);
    let before = scene(viewer.app());
    viewer.tab("Source");
    for (name, share) in [("Black %", 0.5), ("Red gain", 0.6), ("Gamma", 0.8)] {
        let tone = scene(viewer.app()).tone;
        viewer.slide(name, share);
        assert_ne!(scene(viewer.app()).tone, tone, "{name}");
    }
    assert_eq!(viewer.app().request.config.levels.mode, LevelsMode::Manual);
    assert_eq!(scene(viewer.app()).flow, before.flow);
    viewer.click("Off");
    assert_eq!(scene(viewer.app()).tone, Tone::PLAIN);
}

#[test]
fn clipping_is_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bright.raw");
    std::fs::write(&path, [[255; 16], [90; 16], [90; 16], [90; 16]].as_flattened()).unwrap();
    let (size, bayer) = (Some(Size::new(8, 8)), Some(BayerPattern::Rggb));
    let options = SourceOptions { size, bayer, ..Default::default() };
    let mut viewer = Viewer::open(SourceSpec::Path(path), options, false);
    viewer.until(|app| app.player.shown.is_some());
    viewer.tab("Source");
    viewer.0.get_by_label_contains("25% clipped");
}

#[test]
fn a_paused_frame_turns_at_once_and_its_flow_stays_true() {
    let mut viewer = Viewer::demo(false);
    viewer.tab("Source");
    viewer.click("90");
    viewer.0.get_by_role_and_label(Role::CheckBox, "Mirror").click();
    viewer.until(|app| {
        let is_oriented =
            app.player.shown.as_ref().unwrap().orientation == app.request.config.orientation;
        app.request.config.orientation.mirror && is_oriented && scene(app).flow.is_some()
    });
    viewer.rests_on(20);
    assert_eq!(scene(viewer.app()).picture.size(), Size::new(180, 320));
    let error_px = viewer.app().player.motion.as_ref().unwrap().error_px.unwrap();
    assert!(error_px < 0.5, "{error_px}");
}

#[test]
fn marks_follow_the_picture_and_come_back_with_it() {
    let mut viewer = Viewer::demo(false);
    let config = &mut viewer.0.state_mut().request.config;
    config.probes.push(Probe::new("p", Shape::Point([30.0, 50.0])));
    (config.measure.origin_x_px, config.measure.origin_y_px) = (10.0, 170.0);
    let marks = |viewer: &Viewer| {
        let config = &viewer.app().request.config;
        (
            config.probes[0].shape.middle_px(),
            [config.measure.origin_x_px, config.measure.origin_y_px],
        )
    };
    viewer.tab("Source");
    viewer.0.get_by_role_and_label(Role::CheckBox, "Mirror").click();
    viewer.until(|app| app.request.config.orientation.mirror);
    assert_eq!(marks(&viewer), ([289.0, 50.0], [309.0, 170.0]));
    viewer.click("90");
    assert_eq!(marks(&viewer), ([50.0, 30.0], [170.0, 10.0]));
    viewer.click("0");
    assert_eq!(marks(&viewer), ([289.0, 50.0], [309.0, 170.0]));
}

#[test]
fn a_raw_file_is_asked_about_previewed_and_opened() {
    let folder = tempfile::tempdir().unwrap();
    let (path, size) = (folder.path().join("frames.raw"), Size::new(320, 240));
    let options = SourceOptions { size: Some(size), bits: Some(12), ..Default::default() };
    let mut demo = source::open(&SourceSpec::Demo, &options).unwrap();
    let frames = (0..3).flat_map(|_| demo.read().unwrap().unwrap().frame.bytes().to_vec());
    std::fs::write(&path, Vec::from_iter(frames)).unwrap();

    let mut viewer = Viewer::demo(false);
    viewer.drop_file(&path);
    let preview = |app: &App| Some(app.raw_dialog.as_ref()?.preview.as_ref()?.id());
    viewer.until(|app| preview(app).is_some());
    viewer.0.get_by_label("The file holds exactly 3 frames.");
    let first = preview(viewer.app());
    viewer.click("BGGR");
    viewer.until(|app| preview(app) != first);
    viewer.click("Open");
    viewer.until(|app| app.player.motion.is_some());
    let layout = viewer.app().player.info.as_ref().unwrap().layout;
    let mosaic = Channels::Bayer(BayerPattern::Bggr);
    assert_eq!((layout.size, layout.bits, layout.channels), (size, 12, mosaic));

    viewer.click("Layout…");
    assert_eq!(viewer.app().raw_dialog.as_ref().unwrap().layout.channels, mosaic);
    viewer.0.key_press(Key::Escape);
    viewer.until(|app| app.raw_dialog.is_none());
}
