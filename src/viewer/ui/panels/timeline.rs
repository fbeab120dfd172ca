//! The timeline: a ruler of frames, the playhead, and the handles of the loop range.

use egui::emath::GuiRounding;
use egui::{
    Align2, CursorIcon, FontId, Rangef, Rect, Response, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
    vec2,
};

use crate::render::annotations::theme;
use crate::viewer::threads::Command;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::shell::keys::Action;

const HEIGHT_PT: f32 = 32.0;
const RAIL_HEIGHT_PT: f32 = 14.0;
/// The handles stand outside the range, so that the playhead can be grabbed at its ends.
const HANDLE_WIDTH_PT: f32 = 9.0;
/// The least distance between two numbers on the ruler.
const LABEL_ROOM_PT: f32 = 64.0;
/// A source of unknown length is given this many frames, doubled as often as needed.
const OPEN_ENDED_FRAMES: u64 = 300;

#[derive(Default)]
pub(super) struct Timeline {
    drag: Option<TimelineDrag>,
}

/// A drag of the playhead or a handle, during which the source is paused on the frame under it.
struct TimelineDrag {
    index: u64,
    was_playing: bool,
    /// The loop range as it will be if the pointer lets go now.
    range: [u64; 2],
    last: u64,
}

/// Where frames lie along the screen.
#[derive(Clone, Copy)]
struct Scale {
    span_pt: Rangef,
    last: u64,
}

impl Scale {
    fn x_pt(self, index: u64) -> f32 {
        let share = index.min(self.last) as f64 / self.last as f64;
        self.span_pt.min + self.span_pt.span() * share as f32
    }

    fn index_at(self, x_pt: f32) -> u64 {
        let share = ((x_pt - self.span_pt.min) / self.span_pt.span()).clamp(0.0, 1.0);
        (f64::from(share) * self.last as f64).round() as u64
    }

    /// Frames between the ruler's numbers, and between its small ticks.
    fn steps(self) -> [u64; 2] {
        let min = self.last as f64 * f64::from(LABEL_ROOM_PT / self.span_pt.span());
        let rounds = (0..19).flat_map(|power| [1, 2, 5].map(|digit| (digit, 10u64.pow(power))));
        let mut wide = rounds.filter(|(digit, unit)| (digit * unit) as f64 >= min);
        match wide.next().unwrap_or((self.last, 1)) {
            (1, unit) => [unit, (unit / 5).max(1)],
            (2, unit) => [2 * unit, (unit / 2).max(1)],
            (digit, unit) => [digit * unit, unit],
        }
    }
}

impl Timeline {
    pub fn show(&mut self, ui: &mut Ui, player: &mut Player) {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), HEIGHT_PT));
        let shown = player.playhead_index();
        let last = self.drag.as_ref().map_or_else(|| last_frame(player), |drag| drag.last);
        let scale = Scale { span_pt: area.x_range().shrink(HANDLE_WIDTH_PT), last };
        let rail = area.with_min_y(area.bottom() - RAIL_HEIGHT_PT);
        let stored = player.range().map_or([0, last], |range| range.map(|end| end.min(last)));
        let range = self.drag.as_ref().map_or(stored, |drag| drag.range);

        // Neither the track nor a handle takes the focus, which would keep the arrow keys from stepping.
        let sense = Sense::CLICK | Sense::DRAG;
        let track = ui.interact(area, ui.make_persistent_id("timeline"), sense);
        track.widget_info(|| WidgetInfo::slider(true, shown as f64, "Timeline"));
        let ends = [("Loop start", Action::RangeStart), ("Loop end", Action::RangeEnd)];
        let handles = [0, 1].map(|end| {
            let (name, key) = ends[end];
            let place = handle_rect(scale, rail, range, end).expand(2.0);
            let handle = ui.interact(place, ui.make_persistent_id(name), sense);
            handle.widget_info(|| WidgetInfo::slider(true, range[end] as f64, name));
            let help =
                format!("{name}: frame {}. Drag it, or set it to the frame on show", range[end]);
            handle.on_hover_cursor(CursorIcon::ResizeHorizontal).on_hover_text(key.hint(&help))
        });

        let held_x = |response: &Response| {
            let is_held = response.dragged_by(egui::PointerButton::Primary)
                || response.drag_stopped_by(egui::PointerButton::Primary);
            response.interact_pointer_pos().filter(|_| is_held).map(|pointer| pointer.x)
        };
        let is_pressed = track.is_pointer_button_down_on() || track.clicked();
        let track_x =
            held_x(&track).or(track.interact_pointer_pos().filter(|_| is_pressed).map(|at| at.x));
        let [first, end] = range;
        let held = match (held_x(&handles[0]), held_x(&handles[1]), track_x) {
            (Some(x_pt), ..) => {
                let index = scale.index_at(x_pt + HANDLE_WIDTH_PT / 2.0).min(end.saturating_sub(1));
                Some((index, [index, end]))
            }
            (_, Some(x_pt), _) => {
                let index = scale.index_at(x_pt - HANDLE_WIDTH_PT / 2.0).max(first + 1);
                Some((index, [first, index]))
            }
            (.., x_pt) => x_pt.map(|x_pt| (scale.index_at(x_pt), range)),
        };
        if let Some((index, range)) = held {
            self.hold(player, TimelineDrag { index, was_playing: player.playing, range, last });
        }
        if !ui.input(|input| input.pointer.any_down())
            && let Some(drag) = self.drag.take()
        {
            if drag.range != stored {
                player.command(Command::Range((drag.range != [0, last]).then_some(drag.range)));
            }
            if drag.was_playing {
                player.command(Command::Play);
            }
        }

        let (index, range) = held.unwrap_or((shown, range));
        let pointed = track.hover_pos().filter(|_| held.is_none()).map(|at| scale.index_at(at.x));
        let flagged = held.map(|(index, _)| index).or(pointed);
        paint_ruler(ui, scale, rail);
        paint_range(ui, scale, rail, range, handles.map(|it| it.hovered() || it.dragged()));
        paint_heads(ui, scale, area, index, flagged);
    }

    fn hold(&mut self, player: &mut Player, now: TimelineDrag) {
        if self.drag.is_none() {
            player.command(Command::Pause);
        }
        if self.drag.as_ref().is_none_or(|drag| drag.index != now.index) {
            player.command(Command::Seek(now.index));
        }
        let was_playing = self.drag.as_ref().unwrap_or(&now).was_playing;
        self.drag = Some(TimelineDrag { was_playing, ..now });
    }
}

/// The last frame on the timeline, which is at least 1.
pub(super) fn last_frame(player: &Player) -> u64 {
    let reached = player.range().map_or(0, |[_, end]| end).max(player.shown_index());
    let open_ended = || OPEN_ENDED_FRAMES * reached.div_ceil(OPEN_ENDED_FRAMES).next_power_of_two();
    player.frame_count().map_or_else(open_ended, |count| count.saturating_sub(1)).max(1)
}

fn handle_rect(scale: Scale, rail: Rect, range: [u64; 2], end: usize) -> Rect {
    let left = scale.x_pt(range[end]) - if end == 0 { HANDLE_WIDTH_PT } else { 0.0 };
    Rect::from_x_y_ranges(left..=left + HANDLE_WIDTH_PT, rail.y_range())
}

fn paint_ruler(ui: &Ui, scale: Scale, rail: Rect) {
    let (painter, palette) = (ui.painter(), theme::palette(ui));
    let [major, minor] = scale.steps();
    for index in (0..=scale.last).step_by(minor as usize) {
        let x_pt = scale.x_pt(index).round_to_pixel_center(ui.pixels_per_point());
        let (length_pt, share) = if index % major == 0 { (14.0, 0.6) } else { (5.0, 0.35) };
        let stroke = Stroke::new(1.0, palette.weak_text.gamma_multiply(share));
        painter.vline(x_pt, rail.top() - length_pt..=rail.top() - 2.0, stroke);
        if index % major == 0 {
            let font = FontId::proportional(10.5);
            let number = painter.layout_no_wrap(index.to_string(), font, palette.weak_text);
            let width_pt = number.size().x + 3.0;
            let fits = x_pt + width_pt <= rail.right();
            if fits || 2.0 * width_pt < x_pt - scale.x_pt(index.saturating_sub(major)) {
                let left_pt = if fits { x_pt + 3.0 } else { x_pt - width_pt };
                painter.galley(pos2(left_pt, rail.top() - 18.0), number, palette.weak_text);
            }
        }
    }
}

fn paint_range(ui: &Ui, scale: Scale, rail: Rect, range: [u64; 2], lit: [bool; 2]) {
    let (painter, palette) = (ui.painter(), theme::palette(ui));
    let is_set = range != [0, scale.last];
    painter.rect_filled(rail, 3, palette.well);
    if is_set {
        let within = rail.with_min_x(scale.x_pt(range[0])).with_max_x(scale.x_pt(range[1]));
        painter.rect_filled(within, 0, palette.accent.gamma_multiply(0.4));
    }
    for (end, lit) in lit.into_iter().enumerate() {
        let handle = handle_rect(scale, rail, range, end);
        let fill = match (lit, is_set) {
            (true, _) => palette.accent_text,
            (_, true) => palette.accent,
            _ => palette.weak_text.gamma_multiply(0.45),
        };
        let [west, east] = if end == 0 { [3, 0] } else { [0, 3] };
        painter.rect_filled(
            handle,
            egui::CornerRadius { nw: west, sw: west, ne: east, se: east },
            fill,
        );
        let grip = Stroke::new(1.0, palette.panel);
        let x_pt = handle.center().x.round_to_pixel_center(ui.pixels_per_point());
        painter.vline(x_pt, rail.y_range().shrink(4.0), grip);
    }
}

/// Paints the playhead at frame `index`, and the number of the frame that is `flagged` by the pointer.
fn paint_heads(ui: &Ui, scale: Scale, area: Rect, index: u64, flagged: Option<u64>) {
    let (painter, palette) = (ui.painter(), theme::palette(ui));
    let (x_pt, tip) = (scale.x_pt(index), area.bottom() - RAIL_HEIGHT_PT + 2.0);
    painter.vline(x_pt, tip - 2.0..=area.bottom(), Stroke::new(2.0, palette.strong_text));
    let head = vec![pos2(x_pt - 5.0, tip - 7.0), pos2(x_pt + 5.0, tip - 7.0), pos2(x_pt, tip)];
    painter.add(Shape::convex_polygon(head, palette.strong_text, Stroke::NONE));
    let Some(flagged) = flagged else { return };
    let (x_pt, white) = (scale.x_pt(flagged), egui::Color32::WHITE);
    painter.vline(x_pt, area.y_range(), Stroke::new(1.0, palette.accent_text));
    let number = painter.layout_no_wrap(flagged.to_string(), FontId::proportional(11.0), white);
    let size = number.size() + vec2(10.0, 2.0);
    let left = (x_pt - size.x / 2.0).min(area.right() - size.x).max(area.left());
    let flag = Align2::LEFT_TOP.anchor_size(pos2(left, area.top() - 1.0), size);
    painter.rect_filled(flag, 3, palette.accent);
    painter.galley(flag.min + vec2(5.0, 1.0), number, white);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_any_timeline_the_numbers_have_room_and_a_place_gives_its_frame() {
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..2000 {
            let (width_pt, bits) = (random.u32(200..4000) as f32, random.u32(1..40));
            let last = random.u64(1..=1 << bits);
            let scale = Scale { span_pt: Rangef::new(21.0, 21.0 + width_pt), last };
            let [major, minor] = scale.steps();
            assert!(major as f32 / last as f32 * width_pt > LABEL_ROOM_PT - 0.01, "{last}");
            assert!(major % minor == 0 && last / minor < 400, "{last}: {major}, {minor}");
            let index = random.u64(0..=last);
            assert!(scale.index_at(scale.x_pt(index)).abs_diff(index) <= last >> 20, "{index}");
            assert_eq!([-50.0, 9000.0].map(|x_pt| scale.index_at(x_pt)), [0, last]);
        }
    }
}
