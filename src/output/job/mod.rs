//! An export, as the command line and the window both run it.
//!
//! ```text
//! reading thread: source  -->  the caller's thread: analysis  -->  writer pool: probes, files
//! ```
//!
//! Only the reading thread ever waits for the source, so a stalled one cannot hold up a stop.

mod batch;
mod fields;
mod figure;
mod modes;
mod one_file;
mod option_keys;
mod painter;
pub(crate) mod probe_report;
pub(crate) mod read_ahead;
mod report;
pub(crate) mod request;
mod run;

mod writer_pool;

pub(crate) use self::batch::Batch;
pub(crate) use self::option_keys::JobKey;
pub(crate) use self::painter::Painter;
#[cfg(feature = "viewer")]
pub(crate) use self::painter::Subject;
pub(crate) use self::read_ahead::{StopCheck, UnopenedSource};
pub(crate) use self::report::{JobEvent, Progress};
pub(crate) use self::request::Job;
pub(crate) use self::writer_pool::WriterPool;
