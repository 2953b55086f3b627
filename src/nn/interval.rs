//! 95% confidence intervals: how far a score might move on other rows from the same source.
//!
//! Each is a formula and draws nothing at random. They hold the model fixed, so another seed's luck is not in them.

use std::fmt;

use serde::Serialize;

use crate::base::i18n::format::measurement;

/// A normal variable stays within this many standard deviations of its mean 95% of the time.
const Z: f64 = 1.959_963_984_540_054;

/// It serialises as `[low, high]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "[f64; 2]")]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// Wilson's interval for a share of some rows. Unlike share ± 2 errors, it has a width at 0 and at 1.
    pub fn of_share(share: f64, rows: usize) -> Option<Self> {
        (rows > 0).then(|| Self::consistent_with(share, |truth| truth * (1.0 - truth) / rows as f64))
    }

    /// Wilson's idea with Hanley and McNeil's variance of the area under a ROC curve.
    pub fn of_auc(auc: f64, positives: usize, negatives: usize) -> Self {
        let (m, n) = (positives as f64, negatives as f64);
        Self::consistent_with(auc, |a| {
            a * (1.0 - a) * (1.0 + (m - 1.0) * (1.0 - a) / (2.0 - a) + (n - 1.0) * a / (1.0 + a)) / (m * n)
        })
    }

    /// For Σa / Σb over rows of `[a, b]`, none negative; with every b at 1, that is the mean of a.
    /// It is normal on a logarithmic scale, since errors and losses have a long tail and stop at 0.
    pub fn of_ratio(rows: &[[f64; 2]]) -> Option<Self> {
        let [a, b] = rows.iter().fold([0.0; 2], |sums, row| [sums[0] + row[0], sums[1] + row[1]]);
        let squares: f64 = rows.iter().map(|row| row[0] / a - row[1] / b).map(|pull| pull * pull).sum();
        let factor = libm::exp(Z * (squares * rows.len() as f64 / (rows.len() as f64 - 1.0)).sqrt());
        factor.is_finite().then(|| Self { low: a / b / factor, high: a / b * factor })
    }

    /// For the mean of independent scores, each with its interval: their margins add as squares.
    pub fn of_independent_mean(scores: &[(f64, Self)]) -> Option<Self> {
        let (count, total) = (scores.len() as f64, scores.iter().map(|(score, _)| score).sum::<f64>());
        let margin = |end: fn(&Self) -> f64| {
            scores.iter().map(|(score, interval)| end(interval) - score).map(|gap| gap * gap).sum::<f64>().sqrt()
        };
        let (low, high) = ((total - margin(|own| own.low)) / count, (total + margin(|own| own.high)) / count);
        (count > 0.0).then_some(Self { low, high })
    }

    /// For the mean of scores that may all err together: the mean of their ends, which is on the wide side.
    pub fn of_dependent_mean(intervals: impl Iterator<Item = Self>) -> Option<Self> {
        let (count, low, high) = intervals.fold((0.0, 0.0, 0.0), |(n, a, b), own| (n + 1.0, a + own.low, b + own.high));
        (count > 0.0).then(|| Self { low: low / count, high: high / count })
    }

    /// The interval of a function of the score that only rises or only falls.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Self {
        let (a, b) = (function(self.low), function(self.high));
        Self { low: a.min(b), high: a.max(b) }
    }

    pub fn contains(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// Every true value from 0 to 1 under whose variance the score seen would be no surprise.
    fn consistent_with(score: f64, variance: impl Fn(f64) -> f64) -> Self {
        let bisect = |limit: f64| {
            let (mut inside, mut outside) = (score, limit);
            for _ in 0..f64::MANTISSA_DIGITS {
                let middle = (inside + outside) / 2.0;
                if (middle - score).abs() <= Z * variance(middle).sqrt() { inside = middle } else { outside = middle }
            }
            inside
        };
        Self { low: bisect(0.0), high: bisect(1.0) }
    }
}

impl From<Interval> for [f64; 2] {
    fn from(interval: Interval) -> Self {
        [interval.low, interval.high]
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "[{}, {}]", measurement(self.low), measurement(self.high))
    }
}
