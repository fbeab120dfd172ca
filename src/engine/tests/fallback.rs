//! When the GPU fails under `Backend::Auto`, the CPU takes over and nothing is lost.

use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering};

use super::engine;
use super::scene::{grey, moved};
use crate::data::{FlowField, Frame, Picture, Size};
use crate::engine::api::Engine;
use crate::engine::cpu::CpuExecutor;
use crate::engine::executor::{Computed, Executor, Task, Timing};
use crate::engine::handle::{FieldHandle, StoredField};
use crate::engine::pixel_grid::PixelGrid;
use crate::engine::processor::{Backend, Processor};
use crate::engine::schedule::PyramidValues;
use crate::error::{Error, Result};
use crate::settings::{Demosaic, Preset, TrackSettings};

/// A GPU, or one of its results. Together they fail for good after a given number of calls.
struct Failing<T>(T, Arc<AtomicIsize>);

impl<T> Failing<T> {
    fn check(&self) -> Result<()> {
        let is_working = self.1.fetch_sub(1, Ordering::Relaxed) > 0;
        is_working.then_some(()).ok_or(Error::Cuda("it fell off the bus".into()))
    }
}

impl Executor for Failing<CpuExecutor> {
    fn run(&mut self, task: Task<'_>) -> Result<Computed> {
        let computed = self.check().and_then(|()| self.0.run(task))?;
        let field = computed.field.map(|field| Arc::new(Failing(field, self.1.clone())) as _);
        Ok(Computed { field, ..computed })
    }

    fn time_stages(&mut self, task: Task<'_>) -> Result<Vec<Timing>> {
        self.check().and_then(|()| self.0.time_stages(task))
    }

    fn picture(&mut self, frame: &Frame, demosaic: Demosaic) -> Result<Picture> {
        self.check().and_then(|()| self.0.picture(frame, demosaic))
    }

    fn later_pyramid(&self) -> PyramidValues {
        self.0.later_pyramid()
    }
}

impl StoredField for Failing<FieldHandle> {
    fn size(&self) -> Size {
        self.0.size()
    }

    fn flow(&self) -> Result<FlowField<'_>> {
        self.check().and(self.0.flow())
    }

    fn confidence(&self) -> Result<&[f32]> {
        self.check().and(self.0.confidence())
    }

    fn samples(&self, pixel_grid: &PixelGrid) -> Result<Vec<[f32; 3]>> {
        self.check().and(self.0.samples(pixel_grid))
    }

    fn compute_ms(&self) -> Result<f32> {
        self.check().and(self.0.compute_ms())
    }
}

fn failing_after(calls: isize) -> Engine {
    let gpu = Box::new(Failing(CpuExecutor::default(), Arc::new(calls.into())));
    let mut engine = engine(Backend::Cpu, Preset::Fast);
    engine.processor = Processor::on(gpu, Backend::Cuda, "CUDA".into()).with_fallback();
    engine
}

fn frames() -> Vec<Frame> {
    (0..6).map(|index| moved(grey(96, 72), [0.4 * (index * index) as f32, 0.0])).collect()
}

/// Every result of a stream, read in each way.
fn results(engine: &mut Engine, frames: &[Frame]) -> Vec<Vec<f32>> {
    let mut results = Vec::new();
    engine.push(&frames[0]).unwrap();
    engine.push(&frames[1]).unwrap();
    for frame in &frames[2..] {
        results.push(engine.confidence().unwrap().to_vec());
        let held = engine.computed.field.clone().unwrap();
        results.push(held.grid(8).unwrap().samples.into_flattened());
        engine.push(frame).unwrap();
        results.push(held.flow().unwrap().vectors_px().as_flattened().to_vec());
    }
    results.push(engine.flow().unwrap().vectors_px().as_flattened().to_vec());
    results
}

#[test]
fn wherever_the_gpu_fails_every_result_arrives_and_the_user_is_told_once() {
    let frames = frames();
    let wanted = results(&mut engine(Backend::Cpu, Preset::Fast), &frames);
    for calls in 0..19 {
        let mut engine = failing_after(calls);
        assert!(results(&mut engine, &frames) == wanted, "after {calls} calls");
        assert_eq!(engine.backend(), Backend::Cpu);
        assert!(engine.description().ends_with("it fell off the bus"), "{}", engine.description());
        assert!(
            engine.processor.take_warning().unwrap().to_string().contains("it fell off the bus")
        );
        assert!(engine.processor.take_warning().is_none());
    }
}

#[test]
fn the_tracks_go_on_with_their_identities() {
    let mut engines = [failing_after(3), engine(Backend::Cpu, Preset::Fast)];
    for frame in frames() {
        let [failing, sound] = engines.each_mut().map(|engine| {
            engine.set_tracking(Some(TrackSettings::default())).unwrap();
            engine.push(&frame).unwrap();
            engine.tracks().unwrap().to_vec()
        });
        assert!(!sound.is_empty() && failing == sound);
    }
    assert_eq!(engines[0].backend(), Backend::Cpu);
}

#[cfg(feature = "wgpu")]
mod any_adapter {
    use super::*;
    use crate::engine::composed::composed;
    use crate::engine::gpu::GpuExecutor;
    use crate::engine::gpu::wgpu::open_apart;

    #[test]
    #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
    fn a_lost_device_loses_no_pair() {
        let (gpu, frames) = (open_apart(true), frames());
        let [mut sound, mut failing] = [(); 2].map(|()| engine(Backend::Cpu, Preset::Fast));
        let executor = Box::new(GpuExecutor::new(gpu.clone()));
        failing.processor = Processor::on(executor, Backend::Wgpu, "wgpu".into()).with_fallback();
        failing.pair(&frames[0], &frames[1]).unwrap();
        failing.push(&frames[2]).unwrap();
        assert_eq!(failing.backend(), Backend::Wgpu);
        let other = failing.processor.flow(Default::default(), [&frames[0], &frames[1]]).unwrap();
        let detached = composed(&other, &other).unwrap().detached().unwrap().unwrap();
        let thrice = composed(&detached, &other).unwrap();
        gpu.lose();
        let [u, _] = thrice.flow().unwrap().at(40, 30);
        assert!((u - 1.2).abs() < 0.1, "{u}");
        // This pair was on the GPU, and had not been read.
        assert!(
            failing.flow().unwrap().vectors_px()
                == sound.pair(&frames[1], &frames[2]).unwrap().vectors_px()
        );
        assert!(results(&mut failing, &frames) == results(&mut sound, &frames));
        assert_eq!(failing.backend(), Backend::Cpu);
        assert!(
            failing.processor.take_warning().unwrap().to_string().contains("the device was lost")
        );
    }
}
