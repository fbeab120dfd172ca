//! Drives an analysis, and sends each result on at once.

use std::ops::Range;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::osc::{OscAddress, OscSender};
use super::outlet::{Delivery, StdoutWriter};
use super::report::{Extras, report};
use crate::analysis::Measurement;
use crate::data::{Picture, Pixels, Size};
use crate::engine::Backend;
use crate::error::{Error, Result, counted};
use crate::output::files::matroska::{self, RawFormat};
use crate::output::job::{Batch, JobEvent, Painter, StopCheck, UnopenedSource, WriterPool};
use crate::settings::Config;
use crate::source::UNTIMED_FRAMES_PER_S;

/// The most lines, and the most pictures, that are queued for a slow reader.
const WAITING_LINES: usize = 16;
const WAITING_PICTURES: usize = 2;
const MAX_SLEEP: Duration = Duration::from_millis(50);

pub(crate) struct LiveJob {
    pub backend: Backend,
    pub config: Config,
    pub frames: Range<u64>,
    pub osc: Option<OscAddress>,
    pub grid: Option<Size>,
    /// Whether a recording is played at its own pace, and then treated as a live source is.
    pub is_paced: bool,
}

impl LiveJob {
    /// Streams the results, and returns the number of fields. With a `painter`, stdout gets the overlay in
    /// place of the reports.
    pub fn run(
        &self,
        source: UnopenedSource,
        mut painter: Option<Box<dyn Painter>>,
        is_stopped: &StopCheck,
        tell: &mut dyn FnMut(JobEvent),
    ) -> Result<u64> {
        let osc = self.osc.map(OscSender::new).transpose()?;
        let run = (self.backend, self.config.clone());
        let Some(mut batch) = Batch::open(source, run, self.frames.clone(), is_stopped, tell)?
        else {
            return Ok(0);
        };
        if painter.is_some() {
            batch.analysis.warp_pictures();
        }
        let (source, extras) = (
            batch.analysis.source_info(),
            Extras { grid: self.grid, has_tracks: self.config.tracks.is_some() },
        );
        let (waits, interval_s) = (
            !source.live && !self.is_paced,
            source.frames_per_s.unwrap_or(UNTIMED_FRAMES_PER_S).recip(),
        );
        let mut pace = Pace { is_kept: self.is_paced && !source.live, start: None };
        let outlet = StdoutWriter::new(
            if painter.is_some() { WAITING_PICTURES } else { WAITING_LINES },
            is_stopped.clone(),
        );
        let mut destinations = Destinations { outlet, waits, osc, unread: 0, unsent: 0 };
        // A file's next frame never keeps the reports before it waiting.
        let works_ahead = waits && source.frame_count.is_some() && painter.is_none();
        let mut send = |batch: &mut Batch<'_>, measurement: &mut Measurement| {
            let (is_first, analysis) = (batch.results == 1, &mut batch.analysis);
            measurement.read_probes()?;
            let shown = measurement.shown_frame();
            let since_s =
                pace.wait_for(shown.time_s.unwrap_or(shown.index as f64 * interval_s), is_stopped);
            let dropped = batch.lost_frames + destinations.unread;
            let told = (painter.is_none() || destinations.osc.is_some())
                .then(|| {
                    report(measurement, extras.grid, extras.tracks(analysis, measurement)?, dropped)
                })
                .transpose()?;
            let bytes = match &mut painter {
                Some(painter) => video_bytes(
                    &painter.paint(analysis, measurement)?,
                    is_first.then_some(interval_s),
                    since_s,
                )?,
                None => told.as_ref().map(line_of).unwrap_or_default(),
            };
            Ok::<_, Error>(destinations.send(told.as_ref(), bytes))
        };
        let mut goes_on = Ok(!works_ahead);
        while let Ok(true) = goes_on
            && let Some(mut measurement) = batch.next_field()
        {
            goes_on = send(&mut batch, &mut measurement);
        }
        let outcome = if works_ahead {
            send_ahead(&mut batch, extras, &mut destinations)
        } else {
            goes_on.map(drop)
        };
        let Destinations { outlet, unread, unsent, .. } = destinations;
        let losses = [
            (batch.lost_frames, "frame", "the flow did not keep up with the source"),
            (unread, "field", "the reader did not keep up"),
            (unsent, "field", "OSC found no listener, or no room on the network"),
        ];
        let losses = losses
            .into_iter()
            .filter(|loss| loss.0 > 0)
            .map(|(count, noun, cause)| format!("dropped {}, since {cause}", counted(count, noun)));
        let fields = batch.results;
        batch.finish(losses).and(outcome).and(outlet.finish()).map(|()| fields)
    }
}

/// Sends the reports of a file in their order, while other threads make the next ones.
fn send_ahead(
    batch: &mut Batch<'_>,
    extras: Extras,
    destinations: &mut Destinations,
) -> Result<()> {
    let mut pool = WriterPool::for_fields_of(batch.analysis.source_info().layout.size);
    let mut send = |reports: Vec<Value>| {
        reports.iter().all(|told| destinations.send(Some(told), line_of(told)))
    };
    while let Some(mut measurement) = batch.next_field() {
        let (tracks, dropped) =
            (extras.tracks(&mut batch.analysis, &measurement)?, batch.lost_frames);
        let work = move || {
            measurement
                .read_probes()
                .and_then(|()| report(&measurement, extras.grid, tracks, dropped))
        };
        if !send(pool.start(work)?) {
            return Ok(());
        }
    }
    send(pool.finish()?);
    Ok(())
}

fn line_of(report: &Value) -> Vec<u8> {
    format!("{report}\n").into_bytes()
}

/// Where the results go, and how many each has missed.
struct Destinations {
    outlet: StdoutWriter,
    /// Whether a slow reader of stdout is waited for.
    waits: bool,
    osc: Option<OscSender>,
    unread: u64,
    unsent: u64,
}

impl Destinations {
    /// Sends a report through OSC, and bytes to stdout. Says whether stdout still has a reader.
    fn send(&mut self, report: Option<&Value>, bytes: Vec<u8>) -> bool {
        self.unsent +=
            self.osc.iter().zip(report).filter(|(osc, report)| !osc.send(report)).count() as u64;
        let delivery = self.outlet.put(bytes, self.waits);
        self.unread += u64::from(delivery == Delivery::Dropped);
        delivery != Delivery::Ended
    }
}

struct Pace {
    is_kept: bool,
    /// When the first field was sent, and its own time.
    start: Option<(Instant, f64)>,
}

impl Pace {
    /// Waits until a paced field is due. Returns the time since the first field, by the source's clock.
    fn wait_for(&mut self, time_s: f64, is_stopped: &StopCheck) -> f64 {
        let (started, first_s) = *self.start.get_or_insert((Instant::now(), time_s));
        let due = Duration::try_from_secs_f64(time_s - first_s).unwrap_or_default();
        while self.is_kept && started.elapsed() < due && !is_stopped() {
            std::thread::sleep(due.saturating_sub(started.elapsed()).min(MAX_SLEEP));
        }
        due.as_secs_f64()
    }
}

/// Encodes a picture of a raw Matroska stream. Only the first has `usual_interval_s`, and gets the header.
fn video_bytes(picture: &Picture, usual_interval_s: Option<f64>, time_s: f64) -> Result<Vec<u8>> {
    let Pixels::Rgba8(pixels) = &picture.pixels else {
        return Err(Error::Invalid("a video takes pictures of 8 bits".into()));
    };
    let mut bytes = Vec::with_capacity(size_of_val(&pixels[..]) + 512);
    let started = usual_interval_s.map_or(Ok(()), |interval_s| {
        matroska::write_header(&mut bytes, RawFormat::Rgba, picture.size, interval_s)
    });
    started
        .and_then(|()| matroska::write_picture(&mut bytes, time_s, pixels.as_flattened()))
        .map_err(|error| Error::file("stdout", error))?;
    Ok(bytes)
}
