//! The trial passes sound kernels, and finds each one that does nothing.

use super::*;
use crate::engine::executor::{Executor, Task, TrackList};
use crate::engine::gpu::GpuExecutor;
use crate::engine::gpu::kernels::KERNELS;
use crate::engine::gpu::wgpu::open_apart;
use crate::engine::scene::layered_frame;

mod any_adapter {
    use super::*;

    #[test]
    #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
    fn every_kernel_passes_its_trial_and_fails_it_once_it_is_idle() {
        let mut untried: BTreeSet<_> = KERNELS.iter().map(|code| code.name).collect();
        let mut unnoticed = Vec::new();
        for gpu in [true, false].map(open_apart) {
            let mut wanted = Trial::of_all(&gpu).unwrap().wanted;
            wanted.retain(|variant| untried.remove(variant.kernel));
            let verdicts = Trial::new(&gpu, wanted.clone()).run().unwrap();
            assert_eq!((verdicts.len(), first_fault(&verdicts)), (wanted.len(), None));
            for variant in wanted {
                *gpu.idle_kernel.lock().unwrap() = variant.kernel;
                let verdicts = Trial::new(&gpu, [variant].into()).run().unwrap();
                unnoticed.extend(first_fault(&verdicts).is_none().then_some(variant.kernel));
            }
        }
        untried.remove("refine_large");
        assert_eq!((unnoticed, untried), Default::default());
    }

    #[test]
    #[ignore = "needs a driver for Vulkan, Metal or Direct3D 12"]
    fn a_wrong_kernel_is_refused_by_name_and_only_where_it_is_needed() {
        let mut gpu = open_apart(false);
        Arc::get_mut(&mut gpu).unwrap().identity += ", with a fault";
        let (frame, mut executor) = (&layered_frame(SIZE, SIZE, 0), GpuExecutor::new(gpu.clone()));
        let mut run = |smoothing_px| {
            let settings = Settings { smoothing_px, ..Settings::default() };
            let schedule =
                &Arc::new(Schedule::new(SIZE, Work { has_flow: false, ..Work::flow(settings) }));
            executor.run(Task {
                schedule,
                earlier: None,
                later: frame,
                tracks: &TrackList::default(),
            })
        };
        // The verdict is remembered, so it stands when the fault has gone.
        for idle_kernel in ["smooth_plane", ""] {
            *gpu.idle_kernel.lock().unwrap() = idle_kernel;
            run(0.0).unwrap();
            let refusal = run(1.0).err().unwrap().to_string();
            assert!(
                refusal.contains("`smooth_plane 32x8` does not compute what the CPU"),
                "{refusal}"
            );
        }
    }
}
