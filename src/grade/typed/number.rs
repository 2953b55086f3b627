//! One typed number, and whether it is right to the decimals that were asked.

use std::fmt;

use super::Unreadable;

/// What a number stands for, which settles the readings that make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKind {
    Real,
    /// From 0 to 1, so `97 %` is welcome and `97` is not.
    Proportion,
    /// Whole, so `1,077` can only be a thousand and seventy-seven.
    Count,
}

/// The number that a question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub unit: NumberKind,
    pub decimals: u8,
}

/// A finite number, with the precision that its text claimed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// The decimal place of the last digit typed. A fraction is exact and has none.
    pub decimals: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Rounded correctly, but to fewer decimals than were asked.
    MoreDigits,
    Wrong,
}

/// With a decimal point, and as many decimals as were typed.
impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.decimals.and_then(|decimals| u8::try_from(decimals).ok()) {
            Some(decimals) => formatter.write_str(&Wanted::real(decimals).write(self.value)),
            None => write!(formatter, "{}", self.value),
        }
    }
}

impl Wanted {
    pub const COUNT: Self = Self { unit: NumberKind::Count, decimals: 0 };

    pub const fn real(decimals: u8) -> Self {
        Self { unit: NumberKind::Real, decimals }
    }

    pub const fn proportion(decimals: u8) -> Self {
        Self { unit: NumberKind::Proportion, decimals }
    }

    /// Reads `0.97`, `0,97`, `.97`, `9.7e-1`, `97/100`, `97 %`, `−0.5` or `1 077`.
    pub fn read(self, typed: &str) -> Result<Number, Unreadable> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Err(Unreadable::Blank);
        }
        let text = tidy(typed);
        let number = match (text.strip_suffix('%'), text.split_once('/')) {
            (Some(percent), _) if self.unit == NumberKind::Proportion => decimal(&percent.replace(',', "."), -2),
            (_, Some((above, below))) => fraction(above, below),
            _ => self.likeliest(typed, &text)?,
        };
        match number {
            None => Err(Unreadable::NotANumber(typed.into())),
            Some(number) if self.fits(number) => Ok(number),
            Some(_) if self.unit == NumberKind::Count => Err(Unreadable::NotWhole(typed.into())),
            Some(_) => Err(Unreadable::NotAProportion(typed.into())),
        }
    }

    /// Holds a typed number against the truth. At an exact tie, both roundings are right.
    pub fn judge(self, typed: Number, truth: f64) -> Verdict {
        let asked = i32::from(self.decimals);
        let rounds_to = |decimals: i32| {
            let half_step = 0.5 * libm::pow(10.0, -f64::from(decimals));
            // The truth has often been through an f32, where 0.975 is not quite a tie.
            let slack = (truth.abs() * f64::from(f32::EPSILON)).min(half_step / 100.0);
            (typed.value - truth).abs() <= half_step + slack
        };
        match typed.decimals {
            _ if rounds_to(asked) => Verdict::Right,
            Some(decimals) if decimals < asked && rounds_to(decimals) => Verdict::MoreDigits,
            _ => Verdict::Wrong,
        }
    }

    /// A value as this question would have it typed.
    pub fn write(self, value: f64) -> String {
        let text = format!("{value:.*}", usize::from(self.decimals));
        match text.strip_prefix('-') {
            Some(zero) if zero.chars().all(|c| matches!(c, '0' | '.')) => zero.to_owned(),
            _ => text,
        }
    }

    fn fits(self, number: Number) -> bool {
        match self.unit {
            NumberKind::Real => true,
            NumberKind::Proportion => (0.0..=1.0).contains(&number.value),
            NumberKind::Count => number.value.fract() == 0.0,
        }
    }

    /// Decides whether a comma or a point marks decimals or thousands.
    fn likeliest(self, typed: &str, text: &str) -> Result<Option<Number>, Unreadable> {
        let with_decimals = decimal(&text.replace(',', "."), 0);
        let with_thousands = ungrouped(text).and_then(|digits| decimal(&digits, 0));
        let (Some(small), Some(large)) = (with_decimals, with_thousands) else {
            return Ok(with_decimals.or(with_thousands));
        };
        match self.unit {
            NumberKind::Count if !self.fits(small) => Ok(Some(large)),
            NumberKind::Proportion => Ok(Some(small)),
            NumberKind::Real if text.contains('.') || self.decimals >= 3 => Ok(Some(small)),
            NumberKind::Real | NumberKind::Count => Err(Unreadable::Ambiguous {
                typed: typed.into(),
                one: small.value.to_string(),
                other: large.value.to_string(),
            }),
        }
    }
}

/// Plain minus signs and spaces, with none around `/`, before `%` or after a sign.
pub(super) fn tidy(typed: &str) -> String {
    let spaced = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced
        .replace(['−', '–', '‐', '‑'], "-")
        .replace(" %", "%")
        .replace(" /", "/")
        .replace("/ ", "/")
        .replace("- ", "-")
}

/// Reads digits with an optional point and exponent, times `10^shift`.
fn decimal(text: &str, shift: i32) -> Option<Number> {
    let (digits, exponent) = match text.split_once(['e', 'E']) {
        Some((digits, exponent)) => (digits, exponent.parse::<i16>().ok()?),
        None => (text, 0),
    };
    let exponent = i32::from(exponent) + shift;
    // Shifting the text, and not the value, makes `97 %` exactly `0.97`.
    let value: f64 = format!("{digits}e{exponent}").parse().ok()?;
    let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
    let decimals = i32::try_from(places).ok()?.checked_sub(exponent);
    value.is_finite().then_some(Number { value, decimals })
}

fn fraction(above: &str, below: &str) -> Option<Number> {
    let side = |text: &str| decimal(&text.replace(',', "."), 0);
    let value = side(above)?.value / side(below)?.value;
    value.is_finite().then_some(Number { value, decimals: None })
}

/// `1,077`, `1 077` or `1.234,5` without its thousands marks, if they stand where such marks do.
fn ungrouped(text: &str) -> Option<String> {
    let mark = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '_'))?;
    let (whole, places) = text.split_once(|c| c != mark && matches!(c, ',' | '.')).unwrap_or((text, ""));
    let (head, tail) = whole.split_once(mark)?;
    let leading = head.trim_start_matches(['-', '+']);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let grouped = (1..=3).contains(&leading.len())
        && digits(leading)
        && !leading.starts_with('0')
        && tail.split(mark).all(|group| group.len() == 3 && digits(group));
    grouped.then(|| format!("{}.{places}", whole.replace(mark, "")))
}
