//! Tells the kinds of file apart.

use std::io::ErrorKind;
use std::path::Path;

use super::foreign::foreign_format;
use super::images::folder::{FilePattern, holds_raw_files};
use super::images::{is_image, open_file, open_folder};
use super::interface::{Source, ends_in};
use super::raw::{self, RAW_EXTENSIONS};
use super::spec::SourceOptions;
use super::video::probe::VIDEO_EXTENSIONS;
use super::{photron, pipe, ser, video};
use crate::error::{Error, Result};

/// Opens a file by its extension. A file of no other known kind is left to ffmpeg.
pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    open_by_kind(path, options).map_err(|error| match error {
        Error::Invalid(_) | Error::Options { .. } => Error::file(path, error),
        other => other,
    })
}

fn open_by_kind(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    if let Some(pattern) = FilePattern::parse(path) {
        return open_folder(path, Some(&pattern), options);
    }
    let entry = path.metadata().map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::io(path, "there is no such file", error),
        _ => Error::file(path, error),
    })?;
    if entry.is_dir() {
        open_folder(path, None, options)
    } else if !entry.is_file() {
        options.check_one_track().and_then(|()| pipe::open(path, options))
    } else if entry.len() == 0 {
        Err(Error::file(path, "the file is empty"))
    } else if ends_in(path, &["ser"]) {
        options.check_one_track().and_then(|()| ser::open(path, options))
    } else if is_photron(path, options) {
        options.check_one_track().and_then(|()| photron::open(path, options))
    } else if is_image(path) {
        open_file(path, options)
    } else if is_headerless(path, options) {
        raw::open(path, options)
    } else if let Some(error) = foreign_format(path) {
        Err(error)
    } else {
        video::file::open(path, options)
    }
}

/// Whether the file is part of a Photron recording. A `.mraw` without its header is raw if a size is given.
fn is_photron(path: &Path, options: &SourceOptions) -> bool {
    let is_described =
        || options.size.is_none() || photron::companion(path, &["cihx", "cih"]).is_some();
    ends_in(path, &["cih", "cihx"]) || ends_in(path, &["mraw"]) && is_described()
}

/// Whether a file or a folder is taken as raw frames, whose layout the user gives.
pub(crate) fn is_headerless(path: &Path, options: &SourceOptions) -> bool {
    if !path.is_file() {
        return holds_raw_files(path, options);
    }
    ends_in(path, &RAW_EXTENSIONS)
        || options.size.is_some() && !has_header(path) && !is_photron(path, options)
}

/// Whether the name is that of a kind of file that states its own layout. A given size makes any
/// other file a raw one.
fn has_header(path: &Path) -> bool {
    ends_in(path, &["ser"]) || ends_in(path, &VIDEO_EXTENSIONS) || is_image(path)
}
