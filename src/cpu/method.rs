//! The method that the settings choose, from two pyramids to the results. Twin of
//! `src/cuda/method.rs`.

use super::Stopwatch;
use super::differential::{Differential, Polish};
use super::enlarge::{Output, enlarge};
use super::lucas_kanade::LucasKanade;
use super::pyramid::Pyramid;
use crate::backend::plan::Plan;

enum Kind {
    LucasKanade(LucasKanade),
    Differential(Differential),
}

pub(super) struct Method {
    kind: Kind,
    polish: Option<Polish>,
}

impl Method {
    pub fn new(plan: &Plan) -> Self {
        let kind = match plan.solver() {
            None => Kind::LucasKanade(LucasKanade::new(plan)),
            Some(solver) => Kind::Differential(Differential::new(plan, solver)),
        };
        Self { kind, polish: plan.polish().map(Polish::new) }
    }

    pub fn solve(
        &mut self,
        plan: &Plan,
        pyramids: &[Pyramid; 2],
        output: &mut Output,
        watch: &mut Stopwatch,
    ) {
        match &mut self.kind {
            Kind::LucasKanade(method) => {
                method.solve(plan, pyramids, watch);
                enlarge(method.flow(), &method.confidence, plan.finest, output);
                watch.lap("enlarge");
            }
            Kind::Differential(method) => method.solve(pyramids, output, watch),
        }
        if let Some(polish) = &mut self.polish {
            polish.apply(pyramids, output, watch);
        }
    }

    #[cfg(test)]
    pub fn stages(&self) -> Vec<(String, Vec<f32>)> {
        let stages = match &self.kind {
            Kind::LucasKanade(method) => method.stages(),
            Kind::Differential(method) => method.stages(),
        };
        stages.into_iter().chain(self.polish.iter().flat_map(Polish::stages)).collect()
    }
}
