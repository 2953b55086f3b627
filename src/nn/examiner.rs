//! Measures an epoch's weights on the training and validation rows, without changing them.

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::Level;

use super::backprop::Pass;
use super::history::{Onward, unless_cancelled};
use super::kernel::{self, LossTotals};
use super::parameters::{NetworkShape, Parameters};
use super::table::PackedRows;
use super::{Epoch, Stop, Watcher};

pub struct Evaluator<'a> {
    level: Level,
    train: &'a PackedRows,
    validation: Option<&'a PackedRows>,
    pass: Pass,
    epoch: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(level: Level, shape: &NetworkShape, train: &'a PackedRows, validation: Option<&'a PackedRows>) -> Self {
        let validation = validation.filter(|table| table.len() > 0);
        let rows = train.len().max(validation.map_or(0, PackedRows::len));
        Self { level, train, validation, pass: Pass::new(level, shape, rows), epoch: 0 }
    }

    /// The next epoch's figures. `seen` is the tally of the training rows, if someone has it already.
    /// Training has diverged once a loss or a weight is not finite.
    #[inline]
    pub fn measure(&mut self, weights: &Parameters, seen: Option<LossTotals>, watcher: &dyn Watcher) -> Onward<Epoch> {
        self.epoch += 1;
        let seen = seen.map_or_else(|| self.tally(self.train, weights, watcher), Continue)?;
        let (train_loss, train_accuracy) = (self.train.mean_loss(seen), self.train.accuracy(seen));
        let mut epoch = Epoch { epoch: self.epoch, train_loss, train_accuracy, ..Epoch::default() };
        if let Some(validation) = self.validation {
            let held_out = self.tally(validation, weights, watcher)?;
            epoch.validation_loss = Some(validation.mean_loss(held_out));
            epoch.validation_accuracy = validation.accuracy(held_out);
        }
        let is_finite = train_loss.is_finite()
            && epoch.validation_loss.is_none_or(f64::is_finite)
            && kernel::all_finite(self.level, &weights.values);
        if is_finite { Continue(epoch) } else { Break(Stop::Diverged { epoch: self.epoch }) }
    }

    #[inline]
    fn tally(&mut self, table: &PackedRows, weights: &Parameters, watcher: &dyn Watcher) -> Onward<LossTotals> {
        let mut total = LossTotals::default();
        for rows in &table.sheets {
            unless_cancelled(watcher)?;
            self.pass.forward(weights, rows);
            total += self.pass.tally(table.criterion, rows);
        }
        Continue(total)
    }
}
