//! Which two frames make each field, and on which frame it is shown.
//!
//! A field is numbered by its earlier frame, whose partner is the first frame that is far enough
//! after it. Against a reference, a field is numbered by its other frame. So a lost frame has no
//! field, and lengthens the pair that would have ended on it. The same holds for a frame that only
//! repeats the one before. A double frame that lacks one half has no field.

use std::ops::Range;

use super::repeat_filter::Inferring;
use super::window::{FrameWindow, NumberedFrame};
use crate::data::memory::check_memory;
use crate::error::{Error, Result, Warning};
use crate::settings::{Compare, Measure, Orientation, Timing};
use crate::source::{Source, SourceInfo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pairing {
    /// Frame k is shown under the flow from k to the next frame.
    Neighbours,
    /// Frame k is shown under the flow from this many frames before k, to k.
    Back(u64),
    /// Frame k is shown under the flow from the reference frame with this number, to k.
    Reference(u64),
    /// Both halves of a double frame are shown under the flow from the first to the second.
    Double,
}

impl Pairing {
    pub fn of(measure: &Measure) -> Self {
        match measure.compare {
            Compare::Previous => Self::Neighbours,
            Compare::Double => Self::Double,
            Compare::Back => Self::Back(measure.frames_back.into()),
            Compare::Reference => Self::Reference(measure.reference_frame.into()),
        }
    }

    /// The frame whose pair ends on a later frame, in a sequence that lacks none.
    pub fn earlier_of(self, later: u64) -> Option<u64> {
        match self {
            Self::Neighbours => later.checked_sub(1),
            Self::Back(lag) => later.checked_sub(lag),
            Self::Reference(reference) => (reference < later).then_some(reference),
            Self::Double => (later % 2 == 1).then(|| later - 1),
        }
    }

    /// Which of a pair's two frames is shown under its field.
    pub fn shown_side(self) -> usize {
        usize::from(matches!(self, Self::Back(_) | Self::Reference(_)))
    }
}

#[derive(Clone)]
pub(crate) struct Pair {
    pub pairing: Pairing,
    /// The number of the pair's field.
    pub number: u64,
    /// The two frames. The flow leads from the first to the second.
    pub frames: [NumberedFrame; 2],
    /// The start of the gap before this field: no field has a number in `gap_start..number`.
    pub gap_start: u64,
}

/// Why no further field comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    OfRange,
    OfSource,
}

/// A source, read as pairs.
pub(crate) struct Pairs {
    pub window: FrameWindow,
    /// What messages call the source.
    pub name: String,

    /// The number of the last reference that was looked for, and that frame if there is one.
    reference: Option<(u64, Option<NumberedFrame>)>,
    /// How many frames a live source had dropped before the first pair, and before the end of the last.
    lost: Option<[u64; 2]>,
    /// The longest lag, in frames, that has been found to fit into memory.
    fitting_lag: u64,
    timing: Timing,
}

impl Pairs {
    pub fn new(source: Box<dyn Source>, name: String, timing: Timing) -> Self {
        Self {
            window: FrameWindow::new(source),
            name,

            reference: None,
            lost: None,
            fitting_lag: 1,
            timing,
        }
    }

    /// The pair of the first field whose number is within `numbers`.
    pub fn first_in(&mut self, pairing: Pairing, numbers: Range<u64>) -> Result<Result<Pair, End>> {
        let (reference, lag) = match pairing {
            Pairing::Neighbours | Pairing::Double => (None, 1),
            Pairing::Back(lag) => (None, lag),
            Pairing::Reference(number) => (Some(self.reference(number)?), 0),
        };
        self.check_lag(lag)?;
        self.filter_repeats_for(pairing);
        let mut next = numbers.start;
        while next < numbers.end {
            let Some(named) = self.window.first_from(next)? else { return Ok(Err(End::OfSource)) };
            let (number, index) = (named.number, named.timed.index);
            next = number + 1;
            if number >= numbers.end || pairing == Pairing::Double && index % 2 == 1 {
                continue;
            }
            let lost_at_start = self.lost.map_or(named.lost_before, |[first, _]| first);
            let frames = match &reference {
                Some(reference) => Some([reference.clone(), named]),
                None => self.window.first_with_index(index + lag)?.map(|to| [named, to]),
            };
            let Some(frames) = frames else { return Ok(Err(End::OfSource)) };
            let mut gap_start = numbers.start;
            if pairing == Pairing::Double {
                if frames[1].timed.index != index + 1 {
                    continue;
                }
                gap_start = gap_start.min(number.saturating_sub(1));
            }
            self.lost = Some([lost_at_start, frames[1].lost_before]);
            return Ok(Ok(Pair { pairing, number, frames, gap_start }));
        }
        Ok(Err(End::OfRange))
    }

    /// Orients all frames from now on, and the reference too.
    pub fn orient(&mut self, orientation: Orientation) {
        self.window
            .orient(orientation, self.reference.as_mut().and_then(|(_, frame)| frame.as_mut()));
    }

    pub fn info(&self) -> &SourceInfo {
        self.window.repeat_filter.source.info()
    }

    /// Infers what suits a pairing. The halves of a double frame may well be alike, and against a reference every
    /// frame has a field. A camera's reference is kept apart from its other frames, so none is read around it.
    pub fn filter_repeats_for(&mut self, pairing: Pairing) {
        let inferring = match pairing {
            _ if self.timing == Timing::Stamps => Inferring::default(),
            Pairing::Double => Inferring::default(),
            Pairing::Reference(_) => {
                Inferring { repeats: false, cadence: self.window.can_go_back() }
            }
            Pairing::Neighbours | Pairing::Back(_) => Inferring { repeats: true, cadence: true },
        };
        self.window.infer(inferring);
    }

    /// Refuses a lag that does not fit into memory, where all frames between the two of a pair stay.
    fn check_lag(&mut self, lag: u64) -> Result<()> {
        if lag > self.fitting_lag {
            let SourceInfo { layout, frame_count, .. } = self.info();
            let bytes = layout
                .frame_bytes()
                .saturating_mul(frame_count.map_or(lag, |count| count.min(lag)) as usize);
            check_memory(bytes, format_args!("keeping {lag} frames of {}", layout.size))?;
            self.fitting_lag = lag;
        }
        Ok(())
    }

    /// What the source has warned of since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.window.repeat_filter.source.take_warnings()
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
            Pairing::Reference(number) => self.reference(number).map(|_| 0)?,
            Pairing::Double => {
                let first_half = frame - frame % 2;
                return Ok(self
                    .first_in(pairing, first_half..first_half + 1)?
                    .ok()
                    .map(|pair| pair.number));
            }
        };
        self.filter_repeats_for(pairing);
        frame.checked_sub(lag).map_or(Ok(None), |latest| self.window.last_up_to(latest))
    }

    /// The number of the first field in the mean over `pairs` fields that ends on field `last`.
    pub fn start_of_average(&mut self, pairing: Pairing, pairs: u32, last: u64) -> Result<u64> {
        let Some(before) = u64::from(pairs).checked_sub(1) else { return Ok(0) };
        self.filter_repeats_for(pairing);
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
                let index = frame.timed.index;
                let is_half =
                    |other: &NumberedFrame| index % 2 == 0 && other.timed.index == index + 1;
                let has_field = pairing != Pairing::Double
                    || self.window.first_with_index(index + 1)?.as_ref().is_some_and(is_half);
                missing -= u64::from(frame.number < stretch.end && has_field);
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
        Error::file(
            &self.name,
            Warning::leading_to(self.window.repeat_filter.source.take_warnings(), problem),
        )
    }

    /// The reference frame. A live source is read up to it, and what came before is gone.
    pub fn reference(&mut self, number: u64) -> Result<NumberedFrame> {
        if self.reference.as_ref().is_none_or(|(sought, _)| *sought != number) {
            self.filter_repeats_for(Pairing::Reference(number));
            let found = self.window.first_from(number)?.filter(|found| found.number == number);
            self.reference = Some((number, found));
        }
        let found = self.reference.as_ref().and_then(|(_, found)| found.clone());
        found.ok_or_else(|| self.refusal(format!("it has no frame {number} to be the reference")))
    }
}
