//! How numbers are written in text.

use minijinja::value::ValueKind;
use minijinja::{Environment, Error, ErrorKind, Value};

use crate::t;

const MOST_DECIMALS: usize = 15;

/// A number with so many decimals, a real minus sign and no "−0.00".
pub fn fixed(number: f64, decimals: usize) -> String {
    if number.is_nan() {
        return t!("not-a-number");
    }
    let digits =
        if number.is_finite() { format!("{:.*}", decimals.min(MOST_DECIMALS), number.abs()) } else { "∞".to_owned() };
    let is_zero = digits.chars().all(|digit| matches!(digit, '0' | '.'));
    if number < 0.0 && !is_zero { format!("−{digits}") } else { digits }
}

/// A number as one would write it by hand: to four significant digits, with no trailing zeros.
pub fn natural(number: f64) -> String {
    if number == 0.0 || !number.is_finite() {
        return fixed(number, 0);
    }
    if !(1e-6..1e9).contains(&number.abs()) {
        return scientific(number, 2);
    }
    let decimals = (3.0 - libm::floor(libm::log10(number.abs()))).max(0.0);
    without_trailing_zeros(&fixed(number, decimals as usize)).to_owned()
}

/// `1.9×10⁻⁴`, with at most so many decimals.
pub fn scientific(number: f64, decimals: usize) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let written = format!("{:.*e}", decimals.min(MOST_DECIMALS), number);
    let Some((mantissa, exponent)) = written.split_once('e').filter(|_| number != 0.0) else { return fixed(number, 0) };
    let power: String = exponent.chars().map(|c| c.to_digit(10).map_or('⁻', |digit| RAISED[digit as usize])).collect();
    match without_trailing_zeros(mantissa) {
        "1" => format!("10{power}"),
        mantissa => format!("{}×10{power}", mantissa.replace('-', "−")),
    }
}

/// A whole number in groups of three digits, as the language writes them.
pub fn thousands(number: f64) -> String {
    let digits: Vec<char> = fixed(number.abs(), 0).chars().collect();
    let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
    format!("{}{}", if number <= -0.5 { "−" } else { "" }, groups.join(&t!("thousands-separator")))
}

/// Any value as it appears in text. A list's items are separated by commas.
pub fn value(value: &Value) -> String {
    match value.kind() {
        ValueKind::Number if value.is_integer() => value.to_string().replace('-', "−"),
        ValueKind::Number => natural(as_number(value).unwrap_or(f64::NAN)),
        ValueKind::Bool => {
            if value.is_true() {
                t!("value-yes")
            } else {
                t!("value-no")
            }
        }
        ValueKind::None => "–".to_owned(),
        _ if is_list(value) => {
            const MOST_ITEMS: usize = 1000;
            let inner =
                |item: Value| if is_list(&item) { format!("({})", self::value(&item)) } else { self::value(&item) };
            value.try_iter().into_iter().flatten().take(MOST_ITEMS).map(inner).collect::<Vec<_>>().join(", ")
        }
        _ => value.to_string(),
    }
}

/// A number, or a truth as 0 or 1.
pub fn as_number(value: &Value) -> Option<f64> {
    match value.kind() {
        ValueKind::Bool => Some(f64::from(value.is_true())),
        ValueKind::Number => f64::try_from(value.clone()).ok(),
        _ => None,
    }
}

pub fn as_numbers(value: &Value) -> Option<Vec<f64>> {
    is_list(value).then(|| value.try_iter().ok()?.map(|item| as_number(&item)).collect())?
}

pub(super) fn is_list(value: &Value) -> bool {
    matches!(value.kind(), ValueKind::Seq | ValueKind::Iterable)
}

fn without_trailing_zeros(digits: &str) -> &str {
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }
}

pub(super) fn register(environment: &mut Environment) {
    use minijinja::State;

    use super::functions::{elementwise, weigh};

    environment.set_formatter(|out, state, shown| {
        if shown.is_undefined() {
            return Err(ErrorKind::UndefinedError.into());
        }
        weigh(state, shown)?;
        out.write_str(&value(shown)).map_err(Error::from)
    });
    type Style = fn(f64, Option<usize>) -> String;
    let styles: [(&str, Style); 6] = [
        ("fixed", |number, decimals| fixed(number, decimals.unwrap_or(2))),
        ("percent", |number, decimals| t!("value-percent", number = fixed(100.0 * number, decimals.unwrap_or(0)))),
        ("scientific", |number, decimals| scientific(number, decimals.unwrap_or(1))),
        ("thousands", |number, _| thousands(number)),
        ("signed", |number, decimals| match fixed_or_natural(number, decimals) {
            negative if negative.starts_with('−') => negative,
            digits => format!("+{digits}"),
        }),
        // For arithmetic written out: 0.1 × (−1).
        ("term", |number, decimals| match fixed_or_natural(number, decimals) {
            negative if negative.starts_with('−') => format!("({negative})"),
            digits => digits,
        }),
    ];
    for (name, style) in styles {
        environment.add_filter(name, move |state: &State, numbers: Value, decimals: Option<usize>| {
            elementwise(state, &[numbers], &|number| style(number[0], decimals).into())
        });
    }
}

fn fixed_or_natural(number: f64, decimals: Option<usize>) -> String {
    decimals.map_or_else(|| natural(number), |decimals| fixed(number, decimals))
}
