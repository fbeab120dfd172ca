//! Lists the frames in a folder, all of them or those that fit a pattern.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::{Regex, RegexBuilder};

use super::kinds::is_image;
use crate::error::{Error, Result};
use crate::source::interface::{ends_in, short_name};
use crate::source::raw::RAW_EXTENSIONS;
use crate::source::spec::SourceOptions;

/// The names that a path such as `run/cam0_*.png` or `run/f%04d.png` stands for.
#[derive(Debug)]
pub(crate) struct FilePattern {
    pub folder: PathBuf,
    names: Regex,
}

impl FilePattern {
    /// Parses a pattern. `None` if the file name has no `*`, `?` or `%d`, or if a file has that very name.
    pub fn parse(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str().filter(|_| path.symlink_metadata().is_err())?;
        let wildcard = Regex::new(r"\*|\?|%[0-9]*d").expect("it is valid");
        let mut wildcards = wildcard.find_iter(name).map(|found| match found.as_str() {
            "*" => ".*",
            "?" => ".",
            _ => "-?[0-9]+",
        });
        let parts = wildcard
            .split(name)
            .map(|text| regex_lite::escape(text) + wildcards.next().unwrap_or_default());
        let names = RegexBuilder::new(&format!("^{}$", parts.collect::<String>()))
            .case_insensitive(true)
            .build();
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Some(Self { folder: folder.into(), names: names.ok().filter(|_| wildcard.is_match(name))? })
    }

    pub fn fits(&self, name: &str) -> bool {
        self.names.is_match(name)
    }
}

/// The files in a folder that could be frames, each under its name as text. Headerless files count
/// if there are no images, or if their layout is given.
pub(crate) fn list_frames(
    folder: &Path,
    pattern: Option<&FilePattern>,
    options: &SourceOptions,
) -> Result<BTreeMap<String, PathBuf>> {
    let (mut images, mut raw_files) = (BTreeMap::new(), BTreeMap::new());
    for entry in fs::read_dir(folder).map_err(|error| Error::file(folder, error))? {
        let path = entry.map_err(|error| Error::file(folder, error))?.path();
        let name = short_name(&path);
        // macOS leaves a hidden `._name.png` beside each file on a foreign disk.
        if name.starts_with('.')
            || pattern.is_some_and(|pattern| !pattern.fits(&name))
            || !path.is_file()
        {
            continue;
        } else if is_image(&path) {
            images.insert(name, path);
        } else if ends_in(&path, &RAW_EXTENSIONS) || pattern.is_some() && options.size.is_some() {
            raw_files.insert(name, path);
        }
    }
    let takes_raw = images.is_empty() || options.size.is_some() && raw_files.len() >= images.len();
    Ok(if takes_raw { raw_files } else { images })
}

/// The pattern of the series that an image is one frame of, and how many files that has.
#[cfg(feature = "viewer")]
pub(crate) fn series_of(image: &Path, options: &SourceOptions) -> Option<(PathBuf, usize)> {
    let (folder, name) = (image.parent()?, short_name(image));
    let listed = list_frames(
        if folder.as_os_str().is_empty() { Path::new(".") } else { folder },
        None,
        options,
    )
    .ok()?;
    let (pattern, count) = super::names::pattern_with(listed.into_keys().collect(), &name)?;
    Some((folder.join(pattern), count))
}

/// Whether a folder or a pattern stands for headerless files.
pub(crate) fn holds_raw_files(path: &Path, options: &SourceOptions) -> bool {
    first_frame(path, options).is_some_and(|first| !is_image(&first))
}

/// One of the files that a folder or a pattern stands for.
pub(crate) fn first_frame(path: &Path, options: &SourceOptions) -> Option<PathBuf> {
    let pattern = FilePattern::parse(path);
    let folder = pattern.as_ref().map_or(path, |pattern| &pattern.folder);
    list_frames(folder, pattern.as_ref(), options).ok()?.into_values().next()
}
