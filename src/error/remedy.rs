//! What a user of the program can do about a fault.

/// A change to the command line that would help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    GiveLayout,
    GiveSize,
    GiveBits,
    GiveProbes,
    GiveRate,
    GiveCaptureRate,
    GiveFrequency,
    OrderByNames,
    OrderByNamesAtRate,
    SetPixelLength,
    CheckLayout,
    CheckDepth,
    /// Only `bits` bits are kept, and the samples reach `excess_bits` further up.
    KeepHighBits {
        bits: u8,
        excess_bits: u8,
    },
    ChooseTrack,
    LeaveOutPattern,
    LeaveOutRate,
    Replace,
    /// The camera must be piped in from libcamera. Its samples stand `shift` bits up in their words.
    PipeFromLibcamera {
        shift: u8,
    },
}

impl Remedy {
    pub(super) fn flags(self) -> String {
        let words = match self {
            Self::GiveLayout => "give it, as in --size 1920x1080 --bits 12 --bayer rggb",
            Self::GiveSize => "a headerless raw file needs --size",
            Self::GiveBits => "give --bits",
            Self::GiveProbes => "or give --settings a file with a [[probe]]",
            Self::GiveRate => "--fps gives a rate",
            Self::GiveCaptureRate => "as in --capture-rate 500",
            Self::GiveFrequency => "as in --frequency 12.5",
            Self::OrderByNames => "--timing stamps takes the order of the names as it is",
            Self::OrderByNamesAtRate => "with --fps the order is that of the names",
            Self::SetPixelLength => "--pixel-length sets another, or with 0 none",
            Self::CheckLayout => "check --size, --bits, --packing and --stride",
            Self::CheckDepth => "check --bits and --shift",
            Self::ChooseTrack => "--track chooses another",
            Self::LeaveOutPattern => "leave out --bayer",
            Self::LeaveOutRate => "--fps is not used",
            Self::Replace => "--force replaces it",
            Self::KeepHighBits { bits, excess_bits } => {
                let all = bits + excess_bits;
                return format!(
                    "give --bits {all}, or --bits {bits} --shift {excess_bits} if they stand high in their words"
                );
            }
            Self::PipeFromLibcamera { shift } => {
                let shift = if shift == 0 { String::new() } else { format!(" --shift {shift}") };
                return format!(
                    "pipe its frames in: `rpicam-raw -n -t 0 --mode 1536:864:10:U --framerate 30 \
                     -o - | flowvane - --size 1536x864 --bits 10{shift} --bayer bggr --fps 30`, with \
                     the size, depth and pattern that rpicam-raw reports for yours"
                );
            }
        };
        words.into()
    }
}
