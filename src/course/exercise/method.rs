//! The rules that make an experiment a fair one.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::i18n::Text;
use crate::course::expr::Expr;

/// A rule of method. It has exactly one of `varies`, `equal`, `reports` and `holds`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The rule in a line, which the student sees before running anything.
    pub title: Text,
    /// The runs differ in exactly one of these settings, and in nothing else. `train.augment` covers the keys below it.
    #[serde(default)]
    pub varies: Vec<String>,
    /// The runs agree on each of these settings.
    #[serde(default)]
    pub equal: Vec<String>,
    /// The runs that `varies` and `equal` compare. The default is all of them.
    #[serde(default)]
    pub runs: Vec<String>,
    /// These results are given in full, with no entry left out.
    #[serde(default)]
    pub reports: Vec<String>,
    /// A condition on the runs and the answers.
    pub holds: Option<Expr>,
    #[serde(default = "super::one_point")]
    pub points: f64,
    /// What to look at next, when the rule is broken.
    pub feedback: Option<Text>,
}
