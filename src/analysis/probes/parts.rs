//! The parts in which probes are read, and fetching the pixels for all of them at once.

use rayon::prelude::*;

use super::places::{Density, PlaceGroup};
use crate::analysis::field::deformation::Gauge;
use crate::analysis::field::partial::PartialField;
use crate::analysis::field::values::Field;
use crate::engine::PixelGrid;
use crate::error::Result;
use crate::settings::{Probe, Shape};

/// The fewest parts that are worth a thread of their own.
const MIN_JOB_PARTS: usize = 16;

/// Some places of a probe, at which either vectors or fits are read.
pub(super) struct ProbePart {
    pub group: PlaceGroup,
    /// The gauge of the fits, or `None` for vectors.
    pub fit_gauge: Option<Gauge>,
    /// The gauge whose pixels the part reads. Without a gauge of the user's, gradients come with the vectors.
    read_gauge: Option<Gauge>,
}

impl ProbePart {
    pub fn all_of(probe: &Probe, Field { rule, .. }: &Field) -> Vec<Self> {
        let with_gauge = |fit_gauge: Option<Gauge>| {
            let density = fit_gauge.map_or(Density::of_vectors(&rule.calibration), |it| {
                Density::of_fits(it.reach_px())
            });
            let read_gauge = fit_gauge.or((rule.gauge_px == 0).then(|| rule.gradient_gauge()));
            let groups = PlaceGroup::all_of(&probe.shape, &rule.region, density);
            groups.into_iter().map(move |group| Self { group, fit_gauge, read_gauge })
        };
        let fit_gauge = (rule.has_strain || rule.gauge_px > 0).then(|| rule.strain_gauge());
        [None].into_iter().chain(fit_gauge.map(Some)).flat_map(with_gauge).collect()
    }

    /// The parts that give a shape's motion, without its gradients.
    pub fn of_motion(shape: &Shape, Field { rule, .. }: &Field) -> impl Iterator<Item = Self> {
        let groups =
            PlaceGroup::all_of(shape, &rule.region, Density::of_vectors(&rule.calibration));
        groups.into_iter().map(|group| Self { group, fit_gauge: None, read_gauge: None })
    }

    /// The vectors that each part reads. That takes two waits at most: one for the places themselves, and one
    /// for what lies half a shift back from them. Gives `None` if the parts are better read in the whole field.
    pub fn fetch(parts: &[&Self], field: &Field) -> Result<Option<Vec<PartialField>>> {
        let fetch_each = |pixel_grids: Vec<PixelGrid>| {
            let pixels: usize = pixel_grids.iter().map(|it| it.size().pixels()).sum();
            let is_less = !field.is_read_whole_for(pixels);
            is_less.then(|| PartialField::fetch_each(field, pixel_grids)).transpose()
        };
        let near = parts.par_iter().with_min_len(MIN_JOB_PARTS).map(
            |Self { group, read_gauge, .. }| {
                PartialField::pixel_grid(field, &group.xs_px, &group.ys_px, read_gauge.as_slice())
            },
        );
        let Some(mut vectors) = fetch_each(near.collect())? else { return Ok(None) };
        let wider = parts.par_iter().with_min_len(MIN_JOB_PARTS).zip(&mut vectors).filter_map(
            |(part, near)| {
                Some((
                    near.wider_grid(field, part.group.places_px(), part.read_gauge.as_slice())?,
                    near,
                ))
            },
        );
        let (pixel_grids, too_narrow): (Vec<_>, Vec<_>) = wider.unzip();
        let Some(widened) = fetch_each(pixel_grids)? else { return Ok(None) };
        too_narrow.into_iter().zip(widened).for_each(|(near, wide)| *near = wide);
        Ok(Some(vectors))
    }
}
