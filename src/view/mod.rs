//! The entries of `show:`, turned into charts. `docs/views.md` is their reference.

mod drawing;
mod options;
mod report;
mod table;

use schemars::JsonSchema;
use serde::Deserialize;

pub use drawing::Drawing;
pub use report::report;
pub use table::TableView;

use crate::Result;
use crate::chart::Chart;
use crate::expr::Scope;

/// Something to show: a map with one key, which names the view.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum View {
    Table(TableView),
}

impl View {
    pub fn chart(&self, scope: &Scope) -> Result<Chart> {
        match self {
            Self::Table(view) => view.chart(scope).map_err(|problem| problem.at_key("table")),
        }
    }
}
