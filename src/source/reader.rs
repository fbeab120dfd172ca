//! Frames from files and cameras, for programs that use the library.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;

use super::interface::{Source, TimedFrame};
use super::opening::open;
use super::spec::{SourceOptions, SourceSpec};
use crate::data::Frame;
use crate::error::{Error, Result};
use crate::settings::{Config, Timing};

/// Reads a source's frames in order. It can move to another thread.
///
/// ```
/// let mut demo = flowvane::Reader::open("demo")?;
/// let first = demo.read()?.expect("the demo has no end");
/// assert_eq!((first.index, first.time_s), (0, Some(0.0)));
/// # Ok::<(), flowvane::Error>(())
/// ```
pub struct Reader {
    source: Box<dyn Source>,
    /// The source's name, kept to open it again for another track.
    spec: SourceSpec,
}

impl Reader {
    /// Opens a source by the name that the command line takes: `camera:0`, `/dev/video0`, an image,
    /// a folder of images, a SER file, a video, a stream's URL, or `demo`.
    ///
    /// Cameras need the `camera` feature, and videos and streams need ffmpeg on the path. For frames
    /// that come without a header, give their bytes and their layout to [`Frame::new`].
    ///
    /// # Errors
    /// The source is absent, busy, damaged, or of no known kind.
    pub fn open(name: impl AsRef<OsStr>) -> Result<Self> {
        let spec = SourceSpec::parse(name.as_ref());
        Ok(Self { source: open(&spec, &SourceOptions::default())?, spec })
    }

    /// The source, opened anew if the settings choose another track than the first, or another timing.
    pub(crate) fn into_source(self, config: &Config) -> Result<Box<dyn Source>> {
        let is_retimed = config.measure.timing != Timing::Auto && !self.source.info().live;
        match is_retimed || config.track.is_some_and(|track| track > 0) {
            true => open(&self.spec, &SourceOptions::default().under(config)),
            false => Ok(self.source),
        }
    }

    /// The next frame, or `None` after the last. A camera is waited for. Frames that are lost or
    /// damaged leave a gap in [`TimedFrame::index`].
    ///
    /// # Errors
    /// The source has stopped, or cannot be read further.
    pub fn read(&mut self) -> Result<Option<TimedFrame>> {
        self.source.read()
    }

    /// The faults since the last call that did not stop the source, in words for the user.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.source.take_warnings().into_iter().map(|warning| warning.text).collect()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Reader({})", self.source.info())
    }
}

impl Frame {
    /// Reads a PNG, JPEG, TIFF, BMP or PNM image at its own depth, or the first frame of a recording.
    ///
    /// # Errors
    /// The file is absent or damaged, or holds no frame.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let spec = SourceSpec::Path(path.as_ref().into());
        let first = open(&spec, &SourceOptions { is_one_image: true, ..SourceOptions::default() })?
            .read()?;
        first.map(|timed| timed.frame).ok_or_else(|| Error::file(path, "it holds no frame"))
    }
}

#[cfg(test)]
mod tests {
    use std::error::Error as _;
    use std::io::{self, ErrorKind};

    use super::*;

    #[test]
    fn an_error_keeps_the_systems_own() {
        let error = Reader::open("no/such/file.mp4").unwrap_err();
        let cause = error.source().and_then(|source| source.downcast_ref::<io::Error>());
        assert_eq!(cause.map(io::Error::kind), Some(ErrorKind::NotFound));
    }

    #[test]
    fn only_the_program_names_its_flags() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["frames.raw", "frames.unknown"] {
            std::fs::write(folder.path().join(name), [7; 64]).unwrap();
            let error = Reader::open(folder.path().join(name)).unwrap_err();
            assert!(
                !error.to_string().contains("--") && error.with_flags().contains("--size"),
                "{error}"
            );
        }
    }
}
