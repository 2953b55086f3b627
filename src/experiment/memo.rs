//! A cache of one value, for callers that ask for the same thing many times in a row.

use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Debug)]
pub struct Memo<Key, Value>(Mutex<Option<(Key, Value)>>);

impl<Key: PartialEq, Value: Clone> Memo<Key, Value> {
    pub fn holding(known: Option<(Key, Value)>) -> Self {
        Self(Mutex::new(known))
    }

    /// The lock is not held while working, so that one slow answer never stalls another thread's.
    pub fn answer(&self, key: Key, compute: impl FnOnce() -> Value) -> Value {
        self.recall(&key).unwrap_or_else(|| self.remember(key, compute()))
    }

    /// As [`Self::answer`], for work that may be given up, which is then not remembered.
    pub fn try_answer(&self, key: Key, compute: impl FnOnce() -> Option<Value>) -> Option<Value> {
        self.recall(&key).or_else(|| Some(self.remember(key, compute()?)))
    }

    pub fn recall(&self, key: &Key) -> Option<Value> {
        self.lock().as_ref().filter(|(known, _)| known == key).map(|(_, answer)| answer.clone())
    }

    pub fn remember(&self, key: Key, answer: Value) -> Value {
        *self.lock() = Some((key, answer.clone()));
        answer
    }

    fn lock(&self) -> MutexGuard<'_, Option<(Key, Value)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Key, Value> Default for Memo<Key, Value> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

/// A copy starts empty, because copies are made in order to be changed.
impl<Key, Value> Clone for Memo<Key, Value> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
