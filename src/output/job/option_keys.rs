//! The options that belong to some formats of export, by name, for flags and for Python's keywords.

use std::path::PathBuf;

use super::request::Job;
use crate::output::files::Format;
use crate::source::SourceSpec;
use crate::source::option_keys::whole;

/// One option of a [`Job`].
pub(crate) struct JobKey {
    /// The flag without its dashes. `value_name` is what the help calls its value.
    pub name: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
    /// Whether the option acts on a format. `purpose` says the same in words, which follow "is for".
    pub acts_on: fn(Format) -> bool,
    pub purpose: &'static str,
    /// Takes in the value as it is typed, or else says what to give.
    pub store: fn(&mut Job, &str) -> Result<(), String>,
}

impl JobKey {
    pub const ALL: &[Self] = &[
        Self {
            name: "step",
            value_name: "N",
            help: "Pixels between the vectors of csv, vtk, stats and modes [default: 8]",
            acts_on: Format::has_grid,
            purpose: "--format csv, vtk, stats and modes; the other fields hold every pixel",
            store: |job, text| whole(text, 1..=u16::MAX.into()).map(|it| job.step_px = it),
        },
        Self {
            name: "frequency",
            value_name: "HZ,...",
            help: "The frequencies of the modes, or of a figure's one mode, in hertz [default: those of the highest peaks]",
            acts_on: |format| matches!(format, Format::Modes | Format::Figure),
            purpose: "--format modes and figure",
            store: |job, text| {
                let numbers: Result<_, _> = text.split(',').map(|it| it.trim().parse()).collect();
                job.frequencies_hz = numbers.map_err(|_| "give hertz, as in 12.5 or 12.5,40")?;
                Ok(())
            },
        },
        Self {
            name: "slow",
            value_name: "N",
            help: "Make an overlay video so many times slower than its source [default: 1]",
            acts_on: |format| format == Format::Overlay,
            purpose: "an overlay that is written to a video file",
            store: |job, text| whole(text, 1..=100).map(|it| job.slowdown = it),
        },
    ];

    /// Refuses a text that is no value of this option, and says what to give.
    pub fn check(&self, text: &str) -> Result<(), String> {
        (self.store)(&mut Job::new(SourceSpec::Demo, Format::Flo, PathBuf::new()), text)
    }
}
