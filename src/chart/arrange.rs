//! Sharing a pane among several charts.
//!
//! Charts keep their order. Every way of cutting them into rows, or into columns, is tried,
//! and the one that leaves them most comfortable wins.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::{Chart, SizeHint};

const COLUMN_GAP: u16 = 2;
/// Past this many charts, only even cuts are tried.
const MOST_CUT_FREELY: usize = 4;
const CUT_OFF_PENALTY: f32 = 100.0;

/// A place in `area` for each chart.
pub fn arrange(charts: &[Chart], area: Rect) -> Vec<Rect> {
    let planner = Arranger { charts, rooms: RefCell::default() };
    let plans = cuts(charts.len())
        .into_iter()
        .flat_map(|groups| [planner.in_columns(&groups, area), planner.in_rows(&groups, area)]);
    let scored = plans.map(|plan| (planner.comfort(&plan), plan));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, plan)| plan).unwrap_or_default()
}

/// Whether the charts can share a pane of this size with nothing cut off.
pub fn all_fit(charts: &[Chart], size: Size) -> bool {
    let places = arrange(charts, Rect::new(0, 0, size.width, size.height));
    charts.iter().zip(places).all(|(chart, place)| chart.fits(place.as_size()))
}

/// The height that the charts would like when they share this width.
pub fn height_for(charts: &[Chart], width: u16) -> u16 {
    let planner = Arranger { charts, rooms: RefCell::default() };
    let rows = planner.rows_for_print(width).into_iter();
    let heights = rows.map(|row| planner.row_claim(&planner.widths(row, width)).preferred);
    heights.fold(0, |sum: u16, height| sum.saturating_add(height).saturating_add(1)).saturating_sub(1)
}

/// The charts in as few rows as give each its preferred width, for a page with no bottom.
pub(super) fn pages(charts: &[Chart], width: u16) -> Vec<&[Chart]> {
    let planner = Arranger { charts, rooms: RefCell::default() };
    planner.rows_for_print(width).into_iter().map(|row| &charts[row]).collect()
}

/// The ways to cut `count` charts into consecutive groups.
fn cuts(count: usize) -> Vec<Vec<Range<usize>>> {
    let cut = |is_end: &dyn Fn(usize) -> bool| {
        let mut start = 0;
        let ends = (1..=count).filter(|end| *end == count || is_end(*end));
        ends.map(|end| std::mem::replace(&mut start, end)..end).collect()
    };
    match count {
        0 => Vec::new(),
        1..=MOST_CUT_FREELY => (0..1 << (count - 1)).map(|mask| cut(&|end| mask >> (end - 1) & 1 == 1)).collect(),
        _ => (1..=count).rev().map(|size| cut(&|end| end % size == 0)).collect(),
    }
}

/// What one chart, or one row or column of them, asks of a length.
#[derive(Clone, Copy, Default)]
struct Constraint {
    least: u16,
    preferred: u16,
    most: u16,
}

impl Constraint {
    fn width(room: SizeHint) -> Self {
        let most = if room.aspect.is_some() { u16::MAX } else { room.preferred.width };
        Self { least: room.least.width, preferred: room.preferred.width, most }
    }

    fn height(room: SizeHint) -> Self {
        Self { least: room.least.height, preferred: room.preferred.height, most: room.tallest }
    }

    fn max(self, other: Self) -> Self {
        Self {
            least: self.least.max(other.least),
            preferred: self.preferred.max(other.preferred),
            most: self.most.max(other.most),
        }
    }
}

/// Deals a length out a cell at a time, to whoever is furthest from their least, then from what
/// they prefer, then from their most. Returns each one's start and length.
fn share(claims: &[Constraint], length: u16, gap: u16) -> Vec<(u16, u16)> {
    let gaps = (claims.len().saturating_sub(1) * usize::from(gap)).min(usize::from(length));
    let mut shares = vec![0_u16; claims.len()];
    for _ in gaps..usize::from(length) {
        let need = |index: usize| {
            let (claim, has) = (claims[index], shares[index]);
            let stage = [claim.least, claim.preferred, claim.most].iter().position(|goal| has < *goal)?;
            let goal = if stage == 0 { claim.least } else { claim.preferred };
            Some((stage, u32::from(has) * 1000 / u32::from(goal.max(1)), index))
        };
        match (0..claims.len()).filter_map(need).min() {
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
fn share_rows(claims: &[Constraint], height: u16) -> Vec<(u16, u16)> {
    let with_gaps: usize = claims.iter().map(|claim| usize::from(claim.least) + 1).sum();
    share(claims, height, u16::from(with_gaps <= usize::from(height) + 1))
}

struct Arranger<'a> {
    charts: &'a [Chart],
    rooms: RefCell<HashMap<(usize, u16), SizeHint>>,
}

/// A chart's index, first column and width.
type ChartColumn = (usize, u16, u16);

impl Arranger<'_> {
    fn room(&self, chart: usize, width: u16) -> SizeHint {
        *self.rooms.borrow_mut().entry((chart, width)).or_insert_with(|| self.charts[chart].room(width))
    }

    /// Shares a width among columns. The last takes what is left, so that its words wrap less.
    fn share_width(claims: &[Constraint], width: u16) -> Vec<(u16, u16)> {
        let mut shares = share(claims, width, COLUMN_GAP);
        if let Some((start, share)) = shares.last_mut() {
            *share = width - *start;
        }
        shares
    }

    fn widths(&self, row: Range<usize>, width: u16) -> Vec<ChartColumn> {
        let claims: Vec<_> = row.clone().map(|chart| Constraint::width(self.room(chart, width))).collect();
        let shares = Self::share_width(&claims, width);
        row.zip(shares).map(|(chart, (x, width))| (chart, x, width)).collect()
    }

    fn row_claim(&self, row: &[ChartColumn]) -> Constraint {
        let claims = row.iter().map(|(chart, _, width)| Constraint::height(self.room(*chart, *width)));
        claims.fold(Constraint::default(), Constraint::max)
    }

    fn in_rows(&self, rows: &[Range<usize>], area: Rect) -> Vec<Rect> {
        let rows: Vec<_> = rows.iter().map(|row| self.widths(row.clone(), area.width)).collect();
        let claims: Vec<_> = rows.iter().map(|row| self.row_claim(row)).collect();
        let mut places = Vec::new();
        for (row, (y, height)) in rows.iter().zip(share_rows(&claims, area.height)) {
            places.extend(row.iter().map(|(_, x, width)| within(area, *x, y, *width, height)));
        }
        places
    }

    fn in_columns(&self, columns: &[Range<usize>], area: Rect) -> Vec<Rect> {
        let claim = |column: &Range<usize>| {
            let claims = column.clone().map(|chart| Constraint::width(self.room(chart, area.width)));
            claims.fold(Constraint::default(), Constraint::max)
        };
        let claims: Vec<_> = columns.iter().map(claim).collect();
        let mut places = Vec::new();
        for (column, (x, width)) in columns.iter().zip(Self::share_width(&claims, area.width)) {
            let claims: Vec<_> = column.clone().map(|chart| Constraint::height(self.room(chart, width))).collect();
            let rows = share_rows(&claims, area.height).into_iter();
            places.extend(rows.map(|(y, height)| within(area, x, y, width, height)));
        }
        places
    }

    fn comfort(&self, plan: &[Rect]) -> f32 {
        let comfort = |(chart, place): (usize, &Rect)| {
            let room = self.room(chart, place.width);
            let (width, height) = (f32::from(place.width.max(1)), f32::from(place.height.max(1)));
            let part_of =
                |size: Size| (width / f32::from(size.width)).min(1.0) * (height / f32::from(size.height)).min(1.0);
            match room.aspect {
                _ if !room.holds(place.as_size()) => libm::logf(part_of(room.least)) - CUT_OFF_PENALTY,
                Some(aspect) => libm::logf(width.min(height * aspect)) + 0.3 * libm::logf(width * height),
                None => libm::logf(part_of(room.preferred)),
            }
        };
        plan.iter().enumerate().map(comfort).sum()
    }

    fn rows_for_print(&self, width: u16) -> Vec<Range<usize>> {
        let mut rows: Vec<Range<usize>> = Vec::new();
        let mut used = 0_u16;
        for chart in 0..self.charts.len() {
            let wanted = self.room(chart, width).preferred.width;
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
