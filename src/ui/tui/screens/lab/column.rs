//! The column of knobs. The pane's own stay at the top, and the experiment's scroll under them.

use ratatui::layout::{Position, Rect};
use ratatui::{buffer::Buffer, text::Line};
use unicode_width::UnicodeWidthStr;

use crate::chart::Theme;
use crate::study::{lab::LabPage, lab::LabRow, lesson::KnobRow};
use crate::ui::tui::{screens::parts::KnobPanel, widgets::Scroll, widgets::shortened};

/// What a long value leaves of its label.
const LEAST_LABEL: usize = 7;

#[derive(Default)]
pub(super) struct KnobColumn {
    scroll: Scroll,
    /// Where each row was last drawn, for the mouse.
    places: Vec<(Rect, LabRow)>,
}

impl KnobColumn {
    pub fn row_at(&self, position: Position) -> Option<LabRow> {
        self.places.iter().find(|(place, _)| place.contains(position)).map(|(_, row)| *row)
    }

    pub fn draw(&mut self, page: &LabPage, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let width = Scroll::width(area) + 1;
        let (lines, rows): (Vec<_>, Vec<_>) = lines(page, width, theme).into_iter().unzip();
        let fixed = (page.pane_rows() + usize::from(page.pane_rows() > 0)).min(usize::from(area.height));
        let below = Rect { y: area.y + fixed as u16, height: area.height - fixed as u16, ..area };
        // A line on either side comes into sight too: the group's name, and a sign that the list goes on.
        if let Some(line) = rows.iter().skip(fixed).position(|row| *row == Some(page.current)) {
            self.scroll.reveal(line.saturating_sub(1)..line + 2);
        }
        for (line, place) in lines.iter().take(fixed).zip(area.rows()) {
            buffer.set_line(place.x, place.y, line, width);
        }
        self.scroll.draw(lines.get(fixed..).unwrap_or_default(), below, buffer, theme);
        let in_sight = rows.iter().take(fixed).chain(rows.iter().skip(fixed + self.scroll.top()));
        self.places = area.rows().zip(in_sight).filter_map(|(place, row)| Some((place, (*row)?))).collect();
    }
}

/// Each line with its row. A group's name has none.
fn lines(page: &LabPage, width: u16, theme: &Theme) -> Vec<(Line<'static>, Option<LabRow>)> {
    let rows = || page.groups.iter().flat_map(|group| &group.rows);
    let room = usize::from(width).saturating_sub(KnobPanel::MARKS);
    let fitted = |(_, knob): &(LabRow, KnobRow)| {
        let label = theme.spell(&knob.label);
        let value = shortened(&theme.spell(&knob.value), room.saturating_sub(label.width().min(LEAST_LABEL)));
        KnobRow { label: shortened(&label, room.saturating_sub(value.width())), value, ..*knob }
    };
    let panel = KnobPanel { current: rows().position(|(row, _)| *row == page.current).unwrap_or(0), focused: true };
    let mut knobs = panel.lines(&rows().map(fitted).collect::<Vec<_>>(), width, theme).into_iter();
    let mut lines = Vec::new();
    for group in &page.groups {
        lines.push((Line::styled(format!(" {}", theme.spell(&group.name)), theme.heading()), None));
        lines.extend(group.rows.iter().map(|(row, _)| (knobs.next().unwrap_or_default(), Some(*row))));
    }
    lines
}
