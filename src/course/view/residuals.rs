//! `predicted` and `residuals`: how a model of a quantity misses, row by row.

use super::metrics::part_reading;
use super::options::{options, run};
use super::parts::{of_part, reference_line, scored_part};
use crate::base::i18n::{format::measurement, printable};
use crate::chart::{Aspect, Axis, Chart, Dot, Note, Plot, Point, Spacing};
use crate::course::expr::{Expr, Scope, format::thousands, mean};
use crate::experiment::{Metric, Part, RunView};
use crate::{Result, t};

const MAX_DOTS: usize = 2000;

options! {
    /// A dot for each row of a run that estimates a quantity.
    ResidualsView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
    }
}

impl ResidualsView {
    pub(super) fn predicted(&self, scope: &Scope) -> Result<Chart> {
        self.build(&t!("view-predicted-actual"), scope, |run_view, part, rows| {
            let axis = |name| Axis::spanning(name, rows.iter().flatten().copied(), Spacing::Even).rounded();
            let mut plot = Plot::new(axis(t!("view-actual", label = label(run_view))), axis(t!("view-predicted")));
            plot.curves.push(reference_line(t!("view-exact"), [[plot.x.from; 2], [plot.x.to; 2]]));
            let readings = [part_reading(run_view, Metric::R2, part)?, part_reading(run_view, Metric::Rmse, part)?];
            Ok((Plot { aspect: Aspect::Map, ..plot }, rows, readings.into_iter().flatten().collect()))
        })
    }

    pub(super) fn residuals(&self, scope: &Scope) -> Result<Chart> {
        self.build(&t!("view-residuals"), scope, |run_view, _, rows| {
            let points: Vec<Point> = rows.iter().map(|[truth, estimate]| [*estimate, truth - estimate]).collect();
            let residuals: Vec<f64> = points.iter().map(|[_, residual]| *residual).collect();
            let [low, high] = [f64::min, f64::max].map(|end| residuals.iter().copied().fold(f64::NAN, end));
            let across = t!("view-predicted-label", label = label(run_view));
            let x = Axis::spanning(across, points.iter().map(|[estimate, _]| *estimate), Spacing::Even).rounded();
            let y = Axis::spanning(t!("view-residual"), [low, high, -low, -high], Spacing::Even).rounded();
            let mut plot = Plot::new(x, y);
            plot.curves.push(reference_line(t!("view-exact"), [[plot.x.from, 0.0], [plot.x.to, 0.0]]));
            let [centre, low, high] = [mean(&residuals), low, high].map(measurement);
            Ok((plot, points, vec![Note::Reading(t!("view-residual-range", mean = centre, low = low, high = high))]))
        })
    }

    /// `draw` turns each row's quantity and estimate into a plot, the places of its dots, and its notes.
    fn build(
        &self,
        title: &str,
        scope: &Scope,
        draw: impl FnOnce(&RunView, Part, Vec<Point>) -> Result<(Plot, Vec<Point>, Vec<Note>)>,
    ) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let part = scored_part(&self.part, &run_view, scope)?;
        if !run_view.run.data.shape().is_regression {
            return Ok(Chart::notice(title, t!("view-no-quantity")));
        }
        let Some(predictions) = run_view.predictions(part)? else { return Ok(of_part(title, &run_view, part, None)) };
        let (mut plot, points, notes) = draw(&run_view, part, predictions.quantities())?;
        let dot = |&at| Dot { at, class: 0, is_hollow: false, is_ringed: false, region: None };
        plot.dots = points.iter().step_by(points.len().div_ceil(MAX_DOTS).max(1)).map(dot).collect();
        let [drawn, all] = [plot.dots.len(), points.len()].map(|count| thousands(count as f64));
        let thinned = (drawn != all).then(|| Note::Aside(t!("view-thinned", drawn = drawn, all = all)));
        Ok(of_part(title, &run_view, part, Some(plot.into())).with(notes).with(thinned))
    }
}

fn label(run_view: &RunView) -> String {
    printable(&run_view.run.model.schema().label).into_owned()
}
