//! Sharing a pane among several charts.
//!
//! Charts keep their order. Every way of cutting them into rows, or into columns, is tried,
//! and the one that brings them nearest their preferred sizes wins.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::{Chart, SizeHint};

const COLUMN_GAP: u16 = 2;
/// Past this many charts, only even cuts are tried.
const MAX_GROUPED_FREELY: usize = 4;
const CUT_OFF_PENALTY: f32 = 100.0;

/// A place in `area` for each chart.
pub fn arrange(charts: &[Chart], area: Rect) -> Vec<Rect> {
    let arranger = Arranger { charts, hints: RefCell::default() };
    let layouts = groupings(charts.len())
        .into_iter()
        .flat_map(|groups| [arranger.in_columns(&groups, area), arranger.in_rows(&groups, area)]);
    let scored = layouts.map(|layout| (arranger.score(&layout), layout));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, layout)| layout).unwrap_or_default()
}

/// Whether the charts can share a pane of this size with nothing cut off.
pub fn all_fit(charts: &[Chart], size: Size) -> bool {
    let places = arrange(charts, Rect::new(0, 0, size.width, size.height));
    charts.iter().zip(places).all(|(chart, place)| chart.fits(place.as_size()))
}

/// The height that the charts prefer when they share this width.
pub fn height_for(charts: &[Chart], width: u16) -> u16 {
    let arranger = Arranger { charts, hints: RefCell::default() };
    let rows = arranger.rows_for_print(width).into_iter();
    let heights = rows.map(|row| arranger.row_hint(&arranger.widths(row, width)).preferred.height);
    heights.fold(0, |sum: u16, height| sum.saturating_add(height).saturating_add(1)).saturating_sub(1)
}

/// The charts in as few rows as give each its preferred width, for a page of any height.
pub(super) fn pages(charts: &[Chart], width: u16) -> Vec<&[Chart]> {
    let arranger = Arranger { charts, hints: RefCell::default() };
    arranger.rows_for_print(width).into_iter().map(|row| &charts[row]).collect()
}

/// The ways to cut `count` charts into consecutive groups.
fn groupings(count: usize) -> Vec<Vec<Range<usize>>> {
    let cut = |is_end: &dyn Fn(usize) -> bool| {
        let mut start = 0;
        let ends = (1..=count).filter(|end| *end == count || is_end(*end));
        ends.map(|end| std::mem::replace(&mut start, end)..end).collect()
    };
    match count {
        0 => Vec::new(),
        1..=MAX_GROUPED_FREELY => (0..1 << (count - 1)).map(|mask| cut(&|end| mask >> (end - 1) & 1 == 1)).collect(),
        _ => (1..=count).rev().map(|size| cut(&|end| end % size == 0)).collect(),
    }
}

/// The least, the preferred and the greatest length of one chart, or of a row or a column of them.
type Constraint = [u16; 3];

fn width_constraint(hint: SizeHint) -> Constraint {
    [hint.least.width, hint.preferred.width, if hint.aspect.is_some() { u16::MAX } else { hint.preferred.width }]
}

fn height_constraint(hint: SizeHint) -> Constraint {
    [hint.least.height, hint.preferred.height, hint.tallest]
}

/// Hands a length out a cell at a time, to the constraint that is furthest from its least length, then from
/// its preferred one, then from its greatest. Returns each start and length.
fn distribute(constraints: &[Constraint], length: u16, gap: u16) -> Vec<(u16, u16)> {
    let gaps = (constraints.len().saturating_sub(1) * usize::from(gap)).min(usize::from(length));
    let mut shares = vec![0_u16; constraints.len()];
    for _ in gaps..usize::from(length) {
        let need = |index: usize| {
            let (constraint, has) = (constraints[index], shares[index]);
            let stage = constraint.iter().position(|goal| has < *goal)?;
            let goal = constraint[stage.min(1)];
            Some((stage, u32::from(has) * 1000 / u32::from(goal.max(1)), index))
        };
        match (0..constraints.len()).filter_map(need).min() {
            Some((_, _, neediest)) => shares[neediest] += 1,
            None => break,
        }
    }
    let mut next = 0_u16;
    let place = |share: u16| {
        let start = next.min(length - share);
        next = (start + share).saturating_add(gap);
        (start, share)
    };
    shares.into_iter().map(place).collect()
}

/// Shares rows, with a blank one between charts unless that would cut one off.
fn distribute_rows(constraints: &[Constraint], height: u16) -> Vec<(u16, u16)> {
    let with_gaps: usize = constraints.iter().map(|[least, ..]| usize::from(*least) + 1).sum();
    distribute(constraints, height, u16::from(with_gaps <= usize::from(height) + 1))
}

struct Arranger<'a> {
    charts: &'a [Chart],
    hints: RefCell<HashMap<(usize, u16), SizeHint>>,
}

/// A chart's index, first column and width.
type ChartColumn = (usize, u16, u16);

impl Arranger<'_> {
    fn size_hint(&self, chart: usize, width: u16) -> SizeHint {
        *self.hints.borrow_mut().entry((chart, width)).or_insert_with(|| self.charts[chart].size_hint(width))
    }

    /// Shares a width among columns. The last takes what is left, so that its words wrap less.
    fn distribute_width(constraints: &[Constraint], width: u16) -> Vec<(u16, u16)> {
        let mut shares = distribute(constraints, width, COLUMN_GAP);
        if let Some((start, share)) = shares.last_mut() {
            *share = width - *start;
        }
        shares
    }

    fn widths(&self, row: Range<usize>, width: u16) -> Vec<ChartColumn> {
        let constraints: Vec<_> = row.clone().map(|chart| width_constraint(self.size_hint(chart, width))).collect();
        let shares = Self::distribute_width(&constraints, width);
        row.zip(shares).map(|(chart, (x, width))| (chart, x, width)).collect()
    }

    fn row_hint(&self, row: &[ChartColumn]) -> SizeHint {
        row.iter().map(|(chart, _, width)| self.size_hint(*chart, *width)).fold(SizeHint::default(), SizeHint::max)
    }

    fn in_rows(&self, rows: &[Range<usize>], area: Rect) -> Vec<Rect> {
        let rows: Vec<_> = rows.iter().map(|row| self.widths(row.clone(), area.width)).collect();
        let constraints: Vec<_> = rows.iter().map(|row| height_constraint(self.row_hint(row))).collect();
        let mut places = Vec::new();
        for (row, (y, height)) in rows.iter().zip(distribute_rows(&constraints, area.height)) {
            places.extend(row.iter().map(|(_, x, width)| within(area, *x, y, *width, height)));
        }
        places
    }

    fn in_columns(&self, columns: &[Range<usize>], area: Rect) -> Vec<Rect> {
        let constraint = |column: &Range<usize>| {
            let hints = column.clone().map(|chart| self.size_hint(chart, area.width));
            width_constraint(hints.fold(SizeHint::default(), SizeHint::max))
        };
        let constraints: Vec<_> = columns.iter().map(constraint).collect();
        let mut places = Vec::new();
        for (column, (x, width)) in columns.iter().zip(Self::distribute_width(&constraints, area.width)) {
            let constraints: Vec<_> =
                column.clone().map(|chart| height_constraint(self.size_hint(chart, width))).collect();
            let rows = distribute_rows(&constraints, area.height).into_iter();
            places.extend(rows.map(|(y, height)| within(area, x, y, width, height)));
        }
        places
    }

    fn score(&self, layout: &[Rect]) -> f32 {
        let score = |(chart, place): (usize, &Rect)| {
            let hint = self.size_hint(chart, place.width);
            let (width, height) = (f32::from(place.width.max(1)), f32::from(place.height.max(1)));
            let part_of =
                |size: Size| (width / f32::from(size.width)).min(1.0) * (height / f32::from(size.height)).min(1.0);
            match hint.aspect {
                _ if !hint.holds(place.as_size()) => libm::logf(part_of(hint.least)) - CUT_OFF_PENALTY,
                Some(aspect) => libm::logf(width.min(height * aspect)) + 0.3 * libm::logf(width * height),
                None => libm::logf(part_of(hint.preferred)),
            }
        };
        layout.iter().enumerate().map(score).sum()
    }

    fn rows_for_print(&self, width: u16) -> Vec<Range<usize>> {
        let mut rows: Vec<Range<usize>> = Vec::new();
        let mut used = 0_u16;
        for chart in 0..self.charts.len() {
            let wanted = self.size_hint(chart, width).preferred.width;
            used = used.saturating_add(COLUMN_GAP).saturating_add(wanted);
            match rows.last_mut() {
                Some(row) if used <= width => row.end += 1,
                _ => {
                    rows.push(chart..chart + 1);
                    used = wanted;
                }
            }
        }
        rows
    }
}

fn within(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    Rect::new(area.x.saturating_add(x), area.y.saturating_add(y), width, height)
}
