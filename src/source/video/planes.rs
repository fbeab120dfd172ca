//! The videos whose luma and chroma are taken as they are, which halves what is piped and uploaded.

use super::version::FfmpegVersion;
use crate::data::yuv::{Matrix, YuvLayout};
use crate::data::{Size, StoredLayout};

/// The planar formats: ffmpeg's name for each, the shifts of its chroma along x and y, and its depth.
pub(super) const PLANAR_FORMATS: [(&str, [u32; 2], u8); 10] = [
    ("yuv420p", [1, 1], 8),
    ("yuv422p", [1, 0], 8),
    ("yuv444p", [0, 0], 8),
    ("yuvj420p", [1, 1], 8),
    ("yuvj422p", [1, 0], 8),
    ("yuvj444p", [0, 0], 8),
    ("yuv420p10le", [1, 1], 10),
    ("yuv422p10le", [1, 0], 10),
    ("yuv444p10le", [0, 0], 10),
    ("yuv444p12le", [0, 0], 12),
];

/// What a track says of its colours, in ffmpeg's words.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct ColourTags {
    pub space: String,
    pub is_full_range: bool,
    /// The track's pixels are not square, and so its frames pass a scaler.
    pub is_scaled: bool,
}

impl ColourTags {
    /// The layout of frames of a size within the limits, if their format is a planar one.
    pub fn planes(
        &self,
        pixel_format: &str,
        size: Size,
        version: FfmpegVersion,
    ) -> Option<StoredLayout> {
        let (_, chroma_shifts, bits) =
            PLANAR_FORMATS.into_iter().find(|it| it.0 == pixel_format)?;
        let shares = match &*self.space {
            "bt709" => Matrix::BT709,
            "bt2020nc" => Matrix::BT2020,
            "smpte240m" => Matrix::SMPTE_240M,
            "fcc" => [0.3, 0.11],
            _ => Matrix::BT601,
        };
        let keeps_range = !self.is_scaled || version.scales_within_range();
        let matrix = Matrix::new(
            shares,
            pixel_format.starts_with("yuvj") || self.is_full_range && keeps_range,
        );
        Some(StoredLayout::of_yuv(size, YuvLayout::planar(size, bits, chroma_shifts, matrix)))
    }
}
