//! Finds the one series of frames among the names in a folder.

use std::collections::BTreeMap;

use super::counter::{Name, indices, natural_key, values};
use crate::error::{Error, Result};

/// Words before a number that make it part of a time of day, and not the label of a series.
const CLOCK_WORDS: [&str; 6] = ["h", "m", "min", "s", "t", "d"];

#[derive(Debug, PartialEq)]
pub(crate) struct Series {
    /// Each file's name and index, in order.
    pub files: Vec<(String, u64)>,
    pub is_double: bool,
    /// The names that are no part of the series.
    pub strays: Vec<String>,
}

#[derive(Clone)]
struct Member {
    file: String,
    name: Name,
}

/// Names that differ only in their counter.
type Group = Vec<Member>;

/// Finds the series. With `joins_halves`, two that are numbered alike are the halves of double frames.
pub(crate) fn find_series(mut files: Vec<String>, joins_halves: bool) -> Result<Series> {
    files.sort_by_cached_key(|file| (natural_key(&stem(file).to_lowercase()), file.clone()));
    let (mut groups, singles): (Vec<_>, Vec<_>) =
        groups(&files).into_iter().partition(|group| group.len() > 1);
    let mut strays: Vec<_> = singles.into_iter().flatten().map(|member| member.file).collect();
    let is_double = matches!(&groups[..], [a, b] if are_halves(a, b) || joins_halves && a.len().abs_diff(b.len()) <= 1);
    if groups.is_empty() || files.len() < 2 * strays.len() {
        return Ok(Series {
            files: files.into_iter().zip(0..).collect(),
            is_double: false,
            strays: Vec::new(),
        });
    }
    if groups.len() > 1 && !is_double {
        let patterns: Vec<_> = groups
            .iter()
            .take(8)
            .map(|group| format!("{} ({} files)", pattern(group), group.len()))
            .collect();
        return Err(Error::Invalid(format!(
            "the folder holds {} series of frames: {}{}; choose one by adding its pattern to the folder's name, in quotes",
            groups.len(),
            patterns.join(", "),
            if groups.len() > patterns.len() { ", and more" } else { "" },
        )));
    }
    let mut files = if is_double { double_frames(&groups) } else { in_order(groups.remove(0)) };
    // `shot.png` comes before `shot (2).png`.
    let leads = |stray: &String| !is_double && is_original_of(stem(stray), stem(&files[0].0));
    if let Some(at) = strays.iter().position(leads) {
        files.iter_mut().for_each(|(_, index)| *index += 1);
        files.insert(0, (strays.remove(at), 0));
    }
    strays.sort();
    Ok(Series { files, is_double, strays })
}

/// The pattern of the series that `file` belongs to, and how many files fit it.
#[cfg(feature = "viewer")]
pub(crate) fn pattern_with(mut files: Vec<String>, file: &str) -> Option<(String, usize)> {
    files.sort_by_cached_key(|file| natural_key(&stem(file).to_lowercase()));
    let groups = groups(&files);
    let own = groups
        .iter()
        .find(|group| group.len() > 1 && group.iter().any(|member| member.file == file))?;
    let other_half = groups.iter().find(|other| are_halves(own, other) || are_halves(other, own));
    let whole: Group = own.iter().chain(other_half.into_iter().flatten()).cloned().collect();
    Some((pattern(&whole), whole.len()))
}

fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
}

/// Whether `copy` is `original` with a first or second number added. Micro-Manager adds it before `.ome`.
fn is_original_of(original: &str, copy: &str) -> bool {
    let [original, copy] = [original, copy].map(|stem| stem.trim_end_matches(".ome"));
    let added =
        copy.strip_prefix(original).map(|rest| rest.trim_matches([' ', '_', '-', '(', ')']));
    added.is_some_and(|number| matches!(number.parse(), Ok(1_u8 | 2)))
}

fn groups(files: &[String]) -> Vec<Group> {
    // The kinds of file may be mixed, unless the same frames are there in two of them.
    let has_twins = files.array_windows().any(|[a, b]| stem(a).eq_ignore_ascii_case(stem(b)));
    let mut by_texts = BTreeMap::<_, Group>::new();
    for file in files {
        let (name, extension) = (Name::parse(stem(file)), &file[stem(file).len()..]);
        let key = (name.texts.clone(), has_twins.then(|| extension.to_lowercase()));
        by_texts.entry(key).or_default().push(Member { file: file.clone(), name });
    }
    by_texts.into_values().flat_map(split_by_labels).collect()
}

/// Each number that is not the same in all names: its place, its values, and how many differ.
fn varying(group: &[Member]) -> Vec<(usize, Vec<f64>, usize)> {
    let names: Vec<_> = group.iter().map(|member| &member.name).collect();
    let column = |slot| {
        let values = values(&names, slot);
        let mut distinct = values.clone();
        distinct.sort_by(f64::total_cmp);
        distinct.dedup();
        (slot, values, distinct.len())
    };
    (0..names[0].numbers.len()).map(column).filter(|(.., distinct)| *distinct > 1).collect()
}

/// Splits names such as `cam0_0001` from `cam1_0001`, but not the times of day `12_30_59` and `12_31_00`.
fn split_by_labels(group: Group) -> Vec<Group> {
    let (columns, texts) = (varying(&group), &group[0].name.texts);
    let Some((counter, _, counted)) = columns.iter().max_by_key(|(.., distinct)| distinct) else {
        return vec![group];
    };
    let word = |slot: usize| {
        texts[slot]
            .trim_end_matches(['_', ' '])
            .rsplit(|c: char| !c.is_alphabetic())
            .next()
            .unwrap_or_default()
    };
    let is_plain = |slot: &usize| word(*slot).is_empty() || CLOCK_WORDS.contains(&word(*slot));
    let is_clock = (1..texts.len() - 1).filter(is_plain).count() >= 2
        && columns.iter().all(|(slot, ..)| *slot == 0 || is_plain(slot));
    let is_label = |(slot, _, distinct): &&(usize, Vec<f64>, usize)| {
        // A counter that never starts anew needs no label, but a camera's number is one even so.
        let is_named = texts[*slot].ends_with(char::is_alphabetic) && !is_plain(slot);
        slot != counter
            && *distinct < group.len()
            && (is_named || *counted < group.len() && !is_clock)
    };
    let mut parts = BTreeMap::<Vec<u64>, Group>::new();
    for (at, member) in group.iter().enumerate() {
        let label =
            columns.iter().filter(is_label).map(|(_, values, _)| values[at].to_bits()).collect();
        parts.entry(label).or_default().push(member.clone());
    }
    parts.into_values().collect()
}

/// The counter's value in each name, if one number is a counter. A time of day skips from 59 to 100,
/// and so is none.
fn counter(group: &[Member]) -> Option<Vec<f64>> {
    let numbers = &group[0].name.numbers;
    let digits = |slot: usize| {
        numbers[slot].trim_start_matches('-').split('.').next().unwrap_or_default().len()
    };
    let is_time_of_day = |slot: usize| {
        matches!(digits(slot), 14 | 17)
            || slot > 0 && digits(slot - 1) == 8 && matches!(digits(slot), 6 | 9)
    };
    let columns = varying(group)
        .into_iter()
        .filter(|(slot, _, distinct)| *distinct == group.len() && !is_time_of_day(*slot));
    // Beside a time, the counter is the one that spans least. It rises with all that stands before it.
    let span = |values: &[f64]| (values[values.len() - 1] - values[0]).abs();
    let is_alone = varying(group).len() == 1;
    let counters =
        columns.map(|(_, values, _)| values).filter(|values| is_alone || values.is_sorted());
    counters
        .min_by_key(|values| (values.iter().any(|value| value.fract() != 0.0), span(values) as u64))
}

/// Each file's name and frame index, in the counter's order. `group` must be in natural order.
fn in_order(group: Group) -> Vec<(String, u64)> {
    let Some(values) = counter(&group) else {
        return group.into_iter().map(|it| it.file).zip(0..).collect();
    };
    let mut numbered: Vec<_> = values.into_iter().zip(group).collect();
    numbered.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (values, members): (Vec<_>, Vec<_>) = numbered.into_iter().unzip();
    members.into_iter().map(|member| member.file).zip(indices(&values)).collect()
}

/// Whether the names are alike but for ending in A and in B.
fn are_halves(a: &Group, b: &Group) -> bool {
    let [a, b] = [a, b].map(|group| group[0].name.texts.join("#"));
    a.strip_suffix('a').is_some_and(|common| Some(common) == b.strip_suffix('b'))
}

/// Each file's name and index, with an even index and the next for a pair's halves. Either may be missing.
fn double_frames(halves: &[Group]) -> Vec<(String, u64)> {
    let numbers: Vec<Vec<f64>> = halves
        .iter()
        .map(|half| counter(half).unwrap_or_else(|| (0..half.len()).map(|at| at as f64).collect()))
        .collect();
    let mut all = numbers.concat();
    all.sort_by(f64::total_cmp);
    all.dedup();
    let (pair_indices, mut files) = (indices(&all), Vec::new());
    for ((half, numbers), side) in halves.iter().zip(numbers).zip(0..) {
        let index =
            |number: f64| 2 * pair_indices[all.partition_point(|&other| other < number)] + side;
        files.extend(
            half.iter().zip(numbers).map(|(member, number)| (member.file.clone(), index(number))),
        );
    }
    files.sort_by_key(|(_, index)| *index);
    files
}

/// What the names have in common, around a `*`.
fn pattern(group: &Group) -> String {
    let first: Vec<_> = group[0].file.chars().collect();
    let (mut start, mut end) = (first.len(), first.len());
    for member in group {
        start = start.min(member.file.chars().zip(&first).take_while(|(a, b)| a == *b).count());
        end = end.min(
            member.file.chars().rev().zip(first.iter().rev()).take_while(|(a, b)| a == *b).count(),
        );
    }
    let (before, after) = (
        String::from_iter(&first[..start]),
        String::from_iter(&first[start.max(first.len() - end)..]),
    );
    let is_digit = |c: char| c.is_ascii_digit();
    format!("{}*{}", before.trim_end_matches(is_digit), after.trim_start_matches(is_digit))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(names: &str, joins_halves: bool) -> Result<Series> {
        let mut files: Vec<_> = names.split('|').map(|name| format!("{name}.png")).collect();
        fastrand::Rng::with_seed(3).shuffle(&mut files);
        find_series(files, joins_halves)
    }

    #[test]
    fn the_counter_gives_the_order_and_the_gaps() {
        for (names, wanted) in [
            ("img0000|img0001|img0002|img0005|img0006", &[0, 1, 2, 5, 6][..]),
            ("f10|f20|f30|f50", &[0, 1, 2, 4]),
            ("f0|f2|f5|f7", &[0, 2, 5, 7]),
            ("shot_-0002|shot_-0001|shot_00000|shot_00001", &[0, 1, 2, 3]),
            ("shot_-0003|shot_-0002|shot_-0001", &[0, 1, 2]),
            ("Img-00002|Img-00001|Img000000|Img000002", &[0, 1, 2, 4]),
            ("img-001|img-002|img-004", &[0, 1, 3]),
            ("t_0s|t_0.25s|t_0.5s|t_1s|t_1.25s", &[0, 1, 2, 4, 5]),
            ("t=-0.5|t=0.0|t=0.5", &[0, 1, 2]),
            ("take1.8|take1.9|take1.10|take1.11", &[0, 1, 2, 3]),
            ("run7.0001|run7.0002|run7.0004", &[0, 1, 3]),
            ("at0ms|at33ms|at67ms|at133ms", &[0, 1, 2, 4]),
            ("at0ms|at30ms|at74ms|at100ms", &[0, 1, 2, 3]),
            ("IMG_20260102_120058|IMG_20260102_120059|IMG_20260102_120100", &[0, 1, 2]),
            ("12_30_58_5|12_30_59_0|12_30_59_5|12_31_00_0|12_31_00_5", &[0, 1, 2, 3, 4]),
            ("f1_t0.04|f2_t0.08|f4_t0.16", &[0, 1, 3]),
            ("C001H001S0001000001|C001H001S0001000002|C001H001S0001000004", &[0, 1, 3]),
            ("shot|shot (2)|shot (3)", &[0, 1, 2]),
            ("after|before|c1", &[0, 1, 2]),
            ("run_0_A|run_0_B|run_1_A|run_3_A|run_3_B", &[0, 1, 2, 6, 7]),
        ] {
            let series = find(names, false).unwrap();
            let expected: Vec<_> = names
                .split('|')
                .map(|name| format!("{name}.png"))
                .zip(wanted.iter().copied())
                .collect();
            assert_eq!((series.files, series.is_double), (expected, names.ends_with('B')));
        }
    }

    #[test]
    fn two_series_are_named_and_never_joined() {
        for (names, first, second) in [
            (
                "cam0_0000|cam0_0001|cam0_0002|cam1_0000|cam1_0001|cam1_0002",
                "cam0_*.png",
                "cam1_*.png",
            ),
            ("cam0_1|cam0_2|cam1_3|cam1_4", "cam0_*.png", "cam1_*.png"),
            ("left1|left2|right1|right2", "left*.png", "right*.png"),
            ("0_1|0_2|0_3|1_1|1_2|1_3", "0_*.png", "1_*.png"),
            ("x_001_1|x_001_2|x_002_1|x_002_2|x_003_1|x_003_2", "x_*_1.png", "x_*_2.png"),
        ] {
            let message = find(names, false).unwrap_err().to_string();
            assert!(message.contains(first) && message.contains(second), "{message}");
            assert!(find(names, true).unwrap().is_double);
        }
        let twins = ["f1.png", "f1.tif", "f2.png", "f2.tif"].map(String::from).into();
        assert!(find_series(twins, false).unwrap_err().to_string().contains("f*.tif"));
    }

    #[test]
    fn a_name_that_stands_alone_is_a_stray() {
        let series = find("background_1|f0|f1|f2|mask", false).unwrap();
        assert_eq!(
            (series.files.len(), series.strays),
            (3, vec!["background_1.png".into(), "mask.png".into()])
        );
    }

    #[test]
    fn any_names_give_each_file_one_place_in_a_rising_order() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..3000 {
            let mut piece = || {
                random
                    .choice(["a", "B", "-", "_", ".", "0", "1", "10", "é", "99999999999999999999"])
                    .unwrap()
            };
            let mut files: Vec<_> =
                (0..6).map(|_| format!("f{}{}{}.png", piece(), piece(), piece())).collect();
            files.sort();
            files.dedup();
            let Ok(series) = find_series(files.clone(), random.bool()) else { continue };
            assert!(series.files.is_sorted_by(|a, b| a.1 < b.1), "{series:?}");
            assert_eq!(series.files.len() + series.strays.len(), files.len());
        }
    }
}
