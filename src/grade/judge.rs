//! Compares one answer with its key. Lessons and exercises word the findings in their own ways.

use super::answer::number_format;
use super::typed::{Number, NumberMatch};
use super::{Answer, AnswerKey};
use crate::course::{AnswerKind, Question};

/// How good an answer is, and why.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Assessment {
    /// The share of the points that it earns, from 0 to 1.
    pub credit: f64,
    /// The most specific comes first.
    pub findings: Vec<Finding>,
    /// For numbers, how each one matches.
    pub entries: Vec<NumberMatch>,
}

/// Something to tell the student. Slips and choices are named by their positions in the question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    /// The answer is the one that a known mistake leads to.
    Slip(usize),
    /// In an order, the first step that comes too early.
    WrongChoice(usize),
    /// A choice of an answer that is wholly right.
    RightChoice(usize),
    MissingChoice,
    TooFewDecimals,
    WrongNumber,
}

/// `slips` holds the value of each of the question's slips.
pub fn judge(question: &Question, answer: &Answer, key: &AnswerKey, slips: &[AnswerKey]) -> Assessment {
    let mut assessment = compare(question, answer, key);
    if !assessment.is_right()
        && let Some(slip) = slips.iter().position(|slip| compare(question, answer, slip).is_right())
    {
        assessment.findings.insert(0, Finding::Slip(slip));
    }
    assessment
}

impl Assessment {
    pub(super) fn all_or_nothing(is_right: bool) -> Self {
        Self { credit: is_right.into(), ..Self::default() }
    }

    pub fn is_right(&self) -> bool {
        self.credit >= 1.0
    }
}

fn compare(question: &Question, answer: &Answer, key: &AnswerKey) -> Assessment {
    match (answer, key) {
        (Answer::Chosen(order), AnswerKey::Chosen(right)) if question.kind() == AnswerKind::Order => {
            compare_order(question, order, right)
        }
        (Answer::Chosen(chosen), AnswerKey::Chosen(right)) => compare_choices(question, chosen, right),
        (Answer::Numbers(typed), AnswerKey::Numbers(right)) => compare_numbers(question, typed, right),
        (Answer::Range([low, high]), AnswerKey::Numbers(right)) => {
            Assessment::all_or_nothing(right.iter().all(|number| (low..=high).contains(&number)))
        }
        (Answer::Chosen(_) | Answer::Numbers(_) | Answer::Range(_) | Answer::Text(_), _) => Assessment::default(),
    }
}

fn compare_choices(question: &Question, chosen: &[String], right: &[String]) -> Assessment {
    let several = question.kind() == AnswerKind::Choices;
    let found = chosen.iter().filter(|id| right.contains(id)).count();
    let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
    // The share of wrong choices ticked cancels the share of right ones, so that ticking all earns nothing.
    let penalty = share(chosen.len() - found, question.choices.len().saturating_sub(right.len()));
    let credit = if several { (share(found, right.len()) - penalty).max(0.0) } else { found as f64 };
    let picked = question.choices.keys().enumerate().filter(|(_, id)| chosen.contains(id));
    let findings = picked.filter_map(|(position, id)| match right.contains(id) {
        true => (credit >= 1.0).then_some(Finding::RightChoice(position)),
        false => Some(Finding::WrongChoice(position)),
    });
    let missing = (several && found < right.len()).then_some(Finding::MissingChoice);
    Assessment { credit, findings: findings.chain(missing).collect(), entries: Vec::new() }
}

fn compare_order(question: &Question, order: &[String], right: &[String]) -> Assessment {
    let early = order.iter().zip(right).find(|(given, right)| given != right);
    let finding = early.and_then(|(id, _)| question.choices.get_index_of(id)).map(Finding::WrongChoice);
    Assessment { findings: Vec::from_iter(finding), ..Assessment::all_or_nothing(order == right) }
}

fn compare_numbers(question: &Question, typed: &[Number], right: &[f64]) -> Assessment {
    let format = number_format(question);
    let entries: Vec<_> = typed.iter().zip(right).map(|(typed, right)| format.compare(*typed, *right)).collect();
    let credit = entries.iter().filter(|entry| **entry == NumberMatch::Right).count() as f64 / right.len() as f64;
    let findings = [
        entries.contains(&NumberMatch::TooFewDecimals).then_some(Finding::TooFewDecimals),
        entries.contains(&NumberMatch::Wrong).then_some(Finding::WrongNumber),
    ];
    Assessment { credit, findings: findings.into_iter().flatten().collect(), entries }
}
