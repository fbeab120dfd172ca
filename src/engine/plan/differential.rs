//! The levels and filters of the differential methods, `window` and `horn-schunck`.

use super::levels::Plan;
use crate::settings::Method;

/// The doubling of the rounds from level to level stops here.
const MAX_COARSE_ROUNDS: usize = 8;

/// The finest level on which zero flow is tested. On finer ones, any texture has long since shown itself.
const FINEST_ZERO_FLOW_LEVEL: usize = 2;

/// The way in which a round solves for the flow from the derivatives.
#[derive(Clone, Copy)]
pub(crate) enum Solver {
    Window {
        sigma_px: f32,
    },
    HornSchunck {
        smoothness: f32,
    },
    /// The polish that chooses its window at each place.
    Adaptive,
}

/// The work on one level.
#[derive(Clone, Copy)]
pub(crate) struct DifferentialLevel {
    pub index: usize,
    pub solver: Solver,
    pub rounds: usize,
    /// Whether the flow of the level above must first prove better than zero flow.
    pub tests_zero_flow: bool,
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

    /// The levels to solve, from the coarsest to the finest. Coarse levels are cheap and have far to go, so
    /// they get more rounds.
    pub fn differential_levels(&self, solver: Solver) -> impl Iterator<Item = DifferentialLevel> {
        let asked = self.settings.iterations as usize;
        (self.finest..=self.coarsest).rev().map(move |index| DifferentialLevel {
            index,
            solver,
            rounds: (asked << (index - self.finest)).min(MAX_COARSE_ROUNDS).max(asked),
            tests_zero_flow: (FINEST_ZERO_FLOW_LEVEL..self.coarsest).contains(&index),
        })
    }

    pub fn polish(&self) -> Option<DifferentialLevel> {
        (self.settings.polish > 0).then_some(DifferentialLevel {
            index: 0,
            solver: match self.settings.polish_window_px {
                0.0 => Solver::Adaptive,
                sigma_px => Solver::Window { sigma_px },
            },
            rounds: self.settings.polish as usize,
            tests_zero_flow: false,
        })
    }
}
