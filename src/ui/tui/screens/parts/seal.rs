//! What the screens say about the test set.

use std::sync::Arc;

use ratatui::text::Span;

use crate::chart::Theme;
use crate::experiment::{Part, Run, RunView, TestStatus};
use crate::study::test_set::{TestLook, look_at_test};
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
    let mut look = None;
    context.record(|progress| look = look_at_test(run, confirmed, &mut progress.tests));
    match &look {
        Some(TestLook::NeedsConfirming) => context.notice(format!("{} {}", t!("seal-confirm"), t!("seal-press-again"))),
        Some(TestLook::Figures(figures)) => context.notice(figures),
        None => {}
    }
    matches!(look, Some(TestLook::NeedsConfirming))
}
