//! The differential methods, `window` and `horn-schunck`, coarse to fine, and the polish. Twin of
//! `src/cuda/differential.rs`.

use rayon::prelude::*;

use super::derivatives::Derivatives;
use super::double::double;
use super::doubt::{Doubt, Prior};
use super::enlarge::{Output, enlarge};
use super::patch::LevelPair;
use super::plane::{Field, rows_per_band};
use super::pyramid::Pyramid;
use super::window::{Window, restrain};
use super::{Stopwatch, horn_schunck};
use crate::backend::plan::{DifferentialLevel, MARGIN_PX, Plan, Solver};

enum Rounds {
    Window(Box<Window>),
    HornSchunck { smoothness: f32, spare: Field },
}

/// The buffers of one level.
struct Level {
    plan: DifferentialLevel,
    derivatives: Derivatives,
    rounds: Rounds,
    flow: Field,
    doubt: Option<Doubt>,
}

impl Level {
    fn new(plan: DifferentialLevel) -> Self {
        let size = plan.size;
        let rounds = match plan.solver {
            Solver::Window { sigma_px } => Rounds::Window(Box::new(Window::new(size, sigma_px))),
            Solver::HornSchunck { smoothness } => {
                Rounds::HornSchunck { smoothness, spare: Field::new(size) }
            }
        };
        let (derivatives, doubt) = (Derivatives::new(size), plan.doubts.then(|| Doubt::new(size)));
        Self { plan, derivatives, rounds, flow: Field::new(size), doubt }
    }

    /// Improves the flow that the level holds.
    fn improve(&mut self, [earlier, later]: &[Pyramid; 2], watch: &mut Stopwatch) {
        let (from, to) = (&earlier.levels[self.plan.index], &later.levels[self.plan.index]);
        let gain = 255.0 / earlier.white.max(later.white);
        self.derivatives.prepare(LevelPair { from, to, gain });
        watch.lap("detail");
        for _ in 0..self.plan.rounds {
            self.derivatives.derive(&self.flow);
            watch.lap("derive");
            match &mut self.rounds {
                Rounds::Window(window) => {
                    window.round(&self.derivatives, &mut self.flow);
                    watch.lap("window");
                }
                Rounds::HornSchunck { smoothness, spare } => {
                    horn_schunck::round(&self.derivatives, *smoothness, &self.flow, spare);
                    std::mem::swap(&mut self.flow, spare);
                    watch.lap("relax");
                }
            }
        }
    }

    fn assess(&mut self, prior: Option<Prior>, watch: &mut Stopwatch) {
        if let Some(doubt) = &mut self.doubt {
            doubt.assess(&self.derivatives, &self.flow, prior);
            watch.lap("confidence");
        }
    }

    fn enlarge(&self, output: &mut Output, watch: &mut Stopwatch) {
        let doubt = self.doubt.as_ref().expect("the finest level has a confidence");
        enlarge(&self.flow, &doubt.confidence, self.plan.index, output);
        watch.lap("enlarge");
    }

    #[cfg(test)]
    fn stages(&self, method: &str) -> Vec<(String, Vec<f32>)> {
        let interleaved = |planes: &[&super::plane::Plane]| -> Vec<f32> {
            let planes: Vec<_> = planes.iter().map(|plane| plane.to_vec()).collect();
            (0..planes[0].len()).flat_map(|at| planes.iter().map(move |plane| plane[at])).collect()
        };
        let Derivatives { x, y, t, .. } = &self.derivatives;
        let always = [
            ("derivatives", interleaved(&[x, y, t])),
            ("flow", interleaved(&[&self.flow.u, &self.flow.v])),
        ];
        let confidence = self.doubt.iter().map(|doubt| ("confidence", doubt.confidence.to_vec()));
        let named = |(stage, values)| (format!("{method} {stage} {}", self.plan.index), values);
        always.into_iter().chain(confidence).map(named).collect()
    }
}

/// A method's levels, from the coarsest to the finest.
pub(super) struct Differential(Vec<Level>);

impl Differential {
    pub fn new(plan: &Plan, solver: Solver) -> Self {
        Self(plan.differential_levels(solver).map(Level::new).collect())
    }

    pub fn solve(&mut self, pyramids: &[Pyramid; 2], output: &mut Output, watch: &mut Stopwatch) {
        let mut coarser: Option<&Level> = None;
        for level in &mut self.0 {
            if let Some(coarser) = coarser {
                double(&coarser.flow.u, 2.0, &mut level.flow.u);
                double(&coarser.flow.v, 2.0, &mut level.flow.v);
            } else {
                level.flow.bands(level.plan.size.height).flatten_iter().for_each(|mut band| {
                    band.rows.clone().for_each(|y| band.row(y).fill(0.0));
                });
            }
            watch.lap("enlarge");
            level.improve(pyramids, watch);
            level.assess(coarser.and_then(|level| level.doubt.as_ref()).map(Prior::Coarser), watch);
            coarser = Some(level);
        }
        coarser.expect("a plan has a level").enlarge(output, watch);
    }

    #[cfg(test)]
    pub fn stages(&self) -> Vec<(String, Vec<f32>)> {
        self.0.iter().flat_map(|level| level.stages("differential")).collect()
    }
}

/// Rounds of the window method at full size, on another method's result.
pub(super) struct Polish(Level);

impl Polish {
    pub fn new(plan: DifferentialLevel) -> Self {
        Self(Level::new(plan))
    }

    pub fn apply(&mut self, pyramids: &[Pyramid; 2], output: &mut Output, watch: &mut Stopwatch) {
        let (level, size) = (&mut self.0, output.size);
        level.flow.bands(rows_per_band(size, 4)).for_each(|[mut us, mut vs]| {
            for y in us.rows.clone() {
                let vectors = us.row(y)[MARGIN_PX..].iter_mut().zip(&mut vs.row(y)[MARGIN_PX..]);
                for ((u, v), &start) in vectors.zip(&output.flow_px[y * size.width..][..size.width])
                {
                    [*u, *v] = start;
                }
            }
        });
        watch.lap("enlarge");
        level.improve(pyramids, watch);
        restrain(&output.flow_px, &mut level.flow);
        watch.lap("window");
        level.assess(Some(Prior::Polished(output)), watch);
        level.enlarge(output, watch);
    }

    #[cfg(test)]
    pub fn stages(&self) -> Vec<(String, Vec<f32>)> {
        self.0.stages("polish")
    }
}
