//! Buttons whose symbols are drawn, and so need no font.

use std::f32::consts::TAU;

use egui::{Button, Color32, Painter, Pos2, Rect, Response, Shape, Stroke, Ui, Vec2, vec2};

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Play,
    Pause,
    StepBack,
    StepForward,
    Loop,
    Close,
    Menu,
    Panel { is_open: bool },
}

/// A button that is known by `name` to the tooltip and to screen readers.
pub(crate) fn button(ui: &mut Ui, icon: Icon, name: &str, lit: bool) -> Response {
    let button = Button::selectable(lit, "").min_size(vec2(30.0, 26.0));
    let response = ui.add(button).accessible_name(name);
    let color = ui.style().interact_selectable(&response, lit).text_color();
    paint(ui.painter(), icon, response.rect.center(), color);
    response
}

fn paint(painter: &Painter, icon: Icon, middle: Pos2, color: Color32) {
    let stroke = Stroke::new(1.5, color);
    let triangle = |corners: [Vec2; 3]| {
        let corners = corners.map(|corner| middle + corner).to_vec();
        painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    };
    let bar = |x: f32, size: Vec2| {
        painter.rect_filled(Rect::from_center_size(middle + vec2(x, 0.0), size), 1, color);
    };
    match icon {
        Icon::Play => triangle([vec2(-5.0, -7.0), vec2(7.0, 0.0), vec2(-5.0, 7.0)]),
        Icon::Pause => [-3.5, 3.5].into_iter().for_each(|x| bar(x, vec2(3.0, 14.0))),
        Icon::StepBack => {
            triangle([vec2(5.0, 5.0), vec2(-3.0, 0.0), vec2(5.0, -5.0)]);
            bar(-4.0, vec2(2.0, 10.0));
        }
        Icon::StepForward => {
            triangle([vec2(-5.0, -5.0), vec2(3.0, 0.0), vec2(-5.0, 5.0)]);
            bar(4.0, vec2(2.0, 10.0));
        }
        Icon::Loop => {
            let arc =
                (0..=18u8).map(|step| middle + 5.5 * Vec2::angled(TAU * f32::from(step) / 24.0));
            painter.line(arc.collect(), stroke);
            triangle([vec2(0.0, -8.8), vec2(5.0, -5.5), vec2(0.0, -2.2)]);
        }
        Icon::Menu => {
            for y in [-4.5, 0.0, 4.5] {
                painter.hline(middle.x - 7.0..=middle.x + 7.0, middle.y + y, stroke);
            }
        }
        Icon::Panel { is_open } => {
            let window = Rect::from_center_size(middle, vec2(16.0, 12.0));
            painter.rect_stroke(window, 2, Stroke::new(1.2, color), egui::StrokeKind::Inside);
            if is_open { bar(5.0, vec2(5.0, 11.0)) } else { bar(2.5, vec2(1.2, 11.0)) }
        }
        Icon::Close => {
            for reach in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
                painter.line_segment([middle - reach, middle + reach], stroke);
            }
        }
    }
}
