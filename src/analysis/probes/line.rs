//! The motion at each place of some lines, valid or not.

use super::parts::ProbePart;
use crate::analysis::field::rule::Sample;
use crate::analysis::field::sampler::{Sampler, Vectors};
use crate::analysis::field::values::Field;
use crate::error::Result;
use crate::settings::Shape;

/// The samples at the places of each line, one line after the other. Only their pixels come to the host.
pub(crate) fn samples_along(lines: &[Shape], field: &Field) -> Result<Vec<Sample>> {
    let parts = Vec::from_iter(lines.iter().flat_map(|line| ProbePart::of_motion(line, field)));
    Ok(match ProbePart::fetch(&Vec::from_iter(&parts), field)? {
        Some(fetched) => {
            parts.iter().zip(&fetched).flat_map(|(part, near)| read(part, near, field)).collect()
        }
        None => {
            field.prefetch_all()?;
            let whole = field.values()?;
            parts.iter().flat_map(|part| read(part, &whole, field)).collect()
        }
    })
}

fn read(part: &ProbePart, vectors: &impl Vectors, field: &Field) -> Vec<Sample> {
    let sampler = Sampler { rule: &field.rule, vectors };
    part.group.places_px().map(|place_px| sampler.motion_at(place_px).0).collect()
}
