//! Takes the keywords of a call from their Python class.

use std::ffi::OsString;

use flowvane::binding::Given;
use pyo3::prelude::*;

use crate::images::Image;

/// The attributes of `_keywords.Keywords`, whose arrays nobody changes.
#[derive(FromPyObject)]
pub(crate) struct Keywords<'py> {
    texts: Vec<(String, OsString)>,
    tables: Vec<(String, String)>,
    exclude: Option<Image<'py>>,
    background: Option<Image<'py>>,
    value_range: Option<[f64; 2]>,
}

impl Keywords<'_> {
    pub fn given(self) -> PyResult<Given> {
        let Self { texts, tables, exclude, background, value_range } = self;
        let array =
            |image: Option<Image<'_>>| image.map(|it| Ok::<_, PyErr>(it.borrowed()?.0)).transpose();
        Ok(Given {
            texts,
            tables,
            exclude: array(exclude)?,
            background: array(background)?,
            value_range,
        })
    }
}
