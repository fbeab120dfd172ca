//! What the controls of a setting have in common.

use egui::style::HandleShape;
use egui::{Slider, SliderClamping};

use crate::settings::{LengthUnit, Range, Value};

pub(crate) const NUMBER_WIDTH_PT: f32 = 54.0;

/// What a row shows of a setting.
pub(super) struct Row {
    pub name: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub range: Range,
    pub value: Value,
    pub default: Value,
    /// The unit that labels the choice `per-second`.
    pub length_unit: LengthUnit,
}

/// A bare slider, which leaves its value alone until it is moved.
pub(crate) fn slider<N: egui::emath::Numeric>(
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
) -> Slider<'_> {
    Slider::new(value, range)
        .show_value(false)
        .clamping(SliderClamping::Edits)
        .handle_shape(HandleShape::Rect { aspect_ratio: 0.45 })
}
