//! A pinned run beside the current one.

use super::scores::score;
use super::{LabExperiment, LabKnob};
use crate::chart::{Chart, Figure, Note, Table};
use crate::course::{Knob, expr::format::thousands, view::default_part};
use crate::data::Feature;
use crate::experiment::{Difference, Metric, Part, RunView};
use crate::t;

/// A longer list of columns is only counted.
const MOST_NAMED: usize = 4;

/// A run at its checkpoint, kept to compare later ones with.
#[derive(Clone, Debug)]
pub struct Pinned {
    pub design: LabExperiment,
    pub view: RunView,
}

/// Each setting that differs: its label, and its value in each design.
pub fn changes(before: &LabExperiment, after: &LabExperiment) -> Vec<[String; 3]> {
    let row = |Difference { key, .. }| [Knob::label_of(&key).to_owned(), caption(before, &key), caption(after, &key)];
    // The data set's own name says which file it is.
    let is_listed = |difference: &Difference| difference.key != "data.path" || before.own_name() != after.own_name();
    before.experiment.differences(&after.experiment).into_iter().filter(is_listed).map(row).collect()
}

fn caption(design: &LabExperiment, key: &str) -> String {
    let Some(value) = design.get(key) else { return "–".to_owned() };
    let names = |features: &Vec<Feature>| features.iter().map(|feature| design.name_of(*feature)).collect::<Vec<_>>();
    match (key, LabKnob::of_setting(key)) {
        (_, Some(knob)) => knob.caption(design, value),
        ("data.features", _) => {
            design.experiment.data.features.as_ref().map_or(t!("lab-stop-all"), |some| names(some).join(", "))
        }
        ("data.columns" | "data.ignore", _) if value.as_array().is_some_and(|names| names.len() > MOST_NAMED) => {
            t!("lab-column-count", count = value.as_array().map_or(0, Vec::len))
        }
        ("data.columns", _) if value.is_null() => t!("lab-stop-all"),
        ("data.path", _) => design.own_name().unwrap_or_default().to_owned(),
        ("model.overrides" | "data.x" | "data.y", _) => value.as_array().map_or(0, Vec::len).to_string(),
        _ => Knob::plain_caption(value),
    }
}

impl Pinned {
    /// What to call it beside another run.
    pub(super) fn name(&self, now: &RunView) -> String {
        let is_linear = |view: &RunView| view.run.model.network().is_some_and(|network| network.layers.len() == 1);
        if is_linear(&self.view) && !is_linear(now) { t!("lab-linear") } else { t!("lab-pinned") }
    }

    /// What differs, and how each run did at its checkpoint, wherever the playback stands.
    pub(super) fn table(&self, design: &LabExperiment, now: &RunView, metric: Metric) -> Chart {
        let now = &RunView::new(now.run.clone(), now.test);
        let (mut rows, figures) = (changes(&self.design, design), self.figures(now, metric));
        let is_same = rows.is_empty();
        let summary_rows = figures.len();
        rows.extend(figures);
        let header = vec![String::new(), self.name(now), t!("lab-now")];
        let table = Table { summary_rows, ..Table::new(header, rows.into_iter().map(Vec::from).collect()) };
        let (ours, theirs) = (&self.view.run, &now.run);
        let same_rows = ours.data.has_same_rows(&theirs.data);
        let has_losses = ours.model.network().is_some() && theirs.model.network().is_some();
        let notes = [
            is_same.then(|| Note::Aside(t!("lab-compare-same"))),
            (!same_rows).then(|| Note::Warning(t!("lab-compare-other-rows"))),
            (has_losses && ours.objective != theirs.objective).then(|| Note::Warning(t!("lab-compare-other-loss"))),
        ];
        Chart::new(t!("lab-compare-title"), Figure::Table(table)).with(notes.into_iter().flatten())
    }

    fn figures(&self, now: &RunView, metric: Metric) -> Vec<[String; 3]> {
        let (part, classes) = (default_part(now), now.run.model.classes());
        let row = |label: String, figure: &dyn Fn(&RunView) -> Option<String>| {
            let [pinned, now] = [&self.view, now].map(|view| figure(view).unwrap_or_else(|| "–".to_owned()));
            [label, pinned, now]
        };
        // In a run with other classes, a class's place names another class.
        let applies = |metric: Metric, view: &RunView| {
            metric.applies_to(&view.run) && (metric.class().is_none() || view.run.model.classes() == classes)
        };
        let figure = |label: String, metric: Metric, of: &dyn Fn(&RunView) -> Option<String>| {
            row(label, &|view| applies(metric, view).then(|| of(view))?)
        };
        let on = |metric: Metric, part: Part| {
            let label = t!("lab-score-on", score = metric.label(classes), part = part.name());
            figure(label, metric, &|view| Some(metric.text(score(view, metric, part)?)))
        };
        let mut rows = Vec::from_iter((part != Part::Train).then(|| on(metric, Part::Train)));
        rows.extend([
            on(metric, part),
            figure(t!("lab-interval-low"), metric, &|view| Some(metric.text(view.interval(metric, part)?.low))),
            figure(t!("lab-interval-high"), metric, &|view| Some(metric.text(view.interval(metric, part)?.high))),
            figure(t!("lab-baseline"), metric, &|view| Some(metric.text(view.baseline(metric, part)?))),
        ]);
        let others = [self.rare_recall(now), Some(Metric::Loss)].into_iter().flatten();
        rows.extend(others.filter(|other| *other != metric).map(|other| on(other, part)));
        rows.extend([
            row(t!("lab-kept-epoch"), &|view| Some(view.run.best_epoch.to_string())),
            row(t!("lab-parameters"), &|view| Some(thousands(view.run.model.parameters() as f64))),
        ]);
        rows
    }

    /// Class weights trade accuracy for the rarest class's recall, so a change of them is judged by both.
    fn rare_recall(&self, now: &RunView) -> Option<Metric> {
        let differ = self.view.run.experiment.train.class_weights != now.run.experiment.train.class_weights;
        let support = differ.then(|| now.scores(Part::Train))??.classes?.support;
        (0..support.len()).min_by_key(|class| support[*class]).map(Metric::Recall)
    }
}
