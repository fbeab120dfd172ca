//! Each GPU back end agrees with the CPU, stage by stage.

use std::sync::Arc;

use super::scene::{bayer, layered, padded};
use super::{differential, on_each_gpu};
use crate::data::{BayerPattern, Channels, Frame, Layout, Pixels, Size};
use crate::engine::api::Engine;
use crate::engine::cpu::checkpoints::trace;
use crate::engine::gpu::{Cuda, Driver, StageRunner};
use crate::engine::processor::Backend;
use crate::engine::schedule::{Checkpoint, FlowId, PairStage, PatchesId, Schedule, Work};
use crate::settings::{Choice, Demosaic, Preset, Settings};

on_each_gpu![whole_flows_agree, pictures_agree_to_the_bit];

/// The most by which luma may differ, of 255. It differs only by rounding.
const LUMA_TOLERANCE: f32 = 1e-3;
/// The most by which a stage's value may differ, in the level's pixels, in grey levels, or of a confidence of
/// 1. Where a value is above 1, this is a share of it.
const STAGE_TOLERANCE: f32 = 5e-3;
/// Rounding can tip a stage's choice between two vectors that fit equally well. It does so in no more than
/// this share of a buffer, and of each of its outermost rows and columns by itself.
const TIPPED_SHARES: [f32; 2] = [0.005, 0.05];
const BORDER_LINES: usize = 3;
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

/// Each stage gets what the CPU's stages before it have left, so that no fault hides behind another's noise.
fn stages_agree<D: Driver>(driver: Arc<D>, size: Size) {
    for (settings, layout) in cases(size) {
        let schedule = &Arc::new(Schedule::new(layout.size, Work::flow(settings)));
        let (pyramids, outputs) =
            trace(schedule, [&layered(layout, false), &layered(layout, true)]);
        let mut runner = StageRunner::new(&driver, schedule, &pyramids);
        for (at, (&stage, outputs)) in schedule.pair_stages.iter().zip(outputs).enumerate() {
            // A GPU does these two stages as part of the next stage.
            let is_fused = matches!(stage, PairStage::Inherit { .. } | PairStage::Reload { .. });
            let inherits =
                at > 0 && matches!(schedule.pair_stages[at - 1], PairStage::Inherit { .. });
            if !is_fused {
                runner.run(&schedule.pair_stages[at - usize::from(inherits)..=at]);
            }
            for (checkpoint, on_cpu) in outputs {
                let (on_gpu, size, floats) = runner.replace(checkpoint, &on_cpu);
                if !is_fused {
                    let fault = compare(stage, checkpoint, [&on_cpu, &on_gpu], size, floats);
                    assert_eq!(fault, None, "{checkpoint:?} after {stage:?}, with {settings:?}");
                }
            }
        }
    }
}

/// Says where too many pixels differ.
fn compare(
    stage: PairStage,
    checkpoint: Checkpoint,
    [cpu, gpu]: [&[f32]; 2],
    size: Size,
    floats: usize,
) -> Option<String> {
    let chooses = matches!(checkpoint, Checkpoint::Patches(_))
        || matches!(stage, PairStage::ZeroFlowTest { .. });
    let [inside_share, border_share] = if chooses { TIPPED_SHARES } else { [0.0; 2] };
    // The search leaves only vectors.
    let compared = if matches!(stage, PairStage::Search { .. }) { 2 } else { floats };
    let differs = |at: &usize| {
        (at * floats..at * floats + compared).any(|at| {
            (cpu[at] - gpu[at]).is_nan()
                || (cpu[at] - gpu[at]).abs() > STAGE_TOLERANCE * cpu[at].abs().max(1.0)
        })
    };
    let (pixels, Size { width, height }) = (cpu.len() / floats, size);
    let differing: Vec<_> = (0..pixels).filter(differs).collect();
    let judge = |part: String, len: usize, share: f32, holds: &dyn Fn(usize, usize) -> bool| {
        let found: Vec<_> =
            differing.iter().filter(|&at| holds(at % width, at / width % height)).collect();
        (found.len() > (share * len as f32).ceil() as usize).then(|| {
            let [cpu, gpu] = [cpu, gpu].map(|values| &values[found[0] * floats..][..floats]);
            format!(
                "{} of {len} differ in {part} of {size}, first pixel {}: {cpu:?} and {gpu:?}",
                found.len(),
                found[0]
            )
        })
    };
    let outermost =
        |side: usize| (0..side).filter(move |&line| line.min(side - 1 - line) < BORDER_LINES);
    let columns = outermost(width).map(|column| {
        judge(format!("column {column}"), pixels / width, border_share, &|x, _| x == column)
    });
    let rows = outermost(height)
        .map(|row| judge(format!("row {row}"), pixels / height, border_share, &|_, y| y == row));
    columns
        .chain(rows)
        .flatten()
        .next()
        .or_else(|| judge("all".into(), pixels, inside_share, &|_, _| true))
}

#[test]
fn one_wrong_column_is_found_at_the_border() {
    let (size, stage) =
        (Size::new(400, 60), PairStage::Inherit { coarser: FlowId(0), to: PatchesId(0) });
    let right = vec![0.0; size.pixels()];
    let wrong: Vec<_> = (0..size.pixels()).map(|at| f32::from(at % size.width == 399)).collect();
    let fault = compare(stage, stage.outputs()[0], [&right, &wrong], size, 1).unwrap();
    assert!(fault.starts_with("60 of 60 differ in column 399"), "{fault}");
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
