//! The viewer's state.

use std::time::Duration;

use egui::util::undoer::Undoer;

use super::camera_search::{CameraSearch, SearchStep};
use super::window_controls::WindowControls;
use crate::engine::{Backend, SharedDevice};
use crate::settings::{Config, Layer, View};
use crate::source::{self, CameraInfo, SourceOptions, SourceSpec};
use crate::viewer::threads::{Request, Wake};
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

/// Asked for until the picture's place on the screen is known.
pub(super) const FIRST_GRID_STEP_PX: usize = 16;

pub(crate) struct App {
    pub player: Player,
    pub request: Request,
    pub view: View,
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
    /// While no source has been named, and no camera has given a frame yet.
    pub camera_search: Option<CameraSearch>,
    pub backend: Backend,
    /// The window's, if the back end may be able to write to it.
    pub drawing_device: Option<SharedDevice>,
    /// The last source whose frames the user described, by flags or in the dialog, and how.
    pub described: (SourceSpec, SourceOptions),
    pub wake: Wake,
}

impl App {
    pub fn new(start: StartOptions, wake: Wake) -> Self {
        let cameras = if start.source.is_none() { source::cameras() } else { Vec::new() };
        Self::with_cameras(start, &cameras, wake)
    }

    /// The `cameras` are tried if no source is named.
    pub fn with_cameras(start: StartOptions, cameras: &[CameraInfo], wake: Wake) -> Self {
        let StartOptions { source, options, backend, config, adapt_quality } = start;
        let Config {
            flow: settings,
            tracks,
            orientation,
            measure,
            setup,
            probes,
            view,
            levels,
            ..
        } = config;
        let search = CameraSearch::among(cameras);
        let (spec, camera_search) =
            source.map_or((search.source(), Some(search)), |spec| (spec, None));
        let request = Request {
            settings,
            adapt_quality,
            orientation,
            grid_step_px: FIRST_GRID_STEP_PX,
            sharing: None,
            tracks: tracks.unwrap_or_default(),
            measure,
            setup,
            osc: None,
            osc_grid: None,
            statistic: None,
            loop_range: None,
            range_analysis: None,
            probes: probes.into(),

            history_clears: 0,
        };
        let mut player =
            Player::open(&spec, options.clone(), backend, request.clone(), wake.clone());
        player.levels = levels;
        Self {
            player,
            request,
            view,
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
                let (options, levels) = (self.described.1.clone(), self.player.levels);
                self.player = Player::open(
                    &spec,
                    options,
                    self.backend,
                    self.request.clone(),
                    self.wake.clone(),
                );
                (self.player.levels, self.described.0) = (levels, spec);
            }
            SearchStep::End(notice) => {
                self.camera_search = None;
                notice.into_iter().for_each(|notice| self.player.notify(notice));
            }
        }
        Some(Duration::ZERO)
    }

    /// The settings in force, with the quality that the viewer has chosen.
    pub fn config(&self) -> Config {
        let Request { tracks, orientation, measure, .. } = self.request;
        Config {
            flow: self.player.settings_in_force(&self.request),
            tracks: self.view.layers.has(Layer::Tracks).then_some(tracks),
            orientation,
            measure,
            setup: self.request.setup.clone(),
            probes: self.request.probes.to_vec(),
            track: self.persistence.options.track.map(|track| track as u32),
            view: self.view,
            levels: self.player.levels,
        }
    }

    pub fn title(&self) -> String {
        format!("{} - flowvane", self.player.name())
    }
}
