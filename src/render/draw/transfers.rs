//! The work that brings a picture or a grid from a shared buffer into a texture.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::constants::with_constants;
use super::mask_bits::MaskBits;
use super::uniform_buffer::UniformBuffer;
use crate::data::mask::Mask;
use crate::engine::{CameraFlow, SharedBuffer};

const SHADER: &str = concat!(
    include_str!("../../../shaders/uncertainty.wgsl"),
    include_str!("../../../shaders/camera.wgsl"),
    include_str!("../../../shaders/numbers.wgsl"),
    include_str!("../../../shaders/fit.wgsl")
);
/// The side of a workgroup of the shader.
const TILE_TEXELS: u32 = 16;

/// The mirror of `Job` in `shaders/numbers.wgsl`, where the fields are explained.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Job {
    pub frame_size_px: [u32; 2],
    pub cells: [u32; 2],
    pub first_cell: [u32; 2],
    pub stride: u32,
    pub step_px: u32,
    pub reach: u32,
    pub shift_reach: u32,
    pub number: u32,
    pub gain: f32,
    pub max_ranges: f32,
    pub min_confidence: f32,
    pub shares: [f32; 2],
    pub gauge_reach_px: u32,
    pub gauge_steps: u32,
    pub fits_all_gradients: u32,
    pub has_mask: u32,
    pub region_px: [u32; 4],
    pub axes: [[f32; 2]; 2],
    pub camera: CameraFlow,
    pub unused: u32,
    pub is_logarithmic: u32,
    pub padding: [u32; 3],
}

impl Job {
    /// The value of `number` that asks for the vector itself.
    pub const VECTOR: u32 = u32::MAX;
}

/// Gathers the copies and compute passes of one drawing.
#[derive(Default)]
pub(super) struct Transfers {
    /// The pipeline is made at its first use, since not every device that draws has compute shaders.
    pipeline: Option<wgpu::ComputePipeline>,
    encoder: Option<wgpu::CommandEncoder>,
    sources: Vec<Arc<SharedBuffer>>,
    mask_bits: MaskBits,
}

impl Transfers {
    /// Copies rows of texels that are `pitch_bytes` apart.
    pub fn copy(&mut self, from: &Arc<SharedBuffer>, pitch_bytes: usize, to: &wgpu::Texture) {
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(pitch_bytes as u32),
            ..Default::default()
        };
        let rows = wgpu::TexelCopyBufferInfo { buffer: &from.buffer, layout };
        self.encoder_for(from).copy_buffer_to_texture(rows, to.as_image_copy(), to.size());
    }

    /// Fills a layer's texture from a grid, whose samples count as zero within the mask.
    pub fn derive(
        &mut self,
        from: &Arc<SharedBuffer>,
        mask: Option<&Arc<Mask>>,
        job: &UniformBuffer<Job>,
        texels: &wgpu::TextureView,
    ) {
        let device = &from.device.device;
        let pipeline = self
            .pipeline
            .get_or_insert_with(|| {
                device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                    label: None,
                    layout: None,
                    module: &device.create_shader_module(wgpu::ShaderModuleDescriptor {
                        label: None,
                        source: wgpu::ShaderSource::Wgsl(with_constants(SHADER).into()),
                    }),
                    entry_point: None,
                    compilation_options: Default::default(),
                    cache: None,
                })
            })
            .clone();
        let (to, mask_bits) = (texels.texture(), self.mask_bits.buffer(device, mask));
        let bound = [
            job.buffer.as_entire_binding(),
            from.buffer.as_entire_binding(),
            wgpu::BindingResource::TextureView(texels),
            mask_bits.as_entire_binding(),
        ];
        let entries =
            (0..).zip(bound).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &Vec::from_iter(entries),
        });
        let mut pass = self.encoder_for(from).begin_compute_pass(&Default::default());
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &bindings, &[]);
        pass.dispatch_workgroups(
            to.width().div_ceil(TILE_TEXELS),
            to.height().div_ceil(TILE_TEXELS),
            1,
        );
    }

    /// Submits the gathered work at once, since a drawing can still be given up after it was prepared.
    pub fn submit(&mut self, queue: &wgpu::Queue) {
        let Some(encoder) = self.encoder.take() else { return };
        queue.submit([encoder.finish()]);
        let sources = std::mem::take(&mut self.sources);
        queue.on_submitted_work_done(move || drop(sources));
    }

    fn encoder_for(&mut self, source: &Arc<SharedBuffer>) -> &mut wgpu::CommandEncoder {
        self.sources.push(source.clone());
        self.encoder
            .get_or_insert_with(|| source.device.device.create_command_encoder(&Default::default()))
    }
}
