//! The training loop: learn for an epoch, measure, keep the best weights, and know when to stop.

use std::ops::ControlFlow::{Break, Continue};

use super::assistant::Assistant;
use super::batches::{Shuffler, Table};
use super::examiner::Examiner;
use super::history::Onward;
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

    let outcome = std::thread::scope(|scope| {
        let mut assistant = Assistant::new(scope, hardware, (shuffler, examiner), &learner.weights, settings.epochs);
        for _ in 0..settings.epochs {
            let order = assistant.shuffle();
            learner.learn_epoch(order, record.watcher)?;
            assistant.measure(&learner.weights, &mut record)?;
        }
        Continue(())
    });

    let Record { checkpoint, history, best_epoch, .. } = record;
    Fit { network: checkpoint.to_network(), history, best_epoch, stop: outcome.break_value().unwrap_or(Stop::Finished) }
}

/// The history of a run, and the best weights in it.
pub struct Record<'a> {
    pub watcher: &'a mut dyn Watcher,
    history: Vec<Epoch>,
    checkpoint: Parameters,
    best_epoch: usize,
    best_loss: f64,
    patience: usize,
}

impl<'a> Record<'a> {
    fn new(start: Parameters, patience: Option<usize>, watcher: &'a mut dyn Watcher) -> Self {
        let patience = patience.unwrap_or(usize::MAX);
        Self { watcher, history: Vec::new(), checkpoint: start, best_epoch: 0, best_loss: f64::INFINITY, patience }
    }

    /// Early stopping: keep the weights if validation likes them best, and stop when patience runs out.
    #[inline]
    pub fn enter(&mut self, measured: Epoch, weights: &Parameters) -> Onward {
        self.history.push(measured);
        self.watcher.epoch(&measured, Snapshot(weights));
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
}
