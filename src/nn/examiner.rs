//! Measures an epoch's weights on the training and validation rows, without changing them.

use fearless_simd::Level;

use super::backprop::Pass;
use super::batches::Table;
use super::kernel::{self, Criterion, Sheet, Tally};
use super::parameters::{Parameters, Shape};
use super::{Epoch, Output};

pub struct Examiner {
    level: Level,
    train: Exam,
    validation: Option<Exam>,
    pass: Pass,
}

impl Examiner {
    pub fn new(level: Level, shape: &Shape, train: &Table, validation: Option<&Table>) -> Self {
        let validation = validation.filter(|table| table.len() > 0);
        let rows = train.len().max(validation.map_or(0, Table::len));
        Self {
            level,
            train: Exam::new(level, train),
            validation: validation.map(|table| Exam::new(level, table)),
            pass: Pass::new(level, shape, rows),
        }
    }

    /// `None` means that training has diverged: a loss or a weight is no longer finite.
    pub fn measure(&mut self, epoch: usize, weights: &Parameters) -> Option<Epoch> {
        let train = self.train.mark(&mut self.pass, weights);
        let validation = self.validation.as_ref().map(|exam| exam.mark(&mut self.pass, weights));
        let is_finite = train.loss.is_finite()
            && validation.is_none_or(|mark| mark.loss.is_finite())
            && kernel::all_finite(self.level, &weights.values);
        is_finite.then_some(Epoch {
            epoch,
            train_loss: train.loss,
            train_accuracy: train.accuracy,
            validation_loss: validation.map(|mark| mark.loss),
            validation_accuracy: validation.and_then(|mark| mark.accuracy),
        })
    }
}

/// Rows laid out once, to be scored many times.
pub struct Exam {
    sheets: Vec<Sheet>,
    criterion: Criterion,
    rows: usize,
    share: f64,
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub loss: f64,
    pub accuracy: Option<f64>,
}

impl Exam {
    pub fn new(level: Level, table: &Table) -> Self {
        Self {
            sheets: table.sheets(level),
            criterion: table.criterion,
            rows: table.len(),
            share: f64::from(table.share(&table.all())),
        }
    }

    pub fn mark(&self, pass: &mut Pass, weights: &Parameters) -> Mark {
        let mut total = Tally::default();
        for sheet in &self.sheets {
            pass.forward(weights, sheet);
            total += pass.tally(self.criterion, sheet);
        }
        let has_classes = self.criterion.output != Output::Linear;
        Mark {
            // Single precision, so that a loss stops falling when PyTorch's would.
            loss: f64::from((total.loss * self.share) as f32),
            accuracy: has_classes.then(|| total.right as f64 / self.rows.max(1) as f64),
        }
    }
}
