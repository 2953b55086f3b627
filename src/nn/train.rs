//! The training loop: learn for an epoch, measure, keep the best weights, and know when to stop.

use std::ops::ControlFlow::Continue;

use super::assistant::Assistant;
use super::batches::{Shuffler, Table};
use super::examiner::Examiner;
use super::learner::Learner;
use super::parameters::Parameters;
use super::record::Record;
use super::{Epoch, Hardware, Network, Objective, Optimizer, Stop, Watcher};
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

impl Settings {
    pub(super) fn batch_size(&self, rows: usize) -> usize {
        self.batch.unwrap_or(rows).min(rows).max(1)
    }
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
    let (level, start) = (hardware.level, Parameters::of(&network));
    let table = |rows| Table::labelled(level, rows, &start.shape, &settings.objective);
    let (train, validation) = (table(train), validation.map(table));
    let shuffler = Shuffler::new(settings.seed, train.len(), settings.batch_size(train.len()));
    let examiner = Examiner::new(level, &start.shape, &train, validation.as_ref());
    let mut learner = Learner::new(level, start.clone(), &train, settings);
    let mut record = Record::new(start, settings.patience, watcher);

    // Each `?` leaves the loop with a reason to stop: patience, divergence or a cancellation.
    let outcome = std::thread::scope(|scope| {
        let mut assistant = Assistant::new(scope, hardware, (shuffler, examiner), &learner.weights, settings.epochs);
        for _ in 0..settings.epochs {
            let order = assistant.shuffle();
            learner.learn_epoch(order, record.watcher)?;
            assistant.measure(&learner.weights, &mut record)?;
        }
        Continue(())
    });
    record.close(outcome.break_value().unwrap_or(Stop::Finished))
}
