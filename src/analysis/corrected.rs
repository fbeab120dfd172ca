//! The engine's flow as a field of the whole frame: restricted to a region, and less the camera's motion.
//!
//! The flow stays where it was computed. Only the pixels that are read come to the host and are corrected.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::camera_motion::CameraFlow;
use super::region::Region;
use crate::data::{FlowField, Size};
use crate::engine::{FieldHandle, HostField, Lattice, StoredField};
use crate::error::Result;
use crate::settings::CameraMotion;

pub(super) struct CorrectedField {
    /// It covers `crop`, which holds `region`.
    computed: FieldHandle,
    crop: Region,
    region: Region,
    size: Size,
    camera: Option<CameraFlow>,
    /// Once all of it has been asked for.
    whole: OnceLock<HostField>,
}

impl CorrectedField {
    pub fn new(
        computed: FieldHandle,
        crop: Region,
        region: Region,
        size: Size,
        camera_motion: CameraMotion,
    ) -> Result<Self> {
        let mut field = Self { computed, crop, region, size, camera: None, whole: OnceLock::new() };
        field.camera =
            CameraFlow::fit(camera_motion, &field.region, |lattice| field.samples(lattice))?;
        Ok(field)
    }

    fn whole(&self) -> Result<&HostField> {
        if let Some(whole) = self.whole.get() {
            return Ok(whole);
        }
        let mut whole = HostField::new(self.size);
        self.region.lay_into(&self.samples(&self.region.lattice())?, &mut whole);
        Ok(self.whole.get_or_init(|| whole))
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

    fn samples(&self, lattice: &Lattice) -> Result<Vec<[f32; 3]>> {
        let Self { crop, region, .. } = self;
        let sides = [
            (&lattice.columns, &region.columns, &crop.columns),
            (&lattice.rows, &region.rows, &crop.rows),
        ];
        let [columns, rows] = sides.map(|(wanted, region, crop)| {
            wanted.iter().map(|&at| at.clamp(region.start, region.end - 1) - crop.start).collect()
        });
        let mut samples = self.computed.samples(&Lattice { columns, rows })?;
        let lines = samples.par_chunks_mut(lattice.columns.len()).zip(&lattice.rows);
        lines.with_min_len(lattice.rows_per_job()).for_each(|(line, &y)| {
            for (sample, &x) in line.iter_mut().zip(&lattice.columns) {
                let [u, v] = self.camera.as_ref().map_or([0.0; 2], |camera| camera.at(x, y));
                let is_computed = region.columns.contains(&x) && region.rows.contains(&y);
                *sample =
                    if is_computed { [sample[0] - u, sample[1] - v, sample[2]] } else { [0.0; 3] };
            }
        });
        Ok(samples)
    }

    fn compute_ms(&self) -> Result<f32> {
        self.computed.compute_ms()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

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
            let field =
                CorrectedField::new(computed.clone(), crop.clone(), region.clone(), size, kind)
                    .unwrap();
            let [columns, rows] = [size.width, size.height]
                .map(|side| (0..9).map(|_| random.usize(..side)).collect());
            let lattice = Lattice { columns, rows };
            let samples = field.samples(&lattice).unwrap();
            assert_eq!(samples, field.whole().unwrap().samples(&lattice).unwrap());
            for (sample, [x, y]) in samples.into_iter().zip(lattice.pixels()) {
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
