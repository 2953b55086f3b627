//! How well a run does, in the few figures that the lab compares runs by.

use crate::chart::Point;
use crate::course::view::default_part;
use crate::experiment::{Metric, Part, Run, RunView};
use crate::t;

/// With more classes, a list of each one's metrics would be too long to choose from.
const MOST_CLASSES_LISTED: usize = 20;

/// The metrics to choose from, the usual one first.
pub(super) fn metrics(run: &Run) -> Vec<Metric> {
    let mut metrics = Metric::all_for(run);
    metrics.retain(|metric| metric.class().is_none() || run.model.classes().len() <= MOST_CLASSES_LISTED);
    metrics
}

/// The history has the usual metric and the loss, which spares the playback a pass over the rows.
pub(super) fn score(view: &RunView, metric: Metric, part: Part) -> Option<f64> {
    match metric {
        _ if metric == Metric::usual(&view.run) => Some(view.headline(part)?.score),
        Metric::Loss => view.headline(part)?.loss,
        _ => view.metric(metric, part),
    }
}

/// The name of what training lowers, and its value after each epoch: a loss, or a perceptron's errors.
pub(super) fn learning_curve(view: &RunView) -> (String, Vec<Point>) {
    let history = &view.run.history;
    let losses = history.epochs().iter().map(|at| [at.epoch as f64, at.validation_loss.unwrap_or(at.train_loss)]);
    let errors = history.passes().iter().map(|pass| [pass.epoch as f64, pass.errors as f64]);
    let name = match history.passes() {
        [] => t!("lab-loss-on", part = default_part(view).name()),
        _ => t!("lab-training-errors"),
    };
    (name, losses.chain(errors).collect())
}

/// The scores and their baseline as one line, written in several ways from the fullest to the shortest.
pub(super) fn score_lines(view: &RunView, metric: Metric) -> Vec<String> {
    let reading =
        |part: Part| Some(t!("lab-reading", part = part.key(), score = metric.text(score(view, metric, part)?)));
    let (name, part) = (metric.label(view.run.model.classes()), default_part(view));
    let Some(judged) = reading(part) else { return Vec::new() };
    let train = reading(Part::Train).filter(|_| part != Part::Train).map(|train| train + "  ").unwrap_or_default();
    let baseline = view.baseline(metric, part).map(|score| t!("lab-baseline-reading", score = metric.text(score)));
    let baseline = baseline.unwrap_or_default();
    let interval = view.epoch.is_none().then(|| view.interval(metric, part)).flatten();
    let interval = interval.map(|interval| metric.interval_text(interval));
    let fullest = interval.map(|interval| format!("{name}: {train}{judged} {interval}  {baseline}"));
    let shorter = [
        format!("{name}: {train}{judged}  {baseline}"),
        format!("{name}: {judged}  {baseline}"),
        format!("{judged}  {baseline}"),
    ];
    fullest.into_iter().chain(shorter).collect()
}
