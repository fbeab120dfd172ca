//! Zoom and pan: which part of the frame the stage shows, and the buttons for that.

use egui::{Align, Button, Layout, Rect, Response, Ui, UiBuilder, Vec2, vec2};

use crate::data::Size;
use crate::render::Placement;
use crate::render::annotations::legend;
use crate::viewer::ui::shell::keys::{self, Action};

/// The side of one pixel of the frame at the closest zoom.
const LARGEST_PIXEL_PT: f32 = 96.0;
/// The zoom factor of one press of a button or a key.
const STEP: f32 = 2.0;
const SCROLL_PT_PER_DOUBLING: f32 = 120.0;
const BUTTONS_PT: Vec2 = vec2(182.0, 30.0);

/// What the user has chosen to see. By default, the whole frame at whatever size fits.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Zoom(Option<Chosen>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Chosen {
    /// The frame size that the choice holds for.
    frame_size: Size,
    /// The image point in the stage's middle. No pan takes it off the frame, so the frame cannot get lost.
    middle_px: Vec2,
    /// Screen pixels per image pixel.
    zoom: f32,
}

/// Each method takes the placement that would fit the whole frame.
impl Zoom {
    pub fn place(self, fit: Placement) -> Placement {
        let chosen = self.0.filter(|chosen| chosen.frame_size == fit.frame_size);
        chosen.map_or(fit, |chosen| fit.looking_at(chosen.middle_px.into(), chosen.zoom))
    }

    /// Zooms by a factor, and keeps in place what is `offset_px` screen pixels from the middle.
    pub fn by(&mut self, fit: Placement, factor: f32, offset_px: Vec2) {
        let before = self.chosen(fit);
        let max = (LARGEST_PIXEL_PT * fit.px_per_pt).max(fit.zoom);
        let zoom = (before.zoom * factor).clamp(fit.zoom.min(1.0), max);
        if before.zoom >= fit.zoom && zoom <= fit.zoom {
            return *self = Self::default();
        }
        // With the pointer beside the frame, the nearest edge stays in place.
        let anchor_px = within(fit.frame_size, before.middle_px + offset_px / before.zoom);
        let middle_px = anchor_px + (before.middle_px - anchor_px) * (before.zoom / zoom);
        let middle_px =
            if zoom < before.zoom { within(fit.frame_size, middle_px) } else { middle_px };
        self.0 = Some(Chosen { middle_px, zoom, ..before });
    }

    /// Zooms to one screen pixel for each pixel of the frame.
    pub fn one_to_one(&mut self, fit: Placement) {
        self.0 = Some(Chosen { zoom: 1.0, ..self.chosen(fit) });
    }

    /// Moves the frame by `by_px` screen pixels, unless it is fitted.
    fn pan(&mut self, fit: Placement, by_px: Vec2) {
        if self.place(fit) != fit {
            let before = self.chosen(fit);
            let middle_px = within(fit.frame_size, before.middle_px - by_px / before.zoom);
            self.0 = Some(Chosen { middle_px, ..before });
        }
    }

    fn chosen(self, fit: Placement) -> Chosen {
        let middle_px = fit.image_from_target(fit.target_size_px.map(|side| side / 2.0)).into();
        let fitted = Chosen { frame_size: fit.frame_size, middle_px, zoom: fit.zoom };
        self.0.filter(|chosen| chosen.frame_size == fit.frame_size).unwrap_or(fitted)
    }

    /// Follows the wheel, a pinch and a drag on the stage.
    pub fn follow(&mut self, ui: &Ui, stage: &Response, fit: Placement) {
        let (scroll_pt, pinch, touch) = ui
            .input(|input| (input.smooth_scroll_delta(), input.zoom_delta(), input.multi_touch()));
        // A probe under the pointer must not stop the wheel, but a window over the stage must.
        let pointer = ui.ctx().pointer_hover_pos().filter(|_| ui.rect_contains_pointer(stage.rect));
        if let Some(pointer) = pointer {
            let factor = pinch * (scroll_pt.y / SCROLL_PT_PER_DOUBLING).exp2();
            let about = touch.map_or(pointer, |touch| touch.center_pos);
            if factor != 1.0 {
                self.by(fit, factor, (about - stage.rect.center()) * fit.px_per_pt);
            }
        }
        if stage.dragged() {
            let by_pt = touch.map_or(stage.drag_delta(), |touch| touch.translation_delta);
            self.pan(fit, by_pt * fit.px_per_pt);
            if self.0.is_some() {
                ui.ctx().set_cursor_icon(egui::CursorIcon::Grabbing);
            }
        }
    }

    /// Shows the zoom buttons in the bottom right corner of `room`. Returns the area that they take.
    pub fn buttons(&mut self, ui: &mut Ui, room: Rect, fit: Placement) -> Rect {
        let card = Rect::from_min_max(room.max - BUTTONS_PT, room.max);
        legend::card(ui, card);
        let layout = Layout::left_to_right(Align::Center);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(card.shrink(4.0)).layout(layout));
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        let is_asked = |ui: &mut Ui, text: &str, width_pt: f32, action: Action| {
            let button =
                ui.add_sized([width_pt, 22.0], Button::new(text).frame_when_inactive(false));
            let name = action.description();
            button.accessible_name(name).on_hover_text(action.hint(name)).clicked()
                || keys::pressed(ui, action)
        };
        if is_asked(ui, "−", 24.0, Action::ZoomOut) {
            self.by(fit, STEP.recip(), Vec2::ZERO);
        }
        ui.add_sized(
            [54.0, 22.0],
            egui::Label::new(format!("{:.0}%", 100.0 * self.place(fit).zoom)),
        )
        .on_hover_text("The wheel or a pinch zooms about the pointer, and a drag pans.");
        if is_asked(ui, "+", 24.0, Action::ZoomIn) {
            self.by(fit, STEP, Vec2::ZERO);
        }
        if is_asked(ui, "Fit", 32.0, Action::Fit) {
            *self = Self::default();
        }
        if is_asked(ui, "1:1", 32.0, Action::OneToOne) {
            self.one_to_one(fit);
        }
        card
    }
}

/// Clamps a point to a frame.
fn within(Size { width, height }: Size, image_px: Vec2) -> Vec2 {
    image_px.clamp(Vec2::splat(-0.5), vec2(width as f32, height as f32) - Vec2::splat(0.5))
}

#[cfg(test)]
mod tests {
    use egui::{Pos2, pos2};

    use super::*;
    use crate::render::draw::stage::screen_from_image;

    #[test]
    fn what_is_under_the_pointer_stays_there_at_any_zoom_and_display_scale() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..1000 {
            let size = Size::new(random.usize(1..=4096), random.usize(1..=4096));
            let px_per_pt = random.choice([1.0, 1.25, 1.5, 2.0, 3.0]).unwrap();
            let target_px = vec2(random.u32(100..3000) as f32, random.u32(100..2000) as f32);
            let stage = Rect::from_min_size(pos2(17.0, 40.0) / px_per_pt, target_px / px_per_pt);
            let (fit, mut zoom) =
                (Placement::fit(size, target_px.into(), px_per_pt), Zoom::default());
            let pixel = pos2(random.usize(..size.width) as f32, random.usize(..size.height) as f32);
            let place = |zoom: Zoom| screen_from_image(stage, &zoom.place(fit)) * pixel;
            let pointer = place(zoom);
            for _ in 0..20 {
                zoom.by(fit, 1.0 + random.f32(), (pointer - stage.center()) * px_per_pt);
                // The corner is rounded to a screen pixel, and the pointer's own place is known to
                // no more than a hundredth of an image pixel once that is magnified.
                let slack_px = 0.501 + 0.01 * zoom.place(fit).zoom;
                assert!(
                    (place(zoom) - pointer).abs().max_elem() * px_per_pt < slack_px,
                    "{zoom:?}"
                );
                // The shaders' way from the screen to the image agrees with the interface's.
                let in_target = (place(zoom) - stage.min) * px_per_pt;
                let found = Pos2::from(zoom.place(fit).image_from_target(in_target.into()));
                assert!(found.distance(pixel) < 0.01, "{found} for {pixel}");
            }
            zoom.pan(fit, vec2(1e7, -1e7));
            let middle = screen_from_image(stage, &zoom.place(fit)).inverse() * stage.center();
            let frame =
                Rect::from_min_size(Pos2::ZERO, vec2(size.width as f32, size.height as f32));
            assert!(frame.expand(1.0 + 1.0 / zoom.place(fit).zoom).contains(middle), "{zoom:?}");
            zoom.by(fit, 1e-6, Vec2::ZERO);
            assert_eq!(zoom.place(fit), fit);
            zoom.one_to_one(fit);
            assert_eq!(zoom.place(fit).zoom, 1.0);
        }
    }
}
