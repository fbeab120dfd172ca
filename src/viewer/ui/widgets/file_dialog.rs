//! The system's dialog for a file or a folder.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

/// A dialog that "closes" sooner than this was never on the screen.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// What the dialog is to pick. A file of a kind has the name of that kind, and its extensions.
#[derive(Clone, Copy)]
pub(crate) enum PathTarget<'a> {
    AnyFile,
    OldFile(&'a str, &'a [&'a str]),
    NewFile(&'a str, &'a [&'a str]),
    Folder,
}

/// The path that was picked, `None` if the dialog was cancelled, or why there was no dialog.
pub(crate) type Picked = Result<Option<PathBuf>, &'static str>;

type OpenDialog = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// Opens the dialog in a `folder`, with a `name` for a new file. Returns a function that waits for its answer.
pub(crate) fn open(
    title: &str,
    target: PathTarget<'_>,
    folder: Option<&Path>,
    name: &str,
) -> impl FnOnce() -> Picked + Send + use<> {
    let (opened, folder) = (Instant::now(), folder.filter(|folder| folder.is_dir()));
    let open_dialog = if lacks_portal() { zenity } else { native };
    let dialog = open_dialog(title, target, folder, name);
    move || match pollster::block_on(dialog) {
        None if opened.elapsed() < QUICKEST_CANCEL => {
            Err("This desktop has no file dialog. Install zenity")
        }
        path => Ok(path),
    }
}

fn native(title: &str, target: PathTarget<'_>, folder: Option<&Path>, name: &str) -> OpenDialog {
    fn path_of(file: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static) -> OpenDialog {
        Box::pin(async { file.await.map(|file| file.path().into()) })
    }
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title);
    if let Some(folder) = folder {
        dialog = dialog.set_directory(folder);
    }
    match target {
        PathTarget::AnyFile => path_of(dialog.pick_file()),
        PathTarget::OldFile(kind, extensions) => {
            path_of(dialog.add_filter(kind, extensions).pick_file())
        }
        PathTarget::NewFile(kind, extensions) => {
            path_of(dialog.add_filter(kind, extensions).set_file_name(name).save_file())
        }
        PathTarget::Folder => path_of(dialog.pick_folder()),
    }
}

/// Whether this is a Linux desktop without a portal. There rfd would start zenity, but give it no title.
fn lacks_portal() -> bool {
    let folders = std::env::var_os("XDG_DATA_DIRS").unwrap_or("/usr/local/share:/usr/share".into());
    let service = "dbus-1/services/org.freedesktop.portal.Desktop.service";
    let is_sandboxed = ["FLATPAK_ID", "SNAP"].iter().any(|name| std::env::var_os(name).is_some());
    cfg!(target_os = "linux")
        && !is_sandboxed
        && !std::env::split_paths(&folders).any(|folder| folder.join(service).exists())
}

fn zenity(title: &str, target: PathTarget<'_>, folder: Option<&Path>, name: &str) -> OpenDialog {
    let mut command = std::process::Command::new("zenity");
    command.args(["--file-selection", "--title", title]);
    if let PathTarget::OldFile(kind, extensions) | PathTarget::NewFile(kind, extensions) = target {
        command.arg(format!("--file-filter={kind} | *.{}", extensions.join(" *.")));
    }
    let (mode, name) = match target {
        PathTarget::NewFile(..) => (Some("--save"), name),
        PathTarget::Folder => (Some("--directory"), ""),
        _ => (None, ""),
    };
    command.args(mode).arg("--filename").arg(folder.unwrap_or(".".as_ref()).join(name));
    Box::pin(async move {
        let answer = String::from_utf8(command.output().ok()?.stdout).ok()?;
        answer.strip_suffix('\n').map(PathBuf::from)
    })
}
