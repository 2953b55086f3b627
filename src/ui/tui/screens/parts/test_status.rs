//! What the header says about the test set.

use ratatui::text::Span;

use crate::{chart::Theme, experiment::TestStatus, t};

pub fn label(status: TestStatus, theme: &Theme) -> Span<'static> {
    match status {
        TestStatus::Sealed => Span::styled(t!("seal-status-sealed"), theme.muted()),
        TestStatus::Opened => Span::styled(t!("seal-status-opened"), theme.accent()),
        TestStatus::Spent => Span::styled(t!("seal-status-spent"), theme.warning()),
    }
}
