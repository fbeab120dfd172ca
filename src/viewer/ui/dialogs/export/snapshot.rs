//! What is on show, as a PNG file. It is drawn anew off the screen, so the window never waits.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use crate::error::Result;
use crate::output::files::{Existing, save, write_picture};
use crate::output::offscreen::Offscreen;
use crate::output::signal_guard::SignalGuard;
use crate::render::Scene;
use crate::viewer::threads::Wake;

/// More than these, asked for at once, are a key that is held down.
const MAX_WAITING: usize = 4;

pub(crate) struct Snapshots {
    /// The last one's thread, which waits for the one before.
    thread: Option<JoinHandle<()>>,
    waiting: usize,
    notices: (Sender<String>, Receiver<String>),
    wake: Wake,
}

impl Snapshots {
    pub fn new(wake: Wake) -> Self {
        Self { thread: None, waiting: 0, notices: channel(), wake }
    }

    pub fn take(&mut self, scene: Scene, folder: PathBuf) {
        if self.waiting == MAX_WAITING {
            return;
        }
        self.waiting += 1;
        let (earlier, notices) = (self.thread.take(), self.notices.0.clone());
        let wake = self.wake.clone();
        self.thread = Some(thread::spawn(move || {
            earlier.map(JoinHandle::join);
            let notice = match store(without_bars(scene), &folder) {
                Ok(path) => format!("Saved {}", path.display()),
                Err(error) => format!("There is no snapshot: {error}"),
            };
            notices.send(notice).ok();
            wake();
        }));
    }

    /// Where a snapshot has gone, or why it has not.
    pub fn news(&mut self) -> Option<String> {
        self.notices.1.try_recv().ok().inspect(|_| self.waiting -= 1)
    }

    /// Waits until all are on the disk.
    pub fn close(self) {
        self.thread.map(JoinHandle::join);
    }
}

fn store(scene: Scene, folder: &Path) -> Result<PathBuf> {
    let picture = Offscreen::new(scene.device().cloned())?.draw_scene(&scene)?;
    let mut names = (1_u64..).map(|number| folder.join(format!("snapshot-{number:03}.png")));
    let path = names.find(|path| path.symlink_metadata().is_err());
    let (path, _signal_guard) =
        (path.expect("there are more numbers than files"), SignalGuard::raise());
    save(&path, Existing::Keep, |out| write_picture(out, &picture)).map(|()| path)
}

/// Cuts off the empty stage around the picture.
fn without_bars(mut scene: Scene) -> Scene {
    let placement = &mut scene.placement;
    for (axis, side_px) in placement.sides_px().into_iter().enumerate() {
        let (corner_px, target_px) = (placement.corner_px[axis], placement.target_size_px[axis]);
        let end_px = target_px.min(corner_px + side_px as f32 * placement.zoom);
        placement.target_size_px[axis] = (end_px - corner_px.max(0.0)).round().max(1.0);
        placement.corner_px[axis] = corner_px.min(0.0);
    }
    scene
}
