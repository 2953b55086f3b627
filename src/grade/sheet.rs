//! The checks of the hypothesis, the results and the conclusion.

use super::judge::{Judge, Truth};
use super::typed::{Unreadable, excerpt};
use super::{Answer, AttemptStatus, Check, Status, Work};
use crate::course::Mode;
use crate::course::exercise::{Exercise, Question, Stage, VERDICT};
use crate::course::expr::Scope;
use crate::experiment::TestStatus;
use crate::{Problem, Result, t};

/// One student's work on one exercise, ready to be marked.
pub(super) struct Marking<'a> {
    pub exercise: &'a Exercise,
    pub mode: Mode,
    pub work: &'a Work,
    pub standing: &'a AttemptStatus,
    /// The variant's values alone.
    pub givens: Scope,
    /// The scope with the runs, or what has to happen before there is one.
    pub outputs: Result<Scope>,
}

/// The scope for keys, or what the student has to do first.
type Ready<'a> = std::result::Result<&'a Scope, String>;

impl Marking<'_> {
    pub fn commitment(&self) -> Check {
        let check = Check::new(Check::COMMITTED, Stage::Hypothesis, t!("marks-committed"), self.exercise.points.commit);
        if let (false, Err(problem)) = (self.standing.committed, &self.standing.design) {
            return check.unearned(Status::Waiting, problem.one_line());
        }
        if self.work.journal.attempt().began_uncommitted() {
            return check.unearned(Status::Wrong, t!("marks-ran-first"));
        }
        self.work.changed_predictions(self.exercise).iter().fold(check.earning(1.0), |check, (path, committed)| {
            check.unearned(Status::Wrong, t!("marks-changed", key = path, committed = excerpt(committed)))
        })
    }

    /// The checks of one stage's questions.
    pub fn questions(&self, stage: Stage) -> Result<Vec<Check>> {
        let checked = self.exercise.questions(stage).filter(|(_, question)| question.is_judged());
        checked.map(|(id, question)| self.question(stage, id, question)).collect()
    }

    fn question(&self, stage: Stage, id: &str, question: &Question) -> Result<Check> {
        let path = stage.path(id);
        let title = if id == VERDICT { t!("marks-verdict") } else { self.givens.render(&question.ask)? };
        let mut check = Check::new(&path, stage, title, question.points());
        let answer = match Answer::read(question, self.scored_text(&path, question, &mut check)) {
            Ok(answer) => answer,
            Err(Unreadable::Blank) => return Ok(check.unearned(Status::Unanswered, Unreadable::Blank.message())),
            Err(cause) => return Ok(check.unearned(Status::Unreadable, cause.message())),
        };
        let outputs = match self.ready(stage, question) {
            Ok(outputs) => outputs,
            Err(first) => return Ok(check.unearned(Status::Waiting, first)),
        };
        if question.withheld {
            return Ok(check.unearned(Status::Later, t!("marks-later")));
        }
        let truth = if id == VERDICT { self.verdict() } else { Truth::of(question, outputs) };
        let truth = match truth {
            Ok(truth) => truth,
            Err(fault) => return Ok(no_key(check, fault)),
        };
        if self.disagrees_with_snapshot(id, question, &truth) {
            let mut check = check.earning(1.0);
            check.feedback.push(t!("marks-snapshot-disagrees"));
            return Ok(check);
        }
        let mut check = Judge { question, outputs, givens: &self.givens }.mark(check, &answer, &truth)?;
        if id == VERDICT && check.status != Status::Right {
            check.feedback.push(t!("marks-verdict-wrong"));
        }
        if stage == Stage::Hypothesis && check.status != Status::Right {
            check.feedback.insert(0, t!("marks-did-not-hold"));
            check.status = if check.max_score > 0.0 { check.status } else { Status::Refuted };
        }
        Ok(check)
    }

    /// In a marked course, a reason that was confirmed stays the one that is scored.
    fn scored_text(&self, path: &str, question: &Question, check: &mut Check) -> &str {
        let typed = self.standing.answers.get(path);
        let is_final = self.mode == Mode::Marked && check.stage != Stage::Hypothesis;
        let Some(confirmed) = self.work.journal.confirmed(path).filter(|_| is_final) else { return typed };
        if Answer::value_of(question, confirmed) != Answer::value_of(question, typed) {
            check.feedback.push(t!("marks-first-reason", confirmed = excerpt(confirmed)));
        }
        confirmed
    }

    fn ready(&self, stage: Stage, question: &Question) -> Ready<'_> {
        let outputs = self.outputs.as_ref().map_err(Problem::one_line)?;
        if question.after_test && self.standing.test == TestStatus::Sealed {
            return Err(t!("marks-open-test-first"));
        }
        // Saying how a prediction fared would answer the verdict for the student.
        let verdict = self.exercise.conclusion.get(VERDICT).filter(|_| stage == Stage::Hypothesis);
        match verdict.map(|verdict| Answer::read(verdict, self.standing.answers.get(&Stage::Conclusion.path(VERDICT))))
        {
            Some(Err(_)) => Err(t!("marks-verdict-first")),
            _ => Ok(outputs),
        }
    }

    /// Supported if every committed prediction held.
    pub fn verdict(&self) -> Result<Truth> {
        let outputs = self.outputs.as_ref().map_err(Clone::clone)?;
        let mut held = true;
        for (id, question) in self.exercise.questions(Stage::Hypothesis).filter(|(_, question)| question.is_judged()) {
            let truth = Truth::of(question, outputs)?;
            let judge = Judge { question, outputs, givens: &self.givens };
            held &= match Answer::read(question, self.standing.answers.get(&Stage::Hypothesis.path(id))) {
                Ok(answer) => {
                    judge.mark(Check::new(id, Stage::Hypothesis, String::new(), 0.0), &answer, &truth)?.status
                        == Status::Right
                }
                Err(_) => false,
            };
        }
        Ok(Truth::Chosen(vec![if held { "supported" } else { "refuted" }.to_owned()]))
    }

    fn disagrees_with_snapshot(&self, id: &str, question: &Question, truth: &Truth) -> bool {
        let snapshot = self.exercise.snapshot.iter().flatten().find(|_| question.snapshot);
        let expected = snapshot.and_then(|snapshot| snapshot.get(self.standing.variant, id));
        expected.is_some_and(|expected| expected != truth.written(question))
    }
}

/// The runs do not show what the question asks about, as when one diverged or stopped too soon.
pub(super) fn no_key(check: Check, fault: Problem) -> Check {
    Check { fault: Some(fault), ..check.unearned(Status::Waiting, t!("marks-no-key")) }
}
