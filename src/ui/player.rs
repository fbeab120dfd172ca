//! One open source: its pipeline, and the newest of all that has come out of it.

use std::time::{Duration, Instant};

use super::meter::Meter;
use crate::engine::Backend;
use crate::frame::Channels;
use crate::pipeline::{Command, Event, Motion, Pipeline, Quality, Request, Shot, Truth, Wake};
use crate::recorder::Intake;
use crate::render::{AutoSpeed, Placement, Scene, Tone};
use crate::settings::{Levels, LevelsMode, View};
use crate::source::{self, CameraState, SourceInfo, SourceOptions, SourceSpec};

/// How far the tone moves towards each new picture's while playing, so that it does not flicker.
const TONE_SHARE: f32 = 0.1;
const MOST_NOTICES: usize = 3;
const CLOSING_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Player {
    pipeline: Pipeline,
    pub spec: SourceSpec,
    pub info: Option<SourceInfo>,
    pub camera: Option<CameraState>,
    /// The back end at work, and its description.
    pub backend: Option<(Backend, String)>,
    pub shot: Option<Shot>,
    pub motion: Option<Motion>,
    pub playing: bool,
    pub looping: bool,
    hidden: bool,
    /// Why the source has stopped, or never started.
    pub failure: Option<String>,
    /// Lesser news, until the user dismisses it.
    pub notices: Vec<String>,
    pub frames: Meter,
    pub flows: Meter,
    pub levels: Levels,
    /// The automatic tone, for a source that needs one.
    tone: Option<Tone>,
    headerless: bool,
    /// Given a size, the file would be taken as headerless.
    headerless_if_sized: bool,
    speed: AutoSpeed,
}

impl Player {
    /// Starts to open a source, and does not wait for it.
    pub fn open(
        spec: &SourceSpec,
        options: SourceOptions,
        backend: Backend,
        request: Request,
        wake: Wake,
    ) -> Self {
        let truth = (*spec == SourceSpec::Demo).then_some(source::demo::true_flow_px as Truth);
        let sized = SourceOptions { size: Some(Default::default()), ..options.clone() };
        let [headerless, headerless_if_sized] = [&options, &sized].map(|options| {
            matches!(spec, SourceSpec::Path(path) if source::is_headerless(path, options))
        });
        // The pipeline turns the frames, as the request says.
        let options = SourceOptions { orientation: Default::default(), ..options };
        let opened = spec.clone();
        let open = move || source::open(&opened, &options);
        Self {
            pipeline: Pipeline::start(open, truth, backend, request, wake),
            spec: spec.clone(),
            info: None,
            camera: None,
            backend: None,
            shot: None,
            motion: None,
            playing: false,
            looping: true,
            hidden: false,
            failure: None,
            notices: Vec::new(),
            frames: Meter::default(),
            flows: Meter::default(),
            levels: Levels::default(),
            tone: None,
            headerless,
            headerless_if_sized,
            speed: AutoSpeed::default(),
        }
    }

    pub fn poll(&mut self, view: &View) {
        let (news, now) = (self.pipeline.poll(), Instant::now());
        news.events.into_iter().for_each(|event| self.take_event(event));
        if let Some(shot) = news.shot {
            self.frames.count(shot.place, now, self.playing);
            if self.is_linear() {
                let measured = Tone::measure(&shot.picture);
                let earlier = self.tone.filter(|_| self.playing);
                self.tone =
                    Some(earlier.map_or(measured, |tone| tone.towards(measured, TONE_SHARE)));
            }
            self.shot = Some(shot);
        }
        if let Some(motion) = news.motion {
            self.flows.count(motion.place, now, self.playing);
            self.speed.follow(&motion.grid, view, !self.playing);
            self.motion = Some(motion);
        }
    }

    fn take_event(&mut self, event: Event) {
        match event {
            Event::Opened(info) => {
                if info.frame_count == Some(1) {
                    self.notify("This is a single frame. Motion needs two or more.");
                }
                self.info = Some(info);
                self.failure = None;
            }
            Event::Camera(state) => self.camera = Some(state),
            Event::Computing(backend, description) => self.backend = Some((backend, description)),
            Event::Playing(playing) => {
                self.playing = playing;
                self.interrupt_meters();
            }
            Event::Counted(count) => {
                self.info.iter_mut().for_each(|info| info.frame_count = Some(count));
            }
            Event::Warned(warning) => self.notify(warning),
            Event::SourceFailed(error) => {
                self.failure = Some(error.to_string());
                self.record(None);
            }
            Event::EngineFailed(error) => self.notify(format!("The flow has stopped: {error}")),
        }
    }

    pub fn notify(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
            self.notices.drain(..self.notices.len().saturating_sub(MOST_NOTICES));
        }
    }

    pub fn command(&mut self, command: Command) {
        match command {
            Command::Loop(looping) => self.looping = looping,
            // A recording may be whole again elsewhere; if not, it says so anew.
            Command::Seek(_) | Command::Step(_) | Command::Play if self.can_seek() => {
                self.failure = None;
            }
            _ => {}
        }
        self.pipeline.command(command);
    }

    pub fn toggle_playing(&mut self) {
        if self.can_play() {
            self.command(if self.playing { Command::Pause } else { Command::Play });
        }
    }

    pub fn set_hidden(&mut self, hidden: bool) {
        let hidden = hidden && !self.is_recording();
        if std::mem::replace(&mut self.hidden, hidden) != hidden {
            self.command(Command::Hide(hidden));
            self.interrupt_meters();
        }
    }

    pub fn request(&mut self, request: Request) {
        self.pipeline.request(request);
    }

    /// Gives each new frame to a recorder, or with `None` ends that.
    pub fn record(&self, intake: Option<Intake>) {
        self.pipeline.record(intake);
    }

    pub fn is_recording(&self) -> bool {
        self.pipeline.is_recording()
    }

    /// Whether the source is a raw file, whose layout the user gives.
    pub fn is_headerless(&self) -> bool {
        self.headerless
    }

    /// Whether a file of no known kind has failed to open, and might as raw frames.
    pub fn may_be_raw(&self) -> bool {
        self.info.is_none() && self.headerless_if_sized && !self.headerless
    }

    /// The levels as they are shown, whoever chose them.
    pub fn levels_in_force(&self) -> Levels {
        match self.levels.mode {
            LevelsMode::Manual => self.levels,
            mode => self.tone().levels(mode),
        }
    }

    fn tone(&self) -> Tone {
        match self.levels.mode {
            LevelsMode::Auto => self.tone.unwrap_or(Tone::PLAIN),
            LevelsMode::Manual => Tone::by_hand(&self.levels),
            LevelsMode::Off => Tone::PLAIN,
        }
    }

    pub fn close(self) {
        self.record(None);
        self.pipeline.close(CLOSING_PATIENCE);
    }

    pub fn name(&self) -> String {
        match (&self.info, &self.spec) {
            (Some(info), _) => info.name.clone(),
            (None, SourceSpec::Path(path)) => {
                path.file_name().unwrap_or(path.as_os_str()).display().to_string()
            }
            (None, spec) => spec.to_string(),
        }
    }

    pub fn is_live(&self) -> bool {
        self.info.as_ref().is_some_and(|info| info.live)
    }

    pub fn can_play(&self) -> bool {
        self.can_seek() || self.is_live() && self.failure.is_none()
    }

    pub fn can_seek(&self) -> bool {
        let is_recording = |info: &SourceInfo| !info.live && info.frame_count != Some(1);
        self.shot.is_some() && self.info.as_ref().is_some_and(is_recording)
    }

    pub fn is_mosaic(&self) -> bool {
        self.info.as_ref().is_some_and(|info| matches!(info.layout.channels, Channels::Bayer(_)))
    }

    /// Whether the samples are a sensor's own, and so need a tone to look right.
    pub fn is_linear(&self) -> bool {
        let is_deep_grey =
            |info: &SourceInfo| info.layout.channels == Channels::Grey && info.layout.bits > 8;
        self.spec != SourceSpec::Demo
            && (self.is_mosaic() || self.info.as_ref().is_some_and(is_deep_grey))
    }

    /// The quality that keeps up, as far as is known.
    pub fn quality(&self) -> Quality {
        self.motion.as_ref().and_then(|motion| motion.quality).unwrap_or_default()
    }

    /// The newest picture under the newest flow, fitted into a target.
    pub fn scene(&self, view: &View, target_size_px: [f32; 2], px_per_pt: f32) -> Option<Scene> {
        let Shot { picture, orientation, .. } = self.shot.clone()?;
        let motion = (self.motion.as_ref())
            .filter(|it| (it.grid.frame_size, it.orientation) == (picture.size, orientation));
        Some(Scene {
            tone: self.tone(),
            flow: motion.map(|motion| motion.grid.clone()),
            trails: motion.and_then(|motion| motion.trails.clone()),
            full_speed_px: self.speed.full_speed_px(view),
            view: *view,
            placement: Placement::fit(picture.size, target_size_px, px_per_pt),
            picture,
        })
    }

    fn interrupt_meters(&mut self) {
        self.frames.interrupt();
        self.flows.interrupt();
    }
}
