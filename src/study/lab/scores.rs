//! How well a run does, in the few figures that the lab compares runs by.

use crate::chart::Point;
use crate::course::{expr::format::fixed, view::default_part};
use crate::experiment::{Part, RunView};
use crate::t;

pub(super) fn score_name(view: &RunView) -> String {
    if view.run.data.shape().is_regression { "R²".to_owned() } else { t!("lab-accuracy") }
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

/// The scores on training and validation rows, as one line.
pub(super) fn scores_line(view: &RunView) -> String {
    let figure = |part: Part| Some(t!("lab-reading", part = part.key(), score = fixed(view.headline(part)?.score, 3)));
    let figures: Vec<_> = [Part::Train, Part::Validation].into_iter().filter_map(figure).collect();
    figures.join("  ")
}
