//! What belongs to the window, whatever it shows: the menu, the theme, full screen and the like.

use egui::{Button, Key, Modifiers, Popup, ThemePreference, Ui, ViewportCommand};

use super::help;
use super::keys::{self, Action};
use crate::settings::Choice;
use crate::viewer::ui::persistence::appearance::{
    Appearance, MAX_SCALE_PERCENT, MIN_SCALE_PERCENT, Tab, Theme,
};
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::icons::{self, Icon};

const MENU_WIDTH_PT: f32 = 270.0;
const SCALE_STEP_PERCENT: u32 = 10;
/// The interface is never so large that it has less room than this.
const MIN_ROOM_PT: egui::Vec2 = egui::vec2(780.0, 420.0);
const OWN_KEYS: [Action; 10] = [
    Action::Clean,
    Action::Help,
    Action::FullScreen,
    Action::Panel,
    Action::NextTab,
    Action::PreviousTab,
    Action::Larger,
    Action::Smaller,
    Action::UsualSize,
    Action::Quit,
];

#[derive(Default)]
pub(crate) struct WindowControls {
    pub appearance: Appearance,
    /// Whether every bar, legend and probe is hidden.
    pub is_clean: bool,
    shows_help: bool,
    /// Whether a menu was open as this drawing began.
    had_popup: bool,
}

impl WindowControls {
    /// Acts on the window's own keys, and shows the help sheet if it is open.
    pub fn show(&mut self, ui: &Ui) {
        self.had_popup = Popup::is_any_open(ui.ctx());
        for action in OWN_KEYS {
            (0..keys::presses(ui, action)).for_each(|_| self.act(ui, action));
        }
        self.shows_help = self.shows_help && help::show(ui);
        self.apply(ui.ctx());
    }

    /// Leaves full screen and the clean picture at an Escape that nothing else has used.
    pub fn read_escape(&mut self, ui: &Ui) {
        let is_escaped = || ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        if (is_full_screen(ui) || self.is_clean) && !self.had_popup && is_escaped() {
            self.is_clean = false;
            ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(false));
        }
    }

    /// Gives egui the theme and the size.
    fn apply(&self, context: &egui::Context) {
        let theme = match self.appearance.theme {
            Theme::System => ThemePreference::System,
            Theme::Dark => ThemePreference::Dark,
            Theme::Light => ThemePreference::Light,
        };
        if context.options(|options| options.theme_preference) != theme {
            context.set_theme(theme);
            context.request_discard("the theme has changed");
        }
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let scale_percent = self.appearance.scale_percent.min(max_scale_percent(context));
        context.set_zoom_factor(scale_percent as f32 / 100.0);
    }

    /// Shows the buttons at the top bar's right end, from right to left. `more` heads the menu.
    pub fn buttons(&mut self, ui: &mut Ui, more: impl FnOnce(&mut Ui)) {
        let spacing_pt = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
        let name = if self.appearance.has_panel { "Hide the panel" } else { "Show the panel" };
        let panel =
            icons::button(ui, Icon::Panel { is_open: self.appearance.has_panel }, name, false);
        if panel.on_hover_text(Action::Panel.hint(name)).clicked() {
            self.act(ui, Action::Panel);
        }
        ui.spacing_mut().item_spacing.x = spacing_pt;
        let menu = icons::button(ui, Icon::Menu, "Menu", false);
        let popup =
            Popup::menu(&menu).close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
        popup.align(egui::RectAlign::BOTTOM_END).show(|ui| {
            ui.set_width(MENU_WIDTH_PT);
            ui.spacing_mut().button_padding.x = 6.0;
            more(ui);
            self.menu(ui);
        });
        menu.on_hover_text("Settings files, the theme, and help");
    }

    fn menu(&mut self, ui: &mut Ui) {
        egui::Frame::new().inner_margin(egui::Margin::symmetric(6, 0)).show(ui, |ui| {
            ui.reset_style();
            controls::setting(ui, &Appearance::TABLE[0], &mut self.appearance);
        });
        ui.separator();
        for action in [Action::Larger, Action::Smaller, Action::UsualSize] {
            if ui.add(Button::new(action.description()).shortcut_text(action.keys())).clicked() {
                self.act(ui, action);
            }
        }
        ui.separator();
        for action in [Action::FullScreen, Action::Clean, Action::Help, Action::Quit] {
            if entry(ui, action.description(), Some(action)).clicked() {
                self.act(ui, action);
            }
        }
    }

    fn act(&mut self, ui: &Ui, action: Action) {
        let Appearance { scale_percent, has_panel, tab, .. } = &mut self.appearance;
        let max = max_scale_percent(ui.ctx());
        match action {
            Action::Help => self.shows_help = true,
            Action::FullScreen => {
                ui.ctx().send_viewport_cmd(ViewportCommand::Fullscreen(!is_full_screen(ui)));
            }
            Action::Quit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
            Action::Clean => self.is_clean ^= true,
            Action::Panel => *has_panel ^= true,
            Action::NextTab | Action::PreviousTab => {
                let step = if action == Action::NextTab { 1 } else { Tab::ALL.len() - 1 };
                (*tab, *has_panel) = (Tab::ALL[(*tab as usize + step) % Tab::ALL.len()], true);
            }
            Action::Larger => *scale_percent = max.min(*scale_percent + SCALE_STEP_PERCENT),
            Action::Smaller => {
                let smaller = max.min(*scale_percent) - SCALE_STEP_PERCENT;
                *scale_percent = smaller.max(MIN_SCALE_PERCENT);
            }
            Action::UsualSize => *scale_percent = 100,
            _ => {}
        }
    }
}

/// An entry of the menu, which closes it when clicked.
pub(super) fn entry(ui: &mut Ui, name: &str, action: Option<Action>) -> egui::Response {
    let keys = action.map(Action::keys).unwrap_or_default();
    let response = ui.add(Button::new(name).shortcut_text(keys)).accessible_name(name);
    if response.clicked() {
        ui.close();
    }
    response
}

/// The largest size at which the interface fits the window.
fn max_scale_percent(context: &egui::Context) -> u32 {
    let room_pt = (context.viewport_rect().size() * context.zoom_factor()).round();
    let percent = (100.0 * (room_pt / MIN_ROOM_PT).min_elem()) as u32;
    (percent - percent % SCALE_STEP_PERCENT).clamp(MIN_SCALE_PERCENT, MAX_SCALE_PERCENT)
}

fn is_full_screen(ui: &Ui) -> bool {
    ui.input(|input| input.viewport().fullscreen) == Some(true)
}
