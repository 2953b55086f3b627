//! Unpacks a gzip file or an Excel workbook to the bytes of a CSV file.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use serde::Serialize;

use crate::base::files;
use crate::data::limits::MAX_FILE_BYTES;
use crate::{Problem, Result, problem};

/// How a table is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Packing {
    Plain,
    Gzip,
    Workbook,
}

pub struct Unpacked {
    pub path: PathBuf,
    pub packing: Packing,
    pub bytes: Vec<u8>,
}

/// A file's first bytes tell its packing, whatever its name says.
pub fn unpack(path: &Path) -> Result<Unpacked> {
    let stored = files::read_bytes(path, MAX_FILE_BYTES)?;
    let (packing, bytes) = match stored[..] {
        [0x1f, 0x8b, ..] => (Packing::Gzip, gunzip(&stored)),
        [b'P', b'K', 3, 4, ..] => (Packing::Workbook, first_sheet(&stored)),
        _ => (Packing::Plain, Ok(stored)),
    };
    Ok(Unpacked { path: path.to_owned(), packing, bytes: bytes.map_err(|problem| problem.in_file(path))? })
}

fn gunzip(stored: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = flate2::read::MultiGzDecoder::new(stored).take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
    check_unpacked(read.map_err(|error| problem!("csv-bad-gzip", detail = error.to_string()))? as u64)?;
    Ok(bytes)
}

/// The first sheet that is not hidden, a line for each of its rows, so that a problem's line is the row's number.
fn first_sheet(stored: &[u8]) -> Result<Vec<u8>> {
    check_archive(stored)?;
    let mut workbook = Xlsx::new(Cursor::new(stored)).map_err(not_a_workbook)?;
    let mut sheets = workbook.sheets_metadata().iter();
    let sheet = sheets.find(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let name = sheet.ok_or_else(|| problem!("csv-empty"))?.name.clone();
    let mut cells = workbook.worksheet_cells_reader(&name).map_err(not_a_workbook)?;
    let (mut text, mut row, mut column) = (String::from('\u{feff}'), 0, 0);
    while let Some(cell) = cells.next_cell().map_err(not_a_workbook)? {
        let (value, (down, across)) = (cell_text(cell.get_value()), cell.get_position());
        if value.is_empty() {
            continue;
        }
        check_unpacked(text.len() as u64 + u64::from(down) + u64::from(across))?;
        if down > row {
            text += &"\n".repeat((down - row) as usize);
            (row, column) = (down, 0);
        }
        text += &",".repeat(across.saturating_sub(column) as usize);
        text += &value;
        column = across;
    }
    Ok(text.into_bytes())
}

fn cell_text(value: &DataRef) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('"', "\"\"").replace(['\r', '\n'], " "));
    match value {
        DataRef::Int(number) => number.to_string(),
        // A last zero keeps 1.234 from being taken for thousands.
        DataRef::Float(number) => match number.to_string() {
            digits if digits.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) => digits + "0",
            digits => digits,
        },
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => quoted(text),
        DataRef::SharedString(text) => quoted(text),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => time.as_f64().to_string(),
        DataRef::DateTime(time) => time.as_datetime().map(|time| time.to_string()).unwrap_or_default(),
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}

/// Measures what a workbook unpacks to, since the sizes that it declares may be false.
fn check_archive(stored: &[u8]) -> Result<()> {
    let (mut archive, mut size) = (zip::ZipArchive::new(Cursor::new(stored)).map_err(not_a_workbook)?, 0);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(not_a_workbook)?.take(MAX_FILE_BYTES + 1 - size);
        size += io::copy(&mut part, &mut io::sink()).map_err(not_a_workbook)?;
        check_unpacked(size)?;
    }
    Ok(())
}

fn check_unpacked(size: u64) -> Result<()> {
    if size > MAX_FILE_BYTES {
        Err(problem!("csv-unpacks-too-large", megabytes = MAX_FILE_BYTES >> 20))
    } else {
        Ok(())
    }
}

fn not_a_workbook(error: impl ToString) -> Problem {
    problem!("csv-bad-workbook", detail = error.to_string())
}
