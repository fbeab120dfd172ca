//! The flow between arrays.

use std::sync::Arc;

use flowvane::binding::{self, on_own_threads};
use flowvane::{Field, Measurement, Size};
use numpy::ndarray::{ArrayView2, ArrayView3};
use numpy::{PyArray1, PyArray2, PyArray3, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::images::Image;
use crate::keywords::Keywords;
use crate::messages::{raised, warn};
use crate::shared::Shared;

/// The most results that lie in the engine's own memory at a time. Further ones are copied, so that a long
/// list of them does not fill the GPU.
const MAX_LENT_RESULTS: usize = 4;

type FlowAndConfidence<'py> = (Bound<'py, PyArray3<f32>>, Bound<'py, PyArray2<f32>>);

/// The uncertainty that each confidence stands for.
#[pyfunction]
pub(crate) fn uncertainty_px_of<'py>(
    py: Python<'py>,
    confidence: PyReadonlyArray1<'py, f32>,
) -> PyResult<Bound<'py, PyArray1<f32>>> {
    let confidence = confidence.as_slice()?.iter().copied();
    Ok(PyArray1::from_iter(py, confidence.map(flowvane::uncertainty_px_of)))
}

/// Keeps a field's memory for the arrays that lie in it.
#[pyclass(frozen, module = "flowvane._native")]
struct Loan {
    field: Field,
    _count: Arc<()>,
}

#[pyclass(frozen, module = "flowvane._native")]
pub(crate) struct Pairs {
    pairs: Shared<binding::Pairs>,
    /// Counts the live loans, each of which holds a clone.
    loans: Arc<()>,
}

#[pymethods]
impl Pairs {
    #[new]
    fn new(keywords: Keywords<'_>) -> PyResult<Self> {
        let given = keywords.given()?;
        let pairs = on_own_threads(|| binding::Pairs::new(binding::Keywords::parse(given)?));
        Ok(Self { pairs: Shared::new(pairs.map_err(raised)?), loans: Arc::default() })
    }

    fn reconfigure(&self, py: Python<'_>, keywords: Keywords<'_>) -> PyResult<()> {
        let given = keywords.given()?;
        self.pairs.with(py, |it| it.reconfigure(binding::Keywords::parse(given)?)).map_err(raised)
    }

    fn pair<'py>(
        &self,
        py: Python<'py>,
        earlier: Image<'py>,
        later: Image<'py>,
    ) -> PyResult<Option<FlowAndConfidence<'py>>> {
        let arrays = [earlier.borrowed()?.0, later.borrowed()?.0];
        self.solve(py, |pairs| pairs.pair(arrays).map(Some))
    }

    fn push<'py>(
        &self,
        py: Python<'py>,
        image: Image<'py>,
    ) -> PyResult<Option<FlowAndConfidence<'py>>> {
        let (array, keep) = image.borrowed()?;
        self.solve(py, |pairs| {
            let started = pairs.push(array);
            // The copy overlaps a GPU's work on the pair.
            keep();
            started
        })
    }
}

impl Pairs {
    fn solve<'py>(
        &self,
        py: Python<'py>,
        work: impl FnOnce(&mut binding::Pairs) -> flowvane::Result<Option<Measurement>> + Send,
    ) -> PyResult<Option<FlowAndConfidence<'py>>> {
        let done = self.pairs.with(py, |pairs| {
            let field = work(pairs)?.map(|measurement| measurement.field);
            // Reading the values waits for a GPU, so it is done without the GIL.
            field.iter().try_for_each(|field| field.values().map(drop))?;
            Ok((field, pairs.take_warnings()))
        });
        let (field, warnings) = done.map_err(raised)?;
        warn(py, warnings)?;
        field.map(|field| self.lend(py, field)).transpose()
    }

    fn lend<'py>(&self, py: Python<'py>, field: Field) -> PyResult<FlowAndConfidence<'py>> {
        let loan = Bound::new(py, Loan { field, _count: self.loans.clone() })?;
        let values = loan.get().field.values().map_err(raised)?;
        let Size { width, height } = values.flow.size();
        let flow =
            ArrayView3::from_shape((height, width, 2), values.flow.vectors_px().as_flattened());
        let (flow, confidence) = flow
            .ok()
            .zip(ArrayView2::from_shape((height, width), values.confidence).ok())
            .expect("a field has its size");
        if Arc::strong_count(&self.loans) > MAX_LENT_RESULTS + 1 {
            return Ok((PyArray3::from_array(py, &flow), PyArray2::from_array(py, &confidence)));
        }
        let owner = || loan.clone().into_any();
        // SAFETY: the values stay where they are while the field lives, and each array keeps the loan and so
        // the field alive. The library does not read a pair's field again, so Python may write to it.
        Ok(unsafe {
            (
                PyArray3::borrow_from_array(&flow, owner()),
                PyArray2::borrow_from_array(&confidence, owner()),
            )
        })
    }
}
