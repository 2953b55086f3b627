//! The steps of an exercise: commit, run, open the test, check, and start again.

use std::path::PathBuf;

use super::{ExerciseFiles, ExerciseState};
use crate::course::exercise::Stage;
use crate::experiment::TestStatus;
use crate::grade::typed::{Unreadable, check_length};
use crate::grade::{Answer, Answers, Commitment, JournalEvent, Marks};
use crate::study::store::Progress;
use crate::{Problem, Result, problem, t};

impl ExerciseFiles<'_> {
    /// Records the hypothesis, for good. Committing the same one again changes nothing.
    pub fn commit(&self) -> Result<ExerciseState> {
        self.change(|state| {
            let answers = state.work.answers.of(Stage::Hypothesis);
            if state.has_commitment() {
                let unchanged = state.work.changed_predictions(self.exercise).is_empty();
                return if unchanged { Ok(None) } else { Err(problem!("workshop-committed", id = self.exercise.id)) };
            }
            let paths = self.exercise.questions(Stage::Hypothesis).map(|(id, _)| Stage::Hypothesis.path(id));
            self.require(&answers, paths, || t!("workshop-answer-to-commit"))?;
            self.grader.can_build_on(self.exercise, &state.status)?;
            let student = self.student.or(state.work.journal.student()).map(String::from);
            Ok(Some(JournalEvent::Committed(Commitment { variant: state.status.variant, student, answers })))
        })
    }

    /// Records that the experiments run as they now stand. [`outputs`](Self::outputs) then trains and shows them.
    pub fn run(&self) -> Result<ExerciseState> {
        self.change(|state| {
            let settings = &state.status.design.as_ref().map_err(Clone::clone)?.settings;
            let is_new = state.work.journal.attempt().runs().last() != Some(settings);
            Ok(is_new.then(|| JournalEvent::Ran { answers: settings.clone() }))
        })
    }

    /// Opens the test set, if the exercise's condition is met.
    pub fn open_test(&self) -> Result<ExerciseState> {
        let mut state = self.change(|state| {
            if self.exercise.experiments.open_test.is_none() {
                return Err(problem!("workshop-no-test"));
            }
            if state.status.test != TestStatus::Sealed {
                return Ok(None);
            }
            let design = state.status.design.as_ref().map_err(Clone::clone)?;
            if !state.status.has_run {
                return Err(problem!("grade-not-run"));
            }
            self.require(&state.work.answers, self.exercise.choices_before_test(), || t!("workshop-answer-to-open"))?;
            Ok(Some(JournalEvent::opened_test(self.exercise, &design.settings, &state.work.answers)))
        })?;
        let (experiments, mut rows_seen) = (state.status.design.iter().flat_map(|design| design.experiments()), false);
        let damage = self.store.record(|progress| {
            let experiments: Vec<_> = experiments.collect();
            rows_seen = experiments.iter().any(|experiment| progress.tests.rows_seen(experiment));
            progress.tests.open_together(experiments);
        })?;
        state.notices.extend(damage.as_ref().map(Problem::one_line));
        state.notices.extend(rows_seen.then(|| t!("workshop-rows-seen")));
        Ok(state)
    }

    fn require(&self, answers: &Answers, paths: impl Iterator<Item = String>, why: fn() -> String) -> Result<()> {
        for path in paths {
            let typed = answers.get(&path);
            match self.exercise.question(&path).map(|question| check_length(typed).and(Answer::read(question, typed))) {
                Some(Err(Unreadable::Blank)) => return Err(Problem::new(why()).at_key(path)),
                Some(Err(cause)) => return Err(Problem::new(cause.message()).at_key(path)),
                _ => {}
            }
        }
        Ok(())
    }

    /// Marks the work. In a marked course, each reason is confirmed before anyone sees how it fared.
    pub fn check(&self) -> Result<Marks> {
        let state = self.read()?;
        let mut marks = self.grader.mark(self.exercise, self.student, &state.work)?;
        let at_stake = state.work.reasons_at_stake(self.exercise, self.grader.course.mode);
        let is_judged = |(path, _): &(&str, &str)| marks.check(path).is_some_and(|check| check.status.is_judged());
        let reasons: Answers = at_stake.iter().filter(is_judged).collect();
        if !reasons.is_empty() {
            let mut work = state.work;
            let locked = self.lock()?;
            // Another program may have confirmed other reasons meanwhile, and the first ones count.
            work.journal = self.journal()?.0;
            self.record(&locked, &mut work.journal, JournalEvent::Confirmed { answers: reasons })?;
            drop(locked);
            marks = self.grader.mark(self.exercise, self.student, &work)?;
        }
        marks.notices.extend(state.notices);
        if marks.attempts > 0 {
            // A home that cannot be written to is worth saying, and no reason to hide the marks.
            let damage = self.store.record(|progress| Self::note_score(progress, &marks)).unwrap_or_else(Some);
            marks.notices.extend(damage.as_ref().map(Problem::one_line));
        }
        Ok(marks)
    }

    /// A packed course counts only the points that it can award.
    pub fn note_score(progress: &mut Progress, marks: &Marks) {
        if marks.attempts > 0 {
            progress.score(&marks.id, marks.score, marks.max_score - marks.marked_later);
        }
    }

    /// Starts again with a new answer file: on the next variant, if a hypothesis was committed. Returns where the old file went.
    pub fn reset(&self) -> Result<(ExerciseState, Option<PathBuf>)> {
        let locked = self.lock()?;
        let (mut journal, _) = self.journal()?;
        let copy = self.path().exists().then(|| locked.set_aside(self.answers_name())).transpose()?;
        if journal.attempt().commitment().is_some() {
            self.record(&locked, &mut journal, JournalEvent::Reset)?;
        }
        drop(locked);
        Ok((self.prepare()?, copy))
    }
}
