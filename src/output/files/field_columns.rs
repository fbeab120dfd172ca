//! The columns of a field's table, and what each row holds. The CSV file and Python's arrays both follow this list.

use crate::analysis::field::rule::{ReadingRule, Sample};
use crate::analysis::field::sampler::{Sampler, Vectors};
use crate::analysis::{Units, column};
use crate::data::uncertainty_px_of;

/// All that a table says of one pixel.
pub(crate) struct Row {
    pixel: [usize; 2],
    sample: Sample,
    position: [f64; 2],
    motion: [f32; 2],
    gradients: [f32; 2],
    strain: [f32; 3],
    uncertainty_px: f32,
    uncertainty: f32,
}

impl Row {
    #[inline]
    pub fn read(sampler: &Sampler<'_, impl Vectors>, units: &Units, pixel: [usize; 2]) -> Self {
        let (rule, place_px) = (sampler.rule, pixel.map(|at| at as f32));
        let (sample, start) = sampler.motion_at(place_px);
        let (gradients, uncertainty_px) = match rule.is_measured(pixel) {
            true => (
                sampler.gradients(start).map(|it| it * units.gradient_per_unit),
                uncertainty_px_of(sample.confidence),
            ),
            false => ([f32::NAN; 2], f32::NAN),
        };
        let strain = rule.has_strain.then(|| sampler.strain(pixel)).flatten();
        Self {
            pixel,
            sample,
            position: units.position(place_px),
            motion: sample.motion(units),
            gradients,
            strain: strain.unwrap_or([f32::NAN; 3]),
            uncertainty_px,
            uncertainty: rule.uncertainty_px(&sample) * units.motion_per_px,
        }
    }
}

/// The kind of a column's cells, and how one is taken from its row.
#[derive(Clone, Copy)]
pub(crate) enum Cells {
    Pixels(fn(&Row) -> usize),
    Positions(fn(&Row) -> f64),
    Numbers(fn(&Row) -> f32),
    Truths(fn(&Row) -> bool),
}

/// The coordinate space of a column's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Space {
    /// The image's pixels, for a quantity that has another column in the user's units.
    Image,
    /// The user's axes and units. A table has these columns only if they differ from the image's.
    User,
    /// The quantity has only one column.
    Any,
}

#[derive(Clone)]
pub(crate) struct Column {
    /// The header in a table, such as `u_mm_per_s`.
    pub name: String,
    pub quantity: &'static str,
    /// The unit, such as `mm/s`. It is empty for a pure number.
    pub unit: String,
    pub space: Space,
    pub cells: Cells,
}

impl Column {
    /// Every column that a field can have under a rule, in the order of its table.
    pub fn all(rule: &ReadingRule, units: &Units) -> Vec<Self> {
        use Cells::{Numbers, Pixels, Positions, Truths};
        use Space::{Any, Image, User};
        let (length, motion, gradient) =
            (units.length_name(), &*units.motion_name(), &*units.gradient_name());
        let of = |space, quantity, unit: &str, cells| {
            let name = match space {
                User => units.own_column(quantity, unit),
                Image | Any => column(quantity, unit),
            };
            Self { name, quantity, unit: unit.into(), space, cells }
        };
        let mut columns = vec![
            of(Image, "x", "px", Pixels(|row| row.pixel[0])),
            of(Image, "y", "px", Pixels(|row| row.pixel[1])),
            of(Image, "u", "px", Numbers(|row| row.sample.image_shift_px[0])),
            of(Image, "v", "px", Numbers(|row| row.sample.image_shift_px[1])),
            of(User, "x", length, Positions(|row| row.position[0])),
            of(User, "y", length, Positions(|row| row.position[1])),
            of(User, "u", motion, Numbers(|row| row.motion[0])),
            of(User, "v", motion, Numbers(|row| row.motion[1])),
            of(Any, "vorticity", gradient, Numbers(|row| row.gradients[0])),
            of(Any, "divergence", gradient, Numbers(|row| row.gradients[1])),
            of(Any, "confidence", "", Numbers(|row| row.sample.confidence)),
        ];
        if rule.has_strain {
            columns.extend([
                of(Any, "exx", "", Numbers(|row| row.strain[0])),
                of(Any, "eyy", "", Numbers(|row| row.strain[1])),
                of(Any, "exy", "", Numbers(|row| row.strain[2])),
            ]);
        }
        columns.extend([
            of(Image, "uncertainty", "px", Numbers(|row| row.uncertainty_px)),
            of(Any, "valid", "", Truths(|row| row.sample.is_valid)),
            of(User, "uncertainty", motion, Numbers(|row| row.uncertainty)),
        ]);
        columns
    }

    /// The columns of a field's table.
    pub fn of_table(rule: &ReadingRule, units: &Units) -> Vec<Self> {
        let mut columns = Self::all(rule, units);
        columns.retain(|it| it.space != Space::User || !units.is_of_image());
        columns
    }
}
