//! One run of ffmpeg. Frames come through its stdout, and their timestamps through its log.

use std::io::{PipeReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::child::{frame_pipe, keep_freed_memory};
use super::log::{self, Note};
use super::tool::{failed_to_start, spawn, tool};
use super::version::FfmpegVersion;
use crate::error::{Error, Result};
use crate::source::url::Url;

/// The wait for a frame's note. A frame is logged first, so it runs out only if the log is not understood.
const NOTE_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Decoded {
    pub bytes: Vec<u8>,
    pub note: Note,
}

/// How a run has ended.
pub(super) struct Ending {
    pub succeeded: bool,
    /// The note of what the log says after the last frame.
    pub note: Note,
    /// The complaint in the note, or else what is known.
    pub reason: String,
}

/// A running ffmpeg. Dropping it ends the process.
pub(super) struct Decoder {
    process: Child,
    frames: PipeReader,
    notes: Receiver<Note>,
    awaited: Option<Note>,
    log: Option<JoinHandle<Note>>,
    name: PathBuf,
}

impl Decoder {
    /// The ffmpeg command, which still needs its input, and filters with one `showinfo` among them.
    pub fn command() -> Command {
        let mut command = tool("ffmpeg");
        command.args(["-nostdin", "-nostats", "-loglevel", "repeat+level+info"]);
        command
    }

    /// Starts ffmpeg. For a stream, `remote` has its address and the text for ffmpeg's stdin. The log goes to
    /// `tracing`, without the secrets of that address.
    pub fn start(
        mut command: Command,
        version: FfmpegVersion,
        name: &Path,
        remote: Option<(Url, String)>,
    ) -> Result<Self> {
        command
            .args(version.decodes_ahead().then_some("-debug_ts"))
            .args([
                version.pacing_option(),
                "passthrough",
                "-max_error_rate",
                "1",
                "-map_metadata",
                "-1",
            ])
            // With more threads, ffmpeg would hold frames back until later ones have come.
            .args(["-threads", "1", "-flush_packets", "1"])
            // A frame is written in one piece, and not through a buffer.
            .args(["-avioflags", "direct", "-f", "rawvideo", "pipe:1"]);
        let failed = |error| failed_to_start("ffmpeg", name.display(), &error);
        let (frames, output) = frame_pipe().map_err(failed)?;
        keep_freed_memory(command.stdout(output));
        let (url, input) = remote.unzip();
        if input.is_some() {
            command.stdin(Stdio::piped());
        }
        let conceal =
            move |text: &str| url.as_ref().map_or_else(|| text.into(), |url| url.conceal(text));
        tracing::debug!(target: "ffmpeg", "{}", conceal(&format!("{command:?}")));
        let mut process = spawn(command).map_err(failed)?;
        if let Some((mut pipe, input)) = process.stdin.take().zip(input) {
            // If ffmpeg has ended already, its log says why.
            pipe.write_all(input.as_bytes()).ok();
        }
        let log = process.stderr.take().expect("stderr is piped");
        let (sender, notes) = mpsc::channel();
        let log = Some(thread::spawn(move || log::follow(log, version, &sender, conceal)));
        Ok(Self { process, frames, notes, awaited: None, log, name: name.to_owned() })
    }

    /// Waits for the note of the next frame. There is none after the last.
    pub fn await_note(&mut self, timeout: Duration) -> Result<Option<&Note>> {
        if self.awaited.is_none() {
            self.awaited = match self.notes.recv_timeout(timeout) {
                Ok(note) => Some(note),
                Err(RecvTimeoutError::Disconnected) => None,
                Err(RecvTimeoutError::Timeout) => {
                    let problem = format!(
                        "no frame has come for {} s; check the sender and the network",
                        timeout.as_secs()
                    );
                    return Err(Error::file(&self.name, problem));
                }
            };
        }
        Ok(self.awaited.as_ref())
    }

    pub fn next(&mut self, frame_bytes: usize) -> Result<Option<Decoded>> {
        let mut bytes = Vec::with_capacity(frame_bytes);
        (self.frames.by_ref().take(frame_bytes as u64).read_to_end(&mut bytes)).map_err(
            |error| Error::io(&self.name, format!("ffmpeg's pipe broke: {error}"), error),
        )?;
        if bytes.len() < frame_bytes {
            return Ok(None);
        }
        let note = self.awaited.take().or_else(|| self.notes.recv_timeout(NOTE_TIMEOUT).ok());
        let note = note.ok_or_else(|| {
            Error::file(&self.name, "ffmpeg does not log frame times in a form that is understood")
        })?;
        Ok(Some(Decoded { bytes, note }))
    }

    /// Waits for the process, once its frames have ended.
    pub fn finish(mut self) -> Result<Ending> {
        let status = self.process.wait().map_err(|error| Error::file(&self.name, error))?;
        let note = self.log.take().and_then(|log| log.join().ok()).unwrap_or_default();
        let silent =
            if note.input_ends_early { "its input ends early" } else { &status.to_string() };
        let reason = note.complaint.as_deref().unwrap_or(silent).to_owned();
        Ok(Ending { succeeded: status.success(), note, reason })
    }
}

impl Drop for Decoder {
    fn drop(&mut self) {
        // Either call fails only if the process has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
