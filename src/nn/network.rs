//! The multilayer perceptron: dense layers with an activation between them.

use ndarray::{Array1, Array2, ArrayView2, Axis};
use rand_mt::Mt;
use serde::{Deserialize, Serialize};

use super::{Activation, sigmoid, softmax};
use crate::data::Targets;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub layers: Vec<Layer>,
    /// Follows every layer but the last.
    pub activation: Activation,
    pub output: Output,
}

/// z = W·x + b.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// One row for each output, one column for each input.
    pub weights: Array2<f32>,
    pub biases: Array1<f32>,
}

/// How to read the last layer's logits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Output {
    /// Each logit is a yes or a no: one logit for two classes, or one for each of several labels.
    Sigmoid,
    /// The logits compete for one class.
    Softmax,
    /// Each logit is itself the estimate of a quantity.
    Linear,
}

impl Network {
    /// PyTorch's starting weights after `torch.manual_seed(seed)`. `widths` runs from the inputs to the outputs.
    pub fn seeded(widths: &[usize], activation: Activation, output: Output, seed: u32) -> Self {
        let mut random = Mt::new(seed);
        let layers = widths.windows(2).map(|pair| Layer::random(pair[0], pair[1], &mut random));
        Self { layers: layers.collect(), activation, output }
    }

    /// The number of inputs, then each layer's number of units.
    pub fn widths(&self) -> Vec<usize> {
        let inputs = self.layers.first().map_or(0, |layer| layer.weights.ncols());
        std::iter::once(inputs).chain(self.layers.iter().map(|layer| layer.weights.nrows())).collect()
    }

    /// How many weights and biases it has.
    pub fn parameters(&self) -> usize {
        self.layers.iter().map(|layer| layer.weights.len() + layer.biases.len()).sum()
    }

    /// Probabilities or quantities, one row for each row of `x`.
    pub fn outputs(&self, x: ArrayView2<f32>) -> Array2<f32> {
        self.output.read(self.logits(x))
    }

    pub fn predict(&self, x: ArrayView2<f32>) -> Targets {
        self.output.predict(self.logits(x))
    }
}

impl Layer {
    /// Uniform on ±1/√inputs, which keeps z about as large whatever the number of inputs.
    fn random(inputs: usize, outputs: usize, random: &mut Mt) -> Self {
        const STEPS: u32 = 1 << 24;
        let bound = f64::from((1.0 / (inputs.max(1) as f64).sqrt()) as f32);
        let mut draw = || {
            let fraction = f64::from(random.next_u32() % STEPS) / f64::from(STEPS);
            (fraction * 2.0 * bound - bound) as f32
        };
        let weights = Array2::from_shape_simple_fn((outputs, inputs), &mut draw);
        Self { weights, biases: Array1::from_shape_simple_fn(outputs, draw) }
    }
}

impl Output {
    /// The output layer that these targets call for, and its number of units.
    pub fn for_targets(targets: &Targets) -> (Self, usize) {
        match targets {
            Targets::Classes { count: ..=2, .. } => (Self::Sigmoid, 1),
            Targets::Classes { count, .. } => (Self::Softmax, *count),
            Targets::Labels(labels) => (Self::Sigmoid, labels.ncols()),
            Targets::Quantities(quantities) => (Self::Linear, quantities.ncols()),
        }
    }

    /// Turns logits into probabilities, and leaves quantities as they are.
    pub fn read(self, mut logits: Array2<f32>) -> Array2<f32> {
        match self {
            Self::Sigmoid => logits.mapv_inplace(|z| sigmoid(z.into()) as f32),
            Self::Softmax => {
                for mut row in logits.axis_iter_mut(Axis(0)) {
                    let probabilities = softmax(&row.iter().map(|&z| z.into()).collect::<Vec<_>>());
                    row.iter_mut().zip(probabilities).for_each(|(z, p)| *z = p as f32);
                }
            }
            Self::Linear => {}
        }
        logits
    }

    /// A logit of zero or more is a yes, and the first of the largest logits wins a softmax.
    pub fn predict(self, logits: Array2<f32>) -> Targets {
        match self {
            Self::Sigmoid if logits.ncols() == 1 => {
                Targets::Classes { labels: logits.iter().map(|&z| u32::from(z >= 0.0)).collect(), count: 2 }
            }
            Self::Sigmoid => Targets::Labels(logits.mapv_into(|z| f32::from(z >= 0.0))),
            Self::Softmax => {
                let winners = logits.axis_iter(Axis(0)).map(|row| {
                    (0..row.len()).fold(0, |best, class| if row[class] > row[best] { class } else { best }) as u32
                });
                Targets::Classes { labels: winners.collect(), count: logits.ncols() }
            }
            Self::Linear => Targets::Quantities(logits),
        }
    }
}
