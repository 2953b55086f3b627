//! More threads for a long run. While one learns a round of epochs, another measures the round
//! before and shuffles for the round after, and whichever is idle takes part of a large layer.
//!
//! Rounds keep their turn and no sum is split, so every result is that of one thread.

use std::mem;
use std::ops::ControlFlow::Continue;

use super::examiner::Evaluator;
use super::hardware::{Core, Hardware, Pool};
use super::history::Onward;
use super::learner::Learner;
use super::parameters::Parameters;
use super::shuffler::Shuffler;
use super::train::Trainer;
use super::{Epoch, Watcher};

/// Nanoseconds. Beside a round this long, passing it to another thread costs little.
const ROUND: usize = 120_000;
/// A run that may be over sooner would not earn back the start of its threads.
const RUN_THAT_PAYS: usize = 1_200_000;

/// Looks for spare cores, once a run is sure to be long.
pub struct ThreadPolicy {
    hardware: Hardware,
    helpers: usize,
    epochs_a_round: usize,
    epochs_that_pay: usize,
    /// Epochs to let pass before looking again.
    pause: usize,
    _own_core: Core,
}

impl ThreadPolicy {
    pub fn new(hardware: Hardware, learner: &Learner) -> Self {
        let epoch = learner.rough_nanoseconds();
        Self {
            hardware,
            helpers: if learner.has_work_to_share() { 2 } else { 1 },
            epochs_a_round: ROUND.div_ceil(epoch),
            epochs_that_pay: RUN_THAT_PAYS.div_ceil(epoch),
            pause: 0,
            _own_core: Core::occupy(),
        }
    }

    /// Asked before each epoch, with the least number of epochs that the run will last.
    #[inline]
    pub fn recruit(&mut self, epochs: usize) -> Option<Pipeline> {
        self.pause = self.pause.saturating_sub(1);
        if self.pause > 0 || epochs < self.epochs_that_pay {
            return None;
        }
        self.pause = self.epochs_that_pay.div_ceil(2);
        Some(Pipeline { pool: self.hardware.pool(self.helpers)?, epochs_a_round: self.epochs_a_round })
    }
}

pub struct Pipeline {
    pool: Pool,
    epochs_a_round: usize,
}

impl Pipeline {
    /// Runs the last `epochs` epochs, over the rows in `order`.
    pub fn finish(self, trainer: &mut Trainer, order: &[u32], mut epochs: usize) -> Onward {
        let Trainer { shuffler, learner, examiner, record } = trainer;
        let blank = || Round {
            orders: vec![order.to_vec(); self.epochs_a_round],
            weights: vec![learner.weights.clone(); self.epochs_a_round],
            learned: 0,
            figures: Vec::new(),
        };
        let (mut current, mut other) = (blank(), blank());
        current.shuffle(shuffler);
        learner.accept_help();
        self.pool.install(|| {
            while epochs > 0 || other.learned > 0 {
                let (count, watcher) = (epochs.min(self.epochs_a_round), &*record.watcher);
                let assist = || {
                    other.measure(examiner, watcher);
                    other.shuffle(shuffler);
                };
                rayon::join(|| current.learn(learner, count, watcher), assist).0?;
                for (figures, weights) in other.figures.drain(..).zip(&other.weights) {
                    record.enter(figures?, weights)?;
                }
                epochs -= count;
                mem::swap(&mut current, &mut other);
            }
            Continue(())
        })
    }
}

/// For each of some epochs: the order of its rows, the weights that it left, and their figures.
struct Round {
    orders: Vec<Vec<u32>>,
    weights: Vec<Parameters>,
    /// How many of `weights` wait to be measured.
    learned: usize,
    figures: Vec<Onward<Epoch>>,
}

impl Round {
    fn shuffle(&mut self, shuffler: &mut Shuffler) {
        self.orders.iter_mut().for_each(|order| shuffler.shuffle(order));
    }

    fn learn(&mut self, learner: &mut Learner, epochs: usize, watcher: &dyn Watcher) -> Onward {
        for (order, weights) in self.orders.iter().zip(&mut self.weights).take(epochs) {
            learner.learn_epoch(order, watcher)?;
            weights.values.copy_from_slice(&learner.weights.values);
        }
        self.learned = epochs;
        Continue(())
    }

    fn measure(&mut self, examiner: &mut Evaluator, watcher: &dyn Watcher) {
        let learned = &self.weights[..mem::take(&mut self.learned)];
        self.figures.extend(learned.iter().map(|weights| examiner.measure(weights, None, watcher)));
    }
}
