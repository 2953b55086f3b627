//! What a student may type for a knob.

use serde_json::{Map, Value, json};

use super::typed::{self, NumberFormat, Unreadable, excerpt};
use crate::base::{files::yaml, i18n::Language, i18n::in_language};
use crate::course::Knob;
use crate::{Problem, Result, problem, t};

/// What a knob's values say about the answers that it takes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KnobInput {
    /// One of the knob's values.
    Word,
    /// Any number from its lowest value to its highest, or one of its words.
    Number { low: f64, high: f64 },
    /// A list of numbers. The knob's values are examples, and the budget is the limit.
    List,
    /// A map, or one of its words.
    Map,
}

/// With three decimals, `0,001` is read as a fraction, not as a number with a thousands separator.
const REAL: NumberFormat = NumberFormat::real(3);

impl Knob {
    pub fn input(&self) -> KnobInput {
        let values = &self.values;
        let numbers = || values.iter().filter_map(Value::as_f64);
        match numbers().reduce(f64::min).zip(numbers().reduce(f64::max)) {
            _ if values.iter().any(Value::is_object) => KnobInput::Map,
            _ if values.iter().any(Value::is_array) => KnobInput::List,
            Some((low, high)) => KnobInput::Number { low, high },
            None => KnobInput::Word,
        }
    }

    /// A value as the student would type it.
    pub fn write(value: &Value) -> String {
        let joined = |items: Vec<String>| items.join(", ");
        match value {
            Value::Null => "none".to_owned(),
            Value::String(word) => word.clone(),
            Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
            Value::Bool(truth) => truth.to_string(),
            Value::Array(items) => format!("[{}]", joined(items.iter().map(Self::write).collect())),
            Value::Object(map) => {
                format!(
                    "{{{}}}",
                    joined(map.iter().map(|(key, item)| format!("{key}: {}", Self::write(item))).collect())
                )
            }
        }
    }

    /// What may be typed, in a few words.
    pub fn expectation(&self) -> String {
        let example = |is: fn(&Value) -> bool| self.values.iter().rfind(|value| is(value)).map(Self::write);
        let free = match self.input() {
            KnobInput::Word => None,
            KnobInput::Number { low, high } => {
                Some(t!("expect-between", low = low.to_string(), high = high.to_string()))
            }
            KnobInput::List => example(Value::is_array).map(|example| t!("expect-like", example = example)),
            KnobInput::Map => example(Value::is_object).map(|example| t!("expect-like", example = example)),
        };
        free.into_iter().chain(self.words().map(Self::write)).collect::<Vec<_>>().join(" | ")
    }

    /// The value that some text stands for. `start` is the setting as the exercise has it.
    pub fn read(&self, typed: &str, start: &Value) -> Result<Value> {
        let unreadable = |cause: Unreadable| Problem::new(cause.message());
        if typed.len() > typed::MAX_PARSED_BYTES {
            return Err(unreadable(Unreadable::TooLong(typed::MAX_PARSED_BYTES)));
        }
        if typed == Self::write(start) {
            return Ok(start.clone());
        }
        if let Some(word) = self.words().find(|word| self.is_spelled(word, typed)) {
            return Ok(word.clone());
        }
        let refused = || problem!("design-not-allowed", typed = excerpt(typed), allowed = self.expectation());
        let wanted = self.wanted(start);
        match self.input() {
            KnobInput::Word => Err(refused()),
            KnobInput::Number { low, high } => match wanted.read(typed).map_err(unreadable)?.value {
                value if (low..=high).contains(&value) => Ok(json!(value)),
                _ => Err(refused()),
            },
            KnobInput::List => {
                Ok(wanted.read_list(typed, None).map_err(unreadable)?.iter().map(|number| number.value).collect())
            }
            KnobInput::Map => numbers_by_key(typed)
                .or_else(|| yaml::from_str(typed).ok())
                .filter(Value::is_object)
                .ok_or_else(refused),
        }
    }

    /// How its numbers are read: as whole ones, if its stops and its starting value all are.
    pub fn wanted(&self, start: &Value) -> NumberFormat {
        let is_whole =
            |value: &Value| value.as_array().map_or(!value.is_f64(), |items| !items.iter().any(Value::is_f64));
        if self.values.iter().chain([start]).all(is_whole) { NumberFormat::COUNT } else { REAL }
    }

    /// Its values that are typed as words.
    pub fn words(&self) -> impl Iterator<Item = &Value> {
        self.values.iter().filter(|value| matches!(value, Value::Null | Value::String(_) | Value::Bool(_)))
    }

    fn is_spelled(&self, word: &Value, typed: &str) -> bool {
        let captions = Language::ALL.map(|language| in_language(language, || self.caption(word)));
        captions.into_iter().chain([Self::write(word)]).any(|name| typed::fold(&name) == typed::fold(typed))
    }
}

/// A map of numbers as people type it, where YAML would misread `{8:3}` or `{8: 2,5}`. The braces are optional.
fn numbers_by_key(typed: &str) -> Option<Value> {
    let bare = typed.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(typed);
    let (mut map, (mut key, mut rest)) = (Map::new(), bare.split_once(':')?);
    loop {
        // Between two colons stand a number and the next key.
        let (number, next) = match rest.split_once(':') {
            Some((between, after)) => {
                let (number, next_key) = between.trim().rsplit_once([',', ';', ' '])?;
                (number.trim_end_matches([',', ';', ' ']), Some((next_key, after)))
            }
            None => (rest, None),
        };
        let name = key.trim().trim_matches(['"', '\'']);
        if map.insert(name.to_owned(), json!(REAL.read(number.trim()).ok()?.value)).is_some() {
            return None;
        }
        let Some(next) = next else { return Some(map.into()) };
        (key, rest) = next;
    }
}
