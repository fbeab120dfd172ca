//! The kinds of export, and the names of their files.

use std::path::Path;

use crate::settings::{Choice, choices};

choices! {
    /// What an export holds.
    pub(crate) enum Format {
        Flo = "flo",
        Npy = "npy",
        Csv = "csv",
        Vtk = "vtk",
        Color = "color",
        Kitti = "kitti",
        Confidence = "confidence",
        Uncertainty = "uncertainty",
        Overlay = "overlay",
        Figure = "figure",
        Tracks = "tracks",
        Probes = "probes",
        Profiles = "profiles",
        MeanProfiles = "mean-profiles",
        Discharge = "discharge",
        Spectra = "spectra",
        Stats = "stats",
        Modes = "modes",
    }
}

impl Format {
    /// Whether an export is one file, and not a folder with a file for each field.
    pub fn is_one_file(self) -> bool {
        self.reads_probes()
            || self.is_drawn()
            || matches!(self, Self::Tracks | Self::Modes | Self::Stats)
    }

    /// Whether the format shows the layers.
    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Overlay | Self::Figure)
    }

    /// Whether the format is a table of what the probes read.
    pub fn reads_probes(self) -> bool {
        self.reads_lines() || matches!(self, Self::Probes | Self::Spectra)
    }

    /// Whether the format is a table of what the line probes read along their length.
    pub fn reads_lines(self) -> bool {
        matches!(self, Self::Profiles | Self::MeanProfiles | Self::Discharge)
    }

    /// Whether the format holds the places of a grid, and not every pixel.
    pub fn has_grid(self) -> bool {
        matches!(self, Self::Csv | Self::Vtk | Self::Modes | Self::Stats)
    }

    /// The format's file extensions, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Flo => &["flo"],
            Self::Npy | Self::Confidence | Self::Uncertainty => &["npy"],
            Self::Csv
            | Self::Tracks
            | Self::Probes
            | Self::Profiles
            | Self::MeanProfiles
            | Self::Discharge
            | Self::Spectra
            | Self::Modes
            | Self::Stats => &["csv"],
            Self::Vtk => &["vts"],
            Self::Color | Self::Kitti => &["png"],
            Self::Overlay => &["mp4", "mov", "mkv", "webm"],
            Self::Figure => &["svg", "pdf", "png"],
        }
    }

    pub fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    pub fn suits(self, path: &Path) -> bool {
        self.extensions().iter().any(|extension| has_extension(path, extension))
    }

    /// The formats whose files are named like `path`.
    pub fn suiting(path: &Path) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|format| format.suits(path))
    }

    /// A one-line description of the format.
    pub fn about(self) -> &'static str {
        match self {
            Self::Flo => "Every vector, in pixels, for OpenCV and benchmarks",
            Self::Npy => "Every vector, in pixels, for NumPy",
            Self::Csv => "Vectors on a grid, with units, for spreadsheets and pandas",
            Self::Vtk => "Vectors on a grid, with units and times, for ParaView",
            Self::Color => "Pictures in the colour code of the wheel",
            Self::Kitti => "Every vector, in KITTI's 16-bit PNG",
            Self::Confidence => "How far to trust each vector, for NumPy",
            Self::Uncertainty => "How far off each vector may be, in pixels, for NumPy",
            Self::Overlay => "A video of the chosen layers, with their legends",
            Self::Figure => "The chosen layers for a paper, with axes and keys",
            Self::Tracks => "One table of corners, followed from frame to frame",
            Self::Probes => "One table of each probe's readings over time",
            Self::Profiles => "One table of the motion along each line probe",
            Self::MeanProfiles => "One table of the mean motion along each line probe",
            Self::Discharge => "One table of the mean flow through each line probe",
            Self::Spectra => "One table of each probe's spectrum, with its peaks",
            Self::Stats => "One table of means, rms and Reynolds stresses on a grid",
            Self::Modes => "One table of a vibration's amplitude and phase on a grid",
        }
    }
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
