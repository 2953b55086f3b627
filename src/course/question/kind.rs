//! The kinds of answer that a question can ask for.

use schemars::JsonSchema;
use serde::Deserialize;

/// A kind of answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AnswerKind {
    /// One of the `choices`. Its key gives an id.
    Choice,
    /// Any of the `choices`. Its key gives a list of ids.
    Choices,
    /// Yes or no. Its key is a condition.
    YesNo,
    /// Lower, same or higher. Its key is a difference, whose sign decides.
    Comparison,
    Number,
    /// A number from 0 to 1, which may be typed as a percentage.
    Proportion,
    Integer,
    /// Two numbers that the key should fall between.
    Range,
    /// Free text for the instructor. It is never scored.
    Text,
    /// Whether the hypothesis was supported or refuted.
    #[serde(skip)]
    Verdict,
    /// All of the `choices`, in their right order. Its key gives a list of ids.
    #[serde(skip)]
    Order,
}

/// What the student is given to answer with. It decides which keys a question may have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnswerInput {
    /// The author's `choices`.
    Choices,
    /// Fixed choices by id, whose texts are the `word-…` messages.
    Words(&'static [&'static str]),
    /// One number, or one for each of the `entries`.
    Numbers,
    Text,
}

impl AnswerKind {
    pub fn input(self) -> AnswerInput {
        match self {
            Self::Choice | Self::Choices | Self::Order => AnswerInput::Choices,
            Self::YesNo => AnswerInput::Words(&["yes", "no"]),
            Self::Comparison => AnswerInput::Words(&["lower", "same", "higher"]),
            Self::Verdict => AnswerInput::Words(&["supported", "refuted"]),
            Self::Number | Self::Proportion | Self::Integer => AnswerInput::Numbers,
            Self::Range | Self::Text => AnswerInput::Text,
        }
    }
}
