//! A table's text, as named columns and the rows under them.

use std::collections::HashMap;

use csv::StringRecord;

use super::header::Header;
use super::packed::Unpacked;
use super::records::{Dialect, unquoted};
use crate::base::files;
use crate::{Problem, Result, problem};

/// A file's text, with its header found.
pub struct CsvText<'a> {
    text: &'a str,
    pub file: &'a Unpacked,
    /// Its place among the files that are read together.
    index: usize,
    pub header: Header,
    /// A column that the file does not name is called by its number, as `column9`.
    pub names: Vec<String>,
}

/// One row of data.
pub struct CsvRow<'a> {
    record: &'a StringRecord,
    pub dialect: Dialect,
    file: usize,
    /// Where it starts in the file.
    pub offset: usize,
}

/// Where a cell is. Its line is counted only if a problem has to name it.
#[derive(Clone, Copy, Debug)]
pub struct CellPlace {
    file: usize,
    offset: usize,
    column: usize,
}

impl CsvRow<'_> {
    /// A cell without its padding. One past the end of a short row is empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).map_or("", |cell| self.dialect.tidy(cell))
    }

    pub fn place(&self, column: usize) -> CellPlace {
        CellPlace { file: self.file, offset: self.offset, column }
    }
}

impl CellPlace {
    pub fn locate(self, problem: Problem, grids: &[CsvText]) -> Problem {
        grids[self.file].fault(problem, self.offset, self.column)
    }
}

impl<'a> CsvText<'a> {
    pub fn new(text: &'a str, header: Header, file: &'a Unpacked, index: usize) -> Self {
        let written = |place: usize| header.names.as_ref()?.get(place).filter(|name| !name.is_empty()).cloned();
        let names = (0..header.width).map(|place| written(place).unwrap_or_else(|| numbered(place))).collect();
        Self { text, file, index, header, names }
    }

    pub fn has_header(&self) -> bool {
        self.header.names.is_some()
    }

    /// Whether the header has a blank above this column.
    pub fn is_unnamed(&self, place: usize) -> bool {
        self.header.names.as_ref().is_some_and(|names| names[place].is_empty())
    }

    /// The place of each of these columns: by name, whatever its letter case, accents and spacing, or else by number.
    pub fn places(&self, names: &[impl AsRef<str>]) -> Result<Vec<usize>> {
        let mut alike = HashMap::<String, Vec<usize>>::new();
        self.names.iter().enumerate().for_each(|(place, name)| alike.entry(fold(name)).or_default().push(place));
        let place = |name: &str| {
            let alike = alike.get(&fold(name)).map_or(&[][..], Vec::as_slice);
            let exact: Vec<usize> = alike.iter().copied().filter(|&place| self.names[place] == name).collect();
            let by_number = name.parse().ok().filter(|number| (1..=self.names.len()).contains(number));
            match if exact.is_empty() { alike } else { &exact } {
                [] => by_number.map(|number| number - 1).ok_or_else(|| self.no_column(name)),
                [place] => Ok(*place),
                [_, second, ..] => {
                    Err(self.fault(problem!("csv-column-twice", name = name), self.header.start, *second))
                }
            }
        };
        names.iter().map(|name| place(name.as_ref())).collect()
    }

    pub fn no_column(&self, name: &str) -> Problem {
        const LISTED: usize = 30;
        let problem = problem!("csv-no-column", name = name);
        let problem = match files::nearest(name, &self.names) {
            _ if !self.has_header() => problem!("csv-no-column-number", name = name, columns = self.names.len()),
            Some(nearest) => problem.with_remedy(files::suggestion(name, [nearest])),
            None => problem.with_remedy(files::suggestion(name, self.names.iter().take(LISTED))),
        };
        problem.in_file(&self.file.path)
    }

    /// Shows `visit` each row that is not blank, for as long as it says to go on.
    pub fn each_row(&self, mut visit: impl FnMut(CsvRow) -> Result<bool>) -> Result<()> {
        let Header { dialect, ref names, width, body, .. } = self.header;
        let (mut records, mut record, mut offset) = (dialect.records(&self.text[body..]), StringRecord::new(), body);
        while records.read(&mut record) {
            let (row, end) = (CsvRow { record: &record, dialect, file: self.index, offset }, body + records.position());
            // A quote that is never closed swallows the rest of the file as one cell.
            if end == self.text.len() && is_unclosed(&self.text[offset..], dialect.quote.into()) {
                return Err(self.fault(problem!("csv-unclosed-quote"), offset, record.len().saturating_sub(1)));
            }
            if let Some(extra) = (width..record.len()).find(|&column| !row.cell(column).is_empty()) {
                return Err(self.fault(problem!("csv-too-many-cells", columns = width), offset, extra));
            }
            // Between spaces, nothing shows which cell is the missing one.
            if dialect.is_spaced() && (1..width).contains(&record.len()) {
                return Err(self.fault(problem!("csv-too-few-cells", columns = width), offset, record.len()));
            }
            let is_blank = (0..record.len()).all(|column| row.cell(column).is_empty());
            let is_header = names.as_ref().is_some_and(|names| (0..width).all(|place| row.cell(place) == names[place]));
            if !is_blank && !is_header && !visit(row)? {
                break;
            }
            offset = end;
        }
        Ok(())
    }

    /// Places a problem at the line that starts at `offset`, and at a column counted in cells.
    pub fn fault(&self, problem: Problem, offset: usize, column: usize) -> Problem {
        problem.at_line(self.line(offset), column + 1).in_file(&self.file.path)
    }

    /// The line, from 1, of the row at this offset.
    pub fn line(&self, offset: usize) -> usize {
        let rest = self.text.get(offset..).unwrap_or_default().trim_start_matches(['\r', '\n']);
        let before = &self.text[..self.text.len() - rest.len()];
        1 + before.matches('\n').count() + before.matches('\r').count() - before.matches("\r\n").count()
    }
}

/// The name of a column that has none, from its place.
pub fn numbered(place: usize) -> String {
    format!("column{}", place + 1)
}

fn is_unclosed(row: &str, quote: char) -> bool {
    row.matches(quote).count() % 2 == 1 && row.trim().contains(['\r', '\n'])
}

/// What is left of a name when the ways in which people retype it are ignored.
pub fn fold(name: &str) -> String {
    crate::base::i18n::fold(&unquoted(name, '\'').replace('_', " "))
}
