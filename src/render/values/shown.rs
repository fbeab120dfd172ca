//! A picture and a flow on their way to be drawn: within a GPU if they can, and else through the host.

use std::sync::Arc;

use super::cell::GridShape;
use super::overview::Overview;
use super::shown_mode::ShownMode;
use crate::analysis::Field;
use crate::analysis::series::statistics::{PlaceStatistics, Statistics};
use crate::analysis::warp::shift_grid::ShiftGrid;
use crate::data::{FlowGrid, Frame, Picture, Size};
use crate::engine::{PixelGrid, Processor, SharedBuffer, SharedDevice, SharedPicture};
use crate::error::Result;
use crate::settings::{Demosaic, Statistic};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ShownPicture {
    Host(Arc<Picture>),
    Shared(SharedPicture),
}

impl ShownPicture {
    /// Makes a frame's picture. `device` is the one that will draw it, if the back ends can write to it.
    pub fn new(
        processor: &mut Processor,
        frame: &Frame,
        demosaic: Demosaic,
        device: Option<&SharedDevice>,
    ) -> Result<Self> {
        let shared = device.map(|device| processor.picture_for(device, frame, demosaic));
        Ok(match shared.transpose()?.flatten() {
            Some(shared) => Self::Shared(shared),
            None => processor.picture(frame, demosaic)?.into(),
        })
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Host(picture) => picture.size,
            Self::Shared(picture) => picture.size,
        }
    }

    pub fn on_host(&self) -> Option<&Arc<Picture>> {
        match self {
            Self::Host(picture) => Some(picture),
            Self::Shared(_) => None,
        }
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Host(own), Self::Host(other)) => Arc::ptr_eq(own, other),
            (Self::Shared(own), Self::Shared(other)) => Arc::ptr_eq(&own.buffer, &other.buffer),
            _ => false,
        }
    }
}

impl From<Picture> for ShownPicture {
    fn from(picture: Picture) -> Self {
        Self::Host(Arc::new(picture))
    }
}

/// The device that draws, and what the host still needs of a flow that stays there.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sharing {
    pub device: SharedDevice,
    /// The step of the grid for the arrows, the tracers and the readout, which is never finer than the drawn
    /// grid.
    pub host_step_px: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShownFlow {
    /// The grid on the host, which the layers are drawn from unless there is a shared one.
    pub grid: Arc<FlowGrid>,
    pub shared: Option<Arc<SharedGrid>>,
    /// One of the statistics so far, in the user's units and in the place of u.
    pub statistic: Option<Arc<(Statistic, FlowGrid)>>,
    pub mode: Option<Arc<ShownMode>>,
}

/// A [`FlowGrid`] in the memory of the device that draws.
#[derive(Debug, PartialEq)]
pub(crate) struct SharedGrid {
    pub step_px: usize,
    pub samples: Arc<SharedBuffer>,
    pub overview: Overview,
    /// The cells that the mesh of a deformed specimen is made of, if the field is a displacement.
    pub mesh: Option<FlowGrid>,
}

impl ShownFlow {
    /// Fetches a field for layers that need a vector at every `step_px`-th pixel.
    pub fn fetch(field: &Field, step_px: usize, sharing: Option<&Sharing>) -> Result<Self> {
        let (Field { stored: field, rule }, step_px) = (field, step_px.max(1));
        let size = field.size();
        if let Some(Sharing { device, host_step_px }) = sharing
            && let Some(samples) = field.share(&PixelGrid::of_grid(size, step_px), device)?
        {
            let host_step_px = step_px.max(*host_step_px);
            let mesh_step_px = rule.has_strain.then(|| ShiftGrid::mesh_step_px(size, step_px));
            let mut pixel_grids = vec![
                PixelGrid::of_grid(size, host_step_px),
                Overview::pixel_grid(GridShape::new(size, step_px)),
            ];
            pixel_grids.extend(mesh_step_px.map(|step_px| PixelGrid::of_grid(size, step_px)));
            let mut fetched = field.samples_of_each(&pixel_grids)?;
            let mesh = mesh_step_px.map(|step_px| FlowGrid {
                frame_size: size,
                step_px,
                samples: fetched.swap_remove(2),
            });
            let overview = Overview::of_samples(&pixel_grids[1], &fetched[1]);
            let grid = Arc::new(FlowGrid {
                frame_size: size,
                step_px: host_step_px,
                samples: fetched.swap_remove(0),
            });
            return Ok(Self {
                grid,
                statistic: None,
                mode: None,
                shared: Some(Arc::new(SharedGrid { step_px, samples, overview, mesh })),
            });
        }
        Ok(field.grid(step_px)?.into())
    }

    /// Adds one statistic. The statistics must be on the grid of [`Statistics::shown_step_px`].
    pub fn with_statistic(self, statistics: Option<&Statistics>, statistic: Statistic) -> Self {
        let (Some(statistics), frame_size) = (statistics, self.grid.frame_size) else {
            return self;
        };
        let values =
            statistics.places().map(|PlaceStatistics { pixel, count, in_units, .. }| {
                let ([u, v], [uu, vv, uv]) = (in_units.mean, in_units.stresses);
                let value = match statistic {
                    Statistic::MeanSpeed => u.hypot(v),
                    Statistic::MeanU => u,
                    Statistic::MeanV => v,
                    Statistic::Rms => (uu + vv).sqrt(),
                    Statistic::RmsU => uu.sqrt(),
                    Statistic::RmsV => vv.sqrt(),
                    Statistic::Uu => uu,
                    Statistic::Vv => vv,
                    Statistic::Uv => uv,
                    Statistic::Count => count as f32,
                };
                (pixel, value)
            });
        let grid = FlowGrid::of_values(frame_size, Statistics::shown_step_px(frame_size), values);
        Self { statistic: Some(Arc::new((statistic, grid))), ..self }
    }
}

impl From<FlowGrid> for ShownFlow {
    fn from(grid: FlowGrid) -> Self {
        Self { grid: Arc::new(grid), shared: None, statistic: None, mode: None }
    }
}
