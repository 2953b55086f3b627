//! How a skill's file writes a [`Question`].

use schemars::JsonSchema;
use serde::Deserialize;

use crate::base::i18n::Text;
use crate::course::question::{LessonQuestion, NumberAnswer};
use crate::course::{AnswerKind, Choice, Question};
use crate::{Result, problem};

/// A choice is picked by one digit.
const MAX_OFFERED: usize = 9;

/// One question of a problem. It has a `number`, `choices` or an `order`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SkillPart {
    /// Later parts, and this one's `working`, see its number under this name, or its choice's position from 0.
    pub id: String,
    ask: Text,
    /// A name for each number to fill in. With several, the answer and each slip are lists.
    #[serde(default)]
    pub blanks: Vec<Text>,
    /// A slip whose value is `none` does not apply to this draw.
    number: Option<NumberAnswer>,
    /// A pool of choices, which are shuffled.
    #[serde(default)]
    choices: Vec<Choice>,
    /// The student ticks every right choice.
    #[serde(default)]
    several: bool,
    /// Steps in their right order, which are shuffled.
    #[serde(default)]
    order: Vec<OrderedStep>,
    /// How many of the choices or steps a problem offers. By default, all.
    offer: Option<usize>,
    /// The worked solution's reasoning.
    explain: Option<Text>,
    /// Its arithmetic, a line each. `course lint` checks every `=` and `≈` between numbers.
    #[serde(default)]
    pub working: Vec<Text>,
}

/// A step to put in its place.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct OrderedStep {
    text: Text,
    /// Said to a student who puts it too early. The first step needs none.
    feedback: Option<Text>,
}

impl SkillPart {
    /// The question with its whole pool, in the order written.
    pub fn question(&self) -> Question {
        let Self { ask, number, mut choices, several, order, explain, blanks, .. } = self.clone();
        choices.extend(order.into_iter().map(|OrderedStep { text, feedback }| Choice { text, right: None, feedback }));
        let mut question = Question::from(LessonQuestion { ask, predict: false, choices, several, number, explain });
        if blanks.len() > 1 {
            question.entries = blanks;
        }
        if self.order.is_empty() { question } else { question.with_kind(AnswerKind::Order) }
    }

    /// How many choices or steps a problem offers.
    pub fn offered(&self) -> usize {
        self.offer.unwrap_or(self.choices.len() + self.order.len())
    }

    pub(super) fn check(&self) -> Result<()> {
        let pool = self.choices.len() + self.order.len();
        match (self.number.is_some(), !self.choices.is_empty(), !self.order.is_empty()) {
            (true, false, false) if self.blanks.is_empty() || self.offer.is_some() => Err(problem!("skill-blanks")),
            (true, false, false) => Ok(()),
            (false, true, false) | (false, false, true) if !self.blanks.is_empty() => Err(problem!("skill-blanks")),
            (false, true, false) | (false, false, true) => {
                match (2..=pool.min(MAX_OFFERED)).contains(&self.offered()) {
                    true => Ok(()),
                    false => Err(problem!("skill-bad-offer", most = MAX_OFFERED).at_key("offer")),
                }
            }
            _ => Err(problem!("skill-part-kind")),
        }
    }
}
