//! What lies on the picture besides the probes: the ruler, the axes, the plane's grid, the straight lines and the excluded areas.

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
    LinePoint { line: usize, point: usize },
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
    for (line, points_px) in setup.straight_lines_px.iter().enumerate() {
        let points_px = points_px.iter().enumerate();
        handles.extend(points_px.map(|(point, at)| (Handle::LinePoint { line, point }, at.into())));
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
        let [origin, tip, _] = axes_px(measure, setup, zoom);
        handles.extend(
            [(Handle::Origin, origin), (Handle::AxisTip, tip)]
                .into_iter()
                .filter(|_| has_axes(measure)),
        );
    }
    handles
}

/// The origin, and the tips of x and y.
fn axes_px(measure: &Measure, setup: &Setup, zoom: f32) -> [Pos2; 3] {
    let origin_px = [measure.origin_x_px, measure.origin_y_px];
    let calibration = calibration_at_origin(measure, setup);
    let ([x, y], length_px) = (calibration.place_px(origin_px), f64::from(AXIS_PT / zoom));
    [[x, y], [x + length_px, y], [x, y + length_px]].map(|at| calibration.image_px(at).into())
}

/// The calibration, without its lens if the model of that does not reach the origin.
fn calibration_at_origin(measure: &Measure, setup: &Setup) -> Calibration {
    Some(Calibration::new(*measure, setup))
        .filter(|it| it.place_px([measure.origin_x_px, measure.origin_y_px])[0].is_finite())
        .unwrap_or_else(|| (*measure).into())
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
            let unturned = Measure { axis_angle_deg: 0.0, y_up: false, ..*measure };
            let origin_px = [measure.origin_x_px, measure.origin_y_px];
            let along = calibration_at_origin(&unturned, setup).between_px(origin_px, to_px.into());
            let angle_deg =
                Some(-Vec2::from(along).angle().to_degrees()).filter(|it| it.is_finite())?;
            measure.axis_angle_deg = (10.0 * angle_deg).round() / 10.0 + 0.0;
        }
        Handle::ControlPoint(at) => {
            let mut changed = setup.clone();
            changed.control_points.get_mut(at)?.pixel = tidy(to_px);
            *setup = Some(changed).filter(|it| it.problem().is_none())?;
        }
        Handle::LinePoint { line, point } => {
            let mut changed = setup.clone();
            *changed.straight_lines_px.get_mut(line)?.get_mut(point)? = tidy(to_px);
            *setup = Some(changed).filter(|it| it.problem().is_none())?;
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
        straight_lines(painter, screen_from_image, setup);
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
                let [_, tips @ ..] = axes_px(measure, setup, screen_from_image.scaling)
                    .map(|at| screen_from_image * at);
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

/// Draws each straight line as the lens shows it, from its first point to its last. The others should lie on it.
fn straight_lines(painter: &Painter, screen_from_image: TSTransform, setup: &Setup) {
    const STEPS: u8 = 32;
    let calibration = Calibration::new(
        Measure::default(),
        &Setup { lens: setup.lens.or(setup.projection().fitted_lens), ..Setup::default() },
    );
    for points_px in &setup.straight_lines_px {
        let [Some(&first), Some(&last)] = [points_px.first(), points_px.last()] else { continue };
        let [from, to] = [first, last].map(|end_px| calibration.place_px(end_px));
        let places = (0..=STEPS).map(|step| {
            let share = f64::from(step) / f64::from(STEPS);
            let place_px = [0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis]));
            screen_from_image * Pos2::from(calibration.image_px(place_px))
        });
        let places = Vec::from_iter(places.filter(|place| place.is_finite()));
        for stroke in rimmed(1.0, COLOR) {
            painter.line(places.clone(), stroke);
        }
    }
}

/// Draws a grid of squares of a round size on the plane.
fn grid(painter: &Painter, screen_from_image: TSTransform, setup: &Setup, unit: &str) {
    let Some(projection) = Some(setup.projection()).filter(|it| it.plane.is_some()) else { return };
    let ends = [0, 1].map(|axis| {
        let all = || setup.control_points.iter().map(|point| point.world[axis]);
        [all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max)]
    });
    let side = round_up((ends[0][1] - ends[0][0]).max(ends[1][1] - ends[1][0]) as f32 / GRID_CELLS);
    let step = side.to_string().parse().unwrap_or(1.0);
    let [columns, rows] = ends.map(|[low, high]| {
        (low / step - GRID_MARGIN_CELLS).floor() as i64
            ..=(high / step + GRID_MARGIN_CELLS).ceil() as i64
    });
    let node = |cell: [i64; 2]| {
        screen_from_image * Pos2::from(projection.image_px(cell.map(|at| at as f64 * step)))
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
