//! The user's own rows, from tables as spreadsheets and public archives keep them.
//!
//! A file is unpacked to text (`packed`), its `header` is found, and the `contents` of the wanted columns are read.
//! `roles` then decides which of them a model is fed.

mod categories;
mod cell;
mod contents;
mod dates;
mod field;
mod grid;
mod header;
mod inputs;
mod labels;
mod layout;
mod packed;
mod records;
mod roles;
mod survey;
mod training;
mod version1;

use std::path::{Path, PathBuf};

pub use categories::category_key;
pub use cell::{MISSING, missing_numbers};
pub use inputs::read_inputs;
pub use layout::{CellFormat, CsvLayout, FileLayout, LayoutColumn, read_layout};
use ndarray::Array2;
pub use packed::Packing;
pub use survey::{ColumnKind, Role, Survey, SurveyedColumn};
pub use training::read_dataset;

use self::grid::CsvText;
use self::header::HeaderSearch;
use super::limits::check_size;
use super::{Column, DataSpec};
use crate::base::files;
pub use crate::base::number::DecimalMark;
use crate::{Problem, Result};

/// The endings of files that hold a table, in lower case.
const EXTENSIONS: [&str; 8] = ["csv", "tsv", "tab", "txt", "data", "dat", "gz", "xlsx"];

pub fn is_table(path: &Path) -> bool {
    path.extension().is_some_and(|ending| EXTENSIONS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// The name of a table's last column, which is where most tables keep their label.
pub fn last_column(path: &Path) -> Result<String> {
    let last = |grids: &[CsvText]| Ok(grids[0].names.last().cloned().unwrap_or_default());
    with_grids(&[path.to_owned()], &HeaderSearch::of(&DataSpec::default()), last)
}

/// Opens some files, at least one, and finds the table in each. Problems name a file.
fn with_grids<T>(paths: &[PathBuf], search: &HeaderSearch, read: impl FnOnce(&[CsvText]) -> Result<T>) -> Result<T> {
    let unpacked = paths.iter().map(|path| packed::unpack(path)).collect::<Result<Vec<_>>>()?;
    let texts: Vec<_> = unpacked.iter().map(|file| files::decode(&file.bytes)).collect();
    let grid = |(index, path): (usize, &PathBuf)| {
        let header = search.find(&texts[index], unpacked[index].packing);
        let grid = header.map(|header| CsvText::new(&texts[index], header, &unpacked[index], index));
        grid.map_err(|problem| problem.in_file(path))
    };
    let grids = paths.iter().enumerate().map(grid).collect::<Result<Vec<_>>>()?;
    read(&grids).map_err(|problem| problem.in_file(&paths[0]))
}

/// Rows with one value a column become rows in which each category, and each column's gap, has a place of its own.
/// A gap stays NaN where the imputer has to fill it, and a negative category has no place.
fn one_hot(values: Vec<f32>, columns: &[Column]) -> Result<Array2<f32>> {
    let (rows, width) = (values.len() / columns.len().max(1), columns.iter().map(Column::width).sum());
    check_size(rows, width)?;
    if columns.iter().all(|column| column.categories.is_empty() && !column.has_gaps) {
        return Array2::from_shape_vec((rows, width), values).map_err(|error| Problem::new(error.to_string()));
    }
    let mut x = Array2::zeros((rows, width));
    for (mut row, values) in x.rows_mut().into_iter().zip(values.chunks_exact(columns.len())) {
        let mut start = 0;
        for (column, &value) in columns.iter().zip(values) {
            let end = start + column.width();
            if column.categories.is_empty() {
                row[start] = value;
            } else if value >= 0.0 {
                row[start + value as usize] = 1.0;
            } else if value.is_nan() && !column.has_gaps {
                (start..end).for_each(|place| row[place] = f32::NAN);
            }
            if value.is_nan() && column.has_gaps {
                row[end - 1] = 1.0;
            }
            start = end;
        }
    }
    Ok(x)
}
