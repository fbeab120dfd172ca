//! Each GPU back end agrees with the CPU, stage by stage.

use std::sync::Arc;

use super::scene::{bayer, layered, padded};
use super::{differential, on_each_gpu};
use crate::data::{BayerPattern, Channels, Frame, Layout, Pixels, Size};
use crate::engine::api::Engine;
use crate::engine::gpu::trial::{Trial, first_fault};
use crate::engine::gpu::{Cuda, Driver};
use crate::engine::processor::Backend;
use crate::engine::schedule::{Schedule, Work};
use crate::settings::{Choice, Demosaic, Preset, Settings};

on_each_gpu![whole_flows_agree, pictures_agree_to_the_bit];

/// The most by which luma may differ, of 255. It differs only by rounding.
const LUMA_TOLERANCE: f32 = 1e-3;
/// Tipped choices add up along the stages. So only this share of a whole flow's values must be within
/// `FLOW_TOLERANCE`.
const AGREEING_SHARE: f32 = 0.995;
const FLOW_TOLERANCE: f32 = 0.02;

fn cases(size: Size) -> Vec<(Settings, Layout)> {
    let measure = Settings::from_preset(Preset::Measure);
    let presets = Preset::ALL.iter().copied().map(Settings::from_preset);
    let all = presets
        .chain([Settings { polish_window_px: 6.0, ..measure }])
        .chain(differential::cases().into_iter().take(2));
    let mut cases: Vec<_> =
        all.map(|it| (it, padded(bayer(size.width, size.height, BayerPattern::Grbg)))).collect();
    cases.push((
        Settings { smoothing_px: 1.2, ..Settings::default() },
        Layout::new(Size::new(333, 250), Channels::Rgb, 16),
    ));
    cases
}

fn stages_agree<D: Driver>(driver: Arc<D>, size: Size) {
    for (settings, layout) in cases(size) {
        let schedule = &Arc::new(Schedule::new(layout.size, Work::flow(settings)));
        let mut trial = Trial::of(&driver, [&**schedule]).unwrap();
        trial
            .try_stages(
                schedule,
                [&layered(layout, false), &layered(layout, true)],
                driver.capacity(),
            )
            .unwrap();
        assert!(trial.verdicts.len() > 5);
        assert_eq!(first_fault(&trial.verdicts), None, "with {settings:?}");
    }
}

mod stages {
    use super::*;

    mod gpu {
        use super::*;

        #[test]
        #[ignore = "needs an NVIDIA GPU"]
        fn each_agrees_on_identical_inputs() {
            for size in [Size::new(627, 437), Size::new(203, 149)] {
                stages_agree(Arc::new(Cuda::open().unwrap()), size);
            }
        }
    }

    #[cfg(feature = "wgpu")]
    mod any_adapter {
        use super::*;
        use crate::engine::gpu::wgpu::{Software, open, open_apart};

        #[test]
        #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
        fn each_agrees_on_identical_inputs() {
            stages_agree(open(Software::Allowed).unwrap(), Size::new(627, 437));
        }

        #[test]
        #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
        fn each_agrees_under_the_least_limits_and_without_subgroups() {
            stages_agree(open_apart(false), Size::new(203, 149));
        }

        #[test]
        #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
        fn each_agrees_in_large_blocks() {
            stages_agree(open_apart(true), Size::new(203, 149));
        }
    }
}

fn whole_flows_agree(backend: Backend) {
    for (settings, layout) in cases(Size::new(627, 437)) {
        let [cpu, gpu] = [Backend::Cpu, backend].map(|backend| {
            let mut engine = Engine::new(backend, settings).unwrap();
            let flow = engine.pair(&layered(layout, false), &layered(layout, true)).unwrap();
            let flow = flow.vectors_px().as_flattened().to_vec();
            let pyramid = engine.processor.later_pyramid();
            [
                [&pyramid.intensity_range[..], &pyramid.levels.concat()].concat(),
                flow,
                engine.confidence().unwrap().to_vec(),
            ]
        });
        let limits = [
            ("luma", LUMA_TOLERANCE, 1.0),
            ("flow", FLOW_TOLERANCE, AGREEING_SHARE),
            ("confidence", FLOW_TOLERANCE, AGREEING_SHARE),
        ];
        for ((cpu, gpu), (part, tolerance, min_share)) in cpu.iter().zip(&gpu).zip(limits) {
            assert_eq!(cpu.len(), gpu.len());
            let near = cpu.iter().zip(gpu).filter(|(a, b)| (*a - *b).abs() <= tolerance);
            let share = near.count() as f32 / cpu.len() as f32;
            assert!(share >= min_share, "{part}: {share} agree, with {settings:?}");
        }
    }
}

fn pictures_agree_to_the_bit(backend: Backend) {
    let mut rng = fastrand::Rng::with_seed(3);
    for &demosaic in Demosaic::ALL {
        let settings = Settings { demosaic, ..Settings::default() };
        let mut engines =
            [Backend::Cpu, backend].map(|backend| Engine::new(backend, settings).unwrap());
        for (width, height) in [(627, 437), (17, 9), (2, 2), (1, 1), (49, 17), (48, 16), (3, 1)] {
            for (&pattern, bits) in BayerPattern::ALL.iter().zip([8, 10, 12, 16]) {
                let layout = padded(Layout { bits, ..bayer(width, height, pattern) });
                let bytes = std::iter::repeat_with(|| rng.u8(..)).take(layout.frame_bytes());
                let frame = Frame::new(layout, bytes.collect()).unwrap();
                let [cpu, gpu]: [Pixels; 2] =
                    engines.each_mut().map(|engine| engine.picture(&frame).unwrap().pixels);
                assert!(cpu == gpu, "{demosaic}, {layout:?}");
            }
        }
    }
}
