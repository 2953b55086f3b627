//! What training reports as it goes, and why it stops.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::Network;
use super::parameters::Parameters;

/// How the network stood at the end of one epoch. Every figure is finite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Epoch {
    /// Counted from 1.
    pub epoch: usize,
    pub train_loss: f64,
    /// Absent when the targets are quantities.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub train_accuracy: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub validation_loss: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub validation_accuracy: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    /// Every epoch ran.
    Finished,
    /// The validation loss stopped falling.
    Patience,
    /// The perceptron made a whole pass without an update.
    Converged,
    /// A loss or a weight was not finite after this epoch, which the history leaves out.
    Diverged {
        epoch: usize,
    },
    Cancelled,
}

/// Training goes on, with a `T`, or stops for a reason.
pub type Onward<T = ()> = ControlFlow<Stop, T>;

#[inline]
pub fn unless_cancelled(watcher: &dyn Watcher) -> Onward {
    if watcher.is_cancelled() { ControlFlow::Break(Stop::Cancelled) } else { ControlFlow::Continue(()) }
}

/// Follows a training run. `()` is the watcher that does nothing, and a closure
/// `|epoch: &Epoch, weights: Snapshot| …` is one that never cancels.
pub trait Watcher: Send + Sync {
    /// Told of each epoch of the history, in order, though not always on the thread that began the run.
    fn epoch(&mut self, epoch: &Epoch, weights: EpochWeights<'_>);

    /// Asked every few hundred rows, so it should be quick.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Watcher for () {
    fn epoch(&mut self, _: &Epoch, _: EpochWeights<'_>) {}
}

impl<F: FnMut(&Epoch, EpochWeights<'_>) + Send + Sync> Watcher for F {
    fn epoch(&mut self, epoch: &Epoch, weights: EpochWeights<'_>) {
        self(epoch, weights);
    }
}

/// An epoch's weights, which cost nothing until they are asked for.
#[derive(Clone, Copy)]
pub struct EpochWeights<'a>(pub(super) &'a Parameters);

impl EpochWeights<'_> {
    pub fn network(self) -> Network {
        self.0.to_network()
    }
}
