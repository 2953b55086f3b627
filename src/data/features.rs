//! Features derived from a row's columns: x₁, x₁², x₁x₂, sin x₁.

use std::fmt;
use std::str::FromStr;

use ndarray::{Array2, ArrayView1};
use serde::{Deserialize, Serialize};

use crate::t;

/// One input of a model. Columns count from 0 here, and from 1 when written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Feature {
    Column(usize),
    Square(usize),
    Product(usize, usize),
    Sine(usize),
}

impl Feature {
    /// How many columns a row needs for this feature to exist.
    pub fn columns_needed(self) -> usize {
        match self {
            Self::Column(i) | Self::Square(i) | Self::Sine(i) => i + 1,
            Self::Product(i, j) => i.max(j) + 1,
        }
    }

    /// The feature as a formula for the screen, such as `x₁x₂`.
    pub fn formula(self) -> String {
        let x = |column: usize| format!("x{}", subscript(column + 1));
        match self {
            Self::Column(i) => x(i),
            Self::Square(i) => format!("{}²", x(i)),
            Self::Product(i, j) => format!("{}{}", x(i), x(j)),
            Self::Sine(i) => format!("sin {}", x(i)),
        }
    }

    fn of(self, row: ArrayView1<f32>) -> f32 {
        let x = |column: usize| row.get(column).copied().unwrap_or(f32::NAN);
        match self {
            Self::Column(i) => x(i),
            Self::Square(i) => x(i) * x(i),
            Self::Product(i, j) => x(i) * x(j),
            Self::Sine(i) => libm::sin(f64::from(x(i))) as f32,
        }
    }

    /// These features of every row. With none named, the columns stay as they are.
    pub fn derive(features: Option<&[Self]>, x: Array2<f32>) -> Array2<f32> {
        let Some(features) = features else { return x };
        Array2::from_shape_fn((x.nrows(), features.len()), |(row, i)| features[i].of(x.row(row)))
    }
}

/// A number as a subscript, as in x₁.
pub fn subscript(number: usize) -> String {
    number.to_string().chars().filter_map(|digit| char::from_u32(u32::from('₀') + digit.to_digit(10)?)).collect()
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Column(i) => write!(f, "x{}", i + 1),
            Self::Square(i) => write!(f, "x{}^2", i + 1),
            Self::Product(i, j) => write!(f, "x{}*x{}", i + 1, j + 1),
            Self::Sine(i) => write!(f, "sin(x{})", i + 1),
        }
    }
}

impl FromStr for Feature {
    type Err = String;

    /// Reads both the way we write a feature and the way we show it.
    fn from_str(written: &str) -> Result<Self, String> {
        let mut plain = deunicode::deunicode(&written.replace('²', "^2").replace(['·', '×'], "*"))
            .to_lowercase()
            .replace("**", "^");
        plain.retain(|c| !" ()".contains(c));
        let plain = plain.replace("*x", "x");
        let column = |digits: &str| usize::from(digits.parse::<u16>().ok()?).checked_sub(1);
        let feature = match plain.split('x').collect::<Vec<_>>()[..] {
            ["sin", i] => column(i).map(Self::Sine),
            ["", i] => match i.strip_suffix("^2") {
                Some(i) => column(i).map(Self::Square),
                None => column(i).map(Self::Column),
            },
            ["", i, j] => column(i).zip(column(j)).map(|(i, j)| Self::Product(i, j)),
            _ => None,
        };
        feature.ok_or_else(|| t!("data-unknown-feature", feature = written))
    }
}

impl TryFrom<String> for Feature {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        written.parse()
    }
}

impl From<Feature> for String {
    fn from(feature: Feature) -> Self {
        feature.to_string()
    }
}
