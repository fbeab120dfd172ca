//! What the probes have read since they were placed, or since the settings last changed.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::measure::{Reading, Recipe, Span, Spectrum, Trace};
use crate::pipeline::Request;
use crate::settings::{Measure, Orientation, Shape};
use crate::source::SourceSpec;
use crate::ui::player::Player;

const MOST_SAMPLES: usize = 4096;
/// The flow thread can be so many pairs ahead of the picture.
const RECENT_READINGS: usize = 8;
/// A spectrum of all samples takes milliseconds, and so is not made for every drawing.
const SPECTRUM_INTERVAL: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(in crate::ui) struct Log {
    footage: Option<(SourceSpec, Orientation)>,
    pub recipe: Recipe,
    /// With the calibration in force, which applies to old readings too.
    pub measure: Measure,
    shown_frame: Option<u64>,
    entries: Vec<Entry>,
}

/// The record of one place.
pub(in crate::ui) struct Entry {
    shape: Shape,
    pub trace: Trace,
    recent: VecDeque<(Span, Reading)>,
    spectrum: Option<Spectrum>,
    /// When the spectrum was made, and in which units.
    transformed: Option<(Instant, Measure)>,
    has_news: bool,
}

impl Log {
    pub(super) fn follow(&mut self, player: &mut Player, request: &Request) {
        let footage = Some((player.spec.clone(), request.orientation));
        if footage != self.footage {
            *self = Self { footage, ..Self::default() };
        }
        for readings in player.take_readings() {
            if std::mem::replace(&mut self.recipe, readings.recipe) != readings.recipe {
                self.clear();
            }
            for (shape, reading) in readings.probes {
                self.entry_mut(shape).add(readings.span, reading);
            }
        }
        self.entries.retain(|entry| request.probes.iter().any(|probe| probe.shape == entry.shape));
        let Measure { pixel_length, length_unit, .. } = request.measure;
        self.measure = Measure { pixel_length, length_unit, ..self.recipe.measure };
        self.shown_frame = player.motion.as_ref().map(|motion| motion.span.frame);
    }

    pub(super) fn clear(&mut self) {
        self.entries.clear();
    }

    pub fn entry(&self, shape: Shape) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.shape == shape)
    }

    /// The reading on the field that is on show, or else the newest.
    pub fn reading(&self, shape: Shape) -> Option<&(Span, Reading)> {
        let recent = &self.entry(shape)?.recent;
        recent.iter().find(|(span, _)| Some(span.frame) == self.shown_frame).or(recent.front())
    }

    /// The spectrum, and how soon it will be out of date if there are newer readings.
    pub(super) fn spectrum(&mut self, shape: Shape) -> (Option<Spectrum>, Option<Duration>) {
        let measure = self.measure;
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.shape == shape) else {
            return (None, None);
        };
        let is_due = entry.transformed.is_none_or(|(when, units)| {
            units != measure || entry.has_news && when.elapsed() >= SPECTRUM_INTERVAL
        });
        if is_due {
            entry.spectrum = entry.trace.spectrum(&measure);
            (entry.transformed, entry.has_news) = (Some((Instant::now(), measure)), false);
        }
        (entry.spectrum.clone(), entry.has_news.then_some(SPECTRUM_INTERVAL))
    }

    fn entry_mut(&mut self, shape: Shape) -> &mut Entry {
        match self.entries.iter().position(|entry| entry.shape == shape) {
            Some(at) => &mut self.entries[at],
            None => self.entries.push_mut(Entry {
                shape,
                trace: Trace::default(),
                recent: VecDeque::new(),
                spectrum: None,
                transformed: None,
                has_news: false,
            }),
        }
    }
}

impl Entry {
    fn add(&mut self, span: Span, reading: Reading) {
        self.trace.add(span, &reading);
        self.trace.keep_up_to(span.frame, MOST_SAMPLES);
        self.recent.truncate(RECENT_READINGS - 1);
        self.recent.push_front((span, reading));
        self.has_news = true;
    }
}
