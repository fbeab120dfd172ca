//! Keeps outputs away from the frames that are read, and from files that others have made.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use same_file::is_same_file;

use super::format::has_extension;
use super::{field, field_table, png, vtk};
use crate::error::{Error, Remedy, Result};
use crate::source::SourceSpec;
use crate::source::footprint::Footprint;
use crate::source::images::is_image;
use crate::source::interface::ends_in;
use crate::source::raw::RAW_EXTENSIONS;

/// Refuses a file that would replace one that is read, or would stand among the frames.
pub(crate) fn check_file_apart(output: &Path, source: &SourceSpec) -> Result<()> {
    let Some(Footprint { files, folder, owns_folder }) = Footprint::of(source) else {
        return Ok(());
    };
    let is_beside = is_same_file(folder_of(output), folder).unwrap_or(false);
    let is_frame = is_image(output) || ends_in(output, &RAW_EXTENSIONS);
    let problem = if files.iter().any(|file| is_same_file(output, file).unwrap_or(false)) {
        "this is an input too; name another output"
    } else if is_beside
        && (owns_folder || is_frame && files.iter().any(|file| is_numbered_alike(output, file)))
    {
        "this would stand among the frames that are read; name an output elsewhere"
    } else {
        return Ok(());
    };
    Err(Error::file(output, problem))
}

/// Refuses a folder whose numbered files, with this extension, would stand among the frames that are read.
pub(crate) fn check_folder_apart(
    output: &Path,
    extension: &str,
    source: &SourceSpec,
) -> Result<()> {
    let Some(Footprint { files, folder, owns_folder }) = Footprint::of(source) else {
        return Ok(());
    };
    let is_output = |folder: &Path| is_same_file(output, folder).unwrap_or(false);
    // The frames may be links to files elsewhere.
    let targets: Vec<_> =
        files.iter().take(2).filter_map(|file| file.canonicalize().ok()).collect();
    let is_in_the_way = |file: &Path| {
        is_output(folder_of(file))
            && (files.len() > 2
                || is_numbered_alike(&Path::new("0").with_extension(extension), file))
    };
    if is_output(&folder) && owns_folder
        || files.iter().take(2).chain(&targets).any(|file| is_in_the_way(file))
    {
        return Err(Error::file(
            output,
            "the frames that are read are in this folder; name another one",
        ));
    }
    Ok(())
}

/// Refuses to replace a field's file or a picture that does not show that flowvane wrote it.
pub(crate) fn check_own_or_absent(output: &Path) -> Result<()> {
    const START_BYTES: u64 = 1024;
    let mut start = Vec::new();
    let read = File::open(output).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
    let may_replace = !output.is_file()
        || read.is_ok_and(|length| length == 0)
        || has_extension(output, "png") && png::is_own(output)
        || has_extension(output, "npy") && field::is_own_array(&start)
        || has_extension(output, "csv") && field_table::is_own(&start)
        || has_extension(output, "vts") && vtk::is_own(&start)
        || has_extension(output, "flo") && field::is_flo(&start);
    match may_replace {
        true => Ok(()),
        false => Err(Error::file(
            output,
            "this is a file that flowvane did not write, or cannot recognise",
        )
        .with_remedy(Remedy::Replace)),
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Whether two names differ in their numbers alone.
fn is_numbered_alike(a: &Path, b: &Path) -> bool {
    let [a, b] = [a, b].map(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut shape: Vec<_> =
            name.chars().map(|letter| if letter.is_ascii_digit() { '#' } else { letter }).collect();
        shape.dedup_by(|letter, before| (*letter, *before) == ('#', '#'));
        shape
    });
    a == b && a.contains(&'#')
}
