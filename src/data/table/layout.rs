//! How a table was read, for the script that reads it again.

use std::path::PathBuf;

use encoding_rs::Encoding;

use super::cell::is_missing_number;
use super::field::{ColumnReader, Holds};
use super::grid::CsvText;
use super::header::HeaderSearch;
use super::training::InputTable;
use super::{DecimalMark, Packing, with_grids};
use crate::Result;
use crate::base::files;
use crate::data::DataSpec;

/// What a script needs to know to read the files as we did.
pub struct CsvLayout {
    pub files: Vec<FileLayout>,
    /// The features, then the label, by their places in the first file.
    pub columns: Vec<LayoutColumn>,
    pub split_column: Option<LayoutColumn>,
    /// Whether some number has a currency, a percent sign or separators of thousands.
    pub is_formatted: bool,
}

pub struct FileLayout {
    pub packing: Packing,
    pub encoding: &'static Encoding,
    /// A space stands for any run of spaces and tabs.
    pub separator: char,
    pub quote: char,
    pub has_single_quotes: bool,
    /// Lines above the table.
    pub title_lines: usize,
    pub has_header: bool,
    pub width: usize,
    /// Where it has each column of the first file. One that it lacks is not used, and any place will do.
    pub places: Vec<usize>,
}

pub struct LayoutColumn {
    pub place: usize,
    pub format: CellFormat,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CellFormat {
    Number(DecimalMark),
    Date(String),
    Text,
}

pub fn read_layout(files: &[PathBuf], spec: &DataSpec, split_column: Option<&str>) -> Result<CsvLayout> {
    with_grids(files, &HeaderSearch::of(spec), |grids| {
        let InputTable { table, label, .. } = InputTable::read(grids, spec, split_column.as_slice())?;
        let columns: Vec<_> = table.columns.iter().chain([&label.reader]).map(LayoutColumn::of).collect();
        let split_column = table.split_columns.first().map(|column| LayoutColumn::of(&column.reader));
        let files: Vec<_> = grids.iter().map(|grid| FileLayout::of(grid, &grids[0].names)).collect();
        let mut is_formatted = false;
        for (grid, file) in grids.iter().zip(&files) {
            grid.each_row(|row| {
                is_formatted |= columns
                    .iter()
                    .chain(&split_column)
                    .any(|column| column.is_formatted(row.cell(file.places[column.place])));
                Ok(!is_formatted)
            })?;
        }
        Ok(CsvLayout { files, columns, split_column, is_formatted })
    })
}

impl FileLayout {
    fn of(grid: &CsvText, names: &[String]) -> Self {
        let (bytes, dialect) = (&grid.file.bytes, grid.header.dialect);
        let place = |(place, name): (usize, &String)| match grid.names.get(place) {
            Some(same) if same == name => place,
            _ => grid.places(&[name]).map_or(0, |places| places[0]),
        };
        Self {
            packing: grid.file.packing,
            encoding: Encoding::for_bom(bytes).map_or_else(|| files::encoding(bytes), |(marked, _)| marked),
            separator: dialect.separator.into(),
            quote: dialect.quote.into(),
            has_single_quotes: dialect.has_single_quotes,
            title_lines: grid.line(grid.header.start) - 1,
            has_header: grid.has_header(),
            width: grid.names.len(),
            places: names.iter().enumerate().map(place).collect(),
        }
    }
}

impl LayoutColumn {
    fn of(reader: &ColumnReader) -> Self {
        let format = match &reader.holds {
            Holds::Numbers(mark) => CellFormat::Number(mark.unwrap_or(DecimalMark::Point)),
            Holds::Dates(format) => CellFormat::Date(format.clone()),
            Holds::Words(_) => CellFormat::Text,
        };
        Self { place: reader.place, format }
    }

    fn is_formatted(&self, cell: &str) -> bool {
        let CellFormat::Number(mark) = self.format else { return false };
        let is_plain = |symbol: char| symbol.is_ascii_digit() || "+-eE".contains(symbol);
        let digits = cell.replacen(if mark == DecimalMark::Comma { ',' } else { '.' }, "", 1);
        !is_missing_number(cell) && !digits.chars().all(is_plain)
    }
}
