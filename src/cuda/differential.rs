//! The launches of the differential methods, `window` and `horn-schunck`, coarse to fine, and of
//! the polish. Twin of `src/cpu/differential.rs`.

use super::blur::{Taps, pass, turned};
use super::device::{Device, Driven};
use super::enlarge::Output;
use super::memory::{Array, Field, LevelPair};
use super::program::{Program, Shape, launch};
use super::pyramid::{Pyramid, level_pair};
use crate::backend::plan::{
    DifferentialLevel, Plan, Solver, cells, shading_taps, spline_taps, window_taps,
};

enum Rounds {
    Window { window: Taps, smoothing: Taps },
    HornSchunck { smoothness: f32 },
}

/// Each array has a value for each cell of the level.
struct Doubt {
    moments: Array<[f32; 4]>,
    flow: Field,
    confidence: Array<f32>,
}

/// The buffers of one level.
struct Level {
    plan: DifferentialLevel,
    shading: Taps,
    prefilter: Taps,
    details: Array<f32>,
    spline: Array<f32>,
    derivatives: Array<[f32; 4]>,
    /// What lies between the two passes of any convolution. Two of its layers hold one flow.
    halfway: Array<f32>,
    rounds: Rounds,
    /// The rounds write to these in turn.
    flows: [Field; 2],
    doubt: Option<Doubt>,
}

impl Level {
    fn new(device: &Device, plan: DifferentialLevel) -> Driven<Self> {
        let (size, grid) = (plan.size, cells(plan.size));
        let (rounds, layers) = match plan.solver {
            Solver::Window { sigma_px } => {
                let [window, smoothing] =
                    window_taps(sigma_px).map(|taps| Taps::new(device, &taps));
                (Rounds::Window { window: window?, smoothing: smoothing? }, 5)
            }
            Solver::HornSchunck { smoothness } => (Rounds::HornSchunck { smoothness }, 2),
        };
        let doubt = || -> Driven<Doubt> {
            Ok(Doubt {
                moments: Array::new(device, grid, 1)?,
                flow: Field::new(device, grid, 1)?,
                confidence: Array::new(device, grid, 1)?,
            })
        };
        Ok(Self {
            plan,
            shading: Taps::new(device, &shading_taps())?,
            prefilter: Taps::new(device, &spline_taps())?,
            details: Array::new(device, size, 2)?,
            spline: Array::new(device, size, 1)?,
            derivatives: Array::new(device, size, 1)?,
            halfway: Array::new(device, turned(size), layers)?,
            rounds,
            flows: [Field::new(device, size, 1)?, Field::new(device, size, 1)?],
            doubt: plan.doubts.then(doubt).transpose()?,
        })
    }

    /// The flow after all rounds.
    fn flow(&self) -> &Field {
        &self.flows[self.plan.rounds % 2]
    }

    fn prepare(&self, program: &mut Program, pair: LevelPair) -> Driven {
        let (down, across) = (pass(self.plan.size), pass(self.halfway.size));
        let (halfway, details, taps) =
            (self.halfway.view(), self.details.view(), self.shading.view());
        launch!(program, "detail", shading_down[down](pair, taps, halfway))?;
        launch!(program, "detail", detail_across[across](pair, taps, halfway, details))?;
        let taps = self.prefilter.view();
        launch!(program, "detail", prefilter[down](details, 1, taps, halfway))?;
        launch!(program, "detail", prefilter[across](halfway, 0, taps, self.spline.view()))
    }

    /// Improves on `start`, which is left as it is unless it is the first of `flows`.
    fn improve(&self, program: &mut Program, pyramids: [&Pyramid; 2], start: &Field) -> Driven {
        self.prepare(program, level_pair(pyramids, self.plan.index))?;
        let (size, details, spline) = (self.plan.size, self.details.view(), self.spline.view());
        let (down, across) = (pass(size), pass(self.halfway.size));
        let (derivatives, halfway) = (self.derivatives.view(), self.halfway.view());
        let mut from = start.view();
        for round in 1..=self.plan.rounds {
            let (to, shape) = (self.flows[round % 2].view(), Shape::tiles(size, [28, 28], [32, 8]));
            launch!(program, "derive", derive[shape](details, spline, from, derivatives))?;
            match &self.rounds {
                Rounds::Window { window, smoothing } => {
                    let (window, smoothing) = (window.view(), smoothing.view());
                    launch!(program, "window", window_down[down](derivatives, window, halfway))?;
                    launch!(program, "window", window_across[across](halfway, window, from, to))?;
                    launch!(program, "window", smooth_field[down](to, smoothing, halfway))?;
                    launch!(program, "window", smooth_field[across](halfway, smoothing, to))?;
                }
                &Rounds::HornSchunck { smoothness } => {
                    let tiles = Shape::tiles(size, [32, 32], [32, 32]);
                    launch!(
                        program,
                        "relax",
                        horn_schunck[tiles](derivatives, smoothness, from, to)
                    )?;
                }
            }
            from = to;
        }
        Ok(())
    }

    fn assess(
        &self,
        program: &mut Program,
        coarser: Option<&Self>,
        polished: Option<&Output>,
    ) -> Driven {
        let Some(Doubt { moments, flow, confidence }) = &self.doubt else { return Ok(()) };
        let (shape, sums, middles) = (Shape::pixels(flow.size), moments.view(), flow.view());
        let (derivatives, flow) = (self.derivatives.view(), self.flow().view());
        launch!(program, "confidence", moments[shape](derivatives, flow, sums, middles))?;
        let coarser = coarser.and_then(|level| level.doubt.as_ref());
        let coarser = coarser.map(|doubt| doubt.confidence.view()).unwrap_or_default();
        let polished = polished.map(|output| output.confidence.array.view()).unwrap_or_default();
        launch!(
            program,
            "confidence",
            doubt[shape](sums, middles, coarser, polished, confidence.view())
        )
    }

    fn enlarge(&self, program: &mut Program, output: &Output) -> Driven {
        let doubt = self.doubt.as_ref().expect("the finest level has a confidence");
        output.enlarge(program, self.flow(), &doubt.confidence, self.plan.index)
    }

    #[cfg(test)]
    fn stages(&self, method: &str) -> Vec<(String, Vec<f32>)> {
        let derivatives = self.derivatives.buffer.to_vec().unwrap();
        let always = [
            ("derivatives", derivatives.into_iter().flat_map(|[x, y, t, _]| [x, y, t]).collect()),
            ("flow", self.flow().buffer.to_vec().unwrap().into_flattened()),
        ];
        let confidence = self
            .doubt
            .iter()
            .map(|doubt| ("confidence", doubt.confidence.buffer.to_vec().unwrap()));
        let named = |(stage, values)| (format!("{method} {stage} {}", self.plan.index), values);
        always.into_iter().chain(confidence).map(named).collect()
    }
}

/// A method's levels, from the coarsest to the finest.
pub(super) struct Differential(Vec<Level>);

impl Differential {
    pub fn new(device: &Device, plan: &Plan, solver: Solver) -> Driven<Self> {
        let levels = plan.differential_levels(solver).map(|level| Level::new(device, level));
        levels.collect::<Driven<_>>().map(Self)
    }

    pub fn solve(&self, program: &mut Program, pyramids: [&Pyramid; 2], output: &Output) -> Driven {
        let mut coarser: Option<&Level> = None;
        for level in &self.0 {
            let (start, shape) = (&level.flows[0], Shape::pixels(level.plan.size));
            let inherited = coarser.map(|level| level.flow().view()).unwrap_or_default();
            launch!(program, "enlarge", double_field[shape](inherited, start.view()))?;
            level.improve(program, pyramids, start)?;
            level.assess(program, coarser.replace(level), None)?;
        }
        coarser.expect("a plan has a level").enlarge(program, output)
    }

    #[cfg(test)]
    pub fn stages(&self) -> Vec<(String, Vec<f32>)> {
        self.0.iter().flat_map(|level| level.stages("differential")).collect()
    }
}

/// Rounds of the window method at full size, on another method's result.
pub(super) struct Polish(Level);

impl Polish {
    pub fn new(device: &Device, plan: DifferentialLevel) -> Driven<Self> {
        Level::new(device, plan).map(Self)
    }

    pub fn apply(&self, program: &mut Program, pyramids: [&Pyramid; 2], output: &Output) -> Driven {
        let (level, start) = (&self.0, &output.flow_px.array);
        level.improve(program, pyramids, start)?;
        let shape = Shape::pixels(start.size);
        launch!(program, "window", restrain[shape](start.view(), level.flow().view()))?;
        level.assess(program, None, Some(output))?;
        level.enlarge(program, output)
    }

    #[cfg(test)]
    pub fn stages(&self) -> Vec<(String, Vec<f32>)> {
        self.0.stages("polish")
    }
}
