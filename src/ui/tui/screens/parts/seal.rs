//! What the screens say about the test set.

use std::sync::Arc;

use ratatui::text::Span;

use crate::chart::Theme;
use crate::course::expr::format::{fixed, natural};
use crate::experiment::{Part, Run, RunView, TestStatus};
use crate::study::lesson::test_caveat;
use crate::t;
use crate::ui::tui::Context;

/// A run at its checkpoint, with its test as the student's ledger has it.
pub fn moment(run: &Arc<Run>, context: &Context) -> RunView {
    RunView::new(run.clone(), context.progress().tests.seal(&run.experiment))
}

fn tested(run: &Arc<Run>, context: &Context) -> Option<RunView> {
    Some(moment(run, context)).filter(|moment| moment.size(Part::Test) > 0)
}

/// The state of a run's test set, if it has one.
pub fn status(run: &Arc<Run>, context: &Context) -> Option<Span<'static>> {
    Some(label(tested(run, context)?.test, &context.theme))
}

/// For the header.
pub fn label(seal: TestStatus, theme: &Theme) -> Span<'static> {
    match seal {
        TestStatus::Sealed => Span::styled(t!("seal-status-sealed"), theme.muted()),
        TestStatus::Opened => Span::styled(t!("seal-status-opened"), theme.accent()),
        TestStatus::Spent => Span::styled(t!("seal-status-spent"), theme.warning()),
    }
}

/// The key `t`: warns that opening cannot be undone, opens if that was just said, and gives the figures.
/// Says whether it is waiting to be pressed again.
pub fn look(run: &Arc<Run>, confirmed: bool, context: &mut Context) -> bool {
    let Some(moment) = tested(run, context) else { return false };
    if moment.test == TestStatus::Sealed && !confirmed {
        context.notice(t!("seal-confirm"));
        return true;
    }
    context.record(|progress| progress.tests.open(&moment.run.experiment));
    let Some(scores) = self::moment(run, context).scores(Part::Test) else { return false };
    let figures = match &scores.hits {
        Some(hits) => t!("seal-figures", accuracy = fixed(hits.accuracy, 3), errors = hits.errors, rows = scores.n),
        None => t!("seal-loss", loss = natural(scores.loss.unwrap_or(f64::NAN)), rows = scores.n),
    };
    let caveat = test_caveat(&run.experiment, &context.progress().tests);
    context.notice(caveat.into_iter().fold(figures, |said, caveat| format!("{said} {caveat}")));
    false
}
