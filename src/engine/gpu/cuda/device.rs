//! Opening the GPU, and loading its kernels.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};

use cudarc::driver::sys::{self, CUdevice_attribute, CUresult};
use cudarc::driver::{CudaContext, CudaFunction, CudaStream, DriverError};
use cudarc::nvrtc::Ptx;

use crate::engine::gpu::kernels::code_of;
use crate::engine::gpu::memory::lock;
#[cfg(all(feature = "viewer", target_os = "linux"))]
use crate::engine::gpu::wgpu::SharedDevice;
use crate::error::{Error, Result};

/// The targets of `scripts/build-kernels`: compute capability 6.1, and CUDA 11.7, which came with
/// `OLDEST_DRIVER`.
const OLDEST_CAPABILITY: (i32, i32) = (6, 1);
const OLDEST_CUDA: i32 = 11_070;
const OLDEST_DRIVER: u32 = 515;

/// The result of a call to the driver.
pub(super) type CudaResult<T = ()> = Result<T, DriverError>;

/// A driver's error, in words for the user.
pub(super) fn explain(error: DriverError) -> Error {
    Error::Cuda(match error.0 {
        CUresult::CUDA_ERROR_NO_DEVICE => "no NVIDIA GPU was found".into(),
        CUresult::CUDA_ERROR_OUT_OF_MEMORY => {
            "the GPU is out of memory; close what else uses it, or take a faster preset".into()
        }
        code => {
            let words = error.error_string().unwrap_or_default().to_string_lossy();
            format!("the driver reports \"{words}\" ({code:?})")
        }
    })
}

/// A kernel, and the size in bytes of each of its parameters.
pub(super) type Kernel = (CudaFunction, Arc<[usize]>);

/// The first GPU.
pub(crate) struct Cuda {
    /// The card's name.
    pub hardware: String,
    /// The card and the version of its driver.
    pub(super) identity: String,
    /// All launches go through this stream, in order. Copies have their own, to overlap with them.
    pub(super) stream: Arc<CudaStream>,
    /// The stream for uploads, which all drivers in the process share.
    pub(super) uploads: Arc<CudaStream>,
    pub(super) downloads: Arc<CudaStream>,
    pub(super) multiprocessors: usize,
    /// The last drawing device that was tried, and whether memory can be shared with it.
    #[cfg(all(feature = "viewer", target_os = "linux"))]
    pub(super) sharing: Mutex<Option<(SharedDevice, bool)>>,
    /// The kernels that have been launched so far.
    kernels: Mutex<HashMap<&'static str, Kernel>>,
}

impl Cuda {
    pub fn open() -> Result<Self> {
        // SAFETY: this loads NVIDIA's driver library, if there is one, and calls nothing in it.
        if !unsafe { sys::is_culib_present() } {
            return Err(Error::Cuda("no NVIDIA driver is installed".into()));
        }
        let mut version = 0;
        // SAFETY: the library is there, and the call writes one integer.
        unsafe { sys::cuDriverGetVersion(&mut version) }.result().map_err(explain)?;
        if version < OLDEST_CUDA {
            return Err(Error::Cuda(format!(
                "the NVIDIA driver is too old; install version {OLDEST_DRIVER} or later"
            )));
        }
        let context = CudaContext::new(0).map_err(explain)?;
        let name = context.name().map_err(explain)?;
        if context.compute_capability().map_err(explain)? < OLDEST_CAPABILITY {
            return Err(Error::Cuda(format!("the {name} is older than the GTX 10 series")));
        }
        let identity = format!("{name} on CUDA {}.{}", version / 1000, version % 1000 / 10);
        Self::load(&context, name, identity).map_err(explain)
    }

    fn load(context: &Arc<CudaContext>, name: String, identity: String) -> CudaResult<Self> {
        // SAFETY: launches share one stream, and copies on the others are ordered by events of
        // their own. cudarc's would cost two events for each buffer, and see nothing of the launches.
        unsafe { context.disable_event_tracking() };
        let multiprocessors =
            context.attribute(CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?;
        static UPLOADS: Mutex<Weak<CudaStream>> = Mutex::new(Weak::new());
        let mut shared = lock(&UPLOADS);
        let uploads = shared.upgrade().map_or_else(|| context.new_stream(), Ok)?;
        *shared = Arc::downgrade(&uploads);
        let context = uploads.context().clone();
        Ok(Self {
            stream: context.new_stream()?,
            uploads,
            downloads: context.new_stream()?,
            hardware: name,
            identity,
            multiprocessors: multiprocessors as usize,
            #[cfg(all(feature = "viewer", target_os = "linux"))]
            sharing: Mutex::default(),
            kernels: Mutex::default(),
        })
    }

    pub(super) fn kernel(&self, name: &'static str) -> CudaResult<Kernel> {
        let mut kernels = lock(&self.kernels);
        if let Some(known) = kernels.get(name) {
            return Ok(known.clone());
        }
        let ptx = code_of(name).ptx;
        let function =
            self.stream.context().load_module(Ptx::from_src(ptx))?.load_function(name)?;
        let sizes = parameter_sizes(ptx).expect("the embedded PTX declares its kernel");
        Ok(kernels.entry(name).or_insert((function, sizes.into())).clone())
    }
}

/// Reads the sizes in bytes of a kernel's parameters, such as `.param .u32 a` and
/// `.param .align 8 .b8 b[24]`.
pub(crate) fn parameter_sizes(ptx: &str) -> Option<Vec<usize>> {
    let (list, _) = ptx.split_once(".entry ")?.1.split_once('(')?.1.split_once(')')?;
    let size = |parameter: &str| match parameter.trim().strip_suffix(']') {
        Some(array) => array.rsplit_once('[')?.1.parse().ok(),
        None => Some(parameter.split_whitespace().nth(1)?[2..].parse::<usize>().ok()? / 8),
    };
    list.split(',').map(size).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gpu::kernels::KERNELS;

    #[test]
    fn reads_the_sizes_of_parameters_from_the_embedded_ptx() {
        assert_eq!(parameter_sizes(code_of("smooth_plane").ptx), Some(vec![24, 16, 4, 4, 24]));
    }

    #[test]
    fn the_embedded_ptx_is_for_the_oldest_card_and_driver() {
        for ptx in KERNELS.iter().map(|code| code.ptx) {
            assert!(
                ptx.contains(&format!(".target sm_{}{}", OLDEST_CAPABILITY.0, OLDEST_CAPABILITY.1))
            );
            assert!(ptx.contains(&format!(
                "release {}.{},",
                OLDEST_CUDA / 1000,
                OLDEST_CUDA % 1000 / 10
            )));
        }
    }
}
