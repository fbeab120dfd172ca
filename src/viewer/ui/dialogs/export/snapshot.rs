//! Saves the frame on show or a plot as a PNG file, drawn anew off the screen, so the window never waits.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use egui::{CentralPanel, Color32, Frame, Theme, Ui};

use crate::data::Picture;
use crate::error::Result;
use crate::output::files::{Existing, save, write_picture};
use crate::output::offscreen::Offscreen;
use crate::output::signal_guard::SignalGuard;
use crate::render::{Scene, placed_anew};
use crate::viewer::threads::Wake;
use crate::viewer::ui::measure::Chart;

/// The most snapshots that may wait. More at once come from a key that is held down.
const MAX_WAITING: usize = 4;
const CHART_SIZE_PX: [f32; 2] = [1500.0, 900.0];
const CHART_PX_PER_PT: f32 = 2.5;

pub(crate) struct Snapshots {
    /// The last snapshot's thread, which waits for the one before.
    thread: Option<JoinHandle<()>>,
    waiting: usize,
    notices: (Sender<String>, Receiver<String>),
    wake: Wake,
}

impl Snapshots {
    pub fn new(wake: Wake) -> Self {
        Self { thread: None, waiting: 0, notices: channel(), wake }
    }

    /// Saves the whole frame at its own size, however the window shows it.
    pub fn take(&mut self, scene: Scene, folder: PathBuf) {
        let placement = Offscreen::placement(scene.placement.frame_size);
        let scene = placed_anew(scene, placement);
        self.start(move || {
            store(
                &Offscreen::new(scene.device().cloned())?.draw_scene(&scene)?,
                &folder,
                "snapshot",
            )
        });
    }

    /// Saves a plot, dark on white as in a report.
    pub fn take_chart(&mut self, probe: String, chart: Chart, folder: PathBuf) {
        let contents = move |ui: &mut Ui| {
            ui.ctx().set_theme(Theme::Light);
            CentralPanel::default().frame(Frame::new().fill(Color32::WHITE).inner_margin(12)).show(
                ui,
                |ui| {
                    ui.horizontal(|ui| {
                        ui.strong(&probe);
                        chart.caption(ui);
                    });
                    chart.plot(ui);
                },
            );
        };
        self.start(move || {
            let mut offscreen = Offscreen::new(None)?;
            let mut draw = || offscreen.draw_ui(CHART_SIZE_PX, CHART_PX_PER_PT, &contents);
            // The first drawing sets the theme, and the second measures the axes.
            store(&draw().and(draw()).and(draw())?, &folder, "plot")
        });
    }

    fn start(&mut self, save: impl FnOnce() -> Result<PathBuf> + Send + 'static) {
        if self.waiting == MAX_WAITING {
            return;
        }
        self.waiting += 1;
        let (earlier, notices) = (self.thread.take(), self.notices.0.clone());
        let wake = self.wake.clone();
        self.thread = Some(thread::spawn(move || {
            earlier.map(JoinHandle::join);
            let notice = match save() {
                Ok(path) => format!("Saved {}", path.display()),
                Err(error) => format!("The picture is not saved: {error}"),
            };
            notices.send(notice).ok();
            wake();
        }));
    }

    /// The next notice of where a snapshot was saved, or why it was not.
    pub fn news(&mut self) -> Option<String> {
        self.notices.1.try_recv().ok().inspect(|_| self.waiting -= 1)
    }

    /// Waits until all snapshots are on the disk.
    pub fn close(self) {
        self.thread.map(JoinHandle::join);
    }
}

fn store(picture: &Picture, folder: &Path, stem: &str) -> Result<PathBuf> {
    let mut names = (1_u64..).map(|number| folder.join(format!("{stem}-{number:03}.png")));
    let path = names.find(|path| path.symlink_metadata().is_err());
    let (path, _signal_guard) =
        (path.expect("there are more numbers than files"), SignalGuard::raise());
    save(&path, Existing::Keep, |out| write_picture(out, picture)).map(|()| path)
}
