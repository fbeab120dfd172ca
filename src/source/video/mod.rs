//! Video files and network streams, decoded by ffmpeg.

mod clock;
mod decoder;
pub(super) mod file;
mod log;
mod probe;
pub(super) mod stream;
#[cfg(test)]
mod tests;
mod tool;
mod truncation;
