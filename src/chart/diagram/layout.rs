//! Where a diagram's units go.

use ratatui::layout::{Rect, Size};

use super::{Diagram, DiagramLayer, Edge};
use crate::chart::figure::SizeHint;
use crate::chart::wrap::{cells, widest, width_of};

/// The columns that the lines between two layers need.
const MIN_GAP: u16 = 4;
const WIDEST_GAP: u16 = 26;
const WIDEST_NAME: u16 = 12;
const TALLEST_MAP: u16 = 5;

#[derive(Clone, Copy)]
pub(super) struct UnitPosition {
    /// Its index among its column's units.
    pub unit: usize,
    pub area: Rect,
    pub is_map: bool,
    /// The height, in rows, at which its lines meet it.
    level: f64,
}

pub(super) struct DiagramLayout {
    pub columns: Vec<Vec<UnitPosition>>,
}

/// The size of a column's units when they are drawn as text, without heatmaps.
fn written_size(column: &DiagramLayer) -> Size {
    let size = |unit: &super::Node| {
        let value = unit.value.iter().map(|value| width_of(value) + 2);
        let lines = unit.details.iter().map(|line| width_of(line)).chain(value);
        let height = unit.value.as_ref().map_or(1, |_| 2 + cells(unit.details.len()));
        Size::new(lines.fold(width_of(&unit.name).clamp(1, WIDEST_NAME), u16::max), height)
    };
    column.units.iter().map(size).fold(Size::new(1, 1), |a, b| Size::new(a.width.max(b.width), a.height.max(b.height)))
}

fn total_width(sizes: impl Iterator<Item = Size>, gap: u16) -> u16 {
    cells(sizes.map(|size| usize::from(size.width + gap)).sum()).saturating_sub(gap)
}

fn most_units(diagram: &Diagram) -> u16 {
    cells(diagram.columns.iter().map(|column| column.units.len()).max().unwrap_or(0)).max(1)
}

pub(super) fn size_hint(diagram: &Diagram, width: u16) -> SizeHint {
    let (sizes, units) = (|| diagram.columns.iter().map(written_size), most_units(diagram));
    let labels = widest(diagram.edges.iter().filter_map(|edge| edge.label.as_deref()));
    // Numbers are the point of a labelled diagram, so it may not leave units out as others do.
    let (gap, rows) = match diagram.has_labels() {
        true => (labels + MIN_GAP, units.saturating_mul(sizes().map(|size| size.height + 1).fold(4, u16::max))),
        false => (MIN_GAP, units.min(4) + 2),
    };
    let least = Size::new(total_width(sizes(), gap), rows);
    let tallest = units.saturating_mul(TALLEST_MAP + 3).max(rows);
    let preferred =
        Size::new(total_width(sizes(), gap + 8).max(40), units.saturating_mul(6).min(19).max(rows).min(tallest));
    SizeHint { least, preferred, tallest: tallest.min(width).max(preferred.height), aspect: Some(2.4) }
}

impl DiagramLayout {
    pub fn new(diagram: &Diagram, size: Size, can_map: bool) -> Self {
        let rows = size.height.saturating_sub(1);
        let sizes_with_maps = |height: u16| -> Vec<(Size, bool)> {
            let size = |column: &DiagramLayer| match column.units.iter().any(|unit| unit.map.is_some()) && height > 0 {
                true => (Size::new(2 * height, height), true),
                false => (written_size(column), false),
            };
            diagram.columns.iter().map(size).collect()
        };
        let span = |sizes: &[(Size, bool)], gap| total_width(sizes.iter().map(|(size, _)| *size), gap);
        let tallest_map = if can_map { (rows / most_units(diagram)).min(TALLEST_MAP) } else { 0 };
        let mapped = (2..=tallest_map).rev().map(sizes_with_maps).find(|sizes| span(sizes, 2 * MIN_GAP) <= size.width);
        let sizes = mapped.unwrap_or_else(|| sizes_with_maps(0));
        let gap = (size.width.saturating_sub(span(&sizes, 0)) / (cells(sizes.len()).max(2) - 1)).min(WIDEST_GAP);
        let mut x = 0_u16;
        let columns = diagram.columns.iter().zip(sizes).map(|(column, (unit, is_map))| {
            let places = stack(column, Rect::new(x, 1, unit.width, rows), unit.height, is_map);
            x = cells(usize::from(x + unit.width + gap));
            places
        });
        Self { columns: columns.collect() }
    }

    /// Where a link starts and ends, if both its units are drawn.
    pub fn ends(&self, edge: &Edge) -> Option<[[f64; 2]; 2]> {
        let place = |column: usize, unit: usize| self.columns.get(column)?.iter().find(|place| place.unit == unit);
        let (from, to) = (place(edge.column, edge.from)?, place(edge.column + 1, edge.to)?);
        Some([[f64::from(from.area.right()) + 0.25, from.level], [f64::from(to.area.x) - 0.25, to.level]])
    }
}

/// Spreads a column's units over its strip. Those that do not fit are left out, but never the chosen one.
fn stack(column: &DiagramLayer, strip: Rect, height: u16, is_map: bool) -> Vec<UnitPosition> {
    let is_cut = column.units.len() > usize::from(strip.height / height);
    let rows = strip.height.saturating_sub(is_cut.into());
    let mut units: Vec<usize> = (0..column.units.len()).take(usize::from(rows / height)).collect();
    if let (Some(chosen), Some(last)) = (column.units.iter().position(|unit| unit.is_selected), units.last_mut()) {
        *last = chosen.max(*last);
    }
    let count = cells(units.len()).max(1);
    let pitch = (rows / count).max(height);
    let top = strip.y + rows.saturating_sub(pitch * (count - 1) + height) / 2;
    let level = match (is_map, height) {
        (true, _) => f64::from(height) / 2.0 - 0.25,
        (false, 1) => 0.45,
        (false, _) => 1.45,
    };
    let place = |(unit, index): (usize, u16)| {
        let y = top + index * pitch;
        UnitPosition { unit, area: Rect { y, height, ..strip }, is_map, level: f64::from(y) + level }
    };
    units.into_iter().zip(0..).map(place).collect()
}
