//! The tables of a settings file, such as `[[probe]]`, for a caller that gives them by name.

use std::path::Path;

use toml::de::DeTable;

use super::{CONTENTS, SettingsFile, VERSION, read_document};
use crate::error::{Error, Result};
use crate::settings::config::Config;

/// Tables by their names in a file, each with its content.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tables(toml::Table);

impl Tables {
    /// The table that a word names, in the singular or the plural.
    pub fn named(word: &str) -> Option<&'static str> {
        let mut names = CONTENTS.split('[').filter_map(|rest| Some(rest.split_once(']')?.0));
        names.find(|&name| word == name || word.strip_suffix('s') == Some(name))
    }

    /// Adds a table, or a list of tables, from its JSON text.
    pub fn add(&mut self, name: &'static str, json: &str) -> Result<()> {
        let content = serde_json::from_str(json).map_err(|_| {
            Error::Invalid(format!("{name} can hold only numbers, texts, lists and truth values"))
        })?;
        match self.0.insert(name.into(), content) {
            Some(_) => Err(Error::Invalid(format!("{name} is given twice; make one list of both"))),
            None => Ok(()),
        }
    }

    /// The file with these tables in the place of its own of the same names, or else a file of them alone.
    pub fn merged_into(&self, file: Option<SettingsFile>) -> Result<Option<SettingsFile>> {
        if self.0.is_empty() {
            return Ok(file);
        }
        let bare = format!("version = {VERSION}");
        let (text, path) = file.as_ref().map_or((&bare, Path::new("")), |it| (&it.text, &it.path));
        let mut document: toml::Table =
            text.parse().map_err(|it: toml::de::Error| Error::file(path, it.message()))?;
        document.extend(self.0.clone());
        // Each table is one entry of the text, so that the place of a fault tells its table.
        let (mut text, mut starts) = (String::new(), Vec::new());
        for (name, content) in &document {
            starts.push((text.len(), name));
            text += &format!("{name} = {content}\n");
        }
        let read = DeTable::parse(&text)
            .map_err(|error| (error.span().unwrap_or_default(), error.message().to_owned()))
            .and_then(|document| read_document(document.get_ref(), &text, path));
        read.map(Some).map_err(|(span, problem)| {
            let entry = starts.iter().rfind(|(start, _)| *start < span.start);
            Error::Invalid(entry.map_or(problem.clone(), |(_, name)| format!("{name}: {problem}")))
        })
    }

    /// Puts back the control points of the `merged` file, if they are among these tables. They are in the unit of
    /// length that was given with them, where a file's own are converted to it.
    pub fn keep_lengths(&self, merged: &SettingsFile, config: &mut Config) {
        if self.0.contains_key("control-point") {
            config.setup.control_points.clone_from(&merged.config.setup.control_points);
        }
    }
}
