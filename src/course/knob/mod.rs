//! Knobs: a setting, and the values that it steps through.

mod table;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::base::{i18n::Text, shorthand::Shorthand};
use crate::course::expr::{self, format};
use crate::t;

const MOST_VALUES: f64 = 10_000.0;

/// Something for the student to move: a usual setting such as `net.data.noise`, or a map that says more.
#[derive(Debug, Clone, PartialEq, Deserialize, JsonSchema)]
#[serde(try_from = "Shorthand<String, KnobSpec>")]
pub struct Knob {
    /// The value or run setting that it moves.
    pub set: String,
    /// Others that move with it.
    pub also: Vec<String>,
    pub label: Text,
    pub values: Vec<Value>,
    captions: Vec<Text>,
}

/// A knob in full.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KnobSpec {
    /// The name of a value, or of a run followed by one of its settings.
    #[serde(default)]
    pub set: String,
    /// Other values or settings that get the same value.
    #[serde(default)]
    pub also: Vec<String>,
    pub label: Option<Text>,
    /// The values in order.
    pub values: Option<Vec<Value>>,
    /// Instead of `values`: the first, the last and the distance between them.
    pub range: Option<[f64; 3]>,
    /// What to show for each of `values`.
    #[serde(default)]
    pub captions: Vec<Text>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Down,
    Up,
}

impl Knob {
    /// The usual knob for a setting such as `data.noise`.
    pub fn usual(setting: &str) -> Option<Self> {
        Self::try_from(Shorthand::Short(setting.to_owned())).ok()
    }

    pub fn targets(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.set).chain(&self.also).map(String::as_str)
    }

    /// The value next to the current one, or `None` at the end. The starting value is always among the
    /// stops, so that the student can turn back to it.
    pub fn turned(&self, current: &Value, start: &Value, turn: Turn) -> Option<Value> {
        let mut stops: Vec<&Value> = self.values.iter().collect();
        for extra in [start, current] {
            if !stops.iter().any(|stop| same_value(stop, extra)) {
                let below = |stop: &&Value| stop.as_f64().zip(extra.as_f64()).is_some_and(|(stop, extra)| stop < extra);
                stops.insert(stops.iter().rposition(below).map_or(0, |index| index + 1), extra);
            }
        }
        let index = stops.iter().position(|stop| same_value(stop, current))?;
        let next = if turn == Turn::Up { index + 1 } else { index.checked_sub(1)? };
        stops.get(next).map(|&stop| stop.clone())
    }

    /// Whether turning can reach a value.
    pub fn offers(&self, value: &Value) -> bool {
        self.values.iter().any(|stop| same_value(stop, value))
    }

    /// A value as the knob shows it.
    pub fn caption(&self, value: &Value) -> String {
        match self.values.iter().zip(&self.captions).find(|(stop, _)| same_value(stop, value)) {
            Some((_, caption)) => caption.get().to_owned(),
            None => Self::plain_caption(value),
        }
    }

    /// A value that has no caption of its own.
    pub fn plain_caption(value: &Value) -> String {
        if value.is_null() || value.as_array().is_some_and(Vec::is_empty) {
            return t!("knob-none");
        }
        format::value(&expr::Value::from(minijinja::value::Serde(value)))
    }
}

/// Equal, taking `1`, `1.0` and single-precision rounding for the same number.
pub fn same_value(a: &Value, b: &Value) -> bool {
    match (a.as_f64(), b.as_f64()) {
        (Some(a), Some(b)) => a == b || (a.fract() != 0.0 && a as f32 == b as f32),
        _ => a == b,
    }
}

impl TryFrom<Shorthand<String, KnobSpec>> for Knob {
    type Error = String;

    fn try_from(written: Shorthand<String, KnobSpec>) -> Result<Self, String> {
        let spec = match written {
            Shorthand::Short(set) => KnobSpec { set, ..KnobSpec::default() },
            Shorthand::Long(spec) => spec,
        };
        let in_run = spec.set.split_once('.').map(|(_, setting)| setting);
        let usual = Self::table().get(&spec.set).or_else(|| Self::table().get(in_run?)).map(|entry| &entry.spec);
        let stops = Some(&spec).filter(|spec| spec.values.is_some() || spec.range.is_some()).or(usual);
        let stops = stops.filter(|_| !spec.set.is_empty()).ok_or_else(|| t!("knob-needs-values", name = spec.set))?;
        let values = match (&stops.values, stops.range) {
            (Some(values), None) if !values.is_empty() => values.clone(),
            (None, Some(range)) => evenly(range).ok_or_else(|| t!("knob-bad-range", most = MOST_VALUES))?,
            _ => return Err(t!("knob-needs-values", name = spec.set)),
        };
        if ![0, values.len()].contains(&stops.captions.len()) {
            return Err(t!("knob-captions-count"));
        }
        let label = spec.label.clone().or_else(|| usual?.label.clone()).unwrap_or_else(|| spec.set.as_str().into());
        Ok(Self { captions: stops.captions.clone(), set: spec.set, also: spec.also, label, values })
    }
}

/// Whole numbers stay whole, so that they can count and index, and no 0.30000000000000004 appears.
fn evenly([first, last, step]: [f64; 3]) -> Option<Vec<Value>> {
    let count = ((last - first) / step + 1e-9).floor();
    let whole = first.fract() == 0.0 && step.fract() == 0.0;
    let stop = |index| match first + step * f64::from(index) {
        value if whole => Value::from(value as i64),
        value => Value::from((value * 1e9).round() / 1e9 + 0.0),
    };
    (step > 0.0 && (0.0..MOST_VALUES).contains(&count)).then(|| (0..=count as u32).map(stop).collect())
}
