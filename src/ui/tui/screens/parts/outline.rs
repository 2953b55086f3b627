//! A lesson's steps, a line each.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::course::{Lesson, Step};
use crate::study::lesson;
use crate::ui::tui::{Context, widgets::shortened};

/// Steps that are done are ticked. Beside a `current` one, the others recede.
pub fn outline(lesson: &Lesson, current: Option<usize>, width: u16, context: &Context) -> Vec<Line<'static>> {
    let theme = &context.theme;
    let line = |(index, step): (usize, &Step)| {
        let mark = match lesson::is_done(lesson, step, context.progress()) {
            _ if current == Some(index) => Span::styled("› ", theme.accent()),
            true => Span::styled("✓ ", theme.good()),
            false => Span::styled("· ", theme.muted()),
        };
        let style = if current.is_some_and(|current| current != index) { theme.muted() } else { Style::new() };
        let title = shortened(&theme.spell(&step.name()), usize::from(width.saturating_sub(2)));
        Line::from(vec![mark, Span::styled(title, style)])
    };
    lesson.steps.iter().enumerate().map(line).collect()
}
