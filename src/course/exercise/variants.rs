//! The versions of an exercise, and which one a student gets.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

/// What differs from one student to the next. Variants are numbered from 1.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Variants {
    pub count: u32,
    /// Seeds of `base`. The first variant has them as written, the second adds 1 to each, and so on.
    pub vary: Vec<String>,
    /// Names for texts and expressions, each with its possible values. Variants go through their combinations.
    pub pick: IndexMap<String, Vec<Value>>,
}

impl Default for Variants {
    fn default() -> Self {
        Self { count: 1, vary: Vec::new(), pick: IndexMap::new() }
    }
}

impl Variants {
    pub const MAX: u32 = 1000;

    pub fn all(&self) -> std::ops::RangeInclusive<u32> {
        1..=self.count
    }

    /// Each picked name with its value. The first name changes fastest.
    pub fn picks(&self, variant: u32) -> impl Iterator<Item = (&str, &Value)> {
        let mut rest = variant.saturating_sub(1) as usize;
        self.pick.iter().filter_map(move |(name, values)| {
            let value = values.get(rest.checked_rem(values.len())?)?;
            rest /= values.len();
            Some((name.as_str(), value))
        })
    }

    /// The variant that follows some earlier attempts. Without a student, they start from the first.
    ///
    /// Journals are checked against this rule, so it must never change.
    pub(super) fn assign(&self, exercise: &str, student: Option<&str>, earlier_attempts: usize) -> u32 {
        let start = student.map_or(0, |student| {
            let digest = Sha256::digest(format!("{exercise}\n{}", student.trim().to_lowercase()));
            digest.iter().take(4).fold(0_u64, |number, byte| number << 8 | u64::from(*byte))
        });
        ((start + earlier_attempts as u64) % u64::from(self.count.max(1))) as u32 + 1
    }
}
