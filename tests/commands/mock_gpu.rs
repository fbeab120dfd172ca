//! The program on software Vulkan that poses as a slow GPU, with the limits and faults of others.

use std::process::Command;

use crate::support::{Folder, Run};

const MOCK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/tools/with-mock-gpu");
const PAIR: &str = "pair a.png b.png -o f.flo --force --verbose";

/// Runs the program on the mock, without CUDA, and with a cache within the folder.
fn on_mock(folder: &Folder, arguments: &str, settings: &[(&str, &str)]) -> Run {
    let mut command = Command::new(MOCK);
    command.arg(env!("CARGO_BIN_EXE_flowvane")).args(arguments.split_whitespace());
    command.current_dir(folder.path("")).envs(settings.iter().copied());
    Run::of(command.env("XDG_CACHE_HOME", folder.path("cache")).env("CUDA_VISIBLE_DEVICES", ""))
}

#[test]
#[ignore = "needs ../shared/tools/with-mock-gpu"]
fn auto_passes_over_a_slow_gpu_and_learns_that_once() {
    let folder = Folder::with_pair();
    let [first, second] = [(); 2].map(|()| on_mock(&folder, PAIR, &[]).succeeds());
    assert!(first.stderr.contains(" kernels in ") && !second.stderr.contains(" kernels in "));
    let reason = |run: &Run| {
        run.stderr.lines().find(|it| it.starts_with("back end: CPU")).map(str::to_owned)
    };
    assert!(reason(&first).unwrap().contains("ms for a pair, and the CPU"));
    assert_eq!(reason(&first), reason(&second));

    let report = on_mock(&folder, "devices --json", &[]).json();
    let [gpu_ms, cpu_ms] =
        ["gpu_ms", "cpu_ms"].map(|key| report["adapters"][0][key].as_f64().unwrap());
    assert!(
        reason(&first)
            .unwrap()
            .ends_with(&format!("{gpu_ms:.1} ms for a pair, and the CPU {cpu_ms:.1} ms"))
    );
    on_mock(&folder, &format!("{PAIR} --backend wgpu"), &[]).succeeds().tells("back end: wgpu");
}

#[test]
#[ignore = "needs ../shared/tools/with-mock-gpu"]
fn a_kernel_that_does_not_compile_is_named_and_the_check_goes_on_with_a_new_device() {
    let least_limits =
        [("MOCK_THREADS", "256"), ("MOCK_SHARED_BYTES", "16384"), ("MOCK_QUERY_SETS", "1")];
    let settings = [&least_limits[..], &[("MOCK_FAILING_PIPELINE", "3")]].concat();
    let report = on_mock(&Folder::new(), "devices --check --json", &settings).json();
    let [failed, passed] = [0, 1].map(|at| &report["adapters"][0]["checks"][at]);
    assert!(
        failed["problem"].as_str().unwrap().contains("cannot compile the kernel `"),
        "{failed}"
    );
    let kernels = passed["kernels"].as_object().unwrap();
    assert!(kernels.len() > 40 && kernels.values().all(|fault| fault.is_null()), "{passed}");
}
