//! One typed answer, read as its question means it.

use serde_json::{Value, json};

use super::typed::{self, Number, NumberFormat, Unreadable};
use crate::base::i18n::Language;
use crate::course::{AnswerKind, Choice, Question, expr::Scope, expr::format};
use crate::t;

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    /// The ids of the choices, in the question's order unless their order is what is asked.
    Chosen(Vec<String>),
    /// One number, or one for each entry.
    Numbers(Vec<Number>),
    Range([f64; 2]),
    Text(String),
}

impl Answer {
    pub fn read(question: &Question, typed: &str) -> Result<Self, Unreadable> {
        if typed.trim().is_empty() {
            return Err(Unreadable::Blank);
        }
        // Among numbered choices, `13` picks the first and the third.
        let digits = || typed.chars().filter(|c| c.is_alphanumeric()).flat_map(|c| [c, ' ']).collect();
        let names = || if question.numbered { digits() } else { typed.to_owned() };
        let chosen = |positions: Vec<usize>| {
            let ids = positions.into_iter().filter_map(|position| question.choices.get_index(position));
            Self::Chosen(ids.map(|(id, _)| id.clone()).collect())
        };
        Ok(match question.kind() {
            AnswerKind::Text => Self::Text(typed.to_owned()),
            _ if typed.len() > typed::MAX_PARSED_BYTES => return Err(Unreadable::TooLong(typed::MAX_PARSED_BYTES)),
            AnswerKind::Choices => chosen(typed::several(&names(), &spellings(question))?),
            AnswerKind::Choice | AnswerKind::Comparison | AnswerKind::Verdict => {
                chosen(vec![typed::single(&names(), &spellings(question))?])
            }
            AnswerKind::Order => chosen(read_order(question, &names())?),
            AnswerKind::YesNo => chosen(vec![usize::from(!typed::yes_no(typed)?)]),
            AnswerKind::Range => Self::Range(read_range(question, typed)?),
            AnswerKind::Number | AnswerKind::Proportion | AnswerKind::Integer => {
                Self::Numbers(read_numbers(question, typed)?)
            }
        })
    }

    /// What expressions see, which is also what makes two answers the same.
    pub fn value(&self, question: &Question) -> Value {
        let number = |number: &Number| match question.kind() {
            AnswerKind::Integer => json!(number.value as i64),
            _ => json!(number.value),
        };
        match self {
            Self::Chosen(ids) if matches!(question.kind(), AnswerKind::Choices | AnswerKind::Order) => json!(ids),
            Self::Chosen(ids) => json!(ids.first()),
            Self::Numbers(numbers) if question.entries.is_empty() => json!(numbers.first().map(number)),
            Self::Numbers(numbers) => numbers.iter().map(number).collect(),
            Self::Range(ends) => json!(ends),
            Self::Text(text) => json!(text),
        }
    }

    /// Typed text as it is shown back to the student, with each choice in full.
    pub fn in_words(question: &Question, typed: &str, givens: &Scope) -> crate::Result<String> {
        let Ok(Self::Chosen(ids)) = Self::read(question, typed) else { return Ok(typed.to_owned()) };
        let chosen = ids.iter().filter_map(|id| question.choices.get(id));
        Ok(chosen.map(|choice| givens.render(&choice.text)).collect::<crate::Result<Vec<_>>>()?.join(" + "))
    }

    /// The value of some typed text, if it can be read.
    pub fn value_of(question: &Question, typed: &str) -> Option<Value> {
        Self::read(question, typed).ok().map(|answer| answer.value(question))
    }
}

/// The kind of number that a question asks for.
pub(super) fn number_format(question: &Question) -> NumberFormat {
    match question.kind() {
        AnswerKind::Integer => NumberFormat::COUNT,
        AnswerKind::Proportion => NumberFormat::proportion(question.decimals()),
        _ => NumberFormat::real(question.decimals()),
    }
}

/// What to type, for a question that has no choices to show.
pub fn expectation(question: &Question) -> String {
    let (count, decimals) = (question.entries.len().max(1), question.decimals());
    match (question.kind(), question.widest) {
        (AnswerKind::Integer, _) => t!("expect-integers", count = count),
        (AnswerKind::Number, _) => t!("expect-numbers", count = count, decimals = decimals),
        (AnswerKind::Proportion, _) => t!("expect-proportions", count = count, decimals = decimals),
        (AnswerKind::Range, Some(widest)) => t!("expect-narrow-range", widest = format::natural(widest)),
        (AnswerKind::Range, None) => t!("expect-range"),
        (AnswerKind::Text, _) => t!("expect-text"),
        (AnswerKind::Order, _) => t!("question-order"),
        (AnswerKind::Choices, _) => t!("expect-choices"),
        (AnswerKind::Choice | AnswerKind::YesNo | AnswerKind::Comparison | AnswerKind::Verdict, _) => {
            t!("expect-choice")
        }
    }
}

/// Each choice goes by its id and, unless numbered, by its text in any language.
fn spellings(question: &Question) -> Vec<Vec<String>> {
    let of_choice = |(id, choice): (&String, &Choice)| {
        let texts = Language::ALL.into_iter().filter_map(|language| choice.text.only_in(language));
        let texts = texts.filter(|_| !question.numbered);
        [question.spelling(id), id.clone()].into_iter().chain(texts.map(String::from)).collect()
    };
    question.choices.iter().map(of_choice).collect()
}

fn read_order(question: &Question, typed: &str) -> Result<Vec<usize>, Unreadable> {
    let (spellings, wanted) = (spellings(question), question.choices.len());
    let order = typed.split_whitespace().map(|name| typed::single(name, &spellings)).collect::<Result<Vec<_>, _>>()?;
    match order.len() {
        found if found != wanted => Err(Unreadable::WrongLength { found, wanted }),
        _ if (0..wanted).all(|position| order.contains(&position)) => Ok(order),
        _ => Err(Unreadable::Repeated),
    }
}

fn read_range(question: &Question, typed: &str) -> Result<[f64; 2], Unreadable> {
    let [low, high] = number_format(question).read_range(typed)?;
    // In binary, 0.9 − 0.8 may be a hair over 0.1.
    match question.widest.filter(|widest| high - low > widest * (1.0 + 1e-9)) {
        Some(widest) => Err(Unreadable::TooWide(format::natural(widest))),
        None => Ok([low, high]),
    }
}

fn read_numbers(question: &Question, typed: &str) -> Result<Vec<Number>, Unreadable> {
    let is_percent = question.takes_percent && typed.contains('%');
    let format = if is_percent { NumberFormat::proportion(question.decimals()) } else { number_format(question) };
    if question.entries.is_empty() {
        return Ok(vec![format.read(typed)?]);
    }
    let numbers = format.read_list(typed, Some(question.entries.len()))?;
    let repeats =
        |(position, number): (usize, &Number)| numbers[..position].iter().any(|one| one.value == number.value);
    if question.distinct && numbers.iter().enumerate().any(repeats) { Err(Unreadable::Repeated) } else { Ok(numbers) }
}
