//! The panel's section on the picture itself: its histogram, its levels, and which way up it is.

use egui::{Color32, Mesh, Rect, RichText, Sense, Ui, pos2, vec2};

use crate::data::Channels;
use crate::render::annotations::theme;
use crate::settings::{Config, Levels, LevelsMode, Orientation};
use crate::viewer::threads::{BINS, Histogram};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

/// Fewer clipped samples than this are glints and lamps, and get no warning.
const NOTABLE_SHARE: f32 = 0.01;
const HISTOGRAM_HEIGHT_PT: f32 = 56.0;
/// The channels' additive colours, which add up to grey where the channels agree.
const CHANNEL_COLORS: [Color32; 3] = [
    Color32::from_rgb_additive(150, 20, 10),
    Color32::from_rgb_additive(0, 105, 10),
    Color32::from_rgb_additive(0, 25, 135),
];
const CLIPPING_HELP: &str = "These samples are at the top of the sensor's range, where they show no \
                             texture and so no motion. Lower the exposure or the gain.";

/// Whether enough of the picture is clipped to warn of it.
pub(super) fn is_clipped(player: &Player) -> bool {
    // A finished video's white is white by design, and cannot be changed.
    let can_fix = player.is_linear() || player.is_live();
    can_fix && player.shown.as_ref().is_some_and(|shown| shown.histogram.clipped >= NOTABLE_SHARE)
}

pub(super) fn show(ui: &mut Ui, player: &Player, config: &mut Config, is_held: bool) {
    let before = config.orientation;
    let is_oriented = !is_held && before != Orientation::default();
    if controls::heading(ui, "Picture", is_oriented || config.levels.mode != LevelsMode::Auto) {
        config.levels = Levels::default();
        if is_oriented {
            config.orientation = Orientation::default();
        }
    }
    if let Some(shown) = &player.shown {
        plot(ui, &shown.histogram, &player.levels_in_force(&config.levels));
        if is_clipped(player) {
            let percent = 100.0 * shown.histogram.clipped;
            let text = format!("{percent:.0}% clipped: lower the exposure or the gain.");
            let text = RichText::new(text).small().color(theme::palette(ui).alert);
            ui.label(text).on_hover_text(CLIPPING_HELP);
        }
    }
    levels(ui, player, &mut config.levels);
    ui.add_space(4.0);
    ui.add_enabled_ui(!is_held, |ui| controls::rows(ui, config, ["rotate", "mirror", "flip"]));
    if let Some(info) = &player.info {
        config.move_marks(before, info.layout.size);
    }
}

fn levels(ui: &mut Ui, player: &Player, levels: &mut Levels) {
    let in_force = player.levels_in_force(levels);
    let is_grey = player.info.as_ref().is_some_and(|info| info.layout.channels == Channels::Grey);
    let mut edited = in_force;
    for setting in Levels::TABLE {
        let applies = match setting.name {
            "levels" => true,
            "red-gain" | "blue-gain" if is_grey => false,
            _ => in_force.mode != LevelsMode::Off,
        };
        if applies {
            ui.push_id(setting.name, |ui| controls::setting(ui, setting, &mut edited));
        }
    }
    if edited != in_force {
        // Moving a slider switches to manual levels, starting from the automatic ones.
        let mode = if edited.mode == in_force.mode { LevelsMode::Manual } else { edited.mode };
        *levels = Levels { mode, ..edited };
    }
}

fn plot(ui: &mut Ui, histogram: &Histogram, levels: &Levels) {
    let size = vec2(ui.available_width(), HISTOGRAM_HEIGHT_PT);
    let (area, response) = ui.allocate_exact_size(size, Sense::hover());
    response.on_hover_text(
        "The source's own samples, from zero to the top of their range. Those in the shade are \
         shown as black or white.",
    );
    let painter = ui.painter_at(area);
    // The channels add up as light does, which takes a dark ground in either theme.
    painter.rect_filled(area, 2, theme::DARK.well);
    let x_at = |share: f32| area.left() + share.clamp(0.0, 1.0) * area.width();
    // A spike at either end must not flatten the rest.
    let inner = histogram.counts.iter().flat_map(|bins| &bins[1..BINS - 1]);
    let tallest = inner.copied().max().unwrap_or(0).max(1) as f32;
    let mut bars = Mesh::default();
    for (bins, color) in histogram.counts.iter().zip(CHANNEL_COLORS) {
        let color = if histogram.counts.len() == 1 { theme::DARK.weak_text } else { color };
        for (bin, &count) in bins.iter().enumerate() {
            let [left, right] = [bin, bin + 1].map(|edge| x_at(edge as f32 / BINS as f32));
            let top = area.bottom() - (count as f32 / tallest).sqrt() * (area.height() - 3.0);
            bars.add_colored_rect(
                Rect::from_min_max(pos2(left, top), pos2(right, area.bottom())),
                color,
            );
        }
    }
    painter.add(bars);
    let [black, white] =
        [levels.black_percent, levels.white_percent].map(|it| x_at(it / 100.0 / histogram.top));
    for shade in [area.with_max_x(black), area.with_min_x(white)] {
        painter.rect_filled(shade, 0, Color32::from_black_alpha(120));
    }
    if histogram.clipped >= NOTABLE_SHARE {
        painter.rect_filled(area.with_min_x(area.right() - 3.0), 0, theme::DARK.alert);
    }
    let percent = |share: f32| RichText::new(format!("{:.1}%", 100.0 * share)).small();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(RichText::new("At zero").small().weak());
        ui.label(percent(histogram.crushed));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            ui.label(percent(histogram.clipped)).on_hover_text(CLIPPING_HELP);
            ui.label(RichText::new("Clipped").small().weak()).on_hover_text(CLIPPING_HELP);
        });
    });
}
