//! Optimisers: how a gradient becomes a step.

use fearless_simd::Level;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hyperparameters;
use super::kernel::{self, AdamRates, Buffer};
use super::parameters::Parameters;

/// The rule that moves the weights after each batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Optimizer {
    /// Step against the gradient: w ← w − η·g.
    Sgd,
    /// Step against the gradient's recent mean, divided by its recent size.
    #[default]
    Adam,
}

/// How much of its running mean, and of its running mean square, Adam keeps at each step.
const BETAS: (f64, f64) = (0.9, 0.999);
/// Keeps Adam from dividing by zero.
const EPSILON: f32 = 1e-8;

/// An optimiser, with what it remembers between steps.
pub struct OptimizerState {
    level: Level,
    learning_rate: f64,
    penalty: Option<Penalty>,
    adam: Option<Moments>,
}

struct Penalty {
    l1: f32,
    l2: f32,
    applies: Buffer,
}

struct Moments {
    mean: Buffer,
    square: Buffer,
    /// β₁ᵗ and β₂ᵗ: the share of each running mean that is still its starting zero.
    unfilled: (f64, f64),
}

impl OptimizerState {
    pub fn new(level: Level, weights: &Parameters, settings: &Hyperparameters) -> Self {
        let zeros = || Buffer::zeros(weights.values.len());
        let penalty = (settings.l1 != 0.0 || settings.l2 != 0.0).then(|| Penalty {
            l1: settings.l1 as f32,
            l2: settings.l2 as f32,
            applies: weights.weights_only(),
        });
        let adam = (settings.optimizer == Optimizer::Adam).then(|| Moments {
            mean: zeros(),
            square: zeros(),
            unfilled: (1.0, 1.0),
        });
        Self { level, learning_rate: settings.learning_rate, penalty, adam }
    }

    /// Moves every weight once: PyTorch's `optimizer.step()`.
    pub fn step(&mut self, weights: &mut Parameters, gradient: &mut Parameters) {
        let (weights, gradient) = (&mut weights.values, &mut gradient.values);
        if let Some(Penalty { l1, l2, applies }) = &self.penalty {
            kernel::penalise(self.level, (*l1, *l2), applies, weights, gradient);
        }
        match &mut self.adam {
            None => kernel::sgd(self.level, self.learning_rate as f32, gradient, weights),
            Some(moments) => {
                let rates = moments.advance(self.learning_rate);
                let Moments { mean, square, .. } = moments;
                kernel::adam(self.level, rates, gradient, (mean, square), weights);
            }
        }
    }
}

impl Moments {
    /// Both running means start at zero, so early steps scale them up to make up for it.
    fn advance(&mut self, learning_rate: f64) -> AdamRates {
        // The floor is too small to change 1 − βᵗ, and keeps βᵗ from the slow subnormal range.
        let fade = |share: f64, beta: f64| (share * beta).max(1e-20);
        self.unfilled = (fade(self.unfilled.0, BETAS.0), fade(self.unfilled.1, BETAS.1));
        AdamRates {
            mean_gain: (1.0 - BETAS.0) as f32,
            square_keep: BETAS.1 as f32,
            square_gain: (1.0 - BETAS.1) as f32,
            step: (learning_rate / (1.0 - self.unfilled.0)) as f32,
            size_scale: (1.0 / (1.0 - self.unfilled.1).sqrt()) as f32,
            epsilon: EPSILON,
        }
    }
}
