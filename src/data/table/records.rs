//! Cuts a table's text into rows and cells.

use csv::StringRecord;

/// How cells are set apart and quoted.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    /// A space stands for any run of spaces and tabs.
    pub separator: u8,
    /// The quotation mark inside which a separator is text.
    pub quote: u8,
    /// Whether `'a'` is `a`.
    pub has_single_quotes: bool,
}

pub enum Records<'a> {
    Delimited(Box<csv::Reader<&'a [u8]>>),
    Spaced { text: &'a str, position: usize },
}

impl Dialect {
    pub fn is_spaced(self) -> bool {
        self.separator == b' '
    }

    /// Whether rows may have one cell more than the header: R's `write.table` leaves none above the row names.
    pub fn allows_row_names(self) -> bool {
        b" \t".contains(&self.separator)
    }

    pub fn records(self, text: &str) -> Records<'_> {
        if self.is_spaced() {
            return Records::Spaced { text, position: 0 };
        }
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(self.separator).quote(self.quote).has_headers(false).flexible(true);
        Records::Delimited(builder.from_reader(text.as_bytes()).into())
    }

    /// Drops spaces around a cell, and the quotes that the parser did not take off.
    #[inline]
    pub fn tidy(self, cell: &str) -> &str {
        let is_bare = |byte: Option<&u8>| byte.is_some_and(|byte| (b'('..=b'~').contains(byte));
        if is_bare(cell.as_bytes().first()) && is_bare(cell.as_bytes().last()) {
            return cell;
        }
        let is_padding = |symbol: char| symbol.is_whitespace() || ['\u{feff}', '\u{200b}'].contains(&symbol);
        let cell = unquoted(cell.trim_matches(is_padding), '"');
        if self.has_single_quotes { unquoted(cell, '\'') } else { cell }
    }
}

impl Records<'_> {
    /// Reads the next row, if there is one.
    #[inline]
    pub fn read(&mut self, record: &mut StringRecord) -> bool {
        match self {
            // The text is in memory and is valid UTF-8, so nothing can fail.
            Self::Delimited(reader) => reader.read_record(record).unwrap_or(false),
            Self::Spaced { text, position } => {
                let Some(line) = text[*position..].split_inclusive(['\r', '\n']).next() else { return false };
                *position += line.len();
                split_at_spaces(line, record);
                true
            }
        }
    }

    /// Where the next row starts.
    pub fn position(&self) -> usize {
        match self {
            Self::Delimited(reader) => reader.position().byte() as usize,
            Self::Spaced { position, .. } => *position,
        }
    }
}

pub fn unquoted(cell: &str, quote: char) -> &str {
    cell.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote)).map_or(cell, str::trim)
}

fn split_at_spaces(line: &str, record: &mut StringRecord) {
    record.clear();
    let mut rest = line.trim();
    while let Some(first) = rest.chars().next() {
        let closing = ['"', '\''].contains(&first).then(|| rest[1..].find(first)).flatten();
        let end = closing.map(|inside| inside + 2).or_else(|| rest.find(char::is_whitespace)).unwrap_or(rest.len());
        record.push_field(&rest[..end]);
        rest = rest[end..].trim_start();
    }
}
