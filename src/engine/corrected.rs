//! A corrected field, worked out where the field lies.

use std::sync::{Arc, OnceLock};

use super::correction::Correction;
use super::handle::{FieldHandle, HostField, StoredField};
use super::per_pixel::{changed_field, changed_samples};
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
        let whole = changed_field(&self.field, |own, x, y| self.correction.apply(own, x, y))?;
        Ok(self.whole.get_or_init(|| whole))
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
        changed_samples(&self.field, pixel_grid, |own, x, y| self.correction.apply(own, x, y))
    }
}
