//! Charts and styled lines as text for standard output.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::Chart;
use super::arrange::{arrange, height_for, pages};
use super::theme::{Colours, Theme};
use super::wrap::{append, cells};

/// The charts at their preferred heights, side by side where the width allows. There are escape
/// codes only if the theme has colours.
pub fn to_text(charts: &[Chart], width: u16, theme: &Theme) -> String {
    lines_to_text(&to_lines(charts, width, theme), theme)
}

/// The charts as styled lines, for a pane that scrolls.
pub fn to_lines(charts: &[Chart], width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for row in pages(charts, width) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height_for(row, width)));
        for (chart, place) in row.iter().zip(arrange(row, buffer.area)) {
            chart.render(place, &mut buffer, theme);
        }
        lines.extend(buffer.content.chunks(usize::from(width.max(1))).map(line_of));
        while lines.last().is_some_and(|line| line.spans.is_empty()) {
            lines.pop();
        }
        lines.push(Line::default());
    }
    lines.pop();
    lines
}

/// Lines such as those of [`super::prose`], each ended by a line break, in the glyphs and
/// colours that the theme allows.
pub fn lines_to_text(lines: &[Line], theme: &Theme) -> String {
    let mut text = String::new();
    for line in lines {
        let mut buffer = Buffer::empty(Rect::new(0, 0, cells(line.width()), 1));
        buffer.set_line(0, 0, line, buffer.area.width);
        theme.finish(&mut buffer);
        for span in line_of(&buffer.content).spans {
            if theme.colours == Colours::None || span.style == Style::new() {
                text.push_str(&span.content);
            } else {
                let style = anstyle::Style::from(span.style);
                text.push_str(&format!("{style}{}{style:#}", span.content));
            }
        }
        text.push('\n');
    }
    text
}

/// A row of cells as runs of one style, without the blanks at its end.
fn line_of(row: &[Cell]) -> Line<'static> {
    let is_drawn = |cell: &Cell| cell.symbol() != " " || cell.bg != Color::Reset;
    let end = row.iter().rposition(is_drawn).map_or(0, |last| last + 1);
    let (mut spans, mut column) = (Vec::new(), 0);
    while let Some(cell) = row[..end].get(column) {
        let chosen = |colour| Some(colour).filter(|colour| *colour != Color::Reset);
        let style = Style { fg: chosen(cell.fg), bg: chosen(cell.bg), add_modifier: cell.modifier, ..Style::new() };
        append(&mut spans, cell.symbol(), style);
        column += cell.symbol().width().max(1);
    }
    Line::from(spans)
}
