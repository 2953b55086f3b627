//! Finds the weights of an epoch that a run did not keep, by training up to it again.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use indexmap::IndexMap;

use crate::experiment::{Control, RunView, Weights};
use crate::{Result, problem};

/// How many parameters are remembered, over all epochs.
const MAX_PARAMETERS: usize = 500_000;

/// Remembers what it found, and shares that with its clones. Under a cancelled control it starts no training.
#[derive(Clone, Default)]
pub struct Replayer {
    pub control: Control,
    known: Arc<Mutex<WeightsByEpoch>>,
}

/// By the experiment's fingerprint and the epoch, oldest first.
type WeightsByEpoch = IndexMap<(String, usize), Arc<Weights>>;

impl Replayer {
    pub fn under(&self, control: Control) -> Self {
        Self { control, known: self.known.clone() }
    }

    /// The same view with its weights at hand, so that nothing asked of it trains.
    pub fn load(&self, view: RunView) -> Result<RunView> {
        let (run, epoch) = (&view.run, view.epoch_needed());
        if run.kept_epoch(epoch) == epoch {
            return Ok(view);
        }
        let lock = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (run.experiment.fingerprint(), epoch);
        let known = lock().get(&key).cloned();
        let train = || if self.control.cancel.is_cancelled() { None } else { run.reach(epoch, &self.control) };
        let weights = known.or_else(train).ok_or_else(|| problem!("experiment-cancelled"))?;

        let mut known = lock();
        known.insert(key, weights.clone());
        // Two are kept however large the model, so that a page can compare a pair.
        while known.len() > 2 && known.values().map(|weights| weights.parameters()).sum::<usize>() > MAX_PARAMETERS {
            known.shift_remove_index(0);
        }
        Ok(RunView { loaded: Some((epoch, weights)), ..view })
    }
}

impl fmt::Debug for Replayer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Replayer").finish_non_exhaustive()
    }
}
