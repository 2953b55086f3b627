//! `solution.yaml`: one set of answers that serves every variant.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::i18n::Text;
use crate::course::expr::{Definitions, Expr};

/// An answer file whose results are expressions. Any judged answer that it leaves out is the question's own key.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Solution {
    /// Names for the rest of this file. They see the variant's values and the runs that nobody designs.
    pub define: Definitions,
    /// Answers as a student would type them. They may hold `{{ expressions }}`.
    pub hypothesis: IndexMap<String, Text>,
    /// For each run, the settings as a student would type them. They may hold `{{ expressions }}`.
    pub experiments: IndexMap<String, IndexMap<String, Text>>,
    /// Expressions over the runs.
    pub results: IndexMap<String, Expr>,
    /// Answers as a student would type them. `notes` explains the solution to whoever asks for it.
    pub conclusion: IndexMap<String, Text>,
}
