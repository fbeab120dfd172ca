//! Colours, type and spacing. The greys are neutral, so that only the flow has colour.

use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, FontProvider};
use egui::{Color32, CornerRadius, FontId, Frame, Margin, Stroke, TextStyle, Theme, Ui, vec2};
use egui_system_font_provider::SystemFontProvider;

/// The colours of one theme.
pub(crate) struct Palette {
    /// The colour behind the picture.
    pub stage: Color32,
    pub panel: Color32,
    /// The fill of buttons, fields, rails and plots within a panel.
    pub well: Color32,
    hovered: Color32,
    pressed: Color32,
    pub line: Color32,
    pub strong_text: Color32,
    pub text: Color32,
    pub weak_text: Color32,
    /// A fill under white text.
    pub accent: Color32,
    /// The colour of links, and of lines that stand out.
    pub accent_text: Color32,
    pub alert: Color32,
}

pub(crate) const DARK: Palette = Palette {
    stage: Color32::from_rgb(12, 13, 15),
    panel: Color32::from_rgb(24, 26, 29),
    well: Color32::from_rgb(38, 41, 46),
    hovered: Color32::from_rgb(54, 58, 65),
    pressed: Color32::from_rgb(66, 71, 80),
    line: Color32::from_rgb(46, 49, 55),
    strong_text: Color32::WHITE,
    text: Color32::from_rgb(214, 218, 224),
    weak_text: Color32::from_rgb(148, 154, 164),
    accent: Color32::from_rgb(44, 104, 196),
    accent_text: Color32::from_rgb(112, 168, 255),
    alert: Color32::from_rgb(255, 138, 120),
};

const LIGHT: Palette = Palette {
    stage: Color32::from_rgb(222, 225, 229),
    panel: Color32::from_rgb(249, 250, 251),
    well: Color32::from_rgb(229, 232, 236),
    hovered: Color32::from_rgb(214, 218, 224),
    pressed: Color32::from_rgb(198, 203, 211),
    line: Color32::from_rgb(210, 214, 220),
    strong_text: Color32::BLACK,
    text: Color32::from_rgb(24, 27, 32),
    weak_text: Color32::from_rgb(80, 87, 98),
    accent: Color32::from_rgb(44, 104, 196),
    accent_text: Color32::from_rgb(24, 86, 180),
    alert: Color32::from_rgb(176, 36, 24),
};

pub(crate) const RECORDING: Color32 = Color32::from_rgb(235, 72, 62);

/// The colours of the theme that `ui` is drawn in.
pub(crate) fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

impl Palette {
    /// The frame of what floats over the picture.
    pub fn card(&self) -> Frame {
        Frame::new()
            .fill(self.panel.gamma_multiply(0.92))
            .stroke(Stroke::new(1.0, self.line))
            .corner_radius(8)
            .inner_margin(Margin::symmetric(12, 8))
    }

    pub fn dialog(&self) -> Frame {
        self.card().fill(self.panel).inner_margin(18)
    }
}

pub(crate) fn install(context: &egui::Context) {
    // The system's fonts are listed only once a text has a letter that the built-in ones lack.
    static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
    context.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| {
        SYSTEM_FONTS.font_for(request)
    }));
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
    context.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
}

fn dress(style: &mut egui::Style, palette: &Palette) {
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
    (visuals.panel_fill, visuals.window_fill) = (palette.panel, palette.panel);
    visuals.window_stroke = Stroke::new(1.0, palette.line);
    visuals.text_edit_bg_color = Some(palette.well);
    visuals.weak_text_color = Some(palette.weak_text);
    visuals.hyperlink_color = palette.accent_text;
    (visuals.warn_fg_color, visuals.error_fg_color) = (palette.alert, palette.alert);
    visuals.selection.bg_fill = palette.accent;
    visuals.selection.stroke.color = Color32::WHITE;
    visuals.slider_trailing_fill = true;
    // A blinking cursor would have the whole window drawn twice a second.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    widgets.noninteractive.bg_stroke.color = palette.line;
    widgets.noninteractive.fg_stroke.color = palette.text;
    for (state, fill, text) in [
        (&mut widgets.inactive, palette.well, palette.text),
        (&mut widgets.open, palette.well, palette.strong_text),
        (&mut widgets.hovered, palette.hovered, palette.strong_text),
        (&mut widgets.active, palette.pressed, palette.strong_text),
    ] {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.fg_stroke = Stroke::new(1.2, text);
        state.bg_stroke = Stroke::NONE;
        state.corner_radius = CornerRadius::same(4);
        state.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2, which asks for 4.5 in text.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other]
            .map(egui::Rgba::from)
            .map(|color| 0.2126 * color.r() + 0.7152 * color.g() + 0.0722 * color.b() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn all_text_is_legible_in_both_themes() {
        for palette in [DARK, LIGHT] {
            for ink in [palette.text, palette.weak_text, palette.accent_text, palette.alert] {
                for ground in [palette.stage, palette.panel, palette.well] {
                    assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
                }
            }
            assert!(contrast(Color32::WHITE, palette.accent) >= 4.5);
        }
    }
}
