//! The data pane of a table: how it is read, a line for each column, and the current column's charts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::base::i18n::format::fixed;
use crate::chart::{Theme, sparkline};
use crate::data::table::Role;
use crate::study::lab::{LabPage, LabRow, TableOverview};
use crate::study::lesson::KnobRow;
use crate::t;
use crate::ui::tui::{screens::parts::KnobPanel, widgets::Scroll, widgets::shortened};

/// The cursor and the switch.
const MARGIN: usize = 6;
const GAP: usize = 2;
const WIDEST_KNOB_VALUE: usize = 24;
/// For the relation: its figure and a short bar.
const LEAST_RELATION: usize = 13;
const LONGEST_BAR: usize = 60;
/// A title, six bars and an axis.
const LEAST_CHART_LINES: u16 = 8;

#[derive(Default)]
pub(super) struct TablePane {
    scroll: Scroll,
    /// Where each row was last drawn, for the mouse.
    places: Vec<(Rect, LabRow)>,
}

/// The widths of a line's cells. Those that a narrow window has no room for are 0.
struct Widths {
    name: usize,
    kind: usize,
    gaps: usize,
    values: usize,
    relation: usize,
}

impl TablePane {
    pub fn row_at(&self, position: Position) -> Option<LabRow> {
        self.places.iter().find(|(place, _)| place.contains(position)).map(|(_, row)| *row)
    }

    /// Draws the knobs side by side, on as many lines as they take. Returns what is left of the area.
    pub fn draw_knobs(&mut self, page: &LabPage, area: Rect, buffer: &mut Buffer, theme: &Theme) -> Rect {
        self.places.clear();
        let mut place = Rect { width: 0, height: area.height.min(1), ..area };
        for (row, knob) in page.groups.iter().flat_map(|group| &group.rows) {
            let knob = KnobRow { value: shortened(&knob.value, WIDEST_KNOB_VALUE), ..knob.clone() };
            let panel = KnobPanel { current: 0, focused: *row == page.current };
            let mut line = panel.lines(&[knob], u16::MAX, theme).pop().unwrap_or_default();
            if let Some(cursor) = line.spans.first_mut().filter(|_| !panel.focused && place.width > 0) {
                *cursor = Span::styled("│ ", theme.muted());
            }
            let width = line.width() as u16;
            place = match place.right() + width <= area.right() || place.width == 0 {
                true => Rect { x: place.right(), width, ..place },
                false => Rect { x: area.x, y: place.y + 1, width, ..place },
            };
            let visible = place.intersection(area);
            line.render(visible, buffer);
            self.places.push((visible, *row));
        }
        Rect { y: place.bottom(), ..area }.intersection(area)
    }

    /// Draws the list. Returns the place for the charts.
    pub fn draw_columns(
        &mut self,
        table: &TableOverview,
        current: LabRow,
        area: Rect,
        buffer: &mut Buffer,
        theme: &Theme,
    ) -> Rect {
        let chart_lines = LEAST_CHART_LINES.max(area.height * 2 / 5).min(area.height / 2);
        let list_lines = table.columns.len().min(usize::from(area.height.saturating_sub(chart_lines + 2))) as u16;
        let rows = [Constraint::Length(1), Constraint::Length(list_lines), Constraint::Length(1), Constraint::Fill(1)];
        let [header, list, rule, charts] = Layout::vertical(rows).areas(area);
        let widths = Widths::new(table, usize::from(Scroll::width(list)), theme);
        let cursor = if let LabRow::Column(place) = current { Some(place) } else { None };
        let near = cursor.unwrap_or(0);
        // There may be thousands, so only those that can come into sight are written.
        let line = |place: usize| match place.abs_diff(near) <= usize::from(list.height) {
            true => widths.line(table, place, cursor == Some(place), theme),
            false => Line::default(),
        };
        self.scroll.reveal(near.saturating_sub(1)..near + 2);
        self.scroll.draw(&Vec::from_iter((0..table.columns.len()).map(line)), list, buffer, theme);
        self.places.extend(list.rows().zip((self.scroll.top()..).map(LabRow::Column)));
        widths.header(theme).render(header, buffer);
        let count = t!("lab-columns-fed", fed = table.inputs(), all = table.columns.len().saturating_sub(1));
        let line = format!(" ── {count} {}", "─".repeat(usize::from(rule.width).saturating_sub(count.width() + 6)));
        Line::styled(line, theme.muted()).render(rule, buffer);
        charts.inner(Margin::new(1, 0))
    }
}

impl Widths {
    fn new(table: &TableOverview, room: usize, theme: &Theme) -> Self {
        let widest = |heading: String, cells: &mut dyn Iterator<Item = usize>| {
            cells.fold(theme.spell(&heading).width(), usize::max) + GAP
        };
        let columns = || table.columns.iter();
        let mut widths = Self {
            name: widest(t!("lab-heading-column"), &mut columns().map(|column| column.name.width()))
                .min(room / 4 + GAP),
            kind: widest(t!("lab-heading-kind"), &mut columns().map(|column| column.kind.width())),
            gaps: widest(t!("lab-heading-gaps"), &mut columns().map(|column| column.gaps.to_string().len())),
            values: if room >= 100 { 24 + GAP } else { 12 + GAP },
            relation: 0,
        };
        let left =
            |widths: &Self| room.saturating_sub(MARGIN + widths.name + widths.kind + widths.gaps + widths.values);
        if left(&widths) < LEAST_RELATION {
            widths.kind = 0;
        }
        if left(&widths) < LEAST_RELATION {
            widths.values = 0;
        }
        Self { relation: left(&widths), ..widths }
    }

    fn header(&self, theme: &Theme) -> Line<'static> {
        let cells = [
            " ".repeat(MARGIN),
            cell(&t!("lab-heading-column"), self.name, theme),
            cell(&t!("lab-heading-kind"), self.kind, theme),
            self.gaps_cell(&t!("lab-heading-gaps")),
            cell(&t!("lab-heading-values"), self.values, theme),
            cell(&t!("lab-heading-relation"), self.relation + 2 * GAP, theme),
        ];
        Line::styled(cells.concat(), theme.muted().bold())
    }

    fn gaps_cell(&self, text: &str) -> String {
        format!("{text:>0$}{1}", self.gaps - GAP, " ".repeat(GAP))
    }

    fn line(&self, table: &TableOverview, place: usize, is_current: bool, theme: &Theme) -> Line<'static> {
        let (column, role) = (&table.columns[place], table.role(place));
        let (switch, style, bars) = match role {
            Some(Role::Label) => (" ŷ  ", theme.heading(), theme.class(1)),
            Some(Role::Input) => ("[✓] ", Style::new(), theme.class(0)),
            _ => ("[ ] ", theme.muted(), theme.muted()),
        };
        let name = cell(&column.name, self.name, theme);
        let gaps = if column.gaps == 0 { "–".to_owned() } else { column.gaps.to_string() };
        let mut spans = vec![
            Span::styled(if is_current { "› " } else { "  " }, theme.accent()),
            Span::styled(
                format!("{switch}{}", &name[..name.len().saturating_sub(1)]),
                if is_current { theme.selected() } else { style },
            ),
            Span::styled(format!(" {}{}", cell(&column.kind, self.kind, theme), self.gaps_cell(&gaps)), style),
        ];
        let histogram = sparkline(&column.counts, self.values.saturating_sub(GAP));
        let histogram = Span::styled(format!("{histogram:0$}", self.values), bars);
        let words = |text: &str, width: usize, style| Span::styled(shortened(&theme.spell(text), width), style);
        match (table.reason(place).map(|reason| reason.phrase()), column.relation) {
            // A long reason takes the histogram's place too.
            (Some(reason), _) if reason.width() > self.relation => {
                spans.push(words(&reason, self.values + self.relation, theme.warning()));
            }
            (Some(reason), _) => spans.extend([histogram, words(&reason, self.relation, theme.warning())]),
            (None, Some(relation)) => {
                let length = self.relation.saturating_sub(5).min(LONGEST_BAR);
                let filled = (relation * length as f64).round() as usize;
                spans.extend([histogram, Span::styled(format!("{} ", fixed(relation, 2)), style)]);
                spans.extend([
                    Span::styled("■".repeat(filled), bars),
                    Span::styled("·".repeat(length - filled), theme.muted()),
                ]);
            }
            (None, None) if role == Some(Role::Label) => {
                spans.extend([histogram, words(&t!("lab-the-label"), self.relation, style)])
            }
            (None, None) => spans.push(histogram),
        }
        Line::from(spans)
    }
}

/// Text cut or padded to a cell's width, which includes the gap after it.
fn cell(text: &str, width: usize, theme: &Theme) -> String {
    let text = shortened(&theme.spell(text), width.saturating_sub(GAP));
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}
