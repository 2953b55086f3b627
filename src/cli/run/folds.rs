//! The cross-validation of `neurona run`: the validation scores of every fold, and their mean.

use indexmap::IndexMap;
use serde::Serialize;

use crate::base::parallel::on_all_cores;
use crate::chart::{Chart, Figure, Note, Table};
use crate::course::expr::{deviation, mean};
use crate::experiment::{self, Control, Metric, Part, RunView, TestStatus};
use crate::{Result, t};

/// By the metric's key.
#[derive(Serialize)]
#[serde(transparent)]
pub struct CrossValidation(IndexMap<&'static str, FoldScores>);

#[derive(Serialize)]
struct FoldScores {
    #[serde(skip)]
    metric: Metric,
    folds: Vec<f64>,
    mean: f64,
    deviation: f64,
    /// The mean of the folds' baselines.
    baseline: Option<f64>,
}

impl CrossValidation {
    /// Trains the folds after the first, which `first` is. `None` unless the experiment asks for every fold.
    pub fn of(first: &RunView, control: &Control) -> Result<Option<Self>> {
        let experiment = &first.run.experiment;
        if experiment.split.as_ref().is_none_or(|split| split.folds.is_none() || split.fold.is_some()) {
            return Ok(None);
        }
        let metrics: Vec<_> = Metric::OVERALL.into_iter().filter(|metric| metric.applies_to(&first.run)).collect();
        let scores = |view: &RunView| -> Vec<_> {
            let score =
                |&metric: &Metric| (view.metric(metric, Part::Validation), view.baseline(metric, Part::Validation));
            metrics.iter().map(score).collect()
        };
        let train = |fold| Ok(scores(&RunView::new(experiment::run(&fold, control)?, TestStatus::Sealed)));
        let others = on_all_cores(experiment.folds().into_iter().skip(1), train);
        let all = std::iter::once(Ok(scores(first))).chain(others).collect::<Result<Vec<_>>>()?;
        // A metric that some fold cannot give, as when it lacks a class, has no fair mean.
        let summarise = |(index, &metric): (usize, &Metric)| {
            let folds: Vec<f64> = all.iter().map(|fold| fold[index].0).collect::<Option<_>>()?;
            let baselines: Option<Vec<f64>> = all.iter().map(|fold| fold[index].1).collect();
            let (mean, deviation, baseline) = (mean(&folds), deviation(&folds, 1), baselines.as_deref().map(mean));
            Some((metric.key(), FoldScores { metric, folds, mean, deviation, baseline }))
        };
        Ok(Some(Self(metrics.iter().enumerate().filter_map(summarise).collect())))
    }

    pub fn chart(&self) -> Chart {
        let header =
            ["run-folds-mean", "run-folds-deviation", "run-folds-range", "run-folds-baseline"].map(|key| t!(key));
        let row = |FoldScores { metric, folds, mean, deviation, baseline }: &FoldScores| {
            let [least, most] = [f64::min, f64::max].map(|pick| folds.iter().copied().fold(*mean, pick));
            let range = format!("{} – {}", metric.text(least), metric.text(most));
            let baseline = baseline.map(|baseline| metric.text(baseline)).unwrap_or_default();
            vec![metric.label(&[]), metric.text(*mean), metric.text(*deviation), range, baseline]
        };
        let table = Table::new([String::new()].into_iter().chain(header).collect(), self.0.values().map(row).collect());
        let folds = self.0.values().next().map_or(0, |scores| scores.folds.len());
        Chart::new(t!("run-folds", folds = folds), Figure::Table(table)).with([Note::Aside(t!("run-folds-first"))])
    }
}
