//! Dates, as the number of days since 1970 began.

use jiff::civil::{Date, date};

/// As `strptime` writes them, in Python too. The first is ISO 8601.
pub const FORMATS: [&str; 18] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d/%m/%Y",
    "%m/%d/%Y",
    "%d-%m-%Y",
    "%m-%d-%Y",
    "%d.%m.%Y",
    "%d/%m/%y",
    "%m/%d/%y",
    "%d %b %Y",
    "%d-%b-%Y",
    "%d-%b-%y",
    "%b-%d-%Y",
    "%b %d %Y",
    "%b %d, %Y",
    "%d %B %Y",
    "%B %d, %Y",
];
const SECONDS_A_DAY: f64 = 86_400.0;

/// A time of day may follow the date, and gives the decimals. Its zone is ignored.
pub fn days(cell: &str, format: &str) -> Option<f64> {
    let (day, seconds) = match cell.find(':') {
        Some(colon) => {
            let gap = cell[..colon].rfind([' ', 'T'])?;
            (cell[..gap].trim_end(), seconds(&cell[gap + 1..])?)
        }
        None => (cell, 0.0),
    };
    // `%Y` would take the 24 of `1/5/24` for the year 24.
    let day = Date::strptime(format, day).ok().filter(|day| day.year() >= 1000)?;
    Some((day.duration_since(date(1970, 1, 1)).as_secs() as f64 + seconds) / SECONDS_A_DAY)
}

/// Whether the cells that fit all these formats could have either the day or the month first.
pub fn is_ambiguous(formats: &[&str]) -> bool {
    ["%d", "%m"].iter().all(|first| formats.iter().any(|format| format.starts_with(first)))
}

fn seconds(time: &str) -> Option<f64> {
    let (clock, rest) =
        time.split_at(time.find(|c: char| !c.is_ascii_digit() && !":.".contains(c)).unwrap_or(time.len()));
    let parts: Vec<f64> = clock.split(':').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [hour, minute, ref second @ ..] = parts[..] else { return None };
    let hour = match rest.trim().to_lowercase().as_str() {
        "am" => hour % 12.0,
        "pm" => hour % 12.0 + 12.0,
        _ => hour,
    };
    Some(hour * 3600.0 + minute * 60.0 + second.first().unwrap_or(&0.0)).filter(|&seconds| seconds <= SECONDS_A_DAY)
}
