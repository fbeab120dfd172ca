//! The selected probe's plots, under the picture.

use egui::{Align, Button, Label, Layout, Popup, RichText, Ui, UiBuilder};

use super::chart::Chart;
use super::history::{History, frequencies};
use super::peaks;
use super::plus_minus::speed_text;
use super::results;
use super::state::MeasureTools;
use super::trend::Trend;
use crate::analysis::{Reading, Units};
use crate::render::annotations::digits::number;
use crate::render::annotations::theme;
use crate::settings::{Compare, Probe};
use crate::viewer::threads::{Command, Request};
use crate::viewer::ui::player::Player;
use crate::viewer::ui::widgets::icons::{self, Icon};

/// The width of the fit and the table, and the most plots whose curves the table lists.
const RESULTS_WIDTH_PT: f32 = 316.0;
const MAX_TABLED_CHARTS: usize = 2;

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
        // In a narrow window the title row reaches past this edge.
        let right_pt = ui.max_rect().right();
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
        let mut charts = history.charts(probe, &reading, self.shows_acceleration);
        let (spectrum_at, mut timed_spectrum) = (charts.len(), None);
        if self.shows_spectrum {
            let (spectrum, stale_in) = self.display.spectrum(probe.id());
            stale_in.into_iter().for_each(|delay| ui.ctx().request_repaint_after(delay));
            timed_spectrum = spectrum.clone().filter(|it| it.is_timed);
            charts.push(frequencies(spectrum, &history.units));
        }
        let range = player.loop_range().unwrap_or(0..u64::MAX);
        let in_range = history.series.entries().iter().filter(|it| range.contains(&it.span.frame));
        let trend = self
            .fit
            .and_then(|degree| Trend::of(in_range, &calibration, probe.follow.is_some(), degree));

        let (mut to_save, room) = (None, ui.available_rect_before_wrap().with_max_x(right_pt));
        let (left, right) =
            room.split_left_right_at_x(room.right() - RESULTS_WIDTH_PT.min(0.45 * room.width()));
        let results = &mut ui.new_child(UiBuilder::new().id_salt("results").max_rect(right));
        results.shrink_clip_rect(right);
        results::fit(results, &mut self.fit, trend.as_ref());
        let tabled =
            charts.iter().take(MAX_TABLED_CHARTS).take_while(|it| it.now.is_some()).count();
        let mut clicked = None;
        match timed_spectrum.as_ref().filter(|it| !it.peaks.is_empty()) {
            Some(spectrum) => peaks::list(results, spectrum, player, request),
            None => clicked = results::table(results, &charts[..tabled]),
        }
        charts[0].fitted.extend(trend.iter().flat_map(|trend| trend.curves.clone()));
        let plots =
            UiBuilder::new().id_salt("plots").max_rect(left.with_max_x(left.right() - 14.0));
        ui.new_child(plots).columns(charts.len(), |columns| {
            for (at, (ui, mut chart)) in columns.iter_mut().zip(charts).enumerate() {
                let is_saved = caption_row(ui, &chart);
                let clicked_x = chart.plot(ui);
                clicked = clicked_x.filter(|_| chart.now.is_some()).or(clicked);
                if let Some((spectrum, hz)) =
                    timed_spectrum.as_ref().zip(clicked_x).filter(|_| at == spectrum_at)
                {
                    peaks::choose(spectrum, hz, player, request);
                }
                if is_saved {
                    if let Some(trend) = trend.as_ref().filter(|_| !chart.fitted.is_empty()) {
                        chart.finding = format!("{} {}", trend.quantity, trend.answer());
                    }
                    to_save = Some((probe.name.clone(), Chart { now: None, ..chart }));
                }
            }
        });
        ui.advance_cursor_after_rect(room);
        let entry = history.series.entries().iter().find(|it| Some(it.time()) == clicked);
        if let Some(entry) = entry.filter(|_| player.can_seek()) {
            // With `Compare::Back`, a field is shown on its later frame.
            let measure = &request.config.measure;
            let lag = if measure.compare == Compare::Back { measure.frames_back.into() } else { 0 };
            player.command(Command::Pause);
            player.command(Command::Seek(entry.span.frame + lag));
        }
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
                let help = "Shows at which frequencies it swings, and by how much.";
                toggle(ui, "Spectrum", help, &mut self.shows_spectrum);
                if probe.follow.is_some() {
                    let help = "Plots the acceleration in each frame.";
                    toggle(ui, "Acceleration", help, &mut self.shows_acceleration);
                }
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

/// Shows a button that turns a plot on and off.
fn toggle(ui: &mut Ui, name: &str, help: &str, is_on: &mut bool) {
    let button =
        Button::new(RichText::new(name).small()).frame_when_inactive(*is_on).selected(*is_on);
    *is_on ^= ui.add(button).on_hover_text(help).clicked();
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
                "not found in this frame",
                "It is hidden, has left the frame, or looks too different now. The other frames still count. If you can see it here, drag its marker onto it.",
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
        let [ax, ay] = object.acceleration(units);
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
    ui.label(RichText::new("in this frame:").small().weak());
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
