//! Computes measurements from a source and settings. The viewer and every command drive an [`Analysis`].
//!
//! ```text
//! source > frames > preprocess > solve > field > probes > series
//!                 > tracking                   > warp
//! ```

pub(super) mod field;
pub(super) mod frames;
pub(super) mod preprocess;
pub(super) mod probes;
pub(super) mod run;
pub(super) mod series;
pub(super) mod solve;
#[cfg(test)]
pub(crate) mod tests;
pub(super) mod tracking;
pub(super) mod warp;

pub(crate) use self::field::rule::MIN_VALID_SHARE;
pub(crate) use self::field::units::column;
pub use self::field::units::{Span, Units};
pub use self::field::values::{Field, FieldValues};
pub(crate) use self::frames::inferences::Inferences;
pub use self::probes::reading::{ObjectReading, Reading};
pub use self::run::analysis::Analysis;
pub(crate) use self::run::analysis::{GoesOn, Next, Preparation};
pub use self::run::measurement::Measurement;
pub(crate) use self::run::options::RunOptions;
pub(crate) use self::run::pair_run::PairRun;
pub(crate) use self::run::tracks::TrackedPair;
#[cfg(feature = "viewer")]
pub(crate) use self::run::viewing::Arrival;
pub(crate) use self::series::accumulator::Accumulator;
pub(crate) use self::series::history::ProbeHistory;
pub(crate) use self::series::summary::Summary;
