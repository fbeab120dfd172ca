//! A corrected field, worked out where the field lies.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::correction::Correction;
use super::handle::{FieldHandle, HostField, StoredField};
use super::pixel_grid::PixelGrid;
use crate::data::{FlowField, Size};
use crate::error::Result;

pub(crate) fn corrected(field: &FieldHandle, correction: Correction) -> Result<FieldHandle> {
    let on_host = |field: &FieldHandle| -> FieldHandle {
        Arc::new(HostCorrected { field: field.clone(), correction, whole: OnceLock::new() })
    };
    match (field.on_gpu().map(|field| field.corrected(&correction)), field.recovery()) {
        (None, _) => Ok(on_host(field)),
        (Some(on_gpu), None) => on_gpu,
        (Some(on_gpu), Some(recovery)) => recovery.wrap(on_gpu, on_host(&recovery.cpu_fallback)),
    }
}

/// A corrected field on the host. Only the pixels that are read are corrected.
struct HostCorrected {
    field: FieldHandle,
    correction: Correction,
    /// The corrected field, once all of it has been asked for.
    whole: OnceLock<HostField>,
}

impl HostCorrected {
    fn whole(&self) -> Result<&HostField> {
        if let Some(whole) = self.whole.get() {
            return Ok(whole);
        }
        let (size @ Size { width, .. }, flow, confidence) =
            (self.size(), self.field.flow()?, self.field.confidence()?);
        let (mut to_px, mut to_confidence) =
            (bytemuck::zeroed_vec(size.pixels()), bytemuck::zeroed_vec(size.pixels()));
        let rows = to_px.par_chunks_mut(width).zip(to_confidence.par_chunks_mut(width));
        rows.enumerate().with_min_len(16).for_each(|(y, (to_px, to_confidence))| {
            let from = flow.vectors_px()[y * width..].iter().zip(&confidence[y * width..]);
            for (x, ((to_px, to), (&[u, v], &own))) in
                to_px.iter_mut().zip(to_confidence).zip(from).enumerate()
            {
                let [u, v, confidence] = self.correction.apply([u, v, own], x, y);
                (*to_px, *to) = ([u, v], confidence);
            }
        });
        Ok(self.whole.get_or_init(|| HostField {
            size,
            flow_px: to_px,
            confidence: to_confidence,
            compute_ms: 0.0,
        }))
    }
}

impl StoredField for HostCorrected {
    fn size(&self) -> Size {
        self.field.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.whole()?.flow()
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.whole()?.confidence()
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        let mut samples = self.field.samples(pixel_grid)?;
        let lines = samples.par_chunks_mut(pixel_grid.columns.len()).zip(&pixel_grid.rows);
        lines.with_min_len(pixel_grid.rows_per_job()).for_each(|(line, &y)| {
            for (sample, &x) in line.iter_mut().zip(&pixel_grid.columns) {
                *sample = self.correction.apply(*sample, x, y);
            }
        });
        Ok(samples)
    }
}
