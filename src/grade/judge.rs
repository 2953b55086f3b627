//! Holds one answer against its key.

use super::answer::wanted;
use super::diff::{DiffEntry, hidden_diff};
use super::typed::{Number, Verdict};
use super::{Answer, Check, Misconception, Status};
use crate::course::exercise::{Form, Question};
use crate::course::expr::{Expr, Scope};
use crate::{Result, problem, t};

/// What `accept` calls the answer that it is asked about.
pub(super) const ANSWER: &str = "answer";

/// What a question's key gives on some runs.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Truth {
    Chosen(Vec<String>),
    Numbers(Vec<f64>),
}

impl Truth {
    /// By the question's own key.
    pub fn of(question: &Question, scope: &Scope) -> Result<Self> {
        if let Some(key) = question.key() {
            return Self::by(key, question, scope);
        }
        let mut right = Vec::new();
        for (id, choice) in &question.choices {
            if choice.right.as_ref().map_or(Ok(false), |right| scope.truth(right))? {
                right.push(id.clone());
            }
        }
        Ok(Self::Chosen(right))
    }

    /// By any expression that has the kind of value that the question asks for.
    pub fn by(key: &Expr, question: &Question, scope: &Scope) -> Result<Self> {
        let one = |id: &str| Self::Chosen(vec![id.to_owned()]);
        let truth = match question.form() {
            Form::Choices => Self::Chosen(scope.get(key)?),
            Form::Choice | Form::Verdict | Form::Text => one(&scope.get::<String>(key)?),
            Form::YesNo => one(if scope.truth(key)? { "yes" } else { "no" }),
            Form::Comparison => one(match scope.number(key)?.partial_cmp(&0.0) {
                Some(std::cmp::Ordering::Less) => "lower",
                Some(std::cmp::Ordering::Equal) => "same",
                Some(std::cmp::Ordering::Greater) => "higher",
                None => "",
            }),
            _ if question.entries.is_empty() => Self::Numbers(vec![scope.number(key)?]),
            _ => Self::Numbers(scope.numbers(key)?),
        };
        let fits = match &truth {
            Self::Chosen(ids) => {
                question.form() == Form::Text || ids.iter().all(|id| question.choices.contains_key(id))
            }
            Self::Numbers(numbers) => {
                numbers.len() == question.entries.len().max(1) && numbers.iter().all(|number| number.is_finite())
            }
        };
        if fits { Ok(truth) } else { Err(problem!("grade-key-does-not-fit", key = key.as_str())) }
    }

    /// As a student would type it.
    pub fn written(&self, question: &Question) -> String {
        let wanted = wanted(question);
        match self {
            Self::Chosen(ids) => {
                let kept = if question.form() == Form::Choices { ids.len() } else { 1 };
                ids.iter().take(kept).map(|id| question.spelling(id)).collect::<Vec<_>>().join(", ")
            }
            Self::Numbers(numbers) if question.form() == Form::Range => {
                numbers.iter().map(|number| format!("{number}; {number}")).collect()
            }
            Self::Numbers(numbers) => numbers.iter().map(|number| wanted.write(*number)).collect::<Vec<_>>().join("; "),
        }
    }
}

/// A question with the scopes that marking it needs.
pub(super) struct Judge<'a> {
    pub question: &'a Question,
    /// With the runs, for keys.
    pub outputs: &'a Scope,
    /// Without them, for texts, so that no feedback can give a result away.
    pub givens: &'a Scope,
}

impl Judge<'_> {
    pub fn mark(&self, check: Check, answer: &Answer, truth: &Truth) -> Result<Check> {
        let question = self.question;
        let also_right = question.accept.as_ref().is_some_and(|accept| {
            let mut scope = self.outputs.clone();
            scope.set(ANSWER, answer.value(question));
            // An answer that the condition cannot even take, such as a class that does not exist, is not accepted.
            scope.truth(accept).unwrap_or(false)
        });
        let mut check = match (answer, truth) {
            _ if also_right => check.earning(1.0),
            (Answer::Chosen(chosen), Truth::Chosen(right)) => self.choices(check, chosen, right)?,
            (Answer::Numbers(typed), Truth::Numbers(right)) => self.numbers(check, typed, right),
            (Answer::Range([low, high]), Truth::Numbers(right)) => {
                check.earning(right.iter().all(|number| (low..=high).contains(&number)).into())
            }
            _ => check.earning(0.0),
        };
        if check.status != Status::Right {
            check.feedback.extend(question.feedback.as_ref().map(|text| self.givens.render(text)).transpose()?);
        }
        Ok(check)
    }

    /// Among several choices, the share of wrong ones ticked cancels the share of right ones, so ticking all earns nothing.
    fn choices(&self, check: Check, chosen: &[String], right: &[String]) -> Result<Check> {
        let question = self.question;
        let found = chosen.iter().filter(|id| right.contains(id)).count();
        let share_of = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        let wrong_ones = question.choices.len().saturating_sub(right.len());
        let mut check = match question.form() {
            Form::Choices => check.earning(share_of(found, right.len()) - share_of(chosen.len() - found, wrong_ones)),
            _ => check.earning(found as f64),
        };
        for (id, choice) in question.choices.iter().filter(|(id, _)| chosen.contains(id)) {
            let is_wrong = !right.contains(id);
            if is_wrong && question.is_reason() {
                check.misconceptions.push(Misconception { id: id.clone(), text: self.givens.render(&choice.text)? });
            }
            if let Some(feedback) = choice.feedback.as_ref().filter(|_| is_wrong || check.status == Status::Right) {
                check.feedback.push(format!("{}) {}", question.spelling(id), self.givens.render(feedback)?));
            }
        }
        if question.form() == Form::Choices && found < right.len() {
            check.feedback.push(t!("marks-choice-missing"));
        }
        Ok(check)
    }

    fn numbers(&self, check: Check, typed: &[Number], right: &[f64]) -> Check {
        let (question, wanted) = (self.question, wanted(self.question));
        let verdicts: Vec<_> = typed.iter().zip(right).map(|(typed, right)| wanted.judge(*typed, *right)).collect();
        let count = |verdict| verdicts.iter().filter(|one| **one == verdict).count();
        let mut check = check.earning(count(Verdict::Right) as f64 / right.len() as f64);
        if count(Verdict::MoreDigits) > 0 && wanted.decimals > 0 {
            check.feedback.push(t!("typed-more-digits", decimals = wanted.decimals));
        }
        if count(Verdict::Wrong) > 0 && question.outcome.is_none() {
            let measured = question.measured.is_some();
            check.feedback.push(if measured { t!("marks-not-your-runs") } else { t!("marks-not-worked-out") });
        }
        if check.status != Status::Right {
            let entries = question.entries.iter().zip(typed).zip(&verdicts).map(|((name, typed), verdict)| DiffEntry {
                name: name.get(),
                typed: typed.to_string(),
                is_right: *verdict == Verdict::Right,
            });
            check.diff = hidden_diff(&entries.collect::<Vec<_>>());
        }
        check
    }
}
