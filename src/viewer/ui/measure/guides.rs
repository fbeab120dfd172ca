//! What lies on the picture besides the probes: the ruler, the axes, the plane's grid and the excluded areas.

use std::sync::{Arc, Weak};

use egui::emath::TSTransform;
use egui::{
    Align2, Color32, ColorImage, FontId, Painter, Pos2, Rect, Stroke, TextureHandle, Vec2, pos2,
};

use super::shapes::tidy;
use crate::data::mask::Mask;
use crate::render::annotations::digits::number;
use crate::render::annotations::digits::round_up;
use crate::render::annotations::marks::{RIM, rimmed, tag};
use crate::settings::plane::plane_of;
use crate::settings::{Calibration, Measure, Setup};

const COLOR: Color32 = Color32::from_rgb(150, 235, 220);
const EXCLUDED_COLOR: Color32 = Color32::from_rgb(255, 130, 130);
const AXIS_PT: f32 = 64.0;
/// The approximate number of grid cells across the control points, and the number beyond them.
const GRID_CELLS: f32 = 8.0;
const GRID_MARGIN_CELLS: f64 = 2.0;
const MAX_OVERLAY_SIDE: usize = 1024;

/// A part of a guide that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Handle {
    RulerEnd(usize),
    Origin,
    AxisTip,
    ControlPoint(usize),
    Corner { polygon: usize, corner: usize },
}

pub(super) fn has_axes(measure: &Measure) -> bool {
    !Calibration::from(*measure).keeps_places()
}

/// The handles, each with its place in the image. `zoom` is in points for each pixel.
pub(super) fn handles(
    measure: &Measure,
    setup: &Setup,
    zoom: f32,
    with_calibration: bool,
) -> Vec<(Handle, Pos2)> {
    let mut handles = Vec::new();
    for (polygon, corners_px) in setup.excluded.polygons_px.iter().enumerate() {
        handles.extend(
            corners_px
                .iter()
                .enumerate()
                .map(|(corner, at)| (Handle::Corner { polygon, corner }, at.into())),
        );
    }
    if !with_calibration {
        return handles;
    }
    handles.extend(
        setup
            .control_points
            .iter()
            .enumerate()
            .map(|(at, point)| (Handle::ControlPoint(at), point.pixel.into())),
    );
    if setup.control_points.is_empty() {
        let ends_px = setup.ruler_px.iter().flatten().filter(|_| measure.is_calibrated());
        handles.extend(ends_px.enumerate().map(|(end, at)| (Handle::RulerEnd(end), at.into())));
        let [origin, tip, _] = axes_px(measure, zoom);
        handles.extend(
            [(Handle::Origin, origin), (Handle::AxisTip, tip)]
                .into_iter()
                .filter(|_| has_axes(measure)),
        );
    }
    handles
}

/// The origin, and the tips of x and y.
fn axes_px(measure: &Measure, zoom: f32) -> [Pos2; 3] {
    let (calibration, length_px) = (Calibration::from(*measure), f64::from(AXIS_PT / zoom));
    [[0.0, 0.0], [length_px, 0.0], [0.0, length_px]].map(|at| calibration.image_px(at).into())
}

fn length_px([start, end]: [[f32; 2]; 2]) -> f32 {
    Pos2::from(start).distance(end.into())
}

/// Moves a handle, unless that would leave no calibration. The ruler keeps its true length.
pub(super) fn drag(
    handle: Handle,
    to_px: Pos2,
    measure: &mut Measure,
    setup: &mut Setup,
) -> Option<()> {
    match handle {
        Handle::RulerEnd(end) => {
            let mut ends_px = setup.ruler_px?;
            let length = measure.pixel_length * length_px(ends_px);
            ends_px[end] = tidy(to_px);
            let pixel_length =
                Some(length / length_px(ends_px)).filter(|it| (1e-12..=1e6).contains(it))?;
            (measure.pixel_length, setup.ruler_px) = (pixel_length, Some(ends_px));
        }
        Handle::Origin => [measure.origin_x_px, measure.origin_y_px] = tidy(to_px),
        Handle::AxisTip => {
            let angle_deg =
                -(to_px - pos2(measure.origin_x_px, measure.origin_y_px)).angle().to_degrees();
            measure.axis_angle_deg = (10.0 * angle_deg).round() / 10.0 + 0.0;
        }
        Handle::ControlPoint(at) => {
            let mut points = setup.control_points.clone();
            points.get_mut(at)?.pixel = tidy(to_px);
            plane_of(&points).ok()?;
            setup.control_points = points;
        }
        Handle::Corner { polygon, corner } => {
            *setup.excluded.polygons_px.get_mut(polygon)?.get_mut(corner)? = tidy(to_px)
        }
    }
    Some(())
}

pub(super) fn paint(
    painter: &Painter,
    screen_from_image: TSTransform,
    measure: &Measure,
    setup: &Setup,
    with_calibration: bool,
) {
    let (on_screen, unit) =
        (|at: &[f32; 2]| screen_from_image * Pos2::from(at), measure.length_unit.symbol());
    for corners_px in &setup.excluded.polygons_px {
        for stroke in rimmed(1.0, EXCLUDED_COLOR) {
            painter
                .add(egui::Shape::closed_line(corners_px.iter().map(on_screen).collect(), stroke));
        }
    }
    if with_calibration {
        grid(painter, screen_from_image, setup, unit);
    }
    let handles = handles(measure, setup, screen_from_image.scaling, with_calibration);
    for &(handle, place_px) in &handles {
        let place = screen_from_image * place_px;
        match (handle, setup.ruler_px) {
            (Handle::RulerEnd(0), Some(ends_px)) => {
                let ends = ends_px.each_ref().map(on_screen);
                rimmed(1.0, COLOR)
                    .into_iter()
                    .for_each(|stroke| _ = painter.line_segment(ends, stroke));
                tag(
                    painter,
                    ends[0].lerp(ends[1], 0.5),
                    format!("{} {unit}", number(measure.pixel_length * length_px(ends_px), 4)),
                    COLOR,
                );
            }
            (Handle::Origin, _) => {
                let [_, tips @ ..] =
                    axes_px(measure, screen_from_image.scaling).map(|at| screen_from_image * at);
                for (tip, name) in tips.into_iter().zip(["x", "y"]) {
                    rimmed(1.0, COLOR)
                        .into_iter()
                        .for_each(|stroke| _ = painter.line_segment([place, tip], stroke));
                    painter.circle_filled(place.lerp(tip, 1.2), 8.0, RIM);
                    painter.text(
                        place.lerp(tip, 1.2),
                        Align2::CENTER_CENTER,
                        name,
                        FontId::proportional(12.0),
                        COLOR,
                    );
                }
            }
            (Handle::ControlPoint(at), _) => tag(painter, place, (at + 1).to_string(), COLOR),
            _ => {}
        }
        let color = if matches!(handle, Handle::Corner { .. }) { EXCLUDED_COLOR } else { COLOR };
        painter.circle(place, 3.0, color, Stroke::new(1.0, RIM));
    }
}

/// Draws a grid of squares of a round size on the plane.
fn grid(painter: &Painter, screen_from_image: TSTransform, setup: &Setup, unit: &str) {
    let Ok(Some(world_from_image)) = plane_of(&setup.control_points) else { return };
    let ends = [0, 1].map(|axis| {
        let all = || setup.control_points.iter().map(|point| point.world[axis]);
        [all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max)]
    });
    let side = round_up((ends[0][1] - ends[0][0]).max(ends[1][1] - ends[1][0]) as f32 / GRID_CELLS);
    let (image_from_world, step) =
        (world_from_image.inverse(), side.to_string().parse().unwrap_or(1.0));
    let [columns, rows] = ends.map(|[low, high]| {
        (low / step - GRID_MARGIN_CELLS).floor() as i64
            ..=(high / step + GRID_MARGIN_CELLS).ceil() as i64
    });
    let node = |cell: [i64; 2]| {
        screen_from_image
            * Pos2::from(image_from_world.map(cell.map(|at| at as f64 * step)).map(|at| at as f32))
    };
    for [x, y] in rows.clone().flat_map(|y| columns.clone().map(move |x| [x, y])) {
        for next in [[x + 1, y], [x, y + 1]]
            .into_iter()
            .filter(|[x, y]| columns.contains(x) && rows.contains(y))
        {
            let ends = [node([x, y]), node(next)];
            if ends.iter().all(|end| end.to_vec2().length() < 1e5) {
                painter.line_segment(ends, Stroke::new(1.0, COLOR.gamma_multiply(0.55)));
            }
        }
    }
    tag(
        painter,
        painter.clip_rect().left_top(),
        format!("Each square is {} {unit} wide", number(side, 3)),
        COLOR,
    );
}

/// A tint over the excluded pixels.
#[derive(Default)]
pub(super) struct MaskOverlay(Option<(Weak<Mask>, TextureHandle)>);

impl MaskOverlay {
    pub fn paint(
        &mut self,
        painter: &Painter,
        screen_from_image: TSTransform,
        mask: Option<&Arc<Mask>>,
    ) {
        self.0.take_if(|(shown, _)| {
            mask.is_none_or(|mask| !std::ptr::eq(shown.as_ptr(), Arc::as_ptr(mask)))
        });
        let Some(mask) = mask else { return };
        let sides_px = [mask.size.width, mask.size.height];
        let (_, texture) = self.0.get_or_insert_with(|| {
            let sides @ [width, height] = sides_px.map(|side| side.min(MAX_OVERLAY_SIDE));
            let pixel = |at: usize, axis: usize| (2 * at + 1) * sides_px[axis] / (2 * sides[axis]);
            let tint = |at: usize| {
                EXCLUDED_COLOR.gamma_multiply(
                    0.25 * f32::from(mask.excludes(pixel(at % width, 0), pixel(at / width, 1))),
                )
            };
            let image = ColorImage::new(sides, (0..width * height).map(tint).collect());
            (
                Arc::downgrade(mask),
                painter.ctx().load_texture("excluded", image, Default::default()),
            )
        });
        let frame =
            Rect::from_min_size(pos2(-0.5, -0.5), Vec2::from(sides_px.map(|side| side as f32)));
        painter.image(
            texture.id(),
            screen_from_image * frame,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }
}
