//! The help: every key of the screen in front, then the keys that work everywhere.

use crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use ratatui::{buffer::Buffer, style::Style};
use unicode_width::UnicodeWidthStr;

use super::footer;
use crate::chart::{Theme, wrap_text};
use crate::t;
use crate::ui::tui::{Context, Event, KeyHint, widgets::Scroll};

const WIDEST: u16 = 76;

#[derive(Default)]
pub(super) struct Help {
    scroll: Scroll,
}

impl Help {
    pub fn stays_open_after(&mut self, event: &Event) -> bool {
        self.scroll.update(event);
        !matches!(event, Event::Key(key) if matches!(key.code, KeyCode::Esc | KeyCode::Enter))
    }

    pub fn keys(&self) -> Vec<KeyHint> {
        let scroll = self.scroll.overflows().then(|| KeyHint::new("↑↓", t!("shell-scroll")));
        [KeyHint::new("Esc", t!("shell-close"))].into_iter().chain(scroll).collect()
    }

    pub fn draw(&mut self, hints: &[KeyHint], typing: bool, body: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = &context.theme;
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.muted())
            .padding(Padding::left(1))
            .title(Span::styled(format!(" {} ", t!("shell-keys")), theme.heading()));
        let column = body.centered_horizontally(Constraint::Max(WIDEST));
        let groups = [hints, &everywhere(typing, context.hosted)];
        let lines = table(groups, Scroll::width(block.inner(column)), theme);
        let height = u16::try_from(lines.len() + 2).unwrap_or(u16::MAX);
        let area = column.centered_vertically(Constraint::Max(height));
        Clear.render(body, buffer);
        self.scroll.draw(&lines, block.inner(area), buffer, theme);
        block.render(area, buffer);
    }
}

fn everywhere(typing: bool, hosted: bool) -> Vec<KeyHint> {
    let language = (!typing).then(|| KeyHint::new("L", t!("shell-language")));
    let suspend = (cfg!(unix) && !hosted).then(|| KeyHint::new("Ctrl-Z", t!("shell-suspend")));
    let repaint = Some(KeyHint::new("Ctrl-L", t!("shell-repaint")));
    [language, repaint, suspend].into_iter().flatten().chain(footer::help_and_quit(typing)).collect()
}

fn table(groups: [&[KeyHint]; 2], width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let keys_width = groups.into_iter().flatten().map(|hint| hint.keys(theme).width()).max().unwrap_or(0) + 2;
    let text_width = width.saturating_sub(keys_width as u16);
    let mut lines = Vec::new();
    for group in groups {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        for hint in group {
            let mut keys = hint.keys(theme);
            let text = theme.spell(hint.explanation.as_ref().unwrap_or(&hint.label));
            for mut line in wrap_text(&text, Style::new(), text_width) {
                let padding = " ".repeat(keys_width - keys.width());
                line.spans.insert(0, Span::styled(std::mem::take(&mut keys) + &padding, theme.accent()));
                lines.push(line);
            }
        }
    }
    lines
}
