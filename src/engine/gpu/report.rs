//! What is known of one GPU, for the user.

use std::sync::Arc;

use super::driver::Driver;
use super::speed::{self, Times};
use super::trial::Verdicts;
use super::verdicts;
use crate::error::Result;

/// How closely a report looks at a GPU.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scrutiny {
    /// The GPU is started, and what is remembered of it is believed.
    Usual,
    /// All kernels are tried anew, and the GPU is timed anew.
    Full,
}

#[derive(Default)]
pub(crate) struct GpuReport {
    pub name: String,
    /// Why the GPU cannot be used.
    pub problem: Option<String>,
    /// Why nothing was run on it.
    pub untried_reason: Option<&'static str>,
    pub times: Option<Times>,
    /// The trials of all kernels. An adapter that fails one with subgroups gets another without them.
    pub checks: Vec<Check>,
}

/// A trial of all kernels.
pub(crate) struct Check {
    /// The GPU and its driver.
    pub identity: String,
    /// The verdicts, or why the trial did not get to its end.
    pub outcome: Result<Verdicts, String>,
}

impl GpuReport {
    pub(super) fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    /// Adds the times of a GPU that has started, or the reason why there are none.
    pub(super) fn timed<D: Driver>(
        self,
        identity: &str,
        started: Result<Arc<D>>,
        scrutiny: Scrutiny,
    ) -> Self {
        if scrutiny == Scrutiny::Full {
            speed::forget_times(identity);
        }
        match started.and_then(|driver| speed::times(identity, || Ok(driver))) {
            Ok(times) => Self { times: Some(times), ..self },
            Err(error) => Self { problem: Some(error.reason()), ..self },
        }
    }
}

impl Check {
    pub(super) fn of<D: Driver>(driver: &Arc<D>) -> Self {
        let outcome = verdicts::renew(driver).map_err(|error| error.reason());
        Self { identity: driver.identity().into(), outcome }
    }

    pub fn has_passed(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|verdicts| verdicts.values().all(Option::is_none))
    }
}
