//! A source without the frames that only repeat the one before, and with the cadence of those that it gives.

use std::collections::VecDeque;

use super::cadence::{Cadence, Cadences};
use super::repeats::{REACH_FRAMES, Steps};
use super::step::{MAX_REPEATS, Step, StepMeter};
use crate::data::task::Task;
use crate::error::{Error, Result};
#[cfg(feature = "viewer")]
use crate::source::SourceInfo;
use crate::source::{Source, TimedFrame};

/// In a clip that was converted to a higher rate, each frame has a repeat within this many frames.
const MAX_COPY_DISTANCE: usize = 6;
/// How many frames before a wanted one are read to decide on it: all that can matter, and as many as show
/// whether it stands still.
const FULL_LEAD_FRAMES: usize = REACH_FRAMES + MAX_COPY_DISTANCE;
const SHORT_LEAD_FRAMES: usize = 1;
/// Once there are repeats, so many frames stay after they were given, since a window steps back to the last shot.
const KEPT_FRAMES: usize = 2 * (MAX_REPEATS + 1);

/// How many frames before a pair's first, and after it, are as a rule read to decide on the pair.
#[cfg(feature = "viewer")]
pub(crate) fn frames_around(info: &SourceInfo) -> [usize; 2] {
    match info.timing.is_lossy {
        true => [FULL_LEAD_FRAMES + 1, FULL_LEAD_FRAMES + 4],
        false => [SHORT_LEAD_FRAMES + 2, 3],
    }
}

/// What is inferred from the pictures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inferring {
    /// Whether repeats are dropped. If not, every frame is given.
    pub repeats: bool,
    pub cadence: bool,
}

pub(crate) struct RepeatFilter {
    pub source: Box<dyn Source>,
    /// How many repeats have been passed over.
    pub repeat_count: u64,
    pub cadences: Cadences,
    inferring: Inferring,
    /// The meter that has seen the listed frames, unless it is at work on the `coming` one or there are none.
    meter: Option<StepMeter>,
    /// The frame after the listed ones, if it has been read. Another thread measures the step to it.
    coming: Option<(TimedFrame, Task<(StepMeter, Step)>)>,
    /// The frames that were read last, in order: each one's index, the step to it, and the frame itself while
    /// it may be asked for.
    indices: VecDeque<u64>,
    steps: VecDeque<Step>,
    frames: VecDeque<Option<TimedFrame>>,
    /// The index from which all frames are in those lists; `None` if the source's position is unknown.
    listed_from: Option<u64>,
    /// The index of the first frame to give. Earlier frames are only read to judge later ones.
    wanted: u64,
    /// An error from reading ahead, which is returned after the frames before it.
    error: Option<Error>,
}

impl RepeatFilter {
    /// A filter that gives every frame of a source that has just been opened.
    pub fn new(source: Box<dyn Source>) -> Self {
        let (indices, steps, frames) = Default::default();
        Self {
            meter: None,
            coming: None,
            source,
            repeat_count: 0,
            cadences: Cadences::default(),
            inferring: Inferring::default(),
            indices,
            steps,
            frames,
            listed_from: Some(0),
            wanted: 0,
            error: None,
        }
    }

    /// Sets what is inferred from now on, and says whether that is a change. Only a lossy video has a cadence.
    pub fn infer(&mut self, inferring: Inferring) -> bool {
        let cadence = inferring.cadence && self.source.info().timing.is_lossy;
        let new = Inferring { cadence, ..inferring };
        let has_changed = std::mem::replace(&mut self.inferring, new) != new;
        if has_changed {
            self.list_coming();
            (self.meter, self.cadences) = (None, Cadences::default());
        }
        has_changed
    }

    /// Makes the next seek read the source anew.
    pub fn forget(&mut self) {
        self.listed_from = None;
    }

    pub fn seek(&mut self, index: u64) -> Result<()> {
        let lead = match self.inferring {
            Inferring { cadence: true, .. } => FULL_LEAD_FRAMES,
            Inferring { repeats: true, .. } => SHORT_LEAD_FRAMES,
            _ => return self.restart(index, 0),
        };
        let is_near = self.indices.back().is_some_and(|last| index <= last + 1 + lead as u64);
        let is_kept = self.frames.get(self.position_of(index)).is_none_or(Option::is_some);
        self.wanted = index;
        if self.has_lead(index, lead) && is_near && is_kept {
            Ok(())
        } else {
            self.restart(index, lead)
        }
    }

    /// The next frame that is not dropped. After `None`, a later call gives what the source has gained since.
    pub fn read(&mut self) -> Result<Option<TimedFrame>> {
        while self.indices.back().is_none_or(|&last| last < self.wanted) && self.read_one() {
            self.trim();
        }
        let at = self.position_of(self.wanted);
        let stands = self.inferring.repeats
            && self.steps.get(at).is_some_and(|it| it.standstill().is_some());
        if stands && self.source.can_go_back() && !self.has_lead(self.wanted, FULL_LEAD_FRAMES) {
            self.restart(self.wanted, FULL_LEAD_FRAMES)?;
            return self.read();
        }
        let repeats = if stands { self.count_repeats(at) } else { 0 };
        let Some(timed) = self.frames.get(at + repeats).cloned().flatten() else {
            return self.error.take().inspect(|_| self.listed_from = None).map_or(Ok(None), Err);
        };
        if self.inferring.cadence {
            let cadence = self.cadence_at(at + repeats);
            self.cadences.note(timed.index, cadence);
        }
        (self.wanted, self.repeat_count) = (timed.index + 1, self.repeat_count + repeats as u64);
        self.trim();
        Ok(Some(timed))
    }

    /// The cadence of the pair that starts at a position. A source that cannot go back is not read ahead for it.
    fn cadence_at(&mut self, at: usize) -> Option<Cadence> {
        let reads_ahead = self.source.can_go_back();
        let fill =
            |filter: &mut Self, at: usize| reads_ahead && !filter.fill(at + REACH_FRAMES + 1);
        let mut reaches_end = fill(self, at);
        let mut near = (at + 1..=at + MAX_COPY_DISTANCE)
            .chain((at.saturating_sub(MAX_COPY_DISTANCE)..at).rev());
        let still = near.find(|&at| self.steps.get(at).is_some_and(|it| it.standstill().is_some()));
        let has_repeats = still.filter(|_| self.inferring.repeats).is_some_and(|still| {
            reaches_end |= fill(self, still);
            Steps { steps: self.steps.make_contiguous(), reaches_end }.is_repeat(still)
        });
        let steps = Steps { steps: self.steps.make_contiguous(), reaches_end };
        Cadence::find(steps, at, self.indices[at], self.source.info().frames_per_s, has_repeats)
    }

    /// How many frames from a position on are repeats. A source that cannot go back is read only to the end of
    /// the standstill, unless it starts with one, so that its fields come without delay.
    fn count_repeats(&mut self, at: usize) -> usize {
        let run = |filter: &mut Self| {
            Steps { steps: filter.steps.make_contiguous(), reaches_end: false }.standstills_at(at)
        };
        let start = run(self).start;
        let is_first = start > 0 && matches!(self.steps[start - 1], Step::First);
        let before = self.steps[start].standstill().and_then(|it| it.before);
        if !is_first && !before.is_some_and(|it| it.has_motion || self.source.can_go_back()) {
            return 0;
        }
        let mut reaches_end = false;
        while !reaches_end && run(self).end == self.steps.len() && run(self).len() <= MAX_REPEATS {
            reaches_end = !self.read_one();
        }
        let run = run(self);
        if run.len() > MAX_REPEATS {
            return 0;
        }
        if is_first || self.source.can_go_back() {
            reaches_end = !self.fill(start + REACH_FRAMES + 1);
        }
        let steps = Steps { steps: self.steps.make_contiguous(), reaches_end };
        if steps.is_repeat(at) { run.end - at } else { 0 }
    }

    fn restart(&mut self, index: u64, lead: usize) -> Result<()> {
        (self.indices, self.steps, self.frames) = Default::default();
        (self.meter, self.coming, self.listed_from, self.error) = Default::default();
        let first = index.saturating_sub(lead as u64);
        self.source.seek(first)?;
        (self.listed_from, self.wanted) = (Some(first), index);
        Ok(())
    }

    /// Whether the lists start at least `lead` frames before an index, or with the source.
    fn has_lead(&self, index: u64, lead: usize) -> bool {
        self.listed_from.is_some_and(|first| first <= index.saturating_sub(lead as u64))
    }

    /// The position in the lists of the first frame with at least this index.
    fn position_of(&self, index: u64) -> usize {
        self.indices.partition_point(|&other| other < index)
    }

    /// Lets go of the frames and the steps that lie too far before the wanted frame.
    fn trim(&mut self) {
        let at = self.position_of(self.wanted);
        let kept = if self.repeat_count > 0 { KEPT_FRAMES } else { 0 };
        self.frames.iter_mut().take(at.saturating_sub(kept)).for_each(|frame| *frame = None);
        for _ in FULL_LEAD_FRAMES + KEPT_FRAMES..at {
            let last_gone = self.indices.pop_front();
            self.listed_from = self.listed_from.and(last_gone).map(|index| index + 1);
            self.steps.pop_front();
            self.frames.pop_front();
        }
    }

    /// Reads ahead until the lists have `count` frames, and says whether there were so many.
    fn fill(&mut self, count: usize) -> bool {
        while self.steps.len() < count && self.read_one() {}
        self.steps.len() >= count
    }

    /// Adds the source's next frame to the lists, and says whether there was one. The steps of a lossy recording
    /// take long, so each is measured while the frame before is in use.
    fn read_one(&mut self) -> bool {
        let infers = self.inferring != Inferring::default();
        if !self.list_coming() {
            let Some(timed) = self.read_source() else { return false };
            let mut meter = self.take_meter();
            let step = if infers { meter.step_to(&timed) } else { Step::First };
            self.list(timed, (meter, step));
        }
        if infers
            && self.source.info().timing.is_lossy
            && self.source.can_go_back()
            && let Some(timed) = self.read_source()
        {
            let (mut meter, own) = (self.take_meter(), timed.clone());
            let measure = move || {
                let step = meter.step_to(&own);
                (meter, step)
            };
            self.coming = Some((timed, Task::start(measure)));
        }
        true
    }

    fn read_source(&mut self) -> Option<TimedFrame> {
        self.error.is_none().then_some(())?;
        self.source.read().unwrap_or_else(|error| self.error.replace(error).and(None))
    }

    fn take_meter(&mut self) -> StepMeter {
        self.meter.take().unwrap_or_else(|| StepMeter::new(self.source.info()))
    }

    /// Adds the coming frame to the lists, and says whether there was one.
    fn list_coming(&mut self) -> bool {
        self.coming.take().map(|(timed, task)| self.list(timed, task.finish())).is_some()
    }

    fn list(&mut self, timed: TimedFrame, (meter, step): (StepMeter, Step)) {
        tracing::trace!(frame = timed.index, ?step);
        self.meter = Some(meter);
        self.indices.push_back(timed.index);
        self.steps.push_back(step);
        self.frames.push_back(Some(timed));
    }
}
