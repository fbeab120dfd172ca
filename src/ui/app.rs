//! The viewer's state, and the layout of its window.

use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, Ui};

use super::chrome::Chrome;
use super::export::Exporting;
use super::keeping::Keeping;
use super::keys::{self, Action};
use super::measure::Instrument;
use super::picker::{Pick, Picker};
use super::player::Player;
use super::raw_dialog::{Answer, RawDialog};
use super::recording::Recording;
use super::transport::{self, Transport};
use super::{Launch, layers, panel, stage, status};
use crate::engine::Backend;
use crate::pipeline::{Command, Request, Wake};
use crate::settings::{Layer, Saved, View};
use crate::source::{self, SourceOptions, SourceSpec};

const PANEL_WIDTH_PT: f32 = 312.0;
/// Asked for until the picture's place on the screen is known.
const FIRST_GRID_STEP_PX: usize = 16;

pub(super) struct App {
    pub player: Player,
    pub request: Request,
    pub view: View,
    pub instrument: Instrument,
    pub recording: Recording,
    pub exporting: Exporting,
    pub raw_dialog: Option<RawDialog>,
    pub chrome: Chrome,
    pub keeping: Keeping,
    picker: Picker,
    transport: Transport,
    pub backend: Backend,
    /// The last source whose frames the user described, by flags or in the dialog, and how.
    described: (SourceSpec, SourceOptions),
    pub wake: Wake,
}

impl App {
    pub fn new(launch: Launch, wake: Wake) -> Self {
        let Launch { source, options, backend, saved, adapt_quality } = launch;
        let Saved { flow: settings, tracks, measure, probes, view, levels, .. } = saved;
        let found = source.or_else(source::default_camera);
        let spec = found.clone().unwrap_or(SourceSpec::Demo);
        let request = Request {
            settings,
            adapt_quality,
            orientation: options.orientation,
            grid_step_px: FIRST_GRID_STEP_PX,
            tracks: tracks.unwrap_or_default(),
            measure,
            probes: probes.into(),
        };
        let mut player =
            Player::open(&spec, options.clone(), backend, request.clone(), wake.clone());
        player.levels = levels;
        if found.is_none() {
            player.notify(
                "No camera was found, so this is the demo. Drop a video here to see its motion.",
            );
        }
        Self {
            player,
            request,
            view,
            instrument: Instrument::default(),
            recording: Recording::new(wake.clone()),
            exporting: Exporting::new(wake.clone()),
            raw_dialog: None,
            chrome: Chrome::default(),
            keeping: Keeping::of(options.clone()),
            picker: Picker::new(wake.clone()),
            transport: Transport::default(),
            backend,
            described: (spec, options),
            wake,
        }
    }

    /// Takes in the news and the user's input, and lays out the whole window.
    pub fn show(&mut self, ui: &mut Ui) {
        let had_failed = self.player.failure.is_some();
        self.player.poll();
        let never_opened = self.player.failure.is_some() && self.player.info.is_none();
        if never_opened && !had_failed && self.player.is_headerless() {
            self.ask_for_layout();
        }
        self.recording.poll(ui, &mut self.player, &mut self.request);
        self.chrome.show(ui);
        self.read_keys(ui);
        self.instrument.poll(ui, &mut self.player, &mut self.request);

        // The window is cleared to the panels' colour, which spares a software adapter their area.
        let frame = |x, y| Frame::new().inner_margin(Margin::symmetric(x, y));
        let picked = Panel::top("top").frame(frame(12, 6)).show(ui, |ui| self.top_bar(ui)).inner;
        Panel::bottom("status")
            .frame(frame(12, 3))
            .show(ui, |ui| status::show(ui, &self.player, &self.request));
        if self.chrome.look.has_panel {
            let side = Panel::right("settings").frame(frame(0, 0)).resizable(false);
            side.exact_size(PANEL_WIDTH_PT).show(ui, |ui| panel::show(ui, self));
        }
        Panel::bottom("transport").frame(frame(12, 6)).show(ui, |ui| {
            let (Self { player, recording, transport, .. }, mut is_clicked) = (&mut *self, false);
            transport.show(ui, player, |ui, player| is_clicked = recording.button(ui, player));
            if is_clicked {
                self.toggle_recording();
            }
        });
        if self.instrument.has_plots() {
            let room_pt = ui.available_height();
            let drawer = Panel::bottom("plots").frame(frame(12, 4)).resizable(true);
            let drawer = drawer.default_size(0.38 * room_pt).size_range(120.0..=0.7 * room_pt);
            drawer.show(ui, |ui| {
                self.instrument.plots(ui, &self.request.probes, self.view.min_confidence);
            });
        }
        let Self { player, view, instrument, request, .. } = self;
        let staged = CentralPanel::no_frame()
            .show(ui, |ui| stage::show(ui, player, view, instrument, request))
            .inner;

        if let Some(answer) = self.raw_dialog.as_mut().and_then(|dialog| dialog.show(ui)) {
            self.raw_dialog = None;
            if let Answer::Open(path, options) = answer {
                let options = SourceOptions { orientation: self.request.orientation, ..*options };
                self.described = (SourceSpec::Path(path.clone()), options);
                self.open(&SourceSpec::Path(path));
            }
        }
        self.show_settings_dialog(ui);
        self.tend_exports(ui);
        self.chrome.read_escape(ui);
        self.request.grid_step_px = self.player.canvas.grid_step_px.unwrap_or(FIRST_GRID_STEP_PX);
        self.tend_memory(ui);
        self.player.request(self.request.clone(), &self.view);
        match picked.or(staged) {
            Some(Pick::Source(spec)) => self.open(&spec),
            Some(Pick::Layout) => self.ask_for_layout(),
            Some(Pick::Mode { mode, is_same_format }) => {
                let (spec, (described, old)) = (self.player.spec.clone(), &self.described);
                let old = if *described == spec { old } else { &SourceOptions::default() };
                let options = super::camera_modes::options_for(mode, is_same_format, old);
                self.described = (spec.clone(), options);
                self.open(&spec);
            }
            Some(Pick::Settings(path)) => self.load_settings(&path),
            Some(Pick::ForgetRecent) => self.keeping.own.recent.clear(),
            Some(Pick::Browse) => self.picker.browse(),
            Some(Pick::Refused(reason)) => self.player.notify(reason),
            None => return,
        }
        ui.ctx().request_repaint();
    }

    /// The settings in force, with the quality that the viewer has chosen.
    pub fn saved(&self) -> Saved {
        let Request { tracks, orientation, measure, .. } = self.request;
        Saved {
            flow: self.player.settings_in_force(&self.request),
            tracks: self.view.layers.has(Layer::Tracks).then_some(tracks),
            orientation,
            measure,
            probes: self.request.probes.to_vec(),
            view: self.view,
            levels: self.player.levels,
        }
    }

    fn top_bar(&mut self, ui: &mut Ui) -> Option<Pick> {
        let size = egui::vec2(ui.available_width(), 26.0);
        let bar = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            let mut purpose = None;
            self.chrome.buttons(ui, |ui| purpose = Self::settings_entries(ui));
            purpose.into_iter().for_each(|purpose| self.ask_about_settings(purpose));
            self.take_away_buttons(ui);
            let rest = Layout::left_to_right(Align::Center);
            ui.with_layout(rest, |ui| self.picker.show(ui, &self.player, &self.keeping.own.recent))
                .inner
        });
        bar.inner
    }

    pub fn title(&self) -> String {
        format!("{} - flowvane", self.player.name())
    }

    /// While nobody can see the window, its source rests.
    pub fn set_hidden(&mut self, hidden: bool) {
        if hidden {
            self.remember();
        }
        self.player.set_hidden(hidden);
    }

    /// Gives the report of a recording or an export that was under way, which there is no
    /// window left to show.
    pub fn close(mut self) -> Option<String> {
        self.remember();
        let export = self.exporting.close();
        self.player.close();
        self.recording.close().into_iter().chain(export).reduce(|a, b| format!("{a}\n{b}"))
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
            SourceSpec::Path(path) if spec != described => self.keeping.own.options_of(path),
            _ => None,
        };
        let options = recent.or(alike.then_some(options)).cloned().unwrap_or_default();
        let notice = self.leave_source(spec, &options);
        if *spec != self.player.spec {
            self.request.orientation = options.orientation;
        }
        self.raw_dialog = None;
        self.player.record(None);
        self.exporting.leave_source();
        let Player { looping, levels, .. } = self.player;
        self.player =
            Player::open(spec, options, self.backend, self.request.clone(), self.wake.clone());
        self.player.command(Command::Loop(looping));
        self.player.levels = levels;
        notice.into_iter().for_each(|notice| self.player.notify(notice));
    }

    fn toggle_recording(&mut self) {
        let saved = self.saved();
        self.recording.toggle(&mut self.player, &mut self.request, saved);
    }

    fn read_keys(&mut self, ui: &Ui) {
        if keys::pressed(ui, Action::Open) {
            self.picker.browse();
        }
        let presses = |action| keys::presses(ui, action);
        if presses(Action::Play) > 0 {
            self.player.toggle_playing();
        }
        layers::read_keys(ui, &mut self.view);
        if presses(Action::Record) > 0 {
            self.toggle_recording();
        }
        transport::read_keys(ui, &mut self.player);
    }
}
