//! Neurons, networks and how they learn.
//!
//! Read it in the course's order: `neuron`, `perceptron`, `network` and `loss`; then `train` (a run),
//! `learner` (an epoch), `backprop` (a gradient), `optimizer` (a step) and `record` (early stopping).
//! The arithmetic is in `kernel` and the other threads in `crew`: both can wait.

mod activation;
mod backprop;
mod crew;
mod examiner;
mod hardware;
mod history;
mod kernel;
mod learner;
mod loss;
mod network;
mod neuron;
mod optimizer;
mod parameters;
pub mod perceptron;
mod probe;
mod record;
mod scores;
mod shuffler;
mod table;
mod train;

pub use activation::{Activation, sigmoid, softmax};
pub use hardware::{Hardware, core_count};
pub use history::{Epoch, EpochWeights, Stop, Watcher};
pub use loss::{Loss, Objective};
pub use network::{Layer, Network, Output};
pub use neuron::Neuron;
pub use optimizer::Optimizer;
pub use probe::{Gradients, LayerValues, gradients, loss};
pub use scores::{ClassScores, Hits, Residuals, Scores};
pub use train::{Fit, Hyperparameters, fit, fit_on};
