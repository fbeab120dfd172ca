//! The flags for live output: sending the motion to other programs, and full screen.

use clap::Args;

use crate::data::Size;
use crate::output::live::OscAddress;
use crate::output::live::report::MAX_GRID_SIDE;
use crate::source::option_keys::parse_size;

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Live output (in the viewer and in stream)")]
pub(super) struct LiveFlags {
    /// Send each field's motion to this address as OSC over UDP, under /flowvane/
    #[arg(long, global = true, value_name = "HOST:PORT")]
    pub osc: Option<OscAddress>,
    /// Also tell the mean motion in each cell of a grid of so many columns and rows
    #[arg(long, global = true, value_name = "CxR", value_parser = parse_grid)]
    pub grid: Option<Size>,
    /// Open the viewer on the whole screen, with nothing but the picture; Escape brings the controls back
    #[arg(long, global = true)]
    pub fullscreen: bool,
}

fn parse_grid(text: &str) -> Result<Size, String> {
    let size = parse_size(text).ok().filter(|size| size.width.max(size.height) <= MAX_GRID_SIDE);
    size.ok_or(format!("give columns and rows, up to {MAX_GRID_SIDE} of each, as in 16x9"))
}
