//! The trial of the kernels that preprocess a frame.

use std::sync::Arc;

use super::{SIZE, Trial};
use crate::data::Frame;
use crate::data::homography::Homography;
use crate::data::mask::Mask;
use crate::data::raster::Raster;
use crate::engine::gpu::driver::Driver;
use crate::engine::gpu::dry_run;
use crate::engine::gpu::preprocess_launches::STAGE;
use crate::engine::plan::luma_per_sample;
use crate::engine::preprocessing::{BackgroundLuma, Preprocessing};
use crate::engine::scene::{layered_frame, texture};
use crate::error::Result;

/// Frames that are preprocessed in each way by itself, and then in all ways together.
pub(in crate::engine::gpu) fn preprocessed_frames() -> [Frame; 4] {
    let still = Raster::from_fn(SIZE, |x, y| 60.0 * texture(x as f32, y as f32, 4));
    let background = Some(BackgroundLuma { luma: Arc::new(still), level: 60.0 });
    let areas_px = [
        vec![[30.0, 20.0], [150.0, 40.0], [70.0, 120.0]],
        vec![[160.0, 100.0], [260.0, 90.0], [190.0, 200.0]],
    ];
    let excluded = Some(Arc::new(Mask::new(SIZE, &areas_px, None)));
    let frame_from_reference =
        Some(Homography::turning(0.4).then(&Homography::shifting([30.3, -41.0])));
    let plain = Preprocessing {
        background: None,
        missing: None,
        frame_from_reference: None,
        excluded: None,
        crop: [8..SIZE.width - 3, 4..SIZE.height],
        white: 510.0,
        memory: Arc::default(),
    };
    let frame = layered_frame(SIZE, SIZE, 0);
    [
        Preprocessing { background: background.clone(), ..plain.clone() },
        Preprocessing { excluded: excluded.clone(), ..plain.clone() },
        Preprocessing { frame_from_reference, ..plain.clone() },
        Preprocessing { background, excluded, frame_from_reference, ..plain },
    ]
    .map(|preprocessing| preprocessing.of(&frame))
}

impl<D: Driver> Trial<'_, D> {
    pub(super) fn try_preprocessing(&mut self) -> Result<()> {
        for frame in preprocessed_frames() {
            // A pixel can be rounded to the next step, and so can the black that is subtracted from it.
            let tolerance = 2.01 * luma_per_sample(frame.layout());
            let mut launches = dry_run::preprocessing_launches(&frame)?;
            launches.retain(|launch| launch.stage == STAGE);
            self.try_pyramids(&launches, &[frame], 0.0, tolerance)?;
        }
        Ok(())
    }
}
