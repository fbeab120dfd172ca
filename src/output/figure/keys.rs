//! A figure's keys to its colours: a bar, or the wheel.

use svg::node::element::{Group, LinearGradient, Stop};

use super::axes::{Axes, ticks};
use super::map::WHITE;
use super::shapes::{FONT_SIZE_PT, TICK_PT, frame, image, line, text, upright_text, widest_pt};
use crate::data::color_wheel::wheel_rgb;
use crate::data::{Picture, Pixels, Size};
use crate::render::annotations::digits::number;
use crate::render::{Scalar, Scene};
use crate::settings::Layer;

pub(super) const MIN_KEY_HEIGHT_PT: f64 = 130.0;
const BAR_WIDTH_PT: f64 = 10.0;
const BAR_STEPS: u8 = 64;
const WHEEL_PT: f64 = 64.0;
const WHEEL_PX: usize = 384;

/// Adds a layer's colour bar to a group. Also gives the key's width.
pub(super) fn color_bar(
    mut key: Group,
    (layer, scalar): (Layer, &Scalar),
    scene: &Scene,
    height_pt: f64,
) -> (Group, f64) {
    let stop = |step: u8| {
        let share = f32::from(step) / f32::from(BAR_STEPS);
        let [red, green, blue] = scalar.rgb(share);
        Stop::new()
            .set("offset", share)
            .set("stop-color", format!("#{red:02x}{green:02x}{blue:02x}"))
    };
    let upward = LinearGradient::new().set("id", "colors").set("x2", 0).set("y1", 1).set("y2", 0);
    key = key.add((0..=BAR_STEPS).map(stop).fold(upward, LinearGradient::add));
    key = key.add(frame([BAR_WIDTH_PT, height_pt]).set("fill", "url(#colors)"));

    let high = f64::from(scene.range(layer));
    let low = if scalar.positive.is_some() { -high } else { 0.0 };
    let (ticks, text_pt) = (ticks([low, high], 1.6 * height_pt), BAR_WIDTH_PT + TICK_PT + 2.0);
    for (value, words) in &ticks {
        let y = (high - value) / (high - low) * height_pt;
        key = key.add(line(&[[BAR_WIDTH_PT, y], [BAR_WIDTH_PT + TICK_PT, y]]));
        key = key.add(text(words, [text_pt, y], "start"));
    }
    let mut right_pt = text_pt + widest_pt(&ticks) + 3.0;
    let sign = scalar.meaning(&scene.units).map(|meaning| format!("+ is {meaning}"));
    for words in [bar_title(layer, scalar, scene)].into_iter().chain(sign) {
        key = key.add(upright_text(&words, [right_pt + 0.6 * FONT_SIZE_PT, 0.5 * height_pt]));
        right_pt += 1.2 * FONT_SIZE_PT;
    }
    (key, right_pt)
}

fn bar_title(layer: Layer, scalar: &Scalar, scene: &Scene) -> String {
    let title = match layer {
        Layer::U => "u".into(),
        Layer::V => "v".into(),
        _ => scalar.title(layer, &scene.rule),
    };
    match scalar.kind.unit(&scene.units) {
        unit if unit.is_empty() => title,
        unit => format!("{title} ({unit})"),
    }
}

/// Adds the colour wheel to a group, turned as the middle of the map is. Also gives the key's width.
pub(super) fn wheel(key: Group, scene: &Scene, axes: &Axes) -> (Group, f64) {
    let middle_px = scene.placement.sides_px().map(|side| 0.5 * side as f32);
    let [[a, c], [b, d]] = axes.units.calibration.steps_px(middle_px).map(|it| axes.on_page(it));
    let color = |at: usize| {
        let [x, y] =
            [at % WHEEL_PX, at / WHEEL_PX].map(|px| (2 * px + 1) as f64 / WHEEL_PX as f64 - 1.0);
        let in_image = [d * x - b * y, a * y - c * x];
        let gain = x.hypot(y) / in_image[0].hypot(in_image[1]);
        let [red, green, blue] = wheel_rgb(in_image.map(|part| (part * gain) as f32));
        if x.hypot(y) < 1.0 { [red, green, blue, u8::MAX] } else { WHITE }
    };
    let size = Size::new(WHEEL_PX, WHEEL_PX);
    let picture = Picture { size, pixels: Pixels::Rgba8((0..size.pixels()).map(color).collect()) };
    let rim = format!("{} {}", number(scene.range(Layer::Color), 4), scene.units.motion_name());
    let below = |lines: f64| [0.5 * WHEEL_PT, WHEEL_PT + lines * 1.2 * FONT_SIZE_PT];
    let key = key.add(image(&picture, [WHEEL_PT; 2])).add(text(&rim, below(1.0), "middle"));
    (key.add(text("at the rim", below(2.0), "middle")), WHEEL_PT + 4.0)
}
