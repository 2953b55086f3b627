//! The top line: the program, the title, the step, and a status at the right.

use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use crate::base::i18n::printable;
use crate::chart::Theme;
use crate::ui::tui::{Heading, widgets::shortened};

const NAME: &str = "Neurona  ";
const MOST_DOTS: usize = 30;

pub(super) fn draw(heading: &Heading, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let area = area.inner(ratatui::layout::Margin::new(1, 0));
    let title = printable(&heading.title).replace('\n', " ");
    let count = heading.position.map(|(step, steps)| format!("  {step}/{steps}")).unwrap_or_default();
    let status_width = heading.status.width().min(usize::from(area.width) * 2 / 3);
    let gap = if status_width > 0 { 2 } else { 0 };
    let room = usize::from(area.width).saturating_sub(status_width + gap + count.width());

    // When room runs out the dots go first, then the name, and last the end of the title.
    let mut line = Line::default();
    let spare = room.checked_sub(NAME.width() + title.width());
    if spare.is_some() {
        line.push_span(Span::styled(NAME, theme.accent()));
    }
    line.push_span(Span::styled(shortened(&title, room), theme.heading()));
    line.push_span(Span::styled(count, theme.muted()));
    if let Some((step, steps)) = heading.position
        && steps <= MOST_DOTS
        && spare.is_some_and(|spare| spare > steps)
    {
        line.push_span(Span::styled(format!(" {}", "●".repeat(step.min(steps))), theme.accent()));
        line.push_span(Span::styled("○".repeat(steps.saturating_sub(step)), theme.muted()));
    }
    line.render(area, buffer);
    let width = status_width as u16;
    (&heading.status).render(Rect { x: area.right() - width, width, ..area }, buffer);
}
