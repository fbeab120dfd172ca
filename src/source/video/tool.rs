//! Starts ffmpeg and ffprobe so that they take no name for an option, and end when flowvane does.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::thread;

use super::child::child_command;
use crate::data::per_process::PerProcess;
use crate::data::size::{MAX_PIXELS, MAX_SIDE_PX};
use crate::error::Error;

/// ffmpeg or ffprobe, with its output and its log in pipes, and a limit on what it decodes.
///
/// On Linux the process is killed when the thread that started it ends, for whatever reason, so one that
/// outlasts a call is started by [`spawn`]. Elsewhere it ends at its next write to the closed pipe.
pub(super) fn tool(program: &str) -> Command {
    // Where nothing else would end a reader with flowvane, Ctrl-C must reach it.
    let mut command = if cfg!(windows) { child_command(program) } else { Command::new(program) };
    command.arg("-hide_banner").env("AV_LOG_FORCE_NOCOLOR", "1");
    // Decoders count their own padding of rows and columns against the limit.
    command.args(["-max_pixels", &(MAX_PIXELS + 128 * MAX_SIDE_PX).to_string()]);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(target_os = "linux")]
    end_with_this_thread(&mut command);
    command
}

/// Starts a tool from a thread that lives as long as the program. So its source can move to another
/// thread, and outlive the one that opened it.
pub(super) fn spawn(command: Command) -> io::Result<Child> {
    type SpawnRequest = (Command, Sender<io::Result<Child>>);
    static SPAWNER: PerProcess<Sender<SpawnRequest>> = PerProcess::new(|| {
        let (sender, requests) = channel::<SpawnRequest>();
        thread::spawn(move || {
            for (mut command, reply) in requests {
                reply.send(command.spawn()).ok();
            }
        });
        sender
    });
    let (reply, child) = channel();
    SPAWNER.get().send((command, reply)).ok();
    child.recv().map_err(io::Error::other)?
}

#[cfg(target_os = "linux")]
fn end_with_this_thread(command: &mut Command) {
    use std::os::unix::process::{CommandExt, parent_id};

    let parent = std::process::id();
    let arm = move || {
        // SAFETY: this request takes a signal's number and no pointer.
        unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
        // The parent may have died before the request was made.
        if parent_id() == parent { Ok(()) } else { Err(ErrorKind::BrokenPipe.into()) }
    };
    // SAFETY: `arm` makes two system calls, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(arm) };
}

/// The arguments that name a file, which ffmpeg can take for no option or protocol. A playlist in
/// it reaches no further than other files.
pub(crate) fn file_input(path: &Path) -> [OsString; 4] {
    let mut url = OsString::from("file:");
    url.push(path);
    ["-protocol_whitelist".into(), "file".into(), "-i".into(), url]
}

pub(super) fn failed_to_start(program: &str, source: impl Display, error: &io::Error) -> Error {
    Error::Missing(match error.kind() {
        ErrorKind::NotFound => format!(
            "reading {source} needs ffmpeg, and the program {program} is not on the PATH; install \
             ffmpeg (on Debian or Ubuntu: sudo apt-get install ffmpeg)"
        ),
        _ => format!("reading {source} needs ffmpeg, and {program} does not start: {error}"),
    })
}

/// ffprobe, with a file as its input.
pub(crate) fn ffprobe(path: &Path) -> Command {
    let mut command = tool("ffprobe");
    // Otherwise a `%d` in the name of a picture would stand for a series of files.
    command.args(["-pattern_type", "none"]).args(file_input(path));
    command
}
