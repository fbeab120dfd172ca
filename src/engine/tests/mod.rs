//! The engine's behaviour. Each test runs on the CPU, and in a module `gpu` on CUDA.

mod api;
mod contrast;
mod differential;
mod fallback;
mod flow;
mod hard_scenes;
mod laboratory;
mod picture;
mod scene;
mod seeded;
mod stream;
mod tracks;
mod twins;
mod unpack;

use super::api::Engine;
use super::processor::Backend;
use crate::settings::{Preset, Settings};

const PRESETS: [Preset; 3] = [Preset::Fast, Preset::Balanced, Preset::Accurate];

fn engine(backend: Backend, preset: Preset) -> Engine {
    Engine::new(backend, Settings::from_preset(preset)).unwrap()
}

/// Makes two tests of each function that takes a back end.
macro_rules! on_both_back_ends {
    ($($test:ident),+ $(,)?) => {
        mod cpu {
            $(#[test] fn $test() { super::$test($crate::engine::Backend::Cpu) })+
        }
        mod gpu {
            $(#[test] #[ignore = "needs an NVIDIA GPU"]
            fn $test() { super::$test($crate::engine::Backend::Cuda) })+
        }
    };
}
use on_both_back_ends;
