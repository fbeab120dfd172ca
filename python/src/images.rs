//! Passes NumPy arrays to the library without a copy.

use std::panic::RefUnwindSafe;
use std::ptr::NonNull;
use std::sync::{Arc, OnceLock};

use bytemuck::Pod;
use flowvane::Size;
use flowvane::binding::{Array, Numbers, on_own_threads};
use numpy::{Element, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;

/// A contiguous NumPy array of the shape (rows, columns, 1 or 3).
#[derive(FromPyObject)]
pub(crate) enum Image<'py> {
    Bytes(PyReadonlyArray3<'py, u8>),
    Words(PyReadonlyArray3<'py, u16>),
    /// Floats, and whether they were integers before their conversion.
    Floats(PyReadonlyArray3<'py, f32>, bool),
}

/// The least and the greatest of an image's numbers, less any that mark missing data.
#[pyfunction]
pub(crate) fn range_of(py: Python<'_>, image: Image<'_>) -> PyResult<Option<[f64; 2]>> {
    let (array, _) = image.borrowed()?;
    Ok(py.detach(|| on_own_threads(|| array.range())))
}

/// Copies an array's numbers, so that Python is free to change them once the call is over.
pub(crate) type Keep = Box<dyn FnOnce() + Send>;

impl Image<'_> {
    pub fn borrowed(&self) -> PyResult<(Array, Keep)> {
        match self {
            Self::Bytes(image) => borrow(image, Numbers::Bytes),
            Self::Words(image) => borrow(image, Numbers::Words),
            Self::Floats(image, true) => borrow(image, Numbers::Whole),
            Self::Floats(image, false) => borrow(image, Numbers::Real),
        }
    }
}

fn borrow<T: Element + Pod>(
    image: &PyReadonlyArray3<'_, T>,
    numbers: Numbers,
) -> PyResult<(Array, Keep)> {
    let borrowed = Arc::new(Borrowed {
        values: image.as_slice()?.into(),
        copy: OnceLock::new(),
        _owner: image.as_any().clone().unbind(),
    });
    let shape = image.shape();
    let (size, is_colour) = (Size::new(shape[1], shape[0]), shape[2] == 3);
    let array = Array { size, is_colour, numbers, bytes: borrowed.clone() };
    Ok((array, Box::new(move || _ = borrowed.copy.set(borrowed.values().to_vec()))))
}

struct Borrowed<T> {
    values: NonNull<[T]>,
    /// A copy of the values, which is read in their place once it has been made.
    copy: OnceLock<Vec<T>>,
    _owner: Py<PyAny>,
}

// SAFETY: the values are only read, as those of a shared slice are.
unsafe impl<T: Send + Sync> Send for Borrowed<T> {}
// SAFETY: the values are only read, so threads can share them as they can a shared slice.
unsafe impl<T: Send + Sync> Sync for Borrowed<T> {}
impl<T> RefUnwindSafe for Borrowed<T> {}

impl<T> Borrowed<T> {
    fn values(&self) -> &[T] {
        // SAFETY: the owner keeps the memory where it is. The caller leaves the array alone while the library
        // has it, unless that has been given the copy.
        self.copy.get().map_or_else(|| unsafe { self.values.as_ref() }, Vec::as_slice)
    }
}

impl<T: Pod> AsRef<[u8]> for Borrowed<T> {
    fn as_ref(&self) -> &[u8] {
        bytemuck::cast_slice(self.values())
    }
}
