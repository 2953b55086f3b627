//! Whether a line of a worked solution is right as it is printed.

use crate::course::expr::Scope;
use crate::{Problem, problem};

/// How a line writes what expressions spell otherwise.
const SPELLINGS: [(&str, &str); 6] =
    [("−", "-"), ("×", "*"), ("÷", "/"), ("²", "**2"), ("√", "sqrt"), ("σ", "sigmoid")];

/// The first two neighbouring sides that disagree. `=` is exact, and `≈` rounds to the number after it.
pub fn fault(line: &str) -> Option<Problem> {
    let sides: Vec<_> = line.split(['=', '≈']).map(str::trim).collect();
    sides.windows(2).zip(line.matches(['=', '≈'])).find_map(|(sides, sign)| {
        let (left, right) = (value(sides[0])?, value(sides[1])?);
        let decimals =
            sides[1].rsplit_once('.').map_or(0, |(_, digits)| digits.chars().take_while(char::is_ascii_digit).count());
        let rounding = if sign == "≈" { 0.5 * libm::pow(10.0, -(decimals as f64)) } else { 0.0 };
        let agrees = (left - right).abs() <= rounding + 1e-9 * left.abs().max(1.0);
        (!agrees)
            .then(|| problem!("lint-arithmetic", line = line.trim(), side = sides[0], value = format!("{left:.6}")))
    })
}

/// `None` unless the side is made of numbers and functions alone.
fn value(side: &str) -> Option<f64> {
    if !side.contains(|c: char| c.is_ascii_digit())
        || !side.chars().all(|c| c.is_ascii() || SPELLINGS.iter().any(|(sign, _)| sign.contains(c)))
    {
        return None;
    }
    let source = SPELLINGS.iter().fold(side.to_owned(), |side, (sign, spelling)| side.replace(sign, spelling));
    Scope::default().number(&source.into()).ok()
}
