//! Which frames make each field, and when they were exposed.

mod cadence;
mod change;
pub(crate) mod clock;
mod comparison;
pub(crate) mod inferences;
mod luma;
mod matching;
pub(crate) mod pairing;
mod period;
pub(crate) mod repeat_filter;
mod repeats;
mod spots;
mod step;
#[cfg(test)]
mod tests;
pub(crate) mod window;
