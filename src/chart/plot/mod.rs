//! Everything drawn on two axes: points, curves, bands and shaded maps.

mod axes;
mod description;
mod layers;
mod legend;

use ratatui::layout::Size;
use ratatui::text::Line;

use super::axis::Axis;
use super::canvas::Stroke;
use super::figure::{Draw, SizeHint};
use super::heatmap::Heatmap;
use super::surface::Surface;
use super::theme::Theme;

pub type Point = [f64; 2];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub aspect: Aspect,
    /// Shades the background.
    pub heatmap: Option<Heatmap>,
    /// What the line between the heatmap's regions is called; without this, it is not drawn.
    pub boundary: Option<String>,
    /// A second boundary to compare with, drawn dashed, and its name.
    pub reference: Option<(Heatmap, String)>,
    /// The lowest and highest values that the heatmap's colours stand for.
    pub colour_scale: Option<[String; 2]>,
    /// The names of the classes of the dots and of the heatmap's regions.
    pub classes: Vec<String>,
    pub dots: Vec<Dot>,
    /// What the filled dots are, the hollow ones and the ringed ones, where that needs saying.
    pub filled_name: Option<String>,
    pub hollow_name: Option<String>,
    pub ringed_name: Option<String>,
    pub bands: Vec<Band>,
    pub curves: Vec<Curve>,
    /// Vertical lines, each at some x and with a label.
    pub rules: Vec<(f64, String)>,
    pub marks: Vec<Marker>,
}

/// The proportions that suit a plot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Aspect {
    /// Curves: as wide as there is room for.
    #[default]
    Wide,
    /// A plane, stretched only a little.
    Map,
    /// A plane in which right angles look right.
    Square,
    /// A small plane without axes, one of many alike.
    Tile,
}

/// One row of a data set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub at: Point,
    pub class: usize,
    pub is_hollow: bool,
    pub is_ringed: bool,
    /// The region to show it in, where its cell may straddle the boundary or it may lie right on it.
    pub region: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    /// Empty for one that the legend leaves out.
    pub name: String,
    /// A point that is not finite breaks the line.
    pub points: Vec<Point>,
    /// `None` draws only the decoration.
    pub stroke: Option<Stroke>,
    /// The class whose colour and shape it takes; `None` for the colour of text.
    pub class: Option<usize>,
    pub decoration: CurveDecoration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum CurveDecoration {
    #[default]
    None,
    /// Its shape on its last point.
    LastPoint,
    /// Its shape on every point.
    Points,
    Arrow,
}

/// The area between two curves.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Band {
    pub name: String,
    /// Each x, in rising order, with the lowest and highest y there.
    pub spans: Vec<(f64, [f64; 2])>,
    pub class: usize,
}

/// A point that stands out.
#[derive(Clone, Debug, PartialEq)]
pub struct Marker {
    pub at: Point,
    pub label: String,
    pub symbol: MarkerSymbol,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkerSymbol {
    Star,
    /// A class's shape.
    Shape(usize),
    /// Around the dot that the text refers to.
    Brackets,
    /// Only the label.
    None,
}

impl Curve {
    /// The `index`th line of a chart, with a colour and a stroke of its own.
    pub fn nth(index: usize, name: impl Into<String>, points: Vec<Point>) -> Self {
        Self { name: name.into(), stroke: Some(Stroke::nth(index)), class: Some(index), ..Self::solid(points) }
    }

    /// A nameless solid line in the colour of text.
    pub fn solid(points: Vec<Point>) -> Self {
        Self { points, stroke: Some(Stroke::Solid), ..Self::default() }
    }
}

impl Marker {
    pub fn new(at: Point, symbol: MarkerSymbol) -> Self {
        Self { at, label: String::new(), symbol }
    }
}

impl Plot {
    pub fn new(x: Axis, y: Axis) -> Self {
        Self { x, y, ..Self::default() }
    }

    /// Adds repeated measurements at each x: a band from lowest to highest, and their mean as a line.
    pub fn add_spread(&mut self, name: impl Into<String>, class: usize, samples: &[(f64, Vec<f64>)]) {
        let mut curve = Curve::nth(class, name, Vec::new());
        let mut band = Band { name: crate::t!("chart-spread"), spans: Vec::new(), class };
        for (x, values) in samples {
            let values = || values.iter().copied().filter(|value| value.is_finite());
            if let (Some(low), Some(high)) = (values().reduce(f64::min), values().reduce(f64::max)) {
                curve.points.push([*x, values().sum::<f64>() / values().count() as f64]);
                band.spans.push((*x, [low, high]));
            }
        }
        band.spans.sort_by(|a, b| a.0.total_cmp(&b.0));
        curve.points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        self.curves.push(curve);
        self.bands.push(band);
    }

    /// Whether its background is painted, which frames it as axes would.
    fn has_background(&self, theme: &Theme) -> bool {
        self.heatmap.is_some() && theme.has_tints()
    }

    /// Every point that it draws, for fitting axes around them.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let bands = self.bands.iter().flat_map(|band| &band.spans).flat_map(|(x, ys)| ys.map(|y| [*x, y]));
        let curves = self.curves.iter().flat_map(|curve| curve.points.iter().copied());
        bands.chain(curves).chain(self.dots.iter().map(|dot| dot.at)).chain(self.marks.iter().map(|mark| mark.at))
    }
}

impl Draw for Plot {
    fn size_hint(&self, width: u16) -> SizeHint {
        axes::size_hint(self, width)
    }

    fn rows_used(&self, size: Size) -> u16 {
        axes::PlotArea::new(self, size).height()
    }

    fn draw(&self, surface: &mut Surface) {
        let axes = axes::PlotArea::new(self, surface.size());
        axes.draw(self, surface);
        layers::draw(self, &mut surface.part(axes.inside));
    }

    fn describe(&self) -> Vec<String> {
        description::describe(self)
    }

    fn legend(&self, theme: &Theme) -> Vec<Line<'static>> {
        legend::entries(self, theme)
    }

    fn optional_legend(&self, theme: &Theme) -> Option<Line<'static>> {
        legend::probability_scale(self, theme)
    }
}
