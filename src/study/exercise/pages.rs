//! The pages of an exercise in their order, and which of them to turn to.

use super::{ExercisePage, ExerciseState};
use crate::course::exercise::{Exercise, NOTES, Stage};
use crate::grade::{AttemptStatus, Check, Marks};

/// Positions count from 0. The first page is the problem, and the last is the marks.
#[derive(Debug, Clone)]
pub struct Pages(Vec<ExercisePage>);

impl Pages {
    pub fn of(exercise: &Exercise) -> Self {
        let questions = |stage: Stage, after_test: Option<bool>| {
            let due = exercise
                .questions(stage)
                .filter(move |(_, one)| after_test.is_none_or(|after| one.after_test == after));
            due.map(move |(id, _)| ExercisePage::Question(stage, stage.path(id)))
        };
        let plan = &exercise.experiments;
        let has_outputs = !plan.runs.is_empty() || !plan.show.is_empty();
        let mut pages = vec![ExercisePage::Intro];
        pages.extend(questions(Stage::Hypothesis, None));
        pages.push(ExercisePage::Commit);
        pages.extend((has_outputs || !plan.text.is_empty()).then_some(ExercisePage::Design));
        pages.extend(has_outputs.then_some(ExercisePage::Outputs));
        pages.extend(questions(Stage::Results, Some(false)));
        pages.extend(plan.open_test.is_some().then_some(ExercisePage::OpenTest));
        pages.extend(questions(Stage::Results, Some(true)));
        pages.extend(questions(Stage::Conclusion, None));
        pages.push(ExercisePage::Marks);
        Self(pages)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, ExercisePage> {
        self.0.iter()
    }

    /// Any position past the last is the marks too.
    pub fn at(&self, position: usize) -> &ExercisePage {
        self.0.get(position).unwrap_or(&ExercisePage::Marks)
    }

    pub fn last(&self) -> usize {
        self.0.len() - 1
    }

    /// The marks, or the step that has to be taken before them.
    pub fn furthest(&self, status: &AttemptStatus) -> usize {
        self.iter().position(|page| page.barrier(status).is_some()).unwrap_or(self.last())
    }

    /// Where a student starts, or comes back to: the first answer or step that is missing.
    pub fn pending(&self, exercise: &Exercise, state: &ExerciseState) -> usize {
        if state.work.answers.of(Stage::Hypothesis).is_empty() {
            return 0;
        }
        let (unanswered, notes) = (state.status.unanswered(exercise), Stage::Conclusion.path(NOTES));
        let blanks = unanswered.iter().filter(|path| **path != notes).filter_map(|path| self.asking(path));
        blanks.fold(self.furthest(&state.status), usize::min)
    }

    /// The page of the question at a path.
    pub fn asking(&self, path: &str) -> Option<usize> {
        self.iter().position(|page| page.path() == Some(path))
    }

    /// Where to mend the first check that can be.
    pub fn mending(&self, marks: &Marks) -> Option<usize> {
        // A prediction waits for the verdict, and cannot itself be changed.
        let is_mendable = |check: &&Check| {
            !check.status.is_settled() && (check.stage != Stage::Hypothesis || ExercisePage::Commit.mends(check))
        };
        marks.checks.iter().filter(is_mendable).find_map(|check| self.iter().position(|page| page.mends(check)))
    }
}
