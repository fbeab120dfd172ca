//! Reads version 1 of the settings file, which differs from version 2 by two more keys in `[view]`.

use crate::error::{Error, Result};
use crate::settings::assignments::Assignments;
use crate::settings::config::Config;
use crate::settings::key::{Group, SettingKey};
use crate::settings::measure::Compare;
use crate::settings::table::Range;

/// The `gradient-reach` of version 1 that gives what a gauge of 0 does.
const USUAL_REACH_PX: u32 = 3;
const REACHES_PX: Range = Range::Whole { min: 1, max: 32 };

/// The keys of a version 1 file that no later one has in their place.
#[derive(Default)]
pub(super) struct Version1 {
    gradient_reach_px: Option<u32>,
}

impl Version1 {
    /// Reads a key of the file if it is one that only version 1 has, and returns whether it was.
    pub fn read(
        &mut self,
        group: Group,
        name: &str,
        text: &str,
        assignments: &mut Assignments,
    ) -> Result<bool> {
        match (group, name) {
            (Group::View, "min-confidence") => assignments.add(SettingKey::named(name)?, text)?,
            (Group::View, "gradient-reach") => {
                let reach_px = text.parse().ok().filter(|reach_px| (1..=32).contains(reach_px));
                let refusal = || Error::Invalid(format!("{name} must be {REACHES_PX}, not {text}"));
                self.gradient_reach_px = Some(reach_px.ok_or_else(refusal)?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Converts `gradient-reach` to the gauge of the same span, unless a gauge is set, which won in version 1
    /// too. When comparing with a reference the gauge stays, since it would also change every strain.
    pub fn migrate(self, Config { measure, .. }: &mut Config) {
        let is_free = measure.gauge_px == 0 && measure.compare != Compare::Reference;
        if let Some(reach_px) = self.gradient_reach_px.filter(|&it| is_free && it != USUAL_REACH_PX)
        {
            measure.gauge_px = 2 * reach_px;
        }
    }
}
