//! A network's answer to each of some rows, beside the truth: what the scores that look at single rows are made from.

use std::sync::OnceLock;

use ndarray::{Array2, ArrayView1};

use super::{Interval, Loss, Objective, Output, Ranking, Scores};
use crate::data::Targets;

#[derive(Clone, Debug, PartialEq)]
pub struct Predictions {
    pub truth: Targets,
    /// Probabilities or quantities, a line for each row.
    pub outputs: Array2<f32>,
    logits: Array2<f32>,
    output: Output,
    areas: OnceLock<Vec<Areas>>,
}

/// The areas under one class's ROC and precision–recall curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Areas {
    pub class: usize,
    pub auc: f64,
    pub average_precision: f64,
    pub positives: usize,
    pub negatives: usize,
}

impl Predictions {
    pub fn new(truth: Targets, logits: Array2<f32>, output: Output) -> Self {
        Self { truth, outputs: output.read(logits.clone()), logits, output, areas: OnceLock::new() }
    }

    /// The classes or labels that have an output of their own. Of two classes, that is the second.
    pub fn ranked_classes(&self) -> std::ops::Range<usize> {
        match self.truth {
            Targets::Classes { count: ..=2, .. } => 1..2,
            Targets::Classes { .. } | Targets::Labels(_) => 0..self.outputs.ncols(),
            Targets::Quantities(_) => 0..0,
        }
    }

    /// Each row's probability of a class or a label, and whether it has it. Empty if there is no such class.
    pub fn against_the_rest(&self, class: usize) -> Vec<(f32, bool)> {
        let of_row = |(row, outputs): (usize, ArrayView1<f32>)| match &self.truth {
            Targets::Classes { labels, count: ..=2 } => {
                Some((*[1.0 - outputs[0], outputs[0]].get(class)?, labels[row] as usize == class))
            }
            Targets::Classes { labels, .. } => Some((*outputs.get(class)?, labels[row] as usize == class)),
            Targets::Labels(labels) => Some((*outputs.get(class)?, labels[(row, class)] > 0.5)),
            Targets::Quantities(_) => None,
        };
        self.outputs.outer_iter().enumerate().filter_map(of_row).collect()
    }

    /// What a calibration plot checks: one class's probabilities; or else, among many classes, the probability of
    /// the one predicted and whether it was right; or else every probability that the network gives.
    pub fn stated_probabilities(&self, class: Option<usize>) -> Vec<(f32, bool)> {
        if let Some(class) = class {
            return self.against_the_rest(class);
        }
        match (self.output, self.output.predict(self.logits.clone()), &self.truth) {
            (Output::Softmax, Targets::Classes { labels: chosen, .. }, Targets::Classes { labels, .. }) => {
                let rows = self.outputs.outer_iter().zip(chosen).zip(labels);
                rows.map(|((outputs, chosen), &label)| (outputs[chosen as usize], chosen == label)).collect()
            }
            _ => self.ranked_classes().flat_map(|class| self.against_the_rest(class)).collect(),
        }
    }

    pub fn ranking(&self, class: usize) -> Option<Ranking> {
        Ranking::new(self.against_the_rest(class))
    }

    /// For each of [`Self::ranked_classes`] that some rows have and some do not.
    pub fn areas(&self) -> &[Areas] {
        self.areas.get_or_init(|| self.ranked_classes().filter_map(|class| self.areas_of(class)).collect())
    }

    pub fn areas_of(&self, class: usize) -> Option<Areas> {
        let ranking = self.ranking(class)?;
        let Ranking { positives, negatives, .. } = ranking;
        Some(Areas { class, auc: ranking.auc(), average_precision: ranking.average_precision(), positives, negatives })
    }

    /// For two classes: the scores if the second were answered from this probability up.
    pub fn scores_at(&self, threshold: f64) -> Option<Scores> {
        let Targets::Classes { count: 2, .. } = self.truth else { return None };
        let answers = self.outputs.iter().map(|&probability| usize::from(f64::from(probability) >= threshold));
        Some(Scores::of(&self.truth, &Targets::classes(answers, 2)))
    }

    /// Each row's quantity and its estimate. Empty for classes.
    pub fn quantities(&self) -> Vec<[f64; 2]> {
        let Targets::Quantities(truth) = &self.truth else { return Vec::new() };
        truth.iter().zip(&self.outputs).map(|(&truth, &estimate)| [truth.into(), estimate.into()]).collect()
    }

    /// The interval of the mean of a function of each row's miss.
    pub fn error_interval(&self, error: fn(f64) -> f64) -> Option<Interval> {
        Interval::of_ratio(&Vec::from_iter(self.quantities().iter().map(|[y, estimate]| [error(y - estimate), 1.0])))
    }

    /// R² is 1 less a ratio: the squared misses over the squared distances from the mean.
    pub fn r2_interval(&self) -> Option<Interval> {
        let rows = self.quantities();
        let mean = rows.iter().map(|[y, _]| y).sum::<f64>() / rows.len() as f64;
        let squares = rows.iter().map(|[y, estimate]| [y - estimate, y - mean].map(|miss| miss * miss));
        Some(Interval::of_ratio(&Vec::from_iter(squares))?.map(|unexplained| 1.0 - unexplained))
    }

    /// The interval of the mean loss, weighted as [`Objective`] says.
    pub fn loss_interval(&self, objective: &Objective) -> Option<Interval> {
        if self.output == Output::Linear {
            return self.error_interval(|miss| miss * miss);
        }
        let divides_by_weights = self.output == Output::Softmax && objective.loss == Loss::CrossEntropy;
        let weighted = |row: usize| {
            let weights = objective.class_weights.as_ref().zip(self.truth.class_labels());
            let weight = weights.map_or(1.0, |(weights, labels)| f64::from(weights[labels[row] as usize]));
            [weight * self.row_loss(row, objective.loss), if divides_by_weights { weight } else { 1.0 }]
        };
        Interval::of_ratio(&Vec::from_iter((0..self.logits.nrows()).map(weighted)))
    }

    fn row_loss(&self, row: usize, loss: Loss) -> f64 {
        let z: Vec<f64> = self.logits.row(row).iter().map(|&z| z.into()).collect();
        let target = |unit: usize| match &self.truth {
            Targets::Classes { labels, count: ..=2 } => f64::from(labels[row]),
            Targets::Classes { labels, .. } => f64::from(labels[row] as usize == unit),
            Targets::Labels(targets) | Targets::Quantities(targets) => targets[(row, unit)].into(),
        };
        let sum = |term: &dyn Fn(usize) -> f64| (0..z.len()).map(term).sum::<f64>();
        match (self.output, loss) {
            (Output::Softmax, Loss::CrossEntropy) => {
                let largest = z.iter().copied().fold(f64::MIN, f64::max);
                largest + libm::log(sum(&|unit| libm::exp(z[unit] - largest))) - sum(&|unit| target(unit) * z[unit])
            }
            (Output::Softmax, Loss::Mse) => {
                sum(&|unit| libm::pow(f64::from(self.outputs[(row, unit)]) - target(unit), 2.0)) / z.len() as f64
            }
            _ => sum(&|unit| loss.value(z[unit], target(unit))) / z.len() as f64,
        }
    }
}
