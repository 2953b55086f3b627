//! Early stopping: the history of a run, its best weights, and when to stop waiting for better ones.

use super::history::OnEpoch;
use super::parameters::Parameters;
use super::{Epoch, Fit, Hyperparameters, Stop};

pub struct EarlyStopping<'a> {
    on_epoch: OnEpoch<'a>,
    history: Vec<Epoch>,
    checkpoint: Parameters,
    best_epoch: usize,
    best_loss: f64,
    patience: usize,
}

impl<'a> EarlyStopping<'a> {
    pub fn new(start: Parameters, settings: &Hyperparameters, on_epoch: OnEpoch<'a>) -> Self {
        let patience = settings.patience.unwrap_or(usize::MAX);
        // Reserved at once, because reallocating would take a measurable part of a very short run.
        let history = Vec::with_capacity(settings.epochs.min(4096));
        Self { on_epoch, history, checkpoint: start, best_epoch: 0, best_loss: f64::INFINITY, patience }
    }

    /// Keeps the weights if their validation loss is the lowest so far, and stops when patience runs out.
    #[inline]
    pub fn record(&mut self, measured: Epoch, weights: &Parameters) -> Result<(), Stop> {
        self.history.push(measured);
        (self.on_epoch)(&measured, &|| weights.to_network());
        if measured.validation_loss.is_none_or(|loss| loss < self.best_loss) {
            // A checkpoint is a copy: the weights themselves go on changing.
            self.checkpoint.values.copy_from_slice(&weights.values);
            self.best_epoch = measured.epoch;
            self.best_loss = measured.validation_loss.unwrap_or(f64::INFINITY);
        } else if measured.epoch - self.best_epoch >= self.patience {
            return Err(Stop::Patience);
        }
        Ok(())
    }

    /// The earliest epoch at which patience can run out.
    pub fn earliest_stop(&self) -> usize {
        self.best_epoch.saturating_add(self.patience)
    }

    /// Restores the checkpoint.
    pub fn finish(mut self, stop: Stop) -> Fit {
        self.history.shrink_to_fit();
        Fit { network: self.checkpoint.to_network(), history: self.history, best_epoch: self.best_epoch, stop }
    }
}
