//! Tests of what is derived from finished fields: means, and fields less the camera's motion.

use std::sync::Arc;

use super::scene::{capture, grey, texture};
use crate::data::Frame;
use crate::engine::camera_flow::CameraFlow;
use crate::engine::corrected::corrected;
use crate::engine::correction::Correction;
use crate::engine::handle::{FieldHandle, HostField, MeanRule, Term};
use crate::engine::mean::RunningMean;
use crate::engine::pixel_grid::PixelGrid;
use crate::engine::processor::{Backend, Processor};
use crate::settings::{Preset, Settings};

const CAMERA: Correction = Correction::LessCamera(CameraFlow {
    model: [300.0, -0.7, 0.5, -1.0, 0.2, 0.3, -0.4, 0.6],
    middle_px: [30.0, 20.5],
    per_px: 0.03,
});

/// Pairs that swing both ways, and are blank at their left.
fn pair(index: usize) -> [Frame; 2] {
    let shift_px = [4.0 * (index as f32).sin(), 0.1 * (index % 3) as f32];
    [[0.0; 2], shift_px].map(|[u, v]| {
        capture(grey(67, 45), |x, y| [if x < 24.0 { 0.5 } else { texture(x - u, y - v, 1) }; 3])
    })
}

fn flow(processor: &mut Processor, index: usize) -> FieldHandle {
    processor.flow(Settings::from_preset(Preset::Fast), pair(index).each_ref()).unwrap()
}

fn whole(field: &FieldHandle) -> Vec<[f32; 3]> {
    let (flow, confidence) = (field.flow().unwrap(), field.confidence().unwrap());
    flow.vectors_px().iter().zip(confidence).map(|(&[u, v], &trust)| [u, v, trust]).collect()
}

fn on_host(field: &FieldHandle) -> FieldHandle {
    let (flow_px, confidence) =
        whole(field).into_iter().map(|[u, v, trust]| ([u, v], trust)).unzip();
    Arc::new(HostField { size: field.size(), flow_px, confidence, compute_ms: 0.0 })
}

/// Adds a field to a mean. Durations of whole seconds pass 32 bits, and the threshold leaves out a good share
/// of the vectors.
fn mix(mean: &mut RunningMean, field: FieldHandle, index: usize) -> FieldHandle {
    let rule = MeanRule { min_confidence: 0.25, mean_ticks: 3e9, min_count: 2 };
    mean.mix(&Term { field, ticks: (1 + index as u64 % 5) * 1_000_000_000 }, rule).unwrap()
}

fn assert_close(found: &FieldHandle, wanted: &FieldHandle, tolerance: f32) {
    for (found, wanted) in
        whole(found).into_flattened().into_iter().zip(whole(wanted).into_flattened())
    {
        assert!(
            (found - wanted).abs() <= tolerance * wanted.abs().max(1.0),
            "{found} for {wanted}"
        );
    }
}

fn a_gpu_gives_what_the_host_gives(backend: Backend) {
    let mut processor = Processor::new(backend).unwrap();
    for max_terms in [Some(3), None] {
        let mut means = [(); 2].map(|()| RunningMean::new(max_terms));
        for index in 0..7 {
            let computed = flow(&mut processor, index);
            let field = corrected(&computed, CAMERA).unwrap();
            assert_close(&field, &corrected(&on_host(&computed), CAMERA).unwrap(), 1e-6);
            let wanted = mix(&mut means[1], on_host(&field), index);
            let mean = mix(&mut means[0], field, index);
            assert!(mean.on_gpu().is_some());
            assert_close(&mean, &wanted, 2e-6);
            let trusted = whole(&mean).iter().filter(|sample| sample[2] > 0.0).count();
            assert!(index < 2 || (1..mean.size().pixels()).contains(&trusted), "{trusted}");
        }
    }
}

fn a_mean_goes_on_with_fields_from_the_host(backend: Backend) {
    let mut processor = Processor::new(backend).unwrap();
    for max_terms in [Some(3), None] {
        let mut means = [(); 2].map(|()| RunningMean::new(max_terms));
        for index in 0..6 {
            let field = flow(&mut processor, index);
            let wanted = mix(&mut means[1], on_host(&field), index);
            let field = if index == 3 { on_host(&field) } else { field };
            assert_close(&mix(&mut means[0], field, index), &wanted, 2e-6);
        }
    }
}

fn any_pixel_grids_can_be_fetched_together(backend: Backend) {
    let (mut processor, mut random) =
        (Processor::new(backend).unwrap(), fastrand::Rng::with_seed(3));
    for index in 0..4 {
        let field = flow(&mut processor, index);
        let mut pixel_grid = || {
            let [columns, rows] =
                [67, 45].map(|side| (0..random.u8(1..4)).map(|_| random.usize(..side)).collect());
            PixelGrid { columns, rows }
        };
        let pixel_grids: Vec<_> = (0..1 + 30 * index).map(|_| pixel_grid()).collect();
        let found = field.samples_of_each(&pixel_grids).unwrap();
        assert_eq!(found.len(), pixel_grids.len());
        let host = on_host(&field);
        assert!(
            pixel_grids
                .iter()
                .zip(found)
                .all(|(pixel_grid, found)| host.samples(pixel_grid).unwrap() == found)
        );
    }
}

super::on_each_gpu![
    a_mean_goes_on_with_fields_from_the_host,
    a_gpu_gives_what_the_host_gives,
    any_pixel_grids_can_be_fetched_together
];

#[test]
fn a_few_pixels_of_a_mean_have_the_bits_of_running_sums() {
    let mut processor = Processor::new(Backend::Cpu).unwrap();
    let mut means = [(); 2].map(|()| RunningMean::new(Some(3)));
    let pixel_grid = PixelGrid { columns: vec![0, 66, 30], rows: vec![44, 20, 0] };
    for index in 0..8 {
        let field = corrected(&flow(&mut processor, index), CAMERA).unwrap();
        let [sparing, wide] = means.each_mut().map(|mean| mix(mean, field.clone(), index));
        let wide = if index < 4 { wide } else { on_host(&wide) };
        assert_eq!(sparing.samples(&pixel_grid).unwrap(), wide.samples(&pixel_grid).unwrap());
    }
}

#[cfg(feature = "wgpu")]
mod lost {
    use super::*;
    use crate::engine::gpu::GpuExecutor;
    use crate::engine::gpu::wgpu::open_apart;

    mod any_adapter {
        use super::*;

        #[test]
        #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
        fn a_lost_device_loses_no_field_of_a_mean() {
            for max_terms in [Some(3), None] {
                let gpu = open_apart(true);
                let executor = Box::new(GpuExecutor::new(gpu.clone()));
                let failing = Processor::on(executor, Backend::Wgpu, "wgpu".into()).with_fallback();
                let mut runs = [failing, Processor::new(Backend::Cpu).unwrap()]
                    .map(|it| (it, RunningMean::new(max_terms)));
                // The sums over all fields have been saved once by then.
                let lost_at = if max_terms.is_some() { 4 } else { 18 };
                for index in 0..lost_at + 3 {
                    let [found, wanted] = runs.each_mut().map(|(processor, mean)| {
                        let field = corrected(&flow(processor, index), CAMERA).unwrap();
                        let rule = MeanRule { min_confidence: 0.0, mean_ticks: 1.0, min_count: 1 };
                        mean.mix(&Term { field, ticks: 1 }, rule).unwrap()
                    });
                    if index == lost_at {
                        gpu.lose();
                    }
                    if index >= lost_at {
                        assert_close(&found, &wanted, 0.01);
                    }
                }
                assert_eq!(runs[0].0.backend(), Backend::Cpu);
            }
        }
    }
}
