//! What the viewer starts with.

use crate::engine::Backend;
use crate::settings::Config;
use crate::source::{SourceOptions, SourceSpec};

#[derive(Clone, Debug)]
pub(crate) struct StartOptions {
    /// `None` is the first camera that works, else the demo.
    pub source: Option<SourceSpec>,
    pub options: SourceOptions,
    pub backend: Backend,
    pub config: Config,
    /// Lets the viewer replace the preset by the best one that keeps up.
    pub adapt_quality: bool,
}
