//! Questions asked in a lesson.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::i18n::Text;
use crate::course::expr::Expr;

/// A question with `choices` or with a `number`.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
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

/// One of the answers on offer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub text: Text,
    /// `true`, or an expression that decides it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub right: Option<Expr>,
    /// Said to a student who picks it. Every wrong choice needs its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feedback: Option<Text>,
}

/// A number for the student to type.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NumberAnswer {
    pub answer: Expr,
    /// How many decimals are asked for.
    #[serde(default)]
    pub decimals: u8,
    /// The numbers that common mistakes lead to.
    #[serde(default)]
    pub slips: Vec<Slip>,
    /// Said for any other wrong number.
    pub hint: Text,
}

/// A wrong number, and the mistake behind it.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Slip {
    pub value: Expr,
    pub feedback: Text,
}
