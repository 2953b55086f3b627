//! Neurons, networks and how they learn.
//!
//! Start with `neuron`, `perceptron` and [`reference`](mod@reference), which is a whole network in plain arithmetic.
//! Runs do the same sums faster: `train` has the loop over epochs, and `learner` the loop over batches.
//! The vector arithmetic is in `kernel` and the threads are in `pipeline`. Neither changes a result.

mod activation;
mod backprop;
mod calibration;
mod early_stopping;
mod evaluator;
mod hardware;
mod history;
mod inspect;
mod interval;
mod kernel;
mod learner;
mod loss;
mod network;
mod neuron;
mod optimizer;
mod packed;
mod parameters;
pub mod perceptron;
mod pipeline;
mod predictions;
mod ranking;
pub mod reference;
mod scores;
mod shuffler;
mod train;

pub use activation::{Activation, sigmoid, softmax};
pub use calibration::{CalibrationBin, USUAL_BINS, calibration};
pub use hardware::Hardware;
pub use history::{Callbacks, Epoch, IsCancelled, Stop};
pub use inspect::{Gradients, LayerValues, evaluate, gradients, loss, predictions};
pub use interval::Interval;
pub use loss::{Loss, Objective};
pub use network::{Layer, Network, Output};
pub use neuron::Neuron;
pub use optimizer::Optimizer;
pub use predictions::{Areas, Predictions};
pub use ranking::{Cut, Ranking, ThresholdGoal, USUAL_THRESHOLD};
pub use scores::{ClassScores, Hits, Residuals, Scores};
pub use train::{Fit, Hyperparameters, fit};
