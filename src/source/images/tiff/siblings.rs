//! The other files of an OME-TIFF set, which lie in the same folder.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::directory::{MAX_VALUE_BYTES, TiffReader, has_signature, tag};
use super::metadata::Siblings;
use crate::source::raw::Storage;

pub(super) struct SiblingFiles<'a> {
    /// The file whose metadata names the others.
    own: &'a Path,
    counted: HashMap<String, Option<(Arc<Path>, u64)>>,
}

impl<'a> SiblingFiles<'a> {
    pub fn of(own: &'a Path) -> Self {
        Self { own, counted: HashMap::new() }
    }
}

/// Opens a plain file beside `own`. Any folders in its name are ignored, so metadata cannot lead elsewhere.
fn open(own: &Path, name: &str) -> Option<(Arc<Path>, Storage)> {
    let path = own.with_file_name(Path::new(name).file_name()?);
    let storage = path.is_file().then(|| Storage::open(&path))?.ok()?;
    Some((path.into(), storage))
}

impl Siblings for SiblingFiles<'_> {
    fn pages_of(&mut self, name: &str) -> Option<(Arc<Path>, u64)> {
        let count = || {
            let (path, mut storage) = open(self.own, name)?;
            has_signature(&storage.read(0, 4).ok()?).then_some(())?;
            let (pages, _) = TiffReader::open(storage).ok()?.page_directories().ok()?;
            (!pages.is_empty()).then_some((path, pages.len() as u64))
        };
        self.counted.entry(name.into()).or_insert_with(count).clone()
    }

    fn xml_of(&mut self, name: &str) -> Option<String> {
        let (_, mut storage) = open(self.own, name)?;
        if !has_signature(&storage.read(0, 4).ok()?) {
            return String::from_utf8(storage.read(0, MAX_VALUE_BYTES as usize).ok()?).ok();
        }
        let mut reader = TiffReader::open(storage).ok()?;
        let first = reader.directory(reader.first_directory).ok()?;
        reader.text(&first, tag::DESCRIPTION).ok()
    }
}
