//! Finds where a table starts in a file's text: its separator, and its header if it has one.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use csv::StringRecord;

use super::cell::{CellNumber, is_missing_number};
use super::grid::fold;
use super::records::Dialect;
use super::{Packing, version1};
use crate::data::limits::MAX_WIDTH;
use crate::data::{DataSpec, Reading};
use crate::{Result, problem};

/// In order of preference, when the rows read as well under several. A comma may be a decimal mark.
const SEPARATORS: [u8; 5] = *b"\t;|, ";
/// How much of the file is looked at.
const TOP_ROWS: usize = 200;
const TOP_BYTES: usize = 1 << 20;
/// Of a wide table, fewer rows are looked at once they hold this many cells.
const TOP_CELLS: usize = 20_000;
const FEWEST_TOP_ROWS: usize = 20;

/// What is known of a table before it is opened.
pub struct HeaderSearch<'a> {
    /// Names that the header should hold.
    pub wanted: Vec<&'a str>,
    pub has_header: Option<bool>,
    pub reading: Reading,
}

/// The start of a table.
pub struct Header {
    pub dialect: Dialect,
    /// `None` if the first row is already data.
    pub names: Option<Vec<String>>,
    /// Whether some names look like values, and nothing that the experiment says shows that they are names.
    pub is_doubtful: bool,
    pub width: usize,
    /// Where the header starts, or else the first row.
    pub start: usize,
    /// Where the rows start.
    pub body: usize,
}

/// One of the file's first rows.
pub struct TopRow {
    pub cells: Vec<String>,
    pub start: usize,
    pub end: usize,
}

impl<'a> HeaderSearch<'a> {
    pub fn of(spec: &'a DataSpec) -> Self {
        let names = spec.columns.iter().chain(&spec.ignore).flatten().chain(&spec.label);
        Self { wanted: names.map(String::as_str).collect(), has_header: spec.header, reading: spec.reading }
    }

    pub fn find(&self, text: &str, packing: Packing) -> Result<Header> {
        let top = &text[..text.floor_char_boundary(TOP_BYTES)];
        if top.contains('\0') {
            return Err(problem!("csv-not-text"));
        }
        let wanted = self.wanted.iter().map(|name| fold(name)).collect();
        let header = match self.reading {
            Reading::Version1 if self.has_header.is_none() => version1::header(top, &wanted)?,
            _ => self.best_header(top, packing, &wanted).ok_or_else(|| problem!("csv-empty"))?,
        };
        if header.width > MAX_WIDTH + 1 || (header.body == top.len() && top.len() < text.len()) {
            return Err(problem!("csv-too-many-columns", limit = MAX_WIDTH));
        }
        Ok(header)
    }

    fn best_header(&self, top: &str, packing: Packing, wanted: &HashSet<String>) -> Option<Header> {
        let separators: &[u8] = if packing == Packing::Workbook { b"," } else { &SEPARATORS };
        let tops = separators.iter().map(|&separator| Top::read(top, dialect(top, separator), wanted));
        let top = tops.filter(|top| !top.rows.is_empty()).min_by_key(|top| Reverse(top.fitness()))?;
        Some(top.header(self.has_header))
    }
}

/// Single quotes can hold a separator only in a file that has no others, and that closes them on every line.
fn dialect(top: &str, separator: u8) -> Dialect {
    let is_closed = |line: &str| line.matches('\'').count().is_multiple_of(2);
    let is_single = top.contains('\'') && !top.contains('"') && top.lines().take(TOP_ROWS).all(is_closed);
    Dialect { separator, quote: if is_single { b'\'' } else { b'"' }, has_single_quotes: true }
}

/// The rows of some text, blank ones too.
pub fn top_rows(top: &str, dialect: Dialect) -> impl Iterator<Item = TopRow> {
    let (mut records, mut record) = (dialect.records(top), StringRecord::new());
    std::iter::from_fn(move || {
        let start = records.position();
        let cells = records.read(&mut record).then(|| record.iter().map(|cell| dialect.tidy(cell).to_owned()))?;
        Some(TopRow { cells: cells.collect(), start, end: records.position() })
    })
}

impl TopRow {
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    pub fn words(&self) -> usize {
        self.cells.iter().filter(|cell| cell.starts_with(char::is_alphabetic)).count()
    }

    /// The cells up to the last that holds something.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn into_header(self, dialect: Dialect) -> Header {
        let (width, Self { mut cells, start, end }) = (self.width(), self);
        cells.truncate(width);
        Header { dialect, names: Some(cells), is_doubtful: false, width, start, body: end }
    }

    /// Whether its numbers could be names: 0, 1, 2, 3… or, beside a word that is one, rising years or wavelengths.
    fn is_a_series(&self, has_a_name: bool) -> bool {
        let numbers: Vec<f64> = self.cells.iter().filter_map(|cell| cell.parse().ok()).collect();
        let follows = |pair: &[f64]| if has_a_name { pair[0] < pair[1] } else { pair[0] + 1.0 == pair[1] };
        let fewest = if numbers.first() == Some(&0.0) { 3 } else { 4 };
        numbers.len() >= fewest && numbers.len() * 2 > self.filled() && numbers.windows(2).all(follows)
    }
}

/// The file's first rows, under one separator.
struct Top<'a> {
    dialect: Dialect,
    rows: Vec<TopRow>,
    wanted: &'a HashSet<String>,
}

/// What a column holds in the first rows.
#[derive(Default)]
struct Profile<'a> {
    /// Counted in the later half, which is surely data.
    numbers: usize,
    words: usize,
    counts: HashMap<&'a str, usize>,
}

/// How a row's cells compare with the rest of their columns.
#[derive(Default)]
struct Votes {
    for_data: usize,
    for_header: usize,
    /// Wanted names that are not also values of their column.
    wanted: usize,
}

impl<'a> Top<'a> {
    fn read(top: &str, dialect: Dialect, wanted: &'a HashSet<String>) -> Self {
        let (mut rows, mut cells) = (Vec::new(), 0);
        for row in top_rows(top, dialect).filter(|row| row.filled() > 0).take(TOP_ROWS) {
            cells += row.filled();
            rows.push(row);
            if cells > TOP_CELLS && rows.len() >= FEWEST_TOP_ROWS {
                break;
            }
        }
        Self { dialect, rows, wanted }
    }

    /// A number is not taken for a name, since it may stand for a column's place, unless it is as large as a year.
    fn is_wanted(&self, cell: &str, row: &TopRow) -> bool {
        !cell.parse().is_ok_and(|number: usize| number <= row.cells.len().max(999)) && self.wanted.contains(&fold(cell))
    }

    /// The right separator shows the wanted names, and cuts most rows into the same number of cells.
    fn fitness(&self) -> (usize, usize) {
        let found = |row: &TopRow| row.cells.iter().filter(|cell| self.is_wanted(cell, row)).count();
        let named = self.rows.iter().map(|row| (found(row), row.cells.len())).min_by_key(|(found, _)| Reverse(*found));
        let (found, width) = named.filter(|(found, _)| *found > 0).unwrap_or((0, self.usual(|row| row.cells.len())));
        let widest = width + usize::from(self.dialect.allows_row_names());
        let regular = self.rows.iter().filter(|row| width > 1 && (width..=widest).contains(&row.cells.len())).count();
        // Old archives line numbers up with spaces, and put a tab before a name.
        let is_lined_up = |cell: &String| cell.contains("  ") && cell.split_whitespace().all(is_number);
        match self.dialect.separator {
            b'\t' if self.rows.iter().flat_map(|row| &row.cells).any(is_lined_up) => (0, 0),
            // Text has spaces too, so they count for less.
            b' ' if regular * 2 < self.rows.len() => (0, 0),
            b' ' => (found, regular.div_ceil(2)),
            _ => (found, regular),
        }
    }

    /// The commonest value of a measure among the rows.
    fn usual(&self, measure: fn(&TopRow) -> usize) -> usize {
        let mut measures: Vec<usize> = self.rows.iter().map(measure).collect();
        measures.sort_unstable();
        measures.chunk_by(PartialEq::eq).max_by_key(|run| run.len()).map_or(0, |run| run[0])
    }

    /// The header is looked for only above the first row of data, so that no row is ever lost to it.
    fn header(mut self, has_header: Option<bool>) -> Header {
        let (usual, votes) = (self.usual(TopRow::filled), self.votes());
        let is_wide = |place: usize| self.rows[place].filled() * 2 > usual;
        let is_data = |&place: &usize| {
            let Votes { for_data, for_header, .. } = votes[place];
            let follows_a_full_row = || self.rows[..place].iter().any(|row| row.filled() >= usual);
            is_wide(place) && (for_data > for_header || (for_header == 0 && follows_a_full_row()))
        };
        let first = (0..self.rows.len()).find(is_data).unwrap_or(self.rows.len() - 1);
        let above = (0..first).filter(|&place| votes[place].wanted > 0 || is_wide(place));
        let above = above.max_by_key(|&place| (votes[place].wanted, self.rows[place].words(), Reverse(place)));
        // Names that are numbers look like data.
        let is_named = votes[first].wanted > 0 && above.is_none_or(|place| self.rows[place].filled() < usual);
        let is_a_series = |row: &TopRow| row.is_a_series(votes[first].for_header > 0);
        let is_a_series = is_a_series(&self.rows[first]) && !self.rows.get(first + 1).is_some_and(is_a_series);
        let is_header = has_header == Some(true) || is_a_series || !is_data(&first);
        let header = if is_named { Some(first) } else { above.or(is_header.then_some(first)) };

        let width = self.usual(|row| row.cells.len()).min(self.rows.iter().map(TopRow::width).max().unwrap_or(0));
        if let Some(place) = header.filter(|_| has_header != Some(false)) {
            let mut row = self.rows.swap_remove(place);
            if row.cells.len() + 1 == width && self.dialect.allows_row_names() {
                row.cells.insert(0, String::new());
            }
            let looks_like_data = votes[place].for_data > 0 || row.cells.iter().any(|cell| is_number(cell));
            let is_doubtful = looks_like_data && has_header.is_none() && votes[place].wanted == 0;
            return Header { is_doubtful, ..row.into_header(self.dialect) };
        }
        let is_title = |place: &usize| self.rows[*place].filled() < 2 || votes[*place].for_header > 0;
        let after_titles = (0..first).rfind(is_title).map_or(0, |title| title + 1);
        let start = self.rows[header.unwrap_or(after_titles)].start;
        Header { dialect: self.dialect, names: None, is_doubtful: false, width, start, body: start }
    }

    fn votes(&self) -> Vec<Votes> {
        let (profiles, rows) = (self.profiles(), self.rows.len());
        let votes = |row: &TopRow| {
            // A header may be repeated on every page, but not as often as a row of data.
            let copies = self.rows.iter().filter(|other| other.cells == row.cells).count();
            let own =
                if copies > 2 && copies * 10 > rows && !profiles.iter().any(Profile::is_numeric) { 1 } else { copies };
            let mut votes = Votes::default();
            for (cell, profile) in row.cells.iter().zip(&profiles).filter(|(cell, _)| !is_missing_number(cell)) {
                let recurs = profile.counts.get(cell.as_str()).is_some_and(|&count| count > own);
                votes.wanted += usize::from(!recurs && self.is_wanted(cell, row));
                match (profile.is_numeric(), is_number(cell)) {
                    (true, true) => votes.for_data += 2,
                    (true, false) => votes.for_header += 2,
                    _ if recurs => votes.for_data += 1,
                    _ => votes.for_header += usize::from(profile.counts.len() * 2 <= rows),
                }
            }
            votes
        };
        self.rows.iter().map(votes).collect()
    }

    fn profiles(&self) -> Vec<Profile<'_>> {
        let mut profiles: Vec<Profile> = (0..self.usual(|row| row.cells.len())).map(|_| Profile::default()).collect();
        for (place, row) in self.rows.iter().enumerate() {
            for (cell, profile) in row.cells.iter().zip(&mut profiles).filter(|(cell, _)| !is_missing_number(cell)) {
                *profile.counts.entry(cell).or_default() += 1;
                if place * 2 + 1 >= self.rows.len() {
                    *(if is_number(cell) { &mut profile.numbers } else { &mut profile.words }) += 1;
                }
            }
        }
        profiles
    }
}

impl Profile<'_> {
    fn is_numeric(&self) -> bool {
        self.numbers > self.words
    }
}

fn is_number(cell: &str) -> bool {
    CellNumber::of(cell) != CellNumber::NotANumber
}
