//! Draws a picture and its flow into any wgpu render pass, on screen or off.

mod scene;
mod speed;
#[cfg(test)]
mod tests;
mod texture;
mod tone;
mod trails;
mod uniforms;

use std::sync::Arc;

pub(crate) use scene::{ARROW_SATURATION, Placement, Scene, full_arrow_pt};
pub(crate) use speed::{AutoSpeed, round_up};
use texture::Texture;
pub(crate) use tone::Tone;
use trails::{STROKES, Trails};
use uniforms::Uniforms;

use crate::export::color::WHEEL;
use crate::flow::FlowGrid;
use crate::frame::Size;
use crate::picture::Picture;
use crate::settings::Overlay;

/// A layer's whole shader: the common part, then its own file.
macro_rules! shader {
    ($file:literal) => {
        concat!(
            include_str!("../../shaders/common.wgsl"),
            include_str!(concat!("../../shaders/", $file))
        )
    };
}

/// The GPU's copy of a scene, and a pipeline for each layer.
pub(crate) struct Renderer {
    plain_layer: wgpu::RenderPipeline,
    picture_layer: wgpu::RenderPipeline,
    color_layer: wgpu::RenderPipeline,
    arrow_layer: wgpu::RenderPipeline,
    trail_layer: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    uniforms: wgpu::Buffer,
    bilinear: wgpu::Sampler,
    picture: Texture,
    grid: Texture,
    wheel: Texture,
    trails: Trails,
    target_is_srgb: bool,
    /// What the textures hold, so that nothing is uploaded twice.
    held_picture: Option<Arc<Picture>>,
    held_grid: Option<Arc<FlowGrid>>,
    grid_step_px: usize,
    prepared: Option<Prepared>,
}

struct Prepared {
    bindings: wgpu::BindGroup,
    /// The picture needs no tone, no averaging and no decoding from sRGB.
    is_plain: bool,
    overlay: Option<Overlay>,
    arrows: u32,
}

impl Renderer {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, target: wgpu::TextureFormat) -> Self {
        let layout = bind_group_layout(device);
        let layer = |source, fragment, blend, instances| {
            layer_pipeline(device, &layout, target, source, fragment, blend, instances)
        };
        let over = Some(wgpu::BlendState::ALPHA_BLENDING);
        let rgba8 = wgpu::TextureFormat::Rgba8Unorm;
        let [picture, grid, mut wheel] =
            [(); 3].map(|()| Texture::new(device, Size::new(1, 1), rgba8));
        let hues = WHEEL.map(|[red, green, blue]| [red, green, blue, u8::MAX]);
        wheel.write(device, queue, Size::new(hues.len(), 1), rgba8, hues.as_flattened());
        Self {
            plain_layer: layer(shader!("picture.wgsl"), "plain", None, None),
            picture_layer: layer(shader!("picture.wgsl"), "fragment", None, None),
            color_layer: layer(shader!("color.wgsl"), "fragment", over, None),
            arrow_layer: layer(shader!("arrows.wgsl"), "fragment", over, None),
            trail_layer: layer(shader!("trails.wgsl"), "fragment", over, Some(STROKES)),
            layout,
            uniforms: device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: size_of::<Uniforms>() as u64,
                usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            }),
            bilinear: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            picture,
            grid,
            wheel,
            trails: Trails::default(),
            target_is_srgb: target.is_srgb(),
            held_picture: None,
            held_grid: None,
            grid_step_px: 1,
            prepared: None,
        }
    }

    /// Uploads what is new in a scene, for [`Self::paint`] to draw.
    pub fn prepare(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, scene: &Scene) {
        if hold(&mut self.held_picture, &scene.picture) {
            self.picture.write_picture(device, queue, &scene.picture);
        }
        if let Some(grid) = &scene.flow
            && hold(&mut self.held_grid, grid)
        {
            self.grid_step_px = self.grid.write_grid(device, queue, grid);
        }
        self.trails.write(device, queue, scene.trails.as_ref());
        let (uniforms, arrows) = Uniforms::new(scene, self.grid_step_px, self.target_is_srgb);
        queue.write_buffer(&self.uniforms, 0, bytemuck::bytes_of(&uniforms));

        let views = [&self.picture, &self.grid, &self.wheel].map(Texture::view);
        let resources =
            [self.uniforms.as_entire_binding(), wgpu::BindingResource::Sampler(&self.bilinear)]
                .into_iter()
                .chain(views.iter().map(wgpu::BindingResource::TextureView));
        let entries: Vec<_> = (resources.zip(0..))
            .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        });
        let overlay = scene.flow.as_ref().map(|_| scene.view.overlay);
        let is_plain =
            scene.tone == Tone::PLAIN && uniforms.picture_taps == 1 && !self.target_is_srgb;
        self.prepared = Some(Prepared { bindings, is_plain, overlay, arrows });
    }

    /// Draws the prepared scene into the pass's viewport, which is its placement's target.
    pub fn paint(&self, pass: &mut wgpu::RenderPass<'_>) {
        let Some(prepared) = &self.prepared else { return };
        pass.set_bind_group(0, &prepared.bindings, &[]);
        let mut draw = |layer, rectangles| {
            pass.set_pipeline(layer);
            pass.draw(0..4, 0..rectangles);
        };
        draw(if prepared.is_plain { &self.plain_layer } else { &self.picture_layer }, 1);
        match prepared.overlay {
            Some(Overlay::Arrows) => draw(&self.arrow_layer, prepared.arrows),
            Some(Overlay::Color) => draw(&self.color_layer, 1),
            None => {}
        }
        self.trails.paint(pass, &self.trail_layer);
    }
}

/// Keeps `value`, and says whether it is another than the one held before.
fn hold<T>(held: &mut Option<Arc<T>>, value: &Arc<T>) -> bool {
    held.replace(value.clone()).is_none_or(|before| !Arc::ptr_eq(&before, value))
}

/// The bindings of `shaders/common.wgsl`.
fn bind_group_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let uniforms = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = ([uniforms, sampler, texture, texture, texture].into_iter().zip(0..))
        .map(|(ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

/// A pipeline that draws rectangles, each a strip of four vertices that its shader places.
fn layer_pipeline(
    device: &wgpu::Device,
    bindings: &wgpu::BindGroupLayout,
    format: wgpu::TextureFormat,
    source: &str,
    fragment: &str,
    blend: Option<wgpu::BlendState>,
    instances: Option<wgpu::VertexBufferLayout<'_>>,
) -> wgpu::RenderPipeline {
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    });
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(bindings)],
        ..Default::default()
    });
    let target = wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::ALL };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: None,
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &Vec::from_iter(instances.map(Some)),
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}

/// What a device is asked for: no more than the oldest adapters have, but their largest textures.
pub(crate) fn device_descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
    let least = wgpu::Limits::downlevel_webgl2_defaults();
    wgpu::DeviceDescriptor {
        required_limits: least.using_resolution(adapter.limits()),
        ..Default::default()
    }
}
