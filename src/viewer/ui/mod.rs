//! The window. The [`shell`] runs the event loop and lays out one frame of the interface, and a
//! [`player`] holds all that belongs to the open source.

pub(crate) mod canvas;
mod dialogs;
mod inspected;
mod look;
mod measure;
mod meter;
mod panels;
mod persistence;
mod player;
mod shell;
mod start;
pub(super) mod start_options;
#[cfg(test)]
mod tests;
mod widgets;

pub(crate) use self::start::run;
pub(crate) use self::start_options::Show;
