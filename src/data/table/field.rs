//! How the cells of one column are read: as numbers, or as the names of categories.

use indexmap::IndexMap;

use super::cell::{CellNumber, is_missing, is_missing_number};
use super::grid::{CsvRow, CsvText};
use crate::base::number::DecimalMark;
use crate::data::limits::MAX_CLASSES;
use crate::{Problem, Result, problem};

/// Rows that are looked at to tell what each column holds.
const SURVEYED_ROWS: usize = 200;

/// A column that is being read.
#[derive(Clone, Debug)]
pub struct ColumnReader {
    /// Its place among the file's columns.
    pub place: usize,
    pub holds: ColumnKind,
    /// How many of its cells were empty.
    pub gaps: usize,
}

#[derive(Clone, Debug)]
pub enum ColumnKind {
    /// The mark is unknown until a cell shows it.
    Numbers(Option<DecimalMark>),
    /// Each spelling met so far, with the offset of its first row.
    Words(IndexMap<String, usize>),
}

impl ColumnReader {
    /// Looks at the top of the file. Most of a column's cells decide what it holds, so that a slip is reported.
    pub fn survey(grid: &CsvText, places: &[usize], all_numbers: impl Fn(usize) -> bool) -> Result<Vec<Self>> {
        let mut tallies = vec![CellCounts::default(); places.len()];
        let mut seen = 0;
        grid.each_row(|row| {
            seen += 1;
            for (tally, &place) in tallies.iter_mut().zip(places) {
                if seen <= SURVEYED_ROWS || tally.is_empty() || tally.needs_a_mark() {
                    tally.add(row.cell(place), grid.separator);
                }
            }
            // Rows further down matter only to a column with no value yet, or to a mark that no cell has settled.
            let is_unsettled =
                tallies.iter().any(CellCounts::needs_a_mark) && tallies.iter().all(|tally| tally.mark().is_none());
            Ok(seen < SURVEYED_ROWS || is_unsettled || tallies.iter().any(CellCounts::is_empty))
        })?;
        let holds_numbers = |(index, tally): (usize, &CellCounts)| all_numbers(index) || tally.numbers >= tally.words;
        let numeric: Vec<bool> = tallies.iter().enumerate().map(holds_numbers).collect();
        let numbers = tallies.iter().zip(&numeric).filter_map(|(tally, &numeric)| numeric.then_some(tally));
        let marks: Vec<DecimalMark> = numbers.filter_map(CellCounts::mark).collect();
        let shared = marks.first().copied().filter(|first| marks.iter().all(|mark| mark == first));
        let field = |((tally, numeric), &place): ((&CellCounts, bool), &usize)| match numeric {
            true => Self { place, holds: ColumnKind::Numbers(tally.mark().or(shared)), gaps: 0 },
            false => Self::of_words(place),
        };
        Ok(tallies.iter().zip(numeric).zip(places).map(field).collect())
    }

    pub fn of_words(place: usize) -> Self {
        Self { place, holds: ColumnKind::Words(IndexMap::new()), gaps: 0 }
    }

    /// The row's number, or the place of its spelling among those met; `None` if the value is missing.
    #[inline]
    pub fn read(&mut self, grid: &CsvText, row: &CsvRow) -> Result<Option<f64>> {
        let cell = row.cell(self.place);
        if let ColumnKind::Numbers(Some(mark)) = self.holds
            && let Some(number) = mark.read(cell).filter(|&number| (number as f32).is_finite())
        {
            return Ok(Some(number));
        }
        let name = grid.names[self.place].as_str();
        let value = match &mut self.holds {
            ColumnKind::Numbers(mark) => read_number(cell, name, mark, grid.separator),
            ColumnKind::Words(_) if is_missing(cell) => Ok(None),
            ColumnKind::Words(known) => match known.get_index_of(cell) {
                Some(place) => Ok(Some(place as f64)),
                None if known.len() >= MAX_CLASSES => Err(too_varied(name)),
                None => Ok(Some(known.insert_full(cell.to_owned(), row.offset).0 as f64)),
            },
        };
        self.gaps += usize::from(matches!(value, Ok(None)));
        value.map_err(|problem| grid.fault(problem, row.offset, self.place))
    }
}

pub fn too_varied(column: &str) -> Problem {
    problem!("csv-too-varied", column = column, limit = MAX_CLASSES)
}

/// Reads a cell that the column's known mark, if any, did not.
fn read_number(cell: &str, column: &str, mark: &mut Option<DecimalMark>, separator: u8) -> Result<Option<f64>> {
    if let Ok(whole) = cell.parse::<i64>() {
        return Ok(Some(whole as f64));
    }
    if is_missing_number(cell) {
        return Ok(None);
    }
    let shown = shortened(cell);
    let number = match CellNumber::of(cell) {
        CellNumber::Only(found, _) if mark.is_some_and(|known| known != found) => {
            return Err(problem!("csv-mixed-marks", cell = shown, column = column));
        }
        CellNumber::Only(found, number) => {
            *mark = Some(found);
            Some(number)
        }
        CellNumber::Either(number) => Some(number),
        CellNumber::Ambiguous if has_usual_point(cell, separator) => mark.insert(DecimalMark::Point).read(cell),
        CellNumber::Ambiguous => return Err(problem!("csv-ambiguous-number", cell = shown, column = column)),
        CellNumber::NotANumber => None,
    };
    match number {
        Some(number) if (number as f32).is_finite() => Ok(Some(number)),
        Some(_) => Err(problem!("csv-number-too-large", cell = shown, column = column)),
        None => Err(problem!("csv-not-a-number", cell = shown, column = column)),
    }
}

/// With nothing else to go by, `1.234` has decimals, except between the semicolons that go with decimal commas.
fn has_usual_point(cell: &str, separator: u8) -> bool {
    cell.contains('.') && separator != b';'
}

/// The start of a cell, for a message.
pub fn shortened(cell: &str) -> String {
    const SHOWN: usize = 40;
    cell.char_indices().nth(SHOWN).map_or(cell.to_owned(), |(end, _)| format!("{}…", &cell[..end]))
}

/// What the surveyed cells of a column looked like.
#[derive(Clone, Default)]
struct CellCounts {
    numbers: usize,
    words: usize,
    points: usize,
    commas: usize,
    ambiguous: usize,
}

impl CellCounts {
    fn add(&mut self, cell: &str, separator: u8) {
        if is_missing_number(cell) {
            return;
        }
        let reading = if cell.parse::<i64>().is_ok() { CellNumber::Either(0.0) } else { CellNumber::of(cell) };
        self.numbers += usize::from(reading != CellNumber::NotANumber);
        match reading {
            CellNumber::Only(DecimalMark::Point, _) => self.points += 1,
            CellNumber::Only(DecimalMark::Comma, _) => self.commas += 1,
            CellNumber::Ambiguous => self.ambiguous += usize::from(!has_usual_point(cell, separator)),
            CellNumber::NotANumber => self.words += 1,
            CellNumber::Either(_) => {}
        }
    }

    fn is_empty(&self) -> bool {
        self.numbers + self.words == 0
    }

    fn needs_a_mark(&self) -> bool {
        self.ambiguous > 0 && self.words == 0 && self.mark().is_none()
    }

    fn mark(&self) -> Option<DecimalMark> {
        let commoner = if self.commas > self.points { DecimalMark::Comma } else { DecimalMark::Point };
        (self.points + self.commas > 0).then_some(commoner)
    }
}
