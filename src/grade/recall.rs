//! What one student's marking leaves for the next, when both have the same variant and experiments.

use std::cell::Cell;

use indexmap::IndexMap;
use serde_json::Value;

use super::{Answers, Design, HandedInRun};
use crate::Result;
use crate::experiment::Seal;
use crate::expr::Scope;

/// Serves one exercise, in one language. Each result is kept with everything else that it depends
/// on, so it saves time and never changes a mark.
#[derive(Default)]
pub struct Recall {
    pub(super) design: Last<Choices, Result<Design>>,
    pub(super) runs: Last<(u32, Design, Seal), Result<Scope>>,
    pub(super) over_budget: Last<IndexMap<String, HandedInRun>, Result<()>>,
}

/// The variant, the typed settings and any values to repeat over.
type Choices = (u32, Answers, Option<Result<Vec<Value>>>);

/// The latest result of some work.
pub(super) struct Last<Key, Found>(Cell<Option<(Key, Found)>>);

impl<Key, Found> Default for Last<Key, Found> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<Key: PartialEq, Found: Clone> Last<Key, Found> {
    pub fn get_or(&self, key: Key, work: impl FnOnce(&Key) -> Found) -> Found {
        let known = self.0.take().filter(|(known, _)| *known == key);
        let found = known.map_or_else(|| work(&key), |(_, found)| found);
        self.0.set(Some((key, found.clone())));
        found
    }
}
