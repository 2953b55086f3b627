//! How a lesson's file writes a [`Question`].

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::{AnswerKind, Choice, Question, Slip};
use crate::base::i18n::Text;
use crate::course::expr::Expr;

/// A question with `choices` or with a `number`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LessonQuestion {
    pub ask: Text,
    /// A prediction takes one answer, right or wrong, and keeps the knobs and playback still until then.
    #[serde(default)]
    pub predict: bool,
    #[serde(default)]
    pub choices: Vec<Choice>,
    /// The student ticks every right choice.
    #[serde(default)]
    pub several: bool,
    pub number: Option<NumberAnswer>,
    /// Said once the question is settled.
    pub explain: Option<Text>,
}

/// A number for the student to type.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NumberAnswer {
    answer: Expr,
    /// How many decimals are asked for.
    #[serde(default)]
    decimals: u8,
    /// The numbers that common mistakes lead to.
    #[serde(default)]
    slips: Vec<Slip>,
    /// Said for any other wrong number.
    hint: Text,
}

impl LessonQuestion {
    pub fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Question>, D::Error> {
        Ok(Option::<Self>::deserialize(deserializer)?.map(Question::from))
    }
}

impl From<LessonQuestion> for Question {
    fn from(LessonQuestion { ask, predict, choices, several, number, explain }: LessonQuestion) -> Self {
        let choices = (1_usize..).map(|number| number.to_string()).zip(choices).collect();
        let question = Self { ask, predict, choices, explain, numbered: true, takes_percent: true, ..Self::default() };
        let Some(NumberAnswer { answer, decimals, slips, hint }) = number else {
            return question.with_kind(if several { AnswerKind::Choices } else { AnswerKind::Choice });
        };
        Self { worked: Some(answer), decimals: Some(decimals), slips, feedback: Some(hint), ..question }
            .with_kind(AnswerKind::Number)
    }
}
