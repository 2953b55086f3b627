//! Opening a run's test set, in a lesson or in the lab.

use std::sync::Arc;

use crate::course::expr::format::{fixed, natural};
use crate::experiment::{Experiment, Ledger, Part, Run, RunView, TestStatus};
use crate::t;

pub enum TestLook {
    /// Opening cannot be undone, so the student is asked first.
    NeedsConfirming,
    /// The test is open, and these are its figures in words.
    Figures(String),
}

/// `None` if the run has no test set.
pub fn look_at_test(run: &Arc<Run>, confirmed: bool, tests: &mut Ledger) -> Option<TestLook> {
    let view = |tests: &Ledger| RunView::new(run.clone(), tests.status(&run.experiment));
    let before = Some(view(tests)).filter(|view| view.size(Part::Test) > 0)?;
    if before.test == TestStatus::Sealed && !confirmed {
        return Some(TestLook::NeedsConfirming);
    }
    tests.open(&run.experiment);
    let scores = view(tests).scores(Part::Test)?;
    let figures = match &scores.hits {
        Some(hits) => t!("seal-figures", accuracy = fixed(hits.accuracy, 3), errors = hits.errors, rows = scores.n),
        None => t!("seal-loss", loss = natural(scores.loss.unwrap_or(f64::NAN)), rows = scores.n),
    };
    let caveat = test_caveat(&run.experiment, tests);
    Some(TestLook::Figures(caveat.into_iter().fold(figures, |said, caveat| format!("{said} {caveat}"))))
}

/// Why an open test's figures are not independent evidence, if they are not.
pub fn test_caveat(experiment: &Experiment, tests: &Ledger) -> Option<String> {
    match tests.status(experiment) {
        TestStatus::Sealed => None,
        TestStatus::Opened => tests.rows_seen(experiment).then(|| t!("seal-same-rows")),
        TestStatus::Spent => Some(t!("seal-why-spent")),
    }
}
