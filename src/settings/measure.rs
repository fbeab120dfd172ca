//! The settings that make a measurement of the flow: which frames are compared, what is done to
//! the field, and the calibration.

use super::table::{Choice, Range, choices, settings};
use crate::data::size::MAX_SIDE_PX;

const PLACE_PX: Range = Range::Real { min: -(MAX_SIDE_PX as f32), max: MAX_SIDE_PX as f32 };

choices! {
    /// Which frame each frame is compared with.
    pub enum Compare {
        /// Each frame is compared with the frame just before it.
        Previous = "previous",
        /// Each frame is compared with the one that is [`Measure::frames_back`] before it.
        Back = "back",
        /// Each frame is compared with one fixed frame, [`Measure::reference_frame`].
        Reference = "reference",
        /// The two halves of each double frame are compared: frames 0 and 1, then 2 and 3, and so on.
        Double = "double",
    }
}

choices! {
    /// How much of the motion is put down to the camera, and subtracted.
    pub enum CameraMotion {
        /// No motion is subtracted.
        Keep = "keep",
        /// A shift of the whole frame.
        Shift = "shift",
        /// A shift, a rotation and a zoom of the whole frame.
        Turn = "turn",
        /// A homography: the motion of a flat or distant scene before a camera that moves a little.
        Perspective = "perspective",
    }
}

choices! {
    /// Whether the frames' times may be inferred.
    #[derive(Default)]
    pub enum Timing {
        /// Times are corrected where the frames, their names or their stamps give evidence for it.
        #[default]
        Auto = "auto",
        /// Every frame counts, at the time that its source states.
        Stamps = "stamps",
    }
}

choices! {
    /// How a stretch is stated as a strain. The two agree while it is small.
    pub enum StrainType {
        /// Half the change of a length's square, as a share of that square.
        GreenLagrange = "green-lagrange",
        /// The natural logarithm of the stretch: Hencky's strain, or true strain.
        Logarithmic = "logarithmic",
    }
}

choices! {
    /// The unit of real lengths.
    pub enum LengthUnit {
        /// Micrometres.
        Micrometre = "um",
        /// Millimetres.
        Millimetre = "mm",
        /// Centimetres.
        Centimetre = "cm",
        /// Metres.
        Metre = "m",
        /// Inches.
        Inch = "in",
        /// Feet.
        Foot = "ft",
    }
}

choices! {
    /// The unit of real speeds.
    pub enum SpeedUnit {
        /// The length unit per second.
        PerSecond = "per-second",
        /// Kilometres per hour.
        KilometresPerHour = "km/h",
        /// Miles per hour.
        MilesPerHour = "mph",
    }
}

impl SpeedUnit {
    /// The size of the unit in metres per second, or `None` if it follows from the length unit.
    pub(crate) fn metres_per_s(self) -> Option<f64> {
        match self {
            Self::PerSecond => None,
            Self::KilometresPerHour => Some(1.0 / 3.6),
            Self::MilesPerHour => Some(0.44704),
        }
    }
}

impl LengthUnit {
    pub(crate) fn metres(self) -> f64 {
        match self {
            Self::Micrometre => 1e-6,
            Self::Millimetre => 1e-3,
            Self::Centimetre => 1e-2,
            Self::Metre => 1.0,
            Self::Inch => 0.0254,
            Self::Foot => 0.3048,
        }
    }

    /// A length in this unit. It has six digits, so that a round number stays round.
    pub(crate) fn of_metres(self, length_m: f64) -> f32 {
        let length = length_m / self.metres();
        format!("{length:.5e}").parse().unwrap_or(length as f32)
    }

    pub(crate) fn symbol(self) -> &'static str {
        if self == Self::Micrometre { "µm" } else { self.name() }
    }
}

settings! {
    /// All that decides a measurement, besides the flow and the probes.
    pub struct Measure {
        /// Which frames make a pair. Previous gives velocity. Take Back if the motion is too slow to see from
        /// one frame to the next, Reference for strain and schlieren, and Double for a PIV camera's double
        /// frames.
        compare: Compare = Compare::Previous => ("compare", "Compare with", Range::Choice(Compare::NAMES)),
        /// How many frames lie between the two of a pair, when comparing back. All of them are kept
        /// in memory.
        frames_back: u32 = 5 => ("frames-back", "Frames back", Range::Whole { min: 1, max: 250 }),
        /// The frame that all others are compared with, when comparing with a reference.
        reference_frame: u32 = 0 => ("reference-frame", "Reference frame", Range::Whole { min: 0, max: 1_000_000_000 }),
        /// The time from the first half of a double frame to the second. With 0 it is not known, and
        /// results are per frame.
        pulse_separation_s: f32 = 0.0 => ("pulse-separation", "Pulse separation", Range::Duration { max_s: 3600.0 }),
        /// Each field is the mean over so many pairs, its own and those before; 0 is all so far. Raise it
        /// if a steady flow flickers. Quick changes then vanish.
        average_pairs: u32 = 1 => ("average", "Average", Range::Whole { min: 0, max: 1000 }),
        /// Subtracts the camera's motion, for when things that stand still have arrows. It can remove a
        /// shake (shift), also a roll and a zoom (turn), or also the tilt of flat ground under a drone (perspective).
        camera_motion: CameraMotion = CameraMotion::Keep => ("camera-motion", "Camera motion", Range::Choice(CameraMotion::NAMES)),
        /// Vectors of lower confidence get no arrow and enter no measurement. Raise it if bare areas show
        /// wild motion, and lower it if real motion has holes.
        min_confidence: f32 = 0.25 => ("min-confidence", "Min. confidence", Range::Real { min: 0.0, max: 1.0 }),
        /// The pixels across which vorticity, divergence and strain are fitted. Widen it if they look
        /// grainy, and narrow it to see a peak. With 0 it is 40 for strain, and 6 for the other two.
        gauge_px: u32 = 0 => ("gauge", "Measure across", Range::Whole { min: 0, max: 1000 }),
        /// How a large stretch is stated. Twice the length is a Green-Lagrange strain of 1.5, and a logarithmic (true)
        /// strain of 0.693. Logarithmic also holds for a line's strain, which is otherwise its share of growth.
        strain_type: StrainType = StrainType::GreenLagrange => ("strain-type", "Strain", Range::Choice(StrainType::NAMES)),
        /// The length that one pixel covers in the scene, in the length unit. With 0, results are in
        /// pixels per frame.
        pixel_length: f32 = 0.0 => ("pixel-length", "One pixel is", Range::Real { min: 0.0, max: 1e6 }),
        /// Without a pixel length or control points, takes the pixel size that a stack's metadata states.
        /// A pixel length of 0 turns this off.
        metadata_scale: bool = true => ("metadata-scale", "File's scale", Range::Switch),
        /// The unit of the pixel length, and so of the results.
        length_unit: LengthUnit = LengthUnit::Millimetre => ("length-unit", "Unit", Range::Choice(LengthUnit::NAMES)),
        /// The unit of speeds, once lengths and times are known.
        speed_unit: SpeedUnit = SpeedUnit::PerSecond => ("speed-unit", "Speeds in", Range::Choice(SpeedUnit::NAMES)),
        /// The column from which positions count.
        origin_x_px: f32 = 0.0 => ("origin-x", "Origin x", PLACE_PX),
        /// The row from which positions count.
        origin_y_px: f32 = 0.0 => ("origin-y", "Origin y", PLACE_PX),
        /// The degrees by which the x axis is turned counter-clockwise, to lie along a slope or to
        /// make up for a tilted camera.
        axis_angle_deg: f32 = 0.0 => ("axis-angle", "Axis angle", Range::Real { min: -180.0, max: 180.0 }),
        /// Lets y and v count upward, as in a physics book. Otherwise they count downward, as rows do.
        y_up: bool = false => ("y-up", "y points up", Range::Switch),
        /// The frames per second at which the footage was shot, for a slow-motion or time-lapse
        /// file. With 0, time comes from the source's timestamps and its slow-motion tag.
        capture_rate_hz: f32 = 0.0 => ("capture-rate", "Capture rate", Range::Real { min: 0.0, max: 1e7 }),
        /// Auto passes over repeated frames, evens out rounded stamps and reads gaps from file names, and says
        /// what it did. Stamps infers nothing: every frame counts, at the time that its source states.
        timing: Timing = Timing::Auto => ("timing", "Timing", Range::Choice(Timing::NAMES)),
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

    /// The length of a pixel in another unit.
    pub(super) fn pixel_length_in(&self, unit: LengthUnit) -> f32 {
        unit.of_metres(f64::from(self.pixel_length) * self.length_unit.metres())
    }

    /// These settings without the scale of lengths and the axes, which change no field.
    pub(crate) fn in_pixels(self) -> Self {
        self.calibrated_as(Self::default())
    }

    /// A copy of these settings with the scale and the axes of `other`.
    pub(crate) fn calibrated_as(self, other: Self) -> Self {
        let Self {
            pixel_length,
            metadata_scale,
            length_unit,
            speed_unit,
            origin_x_px,
            origin_y_px,
            axis_angle_deg,
            y_up,
            ..
        } = other;
        Self {
            pixel_length,
            metadata_scale,
            length_unit,
            speed_unit,
            origin_x_px,
            origin_y_px,
            axis_angle_deg,
            y_up,
            ..self
        }
    }
}
