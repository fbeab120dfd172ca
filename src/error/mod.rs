//! The one error type, and warnings. Every message names the cause and, where there is one, the remedy.
//!
//! No message names a command-line flag, since the library's callers have none. An error carries a
//! [`Remedy`] instead, which the program adds to it.

mod kind;
mod remedy;
mod tally;
mod warning;

pub use self::kind::{Error, Result};
pub(crate) use self::remedy::Remedy;
pub(crate) use self::tally::WarningTally;
pub(crate) use self::warning::{NO_VALID_VECTOR, Warning, counted};
