//! What a binding for another language needs: settings by name, flow between arrays, a recording's fields.
//!
//! The library's stability promise does not cover this module, which changes along with `python/`.

mod grids;
mod keywords;
mod pairs;

pub use self::grids::Grids;
pub use self::keywords::Keywords;
pub use self::pairs::Pairs;
pub use crate::engine::fork::on_own_threads;
pub use crate::source::images::array::{Array, Numbers};

/// An error in the program's own words, which name the flag that would help.
pub fn message(error: &crate::error::Error) -> String {
    error.with_flags()
}
