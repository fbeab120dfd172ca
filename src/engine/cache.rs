//! What has been learned about this machine's GPUs, kept in the user's cache folder.
//!
//! An entry counts only for the key and the release that have written it. One that is missing, damaged or
//! cannot be written is worked out again, so nothing here fails.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{cmp, fs};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The version of the entries' format.
const VERSION: u32 = 1;
/// Each new driver and release leaves entries behind. Only this many of the newest are kept.
const KEPT_ENTRIES: usize = 32;
const EXTENSION: &str = "entry";

/// The file of one key. It holds a heading, the checksum of the contents, and the contents.
pub(super) struct Entry {
    /// The file, if the user has a cache folder.
    path: Option<PathBuf>,
    heading: String,
}

impl Entry {
    pub fn new(key: &str) -> Self {
        // The library's own tests learn everything anew.
        let folder = dirs::cache_dir().filter(|_| !cfg!(test)).map(|it| it.join("flowvane"));
        Self::within(folder.as_deref(), key)
    }

    fn within(folder: Option<&Path>, key: &str) -> Self {
        let heading = format!("flowvane {}, cache {VERSION}: {key}\n", env!("CARGO_PKG_VERSION"));
        let name = format!("{:08x}.{EXTENSION}", crc32fast::hash(heading.as_bytes()));
        Self { path: folder.map(|folder| folder.join(name)), heading }
    }

    fn preamble(&self, contents: &[u8]) -> String {
        format!("{}{:08x}\n", self.heading, crc32fast::hash(contents))
    }

    pub fn read(&self) -> Option<Vec<u8>> {
        let bytes = fs::read(self.path.as_ref()?).ok()?;
        let (preamble, contents) = bytes.split_at_checked(self.preamble(&[]).len())?;
        (preamble == self.preamble(contents).as_bytes()).then(|| contents.to_vec())
    }

    pub fn write(&self, contents: &[u8]) {
        let Some((path, folder)) = self.path.as_ref().and_then(|it| Some((it, it.parent()?)))
        else {
            return;
        };
        let write = || -> io::Result<()> {
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(self.preamble(contents).as_bytes())?;
            file.write_all(contents)?;
            file.persist(path)?;
            remove_old_entries(folder)
        };
        if let Err(error) = write() {
            tracing::debug!("the cache in {} cannot be written: {error}", folder.display());
        }
    }
}

fn remove_old_entries(folder: &Path) -> io::Result<()> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == EXTENSION));
    paths
        .sort_by_cached_key(|path| cmp::Reverse(path.metadata().and_then(|it| it.modified()).ok()));
    paths.iter().skip(KEPT_ENTRIES).try_for_each(fs::remove_file)
}

/// Values by their keys, which last for this process and, through the cache, beyond it.
pub(super) struct Remembered<T>(Mutex<BTreeMap<String, T>>);

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Remembered<T> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Lends out a key's value, and keeps any change. Other threads wait, and so do not repeat the work.
    pub fn with<R>(&self, key: &str, work: impl FnOnce(&mut T) -> R) -> R {
        let mut values = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let stored = || serde_json::from_slice(&Entry::new(key).read()?).ok();
        let value = values.entry(key.into()).or_insert_with(|| stored().unwrap_or_default());
        let (before, outcome) = (value.clone(), work(value));
        if *value != before {
            Entry::new(key).write(&serde_json::to_vec_pretty(value).expect("the values are plain"));
        }
        outcome
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_whole_or_not_at_all() {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
        let entry = Entry::within(Some(&folder.path().join("new")), "a card");
        assert_eq!(entry.read(), None);
        entry.write(b"what was learned");
        assert_eq!(entry.read().unwrap(), b"what was learned");
        let path = entry.path.as_ref().unwrap();
        let whole = fs::read(path).unwrap();
        for _ in 0..100 {
            let (mut damaged, at) = (whole.clone(), random.usize(..whole.len()));
            if random.bool() {
                damaged.truncate(at)
            } else {
                damaged[at] ^= random.u8(1..)
            }
            fs::write(path, damaged).unwrap();
            assert_eq!(entry.read(), None);
        }
    }

    #[test]
    fn old_entries_go_and_other_files_stay() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("notes.txt"), "").unwrap();
        for driver in 0..2 * KEPT_ENTRIES {
            Entry::within(Some(folder.path()), &format!("driver {driver}")).write(b"");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), KEPT_ENTRIES + 1);
        assert!(folder.path().join("notes.txt").exists());
    }
}
