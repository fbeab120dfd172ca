//! The middle of the window: the canvas, and the notices and failures that float over it.

use egui::emath::GuiRounding;
use egui::{
    Align2, Area, Id, Label, Order, Rect, RichText, Stroke, StrokeKind, TextStyle, Ui, vec2,
};

use crate::render::stage::MARGIN_PT;
use crate::render::theme;
use crate::settings::View;
use crate::source::SourceSpec;
use crate::viewer::threads::Request;
use crate::viewer::ui::measure::MeasureTools;
use crate::viewer::ui::panels::inspector;
use crate::viewer::ui::panels::picker::Pick;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::icons::{self, Icon};

pub(crate) fn show(
    ui: &mut Ui,
    player: &mut Player,
    view: &mut View,
    measure_tools: &mut MeasureTools,
    request: &mut Request,
) -> Option<Pick> {
    let px_per_pt = ui.pixels_per_point();
    let stage = ui.max_rect().round_to_pixels(px_per_pt);
    let below_pt = player.inspection().map_or(0.0, |_| inspector::LEGEND_ROOM_PT);
    let notices_pt = notices(ui, stage.with_min_y(stage.top() + below_pt), &mut player.notices);
    player.canvas.taken_top_pt = below_pt + notices_pt;
    let scene = player.scene(view, &request.measure, (stage.size() * px_per_pt).into(), px_per_pt);
    if let Some((scene, shot)) = scene.zip(player.shot.clone()) {
        let mut canvas = std::mem::take(&mut player.canvas);
        let inspection = player.inspection().cloned();
        canvas.show(
            ui,
            stage,
            (scene, &shot, !player.playing),
            inspection.as_deref(),
            view,
            |ui, placement| measure_tools.on_stage(ui, stage, placement, player, request),
        );
        player.canvas = canvas;
    } else {
        ui.painter().rect_filled(stage, 0, theme::palette(ui).stage);
        if player.failure.is_none() {
            banner(ui, stage, &format!("Opening {}…", player.name()));
        }
    }
    inspector::legend(ui, stage, player);
    if ui.input(|input| !input.raw.hovered_files.is_empty()) {
        let palette = theme::palette(ui);
        let (veil, rim) = (palette.stage.gamma_multiply(0.85), Stroke::new(2.0, palette.accent));
        ui.painter().rect(stage.shrink(MARGIN_PT), 8, veil, rim, StrokeKind::Inside);
        banner(ui, stage, "Drop to open");
    }
    failure(ui, stage, player)
}

fn banner(ui: &Ui, stage: Rect, text: &str) {
    let font = TextStyle::Heading.resolve(ui.style());
    let color = theme::palette(ui).weak_text;
    ui.painter().text(stage.center(), Align2::CENTER_CENTER, text, font, color);
}

/// Stacks them from the top, and gives the height that they take.
fn notices(ui: &Ui, stage: Rect, notices: &mut Vec<String>) -> f32 {
    let mut top = stage.center_top() + vec2(0.0, MARGIN_PT);
    notices.retain(|notice| {
        let area = Area::new(Id::unique(notice)).pivot(Align2::CENTER_TOP).fixed_pos(top);
        let shown = area.order(Order::Middle).show(ui.ctx(), |ui| {
            ui.set_max_width(stage.width() - 2.0 * MARGIN_PT);
            let margin = egui::Margin { left: 12, right: 4, top: 4, bottom: 4 };
            let card = theme::palette(ui).card().inner_margin(margin).show(ui, |ui| {
                ui.horizontal(|ui| {
                    let room = vec2(ui.available_width() - 40.0, 26.0);
                    ui.allocate_ui(room, |ui| ui.add(Label::new(notice).wrap()));
                    icons::button(ui, Icon::Close, "Dismiss", false).clicked()
                })
            });
            card.inner.inner
        });
        top.y += shown.response.rect.height() + 6.0;
        !shown.inner
    });
    top.y - stage.top() - MARGIN_PT
}

/// Says why the source stopped, and offers the ways on.
fn failure(ui: &Ui, stage: Rect, player: &Player) -> Option<Pick> {
    let failure = player.failure.as_ref()?;
    let title = match player.shot {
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
                    if player.is_headerless() && player.shot.is_none() {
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
