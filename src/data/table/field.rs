//! How the cells of one column are read: as numbers, as dates, or as the names of categories.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::categories::Categories;
use super::cell::{CellNumber, is_missing, is_missing_number, is_near_number, is_region, is_unknown_number};
use super::dates;
use super::grid::{CellPlace, CsvRow, CsvText};
use crate::base::number::DecimalMark;
use crate::data::Reading;
use crate::data::limits::MAX_CLASSES;
use crate::{Problem, Result, problem};

/// Rows that are looked at to tell what each column holds.
const SAMPLED_ROWS: usize = 200;
/// Numbers with up to this many values may be codes, among which `5+` is one more.
const MOST_CODES: usize = 20;
/// With this many different words, in one cell of every twenty, a column has more than a few slips.
const VARIED_STRAYS: usize = 3;

/// A column that is being read.
#[derive(Clone, Debug)]
pub struct ColumnReader {
    pub name: String,
    /// Its place among the file's columns.
    pub place: usize,
    pub holds: Holds,
    /// For text, once every row is read.
    pub categories: Vec<String>,
    /// Past this many spellings, it is too varied to be a category.
    pub most_spellings: usize,
    pub is_too_varied: bool,
    pub has_ambiguous_dates: bool,
    /// Whether `NA` is a category here.
    pub keeps_na: bool,
    /// How many of its cells had no value.
    pub gaps: usize,
    /// The first cell that could not be read. It matters only if the column is used.
    fault: Option<(Problem, CellPlace)>,
    /// How many words there were among numbers, and the first different ones.
    strays: (usize, HashSet<String>),
}

#[derive(Clone, Debug)]
pub enum Holds {
    /// The mark is unknown until a cell shows it.
    Numbers(Option<DecimalMark>),
    /// In this format.
    Dates(String),
    /// Each spelling met so far, and where it first was.
    Words(IndexMap<String, CellPlace>),
}

impl ColumnReader {
    pub fn new(grid: &CsvText, place: usize, holds: Holds) -> Self {
        Self {
            name: grid.names[place].clone(),
            place,
            holds,
            categories: Vec::new(),
            most_spellings: MAX_CLASSES,
            is_too_varied: false,
            has_ambiguous_dates: false,
            keeps_na: false,
            gaps: 0,
            fault: None,
            strays: Default::default(),
        }
    }

    /// Looks at the top of the file. Most of a column's cells decide what it holds, so that a slip is reported.
    pub fn sample(
        grid: &CsvText,
        places: &[usize],
        reading: Reading,
        is_numeric: impl Fn(usize) -> bool,
    ) -> Result<Vec<Self>> {
        let mut tallies = vec![CellCounts::default(); places.len()];
        let mut seen = 0;
        grid.each_row(|row| {
            seen += 1;
            for (tally, &place) in tallies.iter_mut().zip(places) {
                if seen <= SAMPLED_ROWS || tally.is_unsettled() || tally.needs_a_mark() {
                    tally.add(row.cell(place), row.dialect.separator, reading);
                }
            }
            // Rows further down matter only to a column that is unsettled, or to a mark that no cell has shown.
            let needs_a_mark =
                tallies.iter().any(CellCounts::needs_a_mark) && tallies.iter().all(|tally| tally.mark().is_none());
            Ok(seen < SAMPLED_ROWS || needs_a_mark || tallies.iter().any(CellCounts::is_unsettled))
        })?;
        let holds_numbers = |tally: &CellCounts, place| is_numeric(place) || tally.holds_numbers();
        let columns = || tallies.iter().zip(places.iter().copied());
        let numeric = columns().filter(|&(tally, place)| holds_numbers(tally, place));
        let marks: Vec<DecimalMark> = numeric.filter_map(|(tally, _)| tally.mark()).collect();
        let shared = marks.first().copied().filter(|first| marks.iter().all(|mark| mark == first));
        let reader = |(tally, place): (&CellCounts, usize)| {
            let formats = if tally.dates * 2 > tally.words { &tally.date_formats[..] } else { &[] };
            let has_ambiguous_dates = dates::is_ambiguous(formats);
            let holds = match formats.first() {
                _ if holds_numbers(tally, place) => Holds::Numbers(tally.mark().or(shared)),
                Some(&format) if !has_ambiguous_dates => Holds::Dates(format.to_owned()),
                _ => Holds::Words(IndexMap::new()),
            };
            Self { has_ambiguous_dates, keeps_na: tally.has_regions, ..Self::new(grid, place, holds) }
        };
        Ok(columns().map(reader).collect())
    }

    /// The row's number, its days, or the place of its spelling among those met. A gap is NaN, and so is a fault.
    #[inline]
    pub fn read(&mut self, row: &CsvRow) -> f64 {
        let cell = row.cell(self.place);
        let plain = match self.holds {
            Holds::Numbers(Some(mark)) => mark.read(cell).filter(|&number| (number as f32).is_finite()),
            Holds::Numbers(None) => cell.parse::<i64>().ok().map(|whole| whole as f64),
            Holds::Dates(_) | Holds::Words(_) => None,
        };
        plain.unwrap_or_else(|| self.read_other(cell, row))
    }

    fn read_other(&mut self, cell: &str, row: &CsvRow) -> f64 {
        let (place, column) = (row.place(self.place), self.name.as_str());
        let is_gap = match self.holds {
            Holds::Words(_) => is_missing(cell) && !(self.keeps_na && cell == "NA"),
            Holds::Numbers(_) | Holds::Dates(_) => is_missing_number(cell),
        };
        if is_gap {
            self.gaps += 1;
            return f64::NAN;
        }
        let value = match &mut self.holds {
            Holds::Numbers(mark) => read_number(cell, mark, row.dialect.separator),
            Holds::Dates(format) => {
                dates::days(cell, format).or_else(|| dates::days(cell, dates::FORMATS[0])).ok_or("csv-not-a-date")
            }
            Holds::Words(known) => match known.get_index_of(cell) {
                Some(spelling) => Ok(spelling as f64),
                None if known.len() >= self.most_spellings => {
                    self.is_too_varied = true;
                    Err("csv-too-varied")
                }
                None => Ok(known.insert_full(cell.to_owned(), place).0 as f64),
            },
        };
        value.unwrap_or_else(|key| {
            let problem = || problem!(key, cell = shortened(cell), column = column, limit = MAX_CLASSES);
            self.fault.get_or_insert_with(|| (problem(), place));
            if key == NOT_A_NUMBER && !is_near_number(cell) {
                self.strays.0 += 1;
                self.strays.1.extend((self.strays.1.len() < VARIED_STRAYS).then(|| cell.to_owned()));
            }
            f64::NAN
        })
    }

    /// Whether the words among these numbers are too many to be slips, as in tickets, or in `1`, `2` and `3+`.
    pub fn is_text_after_all(&self, numbers: impl ExactSizeIterator<Item = f64>) -> bool {
        let (count, different) = (self.strays.0, self.strays.1.len());
        match different {
            0 => false,
            VARIED_STRAYS.. => count * 20 >= numbers.len(),
            _ => count >= 2 * different && distinct(numbers, MOST_CODES + 1) <= MOST_CODES,
        }
    }

    /// Settles the categories of a column of text from the rows that were kept, and gives that of each spelling.
    pub fn settle_categories(&mut self, values: impl Iterator<Item = f64>) -> Option<Vec<usize>> {
        let Holds::Words(spellings) = &self.holds else { return None };
        let used = values.filter(|value| !value.is_nan()).map(|spelling| spelling as usize);
        let Categories { names, of_spelling, doubt } = Categories::new(&self.name, spellings, used);
        (self.categories, self.fault) = (names, self.fault.take().or(doubt));
        Some(of_spelling)
    }

    /// Refuses a column that could not all be read.
    pub fn check(&self, grids: &[CsvText]) -> Result<()> {
        self.fault.clone().map_or(Ok(()), |(problem, place)| Err(place.locate(problem, grids)))
    }

    pub fn date_format(&self) -> Option<String> {
        if let Holds::Dates(format) = &self.holds { Some(format.clone()) } else { None }
    }
}

/// How many different values there are, gaps aside. It stops counting at `most`.
pub fn distinct(values: impl Iterator<Item = f64>, most: usize) -> usize {
    let mut seen = HashSet::new();
    values.filter(|value| !value.is_nan() && seen.insert((value + 0.0).to_bits())).take(most).count()
}

const NOT_A_NUMBER: &str = "csv-not-a-number";

/// Reads a cell that the column's known mark, if any, did not. An error is the key of its message.
fn read_number(cell: &str, mark: &mut Option<DecimalMark>, separator: u8) -> Result<f64, &'static str> {
    let number = match CellNumber::of(cell) {
        CellNumber::Only(found, _) if mark.is_some_and(|known| known != found) => return Err("csv-mixed-marks"),
        CellNumber::Only(found, number) => {
            *mark = Some(found);
            Some(number)
        }
        CellNumber::Either(number) => Some(number),
        CellNumber::Ambiguous if has_usual_point(cell, separator) => mark.insert(DecimalMark::Point).read(cell),
        CellNumber::Ambiguous => return Err("csv-ambiguous-number"),
        CellNumber::NotANumber => None,
    };
    let number = number.ok_or(NOT_A_NUMBER)?;
    if (number as f32).is_finite() { Ok(number) } else { Err("csv-number-too-large") }
}

/// With nothing else to go by, `1.234` has decimals, except between the semicolons that go with decimal commas.
fn has_usual_point(cell: &str, separator: u8) -> bool {
    cell.contains('.') && separator != b';'
}

/// The start of a cell, for a message.
fn shortened(cell: &str) -> String {
    const SHOWN: usize = 40;
    cell.char_indices().nth(SHOWN).map_or(cell.to_owned(), |(end, _)| format!("{}…", &cell[..end]))
}

/// What the sampled cells of a column looked like.
#[derive(Clone, Default)]
struct CellCounts {
    numbers: usize,
    words: usize,
    points: usize,
    commas: usize,
    ambiguous: usize,
    /// Those of the words that are dates, and the formats that fit them all.
    dates: usize,
    date_formats: Vec<&'static str>,
    /// Those of the words that are almost numbers.
    near_numbers: usize,
    has_regions: bool,
}

impl CellCounts {
    fn add(&mut self, cell: &str, separator: u8, reading: Reading) {
        if is_missing_number(cell) && !(reading == Reading::Version1 && is_unknown_number(cell)) {
            return;
        }
        let number = if cell.parse::<i64>().is_ok() { CellNumber::Either(0.0) } else { CellNumber::of(cell) };
        self.numbers += usize::from(number != CellNumber::NotANumber);
        match number {
            CellNumber::Only(DecimalMark::Point, _) => self.points += 1,
            CellNumber::Only(DecimalMark::Comma, _) => self.commas += 1,
            CellNumber::Ambiguous => self.ambiguous += usize::from(!has_usual_point(cell, separator)),
            CellNumber::NotANumber if reading == Reading::Version1 => self.words += 1,
            CellNumber::NotANumber => self.add_word(cell),
            CellNumber::Either(_) => {}
        }
    }

    fn add_word(&mut self, cell: &str) {
        self.words += 1;
        self.near_numbers += usize::from(is_near_number(cell));
        self.has_regions |= is_region(cell);
        if cell.contains(|symbol: char| symbol.is_ascii_digit()) {
            let formats = if self.dates == 0 { &dates::FORMATS[..] } else { &self.date_formats };
            let fitting: Vec<_> =
                formats.iter().copied().filter(|format| dates::days(cell, format).is_some()).collect();
            if !fitting.is_empty() {
                (self.dates, self.date_formats) = (self.dates + 1, fitting);
            }
        }
    }

    fn holds_numbers(&self) -> bool {
        self.numbers >= self.words || (self.numbers * 4 >= self.words && self.near_numbers * 2 > self.words)
    }

    fn is_unsettled(&self) -> bool {
        self.numbers + self.words == 0 || dates::is_ambiguous(&self.date_formats)
    }

    fn needs_a_mark(&self) -> bool {
        self.ambiguous > 0 && self.words == 0 && self.mark().is_none()
    }

    fn mark(&self) -> Option<DecimalMark> {
        let commoner = if self.commas > self.points { DecimalMark::Comma } else { DecimalMark::Point };
        (self.points + self.commas > 0).then_some(commoner)
    }
}
