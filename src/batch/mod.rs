//! An export, as the command line and the window both run it.
//!
//! ```text
//! reading thread: source > pairs  -->  the caller's thread: analyser > sink > files
//! ```
//!
//! Only the reading thread ever waits for the source, so a stalled one cannot hold up a stop.

mod fields;
mod one_file;
mod pairs;
mod report;
mod summary;

use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError};

use self::fields::Fields;
use self::one_file::OneFile;
pub(crate) use self::pairs::Feed;
use self::pairs::{Item, Pair};
pub(crate) use self::report::{News, Progress, Report};
pub(crate) use self::summary::Summary;
use crate::analyser::Analyser;
use crate::engine::{Backend, Engine};
use crate::error::{Error, Result};
use crate::export::sequence::Sequence;
use crate::export::{Existing, Format, Found, Sidecar, check_writable};
use crate::measure::Trace;
use crate::picture::Picture;
use crate::settings::{Measure, Saved};
use crate::source::TimedFrame;

/// Between the vectors of a table: as close as the flow's patches are at the default quality.
pub(crate) const USUAL_STEP_PX: usize = 8;
/// How soon a stop is noticed while no frame comes.
const STOP_INTERVAL: Duration = Duration::from_millis(50);

/// Draws the pictures of an overlay.
pub(crate) trait Painter {
    /// The next picture, in 8 bits: `shown`, under the analyser's field.
    fn paint(&mut self, analyser: &mut Analyser, shown: &TimedFrame) -> Result<Picture>;
}

/// What becomes of the pairs.
trait Sink {
    fn take(&mut self, analyser: &mut Analyser, pair: &Pair) -> Result<()>;

    /// Completes the files, and gives the probes' traces if there are any.
    fn finish(self: Box<Self>, analyser: &mut Analyser) -> Result<Vec<Trace>>;
}

#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub backend: Backend,
    pub saved: Saved,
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
pub(crate) struct Clash {
    pub path: PathBuf,
    pub problem: &'static str,
}

impl Job {
    /// Refuses what cannot be done, and gives the first file that is in the way, if one is.
    pub fn check(&self) -> Result<Option<Clash>> {
        let (output, sidecar) = (&self.output, self.sidecar());
        if self.format == Format::Probes && self.saved.probes.is_empty() {
            return Err(Error::Invalid(
                "there are no probes; place some in the viewer and save the settings, or give \
                 --settings a file with a [[probe]]"
                    .into(),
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
                return Ok(taken.map(|path| Clash { path, problem: "the file exists" }));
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
                    Some(path) => Clash { path, problem: "the file exists" },
                    None => Clash { path: sidecar.path, problem },
                }));
            }
        };
        Err(Error::file(sidecar.path, problem))
    }

    /// Does the whole job, unless it `is_stopped` before. An overlay needs a `painter`.
    ///
    /// However it ends, only whole files stay. A folder keeps the fields that were done. One file
    /// that is cut short stays only if its source is live, and so cannot be read again.
    pub fn run(
        &self,
        feed: Feed,
        painter: Option<Box<dyn Painter>>,
        is_stopped: &dyn Fn() -> bool,
        tell: &mut dyn FnMut(News),
    ) -> Result<Report> {
        if let Some(Clash { path, problem }) = self.check()?
            && self.existing == Existing::Keep
        {
            return Err(Error::file(path, format!("{problem}; --force replaces it")));
        }
        // The engine comes first, so that a camera's frames do not go stale while it starts.
        let (mut analyser, measure) = self.analyser()?;
        let (items, _reading) = pairs::start(feed, measure, self.frames.clone());
        let mut report = Report::new(self);
        let (source, expected) = match next(&items, is_stopped)? {
            Some(Item::Opened(source, expected)) => (source, expected),
            _ => return Ok(Report { is_stopped: true, ..report }),
        };
        report.is_live = source.live;
        let mut warnings = Vec::new();
        let mut sink: Box<dyn Sink> = match self.format.is_one_file() {
            true => Box::new(OneFile::new(self, &source, painter, &mut warnings)?),
            false => Box::new(Fields::new(self, &mut warnings)?),
        };
        tell(News::Started { source, backend: analyser.engine().description() });

        let mut progress = Progress::new(expected);
        let read = loop {
            warnings.extend(analyser.engine().take_warnings());
            warnings.drain(..).for_each(|warning| tell(News::Warned(warning)));
            match next(&items, is_stopped) {
                Ok(Some(Item::Pair(pair))) => {
                    sink.take(&mut analyser, &pair)?;
                    report.fields += u64::from(pair.is_wanted);
                    report.lost_frames = pair.lost_frames;
                    progress.count();
                    tell(News::Progress(progress));
                }
                Ok(Some(Item::Warned(warning))) => warnings.push(warning),
                end => break end.map(|end| end.is_some()),
            }
        };
        let is_complete = matches!(read, Ok(true));
        if report.fields > 0 && (is_complete || report.is_live || !self.format.is_one_file()) {
            report.traces = sink.finish(&mut analyser)?;
        } else {
            report.fields = 0;
        }
        let warnings = analyser.engine().take_warnings().into_iter().chain(report.losses());
        warnings.for_each(|warning| tell(News::Warned(warning)));
        Ok(Report { is_stopped: !read?, ..report })
    }

    /// With the way in which frames are paired for it.
    fn analyser(&self) -> Result<(Analyser, Measure)> {
        let Saved { flow, tracks, measure, ref probes, .. } = self.saved;
        let mut analyser = Analyser::new(Engine::new(self.backend, flow)?);
        if self.format == Format::Tracks {
            analyser.engine().set_tracking(Some(tracks.unwrap_or_default()))?;
            return Ok((analyser, Measure::default()));
        }
        analyser.set(flow, &measure, probes)?;
        Ok((analyser, measure))
    }

    fn sidecar(&self) -> Sidecar<'_> {
        match self.format.is_one_file() {
            true => Sidecar::beside(&self.output, &self.saved),
            false => Sidecar::in_folder(&self.output, &self.saved),
        }
    }

    fn sequence(&self) -> Sequence {
        Sequence { folder: self.output.clone(), format: self.format, existing: self.existing }
    }
}

/// `None` once the job is stopped. That comes before the end or the failure of a source, since
/// Ctrl-C reaches a decoder too.
fn next(items: &Receiver<Result<Item>>, is_stopped: &dyn Fn() -> bool) -> Result<Option<Item>> {
    loop {
        match items.recv_timeout(STOP_INTERVAL) {
            _ if is_stopped() => return Ok(None),
            Ok(item) => return item.map(Some),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                return Err(Error::Invalid("the reading of the source has broken off".into()));
            }
        }
    }
}
