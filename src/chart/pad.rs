//! The pad on which a digit is drawn, with the network's probabilities for it.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::bars::{Bars, UPRIGHT_PITCH};
use super::figure::{Draw, SizeHint};
use super::gallery::Picture;
use super::palette::{BACKGROUND, DARK_TEXT, ERROR_MARK};
use super::surface::Surface;
use super::wrap::cells;
use crate::t;

const SIDE: u16 = 32;
const BARS_WIDTH: u16 = 11;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PadFigure {
    /// A bit for each inked pixel, a word a row.
    pub ink: [u32; SIDE as usize],
    pub pen: (u8, u8),
    pub is_pen_down: bool,
    /// The drawing as the network gets it.
    pub seen: Picture,
    pub bars: Bars,
}

/// How a pad is laid out at some size.
struct PadLayout {
    /// The drawing's columns: half, as many or twice as many as its pixels.
    columns: u16,
    /// The rows that the bars have under the drawing; 0 when they are beside it.
    rows_below: u16,
}

impl PadLayout {
    fn new(size: Size) -> Self {
        let beside = |columns: u16, bars: u16| {
            (columns + 1 + bars <= size.width && columns / 2 <= size.height).then_some(Self { columns, rows_below: 0 })
        };
        let below = |columns: u16| {
            let rows_below = size.height.saturating_sub(columns / 2).min(6);
            let fits = rows_below >= 3 && size.width >= columns.max(10 * UPRIGHT_PITCH - 1);
            fits.then_some(Self { columns, rows_below })
        };
        let roomy = [2 * SIDE, SIDE].into_iter().find_map(|columns| beside(columns, BARS_WIDTH + 6).or(below(columns)));
        roomy.or(beside(SIDE, BARS_WIDTH)).unwrap_or(Self { columns: SIDE / 2, rows_below: 0 })
    }
}

impl PadFigure {
    /// The pixel under a cell of a pad of this size.
    pub(super) fn pixel_at(size: Size, cell: Position) -> Option<(u8, u8)> {
        let columns = PadLayout::new(size).columns;
        let pixel = || ((cell.x * SIDE / columns) as u8, (2 * cell.y * SIDE / columns) as u8);
        (cell.x < columns && cell.y < columns / 2).then(pixel)
    }

    fn is_inked(&self, x: u16, y: u16) -> bool {
        self.ink.get(usize::from(y)).is_some_and(|row| row >> (x % SIDE) & 1 == 1)
    }

    fn draw_ink(&self, surface: &mut Surface, columns: u16) {
        let theme = surface.theme;
        let colour = |is_inked: bool| theme.colour(if is_inked { DARK_TEXT } else { BACKGROUND });
        let pen = (u16::from(self.pen.0) * columns / SIDE, u16::from(self.pen.1) * columns / SIDE / 2);
        for (x, y) in (0..columns / 2).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let [top, bottom] = [0, 1].map(|down| self.is_inked(x * SIDE / columns, (2 * y + down) * SIDE / columns));
            match (top, bottom) {
                _ if (x, y) == pen => {
                    let style = if theme.has_tints() {
                        Style::new().fg(colour(false)).bg(theme.colour(ERROR_MARK))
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

impl Draw for PadFigure {
    fn size_hint(&self, width: u16) -> SizeHint {
        let least = Size::new(SIDE / 2 + 1 + BARS_WIDTH, cells(self.bars.bars.len()).max(SIDE / 4));
        let preferred = Size::new(SIDE + 2 + 2 * BARS_WIDTH, self.rows_used(Size::new(width, SIDE - 1)));
        SizeHint::new(least, preferred, self.rows_used(Size::new(width, u16::MAX)))
    }

    fn rows_used(&self, size: Size) -> u16 {
        let PadLayout { columns, rows_below } = PadLayout::new(size);
        (columns / 2 + rows_below).max(cells(self.bars.bars.len())).min(size.height)
    }

    fn draw(&self, surface: &mut Surface) {
        let PadLayout { columns, rows_below } = PadLayout::new(surface.size());
        self.draw_ink(surface, columns);
        let left = columns + if surface.width() == columns + 1 + BARS_WIDTH { 1 } else { 2 };
        let top = if rows_below > 0 {
            self.bars.draw_upright(&mut surface.part(Rect::new(0, columns / 2, surface.width(), rows_below)));
            0
        } else {
            self.bars.draw_bars(&mut surface.part(Rect::new(left, 0, 40, SIDE)), 1);
            cells(self.bars.bars.len()) + 1
        };
        let mut rest = surface.part(Rect::new(left, top, 16, 9));
        if let Some(seen) = [16, 8].into_iter().find(|seen| rest.width() >= *seen && rest.height() > seen / 2) {
            rest.text(0, 0, &t!("chart-pad-seen"), rest.theme.muted());
            self.seen.draw(&mut rest.part(Rect::new(0, 1, seen, seen / 2)), seen);
        }
    }

    fn describe(&self) -> Vec<String> {
        let inked = self.ink.iter().map(|row| row.count_ones()).sum::<u32>();
        let pad = t!("chart-says-pad", inked = inked, x = self.pen.0, y = self.pen.1);
        std::iter::once(pad).chain(self.bars.describe().into_iter().filter(|_| inked > 0)).collect()
    }
}
