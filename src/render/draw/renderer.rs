//! The pipelines, and what each layer has on the GPU.

use super::constants::with_constants;
use super::field::FieldTexture;
use super::instances::{ARROWS, Instances, STROKES};
use super::texture::Texture;
use super::transfers::Transfers;
use super::uniform_buffer::UniformBuffer;
use super::uniforms::Uniforms;
use super::warp::WarpTexture;
use crate::data::color_wheel::WHEEL;
use crate::data::track::Stroke;
use crate::render::scene::description::{Arrow, Scene};
use crate::render::scene::layer::Style;
use crate::render::scene::tone::Tone;
use crate::render::values::cell::Number;
use crate::render::values::shown::ShownPicture;
use crate::settings::{Choice, Layer};

/// A layer's shader: the common parts, then its own file.
macro_rules! shader {
    ($file:literal) => {
        concat!(
            include_str!("../../../shaders/uncertainty.wgsl"),
            include_str!("../../../shaders/camera.wgsl"),
            include_str!("../../../shaders/common.wgsl"),
            include_str!("../../../shaders/image.wgsl"),
            include_str!(concat!("../../../shaders/", $file))
        )
    };
}

/// A pipeline for each style of layer, and what they share.
#[derive(Clone)]
struct Pipelines {
    plain_video: wgpu::RenderPipeline,
    video: wgpu::RenderPipeline,
    wheel: wgpu::RenderPipeline,
    scalar: wgpu::RenderPipeline,
    arrows: wgpu::RenderPipeline,
    strokes: wgpu::RenderPipeline,
    layout: wgpu::BindGroupLayout,
    bilinear: wgpu::Sampler,
    target_is_srgb: bool,
}

/// The GPU's copy of a scene, and what draws it.
pub(crate) struct Renderer {
    pipelines: Pipelines,
    picture: Texture,
    /// The uploaded picture, kept so that nothing is uploaded twice, and the stride that it was thinned by.
    held_picture: Option<ShownPicture>,
    picture_stride: usize,
    /// The mesh of the picture's warp, and that of the deformed specimen.
    meshes: [WarpTexture; 2],
    transfers: Transfers,
    /// For each of [`Layer::ALL`], while it is on and has something to show.
    layers: Vec<Option<LayerResources>>,
}

/// What one layer has on the GPU.
struct LayerResources {
    /// The number that `colors` was made for.
    number: Option<Number>,
    uniforms: UniformBuffer<Uniforms>,
    colors: Texture,
    field: FieldTexture,
    arrows: Instances<Arrow>,
    trails: Instances<Stroke>,
    /// Which of the renderer's meshes the layer is drawn on.
    mesh: usize,
    /// The bind group, with the textures that it was made for.
    bindings: Option<([wgpu::TextureView; 4], wgpu::BindGroup)>,
    /// The pipeline and the bind group to draw with, and the style that they draw.
    draw: Option<(wgpu::RenderPipeline, wgpu::BindGroup, Style)>,
}

impl LayerResources {
    fn new(device: &wgpu::Device, queue: &wgpu::Queue, style: Style) -> Self {
        let colors: Vec<_> = match style {
            Style::Scalar(scalar) => {
                (0..=255u8).map(|at| scalar.rgb(f32::from(at) / 255.0)).collect()
            }
            _ => WHEEL.into(),
        };
        Self {
            uniforms: UniformBuffer::new(device),
            number: style.number(),
            bindings: None,
            colors: Texture::ramp(device, queue, &colors),
            field: FieldTexture::new(device),
            arrows: Instances::NONE,
            trails: Instances::NONE,
            mesh: 0,
            draw: None,
        }
    }
}

impl Renderer {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, target: wgpu::TextureFormat) -> Self {
        let layout = bind_group_layout(device);
        let pipeline = |source, fragment, blend, instances| {
            layer_pipeline(device, &layout, target, source, fragment, blend, instances)
        };
        let over = Some(wgpu::BlendState::ALPHA_BLENDING);
        let pipelines = Pipelines {
            plain_video: pipeline(shader!("picture.wgsl"), "plain", None, None),
            video: pipeline(shader!("picture.wgsl"), "fragment", None, None),
            wheel: pipeline(shader!("color.wgsl"), "fragment", over, None),
            scalar: pipeline(shader!("scalar.wgsl"), "fragment", over, None),
            arrows: pipeline(shader!("arrows.wgsl"), "fragment", over, Some(ARROWS)),
            strokes: pipeline(shader!("trails.wgsl"), "fragment", over, Some(STROKES)),
            layout,
            bilinear: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            target_is_srgb: target.is_srgb(),
        };
        Self::with_pipelines(device, queue, pipelines)
    }

    /// A renderer with the same pipelines, for a second scene in the same pass.
    pub fn another(&self, device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        Self::with_pipelines(device, queue, self.pipelines.clone())
    }

    fn with_pipelines(device: &wgpu::Device, queue: &wgpu::Queue, pipelines: Pipelines) -> Self {
        Self {
            pipelines,
            picture: Texture::ramp(device, queue, &[[0; 3]]),
            held_picture: None,
            picture_stride: 1,
            meshes: [(); 2].map(|()| WarpTexture::new(device)),
            transfers: Transfers::default(),
            layers: Layer::ALL.iter().map(|_| None).collect(),
        }
    }

    /// Uploads what is new in a scene, for [`Self::paint`] to draw.
    pub fn prepare(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, scene: &Scene) {
        // Skip a scene that was made before the window changed to this device.
        if scene.device().is_some_and(|own| own.device != *device) {
            return;
        }
        let is_held = self.held_picture.as_ref().is_some_and(|held| held.is_same(&scene.picture));
        if scene.view.layers.has(Layer::Video) && !is_held {
            let picture = self.held_picture.insert(scene.picture.clone());
            self.picture_stride =
                self.picture.write_picture(device, queue, &mut self.transfers, picture);
        }
        self.meshes[0].write(device, queue, scene.warp.as_ref().map(|it| &it.displacements));
        self.meshes[1].write(device, queue, scene.carried.deformed.as_ref().map(|it| &it.shifts));
        for &layer in Layer::ALL {
            let (held, style) = (self.layers[layer as usize].take(), layer.style_in(&scene.view));
            let has_content = scene.flow.is_some() || matches!(style, Style::Tracks);
            if layer == Layer::Video && scene.has_black_ground
                || scene.view.layers.has(layer) && has_content
            {
                let mut resources = held
                    .filter(|it| it.number == style.number())
                    .unwrap_or_else(|| LayerResources::new(device, queue, style));
                self.prepare_layer(device, queue, scene, layer, &mut resources);
                self.layers[layer as usize] = Some(resources);
            }
        }
        self.transfers.submit(queue);
    }

    fn prepare_layer(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        scene: &Scene,
        layer: Layer,
        resources: &mut LayerResources,
    ) {
        let (style, gpu) = (layer.style_in(&scene.view), (device, queue));
        match (style, &scene.flow) {
            (Style::Video, _) => {}
            (Style::Tracks, _) => resources.trails.write(gpu, scene.trails.as_ref()),
            (Style::Tracers, _) => resources.trails.write(gpu, scene.carried.tracers.as_ref()),
            (Style::Arrows, _) => resources.arrows.write(gpu, scene.carried.arrows.as_ref()),
            (_, None) => return resources.draw = None,
            _ if scene.gain(layer).is_nan() => return resources.draw = None,
            (Style::Wheel | Style::Scalar(_), Some(flow)) => {
                if !resources.field.write(gpu, &mut self.transfers, layer, flow, scene) {
                    return resources.draw = None;
                }
            }
        }
        let textures = [&self.picture, &resources.field.texture, &resources.colors];
        let uniforms =
            Uniforms::new(scene, layer, &resources.field.window, self.picture_stride, textures);
        resources.uniforms.write(queue, uniforms);
        resources.mesh = scene.deformed(layer).is_some().into();
        let bindings = self.bindings(device, resources);
        let is_plain = scene.tone == Tone::PLAIN
            && uniforms.picture_taps == 1
            && !self.pipelines.target_is_srgb;
        let pipeline = match style {
            Style::Video if is_plain => &self.pipelines.plain_video,
            Style::Video => &self.pipelines.video,
            Style::Wheel => &self.pipelines.wheel,
            Style::Scalar(_) => &self.pipelines.scalar,
            Style::Arrows => &self.pipelines.arrows,
            Style::Tracers | Style::Tracks => &self.pipelines.strokes,
        };
        resources.draw = Some((pipeline.clone(), bindings, style));
    }

    fn bindings(&self, device: &wgpu::Device, resources: &mut LayerResources) -> wgpu::BindGroup {
        let views = [
            &self.picture,
            &resources.field.texture,
            &resources.colors,
            &self.meshes[resources.mesh].texture,
        ]
        .map(|it| it.0.clone());
        resources.bindings.take_if(|(held, _)| *held != views);
        let bind = || {
            let bound = [
                resources.uniforms.buffer.as_entire_binding(),
                wgpu::BindingResource::Sampler(&self.pipelines.bilinear),
            ];
            let bound =
                bound.into_iter().chain(views.iter().map(wgpu::BindingResource::TextureView));
            let entries = (0..)
                .zip(bound)
                .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
            let descriptor = wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.pipelines.layout,
                entries: &Vec::from_iter(entries),
            };
            (views.clone(), device.create_bind_group(&descriptor))
        };
        resources.bindings.get_or_insert_with(bind).1.clone()
    }

    /// Draws the prepared scene into the pass's viewport, which is its placement's target.
    pub fn paint(&self, pass: &mut wgpu::RenderPass<'_>) {
        for resources in self.layers.iter().flatten() {
            let Some((pipeline, bindings, style)) = &resources.draw else { continue };
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            match style {
                Style::Arrows => resources.arrows.paint(pass),
                Style::Tracers | Style::Tracks => resources.trails.paint(pass),
                Style::Video | Style::Wheel | Style::Scalar(_) => {
                    self.meshes[resources.mesh].paint_image(pass)
                }
            }
        }
    }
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
    let entries: Vec<_> = ([uniforms, sampler, texture, texture, texture, texture]
        .into_iter()
        .zip(0..))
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
        source: wgpu::ShaderSource::Wgsl(with_constants(source).into()),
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
            compilation_options: wgpu::PipelineCompilationOptions {
                constants: &[("target_is_srgb", format.is_srgb().into())],
                ..Default::default()
            },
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
    tracing::info!("drawing with {:?}", adapter.get_info());
    let min = wgpu::Limits::downlevel_webgl2_defaults();
    // A software adapter's blocks are the process's own memory, and one small buffer keeps a whole
    // block alive. With the smallest blocks, each large texture gets its own, and gives it back.
    let smallest_bytes = 4 << 20;
    let memory_hints = match adapter.get_info().device_type {
        wgpu::DeviceType::Cpu => wgpu::MemoryHints::Manual {
            suballocated_device_memory_block_size: smallest_bytes..smallest_bytes,
        },
        _ => wgpu::MemoryHints::Performance,
    };
    wgpu::DeviceDescriptor {
        required_limits: min.using_resolution(adapter.limits()),
        memory_hints,
        ..Default::default()
    }
}
