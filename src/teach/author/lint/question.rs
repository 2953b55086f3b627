//! Whether a lesson's question can be answered, and has feedback for each wrong answer.

use std::fmt::Display;

use crate::course::Question;
use crate::study::lesson::Scene;
use crate::{Problem, problem};

/// The position and id of each choice that is never right and has no feedback.
pub fn choices_without_feedback(question: &Question) -> impl Iterator<Item = (usize, &String)> {
    let choices = question.choices.iter().enumerate();
    choices.filter(|(_, (_, choice))| choice.right.is_none() && choice.feedback.is_none()).map(|(at, (id, _))| (at, id))
}

/// A choice whose `right` is an expression may be right today, and is left to [`check`].
pub fn missing_feedback(question: &Question) -> Vec<Problem> {
    choices_without_feedback(question).map(|(index, _)| no_feedback(index)).collect()
}

pub fn check(scene: &Scene) -> Vec<Problem> {
    let (Ok(Some(resolved)), Some(written)) = (scene.question(), &scene.step().question) else { return Vec::new() };
    let mut problems = Vec::new();
    if written.key().is_none() && resolved.choices.iter().all(|choice| !choice.right) {
        problems.push(problem!("lint-no-right-choice").at_key("choices"));
    }
    for (index, choice) in resolved.choices.iter().enumerate() {
        if !choice.right && choice.feedback.as_ref().is_none_or(String::is_empty) {
            problems.push(no_feedback(index));
        }
        if resolved.choices[..index].iter().any(|earlier| earlier.text == choice.text) {
            problems.push(problem!("lint-repeated-choice", text = choice.text).at_key(index).at_key("choices"));
        }
    }
    if written.key().is_some() {
        let is_right = |reply: &str| resolved.judge(reply).is_ok_and(|judgement| judgement.right);
        if !is_right(&resolved.solution()) {
            problems.push(problem!("lint-answer-untypable", answer = resolved.solution()).at_key("number.answer"));
        }
        for (index, (reply, _)) in resolved.slips().enumerate() {
            if is_right(&reply) {
                problems.push(problem!("lint-slip-is-right", value = reply).at_key(index).at_key("number.slips"));
            }
        }
    }
    problems.into_iter().map(|problem| scene.locate("question", problem)).collect()
}

pub fn no_feedback(choice: impl Display) -> Problem {
    problem!("lint-no-feedback").at_key(choice).at_key("choices")
}
