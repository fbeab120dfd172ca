//! A recording's fields on a grid.

use std::ffi::OsString;
use std::path::PathBuf;

use flowvane::binding::{self, Variable, on_own_threads};
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::attendant::{Attendant, Source};
use crate::columns::{Columns, to_numpy};
use crate::keywords::Keywords;
use crate::messages::{raised, warn};
use crate::shared::Shared;

/// Resolves keywords for a source into the text of all settings and the paths of the images that they name.
#[pyfunction]
pub(crate) fn settle(
    py: Python<'_>,
    name: Option<OsString>,
    keywords: Keywords<'_>,
) -> PyResult<(String, Vec<PathBuf>)> {
    let settled = binding::Keywords::settle(keywords.given()?, name.as_deref());
    let (text, images, notice) = settled.map_err(raised)?;
    warn(py, Vec::from_iter(notice))?;
    Ok((text, images))
}

/// A recording's fields on a grid. Only one thread at a time may use them, and none after an exception.
#[pyclass(frozen, module = "flowvane._native")]
pub(crate) struct Grids {
    grids: Shared<binding::Grids>,
    attendant: Attendant,
}

#[pymethods]
impl Grids {
    #[new]
    fn new(
        caller: &Bound<'_, PyAny>,
        source: Source,
        keywords: Keywords<'_>,
        settings: &str,
        step_px: usize,
    ) -> PyResult<Self> {
        let (attendant, given) = (Attendant::new(), keywords.given()?);
        let (input, watch) = (attendant.input(source), attendant.watch.clone());
        let open = || {
            binding::Grids::open(
                input,
                binding::Keywords::restore(given, settings)?,
                step_px,
                watch,
            )
        };
        let grids = Shared::new(attendant.attend(caller, || on_own_threads(open))?);
        Ok(Self { grids, attendant })
    }

    fn pixels(&self, py: Python<'_>) -> [Vec<usize>; 2] {
        self.grids.with(py, |grids| grids.pixels().map(<[usize]>::to_vec))
    }

    /// The x and y of each grid point, row by row, and the name of their unit.
    fn positions<'py>(&self, py: Python<'py>) -> (Bound<'py, PyArray1<f64>>, &'static str) {
        let (positions, unit) = self.grids.with(py, |grids| {
            let [columns, rows] = grids.pixels();
            let pixels =
                rows.iter().flat_map(|&y| columns.iter().map(move |&x| [x as f32, y as f32]));
            (pixels.flat_map(|it| grids.units.position(it)).collect(), grids.units.length_name())
        });
        (PyArray1::from_vec(py, positions), unit)
    }

    /// The name and the unit of each variable. A truth value has no unit.
    fn variables(&self, py: Python<'_>) -> Vec<(String, Option<String>)> {
        let variables = self.grids.with(py, |grids| grids.variables());
        variables.into_iter().map(|Variable { name, unit }| (name, unit)).collect()
    }

    fn numbering(&self, caller: &Bound<'_, PyAny>) -> PyResult<(Option<u64>, u64)> {
        self.attend(caller, binding::Grids::numbering)
    }

    fn times(
        &self,
        caller: &Bound<'_, PyAny>,
        start: u64,
        stop: u64,
    ) -> PyResult<Vec<(u64, Option<f64>)>> {
        self.attend(caller, |grids| grids.times(start..stop))
    }

    fn read<'py>(
        &self,
        caller: &Bound<'py, PyAny>,
        start: u64,
        stop: u64,
    ) -> PyResult<Columns<'py>> {
        Ok(to_numpy(caller.py(), self.attend(caller, |grids| grids.read(start..stop))?))
    }
}

impl Grids {
    fn attend<T: Send>(
        &self,
        caller: &Bound<'_, PyAny>,
        work: impl FnOnce(&mut binding::Grids) -> flowvane::Result<T> + Send,
    ) -> PyResult<T> {
        self.attendant.attend(caller, || self.grids.with_detached(work))
    }
}
