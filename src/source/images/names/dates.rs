//! The date or the time in each of a series of names.
//!
//! A format is read only if every name fits it. One that a counter could fit too needs evidence: a step
//! that is ordinary as a time and not as a number, such as that from 1059 to 1100.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use time::{Date, Month, Time};

use super::spacing::{commonest, steps_of, wrap};

/// The formats of a date. A letter stands for a digit of the year, the month, the day, the day of the year
/// (`J`) or Unix time (`U`), and a space for any separator.
const DATES: [&str; 7] =
    ["YYYYMMDD", "YYYY MM DD", "DD MM YYYY", "MM DD YYYY", "DDMMYYYY", "MMDDYYYY", UNIX];
const UNIX: &str = "UUUUUUUUUU";
/// The formats of a date that need evidence. The last is that of a time alone.
const SHORT_DATES: [&str; 11] = [
    "YY MM DD", "DD MM YY", "MM DD YY", "YYMMDD", "DDMMYY", "MMDDYY", "YYYY JJJ", "YYYYJJJ",
    "YYYY MM", "YYYYMM", "",
];
/// The formats of a date without a year. They need evidence too, and one name for each day.
const DAYS: [&str; 4] = ["MMDD", "DDMM", "MM DD", "DD MM"];
/// The formats of a time of day, the longest first. `f` is a fraction of a second, of any length.
const TIMES: [&str; 8] =
    ["hh mm ss f", "hhmmss f", "hhmmssf", "hh mm ss", "hhmmss", "hh mm", "hhmm", "hh"];
/// The years from 2008 to 2032, beyond which ten digits are likelier to be a counter, or a date and an hour.
const UNIX_TIMES_S: Range<u64> = 1_200_000_000..1_990_000_000;
const DAY_S: f64 = 86400.0;
const MONTH_S: f64 = 30.436_875 * DAY_S;
/// A reading that spreads the names over this many times more units than another is not meant.
const MAX_SPAN_FACTOR: f64 = 50.0;
/// The greatest number that is taken for a camera's, where an hour or a minute could stand.
const MAX_CAMERA_NUMBER: u64 = 3;

pub(super) struct Dates {
    /// Each name's time, from the first name's.
    pub times_s: Vec<f64>,
    /// The length of the last digit's unit.
    pub resolution_s: f64,
    /// Each name with a 0 in the place of its date.
    pub rests: Vec<String>,
}

/// Two names whose order is in doubt, by their places, and the reason.
pub(super) struct Doubt(pub [usize; 2], pub &'static str);

/// A name, and where its runs of digits lie.
struct Runs<'a>(&'a str, Vec<Range<usize>>);

/// One name as one format reads it.
#[derive(Clone, Copy, Default)]
struct Fields {
    year: u64,
    /// The other fields of the date, to see whether more than the year changes.
    within_year: [u64; 3],
    hour: u64,
    minute: u64,
    whole_s: f64,
    /// The value and the number of digits of a second's fraction.
    fraction: (u64, usize),
    /// The last field before any fraction.
    last: u64,
    /// All fields before any fraction as one number, in the order in which they are written.
    written: i128,
}

/// All names as one format reads them.
struct Reading {
    runs: Range<usize>,
    digit_count: usize,
    times_s: Vec<f64>,
    resolution_s: f64,
    /// Whether the format or the evidence rules out that the digits are counters.
    is_sure: bool,
}

/// Reads the dates in names that have the same texts. `None` if they hold none that changes.
pub(super) fn read_dates(stems: &[&str]) -> Result<Option<Dates>, Doubt> {
    let names = Vec::from_iter(stems.iter().map(|stem| Runs::of(stem)));
    let run_count = names[0].1.len();
    if names.iter().any(|name| name.1.len() != run_count) {
        return Ok(None);
    }
    let mut readings = Vec::new();
    for start in 0..run_count {
        for date in DATES.into_iter().chain(SHORT_DATES).chain(DAYS) {
            let mut found = formats(date).filter_map(|format| read(&names, start, date, &format));
            readings.extend(found.next().map(|reading| (date, reading)));
        }
    }
    let rank = |reading: &Reading| (reading.is_sure, reading.digit_count);
    let Some((date, best)) = readings
        .iter()
        .max_by(|(_, a), (_, b)| rank(a).cmp(&rank(b)).then(b.span().total_cmp(&a.span())))
    else {
        return Ok(None);
    };
    let order = best.order();
    let is_rival =
        |it: &&Reading| it.runs == best.runs && it.span() <= MAX_SPAN_FACTOR * best.span();
    let rivals = readings.iter().map(|(_, it)| it).filter(is_rival).map(Reading::order);
    let as_named = (!best.is_sure && !date.is_empty()).then(|| Vec::from_iter(0..names.len()));
    let mut clashes = rivals.chain(as_named).flat_map(|other| order.iter().copied().zip(other));
    if let Some((own, other)) = clashes.find(|(own, other)| own != other) {
        return Err(Doubt([own, other], "their dates can be read in two ways"));
    }
    if date.is_empty() && best.passes_midnight(&names) {
        return Err(Doubt([order[order.len() - 1], order[0]], "midnight may lie between them"));
    }
    let rest = |Runs(name, runs): &Runs| {
        format!("{}0{}", &name[..runs[best.runs.start].start], &name[runs[best.runs.end - 1].end..])
    };
    Ok(best.is_sure.then(|| Dates {
        times_s: best.times_s.iter().map(|time_s| time_s - best.times_s[0]).collect(),
        resolution_s: best.resolution_s,
        rests: names.iter().map(rest).collect(),
    }))
}

/// The formats that start with a date, the longest first.
fn formats(date: &'static str) -> impl Iterator<Item = String> {
    let (times, joints): (&[&str], &[&str]) = match date {
        UNIX => (&["f"], &[" ", ""]),
        "" => (&TIMES[..TIMES.len() - 1], &[""]),
        "YYYY MM" | "YYYYMM" => (&[], &[]),
        _ if DAYS.contains(&date) => (&[], &[]),
        _ if date.contains(' ') => (&TIMES, &[" "]),
        _ => (&TIMES, &[" ", ""]),
    };
    let timed = times
        .iter()
        .flat_map(move |time| joints.iter().map(move |joint| format!("{date}{joint}{time}")));
    timed.chain((!date.is_empty()).then(|| date.into()))
}

/// All names in a format, from their run of digits `start` on. `None` if one does not fit, if all times are
/// the same, or if the format's last field is likelier to be a counter.
fn read(names: &[Runs], start: usize, date: &str, format: &str) -> Option<Reading> {
    let in_year =
        |year| names.iter().map(|it| it.fields(start, format, year)).collect::<Option<Vec<_>>>();
    let all = [2001, 2000].into_iter().find_map(in_year)?;
    let (runs, first) = (start..start + format.split(' ').count(), all[0]);
    let decimals = all.iter().map(|it| it.fraction.1).max().unwrap_or(0);
    // Behind a point the digits count from the left. Elsewhere they count a unit such as milliseconds.
    let is_loose = format.ends_with(" f") && ![".", ","].contains(&names[0].before(runs.end - 1));
    let fraction = |&Fields { fraction: (value, digits), .. }: &Fields| {
        value * 10_u64.pow(if is_loose { 0 } else { (decimals - digits) as u32 })
    };
    let resolution_s = match format.chars().last() {
        Some('f') => 0.1_f64.powi(decimals as i32),
        Some('s' | 'U') => 1.0,
        Some('m') => 60.0,
        Some('h') => 3600.0,
        _ if format.contains(['D', 'J']) => DAY_S,
        _ => MONTH_S,
    };
    // A date's seconds are counted from the first name's, which keeps the precision for the fraction.
    let origin_s = if date.is_empty() { 0.0 } else { first.whole_s };
    let times_s = Vec::from_iter(
        all.iter().map(|it| it.whole_s - origin_s + fraction(it) as f64 * resolution_s),
    );
    let only_year_changes = all.iter().any(|it| it.year != first.year)
        && all.iter().all(|it| it.within_year == first.within_year);
    if only_year_changes || times_s.iter().all(|time_s| *time_s == times_s[0]) {
        return None;
    }

    let written =
        |it: &Fields| it.written * 10_i128.pow(decimals as u32) + i128::from(fraction(it));
    let (usual_s, carries) =
        step_and_carries(times_s.iter().copied().zip(all.iter().map(written)).collect());
    let last = |it: &Fields| if format.ends_with('f') { it.fraction.0 } else { it.last };
    let by_one = all.array_windows().filter(|[a, b]| last(a).abs_diff(last(b)) == 1).count();
    let counts_by_one = 2 * by_one >= all.len() - 1;
    let [hours, minutes] = [|it: &Fields| it.hour, |it: &Fields| it.minute]
        .map(|field| all.iter().map(field).max().unwrap_or(0));
    let may_be_cameras = counts_by_one && hours.min(minutes) <= MAX_CAMERA_NUMBER;
    let is_counter = match format {
        _ if format.ends_with(" f") => counts_by_one || is_loose && decimals < 3 && carries == 0,
        _ if format.ends_with(" hh") => carries == 0,
        _ if DAYS.contains(&format) => {
            usual_s != DAY_S
                || names.iter().any(|name| name.1[runs.clone()].iter().any(|it| it.len() == 1))
        }
        "hh mm" => may_be_cameras && carries < 2,
        _ => format.ends_with("hh mm") && may_be_cameras && carries == 0,
    };
    // Round numbers such as 40, 50 and 100 pass for one carry.
    let needed = if date.is_empty() && hours == 0 && !counts_by_one { 2 } else { 1 };
    let is_sure = DATES.contains(&date)
        || !date.is_empty() && format.contains("ss")
        || format == TIMES[0]
        || carries >= needed;
    let may_be_meant = is_sure || date.is_empty() || date.matches(' ').count() == 2;
    let digit_count = format.bytes().filter(|letter| *letter != b' ').count();
    (may_be_meant && !is_counter).then_some(Reading {
        runs,
        digit_count,
        times_s,
        resolution_s,
        is_sure,
    })
}

/// The commonest step, and how many steps take one or two frames by their times, and more or less than that by their digits.
fn step_and_carries(mut marks: Vec<(f64, i128)>) -> (f64, usize) {
    marks.sort_by(|a, b| a.0.total_cmp(&b.0));
    marks.dedup_by(|a, b| a.0 == b.0);
    let steps_s = steps_of(&Vec::from_iter(marks.iter().map(|mark| mark.0)));
    let usual_s = commonest(&steps_s);
    let ordinary = steps_s.iter().zip(marks.array_windows()).filter_map(|(step_s, [a, b])| {
        let frames = step_s / usual_s;
        let is_ordinary = [1.0, 2.0].iter().any(|whole: &f64| (frames - whole).abs() <= 0.25);
        is_ordinary.then(|| (b.1 - a.1) as f64 / frames)
    });
    let per_frame = Vec::from_iter(ordinary);
    let least = per_frame.iter().map(|it| it.abs()).fold(f64::MAX, f64::min);
    (usual_s, per_frame.iter().filter(|it| it.abs() > 1.5 * least).count())
}

impl Reading {
    /// The time from the earliest name to the latest, in units of the last digit.
    fn span(&self) -> f64 {
        let times_s = || self.times_s.iter().copied();
        (times_s().fold(f64::MIN, f64::max) - times_s().fold(f64::MAX, f64::min))
            / self.resolution_s
    }

    /// The places of the names, from the earliest to the latest.
    fn order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.times_s.len());
        order.sort_by(|&a, &b| self.times_s[a].total_cmp(&self.times_s[b]));
        order
    }

    /// Whether times without a date lie on both sides of midnight.
    fn passes_midnight(&self, names: &[Runs]) -> bool {
        let mut times_s = Vec::from_iter(self.order().into_iter().map(|at| self.times_s[at]));
        times_s.dedup();
        names.iter().all(|name| name.1[self.runs.start].len() > 1)
            && wrap(&times_s, DAY_S).is_some()
    }
}

impl<'a> Runs<'a> {
    fn of(name: &'a str) -> Self {
        let (mut runs, mut start) = (Vec::new(), 0);
        for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            runs.extend(run[0].is_ascii_digit().then_some(start..start + run.len()));
            start += run.len();
        }
        Self(name, runs)
    }

    /// The text between a run of digits and the one before.
    fn before(&self, run: usize) -> &str {
        &self.0[self.1[run - 1].end..self.1[run].start]
    }

    /// The name in a format, from its run of digits `start` on. A date without a year is in `default_year`.
    fn fields(&self, start: usize, format: &str, default_year: u64) -> Option<Fields> {
        let (mut values, mut read) = ([None; 128], Fields::default());
        for (run, word) in (start..).zip(format.split(' ')) {
            let mut digits = &self.0[self.1.get(run)?.clone()];
            let joint = if run > start { self.before(run) } else { "" };
            let joint = joint.trim_matches(|c: char| !c.is_ascii_alphabetic());
            // Letters may name the unit before them, or lead from the date to the time.
            let joints: &[&str] = match word.as_bytes()[0] {
                b'h' => &["", "t", "at", "d", "um"],
                b'm' => &["", "h"],
                b's' => &["", "m", "min"],
                b'f' => &["", "s"],
                _ => &["", "y", "m"],
            };
            joints.contains(&joint).then_some(())?;
            for field in word.as_bytes().chunk_by(u8::eq) {
                let is_unpadded = word.len() == 2 && field[0] != b'Y' && digits.len() == 1;
                let length = if field == b"f" || is_unpadded { digits.len() } else { field.len() };
                let (own, rest) = digits.split_at_checked(length).filter(|_| length <= 10)?;
                let value: u64 = own.parse().ok()?;
                digits = rest;
                if field == b"f" {
                    read.fraction = (value, length);
                    continue;
                }
                read.written = read.written * 10_i128.pow(field.len() as u32) + i128::from(value);
                read.last = value;
                values[usize::from(field[0])] =
                    Some(if field == b"YY" { 2000 + value } else { value });
            }
            digits.is_empty().then_some(())?;
        }
        let [year, month, day, ordinal, unix_s, hour, minute, second] =
            b"YMDJUhms".map(|letter| values[usize::from(letter)]);
        let [hour, minute, second] = [hour, minute, second].map(|it| it.unwrap_or(0));
        let year = year.unwrap_or(default_year);
        let date = match ordinal {
            _ if !(1900..2100).contains(&year) => return None,
            Some(ordinal) => Date::from_ordinal_date(year as i32, ordinal as u16).ok()?,
            None => calendar_date(year as i32, month.unwrap_or(1) as u8, day.unwrap_or(1) as u8)?,
        };
        let whole_s = match (unix_s, month, day) {
            (Some(unix_s), ..) => UNIX_TIMES_S.contains(&unix_s).then_some(unix_s as f64)?,
            (_, Some(month), None) => (12 * year + month) as f64 * MONTH_S,
            _ => seconds_at(date, [hour, minute, second].map(|it| it as u8))?,
        };
        let within_year = [month, day, ordinal].map(|it| it.unwrap_or(0));
        let whole_s = if format.starts_with('h') { whole_s % DAY_S } else { whole_s };
        Some(Fields { year, within_year, hour, minute, whole_s, ..read })
    }
}

pub(crate) fn calendar_date(year: i32, month: u8, day: u8) -> Option<Date> {
    Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()
}

/// The seconds since 1970 at an hour, a minute and a second of a day, in no time zone.
pub(crate) fn seconds_at(date: Date, [hour, minute, second]: [u8; 3]) -> Option<f64> {
    let time = Time::from_hms(hour, minute, second).ok()?;
    Some(date.with_time(time).assume_utc().unix_timestamp() as f64)
}

/// A name in lower case, with a month's name and the hours of a 12-hour clock written as numbers.
pub(super) fn in_numbers(stem: &str) -> String {
    static MONTHS: LazyLock<Vec<String>> = LazyLock::new(|| {
        (0..12).map(|later| Month::January.nth_next(later).to_string().to_lowercase()).collect()
    });
    static NAMED_DATES: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let names = Vec::from_iter(MONTHS.iter().map(|it| format!("{it}|{}", &it[..3]))).join("|");
        let (year, day) = (r"(?<year>(?:19|20)\d\d)", r"(?<day>\d\d?)");
        let month = format!("[-_ .]?(?<month>{names})[-_ .]?");
        [
            format!(r"(?<before>^|\D){day}{month}{year}"),
            format!(r"(?<before>^|\D){year}{month}{day}"),
            format!(r"(?<before>^|[^a-z]){month}{day}[-_ .,]+{year}"),
        ]
        .map(|form| Regex::new(&form).expect("it is valid"))
    });
    static HALF_DAY: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(^|\D)(\d\d?)((?:[-_.:]?\d\d){1,2})[-_ \u{202f}]?([ap])m($|[^a-z])")
            .expect("it is valid")
    });
    let mut name = stem.to_lowercase();
    if MONTHS.iter().any(|month| name.contains(&month[..3])) {
        for form in &*NAMED_DATES {
            let numbered = form.replace(&name, |it: &Captures| {
                let month = MONTHS.iter().position(|month| month.starts_with(&it["month"]));
                let month = month.unwrap_or(0) + 1;
                format!("{}{}-{month:02}-{:0>2}", &it["before"], &it["year"], &it["day"])
            });
            name = numbered.into_owned();
        }
    }
    if name.contains("am") || name.contains("pm") {
        let numbered = HALF_DAY.replace(&name, |it: &Captures| {
            let hour = it[2].parse().unwrap_or(0) % 12 + if &it[4] == "p" { 12 } else { 0 };
            format!("{}{hour:02}{}{}", &it[1], &it[3], &it[5])
        });
        name = numbered.into_owned();
    }
    name
}
