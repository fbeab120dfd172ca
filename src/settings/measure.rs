//! The settings that make a measurement of the flow: which frames are compared, what is done to
//! the field, and the calibration.

use super::table::{Choice, Range, choices, settings};

choices! {
    /// Which frame each frame is compared with.
    pub enum Compare {
        /// The frame just before it.
        Previous = "previous",
        /// The frame that is [`Measure::frames_back`] before it.
        Back = "back",
        /// One fixed frame, [`Measure::reference_frame`].
        Reference = "reference",
        /// The first half of its double frame: frames 0 and 1 are a pair, then 2 and 3, and so on.
        Double = "double",
    }
}

choices! {
    /// How much of the motion is put down to the camera, and subtracted.
    pub enum CameraMotion {
        /// Nothing.
        Keep = "keep",
        /// A shift of the whole frame.
        Shift = "shift",
        /// Shift, turn and zoom.
        Turn = "turn",
        /// All that a flat or distant scene can do before a camera that moves a little.
        Perspective = "perspective",
    }
}

choices! {
    /// The unit of real lengths.
    pub enum LengthUnit {
        /// Micrometres.
        Micrometre = "um",
        /// Millimetres.
        Millimetre = "mm",
        /// Metres.
        Metre = "m",
    }
}

impl LengthUnit {
    #[cfg(feature = "viewer")]
    fn metres(self) -> f64 {
        match self {
            Self::Micrometre => 1e-6,
            Self::Millimetre => 1e-3,
            Self::Metre => 1.0,
        }
    }

    pub(crate) fn symbol(self) -> &'static str {
        if self == Self::Micrometre { "µm" } else { self.name() }
    }
}

settings! {
    /// All that decides a measurement, besides the flow and the probes.
    pub struct Measure {
        /// Previous gives velocity. Back reaches further, for motion too slow to see from one frame
        /// to the next. Reference gives the displacement from one fixed frame, for schlieren and
        /// strain. Double takes the frames two by two, as a PIV camera shoots them. The last three
        /// build one more pyramid for each pair.
        compare: Compare = Compare::Previous => ("compare", "Compare with", Range::Choice(Compare::NAMES)),
        /// How many frames lie between the two of a pair, when comparing back. All of them are kept
        /// in memory.
        frames_back: u32 = 5 => ("frames-back", "Frames back", Range::Whole { min: 1, max: 250 }),
        /// The frame that all others are compared with, when comparing with a reference.
        reference_frame: u32 = 0 => ("reference-frame", "Reference frame", Range::Whole { min: 0, max: 1_000_000_000 }),
        /// The time from the first half of a double frame to the second. With 0 it is not known, and
        /// results are per frame.
        pulse_separation_s: f32 = 0.0 => ("pulse-separation", "Pulse separation", Range::Duration { max_s: 3600.0 }),
        /// Each field is the mean over so many pairs, its own and those before; 0 is all so far. It
        /// calms noise and hides quick changes, and each pair takes 12 bytes a pixel.
        average_pairs: u32 = 1 => ("average", "Average", Range::Whole { min: 0, max: 1000 }),
        /// Subtracts the motion that most of the frame shares: a shift; with turn, rotation and zoom
        /// too; with perspective, also the tilt of a flat scene. It takes a few milliseconds.
        camera_motion: CameraMotion = CameraMotion::Keep => ("camera-motion", "Camera motion", Range::Choice(CameraMotion::NAMES)),
        /// The length that one pixel covers in the scene, in the length unit. With 0, results are in
        /// pixels per frame.
        pixel_length: f32 = 0.0 => ("pixel-length", "Pixel length", Range::Real { min: 0.0, max: 1e6 }),
        /// The unit of the pixel length, and so of the results.
        length_unit: LengthUnit = LengthUnit::Millimetre => ("length-unit", "Unit", Range::Choice(LengthUnit::NAMES)),
        /// The frames per second at which the footage was shot, for a slow-motion or time-lapse
        /// file. With 0, time comes from the source's timestamps and its slow-motion tag.
        capture_rate_hz: f32 = 0.0 => ("capture-rate", "Capture rate", Range::Real { min: 0.0, max: 1e7 }),
    }
}

impl Measure {
    /// How far the later frame of a pair is from the earlier; `None` with a fixed reference.
    pub(crate) fn lag_frames(&self) -> Option<u64> {
        match self.compare {
            Compare::Previous | Compare::Double => Some(1),
            Compare::Back => Some(self.frames_back.into()),
            Compare::Reference => None,
        }
    }

    pub(crate) fn is_calibrated(&self) -> bool {
        self.pixel_length > 0.0
    }

    /// These settings without those that the way of comparing has no use for.
    pub(crate) fn essence(self) -> Self {
        let usual = Self::default();
        Self {
            frames_back: if self.compare == Compare::Back {
                self.frames_back
            } else {
                usual.frames_back
            },
            reference_frame: if self.compare == Compare::Reference {
                self.reference_frame
            } else {
                0
            },
            ..self.in_pixels()
        }
    }

    /// The same calibration in another unit.
    #[cfg(feature = "viewer")]
    pub(crate) fn in_unit(self, length_unit: LengthUnit) -> Self {
        let length =
            f64::from(self.pixel_length) * self.length_unit.metres() / length_unit.metres();
        // Six digits, so that a round number stays round.
        let pixel_length = format!("{length:.5e}").parse().unwrap_or(length as f32);
        Self { pixel_length, length_unit, ..self }
    }

    /// These settings without the scale of lengths, which changes no field and no reading.
    pub(crate) fn in_pixels(self) -> Self {
        Self { pixel_length: 0.0, length_unit: LengthUnit::Millimetre, ..self }
    }
}
