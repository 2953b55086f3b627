//! The two passes of backpropagation: values go forward, and the slopes of the loss go back.

use fearless_simd::Level;

use super::kernel::{self, Batch, Buffer, Criterion, LANES, LossTotals};
use super::parameters::{NetworkShape, Parameters, Span};

/// Room for what each layer computes about some rows.
pub struct Pass {
    level: Level,
    /// Each layer's outputs. The last layer's are the logits.
    pub values: Vec<Batch>,
    /// δ = ∂loss/∂z, for each unit of each layer.
    pub deltas: Vec<Batch>,
    scratch: [Buffer; 2],
    /// Whether it runs in a thread pool of its own, whose idle threads may take half of a large layer.
    pub is_parallel: bool,
}

/// Whether a layer takes long enough over `rows` rows to repay handing some of it to another thread.
pub fn is_worth_splitting(layer: &Span, rows: usize) -> bool {
    const MULTIPLY_ADDS: usize = 750_000;
    rows >= 2 * LANES && layer.inputs * layer.outputs >= MULTIPLY_ADDS / rows
}

impl Pass {
    pub fn new(level: Level, shape: &NetworkShape, rows: usize) -> Self {
        let layers = || shape.layers.iter().map(|span| Batch::new(span.outputs, rows)).collect();
        let widest = shape.layers.iter().map(|span| span.inputs).max().unwrap_or(0);
        Self {
            level,
            values: layers(),
            deltas: layers(),
            scratch: [(); 2].map(|()| kernel::scratch(rows, widest)),
            is_parallel: false,
        }
    }

    /// Layer by layer, a = f(W·x + b).
    pub fn forward(&mut self, weights: &Parameters, rows: &Batch) {
        let mut inputs = rows;
        for (index, outputs) in self.values.iter_mut().enumerate() {
            let (layer, activation) = (weights.layer(index), weights.shape.activation_after(index));
            if self.is_parallel && is_worth_splitting(&weights.shape.layers[index], rows.rows) {
                kernel::forward_in_halves(self.level, layer, activation, inputs, &mut self.scratch, outputs);
            } else {
                kernel::forward(self.level, layer, activation, inputs, &mut self.scratch[0], outputs);
            }
            inputs = outputs;
        }
    }

    /// The summed loss, and the count of right answers, of the rows that just went forward.
    pub fn totals(&self, criterion: Criterion, rows: &Batch) -> LossTotals {
        self.values.last().map(|logits| kernel::loss_totals(self.level, criterion, logits, rows)).unwrap_or_default()
    }

    /// The last layer's δ, which is all that learning needs of the loss. `scale` turns a sum of losses into a mean.
    #[inline]
    pub fn loss(&mut self, criterion: Criterion, scale: f32, rows: &Batch) {
        if let (Some(logits), Some(deltas)) = (self.values.last(), self.deltas.last_mut()) {
            kernel::loss_slopes(self.level, criterion, scale, logits, rows, deltas);
        }
    }

    /// The chain rule, from the last layer's δ back to the first: PyTorch's `loss.backward()`.
    pub fn backward(&mut self, weights: &Parameters, rows: &Batch, gradient: &mut Parameters) {
        let Self { level, values, deltas, scratch: [scratch, _], is_parallel } = self;
        for index in (0..values.len()).rev() {
            let layer = weights.layer(index);
            let inputs = if index == 0 { rows } else { &values[index - 1] };
            let (earlier, own) = deltas.split_at_mut(index);
            // A weight's gradient is its input times its unit's δ, summed over the rows.
            let mut find_gradient =
                || kernel::gradient(*level, layer.inputs, inputs, &own[0], scratch, gradient.layer_mut(index));
            // An input's δ is the δs that it feeds, weighted, times its activation's slope.
            let mut pass_back = || {
                if let Some(previous) = earlier.last_mut() {
                    kernel::backward(*level, layer, weights.shape.activation, inputs, &own[0], previous);
                }
            };
            if *is_parallel && index > 0 && is_worth_splitting(&weights.shape.layers[index], rows.rows) {
                rayon::join(pass_back, find_gradient);
            } else {
                find_gradient();
                pass_back();
            }
        }
    }
}
