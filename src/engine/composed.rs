//! Two flows in a row as one, worked out where they lie. Twin of `compose` in `kernels/correct.slang`.

use std::sync::{Arc, OnceLock};

use super::constants::{COMPOSED_ERROR_CORRELATION, MIN_SUMMED_CONFIDENCE};
use super::handle::{FieldHandle, HostField, StoredField};
use super::per_pixel::{changed_field, changed_samples};
use super::pixel_grid::PixelGrid;
use crate::data::uncertainty::{confidence_of, uncertainty_px_of};
use crate::data::{FlowField, Size};
use crate::error::Result;

/// The flow that follows `first`, and then `second` from where that ends. The first one's uncertainty is
/// stretched as the second one stretches the picture, and the two add as nearly independent errors do.
pub(crate) fn composed(first: &FieldHandle, second: &FieldHandle) -> Result<FieldHandle> {
    let on_host = |[first, second]: [&FieldHandle; 2]| -> FieldHandle {
        Arc::new(HostComposed {
            first: first.clone(),
            second: second.clone(),
            whole: OnceLock::new(),
        })
    };
    let (Some(first_on_gpu), Some(second_on_gpu)) = (first.on_gpu(), second.on_gpu()) else {
        return Ok(on_host([first, second]));
    };
    let on_gpu = second_on_gpu.composed_after(first_on_gpu);
    match second.recovery() {
        None => on_gpu,
        Some(recovery) => {
            let first = first.recovery().map_or(first, |own| &own.cpu_fallback);
            recovery.wrap(on_gpu, on_host([first, &recovery.cpu_fallback]))
        }
    }
}

/// A composed field on the host. Only the pixels that are read are composed.
struct HostComposed {
    first: FieldHandle,
    second: FieldHandle,
    /// The composed field, once all of it has been asked for.
    whole: OnceLock<Arc<HostField>>,
}

impl HostComposed {
    /// The function that adds the second flow to a vector of the first, which starts at a column and a row.
    fn adding_second(&self) -> Result<impl Fn([f32; 3], usize, usize) -> [f32; 3] + Sync> {
        let (flow, confidence) = (self.second.flow()?, self.second.confidence()?);
        let Size { width, height } = flow.size();
        let at = move |x: usize, y: usize| {
            let [u, v] = flow.vectors_px()[y * width + x];
            [u, v, confidence[y * width + x]]
        };
        Ok(move |[u, v, own]: [f32; 3], x: usize, y: usize| {
            let ([left, right], across, is_within_row) = neighbours(x as u32 as f32 + u, width);
            let ([top, bottom], down, is_within_column) = neighbours(y as u32 as f32 + v, height);
            let corners = [at(left, top), at(right, top), at(left, bottom), at(right, bottom)];
            let ([step_u, du_dx, du_dy], [step_v, dv_dx, dv_dy], [step, ..]) = (
                interpolated(&corners, 0, [across, down]),
                interpolated(&corners, 1, [across, down]),
                interpolated(&corners, 2, [across, down]),
            );
            let stretch_squared = 0.5
                * ((1.0 + du_dx).powi(2) + dv_dx * dv_dx + du_dy * du_dy + (1.0 + dv_dy).powi(2));
            let first_px =
                stretch_squared.sqrt() * uncertainty_px_of(own.max(MIN_SUMMED_CONFIDENCE));
            let second_px = uncertainty_px_of(step.max(MIN_SUMMED_CONFIDENCE));
            let shared_px2 = 2.0 * COMPOSED_ERROR_CORRELATION * first_px * second_px;
            let uncertainty_px = (first_px * first_px + second_px * second_px + shared_px2).sqrt();
            let is_followed = is_within_row && is_within_column && own.min(step) > 0.0;
            [u + step_u, v + step_v, if is_followed { confidence_of(uncertainty_px) } else { 0.0 }]
        })
    }

    fn whole(&self) -> Result<&Arc<HostField>> {
        if let Some(whole) = self.whole.get() {
            return Ok(whole);
        }
        let whole = changed_field(&self.first, self.adding_second()?)?;
        Ok(self.whole.get_or_init(|| Arc::new(whole)))
    }
}

/// The pixels on either side of a position along one side of a field, its share of the way between them, and
/// whether it lies on the field at all.
#[inline(always)]
fn neighbours(position_px: f32, side_px: usize) -> ([usize; 2], f32, bool) {
    let last = side_px as u32 - 1;
    let within_px = position_px.max(0.0).min(last as f32);
    let low = (within_px as u32).min(last.saturating_sub(1));
    let pixels = [low as usize, last.min(low + 1) as usize];
    (pixels, within_px - low as f32, (position_px - within_px).abs() <= 0.5)
}

/// One part of four samples, interpolated between them, and its slopes along x and y.
#[inline(always)]
fn interpolated(corners: &[[f32; 3]; 4], part: usize, [across, down]: [f32; 2]) -> [f32; 3] {
    let along_top = corners[1][part] - corners[0][part];
    let along_bottom = corners[3][part] - corners[2][part];
    let (top, bottom) =
        (corners[0][part] + along_top * across, corners[2][part] + along_bottom * across);
    [top + (bottom - top) * down, along_top + (along_bottom - along_top) * down, bottom - top]
}

impl StoredField for HostComposed {
    fn size(&self) -> Size {
        self.first.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.whole()?.flow()
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.whole()?.confidence()
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        changed_samples(&self.first, pixel_grid, self.adding_second()?)
    }

    fn detached(&self) -> Result<Option<FieldHandle>> {
        Ok(Some(self.whole()?.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stretch(gain: f32, uncertainty_px: f32) -> FieldHandle {
        let mut field = HostField::new(Size::new(40, 30));
        let places = PixelGrid::of_rows(40, 0..30);
        field.flow_px = places.pixels().map(|it| it.map(|at| (gain - 1.0) * at as f32)).collect();
        field.confidence.fill(confidence_of(uncertainty_px));
        Arc::new(field)
    }

    #[test]
    fn stretches_multiply_uncertainties_add_and_what_leaves_the_frame_is_lost() {
        let both = composed(&stretch(1.25, 0.25), &stretch(1.2, 0.4)).unwrap();
        let samples = both.samples(&PixelGrid { columns: vec![10, 35], rows: vec![7] }).unwrap();
        let [u, v, confidence] = samples[0];
        assert!(
            (u - 5.0).hypot(v - 3.5) < 1e-5
                && (uncertainty_px_of(confidence).powi(2) - 0.28).abs() < 1e-5
        );
        assert_eq!((samples[1][2], both.flow().unwrap().at(10, 7)), (0.0, [u, v]));
    }

    #[test]
    fn a_detached_field_lets_go_of_its_parts() {
        let first = stretch(1.1, 0.1);
        let both = composed(&first, &first).unwrap().detached().unwrap().unwrap();
        assert!(Arc::strong_count(&first) == 1 && both.flow().unwrap().at(10, 0)[0] > 2.0);
    }
}
