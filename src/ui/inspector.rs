//! Shows one stage of the computation in place of the video.

use egui::{Area, Color32, Id, Mesh, Order, Rect, RichText, Ui, vec2};

use super::canvas::MARGIN_PT;
use super::icons::{self, Icon};
use super::player::Player;
use super::{controls, theme};
use crate::engine::Plan;
use crate::pipeline::{Derivative, Inspection, Request, Stage};
use crate::settings::{Layer, View};

/// The legend's height, and a gap below it.
pub(super) const LEGEND_ROOM_PT: f32 = 42.0;
const ROWS: [[&str; 4]; 2] =
    [["video", "raw", "demosaiced", "pyramid"], ["Ix", "Iy", "It", "residual"]];

/// The user's choices. Each stage keeps its own while another is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Inspector {
    /// One of [`ROWS`].
    name: &'static str,
    coloured: bool,
    level: usize,
    /// In grey levels, either side of zero.
    reach: f32,
}

impl Default for Inspector {
    fn default() -> Self {
        Self { name: "video", coloured: true, level: 1, reach: 16.0 }
    }
}

impl Inspector {
    pub fn stage(&self) -> Option<Stage> {
        let derivative = |which| Stage::Derivative(which, self.reach);
        Some(match self.name {
            "raw" => Stage::Raw { coloured: self.coloured },
            "demosaiced" => Stage::Demosaiced,
            "pyramid" => Stage::Level(self.level),
            "Ix" => derivative(Derivative::Ix),
            "Iy" => derivative(Derivative::Iy),
            "It" => derivative(Derivative::It),
            "residual" => derivative(Derivative::Residual),
            _ => return None,
        })
    }
}

fn help(name: &str) -> &'static str {
    match name {
        "raw" => "The source's own samples, with no levels or gamma. Zoom in to see each one.",
        "demosaiced" => "All three colours at every pixel, with no levels, white balance or gamma.",
        "pyramid" => "The smoothed luma that is matched, halved in size from level to level.",
        "Ix" => "How the brightness changes to the right. Where it is flat, u is a guess.",
        "Iy" => "How the brightness changes downwards. Where it is flat, v is a guess.",
        "It" => "How the brightness changes from one frame of the pair to the other.",
        "residual" => "The change that is left after warping. Where the flow is right, it is grey.",
        _ => "Choose a stage to see it in place of the video. It takes CPU time while it is shown.",
    }
}

pub(super) fn section(ui: &mut Ui, player: &mut Player, request: &Request) {
    let mut chosen = player.inspector;
    if controls::heading(ui, "Stage", chosen != Inspector::default()) {
        chosen = Inspector::default();
    }
    for row in &ROWS {
        chosen.name = controls::segments(ui, row, Some(chosen.name), help).unwrap_or(chosen.name);
    }
    ui.label(RichText::new(help(chosen.name)).small().weak());
    match chosen.stage() {
        Some(Stage::Raw { .. }) if player.is_mosaic() => {
            ui.checkbox(&mut chosen.coloured, "Filter colours")
                .on_hover_text("Shows each sample in the colour of its filter, or else in grey.");
        }
        Some(Stage::Level(_)) => {
            if let Some(shot) = &player.shot {
                let plan = Plan::new(shot.picture.size, player.settings_in_force(request));
                level_row(ui, &plan, &mut chosen.level);
            }
        }
        Some(Stage::Derivative(..)) => {
            let (help, text) =
                ("The values that are shown as black and white.", format!("±{}", chosen.reach));
            let slider = controls::slider(&mut chosen.reach, 1.0..=255.0).logarithmic(true);
            slider_row(ui, ("Range", help), slider.max_decimals(0), text);
            if player.shot.as_ref().is_some_and(|shot| !shot.paired) {
                ui.label(RichText::new("This frame has no pair, so the video is shown.").small());
            }
        }
        _ => {}
    }
    player.inspector = chosen;
}

fn level_row(ui: &mut Ui, plan: &Plan, level: &mut usize) {
    let top = plan.level_sizes.len() - 1;
    let text = format!("{level} of {top}");
    let help = "Level 0 is the full size, and each further one is half the one before.";
    slider_row(ui, ("Level", help), controls::slider(level, 0..=top), text);
    let role = match *level {
        level if level > plan.coarsest => "The flow does not use this level.",
        level if level < plan.finest => "The matching stays on coarser levels.",
        level if level == plan.coarsest => "The matching starts on this level.",
        level if level == plan.finest => "The matching ends on this level.",
        _ => "The matching passes through this level.",
    };
    ui.label(RichText::new(role).small().weak());
}

fn slider_row(ui: &mut Ui, (name, help): (&str, &str), slider: egui::Slider, value: String) {
    ui.horizontal(|ui| {
        let label = ui.label(name).on_hover_text(help);
        ui.add_space(controls::LABEL_WIDTH_PT - label.rect.width());
        ui.spacing_mut().slider_width =
            ui.available_width() - controls::NUMBER_WIDTH_PT - ui.spacing().item_spacing.x;
        ui.add(slider).accessible_name(name).on_hover_text(help);
        ui.label(value);
    });
}

/// The stage's name, and the unit of its values.
fn names(inspection: &Inspection) -> (&'static str, &'static str) {
    match inspection.stage {
        Stage::Raw { .. } => ("Raw", "counts"),
        Stage::Demosaiced => ("Demosaiced", "counts"),
        Stage::Level(_) => ("Luma", "grey levels"),
        Stage::Derivative(Derivative::Ix, _) => ("Ix", "grey levels/px"),
        Stage::Derivative(Derivative::Iy, _) => ("Iy", "grey levels/px"),
        Stage::Derivative(Derivative::It, _) => ("It", "grey levels"),
        Stage::Derivative(Derivative::Residual, _) => ("Residual", "grey levels"),
    }
}

/// The stage's name and its value under a pixel of the frame, but for the raw samples, which are
/// read out in any case.
pub(super) fn readout(
    inspection: &Inspection,
    pixel: [usize; 2],
) -> Option<(&'static str, String)> {
    let (name, unit) = names(inspection);
    match (inspection.stage, inspection.values_at(pixel)?) {
        (Stage::Raw { .. }, _) => None,
        (_, [red, green, blue]) => Some((name, format!("{red}, {green}, {blue}"))),
        (_, values) => Some((name, format!("{:.2} {unit}", values[0]))),
    }
}

/// The view with the video layer at full strength, so that a stage's greys are those of its legend.
pub(super) fn undimmed(view: &View) -> View {
    let mut view = View { video_opacity: 1.0, arrow_dimming: 0.0, ..*view };
    view.layers.set(Layer::Video, true);
    view
}

/// Says, at the top left of `stage`, what stands in for the video and what its greys mean.
pub(super) fn legend(ui: &Ui, stage: Rect, player: &mut Player) {
    let Some(inspection) = player.inspection().cloned() else { return };
    let (name, unit) = names(&inspection);
    let name = match inspection.stage {
        Stage::Level(level) => format!("Level {level}, {}", inspection.size),
        _ => name.into(),
    };
    let [black, white] = inspection.range.map(|end| (end * 10.0).round() / 10.0);
    let area = Area::new(Id::unique("inspector legend")).fixed_pos(stage.shrink(MARGIN_PT).min);
    area.order(Order::Middle).fade_in(false).show(ui.ctx(), |ui| {
        let palette = theme::palette(ui);
        let margin = egui::Margin { left: 12, right: 3, top: 3, bottom: 3 };
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().interact_size.y = 26.0;
        palette.card().inner_margin(margin).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new(name).color(palette.strong_text));
                ui.add_space(4.0);
                ui.label(RichText::new(black.to_string()).small().weak());
                ramp(ui);
                ui.label(RichText::new(format!("{white} {unit}")).small().weak());
                let close = icons::button(ui, Icon::Close, "Back to the video", false);
                if close.on_hover_text("Back to the video").clicked() {
                    player.inspector.name = Inspector::default().name;
                }
            });
        });
    });
}

/// A bar from black to white.
fn ramp(ui: &mut Ui) {
    let ((_, bar), mut mesh) = (ui.allocate_space(vec2(96.0, 9.0)), Mesh::default());
    mesh.add_colored_rect(bar, Color32::BLACK);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.pos.x > bar.left()) {
        vertex.color = Color32::WHITE;
    }
    ui.painter().add(mesh);
    ui.painter().rect_stroke(bar, 0, (1.0, theme::palette(ui).line), egui::StrokeKind::Outside);
}
