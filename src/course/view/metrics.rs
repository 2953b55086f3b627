//! `metrics`: each score of one part, with its interval and its baseline.

use super::options::{options, run};
use super::parts::{chosen_class, of_part, scored_part};
use super::scores::class_names;
use crate::chart::{Chart, Figure, Note, Table};
use crate::course::expr::{Expr, Scope};
use crate::experiment::{Estimate, Metric, Part, RunView};
use crate::{Result, t};

options! {
    /// Each score of one part, with its interval and its baseline.
    MetricsView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
        /// The class whose recall, precision and F1 are listed, from 0. Of two, the second by default.
        class: Option<Expr>,
    }
}

impl MetricsView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let (part, run) = (scored_part(&self.part, &run_view, scope)?, &run_view.run);
        let class = chosen_class(&self.class, &run_view, scope)?.or((run.data.shape().classes == Some(2)).then_some(1));
        // A quantity's loss is its MSE, and a class's F1 says more than the mean of two.
        let is_repeated = |metric: Metric| match metric {
            Metric::Loss => run.data.shape().is_regression,
            Metric::F1Macro => run.data.shape().classes == Some(2),
            _ => false,
        };
        let listed = Metric::OVERALL.into_iter().chain(class.into_iter().flat_map(Metric::of_class));
        let mut rows = Vec::new();
        for metric in listed.filter(|&metric| metric.applies_to(run) && !is_repeated(metric)) {
            rows.extend(run_view.estimate(metric, part)?.map(|Estimate { value, interval, baseline }| {
                // In a narrow pane the names wrap, and the intervals stay whole.
                let interval =
                    interval.map_or("–".to_owned(), |ends| metric.interval_text(ends).replace(' ', "\u{a0}"));
                vec![metric.label(run.model.classes()), metric.text(value), interval, metric.text(baseline)]
            }));
        }
        let header = vec![String::new(), t!("metric-value"), t!("metric-interval"), t!("metric-baseline")];
        let table = run_view.shows(part).then(|| Figure::Table(Table::new(header, rows)));
        Ok(of_part(&t!("view-metrics"), &run_view, part, table).with(baseline_note(&run_view, part)?))
    }
}

/// Says what the baseline answers.
fn baseline_note(run_view: &RunView, part: Part) -> Result<Option<Note>> {
    let Some(scores) = run_view.baseline_scores(part)? else { return Ok(None) };
    let answered =
        scores.classes.and_then(|classes| classes.confusion.iter().find_map(|row| row.iter().position(|n| *n > 0)));
    Ok(Some(Note::Aside(match answered.and_then(|class| class_names(&run_view.run.model).into_iter().nth(class)) {
        Some(class) => t!("view-baseline-class", class = class),
        None if scores.residuals.is_some() => t!("view-baseline-mean"),
        None => t!("view-baseline-labels"),
    })))
}

/// A line for under a chart: a score, its interval and its baseline.
pub(super) fn reading(name: &str, metric: Metric, Estimate { value, interval, baseline }: Estimate) -> Note {
    let interval = interval.map(|interval| format!(" {}", metric.interval_text(interval))).unwrap_or_default();
    let score = format!("{}{interval}", metric.text(value));
    Note::Reading(t!("view-estimate", metric = name, score = score, baseline = metric.text(baseline)))
}

/// [`reading`], for a metric of the whole part.
pub(super) fn part_reading(run_view: &RunView, metric: Metric, part: Part) -> Result<Option<Note>> {
    Ok(run_view.estimate(metric, part)?.map(|estimate| reading(&metric.label(&[]), metric, estimate)))
}
