//! `flowvane demosaic`: a Bayer mosaic as a colour picture.

use std::ffi::OsString;
use std::path::PathBuf;

use super::files::{check_output, read_image, warn};
use super::flow_flags::announce;
use super::{FlowFlags, Outcome};
use crate::error::Error;
use crate::export::{Existing, Shield, save, write_picture};
use crate::frame::Channels;
use crate::source::SourceOptions;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A grey image or a headerless raw file, with --bayer; or a Bayer source, for its first frame
    raw: OsString,
    /// The picture to write: 8 bits for 8-bit input, else 16
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
}

pub(super) fn run(args: &Args, flags: &FlowFlags, options: &SourceOptions) -> Outcome {
    check_output(&args.output, "png", &[&args.raw])?;
    let mut warnings = Vec::new();
    let frame = read_image(&args.raw, options, &mut warnings)?;
    let problem = match frame.layout().channels {
        Channels::Bayer(_) => None,
        Channels::Grey => {
            Some("it does not record its pattern; give --bayer rggb, grbg, gbrg or bggr")
        }
        Channels::Rgb => Some("it is in colour; if that is a grey mosaic, give --bayer"),
    };
    if let Some(problem) = problem {
        return Err(Error::file(&args.raw, problem).into());
    }

    let mut engine = flags.engine()?;
    announce(&engine, warnings);
    let picture = engine.develop(&frame)?;
    warn(engine.take_warnings());
    let _shield = Shield::raise();
    Ok(save(&args.output, Existing::Replace, |out| write_picture(out, &picture))?)
}
