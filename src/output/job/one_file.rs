//! The exports that are one file: the tracks, what the probes read, the statistics, the overlay and a figure.

use std::io::Write;
use std::thread;

use super::batch::Batch;
use super::painter::Painter;
use super::report::Report;
use super::request::Job;
use super::writer_pool::WriterPool;
use crate::analysis::series::line_sums::LineSums;
use crate::analysis::series::statistics::StatisticsAccumulator;
use crate::analysis::{Accumulator, Measurement, ProbeHistory};
use crate::error::{Error, Result};
use crate::output::files::sound::Sound;
use crate::output::files::{
    Draft, Format, VideoEncoder, mean_profile_table, mode_table, probe_table, profile_table,
    spectrum_table, statistics_table, track_table,
};
use crate::source::SourceSpec;

impl Job {
    /// Writes the file, and returns whether it was kept. `report` gets what the probes have read.
    pub(super) fn write_one_file(
        &self,
        batch: &mut Batch<'_>,
        painter: Option<Box<dyn Painter>>,
        report: &mut Report,
    ) -> Result<bool> {
        let mut draft = Draft::create(&self.output, self.existing)?;
        let painter =
            painter.ok_or(Error::Missing("there is nothing to draw the layers with".into()));
        match self.format {
            Format::Tracks => write_tracks(batch, &mut draft)?,
            Format::Overlay => self.write_video(batch, &mut *painter?, &mut draft)?,
            Format::Figure => self.write_figure(batch, &mut *painter?, &mut draft)?,
            _ => self.write_table(batch, &mut draft, report)?,
        }
        if batch.leaves_file() {
            draft.write(|out| Write::flush(out))?;
            self.sidecar().write(self.existing, || draft.finish())?;
        }
        Ok(batch.leaves_file())
    }

    fn write_video(
        &self,
        batch: &mut Batch<'_>,
        painter: &mut dyn Painter,
        draft: &mut Draft,
    ) -> Result<()> {
        let Some(first) = batch.next_field() else { return Ok(()) };
        let rate_hz = batch.analysis.source_info().frames_per_s;
        let mut video = VideoEncoder::start(&self.output, draft, rate_hz, self.slowdown)?;
        batch.warn(video.slowing());
        let sound = match &self.source {
            SourceSpec::Path(path) if !batch.analysis.is_live() => {
                let (path, track) = (path.clone(), self.config.track.unwrap_or(0) as usize);
                Some(thread::spawn(move || Sound::of(&path, track)))
            }
            _ => None,
        };
        let mut next = Some(first);
        while let Some(mut measurement) = next.take().or_else(|| batch.next_field()) {
            let picture = painter.paint(&mut batch.analysis, &mut measurement)?;
            video.write(picture, measurement.shown_frame().time_s)?;
        }
        if !batch.leaves_file() {
            return Ok(());
        }
        video.finish()?;
        if let Some((sound, excerpt)) =
            sound.and_then(|probe| probe.join().ok()?).zip(video.excerpt())
        {
            let with_sound = Draft::create(&self.output, self.existing)?;
            match sound.add_to(draft, &with_sound, &self.output, excerpt) {
                Ok(()) => *draft = with_sound,
                Err(error) => batch.warn(Some(format!("the video has no sound: {error}"))),
            }
        }
        Ok(())
    }

    /// Writes a table. All but the profiles are written at the end.
    fn write_table(
        &self,
        batch: &mut Batch<'_>,
        draft: &mut Draft,
        report: &mut Report,
    ) -> Result<()> {
        let Some(first) = batch.next_field() else { return Ok(()) };
        match self.format {
            Format::Profiles => {
                draft.write(|out| profile_table::write_header(out, &first))?;
                batch.accumulate(first, &mut ProfileRows(draft))
            }
            Format::MeanProfiles | Format::Discharge => {
                let mut sums = LineSums::new(&first);
                batch.accumulate(first, &mut sums)?;
                let profiles = sums.profiles();
                report.discharges.extend(
                    profiles.iter().filter(|_| batch.leaves_file()).map(ToString::to_string),
                );
                let write = match self.format {
                    Format::Discharge => mean_profile_table::write_discharges,
                    _ => mean_profile_table::write_profiles,
                };
                draft.write(|out| write(out, &self.config.probes, &sums.units, &profiles))
            }
            Format::Stats => {
                let mut sums = StatisticsAccumulator::new(Some(self.step_px), self.frames.clone());
                batch.accumulate(first, &mut sums)?;
                let mut statistics = sums.statistics().into_iter().filter(|_| batch.leaves_file());
                statistics.try_for_each(|statistics| {
                    draft.write(|out| statistics_table::write(out, statistics))
                })
            }
            Format::Modes => {
                let modes = self.measure_modes(batch, first)?;
                draft.write(|out| mode_table::write(out, &modes))
            }
            format => {
                let history = &mut report.history;
                *history = ProbeHistory::new(usize::MAX);
                batch.accumulate(first, history)?;
                let config = batch.analysis.config();
                match format {
                    _ if !batch.leaves_file() => Ok(()),
                    Format::Spectra => {
                        spectrum_table::check(config, history)?;
                        draft.write(|out| spectrum_table::write(out, config, history))
                    }
                    _ => draft.write(|out| probe_table::write(out, config, history)),
                }
            }
        }
    }
}

/// Writes the tracks' table. Other threads make each pair's rows while the next pairs are followed.
fn write_tracks(batch: &mut Batch<'_>, draft: &mut Draft) -> Result<()> {
    let (mut pool, mut last_frame) =
        (WriterPool::for_fields_of(batch.analysis.source_info().layout.size), None);
    let mut write = |texts: Vec<Vec<u8>>| {
        texts.iter().try_for_each(|text| draft.write(|out| out.write_all(text)))
    };
    while let Some(pair) = batch.next_tracks() {
        let last_frame = last_frame.replace(pair.later.0);
        write(pool.start(move || {
            let mut text = Vec::new();
            track_table::write(&mut text, &pair, last_frame).expect("memory takes any text");
            Ok(text)
        })?)?;
    }
    write(pool.finish()?)
}

/// Adds each field's rows to a table of profiles.
struct ProfileRows<'a>(&'a mut Draft);

impl Accumulator for ProfileRows<'_> {
    type Part = String;

    fn reader(
        &mut self,
        mut measurement: Measurement,
    ) -> impl FnOnce() -> Result<String> + Send + 'static {
        move || measurement.read_probes().map(|()| profile_table::rows(&measurement))
    }

    fn add(&mut self, rows: String) -> Result<()> {
        self.0.write(|out| out.write_all(rows.as_bytes()))
    }
}
