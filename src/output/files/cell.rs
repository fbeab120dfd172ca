//! Cells of a CSV file that a spreadsheet and pandas both read as they are meant.

use std::fmt;

use crate::settings::Probe;

/// The room that most rows of numbers fit into.
pub(super) const USUAL_ROW_BYTES: usize = 160;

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

/// Writes a number with all its digits. One that is not finite leaves its cell empty.
pub(super) struct Number(pub f32);

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_finite() { write_shortest(out, self.0) } else { Ok(()) }
    }
}

/// Writes each [`Number`] after a comma.
pub(super) struct Numbers<'a>(pub &'a [f32]);

impl fmt::Display for Numbers<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&it| out.write_str(",").and_then(|()| Number(it).fmt(out)))
    }
}

/// Writes what `{number}` would, in a third of the time.
fn write_shortest(out: &mut fmt::Formatter<'_>, number: f32) -> fmt::Result {
    // Only a number with few binary places can be whole, or lie halfway between two shortest decimals. The
    // library writes those in another way.
    if f64::from((f64::from(number) * 16384.0) as i32) == f64::from(number) * 16384.0
        || number.abs() >= 512.0
    {
        return write!(out, "{number}");
    }
    let mut buffer = zmij::Buffer::new();
    let text = buffer.format_finite(number);
    if number.abs() < 1e-4 && text.contains('e') {
        write!(out, "{number}")
    } else {
        out.write_str(text)
    }
}

/// Writes a place in pixels as `{:.3}` would, but more quickly.
pub(super) struct Thousandths(pub f32);

impl fmt::Display for Thousandths {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !(0.001..1e6).contains(&self.0) {
            return write!(out, "{:.3}", self.0);
        }
        // The product is exact.
        let count = (f64::from(self.0) * 1000.0).round_ties_even() as u32;
        write!(out, "{}.{:03}", count / 1000, count % 1000)
    }
}

/// Writes a coordinate as a [`Number`], but with more digits if it is as large as those of a map.
pub(super) struct Coordinate(pub f64);

impl fmt::Display for Coordinate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.is_finite() && self.0.abs() >= 1e4 {
            true => write!(out, "{:.4}", self.0),
            false => Number(self.0 as f32).fmt(out),
        }
    }
}

/// Writes each [`Coordinate`] of a position after a comma.
pub(super) struct Position(pub [f64; 2]);

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&at| out.write_str(",").and_then(|()| Coordinate(at).fmt(out)))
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

    #[test]
    fn numbers_have_the_digits_that_the_standard_library_gives_them() {
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..100_000 {
            let few_places = random.i32(-99_999..99_999) as f32 / (1 << random.u8(..24)) as f32;
            for number in [few_places, f32::from_bits(random.u32(..)), random.f32()] {
                let cell = if number.is_finite() { format!(",{number}") } else { ",".into() };
                assert_eq!(Numbers(&[number]).to_string(), cell);
                assert_eq!(Thousandths(number).to_string(), format!("{number:.3}"));
            }
        }
    }
}
