//! `flowvane info`: what a source holds.

use std::ffi::OsString;

use serde_json::json;

use super::console::{Outcome, print, tell_inferences, warn};
use super::files::Input;
use crate::analysis::{Inferences, RunOptions};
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
    let (mut config, options) = given.resolve()?;
    let mut input = Input::open(&args.source, &options)?;
    let frame_count = input.source.count_frames()?;
    warn(input.warnings());
    config.set_source_size(input.source.info().layout.size);
    warn(config.setup.projection().notices().into_iter().flatten());
    let SourceInfo { name, format, layout, frames_per_s, live, metadata, .. } =
        &config.orientation.info(input.source.info());
    let details = input.source.details();
    tell_inferences(&Inferences::survey(input.source, frame_count, config.measure));
    if args.json {
        let mut facts = json!({
            "width": layout.size.width, "height": layout.size.height,
            "frames": frame_count, "fps": frames_per_s, "format": format,
        });
        if !metadata.tracks.is_empty() {
            facts["tracks"] = json!(*metadata.tracks);
        }
        if let Some(size_m) = metadata.pixel_size_m {
            facts["pixel_size_m"] = json!(size_m);
        }
        return print(facts);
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
    facts.extend(details);
    facts.extend(metadata.spoken_size().map(|size| ("pixel", format!("{size}, by the metadata"))));
    let tracks = metadata.tracks.iter().enumerate();
    facts.extend(
        tracks.map(|(at, name)| (if at == 0 { "tracks" } else { "" }, format!("{at}: {name}"))),
    );
    let lines: Vec<_> = facts.iter().map(|(label, fact)| format!("{label:<10}{fact}")).collect();
    print(lines.join("\n"))
}
