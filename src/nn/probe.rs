//! Looking into a network: its logits, each layer's values, its loss and its gradient.
//!
//! All of them come from the kernels that train it, so a loss agrees with its history to the bit.

use ndarray::{Array2, ArrayView2, Axis};

use super::backprop::Pass;
use super::kernel::{self, Batch, LossTotals, SHEET_ROWS};
use super::parameters::Parameters;
use super::table::PackedRows;
use super::{Activation, Hardware, Layer, Network, Objective};
use crate::data::Rows;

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
        let weights = Parameters::of(self);
        let mut logits = Array2::zeros((x.nrows(), weights.shape.outputs()));
        forward(&weights, x, |first, pass| {
            pass.values.last().into_iter().for_each(|sheet| copy(sheet, first, &mut logits));
        });
        logits
    }

    /// What every layer computes for each row of `x`.
    pub fn layer_values(&self, x: ArrayView2<f32>) -> Vec<LayerValues> {
        let mut activations = self.blank_layers(x.nrows());
        forward(&Parameters::of(self), x, |first, pass| copy_each(&pass.values, first, &mut activations));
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
    let (level, weights) = (Hardware::detect().level, Parameters::of(network));
    let table = PackedRows::labelled(rows, &weights.shape, objective);
    let (mut pass, mut total) = (Pass::new(level, &weights.shape, table.len()), LossTotals::default());
    let mut gathered = table.blank_sheet(table.len());
    for picked in table.in_order().chunks(SHEET_ROWS) {
        let sheet = table.gather(level, picked, &mut gathered);
        pass.forward(&weights, sheet);
        total += pass.tally(table.criterion, sheet);
    }
    table.mean_loss(total)
}

/// The gradient of [`loss`], with `rows` as one batch.
pub fn gradients(network: &Network, rows: &Rows, objective: &Objective) -> Gradients {
    let (level, weights) = (Hardware::detect().level, Parameters::of(network));
    let table = PackedRows::labelled(rows, &weights.shape, objective).laid_out(level);
    let mean = (table.criterion, table.share_of_all);
    let mut pass = Pass::new(level, &weights.shape, table.len());
    let (mut total, mut part, mut deltas) = (weights.zeros(), weights.zeros(), network.blank_layers(table.len()));
    let mut tally = LossTotals::default();
    for (index, sheet) in table.sheets.iter().enumerate() {
        pass.forward(&weights, sheet);
        tally += pass.tally(table.criterion, sheet);
        pass.backward(&weights, mean, sheet, &mut part);
        kernel::add(level, &part.values, &mut total.values);
        copy_each(&pass.deltas, index * SHEET_ROWS, &mut deltas);
    }
    Gradients { loss: table.mean_loss(tally), layers: total.to_network().layers, deltas }
}

/// Sends `x` forward a sheet at a time, and shows each pass with the number of its first row.
fn forward(weights: &Parameters, x: ArrayView2<f32>, mut look: impl FnMut(usize, &Pass)) {
    let level = Hardware::detect().level;
    let mut pass = Pass::new(level, &weights.shape, x.nrows());
    for (index, x) in x.axis_chunks_iter(Axis(0), SHEET_ROWS).enumerate() {
        for sheet in PackedRows::features(level, x, &weights.shape).sheets {
            pass.forward(weights, &sheet);
            look(index * SHEET_ROWS, &pass);
        }
    }
}

fn copy_each(sheets: &[Batch], first_row: usize, arrays: &mut [Array2<f32>]) {
    sheets.iter().zip(arrays).for_each(|(sheet, array)| copy(sheet, first_row, array));
}

fn copy(sheet: &Batch, first_row: usize, array: &mut Array2<f32>) {
    for row in 0..sheet.rows {
        for column in 0..sheet.columns {
            array[(first_row + row, column)] = sheet.get(row, column);
        }
    }
}
