//! The pages of an exercise: one for each question, and one for each step between them.

use crate::course::exercise::{Exercise, NOTES, Stage};
use crate::experiment::Seal;
use crate::grade::{Check, Standing};
use crate::t;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Page {
    Intro,
    /// By its path.
    Question(Stage, String),
    Commit,
    Design,
    Outputs,
    OpenTest,
    Marks,
}

impl Page {
    pub fn all(exercise: &Exercise) -> Vec<Self> {
        let questions = |stage: Stage, after_test: Option<bool>| {
            let due = exercise
                .questions(stage)
                .filter(move |(_, one)| after_test.is_none_or(|after| one.after_test == after));
            due.map(move |(id, _)| Self::Question(stage, stage.path(id)))
        };
        let plan = &exercise.experiments;
        let has_outputs = !plan.runs.is_empty() || !plan.show.is_empty();
        let mut pages = vec![Self::Intro];
        pages.extend(questions(Stage::Hypothesis, None));
        pages.push(Self::Commit);
        pages.extend((has_outputs || !plan.text.is_empty()).then_some(Self::Design));
        pages.extend(has_outputs.then_some(Self::Outputs));
        pages.extend(questions(Stage::Results, Some(false)));
        pages.extend(plan.open_test.is_some().then_some(Self::OpenTest));
        pages.extend(questions(Stage::Results, Some(true)));
        pages.extend(questions(Stage::Conclusion, None));
        pages.push(Self::Marks);
        pages
    }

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
    pub fn barrier(&self, standing: &Standing) -> Option<String> {
        match self {
            Self::Commit if !standing.committed => Some(t!("form-commit-first")),
            Self::Design if !standing.has_run => Some(t!("form-run-first")),
            Self::OpenTest if standing.test == Seal::Sealed => Some(t!("form-open-first")),
            _ => None,
        }
    }

    /// Whether a student who comes back should land here, unless an earlier page is pending too.
    pub fn is_pending(&self, standing: &Standing, unanswered: &[String]) -> bool {
        match self {
            Self::Question(stage, path) => unanswered.contains(path) && *path != stage.path(NOTES),
            page => page.barrier(standing).is_some(),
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
}
