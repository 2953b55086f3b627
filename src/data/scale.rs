//! Bringing features to a common size before a model sees them.

use ndarray::{Array2, ArrayView2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How features are scaled: `none`, `standard` or `{divide: 16}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Scale {
    /// Leave them as they are.
    None,
    /// Give each a mean of 0 and a standard deviation of 1 over the training rows.
    #[default]
    Standard,
    /// Divide them all by a known number, such as the largest intensity of a pixel.
    Divide(f64),
}

/// A scale fitted to training rows: each feature becomes (x − centre) / spread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scaler {
    pub scale: Scale,
    pub centre: Vec<f32>,
    pub spread: Vec<f32>,
}

impl Scaler {
    /// Fits to these rows, which must be training rows alone, or the others leak into the model.
    pub fn fit(scale: Scale, x: ArrayView2<f32>) -> Self {
        let all = |value: f32| vec![value; x.ncols()];
        let (centre, spread) = match scale {
            Scale::None => (all(0.0), all(1.0)),
            Scale::Divide(divisor) => (all(0.0), all(divisor as f32)),
            Scale::Standard => mean_and_deviation(x),
        };
        Self { scale, centre, spread }
    }

    pub fn apply(&self, x: &mut Array2<f32>) {
        for mut row in x.rows_mut() {
            for ((x, centre), spread) in row.iter_mut().zip(&self.centre).zip(&self.spread) {
                *x = (*x - centre) / spread;
            }
        }
    }
}

/// As scikit-learn's `StandardScaler`: the population's deviation, and 1 for a constant column.
fn mean_and_deviation(x: ArrayView2<f32>) -> (Vec<f32>, Vec<f32>) {
    let average = |term: &dyn Fn(usize, f64) -> f64| {
        let mut sums = vec![0.0; x.ncols()];
        for row in x.rows() {
            for (column, (sum, &x)) in sums.iter_mut().zip(row).enumerate() {
                *sum += term(column, f64::from(x));
            }
        }
        sums.into_iter().map(|sum| sum / x.nrows().max(1) as f64).collect::<Vec<f64>>()
    };
    let mean = average(&|_, x| x);
    let variance = average(&|column, x| (x - mean[column]) * (x - mean[column]));
    let deviation = |(variance, mean): (&f64, &f64)| {
        let (deviation, rounding) = (variance.sqrt(), x.nrows() as f64 * mean.abs() * f64::EPSILON);
        if deviation > rounding && deviation as f32 > 0.0 { deviation as f32 } else { 1.0 }
    };
    let spread = variance.iter().zip(&mean).map(deviation).collect();
    (mean.into_iter().map(|mean| mean as f32).collect(), spread)
}
