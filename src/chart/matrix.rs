//! The confusion matrix: a row for each true class, a column for each predicted one.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::figure::{Draw, SizeHint, legend_entry};
use super::palette::{DARK_TEXT, TINTS};
use super::surface::Surface;
use super::theme::Theme;
use super::wrap::{cells, widest, width_of};
use crate::base::i18n::format::fixed;
use crate::t;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrix {
    pub classes: Vec<String>,
    pub counts: Vec<Vec<usize>>,
    /// Shows each count as a share of its row.
    pub as_fractions: bool,
    /// The true class whose row stands out.
    pub highlight: Option<usize>,
}

/// How the matrix is laid out in some width.
struct MatrixLayout {
    rows: Vec<String>,
    columns: Vec<String>,
    left: u16,
    cell: u16,
}

impl Matrix {
    fn share(row: &[usize], count: usize) -> f64 {
        count as f64 / row.iter().sum::<usize>().max(1) as f64
    }

    /// A fraction loses its leading zero in a narrow cell.
    fn text(&self, row: &[usize], count: usize, cell: u16) -> String {
        match fixed(Self::share(row, count), 2) {
            _ if count == 0 => "·".to_owned(),
            _ if !self.as_fractions => count.to_string(),
            share if cell > 4 => share,
            share if share == "1.00" => "1".to_owned(),
            share => share.trim_start_matches('0').to_owned(),
        }
    }

    fn narrowest_cell(&self) -> u16 {
        let largest = self.counts.iter().flatten().copied().fold(self.classes.len(), usize::max);
        if self.as_fractions { 4 } else { width_of(&largest.to_string()) + 1 }
    }

    /// Names too wide to head the columns give way to numbers, which the rows then repeat.
    fn layout(&self, width: u16) -> MatrixLayout {
        let with_labels = |rows: Vec<String>, columns: Vec<String>| {
            let (left, least) = (widest(&rows) + 1, self.narrowest_cell().max(widest(&columns) + 1));
            let cell = (width.saturating_sub(left) / cells(columns.len()).max(1))
                .clamp(least, least.max(if columns.len() <= 3 { 11 } else { 7 }));
            MatrixLayout { rows, columns, left, cell }
        };
        let named = with_labels(self.classes.clone(), self.classes.clone());
        let numbered =
            self.classes.iter().zip(1..).map(|(name, number)| (format!("{name} #{number}"), format!("#{number}")));
        let (rows, columns) = numbered.unzip();
        let numbered = with_labels(rows, columns);
        if named.width() <= width.max(numbered.width()) { named } else { numbered }
    }

    /// The lines of each row: as many as there is room for, until its cells are square.
    fn pitch(&self, size: Size) -> u16 {
        let (cell, rows) = (self.layout(size.width).cell, cells(self.counts.len()));
        [5, 3, 2].into_iter().find(|pitch| 2 * pitch <= cell + 1 && pitch * rows < size.height).unwrap_or(1)
    }

    fn style(is_right: bool, share: f64, theme: &Theme) -> Style {
        let class = usize::from(!is_right);
        // Errors are few, so a small share already gets a strong tint.
        let level = if is_right { share * f64::from(TINTS) } else { 1.0 + share * 30.0 };
        match theme.has_tints() {
            true if share == 0.0 => theme.muted().bg(theme.tint(class, 0)),
            true => Style::new().fg(theme.colour(DARK_TEXT)).bg(theme.tint(class, level.ceil() as u8)),
            false if share == 0.0 => theme.muted(),
            false if is_right => theme.class(class).bold(),
            false => theme.class(class),
        }
    }
}

/// Colours a cell of the matrix. One of two lines is moved down by half a line, to have its number in its middle.
fn fill(surface: &mut Surface, area: Rect, colour: Option<Color>) {
    let Some(colour) = colour else { return };
    area.positions().for_each(|Position { x, y }| match area.height == 2 && y == area.y {
        true => {
            let above = surface.cell(x, y - 1).map_or(Color::Reset, |cell| cell.bg);
            surface.halves(x, y, above, colour);
            surface.halves(x, y + 2, colour, Color::Reset);
        }
        false => surface.halves(x, y, colour, colour),
    });
}

impl MatrixLayout {
    fn width(&self) -> u16 {
        cells(usize::from(self.left) + usize::from(self.cell) * self.columns.len())
    }
}

impl Draw for Matrix {
    fn size_hint(&self, width: u16) -> SizeHint {
        let rows = cells(self.counts.len());
        let tallest = self.rows_used(Size::new(width, u16::MAX));
        let least = Size::new(self.layout(0).width(), rows + 1);
        let preferred = match rows {
            ..=4 => Size::new(least.width.max(self.layout(8 * rows + 4).width()), tallest.min(3 * rows + 1)),
            _ => Size::new(least.width + rows, rows + 1),
        };
        SizeHint::new(least, preferred, tallest)
    }

    fn rows_used(&self, size: Size) -> u16 {
        let pitch = self.pitch(size);
        (pitch * cells(self.counts.len()) + 1 + u16::from(pitch == 2)).min(size.height)
    }

    fn draw(&self, surface: &mut Surface) {
        let (theme, pitch) = (surface.theme, self.pitch(surface.size()));
        let MatrixLayout { rows, columns, left, cell } = self.layout(surface.width());
        let width = surface.width();
        let starts = || (left..width).step_by(cell.into());
        // Numbers line up on the right in narrow cells, and sit in the middle of wide ones.
        let inset = |text: &str| {
            if cell > 5 {
                (cell + 1).saturating_sub(width_of(text)) / 2
            } else {
                cell.saturating_sub(width_of(text) + u16::from(cell > self.narrowest_cell()))
            }
        };
        for (name, x) in columns.iter().zip(starts()) {
            surface.text(x + inset(name), 0, name, theme.muted().bold());
        }
        for ((truth, row), top) in self.counts.iter().enumerate().zip((1..surface.height()).step_by(pitch.into())) {
            let (middle, is_selected) = (top + pitch / 2, self.highlight == Some(truth));
            let name = rows.get(truth).map_or("", String::as_str);
            surface.text_before(
                left - 1,
                middle,
                name,
                if is_selected { theme.accent() } else { theme.muted() }.bold(),
            );
            surface.text(left - 1, middle, if is_selected { "▸" } else { "" }, theme.accent());
            for ((predicted, count), x) in row.iter().enumerate().zip(starts()) {
                let (style, text) =
                    (Self::style(truth == predicted, Self::share(row, *count), &theme), self.text(row, *count, cell));
                fill(surface, Rect::new(x, top, cell, pitch), style.bg);
                surface.text(x + inset(&text), middle, &text, if is_selected { style.bold() } else { style });
            }
        }
        // A class counts as shown only if both its row and its column are.
        let shown = (width.saturating_sub(left) / cell).min(surface.height().saturating_sub(1));
        if usize::from(shown) < self.counts.len() {
            let last = surface.height().saturating_sub(1);
            surface.left_out(last, self.counts.len() - usize::from(shown.min(last.saturating_sub(1))));
        }
    }

    fn legend(&self, theme: &Theme) -> Vec<Line<'static>> {
        vec![
            legend_entry("↓", theme.muted(), &t!("chart-true")),
            legend_entry("→", theme.muted(), &t!("chart-predicted")),
        ]
    }

    fn describe(&self) -> Vec<String> {
        let sentence = |(truth, row): (&String, &Vec<usize>)| {
            let taken = self.classes.iter().zip(row).filter(|(_, count)| **count > 0);
            let taken = taken
                .map(|(class, count)| t!("chart-says-taken", amount = self.text(row, *count, u16::MAX), class = class));
            t!(
                "chart-says-confusion",
                class = truth,
                count = row.iter().sum::<usize>(),
                taken = taken.collect::<Vec<_>>().join(", ")
            )
        };
        self.classes.iter().zip(&self.counts).map(sentence).collect()
    }
}
