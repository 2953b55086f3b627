//! How a network learns, one number at a time. Read [`ScalarNetwork::learn`] first.
//!
//! This is the specification. Runs use the faster code in `kernel`, and the tests hold it to the results of this.

use super::optimizer::{BETA_1, BETA_2, EPSILON};
use super::{Activation, Hyperparameters, Loss, Optimizer, Output, softmax};

pub struct ScalarNetwork {
    pub layers: Vec<Vec<Unit>>,
    pub activation: Activation,
    pub output: Output,
    /// How many steps it has taken.
    pub steps: u32,
}

pub struct Unit {
    pub weights: Vec<Parameter>,
    pub bias: Parameter,
}

/// A weight or a bias.
#[derive(Default)]
pub struct Parameter {
    pub value: f64,
    /// ∂loss/∂value, over the latest batch.
    pub gradient: f64,
    /// Adam's running means of the gradient and of its square.
    pub moments: (f64, f64),
}

pub struct Example {
    pub x: Vec<f64>,
    /// A target for each output. Under softmax, the true class has 1 and the others 0.
    pub y: Vec<f64>,
    /// Its class's weight, usually 1.
    pub weight: f64,
}

/// What a layer was given and what it summed, which the backward pass needs again.
struct LayerTrace {
    x: Vec<f64>,
    z: Vec<f64>,
}

impl ScalarNetwork {
    /// Learns from one batch, and returns the mean loss that it had before.
    pub fn learn(&mut self, batch: &[Example], settings: &Hyperparameters) -> f64 {
        // The mean is PyTorch's: over the examples under softmax with cross-entropy, and else over their outputs.
        let is_one_term = (self.output, settings.objective.loss) == (Output::Softmax, Loss::CrossEntropy);
        let terms: f64 = batch.iter().map(|one| if is_one_term { one.weight } else { one.y.len() as f64 }).sum();
        let mut mean_loss = 0.0;
        self.parameters().for_each(|parameter| parameter.gradient = 0.0);
        for example in batch {
            let scale = example.weight / terms;
            let (logits, traces) = self.forward(&example.x);
            let (loss, deltas) = self.loss(settings.objective.loss, &logits, &example.y);
            self.backward(&traces, deltas.iter().map(|delta| scale * delta).collect());
            mean_loss += scale * loss;
        }
        self.step(settings);
        mean_loss
    }

    /// Each unit sums z = w·x + b, and passes f(z) on. The last layer's z are the logits.
    fn forward(&self, x: &[f64]) -> (Vec<f64>, Vec<LayerTrace>) {
        let (mut x, mut z, mut traces) = (x.to_vec(), Vec::new(), Vec::new());
        for layer in &self.layers {
            let sum = |unit: &Unit| unit.weights.iter().zip(&x).map(|(w, x)| w.value * x).sum::<f64>();
            z = layer.iter().map(|unit| sum(unit) + unit.bias.value).collect();
            traces.push(LayerTrace { x, z: z.clone() });
            x = z.iter().map(|&z| self.activation.value(z)).collect();
        }
        (z, traces)
    }

    /// One example's loss, and δ = ∂loss/∂z for each of its logits.
    fn loss(&self, loss: Loss, logits: &[f64], targets: &[f64]) -> (f64, Vec<f64>) {
        let p = softmax(logits);
        // Under softmax each logit moves every probability, so each slope of the squared error has this term.
        let mean_miss: f64 = p.iter().zip(targets).map(|(p, y)| p * (p - y)).sum();
        let term = |((&z, &p), &y): ((&f64, &f64), &f64)| match (self.output, loss) {
            (Output::Linear, _) => ((z - y) * (z - y), 2.0 * (z - y)),
            (Output::Sigmoid, _) => (loss.value(z, y), loss.slope(z, y)),
            (Output::Softmax, Loss::CrossEntropy) => (-y * libm::log(p), p - y),
            (Output::Softmax, Loss::Mse) => ((p - y) * (p - y), 2.0 * p * (p - y - mean_miss)),
        };
        let (losses, deltas): (Vec<f64>, _) = logits.iter().zip(&p).zip(targets).map(term).unzip();
        (losses.iter().sum(), deltas)
    }

    /// The chain rule, from the last layer's δ back to the first. It adds to every gradient.
    fn backward(&mut self, traces: &[LayerTrace], mut deltas: Vec<f64>) {
        for (index, layer) in self.layers.iter_mut().enumerate().rev() {
            let mut input_slopes = vec![0.0; traces[index].x.len()];
            for (unit, delta) in layer.iter_mut().zip(&deltas) {
                unit.bias.gradient += delta;
                for ((weight, x), input_slope) in unit.weights.iter_mut().zip(&traces[index].x).zip(&mut input_slopes) {
                    weight.gradient += delta * x;
                    *input_slope += delta * weight.value;
                }
            }
            // These inputs are the f(z) of the layer before, so its δ is their slope times f′(z).
            if let Some(before) = traces[..index].last() {
                deltas =
                    input_slopes.iter().zip(&before.z).map(|(slope, &z)| slope * self.activation.slope(z)).collect();
            }
        }
    }

    /// Adds the penalties to the weights' gradients, and moves every parameter against its own.
    fn step(&mut self, settings: &Hyperparameters) {
        for weight in self.layers.iter_mut().flatten().flat_map(|unit| &mut unit.weights) {
            let sign = if weight.value == 0.0 { 0.0 } else { weight.value.signum() };
            weight.gradient += settings.l1 * sign + settings.l2 * 2.0 * weight.value;
        }
        self.steps += 1;
        let t = f64::from(self.steps);
        for Parameter { value, gradient, moments: (m, v) } in self.parameters() {
            let g = *gradient;
            let direction = match settings.optimizer {
                Optimizer::Sgd => g,
                Optimizer::Adam => {
                    *m = BETA_1 * *m + (1.0 - BETA_1) * g;
                    *v = BETA_2 * *v + (1.0 - BETA_2) * g * g;
                    // Both means start at zero, so early steps scale them up.
                    let (m, v) = (*m / (1.0 - libm::pow(BETA_1, t)), *v / (1.0 - libm::pow(BETA_2, t)));
                    m / (v.sqrt() + EPSILON)
                }
            };
            *value -= settings.learning_rate * direction;
        }
    }

    /// Each unit's weights and then its bias, layer by layer.
    pub fn parameters(&mut self) -> impl Iterator<Item = &mut Parameter> {
        self.layers.iter_mut().flatten().flat_map(|unit| unit.weights.iter_mut().chain([&mut unit.bias]))
    }
}
