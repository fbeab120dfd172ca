//! The method that the settings choose, from two pyramids to the results. Twin of
//! `src/cpu/method.rs`.

use super::device::{Device, Driven};
use super::differential::{Differential, Polish};
use super::enlarge::Output;
use super::lucas_kanade::LucasKanade;
use super::program::Program;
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
    pub fn new(device: &Device, plan: &Plan) -> Driven<Self> {
        let kind = match plan.solver() {
            None => Kind::LucasKanade(LucasKanade::new(device, plan)?),
            Some(solver) => Kind::Differential(Differential::new(device, plan, solver)?),
        };
        let polish = plan.polish().map(|level| Polish::new(device, level)).transpose()?;
        Ok(Self { kind, polish })
    }

    pub fn solve(
        &self,
        program: &mut Program,
        plan: &Plan,
        pyramids: [&Pyramid; 2],
        output: &Output,
    ) -> Driven {
        match &self.kind {
            Kind::LucasKanade(method) => {
                method.solve(program, plan, pyramids)?;
                output.enlarge(program, method.flow(), &method.confidence, plan.finest)?;
            }
            Kind::Differential(method) => method.solve(program, pyramids, output)?,
        }
        self.polish.iter().try_for_each(|polish| polish.apply(program, pyramids, output))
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
