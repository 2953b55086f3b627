//! How well a run does, in the few figures that the lab compares runs by.

use crate::chart::Point;
use crate::course::expr::format::fixed;
use crate::course::view::usual_part;
use crate::data::Targets;
use crate::experiment::{Part, RunView};
use crate::t;

/// A model's figures on one part of the rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartScores {
    /// Accuracy or, for a quantity, R².
    pub score: f64,
    /// A neuron has none.
    pub loss: Option<f64>,
}

impl PartScores {
    pub fn of(moment: &RunView, part: Part) -> Option<Self> {
        // The history has them already, which saves a pass over what may be a million rows.
        let measured = moment.run.history.epochs().get(moment.epoch_shown().wrapping_sub(1));
        let known = measured.and_then(|epoch| match part {
            Part::Train => epoch.train_accuracy.zip(Some(epoch.train_loss)),
            Part::Validation => epoch.validation_accuracy.zip(epoch.validation_loss),
            Part::Test => None,
        });
        if let Some((score, loss)) = known {
            return Some(Self { score, loss: Some(loss) });
        }
        let scores = moment.scores(part)?;
        Some(Self { score: scores.accuracy().or(scores.residuals.map(|fit| fit.r2))?, loss: scores.loss })
    }
}

pub(super) fn score_name(moment: &RunView) -> String {
    if matches!(moment.run.data.dataset.rows.y, Targets::Quantities(_)) { "R²".to_owned() } else { t!("lab-accuracy") }
}

/// The name of what training lowers, and its value after each epoch: a loss, or a perceptron's errors.
pub(super) fn learning_curve(moment: &RunView) -> (String, Vec<Point>) {
    let history = &moment.run.history;
    let losses = history.epochs().iter().map(|at| [at.epoch as f64, at.validation_loss.unwrap_or(at.train_loss)]);
    let errors = history.passes().iter().map(|pass| [pass.epoch as f64, pass.errors as f64]);
    let name = match history.passes() {
        [] => t!("lab-loss-on", part = usual_part(moment).name()),
        _ => t!("lab-training-errors"),
    };
    (name, losses.chain(errors).collect())
}

/// The scores on training and validation rows, as one line.
pub fn reading(moment: &RunView) -> String {
    let figure =
        |part: Part| Some(t!("lab-reading", part = part.key(), score = fixed(PartScores::of(moment, part)?.score, 3)));
    let figures: Vec<_> = [Part::Train, Part::Validation].into_iter().filter_map(figure).collect();
    format!("{}: {}", score_name(moment), figures.join("  "))
}
