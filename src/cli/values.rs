//! Parsers for the values of flags that several commands have.

use std::ops::Range;

pub(super) fn parse_range(text: &str) -> Result<Range<u64>, &'static str> {
    let bound = |digits: &str, open| match digits.trim() {
        "" => Some(open),
        digits => digits.parse().ok(),
    };
    (text.split_once(".."))
        .and_then(|(start, end)| Some(bound(start, 0)?..bound(end, u64::MAX)?))
        .filter(|range| !range.is_empty())
        .ok_or("give a first frame and a later one, as in 10..20")
}
