//! Gives a finished overlay video the sound of its source. A sound that is damaged thus never costs the video.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::format::has_extension;
use super::video::{Excerpt, container_options};
use super::whole_file::Draft;
use crate::error::{Error, Result};
use crate::source::video::child::child_command;
use crate::source::video::probe::VIDEO_EXTENSIONS;
use crate::source::video::tool::{ffprobe, file_input};

/// The sound of a video file.
pub(crate) struct Sound {
    path: PathBuf,
    /// How long after the file's start its first frame is shown.
    lead_s: f64,
}

impl Sound {
    /// The sound that goes with a file's video track of this number, if it has any.
    pub fn of(path: &Path, track: usize) -> Option<Self> {
        VIDEO_EXTENSIONS.iter().find(|extension| has_extension(path, extension))?;
        let entries = "stream=codec_type,start_time:format=start_time";
        let report = ffprobe(path).args(["-of", "json", "-show_entries", entries]).output().ok()?;
        let report: serde_json::Value = serde_json::from_slice(&report.stdout).ok()?;
        let streams = report["streams"].as_array()?;
        let of_kind =
            |kind: &'static str| streams.iter().filter(move |it| it["codec_type"] == kind);
        of_kind("audio").next()?;
        let start_s = |it: &serde_json::Value| it["start_time"].as_str()?.parse::<f64>().ok();
        let starts_s = start_s(of_kind("video").nth(track)?).zip(start_s(&report["format"]));
        Some(Self { path: path.into(), lead_s: starts_s.map_or(0.0, |(own, first)| own - first) })
    }

    /// Writes into `draft` the `silent` video, which is bound for `path`, with the sound of its excerpt. The
    /// sound is slowed as the pictures are, and keeps its pitch.
    pub fn add_to(
        &self,
        silent: &Draft,
        draft: &Draft,
        path: &Path,
        excerpt: Excerpt,
    ) -> Result<()> {
        let Excerpt { start_s, duration_s, slowdown } = excerpt;
        // One filter slows a sound to a half at most.
        let stages = slowdown.log2().ceil();
        let slowing = format!(",atempo={:.9}", slowdown.powf(-stages.recip()).max(0.5))
            .repeat(stages as usize);
        let filters =
            format!("aresample=async=1:first_pts=0{slowing},apad,atrim=end={duration_s:.6}");
        // Every ffmpeg has its own two encoders, and not every one has libopus.
        let opus = "opus -strict experimental -ar 48000 -ac 2 -b:a 160k";
        let codec = if has_extension(path, "webm") { opus } else { "aac" };
        let options = format!(
            "-map 0:v -map 1:a:0 -map_chapters -1 -c:v copy -af {filters} -c:a {codec} {}",
            container_options(path)
        );
        let mut url = OsString::from("file:");
        url.push(draft.hidden_path());
        let mut command = child_command("ffmpeg");
        command.args(["-nostdin", "-v", "error", "-y"]).args(file_input(silent.hidden_path()));
        command
            .arg("-ss")
            .arg(format!("{:.6}", (self.lead_s + start_s).max(0.0)))
            .args(file_input(&self.path));
        command.args(options.split(' ')).arg(url).env("AV_LOG_FORCE_NOCOLOR", "1");
        let output = command.output().map_err(|error| Error::file(&self.path, error))?;
        // Some versions report a full disk, and still end as if all were well.
        match String::from_utf8_lossy(&output.stderr).lines().next() {
            None if output.status.success() => Ok(()),
            cause => {
                Err(Error::file(&self.path, cause.map_or(output.status.to_string(), Into::into)))
            }
        }
    }
}
