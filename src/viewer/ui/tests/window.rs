//! The menu, the window's own keys, and the rows that all panels are made of.

use egui::Modifiers;

use super::*;
use crate::render::annotations::theme;
use crate::settings::{Choice, Measure, Range, Setting, Value};
use crate::source::{SourceOptions, SourceSpec};
use crate::viewer::ui::persistence::appearance::Tab;
use crate::viewer::ui::shell::keys;
use crate::viewer::ui::widgets::controls;

fn small_demo() -> Viewer {
    let options = SourceOptions { size: Some(Size::new(96, 54)), ..Default::default() };
    let mut viewer = Viewer::open(SourceSpec::Demo, options, false);
    viewer.until(|app| app.player.playing && app.player.motion.is_some());
    viewer.click("Pause");
    viewer.until(|app| !app.player.playing);
    viewer
}

impl Viewer {
    fn press_keys(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(4);
    }
}

#[test]
fn the_help_sheet_lists_every_key_and_keeps_them_from_acting() {
    let mut viewer = small_demo();
    viewer.press_keys(Modifiers::SHIFT, Key::Questionmark);
    for action in keys::GROUPS.iter().flat_map(|group| group.actions) {
        assert!(viewer.0.query_all_by_label(&action.keys()).next().is_some(), "{action:?}");
    }
    let [key, effect] = ["F11", "Full screen"].map(|text| viewer.0.get_by_label(text).rect());
    assert!(key.right() < effect.left(), "{key:?} overlaps {effect:?}");
    viewer.press_keys(Modifiers::NONE, Key::T);
    assert!(viewer.app().config().tracks.is_none());
    viewer.press_keys(Modifiers::NONE, Key::Escape);
    viewer.press_keys(Modifiers::NONE, Key::T);
    assert!(viewer.app().config().tracks.is_some());
}

#[test]
fn the_theme_the_size_and_the_panel_are_the_users() {
    let mut viewer = small_demo();
    viewer.click("Menu");
    viewer.0.run_steps(2);
    viewer.click("Light");
    assert_eq!(viewer.0.ctx.theme(), egui::Theme::Light);
    viewer.press_keys(Modifiers::NONE, Key::Escape);
    viewer.press_keys(Modifiers::NONE, Key::F9);
    assert!(viewer.0.query_by_label("Flow tab").is_none());
    viewer.press_keys(Modifiers::COMMAND, Key::PageDown);
    viewer.0.get_by_role_and_label(Role::Slider, "Smoothing");
    viewer.press_keys(Modifiers::COMMAND, Key::Plus);
    assert_eq!(viewer.0.ctx.zoom_factor(), 1.1);
    viewer.press_keys(Modifiers::COMMAND, Key::Num0);
    assert_eq!(viewer.0.ctx.zoom_factor(), 1.0);
}

#[test]
fn each_tab_fits_a_small_window_changes_nothing_and_comes_to_rest() {
    let mut viewer = small_demo();
    let before = viewer.app().config();
    for tab in Tab::ALL {
        viewer.tab(&controls::capitalised(tab.name()));
        for role in [Role::Button, Role::Slider, Role::SpinButton, Role::ComboBox] {
            for control in viewer.0.query_all_by_role(role) {
                assert!(control.rect().right() <= 1024.5, "{tab}: {control:?}");
            }
        }
        let deadline = Instant::now() + TIMEOUT;
        while viewer.0.try_run().is_err() {
            assert!(Instant::now() < deadline, "{tab} is drawn without end");
        }
    }
    assert_eq!(viewer.app().config(), before);
}

fn rows(measure: Measure) -> Harness<'static, Measure> {
    let show = |ui: &mut egui::Ui, measure: &mut Measure| {
        for setting in Measure::TABLE {
            ui.push_id(setting.name, |ui| controls::setting(ui, setting, measure));
        }
    };
    let builder = Harness::builder().with_size([300.0, 500.0]).with_step_dt(0.02);
    builder.with_context_setup(theme::install).build_ui_state(show, measure)
}

fn enter(rows: &mut Harness<'_, Measure>, label: &str, text: Option<&str>) {
    rows.get_by_label(&format!("{label} value")).click();
    rows.run_steps(2);
    text.into_iter().for_each(|text| rows.event(egui::Event::Text(text.into())));
    rows.key_press(Key::Enter);
    rows.run_steps(3);
}

#[test]
fn a_number_is_not_changed_by_showing_it_or_by_entering_its_field() {
    let mut random = fastrand::Rng::with_seed(8);
    let numbers = || {
        Measure::TABLE
            .iter()
            .filter(|it| matches!(it.range, Range::Real { .. } | Range::Whole { .. }))
    };
    for _ in 0..5 {
        let mut measure = Measure::default();
        for setting in numbers() {
            let value = match setting.range {
                Range::Whole { min, max } => Value::Whole(random.u32(min..=max)),
                Range::Real { min, max } if min < 0.0 => {
                    Value::Real(min + random.f32() * (max - min))
                }
                _ => Value::Real(10_f32.powf(14.0 * random.f32() - 9.0)),
            };
            setting.set(&mut measure, value).unwrap();
        }
        let mut rows = rows(measure);
        numbers().for_each(|Setting { label, .. }| enter(&mut rows, label, None));
        assert_eq!(*rows.state(), measure);
    }
}

#[test]
fn tiny_and_large_numbers_are_typed_shown_and_reset() {
    let mut rows = rows(Measure::default());
    enter(&mut rows, "One pixel is", Some("0,00123"));
    enter(&mut rows, "Capture rate", Some("20000"));
    assert_eq!((rows.state().pixel_length, rows.state().capture_rate_hz), (0.00123, 20000.0));
    assert_eq!(rows.get_by_label("One pixel is value").value().unwrap(), "0.00123");
    assert!(rows.query_by_role_and_label(Role::Slider, "One pixel is").is_none());
    enter(&mut rows, "Capture rate", Some("30,000"));
    assert_eq!(rows.state().capture_rate_hz, 20000.0);
    rows.get_by_label_contains("may mean 30000 or 30.000");

    rows.run_steps(40);
    rows.get_by_role_and_label(Role::Label, "One pixel is").click();
    rows.get_by_role_and_label(Role::Label, "One pixel is").click();
    rows.run_steps(2);
    rows.get_by_role_and_label(Role::Label, "Capture rate").click_secondary();
    rows.run_steps(3);
    rows.get_by_label("Reset to auto").click();
    rows.run_steps(2);
    assert_eq!(*rows.state(), Measure::default());
    assert!(rows.query_by_label_contains("may mean").is_none());
}
