//! The Export dialog and the snapshot.

use std::fs;

use egui_kittest::kittest::NodeT;

use super::*;

impl Viewer {
    fn choose(&mut self, format: &str) {
        if self.0.query_by_label(format).is_none() {
            assert_eq!(self.0.get_all_by_role(Role::RadioButton).count(), 4);
            self.unfold("More formats");
        }
        self.0.get_by_role_and_label(Role::RadioButton, format).scroll_to_me();
        self.0.run_steps(8);
        self.0.get_by_role_and_label(Role::RadioButton, format).click();
        self.0.run_steps(2);
    }

    /// Replaces the text of a field in the dialog.
    fn fill(&mut self, name: &str, text: &str) {
        let is_field = |role| matches!(role, Role::TextInput | Role::SpinButton);
        let field = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            is_field(node.role()) && node.label().as_deref() == Some(name)
        };
        self.0.get_by(field).focus();
        self.0.run_steps(2);
        self.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
        self.0.get_by(field).type_text(text);
        self.0.run_steps(2);
        self.0.key_press(Key::Tab);
        self.0.run_steps(2);
    }

    #[track_caller]
    fn hears(&mut self, words: &str) {
        self.until(|app| app.player.notices.iter().any(|notice| notice.contains(words)));
        self.0.state_mut().player.notices.clear();
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<_> = names.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The paused demo, whose files go into a new folder.
fn demo() -> (Viewer, tempfile::TempDir) {
    let (mut viewer, folder) = (Viewer::demo(false), tempfile::tempdir().unwrap());
    viewer.0.state_mut().recording.folder = folder.path().into();
    (viewer, folder)
}

#[test]
fn the_loop_range_is_exported_with_the_settings_in_force_and_replaced_only_when_asked() {
    let (mut viewer, folder) = demo();
    viewer.0.key_press(Key::I);
    viewer.click("Step forward");
    viewer.rests_on(21);
    viewer.0.key_press(Key::O);
    viewer.0.state_mut().request.config.measure.pixel_length = 2.0;
    viewer.click("Export…");
    viewer.choose("Field CSV");
    viewer.fill("Grid step", "100");
    viewer.click("Export");
    viewer.hears("wrote 2 fields");
    let out = folder.path().join("demo-csv");
    assert_eq!(names_in(&out), ["000020.csv", "000021.csv", "export-settings.toml", "frames.csv"]);
    let kept = Config::load(out.join("export-settings.toml")).unwrap();
    assert_eq!(kept, viewer.app().config());
    let table = fs::read_to_string(out.join("000020.csv")).unwrap();
    assert!(table.contains("u_mm_per_s") && table.lines().count() == 1 + 3 * 2, "{table}");

    fs::write(out.join("000020.csv"), "precious").unwrap();
    viewer.click("Export…");
    viewer.click("Export");
    viewer.0.get_by_label_contains("000020.csv: the file exists");
    assert_eq!(fs::read(out.join("000020.csv")).unwrap(), b"precious");
    viewer.click("Replace");
    viewer.hears("wrote 2 fields");
    assert_eq!(fs::read_to_string(out.join("000020.csv")).unwrap(), table);
}

#[test]
fn a_figure_is_of_the_frame_on_show_and_of_the_chosen_kind() {
    let (mut viewer, folder) = demo();
    for kind in ["SVG", "PDF"] {
        viewer.click("Export…");
        viewer.choose("Figure");
        viewer.click(kind);
        viewer.click("Export");
        viewer.hears("wrote a figure");
    }
    let read = |name: &str| fs::read(folder.path().join(name)).unwrap();
    assert!(String::from_utf8(read("demo-figure.svg")).unwrap().contains("At 0.667 s"));
    assert!(read("demo-figure.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_fault_is_shown_and_cancelling_or_closing_leaves_no_draft() {
    let (mut viewer, folder) = demo();
    let start = |viewer: &mut Viewer| {
        viewer.fill("Last frame", "1000000");
        viewer.fill("Export to", folder.path().join("t").to_str().unwrap());
        viewer.click("Export");
        viewer.until(|_| !names_in(folder.path()).is_empty());
    };
    viewer.click("Export…");
    viewer.choose("Tracks CSV");
    viewer.fill("Export to", folder.path().join("nowhere/t.csv").to_str().unwrap());
    viewer.click("Export");
    viewer.0.get_by_label_contains("its folder does not exist");
    start(&mut viewer);
    viewer.click("Cancel export");
    viewer.hears("stopped, and wrote nothing");
    assert_eq!(names_in(folder.path()), [""; 0]);

    viewer.click("Export…");
    start(&mut viewer);
    viewer.click("Hide");
    // The label has a percentage only once the first pair is done.
    assert_eq!(viewer.0.get_by_label_contains("Exporting").accesskit_node().role(), Role::Button);
    assert!(viewer.0.into_state().close().unwrap().contains("wrote nothing"));
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[cfg(unix)]
#[test]
fn a_live_source_gives_its_next_frames_while_it_stays_on_show() {
    use std::io::Write;

    use crate::source::{SourceOptions, SourceSpec};

    let folder = tempfile::tempdir().unwrap();
    let (pipe, out) = (folder.path().join("pipe"), folder.path().join("live-flo"));
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let options = SourceOptions { size: Some(Size::new(64, 48)), ..Default::default() };
    let mut viewer = Viewer::open(SourceSpec::Path(pipe.clone()), options, false);
    std::thread::spawn(move || {
        let mut camera = fs::File::create(pipe).unwrap();
        while camera.write_all(&[100; 64 * 48]).is_ok() {
            std::thread::sleep(Duration::from_millis(5));
        }
    });
    viewer.until(|app| app.player.motion.is_some());
    viewer.0.state_mut().recording.folder = folder.path().into();
    viewer.0.state_mut().request.config.orientation.rotation = crate::settings::Rotation::Quarter;
    viewer.click("Export…");
    viewer.choose("Flow .flo");
    viewer.fill("Number of frames", "3");
    viewer.click("Export");
    viewer.hears("wrote 3 fields");
    assert_eq!(fs::read(out.join("000002.flo")).unwrap()[4..12], [48, 0, 0, 0, 64, 0, 0, 0]);
    let shown = viewer.app().player.shown_index();
    viewer.until(|app| app.player.shown_index() > shown && !app.player.is_recording());
}

mod display {
    use super::*;

    #[test]
    #[ignore = "needs a graphics driver"]
    fn a_snapshot_has_the_picture_without_bars_and_replaces_nothing() {
        let (mut viewer, folder) = demo();
        fs::write(folder.path().join("snapshot-001.png"), "precious").unwrap();
        viewer.click("Snapshot");
        viewer.hears("snapshot-002.png");
        viewer.0.key_press(Key::A);
        viewer.0.run_steps(2);
        viewer.0.key_press(Key::S);
        viewer.hears("snapshot-003.png");
        let [arrows, bare] = ["snapshot-002.png", "snapshot-003.png"]
            .map(|name| image::open(folder.path().join(name)).unwrap().into_rgb8());
        assert!((arrows.width() * 9 / 16).abs_diff(arrows.height()) <= 1 && arrows != bare);
        assert_eq!(fs::read(folder.path().join("snapshot-001.png")).unwrap(), b"precious");
    }
}

#[test]
fn stills_and_clips_go_beside_the_source_unless_a_folder_is_chosen() {
    let (folder, chosen) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = folder.path().join("clip.raw");
    fs::write(&path, [9; 3 * 64 * 48]).unwrap();
    let options = SourceOptions { size: Some(Size::new(64, 48)), ..Default::default() };
    let mut viewer = Viewer::open(SourceSpec::Path(path), options, false);
    viewer.until(|app| app.player.shown.is_some());
    for place in [folder.path(), chosen.path()] {
        assert_eq!(viewer.app().results_folder(), place);
        viewer.click("Export…");
        let suggested = viewer.0.get_by_label("Export to").value().unwrap();
        assert_eq!(Path::new(&suggested), place.join("clip-overlay.mp4"));
        viewer.click("Cancel");
        viewer.0.state_mut().recording.choose_folder(chosen.path().into());
    }
    assert_eq!(names_in(folder.path()), ["clip.raw"]);
}

#[test]
fn a_video_is_offered_at_the_speed_of_playing() {
    let (mut viewer, _folder) = demo();
    let slowdown = |Viewer(harness): &Viewer| {
        let (dialog, options) =
            (harness.state().exporting.dialog.as_ref().unwrap(), Default::default());
        let existing = crate::output::files::Existing::Keep;
        dialog.job(&SourceSpec::Demo, &options, Backend::Cpu, Config::default(), existing).slowdown
    };
    viewer.0.state_mut().player.command(Command::Speed(0.25));
    viewer.click("Export…");
    assert_eq!(slowdown(&viewer), 4);
    viewer.click("10× slower");
    assert_eq!(slowdown(&viewer), 10);
}
