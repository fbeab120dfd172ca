//! Launches as one graph.

use std::ffi::c_void;
use std::ptr::{null, null_mut};
use std::sync::Arc;

use cudarc::driver::sys::{self, CUgraphInstantiate_flags};
use cudarc::driver::{CudaFunction, CudaStream, result};

use super::device::{Cuda, CudaResult};
use crate::engine::gpu::launch::{Launch, LaunchShape};

/// Launches that go to the GPU in one call.
///
/// The graph is built node by node, since the capture of a stream is state that other threads can spoil.
pub(crate) struct Graph {
    executable: sys::CUgraphExec,
    stream: Arc<CudaStream>,
}

// SAFETY: CUDA forbids only the use of one graph by two threads at once, and this is not `Sync`.
unsafe impl Send for Graph {}

impl Graph {
    pub(super) fn of(cuda: &Cuda, launches: &[Launch]) -> CudaResult<Self> {
        let stream = &cuda.stream;
        stream.context().bind_to_thread()?;
        let mut graph = null_mut();
        // SAFETY: the call writes one handle.
        unsafe { sys::cuGraphCreate(&mut graph, 0) }.result()?;
        let built = launches
            .iter()
            .try_fold(None, |last, launch| add_node(cuda, launch, graph, last).map(Some));
        // SAFETY: the graph is valid until it is destroyed here, and the executable is a copy.
        let executable = unsafe {
            let executable =
                built.and_then(|_| result::graph::instantiate(graph, CUgraphInstantiate_flags(0)));
            result::graph::destroy(graph).and(executable)
        }?;
        Ok(Self { executable, stream: stream.clone() })
    }

    pub(super) fn launch(&self) -> CudaResult {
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

/// Queues one launch, which is quicker than making a graph of it.
pub(super) fn launch_alone(cuda: &Cuda, launch: &Launch) -> CudaResult {
    let (kernel, mut arguments) = kernel_and_arguments(cuda, launch)?;
    let (LaunchShape { blocks, threads }, stream) = (launch.shape, cuda.stream.cu_stream());
    cuda.stream.context().bind_to_thread()?;
    // SAFETY: as for a node of a graph. The buffers are freed in the order of this stream.
    unsafe {
        result::launch_kernel(kernel.cu_function(), blocks, threads, 0, stream, &mut arguments)
    }
}

/// # Panics
/// The launch's arguments do not have the sizes that its kernel declares.
fn kernel_and_arguments(
    cuda: &Cuda,
    launch: &Launch,
) -> CudaResult<(CudaFunction, Vec<*mut c_void>)> {
    let (kernel, sizes) = cuda.kernel(launch.kernel)?;
    assert!(
        launch.arguments.iter().map(Vec::len).eq(sizes.iter().copied()),
        "the arguments of {}",
        launch.kernel
    );
    Ok((kernel, launch.arguments.iter().map(|bytes| bytes.as_ptr().cast_mut().cast()).collect()))
}

/// Adds a launch to a graph, behind the node `after` if there is one.
fn add_node(
    cuda: &Cuda,
    launch: &Launch,
    graph: sys::CUgraph,
    after: Option<sys::CUgraphNode>,
) -> CudaResult<sys::CUgraphNode> {
    let (kernel, mut arguments) = kernel_and_arguments(cuda, launch)?;
    let LaunchShape { blocks, threads } = launch.shape;
    let parameters = sys::CUDA_KERNEL_NODE_PARAMS {
        func: kernel.cu_function(),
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
    // SAFETY: the driver copies the arguments, whose sizes are the kernel's own. Each kernel keeps within
    // the buffers that its arguments describe, and they outlive the graph's use.
    unsafe { sys::cuGraphAddKernelNode(&mut node, graph, first, after.len(), &parameters) }
        .result()?;
    Ok(node)
}
