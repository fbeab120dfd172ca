//! Colours, type and spacing. The greys are neutral and dark, so that only the flow has colour.

use egui::{Color32, CornerRadius, FontId, Frame, Margin, Stroke, TextStyle, Theme, vec2};

/// Behind the picture.
pub(super) const STAGE: Color32 = Color32::from_rgb(12, 13, 15);
pub(super) const PANEL: Color32 = Color32::from_rgb(24, 26, 29);
pub(super) const WELL: Color32 = Color32::from_rgb(38, 41, 46);
pub(super) const LINE: Color32 = Color32::from_rgb(46, 49, 55);
pub(super) const TEXT: Color32 = Color32::from_rgb(214, 218, 224);
pub(super) const WEAK_TEXT: Color32 = Color32::from_rgb(148, 154, 164);
pub(super) const ACCENT: Color32 = Color32::from_rgb(44, 104, 196);
pub(super) const ALERT: Color32 = Color32::from_rgb(255, 138, 120);
pub(super) const RECORDING: Color32 = Color32::from_rgb(235, 72, 62);

pub(super) fn install(context: &egui::Context) {
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        let sizes_pt = [
            (TextStyle::Small, 12.0),
            (TextStyle::Body, 13.0),
            (TextStyle::Button, 13.0),
            (TextStyle::Heading, 17.0),
        ];
        style.text_styles.extend(sizes_pt.map(|(text, size)| (text, FontId::proportional(size))));
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(8.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.spacing.interact_size = vec2(40.0, 22.0);
        style.spacing.slider_rail_height = 4.0;
        style.spacing.tooltip_width = 320.0;

        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill) = (PANEL, PANEL);
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.weak_text_color = Some(WEAK_TEXT);
        visuals.selection.bg_fill = ACCENT;
        visuals.selection.stroke.color = Color32::WHITE;
        visuals.slider_trailing_fill = true;
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = LINE;
        widgets.noninteractive.fg_stroke.color = TEXT;
        for (state, fill, text) in [
            (&mut widgets.inactive, WELL, TEXT),
            (&mut widgets.open, WELL, Color32::WHITE),
            (&mut widgets.hovered, Color32::from_rgb(54, 58, 65), Color32::WHITE),
            (&mut widgets.active, Color32::from_rgb(66, 71, 80), Color32::WHITE),
        ] {
            (state.bg_fill, state.weak_bg_fill) = (fill, fill);
            state.fg_stroke = Stroke::new(1.2, text);
            state.bg_stroke = Stroke::NONE;
            state.corner_radius = CornerRadius::same(4);
            state.expansion = 0.0;
        }
    });
}

/// The frame of what floats over the picture.
pub(super) fn card() -> Frame {
    Frame::new()
        .fill(PANEL.gamma_multiply(0.92))
        .stroke(Stroke::new(1.0, LINE))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(12, 8))
}
