//! CSV that is safe to open in a spreadsheet.

use std::fmt::Write as _;
use std::io::{self, Write};

use crate::base::i18n::printable;

/// Text as a cell that no spreadsheet will run: an apostrophe goes before anything that could start a formula.
/// A plain number, such as `-1`, is left alone.
pub fn spreadsheet_text(text: &str) -> String {
    let shown = printable(text);
    let is_number = shown.parse::<f64>().is_ok_and(f64::is_finite);
    match shown.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && !is_number {
        true => format!("'{shown}"),
        false => shown.into_owned(),
    }
}

/// Writes CSV a cell at a time.
pub struct CsvWriter<W: Write> {
    writer: csv::Writer<W>,
    digits: String,
}

impl<W: Write> CsvWriter<W> {
    /// Starts with the header.
    pub fn new(out: W, header: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<Self> {
        let mut csv = Self { writer: csv::Writer::from_writer(out), digits: String::new() };
        header.into_iter().try_for_each(|name| csv.text(name.as_ref()))?;
        csv.end_row()?;
        Ok(csv)
    }

    pub fn text(&mut self, text: &str) -> io::Result<()> {
        self.writer.write_field(spreadsheet_text(text).as_bytes()).map_err(io_error)
    }

    /// Writes the fewest digits that read back as the same number.
    pub fn number(&mut self, number: impl std::fmt::Debug) -> io::Result<()> {
        self.digits.clear();
        write!(self.digits, "{number:?}").map_err(io::Error::other)?;
        self.writer.write_field(&self.digits).map_err(io_error)
    }

    pub fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(io_error)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Keeps the system's own error, since a closed pipe is told apart by it.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}
