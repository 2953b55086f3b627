//! The pad on which a digit is drawn, with what the network makes of it.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::bars::Bars;
use super::figure::{Draw, Room};
use super::gallery::Picture;
use super::palette::{ALARM, PAPER, PENCIL};
use super::surface::Surface;
use super::wrap::cells;
use crate::t;

const SIDE: u16 = 32;
const BARS_WIDTH: u16 = 11;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pad {
    /// A bit for each inked pixel, a word a row.
    pub ink: [u32; SIDE as usize],
    pub pen: (u8, u8),
    pub is_pen_down: bool,
    /// The drawing as the network gets it.
    pub seen: Picture,
    pub bars: Bars,
}

/// The sheet's columns: half, as many or twice as many as its pixels.
fn sheet_columns(size: Size) -> u16 {
    let fits = |columns: &u16| columns + 1 + BARS_WIDTH <= size.width && columns / 2 <= size.height;
    [2 * SIDE, SIDE].into_iter().find(fits).unwrap_or(SIDE / 2)
}

impl Pad {
    /// The pixel under a cell of a pad of this size.
    pub(super) fn pixel_at(size: Size, cell: Position) -> Option<(u8, u8)> {
        let columns = sheet_columns(size);
        (cell.x < columns && cell.y < columns / 2)
            .then(|| ((cell.x * SIDE / columns) as u8, (2 * cell.y * SIDE / columns) as u8))
    }

    fn is_inked(&self, x: u16, y: u16) -> bool {
        self.ink.get(usize::from(y)).is_some_and(|row| row >> (x % SIDE) & 1 == 1)
    }

    fn draw_sheet(&self, surface: &mut Surface, columns: u16) {
        let theme = surface.theme;
        let colour = |is_inked: bool| theme.colour(if is_inked { PENCIL } else { PAPER });
        let pen = (u16::from(self.pen.0) * columns / SIDE, u16::from(self.pen.1) * columns / SIDE / 2);
        for (x, y) in (0..columns / 2).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let [top, bottom] = [0, 1].map(|down| self.is_inked(x * SIDE / columns, (2 * y + down) * SIDE / columns));
            match (top, bottom) {
                _ if (x, y) == pen => {
                    let style = if theme.has_tints() {
                        Style::new().fg(colour(false)).bg(theme.colour(ALARM))
                    } else {
                        theme.selected()
                    };
                    surface.put(x, y, if self.is_pen_down { '●' } else { '+' }, style);
                }
                _ if theme.has_tints() => surface.halves(x, y, colour(top), colour(bottom)),
                (true, true) => surface.put(x, y, '█', Style::new()),
                (true, false) => surface.put(x, y, '▀', Style::new()),
                (false, true) => surface.put(x, y, '▄', Style::new()),
                (false, false) => surface.put(x, y, if x % 2 == 0 { '·' } else { ' ' }, theme.muted()),
            }
        }
    }
}

impl Draw for Pad {
    fn room(&self, _width: u16) -> Room {
        let least = Size::new(SIDE / 2 + 1 + BARS_WIDTH, cells(self.bars.bars.len()).max(SIDE / 4));
        Room { least, preferred: Size::new(SIDE + 2 + 2 * BARS_WIDTH, SIDE / 2), tallest: SIDE, aspect: None }
    }

    fn rows_used(&self, size: Size) -> u16 {
        (sheet_columns(size) / 2).max(self.room(size.width).least.height).min(size.height)
    }

    fn draw(&self, surface: &mut Surface) {
        let (columns, bars) = (sheet_columns(surface.size()), cells(self.bars.bars.len()));
        self.draw_sheet(surface, columns);
        let left = columns + if surface.width() > columns + 2 + BARS_WIDTH { 2 } else { 1 };
        let mut side = surface.part(Rect::new(left, 0, 40, SIDE));
        self.bars.draw_bars(&mut side, 1);
        let seen = if side.height() >= bars + 10 && side.width() >= 16 { 16 } else { 8 };
        if side.height() >= bars + 2 + seen / 2 {
            side.text(0, bars + 1, &t!("chart-pad-seen"), side.theme.muted());
            self.seen.draw(&mut side.part(Rect::new(0, bars + 2, seen, seen / 2)), seen);
        }
    }

    fn describe(&self) -> Vec<String> {
        let inked = self.ink.iter().map(|row| row.count_ones()).sum::<u32>();
        let pad = t!("chart-says-pad", inked = inked, x = self.pen.0, y = self.pen.1);
        std::iter::once(pad).chain(self.bars.describe().into_iter().filter(|_| inked > 0)).collect()
    }
}
