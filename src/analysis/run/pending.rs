//! A field that has been started, and the reading of its probes, which any thread can do.

use std::sync::Arc;

use super::measurement::Measurement;
use crate::analysis::series::cadence::CoarseField;
use crate::analysis::series::entry::SeriesEntry;
use crate::analysis::series::statistics::GridVectors;
use crate::engine::PixelGrid;
use crate::error::Result;
use crate::settings::Probe;

pub(crate) struct PendingField {
    /// It has only the readings of the probes that follow a thing.
    pub measurement: Measurement,
    /// Those that are to be read.
    pub(crate) probes: Vec<Probe>,
    /// What the samples of all probes have in common.
    pub(crate) blank: SeriesEntry,
    /// Whether the history looks for a cadence in it.
    pub(super) may_zigzag: bool,
    /// The grid of the statistics, while they are kept.
    pub(crate) grid: Option<Arc<PixelGrid>>,
}

/// A measurement, with all that the history keeps of it.
pub(crate) struct SampledField {
    pub(crate) measurement: Measurement,
    pub(crate) blank: SeriesEntry,
    pub(crate) coarse: Option<CoarseField>,
    pub(super) grid_vectors: Option<GridVectors>,
}

impl PendingField {
    /// It waits for the field, if there are probes.
    pub fn read(self) -> Result<SampledField> {
        let Self { mut measurement, probes, blank, may_zigzag, grid } = self;
        let field = &measurement.field;
        let pixel_grid = may_zigzag.then(|| CoarseField::pixel_grid(field));
        pixel_grid.iter().try_for_each(|pixel_grid| field.stored.prefetch(pixel_grid))?;
        measurement.readings.read(&probes, field)?;
        let grid_vectors =
            grid.map(|grid| GridVectors::of(field, &measurement.units, grid)).transpose()?;
        let coarse = pixel_grid
            .map(|pixel_grid| CoarseField::of(field, &pixel_grid, blank.clone()))
            .transpose()?;
        Ok(SampledField { measurement, blank, coarse, grid_vectors })
    }
}
