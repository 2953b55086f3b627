//! The charts of each pane, most of them the course's own views.

use serde_json::{Value, json};

use super::standing::score_name;
use super::{Diagnosis, LabExperiment, Pane, PaneOption, PaneState, Pinned, Sweep};
use crate::base::files;
use crate::chart::{Axis, Chart, Curve, Figure, Note, Plot, Point, Spacing, Table};
use crate::course::expr::Scope;
use crate::course::view::{View, usual_part};
use crate::experiment::{Part, RunView};
use crate::t;

const SHEET_PICTURES: usize = 40;
/// Scoring more rows at every frame would slow the map's playback.
const MOST_ROWS_SCORED_ASIDE: usize = 10_000;

/// Everything that a pane is drawn up from, so that this can be done on another thread.
#[derive(Clone, Debug)]
pub struct PaneCharts {
    pub moment: RunView,
    /// The design that was run.
    pub design: LabExperiment,
    pub outlook: PaneState,
    pub checks: Vec<Diagnosis>,
    /// Why the test's figures are not independent, if they are not.
    pub caveat: Option<String>,
    pub pinned: Option<Pinned>,
    pub sweep: Option<Sweep>,
}

impl PaneCharts {
    /// The charts of the pane in front, the most wanted first.
    pub fn charts(&self) -> Vec<Chart> {
        match self.outlook.pane {
            Pane::Output => self.output(),
            Pane::Network => self.network(),
            Pane::Units => self.units(),
            Pane::Curves => self.curves(),
            Pane::Scores => self.scores(),
            Pane::Diagnosis => self.diagnosis(),
            Pane::Compare => self.comparison(),
            Pane::Sweep => match &self.sweep {
                Some(sweep) => sweep.charts(&self.design),
                None => vec![words(t!("lab-sweep-title"), [t!("lab-sweep-seeds"), t!("lab-sweep-knob")])],
            },
        }
    }

    fn output(&self) -> Vec<Chart> {
        let left_out = self.moment.run.data.dataset.left_out;
        let left_out = (left_out > 0).then(|| Note::Aside(t!("data-rows-left-out", rows = left_out)));
        let mut charts = vec![self.overview("net", None).with(left_out)];
        charts.extend(self.is_trained().then(|| self.view("curves", json!({}))));
        charts.push(self.view("network", json!({"features": self.features()})));
        let is_quick = self.moment.size(Part::Train) <= MOST_ROWS_SCORED_ASIDE;
        charts.extend(is_quick.then(|| self.view("scores", json!({}))));
        charts
    }

    /// A run's map or, where its rows are pictures, a contact sheet.
    fn overview(&self, run: &str, title: Option<String>) -> Chart {
        if self.has_pictures() {
            return self.view("images", json!({"run": run, "count": SHEET_PICTURES}));
        }
        let smooth = !self.outlook.is_on(PaneOption::Shading, &self.moment);
        self.view("boundary", json!({"run": run, "title": title, "smooth": smooth, "features": self.features()}))
    }

    fn network(&self) -> Vec<Chart> {
        let chosen = self.outlook.connection(&self.moment);
        let select =
            json!({"layer": chosen.layer + 1, "unit": chosen.unit + 1, "input": chosen.input.map(|input| input + 1)});
        let select = self.moment.run.model.network().map(|_| select);
        let mut charts = vec![self.view("network", json!({"select": select, "features": self.features()}))];
        charts.extend((!self.has_pictures()).then(|| self.overview("net", None)));
        charts
    }

    fn units(&self) -> Vec<Chart> {
        let layers = self.moment.run.experiment.model.hidden.len();
        let of = |layer: usize, unit: Option<usize>| {
            self.view(
                "units",
                json!({"layer": layer + 1, "unit": unit.map(|unit| unit + 1), "features": self.features()}),
            )
        };
        match self.outlook.enlarged(&self.moment) {
            _ if layers == 0 => vec![words(Pane::Units.name(), [t!("lab-no-units")])],
            _ if self.has_pictures() => vec![words(Pane::Units.name(), [t!("lab-no-unit-maps")])],
            Some((layer, unit)) => vec![of(layer, Some(unit))],
            None => (0..layers).map(|layer| of(layer, None)).collect(),
        }
    }

    fn curves(&self) -> Vec<Chart> {
        let run = &self.moment.run;
        match run.history.epochs().first() {
            _ if !self.is_trained() => vec![words(Pane::Curves.name(), [t!("lab-no-curves")])],
            _ if run.model.network().is_none() => vec![self.view("curves", json!({"of": ["errors", "updates"]}))],
            first => {
                let loss = self.view("curves", json!({"log": self.outlook.is_on(PaneOption::Axis, &self.moment)}));
                let accuracy = first.and_then(|epoch| epoch.train_accuracy);
                [loss].into_iter().chain(accuracy.map(|_| self.view("curves", json!({"of": "accuracy"})))).collect()
            }
        }
    }

    fn scores(&self) -> Vec<Chart> {
        let (moment, part) = (&self.moment, self.outlook.part(&self.moment).key());
        let is_sealed = moment.size(Part::Test) > 0 && !moment.shows(Part::Test);
        let notes = [self.caveat.clone().map(Note::Warning), is_sealed.then(|| Note::Aside(t!("lab-test-sealed")))];
        let mut scores = self.view("scores", json!({}));
        // The caveat says all that the view's own note does, and why.
        scores.notes.retain(|_| self.caveat.is_none());
        let mut charts = vec![scores.with(notes.into_iter().flatten())];
        if moment.run.data.dataset.shape().classes.is_some() {
            let fractions = self.outlook.is_on(PaneOption::Cells, moment);
            charts.push(self.view("confusion", json!({"part": part, "fractions": fractions})));
            charts.push(self.view("report", json!({"part": part})));
        }
        charts.extend(self.has_pictures().then(|| self.view("mistakes", json!({"part": part}))));
        charts
    }

    fn diagnosis(&self) -> Vec<Chart> {
        let (found, clear): (Vec<_>, Vec<_>) = self.checks.iter().partition(|check| check.is_found);
        let told = |check: &&Diagnosis| {
            let chart = Chart::notice(format!("! {}", check.headline()), &check.evidence);
            chart.with(check.advice().map(Note::Reading))
        };
        let mut charts: Vec<_> = found.iter().map(told).collect();
        let mut curves = self.is_trained().then(|| self.view("curves", json!({})));
        // The curves are the evidence for what was found, so they follow it at once.
        charts.extend(curves.take_if(|_| !found.is_empty()));
        if !clear.is_empty() {
            let rows = clear.iter().map(|check| vec![format!("✓ {}", check.headline()), check.evidence.clone()]);
            let title = if found.is_empty() { t!("lab-nothing-found") } else { t!("lab-also-checked") };
            charts.push(Chart::new(title, Figure::Table(Table::new(Vec::new(), rows.collect()))));
        }
        charts.extend(curves);
        charts
    }

    fn comparison(&self) -> Vec<Chart> {
        let Some(pinned) = &self.pinned else {
            return vec![words(t!("lab-compare-title"), [t!("lab-compare-how"), t!("lab-compare-advice")])];
        };
        let (runs, labels) = (["net", "pinned"], [t!("lab-now"), t!("lab-pinned")]);
        let (ours, theirs) = (&self.moment.run, &pinned.moment.run);
        let mut charts = vec![pinned.table(&self.design, &self.moment)];
        if self.is_trained() && ours.experiment.model.kind == theirs.experiment.model.kind {
            let part = [&self.moment, &pinned.moment].map(usual_part).into_iter().min_by_key(|part| *part as usize);
            let parts = part.filter(|_| ours.model.network().is_some()).map(Part::key);
            charts.push(self.view("curves", json!({"run": runs, "labels": labels, "parts": parts})));
        }
        let are_alike = ours.model.contract.schema.columns == theirs.model.contract.schema.columns;
        if are_alike && !self.has_pictures() && score_name(&self.moment) == score_name(&pinned.moment) {
            charts.extend(runs.into_iter().zip(labels).rev().map(|(run, title)| self.overview(run, Some(title))));
        }
        charts
    }

    /// A view of `net`, the run in hand, unless its options name another. One that cannot be drawn says why.
    fn view(&self, name: &str, mut options: Value) -> Chart {
        let mut scope = Scope::default();
        scope.set_run("net", self.moment.clone());
        self.pinned.iter().for_each(|pinned| scope.set_run("pinned", pinned.moment.clone()));
        if let Some(options) = options.as_object_mut() {
            options.retain(|_, value| !value.is_null());
            options.entry("run").or_insert(json!("net"));
        }
        let chart = files::from_value::<View>(&json!({name: options})).and_then(|view| view.chart(&scope));
        chart.unwrap_or_else(|problem| Chart::notice(t!("lesson-cannot-show"), problem.cause.clone()))
    }

    /// The columns of the maps, from 1, where there is a choice.
    fn features(&self) -> Option<[usize; 2]> {
        let has_choice = self.outlook.count(PaneOption::Across, &self.moment) > 0;
        has_choice.then(|| self.outlook.pair(&self.moment).map(|column| column + 1))
    }

    fn has_pictures(&self) -> bool {
        self.moment.run.model.contract.schema.image.is_some()
    }

    fn is_trained(&self) -> bool {
        !self.moment.run.history.is_empty() || self.moment.run.divergence().is_some()
    }
}

/// The loss of a run that is still training.
pub fn live_curve(losses: &[Point]) -> Chart {
    if losses.len() < 2 {
        return words(t!("lab-live-title"), [t!("lab-live-waiting")]);
    }
    let along = |axis: usize| losses.iter().map(move |point| point[axis]).chain([0.0]);
    let x = Axis::spanning(t!("playback-unit-epoch"), along(0), Spacing::Whole);
    let mut plot = Plot::new(x, Axis::spanning("", along(1), Spacing::Even).rounded());
    plot.curves.push(Curve::nth(0, t!("lab-loss"), losses.to_vec()));
    Chart::new(t!("lab-live-title"), plot)
}

/// Paragraphs in place of a chart.
fn words(title: String, paragraphs: impl IntoIterator<Item = String>) -> Chart {
    Chart::new(title, Figure::Absent).with(paragraphs.into_iter().map(Note::Reading))
}
