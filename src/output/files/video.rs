//! A video, encoded by ffmpeg as players expect it: 4:2:0, BT.709, limited range.

use std::ffi::OsString;
use std::io::{ErrorKind, PipeWriter, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use super::format::has_extension;
use super::video_feed::VideoFeed;
use super::whole_file::Draft;
use crate::data::{Picture, Pixels, Size};
use crate::error::{Error, Result};
use crate::source::video::child::{child_command, frame_pipe, keep_freed_memory};
use crate::source::video::probe::ffmpeg_version;

/// The video's rate for a source that has no times, or is faster than players can show.
const STAND_IN_RATE_HZ: f64 = 30.0;
const FASTEST_RATE_HZ: f64 = 250.0;
/// The least time between two pictures, which every container can tell apart.
const MIN_INTERVAL_S: f64 = 0.002;

/// The ffmpeg filter that tags the pictures with the colours that they have.
const FILTERS: &str = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709";
/// The encoders with their options, the best first. Some builds of ffmpeg lack the first. The usual frame
/// rates are whole numbers of the time base's ticks.
const ENCODERS: [(&str, &str); 3] = [
    ("libx264", "-preset veryfast -crf 16 -enc_time_base 1/120000"),
    ("libopenh264", "-rc_mode off -qmin 16 -qmax 16 -enc_time_base 1/120000"),
    ("mpeg4", "-q:v 2 -enc_time_base 1/60000"),
];
const WEBM_ENCODERS: [(&str, &str); 2] = [
    (
        "libvpx-vp9",
        "-crf 20 -b:v 0 -deadline realtime -cpu-used 5 -row-mt 1 -enc_time_base 1/120000",
    ),
    ("libvpx", "-crf 8 -b:v 50M -deadline realtime -enc_time_base 1/120000"),
];

/// The part of its source that a video shows.
#[derive(Clone, Copy)]
pub(crate) struct Excerpt {
    /// The source's time at the video's start.
    pub start_s: f64,
    /// How long the video plays, and how many times slower than the source.
    pub duration_s: f64,
    pub slowdown: f64,
}

/// A running ffmpeg that encodes one video. Dropping the encoder kills the process.
pub(crate) struct VideoEncoder {
    ffmpeg: Child,
    /// ffmpeg's input, which goes to the `feed` with the first picture.
    pipe: Option<PipeWriter>,
    feed: Option<VideoFeed>,
    path: PathBuf,
    /// The source's rate, and the video's.
    rates_hz: [f64; 2],
    /// How many times the user has the video slowed down.
    slowdown: f64,
    /// The source's time at the start of the video.
    origin_s: Option<f64>,
    /// The last picture's size, and its time in the video.
    last: Option<(Size, f64)>,
}

impl VideoEncoder {
    /// Starts to encode into `draft`, in the container that `path` names, and slowed down by a factor.
    pub fn start(
        path: &Path,
        draft: &Draft,
        source_rate_hz: Option<f64>,
        slowdown: u8,
    ) -> Result<Self> {
        let encoders = if has_extension(path, "webm") { &WEBM_ENCODERS[..] } else { &ENCODERS[..] };
        let container = container_options(path);
        let (encoder, options) = working_encoder(encoders)?.ok_or_else(|| {
let names: Vec<_> = encoders.iter().map(|(name, _)| *name).collect();
Error::file(path, format!("this ffmpeg has none of the encoders {}; install a fuller one, or choose another kind of file", names.join(", ")))
})?;
        let pacing = ffmpeg_version(path)?.pacing_option();
        let input = "-hide_banner -v error -xerror -y -f matroska -i pipe:0 -vf";
        let mut url = OsString::from("file:");
        url.push(draft.hidden_path());
        let mut command = child_command("ffmpeg");
        command
            .args(
                [input, FILTERS, pacing, "passthrough -c:v", encoder, options, container]
                    .join(" ")
                    .split(' '),
            )
            .arg(url);
        command.env("AV_LOG_FORCE_NOCOLOR", "1");
        keep_freed_memory(&mut command);
        let (input, pipe) = frame_pipe().map_err(failed_to_start)?;
        command.stdin(input).stdout(Stdio::null()).stderr(Stdio::piped());
        let ffmpeg = command.spawn().map_err(failed_to_start)?;
        let source_hz = source_rate_hz.unwrap_or(STAND_IN_RATE_HZ);
        let video_hz = if source_hz > FASTEST_RATE_HZ { STAND_IN_RATE_HZ } else { source_hz };
        let slowdown = f64::from(slowdown);
        let rates_hz = [source_hz, video_hz / slowdown];
        Ok(Self {
            ffmpeg,
            pipe: Some(pipe),
            feed: None,
            path: path.into(),
            rates_hz,
            slowdown,
            origin_s: None,
            last: None,
        })
    }

    /// A warning for the user, if the video is slower than was asked for.
    pub fn slowing(&self) -> Option<String> {
        let [source_hz, video_hz] = self.rates_hz;
        (source_hz / self.slowdown != video_hz).then(|| {
            format!("players cannot show {source_hz:.0} frames/s, so the video has {video_hz}")
        })
    }

    /// Adds a picture of 8 bits, at the source's time if it has one.
    pub fn write(&mut self, picture: Picture, time_s: Option<f64>) -> Result<()> {
        let Picture { size, pixels: Pixels::Rgba8(pixels) } = picture else {
            return Err(Error::Invalid("a video takes pictures of 8 bits".into()));
        };
        let [source_hz, video_hz] = self.rates_hz;
        self.origin_s = self.origin_s.or(time_s);
        let since_s = time_s.zip(self.origin_s).map(|(time_s, origin_s)| time_s - origin_s);
        let at_s = match (self.last, since_s) {
            (None, _) => 0.0,
            (Some((earlier, _)), _) if earlier != size => {
                return Err(Error::UnequalSizes { earlier, later: size });
            }
            (Some((_, last_s)), None) => last_s + 1.0 / video_hz,
            (Some((_, last_s)), Some(since_s)) => {
                (since_s * source_hz / video_hz).max(last_s + MIN_INTERVAL_S)
            }
        };
        self.last = Some((size, at_s));
        if let Some(pipe) = self.pipe.take() {
            let feed = VideoFeed::start(pipe, size, 1.0 / video_hz);
            self.feed = Some(feed.map_err(|error| Error::file(&self.path, error))?);
        }
        let is_queued = self.feed.as_ref().is_some_and(|feed| feed.put(pixels, at_s));
        if is_queued { Ok(()) } else { self.finish() }
    }

    /// What has been written so far; `None` if the source has no times.
    pub fn excerpt(&self) -> Option<Excerpt> {
        let [source_hz, video_hz] = self.rates_hz;
        let duration_s = self.last?.1 + video_hz.recip();
        Some(Excerpt { start_s: self.origin_s?, duration_s, slowdown: source_hz / video_hz })
    }

    /// Waits until the draft is complete.
    pub fn finish(&mut self) -> Result<()> {
        self.pipe = None;
        let fed = self.feed.take().map_or(Ok(()), VideoFeed::finish);
        let mut log = Vec::new();
        self.ffmpeg.stderr.take().map(|mut pipe| pipe.read_to_end(&mut log));
        let status = self.ffmpeg.wait().map_err(|error| Error::file(&self.path, error))?;
        tracing::debug!(target: "ffmpeg", "{status}: {}", String::from_utf8_lossy(&log));
        // Some versions report a full disk, and still end as if all were well.
        let cause = match String::from_utf8_lossy(&log).lines().next() {
            None if status.success() => return fed.map_err(|error| Error::file(&self.path, error)),
            None => status.to_string(),
            Some(line) => line.to_owned(),
        };
        Err(Error::file(&self.path, format!("ffmpeg cannot write it: {cause}")))
    }
}

impl Drop for VideoEncoder {
    fn drop(&mut self) {
        // These calls fail only if ffmpeg has ended already.
        self.ffmpeg.kill().ok();
        self.ffmpeg.wait().ok();
    }
}

/// ffmpeg's options for the container that a path names.
pub(super) fn container_options(path: &Path) -> &'static str {
    match () {
        () if has_extension(path, "webm") => "-f webm",
        () if has_extension(path, "mkv") => "-f matroska",
        () if has_extension(path, "mov") => "-f mov -movflags +faststart",
        () => "-f mp4 -movflags +faststart",
    }
}

/// The first encoder that passes a trial. Being listed is not enough: Fedora's libopenh264 only fails.
fn working_encoder(
    encoders: &[(&'static str, &'static str)],
) -> Result<Option<(&'static str, &'static str)>> {
    for &(name, options) in encoders {
        let trial = format!(
            "-v quiet -f lavfi -i color=s=64x64 -frames:v 1 -pix_fmt yuv420p -c:v {name} {options} -f null -"
        );
        if child_command("ffmpeg")
            .args(trial.split(' '))
            .output()
            .map_err(failed_to_start)?
            .status
            .success()
        {
            return Ok(Some((name, options)));
        }
    }
    Ok(None)
}

fn failed_to_start(error: std::io::Error) -> Error {
    Error::Missing(match error.kind() {
        ErrorKind::NotFound => "writing a video needs ffmpeg, which is not on the PATH; \
            install it (on Debian or Ubuntu: sudo apt-get install ffmpeg)"
            .into(),
        _ => format!("writing a video needs ffmpeg, which does not start: {error}"),
    })
}
