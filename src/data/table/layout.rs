//! How a table was read, for the script that reads it again.

use std::path::Path;

use encoding_rs::Encoding;

use super::cell::is_missing_number;
use super::field::{ColumnReader, Holds};
use super::header::HeaderSearch;
use super::training::InputTable;
use super::{DecimalMark, Packing, with_grids};
use crate::Result;
use crate::base::files;
use crate::data::DataSpec;

/// What a script needs to know to read the file as we did.
pub struct CsvLayout {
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
    /// The features, then the label.
    pub columns: Vec<LayoutColumn>,
    /// Whether some number has a currency, a percent sign or separators of thousands.
    pub is_formatted: bool,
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

pub fn read_layout(path: &Path, spec: &DataSpec, split_columns: &[&str]) -> Result<CsvLayout> {
    with_grids(&[path.to_owned()], &HeaderSearch::of(spec), |grids| {
        let (grid, InputTable { table, label, .. }) = (&grids[0], InputTable::read(grids, spec, split_columns)?);
        let columns: Vec<_> = table.columns.iter().chain([&label.reader]).map(LayoutColumn::of).collect();
        let mut is_formatted = false;
        grid.each_row(|row| {
            is_formatted = columns.iter().any(|column| column.is_formatted(row.cell(column.place)));
            Ok(!is_formatted)
        })?;
        let (bytes, dialect) = (&grid.file.bytes, grid.header.dialect);
        Ok(CsvLayout {
            packing: grid.file.packing,
            encoding: Encoding::for_bom(bytes).map_or_else(|| files::encoding(bytes), |(marked, _)| marked),
            separator: dialect.separator.into(),
            quote: dialect.quote.into(),
            has_single_quotes: dialect.has_single_quotes,
            title_lines: grid.line(grid.header.start) - 1,
            has_header: grid.has_header(),
            width: grid.names.len(),
            columns,
            is_formatted,
        })
    })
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
