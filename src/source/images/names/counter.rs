//! The numbers in a series of names.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A number as it may be written in a name. Whether a dash or a point belongs to it shows only
/// beside the other names.
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"-?[0-9]+(\.[0-9]+)?").expect("it is valid"));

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

/// The value of the last digit of one of the numbers in some names.
pub(super) fn resolution(names: &[&Name], slot: usize, values: &[f64]) -> f64 {
    let decimals = |name: &&Name| name.numbers[slot].split_once('.').map_or(0, |it| it.1.len());
    match values.iter().all(|value| value.fract() == 0.0) {
        true => 1.0,
        false => 0.1_f64.powi(names.iter().map(decimals).max().unwrap_or(0) as i32),
    }
}

/// The values at which a counter might start anew: where its digits run out, where a camera's four do, and
/// where 16 bits do.
pub(super) fn limits(names: &[&Name], slot: usize) -> [f64; 3] {
    let digits = names.iter().map(|name| name.numbers[slot].trim_start_matches('-').len()).max();
    [10_f64.powi(digits.unwrap_or(0) as i32), 10_000.0, 65536.0]
}

/// A file's name without its extension.
pub(super) fn stem(file: &str) -> &str {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem)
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
