//! The log for bug reports: flowvane's own events, and the messages of wgpu and ffmpeg.

use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::console::warn;

/// What `--verbose` logs. The shader compiler and the window's event loop would drown the rest.
const VERBOSE: &str = "info,flowvane=debug,ffmpeg=debug,wgpu_core=info,wgpu_hal=debug";

/// Starts to log to stderr, as `RUST_LOG` says or else if `is_verbose`.
pub(super) fn start(is_verbose: bool) {
    let asked = std::env::var("RUST_LOG").ok().filter(|filter| !filter.is_empty());
    let Some(filter) = asked.or(is_verbose.then(|| VERBOSE.into())) else { return };
    // The variable may have been set for another program, so it must not stop this one.
    let targets: Targets = match filter.parse() {
        Ok(targets) => targets,
        Err(error) => {
            return warn([format!("RUST_LOG is not understood ({error}); try RUST_LOG=debug")]);
        }
    };
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    // `try_init` fails only if a logger is there already.
    tracing_subscriber::registry().with(lines).with(targets).try_init().ok();
    tracing::info!("flowvane {} on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
}
