//! The training loop: learn for an epoch, measure, keep the best weights, and know when to stop.

use super::batches::Table;
use super::examiner::Examiner;
use super::learner::Learner;
use super::parameters::Parameters;
use super::{Epoch, Hardware, Network, Objective, Optimizer, Snapshot, Stop, Watcher};
use crate::data::Rows;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub optimizer: Optimizer,
    pub learning_rate: f64,
    pub epochs: usize,
    /// Rows to an update; `None` is all of them.
    pub batch: Option<usize>,
    /// Epochs without a lower validation loss before stopping; `None` runs them all.
    pub patience: Option<usize>,
    /// Seeds the order of the rows.
    pub seed: u32,
    pub objective: Objective,
    /// Adds `l1 · Σ|w|` over the weights, not the biases, to the loss that is minimised.
    /// The reported loss leaves it out.
    pub l1: f64,
    /// Adds `l2 · Σw²` in the same way.
    pub l2: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// The weights of `best_epoch`.
    pub network: Network,
    pub history: Vec<Epoch>,
    /// The epoch of the lowest validation loss, or the last one without validation rows.
    /// It is 0, the starting weights, when no epoch finished.
    pub best_epoch: usize,
    pub stop: Stop,
}

/// Trains `network` on `train`, and uses `validation` to choose which epoch's weights to keep.
pub fn fit(
    network: Network,
    train: &Rows,
    validation: Option<&Rows>,
    settings: &Settings,
    watcher: &mut dyn Watcher,
) -> Fit {
    fit_on(Hardware::detect(), network, train, validation, settings, watcher)
}

/// [`fit`], on the given instructions and threads.
pub fn fit_on(
    hardware: Hardware,
    network: Network,
    train: &Rows,
    validation: Option<&Rows>,
    settings: &Settings,
    watcher: &mut dyn Watcher,
) -> Fit {
    let start = Parameters::of(&network);
    let table = |rows| Table::labelled(rows, &start.shape, &settings.objective);
    let (train, validation) = (table(train), validation.map(table));
    let mut learner = Learner::new(hardware.level, start.clone(), &train, settings);
    let mut examiner = Examiner::new(hardware.level, &start.shape, &train, validation.as_ref());

    let mut history = Vec::new();
    let (mut checkpoint, mut best_epoch, mut best_loss) = (start, 0, f64::INFINITY);
    let stop = loop {
        let epoch = history.len() + 1;
        if epoch > settings.epochs {
            break Stop::Finished;
        }
        if !learner.learn_epoch(&|| watcher.is_cancelled()) {
            break Stop::Cancelled;
        }
        let weights = &learner.weights;
        let Some(measured) = examiner.measure(epoch, weights) else {
            break Stop::Diverged { epoch };
        };
        history.push(measured);
        watcher.epoch(&measured, Snapshot(weights));

        if measured.validation_loss.is_none_or(|loss| loss < best_loss) {
            // A checkpoint is a copy: the weights themselves go on changing.
            checkpoint.values.copy_from_slice(&weights.values);
            best_epoch = epoch;
            best_loss = measured.validation_loss.unwrap_or(best_loss);
        } else if settings.patience.is_some_and(|patience| epoch - best_epoch >= patience) {
            break Stop::Patience;
        }
    };
    Fit { network: checkpoint.to_network(), history, best_epoch, stop }
}
