//! The controls that magnify and stabilise the picture.

use egui::{Checkbox, RichText, Ui};

use crate::settings::{Config, SettingKey, View};
use crate::viewer::ui::look::USUAL_GAIN;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::controls;

/// The gain's slider stops short of 1, where it would vanish under the pointer.
const GAINS: [f32; 2] = [2.0, 500.0];
/// The band's sliders reach down to this share of the highest frequency.
const LOWEST_SHARE: f32 = 0.002;
/// A slider that meets the band's other end pushes that along, at this ratio.
const MIN_BAND_RATIO: f32 = 1.1;

pub(super) fn controls(ui: &mut Ui, player: &Player, config: &mut Config) {
    let key = |name: &str| SettingKey::named(name).expect("the view has this setting");
    let is_idle = key("magnify").unmet_need(config).is_some();
    let (highest_hz, view) = (player.highest_frequency_hz(config), &mut config.view);
    if view.magnifies() {
        controls::number(ui, ("Gain", key("magnify").help), &mut view.magnify, USUAL_GAIN, GAINS);
    }
    if let Some(highest_hz) = highest_hz.filter(|_| view.magnifies()) {
        let ([low, high], [usual_low, usual_high]) = (&mut view.band_hz, View::default().band_hz);
        let (help, lowest_hz) = (key("band").help, LOWEST_SHARE * highest_hz);
        if controls::number(
            ui,
            ("From, Hz", help),
            low,
            usual_low,
            [lowest_hz, highest_hz / MIN_BAND_RATIO],
        ) {
            *high = high.max(*low * MIN_BAND_RATIO).min(highest_hz);
        }
        if controls::number(
            ui,
            ("To, Hz", help),
            high,
            usual_high,
            [lowest_hz * MIN_BAND_RATIO, highest_hz],
        ) {
            *low = low.min(*high / MIN_BAND_RATIO);
        }
    }
    controls::explain(
        ui.add(Checkbox::new(&mut view.stabilise, "Stabilise the picture")),
        key("stabilise").help,
    );
    if is_idle && (view.magnifies() || view.stabilise) {
        let note = "The picture stays as it is unless frames are compared with the previous one or a reference.";
        ui.label(RichText::new(note).small().weak());
    }
}

/// Moves a band that the source cannot show down to where it can.
pub(super) fn fit_band(player: &Player, config: &mut Config) {
    let [low, high] = config.view.band_hz;
    if let Some(highest_hz) =
        player.highest_frequency_hz(config).filter(|&highest_hz| high > highest_hz)
    {
        config.view.band_hz = [low.min(0.5 * highest_hz), highest_hz];
    }
}
