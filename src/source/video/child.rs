//! Detaches ffmpeg and ffprobe from the terminal, and makes their pipes fit for frames.

use std::io::{self, PipeReader, PipeWriter};
use std::process::Command;

use crate::data::heap::{MAX_FREE_HEAP_BYTES, MAX_HEAP_BLOCK_BYTES};

/// A program out of the reach of Ctrl-C, since flowvane decides what becomes of its work. On Windows
/// it opens no console of its own either.
pub(crate) fn child_command(program: &str) -> Command {
    let mut command = Command::new(program);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW,
        );
    }
    command
}

/// Has a child keep the memory that it frees, for its next frame.
pub(crate) fn keep_freed_memory(command: &mut Command) {
    command.env("MALLOC_MMAP_THRESHOLD_", MAX_HEAP_BLOCK_BYTES.to_string());
    command.env("MALLOC_TRIM_THRESHOLD_", MAX_FREE_HEAP_BYTES.to_string());
}

/// A pipe for raw frames. On Linux it is a pair of sockets, whose two ends copy at the same time. That is about
/// three times as quick as a true pipe.
#[cfg(target_os = "linux")]
pub(crate) fn frame_pipe() -> io::Result<(PipeReader, PipeWriter)> {
    use std::os::fd::{AsRawFd, OwnedFd};

    let (reader, writer) = std::os::unix::net::UnixStream::pair()?;
    let capacity_bytes: libc::c_int = 1 << 20;
    // SAFETY: the socket is open, and the pointer is to a number of the length that is given. The system may
    // grant less than is asked for, which only costs time.
    unsafe {
        let (value, length) = ((&raw const capacity_bytes).cast(), size_of_val(&capacity_bytes));
        libc::setsockopt(writer.as_raw_fd(), libc::SOL_SOCKET, libc::SO_SNDBUF, value, length as _);
    }
    Ok((OwnedFd::from(reader).into(), OwnedFd::from(writer).into()))
}

/// A pipe for raw frames.
#[cfg(not(target_os = "linux"))]
pub(crate) fn frame_pipe() -> io::Result<(PipeReader, PipeWriter)> {
    io::pipe()
}
