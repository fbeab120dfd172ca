//! Compares kernels with their twins on the CPU, on small generated frames.
//!
//! Most GPUs and drivers have never run the kernels, and a faulty compiler gives wrong numbers without a word.

mod difference;
mod frames;
pub(super) mod preprocessing;
mod results;
mod stages;
#[cfg(all(test, feature = "wgpu"))]
mod tests;
mod tracks;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::driver::Driver;
use super::dry_run;
use super::launch::{Launch, Variant};
use crate::data::Size;
use crate::engine::schedule::{Schedule, Work};
use crate::error::Result;
use crate::settings::{Method, Preset, Settings, TrackSettings};

/// The size of the frames. Each kernel has several blocks on it, and none of them divides it.
const SIZE: Size = Size::new(203, 149);
/// The frames whose shapes of blocks a trial of all kernels covers.
const USUAL_SIZES: [Size; 2] = [Size::new(640, 480), Size::new(1920, 1080)];

/// For each kernel and shape of its blocks, how it differs from the CPU, or `None` if it agrees.
pub(crate) type Verdicts = BTreeMap<String, Option<String>>;

/// The first of some verdicts that is a fault, as a reason for the user.
pub(crate) fn first_fault<'a>(
    verdicts: impl IntoIterator<Item = (&'a String, &'a Option<String>)>,
) -> Option<String> {
    verdicts.into_iter().find_map(|(variant, fault)| {
        Some(format!(
            "its kernel `{variant}` does not compute what the CPU does ({})",
            fault.as_ref()?
        ))
    })
}

/// Settings that have every stage between them.
fn flow_cases() -> [Settings; 4] {
    let with = |method| Settings { method, ..Settings::default() };
    let measure = Settings::from_preset(Preset::Measure);
    [Settings::default(), measure, with(Method::Window), with(Method::HornSchunck)]
}

/// A trial of some kernels on one GPU. Only the parts that launch one of them are run.
pub(crate) struct Trial<'a, D: Driver> {
    driver: &'a Arc<D>,
    wanted: BTreeSet<Variant>,
    pub verdicts: Verdicts,
}

impl<'a, D: Driver> Trial<'a, D> {
    pub fn new(driver: &'a Arc<D>, wanted: BTreeSet<Variant>) -> Self {
        Self { driver, wanted, verdicts: Verdicts::new() }
    }

    /// A trial of the kernels of some schedules.
    pub fn of<'s>(
        driver: &'a Arc<D>,
        schedules: impl IntoIterator<Item = &'s Schedule>,
    ) -> Result<Self> {
        let mut wanted = BTreeSet::new();
        for schedule in schedules {
            wanted.extend(
                dry_run::launches(schedule, driver.capacity())?.iter().map(Launch::variant),
            );
        }
        Ok(Self::new(driver, wanted))
    }

    pub fn of_all(driver: &'a Arc<D>) -> Result<Self> {
        let schedules = flow_cases().map(|settings| {
            let settings = Settings { smoothing_px: 1.0, ..settings };
            let work = Work { tracking: Some(TrackSettings::default()), ..Work::flow(settings) };
            USUAL_SIZES.map(|size| Schedule::new(size, work))
        });
        let mut trial = Self::of(driver, schedules.as_flattened())?;
        for frame in preprocessing::preprocessed_frames() {
            trial
                .wanted
                .extend(dry_run::preprocessing_launches(&frame)?.iter().map(Launch::variant));
        }
        Ok(trial)
    }

    /// Gives a verdict on each wanted kernel. Fails only if the GPU does.
    pub fn run(mut self) -> Result<Verdicts> {
        let started = std::time::Instant::now();
        self.try_frames()?;
        self.try_preprocessing()?;
        self.try_flows()?;
        self.try_results()?;
        self.try_tracks()?;
        let (count, identity) = (self.verdicts.len(), self.driver.identity());
        tracing::debug!("tried {count} kernels in {:.0?} on {identity}", started.elapsed());
        debug_assert_eq!(count, self.wanted.len(), "each kernel has a part in the trial");
        Ok(self.verdicts)
    }

    fn wants_any(&self, launches: &[Launch]) -> bool {
        launches.iter().any(|launch| self.wanted.contains(&launch.variant()))
    }

    /// Notes the outcome of a comparison for each wanted kernel that took part. A fault is never forgotten.
    fn note(&mut self, launches: &[Launch], fault: Option<String>) {
        for variant in launches.iter().map(Launch::variant).filter(|it| self.wanted.contains(it)) {
            let verdict = self.verdicts.entry(variant.to_string()).or_default();
            *verdict = verdict.take().or(fault.clone());
        }
    }
}
