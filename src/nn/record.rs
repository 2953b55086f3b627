//! Early stopping: the history of a run, the best weights in it, and when to give up on better.

use std::ops::ControlFlow::{Break, Continue};

use super::history::Onward;
use super::parameters::Parameters;
use super::{Epoch, EpochWeights, Fit, Hyperparameters, Stop, Watcher};

pub struct EarlyStopping<'a> {
    pub watcher: &'a mut dyn Watcher,
    history: Vec<Epoch>,
    checkpoint: Parameters,
    best_epoch: usize,
    best_loss: f64,
    patience: usize,
}

impl<'a> EarlyStopping<'a> {
    pub fn new(start: Parameters, settings: &Hyperparameters, watcher: &'a mut dyn Watcher) -> Self {
        let patience = settings.patience.unwrap_or(usize::MAX);
        // The smallest runs would notice it growing.
        let history = Vec::with_capacity(settings.epochs.min(4096));
        Self { watcher, history, checkpoint: start, best_epoch: 0, best_loss: f64::INFINITY, patience }
    }

    /// Keeps the weights if validation likes them best, and stops when patience runs out.
    #[inline]
    pub fn enter(&mut self, measured: Epoch, weights: &Parameters) -> Onward {
        self.history.push(measured);
        self.watcher.epoch(&measured, EpochWeights(weights));
        if measured.validation_loss.is_none_or(|loss| loss < self.best_loss) {
            // A checkpoint is a copy: the weights themselves go on changing.
            self.checkpoint.values.copy_from_slice(&weights.values);
            self.best_epoch = measured.epoch;
            self.best_loss = measured.validation_loss.unwrap_or(f64::INFINITY);
        } else if measured.epoch - self.best_epoch >= self.patience {
            return Break(Stop::Patience);
        }
        Continue(())
    }

    /// The earliest epoch at which patience can run out.
    pub fn patient_until(&self) -> usize {
        self.best_epoch.saturating_add(self.patience)
    }

    /// Restores the checkpoint.
    pub fn close(mut self, stop: Stop) -> Fit {
        self.history.shrink_to_fit();
        Fit { network: self.checkpoint.to_network(), history: self.history, best_epoch: self.best_epoch, stop }
    }
}
