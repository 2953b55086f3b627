//! Optimisers: how a gradient becomes a step.

use fearless_simd::Level;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Hyperparameters;
use super::kernel::{self, AdamMoments, Penalty};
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

/// How much of its running mean of the gradient Adam keeps at each step.
pub const BETA_1: f64 = 0.9;
/// The same for its running mean of the gradient's square.
pub const BETA_2: f64 = 0.999;
/// Keeps Adam from dividing by zero.
pub const EPSILON: f64 = 1e-8;

pub struct OptimizerState {
    level: Level,
    learning_rate: f64,
    penalty: Option<Penalty>,
    rule: UpdateRule,
}

/// An optimiser, with what it remembers between steps.
enum UpdateRule {
    Sgd,
    Adam(AdamMoments),
}

impl OptimizerState {
    pub fn new(level: Level, weights: &Parameters, settings: &Hyperparameters) -> Self {
        let (l1, l2) = (settings.l1 as f32, settings.l2 as f32);
        let is_penalised = settings.l1 != 0.0 || settings.l2 != 0.0;
        let penalty = is_penalised.then(|| Penalty { l1, l2, mask: weights.weight_mask() });
        let rule = match settings.optimizer {
            Optimizer::Sgd => UpdateRule::Sgd,
            Optimizer::Adam => UpdateRule::Adam(AdamMoments::zeros(weights.values.len())),
        };
        Self { level, learning_rate: settings.learning_rate, penalty, rule }
    }

    /// Moves every weight once: PyTorch's `optimizer.step()`.
    pub fn step(&mut self, weights: &mut Parameters, gradient: &mut Parameters) {
        let (weights, gradient) = (&mut weights.values, &mut gradient.values);
        if let Some(penalty) = &self.penalty {
            kernel::penalise(self.level, penalty, weights, gradient);
        }
        match &mut self.rule {
            UpdateRule::Sgd => kernel::sgd(self.level, self.learning_rate, gradient, weights),
            UpdateRule::Adam(moments) => kernel::adam(self.level, self.learning_rate, moments, gradient, weights),
        }
    }
}
