//! The standard charts of a run.

use super::View;
use super::curves::CurvesView;
use super::images::{ImagesView, MistakesView};
use super::map::MapView;
use super::metrics::MetricsView;
use super::parts::default_part;
use super::ranking::RankingView;
use super::residuals::ResidualsView;
use super::scores::{ConfusionView, ReportView};
use crate::base::shorthand::Shorthand::{Long, Short};
use crate::chart::Chart;
use crate::course::expr::{Expr, Scope};
use crate::data::DataKind;
use crate::experiment::{Metric, Part, RunView};
use crate::t;

/// With more classes, a confusion matrix is wider than a terminal.
const MAX_IN_MATRIX: usize = 20;
const MAX_PICTURES: usize = 48;

/// [`report`], with the run's title on every chart, for a page that shows several runs.
pub fn titled_report(title: &str, run_view: &RunView) -> Vec<Chart> {
    let mut charts = report(run_view);
    for chart in &mut charts {
        chart.title =
            if chart.title.is_empty() { title.into() } else { t!("view-of-run", run = title, title = chart.title) };
    }
    charts
}

/// What `neurona run` prints, and the workshop shows of a run. It scores the test rows once they are open.
pub fn report(run_view: &RunView) -> Vec<Chart> {
    let (model, shape) = (&run_view.run.model, run_view.run.data.shape());
    let scored = if run_view.shows(Part::Test) { Part::Test } else { default_part(run_view) };
    let (run, part) = (|| Expr::from("run"), || Some(Expr::from(scored.key())));
    let mut views = vec![View::Scores(Short(run()))];
    // Without a split there are no other rows for an interval to speak of.
    if scored != Part::Train {
        views.push(View::Metrics(Long(Box::new(MetricsView { part: part(), ..run().into() }))));
    }
    if run_view.run.epochs_run > 0 || run_view.run.divergence().is_some() {
        views.push(View::Curves(Short(run())));
    }
    if run_view.run.history.epochs().first().is_some_and(|epoch| epoch.train_accuracy.is_some()) {
        views.push(View::Curves(Long(Box::new(CurvesView { of: Some("accuracy".into()), ..run().into() }))));
    }
    if model.schema().image.is_some() {
        let count = Some(model.classes().len().clamp(8, MAX_PICTURES).to_string().into());
        views.push(View::Images(Long(Box::new(ImagesView { count, ..run().into() }))));
        views.push(View::Mistakes(Long(Box::new(MistakesView { part: part(), ..run().into() }))));
    } else {
        let errors = shape.classes.and_then(|_| part());
        views.push(View::Boundary(Long(Box::new(MapView { parts: part(), errors, ..run().into() }))));
    }
    if let Some(classes) = shape.classes {
        let confusion = View::Confusion(Long(Box::new(ConfusionView { part: part(), ..run().into() })));
        views.extend((classes <= MAX_IN_MATRIX).then_some(confusion));
        views.push(View::Report(Long(Box::new(ReportView { part: part(), ..run().into() }))));
    }
    if shape.is_regression {
        let of_part = || Long(Box::new(ResidualsView { part: part(), ..run().into() }));
        views.extend([View::Predicted(of_part()), View::Residuals(of_part())]);
    }
    if run_view.run.experiment.data.kind == DataKind::Csv && run_view.run.divergence().is_none() {
        if Metric::Auc.applies_to(&run_view.run) {
            views.push(View::Roc(Long(Box::new(RankingView { part: part(), ..run().into() }))));
        }
        // Never on the test, since columns are chosen by looking at it.
        views.push(View::Importance(Short(run())));
    }
    let mut scope = Scope::default();
    scope.set_run("run", run_view.clone());
    views
        .iter()
        .map(|view| view.chart(&scope).unwrap_or_else(|problem| Chart::notice("", problem.one_line())))
        .collect()
}
