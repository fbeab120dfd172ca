//! What the threads send each other.

use std::sync::Arc;
use std::time::Instant;

use super::messages::{Demand, Extras, Motion, Request};
use super::picture::inspect::InspectedStage;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::tracking::corners::PlayPosition;
use crate::engine::SharedDevice;
use crate::settings::{Config, Demosaic, Orientation, Probe, View};
use crate::source::TimedFrame;

pub(super) struct FrameToShow {
    pub frame: Arc<TimedFrame>,
    pub place: PlayPosition,
    pub captured: Instant,
    /// How many seeks and steps were obeyed before this frame.
    pub moves: u64,
}

/// The settings that the picture thread makes a frame's picture with.
#[derive(Clone, PartialEq)]
pub(super) struct PictureOrder {
    /// The device that gets the picture, unless the picture is needed on the host.
    pub device: Option<SharedDevice>,
    pub demosaic: Demosaic,
    pub orientation: Orientation,
    /// A stage to inspect, with the smoothing in pixels.
    pub stage: Option<(InspectedStage, f32)>,
}

/// A frame whose flow is wanted.
pub(super) struct FlowTarget {
    pub place: PlayPosition,
    /// The frames in memory, which include the target.
    pub frames: HeldFrames,
    /// The pairing that `frames` were kept for.
    pub pairing: Pairing,
    pub serial: u64,
    /// When the frame came from a live source, or was sent from a recording.
    pub captured: Instant,
    /// The frame's picture is on show already, so its flow is worth waking the owner for.
    pub awaited: bool,
    /// The time until the next frame; `None` while paused.
    pub interval_s: Option<f64>,
}

/// The frames that the capture thread has in memory.
#[derive(Clone, Default)]
pub(super) struct HeldFrames {
    /// Consecutive frames of the source.
    pub frames: Vec<Arc<TimedFrame>>,
    /// Whether the source has no frame after `frames`.
    pub reach_end: bool,
    /// The stand-in for the reference frame of a live source, which cannot go back for it.
    pub reference: Option<Arc<TimedFrame>>,
}

/// What the flow thread has made of a target. Without a motion, that frame has no flow.
pub(super) struct FlowUpdate {
    pub place: PlayPosition,
    pub motion: Option<Motion>,
}

/// All that the flow thread is asked for.
#[derive(Clone)]
pub(super) struct FlowOrder {
    pub request: Request,
    pub extras: Extras,
    /// The user's choice of whether a recording waits for each frame's flow, if there is one.
    pub every_frame: Option<bool>,
}

impl FlowOrder {
    pub fn picture_order(&self) -> PictureOrder {
        let Config { flow: settings, orientation, .. } = self.request.config;
        let of_frame = self.extras.stage.filter(|stage| !stage.is_of_pair());
        let stage = of_frame.map(|stage| (stage, settings.smoothing_px));
        let device =
            self.request.sharing.as_ref().filter(|_| stage.is_none()).map(|it| it.device.clone());
        PictureOrder { device, demosaic: settings.demosaic, orientation, stage }
    }

    /// The order for the flow under the pinned settings, which is only drawn.
    pub fn for_pinned(&self) -> Option<Self> {
        let view = View { magnify: 1.0, stabilise: false, ..self.request.config.view };
        let config =
            Config { flow: self.request.pinned?, view, ..self.request.config.without_readings() };
        let request = Request { config, adapt_quality: false, osc: None, ..self.request.clone() };
        Some(Self {
            request,
            extras: Extras { stage: None, times_stages: false, ..self.extras },
            ..*self
        })
    }

    /// What the order needs of the capture thread. An average or a warp needs every pair, whatever the user has chosen.
    pub fn demand(&self) -> Demand {
        let measure = &self.request.config.measure;
        let every_frame = self.every_frame.unwrap_or(self.request.is_measuring())
            || self.request.needs_every_pair();
        Demand { pairing: Pairing::of(measure), every_frame }
    }
}

impl PartialEq for FlowOrder {
    /// Compares the probes' identities too, since readings are found by them.
    fn eq(&self, other: &Self) -> bool {
        let [ids, other_ids] =
            [self, other].map(|order| order.request.config.probes.iter().map(Probe::id));
        (&self.request, self.extras, self.every_frame)
            == (&other.request, other.extras, other.every_frame)
            && ids.eq(other_ids)
    }
}
