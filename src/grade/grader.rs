//! From a student's work on one exercise to its marks.

use super::marking::Marking;
use super::marks::rounded;
use super::{Answer, Answers, AttemptStatus, Check, Journal, MarkingCache, Marks, Writing};
use crate::course::{AnswerKind, Course, Mode, Question, exercise::Exercise, exercise::Stage};
use crate::experiment::{Cache, Control};
use crate::{Result, problem, t};

/// Marks the work done on a course. The cache and the control never change a mark.
#[derive(Clone, Copy)]
pub struct Grader<'a> {
    pub course: &'a Course,
    pub cache: &'a Cache,
    pub control: &'a Control,
}

/// What a student has written and done in one exercise.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct StudentWork {
    pub answers: Answers,
    pub journal: Journal,
}

impl StudentWork {
    /// The answers to reason questions that would become final if they were marked now.
    pub fn reasons_at_stake(&self, exercise: &Exercise, mode: Mode) -> Answers {
        let journal = &self.journal;
        let is_scoring = mode == Mode::Marked && journal.before_solution().is_none();
        let is_new_reason = |(path, _): &(&str, &str)| {
            is_scoring && exercise.question(path).is_some_and(Question::is_reason) && journal.confirmed(path).is_none()
        };
        self.answers.iter().filter(is_new_reason).collect()
    }

    /// Each committed answer that the file no longer agrees with, by its path. Free text may be reworded.
    pub fn changed_predictions(&self, exercise: &Exercise) -> Vec<(String, String)> {
        let Some(commitment) = self.journal.attempt().commitment() else { return Vec::new() };
        let structured =
            exercise.questions(Stage::Hypothesis).filter(|(_, question)| question.kind() != AnswerKind::Text);
        let changed = structured.filter_map(|(id, question)| {
            let path = Stage::Hypothesis.path(id);
            let committed = commitment.answers.get(&path);
            let value = Answer::value_of(question, committed);
            let is_kept = value.is_some() && value == Answer::value_of(question, self.answers.get(&path));
            (!is_kept).then(|| (path, committed.to_owned()))
        });
        changed.collect()
    }
}

impl Grader<'_> {
    /// Nothing that a student writes makes this fail: an error is a fault of the course, or a cancellation.
    pub fn mark(&self, exercise: &Exercise, student: Option<&str>, work: &StudentWork) -> Result<Marks> {
        self.mark_cached(exercise, student, work, &MarkingCache::default())
    }

    pub(super) fn mark_cached(
        &self,
        exercise: &Exercise,
        student: Option<&str>,
        work: &StudentWork,
        cache: &MarkingCache,
    ) -> Result<Marks> {
        let before_solution = work.journal.before_solution();
        let solution_seen = before_solution.is_some();
        let frozen = before_solution
            .filter(|_| self.course.mode == Mode::Marked)
            .map(|(answers, journal)| StudentWork { answers: answers.clone(), journal });
        let scored = frozen.as_ref().unwrap_or(work);
        let status = self.status_cached(exercise, student, scored, cache);
        let marking = self.marking(exercise, scored, &status, cache)?;

        let mut marks = total(&marking).map_err(|problem| problem.in_file(&exercise.source.name))?;
        marks.attempts = work.journal.attempts();
        marks.hints = Stage::ALL.into_iter().map(|stage| work.journal.hints(stage)).sum();
        marks.solution_seen = solution_seen;
        marks.notices.extend(frozen.is_some().then(|| t!("marks-frozen")));
        marks.notices.extend(exercise.snapshot.iter().filter_map(|read| Some(read.as_ref().err()?.one_line())));
        Ok(marks)
    }

    /// The checks of method alone, which give no answer away.
    pub fn mark_method(&self, exercise: &Exercise, work: &StudentWork, status: &AttemptStatus) -> Result<Vec<Check>> {
        self.marking(exercise, work, status, &MarkingCache::default())?.method()
    }

    pub(super) fn marking<'a>(
        &self,
        exercise: &'a Exercise,
        work: &'a StudentWork,
        status: &'a AttemptStatus,
        cache: &MarkingCache,
    ) -> Result<Marking<'a>> {
        let outputs = self.outputs_cached(exercise, status, cache);
        if self.control.cancel.is_cancelled() {
            return Err(problem!("grade-cancelled"));
        }
        let givens = exercise.scope(status.variant);
        Ok(Marking { exercise, mode: self.course.mode, work, status, givens, outputs })
    }
}

fn total(marking: &Marking) -> Result<Marks> {
    let Marking { exercise, status, .. } = marking;
    let checks = [
        vec![marking.commitment()],
        marking.questions(Stage::Hypothesis)?,
        marking.method()?,
        marking.questions(Stage::Results)?,
        marking.questions(Stage::Conclusion)?,
    ]
    .concat();
    let tried_to_run =
        marking.work.journal.attempt().commitment().is_some() && (status.has_run || status.design.is_err());
    let mut marks = Marks {
        id: exercise.id.clone(),
        title: exercise.title.get().to_owned(),
        score: rounded(checks.iter().map(|check| check.score).sum()),
        max_score: rounded(exercise.max_score()),
        marked_later: rounded(exercise.withheld_points()),
        variant: status.variant,
        refused: marking.outputs.as_ref().err().filter(|_| tried_to_run).map(|problem| problem.one_line()),
        checks,
        unanswered: status.unanswered(exercise),
        ..Marks::default()
    };
    for (id, question) in exercise.all_questions().filter(|(_, question)| question.kind() == AnswerKind::Text) {
        let text = status.answers.get(&id).to_owned();
        if !text.is_empty() {
            marks.writing.push(Writing { id, ask: marking.givens.render(&question.ask)?, text });
        }
    }
    Ok(marks)
}
