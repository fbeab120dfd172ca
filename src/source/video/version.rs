//! What differs between the versions of ffmpeg, from 4.4 on.

/// The major and minor version of ffmpeg's libavformat.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct FfmpegVersion(pub u32, pub u32);

impl FfmpegVersion {
    const V5_0: Self = Self(59, 16);
    const V5_1: Self = Self(59, 27);
    const V6_1: Self = Self(60, 16);
    const V7_0: Self = Self(61, 0);
    const V7_1: Self = Self(61, 7);

    /// The option that stops ffmpeg from repeating frames.
    pub fn pacing_option(self) -> &'static str {
        if self < Self::V5_1 { "-vsync" } else { "-fps_mode" }
    }

    /// Whether the decoder runs ahead of the filters, so that the order of the log does not tell which frame
    /// it has patched up.
    pub fn decodes_ahead(self) -> bool {
        self >= Self::V7_0
    }

    /// Whether scaling keeps luma of the full range. Versions before 7.0 take it to the limited one.
    pub fn scales_within_range(self) -> bool {
        self >= Self::V7_0
    }

    /// Whether ffprobe tells if the H.264 in an MP4 file is interlaced.
    pub fn probes_field_order(self) -> bool {
        self >= Self::V5_0
    }

    /// Whether a list of inputs can give options to each.
    pub fn takes_listed_options(self) -> bool {
        self >= Self::V5_0
    }

    /// Whether a bare stream's rate is reported. From 6.1 on it is that of its fields, or an assumed one.
    pub fn reads_bare_rates(self) -> bool {
        self < Self::V6_1
    }

    /// Options that stop 7.1 and later from cropping as the container asks, which ffprobe's size ignores.
    pub fn input_options(self) -> &'static [&'static str] {
        if self < Self::V7_1 { &[] } else { &["-apply_cropping", "codec"] }
    }

    /// The filter that clears colour tags, since 7.1 and later refuse to convert frames whose tags they do
    /// not support. None of these tags has a part in the conversion to RGB.
    pub fn untagging_filter(self) -> &'static str {
        if self < Self::V7_1 {
            "null"
        } else {
            "setparams=color_primaries=unknown:color_trc=unknown"
        }
    }
}
