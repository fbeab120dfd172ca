//! The configuration folder. A file there that cannot be read is set aside, and never overwritten.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::output::files::{self, Existing};

pub(super) type Load<T> = fn(&Path) -> Result<T>;

#[derive(Default)]
pub(super) struct Store {
    /// The configuration folder. Without one, nothing is read or written.
    pub folder: Option<PathBuf>,
    /// What the user has yet to be told.
    pub notices: Vec<String>,
    has_complained: bool,
}

impl Store {
    pub fn read<T>(&mut self, name: &str, load: Load<T>) -> Option<T> {
        let path = self.folder.as_ref()?.join(name);
        self.load_or_set_aside(&path, load).inspect_err(|error| self.complain(error)).ok()?
    }

    /// Whether a file here was last written before an `other` one.
    pub fn is_older(&self, name: &str, other: &Path) -> bool {
        let modified = |path: &Path| path.metadata().and_then(|it| it.modified()).ok();
        let own = self.folder.as_ref().and_then(|folder| modified(&folder.join(name)));
        own.is_some() && own < modified(other)
    }

    /// Writes a file whole, or with no `text` removes it.
    pub fn write<T>(&mut self, name: &str, load: Load<T>, text: Option<String>) {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(name)) else { return };
        let failed = |error| Error::file(&path, error);
        // The file may have been edited, or written by a newer flowvane, since it was read.
        let written = self.load_or_set_aside(&path, load).and_then(|old| match text {
            Some(text) => {
                path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
                files::save(&path, Existing::Replace, |out| out.write_all(text.as_bytes()))
            }
            None => old.map_or(Ok(()), |_| fs::remove_file(&path).map_err(failed)),
        });
        if let Err(error) = written {
            self.complain(&error);
        }
    }

    /// Loads a file, or sets it aside if it is unreadable. Fails only if such a file is still in its place.
    fn load_or_set_aside<T>(&mut self, path: &Path, load: Load<T>) -> Result<Option<T>> {
        if !path.exists() {
            return Ok(None);
        }
        load(path).map(Some).or_else(|fault| {
            let Ok(aside) = set_aside(path) else { return Err(fault) };
            let name = aside.file_name().unwrap_or_default().display();
            self.notices.push(format!("{fault}. The file is set aside as {name}, and not used."));
            Ok(None)
        })
    }

    fn complain(&mut self, error: &Error) {
        if !std::mem::replace(&mut self.has_complained, true) {
            self.notices.push(format!("The settings cannot be remembered. {error}"));
        }
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1_u64;
    loop {
        let aside = path.with_extension(format!("unreadable-{number}.toml"));
        // Creating the name claims it, against another viewer too.
        match File::create_new(&aside).map(drop) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            claimed => {
                claimed?;
                fs::rename(path, &aside).inspect_err(|_| _ = fs::remove_file(&aside))?;
                return Ok(aside);
            }
        }
    }
}
