//! The panel beside the picture: its tabs, and which sections each has.

use egui::{Button, Frame, Margin, RichText, ScrollArea, Stroke, Ui, vec2};

use super::recording::Recording;
use super::{camera_controls, flow, inspector, layers, looks, performance, picture, sending};
use crate::render::annotations::theme;
use crate::settings::{Choice, Config};
use crate::viewer::threads::Request;
use crate::viewer::ui::measure::{MeasureTools, panel};
use crate::viewer::ui::persistence::appearance::Tab;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

pub(crate) const SECTION_MARGIN_PT: i8 = 14;
const TAB_HEIGHT_PT: f32 = 34.0;

impl Tab {
    fn help(self) -> &'static str {
        match self {
            Self::See => "What is drawn over the picture. Nothing here changes the flow.",
            Self::Flow => "How the flow and the tracks are computed.",
            Self::Measure => "Real units, probes, and which frames are compared.",
            Self::Inspect => "Each stage of the computation, and the time that it takes.",
            Self::Source => {
                "The camera, the picture's levels and orientation, recordings, and live output."
            }
        }
    }
}

/// What the panel shows and changes.
pub(crate) struct Sidebar<'a> {
    pub tab: &'a mut Tab,
    pub player: &'a mut Player,
    pub request: &'a mut Request,

    pub measure_tools: &'a mut MeasureTools,
    pub recording: &'a mut Recording,
}

pub(crate) fn show(ui: &mut Ui, sidebar: &mut Sidebar<'_>) {
    tabs(ui, sidebar.tab, picture::is_clipped(sidebar.player));
    let tab = *sidebar.tab;
    controls::keep_tooltips_beside(ui);
    ScrollArea::vertical().id_salt(tab.name()).auto_shrink(false).show(ui, |ui| match tab {
        Tab::See => see_tab(ui, sidebar),
        Tab::Flow => flow_tab(ui, sidebar),
        Tab::Measure => measure_tab(ui, sidebar),
        Tab::Inspect => inspect_tab(ui, sidebar),
        Tab::Source => source_tab(ui, sidebar),
    });
}

fn see_tab(ui: &mut Ui, Sidebar { player, request, recording, .. }: &mut Sidebar<'_>) {
    section(ui, |ui| looks::section(ui, player, &mut request.config, recording.is_busy()));
    section(ui, |ui| {
        controls::fold(ui, "More layers", false, |ui| {
            layers::section(ui, &mut request.config, player.canvas.scene.as_ref());
        });
    });
}

fn flow_tab(ui: &mut Ui, sidebar: &mut Sidebar<'_>) {
    let is_held = sidebar.recording.is_busy();
    section(ui, |ui| {
        if is_held {
            ui.label(RichText::new("Held while recording, for an exact replay.").small());
        }
        ui.add_enabled_ui(!is_held, |ui| flow::section(ui, sidebar.player, sidebar.request));
    });
    section(ui, |ui| flow::tracks(ui, &mut sidebar.request.config));
}

fn measure_tab(ui: &mut Ui, Sidebar { measure_tools, player, request, .. }: &mut Sidebar<'_>) {
    section(ui, |ui| panel::coordinates::show(ui, measure_tools, player, &mut request.config));
    section(ui, |ui| panel::probes::show(ui, measure_tools, player, request));
    let Config { measure, setup, .. } = &request.config;
    let is_used = !panel::comparison::is_usual(measure) || !panel::scene::is_usual(setup);
    section(ui, |ui| {
        controls::fold(ui, "More", is_used, |ui| {
            panel::comparison::show(ui, player, &mut request.config);
            ui.separator();
            panel::scene::show(ui, measure_tools, &mut request.config.setup);
        });
    });
}

fn inspect_tab(ui: &mut Ui, Sidebar { player, request, .. }: &mut Sidebar<'_>) {
    section(ui, |ui| inspector::section(ui, player, request));
    section(ui, |ui| performance::section(ui, player));
}

fn source_tab(ui: &mut Ui, Sidebar { player, recording, request, .. }: &mut Sidebar<'_>) {
    if camera_controls::applies(player) {
        section(ui, |ui| camera_controls::show(ui, player));
    }
    let is_held = recording.is_busy();
    section(ui, |ui| picture::show(ui, player, &mut request.config, is_held));
    section(ui, |ui| recording.section(ui));
    section(ui, |ui| sending::section(ui, &mut request.osc));
}

/// One section of a tab, under a line unless it is the first.
fn section(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    if ui.min_rect().height() > 0.0 {
        ui.add(egui::Separator::default().spacing(1.0));
    }
    Frame::new().inner_margin(Margin::symmetric(SECTION_MARGIN_PT, 6)).show(ui, contents);
}

/// Shows the row of tabs. The Source tab gets a dot if it `has_warning`.
fn tabs(ui: &mut Ui, open: &mut Tab, has_warning: bool) {
    let palette = theme::palette(ui);
    let strip = ui.horizontal(|ui| {
        let size = vec2(ui.available_width() / Tab::ALL.len() as f32, TAB_HEIGHT_PT);
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 0.0;
        for &tab in Tab::ALL {
            let name = controls::capitalised(tab.name());
            let color = if tab == *open { palette.strong_text } else { palette.weak_text };
            let button = Button::new(RichText::new(&name).color(color)).corner_radius(0);
            let shown = ui.add_sized(size, button.frame_when_inactive(false));
            let mut shown = shown.accessible_name(format!("{name} tab"));
            // The open tab has no tooltip, which would cover the first rows.
            if tab != *open {
                shown = shown.on_hover_text(tab.help());
            }
            if tab == Tab::Source && has_warning {
                let corner = shown.rect.right_top() + vec2(-7.0, 9.0);
                ui.painter().circle_filled(corner, 3.0, palette.alert);
                shown = shown.on_hover_text("Part of the picture is clipped.");
            }
            if tab == *open {
                let mark = shown.rect.with_min_y(shown.rect.bottom() - 2.0);
                ui.painter().rect_filled(mark, 0, palette.accent_text);
            }
            if shown.clicked() {
                *open = tab;
            }
        }
    });
    let strip = strip.response.rect;
    ui.painter().hline(strip.x_range(), strip.bottom() + 0.5, Stroke::new(1.0, palette.line));
}
