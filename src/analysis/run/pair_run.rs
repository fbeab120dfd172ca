//! The fields of pairs that the caller holds and hands in, with no source.

use super::measurement::Measurement;
use crate::analysis::frames::clock::Clock;
use crate::analysis::frames::pairing::{Pair, Pairing};
use crate::analysis::frames::window::NumberedFrame;
use crate::analysis::probes::reading::Readings;
use crate::analysis::solve::solver::FieldSolver;
use crate::data::Frame;
use crate::engine::Processor;
use crate::error::{Error, Result, Warning};
use crate::settings::{Background, Config, Measure};
use crate::source::TimedFrame;

/// Measures pair after pair as an [`Analysis`](crate::Analysis) would, and keeps the back end's buffers.
pub(crate) struct PairRun {
    solver: FieldSolver,
    config: Config,
    /// The rate of the frames, if they have times.
    frames_per_s: Option<f64>,
    /// The last two frames, each as given and as oriented.
    last_frames: Vec<[Frame; 2]>,
}

impl PairRun {
    pub fn new(processor: Processor, config: Config, frames_per_s: Option<f64>) -> Result<Self> {
        if matches!(config.setup.background, Background::Min | Background::Mean) {
            return Err(Error::Invalid(format!(
                "the background `{}` takes many frames; give an image of the empty scene instead",
                config.setup.background
            )));
        }
        let solver = FieldSolver::new(processor, config.clone())?;
        Ok(Self { solver, config, frames_per_s, last_frames: Vec::new() })
    }

    pub fn processor(&mut self) -> &mut Processor {
        &mut self.solver.processor
    }

    /// The faults since the last call that did not stop the work, and what was inferred about the lens.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        self.solver.take_warnings()
    }

    pub fn into_processor(self) -> Processor {
        self.solver.processor
    }

    /// The field of two frames alone, taken to be the settings' lag apart. Any reference is the first frame.
    pub fn lone_pair(&mut self, [earlier, later]: [Frame; 2]) -> Result<Measurement> {
        let measure = Measure { average_pairs: 1, reference_frame: 0, ..self.config.measure };
        self.solver.earlier.renewals = Default::default();
        self.measure(measure, [(0, earlier), (measure.lag_frames().unwrap_or(1), later)])
    }

    /// The next field of a sequence, from two frames with their indices. An average goes on across calls.
    pub fn next_pair(&mut self, frames: [(u64, Frame); 2]) -> Result<Measurement> {
        self.measure(self.config.measure, frames)
    }

    fn measure(&mut self, measure: Measure, frames: [(u64, Frame); 2]) -> Result<Measurement> {
        self.config.set_source_size(frames[0].1.layout().size);
        let in_force = &self.solver.config;
        if (measure, self.config.setup.frame_size.0)
            != (in_force.measure, in_force.setup.frame_size.0)
        {
            self.solver.set_config(Config { measure, ..self.config.clone() })?;
        }
        let known = std::mem::take(&mut self.last_frames);
        let frames = frames.map(|(index, given)| {
            let oriented =
                known.iter().find(|known| known[0].is_same(&given)).map(|known| known[1].clone());
            let frame = oriented.unwrap_or_else(|| self.config.orientation.frame(&given));
            self.last_frames.push([given, frame.clone()]);
            let time_s = self.frames_per_s.map(|rate| index as f64 / rate);
            NumberedFrame {
                number: index,
                timed: TimedFrame { frame, index, time_s },
                lost_before: 0,
            }
        });
        let (timed @ [from, to], pairing) =
            (frames.each_ref().map(|it| &it.timed), Pairing::of(&measure));
        let span = Clock::default().span(&measure, from.stamp(), to.stamp());
        self.solver.preprocessor.configure(
            &self.config,
            from.frame.layout().size,
            pairing == Pairing::Double,
        )?;
        let solution = self.solver.solve(timed, span)?;
        let pair = Pair { pairing, number: span.frame, frames, gap_start: span.frame };
        Ok(Measurement::new(&self.solver, &pair, &solution, Readings::default()))
    }
}
