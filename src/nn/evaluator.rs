//! Measures an epoch's weights on the training and validation rows, without changing them.

use super::backprop::Pass;
use super::history::IsCancelled;
use super::kernel::{self, LossTotals};
use super::packed::PackedRows;
use super::parameters::{NetworkShape, Parameters};
use super::{Epoch, Stop};

pub struct Evaluator<'a> {
    train: &'a PackedRows,
    validation: Option<&'a PackedRows>,
    pass: Pass,
    epoch: usize,
    is_cancelled: IsCancelled<'a>,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        shape: &NetworkShape,
        train: &'a PackedRows,
        validation: Option<&'a PackedRows>,
        is_cancelled: IsCancelled<'a>,
    ) -> Self {
        let rows = train.len().max(validation.map_or(0, PackedRows::len));
        Self { train, validation, pass: Pass::new(train.level, shape, rows), epoch: 0, is_cancelled }
    }

    /// The next epoch's figures, using the training rows' totals if they are known already.
    /// Training has diverged once a loss or a weight is not finite.
    #[inline]
    pub fn evaluate(&mut self, weights: &Parameters, train_totals: Option<LossTotals>) -> Result<Epoch, Stop> {
        self.epoch += 1;
        let totals = train_totals.map_or_else(|| self.totals(self.train, weights), Ok)?;
        let (train_loss, train_accuracy) = (self.train.mean_loss(totals), self.train.accuracy(totals));
        let mut epoch = Epoch { epoch: self.epoch, train_loss, train_accuracy, ..Epoch::default() };
        if let Some(validation) = self.validation {
            let totals = self.totals(validation, weights)?;
            epoch.validation_loss = Some(validation.mean_loss(totals));
            epoch.validation_accuracy = validation.accuracy(totals);
        }
        let is_finite = train_loss.is_finite()
            && epoch.validation_loss.is_none_or(f64::is_finite)
            && kernel::all_finite(self.train.level, &weights.values);
        if is_finite { Ok(epoch) } else { Err(Stop::Diverged { epoch: self.epoch }) }
    }

    #[inline]
    fn totals(&mut self, rows: &PackedRows, weights: &Parameters) -> Result<LossTotals, Stop> {
        let mut totals = LossTotals::default();
        for batch in &rows.micro_batches {
            if (self.is_cancelled)() {
                return Err(Stop::Cancelled);
            }
            self.pass.forward(weights, batch);
            totals += self.pass.totals(rows.criterion, batch);
        }
        Ok(totals)
    }
}
