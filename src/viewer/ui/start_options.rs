//! What the viewer starts with.

use crate::data::Size;
use crate::engine::Backend;
use crate::output::live::OscAddress;
use crate::settings::Config;
use crate::source::{SourceOptions, SourceSpec};

#[derive(Clone, Debug)]
pub(crate) struct StartOptions {
    /// The source to open; `None` is the first camera that works, else the demo.
    pub source: Option<SourceSpec>,
    pub options: SourceOptions,
    pub backend: Backend,
    pub config: Config,
    /// Lets the viewer replace the preset by the best one that keeps up.
    pub adapt_quality: bool,
}

/// The command line's options for a live show: OSC output and full screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Show {
    pub osc: Option<OscAddress>,
    /// The columns and rows of a grid that is sent too.
    pub grid: Option<Size>,
    pub is_full_screen: bool,
}
