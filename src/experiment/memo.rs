//! Remembers one answer, since a screen asks the same question on every frame.

use std::sync::{Mutex, PoisonError};

#[derive(Debug)]
pub(super) struct Memo<Question, Answer>(Mutex<Option<(Question, Answer)>>);

impl<Question: PartialEq, Answer: Clone> Memo<Question, Answer> {
    pub fn holding(known: Option<(Question, Answer)>) -> Self {
        Self(Mutex::new(known))
    }

    /// The lock is not held while working, so that one slow answer never stalls another thread's.
    pub fn answer(&self, question: Question, work_out: impl FnOnce() -> Answer) -> Answer {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, answer)) = lock().as_ref().filter(|(asked, _)| *asked == question) {
            return answer.clone();
        }
        let answer = work_out();
        *lock() = Some((question, answer.clone()));
        answer
    }
}

impl<Question, Answer> Default for Memo<Question, Answer> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

/// A copy starts empty, because copies are made in order to be changed.
impl<Question, Answer> Clone for Memo<Question, Answer> {
    fn clone(&self) -> Self {
        Self::default()
    }
}
