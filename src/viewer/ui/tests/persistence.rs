//! Settings files, and what the viewer remembers. Each test has a configuration folder of its own.

use std::fs;

use egui::Modifiers;
use tempfile::TempDir;

use super::*;
use crate::analysis::RunOptions;
use crate::engine::Backend;
use crate::render::annotations::theme;
use crate::settings::{Config, Probe, Rotation, Shape, View};
use crate::source::SourceSpec;
use crate::viewer::ui::look::Look;
use crate::viewer::ui::persistence::Memory;
use crate::viewer::ui::persistence::appearance::Theme;
use crate::viewer::ui::persistence::window_prefs::WindowPrefs;

struct Home(TempDir);

impl Home {
    /// Makes a folder with two small stills, `a.pgm` and `b.pgm`.
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        for (name, grey) in [("a.pgm", 7), ("b.pgm", 8)] {
            fs::write(home.path(name), [&b"P5 16 16 255\n"[..], &[grey; 256]].concat()).unwrap();
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn start(&self, name: &str) -> Viewer {
        self.start_with(name, &[])
    }

    fn start_with(&self, name: &str, flags: &[(&str, &str)]) -> Viewer {
        let mut given = RunOptions { backend: Backend::Cpu, ..RunOptions::default() };
        flags.iter().for_each(|(name, text)| given.set(name, text.as_ref()).unwrap());
        let source = Some(SourceSpec::Path(self.path(name)));
        let (memory, start) = Memory::recall(Some(self.path("config")), source, &given).unwrap();
        let app = App::remembering(start, memory, Arc::new(|| ()));
        let builder =
            Harness::builder().with_size([1024.0, 600.0]).with_context_setup(theme::install);
        let mut viewer = Viewer(builder.build_ui_state(|ui, app: &mut App| app.show(ui), app));
        viewer.shows(name);
        viewer
    }

    /// A settings file with something of each kind in it.
    fn tuned(&self) -> (PathBuf, Config) {
        let mut config = Config::default();
        config.flow.smoothing_px = 1.5;
        config.measure.pixel_length = 0.00123;
        config.orientation.rotation = Rotation::Half;
        let shape = Shape::Point([4.0, 5.0]);
        config.probes.push(Probe::new("tip", shape));
        fs::write(self.path("tuned.toml"), config.to_toml(None)).unwrap();
        (self.path("tuned.toml"), config)
    }
}

impl Viewer {
    #[track_caller]
    fn shows(&mut self, name: &str) {
        self.until(|app| app.player.shown.is_some() && app.player.name() == name);
    }

    fn quit(self) {
        self.0.into_state().close();
    }

    fn type_path(&mut self, path: &Path) {
        self.0.run_steps(3);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0
            .get_by_role_and_label(Role::TextInput, "Settings file")
            .type_text(path.to_str().unwrap());
        self.0.run_steps(2);
    }

    fn pick_recent(&mut self, name: &str) {
        self.0.get_by_role_and_label(Role::ComboBox, "Source").click();
        self.0.run_steps(3);
        self.click(name);
        self.shows(name);
    }

    fn was_told(&self, words: &str) -> bool {
        self.app().player.notices.iter().any(|notice| notice.contains(words))
    }
}

#[test]
fn settings_are_saved_only_over_what_the_user_gives_up() {
    let home = Home::new();
    let (tuned, config) = home.tuned();
    let mut viewer = home.start("a.pgm");
    viewer.drop_file(&tuned);
    assert_eq!(viewer.app().config(), config);

    fs::write(home.path("out.toml"), "old").unwrap();
    viewer.click("Menu");
    viewer.click("Save settings…");
    viewer.type_path(&home.path("out"));
    viewer.click("Save");
    assert_eq!(fs::read(home.path("out.toml")).unwrap(), b"old");
    viewer.0.run_steps(2);
    viewer.click("Replace");
    assert_eq!(Config::load(home.path("out.toml")).unwrap(), config);
}

#[test]
fn a_faulty_file_is_shown_with_its_line_and_changes_nothing() {
    let home = Home::new();
    fs::write(home.path("bad.toml"), "version = 1\n[flow]\nsmoothing = 2\nlevles = 3").unwrap();
    let mut viewer = home.start("a.pgm");
    let before = viewer.app().config();
    viewer.drop_file(&home.path("bad.toml"));
    viewer.0.run_steps(3);
    viewer.0.get_by_label_contains("bad.toml: line 4");
    assert_eq!(viewer.app().config(), before);

    let (tuned, config) = home.tuned();
    viewer.type_path(&tuned);
    viewer.0.key_press(Key::Enter);
    viewer.0.run_steps(2);
    assert_eq!(viewer.app().config(), config);
}

#[test]
fn a_table_of_tracks_turns_them_on_as_on_the_command_line() {
    let home = Home::new();
    fs::write(home.path("tracks.toml"), "version = 1\n[tracks]\ntracks = 40").unwrap();
    let mut viewer = home.start("a.pgm");
    viewer.drop_file(&home.path("tracks.toml"));
    viewer.0.run_steps(2);
    assert_eq!(viewer.app().config().tracks.map(|tracks| tracks.count), Some(40));
}

#[test]
fn a_reset_spares_the_calibration_unless_asked() {
    let home = Home::new();
    let mut viewer = home.start("a.pgm");
    viewer.drop_file(&home.tuned().0);
    for pixel_length in [0.00123, 0.0] {
        viewer.click("Menu");
        viewer.click("Reset all settings…");
        viewer.0.run_steps(2);
        if pixel_length == 0.0 {
            viewer.0.get_by_label_contains("Also this source's").click();
        }
        viewer.click("Reset all");
        let request = &viewer.app().request;
        assert_eq!((request.config.flow, request.adapt_quality), (Default::default(), true));
        assert_eq!(request.config.measure.pixel_length, pixel_length);
    }
}

#[test]
fn settings_come_back_and_a_calibration_only_with_its_source() {
    let home = Home::new();
    let (tuned, config) = home.tuned();
    let general = Config { flow: config.flow, ..Config::default() };
    let mut viewer = home.start("a.pgm");
    viewer.drop_file(&tuned);
    viewer.0.state_mut().window_controls.appearance.theme = Theme::Light;
    // The settings are written even without a clean exit.
    viewer.until(|_| home.path("config/sources").exists());
    drop(viewer);

    let mut viewer = home.start("b.pgm");
    assert_eq!(
        (viewer.app().config(), viewer.0.ctx.theme()),
        (general.clone(), egui::Theme::Light)
    );
    viewer.pick_recent("a.pgm");
    assert_eq!(viewer.app().config(), config);
    assert!(viewer.was_told("calibration and probes from last time"));
    viewer.pick_recent("b.pgm");
    assert_eq!(viewer.app().config(), general);
    assert!(viewer.was_told("calibration and probes"));
    viewer.quit();

    let viewer = home.start_with("a.pgm", &[("iterations", "7"), ("pixel-length", "2")]);
    let mut flagged = config.clone();
    (flagged.flow.iterations, flagged.measure.pixel_length) = (7, 2.0);
    assert_eq!(viewer.app().config(), flagged);
    viewer.quit();

    // Under --settings with a file that has no probes, the stored probes are not used, and not lost.
    fs::write(home.path("empty.toml"), "version = 2").unwrap();
    let viewer =
        home.start_with("a.pgm", &[("settings", home.path("empty.toml").to_str().unwrap())]);
    assert_eq!(viewer.app().config(), Config::default());
    viewer.quit();
    assert_eq!(home.start("a.pgm").app().config().probes, config.probes);

    fs::write(home.path("a.pgm"), "P5 2 2 255\nabcd").unwrap();
    assert_eq!(home.start("a.pgm").app().config().probes, [], "the frames have another size");
}

#[test]
fn a_locked_range_stays_with_the_source_whose_units_it_is_in() {
    let home = Home::new();
    let mut viewer = home.start("a.pgm");
    let view = &mut viewer.0.state_mut().request.config.view;
    (view.speed_range, view.speed_opacity) = (40.0, 0.5);
    let speed = |viewer: &Viewer| {
        (
            viewer.app().request.config.view.speed_range,
            viewer.app().request.config.view.speed_opacity,
        )
    };
    viewer.drop_file(&home.path("b.pgm"));
    viewer.shows("b.pgm");
    assert_eq!(speed(&viewer), (0.0, 0.5));
    viewer.quit();
    assert_eq!(speed(&home.start("a.pgm")), (40.0, 0.5));
}

#[test]
fn two_viewers_keep_each_other_s_recent_files() {
    let home = Home::new();
    let recent = || {
        let stored = WindowPrefs::load(&home.path("config/window.toml")).unwrap();
        Vec::from_iter(stored.recent.into_iter().map(|recent| recent.path))
    };
    let [mut first, mut second] = ["a.pgm", "b.pgm"].map(|name| home.start(name));
    first.0.state_mut().remember();
    second.0.state_mut().remember();
    first.0.state_mut().window_controls.appearance.theme = Theme::Light;
    first.quit();
    assert_eq!(recent(), ["b.pgm", "a.pgm"].map(|name| home.path(name)));
    second.0.state_mut().persistence.prefs.recent.clear();
    second.quit();
    assert!(recent().is_empty());
}

#[test]
fn a_raw_file_comes_back_with_its_layout() {
    let home = Home::new();
    fs::write(home.path("frames.raw"), [9; 24 * 16]).unwrap();

    let layout = |viewer: &Viewer| viewer.app().player.info.as_ref().unwrap().layout;
    let viewer = home.start_with("frames.raw", &[("size", "24x16"), ("bayer", "gbrg")]);
    let described = layout(&viewer);
    viewer.quit();
    assert_eq!(layout(&home.start("frames.raw")), described);
    let mut viewer = home.start("a.pgm");
    viewer.pick_recent("frames.raw");
    assert_eq!(layout(&viewer), described);
}

#[test]
fn damaged_and_newer_files_are_set_aside_and_never_overwritten() {
    let home = Home::new();
    let config = |name: &str| home.path("config").join(name);
    fs::create_dir(config("")).unwrap();
    fs::write(config("settings.unreadable-1.toml"), "first").unwrap();
    fs::write(config("settings.toml"), "second").unwrap();
    fs::write(config("window.toml"), "version = 2").unwrap();
    let mut viewer = home.start("a.pgm");
    assert!(viewer.was_told("settings.unreadable-2.toml") && viewer.was_told("not 2"));
    fs::write(config("settings.toml"), "third").unwrap();
    viewer.0.state_mut().request.config.flow.iterations = 9;
    viewer.quit();
    for (name, text) in [
        ("settings.unreadable-1.toml", "first"),
        ("settings.unreadable-2.toml", "second"),
        ("settings.unreadable-3.toml", "third"),
        ("window.unreadable-1.toml", "version = 2"),
    ] {
        assert_eq!(fs::read_to_string(config(name)).unwrap(), text);
    }
    assert_eq!(Config::load(config("settings.toml")).unwrap().flow.iterations, 9);
}

#[test]
fn a_folder_that_cannot_be_written_is_told() {
    let home = Home::new();
    fs::write(home.path("config"), "a file in its place").unwrap();
    let mut viewer = home.start("a.pgm");
    viewer.0.state_mut().remember();
    viewer.0.run_steps(2);
    assert!(viewer.was_told("cannot be remembered"));
}

#[test]
fn the_first_launch_has_colours_and_a_look_and_the_mirror_are_one_click_each() {
    let home = Home::new();
    let view = |viewer: &Viewer| viewer.app().request.config.view;
    assert_eq!(
        view(&Home::new().start_with("a.pgm", &[("layers", "video,arrows")])),
        View::default()
    );
    let mut viewer = home.start("a.pgm");
    assert_eq!(view(&viewer), Look::first_view());
    assert!(viewer.0.query_by_label("Vorticity").is_none());
    for look in Look::ALL {
        viewer.click(&format!("{} look", look.facts().0));
        assert!(view(&viewer).layers == look.layers() && look.is_of(&view(&viewer)));
    }
    viewer.click("Speed look");
    let probe = Probe::new("tip", Shape::Point([4.0, 5.0]));
    viewer.0.state_mut().request.config.probes.push(probe);
    viewer.0.get_by_label("Mirror the picture").click();
    viewer.until(|app| app.player.shown.as_ref().is_some_and(|it| it.orientation.mirror));
    assert_eq!(viewer.app().request.config.probes[0].shape, Shape::Point([11.0, 5.0]));
    viewer.quit();
    assert_eq!(view(&home.start("b.pgm")).layers, Look::Speed.layers());
}

#[test]
fn a_file_that_is_moved_swapped_or_written_anew_keeps_its_scale_and_probes() {
    let home = Home::new();
    let (tuned, config) = home.tuned();
    let work_on = |name: &str| {
        let Config { measure, probes, .. } = home.start(name).app().config();
        (measure.pixel_length, probes.len())
    };
    let mut viewer = home.start("a.pgm");
    viewer.drop_file(&tuned);
    viewer.quit();
    let mut viewer = home.start("b.pgm");
    viewer.0.state_mut().request.config.measure.pixel_length = 2.0;
    viewer.quit();
    // Release 0.2 has stored the settings by their place alone.
    fs::remove_dir_all(home.path("config/sources/by-content")).unwrap();
    let expected = [(config.measure.pixel_length, 1), (2.0, 0)];
    assert_eq!(["a.pgm", "b.pgm"].map(work_on), expected);

    fs::rename(home.path("a.pgm"), home.path("c.pgm")).unwrap();
    fs::rename(home.path("b.pgm"), home.path("a.pgm")).unwrap();
    assert_eq!(["c.pgm", "a.pgm"].map(work_on), expected);
    fs::write(home.path("c.pgm"), [&b"P5 16 16 255\n"[..], &[9; 256]].concat()).unwrap();
    assert_eq!(work_on("c.pgm"), expected[0]);
}

#[test]
fn a_copy_starts_with_the_work_on_its_original_and_then_keeps_its_own() {
    let home = Home::new();
    let set_scale = |name: &str, pixel_length: f32| {
        let mut viewer = home.start(name);
        viewer.0.state_mut().request.config.measure.pixel_length = pixel_length;
        viewer.quit();
    };
    let scale_of = |name: &str| home.start(name).app().config().measure.pixel_length;
    set_scale("a.pgm", 2.0);
    fs::copy(home.path("a.pgm"), home.path("copy.pgm")).unwrap();
    assert_eq!(scale_of("copy.pgm"), 2.0);
    set_scale("copy.pgm", 3.0);
    assert_eq!(["a.pgm", "copy.pgm"].map(scale_of), [2.0, 3.0]);
    // Release 0.2 has stored the settings by their place alone.
    fs::remove_dir_all(home.path("config/sources/by-content")).unwrap();
    assert_eq!(["a.pgm", "copy.pgm", "a.pgm"].map(scale_of), [2.0, 3.0, 2.0]);
}

#[test]
fn what_the_window_of_each_release_has_remembered_comes_back() {
    for (release, size_pt, range) in [("0.1", None, None), ("0.2", Some([1100, 650]), Some([1, 8]))]
    {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        let (stored, home) = (fixtures.join(format!("release-{release}/window")), Home::new());
        fs::create_dir(home.path("sources")).unwrap();
        for name in ["window.toml", "settings.toml", "sources/demo-64x36-d642dfa0.toml"] {
            fs::copy(stored.join(name), home.path(name)).unwrap();
        }
        let mut given = RunOptions::default();
        given.set("size", "64x36".as_ref()).unwrap();
        let (mut memory, start) =
            Memory::recall(Some(home.path("")), Some(SourceSpec::Demo), &given).unwrap();
        let demo = crate::source::open(&SourceSpec::Demo, &start.options).unwrap();
        let (config, _) = memory.bind(&SourceSpec::Demo, demo.info(), start.config);
        let names = Vec::from_iter(config.probes.iter().map(|probe| &probe.name));
        assert_eq!(names, ["tip", "cut", "Point 1"], "{release}");
        let numbers =
            [config.measure.pixel_length, config.view.speed_range, config.min_confidence()];
        assert_eq!((numbers, config.flow.smoothing_px), ([0.25, 12.0, 0.4], 1.5), "{release}");
        let (prefs, recent) = (memory.prefs(), &memory.prefs().recent[0]);
        assert_eq!((prefs.size_pt, prefs.appearance.has_panel), (size_pt, false));
        assert_eq!((recent.range, recent.options.frames_per_s), (range, Some(50.0)));
    }
}
