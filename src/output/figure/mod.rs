//! A figure for a paper: the layers as a map between axes in real units, with their keys beside it, on white.
//!
//! ```text
//! drawn layers --> map along the axes --> page (SVG) --> SVG, PDF or PNG
//! ```

mod axes;
mod contents;
mod file;
mod keys;
mod map;
mod page;
mod shapes;

pub(crate) use self::contents::{Figure, placement};
pub(crate) use self::file::file_of;
