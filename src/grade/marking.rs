//! The checks of the hypothesis, the results and the conclusion.

use super::answer::number_format;
use super::diff::hidden_diff;
use super::typed::{Unreadable, excerpt};
use super::{
    Answer, AnswerKey, Assessment, AttemptStatus, Check, CheckStatus, Finding, Misconception, StudentWork, judge,
};
use crate::course::exercise::{Exercise, Stage, VERDICT};
use crate::course::{Mode, Question, expr::Scope};
use crate::experiment::TestStatus;
use crate::{Problem, Result, t};

/// What `accept` calls the answer that it is asked about.
pub(super) const ANSWER: &str = "answer";

/// One student's work on one exercise, ready to be marked.
pub(super) struct Marking<'a> {
    pub exercise: &'a Exercise,
    pub mode: Mode,
    pub work: &'a StudentWork,
    pub status: &'a AttemptStatus,
    /// The variant's values alone.
    pub givens: Scope,
    /// The scope with the runs, or what has to happen before there is one.
    pub outputs: Result<Scope>,
}

impl Marking<'_> {
    pub fn commitment(&self) -> Check {
        let check = Check::new(Check::COMMITTED, Stage::Hypothesis, t!("marks-committed"), self.exercise.points.commit);
        if let (false, Err(problem)) = (self.status.committed, &self.status.design) {
            return check.unearned(CheckStatus::Waiting, problem.one_line());
        }
        if self.work.journal.attempt().began_uncommitted() {
            return check.unearned(CheckStatus::Wrong, t!("marks-ran-first"));
        }
        self.work.changed_predictions(self.exercise).iter().fold(check.earning(1.0), |check, (path, committed)| {
            check.unearned(CheckStatus::Wrong, t!("marks-changed", key = path, committed = excerpt(committed)))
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
            Err(Unreadable::Blank) => return Ok(check.unearned(CheckStatus::Unanswered, Unreadable::Blank.message())),
            Err(cause) => return Ok(check.unearned(CheckStatus::Unreadable, cause.message())),
        };
        let outputs = match self.ready(stage, question) {
            Ok(outputs) => outputs,
            Err(first) => return Ok(check.unearned(CheckStatus::Waiting, first)),
        };
        if question.withheld {
            return Ok(check.unearned(CheckStatus::Later, t!("marks-later")));
        }
        let key = match if id == VERDICT { self.verdict() } else { AnswerKey::of(question, outputs) } {
            Ok(key) => key,
            Err(fault) => return Ok(no_key(check, fault)),
        };
        if self.disagrees_with_snapshot(id, question, &key) {
            let mut check = check.earning(1.0);
            check.feedback.push(t!("marks-snapshot-disagrees"));
            return Ok(check);
        }
        let mut check = self.report(check, question, &answer, &assess(question, &answer, &key, outputs)?)?;
        if id == VERDICT && check.status != CheckStatus::Right {
            check.feedback.push(t!("marks-verdict-wrong"));
        }
        if stage == Stage::Hypothesis && check.status != CheckStatus::Right {
            check.feedback.insert(0, t!("marks-did-not-hold"));
            check.status = if check.max_score > 0.0 { check.status } else { CheckStatus::Refuted };
        }
        Ok(check)
    }

    /// Awards the credit and tells every finding. Texts cannot see the runs, so none can give a result away.
    fn report(&self, check: Check, question: &Question, answer: &Answer, assessment: &Assessment) -> Result<Check> {
        let mut check = check.earning(assessment.credit);
        for &finding in &assessment.findings {
            check.feedback.extend(match finding {
                Finding::Slip(index) => Some(self.givens.render(&question.slips[index].feedback)?),
                Finding::WrongChoice(index) | Finding::RightChoice(index) => {
                    let Some((id, choice)) = question.choices.get_index(index) else { continue };
                    if question.is_reason() && !assessment.is_right() {
                        let text = self.givens.render(&choice.text)?;
                        check.misconceptions.push(Misconception { id: id.clone(), text });
                    }
                    let Some(feedback) = &choice.feedback else { continue };
                    Some(format!("{}) {}", question.spelling(id), self.givens.render(feedback)?))
                }
                Finding::MissingChoice => Some(t!("marks-choice-missing")),
                Finding::TooFewDecimals => {
                    let decimals = number_format(question).decimals;
                    (decimals > 0).then(|| t!("typed-more-digits", decimals = decimals))
                }
                Finding::WrongNumber if question.outcome.is_some() => None,
                Finding::WrongNumber if question.measured.is_some() => Some(t!("marks-not-your-runs")),
                Finding::WrongNumber => Some(t!("marks-not-worked-out")),
            });
        }
        if !assessment.is_right() {
            check.feedback.extend(question.feedback.as_ref().map(|text| self.givens.render(text)).transpose()?);
            if let Answer::Numbers(typed) = answer {
                check.diff = hidden_diff(&question.entries, typed, &assessment.entries);
            }
        }
        Ok(check)
    }

    /// In a marked course, a reason that was confirmed stays the one that is scored.
    fn scored_text(&self, path: &str, question: &Question, check: &mut Check) -> &str {
        let typed = self.status.answers.get(path);
        let is_final = self.mode == Mode::Marked && check.stage != Stage::Hypothesis;
        let Some(confirmed) = self.work.journal.confirmed(path).filter(|_| is_final) else { return typed };
        if Answer::value_of(question, confirmed) != Answer::value_of(question, typed) {
            check.feedback.push(t!("marks-first-reason", confirmed = excerpt(confirmed)));
        }
        confirmed
    }

    /// The scope for keys, or what the student has to do first.
    fn ready(&self, stage: Stage, question: &Question) -> Result<&Scope, String> {
        let outputs = self.outputs.as_ref().map_err(Problem::one_line)?;
        if question.after_test && self.status.test == TestStatus::Sealed {
            return Err(t!("marks-open-test-first"));
        }
        // Saying how a prediction fared would answer the verdict for the student.
        let verdict = self.exercise.conclusion.get(VERDICT).filter(|_| stage == Stage::Hypothesis);
        match verdict.map(|verdict| Answer::read(verdict, self.status.answers.get(&Stage::Conclusion.path(VERDICT)))) {
            Some(Err(_)) => Err(t!("marks-verdict-first")),
            _ => Ok(outputs),
        }
    }

    /// Supported if every committed prediction held.
    pub fn verdict(&self) -> Result<AnswerKey> {
        let outputs = self.outputs.as_ref().map_err(Clone::clone)?;
        let mut held = true;
        for (id, question) in self.exercise.questions(Stage::Hypothesis).filter(|(_, question)| question.is_judged()) {
            let key = AnswerKey::of(question, outputs)?;
            held &= match Answer::read(question, self.status.answers.get(&Stage::Hypothesis.path(id))) {
                Ok(answer) => assess(question, &answer, &key, outputs)?.is_right(),
                Err(_) => false,
            };
        }
        Ok(AnswerKey::Chosen(vec![if held { "supported" } else { "refuted" }.to_owned()]))
    }

    fn disagrees_with_snapshot(&self, id: &str, question: &Question, key: &AnswerKey) -> bool {
        let snapshot = self.exercise.snapshot.iter().flatten().find(|_| question.snapshot);
        let expected = snapshot.and_then(|snapshot| snapshot.get(self.status.variant, id));
        expected.is_some_and(|expected| expected != key.written(question))
    }
}

/// Judges an answer, unless the question's `accept` takes it as it is.
fn assess(question: &Question, answer: &Answer, key: &AnswerKey, outputs: &Scope) -> Result<Assessment> {
    if let Some(accept) = &question.accept {
        let mut scope = outputs.clone();
        scope.set(ANSWER, answer.value(question));
        // An answer that the condition cannot even take, such as a class that does not exist, is not accepted.
        if scope.truth(accept).unwrap_or(false) {
            return Ok(Assessment::all_or_nothing(true));
        }
    }
    let slips = question.slips.iter().map(|slip| AnswerKey::evaluate(&slip.value, question, outputs));
    Ok(judge(question, answer, key, &slips.collect::<Result<Vec<_>>>()?))
}

/// The runs do not show what the question asks about, as when one diverged or stopped too soon.
pub(super) fn no_key(check: Check, fault: Problem) -> Check {
    Check { fault: Some(fault), ..check.unearned(CheckStatus::Waiting, t!("marks-no-key")) }
}
