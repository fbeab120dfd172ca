//! Motion for another program, as it is measured: lines of JSON, OSC messages, or the overlay's pictures.

mod osc;
mod outlet;
pub(crate) mod report;
mod run;

pub(crate) use self::osc::OscAddress;
#[cfg(feature = "viewer")]
pub(crate) use self::osc::OscSender;
pub(crate) use self::run::LiveJob;
