//! Checks on what a command reads and writes, made before any work is done.

use std::ffi::OsStr;
use std::path::Path;

use super::console::{Failure, Outcome};
use crate::data::Frame;
use crate::error::{Error, Result, Warning};
use crate::output::files::{check_writable, has_extension};
use crate::source::{self, Source, SourceOptions, SourceSpec, TimedFrame};

/// A source as the user named it.
pub(super) struct Input {
    pub spec: SourceSpec,
    pub source: Box<dyn Source>,
}

impl Input {
    pub fn open(name: &OsStr, options: &SourceOptions) -> Result<Self> {
        let spec = SourceSpec::parse(name);
        let mut input = Self { source: source::open(&spec, options)?, spec };
        let size = options.orientation.size(input.source.info().layout.size);
        match options.size {
            Some(given) if given != size => {
                Err(input.refusal(format!("its size is {size}, not the {given} of --size")))
            }
            _ => Ok(input),
        }
    }

    /// The next frame, without which the command cannot go on, for the reason `problem`.
    pub fn expect_frame(&mut self, problem: &str) -> Result<TimedFrame> {
        self.source.read()?.ok_or_else(|| self.refusal(problem.into()))
    }

    /// An error that names the source, with whatever it has warned of, which may be the cause.
    pub fn refusal(&mut self, problem: String) -> Error {
        Error::file(
            self.spec.to_string(),
            Warning::leading_to(self.source.take_warnings(), problem),
        )
    }

    pub fn warnings(&mut self) -> Vec<Warning> {
        let warnings = self.source.take_warnings();
        warnings.into_iter().map(|warning| warning.about(&self.spec)).collect()
    }
}

/// The first frame of a source, for a command that takes single images.
pub(super) fn read_image(
    name: &OsStr,
    options: &SourceOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Frame> {
    let mut input = Input::open(name, options)?;
    let frame = input.expect_frame("it holds no frame")?.frame;
    warnings.extend(input.warnings());
    let (spec, layout) = (&input.spec, frame.layout());
    if let Some(count @ 2..) = input.source.info().frame_count {
        warnings.push(
            format!(
                "{spec}: it holds {count} frames of {} at {} bits, of which the first is used",
                layout.size, layout.bits
            )
            .into(),
        );
    }
    if let Some(largest) = largest_word(&frame).filter(|&word| word > layout.full_scale()) {
        warnings.push(
            format!(
                "{spec}: it holds samples up to {largest}, of which only {} bits are kept; check \
             --bits and --shift",
                layout.bits
            )
            .into(),
        );
    }
    Ok(frame)
}

/// The largest sample, shifted but not yet cut to its depth, of a frame that is stored in words.
fn largest_word(frame: &Frame) -> Option<u16> {
    let layout = frame.layout();
    let rows = (0..layout.size.height).filter(|_| layout.group() == (1, 2));
    let words = rows.flat_map(|y| frame.row(y).as_chunks().0);
    words.map(|&word| u16::from_le_bytes(word) >> layout.shift).max()
}

/// Two images of one size.
pub(super) fn read_pair(
    names: [&OsStr; 2],
    options: &SourceOptions,
    warnings: &mut Vec<Warning>,
) -> Result<[Frame; 2]> {
    let [earlier, later] = names.map(|name| read_image(name, options, warnings));
    let frames = [earlier?, later?];
    let [a, b] = [0, 1].map(|which| (names[which].display(), frames[which].layout().size));
    if a.1 != b.1 {
        return Err(Error::Invalid(format!(
            "{} is {} and {} is {}; flow needs two frames of one size",
            a.0, a.1, b.0, b.1
        )));
    }
    Ok(frames)
}

/// Refuses an output that is of the wrong kind, cannot be written, or would replace an input.
pub(super) fn check_output(path: &Path, extension: &str, inputs: &[&OsStr]) -> Outcome {
    let shown = path.display();
    if !has_extension(path, extension) {
        return Err(Failure::WrongCall(format!("{shown} must end in .{extension}")));
    }
    if let Ok(target) = path.canonicalize()
        && inputs.iter().any(|input| Path::new(input).canonicalize().is_ok_and(|it| it == target))
    {
        return Err(Failure::WrongCall(format!("{shown} is an input too; name another output")));
    }
    Ok(check_writable(path)?)
}
