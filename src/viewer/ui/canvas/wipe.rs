//! The wipe across the picture: the flow under the pinned settings to its left, and the present one to its right.

use egui::{Align2, Color32, CursorIcon, Key, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::render::annotations::digits::milliseconds;
use crate::render::annotations::marks::{RIM, rimmed};
use crate::render::draw::stage::{MARGIN_PT, paint_split_stage, picture_rect};
use crate::render::{Continuity, Scene};
use crate::settings::{Choice, Layer, Settings};
use crate::viewer::threads::Motion;

const KNOB_RADIUS_PT: f32 = 12.0;
/// The share of the picture's width that an arrow key moves the wipe by.
const KEY_STEP: f32 = 0.05;
/// The height of the captions, and a gap below them.
pub(super) const CAPTIONS_ROOM_PT: f32 = 32.0;

/// What the wipe compares in one drawing.
pub(crate) struct Sides {
    pinned: Motion,
    /// The captions of the left side and of the right.
    captions: [String; 2],
}

impl Sides {
    /// The sides of a motion that has a pinned one. `settings` are the pinned ones and the present ones.
    pub fn of(motion: &Motion, settings: [Settings; 2]) -> Option<Self> {
        let pinned = motion.pinned.as_deref()?;
        let captions = [("Pinned", settings[0], pinned), ("Now", settings[1], motion)].map(
            |(side, settings, motion)| {
                let preset = settings.preset().map_or("custom", Choice::name);
                format!("{side}: {preset}, {}", milliseconds(motion.compute_ms))
            },
        );
        Some(Self { pinned: pinned.clone(), captions })
    }
}

#[derive(Default)]
pub(crate) struct Wipe {
    /// How far the wipe is to the right of the picture's middle, as a share of its width.
    offset: f32,
    continuity: Continuity,
    /// The scene to the left that was drawn last, and the wipe's x on the screen.
    pub left: Option<(Scene, f32)>,
}

impl Wipe {
    /// Draws both sides. The pinned one takes the ranges of the `present` one, so that they can be compared.
    pub(super) fn paint(
        &mut self,
        ui: &Ui,
        stage: Rect,
        present: &Scene,
        sides: &Sides,
        paused: bool,
    ) {
        let (flow, trails) = (Some(sides.pinned.flow.clone()), sides.pinned.trails.clone());
        let mut scene = Scene { flow, trails, carried: Default::default(), ..present.clone() };
        Layer::ALL
            .iter()
            .for_each(|&layer| scene.view.lock_range(layer, Some(present.range(layer))));
        self.continuity.carry(&mut scene, paused);
        let picture = picture_rect(stage, &present.placement);
        let x_pt = (picture.center().x + self.offset * picture.width()).round();
        paint_split_stage(ui, stage, [&scene, present], x_pt);
        self.left = Some((scene, x_pt));
    }

    /// Shows the wipe's line, which can be dragged, and the caption of each side.
    pub(super) fn handle(&mut self, ui: &mut Ui, stage: Rect, sides: &Sides) {
        let Some((scene, x_pt)) = &self.left else { return };
        let (picture, x_pt) = (picture_rect(stage, &scene.placement), *x_pt);
        let grip =
            Rect::from_x_y_ranges(x_pt - KNOB_RADIUS_PT..=x_pt + KNOB_RADIUS_PT, picture.y_range());
        let response = ui.interact(grip, ui.make_persistent_id("wipe"), Sense::drag());
        response.widget_info(|| WidgetInfo::slider(true, (0.5 + self.offset).into(), "Wipe"));
        let mut offset = self.offset;
        if let Some(pointer) = response.interact_pointer_pos() {
            offset = (pointer.x - picture.center().x) / picture.width();
        } else if response.has_focus() {
            let filter = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            offset += KEY_STEP * (presses(Key::ArrowRight) - presses(Key::ArrowLeft));
        }
        if std::mem::replace(&mut self.offset, offset.clamp(-0.5, 0.5)) != self.offset {
            ui.ctx().request_repaint();
        }
        response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);

        let (painter, knob) = (ui.painter_at(stage), pos2(x_pt, picture.center().y));
        rimmed(1.5, Color32::WHITE)
            .into_iter()
            .for_each(|stroke| _ = painter.vline(x_pt, picture.y_range(), stroke));
        painter.circle(knob, KNOB_RADIUS_PT, Color32::WHITE, Stroke::new(1.0, RIM));
        let ends = [(-1.0, Align2::RIGHT_TOP), (1.0, Align2::LEFT_TOP)];
        for (caption, (way, anchor)) in sides.captions.iter().zip(ends) {
            let chevron = [vec2(3.0 * way, -4.0), vec2(7.0 * way, 0.0), vec2(3.0 * way, 4.0)];
            painter.line(chevron.map(|at| knob + at).into(), Stroke::new(1.5, Color32::BLACK));
            let text = egui::RichText::new(caption).color(Color32::WHITE);
            let size = painter
                .layout_no_wrap(
                    caption.clone(),
                    egui::TextStyle::Body.resolve(ui.style()),
                    Color32::WHITE,
                )
                .size();
            let place = anchor.anchor_size(
                pos2(x_pt + 8.0 * way, stage.top() + MARGIN_PT),
                size + vec2(16.0, 8.0),
            );
            if stage.contains_rect(place) {
                painter.rect_filled(place, 6, RIM);
                ui.place(place, egui::Label::new(text).extend());
            }
        }
    }
}
