//! What training reports as it goes, and why it stops.

use serde::{Deserialize, Serialize};

use super::Network;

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

/// How a caller follows a run. Either may be called on another thread than the one that began it.
pub struct Callbacks<'a> {
    pub on_epoch: OnEpoch<'a>,
    pub is_cancelled: IsCancelled<'a>,
}

/// Told of each epoch of the history in turn, with a function that copies its weights if they are wanted.
pub type OnEpoch<'a> = &'a mut (dyn FnMut(&Epoch, &dyn Fn() -> Network) + Send + 'a);
/// Asked every few hundred rows, so it should be quick.
pub type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);
