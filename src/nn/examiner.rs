//! Measures an epoch's weights on the training and validation rows, without changing them.

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::Level;

use super::backprop::Pass;
use super::batches::Table;
use super::history::{Onward, unless_cancelled};
use super::kernel::{self, Tally};
use super::parameters::{Parameters, Shape};
use super::{Epoch, Output, Stop, Watcher};

pub struct Examiner<'a> {
    level: Level,
    train: &'a Table,
    validation: Option<&'a Table>,
    pass: Pass,
    epoch: usize,
}

impl<'a> Examiner<'a> {
    pub fn new(level: Level, shape: &Shape, train: &'a Table, validation: Option<&'a Table>) -> Self {
        let validation = validation.filter(|table| table.len() > 0);
        let rows = train.len().max(validation.map_or(0, Table::len));
        Self { level, train, validation, pass: Pass::new(level, shape, rows), epoch: 0 }
    }

    /// The next epoch's figures. Training has diverged once a loss or a weight is not finite.
    pub fn measure(&mut self, weights: &Parameters, watcher: &dyn Watcher) -> Onward<Epoch> {
        self.epoch += 1;
        let (train_loss, train_accuracy) = self.mark(self.train, weights, watcher)?;
        let mut epoch = Epoch { epoch: self.epoch, train_loss, train_accuracy, ..Epoch::default() };
        if let Some(validation) = self.validation {
            let (loss, accuracy) = self.mark(validation, weights, watcher)?;
            (epoch.validation_loss, epoch.validation_accuracy) = (Some(loss), accuracy);
        }
        let is_finite = train_loss.is_finite()
            && epoch.validation_loss.is_none_or(f64::is_finite)
            && kernel::all_finite(self.level, &weights.values);
        if is_finite { Continue(epoch) } else { Break(Stop::Diverged { epoch: self.epoch }) }
    }

    /// The loss and accuracy of all the rows of `table`.
    #[inline]
    fn mark(&mut self, table: &Table, weights: &Parameters, watcher: &dyn Watcher) -> Onward<(f64, Option<f64>)> {
        let mut total = Tally::default();
        for rows in &table.sheets {
            unless_cancelled(watcher)?;
            self.pass.forward(weights, rows);
            total += self.pass.tally(table.criterion, rows);
        }
        let has_classes = table.criterion.output != Output::Linear;
        Continue((table.mean_loss(total), has_classes.then(|| total.right as f64 / table.len().max(1) as f64)))
    }
}
