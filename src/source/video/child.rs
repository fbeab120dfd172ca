//! Detaches ffmpeg and ffprobe from the terminal.

use std::process::Command;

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
