//! `table`: rows computed from a list, or written out.

use schemars::JsonSchema;
use serde::Deserialize;

use super::options::{count, each, items, options, words, written};
use crate::Result;
use crate::base::{i18n::Text, shorthand::Shorthand};
use crate::chart::{Chart, Figure, Table};
use crate::course::expr::{Expr, Scope, Value, format};

options! {
    /// A table.
    TableView {
        /// A list, with a row for each item. The columns see the item as `row` and its place, from 0, as `i`.
        each: Option<Expr>,
        /// Each column's name, or a map that also says what it holds.
        #[serde(default)]
        columns: Vec<Shorthand<Text, ColumnOptions>>,
        /// Rows written out, cell by cell. After the rows of `each`, they go under a rule.
        #[serde(default)]
        rows: Vec<Vec<Text>>,
        /// The row to point at, from 0.
        highlight: Option<Expr>,
    }
}

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "TableColumn")]
pub struct ColumnOptions {
    pub title: Option<Text>,
    /// What it holds in each row of `each`.
    pub value: Option<Expr>,
    /// Decimals of `value`; without this, up to four significant digits.
    pub decimals: Option<usize>,
    /// What it holds, as a template, instead of `value`.
    pub text: Option<Text>,
}

impl TableView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let header = each(&self.columns, "columns", |column| match column {
            Shorthand::Short(title) => scope.render(title),
            Shorthand::Long(column) => Ok(words(&column.title, "title", scope)?.unwrap_or_default()),
        })?;
        let mut rows = self.computed_rows(scope)?;
        let summary_rows = if rows.is_empty() { 0 } else { self.rows.len() };
        rows.extend(each(&self.rows, "rows", |row| row.iter().map(|cell| scope.render(cell)).collect())?);
        let chosen = count(&self.highlight, "highlight", scope)?;
        let highlight = self.highlight.as_ref().map(|_| chosen.unwrap_or(rows.len()));
        Ok(Chart::new("", Figure::Table(Table { highlight, summary_rows, ..Table::new(header, rows) })))
    }

    fn computed_rows(&self, scope: &Scope) -> Result<Vec<Vec<String>>> {
        let Some(list) = &self.each else { return Ok(Vec::new()) };
        let row = |(index, item): (usize, Value)| {
            let scope = scope.with("row", item.clone()).with("i", index.into());
            let mut own_cells = item.try_iter().into_iter().flatten();
            each(&self.columns, "columns", |column| {
                let own = own_cells.next().unwrap_or_else(|| item.clone());
                match column {
                    Shorthand::Short(_) => Ok(written(&own)),
                    Shorthand::Long(column) => column.cell(own, &scope),
                }
            })
        };
        items(list, "each", scope)?.into_iter().enumerate().map(row).collect()
    }
}

impl ColumnOptions {
    /// A column that says nothing of what it holds shows `own`, the item's entry in its place.
    fn cell(&self, own: Value, scope: &Scope) -> Result<String> {
        if let Some(text) = words(&self.text, "text", scope)? {
            return Ok(text);
        }
        let value = self.value.as_ref().map_or(Ok(own), |expr| scope.eval(expr));
        let value = value.map_err(|problem| problem.at_key("value"))?;
        let number = format::as_number(&value).zip(self.decimals);
        Ok(number.map_or_else(|| written(&value), |(number, decimals)| format::fixed(number, decimals)))
    }
}
