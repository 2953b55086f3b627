//! A student's answers, as the text that was typed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::i18n::printable;
use crate::course::exercise::Stage;

/// Typed text by path, such as `results.loss` or `experiments.a.model.hidden`. A blank answer is absent.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<String, String>")]
pub struct Answers(BTreeMap<String, String>);

impl Answers {
    /// The text at a path, which is empty if there is none.
    pub fn get(&self, path: &str) -> &str {
        self.0.get(path).map_or("", String::as_str)
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    pub fn set(&mut self, path: impl Into<String>, text: &str) {
        match printable(text).trim() {
            "" => self.0.remove(&path.into()),
            text => self.0.insert(path.into(), text.to_owned()),
        };
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    /// The answers below a path, each by the rest of its own.
    pub fn under<'a>(&'a self, path: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.iter().filter_map(move |(full, text)| Some((full.strip_prefix(path)?.strip_prefix('.')?, text)))
    }

    /// The answers of one stage alone.
    pub fn of(&self, stage: Stage) -> Self {
        self.under(stage.name()).map(|(id, text)| (stage.path(id), text)).collect()
    }

    /// These answers, with one stage taken from others.
    pub fn with(&self, stage: Stage, others: &Self) -> Self {
        let mut answers = others.of(stage);
        let replaced = self.of(stage);
        answers.0.extend(self.0.clone().into_iter().filter(|(path, _)| !replaced.has(path)));
        answers
    }
}

impl<Path: Into<String>, Typed: AsRef<str>> FromIterator<(Path, Typed)> for Answers {
    fn from_iter<Pairs: IntoIterator<Item = (Path, Typed)>>(pairs: Pairs) -> Self {
        let mut answers = Self::default();
        for (path, text) in pairs {
            answers.set(path, text.as_ref());
        }
        answers
    }
}

impl From<BTreeMap<String, String>> for Answers {
    fn from(stored: BTreeMap<String, String>) -> Self {
        stored.into_iter().collect()
    }
}
