//! The viewer's state.

use std::time::Duration;

use egui::util::undoer::Undoer;

use super::camera_search::{CameraSearch, SearchStep};
use super::window_controls::WindowControls;
use crate::engine::{Backend, SharedDevice};
use crate::settings::{Config, Layer, Orientation};
use crate::source::{self, CameraInfo, SourceOptions, SourceSpec};
use crate::viewer::threads::{Command, Request, Wake};
use crate::viewer::ui::dialogs::export::Exporting;
use crate::viewer::ui::dialogs::raw_dialog::RawDialog;
use crate::viewer::ui::dialogs::settings_dialog::SettingsDialog;
use crate::viewer::ui::measure::MeasureTools;
use crate::viewer::ui::panels::picker::Picker;
use crate::viewer::ui::panels::recording::Recording;
use crate::viewer::ui::panels::transport::Transport;
use crate::viewer::ui::persistence::state::Persistence;
use crate::viewer::ui::player::Player;
use crate::viewer::ui::start_options::StartOptions;

/// The grid step that is asked for until the picture's place on the screen is known.
pub(super) const FIRST_GRID_STEP_PX: usize = 16;

pub(crate) struct App {
    pub player: Player,
    /// All settings, whole, and what else the threads are asked for.
    pub request: Request,
    pub measure_tools: MeasureTools,
    pub recording: Recording,
    pub exporting: Exporting,
    pub raw_dialog: Option<RawDialog>,
    pub settings_dialog: Option<SettingsDialog>,
    pub window_controls: WindowControls,
    pub persistence: Persistence,
    /// The settings as they were after each edit, and whether the viewer chose the quality.
    pub(super) edits: Undoer<(Config, bool)>,
    pub picker: Picker,
    pub transport: Transport,
    /// The search for a camera, while no source has been named and no camera has given a frame yet.
    pub camera_search: Option<CameraSearch>,
    pub backend: Backend,
    /// The window's device, if the back end may be able to write to it.
    pub drawing_device: Option<SharedDevice>,
    /// The last source whose frames the user described, by flags or in the dialog, and how.
    pub described: (SourceSpec, SourceOptions),
    /// The orientation that the launch asked for, which holds for as long as its description does.
    pub launch_orientation: Orientation,
    pub wake: Wake,
}

impl App {
    pub fn new(start: StartOptions, wake: Wake) -> Self {
        let cameras = if start.source.is_none() { source::cameras() } else { Vec::new() };
        Self::with_cameras(start, &cameras, wake)
    }

    /// Starts the viewer's state. The `cameras` are tried if no source is named.
    pub fn with_cameras(start: StartOptions, cameras: &[CameraInfo], wake: Wake) -> Self {
        let StartOptions { source, options, backend, config, adapt_quality } = start;

        let search = CameraSearch::among(cameras);
        let (spec, camera_search) =
            source.map_or((search.source(), Some(search)), |spec| (spec, None));
        let request = Request {
            config,
            adapt_quality,
            grid_step_px: FIRST_GRID_STEP_PX,
            ..Request::default()
        };
        let player = Player::open(&spec, options.clone(), backend, &request, wake.clone());
        Self {
            player,
            launch_orientation: request.config.orientation,
            request,
            measure_tools: MeasureTools::default(),
            recording: Recording::new(wake.clone()),
            exporting: Exporting::new(wake.clone()),
            raw_dialog: None,
            settings_dialog: None,
            window_controls: WindowControls::default(),
            persistence: Persistence::of(options.clone()),
            edits: Undoer::default(),
            picker: Picker::new(wake.clone()),
            transport: Transport::default(),
            camera_search,
            backend,
            drawing_device: None,
            described: (spec, options),
            wake,
        }
    }

    /// Goes on to the next camera if this one gives no frame. Says how soon to look again.
    pub fn search_cameras(&mut self) -> Option<Duration> {
        match self.camera_search.as_mut()?.step(&self.player) {
            SearchStep::Wait(left) => return Some(left),
            // The flags of the launch hold for whichever source works.
            SearchStep::Open(spec) => {
                self.open_player(&spec, self.described.1.clone());
                self.described.0 = spec;
            }
            SearchStep::End(notice) => {
                self.camera_search = None;
                notice.into_iter().for_each(|notice| self.player.notify(notice));
            }
        }
        Some(Duration::ZERO)
    }

    /// Puts a source in the place of the present one, under the settings as they are.
    pub(super) fn open_player(&mut self, spec: &SourceSpec, options: SourceOptions) {
        let looping = self.player.looping;
        self.player.record(None);
        self.exporting.leave_source();
        self.persistence.options.clone_from(&options);
        self.player = Player::open(spec, options, self.backend, &self.request, self.wake.clone());
        self.player.command(Command::Loop(looping));
    }

    /// The settings in force, with the quality that the viewer has chosen, and tracks only while they are on.
    pub fn config(&self) -> Config {
        let config = &self.request.config;
        let tracks =
            config.view.layers.has(Layer::Tracks).then(|| config.tracks.unwrap_or_default());
        Config { flow: self.player.lasting_settings(&self.request), tracks, ..config.clone() }
    }

    /// The settings in force, for frames that start with the one on show. A probe that has followed its
    /// object up to here is placed where the object is now.
    pub(super) fn config_from_shown_frame(&self) -> Config {
        let flow = self.player.playing_settings(&self.request);
        let (mut config, shown) = (Config { flow, ..self.config() }, self.player.shown_index());
        for (probe, mark) in
            config.probes.iter_mut().zip(self.measure_tools.display.marks(&self.request).probes)
        {
            if let Some(follow) = probe.follow.as_mut().filter(|follow| follow.start_frame < shown)
            {
                follow.corrections_px.retain(|&frame, _| frame > shown);
                (probe.shape, follow.start_frame) = (mark.shape, shown);
            }
        }
        config
    }

    pub fn title(&self) -> String {
        format!("{} - flowvane", self.player.name())
    }
}
