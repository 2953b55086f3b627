//! The training loop: learn for an epoch, measure, keep the best weights, and know when to stop.

use std::borrow::Borrow;
use std::ops::ControlFlow::Continue;

use super::crew::ThreadPolicy;
use super::examiner::Evaluator;
use super::history::Onward;
use super::learner::Learner;
use super::parameters::Parameters;
use super::record::EarlyStopping;
use super::shuffler::Shuffler;
use super::table::PackedRows;
use super::{Epoch, Hardware, Network, Objective, Optimizer, Stop, Watcher};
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

/// Trains `network` on `train`, and uses `validation` to choose which epoch's weights to keep.
/// Rows that are handed over, not lent, are freed before training starts.
pub fn fit(
    network: Network,
    train: impl Borrow<Rows>,
    validation: Option<&Rows>,
    settings: &Hyperparameters,
    watcher: &mut dyn Watcher,
) -> Fit {
    fit_on(Hardware::detect(), network, train, validation, settings, watcher)
}

/// [`fit`], on the given instructions and threads.
pub fn fit_on(
    hardware: Hardware,
    network: Network,
    train: impl Borrow<Rows>,
    validation: Option<&Rows>,
    settings: &Hyperparameters,
    watcher: &mut dyn Watcher,
) -> Fit {
    let (level, start) = (hardware.level, Parameters::of(&network));
    let table = |rows: &Rows| PackedRows::labelled(rows, &start.shape, &settings.objective);
    let validation = validation.map(|rows| table(rows).laid_out(level).sheets_only());
    let labelled = table(train.borrow());
    drop(train);
    let train = labelled.laid_out(level);
    let mut trainer = Trainer {
        shuffler: Shuffler::new(settings.seed, settings.batch_size(train.len())),
        learner: Learner::new(level, start.clone(), &train, settings),
        examiner: Evaluator::new(level, &start.shape, &train, validation.as_ref()),
        record: EarlyStopping::new(start, settings, watcher),
    };
    let stop = trainer.run(hardware, train.in_order(), settings.epochs).break_value();
    trainer.record.close(stop.unwrap_or(Stop::Finished))
}

pub(super) struct Trainer<'a> {
    pub shuffler: Shuffler,
    pub learner: Learner<'a>,
    pub examiner: Evaluator<'a>,
    pub record: EarlyStopping<'a>,
}

impl Trainer<'_> {
    /// Each `?` leaves the loop with a reason to stop: patience, divergence or a cancellation.
    fn run(&mut self, hardware: Hardware, mut order: Vec<u32>, epochs: usize) -> Onward {
        let mut recruiter = ThreadPolicy::new(hardware, &self.learner);
        for left in (1..=epochs).rev() {
            if let Some(crew) = recruiter.recruit(left.min(self.record.patient_until())) {
                return crew.finish(self, &order, left);
            }
            let Self { shuffler, learner, examiner, record } = self;
            shuffler.shuffle(&mut order);
            learner.learn_epoch(&order, record.watcher)?;
            let seen = if left > 1 { learner.look_ahead(&order, record.watcher)? } else { None };
            let figures = examiner.measure(&learner.weights, seen, record.watcher)?;
            record.enter(figures, &learner.weights)?;
        }
        Continue(())
    }
}
