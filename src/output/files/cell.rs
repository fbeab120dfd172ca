//! Cells of a CSV file that a spreadsheet and pandas both read as they are meant.

use std::fmt;

use crate::settings::Probe;

/// Words that are read as a truth value, a number or a gap, in lower case.
const NO_TEXT: [&str; 9] = ["true", "false", "na", "n/a", "nan", "null", "none", "inf", "infinity"];
const MONTHS: &str =
    " january february march april may june july august september october november december";

/// Quotes the user's text. If it could be taken for a formula, a number, a date or a gap, an apostrophe comes
/// first, so taking off one leading apostrophe always gives the text back.
pub(super) fn text(text: &str) -> String {
    let guard = if is_plain(&text.to_lowercase()) { "" } else { "'" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// The byte order mark for a table with non-ASCII probe names. Without it, Excel takes the file to be in the
/// system's old code page.
pub(super) fn mark_for(probes: &[Probe]) -> &'static str {
    if probes.iter().all(|probe| probe.name.is_ascii()) { "" } else { "\u{feff}" }
}

fn is_plain(lower: &str) -> bool {
    let rest = lower.trim_start_matches(char::is_alphabetic);
    let word = &lower[..lower.len() - rest.len()];
    let is_month = word.len() >= 3 && MONTHS.contains(&format!(" {word}"));
    let is_date = is_month && rest.contains(|letter: char| letter.is_ascii_digit());
    !(word.is_empty() || is_date || NO_TEXT.contains(&lower.trim_end()))
}

/// Formats a time to twelve digits, which drops only rounding error. `None` gives an empty cell.
pub(super) fn seconds(time_s: Option<f64>) -> String {
    let rounded = |time_s: f64| format!("{time_s:.11e}").parse().unwrap_or(time_s);
    let shown = |time_s: f64| {
        let shortest = rounded(time_s).to_string();
        let decimals = shortest.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        // A column of whole numbers would not be read as one of floats.
        format!("{time_s:.*}", decimals.max(7))
    };
    time_s.map(shown).unwrap_or_default()
}

/// Writes each number after a comma, with all its digits. A number that is not finite leaves its cell empty.
pub(super) struct Numbers<'a>(pub &'a [f32]);

impl fmt::Display for Numbers<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|number| match number.is_finite() {
            true => write!(out, ",{number}"),
            false => out.write_str(","),
        })
    }
}

/// Writes a position as [`Numbers`] does, but with more digits for values as large as a map's coordinates.
pub(super) struct Position(pub [f64; 2]);

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&at| match at.is_finite() && at.abs() >= 1e4 {
            true => write!(out, ",{at:.4}"),
            false => Numbers(&[at as f32]).fmt(out),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_be_misread_is_guarded_and_plain_names_are_not() {
        let risky = "=1+1|+1|-x|@a|\tx|\r=1| =1|007|1e5|3-4|.5|$5|(5)|#N/A|<NA>|NA|nan|None|TRUE |\
                     inf|SEPT2|May 5|'a||＝1";
        for name in risky.split('|') {
            assert_eq!(text(name), format!("\"'{name}\""));
        }
        for name in ["P1", "tip", "marker 1", "May", "a,b;=c", "Düse", "先端", "nano"] {
            assert_eq!(text(name), format!("\"{name}\""));
        }
    }

    #[test]
    fn any_text_is_read_back_and_starts_with_a_letter_or_the_guard() {
        let pieces = ["a", "É", "İ", "1", "'", "\"", ",", "\n", "\t", "=", " ", "mar", "NA"];
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..500 {
            let name: String =
                (0..random.u8(..5)).map(|_| random.choice(pieces).unwrap()).collect();
            let row = format!("a,b\n{},7\n", text(&name));
            let cells = csv::Reader::from_reader(row.as_bytes()).records().next().unwrap().unwrap();
            assert!(cells[0].starts_with(|first: char| first.is_alphabetic() || first == '\''));
            assert_eq!(
                (cells[0].strip_prefix('\'').unwrap_or(&cells[0]), &cells[1]),
                (&*name, "7")
            );
        }
    }
}
