//! The pages of one image file or of many, as a source.

use std::path::Path;
use std::sync::Arc;

use image::metadata::Orientation;
use rayon::prelude::*;

use super::contents::{Contents, Part};
use super::convert::{Conversion, joined, range_of};
use super::folder::{FilePattern, list_frames};
use super::kinds::open_pages;
use super::pages::{Depth, ImageForm, Pages, Samples, damaged};
use crate::data::memory::check_memory;
use crate::data::{Frame, Size};
use crate::error::{Error, Result, Warning, counted};
use crate::source::faults::Faults;
use crate::source::interface::{Source, SourceInfo, TimedFrame, short_name};
use crate::source::raw::describe_samples;
use crate::source::spec::SourceOptions;

/// The number of frames, spread over the source, from which its size and depth are judged.
const SAMPLED_FRAMES: usize = 9;

struct ImageSequence {
    parts: Vec<Part>,
    /// The file that is open.
    open: Option<(Arc<Path>, Box<dyn Pages>)>,
    decoding: Decoding,
    details: Vec<(&'static str, String)>,
    options: SourceOptions,
    info: SourceInfo,
    /// The frame that was decoded to learn the layout, until it is read.
    sampled: Option<(u64, Frame)>,
    next_index: u64,
    faults: Faults,
}

/// How the pages of one source become frames.
struct Decoding {
    conversion: Conversion,
    /// The size at which most pages are stored, and the EXIF orientation of the first of them. All pages of
    /// that size get it, since a camera that looks up or down changes the tag without being turned.
    stored: (Size, Orientation),
}

pub(crate) fn open_file(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    Ok(Box::new(ImageSequence::new(path, Contents::of_file(path, options)?, options)?))
}

/// Opens the images of a folder. `path` names the folder, or is the `pattern`.
pub(crate) fn open_folder(
    path: &Path,
    pattern: Option<&FilePattern>,
    options: &SourceOptions,
) -> Result<Box<dyn Source>> {
    let paths = list_frames(pattern.map_or(path, |pattern| &pattern.folder), pattern, options)?;
    if paths.is_empty() {
        return Err(Error::Invalid(match pattern {
            Some(_) => "no image fits this pattern".into(),
            None => "the folder holds no PNG, TIFF, DNG, PPM, PGM, BMP or JPEG image, and no .npy or .raw file".into(),
        }));
    }
    Ok(Box::new(ImageSequence::new(path, Contents::of_folder(&paths, options)?, options)?))
}

/// Each page's part and its number in its file, in order.
fn all_pages(parts: &[Part]) -> impl Iterator<Item = (&Part, u64)> + Clone {
    parts.iter().flat_map(|part| part.pages.clone().map(move |page| (part, page)))
}

/// A page's form as it is stored, and its orientation. A mosaic has none, since one would scramble it.
fn header(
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

/// The stored form that holds the sampled pages of the commonest size without loss, and the orientation of
/// the first of them.
fn common_header(
    sampled: &[(&Part, u64)],
    options: &SourceOptions,
) -> Result<(ImageForm, Orientation)> {
    let header_of = |&(part, page): &(&Part, u64)| {
        header(&mut *open_pages(&part.path, options)?, page, options)
    };
    let headers: Vec<_> = sampled.iter().filter_map(|page| header_of(page).ok()).collect();
    let like =
        |model: ImageForm| headers.iter().map(|it| it.0).filter(move |it| it.size == model.size);
    match headers.iter().rev().max_by_key(|(form, _)| like(*form).count()) {
        Some(&(model, turn)) => Ok((like(model).fold(model, ImageForm::join), turn)),
        None => header_of(&sampled[0]).map_err(|error| about(&sampled[0].0.path, error)),
    }
}

/// The least and the greatest of all wide samples. Only a look at every page can rule out clipping.
fn value_range(parts: &[Part], options: &SourceOptions) -> [f64; 2] {
    let of_file = |parts: &[Part]| {
        let mut pages = open_pages(&parts[0].path, options).ok()?;
        let count = pages.count();
        let of_page = |(_, page)| match pages.read(page) {
            Ok(Samples::Wide(_, values)) => range_of(&values),
            _ => None,
        };
        all_pages(parts).filter(|(_, page)| *page < count).filter_map(of_page).reduce(joined)
    };
    let range = parts.par_chunk_by(|a, b| a.path == b.path).filter_map(of_file).reduce_with(joined);
    range.into_iter().chain(options.shared_range).reduce(joined).unwrap_or([0.0, 1.0])
}

fn about(path: &Path, error: Error) -> Error {
    if matches!(error, Error::File { .. }) { error } else { Error::file(path, error) }
}

impl ImageSequence {
    fn new(path: &Path, contents: Contents, options: &SourceOptions) -> Result<Self> {
        let Contents { parts, interval_s, timing, metadata, details, warnings } = contents;
        let page_count = all_pages(&parts).count();
        let sampled: Vec<_> =
            all_pages(&parts).step_by(page_count.div_ceil(SAMPLED_FRAMES)).collect();
        let (stored, turn) = common_header(&sampled, options)?;
        let form = stored.oriented(turn);
        check_memory(
            4 * form.size.pixels() * form.channels.samples_per_pixel(),
            format_args!("an image of {}", form.size),
        )?;
        let range = (form.depth > Depth::Bits(16)).then(|| value_range(&parts, options));
        let decoding =
            Decoding { conversion: Conversion { form, range }, stored: (stored.size, turn) };
        let read = |&(part, page): &(&Part, u64)| {
            let read = open_pages(&part.path, options).and_then(|mut pages| {
                Ok((decoding.frame(&mut *pages, page, options)?.0, pages.facts()))
            });
            read.map(|(frame, facts)| (part.index + page - part.pages.start, frame, facts))
                .map_err(|error| about(&part.path, error))
        };
        let (index, frame, facts) = match read(&sampled[0]) {
            Err(error) => sampled[1..].iter().find_map(|page| read(page).ok()).ok_or(error)?,
            Ok(first) => first,
        };

        let times_s = timing.stamps.as_ref().map(|it| it.first_s.clone()).unwrap_or_default();
        let own_rate = times_s
            .last()
            .map(|span_s| (times_s.len() - 1) as f64 / span_s)
            .or(interval_s.map(f64::recip));
        let last = &parts[parts.len() - 1];
        let noun = if page_count == 1 { "image" } else { "images" };
        let info = SourceInfo {
            name: short_name(path),
            format: format!("{} {noun}", describe_samples(frame.layout())),
            layout: *frame.layout(),
            frame_count: Some(last.end()),
            // A header's interval is often only what the program was last set to.
            frames_per_s: if times_s.is_empty() {
                options.frames_per_s.or(own_rate)
            } else {
                own_rate
            },
            live: false,
            timing,
            metadata,
        };
        let unused_rate = options.unused_rate().filter(|_| !times_s.is_empty());
        let faults = facts.warnings.into_iter().chain(unused_rate).chain(warnings).collect();
        let (options, sampled) = (options.clone(), Some((index, frame)));
        Ok(Self {
            parts,
            open: None,
            decoding,
            details,
            options,
            info,
            sampled,
            next_index: 0,
            faults,
        })
    }

    fn frame(&mut self, at: usize, index: u64) -> Result<Frame> {
        if let Some((_, frame)) = self.sampled.take().filter(|(sampled, _)| *sampled == index) {
            return Ok(frame);
        }
        let part = &self.parts[at];
        let pages = match self.open.take().filter(|(open, _)| *open == part.path) {
            Some(open) => &mut self.open.insert(open).1,
            None => {
                let pages = open_pages(&part.path, &self.options)?;
                if pages.count() > 1 {
                    pages.facts().warnings.into_iter().for_each(|warning| self.faults.add(warning));
                }
                &mut self.open.insert((part.path.clone(), pages)).1
            }
        };
        let page = part.pages.start + index - part.index;
        let (frame, has_other_tag) = self.decoding.frame(&mut **pages, page, &self.options)?;
        if has_other_tag {
            self.faults.add("the EXIF orientation changes between its images, and all are turned as the first is");
        }
        match *frame.layout() == self.info.layout {
            true => Ok(frame),
            false => Err(Error::Invalid(format!(
                "it is {}, unlike the others",
                describe_samples(frame.layout())
            ))),
        }
    }
}

impl Decoding {
    /// A page as a frame, and whether it has got another orientation than it asks for.
    fn frame(
        &self,
        pages: &mut dyn Pages,
        page: u64,
        options: &SourceOptions,
    ) -> Result<(Frame, bool)> {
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

impl Source for ImageSequence {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        loop {
            let at = self.parts.partition_point(|part| part.end() <= self.next_index);
            let Some(part) = self.parts.get(at) else { return Ok(None) };
            let (index, name) = (self.next_index.max(part.index), short_name(&part.path));
            self.next_index = index + 1;
            let problem = match self.frame(at, index) {
                Ok(frame) => {
                    let own_s = self
                        .info
                        .timing
                        .stamps
                        .as_ref()
                        .and_then(|it| it.first_s.get(index as usize));
                    let time_s = own_s.copied().or(self
                        .info
                        .frames_per_s
                        .map(|rate| self.info.timing.frames_at(index) / rate));
                    return Ok(Some(TimedFrame { frame, index, time_s }));
                }
                Err(Error::File { problem, .. }) => problem,
                Err(error) => error.to_string(),
            };
            self.faults.add(format!("frame {index}, {name}, is skipped: {problem}"));
        }
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.faults.take()
    }

    fn mapped_range(&self) -> Option<[f64; 2]> {
        self.decoding.conversion.range
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let mut details = Vec::new();
        let (first, last) = (&self.parts[0].path, &self.parts[self.parts.len() - 1].path);
        if first != last {
            details.extend([("first", short_name(first)), ("last", short_name(last))]);
        }
        let missing = self
            .info
            .frame_count
            .unwrap_or(0)
            .saturating_sub(all_pages(&self.parts).count() as u64);
        details.extend((missing > 0).then(|| ("missing", counted(missing, "frame"))));
        details.extend(self.details.iter().cloned());
        details
            .extend(self.info.timing.is_double.then(|| ("pairs", "double frames, A and B".into())));
        details.extend(
            self.decoding
                .conversion
                .range
                .map(|[low, high]| ("values", format!("{low} to {high}, mapped onto 16 bits"))),
        );
        details
    }
}
