//! How a CSV file was read, for the script that reads it again.

use std::path::Path;

use encoding_rs::Encoding;

use super::field::{ColumnKind, ColumnReader};
use super::training::{choose_fields, wanted};
use super::{DecimalMark, with_grid};
use crate::Result;
use crate::base::files;
use crate::data::DataSpec;

/// What a script needs to know to read the file as we did.
pub struct CsvLayout {
    pub encoding: &'static Encoding,
    pub separator: char,
    /// Lines down to the header, and with it.
    pub header_lines: usize,
    /// The features, then the label.
    pub columns: Vec<LayoutColumn>,
    /// Whether some number has a currency, a percent sign or separators of thousands.
    pub is_formatted: bool,
}

pub struct LayoutColumn {
    pub place: usize,
    /// `None` for a column of text.
    pub mark: Option<DecimalMark>,
}

pub fn read_layout(path: &Path, spec: &DataSpec) -> Result<CsvLayout> {
    with_grid(path, &wanted(spec), |grid, bytes| {
        let (mut fields, mut is_formatted) = (choose_fields(grid, spec)?, false);
        grid.each_row(|row| {
            for field in &mut fields {
                let is_number = field.read(grid, &row)?.is_some() && matches!(field.holds, ColumnKind::Numbers(_));
                let (cell, has_commas) = (row.cell(field.place), field.mark() == Some(DecimalMark::Comma));
                let is_plain = |symbol: char| symbol.is_ascii_digit() || "+-eE".contains(symbol);
                is_formatted |=
                    is_number && !cell.replacen(if has_commas { ',' } else { '.' }, "", 1).chars().all(is_plain);
            }
            Ok(true)
        })?;
        Ok(CsvLayout {
            encoding: Encoding::for_bom(bytes).map_or_else(|| files::encoding(bytes), |(marked, _)| marked),
            separator: grid.separator.into(),
            header_lines: grid.line(grid.header()),
            columns: fields.iter().map(|field| LayoutColumn { place: field.place, mark: field.mark() }).collect(),
            is_formatted,
        })
    })
}

impl ColumnReader {
    fn mark(&self) -> Option<DecimalMark> {
        match self.holds {
            ColumnKind::Numbers(mark) => Some(mark.unwrap_or(DecimalMark::Point)),
            ColumnKind::Words(_) => None,
        }
    }
}
