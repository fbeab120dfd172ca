//! One frame of the interface: the layout of the window, and what the user's input leads to.

use egui::{Align, CentralPanel, Color32, Frame, Layout, Margin, Panel, Stroke, StrokeKind, Ui};

use super::app::{App, FIRST_GRID_STEP_PX};
use super::keys::{self, Action};
use super::{notices, status};
use crate::render::Sharing;
use crate::render::annotations::theme;
use crate::settings::Orientation;
use crate::source::{SourceOptions, SourceSpec};
use crate::viewer::ui::canvas::stage;
use crate::viewer::ui::dialogs::raw_dialog::{Answer, RawDialog};
use crate::viewer::ui::measure::range_analysis;
use crate::viewer::ui::panels::picker::Pick;
use crate::viewer::ui::panels::sidebar::{self, Sidebar};
use crate::viewer::ui::panels::{camera_modes, layers, track_menu, transport};

const PANEL_WIDTH_PT: f32 = 312.0;
const STATUS_HEIGHT_PT: f32 = 26.0;

impl App {
    /// Takes in the news and the user's input, and lays out the whole window.
    pub fn show(&mut self, ui: &mut Ui) {
        let had_failed = self.player.failure.is_some();
        self.player.poll();
        self.search_cameras().into_iter().for_each(|delay| ui.ctx().request_repaint_after(delay));
        let never_opened = self.player.failure.is_some() && self.player.info.is_none();
        if never_opened && !had_failed && self.player.is_headerless() {
            self.ask_for_layout();
        }
        self.recording.poll(ui, &mut self.player, &mut self.request);
        self.window_controls.show(ui);
        self.read_keys(ui);
        self.measure_tools.poll(ui, &mut self.player, &mut self.request);

        let is_clean = self.window_controls.is_clean;
        let picked = if is_clean { None } else { self.show_bars(ui) };
        self.player.canvas.is_clean = is_clean;
        let Self { player, measure_tools, request, .. } = self;
        let staged = CentralPanel::no_frame()
            .show(ui, |ui| stage::show(ui, player, measure_tools, request))
            .inner;
        // These keys come after the timeline, whose click may be in the same drawing.
        transport::read_keys(ui, &mut self.player);

        if let Some(answer) = self.raw_dialog.as_mut().and_then(|dialog| dialog.show(ui)) {
            self.raw_dialog = None;
            if let Answer::Open(path, options) = answer {
                self.described = (SourceSpec::Path(path.clone()), *options);
                self.launch_orientation = self.request.config.orientation;
                self.open(&SourceSpec::Path(path));
            }
        }
        self.show_settings_dialog(ui);
        self.update_exports(ui);
        self.window_controls.read_escape(ui);
        self.request.grid_step_px = self.player.canvas.grid_step_px.unwrap_or(FIRST_GRID_STEP_PX);
        self.request.sharing = self
            .drawing_device
            .clone()
            .map(|device| Sharing { device, host_step_px: self.player.canvas.host_step_px });
        self.update_memory(ui);
        self.update_undo(ui);
        ring_focus(ui);
        self.request.loop_range = self.player.loop_range();
        self.follow_track();
        self.player.request(&self.request);
        match picked.or(staged) {
            Some(Pick::Source(spec)) => self.open(&spec),
            Some(Pick::Layout) => self.ask_for_layout(),
            Some(Pick::Mode { mode, is_same_format }) => {
                let (spec, (described, old)) = (self.player.spec.clone(), &self.described);
                let old = if *described == spec { old } else { &SourceOptions::default() };
                let options = camera_modes::options_for(mode, is_same_format, old);
                self.described = (spec.clone(), options);
                self.open(&spec);
            }
            Some(Pick::Settings(path)) => self.load_settings(&path),
            Some(Pick::ForgetRecent) => self.persistence.prefs.recent.clear(),
            Some(Pick::Browse) => self.picker.browse(false),
            Some(Pick::BrowseFolder) => self.picker.browse(true),
            Some(Pick::Type) => self.picker.ask_for_address(),
            Some(Pick::Refused(reason)) => self.player.notify(reason),
            None => return,
        }
        ui.ctx().request_repaint();
    }

    /// Shows the bars and panels around the picture.
    fn show_bars(&mut self, ui: &mut Ui) -> Option<Pick> {
        // The window is cleared to the panels' colour, which spares a software adapter their area.
        let frame = |x, y| Frame::new().inner_margin(Margin::symmetric(x, y));
        let picked = Panel::top("top").frame(frame(12, 6)).show(ui, |ui| self.top_bar(ui)).inner;
        let fill = if self.player.notices.is_empty() {
            Color32::TRANSPARENT
        } else {
            theme::palette(ui).well
        };
        Panel::bottom("status").frame(frame(12, 1).fill(fill)).show(ui, |ui| {
            // The status line and a notice are equally high, so that nothing moves when a notice comes.
            ui.spacing_mut().interact_size.y = STATUS_HEIGHT_PT;
            match self.player.notices.is_empty() {
                true => status::show(ui, &self.player, &self.request),
                false => notices::show(ui, &mut self.player),
            }
        });
        if self.window_controls.appearance.has_panel {
            let side = Panel::right("settings").frame(frame(0, 0)).resizable(false);
            let Self { window_controls, player, request, measure_tools, recording, .. } = self;
            let tab = &mut window_controls.appearance.tab;
            let mut parts = Sidebar { tab, player, request, measure_tools, recording };
            side.exact_size(PANEL_WIDTH_PT).show(ui, |ui| sidebar::show(ui, &mut parts));
        }
        Panel::bottom("transport").frame(frame(12, 6)).show(ui, |ui| {
            let (Self { player, recording, transport, request, .. }, mut is_clicked) =
                (&mut *self, false);
            transport.show(ui, player, |ui, player| {
                is_clicked = recording.button(ui, player);
                range_analysis::button(ui, player, request);
            });
            if is_clicked {
                self.toggle_recording();
            }
        });
        if self.measure_tools.has_plots() {
            let room_pt = ui.available_height();
            let drawer = Panel::bottom("plots").frame(frame(12, 4)).resizable(true);
            let drawer = drawer.default_size(0.44 * room_pt).size_range(120.0..=0.7 * room_pt);
            let shown = drawer
                .show(ui, |ui| self.measure_tools.plots(ui, &mut self.player, &mut self.request));
            if let Some((probe, chart)) = shown.inner {
                self.exporting.snapshots.take_chart(probe, chart, self.results_folder());
            }
        }
        picked
    }

    fn top_bar(&mut self, ui: &mut Ui) -> Option<Pick> {
        let size = egui::vec2(ui.available_width(), 26.0);
        let bar = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let (mut purpose, mut undoing, can) = (None, None, self.can_undo_and_redo());
            self.window_controls.buttons(ui, |ui| {
                undoing = Self::undo_entries(ui, can);
                purpose = Self::settings_entries(ui);
            });
            undoing.into_iter().for_each(|action| self.undo(ui, action));
            purpose.into_iter().for_each(|purpose| self.ask_about_settings(purpose));
            self.export_buttons(ui);
            let rest = Layout::left_to_right(Align::Center);
            ui.with_layout(rest, |ui| {
                let pick = self.picker.show(ui, &self.player, &self.persistence.prefs.recent);
                ui.add_enabled_ui(!self.recording.is_busy(), |ui| {
                    track_menu::show(ui, &self.player, &mut self.request.config);
                });
                pick
            })
            .inner
        });
        bar.inner
    }

    fn read_keys(&mut self, ui: &Ui) {
        if keys::pressed(ui, Action::Open) {
            self.picker.browse(false);
        }
        let presses = |action| keys::presses(ui, action);
        if presses(Action::Play) > 0 {
            self.player.toggle_playing();
        }
        layers::read_keys(ui, &mut self.request.config.view);
        if presses(Action::Record) > 0 {
            self.toggle_recording();
        }
    }

    fn ask_for_layout(&mut self) {
        if let SourceSpec::Path(path) = &self.player.spec {
            let info = self.player.info.as_ref();
            let (layout, rate) = (info.map(|it| it.layout), info.and_then(|it| it.frames_per_s));
            self.raw_dialog = Some(RawDialog::new(path, layout, rate, self.wake.clone()));
        }
    }

    fn open(&mut self, spec: &SourceSpec) {
        let (described, options) = &self.described;
        // Flags such as --size hold for the source they came with, and for more files of its kind.
        let alike = match (spec, described) {
            (SourceSpec::Path(new), SourceSpec::Path(old)) => new.extension() == old.extension(),
            _ => spec == described,
        };
        let recent = match spec {
            SourceSpec::Path(path) if spec != described => self.persistence.prefs.options_of(path),
            _ => None,
        };
        let orientation = if alike && recent.is_none() {
            self.launch_orientation
        } else {
            Orientation::default()
        };
        let options = recent.or(alike.then_some(options)).cloned().unwrap_or_default();
        let notice = self.leave_source(spec, &options);
        if *spec != self.player.spec {
            self.request.config.orientation = orientation;
        }
        self.request.config.track = options.track.map(|track| track as u32);
        (self.raw_dialog, self.camera_search) = (None, None);
        self.open_player(spec, options);
        notice.into_iter().for_each(|notice| self.player.notify(notice));
    }

    /// Opens the source anew once the settings choose another of its tracks, or another timing.
    fn follow_track(&mut self) {
        let track = self.request.config.track.map(|track| track as usize);
        let (timing, opened) = (self.request.config.measure.timing, &self.persistence.options);
        if track.unwrap_or(0) != opened.track.unwrap_or(0) || timing != opened.timing {
            // Another position can have another pixel size.
            self.player
                .info
                .iter()
                .for_each(|it| it.metadata.uncalibrate(&mut self.request.config));
            self.open_player(
                &self.player.spec.clone(),
                SourceOptions { track, timing, ..self.persistence.options.clone() },
            );
        }
    }

    fn toggle_recording(&mut self) {
        let config = self.config_from_shown_frame();
        self.recording.toggle(&mut self.player, &mut self.request, config);
    }

    /// Sets whether the window is hidden. While it is, its source rests.
    pub fn set_hidden(&mut self, hidden: bool) {
        if hidden {
            self.remember();
        }
        self.player.set_hidden(hidden);
    }

    /// Closes the viewer. Returns the report of a recording or an export that was under way, which there is
    /// no window left to show.
    pub fn close(mut self) -> Option<String> {
        self.remember();
        let export = self.exporting.close();
        self.player.close();
        self.recording.close().into_iter().chain(export).reduce(|a, b| format!("{a}\n{b}"))
    }
}

/// Shows which control has the keyboard.
fn ring_focus(ui: &Ui) {
    if let Some(focused) =
        ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id))
        && focused.interact_rect.is_positive()
    {
        let ring = Stroke::new(1.5, theme::palette(ui).accent_text);
        ui.ctx().layer_painter(focused.layer_id).rect_stroke(
            focused.interact_rect.expand(1.0),
            5,
            ring,
            StrokeKind::Outside,
        );
    }
}
