//! The middle of the window: the canvas, and the failures that float over it.

use egui::emath::GuiRounding;
use egui::{Align2, Area, Id, Label, Order, Rect, RichText, Stroke, StrokeKind, TextStyle, Ui};

use super::wipe::{self, Sides};
use crate::render::annotations::theme;
use crate::render::draw::stage::MARGIN_PT;
use crate::source::SourceSpec;
use crate::viewer::threads::Request;
use crate::viewer::ui::measure::MeasureTools;
use crate::viewer::ui::panels::inspector;
use crate::viewer::ui::panels::picker::Pick;
use crate::viewer::ui::player::Player;

pub(crate) fn show(
    ui: &mut Ui,
    player: &mut Player,

    measure_tools: &mut MeasureTools,
    request: &mut Request,
) -> Option<Pick> {
    let px_per_pt = ui.pixels_per_point();
    let stage = ui.max_rect().round_to_pixels(px_per_pt);
    let wipe_pt = request.pinned.map_or(0.0, |_| wipe::CAPTIONS_ROOM_PT);
    player.canvas.taken_top_pt = player.inspection().map_or(wipe_pt, |_| inspector::LEGEND_ROOM_PT);
    let flow = player.settings_in_force(request);
    player.canvas.solved_step_px = if flow.polish > 0 { 1 } else { 1 << flow.finest_level };

    let scene = player.scene(&request.config, (stage.size() * px_per_pt).into(), px_per_pt);
    if let Some((scene, shown)) = scene.zip(player.shown.clone()) {
        let mut canvas = std::mem::take(&mut player.canvas);
        player.canvas.taken_top_pt = canvas.taken_top_pt;
        let inspection = player.inspection().cloned();
        let motion = player.motion.as_ref().filter(|_| scene.flow.is_some());
        let sides = request
            .pinned
            .zip(motion)
            .and_then(|(pinned, motion)| Sides::of(motion, [pinned, flow]));
        let mut view = request.config.view;
        canvas.show(
            ui,
            stage,
            (scene, &shown, !player.playing),
            (inspection.as_deref(), sides),
            &mut view,
            |ui, placement| measure_tools.on_stage(ui, stage, placement, player, request),
        );
        (player.canvas, request.config.view) = (canvas, view);
    } else {
        ui.painter().rect_filled(stage, 0, theme::palette(ui).stage);
        if player.failure.is_none() {
            banner(ui, stage, &format!("Opening {}…", player.name()));
        }
    }
    inspector::legend(ui, stage, player);
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let palette = theme::palette(ui);
        let (shade, rim) = (palette.stage.gamma_multiply(0.85), Stroke::new(2.0, palette.accent));
        ui.painter().rect(stage.shrink(MARGIN_PT), 8, shade, rim, StrokeKind::Inside);
        banner(ui, stage, "Drop to open");
    }
    failure(ui, stage, player)
}

fn banner(ui: &Ui, stage: Rect, text: &str) {
    let font = TextStyle::Heading.resolve(ui.style());
    let color = theme::palette(ui).weak_text;
    ui.painter().text(stage.center(), Align2::CENTER_CENTER, text, font, color);
}

/// Says why the source stopped, and offers what to do next.
fn failure(ui: &Ui, stage: Rect, player: &Player) -> Option<Pick> {
    let failure = player.failure.as_ref()?;
    let title = match player.shown {
        Some(_) => "The source has stopped",
        None => "This source cannot be opened",
    };
    let mut pick = None;
    let area =
        Area::new(Id::unique("failure")).pivot(Align2::CENTER_CENTER).fixed_pos(stage.center());
    area.order(Order::Middle).show(ui.ctx(), |ui| {
        theme::palette(ui).card().inner_margin(20).show(ui, |ui| {
            ui.set_width((stage.width() - 80.0).clamp(100.0, 440.0));
            ui.spacing_mut().item_spacing.y = 12.0;
            ui.label(RichText::new(title).heading().color(theme::palette(ui).alert));
            ui.add(Label::new(failure).wrap().selectable(true));
            ui.horizontal(|ui| {
                for (text, choice) in [
                    if player.is_headerless() && player.shown.is_none() {
                        ("Give its layout…", Pick::Layout)
                    } else {
                        ("Try again", Pick::Source(player.spec.clone()))
                    },
                    ("Open another file…", Pick::Browse),
                    ("Show the demo", Pick::Source(SourceSpec::Demo)),
                ] {
                    if ui.button(text).clicked() {
                        pick = Some(choice);
                    }
                }
            });
            if player.may_be_raw() && ui.link("Read it as headerless raw frames…").clicked() {
                pick = Some(Pick::Layout);
            }
        });
    });
    pick
}
