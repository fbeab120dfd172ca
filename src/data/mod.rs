//! Plain data that every layer shares: frames, pictures, flow and tracks.

pub(crate) mod color_rows;
pub(crate) mod color_wheel;
pub(super) mod distortion;
pub(super) mod fit;
pub(super) mod flow;
pub(super) mod frame;
pub(crate) mod heap;
pub(super) mod homography;
pub(super) mod layout;
pub(super) mod mask;
pub(super) mod memory;
pub(super) mod per_process;
pub(super) mod picture;
pub(super) mod raster;
mod rearrange;
pub(crate) mod simd;
pub(super) mod size;
pub(crate) mod task;
pub(super) mod track;
pub(crate) mod uncertainty;
pub(super) mod unpack;
pub(super) mod yuv;

pub use self::flow::FlowField;
#[cfg(any(test, feature = "viewer"))]
pub(crate) use self::flow::FlowGrid;
pub use self::frame::Frame;
pub(crate) use self::frame::{Stamp, StoredLayout};
pub use self::layout::{BayerPattern, Channels, Layout, Packing};
pub(crate) use self::picture::{Picture, Pixels};
pub(crate) use self::rearrange::Sides;
pub use self::size::Size;
pub use self::track::Track;
pub use self::uncertainty::uncertainty_px_of;
