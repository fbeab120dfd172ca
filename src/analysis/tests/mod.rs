//! An analysis as its callers see it.

mod combinations;
mod following;
mod large_strain;
mod measuring;
mod missing;
mod preprocessed;
mod scenes;
pub(crate) mod speckle;
mod uncertainty;
mod ways;

use super::run::analysis::Analysis;
use crate::data::Frame;
use crate::engine::{Backend, Processor};
use crate::settings::Config;
use crate::source::TimedFrame;
use crate::source::in_memory::InMemory;

/// An analysis of a clip at 60 frames/s, which lacks the frames that are `None`.
fn analysis_of(clip: Vec<Option<Frame>>, backend: Backend, config: Config) -> Analysis {
    let layout = *clip.iter().flatten().next().unwrap().layout();
    let source = InMemory::boxed(layout, move |first| {
        let mut frames = (0..).zip(&clip).skip(first as usize);
        let (index, frame) = frames.find_map(|(index, frame)| Some((index, frame.clone()?)))?;
        Some(TimedFrame { frame, index, time_s: Some(index as f64 / 60.0) })
    });
    Analysis::of_source(source, "the frames".into(), Processor::new(backend).unwrap(), config)
        .unwrap()
}
