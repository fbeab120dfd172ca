//! What ffprobe says of a video, and the form in which ffmpeg is to deliver it.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use serde::Deserialize;

use super::gif;
use super::log::refused_size;
use super::planes::ColourTags;
use super::tool::{failed_to_start, ffprobe, tool};
use super::version::FfmpegVersion;
use crate::data::{BayerPattern, Channels, Layout, Size, StoredLayout};
use crate::error::{Error, Remedy, Result};
use crate::settings::Choice;
use crate::source::interface::ends_in;
use crate::source::spec::SourceOptions;

/// One video track of a file.
pub(super) struct VideoTrack {
    /// The track's index among all the file's streams.
    pub stream_index: u32,
    /// The track's index among the video tracks, and their number.
    pub place: (usize, usize),
    pub container: String,
    pub codec: String,
    pub stored_size: Size,
    pub stored_format: String,
    /// The layout of the frames that ffmpeg delivers: upright, and with square pixels.
    pub layout: Layout,
    /// How the delivered frames are stored. `pixel_format` is ffmpeg's name for that.
    pub delivered: StoredLayout,
    pub pixel_format: String,
    /// The rotation that makes the frames upright, in degrees anticlockwise from 0 to 359.
    pub turn_deg: u16,
    pub is_deinterlaced: bool,
    /// The unit of the track's timestamps, as ffmpeg writes it.
    pub time_base: String,
    /// The unit of the timestamps in seconds, or `None` if the file has none.
    pub tick_s: Option<f64>,
    /// The number of frames that the header claims; an edit list can hide some.
    pub frame_count: Option<u64>,
    pub frames_per_s: Option<f64>,
    /// How long each frame of a GIF is shown, in its ticks.
    pub delays: Vec<u16>,
    /// The rate of the track's timestamps, and its mean rate, as far as ffmpeg tells them.
    pub stated_rates_hz: Vec<f64>,
    /// The capture rate that a phone has put into the file's tags.
    pub tagged_rate_hz: Option<f64>,
    /// The track's colour matrix is one that ffmpeg refuses.
    pub has_odd_matrix: bool,
    pub version: FfmpegVersion,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FfprobeReport {
    streams: Vec<StreamEntry>,
    format: Container,
    library_versions: Vec<Library>,
    error: Option<ProbeFailure>,
    #[serde(skip)]
    refused_size: Option<Size>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StreamEntry {
    index: u32,
    codec_name: String,
    width: usize,
    height: usize,
    sample_aspect_ratio: String,
    field_order: String,
    pix_fmt: String,
    color_space: String,
    color_range: String,
    time_base: String,
    avg_frame_rate: String,
    r_frame_rate: String,
    nb_frames: String,
    side_data_list: Vec<SideData>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Container {
    format_name: String,
    tags: HashMap<String, String>,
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
struct ProbeFailure {
    string: String,
}

/// The unit of the timestamps that ffmpeg makes up for a bare stream.
pub(super) const BARE_TICKS_PER_S: f64 = 1_200_000.0;
/// The rate that ffmpeg assumes where a stream states none.
pub(super) const ASSUMED_RATE_HZ: f64 = 25.0;
/// Files with these names are videos, so one that cannot be read is damaged.
pub(crate) const VIDEO_EXTENSIONS: [&str; 22] = [
    "avi", "cine", "flv", "gif", "h264", "h265", "hevc", "m2ts", "m4v", "mjpeg", "mkv", "mov",
    "mp4", "mpg", "mts", "mxf", "nut", "ogv", "ts", "webm", "wmv", "y4m",
];

/// The version of the installed ffmpeg. `name` is the source that needs it, for the error message.
pub(crate) fn ffmpeg_version(name: &Path) -> Result<FfmpegVersion> {
    Ok(FfprobeReport::run(&mut tool("ffprobe"), name)?.version())
}

impl VideoTrack {
    /// Holds the header of the track with this number against the limits. This comes before any other probe, since
    /// those read whole frames.
    pub fn check_header(path: &Path, number: usize) -> Result<()> {
        FfprobeReport::of_tracks(path, &["-nofind_stream_info"])?.check_size(number)
    }

    pub fn probe(path: &Path, options: &SourceOptions) -> Result<Self> {
        let (number, report) = (options.track.unwrap_or(0), FfprobeReport::of_tracks(path, &[])?);
        report.check_size(number)?;
        let stream = report.stream(number, ends_in(path, &VIDEO_EXTENSIONS))?;
        let stored_size = Size::new(stream.width, stream.height);
        let (mut pixel_format, mut layout) = stream.delivery(options)?;
        // A mosaic is left as the sensor saw it.
        let is_picture = !matches!(layout.channels, Channels::Bayer(_));
        let turn_deg = if is_picture { stream.turn_deg() } else { 0 };
        if is_picture {
            layout.size = displayed(stored_size, ratio(&stream.sample_aspect_ratio), turn_deg);
            layout.check()?;
        }
        let tags = ColourTags {
            space: stream.color_space.clone(),
            is_full_range: stream.color_range == "pc",
            is_scaled: layout.size != displayed(stored_size, None, turn_deg),
        };
        // To orient a frame, ffmpeg may change its format, and then its range.
        let stays_planar =
            turn_deg.is_multiple_of(if stream.pix_fmt.contains("422") { 180 } else { 90 });
        let planes = tags
            .planes(&stream.pix_fmt, layout.size, report.version())
            .filter(|it| stays_planar && it.layout == layout);
        if planes.is_some() {
            pixel_format.clone_from(&stream.pix_fmt);
        }
        let (time_base, tick_s) = match ratio(&stream.time_base) {
            Some(tick_s) => (stream.time_base.clone(), tick_s),
            None => ("1/1000000".into(), 1e-6),
        };
        let container = report.format.format_name.clone();
        let ([base_hz, mean_hz], version) = (
            [&stream.r_frame_rate, &stream.avg_frame_rate].map(|rate| ratio(rate)),
            report.version(),
        );
        let is_bare = (tick_s * BARE_TICKS_PER_S - 1.0).abs() < 1e-9;
        let delays = if container == "gif" { gif::delays(path) } else { Vec::new() };
        let is_timed = !is_bare
            && (delays.is_empty() || delays.iter().any(|&delay| delay > 0))
            && !container.ends_with("_pipe")
            && !["mpjpeg", "image2"].contains(&&*container);
        let bare_hz = base_hz.filter(|&rate_hz| {
            is_bare
                && version.reads_bare_rates()
                && rate_hz != ASSUMED_RATE_HZ
                && rate_hz < BARE_TICKS_PER_S
        });
        // The filter leaves alone each frame that is not marked as interlaced.
        let may_be_interlaced = match &*stream.field_order {
            "tt" | "bb" | "tb" | "bt" => true,
            "progressive" => false,
            _ => stream.codec_name == "h264" && !version.probes_field_order(),
        };
        let tag = report.format.tags.get("com.android.capture.fps");
        Ok(Self {
            stream_index: stream.index,
            place: (number, report.streams.len()),
            container,
            codec: stream.codec_name.clone(),
            stored_size,
            stored_format: stream.pix_fmt.clone(),
            layout,
            delivered: planes.unwrap_or(layout.into()),
            pixel_format,
            turn_deg,
            is_deinterlaced: is_picture && may_be_interlaced,
            time_base,
            tick_s: is_timed.then_some(tick_s),
            frame_count: stream.nb_frames.parse().ok().filter(|&count| count > 0),
            frames_per_s: if is_timed {
                mean_hz.or(base_hz)
            } else {
                options.frames_per_s.or(bare_hz)
            },
            delays,
            stated_rates_hz: base_hz.into_iter().chain(mean_hz).collect(),
            tagged_rate_hz: tag
                .and_then(|rate| rate.trim().parse().ok())
                .filter(|rate_hz| (1e-6..=1e7).contains(rate_hz)),
            has_odd_matrix: ![
                "",
                "unknown",
                "gbr",
                "bt709",
                "fcc",
                "bt470bg",
                "smpte170m",
                "smpte240m",
                "bt2020nc",
            ]
            .contains(&&*stream.color_space),
            version,
        })
    }
}

impl FfprobeReport {
    fn of_tracks(path: &Path, options: &[&str]) -> Result<Self> {
        // The capital V leaves out cover pictures.
        let shown = ["-select_streams", "V", "-show_streams", "-show_format"];
        Self::run(ffprobe(path).args(shown).args(options), path)
    }

    fn run(command: &mut Command, name: &Path) -> Result<Self> {
        let output = command
            .args(["-v", "error", "-of", "json", "-show_error", "-show_library_versions"])
            .output()
            .map_err(|error| failed_to_start("ffprobe", name.display(), &error))?;
        // ffprobe gives up in mid-report if it cannot start a decoder, as for a size past the limit.
        let report = serde_json::from_str(&String::from_utf8_lossy(&output.stdout));
        let report = report.unwrap_or_else(|_| Self {
            error: Some(ProbeFailure { string: format!("ffprobe failed, {}", output.status) }),
            ..Self::default()
        });
        Ok(Self { refused_size: refused_size(&String::from_utf8_lossy(&output.stderr)), ..report })
    }

    fn version(&self) -> FfmpegVersion {
        let library = self.library_versions.iter().find(|lib| lib.name == "libavformat");
        library.map_or(FfmpegVersion(u32::MAX, 0), |lib| FfmpegVersion(lib.major, lib.minor))
    }

    /// Refuses a track that is known to be too large, also where ffmpeg has refused it first.
    fn check_size(&self, track: usize) -> Result<()> {
        let stream = self.streams.get(track);
        let size = stream.map(|it| Size::new(it.width, it.height));
        let stated = size.filter(|size| size.width > 0 && size.height > 0);
        let is_decoded = stream.is_some_and(|stream| !stream.pix_fmt.is_empty());
        let refused = self.refused_size.filter(|_| stated.is_none() || !is_decoded);
        stated.into_iter().chain(refused).try_for_each(Size::check)
    }

    fn stream(&self, track: usize, is_named_as_video: bool) -> Result<&StreamEntry> {
        let problem = match (&self.error, self.streams.get(track)) {
            (Some(failure), _) => {
tracing::debug!(target: "ffmpeg", "{}", failure.string);
let problem = match is_named_as_video {
true => "ffmpeg cannot read it; it is cut short, damaged, or not a video",
false => "it is of no format that flowvane or ffmpeg reads; export it as a video or as TIFF files",
};
return Err(Error::options(problem, Remedy::GiveSize));
}
(_, None) if self.streams.is_empty() && !is_named_as_video => "it holds no video".into(),
(_, Some(stream)) if stream.codec_name.is_empty() => "this ffmpeg cannot decode its kind of video; install a fuller or newer one, or convert the file".into(),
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

impl StreamEntry {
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
            (Some(pattern), true) => (stored.into(), Channels::Bayer(pattern), 16),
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
        let size = Size::new(self.width, self.height);
        Ok((pixel_format, options.reinterpret(Layout::new(size, channels, bits))?))
    }

    fn turn_deg(&self) -> u16 {
        let rotation = self.side_data_list.iter().find_map(|side| side.rotation).unwrap_or(0.0);
        rotation.round().rem_euclid(360.0) as u16
    }
}

/// The size as shown: rows are stretched until pixels are square, then the frame is oriented.
fn displayed(stored: Size, pixel_aspect: Option<f64>, turn_deg: u16) -> Size {
    let width = (stored.width as f64 * pixel_aspect.unwrap_or(1.0)).round().max(1.0) as usize;
    match turn_deg % 180 {
        90 => Size::new(stored.height, width),
        _ => Size::new(width, stored.height),
    }
}

/// The value of a fraction such as `30000/1001` or `64:45`, if it is positive.
fn ratio(text: &str) -> Option<f64> {
    let (above, below) = text.split_once(['/', ':'])?;
    let [above, below] = [above, below].map(|part| part.parse::<u32>().ok().filter(|&n| n > 0));
    Some(f64::from(above?) / f64::from(below?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_ratio_is_refused_or_gives_a_size_that_can_be_judged() {
        let pieces = ["0", "1", "45", "4294967295", "/", ":", "-", "N/A", "é"];
        let (mut random, mut read) = (fastrand::Rng::with_seed(15), 0);
        for _ in 0..20_000 {
            let text: String = (0..3).map(|_| random.choice(pieces).unwrap()).collect();
            let Some(value) = ratio(&text) else { continue };
            assert!(value.is_normal() && value > 0.0, "{text}");
            let size = displayed(Size::new(720, 576), Some(value), 0);
            assert_eq!(size.check().is_ok(), value < 22.0, "{text}");
            assert_eq!(displayed(Size::new(720, 576), Some(value), 270).height, size.width);
            read += 1;
        }
        assert!(read > 300, "{read}");
        assert_eq!(displayed(Size::new(720, 576), ratio("64:45"), 180), Size::new(1024, 576));
    }
}
