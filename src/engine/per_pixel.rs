//! A change to each vector of a field on the host, at all pixels or at those that are read.

use rayon::prelude::*;

use super::handle::{FieldHandle, HostField};
use super::pixel_grid::PixelGrid;
use crate::data::Size;
use crate::error::Result;

/// The whole field, with `change` applied to u, v and the confidence at each column and row.
pub(super) fn changed_field(
    field: &FieldHandle,
    change: impl Fn([f32; 3], usize, usize) -> [f32; 3] + Sync,
) -> Result<HostField> {
    let (size @ Size { width, .. }, flow, confidence) =
        (field.size(), field.flow()?, field.confidence()?);
    let (mut to_px, mut to_confidence) =
        (bytemuck::zeroed_vec(size.pixels()), bytemuck::zeroed_vec(size.pixels()));
    let rows = to_px.par_chunks_mut(width).zip(to_confidence.par_chunks_mut(width));
    rows.enumerate().with_min_len(16).for_each(|(y, (to_px, to_confidence))| {
        let from = flow.vectors_px()[y * width..].iter().zip(&confidence[y * width..]);
        for (x, ((to_px, to), (&[u, v], &own))) in
            to_px.iter_mut().zip(to_confidence).zip(from).enumerate()
        {
            let [u, v, confidence] = change([u, v, own], x, y);
            (*to_px, *to) = ([u, v], confidence);
        }
    });
    Ok(HostField { size, flow_px: to_px, confidence: to_confidence, compute_ms: 0.0 })
}

/// The samples of a pixel grid, with `change` applied to each.
pub(super) fn changed_samples(
    field: &FieldHandle,
    pixel_grid: &PixelGrid,
    change: impl Fn([f32; 3], usize, usize) -> [f32; 3] + Sync,
) -> Result<Vec<[f32; 3]>> {
    let mut samples = field.samples(pixel_grid)?;
    let lines = samples.par_chunks_mut(pixel_grid.columns.len()).zip(&pixel_grid.rows);
    lines.with_min_len(pixel_grid.rows_per_job()).for_each(|(line, &y)| {
        for (sample, &x) in line.iter_mut().zip(&pixel_grid.columns) {
            *sample = change(*sample, x, y);
        }
    });
    Ok(samples)
}
