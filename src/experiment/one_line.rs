//! Settings written on one line of YAML, and the fingerprint of that line.

use serde_json::{Value, json};

use crate::data::digest;

/// Unset keys and the `version` are left out, so that a later release changes no stored fingerprint.
pub(super) fn fingerprint(value: &Value) -> String {
    let mut settings = value.clone();
    super::draft::remove(&mut settings, "version");
    digest::short(one_line(&settings))
}

/// YAML on one line, without the keys that are unset.
pub(super) fn one_line(value: &Value) -> String {
    let word = |text: &str| {
        let is_plain = text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_./".contains(letter))
            && !["null", "true", "false", "yes", "no", "on", "off", "y", "n", "nan", "inf", "infinity"]
                .contains(&text.to_lowercase().as_str());
        if is_plain { text.to_owned() } else { json!(text).to_string() }
    };
    match value {
        Value::Object(map) => {
            let set = map.iter().filter(|(_, value)| !value.is_null());
            let entries: Vec<_> = set.map(|(key, value)| format!("{}: {}", word(key), one_line(value))).collect();
            format!("{{{}}}", entries.join(", "))
        }
        Value::Array(items) => format!("[{}]", items.iter().map(one_line).collect::<Vec<_>>().join(", ")),
        Value::String(text) => word(text),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Bool(_) | Value::Null => value.to_string(),
    }
}
