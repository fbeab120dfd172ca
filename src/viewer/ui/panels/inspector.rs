//! Shows one stage of the computation in place of the video.

use egui::{Area, Color32, Id, Mesh, Order, Rect, RichText, Ui, vec2};

use crate::engine::Plan;
use crate::render::annotations::theme;
use crate::render::draw::stage::MARGIN_PT;
use crate::viewer::threads::{InspectedStage, Request};
use crate::viewer::ui::inspected::{Inspector, names};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::icons::{self, Icon};
use crate::viewer::ui::widgets::row::{NUMBER_WIDTH_PT, slider};

/// The legend's height, and a gap below it.
pub(crate) const LEGEND_ROOM_PT: f32 = 42.0;
const ROWS: [&[&str]; 2] =
    [&["video", "raw", "demosaiced", "pyramid"], &["Ix", "Iy", "It", "residual", "repair"]];

fn help(name: &str) -> &'static str {
    match name {
        "raw" => "The source's own samples, with no levels or gamma. Zoom in to see each one.",
        "demosaiced" => "All three colours at every pixel, with no levels, white balance or gamma.",
        "pyramid" => "The smoothed luma that is matched, halved in size from level to level.",
        "Ix" => "How the brightness changes to the right. Where it is flat, u is a guess.",
        "Iy" => "How the brightness changes downwards. Where it is flat, v is a guess.",
        "It" => "How the brightness changes from one frame of the pair to the other.",
        "residual" => "The change that is left after warping. Where the flow is right, it is grey.",
        "repair" => {
            "White where a matched vector was kept, and black where it was filled from around."
        }
        _ => "Choose a stage to see it in place of the video. It takes CPU time while it is shown.",
    }
}

pub(super) fn section(ui: &mut Ui, player: &mut Player, request: &Request) {
    let mut chosen = player.inspector;
    if controls::heading(ui, "Stage", chosen != Inspector::default()) {
        chosen = Inspector::default();
    }
    for row in ROWS {
        chosen.name = controls::segments(ui, row, Some(chosen.name), help).unwrap_or(chosen.name);
    }
    ui.label(RichText::new(help(chosen.name)).small().weak());
    match chosen.stage() {
        Some(InspectedStage::Raw { .. }) if player.is_mosaic() => {
            ui.checkbox(&mut chosen.coloured, "Filter colours")
                .on_hover_text("Shows each sample in the colour of its filter, or else in grey.");
        }
        Some(InspectedStage::Level(_)) => {
            if let Some(shown) = &player.shown {
                let plan = Plan::new(shown.picture.size(), player.settings_in_force(request));
                level_row(ui, &plan, &mut chosen.level);
            }
        }
        Some(InspectedStage::Derivative(..)) => {
            let (help, text) =
                ("The values that are shown as black and white.", format!("±{}", chosen.reach));
            let slider = slider(&mut chosen.reach, 1.0..=255.0).logarithmic(true);
            slider_row(ui, ("Range", help), slider.max_decimals(0), text);
        }
        _ => {}
    }
    if player.lacks_flow && chosen.stage().is_some_and(InspectedStage::is_of_pair) {
        ui.label(RichText::new("This frame has no pair, so the video is shown.").small());
    }
    player.inspector = chosen;
}

fn level_row(ui: &mut Ui, plan: &Plan, level: &mut usize) {
    let top = plan.level_sizes.len() - 1;
    let text = format!("{level} of {top}");
    let help = "Level 0 is the full size, and each further one is half the one before.";
    slider_row(ui, ("Level", help), slider(level, 0..=top), text);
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
            ui.available_width() - NUMBER_WIDTH_PT - ui.spacing().item_spacing.x;
        ui.add(slider).accessible_name(name).on_hover_text(help);
        ui.label(value);
    });
}

/// Says, at the top left of `stage`, what stands in for the video and what its greys mean.
pub(crate) fn legend(ui: &Ui, stage: Rect, player: &mut Player) {
    let Some(inspection) = player.inspection().cloned() else { return };
    let (name, unit) = names(&inspection);
    let name = match inspection.stage {
        InspectedStage::Level(level) => format!("Level {level}, {}", inspection.size),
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

/// Draws a bar from black to white.
fn ramp(ui: &mut Ui) {
    let ((_, bar), mut mesh) = (ui.allocate_space(vec2(96.0, 9.0)), Mesh::default());
    mesh.add_colored_rect(bar, Color32::BLACK);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.pos.x > bar.left()) {
        vertex.color = Color32::WHITE;
    }
    ui.painter().add(mesh);
    ui.painter().rect_stroke(bar, 0, (1.0, theme::palette(ui).line), egui::StrokeKind::Outside);
}
