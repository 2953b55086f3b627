//! A sweep as a band and a table.

use serde_json::json;

use super::compare::changes;
use super::sweep::{TrialResult, TrialScore};
use super::{LabExperiment, LabKnob, Sweep};
use crate::chart::{Axis, Chart, Curve, CurveDecoration, Figure, Note, Plot, Spacing, Table};
use crate::course::{expr::deviation, expr::mean, same_value};
use crate::experiment::{Metric, Part};
use crate::t;

const BAND_POINTS: usize = 120;

impl Sweep {
    /// `now` is the current design, which may have changed since the sweep.
    pub fn charts(&self, now: &LabExperiment, metric: Metric) -> Vec<Chart> {
        let outcomes = self.outcomes(None);
        let chosen = outcomes.iter().find_map(|outcome| outcome.score(metric));
        let mut charts = match chosen.or_else(|| outcomes.first()?.scores.first()) {
            None => vec![Chart::new(self.knob.label(&self.design), Figure::Absent)],
            Some(score) if self.knob == LabKnob::FOLD => vec![self.spread(score), self.band_by_stop(score)],
            Some(score) if self.knob.is_seed() => vec![self.band_by_epoch(), self.spread(score)],
            Some(score) => vec![self.band_by_stop(score), self.table_of_stops(score, now)],
        };
        charts.iter_mut().take(1).for_each(|chart| chart.notes.extend(self.warnings(now)));
        charts
    }

    /// The runs that finished, at one stop or at all.
    fn outcomes(&self, stop: Option<usize>) -> Vec<&TrialResult> {
        let trials = self.trials.iter().filter(|trial| stop.is_none_or(|stop| stop == trial.stop));
        trials.filter_map(|trial| trial.outcome.as_ref().ok()).collect()
    }

    /// The rows that the runs are judged on.
    fn part(&self) -> Part {
        let is_validated = self.outcomes(None).iter().any(|outcome| outcome.part == Part::Validation);
        if is_validated { Part::Validation } else { Part::Train }
    }

    /// A stop without validation rows has no score, since its training score would pass for one.
    fn scores(&self, metric: Metric, stop: Option<usize>) -> impl Iterator<Item = &TrialScore> {
        let (part, outcomes) = (self.part(), self.outcomes(stop).into_iter());
        outcomes.filter(move |outcome| outcome.part == part).filter_map(move |outcome| outcome.score(metric))
    }

    fn values(&self, metric: Metric, stop: Option<usize>) -> Vec<f64> {
        self.scores(metric, stop).map(|score| score.value).collect()
    }

    fn baselines(&self, metric: Metric, stop: Option<usize>) -> Vec<f64> {
        self.scores(metric, stop).map(|score| score.baseline).collect()
    }

    fn captions(&self) -> Vec<String> {
        self.stops.iter().map(|stop| self.knob.caption(&self.design, stop)).collect()
    }

    fn band_by_epoch(&self) -> Chart {
        let outcomes = self.outcomes(None);
        let last = outcomes.iter().filter_map(|outcome| outcome.curve.last()).fold(1.0, |last, end| end[0].max(last));
        let mut epochs: Vec<_> =
            (0..=BAND_POINTS).map(|step| (last * step as f64 / BAND_POINTS as f64).round().max(1.0)).collect();
        epochs.dedup();
        // A run that stopped early stays at its last value.
        let at = |outcome: &TrialResult, epoch: f64| Some(outcome.curve.iter().rfind(|point| point[0] <= epoch)?[1]);
        let values = |epoch: f64| (epoch, outcomes.iter().filter_map(|outcome| at(outcome, epoch)).collect());
        let samples: Vec<_> = epochs.into_iter().map(values).collect();
        let x = Axis::spanning(t!("playback-unit-epoch"), [0.0, last], Spacing::Whole);
        // The first epochs' loss would flatten the rest, and with it the band. A count of errors reaches 0.
        let is_a_loss = outcomes.iter().all(|outcome| outcome.score(Metric::Loss).is_some());
        let spacing = if is_a_loss { Spacing::Logarithmic } else { Spacing::Whole };
        let name = outcomes.first().map(|outcome| outcome.curve_name.clone()).unwrap_or_default();
        band(t!("lab-sweep-over-seeds", what = name, count = outcomes.len()), x, &samples, None, spacing)
    }

    fn band_by_stop(&self, score: &TrialScore) -> Chart {
        let stops = || (0..self.stops.len()).map(|stop| (stop as f64, Some(stop)));
        let samples: Vec<_> = stops().map(|(x, stop)| (x, self.values(score.metric, stop))).collect();
        let baseline = stops().map(|(x, stop)| [x, mean(&self.baselines(score.metric, stop))]).collect();
        let (title, along) = match self.knob {
            LabKnob::FOLD => (t!("lab-sweep-by-fold", score = score.name), t!("lab-fold")),
            knob => (t!("lab-sweep-by-stop", score = score.name, part = self.part().name()), knob.label(&self.design)),
        };
        let x = Axis::of_categories(along, self.captions());
        band(title, x, &samples, Some(Curve::nth(1, t!("lab-baseline"), baseline)), Spacing::Even)
    }

    fn spread(&self, &TrialScore { metric, ref name, .. }: &TrialScore) -> Chart {
        let row = |(name, metric, values): (String, Metric, Vec<f64>)| {
            let ends = [f64::min, f64::max].map(|end| values.iter().copied().reduce(end).map(|end| metric.text(end)));
            Some([vec![name], mean_and_deviation(metric, &values), ends.into_iter().collect::<Option<_>>()?].concat())
        };
        let scores = [
            (name.clone(), metric, self.values(metric, None)),
            (t!("lab-baseline"), metric, self.baselines(metric, None)),
        ];
        let loss = (metric != Metric::Loss).then(|| (t!("lab-loss"), Metric::Loss, self.values(Metric::Loss, None)));
        let rows = scores.into_iter().chain(loss).filter_map(row);
        let header = vec![String::new(), t!("lab-mean"), t!("lab-deviation"), t!("lab-least"), t!("lab-most")];
        let (seeds, seed) = (self.captions(), self.knob.label(&self.design));
        let [first, last] = [seeds.first(), seeds.last()].map(|seed| seed.cloned().unwrap_or_default());
        let title = match self.knob {
            LabKnob::FOLD => t!("lab-cross-validated", folds = self.stops.len()),
            _ => t!("lab-sweep-spread", part = self.part().name(), seed = seed, first = first, last = last),
        };
        Chart::new(title, Figure::Table(Table::new(header, rows.collect())))
    }

    fn table_of_stops(&self, &TrialScore { metric, ref name, .. }: &TrialScore, now: &LabExperiment) -> Chart {
        let row = |(stop, caption)| {
            let baseline = written(metric, mean(&self.baselines(metric, Some(stop))));
            [vec![caption], mean_and_deviation(metric, &self.values(metric, Some(stop))), vec![baseline]].concat()
        };
        let rows = self.captions().into_iter().enumerate().map(row).collect();
        let header = vec![self.knob.label(&self.design), t!("lab-mean"), t!("lab-deviation"), t!("lab-baseline")];
        let highlight = self.stops.iter().position(|stop| same_value(stop, &self.knob.value(now)));
        let title = match self.repeats_folds() {
            true => t!("lab-sweep-each-stop-folds", score = name, count = self.repeats),
            false => t!("lab-sweep-each-stop", score = name, count = self.repeats),
        };
        Chart::new(title, Figure::Table(Table { highlight, ..Table::new(header, rows) }))
    }

    fn warnings(&self, now: &LabExperiment) -> Vec<Note> {
        let (done, total) = self.progress();
        let unfinished = (done < total).then(|| Note::Aside(t!("lab-sweep-so-far", done = done, total = total)));
        let failures: Vec<_> = self.trials.iter().filter_map(|trial| trial.outcome.as_ref().err()).collect();
        let failed = failures.first().map(|first| t!("lab-sweep-failed", count = failures.len(), cause = first.cause));
        // Turning the swept knob itself leaves the sweep as true as it was.
        let as_swept = match self.knob {
            LabKnob::FOLD => now.with("split.folds", json!(now.folds().or(self.design.folds()))),
            knob => knob.set(now, knob.value(&self.design)),
        };
        let changed = changes(&self.design, as_swept.as_ref().unwrap_or(now));
        let changed: Vec<_> = changed.into_iter().map(|[label, _, _]| label).collect();
        let stale = (!changed.is_empty()).then(|| t!("lab-sweep-stale", settings = changed.join(", ")));
        unfinished.into_iter().chain(failed.into_iter().chain(stale).map(Note::Warning)).collect()
    }
}

fn band(title: String, x: Axis, samples: &[(f64, Vec<f64>)], baseline: Option<Curve>, spacing: Spacing) -> Chart {
    let mut plot = Plot::new(x, Axis::default());
    plot.add_spread(t!("lab-mean"), 0, samples);
    if samples.iter().all(|(_, values)| values.len() <= 1) {
        // One run at each place has no spread, and is no mean.
        plot.bands.clear();
        for curve in &mut plot.curves {
            (curve.name, curve.stroke, curve.decoration) = (String::new(), None, CurveDecoration::Points);
        }
    }
    plot.curves.extend(baseline);
    plot.y = Axis::spanning("", plot.points().map(|point| point[1]), spacing);
    Chart::new(title, plot)
}

/// The deviation is the sample's, divided by n − 1.
fn mean_and_deviation(metric: Metric, values: &[f64]) -> Vec<String> {
    vec![written(metric, mean(values)), written(metric, deviation(values, 1))]
}

fn written(metric: Metric, figure: f64) -> String {
    if figure.is_finite() { metric.text(figure) } else { "–".to_owned() }
}
