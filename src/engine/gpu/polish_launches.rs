//! Lowers a round of the polish that chooses its own window into launches.

use super::launch::{Launch, LaunchShape, launch};
use super::views::{Allocator, RasterView, TapsView};
use crate::data::Size;
use crate::engine::constants::{NOISE_SIGMA_CELLS, WIDE_ENERGY_SIGMA_CELLS};
use crate::engine::plan::{band_taps, cells, gaussian_taps, halved};
use crate::error::Result;

/// The memory that a round needs while it runs. Each raster holds pairs of floats.
pub(super) struct PolishLowering {
    /// Five layers at half size: the stepped flow, and that flow under ever wider blurs.
    flows: RasterView,
    /// Each cell's means of It squared and of the squared slope, and its energies of the bands.
    means: RasterView,
    energies: [RasterView; 2],
    /// The values between the two passes of a blur, for the flows and for the cells.
    halfway: [RasterView; 2],
    band_taps: [TapsView; 4],
    /// The narrow Gaussian over cells, and the wide one.
    cell_taps: [TapsView; 2],
}

impl PolishLowering {
    pub fn new(memory: &mut dyn Allocator, size: Size) -> Result<Self> {
        let (half, grid) = (halved(size), cells(size));
        let flows = RasterView::allocate::<[f32; 2]>(memory, half, 5)?;
        let mut pairs = |size| RasterView::allocate::<[f32; 2]>(memory, size, 1);
        let (means, energies) = (pairs(grid)?, [pairs(grid)?, pairs(grid)?]);
        let halfway = [
            pairs(Size::new(half.height, half.width))?,
            pairs(Size::new(grid.height, grid.width))?,
        ];
        let [a, b, c, d] = band_taps().map(|taps| TapsView::upload(memory, &taps));
        let [narrow, wide] = [NOISE_SIGMA_CELLS, WIDE_ENERGY_SIGMA_CELLS]
            .map(|sigma| TapsView::upload(memory, &gaussian_taps(sigma)));
        Ok(Self {
            flows,
            means,
            energies,
            halfway,
            band_taps: [a?, b?, c?, d?],
            cell_taps: [narrow?, wide?],
        })
    }

    /// The launches of one round. `derivatives` were taken along `from`, which can be `to`.
    pub fn launches(
        &self,
        name: &'static str,
        derivatives: RasterView,
        from: RasterView,
        to: RasterView,
    ) -> Vec<Launch> {
        let Self { flows, means, energies, halfway: [of_flows, of_cells], band_taps, cell_taps } =
            *self;
        let blur = |from: RasterView, taps: TapsView, halfway: RasterView, to: RasterView| {
            let [down, across] = [from.size(), halfway.size()].map(LaunchShape::blur_pass);
            [
                launch!(name, smooth_field[down](from, taps, halfway)),
                launch!(name, smooth_field[across](halfway, taps, to)),
            ]
        };
        let [each_cell, each_half] =
            [means, flows].map(|raster| LaunchShape::pixels(raster.size()));
        let mut launches = vec![launch!(name, cell_means[each_cell](derivatives, means))];
        launches.extend(blur(means, cell_taps[0], of_cells, means));
        launches.push(launch!(name, fine_step[each_half](derivatives, means, from, flows)));
        for (taps, layer) in band_taps.into_iter().zip(1..) {
            launches.extend(blur(flows, taps, of_flows, flows.layer(layer)));
        }
        launches.push(launch!(name, band_energies[each_cell](flows, energies[0], energies[1])));
        for (taps, energies) in cell_taps.into_iter().zip(energies) {
            launches.extend(blur(energies, taps, of_cells, energies));
        }
        launches
            .push(launch!(name, keep_signal[each_half](flows, [means, energies[0], energies[1]])));
        launches.push(launch!(name, double_field[each_half](flows, to)));
        launches
    }
}
