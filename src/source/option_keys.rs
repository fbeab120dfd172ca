//! What can be said of a source's frames, by name, for flags and for Python's keywords.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::byte_order::ByteOrder;
use super::spec::SourceOptions;
use crate::data::{BayerPattern, Packing, Size};
use crate::error::{Error, Result};
use crate::settings::{Choice, Range};

/// One of the [`SourceOptions`].
pub(crate) struct OptionKey {
    /// The flag without its dashes. `value_name` is what the help calls its value.
    pub name: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
    /// The words that the option accepts, if it is a choice.
    pub choices: &'static [&'static str],
    store: fn(&mut SourceOptions, &str) -> Result<(), String>,
}

impl OptionKey {
    pub const ALL: &[Self] = &[
        Self {
            name: "bayer",
            value_name: "PATTERN",
            help: "The frames are a Bayer mosaic whose top-left cell is this",
            choices: BayerPattern::NAMES,
            store: |options, text| choice(text).map(|it| options.bayer = Some(it)),
        },
        Self {
            name: "size",
            value_name: "WxH",
            help: "The frame size of raw frames, or the one to ask of a camera or the demo",
            choices: &[],
            store: |options, text| {
                parse_size(text).map_err(String::from).map(|it| options.size = Some(it))
            },
        },
        Self {
            name: "bits",
            value_name: "N",
            help: "Bits in a sample, 8 to 16 [default for a raw file: 8]",
            choices: &[],
            store: |options, text| whole(text, 8..=16).map(|it| options.bits = Some(it)),
        },
        Self {
            name: "packing",
            value_name: "PACKING",
            help: "How a raw file's samples are laid into bytes: none is bytes or little-endian words, mipi is \
                   RAW10/12/14, pfnc is 10p/12p, gige is 10Packed/12Packed",
            choices: Packing::NAMES,
            store: |options, text| choice(text).map(|it| options.packing = Some(it)),
        },
        Self {
            name: "stride",
            value_name: "BYTES",
            help: "From the start of one row of a raw file to the next, where rows are padded",
            choices: &[],
            store: |options, text| {
                whole(text, 0..=u32::MAX as usize).map(|it| options.stride_bytes = Some(it))
            },
        },
        Self {
            name: "shift",
            value_name: "N",
            help: "Move each word right by this many bits, then keep --bits of them",
            choices: &[],
            store: |options, text| whole(text, 0..=8).map(|it| options.shift = Some(it)),
        },
        Self {
            name: "byte-order",
            value_name: "ORDER",
            help: "Which byte of a word comes first in a raw or SER file [default: little, or as SER states]",
            choices: ByteOrder::NAMES,
            store: |options, text| choice(text).map(|it| options.byte_order = Some(it)),
        },
        Self {
            name: "fps",
            value_name: "F",
            help: "The frame rate to ask of a camera, or to assume for a source that has no times",
            choices: &[],
            store: |options, text| {
                parse_rate(text).map_err(String::from).map(|it| options.frames_per_s = Some(it))
            },
        },
        Self {
            name: "pixel-format",
            value_name: "FOURCC",
            help: "The format to ask of a camera, as `flowvane devices` lists it",
            choices: &[],
            store: |options, text| Ok(text.into()).map(|it| options.pixel_format = Some(it)),
        },
    ];

    pub fn set(&self, options: &mut SourceOptions, text: &str) -> Result<()> {
        (self.store)(options, text)
            .map_err(|remedy| Error::Invalid(format!("{} cannot be {text}; {remedy}", self.name)))
    }
}

/// One of the names of `C`, or else what to give.
pub(crate) fn choice<C: Choice>(text: &str) -> Result<C, String> {
    C::from_name(text).ok_or_else(|| format!("give {}", Range::Choice(C::NAMES)))
}

pub(crate) fn whole<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
}

pub(crate) fn parse_size(text: &str) -> Result<Size, &'static str> {
    let side = |digits: &str| digits.trim().parse().ok().filter(|&side| side > 0);
    (text.split_once(['x', 'X', '×']))
        .and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)))
        .ok_or("give a width and a height in pixels, as in 1920x1080")
}

fn parse_rate(text: &str) -> Result<f64, &'static str> {
    let (frames, seconds) = text.split_once('/').unwrap_or((text, "1"));
    (frames.trim().parse::<f64>().ok().zip(seconds.trim().parse::<f64>().ok()))
        .map(|(frames, seconds)| frames / seconds)
        .filter(|rate| (1e-6..=1e9).contains(rate))
        .ok_or("give frames per second above 0, as in 30, 29.97 or 30000/1001")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_and_rates_read_as_people_type_them() {
        for text in ["640x480", "640X480", "640 × 480"] {
            assert_eq!(parse_size(text), Ok(Size::new(640, 480)));
        }
        assert_eq!(parse_rate("12.5"), Ok(12.5));
        assert_eq!(parse_rate("30000/1001"), Ok(30000.0 / 1001.0));
    }

    #[test]
    fn any_text_is_refused_or_gives_a_usable_value() {
        let pieces = ["0", "7", "99999999999", "x", "×", "/", ".", "-", "e", " ", "nan", "inf"];
        let mut random = fastrand::Rng::with_seed(6);
        for _ in 0..20_000 {
            let text: String =
                (0..random.u8(..6)).map(|_| random.choice(pieces).unwrap()).collect();
            if let Ok(size) = parse_size(&text) {
                assert!(size.width > 0 && size.height > 0, "{text}");
                assert_eq!(parse_size(&size.to_string()), Ok(size));
            }
            if let Ok(rate) = parse_rate(&text) {
                assert!(rate > 0.0 && rate.is_normal(), "{text}");
            }
        }
    }
}
