//! Headerless raw frames from stdin or a named pipe.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use super::byte_order::ByteOrder;
use super::interface::{Source, SourceInfo, SourceTiming, TimedFrame, short_name};
use super::raw::{describe_samples, layout_from, word_order};
use super::spec::SourceOptions;
use crate::data::Frame;
use crate::error::{Error, Remedy, Result, Warning};

struct Pipe {
    reader: Box<dyn Read + Send>,
    path: PathBuf,
    info: SourceInfo,
    order: ByteOrder,
    next_index: u64,
    warning: Option<Warning>,
}

pub(super) fn open_stdin(options: &SourceOptions) -> Result<Box<dyn Source>> {
    Pipe::open(Path::new("stdin"), options, || match io::stdin() {
        stdin if stdin.is_terminal() => {
            Err(io::Error::other("this is the terminal; pipe raw frames into flowvane"))
        }
        stdin => Ok(Box::new(stdin)),
    })
}

/// Opens a named pipe, and waits until it has a writer.
pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    Pipe::open(path, options, || Ok(Box::new(File::open(path)?)))
}

impl Pipe {
    fn open(
        path: &Path,
        options: &SourceOptions,
        connect: impl FnOnce() -> io::Result<Box<dyn Read + Send>>,
    ) -> Result<Box<dyn Source>> {
        let layout = layout_from(options).map_err(|error| Error::file(path, error))?;
        let info = SourceInfo {
            name: short_name(path),
            format: format!("raw {}", describe_samples(&layout)),
            layout,
            frame_count: None,
            frames_per_s: options.frames_per_s,
            live: true,
            metadata: Default::default(),
            timing: SourceTiming::default(),
        };
        Ok(Box::new(Self {
            order: word_order(&layout, options),
            reader: connect().map_err(|error| Error::file(path, error))?,
            path: path.to_owned(),
            info,
            next_index: 0,
            warning: None,
        }))
    }
}

impl Source for Pipe {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        let (index, layout) = (self.next_index, self.info.layout);
        let whole = layout.frame_bytes();
        let mut bytes = Vec::with_capacity(whole);
        (self.reader.by_ref().take(whole as u64).read_to_end(&mut bytes))
            .map_err(|error| Error::io(&self.path, format!("reading failed: {error}"), error))?;
        let received = bytes.len();
        self.order.to_little_endian(&mut bytes, layout.pitch_bytes());
        let Ok(frame) = Frame::new(layout, bytes) else {
            if received > 0 {
                self.warning = Some(Warning::new(
                    format!(
                        "it ended within frame {index}, after {received} of {whole} bytes; the sender \
                     was stopped, or the layout is wrong"
                    ),
                    Remedy::CheckLayout,
                ));
            }
            return Ok(None);
        };
        self.next_index += 1;
        let time_s = self.info.frames_per_s.map(|rate| index as f64 / rate);
        Ok(Some(TimedFrame { frame, index, time_s }))
    }

    fn seek(&mut self, _: u64) -> Result<()> {
        Err(Error::file(&self.path, "a pipe cannot go to another frame"))
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.warning.take().into_iter().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;

    /// Gives its bytes a few at a time, as a pipe may.
    struct Trickle(io::Cursor<Vec<u8>>, fastrand::Rng);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = self.1.usize(1..9).min(buffer.len());
            self.0.read(&mut buffer[..count])
        }
    }

    #[test]
    fn any_bytes_in_any_pieces_give_their_whole_frames_and_a_word_on_the_rest() {
        let mut random = fastrand::Rng::with_seed(11);
        for _ in 0..500 {
            let size = Size::new(random.usize(1..6), random.usize(1..4));
            let options = SourceOptions { size: Some(size), ..SourceOptions::default() };
            let bytes: Vec<_> = (0..random.usize(..60)).map(|_| random.u8(..)).collect();
            let reader = Trickle(io::Cursor::new(bytes.clone()), random.fork());
            let mut pipe = Pipe::open(Path::new("p"), &options, || Ok(Box::new(reader))).unwrap();
            for (index, expected) in (0..).zip(bytes.chunks_exact(size.pixels())) {
                let timed = pipe.read().unwrap().unwrap();
                assert_eq!((timed.index, timed.frame.bytes()), (index, expected));
            }
            assert!(pipe.read().unwrap().is_none());
            assert_eq!(pipe.take_warnings().is_empty(), bytes.len() % size.pixels() == 0);
        }
    }
}
