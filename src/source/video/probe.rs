//! What ffprobe says of a video, and the form in which ffmpeg is to deliver it.

use std::path::Path;

use serde::Deserialize;

use super::{failed_to_start, file_url, tool};
use crate::error::{Error, Result};
use crate::frame::{BayerPattern, Channels, Layout, Size};
use crate::settings::Choice;
use crate::source::SourceOptions;

/// One video track of a file.
pub(super) struct Track {
    /// Its place among all the file's streams.
    pub stream_index: u32,
    pub codec: String,
    /// Of the frames that ffmpeg delivers.
    pub layout: Layout,
    /// ffmpeg's name for that layout.
    pub pixel_format: String,
    /// The unit of its timestamps, as ffmpeg writes it and in seconds.
    pub time_base: String,
    pub tick_s: f64,
    /// As the header claims; an edit list can hide some.
    pub frame_count: Option<u64>,
    pub frames_per_s: Option<f64>,
    /// What this version of ffmpeg calls the option that stops it from repeating frames.
    pub pacing_option: &'static str,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Report {
    streams: Vec<Stream>,
    library_versions: Vec<Library>,
    error: Option<Failure>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stream {
    index: u32,
    codec_name: String,
    width: usize,
    height: usize,
    pix_fmt: String,
    time_base: String,
    avg_frame_rate: String,
    r_frame_rate: String,
    nb_frames: String,
    side_data_list: Vec<SideData>,
}

#[derive(Deserialize)]
struct SideData {
    rotation: Option<f64>,
}

#[derive(Deserialize)]
struct Library {
    name: String,
    major: u32,
    minor: u32,
}

#[derive(Deserialize)]
struct Failure {
    string: String,
}

impl Track {
    pub fn probe(path: &Path, options: &SourceOptions) -> Result<Self> {
        let output = tool("ffprobe")
            .args(["-v", "quiet", "-of", "json", "-show_error", "-show_library_versions"])
            // The capital leaves out cover pictures.
            .args(["-select_streams", "V", "-show_streams", "-i"])
            .arg(file_url(path))
            .output()
            .map_err(|error| failed_to_start("ffprobe", path, &error))?;
        let report: Report = serde_json::from_str(&String::from_utf8_lossy(&output.stdout))
            .map_err(|_| Error::file(path, format!("ffprobe failed ({})", output.status)))?;
        let stream = report.stream(options.track.unwrap_or(0))?;
        let (pixel_format, layout) = stream.delivery(options)?;
        let predates_5_1 = (report.library_versions.iter())
            .any(|lib| lib.name == "libavformat" && (lib.major, lib.minor) < (59, 27));
        let (time_base, tick_s) = match ratio(&stream.time_base) {
            Some(tick_s) => (stream.time_base.clone(), tick_s),
            None => ("1/1000000".into(), 1e-6),
        };
        Ok(Self {
            stream_index: stream.index,
            codec: stream.codec_name.clone(),
            layout,
            pixel_format,
            time_base,
            tick_s,
            frame_count: stream.nb_frames.parse().ok().filter(|&count| count > 0),
            frames_per_s: ratio(&stream.avg_frame_rate).or(ratio(&stream.r_frame_rate)),
            pacing_option: if predates_5_1 { "-vsync" } else { "-fps_mode" },
        })
    }
}

impl Report {
    fn stream(&self, track: usize) -> Result<&Stream> {
        let problem = match (&self.error, self.streams.get(track)) {
            (Some(failure), _) => format!(
                "ffmpeg cannot read it ({}); it is cut short, damaged, or not a video. A headerless \
                 raw file needs --size",
                failure.string
            ),
            (_, None) if self.streams.is_empty() => "it holds no video, or is cut short".into(),
            (_, None) => {
                format!("there is no video track {track}; the last is {}", self.streams.len() - 1)
            }
            // ffmpeg would play it as a film of scrolling text.
            (_, Some(stream)) if stream.codec_name == "ansi" => "this is text, not a video".into(),
            (_, Some(stream)) if stream.pix_fmt.is_empty() || stream.width == 0 => {
                "ffmpeg finds no frame in it that it can decode; it is cut short or damaged".into()
            }
            (_, Some(stream)) => return Ok(stream),
        };
        Err(Error::Invalid(problem))
    }
}

impl Stream {
    /// The pixel format to ask for, which keeps a mosaic or grey samples as they are, and its layout.
    fn delivery(&self, options: &SourceOptions) -> Result<(String, Layout)> {
        let stored = self.pix_fmt.as_str();
        let is_deep = stored.ends_with("le") || stored.ends_with("be");
        let stated_pattern = (stored.strip_prefix("bayer_"))
            .and_then(|rest| BayerPattern::from_name(rest.get(..4)?));
        let is_grey = ["gray", "ya", "mono"].iter().any(|prefix| stored.starts_with(prefix));
        let grey_bits = [9, 10, 12, 14].into_iter().find(|bits| stored.contains(&bits.to_string()));
        let (pixel_format, channels, bits) = match (stated_pattern, is_deep) {
            (Some(pattern), false) => (stored.into(), Channels::Bayer(pattern), 8),
            (Some(pattern), true) => (format!("bayer_{pattern}16le"), Channels::Bayer(pattern), 16),
            (None, false) if is_grey || options.bayer.is_some() => {
                ("gray".into(), Channels::Grey, 8)
            }
            (None, true) if is_grey || options.bayer.is_some() => {
                let bits = grey_bits.unwrap_or(16);
                (format!("gray{bits}le"), Channels::Grey, bits)
            }
            (None, false) => ("rgb24".into(), Channels::Rgb, 8),
            (None, true) => ("rgb48le".into(), Channels::Rgb, 16),
        };
        let mut layout =
            options.reinterpret(Layout::new(Size::new(self.width, self.height), channels, bits))?;
        // ffmpeg turns frames upright, but a mosaic is left as the sensor saw it.
        let rotation = self.side_data_list.iter().find_map(|side| side.rotation).unwrap_or(0.0);
        if rotation.round().rem_euclid(180.0) == 90.0
            && !matches!(layout.channels, Channels::Bayer(_))
        {
            layout.size = Size::new(self.height, self.width);
        }
        Ok((pixel_format, layout))
    }
}

/// The value of a fraction such as `30000/1001`, if it is positive.
fn ratio(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/')?;
    let [above, below] = [above, below].map(|part| part.parse::<u32>().ok().filter(|&n| n > 0));
    Some(f64::from(above?) / f64::from(below?))
}
