//! The right answer to a question, worked out from its expressions.

use std::cmp::Ordering;

use super::answer::number_format;
use crate::course::{AnswerKind, Question, expr::Expr, expr::Scope};
use crate::{Result, problem};

#[derive(Debug, Clone, PartialEq)]
pub enum AnswerKey {
    /// The ids of the right choices.
    Chosen(Vec<String>),
    /// One number, or one for each entry.
    Numbers(Vec<f64>),
}

impl AnswerKey {
    /// From the question's key or, if it has none, from its choices.
    pub fn of(question: &Question, scope: &Scope) -> Result<Self> {
        if let Some(key) = question.key() {
            return Self::checked(key, question, scope);
        }
        let mut right = Vec::new();
        for (id, choice) in &question.choices {
            right.extend(choice.is_right(scope)?.then(|| id.clone()));
        }
        Ok(Self::Chosen(right))
    }

    /// An expression's value, as the kind of answer that the question asks for.
    pub fn evaluate(key: &Expr, question: &Question, scope: &Scope) -> Result<Self> {
        let one = |id: &str| Self::Chosen(vec![id.to_owned()]);
        Ok(match question.kind() {
            AnswerKind::Choices | AnswerKind::Order => Self::Chosen(scope.get(key)?),
            AnswerKind::Choice | AnswerKind::Verdict | AnswerKind::Text => one(&scope.get::<String>(key)?),
            AnswerKind::YesNo => one(if scope.truth(key)? { "yes" } else { "no" }),
            AnswerKind::Comparison => one(match scope.number(key)?.partial_cmp(&0.0) {
                Some(Ordering::Less) => "lower",
                Some(Ordering::Equal) => "same",
                Some(Ordering::Greater) => "higher",
                None => "",
            }),
            AnswerKind::Number | AnswerKind::Proportion | AnswerKind::Integer | AnswerKind::Range => {
                Self::Numbers(if question.entries.is_empty() {
                    vec![scope.number(key)?]
                } else {
                    scope.numbers(key)?
                })
            }
        })
    }

    /// The same, and an error if no student could give that answer.
    pub fn checked(key: &Expr, question: &Question, scope: &Scope) -> Result<Self> {
        let value = Self::evaluate(key, question, scope)?;
        let fits = match &value {
            Self::Chosen(ids) => {
                question.kind() == AnswerKind::Text || ids.iter().all(|id| question.choices.contains_key(id))
            }
            Self::Numbers(numbers) => {
                numbers.len() == question.entries.len().max(1) && numbers.iter().all(|number| number.is_finite())
            }
        };
        if fits { Ok(value) } else { Err(problem!("grade-key-does-not-fit", key = key.as_str())) }
    }

    /// As a student would type it.
    pub fn written(&self, question: &Question) -> String {
        match self {
            Self::Chosen(ids) => {
                let kept =
                    if matches!(question.kind(), AnswerKind::Choices | AnswerKind::Order) { ids.len() } else { 1 };
                let ids: Vec<_> = ids.iter().take(kept).map(|id| question.spelling(id)).collect();
                ids.join(if question.numbered { " " } else { ", " })
            }
            Self::Numbers(numbers) if question.kind() == AnswerKind::Range => {
                numbers.iter().map(|number| format!("{number}; {number}")).collect()
            }
            Self::Numbers(numbers) => {
                numbers.iter().map(|number| number_format(question).write(*number)).collect::<Vec<_>>().join("; ")
            }
        }
    }
}
