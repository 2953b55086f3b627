//! The loop over epochs: shuffle, learn, evaluate, and keep the best weights.

use std::borrow::Borrow;

use super::early_stopping::EarlyStopping;
use super::evaluator::Evaluator;
use super::learner::Learner;
use super::packed::PackedRows;
use super::parameters::Parameters;
use super::shuffler::Shuffler;
use super::{Callbacks, Epoch, Hardware, Network, Objective, Optimizer, Stop, pipeline};
use crate::data::Rows;

#[derive(Clone, Debug, PartialEq)]
pub struct Hyperparameters {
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

impl Hyperparameters {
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

pub(super) struct Trainer<'a> {
    pub shuffler: Shuffler,
    pub order: Vec<u32>,
    pub learner: Learner<'a>,
    pub evaluator: Evaluator<'a>,
    pub early_stopping: EarlyStopping<'a>,
}

impl Trainer<'_> {
    /// Each `?` ends the run, with its reason: a cancellation, divergence, or the end of patience.
    #[inline]
    pub fn run_epoch(&mut self) -> Result<(), Stop> {
        self.shuffler.shuffle(&mut self.order);
        self.learner.learn_epoch(&self.order)?;
        let train_totals = self.learner.look_ahead(&self.order)?;
        let epoch = self.evaluator.evaluate(&self.learner.weights, train_totals)?;
        self.early_stopping.record(epoch, &self.learner.weights)
    }
}

/// Trains `network` on `train`, and uses `validation` to choose which epoch's weights to keep.
/// Rows that are handed over, not lent, are freed before training starts.
pub fn fit(
    network: Network,
    train: impl Borrow<Rows>,
    validation: Option<&Rows>,
    settings: &Hyperparameters,
    Hardware { level, threads }: Hardware,
    Callbacks { on_epoch, is_cancelled }: Callbacks,
) -> Fit {
    let start = Parameters::of(&network);
    let pack = |rows: &Rows| PackedRows::new(level, &start.shape, rows.x.view(), Some(&rows.y), &settings.objective);
    let validation = validation.filter(|rows| !rows.is_empty()).map(|rows| pack(rows).into_micro_batches());
    let packed = pack(train.borrow());
    drop(train);
    let train = packed.with_micro_batches();
    let mut trainer = Trainer {
        shuffler: Shuffler::new(settings.seed, settings.batch_size(train.len())),
        order: train.in_order(),
        learner: Learner::new(start.clone(), &train, settings, is_cancelled),
        evaluator: Evaluator::new(&start.shape, &train, validation.as_ref(), is_cancelled),
        early_stopping: EarlyStopping::new(start, settings, on_epoch),
    };
    let stop = pipeline::run_epochs(&mut trainer, threads).err().unwrap_or(Stop::Finished);
    trainer.early_stopping.finish(stop)
}
