//! The peaks of a probe's spectrum, each of which can be magnified or shown as a mode shape.

use egui::{Align, Button, Layout, RichText, ScrollArea, Ui};

use super::range_analysis;
use crate::analysis::series::spectrum::Spectrum;
use crate::render::annotations::digits::number;
use crate::settings::view::Layers;
use crate::settings::{Layer, View};
use crate::viewer::threads::{Command, Request};
use crate::viewer::ui::look::Look;
use crate::viewer::ui::player::Player;

/// A peak's band reaches this factor to either side, unless another peak is near.
const BAND_RATIO: f64 = 1.25;
/// A click means a peak if it is within this share of the spectrum's width.
const CLICK_SHARE: f64 = 0.04;
/// The amplitude to which a peak is magnified at first, and the least and the greatest gain for that.
const MAGNIFIED_PX: f64 = 5.0;
const GAINS: [f64; 2] = [2.0, 100.0];

/// Lists the peaks, each with its two buttons.
pub(super) fn list(ui: &mut Ui, spectrum: &Spectrum, player: &mut Player, request: &mut Request) {
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        for frequency_hz in spectrum.peaks.iter().map(|peak| peak.frequency) {
            let (view, name) = (request.config.view, format!("{} Hz", number(frequency_hz as f32, 3)));
            let is_within = |[low, high]: [f32; 2]| (low..=high).contains(&(frequency_hz as f32));
            let is_shape = view.shown_mode_hz().is_some_and(|hz| is_within([0.98 * hz, 1.02 * hz]));
            let button = |ui: &mut Ui, text: &str, is_on: bool, help: &str| {
                let button = ui.add(Button::new(RichText::new(text).small()).selected(is_on));
                button.accessible_name(format!("{text} {name}")).on_hover_text(help).clicked()
            };
            let size = [ui.available_width(), ui.spacing().interact_size.y];
            ui.allocate_ui_with_layout(size.into(), Layout::right_to_left(Align::Center), |ui| {
                let help = "Shows where it swings at this frequency, and lets a paused picture swing in that shape.";
                match button(ui, "Show the shape", is_shape, help) {
                    true if is_shape => request.config.view.layers.set(Layer::Mode, false),
                    true => show_shape(frequency_hz, player, request),
                    false => {}
                }
                let help = "Magnifies the picture's motion at this frequency. A click on the peak does the same.";
                if button(ui, "Magnify", view.magnifies() && is_within(view.band_hz), help) {
                    magnify(spectrum, frequency_hz, player, request);
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.strong(&name));
            });
        }
    });
}

/// Takes the frequency of a click on the spectrum for the mode shape if one is on show, and else for the band.
pub(super) fn choose(
    spectrum: &Spectrum,
    clicked_hz: f64,
    player: &mut Player,
    request: &mut Request,
) {
    let distance = |hz: &f64| (hz - clicked_hz).abs();
    let peaks_hz = spectrum.peaks.iter().map(|peak| peak.frequency);
    let nearest_hz = peaks_hz.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let near_hz = nearest_hz.filter(|hz| distance(hz) < CLICK_SHARE * highest_hz(spectrum));
    let frequency_hz = near_hz.unwrap_or(clicked_hz.max(spectrum.bins[1][0]));
    match request.config.view.layers.has(Layer::Mode) {
        true => show_shape(frequency_hz, player, request),
        false => magnify(spectrum, frequency_hz, player, request),
    }
}

fn highest_hz(spectrum: &Spectrum) -> f64 {
    spectrum.bins.last().map_or(0.0, |bin| bin[0])
}

fn magnify(spectrum: &Spectrum, frequency_hz: f64, player: &mut Player, request: &mut Request) {
    let mut band_hz = [frequency_hz / BAND_RATIO, frequency_hz * BAND_RATIO];
    let view = &mut request.config.view;
    if !view.magnifies() {
        *view = Look::Magnify.over(*view);
    }
    for (peak, amplitude_px) in spectrum.peaks.iter().zip(&spectrum.image_amplitudes_px) {
        let between_hz = peak.frequency.midpoint(frequency_hz);
        if peak.frequency < frequency_hz {
            band_hz[0] = band_hz[0].max(between_hz);
        } else if peak.frequency > frequency_hz {
            band_hz[1] = band_hz[1].min(between_hz);
        } else if amplitude_px.is_finite() {
            view.magnify = (MAGNIFIED_PX / amplitude_px).clamp(GAINS[0], GAINS[1]).round() as f32;
        }
    }
    view.layers.set(Layer::Mode, false);
    let limit_hz =
        player.highest_frequency_hz(&request.config).map_or(highest_hz(spectrum), f64::from);
    let high_hz = band_hz[1].min(limit_hz);
    request.config.view.band_hz = [band_hz[0].min(0.99 * high_hz), high_hz].map(|hz| hz as f32);
    if player.can_play() {
        player.command(Command::Play);
    }
}

fn show_shape(frequency_hz: f64, player: &mut Player, request: &mut Request) {
    request.config.view = View {
        layers: Layers::of(&[Layer::Video, Layer::Mode]),
        magnify: 1.0,
        mode_frequency_hz: frequency_hz as f32,
        mode_range: 0.0,
        ..request.config.view
    };
    range_analysis::start(player, request);
}
