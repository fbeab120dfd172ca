//! The layers within an egui frame, in the window or off screen.

use egui::emath::TSTransform;
use egui::{Rect, Ui, Vec2, pos2};
use egui_wgpu::{CallbackResources, CallbackTrait, ScreenDescriptor};

use super::renderer::Renderer;
use crate::render::annotations::theme;
use crate::render::scene::description::Scene;
use crate::render::scene::placement::Placement;

/// The margin between the stage's edge and what floats over the stage.
pub(crate) const MARGIN_PT: f32 = 12.0;

/// The transform from image pixels to the screen's points, for a placement in `stage`.
pub(crate) fn screen_from_image(stage: Rect, placement: &Placement) -> TSTransform {
    let scaling = placement.zoom / placement.px_per_pt;
    let corner = stage.min.to_vec2() + Vec2::from(placement.corner_px) / placement.px_per_pt;
    TSTransform::new(corner + Vec2::splat(0.5 * scaling), scaling)
}

/// Queues the drawing of the layers, and fills the rest of the `stage`.
pub(crate) fn paint_stage(ui: &Ui, stage: Rect, scene: &Scene) {
    paint_bars(ui, stage, scene);
    paint_part(ui, stage, stage, Drawing { scene: scene.clone(), is_second: false });
}

/// Like [`paint_stage`], for one scene to the left of `split_x_pt` and another to the right.
pub(crate) fn paint_split_stage(ui: &Ui, stage: Rect, [left, right]: [&Scene; 2], split_x_pt: f32) {
    paint_bars(ui, stage, right);
    paint_part(
        ui,
        stage,
        stage.with_max_x(split_x_pt),
        Drawing { scene: left.clone(), is_second: true },
    );
    paint_part(
        ui,
        stage,
        stage.with_min_x(split_x_pt),
        Drawing { scene: right.clone(), is_second: false },
    );
}

fn paint_part(ui: &Ui, stage: Rect, part: Rect, drawing: Drawing) {
    // Arrows end at the picture's edge.
    let picture = picture_rect(stage, &drawing.scene.placement).intersect(part);
    ui.painter_at(picture).add(egui_wgpu::Callback::new_paint_callback(stage, drawing));
}

fn paint_bars(ui: &Ui, stage: Rect, scene: &Scene) {
    let picture = picture_rect(stage, &scene.placement);
    for bar in [
        stage.with_max_y(picture.top()),
        stage.with_min_y(picture.bottom()),
        stage.with_max_x(picture.left()),
        stage.with_min_x(picture.right()),
    ] {
        ui.painter().rect_filled(bar, 0, theme::palette(ui).stage);
    }
}

/// The part of the `stage` that the frame covers.
pub(crate) fn picture_rect(stage: Rect, placement: &Placement) -> Rect {
    let size_px = Vec2::from(placement.sides_px().map(|side| side as f32));
    let frame = Rect::from_min_size(pos2(-0.5, -0.5), size_px);
    (screen_from_image(stage, placement) * frame).intersect(stage)
}

/// Draws a scene inside egui's own pass, with the [`Renderer`] that the window has stored there.
struct Drawing {
    scene: Scene,
    is_second: bool,
}

/// The renderer for the second scene of a split stage, which is made when it is first needed.
struct SecondRenderer(Renderer);

impl CallbackTrait for Drawing {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        _: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        if self.is_second && !resources.contains::<SecondRenderer>() {
            let second = resources.get::<Renderer>().map(|first| first.another(device, queue));
            second.into_iter().for_each(|second| _ = resources.insert(SecondRenderer(second)));
        }
        let renderer = match self.is_second {
            true => resources.get_mut::<SecondRenderer>().map(|second| &mut second.0),
            false => resources.get_mut::<Renderer>(),
        };
        if let Some(renderer) = renderer {
            renderer.prepare(device, queue, &self.scene);
        }
        Vec::new()
    }

    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &CallbackResources,
    ) {
        let renderer = match self.is_second {
            true => resources.get::<SecondRenderer>().map(|second| &second.0),
            false => resources.get::<Renderer>(),
        };
        if let Some(renderer) = renderer {
            renderer.paint(pass);
        }
    }
}
