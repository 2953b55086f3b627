//! `curves`: the loss, accuracy or errors of one run or several, against the epoch.

use serde::Deserialize;

use super::annotations::AxisOptions;
use super::options::{Labels, choices, is_on, items, labels, options, run, value};
use crate::chart::{Axis, Chart, Curve, CurveDecoration, Figure, Note, Plot, Point, Spacing, Stroke};
use crate::course::expr::{Expr, Scope, as_run};
use crate::experiment::{Part, RunView};
use crate::nn::Stop;
use crate::{Result, problem, t};

/// More points than this on a curve could not be told apart on any screen.
const MAX_POINTS: usize = 800;
/// With so few epochs, each gets a mark of its own.
const FEW_EPOCHS: usize = 12;

options! {
    /// Loss, accuracy or errors against the epoch. `run` may be a list of runs to compare.
    CurvesView of a run {
        /// `loss` or `accuracy`; for a perceptron, `errors` or `updates`; or a list of them.
        of: Option<Expr>,
        /// `train`, `validation` or both, which is the default.
        parts: Option<Expr>,
        /// A name for each run.
        labels: Option<Labels>,
        /// Whether the y axis is logarithmic.
        log: Option<Expr>,
        /// Whether to draw the runs as their mean, in a band from the lowest to the highest.
        spread: Option<Expr>,
        /// `false` leaves the checkpoint unmarked.
        checkpoint: Option<Expr>,
        #[serde(default)]
        x: AxisOptions,
        #[serde(default)]
        y: AxisOptions,
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Measure {
    Loss,
    Accuracy,
    Errors,
    Updates,
}

/// One measure of one part, which each run may have a history of.
#[derive(Clone, Copy)]
struct CurveSource(Measure, Part);

impl Measure {
    fn name(self) -> String {
        match self {
            Self::Loss => t!("view-loss"),
            Self::Accuracy => t!("view-accuracy"),
            Self::Errors => t!("view-errors"),
            Self::Updates => t!("view-updates"),
        }
    }
}

impl CurveSource {
    /// Its value at the end of an epoch, counted from 1.
    fn at(self, run_view: &RunView, epoch: usize) -> Option<f64> {
        let (history, index) = (&run_view.run.history, epoch.checked_sub(1)?);
        let (epoch, pass) = (history.epochs().get(index), history.passes().get(index));
        match self {
            Self(Measure::Loss, Part::Train) => Some(epoch?.train_loss),
            Self(Measure::Loss, Part::Validation) => epoch?.validation_loss,
            Self(Measure::Accuracy, Part::Train) => epoch?.train_accuracy,
            Self(Measure::Accuracy, Part::Validation) => epoch?.validation_accuracy,
            Self(Measure::Errors, Part::Train) => Some(pass?.errors as f64),
            Self(Measure::Updates, Part::Train) => Some(pass?.updates as f64),
            _ => None,
        }
    }

    /// Its points up to the epoch shown, where the axis shows them. Of a long run each stretch keeps its ends and its
    /// extremes, so no spike is lost. The first stretches are short, as that is where curves turn.
    fn points(self, run_view: &RunView, axis: &Axis) -> Vec<Point> {
        let (start, last) = ((axis.from as usize).max(1), reached(run_view).min(axis.to.ceil() as usize));
        let longest = ((axis.to - axis.from) as usize).div_ceil(MAX_POINTS / 4).max(1);
        let after = |first: usize| first.saturating_add(longest.min(first / 50 + 1));
        let mut points = Vec::new();
        for first in std::iter::successors(Some(start), |first| Some(after(*first))).take_while(|first| *first <= last)
        {
            let all = || {
                (first..after(first).min(last + 1)).filter_map(|epoch| Some([epoch as f64, self.at(run_view, epoch)?]))
            };
            let by_height = |a: &Point, b: &Point| a[1].total_cmp(&b[1]);
            let kept = [all().next(), all().min_by(by_height), all().max_by(by_height), all().next_back()];
            points.extend(kept.into_iter().flatten());
        }
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        points.dedup();
        points
    }
}

/// The last epoch that is finished in this view.
fn reached(run_view: &RunView) -> usize {
    let is_midway = run_view.row.is_some_and(|row| row + 1 < run_view.size(Part::Train));
    run_view.epoch.unwrap_or(run_view.run.epochs_run).saturating_sub(is_midway.into())
}

impl CurvesView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let runs = self.runs(scope)?;
        let is_perceptron = runs.iter().all(|run_view| run_view.run.model.neuron().is_some());
        let default = if is_perceptron { Measure::Errors } else { Measure::Loss };
        let measures = choices(&self.of, "of", scope)?.unwrap_or(vec![default]);
        let parts = choices(&self.parts, "parts", scope)?.unwrap_or(vec![Part::Train, Part::Validation]);
        let sources = measures.iter().flat_map(|measure| parts.iter().map(|part| CurveSource(*measure, *part)));
        let sources: Vec<_> =
            sources.filter(|source| runs.iter().any(|run_view| source.at(run_view, 1).is_some())).collect();
        let title = if let [measure] = measures[..] { capitalised(&measure.name()) } else { t!("view-by-epoch") };
        let divergences = runs.iter().filter_map(|run_view| run_view.run.divergence()).take(1);
        let notes: Vec<_> = divergences.map(|problem| Note::Warning(problem.one_line())).collect();
        if sources.is_empty() {
            let why = if notes.is_empty() { vec![Note::Warning(t!("view-no-history"))] } else { notes };
            return Ok(Chart::new(title, Figure::Absent).with(why));
        }
        // The history measures the rows that were trained on, so it differs from the scores of the originals.
        let has_copies = runs.iter().all(|run_view| run_view.run.experiment.train.augment.shift > 0);
        let rows = |part: Part| if has_copies && part == Part::Train { t!("view-with-copies") } else { part.name() };
        let name = |CurveSource(measure, part): CurveSource| match (measures.len() > 1, is_perceptron) {
            (true, true) => measure.name(),
            (true, false) => format!("{}, {}", measure.name(), rows(part)),
            (false, _) => rows(part),
        };
        let sources: Vec<_> = sources.into_iter().map(|source| (source, name(source))).collect();
        let mut plot = self.axes(&runs, &sources, scope)?;
        if is_on(&self.spread, "spread", scope)? {
            add_spreads(&mut plot, &runs, &sources);
        } else {
            add_curves(&mut plot, &runs, &sources, &labels(&self.labels, scope)?);
        }
        if let [run_view] = &runs[..]
            && value(&self.checkpoint, "checkpoint", scope)?
                .unwrap_or(!is_perceptron && run_view.shows(Part::Validation))
            && reached(run_view) >= run_view.run.best_epoch
        {
            plot.rules.push((run_view.run.best_epoch as f64, t!("view-checkpoint", epoch = run_view.run.best_epoch)));
        }
        Ok(Chart::new(title, plot).with(notes))
    }

    fn runs(&self, scope: &Scope) -> Result<Vec<RunView>> {
        run(&self.run, scope).map(|run_view| vec![run_view]).or_else(|not_one| {
            let runs = items(&self.run, "run", scope).map_err(|_| not_one.clone())?;
            let runs: Vec<_> = runs.iter().map(as_run).collect::<Option<_>>().ok_or(not_one)?;
            if runs.is_empty() { Err(problem!("view-no-runs").at_key("run")) } else { Ok(runs) }
        })
    }

    /// Axes for the whole of every run, so that they hold still during playback.
    fn axes(&self, runs: &[RunView], sources: &[(CurveSource, String)], scope: &Scope) -> Result<Plot> {
        let last = runs.iter().map(|run_view| run_view.run.epochs_run).max().unwrap_or(0);
        let first = if last <= FEW_EPOCHS { 1.0 } else { 0.0 };
        let x = Axis::spanning(
            t!("view-epoch"),
            [first, 1.0, last.max(2) as f64],
            self.x.spacing("x", Spacing::Whole, scope)?,
        );
        let all_are = |measures: &[Measure]| sources.iter().all(|(source, _)| measures.contains(&source.0));
        // A diverged run's last losses would flatten all the others.
        let has_diverged =
            all_are(&[Measure::Loss]) && runs.iter().any(|run_view| matches!(run_view.run.stop, Stop::Diverged { .. }));
        let default = match is_on(&self.log, "log", scope)? || has_diverged {
            true => Spacing::Logarithmic,
            false if all_are(&[Measure::Errors, Measure::Updates]) => Spacing::Whole,
            false => Spacing::Even,
        };
        let histories = runs.iter().flat_map(|run_view| sources.iter().map(move |(source, _)| (run_view, source)));
        let values = histories.flat_map(|(run_view, source)| (1..=last).map_while(|epoch| source.at(run_view, epoch)));
        let anchor = if all_are(&[Measure::Accuracy]) { 1.0 } else { 0.0 };
        let y = Axis::spanning("", values.chain([anchor]), self.y.spacing("y", default, scope)?).rounded();
        Ok(Plot::new(self.x.applied_to("x", x, scope)?, self.y.applied_to("y", y, scope)?))
    }
}

/// One run's curves differ in colour and stroke. With several runs, colour tells the run and stroke the source.
fn add_curves(plot: &mut Plot, runs: &[RunView], sources: &[(CurveSource, String)], labels: &[String]) {
    for (run, run_view) in runs.iter().enumerate() {
        let decoration = match run_view.run.epochs_run {
            ..=FEW_EPOCHS => CurveDecoration::Points,
            _ if runs.len() > 1 => CurveDecoration::LastPoint,
            _ => CurveDecoration::None,
        };
        for (index, (source, name)) in sources.iter().enumerate() {
            let mut curve = Curve { decoration, ..Curve::nth(index, name, source.points(run_view, &plot.x)) };
            if runs.len() > 1 {
                let label = labels.get(run).cloned().unwrap_or_else(|| t!("view-run", number = run + 1));
                (curve.class, curve.name) = (Some(run), if index == 0 { label } else { String::new() });
                curve.stroke = Some(Stroke::nth(if sources.len() > 1 { index } else { run }));
            }
            plot.curves.push(curve);
        }
    }
    if runs.len() > 1 && sources.len() > 1 {
        let keys = sources.iter().enumerate().map(|(index, (_, name))| Curve::nth(index, name, Vec::new()));
        plot.curves.extend(keys.map(|key| Curve { class: None, ..key }));
    }
}

/// A run that stopped early counts with its last value, or the band would narrow for no reason.
fn add_spreads(plot: &mut Plot, runs: &[RunView], sources: &[(CurveSource, String)]) {
    let last = runs.iter().map(reached).max().unwrap_or(0);
    let epochs = || (1..last).step_by(last.div_ceil(MAX_POINTS).max(1)).chain([last]);
    for (index, (source, name)) in sources.iter().enumerate() {
        let values = |epoch: usize| {
            runs.iter().filter_map(|run_view| source.at(run_view, epoch.min(reached(run_view)))).collect()
        };
        plot.add_spread(name, index, &epochs().map(|epoch| (epoch as f64, values(epoch))).collect::<Vec<_>>());
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
