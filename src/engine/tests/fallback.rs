//! When the GPU fails under `Backend::Auto`, the CPU takes over and nothing is lost.

use super::scene::{grey, moved};
use super::{Backend, Engine, engine};
use crate::backend::{Timing, Worker};
use crate::cpu::CpuWorker;
use crate::engine::fallback::Fallback;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::picture::Picture;
use crate::settings::{Demosaic, Preset, Settings, TrackSettings};
use crate::track::Track;

/// A GPU that fails for good after so many calls.
struct Failing(CpuWorker, usize);

impl Failing {
    fn working(&mut self) -> Result<&mut CpuWorker> {
        self.1 = self.1.checked_sub(1).ok_or(Error::Cuda("it fell off the bus".into()))?;
        Ok(&mut self.0)
    }

    /// A result that has been downloaded can be read again.
    fn downloaded(&mut self) -> Result<&mut CpuWorker> {
        if self.1.is_multiple_of(2) { self.working() } else { Ok(&mut self.0) }
    }
}

macro_rules! forward {
    ($($gate:ident $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)+) => {
        $(fn $name(&mut self, $($argument: $type),*) -> Result<$result> {
            self.$gate()?.$name($($argument),*)
        })+
    };
}

impl Worker for Failing {
    forward! {
        working push(frame: &Frame, settings: &Settings, follows: bool) -> ();
        working track(follows: bool) -> ();
        working hold_flow() -> ();
        working grid(step_px: usize) -> Vec<[f32; 3]>;
        working develop(frame: &Frame, demosaic: Demosaic) -> Picture;
        working compute_ms() -> f32;
        working time_stages() -> Vec<Timing>;
        downloaded tracks() -> &[Track];
        downloaded flow() -> &[[f32; 2]];
        downloaded held_flow() -> &[[f32; 2]];
        downloaded confidence() -> &[f32];
    }

    fn set_tracking(&mut self, tracking: Option<TrackSettings>) {
        self.0.set_tracking(tracking);
    }

    fn stages(&mut self) -> Vec<(String, Vec<f32>)> {
        self.0.stages()
    }
}

fn failing_after(calls: usize) -> Engine {
    let worker = Box::new(Fallback::new(Box::new(Failing(CpuWorker::default(), calls))));
    Engine {
        worker,
        backend: Backend::Cuda,
        description: "CUDA".into(),
        ..engine(Backend::Cpu, Preset::Fast)
    }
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
        results.push(engine.grid(8).unwrap().samples.into_flattened());
        engine.hold_flow().unwrap();
        engine.push(frame).unwrap();
        results.push(engine.held_flow().unwrap().vectors_px().as_flattened().to_vec());
    }
    results.push(engine.flow().unwrap().vectors_px().as_flattened().to_vec());
    results
}

#[test]
fn wherever_the_gpu_fails_every_result_arrives_and_the_user_is_told_once() {
    let frames = frames();
    let wanted = results(&mut engine(Backend::Cpu, Preset::Fast), &frames);
    for calls in 0..20 {
        let mut engine = failing_after(calls);
        assert!(results(&mut engine, &frames) == wanted, "after {calls} calls");
        assert_eq!(engine.backend(), Backend::Cpu);
        assert!(engine.description().ends_with("it fell off the bus"), "{}", engine.description());
        assert!(engine.take_warnings()[0].contains("it fell off the bus"));
        assert!(engine.take_warnings().is_empty());
    }
}

#[test]
fn no_identity_is_given_to_a_second_point() {
    let mut engine = failing_after(11);
    engine.set_tracking(Some(TrackSettings::default())).unwrap();
    let [mut on_gpu, mut on_cpu] = [Vec::new(), Vec::new()];
    for frame in frames() {
        engine.push(&frame).unwrap();
        let ids: Vec<_> = engine.tracks().unwrap().iter().map(|track| track.id).collect();
        if engine.backend() == Backend::Cuda { &mut on_gpu } else { &mut on_cpu }.extend(ids);
    }
    assert!(on_gpu.iter().max().unwrap() < on_cpu.iter().min().unwrap());
}
