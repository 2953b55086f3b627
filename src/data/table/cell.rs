//! What one cell holds: a number, a missing value, or something else.

use super::DecimalMark;

/// Cells that mean "no value" in any column, in lower case.
pub const MISSING: [&str; 7] = ["", "na", "n/a", "#n/a", "nan", "null", "?"];
/// Cells that mean it among numbers, and could be a category among words.
pub const MISSING_NUMBER: [&str; 7] = ["none", "-", "–", "—", ".", "n/d", "#n/d"];

pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_missing_number(cell: &str) -> bool {
    is_missing(cell) || MISSING_NUMBER.iter().any(|word| cell.eq_ignore_ascii_case(word))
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
