//! The probability from which a model of two classes answers the second.

use super::{Part, RunView};
use crate::nn::{Ranking, ThresholdGoal};
use crate::{Result, problem};

impl RunView {
    /// The rows that a threshold is chosen on, if the run is a network with two classes and both are among them.
    /// They are the validation rows: the training rows would flatter it, and a choice made on the test would spend it.
    pub fn threshold_ranking(&self) -> Result<Option<Ranking>> {
        let predictions = self.predictions(Part::Validation)?.filter(|_| self.run.data.shape().classes == Some(2));
        Ok(predictions.and_then(|predictions| predictions.ranking(1)))
    }

    pub fn best_threshold(&self, goal: ThresholdGoal) -> Result<f64> {
        Ok(self.threshold_ranking()?.ok_or_else(|| problem!("metric-no-threshold"))?.best_threshold(goal))
    }
}
