//! The key to each overlay: which colour is which direction, and what stands for which speed.

use std::f32::consts::TAU;

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::theme;
use crate::export::color::wheel_rgb;
use crate::render::{ARROW_SATURATION, Scene, full_arrow_pt, round_up};
use crate::settings::Overlay;

const SIZE_PT: Vec2 = vec2(172.0, 72.0);
const WHEEL_RADIUS_PT: f32 = 27.0;
/// The sample arrow is at least this long, and so under 1.5 times as long.
const SAMPLE_ARROW_PT: f32 = 30.0;

pub(super) fn show(painter: &Painter, left_bottom: Pos2, scene: &Scene) {
    let card = Align2::LEFT_BOTTOM.anchor_size(left_bottom, SIZE_PT);
    painter.add(theme::card().inner_margin(0).paint(card));
    let hub = card.left_center() + vec2(WHEEL_RADIUS_PT + 10.0, 0.0);
    let key =
        Rect::from_min_max(hub + vec2(WHEEL_RADIUS_PT + 14.0, -20.0), card.max - vec2(8.0, 16.0));
    let font = FontId::proportional(12.0);
    let speed_px = match scene.view.overlay {
        Overlay::Arrows => {
            for direction in directions(12) {
                let tail = hub + 9.0 * direction;
                let color = color(ARROW_SATURATION * direction);
                arrow(painter, tail, (WHEEL_RADIUS_PT - 9.0) * direction, color);
            }
            let pt_per_px = full_arrow_pt(&scene.view) / scene.full_speed_px;
            let speed_px = round_up(SAMPLE_ARROW_PT / pt_per_px);
            let tail = key.left_top() + vec2(0.0, 10.0);
            arrow(painter, tail, vec2(speed_px * pt_per_px, 0.0), theme::TEXT);
            speed_px
        }
        Overlay::Color => {
            wheel(painter, hub);
            let place = key.left_top() + vec2(0.0, 10.0);
            painter.text(place, Align2::LEFT_CENTER, "At the rim", font.clone(), theme::WEAK_TEXT);
            scene.full_speed_px
        }
    };
    let text = format!("{} px/frame", (f64::from(speed_px) * 1e4).round() / 1e4);
    painter.text(key.left_bottom() - vec2(0.0, 10.0), Align2::LEFT_CENTER, text, font, theme::TEXT);
}

fn directions(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |step| Vec2::angled(TAU * f32::from(step) / f32::from(count)))
}

fn color(share_of_full_speed: Vec2) -> Color32 {
    let [red, green, blue] = wheel_rgb(share_of_full_speed.into());
    Color32::from_rgb(red, green, blue)
}

fn arrow(painter: &Painter, tail: Pos2, reach: Vec2, color: Color32) {
    let (tip, along) = (tail + reach, reach.normalized());
    let (neck, across) = (tip - 7.0 * along, 3.2 * along.rot90());
    painter.line_segment([tail, neck + along], Stroke::new(1.6, color));
    painter.add(Shape::convex_polygon(
        vec![neck + across, tip, neck - across],
        color,
        Stroke::NONE,
    ));
}

fn wheel(painter: &Painter, hub: Pos2) {
    const SPOKES: u8 = 108;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(hub, color(Vec2::ZERO));
    for (direction, spoke) in directions(SPOKES).zip(1..) {
        mesh.colored_vertex(hub + WHEEL_RADIUS_PT * direction, color(0.999 * direction));
        mesh.add_triangle(0, spoke, spoke % u32::from(SPOKES) + 1);
    }
    painter.add(mesh);
    // A mesh has a jagged edge.
    painter.circle_stroke(hub, WHEEL_RADIUS_PT - 0.5, Stroke::new(1.5, theme::PANEL));
}
