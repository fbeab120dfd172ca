//! The layers on the screen, and the user's way of looking at them: zoom, legends and readout.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo};

use super::hover;
use super::wipe::{Sides, Wipe};
use super::zoom::Zoom;
use crate::analysis::tracking::corners::PlayPosition;
use crate::render::annotations::legend;
use crate::render::draw::stage::{MARGIN_PT, paint_stage, screen_from_image};
use crate::render::{Continuity, Placement, Quantity, Scene, ShownPicture};
use crate::settings::View;
use crate::viewer::threads::{Inspection, ShownFrame};
use crate::viewer::ui::inspected;
use crate::viewer::ui::panels::layers;

/// While the video plays, no grid is fetched that has more vectors than a frame of full HD.
const MAX_PLAYING_VECTORS: usize = 1 << 21;

/// While the video plays, vectors that are only interpolated are not fetched, up to this step.
const MAX_SPARING_STEP_PX: usize = 2;

/// The zoom below which a mosaic's own pixels are shown only at a whole zoom.
const MIN_MOSAIC_ZOOM: f32 = 3.0;

/// The time of one swing of an animated mode, and the time from one of its drawings to the next.
const MODE_PERIOD_S: f64 = 1.2;
const MODE_REPAINT: Duration = Duration::from_millis(30);

/// What lasts from one drawing of a source to the next.
#[derive(Default)]
pub(crate) struct Canvas {
    pub zoom: Zoom,
    /// The scene that was drawn last.
    pub scene: Option<Scene>,
    /// The step of the grid that the scene needs.
    pub grid_step_px: Option<usize>,
    /// The step of the grid that the host needs, if the drawn grid stays on the GPU.
    pub host_step_px: usize,
    /// The height at the top that the readout must keep clear of.
    pub taken_top_pt: f32,
    /// The step between the vectors that the flow is solved for. Those between are only interpolated.
    pub solved_step_px: usize,
    /// Whether nothing is drawn over the layers.
    pub is_clean: bool,
    pub wipe: Wipe,
    continuity: Continuity,
    /// The paused frame that the pointer has been on, which keeps a vector for each pixel.
    examined: Option<PlayPosition>,
}

impl Canvas {
    /// Draws a `scene` that was fitted to the `stage`, as the user has zoomed it. `tools` adds what
    /// lies on the picture, and gets its placement. The widgets that it makes take their drags
    /// before the picture does.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        stage: Rect,
        (mut scene, shown, paused): (Scene, &ShownFrame, bool),
        (inspection, sides): (Option<&Inspection>, Option<Sides>),
        view: &mut View,
        tools: impl FnOnce(&mut Ui, &Placement),
    ) {
        let (fit, zoom_before, room) = (scene.placement, self.zoom, stage.shrink(MARGIN_PT));
        let view_before = *view;
        let picture =
            ui.interact(stage, ui.make_persistent_id("picture"), Sense::CLICK | Sense::DRAG);
        picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Picture and flow"));
        self.zoom.follow(ui, &picture, fit);
        scene.placement = self.zoom.place(fit);
        let zoom = scene.placement.zoom;
        if let Some(blended) = inspection
            .and_then(|it| it.blended.clone())
            .filter(|_| zoom < MIN_MOSAIC_ZOOM && zoom.fract() != 0.0)
        {
            scene.picture = ShownPicture::Host(blended);
        }
        self.continuity.carry(&mut scene, paused);
        if paused {
            animate_mode(ui, &mut scene);
        }
        match &sides {
            Some(sides) => self.wipe.paint(ui, stage, &scene, sides, paused),
            None => {
                self.wipe.left = None;
                paint_stage(ui, stage, &scene);
            }
        }

        let screen_from_image = screen_from_image(stage, &scene.placement);
        let (mut buttons, mut legends) = (Rect::EVERYTHING, Vec::new());
        if self.is_clean {
            picture.on_hover_cursor(CursorIcon::None);
        } else {
            sides.iter().for_each(|sides| self.wipe.handle(ui, stage, sides));
            tools(ui, &scene.placement);
            buttons = self.zoom.buttons(ui, room, fit);
            legends = legend::show(ui, room.with_max_x(buttons.left()), &scene);
            layers::on_legends(ui, &legends, view, &scene);
        }

        let is_covered =
            |at| buttons.contains(at) || legends.iter().any(|(_, card)| card.contains(at));
        let pointer = ui
            .ctx()
            .pointer_hover_pos()
            .filter(|&at| ui.rect_contains_pointer(stage) && !is_covered(at));
        let pixel = pointer.and_then(|at| hover::pixel_at(&scene, screen_from_image, at));
        if let Some(pixel) = pixel {
            let left =
                self.wipe.left.as_ref().filter(|(_, x_pt)| pointer.is_some_and(|at| at.x < *x_pt));
            let mut rows =
                hover::rows(left.map_or(&scene, |(pinned, _)| pinned), &shown.frame, pixel);
            rows.extend(inspection.and_then(|it| inspected::readout(it, pixel)));
            hover::show(
                ui,
                room.with_min_y(room.top() + self.taken_top_pt),
                screen_from_image,
                pixel,
                &rows,
            );
            self.examined = Some(shown.place);
        }
        self.examined.take_if(|place| !paused || *place != shown.place);
        let is_close = pixel.is_some() && screen_from_image.scaling >= 2.0;
        let step_px = if is_close { 1 } else { scene.placement.grid_step_px(view) };
        let useful_px = if is_close { 1 } else { self.solved_step_px.min(MAX_SPARING_STEP_PX) };
        let min_px = if paused { 1 } else { min_playing_step_px(&fit).max(useful_px) };
        self.grid_step_px = Some(if self.examined.is_some() { 1 } else { step_px.max(min_px) });
        let reads_gradient = pixel.is_some()
            && view.layers.iter().any(|it| it.kind(view) == Some(Quantity::Gradient));
        let is_read_closely = is_close || reads_gradient || self.examined.is_some();
        self.host_step_px =
            if is_read_closely { 1 } else { scene.placement.host_step_px(view, &scene.rule) };
        if self.zoom != zoom_before || *view != view_before {
            ui.ctx().request_repaint();
        }
        self.scene = Some(scene);
    }
}

/// Lets a still picture swing in the shape of the mode on show.
fn animate_mode(ui: &Ui, scene: &mut Scene) {
    let mode = scene.flow.as_ref().and_then(|flow| flow.mode.clone());
    let Some(mode) = mode.filter(|_| scene.view.shown_mode_hz().is_some()) else { return };
    scene.warp = Some(mode.warp(ui.time() / MODE_PERIOD_S));
    (scene.view.magnify, scene.view.band_hz) = (mode.gain(), [scene.view.mode_frequency_hz; 2]);
    ui.ctx().request_repaint_after(MODE_REPAINT);
}

fn min_playing_step_px(placement: &Placement) -> usize {
    (placement.frame_size.pixels() as f32 / MAX_PLAYING_VECTORS as f32).sqrt().ceil() as usize
}
