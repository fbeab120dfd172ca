//! How far an export is, and how long it will still take.

use std::fmt;

use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget};

use crate::output::job::Progress;

/// A bar that is never drawn, for its estimate of the time that is left.
pub(crate) struct Estimate(ProgressBar);

impl Default for Estimate {
    fn default() -> Self {
        Self(ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden()))
    }
}

impl Estimate {
    pub(super) fn update(&self, Progress { done, expected }: Progress) {
        expected.into_iter().for_each(|expected| self.0.set_length(expected));
        self.0.set_position(done);
    }

    pub fn has_started(&self) -> bool {
        self.0.position() > 0
    }

    /// The share that is done, from 0 to 1, if the end is known.
    pub fn share(&self) -> Option<f32> {
        self.0.length().map(|expected| self.0.position() as f32 / expected.max(1) as f32)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "pair {}", self.0.position())?;
        let left = HumanDuration(self.0.eta());
        self.0.length().iter().try_for_each(|expected| write!(out, " of {expected}, {left} left"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_end_is_told_only_once_it_is_known() {
        let estimate = Estimate::default();
        estimate.update(Progress { done: 3, expected: None });
        assert_eq!((estimate.to_string(), estimate.share()), ("pair 3".into(), None));
        estimate.update(Progress { done: 4, expected: Some(16) });
        assert!(estimate.to_string().starts_with("pair 4 of 16, "), "{estimate}");
        assert_eq!(estimate.share(), Some(0.25));
    }
}
