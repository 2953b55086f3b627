//! Rows made ready for the kernels.

use fearless_simd::Level;
use ndarray::ArrayView2;

use super::kernel::{self, Batch, Criterion, LossTotals, QUAD, SHEET_ROWS};
use super::parameters::NetworkShape;
use super::{Loss, Objective, Output};
use crate::data::{Rows, Targets};

/// Each row holds its features, then its targets, and in the last column its weight.
pub struct PackedRows {
    values: Vec<f32>,
    columns: usize,
    rows: usize,
    /// The same rows in order, once they are [laid out](Self::laid_out) for passes that take them all.
    pub sheets: Vec<Batch>,
    pub share_of_all: f32,
    pub criterion: Criterion,
    /// What a batch's summed loss is divided by, for each of its rows. `None` is the row's weight.
    terms_per_row: Option<usize>,
}

impl PackedRows {
    /// Rows to predict, which have no targets.
    pub fn features(level: Level, x: ArrayView2<f32>, shape: &NetworkShape) -> Self {
        Self::with_room(x, shape, 0, Loss::default()).laid_out(level)
    }

    pub fn labelled(rows: &Rows, shape: &NetworkShape, objective: &Objective) -> Self {
        let targets = if shape.output == Output::Softmax { 1 } else { shape.outputs() };
        let mut table = Self::with_room(rows.x.view(), shape, targets + 1, objective.loss);
        let class_weights = objective.class_weights.as_deref().unwrap_or_default();
        for (index, row) in table.values.chunks_exact_mut(table.columns).enumerate() {
            let (y, mut weight) = (&mut row[shape.inputs()..][..targets], 1.0);
            match &rows.y {
                Targets::Classes { labels, .. } => {
                    let class = labels.get(index).copied().unwrap_or_default();
                    y.fill(class as f32);
                    weight = class_weights.get(class as usize).copied().unwrap_or(weight);
                }
                Targets::Labels(values) | Targets::Quantities(values) => {
                    for (column, y) in y.iter_mut().enumerate() {
                        *y = values.get((index, column)).copied().unwrap_or_default();
                    }
                }
            }
            row[table.columns - 1] = weight;
        }
        if (shape.output, objective.loss) == (Output::Softmax, Loss::CrossEntropy) {
            table.terms_per_row = class_weights.is_empty().then_some(1);
        }
        Self { share_of_all: table.share(&table.in_order()), ..table }
    }

    fn with_room(x: ArrayView2<f32>, shape: &NetworkShape, extra_columns: usize, loss: Loss) -> Self {
        let inputs = shape.inputs();
        // A spare column even without targets, since gathering writes to the last one.
        let columns = (inputs + extra_columns.max(1)).next_multiple_of(QUAD);
        let mut values = vec![0.0; x.nrows() * columns];
        for (row, features) in values.chunks_exact_mut(columns).zip(x.outer_iter()) {
            row[..inputs].iter_mut().zip(features).for_each(|(value, &feature)| *value = feature);
        }
        let criterion = Criterion { output: shape.output, loss, targets: inputs };
        let terms_per_row = Some(shape.outputs());
        Self { values, columns, rows: x.nrows(), sheets: Vec::new(), share_of_all: 0.0, criterion, terms_per_row }
    }

    pub fn laid_out(self, level: Level) -> Self {
        let sheet = |picked: &[u32]| {
            let mut sheet = self.blank_sheet(picked.len());
            self.gather(level, picked, &mut sheet);
            sheet
        };
        Self { sheets: self.in_order().chunks(SHEET_ROWS).map(sheet).collect(), ..self }
    }

    /// Frees the rows of a table from which no batch will be picked.
    pub fn sheets_only(self) -> Self {
        Self { values: Vec::new(), ..self }
    }

    pub fn in_order(&self) -> Vec<u32> {
        (0..self.rows as u32).collect()
    }

    pub fn len(&self) -> usize {
        self.rows
    }

    /// The mean loss of all the rows. It has single precision, so it stops falling when PyTorch's would.
    pub fn mean_loss(&self, total: LossTotals) -> f64 {
        f64::from((total.loss * f64::from(self.share_of_all)) as f32)
    }

    /// The share of the rows that were right. Quantities have none.
    pub fn accuracy(&self, total: LossTotals) -> Option<f64> {
        (self.criterion.output != Output::Linear).then(|| total.right as f64 / self.rows.max(1) as f64)
    }

    /// What turns the summed loss of the `picked` rows into their mean.
    pub fn share(&self, picked: &[u32]) -> f32 {
        let weight = |&row: &u32| f64::from(self.row(row)[self.columns - 1]);
        let terms = match self.terms_per_row {
            Some(terms) => (terms * picked.len()) as f64,
            None => picked.iter().map(weight).sum(),
        };
        if terms > 0.0 { (1.0 / terms) as f32 } else { 0.0 }
    }

    pub fn row(&self, row: u32) -> &[f32] {
        &self.values[row as usize * self.columns..][..self.columns]
    }

    pub fn blank_sheet(&self, rows: usize) -> Batch {
        Batch::new(self.columns, rows)
    }

    pub fn gather<'a>(&self, level: Level, picked: &[u32], sheet: &'a mut Batch) -> &'a Batch {
        kernel::gather(level, self.values.as_chunks().0, picked, sheet);
        sheet
    }
}
