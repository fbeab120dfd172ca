//! Files that appear whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::error::{Error, Remedy, Result};
use crate::settings::setup::check_is_no_url;

/// What to do where a file of the same name exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Existing {
    Keep,
    Replace,
}

/// Fails now where [`save`] is bound to fail later, so that no work is done for nothing.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    if path.is_dir() {
        return Err(Error::file(path, "this is a folder; name a file to write"));
    }
    check_plain_name(path)?;
    draft_for(path).map(drop).map_err(|error| write_error(path, error))
}

/// Refuses a URL, `-`, a pipe and a device. A finished file is renamed into place, which would replace them.
pub(crate) fn check_plain_name(path: &Path) -> Result<()> {
    check_is_no_url("an output", path)?;
    if path == Path::new("-") {
        return Err(Error::file(
            path,
            "results are not written to stdout; name a file or a folder",
        ));
    }
    match path.metadata() {
        Ok(entry) if !entry.is_file() && !entry.is_dir() => {
            Err(Error::file(path, "this is a pipe or a device; name a file or a folder"))
        }
        _ => Ok(()),
    }
}

/// Writes a file in one go.
pub(crate) fn save(
    path: &Path,
    existing: Existing,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    let mut draft = Draft::create(path, existing)?;
    draft.write(write)?;
    draft.finish()
}

/// A hidden file beside `path`, which is renamed once it is complete, and removed if it is dropped.
pub(crate) struct Draft {
    path: PathBuf,
    existing: Existing,
    out: BufWriter<File>,
    hidden: TempPath,
}

impl Draft {
    pub fn create(path: &Path, existing: Existing) -> Result<Self> {
        let (file, hidden) =
            draft_for(path).map_err(|error| write_error(path, error))?.into_parts();
        Ok(Self { path: path.to_owned(), existing, out: BufWriter::new(file), hidden })
    }

    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        write(&mut self.out).map_err(|error| write_error(&self.path, error))
    }

    /// Where another program can write the draft.
    pub fn hidden_path(&self) -> &Path {
        &self.hidden
    }

    /// Forces what has been written out to the disk.
    pub fn sync(&mut self) -> Result<()> {
        let synced = self.out.flush().and_then(|()| self.out.get_ref().sync_data());
        synced.map_err(|error| write_error(&self.path, error))
    }

    pub fn finish(mut self) -> Result<()> {
        self.write(|out| out.flush())?;
        let renamed = match self.existing {
            Existing::Keep => self.hidden.persist_noclobber(&self.path),
            Existing::Replace => self.hidden.persist(&self.path),
        };
        renamed.map(drop).map_err(|failure| write_error(&self.path, failure.error))
    }
}

fn draft_for(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // The draft is opened like any new file, so that it gets the usual permissions and not private ones.
    (tempfile::Builder::new().prefix(".flowvane-"))
        .make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))
}

pub(super) fn write_error(path: &Path, error: io::Error) -> Error {
    match error.kind() {
        ErrorKind::NotFound => Error::io(path, "its folder does not exist", error),
        ErrorKind::AlreadyExists => {
            Error::io(path, "the file exists", error).with_remedy(Remedy::Replace)
        }
        _ => Error::io(path, format!("it cannot be written: {error}"), error),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_failed_or_forbidden_save_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("flow.flo");
        fs::write(&path, "old").unwrap();
        let disk_fills = |out: &mut dyn Write| {
            out.write_all(&[1; 100_000])?;
            Err(ErrorKind::StorageFull.into())
        };
        assert!(save(&path, Existing::Replace, disk_fills).is_err());
        assert!(save(&path, Existing::Keep, |out| out.write_all(b"new")).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

        let permissions = fs::metadata(&path).unwrap().permissions();
        save(&path, Existing::Replace, |out| out.write_all(b"new")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::metadata(&path).unwrap().permissions(), permissions);
    }
}
