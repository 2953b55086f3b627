//! Values that are worked out once.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use minijinja::Value;

#[derive(Debug, Default)]
pub(super) struct ValueCache(Mutex<HashMap<String, Value>>);

impl ValueCache {
    /// The value kept under a key, or else what `work` gives, which may itself use this cache.
    pub fn get_or(&self, key: &str, work: impl FnOnce() -> Option<Value>) -> Option<Value> {
        self.get(key).or_else(|| work().inspect(|value| self.keep(key, value)))
    }

    pub fn get(&self, key: &str) -> Option<Value> {
        self.known().get(key).cloned()
    }

    pub fn keep(&self, key: &str, value: &Value) {
        self.known().insert(key.to_owned(), value.clone());
    }

    fn known(&self) -> MutexGuard<'_, HashMap<String, Value>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
