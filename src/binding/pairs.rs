//! The flow between arrays.

use std::collections::VecDeque;
use std::fmt;

use super::keywords::Keywords;
use super::messages::with_keywords;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::{Measurement, PairRun};
use crate::data::{Frame, Layout};
use crate::engine::Processor;
use crate::error::{Error, Result};
use crate::source::images::array::Array;
use crate::source::metadata::Mapping;

/// Does what `flowvane pair` does for two arrays, and what `flowvane export` does for pushed arrays.
pub struct Pairs {
    keywords: Keywords,
    /// The run that computes the fields; `None` before the first pair.
    run: Option<PairRun>,
    /// The arrays that later ones will be compared with, each with its index, and with its frame unless
    /// that was mapped to suit another array.
    kept: VecDeque<(u64, Array, Option<Frame>)>,
    pushed: u64,
    /// The layout and the mapping of the frames that an array of a background has been fitted to.
    fitted_to: Option<(Layout, Option<Mapping>)>,
}

impl Pairs {
    /// Checks that the keywords suit arrays. The back end starts only with the first pair.
    pub fn new(keywords: Keywords) -> Result<Self> {
        keywords.check_for_arrays()?;
        Ok(Self { keywords, run: None, kept: VecDeque::new(), pushed: 0, fitted_to: None })
    }

    /// Starts anew under other keywords, and reads their images again. Keeps the back end if it can.
    pub fn reconfigure(&mut self, keywords: Keywords) -> Result<()> {
        let mut old = std::mem::replace(self, Self::new(keywords)?);
        let run =
            old.take_run().filter(|_| old.keywords.given.backend == self.keywords.given.backend);
        self.run = run.map(|run| self.start(run.into_processor())).transpose()?;
        Ok(())
    }

    /// The flow from one array to another. Their bytes are no longer needed once the field has been read.
    pub fn pair(&mut self, [earlier, later]: [Array; 2]) -> Result<Measurement> {
        let Keywords { given, config, options, .. } = &self.keywords;
        given.check_for_one_pair(config)?;
        let frames = Array::to_frames([&earlier, &later], options)?;
        self.fit_background(&[&earlier, &later], &frames[0])?;
        self.run()?.lone_pair(frames).and_then(prefetched)
    }

    /// The field of the pair that ends on this array, if one does. Later calls may read its bytes too.
    pub fn push(&mut self, later: Array) -> Result<Option<Measurement>> {
        let Keywords { config, options, .. } = &self.keywords;
        let (index, pairing) = (self.pushed, Pairing::of(&config.measure));
        let earlier = self.kept.iter().find(|kept| Some(kept.0) == pairing.earlier_of(index));
        let is_alike = earlier.is_some_and(|(_, array, _)| array.needs_no_mapping_beside(&later));
        let (earlier, later_frame) = match earlier {
            Some((index, _, Some(frame))) if is_alike => {
                (Some((*index, frame.clone())), later.to_frame(options)?)
            }
            Some((index, array, _)) => {
                let [frame, later_frame] = Array::to_frames([array, &later], options)?;
                (Some((*index, frame)), later_frame)
            }
            None => (None, later.to_frame(options)?),
        };

        self.fit_background(&[&later], &later_frame)?;
        self.pushed += 1;
        let is_plain = earlier.is_none() || is_alike;
        self.kept.push_back((index, later, is_plain.then(|| later_frame.clone())));
        self.kept.retain(|(kept, ..)| match self.keywords.config.measure.lag_frames() {
            Some(lag) => kept + lag > index,
            None => pairing == Pairing::Reference(*kept),
        });
        let Some(earlier) = earlier else { return Ok(None) };
        self.run()?.next_pair([earlier, (index, later_frame)]).and_then(prefetched).map(Some)
    }

    /// The faults since the last call that did not stop the work, in words for the user.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.run
            .iter_mut()
            .flat_map(PairRun::take_warnings)
            .map(|it| with_keywords(&it.with_flags()))
            .collect()
    }

    /// Fits any array of a background to a `frame` that was made of the `arrays`. That starts the run anew, and so
    /// cannot be done in the middle of a sequence.
    fn fit_background(&mut self, arrays: &[&Array], frame: &Frame) -> Result<()> {
        let Keywords { background: Some(_), options, value_range, .. } = &self.keywords else {
            return Ok(());
        };
        let (layout, mapping) = (*frame.layout(), Array::mapping_of(arrays, options));
        let is_new = self.fitted_to != Some((layout, mapping));
        let is_unsteady = match arrays {
            [earlier, later] => earlier.numbers != later.numbers,
            _ => mapping.is_some() && value_range.is_none(),
        };
        if is_unsteady || is_new && self.pushed > 0 {
            return Err(Error::Invalid(
                "with a background, all frames need one size and one scale; give them one type, and unless that is \
                 uint8 or uint16, give a value_range=(low, high) that holds them all"
                    .into(),
            ));
        }
        if is_new {
            self.keywords.fit_background(&layout, mapping)?;
            self.run = self.take_run().map(|run| self.start(run.into_processor())).transpose()?;
            self.fitted_to = Some((layout, mapping));
        }
        Ok(())
    }

    fn run(&mut self) -> Result<&mut PairRun> {
        let run = match self.take_run() {
            Some(run) => run,
            None => self.start(Processor::new(self.keywords.given.backend)?)?,
        };
        Ok(self.run.insert(run))
    }

    /// Takes the run, unless it is on the GPU of a parent process. That one must not even be dropped.
    fn take_run(&mut self) -> Option<PairRun> {
        std::mem::forget(self.run.take_if(|run| run.processor().has_parents_gpu()));
        self.run.take()
    }

    fn start(&self, processor: Processor) -> Result<PairRun> {
        PairRun::new(processor, self.keywords.config.clone(), self.keywords.options.frames_per_s)
    }
}

fn prefetched(measurement: Measurement) -> Result<Measurement> {
    measurement.field.prefetch_all().map(|()| measurement)
}

impl fmt::Debug for Pairs {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Pairs").field("keywords", &self.keywords).finish_non_exhaustive()
    }
}
