//! `scores`, `report` and `confusion`: how well a run does, by part and by class.

use super::options::{count, is_on, options, run};
use super::parts::{at_epoch, caveat, of_part, scored_part};
use crate::base::i18n::printable;
use crate::chart::{Chart, Figure, Matrix, Table};
use crate::course::expr::{Expr, Scope, format::fixed};
use crate::experiment::{Metric, Model, Part, RunView, TestStatus};
use crate::nn::ClassScores;
use crate::{Result, t};

options! {
    /// Each part's loss, accuracy and errors.
    ScoresView of a run {}
}

options! {
    /// Precision, recall, F1 and support by class.
    ReportView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
        /// The class whose row stands out, from 0.
        highlight: Option<Expr>,
    }
}

options! {
    /// The confusion matrix.
    ConfusionView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
        /// Whether to show each count as a share of its row.
        fractions: Option<Expr>,
        /// The class whose row stands out, from 0.
        highlight: Option<Expr>,
    }
}

impl ScoresView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let parts: Vec<_> = Part::ALL.into_iter().filter(|part| run_view.size(*part) > 0).collect();
        let header = [String::new()].into_iter().chain(parts.iter().map(|part| part.name())).collect();
        let columns = parts.iter().map(|&part| named_scores(&run_view, part)).collect::<Result<Vec<_>>>()?;
        // The first part is training, which is never sealed, so its column has every name.
        let row = |(index, (name, _)): (usize, &(String, String))| {
            let cells = columns.iter().map(|column| column.get(index).map_or("–", |(_, value)| value));
            [name.as_str()].into_iter().chain(cells).map(str::to_owned).collect()
        };
        let rows = columns.iter().take(1).flatten().enumerate().map(row).collect();
        let caveat = caveat(&run_view, Part::Test)
            .filter(|_| parts.contains(&Part::Test) && run_view.test != TestStatus::Opened);
        let table = Table { optional_rows: 2, ..Table::new(header, rows) };
        Ok(Chart::new(at_epoch(&t!("view-scores"), &run_view), Figure::Table(table)).with(caveat))
    }
}

/// A part's size and the scores that it has, each with its name. The usual one comes last, before its interval and
/// its baseline.
fn named_scores(run_view: &RunView, part: Part) -> Result<Vec<(String, String)>> {
    let mut named = vec![(t!("view-rows"), run_view.size(part).to_string())];
    let usual = Metric::usual(&run_view.run);
    let Some((scores, estimate)) = run_view.try_scores(part)?.zip(run_view.estimate(usual, part)?) else {
        return Ok(named);
    };
    let score = |metric: Metric, value: f64| (metric.label(&[]), metric.text(value));
    match scores.residuals {
        Some(fit) => named.extend([score(Metric::Mse, fit.mse), score(Metric::Mae, fit.mae)]),
        None => named.extend(scores.loss.map(|loss| score(Metric::Loss, loss))),
    }
    named.extend(scores.hits.map(|hits| (t!("view-errors"), hits.errors.to_string())));
    named.extend([
        score(usual, estimate.value),
        (t!("metric-interval"), estimate.interval.map_or("–".to_owned(), |interval| usual.interval_text(interval))),
        (t!("metric-baseline"), usual.text(estimate.baseline)),
    ]);
    Ok(named)
}

impl ReportView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let highlight = count(&self.highlight, "highlight", scope)?;
        by_class(&t!("view-report"), &self.run, &self.part, scope, |classes, scores, baseline| {
            let highlight = highlight.filter(|class| *class < classes.len());
            Figure::Table(Table { highlight, ..report(classes, &scores, &baseline) })
        })
    }
}

fn report(classes: Vec<String>, scores: &ClassScores, baseline: &ClassScores) -> Table {
    let by_class = classes.into_iter().enumerate();
    let by_class =
        by_class.map(|(class, name)| report_row(name, scores, |values| values[class], scores.support[class]));
    let means = [
        macro_mean(t!("view-macro"), scores),
        weighted_mean(t!("view-weighted"), scores, |class| scores.support[class] as f64),
        macro_mean(t!("metric-baseline"), baseline),
    ];
    let header = vec![t!("view-class"), t!("view-precision"), t!("view-recall"), "F1".to_owned(), t!("view-support")];
    Table { summary_rows: means.len(), optional_rows: 1, ..Table::new(header, by_class.chain(means).collect()) }
}

fn report_row(name: String, scores: &ClassScores, figure: impl Fn(&[f64]) -> f64, support: usize) -> Vec<String> {
    let values = [&scores.precision, &scores.recall, &scores.f1].map(|by_class| fixed(figure(by_class), 3));
    [name].into_iter().chain(values).chain([support.to_string()]).collect()
}

fn weighted_mean(name: String, scores: &ClassScores, weight: impl Fn(usize) -> f64) -> Vec<String> {
    let weights: Vec<f64> = (0..scores.support.len()).map(weight).collect();
    let total: f64 = weights.iter().sum();
    let mean = |by_class: &[f64]| by_class.iter().zip(&weights).map(|(x, weight)| x * weight).sum::<f64>() / total;
    report_row(name, scores, mean, scores.support.iter().sum())
}

/// As in scikit-learn, a class that neither occurs nor is predicted stays out of it.
fn macro_mean(name: String, scores: &ClassScores) -> Vec<String> {
    let is_predicted = |class: usize| scores.confusion.iter().any(|row| row[class] > 0);
    weighted_mean(name, scores, |class| f64::from(scores.support[class] > 0 || is_predicted(class)))
}

impl ConfusionView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let (as_fractions, highlight) =
            (is_on(&self.fractions, "fractions", scope)?, count(&self.highlight, "highlight", scope)?);
        let title = if as_fractions { t!("view-row-fractions") } else { t!("view-confusion") };
        by_class(&title, &self.run, &self.part, scope, |classes, scores, _| {
            Figure::Matrix(Matrix { classes, counts: scores.confusion, as_fractions, highlight })
        })
    }
}

/// A chart of one part's scores by class and the baseline's, or of why there are none.
fn by_class(
    title: &str,
    of: &Expr,
    part: &Option<Expr>,
    scope: &Scope,
    figure: impl FnOnce(Vec<String>, ClassScores, ClassScores) -> Figure,
) -> Result<Chart> {
    let run_view = run(of, scope)?;
    let part = scored_part(part, &run_view, scope)?;
    if run_view.run.data.shape().classes.is_none() {
        return Ok(Chart::notice(title, t!("view-no-classes")));
    }
    let [scores, baseline] = [run_view.try_scores(part)?, run_view.baseline_scores(part)?].map(|all| all?.classes);
    let figure =
        scores.zip(baseline).map(|(scores, baseline)| figure(class_names(&run_view.run.model), scores, baseline));
    Ok(of_part(title, &run_view, part, figure))
}

pub(super) fn class_names(model: &Model) -> Vec<String> {
    model.classes().iter().map(|name| printable(name).into_owned()).collect()
}
