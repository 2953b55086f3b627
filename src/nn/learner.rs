//! One epoch of learning: for each batch, forward, backward and a step.

use std::mem;
use std::ops::ControlFlow::Continue;

use fearless_simd::Level;

use super::backprop::{Pass, is_worth_sharing};
use super::history::{Onward, unless_cancelled};
use super::kernel::{self, Batch, LossTotals, SHEET_ROWS, Single};
use super::optimizer::OptimizerState;
use super::parameters::Parameters;
use super::table::PackedRows;
use super::{Hyperparameters, Watcher};

// On cache lines of its own, since another thread writes to its neighbours.
#[repr(align(128))]
pub struct Learner<'a> {
    pub weights: Parameters,
    level: Level,
    table: &'a PackedRows,
    batch: usize,
    gathered: Batch,
    pass: Pass,
    single: Single,
    gradient: Parameters,
    /// Whether `gradient` is already that of the next batch.
    is_ahead: bool,
    /// The gradient of one more sheet, for batches that fill several.
    extra: Parameters,
    descent: OptimizerState,
}

impl<'a> Learner<'a> {
    pub fn new(level: Level, weights: Parameters, table: &'a PackedRows, settings: &Hyperparameters) -> Self {
        let batch = settings.batch_size(table.len());
        Self {
            level,
            table,
            batch,
            gathered: table.blank_sheet(batch),
            pass: Pass::new(level, &weights.shape, batch),
            single: Single::new(level, &weights.shape),
            gradient: weights.zeros(),
            is_ahead: false,
            extra: weights.zeros(),
            descent: OptimizerState::new(level, &weights, settings),
            weights,
        }
    }

    /// Learns from every row once, a batch at a time, in the given order.
    pub fn learn_epoch(&mut self, order: &[u32], watcher: &dyn Watcher) -> Onward {
        for batch in order.chunks(self.batch) {
            if !mem::take(&mut self.is_ahead) {
                self.find_gradient(batch, None, watcher)?;
            }
            self.descent.step(&mut self.weights, &mut self.gradient);
        }
        Continue(())
    }

    /// When one batch has all the rows, measuring an epoch and starting the next are the same forward
    /// pass. This makes it once, and gives the rows' tally.
    pub fn look_ahead(&mut self, order: &[u32], watcher: &dyn Watcher) -> Onward<Option<LossTotals>> {
        // A last sheet of one row takes another path, which makes no tally.
        self.is_ahead = self.batch == self.table.len() && self.batch % SHEET_ROWS != 1;
        let mut seen = self.is_ahead.then(LossTotals::default);
        if self.is_ahead {
            self.find_gradient(order, seen.as_mut(), watcher)?;
        }
        Continue(seen)
    }

    /// How long an epoch and its measuring take, give or take a factor of two.
    pub fn rough_nanoseconds(&self) -> usize {
        let (rows, parameters) = (self.table.len(), self.weights.values.len());
        let (a_row, a_step) = (8 + parameters / 10, 200 + parameters / 4);
        rows.saturating_mul(a_row).saturating_add(rows.div_ceil(self.batch).max(1).saturating_mul(a_step))
    }

    pub fn has_work_to_share(&self) -> bool {
        self.weights.shape.layers.iter().any(|span| is_worth_sharing(span, self.batch.min(SHEET_ROWS)))
    }

    /// From now on it runs in a thread pool of its own, whose idle threads may take part of a pass.
    pub fn accept_help(&mut self) {
        self.pass.has_help = true;
    }

    /// The slope of the batch's mean loss against every weight and bias.
    fn find_gradient(&mut self, batch: &[u32], mut tally: Option<&mut LossTotals>, watcher: &dyn Watcher) -> Onward {
        let mean_loss = (self.table.criterion, self.table.share(batch));
        for (part, picked) in batch.chunks(SHEET_ROWS).enumerate() {
            unless_cancelled(watcher)?;
            let gradient = if part == 0 { &mut self.gradient } else { &mut self.extra };
            if let &[row] = picked {
                self.single.find_gradient(&self.weights, mean_loss, self.table.row(row), gradient);
            } else {
                let rows = if batch.len() == self.table.len() {
                    &self.table.sheets[part]
                } else {
                    self.table.gather(self.level, picked, &mut self.gathered)
                };
                self.pass.forward(&self.weights, rows);
                if let Some(total) = &mut tally {
                    **total += self.pass.tally(self.table.criterion, rows);
                }
                self.pass.backward(&self.weights, mean_loss, rows, gradient);
            }
            if part > 0 {
                kernel::add(self.level, &self.extra.values, &mut self.gradient.values);
            }
        }
        Continue(())
    }
}
