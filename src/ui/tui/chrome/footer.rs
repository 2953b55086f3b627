//! The bottom line: as many of the keys that work now as fit, and always help and quit.

use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use crate::chart::Theme;
use crate::t;
use crate::ui::tui::KeyHint;

const GAP: usize = 2;
const ROOMY_GAP: usize = 3;

/// The keys for help and for quitting. While typing, `?` and `q` are text.
pub(super) fn help_and_quit(typing: bool) -> [KeyHint; 2] {
    let (help, quit) = if typing { ("F1", "Ctrl-C") } else { ("?", "q") };
    [
        KeyHint::new(help, t!("shell-help")).explained(t!("shell-help-explained")),
        KeyHint::new(quit, t!("shell-quit")).explained(t!("shell-quit-explained")),
    ]
}

pub(super) fn draw(hints: &[KeyHint], typing: bool, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let width = |hint: &KeyHint| hint.keys(theme).width() + 1 + hint.label.width() + GAP;
    let always = help_and_quit(typing);
    // The last hint needs no gap, and the line has a margin of one at the left.
    let mut room = (usize::from(area.width) + GAP - 1).saturating_sub(always.iter().map(width).sum());
    let mut shown = Vec::new();
    for hint in hints.iter().filter(|hint| hint.in_footer) {
        let Some(left) = room.checked_sub(width(hint)) else { break };
        room = left;
        shown.push(hint);
    }
    shown.extend(&always);

    let gap = " ".repeat(if room >= shown.len() { ROOMY_GAP } else { GAP });
    let mut line = Line::from(" ");
    for hint in shown {
        line.push_span(Span::styled(hint.keys(theme), theme.accent()));
        line.push_span(Span::styled(format!(" {}{gap}", hint.label), theme.muted()));
    }
    line.render(area, buffer);
}
