//! `flowvane demosaic`: a Bayer mosaic as a colour picture.

use std::ffi::OsString;
use std::path::PathBuf;

use super::console::{Outcome, warn};
use super::files::{check_output, read_image};
use super::setting_flags::announce;
use crate::analysis::RunOptions;
use crate::data::Channels;
use crate::engine::Processor;
use crate::error::Error;
use crate::output::files::overwrite::check_own_or_absent;
use crate::output::files::{Existing, save, write_picture};
use crate::output::signal_guard::SignalGuard;
use crate::source::SourceSpec;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A grey image or a headerless raw file, with --bayer; or a Bayer source, for its first frame
    raw: OsString,
    /// The picture to write: 8 bits for 8-bit input, else 16
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Also replace a picture that flowvane did not write
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, given: &RunOptions) -> Outcome {
    check_output(&args.output, "png", &[&args.raw])?;
    if !args.force {
        check_own_or_absent(&args.output)?;
    }
    let ((config, options), mut warnings) = (&given.resolve()?, Vec::new());
    let frame = config.orientation.frame(&read_image(&args.raw, options, &mut warnings)?.0);
    let problem = match frame.layout().channels {
        Channels::Bayer(_) => None,
        Channels::Grey => {
            Some("it does not record its pattern; give --bayer rggb, grbg, gbrg or bggr")
        }
        Channels::Rgb => Some("it is in colour; if that is a grey mosaic, give --bayer"),
    };
    if let Some(problem) = problem {
        return Err(Error::file(SourceSpec::parse(&args.raw).to_string(), problem).into());
    }

    let mut processor = Processor::new(given.backend)?;
    announce(&processor, warnings);
    let picture = processor.picture(&frame, config.flow.demosaic)?;
    warn(processor.take_warning());
    let _signal_guard = SignalGuard::raise();
    Ok(save(&args.output, Existing::Replace, |out| write_picture(out, &picture))?)
}
