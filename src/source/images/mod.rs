//! Images as frames: a single one, a stack in one file, or a folder of either.

mod animated;
pub(crate) mod array;
pub(crate) mod array_stack;
mod coming;
mod contents;
mod convert;
mod decoding;
mod exif_times;
pub(crate) mod folder;
mod jpeg;
pub(crate) mod kinds;
mod names;
mod npy;
mod pages;
mod plain;
mod sequence;
mod stack;
mod tiff;

pub(crate) use self::kinds::is_image;
pub(super) use self::sequence::{open_file, open_folder};
