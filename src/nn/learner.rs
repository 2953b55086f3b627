//! The loop over batches: forward, loss, backward, step.

use std::mem;

use super::backprop::Pass;
use super::history::IsCancelled;
use super::kernel::{self, Batch, LossTotals, MICRO_BATCH, RowPass};
use super::optimizer::OptimizerState;
use super::packed::PackedRows;
use super::parameters::Parameters;
use super::{Hyperparameters, Stop};

// Aligned so that it shares no cache line with what the evaluating thread writes.
#[repr(align(128))]
pub struct Learner<'a> {
    pub weights: Parameters,
    pub rows: &'a PackedRows,
    pub batch_size: usize,
    pub epochs_left: usize,
    pub pass: Pass,
    row_pass: RowPass,
    gathered: Batch,
    gradient: Parameters,
    /// The gradient of a later micro-batch, before it is added to `gradient`.
    partial_gradient: Parameters,
    /// Whether `gradient` is already that of the next batch.
    is_ahead: bool,
    optimizer: OptimizerState,
    is_cancelled: IsCancelled<'a>,
}

/// Where the kernels find a micro-batch.
#[derive(Clone, Copy)]
enum MicroBatch<'a> {
    /// One row alone, which has kernels of its own.
    Row(&'a [f32]),
    /// Part of a full batch, gathered before training. `None` is the rows that were just gathered.
    Rows(Option<&'a Batch>),
}

impl<'a> Learner<'a> {
    /// Learns from every row once, in the given order. A large batch's gradient adds up over its micro-batches.
    pub fn learn_epoch(&mut self, order: &[u32]) -> Result<(), Stop> {
        for batch in order.chunks(self.batch_size) {
            let loss_scale = self.rows.loss_scale(batch);
            for (index, picked) in self.micro_batches(batch) {
                let rows = self.load(index, picked)?;
                self.forward(rows);
                self.loss(rows, loss_scale);
                self.backward(rows, index);
            }
            self.optimizer.step(&mut self.weights, &mut self.gradient);
        }
        self.epochs_left -= 1;
        Ok(())
    }

    pub fn new(
        weights: Parameters,
        rows: &'a PackedRows,
        settings: &Hyperparameters,
        is_cancelled: IsCancelled<'a>,
    ) -> Self {
        let batch_size = settings.batch_size(rows.len());
        Self {
            rows,
            batch_size,
            epochs_left: settings.epochs,
            pass: Pass::new(rows.level, &weights.shape, batch_size),
            row_pass: RowPass::new(rows.level, &weights.shape),
            gathered: rows.blank_batch(batch_size),
            gradient: weights.zeros(),
            partial_gradient: weights.zeros(),
            is_ahead: false,
            optimizer: OptimizerState::new(rows.level, &weights, settings),
            is_cancelled,
            weights,
        }
    }

    /// When one batch has all the rows, evaluating them and starting the next epoch are the same forward
    /// pass. This makes it once: it gives the rows' totals, and leaves the next epoch only its step.
    pub fn look_ahead(&mut self, order: &[u32]) -> Result<Option<LossTotals>, Stop> {
        // The kernels for one row alone make no totals.
        if self.epochs_left == 0 || self.batch_size != self.rows.len() || self.batch_size % MICRO_BATCH == 1 {
            return Ok(None);
        }
        let mut totals = LossTotals::default();
        for (index, picked) in self.micro_batches(order) {
            let rows = self.load(index, picked)?;
            self.forward(rows);
            totals += self.pass.totals(self.rows.criterion, &self.rows.micro_batches[index]);
            self.loss(rows, self.rows.full_loss_scale);
            self.backward(rows, index);
        }
        self.is_ahead = true;
        Ok(Some(totals))
    }

    /// Those whose gradient is still to be found, numbered.
    #[inline(always)]
    fn micro_batches<'b>(&mut self, batch: &'b [u32]) -> impl Iterator<Item = (usize, &'b [u32])> + use<'b> {
        if mem::take(&mut self.is_ahead) { &[] } else { batch }.chunks(MICRO_BATCH).enumerate()
    }

    #[inline(always)]
    fn load(&mut self, index: usize, picked: &[u32]) -> Result<MicroBatch<'a>, Stop> {
        Ok(match picked {
            _ if (self.is_cancelled)() => return Err(Stop::Cancelled),
            &[row] => MicroBatch::Row(self.rows.row(row)),
            _ if self.batch_size == self.rows.len() => MicroBatch::Rows(Some(&self.rows.micro_batches[index])),
            _ => {
                self.rows.gather(picked, &mut self.gathered);
                MicroBatch::Rows(None)
            }
        })
    }

    #[inline(always)]
    fn forward(&mut self, rows: MicroBatch) {
        match rows {
            MicroBatch::Row(row) => self.row_pass.forward(&self.weights, row),
            MicroBatch::Rows(rows) => self.pass.forward(&self.weights, rows.unwrap_or(&self.gathered)),
        }
    }

    #[inline(always)]
    fn loss(&mut self, rows: MicroBatch, scale: f32) {
        match rows {
            MicroBatch::Row(row) => self.row_pass.loss(self.rows.criterion, scale, row),
            MicroBatch::Rows(rows) => self.pass.loss(self.rows.criterion, scale, rows.unwrap_or(&self.gathered)),
        }
    }

    #[inline(always)]
    fn backward(&mut self, rows: MicroBatch, index: usize) {
        let gradient = if index == 0 { &mut self.gradient } else { &mut self.partial_gradient };
        match rows {
            MicroBatch::Row(row) => self.row_pass.backward(&self.weights, row, gradient),
            MicroBatch::Rows(rows) => self.pass.backward(&self.weights, rows.unwrap_or(&self.gathered), gradient),
        }
        if index > 0 {
            kernel::add(self.rows.level, &self.partial_gradient.values, &mut self.gradient.values);
        }
    }
}
