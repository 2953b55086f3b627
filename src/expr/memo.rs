//! Values that are worked out once.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use minijinja::Value;

#[derive(Debug, Default)]
pub(super) struct Memo(Mutex<HashMap<String, Value>>);

impl Memo {
    /// The value kept under a key, or else what `work` gives, which may itself use this memo.
    pub fn get_or(&self, key: &str, work: impl FnOnce() -> Option<Value>) -> Option<Value> {
        if let Some(value) = self.known().get(key) {
            return Some(value.clone());
        }
        work().inspect(|value| drop(self.known().insert(key.to_owned(), value.clone())))
    }

    fn known(&self) -> MutexGuard<'_, HashMap<String, Value>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
