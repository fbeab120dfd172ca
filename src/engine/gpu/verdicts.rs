//! Remembers which kernels have passed their trial on a GPU and driver, and refuses those that have failed it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::driver::Driver;
use super::kernels::cache_key;
use super::launch::Launch;
use super::trial::{Trial, Verdicts, first_fault};
use crate::engine::cache::Remembered;
use crate::error::{Error, Result};

static VERDICTS: Remembered<Verdicts> = Remembered::new();

fn with_verdicts<R>(driver: &impl Driver, work: impl FnOnce(&mut Verdicts) -> R) -> R {
    VERDICTS.with(&cache_key("verdicts", driver.identity()), work)
}

/// Tries those of the launches' kernels that are new to the driver. Fails if any of them computes wrongly.
pub(super) fn require<D: Driver>(driver: &Arc<D>, launches: &[Launch]) -> Result<()> {
    let variants: BTreeSet<_> = launches.iter().map(Launch::variant).collect();
    with_verdicts(&**driver, |known| {
        let mut untried = variants.clone();
        untried.retain(|variant| !known.contains_key(&variant.to_string()));
        if !untried.is_empty() {
            known.extend(Trial::new(driver, untried).run()?);
        }
        let needed = variants.iter().filter_map(|it| known.get_key_value(&it.to_string()));
        first_fault(needed).map_or(Ok(()), |fault| Err(Error::Gpu(fault)))
    })
}

/// Fails if any kernel is known to compute wrongly.
#[cfg(feature = "wgpu")]
pub(super) fn require_no_fault(driver: &impl Driver) -> Result<()> {
    with_verdicts(driver, |known| first_fault(&*known))
        .map_or(Ok(()), |fault| Err(Error::Gpu(fault)))
}

/// Tries all kernels, and remembers that in place of what was known.
pub(super) fn renew<D: Driver>(driver: &Arc<D>) -> Result<Verdicts> {
    with_verdicts(&**driver, |known| {
        *known = Trial::of_all(driver)?.run()?;
        Ok(known.clone())
    })
}
