//! The settings that decide the flow, and their presets.

use super::table::{Choice, Range, choices, settings};
use crate::error::Result;

/// The largest search radius, since the search's kernel keeps that much of a level in shared memory.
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
        /// The flow is solved at a quarter of the frame's size.
        Fast = "fast",
        /// The flow is solved at half the frame's size. This preset is the default.
        Balanced = "balanced",
        /// The flow is solved at full size.
        Accurate = "accurate",
        /// The balanced flow is polished at full size: the most precise preset on speckle and particles.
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
        /// Blurs the frames by this sigma, in pixels, before the flow; 0 is none. Raise it if a noisy
        /// picture makes the arrows jitter. Fine detail is then lost.
        smoothing_px: f32 = 0.0 => ("smoothing", "Smoothing", Range::Real { min: 0.0, max: 8.0 }),
        /// The size at which the flow is solved: 0 is full size, 1 half, 2 a quarter. Lower it if small
        /// things are missed or edges are blurred. Each step takes four times the work.
        finest_level: u32 = 1 => ("finest-level", "Coarseness", Range::Whole { min: 0, max: 4 }),
        /// How many ever smaller copies of the frame are solved; 0 suits the count to the frame. Raise it
        /// if fast motion is lost, and lower it if a repeating pattern gets wild arrows.
        levels: u32 = 0 => ("levels", "Pyramid levels", Range::Whole { min: 0, max: 10 }),
        /// How far a match is sought, in pixels of the smallest copy of the frame. Raise it if small, fast
        /// things get no arrows. Its time grows with the square.
        search_radius_px: u32 = 23 => ("search-radius", "Search radius", Range::Whole { min: 0, max: MAX_SEARCH_RADIUS_PX }),
        /// How often each match is improved. Raise it if the lengths of neighbouring arrows scatter on
        /// clean footage. More take longer.
        iterations: u32 = 2 => ("iterations", "Iterations", Range::Whole { min: 1, max: 16 }),
        /// Rounds of smoothing that keep the edges of things; 0 is none. Raise it if the colours look
        /// blocky. They take about a third of the time.
        refinement: u32 = 5 => ("refinement", "Refinement", Range::Whole { min: 0, max: 20 }),
        /// Lets a small learned network choose which vectors to keep, and fill the rest from those around. Turn
        /// it off to see the vectors as they were matched.
        repair: bool = true => ("repair", "Repair", Range::Switch),
        /// How wide a neighbourhood each vector is taken from, as a sigma in each level's own pixels. Widen
        /// it if the flow is grainy, and narrow it if the edges of things are smeared.
        window_px: f32 = 3.0 => ("window", "Window", Range::Real { min: 1.0, max: 16.0 }),
        /// How strongly neighbouring vectors are held together. Raise it if the flow is grainy, and lower
        /// it if motion bleeds into what stands still.
        smoothness: f32 = 2.0 => ("smoothness", "Smoothness", Range::Real { min: 0.5, max: 30.0 }),
        /// Rounds that settle smooth motion to a hundredth of a pixel; 0 is none. Use them for speckle and
        /// particles. Each takes about as long as all of balanced.
        polish: u32 = 0 => ("polish", "Polish", Range::Whole { min: 0, max: 8 }),
        /// How wide a neighbourhood the polish takes, as a sigma in pixels; 0 suits it to each place. Widen
        /// it if the result is grainy, and narrow it to keep small eddies.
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

    /// These settings under a preset, which leaves the method and the repair as they are, and all that suits the
    /// flow to the scene: the demosaic, the smoothing, the windows and the smoothness.
    pub(crate) fn with_preset(self, preset: Preset) -> Self {
        Self {
            demosaic: self.demosaic,
            method: self.method,
            repair: self.repair,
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

    /// Refuses settings of which one is out of range.
    pub(crate) fn check(&self) -> Result<()> {
        Self::TABLE.iter().try_for_each(|setting| setting.check((setting.get)(self)).map(drop))
    }
}
