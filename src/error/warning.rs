//! Faults that stop nothing.

use std::fmt;

use super::remedy::Remedy;

pub(crate) const NO_VALID_VECTOR: &str = "no vector was valid, so the results measure nothing; check that the \
    frames show one scene at a like brightness, with texture and in focus, and that --min-confidence is not too high";

/// A fault that stops nothing, in words for the user.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Warning {
    pub text: String,
    pub remedy: Option<Remedy>,
}

impl Warning {
    pub fn new(text: impl Into<String>, remedy: Remedy) -> Self {
        Self { text: text.into(), remedy: Some(remedy) }
    }

    /// The warning, prefixed with the name of the source that it is about.
    pub fn about(self, name: impl fmt::Display) -> Self {
        Self { text: format!("{name}: {}", self.text), ..self }
    }

    /// A `problem`, after the warnings that may be its cause.
    pub fn leading_to(warnings: Vec<Self>, problem: impl Into<Self>) -> Self {
        let all: Vec<_> = warnings.into_iter().chain([problem.into()]).collect();
        let texts: Vec<_> = all.iter().map(|warning| warning.text.as_str()).collect();
        Self { text: texts.join("; "), remedy: all.iter().rev().find_map(|warning| warning.remedy) }
    }

    /// The text as the program shows it, with the flags that help.
    pub fn with_flags(&self) -> String {
        self.remedy
            .map_or_else(|| self.text.clone(), |remedy| format!("{self}; {}", remedy.flags()))
    }
}

impl From<String> for Warning {
    fn from(text: String) -> Self {
        Self { text, remedy: None }
    }
}

impl From<&str> for Warning {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// A count for a message: `1 frame`, `2 frames`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
