//! Several small charts of equal size, under one legend.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::Chart;
use super::figure::{Draw, SizeHint};
use super::surface::Surface;
use super::theme::Theme;
use super::wrap::cells;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FigureGrid {
    charts: Vec<Chart>,
    /// The chart whose legend is shown for the grid. Charts whose entries are all in it show none.
    legend_source: usize,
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
        let legend_source =
            all.clone().max_by_key(|wide| all.clone().filter(|narrow| covers(*wide, *narrow)).count()).unwrap_or(0);
        for (index, chart) in charts.iter_mut().enumerate() {
            chart.has_legend = !covers(legend_source, index);
        }
        Self { charts, legend_source }
    }

    fn layouts(&self, width: u16) -> Vec<GridLayout> {
        let count = cells(self.charts.len());
        let layout = |across: u16| {
            let width = (width.saturating_add(1) / across).saturating_sub(1);
            let cell = self.charts.iter().map(|chart| chart.size_hint(width)).reduce(SizeHint::max).unwrap_or_default();
            GridLayout { across, down: count.div_ceil(across), width, cell }
        };
        // A further column is only worth trying if it saves a row.
        let useful = (1..=count).filter(|across| *across == 1 || count.div_ceil(*across) < count.div_ceil(across - 1));
        let mut layouts = useful.map(layout);
        layouts.next().into_iter().chain(layouts.take_while(|layout| layout.width >= layout.cell.least.width)).collect()
    }
}

/// The layout with the largest charts that fits, or else the one that shows the most; and its cells' height.
fn best(layouts: &[GridLayout], rows: u16) -> Option<(GridLayout, u16)> {
    let height = |layout: &GridLayout| (rows / layout.down).min(layout.cell.tallest);
    let score = |layout: &GridLayout| {
        let beyond_words = f32::from(height(layout).saturating_sub(1));
        f32::from(layout.width)
            .min(layout.cell.aspect.map_or(f32::from(layout.cell.preferred.width), |aspect| aspect * beyond_words))
    };
    let fitting = layouts.iter().filter(|layout| height(layout) >= layout.cell.least.height);
    let best = fitting.max_by(|a, b| score(a).total_cmp(&score(b))).map(|layout| (*layout, height(layout)));
    best.or(layouts.last().map(|layout| (*layout, layout.cell.least.height)))
}

fn rows_used(layouts: &[GridLayout], rows: u16) -> u16 {
    best(layouts, rows).map_or(0, |(layout, height)| layout.down.saturating_mul(height).min(rows))
}

impl Draw for FigureGrid {
    fn size_hint(&self, width: u16) -> SizeHint {
        let layouts = self.layouts(width);
        let Some(first) = layouts.first() else { return SizeHint::default() };
        let least =
            layouts.iter().map(|layout| layout.down.saturating_mul(layout.cell.least.height)).min().unwrap_or(0);
        let height = |rows: u16| rows_used(&layouts, rows.max(least));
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
        rows_used(&self.layouts(size.width), size.height)
    }

    fn draw(&self, surface: &mut Surface) {
        let layouts = self.layouts(surface.width());
        let Some((layout, height)) = best(&layouts, surface.height()).filter(|(_, height)| *height > 0) else { return };
        surface.tiles(&self.charts, Size::new(layout.width, height), (layout.across, layout.width + 1), Chart::draw);
    }

    fn legend(&self, theme: &Theme) -> Vec<Line<'static>> {
        self.charts.get(self.legend_source).map(|chart| chart.figure.as_draw().legend(theme)).unwrap_or_default()
    }

    fn describe(&self) -> Vec<String> {
        self.charts.iter().map(Chart::describe).collect()
    }
}
