//! The two passes of backpropagation: values flow forward, and blame flows back.

use fearless_simd::Level;

use super::Activation;
use super::kernel::{self, Buffer, Criterion, Sheet, Tally};
use super::parameters::{Parameters, Shape};

/// Room for what each layer computes about some rows.
pub struct Pass {
    level: Level,
    /// Each layer's outputs. The last layer's are the logits.
    pub values: Vec<Sheet>,
    /// δ = ∂loss/∂z, for each unit of each layer.
    pub deltas: Vec<Sheet>,
    scratch: Buffer,
}

impl Pass {
    pub fn new(level: Level, shape: &Shape, rows: usize) -> Self {
        let sheets = || shape.layers.iter().map(|span| Sheet::new(span.outputs, rows)).collect();
        let widest = shape.layers.iter().map(|span| span.inputs).max().unwrap_or(0);
        Self { level, values: sheets(), deltas: sheets(), scratch: kernel::scratch(rows, widest) }
    }

    /// Layer by layer, a = f(W·x + b). The last layer has no f: the loss takes logits.
    pub fn forward(&mut self, weights: &Parameters, rows: &Sheet) {
        let depth = self.values.len();
        let mut inputs = rows;
        for (index, outputs) in self.values.iter_mut().enumerate() {
            let is_hidden = index + 1 < depth;
            let bend = if is_hidden { weights.shape.activation } else { Activation::Identity };
            kernel::forward(self.level, weights.layer(index), bend, inputs, &mut self.scratch, outputs);
            inputs = outputs;
        }
    }

    /// The summed loss, and the count of right answers, of the rows that just went forward.
    pub fn tally(&self, criterion: Criterion, rows: &Sheet) -> Tally {
        let tally = |logits| kernel::tally(self.level, criterion, logits, rows);
        self.values.last().map(tally).unwrap_or_default()
    }

    /// The chain rule, from the loss back to the first layer: PyTorch's `loss.backward()`.
    /// `share` is each row's part in the batch's mean loss.
    pub fn backward(
        &mut self,
        weights: &Parameters,
        (criterion, share): (Criterion, f32),
        rows: &Sheet,
        gradient: &mut Parameters,
    ) {
        let Self { level, values, deltas, scratch } = self;
        if let (Some(logits), Some(last)) = (values.last(), deltas.last_mut()) {
            kernel::loss_slopes(*level, criterion, share, logits, rows, last);
        }
        for index in (0..values.len()).rev() {
            let layer = weights.layer(index);
            let inputs = if index == 0 { rows } else { &values[index - 1] };
            let (earlier, own) = deltas.split_at_mut(index);
            // A weight's gradient is its input times its unit's δ, summed over the rows.
            kernel::gradient(*level, layer.inputs, inputs, &own[0], scratch, gradient.layer_mut(index));
            // An input's δ is the δs that it feeds, weighted, times its activation's slope.
            if let Some(previous) = earlier.last_mut() {
                let bend = weights.shape.activation;
                kernel::backward(*level, layer, bend, inputs, &own[0], previous);
            }
        }
    }
}
