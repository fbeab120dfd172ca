//! The trial of the kernels that read a finished field.

use std::sync::Arc;

use super::difference::first_difference;
use super::{SIZE, Trial};
use crate::data::Size;
use crate::data::homography::Homography;
use crate::engine::camera_flow::CameraFlow;
use crate::engine::composed::composed;
use crate::engine::corrected::corrected;
use crate::engine::correction::Correction;
use crate::engine::gpu::driver::Driver;
use crate::engine::gpu::result::GpuField;
use crate::engine::gpu::result_launches::{compose, correct, mix_mean, sample_result};
use crate::engine::gpu::views::ResultView;
use crate::engine::handle::{FieldHandle, HostField, MeanRule, Term};
use crate::engine::mean::RunningMean;
use crate::engine::pixel_grid::PixelGrid;
use crate::error::Result;

const CAMERA: CameraFlow = CameraFlow {
    model: [3.0, -0.7, 0.5, -1.0, 0.2, 0.3, -0.4, 0.6],
    middle_px: [100.0, 70.5],
    per_px: 0.01,
};
/// The durations pass 32 bits, and the threshold leaves out a quarter of the vectors.
const RULE: MeanRule = MeanRule { min_confidence: 0.25, mean_ticks: 3e9, min_count: 2 };
/// A rotation gives vectors of a hundred pixels, which differ by several steps of a float.
const TOLERANCE: f32 = 2e-4;

fn whole(field: &FieldHandle) -> Result<Vec<f32>> {
    Ok([field.flow()?.vectors_px().as_flattened(), field.confidence()?].concat())
}

fn difference(part: &str, [on_cpu, on_gpu]: [Result<Vec<f32>>; 2]) -> Result<Option<String>> {
    Ok(first_difference(part, [&on_cpu?, &on_gpu?], TOLERANCE))
}

impl<D: Driver> Trial<'_, D> {
    pub(super) fn try_results(&mut self) -> Result<()> {
        let view = ResultView::default();
        let rotation = Correction::AddRotation {
            frame_from_reference: Homography::turning(0.4)
                .then(&Homography::shifting([30.3, -41.0])),
            origin_px: [8, 4],
            frame_size: Size::new(220, 160),
        };
        let corrections =
            [Correction::LessCamera(CAMERA), rotation].map(|it| ([correct(view, &it, view)], it));
        let (sampling, mixing) = (
            [sample_result(view, 0, 0, 1)],
            [mix_mean(Default::default(), view.flow_px, RULE, view)],
        );
        let composing = [compose([view; 2], view)];
        if ![&sampling, &composing, &mixing, &corrections[0].0, &corrections[1].0]
            .iter()
            .any(|it| self.wants_any(*it))
        {
            return Ok(());
        }
        let pixel_grids = [3, 50, 7].map(|step| {
            let [columns, rows] =
                [SIZE.width, SIZE.height].map(|side| (0..side).rev().step_by(step).collect());
            PixelGrid { columns, rows }
        });
        let mut means = [(); 2].map(|()| RunningMean::new(Some(3)));
        for index in 1..=4 {
            let fields = self.random_field(index)?;
            let samples = fields
                .each_ref()
                .map(|it| Ok(it.samples_of_each(&pixel_grids)?.concat().into_flattened()));
            self.note(&sampling, difference("the samples", samples)?);
            for (launches, correction) in &corrections {
                let both = fields.each_ref().map(|it| whole(&corrected(it, *correction)?));
                self.note(launches, difference("a corrected field", both)?);
            }
            let firsts = self.random_field(index + 4)?;
            let both = [0, 1].map(|at| whole(&composed(&firsts[at], &fields[at])?));
            self.note(&composing, difference("a composed field", both)?);
            let mixed = std::array::from_fn(|at| {
                let term = Term { field: fields[at].clone(), ticks: index * 1_500_000_000 };
                whole(&means[at].mix(&term, RULE)?)
            });
            self.note(&mixing, difference("a mean", mixed)?);
        }
        Ok(())
    }

    /// One field, on the host and on the GPU.
    fn random_field(&self, seed: u64) -> Result<[FieldHandle; 2]> {
        let (mut random, mut on_host) = (fastrand::Rng::with_seed(seed), HostField::new(SIZE));
        on_host.flow_px.as_flattened_mut().fill_with(|| 8.0 * random.f32() - 4.0);
        on_host.confidence.fill_with(|| random.f32());
        let mut on_gpu = GpuField::new(self.driver, SIZE)?;
        on_gpu.memory.write(on_gpu.view.flow_px.values, &on_host.flow_px)?;
        on_gpu.memory.write(on_gpu.view.confidence.values, &on_host.confidence)?;
        Ok([Arc::new(on_host), Arc::new(on_gpu)])
    }
}
