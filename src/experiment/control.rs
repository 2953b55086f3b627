//! How a caller watches a run, bounds it and stops it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A flag that any thread can raise to stop work early.
#[derive(Clone, Debug, Default)]
pub struct Cancel(pub Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrainingProgress {
    pub epoch: usize,
    /// The most epochs that may run.
    pub epochs: usize,
    /// The validation loss, else the training loss. A perceptron has none.
    pub loss: Option<f64>,
}

/// None of this changes the numbers of a run that finishes.
#[derive(Clone, Default)]
pub struct Control {
    pub cancel: Cancel,
    /// Told of every finished epoch, which may be a million times a second.
    pub progress: Option<Arc<dyn Fn(TrainingProgress) + Send + Sync>>,
    /// Keep weights along the way, so that going back to an epoch needs no training.
    pub frames: bool,
    /// A tighter cap than [`limits::MAX_WORK`](super::limits::MAX_WORK), in the same units.
    pub max_work: Option<f64>,
    /// Leave the other cores to other people.
    pub one_thread: bool,
}

impl Control {
    pub(super) fn report(&self, progress: TrainingProgress) {
        if let Some(tell) = &self.progress {
            tell(progress);
        }
    }
}
