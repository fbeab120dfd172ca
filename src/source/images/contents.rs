//! Which page of which file is which frame of a source, and when it was taken.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::exif_times;
use super::kinds::{is_image, may_be_stack, open_pages};
use super::names::spacing::{indices, spoken_s};
use super::names::{Series, find_series};
use super::stack::{Scope, Stack, Track};
use crate::error::{Error, Remedy, Result, Warning};
use crate::settings::Timing;
use crate::source::interface::{SourceTiming, short_name};
use crate::source::metadata::Metadata;
use crate::source::spec::SourceOptions;

/// Words that make the number in a stack's name that of another view, and not of a later part.
const VIEW_WORDS: [&str; 11] =
    ["c", "ch", "channel", "cam", "camera", "pos", "position", "xy", "series", "view", "well"];
/// A pixel counts as square if its sides differ by less than this share.
const MAX_PIXEL_ASPECT_ERROR: f64 = 0.002;

/// Pages of one file that follow each other, and whose frames do.
pub(super) struct Part {
    pub path: Arc<Path>,
    pub pages: Range<u64>,
    /// The frame index of the first page. A file that is missing or skipped leaves a gap.
    pub index: u64,
}

#[derive(Default)]
pub(super) struct Contents {
    /// At least one part, in order.
    pub parts: Vec<Part>,
    /// The time of one frame, which a given rate overrides.
    pub interval_s: Option<f64>,
    pub timing: SourceTiming,
    pub metadata: Metadata,
    /// Where the interval or the step comes from, as labels and facts.
    pub details: Vec<(&'static str, String)>,
    pub warnings: Vec<Warning>,
}

/// A file's pages, and its tracks if it has metadata.
struct Listed {
    path: Arc<Path>,
    /// The file's place in its series. It is one more than the last file's unless files are missing.
    index: u64,
    /// The number of pages, or `None` if the file cannot be opened.
    page_count: Option<u64>,
    stack: Option<Stack>,
}

impl Part {
    /// The index after the part's last frame.
    pub fn end(&self) -> u64 {
        self.index.saturating_add(self.pages.end - self.pages.start)
    }
}

impl Listed {
    fn of(path: &Path, index: u64, is_alone: bool, options: &SourceOptions) -> Result<Self> {
        let may_infer = options.timing == Timing::Auto && options.track.unwrap_or(0) == 0;
        let mut pages = open_pages(path, options)?;
        let stack = pages.stack(Scope { is_alone, may_infer })?;
        Ok(Self { path: path.into(), index, page_count: Some(pages.count()), stack })
    }

    /// The names of the files that the stack's planes lie in.
    fn files(&self) -> HashSet<String> {
        let planes = self.stack.iter().flat_map(|it| &it.tracks).flat_map(|track| &track.planes);
        planes.map(|plane| short_name(plane.file.as_ref().unwrap_or(&self.path))).collect()
    }

    /// Leaves out the planes in other files than these.
    fn restricted(mut self, paths: &BTreeMap<String, PathBuf>) -> Self {
        if let Some(Stack { tracks, .. }) = &mut self.stack {
            let is_kept = |file: &Arc<Path>| paths.contains_key(&short_name(file));
            for track in &mut *tracks {
                track.planes.retain(|plane| plane.file.as_ref().is_none_or(is_kept));
            }
            tracks.retain(|track| !track.planes.is_empty());
        }
        self
    }
}

impl Contents {
    pub fn of_file(path: &Path, options: &SourceOptions) -> Result<Self> {
        Self::joined(vec![Listed::of(path, 0, !options.is_one_image, options)?], options)
    }

    /// The contents of one or more files, each under its name.
    pub fn of_folder(paths: &BTreeMap<String, PathBuf>, options: &SourceOptions) -> Result<Self> {
        if let Some(contents) = Self::of_set(paths, options) {
            return contents;
        }
        let names = paths.keys().cloned().collect();
        let mut series = find_series(names, options.is_double, options.timing)?;
        let paths_of = |series: &Series| Vec::from_iter(series.files.iter().map(|it| &*paths[it]));
        let (mut warnings, as_named) = (Vec::new(), paths_of(&series));
        let exif_interval_s = exif_times::apply(&mut series, &as_named, options, &mut warnings)?;
        if let Some(doubt) = series.doubt.as_ref().filter(|_| options.timing == Timing::Auto) {
            let problem = format!(
                "the order of the frames is in doubt: {doubt}; number them in their order, or choose some by a pattern"
            );
            return Err(Error::options(problem, Remedy::OrderByNames));
        }
        let files = list(&paths_of(&series), &indices(&series.frames), options);
        let has_stacks = files.iter().any(|file| file.page_count > Some(1));
        let is_by_view = VIEW_WORDS.contains(&&*series.counter_word);
        if let [first, second, ..] = &series.files[..]
            && is_by_view
            && has_stacks
            && files.iter().all(|file| file.page_count != Some(1))
        {
            return Err(Error::Invalid(format!(
                "{first} and {second} are two series of frames, by their names; open one of the files"
            )));
        }
        let mut contents = Self::joined(files, options)?;
        let Self { timing, parts, details, .. } = &mut contents;
        timing.is_double = series.is_double;
        // Frames with times of their own are numbered without the names' gaps.
        if timing.stamps.is_none() {
            timing.inferred.extend(series.inferred);
            let places = Vec::from_iter(parts.iter().map(|part| part.index).zip(series.frames));
            let is_uneven = places.iter().any(|(index, frames)| *index as f64 != *frames);
            if is_uneven && !has_stacks && places.len() == series.files.len() {
                timing.uneven_frames = places.into();
            }
        }
        details.extend(match (exif_interval_s, series.step_s) {
            (Some(step_s), _) => Some(("step", format!("{}, by the EXIF times", spoken_s(step_s)))),
            (_, step_s) => step_s.map(|it| ("step", format!("{}, by the names", spoken_s(it)))),
        });
        contents.interval_s = exif_interval_s.or(contents.interval_s);
        contents.warnings.extend(warnings);
        let stray = |name| format!("{name} is not named like the frames, and is left out").into();
        contents.warnings.extend(series.strays.iter().map(stray));
        Ok(contents)
    }

    /// The contents of a folder whose files are mostly one set, which the metadata of each describes whole.
    fn of_set(paths: &BTreeMap<String, PathBuf>, options: &SourceOptions) -> Option<Result<Self>> {
        let stacks = Vec::from_iter(paths.values().filter(|path| may_be_stack(path)));
        [0, stacks.len() / 2].into_iter().find_map(|at| {
            let set = Listed::of(stacks.get(at)?, 0, true, options).ok()?.restricted(paths);
            let members = set.files();
            (members.len() > 1 && 2 * members.len() > stacks.len()).then(|| {
                let mut contents = Self::joined(vec![set], options)?;
                let strays = paths.keys().filter(|name| !members.contains(*name));
                let stray = |name| format!("{name} is no part of the set, and is left out").into();
                contents.warnings.extend(strays.map(stray));
                Ok(contents)
            })
        })
    }

    /// The chosen track of each file, one after the other.
    fn joined(files: Vec<Listed>, options: &SourceOptions) -> Result<Self> {
        let mut contents = Self::default();
        // A file may lack some tracks, so the first of those that have the most numbers them.
        let stacks = files.iter().rev().filter_map(|file| file.stack.as_ref());
        let key = match stacks.max_by_key(|stack| stack.tracks.len()) {
            Some(stack) => contents.choose_track(stack, options)?,
            None => options.check_one_track().map(|()| [0; 3])?,
        };
        let (mut times_s, mut damaged) = (Some(Vec::new()), HashSet::new());
        let (mut next_index, mut next_file, mut last_length) = (0_u64, 0, 1);
        for Listed { path, index: file_index, page_count, stack } in files {
            // A missing or damaged stack is taken to be as long as the one before.
            let index =
                next_index.saturating_add((file_index - next_file).saturating_mul(last_length));
            match stack {
                None => {
                    times_s = times_s.filter(|_| page_count.is_none());
                    damaged.extend(page_count.is_none().then(|| path.clone()));
                    contents.parts.push(Part { path, pages: 0..page_count.unwrap_or(1), index });
                    last_length = page_count.unwrap_or(last_length);
                }
                Some(Stack { tracks, warnings, .. }) => {
                    contents.warnings.extend(warnings);
                    match tracks.into_iter().find(|track| track.key == key) {
                        Some(track) => {
                            times_s =
                                times_s.and_then(|earlier| contents.joined_times(earlier, &track));
                            last_length = contents.add_planes(&path, index, track);
                        }
                        None => contents.warnings.push(
                            format!("{} holds other tracks, and is left out", short_name(&path))
                                .into(),
                        ),
                    }
                }
            }
            (next_index, next_file) = (index.saturating_add(last_length), file_index + 1);
        }
        if let Some(times_s) = times_s.filter(|times_s| times_s.len() > 1) {
            contents.number_without_gaps(&damaged);
            let times_s = Vec::from_iter(times_s.iter().map(|time_s| time_s - times_s[0]));
            let inferred = std::mem::take(&mut contents.timing.inferred);
            contents.timing = SourceTiming { inferred, ..SourceTiming::stated(&times_s) };
        }
        Ok(contents)
    }

    /// Numbers the frames in turn, as those with times of their own are. The `damaged` files have no times.
    fn number_without_gaps(&mut self, damaged: &HashSet<Arc<Path>>) {
        let skipped = self.parts.extract_if(.., |part| damaged.contains(&part.path));
        let warning =
            |part: Part| format!("{} cannot be read, and is skipped", short_name(&part.path));
        self.warnings.extend(skipped.map(warning).map(Warning::from));
        let mut next_index = 0;
        for part in &mut self.parts {
            part.index = next_index;
            next_index = part.end();
        }
    }

    /// Takes in what a stack says of the chosen track, and returns that track's key.
    fn choose_track(&mut self, stack: &Stack, options: &SourceOptions) -> Result<[u64; 3]> {
        let count = stack.tracks.len();
        if count == 1 {
            options.check_one_track()?;
        }
        let number = options.track.unwrap_or(0);
        let track = stack.tracks.get(number).ok_or_else(|| {
            Error::Invalid(format!("there is no track {number}; the last is {}", count - 1))
        })?;
        if count > 1 {
            self.metadata.tracks = stack.tracks.iter().map(|track| track.name.clone()).collect();
            let text = format!("it holds {count} tracks, and the first is used: {}", track.name);
            self.warnings
                .extend(options.track.is_none().then(|| Warning::new(text, Remedy::ChooseTrack)));
        }
        match track.pixel_size_m {
            Some([width_m, height_m])
                if (height_m / width_m - 1.0).abs() > MAX_PIXEL_ASPECT_ERROR =>
            {
                let [width, height] = [width_m, height_m].map(|side_m| (side_m * 1e6) as f32);
                self.warnings.push(format!(
                    "its pixels are {width} by {height} µm, and so give no pixel length; control points can calibrate them"
                ).into());
            }
            size_m => self.metadata.pixel_size_m = size_m.map(|[width_m, _]| width_m),
        }
        self.interval_s = track.interval_s;
        self.timing.inferred.extend(stack.inferred.clone());
        Ok(track.key)
    }

    /// Adds a track's planes as frames from `index` on. Returns how many indices they take.
    fn add_planes(&mut self, own: &Arc<Path>, index: u64, Track { planes, .. }: Track) -> u64 {
        let (first, last) = (planes[0].frame, planes[planes.len() - 1].frame);
        for plane in planes {
            let path = plane.file.unwrap_or_else(|| own.clone());
            let index = index.saturating_add(plane.frame - first);
            match self.parts.last_mut() {
                Some(part)
                    if (part.pages.end, part.end()) == (plane.page, index) && part.path == path =>
                {
                    part.pages.end += 1;
                }
                _ => self.parts.push(Part { path, pages: plane.page..plane.page + 1, index }),
            }
        }
        (last - first).saturating_add(1)
    }

    /// The `earlier` times and then a track's, if it has times that rise. Times that start anew go on by
    /// the last interval.
    fn joined_times(&mut self, mut earlier: Vec<f64>, track: &Track) -> Option<Vec<f64>> {
        let own_s: Vec<_> = track.planes.iter().map(|plane| plane.time_s).collect::<Option<_>>()?;
        let offset_s = match earlier[..] {
            [.., before, last] if own_s[0] <= last => {
                self.warnings.push(
                    "the times start anew in a later file, and go on by the last interval".into(),
                );
                2.0 * last - before - own_s[0]
            }
            [last] if own_s[0] <= last => return None,
            _ => 0.0,
        };
        earlier.extend(own_s.iter().map(|time_s| time_s + offset_s));
        own_s.is_sorted_by(|a, b| a < b).then_some(earlier)
    }
}

/// Lists the files of a series. One that cannot be opened is reported when it is reached.
fn list(paths: &[&Path], indices: &[u64], options: &SourceOptions) -> Vec<Listed> {
    // Only the first of the PNG files is asked whether it is animated, since there can be very many.
    let has_pages = open_pages(paths[0], options).is_ok_and(|first| first.count() > 1);
    let listed = |(&path, &index): (&&Path, &u64)| {
        let unread = |page_count| Listed { path: path.into(), index, page_count, stack: None };
        match has_pages || may_be_stack(path) || !is_image(path) {
            true => {
                Listed::of(path, index, paths.len() == 1, options).unwrap_or_else(|_| unread(None))
            }
            false => unread(Some(1)),
        }
    };
    paths.par_iter().zip(indices).map(listed).collect()
}
