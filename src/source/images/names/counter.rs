//! The numbers in a series of names, as the order of the frames and the gaps between them.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A number as it may be written in a name. Whether a dash or a point belongs to it shows only
/// beside the other names.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"-?[0-9]+(\.[0-9]+)?").expect("it is valid"));
/// A counter that steps by no more than this may also step by less.
const MAX_IRREGULAR_STEP: f64 = 10.0;
/// How far from a whole number of steps two rounded times may be.
const STEP_TOLERANCE: f64 = 0.25;

/// A name without its extension, in lower case: texts and numbers in turn, from a text to a text.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Name {
    pub texts: Vec<String>,
    pub numbers: Vec<String>,
}

impl Name {
    pub fn parse(stem: &str) -> Self {
        let stem = stem.to_lowercase();
        Self {
            texts: NUMBER.split(&stem).map(String::from).collect(),
            numbers: NUMBER.find_iter(&stem).map(|number| number.as_str().into()).collect(),
        }
    }
}

/// The value of one of the numbers in each of some names that have the same texts.
pub(super) fn values(names: &[&Name], slot: usize) -> Vec<f64> {
    let written = || names.iter().map(|name| name.numbers[slot].as_str());
    // A dash in every name is a separator, unless another one stands before it already.
    let is_parted = names[0].texts[slot].ends_with(['_', ' ', '='])
        || slot == 0 && names[0].texts[0].is_empty();
    let has_sign = is_parted || !written().all(|number| number.starts_with('-'));
    // `1.9` before `1.10` is no decimal, as nobody would write the one with its zero and not the other.
    let fractions: Vec<_> =
        written().map(|number| number.split_once('.').map_or("", |(_, it)| it)).collect();
    let longest = fractions.iter().map(|fraction| fraction.len()).max().unwrap_or(0);
    let is_padded = |fraction: &&str| fraction.len() > 1 && fraction.ends_with('0');
    let is_two_numbers =
        fractions.iter().any(is_padded) && fractions.iter().any(|it| it.len() < longest);
    let value = |number: &str| {
        let number = if has_sign { number } else { number.trim_start_matches('-') };
        let number = match number.split_once('.') {
            Some((whole, fraction)) if is_two_numbers => format!("{whole}{fraction:0>longest$}"),
            _ => number.into(),
        };
        number.parse().unwrap_or(0.0)
    };
    written().map(value).collect()
}

/// Each frame's index, for the values of a counter in rising order. A missing number leaves a gap.
pub(super) fn indices(values: &[f64]) -> Vec<u64> {
    let steps: Vec<_> = values.array_windows().map(|[earlier, later]| later - earlier).collect();
    let least = steps.iter().copied().fold(f64::INFINITY, f64::min);
    let single: Vec<_> = steps.iter().filter(|&&step| step < 1.5 * least).collect();
    let usual = single.iter().copied().sum::<f64>() / single.len() as f64;
    let is_whole = |steps: f64| (steps - steps.round()).abs() <= STEP_TOLERANCE;
    let unit = if least <= MAX_IRREGULAR_STEP && values.iter().all(|value| value.fract() == 0.0) {
        let divides = |unit: &f64| steps.iter().all(|step| step % unit == 0.0);
        (1..=least as u64).rev().map(|unit| unit as f64).find(divides)
    } else {
        Some(usual).filter(|usual| steps.iter().all(|step| is_whole(step / usual)))
    };
    // Numbers without a common step tell only the order.
    let counts = steps
        .iter()
        .map(|step| unit.map_or(1, |unit| u64::from(((step / unit).round() as u32).max(1))));
    let later = counts.scan(0, |index, count| {
        *index += count;
        Some(*index)
    });
    [0].into_iter().chain(later).take(values.len()).collect()
}

/// A sort key of a name's texts and whole numbers in turn. A number counts by its value, however long.
pub(super) fn natural_key(name: &str) -> Vec<(String, usize, String)> {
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
}
