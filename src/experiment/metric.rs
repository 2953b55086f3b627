//! The figures that a run can be judged by, and each one's value, interval and baseline.

use serde::{Deserialize, Serialize};

use super::{Part, Run, RunView};
use crate::base::i18n::format::{fixed, measurement};
use crate::base::i18n::printable;
use crate::nn::{Areas, ClassScores, Interval, Predictions, Scores};
use crate::{Result, problem, t};

/// A class is given by its place, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    Accuracy,
    BalancedAccuracy,
    F1Macro,
    /// The area under the ROC curve; with more than two classes, the mean of each against the rest.
    Auc,
    /// The area under the precision–recall curve, likewise.
    AveragePrecision,
    Recall(usize),
    Precision(usize),
    F1(usize),
    R2,
    Rmse,
    Mae,
    Mse,
    Loss,
}

/// A score with what is needed to judge it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    /// `None` where the rows are too few, or all alike.
    pub interval: Option<Interval>,
    /// The score of always answering the training rows' majority class, or their mean.
    pub baseline: f64,
}

impl Metric {
    /// Those that do not single out a class.
    pub const OVERALL: [Self; 10] = [
        Self::Accuracy,
        Self::BalancedAccuracy,
        Self::F1Macro,
        Self::Auc,
        Self::AveragePrecision,
        Self::R2,
        Self::Rmse,
        Self::Mae,
        Self::Mse,
        Self::Loss,
    ];

    /// Those that are not among the fields of [`Scores`].
    pub const BEYOND_SCORES: [Self; 3] = [Self::Auc, Self::AveragePrecision, Self::Rmse];

    pub fn of_class(class: usize) -> [Self; 3] {
        [Self::Recall(class), Self::Precision(class), Self::F1(class)]
    }

    /// Accuracy or, for a quantity, R².
    pub fn usual(run: &Run) -> Self {
        if run.data.shape().is_regression { Self::R2 } else { Self::Accuracy }
    }

    /// Every metric that applies to a run: the usual one first, and each class's last.
    pub fn all_for(run: &Run) -> Vec<Self> {
        let by_class = (0..run.data.shape().classes.unwrap_or(0)).flat_map(Self::of_class);
        Self::OVERALL.into_iter().chain(by_class).filter(|metric| metric.applies_to(run)).collect()
    }

    pub fn applies_to(self, run: &Run) -> bool {
        let (shape, is_network) = (run.data.shape(), run.model.network().is_some());
        match self {
            Self::Accuracy | Self::F1Macro => !shape.is_regression,
            Self::BalancedAccuracy => shape.classes.is_some(),
            Self::Auc | Self::AveragePrecision => is_network && !shape.is_regression,
            Self::Recall(class) | Self::Precision(class) | Self::F1(class) => class < shape.classes.unwrap_or(0),
            Self::R2 | Self::Rmse | Self::Mae | Self::Mse => shape.is_regression,
            Self::Loss => is_network,
        }
    }

    pub fn check_applies(self, run: &Run) -> Result<()> {
        let names = Self::OVERALL.into_iter().filter(|metric| metric.applies_to(run)).map(Self::key);
        let problem =
            || problem!("metric-does-not-apply", metric = self.key(), names = Vec::from_iter(names).join(", "));
        self.applies_to(run).then_some(()).ok_or_else(problem)
    }

    /// Its name in expressions and in JSON, where a class's metric is an entry of the list with this name.
    pub fn key(self) -> &'static str {
        match self {
            Self::Accuracy => "accuracy",
            Self::BalancedAccuracy => "balanced_accuracy",
            Self::F1Macro => "f1_macro",
            Self::Auc => "auc",
            Self::AveragePrecision => "average_precision",
            Self::Recall(_) => "recall",
            Self::Precision(_) => "precision",
            Self::F1(_) => "f1",
            Self::R2 => "r2",
            Self::Rmse => "rmse",
            Self::Mae => "mae",
            Self::Mse => "mse",
            Self::Loss => "loss",
        }
    }

    pub fn class(self) -> Option<usize> {
        match self {
            Self::Recall(class) | Self::Precision(class) | Self::F1(class) => Some(class),
            _ => None,
        }
    }

    /// Its name on the screen, for a model with these classes.
    pub fn label(self, classes: &[String]) -> String {
        let class = self.class().and_then(|class| classes.get(class)).map(|name| printable(name)).unwrap_or_default();
        t!("metric-name", metric = self.key(), class = class)
    }

    pub fn is_higher_better(self) -> bool {
        !matches!(self, Self::Rmse | Self::Mae | Self::Mse | Self::Loss)
    }

    /// How much better one value is than another; negative if it is worse.
    pub fn gain(self, value: f64, other: f64) -> f64 {
        if self.is_higher_better() { value - other } else { other - value }
    }

    pub fn is_better(self, value: f64, other: f64) -> bool {
        self.gain(value, other) > 0.0
    }

    /// A value as it is written.
    pub fn text(self, value: f64) -> String {
        if self.is_higher_better() && value.abs() <= 1.0 { fixed(value, 3) } else { measurement(value) }
    }

    pub fn interval_text(self, interval: Interval) -> String {
        format!("[{}, {}]", self.text(interval.low), self.text(interval.high))
    }

    /// One class's AUC or, for any other metric, its average precision. The baseline gives every row the same
    /// probability, so all its rows tie.
    pub fn of_areas(self, &Areas { auc, average_precision, positives, negatives, .. }: &Areas) -> Estimate {
        if self == Self::Auc {
            return Estimate { value: auc, interval: Some(Interval::of_auc(auc, positives, negatives)), baseline: 0.5 };
        }
        let baseline = positives as f64 / (positives + negatives) as f64;
        Estimate { value: average_precision, interval: Interval::of_share(average_precision, positives), baseline }
    }

    /// Whether it needs each row's probabilities, which [`Scores`] do not keep.
    pub(super) fn needs_ranking(self) -> bool {
        matches!(self, Self::Auc | Self::AveragePrecision)
    }

    pub(super) fn in_scores(self, scores: &Scores) -> Option<f64> {
        let (classes, fit) = (scores.classes.as_ref(), scores.residuals);
        match self {
            Self::Accuracy => scores.accuracy(),
            Self::BalancedAccuracy => Some(classes?.balanced_accuracy),
            Self::F1Macro => Some(scores.hits?.f1_macro),
            Self::Recall(class) => classes?.recall.get(class).copied(),
            Self::Precision(class) => classes?.precision.get(class).copied(),
            Self::F1(class) => classes?.f1.get(class).copied(),
            Self::R2 => Some(fit?.r2),
            Self::Rmse => Some(fit?.mse.sqrt()),
            Self::Mae => Some(fit?.mae),
            Self::Mse => Some(fit?.mse),
            Self::Loss => scores.loss,
            Self::Auc | Self::AveragePrecision => None,
        }
    }

    /// The mean of [`Self::of_areas`] over the classes.
    pub(super) fn in_predictions(self, predictions: &Predictions) -> Option<Estimate> {
        let each: Vec<Estimate> = predictions.areas().iter().map(|areas| self.of_areas(areas)).collect();
        let mean = |figure: fn(&Estimate) -> f64| each.iter().map(figure).sum::<f64>() / each.len() as f64;
        let interval = Interval::of_dependent_mean(each.iter().filter_map(|own| own.interval));
        (!each.is_empty()).then(|| Estimate {
            value: mean(|own| own.value),
            interval,
            baseline: mean(|own| own.baseline),
        })
    }

    pub(super) fn interval_of_counts(self, scores: &Scores) -> Option<Interval> {
        let Some(ClassScores { confusion, support, recall, precision, .. }) = &scores.classes else {
            return Interval::of_share(scores.accuracy().filter(|_| self == Self::Accuracy)?, scores.n);
        };
        let predicted = |class: usize| confusion.iter().map(|row| row[class]).sum::<usize>();
        let of_recall = |class: usize| Some((recall[class], Interval::of_share(recall[class], support[class])?));
        // F1 is 2J / (1 + J), where J is the share that is right among the rows that have the class or are given it.
        let of_f1 = |class: usize| {
            let (right, involved) = (confusion[class][class], support[class] + predicted(class));
            let share = Interval::of_share(right as f64 / (involved - right) as f64, involved - right)?;
            Some(share.map(|j| 2.0 * j / (1.0 + j)))
        };
        match self {
            Self::BalancedAccuracy => {
                Interval::of_independent_mean(&Vec::from_iter((0..support.len()).filter_map(of_recall)))
            }
            Self::F1Macro => Interval::of_dependent_mean((0..support.len()).filter_map(of_f1)),
            Self::Recall(class) => Some(of_recall(class)?.1),
            Self::Precision(class) => Interval::of_share(precision[class], predicted(class)),
            Self::F1(class) => of_f1(class),
            _ => Interval::of_share(scores.accuracy()?, scores.n),
        }
    }
}

/// Each is `None` if the metric does not apply, the part cannot be seen, or the view's work was cancelled.
impl RunView {
    pub fn metric(&self, metric: Metric, part: Part) -> Option<f64> {
        self.try_metric(metric, part).ok()?
    }

    pub fn baseline(&self, metric: Metric, part: Part) -> Option<f64> {
        self.try_baseline(metric, part).ok()?
    }

    pub fn interval(&self, metric: Metric, part: Part) -> Option<Interval> {
        self.try_interval(metric, part).ok()?
    }
}

/// The same, where being cancelled is a problem.
impl RunView {
    pub fn estimate(&self, metric: Metric, part: Part) -> Result<Option<Estimate>> {
        let (known, interval) =
            (self.try_metric(metric, part)?.zip(self.try_baseline(metric, part)?), self.try_interval(metric, part)?);
        Ok(known.map(|(value, baseline)| Estimate { value, interval, baseline }))
    }

    pub fn try_metric(&self, metric: Metric, part: Part) -> Result<Option<f64>> {
        Ok(match metric.needs_ranking() {
            true => self.ranked(metric, part)?.map(|estimate| estimate.value),
            false => self.try_scores(part)?.and_then(|scores| metric.in_scores(&scores)),
        })
    }

    pub fn try_baseline(&self, metric: Metric, part: Part) -> Result<Option<f64>> {
        Ok(match metric.needs_ranking() {
            true => self.ranked(metric, part)?.map(|estimate| estimate.baseline),
            false => self.baseline_scores(part)?.and_then(|scores| metric.in_scores(&scores)),
        })
    }

    pub fn try_interval(&self, metric: Metric, part: Part) -> Result<Option<Interval>> {
        let of_rows = |interval: &dyn Fn(&Predictions) -> Option<Interval>| -> Result<_> {
            Ok(self.predictions(part)?.and_then(|predictions| interval(&predictions)))
        };
        match metric {
            _ if !metric.applies_to(&self.run) => Ok(None),
            Metric::Auc | Metric::AveragePrecision => Ok(self.ranked(metric, part)?.and_then(|own| own.interval)),
            Metric::R2 => of_rows(&Predictions::r2_interval),
            Metric::Rmse => of_rows(&|all| Some(all.error_interval(|miss| miss * miss)?.map(f64::sqrt))),
            Metric::Mae => of_rows(&|all| all.error_interval(f64::abs)),
            Metric::Mse => of_rows(&|all| all.error_interval(|miss| miss * miss)),
            Metric::Loss => of_rows(&|all| all.loss_interval(&self.run.objective)),
            _ => Ok(self.try_scores(part)?.and_then(|scores| metric.interval_of_counts(&scores))),
        }
    }

    fn ranked(&self, metric: Metric, part: Part) -> Result<Option<Estimate>> {
        Ok(self.predictions(part)?.and_then(|predictions| metric.in_predictions(&predictions)))
    }
}
