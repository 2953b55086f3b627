//! The kinds of figure, and what each must be able to do.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::surface::Surface;
use super::theme::Theme;
use super::{Bars, Diagram, FigureGrid, Gallery, Histogram, Matrix, PadFigure, Plot, Table, WeightMatrices};

/// What a chart shows between its title and its notes.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Plot(Box<Plot>),
    Bars(Bars),
    Histogram(Histogram),
    Table(Table),
    Matrix(Matrix),
    Gallery(Gallery),
    Diagram(Diagram),
    Weights(WeightMatrices),
    Pad(Box<PadFigure>),
    Grid(FigureGrid),
    /// Nothing: the chart's notes say why.
    Absent,
}

impl From<Plot> for Figure {
    fn from(plot: Plot) -> Self {
        Self::Plot(Box::new(plot))
    }
}

impl Figure {
    pub(super) fn as_draw(&self) -> &dyn Draw {
        match self {
            Self::Plot(plot) => &**plot,
            Self::Bars(bars) => bars,
            Self::Histogram(histogram) => histogram,
            Self::Table(table) => table,
            Self::Matrix(matrix) => matrix,
            Self::Gallery(gallery) => gallery,
            Self::Diagram(diagram) => diagram,
            Self::Weights(weights) => weights,
            Self::Pad(pad) => &**pad,
            Self::Grid(grid) => grid,
            Self::Absent => &EmptyFigure,
        }
    }
}

pub(super) trait Draw {
    /// The space that it needs. Heights are those for this width.
    fn size_hint(&self, width: u16) -> SizeHint;

    fn draw(&self, surface: &mut Surface);

    /// Sentences that say what it shows.
    fn describe(&self) -> Vec<String>;

    /// The legend's entries, whose widths must not depend on the theme.
    fn legend(&self, _theme: &Theme) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// One more entry, shown only if it takes no further line.
    fn optional_legend(&self, _theme: &Theme) -> Option<Line<'static>> {
        None
    }

    /// How many of these rows it will draw on, so that notes can follow at once.
    fn rows_used(&self, size: Size) -> u16 {
        self.size_hint(size.width).tallest.min(size.height)
    }
}

/// An entry of a legend: a sample of how something is drawn, and its name.
pub(super) fn legend_entry(sample: &str, style: Style, name: &str) -> Line<'static> {
    Line::from(vec![Span::styled(sample.to_owned(), style), Span::raw(format!(" {name}"))])
}

/// The space that a chart needs at some width.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SizeHint {
    /// With less, something is cut off.
    pub least: Size,
    /// With this, it looks as it should.
    pub preferred: Size,
    /// Further rows would stay empty.
    pub tallest: u16,
    /// For a chart that grows to fill its space, the best number of columns for each row.
    pub aspect: Option<f32>,
}

impl SizeHint {
    /// For a figure that does not grow to keep an aspect ratio.
    pub(super) fn new(least: Size, preferred: Size, tallest: u16) -> Self {
        Self { least, preferred, tallest, aspect: None }
    }

    /// The space that is enough for either of two charts.
    pub(super) fn max(self, other: Self) -> Self {
        let larger = |a: Size, b: Size| Size::new(a.width.max(b.width), a.height.max(b.height));
        Self {
            least: larger(self.least, other.least),
            preferred: larger(self.preferred, other.preferred),
            tallest: self.tallest.max(other.tallest),
            aspect: self.aspect.or(other.aspect),
        }
    }

    pub(super) fn holds(&self, size: Size) -> bool {
        size.width >= self.least.width && size.height >= self.least.height
    }
}

struct EmptyFigure;

impl Draw for EmptyFigure {
    fn size_hint(&self, _width: u16) -> SizeHint {
        SizeHint::new(Size::new(16, 0), Size::new(40, 0), 0)
    }

    fn draw(&self, _surface: &mut Surface) {}

    fn describe(&self) -> Vec<String> {
        Vec::new()
    }
}
