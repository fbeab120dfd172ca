//! The native window and its event loop. It draws only when something has changed.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{ViewportCommand, ViewportId};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::{Fullscreen, Icon, Window, WindowId};

use super::app::App;
use super::surface::Surface;
use crate::engine::SharedDevice;
use crate::error::{Error, Result};
use crate::render::annotations::theme;
use crate::viewer::threads::trim_heap;
use crate::viewer::ui::persistence::Memory;
use crate::viewer::ui::persistence::window_prefs::WindowPrefs;
use crate::viewer::ui::start_options::{Show, StartOptions};

const FIRST_SIZE_PT: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
const MIN_SIZE_PT: LogicalSize<f64> = LogicalSize::new(880.0, 480.0);
const MAX_SIZE_PT: LogicalSize<f64> = LogicalSize::new(7680.0, 4320.0);
/// The share of a large screen's sides that the window takes at first.
const FIRST_SHARE: f64 = 2.0 / 3.0;
/// The wait for a drawing after which the window counts as hidden. Wayland reports minimising no other way.
const MAX_WAIT_TO_DRAW: Duration = Duration::from_secs(1);
/// The idle time after which the memory that the last drawings freed is given back to the system.
const REST_BEFORE_TIDYING: Duration = Duration::from_secs(1);

/// Asks, from any thread, for the window to be drawn at a time.
pub(crate) struct DrawAt(Instant);

pub(crate) fn connect() -> Result<EventLoop<DrawAt>> {
    EventLoop::with_user_event().build().map_err(|_| {
        let named = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|variable| {
            let value = std::env::var(variable).ok().filter(|value| !value.is_empty())?;
            Some(format!("{variable}={value} cannot be reached"))
        });
        let cause = named.unwrap_or_else(|| "neither DISPLAY nor WAYLAND_DISPLAY is set".into());
        Error::Missing(format!(
            "there is no display to open the window on ({cause}); run flowvane on a desktop or \
             through `ssh -X`, or use `flowvane export`, which needs none"
        ))
    })
}

pub(crate) fn run(
    event_loop: EventLoop<DrawAt>,
    start: StartOptions,
    memory: Memory,
    show: Show,
) -> Result<()> {
    let context = egui::Context::default();
    theme::install(&context);
    let proxy = event_loop.create_proxy();
    let draw_at = move |time| _ = proxy.send_event(DrawAt(time));
    let draw_later = draw_at.clone();
    context.set_request_repaint_callback(move |request| {
        Instant::now().checked_add(request.delay).into_iter().for_each(&draw_later);
    });
    // Get the device before the flow starts, which would keep it to itself while compiling its kernels.
    let drawing_device = start.backend.drawing_device();
    // The threads' wake-ups bypass egui, which would answer each request with two drawings.
    let mut app = App::remembering(start, memory, Arc::new(move || draw_at(Instant::now())));
    app.drawing_device = drawing_device;
    (app.request.osc, app.request.osc_grid) = (show.osc, show.grid);
    app.player.request(&app.request);
    app.window_controls.is_clean = show.is_full_screen;
    let mut shell = Shell { app, context, screen: None, due: None, tidy_at: None, outcome: Ok(()) };
    let ended = event_loop.run_app(&mut shell);
    if let Some(report) = shell.app.close() {
        writeln!(io::stderr(), "{report}").ok();
    }
    ended.map_err(|error| Error::Missing(format!("the display was lost: {error}")))?;
    shell.outcome
}

struct Shell {
    app: App,
    context: egui::Context,
    screen: Option<Screen>,
    /// When the next drawing is wanted.
    due: Option<Instant>,
    tidy_at: Option<Instant>,
    outcome: Result<()>,
}

/// The window, with what feeds egui from it and paints egui into it.
struct Screen {
    surface: Surface,
    input: egui_winit::State,
    window: Arc<Window>,
    title: String,
    size_px: PhysicalSize<u32>,
    opened: Instant,
    is_covered: bool,
    has_no_size: bool,
    /// Since when a drawing has been asked for in vain.
    asked: Option<Instant>,
}

fn icon() -> Option<Icon> {
    let image = image::load_from_memory(include_bytes!("../../../../assets/flowvane.png")).ok()?;
    Icon::from_rgba(image.to_rgba8().into_raw(), image.width(), image.height()).ok()
}

/// The window's size as it opens, and the least that it can have. Neither is larger than the screen.
fn first_and_least_size_pt(
    screen_pt: Option<LogicalSize<f64>>,
    last_pt: Option<[u32; 2]>,
) -> [LogicalSize<f64>; 2] {
    let sides = |size: LogicalSize<f64>| [size.width, size.height];
    let [(width, min_width), (height, min_height)] = [0, 1].map(|axis| {
        let screen = screen_pt.map(|size| sides(size)[axis]).filter(|&side| side > 0.0);
        let most = screen.unwrap_or(sides(MAX_SIZE_PT)[axis]);
        let least = sides(MIN_SIZE_PT)[axis].min(most);
        let usual = sides(FIRST_SIZE_PT)[axis].max(FIRST_SHARE * screen.unwrap_or(0.0));
        (last_pt.map_or(usual, |last| last[axis].into()).clamp(least, most), least)
    });
    [LogicalSize::new(width, height), LogicalSize::new(min_width, min_height)]
}

impl Screen {
    fn open(
        event_loop: &ActiveEventLoop,
        context: &egui::Context,
        device: Option<SharedDevice>,
        prefs: &WindowPrefs,
    ) -> Result<Self> {
        // Wayland names no primary monitor.
        let monitor =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let room_pt = monitor.map(|it| it.size().to_logical::<f64>(it.scale_factor()));
        let [size_pt, min_size_pt] = first_and_least_size_pt(room_pt, prefs.size_pt);
        // A small screen gets a maximised window, or the title bar would push the status line off it.
        let is_cramped = prefs.size_pt.is_none()
            && room_pt.is_some_and(|room_pt| room_pt.height <= FIRST_SIZE_PT.height);
        let attributes = Window::default_attributes()
            .with_title("flowvane")
            .with_window_icon(icon())
            .with_inner_size(size_pt)
            .with_maximized(prefs.is_maximized || is_cramped)
            .with_min_inner_size(min_size_pt);
        // X11's class and Wayland's app id are one attribute.
        #[cfg(target_os = "linux")]
        let attributes = {
            use winit::platform::wayland::WindowAttributesExtWayland;
            attributes.with_name("flowvane", "flowvane")
        };
        let window = Arc::new(event_loop.create_window(attributes).map_err(|error| {
            Error::Missing(format!("the display refused to open a window: {error}"))
        })?);

        let surface = Surface::new(event_loop, context, &window, device)?;
        let input = egui_winit::State::new(
            context.clone(),
            ViewportId::ROOT,
            &window,
            Some(window.scale_factor() as f32),
            window.theme(),
            surface.max_texture_side(),
        );
        window.request_redraw();
        Ok(Self {
            surface,
            input,
            size_px: window.inner_size(),
            window,
            title: String::new(),
            opened: Instant::now(),
            is_covered: false,
            has_no_size: false,
            asked: None,
        })
    }

    fn note_size(&self, prefs: &mut WindowPrefs) {
        if self.window.fullscreen().is_none() {
            prefs.is_maximized = self.window.is_maximized();
            let size_pt = self.size_px.to_logical::<u32>(self.window.scale_factor());
            prefs.size_pt = if prefs.is_maximized { prefs.size_pt } else { Some(size_pt.into()) };
        }
    }

    /// Whether nobody can see the window. Each platform has its own way to say so.
    fn is_hidden(&self) -> bool {
        self.is_covered || self.has_no_size || self.window.is_minimized() == Some(true)
    }

    /// Gathers egui's input. egui-winit's own way asks the display for the window's size, at which winit
    /// panics if another program has just destroyed the window.
    fn take_input(&mut self, context: &egui::Context) -> egui::RawInput {
        let size_px = egui::vec2(self.size_px.width as f32, self.size_px.height as f32);
        let size_pt = size_px / egui_winit::pixels_per_point(context, &self.window);
        let mut input = self.input.egui_input_mut().take();
        input.time = Some(self.opened.elapsed().as_secs_f64());
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size_pt));
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(self.window.scale_factor() as f32);
        viewport.fullscreen = Some(self.window.fullscreen().is_some());
        input
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop, context: &egui::Context, app: &mut App) {
        app.drawing_device.clone_from(&self.surface.shared_device);
        let input = self.take_input(context);
        let mut output = context.run_ui(input, |ui| app.show(ui));
        self.input.handle_platform_output(&self.window, output.platform_output);
        for command in output.viewport_output.values().flat_map(|viewport| &viewport.commands) {
            match *command {
                ViewportCommand::Close => event_loop.exit(),
                ViewportCommand::Fullscreen(on) => {
                    self.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
                }
                _ => {}
            }
        }
        let shapes = context.tessellate(output.shapes, output.pixels_per_point);
        self.surface.paint(&shapes, output.pixels_per_point, &mut output.textures_delta);
        app.player.presented();
        // A drawing that the surface refused leaves texture updates behind.
        output.textures_delta.clear();
        let title = app.title();
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }
}

impl ApplicationHandler<DrawAt> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_none() {
            self.outcome = Screen::open(
                event_loop,
                &self.context,
                self.app.drawing_device.clone(),
                &self.app.persistence.prefs,
            )
            .map(|screen| self.screen = Some(screen));
        }
        if let Some(screen) = self.screen.as_ref().filter(|_| self.app.window_controls.is_clean) {
            screen.window.set_fullscreen(Some(Fullscreen::Borderless(None)));
        }
        match self.outcome {
            Ok(()) => self.app.set_hidden(false),
            Err(_) => event_loop.exit(),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        if let Err(error) = screen.surface.recover(event_loop) {
            self.outcome = Err(error);
            return event_loop.exit();
        }
        match event {
            WindowEvent::RedrawRequested => {
                (self.due, screen.asked) = (None, None);
                self.tidy_at = Some(Instant::now() + REST_BEFORE_TIDYING);
                self.app.set_hidden(screen.is_hidden());
                return screen.draw(event_loop, &self.context, &mut self.app);
            }
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return event_loop.exit(),
            WindowEvent::Occluded(is_covered) => {
                screen.is_covered = is_covered;
                self.app.set_hidden(screen.is_hidden());
            }
            WindowEvent::Resized(size) => {
                // A minimised window may have no size at all.
                let sides_px = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height));
                screen.has_no_size = sides_px.is_none();
                self.app.set_hidden(screen.is_hidden());
                if let Some(sides_px) = sides_px {
                    screen.size_px = size;
                    screen.surface.resize(sides_px);
                    screen.note_size(&mut self.app.persistence.prefs);
                }
            }
            _ => {}
        }
        if screen.input.on_window_event(&screen.window, &event).repaint {
            screen.window.request_redraw();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, DrawAt(time): DrawAt) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(screen) = &mut self.screen
            && self.due.take_if(|due| *due <= Instant::now()).is_some()
        {
            if screen.asked.get_or_insert_with(Instant::now).elapsed() > MAX_WAIT_TO_DRAW {
                self.app.set_hidden(true);
            }
            screen.window.request_redraw();
        }
        if let Some(screen) = &self.screen
            && self.tidy_at.take_if(|at| *at <= Instant::now()).is_some()
        {
            screen.surface.tidy();
            trim_heap();
        }
        let next = self.due.into_iter().chain(self.tidy_at).min();
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface and the clipboard must go while the display is still connected.
        self.screen = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_never_opens_larger_than_its_screen() {
        let sizes = |screen: Option<[f64; 2]>, last| {
            first_and_least_size_pt(screen.map(Into::into), last).map(<[f64; 2]>::from)
        };
        assert_eq!(sizes(Some([720.0, 450.0]), None), [[720.0, 450.0]; 2]);
        assert_eq!(sizes(Some([1440.0, 900.0]), Some([3000, 100]))[0], [1440.0, 480.0]);
        assert_eq!(sizes(Some([3840.0, 2160.0]), None), [[2560.0, 1440.0], [880.0, 480.0]]);
        assert_eq!(sizes(None, None)[0], [1280.0, 720.0]);
    }
}
