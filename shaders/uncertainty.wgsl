// A vector's uncertainty. This file is put in front of every shader, and behind the constants of
// src/render/draw/constants.rs.

// Twin of `uncertainty_px_of` in src/data/uncertainty.rs, but never zero or infinite, so that it can divide.
fn uncertainty_px_of(confidence: f32) -> f32 {
    return max(1.0 - confidence, 1e-9) / (max(confidence, 1e-9) * UNCERTAINTY_WEIGHT_PER_PX);
}
