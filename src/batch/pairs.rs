//! The reading thread: it opens the source, and sends the pairs that a range of fields needs.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Weak};
use std::thread;

use crossbeam_channel::{Receiver, Sender, bounded};

use crate::error::{Error, Result};
use crate::measure::Span;
use crate::settings::Measure;
use crate::source::{Source, SourceInfo, TimedFrame};

/// A source that is yet to be opened, on the thread that will read it.
pub(crate) struct Feed {
    /// As messages call it.
    pub name: String,
    pub open: Box<dyn FnOnce() -> Result<Box<dyn Source>> + Send>,
}

pub(super) enum Item {
    /// Comes first, once there is a pair to follow it; with the number of pairs, if that is known.
    Opened(SourceInfo, Option<u64>),
    Pair(Pair),
    Warned(String),
    End,
}

pub(super) struct Pair {
    pub from: Numbered,
    pub to: Numbered,
    pub span: Span,
    /// Else it comes before the range, and only fills the average.
    pub is_wanted: bool,
    /// How many a live source has dropped since the first pair.
    pub lost_frames: u64,
}

/// A live source's frames are numbered as they arrive, so its drops leave no holes in a folder. A
/// recording's keep their numbers where one is skipped, so that ranges still add up.
#[derive(Clone)]
pub(super) struct Numbered {
    pub number: u64,
    pub timed: TimedFrame,
}

/// The thread reads no further once the second of the two is dropped.
pub(super) fn start(
    Feed { name, open }: Feed,
    measure: Measure,
    frames: Range<u64>,
) -> (Receiver<Result<Item>>, Arc<()>) {
    let ((sender, items), wish) = (bounded(0), Arc::new(()));
    let wished = Arc::downgrade(&wish);
    thread::spawn(move || {
        let outcome = open().and_then(|source| {
            let (sender, opening) = (sender.clone(), Some(None));
            let (arrived, lost_frames) = (0, 0);
            Reader { source, name, measure, frames, sender, wished, opening, arrived, lost_frames }
                .run()
        });
        sender.send(outcome.map(|()| Item::End)).ok();
    });
    (items, wish)
}

struct Reader {
    source: Box<dyn Source>,
    name: String,
    measure: Measure,
    frames: Range<u64>,
    sender: Sender<Result<Item>>,
    wished: Weak<()>,
    /// The number of pairs to expect, until that has been sent.
    opening: Option<Option<u64>>,
    arrived: u64,
    lost_frames: u64,
}

impl Reader {
    fn run(mut self) -> Result<()> {
        let (lag, is_live) = (self.measure.lag_frames(), self.source.info().live);
        let (start, reference_number) = (self.frames.start, self.measure.reference_frame.into());
        let reference = lag.is_none().then(|| self.reference(reference_number)).transpose()?;
        let mut first = self.first_needed()?;
        if is_live && reference.is_some() {
            // What came before the reference is gone.
            first = first.max(reference_number);
        }
        let count = match self.source.info().frame_count {
            None if !is_live && self.frames.end == u64::MAX => self.source.count_frames().ok(),
            count => Some(count),
        };
        let last = count.flatten().map_or(u64::MAX, |count| count.saturating_sub(lag.unwrap_or(0)));
        let end = self.frames.end.min(last);
        self.opening = Some((end < u64::MAX).then(|| end.saturating_sub(first)));

        self.go_to(first)?;
        let reached = match reference {
            Some(reference) => self.against(&reference, is_live && first == reference_number),
            None => self.lagging(lag.unwrap_or(1)),
        };
        if matches!(reached, Ok(false)) {
            return Err(self.refusal(match (start, lag) {
                (0, Some(1)) => "it has fewer than the two frames that flow needs".into(),
                (0, Some(lag)) => format!("it has no two frames that are {lag} apart"),
                (_, Some(_)) => format!("it ends before the pair that starts at frame {start}"),
                (_, None) => format!("it has no frame {start} to compare with the reference"),
            }));
        }
        // A range that holds only damaged frames has no pair, and is still part of the whole.
        if reached.is_ok() {
            self.announce();
        }
        self.pass_on_warnings();
        reached.map(drop)
    }

    /// Pairs each frame with the first that is at least `lag` later. Says whether the source
    /// reaches the range.
    fn lagging(&mut self, lag: u64) -> Result<bool> {
        let (mut waiting, mut reached) = (VecDeque::<Numbered>::new(), false);
        while let Some(to) = self.next()? {
            self.count_gap(waiting.back(), &to);
            let is_due = |from: &mut Numbered| from.timed.index + lag <= to.timed.index;
            while let Some(from) = waiting.pop_front_if(is_due) {
                reached |= from.number >= self.frames.start;
                if from.number < self.frames.end {
                    self.send_pair(from.number, from, to.clone());
                }
            }
            waiting.push_back(to);
            if waiting[0].number >= self.frames.end {
                return Ok(true);
            }
        }
        Ok(reached)
    }

    /// Pairs the reference with each frame, which `starts_there` if it has just been read.
    fn against(&mut self, reference: &Numbered, starts_there: bool) -> Result<bool> {
        let (mut last, mut reached) = (None, false);
        let mut upcoming = if starts_there { Some(reference.clone()) } else { self.next()? };
        while let Some(to) = upcoming.take_if(|to| to.number < self.frames.end) {
            reached |= to.number >= self.frames.start;
            self.count_gap(last.replace(to.clone()).as_ref(), &to);
            let is_last = to.number + 1 == self.frames.end;
            self.send_pair(to.number, reference.clone(), to);
            upcoming = if is_last { None } else { self.next()? };
        }
        Ok(reached || upcoming.is_some())
    }

    fn reference(&mut self, number: u64) -> Result<Numbered> {
        self.go_to(number)?;
        let found = self.next()?.filter(|found| found.number == number);
        found.ok_or_else(|| self.refusal(format!("it has no frame {number} to be the reference")))
    }

    /// The number of the first field that the range's first average holds.
    fn first_needed(&mut self) -> Result<u64> {
        let start = self.frames.start;
        let Some(before) = u64::from(self.measure.average_pairs).checked_sub(1) else {
            return Ok(0);
        };
        // A damaged frame has no field, so the average reaches further back for each.
        let (mut first, mut missing) = (start, before);
        while missing > 0 && first > 0 {
            let stretch = first.saturating_sub(missing)..first;
            first = stretch.start;
            if first == 0 || self.source.info().live {
                break;
            }
            self.go_to(first)?;
            loop {
                match self.next()? {
                    Some(frame) if frame.number < stretch.end => {
                        missing = missing.saturating_sub(1)
                    }
                    Some(_) => break,
                    // It ends before the range, which is refused without any work.
                    None => return Ok(start),
                }
            }
        }
        Ok(first)
    }

    fn go_to(&mut self, number: u64) -> Result<()> {
        if !self.source.info().live {
            return self.source.seek(number);
        }
        while self.arrived < number && self.next()?.is_some() {}
        Ok(())
    }

    fn next(&mut self) -> Result<Option<Numbered>> {
        if self.wished.strong_count() == 0 {
            return Ok(None);
        }
        let Some(timed) = self.source.read()? else { return Ok(None) };
        let number = if self.source.info().live { self.arrived } else { timed.index };
        self.arrived += 1;
        Ok(Some(Numbered { number, timed }))
    }

    fn count_gap(&mut self, earlier: Option<&Numbered>, later: &Numbered) {
        if let Some(earlier) = earlier.filter(|_| self.source.info().live) {
            self.lost_frames += later.timed.index.saturating_sub(earlier.timed.index + 1);
        }
    }

    fn announce(&mut self) {
        if let Some(expected) = self.opening.take() {
            self.send(Item::Opened(self.source.info().clone(), expected));
        }
    }

    fn send_pair(&mut self, frame: u64, from: Numbered, to: Numbered) {
        self.announce();
        self.pass_on_warnings();
        let span = Span { frame, ..Span::new(&self.measure, from.timed.stamp(), to.timed.stamp()) };
        let (is_wanted, lost_frames) = (frame >= self.frames.start, self.lost_frames);
        self.send(Item::Pair(Pair { from, to, span, is_wanted, lost_frames }));
    }

    fn pass_on_warnings(&mut self) {
        if self.opening.is_none() {
            for warning in self.source.take_warnings() {
                self.send(Item::Warned(format!("{}: {warning}", self.name)));
            }
        }
    }

    fn send(&self, item: Item) {
        // If nobody listens any more, the next read notices.
        self.sender.send(Ok(item)).ok();
    }

    /// An error that names the source, with whatever it has warned of, which may be the cause.
    fn refusal(&mut self, problem: String) -> Error {
        let mut problems = self.source.take_warnings();
        problems.push(problem);
        Error::file(&self.name, problems.join("; "))
    }
}
