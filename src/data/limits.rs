//! How much data we take, and the refusal of anything more.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::{Result, problem};

pub const MAX_ROWS: usize = 5_000_000;
/// Numbers in one row, after text is made one-hot.
pub const MAX_WIDTH: usize = 20_000;
/// Rows times width.
pub const MAX_VALUES: usize = 100_000_000;
pub const MAX_FILE_BYTES: u64 = 400 << 20;
/// Also of categories in one column.
pub const MAX_CLASSES: usize = 1_000;
/// The largest size of a number that is typed in: far past any use, and safe to square.
pub const MAX_MAGNITUDE: f64 = 1e15;

/// Refuses a setting outside its range. Not-a-number is outside every range.
pub fn within<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> Result<()> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = (range.start().to_string(), range.end().to_string());
    let name = key.rsplit('.').find(|step| step.parse::<usize>().is_err()).unwrap_or(key);
    Err(problem!("data-out-of-range", name = name, least = least, most = most).at_key(key))
}

/// Refuses typed numbers too large to compute with.
pub fn check_magnitude(key: &str, numbers: impl IntoIterator<Item = f64>) -> Result<()> {
    numbers.into_iter().try_for_each(|number| within(key, number, -MAX_MAGNITUDE..=MAX_MAGNITUDE))
}

/// Refuses a table too large to hold.
pub fn check_size(rows: usize, width: usize) -> Result<()> {
    if rows > MAX_ROWS {
        Err(problem!("data-too-many-rows", limit = MAX_ROWS))
    } else if width > MAX_WIDTH {
        Err(problem!("data-too-wide", width = width, limit = MAX_WIDTH))
    } else if rows.saturating_mul(width) > MAX_VALUES {
        Err(problem!("data-too-many-values", rows = rows, width = width, limit = MAX_VALUES))
    } else {
        Ok(())
    }
}
