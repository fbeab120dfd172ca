//! Lowers the stages from a frame's bytes to its pyramid into launches.

use bytemuck::{Pod, Zeroable};

use super::constants::{
    DEMOSAIC_THREAD_ROWS, DEMOSAIC_TILE_HEIGHT, DEMOSAIC_TILE_WIDTH, HALVE_ROWS, RANGE_BLOCKS,
    RANGE_THREADS,
};
use super::launch::{Launch, LaunchShape, launch};
use super::preprocess_launches::PreprocessLowering;
use super::views::{Allocator, PlaneView, Pyramids, RawView, TapsView, with_margins};
use crate::data::{Layout, StoredLayout};
use crate::engine::constants::RANGE_COLUMNS;
use crate::engine::plan::{gaussian_taps, luma_per_sample};
use crate::engine::schedule::{FrameStage, Schedule};
use crate::error::Result;
use crate::settings::Demosaic;

/// `Picture` of `kernels/demosaic.slang`. The default is a picture that is not there.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PictureView {
    pub words: u64,
    gain: f32,
    pitch_px: u32,
    is_for_texture: u32,
    unused: u32,
}

impl PictureView {
    /// Describes the picture in the buffer `words`. A texture takes half floats in place of 16-bit samples.
    pub fn new(words: u64, layout: &Layout, pitch_px: usize, is_for_texture: bool) -> Self {
        let gain = if layout.bits > 8 { 65535.0 } else { 255.0 } / f32::from(layout.full_scale());
        Self {
            words,
            gain,
            pitch_px: pitch_px as u32,
            is_for_texture: is_for_texture.into(),
            unused: 0,
        }
    }
}

/// The launch that fills a picture and a plane of luma, each if it is there.
pub(super) fn demosaic(
    StoredLayout { layout, yuv }: &StoredLayout,
    raw: RawView,
    method: Demosaic,
    picture: PictureView,
    luma: PlaneView,
) -> Launch {
    let shape = LaunchShape::tiles(
        with_margins(raw.size()),
        [DEMOSAIC_TILE_WIDTH, DEMOSAIC_TILE_HEIGHT],
        [DEMOSAIC_TILE_WIDTH, DEMOSAIC_THREAD_ROWS],
    );
    let (name, is_malvar) = (FrameStage::Luma.name(), u32::from(method == Demosaic::Malvar));
    launch!(
        name,
        demosaic[shape](
            raw,
            is_malvar,
            luma_per_sample(layout),
            picture,
            luma,
            yuv.unwrap_or_default()
        )
    )
}

/// A schedule's frame stages, with the memory that they need while they run.
pub(super) struct FrameLowering {
    stages: Vec<FrameStage>,
    /// The taps of the smoothing, and the plane between its two passes.
    smoothing: (TapsView, PlaneView),
    /// The handle of the highest luma and the contrast of each tile.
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
        let tiles = memory.allocate(RANGE_THREADS * size_of::<[f32; 2]>())?;
        Ok(Self { stages: schedule.frame_stages.clone(), smoothing, tiles })
    }

    /// The launches from a raw frame to the later of the two pyramids.
    pub fn launches(
        &self,
        stored: &StoredLayout,
        raw: RawView,
        preprocessing: Option<&PreprocessLowering>,
        pyramids: &Pyramids,
    ) -> Vec<Launch> {
        let (layout, luma) =
            (preprocessing.map_or(&stored.layout, |it| &it.layout), pyramids.later(0));
        let lower = |&stage: &FrameStage| match stage {
            // Either method gives the same luma, and the kernel has a quick way for this one.
            FrameStage::Luma => {
                let to = preprocessing.map_or(luma, PreprocessLowering::input);
                let mut launches =
                    vec![demosaic(stored, raw, Demosaic::Malvar, PictureView::default(), to)];
                launches.extend(preprocessing.iter().flat_map(|it| it.launches(luma)));
                launches
            }
            FrameStage::Smooth { .. } => {
                let ((taps, halfway), shape) =
                    (self.smoothing, LaunchShape::pixels(with_margins(luma.shape.size())));
                vec![
                    launch!(stage.name(), smooth_plane[shape](luma, taps, 0, 1, halfway)),
                    launch!(stage.name(), smooth_plane[shape](halfway, taps, 1, 0, luma)),
                ]
            }
            FrameStage::Pyramid => {
                let halve = |level: usize| {
                    let [fine, coarse] = [level - 1, level].map(|level| pyramids.later(level));
                    let covered = with_margins(coarse.shape.size());
                    let shape = LaunchShape::tiles(covered, [32, 8 * HALVE_ROWS], [32, 8]);
                    launch!(stage.name(), halve[shape](fine.values, fine.shape, coarse))
                };
                let sampling =
                    LaunchShape::line(RANGE_COLUMNS * RANGE_THREADS, RANGE_THREADS, RANGE_THREADS);
                let judging = LaunchShape::line(RANGE_BLOCKS, 1, RANGE_THREADS);
                let (step, start) = (luma_per_sample(layout), pyramids.view.starts[1]);
                let intensity_range = [
                    launch!(stage.name(), sample_tiles[sampling](luma, self.tiles)),
                    launch!(
                        stage.name(),
                        subtract_black[judging](self.tiles, step, start, luma.values, luma.shape)
                    ),
                ];
                intensity_range.into_iter().chain((1..pyramids.levels.len()).map(halve)).collect()
            }
        };
        self.stages.iter().flat_map(lower).collect()
    }
}
