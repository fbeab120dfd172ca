//! The times at which a folder's photos were taken, by their EXIF data.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use exif::{DateTime, Tag, Value};
use rayon::prelude::*;

use super::names::Series;
use super::names::dates::{calendar_date, seconds_at};
use super::names::spacing::{Scale, best_step, misfit, spacing, spoken_s};
use crate::error::{Error, Remedy, Result, Warning};
use crate::settings::Timing;
use crate::source::interface::ends_in;
use crate::source::spec::SourceOptions;

/// Times that repeat give a rate only if one that differs by this share does not fit them.
const MAX_RATE_ERROR: f64 = 0.05;

/// When a photo was taken.
#[derive(Clone, Copy)]
struct Shot {
    whole_s: f64,
    fraction_s: f64,
    /// The value of the fraction's last digit, or 1 if the fraction is absent or 0.
    resolution_s: f64,
}

/// Orders and spaces a series of JPEG files by their times. Returns the time of one frame, if they tell it.
pub(super) fn apply(
    series: &mut Series,
    paths: &[&Path],
    options: &SourceOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Option<f64>> {
    // A file without EXIF data is read to its end, so three of them speak for all.
    let sampled = [0, paths.len() / 2, paths.len() - 1];
    if series.is_double || paths.len() < 2 || sampled.iter().all(|&at| shot(paths[at]).is_none()) {
        return Ok(None);
    }
    let shots: Vec<_> = paths.par_iter().map(|path| shot(path)).collect();
    let known = || shots.iter().flatten();
    let resolution_s = known().map(|shot| shot.resolution_s).fold(1.0, f64::min);
    let origin_s = known().map(|shot| shot.whole_s).fold(f64::MAX, f64::min);
    let time_s = |shot: &Shot| shot.whole_s - origin_s + shot.fraction_s;
    let mut times_s = Vec::from_iter(shots.iter().map(|shot| shot.as_ref().map(time_s)));
    let outcome = order(series, &mut times_s, options)?
        .and_then(|()| space(series, &times_s, resolution_s, options.timing));
    match outcome {
        Ok(interval_s) => return Ok(Some(interval_s)),
        Err(_) if options.frames_per_s.is_some() => {}
        Err(reason) => warnings.push(Warning::new(
            format!("the EXIF times are not used, since {reason}"),
            Remedy::GiveRate,
        )),
    }
    Ok(None)
}

/// Puts the photos in the order of their times, where the names leave it in doubt or their counter has
/// started anew. The inner error says why the times cannot be used.
fn order(
    series: &mut Series,
    times_s: &mut Vec<Option<f64>>,
    options: &SourceOptions,
) -> Result<Result<(), String>> {
    let known = Vec::from_iter((0..).zip(&*times_s).filter_map(|(at, it)| Some((at, (*it)?))));
    let back: Vec<&[(usize, f64); 2]> = known.array_windows().filter(|[a, b]| b.1 < a.1).collect();
    let mut sorted = known.clone();
    sorted.sort_by(|a, b| a.1.total_cmp(&b.1));
    let is_rotated = back.len() == 1 && known[known.len() - 1].1 <= known[0].1;
    if is_rotated {
        // Photos of one second keep the order of their counter.
        sorted.clone_from(&known);
        sorted.rotate_left(known.partition_point(|it| it.0 < back[0][1].0));
    }
    let is_strict = sorted.is_sorted_by(|a, b| a.1 < b.1);
    if known.len() == times_s.len() && (is_rotated || series.doubt.is_some() && is_strict) {
        let files = sorted.iter().map(|(at, _)| series.files[*at].clone()).collect();
        *series =
            Series { strays: std::mem::take(&mut series.strays), ..Series::consecutive(files) };
        *times_s = sorted.into_iter().map(|(_, time_s)| Some(time_s)).collect();
        return Ok(Ok(()));
    }
    let Some([(a, _), (b, _)]) = back.first().filter(|_| series.doubt.is_none()) else {
        return Ok(series.doubt.clone().map_or(Ok(()), Err));
    };
    let (a, b) = (&series.files[*a], &series.files[*b]);
    let problem = format!("{b} is named after {a}, and was taken before it");
    match options.frames_per_s {
        Some(_) => Ok(Err(problem)),
        None => Err(Error::options(
            format!("the order of the frames is in doubt: by its EXIF time, {problem}"),
            Remedy::OrderByNamesAtRate,
        )),
    }
}

/// Spaces photos by their times, which do not fall. Returns the time of one frame, or why there is none.
fn space(
    series: &mut Series,
    times_s: &[Option<f64>],
    resolution_s: f64,
    timing: Timing,
) -> Result<f64, String> {
    let marks =
        series.frames.iter().zip(times_s).filter_map(|(frames, it)| Some((*frames, (*it)?)));
    let marks = Vec::from_iter(marks);
    let is_strict = marks.is_sorted_by(|a, b| a.1 < b.1);
    let evened = |step_s| {
        format!(
            "the photos are {} apart, and the rounding of their EXIF times is evened out",
            spoken_s(step_s)
        )
    };
    if marks.len() > 1 && timing == Timing::Auto {
        let step_s = best_step(&marks);
        let fits = |step_s| misfit(&marks, step_s) < resolution_s * (1.0 - 1e-6);
        let is_known = [-1.0, 1.0].iter().all(|side| !fits(step_s * (1.0 + side * MAX_RATE_ERROR)));
        // Among steps of one second, a single one of two is likelier to be a missed shot than rounding.
        let units = (marks[marks.len() - 1].1 - marks[0].1) / resolution_s;
        let has_one_gap = is_strict && units.round() as usize == marks.len();
        let is_exact = misfit(&marks, step_s) <= 1e-4 * step_s;
        if fits(step_s) && (is_strict || is_known) && (is_exact || !has_one_gap) {
            series.inferred.extend((!is_exact).then(|| evened(step_s)));
            return Ok(step_s);
        }
    }
    if let Some(at) = times_s.iter().position(Option::is_none) {
        return Err(format!("{} has none", series.files[at]));
    }
    let scale = match timing {
        Timing::Auto => Scale::Rounded { resolution: resolution_s },
        Timing::Stamps => Scale::Exact,
    };
    let spaced = is_strict
        .then(|| spacing(&Vec::from_iter(marks.iter().map(|mark| mark.1)), scale))
        .flatten()
        .ok_or("several photos have the same")?;
    series.inferred = Vec::from_iter(spaced.is_evened.then(|| evened(spaced.step)));
    series.frames = spaced.frames;
    Ok(spaced.step)
}

fn shot(path: &Path) -> Option<Shot> {
    ends_in(path, &["jpg", "jpeg", "jfif"]).then_some(())?;
    let read = exif::Reader::new()
        .continue_on_error(true)
        .read_from_container(&mut BufReader::new(File::open(path).ok()?));
    let data = read.or_else(|error| error.distill_partial_result(|_| ())).ok()?;
    // Some programs put the tags into the first directory, so they are found by their numbers.
    let text = |tag: Tag| {
        data.fields().filter(|field| field.tag.number() == tag.number()).find_map(|field| {
            if let Value::Ascii(texts) = &field.value { texts.first() } else { None }
        })
    };
    // The tag DateTime is no capture time: programs set it when they save a file.
    let mut at = DateTime::from_ascii(text(Tag::DateTimeOriginal)?).ok()?;
    let fraction = text(Tag::SubSecTimeOriginal).filter(|digits| at.parse_subsec(digits).is_ok());
    text(Tag::OffsetTimeOriginal).map(|offset| at.parse_offset(offset));
    let date = calendar_date(at.year.into(), at.month, at.day)?;
    let local_s = seconds_at(date, [at.hour, at.minute, at.second])?;
    let fraction_s = f64::from(at.nanosecond.unwrap_or(0)) / 1e9;
    let decimals = fraction.filter(|_| fraction_s > 0.0).map_or(0, |it| it.trim_ascii().len());
    Some(Shot {
        whole_s: local_s - 60.0 * f64::from(at.offset.unwrap_or(0)),
        fraction_s,
        resolution_s: 0.1_f64.powi(decimals.min(9) as i32),
    })
}
