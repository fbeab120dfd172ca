//! A field less the camera's motion, worked out where the field lies.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::camera_flow::CameraFlow;
use super::handle::{FieldHandle, StoredField};
use super::pixel_grid::PixelGrid;
use crate::data::{FlowField, Size};
use crate::error::Result;

pub(crate) fn subtract_camera(field: &FieldHandle, camera: CameraFlow) -> Result<FieldHandle> {
    let on_host = |field: &FieldHandle| -> FieldHandle {
        Arc::new(HostLessCamera { field: field.clone(), camera, flow_px: OnceLock::new() })
    };
    match (field.on_gpu().map(|field| field.subtract_camera(&camera)), field.recovery()) {
        (None, _) => Ok(on_host(field)),
        (Some(on_gpu), None) => on_gpu,
        (Some(on_gpu), Some(recovery)) => recovery.wrap(on_gpu, on_host(&recovery.cpu_fallback)),
    }
}

/// A field on the host less the camera's motion. Only the pixels that are read are corrected.
struct HostLessCamera {
    field: FieldHandle,
    camera: CameraFlow,
    /// The corrected flow, once all of it has been asked for.
    flow_px: OnceLock<Vec<[f32; 2]>>,
}

impl StoredField for HostLessCamera {
    fn size(&self) -> Size {
        self.field.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        let size = self.size();
        if let Some(flow_px) = self.flow_px.get() {
            return Ok(FlowField::new(size, flow_px));
        }
        let (from, mut flow_px) = (self.field.flow()?, bytemuck::zeroed_vec(size.pixels()));
        let rows = flow_px.par_chunks_mut(size.width).zip(from.vectors_px().par_chunks(size.width));
        rows.enumerate().with_min_len(16).for_each(|(y, (to, from))| {
            for (x, (to, &from)) in to.iter_mut().zip(from).enumerate() {
                *to = self.camera.subtract_from(from, x, y);
            }
        });
        Ok(FlowField::new(size, self.flow_px.get_or_init(|| flow_px)))
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.field.confidence()
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        let mut samples = self.field.samples(pixel_grid)?;
        let lines = samples.par_chunks_mut(pixel_grid.columns.len()).zip(&pixel_grid.rows);
        lines.with_min_len(pixel_grid.rows_per_job()).for_each(|(line, &y)| {
            for ([u, v, _], &x) in line.iter_mut().zip(&pixel_grid.columns) {
                [*u, *v] = self.camera.subtract_from([*u, *v], x, y);
            }
        });
        Ok(samples)
    }
}
