//! What layers show of a grid on the host: along the user's axes, and fitted across a gauge.

use super::cell::{GridCell, Number};
use super::shown::ShownFlow;
use crate::analysis::field::deformation::{
    Deformation, Gauge, is_clear_of_edges, principal_strains,
};
use crate::analysis::field::rule::ReadingRule;
use crate::data::FlowGrid;
use crate::data::homography::Homography;
use crate::render::scene::description::Scene;
use crate::render::scene::layer::Style;
use crate::settings::{Calibration, Layer, StrainPart};

/// A fitted number is worked out at no more than so many places across its gauge.
const PLACES_PER_GAUGE: usize = 8;

/// One layer's numbers.
pub(crate) struct Numbers<'a> {
    pub grid: &'a FlowGrid,
    first: GridCell<'a>,
    style: Style,
    /// `None` if they change no shift.
    calibration: Option<Calibration>,
    /// If the number is fitted.
    gauge: Option<Gauge>,
    min_confidence: f32,
    is_displacement: bool,
}

impl<'a> Numbers<'a> {
    /// `None` for statistics that have yet to come.
    pub fn of(layer: Layer, flow: &'a ShownFlow, scene: &Scene) -> Option<Self> {
        let (Scene { view, units, gauge_px, .. }, style) = (scene, layer.style_in(&scene.view));
        let grid = match style.number() {
            Some(Number::Statistic(wanted)) => {
                &flow.statistic.as_ref().filter(|it| it.0 == wanted)?.1
            }
            _ => &flow.grid,
        };
        let (axes, rule) = (
            units.calibration.of_shifts(),
            ReadingRule { gauge_px: *gauge_px, ..ReadingRule::default() },
        );
        let gauge = match style.number() {
            Some(Number::Strain(_)) => Some(rule.strain_gauge()),
            Some(Number::Vorticity | Number::Divergence) if *gauge_px > 0 => {
                Some(rule.gradient_gauge())
            }
            Some(Number::Vorticity | Number::Divergence) if !axes.keeps_lengths() => {
                Some(Gauge::across(2 * view.gradient_reach_px))
            }
            _ => None,
        };
        let is_along_axes = match style.number() {
            Some(Number::Confidence | Number::Statistic(_)) => false,
            Some(Number::U | Number::V | Number::Strain(_)) => !axes.keeps_shifts(),
            Some(Number::Vorticity) => !axes.keeps_lengths() || axes.mirrors(),
            _ => !axes.keeps_lengths(),
        };
        Some(Self {
            grid,
            first: GridCell::first(grid, view.gradient_reach_px),
            style,
            calibration: is_along_axes.then_some(axes),
            gauge: gauge.map(|gauge| Gauge::across(2 * gauge.reach_px().max(grid.step_px) as u32)),
            min_confidence: view.min_confidence.max(f32::MIN_POSITIVE),
            is_displacement: units.is_displacement(),
        })
    }

    /// Whether `shaders/numbers.wgsl` gives the same from a grid on the GPU.
    pub fn is_plain(&self) -> bool {
        self.calibration.is_none()
            && self.gauge.is_none()
            && !matches!(self.style.number(), Some(Number::Statistic(_)))
    }

    /// How many cells apart they are worth working out.
    pub fn min_stride(&self) -> usize {
        self.gauge
            .map_or(1, |gauge| (2 * gauge.reach_px() / PLACES_PER_GAUGE / self.grid.step_px).max(1))
    }

    #[inline]
    pub fn sample(&self, cell: [usize; 2]) -> [f32; 3] {
        self.first.moved_to(cell).sample()
    }

    /// In the field's own units, and its confidence. For a layer of vectors it is the speed.
    #[inline]
    pub fn at(&self, cell: [usize; 2]) -> [f32; 2] {
        let (cell, number) =
            (self.first.moved_to(cell), self.style.number().unwrap_or(Number::Speed));
        let [u, v, confidence] = cell.sample();
        let [value, confidence] = match (self.gauge, &self.calibration) {
            (Some(gauge), _) => [self.fitted(cell, gauge, number).unwrap_or(f32::NAN), confidence],
            (None, None) => return number.at(cell),
            (None, Some(_)) if number == Number::Vorticity => {
                let [vorticity, confidence] = number.at(cell);
                [-vorticity, confidence]
            }
            (None, Some(axes)) => {
                let [u, v] = axes.shift_px(cell.place_px(), [u, v]);
                number.of([u, v, confidence], || cell.gradients())
            }
        };
        if value.is_finite() { [value, confidence] } else { [0.0; 2] }
    }

    /// It points as in the image, and is as long as along the axes. Thirdly comes its confidence.
    #[inline]
    pub fn vector(&self, cell: [usize; 2]) -> [f32; 3] {
        let sample @ [u, v, _] = self.sample(cell);
        if self.calibration.is_none() {
            return sample;
        }
        let [speed, confidence] = self.at(cell);
        let gain = speed / u.hypot(v).max(1e-20);
        [u * gain, v * gain, confidence]
    }

    fn fitted(&self, cell: GridCell<'_>, gauge: Gauge, number: Number) -> Option<f32> {
        let vector_of = |cell: GridCell<'_>| {
            let [u, v, _] = cell.sample();
            Some([cell.place_px(), [u, v]])
                .filter(|&it| !self.is_displacement || is_clear_of_edges(self.grid.frame_size, it))
        };
        if matches!(number, Number::Strain(_)) {
            vector_of(cell)?;
        }
        let fitted = Deformation::fit(
            gauge,
            cell.place_px(),
            &self.calibration.unwrap_or_default(),
            |offset_px| {
                vector_of(
                    cell.at_distance(offset_px)
                        .filter(|it| it.sample()[2] >= self.min_confidence)?,
                )
            },
        )?;
        Some(match number {
            Number::Strain(StrainPart::Major) => principal_strains(fitted.strain())[0],
            Number::Strain(StrainPart::Minor) => principal_strains(fitted.strain())[1],
            Number::Strain(part) => fitted.strain()[part as usize],
            _ => fitted.vorticity_and_divergence()[usize::from(number == Number::Divergence)],
        })
    }
}
