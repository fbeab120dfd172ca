//! The pages of one image file or of many, as a source.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::convert::{Conversion, joined, range_of};
use super::folder::{FilePattern, list_frames};
use super::kinds::{is_image, may_be_stack, open_pages};
use super::pages::{Depth, ImageForm, Pages, Samples, damaged};
use super::names::series::{Series, find_series};
use crate::data::Frame;
use crate::data::memory::check_memory;
use crate::error::{Error, Result, Warning, counted};
use crate::source::faults::Faults;
use crate::source::interface::{Source, SourceInfo, SourceTiming, TimedFrame, short_name};
use crate::source::raw::describe_samples;
use crate::source::spec::SourceOptions;

/// The number of frames, spread over the source, from which its size and depth are judged.
const SAMPLED_FRAMES: usize = 9;

/// One file of the source.
struct Part {
    path: PathBuf,
    /// The frame index of the file's first page. A file that is missing or skipped leaves a gap.
    index: u64,
    pages: u64,
}

struct ImageSequence {
    parts: Vec<Part>,
    /// The place in `parts` of the file that is open.
    open: Option<(usize, Box<dyn Pages>)>,
    conversion: Conversion,
    options: SourceOptions,
    info: SourceInfo,
    /// The frame that was decoded to learn the layout, until it is read.
    sampled: Option<(u64, Frame)>,
    next_index: u64,
    faults: Faults,
}

pub(crate) fn open_file(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let pages = open_pages(path, options)?.count();
    let parts = vec![Part { path: path.to_owned(), index: 0, pages }];
    Ok(Box::new(ImageSequence::new(path, parts, options)?))
}

/// Opens the images of a folder. `path` names the folder, or is the `pattern`.
pub(crate) fn open_folder(
    path: &Path,
    pattern: Option<&FilePattern>,
    options: &SourceOptions,
) -> Result<Box<dyn Source>> {
    let mut paths = list_frames(pattern.map_or(path, |pattern| &pattern.folder), pattern, options)?;
    if paths.is_empty() {
        return Err(Error::Invalid(match pattern {
            Some(_) => "no image fits this pattern".into(),
            None => "the folder holds no PNG, TIFF, DNG, PPM, PGM, BMP or JPEG image, and no .npy or .raw file".into(),
        }));
    }
    let Series { files, is_double, strays } =
        find_series(paths.keys().cloned().collect(), options.is_double)?;
    let files: Vec<_> =
        files.into_iter().filter_map(|(name, index)| Some((paths.remove(&name)?, index))).collect();
    // A file that cannot be opened is reported when it is reached.
    let count_pages = |(path, _): &(PathBuf, u64)| {
        (may_be_stack(path) || !is_image(path))
            .then(|| open_pages(path, options).ok())
            .flatten()
            .map(|it| it.count())
    };
    let counts: Vec<_> = files.par_iter().map(count_pages).collect();
    let mut parts = Vec::<Part>::new();
    let (mut next_index, mut next_file, mut last_pages) = (0_u64, 0, 1);
    for ((path, file_index), pages) in files.into_iter().zip(counts) {
        // A missing or damaged stack is taken to have as many pages as the one before.
        let index = next_index.saturating_add((file_index - next_file).saturating_mul(last_pages));
        last_pages = pages.unwrap_or(last_pages);
        (next_index, next_file) = (index.saturating_add(last_pages), file_index + 1);
        parts.push(Part { path, index, pages: pages.unwrap_or(1) });
    }
    let mut sequence = ImageSequence::new(path, parts, options)?;
    sequence.info.timing.is_double = is_double;
    strays.iter().for_each(|stray| {
        sequence.faults.add(format!("{stray} is not named like the frames, and is left out"))
    });
    Ok(Box::new(sequence))
}

/// Each page's file and its number there, in order.
fn all_pages(parts: &[Part]) -> impl Iterator<Item = (&Part, u64)> + Clone {
    parts.iter().flat_map(|part| (0..part.pages).map(move |page| (part, page)))
}

/// The form that holds the sampled pages of the commonest size without loss.
fn common_form(sampled: &[(&Part, u64)], options: &SourceOptions) -> Result<ImageForm> {
    let form_of = |&(part, page): &(&Part, u64)| open_pages(&part.path, options)?.form(page);
    let forms: Vec<_> = sampled.iter().filter_map(|page| form_of(page).ok()).collect();
    let like = |model: ImageForm| forms.iter().copied().filter(move |form| form.size == model.size);
    let commonest = forms.iter().rev().max_by_key(|form| like(**form).count());
    match commonest.and_then(|model| like(*model).reduce(ImageForm::join)) {
        Some(form) => Ok(form),
        None => form_of(&sampled[0]).map_err(|error| about(&sampled[0].0.path, error)),
    }
}

/// The least and the greatest of all wide samples. Only a look at every page can rule out clipping.
fn value_range(parts: &[Part], options: &SourceOptions) -> [f64; 2] {
    let of_part = |part: &Part| {
        let mut pages = open_pages(&part.path, options).ok()?;
        let of_page = |page| match pages.read(page) {
            Ok(Samples::Wide(_, values)) => range_of(&values),
            _ => None,
        };
        (0..part.pages).filter_map(of_page).reduce(joined)
    };
    let range = parts.par_iter().filter_map(of_part).reduce_with(joined);
    range.into_iter().chain(options.shared_range).reduce(joined).unwrap_or([0.0, 1.0])
}

fn about(path: &Path, error: Error) -> Error {
    if matches!(error, Error::File { .. }) { error } else { Error::file(path, error) }
}

impl ImageSequence {
    fn new(path: &Path, parts: Vec<Part>, options: &SourceOptions) -> Result<Self> {
        let page_count = parts.iter().map(|part| part.pages as usize).sum::<usize>();
        let sampled: Vec<_> =
            all_pages(&parts).step_by(page_count.div_ceil(SAMPLED_FRAMES)).collect();
        let form = common_form(&sampled, options)?;
        check_memory(
            4 * form.size.pixels() * form.channels.samples_per_pixel(),
            format_args!("an image of {}", form.size),
        )?;
        let range = (form.depth > Depth::Bits(16)).then(|| value_range(&parts, options));
        let conversion = Conversion { form, range };
        let read = |&(part, page): &(&Part, u64)| {
            let read = open_pages(&part.path, options).and_then(|mut pages| {
                Ok((decode(&mut *pages, page, &conversion, options)?, pages.facts()))
            });
            read.map(|(frame, facts)| (part.index + page, frame, facts))
                .map_err(|error| about(&part.path, error))
        };
        let (index, frame, facts) = match read(&sampled[0]) {
            Err(error) => sampled[1..].iter().find_map(|page| read(page).ok()).ok_or(error)?,
            Ok(first) => first,
        };

        let times_s = if parts.len() == 1 { facts.times_s } else { Vec::new() };
        let own_rate = times_s
            .last()
            .map(|span_s| (times_s.len() - 1) as f64 / span_s)
            .or(facts.interval_s.map(f64::recip));
        let last = &parts[parts.len() - 1];
        let noun = if page_count == 1 { "image" } else { "images" };
        let info = SourceInfo {
            name: short_name(path),
            format: format!("{} {noun}", describe_samples(frame.layout())),
            layout: *frame.layout(),
            frame_count: Some(last.index.saturating_add(last.pages)),
            // A header's interval is often only what the program was last set to.
            frames_per_s: if times_s.is_empty() {
                options.frames_per_s.or(own_rate)
            } else {
                own_rate
            },
            live: false,
            timing: SourceTiming::clocked(&times_s),
        };
        let faults = facts
            .warnings
            .into_iter()
            .chain(options.unused_rate().filter(|_| !times_s.is_empty()))
            .collect();
        let (options, sampled) = (options.clone(), Some((index, frame)));
        Ok(Self { parts, open: None, conversion, options, info, sampled, next_index: 0, faults })
    }

    fn frame(&mut self, at: usize, index: u64) -> Result<Frame> {
        if let Some((_, frame)) = self.sampled.take().filter(|(sampled, _)| *sampled == index) {
            return Ok(frame);
        }
        let part = &self.parts[at];
        let pages = match self.open.take().filter(|(open, _)| *open == at) {
            Some(open) => &mut self.open.insert(open).1,
            None => {
                let pages = open_pages(&part.path, &self.options)?;
                if part.pages > 1 {
                    pages.facts().warnings.into_iter().for_each(|warning| self.faults.add(warning));
                }
                &mut self.open.insert((at, pages)).1
            }
        };
        let frame = decode(&mut **pages, index - part.index, &self.conversion, &self.options)?;
        match *frame.layout() == self.info.layout {
            true => Ok(frame),
            false => Err(Error::Invalid(format!(
                "it is {}, unlike the others",
                describe_samples(frame.layout())
            ))),
        }
    }
}

fn decode(
    pages: &mut dyn Pages,
    page: u64,
    conversion: &Conversion,
    options: &SourceOptions,
) -> Result<Frame> {
    // The file may have changed since its pages were counted.
    if page >= pages.count() {
        return Err(damaged());
    }
    let (size, others) = (pages.form(page)?.size, conversion.form.size);
    if size != others {
        return Err(Error::Invalid(format!("it is {size}, and the others are {others}")));
    }
    let is_stretched = options.bits.or(options.shift).is_some() && pages.facts().is_stretched;
    let stretched = is_stretched.then(|| options.for_stretched_samples());
    conversion.frame(pages.read(page)?, stretched.as_ref().unwrap_or(options))
}

impl Source for ImageSequence {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        loop {
            let at = self
                .parts
                .partition_point(|part| part.index.saturating_add(part.pages) <= self.next_index);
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
                    let time_s =
                        own_s.copied().or(self.info.frames_per_s.map(|rate| index as f64 / rate));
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
        self.conversion.range
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let mut details = Vec::new();
        if let [first, .., last] = &self.parts[..] {
            details.extend([("first", short_name(&first.path)), ("last", short_name(&last.path))]);
            let missing =
                self.info.frame_count.unwrap_or(0) - all_pages(&self.parts).count() as u64;
            details.extend((missing > 0).then(|| ("missing", counted(missing, "frame"))));
        }
        details
            .extend(self.info.timing.is_double.then(|| ("pairs", "double frames, A and B".into())));
        details.extend(
            self.conversion
                .range
                .map(|[low, high]| ("values", format!("{low} to {high}, mapped onto 16 bits"))),
        );
        details
    }
}
