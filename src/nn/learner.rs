//! One epoch of learning: for each batch, forward, backward and a step.

use std::ops::ControlFlow::Continue;

use fearless_simd::Level;

use super::backprop::Pass;
use super::batches::Table;
use super::history::{Onward, unless_cancelled};
use super::kernel::{self, SHEET_ROWS, Sheet};
use super::optimizer::Descent;
use super::parameters::Parameters;
use super::{Settings, Watcher};

pub struct Learner<'a> {
    pub weights: Parameters,
    level: Level,
    table: &'a Table,
    batch: usize,
    gathered: Sheet,
    pass: Pass,
    gradient: Parameters,
    /// The gradient of one more sheet, for batches that fill several.
    extra: Parameters,
    descent: Descent,
}

impl<'a> Learner<'a> {
    pub fn new(level: Level, weights: Parameters, table: &'a Table, settings: &Settings) -> Self {
        let batch = settings.batch_size(table.len());
        Self {
            level,
            table,
            batch,
            gathered: table.blank_sheet(batch),
            pass: Pass::new(level, &weights.shape, batch),
            gradient: weights.zeros(),
            extra: weights.zeros(),
            descent: Descent::new(level, &weights, settings),
            weights,
        }
    }

    /// Learns from every row once, a batch at a time, in the given order.
    pub fn learn_epoch(&mut self, order: &[u32], watcher: &dyn Watcher) -> Onward {
        for batch in order.chunks(self.batch) {
            self.find_gradient(batch, watcher)?;
            self.descent.step(&mut self.weights, &mut self.gradient);
        }
        Continue(())
    }

    /// The slope of the batch's mean loss against every weight and bias.
    fn find_gradient(&mut self, batch: &[u32], watcher: &dyn Watcher) -> Onward {
        let mean_loss = (self.table.criterion, self.table.share(batch));
        for (part, picked) in batch.chunks(SHEET_ROWS).enumerate() {
            unless_cancelled(watcher)?;
            let rows = if batch.len() == self.table.len() {
                &self.table.sheets[part]
            } else {
                self.table.gather(self.level, picked, &mut self.gathered)
            };
            self.pass.forward(&self.weights, rows);
            if part == 0 {
                self.pass.backward(&self.weights, mean_loss, rows, &mut self.gradient);
            } else {
                self.pass.backward(&self.weights, mean_loss, rows, &mut self.extra);
                kernel::add(self.level, &self.extra.values, &mut self.gradient.values);
            }
        }
        Continue(())
    }
}
