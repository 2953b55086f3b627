//! What one cell holds: a number, a missing value, or something else.

use super::DecimalMark;

/// Cells that mean "no value" in any column, in lower case.
pub const MISSING: [&str; 7] = ["", "na", "n/a", "#n/a", "nan", "null", "?"];
/// Cells that mean it among numbers, and could be a category among words.
const MISSING_NUMBER: [&str; 7] = ["none", "-", "–", "—", ".", "n/d", "#n/d"];
/// More of those. An experiment of `version: 1` counts them as words.
const UNKNOWN_NUMBER: [&str; 7] = ["unknown", "missing", "n.a.", "--", "..", "#div/0!", "#value!"];
/// Beside any of these, `NA` is North America.
const REGIONS: [&str; 7] = ["EU", "AF", "AS", "SA", "EMEA", "APAC", "LATAM"];

/// Every cell that means "no value" among numbers, in lower case.
pub fn missing_numbers() -> impl Iterator<Item = &'static str> {
    [MISSING, MISSING_NUMBER, UNKNOWN_NUMBER].into_iter().flatten()
}

pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_missing_number(cell: &str) -> bool {
    !cell.starts_with(|first: char| first.is_ascii_digit())
        && missing_numbers().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_unknown_number(cell: &str) -> bool {
    UNKNOWN_NUMBER.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// Whether a cell that is not a number is a measurement all the same, such as `<0.5` or `12.5 kg`.
pub fn is_near_number(cell: &str) -> bool {
    let has_decimals = |part: &[u8]| matches!(part, [b'0'..=b'9', b'.' | b',', b'0'..=b'9']);
    !cell.starts_with(char::is_alphabetic) && cell.as_bytes().windows(3).any(has_decimals)
}

pub fn is_region(cell: &str) -> bool {
    REGIONS.contains(&cell)
}

/// What a cell says when the file's decimal mark is not known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellNumber {
    /// The same number under either mark.
    Either(f64),
    /// A number under this mark alone, which is evidence about the file.
    Only(DecimalMark, f64),
    /// Two different numbers, as `1,234` is.
    Ambiguous,
    NotANumber,
}

impl CellNumber {
    pub fn of(cell: &str) -> Self {
        match (DecimalMark::Point.read(cell), DecimalMark::Comma.read(cell)) {
            (Some(a), Some(b)) if a == b => Self::Either(a),
            (Some(_), Some(_)) => Self::Ambiguous,
            (Some(number), None) => Self::Only(DecimalMark::Point, number),
            (None, Some(number)) => Self::Only(DecimalMark::Comma, number),
            (None, None) => Self::NotANumber,
        }
    }
}
