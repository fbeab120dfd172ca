//! Video files and network streams, decoded by ffmpeg.

mod back_steps;
pub(crate) mod child;
mod cine;
mod clock;
mod command;
mod decoder;
pub(super) mod file;
mod gif;
mod log;
mod packets;
mod patched;
mod planes;
pub(crate) mod probe;
pub(super) mod stream;
#[cfg(test)]
mod tests;
mod timing;
pub(crate) mod tool;
mod truncation;
mod version;
