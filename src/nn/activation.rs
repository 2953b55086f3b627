//! The activations between layers, and the functions that turn logits into probabilities.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a hidden unit does to its weighted sum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Activation {
    /// max(0, z).
    #[default]
    Relu,
    /// An S-curve from −1 to 1.
    Tanh,
    /// An S-curve from 0 to 1.
    Sigmoid,
    /// z itself, so the whole network stays affine.
    Identity,
}

impl Activation {
    pub const ALL: [Self; 4] = [Self::Relu, Self::Tanh, Self::Sigmoid, Self::Identity];

    pub fn value(self, z: f64) -> f64 {
        match self {
            Self::Relu if z <= 0.0 => 0.0,
            Self::Relu | Self::Identity => z,
            Self::Tanh => libm::tanh(z),
            Self::Sigmoid => sigmoid(z),
        }
    }

    /// The derivative at `z`. ReLU's corner counts as flat, as it does in PyTorch.
    pub fn slope(self, z: f64) -> f64 {
        let a = self.value(z);
        match self {
            Self::Relu => f64::from(z > 0.0),
            Self::Tanh => 1.0 - a * a,
            Self::Sigmoid => a * sigmoid(-z),
            Self::Identity => 1.0,
        }
    }
}

/// σ(z) = 1 / (1 + e⁻ᶻ).
pub fn sigmoid(z: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-z))
}

/// Probabilities that add up to 1, in proportion to eᶻ.
pub fn softmax(logits: &[f64]) -> Vec<f64> {
    // Subtracting the largest logit changes nothing, and keeps eᶻ from overflowing.
    let largest = logits.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let powers: Vec<f64> = logits.iter().map(|z| libm::exp(z - largest)).collect();
    let total: f64 = powers.iter().sum();
    powers.into_iter().map(|power| power / total).collect()
}
