//! The one question model, for lessons, skills and exercises alike.
//!
//! An exercise's file writes a [`Question`] field by field, and lessons and skills in a shorter form.

mod kind;
mod lesson;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

pub use kind::{AnswerInput, AnswerKind};
pub(super) use lesson::{LessonQuestion, NumberAnswer};

use crate::base::i18n::{Language, Text, in_language};
use crate::course::expr::{Expr, Scope};
use crate::{Result, t};

/// Questions by id, in the order they are asked.
pub type Questions = IndexMap<String, Question>;

/// Something that the student answers. It has at most one key: `outcome`, `measured`, `worked`, or `right` choices.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// The question, in plain text. It may quote the variant's values, as in `{{ factor }}`.
    pub ask: Text,
    /// The kind of answer. The default is `choice` when there are `choices`, and otherwise `number`.
    answer: Option<AnswerKind>,
    /// The choices, by what the student types to pick them: `a`, `b`, `c`.
    #[serde(default)]
    pub choices: IndexMap<String, Choice>,
    /// Makes a numeric answer a list, marked entry by entry. Each entry has a name.
    #[serde(default)]
    pub entries: Vec<Text>,
    /// No two entries may be equal.
    #[serde(default)]
    pub distinct: bool,
    /// The decimals that a number must be right to. The default is 2.
    decimals: Option<u8>,
    /// The widest `range` that still counts as a prediction.
    pub widest: Option<f64>,
    /// For a prediction: what turned out to be so.
    pub outcome: Option<Expr>,
    /// The right answer, when the student reads it off their runs. A packed course keeps it.
    pub measured: Option<Expr>,
    /// The right answer, when the student works it out. A packed course does not have it.
    pub worked: Option<Expr>,
    /// A condition on `answer` that makes it right too, for ties.
    pub accept: Option<Expr>,
    /// Also hold the answer against `expected.snap`. It must not depend on what the student designs.
    #[serde(default)]
    pub snapshot: bool,
    /// It can only be answered once the test set is open.
    #[serde(default)]
    pub after_test: bool,
    /// Results that this one builds on. The forms show the student's answers to them again.
    #[serde(default)]
    pub recalls: Vec<String>,
    /// The default is 1 for a result or conclusion with a key, and otherwise 0.
    points: Option<f64>,
    /// What to look at next, after a wrong answer.
    pub feedback: Option<Text>,
    /// Written by `course pack` where it took a key out.
    #[serde(default)]
    pub withheld: bool,
    /// The answers that common mistakes lead to.
    #[serde(skip)]
    pub slips: Vec<Slip>,
    /// Said once the question is settled.
    #[serde(skip)]
    pub explain: Option<Text>,
    /// One answer settles it, right or wrong.
    #[serde(skip)]
    pub predict: bool,
    /// Its choices are picked by one digit each, and never by their texts, which may be numbers too.
    #[serde(skip)]
    pub numbered: bool,
    /// Its number may be typed as a percentage, without the question giving away that it is a proportion.
    #[serde(skip)]
    pub takes_percent: bool,
}

/// One of the answers on offer.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: Text,
    /// `true`, or an expression that decides it.
    pub right: Option<Expr>,
    /// Said to a student who picks it. Every wrong choice needs its own.
    pub feedback: Option<Text>,
}

/// A wrong answer, and the mistake behind it.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slip {
    pub value: Expr,
    pub feedback: Text,
}

impl Choice {
    pub fn is_right(&self, scope: &Scope) -> Result<bool> {
        self.right.as_ref().map_or(Ok(false), |right| scope.truth(right))
    }
}

impl Slip {
    /// A value of `none` says that the mistake cannot be made on these numbers.
    pub fn applies(&self, scope: &Scope) -> Result<bool> {
        Ok(!scope.eval(&self.value)?.is_none())
    }
}

impl Question {
    pub fn kind(&self) -> AnswerKind {
        self.answer.unwrap_or(if self.choices.is_empty() { AnswerKind::Number } else { AnswerKind::Choice })
    }

    pub fn with_kind(self, kind: AnswerKind) -> Self {
        Self { answer: Some(kind), ..self }
    }

    /// The question with only the choices at these positions, numbered anew in this order.
    pub fn offering(mut self, positions: &[usize]) -> Self {
        let ids = || (1..=positions.len()).map(|number| number.to_string());
        self.choices = ids().zip(positions.iter().map(|&position| self.choices[position].clone())).collect();
        if self.kind() == AnswerKind::Order {
            let mut steps: Vec<_> = positions.iter().zip(ids()).collect();
            steps.sort();
            self.worked = Some(format!("{:?}", Vec::from_iter(steps.into_iter().map(|(_, id)| id))).into());
        }
        self
    }

    pub fn decimals(&self) -> u8 {
        self.decimals.unwrap_or(2)
    }

    pub fn points(&self) -> f64 {
        self.points.unwrap_or_default()
    }

    /// The expression that gives the right answer.
    pub fn key(&self) -> Option<&Expr> {
        self.outcome.as_ref().or(self.measured.as_ref()).or(self.worked.as_ref())
    }

    /// Whether its choices are themselves right or wrong, whatever the runs show.
    pub fn is_reason(&self) -> bool {
        self.choices.values().any(|choice| choice.right.is_some())
    }

    /// Whether an answer to it can be right or wrong.
    pub fn is_judged(&self) -> bool {
        self.key().is_some() || self.is_reason() || self.withheld || self.kind() == AnswerKind::Verdict
    }

    /// Whether its choices are the interface's own words, which a student types as they are.
    pub fn has_fixed_words(&self) -> bool {
        matches!(self.kind().input(), AnswerInput::Words(_))
    }

    /// What the student types to pick a choice.
    pub fn spelling(&self, id: &str) -> String {
        let word = self.choices.get(id).filter(|_| self.has_fixed_words());
        word.map_or_else(|| id.to_owned(), |choice| choice.text.get().to_lowercase())
    }

    /// One of the questions that every exercise has.
    pub(super) fn standard(ask: fn() -> String, kind: AnswerKind, points: f64) -> Self {
        Self { ask: in_each_language(ask), answer: Some(kind), points: Some(points), ..Self::default() }
    }

    /// Writes out what the author may leave implied.
    pub(super) fn add_defaults(&mut self, scored: bool) {
        if scored && self.is_judged() {
            self.points.get_or_insert(1.0);
        }
        let AnswerInput::Words(ids) = self.kind().input() else { return };
        for &id in ids {
            let text = in_each_language(|| t!(&format!("word-{id}")));
            self.choices.insert(id.to_owned(), Choice { text, right: None, feedback: None });
        }
    }
}

fn in_each_language(text: impl Fn() -> String + Copy) -> Text {
    let texts = Language::ALL.map(|language| (language.code().to_owned(), in_language(language, text).into()));
    serde_json::from_value(serde_json::Map::from_iter(texts).into()).unwrap_or_default()
}
