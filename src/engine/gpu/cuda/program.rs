//! A list of kernel launches, which can be run as it is, as one graph, or timed by stage.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use cudarc::driver::sys::{self, CUevent_flags, CUgraphInstantiate_flags};
use cudarc::driver::{CudaEvent, CudaFunction, CudaStream, result};

use super::device::{CudaResult, Device};
use crate::engine::executor::{Timing, add_timing};
use crate::engine::gpu::launch::{Launch, LaunchShape};

/// A launch with its kernel.
struct LoadedLaunch {
    launch: Launch,
    kernel: CudaFunction,
}

/// Launches in order. Neither a program nor a graph made from it may run once a buffer that it
/// names is freed.
pub(super) struct Program<'a> {
    device: &'a Device,
    launches: Vec<LoadedLaunch>,
}

impl<'a> Program<'a> {
    /// # Panics
    /// A launch's arguments do not have the sizes that its kernel declares.
    pub fn new(device: &'a Device, launches: Vec<Launch>) -> CudaResult<Self> {
        let load = |launch: Launch| {
            let (kernel, sizes) = device.kernel(launch.kernel)?;
            let given = launch.arguments.iter().map(Vec::len);
            assert!(given.eq(sizes.iter().copied()), "the arguments of {}", launch.kernel);
            Ok(LoadedLaunch { launch, kernel })
        };
        Ok(Self { device, launches: launches.into_iter().map(load).collect::<CudaResult<_>>()? })
    }

    pub fn run(&self) -> CudaResult {
        self.launches.iter().try_for_each(|launch| launch.enqueue(&self.device.stream))
    }

    pub fn graph(&self) -> CudaResult<Graph> {
        Graph::of(&self.device.stream, &self.launches)
    }

    /// Runs the launches, and gives each stage's time.
    ///
    /// Events between the launches would cost more than many a launch does. So ever longer
    /// beginnings of the program are timed, and each stage is given what it adds.
    pub fn time_stages(&self) -> CudaResult<Vec<Timing>> {
        let stream = &self.device.stream;
        let watch = Stopwatch::new(stream)?;
        let (mut timings, mut done, mut before_ms) = (Vec::new(), 0, 0.0);
        for stage in self.launches.chunk_by(|a, b| a.launch.stage == b.launch.stage) {
            done += stage.len();
            let graph = Graph::of(stream, &self.launches[..done])?;
            let mut min_ms = f32::MAX;
            for _ in 0..4 {
                watch.time(stream, || graph.launch())?;
                min_ms = min_ms.min(watch.ms()?);
            }
            add_timing(&mut timings, stage[0].launch.stage, (min_ms - before_ms).max(0.0));
            before_ms = min_ms;
        }
        Ok(timings)
    }
}

impl LoadedLaunch {
    /// A pointer to each argument, for the driver to read.
    fn argument_pointers(&self) -> Vec<*mut c_void> {
        self.launch.arguments.iter().map(|bytes| bytes.as_ptr().cast_mut().cast()).collect()
    }

    fn enqueue(&self, stream: &CudaStream) -> CudaResult {
        stream.context().bind_to_thread()?;
        let (kernel, LaunchShape { blocks, threads }) =
            (self.kernel.cu_function(), self.launch.shape);
        let mut arguments = self.argument_pointers();
        // SAFETY: the driver only reads the arguments, whose sizes are the kernel's own. Each kernel
        // keeps within the buffers that its arguments describe, and they outlive the program.
        unsafe {
            result::launch_kernel(kernel, blocks, threads, 0, stream.cu_stream(), &mut arguments)
        }
    }

    /// Adds the launch to a graph, behind the node `after` if there is one.
    fn add_to(
        &self,
        graph: sys::CUgraph,
        after: Option<sys::CUgraphNode>,
    ) -> CudaResult<sys::CUgraphNode> {
        let (LaunchShape { blocks, threads }, mut arguments) =
            (self.launch.shape, self.argument_pointers());
        let launch = sys::CUDA_KERNEL_NODE_PARAMS {
            func: self.kernel.cu_function(),
            gridDimX: blocks.0,
            gridDimY: blocks.1,
            gridDimZ: blocks.2,
            blockDimX: threads.0,
            blockDimY: threads.1,
            blockDimZ: threads.2,
            sharedMemBytes: 0,
            kernelParams: arguments.as_mut_ptr(),
            extra: null_mut(),
        };
        let (mut node, after) = (null_mut(), after.as_slice());
        let first = if after.is_empty() { null() } else { after.as_ptr() };
        // SAFETY: as in `enqueue`; the driver copies the arguments during the call.
        unsafe { sys::cuGraphAddKernelNode(&mut node, graph, first, after.len(), &launch) }
            .result()?;
        Ok(node)
    }
}

/// Launches that go to the GPU in one call.
///
/// It is built node by node, since the capture of a stream is state that other threads can spoil.
pub(super) struct Graph {
    executable: sys::CUgraphExec,
    stream: Arc<CudaStream>,
}

// SAFETY: CUDA forbids only the use of one graph by two threads at once, and this is not `Sync`.
unsafe impl Send for Graph {}

impl Graph {
    fn of(stream: &Arc<CudaStream>, launches: &[LoadedLaunch]) -> CudaResult<Self> {
        stream.context().bind_to_thread()?;
        let mut graph = null_mut();
        // SAFETY: the call writes one handle.
        unsafe { sys::cuGraphCreate(&mut graph, 0) }.result()?;
        let built =
            launches.iter().try_fold(None, |last, launch| launch.add_to(graph, last).map(Some));
        // SAFETY: the graph is valid until it is destroyed here, and the executable is a copy.
        let executable = unsafe {
            let executable =
                built.and_then(|_| result::graph::instantiate(graph, CUgraphInstantiate_flags(0)));
            result::graph::destroy(graph).and(executable)
        }?;
        Ok(Self { executable, stream: stream.clone() })
    }

    pub fn launch(&self) -> CudaResult {
        self.stream.context().bind_to_thread()?;
        // SAFETY: both handles live as long as `self`, and the buffers outlive the graph's use.
        unsafe { result::graph::launch(self.executable, self.stream.cu_stream()) }
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: the handle is not used again; the driver lets a launch under way end first.
        let _ = unsafe { result::graph::exec_destroy(self.executable) };
    }
}

/// Times work by the GPU's own clock.
pub(super) struct Stopwatch {
    start: CudaEvent,
    pub end: CudaEvent,
}

impl Stopwatch {
    pub fn new(stream: &CudaStream) -> CudaResult<Self> {
        let event = || stream.context().new_event(Some(CUevent_flags::CU_EVENT_DEFAULT));
        Ok(Self { start: event()?, end: event()? })
    }

    pub fn time(&self, stream: &CudaStream, enqueue: impl FnOnce() -> CudaResult) -> CudaResult {
        self.start.record(stream)?;
        enqueue()?;
        self.end.record(stream)
    }

    /// Waits for the work that was last timed.
    pub fn ms(&self) -> CudaResult<f32> {
        self.start.elapsed_ms(&self.end)
    }
}
