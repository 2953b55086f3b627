//! `scores`, `report` and `confusion`: how well a run does, by part and by class.

use super::options::{count, is_on, options, run};
use super::parts::{at_epoch, caveat, of_part, scored_part};
use crate::base::i18n::printable;
use crate::chart::{Chart, Figure, Matrix, Table};
use crate::course::expr::{Expr, Scope, format::fixed, format::natural};
use crate::experiment::{Model, Part, TestStatus};
use crate::nn::{ClassScores, Scores};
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
        let column = |part: &Part| named_scores(run_view.size(*part), run_view.scores(*part));
        let columns: Vec<_> = parts.iter().map(column).collect();
        // The first part is training, which is never sealed, so its column has every name.
        let row = |(index, (name, _)): (usize, &(String, String))| {
            let cells = columns.iter().map(|column| column.get(index).map_or("–", |(_, value)| value));
            [name.as_str()].into_iter().chain(cells).map(str::to_owned).collect()
        };
        let rows = columns.iter().take(1).flatten().enumerate().map(row).collect();
        let caveat = caveat(&run_view, Part::Test)
            .filter(|_| parts.contains(&Part::Test) && run_view.test != TestStatus::Opened);
        Ok(Chart::new(at_epoch(&t!("view-scores"), &run_view), Figure::Table(Table::new(header, rows))).with(caveat))
    }
}

/// A part's size and the scores that it has, each with its name.
fn named_scores(size: usize, scores: Option<Scores>) -> Vec<(String, String)> {
    let short = |value: f64| if (0.001..1000.0).contains(&value.abs()) { fixed(value, 3) } else { natural(value) };
    let mut named = vec![(t!("view-rows"), size.to_string())];
    match scores {
        Some(Scores { residuals: Some(fit), .. }) => {
            named.extend([("MSE", fit.mse), ("MAE", fit.mae), ("R²", fit.r2)].map(|(name, x)| (name.into(), short(x))));
        }
        Some(Scores { loss, hits, .. }) => {
            named.extend(loss.map(|loss| (t!("view-loss"), short(loss))));
            named.extend(hits.map(|hits| (t!("view-accuracy"), fixed(hits.accuracy, 3))));
            named.extend(hits.map(|hits| (t!("view-errors"), hits.errors.to_string())));
        }
        None => {}
    }
    named
}

impl ReportView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let highlight = count(&self.highlight, "highlight", scope)?;
        by_class(&t!("view-report"), &self.run, &self.part, scope, |classes, scores| {
            Figure::Table(Table {
                highlight: highlight.filter(|class| *class < classes.len()),
                ..report(classes, &scores)
            })
        })
    }
}

fn report(classes: Vec<String>, scores: &ClassScores) -> Table {
    let ClassScores { precision, recall, f1, support, confusion, .. } = scores;
    let row = |name: String, figure: &dyn Fn(&[f64]) -> f64, support: usize| {
        let values = [precision, recall, f1].map(|by_class| fixed(figure(by_class), 3));
        [name].into_iter().chain(values).chain([support.to_string()]).collect()
    };
    let mean = |name: String, weight: &dyn Fn(usize) -> f64| {
        let total: f64 = (0..support.len()).map(weight).sum();
        let mean = |by_class: &[f64]| {
            by_class.iter().zip(0..).map(|(figure, class)| figure * weight(class)).sum::<f64>() / total
        };
        row(name, &mean, support.iter().sum())
    };
    // As in scikit-learn, a class that neither occurs nor is predicted stays out of the macro mean.
    let occurs = |class: usize| f64::from(support[class] > 0 || confusion.iter().any(|row| row[class] > 0));
    let by_class = classes
        .into_iter()
        .zip(support)
        .zip(0..)
        .map(|((name, support), class)| row(name, &|values| values[class], *support));
    let means = [mean(t!("view-macro"), &occurs), mean(t!("view-weighted"), &|class| support[class] as f64)];
    let header = vec![t!("view-class"), t!("view-precision"), t!("view-recall"), "F1".to_owned(), t!("view-support")];
    Table { summary_rows: means.len(), ..Table::new(header, by_class.chain(means).collect()) }
}

impl ConfusionView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let (as_fractions, highlight) =
            (is_on(&self.fractions, "fractions", scope)?, count(&self.highlight, "highlight", scope)?);
        let title = if as_fractions { t!("view-row-fractions") } else { t!("view-confusion") };
        by_class(&title, &self.run, &self.part, scope, |classes, scores| {
            Figure::Matrix(Matrix { classes, counts: scores.confusion, as_fractions, highlight })
        })
    }
}

/// A chart of one part's scores by class, or of why there are none.
fn by_class(
    title: &str,
    of: &Expr,
    part: &Option<Expr>,
    scope: &Scope,
    figure: impl FnOnce(Vec<String>, ClassScores) -> Figure,
) -> Result<Chart> {
    let run_view = run(of, scope)?;
    let part = scored_part(part, &run_view, scope)?;
    Ok(match run_view.scores(part).map(|scores| scores.classes) {
        Some(None) => Chart::notice(title, t!("view-no-classes")),
        scores => of_part(
            title,
            &run_view,
            part,
            scores.flatten().map(|scores| figure(class_names(&run_view.run.model), scores)),
        ),
    })
}

pub(super) fn class_names(model: &Model) -> Vec<String> {
    model.classes().iter().map(|name| printable(name).into_owned()).collect()
}
