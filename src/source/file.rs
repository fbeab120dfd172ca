//! Tells the kinds of file apart.

use std::io::ErrorKind;
use std::path::Path;

use image::ImageFormat;

use super::{Source, SourceOptions, raw, ser, still, video};
use crate::error::{Error, Result};

const RAW_EXTENSIONS: [&str; 7] = ["raw", "raw8", "raw10", "raw12", "raw16", "bin", "bayer"];
/// These are video even where a size is given, which makes any other file a raw one.
const VIDEO_EXTENSIONS: [&str; 14] = [
    "avi", "h264", "m2ts", "m4v", "mjpeg", "mkv", "mov", "mp4", "mpg", "mts", "nut", "ts", "webm",
    "wmv",
];

/// Opens a file by its extension. What is nothing else is left to ffmpeg.
pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    check_has_bytes(path)?;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let opened = if extension == "ser" {
        ser::open(path, options)
    } else if ImageFormat::from_extension(&extension).is_some_and(|kind| kind.reading_enabled()) {
        still::open(path, options)
    } else if is_headerless(path, options) {
        raw::open(path, options)
    } else {
        video::open(path, options)
    };
    opened.map_err(|error| match error {
        Error::Invalid(problem) => Error::file(path, problem),
        other => other,
    })
}

/// Whether a file is taken as raw frames, whose layout the user gives.
pub(crate) fn is_headerless(path: &Path, options: &SourceOptions) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_one_of = |extensions: &[&str]| extensions.contains(&extension.as_str());
    let has_header = extension == "ser"
        || is_one_of(&VIDEO_EXTENSIONS)
        || ImageFormat::from_extension(&extension).is_some_and(|kind| kind.reading_enabled());
    path.is_file() && (is_one_of(&RAW_EXTENSIONS) || options.size.is_some() && !has_header)
}

fn check_has_bytes(path: &Path) -> Result<()> {
    let problem = match path.metadata() {
        Err(error) if error.kind() == ErrorKind::NotFound => "there is no such file".into(),
        Err(error) => error.to_string(),
        Ok(entry) if entry.is_dir() => "this is a folder; name a file in it".into(),
        Ok(entry) if !entry.is_file() => "this is a pipe or a device; name a file".into(),
        Ok(entry) if entry.len() == 0 => "the file is empty".into(),
        Ok(_) => return Ok(()),
    };
    Err(Error::file(path, problem))
}

/// The name under which a file is shown.
pub(super) fn short_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
