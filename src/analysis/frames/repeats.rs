//! A source without the frames that only repeat the one before.
//!
//! A conversion to a higher rate, a screen recording or a stalled camera shows one exposure several times.
//! Such a frame differs from the one before by less than a sensor's noise, and stands between frames that
//! differ much. A longer standstill is a scene at rest, and keeps its frames. So does the turning point of a
//! swing, after which the picture goes back.

use std::collections::VecDeque;

use super::change::Change;
use crate::error::{Error, Result};
#[cfg(feature = "viewer")]
use crate::source::SourceInfo;
use crate::source::{Source, TimedFrame};

/// The most repeats of one exposure.
const MAX_REPEATS: usize = 4;
/// A repeat changes by less than this share of what the frames around it do.
const MAX_SHARE_OF_MOTION: f32 = 0.25;
/// Without lossy compression, a new exposure has at least this much noise, in counts.
const MIN_NOISE_COUNTS: f32 = 0.5;
/// The change that compression can add to a repeat, and to a scene at rest, as shares of white.
const MAX_LOSSY_REPEAT: f32 = 0.06;
const MIN_LOSSY_MOTION: f32 = 0.025;
/// Motion that goes on changes the picture over two steps by at least this share of either one.
const MIN_ONWARD_SHARE: f32 = 0.85;
/// The number of earlier frames that decide whether a frame is a repeat: as a rule, and at most.
const LOOK_BACK: [u64; 2] = [2, MAX_REPEATS as u64 + 2];

/// How many frames before a pair's first, and after it, are as a rule read to decide on the pair.
#[cfg(feature = "viewer")]
pub(crate) fn frames_around(info: &SourceInfo) -> [usize; 2] {
    if info.timing.is_lossy {
        [LOOK_BACK[1] as usize + 1, MAX_REPEATS + 2]
    } else {
        [LOOK_BACK[0] as usize + 1, 3]
    }
}

struct Entry {
    timed: TimedFrame,
    /// The change from the frame before, if it is known.
    change: Option<Change>,
}

pub(crate) struct RepeatFilter {
    pub source: Box<dyn Source>,
    /// Whether repeats are dropped. If not, every frame is given.
    pub drops_repeats: bool,
    /// How many repeats have been passed over.
    pub repeat_count: u64,
    /// The frames that have been read and not yet judged.
    ahead: VecDeque<Entry>,
    /// The last frame that was judged to be no repeat, and the one before it.
    distinct: Option<Entry>,
    distinct_before: Option<TimedFrame>,
    /// Whether the last distinct frame came after a repeat.
    follows_repeat: bool,
    /// The index of the first frame to give. Earlier frames are only read to judge later ones.
    wanted: u64,
    /// An error from reading ahead, which is returned after the frames before it.
    error: Option<Error>,
}

impl RepeatFilter {
    pub fn new(source: Box<dyn Source>) -> Self {
        Self {
            source,
            drops_repeats: false,
            repeat_count: 0,
            ahead: VecDeque::new(),
            distinct: None,
            distinct_before: None,
            follows_repeat: false,
            wanted: 0,
            error: None,
        }
    }

    pub fn seek(&mut self, index: u64) -> Result<()> {
        if !self.drops_repeats {
            return self.restart(index, 0);
        }
        self.restart(index, LOOK_BACK[0])?;
        self.fill(LOOK_BACK[0] as usize + 1);
        if index > LOOK_BACK[0]
            && self.ahead.iter().any(|entry| entry.change.is_some_and(|it| self.may_repeat(it)))
        {
            self.restart(index, LOOK_BACK[1])?;
        }
        Ok(())
    }

    fn restart(&mut self, index: u64, lead: u64) -> Result<()> {
        self.ahead.clear();
        (self.distinct, self.distinct_before, self.follows_repeat, self.error, self.wanted) =
            (None, None, false, None, index);
        self.source.seek(index.saturating_sub(lead))
    }

    /// The next frame that is not dropped. After `None`, a later call gives what the source has gained since.
    pub fn read(&mut self) -> Result<Option<TimedFrame>> {
        loop {
            self.fill(1);
            let repeats = if self.drops_repeats { self.count_repeats() } else { 0 };
            if repeats > 0 {
                self.fill(repeats + 1);
            }
            if self.ahead.len() == repeats {
                return self.error.take().map_or(Ok(None), Err);
            }
            self.ahead.drain(..repeats);
            let entry = self.ahead.pop_front().expect("there are more frames than repeats");
            let timed = entry.timed.clone();
            self.distinct_before = self
                .distinct
                .replace(entry)
                .map(|before| before.timed)
                .filter(|_| self.drops_repeats);
            self.follows_repeat = repeats > 0;
            if timed.index >= self.wanted {
                self.repeat_count += repeats as u64;
                return Ok(Some(timed));
            }
        }
    }

    /// Reads ahead until `count` frames wait, or there are no more.
    fn fill(&mut self, count: usize) {
        while self.ahead.len() < count && self.error.is_none() {
            match self.source.read() {
                Ok(Some(timed)) => {
                    let before =
                        self.ahead.back().or(self.distinct.as_ref()).filter(|_| self.drops_repeats);
                    let change =
                        before.map(|before| Change::between(&before.timed.frame, &timed.frame));
                    self.ahead.push_back(Entry { timed, change });
                }
                Ok(None) => return,
                Err(error) => self.error = Some(error),
            }
        }
    }

    fn may_repeat(&self, change: Change) -> bool {
        match self.source.info().timing.is_lossy {
            true => change.top_share < MAX_LOSSY_REPEAT,
            false => change.overall_counts < MIN_NOISE_COUNTS,
        }
    }

    /// Whether `change` is small enough beside `motion` to be that of a repeat.
    fn is_dwarfed(&self, change: Change, motion: Change) -> bool {
        let is_real = !self.source.info().timing.is_lossy || motion.top_share > MIN_LOSSY_MOTION;
        is_real
            && self.may_repeat(change)
            && change.top_share < MAX_SHARE_OF_MOTION * motion.top_share
    }

    /// How many of the next frames repeat the last distinct frame. At an end of the source, motion on the
    /// other side is enough, unless the clip has only just come to rest.
    fn count_repeats(&mut self) -> usize {
        let Some(before) = self.distinct.as_ref().map(|distinct| distinct.change) else { return 0 };
        let mut greatest = Change::default();
        for count in 0..=MAX_REPEATS {
            self.fill(count + 1);
            let Some(next) = self.ahead.get(count) else {
                return if before.is_some() && (count == 1 || self.follows_repeat) {
                    count
                } else {
                    0
                };
            };
            let Some(change) = next.change else { return 0 };
            if count > 0
                && self.is_dwarfed(greatest, change)
                && before.is_none_or(|before| !self.is_dwarfed(change, before))
            {
                return if self.turns_back(next) { 0 } else { count };
            }
            if !before.map_or(self.may_repeat(change), |before| self.is_dwarfed(change, before)) {
                return 0;
            }
            greatest = if change.top_share >= greatest.top_share { change } else { greatest };
        }
        0
    }

    /// Whether the picture after a standstill goes back to where it came from. If the distinct frame before
    /// was repeated too, a reversal does not explain the standstill, and the answer is false.
    fn turns_back(&self, after: &Entry) -> bool {
        let (Some(earlier), Some(distinct), false) =
            (&self.distinct_before, &self.distinct, self.follows_repeat)
        else {
            return false;
        };
        let step = [distinct.change, after.change]
            .into_iter()
            .flatten()
            .fold(0.0, |most, it| it.top_share.max(most));
        Change::between(&earlier.frame, &after.timed.frame).top_share < MIN_ONWARD_SHARE * step
    }
}
