//! Numbers as people and spreadsheets write them: `0,97`, `1.234,5`, `97/100`, `−12 %`, `($1,200)`.

use std::fmt;

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];

/// What separates a number's whole part from its decimals. The other mark groups thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

/// A finite number, with the precision that its text claimed: `1` and `1.00` differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The decimal place of the last digit typed. A fraction is exact and has none.
    pub decimals: Option<i32>,
}

impl DecimalMark {
    /// The finite number in a spreadsheet's cell.
    #[inline]
    pub fn read(self, cell: &str) -> Option<f64> {
        let plain = match self {
            Self::Point => cell.parse().ok(),
            Self::Comma => parse_with_comma(cell),
        };
        plain.or_else(|| self.read_formatted(cell)).filter(|number| number.is_finite())
    }

    #[cold]
    fn read_formatted(self, cell: &str) -> Option<f64> {
        if !cell.contains(|symbol: char| symbol.is_ascii_digit()) {
            return None;
        }
        let bare = cell.replace(CURRENCIES, "").replace(['−', '–'], "-");
        // Accountants put a negative amount in brackets.
        let (bare, sign) = match bare.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            Some(inside) => (inside.trim(), "-"),
            None => bare.trim().strip_prefix('-').map_or((bare.trim(), ""), |rest| (rest.trim(), "-")),
        };
        let (bare, exponent) = bare.strip_suffix('%').map_or((bare, ""), |rest| (rest.trim(), "e-2"));
        let (decimal, thousands) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let digits = ungroup(bare, decimal, &[thousands, ' ', '\u{a0}', '\u{202f}', '\'', '’'])?;
        format!("{sign}{digits}{exponent}").parse().ok()
    }
}

impl Number {
    /// Reads `0.97`, `0,97` or `9.7e-1`, times `10^shift`.
    pub fn decimal(text: &str, shift: i32) -> Option<Self> {
        let text = text.replace(',', ".");
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
        let exponent = i32::from(exponent.parse::<i16>().ok()?) + shift;
        // Shifting the text, and not the value, makes `97 %` exactly `0.97`.
        let value: f64 = format!("{digits}e{exponent}").parse().ok()?;
        let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
        let decimals = i32::try_from(places).ok()?.checked_sub(exponent);
        value.is_finite().then_some(Self { value, decimals })
    }

    /// Reads `1,077`, `1 077` or `1.234,5`, taking the first mark to group thousands.
    pub fn grouped(text: &str) -> Option<Self> {
        let thousands = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '_'))?;
        let (sign, unsigned) = text.split_at(text.starts_with(['-', '+']).into());
        let mut marks = ['.', ','].into_iter().filter(|&decimal| decimal != thousands);
        let digits = marks.find_map(|decimal| ungroup(unsigned, decimal, &[thousands]))?;
        Self::decimal(&format!("{sign}{digits}"), 0)
    }

    pub fn fraction(numerator: &str, denominator: &str) -> Option<Self> {
        let value = Self::decimal(numerator, 0)?.value / Self::decimal(denominator, 0)?.value;
        value.is_finite().then_some(Self { value, decimals: None })
    }
}

/// With a decimal point, and as many decimals as were typed.
impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.decimals.and_then(|decimals| u8::try_from(decimals).ok()) {
            Some(decimals) => formatter.write_str(&with_decimals(self.value, decimals)),
            None => write!(formatter, "{}", self.value),
        }
    }
}

/// A value rounded for typing, and never `-0.00`.
pub fn with_decimals(value: f64, decimals: u8) -> String {
    let text = format!("{value:.*}", usize::from(decimals));
    match text.strip_prefix('-') {
        Some(zero) if zero.chars().all(|c| matches!(c, '0' | '.')) => zero.to_owned(),
        _ => text,
    }
}

/// Plain minus signs and spaces, with none around `/`, before `%` or after a sign.
pub fn normalize(typed: &str) -> String {
    let spaced = typed.split_whitespace().collect::<Vec<_>>().join(" ").replace(['−', '–', '‐', '‑'], "-");
    spaced.replace(" %", "%").replace(" /", "/").replace("/ ", "/").replace("- ", "-")
}

/// An unsigned number with a decimal point and no thousands marks, unless one stands where no such mark does.
fn ungroup(text: &str, decimal: char, thousands: &[char]) -> Option<String> {
    let (whole, places) = text.split_at(text.find(decimal).unwrap_or(text.len()));
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_well_grouped = whole.split_once(thousands).is_none_or(|(first, rest)| {
        (1..=3).contains(&first.len())
            && is_digits(first)
            && !first.starts_with('0')
            && rest.split(thousands).all(|group| group.len() == 3 && is_digits(group))
    });
    is_well_grouped.then(|| whole.replace(thousands, "") + &places.replacen(decimal, ".", 1))
}

/// Reads a plain number with a decimal comma. Most cells are such, so this allocates nothing.
fn parse_with_comma(cell: &str) -> Option<f64> {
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
