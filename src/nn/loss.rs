//! Losses: one number for how wrong a network is.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sigmoid;

/// How a prediction is scored against its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// −ln of the probability given to the truth.
    #[default]
    CrossEntropy,
    /// The squared distance from the output to its target, averaged over all outputs.
    Mse,
}

impl Loss {
    pub const ALL: [Self; 2] = [Self::CrossEntropy, Self::Mse];

    /// The loss of one example with logit `z` and label `y`.
    pub fn value(self, z: f64, y: f64) -> f64 {
        match self {
            // −y ln σ(z) − (1 − y) ln(1 − σ(z)), arranged so that no logit overflows it.
            Self::CrossEntropy => z.max(0.0) - z * y + libm::log1p(libm::exp(-z.abs())),
            Self::Mse => (sigmoid(z) - y) * (sigmoid(z) - y),
        }
    }

    /// Its derivative, ∂loss/∂z.
    pub fn slope(self, z: f64, y: f64) -> f64 {
        let miss = sigmoid(z) - y;
        match self {
            Self::CrossEntropy => miss,
            Self::Mse => 2.0 * miss * sigmoid(z) * sigmoid(-z),
        }
    }
}

/// What training minimises and the history reports.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Objective {
    /// Ignored by a linear output, which always uses the squared error.
    pub loss: Loss,
    /// One weight a class, for rows that have one class each. It multiplies each row's loss.
    ///
    /// The mean is PyTorch's: softmax cross-entropy divides by the sum of the rows' weights, as
    /// `cross_entropy(z, y, weight=w)` does, and the others by the count, as
    /// `binary_cross_entropy_with_logits(z, y, weight=w[y])` does.
    pub class_weights: Option<Vec<f32>>,
}

impl From<Loss> for Objective {
    fn from(loss: Loss) -> Self {
        Self { loss, class_weights: None }
    }
}
