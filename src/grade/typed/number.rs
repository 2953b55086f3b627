//! One typed number, and whether it is right to the decimals that were asked.

use super::Unreadable;
use crate::base::number::{Number, normalize, with_decimals};

/// What a number stands for, which decides the readings that make sense.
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
pub struct NumberFormat {
    pub kind: NumberKind,
    pub decimals: u8,
}

/// How a typed number compares with the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberMatch {
    Right,
    /// Rounded correctly, but to fewer decimals than were asked.
    TooFewDecimals,
    Wrong,
}

impl NumberFormat {
    pub const COUNT: Self = Self { kind: NumberKind::Count, decimals: 0 };

    pub const fn real(decimals: u8) -> Self {
        Self { kind: NumberKind::Real, decimals }
    }

    pub const fn proportion(decimals: u8) -> Self {
        Self { kind: NumberKind::Proportion, decimals }
    }

    /// Reads `0.97`, `0,97`, `.97`, `9.7e-1`, `97/100`, `97 %`, `−0.5` or `1 077`.
    pub fn read(self, typed: &str) -> Result<Number, Unreadable> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Err(Unreadable::Blank);
        }
        let text = normalize(typed);
        let number = match (text.strip_suffix('%'), text.split_once('/')) {
            (Some(percent), _) if self.kind == NumberKind::Proportion => Number::decimal(percent, -2),
            (_, Some((numerator, denominator))) => Number::fraction(numerator, denominator),
            _ => self.read_marks(typed, &text)?,
        };
        match number {
            None => Err(Unreadable::NotANumber(typed.into())),
            Some(number) if self.fits(number) => Ok(number),
            Some(_) if self.kind == NumberKind::Count => Err(Unreadable::NotWhole(typed.into())),
            Some(_) => Err(Unreadable::NotAProportion(typed.into())),
        }
    }

    /// At an exact tie, both roundings are right.
    pub fn compare(self, typed: Number, right: f64) -> NumberMatch {
        let asked = i32::from(self.decimals);
        let rounds_to = |decimals: i32| {
            let half_step = 0.5 * libm::pow(10.0, -f64::from(decimals));
            // The key has often been through an f32, where 0.975 is not quite a tie.
            let slack = (right.abs() * f64::from(f32::EPSILON)).min(half_step / 100.0);
            (typed.value - right).abs() <= half_step + slack
        };
        match typed.decimals {
            _ if rounds_to(asked) => NumberMatch::Right,
            Some(decimals) if decimals < asked && rounds_to(decimals) => NumberMatch::TooFewDecimals,
            _ => NumberMatch::Wrong,
        }
    }

    /// A value as this question would have it typed.
    pub fn write(self, value: f64) -> String {
        with_decimals(value, self.decimals)
    }

    fn fits(self, number: Number) -> bool {
        match self.kind {
            NumberKind::Real => true,
            NumberKind::Proportion => (0.0..=1.0).contains(&number.value),
            NumberKind::Count => number.value.fract() == 0.0,
        }
    }

    /// Decides whether a comma or a point marks decimals or thousands.
    fn read_marks(self, typed: &str, text: &str) -> Result<Option<Number>, Unreadable> {
        let (decimal, grouped) = (Number::decimal(text, 0), Number::grouped(text));
        let (Some(small), Some(large)) = (decimal, grouped) else { return Ok(decimal.or(grouped)) };
        match self.kind {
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
