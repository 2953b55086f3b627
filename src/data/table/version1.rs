//! What only experiments of `version: 1` do with a table. Marks rest on these rules, so they never change.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::contents::TableContents;
use super::grid::{CsvText, fold};
use super::header::{Header, top_rows};
use super::records::Dialect;
use super::roles::FEWEST_IDS;
use crate::{Result, problem};

const SEPARATORS: [u8; 4] = *b"\t,;|";
const HEADER_ROWS: usize = 100;

/// The header is the row that holds most of the `wanted` names, and then most words.
pub fn header(top: &str, wanted: &HashSet<String>) -> Result<Header> {
    let dialects = SEPARATORS.map(|separator| Dialect { separator, quote: b'"', has_single_quotes: false });
    let candidates = dialects.into_iter().flat_map(|dialect| {
        top_rows(top, dialect).take(HEADER_ROWS).enumerate().map(move |(place, row)| {
            let found = row.cells.iter().filter(|cell| wanted.contains(&fold(cell))).count();
            (found, row.words(), place, row, dialect)
        })
    });
    match candidates.min_by_key(|&(found, words, place, ..)| (Reverse(found), Reverse(words), place)) {
        Some((.., row, _)) if row.filled() == 0 => Err(problem!("csv-empty")),
        Some((0, words, _, row, _)) if words * 2 <= row.filled() => Err(problem!("csv-no-header")),
        Some((.., row, dialect)) => Ok(row.into_header(dialect)),
        None => Err(problem!("csv-empty")),
    }
}

/// A column with no name is never read, so only the row numbers may be in one.
pub fn check_unnamed_are_empty(grid: &CsvText) -> Result<()> {
    let unnamed: Vec<usize> = (1..grid.names.len()).filter(|&place| grid.is_unnamed(place)).collect();
    grid.each_row(|row| match unnamed.iter().find(|&&place| !row.cell(place).is_empty()) {
        Some(&place) => Err(grid.fault(problem!("csv-unnamed-column"), row.offset, place)),
        None => Ok(!unnamed.is_empty()),
    })
}

/// Refuses a column that only tells the rows apart.
pub fn check_is_no_id(grid: &CsvText, table: &TableContents, index: usize, was_chosen: bool) -> Result<()> {
    let (column, rows) = (&table.columns[index], table.rows());
    let is_called_id = fold(&column.name).split(' ').any(|word| word == "id") || column.name.ends_with("Id");
    let different = match column.categories.len() {
        0 if is_called_id && !was_chosen && table.values(index).all(|value| value.fract() == 0.0) => {
            table.distinct(index, usize::MAX)
        }
        categories => categories,
    };
    if different >= FEWEST_IDS && different * 2 > rows {
        return Err(grid.fault(problem!("csv-id", column = column.name), grid.header.start, column.place));
    }
    Ok(())
}
