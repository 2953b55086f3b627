//! The runs of an exercise, and what the student may decide about them.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::base::i18n::Text;
use crate::course::{Knob, expr::Expr, view::View};

/// The experiments stage.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct ExperimentPlan {
    /// What to do at this stage, in Markdown.
    pub text: Text,
    /// The runs, by the names that expressions use.
    pub runs: IndexMap<String, RunPlan>,
    /// One setting and a list of values, such as `model.seed: hypothesis.seeds`. Each name then stands for a list of runs.
    pub repeat: IndexMap<String, Expr>,
    pub budget: Budget,
    /// Charts and tables of the runs.
    pub show: Vec<View>,
    /// Without this, the test set stays sealed.
    pub open_test: Option<OpenTest>,
}

/// One run: `base`, then `set`, then `compute`, then whatever the student sets.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct RunPlan {
    pub title: Option<Text>,
    /// An earlier run to start from in place of `base`, as the student designed it. `compute` sees its settings as `like`.
    pub like: Option<String>,
    /// Settings by their keys, such as `model.activation: identity`.
    pub set: Map<String, Value>,
    /// Settings that depend on the variant.
    pub compute: IndexMap<String, Expr>,
    /// The settings that the student may change.
    pub may_set: Vec<Knob>,
}

/// A run that sets the question up, such as the data or a network from a lesson. It must not answer the hypothesis.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Preview {
    /// Settings that differ from `base`, by their keys. `train.epochs: 1` is enough to show the data.
    #[serde(default)]
    pub set: Map<String, Value>,
    /// Views of the run, which is called `preview`.
    pub show: Vec<View>,
}

/// The most that one run may cost. A larger one is refused, and is never replayed.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Budget {
    pub epochs: u64,
    pub parameters: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { epochs: 5000, parameters: 20_000 }
    }
}

/// When the test set may be opened. The experiments must always have run first.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OpenTest {
    /// Results that must be answered before, and may not change after.
    #[serde(default)]
    pub after: Vec<String>,
    /// Charts and tables that appear once it is open.
    #[serde(default)]
    pub show: Vec<View>,
    /// For opening it last and changing nothing afterwards.
    #[serde(default = "super::one_point")]
    pub points: f64,
}

impl ExperimentPlan {
    /// Whether a run is the same whatever the student answers.
    pub fn is_fixed(&self, name: &str) -> bool {
        let mut ancestry = std::iter::successors(self.runs.get(name), |run| self.runs.get(run.like.as_ref()?));
        self.repeat.is_empty() && ancestry.all(|run| run.may_set.is_empty())
    }

    /// What the student sees a run called.
    pub fn title<'a>(&'a self, name: &'a str) -> &'a str {
        self.runs.get(name).and_then(|run| run.title.as_ref()).map_or(name, Text::get)
    }
}
