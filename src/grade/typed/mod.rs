//! Answers as people type them: numbers, lists, ranges and words.

mod list;
mod number;
mod words;

pub use number::{NumberFormat, NumberKind, NumberMatch};
pub use words::{fold, several, single, yes_no};

use crate::base::i18n::printable;
pub use crate::base::number::Number;
use crate::t;

/// The most characters that can be typed or committed as an answer.
pub const MAX_ANSWER_CHARS: usize = 10_000;
/// Anything but free text is unreadable past this.
pub(super) const MAX_PARSED_BYTES: usize = 2000;

pub fn check_length(typed: &str) -> Result<(), Unreadable> {
    if typed.chars().count() > MAX_ANSWER_CHARS { Err(Unreadable::TooLong(MAX_ANSWER_CHARS)) } else { Ok(()) }
}

/// Why a typed answer could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Blank,
    NotANumber(String),
    NotWhole(String),
    NotAProportion(String),
    /// Both readings fit, so the student has to say which one is meant.
    Ambiguous {
        typed: String,
        one: String,
        other: String,
    },
    WrongLength {
        found: usize,
        wanted: usize,
    },
    NotARange,
    TooWide(String),
    Repeated,
    /// The limit that it passes.
    TooLong(usize),
    UnknownChoice {
        typed: String,
        options: String,
    },
    OnlyOne,
}

impl Unreadable {
    /// The cause and the remedy, in the student's language.
    pub fn message(&self) -> String {
        match self {
            Self::Blank => t!("typed-blank"),
            Self::NotANumber(typed) => t!("typed-not-a-number", typed = excerpt(typed)),
            Self::NotWhole(typed) => t!("typed-not-whole", typed = excerpt(typed)),
            Self::NotAProportion(typed) => t!("typed-not-a-proportion", typed = excerpt(typed)),
            Self::Ambiguous { typed, one, other } => {
                t!("typed-ambiguous", typed = excerpt(typed), one = excerpt(one), other = excerpt(other))
            }
            Self::WrongLength { found, wanted } => {
                t!("typed-wrong-length", found = *found, wanted = *wanted)
            }
            Self::NotARange => t!("typed-not-a-range"),
            Self::UnknownChoice { typed, options } => {
                t!("typed-unknown-choice", typed = excerpt(typed), options = options.as_str())
            }
            Self::TooWide(widest) => t!("typed-too-wide", widest = widest),
            Self::TooLong(most) => t!("typed-too-long", most = most),
            Self::Repeated => t!("typed-repeated"),
            Self::OnlyOne => t!("typed-only-one"),
        }
    }
}

/// Enough of some typed text to recognise it by.
pub(super) fn excerpt(typed: &str) -> String {
    printable(&typed.chars().take(60).collect::<String>()).to_string()
}

/// The text inside one pair of brackets, or all of it.
fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    [('[', ']'), ('(', ')'), ('{', '}')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
        .map_or(text, str::trim)
}
