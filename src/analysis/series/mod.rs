//! What builds up over many fields: the probes' readings in time, the statistics and the modes.
//!
//! # To add a result over many fields
//!
//! 1. Implement `Accumulator` in a new file in `analysis/series/`, as `statistics.rs` does. `Field::motions` fetches only the
//!    pixels around a grid from a GPU.
//! 2. Add an export format that gives it to `Batch::accumulate`, in `write_table` in `output/job/one_file.rs`.

pub(super) mod accumulator;
pub(crate) mod entry;
pub(crate) mod history;
pub(crate) mod line_sums;
pub(crate) mod mean_profile;
pub(crate) mod mode;
pub(crate) mod modes;
mod passing;
pub(crate) mod peak_search;
pub(crate) mod probe_series;
pub(crate) mod signal;
pub(crate) mod spectrum;
pub(crate) mod statistics;
pub(crate) mod summary;
pub(crate) mod swing;
