//! More threads for a long run. While one learns a round of epochs, another evaluates the round
//! before and shuffles for the round after, and whichever is idle takes half of a large layer.
//!
//! Rounds keep their order and no sum is split, so every result is that of one thread.

use std::mem;

use rayon::ThreadPoolBuilder;

use super::Stop;
use super::backprop::is_worth_splitting;
use super::kernel::MICRO_BATCH;
use super::learner::Learner;
use super::parameters::Parameters;
use super::train::Trainer;

/// Handing a round of this length to another thread costs little by comparison.
const ROUND_NANOSECONDS: usize = 120_000;
/// A shorter run would lose more by starting threads than it gained from them.
const LONG_RUN_NANOSECONDS: usize = 1_200_000;

/// Runs every epoch: on this thread, until the run is sure to be long enough for more.
pub fn run_epochs(trainer: &mut Trainer, threads: usize) -> Result<(), Stop> {
    let Learner { weights, batch_size, .. } = &trainer.learner;
    let has_large_layer =
        weights.shape.layers.iter().any(|span| is_worth_splitting(span, MICRO_BATCH.min(*batch_size)));
    let mut threads = threads.min(if has_large_layer { 3 } else { 2 });
    let epoch = epoch_nanoseconds(&trainer.learner);
    let long_run = LONG_RUN_NANOSECONDS.div_ceil(epoch);
    while trainer.learner.epochs_left > 0 {
        if threads > 1 && trainer.learner.epochs_left.min(trainer.early_stopping.earliest_stop()) >= long_run {
            match ThreadPoolBuilder::new().num_threads(threads).build() {
                Ok(pool) => return pool.install(|| run_rounds(trainer, ROUND_NANOSECONDS.div_ceil(epoch))),
                Err(_) => threads = 1,
            }
        }
        trainer.run_epoch()?;
    }
    Ok(())
}

/// How long an epoch and its evaluation take, give or take a factor of two.
fn epoch_nanoseconds(learner: &Learner) -> usize {
    let (rows, parameters) = (learner.rows.len(), learner.weights.values.len());
    let (per_row, per_step) = (8 + parameters / 10, 200 + parameters / 4);
    rows.saturating_mul(per_row).saturating_add(rows.div_ceil(learner.batch_size).max(1).saturating_mul(per_step))
}

/// For each of some epochs, the order of its rows and the weights that it left.
#[derive(Clone)]
struct Round {
    orders: Vec<Vec<u32>>,
    weights: Vec<Parameters>,
    /// How many of the epochs have been learned.
    len: usize,
}

/// The steps of [`Trainer::run_epoch`], with each round's learning beside the other steps of its neighbours.
fn run_rounds(trainer: &mut Trainer, epochs: usize) -> Result<(), Stop> {
    let Trainer { shuffler, order, learner, evaluator, early_stopping } = trainer;
    let mut current =
        Round { orders: vec![order.clone(); epochs], weights: vec![learner.weights.clone(); epochs], len: 0 };
    let (mut other, mut evaluated) = (current.clone(), Vec::new());
    current.orders.iter_mut().for_each(|order| shuffler.shuffle(order));
    learner.pass.is_parallel = true;
    while learner.epochs_left > 0 || other.len > 0 {
        current.len = epochs.min(learner.epochs_left);
        let learn = || {
            for (order, weights) in current.orders.iter().zip(&mut current.weights[..current.len]) {
                learner.learn_epoch(order)?;
                weights.values.copy_from_slice(&learner.weights.values);
            }
            Ok(())
        };
        let evaluate_and_shuffle = || {
            evaluated.extend(other.weights[..other.len].iter().map(|weights| evaluator.evaluate(weights, None)));
            other.orders.iter_mut().for_each(|order| shuffler.shuffle(order));
        };
        rayon::join(learn, evaluate_and_shuffle).0?;
        for (epoch, weights) in evaluated.drain(..).zip(&other.weights) {
            early_stopping.record(epoch?, weights)?;
        }
        mem::swap(&mut current, &mut other);
    }
    Ok(())
}
