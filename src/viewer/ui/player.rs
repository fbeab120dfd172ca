//! One open source: its pipeline, and the newest of all that has come out of it.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::canvas::picture::Canvas;
use super::inspected::{self, Inspector};
use super::meter::{Latency, Meter};
use crate::analysis::Units;
use crate::analysis::field::rule::ReadingRule;
use crate::data::Channels;
use crate::engine::Backend;
use crate::output::recorder::RecorderInput;
use crate::render::{Placement, Scene, ShownPicture, Tone};
use crate::settings::{Config, Layer, Levels, LevelsMode, Settings};
use crate::source::{self, CameraState, SourceInfo, SourceOptions, SourceSpec};
use crate::viewer::threads::{
    Command, Event, Extras, Inspection, Motion, Pipeline, Quality, Request, ShownFrame, Truth, Wake,
};

const MAX_NOTICES: usize = 3;
const CLOSING_TIMEOUT: Duration = Duration::from_secs(1);

pub(super) struct Player {
    pipeline: Pipeline,
    pub spec: SourceSpec,
    pub info: Option<SourceInfo>,
    pub camera: Option<CameraState>,
    /// The back end at work, and its description.
    pub backend: Option<(Backend, String)>,
    pub shown: Option<ShownFrame>,
    pub motion: Option<Motion>,
    /// Whether the flow thread has found that the frame on show has no flow.
    pub lacks_flow: bool,
    /// How many frames have yet to be read before the next flow.
    pub frames_to_prepare: u64,
    /// The serial numbers of the last range analysis that was started and of the last that has ended, and how
    /// many frames the present one has done.
    pub last_started_range: u32,
    pub last_ended_range: Option<u32>,
    pub analysed_frames: Option<u64>,
    pub playing: bool,
    pub looping: bool,
    /// The playing speed, as a multiple of a recording's own pace.
    pub pace: f64,
    /// The first and the last frame that are played, unless all are.
    range: Option<[u64; 2]>,
    /// The frame that the last seek or step leads to.
    sought_index: u64,
    hidden: bool,
    /// Why the source has stopped, or never started.
    pub failure: Option<String>,
    /// Minor notices for the user, the newest last.
    pub notices: Vec<String>,
    /// What has been inferred about the source's times, in one line.
    pub inferences: Option<String>,
    /// Why there is no flow as requested.
    pub refusal: Option<String>,
    pub frames: Meter,
    pub flows: Meter,
    /// The latency of pictures, and that of flows.
    pub latencies: [Latency; 2],
    /// Pairs that were missed so far, and before the user last reset the count.
    pairs_missed: [u64; 2],
    pub inspector: Inspector,
    /// Whether the stages' times are wanted. The panel that shows them sets this in each drawing.
    pub times_stages: bool,

    /// The automatic tone, for a source that needs one.
    tone: Option<Tone>,
    /// The quality that Auto has taken for the flow on show, and the one that it plays at.
    quality: Quality,
    playing_quality: Quality,
    headerless: bool,
    /// Whether the file would be taken as headerless if a size were given.
    headerless_if_sized: bool,
    pub canvas: Canvas,
}

impl Player {
    /// Starts to open a source, and does not wait for it.
    pub fn open(
        spec: &SourceSpec,
        options: SourceOptions,
        backend: Backend,
        request: &Request,
        wake: Wake,
    ) -> Self {
        let truth = (*spec == SourceSpec::Demo).then_some(source::demo::true_flow_px as Truth);
        let sized = SourceOptions { size: Some(Default::default()), ..options.clone() };
        let [headerless, headerless_if_sized] = [&options, &sized].map(|options| {
            matches!(spec, SourceSpec::Path(path) if source::is_headerless(path, options))
        });

        let opened = spec.clone();
        let open = Arc::new(move || source::open(&opened, &options));
        Self {
            pipeline: Pipeline::start(
                open,
                truth,
                backend,
                Request { range_analysis: None, ..request.without_looks() },
                wake,
            ),
            spec: spec.clone(),
            info: None,
            camera: None,
            backend: None,
            shown: None,
            motion: None,
            lacks_flow: false,
            frames_to_prepare: 0,
            last_started_range: 0,
            last_ended_range: None,
            analysed_frames: None,
            playing: false,
            looping: true,
            pace: 1.0,
            range: None,
            sought_index: 0,
            hidden: false,
            failure: None,
            notices: Vec::new(),
            frames: Meter::default(),
            flows: Meter::default(),
            inferences: None,
            refusal: None,
            latencies: Default::default(),
            pairs_missed: [0; 2],
            inspector: Inspector::default(),
            times_stages: false,

            tone: None,
            quality: Quality::default(),
            playing_quality: Quality::default(),
            headerless,
            headerless_if_sized,
            canvas: Canvas::default(),
        }
    }

    pub fn poll(&mut self) {
        let (news, now) = (self.pipeline.poll(), Instant::now());
        news.events.into_iter().for_each(|event| self.take_event(event));
        if let Some(shown) = news.shown {
            self.frames.count(shown.place, now, self.playing);
            let is_new = self.shown.as_ref().is_none_or(|last| last.place != shown.place);
            self.latencies[0].drawn = (self.playing && is_new).then_some(shown.captured);
            if self.is_linear() {
                self.tone = Some(Tone::follow(self.tone.filter(|_| self.playing), &shown.frame));
            }
            self.shown = Some(shown);
        }
        if let Some(motion) = &news.motion {
            self.lacks_flow = motion.is_none();
            self.motion.take_if(|_| motion.is_none());
        }
        if let Some(motion) = news.motion.flatten() {
            self.flows.count(motion.place, now, self.playing);
            let is_new = self.motion.as_ref().is_none_or(|last| last.place != motion.place);
            self.latencies[1].drawn = (self.playing && is_new).then_some(motion.captured);
            self.pairs_missed[0] = motion.pairs_missed;
            self.quality = motion.quality.unwrap_or(self.quality);
            self.playing_quality = motion.playing_quality.unwrap_or(self.playing_quality);
            self.motion = Some(motion);
        }
    }

    /// Records that the drawing after the last poll has gone to the display.
    pub fn presented(&mut self) {
        self.latencies.iter_mut().for_each(|latency| latency.presented(Instant::now()));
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
            Event::Inferred(line) => {
                let old = self.inferences.replace(line.clone());
                self.notices.retain(|notice| Some(notice) != old.as_ref());
                // Nearly every camera's stamps are evened out, which the panel says and needs no notice.
                if !self.is_live() {
                    self.notify(line);
                }
            }
            Event::Refusal(refusal) => {
                self.notices.retain(|notice| Some(notice) != self.refusal.as_ref());
                self.refusal.clone_from(&refusal);
                refusal.into_iter().for_each(|refusal| self.notify(refusal));
            }
            Event::AnalysingRange(frames, history) => {
                (self.analysed_frames, self.last_ended_range) = (Some(frames), None);
                self.motion.iter_mut().for_each(|motion| motion.history.clone_from(&history));
            }
            Event::RangeAnalysed(serial) => self.last_ended_range = Some(serial),
            Event::Preparing(frames) => {
                self.frames_to_prepare = frames;
                // The new flow may take long, and the old one is not this frame's.
                self.motion.take_if(|_| frames > 0);
            }
            Event::SourceFailed(error) => {
                self.failure = Some(error.with_flags());
                self.record(None);
            }
            Event::EngineFailed(error) => self.notify(format!("The flow has stopped: {error}")),
        }
    }

    pub fn notify(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
            self.notices.drain(..self.notices.len().saturating_sub(MAX_NOTICES));
        }
    }

    pub fn command(&mut self, command: Command) {
        self.sought_index = match command {
            Command::Seek(index) => index,
            Command::Step(frames) => self.playhead_index().saturating_add_signed(frames),
            _ => self.sought_index,
        };
        match command {
            Command::Loop(looping) => self.looping = looping,
            Command::Range(range) => self.range = range,
            Command::Speed(pace) => self.pace = pace,
            // A recording may be readable elsewhere; if not, it reports the failure anew.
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
        let hidden = hidden && !self.is_recording() && !self.pipeline.is_sending();
        if std::mem::replace(&mut self.hidden, hidden) != hidden {
            self.command(Command::Hide(hidden));
            self.interrupt_meters();
        }
    }

    pub fn request(&mut self, request: &Request) {
        let view = &request.config.view;
        let extras = Extras {
            trail_frames: view.layers.has(Layer::Tracks).then_some(view.trail_frames),
            stage: self.inspector.stage(),
            times_stages: std::mem::take(&mut self.times_stages),
        };
        self.pipeline.request(request.without_looks(), extras);
    }

    /// Whether a recording waits for each pair's flow.
    pub fn takes_every_frame(&self) -> bool {
        self.pipeline.takes_every_frame()
    }

    pub fn set_every_frame(&mut self, every_frame: bool) {
        self.pipeline.set_every_frame(every_frame);
    }

    /// The first and the last frame that are played, unless all are.
    pub fn range(&self) -> Option<[u64; 2]> {
        self.range
    }

    /// The loop range, as `--frames` counts it.
    pub fn loop_range(&self) -> Option<Range<u64>> {
        self.range.map(|[first, last]| first..last + 1)
    }

    pub fn shown_index(&self) -> u64 {
        self.shown.as_ref().map_or(0, |shown| shown.place.index)
    }

    /// The frame on show, or the one that a seek or a step is still on its way to.
    pub fn playhead_index(&self) -> u64 {
        match self.shown.as_ref().filter(|shown| self.pipeline.has_led_to(shown)) {
            Some(shown) => shown.place.index,
            None => self.sought_index.min(self.frame_count().unwrap_or(u64::MAX).saturating_sub(1)),
        }
    }

    pub fn frame_count(&self) -> Option<u64> {
        self.info.as_ref()?.frame_count
    }

    /// Pairs that were played but never computed.
    pub fn pairs_missed(&self) -> u64 {
        self.pairs_missed[0] - self.pairs_missed[1]
    }

    pub fn reset_drops(&mut self) {
        (self.frames.dropped, self.flows.dropped) = (0, 0);
        self.pairs_missed[1] = self.pairs_missed[0];
    }

    /// Gives each new frame to a recorder, or with `None` ends that.
    pub fn record(&self, recorder_input: Option<RecorderInput>) {
        self.pipeline.record(recorder_input);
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
    pub fn levels_in_force(&self, levels: &Levels) -> Levels {
        match levels.mode {
            LevelsMode::Manual => *levels,
            mode => Tone::chosen(levels, self.tone).levels(mode),
        }
    }

    pub fn close(self) {
        self.record(None);
        self.pipeline.close(CLOSING_TIMEOUT);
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
        self.shown.is_some() && self.info.as_ref().is_some_and(is_recording)
    }

    pub fn is_mosaic(&self) -> bool {
        self.info.as_ref().is_some_and(|info| matches!(info.layout.channels, Channels::Bayer(_)))
    }

    /// The highest frequency that the source's frames can show, if their rate is known.
    pub fn highest_frequency_hz(&self, config: &Config) -> Option<f32> {
        Some(0.5 * self.info.as_ref()?.capture_rate_hz(config.measure)? as f32)
    }

    /// Whether the samples are a sensor's own, and so need a tone to look right.
    pub fn is_linear(&self) -> bool {
        self.info.as_ref().is_some_and(|info| self.spec.is_linear(&info.layout))
    }

    /// The quality that Auto has taken for the flow on show.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    pub fn settings_in_force(&self, request: &Request) -> Settings {
        let flow = request.config.flow;
        if request.adapt_quality { self.quality.apply(flow) } else { flow }
    }

    /// The settings for frames that are played. Auto gives a paused frame better ones.
    pub fn playing_settings(&self, request: &Request) -> Settings {
        let flow = request.config.flow;
        if request.adapt_quality { self.playing_quality.apply(flow) } else { flow }
    }

    /// The settings for an export or a settings file, which are the same whether the source plays or not.
    pub fn lasting_settings(&self, request: &Request) -> Settings {
        match request.adapt_quality && !self.is_live() {
            true => self.playing_quality.at_least_balanced().apply(request.config.flow),
            false => self.playing_settings(request),
        }
    }

    /// What stands in for the picture, while a stage is inspected.
    pub fn inspection(&self) -> Option<&Arc<Inspection>> {
        let shown = self.inspector.stage().and(self.shown.as_ref())?;
        let motion = self.motion.as_ref().filter(|motion| motion.orientation == shown.orientation);
        let inspection = shown.inspection.as_ref().or(motion.and_then(|it| it.inspection.as_ref()));
        inspection.filter(|inspection| inspection.picture.size == shown.picture.size())
    }

    /// The newest picture under the newest flow, fitted into a target.
    pub fn scene(
        &self,
        config @ Config { view, levels, .. }: &Config,
        target_size_px: [f32; 2],
        px_per_pt: f32,
    ) -> Option<Scene> {
        let ShownFrame { picture, orientation, .. } = self.shown.clone()?;
        let motion = (self.motion.as_ref()).filter(|it| {
            (it.flow.grid.frame_size, it.orientation) == (picture.size(), orientation)
        });
        let span = motion.map(|motion| motion.moment.span).unwrap_or_default();
        let placement = Placement::fit(picture.size(), target_size_px, px_per_pt);
        let warped =
            motion.and_then(|motion| motion.warped.clone()).filter(|_| self.inspection().is_none());
        let (picture, warp) =
            warped.map_or((picture, None), |(picture, warp)| (picture, Some(warp)));
        let (picture, tone, view) = match self.inspection() {
            Some(stage) => {
                (ShownPicture::Host(stage.picture.clone()), Tone::PLAIN, inspected::undimmed(view))
            }
            None => (picture, Tone::chosen(levels, self.tone), *view),
        };
        // An edit of how the flow is read shows at once, without a wait for the flow thread.
        let mut rule = ReadingRule::new(config, placement.frame_size);
        if let Some(Motion { rule: measured, .. }) = motion {
            (rule.region, rule.mask, rule.has_strain) =
                (measured.region.clone(), measured.mask.clone(), measured.has_strain);
        }
        Some(Scene {
            tone,
            has_black_ground: true,
            warp,
            flow: motion.map(|motion| motion.flow.clone()),
            trails: motion.and_then(|motion| motion.trails.clone()),
            span,
            units: Units::new(&rule.calibration, &span),
            rule,
            is_lossy: self.info.as_ref().is_some_and(|info| info.timing.is_lossy),
            marks: Default::default(),
            carried: Default::default(),
            view,
            placement,
            picture,
        })
    }

    fn interrupt_meters(&mut self) {
        self.frames.interrupt();
        self.flows.interrupt();
        self.latencies = Default::default();
    }
}
