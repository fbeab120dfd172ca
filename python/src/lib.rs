//! The native part of the Python package, which only passes arrays and keywords on to the library.

mod attendant;
mod columns;
mod grids;
mod images;
mod keywords;
mod messages;
mod pairs;
mod shared;
mod table;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::grids::{Grids, settle};
    #[pymodule_export]
    use super::images::range_of;
    #[pymodule_export]
    use super::messages::{Error, FlowvaneWarning};
    #[pymodule_export]
    use super::pairs::{Pairs, uncertainty_px_of};
    #[pymodule_export]
    use super::table::export_table;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
