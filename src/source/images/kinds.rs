//! Tells the kinds of image file apart.

use std::path::Path;

use image::ImageFormat;

use super::animated::AnimatedPng;
use super::npy::NumpyStack;
use super::pages::{Depth, ImageForm, Pages, Samples, damaged};
use super::plain::PlainImage;
use super::tiff::{self, TiffFile};
use crate::data::Layout;
use crate::error::Result;
use crate::source::interface::{Source, ends_in};
use crate::source::raw::{self, Storage};
use crate::source::spec::SourceOptions;

/// Whether the name is that of an image, or of a stack of images.
pub(crate) fn is_image(path: &Path) -> bool {
    ImageFormat::from_path(path).is_ok_and(|kind| kind.reading_enabled())
        || may_be_stack(path)
        || ends_in(path, &["dng"])
}

/// Whether the name is that of a kind of file that can hold several frames.
pub(crate) fn may_be_stack(path: &Path) -> bool {
    ends_in(path, &["tif", "tiff", "btf", "tf8", "npy"])
}

pub(super) fn open_pages(path: &Path, options: &SourceOptions) -> Result<Box<dyn Pages>> {
    Ok(if !is_image(path) {
        Box::new(RawPages(raw::open(path, options)?))
    } else if ends_in(path, &["npy"]) {
        Box::new(NumpyStack::open(path)?)
    } else if tiff::has_signature(&Storage::open(path)?.read(0, 4)?) {
        Box::new(TiffFile::open(path)?)
    } else if may_be_stack(path) && ImageFormat::from_path(path).is_err() || ends_in(path, &["dng"])
    {
        return Err(damaged());
    } else if let Some(animated) = AnimatedPng::open(path)? {
        Box::new(animated)
    } else {
        Box::new(PlainImage::new(path))
    })
}

/// A headerless file in a folder.
struct RawPages(Box<dyn Source>);

impl Pages for RawPages {
    fn count(&self) -> u64 {
        self.0.info().frame_count.unwrap_or(1)
    }

    fn form(&mut self, _: u64) -> Result<ImageForm> {
        let Layout { size, channels, bits, .. } = self.0.info().layout;
        Ok(ImageForm { size, channels, depth: Depth::Bits(bits) })
    }

    fn read(&mut self, page: u64) -> Result<Samples> {
        self.0.seek(page)?;
        Ok(Samples::Raw(self.0.read()?.ok_or_else(damaged)?.frame))
    }
}
