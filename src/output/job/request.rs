//! What is to be exported where, and whether that can be done.

use std::ops::Range;
use std::path::PathBuf;

use crate::analysis::series::modes::check_mode_frequencies;
use crate::engine::Backend;
use crate::error::{Error, Remedy, Result};
use crate::output::files::overwrite::{check_file_apart, check_folder_apart};
use crate::output::files::sequence::Sequence;
use crate::output::files::whole_file::check_plain_name;
use crate::output::files::{Existing, Format, Found, Sidecar, check_writable, has_extension};
use crate::settings::{Config, Shape};
use crate::source::SourceSpec;

/// The default grid step of a table, which is the spacing of the flow's patches at the default quality.
pub(crate) const USUAL_STEP_PX: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub source: SourceSpec,
    /// A checksum that identifies the source; `None` if the source gives other frames each time.
    pub fingerprint: Option<u32>,
    pub backend: Backend,
    pub config: Config,
    /// The user's settings file, which is never written to.
    pub settings_file: Option<PathBuf>,
    pub format: Format,
    pub output: PathBuf,
    pub frames: Range<u64>,
    /// The step of a format that has a grid.
    pub step_px: usize,
    /// The frequencies of the modes. Without any, they are those of the highest peaks.
    pub frequencies_hz: Vec<f64>,
    /// How many times slower than the source an overlay plays.
    pub slowdown: u8,
    pub existing: Existing,
}

/// A file that the job would have to replace.
pub(crate) struct FileConflict {
    pub path: PathBuf,
    pub problem: &'static str,
}

impl Job {
    /// A job over all frames that replaces no file, with the default settings and options.
    pub fn new(source: SourceSpec, format: Format, output: PathBuf) -> Self {
        Self {
            source,
            fingerprint: None,
            backend: Backend::Auto,
            config: Config::default(),
            settings_file: None,
            format,
            output,
            frames: 0..u64::MAX,
            step_px: USUAL_STEP_PX,
            frequencies_hz: Vec::new(),
            slowdown: 1,
            existing: Existing::Keep,
        }
    }

    /// Refuses what cannot be done, and gives the first file that is in the way, if one is.
    pub fn check(&self) -> Result<Option<FileConflict>> {
        let (output, sidecar) = (&self.output, self.sidecar());
        if self.format.reads_probes() && self.config.probes.is_empty() {
            return Err(Error::options(
                "there are no probes; place some in the viewer and save the settings",
                Remedy::GiveProbes,
            ));
        }
        if self.format.reads_lines()
            && !self.config.probes.iter().any(|it| matches!(it.shape, Shape::Line(_)))
        {
            return Err(Error::Invalid(
                "a profile or a discharge is read along a line probe, and there is none; draw one"
                    .into(),
            ));
        }
        check_mode_frequencies(&self.frequencies_hz)?;
        for image in self.config.setup.images().filter(|_| !self.format.is_one_file()) {
            let is_taken = |(_, field): &(u64, PathBuf)| {
                same_file::is_same_file(field, image).unwrap_or(false)
            };
            if self.sequence().numbered_files().iter().any(is_taken) {
                return Err(Error::file(
                    image,
                    "the export would replace this, its own input; name another folder",
                ));
            }
        }
        let taken = if self.format.is_one_file() {
            check_file_apart(output, &self.source)?;
            check_writable(output)?;
            output.symlink_metadata().is_ok().then(|| output.clone())
        } else {
            check_plain_name(output)?;
            if output.exists() && !output.is_dir() {
                return Err(Error::file(output, "this is a file; name a folder"));
            }
            check_folder_apart(output, self.format.extension(), &self.source)?;
            self.check_no_foreign_fields()?;
            self.sequence().first_taken(&self.frames)
        };
        let is_input =
            |file: &PathBuf| file.canonicalize().ok() == sidecar.path.canonicalize().ok();
        let problem = match sidecar.look() {
            Found::Nothing | Found::Same => {
                let taken = taken.map(|path| FileConflict { path, problem: "the file exists" });
                return Ok(self.check_mixture()?.or(taken));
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
                self.check_mixture()?;
                let problem = "it is of an export with other settings";
                return Ok(Some(match taken.filter(|_| self.format.is_one_file()) {
                    Some(path) => FileConflict { path, problem: "the file exists" },
                    None => FileConflict { path: sidecar.path, problem },
                }));
            }
        };
        Err(Error::file(sidecar.path, problem))
    }

    /// The format of the fields that are in the folder already, as far as that can be told.
    pub(super) fn old_format(&self) -> Format {
        self.sidecar().stated_format().unwrap_or(self.format)
    }

    /// Refuses a folder with files that no export wrote, and that would be replaced or taken for fields.
    fn check_no_foreign_fields(&self) -> Result<()> {
        let (sequence, is_export) = (self.sequence(), self.sidecar().is_own());
        let [_, foreign] = sequence.own_and_foreign(self.old_format());
        let in_the_way = (foreign.into_iter().map(|(_, path)| path))
            .filter(|path| !is_export || has_extension(path, self.format.extension()));
        match in_the_way.min().or(sequence.foreign_list()) {
            Some(path) => Err(Error::file(
                path,
                "no export wrote this, and it is named like a file of one; move it, or name another folder",
            )),
            None => Ok(()),
        }
    }

    /// The fields in the folder, if they could not stand beside this job's fields.
    pub(super) fn unlike_fields(&self) -> Vec<(u64, PathBuf)> {
        let sidecar = self.sidecar();
        let is_same = match (sidecar.look(), sidecar.has_same_origin()) {
            (Found::Same, Some(is_same)) => is_same && self.fingerprint.is_some(),
            // The settings were written by hand, or name no source.
            (Found::Same, None) => true,
            _ => false,
        };
        if is_same || self.format.is_one_file() {
            return Vec::new();
        }
        let [own, _] = self.sequence().own_and_foreign(self.old_format());
        own
    }

    /// Checks the folder for another export's fields, which can only be replaced all together.
    fn check_mixture(&self) -> Result<Option<FileConflict>> {
        let old = self.unlike_fields();
        let Some((_, path)) = old.iter().min().cloned() else { return Ok(None) };
        let problem = if old.iter().any(|(index, _)| !self.frames.contains(index)) {
            "it holds fields of another source, format or settings, which this range would not replace; \
             empty the folder, or name another"
        } else {
            return Ok(Some(FileConflict {
                path,
                problem: "the file exists, and is of an export of another source, format or settings",
            }));
        };
        Err(Error::file(&self.output, problem))
    }

    /// Describes the format, the source and the images of a folder's fields, for the sidecar.
    fn origin(&self) -> String {
        let step = if self.format.has_grid() {
            format!(" every {} px", self.step_px)
        } else {
            String::new()
        };
        let source = self
            .fingerprint
            .map_or("a live source".into(), |fingerprint| format!("the source {fingerprint:08x}"));
        let checksum_of = |image: &PathBuf| Some(crc32fast::hash(&std::fs::read(image).ok()?));
        let images = self.config.setup.images().filter_map(checksum_of);
        let images = String::from_iter(images.map(|sum| format!(", with the image {sum:08x}")));
        format!("{}{step} of {source}{images}.", self.format)
    }

    pub(super) fn sidecar(&self) -> Sidecar<'_> {
        match self.format.is_one_file() {
            true => Sidecar::beside(&self.output, &self.config),
            false => Sidecar::in_folder(&self.output, &self.config, self.origin()),
        }
    }

    pub(super) fn sequence(&self) -> Sequence {
        Sequence { folder: self.output.clone(), format: self.format, existing: self.existing }
    }
}
