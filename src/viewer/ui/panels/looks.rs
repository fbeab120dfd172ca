//! The first section of the panel: a button with a small picture for each look, and what is done to the picture.

use egui::accesskit::Role;
use egui::emath::RectTransform;
use egui::{
    Align2, Color32, Label, Painter, Pos2, Rect, RichText, Sense, Stroke, StrokeKind, TextStyle,
    Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::magnify;
use crate::data::color_wheel::wheel_rgb;
use crate::render::annotations::{legend, theme};
use crate::settings::Config;
use crate::viewer::ui::look::Look;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

/// The size of a look's picture, in which the places below are given, and the height of its name.
const PICTURE_PT: Vec2 = vec2(138.0, 84.0);
const NAME_HEIGHT_PT: f32 = 24.0;
const BODY_COLOR: Color32 = Color32::from_gray(104);
const WALL_COLOR: Color32 = Color32::from_gray(44);
/// The elbow and the hand of each waving arm, and which way it swings: 1 is clockwise.
const ARMS: [([Pos2; 2], f32); 2] =
    [([pos2(37.0, 62.0), pos2(24.0, 26.0)], 1.0), ([pos2(101.0, 62.0), pos2(116.0, 28.0)], -1.0)];

pub(super) fn section(ui: &mut Ui, player: &Player, config: &mut Config, is_held: bool) {
    controls::heading(ui, "Look", false);
    for looks in Look::ALL.chunks(2) {
        ui.horizontal(|ui| {
            for &look in looks {
                if button(ui, look, look.is_of(&config.view)) {
                    config.view = look.over(config.view);
                    magnify::fit_band(player, config);
                }
            }
            if let [look] = looks {
                ui.add(Label::new(RichText::new(look.facts().1).small().weak()).wrap());
            }
        });
        ui.add_space(3.0);
    }
    magnify::controls(ui, player, config);
    let before = config.orientation;
    let mirror = egui::Checkbox::new(&mut config.orientation.mirror, "Mirror the picture");
    controls::explain(
        ui.add_enabled(!is_held, mirror),
        "Swaps left and right, so that a webcam shows you as a mirror does.",
    );
    player.info.iter().for_each(|info| config.move_marks(before, info.layout.size));
}

/// Shows a look's button. Returns whether it was clicked.
fn button(ui: &mut Ui, look: Look, is_chosen: bool) -> bool {
    let ((name, help), palette) = (look.facts(), theme::palette(ui));
    let (card, response) =
        ui.allocate_exact_size(PICTURE_PT + vec2(0.0, NAME_HEIGHT_PT), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, is_chosen, format!("{name} look"))
    });
    let visuals = ui.style().interact_selectable(&response, is_chosen);
    let picture = Rect::from_min_size(card.min, PICTURE_PT);
    ui.painter().rect_filled(card, 6, visuals.weak_bg_fill);
    ui.painter().rect_filled(
        picture,
        egui::CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 },
        WALL_COLOR,
    );
    let screen_from_picture =
        RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, PICTURE_PT), picture);
    match look {
        Look::Magnify => {
            swinging_beam(&ui.painter_at(picture), screen_from_picture, palette.accent)
        }
        _ => waving_person(&ui.painter_at(picture), screen_from_picture, look),
    }
    let (middle, font) =
        (card.with_min_y(picture.bottom()).center(), TextStyle::Button.resolve(ui.style()));
    ui.painter().text(middle, Align2::CENTER_CENTER, name, font, visuals.text_color());
    if is_chosen {
        ui.painter().rect_stroke(card, 6, Stroke::new(2.0, palette.accent), StrokeKind::Inside);
    }
    controls::explain(response, help).clicked()
}

/// Draws a beam in a clamp, at rest and as magnifying shows its swing.
fn swinging_beam(painter: &Painter, screen_from_picture: RectTransform, color: Color32) {
    for (swing_pt, opacity) in [(-26.0, 1.0), (-13.0, 0.45), (13.0, 0.45), (26.0, 1.0), (0.0, 0.0)]
    {
        let along = (0..=12u8).map(|step| f32::from(step) / 12.0);
        let points = along.map(|share| {
            screen_from_picture * pos2(24.0 + 98.0 * share, 42.0 + swing_pt * share * share)
        });
        let color =
            if swing_pt == 0.0 { Color32::from_gray(190) } else { color.gamma_multiply(opacity) };
        painter.line(points.collect(), Stroke::new(5.0, color));
    }
    let clamp = Rect::from_min_max(pos2(10.0, 22.0), pos2(28.0, 62.0));
    painter.rect_filled(screen_from_picture.transform_rect(clamp), 3, BODY_COLOR);
}

/// Draws a person who waves both arms, as a look would show that.
fn waving_person(painter: &Painter, screen_from_picture: RectTransform, look: Look) {
    painter.circle_filled(screen_from_picture * pos2(69.0, 26.0), 11.0, BODY_COLOR);
    let trunk = Rect::from_min_max(pos2(52.0, 41.0), pos2(86.0, 100.0));
    painter.rect_filled(screen_from_picture.transform_rect(trunk), 10, BODY_COLOR);
    for (joints, swing) in ARMS {
        let [elbow, hand] = joints.map(|at| screen_from_picture * at);
        let shoulder = screen_from_picture * pos2(69.0 - 13.0 * swing, 48.0);
        painter.line_segment([shoulder, elbow], Stroke::new(10.0, BODY_COLOR));
        // The way that a place on the forearm moves, by its share of the distance from the elbow to the hand.
        let motion =
            |share: f32| Vec2::angled((hand - elbow).angle() + swing * (2.3 - 1.2 * share));
        let hue = |share: f32| {
            let [red, green, blue] = wheel_rgb((0.8 * motion(share)).into());
            Color32::from_rgb(red, green, blue)
        };
        for share in (0..=24u8).map(|step| f32::from(step) / 24.0) {
            let [red, green, blue] = colorous::VIRIDIS.eval_continuous(share.into()).into_array();
            let color = match look {
                Look::Colors => BODY_COLOR.lerp_to_gamma(hue(share), (3.0 * share).min(1.0)),
                Look::Speed => Color32::from_rgb(red, green, blue),
                _ => BODY_COLOR,
            };
            painter.circle_filled(
                elbow.lerp(hand, share),
                if share > 0.9 { 7.5 } else { 5.0 },
                color,
            );
        }
        for share in [0.3, 0.55, 0.8, 1.05] {
            let (place, reach) = (elbow.lerp(hand, share), (8.0 + 14.0 * share) * motion(share));
            match look {
                Look::Arrows => legend::arrow(painter, place - 0.25 * reach, reach, hue(share)),
                Look::Trails => {
                    for [from, to] in [[0.0, 0.3], [0.3, 0.6], [0.6, 0.9]] {
                        let stroke = Stroke::new(2.0, hue(share).gamma_multiply(1.0 - from));
                        painter.line_segment([place - from * reach, place - to * reach], stroke);
                    }
                    painter.circle_filled(place, 1.8, Color32::WHITE);
                }
                _ => {}
            }
        }
    }
}
