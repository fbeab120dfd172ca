//! Checks on what a command reads and writes, made before any work is done.

use std::ffi::OsStr;
use std::path::Path;

use super::console::{Failure, Outcome};
use crate::data::Frame;
use crate::error::{Error, Result, Warning};
use crate::output::files::overwrite::check_file_apart;
use crate::output::files::whole_file::check_plain_name;
use crate::output::files::{check_writable, has_extension};
use crate::source::images::kinds::may_be_stack;
use crate::source::metadata::Metadata;
use crate::source::{self, Source, SourceOptions, SourceSpec, TimedFrame};

/// A source as the user named it.
pub(super) struct Input {
    pub spec: SourceSpec,
    pub source: Box<dyn Source>,
}

impl Input {
    pub fn open(name: &OsStr, options: &SourceOptions) -> Result<Self> {
        let spec = SourceSpec::parse(name);
        Ok(Self { source: source::open_at_size(&spec, options)?, spec })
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

/// The first frame of a source and its metadata, for a command that takes single images.
pub(super) fn read_image(
    name: &OsStr,
    options: &SourceOptions,
    warnings: &mut Vec<Warning>,
) -> Result<(Frame, Metadata)> {
    let mut input = Input::open(name, &SourceOptions { is_one_image: true, ..options.clone() })?;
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
    Ok((frame, input.source.info().metadata.clone()))
}

/// Two images of one size, and the first one's metadata.
pub(super) fn read_pair(
    names: [&OsStr; 2],
    options: &SourceOptions,
    warnings: &mut Vec<Warning>,
) -> Result<([Frame; 2], Metadata)> {
    let options = &SourceOptions { is_one_image: true, ..options.clone() };
    // Samples that are mapped onto 16 bits must be mapped alike in both.
    let is_file = |name: &&OsStr| may_be_stack(Path::new(name)) && Path::new(name).is_file();
    let ranges = names
        .into_iter()
        .filter(is_file)
        .filter_map(|name| Input::open(name, options).ok()?.source.mapped_range());
    let shared_range = ranges.reduce(|[low, high], other| [low.min(other[0]), high.max(other[1])]);
    let options = &SourceOptions { shared_range, ..options.clone() };
    let [earlier, later] = names.map(|name| read_image(name, options, warnings));
    let (earlier, metadata) = earlier?;
    let frames = [earlier, later?.0];
    let [a, b] = [0, 1].map(|which| (SourceSpec::parse(names[which]), frames[which].layout().size));
    if a.1 != b.1 {
        return Err(Error::Invalid(format!(
            "{} is {} and {} is {}; flow needs two frames of one size",
            a.0, a.1, b.0, b.1
        )));
    }
    Ok((frames, metadata))
}

/// Refuses an output that is of the wrong kind, cannot be written, or is among the frames that are read.
pub(super) fn check_output(path: &Path, extension: &str, inputs: &[&OsStr]) -> Outcome {
    check_plain_name(path)?;
    if !has_extension(path, extension) {
        return Err(Failure::WrongCall(format!("{} must end in .{extension}", path.display())));
    }
    let apart =
        inputs.iter().try_for_each(|input| check_file_apart(path, &SourceSpec::parse(input)));
    apart.map_err(|error| Failure::WrongCall(error.to_string()))?;
    Ok(check_writable(path)?)
}
