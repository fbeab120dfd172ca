//! The tables of an export.

use std::path::PathBuf;

use flowvane::binding::{Table, TableJob, on_own_threads};
use pyo3::prelude::*;

use crate::attendant::{Attendant, Source};
use crate::columns::{Columns, to_numpy};
use crate::keywords::Keywords;

/// Gives the fields' columns, or else writes the `file` and gives any summary of the probes.
#[pyfunction]
pub(crate) fn export_table<'py>(
    caller: &Bound<'py, PyAny>,
    source: Source,
    format: String,
    frames: (u64, Option<u64>),
    keywords: Keywords<'py>,
    file: PathBuf,
) -> PyResult<(Option<Columns<'py>>, Option<String>)> {
    let (attendant, frames) = (Attendant::new(), frames.0..frames.1.unwrap_or(u64::MAX));
    let job = TableJob {
        input: attendant.input(source),
        format,
        frames,
        keywords: keywords.given()?,
        file,
    };
    Ok(match attendant.attend(caller, || on_own_threads(|| job.run(&attendant.watch)))? {
        Table::Fields(fields) => (Some(to_numpy(caller.py(), fields)), None),
        Table::Written(summary) => (None, Some(summary)),
    })
}
