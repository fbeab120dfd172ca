//! Finds the one series of frames among the names in a folder.

use super::counter::{limits, resolution, stem};
use super::groups::{Column, Group, Member, are_halves, groups, last_word, sort_naturally};
use super::spacing::{Scale, commonest, indices, spacing, spoken_s, steps_of, wrap};
use super::unnumbered::{frames_among, is_original_of};
use crate::error::{Error, Result, counted};
use crate::settings::Timing;

/// The most names or patterns that a message lists.
const MAX_LISTED: usize = 8;
/// Beside a counter, times that are closer than this show when the frames were saved, not taken.
const MIN_TIME_LAPSE_S: f64 = 2.0;
/// The units that make the number before them a time.
const TIME_UNITS: [&str; 8] = ["ns", "us", "µs", "ms", "s", "sec", "min", "h"];

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Series {
    /// The frames' names, in order.
    pub files: Vec<String>,
    /// Each file's distance from the start, in frames.
    pub frames: Vec<f64>,
    pub is_double: bool,
    /// The names that are no part of the series.
    pub strays: Vec<String>,
    /// The names whose order is in doubt, and why. The files are then in natural order.
    pub doubt: Option<String>,
    /// The time of one frame, if the names hold dates or times.
    pub step_s: Option<f64>,
    /// The word before the names' counter.
    pub counter_word: String,
    /// What was inferred from the names, in words for the user.
    pub inferred: Vec<String>,
}

/// Finds the series. With `joins_halves`, two that are numbered alike are the halves of double frames.
pub(crate) fn find_series(
    mut files: Vec<String>,
    joins_halves: bool,
    timing: Timing,
) -> Result<Series> {
    sort_naturally(&mut files);
    let (mut groups, singles): (Vec<_>, Vec<_>) =
        groups(&files).into_iter().partition(|group| group.len() > 1);
    let mut strays =
        Vec::from_iter(singles.into_iter().flat_map(|it| it.members).map(|it| it.file));
    if groups.is_empty() || files.len() < 2 * strays.len() {
        return Ok(unnumbered(files));
    }
    let is_double = matches!(&groups[..], [a, b] if are_halves(a, b) || joins_halves && a.len().abs_diff(b.len()) <= 1);
    if groups.len() > 1 && !is_double {
        let patterns = groups.iter().map(|it| format!("{} ({} files)", it.pattern(), it.len()));
        let or_join = ", or set compare to double if they are the halves of double frames";
        return Err(Error::Invalid(format!(
            "the folder holds {} series of frames: {}; choose one by adding its pattern to the folder's name, in quotes{}",
            groups.len(),
            listed(patterns),
            if groups.len() == 2 { or_join } else { "" },
        )));
    }
    let mut series = match is_double {
        true => double_frames(&groups, timing),
        false => in_order(groups.remove(0), timing),
    };
    if is_double && !joins_halves && timing == Timing::Auto {
        series
            .inferred
            .push("the names that end in A and B are the halves of double frames".into());
    }
    // `shot.png` comes before `shot (2).png`.
    let leads = |stray: &String| !is_double && is_original_of(stem(stray), stem(&series.files[0]));
    if let Some(at) = strays.iter().position(leads) {
        series.frames.iter_mut().for_each(|frames| *frames += 1.0);
        series.frames.insert(0, 0.0);
        series.files.insert(0, strays.remove(at));
    }
    strays.sort();
    Ok(Series { strays, ..series })
}

impl Series {
    /// The files as frames that follow each other.
    pub fn consecutive(files: Vec<String>) -> Self {
        Self { frames: (0..files.len()).map(|at| at as f64).collect(), files, ..Self::default() }
    }
}

fn listed(texts: impl Iterator<Item = String>) -> String {
    let mut texts = Vec::from_iter(texts.take(MAX_LISTED + 1));
    texts.iter_mut().skip(MAX_LISTED).for_each(|last| *last = "and more".into());
    texts.join(", ")
}

/// The series among names of which most share no counter.
fn unnumbered(mut files: Vec<String>) -> Series {
    let Some(frames) = frames_among(&files) else {
        let doubt = format!("{}, since most share no counter", listed(files.iter().cloned()));
        return Series { doubt: Some(doubt), ..Series::consecutive(files) };
    };
    let kept = std::collections::HashSet::<_>::from_iter(&frames);
    files.retain(|file| !kept.contains(file));
    Series { strays: files, ..Series::consecutive(frames) }
}

/// The number that tells the frames' order and steps, if one does.
fn counter(group: &Group) -> Option<Column> {
    let columns = group.columns();
    let is_alone = columns.len() == 1;
    // Beside other numbers, the counter rises with all that stands before it.
    let (dates, numbers): (Vec<_>, Vec<_>) = columns
        .into_iter()
        .filter(|it| it.distinct.len() == group.len() && (is_alone || it.values.is_sorted()))
        .partition(|it| it.slot.is_none());
    let span = |it: &Column| it.distinct[it.distinct.len() - 1] - it.distinct[0];
    let number = numbers
        .into_iter()
        .min_by_key(|it| (it.values.iter().any(|value| value.fract() != 0.0), span(it) as u64));
    let is_time_lapse = |date: &Column| commonest(&steps_of(&date.values)) >= MIN_TIME_LAPSE_S;
    dates.into_iter().find(|date| number.is_none() || is_time_lapse(date)).or(number)
}

fn scale(group: &Group, column: &Column) -> Scale {
    let Some(slot) = column.slot else {
        return Scale::Clock { resolution_s: group.resolution_s.unwrap_or(1.0) };
    };
    let names = group.names();
    let resolution = resolution(&names, slot, &column.values);
    let unit = names[0].texts[slot + 1].split(|c: char| !c.is_alphabetic()).next();
    match unit.is_some_and(|unit| TIME_UNITS.contains(&unit)) {
        true => Scale::Rounded { resolution },
        false => Scale::Plain { resolution },
    }
}

/// The files of one group, in their counter's order and at its steps.
fn in_order(group: Group, timing: Timing) -> Series {
    let files = || group.members.iter().map(|member| member.file.clone());
    let Some(column) = counter(&group).filter(|_| group.doubt.is_none()) else {
        return Series { doubt: group.doubt.clone(), ..Series::consecutive(files().collect()) };
    };
    let mut numbered = Vec::from_iter(column.values.iter().zip(files()));
    numbered.sort_by(|a, b| a.0.total_cmp(b.0));
    let mut series = Series::consecutive(numbered.into_iter().map(|(_, file)| file).collect());
    if let Some(slot) = column.slot {
        series.counter_word = last_word(&group.members[0].name.texts[slot]).into();
        if limits(&group.names(), slot).iter().any(|&limit| wrap(&column.distinct, limit).is_some())
        {
            let (first, last) = (&series.files[0], &series.files[group.len() - 1]);
            series.doubt =
                Some(format!("{last} and {first}, since the counter may have started anew"));
            return series;
        }
    }
    let spaced = spacing(&column.distinct, scale(&group, &column));
    let Some(spaced) = spaced.filter(|_| timing == Timing::Auto) else { return series };
    series.step_s = column.slot.is_none().then_some(spaced.step);
    let step = series.step_s.map_or(format!("{}", (spaced.step * 1e6).round() / 1e6), spoken_s);
    let steps = steps_of(&spaced.frames);
    let odd_count = steps.iter().filter(|frames| (**frames - 1.0).abs() > 1e-9).count();
    let findings = [
        spaced.is_evened.then(|| "their rounding and jitter are evened out".into()),
        (odd_count > 0).then(|| {
            format!(
                "{} longer or shorter",
                match odd_count {
                    1 => "1 pair is".into(),
                    _ => format!("{} are", counted(odd_count as u64, "pair")),
                }
            )
        }),
    ];
    let findings: Vec<String> = findings.into_iter().flatten().collect();
    if !findings.is_empty() {
        let findings = findings.join(", and ");
        series.inferred.push(format!("a step of {step} in the names is one frame, and {findings}"));
    }
    Series { frames: spaced.frames, ..series }
}

/// The files of two groups, with an even index and the next for a pair's halves. Either may be missing.
fn double_frames(halves: &[Group], timing: Timing) -> Series {
    let doubt = halves.iter().find_map(|half| in_order(half.clone(), timing).doubt);
    // Each half has a time of its own, so only a counter can match them up.
    let numbers_of = |half: &Group| {
        let members = half.members.iter().cloned();
        let undated = members.map(|member| Member { time_s: 0.0, ..member });
        let column = counter(&Group { members: undated.collect(), ..Group::default() });
        column.map_or_else(|| (0..half.len()).map(|at| at as f64).collect(), |it| it.values)
    };
    let numbers: Vec<Vec<f64>> = halves.iter().map(numbers_of).collect();
    let mut all = numbers.concat();
    all.sort_by(f64::total_cmp);
    all.dedup();
    let spaced = spacing(&all, Scale::Plain { resolution: 1.0 }).filter(|_| timing == Timing::Auto);
    let pair_indices = spaced.map_or((0..all.len() as u64).collect(), |it| indices(&it.frames));
    let mut files = Vec::new();
    for ((half, numbers), side) in halves.iter().zip(numbers).zip(0..) {
        let index =
            |number: f64| 2 * pair_indices[all.partition_point(|&other| other < number)] + side;
        let members = half.members.iter().zip(numbers);
        files.extend(members.map(|(member, number)| (index(number), member.file.clone())));
    }
    files.sort();
    let (frames, files) = files.into_iter().map(|(index, file)| (index as f64, file)).unzip();
    Series { files, frames, is_double: true, doubt, ..Series::default() }
}
