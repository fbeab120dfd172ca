//! The crosshair with which the keyboard uses a tool: the arrow keys move it, and Enter clicks.

use egui::{Color32, Event, Key, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::render::annotations::marks::rimmed;
use crate::viewer::ui::shell::keys;

/// How far a key moves the crosshair on the screen. With Shift it moves by one pixel of the frame.
const STEP_PT: f32 = 10.0;
/// Where each of the crosshair's four strokes starts and ends, from its middle.
const STROKE_PT: [f32; 2] = [4.0, 16.0];

#[derive(Default)]
pub(super) struct Crosshair {
    /// The crosshair's place in the image, while the keyboard is in use and not the pointer.
    pub place_px: Option<Pos2>,
}

impl Crosshair {
    /// Uses up the arrow keys and Enter. Returns the place of a click, which is within `visible_px`.
    pub fn read_keys(&mut self, ui: &Ui, visible_px: Rect, pt_per_px: f32) -> Option<Pos2> {
        if ui.input(|input| input.pointer.any_pressed()) {
            self.place_px = None;
        }
        if !keys::are_free(ui) || !visible_px.is_finite() || visible_px.is_negative() {
            return None;
        }
        let mut clicked_px = None;
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let &Event::Key { key, modifiers, pressed: true, .. } = event else { return true };
                let way = match key {
                    Key::ArrowLeft => Vec2::LEFT,
                    Key::ArrowRight => Vec2::RIGHT,
                    Key::ArrowUp => Vec2::UP,
                    Key::ArrowDown => Vec2::DOWN,
                    Key::Enter => Vec2::ZERO,
                    _ => return true,
                };
                let step_px = if modifiers.shift { 1.0 } else { (STEP_PT / pt_per_px).ceil() };
                let place_px = self.place_px.unwrap_or(visible_px.center().round()) + step_px * way;
                self.place_px = Some(visible_px.clamp(place_px));
                clicked_px = clicked_px.or(self.place_px.filter(|_| key == Key::Enter));
                false
            });
        });
        clicked_px
    }
}

pub(super) fn paint(painter: &Painter, middle_pt: Pos2) {
    for stroke in rimmed(1.5, Color32::WHITE) {
        for way in [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)] {
            painter.line_segment(STROKE_PT.map(|along| middle_pt + along * way), stroke);
        }
    }
}
