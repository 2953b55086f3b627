//! The course without the full screen: a lesson or a worksheet printed whole, or everything taken line by line.

mod dialogue;
mod exercise;
mod lesson;
mod map;
mod practice;
mod printout;
mod worksheet;

pub use dialogue::Dialogue;
pub use printout::{Printer, printout};
pub use worksheet::Worksheet;

use crate::grade::ResolvedQuestion;
use crate::study::lesson::StepKnobs;
use crate::t;

/// A question and its numbered choices, as Markdown.
fn question(asked: &ResolvedQuestion) -> String {
    format!("{} {}\n\n{}", asked.labelled(), asked.instruction(), numbered_choices(asked))
}

fn numbered_choices(asked: &ResolvedQuestion) -> String {
    asked.choices.iter().zip(1..).map(|(choice, number)| format!("{number}. {}\n", choice.text)).collect()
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
