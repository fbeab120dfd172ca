//! The pages of one image file or of many, as a source.

use std::path::Path;
use std::sync::Arc;

use image::metadata::Orientation;
use rayon::prelude::*;

use super::coming::{ComingPages, PagePlace};
use super::contents::{Contents, Part};
use super::convert::{Conversion, joined, range_of};
use super::decoding::{Decoding, header};
use super::folder::{FilePattern, list_frames};
use super::kinds::open_pages;
use super::pages::{Depth, ImageForm, Samples};
use crate::data::Frame;
use crate::data::memory::check_memory;
use crate::error::{Error, Result, Warning, counted};
use crate::source::faults::Faults;
use crate::source::interface::{Source, SourceInfo, TimedFrame, short_name};
use crate::source::metadata::Metadata;
use crate::source::raw::describe_samples;
use crate::source::spec::SourceOptions;

/// The number of frames, spread over the source, from which its size and depth are judged.
const SAMPLED_FRAMES: usize = 9;

struct ImageSequence {
    parts: Vec<Part>,
    decoding: Arc<Decoding>,
    coming: ComingPages,
    details: Vec<(&'static str, String)>,
    info: SourceInfo,
    /// The frame that was decoded to learn the layout, until it is read.
    sampled: Option<(u64, Frame)>,
    next_index: u64,
    faults: Faults,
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

/// The pages from a frame's index on, in order.
fn pages_from(parts: &[Part], first: u64) -> impl Iterator<Item = PagePlace> {
    let later = &parts[parts.partition_point(|part| part.end() <= first)..];
    later.iter().flat_map(move |part| {
        (first.max(part.index)..part.end()).map(|index| PagePlace {
            index,
            path: part.path.clone(),
            page: part.pages.start + index - part.index,
        })
    })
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
        let max_frame_bytes = 4 * form.size.pixels() * form.channels.samples_per_pixel();
        check_memory(max_frame_bytes, format_args!("an image of {}", form.size))?;
        let range = (form.depth > Depth::Bits(16)).then(|| value_range(&parts, options));
        let decoding = Decoding::new(Conversion { form, range }, (stored.size, turn), options);
        let read = |&(part, page): &(&Part, u64)| {
            let read = open_pages(&part.path, options)
                .and_then(|mut pages| Ok((decoding.frame(&mut *pages, page)?.0, pages.facts())));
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
            metadata: Metadata { mapping: decoding.conversion.mapping(), ..metadata },
        };
        let unused_rate = options.unused_rate().filter(|_| !times_s.is_empty());
        let faults = facts.warnings.into_iter().chain(unused_rate).chain(warnings).collect();
        Ok(Self {
            parts,
            decoding: Arc::new(decoding),
            coming: ComingPages::new((!facts.is_sequential).then_some(max_frame_bytes)),
            details,
            info,
            sampled: Some((index, frame)),
            next_index: 0,
            faults,
        })
    }

    fn frame(&mut self, place: PagePlace) -> Result<Frame> {
        if let Some((_, frame)) = self.sampled.take().filter(|(index, _)| *index == place.index) {
            return Ok(frame);
        }
        let later = pages_from(&self.parts, place.index + 1);
        let (frame, warnings) = self.coming.decode(&self.decoding, place, later);
        warnings.into_iter().for_each(|warning| self.faults.add(warning));
        let frame = frame?;
        match *frame.layout() == self.info.layout {
            true => Ok(frame),
            false => Err(Error::Invalid(format!(
                "it is {}, unlike the others",
                describe_samples(frame.layout())
            ))),
        }
    }
}

impl Source for ImageSequence {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        loop {
            let Some(place) = pages_from(&self.parts, self.next_index).next() else {
                return Ok(None);
            };
            let (index, name) = (place.index, short_name(&place.path));
            self.next_index = index + 1;
            let problem = match self.frame(place) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_read_gives_its_own_file_after_any_seeks_and_each_fault_is_told_once() {
        let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(3));
        let (is_damaged, is_missing) =
            (|index: u64| index % 17 == 9, |index: u64| index % 23 == 11);
        for index in (0..60).filter(|&index| !is_missing(index)) {
            let samples = if is_damaged(index) { vec![] } else { vec![index as u8] };
            let path = folder.path().join(format!("{index:02}.pgm"));
            std::fs::write(path, [&b"P5 1 1 255\n"[..], &samples].concat()).unwrap();
        }
        let mut source = open_folder(folder.path(), None, &SourceOptions::default()).unwrap();
        let (mut next, mut warnings) = (0, Vec::new());
        for _ in 0..2000 {
            if random.u8(..12) == 0 {
                next = if random.bool() { random.u64(..62) } else { next + random.u64(..3) };
                source.seek(next).unwrap();
            }
            let wanted = (next..60).find(|&index| !is_damaged(index) && !is_missing(index));
            let found = source.read().unwrap().map(|it| [it.index, it.frame.bytes()[0].into()]);
            assert_eq!(found, wanted.map(|index| [index; 2]));
            next = wanted.map_or(next, |index| index + 1);
            warnings.extend(source.take_warnings());
        }
        assert_eq!(warnings.iter().filter(|it| it.text.contains("is skipped")).count(), 3);
    }
}
