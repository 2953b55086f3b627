//! Whether probabilities mean what they say: of the rows given 0.8, about 80% should have the class.

use serde::Serialize;

pub const USUAL_BINS: usize = 10;

/// The rows whose probability falls in one stretch of the way from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CalibrationBin {
    /// Their mean probability.
    pub predicted: f64,
    /// The share of them for which it came true.
    pub observed: f64,
    pub n: usize,
}

/// Sorts probabilities, each with its outcome, into equal bins, and gives those that are not empty.
/// A probability on the edge between two belongs to the lower.
pub fn calibration(rows: &[(f32, bool)], bins: usize) -> Vec<CalibrationBin> {
    let mut totals = vec![(0.0, 0_usize, 0_usize); bins.max(1)];
    for &(probability, came_true) in rows {
        let bin = ((f64::from(probability) * bins as f64).ceil() as usize).clamp(1, totals.len()) - 1;
        let (sum, hits, n) = totals[bin];
        totals[bin] = (sum + f64::from(probability), hits + usize::from(came_true), n + 1);
    }
    let filled = totals.into_iter().filter(|&(_, _, n)| n > 0);
    filled
        .map(|(sum, hits, n)| CalibrationBin { predicted: sum / n as f64, observed: hits as f64 / n as f64, n })
        .collect()
}
