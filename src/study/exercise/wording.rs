//! An exercise as it is put to the student: the task, what they may set, and what they may choose.

use crate::course::exercise::{Exercise, FieldKind, Question};
use crate::course::expr::Scope;
use crate::course::{Choice, Knob};
use crate::{Result, t};

/// The task and the rules that it will be held to, in Markdown.
pub fn brief(exercise: &Exercise, givens: &Scope) -> Result<String> {
    let mut markdown = givens.render(&exercise.experiments.text)?;
    if !exercise.method.is_empty() {
        markdown += &format!("\n\n**{}**\n", t!("form-rules"));
    }
    for rule in exercise.method.values() {
        markdown += &format!("- {}\n", givens.render(&rule.title)?);
    }
    Ok(markdown)
}

/// Each setting that is left to the student: its path, the name of its run, and its knob.
pub fn settings(exercise: &Exercise) -> impl Iterator<Item = (String, &str, &Knob)> {
    exercise.fields().into_iter().filter_map(|field| match field.kind {
        FieldKind::Setting { run, knob } => Some((field.path, run, knob)),
        FieldKind::Question { .. } => None,
    })
}

/// A question's choices in Markdown, each after the letter that picks it unless it is a word to type.
pub fn labels(question: &Question, givens: &Scope) -> Result<Vec<String>> {
    let label = |(id, choice): (&String, &Choice)| {
        let text = givens.render(&choice.text)?;
        Ok(if question.has_fixed_words() { text } else { format!("{id}\\) {text}") })
    };
    question.choices.iter().map(label).collect()
}
