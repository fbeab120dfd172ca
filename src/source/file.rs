//! Tells the kinds of file apart.

use std::io::ErrorKind;
use std::path::Path;

use super::interface::Source;
use super::spec::SourceOptions;
use super::{folder, image_file, pipe, raw, ser, video};
use crate::error::{Error, Result};

const RAW_EXTENSIONS: [&str; 7] = ["raw", "raw8", "raw10", "raw12", "raw16", "bin", "bayer"];
/// These are video even where a size is given, which makes any other file a raw one.
const VIDEO_EXTENSIONS: [&str; 21] = [
    "avi", "flv", "gif", "h264", "h265", "hevc", "m2ts", "m4v", "mjpeg", "mkv", "mov", "mp4",
    "mpg", "mts", "mxf", "nut", "ogv", "ts", "webm", "wmv", "y4m",
];

/// Opens a file by its extension. What is nothing else is left to ffmpeg.
pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let entry = path.metadata().map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::io(path, "there is no such file", error),
        _ => Error::file(path, error),
    })?;
    if entry.is_file() && entry.len() == 0 {
        return Err(Error::file(path, "the file is empty"));
    }
    let opened = if entry.is_dir() {
        folder::open(path, options)
    } else if !entry.is_file() {
        pipe::open(path, options)
    } else if ends_in(path, &["ser"]) {
        ser::open(path, options)
    } else if image_file::has_extension(path) {
        image_file::open(path, options)
    } else if is_headerless(path, options) {
        raw::open(path, options)
    } else {
        video::file::open(path, options)
    };
    opened.map_err(|error| match error {
        Error::Invalid(_) | Error::Options { .. } => Error::file(path, error),
        other => other,
    })
}

/// Whether a file is taken as raw frames, whose layout the user gives.
pub(crate) fn is_headerless(path: &Path, options: &SourceOptions) -> bool {
    let is_raw = ends_in(path, &RAW_EXTENSIONS) || options.size.is_some() && !has_header(path);
    is_raw && path.is_file()
}

/// Whether the name is that of a kind of file that states its own layout.
fn has_header(path: &Path) -> bool {
    ends_in(path, &["ser"]) || ends_in(path, &VIDEO_EXTENSIONS) || image_file::has_extension(path)
}

fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
