//! Exercises: hypothesis, experiments, results and conclusion. `docs/exercises.md` is the reference.

mod field;
mod method;
mod plan;
mod snapshot;
mod solution;
mod strip;
mod validate;
mod variants;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

pub use field::{AnswerField, AnswerFieldKind, Stage};
pub use method::Rule;
pub use plan::{Budget, ExperimentPlan, OpenTest, Preview, RunPlan};
pub use snapshot::ExpectedValues;
pub use solution::Solution;
pub use strip::strip;
pub use variants::Variants;

use super::Question;

use super::{AnswerKind, Questions};
use crate::base::{files::Source, i18n::Text};
use crate::course::{expr::Definitions, expr::Scope, view::View};
use crate::{Result, t};

/// The ids of the questions that every exercise has.
pub const REASONING: &str = "reasoning";
pub const VERDICT: &str = "verdict";
pub const NOTES: &str = "notes";

/// `exercises/<id>/exercise.yaml`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// The name of its folder.
    pub id: String,
    pub title: Text,
    /// One line for the course map.
    #[serde(default)]
    pub summary: Text,
    /// The lesson that prepares for it.
    pub after: Option<String>,
    /// The problem, in Markdown. Like every text here, it may quote the variant's values but not the runs.
    pub intro: Text,
    /// Tables and charts of what the student is given, shown before anything runs.
    #[serde(default)]
    pub show: Vec<View>,
    /// Charts that need a run, shown beside the problem and the hypothesis.
    pub preview: Option<Preview>,
    #[serde(default)]
    pub variants: Variants,
    /// Names and functions for expressions. A packed course keeps them, so put no answer here.
    #[serde(default)]
    pub define: Definitions,
    /// The experiment that every run starts from.
    #[serde(default)]
    pub base: Map<String, Value>,
    /// What the student predicts and declares. `reasoning`, in their own words, is added to these.
    pub hypothesis: Questions,
    #[serde(default)]
    pub experiments: ExperimentPlan,
    /// The rules of method, by id.
    #[serde(default)]
    pub method: IndexMap<String, Rule>,
    /// What the student reports.
    #[serde(default)]
    pub results: Questions,
    /// The reasons. `verdict` is added before these, and `notes` after.
    #[serde(default)]
    pub conclusion: Questions,
    #[serde(default)]
    pub points: Points,
    /// For each stage, hints from the vaguest to the most explicit.
    #[serde(default)]
    pub hints: IndexMap<Stage, Vec<Text>>,
    #[serde(skip)]
    pub source: Source,
    /// `solution.yaml`, which a packed course does not have.
    #[serde(skip)]
    pub solution: Option<(Solution, Source)>,
    /// `expected.snap`, or why it cannot be read. Only marks are affected by that, so that it can be written anew.
    #[serde(skip)]
    pub snapshot: Option<Result<ExpectedValues>>,
}

/// The points of the checks that every exercise has.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Points {
    /// For committing a hypothesis first and leaving it as it was.
    pub commit: f64,
    /// For saying rightly whether the hypothesis was supported or refuted.
    pub verdict: f64,
}

impl Default for Points {
    fn default() -> Self {
        Self { commit: one_point(), verdict: one_point() }
    }
}

fn one_point() -> f64 {
    1.0
}

impl Exercise {
    pub fn load(source: &Source, solution: Option<Source>, snapshot: Option<Source>) -> Result<Self> {
        let mut exercise: Self = source.parse()?;
        exercise.source = source.clone();
        exercise.validate().map_err(|problem| source.locate(problem))?;
        exercise.add_standard_questions();
        if let Some(source) = solution {
            let solution = source.parse()?;
            exercise.validate_solution(&solution).map_err(|problem| source.locate(problem))?;
            exercise.solution = Some((solution, source));
        }
        exercise.snapshot = snapshot.as_ref().map(ExpectedValues::read);
        Ok(exercise)
    }

    fn add_standard_questions(&mut self) {
        if self.hypothesis.values().any(Question::is_judged) {
            let mut verdict = Question::standard(|| t!("ask-verdict"), AnswerKind::Verdict, self.points.verdict);
            verdict.withheld = self.hypothesis.values().any(|prediction| prediction.withheld);
            verdict.after_test = self.hypothesis.values().any(|prediction| prediction.after_test);
            self.conclusion.shift_insert(0, VERDICT.into(), verdict);
        }
        self.hypothesis.insert(REASONING.into(), Question::standard(|| t!("ask-reasoning"), AnswerKind::Text, 0.0));
        self.conclusion.insert(NOTES.into(), Question::standard(|| t!("ask-notes"), AnswerKind::Text, 0.0));
        self.hypothesis.values_mut().for_each(|question| question.add_defaults(false));
        self.results.values_mut().chain(self.conclusion.values_mut()).for_each(|question| question.add_defaults(true));
    }

    /// The variant of a student's attempt, after some earlier ones.
    pub fn variant_for(&self, student: Option<&str>, earlier_attempts: usize) -> u32 {
        self.variants.assign(&self.id, student, earlier_attempts)
    }

    /// What texts and expressions know of a variant before anything runs.
    pub fn scope(&self, variant: u32) -> Scope {
        let mut scope = Scope::default();
        scope.set("variant", variant);
        for (name, value) in self.variants.picks(variant) {
            scope.set(name, value);
        }
        scope.define(&self.define);
        scope
    }

    pub fn hints(&self, stage: Stage) -> &[Text] {
        self.hints.get(&stage).map_or(&[], Vec::as_slice)
    }

    /// The points that a packed course cannot award.
    pub fn withheld_points(&self) -> f64 {
        self.all_questions().filter(|(_, question)| question.withheld).map(|(_, question)| question.points()).sum()
    }

    pub fn max_score(&self) -> f64 {
        let questions = self.all_questions().map(|(_, question)| question.points());
        let rules = self.method.values().map(|rule| rule.points);
        let test = self.experiments.open_test.iter().map(|test| test.points);
        self.points.commit + questions.chain(rules).chain(test).sum::<f64>()
    }
}
