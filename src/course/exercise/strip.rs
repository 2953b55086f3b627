//! The students' copy of an exercise, with no answer keys.

use serde_json::{Map, Value};

use super::Stage;
use crate::Result;
use crate::base::files::{Source, yaml};

/// What a question keeps. Listing what stays means that a key added later is withheld until someone decides otherwise.
const PUBLIC: [&str; 10] =
    ["ask", "answer", "choices", "entries", "distinct", "decimals", "widest", "after_test", "points", "withheld"];
const PUBLIC_WHEN_MEASURED: [&str; 3] = ["measured", "accept", "feedback"];

/// The text of an `exercise.yaml` without outcomes, worked answers, right choices, their feedback or any comment.
pub fn strip(source: &Source) -> Result<String> {
    let mut exercise: Map<String, Value> = source.parse()?;
    for stage in [Stage::Hypothesis, Stage::Results, Stage::Conclusion] {
        let questions = exercise.get_mut(stage.name()).and_then(Value::as_object_mut);
        questions.into_iter().flat_map(Map::values_mut).filter_map(Value::as_object_mut).for_each(strip_question);
    }
    yaml::to_string(&exercise)
}

fn strip_question(question: &mut Map<String, Value>) {
    let has = |key: &str| question.get(key).is_some_and(|value| !value.is_null());
    let (measured, mut withheld) = (has("measured"), has("outcome") || has("worked"));
    question.retain(|key, _| PUBLIC.contains(&&**key) || (measured && PUBLIC_WHEN_MEASURED.contains(&&**key)));
    let choices = question.get_mut("choices").and_then(Value::as_object_mut);
    for choice in choices.into_iter().flat_map(Map::values_mut).filter_map(Value::as_object_mut) {
        withheld |= choice.contains_key("right");
        choice.retain(|key, _| key == "text");
    }
    if withheld {
        question.insert("withheld".into(), true.into());
    }
}
