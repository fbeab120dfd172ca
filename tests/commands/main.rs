//! The program as its users call it.

mod bad_input;
mod bench;
mod demosaic;
mod export;
mod folders;
mod info;
mod pair;
mod pipes;
mod record;
#[cfg(target_os = "linux")]
mod setup;
mod shared_data;
mod streams;
mod support;
mod tracks;
mod video;
#[cfg(all(target_os = "linux", feature = "camera"))]
mod virtual_camera;
