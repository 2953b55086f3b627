//! `importance`: which columns a model leans on.

use super::options::{choice, count, options, run};
use super::parts::{of_part, scored_part};
use crate::base::i18n::printable;
use crate::chart::{Axis, Bar, Bars, Chart, Figure, Note, Spacing};
use crate::course::expr::{Expr, Scope, format::thousands};
use crate::experiment::{Importance, Metric, SHUFFLES};
use crate::{Result, t};

const USUAL_BARS: usize = 12;
/// Longer names would leave the bars no room.
const LONGEST_NAME: usize = 20;

options! {
    /// How much worse a score gets when each column is shuffled.
    ImportanceView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
        /// The score: `accuracy` or `r2` by default, or any other that does not go by class.
        of: Option<Expr>,
        /// How many columns to show, the most important first; 12 by default.
        count: Option<Expr>,
    }
}

impl ImportanceView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let (run_view, title) = (run(&self.run, scope)?, t!("view-importance"));
        let part = scored_part(&self.part, &run_view, scope)?;
        let metric = choice(&self.of, "of", scope)?.unwrap_or(Metric::usual(&run_view.run));
        metric.check_applies(&run_view.run).map_err(|problem| problem.at_key("of"))?;
        let most = count(&self.count, "count", scope)?.unwrap_or(USUAL_BARS).max(1);
        if let Err(refusal) = run_view.importance_rows(part) {
            return Ok(Chart::notice(title, refusal.one_line()));
        }
        let Some(found) = run_view.importance(metric, part)? else { return Ok(of_part(&title, &run_view, part, None)) };

        let mut columns: Vec<&Importance> = found.columns.iter().collect();
        columns.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        let bar =
            |own: &&Importance| Bar { label: shortened(&own.column), value: own.mean, text: metric.text(own.mean) };
        let bars: Vec<Bar> = columns.iter().take(most).map(bar).collect();
        let axis = Axis::spanning("", bars.iter().map(|bar| bar.value).chain([0.0]), Spacing::Even).rounded();

        let spread = metric.text(columns.iter().take(most).map(|own| own.std).fold(0.0, f64::max));
        let (name, higher) = (metric.label(run_view.run.model.classes()), usize::from(metric.is_higher_better()));
        let [used, all] = [found.rows, run_view.size(part)].map(|rows| thousands(rows as f64));
        let notes = [
            Some(t!("view-importance-of", metric = name, higher = higher, shuffles = SHUFFLES, spread = spread)),
            (columns.len() > most).then(|| t!("view-importance-top", drawn = most, all = columns.len())),
            (used != all).then(|| t!("view-importance-rows", used = used, all = all)),
        ];
        let figure = Figure::Bars(Bars { bars, axis, highlight: None });
        Ok(of_part(&title, &run_view, part, Some(figure)).with(notes.into_iter().flatten().map(Note::Aside)))
    }
}

fn shortened(name: &str) -> String {
    let name = printable(name);
    match name.chars().count() {
        ..=LONGEST_NAME => name.into_owned(),
        _ => name.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
    }
}
