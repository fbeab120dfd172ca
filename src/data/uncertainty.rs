//! A vector's uncertainty, and the confidence that follows from it.
//!
//! The uncertainty is the distance in pixels within which the true vector lies two times in three. Fields
//! store the confidence, which is bounded and so can be interpolated, and either gives the other.

/// The confidence is 1 / (1 + this times the uncertainty). So a confidence of 0.25 stands for 1.5 px.
pub(crate) const UNCERTAINTY_WEIGHT_PER_PX: f32 = 2.0;

/// A vector that is this many times as long as its uncertainty has a sure direction, and is shown.
pub(crate) const SHOWN_LENGTH_PER_UNCERTAINTY: f32 = 1.5;

/// The uncertainty of a vector that has a confidence: the distance in pixels within which the true vector
/// lies two times in three. It is infinite for a confidence of 0.
#[inline]
pub fn uncertainty_px_of(confidence: f32) -> f32 {
    (1.0 - confidence) / (confidence * UNCERTAINTY_WEIGHT_PER_PX)
}

/// The confidence of a vector that has an uncertainty.
#[inline]
pub(crate) fn confidence_of(uncertainty_px: f32) -> f32 {
    1.0 / (1.0 + UNCERTAINTY_WEIGHT_PER_PX * uncertainty_px)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_uncertainty_comes_back_from_its_confidence() {
        for uncertainty_px in [0.001, 0.03, 1.0, 250.0] {
            let back_px = uncertainty_px_of(confidence_of(uncertainty_px));
            assert!((back_px / uncertainty_px - 1.0).abs() < 1e-4, "{back_px}");
        }
        assert_eq!(uncertainty_px_of(0.0), f32::INFINITY);
        assert_eq!(uncertainty_px_of(1.0), 0.0);
    }
}
