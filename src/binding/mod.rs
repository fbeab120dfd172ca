//! What a binding for another language needs: settings by name, flow between arrays, a recording's fields, and
//! the tables of an export.
//!
//! The library's stability promise does not cover this module, which changes along with `python/`.

mod columns;
mod grids;
mod input;
mod keywords;
mod messages;
mod pairs;
mod table;
mod watch;

pub use self::columns::{FieldColumns, Values};
pub use self::grids::{Grids, Variable};
pub use self::input::Input;
pub use self::keywords::{Given, Keywords};
pub use self::messages::message;
pub use self::pairs::Pairs;
pub use self::table::{Table, TableJob};
pub use self::watch::Watch;
pub use crate::engine::fork::on_own_threads;
pub use crate::source::images::array::{Array, Numbers};
pub use crate::source::images::array_stack::ArrayStack;
