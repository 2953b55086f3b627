//! Charts of plain data, drawn into a ratatui buffer, printed as text or described in words; and the
//! theme and the prose layout that the whole interface shares.

mod arrange;
mod axis;
mod bars;
mod canvas;
mod caption;
mod detect;
mod diagram;
mod figure;
mod gallery;
mod glyphs;
mod grid;
mod heatmap;
mod histogram;
mod matrix;
mod pad;
mod palette;
mod plot;
mod print;
mod prose;
mod surface;
mod table;
mod theme;
mod weights;
mod wrap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

pub use arrange::{all_fit, arrange, height_for};
pub use axis::{Axis, Spacing};
pub use bars::{Bar, Bars};
pub use canvas::Stroke;
pub use caption::Note;
pub use diagram::{Diagram, DiagramLayer, Edge, Node};
pub use figure::{Figure, SizeHint};
pub use gallery::{Gallery, Picture};
pub use grid::FigureGrid;
pub use heatmap::{Heatmap, Shading, Transfer};
pub use histogram::{Histogram, sparkline};
pub use matrix::Matrix;
pub use pad::PadFigure;
pub use plot::{Aspect, Band, Curve, CurveDecoration, Dot, Marker, MarkerSymbol, Plot, Point};
pub use print::{lines_to_text, to_lines, to_text};
pub use prose::prose;
pub use table::Table;
pub use theme::{Colours, Glyphs, Theme};
pub use weights::{WeightMatrices, full_shade};
pub use wrap::{wrap, wrap_text};

use crate::base::i18n::printable;
use surface::Surface;
use wrap::{cells, width_of};

/// A figure with its title and notes.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub title: String,
    pub figure: Figure,
    pub notes: Vec<Note>,
    /// False in a grid that shows the legend for it.
    has_legend: bool,
}

impl Chart {
    pub fn new(title: impl Into<String>, figure: impl Into<Figure>) -> Self {
        Self { title: title.into(), figure: figure.into(), notes: Vec::new(), has_legend: true }
    }

    /// A chart that only says why there is nothing to show.
    pub fn notice(title: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::new(title, Figure::Absent).with([Note::Warning(reason.into())])
    }

    pub fn with(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }

    /// Draws as much as fits in `area`, which may be of any size.
    pub fn render(&self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        self.draw(&mut Surface::new(buffer, area, *theme));
    }

    fn draw(&self, surface: &mut Surface) {
        let (theme, width) = (surface.theme, surface.width());
        let (header, footer) = (self.header(width, &theme), self.footer(width, &theme));
        let body = self.body(surface.size(), header.len(), footer.len());
        surface.lines(0, &header);
        self.figure.as_draw().draw(&mut surface.part(body));
        let has_spare_row = usize::from(surface.height().saturating_sub(body.bottom())) > footer.len();
        surface.lines(body.bottom() + u16::from(has_spare_row && self.has_gap_before_notes()), &footer);
    }

    /// A note directly under a table would read as one more row.
    fn has_gap_before_notes(&self) -> bool {
        matches!(self.figure, Figure::Table(_)) && !self.notes.is_empty()
    }

    /// Where the figure goes, between so many lines of title and of notes.
    fn body(&self, size: Size, header: usize, footer: usize) -> Rect {
        let left = Size::new(size.width, size.height.saturating_sub(cells(header + footer)));
        Rect::new(0, cells(header), size.width, self.figure.as_draw().rows_used(left))
    }

    /// The space that it needs, title and notes included. Heights are those for this width.
    pub fn size_hint(&self, width: u16) -> SizeHint {
        let theme = Theme::plain();
        let words = cells(self.header(width, &theme).len() + self.footer(width, &theme).len());
        let mut hint = self.figure.as_draw().size_hint(width);
        hint.preferred.width = hint.preferred.width.max(width_of(&self.title).min(44));
        hint.least.height = hint.least.height.saturating_add(words);
        for height in [&mut hint.preferred.height, &mut hint.tallest] {
            *height = height.saturating_add(words + u16::from(self.has_gap_before_notes()));
        }
        hint
    }

    /// Whether nothing is cut off at this size.
    pub fn fits(&self, size: Size) -> bool {
        self.size_hint(size.width).holds(size)
    }

    /// The pixel of a digit pad, drawn in `area`, that lies under a cell of the screen.
    pub fn pad_pixel(&self, area: Rect, cell: Position) -> Option<(u8, u8)> {
        let Figure::Pad(_) = self.figure else { return None };
        let theme = Theme::plain();
        let body =
            self.body(area.as_size(), self.header(area.width, &theme).len(), self.footer(area.width, &theme).len());
        let cell = Position::new(cell.x.checked_sub(area.x)?, cell.y.checked_sub(area.y)?.checked_sub(body.y)?);
        PadFigure::pixel_at(body.as_size(), cell)
    }

    /// What it shows, in words, a sentence a line.
    pub fn describe(&self) -> String {
        let title = Some(&self.title).filter(|title| !title.is_empty());
        let title = title.map(|title| format!("{}.", title.trim_end().trim_end_matches('.')));
        let notes = self.notes.iter().map(|note| note.text().to_owned());
        let sentences = title.into_iter().chain(self.figure.as_draw().describe()).chain(notes);
        let sentences: Vec<_> = sentences.map(|sentence| printable(&sentence).to_string()).collect();
        sentences.join("\n")
    }
}
