//! The tracks of the last few frames, and the trails that they make.

use std::collections::VecDeque;

#[cfg(feature = "viewer")]
use crate::data::track::{Stroke, followed};
use crate::data::{Frame, Track};
use crate::engine::{Processor, TrackList, Work, check_sizes};
use crate::error::Result;
use crate::settings::{Config, MAX_TRAIL_FRAMES, Preset, Settings};

/// The most frames that the viewer's flow may be ahead of the frame on show, to which a pause goes back.
const AHEAD_FRAMES: usize = 2;

/// Where a frame stands in the order of showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PlayPosition {
    /// Counts the jumps so far: frames of one run follow each other.
    pub run: u64,
    pub index: u64,
}

impl PlayPosition {
    /// Whether `next` is the following frame, even in a new run, or this or a later frame of the same run.
    pub fn leads_to(self, next: Self) -> bool {
        self.index + 1 == next.index || self.run == next.run && self.index <= next.index
    }
}

/// Follows the tracks through whichever frames it is shown, so they outlast dropped frames, pauses
/// and changes to the flow's quality.
pub(crate) struct CornerTracker {
    work: Work,
    /// The newest frame, and the tracks in it and in those before, the newest first.
    last_frame: Option<Frame>,
    history: VecDeque<(PlayPosition, TrackList)>,
    /// The first identity that new points get when the tracks start anew.
    first_id: u64,
    /// The time that tracking took on the last frame.
    pub compute_ms: f32,
}

impl CornerTracker {
    pub fn new(config: &Config) -> Self {
        Self {
            work: Self::work(config),
            last_frame: None,
            history: VecDeque::new(),
            first_id: 0,
            compute_ms: 0.0,
        }
    }

    /// Whether these settings would give the same tracks.
    pub fn suits(&self, config: &Config) -> bool {
        self.work == Self::work(config)
    }

    /// The engine's work for tracks alone. Of the flow's settings, only the smoothing of the luma counts.
    fn work(config: &Config) -> Work {
        let settings = Settings {
            smoothing_px: config.flow.smoothing_px,
            ..Settings::from_preset(Preset::Fast)
        };
        Work { settings, has_flow: false, tracking: Some(config.tracks.unwrap_or_default()) }
    }

    /// Makes the points start anew in the next frame, with identities that no earlier point had.
    pub fn forget_points(&mut self) {
        self.first_id = self.history.front().map_or(self.first_id, |(_, list)| list.next_id);
        self.history.clear();
    }

    /// The points in `frame`.
    pub fn tracks(
        &mut self,
        processor: &mut Processor,
        frame: &Frame,
        place: PlayPosition,
    ) -> Result<&[Track]> {
        let at = self.position_of(processor, frame, place)?;
        Ok(&self.history[at].1.tracks)
    }

    /// The trails of the points in `frame`, over at most `length_frames`, and then the points.
    #[cfg(feature = "viewer")]
    pub fn trails(
        &mut self,
        processor: &mut Processor,
        frame: &Frame,
        place: PlayPosition,
        length_frames: u32,
    ) -> Result<Vec<Stroke>> {
        let at = self.position_of(processor, frame, place)?;
        let mut lists = self.history.range(at..).map(|(_, list)| &list.tracks);
        let points = lists.next().map_or(&[][..], Vec::as_slice);
        let (mut strokes, mut later) = (Vec::new(), points.to_vec());
        for (age, earlier) in (0..length_frames).zip(lists) {
            let freshness = 1.0 - age as f32 / length_frames as f32;
            later = followed(earlier, &later)
                .map(|[then, now]| {
                    strokes
                        .push(Stroke { ends_px: [then.position_px, now.position_px], freshness });
                    *then
                })
                .collect();
        }
        strokes.reverse();
        strokes.extend(points.iter().map(Stroke::dot));
        Ok(strokes)
    }

    /// The index of a frame's tracks in the history. The points are first followed into the frame if need be.
    fn position_of(
        &mut self,
        processor: &mut Processor,
        frame: &Frame,
        place: PlayPosition,
    ) -> Result<usize> {
        if let Some(known) = self.history.iter().position(|(held, _)| held.index == place.index) {
            return Ok(known);
        }
        let last_frame = self.last_frame.take().filter(|last| check_sizes(last, frame).is_ok());
        if last_frame.is_none()
            || !self.history.front().is_some_and(|(last, _)| last.leads_to(place))
        {
            self.history.clear();
        }
        let earlier = last_frame.as_ref().zip(self.history.front().map(|(_, tracks)| tracks));
        let mut computed = processor.run(self.work, earlier, frame)?;
        if earlier.is_none() {
            computed.tracks.tracks.iter_mut().for_each(|track| track.id += self.first_id);
            computed.tracks.next_id += self.first_id;
        }
        (self.last_frame, self.compute_ms) = (Some(frame.clone()), computed.tracks_ms);
        self.history.truncate(MAX_TRAIL_FRAMES as usize + AHEAD_FRAMES);
        self.history.push_front((place, computed.tracks));
        Ok(0)
    }
}

#[cfg(all(test, feature = "viewer"))]
mod tests {
    use super::*;
    use crate::data::Size;
    use crate::engine::Backend;
    use crate::settings::TrackSettings;
    use crate::source::{self, SourceOptions, SourceSpec};

    #[test]
    fn trails_outlast_drops_pauses_and_steps_but_not_jumps() {
        let options = SourceOptions { size: Some(Size::new(320, 180)), ..Default::default() };
        let mut demo = source::open(&SourceSpec::Demo, &options).unwrap();
        let frames: Vec<_> = (0..6).map(|_| demo.read().unwrap().unwrap().frame).collect();
        let tracks = Some(TrackSettings { count: 100, ..TrackSettings::default() });
        let mut corner_tracker = CornerTracker::new(&Config { tracks, ..Config::default() });
        let processor = &mut Processor::new(Backend::Cpu).unwrap();
        let mut trails = |run, index: u64, length_frames| {
            corner_tracker
                .trails(
                    processor,
                    &frames[index as usize],
                    PlayPosition { run, index },
                    length_frames,
                )
                .unwrap()
        };
        let played = [0, 1, 3, 4].map(|index| trails(0, index, 10));
        assert_eq!(played[0].len(), 100);
        assert!(played[3].len() > 320, "{} strokes", played[3].len());
        assert_eq!(trails(0, 3, 10), played[2]);
        assert!((180..=200).contains(&trails(0, 4, 1).len()));
        assert!(trails(1, 5, 10).len() > played[3].len());
        assert_eq!(trails(2, 1, 10), played[1]);
        assert_eq!(trails(3, 2, 10).len(), 100);
    }
}
