//! The visible part of the flow, as the texture that one layer reads.
//!
//! A layer's numbers are worked out in full precision and divided by its range first, so that half
//! floats, which every adapter can filter, hold the smallest vorticity as well as the largest speed.

use std::sync::{Arc, Weak};

use half::f16;
use half::slice::{HalfBitsSliceExt, HalfFloatSliceExt};
use rayon::prelude::*;

use super::texture::Texture;
use super::transfers::{Job, Transfers};
use super::uniform_buffer::UniformBuffer;
use crate::analysis::field::deformation::Gauge;
use crate::analysis::field::region::Region;
use crate::analysis::field::rule::ReadingRule;
use crate::data::{FlowGrid, Size};
use crate::render::scene::description::Scene;
use crate::render::scene::layer::Style;
use crate::render::scene::placement::Placement;
use crate::render::values::cell::{GridShape, Number};
use crate::render::values::numbers::Numbers;
use crate::render::values::shown::{SharedGrid, ShownFlow};
use crate::settings::{Calibration, Layer, StrainType};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
/// The largest magnitude in the texture, in multiples of the layer's range.
const MAX_RANGES: f32 = 30_000.0;

/// The cells of a grid that a texture holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct VisibleCells {
    first_cell: [usize; 2],
    /// Cells from one texel to the next.
    stride: usize,
    size: Size,
    /// The image pixel that the first texel stands for, and the pixels from one texel to the next.
    pub origin_px: [f32; 2],
    pub step_px: f32,
}

impl VisibleCells {
    /// The cells in the target or within `reach_px` of it, and no more of them than it can show.
    fn new(
        [grid_step_px, min_stride]: [usize; 2],
        placement: &Placement,
        reach_px: f32,
        max_side: usize,
    ) -> Self {
        // One more cell on each side serves the interpolation at the target's edge.
        let cell_pt = grid_step_px as f32 * placement.zoom / placement.px_per_pt;
        let margin_cells = min_stride as f32 + reach_px / grid_step_px as f32;
        let cells = placement.visible_cells(grid_step_px, margin_cells * cell_pt);
        let stride = ((cell_pt.recip()) as usize)
            .max(min_stride)
            .max(cells[0].len().max(cells[1].len()).div_ceil(max_side - 1));
        let first_cell = cells.each_ref().map(|cells| cells.start / stride * stride);
        let texels = |axis: usize| (cells[axis].end - first_cell[axis]).div_ceil(stride);
        Self {
            first_cell,
            stride,
            size: Size::new(texels(0), texels(1)),
            origin_px: first_cell.map(|cell| (cell * grid_step_px + grid_step_px / 2) as f32),
            step_px: (stride * grid_step_px) as f32,
        }
    }
}

/// All that a texture's numbers depend on, besides the flow.
#[derive(Clone, Copy, PartialEq)]
struct Tuning {
    number: Option<Number>,
    gain: f32,
    gauge_px: u32,
    strain_type: StrainType,
    calibration: Calibration,
    /// The least confidence of the vectors that enter a fit.
    min_confidence: f32,
    is_displacement: bool,
}

/// One layer's texture, and what it was made from, so that nothing is uploaded twice.
pub(super) struct FieldTexture {
    pub texture: Texture,
    pub window: VisibleCells,
    grid: Weak<FlowGrid>,
    tuning: Option<Tuning>,
    /// The staging buffer for a grid on the host. `job` serves a shared grid.
    texels: Vec<[u16; 4]>,
    job: UniformBuffer<Job>,
}

impl FieldTexture {
    pub fn new(device: &wgpu::Device) -> Self {
        let (texture, window) = (Texture::blank(device), VisibleCells::default());
        Self {
            texture,
            window,
            grid: Weak::new(),
            tuning: None,
            texels: Vec::new(),
            job: UniformBuffer::new(device),
        }
    }

    /// Updates the texture, and returns whether there is anything to draw. A texel holds a scalar's place on
    /// its colour map and a 0, or else the vector in ranges; then the confidence and the speed in pixels.
    pub fn write(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        transfers: &mut Transfers,
        layer: Layer,
        flow: &ShownFlow,
        scene: &Scene,
    ) -> bool {
        let Some(numbers) = Numbers::of(layer, flow, scene) else { return false };
        let (shared, view) = (flow.shared.as_ref().filter(|_| numbers.is_in_shader()), &scene.view);
        let max_side = device.limits().max_texture_dimension_2d.min(4096) as usize;
        let step_px = shared.map_or(numbers.grid.step_px, |shared| shared.step_px);
        let reach_px = scene.deformed(layer).map_or(0.0, |it| it.reach_px);
        let window = VisibleCells::new(
            [step_px, numbers.min_stride(step_px)],
            &scene.placement,
            reach_px,
            max_side,
        );
        let tuning = Tuning {
            number: layer.style_in(view).number(),
            gain: scene.gain(layer),
            gauge_px: scene.rule.gauge_px,
            strain_type: scene.rule.strain_type,
            calibration: scene.units.calibration,
            min_confidence: scene.rule.min_confidence,
            is_displacement: scene.rule.has_strain,
        };
        let is_held = std::ptr::eq(self.grid.as_ptr(), Arc::as_ptr(&flow.grid));
        if is_held && (window, Some(tuning)) == (self.window, self.tuning) {
            return true;
        }
        (self.grid, self.window, self.tuning) = (Arc::downgrade(&flow.grid), window, Some(tuning));
        match shared {
            Some(shared) => self.derive(
                (device, queue),
                transfers,
                (layer.style_in(view), tuning),
                (shared, flow.grid.frame_size),
                (&scene.rule, numbers.gauge_for(step_px)),
            ),
            None => self.upload((device, queue), (layer.style_in(view), tuning), &numbers),
        }
        true
    }

    fn derive(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        transfers: &mut Transfers,
        (style, Tuning { gain, min_confidence, is_displacement, .. }): (Style, Tuning),
        (grid, frame_size): (&SharedGrid, Size),
        (rule, gauge): (&ReadingRule, Option<Gauge>),
    ) {
        let VisibleCells { first_cell, stride, size, .. } = self.window;
        let shape = GridShape::new(frame_size, grid.step_px);
        let (number, shares) = match style {
            Style::Scalar(scalar) => (
                Number::IN_SHADER.iter().take_while(|&&it| it != scalar.number).count() as u32,
                [0.0, 1.0].map(|ranges| scalar.share(ranges)),
            ),
            _ => (Job::VECTOR, [0.0; 2]),
        };
        let Region { columns, rows } = &rule.region;
        let job = Job {
            frame_size_px: [frame_size.width as u32, frame_size.height as u32],
            cells: shape.cells.map(|count| count as u32),
            first_cell: first_cell.map(|cell| cell as u32),
            stride: stride as u32,
            step_px: grid.step_px as u32,
            reach: shape.reach as u32,
            shift_reach: if is_displacement { 0 } else { shape.shift_reach as u32 },
            number,
            gain,
            max_ranges: MAX_RANGES,
            shares,
            min_confidence,
            gauge_reach_px: gauge.map_or(0, |gauge| gauge.reach_px() as u32),
            gauge_steps: gauge.map_or(0, |gauge| gauge.steps as u32),
            fits_all_gradients: rule.fits_all_gradients().into(),
            has_mask: rule.mask.is_some().into(),
            region_px: [columns.start, rows.start, columns.end, rows.end].map(|px| px as u32),
            axes: [[1.0, 0.0], [0.0, 1.0]]
                .map(|step_px| rule.calibration.shift_px([0.0; 2], step_px)),
            camera: rule.subtracted_camera.get().copied().unwrap_or_default(),
            unused: 0,
            is_logarithmic: (rule.strain_type == StrainType::Logarithmic).into(),
            padding: [0; 3],
        };
        let texture =
            self.texture.fitted(device, size, FORMAT, wgpu::TextureUsages::STORAGE_BINDING);
        self.job.write(queue, job);
        transfers.derive(&grid.samples, rule.mask.as_ref(), &self.job, texture);
    }

    fn upload(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        (style, Tuning { gain, .. }): (Style, Tuning),
        numbers: &Numbers<'_>,
    ) {
        let texel = |cell: [usize; 2]| {
            let [first, second, confidence] = match style {
                Style::Scalar(scalar) => {
                    let [value, confidence] = numbers.at(cell);
                    [scalar.share((value * gain).clamp(-MAX_RANGES, MAX_RANGES)), 0.0, confidence]
                }
                _ => {
                    let [u, v, confidence] = numbers.vector(cell);
                    let gain = gain.min(MAX_RANGES / u.abs().max(v.abs()));
                    [u * gain, v * gain, confidence]
                }
            };
            let [u, v, _] = numbers.sample(cell);
            [first, second, confidence, (u * u + v * v).sqrt().min(MAX_RANGES)]
        };
        let VisibleCells { first_cell: [left, top], stride, size, .. } = self.window;
        self.texels.resize(size.pixels(), [0; 4]);
        let rows_per_job = numbers.cells_per_job().div_ceil(size.width);
        let rows = self.texels.par_chunks_mut(size.width).with_min_len(rows_per_job).enumerate();
        rows.for_each_init(Vec::new, |floats: &mut Vec<[f32; 4]>, (y, row)| {
            floats.clear();
            floats.extend((0..size.width).map(|x| texel([left + x * stride, top + y * stride])));
            // Converting a whole row at once uses SIMD.
            let halves: &mut [f16] = row.as_flattened_mut().reinterpret_cast_mut();
            halves.convert_from_f32_slice(floats.as_flattened());
        });
        let bytes = bytemuck::cast_slice(&self.texels);
        self.texture.write(device, queue, size, FORMAT, bytes);
    }
}
