//! The order of names that share no counter: `a` and `b`, `shot` and `shot (2)`, `1_rest` and `2_load`.

use super::counter::{natural_key, stem};

/// The alphabet has no longer series, even among as many other files.
const MAX_LETTERED_FILES: usize = 52;

/// The frames among names that are in natural order, if the names tell their order.
pub(super) fn frames_among(files: &[String]) -> Option<Vec<String>> {
    let stems = Vec::from_iter(files.iter().map(|file| stem(file).to_lowercase()));
    let places = match &stems[..] {
        [_] => vec![0],
        _ => by_leading_number(&stems).or_else(|| by_letter(&stems)).or_else(|| by_copy(&stems))?,
    };
    let frames = places.into_iter().map(|at| files[at].clone());
    Some(Vec::from_iter(frames)).filter(|frames| 2 * frames.len() >= files.len())
}

/// Whether `copy` is `original` with a first or second number added. Micro-Manager adds it before `.ome`.
pub(super) fn is_original_of(original: &str, copy: &str) -> bool {
    let [original, copy] = [original, copy].map(|stem| stem.trim_end_matches(".ome"));
    let added =
        copy.strip_prefix(original).map(|rest| rest.trim_matches([' ', '_', '-', '(', ')']));
    added.is_some_and(|number| matches!(number.parse(), Ok(1_u8 | 2)))
}

/// The names that start alike and differ in their first number, whatever follows it.
fn by_leading_number(stems: &[String]) -> Option<Vec<usize>> {
    let numbered = (0..).zip(stems).filter(|(_, stem)| stem.contains(|c: char| c.is_ascii_digit()));
    let starts = Vec::from_iter(numbered.map(|(at, stem)| (at, natural_key(stem).swap_remove(0))));
    let longest = starts.chunk_by(|a, b| a.1.0 == b.1.0).max_by_key(|alike| alike.len())?;
    (longest.len() > 1 && longest.is_sorted_by(|a, b| a.1 < b.1))
        .then(|| longest.iter().map(|(at, _)| *at).collect())
}

/// The names that differ in one letter, which runs through the alphabet from A.
fn by_letter(stems: &[String]) -> Option<Vec<usize>> {
    let from = |stem: &String, at: usize| {
        let with = |letter| format!("{}{letter}{}", &stem[..at], &stem[at + 1..]);
        let places =
            ('a'..='z').map_while(|letter| stems.iter().position(|it| *it == with(letter)));
        Vec::from_iter(places)
    };
    let firsts = stems.iter().filter(|_| stems.len() <= MAX_LETTERED_FILES);
    let all = firsts.flat_map(|stem| stem.match_indices('a').map(move |(at, _)| from(stem, at)));
    let [only] = Vec::from_iter(all.filter(|places| places.len() > 1)).try_into().ok()?;
    Some(only)
}

/// A name and its numbered copy.
fn by_copy(stems: &[String]) -> Option<Vec<usize>> {
    let mut neighbours = stems.array_windows();
    neighbours.position(|[a, b]| is_original_of(a, b)).map(|at| vec![at, at + 1])
}
