//! Lowers the preprocessing of a frame into launches.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::constants::{MASK_EDGE, MASK_OPEN, MASK_WITHIN};
use super::launch::{Launch, LaunchShape, launch};
use super::views::{Allocator, PlaneView, RasterView, RotationView, with_margins};
use crate::data::mask::Mask;
use crate::data::{Layout, Size};
use crate::engine::constants::{INFILL_CELL_PX, INFILL_EDGE_REACH_PX};
use crate::engine::plan::luma_per_sample;
use crate::engine::preprocessing::Preprocessing;
use crate::error::Result;

pub(super) const STAGE: &str = "preprocess";

/// `Foreground` of `kernels/preprocess.slang`.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct ForegroundView {
    luma: PlaneView,
    background: RasterView,
    level: f32,
    unused: u32,
}

/// `Mask` of `kernels/preprocess.slang`. The default excludes nothing.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct MaskView {
    bytes: u64,
    width: u32,
    unused: u32,
}

/// The memory for preprocessing frames that differ only in their pixels and their rotation.
pub(super) struct PreprocessLowering {
    preprocessing: Preprocessing,
    /// The layout of a preprocessed frame.
    pub layout: Layout,
    foreground: ForegroundView,
    /// The handle of the frame's [`RotationView`], and the luma once it is rotated back.
    pub rotation: Option<(u64, PlaneView)>,
    mask: MaskView,
    /// The sums and the means of the infill's cells, and of ever wider ones.
    cells: Vec<[RasterView; 2]>,
}

impl PreprocessLowering {
    /// Allocates for frames of `size`, and uploads the background and the mask.
    pub fn new(
        memory: &mut dyn Allocator,
        preprocessing: &Preprocessing,
        size: Size,
        layout: Layout,
    ) -> Result<Self> {
        let mut foreground =
            ForegroundView { luma: PlaneView::allocate(memory, size)?, ..Default::default() };
        if let Some(background) = &preprocessing.background {
            foreground.background = RasterView::new(memory.upload(&background.luma.values)?, size);
            foreground.level = background.level;
        }
        let mut rotation = None;
        if preprocessing.frame_from_reference.is_some() {
            rotation = Some((
                memory.allocate(size_of::<RotationView>())?,
                PlaneView::allocate(memory, size)?,
            ));
        }
        let (mut mask, mut cells) = (MaskView::default(), Vec::new());
        if let Some(excluded) = &preprocessing.excluded {
            mask = MaskView {
                bytes: memory.upload(&codes_of(excluded))?,
                width: size.width as u32,
                unused: 0,
            };
            let shrunk = |size: Size, by: usize| {
                Size::new(size.width.div_ceil(by), size.height.div_ceil(by))
            };
            let wider = |size: &Size| (size.pixels() > 1).then(|| shrunk(*size, 2));
            for size in std::iter::successors(Some(shrunk(size, INFILL_CELL_PX)), wider) {
                cells.push([
                    RasterView::allocate::<[f32; 2]>(memory, size, 1)?,
                    RasterView::allocate::<f32>(memory, size, 1)?,
                ]);
            }
        }
        Ok(Self { preprocessing: preprocessing.clone(), layout, foreground, rotation, mask, cells })
    }

    pub fn suits(&self, other: &Preprocessing) -> bool {
        let key = |it: &Preprocessing| {
            let background = it.background.as_ref().map(|it| (Arc::as_ptr(&it.luma), it.level));
            let excluded = it.excluded.as_ref().map(Arc::as_ptr);
            (background, excluded, it.frame_from_reference.is_some(), it.crop.clone(), it.white)
        };
        key(&self.preprocessing) == key(other)
    }

    /// The plane that takes the frame's luma.
    pub fn input(&self) -> PlaneView {
        self.foreground.luma
    }

    /// The launches from [`Self::input`] to the preprocessed luma.
    pub fn launches(&self, to: PlaneView) -> Vec<Launch> {
        let Self { preprocessing: Preprocessing { crop, white, .. }, layout, mask, cells, .. } =
            self;
        let (mut from, mut launches, each) = (self.foreground, Vec::new(), LaunchShape::pixels);
        if let Some((rotation, luma)) = self.rotation {
            launches.push(launch!(STAGE, turn_back[each(luma.shape.size())](from, rotation, luma)));
            from = ForegroundView { luma, ..Default::default() };
        }
        for (at, &[sums, _]) in cells.iter().enumerate() {
            launches.push(match cells[..at].last() {
                None => launch!(STAGE, infill_cells[each(sums.size())](from, *mask, sums)),
                Some(&[fine, _]) => launch!(STAGE, infill_widen[each(sums.size())](fine, sums)),
            });
        }
        let mut infill = RasterView::default();
        for &[sums, means] in cells.iter().rev() {
            launches.push(launch!(STAGE, infill_spread[each(means.size())](sums, infill, means)));
            infill = means;
        }
        let ([left, top], full_scale) =
            (crop.each_ref().map(|side| side.start as u32), f32::from(layout.full_scale()));
        let (shape, luma_per_step) = (each(with_margins(layout.size)), luma_per_sample(layout));
        launches.push(launch!(
            STAGE,
            finish_luma[shape](
                from,
                *mask,
                infill,
                left,
                top,
                full_scale / white,
                full_scale,
                luma_per_step,
                to
            )
        ));
        launches
    }
}

/// The code of each pixel, row by row, as the bytes of some words.
fn codes_of(mask: &Mask) -> Vec<f32> {
    let code_of = |depth_px: f32| match depth_px {
        0.0 => MASK_OPEN,
        _ if depth_px <= INFILL_EDGE_REACH_PX as f32 => MASK_EDGE,
        _ => MASK_WITHIN,
    };
    let codes = Vec::from_iter((0..mask.size.height).flat_map(|y| mask.depths_px(y)).map(code_of));
    bytemuck::pod_collect_to_vec(&codes)
}
