//! The selected probe's plots, under the picture.

use egui::{Align, Button, Label, Layout, Popup, RichText, Ui};

use super::chart::Chart;
use super::history::{History, frequencies};
use super::plus_minus::speed_text;
use super::state::MeasureTools;
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::{Reading, Units};
use crate::render::annotations::digits::number;
use crate::render::annotations::theme;
use crate::settings::{Compare, Probe};
use crate::viewer::threads::{Command, Request};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::icons::{self, Icon};

impl MeasureTools {
    pub(crate) fn has_plots(&self) -> bool {
        self.selected.is_some()
    }

    /// Shows the plots. Returns a plot that the user wants as a picture, with its probe's name.
    pub(crate) fn plots(
        &mut self,
        ui: &mut Ui,
        player: &mut Player,
        request: &mut Request,
    ) -> Option<(String, Chart)> {
        let probes = request.config.probes.clone();
        let probe = probes.get(self.selected?)?;
        self.title_row(ui, probe, request);
        let (Some(series), Some((span, reading))) =
            (self.display.history.series(probe.id()).cloned(), self.display.reading(probe.id()))
        else {
            let note =
                "No reading yet. A probe reads where the flow is computed, as the source plays.";
            ui.centered_and_justified(|ui| ui.label(RichText::new(note).weak()));
            return None;
        };
        let calibration = self.display.calibration;
        let history =
            History { series, calibration, now: span, units: Units::new(&calibration, &span) };
        let mut charts = history.charts(probe, &reading);
        if self.shows_spectrum {
            let (spectrum, stale_in) = self.display.spectrum(probe.id());
            stale_in.into_iter().for_each(|delay| ui.ctx().request_repaint_after(delay));
            charts.push(frequencies(spectrum, &history.units));
        }
        let mut to_save = None;
        ui.columns(charts.len(), |columns| {
            for (ui, chart) in columns.iter_mut().zip(charts) {
                let is_saved = caption_row(ui, &chart);
                let clicked = chart.plot(ui).filter(|_| chart.now.is_some() && player.can_seek());
                let distance = |sample: &&SeriesEntry| {
                    clicked.map_or(0.0, |time| (sample.time() - time).abs())
                };
                if let Some(nearest) = clicked.and_then(|_| {
                    history
                        .series
                        .entries()
                        .iter()
                        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
                }) {
                    // With `Compare::Back`, a field is shown on its later frame.
                    let lag = if request.config.measure.compare == Compare::Back {
                        request.config.measure.frames_back.into()
                    } else {
                        0
                    };
                    [Command::Pause, Command::Seek(nearest.span.frame + lag)]
                        .into_iter()
                        .for_each(|it| player.command(it));
                }
                to_save = is_saved
                    .then(|| (probe.name.clone(), Chart { now: None, ..chart }))
                    .or(to_save.take());
            }
        });
        to_save
    }

    fn title_row(&mut self, ui: &mut Ui, probe: &Probe, request: &mut Request) {
        ui.allocate_ui_with_layout(
            [ui.available_width(), 26.0].into(),
            Layout::right_to_left(Align::Center),
            |ui| {
                let hide = icons::button(ui, Icon::Close, "Hide the plots", false);
                if hide.on_hover_text("Hide the plots. Click a probe to see them again.").clicked()
                {
                    self.selected = None;
                }
                let clear = Button::new(RichText::new("Clear").small()).frame_when_inactive(false);
                if ui
                    .add(clear)
                    .on_hover_text("Forgets what all probes have read, and the statistics.")
                    .clicked()
                {
                    (request.history_clears, request.range_analysis) =
                        (request.history_clears + 1, None);
                }
                let spectrum = Button::new(RichText::new("Spectrum").small())
                    .frame_when_inactive(self.shows_spectrum)
                    .selected(self.shows_spectrum);
                self.shows_spectrum ^= ui
                    .add(spectrum)
                    .on_hover_text("Shows at which frequencies it swings, and by how much.")
                    .clicked();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.shrink_clip_rect(ui.max_rect());
                    ui.label(RichText::new(&probe.name).strong());
                    if let Some((span, reading)) = self.display.reading(probe.id()) {
                        figures(ui, probe, &reading, &Units::new(&self.display.calibration, &span));
                    }
                });
            },
        );
    }
}

/// Shows a plot's caption and its menu. Returns whether the plot is to be saved.
fn caption_row(ui: &mut Ui, chart: &Chart) -> bool {
    let mut is_saved = false;
    ui.allocate_ui_with_layout(
        [ui.available_width(), 22.0].into(),
        Layout::right_to_left(Align::Center),
        |ui| {
            let more =
                ui.add(Button::new(RichText::new("Save…").small()).frame_when_inactive(false));
            Popup::menu(&more.accessible_name(format!("Save {}", chart.title))).show(|ui| {
                is_saved = ui.button("Save as a picture").clicked();
                if ui.button("Copy the data").clicked() {
                    ui.ctx().copy_text(chart.table());
                }
            });
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.shrink_clip_rect(ui.max_rect());
                chart.caption(ui);
            });
        },
    );
    is_saved
}

/// Shows the numbers of the current reading.
fn figures(ui: &mut Ui, probe: &Probe, reading: &Reading, units: &Units) {
    if reading.is_empty() {
        let (text, help) = match probe.follow {
            Some(_) => (
                "lost here; drag it back onto the thing",
                "It is hidden, has left the frame, or looks too different now.",
            ),
            None => (
                "too few valid vectors",
                "Too little of the probe has the minimum confidence. It needs texture and light.",
            ),
        };
        ui.label(RichText::new(text).small().weak()).on_hover_text(help);
        return;
    }
    let ([u, v], motion) = (reading.motion(units), units.motion_name());
    let size = if units.is_displacement() { "size" } else { "speed" };
    let mut all =
        vec![(size, u.hypot(v), motion), ("u", u, String::new()), ("v", v, String::new())];
    if let Some(object) = reading.object {
        let ([x, y], [ax, ay]) =
            (units.position(object.position_px).map(|at| at as f32), object.acceleration(units));
        all.extend([("x", x, String::new()), ("y", y, units.length_name().into())]);
        all.extend(
            ax.is_finite().then(|| ("acceleration", ax.hypot(ay), units.acceleration_name())),
        );
    } else {
        match (reading.extension, reading.strain) {
            (Some([by_px, strain]), _) => all.extend([
                ("line strain", 100.0 * strain, "%".into()),
                ("extension", by_px * units.length_per_px, units.length_name().into()),
            ]),
            (_, Some(strain)) => all.extend(
                ["exx", "eyy", "exy"]
                    .into_iter()
                    .zip(strain)
                    .map(|(name, it)| (name, 100.0 * it, "%".into())),
            ),
            _ => all.push(("vorticity", reading.gradients(units)[0], units.gradient_name())),
        }
        all.extend([
            ("valid", 100.0 * reading.valid_share, "%".into()),
            ("confidence", reading.confidence, String::new()),
        ]);
    }
    ui.spacing_mut().item_spacing.x = 4.0;
    for (name, value, unit) in all {
        ui.add_space(8.0);
        ui.label(RichText::new(name).small().color(theme::palette(ui).weak_text));
        // Room for the longest number, so that the row stands still.
        let (text, letters) =
            if name == size { (speed_text(reading, units), 14) } else { (number(value, 3), 7) };
        let room_pt = 6.5 * (letters + unit.len()) as f32;
        let shown = ui.add(Label::new(RichText::new(format!("{text} {unit}")).small()).extend());
        ui.add_space((room_pt - shown.rect.width()).max(0.0));
    }
}
