//! Spreads jobs over the processor's cores.

use std::cell::Cell;
use std::num::NonZero;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, iter, thread};

use super::i18n::{in_language, language};

thread_local! {
    static IS_IN_POOL: Cell<bool> = const { Cell::new(false) };
}

/// The cores that this process may use, unless `RAYON_NUM_THREADS` gives another number.
pub fn core_count() -> usize {
    static COUNT: LazyLock<usize> = LazyLock::new(|| {
        let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        asked.or(thread::available_parallelism().ok()).map_or(1, NonZero::get)
    });
    *COUNT
}

/// Whether this thread is one of several that are doing the jobs of [`on_all_cores`].
pub fn is_in_pool() -> bool {
    IS_IN_POOL.get()
}

/// Each job's result, in order and in this thread's language. Jobs start in order too.
// Not rayon: a job may wait for a run that another is training, and a rayon thread that steals such
// a job in the middle of that very run would wait for itself.
pub fn on_all_cores<T: Send, R: Send>(jobs: impl IntoIterator<Item = T>, work: impl Fn(T) -> R + Sync) -> Vec<R> {
    let jobs = Vec::from_iter(jobs);
    let (threads, language) = (core_count().min(jobs.len()), language());
    let mut results: Vec<Option<R>> = jobs.iter().map(|_| None).collect();
    let queue = Mutex::new(jobs.into_iter().zip(&mut results));
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || {
        let was_in_pool = IS_IN_POOL.replace(is_in_pool() || threads > 1);
        iter::from_fn(next).for_each(|(job, result)| *result = Some(work(job)));
        IS_IN_POOL.set(was_in_pool);
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If the system has no thread to give, the others do more of the jobs.
            thread::Builder::new().spawn_scoped(scope, || in_language(language, drain)).ok();
        }
        drain();
    });
    drop(queue);
    results.into_iter().flatten().collect()
}
