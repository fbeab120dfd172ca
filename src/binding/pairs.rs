//! The flow between arrays.

use std::collections::VecDeque;
use std::fmt;

use super::keywords::Keywords;
use crate::analysis::frames::pairing::Pairing;
use crate::analysis::{Measurement, PairRun};
use crate::data::Frame;
use crate::engine::Processor;
use crate::error::{Error, Result};
use crate::source::SourceOptions;
use crate::source::images::array::Array;

/// Does what `flowvane pair` does for two arrays, and what `flowvane export` does for pushed arrays.
pub struct Pairs {
    keywords: Keywords,
    /// The run that computes the fields; `None` before the first pair.
    run: Option<PairRun>,
    /// The arrays that later ones will be compared with, each with its index and its frame.
    kept: VecDeque<(u64, Array, Frame)>,
    pushed: u64,
}

impl Pairs {
    /// Checks that the keywords suit arrays. The back end starts only with the first pair.
    pub fn new(keywords: Keywords) -> Result<Self> {
        let SourceOptions { bayer, bits, shift, frames_per_s, .. } = keywords.given.source;
        let usable = SourceOptions { bayer, bits, shift, frames_per_s, ..SourceOptions::default() };
        if keywords.given.source != usable || keywords.given.overrides.singles.has("track") {
            return Err(Error::Invalid(
                "an array has its own layout; leave out size, packing, stride, byte_order, pixel_format and track".into(),
            ));
        }
        Ok(Self { keywords, run: None, kept: VecDeque::new(), pushed: 0 })
    }

    /// Starts anew under other keywords, and reads their images again. Keeps the back end if it can.
    pub fn reconfigure(&mut self, keywords: Keywords) -> Result<()> {
        let old = std::mem::replace(self, Self::new(keywords)?);
        let run = old.run.filter(|_| old.keywords.given.backend == self.keywords.given.backend);
        self.run = run.map(|run| self.start(run.into_processor())).transpose()?;
        Ok(())
    }

    /// The flow from one array to another. Their bytes are no longer needed once the field has been read.
    pub fn pair(&mut self, [earlier, later]: [Array; 2]) -> Result<Measurement> {
        let Keywords { given, config, options } = &self.keywords;
        given.check_for_one_pair(config)?;
        let range = Array::shared_range(&[&earlier, &later]);
        let frames = [earlier.to_frame(range, options)?, later.to_frame(range, options)?];
        self.run()?.lone_pair(frames).and_then(prefetched)
    }

    /// The field of the pair that ends on this array, if one does. Later calls may read its bytes too.
    pub fn push(&mut self, later: Array) -> Result<Option<Measurement>> {
        let Keywords { config, options, .. } = &self.keywords;
        let (index, pairing) = (self.pushed, Pairing::of(&config.measure));
        let earlier = self.kept.iter().find(|kept| Some(kept.0) == pairing.earlier_of(index));
        let arrays = Vec::from_iter(earlier.map(|(_, array, _)| array).into_iter().chain([&later]));
        let range = Array::shared_range(&arrays);
        let later_frame = later.to_frame(range, options)?;
        // Numbers that must be mapped are mapped anew, by the range that this pair shares.
        let earlier = earlier.map(|(index, array, known)| match array.wide_values() {
            Some(_) => array.to_frame(range, options).map(|frame| (*index, frame)),
            None => Ok((*index, known.clone())),
        });

        self.pushed += 1;
        self.kept.push_back((index, later, later_frame.clone()));
        self.kept.retain(|(kept, ..)| match config.measure.lag_frames() {
            Some(lag) => kept + lag > index,
            None => pairing == Pairing::Reference(*kept),
        });
        let Some(earlier) = earlier.transpose()? else { return Ok(None) };
        self.run()?.next_pair([earlier, (index, later_frame)]).and_then(prefetched).map(Some)
    }

    /// The faults since the last call that did not stop the work, in words for the user.
    pub fn take_warnings(&mut self) -> Vec<String> {
        Vec::from_iter(self.run.as_mut().and_then(|run| Some(run.processor().take_warning()?.text)))
    }

    fn run(&mut self) -> Result<&mut PairRun> {
        let run = match self.run.take() {
            Some(run) => run,
            None => self.start(Processor::new(self.keywords.given.backend)?)?,
        };
        Ok(self.run.insert(run))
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
