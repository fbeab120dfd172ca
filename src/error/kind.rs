//! What can go wrong.

use std::io;
use std::path::{Path, PathBuf};

use super::remedy::Remedy;
use super::warning::Warning;
use crate::data::Size;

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
        /// What is wrong with the file.
        problem: String,
        /// The system's own error, if it was the cause.
        source: Option<io::Error>,
        #[doc(hidden)]
        remedy: Option<Remedy>,
    },
    /// An option that describes a source or a job is missing, or does not fit it.
    #[error("{problem}")]
    #[non_exhaustive]
    Options {
        /// What is missing or wrong.
        problem: String,
        #[doc(hidden)]
        remedy: Remedy,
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
    /// No GPU works through wgpu, or the one at work has failed.
    #[error("the GPU cannot be used: {0}. The CPU back end needs no GPU")]
    Gpu(String),
    /// The work would not fit into memory.
    #[error(
        "{0}; work on smaller frames, with a faster preset, or with fewer frames back or in the average"
    )]
    Memory(String),
    /// A program, a display or a feature that the job needs is not there.
    #[error("{0}")]
    Missing(String),
}

impl Error {
    pub(crate) fn file(path: impl AsRef<Path>, cause: impl Into<Cause>) -> Self {
        let Cause { problem, source, remedy } = cause.into();
        Self::File { path: path.as_ref().to_owned(), problem, source, remedy }
    }

    /// A file error that the system's error caused, described by `problem` instead of the system's words.
    pub(crate) fn io(
        path: impl AsRef<Path>,
        problem: impl Into<String>,
        source: io::Error,
    ) -> Self {
        Self::file(path, Cause { problem: problem.into(), ..source.into() })
    }

    pub(crate) fn options(problem: impl Into<String>, remedy: Remedy) -> Self {
        Self::Options { problem: problem.into(), remedy }
    }

    /// Adds a remedy to an error about a file.
    pub(crate) fn with_remedy(mut self, added: Remedy) -> Self {
        if let Self::File { remedy, .. } = &mut self {
            *remedy = Some(added);
        }
        self
    }

    /// Why a GPU has failed, without the rest of the message.
    pub(crate) fn reason(&self) -> String {
        match self {
            Self::Cuda(reason) | Self::Gpu(reason) => reason.clone(),
            other => other.to_string(),
        }
    }

    /// The message as the program shows it, with the flags that help.
    pub(crate) fn with_flags(&self) -> String {
        Warning { text: self.to_string(), remedy: self.remedy() }.with_flags()
    }

    fn remedy(&self) -> Option<Remedy> {
        match *self {
            Self::File { remedy, .. } => remedy,
            Self::Options { remedy, .. } => Some(remedy),
            _ => None,
        }
    }
}

/// What is wrong with a file: words, or another error.
pub(crate) struct Cause {
    problem: String,
    source: Option<io::Error>,
    remedy: Option<Remedy>,
}

impl<T: Into<Warning>> From<T> for Cause {
    fn from(words: T) -> Self {
        let Warning { text, remedy } = words.into();
        Self { problem: text, source: None, remedy }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self { problem: error.to_string(), source: Some(error), remedy: None }
    }
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        let (problem, remedy) = (error.to_string(), error.remedy());
        let source = if let Error::File { source, .. } = error { source } else { None };
        Self { problem, source, remedy }
    }
}
