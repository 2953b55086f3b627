//! Numbers as spreadsheets write them: `1234.5`, `1.234,5`, `−12 %`, `($1,200)`.

/// Cells that mean "no value" in any column, in lower case.
pub const MISSING: [&str; 7] = ["", "na", "n/a", "#n/a", "nan", "null", "?"];
/// Cells that mean it among numbers, and could be a category among words.
pub const MISSING_NUMBER: [&str; 7] = ["none", "-", "–", "—", ".", "n/d", "#n/d"];

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];

pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

pub fn is_missing_number(cell: &str) -> bool {
    is_missing(cell) || MISSING_NUMBER.iter().any(|word| cell.eq_ignore_ascii_case(word))
}

/// What separates a number's whole part from its decimals. The other mark groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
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

impl DecimalMark {
    /// The finite number in a cell.
    #[inline]
    pub fn read(self, cell: &str) -> Option<f64> {
        let plain = match self {
            Self::Point => cell.parse().ok(),
            Self::Comma => with_point(cell),
        };
        plain.or_else(|| self.read_formatted(cell)).filter(|number| number.is_finite())
    }

    #[cold]
    fn read_formatted(self, cell: &str) -> Option<f64> {
        if !cell.contains(|symbol: char| symbol.is_ascii_digit()) {
            return None;
        }
        let (decimal, thousands) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let bare = cell.replace(CURRENCIES, "").replace(['−', '–'], "-");
        // Accountants put a negative amount in brackets.
        let (bare, sign) = match bare.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            Some(inside) => (inside.trim(), "-"),
            None => bare.trim().strip_prefix('-').map_or((bare.trim(), ""), |rest| (rest.trim(), "-")),
        };
        let (bare, exponent) = bare.strip_suffix('%').map_or((bare, ""), |rest| (rest.trim(), "e-2"));
        let (whole, decimals) = bare.split_once(decimal).map_or((bare, None), |(whole, rest)| (whole, Some(rest)));
        let groups: Vec<&str> = whole.split([thousands, ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
        if let [first, rest @ ..] = &groups[..]
            && !rest.is_empty()
        {
            let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
            let opens = (1..=3).contains(&first.len()) && digits(first) && !first.starts_with('0');
            if !opens || !rest.iter().all(|group| group.len() == 3 && digits(group)) {
                return None;
            }
        }
        let decimals = decimals.map(|decimals| format!(".{decimals}")).unwrap_or_default();
        format!("{sign}{}{decimals}{exponent}", groups.concat()).parse().ok()
    }
}

/// Reads a plain number with a decimal comma. Most cells are such, so this allocates nothing.
fn with_point(cell: &str) -> Option<f64> {
    let mut buffer = [0; 40];
    let copy = buffer.get_mut(..cell.len())?;
    for (slot, byte) in copy.iter_mut().zip(cell.bytes()) {
        *slot = match byte {
            b'.' => return None,
            b',' => b'.',
            other => other,
        };
    }
    str::from_utf8(copy).ok()?.parse().ok()
}
