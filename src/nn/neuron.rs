//! One neuron with a step: it fires when its weighted sum reaches zero.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Neuron {
    pub weights: Vec<f64>,
    pub bias: f64,
}

impl Neuron {
    /// The perceptron's starting point.
    pub fn zeros(inputs: usize) -> Self {
        Self { weights: vec![0.0; inputs], bias: 0.0 }
    }

    /// z = w·x + b, for a row of `f32` or `f64`.
    pub fn z<'a, T: Copy + Into<f64> + 'a>(&self, x: impl IntoIterator<Item = &'a T>) -> f64 {
        let products = self.weights.iter().zip(x).map(|(w, &x)| w * x.into());
        products.sum::<f64>() + self.bias
    }

    pub fn fires<'a, T: Copy + Into<f64> + 'a>(&self, x: impl IntoIterator<Item = &'a T>) -> bool {
        self.z(x) >= 0.0
    }

    pub fn parameters(&self) -> usize {
        self.weights.len() + 1
    }

    pub fn is_finite(&self) -> bool {
        self.bias.is_finite() && self.weights.iter().all(|w| w.is_finite())
    }
}
