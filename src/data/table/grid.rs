//! Finds the table in a CSV file: its separator, its header, and the rows under it.

use std::cmp::Reverse;

use csv::StringRecord;

use crate::base::files;
use crate::data::limits::MAX_WIDTH;
use crate::{Problem, Result, problem};

/// In order of preference, when the header reads the same under several.
const SEPARATORS: [u8; 4] = *b"\t,;|";
/// How far into the file the header may be.
const HEADER_ROWS: usize = 100;
const HEADER_BYTES: usize = 1 << 20;

/// A file's text, with its header found.
pub struct CsvText<'a> {
    text: &'a str,
    pub separator: u8,
    pub names: Vec<String>,
    /// Where the rows start.
    body: usize,
}

/// One row under the header.
pub struct CsvRow<'a> {
    record: &'a StringRecord,
    /// Where it starts in the file.
    pub offset: usize,
}

impl CsvRow<'_> {
    /// A cell without its padding. One past the end of a short row is empty.
    #[inline]
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).map_or("", tidy)
    }
}

impl<'a> CsvText<'a> {
    /// The header is the row that holds most of the `wanted` names, and then most words: a title has few.
    pub fn find(text: &'a str, wanted: &[&str]) -> Result<Self> {
        let top = &text[..text.floor_char_boundary(HEADER_BYTES)];
        if top.contains('\0') || top.starts_with("PK\u{3}") {
            return Err(problem!("csv-not-text"));
        }
        let wanted: std::collections::HashSet<String> = wanted.iter().map(|name| fold(name)).collect();
        let mut best = None;
        for separator in SEPARATORS {
            let (mut reader, mut record) = (reader(top, separator), StringRecord::new());
            for place in (0..HEADER_ROWS).map(Reverse) {
                if !reader.read_record(&mut record).unwrap_or(false) {
                    break;
                }
                let found = record.iter().filter(|cell| wanted.contains(&fold(tidy(cell)))).count();
                let score = (found, record.iter().filter(|cell| is_word(tidy(cell))).count(), place);
                if best.as_ref().is_none_or(|(best, _)| score > *best) {
                    let names = record.iter().map(|cell| tidy(cell).to_owned()).collect();
                    best = Some((score, Self { text, separator, names, body: reader.position().byte() as usize }));
                }
            }
        }
        let ((found, words, _), grid) = best.ok_or_else(|| problem!("csv-empty"))?;
        let named = grid.names.iter().filter(|name| !name.is_empty()).count();
        match named {
            0 => Err(problem!("csv-empty")),
            _ if found == 0 && words * 2 <= named => Err(problem!("csv-no-header")),
            _ if named > MAX_WIDTH + 1 || (grid.body == top.len() && top.len() < text.len()) => {
                Err(problem!("csv-too-many-columns", limit = MAX_WIDTH))
            }
            _ => Ok(grid),
        }
    }

    /// The place of each of these columns, whatever its letter case, accents and spacing.
    pub fn places(&self, names: &[&str]) -> Result<Vec<usize>> {
        let mut alike = std::collections::HashMap::<String, Vec<usize>>::new();
        self.names.iter().enumerate().for_each(|(place, name)| alike.entry(fold(name)).or_default().push(place));
        let place = |&name: &&str| {
            let alike = alike.get(&fold(name)).map_or(&[][..], Vec::as_slice);
            let exact: Vec<usize> = alike.iter().copied().filter(|&place| self.names[place] == name).collect();
            match if exact.is_empty() { alike } else { &exact } {
                [] => Err(problem!("csv-no-column", name = name).with_remedy(self.suggest(name))),
                [place] => Ok(*place),
                [_, second, ..] => Err(self.fault(problem!("csv-column-twice", name = name), self.header(), *second)),
            }
        };
        names.iter().map(place).collect()
    }

    fn suggest(&self, name: &str) -> String {
        const LISTED: usize = 30;
        match files::nearest(name, &self.names) {
            Some(nearest) => files::suggestion(name, [nearest]),
            None => files::suggestion(name, self.names.iter().filter(|name| !name.is_empty()).take(LISTED)),
        }
    }

    /// Shows `visit` each row that is not blank, for as long as it says to go on.
    pub fn each_row(&self, mut visit: impl FnMut(CsvRow) -> Result<bool>) -> Result<()> {
        let named = self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let (mut reader, mut record) = (reader(&self.text[self.body..], self.separator), StringRecord::new());
        let mut offset = self.body;
        while reader.read_record(&mut record).map_err(|error| Problem::new(error.to_string()))? {
            let (row, end) = (CsvRow { record: &record, offset }, self.body + reader.position().byte() as usize);
            // A quote that is never closed swallows the rest of the file as one cell.
            if end == self.text.len() && is_unclosed(&self.text[offset..]) {
                return Err(self.fault(problem!("csv-unclosed-quote"), offset, record.len().saturating_sub(1)));
            }
            if let Some(extra) = (named..record.len()).find(|&column| !row.cell(column).is_empty()) {
                return Err(self.fault(problem!("csv-too-many-cells", columns = named), offset, extra));
            }
            let is_blank = (0..record.len()).all(|column| row.cell(column).is_empty());
            let repeats_header = (0..named).all(|column| row.cell(column) == self.names[column]);
            if !is_blank && !repeats_header && !visit(row)? {
                break;
            }
            offset = end;
        }
        Ok(())
    }

    /// Places a problem at the line that starts at `offset`, and at a column counted in cells.
    pub fn fault(&self, problem: Problem, offset: usize, column: usize) -> Problem {
        problem.at_line(self.line(offset), column + 1)
    }

    /// An offset inside the header's last line.
    pub fn header(&self) -> usize {
        let before = self.text[..self.body].trim_end_matches(['\r', '\n']);
        before.rfind(['\r', '\n']).map_or(0, |end| end + 1)
    }

    /// The line, from 1, of the row at this offset.
    pub fn line(&self, offset: usize) -> usize {
        let rest = self.text.get(offset..).unwrap_or_default().trim_start_matches(['\r', '\n']);
        let before = &self.text[..self.text.len() - rest.len()];
        1 + before.matches('\n').count() + before.matches('\r').count() - before.matches("\r\n").count()
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// Drops spaces around a cell, and the quotes that a space before them kept the parser from seeing.
#[inline]
fn tidy(cell: &str) -> &str {
    let is_bare = |byte: Option<&u8>| byte.is_some_and(|byte| (b'#'..=b'~').contains(byte));
    if is_bare(cell.as_bytes().first()) && is_bare(cell.as_bytes().last()) {
        return cell;
    }
    let cell = cell.trim_matches(|symbol: char| symbol.is_whitespace() || ['\u{feff}', '\u{200b}'].contains(&symbol));
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(cell, str::trim)
}

fn is_word(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic)
}

fn is_unclosed(row: &str) -> bool {
    row.matches('"').count() % 2 == 1 && row.trim().contains(['\r', '\n'])
}

/// What is left of a name when the ways in which people retype it are ignored.
pub fn fold(name: &str) -> String {
    crate::base::i18n::fold(&name.replace('_', " "))
}
