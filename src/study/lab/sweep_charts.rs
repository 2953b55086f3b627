//! A sweep as a band and a table.

use super::compare::changes;
use super::sweep::TrialResult;
use super::{LabExperiment, Sweep};
use crate::chart::{Axis, Chart, Figure, Note, Plot, Spacing, Table};
use crate::course::{expr::deviation, expr::format::fixed, expr::mean, same_value};
use crate::experiment::Part;
use crate::t;

const BAND_POINTS: usize = 120;

impl Sweep {
    /// `now` is the current design, which may have changed since the sweep.
    pub fn charts(&self, now: &LabExperiment) -> Vec<Chart> {
        let score = &self.outcomes(None).first().map(|outcome| outcome.score_name.clone()).unwrap_or_default();
        let mut charts = match self.knob.is_seed() {
            _ if self.outcomes(None).is_empty() => vec![Chart::new(self.knob.label(&self.design), Figure::Absent)],
            true => vec![self.band_by_epoch(), self.spread(score)],
            false => vec![self.band_by_stop(score), self.table_of_stops(score, now)],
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
    fn scores(&self, stop: Option<usize>) -> Vec<f64> {
        let (part, outcomes) = (self.part(), self.outcomes(stop).into_iter());
        outcomes.filter(|outcome| outcome.part == part).map(|outcome| outcome.score).collect()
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
        let is_a_loss = outcomes.iter().all(|outcome| outcome.loss.is_some());
        let spacing = if is_a_loss { Spacing::Logarithmic } else { Spacing::Whole };
        let name = outcomes.first().map(|outcome| outcome.curve_name.clone()).unwrap_or_default();
        band(t!("lab-sweep-over-seeds", what = name, count = outcomes.len()), x, &samples, spacing)
    }

    fn band_by_stop(&self, score: &str) -> Chart {
        let samples: Vec<_> = (0..self.stops.len()).map(|stop| (stop as f64, self.scores(Some(stop)))).collect();
        let title = t!("lab-sweep-by-stop", score = score, part = self.part().name());
        band(title, Axis::of_categories(self.knob.label(&self.design), self.captions()), &samples, Spacing::Even)
    }

    fn spread(&self, score: &str) -> Chart {
        let losses: Vec<_> = self.outcomes(None).iter().filter_map(|outcome| outcome.loss).collect();
        let row = |(name, values): (String, Vec<f64>)| {
            let ends = [f64::min, f64::max].map(|end| values.iter().copied().reduce(end).map(|end| fixed(end, 3)));
            Some([vec![name], mean_and_deviation(&values), ends.into_iter().collect::<Option<_>>()?].concat())
        };
        let rows = [(score.to_owned(), self.scores(None)), (t!("lab-loss"), losses)].into_iter().filter_map(row);
        let header = vec![String::new(), t!("lab-mean"), t!("lab-deviation"), t!("lab-least"), t!("lab-most")];
        let (seeds, seed) = (self.captions(), self.knob.label(&self.design));
        let [first, last] = [seeds.first(), seeds.last()].map(|seed| seed.cloned().unwrap_or_default());
        let title = t!("lab-sweep-spread", part = self.part().name(), seed = seed, first = first, last = last);
        Chart::new(title, Figure::Table(Table::new(header, rows.collect())))
    }

    fn table_of_stops(&self, score: &str, now: &LabExperiment) -> Chart {
        let row = |(stop, caption)| [vec![caption], mean_and_deviation(&self.scores(Some(stop)))].concat();
        let rows = self.captions().into_iter().enumerate().map(row).collect();
        let header = vec![self.knob.label(&self.design), t!("lab-mean"), t!("lab-deviation")];
        let highlight = self.stops.iter().position(|stop| same_value(stop, &self.knob.value(now)));
        let title = t!("lab-sweep-each-stop", score = score, count = self.repeats);
        Chart::new(title, Figure::Table(Table { highlight, ..Table::new(header, rows) }))
    }

    fn warnings(&self, now: &LabExperiment) -> Vec<Note> {
        let (done, total) = self.progress();
        let unfinished = (done < total).then(|| Note::Aside(t!("lab-sweep-so-far", done = done, total = total)));
        let failures: Vec<_> = self.trials.iter().filter_map(|trial| trial.outcome.as_ref().err()).collect();
        let failed = failures.first().map(|first| t!("lab-sweep-failed", count = failures.len(), cause = first.cause));
        // Turning the swept knob itself leaves the sweep as true as it was.
        let as_swept = self.knob.set(now, self.knob.value(&self.design));
        let changed = changes(&self.design, as_swept.as_ref().unwrap_or(now));
        let changed: Vec<_> = changed.into_iter().map(|[label, _, _]| label).collect();
        let stale = (!changed.is_empty()).then(|| t!("lab-sweep-stale", settings = changed.join(", ")));
        unfinished.into_iter().chain(failed.into_iter().chain(stale).map(Note::Warning)).collect()
    }
}

fn band(title: String, x: Axis, samples: &[(f64, Vec<f64>)], spacing: Spacing) -> Chart {
    let mut plot = Plot::new(x, Axis::default());
    plot.add_spread(t!("lab-mean"), 0, samples);
    plot.y = Axis::spanning("", plot.points().map(|point| point[1]), spacing);
    Chart::new(title, plot)
}

/// The deviation is the sample's, divided by n − 1.
fn mean_and_deviation(values: &[f64]) -> Vec<String> {
    let shown = |figure: f64| if figure.is_finite() { fixed(figure, 3) } else { "–".to_owned() };
    vec![shown(mean(values)), shown(deviation(values, 1))]
}
