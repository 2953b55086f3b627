//! `grid`: several views at one size.

use super::View;
use super::options::{at_most, each, options};
use crate::chart::{Chart, Figure, FigureGrid};
use crate::course::expr::Scope;
use crate::{Result, problem};

const MAX_VIEWS: usize = 24;

options! {
    /// Several views at one size, under one legend.
    GridView {
        /// The views, row by row.
        show: Vec<View>,
    }
}

impl From<Vec<View>> for GridView {
    fn from(show: Vec<View>) -> Self {
        Self { show, title: None, note: None }
    }
}

impl GridView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        at_most(MAX_VIEWS, self.show.len(), "show")?;
        let charts = each(&self.show, "show", |view| match view {
            View::Grid(_) | View::Pad(_) => Err(problem!("view-not-in-grid")),
            view => view.chart(scope),
        })?;
        Ok(Chart::new("", Figure::Grid(FigureGrid::new(charts))))
    }
}
