//! Rows made ready for the kernels, and the order in which an epoch visits them.

use fearless_simd::Level;
use ndarray::ArrayView2;
use rand_mt::Mt;

use super::kernel::{self, Criterion, QUAD, SHEET_ROWS, Sheet, Tally};
use super::parameters::Shape;
use super::{Loss, Objective, Output};
use crate::data::{Rows, Targets};

/// Each row holds its features, then its targets, and in the last column its weight.
pub struct Table {
    values: Vec<f32>,
    columns: usize,
    rows: usize,
    /// The same rows in order, laid out once for the passes that take them all.
    pub sheets: Vec<Sheet>,
    pub share_of_all: f32,
    pub criterion: Criterion,
    /// What a batch's summed loss is divided by, for each of its rows. `None` is the row's weight.
    terms_per_row: Option<usize>,
}

impl Table {
    /// Rows to predict, which have no targets.
    pub fn features(level: Level, x: ArrayView2<f32>, shape: &Shape) -> Self {
        Self::with_room(x, shape, 0, Loss::default()).laid_out(level)
    }

    pub fn labelled(level: Level, rows: &Rows, shape: &Shape, objective: &Objective) -> Self {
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
        table.laid_out(level)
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
        let terms_per_row = Some(shape.outputs());
        Self { values, columns, rows: x.nrows(), sheets: Vec::new(), share_of_all: 0.0, criterion, terms_per_row }
    }

    fn laid_out(self, level: Level) -> Self {
        let all: Vec<u32> = (0..self.rows as u32).collect();
        let sheet = |picked: &[u32]| {
            let mut sheet = self.blank_sheet(picked.len());
            self.gather(level, picked, &mut sheet);
            sheet
        };
        Self { sheets: all.chunks(SHEET_ROWS).map(sheet).collect(), share_of_all: self.share(&all), ..self }
    }

    pub fn len(&self) -> usize {
        self.rows
    }

    /// The mean loss of all the rows. It has single precision, so it stops falling when PyTorch's would.
    pub fn mean_loss(&self, total: Tally) -> f64 {
        f64::from((total.loss * f64::from(self.share_of_all)) as f32)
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

    pub fn gather<'a>(&self, level: Level, picked: &[u32], sheet: &'a mut Sheet) -> &'a Sheet {
        kernel::gather(level, self.values.as_chunks().0, picked, sheet);
        sheet
    }
}

/// Deals rows as PyTorch's `DataLoader(shuffle=True, generator=…)` does.
pub struct Shuffler {
    random: Mt,
    rows: usize,
    batch: usize,
}

impl Shuffler {
    pub fn new(seed: u32, rows: usize, batch: usize) -> Self {
        Self { random: Mt::new(seed), rows, batch }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The order of the rows inside one batch changes nothing but rounding.
    pub fn is_needed(&self) -> bool {
        self.batch < self.rows
    }

    /// Fills `order` with the next epoch's order of the rows, if they need one.
    pub fn shuffle(&mut self, order: &mut [u32]) {
        if !self.is_needed() {
            return;
        }
        let swaps = self.rows - 1;
        order.iter_mut().zip(0..).for_each(|(row, number)| *row = number);
        // The loader draws a seed for its workers before it shuffles, and shuffles again, in vain, afterwards.
        self.skip(2);
        for place in 0..swaps {
            let ahead = self.random.next_u32() % (self.rows - place) as u32;
            order.swap(place, place + ahead as usize);
        }
        self.skip(swaps);
    }

    fn skip(&mut self, words: usize) {
        for _ in 0..words {
            self.random.next_u32();
        }
    }
}
