//! A list of kernel launches, which can be run as it is, as one graph, or timed by stage.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use cudarc::driver::sys::{self, CUevent_flags, CUgraphInstantiate_flags};
use cudarc::driver::{CudaEvent, CudaFunction, CudaStream, result};

use super::device::{Device, Driven};
use crate::backend::{Timing, add_timing};
use crate::size::Size;

/// The blocks of a launch, and the threads of each.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    blocks: (u32, u32, u32),
    threads: (u32, u32, u32),
}

impl Shape {
    /// Enough blocks of `threads` to cover `size`, if each covers `tile`.
    pub fn tiles(size: Size, [tile_width, tile_height]: [usize; 2], threads: [u32; 2]) -> Self {
        let (across, down) = (size.width.div_ceil(tile_width), size.height.div_ceil(tile_height));
        Self { blocks: (across as u32, down as u32, 1), threads: (threads[0], threads[1], 1) }
    }

    /// A thread for each pixel.
    pub fn pixels(size: Size) -> Self {
        Self::tiles(size, [32, 8], [32, 8])
    }

    /// Eight lanes for each cell of a grid of patches.
    pub fn patches(grid: Size) -> Self {
        Self::tiles(grid, [4, 4], [32, 4])
    }

    /// The same blocks again for each direction, told apart by `blockIdx.z`.
    pub fn directions(mut self, directions: usize) -> Self {
        self.blocks.2 = directions as u32;
        self
    }

    pub fn block_count(self) -> usize {
        (self.blocks.0 * self.blocks.1 * self.blocks.2) as usize
    }
}

struct Launch {
    stage: &'static str,
    kernel: CudaFunction,
    shape: Shape,
    arguments: Vec<Vec<u8>>,
}

/// Adds a launch to a [`Program`]: `launch!(program, "stage", kernel[shape](arguments))`.
macro_rules! launch {
    ($program:expr, $stage:literal, $kernel:ident[$shape:expr]($($argument:expr),+ $(,)?)) => {
        $program.add($stage, stringify!($kernel), $shape, &[$(bytemuck::bytes_of(&$argument)),+])
    };
}
pub(super) use launch;

/// Launches in order. They hold bare addresses: a program, and a graph made from it, must not be
/// run once a buffer that it names is dropped.
pub(super) struct Program<'a> {
    pub device: &'a Device,
    launches: Vec<Launch>,
}

impl<'a> Program<'a> {
    pub fn new(device: &'a Device) -> Self {
        Self { device, launches: Vec::new() }
    }

    /// # Panics
    /// The arguments do not have the sizes that the kernel declares.
    pub fn add(
        &mut self,
        stage: &'static str,
        name: &'static str,
        shape: Shape,
        arguments: &[&[u8]],
    ) -> Driven {
        let (kernel, sizes) = self.device.kernel(name)?;
        let given = arguments.iter().map(|bytes| bytes.len());
        assert!(given.eq(sizes.iter().copied()), "the arguments of {name}");
        let arguments = arguments.iter().map(|bytes| bytes.to_vec()).collect();
        self.launches.push(Launch { stage, kernel, shape, arguments });
        Ok(())
    }

    pub fn run(&self) -> Driven {
        self.launches.iter().try_for_each(|launch| launch.enqueue(&self.device.stream))
    }

    pub fn graph(&self) -> Driven<Graph> {
        Graph::of(&self.device.stream, &self.launches)
    }

    /// Runs the launches, and gives each stage's time.
    ///
    /// Events between the launches would cost more than many a launch does. So ever longer
    /// beginnings of the program are timed, and each stage is given what it adds.
    pub fn time_stages(&self) -> Driven<Vec<Timing>> {
        let stream = &self.device.stream;
        let watch = Stopwatch::new(stream)?;
        let (mut timings, mut done, mut before_ms) = (Vec::new(), 0, 0.0);
        for stage in self.launches.chunk_by(|a, b| a.stage == b.stage) {
            done += stage.len();
            let graph = Graph::of(stream, &self.launches[..done])?;
            let mut least_ms = f32::MAX;
            for _ in 0..4 {
                watch.time(stream, || graph.launch())?;
                least_ms = least_ms.min(watch.ms()?);
            }
            add_timing(&mut timings, stage[0].stage, (least_ms - before_ms).max(0.0));
            before_ms = least_ms;
        }
        Ok(timings)
    }
}

impl Launch {
    /// A pointer to each argument, for the driver to read.
    fn argument_pointers(&self) -> Vec<*mut c_void> {
        self.arguments.iter().map(|bytes| bytes.as_ptr().cast_mut().cast()).collect()
    }

    fn enqueue(&self, stream: &CudaStream) -> Driven {
        stream.context().bind_to_thread()?;
        let (kernel, Shape { blocks, threads }) = (self.kernel.cu_function(), self.shape);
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
    ) -> Driven<sys::CUgraphNode> {
        let (Shape { blocks, threads }, mut arguments) = (self.shape, self.argument_pointers());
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
    fn of(stream: &Arc<CudaStream>, launches: &[Launch]) -> Driven<Self> {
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

    pub fn launch(&self) -> Driven {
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
    pub fn new(stream: &CudaStream) -> Driven<Self> {
        let event = || stream.context().new_event(Some(CUevent_flags::CU_EVENT_DEFAULT));
        Ok(Self { start: event()?, end: event()? })
    }

    pub fn time(&self, stream: &CudaStream, enqueue: impl FnOnce() -> Driven) -> Driven {
        self.start.record(stream)?;
        enqueue()?;
        self.end.record(stream)
    }

    /// Waits for the work that was last timed.
    pub fn ms(&self) -> Driven<f32> {
        self.start.elapsed_ms(&self.end)
    }
}
