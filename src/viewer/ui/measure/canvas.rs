//! The probes and the ruler on the picture: drawn, placed and moved.

use egui::emath::TSTransform;
use egui::{
    Align2, Color32, CursorIcon, Event, FontId, Id, Painter, PointerButton, Pos2, Rect, Response,
    Sense, Stroke, Ui, pos2, vec2,
};

use super::calibration::Ruler;
use super::shapes;
use super::state::{MeasureTools, edit_probes};
use super::style::probe_color;
use super::tool::{ProbeDrag, Tool};
use crate::render::stage::screen_from_image;
use crate::render::{Placement, theme};
use crate::settings::Shape;
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;

/// How near the pointer must be to take hold of a probe.
const REACH_PT: f32 = 8.0;
/// A shorter drag is a slip of the hand.
const SHORTEST_DRAG_PT: f32 = 6.0;
/// Under each line, so that it shows on any picture.
const RIM: Color32 = Color32::from_black_alpha(170);

struct ProbeCanvas {
    stage: Rect,
    screen_from_image: TSTransform,
    /// The centres of the frame's pixels.
    frame_px: Rect,
}

impl ProbeCanvas {
    fn image_px(&self, screen_pt: Pos2) -> Pos2 {
        self.screen_from_image.inverse() * screen_pt
    }
}

impl MeasureTools {
    /// Comes after the stage's own widget, and takes from it only the drags that are meant for it.
    pub(crate) fn on_stage(
        &mut self,
        ui: &Ui,
        stage: Rect,
        placement: &Placement,
        player: &mut Player,
        request: &mut Request,
    ) {
        let last_px = placement.sides_px().map(|side| side as f32 - 1.0);
        let canvas = ProbeCanvas {
            stage,
            screen_from_image: screen_from_image(stage, placement),
            frame_px: Rect::from_min_max(Pos2::ZERO, last_px.into()),
        };
        let draft = match self.tool {
            Some(tool) => self.use_tool(ui, &canvas, tool, player, request),
            None => {
                self.move_probes(ui, &canvas, request);
                None
            }
        };

        let painter = ui.painter_at(stage);
        for (at, probe) in request.probes.iter().enumerate() {
            let is_selected = self.selected == Some(at);
            outline(&painter, &canvas, &probe.shape, probe_color(at), is_selected);
            tag(&painter, &canvas, &probe.shape, &probe.name, probe_color(at));
        }
        if let Some(shape) = draft.or(self.ruler.as_ref().map(|ruler| Shape::Line(ruler.ends_px))) {
            outline(&painter, &canvas, &shape, Color32::WHITE, true);
        }
        if let Some(tool) = self.tool {
            hint(ui, stage, tool);
        }
        self.ruler.take_if(|ruler| {
            let foot_px = shapes::bounds_px(&Shape::Line(ruler.ends_px)).center_bottom();
            ruler.ask(ui, stage, canvas.screen_from_image * foot_px, &mut request.measure)
        });
    }

    /// Gives the shape that is being drawn.
    fn use_tool(
        &mut self,
        ui: &Ui,
        canvas: &ProbeCanvas,
        tool: Tool,
        player: &mut Player,
        request: &mut Request,
    ) -> Option<Shape> {
        let response = sense(ui, canvas.stage).on_hover_and_drag_cursor(CursorIcon::Crosshair);
        let on_frame = |screen_pt| canvas.frame_px.clamp(canvas.image_px(screen_pt));
        // A quick drag can begin and end between two drawings, and so is read from the events.
        let is_pointed_at = response.contains_pointer() || response.is_pointer_button_down_on();
        if let Some(origin_pt) = left_button(ui, true).filter(|_| is_pointed_at) {
            self.drag = Some(ProbeDrag { start_px: on_frame(origin_pt), held: None });
        }
        let (start_px, released_pt) = (self.drag.as_ref()?.start_px, left_button(ui, false));
        let mut end_px = released_pt.or(ui.ctx().pointer_latest_pos()).map_or(start_px, on_frame);
        if tool != Tool::Rectangle && ui.input(|input| input.modifiers.shift) {
            let reach = (end_px - start_px).abs();
            if reach.x > reach.y { end_px.y = start_px.y } else { end_px.x = start_px.x }
        }
        let ends_px = [start_px, end_px].map(shapes::tidy);
        let shape = match tool {
            Tool::Point => Shape::Point(ends_px[1]),
            Tool::Line | Tool::Calibrate => Shape::Line(ends_px),
            Tool::Rectangle => Shape::Rectangle(ends_px),
        };
        if released_pt.is_none() {
            return Some(shape);
        }
        self.drag = None;
        let length_pt = start_px.distance(end_px) * canvas.screen_from_image.scaling;
        if tool == Tool::Point || length_pt >= SHORTEST_DRAG_PT && ends_px[0] != ends_px[1] {
            self.tool = None;
            match tool {
                Tool::Calibrate => self.ruler = Some(Ruler::new(ends_px, &request.measure)),
                _ => self.add(shape, player, request),
            }
            ui.ctx().request_repaint();
        }
        None
    }

    fn move_probes(&mut self, ui: &Ui, canvas: &ProbeCanvas, request: &mut Request) {
        let reach_px = REACH_PT / canvas.screen_from_image.scaling;
        let under = |screen_pt: Pos2| {
            let grip = |shape| shapes::grip_at(shape, canvas.image_px(screen_pt), reach_px);
            let mut shapes = request.probes.iter().map(|probe| &probe.shape).enumerate().rev();
            shapes.find_map(|(at, shape)| Some((at, grip(shape)?, *shape)))
        };
        // While a button is down, what counts is where it went down.
        let pointer_pt =
            ui.input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()));
        let hovered = pointer_pt.and_then(under);
        if hovered.is_none() && self.drag.is_none() {
            return;
        }
        let response = sense(ui, canvas.stage).on_hover_and_drag_cursor(CursorIcon::Move);
        if let Some(origin_pt) =
            left_button(ui, true).filter(|_| response.is_pointer_button_down_on())
        {
            self.drag = Some(ProbeDrag { start_px: canvas.image_px(origin_pt), held: hovered });
        }
        if let Some(ProbeDrag { start_px, held: Some((at, grip, before)) }) = self.drag
            && let Some(pointer_pt) = response.interact_pointer_pos()
            && at < request.probes.len()
        {
            self.selected = Some(at);
            if response.dragged() || response.drag_stopped() {
                let shift_px = canvas.image_px(pointer_pt) - start_px;
                let shape = shapes::dragged(before, grip, shift_px, canvas.frame_px);
                edit_probes(request, |probes| probes[at].shape = shape);
            }
        }
        self.drag.take_if(|_| !response.is_pointer_button_down_on());
    }
}

fn sense(ui: &Ui, stage: Rect) -> Response {
    ui.interact(stage, Id::unique("measuring"), Sense::CLICK | Sense::DRAG)
}

/// Where the left button has gone down, or else up, since the last drawing.
fn left_button(ui: &Ui, is_down: bool) -> Option<Pos2> {
    let place = |event: &Event| match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
            (pressed == is_down).then_some(pos)
        }
        _ => None,
    };
    ui.input(|input| input.events.iter().rev().find_map(place))
}

fn outline(
    painter: &Painter,
    canvas: &ProbeCanvas,
    shape: &Shape,
    color: Color32,
    is_selected: bool,
) {
    let handles: Vec<_> =
        shapes::handles_px(shape).into_iter().map(|at| canvas.screen_from_image * at).collect();
    let width_pt = if is_selected { 2.0 } else { 1.25 };
    for stroke in [Stroke::new(width_pt + 2.0, RIM), Stroke::new(width_pt, color)] {
        match shape {
            Shape::Point(point) => {
                let middle = canvas.screen_from_image * Pos2::from(point);
                painter.circle_stroke(middle, 7.0 - stroke.width / 2.0, stroke);
                painter.circle_filled(middle, stroke.width / 2.0 + 0.5, stroke.color);
            }
            Shape::Line(_) => _ = painter.line_segment([handles[0], handles[1]], stroke),
            Shape::Rectangle(_) => {
                _ = painter.add(egui::Shape::closed_line(handles.clone(), stroke))
            }
        }
    }
    for &handle in handles.iter().filter(|_| is_selected) {
        painter.circle(handle, 3.5, color, Stroke::new(1.0, RIM));
    }
}

/// The name: at a line's start, from where its profile counts, or above the shape.
fn tag(painter: &Painter, canvas: &ProbeCanvas, shape: &Shape, name: &str, color: Color32) {
    let place_px = match shape {
        Shape::Rectangle(_) => shapes::bounds_px(shape).min,
        _ => shape.points_px()[0].into(),
    };
    let place_pt = canvas.screen_from_image * place_px;
    if canvas.stage.contains(place_pt) {
        let text = painter.layout_no_wrap(name.into(), FontId::proportional(12.0), color);
        let room = Rect::from_min_max(canvas.stage.min, canvas.stage.max - text.size()).shrink(4.0);
        let corner = (place_pt + vec2(8.0, -9.0 - text.size().y)).min(room.max).max(room.min);
        painter.rect_filled(
            Rect::from_min_size(corner, text.size()).expand2(vec2(4.0, 1.0)),
            3,
            RIM,
        );
        painter.galley(corner, text, color);
    }
}

fn hint(ui: &Ui, stage: Rect, tool: Tool) {
    let top = pos2(stage.center().x, stage.top() + 12.0);
    let area = egui::Area::new(Id::unique("tool hint")).pivot(Align2::CENTER_TOP).fixed_pos(top);
    area.interactable(false).show(ui.ctx(), |ui| {
        theme::palette(ui).card().show(ui, |ui| {
            ui.add(egui::Label::new(format!("{} Esc cancels.", tool.facts().2)).extend());
        });
    });
}
