//! The native part of the Python package, which only passes arrays and keywords on to the library.

mod grids;
mod images;
mod messages;
mod pairs;
mod shared;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::grids::{Grids, resolve};
    #[pymodule_export]
    use super::messages::{Error, FlowvaneWarning};
    #[pymodule_export]
    use super::pairs::{Pairs, uncertainty_px_of};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
