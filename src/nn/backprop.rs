//! The two passes of backpropagation: values flow forward, and blame flows back.

use fearless_simd::Level;

use super::Activation;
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
    /// Whether other threads stand by to take part of the work.
    pub has_help: bool,
}

/// Whether a layer takes long enough over `rows` rows to repay handing some of it to another thread.
pub fn is_worth_sharing(layer: &Span, rows: usize) -> bool {
    const MULTIPLY_ADDS: usize = 750_000;
    rows >= 2 * LANES && layer.inputs * layer.outputs >= MULTIPLY_ADDS / rows
}

impl Pass {
    pub fn new(level: Level, shape: &NetworkShape, rows: usize) -> Self {
        let sheets = || shape.layers.iter().map(|span| Batch::new(span.outputs, rows)).collect();
        let widest = shape.layers.iter().map(|span| span.inputs).max().unwrap_or(0);
        Self {
            level,
            values: sheets(),
            deltas: sheets(),
            scratch: [(); 2].map(|()| kernel::scratch(rows, widest)),
            has_help: false,
        }
    }

    /// Layer by layer, a = f(W·x + b). The last layer has no f: the loss takes logits.
    pub fn forward(&mut self, weights: &Parameters, rows: &Batch) {
        let depth = self.values.len();
        let mut inputs = rows;
        for (index, outputs) in self.values.iter_mut().enumerate() {
            let is_hidden = index + 1 < depth;
            let bend = if is_hidden { weights.shape.activation } else { Activation::Identity };
            let layer = weights.layer(index);
            if self.has_help && is_worth_sharing(&weights.shape.layers[index], rows.rows) {
                kernel::forward_in_halves(self.level, layer, bend, inputs, &mut self.scratch, outputs);
            } else {
                kernel::forward(self.level, layer, bend, inputs, &mut self.scratch[0], outputs);
            }
            inputs = outputs;
        }
    }

    /// The summed loss, and the count of right answers, of the rows that just went forward.
    pub fn tally(&self, criterion: Criterion, rows: &Batch) -> LossTotals {
        let tally = |logits| kernel::tally(self.level, criterion, logits, rows);
        self.values.last().map(tally).unwrap_or_default()
    }

    /// The chain rule, from the loss back to the first layer: PyTorch's `loss.backward()`.
    /// `share` is each row's part in the batch's mean loss.
    pub fn backward(
        &mut self,
        weights: &Parameters,
        (criterion, share): (Criterion, f32),
        rows: &Batch,
        gradient: &mut Parameters,
    ) {
        let Self { level, values, deltas, scratch: [scratch, _], has_help } = self;
        if let (Some(logits), Some(last)) = (values.last(), deltas.last_mut()) {
            kernel::loss_slopes(*level, criterion, share, logits, rows, last);
        }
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
            if *has_help && index > 0 && is_worth_sharing(&weights.shape.layers[index], rows.rows) {
                rayon::join(pass_back, find_gradient);
            } else {
                find_gradient();
                pass_back();
            }
        }
    }
}
