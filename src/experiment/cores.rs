//! Spreads jobs over the processor's cores.

use std::sync::{Mutex, PoisonError};
use std::thread;

use crate::base::i18n::{in_language, language};
use crate::nn::core_count;

/// Each job's result, in order and in this thread's language.
// Not rayon: a job may wait for a run that another is training, and a rayon thread that steals such
// a job in the middle of that very run would wait for itself.
pub fn on_all_cores<T: Sync, R: Send>(jobs: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = jobs.iter().map(|_| None).collect();
    let (queue, language) = (Mutex::new(jobs.iter().zip(&mut results)), language());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || std::iter::from_fn(next).for_each(|(job, result)| *result = Some(work(job)));
    thread::scope(|scope| {
        for _ in 1..core_count().min(jobs.len()) {
            // Where the system has no thread to give, the others do its share.
            thread::Builder::new().spawn_scoped(scope, || in_language(language, drain)).ok();
        }
        drain();
    });
    results.into_iter().flatten().collect()
}
