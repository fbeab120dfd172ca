//! The CPU back end: the stages of `kernels/`, under the same names, on vector units and threads.

mod bands;
mod bend;
mod blur;
#[cfg(test)]
pub(super) mod checkpoints;
mod confidence;
mod corners;
mod demosaic;
mod densify;
mod derivatives;
mod energy;
mod enlarge;
mod executor;
mod follow;
mod frame_stages;
mod horn_schunck;
#[cfg(feature = "viewer")]
pub(crate) mod inspect;
pub(super) mod luma;
mod matching;
pub(super) mod mean;
mod pair_stages;
mod patch;
mod plane;
mod polish;
mod pyramid;
mod reconsider;
mod refine;
mod reject_outliers;
mod restrain;
mod search;
mod simd;
mod spline;
mod templates;
mod thrift;
mod tones;
mod tracks;
mod trend;
mod uncertainty;
mod upsample;
mod warp;
mod window;

pub(super) use self::executor::CpuExecutor;
