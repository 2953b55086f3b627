//! The course without the full screen: a lesson printed whole, or everything taken line by line.

mod dialogue;
mod exercise;
mod lesson;
mod map;
mod printout;

pub use dialogue::Dialogue;
pub use printout::printout;

use crate::study::lesson::{ResolvedQuestion, StepKnobs};
use crate::t;

/// A question and its numbered choices, as Markdown.
fn question(asked: &ResolvedQuestion) -> String {
    let choices = asked.choices.iter().enumerate().map(|(index, choice)| format!("{}. {}\n", index + 1, choice.text));
    format!("{} {}\n\n{}", asked.labelled(), asked.instruction(), choices.collect::<String>())
}

/// The right answer and why, as Markdown.
fn answer(asked: &ResolvedQuestion) -> String {
    let right = asked.judge(&asked.solution()).ok();
    let (reply, feedback) = right.map(|right| (right.reply, right.feedback)).unwrap_or_default();
    let reasons = feedback.iter().chain(&asked.explain).map(|reason| format!("\n\n{reason}"));
    format!("**{}** {}{}", t!("transcript-answer"), reply.join("; "), reasons.collect::<String>())
}

/// Each knob's label and value.
fn knobs(step_knobs: &StepKnobs) -> impl Iterator<Item = String> {
    step_knobs.knobs().map(|(knob, value)| format!("{}: {}", knob.label.get(), knob.caption(value)))
}
