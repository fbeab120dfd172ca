//! The window's surface, painted with the flow's device if possible, and else with a device of its own.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use egui::epaint::ImageDelta;
use egui::{ClippedPrimitive, TextureId, TextureOptions, TexturesDelta, ViewportId};
use egui_wgpu::winit::Painter;
use egui_wgpu::{
    RendererOptions, WgpuConfiguration, WgpuSetup, WgpuSetupCreateNew, WgpuSetupExisting,
};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::engine::{SharedDevice, without_panic};
use crate::error::{Error, Result};
use crate::render::{self, Renderer};

pub(super) struct Surface {
    painter: Painter,
    context: egui::Context,
    window: Arc<Window>,
    size_px: Option<(NonZeroU32, NonZeroU32)>,
    pub shared_device: Option<SharedDevice>,
    /// Whether the surface may need reconfiguring, which fails on a shared device during the flow's submit.
    is_unsettled: Arc<AtomicBool>,
    /// Why the painter cannot be used any more, once it cannot.
    failure: Arc<OnceLock<String>>,
    /// Whether this has replaced a surface with a device of its own, and has yet to paint.
    is_last_try: bool,
}

impl Surface {
    pub fn new(
        event_loop: &ActiveEventLoop,
        context: &egui::Context,
        window: &Arc<Window>,
        offered: Option<SharedDevice>,
    ) -> Result<Self> {
        let open = |device| {
            without_panic(|| Self::open(event_loop, context, window, device))
                .unwrap_or_else(|words| Err(failure(&words)))
        };
        // The flow may lose its device at any moment.
        let is_offered = offered.is_some();
        open(offered).or_else(|error| if is_offered { open(None) } else { Err(error) })
    }

    fn open(
        event_loop: &ActiveEventLoop,
        context: &egui::Context,
        window: &Arc<Window>,
        offered: Option<SharedDevice>,
    ) -> Result<Self> {
        let shared_device = offered.filter(|it| {
            it.instance
                .create_surface(window.clone())
                .is_ok_and(|surface| it.adapter.is_surface_supported(&surface))
        });
        let wgpu_setup = match &shared_device {
            Some(shared) => {
                tracing::info!("drawing with the flow's device, {:?}", shared.adapter.get_info());
                WgpuSetup::Existing(WgpuSetupExisting {
                    instance: shared.instance.clone(),
                    adapter: shared.adapter.clone(),
                    device: shared.device.clone(),
                    queue: shared.queue.clone(),
                })
            }
            None => WgpuSetup::CreateNew(WgpuSetupCreateNew {
                device_descriptor: Arc::new(render::device_descriptor),
                ..WgpuSetupCreateNew::from_display_handle(event_loop.owned_display_handle())
            }),
        };
        let (mut config, is_unsettled) =
            (WgpuConfiguration { wgpu_setup, ..Default::default() }, Arc::<AtomicBool>::default());
        let (usual_answer, on_refusal) = (config.on_surface_status.clone(), is_unsettled.clone());
        config.on_surface_status = Arc::new(move |status| {
            on_refusal.store(true, Ordering::Relaxed);
            usual_answer(status)
        });
        let options = RendererOptions { dithering: false, ..Default::default() };
        let mut painter = pollster::block_on(Painter::new(context.clone(), config, false, options));
        let attach =
            || pollster::block_on(painter.set_window(ViewportId::ROOT, Some(window.clone())));
        configuring(shared_device.as_ref(), attach).map_err(|error| {
            Error::Missing(format!(
                "no graphics driver can draw the window ({error}); install one for Vulkan or \
                 OpenGL, on Debian and Ubuntu the package mesa-vulkan-drivers"
            ))
        })?;
        let gpu = painter.render_state().expect("a painter with a window has a device");
        let renderer = Renderer::new(&gpu.device, &gpu.queue, gpu.target_format);
        gpu.renderer.write().callback_resources.insert(renderer);
        let failure = Arc::<OnceLock<String>>::default();
        if shared_device.is_none() {
            let on_loss = failure.clone();
            gpu.device.set_device_lost_callback(move |_, words| _ = on_loss.set(words));
        }
        let size_px = NonZeroU32::new(window.inner_size().width)
            .zip(NonZeroU32::new(window.inner_size().height));
        Ok(Self {
            painter,
            context: context.clone(),
            window: window.clone(),
            size_px,
            shared_device,
            is_unsettled,
            failure,
            is_last_try: false,
        })
    }

    /// Goes over to a new device of its own if the present one is lost.
    pub fn recover(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let is_lost = self.shared_device.as_ref().is_some_and(|device| device.check().is_err());
        match self.failure.get() {
            None if !is_lost => return Ok(()),
            Some(words) if self.is_last_try => return Err(failure(words)),
            _ => {}
        }
        // A window has room for one surface at a time.
        self.surviving_loss(|own| own.painter.gc_viewports(&Default::default()));
        let is_last_try = self.shared_device.is_none();
        *self = Self { is_last_try, ..Self::new(event_loop, &self.context, &self.window, None)? };
        let glyphs =
            ImageDelta::full(self.context.fonts(|fonts| fonts.image()), TextureOptions::LINEAR);
        self.context.tex_manager().write().set(TextureId::default(), glyphs);
        Ok(())
    }

    pub fn max_texture_side(&self) -> Option<usize> {
        self.painter.max_texture_side()
    }

    pub fn resize(&mut self, size_px @ (width_px, height_px): (NonZeroU32, NonZeroU32)) {
        self.size_px = Some(size_px);
        self.surviving_loss(|Self { painter, shared_device, .. }| {
            let resize = || painter.on_window_resized(ViewportId::ROOT, width_px, height_px);
            configuring(shared_device.as_ref(), resize);
        });
    }

    pub fn paint(
        &mut self,
        shapes: &[ClippedPrimitive],
        px_per_pt: f32,
        textures: &mut TexturesDelta,
    ) {
        self.surviving_loss(|own| own.paint_unguarded(shapes, px_per_pt, textures));
        self.is_last_try &= self.failure.get().is_some();
    }

    /// Makes calls that would panic if the device were lost meanwhile. The next event then recovers.
    fn surviving_loss(&mut self, calls: impl FnOnce(&mut Self)) {
        if let Err(words) = without_panic(|| calls(self)) {
            self.failure.set(words).ok();
            self.window.request_redraw();
        }
    }

    fn paint_unguarded(
        &mut self,
        shapes: &[ClippedPrimitive],
        px_per_pt: f32,
        textures: &mut TexturesDelta,
    ) {
        let shared = self.shared_device.clone();
        let was_unsettled = self.is_unsettled.swap(false, Ordering::Relaxed) && shared.is_some();
        self.size_px.filter(|_| was_unsettled).into_iter().for_each(|size_px| self.resize(size_px));
        let errors =
            shared.as_ref().map(|it| it.device.push_error_scope(wgpu::ErrorFilter::Validation));
        let ground = self.context.global_style().visuals.panel_fill.to_normalized_gamma_f32();
        configuring(shared.as_ref().filter(|_| was_unsettled), || {
            self.painter.paint_and_update_textures(
                ViewportId::ROOT,
                px_per_pt,
                ground,
                shapes,
                textures,
                Vec::new(),
                &self.window,
            )
        });
        if let Some(error) = errors.and_then(|errors| pollster::block_on(errors.pop())) {
            tracing::debug!("the surface is set up anew, after: {error}");
            self.is_unsettled.store(true, Ordering::Relaxed);
        }
    }

    /// Frees a drawing's buffers. wgpu does so only at the next one, which a paused window never makes.
    pub fn tidy(&self) {
        if let Some(state) = self.painter.render_state() {
            // A lost device shows at the next drawing.
            without_panic(|| state.device.poll(wgpu::PollType::Poll)).ok();
        }
    }
}

fn failure(words: &str) -> Error {
    Error::Missing(format!(
        "the graphics driver has failed to draw the window ({words}); update it"
    ))
}

fn configuring<T>(shared_device: Option<&SharedDevice>, configure: impl FnOnce() -> T) -> T {
    match shared_device {
        Some(device) => device.configuring_window(configure),
        None => configure(),
    }
}
