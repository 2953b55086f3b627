//! Rows made ready for the kernels, and the order in which an epoch visits them.

use fearless_simd::Level;
use ndarray::ArrayView2;
use rand_mt::Mt;

use super::kernel::{self, Criterion, QUAD, SHEET_ROWS, Sheet};
use super::parameters::Shape;
use super::{Loss, Objective, Output};
use crate::data::{Rows, Targets};

/// Each row holds its features, then its targets, and in the last column its weight.
pub struct Table {
    values: Vec<f32>,
    columns: usize,
    pub criterion: Criterion,
    /// What a batch's summed loss is divided by, for each of its rows. `None` is the row's weight.
    terms_per_row: Option<usize>,
}

impl Table {
    /// Rows to predict, which have no targets.
    pub fn features(x: ArrayView2<f32>, shape: &Shape) -> Self {
        Self::with_room(x, shape, 0, Loss::default())
    }

    pub fn labelled(rows: &Rows, shape: &Shape, objective: &Objective) -> Self {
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
        table
    }

    fn with_room(x: ArrayView2<f32>, shape: &Shape, extra_columns: usize, loss: Loss) -> Self {
        let inputs = shape.inputs();
        // A spare column even without targets, since gathering writes to the last one.
        let columns = (inputs + extra_columns.max(1)).next_multiple_of(QUAD);
        let mut values = vec![0.0; x.nrows() * columns];
        for (row, features) in values.chunks_exact_mut(columns).zip(x.outer_iter()) {
            row[..inputs].iter_mut().zip(features).for_each(|(value, &feature)| *value = feature);
        }
        let criterion = Criterion { output: shape.output, loss, targets: inputs };
        Self { values, columns, criterion, terms_per_row: Some(shape.outputs()) }
    }

    pub fn len(&self) -> usize {
        self.values.len() / self.columns
    }

    /// Every row's number, in order.
    pub fn all(&self) -> Vec<u32> {
        (0..self.len() as u32).collect()
    }

    /// What turns the summed loss of the `picked` rows into their mean.
    pub fn share(&self, picked: &[u32]) -> f32 {
        let weight = |&row: &u32| f64::from(self.values[(row as usize + 1) * self.columns - 1]);
        let terms = match self.terms_per_row {
            Some(terms) => (terms * picked.len()) as f64,
            None => picked.iter().map(weight).sum(),
        };
        if terms > 0.0 { (1.0 / terms) as f32 } else { 0.0 }
    }

    pub fn blank_sheet(&self, rows: usize) -> Sheet {
        Sheet::new(self.columns, rows)
    }

    pub fn gather(&self, level: Level, picked: &[u32], sheet: &mut Sheet) {
        kernel::gather(level, self.values.as_chunks().0, picked, sheet);
    }

    /// The whole table, in order.
    pub fn sheets(&self, level: Level) -> Vec<Sheet> {
        let sheet = |picked: &[u32]| {
            let mut sheet = self.blank_sheet(picked.len());
            self.gather(level, picked, &mut sheet);
            sheet
        };
        self.all().chunks(SHEET_ROWS).map(sheet).collect()
    }
}

/// Deals rows as PyTorch's `DataLoader(shuffle=True, generator=…)` does.
pub struct Shuffler(Mt);

impl Shuffler {
    pub fn new(seed: u32) -> Self {
        Self(Mt::new(seed))
    }

    /// Fills `order` with the next epoch's order of the rows.
    pub fn shuffle(&mut self, order: &mut [u32]) {
        let swaps = order.len().saturating_sub(1);
        order.iter_mut().zip(0..).for_each(|(row, number)| *row = number);
        // The loader draws a seed for its workers before it shuffles, and shuffles again, in vain, afterwards.
        self.skip(2);
        for place in 0..swaps {
            let ahead = self.0.next_u32() % (order.len() - place) as u32;
            order.swap(place, place + ahead as usize);
        }
        self.skip(swaps);
    }

    fn skip(&mut self, words: usize) {
        for _ in 0..words {
            self.0.next_u32();
        }
    }
}
