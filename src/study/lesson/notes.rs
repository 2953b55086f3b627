//! What a student is told beside a scene: where its playback stands, and what to be wary of.

use super::{Scene, StepKnobs};
use crate::course::PlayUnit;
use crate::experiment::Ledger;
use crate::study::test_set::test_caveat;
use crate::t;

impl Scene {
    /// A run that diverged, a test that is not independent, and claims that the knobs have made false.
    pub fn notes(&self, step_knobs: &StepKnobs, tests: &Ledger) -> Vec<String> {
        let diverged =
            self.runs().into_iter().find_map(|(_, run)| run.divergence()).filter(|_| step_knobs.are_turned());
        let tested = self.tested_run().filter(|_| !self.step().open_test.is_empty());
        let outdated = (step_knobs.are_turned() && !self.broken_claims.is_empty()).then(|| t!("lesson-claims-broken"));
        let notes = [
            diverged.map(|problem| problem.cause.clone()),
            tested.and_then(|run| test_caveat(&run.experiment, tests)),
            outdated,
        ];
        notes.into_iter().flatten().collect()
    }

    pub fn position_in_words(&self, position: Option<usize>) -> String {
        let last = self.last_position().unwrap_or(0);
        match (position, self.pace()) {
            (Some(row), PlayUnit::Row) => t!("playback-row", row = row + 1, last = last + 1),
            (Some(epoch), PlayUnit::Epoch) => t!("playback-epoch", epoch = epoch, last = last),
            (None, _) => match self.played().map(|run| run.best_epoch).collect::<Vec<_>>()[..] {
                [kept] if kept < last => t!("playback-kept", epoch = kept, last = last),
                _ => t!("playback-finished", last = last),
            },
        }
    }
}
