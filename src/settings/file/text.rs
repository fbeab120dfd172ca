//! Values of the file as text, and faults with their place in it.

use std::ops::Range;
use std::str::FromStr;

use toml::Spanned;
use toml::de::DeValue;

/// What is wrong, and at which bytes of the text.
pub(super) type Fault = (Range<usize>, String);

/// A value as it would be typed after its flag.
pub(super) fn plain_text(value: &Spanned<DeValue<'_>>, text: &str) -> String {
    let as_written = || text[value.span()].lines().next().unwrap_or_default().to_owned();
    match value.get_ref() {
        DeValue::String(string) => string.to_string(),
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_or_else(|_| as_written(), |whole| whole.to_string()),
        DeValue::Float(real) => {
            real.as_str().parse::<f64>().map_or_else(|_| as_written(), |real| real.to_string())
        }
        DeValue::Array(words) if words.iter().all(|word| word.get_ref().is_str()) => {
            Vec::from_iter(words.iter().map(|word| plain_text(word, text))).join(",")
        }
        _ => as_written(),
    }
}

/// The tables under the lines `[[name]]`, or the one table under `[name]`.
pub(super) fn each_table<'a, 'text>(
    tables: &'a Spanned<DeValue<'text>>,
) -> &'a [Spanned<DeValue<'text>>] {
    tables.get_ref().as_array().map_or(std::slice::from_ref(tables), |all| &all[..])
}

/// Reads a list of exactly `N` numbers.
pub(super) fn numbers<T: FromStr, const N: usize>(
    value: &Spanned<DeValue<'_>>,
    text: &str,
) -> Option<[T; N]> {
    let parsed =
        value.get_ref().as_array()?.iter().map(|number| plain_text(number, text).parse().ok());
    parsed.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Reads a list of `[x, y]` points.
pub(super) fn points(value: &Spanned<DeValue<'_>>, text: &str) -> Option<Vec<[f32; 2]>> {
    value.get_ref().as_array()?.iter().map(|point| numbers(point, text)).collect()
}

pub(super) fn points_text(points: &[[f32; 2]]) -> String {
    format!("[{}]", Vec::from_iter(points.iter().map(|[x, y]| format!("[{x}, {y}]"))).join(", "))
}
