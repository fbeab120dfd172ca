//! `flowvane info`: what a source holds.

use std::ffi::OsString;

use serde_json::json;

use super::console::{Outcome, print, warn};
use super::files::Input;
use crate::analysis::RunOptions;
use crate::error::Warning;
use crate::source::SourceInfo;
use crate::source::raw::describe_samples;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A camera, a file, a folder of images, a stream's URL, - for stdin, or demo
    source: OsString,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, given: &RunOptions) -> Outcome {
    let (config, options) = given.resolve()?;
    let mut input = Input::open(&args.source, &options)?;
    let frame_count = input.source.count_frames()?;
    warn(input.warnings());
    warn(Warning::of_inferences(&input.source.info().timing.inferred));
    let SourceInfo { name, format, layout, frames_per_s, live, .. } =
        &config.orientation.info(input.source.info());
    if args.json {
        return print(json!({
            "width": layout.size.width, "height": layout.size.height,
            "frames": frame_count, "fps": frames_per_s, "format": format,
        }));
    }
    let uncounted = if *live { "live" } else { "not counted" };
    let rate = frames_per_s.map(|rate| ((rate * 1e6).round() / 1e6).to_string());
    let mut facts = vec![
        ("name", name.clone()),
        ("format", format.clone()),
        ("size", layout.size.to_string()),
        ("samples", describe_samples(layout)),
        ("frames", frame_count.map_or(uncounted.into(), |count| count.to_string())),
        ("frames/s", rate.unwrap_or("not known; --fps gives it".into())),
    ];
    facts.extend(input.source.details());
    let lines: Vec<_> = facts.iter().map(|(label, fact)| format!("{label:<10}{fact}")).collect();
    print(lines.join("\n"))
}
