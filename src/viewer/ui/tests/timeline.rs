//! The timeline, the inspector and the performance panel.

use super::*;
use crate::settings::{Compare, Measure};
use crate::viewer::threads::{Derivative, InspectedStage};

impl Viewer {
    fn press(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(2);
    }

    /// Drags the timeline or one of its handles from its middle to frame `index` of the demo's 300.
    fn drag_to_frame(&mut self, name: &str, index: u64, offset_pt: f32) {
        let rail = self.0.get_by_role_and_label(Role::Slider, "Timeline").rect().shrink(9.0);
        let start = self.0.get_by_role_and_label(Role::Slider, name).rect().center();
        let end = rail.lerp_inside(vec2(index as f32 / 300.0, 0.5)) + vec2(offset_pt, 0.0);
        self.0.hover_at(start);
        self.0.drag_at(start);
        self.0.hover_at(end);
        self.0.drop_at(end);
        self.rests_on(index);
    }
}

#[test]
fn the_pointer_and_the_keys_scrub_set_the_range_and_change_the_speed() {
    let mut viewer = Viewer::demo(false);
    viewer.drag_to_frame("Timeline", 200, 0.0);
    viewer.press(Key::O);
    viewer.drag_to_frame("Loop start", 90, -4.5);
    assert_eq!(viewer.app().player.loop_range(), Some(90..201));
    viewer.drag_to_frame("Loop end", 120, 4.5);
    viewer.0.key_press_modifiers(egui::Modifiers::SHIFT, Key::ArrowLeft);
    viewer.rests_on(110);
    viewer.press(Key::I);
    assert_eq!(viewer.app().player.loop_range(), Some(110..121));

    viewer.press(Key::CloseBracket);
    assert_eq!(viewer.app().player.pace, 2.0);
    viewer.click("Playing speed");
    viewer.0.get_by_label("Every frame").click();
    viewer.0.run_steps(2);
    let missed = viewer.app().player.pairs_missed();
    viewer.click("Loop");
    viewer.click("Play");
    viewer.rests_on(120);
    assert!(viewer.app().player.takes_every_frame());
    assert_eq!(viewer.app().player.pairs_missed(), missed);
    viewer.click("Clear the loop range");
    assert_eq!(viewer.app().player.loop_range(), None);
}

#[test]
fn a_stage_stands_in_for_the_video_and_nothing_is_inspected_or_timed_unseen() {
    let mut viewer = Viewer::demo(false);
    let video = scene(viewer.app()).picture;
    let is_timed = |app: &App| app.player.motion.as_ref().unwrap().stage_times.is_some();
    assert!(!is_timed(viewer.app()));
    viewer.click("Inspect tab");
    viewer.until(is_timed);
    viewer.0.get_by_label("pyramid");

    viewer.0.state_mut().request.config.view.video_opacity = 0.3;
    for (name, stage, row) in [
        ("Raw", InspectedStage::Raw { coloured: true }, "Pixel: "),
        ("Demosaiced", InspectedStage::Demosaiced, "Demosaiced: "),
        ("Pyramid", InspectedStage::Level(1), "Luma: "),
        ("Residual", InspectedStage::Derivative(Derivative::Residual, 16.0), "Residual: "),
        ("Repair", InspectedStage::Repair, "Kept: "),
    ] {
        viewer.click(name);
        viewer.0.hover_at(egui::pos2(300.0, 250.0));
        viewer.until(|app| app.player.inspection().is_some_and(|it| it.stage == stage));
        let (scene, inspection) = (scene(viewer.app()), viewer.app().player.inspection().unwrap());
        assert!(
            Arc::ptr_eq(scene.picture.on_host().unwrap(), &inspection.picture)
                && scene.view.video_opacity == 1.0
        );
        viewer.0.get_by_label_contains(row);
    }

    viewer.click("Back to the video");
    viewer.click("See tab");
    viewer.until(|app| !is_timed(app) && app.player.motion.as_ref().unwrap().inspection.is_none());
    assert_eq!(scene(viewer.app()).picture, video);
}

#[test]
fn a_frame_with_nothing_to_compare_it_with_loses_its_flow_and_says_why() {
    let mut viewer = Viewer::demo(false);
    let measure = Measure { compare: Compare::Back, frames_back: 21, ..Measure::default() };
    viewer.0.state_mut().request.config.measure = measure;
    viewer.until(|app| app.player.motion.is_none());
    viewer.0.get_by_label("in the first 21 frames");
    viewer.0.state_mut().request.config.measure.frames_back = 20;
    viewer.until(|app| app.player.motion.as_ref().is_some_and(|it| it.moment.span.frames == 20.0));
}

#[test]
fn a_key_just_after_a_click_or_a_step_marks_the_frame_that_is_on_its_way() {
    let mut viewer = Viewer::demo(false);
    let pos = viewer.0.get_by_role_and_label(Role::Slider, "Timeline").rect().center();
    viewer.0.hover_at(pos);
    viewer.0.run_steps(2);
    viewer.in_one_drawing(click_at(pos).into_iter().chain([key_down(Key::I)]));
    viewer.in_one_drawing([Key::ArrowRight, Key::ArrowRight, Key::O].map(key_down));
    assert_eq!(viewer.app().player.range(), Some([150, 152]));
    viewer.rests_on(152);
}
