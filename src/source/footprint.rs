//! The files that a source is read from, and a checksum that tells sources apart.

use std::path::{Path, PathBuf};

use super::images::folder::{FilePattern, list_frames};
use super::raw::Storage;
use super::spec::{SourceOptions, SourceSpec};
use super::{journal, photron};

/// The bytes that are read at the start, the middle and the end of a file, for its fingerprint.
const SAMPLED_BYTES: usize = 1 << 16;

pub(crate) struct Footprint {
    /// The source's files, in the order of their names.
    pub files: Vec<PathBuf>,
    /// The folder that holds the files.
    pub folder: PathBuf,
    /// The source is that whole folder, and not a file or a pattern in it.
    pub owns_folder: bool,
}

impl Footprint {
    /// The files of a source, or `None` if it is no file, folder or pattern.
    pub fn of(source: &SourceSpec) -> Option<Self> {
        let SourceSpec::Path(path) = source else { return None };
        let pattern = FilePattern::parse(path);
        if pattern.is_some() || path.is_dir() {
            let folder = pattern.as_ref().map_or(path, |pattern| &pattern.folder).clone();
            // With a size, headerless files count too.
            let any_size =
                SourceOptions { size: Some(Default::default()), ..SourceOptions::default() };
            let files = list_frames(&folder, pattern.as_ref(), &any_size)
                .unwrap_or_default()
                .into_values()
                .collect();
            return Some(Self { files, folder, owns_folder: pattern.is_none() });
        }
        let companions = [&["mraw"][..], &["cihx", "cih"]]
            .map(|extensions| photron::companion(path, extensions));
        let is_photron = companions.iter().any(|companion| companion.as_ref() == Some(path));
        let beside = companions
            .into_iter()
            .flatten()
            .filter(|other| is_photron && other != path)
            .chain([journal::path_beside(path)]);
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let files =
            [path.clone()].into_iter().chain(beside.filter(|file| file.is_file())).collect();
        path.is_file().then(|| Self { files, folder: folder.into(), owns_folder: false })
    }
}

/// A number that stays the same when the source is moved or copied, and differs for another source
/// or other options. `None` for a source that gives other frames each time.
pub(crate) fn fingerprint(source: &SourceSpec, options: &SourceOptions) -> Option<u32> {
    let SourceOptions {
        bayer,
        size,
        bits,
        packing,
        stride_bytes,
        shift,
        byte_order,
        frames_per_s,
        track,
        ..
    } = options;
    let said = [
        bayer.map(|it| it.to_string()),
        size.map(|it| it.to_string()),
        bits.map(|it| it.to_string()),
        packing.map(|it| it.to_string()),
        stride_bytes.map(|it| it.to_string()),
        shift.map(|it| it.to_string()),
        byte_order.map(|it| it.to_string()),
        frames_per_s.map(|it| it.to_string()),
        track.map(|it| it.to_string()),
    ];
    let mut sum = crc32fast::Hasher::new();
    sum.update(said.map(Option::unwrap_or_default).join(",").as_bytes());
    match source {
        SourceSpec::Demo => {}
        SourceSpec::Url(url) => sum.update(&url.checksum().to_le_bytes()),
        _ => {
            let mut files = Footprint::of(source)?.files;
            files.sort();
            sum.update(&(files.len() as u64).to_le_bytes());
            for at in [0, files.len() / 2, files.len().saturating_sub(1)] {
                let mut file = Storage::open(files.get(at)?).ok()?;
                sum.update(&file.length_bytes.to_le_bytes());
                for offset in [
                    0,
                    file.length_bytes / 2,
                    file.length_bytes.saturating_sub(SAMPLED_BYTES as u64),
                ] {
                    sum.update(&file.read(offset, SAMPLED_BYTES).ok()?);
                }
            }
        }
    }
    Some(sum.finalize())
}
