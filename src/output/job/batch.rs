//! An analysis that goes through a range of fields by itself, for an export or a stream.

use std::ops::Range;

use super::read_ahead::{ReadAhead, StopCheck, UnopenedSource};
use super::report::{JobEvent, Progress};
use super::writer_pool::WriterPool;
use crate::analysis::frames::pairing::End;
use crate::analysis::{Accumulator, Analysis, GoesOn, Measurement, Next, Preparation, TrackedPair};
use crate::engine::{Backend, Processor};
use crate::error::{NO_VALID_VECTOR, Result, Warning, WarningTally};
use crate::settings::Config;

/// The last field is first looked for among so many numbers before the expected end.
const LAST_NUMBERS: u64 = 4;

/// Yields the results of a range one by one, and reports the start, the progress and the warnings.
pub(crate) struct Batch<'a> {
    pub analysis: Analysis,
    /// The number of results so far, and of frames that a live source had dropped by the last result.
    pub results: u64,
    pub lost_frames: u64,
    /// Whether any field has had a valid vector; `None` before the first field.
    has_valid_vector: Option<bool>,
    first_number: u64,
    is_stopped: StopCheck,
    tell: &'a mut dyn FnMut(JobEvent),
    /// The `Started` event, held back until the first checks have passed.
    start: Option<JobEvent>,
    progress: Progress,
    warnings: WarningTally,
    /// The batch's outcome once it has ended: whether the range is complete, or the error that ended it.
    end: Option<Result<bool>>,
}

impl<'a> Batch<'a> {
    /// Opens the source and the back end. Returns `None` if the job is stopped before the source has opened.
    pub fn open(
        source: UnopenedSource,
        (backend, config): (Backend, Config),
        numbers: Range<u64>,
        is_stopped: &StopCheck,
        tell: &'a mut dyn FnMut(JobEvent),
    ) -> Result<Option<Self>> {
        // The back end comes first, so that a camera's frames do not go stale while it starts.
        let (processor, name) = (Processor::new(backend)?, source.name.clone());
        let source = match ReadAhead::open(source, is_stopped.clone()) {
            _ if is_stopped() => return Ok(None),
            opened => Box::new(opened?),
        };
        let backend = processor.description();
        let mut analysis = Analysis::of_source(source, name, processor, config)?;
        analysis.select(numbers.clone());
        Ok(Some(Self {
            start: Some(JobEvent::Started { source: analysis.source_info().into(), backend }),
            analysis,
            results: 0,
            lost_frames: 0,
            has_valid_vector: None,
            first_number: numbers.start,
            is_stopped: is_stopped.clone(),
            tell,
            progress: Progress::default(),
            warnings: WarningTally::default(),
            end: None,
        }))
    }

    /// Counts the pairs in the range, for the progress. Counting can take a pass over the file.
    pub fn count_pairs(&mut self) {
        match self.analysis.count_pairs() {
            Ok(expected) => self.progress.expected = expected,
            Err(error) => self.end = Some(if (self.is_stopped)() { Ok(false) } else { Err(error) }),
        }
    }

    /// The next field, whose probes are unread. A probe that can never read anything ends the batch.
    pub fn next_field(&mut self) -> Option<Measurement> {
        let (is_first, mut has_valid) = (self.results == 0, self.has_valid_vector);
        let measurement = self.next(|analysis, goes_on| {
            let next = analysis.next_field(goes_on)?;
            if let Next::Ready(measurement) = &next {
                if is_first {
                    measurement.check_probes()?;
                }
                if has_valid != Some(true) {
                    has_valid = Some(measurement.field.has_valid_vector()?);
                }
            }
            Ok(next)
        });
        self.has_valid_vector = has_valid;
        measurement
    }

    pub fn next_tracks(&mut self) -> Option<TrackedPair> {
        self.next(Analysis::next_tracks)
    }

    /// Feeds `first` and all further fields to an accumulator, whose readers run beside the next pairs' flow.
    pub fn accumulate(
        &mut self,
        first: Measurement,
        accumulator: &mut impl Accumulator,
    ) -> Result<()> {
        let pool = WriterPool::for_fields_of(first.field.rule.frame_size);
        let fields = [first].into_iter().chain(std::iter::from_fn(|| self.next_field()));
        pool.accumulate(fields.map(Ok), accumulator)
    }

    /// The numbers from the first field on, up to where the range or the source is known to end.
    pub fn expected_numbers(&self, first: &Measurement) -> Range<u64> {
        let (start, stride) = (first.span.frame, self.analysis.number_stride());
        start..self.progress.expected.map_or(u64::MAX, |pairs| start + pairs * stride)
    }

    /// Lets the progress count each pair twice.
    pub fn expect_second_pass(&mut self) {
        self.progress.expected = self.progress.expected.map(|pairs| 2 * pairs);
    }

    /// Starts on another range if the last one is complete, and says whether it was. Only its results count.
    pub fn go_on_with(&mut self, numbers: Range<u64>) -> bool {
        let was_complete = self.is_complete();
        self.results = 0;
        if was_complete {
            (self.end, self.first_number) = (None, numbers.start);
            self.analysis.select(numbers);
        }
        was_complete
    }

    /// Whether all results of the range have been given.
    pub fn is_complete(&self) -> bool {
        matches!(self.end, Some(Ok(true)))
    }

    /// Whether a batch that has ended leaves its one file.
    pub fn leaves_file(&self) -> bool {
        self.results > 0 && (self.is_complete() || self.analysis.is_live())
    }

    /// Narrows the range to its last field, without the flow of the others, if the source can be read again.
    pub fn pass_to_last(&mut self, end: u64) -> Result<()> {
        if self.end.is_some() || !self.analysis.can_go_back() {
            return Ok(());
        }
        let numbers = self.progress.expected.unwrap_or(0) * self.analysis.number_stride();
        let (near_end, mut last) = (numbers.saturating_sub(LAST_NUMBERS), None);
        for start in [near_end.max(self.first_number), self.first_number] {
            if last.is_none() {
                self.analysis.select(start..end);
                while !(self.is_stopped)()
                    && let Some(span) = self.analysis.pass_pair()?
                {
                    last = Some(span.frame);
                }
            }
        }
        self.analysis.select(last.unwrap_or(self.first_number)..end);
        self.count_pairs();
        Ok(())
    }

    pub fn warn(&mut self, warnings: impl IntoIterator<Item = impl Into<Warning>>) {
        warnings.into_iter().for_each(|warning| (self.tell)(JobEvent::Warned(warning.into())));
    }

    /// Reports the last warnings, then the `losses`. Returns whether the range is complete, or the failure.
    pub fn finish(mut self, losses: impl IntoIterator<Item = String>) -> Result<bool> {
        if self.start.is_none() {
            let last = self.warnings.sift(self.analysis.warnings());
            let counted = std::mem::take(&mut self.warnings).finish();
            self.warn(last.into_iter().chain(counted).chain(losses.into_iter().map(Warning::from)));
            self.warn((self.has_valid_vector == Some(false)).then_some(NO_VALID_VECTOR));
            self.tell_inferences();
        }
        self.end.unwrap_or(Ok(false))
    }

    fn tell_inferences(&mut self) {
        self.analysis
            .take_inferences()
            .map(JobEvent::Inferred)
            .into_iter()
            .for_each(&mut *self.tell);
    }

    fn next<T>(
        &mut self,
        ask: impl FnOnce(&mut Analysis, GoesOn<'_>) -> Result<Next<T>>,
    ) -> Option<T> {
        self.end.is_none().then_some(())?;
        let Self { analysis, results, is_stopped, tell, start, progress, .. } = self;
        let is_live = analysis.is_live();
        let mut report = |has_computed: bool| {
            start.take().into_iter().for_each(&mut **tell);
            progress.count(has_computed.into());
            tell(JobEvent::Progress(*progress));
        };
        let next = ask(analysis, &mut |preparation| {
            match preparation {
                Preparation::Averaging(_) => report(true),
                Preparation::Scanning(_) if is_live => report(false),
                Preparation::Scanning(_) => {}
            }
            !is_stopped()
        });
        self.end = Some(match next {
            _ if is_stopped() => Ok(false),
            Ok(Next::Ready(result)) => {
                report(true);
                (self.results, self.lost_frames) = (*results + 1, analysis.lost_frames());
                let warnings = self.warnings.sift(self.analysis.warnings());
                self.warn(warnings);
                // A recording's inferences wait for its end, where one line holds them all.
                if is_live {
                    self.tell_inferences();
                }
                return Some(result);
            }
            Ok(Next::Ended(End::OfSource)) if *results == 0 => {
                Err(analysis.too_short(self.first_number))
            }
            // A range that holds only damaged frames has no pair, and is still part of the whole.
            Ok(_) => {
                report(false);
                Ok(true)
            }
            Err(error) => Err(error),
        });
        None
    }
}
