//! The settings that decide the flow, and their presets.

use super::table::{Choice, Range, choices, settings};
use crate::error::Result;

/// The search's kernel keeps this much of a level in shared memory.
const MAX_SEARCH_RADIUS_PX: u32 = 32;

choices! {
    /// How the two missing colours of each Bayer pixel are estimated.
    pub enum Demosaic {
        /// The mean of the nearest samples of each colour.
        Bilinear = "bilinear",
        /// Malvar, He and Cutler's gradient-corrected filters: sharper, with less false colour.
        Malvar = "malvar",
    }
}

choices! {
    /// How the flow is found.
    pub enum Method {
        /// Pyramidal Lucas-Kanade on patches, made dense and refined.
        LucasKanade = "lucas-kanade",
        /// Dense Lucas-Kanade: a 2x2 solve for each pixel, under a Gaussian window.
        Window = "window",
        /// Horn and Schunck's global method, which trades fit against smoothness.
        HornSchunck = "horn-schunck",
    }
}

choices! {
    /// A ready-made trade of time against error.
    pub enum Preset {
        /// Solved at a quarter of the frame's size.
        Fast = "fast",
        /// Solved at half the frame's size. The default.
        Balanced = "balanced",
        /// Solved at full size.
        Accurate = "accurate",
        /// Balanced, then polished at full size: the most precise on speckle and particles.
        Measure = "measure",
    }
}

settings! {
    /// All that decides the flow of a pair, besides its two frames. The default is
    /// [`Preset::Balanced`].
    pub struct Settings {
        /// How a Bayer frame gets its missing colours. Malvar is sharper, at little cost. The flow
        /// is taken from the mosaic itself, and is the same with both.
        demosaic: Demosaic = Demosaic::Malvar => ("demosaic", "Demosaic", Range::Choice(Demosaic::NAMES)),
        /// How the flow is found. Lucas-Kanade follows fast motion and keeps edges; window and
        /// Horn-Schunck are the classic methods, for smooth motion.
        method: Method = Method::LucasKanade => ("method", "Method", Range::Choice(Method::NAMES)),
        /// Sigma, in pixels, of a Gaussian blur applied to the frames first; 0 is none. It calms
        /// noise and costs fine detail.
        smoothing_px: f32 = 0.0 => ("smoothing", "Smoothing", Range::Real { min: 0.0, max: 8.0 }),
        /// The finest pyramid level that is solved: 0 is full size, 1 half, 2 a quarter. Each step
        /// down sharpens the flow and takes four times the work.
        finest_level: u32 = 1 => ("finest-level", "Finest level", Range::Whole { min: 0, max: 4 }),
        /// How many pyramid levels are solved; 0 suits the count to the frame. Each level doubles
        /// the motion that can be followed, at little cost.
        levels: u32 = 0 => ("levels", "Pyramid levels", Range::Whole { min: 0, max: 10 }),
        /// How far the coarsest level is searched, in its own pixels. A wider search catches small
        /// things that move fast; its time grows with the square.
        search_radius_px: u32 = 23 => ("search-radius", "Search radius", Range::Whole { min: 0, max: MAX_SEARCH_RADIUS_PX }),
        /// Lucas-Kanade steps in each round of matching; for the other methods, rounds of warping
        /// on the finest level. More settle the fraction of a pixel better, and take longer.
        iterations: u32 = 2 => ("iterations", "Iterations", Range::Whole { min: 1, max: 16 }),
        /// Rounds of variational refinement on the finest level; 0 is none. They smooth the flow and
        /// keep its edges, and take about a third of the time.
        refinement: u32 = 5 => ("refinement", "Refinement", Range::Whole { min: 0, max: 20 }),
        /// Sigma of the window method's Gaussian window, in each level's own pixels. A wider one
        /// calms noise, blurs detail and takes longer.
        window_px: f32 = 3.0 => ("window", "Window", Range::Real { min: 1.0, max: 16.0 }),
        /// The weight of smoothness against fit in the Horn-Schunck method. More calms noise and
        /// blurs detail, at no cost in time.
        smoothness: f32 = 2.0 => ("smoothness", "Smoothness", Range::Real { min: 0.5, max: 30.0 }),
        /// Rounds of dense Lucas-Kanade at full size, after any method; 0 is none. They settle
        /// smooth motion to a hundredth of a pixel, and each takes about as long as all of balanced.
        polish: u32 = 0 => ("polish", "Polish", Range::Whole { min: 0, max: 8 }),
        /// Sigma, in pixels, of the polish's Gaussian window; 0 suits it to each place. A wider one
        /// calms noise and blurs detail.
        polish_window_px: f32 = 0.0 => ("polish-window", "Polish window", Range::Real { min: 0.0, max: 16.0 }),
    }
}

impl Settings {
    /// The settings of a preset.
    pub fn from_preset(preset: Preset) -> Self {
        let balanced = Self::default();
        match preset {
            Preset::Fast => {
                Self { finest_level: 2, search_radius_px: 15, refinement: 2, ..balanced }
            }
            Preset::Balanced => balanced,
            Preset::Accurate => {
                Self { finest_level: 0, search_radius_px: 31, iterations: 3, ..balanced }
            }
            Preset::Measure => Self { polish: 5, ..balanced },
        }
    }

    /// These settings under a preset, which leaves the method as it is, and all that suits the
    /// flow to the scene: the demosaic, the smoothing, the windows and the smoothness.
    pub(crate) fn with_preset(self, preset: Preset) -> Self {
        Self {
            demosaic: self.demosaic,
            method: self.method,
            smoothing_px: self.smoothing_px,
            window_px: self.window_px,
            smoothness: self.smoothness,
            polish_window_px: self.polish_window_px,
            ..Self::from_preset(preset)
        }
    }

    /// The preset that these settings amount to, if any.
    #[cfg(any(test, feature = "viewer"))]
    pub(crate) fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|&preset| self.with_preset(preset) == self)
    }

    /// Whether the setting of this name has any effect, given the others.
    pub(crate) fn uses(&self, name: &str) -> bool {
        match name {
            "search-radius" | "refinement" => self.method == Method::LucasKanade,
            "window" => self.method == Method::Window,
            "smoothness" => self.method == Method::HornSchunck,
            "polish-window" => self.polish > 0,
            _ => true,
        }
    }

    /// These settings with the default in place of each one that has no effect on the flow.
    pub(crate) fn essence(mut self) -> Self {
        for setting in Self::TABLE {
            if setting.name == "demosaic" || !self.uses(setting.name) {
                (setting.put)(&mut self, (setting.get)(&Self::default()));
            }
        }
        self
    }

    /// Refuses settings of which one is out of range.
    pub(crate) fn check(&self) -> Result<()> {
        Self::TABLE.iter().try_for_each(|setting| setting.check((setting.get)(self)).map(drop))
    }
}
