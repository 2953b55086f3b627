//! `threshold`: where to draw the line between two classes, chosen on the validation rows.

use super::options::{choice, options, run};
use super::parts::{caveat, of_part, unit_square};
use super::scores::class_names;
use crate::chart::{Aspect, Chart, Curve, Note, Plot};
use crate::course::expr::{Expr, Scope, format::fixed, format::natural};
use crate::experiment::{Metric, Part};
use crate::nn::{Cut, ThresholdGoal, USUAL_THRESHOLD};
use crate::{Result, t};

const INTERVALS: usize = 200;

options! {
    /// Scores against the decision threshold, with the best one on the validation rows.
    ThresholdView of a run {
        /// What to make highest: `balanced_accuracy` (the default), `accuracy` or `f1`.
        of: Option<Expr>,
        /// Another part to try the chosen threshold on: `test` or `train`.
        part: Option<Expr>,
    }
}

impl ThresholdView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let (run_view, title) = (run(&self.run, scope)?, t!("view-threshold"));
        let goal: ThresholdGoal = choice(&self.of, "of", scope)?.unwrap_or_default();
        let other = choice(&self.part, "part", scope)?.filter(|part| *part != Part::Validation);
        let Some(ranking) = run_view.threshold_ranking()? else {
            return Ok(Chart::notice(title, t!("metric-no-threshold")));
        };
        let (best, classes) = (ranking.best_threshold(goal), class_names(&run_view.run.model));
        let goal_name = match goal {
            ThresholdGoal::BalancedAccuracy => Metric::BalancedAccuracy,
            ThresholdGoal::Accuracy => Metric::Accuracy,
            ThresholdGoal::F1 => Metric::F1(1),
        }
        .label(&classes);

        let axes = unit_square(t!("view-threshold-axis", class = classes[1]), String::new());
        let mut plot = Plot { aspect: Aspect::Wide, ..axes };
        let cuts: Vec<Cut> = plot.x.samples(INTERVALS).into_iter().map(|threshold| ranking.at(threshold)).collect();
        let points = |score: &dyn Fn(&Cut) -> f64| cuts.iter().map(|cut| [cut.threshold, score(cut)]).collect();
        // Where no row passes there is no precision, and the line ends.
        let precision =
            |cut: &Cut| if cut.true_positives + cut.false_positives > 0 { cut.precision() } else { f64::NAN };
        plot.curves = vec![
            Curve::nth(0, &goal_name, points(&|cut| ranking.score(goal, cut))),
            Curve::nth(1, t!("view-recall"), points(&|cut| ranking.recall(cut))),
            Curve::nth(2, t!("view-precision"), points(&precision)),
        ];
        plot.rules.push((best, t!("view-threshold-best", threshold = natural(best))));

        let mut notes = Vec::new();
        for part in [Part::Validation].into_iter().chain(other) {
            let ranking = run_view.predictions(part)?.and_then(|predictions| predictions.ranking(1));
            notes.extend(ranking.map(|ranking| {
                let [usual, chosen] = [USUAL_THRESHOLD, best].map(|at| fixed(ranking.score(goal, &ranking.at(at)), 3));
                let threshold = natural(best);
                Note::Reading(t!(
                    "view-threshold-gain",
                    part = part.name(),
                    metric = goal_name,
                    usual = usual,
                    moved = usize::from(best != USUAL_THRESHOLD),
                    chosen = chosen,
                    threshold = threshold
                ))
            }));
            notes.extend(caveat(&run_view, part));
        }
        Ok(of_part(&title, &run_view, Part::Validation, Some(plot.into())).with(notes))
    }
}
