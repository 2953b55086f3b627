//! Charts of plain data, prose and themes.

mod figures;
mod prose;
mod theme;

use neurona::chart::{Chart, Colours, Glyphs, Theme, arrange};
use ratatui::{buffer::Buffer, layout::Rect};

/// Every kind of terminal.
pub fn themes() -> Vec<Theme> {
    let with = |colours| [Glyphs::Unicode, Glyphs::Console, Glyphs::Ascii].map(|glyphs| Theme::new(colours, glyphs));
    [Colours::True, Colours::Indexed, Colours::Sixteen, Colours::None].into_iter().flat_map(with).collect()
}

/// The charts sharing a pane, as a terminal would get them.
pub fn drawn(charts: &[Chart], width: u16, height: u16, theme: Theme) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    for (chart, place) in charts.iter().zip(arrange(charts, buffer.area)) {
        chart.render(place, &mut buffer, &theme);
    }
    theme.finish(&mut buffer);
    buffer
}

pub fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(usize::from(buffer.area.width.max(1)));
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned());
    rows.collect::<Vec<_>>().join("\n").trim_end().to_owned()
}
