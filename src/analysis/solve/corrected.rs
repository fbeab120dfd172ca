//! A field of the cropped frames as one of the whole frame: less the camera's motion, restricted to a
//! region, and without the excluded pixels.
//!
//! The camera's motion is fitted when the field is first read, so on the reader's thread.

use std::sync::{Arc, OnceLock};

use super::camera_motion::CameraFit;
use crate::analysis::field::region::Region;
use crate::data::mask::Mask;
use crate::data::{FlowField, Size};
use crate::engine::{FieldHandle, HostField, PixelGrid, StoredField};
#[cfg(feature = "viewer")]
use crate::engine::{SharedBuffer, SharedDevice};
use crate::error::Result;

pub(super) struct CorrectedField {
    /// The field of the cropped frames. It covers `crop`, which holds `region`.
    cropped: FieldHandle,
    crop: Region,
    region: Region,
    size: Size,
    mask: Option<Arc<Mask>>,
    /// The fit to `cropped`, if the camera's motion has yet to be subtracted.
    camera: Option<Arc<CameraFit>>,
    /// The field at the frame's full size, cached once all of a restricted field has been asked for.
    whole: OnceLock<HostField>,
}

impl CorrectedField {
    pub fn new(
        cropped: FieldHandle,
        [crop, region]: [Region; 2],
        size: Size,
        mask: Option<Arc<Mask>>,
        camera: Option<Arc<CameraFit>>,
    ) -> Self {
        Self { cropped, crop, region, size, mask, camera, whole: OnceLock::new() }
    }

    fn less_camera(&self) -> Result<&FieldHandle> {
        self.camera.as_ref().map_or(Ok(&self.cropped), |camera| camera.less_camera())
    }

    fn is_restricted(&self) -> bool {
        self.region.size() != self.size || self.mask.is_some()
    }

    fn whole(&self) -> Result<&dyn StoredField> {
        if !self.is_restricted() {
            return Ok(&**self.less_camera()?);
        }
        if let Some(whole) = self.whole.get() {
            return Ok(whole);
        }
        let mut whole = HostField::new(self.size);
        self.region.lay_into(&self.samples(&self.region.pixel_grid())?, &mut whole);
        Ok(self.whole.get_or_init(|| whole))
    }

    /// Sets those of a pixel grid's samples to zero that lie outside the region, or are excluded.
    fn clear_unmeasured(&self, samples: &mut [[f32; 3]], PixelGrid { columns, rows }: &PixelGrid) {
        for (line, &y) in samples.chunks_mut(columns.len()).zip(rows) {
            let mask = self.mask.as_ref().filter(|mask| !mask.span(y).is_empty());
            if mask.is_none() && self.region.size() == self.size {
                continue;
            }
            for (sample, &x) in line.iter_mut().zip(columns) {
                if !self.region.has_pixel(x, y) || mask.is_some_and(|mask| mask.excludes(x, y)) {
                    *sample = [0.0; 3];
                }
            }
        }
    }

    /// The pixels of the cropped field, within the region, that are nearest to those of `pixel_grid`.
    fn nearest(&self, pixel_grid: &PixelGrid) -> PixelGrid {
        let Self { crop, region, .. } = self;
        let sides = [
            (&pixel_grid.columns, &region.columns, &crop.columns),
            (&pixel_grid.rows, &region.rows, &crop.rows),
        ];
        let [columns, rows] = sides.map(|(wanted, region, crop)| {
            wanted.iter().map(|&at| at.clamp(region.start, region.end - 1) - crop.start).collect()
        });
        PixelGrid { columns, rows }
    }
}

impl StoredField for CorrectedField {
    fn size(&self) -> Size {
        self.size
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.whole()?.flow()
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.whole()?.confidence()
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        Ok(self.samples_of_each(std::slice::from_ref(pixel_grid))?.remove(0))
    }

    fn samples_of_each(&self, pixel_grids: &[PixelGrid]) -> Result<Vec<Vec<[f32; 3]>>> {
        let within = Vec::from_iter(pixel_grids.iter().map(|pixel_grid| self.nearest(pixel_grid)));
        let mut samples = self.less_camera()?.samples_of_each(&within)?;
        samples
            .iter_mut()
            .zip(pixel_grids)
            .for_each(|(samples, grid)| self.clear_unmeasured(samples, grid));
        Ok(samples)
    }

    fn prefetch_all(&self) -> Result<()> {
        if self.is_restricted() { Ok(()) } else { self.less_camera()?.prefetch_all() }
    }

    #[cfg(feature = "viewer")]
    fn share(
        &self,
        pixel_grid: &PixelGrid,
        device: &SharedDevice,
    ) -> Result<Option<Arc<SharedBuffer>>> {
        // The shader that reads the samples leaves out the excluded ones.
        let mut within = self.nearest(pixel_grid);
        let columns = within
            .columns
            .iter_mut()
            .zip(&pixel_grid.columns)
            .filter(|(_, x)| !self.region.columns.contains(x));
        let rows = within
            .rows
            .iter_mut()
            .zip(&pixel_grid.rows)
            .filter(|(_, y)| !self.region.rows.contains(y));
        columns.chain(rows).for_each(|(place, _)| *place = PixelGrid::OUTSIDE);
        self.less_camera()?.share(&within, device)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::field::rule::ReadingRule;
    use crate::settings::{CameraMotion, Config};

    #[test]
    fn any_part_has_the_bits_of_the_whole_and_nothing_lies_outside_the_region() {
        let mut random = fastrand::Rng::with_seed(15);
        for kind in [CameraMotion::Keep, CameraMotion::Perspective].into_iter().cycle().take(40) {
            let size = Size::new(random.usize(1..90), random.usize(1..90));
            let corners =
                [(); 2].map(|()| [size.width, size.height].map(|side| random.usize(..side) as f32));
            let region = Region::whole(size).between(corners).unwrap();
            let crop = region.with_margin(5, size);
            let mut computed = HostField::new(crop.size());
            computed.flow_px.fill_with(|| [random.f32(), random.f32()]);
            computed.confidence.fill_with(|| 0.1 + random.f32());
            let computed = Arc::new(computed);
            let rule = ReadingRule::new(&Config::default(), crop.size());
            let camera = CameraFit::new(&(computed.clone() as FieldHandle), kind, rule, None);
            let field = CorrectedField::new(
                computed.clone(),
                [crop.clone(), region.clone()],
                size,
                None,
                camera.map(Arc::new),
            );
            let [columns, rows] = [size.width, size.height]
                .map(|side| (0..9).map(|_| random.usize(..side)).collect());
            let pixel_grid = PixelGrid { columns, rows };
            let samples = field.samples(&pixel_grid).unwrap();
            let (flow, confidence) = (field.flow().unwrap(), field.confidence().unwrap());
            for (sample, [x, y]) in samples.into_iter().zip(pixel_grid.pixels()) {
                assert_eq!(
                    (&sample[..2], sample[2]),
                    (&flow.at(x, y)[..], confidence[y * size.width + x])
                );
                if !region.contains([x as f32, y as f32]) {
                    assert_eq!(sample, [0.0; 3]);
                } else if kind == CameraMotion::Keep {
                    let at = (y - crop.rows.start) * crop.size().width + x - crop.columns.start;
                    assert_eq!(
                        sample,
                        [computed.flow_px[at][0], computed.flow_px[at][1], computed.confidence[at]]
                    );
                }
            }
        }
    }
}
