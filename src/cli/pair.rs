//! `flowvane pair`: the flow from one image to another.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::console::{Failure, Outcome, warn};
use super::files::{check_output, read_pair};
use super::setting_flags::announce;
use crate::analysis::{PairRun, RunOptions};
use crate::engine::Processor;
use crate::error::NO_VALID_VECTOR;
use crate::output::files::overwrite::check_own_or_absent;
use crate::output::files::whole_file::check_plain_name;
use crate::output::files::{Existing, FieldWriter, Format, field_table, save};
use crate::output::signal_guard::SignalGuard;
use crate::settings::{Choice, Layer};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The earlier image, or a headerless raw file
    a: OsString,
    /// The later image
    b: OsString,
    /// The file to write: .flo, .npy, .csv, .vts or .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What the file holds; a .png is color unless this says kitti [default: by the extension]
    #[arg(long, ignore_case = true, value_parser = field_format())]
    format: Option<Format>,
    /// Pixels between the vectors of a .csv or a .vts [default: the least whose rows fit a spreadsheet]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    step: Option<u16>,
    /// Also write each vector's confidence, from 0 to 1
    #[arg(long, value_name = "OUT.npy")]
    confidence: Option<PathBuf>,
    /// Also write each vector's uncertainty: the pixels within which the truth lies two times in three
    #[arg(long, value_name = "OUT.npy")]
    uncertainty: Option<PathBuf>,
    /// Also replace a file that flowvane did not write
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, given: &RunOptions) -> Outcome {
    check_plain_name(&args.output)?;
    let by_extension = Format::suiting(&args.output).find(|format| !format.is_one_file());
    let format = args.format.or(by_extension).ok_or_else(|| {
        Failure::WrongCall(format!(
            "{} must end in .flo, .npy, .csv, .vts or .png",
            args.output.display()
        ))
    })?;
    if args.step.is_some() && !format.has_grid() {
        return Err(Failure::WrongCall(
            "--step is for a .csv or a .vts; the rest hold every pixel".into(),
        ));
    }
    let ((mut config, options), pair) =
        (given.resolve()?, [args.a.as_os_str(), args.b.as_os_str()]);
    given.check_for_one_pair(&config)?;
    let inputs =
        Vec::from_iter(pair.into_iter().chain(config.setup.images().map(|path| path.as_os_str())));
    let outputs = [
        ("-o", Some(&args.output), format),
        ("--confidence", args.confidence.as_ref(), Format::Confidence),
        ("--uncertainty", args.uncertainty.as_ref(), Format::Uncertainty),
    ];
    let outputs = Vec::from_iter(
        outputs.into_iter().filter_map(|(flag, path, format)| Some((flag, path?, format))),
    );
    for (at, &(flag, path, format)) in outputs.iter().enumerate() {
        check_output(path, format.extension(), &inputs)?;
        let is_same = |other| std::path::absolute(path).ok() == std::path::absolute(other).ok();
        if let Some((earlier, ..)) = outputs[..at].iter().find(|(_, other, _)| is_same(other)) {
            return Err(Failure::WrongCall(format!("{earlier} and {flag} name the same file")));
        }
    }
    outputs
        .iter()
        .filter(|_| !args.force)
        .try_for_each(|(_, path, _)| check_own_or_absent(path))?;
    let mut warnings = Vec::new();
    let ([earlier, later], metadata) = read_pair(pair, &options, &mut warnings)?;
    // Only a grid has real units.
    warnings.extend(
        metadata
            .calibrate(&mut config)
            .filter(|_| format.has_grid())
            .map(|it| it.about(args.a.display())),
    );

    let processor = Processor::new(given.backend)?;
    let fitting_px = field_table::min_fitting_step_px(later.layout().size);
    if format.has_grid() && args.step.is_none() && fitting_px > 1 {
        warnings.push(
            format!(
                "the vectors are {fitting_px} px apart, to fit a spreadsheet; --step 1 gives all"
            )
            .into(),
        );
    }
    announce(&processor, warnings);
    let mut run = PairRun::new(processor, config, options.frames_per_s)?;
    let measurement = run.lone_pair([earlier, later])?;

    let step_px = args.step.map_or(fitting_px, usize::from);
    let mut files = Vec::new();
    for (_, path, format) in outputs {
        let locked_range = measurement.config.view.locked_range(Layer::Color);
        let writer = FieldWriter { format, step_px, locked_range, unlocked_full_px: None };
        files.push((path, writer.fetch(&measurement.field)?, writer));
    }
    let _signal_guard = SignalGuard::raise();
    for (path, content, writer) in files {
        save(path, Existing::Replace, |out| {
            writer.write(out, &content, &measurement.span, &measurement.units)
        })?;
    }
    warn(run.take_warnings());
    warn((!measurement.field.has_valid_vector()?).then_some(NO_VALID_VECTOR));
    Ok(())
}

/// Parses the name of a format that holds one field.
fn field_format() -> impl TypedValueParser<Value = Format> {
    let names = Format::ALL.iter().filter(|format| !format.is_one_file()).map(|it| it.name());
    PossibleValuesParser::new(names).try_map(|name| Format::from_name(&name).ok_or("unknown name"))
}
