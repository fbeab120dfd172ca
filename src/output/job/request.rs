//! What is to be exported where, and whether that can be done.

use std::ops::Range;
use std::path::PathBuf;

use crate::engine::Backend;
use crate::error::{Error, Remedy, Result};
use crate::output::files::sequence::Sequence;
use crate::output::files::{Existing, Format, Found, Sidecar, check_writable};
use crate::settings::Config;

/// Between the vectors of a table: as close as the flow's patches are at the default quality.
pub(crate) const USUAL_STEP_PX: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub backend: Backend,
    pub config: Config,
    /// Where the user keeps the settings, which is never written to.
    pub settings_file: Option<PathBuf>,
    pub format: Format,
    pub output: PathBuf,
    /// The numbers of the fields.
    pub frames: Range<u64>,
    /// Of a table's grid.
    pub step_px: usize,
    pub existing: Existing,
}

/// A file that the job would have to replace.
pub(crate) struct FileConflict {
    pub path: PathBuf,
    pub problem: &'static str,
}

impl Job {
    /// Refuses what cannot be done, and gives the first file that is in the way, if one is.
    pub fn check(&self) -> Result<Option<FileConflict>> {
        let (output, sidecar) = (&self.output, self.sidecar());
        if self.format == Format::Probes && self.config.probes.is_empty() {
            return Err(Error::options(
                "there are no probes; place some in the viewer and save the settings",
                Remedy::GiveProbes,
            ));
        }
        let taken = if self.format.is_one_file() {
            check_writable(output)?;
            output.symlink_metadata().is_ok().then(|| output.clone())
        } else if output.exists() && !output.is_dir() {
            return Err(Error::file(output, "this is a file; name a folder"));
        } else {
            self.sequence().first_taken(&self.frames)
        };
        let is_input =
            |file: &PathBuf| file.canonicalize().ok() == sidecar.path.canonicalize().ok();
        let problem = match sidecar.look() {
            Found::Nothing | Found::Same => {
                return Ok(taken.map(|path| FileConflict { path, problem: "the file exists" }));
            }
            _ if self.settings_file.as_ref().is_some_and(is_input) => {
                "the export would replace this, its own input, by the changed settings; start \
                 from a copy of the file, or name another output"
            }
            Found::Foreign => {
                "the export keeps its settings under this name, and the file is of no export; \
                 move it, or name another output"
            }
            Found::Other => {
                let problem = "it is of an export with other settings";
                return Ok(Some(match taken.filter(|_| self.format.is_one_file()) {
                    Some(path) => FileConflict { path, problem: "the file exists" },
                    None => FileConflict { path: sidecar.path, problem },
                }));
            }
        };
        Err(Error::file(sidecar.path, problem))
    }

    pub(super) fn sidecar(&self) -> Sidecar<'_> {
        match self.format.is_one_file() {
            true => Sidecar::beside(&self.output, &self.config),
            false => Sidecar::in_folder(&self.output, &self.config),
        }
    }

    pub(super) fn sequence(&self) -> Sequence {
        Sequence { folder: self.output.clone(), format: self.format, existing: self.existing }
    }
}
