//! Converts the library's errors and warnings to Python's.

use std::ffi::CString;

use pyo3::create_exception;
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

create_exception!(flowvane, Error, PyValueError, "Its message names the cause and the remedy.");
create_exception!(flowvane, FlowvaneWarning, PyUserWarning, "A fault that did not stop the work.");

pub(crate) fn raised(error: flowvane::Error) -> PyErr {
    Error::new_err(flowvane::binding::message(&error))
}

pub(crate) fn warn(py: Python<'_>, warnings: Vec<String>) -> PyResult<()> {
    warnings.into_iter().try_for_each(|text| {
        PyErr::warn(py, &py.get_type::<FlowvaneWarning>(), &CString::new(text)?, 2)
    })
}
