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

    /// In later ones the decoder runs ahead of the filters, so the order of the log does not tell which
    /// frame it has patched up.
    pub fn decodes_ahead(self) -> bool {
        self >= Self::V7_0
    }

    /// Earlier ones take luma of the full range to the limited one whenever they scale it.
    pub fn scales_within_range(self) -> bool {
        self >= Self::V7_0
    }

    /// Earlier ones do not tell whether the H.264 in an MP4 file is interlaced.
    pub fn probes_field_order(self) -> bool {
        self >= Self::V5_0
    }

    /// Whether a list of inputs can give options to each.
    pub fn takes_listed_options(self) -> bool {
        self >= Self::V5_0
    }

    /// Later ones report a bare stream's fields, or a rate that they assume.
    pub fn reads_bare_rates(self) -> bool {
        self < Self::V6_1
    }

    /// Later ones crop as the container asks, while ffprobe reports the whole size.
    pub fn input_options(self) -> &'static [&'static str] {
        if self < Self::V7_1 { &[] } else { &["-apply_cropping", "codec"] }
    }

    /// Later ones refuse to convert frames whose colour tags they do not support. None of these tags
    /// has a part in the conversion to RGB.
    pub fn untagging_filter(self) -> &'static str {
        if self < Self::V7_1 {
            "null"
        } else {
            "setparams=color_primaries=unknown:color_trc=unknown"
        }
    }
}
