//! The program as its users call it.

mod bad_input;
mod bench;
mod demosaic;
mod discharge;
mod export;
#[cfg(feature = "viewer")]
mod figure;
mod folders;
mod generate;
mod info;
mod lab;
mod lens;
mod live;
#[cfg(all(target_os = "linux", feature = "wgpu"))]
mod mock_gpu;
mod overlay;
mod pair;
mod photos;
mod pipes;
mod python;
mod record;
mod releases;
mod replay;
mod safety;
#[cfg(target_os = "linux")]
mod setup;
mod shared_data;
#[cfg(unix)]
mod shells;
mod stacks;
#[cfg(unix)]
mod stopping;
mod streams;
mod support;
mod tables;
mod timing;
mod tracks;
mod validity;
mod vibration;
mod video;
#[cfg(all(target_os = "linux", feature = "camera"))]
mod virtual_camera;
mod vtk;
#[cfg(all(target_os = "linux", feature = "viewer"))]
mod window;
