//! The levels and filters of the differential methods, `window` and `horn-schunck`.

use super::{Plan, gaussian_taps};
use crate::settings::Method;
use crate::size::Size;

/// The doubling of the rounds from level to level stops here.
const MOST_COARSE_ROUNDS: usize = 8;
/// The finest levels, whose doubts add up. Those of coarser ones would cover most of the frame.
const DOUBTING_LEVELS: usize = 4;
const SHADING_SIGMA_PX: f32 = 3.0;

/// What a round makes of the derivatives.
#[derive(Clone, Copy)]
pub(crate) enum Solver {
    Window { sigma_px: f32 },
    HornSchunck { smoothness: f32 },
}

/// The work on one level.
#[derive(Clone, Copy)]
pub(crate) struct DifferentialLevel {
    pub index: usize,
    pub size: Size,
    pub solver: Solver,
    pub rounds: usize,
    /// Whether it has a share in the confidence.
    pub doubts: bool,
}

impl Plan {
    /// The method's solver, if it is a differential one.
    pub fn solver(&self) -> Option<Solver> {
        let settings = &self.settings;
        match settings.method {
            Method::LucasKanade => None,
            Method::Window => Some(Solver::Window { sigma_px: settings.window_px }),
            Method::HornSchunck => Some(Solver::HornSchunck { smoothness: settings.smoothness }),
        }
    }

    /// From the coarsest to the finest. Coarse levels are cheap and have far to go, so they get
    /// more rounds.
    pub fn differential_levels(&self, solver: Solver) -> impl Iterator<Item = DifferentialLevel> {
        let asked = self.settings.iterations as usize;
        (self.finest..=self.coarsest).rev().map(move |index| DifferentialLevel {
            index,
            size: self.level_sizes[index],
            solver,
            rounds: (asked << (index - self.finest)).min(MOST_COARSE_ROUNDS).max(asked),
            doubts: index - self.finest < DOUBTING_LEVELS,
        })
    }

    pub fn polish(&self) -> Option<DifferentialLevel> {
        (self.settings.polish > 0).then(|| DifferentialLevel {
            index: 0,
            size: self.size(),
            solver: Solver::Window { sigma_px: self.settings.polish_window_px },
            rounds: self.settings.polish as usize,
            doubts: true,
        })
    }
}

/// The window, and the narrower Gaussian that smooths the flow after each round.
pub(crate) fn window_taps(sigma_px: f32) -> [Vec<f32>; 2] {
    [sigma_px, sigma_px * 2.0 / 3.0].map(gaussian_taps)
}

/// The blur that gives a level's shading.
pub(crate) fn shading_taps() -> Vec<f32> {
    gaussian_taps(SHADING_SIGMA_PX)
}

/// Turns samples into the coefficients of the cubic B-spline through them: the inverse of
/// [1 4 1]/6, cut off where it falls under 1e-5 of its peak.
pub(crate) fn spline_taps() -> Vec<f32> {
    let taps = (-8..=8).map(|x: i32| (3.0_f32.sqrt() - 2.0).powi(x.abs()));
    let sum: f32 = taps.clone().sum();
    taps.map(|tap| tap / sum).collect()
}
