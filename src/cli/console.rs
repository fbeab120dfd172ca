//! A command's output and exit status. Results go to stdout, and messages to stderr.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::ProgressStyle;

use crate::analysis::Inferences;
use crate::error::{Error, Warning};

/// Why a command did not succeed.
pub(super) enum Failure {
    /// The arguments contradict each other. Exit status 2.
    WrongCall(String),
    /// The job itself failed. Exit status 1.
    Failed(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) type Outcome<T = ()> = Result<T, Failure>;

/// Writes a line to stderr. If that is closed there is nobody to tell, and the work goes on.
pub(super) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Writes a result to stdout. A reader that has seen enough, such as `head`, is no failure.
pub(super) fn print(result: impl Display) -> Outcome {
    match writeln!(io::stdout(), "{result}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::file("stdout", error).into())
        }
        _ => Ok(()),
    }
}

pub(super) fn warn(warnings: impl IntoIterator<Item = impl Into<Warning>>) {
    for warning in warnings {
        let line = warning.into().with_flags();
        tell(format_args!(
            "{}{line}",
            if line.starts_with("inferred: ") { "" } else { "warning: " }
        ));
    }
}

/// Says in one line what was inferred about a source's times, if anything was.
pub(super) fn tell_inferences(inferences: &Inferences) {
    if !inferences.is_empty() {
        tell(inferences.with_flags());
    }
}

/// The style of a progress line, which shows only if stderr is a terminal, and goes when it is dropped.
pub(super) fn progress_style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is valid")
}
