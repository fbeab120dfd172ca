//! How much each term counts in the uncertainty of a differential method or a polish.
//!
//! The weights were fitted so that two in three errors lie within the uncertainty, on generated speckle,
//! particles and layered scenes. `cpu/differential/uncertainty.rs` explains the terms.

use bytemuck::{Pod, Zeroable};

use super::differential::{DifferentialLevel, Solver};

/// The weights of `window` and `horn-schunck` are stated for these settings, and follow powers of the ratio
/// to them.
const REFERENCE_WINDOW_PX: f32 = 3.0;
const REFERENCE_SMOOTHNESS: f32 = 2.0;
/// A misfit never exceeds this.
const MAX_MISFIT: f32 = 1.0;

/// The factors on the terms of an uncertainty. Mirrored in `kernels/uncertainty.slang`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct UncertaintyWeights {
    pub noise: f32,
    pub lost_detail: f32,
    pub edge: f32,
    pub aperture: f32,
    /// The share by which the uncertainty grows, for the squared distance over which a vector was continued to the
    /// frame's edge.
    pub growth_per_unseen_px2: f32,
    /// A cell counts half where this many times its It squared equals its squared slope. That suits a solver
    /// which all but ignores a lost particle.
    pub outlier_discount: f32,
    /// The misfit above which the picture may be nothing but noise.
    pub misfit_of_noise: f32,
    /// The size of the level's pixels, in the frame's.
    pub pixel_size_px: f32,
}

impl DifferentialLevel {
    /// The weights for a method's flow on this level.
    pub fn uncertainty_weights(self) -> UncertaintyWeights {
        let pixel_size_px = (1 << self.index) as f32;
        // The less a method smooths, the more of the noise it fits, and the lower is the misfit of noise.
        match self.solver {
            Solver::Adaptive => UncertaintyWeights {
                noise: 2.05,
                lost_detail: 0.97,
                edge: 0.048,
                aperture: 0.21,
                growth_per_unseen_px2: 0.028,
                outlier_discount: 2.0,
                misfit_of_noise: MAX_MISFIT,
                pixel_size_px,
            },
            Solver::Window { sigma_px } => {
                // A window under a pixel wide holds that one pixel, however narrow it is.
                let ratio = sigma_px.max(1.0) / REFERENCE_WINDOW_PX;
                // Faint particles fit badly only on the finest levels, so coarser ones can be stricter.
                let misfit_of_noise = 0.48 - 0.02 * self.index.min(2) as f32;
                UncertaintyWeights {
                    noise: 1.2 * ratio,
                    lost_detail: 0.0,
                    edge: 0.25 * ratio.powf(1.75),
                    aperture: ratio.powf(-0.75),
                    growth_per_unseen_px2: 0.0,
                    outlier_discount: 0.0,
                    misfit_of_noise: misfit_of_noise * ratio.min(1.0).powf(0.2),
                    pixel_size_px,
                }
            }
            Solver::HornSchunck { smoothness } => {
                let ratio = smoothness / REFERENCE_SMOOTHNESS;
                UncertaintyWeights {
                    noise: 0.0,
                    lost_detail: 0.0,
                    edge: 0.066 * ratio.powf(0.35),
                    aperture: 1.7 * ratio.powf(-0.45),
                    growth_per_unseen_px2: 0.0,
                    outlier_discount: 0.0,
                    misfit_of_noise: 0.44 * ratio.min(1.0).powf(0.45),
                    pixel_size_px,
                }
            }
        }
    }

    /// The weights for a polish. At full size, faint particles fit as badly as noise does. So a polish leaves
    /// it to the flow that it starts from to tell the two apart.
    pub fn polish_uncertainty_weights(self) -> UncertaintyWeights {
        UncertaintyWeights { misfit_of_noise: MAX_MISFIT, ..self.uncertainty_weights() }
    }
}
