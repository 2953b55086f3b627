//! A file's name and text, kept together so that problems can point into it.

use std::{path::Path, sync::Arc};

use serde::de::DeserializeOwned;

use super::{Outline, decode, read_bytes, yaml};
use crate::{Problem, Result};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Source {
    pub name: String,
    pub text: Arc<str>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    /// Reads a text file of at most `limit` bytes.
    pub fn read(path: &Path, limit: u64) -> Result<Self> {
        Ok(Self::new(path.display().to_string(), decode(&read_bytes(path, limit)?)))
    }

    /// Reads the text as YAML.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        yaml::from_str(&self.text).map_err(|problem| self.locate(problem))
    }

    pub fn outline(&self) -> Outline {
        Outline::of(&self.text)
    }

    /// Gives a problem this file's name, and the line, column and excerpt of its key.
    pub fn locate(&self, problem: Problem) -> Problem {
        let mut problem = problem.in_file(&self.name);
        if problem.file.as_ref() != Some(&self.name) {
            return problem;
        }
        if let (None, Some(key)) = (problem.line, &problem.key)
            && let Some(node) = self.outline().closest(key)
        {
            problem = problem.at_line(node.line, node.column);
        }
        match problem.line.and_then(|line| self.text.lines().nth(line.saturating_sub(1))) {
            Some(excerpt) => problem.with_excerpt(excerpt),
            None => problem,
        }
    }
}
