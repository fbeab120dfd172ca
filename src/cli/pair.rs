//! `flowvane pair`: the flow from one image to another.

use std::ffi::OsString;
use std::path::PathBuf;

use super::files::{check_output, has_extension, read_pair, warn};
use super::flow_flags::announce;
use super::{Failure, FlowFlags, Outcome, one_of};
use crate::export::{Existing, FlowFormat, save, write_confidence};
use crate::settings::Choice;
use crate::source::SourceOptions;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The earlier image, or a headerless raw file
    a: OsString,
    /// The later image
    b: OsString,
    /// The file to write: .flo, .npy, .csv or .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What the file holds; a .png is color unless this says kitti [default: by the extension]
    #[arg(long, ignore_case = true, value_parser = one_of::<FlowFormat>())]
    format: Option<FlowFormat>,
    /// Also write each vector's confidence, from 0 to 1
    #[arg(long, value_name = "OUT.npy")]
    confidence: Option<PathBuf>,
}

pub(super) fn run(args: &Args, flags: &FlowFlags, options: &SourceOptions) -> Outcome {
    let by_extension =
        FlowFormat::ALL.iter().copied().find(|kind| has_extension(&args.output, kind.extension()));
    let format = args.format.or(by_extension).ok_or_else(|| {
        Failure::WrongCall(format!(
            "{} must end in .flo, .npy, .csv or .png",
            args.output.display()
        ))
    })?;
    let inputs = [args.a.as_os_str(), args.b.as_os_str()];
    check_output(&args.output, format.extension(), &inputs)?;
    if let Some(path) = &args.confidence {
        check_output(path, "npy", &inputs)?;
        if std::path::absolute(path).ok() == std::path::absolute(&args.output).ok() {
            return Err(Failure::WrongCall("-o and --confidence name the same file".into()));
        }
    }
    let mut warnings = Vec::new();
    let [earlier, later] = read_pair(inputs, options, &mut warnings)?;

    let mut engine = flags.engine()?;
    announce(&engine, warnings);
    let flow = engine.pair(&earlier, &later)?;
    save(&args.output, Existing::Replace, |out| format.write(out, flow))?;
    if let Some(path) = &args.confidence {
        let confidence = engine.confidence()?;
        save(path, Existing::Replace, |out| {
            write_confidence(out, later.layout().size, confidence)
        })?;
    }
    warn(engine.take_warnings());
    Ok(())
}
