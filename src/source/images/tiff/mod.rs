//! TIFF files as laboratories and cameras write them, and DNG, which is a kind of TIFF.

mod compression;
mod directory;
mod dng;
mod file;
mod lossless_jpeg;
mod lossy_jpeg;
mod metadata;
mod raster;
mod siblings;

pub(super) use self::directory::has_signature;
pub(super) use self::file::TiffFile;
