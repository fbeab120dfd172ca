//! The flags that describe a source's frames.

use clap::{Args, value_parser};

use super::values::one_of;
use crate::data::{BayerPattern, Packing, Size};
use crate::settings::{Compare, Config};
use crate::source::{ByteOrder, SourceOptions};

#[derive(Args)]
#[command(next_help_heading = "Source")]
pub(super) struct SourceFlags {
    /// The frames are a Bayer mosaic whose top-left cell is this
    #[arg(long, global = true, value_name = "PATTERN", ignore_case = true)]
    #[arg(value_parser = one_of::<BayerPattern>())]
    bayer: Option<BayerPattern>,
    /// The frame size of raw frames, or the one to ask of a camera or the demo
    #[arg(long, global = true, value_name = "WxH", value_parser = parse_size)]
    size: Option<Size>,
    /// Bits in a sample, 8 to 16 [default for a raw file: 8]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u8).range(8..=16))]
    bits: Option<u8>,
    /// How a raw file's samples are laid into bytes: none is bytes or little-endian words, mipi is
    /// RAW10/12/14, pfnc is 10p/12p, gige is 10Packed/12Packed
    #[arg(long, global = true, ignore_case = true, value_parser = one_of::<Packing>())]
    packing: Option<Packing>,
    /// From the start of one row of a raw file to the next, where rows are padded
    #[arg(long, global = true, value_name = "BYTES")]
    stride: Option<usize>,
    /// Move each word right by this many bits, then keep --bits of them
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u8).range(0..=8))]
    shift: Option<u8>,
    /// Which byte of a word comes first in a raw or SER file [default: little, or as SER states]
    #[arg(long, global = true, value_name = "ORDER", ignore_case = true)]
    #[arg(value_parser = one_of::<ByteOrder>())]
    byte_order: Option<ByteOrder>,
    /// The frame rate to ask of a camera, or to assume for a source that has no times
    #[arg(long, global = true, value_name = "F", value_parser = parse_rate)]
    fps: Option<f64>,
    /// The format to ask of a camera, as `flowvane devices` lists it
    #[arg(long, global = true, value_name = "FOURCC")]
    pixel_format: Option<String>,
    /// Which of a file's video tracks, or of a stack's channels, to read, counting from 0
    #[arg(long, global = true, value_name = "N")]
    track: Option<usize>,
}

impl SourceFlags {
    pub fn into_options(self, config: &Config) -> SourceOptions {
        SourceOptions {
            bayer: self.bayer,
            orientation: config.orientation,
            size: self.size,
            bits: self.bits,
            packing: self.packing,
            stride_bytes: self.stride,
            shift: self.shift,
            byte_order: self.byte_order,
            frames_per_s: self.fps,
            pixel_format: self.pixel_format,
            track: self.track,
            shared_range: None,
            is_double: config.measure.compare == Compare::Double,
        }
    }
}

pub(super) fn parse_size(text: &str) -> Result<Size, &'static str> {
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
