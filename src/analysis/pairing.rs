//! Which two frames make each field, and on which frame it is shown.
//!
//! A field is numbered by its earlier frame, whose partner is the first frame that is far enough
//! after it. Against a reference, a field is numbered by its other frame. So a lost frame has no
//! field, and lengthens the pair that would have ended on it.

use std::ops::Range;

use super::frame_window::{FrameWindow, NumberedFrame};
use crate::error::{Error, Result, Warning};
use crate::settings::{Compare, Measure};
use crate::source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairing {
    /// Frame k is shown under the flow from k to the next frame.
    Neighbours,
    /// Under the flow from so many frames before k, to k.
    Back(u64),
    /// Under the flow from this frame to k.
    Reference(u64),
}

impl Pairing {
    pub fn of(measure: &Measure) -> Self {
        match measure.compare {
            Compare::Previous => Self::Neighbours,
            Compare::Back => Self::Back(measure.frames_back.into()),
            Compare::Reference => Self::Reference(measure.reference_frame.into()),
        }
    }

    /// Which of a pair's two frames is shown under its field.
    pub fn shown_side(self) -> usize {
        usize::from(self != Self::Neighbours)
    }
}

pub(crate) struct Pair {
    /// The number of its field.
    pub number: u64,
    /// The flow leads from the first to the second.
    pub frames: [NumberedFrame; 2],
}

/// Why no further field comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    OfRange,
    OfSource,
}

/// A source, read as pairs.
pub(super) struct Pairs {
    pub window: FrameWindow,
    /// What messages call the source.
    pub name: String,
    /// The number of the last reference that was looked for, and that frame if there is one.
    reference: Option<(u64, Option<NumberedFrame>)>,
    /// How many frames a live source had dropped before the first pair, and before the end of the last.
    lost: Option<[u64; 2]>,
}

impl Pairs {
    pub fn new(source: Box<dyn Source>, name: String) -> Self {
        Self { window: FrameWindow::new(source), name, reference: None, lost: None }
    }

    /// The pair of the first field whose number is within `numbers`.
    pub fn first_in(&mut self, pairing: Pairing, numbers: Range<u64>) -> Result<Result<Pair, End>> {
        let (reference, lag) = match pairing {
            Pairing::Neighbours => (None, 1),
            Pairing::Back(lag) => (None, lag),
            Pairing::Reference(number) => (Some(self.reference(number)?), 0),
        };
        if numbers.is_empty() {
            return Ok(Err(End::OfRange));
        }
        let Some(named) = self.window.first_from(numbers.start)? else {
            return Ok(Err(End::OfSource));
        };
        let number = named.number;
        if number >= numbers.end {
            return Ok(Err(End::OfRange));
        }
        let lost_at_start = self.lost.map_or(named.lost_before, |[first, _]| first);
        let frames = match reference {
            Some(reference) => Some([reference, named]),
            None => self.window.first_with_index(named.timed.index + lag)?.map(|to| [named, to]),
        };
        if let Some([_, to]) = &frames {
            self.lost = Some([lost_at_start, to.lost_before]);
        }
        Ok(frames.map(|frames| Pair { number, frames }).ok_or(End::OfSource))
    }

    /// The number of the newest field that is shown on or before a frame of a recording.
    #[cfg(feature = "viewer")]
    pub fn number_shown_on(&mut self, pairing: Pairing, frame: u64) -> Result<Option<u64>> {
        let lag = match pairing {
            Pairing::Neighbours if self.first_in(pairing, frame..frame + 1)?.is_ok() => {
                return Ok(Some(frame));
            }
            Pairing::Neighbours => 1,
            Pairing::Back(lag) => lag,
            Pairing::Reference(_) => return Ok(Some(frame)),
        };
        frame.checked_sub(lag).map_or(Ok(None), |latest| self.window.last_up_to(latest))
    }

    /// The number of the first field in the mean over `pairs` fields that ends on field `last`.
    pub fn start_of_average(&mut self, pairs: u32, last: u64) -> Result<u64> {
        let Some(before) = u64::from(pairs).checked_sub(1) else { return Ok(0) };
        // A damaged frame has no field, so the average reaches further back for each.
        let (mut first, mut missing) = (last, before);
        while missing > 0 && first > 0 {
            let stretch = first.saturating_sub(missing)..first;
            first = stretch.start;
            if first == 0 || self.window.is_live() {
                break;
            }
            let mut next = first;
            while next < stretch.end {
                // If the source ends before `last`, that shows without any work.
                let Some(frame) = self.window.first_from(next)? else { return Ok(last) };
                missing -= u64::from(frame.number < stretch.end);
                next = frame.number + 1;
            }
        }
        Ok(first)
    }

    pub fn lost_frames(&self) -> u64 {
        self.lost.map_or(0, |[first, last]| last.saturating_sub(first))
    }

    /// An error that names the source, with whatever it has warned of, which may be the cause.
    pub fn refusal(&mut self, problem: String) -> Error {
        Error::file(&self.name, Warning::leading_to(self.window.source.take_warnings(), problem))
    }

    /// The reference frame. A live source is read up to it, and what came before is gone.
    pub fn reference(&mut self, number: u64) -> Result<NumberedFrame> {
        if self.reference.as_ref().is_none_or(|(sought, _)| *sought != number) {
            let found = self.window.first_from(number)?.filter(|found| found.number == number);
            self.reference = Some((number, found));
        }
        let found = self.reference.as_ref().and_then(|(_, found)| found.clone());
        found.ok_or_else(|| self.refusal(format!("it has no frame {number} to be the reference")))
    }
}
