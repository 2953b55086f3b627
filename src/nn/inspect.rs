//! Looking into a network: its logits, each layer's values, its scores and its gradient.
//!
//! All of them come from the kernels that train it, so a loss agrees with its history to the bit.

use fearless_simd::Level;
use ndarray::{Array2, ArrayView2};

use super::backprop::Pass;
use super::history::IsCancelled;
use super::kernel::{self, Batch, LossTotals, MICRO_BATCH};
use super::packed::PackedRows;
use super::parameters::Parameters;
use super::{Activation, Layer, Network, Objective, Predictions, Scores};
use crate::data::{Rows, Targets};

/// One layer's values, with a row for each example and a column for each unit.
#[derive(Clone, Debug, PartialEq)]
pub struct LayerValues {
    /// The weighted sums.
    pub z: Array2<f32>,
    /// The activations; in the last layer, the probabilities or quantities.
    pub a: Array2<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gradients {
    /// The mean loss of the rows.
    pub loss: f64,
    /// Its slope against each weight and bias.
    pub layers: Vec<Layer>,
    /// Its slope against each z, with a row for each example and a column for each unit.
    pub deltas: Vec<Array2<f32>>,
}

impl Network {
    /// The last layer's z, one row for each row of `x`.
    pub fn logits(&self, x: ArrayView2<f32>) -> Array2<f32> {
        Inference::new(self, x, None, &Objective::default()).logits(&|| false).unwrap_or_default()
    }

    /// What every layer computes for each row of `x`.
    pub fn layer_values(&self, x: ArrayView2<f32>) -> Vec<LayerValues> {
        let mut activations = self.blank_layers(x.nrows());
        let mut inference = Inference::new(self, x, None, &Objective::default());
        while let Some(first_row) = inference.advance() {
            copy_layers(&inference.pass.values, first_row, &mut activations);
        }
        let mut values: Vec<LayerValues> = Vec::new();
        for (layer, a) in self.layers.iter().zip(activations) {
            // Training never stores a hidden z, so each layer goes forward again without its activation.
            let alone = Self { layers: vec![layer.clone()], activation: Activation::Identity, output: self.output };
            let z = alone.logits(values.last().map_or(x.view(), |before| before.a.view()));
            let is_last = values.len() + 1 == self.layers.len();
            values.push(LayerValues { z, a: if is_last { self.output.read(a) } else { a } });
        }
        values
    }

    fn blank_layers(&self, rows: usize) -> Vec<Array2<f32>> {
        self.layers.iter().map(|layer| Array2::zeros((rows, layer.weights.nrows()))).collect()
    }
}

/// The mean loss of `rows`.
pub fn loss(network: &Network, rows: &Rows, objective: &Objective) -> f64 {
    let mut inference = Inference::new(network, rows.x.view(), Some(&rows.y), objective);
    while inference.advance().is_some() {}
    inference.mean_loss()
}

/// The loss and the other scores of `rows`, from one forward pass. `None` if it was cancelled.
pub fn evaluate(network: &Network, rows: &Rows, objective: &Objective, is_cancelled: IsCancelled) -> Option<Scores> {
    let mut inference = Inference::new(network, rows.x.view(), Some(&rows.y), objective);
    let predicted = network.output.predict(inference.logits(is_cancelled)?);
    Some(Scores::of(&rows.y, &predicted).with_loss(inference.mean_loss()))
}

/// The answer to each of `rows`. `None` if it was cancelled.
pub fn predictions(network: &Network, rows: Rows, is_cancelled: IsCancelled) -> Option<Predictions> {
    let logits = Inference::new(network, rows.x.view(), None, &Objective::default()).logits(is_cancelled)?;
    Some(Predictions::new(rows.y, logits, network.output))
}

/// The gradient of [`loss`], with `rows` as one batch.
pub fn gradients(network: &Network, rows: &Rows, objective: &Objective) -> Gradients {
    let mut inference = Inference::new(network, rows.x.view(), Some(&rows.y), objective);
    let (mut total, mut part) = (inference.weights.zeros(), inference.weights.zeros());
    let mut deltas = network.blank_layers(rows.x.nrows());
    while let Some(first_row) = inference.advance() {
        let Inference { weights, rows, batch, pass, .. } = &mut inference;
        pass.loss(rows.criterion, rows.full_loss_scale, batch);
        pass.backward(weights, batch, &mut part);
        kernel::add(rows.level, &part.values, &mut total.values);
        copy_layers(&pass.deltas, first_row, &mut deltas);
    }
    Gradients { loss: inference.mean_loss(), layers: total.to_network().layers, deltas }
}

/// Rows on their way through a network, a micro-batch at a time.
struct Inference {
    weights: Parameters,
    rows: PackedRows,
    next_row: usize,
    batch: Batch,
    pass: Pass,
    /// `None` if the rows have no targets.
    totals: Option<LossTotals>,
}

impl Inference {
    fn new(network: &Network, x: ArrayView2<f32>, y: Option<&Targets>, objective: &Objective) -> Self {
        let weights = Parameters::of(network);
        let rows = PackedRows::new(Level::new(), &weights.shape, x, y, objective);
        let (batch, pass) = (rows.blank_batch(rows.len()), Pass::new(rows.level, &weights.shape, rows.len()));
        Self { weights, rows, next_row: 0, batch, pass, totals: y.map(|_| LossTotals::default()) }
    }

    /// Sends the next micro-batch forward, and gives the number of its first row.
    fn advance(&mut self) -> Option<usize> {
        let first_row = Some(self.next_row).filter(|&row| row < self.rows.len())?;
        self.next_row = self.rows.len().min(first_row + MICRO_BATCH);
        self.rows.gather(&Vec::from_iter(first_row as u32..self.next_row as u32), &mut self.batch);
        self.pass.forward(&self.weights, &self.batch);
        if let Some(totals) = &mut self.totals {
            *totals += self.pass.totals(self.rows.criterion, &self.batch);
        }
        Some(first_row)
    }

    fn logits(&mut self, is_cancelled: IsCancelled) -> Option<Array2<f32>> {
        let mut logits = Array2::zeros((self.rows.len(), self.weights.shape.outputs()));
        while let Some(first_row) = self.advance() {
            if is_cancelled() {
                return None;
            }
            self.pass.values.last().into_iter().for_each(|last| copy(last, first_row, &mut logits));
        }
        Some(logits)
    }

    fn mean_loss(&self) -> f64 {
        self.rows.mean_loss(self.totals.unwrap_or_default())
    }
}

fn copy_layers(layers: &[Batch], first_row: usize, arrays: &mut [Array2<f32>]) {
    layers.iter().zip(arrays).for_each(|(batch, array)| copy(batch, first_row, array));
}

fn copy(batch: &Batch, first_row: usize, array: &mut Array2<f32>) {
    for row in 0..batch.rows {
        for column in 0..batch.columns {
            array[(first_row + row, column)] = batch.get(row, column);
        }
    }
}
