//! `calibration`: the probabilities that a model gives, against how often they come true.

use super::options::{count, options, run};
use super::parts::{chosen_class, of_probabilities, reference_line, scored_part, unit_square};
use super::scores::class_names;
use crate::chart::{Chart, Curve, CurveDecoration, Note};
use crate::course::expr::{Expr, Scope, format::fixed};
use crate::nn::{USUAL_BINS, calibration};
use crate::{Result, problem, t};

const MAX_BINS: usize = 50;

options! {
    /// Predicted probability against observed frequency.
    CalibrationView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
        /// The class or label, from 0. By default the second of two or, among several, the one predicted.
        class: Option<Expr>,
        /// How many equal stretches the probabilities are sorted into; 10 by default.
        bins: Option<Expr>,
    }
}

impl CalibrationView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let (part, class) = (scored_part(&self.part, &run_view, scope)?, chosen_class(&self.class, &run_view, scope)?);
        let bins = count(&self.bins, "bins", scope)?.unwrap_or(USUAL_BINS);
        if !(1..=MAX_BINS).contains(&bins) {
            return Err(problem!("view-out-of-range", number = bins, least = 1, most = MAX_BINS).at_key("bins"));
        }
        let name = match (class, run_view.run.data.shape().classes) {
            (Some(_), _) | (None, Some(2)) => {
                t!("view-of-class", class = class_names(&run_view.run.model)[class.unwrap_or(1)])
            }
            (None, Some(_)) => t!("view-predicted-class"),
            (None, None) => t!("view-all-labels"),
        };
        of_probabilities(&t!("view-calibration"), &run_view, part, |predictions| {
            let rows = predictions.stated_probabilities(class);
            let bins = calibration(&rows, bins);
            let points = bins.iter().map(|bin| [bin.predicted, bin.observed]).collect();
            let mut plot = unit_square(t!("view-probability"), t!("view-observed"));
            plot.curves.push(reference_line(t!("view-calibrated"), [[0.0, 0.0], [1.0, 1.0]]));
            plot.curves.push(Curve { decoration: CurveDecoration::Points, ..Curve::nth(0, name, points) });

            let gap: f64 = bins.iter().map(|bin| bin.n as f64 * (bin.predicted - bin.observed).abs()).sum();
            let sizes = || bins.iter().map(|bin| bin.n);
            let notes = vec![
                Note::Reading(t!("view-calibration-gap", gap = fixed(gap / rows.len() as f64, 3))),
                Note::Aside(t!(
                    "view-calibration-rows",
                    fewest = sizes().min().unwrap_or(0),
                    most = sizes().max().unwrap_or(0)
                )),
            ];
            Ok((Some(plot.into()), notes))
        })
    }
}
