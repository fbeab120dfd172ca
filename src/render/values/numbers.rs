//! The numbers that a layer shows of a grid on the host.

use super::cell::{Gradients, GridCell, Number};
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
const CELLS_PER_JOB: usize = 8192;
const FITTED_CELLS_PER_JOB: usize = 256;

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
    /// The gauge, if the number is fitted anywhere.
    wanted_gauge: Option<Gauge>,
}

impl<'a> Numbers<'a> {
    /// The numbers of a layer; `None` for statistics or a mode that have yet to come.
    pub fn of(layer: Layer, flow: &'a ShownFlow, scene: &'a Scene) -> Option<Self> {
        let (rule, axes) = (&scene.rule, &scene.rule.calibration);
        let number = layer.style_in(&scene.view).number().unwrap_or(Number::Speed);
        let grid = match number {
            Number::Statistic(wanted) => &flow.statistic.as_ref().filter(|it| it.0 == wanted)?.1,
            Number::Mode => &flow.mode.as_ref()?.deflections,
            _ => &flow.grid,
        };
        let fits_gradients = rule.fits_all_gradients() || rule.mask.is_some();
        let gauge = match number {
            Number::Strain(_) => Some(rule.strain_gauge()),
            Number::Vorticity | Number::Divergence if fits_gradients => Some(rule.gradient_gauge()),
            _ => None,
        };
        let is_along_axes = match number {
            Number::Confidence | Number::Uncertainty | Number::Statistic(_) | Number::Mode => false,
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
            wanted_gauge: gauge,
        })
    }

    /// Whether `shaders/numbers.wgsl` gives the numbers from a grid on the GPU.
    pub fn is_in_shader(&self) -> bool {
        Number::IN_SHADER.contains(&self.number)
            && (self.rule.calibration.keeps_lengths() || self.is_plain())
    }

    /// The gauge on a grid of some step, if the number is fitted anywhere. It reaches at least to the next cell.
    pub fn gauge_for(&self, step_px: usize) -> Option<Gauge> {
        self.wanted_gauge.map(|gauge| Gauge::across(2 * gauge.reach_px().max(step_px) as u32))
    }

    /// Whether the numbers follow from an [overview](super::overview::Overview) alone. The fits along a mask's
    /// edge are too few to count.
    pub fn is_plain(&self) -> bool {
        let is_fitted = match self.number {
            Number::Vorticity | Number::Divergence => self.rule.fits_all_gradients(),
            number => matches!(number, Number::Strain(_)),
        };
        !self.is_along_axes
            && !is_fitted
            && !matches!(self.number, Number::Statistic(_) | Number::Mode)
    }

    /// The fewest cells that are worth waking another thread for.
    pub fn cells_per_job(&self) -> usize {
        if self.wanted_gauge.is_some() || self.is_along_axes {
            FITTED_CELLS_PER_JOB
        } else {
            CELLS_PER_JOB
        }
    }

    /// How many cells apart the numbers are worth working out, on a grid of some step.
    pub fn min_stride(&self, step_px: usize) -> usize {
        self.gauge_for(step_px)
            .map_or(1, |gauge| (2 * gauge.reach_px() / PLACES_PER_GAUGE / step_px).max(1))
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
        let stored @ [.., confidence] = cell.sample();
        let through = || cell.shift_through(self.rule);
        let own = || self.rule.sample(cell.pixel(), stored);
        let [value, confidence] = match self.number {
            Number::Speed | Number::U | Number::V => {
                let [u, v] = match (through(), self.is_along_axes) {
                    (Some((shift_px, _)), true) => {
                        self.rule.sample_through(&own(), shift_px).shift_px
                    }
                    (Some((shift_px, _)), false) => shift_px,
                    (None, true) => own().shift_px,
                    (None, false) => [stored[0], stored[1]],
                };
                self.number.of([u, v, confidence], || Gradients::of(&cell.stencil()))
            }
            Number::Vorticity | Number::Divergence => {
                let [value, least] = self.gradient(through().map_or(cell, |(_, start)| start));
                [value, least.min(confidence)]
            }
            Number::Strain(part) => self.strain(&own(), part).unwrap_or_default(),
            number => return number.of(stored, || Gradients::of(&cell.stencil())),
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
        let Sample { shift_px, confidence, .. } =
            self.rule.sample(self.first.moved_to(cell).pixel(), sample);
        let gain = shift_px[0].hypot(shift_px[1]) / u.hypot(v).max(1e-20);
        if gain.is_finite() { [u * gain, v * gain, confidence] } else { [0.0; 3] }
    }

    /// The vorticity or the divergence of the shifts that start around a cell, and their confidence. An invalid
    /// cell gets a fit too, which fades with its confidence.
    #[inline]
    fn gradient(&self, cell: GridCell<'_>) -> [f32; 2] {
        let Some(gauge) = self
            .gauge_for(self.grid.step_px)
            .filter(|_| !self.rule.has_plain_gradients(cell.stencil_pixels()))
        else {
            let [value, confidence] =
                self.number.of(cell.sample(), || Gradients::of(&cell.stencil()));
            let is_mirrored = self.is_along_axes && self.number == Number::Vorticity;
            return [if is_mirrored { -value } else { value }, confidence];
        };
        let fitted = self.sampler().deformation(cell.pixel().map(|at| at as f32), gauge);
        let part = usize::from(self.number == Number::Divergence);
        [fitted.map_or(f32::NAN, |it| it.vorticity_and_divergence()[part]), cell.sample()[2]]
    }

    /// One part of the strain, and the confidence of its fit.
    fn strain(&self, own: &Sample, part: StrainPart) -> Option<[f32; 2]> {
        self.sampler().may_have_strain(own).then_some(())?;
        let fit =
            self.sampler().strain_fit(own.start_px, own, self.gauge_for(self.grid.step_px)?)?;
        let value = match (part, fit.strain?) {
            (StrainPart::Major, strain) => principal_strains(strain)[0],
            (StrainPart::Minor, strain) => principal_strains(strain)[1],
            (part, strain) => strain[part as usize],
        };
        Some([value, fit.confidence])
    }

    fn sampler(&self) -> Sampler<'_, FlowGrid> {
        Sampler { rule: self.rule, vectors: self.grid }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::analysis::field::region::Region;
    use crate::data::Size;
    use crate::data::mask::Mask;
    use crate::settings::{Compare, Config, Measure};

    #[test]
    fn the_layers_show_what_the_sampler_gives_a_table_with_any_axes_gauge_and_mask() {
        let size = Size::new(90, 70);
        let flow = |x: f32, y: f32| {
            let confidence = if (x - 60.0).hypot(y - 20.0) < 4.0 { 0.1 } else { 0.8 };
            let jump_px = if y > 55.0 { 9.0 } else { 0.0 };
            [7.0 + 2.0 * (0.1 * y + 0.05 * x).sin() + jump_px, 3.0 * (0.08 * x).cos(), confidence]
        };
        let mask =
            Arc::new(Mask::new(size, &[vec![[20.0, 20.0], [40.0, 20.0], [30.0, 40.0]]], None));
        let masked = |x: f32, y: f32| {
            if mask.excludes(x as usize, y as usize) { [0.0; 3] } else { flow(x, y) }
        };
        for (gauge_px, axis_angle_deg, has_mask) in
            [(0, 0.0, false), (0, 30.0, true), (12, 0.0, true)]
        {
            let mut scene = crate::render::tests::scene(size, 1, Layer::U, |x, y| {
                if has_mask { masked(x, y) } else { flow(x, y) }
            });
            let measure =
                Measure { gauge_px, axis_angle_deg, y_up: has_mask, ..Measure::default() };
            scene.rule = ReadingRule::new(&Config { measure, ..Config::default() }, size);
            scene.rule.mask = has_mask.then(|| mask.clone());
            let flow = scene.flow.as_ref().unwrap();
            let sampler = Sampler { rule: &scene.rule, vectors: &*flow.grid };
            let layers = [Layer::U, Layer::V, Layer::Vorticity, Layer::Divergence]
                .map(|layer| Numbers::of(layer, flow, &scene).unwrap());
            for pixel in Region::whole(size).pixel_grid().pixels() {
                let (sample, start) = sampler.motion_at(pixel.map(|at| at as f32));
                let wanted = [sample.shift_px, sampler.gradients(start)].concat();
                for (numbers, wanted) in
                    layers.iter().zip(wanted).filter(|it| sample.is_valid && it.1.is_finite())
                {
                    let [shown, _] = numbers.at(pixel);
                    assert!((shown - wanted).abs() < 1e-5, "{pixel:?}: {shown}, not {wanted}");
                }
            }
        }
    }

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
