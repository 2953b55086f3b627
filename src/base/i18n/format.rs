//! How numbers are written in text.

use crate::t;

const MAX_DECIMALS: usize = 15;

/// A number with so many decimals, a real minus sign and no "−0.00".
pub fn fixed(number: f64, decimals: usize) -> String {
    if number.is_nan() {
        return t!("not-a-number");
    }
    let digits =
        if number.is_finite() { format!("{:.*}", decimals.min(MAX_DECIMALS), number.abs()) } else { "∞".to_owned() };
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

/// A score or an error: with three decimals, unless it is too large or too small for them.
pub fn measurement(number: f64) -> String {
    if number == 0.0 || (0.001..1000.0).contains(&number.abs()) { fixed(number, 3) } else { natural(number) }
}

/// `1.9×10⁻⁴`, with at most so many decimals.
pub fn scientific(number: f64, decimals: usize) -> String {
    const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let written = format!("{:.*e}", decimals.min(MAX_DECIMALS), number);
    let Some((mantissa, exponent)) = written.split_once('e').filter(|_| number != 0.0) else { return fixed(number, 0) };
    let power: String =
        exponent.chars().map(|c| c.to_digit(10).map_or('⁻', |digit| SUPERSCRIPTS[digit as usize])).collect();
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

fn without_trailing_zeros(digits: &str) -> &str {
    if digits.contains('.') { digits.trim_end_matches('0').trim_end_matches('.') } else { digits }
}
