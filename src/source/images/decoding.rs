//! Decodes the pages of one source into frames, on any number of threads at once.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use image::metadata::Orientation;

use super::convert::Conversion;
use super::kinds::open_pages;
use super::pages::{ImageForm, Pages, damaged};
use crate::data::{Frame, Size};
use crate::error::{Error, Result, Warning};
use crate::source::spec::SourceOptions;

type OpenFile = (Arc<Path>, Box<dyn Pages>);

/// How the pages of one source become frames.
pub(super) struct Decoding {
    pub conversion: Conversion,
    /// The size at which most pages are stored, and the EXIF orientation of the first of them. All pages of
    /// that size get it, since a camera that looks up or down changes the tag without being turned.
    stored: (Size, Orientation),
    options: SourceOptions,
    /// Open files of several pages, which no thread is reading.
    idle: Mutex<Vec<OpenFile>>,
}

/// A page as a frame, with the faults that were met on the way.
pub(super) type DecodedPage = (Result<Frame>, Vec<Warning>);

/// A page's form as it is stored, and its orientation. A mosaic has none, since one would scramble it.
pub(super) fn header(
    pages: &mut dyn Pages,
    page: u64,
    options: &SourceOptions,
) -> Result<(ImageForm, Orientation)> {
    // The file may have changed since its pages were counted.
    if page >= pages.count() {
        return Err(damaged());
    }
    let turn =
        if options.bayer.is_none() { pages.orientation(page)? } else { Orientation::NoTransforms };
    Ok((pages.form(page)?, turn))
}

impl Decoding {
    pub fn new(
        conversion: Conversion,
        stored: (Size, Orientation),
        options: &SourceOptions,
    ) -> Self {
        Self { conversion, stored, options: options.clone(), idle: Mutex::default() }
    }

    /// Decodes a page of a file. A stack stays open until a page of another file is decoded.
    pub fn decode(&self, path: Arc<Path>, page: u64) -> DecodedPage {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        idle().retain(|(open, _)| *open == path);
        let open = idle().pop_if(|(open, _)| *open == path);
        let mut pages = match open.map_or_else(|| open_pages(&path, &self.options), |it| Ok(it.1)) {
            Ok(pages) => pages,
            Err(error) => return (Err(error), Vec::new()),
        };
        let (frame, mut warnings) = (self.frame(&mut *pages, page), Vec::new());
        if pages.count() > 1 {
            warnings = pages.facts().warnings;
            idle().push((path, pages));
        }
        if let Ok((_, true)) = frame {
            warnings.push("the EXIF orientation changes between its images, and all are turned as the first is".into());
        }
        (frame.map(|(frame, _)| frame), warnings)
    }

    /// A page as a frame, and whether it has got another orientation than it asks for.
    pub fn frame(&self, pages: &mut dyn Pages, page: u64) -> Result<(Frame, bool)> {
        let options = &self.options;
        let (form, own_turn) = header(pages, page, options)?;
        let turn = if form.size == self.stored.0 { self.stored.1 } else { own_turn };
        let (size, others) = (form.oriented(turn).size, self.conversion.form.size);
        if size != others {
            return Err(Error::Invalid(format!("it is {size}, and the others are {others}")));
        }
        let is_stretched = options.bits.or(options.shift).is_some() && pages.facts().is_stretched;
        let stretched = is_stretched.then(|| options.for_stretched_samples());
        let samples = pages.read(page)?.oriented(turn);
        Ok((
            self.conversion.frame(samples, stretched.as_ref().unwrap_or(options))?,
            turn != own_turn,
        ))
    }
}
