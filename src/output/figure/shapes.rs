//! The few kinds of SVG element that a figure is made of. All lengths are in points.

use base64::Engine;
use svg::node::element::path::Data;
use svg::node::element::{Group, Image, Path, Rectangle, Text};

use crate::data::Picture;
use crate::output::files::write_picture;

pub(super) const FONT_SIZE_PT: f64 = 9.0;
/// About the width of a letter or a digit.
pub(super) const LETTER_PT: f64 = 0.58 * FONT_SIZE_PT;
pub(super) const TICK_PT: f64 = 3.5;
const LINE_WIDTH_PT: f64 = 0.6;

/// A length with no more digits than can be seen.
fn short(length_pt: f64) -> f32 {
    ((100.0 * length_pt).round() / 100.0) as f32
}

/// A group whose coordinates count from a corner.
pub(super) fn group(id: &str, [x, y]: [f64; 2]) -> Group {
    Group::new().set("id", id).set("transform", format!("translate({} {})", short(x), short(y)))
}

/// One line of text, with its `anchor` (start, middle or end) at `x`, and its middle at `y`.
pub(super) fn text(words: &str, [x, y]: [f64; 2], anchor: &str) -> Text {
    // XML has no way to hold these characters.
    let words =
        words.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    let text = Text::new(words).set("x", short(x)).set("y", short(y + 0.35 * FONT_SIZE_PT));
    text.set("text-anchor", anchor)
}

/// A text that reads upward, with its middle at a place.
pub(super) fn upright_text(words: &str, [x, y]: [f64; 2]) -> Text {
    let turn = format!("rotate(-90 {} {})", short(x), short(y));
    text(words, [x, y], "middle").set("transform", turn)
}

/// The width of the widest of some ticks' texts.
pub(super) fn widest_pt(ticks: &[(f64, String)]) -> f64 {
    ticks.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(0) as f64 * LETTER_PT
}

/// A black line through some places.
pub(super) fn line(places: &[[f64; 2]]) -> Path {
    stroked(through(Data::new(), places))
}

pub(super) fn stroked(data: Data) -> Path {
    let path = Path::new().set("d", data).set("fill", "none");
    path.set("stroke", "black").set("stroke-width", LINE_WIDTH_PT)
}

/// Adds a stretch through some places to a path.
pub(super) fn through(data: Data, places: &[[f64; 2]]) -> Data {
    places.iter().enumerate().fold(data, |data, (at, &[x, y])| match at {
        0 => data.move_to((short(x), short(y))),
        _ => data.line_to((short(x), short(y))),
    })
}

/// A black frame from the origin.
pub(super) fn frame([width, height]: [f64; 2]) -> Rectangle {
    let frame = Rectangle::new().set("width", short(width)).set("height", short(height));
    frame.set("fill", "none").set("stroke", "black").set("stroke-width", LINE_WIDTH_PT)
}

/// A picture that is stretched from the origin to a size.
pub(super) fn image(picture: &Picture, [width, height]: [f64; 2]) -> Image {
    let mut png = Vec::new();
    write_picture(&mut png, picture).expect("memory takes any picture");
    let address = format!("data:image/png;base64,{}", base64::prelude::BASE64_STANDARD.encode(png));
    let image = Image::new().set("width", short(width)).set("height", short(height));
    image.set("preserveAspectRatio", "none").set("xlink:href", address)
}

/// Adds an arrow's outline to a path. `width_pt` is that of its shaft.
pub(super) fn arrow(data: Data, [x, y]: [f64; 2], [right, down]: [f64; 2], width_pt: f64) -> Data {
    let length = right.hypot(down);
    let head = (5.0 * width_pt).min(0.6 * length);
    let (neck, shaft, barb) = (length - head, 0.1 * head.max(2.5 * width_pt), 0.36 * head);
    let outline = [
        [0.0, shaft],
        [neck, shaft],
        [neck, barb],
        [length, 0.0],
        [neck, -barb],
        [neck, -shaft],
        [0.0, -shaft],
    ];
    let placed = outline.map(|[along, across]| {
        [x + (along * right - across * down) / length, y + (along * down + across * right) / length]
    });
    through(data, &placed).close()
}
