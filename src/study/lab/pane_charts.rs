//! The charts of each pane, most of them the course's own views.

use serde_json::{Value, json};

use super::scores::score_lines;
use super::{Diagnosis, EditableWeights, LabRun, Pane, PaneOption, PaneState, Pinned, Sweep};
use crate::base::files;
use crate::chart::{Axis, Chart, Curve, Figure, Note, Plot, Point, Spacing, Table};
use crate::course::{expr::Scope, view::View, view::default_part};
use crate::experiment::{Metric, Part, TestStatus};
use crate::t;

const MOST_PICTURES: usize = 40;
/// With more classes, a confusion matrix is wider than the pane.
const MOST_IN_MATRIX: usize = 10;
/// Scoring more rows at every frame would slow the map's playback.
const MOST_ROWS_SCORED_ASIDE: usize = 10_000;

/// Everything that a pane is drawn from, so that it can be drawn on another thread.
#[derive(Clone, Debug)]
pub struct PaneCharts {
    /// At the playback's epoch.
    pub(super) run: LabRun,
    pub(super) panes: PaneState,
    pub(super) pinned: Option<Pinned>,
    pub(super) sweep: Option<Sweep>,
}

#[derive(Default)]
pub struct DrawnPane {
    pub pane: Pane,
    /// The most wanted first.
    pub charts: Vec<Chart>,
    /// Whether the first chart has no notes, and so leaves room for a second.
    pub is_compact: bool,
    /// `None` is the checkpoint.
    pub(super) epoch: Option<usize>,
    pub(super) scores: Vec<String>,
    pub(super) weights: Option<EditableWeights>,
}

impl DrawnPane {
    pub(super) fn of_data(charts: Vec<Chart>) -> Self {
        Self { pane: Pane::Data, charts, ..Self::default() }
    }
}

impl PaneCharts {
    pub(super) fn draw(&self) -> DrawnPane {
        let (pane, view) = (self.panes.pane, &self.run.view);
        DrawnPane {
            pane,
            charts: self.charts(),
            is_compact: view.run.model.width() == 2
                || !(self.panes.shows_map(view) || view.run.data.shape().is_regression),
            epoch: view.epoch,
            scores: score_lines(view, self.panes.metric(view)),
            weights: (pane == Pane::Network).then(|| EditableWeights::of(view)),
        }
    }

    fn charts(&self) -> Vec<Chart> {
        match self.panes.pane {
            // Its charts come from the files, and not from a run.
            Pane::Data => Vec::new(),
            Pane::Output => self.output(),
            Pane::Network => self.network(),
            Pane::Units => self.units(),
            Pane::Curves => self.curves(),
            Pane::Scores => self.scores(),
            Pane::Diagnosis => self.diagnosis(),
            Pane::Compare => self.comparison(),
            Pane::Sweep => match &self.sweep {
                Some(sweep) => sweep.charts(&self.run.design, self.panes.metric(&self.run.view)),
                None => vec![paragraphs(
                    t!("lab-sweep-title"),
                    [t!("lab-sweep-seeds"), t!("lab-sweep-folds"), t!("lab-sweep-knob")],
                )],
            },
        }
    }

    fn output(&self) -> Vec<Chart> {
        let left_out = self.run.view.run.data.left_out();
        let left_out = (left_out > 0).then(|| Note::Aside(t!("data-rows-left-out", rows = left_out)));
        let mut charts = vec![self.overview("net", None).with(left_out)];
        charts.extend(self.is_trained().then(|| self.chart("curves", json!({}))));
        charts.push(self.chart("network", json!({"features": self.features()})));
        let is_quick = self.run.view.size(Part::Train) <= MOST_ROWS_SCORED_ASIDE;
        charts.extend(is_quick.then(|| self.chart("scores", json!({}))));
        charts
    }

    /// A contact sheet of pictures, a table's answers against the truth, or else a map.
    fn overview(&self, run: &str, title: Option<String>) -> Chart {
        if self.has_pictures() {
            return self.chart("images", json!({"run": run, "count": MOST_PICTURES}));
        }
        if !self.panes.shows_map(&self.run.view) {
            let name = match self.run.view.run.data.shape().classes {
                Some(..=MOST_IN_MATRIX) => "confusion",
                Some(_) => "report",
                None => "predicted",
            };
            return self.chart(name, json!({"run": run, "title": title}));
        }
        let smooth = !self.panes.is_on(PaneOption::Shading, &self.run.view);
        self.chart("boundary", json!({"run": run, "title": title, "smooth": smooth, "features": self.features()}))
    }

    fn network(&self) -> Vec<Chart> {
        let chosen = self.panes.connection(&self.run.view);
        let select =
            json!({"layer": chosen.layer + 1, "unit": chosen.unit + 1, "input": chosen.input.map(|input| input + 1)});
        let select = self.run.view.run.model.network().map(|_| select);
        let mut charts = vec![self.chart("network", json!({"select": select, "features": self.features()}))];
        charts.push(if self.has_pictures() { self.chart("units", json!({})) } else { self.overview("net", None) });
        // A confusion matrix fills less of a large window than a map does.
        charts.extend(
            (self.is_trained() && !self.panes.shows_map(&self.run.view)).then(|| self.chart("curves", json!({}))),
        );
        charts
    }

    fn units(&self) -> Vec<Chart> {
        let layers = self.run.view.run.experiment.model.hidden.len();
        let of = |layer: usize, unit: Option<usize>| {
            self.chart(
                "units",
                json!({"layer": layer + 1, "unit": unit.map(|unit| unit + 1), "features": self.features()}),
            )
        };
        match self.panes.enlarged(&self.run.view) {
            chosen if self.has_pictures() => vec![of(0, chosen.map(|(_, unit)| unit))],
            _ if layers == 0 => vec![paragraphs(Pane::Units.name(), [t!("lab-no-units")])],
            Some((layer, unit)) => vec![of(layer, Some(unit))],
            None => (0..layers).map(|layer| of(layer, None)).collect(),
        }
    }

    fn curves(&self) -> Vec<Chart> {
        let run = &self.run.view.run;
        match run.history.epochs().first() {
            _ if !self.is_trained() => vec![paragraphs(Pane::Curves.name(), [t!("lab-no-curves")])],
            _ if run.model.network().is_none() => vec![self.chart("curves", json!({"of": ["errors", "updates"]}))],
            first => {
                let loss = self.chart("curves", json!({"log": self.panes.is_on(PaneOption::Axis, &self.run.view)}));
                let accuracy = first.and_then(|epoch| epoch.train_accuracy);
                [loss].into_iter().chain(accuracy.map(|_| self.chart("curves", json!({"of": "accuracy"})))).collect()
            }
        }
    }

    fn scores(&self) -> Vec<Chart> {
        let (view, part) = (&self.run.view, self.panes.part(&self.run.view).key());
        if let Some(name) = self.panes.score_view(view) {
            let is_open_test = self.panes.part(view) == Part::Test && view.test == TestStatus::Opened;
            let caveat = self.run.test_caveat.clone().filter(|_| is_open_test).map(Note::Warning);
            return vec![self.chart(name, json!({"part": part})).with(caveat)];
        }
        let is_sealed = view.size(Part::Test) > 0 && !view.shows(Part::Test);
        let notes =
            [self.run.test_caveat.clone().map(Note::Warning), is_sealed.then(|| Note::Aside(t!("lab-test-sealed")))];
        let mut scores = self.chart("scores", json!({}));
        // The caveat says all that the view's own note does, and why.
        scores.notes.retain(|_| self.run.test_caveat.is_none());
        // However little room there is, no score is shown without its interval and its baseline.
        if let Figure::Table(table) = &mut scores.figure {
            table.optional_rows = 0;
        }
        let mut charts = vec![scores.with(notes.into_iter().flatten())];
        if view.run.data.shape().classes.is_some() {
            let fractions = self.panes.is_on(PaneOption::Cells, view);
            charts.push(self.chart("confusion", json!({"part": part, "fractions": fractions})));
            charts.push(self.chart("report", json!({"part": part})));
        }
        charts.extend(self.has_pictures().then(|| self.chart("mistakes", json!({"part": part}))));
        charts
    }

    fn diagnosis(&self) -> Vec<Chart> {
        let (found, clear): (Vec<_>, Vec<_>) = self.run.diagnoses.iter().partition(|check| check.is_found);
        let explained = |check: &&Diagnosis| {
            let chart = Chart::notice(format!("! {}", check.headline()), &check.evidence);
            chart.with(check.advice().map(Note::Reading))
        };
        let mut charts: Vec<_> = found.iter().map(explained).collect();
        let mut curves = self.is_trained().then(|| self.chart("curves", json!({})));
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
            return vec![paragraphs(
                t!("lab-compare-title"),
                [t!("lab-compare-how"), t!("lab-compare-linear"), t!("lab-compare-advice")],
            )];
        };
        let (runs, labels) = (["net", "pinned"], [t!("lab-now"), pinned.name(&self.run.view)]);
        let (ours, theirs) = (&self.run.view.run, &pinned.view.run);
        let mut charts = vec![pinned.table(&self.run.design, &self.run.view, self.panes.metric(&self.run.view))];
        if self.is_trained() && ours.experiment.model.kind == theirs.experiment.model.kind {
            let part = [&self.run.view, &pinned.view].map(default_part).into_iter().min_by_key(|part| *part as usize);
            let parts = part.filter(|_| ours.model.network().is_some()).map(Part::key);
            charts.push(self.chart("curves", json!({"run": runs, "labels": labels, "parts": parts})));
        }
        let are_alike = ours.model.schema().columns == theirs.model.schema().columns;
        if are_alike && !self.has_pictures() && Metric::usual(ours) == Metric::usual(theirs) {
            charts.extend(runs.into_iter().zip(labels).rev().map(|(run, title)| self.overview(run, Some(title))));
        }
        charts
    }

    /// A view of `net`, the current run, unless its options name another. One that cannot be drawn says why.
    fn chart(&self, name: &str, mut options: Value) -> Chart {
        let mut scope = Scope::default();
        scope.set_run("net", self.run.view.clone());
        self.pinned.iter().for_each(|pinned| scope.set_run("pinned", pinned.view.clone()));
        if let Some(options) = options.as_object_mut() {
            options.retain(|_, value| !value.is_null());
            options.entry("run").or_insert(json!("net"));
        }
        let chart = files::from_value::<View>(&json!({name: options})).and_then(|view| view.chart(&scope));
        chart.unwrap_or_else(|problem| Chart::notice(t!("lesson-cannot-show"), problem.cause.clone()))
    }

    /// The columns of the maps, from 1, where there is a choice.
    fn features(&self) -> Option<[usize; 2]> {
        let has_choice = self.panes.count(PaneOption::Across, &self.run.view) > 0;
        has_choice.then(|| self.panes.pair(&self.run.view).map(|column| column + 1))
    }

    fn has_pictures(&self) -> bool {
        self.run.view.run.model.schema().image.is_some()
    }

    fn is_trained(&self) -> bool {
        !self.run.view.run.history.is_empty() || self.run.view.run.divergence().is_some()
    }
}

/// The loss of a run that is still training.
pub(super) fn live_curve(losses: &[Point]) -> Chart {
    if losses.len() < 2 {
        return paragraphs(t!("lab-live-title"), [t!("lab-live-waiting")]);
    }
    let along = |axis: usize| losses.iter().map(move |point| point[axis]).chain([0.0]);
    let x = Axis::spanning(t!("playback-unit-epoch"), along(0), Spacing::Whole);
    let mut plot = Plot::new(x, Axis::spanning("", along(1), Spacing::Even).rounded());
    plot.curves.push(Curve::nth(0, t!("lab-loss"), losses.to_vec()));
    Chart::new(t!("lab-live-title"), plot)
}

/// Paragraphs in place of a chart.
pub(super) fn paragraphs(title: String, texts: impl IntoIterator<Item = String>) -> Chart {
    Chart::new(title, Figure::Absent).with(texts.into_iter().map(Note::Reading))
}
