//! Drives an analysis, and sends each result on at once.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::osc::{OscAddress, OscSender};
use super::outlet::{Delivery, StdoutWriter};
use super::report::{Extras, report};
use crate::analysis::frames::pairing::End;
use crate::analysis::{Analysis, Measurement, Step};
use crate::data::{Picture, Pixels, Size};
use crate::engine::{Backend, Processor};
use crate::error::{Error, Result, WarningTally, counted};
use crate::output::files::matroska;
use crate::output::job::read_ahead::ReadAhead;
use crate::output::job::{JobEvent, Painter, StopCheck, UnopenedSource};
use crate::settings::Config;
use crate::source::UNTIMED_FRAMES_PER_S;

/// So many lines or pictures wait for a slow reader.
const WAITING_LINES: usize = 16;
const WAITING_PICTURES: usize = 2;
const MAX_SLEEP: Duration = Duration::from_millis(50);

pub(crate) struct LiveJob {
    pub backend: Backend,
    pub config: Config,
    /// The numbers of the fields.
    pub frames: Range<u64>,
    pub osc: Option<OscAddress>,
    pub grid: Option<Size>,
    /// A recording is played at its own pace, and then treated as a live source is.
    pub is_paced: bool,
}

impl LiveJob {
    /// With a `painter`, stdout gets the overlay in the place of the reports. The source must give its
    /// frames turned. Gives the number of fields.
    pub fn run(
        &self,
        source: UnopenedSource,
        mut painter: Option<Box<dyn Painter>>,
        is_stopped: &StopCheck,
        tell: &mut dyn FnMut(JobEvent),
    ) -> Result<u64> {
        let (osc, processor, name) = (
            self.osc.map(OscSender::new).transpose()?,
            Processor::new(self.backend)?,
            source.name.clone(),
        );
        let source = match ReadAhead::open(source, is_stopped.clone()) {
            _ if is_stopped() => return Ok(0),
            opened => Box::new(opened?),
        };
        let mut analysis = Analysis::of_source(source, name, processor, self.config.clone())?;
        if painter.is_some() {
            analysis.keep_for_overlay(self.frames.clone());
        }
        analysis.limit_to(self.frames.clone());
        let (source, extras) = (
            self.config.orientation.info(analysis.source_info()),
            Extras { grid: self.grid, has_tracks: self.config.tracks.is_some() },
        );
        let (waits, interval_s) = (
            !source.live && !self.is_paced,
            source.frames_per_s.unwrap_or(UNTIMED_FRAMES_PER_S).recip(),
        );
        let mut pace = Pace { is_kept: self.is_paced && !source.live, start: None };
        tell(JobEvent::Started { source, backend: analysis.processor().description() });

        let outlet = StdoutWriter::new(
            if painter.is_some() { WAITING_PICTURES } else { WAITING_LINES },
            is_stopped.clone(),
        );
        let (mut tally, mut fields, mut unread, mut unsent) = (WarningTally::default(), 0, 0, 0);
        let mut send = |analysis: &mut Analysis, measurement: &Measurement, is_first: bool| {
            let shown = measurement.shown_frame();
            let since_s =
                pace.wait_for(shown.time_s.unwrap_or(shown.index as f64 * interval_s), is_stopped);
            let dropped = analysis.lost_frames() + unread;
            let told = (painter.is_none() || osc.is_some())
                .then(|| report(analysis, measurement, extras, dropped))
                .transpose()?;
            unsent += osc.iter().zip(&told).filter(|(osc, told)| !osc.send(told)).count() as u64;
            let bytes = match &mut painter {
                Some(painter) => video_bytes(
                    &painter.paint(analysis, measurement)?,
                    is_first.then_some(interval_s),
                    since_s,
                )?,
                None => format!("{}\n", told.unwrap_or_default()).into_bytes(),
            };
            let delivery = outlet.put(bytes, waits);
            unread += u64::from(delivery == Delivery::Dropped);
            Ok::<_, Error>(delivery != Delivery::Ended)
        };
        let outcome = loop {
            let step = analysis.step();
            tally
                .sift(analysis.warnings())
                .into_iter()
                .for_each(|warning| tell(JobEvent::Warned(warning)));
            let goes_on = match step {
                _ if is_stopped() => Ok(false),
                Ok(Step::Ended(End::OfSource)) if fields == 0 => {
                    Err(analysis.too_short(self.frames.start))
                }
                Ok(Step::Ended(_)) => Ok(false),
                Ok(Step::Done(measurement)) => {
                    fields += 1;
                    let checked = self
                        .config
                        .probes
                        .iter()
                        .try_for_each(|probe| measurement.check_probe(probe));
                    checked.and_then(|()| send(&mut analysis, &measurement, fields == 1))
                }
                step => step.map(|_| true),
            };
            if !matches!(goes_on, Ok(true)) {
                break goes_on;
            }
        };
        let losses = [
            (analysis.lost_frames(), "frame", "the flow did not keep up with the source"),
            (unread, "field", "the reader did not keep up"),
            (unsent, "field", "OSC found no listener, or no room on the network"),
        ];
        let losses = losses.into_iter().filter(|loss| loss.0 > 0).map(|(count, noun, cause)| {
            format!("dropped {}, since {cause}", counted(count, noun)).into()
        });
        tally.finish().chain(losses).for_each(|warning| tell(JobEvent::Warned(warning)));
        outcome.and(outlet.finish()).map(|()| fields)
    }
}

struct Pace {
    is_kept: bool,
    /// When the first field was sent, and its own time.
    start: Option<(Instant, f64)>,
}

impl Pace {
    /// Gives the time since the first field, by the source's clock.
    fn wait_for(&mut self, time_s: f64, is_stopped: &StopCheck) -> f64 {
        let (started, first_s) = *self.start.get_or_insert((Instant::now(), time_s));
        let due = Duration::try_from_secs_f64(time_s - first_s).unwrap_or_default();
        while self.is_kept && started.elapsed() < due && !is_stopped() {
            std::thread::sleep(due.saturating_sub(started.elapsed()).min(MAX_SLEEP));
        }
        due.as_secs_f64()
    }
}

/// One picture of an uncompressed Matroska stream. The first, which has the `usual_interval_s`, starts it.
fn video_bytes(picture: &Picture, usual_interval_s: Option<f64>, time_s: f64) -> Result<Vec<u8>> {
    let Pixels::Rgba8(pixels) = &picture.pixels else {
        return Err(Error::Invalid("a video takes pictures of 8 bits".into()));
    };
    let mut bytes = Vec::with_capacity(size_of_val(&pixels[..]) + 512);
    let started = usual_interval_s
        .map_or(Ok(()), |interval_s| matroska::write_header(&mut bytes, picture.size, interval_s));
    started
        .and_then(|()| matroska::write_picture(&mut bytes, time_s, pixels.as_flattened()))
        .map_err(|error| Error::file("stdout", error))?;
    Ok(bytes)
}
