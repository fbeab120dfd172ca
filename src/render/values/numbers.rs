//! The numbers that a layer shows of a grid on the host.

use super::cell::{GridCell, Number};
use super::shown::ShownFlow;
use crate::analysis::field::deformation::{Gauge, principal_strains};
use crate::analysis::field::rule::{ReadingRule, Sample};
use crate::analysis::field::sampler::Sampler;
use crate::analysis::field::sampler::Vectors;
use crate::data::FlowGrid;
use crate::render::scene::description::Scene;
use crate::settings::{Layer, StrainPart};

/// The most places across its gauge at which a fitted number is computed.
const PLACES_PER_GAUGE: usize = 8;

impl Vectors for FlowGrid {
    #[inline]
    fn at(&self, [x, y]: [usize; 2]) -> [f32; 3] {
        self.samples
            [y / self.step_px * self.frame_size.width.div_ceil(self.step_px) + x / self.step_px]
    }

    #[inline]
    fn held_pixel(&self, [x, y]: [usize; 2]) -> [usize; 2] {
        [(x, self.frame_size.width), (y, self.frame_size.height)]
            .map(|(at, side_px)| Self::pixel_of(at / self.step_px, self.step_px, side_px))
    }
}

/// One layer's numbers. Those that the axes or a gauge change come from the sampler, as a table's do.
pub(crate) struct Numbers<'a> {
    pub grid: &'a FlowGrid,
    first: GridCell<'a>,
    rule: &'a ReadingRule,
    /// The number that the layer shows, which is the speed for a layer of vectors.
    number: Number,
    /// Whether the user's axes change the number.
    is_along_axes: bool,
    /// The gauge, if the number is fitted. It reaches at least to the next cell.
    gauge: Option<Gauge>,
}

impl<'a> Numbers<'a> {
    /// The numbers of a layer; `None` for statistics that have yet to come.
    pub fn of(layer: Layer, flow: &'a ShownFlow, scene: &'a Scene) -> Option<Self> {
        let (rule, axes) = (&scene.rule, &scene.rule.calibration);
        let number = layer.style_in(&scene.view).number().unwrap_or(Number::Speed);
        let grid = match number {
            Number::Statistic(wanted) => &flow.statistic.as_ref().filter(|it| it.0 == wanted)?.1,
            _ => &flow.grid,
        };
        // Beside an excluded area, nine vectors give a gradient without confidence, so that needs no fit.
        let fits_gradients = rule.gauge_px > 0 || !axes.keeps_lengths();
        let gauge = match number {
            Number::Strain(_) => Some(rule.strain_gauge()),
            Number::Vorticity | Number::Divergence if fits_gradients => Some(rule.gradient_gauge()),
            _ => None,
        };
        let is_along_axes = match number {
            Number::Confidence | Number::Uncertainty | Number::Statistic(_) => false,
            Number::U | Number::V => !axes.keeps_shifts(),
            Number::Vorticity => axes.mirrors(),
            _ => !axes.keeps_lengths(),
        };
        Some(Self {
            grid,
            first: GridCell::first(grid),
            rule,
            number,
            is_along_axes,
            gauge: gauge.map(|gauge| Gauge::across(2 * gauge.reach_px().max(grid.step_px) as u32)),
        })
    }

    /// Whether `shaders/numbers.wgsl` gives the same numbers from a grid on the GPU.
    pub fn is_plain(&self) -> bool {
        !self.is_along_axes && self.gauge.is_none() && !matches!(self.number, Number::Statistic(_))
    }

    /// How many cells apart the numbers are worth working out.
    pub fn min_stride(&self) -> usize {
        self.gauge
            .map_or(1, |gauge| (2 * gauge.reach_px() / PLACES_PER_GAUGE / self.grid.step_px).max(1))
    }

    /// A cell's u, v and confidence, as the image has them.
    #[inline]
    pub fn sample(&self, cell: [usize; 2]) -> [f32; 3] {
        self.first.moved_to(cell).sample()
    }

    /// A cell's number in the field's own units, and its confidence. Both are 0 where it has none.
    #[inline]
    pub fn at(&self, cell: [usize; 2]) -> [f32; 2] {
        let cell = self.first.moved_to(cell);
        if self.gauge.is_none() && !self.is_along_axes {
            return self.number.at(cell);
        }
        let own = self.rule.sample(cell.pixel(), cell.sample());
        let Sample { shift_px: [u, v], confidence, .. } = own;
        let [value, confidence] = match (self.gauge, self.number) {
            (Some(gauge), _) => [self.fitted(&own, gauge).unwrap_or(f32::NAN), confidence],
            (None, Number::Vorticity) => {
                let [vorticity, confidence] = self.number.at(cell);
                [-vorticity, confidence]
            }
            (None, number) => number.of([u, v, confidence], || cell.gradients()),
        };
        if value.is_finite() { [value, confidence] } else { [0.0; 2] }
    }

    /// A cell's vector, with its direction in the image and its length along the axes, and its confidence.
    #[inline]
    pub fn vector(&self, cell: [usize; 2]) -> [f32; 3] {
        let sample @ [u, v, _] = self.sample(cell);
        if !self.is_along_axes {
            return sample;
        }
        let [speed, confidence] = self.at(cell);
        let gain = speed / u.hypot(v).max(1e-20);
        [u * gain, v * gain, confidence]
    }

    /// Fits the number around a cell. An invalid cell gets the fit too, which fades with its confidence.
    fn fitted(&self, own: &Sample, gauge: Gauge) -> Option<f32> {
        let sampler = Sampler { rule: self.rule, vectors: self.grid };
        let fit = || sampler.deformation(own.place_px, gauge);
        let Number::Strain(part) = self.number else {
            return Some(
                fit()?.vorticity_and_divergence()[usize::from(self.number == Number::Divergence)],
            );
        };
        let strain = sampler.is_precise(own).then(fit)??.strain();
        Some(match part {
            StrainPart::Major => principal_strains(strain)[0],
            StrainPart::Minor => principal_strains(strain)[1],
            part => strain[part as usize],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Size;
    use crate::settings::{Compare, Config, Measure};

    #[test]
    fn the_strain_layer_shows_a_known_strain_along_the_users_axes() {
        let (size, [exx, eyy, exy]) = (Size::new(200, 160), [0.010_05_f32, -0.003_990, 0.001_515]);
        // A stretch by 1% along x, a squeeze by 0.4% along y, and a shear by 0.3%.
        let field =
            |x: f32, y: f32| [0.01 * (x - 100.0) + 0.003 * (y - 80.0), -0.004 * (y - 80.0), 1.0];
        let radius = (0.5 * (exx - eyy)).hypot(exy);
        for (step_px, y_up) in [(1, false), (4, false), (7, true)] {
            let mut scene = crate::render::tests::scene(size, step_px, Layer::Strain, field);
            let measure = Measure { compare: Compare::Reference, y_up, ..Measure::default() };
            scene.rule = ReadingRule::new(&Config { measure, ..Config::default() }, size);
            for (part, wanted) in [
                (StrainPart::Exx, exx),
                (StrainPart::Eyy, eyy),
                (StrainPart::Exy, if y_up { -exy } else { exy }),
                (StrainPart::Major, exx.midpoint(eyy) + radius),
                (StrainPart::Minor, exx.midpoint(eyy) - radius),
            ] {
                scene.view.strain_part = part;
                let numbers =
                    Numbers::of(Layer::Strain, scene.flow.as_ref().unwrap(), &scene).unwrap();
                let at = |pixel: [usize; 2]| numbers.at(pixel.map(|at| at / step_px));
                for [strain, confidence] in [[100, 80], [25, 130]].map(at) {
                    assert!(
                        (strain - wanted).abs() < 5e-6 && confidence == 1.0,
                        "{part}: {strain}"
                    );
                }
                assert_eq!(at([3, 80]), [0.0; 2], "the frame's edge has no strain");
            }
        }
    }
}
