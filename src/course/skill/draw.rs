//! How one of a problem's values is drawn.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::base::shorthand::Shorthand;
use crate::data::Random;
use crate::{Result, problem};

const MAX_STEPS: usize = 10_000;
const MAX_COUNT: usize = 100;

/// A list to draw one value from, or a map with more to say.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(from = "Shorthand<Vec<Value>, DrawKeys>")]
pub struct DrawnValue(DrawKeys);

#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DrawKeys {
    /// The values to draw from.
    #[serde(default)]
    values: Vec<Value>,
    /// Instead of `values`: `[first, last, step]`.
    range: Option<[f64; 3]>,
    /// Numbers to leave out of the range.
    #[serde(default)]
    except: Vec<f64>,
    /// Draws a list of so many.
    count: Option<usize>,
    /// No value is drawn twice.
    #[serde(default)]
    distinct: bool,
}

impl From<Shorthand<Vec<Value>, DrawKeys>> for DrawnValue {
    fn from(written: Shorthand<Vec<Value>, DrawKeys>) -> Self {
        Self(match written {
            Shorthand::Short(values) => DrawKeys { values, ..DrawKeys::default() },
            Shorthand::Long(keys) => keys,
        })
    }
}

impl DrawnValue {
    pub fn value(&self, random: &mut Random) -> Value {
        let mut pool = self.pool();
        let mut next = || {
            let index = random.up_to(pool.len().checked_sub(1)?);
            Some(if self.0.distinct { pool.swap_remove(index) } else { pool[index].clone() })
        };
        match self.0.count {
            Some(count) => std::iter::from_fn(next).take(count).collect(),
            None => next().unwrap_or_default(),
        }
    }

    pub(super) fn check(&self) -> Result<()> {
        let DrawKeys { values, range, count, distinct, .. } = &self.0;
        let (size, count) = (self.pool().len(), count.unwrap_or(1));
        if size == 0 || values.is_empty() == range.is_none() {
            return Err(problem!("skill-bad-draw", most = MAX_STEPS));
        }
        let most = if *distinct { size.min(MAX_COUNT) } else { MAX_COUNT };
        if (1..=most).contains(&count) { Ok(()) } else { Err(problem!("skill-bad-count", most = most).at_key("count")) }
    }

    /// Empty if the range is not a sound one.
    fn pool(&self) -> Vec<Value> {
        let Some([first, last, step]) = self.0.range else { return self.0.values.clone() };
        let steps = ((last - first) / step + 1e-9).floor();
        if step <= 0.0 || !(0.0..MAX_STEPS as f64).contains(&steps) {
            return Vec::new();
        }
        // In binary, 3 × 0.1 is a hair over 0.3.
        let numbers = (0..=steps as usize).map(|index| ((first + index as f64 * step) * 1e9).round() / 1e9);
        let is_whole = first.fract() == 0.0 && step.fract() == 0.0;
        let value = |number: f64| if is_whole { (number as i64).into() } else { number.into() };
        numbers.filter(|number| !self.0.except.contains(number)).map(value).collect()
    }
}
