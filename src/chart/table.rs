//! Tables: numbers aligned on the right, and words wrapped when space is short.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::figure::{Draw, SizeHint};
use super::surface::Surface;
use super::theme::Theme;
use super::wrap::{cells, widest, width_of, wrap_text};
use crate::t;

const WIDEST_GAP: u16 = 3;
const POINTER: &str = "▸ ";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The columns' names; none for a table without a header.
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// The row to point at. One past the last keeps the pointer's margin without pointing.
    pub highlight: Option<usize>,
    /// How many of the last rows sum up the others, under a rule.
    pub summary_rows: usize,
    /// How many of the last rows are left out where there is no room for them.
    pub optional_rows: usize,
}

/// The columns as they are laid out in some width.
struct TableLayout {
    widths: Vec<u16>,
    is_numeric: Vec<bool>,
    gap: u16,
}

impl Table {
    pub fn new(header: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self { header, rows, ..Self::default() }
    }

    pub(super) fn lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let (mut lines, rows) = self.header_and_rows(width, theme);
        lines.extend(rows.into_iter().flatten());
        lines
    }

    fn without_optional_rows(&self) -> Self {
        let rows = self.rows[..self.rows.len().saturating_sub(self.optional_rows)].to_vec();
        let summary_rows = self.summary_rows.saturating_sub(self.optional_rows);
        Self { rows, summary_rows, optional_rows: 0, ..self.clone() }
    }

    /// The narrowest that it can be, and its height at this width.
    fn least_size(&self, width: u16) -> Size {
        Size::new(self.span(&self.measure(longest_word), 1), cells(self.lines(width, &Theme::plain()).len()))
    }

    /// The header's lines, and those of each row.
    fn header_and_rows(&self, width: u16, theme: &Theme) -> (Vec<Line<'static>>, Vec<Vec<Line<'static>>>) {
        let layout = self.layout(width);
        let length = self.span(&layout.widths, layout.gap).min(width);
        let rule = Line::styled("─".repeat(usize::from(length)), theme.muted());
        let margin = &"  "[..usize::from(self.margin())];
        let mut header = Vec::new();
        if self.header.iter().any(|name| !name.is_empty()) {
            header = layout.row(&self.header, margin, |_| theme.muted().bold(), true);
            header.push(rule.clone());
        }
        let rows = self.rows.iter().enumerate().map(|(index, row)| {
            let is_selected = self.highlight == Some(index);
            let style = |cell: &str| match cell.chars().next() {
                Some('✓') => theme.good(),
                Some('✗') => theme.bad(),
                _ if is_selected => theme.accent().bold(),
                _ => Style::new(),
            };
            let mut lines = layout.row(row, if is_selected { POINTER } else { margin }, style, false);
            if index > 0 && self.rows.len() - index == self.summary_rows {
                lines.insert(0, rule.clone());
            }
            lines
        });
        (header, rows.collect())
    }

    fn columns(&self) -> std::ops::Range<usize> {
        0..self.rows.iter().map(Vec::len).fold(self.header.len(), usize::max)
    }

    fn body(&self, column: usize) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(move |row| row.get(column))
    }

    fn measure(&self, size: impl Fn(&str) -> u16) -> Vec<u16> {
        let largest = |column| self.body(column).chain(self.header.get(column)).map(|cell| size(cell)).max();
        self.columns().map(|column| largest(column).unwrap_or(0)).collect()
    }

    fn margin(&self) -> u16 {
        self.highlight.map_or(0, |_| width_of(POINTER))
    }

    fn span(&self, widths: &[u16], gap: u16) -> u16 {
        let columns: usize = widths.iter().map(|width| usize::from(width + gap)).sum();
        cells(columns).saturating_sub(gap) + self.margin()
    }

    fn layout(&self, width: u16) -> TableLayout {
        let mut widths = self.measure(width_of);
        let least = self.measure(longest_word);
        let fits = |widths: &[u16], gap| self.span(widths, gap) <= width;
        let gap = (1..=WIDEST_GAP).rev().find(|gap| fits(&widths, *gap));
        let gap = gap.unwrap_or(if fits(&least, 2) { 2 } else { 1 });
        widths.iter_mut().for_each(|column| *column = (*column).min(width));
        // Take from the column with the most to spare; words break only when none has any.
        for _ in width..self.span(&widths, gap) {
            let spare = |column: &usize| (widths[*column].saturating_sub(least[*column]), widths[*column]);
            match self.columns().max_by_key(spare) {
                Some(column) if widths[column] > 1 => widths[column] -= 1,
                _ => break,
            }
        }
        let is_figure = |cell: &String| cell.trim_matches(['[', ']']).split(", ").all(is_number);
        // Words above a column's summary figures line up with them.
        let summary = |column| self.body(column).skip(self.rows.len().saturating_sub(self.summary_rows));
        let has_figures_below = |column| summary(column).all(is_figure) && summary(column).any(|cell| !cell.is_empty());
        let is_numeric = |column| self.body(column).all(is_figure) || has_figures_below(column);
        // Numbers one blank apart run together, so any columns left over go between them.
        for column in self.columns().skip(1).filter(|column| gap == 1 && is_numeric(*column)) {
            if self.span(&widths, gap) < width && self.body(column).any(|cell| width_of(cell) + 1 >= widths[column]) {
                widths[column] += 1;
            }
        }
        TableLayout { widths, is_numeric: self.columns().map(is_numeric).collect(), gap }
    }
}

impl TableLayout {
    /// A header's cells are aligned at the bottom, and a row's at the top.
    fn row(&self, row: &[String], margin: &str, style: impl Fn(&str) -> Style, is_header: bool) -> Vec<Line<'static>> {
        let wrapped = row.iter().zip(&self.widths);
        let wrapped: Vec<_> = wrapped.map(|(cell, width)| wrap_text(cell, style(cell), *width)).collect();
        let height = wrapped.iter().map(Vec::len).fold(1, usize::max);
        let blank = |width: u16| Span::raw(" ".repeat(usize::from(width)));
        let line = |y: usize| {
            let mut spans = vec![match y {
                0 => Span::styled(margin.to_owned(), style("")),
                _ => blank(width_of(margin)),
            }];
            let mut owed = 0;
            for (column, cell) in wrapped.iter().enumerate() {
                let skipped = if is_header { height - cell.len() } else { 0 };
                let text = y.checked_sub(skipped).and_then(|y| cell.get(y)).cloned().unwrap_or_default();
                let slack = self.widths[column].saturating_sub(cells(text.width()));
                let before = if self.is_numeric[column] { slack } else { 0 };
                spans.push(blank(owed + before));
                spans.extend(text.spans);
                owed = slack - before + self.gap;
            }
            Line::from(spans)
        };
        (0..height).map(line).collect()
    }
}

fn longest_word(cell: &str) -> u16 {
    widest(cell.split(' '))
}

fn is_number(cell: &str) -> bool {
    let digits = cell.trim_start_matches(['-', '−', '+']).trim_end_matches(['%', ' ', '×']);
    matches!(digits, "" | "–" | "?" | "∞")
        || digits.replace([',', '−', '\u{a0}', '\u{202f}'], "").parse::<f64>().is_ok()
}

impl Draw for Table {
    fn size_hint(&self, width: u16) -> SizeHint {
        let height = cells(self.lines(width, &Theme::plain()).len());
        SizeHint::new(
            self.without_optional_rows().least_size(width),
            Size::new(self.span(&self.measure(width_of), WIDEST_GAP), height),
            height,
        )
    }

    /// Rows that do not fit are counted on the last line, and the highlighted one stays in sight.
    fn draw(&self, surface: &mut Surface) {
        let (theme, least) = (surface.theme, self.least_size(surface.width()));
        if self.optional_rows > 0 && (least.width > surface.width() || least.height > surface.height()) {
            return self.without_optional_rows().draw(surface);
        }
        let (mut lines, rows) = self.header_and_rows(surface.width(), &theme);
        let available = usize::from(surface.height()).saturating_sub(lines.len());
        let is_cut = rows.iter().map(Vec::len).sum::<usize>() > available;
        let available = available.saturating_sub(usize::from(is_cut));
        let fitting = |rows: &mut dyn Iterator<Item = &Vec<Line>>| {
            let mut used = 0;
            rows.take_while(|row| {
                used += row.len();
                used <= available
            })
            .count()
        };
        let needed = rows.get(..=self.highlight.unwrap_or(0).min(rows.len())).unwrap_or_default();
        let first = needed.len() - fitting(&mut needed.iter().rev());
        let shown = fitting(&mut rows.iter().skip(first));
        lines.extend(rows.iter().skip(first).take(shown).flatten().cloned());
        surface.lines(0, &lines);
        if is_cut {
            surface.left_out(cells(lines.len()), rows.len() - shown);
        }
    }

    fn describe(&self) -> Vec<String> {
        let describe_row = |(index, row): (usize, &Vec<String>)| {
            let cells = row.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
            let cells = cells.map(|(column, cell)| match self.header.get(column) {
                Some(name) if !name.is_empty() => format!("{name}: {cell}"),
                _ => cell.clone(),
            });
            let cells = cells.collect::<Vec<_>>().join("; ");
            match self.highlight == Some(index) {
                true => t!("chart-says-chosen-row", cells = cells),
                false => format!("{cells}."),
            }
        };
        self.rows.iter().enumerate().map(describe_row).collect()
    }
}
