//! The panel's list of layers: a compact row for each, which unfolds to its own settings.

use egui::collapsing_header::CollapsingState;
use egui::{
    Align, Button, Color32, DragValue, Label, Layout, Rect, RichText, Sense, Stroke, StrokeKind,
    Ui, Vec2, vec2,
};

use crate::render::annotations::{digits, legend};
use crate::render::{NoArrows, Quantity, Scene};
use crate::settings::{Choice, Config, Layer, Measure, Setting, SettingType, Value, View};
use crate::viewer::ui::look::Look;
use crate::viewer::ui::shell::keys::{self, Action};
use crate::viewer::ui::widgets::controls;
use crate::viewer::ui::widgets::row::slider;

const NAME_WIDTH_PT: f32 = 112.0;
const PERCENT_WIDTH_PT: f32 = 34.0;
const PADLOCK_PT: Vec2 = vec2(20.0, 20.0);
/// The layers that the list starts with.
const COMMON: [Layer; 6] =
    [Layer::Video, Layer::Color, Layer::Arrows, Layer::Tracers, Layer::Speed, Layer::Tracks];
const KEYS: [(Layer, Action); 3] = [
    (Layer::Arrows, Action::Arrows),
    (Layer::Color, Action::Color),
    (Layer::Tracks, Action::Tracks),
];

pub(crate) fn read_keys(ui: &Ui, view: &mut View) {
    for (layer, action) in KEYS {
        if keys::pressed(ui, action) {
            view.layers.toggle(layer);
        }
    }
}

/// Shows the list of layers. `scene` is the one on show, whose ranges can be locked.
pub(super) fn section(ui: &mut Ui, config: &mut Config, scene: Option<&Scene>) {
    let usual = (Look::first_view(), Measure::default().min_confidence);
    if controls::heading(ui, "Layers", (config.view, config.measure.min_confidence) != usual) {
        (config.view, config.measure.min_confidence) = usual;
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let others = Layer::ALL.iter().copied().filter(|layer| !COMMON.contains(layer));
        for layer in COMMON.into_iter().chain(others) {
            ui.push_id(layer, |ui| row(ui, layer, config, scene));
        }
    });
    ui.add_space(2.0);
    controls::rows(ui, config, ["min-confidence", "fade", "legends", "captions"]);
}

fn row(ui: &mut Ui, layer: Layer, config: &mut Config, scene: Option<&Scene>) {
    let view = &mut config.view;
    let (info, mut is_on) = (layer.info(), view.layers.has(layer));
    let mut fold = CollapsingState::load_with_default_open(
        ui.ctx(),
        ui.make_persistent_id("details"),
        layer.setting("part").or(layer.setting("frequency")).is_some(),
    );
    let has_details = layer.settings().count() > 1;
    ui.horizontal(|ui| {
        let size = vec2(NAME_WIDTH_PT, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            let key = KEYS.iter().find(|(keyed, _)| *keyed == layer);
            let help = key.map_or(info.help.into(), |(_, action)| action.hint(info.help));
            if controls::explain(ui.checkbox(&mut is_on, info.title), &help).changed() {
                // The wheel would show through wherever other colours have a gap, and pass for those.
                if is_on && layer.has_colors() {
                    view.layers.set(Layer::Color, false);
                }
                view.layers.set(layer, is_on);
            }
        });
        if let Some(setting) = layer.setting("opacity").filter(|_| is_on) {
            ui.spacing_mut().item_spacing.x = 4.0;
            opacity(ui, info.title, setting, view);
            if has_details {
                let (place, response) = ui.allocate_exact_size(PADLOCK_PT, Sense::click());
                let icon = response.clone().with_new_rect(place.shrink(5.5));
                egui::collapsing_header::paint_default_icon(ui, fold.openness(ui.ctx()), &icon);
                let name = format!("{} settings", info.title);
                response.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, &name)
                });
                if response.on_hover_text(name).clicked() {
                    fold.toggle(ui);
                }
            }
        }
    });
    if is_on && has_details {
        fold.show_body_unindented(ui, |ui| {
            let margin = egui::Margin { left: 18, right: 0, top: 2, bottom: 8 };
            egui::Frame::new()
                .inner_margin(margin)
                .show(ui, |ui| details(ui, layer, config, scene));
        });
    }
}

fn opacity(ui: &mut Ui, title: &str, setting: &Setting<View>, view: &mut View) {
    let mut opacity = f32::from_value((setting.get)(view)).unwrap_or_default();
    ui.spacing_mut().slider_width = ui.available_width() - PERCENT_WIDTH_PT - PADLOCK_PT.x - 8.0;
    let slider = ui.add(slider(&mut opacity, 0.0..=1.0).max_decimals(2));
    if controls::explain(slider.accessible_name(format!("{title} opacity")), setting.help())
        .changed()
    {
        setting.set(view, Value::Real(opacity)).ok();
    }
    let percent = RichText::new(format!("{:.0}%", 100.0 * opacity)).small().weak();
    ui.add_sized([PERCENT_WIDTH_PT, ui.spacing().interact_size.y], egui::Label::new(percent));
}

fn details(ui: &mut Ui, layer: Layer, config: &mut Config, scene: Option<&Scene>) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (part, setting) in layer.settings() {
        match part {
            "opacity" => {}
            "range" => range(ui, layer, setting, &mut config.view, scene),
            "part" => {
                // A range that was locked for one number does not suit another.
                let before = config.view;
                controls::rows(ui, config, [setting.name]);
                if config.view != before {
                    config.view.lock_range(layer, None);
                }
            }
            _ => controls::rows(ui, config, [setting.name]),
        }
    }
    if matches!(layer.kind(&config.view), Some(Quantity::Gradient | Quantity::Strain)) {
        controls::rows(ui, config, ["gauge"]);
    }
}

/// Shows the row for the end of a layer's legend. Typing or dragging another value locks the range.
fn range(
    ui: &mut Ui,
    layer: Layer,
    setting: &Setting<View>,
    view: &mut View,
    scene: Option<&Scene>,
) {
    let shown = view.locked_range(layer).or(scene.map(|scene| scene.range(layer))).unwrap_or(1.0);
    let unit =
        layer.kind(view).zip(scene).map(|(kind, scene)| kind.unit(&scene.units).replace("1/", "/"));
    ui.horizontal(|ui| {
        let size = vec2(controls::LABEL_WIDTH_PT, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            controls::explain(ui.label(setting.label), setting.help());
        });
        let mut end = shown;
        let field = DragValue::new(&mut end)
            .speed(shown / 100.0)
            .max_decimals(12)
            .update_while_editing(false)
            .custom_formatter(|end, _| digits::number(end as f32, 4))
            .custom_parser(|text| text.trim().replace(',', ".").parse().ok())
            .suffix(format!(" {}", unit.unwrap_or_default()));
        let size = vec2(ui.available_width() - PADLOCK_PT.x - ui.spacing().item_spacing.x, size.y);
        let name = format!("{} range", layer.info().title);
        if ui.add_sized(size, field).accessible_name(name).changed() && end != shown {
            view.lock_range(layer, Some(end));
        }
        let (_, place) = ui.allocate_space(PADLOCK_PT);
        padlock(ui, place, layer, view, shown);
    });
}

/// Adds the controls on the legends at `places`: a range's padlock, and the button for slight motion.
pub(crate) fn on_legends(ui: &mut Ui, places: &[(Layer, Rect)], view: &mut View, scene: &Scene) {
    for &(layer, card) in places.iter().filter(|(layer, _)| layer.setting("range").is_some()) {
        let place =
            Rect::from_min_size(card.right_top() + vec2(-PADLOCK_PT.x - 5.0, 4.0), PADLOCK_PT);
        padlock(ui, place, layer, view, scene.range(layer));
        if let (Layer::Arrows, Some(reason)) = (layer, scene.carried.no_arrows) {
            let place =
                Rect::from_min_size(card.right_bottom() + vec2(6.0, -24.0), vec2(128.0, 24.0));
            let is_free = places.iter().all(|(_, other)| !other.intersects(place));
            let above = Rect::from_min_size(card.min - vec2(0.0, 30.0), place.size());
            no_arrows(ui, if is_free { place } else { above }, reason, view);
        }
    }
}

/// Says why there are no arrows, and offers to lower their threshold if that would help.
fn no_arrows(ui: &mut Ui, place: Rect, reason: NoArrows, view: &mut View) {
    match reason {
        NoArrows::Slight => {
            let help = format!(
                "Next to nothing moves clearly by over {} px, so there are no arrows. This sets \
                 their threshold to 0, for vibration and schlieren. Noise gets arrows too.",
                view.arrow_threshold_px
            );
            let button = Button::new(RichText::new("Show slight motion").small());
            if ui.place(place, button).on_hover_text(help).clicked() {
                view.arrow_threshold_px = 0.0;
            }
        }
        NoArrows::Untrusted => {
            let help = "Every vector is under Min. confidence, and none has a sure direction. Bare \
                        areas and straight stripes do not show which way they move: add texture or \
                        light. To see the flow as it is, set Min. confidence to 0 and turn on the \
                        colour wheel.";
            legend::card(ui, place);
            ui.place(place, Label::new(RichText::new("No vector is trusted").small()))
                .on_hover_text(help);
        }
    }
}

/// Locks a layer's range at its `present` end, or frees it.
fn padlock(ui: &Ui, place: Rect, layer: Layer, view: &mut View, present: f32) {
    let is_locked = view.locked_range(layer).is_some();
    let (verb, help) = if is_locked {
        ("Unlock", "The range is locked. Click to let it follow the footage.")
    } else {
        (
            "Lock",
            "The range follows the footage. Click to lock it as it is, to compare two moments.",
        )
    };
    let response = ui.interact(place, ui.make_persistent_id(("padlock", layer)), Sense::click());
    let name = || format!("{verb} {}", layer.info().title);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, name()));
    let visuals = ui.visuals();
    let (ground, color) = match (is_locked, response.hovered() || response.has_focus()) {
        (true, _) => (visuals.selection.bg_fill, visuals.selection.stroke.color),
        (false, true) => (visuals.widgets.hovered.bg_fill, visuals.text_color()),
        (false, false) => (Color32::TRANSPARENT, visuals.weak_text_color()),
    };
    let body = Rect::from_center_size(place.center() + vec2(0.0, 2.5), vec2(9.0, 7.0));
    let swing = if is_locked { 0.0 } else { 4.5 };
    let shackle = Rect::from_center_size(body.center_top() + vec2(swing, 0.0), vec2(7.0, 10.0));
    ui.painter().rect_filled(place, 4, ground);
    ui.painter().rect_filled(body, 1, color);
    let above = ui.painter_at(place.with_max_y(body.top()));
    above.rect_stroke(shackle, 4, Stroke::new(1.3, color), StrokeKind::Inside);
    if response.on_hover_text(help).clicked() {
        view.lock_range(layer, (!is_locked).then_some(present));
    }
}
