//! Which columns a model is fed: those that the experiment chooses, or else all that have something to teach.

use std::collections::{HashMap, HashSet};

use super::contents::TableContents;
use super::field::Holds;
use super::grid::{CsvText, fold};
use crate::Result;
use crate::data::limits::MAX_CLASSES;
use crate::data::{DataSpec, Reading, Reason};

/// With fewer different values than this, a column is not suspected of naming its rows.
pub const FEWEST_IDS: usize = 10;
/// In fewer rows than this, counting up or matching the label may be chance.
const FEWEST_ROWS: usize = 20;
/// Words that, in any table, name a column of ids.
const ID_WORDS: [&str; 4] = ["id", "uuid", "identifier", "identificador"];

/// The places of the columns that an experiment names.
pub struct ColumnChoice {
    pub label: Option<usize>,
    /// The only ones to use, in their order.
    pub named: Option<Vec<usize>>,
    /// Those that decide a row's part.
    pub splitting: Vec<usize>,
    /// For each of the file's columns, why the experiment leaves it out.
    pub excluded: Vec<Option<Reason>>,
}

impl ColumnChoice {
    pub fn of(grid: &CsvText, spec: &DataSpec, split_columns: &[&str]) -> Result<Self> {
        let label = grid.places(spec.label.as_slice())?.pop();
        let named = spec.columns.as_deref().map(|names| grid.places(names)).transpose()?;
        let splitting = grid.places(split_columns)?;
        let is_unread = |place| named.is_some() || (spec.reading == Reading::Version1 && grid.is_unnamed(place));
        let mut excluded: Vec<_> =
            (0..grid.names.len()).map(|place| is_unread(place).then_some(Reason::NotChosen)).collect();
        splitting.iter().for_each(|&place| excluded[place] = Some(Reason::SplitsRows));
        named.iter().flatten().for_each(|&place| excluded[place] = None);
        for place in grid.places(spec.ignore.as_deref().unwrap_or_default())? {
            excluded[place] = Some(Reason::Ignored);
        }
        Ok(Self { label, named, splitting, excluded })
    }

    /// Whether the experiment would feed this column to the model.
    pub fn offers(&self, place: usize) -> bool {
        Some(place) != self.label && self.excluded[place].is_none()
    }

    pub fn offered(&self) -> Vec<usize> {
        let order = self.named.clone().unwrap_or_else(|| (0..self.excluded.len()).collect());
        order.into_iter().filter(|&place| self.offers(place)).collect()
    }

    /// For each column that was read, why it is not fit to be an input, whatever the experiment says.
    pub fn unfit(&self, grid: &CsvText, table: &TableContents, reading: Reading) -> Vec<Option<Reason>> {
        let reason = |index| (reading == Reading::Current).then(|| unfit(grid, table, index)).flatten();
        let mut reasons: Vec<_> = (0..table.columns.len()).map(reason).collect();
        // In a table of x and y alone, x may well count up or match y, and it is all that there is to learn from.
        let offered: Vec<usize> = (0..reasons.len()).filter(|&i| self.offers(table.columns[i].place)).collect();
        if let [only] = offered[..] {
            reasons[only].take_if(|reason| matches!(reason, Reason::RowNumbers | Reason::CopyOfLabel));
        }
        reasons
    }
}

fn unfit(grid: &CsvText, table: &TableContents, index: usize) -> Option<Reason> {
    let column = &table.columns[index];
    // pandas and R write their row numbers under no name.
    let is_row_name = column.place == 0 && grid.is_unnamed(0);
    let own = match column.holds {
        _ if column.gaps >= table.rows() => Some(Reason::Empty),
        Holds::Words(_) if column.has_ambiguous_dates => Some(Reason::AmbiguousDates),
        Holds::Numbers(_) if is_row_name => Some(Reason::RowNumbers),
        Holds::Words(_) if is_row_name => Some(Reason::Identifier),
        Holds::Words(_) => unfit_text(table, index),
        Holds::Numbers(_) => unfit_numbers(grid, table, index),
        Holds::Dates(_) => None,
    };
    own.or_else(|| copies_label(table, index).then_some(Reason::CopyOfLabel))
}

fn unfit_text(table: &TableContents, index: usize) -> Option<Reason> {
    let column = &table.columns[index];
    let (different, cells) = (column.categories.len(), table.rows() - column.gaps);
    let words: usize = column.categories.iter().map(|text| text.split_whitespace().count()).sum();
    let is_varied = column.is_too_varied || different * 2 > cells;
    let is_a_comment = words >= 4 * different && column.gaps > cells;
    match different {
        ..FEWEST_IDS => None,
        _ if is_called_id(&column.name) || (different * 10 >= cells * 9 && words < 2 * different) => {
            Some(Reason::Identifier)
        }
        _ => (is_varied || is_a_comment).then_some(Reason::FreeText),
    }
}

fn unfit_numbers(grid: &CsvText, table: &TableContents, index: usize) -> Option<Reason> {
    let (column, rows, values) = (&table.columns[index], table.rows(), table.values(index));
    let is_called_id = is_called_id(&column.name);
    let may_count_rows = rows >= FEWEST_ROWS && table.largest[index] as usize >= rows / 3;
    if !(is_called_id || may_count_rows) || values.clone().any(|value| value.fract().abs() > 0.0) {
        return None;
    }
    if is_called_id {
        return (table.distinct(index, FEWEST_IDS) == FEWEST_IDS).then_some(Reason::Identifier);
    }
    let least = values.clone().fold(f64::INFINITY, f64::min);
    // They may start again for each group, or have been shuffled.
    let steps = values.clone().zip(values.skip(1)).filter(|(one, next)| one + 1.0 == *next).count();
    let is_shuffled =
        || f64::from(table.largest[index]) - least + 1.0 == rows as f64 && table.distinct(index, rows) == rows;
    if (0.0..=1.0).contains(&least) && (steps * 10 >= rows * 9 || is_shuffled()) {
        return Some(Reason::RowNumbers);
    }
    // With no name to go by: a first column of long numbers that hardly ever repeat.
    let is_serial = !grid.has_header() && column.place == 0 && least >= 1000.0;
    (is_serial && table.distinct(index, rows) * 10 >= rows * 9).then_some(Reason::Identifier)
}

/// As `id`, `Patient ID`, `customer_id`, `PassengerId` and `userID` are.
fn is_called_id(name: &str) -> bool {
    let stem = name.strip_suffix("Id").or_else(|| name.strip_suffix("ID"));
    stem.is_some_and(|stem| stem.ends_with(char::is_lowercase))
        || fold(name).split(|symbol: char| !symbol.is_alphanumeric()).any(|word| ID_WORDS.contains(&word))
}

/// Whether a column is the label under other names, or in other units.
fn copies_label(table: &TableContents, index: usize) -> bool {
    let Some(label) = &table.label else { return false };
    let column = &table.columns[index];
    let cells = table.rows().saturating_sub(column.gaps);
    let pairs = table.values(index).zip(label.values.iter().copied()).filter(|(value, _)| !value.is_nan());
    let are_numbers = column.categories.is_empty() && label.reader.categories.is_empty();
    cells >= FEWEST_ROWS.max(table.rows() / 2)
        && (is_one_to_one(pairs.clone(), (cells / 5).min(MAX_CLASSES)) || (are_numbers && is_on_a_line(pairs)))
}

/// Whether there are from two to `most` values on each side, each of which always goes with the same one.
fn is_one_to_one(mut pairs: impl Iterator<Item = (f64, f64)>, most: usize) -> bool {
    let (mut label_of, mut labels) = (HashMap::new(), HashSet::new());
    let agrees = |(value, label): (f64, f64)| match label_of.insert(value.to_bits(), label.to_bits()) {
        Some(known) => known == label.to_bits(),
        None => labels.insert(label.to_bits()) && labels.len() <= most,
    };
    pairs.all(agrees) && labels.len() >= 2
}

/// Whether the points lie on a sloping line, but for rounding. The first rows settle most columns.
fn is_on_a_line(pairs: impl Iterator<Item = (f64, f64)> + Clone) -> bool {
    const LEAST_R_SQUARED: f64 = 0.999_999;
    let r_squared = |rows: usize| {
        let pairs = pairs.clone().take(rows);
        let (count, x, y) = pairs.clone().fold((0.0, 0.0, 0.0), |(n, x, y), pair| (n + 1.0, x + pair.0, y + pair.1));
        let centred = pairs.map(|pair| (pair.0 - x / count, pair.1 - y / count));
        let (xx, xy, yy) = centred.fold((0.0, 0.0, 0.0), |(xx, xy, yy), (x, y)| (xx + x * x, xy + x * y, yy + y * y));
        (yy > 0.0).then(|| xy * xy / (xx * yy))
    };
    r_squared(100).is_none_or(|first| first > 0.99) && r_squared(usize::MAX).is_some_and(|all| all > LEAST_R_SQUARED)
}
