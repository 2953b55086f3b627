//! One epoch of learning: for each batch, forward, backward and a step.

use fearless_simd::Level;

use super::Settings;
use super::backprop::Pass;
use super::batches::{Shuffler, Table};
use super::kernel::{self, SHEET_ROWS, Sheet};
use super::optimizer::Descent;
use super::parameters::Parameters;

pub struct Learner<'a> {
    pub weights: Parameters,
    level: Level,
    table: &'a Table,
    batch: usize,
    shuffler: Shuffler,
    order: Vec<u32>,
    rows: Sheet,
    pass: Pass,
    gradient: Parameters,
    /// The gradient of one more sheet, for batches that fill several.
    extra: Parameters,
    descent: Descent,
}

impl<'a> Learner<'a> {
    pub fn new(level: Level, weights: Parameters, table: &'a Table, settings: &Settings) -> Self {
        let batch = settings.batch.unwrap_or(usize::MAX).min(table.len()).max(1);
        Self {
            level,
            table,
            batch,
            shuffler: Shuffler::new(settings.seed),
            order: table.all(),
            rows: table.blank_sheet(batch),
            pass: Pass::new(level, &weights.shape, batch),
            gradient: weights.zeros(),
            extra: weights.zeros(),
            descent: Descent::new(level, &weights, settings),
            weights,
        }
    }

    /// Learns from every row once. Returns false if it was cancelled on the way.
    pub fn learn_epoch(&mut self, is_cancelled: &dyn Fn() -> bool) -> bool {
        // The order of the rows inside one batch changes nothing but rounding.
        if self.batch < self.table.len() {
            self.shuffler.shuffle(&mut self.order);
        }
        for batch in self.order.chunks(self.batch) {
            let loss = (self.table.criterion, self.table.share(batch));
            for (part, picked) in batch.chunks(SHEET_ROWS).enumerate() {
                if is_cancelled() {
                    return false;
                }
                self.table.gather(self.level, picked, &mut self.rows);
                self.pass.forward(&self.weights, &self.rows);
                if part == 0 {
                    self.pass.backward(&self.weights, loss, &self.rows, &mut self.gradient);
                } else {
                    self.pass.backward(&self.weights, loss, &self.rows, &mut self.extra);
                    kernel::add(self.level, &self.extra.values, &mut self.gradient.values);
                }
            }
            self.descent.step(&mut self.weights, &mut self.gradient);
        }
        !is_cancelled()
    }
}
