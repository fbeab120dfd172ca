//! A field of vectors, and how numbers are read from it.
//!
//! # To add a quantity
//!
//! 1. Compute it in `Sampler` (`analysis/field/sampler.rs`). If it follows from the slopes of the flow, put the formula in
//!    `Deformation` (`analysis/field/deformation.rs`), which already knows the gauge, the mask and the calibration.
//! 2. For a field's table, add it to `Row` and to the list of columns in `output/files/field_columns.rs`. Python's tables and datasets follow.
//! 3. For probes, add it to `Reading` (`analysis/probes/reading.rs`), and to `output/files/probe_table.rs`.
//!
//! To show it in the window, add a layer as `render/mod.rs` says.

pub(crate) mod correlation;
pub(crate) mod deformation;
pub(crate) mod mean_uncertainty;
pub(crate) mod partial;
pub(crate) mod region;
pub(crate) mod rule;
pub(crate) mod sampler;
pub(crate) mod stencil;
pub(crate) mod units;
pub(crate) mod values;
