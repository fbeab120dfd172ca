//! A folder of images, as frames in the natural order of their names.

use std::fs;
use std::path::{Path, PathBuf};

use super::faults::Faults;
use super::image_file::{self, ImageForm};
use super::interface::{Source, SourceInfo, TimedFrame, short_name};
use super::raw::describe_samples;
use super::spec::SourceOptions;
use crate::data::Frame;
use crate::error::{Error, Result, Warning};

/// The frames' size and depth are judged from so many images, spread over the folder.
const SAMPLES: usize = 9;

struct Folder {
    /// A frame's number is its place here, so an image that is skipped leaves a gap.
    images: Vec<PathBuf>,
    form: ImageForm,
    options: SourceOptions,
    info: SourceInfo,
    next_index: u64,
    faults: Faults,
}

pub(super) fn open(path: &Path, options: &SourceOptions) -> Result<Box<dyn Source>> {
    let mut images = Vec::new();
    for entry in fs::read_dir(path).map_err(|error| Error::file(path, error))? {
        let image = entry.map_err(|error| Error::file(path, error))?.path();
        // macOS leaves a hidden `._name.png` beside each file on a foreign disk.
        if image_file::has_extension(&image)
            && !short_name(&image).starts_with('.')
            && image.is_file()
        {
            images.push(image);
        }
    }
    images.sort_by_cached_key(|image| (natural_key(&stem(image)), image.clone()));
    let strays = take_strays(&mut images);
    if images.is_empty() {
        return Err(Error::file(
            path,
            "the folder holds no PNG, TIFF, PPM, PGM, BMP or JPEG image",
        ));
    }
    let (form, frame) = sample(&images, options)?;
    let info = SourceInfo {
        name: short_name(path),
        format: format!("{} images", describe_samples(frame.layout())),
        layout: *frame.layout(),
        frame_count: Some(images.len() as u64),
        frames_per_s: options.frames_per_s,
        live: false,
    };
    let faults = (strays.iter())
        .map(|stray| format!("{} has no number, and is not taken for a frame", short_name(stray)))
        .collect();
    Ok(Box::new(Folder { images, form, options: options.clone(), info, next_index: 0, faults }))
}

/// The form that holds the folder's frames without loss, and one frame in it.
fn sample(images: &[PathBuf], options: &SourceOptions) -> Result<(ImageForm, Frame)> {
    let samples = || images.iter().step_by(images.len().div_ceil(SAMPLES));
    let forms: Vec<_> = samples().filter_map(|image| ImageForm::of(image, options).ok()).collect();
    let like = |model: ImageForm| forms.iter().copied().filter(move |form| form.size == model.size);
    let commonest = forms.iter().rev().max_by_key(|form| like(**form).count());
    let form = match commonest.and_then(|model| like(*model).reduce(ImageForm::join)) {
        Some(form) => form,
        None => ImageForm::of(&images[0], options)?,
    };
    let frame = samples().find_map(|image| image_file::read(image, form, options).ok());
    Ok((form, frame.map_or_else(|| image_file::read(&images[0], form, options), Ok)?))
}

impl Source for Folder {
    fn info(&self) -> &SourceInfo {
        &self.info
    }

    fn read(&mut self) -> Result<Option<TimedFrame>> {
        while let Some(image) = self.images.get(self.next_index as usize) {
            let index = self.next_index;
            self.next_index += 1;
            let problem = match image_file::read(image, self.form, &self.options) {
                Ok(frame) if *frame.layout() == self.info.layout => {
                    let time_s = self.info.frames_per_s.map(|rate| index as f64 / rate);
                    return Ok(Some(TimedFrame { frame, index, time_s }));
                }
                Ok(frame) => {
                    format!("it is {}, unlike the others", describe_samples(frame.layout()))
                }
                Err(Error::File { problem, .. }) => problem,
                Err(error) => error.to_string(),
            };
            self.faults.add(format!("frame {index}, {}, is skipped: {problem}", short_name(image)));
        }
        Ok(None)
    }

    fn seek(&mut self, index: u64) -> Result<()> {
        self.next_index = index;
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<Warning> {
        self.faults.take()
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let ends = [("first", self.images.first()), ("last", self.images.last())];
        ends.into_iter().filter_map(|(end, image)| Some((end, short_name(image?)))).collect()
    }
}

fn stem(image: &Path) -> String {
    image.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Removes the likes of `mask.png` from among numbered images, but not `shot.png` from before
/// `shot (2).png`. The images are in order.
fn take_strays(images: &mut Vec<PathBuf>) -> Vec<PathBuf> {
    let has_number = |name: &str| name.bytes().any(|byte| byte.is_ascii_digit());
    let stems: Vec<_> = images.iter().map(|image| stem(image)).collect();
    let numbered = stems.iter().filter(|name| has_number(name)).count();
    if numbered < 2 || 2 * numbered < stems.len() {
        return Vec::new();
    }
    let mut is_stray = stems.iter().enumerate().map(|(at, name)| {
        let leads = |next: &String| next.starts_with(name) && has_number(next);
        !has_number(name) && !stems.get(at + 1).is_some_and(leads)
    });
    images.extract_if(.., |_| is_stray.next() == Some(true)).collect()
}

/// Text and whole numbers in turn. A number counts by its value, however long it is.
fn natural_key(name: &str) -> Vec<(String, usize, String)> {
    let mut key = Vec::new();
    let mut rest = name;
    while !rest.is_empty() {
        let run = |text: &str, of_digits| {
            text.bytes().take_while(|byte| byte.is_ascii_digit() == of_digits).count()
        };
        let (text, after) = rest.split_at(run(rest, false));
        let (digits, after) = after.split_at(run(after, true));
        let value = digits.trim_start_matches('0');
        key.push((text.to_owned(), value.len(), value.to_owned()));
        rest = after;
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_order_by_their_numbers_however_those_are_padded() {
        let mut random = fastrand::Rng::with_seed(12);
        for _ in 0..5000 {
            let [before, between, after] = [["", "img", "été "], ["_", ".", "-é"], ["", "a", ")"]]
                .map(|texts| random.choice(texts).unwrap());
            let [a, b] = [(); 2].map(|()| {
                let numbers = [random.u128(..3), random.u128(..) >> random.u32(..128)];
                let ([run, frame], width) = (numbers, random.usize(..8));
                (numbers, format!("{before}{run}{between}{frame:0width$}{after}"))
            });
            assert_eq!(natural_key(&a.1).cmp(&natural_key(&b.1)), a.0.cmp(&b.0), "{a:?} {b:?}");
        }
    }

    #[test]
    fn an_image_without_a_number_is_a_stray_only_among_numbered_ones() {
        for (names, expected) in [
            ("Cover.jpg img1.png img2.png mask.png", "Cover.jpg mask.png"),
            ("shot.png shot(2).png shot(3).png", ""),
            ("a.png b.png c1.png", ""),
        ] {
            let paths =
                |names: &str| names.split_whitespace().map(PathBuf::from).collect::<Vec<_>>();
            assert_eq!(take_strays(&mut paths(names)), paths(expected));
        }
    }
}
