//! A table as a data set to learn from.

use std::path::PathBuf;

use super::contents::{ExactColumn, TableContents};
use super::field::{ColumnReader, Holds};
use super::grid::CsvText;
use super::header::HeaderSearch;
use super::roles::ColumnChoice;
use super::{labels, one_hot, version1, with_grids};
use crate::data::{Column, DataNote, DataSpec, Dataset, Missing, Reading, Reason, Rows, Schema, SplitColumn};
use crate::{Result, problem};

/// A second file gives the test rows. The `split_column` is no input unless `columns` names it.
pub fn read_dataset(files: &[PathBuf], spec: &DataSpec, split_column: Option<&str>) -> Result<Dataset> {
    // The files' text is let go before categories are given their places, which takes memory too.
    let read = |grids: &[CsvText]| InputTable::read(grids, spec, split_column.as_slice());
    let inputs = with_grids(files, &HeaderSearch::of(spec), read)?;
    inputs.into_dataset(spec).map_err(|problem| problem.in_file(&files[0]))
}

/// A table with only the columns that a model is fed.
pub struct InputTable {
    pub table: TableContents,
    pub label: ExactColumn,
    /// About the header, and the columns that were left out.
    notes: Vec<DataNote>,
    headerless_width: Option<usize>,
}

impl InputTable {
    pub fn read(grids: &[CsvText], spec: &DataSpec, split_columns: &[&str]) -> Result<Self> {
        let (grid, is_version1) = (&grids[0], spec.reading == Reading::Version1);
        let choice = ColumnChoice::of(grid, spec, split_columns)?;
        let (places, was_chosen) = (choice.offered(), choice.named.is_some());
        if let Some(&label) = choice.named.iter().flatten().find(|&&place| Some(place) == choice.label) {
            return Err(problem!("csv-label-is-feature", column = grid.names[label]));
        }
        if is_version1 && !was_chosen {
            version1::check_unnamed_are_empty(grid)?;
        }
        let mut table = TableContents::read(grids, spec, &choice, &places)?;
        let unfit = if was_chosen { vec![None; places.len()] } else { choice.unfit(grid, &table, spec.reading) };
        let named = table.columns.iter().zip(&unfit).filter_map(|(column, reason)| Some(((*reason)?, &column.name)));
        let left_out = left_out_notes(named);
        table.retain(&unfit.iter().map(Option::is_none).collect::<Vec<_>>());

        let label = table.label.take().ok_or_else(|| problem!("yaml-missing-key", key = "label"))?;
        let exact = table.split_columns.iter().chain([&label]).map(|column| &column.reader);
        table.columns.iter().chain(exact).try_for_each(|column| column.check(grids))?;
        check_has_rows(&table, &label.reader)?;
        if table.columns.is_empty() {
            let reasons: Vec<String> = left_out.iter().map(DataNote::sentence).collect();
            return Err(match grid.names.len() {
                1 => problem!("csv-no-features"),
                _ => problem!("csv-all-left-out", reasons = reasons.join(" ")),
            });
        }
        // A saved model finds its columns by name.
        grid.places(&table.columns.iter().map(|column| &column.name).collect::<Vec<_>>())?;
        if is_version1 {
            (0..places.len()).try_for_each(|index| version1::check_is_no_id(grid, &table, index, was_chosen))?;
        }
        let no_header = (!grid.has_header() && spec.header.is_none()).then_some(DataNote::NoHeader);
        let header = no_header.or(grid.header.is_doubtful.then_some(DataNote::DoubtfulHeader));
        let notes = header.into_iter().chain(left_out).collect();
        Ok(Self { table, label, notes, headerless_width: (!grid.has_header()).then_some(grid.names.len()) })
    }

    fn into_dataset(self, spec: &DataSpec) -> Result<Dataset> {
        let (notes, Self { table, label, headerless_width, .. }) = (self.notes(spec), self);
        let (y, classes) = labels::targets(&label, spec)?;
        let column = |reader: ColumnReader| Column {
            date_format: reader.date_format(),
            has_gaps: reader.gaps > 0 && fills_gaps(spec),
            name: reader.name,
            categories: reader.categories,
        };
        let columns: Vec<Column> = table.columns.into_iter().map(column).collect();
        let rows = Rows { x: one_hot(table.values, &columns)?, y };
        let schema = Schema { columns, label: label.reader.name, classes, image: None, headerless_width };
        let split_column = table.split_columns.into_iter().next().map(|ExactColumn { reader, values }| SplitColumn {
            values,
            is_text: matches!(reader.holds, Holds::Words(_)),
        });
        let (left_out, given_rows) = (table.skipped, [0, table.rows_per_file.iter().skip(1).sum()]);
        Ok(Dataset { left_out, notes, given_rows, split_column, ..Dataset::new(rows, schema) })
    }

    fn notes(&self, spec: &DataSpec) -> Vec<DataNote> {
        let with_gaps = self.table.columns.iter().filter(|column| column.gaps > 0);
        let gaps: indexmap::IndexMap<_, _> = with_gaps.map(|column| (column.name.clone(), column.gaps)).collect();
        let rows = self.table.skipped;
        let skipped = match spec.reading {
            Reading::Version1 => DataNote::RowsDropped { rows },
            Reading::Current => DataNote::Unlabelled { rows },
        };
        let gaps = (!gaps.is_empty()).then(|| DataNote::Gaps { columns: gaps, are_filled: fills_gaps(spec) });
        self.notes.iter().cloned().chain(gaps).chain((rows > 0).then_some(skipped)).collect()
    }
}

fn fills_gaps(spec: &DataSpec) -> bool {
    spec.reading == Reading::Current && spec.missing != Some(Missing::Drop)
}

/// One note for each reason.
fn left_out_notes<'a>(columns: impl Iterator<Item = (Reason, &'a String)>) -> Vec<DataNote> {
    let mut by_reason = indexmap::IndexMap::<Reason, Vec<String>>::new();
    columns.for_each(|(reason, name)| by_reason.entry(reason).or_default().push(name.clone()));
    by_reason.into_iter().map(|(reason, columns)| DataNote::LeftOut { reason, columns }).collect()
}

fn check_has_rows(table: &TableContents, label: &ColumnReader) -> Result<()> {
    match table.columns.iter().chain([label]).filter(|column| column.gaps > 0).max_by_key(|column| column.gaps) {
        _ if table.rows() > 0 => Ok(()),
        Some(column) => Err(problem!("csv-no-whole-rows", column = column.name, gaps = column.gaps)),
        None => Err(problem!("csv-no-rows")),
    }
}
