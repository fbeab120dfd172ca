//! Where each followed object is in each frame, worked out as far as it is asked for.
//!
//! An object is followed forward from each key frame up to the next, and from the first also backward. So a
//! place depends on the source and the probe alone.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::kinematics::{self, FieldContext, PathPoint, frames_read};
use super::tracker::{Match, Tracker};
use crate::analysis::frames::window::{FrameWindow, NumberedFrame};
use crate::analysis::probes::reading::Reading;
use crate::data::Stamp;
use crate::error::{Error, Result};
use crate::settings::{Follow, Orientation, Probe, ProbeId, Shape};

/// The most frames, and the most bytes, that are read at a time when following backward.
const MAX_BACK_FRAMES: usize = 32;
const MAX_BACK_BYTES: usize = 1 << 28;
/// The most points that a path keeps for a live source.
const MAX_LIVE_POINTS: usize = 512;

#[derive(Default)]
pub(crate) struct Paths {
    paths: Vec<Path>,
    /// How the frames are oriented, and whether they are double.
    frames: (Orientation, bool),
}

struct Path {
    probe: Probe,
    /// The path's points, by the numbers of their frames.
    points: BTreeMap<u64, PathPoint>,
    segments: Vec<Segment>,
}

/// The part of a path that is followed from one key frame, in one direction.
struct Segment {
    key: u64,
    shape: Shape,
    /// The last frame that the segment covers, which is 0 for the segment that goes back.
    end: u64,
    goes_back: bool,
    /// The last frame that the segment has looked at, once it has started.
    reached: Option<u64>,
    /// The tracker; `None` before the segment has started, and once it has ended.
    tracker: Option<Tracker>,
}

impl Paths {
    /// Keeps the paths that still hold.
    pub fn configure(&mut self, probes: &[Probe], orientation: Orientation, is_double: bool) {
        let is_same = std::mem::replace(&mut self.frames, (orientation, is_double)) == self.frames;
        let mut old = std::mem::take(&mut self.paths);
        for (probe, follow) in
            probes.iter().filter_map(|probe| Some((probe, probe.follow.as_ref()?)))
        {
            let holds = |path: &mut Path| is_same && path.probe.lies_as(probe);
            let kept = old.extract_if(.., holds).next();
            self.paths.push(kept.unwrap_or_else(|| Path::new(probe, follow)));
        }
    }

    /// Goes one step towards what the reading in a frame needs, and says how many frames were still to go.
    pub fn scan(&mut self, window: &mut FrameWindow, numbers: RangeInclusive<u64>) -> Result<u64> {
        let wanted = frames_read(numbers);
        for Path { probe, points, segments } in &mut self.paths {
            let Some((segment, left)) = segments
                .iter_mut()
                .find_map(|segment| segment.frames_to(&wanted).map(|left| (segment, left)))
            else {
                continue;
            };
            let frames = segment.next_frames(window)?;
            if frames.is_empty() && segment.reached.is_none() {
                return Err(Error::Invalid(format!(
                    "the probe {:?} is placed in frame {}, which the source does not have; place it anew",
                    probe.name, segment.key
                )));
            }
            frames.iter().for_each(|frame| segment.take(frame, points));
            return Ok(left);
        }
        Ok(0)
    }

    /// Goes all the way that the readings in some frames need.
    pub fn scan_all(
        &mut self,
        window: &mut FrameWindow,
        numbers: RangeInclusive<u64>,
    ) -> Result<()> {
        while self.scan(window, numbers.clone())? > 0 {}
        Ok(())
    }

    /// Follows the objects through the frames that a source which cannot go back has just given.
    pub fn follow_live(&mut self, frames: &[NumberedFrame]) {
        for Path { points, segments, .. } in &mut self.paths {
            for segment in segments.iter_mut().filter(|segment| !segment.goes_back) {
                for frame in frames {
                    if (segment.key..=segment.end).contains(&frame.number)
                        && segment.reached < Some(frame.number)
                    {
                        segment.take(frame, points);
                    }
                }
            }
            while points.len() > MAX_LIVE_POINTS {
                points.pop_first();
            }
        }
    }

    /// The numbers of the frames in which the probes were placed.
    pub fn start_frames(&self) -> impl Iterator<Item = u64> {
        self.paths.iter().map(Path::start_frame)
    }

    /// Each following probe's reading in a field. See [`kinematics::reading`].
    pub fn readings(
        &self,
        context: &FieldContext<'_>,
        mut time_between: impl FnMut(Stamp, Stamp) -> f64,
    ) -> Vec<(ProbeId, Reading)> {
        let mut read = |path: &Path| {
            let start = (path.start_frame(), path.probe.shape.middle_px());
            kinematics::reading(&path.points, start, context, &mut time_between)
        };
        self.paths.iter().map(|path| (path.probe.id(), read(path).unwrap_or_default())).collect()
    }
}

impl Path {
    fn start_frame(&self) -> u64 {
        self.probe.follow.as_ref().map_or(0, |follow| follow.start_frame)
    }

    fn new(probe: &Probe, follow: &Follow) -> Self {
        let mut keys = BTreeMap::from([(follow.start_frame, probe.shape)]);
        keys.extend(
            follow
                .corrections_px
                .iter()
                .map(|(&frame, &place_px)| (frame, probe.shape.moved_to(place_px))),
        );
        let segment = |(&key, &shape), end, goes_back| Segment {
            key,
            shape,
            end,
            goes_back,
            reached: None,
            tracker: None,
        };
        let ends = keys.keys().skip(1).map(|next| next - 1).chain([u64::MAX]);
        let forward = keys.iter().zip(ends).map(|(key, end)| segment(key, end, false));
        let segments =
            keys.iter().take(1).map(|key| segment(key, 0, true)).chain(forward).collect();
        Self { probe: probe.clone(), points: BTreeMap::new(), segments }
    }
}

impl Segment {
    /// How many frames the segment has yet to look at, to cover its part of `wanted`.
    fn frames_to(&self, wanted: &RangeInclusive<u64>) -> Option<u64> {
        let left = match (self.goes_back, self.reached) {
            (_, Some(_)) if self.tracker.is_none() => 0,
            (true, reached) => reached.unwrap_or(self.key).saturating_sub(*wanted.start()),
            (false, _) if self.end < *wanted.start() => 0,
            (false, reached) => self
                .end
                .min(*wanted.end())
                .saturating_add(1)
                .saturating_sub(reached.map_or(self.key, |it| it + 1)),
        };
        (left > 0).then_some(left)
    }

    /// The segment's next frames, in the order in which they are to be taken.
    fn next_frames(&mut self, window: &mut FrameWindow) -> Result<Vec<NumberedFrame>> {
        let Some(reached) = self.reached else {
            return Ok(Vec::from_iter(match window.peek_from(self.key)? {
                // The key frame only repeats an earlier one, or is damaged.
                Some(later) if later.number > self.key => match window.last_up_to(self.key)? {
                    Some(earlier) => window.first_from(earlier)?,
                    None => Some(later),
                },
                frame => frame,
            }));
        };
        if !self.goes_back {
            let next = window.peek_from(reached + 1)?.filter(|frame| frame.number <= self.end);
            self.tracker.take_if(|_| next.is_none());
            return Ok(Vec::from_iter(next));
        }
        let fitting = MAX_BACK_BYTES / window.repeat_filter.source.info().layout.frame_bytes();
        let (start, mut frames) = (
            reached.saturating_sub(fitting.clamp(1, MAX_BACK_FRAMES) as u64),
            Vec::<NumberedFrame>::new(),
        );
        while let Some(frame) =
            window.first_from(frames.last().map_or(start, |last| last.number + 1))?
            && frame.number < reached
        {
            frames.push(frame);
        }
        self.reached = Some(start);
        frames.reverse();
        Ok(frames)
    }

    fn take(&mut self, frame: &NumberedFrame, points: &mut BTreeMap<u64, PathPoint>) {
        let (picture, stamp) = (&frame.timed.frame, frame.timed.stamp());
        let found = match self.reached {
            None => {
                self.tracker = Tracker::new(picture, stamp.index, &self.shape);
                Some(Match { place_px: self.shape.middle_px(), score: 1.0, uncertainty_px: 0.0 })
            }
            Some(_) => self.tracker.as_mut().and_then(|tracker| tracker.find(picture, stamp.index)),
        };
        self.tracker.take_if(|tracker| tracker.has_given_up());
        // A segment that starts on a repeat shares that frame with the one before, and replaces its point.
        if self.reached.is_none() || !points.contains_key(&frame.number) {
            points.insert(frame.number, PathPoint { stamp, found });
        }
        let reached = self.reached.filter(|_| self.goes_back);
        self.reached = Some(reached.map_or(frame.number, |reached| reached.min(frame.number)));
    }
}
