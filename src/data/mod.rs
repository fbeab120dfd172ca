//! Plain data that every layer shares: frames, pictures, flow and tracks.

pub(crate) mod color_wheel;
pub(super) mod flow;
pub(super) mod frame;
pub(super) mod memory;
pub(super) mod picture;
pub(super) mod size;
pub(super) mod track;
pub(super) mod unpack;

pub use self::flow::FlowField;
pub(crate) use self::flow::FlowGrid;
pub(crate) use self::frame::Stamp;
pub use self::frame::{BayerPattern, Channels, Frame, Layout, Packing};
pub(crate) use self::picture::{Picture, Pixels};
pub use self::size::Size;
pub use self::track::Track;
