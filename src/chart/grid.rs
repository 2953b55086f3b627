//! Several small charts of equal size, under one legend.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::Chart;
use super::figure::{Draw, SizeHint};
use super::surface::Surface;
use super::theme::Theme;
use super::wrap::cells;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FigureGrid {
    charts: Vec<Chart>,
    /// The chart whose legend stands for all those that it covers.
    spokesman: usize,
}

/// The grid with some number of columns.
#[derive(Clone, Copy)]
struct GridLayout {
    across: u16,
    down: u16,
    width: u16,
    /// What each cell needs at that width.
    cell: SizeHint,
}

impl FigureGrid {
    pub fn new(mut charts: Vec<Chart>) -> Self {
        let legends: Vec<_> = charts.iter().map(|chart| chart.figure.as_draw().legend(&Theme::default())).collect();
        let covers = |wide: usize, narrow: usize| legends[narrow].iter().all(|entry| legends[wide].contains(entry));
        let all = 0..legends.len();
        let spokesman =
            all.clone().max_by_key(|wide| all.clone().filter(|narrow| covers(*wide, *narrow)).count()).unwrap_or(0);
        for (index, chart) in charts.iter_mut().enumerate() {
            chart.has_legend = !covers(spokesman, index);
        }
        Self { charts, spokesman }
    }

    fn plans(&self, width: u16) -> Vec<GridLayout> {
        let count = cells(self.charts.len());
        let plan = |across: u16| {
            let width = (width.saturating_add(1) / across).saturating_sub(1);
            let cell = self.charts.iter().map(|chart| chart.room(width)).reduce(SizeHint::max).unwrap_or_default();
            GridLayout { across, down: count.div_ceil(across), width, cell }
        };
        // A further column is only worth trying if it saves a row.
        let useful = (1..=count).filter(|across| *across == 1 || count.div_ceil(*across) < count.div_ceil(across - 1));
        let mut plans = useful.map(plan);
        plans.next().into_iter().chain(plans.take_while(|plan| plan.width >= plan.cell.least.width)).collect()
    }
}

/// The plan with the largest charts that fits, or else the one that shows the most; and its cells' height.
fn best(plans: &[GridLayout], rows: u16) -> Option<(GridLayout, u16)> {
    let height = |plan: &GridLayout| (rows / plan.down).min(plan.cell.tallest);
    let merit = |plan: &GridLayout| {
        let beyond_words = f32::from(height(plan).saturating_sub(1));
        f32::from(plan.width)
            .min(plan.cell.aspect.map_or(f32::from(plan.cell.preferred.width), |aspect| aspect * beyond_words))
    };
    let fitting = plans.iter().filter(|plan| height(plan) >= plan.cell.least.height);
    let best = fitting.max_by(|a, b| merit(a).total_cmp(&merit(b))).map(|plan| (*plan, height(plan)));
    best.or(plans.last().map(|plan| (*plan, plan.cell.least.height)))
}

fn rows_used(plans: &[GridLayout], rows: u16) -> u16 {
    best(plans, rows).map_or(0, |(plan, height)| plan.down.saturating_mul(height).min(rows))
}

impl Draw for FigureGrid {
    fn room(&self, width: u16) -> SizeHint {
        let plans = self.plans(width);
        let Some(first) = plans.first() else { return SizeHint::default() };
        let least = plans.iter().map(|plan| plan.down.saturating_mul(plan.cell.least.height)).min().unwrap_or(0);
        let height = |room: u16| rows_used(&plans, room.max(least));
        let preferred =
            Size::new(cells(self.charts.len().min(4) * usize::from(first.cell.preferred.width + 1)), height(20));
        let aspect = first.cell.aspect.map(|_| 2.5);
        SizeHint {
            least: Size::new(first.cell.least.width, least),
            preferred,
            tallest: height(width / 2 + 8).max(preferred.height),
            aspect,
        }
    }

    fn rows_used(&self, size: Size) -> u16 {
        rows_used(&self.plans(size.width), size.height)
    }

    fn draw(&self, surface: &mut Surface) {
        let plans = self.plans(surface.width());
        let Some((plan, height)) = best(&plans, surface.height()).filter(|(_, height)| *height > 0) else { return };
        let is_cut = plan.down.saturating_mul(height) > surface.height();
        let down = plan.down.min(surface.height().saturating_sub(is_cut.into()) / height);
        let places =
            (0..down).flat_map(|row| (0..plan.across).map(move |column| (column * (plan.width + 1), row * height)));
        for (chart, (x, y)) in self.charts.iter().zip(places) {
            chart.draw(&mut surface.part(Rect { x, y, width: plan.width, height }));
        }
        if is_cut {
            let left_out = self.charts.len().saturating_sub(usize::from(down) * usize::from(plan.across));
            surface.left_out(down * height, left_out);
        }
    }

    fn legend(&self, theme: &Theme) -> Vec<Line<'static>> {
        self.charts.get(self.spokesman).map(|chart| chart.figure.as_draw().legend(theme)).unwrap_or_default()
    }

    fn describe(&self) -> Vec<String> {
        self.charts.iter().map(Chart::describe).collect()
    }
}
