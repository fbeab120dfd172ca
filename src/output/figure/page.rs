//! Lays a figure out on its page, as SVG.

use std::collections::BTreeMap;

use svg::Document;
use svg::node::element::path::Data;
use svg::node::element::{Circle, ClipPath, Group, Path, Rectangle};

use super::axes::Axes;
use super::contents::{Figure, Vector};
use super::keys::{self, MIN_KEY_HEIGHT_PT};
use super::shapes::{
    FONT_SIZE_PT, LETTER_PT, TICK_PT, arrow, frame, group, image, line, stroked, text, through,
    upright_text, widest_pt,
};
use crate::data::Picture;
use crate::data::fit::quantile;
use crate::render::annotations::digits::{number, round_up};
use crate::render::annotations::marks::{ProbeMark, handles_px};
use crate::render::{Style, full_arrow_pt};
use crate::settings::{Layer, Shape};

const FONTS: &str = "Helvetica, Arial, Liberation Sans, sans-serif";
const MARGIN_PT: f64 = 6.0;
/// The room above the map for the caption and the reference arrow, and below it for the axis.
const ABOVE_PT: f64 = 24.0;
const BELOW_PT: f64 = 34.0;
const KEY_GAP_PT: f64 = 14.0;
/// The share of the vectors that are no longer than the reference arrow, unless its length is set.
const USUAL_ARROW_SHARE: f32 = 0.95;
/// A shorter arrow would be a speck that points nowhere.
const MIN_ARROW_PT: f64 = 1.2;
/// A probe's side is drawn in this many steps, since a lens bends it.
const SIDE_STEPS: u8 = 16;

/// The page of a figure whose layers are the `map`.
pub(super) fn page(figure: &Figure, map: &Picture, axes: &Axes) -> Document {
    let (scene, size_pt @ [width_pt, height_pt]) = (&figure.scene, axes.size_pt);
    let left_pt = MARGIN_PT + 1.6 * FONT_SIZE_PT + widest_pt(&axes.ticks(1)) + TICK_PT + 2.0;
    let mut all = group("figure", [left_pt, ABOVE_PT])
        .add(image(map, size_pt).set("id", "map"))
        .add(ClipPath::new().set("id", "inside").add(frame(size_pt)));

    let caption = if scene.view.captions { &figure.caption[..] } else { "" };
    let (mut right_pt, mut bottom_pt) = (width_pt + 2.5 * LETTER_PT, height_pt + BELOW_PT);
    let mut heading_pt = caption.chars().count() as f64 * LETTER_PT;
    if let Some(arrows) = Arrows::of(figure, axes) {
        all = all.add(arrows.on_map());
        if scene.view.legends {
            let (key, key_pt) = arrows.key();
            heading_pt = (heading_pt + KEY_GAP_PT + key_pt).max(width_pt);
            all =
                all.add(group("reference-arrow", [heading_pt - key_pt, -0.45 * ABOVE_PT]).add(key));
        }
    }
    if scene.view.captions {
        all = all.add(text(caption, [0.0, -0.45 * ABOVE_PT], "start").set("id", "caption"));
        all = all.add(probes(&scene.marks.probes, axes));
    }
    all = all.add(axis_lines(axes, left_pt));

    let colored = scene.view.layers.iter().find(|layer| layer.has_colors());
    if let Some(layer) = colored.filter(|_| scene.view.legends) {
        let (key, key_height_pt) =
            (group("key", [width_pt + KEY_GAP_PT, 0.0]), height_pt.max(MIN_KEY_HEIGHT_PT));
        let (key, key_pt) = match layer.style_in(&scene.view) {
            Style::Scalar(scalar) => keys::color_bar(key, (layer, &scalar), scene, key_height_pt),
            _ => keys::wheel(key, scene, axes),
        };
        all = all.add(key);
        right_pt = width_pt + KEY_GAP_PT + key_pt;
        bottom_pt = bottom_pt.max(key_height_pt + FONT_SIZE_PT);
    }
    let [width, height] =
        [left_pt + right_pt.max(heading_pt) + MARGIN_PT, ABOVE_PT + bottom_pt].map(f64::ceil);
    Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("width", format!("{width}pt"))
        .set("height", format!("{height}pt"))
        .set("viewBox", (0, 0, width, height))
        .set("font-family", FONTS)
        .set("font-size", FONT_SIZE_PT)
        .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"))
        .add(all)
}

/// The frame around the map, with its ticks and the axes' names. The page has `left_pt` to the left of the map.
fn axis_lines(axes: &Axes, left_pt: f64) -> Group {
    let ([width_pt, height_pt], unit) = (axes.size_pt, axes.units.length_name());
    let (mut along_x, mut along_y) = (group("x-axis", [0.0, height_pt]), group("y-axis", [0.0; 2]));
    for (x, words) in axes.ticks(0) {
        along_x = along_x.add(line(&[[x, 0.0], [x, TICK_PT]]));
        along_x = along_x.add(text(&words, [x, TICK_PT + 0.7 * FONT_SIZE_PT], "middle"));
    }
    for (y, words) in axes.ticks(1) {
        along_y = along_y.add(line(&[[0.0, y], [-TICK_PT, y]]));
        along_y = along_y.add(text(&words, [-TICK_PT - 2.0, y], "end"));
    }
    let [below_pt, beside_pt] =
        [BELOW_PT - MARGIN_PT - 0.5 * FONT_SIZE_PT, MARGIN_PT + 0.5 * FONT_SIZE_PT - left_pt];
    Group::new()
        .add(frame(axes.size_pt))
        .add(along_x.add(text(&format!("x ({unit})"), [0.5 * width_pt, below_pt], "middle")))
        .add(along_y.add(upright_text(&format!("y ({unit})"), [beside_pt, 0.5 * height_pt])))
}

/// A figure's vectors, and the scale that they are drawn at.
struct Arrows<'a> {
    vectors: Vec<&'a Vector>,
    opacity: f32,
    axes: &'a Axes,
    /// The motion that the reference arrow stands for, and that arrow's length and width.
    reference: f32,
    reference_pt: f64,
    width_pt: f64,
}

impl<'a> Arrows<'a> {
    /// The arrows, if the figure has any.
    fn of(figure: &'a Figure, axes: &'a Axes) -> Option<Self> {
        let (view, placement) = (&figure.scene.view, &figure.scene.placement);
        let step_px = placement.step_px(view.arrow_spacing_pt) as f64;
        let (spacing_pt, vectors) = if axes.units.calibration.keeps_lengths() {
            (step_px * axes.pt_per_px(), figure.vectors.iter().collect())
        } else {
            let [width_px, height_px] = placement.sides_px().map(|side| side as f64);
            let spacing_pt =
                step_px * axes.size_pt[0].hypot(axes.size_pt[1]) / width_px.hypot(height_px);
            (spacing_pt, evenly_spaced(&figure.vectors, axes, spacing_pt))
        };
        let lengths = vectors.iter().map(|it| it.motion[0].hypot(it.motion[1]));
        let usual = || round_up(quantile(lengths, USUAL_ARROW_SHARE));
        (!vectors.is_empty()).then_some(())?;
        let reference = view.locked_range(Layer::Arrows).unwrap_or_else(usual);
        let spacings = f64::from(full_arrow_pt(view)) / f64::from(view.arrow_spacing_pt);
        let (reference_pt, width_pt) = (spacings * spacing_pt, (0.07 * spacing_pt).clamp(0.3, 0.9));
        reference.is_normal().then_some(Self {
            vectors,
            opacity: view.arrow_opacity,
            axes,
            reference,
            reference_pt,
            width_pt,
        })
    }

    fn on_map(&self) -> Group {
        let pt_per_motion = self.reference_pt / f64::from(self.reference);
        let data = self.vectors.iter().fold(Data::new(), |data, vector| {
            let tail_pt = self.axes.page_pt(vector.image_px);
            let reach_pt = self.axes.on_page(vector.motion).map(|part| part * pt_per_motion);
            let is_inside =
                (0..2).all(|axis| (0.0..self.axes.size_pt[axis]).contains(&tail_pt[axis]));
            match is_inside && reach_pt[0].hypot(reach_pt[1]) >= MIN_ARROW_PT {
                true => arrow(data, tail_pt, reach_pt, self.width_pt),
                false => data,
            }
        });
        let arrows = Group::new().set("id", "arrows").set("clip-path", "url(#inside)");
        // A white rim makes the arrows show on dark colours and on the video.
        let rim = stroked(data.clone()).set("stroke", "white").set("stroke-width", self.width_pt);
        let rim = rim.set("stroke-opacity", 0.8).set("stroke-linejoin", "round");
        arrows.set("opacity", self.opacity).add(rim).add(Path::new().set("d", data))
    }

    /// The reference arrow with its text, and their width.
    fn key(&self) -> (Group, f64) {
        let words = format!("{} {}", number(self.reference, 4), self.axes.units.motion_name());
        let text_pt = self.reference_pt + 4.0;
        let outline = arrow(Data::new(), [0.0; 2], [self.reference_pt, 0.0], self.width_pt);
        let key = Group::new().add(Path::new().set("d", outline));
        (
            key.add(text(&words, [text_pt, 0.0], "start")),
            text_pt + words.chars().count() as f64 * LETTER_PT,
        )
    }
}

/// Of the vectors in each square of the page, the one that is nearest to its middle.
fn evenly_spaced<'a>(vectors: &'a [Vector], axes: &Axes, spacing_pt: f64) -> Vec<&'a Vector> {
    let mut nearest = BTreeMap::new();
    for vector in vectors {
        let squares = axes.page_pt(vector.image_px).map(|at_pt| at_pt / spacing_pt);
        let distance = (squares[0].fract() - 0.5).hypot(squares[1].fract() - 0.5);
        let held = nearest.entry(squares.map(|it| it.floor() as i64)).or_insert((distance, vector));
        if distance < held.0 {
            *held = (distance, vector);
        }
    }
    nearest.into_values().map(|(_, vector)| vector).collect()
}

/// The probes' outlines and names.
fn probes(marks: &[ProbeMark], axes: &Axes) -> Group {
    let mut all = Group::new().set("id", "probes").set("clip-path", "url(#inside)");
    for ProbeMark { shape, name, .. } in marks {
        let mut corners = Vec::from_iter(handles_px(shape).into_iter().map(<[f32; 2]>::from));
        if let Shape::Rectangle(_) = shape {
            corners.push(corners[0]);
        }
        let side = |&[from, to]: &[[f32; 2]; 2]| {
            let shares = (0..=SIDE_STEPS).map(|step| f32::from(step) / f32::from(SIDE_STEPS));
            shares.map(move |share| {
                axes.page_pt([0, 1].map(|axis| from[axis] + share * (to[axis] - from[axis])))
            })
        };
        let outline = corners.array_windows().flat_map(side).filter(|[x, _]| x.is_finite());
        let outline = through(Data::new(), &Vec::from_iter(outline));
        let [x, y] = axes.page_pt(shape.points_px()[0]);
        if !x.is_finite() {
            continue;
        }
        all = match shape {
            Shape::Point(_) => {
                let dot = Circle::new().set("cx", x as f32).set("cy", y as f32).set("r", 2.2);
                all.add(dot.set("stroke", "white").set("stroke-width", 0.8))
            }
            _ => all
                .add(stroked(outline.clone()).set("stroke", "white").set("stroke-width", 2))
                .add(stroked(outline).set("stroke-width", 0.9)),
        };
        let [width, height] = [name.chars().count() as f64 * LETTER_PT + 3.0, FONT_SIZE_PT + 2.0];
        let left = (x + 3.0).min(axes.size_pt[0] - width - 1.0).max(1.0);
        let top = (y - 3.0 - height).max(1.0);
        let card = frame([width, height]).set("x", left as f32).set("y", top as f32);
        all = all.add(card.set("stroke", "none").set("fill", "white").set("fill-opacity", 0.8));
        all = all.add(text(name, [left + 0.5 * width, top + 0.5 * height], "middle"));
    }
    all
}
