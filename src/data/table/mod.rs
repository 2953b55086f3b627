//! The user's own rows, from CSV files as spreadsheets save them.

mod categories;
mod cell;
mod field;
mod grid;
mod inputs;
mod labels;
mod layout;
mod training;

use std::path::Path;

pub use categories::category_key;
pub use cell::{MISSING, MISSING_NUMBER};
pub use inputs::{Inputs, read_inputs};
pub use layout::{CsvLayout, LayoutColumn, read_layout};
use ndarray::Array2;
pub use training::read_dataset;

use self::field::ColumnReader;
use self::grid::CsvText;
use super::Column;
use super::limits::{MAX_FILE_BYTES, check_size};
use crate::base::files;
pub use crate::base::number::DecimalMark;
use crate::{Problem, Result};

/// Opens a file and finds its header, which should hold the `wanted` names. Problems name the file.
fn with_grid<T>(path: &Path, wanted: &[&str], read: impl FnOnce(&CsvText, &[u8]) -> Result<T>) -> Result<T> {
    let bytes = files::read_bytes(path, MAX_FILE_BYTES)?;
    let text = files::decode(&bytes);
    CsvText::find(&text, wanted).and_then(|grid| read(&grid, &bytes)).map_err(|problem| problem.in_file(path))
}

/// Reads these fields of every row. `keep` gets each row's offset, and its values unless one is missing.
fn read_rows(
    grid: &CsvText,
    fields: &mut [ColumnReader],
    mut keep: impl FnMut(usize, Option<&[f64]>) -> Result<()>,
) -> Result<()> {
    let (mut values, mut rows) = (vec![0.0; fields.len()], 0);
    grid.each_row(|row| {
        let mut is_whole = true;
        for (field, slot) in fields.iter_mut().zip(&mut values) {
            match field.read(grid, &row)? {
                Some(value) => *slot = value,
                None => is_whole = false,
            }
        }
        rows += 1;
        check_size(rows, values.len() - 1)?;
        keep(row.offset, is_whole.then_some(&values)).map(|()| true)
    })
}

/// Rows with one value a column become rows in which each category has a place of its own.
fn one_hot(values: Vec<f32>, columns: &[Column]) -> Result<Array2<f32>> {
    let (rows, width) = (values.len() / columns.len().max(1), columns.iter().map(Column::width).sum());
    check_size(rows, width)?;
    if columns.iter().all(|column| column.categories.is_empty()) {
        return Array2::from_shape_vec((rows, width), values).map_err(|error| Problem::new(error.to_string()));
    }
    let mut x = Array2::zeros((rows, width));
    for (mut row, values) in x.rows_mut().into_iter().zip(values.chunks_exact(columns.len())) {
        let mut start = 0;
        for (column, &value) in columns.iter().zip(values) {
            match column.categories.is_empty() {
                true => row[start] = value,
                false => row[start + value as usize] = 1.0,
            }
            start += column.width();
        }
    }
    Ok(x)
}
