//! The viewer. [`window`] runs the event loop, [`app`] lays out one frame of the interface, and a
//! [`player`] holds all that belongs to the open source.

mod app;
mod camera_controls;
mod camera_modes;
mod chrome;
mod controls;
mod help;
mod icons;
mod inspector;
mod keys;
mod legend;
mod meter;
mod number;
mod panel;
mod performance;
mod picker;
mod picture_panel;
mod player;
mod raw_dialog;
mod recording;
mod stage;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod transport;
mod window;

use crate::engine::{Backend, Engine};
use crate::error::Result;
use crate::settings::Saved;
use crate::source::{self, SourceOptions, SourceSpec};

/// What the viewer starts with.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    /// `None` is the first camera, else the demo.
    pub source: Option<SourceSpec>,
    pub options: SourceOptions,
    pub backend: Backend,
    pub saved: Saved,
    /// Lets the viewer replace the preset by the best one that keeps up.
    pub adapt_quality: bool,
}

/// Shows the window until the user closes it. A source that fails is reported in the window.
///
/// # Errors
/// There is no display or no graphics driver, or the back end that was asked for does not work.
pub(crate) fn run(launch: Launch) -> Result<()> {
    crate::pipeline::share_heap();
    if launch.backend != Backend::Auto {
        Engine::new(launch.backend, launch.saved.flow)?;
    }
    match (window::connect(), &launch.source) {
        (Ok(event_loop), _) => window::run(event_loop, launch),
        // With no window to report it in, a faulty file is still the first thing to mend.
        (Err(no_display), Some(file @ SourceSpec::Path(_))) => {
            source::open(file, &launch.options).and(Err(no_display))
        }
        (Err(no_display), _) => Err(no_display),
    }
}
