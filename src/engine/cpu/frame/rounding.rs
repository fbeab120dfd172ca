//! Rounds preprocessed luma to samples. Twin of `finish_luma` in `kernels/preprocess.slang`.

use rayon::prelude::*;

use crate::data::Sides;
use crate::data::raster::Raster;
use crate::data::simd::{vectorized, whole_part};

/// The samples of a part of the luma, row by row. `white` becomes the full scale.
pub(crate) fn samples(
    luma: &Raster,
    [columns, rows]: &Sides,
    full_scale: u16,
    white: f32,
) -> Vec<u16> {
    let (gain, mut samples) = (f32::from(full_scale) / white, vec![0; columns.len() * rows.len()]);
    samples.par_chunks_mut(columns.len()).zip(rows.clone()).with_min_len(16).for_each(|(line, y)| {
        vectorized!(_ => for (sample, luma) in line.iter_mut().zip(&luma.row(y)[columns.clone()]) {
            *sample = whole_part(luma * gain + 0.5, full_scale);
        });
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
