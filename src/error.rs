//! The one error type. Every message names the cause and, where there is one, the remedy.

use std::path::{Path, PathBuf};

use crate::size::Size;

/// The result of anything in flowvane that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words fit to show to the user.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file cannot be read or written, or does not hold what it should.
    #[error("{}: {problem}", path.display())]
    #[non_exhaustive]
    File {
        /// The file, as the user named it.
        path: PathBuf,
        /// What is wrong with it.
        problem: String,
    },
    /// The two frames of a pair differ in size.
    #[error("the frames differ in size, {earlier} and {later}; flow needs two frames of one size")]
    #[non_exhaustive]
    UnequalSizes {
        /// The size of the earlier frame.
        earlier: Size,
        /// The size of the later frame.
        later: Size,
    },
    /// A frame's layout, a setting or a request makes no sense.
    #[error("{0}")]
    Invalid(String),
    /// A camera cannot be opened, or has stopped.
    #[error("{0}")]
    Camera(String),
    /// CUDA is absent, or has failed.
    #[error("CUDA cannot be used: {0}. The CPU back end needs no GPU")]
    Cuda(String),
    /// A program, a display or a feature that the job needs is not there.
    #[error("{0}")]
    Missing(String),
}

impl Error {
    pub(crate) fn file(path: impl AsRef<Path>, problem: impl ToString) -> Self {
        Self::File { path: path.as_ref().to_owned(), problem: problem.to_string() }
    }
}

/// A count for a message: `1 frame`, `2 frames`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
