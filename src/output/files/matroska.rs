//! A minimal Matroska writer, which hands ffmpeg or a player raw pictures, each with its own time.

use std::io::{self, Write};

use crate::data::Size;

const TICK_NS: u64 = 1000;
const UNKNOWN_LENGTH: u64 = (1 << 56) - 1;

/// How the bytes of a picture are laid out.
#[derive(Clone, Copy)]
pub(crate) enum RawFormat {
    Rgba,
    /// A plane each of Y, Cb and Cr, with one sample of chroma for 2x2 pixels.
    Yuv420,
}

/// Starts a stream of one track of pictures, which as a rule are `interval_s` apart.
pub(crate) fn write_header(
    out: &mut dyn Write,
    format: RawFormat,
    size: Size,
    interval_s: f64,
) -> io::Result<()> {
    let code = match format {
        RawFormat::Rgba => b"RGBA",
        RawFormat::Yuv420 => b"I420",
    };
    let video = [
        number(0xB0, size.width as u64),  // PixelWidth
        number(0xBA, size.height as u64), // PixelHeight
        element(0x2E_B524, code),         // UncompressedFourCC
    ];
    let track = [
        number(0xD7, 1),                                      // TrackNumber
        number(0x83, 1),                                      // TrackType: video
        element(0x86, b"V_UNCOMPRESSED"),                     // CodecID
        number(0x23_E383, (interval_s * 1e9).round() as u64), // DefaultDuration
        element(0xE0, &video.concat()),                       // Video
    ];
    let parts = [
        element(0x1A45_DFA3, &element(0x4282, b"matroska")), // EBML, DocType
        head(0x1853_8067, UNKNOWN_LENGTH),                   // Segment
        element(0x1549_A966, &number(0x2A_D7B1, TICK_NS)),   // Info, TimestampScale
        element(0x1654_AE6B, &element(0xAE, &track.concat())), // Tracks, TrackEntry
    ];
    out.write_all(&parts.concat())
}

pub(crate) fn write_picture(out: &mut dyn Write, time_s: f64, picture: &[u8]) -> io::Result<()> {
    let start = [
        number(0xE7, (time_s * 1e9 / TICK_NS as f64).round() as u64), // Timestamp
        head(0xA3, 4 + picture.len() as u64),                         // SimpleBlock
        vec![0x81, 0, 0, 0x80], // of track 1, at the cluster's time, a keyframe
    ]
    .concat();
    let cluster = head(0x1F43_B675, (start.len() + picture.len()) as u64);
    out.write_all(&[cluster, start].concat())?;
    out.write_all(picture)
}

/// An element's identifier, and the length of its content in the widest form.
fn head(id: u32, length_bytes: u64) -> Vec<u8> {
    let id_bytes = &id.to_be_bytes()[id.leading_zeros() as usize / 8..];
    [id_bytes, &(1 << 56 | length_bytes).to_be_bytes()].concat()
}

fn element(id: u32, content: &[u8]) -> Vec<u8> {
    [&head(id, content.len() as u64), content].concat()
}

fn number(id: u32, value: u64) -> Vec<u8> {
    element(id, &value.to_be_bytes())
}
