//! The viewer. [`window`] runs the event loop, [`app`] lays out one frame of the interface, and a
//! [`player`] holds all that belongs to the open source.

mod app;
mod camera_controls;
mod camera_modes;
mod canvas;
mod chrome;
mod controls;
mod export;
mod help;
mod hover;
mod icons;
mod inspector;
mod keeping;
mod keys;
mod layers;
mod legend;
mod measure;
mod memory;
mod meter;
mod number;
pub(crate) mod offscreen;
mod panel;
mod path_field;
mod performance;
mod picker;
mod picture_panel;
mod player;
mod raw_dialog;
mod recording;
mod settings_dialog;
mod stage;
mod status;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod transport;
mod window;
mod zoom;

pub(crate) use self::export::overlay_painter;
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
/// It starts from the settings that it had last time, under the `flags`.
///
/// # Errors
/// There is no display or no graphics driver, or the back end that was asked for does not work.
pub(crate) fn run(mut launch: Launch, flags: memory::Flags) -> Result<()> {
    crate::pipeline::share_heap();
    if launch.backend != Backend::Auto {
        Engine::new(launch.backend, launch.saved.flow)?;
    }
    match (window::connect(), &launch.source) {
        (Ok(event_loop), _) => {
            let folder = dirs::config_dir().map(|folder| folder.join("flowvane"));
            let memory = memory::Memory::recall(folder, flags, &mut launch);
            window::run(event_loop, launch, memory)
        }
        // With no window to report it in, a faulty file is still the first thing to mend.
        (Err(no_display), Some(file @ SourceSpec::Path(_))) => {
            source::open(file, &launch.options).and(Err(no_display))
        }
        (Err(no_display), _) => Err(no_display),
    }
}
