//! Lowers the stages from a frame's bytes to its pyramid into launches.

use super::constants::{
    DEMOSAIC_THREAD_ROWS, DEMOSAIC_TILE_HEIGHT, DEMOSAIC_TILE_WIDTH, HALVE_ROWS, TONE_BLOCKS,
    TONE_THREADS,
};
use super::launch::{Launch, LaunchShape, launch};
use super::views::{Allocator, PlaneView, PyramidView, RawView, TapsView, with_margins};
use crate::data::Layout;
use crate::engine::plan::{gaussian_taps, luma_per_sample};
use crate::engine::schedule::{FrameStage, Schedule};
use crate::error::Result;
use crate::settings::Demosaic;

/// Room for the frames of one layout, and for their pictures.
#[derive(Clone, Copy)]
pub(super) struct FrameView {
    pub layout: Layout,
    /// The addresses of the two.
    pub bytes: u64,
    pub picture: u64,
}

impl FrameView {
    pub fn allocate(memory: &mut dyn Allocator, layout: Layout) -> Result<Self> {
        let pixel_bytes = if layout.bits > 8 { 8 } else { 4 };
        let bytes = memory.allocate(layout.frame_bytes())?;
        Ok(Self { layout, bytes, picture: memory.allocate(layout.size.pixels() * pixel_bytes)? })
    }

    /// The launch that fills the picture and, if given, a pyramid's level 0.
    pub fn demosaic(&self, method: Demosaic, pyramid: Option<&PyramidView>) -> Launch {
        let layout = &self.layout;
        let picture_scale = if layout.bits > 8 { 65535.0 } else { 255.0 };
        let luma = pyramid.map(|it| it.levels[0]).unwrap_or_default();
        let shape = LaunchShape::tiles(
            with_margins(layout.size),
            [DEMOSAIC_TILE_WIDTH, DEMOSAIC_TILE_HEIGHT],
            [DEMOSAIC_TILE_WIDTH, DEMOSAIC_THREAD_ROWS],
        );
        launch!(
            FrameStage::Demosaic(method).name(),
            demosaic[shape](
                RawView::new(layout, self.bytes),
                u32::from(method == Demosaic::Malvar),
                picture_scale / f32::from(layout.full_scale()),
                self.picture,
                luma_per_sample(layout),
                luma,
            )
        )
    }
}

/// A schedule's frame stages, with the memory that they need while they run.
pub(super) struct FrameLowering {
    stages: Vec<FrameStage>,
    /// The taps of the smoothing, and what lies between its two passes.
    smoothing: (TapsView, PlaneView),
    /// The address of the highest luma and the contrast of each tile.
    tiles: u64,
}

impl FrameLowering {
    pub fn new(memory: &mut dyn Allocator, schedule: &Schedule) -> Result<Self> {
        let mut smoothing = Default::default();
        for &stage in &schedule.frame_stages {
            if let FrameStage::Smooth { sigma_px } = stage {
                let taps = TapsView::upload(memory, &gaussian_taps(sigma_px))?;
                smoothing = (taps, PlaneView::allocate(memory, schedule.size())?);
            }
        }
        let tiles = memory.allocate(TONE_THREADS * size_of::<[f32; 2]>())?;
        Ok(Self { stages: schedule.frame_stages.clone(), smoothing, tiles })
    }

    pub fn launches(&self, frame: &FrameView, pyramid: &PyramidView) -> Vec<Launch> {
        let lower = |&stage: &FrameStage| match stage {
            FrameStage::Demosaic(method) => vec![frame.demosaic(method, Some(pyramid))],
            FrameStage::Smooth { .. } => {
                let ((taps, halfway), luma) = (self.smoothing, pyramid.levels[0]);
                let (shape, first) =
                    (LaunchShape::pixels(with_margins(luma.size())), taps.unpadded());
                vec![
                    launch!(stage.name(), blur[shape](luma, first, taps.radius, 0, 1, halfway)),
                    launch!(stage.name(), blur[shape](halfway, first, taps.radius, 1, 0, luma)),
                ]
            }
            FrameStage::Pyramid => {
                let halve = |&[fine, coarse]: &[PlaneView; 2]| {
                    let covered = with_margins(coarse.size());
                    let shape = LaunchShape::tiles(covered, [32, 8 * HALVE_ROWS], [32, 8]);
                    launch!(stage.name(), halve[shape](fine, coarse))
                };
                let (luma, step) = (pyramid.levels[0], luma_per_sample(&frame.layout));
                // A warp for each tile.
                let sampling = LaunchShape::line(32 * TONE_THREADS, TONE_THREADS, TONE_THREADS);
                let judging = LaunchShape::line(TONE_BLOCKS, 1, TONE_THREADS);
                let tones = [
                    launch!(stage.name(), sample_tiles[sampling](luma, self.tiles)),
                    launch!(
                        stage.name(),
                        take_tones[judging](self.tiles, step, luma, pyramid.tones)
                    ),
                ];
                tones.into_iter().chain(pyramid.levels.array_windows().map(halve)).collect()
            }
        };
        self.stages.iter().flat_map(lower).collect()
    }
}
