//! What follows from sorting rows by the probability of one class: ROC and precision–recall curves, and thresholds.

use serde::{Deserialize, Serialize};

/// The threshold that a model uses unless it is given another.
pub const USUAL_THRESHOLD: f64 = 0.5;

/// One class against the rest, at every threshold that changes an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    /// From the highest probability down. Rows that tie pass a threshold together.
    pub cuts: Vec<Cut>,
    pub positives: usize,
    pub negatives: usize,
}

/// The rows whose probability is at least the threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cut {
    pub threshold: f64,
    pub true_positives: usize,
    pub false_positives: usize,
}

/// What a threshold is chosen to make highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ThresholdGoal {
    #[default]
    BalancedAccuracy,
    Accuracy,
    F1,
}

impl Ranking {
    /// From each row's probability, and whether it has the class. `None` unless some rows have it and some do not.
    pub fn new(mut rows: Vec<(f32, bool)>) -> Option<Self> {
        rows.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let (mut cuts, mut cut) = (Vec::new(), Cut::default());
        for tied in rows.chunk_by(|a, b| a.0 == b.0) {
            let positives = tied.iter().filter(|(_, has_class)| *has_class).count();
            cut.threshold = tied[0].0.into();
            cut.true_positives += positives;
            cut.false_positives += tied.len() - positives;
            cuts.push(cut);
        }
        let (positives, negatives) = (cut.true_positives, cut.false_positives);
        (positives > 0 && negatives > 0).then_some(Self { cuts, positives, negatives })
    }

    /// The false positive rate and the recall at each cut, after (0, 0).
    pub fn roc(&self) -> Vec<[f64; 2]> {
        let points = self.cuts.iter().map(|cut| [self.false_positive_rate(cut), self.recall(cut)]);
        [[0.0, 0.0]].into_iter().chain(points).collect()
    }

    /// The recall and the precision at each cut, after (0, 1).
    pub fn precision_recall(&self) -> Vec<[f64; 2]> {
        [[0.0, 1.0]].into_iter().chain(self.cuts.iter().map(|cut| [self.recall(cut), cut.precision()])).collect()
    }

    /// The area under the ROC curve: the chance that a positive row outranks a negative one, with a tie as half.
    pub fn auc(&self) -> f64 {
        let trapezium = |pair: &[[f64; 2]]| (pair[1][0] - pair[0][0]) * (pair[0][1] + pair[1][1]) / 2.0;
        self.roc().windows(2).map(trapezium).sum::<f64>().min(1.0)
    }

    /// The area under the precision–recall curve, taken in steps: straight lines between its points would flatter it.
    pub fn average_precision(&self) -> f64 {
        self.precision_recall().windows(2).map(|pair| (pair[1][0] - pair[0][0]) * pair[1][1]).sum::<f64>().min(1.0)
    }

    pub fn recall(&self, cut: &Cut) -> f64 {
        cut.true_positives as f64 / self.positives as f64
    }

    pub fn false_positive_rate(&self, cut: &Cut) -> f64 {
        cut.false_positives as f64 / self.negatives as f64
    }

    /// The rows that pass any threshold.
    pub fn at(&self, threshold: f64) -> Cut {
        let passing = self.cuts[..self.cuts.partition_point(|cut| cut.threshold >= threshold)].last();
        Cut { threshold, ..passing.copied().unwrap_or_default() }
    }

    /// Each is one division of whole numbers, so that cuts which tie compare as equal.
    pub fn score(&self, goal: ThresholdGoal, cut: &Cut) -> f64 {
        let [hits, alarms, positives, negatives] =
            [cut.true_positives, cut.false_positives, self.positives, self.negatives].map(|count| count as f64);
        match goal {
            ThresholdGoal::BalancedAccuracy => {
                (hits * negatives + (negatives - alarms) * positives) / (2.0 * positives * negatives)
            }
            ThresholdGoal::Accuracy => (hits + negatives - alarms) / (positives + negatives),
            ThresholdGoal::F1 => 2.0 * hits / (hits + alarms + positives),
        }
    }

    /// The threshold with the highest score: halfway between two rows, and among equals the nearest to the usual one.
    pub fn best_threshold(&self, goal: ThresholdGoal) -> f64 {
        let next_lower = self.cuts.iter().skip(1).map(|cut| cut.threshold).chain([0.0]);
        let halfway = |(cut, lower): (&Cut, f64)| Cut { threshold: (cut.threshold + lower) / 2.0, ..*cut };
        let above_all = self.cuts.first().map(|highest| self.at((highest.threshold + 1.0) / 2.0));
        let candidates = self.cuts.iter().zip(next_lower).map(halfway).chain(above_all);
        let merit = |cut: &Cut| (self.score(goal, cut), -(cut.threshold - USUAL_THRESHOLD).abs());
        let better = |best: Cut, cut: Cut| if merit(&cut) > merit(&best) { cut } else { best };
        candidates.fold(self.at(USUAL_THRESHOLD), better).threshold
    }
}

impl Cut {
    pub fn precision(&self) -> f64 {
        self.true_positives as f64 / (self.true_positives + self.false_positives).max(1) as f64
    }
}
