//! From flow to measurements: units, derived fields, probes and their spectra.

mod average;
mod camera;
mod field;
mod fit;
mod reading;
mod recipe;
mod region;
mod spectrum;
mod trace;
mod units;

pub(crate) use average::Average;
pub(crate) use camera::subtract_camera_motion;
pub(crate) use field::Field;
pub(crate) use fit::quantile;
pub(crate) use reading::{Reading, Readings};
pub(crate) use recipe::Recipe;
pub(crate) use region::Region;
pub(crate) use spectrum::Spectrum;
pub(crate) use trace::{Sample, Trace};
pub(crate) use units::{Span, Units, column};
