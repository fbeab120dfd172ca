//! Rounds preprocessed luma to samples. Twin of `finish_luma` in `kernels/preprocess.slang`.

use rayon::prelude::*;

use crate::data::Sides;
use crate::data::raster::Raster;

/// Adding this to a float from 0 to 65535 and a half leaves the nearest whole number in its lowest bits.
const ROUNDER: f32 = (1 << 23) as f32;

/// The samples of a part of the luma, row by row. `white` becomes the full scale.
pub(crate) fn samples(
    luma: &Raster,
    [columns, rows]: &Sides,
    full_scale: u16,
    white: f32,
) -> Vec<u16> {
    let (full_scale, mut samples) = (f32::from(full_scale), vec![0; columns.len() * rows.len()]);
    let (gain, lines) =
        (full_scale / white, samples.par_chunks_mut(columns.len()).zip(rows.clone()));
    lines.with_min_len(16).for_each(|(line, y)| {
        for (sample, luma) in line.iter_mut().zip(&luma.row(y)[columns.clone()]) {
            // A cast from a float would saturate, and so keep the loop from being vectorised.
            let raised = (luma * gain + 0.5).clamp(0.0, full_scale);
            let nearest = raised + ROUNDER;
            *sample =
                (nearest.to_bits() as u16).wrapping_sub(u16::from(nearest - ROUNDER > raised));
        }
    });
    samples
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;

    #[test]
    fn any_luma_is_rounded_half_up_and_kept_within_the_scale() {
        let mut random = fastrand::Rng::with_seed(1);
        let values = Vec::from_iter((0..4000).map(|_| random.i32(-400..280_000) as f32 / 4.0));
        let wanted = Vec::from_iter(values.iter().map(|luma| (luma + 0.5) as u16));
        let luma = Raster { size: Size::new(4000, 1), values };
        assert_eq!(samples(&luma, &[0..4000, 0..1], u16::MAX, 65535.0), wanted);
    }
}
