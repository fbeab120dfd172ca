//! How far the errors of neighbouring vectors go together, and so how much of them a mean keeps.
//!
//! The numbers are fitted to the errors of means on shifted speckle, particles and photographs.
//! `analysis/tests/uncertainty.rs` holds them to the engine.

use crate::settings::{Method, Settings};

/// The correlation length of patches on the frame itself. It grows by less than the pixels do from level to
/// level, since coarser pixels have less noise.
const PATCH_LENGTH_PX: f32 = 24.0;
const PATCH_LENGTH_GROWTH: f32 = 1.5;
/// The correlation length of a Gaussian window, in its sigmas.
const WINDOW_LENGTH_SIGMAS: f32 = 4.0;
/// The correlation length of the polish that chooses its own window.
const ADAPTIVE_POLISH_LENGTH_PX: f32 = 48.0;
/// The correlation length of Horn and Schunck's method in its level's pixels: a floor, and what each unit of
/// smoothness adds.
const HORN_SCHUNCK_LENGTH_PX: f32 = 2.0;
const HORN_SCHUNCK_LENGTH_PER_SMOOTHNESS_PX: f32 = 2.2;

/// The share of any error that is common to the whole field.
const COMMON_SHARE: f32 = 0.15;
/// Small shifts read too large by about this share, everywhere alike.
const BIAS_PER_SHIFT: f32 = 0.02;
/// That bias comes from interpolating between pixels, and so has a limit: on the frame itself, and in the
/// pixels of a coarser level, where the window method has more than the others.
const MAX_FULL_SIZE_BIAS_PX: f32 = 0.003;
const MAX_LEVEL_BIAS_PX: f32 = 0.005;
const MAX_WINDOW_LEVEL_BIAS_PX: f32 = 0.008;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ErrorCorrelation {
    /// A long line has one independent error in each stretch of this length.
    length_px: f32,
    max_bias_px: f32,
}

impl ErrorCorrelation {
    pub fn of(settings: &Settings) -> Self {
        let is_polished = settings.polish > 0;
        let level = if is_polished { 0 } else { settings.finest_level as i32 };
        let pixel_px = 2_f32.powi(level);
        let length_px = match settings.method {
            _ if is_polished && settings.polish_window_px == 0.0 => ADAPTIVE_POLISH_LENGTH_PX,
            _ if is_polished => WINDOW_LENGTH_SIGMAS * settings.polish_window_px,
            Method::LucasKanade => PATCH_LENGTH_PX * PATCH_LENGTH_GROWTH.powi(level),
            Method::Window => WINDOW_LENGTH_SIGMAS * settings.window_px * pixel_px,
            Method::HornSchunck => {
                let smoothed_px = HORN_SCHUNCK_LENGTH_PER_SMOOTHNESS_PX * settings.smoothness;
                (HORN_SCHUNCK_LENGTH_PX + smoothed_px) * pixel_px
            }
        };
        Self {
            // Blurring the frames makes their noise go together too.
            length_px: length_px.hypot(WINDOW_LENGTH_SIGMAS * settings.smoothing_px),
            max_bias_px: match settings.method {
                _ if level == 0 => MAX_FULL_SIZE_BIAS_PX,
                Method::Window => MAX_WINDOW_LEVEL_BIAS_PX * pixel_px,
                _ => MAX_LEVEL_BIAS_PX * pixel_px,
            },
        }
    }

    /// The number of independent errors in a rectangle of which a share is valid. A line has a side of 0.
    pub fn independent_errors(&self, sides_px: [f32; 2], valid_share: f32) -> f32 {
        let [along, across] = sides_px.map(|side_px| (side_px / self.length_px).hypot(1.0));
        (along * across * valid_share).max(1.0)
    }

    /// The share of its vectors' uncertainty that a mean keeps, if it has a length of `shift_px`.
    pub fn kept_share(&self, independent_errors: f32, shift_px: f32, uncertainty_px: f32) -> f32 {
        let bias_px = (BIAS_PER_SHIFT * shift_px).min(self.max_bias_px);
        let common = COMMON_SHARE.hypot(bias_px / uncertainty_px).min(1.0).powi(2);
        (common + (1.0 - common) / independent_errors).sqrt()
    }
}
