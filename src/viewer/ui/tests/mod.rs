//! The real interface, driven by pointer and keys, over the real threads.

mod arrows;
mod drawing;
mod export;
#[cfg(unix)]
mod first_launch;
mod layers;
mod marking;
mod measure_tab;
mod measuring;
mod persistence;
mod picture;
mod recording;
mod shared_data;
mod stacks;
mod timeline;
#[cfg(all(feature = "camera", target_os = "linux"))]
mod virtual_camera;
mod window;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::accesskit::Role;
use egui::{Event, Key, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::shell::app::App;
use super::start_options::StartOptions;

use crate::data::Size;
use crate::engine::Backend;
use crate::render::Scene;
use crate::render::annotations::theme;
use crate::settings::{Config, Layer, Preset};
use crate::source::{SourceOptions, SourceSpec};
use crate::viewer::threads::Command;

/// Only a hang takes this long.
const TIMEOUT: Duration = Duration::from_secs(30);

struct Viewer(Harness<'static, App>);

impl Viewer {
    fn open(source: SourceSpec, options: SourceOptions, adapt_quality: bool) -> Self {
        let (source, config) = (Some(source), Config::default());
        let start = StartOptions { source, options, backend: Backend::Cpu, config, adapt_quality };
        Self::of(App::new(start, Arc::new(|| ())))
    }

    fn of(app: App) -> Self {
        let builder =
            Harness::builder().with_size([1024.0, 600.0]).with_context_setup(theme::install);
        Self(builder.build_ui_state(|ui, app: &mut App| app.show(ui), app))
    }

    /// The demo, paused on frame 20.
    fn demo(adapt_quality: bool) -> Self {
        let options = SourceOptions { size: Some(Size::new(320, 180)), ..Default::default() };
        let mut viewer = Self::open(SourceSpec::Demo, options, adapt_quality);
        viewer.until(|app| app.player.playing && app.player.motion.is_some());
        viewer.click("Pause");
        viewer.0.state_mut().player.command(Command::Seek(20));
        viewer.rests_on(20);
        viewer
    }

    fn app(&self) -> &App {
        self.0.state()
    }

    #[track_caller]
    fn until(&mut self, done: impl Fn(&App) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        while !done(self.app()) {
            assert!(
                Instant::now() < deadline,
                "{:?}",
                (&self.app().request, &self.app().player.failure)
            );
            std::thread::sleep(Duration::from_millis(2));
            self.0.step();
        }
        self.0.run_steps(2);
    }

    /// Waits until frame `index` stands still under its own flow.
    #[track_caller]
    fn rests_on(&mut self, index: u64) {
        self.until(|App { player, request, .. }| {
            let (Some(shown), Some(motion)) = (&player.shown, &player.motion) else { return false };
            let is_own =
                motion.place == shown.place && motion.flow.grid.step_px == request.grid_step_px;
            !player.playing && shown.place.index == index && is_own
        });
    }

    fn click(&mut self, name: &str) {
        self.0.get_by_role_and_label(Role::Button, name).click();
        self.0.run_steps(2);
    }

    /// Gives events that all come between two drawings, as on a slow machine.
    fn in_one_drawing(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.0.step();
    }

    fn tab(&mut self, name: &str) {
        self.click(&format!("{name} tab"));
    }

    fn unfold(&mut self, title: &str) {
        self.0.get_by_label(title).click();
        self.0.run_steps(4);
    }

    /// Drags a slider from its middle to a `share` of its length.
    fn slide(&mut self, name: &str, share: f32) {
        let rail = self.0.get_by_role_and_label(Role::Slider, name).rect();
        let end = rail.lerp_inside(vec2(share, 0.5));
        self.0.hover_at(rail.center());
        self.0.drag_at(rail.center());
        self.0.hover_at(end);
        self.0.drop_at(end);
        self.0.run_steps(2);
    }

    fn drop_file(&mut self, path: &Path) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &Path {
                &self.0
            }
            fn bytes(&self) -> Result<Vec<u8>, String> {
                std::fs::read(&self.0).map_err(|error| error.to_string())
            }
        }
        self.0.input_mut().dropped_files.push(Arc::new(Dropped(path.into())));
        self.0.step();
    }
}

fn click_at(pos: egui::Pos2) -> [Event; 2] {
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers })
}

fn key_down(key: Key) -> Event {
    let modifiers = egui::Modifiers::NONE;
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

/// What the renderer is given.
fn scene(app: &App) -> Scene {
    app.player.scene(&app.request.config, [720.0, 480.0], 1.0).unwrap()
}

#[test]
fn tracks_are_switched_on_tuned_on_a_paused_frame_and_grow_trails() {
    let mut viewer = Viewer::demo(false);
    viewer.0.set_size(vec2(1024.0, 1000.0));
    viewer.tab("Flow");
    let strokes = |app: &App| scene(app).trails.map(|strokes| strokes.len());
    assert_eq!(strokes(viewer.app()), None);
    viewer.0.get_by_role_and_label(Role::CheckBox, "Show tracks").click();
    viewer.until(|app| strokes(app) > Some(100));
    viewer.slide("Points", 0.3);
    let count = viewer.app().request.config.tracks.unwrap().count as usize;
    assert!((10..100).contains(&count), "{count}");
    viewer.until(|app| strokes(app) == Some(count));
    for index in 21..=23 {
        viewer.0.state_mut().player.command(Command::Step(1));
        viewer.rests_on(index);
    }
    assert!(strokes(viewer.app()) > Some(3 * count));
    viewer.0.state_mut().request.config.view.trail_frames = 0;
    viewer.until(|app| strokes(app) == Some(count));
    viewer.0.key_press(Key::T);
    viewer.until(|app| strokes(app).is_none());
}

#[test]
fn every_control_stays_within_the_panel() {
    let mut viewer = Viewer::demo(false);
    viewer.0.key_press(Key::T);
    viewer.tab("Flow");
    viewer.unfold("More");
    let right = |role, name| viewer.0.get_by_role_and_label(role, name).rect().right();
    let edge = right(Role::Slider, "Smoothing");
    for name in ["Iterations", "Points", "Return limit"] {
        assert!((right(Role::Slider, name) - edge).abs() < 1.0, "{name}");
    }
    assert!(right(Role::Button, "Horn-Schunck") < 1024.0);
}

#[test]
fn each_flow_slider_changes_the_flow_of_a_paused_frame() {
    let mut viewer = Viewer::demo(false);
    let before = scene(viewer.app());
    viewer.tab("Flow");
    viewer.unfold("More");
    let sliders =
        [("Smoothing", 0.9), ("Pyramid levels", 0.9), ("Iterations", 0.9), ("Refinement", 0.01)];
    for (name, share) in sliders {
        viewer.slide(name, share);
        viewer.until(|app| scene(app).flow != before.flow);
        assert_eq!(scene(viewer.app()).picture, before.picture, "{name}");
        viewer.click("Reset Flow");
        viewer.until(|app| scene(app).flow == before.flow);
    }
}

#[test]
fn a_wipe_shows_the_pinned_flow_beside_the_present_one_paused_and_playing() {
    let mut viewer = Viewer::demo(false);
    let before = scene(viewer.app()).flow.unwrap();
    let left = |app: &App| app.player.canvas.wipe.left.clone();
    viewer.tab("Flow");
    viewer.click("Compare before and after");
    viewer.click("Fast");
    viewer.until(|app| left(app).is_some() && scene(app).flow.unwrap() != before);
    let (pinned, x_pt) = left(viewer.app()).unwrap();
    let present = viewer.app().player.canvas.scene.clone().unwrap();
    assert_eq!(pinned.range(Layer::Arrows), present.range(Layer::Arrows));
    assert_eq!(pinned.flow.unwrap(), before);
    for caption in ["Pinned: balanced, ", "Now: fast, "] {
        assert!(viewer.0.get_by_label_contains(caption).value().unwrap().ends_with(" ms"));
    }
    viewer.slide("Wipe", 5.0);
    assert!(left(viewer.app()).unwrap().1 > x_pt + 100.0);

    viewer.click("Go back");
    viewer.click("Play");
    viewer.until(|app| {
        let has_both = left(app).is_some_and(|(pinned, _)| pinned.flow == scene(app).flow);
        has_both && scene(app).span.frame > 22
    });
    viewer.click("Done");
    assert!(left(viewer.app()).is_none());
}

#[test]
fn a_comparison_that_is_asked_for_after_some_changes_has_the_settings_before_them() {
    let mut viewer = Viewer::demo(false);
    viewer.tab("Flow");
    for button in ["Accurate", "Fast", "Compare before and after"] {
        viewer.click(button);
    }
    viewer.until(|app| app.player.canvas.wipe.left.is_some());
    assert!(viewer.0.query_by_label_contains("Pinned: balanced, ").is_some());
    viewer.click("Go back");
    assert!(viewer.0.query_by_label_contains("Both sides are alike").is_some());
}

#[test]
fn no_row_of_the_flow_moves_when_a_slider_or_a_preset_changes() {
    let mut viewer = Viewer::demo(false);
    viewer.tab("Flow");
    viewer.unfold("More");
    let last_row = |viewer: &Viewer| viewer.0.get_by_label("Show tracks").rect();
    let before = last_row(&viewer);
    for preset in ["Measure", "Auto", "Fast", "Accurate", "Balanced"] {
        viewer.click(preset);
        assert_eq!(last_row(&viewer), before, "{preset}");
    }
    viewer.slide("Polish", 0.2);
    assert_eq!(last_row(&viewer), before);
}

#[test]
fn the_viewer_chooses_the_quality_until_the_user_does() {
    let mut viewer = Viewer::demo(true);
    viewer.tab("Flow");
    viewer.unfold("More");
    viewer
        .until(|app| app.player.settings_in_force(&app.request).preset() == Some(Preset::Accurate));
    assert_eq!(viewer.app().config().flow.preset(), Some(Preset::Balanced), "for an export");
    viewer.0.get_by_label("While paused: accurate.");
    viewer.slide("Smoothing", 0.2);
    assert!(viewer.app().request.adapt_quality, "smoothing is no part of a preset");
    viewer.slide("Iterations", 0.9);
    assert!(!viewer.app().request.adapt_quality);
    viewer.0.get_by_label("custom");
    viewer.click("Auto");
    assert!(viewer.app().request.adapt_quality);
    viewer.click("Accurate");
    let request = &viewer.app().request;
    assert_eq!(
        (request.adapt_quality, request.config.flow.preset()),
        (false, Some(Preset::Accurate))
    );
    viewer.0.state_mut().request.config.flow.polish_window_px = 6.0;
    viewer.click("Measure");
    let settings = viewer.app().request.config.flow;
    assert_eq!((settings.preset(), settings.polish_window_px), (Some(Preset::Measure), 0.0));
}

#[test]
fn buttons_and_keys_step_and_play_and_the_demo_shows_its_error() {
    let mut viewer = Viewer::demo(false);
    viewer.click("Step forward");
    viewer.rests_on(21);
    viewer.0.key_press(Key::ArrowLeft);
    viewer.rests_on(20);
    let error_px = viewer.app().player.motion.as_ref().unwrap().error_px.unwrap();
    assert!(error_px > 0.0 && error_px < 0.5, "{error_px}");
    viewer.0.get_by_label(&format!("{error_px:.2} px"));
    viewer.0.key_press(Key::Space);
    viewer.until(|app| app.player.shown.as_ref().unwrap().place.index > 25);
}

#[test]
fn a_dropped_file_that_fails_is_named_and_the_viewer_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let (empty, still) = (folder.path().join("empty.ser"), folder.path().join("still.pgm"));
    std::fs::write(&empty, "").unwrap();
    std::fs::write(&still, "P5 2 2 255\nabcd").unwrap();
    let mut viewer = Viewer::demo(true);
    viewer.drop_file(&empty);
    viewer.until(|app| app.player.failure.is_some());
    viewer.0.get_by_label_contains("empty.ser: the file is empty");
    viewer.click("Show the demo");
    viewer.until(|app| app.player.motion.is_some());
    viewer.drop_file(&still);
    viewer.until(|app| app.player.shown.is_some());
    viewer.0.get_by_label_contains("single frame");
    viewer.click("Dismiss");
    assert!(viewer.app().player.notices.is_empty());
}
