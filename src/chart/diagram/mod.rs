//! A network as columns of units joined by their weights.

use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use super::canvas::{Canvas, Stroke};
use super::figure::{Draw, SizeHint, legend_entry};
use super::heatmap::Heatmap;
use super::surface::Surface;
use super::theme::Theme;
use super::wrap::width_of;
use crate::base::i18n::format::natural;
use crate::t;

mod layout;

use layout::{DiagramLayout, UnitPosition};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagram {
    pub columns: Vec<DiagramLayer>,
    pub edges: Vec<Edge>,
}

/// A layer, or the inputs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DiagramLayer {
    pub heading: String,
    pub units: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// Without a name, it is drawn as a dot.
    pub name: String,
    /// Its output, written under its name.
    pub value: Option<String>,
    /// Further lines under that.
    pub details: Vec<String>,
    /// Its output over the plane, drawn when there is room.
    pub map: Option<Heatmap>,
    pub is_selected: bool,
}

/// A weight, from a unit of one column to a unit of the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edge {
    pub column: usize,
    pub from: usize,
    pub to: usize,
    pub weight: f32,
    pub label: Option<String>,
    pub is_selected: bool,
}

impl Diagram {
    fn has_labels(&self) -> bool {
        self.edges.iter().any(|edge| edge.label.is_some() && !edge.is_selected)
    }

    /// Strong weights are drawn last and solid, weak ones dotted. Where there are many, the weakest are left out.
    fn draw_edges(&self, layout: &DiagramLayout, surface: &mut Surface) {
        let (theme, mut canvas) = (surface.theme, Canvas::new(surface.size()));
        for column in 0..self.columns.len() {
            let edges = self.edges.iter().filter(|edge| edge.column == column);
            let mut edges: Vec<_> = edges.filter_map(|edge| Some((edge, layout.ends(edge)?))).collect();
            edges.sort_by(|(a, _), (b, _)| {
                a.is_selected.cmp(&b.is_selected).then(a.weight.abs().total_cmp(&b.weight.abs()))
            });
            let largest = edges.iter().fold(0.0, |largest: f32, (edge, _)| largest.max(edge.weight.abs()));
            let most = if self.has_labels() { edges.len() } else { usize::from(surface.height()).max(8) };
            for (rank, (edge, [from, to])) in edges.into_iter().rev().take(most).enumerate().rev() {
                let is_strong = self.has_labels() || (edge.weight.abs() > largest / 3.0 && rank < (most / 2).max(8));
                match (edge.is_selected, is_strong) {
                    (true, _) => canvas.pen(Stroke::Solid, theme.plain_text().bold()),
                    (false, true) if edge.weight < 0.0 => canvas.pen(Stroke::Dashed, theme.class(0)),
                    (false, true) => canvas.pen(Stroke::Solid, theme.class(1)),
                    (false, false) => canvas.pen(Stroke::Dotted, theme.muted()),
                }
                canvas.segment(from, to);
            }
        }
        canvas.cells(theme.glyphs).for_each(|(x, y, glyph, style)| surface.put(x, y, glyph, style));
    }

    /// Each label goes on its own line, away from the middle where lines cross, and clear of the others.
    fn draw_labels(&self, layout: &DiagramLayout, surface: &mut Surface) {
        let mut taken: Vec<Rect> = Vec::new();
        for edge in &self.edges {
            let (Some(label), Some([from, to])) = (&edge.label, layout.ends(edge)) else { continue };
            // The blanks keep a line from being read as a minus sign.
            let label = format!(" {label} ");
            let width = width_of(&label);
            let place = |along: f64| {
                let x = (from[0] + along * (to[0] - from[0]) - f64::from(width) / 2.0).round().max(from[0]);
                Rect::new(x as u16, (from[1] + along * (to[1] - from[1])) as u16, width, 1)
            };
            let is_crossed = self.columns.iter().skip(edge.column).take(2).all(|column| column.units.len() > 1);
            let is_level = (from[1] - to[1]).abs() < 1.0;
            let first = if is_crossed && !is_level { 0.27 } else { 0.5 };
            let mut places = [first, 0.73, 0.4, 0.6, 0.15, 0.85].map(place).into_iter();
            let free = places.find(|place| taken.iter().all(|other| !other.intersects(*place))).unwrap_or(place(first));
            let style = if edge.is_selected {
                surface.theme.selected()
            } else {
                surface.theme.class(usize::from(edge.weight >= 0.0)).bold()
            };
            surface.text(free.x, free.y, &label, style);
            taken.push(free);
        }
    }
}

impl Node {
    fn draw(&self, place: UnitPosition, surface: &mut Surface) {
        let (theme, Rect { x, y, width, height }) = (surface.theme, place.area);
        let own = if self.is_selected { theme.selected() } else { theme.heading() };
        match (&self.map, &self.value) {
            (Some(map), _) if place.is_map => {
                draw_map(map, &mut surface.part(place.area));
                if self.is_selected {
                    surface.put(x.saturating_sub(1), y + (height - 1) / 2, '▸', own);
                }
            }
            (_, Some(value)) => {
                surface.text_centred(x, y, width, &self.name, own);
                let boxed = format!("{value:^0$}", usize::from(width));
                surface.text(x, y + 1, &boxed, theme.plain_text().reversed());
                for (detail, y) in self.details.iter().zip(y + 2..) {
                    surface.text_centred(x, y, width, detail, theme.plain_text());
                }
            }
            _ => {
                let name = if self.name.is_empty() { "●" } else { &self.name };
                surface.text_centred(x, y + (height - 1) / 2, width, name, own);
            }
        }
    }
}

/// The last half row stays blank, which separates a map from the one beneath it.
fn draw_map(map: &Heatmap, surface: &mut Surface) {
    let (theme, Size { width, height }) = (surface.theme, surface.size());
    let halves = (2 * height).saturating_sub(1);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let across = (f32::from(x) + 0.5) / f32::from(width);
        let tint = |half: u16| map.tint_at([across, 1.0 - (f32::from(half) + 0.5) / f32::from(halves)], &theme);
        surface.halves(x, y, tint(2 * y), if y + 1 < height { tint(2 * y + 1) } else { Color::Reset });
    }
}

impl Draw for Diagram {
    fn size_hint(&self, width: u16) -> SizeHint {
        layout::size_hint(self, width)
    }

    fn draw(&self, surface: &mut Surface) {
        let layout = DiagramLayout::new(self, surface.size(), surface.theme.has_tints());
        self.draw_edges(&layout, surface);
        self.draw_labels(&layout, surface);
        let muted = surface.theme.muted();
        for (column, places) in self.columns.iter().zip(&layout.columns) {
            let Some(first) = places.first().map(|place| place.area) else { continue };
            let mut centred = |text: &str, y: u16| {
                let x = (first.x + first.width / 2).saturating_sub(width_of(text) / 2);
                surface.text(x.min(surface.width().saturating_sub(width_of(text))), y, text, muted);
            };
            centred(&column.heading, 0);
            if let Some(last) = places.last().filter(|_| places.len() < column.units.len()) {
                centred(&format!("+{}", column.units.len() - places.len()), last.area.bottom());
            }
            places.iter().for_each(|place| column.units[place.unit].draw(*place, surface));
        }
    }

    fn legend(&self, theme: &Theme) -> Vec<Line<'static>> {
        let entry = |stroke: Stroke, style: Style, name: &str| legend_entry(stroke.sample(theme.glyphs), style, name);
        if self.has_labels() {
            return Vec::new();
        }
        let weak = entry(Stroke::Dotted, theme.muted(), &t!("chart-weak"));
        vec![entry(Stroke::Solid, theme.class(1), "w > 0"), entry(Stroke::Dashed, theme.class(0), "w < 0"), weak]
    }

    fn describe(&self) -> Vec<String> {
        let widths: Vec<_> = self.columns.iter().map(|column| column.units.len().to_string()).collect();
        let mut sentences = vec![t!("chart-says-network", widths = widths.join(", "))];
        let name = |column: usize, unit: usize| self.columns.get(column)?.units.get(unit).map(|unit| &unit.name);
        for unit in self.columns.iter().flat_map(|column| &column.units) {
            let values =
                unit.value.iter().chain(&unit.details).filter(|line| !line.is_empty()).cloned().collect::<Vec<_>>();
            sentences.extend(unit.value.is_some().then(|| format!("{}: {}.", unit.name, values.join("; "))));
        }
        sentences.extend(self.edges.iter().filter_map(|edge| {
            let (from, to) = (name(edge.column, edge.from)?, name(edge.column + 1, edge.to)?);
            Some(t!("chart-says-link", from = from, to = to, label = edge.label.as_ref()?))
        }));
        for column in (0..self.columns.len()).filter(|_| !self.has_labels()) {
            let weights = || self.edges.iter().filter(|edge| edge.column == column).map(|edge| f64::from(edge.weight));
            if let (Some(low), Some(high)) = (weights().reduce(f64::min), weights().reduce(f64::max)) {
                sentences.push(t!("chart-says-weights", layer = column + 1, low = natural(low), high = natural(high)));
            }
        }
        sentences
    }
}
