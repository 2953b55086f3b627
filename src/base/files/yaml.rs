//! Reading and writing YAML, and the limits of every YAML file.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Outline, yaml_errors::explain};
use crate::{Problem, Result};

/// The most bytes that a YAML file may have.
pub const MAX_BYTES: u64 = 1024 * 1024;
pub(super) const MAX_DEPTH: usize = 32;
/// Counted after aliases are expanded.
pub(super) const MAX_VALUES: usize = 200_000;

fn options() -> serde_saphyr::Options {
    // Strict booleans keep `no` a word.
    let mut options =
        serde_saphyr::options! { strict_booleans: true, reject_unsupported_tags: true, with_snippet: false };
    options.alias_limits.max_total_replayed_events = MAX_VALUES;
    options.budget = serde_saphyr::budget! {
        max_depth: MAX_DEPTH,
        max_nodes: MAX_VALUES,
        max_total_scalar_bytes: 4 * MAX_BYTES as usize,
        enforce_alias_anchor_ratio: false,
    };
    options
}

pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_saphyr::from_str_with_options(text, options()).map_err(|error| {
        let problem = explain(&error, text);
        match error.location().filter(|_| problem.line.is_none()) {
            Some(place) => problem.at_line(place.line() as usize, place.column() as usize),
            None => problem,
        }
    })
}

/// Reads a value that was parsed or built earlier. A problem names the key instead of a line.
pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<T> {
    // JSON is YAML, so going through its text gives the same messages as reading a file.
    let text = format!("{value:#}");
    serde_saphyr::from_str_with_options(&text, options()).map_err(|error| {
        let (problem, outline) = (explain(&error, ""), Outline::of(&text));
        match error.location().and_then(|place| outline.at(place.line() as usize, place.column() as usize)) {
            Some(node) if !node.path.is_empty() => problem.at_key(&node.path),
            _ => problem,
        }
    })
}

pub fn to_string(value: &impl Serialize) -> Result<String> {
    serde_saphyr::to_string(value).map_err(|error| Problem::new(error.to_string()))
}
