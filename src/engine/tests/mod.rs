//! The engine's behaviour. Each test runs on the CPU, in a module `gpu` on CUDA, and in a module
//! `any_adapter` on wgpu.

mod api;
mod contrast;
mod derived;
mod differential;
mod fallback;
mod flow;
mod hard_scenes;
mod laboratory;
mod picture;
mod repair;
pub(crate) mod scene;
pub(crate) mod seeded;
mod stream;
mod tracks;
mod twins;
mod uncertainty;
mod unpack;
mod uploads;

use super::api::Engine;
use super::processor::Backend;
use crate::settings::{Preset, Settings};

const PRESETS: [Preset; 3] = [Preset::Fast, Preset::Balanced, Preset::Accurate];

fn engine(backend: Backend, preset: Preset) -> Engine {
    Engine::new(backend, Settings::from_preset(preset)).unwrap()
}

/// Makes a test for each GPU back end of each function that takes one.
macro_rules! on_each_gpu {
    ($($test:ident),+ $(,)?) => {
        mod gpu {
            $(#[test] #[ignore = "needs an NVIDIA GPU"]
            fn $test() { super::$test($crate::engine::Backend::Cuda) })+
        }
        #[cfg(feature = "wgpu")]
        mod any_adapter {
            $(#[test] #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
            fn $test() { super::$test($crate::engine::Backend::Wgpu) })+
        }
    };
}
pub(crate) use on_each_gpu;

/// Makes the tests of `on_each_gpu`, and one for the CPU.
macro_rules! on_each_back_end {
    ($($test:ident),+ $(,)?) => {
        mod cpu {
            $(#[test] fn $test() { super::$test($crate::engine::Backend::Cpu) })+
        }
        $crate::engine::tests::on_each_gpu![$($test),+];
    };
}
pub(crate) use on_each_back_end;
