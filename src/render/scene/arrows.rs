//! The arrows that are drawn. While fields follow each other, each arrow fades towards what the newest ones
//! ask for, so that a field of doubt leaves no hole and a field of noise makes no flash.

use std::sync::Arc;

use super::arrow_cells::{ArrowCells, ArrowScale, CellArrow};
use super::description::{Arrow, MAX_MISSED_FRAMES, Scene};
use super::visibility::ramp;
use crate::data::{FlowGrid, uncertainty_px_of};
use crate::settings::Layer;

/// With each field, an opacity goes such a share of the way to what is asked for, and then a step further.
const RISING_SHARE: f32 = 0.2;
const FALLING_SHARE: f32 = 0.6;
const OPACITY_STEP: f32 = 0.12;
/// The speeds in cells per field between which a thing comes to count as fast.
const FAST_CELLS: [f32; 2] = [0.25, 1.0];
/// A fast thing that has been in a cell for so many fields is a large one.
const LARGE_THING_FIELDS: u8 = 3;
/// A fainter arrow cannot be seen, and is not drawn.
const MIN_OPACITY: f32 = 0.02;
/// A codec now and then copies a bare area from elsewhere, which looks like a jump for one field. So in a lossy
/// video, a motion that is less certain than this gets its arrow from its second field on.
const CODEC_JUMP_UNCERTAINTY_PX: f32 = 0.2;

#[derive(Default)]
pub(super) struct Arrows {
    cells: ArrowCells,
    /// The number of the last field, and each cell's arrow after it.
    frame: u64,
    latest: Vec<FadingArrow>,
    /// Each cell's arrow one field earlier. It is empty if the last field is drawn by itself.
    earlier: Vec<FadingArrow>,
    /// The arrows as drawn, and the bits of the gain that they were made with.
    drawn: Arc<Vec<Arrow>>,
    gain_bits: u32,
}

impl Arrows {
    /// Moves the arrows on to the scene's field. The last ones are reused unless their cells, their range or
    /// something else `has_changed`. A `paused` field and the first after a jump are drawn by themselves.
    pub fn follow(
        &mut self,
        grid: &FlowGrid,
        scene: &Scene,
        has_changed: bool,
        paused: bool,
    ) -> Arc<Vec<Arrow>> {
        let (cells, gain_bits) = (ArrowCells::new(scene), scene.gain(Layer::Arrows).to_bits());
        let is_same = !has_changed && (&cells, gain_bits) == (&self.cells, self.gain_bits);
        if is_same && (!paused || self.earlier.is_empty()) {
            return self.drawn.clone();
        }
        match scene.span.frame.checked_sub(self.frame).filter(|_| !paused && cells == self.cells) {
            Some(0) => {}
            Some(1..=MAX_MISSED_FRAMES) => self.earlier = std::mem::take(&mut self.latest),
            _ => self.earlier.clear(),
        }
        let fade = |(index, asked): (usize, CellArrow)| {
            let arrow = match self.earlier.get(index) {
                Some(earlier) if scene.is_lossy && self.may_be_codec_jump(index, asked) => {
                    FadingArrow::after(earlier, CellArrow::default(), cells.step_px)
                }
                Some(earlier) => FadingArrow::after(earlier, asked, cells.step_px),
                None => FadingArrow::new(asked, asked, 1, cells.step_px),
            };
            FadingArrow { was_asked: asked.opacity > 0.0, ..arrow }
        };
        self.latest = cells.read(grid, scene).into_iter().enumerate().map(fade).collect();

        let scale = ArrowScale::new(scene);
        let arrows = self.latest.iter().map(|it| it.arrow).enumerate();
        let visible = arrows.filter(|(_, arrow)| arrow.opacity >= MIN_OPACITY);
        let drawn = visible.filter_map(|(index, CellArrow { shift_px, opacity, .. })| {
            let tail = cells.middle(index);
            let reach_pt = scale.reach_pt(tail, shift_px)?;
            Some(Arrow { tail_px: tail.map(|at| at as f32), reach_pt, opacity })
        });
        self.drawn = Arc::new(drawn.collect());
        (self.cells, self.frame, self.gain_bits) = (cells, scene.span.frame, gain_bits);
        self.drawn.clone()
    }

    /// Whether the arrow that a cell asks for is in doubt, and nothing has moved where it would have come from.
    fn may_be_codec_jump(&self, index: usize, asked: CellArrow) -> bool {
        let mut cells = [index].into_iter().chain(self.cells.around_origin(index, asked.shift_px));
        asked.opacity > 0.0
            && uncertainty_px_of(asked.confidence) > CODEC_JUMP_UNCERTAINTY_PX
            && !cells.any(|cell| self.earlier[cell].was_asked)
    }
}

/// A cell's arrow as it is drawn, with what it hands on to the next field.
#[derive(Clone, Copy, Default)]
struct FadingArrow {
    arrow: CellArrow,
    /// The opacity that the arrow keeps through the next field, even if that has none for it.
    kept_opacity: f32,
    /// For how many fields in a row the arrow has been there.
    fields: u8,
    /// Whether the field has asked for an arrow here, drawn or not.
    was_asked: bool,
}

impl FadingArrow {
    /// An arrow that is drawn where a field has `asked` for one. That of a small, fast thing keeps no opacity,
    /// since the thing will be gone.
    #[inline]
    fn new(arrow: CellArrow, asked: CellArrow, fields: u8, step_px: usize) -> Self {
        let passing = if fields < LARGE_THING_FIELDS { fastness(asked, step_px) } else { 0.0 };
        let kept_opacity = asked.opacity.min(arrow.opacity) * (1.0 - passing);
        Self { arrow, kept_opacity, fields, was_asked: false }
    }

    /// The arrow on its way from the `earlier` one to the one that a field has `asked` for. A fast thing's
    /// comes at once. The vector is the field's own, except in as far as the opacity is left from earlier.
    #[inline]
    fn after(earlier: &Self, asked: CellArrow, step_px: usize) -> Self {
        let (last, wanted) = (earlier.arrow.opacity, asked.opacity.max(earlier.kept_opacity));
        if last == 0.0 && wanted == 0.0 {
            return Self::default();
        }
        let opacity = if wanted > last {
            let share = RISING_SHARE + (1.0 - RISING_SHARE) * fastness(asked, step_px);
            (last + share * (wanted - last) + OPACITY_STEP).min(wanted)
        } else {
            (last + FALLING_SHARE * (wanted - last) - OPACITY_STEP).max(wanted)
        };
        let own_share = if opacity > asked.opacity { asked.opacity / opacity } else { 1.0 };
        let shift_px = [0, 1].map(|axis| {
            own_share * asked.shift_px[axis] + (1.0 - own_share) * earlier.arrow.shift_px[axis]
        });
        let fields = if last > 0.0 { earlier.fields.saturating_add(1) } else { 1 };
        Self::new(CellArrow { shift_px, opacity, ..asked }, asked, fields, step_px)
    }
}

/// How fast an arrow's thing crosses its cell, from 0 for a slow one to 1.
#[inline]
fn fastness(CellArrow { shift_px: [u, v], .. }: CellArrow, step_px: usize) -> f32 {
    ramp((u * u + v * v).sqrt() / step_px as f32, FAST_CELLS)
}
