//! Rows made ready for the kernels.

use fearless_simd::Level;
use ndarray::ArrayView2;

use super::kernel::{self, Batch, Criterion, LossTotals, MICRO_BATCH, QUAD};
use super::parameters::NetworkShape;
use super::{Loss, Objective, Output};
use crate::data::Targets;

/// Each row holds its features, then its targets if it has any, and in the last column its weight.
pub struct PackedRows {
    pub level: Level,
    values: Vec<f32>,
    columns: usize,
    rows: usize,
    /// The same rows in order, gathered once for the passes that take them all.
    pub micro_batches: Vec<Batch>,
    /// The [`loss_scale`](Self::loss_scale) of all the rows.
    pub full_loss_scale: f32,
    pub criterion: Criterion,
    /// What a batch's summed loss is divided by, for each of its rows. `None` is the row's weight.
    terms_per_row: Option<usize>,
}

impl PackedRows {
    pub fn new(
        level: Level,
        shape: &NetworkShape,
        x: ArrayView2<f32>,
        y: Option<&Targets>,
        objective: &Objective,
    ) -> Self {
        let (inputs, rows) = (shape.inputs(), x.nrows());
        let targets = y.map_or(0, |_| if shape.output == Output::Softmax { 1 } else { shape.outputs() });
        let columns = (inputs + targets + 1).next_multiple_of(QUAD);
        let class_weights = objective.class_weights.as_deref().unwrap_or_default();
        let mut values = vec![0.0; rows * columns];
        for (index, (row, features)) in values.chunks_exact_mut(columns).zip(x.outer_iter()).enumerate() {
            row[..inputs].iter_mut().zip(features).for_each(|(value, &feature)| *value = feature);
            row[columns - 1] = 1.0;
            match y {
                Some(Targets::Classes { labels, .. }) => {
                    let class = labels.get(index).copied().unwrap_or_default();
                    row[inputs..][..targets].fill(class as f32);
                    row[columns - 1] = class_weights.get(class as usize).copied().unwrap_or(1.0);
                }
                Some(Targets::Labels(y) | Targets::Quantities(y)) => {
                    for column in 0..targets {
                        row[inputs + column] = y.get((index, column)).copied().unwrap_or_default();
                    }
                }
                None => {}
            }
        }
        let terms_per_row = match (shape.output, objective.loss) {
            (Output::Softmax, Loss::CrossEntropy) => class_weights.is_empty().then_some(1),
            _ => Some(shape.outputs()),
        };
        let (criterion, micro_batches) =
            (Criterion { output: shape.output, loss: objective.loss, targets: inputs }, Vec::new());
        let packed =
            Self { level, values, columns, rows, micro_batches, full_loss_scale: 0.0, criterion, terms_per_row };
        Self { full_loss_scale: packed.loss_scale(&packed.in_order()), ..packed }
    }

    pub fn with_micro_batches(self) -> Self {
        let gather = |picked: &[u32]| {
            let mut batch = self.blank_batch(picked.len());
            self.gather(picked, &mut batch);
            batch
        };
        Self { micro_batches: self.in_order().chunks(MICRO_BATCH).map(gather).collect(), ..self }
    }

    /// Keeps only the micro-batches, for rows that will never be picked in another order.
    pub fn into_micro_batches(self) -> Self {
        Self { values: Vec::new(), ..self.with_micro_batches() }
    }

    pub fn in_order(&self) -> Vec<u32> {
        (0..self.rows as u32).collect()
    }

    pub fn len(&self) -> usize {
        self.rows
    }

    /// The mean loss of all the rows. It has single precision, so it stops falling when PyTorch's would.
    pub fn mean_loss(&self, totals: LossTotals) -> f64 {
        f64::from((totals.loss * f64::from(self.full_loss_scale)) as f32)
    }

    /// The fraction of the rows that were right. Quantities have none.
    pub fn accuracy(&self, totals: LossTotals) -> Option<f64> {
        (self.criterion.output != Output::Linear).then(|| totals.correct as f64 / self.rows.max(1) as f64)
    }

    /// What turns the summed loss of the `picked` rows into their mean.
    #[inline]
    pub fn loss_scale(&self, picked: &[u32]) -> f32 {
        let weight = |&row: &u32| f64::from(self.row(row)[self.columns - 1]);
        let terms = match self.terms_per_row {
            Some(terms) => (terms * picked.len()) as f64,
            None => picked.iter().map(weight).sum(),
        };
        if terms > 0.0 { (1.0 / terms) as f32 } else { 0.0 }
    }

    #[inline]
    pub fn row(&self, row: u32) -> &[f32] {
        &self.values[row as usize * self.columns..][..self.columns]
    }

    pub fn blank_batch(&self, rows: usize) -> Batch {
        Batch::new(self.columns, rows)
    }

    pub fn gather(&self, picked: &[u32], batch: &mut Batch) {
        kernel::gather(self.level, self.values.as_chunks().0, picked, batch);
    }
}
