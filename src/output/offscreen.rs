//! Draws the layers and their legends into pictures, with no display.

use egui::{Pos2, Rect, Ui, Vec2, ViewportId};
use egui_wgpu::{RendererOptions, ScreenDescriptor};

use crate::data::{Picture, Pixels, Size};
use crate::engine::SharedDevice;
use crate::error::{Error, Result};
use crate::render::annotations::marks::CAPTIONS_PT;
use crate::render::annotations::{legend, theme};
use crate::render::draw::stage::{MARGIN_PT, paint_stage, screen_from_image};
use crate::render::{self, Continuity, Placement, Renderer, Scene};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The diagonal of the picture in a usual window. Arrows and legends have the size against the frame that they
/// have there, except that text on a small frame must stay legible.
const DIAGONAL_PT: f32 = 1100.0;
const MIN_PX_PER_PT: f32 = 0.75;

/// A graphics device, and what lasts from frame to frame: automatic ranges, arrows and tracers.
/// The same frames in the same order always give the same pictures.
pub(crate) struct Offscreen {
    device: SharedDevice,
    context: egui::Context,
    painter: egui_wgpu::Renderer,
    /// The render target, and the buffer that it is copied into to be read.
    target: Option<(wgpu::Texture, wgpu::Buffer)>,
    continuity: Continuity,
}

impl Offscreen {
    /// Sets up drawing on `device`, or else on a newly opened device.
    ///
    /// # Errors
    /// There is no graphics driver, or it cannot compile the shaders.
    pub fn new(device: Option<SharedDevice>) -> Result<Self> {
        let device = device.map_or_else(open_device, Ok)?;
        let options = RendererOptions { dithering: false, ..Default::default() };
        let compile = || {
            let mut painter = egui_wgpu::Renderer::new(&device.device, FORMAT, options);
            painter.callback_resources.insert(Renderer::new(&device.device, &device.queue, FORMAT));
            painter
        };
        let painter = device.surviving_loss(compile).map_err(|error| failure(&error))?;
        let context = egui::Context::default();
        theme::install(&context);
        context.set_theme(egui::Theme::Dark);
        let continuity = Continuity::default();
        Ok(Self { device, context, painter, target: None, continuity })
    }

    /// Switches to a newly opened device, and keeps what lasts from frame to frame.
    pub fn leave_device(&mut self) -> Result<()> {
        *self = Self { continuity: std::mem::take(&mut self.continuity), ..Self::new(None)? };
        Ok(())
    }

    /// The placement of a frame at its own size.
    pub fn placement(frame_size: Size) -> Placement {
        let size_px = [frame_size.width as f32, frame_size.height as f32];
        let px_per_pt = (Vec2::from(size_px).length() / DIAGONAL_PT * 4.0).round() / 4.0;
        Placement::fit(frame_size, size_px, px_per_pt.max(MIN_PX_PER_PT))
    }

    /// Makes a scene the next one of the sequence, and fills in what that carries over.
    pub fn next_scene(&mut self, mut scene: Scene) -> Scene {
        self.continuity.carry(&mut scene, false);
        scene
    }

    /// Draws a scene at the size of its placement's target, in 8 bits.
    ///
    /// # Errors
    /// The target is larger than the graphics driver can draw, or the driver fails.
    pub fn draw_scene(&mut self, scene: &Scene) -> Result<Picture> {
        let Placement { target_size_px, px_per_pt, .. } = scene.placement;
        self.draw_ui(target_size_px, px_per_pt, |ui| paint(ui, scene))
    }

    /// Like [`Self::draw_scene`], but draws the layers alone, on white.
    pub fn draw_layers(&mut self, scene: &Scene) -> Result<Picture> {
        let scene = &Scene { has_black_ground: false, ..scene.clone() };
        let Placement { target_size_px, px_per_pt, .. } = scene.placement;
        self.draw_ui(target_size_px, px_per_pt, |ui| {
            let stage = ui.ctx().content_rect();
            ui.painter().rect_filled(stage.expand(1.0), 0, egui::Color32::WHITE);
            paint_stage(ui, stage, scene);
        })
    }

    /// Draws any egui contents into a picture of 8 bits.
    pub fn draw_ui(
        &mut self,
        size_px: [f32; 2],
        px_per_pt: f32,
        contents: impl FnMut(&mut Ui),
    ) -> Result<Picture> {
        self.surviving_loss(|own| own.draw_and_read(size_px, px_per_pt, contents))
    }

    fn surviving_loss<T>(&mut self, draw: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.device.clone().surviving_loss(|| draw(self)).map_err(|error| failure(&error))?
    }

    fn draw_and_read(
        &mut self,
        size_px: [f32; 2],
        px_per_pt: f32,
        contents: impl FnMut(&mut Ui),
    ) -> Result<Picture> {
        let (_, texture, buffer) = self.start(size_px, px_per_pt, contents)?;
        let mut encoder = self.device.device.create_command_encoder(&Default::default());
        let bytes_per_row = Some(pitch_bytes(texture.width()));
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        let copy = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), copy, texture.size());
        let copied = self.device.submitting(|| self.device.queue.submit([encoder.finish()]));
        let bytes = self.device.map(&buffer, &copied).map_err(|error| failure(&error))?;
        let size = Size::new(texture.width() as usize, texture.height() as usize);
        let mut pixels = Vec::with_capacity(size.pixels());
        for row in bytes.chunks(pitch_bytes(texture.width()) as usize) {
            pixels.extend_from_slice(&row.as_chunks().0[..size.width]);
        }
        drop(bytes);
        buffer.unmap();
        Ok(Picture { size, pixels: Pixels::Rgba8(pixels) })
    }

    /// Draws a scene as a window does, leaving it on the GPU. Returns once the drawing is done.
    pub fn draw_on_gpu(&mut self, scene: &Scene) -> Result<()> {
        let Placement { target_size_px, px_per_pt, .. } = scene.placement;
        let (drawn, ..) =
            self.surviving_loss(|own| own.start(target_size_px, px_per_pt, |ui| paint(ui, scene)))?;
        self.device.wait(&drawn).map_err(|error| failure(&error))
    }

    fn start(
        &mut self,
        target_size_px: [f32; 2],
        px_per_pt: f32,
        contents: impl FnMut(&mut Ui),
    ) -> Result<(wgpu::SubmissionIndex, wgpu::Texture, wgpu::Buffer)> {
        let size_in_pixels = target_size_px.map(|side| side.round() as u32);
        let (texture, buffer) = self.target(size_in_pixels)?;

        let stage = Rect::from_min_size(Pos2::ZERO, Vec2::from(target_size_px) / px_per_pt);
        let mut input = egui::RawInput { screen_rect: Some(stage), ..Default::default() };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(px_per_pt);
        let mut output = self.context.run_ui(input, contents);
        let shapes = self.context.tessellate(output.shapes, px_per_pt);
        let (shared, painter) = (&self.device, &mut self.painter);
        let (device, queue) = (&shared.device, &shared.queue);
        for (id, deltas) in &output.textures_delta.set {
            deltas.iter().for_each(|delta| painter.update_texture(device, queue, *id, delta));
        }
        output.textures_delta.clear();

        let screen = ScreenDescriptor { size_in_pixels, pixels_per_point: px_per_pt };
        let mut encoder = device.create_command_encoder(&Default::default());
        let uploads = shared
            .submitting(|| painter.update_buffers(device, queue, &mut encoder, &shapes, &screen));
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &texture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        painter.render(&mut pass.forget_lifetime(), &shapes, &screen);
        let drawn =
            shared.submitting(|| queue.submit(uploads.into_iter().chain([encoder.finish()])));
        Ok((drawn, texture, buffer))
    }

    fn target(&mut self, [width, height]: [u32; 2]) -> Result<(wgpu::Texture, wgpu::Buffer)> {
        let size = wgpu::Extent3d { width, height, depth_or_array_layers: 1 };
        let (limits, bytes) =
            (self.device.device.limits(), u64::from(pitch_bytes(width)) * u64::from(height));
        if width.max(height) > limits.max_texture_dimension_2d || bytes > limits.max_buffer_size {
            return Err(Error::Invalid(format!(
                "the graphics driver cannot draw a picture of {width}x{height}; crop the source or scale it down"
            )));
        }
        self.target.take_if(|(texture, _)| texture.size() != size);
        let target = self.target.get_or_insert_with(|| {
            let texture = self.device.device.create_texture(&wgpu::TextureDescriptor {
                label: None,
                size,
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: FORMAT,
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
                view_formats: &[],
            });
            let buffer = self.device.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: bytes,
                usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
                mapped_at_creation: false,
            });
            (texture, buffer)
        });
        Ok(target.clone())
    }
}

fn paint(ui: &Ui, scene: &Scene) {
    let (stage, painter) = (ui.ctx().content_rect(), ui.painter());
    let (room, screen_from_image) =
        (stage.shrink(MARGIN_PT), screen_from_image(stage, &scene.placement));
    paint_stage(ui, stage, scene);
    if scene.view.captions {
        scene.marks.paint_probes(painter, screen_from_image, None);
    }
    let taken_pt = legend::show(ui, room, scene)
        .iter()
        .map(|(_, card)| card.right())
        .fold(room.left(), f32::max);
    if scene.view.captions {
        // Captions that do not fit beside the legends go to the top.
        let free = if room.right() - taken_pt >= CAPTIONS_PT.x {
            room
        } else {
            room.with_max_y(room.top() + CAPTIONS_PT.y)
        };
        scene.marks.paint_captions(painter, free, screen_from_image, &scene.units);
    }
}

fn open_device() -> Result<SharedDevice> {
    let missing = |error: &dyn std::fmt::Display| {
        Error::Missing(format!(
            "no graphics driver can draw the layers ({error}); install one for Vulkan or \
             OpenGL, on Debian and Ubuntu the package mesa-vulkan-drivers"
        ))
    };
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default()))
        .map_err(|error| missing(&error))?;
    SharedDevice::open(&instance, &adapter, &render::device_descriptor(&adapter))
        .map_err(|error| missing(&error))
}

fn failure(error: &Error) -> Error {
    Error::Missing(format!(
        "the graphics driver has failed to draw the layers: {}; WGPU_BACKEND=vulkan or WGPU_BACKEND=gl tries another",
        error.reason()
    ))
}

fn pitch_bytes(width: u32) -> u32 {
    (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT)
}

/// Describes each graphics adapter and its driver in one line.
pub(crate) fn adapter_names() -> Vec<String> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    let name = |it: wgpu::AdapterInfo| {
        format!(
            "{} ({:?}, {:?}), driver {} {}",
            it.name, it.backend, it.device_type, it.driver, it.driver_info
        )
    };
    adapters.iter().map(|adapter| name(adapter.get_info())).collect()
}
