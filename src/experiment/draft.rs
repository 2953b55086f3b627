//! Experiments as people write them: JSON values that may leave any key out.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{ModelKind, defaults};
use crate::data::DataKind;

/// The sections whose keys depend on a kind.
pub(super) const SECTIONS: [&str; 3] = ["data", "model", "train"];
/// Maps that are one value, and so are replaced whole instead of merged.
pub(super) const INDIVISIBLE: [&str; 3] = ["scale", "init", "class_weights"];

/// The value under a dotted key, such as `model.hidden` or `model.weights.0`.
pub fn get<'a>(draft: &'a Value, key: &str) -> Option<&'a Value> {
    key.split('.').try_fold(draft, |value, step| match value {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        _ => value.get(step),
    })
}

/// Sets the value under a dotted key. A new kind drops the keys that no longer apply; null restores a default.
pub fn set(draft: &mut Value, key: &str, value: Value) {
    let before = kinds(draft);
    let steps: Vec<&str> = key.split('.').collect();
    // One entry of a list can only be set once the list is there.
    if let [section, list, _, ..] = steps[..]
        && draft[section][list].is_null()
        && let default @ Value::Array(_) = defaults::of(before.0, before.1)[section][list].clone()
    {
        *entry(entry(draft, section), list) = default;
    }
    *steps.into_iter().fold(&mut *draft, entry) = value;
    if kinds(draft) != before {
        adapt(draft, before, kinds(draft));
    }
    drop_alternative(draft, key);
}

/// Takes a dotted key out of a draft, and any map that this leaves empty.
pub fn remove(draft: &mut Value, key: &str) {
    let Some(map) = draft.as_object_mut() else { return };
    let (first, rest) = key.split_once('.').unwrap_or((key, ""));
    if let Some(inner) = map.get_mut(first).filter(|inner| inner.is_object() && !rest.is_empty()) {
        remove(inner, rest);
        if *inner != json!({}) {
            return;
        }
    }
    map.shift_remove(first);
}

/// Lays one draft over another, key by key. A new kind drops the keys of `base` that no longer apply.
pub fn merge(base: &mut Value, over: &Value) {
    let before = kinds(base);
    let after = (kind(over, "data").unwrap_or(before.0), kind(over, "model").unwrap_or(before.1));
    if after != before {
        adapt(base, before, after);
    }
    for key in ["model.bias", "model.threshold"] {
        if get(over, key).is_some_and(|value| !value.is_null()) {
            drop_alternative(base, key);
        }
    }
    overlay(base, over);
}

/// Migrates a draft that was stored before `version: 2`, so that its files give the rows that they gave then.
pub fn keep_version_1(draft: &mut Value) {
    if let Some(keys) = draft.as_object_mut() {
        keys.entry("version").or_insert(1.into());
    }
}

/// Whether a key means anything for the draft's kinds of data and model.
pub fn applies(draft: &Value, key: &str) -> bool {
    let (data, model) = kinds(draft);
    match key.split('.').collect::<Vec<_>>()[..] {
        [section, name, ..] if SECTIONS.contains(&section) => defaults::of(data, model)[section].get(name).is_some(),
        [section, ..] => SECTIONS.contains(&section) || ["split", "scale"].contains(&section),
        [] => false,
    }
}

pub(super) fn overlay(base: &mut Value, over: &Value) {
    match (base, over) {
        (Value::Object(base), Value::Object(over)) => {
            for (key, value) in over {
                match base.get_mut(key) {
                    Some(inner) if !INDIVISIBLE.contains(&key.as_str()) => overlay(inner, value),
                    _ => drop(base.insert(key.clone(), value.clone())),
                }
            }
        }
        // An empty section says nothing, so it changes nothing.
        (Value::Object(_), Value::Null) => {}
        (base, over) => *base = over.clone(),
    }
}

/// The place under one step of a key, made if it is missing.
fn entry<'a>(value: &'a mut Value, step: &str) -> &'a mut Value {
    let place = value.as_array().and_then(|items| step.parse().ok().filter(|&place: &usize| place < items.len()));
    match place {
        Some(place) => &mut value[place],
        None => {
            if !value.is_object() {
                *value = json!({});
            }
            &mut value[step]
        }
    }
}

fn kind<'a, Kind: Deserialize<'a>>(draft: &'a Value, section: &str) -> Option<Kind> {
    Kind::deserialize(&draft[section]["kind"]).ok()
}

fn kinds(draft: &Value) -> (DataKind, ModelKind) {
    (kind(draft, "data").unwrap_or_default(), kind(draft, "model").unwrap_or_default())
}

/// Drops the keys that applied to the old kinds and do not to the new. Misspelt keys stay, to be reported.
fn adapt(draft: &mut Value, before: (DataKind, ModelKind), after: (DataKind, ModelKind)) {
    let (old, new) = (defaults::of(before.0, before.1), defaults::of(after.0, after.1));
    for section in SECTIONS {
        if let Some(keys) = section_of(draft, section) {
            keys.retain(|key, _| match (old[section].get(key), new[section].get(key)) {
                (Some(_), None) => false,
                // These change meaning with the kind: `classes` is a count for blobs, but names for iris.
                (Some(old), Some(new)) if ["classes", "columns", "loss"].contains(&key.as_str()) => old == new,
                _ => true,
            });
        }
    }
}

/// A neuron has a bias or a threshold, so setting one removes the other.
fn drop_alternative(draft: &mut Value, key: &str) {
    let alternative = match key {
        "model.bias" => "threshold",
        "model.threshold" => "bias",
        _ => return,
    };
    if let Some(model) = section_of(draft, "model") {
        model.shift_remove(alternative);
    }
}

fn section_of<'a>(draft: &'a mut Value, section: &str) -> Option<&'a mut Map<String, Value>> {
    draft.get_mut(section)?.as_object_mut()
}
