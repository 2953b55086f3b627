//! One page of an exercise: a question, or a step between questions.

use super::ExerciseCharts;
use crate::chart::{Chart, Figure};
use crate::course::{AnswerKind, exercise::Exercise, exercise::Stage};
use crate::experiment::TestStatus;
use crate::grade::{AttemptStatus, Check};
use crate::t;

#[derive(Debug, Clone, PartialEq)]
pub enum ExercisePage {
    Intro,
    /// By its path.
    Question(Stage, String),
    Commit,
    Design,
    Outputs,
    OpenTest,
    Marks,
}

impl ExercisePage {
    /// The marks come after every stage.
    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Intro | Self::Commit => Some(Stage::Hypothesis),
            Self::Question(stage, _) => Some(*stage),
            Self::Design | Self::Outputs => Some(Stage::Experiments),
            Self::OpenTest => Some(Stage::Results),
            Self::Marks => None,
        }
    }

    pub fn path(&self) -> Option<&str> {
        match self {
            Self::Question(_, path) => Some(path),
            _ => None,
        }
    }

    /// Why the pages after this one cannot be reached yet, if so.
    pub fn barrier(&self, status: &AttemptStatus) -> Option<String> {
        match self {
            Self::Commit if !status.committed => Some(t!("form-commit-first")),
            Self::Design if !status.has_run => Some(t!("form-run-first")),
            Self::OpenTest if status.test == TestStatus::Sealed => Some(t!("form-open-first")),
            _ => None,
        }
    }

    /// Whether this is where a check can be mended.
    pub fn mends(&self, check: &Check) -> bool {
        match self {
            Self::Question(_, path) => *path == check.id,
            Self::Commit => check.id == Check::COMMITTED,
            Self::Design => check.stage == Stage::Experiments,
            _ => false,
        }
    }

    /// Whether a check went against what this page holds.
    pub fn failed(&self, check: &Check) -> bool {
        self.mends(check) && check.status.is_judged() && !check.status.is_settled()
    }

    /// The paths of the earlier answers that it reads back.
    pub fn recalls(&self, exercise: &Exercise) -> Vec<String> {
        let hypothesis = |only_judged: bool| {
            let questions = exercise.questions(Stage::Hypothesis).filter(|(_, one)| one.is_judged() || !only_judged);
            questions.map(|(id, _)| Stage::Hypothesis.path(id)).collect()
        };
        match (self, self.path().and_then(|path| exercise.question(path))) {
            (Self::Commit, _) => hypothesis(false),
            (Self::OpenTest, _) => exercise.choices_before_test().collect(),
            (_, Some(question)) if question.kind() == AnswerKind::Verdict => hypothesis(true),
            (_, Some(question)) => question.recalls.iter().map(|id| Stage::Results.path(id)).collect(),
            (_, None) => Vec::new(),
        }
    }

    /// The charts that go with it. Tables come first beside a question, since the answer is read off them.
    pub fn charts(&self, exercise: &Exercise, charts: &ExerciseCharts) -> Vec<Chart> {
        let (givens, preview) = (charts.givens.as_slice(), charts.preview.as_slice());
        let outputs = charts.outputs.iter().flatten().next();
        let (runs, test) =
            outputs.map(|outputs| (outputs.runs.as_slice(), outputs.test.as_slice())).unwrap_or_default();
        let question = self.path().and_then(|path| exercise.question(path));
        let is_after_test = question.is_some_and(|question| question.after_test);
        let groups = match (self, question.map(|question| question.kind())) {
            (Self::Intro | Self::Question(Stage::Hypothesis, _), _) => vec![givens, preview],
            (Self::Design, _) if super::settings(exercise).next().is_none() => vec![givens, preview],
            (Self::Outputs | Self::OpenTest, _) => vec![runs],
            // Reasons and notes are long, and want the whole width.
            (
                Self::Question(Stage::Conclusion, _),
                Some(AnswerKind::Choice | AnswerKind::Choices | AnswerKind::Text),
            ) => vec![],
            (_, Some(AnswerKind::Verdict)) if is_after_test => vec![test, runs],
            _ if is_after_test && !test.is_empty() => vec![test],
            (Self::Question(..), _) if exercise.experiments.runs.is_empty() => vec![givens, runs],
            (Self::Question(..), _) => vec![runs, givens],
            _ => vec![],
        };
        let mut charts = groups.concat();
        if question.is_some() || *self == Self::OpenTest {
            charts.sort_by_key(|chart| !matches!(chart.figure, Figure::Table(_)));
        }
        charts
    }
}
