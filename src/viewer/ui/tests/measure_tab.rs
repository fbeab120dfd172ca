//! A window with its Measure tab open, on speckle that swings by 0.2 px at 7 Hz.

use egui::{Modifiers, Pos2, pos2};
use tempfile::TempDir;

use super::*;
use crate::analysis::tests::speckle;
use crate::render::draw::stage::screen_from_image;
use crate::settings::Shape;
use crate::source::{SourceOptions, SourceSpec};

pub const SIZE: Size = Size::new(80, 64);
pub const FRAMES: u64 = 49;

impl Viewer {
    /// `clip.raw` in a folder of its own, paused on its first frame, with the Measure tab open.
    pub(super) fn vibrating() -> (Self, TempDir) {
        Self::on_clip(|index| speckle::vibrating(SIZE, index))
    }

    pub(super) fn on_clip(frame: impl Fn(u64) -> crate::data::Frame) -> (Self, TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let frames = (0..FRAMES).map(|index| frame(index).bytes().to_vec());
        let path = folder.path().join("clip.raw");
        std::fs::write(&path, frames.collect::<Vec<_>>().concat()).unwrap();
        let options =
            SourceOptions { size: Some(SIZE), frames_per_s: Some(60.0), ..Default::default() };
        let mut viewer = Self::open(SourceSpec::Path(path), options, false);
        viewer.until(|app| app.player.playing && app.player.motion.is_some());
        viewer.click("Pause");
        viewer.0.key_press(Key::Home);
        viewer.rests_on(0);
        viewer.tab("Measure");
        (viewer, folder)
    }

    /// Where a pixel of the frame is drawn.
    pub(super) fn screen_pt(&self, image_px: Pos2) -> Pos2 {
        let stage = self.0.get_by_label("Picture and flow").rect();
        let placement = self.app().player.canvas.scene.as_ref().unwrap().placement;
        screen_from_image(stage, &placement) * image_px
    }

    pub(super) fn drag_on_picture(&mut self, from_px: Pos2, to_px: Pos2) {
        let [from, to] = [from_px, to_px].map(|place_px| self.screen_pt(place_px));
        self.0.hover_at(from);
        self.0.run_steps(2);
        self.0.drag_at(from);
        self.0.hover_at(to);
        self.0.drop_at(to);
        self.0.run_steps(4);
    }

    pub(super) fn type_into(&mut self, name: &str, text: &str) {
        self.0.get_by_role_and_label(Role::TextInput, name).focus();
        self.0.run_steps(2);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.get_by_role_and_label(Role::TextInput, name).type_text(text);
        self.0.run_steps(2);
    }

    /// Calibrates 50 px as 25 mm, and places a probe named `=tip`.
    pub(super) fn calibrate_and_probe(&mut self) {
        self.click("Calibrate");
        self.drag_on_picture(pos2(10.0, 10.0), pos2(50.0, 40.0));
        self.type_into("Known length", "2,5 cm");
        self.click("Apply");
        self.click("Point");
        self.drag_on_picture(pos2(40.0, 30.0), pos2(40.0, 30.0));
        self.type_into("Name of probe 1", "=tip");
        self.0.key_press(Key::Enter);
        self.0.get_by_label_contains("Use the Measure preset").click();
        self.0.run_steps(2);
    }

    pub(super) fn shapes(&self) -> Vec<Shape> {
        self.app().request.config.probes.iter().map(|probe| probe.shape).collect()
    }
}
