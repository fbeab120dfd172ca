//! The key to each layer: which colour or length stands for how much, in real units.

use std::f32::consts::TAU;

use egui::{
    Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    vec2,
};

use super::digits::number;
use crate::data::color_wheel::wheel_rgb;
use crate::render::scene::description::{Scene, full_arrow_pt};
use crate::render::scene::layer::{Scalar, Style};
use crate::render::scene::visibility::color_opacity;
use crate::settings::{Layer, View};

const WIDTH_PT: f32 = 188.0;
const HEIGHT_PT: f32 = 62.0;
const GAP_PT: f32 = 6.0;
const PADDING_PT: Vec2 = vec2(10.0, 7.0);
const WHEEL_RADIUS_PT: f32 = 24.0;
/// The room for the sample arrow, which shows the whole range unless that is longer.
const MAX_SAMPLE_ARROW_PT: f32 = 108.0;

/// Stacks the legends up from the bottom left of `room`, in the order of their layers, and leaves
/// out those for which there is no room. Gives the place of each.
pub(crate) fn show(ui: &Ui, room: Rect, scene: &Scene) -> Vec<(Layer, Rect)> {
    let mut place = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(WIDTH_PT, HEIGHT_PT), room);
    let mut shown = Vec::new();
    for layer in scene.view.layers.iter().filter(|_| scene.view.legends && scene.flow.is_some()) {
        let is_magnified = layer == Layer::Video && scene.warp.is_some() && scene.view.magnifies();
        let unit = layer.kind(&scene.view).map(|kind| kind.unit(&scene.units));
        let Some(unit) = unit.or(is_magnified.then(String::new)) else { continue };
        if !room.expand(0.1).contains_rect(place) {
            break;
        }
        card(ui, place);
        let key = LegendKey { ui, inside: place.shrink2(PADDING_PT), unit };
        match layer.style_in(&scene.view) {
            Style::Scalar(scalar) => key.color_bar(layer, &scalar, scene),
            Style::Video => key.magnification(&scene.view),
            Style::Arrows => key.arrows(scene),
            _ => key.wheel(scene.range(layer), scene.least_saturation()),
        }
        shown.push((layer, place));
        place = place.translate(vec2(0.0, -HEIGHT_PT - GAP_PT));
        if place.top() < room.top() {
            place = place.translate(vec2(WIDTH_PT + GAP_PT, room.bottom() - place.bottom()));
        }
    }
    shown
}

/// Paints the background of a card that floats over the picture.
pub(crate) fn card(ui: &Ui, place: Rect) {
    let (fill, rim) = (ui.visuals().window_fill.gamma_multiply(0.94), ui.visuals().window_stroke);
    ui.painter().rect(place, 8, fill, rim, StrokeKind::Inside);
    // The card takes the pointer's clicks from the picture.
    ui.interact(
        place,
        ui.make_persistent_id([place.min.x.to_bits(), place.min.y.to_bits()]),
        Sense::CLICK,
    );
}

/// One legend, as it is drawn.
struct LegendKey<'a> {
    ui: &'a Ui,
    inside: Rect,
    unit: String,
}

impl LegendKey<'_> {
    fn text(&self, at: Pos2, anchor: Align2, text: &str, is_weak: bool) -> Rect {
        let visuals = self.ui.visuals();
        let (size_pt, color) =
            if is_weak { (11.0, visuals.weak_text_color()) } else { (12.0, visuals.text_color()) };
        self.ui.painter().text(at, anchor, text, FontId::proportional(size_pt), color)
    }

    fn magnification(&self, view: &View) {
        let band = match view.band_hz.map(|hz| number(hz, 3)) {
            [low, high] if low == high => format!("at {low} Hz"),
            [low, high] => format!("from {low} to {high} Hz"),
        };
        let gain = format!("Motion × {}", number(view.magnify, 3));
        let (font, color) = (FontId::proportional(20.0), self.ui.visuals().text_color());
        self.ui.painter().text(self.inside.min, Align2::LEFT_TOP, gain, font, color);
        self.text(self.inside.left_bottom(), Align2::LEFT_BOTTOM, &band, false);
    }

    fn color_bar(&self, layer: Layer, scalar: &Scalar, scene: &Scene) {
        let (title, range) = (scalar.title(layer, &scene.rule), scene.range(layer));
        let title = self.text(self.inside.min, Align2::LEFT_TOP, &title, false);
        self.text(title.right_bottom() + vec2(6.0, 0.0), Align2::LEFT_BOTTOM, &self.unit, true);
        let bar = Rect::from_center_size(
            self.inside.center() + vec2(0.0, 1.0),
            vec2(self.inside.width(), 10.0),
        );
        bar_colors(self.ui.painter(), bar, layer, scalar, scene);

        let (min, middle) = match scalar.meaning(&scene.units) {
            Some(meaning) => (-range, format!("+ is {meaning}")),
            None => (0.0, number(range / 2.0, 4)),
        };
        self.text(self.inside.left_bottom(), Align2::LEFT_BOTTOM, &number(min, 4), false);
        self.text(self.inside.center_bottom(), Align2::CENTER_BOTTOM, &middle, true);
        self.text(self.inside.max, Align2::RIGHT_BOTTOM, &number(range, 4), false);
    }

    /// Draws the title. Returns the centre of the disc at the left, and the room beside the disc.
    fn disc(&self, layer: Layer) -> (Pos2, Rect) {
        let hub = self.inside.left_center() + vec2(WHEEL_RADIUS_PT, 0.0);
        let beside = self.inside.with_min_x(hub.x + WHEEL_RADIUS_PT + 10.0);
        self.text(beside.min, Align2::LEFT_TOP, layer.info().title, false);
        (hub, beside)
    }

    fn amount(&self, beside: Rect, speed: f32) {
        let amount = self.text(beside.left_bottom(), Align2::LEFT_BOTTOM, &number(speed, 4), false);
        self.text(amount.right_bottom() + vec2(4.0, 0.0), Align2::LEFT_BOTTOM, &self.unit, true);
    }

    fn wheel(&self, range: f32, least_saturation: f32) {
        let (hub, beside) = self.disc(Layer::Color);
        wheel(self.ui.painter(), hub, least_saturation, self.ui.visuals().window_fill);
        self.text(beside.left_center(), Align2::LEFT_CENTER, "at the rim", true);
        self.amount(beside, range);
    }

    fn arrows(&self, scene: &Scene) {
        let ((hub, beside), painter) = (self.disc(Layer::Arrows), self.ui.painter());
        if !self.ui.visuals().dark_mode {
            // The arrows' pale colours need a dark background.
            painter.circle_filled(hub, WHEEL_RADIUS_PT + 2.0, Color32::from_gray(40));
        }
        let saturation = scene.stroke_saturation();
        for direction in directions(12) {
            let color = color(saturation * direction);
            arrow(painter, hub + 8.0 * direction, (WHEEL_RADIUS_PT - 8.0) * direction, color);
        }
        let full_pt = full_arrow_pt(&scene.view);
        let share = (MAX_SAMPLE_ARROW_PT / full_pt).log2().floor().exp2().min(1.0);
        let reach = vec2(share * full_pt, 0.0);
        arrow(painter, beside.left_center(), reach, self.ui.visuals().text_color());
        self.amount(beside, share * scene.range(Layer::Arrows));
    }
}

/// Paints a bar's colours with the opacity that they have on the map. Like the map they lie over black, or else
/// over a chequer that stands for the video.
fn bar_colors(painter: &Painter, bar: Rect, layer: Layer, scalar: &Scalar, scene: &Scene) {
    const STEPS: u8 = 96;
    const COLUMNS: u8 = 32;
    const CHEQUER_GREYS: [f32; 2] = [80.0, 150.0];
    let video = f32::from(scene.view.layers.has(Layer::Video)) * scene.view.video_opacity;
    let at_edge = |edge: u8| {
        let (share, zero) = (f32::from(edge) / f32::from(STEPS), scalar.share(0.0));
        (share, scalar.rgb(share), color_opacity(scene, layer, (share - zero) / (1.0 - zero)))
    };
    let (edges, mut mesh) = (Vec::from_iter((0..=STEPS).map(at_edge)), Mesh::default());
    for (step, row) in (0..STEPS).flat_map(|step| [(step, 0), (step, 1)]) {
        let under = video * CHEQUER_GREYS[usize::from((step / (STEPS / COLUMNS) + row) % 2)];
        let first = mesh.vertices.len() as u32;
        for [across, down] in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            let (share, rgb, opacity) = edges[usize::from(step + across)];
            let [red, green, blue] =
                rgb.map(|it| (under + opacity * (f32::from(it) - under)).round() as u8);
            let place = bar.lerp_inside(vec2(share, f32::from(row + down) / 2.0));
            mesh.colored_vertex(place, Color32::from_rgb(red, green, blue));
        }
        (first..first + 2).for_each(|at| mesh.add_triangle(at, at + 1, at + 2));
    }
    painter.add(mesh);
}

fn directions(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |step| Vec2::angled(TAU * f32::from(step) / f32::from(count)))
}

fn color(share_of_full_speed: Vec2) -> Color32 {
    let [red, green, blue] = wheel_rgb(share_of_full_speed.into());
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn arrow(painter: &Painter, tail: Pos2, reach: Vec2, color: Color32) {
    let (tip, along) = (tail + reach, reach.normalized());
    let (neck, across) = (tip - 7.0 * along, 3.2 * along.rot90());
    painter.line_segment([tail, neck + along], Stroke::new(1.6, color));
    painter.add(Shape::convex_polygon(
        vec![neck + across, tip, neck - across],
        color,
        Stroke::NONE,
    ));
}

fn wheel(painter: &Painter, hub: Pos2, least_saturation: f32, background: Color32) {
    const SPOKES: u8 = 108;
    let mut mesh = Mesh::default();
    for (direction, spoke) in directions(SPOKES).zip(0..) {
        mesh.colored_vertex(hub, color(least_saturation * direction));
        mesh.colored_vertex(hub + WHEEL_RADIUS_PT * direction, color(0.999 * direction));
        mesh.add_triangle(2 * spoke, 2 * spoke + 1, 2 * ((spoke + 1) % u32::from(SPOKES)) + 1);
    }
    painter.add(mesh);
    // A stroke covers the mesh's jagged edge.
    painter.circle_stroke(hub, WHEEL_RADIUS_PT - 0.5, Stroke::new(1.5, background));
}
