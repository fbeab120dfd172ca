//! A recording's fields on a grid.

use std::ffi::OsString;
use std::path::PathBuf;

use flowvane::binding::{self, Keywords, on_own_threads};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::messages::{raised, warn};
use crate::shared::Shared;

/// Resolves keywords for a source into the text of all settings and the paths of the images that they name.
#[pyfunction]
pub(crate) fn resolve(
    py: Python<'_>,
    source: OsString,
    keywords: Vec<(String, OsString)>,
) -> PyResult<(String, Vec<PathBuf>)> {
    let (keywords, notice) = Keywords::for_source(&source, &keywords).map_err(raised)?;
    warn(py, Vec::from_iter(notice))?;
    Ok((keywords.settings_text(), keywords.images()))
}

/// A recording's fields on a grid. The caller must let only one thread at a time read a range.
#[pyclass(frozen, module = "flowvane._native")]
pub(crate) struct Grids(Shared<binding::Grids>);

#[pymethods]
impl Grids {
    #[new]
    fn new(
        py: Python<'_>,
        source: OsString,
        keywords: Vec<(String, OsString)>,
        settings: &str,
        step_px: usize,
    ) -> PyResult<Self> {
        let opened = py.detach(|| {
            let keywords = Keywords::restore(&keywords, settings)?;
            on_own_threads(|| binding::Grids::open(&source, &keywords, step_px))
        });
        let mut grids = opened.map_err(raised)?;
        warn(py, grids.take_warnings())?;
        Ok(Self(Shared::new(grids)))
    }

    fn pixels(&self, py: Python<'_>) -> [Vec<usize>; 2] {
        self.0.with(py, |grids| grids.pixels().map(<[usize]>::to_vec))
    }

    /// The x and y of each grid point, row by row.
    fn positions<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<f64>> {
        let positions = self.0.with(py, |grids| {
            let [columns, rows] = grids.pixels();
            rows.iter()
                .flat_map(|&y| columns.iter().map(move |&x| [x as f32, y as f32]))
                .flat_map(|it| grids.units.position(it))
                .collect()
        });
        PyArray1::from_vec(py, positions)
    }

    /// The names of the units of length and of motion.
    fn units(&self, py: Python<'_>) -> (&'static str, String) {
        let units = self.0.with(py, |grids| grids.units);
        (units.length_name(), units.motion_name())
    }

    fn numbering(&self, py: Python<'_>) -> PyResult<(Option<u64>, u64)> {
        self.0.with(py, |grids| grids.numbering()).map_err(raised)
    }

    fn select(&self, py: Python<'_>, start: u64, stop: u64) {
        self.0.with(py, |grids| grids.select(start..stop));
    }

    fn next_time(&self, py: Python<'_>) -> PyResult<Option<(u64, Option<f64>)>> {
        self.0.with(py, |grids| grids.next_time()).map_err(raised)
    }

    fn next_field<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<Option<(u64, Bound<'py, PyArray1<f32>>)>> {
        let mut signal = Ok(());
        let (field, warnings) = self.0.with(py, |grids| {
            let goes_on = || {
                signal = Python::attach(|py| py.check_signals());
                signal.is_ok()
            };
            (grids.next_field(goes_on), grids.take_warnings())
        });
        // Ctrl-C reaches a decoder too, and comes before its failure.
        signal.and(py.check_signals())?;
        warn(py, warnings)?;
        Ok(field
            .map_err(raised)?
            .map(|(number, cells)| (number, PyArray1::from_vec(py, cells.into_flattened()))))
    }
}
