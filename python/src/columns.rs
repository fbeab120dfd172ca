//! Passes the columns of fields to NumPy without a copy.

use flowvane::binding::{FieldColumns, Values};
use numpy::PyArray1;
use pyo3::prelude::*;

/// Each field's number, time and duration, and then each column with its name.
pub(crate) type Columns<'py> =
    (Vec<(u64, Option<f64>, Option<f64>)>, Vec<(String, Bound<'py, PyAny>)>);

pub(crate) fn to_numpy(
    py: Python<'_>,
    FieldColumns { spans, columns }: FieldColumns,
) -> Columns<'_> {
    let array = |values| match values {
        Values::Pixels(values) => PyArray1::from_vec(py, values).into_any(),
        Values::Positions(values) => PyArray1::from_vec(py, values).into_any(),
        Values::Numbers(values) => PyArray1::from_vec(py, values).into_any(),
        Values::Truths(values) => PyArray1::from_vec(py, values).into_any(),
    };
    (
        spans.iter().map(|span| (span.frame, span.time_s, span.dt_s)).collect(),
        columns.into_iter().map(|(name, values)| (name, array(values))).collect(),
    )
}
