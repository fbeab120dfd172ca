//! The repair's last step: each quadrant of a cell keeps a share of Lucas-Kanade's vectors, and fills the rest
//! from the motions of the four nearest cells. Twin of `kernels/repair_blend.slang`.

use rayon::prelude::*;

use super::channels::Channels;
use super::cues::Evidence;
use super::math::{power_of, shares};
use super::push::{Motion, contrast, vector_px};
use crate::data::Size;
use crate::data::uncertainty::UNCERTAINTY_WEIGHT_PER_PX;
use crate::engine::constants::{BLANK_TEXTURE, BLANK_UNCERTAINTY_PX, MARGIN_PX};
use crate::engine::cpu::common::plane::{Band, Floats, FlowPlanes, Plane, rows_per_band};
use crate::engine::cpu::common::simd::*;
use crate::engine::cpu::common::upsample::upsample_row;
use crate::engine::network::constants::{HALVED_CHANGE_PX, QUADRANT_CHANNELS};
use crate::engine::plan::halved;

/// What each quadrant has chosen. A quadrant is 2x2 pixels of the level.
pub(crate) struct Quadrants {
    /// The share of Lucas-Kanade's vectors that is kept.
    pub kept: Plane,
    /// The fill, times the share that is left for it.
    fill_px: FlowPlanes,
    /// The mean squared slope of each cell in its weakest direction.
    pub(super) textures: Channels,
}

impl Quadrants {
    pub(super) fn new(size: Size) -> Self {
        Self {
            kept: Plane::unwritten(size),
            fill_px: FlowPlanes::new(size),
            textures: Channels::new(halved(size), 1),
        }
    }

    /// Reads the messages from the cells, which have these `motions`.
    pub(super) fn choose(
        &mut self,
        messages: &Channels,
        motions: &Channels,
        evidence: &Evidence,
        is_applied: bool,
        confidence: &mut Plane,
    ) {
        let rows = rows_per_band(messages.size, 4);
        let cells = [motions, &self.textures];
        let bands = (self.kept.bands(rows), self.fill_px.bands(rows), confidence.bands(rows));
        bands.into_par_iter().for_each(|(kept, [us, vs], confidences)| {
            let bands = [kept, us, vs, confidences];
            vectorized!(simd => choose_band(simd, messages, cells, evidence, is_applied, bands));
        });
    }

    /// Mixes the fill into a flow. The quadrants' choices are interpolated between their centres.
    pub(super) fn blend_into(&self, flow: &mut FlowPlanes) {
        let pitch = flow.u.pitch;
        flow.bands(rows_per_band(flow.u.size, 4)).for_each(|mut bands| {
            let [mut spare, mut kept, mut fill] = [(); 3].map(|()| Floats::zeroed(pitch));
            vectorized!(simd => for y in bands[0].rows.clone() {
                upsample_row(simd, &self.kept, 1.0, y, &mut spare, &mut kept);
                for (band, fills) in bands.iter_mut().zip([&self.fill_px.u, &self.fill_px.v]) {
                    upsample_row(simd, fills, 1.0, y, &mut spare, &mut fill);
                    let (width, line) = (band.width, band.row(y));
                    for at in (MARGIN_PX..MARGIN_PX + width).step_by(LANES) {
                        let own = load(simd, line, at);
                        store(own.mul_add(load(simd, &kept, at), load(simd, &fill, at)), line, at);
                    }
                    band.repeat_edges(y);
                }
            });
        });
    }
}

#[inline(always)]
fn choose_band<S: Simd>(
    simd: S,
    messages: &Channels,
    [motions, textures]: [&Channels; 2],
    evidence: &Evidence,
    is_applied: bool,
    mut bands: [Band; 4],
) {
    let (zero, to_frame_px) = (splat(simd, 0.0), (1 << evidence.level) as f32);
    for row in bands[0].rows.clone() {
        let (near, side) = (row as isize / 2, row as isize % 2 * 2 - 1);
        for column in (0..messages.size.width).step_by(LANES) {
            let message: [_; QUADRANT_CHANNELS] = messages.at(simd, column as isize, row as isize);
            let [per_contrast, _, choices @ .., repaired, raw] = message;
            let [u, v, grey] = evidence.quadrant_means(simd, [column, row]);
            let x = count_from(simd, column as f32).mul_add(0.5, -0.25);
            let y = splat(simd, 0.5 * row as f32 - 0.25);
            // The first choice is Lucas-Kanade's own flow.
            let (mut outputs, mut offered_px) = ([zero; 5], [[zero; 2]; 4]);
            for (at, (choice, offered_px)) in (0..).zip(choices.into_iter().zip(&mut offered_px)) {
                let motion: Motion<S> =
                    motions.above(simd, column, [-(at % 2), at % 2], near + at / 2 * side);
                outputs[1 + at as usize] =
                    choice + motion[7] - contrast(motion[6], grey) * per_contrast;
                *offered_px = vector_px(motion, x, y);
            }
            let ([kept, shares @ ..], mut fill_px) = (shares(outputs), [zero; 2]);
            for ([u, v], share) in offered_px.into_iter().zip(shares) {
                fill_px = [u.mul_add(share, fill_px[0]), v.mul_add(share, fill_px[1])];
            }
            let change_px = [u.mul_add(kept - 1.0, fill_px[0]), v.mul_add(kept - 1.0, fill_px[1])];
            let squared = change_px[0].mul_add(change_px[0], change_px[1] * change_px[1])
                * (to_frame_px / HALVED_CHANGE_PX).powi(2);
            let made = squared * squared / squared.mul_add(squared, 1.0);
            let (kept, fill_px) =
                ((kept - 1.0).mul_add(made, 1.0), [fill_px[0] * made, fill_px[1] * made]);
            let uncertainty_px = power_of(if is_applied { repaired } else { raw }) * to_frame_px;
            let [texture] = textures.above(simd, column, [0; 2], near);
            let least_px = BLANK_UNCERTAINTY_PX / texture.mul_add(1.0 / BLANK_TEXTURE, 1.0);
            let confidence =
                1.0 / uncertainty_px.max(least_px).mul_add(UNCERTAINTY_WEIGHT_PER_PX, 1.0);
            for (band, value) in bands.iter_mut().zip([kept, fill_px[0], fill_px[1], confidence]) {
                store(value, band.row(row), MARGIN_PX + column);
            }
        }
        bands.iter_mut().for_each(|band| band.repeat_edges(row));
    }
}
