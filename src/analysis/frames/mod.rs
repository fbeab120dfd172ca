//! Which frames make each field, and when they were exposed.

mod change;
pub(crate) mod clock;
pub(crate) mod pairing;
mod period;
pub(crate) mod repeats;
pub(crate) mod window;
