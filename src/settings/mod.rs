//! Everything that the user can tune.

pub(crate) mod file;
mod flow;
mod table;

pub use flow::{Demosaic, Method, Preset, Settings};
pub(crate) use table::{Choice, Field, Range, Setting, Value, choices, settings};
