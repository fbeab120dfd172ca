//! Shows one stage of the computation in place of the video.

use crate::pipeline::{Derivative, Stage};

/// The user's choices. Each stage keeps its own while another is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Inspector {
    /// One of [`ROWS`].
    name: &'static str,
    coloured: bool,
    level: usize,
    /// In grey levels, either side of zero.
    reach: f32,
}

impl Default for Inspector {
    fn default() -> Self {
        Self { name: "video", coloured: true, level: 1, reach: 16.0 }
    }
}

impl Inspector {
    pub fn stage(&self) -> Option<Stage> {
        let derivative = |which| Stage::Derivative(which, self.reach);
        Some(match self.name {
            "raw" => Stage::Raw { coloured: self.coloured },
            "demosaiced" => Stage::Demosaiced,
            "pyramid" => Stage::Level(self.level),
            "Ix" => derivative(Derivative::Ix),
            "Iy" => derivative(Derivative::Iy),
            "It" => derivative(Derivative::It),
            "residual" => derivative(Derivative::Residual),
            _ => return None,
        })
    }
}
