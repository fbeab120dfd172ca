//! The readout for the pixel under the pointer.

use egui::emath::TSTransform;
use egui::{Align2, Color32, FontId, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::analysis::field::rule::Sample;
use crate::data::unpack::row_samples;
use crate::data::{Channels, Frame};
use crate::render::annotations::digits::number;
use crate::render::annotations::legend;
use crate::render::{DrawnVectors, Numbers, Quantity, Scene, ShownFlow, Style, flow_at, motion_at};
use crate::viewer::ui::measure::plus_minus::plus_minus;

const ROW_PT: f32 = 17.0;
const WIDTH_PT: f32 = 236.0;
const PADDING_PT: Vec2 = vec2(10.0, 7.0);
/// A pixel that is at least this large on the screen gets an outline.
const OUTLINED_PT: f32 = 6.0;

/// The column and the row at a place on the screen, if that is within the frame.
pub(super) fn pixel_at(
    scene: &Scene,
    screen_from_image: TSTransform,
    at: Pos2,
) -> Option<[usize; 2]> {
    let image_px = screen_from_image.inverse() * at;
    let along = |axis: usize| {
        let pixel = (image_px[axis] + 0.5).floor();
        (0.0..scene.placement.sides_px()[axis] as f32).contains(&pixel).then_some(pixel as usize)
    };
    Some([along(0)?, along(1)?])
}

/// The readout of a pixel, as labels and values. The motion comes with its uncertainty. A value that is
/// interpolated from a coarser grid is marked with ≈.
pub(super) fn rows(
    scene: &Scene,
    frame: &Frame,
    [x, y]: [usize; 2],
) -> Vec<(&'static str, String)> {
    let units = &scene.units;
    let mut rows = vec![("Pixel", format!("{x}, {y}"))];
    if !units.is_of_image() {
        let [x, y] = units
            .position([x as f32, y as f32])
            .map(|at| if at.abs() >= 1e4 { format!("{at:.1}") } else { number(at as f32, 4) });
        rows.push(("Position", format!("{x}, {y} {}", units.length_name())));
    }
    rows.push(samples(frame, [x, y]));
    let Some(flow @ ShownFlow { grid, .. }) = &scene.flow else { return rows };
    // The numbers are those of the point of the specimen that has come to this pixel.
    let start =
        scene.carried.deformed.as_ref().map_or(Some([x, y]), |it| {
            it.start_of([x, y], &scene.flow.as_ref()?.grid, &scene.rule)
        });
    let Some([x, y]) = start else { return rows };
    if scene.carried.deformed.is_some() {
        rows.push(("In the reference", format!("{x}, {y}")));
    }
    let image_px = [x as f32, y as f32];
    // A tilde would be taken for a minus.
    let about = if grid.step_px > 1 { "≈ " } else { "" };
    let text = |value: f32, uncertainty: Option<f32>, kind: Quantity| {
        if !value.is_finite() {
            return "none".into();
        }
        let (factor, unit) = (kind.factor(units), kind.unit(units).replace("1/", "/"));
        let digits = match uncertainty.map(|uncertainty| uncertainty * factor) {
            Some(f32::INFINITY) => format!("{} ± ∞", number(value * factor, 3)),
            Some(uncertainty) if uncertainty >= 0.0 => plus_minus(value * factor, uncertainty),
            _ => number(value * factor, 3),
        };
        format!("{about}{digits} {unit}")
    };
    let stored = flow_at(grid, image_px);
    let sample @ Sample { shift_px: [u, v], confidence, .. } = motion_at(grid, &scene.rule, [x, y]);
    let uncertainty_px = scene.rule.uncertainty_px(&sample);
    let length = if units.is_displacement() { "Distance" } else { "Speed" };
    rows.extend(
        [("u", u), ("v", v), (length, u.hypot(v))]
            .map(|(label, px)| (label, text(px, Some(uncertainty_px), Quantity::Motion))),
    );
    for layer in scene.view.layers.iter() {
        if let Style::Scalar(scalar) = layer.style_in(&scene.view)
            && !matches!(scalar.kind, Quantity::Motion | Quantity::Share)
            && let Some(numbers) = Numbers::of(layer, flow, scene)
        {
            let [value, confidence] = numbers.at([x, y].map(|at| at / numbers.grid.step_px));
            let is_drawn = confidence > 0.0
                && DrawnVectors::of(layer, &scene.rule)
                    .have(&scene.rule, [stored[0], stored[1], confidence]);
            rows.push((
                layer.info().title,
                if is_drawn { text(value, None, scalar.kind) } else { "none".into() },
            ));
        }
    }
    let hidden = if sample.is_valid { "" } else { " (not valid)" };
    rows.push(("Confidence", format!("{about}{confidence:.2}{hidden}")));
    rows
}

/// The source's own samples at a pixel, before demosaicing and levels.
fn samples(frame: &Frame, [x, y]: [usize; 2]) -> (&'static str, String) {
    let (layout, mut row) = (frame.layout(), Vec::new());
    row_samples(layout, &frame.row(y), &mut row);
    let alone = format!("{} of {}", row[x], layout.full_scale());
    match layout.channels {
        Channels::Grey => ("Grey", alone),
        Channels::Bayer(pattern) => {
            (["Raw red", "Raw green", "Raw blue"][pattern.channel_at(x, y)], alone)
        }
        Channels::Rgb => ("RGB", format!("{}, {}, {}", row[3 * x], row[3 * x + 1], row[3 * x + 2])),
    }
}

/// Outlines the pixel, and shows its rows in a top corner of `room` that the pointer is not in.
pub(super) fn show(
    ui: &Ui,
    room: Rect,
    screen_from_image: TSTransform,
    pixel: [usize; 2],
    rows: &[(&str, String)],
) {
    let square = Rect::from_center_size(pos2(pixel[0] as f32, pixel[1] as f32), Vec2::splat(1.0));
    let (square, painter) = (screen_from_image * square, ui.painter());
    if square.width() >= OUTLINED_PT {
        painter.rect_stroke(square, 0, Stroke::new(2.0, Color32::BLACK), StrokeKind::Outside);
        painter.rect_stroke(square, 0, Stroke::new(1.0, Color32::WHITE), StrokeKind::Outside);
    }
    let size = vec2(WIDTH_PT, rows.len() as f32 * ROW_PT + 2.0 * PADDING_PT.y);
    let right = Align2::RIGHT_TOP.align_size_within_rect(size, room);
    let is_in_the_way = right.expand(16.0).intersects(square);
    let card = if is_in_the_way { Rect::from_min_size(room.min, size) } else { right };
    legend::card(ui, card);
    let (mut line, font) = (card.shrink2(PADDING_PT), FontId::proportional(12.0));
    for (label, value) in rows {
        line.set_height(ROW_PT);
        painter.text(
            line.left_center(),
            Align2::LEFT_CENTER,
            label,
            font.clone(),
            ui.visuals().weak_text_color(),
        );
        painter.text(
            line.right_center(),
            Align2::RIGHT_CENTER,
            value.trim_end(),
            font.clone(),
            ui.visuals().text_color(),
        );
        let response = ui.interact(line, ui.make_persistent_id(label), Sense::hover());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::accesskit::Role::Label,
                true,
                format!("{label}: {value}"),
            )
        });
        line = line.translate(vec2(0.0, ROW_PT));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{Span, Units};
    use crate::data::uncertainty::confidence_of;
    use crate::data::{Layout, Size};
    use crate::settings::{Layer, Measure};

    #[test]
    fn the_motion_has_its_uncertainty_in_its_unit_and_an_invalid_vector_has_no_gradient() {
        let size = Size::new(16, 16);
        let mut scene = crate::render::tests::scene(size, 1, Layer::Uncertainty, |x, _| {
            [12.0, -16.0, if x < 8.0 { confidence_of(5.0) } else { 0.0 }]
        });
        scene.view.layers.set(Layer::Vorticity, true);
        let span = Span { dt_s: Some(0.01), ..Span::default() };
        scene.units =
            Units::new(&Measure { pixel_length: 0.5, ..Measure::default() }.into(), &span);
        let frame = Frame::new(Layout::new(size, Channels::Grey, 8), vec![0; 256]).unwrap();
        let read = |x, label| {
            rows(&scene, &frame, [x, 8]).into_iter().find(|row| row.0 == label).unwrap().1
        };
        assert_eq!([read(2, "v"), read(2, "Speed")], ["-800 ± 250 mm/s", "1000 ± 250 mm/s"]);
        assert_eq!([read(2, "Uncertainty"), read(2, "Vorticity")], ["5 px", "none"]);
        assert_eq!([read(12, "u"), read(12, "Uncertainty")], ["600 ± ∞ mm/s", "none"]);
    }
}
