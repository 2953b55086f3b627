//! Remembers one answer, for those who ask the same question many times running.

use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Debug)]
pub struct Memo<Question, Answer>(Mutex<Option<(Question, Answer)>>);

impl<Question: PartialEq, Answer: Clone> Memo<Question, Answer> {
    pub fn holding(known: Option<(Question, Answer)>) -> Self {
        Self(Mutex::new(known))
    }

    /// The lock is not held while working, so that one slow answer never stalls another thread's.
    pub fn answer(&self, question: Question, work_out: impl FnOnce() -> Answer) -> Answer {
        self.recall(&question).unwrap_or_else(|| self.remember(question, work_out()))
    }

    pub fn recall(&self, question: &Question) -> Option<Answer> {
        self.lock().as_ref().filter(|(asked, _)| asked == question).map(|(_, answer)| answer.clone())
    }

    pub fn remember(&self, question: Question, answer: Answer) -> Answer {
        *self.lock() = Some((question, answer.clone()));
        answer
    }

    fn lock(&self) -> MutexGuard<'_, Option<(Question, Answer)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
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
