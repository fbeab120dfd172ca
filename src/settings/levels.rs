//! The settings that decide how samples look on the screen. None of them changes the flow.

use super::table::{Choice, Range, choices, settings};

choices! {
    /// Whether the display levels are set automatically, by the user, or not at all.
    pub(crate) enum LevelsMode {
        Auto = "auto",
        Manual = "manual",
        Off = "off",
    }
}

settings! {
    /// Black level, white balance and gamma for display.
    pub(crate) struct Levels {
        /// Auto sets the levels of raw frames by the scene, and leaves others alone. Manual keeps
        /// yours, and Off shows the samples as they are. The flow and recordings are the same
        /// with all three.
        mode: LevelsMode = LevelsMode::Auto => ("levels", "Levels", Range::Choice(LevelsMode::NAMES)),
        /// The sample that is shown as black, in percent of the full scale. A black level of 64 at
        /// 10 bits is 6.26.
        black_percent: f32 = 0.0 => ("black", "Black %", Range::Real { min: 0.0, max: 100.0 }),
        /// The sample that is shown as white, in percent of the full scale. Lower it to brighten
        /// the picture.
        white_percent: f32 = 100.0 => ("white", "White %", Range::Real { min: 0.0, max: 100.0 }),
        /// White balance: the gain of red against green.
        red_gain: f32 = 1.0 => ("red-gain", "Red gain", Range::Real { min: 0.2, max: 5.0 }),
        /// White balance: the gain of blue against green.
        blue_gain: f32 = 1.0 => ("blue-gain", "Blue gain", Range::Real { min: 0.2, max: 5.0 }),
        /// 2.2 suits a sensor's linear samples, and 1 a picture that has its gamma already. More
        /// lifts the shadows.
        gamma: f32 = 1.0 => ("gamma", "Gamma", Range::Real { min: 0.3, max: 4.0 }),
    }
}
