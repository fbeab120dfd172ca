//! How the user names a source, and what they say about its frames.

use std::ffi::OsStr;
use std::fmt;
use std::path::PathBuf;

use super::byte_order::ByteOrder;
use super::url::Url;
use crate::data::{BayerPattern, Channels, Layout, Packing, Size};
use crate::error::{Error, Remedy, Result, Warning};
use crate::settings::{Compare, Config, Timing};

/// A source by name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SourceSpec {
    /// The generated scene.
    Demo,
    /// A camera by its number, which on Linux is the N of `/dev/videoN`.
    Camera(u32),
    /// A file of any kind, a folder of images, or a named pipe.
    Path(PathBuf),
    /// Raw frames on the standard input.
    Stdin,
    /// A stream that ffmpeg reads.
    Url(Url),
}

impl SourceSpec {
    /// Reads `demo`, `camera:N`, `/dev/videoN`, `-` or a URL. Anything else names a file.
    pub fn parse(text: &OsStr) -> Self {
        let number_after = |prefix| text.to_str()?.strip_prefix(prefix)?.parse().ok();
        match number_after("camera:").or_else(|| number_after("/dev/video")) {
            Some(number) => Self::Camera(number),
            None if text == "demo" => Self::Demo,
            None if text == "-" => Self::Stdin,
            None => text.to_str().and_then(Url::parse).map_or(Self::Path(text.into()), Self::Url),
        }
    }

    /// Whether the source's samples, in frames of `layout`, are a sensor's own and need a tone curve.
    #[cfg(feature = "viewer")]
    pub fn is_linear(&self, layout: &Layout) -> bool {
        let is_deep_grey = layout.channels == Channels::Grey && layout.bits > 8;
        *self != Self::Demo && (is_deep_grey || matches!(layout.channels, Channels::Bayer(_)))
    }

    /// The number of the camera that the spec names. The lasting names, under /dev/v4l, are links.
    pub fn camera(&self) -> Option<u32> {
        let target = match self {
            Self::Path(path) => &Self::parse(path.canonicalize().ok()?.as_os_str()),
            other => other,
        };
        if let Self::Camera(number) = *target { Some(number) } else { None }
    }
}

impl fmt::Display for SourceSpec {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Demo => out.write_str("demo"),
            Self::Camera(number) => write!(out, "camera:{number}"),
            Self::Path(path) => path.display().fmt(out),
            Self::Stdin => out.write_str("stdin"),
            Self::Url(url) => url.fmt(out),
        }
    }
}

/// What a source cannot tell by itself, or leaves to choose.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SourceOptions {
    /// Says that grey frames are a mosaic of this pattern, or overrides the pattern they state.
    pub bayer: Option<BayerPattern>,

    pub size: Option<Size>,
    pub bits: Option<u8>,
    pub packing: Option<Packing>,
    pub stride_bytes: Option<usize>,
    pub shift: Option<u8>,
    /// The byte order of the words in a raw file, a pipe or a SER file.
    pub byte_order: Option<ByteOrder>,
    /// The rate to ask of a camera, or to assume for a file that has no times.
    pub frames_per_s: Option<f64>,
    /// A camera's format, by its four-character code.
    pub pixel_format: Option<String>,
    /// Which of a file's video tracks or of a stack's channels to read, counting from 0.
    pub track: Option<usize>,
    /// Another source's range of values, which the mapping of samples onto 16 bits must hold too.
    pub shared_range: Option<[f64; 2]>,
    /// The file is read for its first image, so the other files of its set are no part of it.
    pub is_one_image: bool,
    /// Two series of images that are numbered alike are the halves of double frames.
    pub is_double: bool,
    /// Whether the source may infer times or lost frames. It lists those that it does in its `SourceTiming`.
    pub timing: Timing,
}

impl SourceOptions {
    /// These options with the track, the pairing and the timing that the settings choose.
    pub fn under(&self, config: &Config) -> Self {
        Self {
            track: config.track.map(|track| track as usize),
            is_double: config.measure.compare == Compare::Double,
            timing: config.measure.timing,
            ..self.clone()
        }
    }

    /// Refuses the choice of a track, for a kind of source that has only one.
    pub(super) fn check_one_track(&self) -> Result<()> {
        match self.track {
            Some(track @ 1..) => Err(Error::Invalid(format!(
                "there is no track {track}, since the source has only one; leave the track out"
            ))),
            _ => Ok(()),
        }
    }

    /// The options without depth and shift, which do not apply to samples stretched to fill their words.
    pub(super) fn for_stretched_samples(&self) -> Self {
        Self { bits: None, shift: None, ..self.clone() }
    }

    /// The warning that a source with times of its own gives if it was given a rate.
    pub(super) fn unused_rate(&self) -> Option<Warning> {
        self.frames_per_s.map(|_| Warning::new("it has times of its own", Remedy::LeaveOutRate))
    }

    /// The layout that a source states, corrected by what the user knows of its samples: that they
    /// are a mosaic, and which bits of each word they fill.
    pub(super) fn reinterpret(&self, stated: Layout) -> Result<Layout> {
        let channels = match (self.bayer, stated.channels) {
            (None, channels) => channels,
            (Some(_), Channels::Rgb) => {
                return Err(Error::options(
                    "the frames are in colour already, not a mosaic",
                    Remedy::LeaveOutPattern,
                ));
            }
            (Some(pattern), _) => Channels::Bayer(pattern),
        };
        let shift = self.shift.unwrap_or(stated.shift);
        let bits = self.bits.unwrap_or(stated.bits.min(16_u8.saturating_sub(shift)));
        let layout = Layout { channels, bits, shift, ..stated };
        layout.check()?;
        if layout.group() != stated.group() {
            return Err(Error::options(
                format!(
                    "the samples are stored in {} bits, which the given depth and shift do not fit",
                    stated.bits
                ),
                Remedy::CheckDepth,
            ));
        }
        Ok(layout)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_told_from_paths() {
        let parse = |text: &str| SourceSpec::parse(text.as_ref());
        assert_eq!(parse("demo"), SourceSpec::Demo);
        assert_eq!(parse("camera:2"), SourceSpec::Camera(2));
        assert_eq!(parse("/dev/video11"), SourceSpec::Camera(11));
        assert_eq!(parse("-"), SourceSpec::Stdin);
        for path in
            ["./demo", "./-", "-a.mp4", "pipe:0", "demo.mp4", "camera:left.ser", "/dev/video"]
        {
            assert_eq!(parse(path), SourceSpec::Path(path.into()));
        }
        for text in ["demo", "camera:2", "a b.ser", "rtsp://camera"] {
            assert_eq!(parse(text).to_string(), text);
        }
    }
}
