//! The probes and the guides on the picture: drawn, placed and moved.

use egui::emath::TSTransform;
use egui::{
    Color32, CursorIcon, Event, Id, Key, Modifiers, Painter, PointerButton, Pos2, Rect, Response,
    Sense, Ui,
};

use super::calibration::Question;
use super::shapes::{self, Grip};
use super::state::MeasureTools;
use super::tool::{Drag, Held, Tool};
use super::{crosshair, guides, range_analysis};
use crate::render::Placement;
use crate::render::annotations::marks::{self, Marks};
use crate::render::annotations::theme;
use crate::render::draw::stage::screen_from_image;
use crate::settings::plane::MAX_CONTROL_POINTS;
use crate::settings::projection::MAX_LINE_POINTS;
use crate::settings::setup::{MAX_CORNERS, MAX_POLYGONS};
use crate::settings::{Config, ControlPoint, Setup, Shape};
use crate::viewer::threads::Request;
use crate::viewer::ui::player::Player;

/// How near the pointer must be to take hold of something.
const REACH_PT: f32 = 8.0;
/// A shorter drag is a slip of the hand.
const SHORTEST_DRAG_PT: f32 = 6.0;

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

    fn on_frame_px(&self, screen_pt: Pos2) -> Pos2 {
        self.frame_px.clamp(self.image_px(screen_pt))
    }

    fn distance_pt(&self, a_px: Pos2, b_px: Pos2) -> f32 {
        a_px.distance(b_px) * self.screen_from_image.scaling
    }
}

impl MeasureTools {
    /// Draws and edits probes and guides. Runs after the stage's widget, and takes only the drags on them.
    pub(crate) fn on_stage(
        &mut self,
        ui: &Ui,
        stage: Rect,
        placement: &Placement,
        player: &mut Player,
        request: &mut Request,
    ) {
        let last_px = placement.sides_px().map(|side| side as f32 - 1.0);
        let (screen_from_image, frame_px) =
            (screen_from_image(stage, placement), Rect::from_min_max(Pos2::ZERO, last_px.into()));
        let (canvas, mut marks) =
            (ProbeCanvas { stage, screen_from_image, frame_px }, self.display.marks(request));
        let draft = match self.tool {
            Some(tool) => self.use_tool(ui, &canvas, tool, player, request),
            None => {
                self.move_things(ui, &canvas, &mut marks, player, request);
                None
            }
        };

        let painter = &ui.painter_at(stage);
        self.mask_overlay.paint(
            painter,
            screen_from_image,
            player.motion.as_ref().and_then(|it| it.rule.mask.as_ref()),
        );
        guides::paint(
            painter,
            screen_from_image,
            &request.config.measure,
            &request.config.setup,
            !self.hides_calibration,
        );
        marks.paint_probes(painter, screen_from_image, self.selected);
        draft.iter().for_each(|shape| {
            marks::outline(painter, screen_from_image, shape, Color32::WHITE, true)
        });
        if let Some(tool) = self.tool {
            let pointer_px = ui.ctx().pointer_hover_pos().map(|at| canvas.on_frame_px(at));
            let pointer_px = self.crosshair.place_px.or(pointer_px).map(Into::into);
            if let Some(place_px) = self.crosshair.place_px {
                crosshair::paint(painter, screen_from_image * place_px);
            }
            corners(painter, &canvas, &self.corners_px, pointer_px, tool == Tool::Plane);
            let adds_point = tool == Tool::Plane && !request.config.setup.control_points.is_empty();
            hint(
                ui,
                stage,
                if adds_point {
                    "Click one more marker, and type its place in the panel."
                } else {
                    tool.facts().2
                },
            );
        }
        if self.tool.is_none() && self.question.is_none() && !player.is_recording() {
            self.camera_offer.show(ui, stage, player, &mut request.config.measure);
        }
        self.question.take_if(|question| {
            let all_px = &question.corners_px;
            corners(painter, &canvas, all_px, Some(all_px[0]), all_px.len() > 2);
            let marked_px = Rect::from_points(&Vec::from_iter(all_px.iter().map(Pos2::from)));
            question.ask(
                ui,
                stage,
                screen_from_image * marked_px,
                &mut request.config.measure,
                &mut request.config.setup,
            )
        });
    }

    /// Handles the pointer for the active tool. Returns the shape that is being drawn.
    fn use_tool(
        &mut self,
        ui: &Ui,
        canvas: &ProbeCanvas,
        tool: Tool,
        player: &mut Player,
        request: &mut Request,
    ) -> Option<Shape> {
        let response = sense(ui, canvas.stage).on_hover_and_drag_cursor(CursorIcon::Crosshair);
        if matches!(tool, Tool::Exclude | Tool::Lens)
            && self.crosshair.place_px.is_none()
            && !self.corners_px.is_empty()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
        {
            self.finish_corners(tool, player, request);
        }
        let visible_px =
            (canvas.screen_from_image.inverse() * canvas.stage).intersect(canvas.frame_px);
        let entered_px = self.crosshair.read_keys(ui, visible_px, canvas.screen_from_image.scaling);
        // A quick drag can begin and end between two drawings, and so is read from the events.
        let is_pointed_at = response.contains_pointer() || response.is_pointer_button_down_on();
        let pressed_px =
            left_button(ui, true).filter(|_| is_pointed_at).map(|at| canvas.on_frame_px(at));
        // By keyboard, a tool that needs a drag takes one Enter for each end.
        let only_starts =
            self.drag.is_none() && matches!(tool, Tool::Line | Tool::Rectangle | Tool::Calibrate);
        if let Some(start_px) = pressed_px.or(entered_px.filter(|_| self.drag.is_none())) {
            self.drag = Some(Drag { start_px, held: None });
        }
        let start_px = self.drag.as_ref()?.start_px;
        let released_px = left_button(ui, false)
            .map(|at| canvas.on_frame_px(at))
            .or(entered_px.filter(|_| !only_starts));
        let pointer_px = ui.ctx().pointer_latest_pos().map(|at| canvas.on_frame_px(at));
        let mut end_px = released_px.or(self.crosshair.place_px).or(pointer_px).unwrap_or(start_px);
        if !matches!(tool, Tool::Rectangle | Tool::Follow)
            && self.crosshair.place_px.is_none()
            && ui.input(|input| input.modifiers.shift)
        {
            let reach = (end_px - start_px).abs();
            if reach.x > reach.y { end_px.y = start_px.y } else { end_px.x = start_px.x }
        }
        let ends_px = [start_px, end_px].map(shapes::tidy);
        let is_drag =
            canvas.distance_pt(start_px, end_px) >= SHORTEST_DRAG_PT && ends_px[0] != ends_px[1];
        let shape = match (tool, is_drag) {
            (Tool::Line | Tool::Calibrate, _) | (Tool::Origin, true) => Shape::Line(ends_px),
            (Tool::Rectangle, _) | (Tool::Follow, true) => Shape::Rectangle(ends_px),
            _ => Shape::Point(ends_px[1]),
        };
        if released_px.is_none() {
            return Some(shape);
        }
        self.drag = None;
        if is_drag || matches!(shape, Shape::Point(_)) {
            self.take_shape(canvas, tool, shape, player, request);
            ui.ctx().request_repaint();
        }
        None
    }

    fn take_shape(
        &mut self,
        canvas: &ProbeCanvas,
        tool: Tool,
        shape: Shape,
        player: &mut Player,
        request: &mut Request,
    ) {
        let (Config { measure, setup, .. }, place_px) = (&mut request.config, shape.points_px()[0]);
        match tool {
            Tool::Point | Tool::Line | Tool::Rectangle | Tool::Follow => {
                self.add(shape, tool == Tool::Follow, player, request)
            }
            Tool::Calibrate => {
                self.question =
                    Some(Question::new(shape.points_px().into(), measure, canvas.frame_px.bottom()))
            }
            Tool::Origin if !setup.control_points.is_empty() => player.notify(
                "The plane's own numbers decide the origin. Change them in the Measure tab.",
            ),
            Tool::Origin => {
                guides::drag(guides::Handle::Origin, place_px.into(), measure, setup);
                shape.points_px().get(1).and_then(|tip_px| {
                    guides::drag(guides::Handle::AxisTip, tip_px.into(), measure, setup)
                });
            }
            Tool::Plane if !setup.control_points.is_empty() => {
                let world =
                    setup.projection().world_of(place_px).map(|at| (at * 1e3).round() / 1e3);
                let mut changed = setup.clone();
                changed.control_points.push(ControlPoint { pixel: place_px, world });
                match changed.problem() {
                    None => *setup = changed,
                    Some(_) => player.notify(format!(
                        "That point is beyond the horizon, or there are {MAX_CONTROL_POINTS} already."
                    )),
                }
            }
            Tool::Plane if self.corners_px.len() < 3 => return self.corners_px.push(place_px),
            Tool::Plane => {
                self.question = Some(Question::new(
                    [&self.corners_px[..], &[place_px]].concat(),
                    measure,
                    canvas.frame_px.bottom(),
                ))
            }
            Tool::Exclude | Tool::Lens => {
                let is_on = |corner: Option<&[f32; 2]>| {
                    corner.is_some_and(|at| {
                        canvas.distance_pt(at.into(), place_px.into()) <= REACH_PT
                    })
                };
                let max_corners = if tool == Tool::Lens { MAX_LINE_POINTS } else { MAX_CORNERS };
                let is_finished = is_on(self.corners_px.first())
                    || is_on(self.corners_px.last())
                    || self.corners_px.len() == max_corners;
                return if is_finished {
                    self.finish_corners(tool, player, request)
                } else {
                    self.corners_px.push(place_px)
                };
            }
        }
        self.hides_calibration &= !matches!(tool, Tool::Calibrate | Tool::Origin | Tool::Plane);
        self.put_tool_away();
    }

    /// Makes a straight line or an excluded area of the clicked corners, if they are enough.
    fn finish_corners(&mut self, tool: Tool, player: &mut Player, request: &mut Request) {
        match tool {
            Tool::Lens => self.add_straight_line(player, &mut request.config.setup),
            _ => self.close_polygon(player, request),
        }
    }

    fn add_straight_line(&mut self, player: &mut Player, setup: &mut Setup) {
        if self.corners_px.len() < 3 {
            return;
        }
        let mut changed = setup.clone();
        changed.straight_lines_px.push(std::mem::take(&mut self.corners_px));
        match changed.problem() {
            None => (*setup, self.hides_calibration) = (changed, false),
            Some(problem) => player.notify(format!("That line is not taken: {problem}.")),
        }
        self.put_tool_away();
    }

    fn close_polygon(&mut self, player: &mut Player, request: &mut Request) {
        let polygons_px = &mut request.config.setup.excluded.polygons_px;
        if polygons_px.len() == MAX_POLYGONS {
            player.notify(format!(
                "There can be {MAX_POLYGONS} excluded areas. Load more as an image."
            ));
        } else if self.corners_px.len() >= 3 {
            polygons_px.push(std::mem::take(&mut self.corners_px));
            self.put_tool_away();
        }
    }

    /// Drags probes and guides. A followed probe moves only in `marks` until release, as a move is costly.
    fn move_things(
        &mut self,
        ui: &Ui,
        canvas: &ProbeCanvas,
        marks: &mut Marks,
        player: &mut Player,
        request: &mut Request,
    ) {
        let zoom = canvas.screen_from_image.scaling;
        let under = |pointer_px: Pos2| {
            let mut shapes = marks.probes.iter().map(|mark| mark.shape).enumerate().rev();
            let probe = shapes.find_map(|(at, shape)| {
                Some(Held::Probe(at, shapes::grip_at(&shape, pointer_px, REACH_PT / zoom)?, shape))
            });
            let handles = guides::handles(
                &request.config.measure,
                &request.config.setup,
                zoom,
                !self.hides_calibration,
            );
            let guide = handles
                .into_iter()
                .find(|&(_, at_px)| canvas.distance_pt(at_px, pointer_px) <= REACH_PT);
            probe.or(guide.map(|(handle, at_px)| Held::Guide(handle, at_px)))
        };
        // While a button is down, what counts is where it went down.
        let pointer_pt =
            ui.input(|input| input.pointer.press_origin().or(input.pointer.latest_pos()));
        let hovered = pointer_pt.and_then(|at| under(canvas.image_px(at)));
        if hovered.is_none() && self.drag.is_none() {
            return;
        }
        let response = sense(ui, canvas.stage).on_hover_and_drag_cursor(CursorIcon::Move);
        if let Some(origin_pt) =
            left_button(ui, true).filter(|_| response.is_pointer_button_down_on())
        {
            self.drag = Some(Drag { start_px: canvas.image_px(origin_pt), held: hovered });
        }
        if let Some(Drag { start_px, held: Some(held) }) = self.drag
            && let Some(pointer_pt) = response.interact_pointer_pos()
        {
            let (shift_px, has_moved) = (
                canvas.image_px(pointer_pt) - start_px,
                response.dragged() || response.drag_stopped(),
            );
            match held {
                Held::Probe(at, grip, before) if at < request.config.probes.len() => {
                    self.selected = Some(at);
                    let (shape, follows) = (
                        shapes::dragged(before, grip, shift_px, canvas.frame_px),
                        request.config.probes[at].follow.is_some(),
                    );
                    if has_moved {
                        marks.probes[at].shape = shape;
                    }
                    if has_moved && !follows {
                        request.config.probes[at].shape = shape;
                    } else if follows && response.drag_stopped() && shape != before {
                        correct(at, shape, grip, player, request);
                    }
                }
                Held::Guide(handle, before_px) if has_moved => {
                    let to_px = if handle == guides::Handle::AxisTip {
                        before_px + shift_px
                    } else {
                        canvas.frame_px.clamp(before_px + shift_px)
                    };
                    guides::drag(
                        handle,
                        to_px,
                        &mut request.config.measure,
                        &mut request.config.setup,
                    );
                }
                _ => {}
            }
        }
        self.drag.take_if(|_| !response.is_pointer_button_down_on());
    }
}

/// Tells a followed probe where its object is in the frame on show.
fn correct(at: usize, shape: Shape, grip: Grip, player: &mut Player, request: &mut Request) {
    let (frame, is_live) = (player.shown_index(), player.is_live());
    let probe = &mut request.config.probes[at];
    let Some(follow) = &mut probe.follow else { return };
    if is_live || frame == follow.start_frame || grip != Grip::Whole {
        follow.corrections_px.retain(|&other, _| other != frame && !is_live);
        (probe.shape, follow.start_frame) = (shape, frame);
    } else {
        follow.corrections_px.insert(frame, shapes::tidy(shape.middle_px().into()));
    }
    range_analysis::start(player, request);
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

/// Draws the corners that have been clicked so far, joined up to `next_px`.
fn corners(
    painter: &Painter,
    canvas: &ProbeCanvas,
    corners_px: &[[f32; 2]],
    next_px: Option<[f32; 2]>,
    are_numbered: bool,
) {
    for (at, (&corner_px, next_px)) in corners_px
        .iter()
        .zip(corners_px.iter().copied().skip(1).chain(next_px.or(corners_px.last().copied())))
        .enumerate()
    {
        marks::outline(
            painter,
            canvas.screen_from_image,
            &Shape::Line([corner_px, next_px]),
            Color32::WHITE,
            true,
        );
        if are_numbered {
            marks::tag(
                painter,
                canvas.screen_from_image * Pos2::from(corner_px),
                (at + 1).to_string(),
                Color32::WHITE,
            );
        }
    }
}

fn hint(ui: &Ui, stage: Rect, text: &str) {
    // The corner is the likeliest to be free of the picture.
    let area =
        egui::Area::new(Id::unique("tool hint")).fixed_pos(stage.min + egui::Vec2::splat(12.0));
    area.interactable(false).show(ui.ctx(), |ui| {
        theme::palette(ui).card().show(ui, |ui| {
            ui.set_width(220.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(text);
            let keys =
                "Or aim with the arrow keys, finely with Shift, and press Enter. Esc cancels.";
            ui.label(egui::RichText::new(keys).small().weak());
        });
    });
}
