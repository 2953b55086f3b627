//! Turns a draft into a whole spec, and explains any key that does not belong.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::draft::{self, SECTIONS};
use super::{BatchSize, ClassWeights, Init, ModelKind, Spec, defaults};
use crate::base::files;
use crate::data::{Classes, DataKind, Reading, Scale, Split};
use crate::{Problem, Result, problem};

pub(super) const VERSION: u64 = 2;

pub(super) fn complete(draft: &Value) -> Result<Spec> {
    if !draft.is_object() && !draft.is_null() {
        return Err(problem!("experiment-not-a-map"));
    }
    if draft["version"].as_u64().is_some_and(|version| version > VERSION) {
        return Err(problem!("experiment-newer").at_key("version"));
    }
    let (data, model): (DataKind, ModelKind) = (kind(draft, "data")?, kind(draft, "model")?);
    let mut whole = defaults::of(data, model);
    for section in SECTIONS {
        check_keys(draft, section, &whole, (data, model))?;
    }
    let given = normalise(draft, &whole);
    draft::overlay(&mut whole, &given);
    if whole["split"] == "none" {
        whole["split"] = Value::Null;
    }
    name_columns(&mut whole["data"]);
    name_columns(&mut whole["split"]);
    check_forms(&whole)?;
    let mut spec: Spec = files::from_value(&whole)?;
    if spec.version.take().is_some_and(|version| version <= 1) && data.reads_files() {
        spec.data.reading = Reading::Version1;
    }
    spec.data.colour.take_if(|colour| !*colour);
    if model == ModelKind::Neuron && spec.model.threshold.is_none() {
        spec.model.bias.get_or_insert(0.0);
    }
    Ok(spec)
}

fn kind<Kind: DeserializeOwned + Default>(draft: &Value, section: &str) -> Result<Kind> {
    match (&draft[section], &draft[section]["kind"]) {
        (Value::Object(_) | Value::Null, Value::Null) => Ok(Kind::default()),
        (Value::Object(_), kind) => files::from_value(kind).map_err(|problem| problem.at_key("kind").at_key(section)),
        _ => {
            let example = if section == "data" { "{kind: moons}" } else { "{kind: mlp}" };
            Err(problem!("experiment-section", section = section, example = example).at_key(section))
        }
    }
}

fn check_keys(draft: &Value, section: &str, defaults: &Value, (data, model): (DataKind, ModelKind)) -> Result<()> {
    let keys = |value: &Value| value.as_object().into_iter().flat_map(|map| map.keys().cloned()).collect::<Vec<_>>();
    let allowed = keys(&defaults[section]);
    let Some(key) = keys(&draft[section]).into_iter().find(|key| !allowed.contains(key)) else {
        return Ok(());
    };
    let problem = if keys(&json!(Spec::default())[section]).contains(&key) {
        let blames_data = section == "data" || (section == "train" && model == ModelKind::Mlp);
        let (owner, kind) = if blames_data { ("data", data.key()) } else { ("model", model.key().to_owned()) };
        let names = allowed.join(", ");
        problem!(
            "experiment-key-does-not-apply",
            key = key,
            owner = owner,
            kind = kind,
            count = allowed.len(),
            names = names
        )
    } else if key.starts_with(|first: char| first.is_ascii_digit()) {
        problem!("experiment-decimal-comma", digits = key)
    } else if key.contains(':') {
        problem!("experiment-colon-without-space", written = key)
    } else {
        problem!("yaml-unknown-key", key = key).with_remedy(files::suggestion(&key, allowed))
    };
    Err(problem.at_key(key).at_key(section))
}

/// Reads `500.0` and `1e3` as whole numbers, `none` as the absence of an optional value, and null as "the default".
fn normalise(given: &Value, default: &Value) -> Value {
    match given {
        Value::Object(map) => {
            let stated = map.iter().filter(|(key, value)| !value.is_null() || default.get(key).is_none());
            let normalised = |(key, value): (&String, &Value)| match default.get(key) {
                Some(Value::Null) if value == "none" => (key.clone(), Value::Null),
                default => (key.clone(), normalise(value, default.unwrap_or(&Value::Null))),
            };
            Value::Object(stated.map(normalised).collect())
        }
        Value::Array(items) => items.iter().map(|item| normalise(item, &Value::Null)).collect(),
        Value::Number(number) => match number.as_f64() {
            Some(float) if number.is_f64() && float.fract() == 0.0 && float.abs() < 9e18 => json!(float as i64),
            _ => given.clone(),
        },
        _ => given.clone(),
    }
}

/// A column may be given by its number, which is kept as text, like any other name.
fn name_columns(section: &mut Value) {
    let keys = section.as_object_mut().into_iter().flatten();
    for (_, value) in keys.filter(|(key, _)| ["label", "columns", "ignore", "group", "time"].contains(&key.as_str())) {
        let names = if let Value::Array(names) = value { &mut names[..] } else { std::slice::from_mut(value) };
        names.iter_mut().filter(|name| name.is_number()).for_each(|name| *name = name.to_string().into());
    }
}

/// Keys that take several forms get a message that lists them.
fn check_forms(whole: &Value) -> Result<()> {
    fn check<Form: DeserializeOwned>(whole: &Value, key: &str, problem: fn() -> Problem) -> Result<()> {
        match draft::get(whole, key) {
            Some(value) if Option::<Form>::deserialize(value).is_err() => Err(problem().at_key(key)),
            _ => Ok(()),
        }
    }
    if !whole["split"].is_object() {
        check::<Split>(whole, "split", || problem!("experiment-split-form"))?;
    }
    if whole["model"]["init"].get("given").is_none() {
        check::<Init>(whole, "model.init", || problem!("experiment-init-form"))?;
    }
    check::<Scale>(whole, "scale", || problem!("experiment-scale-form"))?;
    check::<Classes>(whole, "data.classes", || problem!("experiment-classes-form"))?;
    check::<BatchSize>(whole, "train.batch", || problem!("experiment-batch-form"))?;
    check::<ClassWeights>(whole, "train.class_weights", || problem!("experiment-class-weights-form"))
}
