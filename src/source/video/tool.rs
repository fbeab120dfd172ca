//! Starts ffmpeg and ffprobe so that they take no name for an option, and end when flowvane does.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::error::Error;
use crate::size::{MAX_PIXELS, MAX_SIDE_PX};

/// ffmpeg or ffprobe, with its output and its log in pipes, and a limit on what it decodes.
///
/// On Linux the process is killed when the thread that started it ends, however that comes about.
/// Elsewhere it ends at its next write, which finds the pipe closed.
pub(super) fn tool(program: &str) -> Command {
    let mut command = Command::new(program);
    command.arg("-hide_banner").env("AV_LOG_FORCE_NOCOLOR", "1");
    // Decoders count their own padding of rows and columns against the limit.
    command.args(["-max_pixels", &(MAX_PIXELS + 128 * MAX_SIDE_PX).to_string()]);
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(target_os = "linux")]
    end_with_this_thread(&mut command);
    command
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
pub(super) fn file_input(path: &Path) -> [OsString; 4] {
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
