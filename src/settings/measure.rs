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
    pub(crate) fn symbol(self) -> &'static str {
        if self == Self::Micrometre { "µm" } else { self.name() }
    }
}

settings! {
    /// All that decides a measurement, besides the flow and the probes.
    pub struct Measure {
        /// Previous gives velocity. Back reaches further, for motion too slow to see from one frame
        /// to the next. Reference gives the displacement from one fixed frame, for schlieren and
        /// strain. The last two build one more pyramid for each pair.
        compare: Compare = Compare::Previous => ("compare", "Compare with", Range::Choice(Compare::NAMES)),
        /// How many frames lie between the two of a pair, when comparing back. All of them are kept
        /// in memory.
        frames_back: u32 = 5 => ("frames-back", "Frames back", Range::Whole { min: 1, max: 250 }),
        /// The frame that all others are compared with, when comparing with a reference.
        reference_frame: u32 = 0 => ("reference-frame", "Reference frame", Range::Whole { min: 0, max: 1_000_000_000 }),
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
        /// file. With 0, time comes from the source's timestamps.
        capture_rate_hz: f32 = 0.0 => ("capture-rate", "Capture rate", Range::Real { min: 0.0, max: 1e7 }),
    }
}

impl Measure {
    /// How far the later frame of a pair is from the earlier; `None` with a fixed reference.
    pub(crate) fn lag_frames(&self) -> Option<u64> {
        match self.compare {
            Compare::Previous => Some(1),
            Compare::Back => Some(self.frames_back.into()),
            Compare::Reference => None,
        }
    }

    pub(crate) fn is_calibrated(&self) -> bool {
        self.pixel_length > 0.0
    }

    /// These settings without the scale of lengths, which changes no field and no reading.
    pub(crate) fn in_pixels(self) -> Self {
        Self { pixel_length: 0.0, length_unit: LengthUnit::Millimetre, ..self }
    }
}
