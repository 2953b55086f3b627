//! `lessons/glossary.yaml`: a list of terms.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::i18n::Text;

/// A word of the course and what it means.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub term: Text,
    /// Markdown.
    pub meaning: Text,
    /// The lesson that introduces it.
    pub lesson: Option<String>,
}
